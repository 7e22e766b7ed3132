/* What the generator knows once it has read src/isa/tables.
 *
 * The generator cannot include the headers that depend on its output, so it keeps the names of
 * their constants as text and leaves checking them to the C compiler.
 */
#ifndef WAVEC_GEN_ISA_MODEL_H
#define WAVEC_GEN_ISA_MODEL_H

#include "base/job.h"
#include "base/names.h"

enum { SLOTS = 7, FIRST_SOURCE = 2, NO_DUAL = 0xff };
/* The columns of numbers. */
enum { GFX6, GFX7, GFX8, GFX9, GFX10, GFX11, GFX12, GFX12_5, GENERATIONS };

/* The version at which a generation starts, in tenths. */
static inline unsigned generation_version(unsigned generation)
{
    return generation == GFX12_5 ? 125 : 60 + 10 * generation;
}

typedef VEC(Str) Words;

/* One line of a table, split at white space. */
typedef struct {
    Location location;
    Words words;
} Row;

typedef struct {
    Row row;
    unsigned generation; /* 0 for GFX6 */
    unsigned family;     /* index in Model.families */
    uint32_t sets;       /* bit 0, and a bit for each index in Model.sets */
} ProcessorRow;

enum { MAX_PROCESSORS = 64 };

typedef struct {
    Str name;
    uint64_t members; /* a bit for each processor */
} FeatureRow;

/* A number or a choice. */
typedef struct {
    Str name;
    Words choices;                   /* none for a number */
    unsigned values[MAX_PROCESSORS]; /* for a choice, indexes in `choices` */
} PropertyRow;

typedef struct {
    Str type, element, syntax; /* the ends of DATA_*, DATA_* and SYNTAX_*; no type: absent */
    unsigned sizes[3];         /* dwords with waves of 32, waves of 64 and unpacked d16 */
    Str accepts;               /* letters: VGPR, AGPR, SGPR, inline constant, literal K */
    bool is_float, is_half, is_wide;
    bool takes_neg, takes_abs;
} OperandRow;

/* An instruction on one generation. */
typedef struct {
    Location location;
    unsigned opcode, generation, number, set, dual, matrix_rows;
    Str format, mnemonic;
    OperandRow operands[SLOTS];
    Words traits, rules, encodings, aliases;
} VariantRow;

typedef struct {
    Str name, swapped;
    Location location;
    bool commutes;
    IdVec variants;
} OpcodeRow;

typedef struct {
    Job *job;
    VEC(ProcessorRow) processors;
    VEC(FeatureRow) features;
    VEC(PropertyRow) properties;
    Words families;
    Words sets;               /* [0] stands for every processor */
    VEC(OpcodeRow) opcodes;   /* [0] is OP_INVALID */
    VEC(VariantRow) variants; /* [0] is unused */
    NameTable opcode_by_name;
} Model;

/* The index of `word`, or the count. */
unsigned words_index(const Words *words, Str word);
bool words_contain(const Words *words, const char *word);
unsigned read_number(Model *model, Location location, Str word);
/* "12.5" or "12.5.1" in tenths.  A bare "12" has `missing_minor`. */
unsigned read_version(Model *model, Location location, Str word, unsigned missing_minor);

void read_processor_row(Model *model, const Row *row);
void read_instruction_row(Model *model, const Row *row);
void read_operands(Model *model, VariantRow *variant, Str text);

/* `prefix`, then `name` in capitals. */
void write_constant(Buffer *out, const char *prefix, Str name);
void write_processor_types(const Model *model, Buffer *out);
void write_processors(const Model *model, Buffer *out);
void write_opcodes(const Model *model, Buffer *out);
void write_tables(Model *model, Buffer *out);

#endif

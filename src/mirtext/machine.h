/* An instruction of the ISA as LLVM has it: a name that says which variant it is, and a flat list
 * of operands in which modifiers are numbers.  The facts are those of LLVM 22.
 */
#ifndef WAVEC_MIRTEXT_MACHINE_H
#define WAVEC_MIRTEXT_MACHINE_H

#include "mirtext/syntax.h"

/* Where an operand is: in a Slot, or in one of these. */
enum {
    PLACE_TIED = SLOT_COUNT, /* what the result's registers hold beforehand */
    PLACE_ADDRESSES,         /* non-sequential image addresses, a field each */
    PLACE_COUNT = PLACE_ADDRESSES + MAX_IMAGE_ADDRESSES
};

/* What the instructions before and after register allocation have in common. */
typedef struct {
    uint16_t opcode;
    uint8_t encoding;
    uint8_t marks;
    uint8_t address_count;
    Modifiers modifiers;
    Operand operands[PLACE_COUNT];
} Machine;

/* What the suffixes of a name say, in the order in which they stand. */
typedef enum {
    SUFFIX_LDS,
    SUFFIX_TFE,
    SUFFIX_VBUFFER,
    SUFFIX_OFFSET,
    SUFFIX_OFFEN,
    SUFFIX_IDXEN,
    SUFFIX_BOTHEN,
    SUFFIX_ADDR64,
    SUFFIX_SADDR,
    SUFFIX_SVS,
    SUFFIX_ST,
    SUFFIX_SGPR,
    SUFFIX_IMM,
    SUFFIX_M0,
    SUFFIX_RTN,
    SUFFIX_ROW,
    SUFFIX_DONE,
    SUFFIX_NO_RETURN,
    SUFFIX_DATA_DWORDS, /* _V4 */
    SUFFIX_ADDRESS_DWORDS,
    SUFFIX_A16,
    SUFFIX_SEQUENTIAL,
    SUFFIX_NSA,
    SUFFIX_GFX6_ATOMIC,
    SUFFIX_GFX8_ATOMIC,
    SUFFIX_GFX9,
    SUFFIX_GFX90A,
    SUFFIX_GFX10,
    SUFFIX_GFX11,
    SUFFIX_GFX12,
    SUFFIX_AGPR,
    SUFFIX_VGPR_ACCUMULATOR,
    SUFFIX_TRUE16,
    SUFFIX_FAKE16,
    SUFFIX_NO_SDST,
    SUFFIX_E32,
    SUFFIX_E64,
    SUFFIX_SDWA,
    SUFFIX_DPP,
    SUFFIX_SOFT,
    SUFFIX_RETURN,
    SUFFIX_OP_SEL,
    SUFFIX_VOPD3,
} Suffix;

typedef struct {
    uint16_t opcode;
    uint8_t encoding;
    uint8_t address_count;   /* of fields, if an image's addresses are not sequential */
    bool is_second_spelling; /* an older twin of the opcode, which has no op_sel operand */
    uint64_t suffixes;       /* a bit for each Suffix */
} Shape;

static inline bool shape_has(const Shape *shape, Suffix suffix)
{
    return shape->suffixes >> suffix & 1;
}

/* The opcodes of one target, by the names that they have without suffixes. */
typedef struct {
    Arena *arena;
    const Target *target;
    NameTable opcodes;
    Str *names;
} Dictionary;

/* names.c */
Dictionary *dictionary_create(Arena *arena, const Target *target);
Shape shape_of(const Target *target, const Machine *machine);
/* These take two for a VOPD pair. */
void write_opcode_name(const Dictionary *dictionary, const Machine *machines, Buffer *out);
/* Returns how many shapes the name has; 0 if it is not known. */
unsigned read_opcode_name(const Dictionary *dictionary, Str name, Shape shapes[2]);
/* "; did you mean 'V_MOV_B32'?", or "". */
const char *opcode_name_hint(const Dictionary *dictionary, Str name);

/* What an operand of LLVM's is for.  The roles below PLACE_COUNT are the places. */
typedef enum {
    ROLE_MODIFIERS = PLACE_COUNT,     /* of SLOT_SRC0, and the next two of the sources after it */
    ROLE_SELECT = ROLE_MODIFIERS + 3, /* of SLOT_DST, and of SLOT_SRC0 and SLOT_SRC1 after it */
    ROLE_ZERO = ROLE_SELECT + 3,      /* repeats what other operands say */
    ROLE_REPEATED_ADDRESS,            /* the result of an instruction that updates SLOT_SRC0 */
    ROLE_REPEATED_ORIGIN,             /* likewise, of the third and fourth addresses of a ray */
    ROLE_REPEATED_DIRECTION,
    ROLE_OFFSET,
    ROLE_FIRST_OFFSET,
    ROLE_SECOND_OFFSET,
    ROLE_CACHE_POLICY,
    ROLE_CLAMP, /* from here on, a flag */
    ROLE_GDS,
    ROLE_UNORM,
    ROLE_R128,
    ROLE_A16,
    ROLE_TFE,
    ROLE_LWE,
    ROLE_DA,
    ROLE_D16,
    ROLE_VM,
    ROLE_COMPR,
    ROLE_BOUND_CTRL,
    ROLE_FETCH_INACTIVE,
    ROLE_HIGH,
    ROLE_FIRST_FIELD, /* from here on, one of the four small fields of Modifiers */
    ROLE_COUNT = ROLE_FIRST_FIELD + 4
} Role;

#define ROLE_FIELD(member) \
    (ROLE_FIRST_FIELD + offsetof(Modifiers, member) - offsetof(Modifiers, omod))

enum { MOST_ROLES = 32 };

typedef struct {
    uint8_t count, result_count;
    uint8_t roles[MOST_ROLES];
} Layout;

/* layouts.c */
Layout layout_of(const Target *target, const Shape *shape);
/* The slot of an operand that is vcc without LLVM listing it, by whether it is written. */
unsigned implicit_vcc_slot(const Target *target, const Shape *shape, bool is_written);
bool is_true16_opcode(const Target *target, Opcode opcode);

/* machine.c.  A term for a virtual register or a symbol has only its `operand`, for the caller to
 * complete or to have resolved.  The line's name lives in `name`. */
void machine_to_line(const Dictionary *dictionary, const Machine *machines, Buffer *name,
                     Line *line);
/* Sets the terms' places.  Returns how many machines the line has. */
unsigned machine_from_line(const Dictionary *dictionary, const Body *body, Line *line,
                           Machine machines[2]);
/* A register that LLVM lists as implicit for what the opcode does in any case. */
bool is_decoration(const Term *term);
/* What stands for an operand of the type, with no regard to modifiers. */
Term *line_add_operand(Arena *arena, const Target *target, Line *line, Operand operand,
                       DataType type);

static inline bool fits_dword(int64_t number)
{
    return fits_signed(number, 32) || fits_unsigned(number, 32);
}

static inline bool name_has(Opcode opcode, const char *part)
{
    return memmem(isa_name(opcode).data, isa_name(opcode).size, part, strlen(part));
}

#endif

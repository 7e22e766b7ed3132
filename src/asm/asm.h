/* The assembler and the disassembler, as the rest of wavec uses them. */
#ifndef WAVEC_ASM_ASM_H
#define WAVEC_ASM_ASM_H

#include "isa/isa.h"
#include "object/object.h"

/* All may be zero. */
typedef struct {
    Str triple, cpu, attributes; /* the file's .amdgcn_target stands in for a missing cpu */
    unsigned code_object_version;
    bool show_encoding;
    const Str *definitions; /* NAME=VALUE */
    size_t definition_count;
    const Str *include_folders;
    size_t include_folder_count;
    /* Returns 0, or else an errno value. */
    int (*read_file)(void *reader, Str path, const Source **source);
    void *reader;
    bool names_no_symbols_of_target; /* so they need not be defined */
} AsmOptions;

/* ---- Files ---- */

typedef struct {
    uint32_t section, offset; /* of an instruction in the object */
    Location location;        /* of its mnemonic: perhaps in a macro's body or an included file */
} SourceMapEntry;

/* In the order of assembly, so by rising offset within each section. */
typedef VEC(SourceMapEntry) SourceMap;

/* Reports every bad line, and then fails the job if there was one.  `map` may be NULL. */
Object *asm_assemble(Job *job, const Source *source, const AsmOptions *options, SourceMap *map);
/* Prints the good lines, with macros expanded and instructions in their usual spelling. */
void asm_list(Job *job, const Source *source, const AsmOptions *options, Buffer *out);

/* ---- Inline assembly ---- */

/* A literal that needs a relocation.  A PC-relative addend counts from the end of the latest
 * s_getpc_b64 before the instruction, not from the literal. */
typedef struct {
    Str symbol;
    RelocationType type;
    int64_t addend;
} InlineReference;

/* A label, or a branch to one that the text does not define. */
typedef struct {
    Str name;      /* only the number, for a numbered one */
    uint32_t inst; /* the index of the branch, or of the instruction after the label */
    enum { LABEL_NAMED, LABEL_BEFORE, LABEL_AFTER } direction; /* of a branch: "1b" or "1f" */
} InlineLabel;

typedef struct InlineDefinition InlineDefinition;

/* Constants and macros.  A zeroed one is empty. */
typedef struct InlineScope {
    const struct InlineScope *outer;
    uint32_t function; /* the number of the first function that sees what is defined now */
    NameTable symbols, macros;
    VEC(InlineDefinition) definitions;
} InlineScope;

/* - An Inst with OP_INVALID is a dword of data: the value of its SLOT_SRC0.
 * - A VOPD pair is two Insts.
 * - A branch (TRAIT_BRANCH) has an OPERAND_SYMBOLIC whose value is the index in `insts` of its
 *   target, or their count for the end.  A branch by a number that leaves the text keeps it, and
 *   one in `open_branches` has no target yet.
 * - The value of any other OPERAND_SYMBOLIC is an index in `references`. */
typedef struct {
    VEC(Inst) insts; /* each with the offset of the given location */
    VEC(InlineReference) references;
    VEC(InlineLabel) labels, open_branches; /* in the order of the text */
    bool has_fixed_layout; /* a literal is a distance in it, so nothing may be put between them */
} InlineAssembly;

/* Assembles one statement, and adds its constants and macros to the scope.  Errors are reported at
 * `location`, with the line at fault, and fail the job. */
InlineAssembly asm_assemble_inline(Job *job, const Target *target, Str text, Location location,
                                   InlineScope *scope);
/* Only adds to the scope, and passes over bad lines in silence.  What comes before function 0 is
 * module assembly. */
void asm_find_definitions(Job *job, const Target *target, Str text, Location location,
                          InlineScope *scope);

/* ---- Disassembly ---- */

/* In quotes if it needs them. */
void asm_print_symbol_name(Str name, Buffer *out);

/* Bytes written as numbers, as llvm-mc -disassemble reads them, to instructions. */
void asm_disassemble_text(Job *job, const Source *source, const AsmOptions *options, Buffer *out);
/* Prints assembly that gives the object's code, data, symbols, descriptors and metadata again. */
void asm_disassemble(Job *job, Object *object, const AsmOptions *options, Buffer *out);

#endif

/* The inside of the assembler.
 *
 * It makes one pass.  No statement's size depends on a later one, so a label has its offset at
 * once.  A value that is not known yet leaves a fixup, which the end of the input turns into bytes
 * or a relocation.
 *
 * The one exception is an erratum of GFX10.1, where a branch by exactly 0x3f dwords misbehaves.
 * Like llvm-mc, the assembler puts an s_nop after such a branch; it starts again to do so.
 */
#ifndef WAVEC_ASM_ASSEMBLER_H
#define WAVEC_ASM_ASSEMBLER_H

#include "asm/asm.h"
#include "asm/parser.h"
#include "object/descriptor.h"

/* Limits.  docs/limits.md states them. */
enum {
    DEEPEST_EXPANSION = 100, /* macros, repeats and includes within one another */
    MOST_MACRO_PARAMETERS = 256,
    MOST_EXPANDED_BYTES = 256 << 20,
    MOST_OUTPUT_BYTES = 256 << 20,
    DEEPEST_EXPRESSION = 200,  /* parentheses and prefix operators */
    DEEPEST_EVALUATION = 4000, /* operators and symbols that wait for one another */
};

/* s_nop 0, on every generation. */
#define NOP_WORD UINT32_C(0xbf800000)

/* ---- Input ---- */

/* A text and where it was written. */
typedef struct {
    Str text;
    Location start;
    bool is_verbatim; /* else every place in it counts as `start` */
} Passage;

/* From `offset` on, an expansion follows its body from `body_offset`, or is an argument there. */
typedef struct {
    uint32_t offset, body_offset;
    bool is_argument;
} Splice;

typedef enum { FRAME_FILE, FRAME_MACRO, FRAME_REPEAT } FrameKind;

/* A text that is being read.  A frame's arrays are kept for the next frame of the same depth. */
typedef struct {
    FrameKind kind;
    Str text; /* the body, or its expansion; it ends with a newline */
    const char *next_line;
    Passage body;     /* a repeat's lies in the frame below, and has no start of its own */
    const char *call; /* the statement in the frame below that made this one */
    uint32_t outer_conditions;

    Buffer expansion;
    VEC(Splice) splices; /* none if the text is the body */

    uint64_t iteration, iterations; /* of a repeat */
    Str parameter;                  /* of .irp and .irpc */
    VEC(Str) values;
} Frame;

typedef struct {
    Str name;
    Str default_value;
    bool is_required, takes_rest;
} MacroParameter;

typedef struct {
    Str name;
    Passage body;
    VEC(MacroParameter) parameters;
    uint64_t uses;
    bool is_inherited; /* from another statement of inline assembly, which may be a copy of this */
} Macro;

typedef struct {
    Location location;
    bool is_active, was_taken, has_else;
} Condition;

/* ---- Expressions and symbols.  Both are named by indices; 0 is none. ---- */

typedef enum {
    NODE_CONSTANT,
    NODE_SYMBOL,
    NODE_UNARY,
    NODE_BINARY,
    NODE_CALL,
    NODE_ARGUMENT
} NodeKind;

typedef enum {
    FUNCTION_MAX,
    FUNCTION_OR,
    FUNCTION_ALIGN_TO,
    FUNCTION_TOTAL_VGPRS,
    FUNCTION_EXTRA_SGPRS,
    FUNCTION_OCCUPANCY,
    FUNCTION_COUNT
} AsmFunction;

typedef struct {
    uint8_t kind;      /* NodeKind */
    uint8_t operation; /* an operator's token, an AsmFunction, or a symbol's RelocationType */
    uint32_t left;     /* an operand, a symbol, a call's first NODE_ARGUMENT, an argument's value */
    int64_t right;     /* an operand, a constant, or the next NODE_ARGUMENT */
} Node;

/* plus - minus + constant, where the first two are labels or undefined symbols. */
typedef struct {
    int64_t constant;
    uint32_t plus, minus;
    uint32_t alias;    /* a global symbol through which `plus` was named */
    uint8_t specifier; /* the RelocationType that an @ asks for */
    bool uses_labels;
} Value;

typedef enum {
    SYMBOL_UNDEFINED,
    SYMBOL_LABEL,
    SYMBOL_KNOWN,      /* assigned; its value is `value` */
    SYMBOL_PENDING,    /* assigned; its value is that of `expression` */
    SYMBOL_EVALUATING, /* SYMBOL_PENDING, while that is being evaluated */
    SYMBOL_COMMON,     /* or LDS, as `section` says; the alignment is in value.constant */
} SymbolKind;

typedef struct {
    Str name;
    Location location; /* of its definition, or else of its first mention */
    Value value;       /* a label's offset is the constant */
    uint32_t section;
    uint32_t expression;
    uint32_t size;         /* an expression */
    uint32_t object_index; /* once it is in the object */
    uint8_t kind;          /* SymbolKind */
    uint8_t binding, type, visibility;
    bool has_binding;
    bool is_declared;   /* by a directive, so it is listed even if undefined and unused */
    bool is_unlisted;   /* stays out of the object's symbol table */
    bool is_referenced; /* by a node, so a new value needs a new symbol */
} AsmSymbol;

/* ---- Output ---- */

typedef enum {
    FIXUP_DATA,
    FIXUP_LITERAL,
    FIXUP_BRANCH,
    FIXUP_LEB128,
    FIXUP_RELOCATION,
    FIXUP_HEADER_FIELD
} FixupKind;

enum { PADDED_LEB128_BYTES = 5 };

typedef struct {
    Location location;
    uint32_t section, offset;
    uint32_t expression;
    uint8_t kind; /* FixupKind */
    uint8_t size;
    uint8_t type; /* the RelocationType of a .reloc, or the number of a header field */
} Fixup;

typedef struct {
    uint32_t current, previous;
} SectionState;

typedef struct KernelBlock KernelBlock;
typedef struct LineTable LineTable;
typedef struct FrameTable FrameTable;
typedef struct Directive Directive;

typedef struct {
    AsmParser parser; /* first, so that the instruction parser's calls find the rest */
    Job *job;
    Arena *arena;
    const AsmOptions *options;
    Object *object;

    VEC(Frame) frames;
    uint32_t depth; /* how many are in use */
    Frame *frame;   /* the innermost */
    const char *statement;
    bool is_line_open; /* `next_line` is not yet past the current line */
    uint64_t expanded_bytes;
    uint32_t errors_in_expansions;
    NameTable file_names;
    VEC(const Source *) files;

    NameTable directive_names;
    VEC(const Directive *) directives;
    NameTable macro_names;
    VEC(Macro) macros;
    VEC(Str) arguments;
    uint64_t macro_uses;
    bool has_alternate_macros;
    VEC(Condition) conditions;

    VEC(Node) nodes;
    unsigned nesting;
    NameTable symbol_names;
    NameTable numbered_labels; /* "1b" and "1f", to the symbols that they mean now */
    VEC(AsmSymbol) symbols;
    bool is_finishing;     /* whatever is undefined now stays so */
    Location finishing_at; /* of what is being evaluated then */

    SectionState section;
    VEC(SectionState) section_stack;
    uint64_t output_bytes;
    VEC(Fixup) fixups;
    uint32_t branch_count;
    Buffer *padded_branches;   /* for each branch to a label, whether an s_nop is to follow it */
    bool needs_another_pass;   /* since more of them need one */
    uint32_t *section_symbols; /* in the object, while finishing */

    uint32_t vgpr_count, sgpr_count, agpr_count; /* the symbols that follow the registers used */
    unsigned kernel_vgprs;
    KernelBlock *open_kernel;
    VEC(KernelBlock *) kernels;
    LineTable *lines;
    FrameTable *procedures;

    Buffer *listing;          /* NULL unless text is wanted */
    SourceMap *map;           /* NULL unless wanted */
    InlineAssembly *fragment; /* NULL unless this is inline assembly */
    InlineScope *scope;       /* or NULL */
    NameTable inherited_macros;
} Assembler;

enum {
    DIRECTIVE_UNLISTED = 1 << 0,    /* it only steers the input */
    DIRECTIVE_CONDITIONAL = 1 << 1, /* it is obeyed in skipped text too */
};

/* The handler starts at the token after the name, and must stop at the end of a statement. */
struct Directive {
    const char *name;
    bool (*handle)(Assembler *as, int variant);
    int variant;
    unsigned flags;
};

/* Each ends with a row that has no name. */
extern const Directive condition_directives[], data_directives[], frame_directives[],
    line_directives[], input_directives[], kernel_directives[], kernel_code_directives[],
    macro_directives[], metadata_directives[], section_directives[], symbol_directives[],
    target_directives[];

static inline Section *current_section(const Assembler *as)
{
    return &as->object->sections.data[as->section.current];
}

static inline AsmSymbol *symbol_at(const Assembler *as, uint32_t index)
{
    return &as->symbols.data[index];
}

static inline unsigned symbol_binding(const AsmSymbol *symbol)
{
    if (symbol->has_binding)
        return symbol->binding;
    return symbol->kind == SYMBOL_UNDEFINED || symbol->kind == SYMBOL_COMMON ? STB_GLOBAL
                                                                             : STB_LOCAL;
}

static inline bool is_plain_integer(const Value *value)
{
    return !value->uses_labels;
}

static inline bool at_end(const Assembler *as)
{
    return as->parser.token.kind == TOKEN_END;
}

/* ---- lexer.c ---- */

/* Reads the token at `place`. */
void asm_lex_at(AsmParser *parser, const char *place);
bool asm_is_name_character(char c);
/* Takes a string and gives its bytes, which last. */
bool asm_parse_string(Assembler *as, Str *bytes);
/* Takes a name, bare or in quotes.  The result lasts only as long as the line. */
bool asm_parse_name(Assembler *as, Str *name);
/* Takes everything up to the end of the statement. */
Str asm_parse_rest(Assembler *as);
/* A handler for directives that change nothing here. */
bool asm_ignore_directive(Assembler *as, int variant);
bool asm_expect_end(Assembler *as);

/* ---- input.c ---- */

void input_push_source(Assembler *as, const Source *source);
/* The caller is to set the new frame's text with input_start_text(). */
Frame *input_push(Assembler *as, FrameKind kind, Passage body);
void input_start_text(Assembler *as, Str text);
void input_pop(Assembler *as);
/* Counts text that is yet to be read against the limit. */
void input_charge(Assembler *as, uint64_t iterations, size_t bytes);
/* Counts what expanded text leaves in memory too: a short line can make a large record. */
void input_charge_record(Assembler *as, size_t size);
void input_require_text(Job *job, const Source *source);
/* Moves to the first token of the next line: in any frame, or only in the innermost. */
bool input_next_line(Assembler *as);
bool input_next_line_in_frame(Assembler *as);
Location input_locate(const Assembler *as, const char *place);
/* A part of the innermost frame's text, copied if that will not last. */
Passage input_keep(Assembler *as, Str text);
/* Finds a file as .include does.  NULL after an error. */
const Source *input_find_file(Assembler *as, const char *place, Str path);
/* Takes the lines before the one that starts with `end`, and then that word. */
bool input_take_block(Assembler *as, const char *end, Str *body);

/* ---- macro.c and condition.c ---- */

/* The index in `macros` plus one, or 0. */
uint32_t macro_find(Assembler *as, Str name);
bool macro_expand(Assembler *as, Macro *macro);
/* Starts the innermost repeat's next iteration; false if there is none. */
bool repeat_next_iteration(Assembler *as);

static inline bool is_skipping(const Assembler *as)
{
    return as->conditions.count && !vec_last(&as->conditions).is_active;
}

/* ---- expression.c and evaluate.c ---- */

/* Like asm_parse_expression(), but a symbolic result may well have a value already. */
bool expression_parse(Assembler *as, AsmValue *value);
uint32_t expression_node(Assembler *as, AsmValue value);
uint32_t expression_for_symbol(Assembler *as, uint32_t symbol, RelocationType specifier);
uint32_t expression_binary(Assembler *as, unsigned operation, uint32_t left, uint32_t right);
void expression_print(const Assembler *as, uint32_t expression, Buffer *out);
/* "@rel32@lo", or "" if the type has no such spelling. */
const char *asm_specifier_text(RelocationType type);

/* These return NULL, or why there is no value. */
const char *asm_evaluate(Assembler *as, uint32_t expression, Value *value);
const char *asm_evaluate_integer(Assembler *as, uint32_t expression, int64_t *integer);
const char *asm_evaluate_symbol(Assembler *as, uint32_t symbol, Value *value);
const char *asm_apply_operator(unsigned operation, int64_t left, int64_t right, int64_t *result);
int64_t asm_apply_prefix(unsigned operation, int64_t operand);

/* ---- symbols.c ---- */

/* Makes the symbol if it is new.  `place` may be NULL. */
uint32_t symbol_named(Assembler *as, Str name, const char *place);
/* 0 if it has not been mentioned. */
uint32_t symbol_find(Assembler *as, Str name);
bool symbol_is_defined(const Assembler *as, Str name);
/* An unlisted label at the current offset. */
uint32_t symbol_here(Assembler *as);
/* The label that 1b or 1f means; 0 if there is no earlier one, nor can be in another statement. */
uint32_t symbol_numbered(Assembler *as, Str reference);
bool asm_parse_symbol_name(Assembler *as, uint32_t *index);
/* Makes an undefined symbol a label at the current offset. */
bool asm_place_symbol(Assembler *as, uint32_t index, const char *place);
bool asm_define_label(Assembler *as, Str name, const char *place);
bool asm_define_numbered_label(Assembler *as, Str number);
/* Parses the expression after `name =`. */
bool asm_parse_assignment(Assembler *as, Str name, const char *place);
uint32_t asm_define_constant(Assembler *as, Str name, int64_t value);

/* ---- scope.c ---- */

bool scope_has_symbol(const Assembler *as, Str name);
void scope_inherit_symbol(const Assembler *as, AsmSymbol *symbol);
/* As macro_find(), for a name that this text has not defined. */
uint32_t scope_inherit_macro(Assembler *as, Str name);
void scope_keep_definitions(Assembler *as, uint32_t first_symbol, bool is_module_assembly);

/* ---- sections.c and data.c ---- */

typedef struct {
    char letter;
    uint32_t bit;
} SectionFlag;

typedef struct {
    char name[12];
    uint32_t type;
} SectionType;

/* As .section spells them.  Both end with an empty row. */
extern const SectionFlag section_flags[];
extern const SectionType section_types[];

/* With the type and flags that its name implies. */
uint32_t section_named(Assembler *as, Str name);
/* Adds uninitialised bytes to the current section.  NULL after an error. */
char *asm_emit_space(Assembler *as, uint64_t size);
bool asm_emit_fill(Assembler *as, uint64_t count, unsigned size, uint64_t pattern);
bool asm_emit_alignment(Assembler *as, uint64_t alignment, unsigned size, uint64_t pattern);
/* Parses an offset in the current section, and pads up to it. */
bool asm_move_to_offset(Assembler *as, int variant);
bool asm_parse_alignment(Assembler *as, bool is_power, int64_t *alignment);
bool asm_parse_ranged(Assembler *as, const char *what, int64_t least, int64_t most, int64_t *value);

/* ---- finish.c ---- */

/* For the bytes at `offset` in the current section. */
Fixup *asm_add_fixup(Assembler *as, FixupKind kind, uint64_t offset, unsigned size,
                     uint32_t expression);
/* Turns symbols and fixups into the object's symbols, bytes and relocations. */
void asm_finish_object(Assembler *as);

/* ---- target.c, kernel.c, kernel_code.c, metadata.c and debug_*.c ---- */

Target asm_choose_target(Job *job, const Source *source, const AsmOptions *options);
/* As .amdgcn_target names it. */
void asm_print_full_target(const Target *target, Buffer *out);
void asm_define_target_symbols(Assembler *as);
void asm_count_registers(Assembler *as, const Inst *inst);
/* A statement between .amdhsa_kernel and its end, after its name. */
bool asm_parse_kernel_field(Assembler *as, Str name);
void asm_check_kernel_is_closed(Assembler *as);
void asm_finish_kernels(Assembler *as);
const char *asm_resolve_header_field(Assembler *as, const Fixup *fixup);
void asm_add_note(Assembler *as, uint32_t type, Str contents);
void asm_add_line_row(Assembler *as);
void asm_finish_line_table(Assembler *as);
/* A .cfi_* directive that gives an unwinding rule, after its name. */
bool asm_drop_frame_rule(Assembler *as);
void asm_finish_frame_tables(Assembler *as);

/* ---- assemble.c ---- */

void assembler_init(Assembler *as, Job *job, const Target *target, const AsmOptions *options);
/* Obeys every statement of the input. */
void assembler_run(Assembler *as);
/* The slot of the instruction's OPERAND_SYMBOLIC, or NULL. */
Operand *asm_symbolic_operand(Inst *inst);
/* Adds "; encoding: [...]" to the line that starts at `line_start`.  Unknown bytes show as A. */
void asm_print_encoding(Buffer *out, size_t line_start, Str bytes, unsigned unknown_start,
                        unsigned unknown_size);

#endif

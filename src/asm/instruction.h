/* What the parts of the instruction parser share.
 *
 * A statement is first read as written, into operands and modifiers.  Those are then bound to the
 * slots of an Inst, for one encoding after another, until isa_check() finds no problem.
 */
#ifndef WAVEC_ASM_INSTRUCTION_H
#define WAVEC_ASM_INSTRUCTION_H

#include "asm/parser.h"
#include "isa/codes.h"
#include "isa/symbols.h"

typedef enum {
    WRITTEN_REGISTER,
    WRITTEN_INTEGER,
    WRITTEN_FLOAT,
    WRITTEN_SYMBOLIC,
    WRITTEN_OFF,
    WRITTEN_ADDRESSES, /* a list of image addresses, which is in the statement */
    WRITTEN_ATTRIBUTE, /* attribute << 2 | channel */
} WrittenKind;

typedef enum { HALF_NONE, HALF_LOW, HALF_HIGH } Half;

typedef struct {
    uint8_t kind;      /* WrittenKind */
    uint8_t size;      /* dwords; 0 for a register that is as wide as its operand */
    uint8_t modifiers; /* OPERAND_NEG, OPERAND_ABS, OPERAND_SEXT and OPERAND_FORCED_LITERAL */
    uint8_t half;      /* Half */
    bool is_lit64;
    const char *place;
    union {
        int64_t value; /* also a REG_* or a symbolic value */
        double real;
    };
} Written;

/* Modifiers that have a value. */
typedef enum {
    OPTION_OFFSET,
    OPTION_OFFSET0,
    OPTION_OFFSET1,
    OPTION_DMASK,
    OPTION_DIM,
    OPTION_FORMAT,
    OPTION_DFMT,
    OPTION_NFMT,
    OPTION_TH,
    OPTION_SCOPE,
    OPTION_OMOD,
    OPTION_OP_SEL,
    OPTION_OP_SEL_HI,
    OPTION_NEG_LO,
    OPTION_NEG_HI,
    OPTION_NEG,
    OPTION_CBSZ,
    OPTION_ABID,
    OPTION_BLGP,
    OPTION_INDEX_KEY,
    OPTION_BYTE_SEL,
    OPTION_SCALE_SEL,
    OPTION_A_FORMAT,
    OPTION_B_FORMAT,
    OPTION_A_SCALE,
    OPTION_B_SCALE,
    OPTION_A_SCALE_FORMAT,
    OPTION_B_SCALE_FORMAT,
    OPTION_TRUTH_TABLE,
    OPTION_DST_SEL,
    OPTION_DST_UNUSED,
    OPTION_SRC0_SEL,
    OPTION_SRC1_SEL,
    OPTION_DPP,
    OPTION_DPP8,
    OPTION_ROW_MASK,
    OPTION_BANK_MASK,
    OPTION_BOUND_CTRL,
    OPTION_FI,
    OPTION_WAIT_EXP,
    OPTION_WAIT_VALU,
    OPTION_WAIT_VSRC,
    OPTION_COUNT,
} Option;

#define OPTION_BIT(option) (UINT64_C(1) << (option))

enum { MAX_WRITTEN = 8 };
enum {
    FIRST_HALVES = 1 << ENCODING_DUAL_X | 1 << ENCODING_VOPD3_X,
    SECOND_HALVES = 1 << ENCODING_DUAL_Y | 1 << ENCODING_VOPD3_Y,
};

typedef struct {
    AsmParser *parser;
    const Target *target;
    Str mnemonic; /* as written */
    Opcode opcode;
    Format format;
    const Signature *signature;
    unsigned encodings; /* a bit for each that the mnemonic's suffix allows */

    unsigned count;
    Written operands[MAX_WRITTEN];
    AddressGroups groups; /* of WRITTEN_ADDRESSES */
    uint8_t group_starts[MAX_ADDRESS_GROUPS];

    uint32_t flags;       /* MODIFIER_* */
    uint32_t named_flags; /* those, and the ones turned off with "no" */
    uint64_t options;     /* OPTION_BIT() of those given; only they have a value and a place */
    int32_t values[OPTION_COUNT];
    const char *places[OPTION_COUNT];
    bool names_bypass;          /* th: was written as TH_*_BYPASS */
    const char *modifier_place; /* of the first, or NULL */
} Statement;

static inline bool has_option(const Statement *statement, Option option)
{
    return statement->options >> option & 1;
}

static inline int32_t option_or(const Statement *statement, Option option, int32_t fallback)
{
    return has_option(statement, option) ? statement->values[option] : fallback;
}

/* The outcome of a function that parses one kind of thing, if that is what comes next. */
typedef enum { ATTEMPT_FAILED, ATTEMPT_PARSED, ATTEMPT_ABSENT } Attempt;

static inline Attempt attempted(bool succeeded)
{
    return succeeded ? ATTEMPT_PARSED : ATTEMPT_FAILED;
}

/* Whether the current token is a name and this character follows it. */
static inline bool name_is_followed_by(const AsmParser *parser, char punctuation)
{
    if (parser->token.kind != TOKEN_NAME)
        return false;
    const char *next = parser->token.text.data + parser->token.text.size;
    while (*next == ' ' || *next == '\t')
        next++;
    return *next == punctuation;
}

/* Takes "name(". */
static inline bool accept_call(AsmParser *parser, const char *name)
{
    return name_is_followed_by(parser, '(') && asm_accept_name(parser, name) &&
           asm_accept(parser, '(');
}

/* instruction_mnemonic.c: fills the statement up to `encodings`. */
bool parse_mnemonic(AsmParser *parser, Statement *statement);

/* operand_register.c */
Attempt parse_register(AsmParser *parser, Written *out);
bool is_register_in_capitals(const Target *target, Str word);
bool parse_address_list(Statement *statement, Written *out);

/* operand_value.c: a register or a number, with the modifiers that are written around it. */
bool parse_value(AsmParser *parser, Written *out);
/* Fills the operand for `slot`.  Gives what is wrong, or NULL. */
const char *bind_value(const Statement *statement, const Written *written, unsigned slot,
                       Operand *out);
/* The same for arithmetic, whose encoding may have room for a literal of 64 bits. */
const char *bind_source(const Statement *statement, const Written *written, unsigned slot,
                        Inst *inst);
/* A number with neg and abs applied to it, for an encoding that has no bits for them. */
Written fold_sign_modifiers(const Statement *statement, const Written *written, unsigned slot);
void warn_of_lost_bits(const Statement *statement, const Written *written, unsigned slot);

/* operand_immediate.c */
bool parse_immediate(AsmParser *parser, Syntax syntax, Operand *out);
bool parse_bounded(AsmParser *parser, const char *what, int64_t least, int64_t most,
                   int32_t *value);
/* One of the table's names, after `prefix` where the table leaves that out. */
bool parse_field_name(AsmParser *parser, const char *what, const char *prefix,
                      const FieldName *table, int32_t *value);

/* operand_modifier.c.  The current token is a name. */
Attempt parse_modifier(Statement *statement);
bool is_modifier_name(Str name);
/* Reports the first modifier that is not among `allowed`. */
bool check_options(const Statement *statement, uint64_t allowed);

/* operand_pattern.c */
bool parse_swizzle(AsmParser *parser, int32_t *pattern);
bool parse_buffer_format(AsmParser *parser, int32_t *format);

/* instruction_vector.c and instruction_memory.c: bind the statement, and check the result. */
bool bind_vector(const Statement *statement, Inst *inst);
bool bind_dual(const Statement *x, const Statement *y, Inst out[2]);
bool bind_memory(const Statement *statement, Inst *inst);
bool bind_export(const Statement *statement, unsigned target, Inst *inst);

/* Which written operand went into each slot, to place errors. */
typedef struct {
    const Written *written[SLOT_COUNT + 1];
} SlotSources;

/* instruction.c.  Both are always false. */
bool report_problem(const Statement *statement, const SlotSources *binding, Problem problem);
bool report_operand_count(const Statement *statement, unsigned expected);

#endif

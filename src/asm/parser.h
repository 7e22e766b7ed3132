/* What the instruction parser sees of the assembler: tokens, expressions and errors.
 *
 * The lexer works on demand and keeps one token.  It skips blanks and comments, and never moves
 * past the end of a statement: there asm_advance() stays at TOKEN_END.  Token text points into a
 * buffer whose every line ends with '\n', so looking at the bytes after a token is safe up to that
 * newline.  A place is such a pointer.
 *
 * Functions that return bool give false after reporting an error.  The caller returns false in
 * turn, and the assembler goes on with the next line.
 */
#ifndef WAVEC_ASM_PARSER_H
#define WAVEC_ASM_PARSER_H

#include "isa/isa.h"

/* A token of one punctuation character has that character as its kind: ',' '[' ':' '|' '-' ... */
enum {
    TOKEN_END = 0, /* of the statement */
    /* [A-Za-z_.$][A-Za-z0-9_.$?]*, so `v0.l` and `attr0.x` are one token each. */
    TOKEN_NAME = 128,
    /* Decimal, 0x, 0b, octal or 'c'; never signed.  `2D_ARRAY` is 2 and then a name. */
    TOKEN_INTEGER,
    TOKEN_FLOAT,  /* 1.0, 1e3, .5, 0x1p-3; never signed */
    TOKEN_STRING, /* the text includes the quotes */
    TOKEN_SHIFT_LEFT,
    TOKEN_SHIFT_RIGHT,
    TOKEN_LESS_EQUAL,
    TOKEN_GREATER_EQUAL,
    TOKEN_EQUAL,
    TOKEN_NOT_EQUAL,
    TOKEN_AND_AND,
    TOKEN_OR_OR,
    TOKEN_INVALID, /* a stray byte, an open string or a malformed number */
};
/* The `::` of VOPD is two ':' tokens. */

typedef struct {
    uint8_t kind;
    Str text;
    union {
        int64_t integer;
        double real;
    };
} Token;

/* The token is the lexer's whole state: to go back within a statement, assign a saved one. */
typedef struct {
    Job *job;
    const Target *target;
    Token token;
} AsmParser;

void asm_advance(AsmParser *parser);
/* The token after the current one. */
Token asm_peek(const AsmParser *parser);

static inline const char *asm_place(const AsmParser *parser)
{
    return parser->token.text.data;
}

static inline bool asm_accept(AsmParser *parser, unsigned kind)
{
    if (parser->token.kind != kind)
        return false;
    asm_advance(parser);
    return true;
}

static inline bool asm_accept_name(AsmParser *parser, const char *name)
{
    return str_is(parser->token.text, name) && asm_accept(parser, TOKEN_NAME);
}

/* Always false. */
bool asm_error(AsmParser *parser, const char *place, const char *format, ...) PRINTF_LIKE(3, 4);
void asm_warning(AsmParser *parser, const char *place, const char *format, ...) PRINTF_LIKE(3, 4);
/* Reports "expected WHAT, found ..." at the current token.  Always false. */
bool asm_expected(AsmParser *parser, const char *what);
/* Takes a punctuation character, or reports its absence. */
bool asm_expect(AsmParser *parser, char punctuation);

/* An integer, or else an expression that has no value yet: a label, a later .set, x@rel32@lo. */
typedef struct {
    int64_t integer;
    uint32_t symbolic; /* 0 for an integer; else the value of an OPERAND_SYMBOLIC */
} AsmValue;

/* As in llvm-mc, a float within an expression stands for the bits of its double.  An operand that
 * is just [-]FLOAT is for the instruction parser to take from the tokens. */
bool asm_parse_expression(AsmParser *parser, AsmValue *value);
/* An expression with no binary operator outside parentheses, as between the bars of |x|. */
bool asm_parse_primary(AsmParser *parser, AsmValue *value);
/* An expression that must have a value now. */
bool asm_parse_integer(AsmParser *parser, int64_t *value);

/* Parses the statement at the current token, a TOKEN_NAME that is its mnemonic in any letter case,
 * up to TOKEN_END.  Fills all of out[0], and of out[1] for VOPD, with an instruction that
 * isa_encode() takes.  A value that is not known yet becomes an OPERAND_SYMBOLIC, in a literal or
 * a simm16; the assembler patches it, as a distance if the opcode has TRAIT_BRANCH.  A branch to
 * an integer has that integer as its simm16. */
bool asm_parse_instruction(AsmParser *parser, Inst out[2]);

#endif

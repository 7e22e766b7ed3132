/* Selects v_dot4 for a sum that holds the four products of two dwords' bytes, in any order, and at
 * most one other term.
 */
#include "select/selector.h"

enum { DWORD_BYTES = 4, ALL_BYTES = 15 };

typedef struct {
    Piece dword;
    unsigned index;
    bool is_signed;
} Byte;

typedef struct {
    Byte factors[2]; /* of the first product */
    unsigned found;  /* a bit for each byte whose product is among the terms */
    unsigned sums_left;
    IrValue *addend;
} Dot;

static bool is_byte(const IrValue *value, Byte *byte)
{
    uint64_t constant, start = 0;
    byte->is_signed = value->op == IR_SIGNED_FIELD || value->op == IR_ASHR;
    if (value->type != TYPE_I32)
        return false;
    if (value->op == IR_SIGNED_FIELD && is_constant(value->operands[2], 8))
        start = value->operands[1]->bits;
    else if ((value->op == IR_ASHR || value->op == IR_LSHR) && is_constant(value->operands[1], 24))
        start = 24;
    else if (!has_constant(value, IR_AND, &constant) || constant != 0xff)
        return false;
    IrValue *source = value->operands[0];
    for (; source->type == TYPE_I32 && has_constant(source, IR_LSHR, &constant);
         source = source->operands[0])
        start += constant;
    byte->dword = resolve(dword(source, 0));
    byte->index = (unsigned)start / 8;
    return start % 8 == 0 && byte->index < DWORD_BYTES;
}

static bool is_product_of_bytes(const IrValue *value, Byte *factors)
{
    return value->op == IR_MUL && is_byte(value->operands[0], &factors[0]) &&
           is_byte(value->operands[1], &factors[1]) && factors[0].index == factors[1].index;
}

static bool are_akin(Byte x, Byte y)
{
    return x.dword.value == y.dword.value && x.dword.first == y.dword.first &&
           x.is_signed == y.is_signed;
}

static bool take_product(Dot *dot, const IrValue *term)
{
    Byte factors[2];
    if (!is_product_of_bytes(term, factors) || dot->found >> factors[0].index & 1)
        return false;
    if (!dot->found)
        memcpy(dot->factors, factors, sizeof factors);
    if (!are_akin(factors[0], dot->factors[0]))
        SWAP(Byte, factors[0], factors[1]);
    if (!are_akin(factors[0], dot->factors[0]) || !are_akin(factors[1], dot->factors[1]))
        return false;
    dot->found |= 1u << factors[0].index;
    return true;
}

/* Collects products from a tree of sums, and at most one other term.  At each sum the products are
 * taken first, so that once all four are found the other operand stays whole, as the addend. */
static bool take_terms(const Selector *s, Dot *dot, const IrValue *sum)
{
    bool is_taken[2] = {take_product(dot, sum->operands[0])};
    is_taken[1] = take_product(dot, sum->operands[1]);
    for (unsigned i = 0; i < 2; i++) {
        IrValue *term = sum->operands[i];
        if (is_taken[i])
            continue;
        if (dot->found != ALL_BYTES && dot->sums_left && term->op == IR_ADD &&
            term->type == TYPE_I32 && can_fold(s, term)) {
            dot->sums_left--;
            if (!take_terms(s, dot, term))
                return false;
        } else if (dot->addend) {
            return false;
        } else {
            dot->addend = term;
        }
    }
    return true;
}

static Opcode dot_opcode(const Target *target, const Byte *factors)
{
    if (!factors[0].is_signed && !factors[1].is_signed)
        return OP_V_DOT4_U32_U8;
    return factors[0].is_signed && factors[1].is_signed &&
                   !isa_has_opcode(target, OP_V_DOT4_I32_IU8)
               ? OP_V_DOT4_I32_I8
               : OP_V_DOT4_I32_IU8;
}

void note_product(Selector *s, const IrValue *product)
{
    Byte factors[2];
    s->has_byte_products = s->has_byte_products || is_product_of_bytes(product, factors);
}

bool select_dot_product(Selector *s, IrValue *sum)
{
    Dot dot = {.sums_left = DWORD_BYTES - 1};
    if (!s->has_byte_products || sum->type != TYPE_I32 || !take_terms(s, &dot, sum) ||
        dot.found != ALL_BYTES)
        return false;
    Opcode opcode = dot_opcode(s->target, dot.factors);
    if (!isa_has_opcode(s->target, opcode))
        return false;
    Piece addend = dword(dot.addend ? dot.addend : select_constant(s, 0), 0);
    Alu alu = {opcode, home_of(s, sum), PIECES(dot.factors[0].dword, dot.factors[1].dword, addend)};
    /* The neg bits say which factors are signed. */
    for (unsigned i = 0; i < 2 && opcode == OP_V_DOT4_I32_IU8; i++)
        alu.sources[i].modifiers = dot.factors[i].is_signed ? OPERAND_NEG : 0;
    emit_alu(s, alu);
    return true;
}

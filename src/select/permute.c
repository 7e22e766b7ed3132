/* Selects one v_perm_b32 for shifts, masks and packs that only move the bytes of two dwords. */
#include "select/selector.h"

enum { DWORD_BYTES = 4, ZERO_BYTE = 12, SAME_ORDER = 0x03020100, DEEPEST = 4 };

typedef struct {
    const Selector *selector;
    Piece sources[2];
    unsigned source_count;
    unsigned absorbed; /* operations that the permutation replaces */
} Permutation;

/* Each is a byte of v_perm's selector: 0 to 3 in the first source, 4 to 7 in the second. */
typedef struct {
    uint8_t from[DWORD_BYTES];
} Bytes;

static bool trace(Permutation *p, IrValue *value, unsigned depth, Bytes *bytes);

static bool is_mask_of_bytes(uint64_t mask)
{
    return (mask & 0x01010101) * 0xff == mask;
}

static bool moves_bytes(const IrValue *value)
{
    uint64_t constant;
    if (value->type != TYPE_I32)
        return false;
    if (is_machine_op(value, OP_V_PERM_B32))
        return value->operands[2]->op == IR_CONST;
    if (has_constant(value, IR_SHL, &constant) || has_constant(value, IR_LSHR, &constant))
        return constant % 8 == 0;
    if (has_constant(value, IR_AND, &constant))
        return is_mask_of_bytes(constant);
    return value->op == IR_PACK || (value->op == IR_OR && value->operands[1]->op != IR_CONST);
}

static bool take_source(Permutation *p, IrValue *value, Bytes *bytes)
{
    Piece source = resolve(dword(value, 0));
    unsigned at = 0;
    while (at < p->source_count &&
           (p->sources[at].value != source.value || p->sources[at].first != source.first))
        at++;
    if (at == COUNT_OF(p->sources) || bank_of_piece(source) != BANK_VGPR)
        return false;
    p->sources[at] = source;
    p->source_count = MAX(p->source_count, at + 1);
    for (unsigned i = 0; i < DWORD_BYTES; i++) {
        bool is_zero = (uint8_t)(known_bits(value).zeros >> 8 * i) == UINT8_MAX;
        bytes->from[i] = is_zero ? ZERO_BYTE : DWORD_BYTES * at + i;
    }
    return true;
}

/* Byte `i` of the result, or -1 if it is no plain copy. */
static int moved_byte(const IrValue *value, const Bytes *x, const Bytes *y, unsigned i)
{
    uint64_t constant = value->operands[value->operand_count - 1]->bits;
    switch (value->op) {
    case IR_SHL:
        return i >= constant / 8 ? x->from[i - constant / 8] : ZERO_BYTE;
    case IR_LSHR:
        return i + constant / 8 < DWORD_BYTES ? x->from[i + constant / 8] : ZERO_BYTE;
    case IR_AND:
        return constant >> 8 * i & 1 ? x->from[i] : ZERO_BYTE;
    case IR_PACK:
        return i < 2 ? x->from[i] : y->from[i - 2];
    case IR_OR:
        if (x->from[i] == ZERO_BYTE)
            return y->from[i];
        return y->from[i] == ZERO_BYTE ? x->from[i] : -1;
    default: {
        uint8_t from = (uint8_t)(constant >> 8 * i);
        if (from >= 2 * DWORD_BYTES)
            return from == ZERO_BYTE ? ZERO_BYTE : -1;
        return (from < DWORD_BYTES ? y : x)->from[from % DWORD_BYTES];
    }
    }
}

static bool trace_operation(Permutation *p, const IrValue *value, unsigned depth, Bytes *bytes)
{
    Bytes x, y = {0};
    bool reads_two = value->op == IR_OR || value->op == IR_PACK || value->op == IR_MACHINE;
    if (!trace(p, value->operands[0], depth, &x) ||
        (reads_two && !trace(p, value->operands[1], depth, &y)))
        return false;
    for (unsigned i = 0; i < DWORD_BYTES; i++) {
        int from = moved_byte(value, &x, &y, i);
        if (from < 0)
            return false;
        bytes->from[i] = (uint8_t)from;
    }
    p->absorbed++;
    return true;
}

/* An operation that cannot be looked through is a source itself. */
static bool trace(Permutation *p, IrValue *value, unsigned depth, Bytes *bytes)
{
    Permutation before = *p;
    if (depth && moves_bytes(value) && can_fold(p->selector, value) &&
        trace_operation(p, value, depth - 1, bytes))
        return true;
    *p = before;
    return take_source(p, value, bytes);
}

/* It must replace at least two operations.  For an `or` it must replace three, since v_lshl_or_b32
 * and v_and_or_b32 do two without a selector constant. */
bool select_permutation(Selector *s, IrValue *value)
{
    Permutation p = {s};
    Bytes bytes;
    if (!moves_bytes(value) || !isa_has_opcode(s->target, OP_V_PERM_B32) ||
        !(moves_bytes(value->operands[0]) || moves_bytes(value->operands[1])) ||
        !trace_operation(&p, value, DEEPEST, &bytes) || p.absorbed <= (value->op == IR_OR ? 2 : 1))
        return false;
    uint32_t selector = 0;
    for (unsigned i = 0; i < DWORD_BYTES; i++)
        selector |= (uint32_t)bytes.from[i] << 8 * i;
    if (selector == SAME_ORDER) /* as when a dword was loaded in halves, and those have merged */
        copy_piece(s, MIR_COPY, home_of(s, value), p.sources[0]);
    else
        emit_alu(s, (Alu){OP_V_PERM_B32, home_of(s, value),
                          PIECES(p.sources[p.source_count - 1], p.sources[0],
                                 dword(select_constant(s, selector), 0))});
    return true;
}

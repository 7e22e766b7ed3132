/* Arithmetic that detects overflow, or saturates. */
#include "lower/scalar/scalar.h"

static IrValue *product_overflows(Builder *b, unsigned bits, bool is_signed, IrValue *x, IrValue *y)
{
    unsigned wide = 2 * bits;
    IrValue *wide_y = integer_resize(b, y, bits, wide, is_signed);
    IrValue *product =
        integer_binary(b, IR_MUL, wide, 0, integer_resize(b, x, bits, wide, is_signed), wide_y);
    IrValue *kept =
        integer_resize(b, integer_resize(b, product, wide, bits, false), bits, wide, is_signed);
    return integer_compare(b, ICMP_NE, wide, product, kept);
}

IrValue *integer_overflows(Builder *b, IrOp op, unsigned bits, bool is_signed, IrValue *x,
                           IrValue *y)
{
    if (op == IR_MUL)
        return product_overflows(b, bits, is_signed, x, y);
    IrValue *result = integer_binary(b, op, bits, 0, x, y);
    if (op == IR_SHL)
        return integer_compare(
            b, ICMP_NE, bits, x,
            integer_binary(b, is_signed ? IR_ASHR : IR_LSHR, bits, 0, result, y));
    if (!is_signed)
        return op == IR_ADD ? integer_compare(b, ICMP_ULT, bits, result, x)
                            : integer_compare(b, ICMP_ULT, bits, x, y);
    IrValue *went_down = integer_compare(b, ICMP_SLT, bits, result, x);
    IrValue *should_go_down = integer_compare(b, op == IR_ADD ? ICMP_SLT : ICMP_SGT, bits, y,
                                              integer_constant(b, bits, 0));
    return build_binary(b, IR_XOR, went_down, should_go_down);
}

/* Narrow values cannot overflow a dword, so clamping the exact result does it. */
static IrValue *saturate_narrow(Builder *b, IrOp op, unsigned bits, bool is_signed, IrValue *x,
                                IrValue *y)
{
    IrValue *clean_y = integer_clean(b, y, bits, is_signed);
    IrValue *exact = build_binary(b, op, integer_clean(b, x, bits, is_signed), clean_y);
    uint64_t most = low_mask(bits - is_signed);
    if (is_signed || op == IR_SUB)
        exact = build_with(b, IR_SMAX, exact, is_signed ? ~most : 0);
    return is_signed || op == IR_ADD ? build_with(b, IR_SMIN, exact, most) : exact;
}

static Opcode clamping_opcode(IrOp op, unsigned bits, bool is_signed)
{
    static const uint16_t opcodes[2][2][2] = {
        {{OP_V_ADD_NC_U16, OP_V_SUB_NC_U16}, {OP_V_ADD_NC_I16, OP_V_SUB_NC_I16}},
        {{OP_V_ADD_NC_U32, OP_V_SUB_NC_U32}, {OP_V_ADD_NC_I32, OP_V_SUB_NC_I32}},
    };
    return op != IR_SHL && (bits == 16 || bits == 32) ? opcodes[bits == 32][is_signed][op == IR_SUB]
                                                      : OP_INVALID;
}

IrValue *integer_saturate(Builder *b, IrOp op, unsigned bits, bool is_signed, IrValue *x,
                          IrValue *y)
{
    Opcode opcode = clamping_opcode(op, bits, is_signed);
    if (opcode && isa_has_opcode(b->target, opcode) && (x->is_divergent || y->is_divergent))
        return build_clamped(b, opcode, VALUES(x, y));
    if (bits > 1 && bits < 31 && op != IR_SHL)
        return saturate_narrow(b, op, bits, is_signed, x, y);

    IrValue *result = integer_binary(b, op, bits, 0, x, y);
    IrValue *limit = integer_constant(b, bits, op == IR_SUB && !is_signed ? 0 : -1);
    if (is_signed) {
        IrValue *most =
            bits == 1 ? integer_constant(b, 1, 0) : integer_shift(b, IR_LSHR, bits, limit, 1);
        limit =
            integer_binary(b, IR_XOR, bits, 0, most, integer_shift(b, IR_ASHR, bits, x, bits - 1));
    }
    return build_select(b, integer_overflows(b, op, bits, is_signed, x, y), limit, result);
}

/* Integer arithmetic and logic on masks, dwords and pairs, simplified as it is built.
 * A constant is always the second operand of an operation that commutes.
 */
#include "ir/evaluate.h"
#include "legal/build.h"

static bool is_shift(IrOp op)
{
    return ir_op_is(op, IR_IS_SHIFT);
}

/* The hardware's shifts use only the low bits of their amount, so every result is defined. */
static uint64_t evaluate(IrOp op, unsigned bits, uint64_t x, uint64_t y)
{
    uint64_t result = 0;
    ir_evaluate(op, bits, x & low_mask(bits), is_shift(op) ? y % bits : y & low_mask(bits),
                &result);
    return result;
}

static IrValue *fold_mask(Builder *b, IrOp op, IrValue *x, IrValue *y)
{
    if (x == y)
        return op == IR_XOR ? build_const(b, TYPE_I1, 0) : x;
    if (y->op != IR_CONST)
        return NULL;
    if (op != IR_XOR)
        return y->bits == (op == IR_AND) ? x : y;
    if (y->bits == 0)
        return x;
    if (x->op == IR_XOR && x->operands[1] == y)
        return x->operands[0];
    if (x->op == IR_ICMP)
        return build_compare(b, inverse_predicate(x->kind), x->operands[0], x->operands[1]);
    if (x->op == IR_FCMP)
        return build_float_compare(b, inverse_predicate(compare_predicate(x)), compare_type(x),
                                   x->operands[0], x->operands[1]);
    return NULL;
}

static IrValue *fold_added_constant(Builder *b, uint32_t flags, IrValue *x, IrValue *y)
{
    uint64_t inner;
    if (!has_constant(x, IR_ADD, &inner) || x->type != y->type)
        return NULL;
    unsigned bits = 32 * value_dwords(y);
    flags &= x->flags;
    if (!fits_signed(sign_extend(inner, bits), 31) || !fits_signed(sign_extend(y->bits, bits), 31))
        flags = 0;
    return build_flagged(b, IR_ADD, flags, x->operands[0],
                         build_const(b, y->type, inner + y->bits));
}

/* The folds that hold for both 32 and 64 bits. */
static IrValue *fold_constant_operand(Builder *b, IrOp op, uint32_t flags, IrValue *x, IrValue *y)
{
    uint64_t constant = y->bits;
    if (constant == 0 &&
        (op == IR_ADD || op == IR_SUB || op == IR_OR || op == IR_XOR || is_shift(op)))
        return x;
    if (op == IR_ADD)
        return fold_added_constant(b, flags, x, y);
    if (op == IR_SUB) {
        bool can_negate = constant != UINT64_C(1) << (32 * value_dwords(y) - 1);
        return build_flagged(b, IR_ADD, can_negate ? flags & IR_NSW : 0, x,
                             build_const(b, y->type, -constant));
    }
    if (op == IR_MUL && constant == 0)
        return y;
    if (op == IR_MUL && is_power_of_two(constant))
        return build_flagged(b, IR_SHL, constant >> 31 ? 0 : flags, x,
                             build_i32(b, trailing_zeros(constant)));
    if (op == IR_MUL && constant == low_mask(32 * value_dwords(y)))
        return build_negate(b, x);
    return NULL;
}

static IrValue *fold_dword_shift(Builder *b, IrOp op, IrValue *x, unsigned amount)
{
    uint64_t inner;
    Known known = known_bits(x);
    if (op == IR_ASHR && known.maximum <= INT32_MAX)
        return build_with(b, IR_LSHR, x, amount);
    if (op == IR_ASHR && known.sign_bits == 32)
        return x;
    if (x->type != TYPE_I32)
        return NULL;
    if (op != IR_ASHR && has_constant(x, op, &inner))
        return inner + amount > 31 ? build_i32(b, 0)
                                   : build_with(b, op, x->operands[0], inner + amount);
    if (op == IR_ASHR && amount < 31 && has_constant(x, IR_SHL, &inner) && inner <= amount)
        return build_signed_field(b, x->operands[0], amount - inner, 32 - amount);
    if (op == IR_LSHR && has_constant(x, IR_SHL, &inner) && inner == amount)
        return build_with(b, IR_AND, x->operands[0], UINT32_MAX >> amount);
    if (op == IR_SHL && has_constant(x, IR_LSHR, &inner) && inner == amount)
        return build_with(b, IR_AND, x->operands[0], UINT32_MAX << amount);
    if (op == IR_LSHR && x->op == IR_PACK && amount >= 16)
        return build_with(b, IR_LSHR, build_with(b, IR_AND, x->operands[1], 0xffff), amount - 16);
    IrValue *simpler = op == IR_SHL ? build_low_bits(b, x, 32 - amount) : x;
    return simpler == x ? NULL : build_with(b, op, simpler, amount);
}

static IrValue *fold_dword_with_constant(Builder *b, IrOp op, IrValue *x, IrValue *y)
{
    uint64_t constant = y->bits, inner;
    Known known = known_bits(x);
    if (is_shift(op))
        return constant > 31 ? build_with(b, op, x, constant & 31)
                             : fold_dword_shift(b, op, x, constant);
    if (op == IR_AND && (known.zeros | constant) == UINT32_MAX)
        return x;
    if (op == IR_OR && constant == UINT32_MAX)
        return y;
    /* An `or` of disjoint bits is a sum, whose constant can become an access's offset. */
    if (op == IR_XOR && (known.zeros & constant) == constant)
        return build_binary(b, IR_OR, x, y);
    if (op == IR_SMAX && constant == 0 && known.maximum <= INT32_MAX)
        return x;
    if (op == IR_UMIN && known.maximum <= constant)
        return x;
    if (op == IR_SMAX && known.maximum <= INT32_MAX && (int32_t)constant <= 0)
        return x;
    if ((op == IR_AND || op == IR_OR || op == IR_XOR) && has_constant(x, op, &inner))
        return build_with(b, op, x->operands[0], evaluate(op, 32, inner, constant));
    IrValue *simpler = op == IR_AND ? build_low_bits(b, x, bit_width(constant)) : x;
    return simpler == x ? NULL : build_binary(b, op, simpler, y);
}

static IrValue *fold_dword(Builder *b, IrOp op, IrValue *x, IrValue *y)
{
    if (x == y && (op == IR_SUB || op == IR_XOR))
        return build_i32(b, 0);
    if (x == y && (op == IR_AND || op == IR_OR))
        return x;
    return y->op == IR_CONST ? fold_dword_with_constant(b, op, x, y) : NULL;
}

static IrValue *fold_pair_shift(Builder *b, IrOp op, IrValue *x, unsigned amount)
{
    IrValue *narrow = zero_extended_from(b, x);
    if (amount >= 32 && op == IR_SHL) {
        IrValue *high = build_with(b, op, build_low(b, x), amount - 32);
        return build_pair(b, build_i32(b, 0), high);
    }
    if (amount >= 32)
        return build_widen(b, build_with(b, op, build_high(b, x), amount - 32), op == IR_ASHR);
    if (narrow && (op != IR_SHL || (uint64_t)known_bits(narrow).maximum << amount <= UINT32_MAX))
        return build_widen(b, build_with(b, op == IR_SHL ? op : IR_LSHR, narrow, amount), false);
    return NULL;
}

/* The product of two dwords, as a pair. */
static IrValue *multiply_wide(Builder *b, IrValue *x, IrValue *y, bool is_signed)
{
    Known first = known_bits(x), second = known_bits(y);
    if (is_signed ? first.sign_bits + second.sign_bits > 33
                  : (uint64_t)first.maximum * second.maximum <= UINT32_MAX)
        return build_widen(b, build_binary(b, IR_MUL, x, y), is_signed);
    if ((x->is_divergent || y->is_divergent) && isa_has_opcode(b->target, OP_V_MAD_U64_U32))
        return build_machine(b, is_signed ? OP_V_MAD_I64_I32 : OP_V_MAD_U64_U32,
                             VALUES(x, y, build_i64(b, 0)));
    IrValue *high = build_binary(b, is_signed ? IR_SMUL_HIGH : IR_UMUL_HIGH, x, y);
    return build_pair(b, build_binary(b, IR_MUL, x, y), high);
}

static IrValue *multiply_pairs(Builder *b, IrValue *x, IrValue *y)
{
    bool is_unsigned = zero_extended_from(b, x) && zero_extended_from(b, y);
    bool is_narrow = is_unsigned || (sign_extended_from(b, x) && sign_extended_from(b, y));
    if (!is_narrow && y->op != IR_CONST && isa_has_opcode(b->target, OP_V_MUL_U64))
        return build_machine(b, OP_V_MUL_U64, VALUES(x, y));
    IrValue *low_y = build_low(b, y), *low_x = build_low(b, x);
    IrValue *product = multiply_wide(b, low_x, low_y, is_narrow && !is_unsigned);
    if (is_narrow)
        return product;
    IrValue *high_by_low = build_binary(b, IR_MUL, build_high(b, x), low_y);
    IrValue *low_by_high = build_binary(b, IR_MUL, low_x, build_high(b, y));
    IrValue *cross = build_binary(b, IR_ADD, low_by_high, high_by_low);
    IrValue *high = build_binary(b, IR_ADD, build_high(b, product), cross);
    return build_pair(b, build_low(b, product), high);
}

static bool has_no_low(const IrValue *pair)
{
    return pair->op == IR_CONST ? (uint32_t)pair->bits == 0
                                : pair->op == IR_COLLECT && is_constant(pair->operands[0], 0);
}

static IrValue *fold_pair_sum(Builder *b, IrValue *x, IrValue *y)
{
    IrValue *first = zero_extended_from(b, x), *second = zero_extended_from(b, y);
    if (first && second &&
        (uint64_t)known_bits(first).maximum + known_bits(second).maximum <= UINT32_MAX)
        return build_widen(b, build_binary(b, IR_ADD, first, second), false);
    if (has_no_low(x))
        SWAP(IrValue *, x, y);
    if (!has_no_low(y))
        return NULL;
    IrValue *high_y = build_high(b, y);
    /* LLVM turns a + (high << 32 | low) into (a + low) + (high << 32).  This undoes that. */
    for (unsigned i = 0; i < 2 && x->op == IR_ADD && y->op == IR_COLLECT; i++) {
        IrValue *low_y = zero_extended_from(b, x->operands[i]);
        if (low_y && low_y->op != IR_CONST)
            return build_binary(b, IR_ADD, x->operands[!i], build_pair(b, low_y, high_y));
    }
    IrValue *high = build_binary(b, IR_ADD, build_high(b, x), high_y);
    return build_pair(b, build_low(b, x), high);
}

static IrValue *fold_pair(Builder *b, IrOp op, uint32_t flags, IrValue *x, IrValue *y)
{
    static const Predicate prefers_first[IR_OP_COUNT] = {
        [IR_SMIN] = ICMP_SLT, [IR_SMAX] = ICMP_SGT, [IR_UMIN] = ICMP_ULT, [IR_UMAX] = ICMP_UGT};
    static const uint16_t extremes[IR_OP_COUNT] = {[IR_SMIN] = OP_V_MIN_I64,
                                                   [IR_SMAX] = OP_V_MAX_I64,
                                                   [IR_UMIN] = OP_V_MIN_U64,
                                                   [IR_UMAX] = OP_V_MAX_U64};
    if (extremes[op] && (x->is_divergent || y->is_divergent) &&
        isa_has_opcode(b->target, extremes[op]))
        return build_machine(b, extremes[op], VALUES(x, y));
    if (prefers_first[op])
        return build_select(b, build_compare(b, prefers_first[op], x, y), x, y);
    if (op == IR_AND || op == IR_OR || op == IR_XOR) {
        IrValue *high_y = build_high(b, y);
        IrValue *high = build_binary(b, op, build_high(b, x), high_y);
        IrValue *low_y = build_low(b, y);
        return build_pair(b, build_flagged(b, op, flags & IR_DISJOINT, build_low(b, x), low_y),
                          high);
    }
    if (is_shift(op) && y->op == IR_CONST)
        return y->bits > 63 ? build_with(b, op, x, y->bits & 63)
                            : fold_pair_shift(b, op, x, y->bits);
    if (op == IR_MUL)
        return multiply_pairs(b, x, y);
    if (op == IR_SUB && x == y)
        return build_i64(b, 0);
    return op == IR_ADD ? fold_pair_sum(b, x, y) : NULL;
}

static IrValue *defined(Builder *b, IrValue *value)
{
    return value->op == IR_UNDEF ? build_const(b, value->type, 0) : value;
}

IrValue *build_flagged(Builder *b, IrOp op, uint32_t flags, IrValue *x, IrValue *y)
{
    TypeId type = x->type == TYPE_I1 ? TYPE_I1 : type_of_dwords(value_dwords(x));
    x = defined(b, x);
    y = defined(b, y);
    if (is_shift(op) && y->op != IR_CONST)
        y = build_low_bits(b, y, type == TYPE_I32 ? 5 : 6);
    if (x->op == IR_CONST && y->op == IR_CONST)
        return build_const(b, type, evaluate(op, 32 * value_dwords(x), x->bits, y->bits));
    if (ir_op_is(op, IR_COMMUTES) && y->op != IR_CONST && (x->op == IR_CONST || x->id < y->id))
        SWAP(IrValue *, x, y);
    if (is_shift(op) && is_constant(x, 0))
        return x;

    IrValue *value = NULL;
    if (type == TYPE_I1)
        value = fold_mask(b, op, x, y);
    else if (y->op == IR_CONST)
        value = fold_constant_operand(b, op, flags, x, y);
    if (!value && type != TYPE_I1)
        value = type == TYPE_I32 ? fold_dword(b, op, x, y) : fold_pair(b, op, flags, x, y);
    if (value)
        return value;
    value = build_pure(b, (Recipe){op, type, 0, flags, VALUES(x, y)});
    return value->known.maximum == 0 ? build_i32(b, 0) : value;
}

IrValue *build_with(Builder *b, IrOp op, IrValue *x, uint64_t constant)
{
    return build_binary(b, op, x,
                        is_shift(op) ? build_i32(b, constant) : build_const(b, x->type, constant));
}

IrValue *build_not(Builder *b, IrValue *value)
{
    return build_with(b, IR_XOR, value, UINT64_MAX);
}

IrValue *build_negate(Builder *b, IrValue *value)
{
    return build_binary(b, IR_SUB, build_const(b, value->type, 0), value);
}

IrValue *build_widen(Builder *b, IrValue *value, bool is_signed)
{
    return build_pair(b, value, is_signed ? build_with(b, IR_ASHR, value, 31) : build_i32(b, 0));
}

IrValue *build_signed_field(Builder *b, IrValue *value, unsigned offset, unsigned width)
{
    uint64_t shift;
    value = defined(b, value);
    if (value->op == IR_CONST)
        return build_i32(b, (uint32_t)sign_extend(value->bits >> offset, width));
    if (offset == 0 && known_bits(value).sign_bits > 32 - width)
        return value;
    value = build_low_bits(b, value, offset + width);
    if (offset + width == 32)
        return build_with(b, IR_ASHR, value, offset);
    if (value->type == TYPE_I32 && has_constant(value, IR_LSHR, &shift) &&
        shift + offset + width <= 32)
        return build_signed_field(b, value->operands[0], offset + shift, width);
    return build_pure(b, (Recipe){IR_SIGNED_FIELD, TYPE_I32, 0, 0,
                                  VALUES(value, build_i32(b, offset), build_i32(b, width))});
}

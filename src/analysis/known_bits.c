/* What each operation does to known bits. */
#include "analysis/known_bits.h"

#include "ir/intrinsics.h"

static unsigned low_zeros(Known known)
{
    return MIN(trailing_zeros(~known.zeros), 32);
}

static Known known_of_shift(IrOp op, Known x, const IrValue *amount, Known y)
{
    if (amount->op != IR_CONST) {
        if (op == IR_SHL)
            return known_from(low_mask(low_zeros(x)), (uint64_t)x.maximum << MIN(y.maximum, 31), 1);
        return op == IR_LSHR ? known_from(0, x.maximum, 1)
                             : known_from(0, UINT32_MAX, (int)x.sign_bits);
    }
    int shift = (int)(amount->bits & 31);
    if (op == IR_SHL)
        return known_from(x.zeros << shift | low_mask(shift), (uint64_t)x.maximum << shift,
                          (int)x.sign_bits - shift);
    if (op == IR_LSHR)
        return known_from(x.zeros >> shift, x.maximum >> shift, 1);
    return known_from((uint32_t)((int32_t)x.zeros >> shift), UINT32_MAX,
                      MIN((int)x.sign_bits + shift, 32));
}

static Known known_of_division(const IrValue *value, Known x)
{
    const IrValue *divisor = value->operands[1];
    bool is_signed = value->op == IR_SDIV || value->op == IR_SREM;
    if (divisor->op != IR_CONST || !divisor->bits ||
        (is_signed && (x.maximum | divisor->bits) > INT32_MAX))
        return NOTHING_KNOWN;
    bool is_quotient = value->op == IR_UDIV || value->op == IR_SDIV;
    return known_from(
        0, is_quotient ? x.maximum / divisor->bits : MIN(x.maximum, divisor->bits - 1), 1);
}

Known known_of_either(Known x, Known y)
{
    return known_from(x.zeros & y.zeros, MAX(x.maximum, y.maximum),
                      (int)MIN(x.sign_bits, y.sign_bits));
}

Known known_of_binary(const IrValue *value, Known x, Known y)
{
    int sign_bits = (int)MIN(x.sign_bits, y.sign_bits);
    uint32_t common_low_zeros = low_mask(MIN(low_zeros(x), low_zeros(y)));
    uint64_t sum = (uint64_t)x.maximum + y.maximum, product = (uint64_t)x.maximum * y.maximum;
    switch (value->op) {
    case IR_ADD:
        return known_from((x.zeros | y.zeros) == UINT32_MAX ? x.zeros & y.zeros : common_low_zeros,
                          sum, sign_bits - 1);
    case IR_SUB:
        if (value->operands[0]->op == IR_CONST && y.maximum <= x.maximum)
            return known_from(common_low_zeros, x.maximum, 1);
        return known_from(common_low_zeros, UINT32_MAX, sign_bits - 1);
    case IR_MUL:
        return known_from(low_mask(low_zeros(x) + low_zeros(y)), product,
                          (int)(x.sign_bits + y.sign_bits) - 33);
    case IR_UMUL_HIGH:
        return known_from(0, product >> 32, 1);
    case IR_AND:
        return known_from(x.zeros | y.zeros, MIN(x.maximum, y.maximum), sign_bits);
    case IR_OR:
    case IR_XOR:
        return known_from(x.zeros & y.zeros, sum, sign_bits);
    case IR_UMIN:
        return known_from(x.zeros & y.zeros, MIN(x.maximum, y.maximum), sign_bits);
    case IR_SMAX:
        return known_from(x.zeros & y.zeros,
                          MIN(x.maximum, y.maximum) <= INT32_MAX
                              ? MIN(MAX(x.maximum, y.maximum), INT32_MAX)
                              : UINT32_MAX,
                          sign_bits);
    case IR_UMAX:
    case IR_SMIN:
        return known_of_either(x, y);
    case IR_SHL:
    case IR_LSHR:
    case IR_ASHR:
        return known_of_shift(value->op, x, value->operands[1], y);
    case IR_UDIV:
    case IR_SDIV:
    case IR_UREM:
    case IR_SREM:
        return known_of_division(value, x);
    case IR_PACK:
        return known_from((x.zeros & 0xffff) | y.zeros << 16, UINT32_MAX, 1);
    default:
        return NOTHING_KNOWN;
    }
}

typedef struct {
    const IrFunc *func;
    uint32_t largest_workitem_id;
    unsigned visits_left;
} Search;

static bool is_workitem_id(const IrValue *value)
{
    return value->op == IR_INTRINSIC &&
           (value->kind == INTRINSIC_WORKITEM_ID_X || value->kind == INTRINSIC_WORKITEM_ID_Y ||
            value->kind == INTRINSIC_WORKITEM_ID_Z);
}

static Known look_back(Search *search, const IrValue *value)
{
    if (value->op == IR_CONST)
        return known_of_constant((uint32_t)value->bits);
    if (is_workitem_id(value))
        return known_from(0, search->largest_workitem_id, 1);
    if (value->op == IR_ZEXT)
        return known_from(0, low_mask(ir_type(search->func, value->operands[0]->type)->bits), 1);
    bool is_select = value->op == IR_SELECT;
    if (!search->visits_left || !(is_select || ir_op_is(value->op, IR_IS_INTEGER_ARITHMETIC)))
        return NOTHING_KNOWN;
    search->visits_left--;
    Known x = look_back(search, value->operands[is_select]);
    Known y = look_back(search, value->operands[is_select + 1]);
    return is_select ? known_of_either(x, y) : known_of_binary(value, x, y);
}

Known known_of_value(const IrFunc *func, const IrValue *value, uint32_t largest_workitem_id)
{
    enum { MOST_VISITS = 10 };
    return look_back(&(Search){func, largest_workitem_id, MOST_VISITS}, value);
}

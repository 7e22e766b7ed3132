/* Computes integer operations on constants of up to 64 bits. */
#include "ir/evaluate.h"

static bool divide(IrOp op, unsigned bits, uint64_t x, uint64_t y, uint64_t *result)
{
    int64_t signed_x = sign_extend(x, bits), signed_y = sign_extend(y, bits);
    if (y == 0 || (signed_x == INT64_MIN && signed_y == -1))
        return false;
    *result = op == IR_UDIV ? x / y
              : op == IR_UREM
                  ? x % y
                  : (uint64_t)(op == IR_SDIV ? signed_x / signed_y : signed_x % signed_y);
    return true;
}

bool ir_evaluate(IrOp op, unsigned bits, uint64_t x, uint64_t y, uint64_t *result)
{
    switch (op) {
    case IR_ADD:
        *result = x + y;
        break;
    case IR_SUB:
        *result = x - y;
        break;
    case IR_MUL:
        *result = x * y;
        break;
    case IR_AND:
        *result = x & y;
        break;
    case IR_OR:
        *result = x | y;
        break;
    case IR_XOR:
        *result = x ^ y;
        break;
    case IR_SHL:
    case IR_LSHR:
    case IR_ASHR:
        if (y >= bits)
            return false;
        *result = op == IR_SHL    ? x << y
                  : op == IR_LSHR ? x >> y
                                  : (uint64_t)(sign_extend(x, bits) >> y);
        break;
    case IR_SMIN:
    case IR_SMAX:
        *result = (sign_extend(x, bits) < sign_extend(y, bits)) == (op == IR_SMIN) ? x : y;
        break;
    case IR_UMIN:
    case IR_UMAX:
        *result = (x < y) == (op == IR_UMIN) ? x : y;
        break;
    case IR_UMUL_HIGH:
        *result = x * y >> 32;
        break;
    case IR_SMUL_HIGH:
        *result = (uint64_t)sign_extend(x, bits) * (uint64_t)sign_extend(y, bits) >> 32;
        break;
    default:
        if (!divide(op, bits, x, y, result))
            return false;
    }
    *result &= low_mask(bits);
    return true;
}

bool ir_compare(Predicate predicate, unsigned bits, uint64_t x, uint64_t y)
{
    bool is_less =
        is_signed_predicate(predicate) ? sign_extend(x, bits) < sign_extend(y, bits) : x < y;
    return predicate_outcomes(predicate) & (x == y    ? WHEN_EQUAL
                                            : is_less ? WHEN_LESS
                                                      : WHEN_GREATER);
}

/* What each atomic makes of memory.  Source: the pseudocode in AMD's manuals.
 * Only one thread at a time reaches global atomics (see grid.c), so plain accesses do.
 */
#include "sim/memory.h"

static uint64_t add_floats(FloatFormat format, uint64_t a, uint64_t b)
{
    double sum = float_widen(format, a) + float_widen(format, b);
    return float_width(format) == 64 ? f64_bits(sum)
                                     : float_narrow(format, sum, ROUND_NEAREST_EVEN, false);
}

static uint64_t combine_floats(const Access *access, uint64_t old, uint64_t data, uint64_t second)
{
    if (access->flags & ACCESS_PACKED) {
        FloatFormat half = access->flags & ACCESS_BFLOAT ? FLOAT_BF16 : FLOAT_F16;
        return add_floats(half, old, data) | add_floats(half, old >> 16, data >> 16) << 16;
    }
    FloatFormat format = access->bytes == 8 ? FLOAT_F64 : FLOAT_F32;
    switch (access->atomic) {
    case ATOMIC_MIN:
        return float_minimum(format, NAN_LOSES, old, data);
    case ATOMIC_MAX:
        return float_maximum(format, NAN_LOSES, old, data);
    case ATOMIC_COMPARE_SWAP:
        return float_widen(format, old) == float_widen(format, second) ? data : old;
    default:
        return add_floats(format, old, data);
    }
}

static uint64_t combine_integers(const Access *access, uint64_t old, uint64_t data, uint64_t second)
{
    unsigned bits = 8u * access->bytes;
    bool is_less = access->flags & ACCESS_SIGNED ? sign_extend(data, bits) < sign_extend(old, bits)
                                                 : data < old;
    switch (access->atomic) {
    case ATOMIC_COMPARE_SWAP:
        return old == second ? data : old;
    case ATOMIC_ADD:
        return old + data;
    case ATOMIC_SUBTRACT:
        return old - data;
    case ATOMIC_SUBTRACT_REVERSED:
        return data - old;
    case ATOMIC_SUBTRACT_CLAMPED:
        return old >= data ? old - data : 0;
    case ATOMIC_SUBTRACT_IF_ENOUGH:
        return old >= data ? old - data : old;
    case ATOMIC_WRAP:
        return old >= data ? old - data : old + second;
    case ATOMIC_INCREMENT:
        return old >= data ? 0 : old + 1;
    case ATOMIC_DECREMENT:
        return old == 0 || old > data ? data : old - 1;
    case ATOMIC_MIN:
        return is_less ? data : old;
    case ATOMIC_MAX:
        return is_less ? old : data;
    case ATOMIC_AND:
        return old & data;
    case ATOMIC_OR:
        return old | data;
    case ATOMIC_XOR:
        return old ^ data;
    case ATOMIC_MASK_OR:
        return (old & ~data) | second;
    default:
        return data;
    }
}

uint64_t sim_apply_atomic(const Access *access, uint8_t *pointer, uint64_t data, uint64_t second)
{
    uint64_t old = 0;
    memcpy(&old, pointer, access->bytes);
    uint64_t value = access->flags & ACCESS_FLOAT ? combine_floats(access, old, data, second)
                                                  : combine_integers(access, old, data, second);
    memcpy(pointer, &value, access->bytes);
    return old;
}

/* Turns each row of integer_kernels.def and float_kernels.def into a loop over lanes.
 *
 * A row's expression sees its sources as a, b, c and d, each in every type at once (a.u32, a.f16),
 * as AMD's pseudocode does.  The C compiler drops the views that a row does not use.
 *
 *   BITS, BITS64   the result's bits
 *   F16, F32, F64  a value, which is rounded to that format; BF16 likewise, always to nearest
 *   FLAG           a bit of a lane mask; a row of another kind sets one through FLAG_OUT
 *   SAME           an opcode that shares another's kernel
 */
#include <float.h>

#include "sim/alu.h"
#include "sim/integers.h"

typedef struct {
    uint16_t u16;
    int16_t i16;
    uint32_t u24, u32;
    int32_t i24, i32;
    uint64_t u64;
    int64_t i64;
    double f16; /* wide enough for sums and products to be rounded only once */
    double bf16;
    float f32;
    double f64;
} Value;

static inline __attribute__((always_inline)) Value view(const KernelInput *in, unsigned source,
                                                        size_t lane)
{
    uint32_t low = in->low[source][lane];
    uint64_t both = low | (uint64_t)in->high[source][lane] << 32;
    return (Value){
        .u16 = (uint16_t)low,
        .i16 = (int16_t)low,
        .u24 = low & 0xffffff,
        .i24 = (int32_t)(low << 8) >> 8,
        .u32 = low,
        .i32 = (int32_t)low,
        .u64 = both,
        .i64 = (int64_t)both,
        .f16 = widen_f16(low),
        .bf16 = f32_from_bits(low << 16),
        .f32 = f32_from_bits(low),
        .f64 = f64_from_bits(both),
    };
}

/* ---- Integers ---- */

#define CLAMPED(value, least, most) (in->clamp ? saturate(value, least, most) : (value))
#define CLAMP_U16(value) CLAMPED((int64_t)(value), 0, UINT16_MAX)
#define CLAMP_I16(value) CLAMPED((int64_t)(value), INT16_MIN, INT16_MAX)
#define CLAMP_U32(value) CLAMPED((int64_t)(value), 0, UINT32_MAX)
#define CLAMP_I32(value) CLAMPED((int64_t)(value), INT32_MIN, INT32_MAX)
#define RECTIFIED(value) (in->clamp ? MAX(value, 0) : (value))
#define MEDIAN(a, b, c) MAX(MIN(a, b), MIN(MAX(a, b), c))

static inline uint32_t add_carrying(uint32_t a, uint32_t b, uint32_t carry, bool clamp,
                                    uint32_t *flag)
{
    uint32_t partial = a + b, sum = partial + carry;
    *flag = (partial < a) | (sum < partial);
    return sum | -(*flag & clamp);
}

static inline uint32_t subtract_borrowing(uint32_t a, uint32_t b, uint32_t borrow, bool clamp,
                                          uint32_t *flag)
{
    *flag = (a < b) | (a - b < borrow);
    return (a - b - borrow) & ~-(*flag & clamp);
}

static uint64_t multiply_add_u64(uint32_t a, uint32_t b, uint64_t c, bool clamp, uint32_t *flag)
{
    uint64_t sum = (uint64_t)a * b + c;
    *flag = sum < c;
    return *flag && clamp ? UINT64_MAX : sum;
}

/* The flag is bit 64 of the exact result. */
static uint64_t multiply_add_i64(int32_t a, int32_t b, int64_t c, bool clamp, uint32_t *flag)
{
    int64_t sum;
    bool overflows = __builtin_add_overflow((int64_t)a * b, c, &sum);
    *flag = (sum < 0) != overflows;
    return (uint64_t)(!overflows || !clamp ? sum : c < 0 ? INT64_MIN : INT64_MAX);
}

static uint32_t permute_bytes(uint64_t bytes, uint32_t selectors)
{
    enum { FIRST_SIGN = 8, ZERO = 12 };
    uint32_t result = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        unsigned selector = selectors >> shift & 0xff;
        uint32_t byte = selector == ZERO ? 0 : 0xff;
        if (selector < FIRST_SIGN)
            byte &= (uint32_t)(bytes >> 8 * selector);
        else if (selector < ZERO)
            byte *= bytes >> (16 * (selector - FIRST_SIGN) + 15) & 1;
        result |= byte << shift;
    }
    return result;
}

static uint32_t apply_truth_table(uint32_t table, uint32_t a, uint32_t b, uint32_t c)
{
    uint32_t result = 0;
    for (unsigned row = 0; row < 8; row++) {
        if (table >> row & 1)
            result |= (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c);
    }
    return result;
}

static uint32_t average_bytes(uint32_t a, uint32_t b, uint32_t rounding)
{
    uint32_t result = 0;
    for (unsigned shift = 0; shift < 32; shift += 8)
        result |= ((a >> shift & 0xff) + (b >> shift & 0xff) + (rounding >> shift & 1)) / 2
                  << shift;
    return result;
}

/* With `is_masked`, elements of `b` that are zero do not count. */
static int64_t sum_differences(uint32_t a, uint32_t b, unsigned width, bool is_masked)
{
    int64_t sum = 0;
    for (unsigned shift = 0; shift < 32; shift += width) {
        uint64_t x = unsigned_field(a, shift, width), y = unsigned_field(b, shift, width);
        if (y || !is_masked)
            sum += (int64_t)(MAX(x, y) - MIN(x, y));
    }
    return sum;
}

static uint64_t slide_differences(const KernelInput *in, uint64_t a, uint32_t b, uint64_t sums,
                                  bool is_masked)
{
    uint64_t result = 0;
    for (unsigned i = 0; i < 4; i++) {
        int64_t sum = sum_differences((uint32_t)(a >> 8 * i), b, 8, is_masked);
        result |= (uint64_t)(uint16_t)CLAMP_U16(sum + (uint16_t)(sums >> 16 * i)) << 16 * i;
    }
    return result;
}

static uint64_t slide_wide_differences(const KernelInput *in, uint64_t a, uint32_t b, uint64_t sums)
{
    int64_t low = sum_differences((uint32_t)a, b, 8, true) + (uint32_t)sums;
    int64_t high = sum_differences((uint32_t)(a >> 8), b, 8, true) + (uint32_t)(sums >> 32);
    return (uint32_t)CLAMP_U32(low) | (uint64_t)CLAMP_U32(high) << 32;
}

enum { NEITHER_SIGNED = 0, BOTH_SIGNED = 3 };

/* Bits 0 and 1 of `signs` say whether the elements of `a` and `b` are signed. */
static int64_t dot_integers(uint32_t a, uint32_t b, unsigned width, unsigned signs)
{
    int64_t sum = 0;
    for (unsigned shift = 0; shift < 32; shift += width) {
        int64_t x = (int64_t)unsigned_field(a, shift, width);
        int64_t y = (int64_t)unsigned_field(b, shift, width);
        sum += (signs & 1 ? signed_field(x, 0, width) : x) *
               (signs & 2 ? signed_field(y, 0, width) : y);
    }
    return sum;
}

static uint32_t pack_saturated_bytes(int64_t low, int64_t high, int64_t least, int64_t most)
{
    return (uint8_t)saturate(low, least, most) | (uint32_t)(uint8_t)saturate(high, least, most)
                                                     << 8;
}

static uint32_t pack_saturated_nibbles(uint32_t bytes, bool is_signed)
{
    uint32_t result = 0;
    for (unsigned i = 0; i < 4; i++) {
        int64_t nibble = is_signed ? saturate((int8_t)(bytes >> 8 * i), -8, 7)
                                   : saturate((uint8_t)(bytes >> 8 * i), 0, 15);
        result |= (uint32_t)(nibble & 15) << 4 * i;
    }
    return result;
}

static uint32_t replace_byte(uint32_t dword, uint32_t index, int64_t byte)
{
    unsigned shift = 8 * (index & 3);
    return (dword & ~(0xffu << shift)) | (uint32_t)byte << shift;
}

/* ---- Floats ---- */

#define SATURATES (in->mode & MODE_FP16_OVERFLOW)
#define NAN_RULE (in->mode & MODE_IEEE ? NAN_LOSES_UNLESS_SIGNALLING : NAN_LOSES)
#define TO_F16(value) float_narrow(FLOAT_F16, value, in->rounding, SATURATES)
#define TO_BF16(value) float_narrow(FLOAT_BF16, value, ROUND_NEAREST_EVEN, false)
#define TO_NEAREST(format, value) float_narrow(format, value, ROUND_NEAREST_EVEN, SATURATES)
#define UNORM(value) float_to_normalized(value, 0, UINT16_MAX)
#define SNORM(value) float_to_normalized(value, -INT16_MAX, INT16_MAX)
#define FMIN(width, x, y) float_minimum(FLOAT_F##width, NAN_RULE, x, y)
#define FMAX(width, x, y) float_maximum(FLOAT_F##width, NAN_RULE, x, y)
#define MINIMUM(width, x, y) float_minimum(FLOAT_F##width, NAN_WINS, x, y)
#define MAXIMUM(width, x, y) float_maximum(FLOAT_F##width, NAN_WINS, x, y)
#define HOLDS(x, y) (RELATION(x, y) & in->immediate)
#define FLOAT_HOLDS(x, y) \
    ((RELATION(x, y) | (isunordered(x, y) ? IS_UNORDERED : 0)) & in->immediate)

/* Under Direct3D 9's rules, zero times anything is zero. */
static inline float multiply_dx9(float a, float b)
{
    return a == 0 || b == 0 ? 0 : a * b;
}

static double flushed_product_f16(const KernelInput *in, double a, double b)
{
    return widen_f16((uint32_t)float_flush(FLOAT_F16, TO_F16(a * b)));
}

static double unless_infinite(double value, double magnitude)
{
    return isinf(value) ? copysign(magnitude, value) : value;
}

/* No source says what GFX6's flag holds, only that it cannot be used.  Here it is always wrong. */
static double divide_scale_f64(const KernelInput *in, double value, double denominator,
                               double numerator, uint32_t *flag)
{
    double scaled = float_divide_scale(FLOAT_F64, value, denominator, numerator, flag);
    *flag ^= in->has_gfx6_errata;
    return scaled;
}

/* GFX6 to GFX8 take angles of up to 256 turns, and treats others as zero. */
static double angle(const KernelInput *in, double turns)
{
    return in->has_short_trig_range && isfinite(turns) && fabs(turns) > 256 ? 0 : turns;
}

static double dot_floats(FloatFormat a_format, uint32_t a, FloatFormat b_format, uint32_t b)
{
    double sum = -0.0;
    for (unsigned shift = 0; shift < 32; shift += float_width(a_format))
        sum += float_widen(a_format, a >> shift) * float_widen(b_format, b >> shift);
    return sum;
}

static uint64_t widen_pair(FloatFormat format, uint32_t bytes)
{
    return f32_bits((float)float_widen(format, bytes)) |
           (uint64_t)f32_bits((float)float_widen(format, bytes >> 8)) << 32;
}

static uint32_t to_bf16(const KernelInput *in, double value)
{
    if (in->clamp)
        value = value > 0 ? MIN(value, 1) : 0;
    return float_narrow(FLOAT_BF16, value, ROUND_NEAREST_EVEN, false);
}

/* Moves an inexact sum towards the exact one, so that it is no tie when it is rounded again. */
static double add_for_narrowing(double a, double b)
{
    double sum = a + b, error = fabs(a) > fabs(b) ? b - (sum - a) : a - (sum - b);
    return isfinite(sum) && error != 0 && !(f64_bits(sum) & 1) ? nextafter(sum, error * INFINITY)
                                                               : sum;
}

#define FP8 (in->immediate ? FLOAT_E5M3 : in->fp8)

static uint32_t narrow_pair(const KernelInput *in, FloatFormat format, double low, double high)
{
    return (TO_NEAREST(format, low) & 0xff) | (TO_NEAREST(format, high) & 0xff) << 8;
}

static uint32_t widen_pair_to_f16(const KernelInput *in, FloatFormat format, uint32_t bytes)
{
    return pack_halves(TO_F16(float_widen(format, bytes)), TO_F16(float_widen(format, bytes >> 8)));
}

static float multiply_for_lighting(float a, float b, float c)
{
    return b > -FLT_MAX && c > 0 ? a * b : -FLT_MAX;
}

/* ---- The loops ---- */

#define LOOP(function, store)                                                           \
    static void function(const KernelInput *restrict in, KernelOutput *restrict out)    \
    {                                                                                   \
        each_index (lane, in->octets) {                                                 \
            __attribute__((unused)) Value a = view(in, 0, lane), b = view(in, 1, lane), \
                                          c = view(in, 2, lane), d = view(in, 3, lane); \
            store;                                                                      \
        }                                                                               \
    }
#define KERNEL(name, store) LOOP(kernel_##name, store) WIDE_VERSION LOOP(wide_##name, store)

static inline void store_wide(KernelOutput *out, size_t lane, uint64_t bits)
{
    out->low[lane] = (uint32_t)bits;
    out->high[lane] = (uint32_t)(bits >> 32);
}

#define FLAG_OUT (&out->flag[lane])
#define BITS(name, value) KERNEL(name, out->low[lane] = (uint32_t)(value))
#define BITS64(name, value) KERNEL(name, store_wide(out, lane, (uint64_t)(value)))
#define F16(name, value) BITS(name, TO_F16(value))
#define BF16(name, value) BITS(name, to_bf16(in, value))
#define F32(name, value) BITS(name, f32_bits((float)(value)))
#define F64(name, value) BITS64(name, f64_bits((double)(value)))
#define FLAG(name, value) KERNEL(name, *FLAG_OUT = (value) != 0)
#define SAME(name, other)
#include "sim/float_kernels.def"
#include "sim/integer_kernels.def"

Kernel *sim_find_kernel(Opcode opcode)
{
    bool is_wide = HOST_IS_WIDE;
#undef KERNEL
#define KERNEL(name, store) \
    case OP_##name:         \
        return is_wide ? wide_##name : kernel_##name;
    switch (opcode) {
#include "sim/float_kernels.def"
#include "sim/integer_kernels.def"
    default:
        return NULL;
    }
}

Opcode sim_kernel_opcode(Opcode opcode)
{
#undef KERNEL
#undef SAME
#define KERNEL(name, store)
#define SAME(name, other) [OP_##name] = OP_##other,
    static const uint16_t shared[OPCODE_COUNT] = {
#include "sim/float_kernels.def"
#include "sim/integer_kernels.def"
    };
    return shared[opcode] ? shared[opcode] : opcode;
}

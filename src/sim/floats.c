/* Floating-point conversions and special operations.  Source: the pseudocode in AMD's manuals. */
#include "sim/floats.h"

#include <fenv.h>
#include <float.h>

enum { F64_FRACTION_BITS = 52, F64_BIAS = 1023 };

FloatFormat float_format_named(const Target *target, Str name)
{
    static const struct {
        char name[5];
        FloatFormat format;
    } formats[] = {
        {"f16", {5, 10, SPECIALS_IEEE}},          {"bf16", {8, 7, SPECIALS_IEEE}},
        {"f32", {8, 23, SPECIALS_IEEE}},          {"f64", {11, 52, SPECIALS_IEEE}},
        {"fp8", {4, 3, SPECIALS_LARGEST_IS_NAN}}, {"bf8", {5, 2, SPECIALS_IEEE}},
        {"fp6", {2, 3, SPECIALS_NONE}},           {"bf6", {3, 2, SPECIALS_NONE}},
        {"fp4", {2, 1, SPECIALS_NONE}},
    };
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        FloatFormat format = formats[i].format;
        if (!str_is(name, formats[i].name))
            continue;
        /* gfx942 predates the OCP's 8-bit formats. */
        if (float_width(format) == 8 && target->family == FAMILY_GFX942)
            format.specials = SPECIALS_NEGATIVE_ZERO_IS_NAN;
        return format;
    }
    return (FloatFormat){0};
}

static int bias_of(FloatFormat format)
{
    return (int)low_mask(format.exponent_bits - 1u) +
           (format.specials == SPECIALS_NEGATIVE_ZERO_IS_NAN);
}

static uint64_t largest_finite(FloatFormat format)
{
    if (format.specials == SPECIALS_IEEE)
        return float_infinity(format) - 1;
    return float_sign(format) - 1 - (format.specials == SPECIALS_LARGEST_IS_NAN);
}

static uint64_t quiet_bit(FloatFormat format)
{
    return UINT64_C(1) << (format.fraction_bits - 1);
}

double float_widen(FloatFormat format, uint64_t bits)
{
    if (float_width(format) == 64)
        return f64_from_bits(bits);
    bool is_negative = bits & float_sign(format);
    uint64_t magnitude = bits & (float_sign(format) - 1);
    uint64_t fraction = bits & low_mask(format.fraction_bits);
    int exponent = (int)(magnitude >> format.fraction_bits);
    if (format.specials == SPECIALS_NEGATIVE_ZERO_IS_NAN && is_negative && !magnitude)
        return NAN;
    if (magnitude > largest_finite(format))
        return f64_from_bits((uint64_t)is_negative << 63 | float_infinity(FLOAT_F64) |
                             fraction << (F64_FRACTION_BITS - format.fraction_bits));

    uint64_t significand = fraction | (uint64_t)(exponent != 0) << format.fraction_bits;
    int scale = MAX(exponent, 1) - bias_of(format) - format.fraction_bits;
    double unit = f64_from_bits((uint64_t)(scale + F64_BIAS) << F64_FRACTION_BITS);
    return (double)(int64_t)significand * (is_negative ? -unit : unit);
}

/* What stands for an infinity or a NaN, as far as the format has them. */
static uint64_t narrow_special(FloatFormat format, uint64_t sign, uint64_t fraction)
{
    if (format.specials == SPECIALS_NEGATIVE_ZERO_IS_NAN)
        return float_sign(format);
    if (format.specials != SPECIALS_IEEE)
        return sign | (float_sign(format) - 1);
    uint64_t payload = fraction >> (F64_FRACTION_BITS - format.fraction_bits) | quiet_bit(format);
    return sign | float_infinity(format) | (fraction ? payload : 0);
}

/* A finite magnitude cut to a format: its bits, and what was lost as a fraction of 2^64. */
typedef struct {
    uint64_t magnitude, remainder;
} Truncated;

static Truncated truncate_to(FloatFormat format, uint64_t bits)
{
    int exponent = (int)(bits >> F64_FRACTION_BITS & 0x7ff);
    uint64_t significand = bits & low_mask(F64_FRACTION_BITS);
    significand |= (uint64_t)(exponent != 0) << F64_FRACTION_BITS;
    exponent += bias_of(format) - F64_BIAS;
    unsigned dropped = F64_FRACTION_BITS - format.fraction_bits + (unsigned)MAX(1 - exponent, 0);
    if (dropped >= 64)
        return (Truncated){0, significand != 0};
    uint64_t base = (uint64_t)MAX(exponent - 1, 0) << format.fraction_bits;
    return (Truncated){base + (significand >> dropped), significand << (64 - dropped)};
}

static uint32_t assemble(FloatFormat format, double value, uint64_t magnitude, bool saturates)
{
    uint64_t sign = signbit(value) ? float_sign(format) : 0;
    if (!isfinite(value))
        return (uint32_t)narrow_special(format, sign,
                                        f64_bits(value) & low_mask(F64_FRACTION_BITS));
    if (magnitude > largest_finite(format))
        return (uint32_t)(saturates ? sign | largest_finite(format)
                                    : narrow_special(format, sign, 0));
    if (!magnitude && format.specials == SPECIALS_NEGATIVE_ZERO_IS_NAN)
        return 0;
    return (uint32_t)(sign | magnitude);
}

uint32_t float_narrow(FloatFormat format, double value, Rounding rounding, bool saturates)
{
    const uint64_t half = UINT64_C(1) << 63;
    Truncated cut = truncate_to(format, f64_bits(value));
    if (rounding == ROUND_NEAREST_EVEN)
        cut.magnitude += cut.remainder > half || (cut.remainder == half && cut.magnitude & 1);
    else if (rounding == (signbit(value) ? ROUND_DOWN : ROUND_UP))
        cut.magnitude += cut.remainder != 0;
    else
        saturates = true;
    return assemble(format, value, cut.magnitude, saturates);
}

uint32_t float_narrow_stochastically(FloatFormat format, double value, uint32_t random,
                                     bool saturates)
{
    Truncated cut = truncate_to(format, f64_bits(value));
    return assemble(format, value, cut.magnitude + (((cut.remainder >> 32) + random) >> 32),
                    saturates);
}

static bool is_nan(FloatFormat format, uint64_t bits)
{
    return (bits & ~float_sign(format)) > float_infinity(format);
}

static bool is_signalling(FloatFormat format, uint64_t bits)
{
    return is_nan(format, bits) && !(bits & quiet_bit(format));
}

/* The position on the number line, with -0 below +0. */
static int64_t rank(FloatFormat format, uint64_t bits)
{
    int64_t magnitude = (int64_t)(bits & ~float_sign(format));
    return bits & float_sign(format) ? -magnitude - 1 : magnitude;
}

static uint64_t choose(FloatFormat format, NanRule rule, uint64_t a, uint64_t b, bool prefers_a)
{
    if (!is_nan(format, a) && !is_nan(format, b))
        return prefers_a ? a : b;
    if (rule != NAN_LOSES && (is_signalling(format, a) || is_signalling(format, b)))
        return (is_signalling(format, a) ? a : b) | quiet_bit(format);
    if (is_nan(format, a) && is_nan(format, b))
        return a | quiet_bit(format);
    return is_nan(format, a) == (rule == NAN_WINS) ? a : b;
}

uint64_t float_minimum(FloatFormat format, NanRule rule, uint64_t a, uint64_t b)
{
    return choose(format, rule, a, b, rank(format, a) < rank(format, b));
}

uint64_t float_maximum(FloatFormat format, NanRule rule, uint64_t a, uint64_t b)
{
    return choose(format, rule, a, b, rank(format, a) > rank(format, b));
}

uint64_t float_median(FloatFormat format, NanRule rule, uint64_t a, uint64_t b, uint64_t c)
{
    uint64_t lesser = float_minimum(format, rule, a, b);
    if (is_nan(format, a) || is_nan(format, b) || is_nan(format, c))
        return float_minimum(format, rule, lesser, c);
    uint64_t greater = float_maximum(format, rule, a, b);
    return float_maximum(format, rule, lesser, float_minimum(format, rule, greater, c));
}

uint32_t float_class(FloatFormat format, uint64_t bits)
{
    enum { SIGNALLING, QUIET, NEGATIVE_ZERO = 5, POSITIVE_ZERO };
    if (is_nan(format, bits))
        return 1u << (is_signalling(format, bits) ? SIGNALLING : QUIET);
    /* From zero outwards: denormal, normal, infinite. */
    uint64_t magnitude = bits & ~float_sign(format);
    unsigned distance = (magnitude != 0) + (magnitude >> format.fraction_bits != 0) +
                        (magnitude == float_infinity(format));
    return 1u << (bits & float_sign(format) ? NEGATIVE_ZERO - distance : POSITIVE_ZERO + distance);
}

int64_t float_to_integer(double value, int64_t least, int64_t most)
{
    if (isnan(value))
        return 0;
    return value <= (double)least ? least : value >= (double)most ? most : (int64_t)value;
}

int64_t float_to_normalized(double value, int64_t least, int64_t most)
{
    return float_to_integer(float_round_to_even(value * (double)most), least, most);
}

/* Whatever the host's rounding mode is. */
double float_round_to_even(double value)
{
    double nearest = round(value);
    return fabs(nearest - value) == 0.5 ? 2 * round(value / 2) : nearest;
}

double float_fraction(FloatFormat format, double value)
{
    double below_one = 1 - ldexp(1, -format.fraction_bits - 1);
    double fraction = value - floor(value);
    return fraction > below_one ? below_one : fraction;
}

double float_mantissa(double value)
{
    int exponent;
    return frexp(value, &exponent);
}

int float_exponent(double value)
{
    int exponent = 0;
    if (isfinite(value))
        frexp(value, &exponent);
    return exponent;
}

/* Reducing to a quarter turn makes whole and half turns give exactly zero. */
double float_sine(double turns)
{
    if (turns == 0)
        return turns;
    double angle = turns - round(turns);
    if (fabs(angle) > 0.25)
        angle = copysign(0.5, angle) - angle;
    return sin(2 * M_PI * angle);
}

double float_cosine(double turns)
{
    return float_sine(0.25 - fabs(turns - round(turns)));
}

/* The exponent field that the value has in the format. */
static int biased_exponent(FloatFormat format, double value)
{
    if (!isfinite(value))
        return (int)low_mask(format.exponent_bits);
    return value == 0 ? 0 : MAX(float_exponent(value) - 1 + bias_of(format), 0);
}

static int division_scale(FloatFormat format)
{
    return float_width(format) == 64 ? 128 : 64;
}

/* The manuals' tests for denormals do not let the sequence divide.  These tests on exponents are
 * the ones that AMD's emulator, rocjitsu, reports from measuring gfx1100 and gfx1201. */
double float_divide_scale(FloatFormat format, double value, double denominator, double numerator,
                          uint32_t *needs_rescaling)
{
    int scale = division_scale(format), huge_gap = float_width(format) == 64 ? 768 : 96;
    int top = biased_exponent(format, numerator), bottom = biased_exponent(format, denominator);
    bool is_huge = top - bottom >= huge_gap, is_tiny = bottom - top >= huge_gap;
    bool is_denominator = value == denominator;
    *needs_rescaling = is_huge || is_tiny;
    if (numerator == 0 || denominator == 0)
        return -NAN;
    if (is_huge)
        return is_denominator ? ldexp(value, scale) : value;
    if (bottom >= 2 * bias_of(format) - 1)
        return is_denominator || !is_tiny ? ldexp(value, -scale) : value;
    if (is_tiny)
        return is_denominator ? value : ldexp(value, scale);
    return bottom == 0 || top <= format.fraction_bits + 1 ? ldexp(value, scale) : value;
}

_Static_assert(LDBL_MANT_DIG >= DBL_MANT_DIG + 2 && LDBL_MAX_EXP > DBL_MAX_EXP,
               "v_div_fmas_f64 needs a long double that is wider than a double");

/* An inexact result gets an odd last bit, so that rounding it again is like rounding once. */
static long double fma_to_odd(double a, double b, double c)
{
    fenv_t environment;
    feholdexcept(&environment);
    fesetround(FE_TOWARDZERO);
    volatile long double sum = fmal(a, b, c);
    bool is_exact = !fetestexcept(FE_INEXACT);
    fesetenv(&environment);
    if (is_exact)
        return sum == 0 ? fma(a, b, c) : sum; /* The sign of a zero depends on the mode. */
    bool is_even = fmodl(ldexpl(sum, LDBL_MANT_DIG - 1 - ilogbl(sum)), 2) == 0;
    return is_even ? nextafterl(sum, 2 * sum) : sum;
}

/* Undoes v_div_scale before rounding.  The manuals give one direction, but it has two, and the
 * size of the estimate `c` tells them apart. */
long double float_divide_fma(FloatFormat format, double a, double b, double c)
{
    return ldexpl(fma_to_odd(a, b, c),
                  fabs(c) >= 2 ? division_scale(format) : -division_scale(format));
}

double float_divide_fixup(FloatFormat format, double quotient, double denominator, double numerator)
{
    double sign = !signbit(denominator) == !signbit(numerator) ? 1 : -1;
    if (isnan(numerator) || isnan(denominator))
        return f64_from_bits(f64_bits(isnan(numerator) ? numerator : denominator) |
                             quiet_bit(FLOAT_F64));
    if ((denominator == 0 && numerator == 0) || (isinf(denominator) && isinf(numerator)))
        return -NAN;
    if (denominator == 0 || isinf(numerator))
        return sign * INFINITY;
    if (isinf(denominator) || numerator == 0)
        return sign * 0;
    int gap = biased_exponent(format, numerator) - biased_exponent(format, denominator);
    if (float_width(format) > 16 && gap < -bias_of(format) - format.fraction_bits)
        return sign * 0;
    return copysign(isfinite(quotient) ? quotient : INFINITY, sign);
}

double float_two_over_pi(double value, unsigned segment)
{
    enum { SEGMENT_BITS = 53, FIRST_SHIFTED_EXPONENT = 1077, FIRST_SCALED_EXPONENT = 1968 };
    /* The first 1,201 bits of the fraction. */
    static const uint64_t digits[] = {
        0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
        0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484,
        0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f,
        0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d, 0x7527bac7ebe5f17b,
        0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b0000};
    int exponent = biased_exponent(FLOAT_F64, value);
    int shift = (int)segment * SEGMENT_BITS + MAX(exponent - FIRST_SHIFTED_EXPONENT, 0);
    int scale = (exponent >= FIRST_SCALED_EXPONENT ? 128 : 0) - SEGMENT_BITS - shift;
    /* A denormal result is rounded towards zero. */
    int dropped = MAX(1 - F64_BIAS - F64_FRACTION_BITS - scale, 0);
    int64_t bits = 0;
    for (int i = shift; i < shift + SEGMENT_BITS - dropped; i++)
        bits = bits << 1 | (i / 64 < (int)COUNT_OF(digits) && digits[i / 64] >> (63 - i % 64) & 1);
    return ldexp((double)bits, scale + dropped);
}

CubeCoordinates float_cube(float x, float y, float z)
{
    if (fabsf(z) >= fabsf(x) && fabsf(z) >= fabsf(y))
        return (CubeCoordinates){z < 0 ? 5 : 4, z < 0 ? -x : x, -y, 2 * z};
    if (fabsf(y) >= fabsf(x))
        return (CubeCoordinates){y < 0 ? 3 : 2, x, y < 0 ? -z : z, 2 * y};
    return (CubeCoordinates){x < 0 ? 1 : 0, x < 0 ? z : -z, -y, 2 * x};
}

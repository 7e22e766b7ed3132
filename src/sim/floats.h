/* Floating-point formats, and the arithmetic on them that the host's does not give. */
#ifndef WAVEC_SIM_FLOATS_H
#define WAVEC_SIM_FLOATS_H

#include <math.h>

#include "isa/target.h"

/* Numbered as in the MODE register. */
typedef enum { ROUND_NEAREST_EVEN, ROUND_UP, ROUND_DOWN, ROUND_TO_ZERO } Rounding;

typedef enum {
    SPECIALS_IEEE,
    SPECIALS_LARGEST_IS_NAN,       /* no infinity */
    SPECIALS_NEGATIVE_ZERO_IS_NAN, /* no infinity, and a bias one higher */
    SPECIALS_NONE,
} Specials;

typedef struct {
    uint8_t exponent_bits, fraction_bits;
    uint8_t specials; /* Specials */
} FloatFormat;

#define FLOAT_F16 ((FloatFormat){5, 10, SPECIALS_IEEE})
#define FLOAT_BF16 ((FloatFormat){8, 7, SPECIALS_IEEE})
#define FLOAT_E5M3 ((FloatFormat){5, 3, SPECIALS_LARGEST_IS_NAN}) /* stored without its sign */
#define FLOAT_F32 ((FloatFormat){8, 23, SPECIALS_IEEE})
#define FLOAT_F64 ((FloatFormat){11, 52, SPECIALS_IEEE})

/* How minimum and maximum treat a NaN. */
typedef enum {
    NAN_LOSES,
    NAN_LOSES_UNLESS_SIGNALLING, /* IEEE mode, before GFX12 */
    NAN_WINS,
} NanRule;

/* The format that instruction names call "f16", "fp8", "bf6", ...; all zero if there is none. */
FloatFormat float_format_named(const Target *target, Str name);
double float_widen(FloatFormat format, uint64_t bits);
/* For formats of up to 32 bits.  With `saturates`, overflow gives the largest finite value. */
uint32_t float_narrow(FloatFormat format, double value, Rounding rounding, bool saturates);
/* Rounds up with a probability that `random`, a fraction of 2^32, decides. */
uint32_t float_narrow_stochastically(FloatFormat format, double value, uint32_t random,
                                     bool saturates);

static inline unsigned float_width(FloatFormat format)
{
    return 1u + format.exponent_bits + format.fraction_bits;
}

static inline uint64_t float_sign(FloatFormat format)
{
    return UINT64_C(1) << (format.exponent_bits + format.fraction_bits);
}

static inline uint64_t float_infinity(FloatFormat format)
{
    return low_mask(format.exponent_bits) << format.fraction_bits;
}

static inline uint64_t float_flush(FloatFormat format, uint64_t bits)
{
    return bits & float_infinity(format) ? bits : bits & float_sign(format);
}

static inline float flush_f32(float value)
{
    return f32_from_bits((uint32_t)float_flush(FLOAT_F32, f32_bits(value)));
}

/* Inline and free of branches, so that lane loops drop or vectorise it. */
static inline float widen_f16(uint32_t bits)
{
    uint32_t magnitude = (bits & 0x7fff) << 13;
    uint32_t special = magnitude >= 0x7c00 << 13 ? 0x7f800000 : 0;
    uint32_t scaled = f32_bits(f32_from_bits(magnitude) * 0x1p112f);
    return f32_from_bits(scaled | special | (bits & 0x8000) << 16);
}

/* These take and give bits, to keep signalling NaNs and the sign of zero. */
uint64_t float_minimum(FloatFormat format, NanRule rule, uint64_t a, uint64_t b);
uint64_t float_maximum(FloatFormat format, NanRule rule, uint64_t a, uint64_t b);
uint64_t float_median(FloatFormat format, NanRule rule, uint64_t a, uint64_t b, uint64_t c);
/* The bit of v_cmp_class's mask that stands for the value. */
uint32_t float_class(FloatFormat format, uint64_t bits);

/* Truncates, clamps to the range, and turns NaN into 0. */
int64_t float_to_integer(double value, int64_t least, int64_t most);
/* Scales from [-1, 1] or [0, 1], as `least` is negative or not, to an integer up to `most`. */
int64_t float_to_normalized(double value, int64_t least, int64_t most);
double float_round_to_even(double value);
double float_fraction(FloatFormat format, double value);
double float_mantissa(double value);
int float_exponent(double value);
/* Of an angle in whole turns. */
double float_sine(double turns);
double float_cosine(double turns);

/* The three steps of a division: v_div_scale, v_div_fmas and v_div_fixup. */
double float_divide_scale(FloatFormat format, double value, double denominator, double numerator,
                          uint32_t *needs_rescaling);
long double float_divide_fma(FloatFormat format, double a, double b, double c);
double float_divide_fixup(FloatFormat format, double quotient, double denominator,
                          double numerator);
/* v_trig_preop_f64: a 53-bit segment of 2/pi. */
double float_two_over_pi(double value, unsigned segment);

typedef struct {
    float face, s, t, major_axis;
} CubeCoordinates;

CubeCoordinates float_cube(float x, float y, float z);

#endif

/* Conversions of 16-bit floats, done on the bits so that the host's rounding mode is irrelevant. */
#include "base/half.h"

#include "base/bits.h"

enum { F64_FRACTION_BITS = 52, F64_BIAS = 1023, F16_FRACTION_BITS = 10, BF16_FRACTION_BITS = 7 };

static uint16_t narrow(double value, unsigned fraction_bits)
{
    uint64_t bits = f64_bits(value);
    uint64_t fraction = bits & low_mask(F64_FRACTION_BITS);
    uint32_t sign = (uint32_t)(bits >> 63) << 15;
    uint32_t infinity = (uint32_t)low_mask(15 - fraction_bits) << fraction_bits;
    unsigned dropped = F64_FRACTION_BITS - fraction_bits;
    int exponent = (int)(bits >> F64_FRACTION_BITS & 0x7ff);
    if (exponent == 0x7ff) {
        uint32_t payload = (uint32_t)(fraction >> dropped);
        return sign | infinity | (fraction && !payload ? 1u << (fraction_bits - 1) : payload);
    }

    exponent += (int)low_mask(14 - fraction_bits) - F64_BIAS;
    if (exponent < 1) {
        dropped = MIN(dropped + (unsigned)(1 - exponent), 63);
        exponent = 1;
    }
    uint64_t significand = fraction | UINT64_C(1) << F64_FRACTION_BITS;
    significand += low_mask(dropped - 1) + (significand >> dropped & 1);
    uint64_t magnitude = ((uint64_t)(exponent - 1) << fraction_bits) + (significand >> dropped);
    return sign | MIN(magnitude, infinity);
}

uint16_t f16_from_double(double value)
{
    return narrow(value, F16_FRACTION_BITS);
}

uint16_t bf16_from_double(double value)
{
    return narrow(value, BF16_FRACTION_BITS);
}

double f16_to_double(uint16_t bits)
{
    uint64_t sign = (uint64_t)(bits >> 15) << 63;
    uint64_t exponent = bits >> F16_FRACTION_BITS & 31;
    uint64_t fraction = bits & low_mask(F16_FRACTION_BITS);
    if (exponent == 0)
        return f64_from_bits(sign | f64_bits((double)fraction * 0x1p-24));
    exponent = exponent == 31 ? 0x7ff : exponent - 15 + F64_BIAS;
    return f64_from_bits(sign | exponent << F64_FRACTION_BITS |
                         fraction << (F64_FRACTION_BITS - F16_FRACTION_BITS));
}

double bf16_to_double(uint16_t bits)
{
    return f32_from_bits((uint32_t)bits << 16);
}

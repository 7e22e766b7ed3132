/* The simulator's floating-point formats and division steps, against the host's arithmetic. */
#include <fenv.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>
#undef fail /* the name is base/job.h's */

#include "base/half.h"
#include "sim/floats.h"

enum { SAMPLES = 200000 };

static uint64_t next(uint64_t *state)
{
    *state ^= *state << 13;
    *state ^= *state >> 7;
    *state ^= *state << 17;
    return *state;
}

static void every_small_float_survives_a_round_trip(void **state)
{
    (void)state;
    static const char *const names[] = {"f16", "bf16", "fp8", "bf8", "fp6", "bf6", "fp4"};
    for (Family family = FAMILY_GFX942; family <= FAMILY_GFX950; family++) {
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            FloatFormat format =
                float_format_named(&(Target){.family = family}, str_from(names[i]));
            for (uint32_t bits = 0; bits < 1u << float_width(format); bits++) {
                double value = float_widen(format, bits);
                uint32_t back = float_narrow(format, value, ROUND_NEAREST_EVEN, false);
                assert_true(isnan(value) ? isnan(float_widen(format, back)) : back == bits);
            }
        }
    }
}

static void both_ways_of_widening_f16_agree_with_the_base_library(void **state)
{
    (void)state;
    for (uint32_t bits = 0; bits <= UINT16_MAX; bits++) {
        double expected = f16_to_double((uint16_t)bits);
        assert_int_equal(f64_bits(float_widen(FLOAT_F16, bits)), f64_bits(expected));
        assert_true(isnan(expected) ? isnan(widen_f16(bits)) : widen_f16(bits) == expected);
    }
}

static void narrowing_rounds_as_the_host_does_in_each_mode(void **state)
{
    (void)state;
    static const int host_roundings[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    uint64_t seed = 1;
    for (unsigned i = 0; i < SAMPLES; i++) {
        /* Few significant bits make ties common. */
        int64_t significand = sign_extend(next(&seed), 28);
        volatile double value = ldexp((double)significand, (int)(next(&seed) % 320) - 190);
        fesetround(host_roundings[i % 4]);
        volatile float expected = (float)value;
        fesetround(FE_TONEAREST);
        assert_int_equal(float_narrow(FLOAT_F32, value, i % 4, false), f32_bits(expected));
    }
}

/* The sequence that compilers emit for a correctly rounded quotient. */
static float divide(float numerator, float denominator)
{
    uint32_t rescales;
    float d = (float)float_divide_scale(FLOAT_F32, denominator, denominator, numerator, &rescales);
    float n = (float)float_divide_scale(FLOAT_F32, numerator, denominator, numerator, &rescales);
    float reciprocal = flush_f32(1 / flush_f32(d));
    reciprocal = fmaf(fmaf(-d, reciprocal, 1), reciprocal, reciprocal);
    float estimate = n * reciprocal;
    estimate = fmaf(fmaf(-d, estimate, n), reciprocal, estimate);
    float error = fmaf(-d, estimate, n);
    float quotient = rescales ? (float)float_divide_fma(FLOAT_F32, error, reciprocal, estimate)
                              : fmaf(error, reciprocal, estimate);
    return (float)float_divide_fixup(FLOAT_F32, quotient, denominator, numerator);
}

static void the_division_steps_give_the_exact_quotient(void **state)
{
    (void)state;
    uint64_t seed = 1;
    for (unsigned i = 0; i < SAMPLES; i++) {
        float numerator = f32_from_bits((uint32_t)next(&seed));
        float denominator = f32_from_bits((uint32_t)next(&seed));
        float expected = numerator / denominator;
        if (isnan(expected))
            assert_true(isnan(divide(numerator, denominator)));
        else
            assert_int_equal(f32_bits(divide(numerator, denominator)), f32_bits(expected));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_float_survives_a_round_trip),
        cmocka_unit_test(both_ways_of_widening_f16_agree_with_the_base_library),
        cmocka_unit_test(narrowing_rounds_as_the_host_does_in_each_mode),
        cmocka_unit_test(the_division_steps_give_the_exact_quotient),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

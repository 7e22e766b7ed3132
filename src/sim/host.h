/* Makes use of wider vectors and fused multiply-add where the host has them.
 *
 * A hot function is compiled twice and chosen while decoding.  The results are the same.  (The
 * compiler's own function cloning would make every start of the program pay for the choice.)
 */
#ifndef WAVEC_SIM_HOST_H
#define WAVEC_SIM_HOST_H

#include <stddef.h>

#if defined(__x86_64__) && __has_include(<sys/platform/x86.h>)
#include <sys/platform/x86.h>
#define WIDE_VERSION __attribute__((target("avx2,fma,bmi,bmi2,popcnt")))
#define HOST_IS_WIDE                                                                    \
    (CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(FMA) && CPU_FEATURE_ACTIVE(BMI1) && \
     CPU_FEATURE_ACTIVE(BMI2))
#else
#define WIDE_VERSION
#define HOST_IS_WIDE 0
#endif

/* Defines `wide_NAME`, a second copy of a handler with what it calls inlined. */
#define WIDE_HANDLER(name)                                                                      \
    WIDE_VERSION __attribute__((flatten)) static void wide_##name(Wave *wave, const Step *step) \
    {                                                                                           \
        name(wave, step);                                                                       \
    }
#define BEST_HANDLER(name) (HOST_IS_WIDE ? wide_##name : name)

/* Loops over `octets` times 8 lanes.  The inner loop's fixed length lets -O2 vectorise it.
 * The body may use `within`, which is `i` modulo 8. */
#define each_index(i, octets)                                                    \
    for (size_t octet = 0, octet_count = (octets); octet < octet_count; octet++) \
        for (size_t within = 0, i = 8 * octet; within < 8; within++, i++)

#endif

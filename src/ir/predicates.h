/* The predicates of comparisons, and the one place that reads meaning from their numbers. */
#ifndef WAVEC_IR_PREDICATES_H
#define WAVEC_IR_PREDICATES_H

#include "base/bits.h"

/* LLVM's numbers.  The bits of a floating-point predicate are: equal, greater, less, unordered. */
typedef enum {
    FCMP_FALSE,
    FCMP_OEQ,
    FCMP_OGT,
    FCMP_OGE,
    FCMP_OLT,
    FCMP_OLE,
    FCMP_ONE,
    FCMP_ORD,
    FCMP_UNO,
    FCMP_UEQ,
    FCMP_UGT,
    FCMP_UGE,
    FCMP_ULT,
    FCMP_ULE,
    FCMP_UNE,
    FCMP_TRUE,
    ICMP_EQ = 32,
    ICMP_NE,
    ICMP_UGT,
    ICMP_UGE,
    ICMP_ULT,
    ICMP_ULE,
    ICMP_SGT,
    ICMP_SGE,
    ICMP_SLT,
    ICMP_SLE,
} Predicate;

/* The ways in which two values can compare. */
enum { WHEN_EQUAL = 1, WHEN_GREATER = 2, WHEN_LESS = 4, WHEN_UNORDERED = 8 };

static inline bool is_float_predicate(uint64_t number)
{
    return number <= FCMP_TRUE;
}

static inline bool is_integer_predicate(uint64_t number)
{
    return number >= ICMP_EQ && number <= ICMP_SLE;
}

static inline bool is_equality(Predicate predicate)
{
    return predicate == ICMP_EQ || predicate == ICMP_NE;
}

static inline bool is_signed_predicate(Predicate predicate)
{
    return predicate >= ICMP_SGT;
}

static inline Predicate unsigned_predicate(Predicate predicate)
{
    return is_signed_predicate(predicate) ? predicate - (ICMP_SGT - ICMP_UGT) : predicate;
}

/* The WHEN_* for which it holds. */
static inline unsigned predicate_outcomes(Predicate predicate)
{
    static const uint8_t outcomes[] = {
        WHEN_EQUAL, WHEN_GREATER | WHEN_LESS, WHEN_GREATER, WHEN_GREATER | WHEN_EQUAL,
        WHEN_LESS,  WHEN_LESS | WHEN_EQUAL,   WHEN_GREATER, WHEN_GREATER | WHEN_EQUAL,
        WHEN_LESS,  WHEN_LESS | WHEN_EQUAL,
    };
    return is_float_predicate(predicate) ? predicate : outcomes[predicate - ICMP_EQ];
}

static inline Predicate inverse_predicate(Predicate predicate)
{
    static const uint8_t inverses[] = {ICMP_NE,  ICMP_EQ,  ICMP_ULE, ICMP_ULT, ICMP_UGE,
                                       ICMP_UGT, ICMP_SLE, ICMP_SLT, ICMP_SGE, ICMP_SGT};
    return is_float_predicate(predicate) ? FCMP_TRUE - predicate : inverses[predicate - ICMP_EQ];
}

static inline Predicate swapped_predicate(Predicate predicate)
{
    static const uint8_t swapped[] = {ICMP_EQ,  ICMP_NE,  ICMP_ULT, ICMP_ULE, ICMP_UGT,
                                      ICMP_UGE, ICMP_SLT, ICMP_SLE, ICMP_SGT, ICMP_SGE};
    if (!is_float_predicate(predicate))
        return swapped[predicate - ICMP_EQ];
    return (predicate & (WHEN_EQUAL | WHEN_UNORDERED)) | (predicate & WHEN_GREATER) << 1 |
           (predicate & WHEN_LESS) >> 1;
}

#endif

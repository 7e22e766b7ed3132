/* Known bits and ranges of dwords, for the IR as read and for the legal form.  Flags such as nuw
 * play no part, since sharing a value may take them away.
 */
#ifndef WAVEC_ANALYSIS_KNOWN_BITS_H
#define WAVEC_ANALYSIS_KNOWN_BITS_H

#include "ir/ir.h"

typedef struct {
    uint32_t zeros;
    uint32_t maximum;   /* unsigned */
    unsigned sign_bits; /* at least this many of the highest bits are equal */
} Known;

#define NOTHING_KNOWN ((Known){0, UINT32_MAX, 1})

static inline Known known_of_constant(uint32_t bits)
{
    return (Known){~bits, bits, 32 - bit_width((int32_t)bits < 0 ? ~bits : bits)};
}

/* Lets each of the three facts sharpen the others. */
static inline Known known_from(uint32_t zeros, uint64_t maximum, int sign_bits)
{
    uint32_t bound = (uint32_t)MIN(maximum, (uint32_t)~zeros);
    zeros |= ~(uint32_t)low_mask(bit_width(bound));
    return (Known){zeros, bound, MAX(32 - (int)bit_width(bound), MAX(sign_bits, 1))};
}

Known known_of_either(Known x, Known y);
/* Of an operation on two dwords, given what is known of them. */
Known known_of_binary(const IrValue *value, Known x, Known y);

/* Of an i32 of the IR as read, from a look a few operations back. */
Known known_of_value(const IrFunc *func, const IrValue *value, uint32_t largest_workitem_id);

#endif

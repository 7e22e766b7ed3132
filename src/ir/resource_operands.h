/* Where the operands of the buffer and image intrinsics stand. */
#ifndef WAVEC_IR_RESOURCE_OPERANDS_H
#define WAVEC_IR_RESOURCE_OPERANDS_H

#include "ir/intrinsics.h"

enum { TYPE_FAT_POINTER = TYPE_POINTER + SPACE_BUFFER_FAT_POINTER };

/* The detail of a buffer intrinsic. */
enum {
    BUFFER_INDEXED = 1 << 0,
    BUFFER_STORE = 1 << 1, /* or an atomic */
    BUFFER_COMPARES = 1 << 2,
    BUFFER_TYPED = 1 << 3,
    BUFFER_TO_LDS = 1 << 4,
    BUFFER_ORDERED = 1 << 5,
    BUFFER_OPCODE_SHIFT = 8,
};

static inline unsigned descriptor_position(unsigned detail)
{
    return ((detail & BUFFER_STORE) != 0) + ((detail & BUFFER_COMPARES) != 0);
}

static inline unsigned offset_position(unsigned detail)
{
    return descriptor_position(detail) + 1 + (detail & BUFFER_INDEXED) +
           (detail & BUFFER_TO_LDS ? 2 : 0);
}

static inline bool takes_sampler(const IrValue *call)
{
    return intrinsic_is(call->kind, INTRINSIC_TAKES_SAMPLER);
}

/* How many operands there are from the image descriptor on. */
static inline unsigned trailing_operands(const IrValue *call)
{
    return takes_sampler(call) ? 5 : 3;
}

#endif

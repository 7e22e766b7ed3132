/* Buffer fat pointers (address space 7).  An access through one is an ordinary load, store or
 * atomic whose scalar address is the descriptor.  Source: AMDGPUUsage, "Address Spaces".
 */
#include "lower/lowering.h"

enum { DESCRIPTOR_DWORDS = 4 };

IrValue *fat_pointer(Builder *b, IrValue *descriptor, IrValue *offset)
{
    IrValue *dwords[1 + DESCRIPTOR_DWORDS] = {offset};
    for (unsigned i = 0; i < DESCRIPTOR_DWORDS; i++)
        dwords[1 + i] = build_extract(b, descriptor, i, 1);
    return build_collect(b, COUNT_OF(dwords), dwords);
}

IrValue *add_to_fat_pointer(Builder *b, IrValue *pointer, IrValue *bytes)
{
    IrValue *offset = build_binary(b, IR_ADD, build_low(b, pointer), bytes);
    return fat_pointer(b, build_extract(b, pointer, 1, DESCRIPTOR_DWORDS), offset);
}

/* The first lane's descriptor, with each lane's own offset. */
void intrinsic_first_descriptor(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    IrValue *pointer = tuple_of(l, call->operands[0]), *dwords[MAX_TUPLE_DWORDS];
    for (unsigned i = 0; i < value_dwords(pointer); i++) {
        IrValue *dword = build_extract(b, pointer, i, 1);
        dwords[i] = i ? read_first_lane(b, dword) : dword;
    }
    set_tuple(l, call, build_collect(b, value_dwords(pointer), dwords));
}

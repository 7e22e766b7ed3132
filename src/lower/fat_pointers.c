/* Buffer fat pointers (address space 7).  An access through one is an ordinary load, store or
 * atomic whose scalar address is the descriptor.  Source: AMDGPUUsage, "Address Spaces".
 */
#include "ir/uniformity.h"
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
    return fat_pointer(b, build_extract(b, pointer, 1, DESCRIPTOR_DWORDS),
                       build_binary(b, IR_ADD, build_low(b, pointer), bytes));
}

/* Arithmetic changes only the offset, so it is the pointer at the start of the chain that counts.
 */
static bool has_divergent_descriptor(const IrValue *pointer, const IrBlock *use)
{
    enum { LONGEST_CHAIN = 32 };
    for (unsigned i = 0; i < LONGEST_CHAIN; i++) {
        if (pointer->block && ir_divergent_loop_between(pointer->block, use))
            return true;
        if (pointer->op != IR_PTRADD || !pointer->block)
            break;
        use = pointer->block;
        pointer = pointer->operands[0];
    }
    return pointer->is_divergent;
}

uint32_t divergent_descriptors(const IrValue *value)
{
    bool is_copy = ir_is_copy_or_fill(value);
    uint32_t pointers = is_copy ? 2 : value->op >= IR_LOAD && value->op <= IR_CMPXCHG, found = 0;
    for (uint32_t i = 0; i < pointers; i++) {
        if (value->operands[i]->type == TYPE_FAT_POINTER &&
            has_divergent_descriptor(value->operands[i], value->block))
            found |= 1u << i;
    }
    return found;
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

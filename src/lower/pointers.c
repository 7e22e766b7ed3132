/* What the IR as read says about a pointer's bits. */
#include "lower/lowering.h"

enum { LONGEST_CHAIN = 32 };

bool is_cast_to_global(const IrValue *value)
{
    return value->op == IR_ADDRSPACECAST && value->type == TYPE_POINTER + SPACE_GLOBAL &&
           value->operands[0]->type == TYPE_POINTER + SPACE_FLAT;
}

unsigned pointer_alignment_log2(const IrFunc *func, const IrValue *pointer)
{
    uint64_t steps = 0, alignment = 1;
    for (unsigned i = 0; i < LONGEST_CHAIN && pointer->op == IR_PTRADD; i++) {
        const IrValue *index = pointer->operands[1];
        steps |= (uint64_t)pointer->scale * (index->op == IR_CONST ? index->bits : 1);
        pointer = pointer->operands[0];
    }
    if (pointer->op == IR_ALLOCA)
        alignment = MAX(pointer->slot.alignment, 4);
    else if (pointer->op == IR_GLOBAL)
        alignment = MAX(pointer->global->alignment, 1);
    else if (pointer->op == IR_ARGUMENT)
        alignment = MAX(func->global->signature.params[pointer->index].alignment, 1);
    return trailing_zeros(steps | alignment);
}

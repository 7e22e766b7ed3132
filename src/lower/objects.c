/* Which global memory a kernel may have written so far.  The scalar cache does not see vector
 * stores, so only what is unwritten may be loaded through it.
 *
 * Each noalias argument is an object; the other arguments together are one more.
 */
#include "ir/uniformity.h"
#include "lower/lowering.h"

enum { UNKNOWN_OBJECT, OTHER_ARGUMENTS, FIRST_ARGUMENT, LONGEST_CHAIN = 32 };

uint32_t argument_object(const IrFunc *func, uint32_t index)
{
    const IrSignature *signature = &func->global->signature;
    if (signature->params[index].flags & PARAM_NOALIAS)
        return FIRST_ARGUMENT + index;
    /* A called function's argument may point to an LDS variable that it also names. */
    return signature->convention == CONVENTION_KERNEL ? OTHER_ARGUMENTS : UNKNOWN_OBJECT;
}

static uint64_t object_mask(uint32_t object)
{
    return object == UNKNOWN_OBJECT ? UINT64_MAX : UINT64_C(1) << object % 64;
}

bool is_cast_to_global(const IrValue *value)
{
    return value->op == IR_ADDRSPACECAST && value->type == TYPE_POINTER + SPACE_GLOBAL &&
           value->operands[0]->type == TYPE_POINTER + SPACE_FLAT;
}

static uint64_t written_through(const IrFunc *func, const IrValue *pointer)
{
    uint32_t space = ir_type(func, pointer->type)->address_space;
    if (space == SPACE_LOCAL || space == SPACE_REGION || space == SPACE_PRIVATE)
        return 0;
    for (unsigned i = 0;
         i < LONGEST_CHAIN && (pointer->op == IR_PTRADD || is_cast_to_global(pointer)); i++)
        pointer = pointer->operands[0];
    return object_mask(pointer->op == IR_ARGUMENT ? argument_object(func, pointer->index)
                                                  : UNKNOWN_OBJECT);
}

static uint64_t written_by(const IrFunc *func, const IrValue *value)
{
    switch (value->op) {
    case IR_STORE:
    case IR_ATOMICRMW:
    case IR_CMPXCHG:
        return written_through(func, value->operands[0]);
    case IR_LOAD: /* An acquire makes other waves' writes visible. */
    case IR_FENCE:
        return value->access.ordering > ORDERING_MONOTONIC &&
                       (value->access.scope & SCOPE_MASK) > SCOPE_WORKGROUP
                   ? UINT64_MAX
                   : 0;
    case IR_INTRINSIC:
        return ir_intrinsic_properties(value->kind) & INTRINSIC_WRITES_MEMORY ? UINT64_MAX : 0;
    case IR_CALL:
    case IR_ASM:
        return UINT64_MAX;
    default:
        return 0;
    }
}

void note_write(Lowering *l, const IrValue *value)
{
    l->written |= written_by(l->builder.func, value);
}

void note_writes_in_loop(Lowering *l, const IrBlock *block, IrValue *const *first_values)
{
    if (!ir_is_loop_header(block) || block->loop->parent)
        return;
    for (uint32_t i = block->index; i <= block->loop->latch->index; i++) {
        for (const IrValue *value = first_values[i]; value; value = value->next)
            note_write(l, value);
    }
}

bool is_unwritten(const Lowering *l, uint32_t object)
{
    const IrGlobal *function = l->builder.func->global;
    if (!ir_is_entry_point(function))
        return false;
    uint32_t index = object - FIRST_ARGUMENT;
    if (index < function->signature.param_count &&
        function->signature.params[index].flags & PARAM_READONLY)
        return true;
    return !(l->written & object_mask(object));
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

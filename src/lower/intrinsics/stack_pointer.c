/* Reads and raises the wave's stack pointer, for the dynamic allocas of prepare/stack.c. */
#include "lower/lowering.h"

/* Empty inline assembly is what ties a value to a reserved register at one point. */
static const IrAsm no_instructions = {.has_side_effects = true};

/* In a scratch buffer the stack pointer counts the bytes of a whole wave. */
static unsigned stack_pointer_shift(const Target *target)
{
    return target_has(target, FEATURE_FLAT_SCRATCH_INSTRUCTIONS)
               ? 0
               : trailing_zeros(target->wave_size);
}

/* The function gets a frame pointer, and a stack pointer beyond its frame, as a caller does. */
IrValue *current_stack_top(Builder *b)
{
    b->legal->has_calls = true;
    BoundCall read = {.bindings = {.assembly = &no_instructions, .output_count = 1}};
    vec_push(b->arena, &read.bindings.results, {STACK_POINTER, NOT_TIED, IN_SGPR, 1, false});
    return build_with(b, IR_LSHR, build_result(b, build_bound(b, IR_ASM, &read), 0),
                      stack_pointer_shift(b->target));
}

void intrinsic_stack_pointer(Lowering *l, IrValue *call, unsigned raises)
{
    Builder *b = &l->builder;
    IrValue *top = current_stack_top(b);
    if (!raises) {
        set_part(l, call, top);
        return;
    }
    top = build_binary(b, IR_UMAX, top, read_first_lane(b, tuple_of(l, call->operands[0])));
    BoundCall write = {.bindings.assembly = &no_instructions};
    bind_operand(b, &write, STACK_POINTER,
                 build_with(b, IR_SHL, top, stack_pointer_shift(b->target)));
    build_bound(b, IR_ASM, &write);
}

/* A kernel's arguments, and the ids and pointers that come with a launch. */
#include "lower/lowering.h"

enum { WORKITEM_ID_BITS = 10 };

static bool is_kernel(const Lowering *l)
{
    return l->builder.func->global->signature.convention == CONVENTION_KERNEL;
}

typedef struct {
    IrValue **dwords; /* of the whole segment; NULL until loaded */
    IrValue **next;
} Segment;

static void read_argument_leaf(Lowering *l, TypeId leaf, uint64_t offset, void *data)
{
    Segment *segment = data;
    uint64_t end = offset + divide_up(type_bits(l, leaf), 8);
    for (uint64_t i = offset / 4; 4 * i < end; i++) {
        if (!segment->dwords[i])
            segment->dwords[i] =
                load_constant(l, input_value(l, INPUT_KERNEL_ARGUMENTS), (uint32_t)(4 * i));
    }
    uint32_t count = type_lanes(l->types, leaf);
    memcpy(segment->next, unpack_parts(l, leaf, segment->dwords, 8 * offset),
           count * sizeof(IrValue *));
    segment->next += count;
}

/* A dword at a time: the unused ones go as dead code, and the rest are merged. */
void lower_kernel_arguments(Lowering *l)
{
    const IrFunc *func = l->builder.func;
    const FunctionPlan *plan = l->builder.legal->plan;
    Segment segment = {.dwords =
                           arena_array(l->builder.arena, IrValue *, plan->hidden_offset / 4 + 1)};
    for (uint32_t i = 0; i < plan->preloaded_dwords; i++)
        segment.dwords[i] = input_value(l, INPUT_PRELOADED + i);
    for (uint32_t i = 0; i < func->global->signature.param_count; i++) {
        const IrValue *argument = func->arguments[i];
        if (func->global->signature.params[i].flags & PARAM_BYREF) {
            AddressSpace space = argument->type - TYPE_POINTER;
            if (space != SPACE_CONSTANT && space != SPACE_GLOBAL && space != SPACE_FLAT)
                build_fail(&l->builder,
                           "argument %u is byref, so it lies among the kernel's arguments, "
                           "which only address spaces 4, 1 and 0 reach",
                           i + 1);
            set_address(l, argument,
                        (Address){.scalar = input_value(l, INPUT_KERNEL_ARGUMENTS),
                                  .offset = plan->argument_offsets[i]});
            continue;
        }
        segment.next = new_parts(l, part_count(l, argument->type));
        set_parts(l, argument, segment.next);
        each_leaf(l, argument->type, plan->argument_offsets[i], read_argument_leaf, &segment);
    }
}

static uint32_t largest_workitem_id(const Lowering *l, unsigned dimension)
{
    uint32_t required = l->builder.func->global->required_workgroup_size[dimension];
    return (required ? required : l->builder.legal->max_workgroup_size) - 1;
}

static IrValue *packed_id_register(Lowering *l)
{
    enum { CALLEE_IDS = REG_VGPR0 + 31 };
    return build_input(&l->builder, is_kernel(l) ? REG_VGPR0 : CALLEE_IDS, TYPE_I32);
}

static IrValue *workitem_id(Lowering *l, unsigned dimension)
{
    Builder *b = &l->builder;
    uint32_t largest = largest_workitem_id(l, dimension);
    if (largest == 0)
        return build_i32(b, 0);
    /* A kernel gets no ids beyond the last that it asks for. */
    uint32_t higher = b->legal->plan->inputs >> INPUT_WORKITEM_ID_X & 7;
    bool is_last = is_kernel(l) && higher >> (dimension + 1) == 0;
    IrValue *id;
    if (is_kernel(l) && !target_has(b->target, FEATURE_PACKED_WORKITEM_IDS)) {
        id = build_input(b, REG_VGPR0 + dimension, TYPE_I32);
    } else {
        id = build_with(b, IR_LSHR, packed_id_register(l), (uint64_t)WORKITEM_ID_BITS * dimension);
        if (!is_last || dimension)
            id = build_with(b, IR_AND, id, low_mask(bit_width(largest)));
    }
    assume_at_most(id, largest);
    return id;
}

IrValue *packed_workitem_ids(Lowering *l, uint32_t wanted_inputs)
{
    Builder *b = &l->builder;
    if (!is_kernel(l) || target_has(b->target, FEATURE_PACKED_WORKITEM_IDS))
        return packed_id_register(l);
    IrValue *packed = build_i32(b, 0);
    for (unsigned i = 0; i < 3; i++) {
        if (wanted_inputs >> (INPUT_WORKITEM_ID_X + i) & 1)
            packed = build_binary(
                b, IR_OR, packed,
                build_with(b, IR_SHL, workitem_id(l, i), (uint64_t)WORKITEM_ID_BITS * i));
    }
    return packed;
}

IrValue *input_value(Lowering *l, Input input)
{
    Builder *b = &l->builder;
    if (WORKITEM_ID_INPUTS >> input & 1)
        return workitem_id(l, input - INPUT_WORKITEM_ID_X);
    bool is_workgroup_id = WORKGROUP_ID_INPUTS >> input & 1;
    if (is_workgroup_id && target_has(b->target, FEATURE_ARCHITECTED_SGPRS))
        return architected_workgroup_id(b, input - INPUT_WORKGROUP_ID_X);
    if (input == INPUT_HIDDEN_ARGUMENTS && is_kernel(l))
        return build_with(b, IR_ADD, input_value(l, INPUT_KERNEL_ARGUMENTS),
                          b->legal->plan->hidden_offset);
    if (input == INPUT_KERNEL_ARGUMENTS && !is_kernel(l))
        return build_i64(b, 0);
    if (input == INPUT_LDS_KERNEL_ID && is_kernel(l))
        return b->legal->plan->lds_kernel_id == NO_KERNEL_ID
                   ? build_undefined(b, TYPE_I32)
                   : build_i32(b, b->legal->plan->lds_kernel_id);
    bool is_pair = PAIR_INPUTS >> input & 1;
    return build_input(b, FIRST_NAMED_INPUT + input, is_pair ? TYPE_I64 : TYPE_I32);
}

void intrinsic_input(Lowering *l, IrValue *call, unsigned input)
{
    bool is_architected = WORKGROUP_ID_INPUTS >> input & 1 &&
                          target_has(l->builder.target, FEATURE_ARCHITECTED_SGPRS);
    if (ir_is_shader(l->builder.func->global) && !is_architected)
        build_fail(&l->builder, "@%.*s is not available in a shader", STR_ARGS(call->global->name));
    if (input == INPUT_HIDDEN_ARGUMENTS && is_kernel(l))
        set_address(l, call,
                    (Address){.scalar = input_value(l, INPUT_KERNEL_ARGUMENTS),
                              .offset = l->builder.legal->plan->hidden_offset});
    else
        set_tuple(l, call, input_value(l, input));
}

void intrinsic_target_fact(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    set_part(l, call,
             build_i32(b, call->kind == INTRINSIC_WAVEFRONT_SIZE ? b->target->wave_size
                                                                 : b->legal->plan->lds_bytes));
}

void intrinsic_return_address(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    bool is_known = !ir_is_entry_point(l->builder.func->global) && call->operands[0]->bits == 0;
    set_tuple(l, call, is_known ? input_value(l, INPUT_RETURN_ADDRESS) : build_i64(&l->builder, 0));
}

/* The intrinsics that ask or change which lanes of a shader run; see prepare/lane_modes.c. */
#include "lower/graphics/graphics.h"

static void build_boundary(Builder *b, unsigned operation, IrValue *operand)
{
    TargetCall boundary = {.form.effects = EFFECT_BOUNDARY};
    if (operand)
        target_operand(&boundary, SLOT_SRC0, IN_SGPR, operand);
    build_target(b, operation, TYPE_VOID, &boundary);
}

void build_exact_mode(Builder *b)
{
    build_boundary(b, TARGET_END_QUADS, NULL);
}

static void require_own(const Builder *b, const IrValue *call)
{
    if (call->global != b->func->global)
        build_fail(b, "@%.*s is the compiler's own", STR_ARGS(call->global->name));
}

void intrinsic_lane_mode(Lowering *l, IrValue *call, unsigned operation)
{
    if (!call->operand_count) {
        require_own(&l->builder, call);
        build_boundary(&l->builder, operation, NULL);
    } else if (!is_constant(call->operands[0], 1)) { /* which would kill no lane */
        build_boundary(&l->builder, operation, part_of(l, call->operands[0]));
    }
}

IrValue *build_active_lanes(Builder *b)
{
    return build_ballot(b, build_const(b, TYPE_I1, 1));
}

/* Gives exec the lanes that made a call.  The result says which of them came back. */
void intrinsic_revive_lanes(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    require_own(b, call);
    IrValue *survivors = build_active_lanes(b);
    build_boundary(b, TARGET_RESTORE_EXEC, part_of(l, call->operands[0]));
    set_part(l, call, build_as_mask(b, survivors));
}

static TypeId wave_type(const Builder *b)
{
    return type_of_dwords(b->target->wave_size / 32);
}

/* The number of lanes is a field of seven bits. */
static IrValue *first_lanes(Builder *b, IrValue *input, uint64_t shift)
{
    IrValue *count = build_with(b, IR_AND, build_with(b, IR_LSHR, input, shift % 32), 0x7f);
    IrValue *halves[2];
    for (unsigned i = 0; i < 2; i++) {
        IrValue *zero = build_i32(b, 0);
        IrValue *own =
            build_binary(b, IR_SMAX, build_binary(b, IR_SUB, count, build_i32(b, 32 * i)), zero);
        IrValue *all = build_i32(b, UINT32_MAX);
        IrValue *some = build_not(b, build_binary(b, IR_SHL, all, own));
        halves[i] = build_select(b, build_compare_with(b, ICMP_ULT, own, 32), some, all);
    }
    return build_collect(b, b->target->wave_size / 32, halves);
}

void intrinsic_init_exec(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    IrValue *operand = tuple_of(l, call->operands[0]);
    if (operand->is_divergent)
        build_fail(b, "exec can be initialised only from an inreg argument");
    build_boundary(b, TARGET_SET_EXEC,
                   call->kind == INTRINSIC_INIT_EXEC
                       ? build_const(b, wave_type(b), operand->bits)
                       : first_lanes(b, operand, call->operands[1]->bits));
}

IrValue *build_whole_wave(Builder *b)
{
    IrValue *active = build_active_lanes(b);
    build_boundary(b, TARGET_SET_EXEC,
                   build_const(b, wave_type(b), low_mask(b->target->wave_size)));
    return build_as_mask(b, active);
}

void intrinsic_init_whole_wave(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    set_part(l, call, build_whole_wave(&l->builder));
}

static IrValue *whole_quads_of(Builder *b, IrValue *lanes)
{
    TargetCall widen = {.form.result = IN_SGPR};
    target_operand(&widen, SLOT_SRC0, IN_SGPR, lanes);
    unsigned dwords = value_dwords(lanes);
    return build_target(b, dwords == 1 ? OP_S_WQM_B32 : OP_S_WQM_B64, type_of_dwords(dwords),
                        &widen);
}

void intrinsic_on_lane_bits(Lowering *l, IrValue *call, unsigned opcode)
{
    if (call->type != TYPE_I32 && call->type != TYPE_I64)
        build_fail(&l->builder, "@%.*s takes an i32 or an i64", STR_ARGS(call->global->name));
    if (call->operands[0]->type == TYPE_I64)
        opcode = opcode == OP_S_WQM_B32 ? OP_S_WQM_B64 : OP_S_QUADMASK_B64;
    TargetCall change = {.form.result = IN_SGPR};
    target_operand(&change, SLOT_SRC0, IN_SGPR, tuple_of(l, call->operands[0]));
    set_tuple(l, call, build_target(&l->builder, opcode, call->type, &change));
}

void intrinsic_live_mask(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    if (!b->legal->shader.uses_quads) {
        set_part(l, call, build_const(b, TYPE_I1, 1));
        return;
    }
    IrValue *live =
        build_target(b, TARGET_LIVE_MASK, wave_type(b), &(TargetCall){.form.result = IN_SGPR});
    set_part(l, call,
             build_as_mask(b, call->kind == INTRINSIC_LIVE_QUADS ? whole_quads_of(b, live) : live));
}

void intrinsic_quad_vote(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    set_part(l, call,
             build_as_mask(b, whole_quads_of(b, build_ballot(b, part_of(l, call->operands[0])))));
}

/* Setting inactive lanes takes their value, and the active ones' mask. */
IrValue *build_mode_change(Builder *b, unsigned operation, IrValue *dword, IrValue *inactive)
{
    TargetCall copy = {.form.result = IN_VGPR};
    b->legal->shader.has_strict_modes = true;
    target_operand(&copy, SLOT_SRC0, IN_VGPR, dword);
    if (inactive) {
        target_operand(&copy, SLOT_SRC1, IN_VGPR, inactive);
        target_operand(&copy, SLOT_SRC2, IN_SGPR, build_active_lanes(b));
    }
    return build_target(b, operation, TYPE_I32, &copy);
}

void intrinsic_strict_mode(Lowering *l, IrValue *call, unsigned operation)
{
    Builder *b = &l->builder;
    IrValue *value = tuple_of(l, call->operands[0]);
    IrValue *inactive = call->operand_count == 2 ? tuple_of(l, call->operands[1]) : NULL;
    IrValue **results = new_parts(l, value_dwords(value));
    for (unsigned i = 0; i < value_dwords(value); i++) {
        IrValue *dword = build_extract(b, value, i, 1);
        results[i] = build_mode_change(b, operation, dword,
                                       inactive ? build_extract(b, inactive, i, 1) : NULL);
        results[i]->is_divergent = call->is_divergent;
    }
    set_parts(l, call, unpack_parts(l, call->type, results, 0));
}

/* Nothing writes the inactive lanes of the VGPR in which an argument has arrived, so they are read
 * from there, wherever the allocator has moved the active ones. */
void intrinsic_inactive_argument(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    IrValue *value = tuple_of(l, call->operands[0]), *argument = tuple_of(l, call->operands[1]);
    IrValue **results = new_parts(l, value_dwords(value));
    for (unsigned i = 0; i < value_dwords(value); i++) {
        const IrValue *input = build_extract(b, argument, i, 1);
        if (!convention_is_chained(b->func->global->signature.convention) ||
            input->op != IR_INPUT || input->kind < REG_VGPR0 || input->kind >= REG_COUNT)
            build_fail(b,
                       "@%.*s takes its inactive lanes from a chained shader's argument in VGPRs",
                       STR_ARGS(call->global->name));
        IrValue *active = build_extract(b, value, i, 1);
        results[i] = build_mode_change(b, TARGET_SET_INACTIVE, active, build_i32(b, input->kind));
        ((TargetForm *)results[i]->detail)->operands[1].placement = IN_FIELD;
    }
    set_parts(l, call, unpack_parts(l, call->type, results, 0));
}

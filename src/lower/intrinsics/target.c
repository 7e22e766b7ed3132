/* AMDGPU intrinsics that are one ALU or control instruction. */
#include <float.h>

#include "lower/lowering.h"

/* Operands that the signature marks as constants are not sources. */
static uint32_t gather_sources(Lowering *l, IrValue *call, IrValue **sources, bool *clamps)
{
    const char *letters = ir_intrinsic_operands(call->kind);
    uint32_t count = 0;
    for (uint32_t i = 0; i < call->operand_count; i++) {
        if (letters[i] == 'C')
            *clamps = call->operands[i]->bits;
        else if (!intrinsic_takes_constant(letters[i]))
            sources[count++] =
                letters[i] == 'b' ? part_of(l, call->operands[i]) : tuple_of(l, call->operands[i]);
    }
    return count;
}

void intrinsic_plain(Lowering *l, IrValue *call, unsigned opcode)
{
    IrValue *sources[SLOT_COUNT];
    bool clamps = false;
    uint32_t count = gather_sources(l, call, sources, &clamps);
    set_tuple(l, call,
              (clamps ? build_clamped : build_machine)(&l->builder, opcode, count, sources));
}

/* As a shift and a mask, a constant field has known bits and a scalar form. */
void intrinsic_bit_field(Lowering *l, IrValue *call, unsigned opcode)
{
    Builder *b = &l->builder;
    const IrValue *offset = tuple_of(l, call->operands[1]), *width = tuple_of(l, call->operands[2]);
    if (offset->op != IR_CONST || width->op != IR_CONST || width->bits == 0 || width->bits > 31 ||
        offset->bits + width->bits > 32) {
        intrinsic_plain(l, call, opcode);
        return;
    }
    IrValue *x = tuple_of(l, call->operands[0]);
    set_part(l, call,
             opcode == OP_V_BFE_I32
                 ? build_signed_field(b, x, (unsigned)offset->bits, (unsigned)width->bits)
                 : build_with(b, IR_AND, build_with(b, IR_LSHR, x, offset->bits),
                              low_mask((unsigned)width->bits)));
}

void intrinsic_multiply_24(Lowering *l, IrValue *call, unsigned opcode)
{
    Builder *b = &l->builder;
    if (call->type != TYPE_I32 && call->type != TYPE_I64)
        build_fail(b, "@%.*s returns an i32 or an i64", STR_ARGS(call->global->name));
    IrValue *factors[] = {tuple_of(l, call->operands[0]), tuple_of(l, call->operands[1])};
    IrValue *product = build_machine(b, opcode, 2, factors);
    Opcode high = opcode == OP_V_MUL_I32_I24 ? OP_V_MUL_HI_I32_I24 : OP_V_MUL_HI_U32_U24;
    set_tuple(l, call,
              call->type == TYPE_I32 ? product
                                     : build_pair(b, product, build_machine(b, high, 2, factors)));
}

void intrinsic_by_type(Lowering *l, IrValue *call, unsigned op)
{
    Builder *b = &l->builder;
    IrValue *sources[SLOT_COUNT];
    bool clamps = false;
    uint32_t count = gather_sources(l, call, sources, &clamps);
    if ((op == FLOAT_MANTISSA || op == FLOAT_EXPONENT) && call->global == b->func->global &&
        is_quad(l, call->operands[0]->type)) {
        set_part(l, call, quad_function(b, call->kind, sources)); /* for the expansion of frem */
        return;
    }
    TypeId type = float_type(l, call->operands[0]->type);
    IrValue *result = float_op(b, op, type, count, sources);
    if (op == FLOAT_EXPONENT)
        result =
            integer_resize(b, result, type == TYPE_F16 ? 16 : 32, scalar_bits(l, call->type), true);
    set_part(l, call, result);
}

void intrinsic_div_scale(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    IrValue *dividend = part_of(l, call->operands[0]), *divisor = part_of(l, call->operands[1]);
    IrValue **parts = new_parts(l, 2), *scaled = call->operands[2]->bits ? dividend : divisor;
    parts[0] = float_op(b, FLOAT_DIV_SCALE, float_type(l, call->operands[0]->type),
                        VALUES(scaled, divisor, dividend));
    parts[1] = build_second(b, parts[0]);
    set_parts(l, call, parts);
}

void intrinsic_clamped_rsq(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    TypeId type = call->type;
    if (type != TYPE_F32 && type != TYPE_F64)
        build_fail(b, "@%.*s takes float or double", STR_ARGS(call->global->name));
    Opcode clamped = type == TYPE_F32 ? OP_V_RSQ_CLAMP_F32 : OP_V_RSQ_CLAMP_F64;
    if (isa_has_opcode(b->target, clamped)) {
        intrinsic_plain(l, call, clamped);
        return;
    }
    double largest = type == TYPE_F32 ? FLT_MAX : DBL_MAX;
    IrValue *root = float_op(b, FLOAT_RSQ, type, VALUES(part_of(l, call->operands[0])));
    root = build_float(b, IR_FMIN, type, 0, root, build_float_const(b, type, largest));
    set_part(l, call, build_float(b, IR_FMAX, type, 0, root, build_float_const(b, type, -largest)));
}

void intrinsic_fast_divide(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    IrValue *x = tuple_of(l, call->operands[0]), *y = tuple_of(l, call->operands[1]);
    set_tuple(l, call,
              float_divide(&l->builder, TYPE_F32,
                           IR_WITHIN_1_ULP | IR_WITHIN_2_ULP | IR_WITHIN_2_5_ULP, x, y));
}

void intrinsic_truth_table(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    TargetCall logic = {
        .form = {.result = IN_VGPR, .modifiers.truth_table = call->operands[3]->bits & 0xff}};
    if (type_bits(l, call->type) > 32)
        build_fail(&l->builder, "@%.*s takes i16 or i32", STR_ARGS(call->global->name));
    for (unsigned i = 0; i < 3; i++)
        target_operand(&logic, SLOT_SRC0 + i, IN_VGPR, tuple_of(l, call->operands[i]));
    set_tuple(l, call,
              build_target(&l->builder, call->type == TYPE_I16 ? OP_V_BITOP3_B16 : OP_V_BITOP3_B32,
                           TYPE_I32, &logic));
}

/* The mixed-sign instructions say with their neg bits which operands are signed. */
void intrinsic_signed_dot(Lowering *l, IrValue *call, unsigned mixed_opcode)
{
    Builder *b = &l->builder;
    bool is_mixed = call->operand_count == 6;
    if (!is_mixed && !isa_has_opcode(b->target, mixed_opcode)) {
        intrinsic_plain(l, call,
                        mixed_opcode == OP_V_DOT4_I32_IU8 ? OP_V_DOT4_I32_I8 : OP_V_DOT8_I32_I4);
        return;
    }
    IrValue *sources[SLOT_COUNT];
    bool clamps = false;
    TargetCall dot = {.form.result = IN_VGPR};
    for (uint32_t i = 0, count = gather_sources(l, call, sources, &clamps); i < count; i++) {
        bool is_signed = i < 2 && (!is_mixed || call->operands[2 * (size_t)i]->bits);
        dot.form.operands[i].modifiers = is_signed ? OPERAND_NEG : 0;
        target_operand(&dot, SLOT_SRC0 + i, IN_SOURCE, sources[i]);
    }
    dot.form.modifiers.flags = clamps ? MODIFIER_CLAMP : 0;
    set_tuple(l, call, build_target(b, mixed_opcode, TYPE_I32, &dot));
}

void intrinsic_scalar(Lowering *l, IrValue *call, unsigned opcode)
{
    Builder *b = &l->builder;
    bool is_wait = intrinsic_is(call->kind, INTRINSIC_IS_WAIT);
    TargetCall scalar = {
        .form = {.result = IN_SGPR, .effects = is_wait ? EFFECT_ORDERED : EFFECT_BOUNDARY}};
    for (uint32_t i = 0; i < call->operand_count; i++) {
        IrValue *operand = part_of(l, call->operands[i]);
        if (isa_operand_type(opcode, SLOT_SRC0 + i) == DATA_IMMEDIATE)
            target_operand(&scalar, SLOT_SRC0 + i, IN_FIELD,
                           build_with(b, IR_AND, operand, 0xffff));
        else
            target_operand(&scalar, SLOT_SRC0 + i, IN_SGPR_OR_INLINE, operand);
    }
    if (opcode == OP_S_ENDPGM)
        target_operand(&scalar, SLOT_SRC0, IN_FIELD, build_i32(b, 0));
    IrValue *result = build_target(
        b, opcode, call->type == TYPE_VOID ? TYPE_VOID : part_type(l, call->type), &scalar);
    if (call->type != TYPE_VOID)
        set_tuple(l, call, result);
}

void intrinsic_order(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    TargetCall order = {.form.effects = call->kind == INTRINSIC_SCHED_BARRIER ? EFFECT_BOUNDARY
                                                                              : EFFECT_ORDERED};
    order.form.lds_classes = alias_scopes_of(call);
    bool is_partial = call->kind == INTRINSIC_SCHED_BARRIER && call->operands[0]->bits &&
                      l->builder.legal->optimise;
    if (is_partial)
        target_operand(&order, SLOT_SRC0, IN_FIELD, part_of(l, call->operands[0]));
    build_target(&l->builder, is_partial ? TARGET_PARTIAL_BARRIER : TARGET_ORDER, TYPE_VOID,
                 &order);
}

void intrinsic_hint(Lowering *l, IrValue *call, unsigned kind)
{
    TargetCall hint = {.form.effects = EFFECT_ORDERED};
    for (uint32_t i = 0; i < call->operand_count; i++)
        target_operand(&hint, SLOT_SRC0 + i, IN_FIELD, part_of(l, call->operands[i]));
    if (l->builder.legal->optimise)
        build_target(&l->builder, kind, TYPE_VOID, &hint);
}

/* A work-group of one wave is always in step. */
void intrinsic_barrier(Lowering *l, IrValue *call, unsigned unused)
{
    Builder *b = &l->builder;
    if (b->legal->optimise && b->legal->max_workgroup_size <= b->target->wave_size)
        intrinsic_order(l, call, unused);
    else
        build_target(b, TARGET_BARRIER, TYPE_VOID, &(TargetCall){.form.effects = EFFECT_ORDERED});
}

static IrValue *queue_address(Lowering *l)
{
    if (l->builder.legal->module->code_object_version < 5)
        return input_value(l, INPUT_QUEUE);
    IrValue *hidden = input_value(l, INPUT_HIDDEN_ARGUMENTS);
    IrValue *low = load_constant(l, hidden, HIDDEN_QUEUE_OFFSET);
    return build_pair(&l->builder, low, load_constant(l, hidden, HIDDEN_QUEUE_OFFSET + 4));
}

/* Without a trap handler the wave just ends. */
void intrinsic_trap(Lowering *l, IrValue *call, unsigned number)
{
    Builder *b = &l->builder;
    bool has_handler = b->target->os == OS_AMDHSA && target_has(b->target, FEATURE_TRAP_HANDLER);
    if (!has_handler && call->kind == INTRINSIC_DEBUG_TRAP)
        return;
    TargetCall trap = {.form.effects = EFFECT_BOUNDARY};
    target_operand(&trap, SLOT_SRC0, IN_FIELD, build_i32(b, has_handler ? number : 0));
    if (has_handler && number == TRAP_ABORT && trap_takes_queue(b->target, b->func->global))
        target_operand(&trap, SLOT_DST, IN_SGPR, queue_address(l));
    build_target(b, has_handler ? OP_S_TRAP : OP_S_ENDPGM, TYPE_VOID, &trap);
}

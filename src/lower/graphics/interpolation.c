/* Interpolation of a pixel's attributes, whose values at the vertices lie in LDS where m0 says.
 * Until GFX10 the instructions read LDS themselves; later ones take it from a quad's registers.
 */
#include "lower/graphics/graphics.h"

enum { MOST_ATTRIBUTES = 64, NO_EXPORT_WAIT = 7, PARAMETER_P0 = 2 };

/* `operands` are the channel and the attribute; m0 is the call's last. */
static TargetCall describe_attribute(Lowering *l, IrValue *call, IrValue *const *operands)
{
    const IrGlobal *function = l->builder.func->global;
    if (ir_is_entry_point(function) && function->signature.convention != CONVENTION_PS)
        build_fail(&l->builder, "@%.*s reads attributes, which only a pixel shader has",
                   STR_ARGS(call->global->name));
    if (operands[0]->bits > 3 || operands[1]->bits >= MOST_ATTRIBUTES)
        build_fail(&l->builder, "there are %d attributes, of 4 channels each", MOST_ATTRIBUTES);
    TargetCall read = {.form = {.result = IN_VGPR,
                                .modifiers = {.channel = (uint8_t)operands[0]->bits,
                                              .attribute = (uint8_t)operands[1]->bits}}};
    target_operand(&read, SLOT_COUNT, IN_M0, tuple_of(l, call->operands[call->operand_count - 1]));
    return read;
}

void intrinsic_interpolate(Lowering *l, IrValue *call, unsigned opcode)
{
    IrValue **operands = call->operands;
    bool is_second = opcode == OP_V_INTERP_P2_F32;
    build_require(&l->builder, OP_V_INTERP_P1_F32);
    TargetCall step = describe_attribute(l, call, operands + 1 + is_second);
    if (opcode == OP_V_INTERP_MOV_F32 && operands[0]->bits > PARAMETER_P0)
        build_fail(&l->builder, "the parameter is 0 (P10), 1 (P20) or 2 (P0)");
    target_operand(&step, SLOT_SRC0, opcode == OP_V_INTERP_MOV_F32 ? IN_FIELD : IN_VGPR,
                   tuple_of(l, operands[is_second]));
    if (is_second)
        target_operand(&step, SLOT_DST, IN_RESULT, tuple_of(l, operands[0]));
    set_tuple(l, call, build_target(&l->builder, opcode, TYPE_I32, &step));
}

static void set_half_rounding(Builder *b, unsigned mode)
{
    enum { ROUNDING_OF_F16_AND_F64 = 1 | 2 << 6 | 1 << 11 }; /* hwreg(HW_REG_MODE, 2, 2) */
    build_set_register(b, ROUNDING_OF_F16_AND_F64, build_i32(b, mode));
}

/* llc 22 runs these with rounding towards zero.  With 16 LDS banks, the first step takes P0 from a
 * VGPR. */
void intrinsic_interpolate_half(Lowering *l, IrValue *call, unsigned opcode)
{
    enum { TO_NEAREST = 0, TOWARDS_ZERO = 3 };
    Builder *b = &l->builder;
    IrValue **operands = call->operands;
    bool is_second = opcode == OP_V_INTERP_P2_F16;
    TargetCall step = describe_attribute(l, call, operands + 1 + is_second), move = step;
    step.form.modifiers.flags = operands[3 + is_second]->bits ? MODIFIER_HIGH : 0;
    target_operand(&step, SLOT_SRC0, IN_VGPR, tuple_of(l, operands[is_second]));
    if (is_second)
        target_operand(&step, SLOT_SRC1, IN_VGPR, tuple_of(l, operands[0]));
    if (!is_second && target_has(b->target, FEATURE_16_LDS_BANKS)) {
        target_operand(&move, SLOT_SRC0, IN_FIELD, build_i32(b, PARAMETER_P0));
        target_operand(&step, SLOT_SRC1, IN_VGPR,
                       build_target(b, OP_V_INTERP_MOV_F32, TYPE_I32, &move));
        opcode = OP_V_INTERP_P1LV_F16;
    }
    set_half_rounding(b, TOWARDS_ZERO);
    IrValue *result = build_target(b, opcode, TYPE_I32, &step);
    set_half_rounding(b, TO_NEAREST);
    set_tuple(l, call, result);
}

void intrinsic_load_parameter(Lowering *l, IrValue *call, unsigned opcode)
{
    TargetCall load = {.form = {.result = IN_VGPR, .effects = EFFECT_ORDERED}};
    if (opcode == OP_LDS_PARAM_LOAD)
        load = describe_attribute(l, call, call->operands);
    else
        target_operand(&load, SLOT_COUNT, IN_M0, tuple_of(l, call->operands[0]));
    load.form.modifiers.wait_other = target_has(l->builder.target, FEATURE_LDS_DIRECT_WAIT_VSRC);
    l->builder.legal->shader.has_strict_modes = true;
    set_tuple(l, call, build_target(&l->builder, opcode, TYPE_I32, &load));
}

/* The 16-bit forms end in a flag that picks the parameter's upper half. */
void intrinsic_interpolate_in_registers(Lowering *l, IrValue *call, unsigned opcode)
{
    Builder *b = &l->builder;
    build_require(b, OP_V_INTERP_P10_F32);
    bool is_high = call->operand_count > 3 && call->operands[3]->bits;
    TargetCall step = {.form = {.result = IN_VGPR, .modifiers.wait_other = NO_EXPORT_WAIT}};
    for (unsigned i = 0; i < 3; i++) {
        if (is_high && isa_operand_type_on(b->target, opcode, SLOT_SRC0 + i) == DATA_F16)
            step.form.operands[i].modifiers = OPERAND_HIGH;
        target_operand(&step, SLOT_SRC0 + i, IN_VGPR, tuple_of(l, call->operands[i]));
    }
    set_tuple(l, call, build_target(b, opcode, TYPE_I32, &step));
}

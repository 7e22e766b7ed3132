/* Conversions to and from floats of 8, 6 and 4 bits, which are packed into dwords. */
#include "lower/lowering.h"

static IrValue *convert_by_sdwa(Builder *b, Opcode opcode, IrValue *dword, unsigned byte)
{
    TargetCall convert = {
        .form = {.result = IN_VGPR, .encoding = ENCODING_SDWA, .modifiers.byte_select = byte}};
    target_operand(&convert, SLOT_SRC0, IN_VGPR, dword);
    return build_target(b, opcode, TYPE_I32, &convert);
}

/* The clamp bit of a conversion to or from fp8 chooses that format instead. */
static void ask_for_e5m3(const Builder *b, TargetCall *convert)
{
    build_require_feature(b, FEATURE_FP8_E5M3, "the format e5m3");
    convert->form.modifiers.flags = MODIFIER_CLAMP;
}

/* The last operand picks the byte, or for a pair the half. */
void intrinsic_from_small_float(Lowering *l, IrValue *call, unsigned opcode)
{
    Builder *b = &l->builder;
    unsigned width = call->type == TYPE_V2F32 ? 16 : 8;
    if (call->kind == INTRINSIC_CVT_F32_E5M3) {
        TargetCall convert = {.form = {.result = IN_VGPR, .encoding = ENCODING_E64}};
        ask_for_e5m3(b, &convert);
        convert.form.modifiers.byte_select = call->operands[1]->bits % 4;
        target_operand(&convert, SLOT_SRC0, IN_VGPR, tuple_of(l, call->operands[0]));
        set_tuple(l, call, build_target(b, opcode, TYPE_I32, &convert));
        return;
    }
    if (width == 8 && target_has(b->target, FEATURE_FP8_CONVERSION_BUG) &&
        isa_has_encoding(b->target, opcode, ENCODING_SDWA)) {
        set_tuple(l, call,
                  convert_by_sdwa(b, opcode, tuple_of(l, call->operands[0]),
                                  call->operands[1]->bits % 4));
        return;
    }
    IrValue *field = build_with(b, IR_LSHR, tuple_of(l, call->operands[0]),
                                call->operands[1]->bits * width % 32);
    set_tuple(l, call, build_machine(b, opcode, 1, &field));
}

static IrValue *rotated_right(Builder *b, IrValue *dword, unsigned bits)
{
    return bits ? integer_funnel_shift(b, false, 32, dword, dword, build_i32(b, bits)) : dword;
}

/* The result replaces one half of the third operand, or with stochastic rounding one byte. */
void intrinsic_to_small_float(Lowering *l, IrValue *call, unsigned opcode)
{
    Builder *b = &l->builder;
    bool is_pair = call->operands[3]->type == TYPE_I1;
    bool has_byte_select = isa_signature(b->target, opcode)->rules & RULE_BYTE_SEL;
    unsigned byte = (unsigned)(call->operands[3]->bits << is_pair) & 3;
    /* op_sel alone reaches the even bytes; an odd one is rotated there and back. */
    unsigned rotation = has_byte_select ? 0 : 8 * (byte % 2);
    TargetCall convert = {.form.result = IN_VGPR};
    if (call->kind == INTRINSIC_CVT_PK_E5M3 || call->kind == INTRINSIC_CVT_SR_E5M3)
        ask_for_e5m3(b, &convert);
    target_operand(&convert, SLOT_SRC0, IN_VGPR, tuple_of(l, call->operands[0]));
    target_operand(&convert, SLOT_SRC1, IN_VGPR, tuple_of(l, call->operands[1]));
    target_operand(&convert, SLOT_DST, IN_RESULT,
                   rotated_right(b, tuple_of(l, call->operands[2]), rotation));
    if (has_byte_select)
        convert.form.modifiers.byte_select = byte;
    else
        convert.form.result_modifiers = byte >= 2 ? OPERAND_HIGH : 0;
    set_tuple(l, call,
              rotated_right(b, build_target(b, opcode, TYPE_I32, &convert), -rotation % 32));
}

/* The result replaces the half of the first operand that the last one picks. */
void intrinsic_to_half_stochastically(Lowering *l, IrValue *call, unsigned opcode)
{
    TargetCall convert = {.form = {.result = IN_VGPR,
                                   .result_modifiers = call->operands[3]->bits ? OPERAND_HIGH : 0}};
    target_operand(&convert, SLOT_SRC0, IN_VGPR, tuple_of(l, call->operands[1]));
    target_operand(&convert, SLOT_SRC1, IN_VGPR, tuple_of(l, call->operands[2]));
    target_operand(&convert, SLOT_DST, IN_RESULT, tuple_of(l, call->operands[0]));
    set_tuple(l, call, build_target(&l->builder, opcode, TYPE_I32, &convert));
}

/* The first bit of the half that an i1 picks, or of the byte that an i32 does. */
static unsigned picked_bit(Builder *b, const IrValue *selector)
{
    if (selector->op != IR_CONST)
        build_fail(b, "the byte or the half must be picked by a constant");
    return selector->bits * (selector->type == TYPE_I1 ? 16 : 8) % 32;
}

/* The operands: the old result if only a part is written, the instruction's sources, and perhaps a
 * selector for the first source and one for the result.  Both parts are rotated into place. */
void intrinsic_scaled_conversion(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    Opcode opcode = spelled_opcode(l, call);
    bool keeps_rest = isa_traits(opcode) & TRAIT_ACCUMULATES;
    unsigned count = isa_operand_type(opcode, SLOT_SRC2) ? 3 : 2;
    if (call->operand_count < count + 2 * keeps_rest ||
        call->operand_count > count + 1 + 2 * keeps_rest)
        build_fail(b, "@%.*s cannot take %u arguments", STR_ARGS(call->global->name),
                   call->operand_count);
    IrValue **sources = call->operands + keeps_rest;
    require_spelled_input(l, opcode, sources[0]);
    if (sources[count - 1]->type != TYPE_F32)
        build_fail(b, "the scale of @%.*s must be a float", STR_ARGS(call->global->name));
    bool picks_source = call->operand_count > count + 2 * keeps_rest;
    TargetCall convert = {.form.result = IN_VGPR};
    for (unsigned i = 0; i < count; i++) {
        IrValue *source = tuple_of(l, sources[i]);
        bool is_picked = i == 0 && picks_source;
        if (value_dwords(source) != isa_operand_size(b->target, opcode, SLOT_SRC0 + i) ||
            (is_picked && value_dwords(source) > 1))
            build_fail(b, "argument %u of @%.*s has the wrong size", keeps_rest + i + 1,
                       STR_ARGS(call->global->name));
        target_operand(&convert, SLOT_SRC0 + i, IN_VGPR,
                       is_picked ? build_with(b, IR_LSHR, source, picked_bit(b, sources[count]))
                                 : source);
    }
    unsigned rotation = keeps_rest ? picked_bit(b, call->operands[call->operand_count - 1]) : 0;
    if (keeps_rest)
        target_operand(&convert, SLOT_DST, IN_RESULT,
                       rotated_right(b, build_low(b, tuple_of(l, call->operands[0])), rotation));
    TypeId type = type_of_dwords(isa_operand_size(b->target, opcode, SLOT_DST));
    set_tuple(l, call, rotated_right(b, build_target(b, opcode, type, &convert), -rotation % 32));
}

/* Its sources are the first operands, each in VGPRs and of the size that the table gives. */
static void convert_in_vgprs(Lowering *l, IrValue *call, Opcode opcode, TargetCall *convert)
{
    Builder *b = &l->builder;
    build_require(b, opcode);
    for (unsigned i = 0; i < 3 && isa_operand_type(opcode, SLOT_SRC0 + i); i++) {
        IrValue *source = tuple_of(l, call->operands[i]);
        if (value_dwords(source) != isa_operand_size(b->target, opcode, SLOT_SRC0 + i))
            build_fail(b, "argument %u of @%.*s has the wrong size", i + 1,
                       STR_ARGS(call->global->name));
        target_operand(convert, SLOT_SRC0 + i, IN_VGPR, source);
    }
    convert->form.result = IN_VGPR;
    TypeId type = type_of_dwords(isa_operand_size(b->target, opcode, SLOT_DST));
    set_tuple(l, call, build_target(b, opcode, type, convert));
}

/* The operands: packed values, a dword of scales, and which of those apply. */
void intrinsic_scaled_unpacking(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    TargetCall convert = {.form.modifiers.scale_select = call->operands[2]->bits & 15};
    convert_in_vgprs(l, call, spelled_opcode(l, call), &convert);
}

/* A table in the first two operands, and 16 indices into it. */
void intrinsic_lookup(Lowering *l, IrValue *call, unsigned opcode)
{
    convert_in_vgprs(l, call, opcode, &(TargetCall){0});
}

/* The instruction keeps the other half of its result's register. */
void intrinsic_pack_halves(Lowering *l, IrValue *call, unsigned opcode)
{
    TargetCall convert = {0};
    target_operand(&convert, SLOT_DST, IN_RESULT, build_undefined(&l->builder, TYPE_I32));
    convert_in_vgprs(l, call, opcode, &convert);
}

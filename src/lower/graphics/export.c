/* What a shader sends to the fixed-function hardware: exports, messages, hardware registers
 * and stream-out counters. */
#include "lower/graphics/graphics.h"

static bool takes_export(const Target *target, void *export)
{
    return isa_has_opcode(target, OP_EXP) && !isa_validate(target, export);
}

static void check_export(Builder *b, uint64_t target)
{
    enum { FIRST_PARAMETER = 32 };
    Convention stage = b->func->global->signature.convention;
    if (stage == CONVENTION_LS || stage == CONVENTION_HS || stage == CONVENTION_ES)
        build_fail(b, "an amdgpu_ls, amdgpu_hs or amdgpu_es shader cannot export; it leaves its "
                      "results in memory");
    build_require(b, OP_EXP);
    Inst export = {.opcode = OP_EXP, .modifiers.export_target = (uint8_t)target};
    if (!takes_export(b->target, &export))
        build_fail(b, "%s has no export target %u%s%s", b->target->name, (unsigned)target,
                   build_owners(b, takes_export, &export),
                   target >= FIRST_PARAMETER ? ". Later processors take parameters from memory"
                                             : "");
}

/* Target, enabled channels, the data, done, and then the valid-mask flag or the row. */
void intrinsic_export(Lowering *l, IrValue *call, unsigned flags)
{
    Builder *b = &l->builder;
    IrValue **operands = call->operands, *last = operands[call->operand_count - 1];
    bool is_compressed = flags & MODIFIER_COMPR;
    if (is_compressed)
        build_require_feature(b, FEATURE_COMPRESSED_EXPORTS, "the compressed form of exp");
    if (flags & MODIFIER_ROW_EN)
        build_require_feature(b, FEATURE_ROW_EXPORTS, "the row form of exp");
    check_export(b, operands[0]->bits & 63);
    unsigned enabled = operands[1]->bits & 15, count = is_compressed ? 2 : 4;
    TargetCall export = {
        .form = {.effects = EFFECT_ORDERED,
                 .modifiers = {.flags = flags | (operands[2 + count]->bits ? MODIFIER_DONE : 0),
                               .export_target = operands[0]->bits & 63,
                               .export_enable = enabled}}};
    for (unsigned i = 0; i < count; i++) {
        if (enabled & (is_compressed ? 3u << 2 * i : 1u << i))
            target_operand(&export, SLOT_SRC0 + i, IN_VGPR, tuple_of(l, operands[2 + i]));
    }
    if (flags & MODIFIER_ROW_EN)
        target_operand(&export, SLOT_COUNT, IN_M0, tuple_of(l, last));
    else if (last->bits && target_has(b->target, FEATURE_VALID_MASK_EXPORTS))
        export.form.modifiers.flags |= MODIFIER_VM;
    build_target(b, OP_EXP, TYPE_VOID, &export);
}

void intrinsic_message(Lowering *l, IrValue *call, unsigned opcode)
{
    Builder *b = &l->builder;
    TargetCall message = {.form.effects = EFFECT_ORDERED};
    target_operand(&message, SLOT_SRC0, IN_FIELD, build_i32(b, call->operands[0]->bits & 0xffff));
    target_operand(&message, SLOT_COUNT, IN_M0, tuple_of(l, call->operands[1]));
    build_target(b, opcode, TYPE_VOID, &message);
}

void intrinsic_returning_message(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    bool is_wide = type_bits(l, call->type) > 32;
    TargetCall message = {.form = {.result = IN_SGPR, .effects = EFFECT_ORDERED}};
    target_operand(&message, SLOT_SRC0, IN_FIELD, build_i32(b, call->operands[0]->bits & 0xff));
    set_tuple(l, call,
              build_target(b, is_wide ? OP_S_SENDMSG_RTN_B64 : OP_S_SENDMSG_RTN_B32,
                           is_wide ? TYPE_I64 : TYPE_I32, &message));
}

void intrinsic_trace_data(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    TargetCall trace = {.form.effects = EFFECT_ORDERED};
    target_operand(&trace, SLOT_COUNT, IN_M0, tuple_of(l, call->operands[0]));
    build_target(&l->builder, OP_S_TTRACEDATA, TYPE_VOID, &trace);
}

void build_set_register(Builder *b, uint32_t field, IrValue *value)
{
    TargetCall set = {.form.effects = EFFECT_BOUNDARY};
    target_operand(&set, SLOT_SRC0, IN_FIELD, build_i32(b, field));
    target_operand(&set, SLOT_SRC1, IN_SGPR, value);
    build_target(b, OP_S_SETREG_B32, TYPE_VOID, &set);
}

void intrinsic_set_register(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    build_set_register(&l->builder, call->operands[0]->bits & 0xffff,
                       tuple_of(l, call->operands[1]));
}

/* GFX11 has a bit that turns the wait off, and GFX12 one that turns it on. */
void intrinsic_wait_for_export(Lowering *l, IrValue *call, unsigned unused)
{
    (void)call, (void)unused;
    Builder *b = &l->builder;
    TargetCall wait = {.form.effects = EFFECT_BOUNDARY};
    target_operand(&wait, SLOT_SRC0, IN_FIELD,
                   build_i32(b, b->target->properties.export_ready_event));
    build_target(b, OP_S_WAIT_EVENT, TYPE_VOID, &wait);
}

void intrinsic_stream_register(Lowering *l, IrValue *call, unsigned opcode)
{
    TargetCall update = {
        .form = {.result = IN_VGPR,
                 .effects = EFFECT_ORDERED,
                 .modifiers = {.flags = MODIFIER_GDS,
                               .offset = (int32_t)(call->operands[1]->bits & 0xffff)}}};
    target_operand(&update, SLOT_DATA, IN_VGPR, tuple_of(l, call->operands[0]));
    set_tuple(l, call, build_target(&l->builder, opcode, TYPE_I64, &update));
}

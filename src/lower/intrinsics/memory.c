/* Memory instructions that only an intrinsic asks for: counters and synchronisation in the data
 * shares, direct loads to LDS, and loads that transpose.
 */
#include "lower/lowering.h"

enum { UPDATES = EFFECT_READS_MEMORY | EFFECT_WRITES_MEMORY | EFFECT_ORDERED };

static void use_gds(Builder *b, TargetCall *access)
{
    build_require_feature(b, FEATURE_GDS, "GDS");
    access->form.modifiers.flags |= MODIFIER_GDS;
}

static void set_m0(Builder *b, TargetCall *access, IrValue *value)
{
    target_operand(access, SLOT_DST, IN_M0, read_first_lane(b, value));
}

void intrinsic_append(Lowering *l, IrValue *call, unsigned opcode)
{
    Builder *b = &l->builder;
    TypeId pointer = call->operands[0]->type;
    TargetCall access = {.form = {.result = IN_VGPR, .effects = UPDATES}};
    if (pointer == TYPE_POINTER + SPACE_REGION)
        use_gds(b, &access);
    else if (pointer != TYPE_POINTER + SPACE_LOCAL)
        build_fail(b, "@%.*s takes a pointer to LDS or GDS", STR_ARGS(call->global->name));
    set_m0(b, &access, part_of(l, call->operands[0]));
    set_tuple(l, call, build_target(b, opcode, TYPE_I32, &access));
}

static unsigned ordered_shader_type(const Builder *b)
{
    Convention convention = b->func->global->signature.convention;
    if (convention == CONVENTION_HS || convention == CONVENTION_LS || convention == CONVENTION_ES)
        build_fail(b, "this kind of shader has no ordered counter");
    return convention == CONVENTION_PS   ? 1
           : convention == CONVENTION_VS ? 2
           : convention == CONVENTION_GS ? 3
                                         : 0;
}

/* The offset field holds the counter's index and all the controls.  Source: the ISA manuals,
 * "DS_ORDERED_COUNT". */
void intrinsic_ordered_count(Lowering *l, IrValue *call, unsigned swaps)
{
    Builder *b = &l->builder;
    bool has_dwords = target_has(b->target, FEATURE_ORDERED_COUNT_DWORDS);
    uint64_t index = call->operands[5]->bits, dwords = has_dwords ? index >> 24 : 1;
    bool releases = call->operands[6]->bits, is_done = call->operands[7]->bits;
    if ((has_dwords ? index & 0xffffff : index) > 63 || dwords < 1 || dwords > 4 ||
        (is_done && !releases))
        build_fail(b, "an ordered count needs an index below 64, from GFX10 on 1 to 4 dwords, and "
                      "wave_release with wave_done");
    unsigned controls = releases | is_done << 1 | swaps << 4 | (unsigned)(dwords - 1) << 6;
    if (target_has(b->target, FEATURE_ORDERED_COUNT_SHADER_TYPE))
        controls |= ordered_shader_type(b) << 2;
    TargetCall access = {.form = {.result = IN_VGPR, .effects = UPDATES}};
    access.form.modifiers.offset = (int32_t)((index & 63) << 2 | controls << 8);
    use_gds(b, &access);
    target_operand(&access, SLOT_ADDRESS, IN_VGPR, tuple_of(l, call->operands[1]));
    set_m0(b, &access, tuple_of(l, call->operands[0]));
    set_tuple(l, call, build_target(b, OP_DS_ORDERED_COUNT, TYPE_I32, &access));
}

/* The resource's number is the offset plus six bits in the upper half of m0. */
void intrinsic_wave_sync(Lowering *l, IrValue *call, unsigned opcode)
{
    Builder *b = &l->builder;
    IrValue *resource = tuple_of(l, call->operands[call->operand_count - 1]);
    bool is_known = resource->op == IR_CONST;
    TargetCall access = {.form.effects = UPDATES};
    access.form.modifiers = (Modifiers){
        .flags = MODIFIER_GDS, .offset = is_known ? (int32_t)(resource->bits & 0xffff) : 0};
    if (call->operand_count == 2)
        target_operand(&access, SLOT_ADDRESS, IN_VGPR, tuple_of(l, call->operands[0]));
    set_m0(b, &access, is_known ? build_i32(b, 0) : build_with(b, IR_SHL, resource, 16));
    build_target(b, opcode, TYPE_VOID, &access);
}

void intrinsic_ordered_add(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    TargetCall access = {
        .form = {.result = IN_VGPR, .effects = UPDATES, .modifiers.temporal_hint = 1}};
    target_operand(&access, SLOT_ADDRESS, IN_VGPR, tuple_of(l, call->operands[0]));
    target_operand(&access, SLOT_DATA, IN_VGPR, tuple_of(l, call->operands[1]));
    set_tuple(l, call,
              build_target(&l->builder, OP_GLOBAL_ATOMIC_ORDERED_ADD_B64, TYPE_I64, &access));
}

/* Before gfx942 it is an ordinary load with a modifier. */
static Opcode load_to_lds_opcode(const Target *target, uint64_t bytes)
{
    static const uint16_t by_bytes[][2] = {[1] = {OP_GLOBAL_LOAD_LDS_UBYTE, OP_GLOBAL_LOAD_U8},
                                           [2] = {OP_GLOBAL_LOAD_LDS_USHORT, OP_GLOBAL_LOAD_U16},
                                           [4] = {OP_GLOBAL_LOAD_LDS_DWORD, OP_GLOBAL_LOAD_B32},
                                           [12] = {OP_GLOBAL_LOAD_LDS_DWORDX3},
                                           [16] = {OP_GLOBAL_LOAD_LDS_DWORDX4}};
    if (bytes >= COUNT_OF(by_bytes))
        return OP_INVALID;
    Opcode own = by_bytes[bytes][0], ordinary = by_bytes[bytes][1];
    bool has_modifier = ordinary && isa_has_opcode(target, ordinary) &&
                        isa_signature(target, ordinary)->rules & RULE_LDS;
    return has_modifier && !isa_has_opcode(target, own) ? ordinary : own;
}

void describe_load_to_lds(Lowering *l, IrValue *call, TargetForm *form)
{
    form->effects |= EFFECT_LOADS_TO_LDS;
    form->lds_classes =
        lds_class_written(alias_scopes_of(call), address_of(l, call->operands[1]).object);
}

/* The operands: a global pointer, an LDS pointer, a size, an offset for both, and cache bits. */
void intrinsic_load_to_lds(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    uint64_t policy = call->operands[4]->bits;
    int64_t offset = sign_extend(call->operands[3]->bits, 32);
    Opcode opcode = load_to_lds_opcode(b->target, call->operands[2]->bits);
    if (!opcode)
        build_fail(b, "a load to LDS moves 1, 2, 4, 12 or 16 bytes");
    build_require(b, opcode);
    OffsetRange range = isa_offset_range(b->target, opcode);
    if (offset < range.least || offset > range.most)
        build_fail(b, "the offset of a load to LDS must be from %d to %d", range.least, range.most);
    TargetCall access = {.form = {.effects = UPDATES, .modifiers.offset = (int32_t)offset}};
    access.form.modifiers.flags =
        (policy & 1 ? MODIFIER_GLC : 0) | (policy & 2 ? MODIFIER_SLC : 0) |
        (policy & 4 && target_has(b->target, FEATURE_DLC) ? MODIFIER_DLC : 0) |
        (policy & 16 && target_has(b->target, FEATURE_SCC_BIT) ? MODIFIER_SCC : 0) |
        (isa_signature(b->target, opcode)->rules & RULE_LDS_ONLY ? 0 : MODIFIER_LDS);
    target_operand(&access, SLOT_ADDRESS, IN_VGPR, tuple_of(l, call->operands[0]));
    describe_load_to_lds(l, call, &access.form);
    set_m0(b, &access, lds_destination(l, call->operands[1]));
    build_target(b, opcode, TYPE_VOID, &access);
}

void intrinsic_transposing_load(Lowering *l, IrValue *call, unsigned opcode)
{
    Builder *b = &l->builder;
    build_require(b, opcode);
    TargetCall access = {.form = {.result = IN_VGPR, .effects = EFFECT_READS_MEMORY}};
    if (isa_format(opcode) == FORMAT_DS)
        access.form.lds_classes =
            lds_classes_avoided(alias_scopes_of(call), address_of(l, call->operands[0]).object);
    add_target_address(l, &access, call->operands[0], true);
    TypeId type = type_of_dwords(isa_operand_size(b->target, opcode, SLOT_DST));
    set_tuple(l, call, build_target(b, opcode, type, &access));
}

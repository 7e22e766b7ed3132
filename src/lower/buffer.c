/* Buffer descriptors, and the intrinsics that load and store through them. */
#include "lower/lowering.h"

static const unsigned buffer_details[INTRINSIC_COUNT] = {
#define BUFFER_DETAIL(constant, name, signature, properties, routine, detail) \
    [INTRINSIC_##constant] = (detail) | 0x100,
    BUFFER_INTRINSICS(BUFFER_DETAIL)};

/* Data if it stores, the descriptor, an index if it has one, the two offsets, the cache bits. */
static unsigned descriptor_position(unsigned detail)
{
    return (detail & BUFFER_STORE) != 0;
}

static unsigned offset_position(unsigned detail)
{
    return descriptor_position(detail) + 1 + (detail & BUFFER_INDEXED);
}

uint32_t uniform_operands(const IrValue *value)
{
    if (value->op == IR_CALL)
        return 1;
    unsigned detail = value->op == IR_INTRINSIC && value->kind != INTRINSIC_MAKE_BUFFER
                          ? buffer_details[value->kind]
                          : 0;
    return detail ? 1u << descriptor_position(detail) | 2u << offset_position(detail) : 0;
}

void intrinsic_make_buffer(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    IrValue *base = tuple_of(l, call->operands[0]);
    IrValue *high = build_pack(b, build_high(b, base), tuple_of(l, call->operands[1]));
    IrValue *records = build_low(b, tuple_of(l, call->operands[2]));
    set_tuple(l, call,
              build_collect(
                  b, VALUES(build_low(b, base), high, records, tuple_of(l, call->operands[3]))));
}

/* Source: the "cachepolicy" operand in IntrinsicsAMDGPU.td. */
static void set_cache_policy(const Target *target, TargetForm *form, uint64_t policy)
{
    if (policy >> 31 & 1)
        form->effects |= EFFECT_VOLATILE;
    if (target_has(target, FEATURE_SPLIT_COUNTERS)) {
        form->modifiers.temporal_hint = policy & 7;
        form->modifiers.scope = policy >> 3 & 3;
        return;
    }
    form->modifiers.flags |= (policy & 1 ? MODIFIER_GLC : 0) | (policy & 2 ? MODIFIER_SLC : 0);
    if (policy & 4 && target->generation >= GFX10)
        form->modifiers.flags |= MODIFIER_DLC;
    if (policy & 16 && target_has(target, FEATURE_UNIFIED_VGPRS))
        form->modifiers.flags |= MODIFIER_SCC;
}

/* Returns the part of the offset that stays in a register, or NULL. */
static IrValue *split_offset(Builder *b, IrValue *offset, Modifiers *modifiers)
{
    uint64_t constant = 0, largest = low_mask(b->target->generation >= GFX12 ? 23 : 12);
    bool is_sum = offset->op == IR_ADD || (offset->op == IR_OR && offset->flags & IR_DISJOINT);
    if (offset->op == IR_CONST)
        constant = offset->bits;
    else if (is_sum)
        has_constant(offset, offset->op, &constant);
    if (constant == 0 || constant > INT32_MAX)
        return is_constant(offset, 0) ? NULL : offset;
    modifiers->offset = (int32_t)(constant & largest);
    IrValue *rest =
        build_with(b, IR_ADD, is_sum ? offset->operands[0] : build_i32(b, 0), constant & ~largest);
    return is_constant(rest, 0) ? NULL : rest;
}

static void add_address(Lowering *l, TargetCall *access, IrValue *call, unsigned detail)
{
    Builder *b = &l->builder;
    Modifiers *modifiers = &access->form.modifiers;
    IrValue **offsets = call->operands + offset_position(detail);
    IrValue *index = detail & BUFFER_INDEXED ? tuple_of(l, offsets[-1]) : NULL;
    IrValue *offset = split_offset(b, tuple_of(l, offsets[0]), modifiers);
    modifiers->flags |= (index ? MODIFIER_IDXEN : 0) | (offset ? MODIFIER_OFFEN : 0);
    if (index || offset)
        target_operand(access, SLOT_ADDRESS, IN_VGPR,
                       index && offset ? build_pair(b, index, offset)
                       : index         ? index
                                       : offset);

    IrValue *descriptor = tuple_of(l, call->operands[descriptor_position(detail)]);
    if (value_dwords(descriptor) != 4)
        build_fail(b, "a buffer descriptor has 128 bits");
    target_operand(access, SLOT_BASE, IN_SGPR, descriptor);
    target_operand(access, SLOT_SOFFSET, IN_SGPR_OR_INLINE, tuple_of(l, offsets[1]));
    set_cache_policy(b->target, &access->form, offsets[2]->bits);
}

static Opcode buffer_opcode(Lowering *l, TypeId type, unsigned detail)
{
    static const uint16_t by_bytes[2][17] = {{[1] = OP_BUFFER_LOAD_U8,
                                              [2] = OP_BUFFER_LOAD_U16,
                                              [4] = OP_BUFFER_LOAD_B32,
                                              [8] = OP_BUFFER_LOAD_B64,
                                              [12] = OP_BUFFER_LOAD_B96,
                                              [16] = OP_BUFFER_LOAD_B128},
                                             {[1] = OP_BUFFER_STORE_B8,
                                              [2] = OP_BUFFER_STORE_B16,
                                              [4] = OP_BUFFER_STORE_B32,
                                              [8] = OP_BUFFER_STORE_B64,
                                              [12] = OP_BUFFER_STORE_B96,
                                              [16] = OP_BUFFER_STORE_B128}};
    static const uint16_t by_components[2][4] = {
        {OP_BUFFER_LOAD_FORMAT_X, OP_BUFFER_LOAD_FORMAT_XY, OP_BUFFER_LOAD_FORMAT_XYZ,
         OP_BUFFER_LOAD_FORMAT_XYZW},
        {OP_BUFFER_STORE_FORMAT_X, OP_BUFFER_STORE_FORMAT_XY, OP_BUFFER_STORE_FORMAT_XYZ,
         OP_BUFFER_STORE_FORMAT_XYZW}};
    bool stores = detail & BUFFER_STORE;
    uint32_t bytes = type_bits(l, type) / 8, lanes = type_lanes(l->types, type);
    Opcode opcode = bytes <= 16 ? by_bytes[stores][bytes] : OP_INVALID;
    if (detail & BUFFER_FORMAT)
        opcode = lanes <= 4 && bytes == 4 * lanes ? by_components[stores][lanes - 1] : OP_INVALID;
    if (!opcode)
        build_fail(&l->builder, "a buffer access of type %s is not supported",
                   type_name(l->builder.arena, l->types, type));
    return opcode;
}

void intrinsic_buffer(Lowering *l, IrValue *call, unsigned detail)
{
    bool stores = detail & BUFFER_STORE;
    TypeId type = stores ? call->operands[0]->type : call->type;
    Opcode opcode = buffer_opcode(l, type, detail);
    TargetCall access = {.form = {.result = IN_VGPR,
                                  .effects = stores ? EFFECT_WRITES_MEMORY : EFFECT_READS_MEMORY}};
    add_address(l, &access, call, detail);
    if (stores)
        target_operand(&access, SLOT_DATA, IN_VGPR, tuple_of(l, call->operands[0]));
    IrValue *result =
        build_target(&l->builder, opcode,
                     stores ? TYPE_VOID : type_of_dwords(dwords_for(type_bits(l, type))), &access);
    result->is_divergent = call->is_divergent;
    if (!stores)
        set_tuple(l, call, result);
}

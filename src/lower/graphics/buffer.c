/* Buffer descriptors, and the intrinsics that load and store through them.  The operands are:
 *
 *     data, descriptor, LDS address and size, index, vector offset, scalar offset,
 *     format or LDS offset, cache policy
 *
 * each only where the intrinsic's BUFFER_* flags call for it.
 */
#include "lower/graphics/graphics.h"

/* A base of 57 bits, a range of 45, the stride from bit 108 and four bits of flags from bit 124. */
static IrValue *wide_descriptor(Builder *b, IrValue *base, IrValue *stride, IrValue *records,
                                IrValue *flags)
{
    enum { RANGE_AT = 25, RANGE_BITS = 45, STRIDE_AT = 12, FLAGS_AT = 28 };
    records = build_with(b, IR_AND, records, low_mask(RANGE_BITS));
    IrValue *second = build_with(b, IR_AND, build_high(b, base), low_mask(RANGE_AT));
    second = build_binary(b, IR_OR, second, build_with(b, IR_SHL, build_low(b, records), RANGE_AT));
    IrValue *rest = integer_shift(b, IR_LSHR, 64, records, 32 - RANGE_AT);
    IrValue *last = build_with(b, IR_SHL, build_with(b, IR_AND, stride, 0xffff), STRIDE_AT);
    last = build_binary(b, IR_OR, last, build_with(b, IR_SHL, flags, FLAGS_AT));
    last = build_binary(b, IR_OR, last, build_high(b, rest));
    return build_collect(b, VALUES(build_low(b, base), second, build_low(b, rest), last));
}

void intrinsic_make_buffer(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    IrValue *base = tuple_of(l, call->operands[0]);
    IrValue *stride = tuple_of(l, call->operands[1]);
    if (target_has(b->target, FEATURE_WIDE_BUFFER_RANGES)) {
        IrValue *range = integer_resize(b, tuple_of(l, call->operands[2]),
                                        type_bits(l, call->operands[2]->type), 64, false);
        set_tuple(l, call, wide_descriptor(b, base, stride, range, tuple_of(l, call->operands[3])));
        return;
    }
    IrValue *high = build_pack(b, build_high(b, base), stride);
    IrValue *records = build_low(b, tuple_of(l, call->operands[2]));
    set_tuple(l, call,
              build_collect(
                  b, VALUES(build_low(b, base), high, records, tuple_of(l, call->operands[3]))));
}

/* Source: the "cachepolicy" operand in IntrinsicsAMDGPU.td. */
void set_cache_policy(const Target *target, TargetForm *form, uint64_t policy)
{
    if (policy >> 31 & 1)
        form->effects |= EFFECT_VOLATILE;
    if (target_has(target, FEATURE_TEMPORAL_HINTS)) {
        form->modifiers.temporal_hint = policy & 7;
        form->modifiers.scope = policy >> 3 & 3;
        form->modifiers.flags |=
            policy & 32 && target_has(target, FEATURE_ASYNC_COUNTERS) ? MODIFIER_NV : 0;
        return;
    }
    form->modifiers.flags |= (policy & 1 ? MODIFIER_GLC : 0) | (policy & 2 ? MODIFIER_SLC : 0);
    if (policy & 4 && target_has(target, FEATURE_DLC))
        form->modifiers.flags |= MODIFIER_DLC;
    if (policy & 16 && target_has(target, FEATURE_SCC_BIT))
        form->modifiers.flags |= MODIFIER_SCC;
}

static bool adds_constant(const IrValue *value)
{
    return (value->op == IR_ADD || (value->op == IR_OR && value->flags & IR_DISJOINT)) &&
           value->operands[1]->op == IR_CONST;
}

/* (x + c) << n as (x << n) + (c << n), so that neighbouring elements share the register. */
static IrValue *with_constant_last(Builder *b, IrValue *offset)
{
    uint64_t shift;
    if (!has_constant(offset, IR_SHL, &shift) || !adds_constant(offset->operands[0]))
        return offset;
    IrValue *const *terms = offset->operands[0]->operands;
    uint64_t constant = terms[1]->bits << shift;
    if (constant > (uint64_t)isa_offset_range(b->target, OP_BUFFER_LOAD_B32).most)
        return offset;
    return build_with(b, IR_ADD, build_with(b, IR_SHL, terms[0], shift), constant);
}

/* Returns the part of the offset that stays in a register, or NULL. */
static IrValue *split_offset(Builder *b, IrValue *offset, Modifiers *modifiers)
{
    uint64_t constant = 0, largest = (uint64_t)isa_offset_range(b->target, OP_BUFFER_LOAD_B32).most;
    bool is_sum = offset->op == IR_ADD || (offset->op == IR_OR && offset->flags & IR_DISJOINT);
    if (offset->op == IR_CONST)
        constant = offset->bits;
    else if (is_sum)
        has_constant(offset, offset->op, &constant);
    bool may_wrap = offset->op == IR_ADD && !(offset->flags & IR_NUW) &&
                    !buffer_offset_folds(b, offset->operands[0], constant);
    if (constant == 0 || constant > INT32_MAX || may_wrap)
        return is_constant(offset, 0) ? NULL : offset;
    modifiers->offset = (int32_t)(constant & largest);
    IrValue *rest =
        build_with(b, IR_ADD, is_sum ? offset->operands[0] : build_i32(b, 0), constant & ~largest);
    return is_constant(rest, 0) ? NULL : rest;
}

static void add_descriptor(Lowering *l, TargetCall *access, IrValue *operand)
{
    IrValue *descriptor = tuple_of(l, operand);
    if (value_dwords(descriptor) != 4)
        build_fail(&l->builder, "a buffer descriptor has 128 bits");
    target_operand(access, SLOT_BASE, IN_SGPR, descriptor);
}

/* Either may be NULL. */
static void add_vector_address(Builder *b, TargetCall *access, IrValue *index, IrValue *offset)
{
    access->form.modifiers.flags |= (index ? MODIFIER_IDXEN : 0) | (offset ? MODIFIER_OFFEN : 0);
    if (index && offset)
        target_operand(access, SLOT_ADDRESS, IN_VGPR, build_pair(b, index, offset));
    else if (index || offset)
        target_operand(access, SLOT_ADDRESS, IN_VGPR, index ? index : offset);
}

/* The offset field of a load to LDS moves the LDS address too, so nothing is folded into it. */
static TargetCall describe_part(Lowering *l, IrValue *call, unsigned detail, unsigned effects,
                                unsigned start)
{
    Builder *b = &l->builder;
    TargetCall access = {.form = {.result = IN_VGPR, .effects = effects}};
    Modifiers *modifiers = &access.form.modifiers;
    IrValue **offsets = call->operands + offset_position(detail);
    IrValue *index = detail & BUFFER_INDEXED ? tuple_of(l, offsets[-1]) : NULL;
    IrValue *offset = build_with(b, IR_ADD, tuple_of(l, offsets[0]), start);
    if (!(detail & BUFFER_TO_LDS) || is_constant(offset, 0))
        offset = split_offset(b, with_constant_last(b, offset), modifiers);
    add_vector_address(b, &access, index, offset);
    add_descriptor(l, &access, call->operands[descriptor_position(detail)]);
    target_operand(&access, SLOT_SOFFSET, IN_SGPR_OR_INLINE, tuple_of(l, offsets[1]));
    if (detail & BUFFER_TYPED)
        modifiers->dimension_or_format = offsets[2]->bits & 0x7f;
    if (detail & BUFFER_ORDERED)
        access.form.effects |= EFFECT_ORDERED;
    set_cache_policy(b->target, &access.form, call->operands[call->operand_count - 1]->bits);
    return access;
}

static TargetCall describe_access(Lowering *l, IrValue *call, unsigned detail, unsigned effects)
{
    return describe_part(l, call, detail, effects, 0);
}

static _Noreturn void refuse_type(Lowering *l, TypeId type)
{
    build_fail(&l->builder, "a buffer access of type %s is not supported",
               type_name(l->builder.arena, l->types, type));
}

/* OP_INVALID if there is none.  Where three dwords cannot be loaded, four are. */
static Opcode untyped_opcode(const Target *target, uint64_t bytes, bool stores)
{
    static const uint16_t opcodes[][2] = {
        [1] = {OP_BUFFER_LOAD_U8, OP_BUFFER_STORE_B8},
        [2] = {OP_BUFFER_LOAD_U16, OP_BUFFER_STORE_B16},
        [4] = {OP_BUFFER_LOAD_B32, OP_BUFFER_STORE_B32},
        [8] = {OP_BUFFER_LOAD_B64, OP_BUFFER_STORE_B64},
        [12] = {OP_BUFFER_LOAD_B96, OP_BUFFER_STORE_B96},
        [16] = {OP_BUFFER_LOAD_B128, OP_BUFFER_STORE_B128},
    };
    if (bytes == 12 && !stores && !target_has(target, FEATURE_BUFFER_DWORDX3))
        return OP_BUFFER_LOAD_B128;
    return bytes < COUNT_OF(opcodes) ? opcodes[bytes][stores] : OP_INVALID;
}

static Opcode opcode_for_type(Lowering *l, TypeId type, bool stores)
{
    Opcode opcode = untyped_opcode(l->builder.target, divide_up(type_bits(l, type), 8), stores);
    if (!opcode)
        refuse_type(l, type);
    return opcode;
}

void intrinsic_buffer_store(Lowering *l, IrValue *call, unsigned detail)
{
    Opcode opcode = opcode_for_type(l, call->operands[0]->type, true);
    Builder *b = &l->builder;
    TargetCall store = describe_access(l, call, detail, EFFECT_WRITES_MEMORY);
    IrValue *data = tuple_of(l, call->operands[0]);
    if (opcode == OP_BUFFER_STORE_B96 && !target_has(b->target, FEATURE_BUFFER_DWORDX3)) {
        target_operand(&store, SLOT_DATA, IN_VGPR, build_extract(b, data, 0, 2));
        build_target(b, OP_BUFFER_STORE_B64, TYPE_VOID, &store);
        store = describe_part(l, call, detail, EFFECT_WRITES_MEMORY, 8);
        data = build_extract(b, data, 2, 1);
        opcode = OP_BUFFER_STORE_B32;
    }
    target_operand(&store, SLOT_DATA, IN_VGPR, data);
    build_target(b, opcode, TYPE_VOID, &store);
}

static IrValue *load_data(Lowering *l, IrValue *call, unsigned detail, Opcode opcode, Texel texel)
{
    Builder *b = &l->builder;
    TargetCall load = describe_access(l, call, detail, EFFECT_READS_MEMORY);
    if (texel.has_status && detail & BUFFER_TYPED)
        refuse_type(l, call->type);
    load.form.modifiers.flags |= texel.has_status ? MODIFIER_TFE : 0;
    IrValue *tuple =
        build_texel_load(b, opcode, &load, texel, isa_operand_size(b->target, opcode, SLOT_DST));
    tuple->is_divergent = call->is_divergent;
    return tuple;
}

/* A swizzled buffer does not hold neighbouring dwords side by side. */
static void offer_to_merge(Lowering *l, const IrValue *call, unsigned detail, IrValue *load)
{
    unsigned swizzle_bit = target_has(l->builder.target, FEATURE_TEMPORAL_HINTS) ? 6 : 3;
    if (detail || (load->kind != OP_BUFFER_LOAD_B32 && load->kind != OP_BUFFER_LOAD_B64) ||
        call->operands[call->operand_count - 1]->bits >> swizzle_bit & 1)
        return;
    load->flags |= IR_MAY_WIDEN;
    l->builder.legal->may_merge_buffer_loads |=
        ((const TargetForm *)load->detail)->modifiers.offset != 0;
}

void intrinsic_buffer_load(Lowering *l, IrValue *call, unsigned detail)
{
    Texel texel = describe_texel(l, call->type);
    IrValue *tuple = load_data(l, call, detail, opcode_for_type(l, texel.type, false), texel);
    if (!texel.has_status) {
        offer_to_merge(l, call, detail, tuple);
        set_tuple(l, call, tuple);
        return;
    }
    unsigned dwords = value_dwords(tuple), count = part_count(l, texel.type);
    IrValue **pieces = new_parts(l, dwords), **parts = new_parts(l, count + 1);
    for (unsigned i = 0; i < dwords; i++)
        pieces[i] = build_extract(&l->builder, tuple, i, 1);
    memcpy(parts, unpack_parts(l, texel.type, pieces, 0), count * sizeof(IrValue *));
    parts[count] = pieces[dwords - 1];
    set_parts(l, call, parts);
}

#define BY_COMPONENTS(prefix)                                \
    {                                                        \
        prefix##_X, prefix##_XY, prefix##_XYZ, prefix##_XYZW \
    }

void intrinsic_buffer_format(Lowering *l, IrValue *call, unsigned detail)
{
    /* By whether it is typed, stores and has 16 bits. */
    static const uint16_t opcodes[2][2][2][4] = {
        {{BY_COMPONENTS(OP_BUFFER_LOAD_FORMAT), BY_COMPONENTS(OP_BUFFER_LOAD_D16_FORMAT)},
         {BY_COMPONENTS(OP_BUFFER_STORE_FORMAT), BY_COMPONENTS(OP_BUFFER_STORE_D16_FORMAT)}},
        {{BY_COMPONENTS(OP_TBUFFER_LOAD_FORMAT), BY_COMPONENTS(OP_TBUFFER_LOAD_D16_FORMAT)},
         {BY_COMPONENTS(OP_TBUFFER_STORE_FORMAT), BY_COMPONENTS(OP_TBUFFER_STORE_D16_FORMAT)}}};
    bool stores = detail & BUFFER_STORE;
    Texel texel = describe_texel(l, stores ? call->operands[0]->type : call->type);
    unsigned components = type_lanes(l->types, texel.type);
    if (components > 4 || (stores && texel.has_status))
        refuse_type(l, texel.type);
    Opcode opcode = opcodes[(detail & BUFFER_TYPED) != 0][stores][texel.is_16_bit][components - 1];
    if (!stores) {
        set_texel(l, call, load_data(l, call, detail, opcode, texel), texel, components);
        return;
    }
    TargetCall store = describe_access(l, call, detail, EFFECT_WRITES_MEMORY);
    target_operand(&store, SLOT_DATA, IN_VGPR,
                   texel_to_store(l, call->operands[0], texel, components));
    build_target(&l->builder, opcode, TYPE_VOID, &store);
}

void intrinsic_buffer_to_lds(Lowering *l, IrValue *call, unsigned detail)
{
    Builder *b = &l->builder;
    uint64_t bytes = call->operands[2]->bits,
             offset = call->operands[call->operand_count - 2]->bits;
    Opcode opcode = untyped_opcode(b->target, bytes, false);
    if (bytes == 12 || bytes == 16)
        build_require_feature(b, FEATURE_WIDE_LOADS_TO_LDS, "a load of over 4 bytes to LDS");
    if (!opcode || !(isa_signature(b->target, opcode)->rules & (RULE_LDS | RULE_WIDE_LDS)))
        build_fail(b, "%s cannot load %u bytes from a buffer to LDS", b->target->name,
                   (unsigned)bytes);
    if (offset > (uint64_t)isa_offset_range(b->target, opcode).most)
        build_fail(b, "the offset of a load to LDS must fit 12 bits");
    TargetCall load = describe_access(l, call, detail, EFFECT_READS_MEMORY | EFFECT_ORDERED);
    load.form.modifiers.flags |= MODIFIER_LDS;
    load.form.modifiers.offset = (int32_t)offset;
    describe_load_to_lds(l, call, &load.form);
    target_operand(&load, SLOT_COUNT, IN_M0, lds_destination(l, call->operands[1]));
    build_target(b, opcode, TYPE_VOID, &load);
}

void ask_for_old_value(const Target *target, TargetForm *form)
{
    if (target_has(target, FEATURE_SPLIT_COUNTERS))
        form->modifiers.temporal_hint |= 1;
    else
        form->modifiers.flags |= MODIFIER_GLC;
}

IrValue *atomic_data(Lowering *l, IrValue *const *operands, bool compares)
{
    unsigned bits = type_bits(l, operands[0]->type), size = bits / 32, count = 0;
    if ((bits != 32 && bits != 64) || operands[compares]->type != operands[0]->type)
        build_fail(&l->builder, "an atomic operation takes values of 32 or 64 bits");
    IrValue *dwords[4];
    for (unsigned i = 0; i <= compares; i++) {
        for (unsigned j = 0; j < size; j++)
            dwords[count++] = build_extract(&l->builder, tuple_of(l, operands[i]), j, 1);
    }
    return build_collect(&l->builder, count, dwords);
}

/* The list gives the opcode for 32 bits. */
static Opcode atomic_opcode_for(Lowering *l, Opcode narrow, TypeId type)
{
    static const uint16_t wide[][2] = {
        {OP_BUFFER_ATOMIC_SWAP_B32, OP_BUFFER_ATOMIC_SWAP_B64},
        {OP_BUFFER_ATOMIC_CMPSWAP_B32, OP_BUFFER_ATOMIC_CMPSWAP_B64},
        {OP_BUFFER_ATOMIC_ADD_U32, OP_BUFFER_ATOMIC_ADD_U64},
        {OP_BUFFER_ATOMIC_SUB_U32, OP_BUFFER_ATOMIC_SUB_U64},
        {OP_BUFFER_ATOMIC_MIN_I32, OP_BUFFER_ATOMIC_MIN_I64},
        {OP_BUFFER_ATOMIC_MIN_U32, OP_BUFFER_ATOMIC_MIN_U64},
        {OP_BUFFER_ATOMIC_MAX_I32, OP_BUFFER_ATOMIC_MAX_I64},
        {OP_BUFFER_ATOMIC_MAX_U32, OP_BUFFER_ATOMIC_MAX_U64},
        {OP_BUFFER_ATOMIC_AND_B32, OP_BUFFER_ATOMIC_AND_B64},
        {OP_BUFFER_ATOMIC_OR_B32, OP_BUFFER_ATOMIC_OR_B64},
        {OP_BUFFER_ATOMIC_XOR_B32, OP_BUFFER_ATOMIC_XOR_B64},
        {OP_BUFFER_ATOMIC_INC_U32, OP_BUFFER_ATOMIC_INC_U64},
        {OP_BUFFER_ATOMIC_DEC_U32, OP_BUFFER_ATOMIC_DEC_U64},
        {OP_BUFFER_ATOMIC_ADD_F32, OP_BUFFER_ATOMIC_ADD_F64},
        {OP_BUFFER_ATOMIC_MIN_F32, OP_BUFFER_ATOMIC_MIN_F64},
        {OP_BUFFER_ATOMIC_MAX_F32, OP_BUFFER_ATOMIC_MAX_F64},
    };
    if (narrow == OP_BUFFER_ATOMIC_ADD_F32 && type_bits(l, type) == 32 && type != TYPE_F32)
        return type == TYPE_V2F16 ? OP_BUFFER_ATOMIC_PK_ADD_F16 : OP_BUFFER_ATOMIC_PK_ADD_BF16;
    if (type_lanes(l->types, type) != 1)
        refuse_type(l, type);
    if (type_bits(l, type) == 32)
        return narrow;
    for (size_t i = 0; i < COUNT_OF(wide); i++) {
        if (wide[i][0] == narrow)
            return wide[i][1];
    }
    refuse_type(l, type);
}

void intrinsic_buffer_atomic(Lowering *l, IrValue *call, unsigned detail)
{
    Builder *b = &l->builder;
    IrValue *data = atomic_data(l, call->operands, detail & BUFFER_COMPARES);
    Opcode opcode = atomic_opcode_for(l, detail >> BUFFER_OPCODE_SHIFT, call->type);
    TargetCall atomic =
        describe_access(l, call, detail, EFFECT_READS_MEMORY | EFFECT_WRITES_MEMORY);
    ask_for_old_value(b->target, &atomic.form);
    target_operand(&atomic, SLOT_DATA, IN_RESULT, data);
    set_tuple(l, call, build_target(b, opcode, type_of_dwords(value_dwords(data)), &atomic));
}

/* The narrowest that the target has for `bytes`, or OP_INVALID.  It may read more. */
static Opcode scalar_load_opcode(const Target *target, unsigned bytes)
{
    static const uint16_t opcodes[] = {OP_S_BUFFER_LOAD_B32,  OP_S_BUFFER_LOAD_B64,
                                       OP_S_BUFFER_LOAD_B96,  OP_S_BUFFER_LOAD_B128,
                                       OP_S_BUFFER_LOAD_B256, OP_S_BUFFER_LOAD_B512};
    if (bytes < 4) {
        Opcode opcode = bytes == 1 ? OP_S_BUFFER_LOAD_U8 : OP_S_BUFFER_LOAD_U16;
        return isa_has_opcode(target, opcode) ? opcode : OP_INVALID;
    }
    for (size_t i = 0; i < COUNT_OF(opcodes); i++) {
        if (isa_has_opcode(target, opcodes[i]) &&
            4 * isa_operand_size(target, opcodes[i], SLOT_DST) >= bytes)
            return opcodes[i];
    }
    return OP_INVALID;
}

/* The hardware's sum of a register and an immediate does not wrap, so only bits that cannot carry
 * become the immediate.  Neighbouring loads then share their register, and can merge. */
static IrValue *split_scalar_offset(Builder *b, IrValue *offset, Modifiers *modifiers)
{
    enum { LARGEST_IMMEDIATE = 0xfffc };
    uint64_t constant;
    if (!target_has(b->target, FEATURE_SMEM_BOTH_OFFSETS) ||
        !has_constant(offset, IR_ADD, &constant))
        return offset;
    Known base = known_bits(offset->operands[0]);
    if (constant % 4 || base.zeros % 4 != 3)
        return offset;
    uint64_t free_bits = low_mask(trailing_zeros(~(uint64_t)base.zeros));
    bool cannot_wrap = offset->flags & IR_NUW || base.maximum + constant <= UINT32_MAX;
    modifiers->offset =
        (int32_t)(constant & (cannot_wrap ? UINT32_MAX : free_bits) & LARGEST_IMMEDIATE);
    return build_with(b, IR_ADD, offset->operands[0], constant - (uint32_t)modifiers->offset);
}

static IrValue *load_as_scalar(Lowering *l, IrValue *call, Opcode opcode)
{
    Builder *b = &l->builder;
    TargetCall load = {.form = {.result = IN_SGPR, .effects = EFFECT_READS_MEMORY}};
    IrValue *offset = tuple_of(l, call->operands[1]);
    add_descriptor(l, &load, call->operands[0]);
    b->legal->may_merge_buffer_loads = true;
    if (offset->op == IR_CONST &&
        !(offset->bits & ~(uint64_t)isa_offset_range(b->target, opcode).most))
        load.form.modifiers.offset = (int32_t)offset->bits;
    else
        target_operand(&load, SLOT_SOFFSET, IN_SGPR,
                       split_scalar_offset(b, offset, &load.form.modifiers));
    set_cache_policy(b->target, &load.form, call->operands[2]->bits);
    load.form.modifiers.flags &= MODIFIER_GLC | MODIFIER_DLC;
    load.form.modifiers.temporal_hint &= 3;
    return build_target(b, opcode, type_of_dwords(isa_operand_size(b->target, opcode, SLOT_DST)),
                        &load);
}

static IrValue *load_as_vector(Lowering *l, IrValue *call, unsigned bytes)
{
    enum { WIDEST = 16 };
    Builder *b = &l->builder;
    IrValue **dwords = new_parts(l, dwords_for(8 * bytes));
    for (unsigned start = 0; start < bytes; start += WIDEST) {
        unsigned size = MIN(bytes - start, WIDEST), count = dwords_for(8 * size);
        TargetCall load = {.form = {.result = IN_VGPR, .effects = EFFECT_READS_MEMORY}};
        IrValue *offset = build_with(b, IR_ADD, tuple_of(l, call->operands[1]), start);
        add_vector_address(b, &load, NULL, split_offset(b, offset, &load.form.modifiers));
        add_descriptor(l, &load, call->operands[0]);
        target_operand(&load, SLOT_SOFFSET, IN_SGPR_OR_INLINE, build_i32(b, 0));
        set_cache_policy(b->target, &load.form, call->operands[2]->bits);
        Opcode opcode = untyped_opcode(b->target, size < 3 ? size : 4 * count, false);
        IrValue *piece = build_target(
            b, opcode, type_of_dwords(isa_operand_size(b->target, opcode, SLOT_DST)), &load);
        piece->is_divergent = call->is_divergent;
        piece->flags |= IR_INVARIANT;
        b->legal->may_merge_buffer_loads = true;
        for (unsigned i = 0; i < count; i++)
            dwords[start / 4 + i] = build_extract(b, piece, i, 1);
    }
    return build_collect(b, dwords_for(8 * bytes), dwords);
}

void intrinsic_scalar_buffer(Lowering *l, IrValue *call, unsigned unused)
{
    enum { MOST_BYTES = 64 };
    (void)unused;
    unsigned bytes = (unsigned)divide_up(type_bits(l, call->type), 8);
    if (bytes == 0 || bytes == 3 || bytes > MOST_BYTES)
        refuse_type(l, call->type);
    bool lacks_glc = call->operands[2]->bits & 1 && target_has(l->builder.target, FEATURE_SMRD);
    Opcode opcode =
        call->is_divergent || lacks_glc ? OP_INVALID : scalar_load_opcode(l->builder.target, bytes);
    set_tuple(l, call, opcode ? load_as_scalar(l, call, opcode) : load_as_vector(l, call, bytes));
}

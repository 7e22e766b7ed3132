/* Intrinsics that move data between lanes, a dword at a time, and those that gather masks. */
#include "isa/dpp.h"
#include "lower/lowering.h"

IrValue *read_first_lane(Builder *b, IrValue *dword)
{
    if (!dword->is_divergent)
        return dword;
    TargetCall read = {.form.result = IN_SGPR};
    target_operand(&read, SLOT_SRC0, IN_VGPR, dword);
    return build_target(b, OP_V_READFIRSTLANE_B32, TYPE_I32, &read);
}

static void describe_dpp(TargetCall *move, IrValue *const *controls)
{
    Modifiers *modifiers = &move->form.modifiers;
    move->form.encoding = ENCODING_DPP;
    modifiers->dpp_control = (uint32_t)controls[0]->bits;
    modifiers->row_mask = controls[1]->bits & 15;
    modifiers->bank_mask = controls[2]->bits & 15;
    modifiers->flags = controls[3]->bits ? MODIFIER_BOUND_CTRL : 0;
}

/* The one control that does what a right and a left shift do in the two parts of a row, or 0. */
static unsigned joined_control(const Target *target, const Modifiers *right, const Modifiers *left)
{
    unsigned up = right->dpp_control - DPP_ROW_SHIFT_RIGHT;
    unsigned down = left->dpp_control - DPP_ROW_SHIFT_LEFT;
    if (!up || up >= DPP_ROW_LANES || up % DPP_BANK_LANES || left->row_mask != right->row_mask ||
        (left->bank_mask ^ right->bank_mask) != DPP_ALL_BANKS || left->flags != right->flags)
        return 0;
    if (up + down == DPP_ROW_LANES && left->bank_mask == low_mask(up / DPP_BANK_LANES))
        return DPP_ROW_ROTATE_RIGHT + up;
    bool swaps_banks = up == DPP_BANK_LANES && down == up && left->bank_mask == DPP_EVEN_BANKS;
    return swaps_banks && isa_has_dpp_control(target, DPP_ROW_XOR + up) ? DPP_ROW_XOR + up : 0;
}

/* Triton swaps parts of a row by two shifts.  If this move is the second of such a pair, it takes
 * over the work of the first.  Returns its old value. */
static IrValue *join_shifts(Builder *b, Modifiers *second, IrValue *old, const IrValue *source)
{
    if (!b->legal->optimise || old != b->block->last || old->op != IR_TARGET ||
        old->kind != OP_V_MOV_B32 || old->operands[0] != source)
        return old;
    const TargetForm *form = old->detail;
    const Modifiers *first = &form->modifiers;
    const Modifiers *right = first->dpp_control > second->dpp_control ? first : second;
    unsigned control = joined_control(b->target, right, right == first ? second : first);
    if (form->encoding != ENCODING_DPP || !control)
        return old;
    second->dpp_control = control;
    second->bank_mask = DPP_ALL_BANKS;
    return old->operand_count > 1 ? old->operands[1] : build_undefined(b, TYPE_I32);
}

static bool has_dpp_control(const Target *target, void *control)
{
    return isa_has_encoding(target, OP_V_MOV_B32, ENCODING_DPP) &&
           isa_has_dpp_control(target, *(unsigned *)control);
}

static void describe_dpp_move(Builder *b, TargetCall *move, const IrValue *call,
                              IrValue *const *dwords)
{
    IrValue *const *controls = call->operands + call->operand_count - 4;
    unsigned control = (unsigned)controls[0]->bits;
    if (!isa_has_dpp_control(b->target, control))
        build_fail(b, "%s has no such DPP control%s", b->target->name,
                   build_owners(b, has_dpp_control, &control));
    describe_dpp(move, controls);
    IrValue *source = dwords[call->kind == INTRINSIC_UPDATE_DPP];
    IrValue *old = join_shifts(b, &move->form.modifiers, dwords[0], source);
    target_operand(move, SLOT_SRC0, IN_VGPR, source);
    if (old->op != IR_UNDEF)
        target_operand(move, SLOT_DST, IN_RESULT, old);
}

/* The op_sel bits of the first two sources stand for "fetch inactive" and "bound control". */
static void describe_permlane(Lowering *l, TargetCall *move, const IrValue *call,
                              IrValue *const *dwords)
{
    uint32_t count = call->operand_count;
    target_operand(move, SLOT_SRC0, IN_VGPR, dwords[1]);
    for (uint32_t i = 2; i + 2 < count; i++)
        target_operand(move, SLOT_SRC0 + i - 1, count == 6 ? IN_SGPR_OR_INLINE : IN_VGPR,
                       part_of(l, call->operands[i]));
    target_operand(move, SLOT_DST, IN_RESULT, dwords[0]);
    for (unsigned i = 0; i < 2; i++)
        move->form.operands[i].modifiers = call->operands[count - 2 + i]->bits ? OPERAND_HIGH : 0;
}

/* Where the constant bus carries one value, the lane number goes through m0. */
static void describe_writelane(Lowering *l, TargetCall *move, const IrValue *call,
                               IrValue *const *dwords)
{
    IrValue *lane = part_of(l, call->operands[1]);
    bool needs_m0 = lane->op != IR_CONST && l->builder.target->constant_bus_limit == 1;
    if (lane->op == IR_CONST)
        lane = build_with(&l->builder, IR_AND, lane, l->builder.target->wave_size - 1u);
    target_operand(move, SLOT_SRC0, IN_SGPR_OR_INLINE, dwords[0]);
    target_operand(move, SLOT_SRC1, needs_m0 ? IN_M0 : IN_SGPR_OR_INLINE, lane);
    target_operand(move, SLOT_DST, IN_RESULT, dwords[2]);
}

static IrValue *permute(Builder *b, IrValue *address, IrValue *dword)
{
    TargetCall move = {.form.result = IN_VGPR};
    target_operand(&move, SLOT_ADDRESS, IN_VGPR, address);
    target_operand(&move, SLOT_DATA, IN_VGPR, dword);
    return build_target(b, OP_DS_BPERMUTE_B32, TYPE_I32, &move);
}

/* Where ds_bpermute_b32 stays within a half of the wave, the other half is swapped in first.  That
 * takes whole wave mode, since the lane that it passes through may be inactive. */
static IrValue *shuffle(Builder *b, IrValue *dword, IrValue *lane)
{
    IrValue *address = build_with(b, IR_SHL, lane, 2), *zero = build_i32(b, 0);
    IrValue *from_own_half = permute(b, address, dword);
    if (b->target->wave_size == 32 || !target_has(b->target, FEATURE_HALF_WAVE_PERMUTES))
        return from_own_half;
    TargetCall swap = {.form.result = IN_VGPR};
    target_operand(&swap, SLOT_SRC0, IN_VGPR,
                   build_mode_change(b, TARGET_SET_INACTIVE, dword, zero));
    IrValue *swapped = build_target(b, OP_V_PERMLANE64_B32, TYPE_I32, &swap);
    IrValue *fetched =
        permute(b, build_mode_change(b, TARGET_SET_INACTIVE, address, zero), swapped);
    IrValue *from_other_half = build_mode_change(b, TARGET_LEAVE_WAVE, fetched, NULL);
    IrValue *is_upper = build_as_mask(b, build_i64(b, ~(uint64_t)UINT32_MAX));
    IrValue *wants_upper = build_compare_with(b, ICMP_NE, build_with(b, IR_AND, lane, 32), 0);
    return build_select(b, build_binary(b, IR_XOR, is_upper, wants_upper), from_other_half,
                        from_own_half);
}

/* `dwords` holds one dword of each operand that has the result's type. */
static IrValue *move_dword(Lowering *l, const IrValue *call, Opcode opcode, IrValue *const *dwords)
{
    Builder *b = &l->builder;
    TargetCall move = {.form.result = IN_VGPR};
    IrValue *shuffled =
        call->kind == INTRINSIC_DS_BPERMUTE ? fixed_shuffle(l, dwords[0], dwords[1]) : NULL;
    if (shuffled)
        return shuffled;
    switch (call->kind) {
    case INTRINSIC_READFIRSTLANE:
        return read_first_lane(b, dwords[0]);
    case INTRINSIC_WAVE_SHUFFLE:
        return shuffle(b, dwords[0], part_of(l, call->operands[1]));
    case INTRINSIC_READLANE:
        move.form.result = IN_SGPR;
        target_operand(&move, SLOT_SRC0, IN_VGPR, dwords[0]);
        target_operand(&move, SLOT_SRC1, IN_SGPR_OR_INLINE, part_of(l, call->operands[1]));
        break;
    case INTRINSIC_WRITELANE:
        describe_writelane(l, &move, call, dwords);
        break;
    case INTRINSIC_UPDATE_DPP:
    case INTRINSIC_MOV_DPP:
        describe_dpp_move(b, &move, call, dwords);
        break;
    case INTRINSIC_MOV_DPP8:
        build_require_feature(b, FEATURE_DPP8, "DPP8");
        move.form.encoding = ENCODING_DPP8;
        move.form.modifiers.dpp_control = call->operands[1]->bits & 0xffffff;
        target_operand(&move, SLOT_SRC0, IN_VGPR, dwords[0]);
        break;
    case INTRINSIC_DS_SWIZZLE:
        move.form.modifiers.offset = (int32_t)(call->operands[1]->bits & 0xffff);
        target_operand(&move, SLOT_ADDRESS, IN_VGPR, dwords[0]);
        break;
    case INTRINSIC_DS_PERMUTE:
    case INTRINSIC_DS_BPERMUTE:
    case INTRINSIC_DS_BPERMUTE_FI:
        target_operand(&move, SLOT_ADDRESS, IN_VGPR, tuple_of(l, call->operands[0]));
        target_operand(&move, SLOT_DATA, IN_VGPR, tuple_of(l, call->operands[1]));
        break;
    case INTRINSIC_PERMLANE64:
        /* In a wave of 32 the instruction writes nothing, and the intrinsic changes nothing. */
        if (b->target->wave_size == 32 && isa_has_opcode(b->target, opcode))
            return dwords[0];
        target_operand(&move, SLOT_SRC0, IN_VGPR, dwords[0]);
        break;
    default:
        describe_permlane(l, &move, call, dwords);
    }
    return build_target(b, opcode, TYPE_I32, &move);
}

void intrinsic_lanes(Lowering *l, IrValue *call, unsigned opcode)
{
    enum { MOST_MOVED = 3 };
    IrValue **operands[MOST_MOVED] = {0};
    uint32_t count = dwords_for(type_bits(l, call->type));
    if (count == 0)
        build_fail(&l->builder, "@%.*s cannot move an aggregate", STR_ARGS(call->global->name));
    for (uint32_t j = 0; j < MIN(call->operand_count, MOST_MOVED); j++) {
        if (type_bits(l, call->operands[j]->type) == type_bits(l, call->type))
            operands[j] = pack_parts(l, call->operands[j]->type, parts_of(l, call->operands[j]));
    }
    IrValue **results = new_parts(l, count);
    for (uint32_t i = 0; i < count; i++) {
        IrValue *dwords[MOST_MOVED];
        for (uint32_t j = 0; j < MOST_MOVED; j++)
            dwords[j] = operands[j] ? operands[j][i] : build_undefined(&l->builder, TYPE_I32);
        results[i] = move_dword(l, call, opcode, dwords);
    }
    set_parts(l, call, unpack_parts(l, call->type, results, 0));
}

void intrinsic_swap_lanes(Lowering *l, IrValue *call, unsigned opcode)
{
    Builder *b = &l->builder;
    const IrType *type = type_info(l->types, call->type);
    if (type->fields[0] != TYPE_I32 || type->fields[1] != TYPE_I32)
        build_fail(b, "@%.*s must return two i32", STR_ARGS(call->global->name));
    TargetCall swap = {.form.result = IN_VGPR};
    swap.form.modifiers.flags = (call->operands[2]->bits ? MODIFIER_FETCH_INACTIVE : 0) |
                                (call->operands[3]->bits ? MODIFIER_BOUND_CTRL : 0);
    swap.form.encoding = swap.form.modifiers.flags ? ENCODING_E64 : ENCODING_PLAIN;
    target_operand(&swap, SLOT_DST, IN_RESULT, tuple_of(l, call->operands[0]));
    target_operand(&swap, SLOT_SRC0, IN_RESULT, tuple_of(l, call->operands[1]));
    IrValue *swapped = build_target(b, opcode, TYPE_I64, &swap), **parts = new_parts(l, 2);
    for (unsigned i = 0; i < 2; i++)
        parts[i] = build_extract(b, swapped, i, 1);
    set_parts(l, call, parts);
}

void intrinsic_lane_count(Lowering *l, IrValue *call, unsigned opcode)
{
    Builder *b = &l->builder;
    IrValue *base = tuple_of(l, call->operands[1]);
    if (opcode == OP_V_MBCNT_HI_U32_B32 && b->target->wave_size == 32) {
        set_part(l, call, base);
        return;
    }
    IrValue *count = build_machine(b, opcode, VALUES(tuple_of(l, call->operands[0]), base));
    count->is_divergent = true;
    uint64_t most = (uint64_t)known_bits(base).maximum +
                    (opcode == OP_V_MBCNT_LO_U32_B32 && b->target->wave_size == 64 ? 32 : 31);
    assume_at_most(count, (uint32_t)MIN(most, UINT32_MAX));
    set_part(l, call, count);
}

IrValue *build_ballot(Builder *b, IrValue *mask)
{
    TypeId type = type_of_dwords(b->target->wave_size / 32);
    if (is_constant(mask, 0))
        return build_const(b, type, 0);
    IrValue *ballot = build_effect(b, IR_BALLOT, type, VALUES(mask));
    ballot->is_divergent = false;
    return ballot;
}

IrValue *build_as_mask(Builder *b, IrValue *bits)
{
    IrValue *mask = build_effect(b, IR_AS_MASK, TYPE_I1, VALUES(bits));
    mask->is_divergent = true;
    return mask;
}

static IrValue *balloted_mask(Lowering *l, IrValue *call)
{
    Builder *b = &l->builder;
    IrValue *x = part_of(l, call->operands[0]);
    if (call->kind == INTRINSIC_BALLOT)
        return x;
    TypeId type = call->operands[0]->type;
    IrValue *y = part_of(l, call->operands[1]);
    uint64_t predicate = call->operands[2]->bits;
    if (call->kind == INTRINSIC_BALLOT_FCMP && is_float_predicate(predicate))
        return float_compare(b, predicate, float_type(l, type), x, y);
    if (call->kind == INTRINSIC_BALLOT_ICMP && is_integer_predicate(predicate))
        return integer_compare(b, predicate, scalar_bits(l, type), x, y);
    return build_const(b, TYPE_I1, 0); /* The result is poison. */
}

void intrinsic_ballot(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    set_tuple(l, call,
              integer_resize(b, build_ballot(b, balloted_mask(l, call)), b->target->wave_size,
                             type_bits(l, call->type), false));
}

void intrinsic_inverse_ballot(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    if (type_bits(l, call->operands[0]->type) < b->target->wave_size)
        build_fail(b, "@%.*s needs a bit for each of the wave's %u lanes",
                   STR_ARGS(call->global->name), b->target->wave_size);
    IrValue *bits =
        integer_resize(b, tuple_of(l, call->operands[0]), type_bits(l, call->operands[0]->type),
                       b->target->wave_size, false);
    set_part(l, call, build_as_mask(b, bits));
}

void intrinsic_same_bits(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    IrValue *x = tuple_of(l, call->operands[0]), *y = tuple_of(l, call->operands[1]);
    set_part(l, call,
             integer_compare(&l->builder, ICMP_EQ, type_bits(l, call->operands[0]->type), x, y));
}

/* LLVM's if.break: adds the lanes for which a condition holds to a set. */
void intrinsic_gather_lanes(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    Builder *b = &l->builder;
    if (type_bits(l, call->type) != b->target->wave_size)
        build_fail(b, "@%.*s needs a bit for each of the wave's %u lanes",
                   STR_ARGS(call->global->name), b->target->wave_size);
    IrValue *lanes = build_ballot(b, part_of(l, call->operands[0]));
    set_part(l, call, build_binary(b, IR_OR, lanes, part_of(l, call->operands[1])));
}

/* The operands after the first are taken to be uniform. */
void intrinsic_permute_lanes(Lowering *l, IrValue *call, unsigned opcode)
{
    TargetCall move = {.form.result = IN_VGPR};
    for (uint32_t i = 0; i < call->operand_count; i++)
        target_operand(&move, SLOT_SRC0 + i, i ? IN_SGPR_OR_INLINE : IN_VGPR,
                       part_of(l, call->operands[i]));
    set_part(l, call, build_target(&l->builder, opcode, TYPE_I32, &move));
}

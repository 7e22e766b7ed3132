/* Turns a ds_bpermute whose address depends only on the lane's number into a fixed move, which
 * needs no address and mostly no trip through LDS.  HIP's __shfl_xor is written like that.
 *
 * Each of these moves reads zero from an inactive lane, as ds_bpermute does.
 */
#include "ir/evaluate.h"
#include "isa/dpp.h"
#include "lower/lowering.h"

enum { MOST_LANES = 64, GROUP_LANES = 32, QUAD_LANES = 4, MOST_STEPS = 32 };

typedef struct {
    unsigned wave_size;
    unsigned steps_left;
} Evaluator;

static bool counts_all_lanes(const IrValue *value)
{
    return (is_machine_op(value, OP_V_MBCNT_LO_U32_B32) ||
            is_machine_op(value, OP_V_MBCNT_HI_U32_B32)) &&
           is_constant(value->operands[0], UINT32_MAX);
}

static bool can_evaluate(const IrValue *value)
{
    switch (value->op) {
    case IR_CONST:
    case IR_ADD:
    case IR_SUB:
    case IR_AND:
    case IR_OR:
    case IR_XOR:
    case IR_SHL:
    case IR_LSHR:
    case IR_ICMP:
    case IR_SELECT:
        return value->type == TYPE_I32 || value->type == TYPE_I1;
    default:
        return counts_all_lanes(value);
    }
}

static uint32_t value_in_lane(const IrValue *value, unsigned lane, uint32_t operands[][MOST_LANES])
{
    uint64_t result = 0;
    switch (value->op) {
    case IR_CONST:
        return (uint32_t)value->bits;
    case IR_MACHINE:
        return operands[1][lane] + (value->kind == OP_V_MBCNT_LO_U32_B32
                                        ? MIN(lane, GROUP_LANES)
                                        : MAX(lane, GROUP_LANES) - GROUP_LANES);
    case IR_ICMP:
        return ir_compare(value->kind, 32, operands[0][lane], operands[1][lane]);
    case IR_SELECT:
        return operands[operands[0][lane] ? 1 : 2][lane];
    default:
        ir_evaluate(value->op, 32, operands[0][lane],
                    operands[1][lane] & (ir_op_is(value->op, IR_IS_SHIFT) ? 31 : UINT32_MAX),
                    &result);
        return (uint32_t)result;
    }
}

/* False if the value depends on anything but the lane. */
static bool evaluate(Evaluator *e, const IrValue *value, uint32_t *lanes)
{
    uint32_t operands[3][MOST_LANES];
    if (!can_evaluate(value) || !e->steps_left--)
        return false;
    for (uint32_t i = value->op == IR_MACHINE; i < value->operand_count; i++) {
        if (!evaluate(e, value->operands[i], operands[i]))
            return false;
    }
    for (unsigned lane = 0; lane < e->wave_size; lane++)
        lanes[lane] = value_in_lane(value, lane, operands);
    return true;
}

static bool solve(const Target *target, const IrValue *address, Shuffle *shuffle)
{
    uint32_t addresses[MOST_LANES];
    if (!evaluate(&(Evaluator){target->wave_size, MOST_STEPS}, address, addresses))
        return false;
    shuffle->flipped = addresses[0] / 4 % GROUP_LANES;
    shuffle->kept = (addresses[GROUP_LANES - 1] / 4 ^ shuffle->flipped) % GROUP_LANES;
    for (unsigned lane = 0; lane < target->wave_size; lane++) {
        if (addresses[lane] != 4 * ((lane & (shuffle->kept | GROUP_LANES)) ^ shuffle->flipped))
            return false;
    }
    return true;
}

static bool find_shuffle(Lowering *l, const IrValue *address, Shuffle *shuffle)
{
    for (size_t i = 0; i < COUNT_OF(l->shuffles); i++) {
        *shuffle = l->shuffles[i];
        if (shuffle->address == address)
            return true;
    }
    if (!solve(l->builder.target, address, shuffle))
        return false;
    shuffle->address = address;
    l->shuffles[l->shuffle_count++ % COUNT_OF(l->shuffles)] = *shuffle;
    return true;
}

/* `old` may be NULL. */
static IrValue *move_banks(Builder *b, unsigned control, unsigned banks, IrValue *data,
                           IrValue *old)
{
    TargetCall move = {.form = {.result = IN_VGPR, .encoding = ENCODING_DPP}};
    move.form.modifiers.dpp_control = control;
    move.form.modifiers.row_mask = DPP_ALL_ROWS;
    move.form.modifiers.bank_mask = banks;
    move.form.modifiers.flags = MODIFIER_BOUND_CTRL;
    target_operand(&move, SLOT_SRC0, IN_VGPR, data);
    if (old)
        target_operand(&move, SLOT_DST, IN_RESULT, old);
    return build_target(b, OP_V_MOV_B32, TYPE_I32, &move);
}

static bool find_dpp_control(const Target *target, Shuffle shuffle, unsigned *control)
{
    static const uint16_t flips[DPP_ROW_LANES] = {
        [7] = DPP_ROW_HALF_MIRROR, [8] = DPP_ROW_ROTATE_RIGHT + 8, [15] = DPP_ROW_MIRROR};
    *control = 0;
    if ((shuffle.kept | (QUAD_LANES - 1)) == GROUP_LANES - 1 && shuffle.flipped < QUAD_LANES) {
        for (unsigned lane = 0; lane < QUAD_LANES; lane++)
            *control |= ((lane & shuffle.kept) ^ shuffle.flipped) << 2 * lane;
        return true;
    }
    if (shuffle.flipped >= DPP_ROW_LANES)
        return false;
    if (shuffle.kept == GROUP_LANES - 1)
        *control = flips[shuffle.flipped] ? flips[shuffle.flipped] : DPP_ROW_XOR + shuffle.flipped;
    return *control && isa_has_dpp_control(target, *control);
}

static IrValue *swap_rows(Builder *b, IrValue *data)
{
    TargetCall move = {.form.result = IN_VGPR};
    target_operand(&move, SLOT_SRC0, IN_VGPR, data);
    target_operand(&move, SLOT_SRC1, IN_SGPR_OR_INLINE, build_i32(b, 0x76543210));
    target_operand(&move, SLOT_SRC2, IN_SGPR_OR_INLINE, build_i32(b, 0xfedcba98));
    target_operand(&move, SLOT_DST, IN_RESULT, build_undefined(b, TYPE_I32));
    move.form.operands[1].modifiers = OPERAND_HIGH; /* bound control */
    return build_target(b, OP_V_PERMLANEX16_B32, TYPE_I32, &move);
}

static IrValue *swap_banks(Builder *b, IrValue *data)
{
    IrValue *odd = move_banks(b, DPP_ROW_SHIFT_RIGHT + DPP_BANK_LANES, DPP_ODD_BANKS, data, NULL);
    return move_banks(b, DPP_ROW_SHIFT_LEFT + DPP_BANK_LANES, DPP_EVEN_BANKS, data, odd);
}

static IrValue *swizzle(Builder *b, Shuffle shuffle, IrValue *data)
{
    enum { XOR_MASK_SHIFT = 10 };
    TargetCall move = {.form.result = IN_VGPR};
    move.form.modifiers.offset = (int32_t)(shuffle.kept | shuffle.flipped << XOR_MASK_SHIFT);
    target_operand(&move, SLOT_ADDRESS, IN_VGPR, data);
    return build_target(b, OP_DS_SWIZZLE_B32, TYPE_I32, &move);
}

IrValue *fixed_shuffle(Lowering *l, const IrValue *address, IrValue *data)
{
    Builder *b = &l->builder;
    Shuffle shuffle;
    unsigned control;
    if (!b->legal->optimise || !find_shuffle(l, address, &shuffle))
        return NULL;
    if (!isa_has_encoding(b->target, OP_V_MOV_B32, ENCODING_DPP))
        return swizzle(b, shuffle, data);
    bool only_flips = shuffle.kept == GROUP_LANES - 1;
    if (find_dpp_control(b->target, shuffle, &control))
        return move_banks(b, control, DPP_ALL_BANKS, data, NULL);
    if (only_flips && shuffle.flipped == DPP_BANK_LANES)
        return swap_banks(b, data);
    if (only_flips && shuffle.flipped == DPP_ROW_LANES &&
        isa_has_opcode(b->target, OP_V_PERMLANEX16_B32))
        return swap_rows(b, data);
    return swizzle(b, shuffle, data);
}

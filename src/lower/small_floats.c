/* Conversions to and from 8-bit floats, which are packed four to a dword. */
#include "lower/lowering.h"

/* The last operand picks the byte, or for a pair the half. */
void intrinsic_from_small_float(Lowering *l, IrValue *call, unsigned opcode)
{
    Builder *b = &l->builder;
    unsigned width = type_bits(l, call->type) / 4;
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
    bool is_pair = call->kind == INTRINSIC_CVT_PK_FP8 || call->kind == INTRINSIC_CVT_PK_BF8;
    bool has_byte_select = !is_pair && b->target->generation >= GFX12;
    unsigned byte = (unsigned)(call->operands[3]->bits << is_pair) & 3;
    /* op_sel alone reaches the even bytes; an odd one is rotated there and back. */
    unsigned rotation = has_byte_select ? 0 : 8 * (byte % 2);
    TargetCall convert = {.form.result = IN_VGPR};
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

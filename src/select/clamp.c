/* Folds a limit to the range from 0 to 1 into the clamp bit of the instruction before it. */
#include "select/selector.h"

/* How far back that instruction is looked for. */
enum { REACH = 64 };

static bool is_f32_constant(const IrValue *value, float constant)
{
    return is_constant(value, f32_bits(constant));
}

/* The x of med3(x, 0, 1) in any order, or of min(max(x, 0), 1); NULL for anything else. */
static IrValue *clamped_operand(const Selector *s, const IrValue *value)
{
    IrValue *const *operands = value->operands;
    if (value->op == IR_FMIN) {
        const IrValue *inner = operands[0];
        bool is_clamp = is_f32_constant(operands[1], 1) && inner->op == IR_FMAX &&
                        inner->type == TYPE_F32 && can_fold(s, inner) &&
                        is_f32_constant(inner->operands[1], 0);
        return is_clamp ? inner->operands[0] : NULL;
    }
    for (unsigned i = 0; i < 3; i++) {
        const IrValue *next = operands[(i + 1) % 3], *last = operands[(i + 2) % 3];
        if ((is_f32_constant(next, 0) && is_f32_constant(last, 1)) ||
            (is_f32_constant(next, 1) && is_f32_constant(last, 0)))
            return operands[i];
    }
    return NULL;
}

static MirInst *find_definition(const Selector *s, Operand home)
{
    const MirInstVec *insts = &s->block->insts;
    for (uint32_t back = 1; back <= MIN(insts->count, REACH); back++) {
        MirInst *inst = insts->data[insts->count - back];
        if (inst->properties & MIR_BOUNDARY)
            return NULL;
        if (inst->result_count == 1 && is_virtual(inst->operands) &&
            inst->operands->operand.value == home.value)
            return inst;
    }
    return NULL;
}

/* These never give a signalling NaN, for which the clamp and the median would differ. */
static bool takes_clamp(const Target *target, const MirInst *inst)
{
    static const uint16_t opcodes[] = {OP_V_ADD_F32,          OP_V_SUB_F32, OP_V_MUL_F32,
                                       OP_V_MUL_DX9_ZERO_F32, OP_V_FMA_F32, OP_V_MAD_F32,
                                       OP_V_RCP_F32,          OP_V_RSQ_F32, OP_V_SQRT_F32,
                                       OP_V_EXP_F32,          OP_V_LOG_F32};
    for (size_t i = 0; i < COUNT_OF(opcodes); i++) {
        if (inst->opcode == opcodes[i])
            return inst->encoding == ENCODING_E64 ||
                   (inst->encoding == ENCODING_PLAIN &&
                    isa_format_on(target, inst->opcode) == FORMAT_VOP3);
    }
    return false;
}

bool select_clamp_bit(Selector *s, IrValue *value)
{
    IrValue *x = value->type == TYPE_F32 ? clamped_operand(s, value) : NULL;
    if (!x || x->type != TYPE_F32 || x->block != s->source_block || is_scalar(x) ||
        !can_fold(s, x) || s->legal->mode.changes || !s->legal->mode.clamps_nan)
        return false;
    MirInst *definition = find_definition(s, home_of(s, x));
    if (!definition || !takes_clamp(s->target, definition))
        return false;
    MirInst *clamped =
        mir_new_inst(s->func, definition->opcode, definition->operand_count, s->location);
    memcpy(clamped, definition, sizeof *clamped + definition->operand_count * sizeof(MirOperand));
    clamped->modifiers.flags |= MODIFIER_CLAMP;
    clamped->operands->operand = home_of(s, value);
    emit(s, clamped);
    return true;
}

/* Checks every promise of the legal form that combining and instruction selection rely on. */
#include "analysis/dominators.h"
#include "analysis/uniformity.h"
#include "ir/cfg.h"
#include "legal/legal.h"

/* Empty for a type that the legal form lacks. */
static unsigned class_of(const IrFunc *func, const IrValue *value)
{
    TypeId type = value->type;
    if (type == TYPE_VOID || type == TYPE_I1)
        return type == TYPE_VOID ? LEGAL_NOTHING : LEGAL_MASK;
    if (type >= TYPE_PREDEFINED_COUNT || type == TYPE_OPAQUE ||
        ir_type(func, type)->kind == KIND_POINTER)
        return 0;
    return value_dwords(value) == 1 ? LEGAL_DWORD : LEGAL_TUPLE;
}

static void verify_shape(const IrFunc *func, const IrValue *value)
{
    const LegalOp *row = &legal_ops[value->op];
    ENSURE(func->job, class_of(func, value) & row->gives);
    ENSURE(func->job, !value->block == !!(row->properties & LEGAL_IS_LEAF));
    ENSURE(func->job, value->operand_count >= row->least_operands &&
                          MIN(value->operand_count, UINT16_MAX) <= row->most_operands);
    for (uint32_t i = 0; i < value->operand_count; i++) {
        const IrValue *operand = value->operands[i];
        bool is_mask = value->type == TYPE_I1 || (value->op == IR_SELECT && i == 0);
        ENSURE(func->job, class_of(func, operand) & row->takes);
        if (row->properties & LEGAL_READS_WHOLE)
            ENSURE(func->job, value_dwords(operand) >= value_dwords(value));
        if (row->properties & LEGAL_KEEPS_KIND)
            ENSURE(func->job, (operand->type == TYPE_I1) == is_mask);
    }
}

/* Whether some instruction makes such an access. */
static bool is_sound_access(const IrValue *value)
{
    const MemoryAccess *access = value->detail;
    unsigned bytes = access->bytes;
    bool has_two_data = value->op == IR_ATOMICRMW ? value->kind == ATOMIC_COMPARE_SWAP
                                                  : value->op == IR_STORE && access->is_pair;
    if (!bytes || (has_two_data && value->operand_count <= ACCESS_SECOND_DATA))
        return false;
    if (access->is_pair)
        return bytes == 8 || bytes == 16;
    if (access->is_scalar)
        return value->op == IR_LOAD &&
               (bytes == 12 || (is_power_of_two(bytes) && bytes >= 4 && bytes <= 64));
    return bytes <= 2 || (!access->is_signed && bytes % 4 == 0 && bytes <= 16);
}

static bool is_sound_binding(const Binding *binding, uint32_t result_count)
{
    return (binding->tied == NOT_TIED || binding->tied < result_count) &&
           binding->dwords <= MAX_TUPLE_DWORDS &&
           (binding->reg == ANY_REGISTER || binding->reg + binding->dwords <= REG_COUNT);
}

static bool are_sound_bindings(const IrValue *value)
{
    const Bindings *bindings = value->detail;
    bool are_sound = bindings->operands.count == value->operand_count &&
                     bindings->output_count <= bindings->results.count &&
                     (value->op != IR_ASM || bindings->assembly);
    vec_each (operand, &bindings->operands)
        are_sound &= is_sound_binding(operand, bindings->results.count);
    vec_each (result, &bindings->results)
        are_sound &= result->dwords && is_sound_binding(result, 0);
    return are_sound;
}

static bool is_sound_result(const IrValue *value)
{
    const IrValue *giver = value->operands[0];
    const Bindings *bindings = giver->op == IR_CALL || giver->op == IR_ASM ? giver->detail : NULL;
    return bindings && value->kind < bindings->results.count;
}

static bool has_sound_details(const IrFunc *func, const IrValue *value)
{
    switch (value->op) {
    case IR_ICMP:
        return is_integer_predicate(compare_predicate(value));
    case IR_FCMP:
        return is_float_predicate(compare_predicate(value));
    case IR_SIGNED_FIELD:
        return value->operands[1]->op == IR_CONST && value->operands[2]->op == IR_CONST;
    case IR_LOAD:
    case IR_STORE:
    case IR_ATOMICRMW:
        return is_sound_access(value);
    case IR_CALL:
    case IR_RET:
    case IR_ASM:
        return are_sound_bindings(value);
    case IR_RESULT:
        return is_sound_result(value);
    case IR_SYMBOL:
        return value->operands[0]->op == IR_CONST &&
               value->operands[0]->bits < func->module->globals.count;
    case IR_EXTRACT:
        return value->kind + value_dwords(value) <= value_dwords(value->operands[0]);
    case IR_MACHINE:
        return value->kind < OPCODE_COUNT;
    default:
        return true;
    }
}

static void verify_operand(const IrFunc *func, const IrValue *user, uint32_t index,
                           const bool *is_defined)
{
    const IrValue *operand = user->operands[index];
    if (!operand->block) {
        verify_shape(func, operand);
        return;
    }
    const IrBlock *place = ir_block_of_use(user, index);
    ENSURE(func->job, ir_dominates(operand->block, place));
    ENSURE(func->job, user->op == IR_PHI || is_defined[operand->id]);
    ENSURE(func->job, operand->op == IR_KEEP || !ir_divergent_loop_between(operand->block, place));
}

static void verify_block(const IrFunc *func, const IrBlock *block, bool *is_defined)
{
    ir_each (value, block) {
        ENSURE(func->job, ir_op_is(value->op, IR_ENDS_BLOCK) == !value->next);
        if (value->op == IR_PHI)
            ENSURE(func->job, (!value->prev || value->prev->op == IR_PHI) &&
                                  value->operand_count == block->predecessors.count);
        verify_shape(func, value);
        ENSURE(func->job, has_sound_details(func, value));
        for (uint32_t i = 0; i < value->operand_count; i++)
            verify_operand(func, value, i, is_defined);
        is_defined[value->id] = true;
    }
    IrOp last = block->last->op;
    ENSURE(func->job, block->successors.count == (last == IR_CONDBR ? 2u : last == IR_BR));
}

void legal_verify(const Legal *legal)
{
    const IrFunc *func = legal->func;
    bool *is_defined = arena_array(&func->job->arena, bool, func->value_count);
    ir_each_block (block, func)
        verify_block(func, block, is_defined);
}

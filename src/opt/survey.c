/* Finds out what there is to do in a function. */
#include "opt/survey.h"

#include "ir/constraints.h"

/* Whether LLVM's optimiser would have removed this jump: its target has no other predecessor, or is
 * the header of a loop that has not been rotated. */
static bool is_raw_jump(const IrBlock *from, const IrBlock *to)
{
    const IrValue *test = to->last->prev;
    if (to->predecessors.count == 1)
        return true;
    return to->index < from->index && to->last->op == IR_CONDBR && test && test->op == IR_ICMP &&
           test->operands[0]->op == IR_PHI && test->prev && test->prev->op == IR_PHI &&
           !is_equality(test->kind) && to->successors.data[1]->index > from->index;
}

/* Whether LLVM's optimiser would have folded it.  Triton starts each index of a tensor as 0 ^ x. */
static bool is_raw_operation(const IrValue *value)
{
    if (value->op == IR_XOR)
        return value->operands[0]->op == IR_CONST && !value->operands[0]->bits;
    return value->op == IR_EXTRACTVALUE && value->operands[0]->op == IR_INSERTVALUE;
}

static bool is_variable_for(const Optimiser *o, const IrValue *pointer, const IrValue *value)
{
    pointer = pointer->op == IR_ADDRSPACECAST ? pointer->operands[0] : pointer;
    return pointer->op == IR_ALLOCA && pointer->slot.size == opt_type(o, value->type)->size;
}

static void survey_value(Optimiser *o, const IrFunc *func, Survey *survey, IrValue *value)
{
    survey->has_flat_accesses = survey->has_flat_accesses || opt_is_flat_access(func, value);
    switch (value->op) {
    case IR_ALLOCA:
        survey->has_allocas = true;
        survey->stack_bytes += MIN(value->operands[0]->bits, UINT32_MAX) * value->slot.size;
        survey->needs_own_frame |= value->block->index || value->operands[0]->op != IR_CONST;
        break;
    case IR_STORE:
        survey->spills_arguments |= value->operands[1]->op == IR_ARGUMENT && opt_is_plain(value) &&
                                    is_variable_for(o, value->operands[0], value->operands[1]);
        break;
    case IR_CALL:
        survey->needs_own_frame |= value->call->must_tail;
        survey->indirect_calls += value->operands[0]->op != IR_GLOBAL;
        if (opt_callee(value))
            vec_push(o->arena, &survey->calls, value);
        break;
    case IR_INTRINSIC:
        survey->needs_own_frame |= intrinsic_is(value->kind, INTRINSIC_NEEDS_OWN_FRAME);
        survey->sets_float_mode |= ir_may_set_float_mode(value);
        break;
    case IR_ASM:
        survey->lacks_constants |= ir_assembly_lacks_constant(value);
        survey->sets_float_mode |= ir_may_set_float_mode(value);
        break;
    case IR_BR:
        survey->looks_raw |= is_raw_jump(value->block, value->block->successors.data[0]);
        break;
    default:
        break;
    }
}

Survey opt_survey(Optimiser *o, const IrFunc *func)
{
    Survey survey = {0};
    ir_each_block (block, func) {
        for (IrValue *value = block->first; value; value = value->next) {
            survey.length++;
            if (!ir_op_is(value->op, IR_IS_PURE))
                survey_value(o, func, &survey, value);
            else
                survey.looks_raw |= is_raw_operation(value);
        }
        survey.looks_raw |= block->unroll > 1;
        vec_each (successor, &block->successors)
            survey.has_loops |= (*successor)->index <= block->index;
    }
    /* Unrolling may free a small array. */
    survey.looks_raw |=
        survey.has_loops && survey.has_allocas && survey.stack_bytes <= LARGEST_INDEXED_ALLOCA;
    return survey;
}

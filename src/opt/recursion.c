/* Tail recursion elimination.  A function whose recursive calls have become a loop can be inlined,
 * and its kernels need no stack of unknown size. */
#include "opt/optimiser.h"

/* Whether the function returns the call's result, with nothing else done on the way. */
static bool is_returned(const IrValue *call)
{
    const IrValue *end = call->next, *result = call;
    if (end->op == IR_BR) {
        const IrBlock *exit = call->block->successors.data[0];
        end = exit->first;
        if (end->op == IR_PHI && end->operands[ir_edge_index(call->block, exit)] == call) {
            result = end;
            end = end->next;
        }
    }
    return end->op == IR_RET && (end->operand_count == 0 || end->operands[0] == result);
}

static bool is_tail_recursion(const Optimiser *o, const IrValue *call)
{
    const IrGlobal *function = o->func->global;
    if (!call || call->op != IR_CALL || opt_callee(call) != function ||
        !opt_passes_what_is_taken(call, &function->signature) || !is_returned(call))
        return false;
    for (uint32_t i = 0; i < function->signature.param_count; i++) {
        /* These attributes hold for one call, and would not hold across iterations. */
        if (function->signature.params[i].flags &
            (PARAM_BYVAL | PARAM_BYREF | PARAM_NOALIAS | PARAM_INREG))
            return false;
    }
    return true;
}

/* Returns the old entry's code, in a block with a phi for each argument. */
static IrBlock *add_header(Optimiser *o, uint32_t edges)
{
    IrFunc *func = o->func;
    IrBlock *entry = func->blocks.data[0];
    IrValue *marker = opt_emit(o, entry->first, IR_UNREACHABLE, TYPE_VOID, 0, NULL);
    IrBlock *header = ir_split_block_after(func, marker);
    ir_remove(marker);
    ir_jump(func, entry, header);
    uint32_t count = func->global->signature.param_count;
    IrValue **phis = scratch_array(o, IrValue *, count);
    for (uint32_t i = count; i-- > 0;)
        phis[i] = ir_new_value(func, IR_PHI, func->arguments[i]->type, edges);
    ir_each_block (block, func) {
        ir_each (value, block) {
            for (uint32_t i = 0; i < value->operand_count; i++)
                value->operands[i] = value->operands[i]->op == IR_ARGUMENT
                                         ? phis[value->operands[i]->index]
                                         : value->operands[i];
            if (value->op == IR_LOAD || value->op == IR_STORE)
                value->access.tags.scopes = 0;
        }
    }
    for (uint32_t i = count; i-- > 0;) {
        phis[i]->operands[0] = func->arguments[i];
        ir_insert(header, header->first, phis[i]);
    }
    return header;
}

static void jump_back(Optimiser *o, IrValue *call, IrBlock *header)
{
    IrBlock *block = call->block;
    IrValue *const *argument = call->operands + 1;
    ir_each_phi (phi, header)
        phi->operands[header->predecessors.count] = *argument++;
    if (block->successors.count)
        ir_remove_predecessor(block->successors.data[0],
                              ir_edge_index(block, block->successors.data[0]));
    block->successors.count = 0;
    ir_remove(block->last);
    ir_jump(o->func, block, header);
    opt_replace(call, opt_undefined(o, call->type));
}

bool opt_remove_tail_recursion(Optimiser *o)
{
    if (o->has_allocas || !convention_is_callable(o->func->global->signature.convention))
        return false;
    arena_reset(o->scratch);
    ValueVec calls = {0};
    ir_each_block (block, o->func) {
        if (is_tail_recursion(o, block->last->prev))
            vec_push(o->scratch, &calls, block->last->prev);
    }
    if (!calls.count)
        return false;
    IrBlock *header = add_header(o, 1 + calls.count);
    vec_each (call, &calls)
        jump_back(o, *call, header);
    o->is_ordered = false;
    return true;
}

/* Gives each member of a structure or an array that passes through a phi a phi of its own.  Triton
 * carries its tensors round loops so.  The simplifier then removes the insertions and extractions.
 */
#include "opt/optimiser.h"

static void add_phi_of_member(Optimiser *o, IrValue *phi, uint32_t index, TypeId type)
{
    IrValue *part = ir_new_value(o->func, IR_PHI, type, phi->operand_count);
    part->location = phi->location;
    ir_insert(phi->block, phi->next, part);
    for (uint32_t edge = 0; edge < phi->operand_count; edge++) {
        IrValue *end = phi->block->predecessors.data[edge]->last;
        part->operands[edge] = opt_emit(o, end, IR_EXTRACTVALUE, type, VALUES(phi->operands[edge]));
        part->operands[edge]->index = index;
    }
}

/* The new phis come next in the block, in order. */
static void split(Optimiser *o, IrValue *phi, IrValue *first_other)
{
    IrType info = *opt_type(o, phi->type);
    for (uint32_t i = (uint32_t)info.count; i-- > 0;)
        add_phi_of_member(o, phi, i, info.kind == KIND_STRUCT ? info.fields[i] : info.element);
    IrValue *whole = opt_undefined(o, phi->type), *part = phi->next;
    for (uint32_t i = 0; i < info.count; i++, part = part->next) {
        whole = opt_emit(o, first_other, IR_INSERTVALUE, phi->type, VALUES(whole, part));
        whole->index = i;
    }
    opt_replace(phi, whole);
}

/* A predecessor with several edges to the block must give the same operand for each. */
static bool has_distinct_predecessors(const IrBlock *block)
{
    vec_each (predecessor, &block->predecessors) {
        const IrBlock *from = *predecessor;
        if (from->last->op == IR_SWITCH ||
            (from->last->op == IR_CONDBR && from->successors.data[0] == from->successors.data[1]))
            return false;
    }
    return true;
}

void opt_split_aggregate_phis(Optimiser *o)
{
    ir_each_block (block, o->func) {
        IrValue *first_other = block->first;
        while (first_other->op == IR_PHI)
            first_other = first_other->next;
        for (IrValue *phi = block->first; phi->op == IR_PHI;) {
            const IrType *type = opt_type(o, phi->type);
            uint64_t copies =
                opt_is_aggregate(o, phi->type) ? type->count * (phi->operand_count + 2) : 0;
            if (!copies || type->count > UINT16_MAX || copies > o->copy_budget ||
                !has_distinct_predecessors(block)) {
                phi = phi->next;
                continue;
            }
            o->copy_budget -= copies;
            IrValue *previous = phi->prev;
            split(o, phi, first_other);
            phi = previous ? previous->next : block->first;
            while (first_other->prev->op != IR_PHI) /* A member's own members go before it. */
                first_other = first_other->prev;
        }
    }
}

/* Propagates the controls' values through a function, and drops the code that they rule out.
 *
 * An iteration follows the edges that can still be taken, so it meets a definition before its uses.
 * Dropping the other edges can leave a phi with one value, for the next iteration.  This runs at
 * every level of optimisation, since what it drops may not compile for the target.
 */
#include "analysis/dominators.h"
#include "ir/cfg.h"
#include "ir/evaluate.h"
#include "ir/intrinsics.h"
#include "link/linker.h"

enum { MOST_ITERATIONS = 16 };

typedef struct {
    IrFunc *func;
    Arena *arena;
    IrValue **replacements; /* by id; only instructions have them */
    bool has_dropped_edge;
} Pruning;

static void replace_operands(const Pruning *pruning, IrValue *value)
{
    for (uint32_t i = 0; i < value->operand_count; i++) {
        IrValue **operand = &value->operands[i];
        while ((*operand)->block && pruning->replacements[(*operand)->id])
            *operand = pruning->replacements[(*operand)->id];
    }
}

/* Of an operation on constant integers; false if it is none that is folded here. */
static bool evaluate(const IrFunc *func, const IrValue *value, uint64_t *result)
{
    uint64_t a = value->operands[0]->bits, b = value->operands[value->operand_count - 1]->bits;
    unsigned bits = ir_type(func, value->operands[0]->type)->bits;
    if (ir_op_is(value->op, IR_IS_INTEGER_ARITHMETIC))
        return ir_evaluate(value->op, bits, a, b, result);
    switch (value->op) {
    case IR_ICMP:
        *result = ir_compare(value->kind, bits, a, b);
        return true;
    case IR_FREEZE:
    case IR_TRUNC:
    case IR_ZEXT:
    case IR_SEXT:
        *result = value->op == IR_SEXT ? (uint64_t)sign_extend(a, bits) : a;
        return true;
    default:
        return false;
    }
}

static IrValue *only_incoming(const IrValue *phi)
{
    IrValue *first = phi->operands[0];
    for (uint32_t i = 1; i < phi->operand_count; i++) {
        const IrValue *other = phi->operands[i];
        if (other != first &&
            (other->op != IR_CONST || first->op != IR_CONST || other->bits != first->bits))
            return NULL;
    }
    return first == phi ? NULL : first;
}

/* The value that an instruction always has; NULL if there is none. */
static IrValue *simplify(IrFunc *func, const IrValue *value)
{
    if (!value->operand_count)
        return NULL;
    IrValue *first = value->operands[0], *last = value->operands[value->operand_count - 1];
    if (value->op == IR_PHI)
        return only_incoming(value);
    if (value->op == IR_SELECT)
        return first->op == IR_CONST ? value->operands[first->bits ? 1 : 2] : NULL;
    const IrType *type = ir_type(func, value->type);
    if (type->kind != KIND_INTEGER || type->bits > 64 ||
        (first->op != IR_CONST && last->op != IR_CONST))
        return NULL;
    uint64_t result;
    if (first->op == last->op)
        return evaluate(func, value, &result)
                   ? ir_new_const(func, value->type, result & low_mask(type->bits))
                   : NULL;
    if (value->type != TYPE_I1 || (value->op != IR_AND && value->op != IR_OR))
        return NULL;
    if (first->op != IR_CONST)
        SWAP(IrValue *, first, last);
    return first->bits == (value->op == IR_OR) ? first : last;
}

static void drop_edge(Pruning *pruning, const IrBlock *from, IrBlock *to)
{
    ir_remove_predecessor(to, ir_edge_index(from, to));
    pruning->has_dropped_edge = true;
}

static void fold_branch(Pruning *pruning, IrBlock *block)
{
    IrValue *branch = block->last;
    if ((branch->op != IR_CONDBR && branch->op != IR_SWITCH) || branch->operands[0]->op != IR_CONST)
        return;
    uint64_t condition = branch->operands[0]->bits;
    uint32_t taken = branch->op == IR_CONDBR && !condition;
    for (uint32_t i = 1; i < branch->operand_count; i++)
        taken = branch->operands[i]->bits == condition ? i : taken;
    for (uint32_t i = 0; i < block->successors.count; i++) {
        if (i != taken)
            drop_edge(pruning, block, block->successors.data[i]);
    }
    block->successors.data[0] = block->successors.data[taken];
    block->successors.count = 1;
    branch->op = IR_BR;
    branch->operand_count = 0;
}

static void fold_block(Pruning *pruning, IrBlock *block)
{
    ir_each (value, block) {
        replace_operands(pruning, value);
        if (!pruning->replacements[value->id])
            pruning->replacements[value->id] = simplify(pruning->func, value);
    }
    fold_branch(pruning, block);
}

static void drop_unreached(Pruning *pruning, const bool *is_reached)
{
    IrFunc *func = pruning->func;
    ir_each_block (block, func) {
        vec_each (successor, &block->successors) {
            if (!is_reached[block->index] && is_reached[(*successor)->index])
                drop_edge(pruning, block, *successor);
        }
    }
    uint32_t count = 0;
    ir_each_block (block, func) {
        if (is_reached[block->index]) {
            block->index = count;
            func->blocks.data[count++] = block;
        }
    }
    func->blocks.count = count;
}

static void fold_once(Pruning *pruning)
{
    IrFunc *func = pruning->func;
    bool *is_reached = arena_array(pruning->arena, bool, func->blocks.count);
    BlockVec pending = {0};
    vec_push(pruning->arena, &pending, func->blocks.data[0]);
    is_reached[0] = true;
    while (pending.count) {
        IrBlock *block = vec_pop(&pending);
        fold_block(pruning, block);
        vec_each (successor, &block->successors) {
            if (!is_reached[(*successor)->index])
                vec_push(pruning->arena, &pending, *successor);
            is_reached[(*successor)->index] = true;
        }
    }
    drop_unreached(pruning, is_reached);
}

static bool has_effect(const Pruning *pruning, const IrValue *value)
{
    if (pruning->replacements[value->id] || value->op == IR_PHI)
        return false;
    if (value->op == IR_INTRINSIC)
        return ir_intrinsic_properties(value->kind) & INTRINSIC_HAS_EFFECT;
    return !ir_op_is(value->op, IR_IS_PURE);
}

static void drop_unused(Pruning *pruning)
{
    IrFunc *func = pruning->func;
    bool *is_used = arena_array(pruning->arena, bool, func->value_count);
    ValueVec pending = {0};
    ir_each_block (block, func) {
        ir_each (value, block) {
            replace_operands(pruning, value);
            is_used[value->id] = has_effect(pruning, value);
            if (is_used[value->id])
                vec_push(pruning->arena, &pending, value);
        }
    }
    while (pending.count) {
        const IrValue *user = vec_pop(&pending);
        for (uint32_t i = 0; i < user->operand_count; i++) {
            IrValue *operand = user->operands[i];
            if (operand->block && !is_used[operand->id])
                vec_push(pruning->arena, &pending, operand);
            is_used[operand->id] = true;
        }
    }
    ir_each_block (block, func) {
        ir_each (value, block) {
            if (!is_used[value->id])
                ir_remove(value);
        }
    }
}

void prune_function(IrFunc *func, IrValue **replacements)
{
    Pruning pruning = {func, &func->job->arena, replacements, true};
    for (int iteration = 0; iteration < MOST_ITERATIONS && pruning.has_dropped_edge; iteration++) {
        pruning.has_dropped_edge = false;
        fold_once(&pruning);
    }
    drop_unused(&pruning);
    ir_compute_dominators(func);
}

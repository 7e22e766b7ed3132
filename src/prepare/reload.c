/* Rematerialises invariant loads after the divergent loops that hold them.
 *
 * A value that leaves such a loop is kept for each lane in a VGPR, and is divergent from then on.
 * For a shader's descriptor that would mean a waterfall loop at each use.  Loading it again keeps
 * it in SGPRs, and is safe since every lane that gets there has done the same load before.
 *
 * Needs: dominators, loops and uniformity.  Leaves: uniformity stale, if it returns true.
 */
#include "analysis/dominators.h"
#include "analysis/loops.h"
#include "analysis/uniformity.h"
#include "ir/cfg.h"
#include "ir/intrinsics.h"
#include "prepare/prepare.h"

enum { DEEPEST_CHAIN = 8, MOST_OPERANDS = 3 };

typedef struct {
    IrFunc *func;
    IrLoop *const *escaped_loops;
    uint32_t known_values; /* values with higher ids are copies that this pass made */
    IrValue **copies;      /* the latest, by id */
} Reloader;

static bool is_invariant_load(const IrValue *value)
{
    return value->op == IR_LOAD
               ? value->flags & IR_INVARIANT && !(value->flags & IR_VOLATILE)
               : value->op == IR_INTRINSIC && value->kind == INTRINSIC_SCALAR_BUFFER;
}

static bool is_inside(const IrLoop *loop, const IrValue *value)
{
    return value->block && ir_loop_contains(loop, value->block);
}

/* Whether the value is the same in every iteration and can be rematerialised with at most `*budget`
 * instructions.  Sets `*loads` if one of them is a load. */
static bool is_repeatable(const IrLoop *loop, const IrValue *value, int *budget, bool *loads)
{
    if (value->is_divergent || !is_inside(loop, value))
        return !value->is_divergent;
    bool is_load = is_invariant_load(value);
    bool is_arithmetic = ir_op_is(value->op, IR_IS_PURE) && value->op != IR_FREEZE;
    if (--*budget < 0 || value->operand_count > MOST_OPERANDS || !(is_load || is_arithmetic))
        return false;
    *loads |= is_load;
    for (uint32_t i = 0; i < value->operand_count; i++) {
        if (!is_repeatable(loop, value->operands[i], budget, loads))
            return false;
    }
    return true;
}

static IrValue *copy_before(const Reloader *r, const IrLoop *loop, IrValue *value, IrValue *user)
{
    if (!is_inside(loop, value))
        return value;
    IrValue *copy = value->id < r->known_values ? r->copies[value->id] : NULL;
    if (copy && ir_dominates(copy->block, user->block) &&
        ir_loop_contains(copy->block->loop, user->block))
        return copy;
    IrValue *operands[MOST_OPERANDS];
    for (uint32_t i = 0; i < value->operand_count; i++)
        operands[i] = copy_before(r, loop, value->operands[i], user);
    IrValue *fresh = ir_new_value(r->func, value->op, value->type, value->operand_count);
    IrValue blank = *fresh;
    *fresh = *value;
    fresh->id = blank.id;
    fresh->operands = memcpy(blank.operands, operands, value->operand_count * sizeof(IrValue *));
    ir_insert(user->block, user, fresh);
    if (value->id < r->known_values)
        r->copies[value->id] = fresh;
    return fresh;
}

static bool reload_operands(const Reloader *r, IrValue *user)
{
    bool has_changed = false;
    for (uint32_t i = 0; i < user->operand_count && user->op != IR_PHI; i++) {
        IrValue *value = user->operands[i];
        if (value->id >= r->known_values || !r->escaped_loops[value->id])
            continue;
        const IrLoop *loop = ir_divergent_loop_between(value->block, user->block);
        int budget = DEEPEST_CHAIN;
        bool loads = false;
        if (loop && is_repeatable(loop, value, &budget, &loads) && loads) {
            user->operands[i] = copy_before(r, loop, value, user);
            has_changed = true;
        }
    }
    return has_changed;
}

bool prepare_reload_invariants(Legal *legal)
{
    IrFunc *func = legal->func;
    if (!legal->escaped_loops || !legal->optimise || legal->mode.changes)
        return false;
    Reloader r = {func, legal->escaped_loops, func->value_count,
                  arena_array(&func->job->brief, IrValue *, func->value_count)};
    bool has_changed = false;
    ir_each_block (block, func) {
        ir_each (value, block)
            has_changed |= reload_operands(&r, value);
    }
    return has_changed;
}

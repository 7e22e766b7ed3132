/* The order of the passes.  A step that may open the way for an earlier one repeats that, a fixed
 * number of times at most.
 */
#include "analysis/alignment.h"
#include "analysis/verify.h"
#include "opt/optimiser.h"

enum { MOST_PROMOTIONS = 3, MOST_THREADINGS = 2, MOST_LOOP_STEPS = 8 };

static void verify(Optimiser *o)
{
    if (o->options.verifies)
        ir_verify_func(o->func);
}

static void finish_step(Optimiser *o)
{
    opt_order_blocks(o);
    opt_remove_dead_code(o);
    verify(o);
}

static void tidy(Optimiser *o)
{
    opt_simplify(o);
    finish_step(o);
    if (o->func->blocks.count > 1 && opt_flatten_branches(o)) {
        opt_order_blocks(o);
        if (o->has_replaced)
            opt_remove_dead_code(o);
        verify(o);
    }
}

/* An alloca may be free only once the variable that held its address or its index is gone. */
static void settle(Optimiser *o)
{
    tidy(o);
    for (unsigned i = 0; i < MOST_PROMOTIONS; i++) {
        bool has_promoted = opt_promote(o, false);
        if (!opt_infer_spaces(o) && !has_promoted)
            return;
        tidy(o);
    }
}

/* As branches, their cases can become selects. */
static bool lower_switches(Optimiser *o)
{
    uint32_t count = o->func->blocks.count;
    ir_lower_switches(o->func);
    o->is_ordered &= o->func->blocks.count == count;
    return !o->is_ordered;
}

/* Loops that vanish need no rotation, and those that stay are unrolled only after it. */
static void transform_loops(Optimiser *o)
{
    bool has_rotated = false;
    for (unsigned i = 0; i < MOST_LOOP_STEPS && o->has_cycles; i++) {
        ir_analyse_cfg(o->func);
        opt_hoist(o);
        bool leaves_more = !has_rotated;
        bool has_changed = opt_unroll_loops(o, has_rotated, &leaves_more);
        if (!has_changed && !has_rotated) {
            has_rotated = true;
            has_changed = opt_rotate_loops(o) || opt_unroll_loops(o, true, &leaves_more);
        }
        if (!has_changed)
            return;
        if (o->has_demoted)
            opt_promote(o, false);
        settle(o);
        if (!leaves_more)
            return;
    }
}

bool opt_promote_indexed(Optimiser *o)
{
    if (!o->has_indexed || !opt_promote(o, true))
        return false;
    finish_step(o);
    return true;
}

void opt_function(Optimiser *o, bool transforms_loops)
{
    settle(o);
    for (unsigned i = 0; i < MOST_THREADINGS && opt_thread_branches(o); i++) {
        opt_promote(o, false);
        settle(o);
    }
    if (lower_switches(o))
        tidy(o);
    if (transforms_loops)
        transform_loops(o);
    opt_promote_indexed(o);
    raise_alignments(o->func, &o->scratch);
    if (opt_join_short_loads(o))
        finish_step(o);
    if (!o->sets_float_mode && opt_pack_pairs(o))
        finish_step(o);
    opt_sink(o);
    verify(o);
}

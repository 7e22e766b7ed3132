/* The order of the passes.  A step that may open the way for an earlier one repeats that, a fixed
 * number of times at most.
 */
#include "opt/optimiser.h"

enum { MOST_PROMOTIONS = 3, MOST_THREADINGS = 2, DEEPEST_UNROLLING = 6 };

static void finish_step(Optimiser *o)
{
    opt_order_blocks(o);
    opt_remove_dead_code(o);
    if (o->options.verifies)
        ir_verify_func(o->func);
}

void opt_tidy(Optimiser *o)
{
    opt_simplify(o);
    finish_step(o);
    if (o->func->blocks.count > 1 && opt_flatten_branches(o))
        finish_step(o);
}

/* An alloca may be free only once the variable that held its address or its index is gone. */
static void promote_and_tidy(Optimiser *o)
{
    opt_promote(o, false);
    opt_tidy(o);
    for (unsigned i = 1; i < MOST_PROMOTIONS && opt_promote(o, false); i++)
        opt_tidy(o);
}

static void find_loops(Optimiser *o)
{
    ir_analyse_cfg(o->func);
    o->is_ordered = true;
}

static void transform_loops(Optimiser *o)
{
    find_loops(o);
    /* Shaping may have added values, and rotation reads their use counts. */
    opt_remove_dead_code(o);
    if (opt_rotate_loops(o)) {
        promote_and_tidy(o);
        find_loops(o);
    }
    for (unsigned i = 0; i < DEEPEST_UNROLLING; i++) {
        bool leaves_more = false;
        opt_hoist(o);
        opt_unroll_loops(o, &leaves_more);
        promote_and_tidy(o);
        if (!leaves_more || !o->has_cycles)
            return;
        find_loops(o);
    }
}

void opt_function(Optimiser *o, bool transforms_loops)
{
    promote_and_tidy(o);
    for (unsigned i = 0; i < MOST_THREADINGS && opt_thread_branches(o); i++)
        promote_and_tidy(o);
    if (opt_infer_spaces(o) && !(transforms_loops && o->has_cycles))
        promote_and_tidy(o);
    if (transforms_loops && o->has_cycles)
        transform_loops(o);
    opt_raise_alignments(o);
    if (opt_join_short_loads(o))
        finish_step(o);
    if (opt_pack_pairs(o))
        finish_step(o);
    opt_sink(o);
}

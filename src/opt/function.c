/* The order of the passes.  A step that may open the way for an earlier one repeats that, a fixed
 * number of times at most.
 */
#include "analysis/alignment.h"
#include "analysis/verify.h"
#include "opt/optimiser.h"

enum {
    MOST_SWEEPS = 3,
    MOST_PROMOTIONS = 6,
    MOST_NESTED_CAPTURES = 3,
    MOST_THREADINGS = 3,
    MOST_LOOP_STEPS = 12,
    MOST_COPIES_OF_COPIES = 4,
    MOST_UNSWITCHINGS = 3,
    MOST_PARTIAL_UNROLLINGS = 3
};

enum { LARGEST_TABLE_IN_REGISTERS = 32 }; /* in bytes: selects are quicker than a load */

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
    for (unsigned i = 0; i < MOST_SWEEPS; i++) {
        bool leaves_more = opt_simplify(o);
        finish_step(o);
        if (!leaves_more)
            break;
    }
    if (o->func->blocks.count > 1 && opt_flatten_branches(o)) {
        opt_order_blocks(o);
        if (o->has_replaced)
            opt_remove_dead_code(o);
        verify(o);
    }
}

static void read_tables_in_place(Optimiser *o, uint32_t largest_kept)
{
    for (unsigned i = 0; i < MOST_COPIES_OF_COPIES && o->has_allocas; i++) {
        finish_step(o);
        if (!opt_read_tables_in_place(o, largest_kept))
            break;
        tidy(o);
    }
}

/* Promotes and simplifies in turn, since an alloca may become promotable only once the variable
 * that held its address or its index has been promoted. */
static void promote_and_tidy(Optimiser *o)
{
    tidy(o);
    for (unsigned i = 0; i < MOST_PROMOTIONS; i++) {
        bool has_promoted = opt_promote(o, false);
        if (!has_promoted && o->has_choices)
            read_tables_in_place(o, LARGEST_TABLE_IN_REGISTERS);
        if (!has_promoted && opt_split_choices(o)) {
            opt_promote(o, false);
            has_promoted = true;
        }
        if (!opt_infer_spaces(o, false) && !has_promoted)
            return;
        tidy(o);
    }
}

static void thread_branches(Optimiser *o)
{
    for (unsigned i = 0; i < MOST_THREADINGS && o->func->blocks.count > 1 && opt_thread_branches(o);
         i++) {
        opt_promote(o, false);
        promote_and_tidy(o);
    }
}

/* Turns switches into branches, whose cases can then become selects.  Returns whether the blocks
 * need ordering again. */
static bool lower_switches(Optimiser *o)
{
    uint32_t count = o->func->blocks.count;
    ir_lower_switches(o->func);
    o->is_ordered &= o->func->blocks.count == count;
    return !o->is_ordered;
}

static void settle_loops(Optimiser *o)
{
    if (o->has_demoted)
        opt_promote(o, false);
    promote_and_tidy(o);
}

/* Loops that vanish need no rotation. */
static void simplify_loops(Optimiser *o)
{
    bool has_rotated = false;
    for (unsigned i = 0; i < MOST_LOOP_STEPS && o->has_cycles; i++) {
        ir_analyse_cfg(o->func);
        if (!opt_delete_constant_phis(o) && !opt_hoist(o) && !opt_delete_loops(o) &&
            !opt_unroll_loops(o, false)) {
            if (has_rotated || !opt_rotate_loops(o))
                return;
            has_rotated = true;
        }
        settle_loops(o);
    }
}

static void finish_loops(Optimiser *o)
{
    for (unsigned round = 0; round < MOST_UNSWITCHINGS && o->has_cycles; round++) {
        ir_analyse_cfg(o->func);
        if (!opt_unswitch_loops(o, round) && !opt_peel_loops(o))
            break;
        settle_loops(o);
        simplify_loops(o);
    }
    for (unsigned i = 0; i < MOST_PARTIAL_UNROLLINGS && o->has_cycles; i++) {
        ir_analyse_cfg(o->func);
        if (!opt_unroll_loops(o, true))
            break;
        settle_loops(o);
    }
}

/* Leaves a kernel's large by-value structures in the argument segment.  Promotion would load all
 * their fields at the kernel's start, and SGPRs would spill. */
static void read_arguments_in_place(Optimiser *o)
{
    enum { LARGEST_IN_SGPRS = 128 }; /* in bytes */
    const IrSignature *signature = &o->func->global->signature;
    bool has_large = false;
    for (uint32_t i = 0; signature->convention == CONVENTION_KERNEL && i < signature->param_count;
         i++)
        has_large |= signature->params[i].flags & PARAM_BYREF &&
                     opt_type(o, signature->params[i].pointee)->size > LARGEST_IN_SGPRS;
    if (has_large)
        read_tables_in_place(o, LARGEST_IN_SGPRS);
}

/* Each promotion may free the allocas whose addresses the promoted ones held, as a lambda's
 * captures do. */
void opt_promote_after_inlining(Optimiser *o)
{
    read_arguments_in_place(o);
    for (unsigned i = 0; i < MOST_NESTED_CAPTURES && opt_promote(o, false); i++)
        continue;
}

bool opt_promote_indexed(Optimiser *o)
{
    if (!o->has_indexed || !opt_promote(o, true))
        return false;
    finish_step(o);
    return true;
}

void opt_simplify_function(Optimiser *o, bool transforms_loops)
{
    opt_split_aggregate_phis(o);
    o->threads_later = true;
    o->has_waited = false;
    promote_and_tidy(o);
    thread_branches(o);
    o->threads_later = false;
    if (lower_switches(o) || o->has_waited)
        promote_and_tidy(o);
    if (transforms_loops && opt_remove_tail_recursion(o))
        promote_and_tidy(o);
    if (transforms_loops)
        simplify_loops(o);
}

void opt_resume_function(Optimiser *o)
{
    finish_step(o);
    o->has_indexed = o->has_allocas;
}

void opt_finish_function(Optimiser *o, bool transforms_loops)
{
    read_tables_in_place(o, LARGEST_TABLE_IN_REGISTERS);
    if (o->has_flat_accesses && o->func->global->signature.convention == CONVENTION_KERNEL) {
        finish_step(o);
        if (opt_infer_spaces(o, true))
            tidy(o);
    }
    if (transforms_loops)
        finish_loops(o);
    if (transforms_loops && opt_join_loads(o))
        finish_step(o);
    if (opt_promote_indexed(o))
        tidy(o);
    raise_alignments(o->func, o->scratch);
    if (opt_join_short_loads(o))
        finish_step(o);
    if (o->has_cycles)
        ir_analyse_cfg(o->func);
    else
        opt_forget_loops(o->func);
    if (!o->sets_float_mode && opt_pack_pairs(o))
        finish_step(o);
    opt_sink(o);
    opt_mark_unclobbered(o);
    verify(o);
}

/* Moves values down into the one arm of a branch that needs them, so that the other does not run
 * them.  A load moves only past instructions that cannot change what it reads.
 *
 * What follows from the launch alone, such as the addresses of a kernel's results, also moves past
 * the loops that do not use it, so that it holds no registers there.
 *
 * Needs: opt_order_blocks(), and the loops if there are any.
 */
#include "opt/memory.h"

enum { MOST_STEPS = 8, MOST_STEPS_UP = 32 };

/* The first and the last block that use a value, in a walk of the dominator tree. */
typedef struct {
    uint32_t first, last;
    IrBlock *block; /* the one of them that comes first there */
} Span;

/* The successor that dominates all the uses, or NULL.  It must have one predecessor, so that it is
 * in no deeper loop.  An empty one stays empty, since it may then need no code at all. */
static IrBlock *arm_with_all_uses(const IrBlock *block, Span uses)
{
    for (uint32_t way = 0; block->successors.count == 2 && way < 2; way++) {
        IrBlock *arm = block->successors.data[way];
        if (arm->predecessors.count == 1 && arm->enter_time <= uses.first &&
            uses.last < arm->leave_time)
            return arm->first->op == IR_BR ? NULL : arm;
    }
    return NULL;
}

static void sink(IrValue *value, Span uses, unsigned most_steps)
{
    IrBlock *place = value->block, *arm;
    for (unsigned step = 0; step < most_steps && (arm = arm_with_all_uses(place, uses)); step++)
        place = arm;
    if (place == value->block || place->first->op == IR_PHI)
        return;
    ir_remove(value);
    ir_insert(place, place->first, value);
}

typedef struct {
    bool *follows_from_launch; /* by id */
    uint32_t *loops_before;    /* by block */
} Distances;

static Distances find_distances(Optimiser *o)
{
    Distances found = {scratch_array(o, bool, o->func->value_count),
                       scratch_array(o, uint32_t, o->func->blocks.count)};
    uint32_t loops = 0;
    ir_each_block (block, o->func) {
        found.loops_before[block->index] = loops;
        loops += ir_is_loop_header(block);
        for (const IrValue *value = block->loop ? NULL : block->first; value; value = value->next) {
            bool follows = ir_is_pure(value);
            for (uint32_t i = 0; follows && i < value->operand_count; i++)
                follows =
                    !value->operands[i]->block || found.follows_from_launch[value->operands[i]->id];
            found.follows_from_launch[value->id] = follows;
        }
    }
    return found;
}

static void sink_past_loops(const Distances *distances, IrValue *value, Span uses)
{
    IrBlock *place = uses.block;
    if (!place || place == value->block || !distances->follows_from_launch[value->id])
        return;
    for (unsigned steps = 0;
         place != value->block &&
         (place->loop || place->leave_time <= uses.last || place->first->op == IR_BR);
         steps++)
        place = steps < MOST_STEPS_UP ? place->dominator : value->block;
    if (distances->loops_before[place->index] == distances->loops_before[value->block->index])
        return;
    IrValue *first = place->first;
    while (first->op == IR_PHI)
        first = first->next;
    ir_remove(value);
    ir_insert(place, first, value);
}

static void note_uses(Span *spans, const IrValue *user)
{
    for (uint32_t i = 0; i < user->operand_count; i++) {
        Span *span = &spans[user->operands[i]->id];
        IrBlock *block = ir_block_of_use(user, i);
        if (!span->block || block->enter_time < span->first)
            *span = (Span){block->enter_time, span->last, block};
        span->last = MAX(span->last, block->enter_time);
    }
}

void opt_sink(Optimiser *o)
{
    IrFunc *func = o->func;
    if (func->blocks.count == 1)
        return;
    arena_reset(o->scratch);
    Span *spans = scratch_array(o, Span, func->value_count);
    Distances distances = func->loops.count ? find_distances(o) : (Distances){0};
    ir_each_block (block, func) {
        ir_each_phi (phi, block)
            note_uses(spans, phi);
    }
    for (uint32_t index = func->blocks.count; index-- > 0;) {
        Objects written = 0;
        ir_each_reverse (value, func->blocks.data[index]) {
            if (value->op == IR_PHI)
                break;
            if (ir_is_pure(value) && !opt_is_held_by_mode(o, value)) {
                if (func->loops.count)
                    sink_past_loops(&distances, value, spans[value->id]);
                sink(value, spans[value->id], MOST_STEPS);
            } else if (value->op != IR_LOAD || !opt_is_plain(value)) {
                written |= memory_objects_written(func, value);
            } else if (!(written & (memory_objects_read(func, value) | OTHERS_WRITES))) {
                sink(value, spans[value->id], 1);
            }
            note_uses(spans, value);
        }
    }
}

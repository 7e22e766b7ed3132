/* Replaces a load by a phi, where every path that leads to it has just loaded or stored the same
 * place, as after `if (a[i] < 0) a[i] = 0;`.  The simplifier does that only for one access that
 * dominates the load.
 *
 * The search goes back along forward edges alone, so equal addresses are those of one iteration.
 */
#include "opt/memory.h"

enum { MOST_STEPS = 96, DEEPEST_JOIN = 3, MOST_EDGES = 4 };

typedef struct {
    Optimiser *optimiser;
    const IrValue *load;
    Footprint footprint;
    unsigned steps_left;
    bool has_added; /* a phi, which is dead if the search then fails */
} Search;

static bool is_plain_access(const IrValue *value)
{
    return (value->op == IR_LOAD || value->op == IR_STORE) && opt_is_plain(value);
}

static IrValue *held_after(Search *search, IrBlock *block, IrValue *last, unsigned depth);

static IrValue *held_at_join(Search *search, IrBlock *join, unsigned depth)
{
    IrValue *operands[MOST_EDGES];
    bool differ = false;
    uint32_t count = join->predecessors.count;
    if (!depth || count == 0 || count > MOST_EDGES)
        return NULL;
    for (uint32_t edge = 0; edge < count; edge++) {
        IrBlock *from = join->predecessors.data[edge];
        /* A switch may have two edges here, and those would need the same operand. */
        if (from->index >= join->index || from->last->op == IR_SWITCH)
            return NULL;
        operands[edge] = held_after(search, from, from->last, depth - 1);
        if (!operands[edge])
            return NULL;
        differ |= operands[edge] != operands[0];
    }
    if (!differ)
        return operands[0];
    search->has_added = true;
    return opt_emit(search->optimiser, join->first, IR_PHI, search->load->type, count, operands);
}

/* What the load's place holds once the block has run as far as `last`, which may be NULL for its
 * start; or NULL if no value is known to be that. */
static IrValue *held_after(Search *search, IrBlock *block, IrValue *last, unsigned depth)
{
    const Optimiser *o = search->optimiser;
    const Footprint *own = &search->footprint;
    for (IrValue *value = last; value; value = value->prev) {
        if (!search->steps_left)
            return NULL;
        search->steps_left--;
        if (is_plain_access(value)) {
            Footprint other = opt_footprint(o, value);
            if (opt_same_base(own, &other) && own->start == other.start &&
                opt_accessed_type(value) == search->load->type)
                return value->op == IR_LOAD ? value : value->operands[1];
            if (value->op == IR_STORE && opt_may_overlap(o, own, &other))
                return NULL;
        } else if (memory_objects_written(o->func, value) & (own->objects | OTHERS_WRITES)) {
            return NULL;
        }
    }
    if (block->predecessors.count != 1)
        return held_at_join(search, block, depth);
    IrBlock *from = block->predecessors.data[0];
    return held_after(search, from, from->last, depth);
}

static uint32_t hash_of_place(const Optimiser *o, const IrValue *access)
{
    Footprint place = opt_locate(o, access->operands[0]);
    uint32_t hash = place.base->op == IR_GLOBAL ? place.base->global->index : place.base->id;
    hash = hash * 31 + (place.index ? place.index->id : 0);
    return (hash * 31 + (uint32_t)place.start) * 0x9e3779b1u >> 8;
}

static bool join_load(Optimiser *o, IrValue *load)
{
    Search search = {o, load, opt_footprint(o, load), MOST_STEPS};
    if (!search.footprint.objects || opt_is_aggregate(o, load->type))
        return false;
    IrValue *held = held_after(&search, load->block, load->prev, DEEPEST_JOIN);
    if (held)
        opt_replace(load, held);
    return held || search.has_added;
}

bool opt_join_loads(Optimiser *o)
{
    if (o->func->blocks.count < 3)
        return false;
    arena_reset(o->scratch);
    /* By the hash of a place, the block of its latest access.  Most loads have none, or one that
     * dominates them, and so need no search. */
    uint32_t size = 1u << bit_width(o->func->value_count);
    const IrBlock **latest = scratch_array(o, const IrBlock *, size);
    bool has_changed = false;
    ir_each_block (block, o->func) {
        ir_each (value, block) {
            if (!is_plain_access(value))
                continue;
            const IrBlock **entry = &latest[hash_of_place(o, value) & (size - 1)];
            if (value->op == IR_LOAD && *entry && !ir_dominates(*entry, block))
                has_changed |= join_load(o, value);
            *entry = block;
        }
    }
    return has_changed;
}

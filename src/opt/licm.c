/* Loop-invariant code motion (LICM).
 *
 * Hoists the pure values that a loop does not change, and the invariant loads that every iteration
 * runs or that cannot fault.  Lowering would hoist the pure values anyway, but a load can only
 * leave the loop once its address has.
 *
 * A place that every iteration stores to, and that nothing else in the loop can reach, is promoted:
 * an alloca takes its place from the preheader to the exits, for opt_promote() to turn into phis.
 * If other accesses may only read the place, or only some iterations store to it, the stores stay.
 * The alloca then mirrors the place, and serves its loads.
 */
#include "opt/loop_effects.h"

enum { MOST_SPECULATED_BYTES = 256 };

static bool has_fixed_operands(const IrLoop *loop, const IrValue *value)
{
    for (uint32_t i = 0; i < value->operand_count; i++) {
        if (!is_loop_invariant(loop, value->operands[i]))
            return false;
    }
    return true;
}

/* A load that only some iterations run is hoisted unless the loop has so many that they would
 * spill. */
static bool can_load_before(const Optimiser *o, const LoopEffects *effects, const IrValue *load,
                            const IrBlock *block)
{
    const LoopEffects *own = &effects[block->loop->header->index];
    Footprint footprint = opt_footprint(o, load);
    bool speculates =
        own->readable_bytes <= MOST_SPECULATED_BYTES && opt_is_always_readable(o, load);
    return (opt_always_runs(own, block->loop, block) || speculates) &&
           !opt_loop_may_touch(o, &own->writes, &footprint);
}

static void hoist(const Optimiser *o, const LoopEffects *effects, IrValue *value)
{
    bool is_load = value->op == IR_LOAD && opt_is_plain(value);
    if (!is_load && (!ir_is_pure(value) || opt_is_held_by_mode(o, value)))
        return;
    IrBlock *place = value->block;
    while (place->loop && has_fixed_operands(place->loop, value) &&
           (!is_load || can_load_before(o, effects, value, place)))
        place = place->loop->preheader;
    if (place == value->block)
        return;
    ir_remove(value);
    ir_insert(place, place->last, value);
}

static bool is_same_place(const LoopAccess *a, const LoopAccess *b)
{
    return opt_same_base(&a->footprint, &b->footprint) &&
           a->footprint.start == b->footprint.start &&
           opt_accessed_type(a->value) == opt_accessed_type(b->value);
}

/* Whether the loop may reach the store's place other than by accesses of just that place, with the
 * same type and tags. */
static bool has_rival(const Optimiser *o, const IrLoop *loop, const LoopAccesses *accesses,
                      const LoopAccess *store)
{
    vec_each (access, &accesses->listed) {
        bool is_own = is_same_place(access, store);
        if (is_own ? !opt_same_tags(access->footprint.tags, store->footprint.tags)
                   : ir_loop_contains(loop, access->value->block) &&
                         opt_may_overlap(o, &access->footprint, &store->footprint))
            return true;
    }
    return accesses->others & store->footprint.objects;
}

/* True too of an access that has been redirected to an alloca. */
static bool is_on_stack(const LoopAccess *access)
{
    return access->value->operands[0]->type == TYPE_POINTER + SPACE_PRIVATE;
}

/* Whether the store is to a fixed place that fits in registers, and that the loop writes in no
 * other way. */
static bool owns_place(const Optimiser *o, const IrLoop *loop, const LoopEffects *effects,
                       const LoopAccess *store)
{
    enum { LARGEST_PLACE = 64 };
    TypeId type = opt_accessed_type(store->value);
    return !is_on_stack(store) && is_loop_invariant(loop, store->value->operands[0]) &&
           !opt_is_aggregate(o, type) && opt_stored_size(o, type) <= LARGEST_PLACE &&
           !has_rival(o, loop, &effects->writes, store);
}

/* The place must be loaded in every iteration, so that a load before the loop cannot fault. */
static bool can_mirror(const IrLoop *loop, const LoopEffects *effects, const LoopAccess *store)
{
    bool is_always_loaded = false;
    vec_each (load, &effects->reads.listed) {
        if (!is_same_place(load, store))
            continue;
        if (is_on_stack(load) || !opt_same_tags(load->footprint.tags, store->footprint.tags))
            return false;
        is_always_loaded |= opt_always_runs(effects, loop, load->value->block);
    }
    return is_always_loaded;
}

static void redirect(const LoopAccesses *accesses, const LoopAccess *store, IrValue *slot)
{
    vec_each (access, &accesses->listed) {
        if (is_same_place(access, store))
            access->value->operands[0] = slot;
    }
}

/* An exit has one predecessor and no phis, as ir_analyse_cfg() leaves it. */
static void store_at_exits(Optimiser *o, const IrLoop *loop, const IrValue *store, IrValue *slot)
{
    for (uint32_t i = loop->header->index; i <= loop->latch->index; i++) {
        vec_each (exit, &o->func->blocks.data[i]->successors) {
            if (ir_loop_contains(loop, *exit))
                continue;
            IrValue *copy = opt_clone(o, store);
            ir_insert(*exit, (*exit)->first, copy);
            copy->operands[1] = opt_emit(o, copy, IR_LOAD, opt_accessed_type(store), VALUES(slot));
        }
    }
}

/* Returns an alloca that starts with the value of the store's place, and that its loads now read.
 */
static IrValue *load_before_loop(Optimiser *o, const IrLoop *loop, const LoopEffects *effects,
                                 const LoopAccess *store)
{
    TypeId type = opt_accessed_type(store->value);
    IrValue *slot =
        opt_emit_alloca(o, (uint32_t)opt_type(o, type)->size, opt_type(o, type)->alignment);
    IrValue *end = loop->preheader->last;
    IrValue *first = opt_emit(o, end, IR_LOAD, type, VALUES(store->value->operands[0]));
    first->access = store->value->access;
    opt_emit(o, end, IR_STORE, TYPE_VOID, VALUES(slot, first));
    redirect(&effects->reads, store, slot);
    o->has_demoted = true;
    return slot;
}

static bool promote(Optimiser *o, const IrLoop *loop, const LoopEffects *effects,
                    const LoopAccess *store)
{
    if (!opt_always_runs(effects, loop, store->value->block) ||
        has_rival(o, loop, &effects->reads, store))
        return false;
    IrValue *slot = load_before_loop(o, loop, effects, store);
    store_at_exits(o, loop, store->value, slot);
    redirect(&effects->writes, store, slot);
    return true;
}

static bool mirror(Optimiser *o, const IrLoop *loop, const LoopEffects *effects,
                   const LoopAccess *store)
{
    if (!can_mirror(loop, effects, store))
        return false;
    IrValue *slot = load_before_loop(o, loop, effects, store);
    vec_each (write, &effects->writes.listed) {
        if (is_same_place(write, store))
            opt_emit(o, write->value, IR_STORE, TYPE_VOID, VALUES(slot, write->value->operands[1]));
    }
    return true;
}

bool opt_hoist(Optimiser *o)
{
    arena_reset(o->scratch);
    const LoopEffects *effects = opt_find_loop_effects(o);
    ir_each_block (block, o->func) {
        for (IrValue *value = block->loop ? block->first : NULL, *next; value; value = next) {
            next = value->next;
            hoist(o, effects, value);
        }
    }
    bool has_promoted = false;
    for (uint32_t i = o->func->loops.count; i-- > 0;) { /* outer ones first */
        const IrLoop *loop = o->func->loops.data[i];
        const LoopEffects *own = &effects[loop->header->index];
        vec_each (store, &own->writes.listed) {
            if (owns_place(o, loop, own, store))
                has_promoted |= promote(o, loop, own, store) || mirror(o, loop, own, store);
        }
    }
    return has_promoted;
}

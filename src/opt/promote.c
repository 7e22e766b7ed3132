/* The last step of SROA: turns the slots of allocas into SSA values (Cytron et al., TOPLAS 1991).
 *
 * A slot gets phis in the iterated dominance frontier of its stores.  If one store dominates all
 * its accesses, phis go only below that store's block, the slot's `home`; otherwise only where the
 * slot is live.  One walk of the dominator tree then replaces the loads.
 */
#include "opt/slots.h"

typedef struct Link {
    IrBlock *block;
    uint32_t edge;
    struct Link *next;
} Link;

typedef struct Definition {
    IrValue *value;
    const IrBlock *block;
    struct Definition *outer;
} Definition;

typedef struct {
    Link *frontier;
    Link *edges;                          /* to the successors that have new phis */
    uint32_t has_phi, is_queued, is_live; /* for which slot, plus 1 */
    bool has_new_phis;
} BlockState;

typedef struct {
    Optimiser *optimiser;
    Stack stack;
    BlockState *blocks;
    const uint32_t *earliest_reached;
    Definition **definitions; /* by slot: the latest in the walk */
} Promotion;

static void add_link(Optimiser *o, Link **list, IrBlock *block, uint32_t edge)
{
    Link *link = scratch_array(o, Link, 1);
    *link = (Link){block, edge, *list};
    *list = link;
}

static void find_frontiers(Promotion *p)
{
    ir_each_block (join, p->optimiser->func) {
        vec_each (predecessor, &join->predecessors) {
            for (IrBlock *at = *predecessor; at != join->dominator; at = at->dominator) {
                Link **frontier = &p->blocks[at->index].frontier;
                if (*frontier && (*frontier)->block == join)
                    break;
                add_link(p->optimiser, frontier, join, 0);
            }
        }
    }
}

/* A new phi has its slot in `index`. */
static void add_phi(Promotion *p, IrBlock *block, uint32_t slot)
{
    Optimiser *o = p->optimiser;
    uint32_t count = block->predecessors.count;
    ir_create_phi(o->func, block, p->stack.slots.data[slot].type, count)->index = slot;
    if (p->blocks[block->index].has_new_phis)
        return;
    p->blocks[block->index].has_new_phis = true;
    for (uint32_t edge = 0; edge < count; edge++)
        add_link(o, &p->blocks[block->predecessors.data[edge]->index].edges, block, edge);
}

/* Marks the blocks into which the slot is live, going back from its readers.  The walk stops at
 * writers, which have `is_queued` set, and at blocks that no store can reach. */
static void mark_live_blocks(Promotion *p, uint32_t number)
{
    StackSlot *slot = &p->stack.slots.data[number];
    BlockVec *pending = &slot->readers;
    uint32_t earliest = p->earliest_reached[slot->writers.data[0]->index];
    vec_each (block, pending)
        p->blocks[(*block)->index].is_live = number + 1;
    while (pending->count) {
        const IrBlock *block = vec_pop(pending);
        vec_each (predecessor, &block->predecessors) {
            BlockState *state = &p->blocks[(*predecessor)->index];
            if (state->is_live == number + 1 || state->is_queued == number + 1 ||
                (*predecessor)->index < earliest)
                continue;
            state->is_live = number + 1;
            vec_push(p->optimiser->scratch, pending, *predecessor);
        }
    }
}

static void place_phis(Promotion *p, uint32_t number)
{
    StackSlot *slot = &p->stack.slots.data[number];
    BlockVec *pending = &slot->writers;
    vec_each (block, pending)
        p->blocks[(*block)->index].is_queued = number + 1;
    if (slot->lacks_home)
        mark_live_blocks(p, number);
    while (pending->count) {
        for (Link *link = p->blocks[vec_pop(pending)->index].frontier; link; link = link->next) {
            BlockState *join = &p->blocks[link->block->index];
            if (join->has_phi == number + 1 || link->block == slot->home ||
                !ir_dominates(slot->home, link->block) ||
                (slot->lacks_home && join->is_live != number + 1))
                continue;
            add_phi(p, link->block, number);
            if (join->is_queued != number + 1)
                vec_push(p->optimiser->scratch, pending, link->block);
            join->has_phi = join->is_queued = number + 1;
        }
    }
}

static Definition *reaching_definition(Promotion *p, uint32_t slot, const IrBlock *block)
{
    Definition **latest = &p->definitions[slot];
    while (*latest && !ir_dominates((*latest)->block, block))
        *latest = (*latest)->outer;
    return *latest;
}

static IrValue *value_of(Promotion *p, uint32_t slot, const IrBlock *block)
{
    const Definition *definition = reaching_definition(p, slot, block);
    return definition ? definition->value
                      : opt_undefined(p->optimiser, p->stack.slots.data[slot].type);
}

static void define(Promotion *p, uint32_t slot, const IrBlock *block, IrValue *value)
{
    Definition *outer = reaching_definition(p, slot, block);
    if (!outer || outer->block != block) {
        p->definitions[slot] = scratch_array(p->optimiser, Definition, 1);
        *p->definitions[slot] = (Definition){.block = block, .outer = outer};
    }
    p->definitions[slot]->value = value;
}

/* Where in its object an access with a variable index goes. */
static PartPlace variable_place(Promotion *p, IrValue *access, const StackPointer *known)
{
    Optimiser *o = p->optimiser;
    IrValue *pointer = access->operands[0];
    int32_t stride = 1 << trailing_zeros(known->stride | (uint32_t)known->offset);
    IrValue *total = opt_constant(o, TYPE_I32, (uint64_t)(known->offset / stride));
    for (; p->stack.pointers[pointer->id].stride; pointer = pointer->operands[0]) {
        if (pointer->op != IR_PTRADD || pointer->operands[1]->op == IR_CONST)
            continue;
        IrValue *term = pointer->operands[1];
        IrValue *scale = opt_constant(o, TYPE_I32, (uint64_t)(pointer->scale / stride));
        uint32_t bits = opt_type(o, term->type)->bits;
        if (bits != 32)
            term = opt_emit(o, access, bits < 32 ? IR_SEXT : IR_TRUNC, TYPE_I32, VALUES(term));
        term = opt_emit(o, access, IR_MUL, TYPE_I32, VALUES(term, scale));
        term->flags = pointer->flags & IR_NSW;
        total = opt_emit(o, access, IR_ADD, TYPE_I32, VALUES(term, total));
    }
    return (PartPlace){0, total, (uint32_t)stride};
}

static void rewrite_access(Promotion *p, IrValue *access, const StackPointer *pointer)
{
    Optimiser *o = p->optimiser;
    uint32_t slot = opt_slot_of(pointer);
    PartPlace place = {.offset = (uint32_t)pointer->offset - p->stack.slots.data[slot].offset};
    if (pointer->stride)
        place = variable_place(p, access, pointer);
    IrValue *whole = opt_current(value_of(p, slot, access->block));
    if (access->op == IR_LOAD) {
        opt_replace(access, opt_read_part(o, access, whole, place, access->type));
        return;
    }
    IrValue *data = opt_current(access->operands[1]);
    define(p, slot, access->block, opt_write_part(o, access, whole, place, data));
    ir_remove(access);
}

static bool is_new_phi(const Promotion *p, const IrValue *value)
{
    return value->op == IR_PHI && value->id >= p->stack.value_count;
}

/* An alloca that is promoted, a pointer into it, or a marker of its lifetime. */
static bool serves_only_promoted(const Promotion *p, const IrValue *value)
{
    bool is_marker = ir_is_lifetime_marker(value) && value->operand_count;
    return opt_promoted(&p->stack, is_marker ? value->operands[value->operand_count - 1] : value);
}

static void rename_block(Promotion *p, IrBlock *block)
{
    ir_each (value, block) {
        const StackPointer *pointer = value->op == IR_LOAD || value->op == IR_STORE
                                          ? opt_promoted(&p->stack, value->operands[0])
                                          : NULL;
        if (pointer && pointer->object->is_read)
            rewrite_access(p, value, pointer);
        else if (pointer || serves_only_promoted(p, value))
            ir_remove(value);
        else if (is_new_phi(p, value))
            define(p, value->index, block, value);
        else
            p->optimiser->has_allocas |= value->op == IR_ALLOCA;
    }
    for (const Link *link = p->blocks[block->index].edges; link; link = link->next) {
        for (IrValue *phi = link->block->first; is_new_phi(p, phi); phi = phi->next)
            phi->operands[link->edge] = value_of(p, phi->index, block);
    }
}

bool opt_promote(Optimiser *o, bool takes_indexed)
{
    o->has_indexed = o->has_choices = o->has_fixed_choices = false;
    if (!o->has_allocas)
        return false;
    opt_order_blocks(o);
    Promotion p = {.optimiser = o, .stack = opt_find_slots(o, takes_indexed)};
    bool has_any = false;
    vec_each (object, &p.stack.objects)
        has_any |= !(*object)->stays;
    if (!has_any)
        return false;

    uint32_t count = o->func->blocks.count;
    p.blocks = scratch_array(o, BlockState, count);
    p.definitions = scratch_array(o, Definition *, p.stack.slots.count);
    find_frontiers(&p);
    p.earliest_reached = opt_find_earliest_reached(o->func, o->scratch);
    for (uint32_t slot = 0; slot < p.stack.slots.count; slot++) {
        if (p.stack.slots.data[slot].readers.count && p.stack.slots.data[slot].writers.count)
            place_phis(&p, slot);
    }
    IrBlock **preorder = scratch_array(o, IrBlock *, count);
    ir_each_block (block, o->func)
        preorder[block->enter_time - 1] = block;
    o->has_allocas = false; /* until the walk meets one that stays */
    for (uint32_t i = 0; i < count; i++)
        rename_block(&p, preorder[i]);
    return true;
}

/* Loop-invariant code motion (LICM): hoists the pure values that a loop does not change, and the
 * invariant loads that every iteration runs.  Lowering would hoist the pure values anyway, but a
 * load can only leave the loop once its address has.
 */
#include "opt/memory.h"

/* By the index of the header. */
typedef struct {
    Objects written;
    bool may_not_end;       /* a call or a trap in it might not come back */
    uint32_t first_exiting; /* the index of the first block that may leave it */
} LoopFacts;

static void note_exits(LoopFacts *facts, const IrBlock *block)
{
    vec_each (successor, &block->successors) {
        for (const IrLoop *loop = block->loop; !ir_loop_contains(loop, *successor);
             loop = loop->parent) {
            uint32_t *first = &facts[loop->header->index].first_exiting;
            *first = *first ? *first : block->index;
        }
    }
}

static bool may_not_return(const IrValue *value)
{
    if (value->op != IR_INTRINSIC)
        return value->op == IR_CALL || value->op == IR_ASM;
    unsigned properties = ir_intrinsic_properties(value->kind);
    return properties & INTRINSIC_HAS_EFFECT &&
           !(properties & (INTRINSIC_IS_BARRIER | INTRINSIC_WRITES_MEMORY));
}

static LoopFacts *find_facts(Optimiser *o)
{
    LoopFacts *facts = scratch_array(o, LoopFacts, o->func->blocks.count);
    ir_each_block (block, o->func) {
        if (!block->loop)
            continue;
        note_exits(facts, block);
        LoopFacts *own = &facts[block->loop->header->index];
        ir_each (value, block) {
            own->written |= memory_objects_written(o->func, value);
            own->may_not_end |= may_not_return(value);
        }
    }
    Objects ever_written = memory_objects_ever_written(o->func);
    vec_each (loop, &o->func->loops) { /* Inner ones come first. */
        LoopFacts *own = &facts[(*loop)->header->index];
        own->written |= own->written & OTHERS_WRITES ? ever_written : 0;
        if (!(*loop)->parent)
            continue;
        LoopFacts *outer = &facts[(*loop)->parent->header->index];
        outer->written |= own->written;
        outer->may_not_end |= own->may_not_end;
    }
    return facts;
}

static bool has_fixed_operands(const IrLoop *loop, const IrValue *value)
{
    for (uint32_t i = 0; i < value->operand_count; i++) {
        if (value->operands[i]->block && ir_loop_contains(loop, value->operands[i]->block))
            return false;
    }
    return true;
}

static bool can_load_before(const Optimiser *o, const LoopFacts *facts, const IrValue *load,
                            const IrBlock *block)
{
    const LoopFacts *own = &facts[block->loop->header->index];
    return block->index <= own->first_exiting && ir_dominates(block, block->loop->latch) &&
           !own->may_not_end && !(own->written & memory_objects_read(o->func, load));
}

void opt_hoist(Optimiser *o)
{
    arena_reset(&o->scratch);
    const LoopFacts *facts = find_facts(o);
    ir_each_block (block, o->func) {
        for (IrValue *value = block->loop ? block->first : NULL, *next; value; value = next) {
            next = value->next;
            bool is_load = value->op == IR_LOAD && opt_is_plain(value);
            if (!is_load && (!ir_is_pure(value) || opt_is_held_by_mode(o, value)))
                continue;
            IrBlock *place = block;
            while (place->loop && has_fixed_operands(place->loop, value) &&
                   (!is_load || can_load_before(o, facts, value, place)))
                place = place->loop->preheader;
            if (place != block) {
                ir_remove(value);
                ir_insert(place, place->last, value);
            }
        }
    }
}

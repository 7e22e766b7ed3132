/* Moves out of a loop what it does not change: pure values, and the loads that it always runs.
 * Lowering would move the pure ones too, but addresses must go before their loads can.
 */
#include "opt/memory.h"

/* By the index of the header. */
typedef struct {
    Objects written;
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

static LoopFacts *find_facts(Optimiser *o)
{
    LoopFacts *facts = scratch_array(o, LoopFacts, o->func->blocks.count);
    ir_each_block (block, o->func) {
        if (!block->loop)
            continue;
        note_exits(facts, block);
        ir_each (value, block) {
            if (value->op > IR_ALLOCA)
                facts[block->loop->header->index].written |= opt_written_objects(o, value);
        }
    }
    Objects ever_written = opt_ever_written(o);
    vec_each (loop, &o->func->loops) { /* Inner ones come first. */
        Objects *written = &facts[(*loop)->header->index].written;
        *written |= *written & OTHERS_WRITES ? ever_written : 0;
        if ((*loop)->parent)
            facts[(*loop)->parent->header->index].written |= *written;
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

/* A call or a trap might not come back, so nothing passes what may write anything. */
static bool can_load_before(const Optimiser *o, const LoopFacts *facts, const IrValue *load,
                            const IrBlock *block)
{
    const LoopFacts *own = &facts[block->loop->header->index];
    return block->index <= own->first_exiting && ir_dominates(block, block->loop->latch) &&
           own->written != ALL_OBJECTS && !(own->written & opt_footprint(o, load).objects);
}

void opt_hoist(Optimiser *o)
{
    arena_reset(&o->scratch);
    const LoopFacts *facts = find_facts(o);
    ir_each_block (block, o->func) {
        for (IrValue *value = block->loop ? block->first : NULL, *next; value; value = next) {
            next = value->next;
            bool is_load = value->op == IR_LOAD && opt_is_plain(value);
            if (!is_load && !opt_is_pure(value))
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

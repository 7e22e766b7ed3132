/* Finds the effects of all loops in one sweep, and adds each loop's to those of its parent. */
#include "opt/loop_effects.h"

enum { MOST_LISTED = 48 };

static void note_exits(LoopEffects *effects, const IrBlock *block)
{
    vec_each (successor, &block->successors) {
        for (const IrLoop *loop = block->loop; !ir_loop_contains(loop, *successor);
             loop = loop->parent) {
            uint32_t *first = &effects[loop->header->index].first_exiting;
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

static void list_access(Optimiser *o, LoopAccesses *accesses, LoopAccess access)
{
    if (accesses->listed.count == MOST_LISTED)
        accesses->others |= access.footprint.objects;
    else if (access.footprint.objects)
        vec_push(o->scratch, &accesses->listed, access);
}

static void note_value(Optimiser *o, LoopEffects *effects, IrValue *value)
{
    if ((value->op == IR_LOAD || value->op == IR_STORE) && opt_is_plain(value)) {
        list_access(o, value->op == IR_LOAD ? &effects->reads : &effects->writes,
                    (LoopAccess){opt_footprint(o, value), value});
        if (value->op == IR_LOAD && opt_is_always_readable(o, value))
            effects->readable_bytes += opt_stored_size(o, value->type);
        return;
    }
    effects->reads.others |= memory_objects_observed(o->func, value);
    effects->writes.others |= memory_objects_written(o->func, value);
    effects->may_not_end |= may_not_return(value);
}

static void add_accesses(Optimiser *o, LoopAccesses *outer, const LoopAccesses *inner)
{
    outer->others |= inner->others;
    vec_each (access, &inner->listed)
        list_access(o, outer, *access);
}

LoopEffects *opt_find_loop_effects(Optimiser *o)
{
    LoopEffects *effects = scratch_array(o, LoopEffects, o->func->blocks.count);
    ir_each_block (block, o->func) {
        if (!block->loop)
            continue;
        note_exits(effects, block);
        ir_each (value, block) {
            if (!ir_op_is(value->op, IR_IS_PURE))
                note_value(o, &effects[block->loop->header->index], value);
        }
    }
    Objects ever_written = 0;
    vec_each (loop, &o->func->loops) { /* Inner ones come first. */
        LoopEffects *own = &effects[(*loop)->header->index];
        if (own->writes.others & OTHERS_WRITES) {
            ever_written = ever_written ? ever_written : memory_objects_ever_written(o->func);
            own->writes.others |= ever_written;
        }
        if (!(*loop)->parent)
            continue;
        LoopEffects *outer = &effects[(*loop)->parent->header->index];
        add_accesses(o, &outer->reads, &own->reads);
        add_accesses(o, &outer->writes, &own->writes);
        outer->readable_bytes += own->readable_bytes;
        outer->may_not_end |= own->may_not_end;
    }
    return effects;
}

bool opt_loop_may_touch(const Optimiser *o, const LoopAccesses *accesses,
                        const Footprint *footprint)
{
    vec_each (access, &accesses->listed) {
        if (opt_may_overlap(o, &access->footprint, footprint))
            return true;
    }
    return accesses->others & footprint->objects;
}

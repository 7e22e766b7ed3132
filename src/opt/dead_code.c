/* Removes what no effect depends on.  The values that stay are numbered as they are found, so the
 * list of them serves as the marks and as the work list too.
 */
#include "opt/optimiser.h"

/* The hardware's own intrinsics may be hints, or loads whose operands ask for them to be volatile.
 */
static bool intrinsic_must_stay(const IrValue *call)
{
    if (!intrinsic_is(call->kind, INTRINSIC_IS_AMDGPU))
        return intrinsic_is(call->kind, INTRINSIC_HAS_EFFECT);
    return call->type == TYPE_VOID ||
           intrinsic_is(call->kind,
                        INTRINSIC_HAS_EFFECT | INTRINSIC_READS_MEMORY | INTRINSIC_IS_GRAPHICS);
}

bool opt_must_stay(const IrValue *value)
{
    if (value->op == IR_LOAD)
        return !opt_is_plain(value);
    return value->op == IR_INTRINSIC ? intrinsic_must_stay(value)
                                     : ir_op_is(value->op, IR_HAS_EFFECT);
}

static bool is_live(const Optimiser *o, const IrValue *value)
{
    return value->id < o->values.count && o->values.data[value->id] == value;
}

static inline void mark(Optimiser *o, IrValue *value)
{
    if (is_live(o, value))
        return;
    value->id = o->values.count++;
    o->values.data[value->id] = value;
}

/* Returns the lifetime markers. */
static ValueVec mark_roots(Optimiser *o)
{
    ValueVec markers = {0};
    IrFunc *func = o->func;
    for (uint32_t i = 0; i < func->global->signature.param_count; i++)
        mark(o, func->arguments[i]);
    ir_each_block (block, func) {
        ir_each (value, block) {
            if (opt_must_stay(value))
                mark(o, value);
            else if (ir_is_lifetime_marker(value))
                vec_push(&o->scratch, &markers, value);
        }
    }
    return markers;
}

/* Points the marker at its alloca itself.  False if it has some other pointer. */
static bool aim_marker(IrValue *marker)
{
    if (!marker->operand_count)
        return false;
    IrValue **operand = &marker->operands[marker->operand_count - 1];
    opt_update_operands(marker);
    while ((*operand)->op == IR_ADDRSPACECAST || (*operand)->op == IR_BITCAST)
        *operand = opt_current((*operand)->operands[0]);
    return (*operand)->op == IR_ALLOCA;
}

/* A lifetime marker stays as long as its alloca does.  An alloca must keep all its markers or none,
 * so one marker whose alloca is not known takes all others with it. */
static void mark_lifetime_markers(Optimiser *o, const ValueVec *markers)
{
    vec_each (marker, markers) {
        if (!aim_marker(*marker))
            return;
    }
    vec_each (entry, markers) {
        IrValue *marker = *entry, *alloca = marker->operands[marker->operand_count - 1];
        if (!is_live(o, alloca))
            continue;
        marker->operands[0] = alloca; /* Before LLVM 22, a size came first. */
        marker->operand_count = 1;
        mark(o, marker);
    }
}

void opt_remove_dead_code(Optimiser *o)
{
    IrFunc *func = o->func;
    o->values.count = 0;
    vec_reserve(o->arena, &o->values, func->value_count);

    ValueVec markers = mark_roots(o);
    o->has_allocas = o->has_flat_accesses = o->has_replaced = o->has_demoted = false;
    for (uint32_t id = 0; id < o->values.count; id++) {
        IrValue *value = o->values.data[id];
        if (!ir_op_is(value->op, IR_IS_PURE)) {
            o->has_allocas |= value->op == IR_ALLOCA;
            o->has_flat_accesses |= opt_is_flat_access(value);
        }
        IrValue **operand = value->operands;
        for (IrValue **end = operand + value->operand_count; operand < end; operand++)
            mark(o, *operand = opt_current(*operand));
    }
    mark_lifetime_markers(o, &markers);
    func->value_count = o->values.count;
    ir_each_block (block, func) {
        ir_each (value, block) {
            if (!is_live(o, value))
                ir_remove(value);
        }
    }
}

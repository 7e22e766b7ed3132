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

static bool must_stay(const IrValue *value)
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

static void mark_roots(Optimiser *o)
{
    IrFunc *func = o->func;
    for (uint32_t i = 0; i < func->global->signature.param_count; i++)
        mark(o, func->arguments[i]);
    ir_each_block (block, func) {
        ir_each (value, block) {
            if (must_stay(value))
                mark(o, value);
        }
    }
}

void opt_remove_dead_code(Optimiser *o)
{
    IrFunc *func = o->func;
    o->values.count = 0;
    vec_reserve(o->arena, &o->values, func->value_count);

    mark_roots(o);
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
    func->value_count = o->values.count;
    ir_each_block (block, func) {
        ir_each (value, block) {
            if (!is_live(o, value))
                ir_remove(value);
        }
    }
}

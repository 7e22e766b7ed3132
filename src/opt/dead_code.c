/* Dead code elimination.  Live values get new ids as they are found, so the list of them serves as
 * the marks too.
 *
 * One backward sweep meets each value after its users, except for users that are a loop's phis.  So
 * a value that seems dead when it is met is removed only at the end.
 *
 * Needs: opt_order_blocks().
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

typedef struct {
    Optimiser *optimiser;
    IrValue **values; /* by id */
    uint32_t count;
    ValueVec unmarked, markers; /* as the sweep met them; the second are lifetime markers */
    ValueVec pending;           /* marked, but not to be met by the sweep */
} Marks;

static inline bool is_live(const Marks *marks, const IrValue *value)
{
    return value->id < marks->count && marks->values[value->id] == value;
}

static inline void mark(Marks *marks, IrValue *value)
{
    value->id = marks->count++;
    marks->values[value->id] = value;
}

/* The sweep will itself reach operands in the blocks below index `swept`.  Any other goes on the
 * work list. */
static inline void mark_operands(Marks *marks, const IrValue *value, uint32_t swept)
{
    Optimiser *o = marks->optimiser;
    if (!ir_op_is(value->op, IR_IS_PURE)) {
        o->has_allocas |= value->op == IR_ALLOCA;
        o->has_flat_accesses = o->has_flat_accesses || opt_is_flat_access(o->func, value);
    }
    for (IrValue **at = value->operands, **end = at + value->operand_count; at < end; at++) {
        IrValue *operand = *at = opt_current(*at);
        if (is_live(marks, operand))
            continue;
        mark(marks, operand);
        if (operand->block ? operand->block->index >= swept : operand->operand_count)
            vec_push(o->scratch, &marks->pending, operand);
    }
}

static void sweep_block(Marks *marks, const IrBlock *block)
{
    for (IrValue *value = block->last; value; value = value->prev) {
        if (!is_live(marks, value)) {
            if (!opt_must_stay(value)) {
                marks->unmarked.data[marks->unmarked.count++] = value;
                if (ir_is_lifetime_marker(value))
                    vec_push(marks->optimiser->scratch, &marks->markers, value);
                continue;
            }
            mark(marks, value);
        }
        uint32_t swept = block->index + (value->op != IR_PHI);
        mark_operands(marks, value, swept);
        while (marks->pending.count)
            mark_operands(marks, vec_pop(&marks->pending), swept);
    }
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
static void mark_lifetime_markers(Marks *marks)
{
    const ValueVec *markers = &marks->markers;
    vec_each (marker, markers) {
        if (!aim_marker(*marker))
            return;
    }
    vec_each (entry, markers) {
        IrValue *marker = *entry, *alloca = marker->operands[marker->operand_count - 1];
        if (!is_live(marks, alloca))
            continue;
        marker->operands[0] = alloca; /* Before LLVM 22, a size came first. */
        marker->operand_count = 1;
        mark(marks, marker);
    }
}

void opt_remove_dead_code(Optimiser *o)
{
    IrFunc *func = o->func;
    o->values.count = 0;
    vec_reserve(o->arena, &o->values, func->value_count);
    o->has_allocas = o->has_flat_accesses = o->has_replaced = o->has_demoted = false;
    arena_reset(o->scratch);
    Marks marks = {o, o->values.data};
    marks.unmarked.data = arena_array_raw(o->scratch, IrValue *, func->value_count);
    for (uint32_t i = 0; i < func->global->signature.param_count; i++)
        mark(&marks, func->arguments[i]);
    for (uint32_t i = func->blocks.count; i-- > 0;)
        sweep_block(&marks, func->blocks.data[i]);
    mark_lifetime_markers(&marks);
    vec_each (value, &marks.unmarked) {
        if (!is_live(&marks, *value))
            ir_remove(*value);
    }
    func->value_count = o->values.count = marks.count;
}

/* Hoists the pure values and the loads that both arms of a branch start with.  A wave whose lanes
 * go both ways then runs them once, and in a loop they may go on to be hoisted by LICM.
 *
 * A load passes only pure values.  If it passed another load, the two would no longer be in flight
 * together.
 */
#include "opt/equivalence.h"

enum { MOST_PASSED = 12 }; /* in each arm: the instructions that stay, before the search ends */

static bool has_operands_before(IrValue *value)
{
    opt_update_operands(value);
    for (uint32_t i = 0; i < value->operand_count; i++) {
        if (value->operands[i]->block == value->block)
            return false;
    }
    return true;
}

/* The instruction near the start of `arm` that gives the same as `value`, or NULL. */
static IrValue *find_twin(const IrBlock *arm, const IrValue *value)
{
    IrValue *twin = arm->first;
    for (unsigned passed = 0; twin && passed < MOST_PASSED; passed++, twin = twin->next) {
        if (twin->op == value->op) {
            opt_update_operands(twin);
            if (opt_is_same_operation(twin, value))
                return value->op != IR_LOAD || opt_is_plain(twin) ? twin : NULL;
        }
        if (value->op == IR_LOAD && !ir_is_pure(twin))
            break;
    }
    return NULL;
}

static void hoist(IrBlock *head, IrValue *value, IrValue *twin)
{
    ir_remove(value);
    ir_insert(head, head->last, value);
    opt_merge_into(value, twin);
}

bool opt_hoist_common_code(Optimiser *o, IrBlock *head)
{
    IrBlock *const *arms = head->successors.data;
    if (arms[0]->predecessors.count != 1 || arms[1]->predecessors.count != 1 ||
        arms[1]->first == arms[1]->last)
        return false;
    bool has_hoisted = false, takes_loads = true;
    unsigned passed = 0;
    ir_each (value, arms[0]) {
        bool can_move = value->op == IR_LOAD ? takes_loads && opt_is_plain(value)
                                             : ir_is_pure(value) && !opt_is_held_by_mode(o, value);
        IrValue *twin = can_move && has_operands_before(value) ? find_twin(arms[1], value) : NULL;
        if (twin) {
            hoist(head, value, twin);
            has_hoisted = true;
        } else if (++passed < MOST_PASSED) {
            takes_loads &= ir_is_pure(value);
        } else {
            break;
        }
    }
    return has_hoisted;
}

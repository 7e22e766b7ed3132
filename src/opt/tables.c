/* Reads a local array from the constant that it is a copy of, if nothing else writes to it.  clang
 * initialises local tables so, and one with a variable index would stay in scratch memory.
 */
#include "opt/memory.h"

enum { LARGEST_IN_REGISTERS = 32 }; /* in bytes: selects are quicker than a load */

typedef struct {
    IrValue *copy; /* that fills it */
    bool is_only_read;
} Table;

static bool fills_table(const Optimiser *o, const IrValue *copy)
{
    if (!ir_is_copy_or_fill(copy))
        return false;
    const IrValue *to = copy->operands[0], *from = copy->operands[1], *length = copy->operands[2];
    return to->op == IR_ALLOCA && to->operands[0]->op == IR_CONST && to->operands[0]->bits == 1 &&
           to->slot.size > LARGEST_IN_REGISTERS && length->op == IR_CONST &&
           length->bits == to->slot.size && !copy->operands[3]->bits && from->op == IR_GLOBAL &&
           opt_is_fixed_constant(from->global) &&
           opt_type(o, from->global->value_type)->size >= to->slot.size;
}

/* `tables` is by id, for the pointers into them. */
static void note_uses(Table **tables, const IrValue *user)
{
    if (user->op == IR_PTRADD && user->flags & IR_NSW && user->type == user->operands[0]->type) {
        tables[user->id] = tables[user->operands[0]->id];
        return;
    }
    bool only_reads = ir_is_lifetime_marker(user) || (user->op == IR_LOAD && opt_is_plain(user));
    for (uint32_t i = 0; !only_reads && i < user->operand_count; i++) {
        Table *table = tables[user->operands[i]->id];
        if (table && table->copy != user)
            table->is_only_read = false;
    }
}

static void redirect(Table *const *tables, IrValue *user)
{
    const Table *table =
        user->op == IR_PTRADD || user->op == IR_LOAD ? tables[user->operands[0]->id] : NULL;
    if (!table || !table->is_only_read)
        return;
    IrValue *source = table->copy->operands[1];
    if (user->operands[0]->op == IR_ALLOCA)
        user->operands[0] = source;
    if (user->op == IR_PTRADD)
        user->type = source->type;
    else
        user->access =
            (IrAccess){.alignment_log2 = MIN(user->access.alignment_log2,
                                             trailing_zeros(MAX(source->global->alignment, 1)))};
}

bool opt_read_tables_in_place(Optimiser *o)
{
    arena_reset(o->scratch);
    VEC(Table *) found = {0};
    Table **tables = NULL;
    vec_each (value, &o->values) {
        if (!fills_table(o, *value))
            continue;
        tables = tables ? tables : scratch_array(o, Table *, o->func->value_count);
        vec_push(o->scratch, &found, arena_copy(o->scratch, &(Table){*value, true}, sizeof(Table)));
        tables[(*value)->operands[0]->id] = vec_last(&found);
    }
    if (!tables)
        return false;
    ir_each_block (block, o->func) {
        ir_each (value, block)
            note_uses(tables, value);
    }
    ir_each_block (block, o->func) { /* Their operands may come later. */
        ir_each_phi (phi, block)
            note_uses(tables, phi);
    }
    ir_each_block (block, o->func) {
        ir_each (value, block)
            redirect(tables, value);
    }
    bool has_any = false;
    vec_each (table, &found) {
        if ((*table)->is_only_read && tables[(*table)->copy->operands[0]->id] == *table) {
            ir_remove((*table)->copy);
            has_any = true;
        }
    }
    return has_any;
}

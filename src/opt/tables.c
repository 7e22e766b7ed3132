/* Removes an alloca that is only a copy of constant memory, and reads the original instead.  clang
 * makes such copies of local tables, and of the structures that a kernel takes by value.  With a
 * variable index, the copy would stay in scratch memory.
 */
#include "analysis/alignment.h"
#include "opt/memory.h"

typedef struct {
    IrValue *copy; /* that fills it */
    bool is_only_read;
} Table;

/* How many bytes from the pointer on are always there and never change; 0 if that is not known. */
static uint64_t constant_bytes(const Optimiser *o, const IrValue *pointer)
{
    bool is_constant_space = pointer->type == TYPE_POINTER + SPACE_CONSTANT;
    if (pointer->op == IR_GLOBAL) {
        const IrGlobal *global = pointer->global;
        bool is_set_by_host =
            is_constant_space && global->kind == GLOBAL_VARIABLE && global->is_defined;
        return is_set_by_host || opt_is_fixed_constant(global)
                   ? opt_type(o, global->value_type)->size
                   : 0;
    }
    if (pointer->op != IR_ARGUMENT || !is_constant_space)
        return 0;
    const IrParam *param = &o->func->global->signature.params[pointer->index];
    return param->flags & PARAM_BYREF ? opt_type(o, param->pointee)->size : 0;
}

/* The operand that is the address of a plain load, or the source of a plain copy; or NULL. */
static IrValue **pointer_read_by(const IrValue *user)
{
    if (user->op == IR_LOAD)
        return opt_is_plain(user) ? &user->operands[0] : NULL;
    return ir_is_copy_or_fill(user) && !user->operands[3]->bits ? &user->operands[1] : NULL;
}

/* The alloca that the instruction fills with a copy of constant memory, or NULL. */
static const IrValue *filled_alloca(const Optimiser *o, const IrValue *copy)
{
    if (!ir_is_copy_or_fill(copy))
        return NULL;
    const IrValue *to = copy->operands[0], *from = copy->operands[1], *length = copy->operands[2];
    to = to->op == IR_ADDRSPACECAST ? to->operands[0] : to;
    bool fills = to->op == IR_ALLOCA && to->operands[0]->op == IR_CONST &&
                 to->operands[0]->bits == 1 && length->op == IR_CONST &&
                 length->bits == to->slot.size && !copy->operands[3]->bits &&
                 constant_bytes(o, from) >= to->slot.size;
    return fills ? to : NULL;
}

/* Whether the result points into the same object as the first operand. */
static bool derives_pointer(const IrValue *user)
{
    if (user->op == IR_ADDRSPACECAST)
        return user->type == TYPE_POINTER + SPACE_FLAT ||
               user->type == TYPE_POINTER + SPACE_PRIVATE;
    return user->op == IR_PTRADD && user->flags & IR_NSW && user->type == user->operands[0]->type;
}

/* `tables` is by id, for the pointers into them. */
static void note_uses(Table **tables, const IrValue *user)
{
    if (derives_pointer(user)) {
        tables[user->id] = tables[user->operands[0]->id];
        return;
    }
    if (ir_is_lifetime_marker(user))
        return;
    for (uint32_t i = 0; i < user->operand_count; i++) {
        Table *table = tables[user->operands[i]->id];
        if (table && table->copy != user && &user->operands[i] != pointer_read_by(user))
            table->is_only_read = false;
    }
}

/* The operand by which the instruction may use a table that is only read, or NULL. */
static IrValue **pointer_used_by(const IrValue *user)
{
    if (ir_is_lifetime_marker(user))
        return user->operand_count ? &user->operands[user->operand_count - 1] : NULL;
    return user->op == IR_PTRADD || user->op == IR_ADDRSPACECAST ? &user->operands[0]
                                                                 : pointer_read_by(user);
}

/* Every pointer into the table gets the original's type, so casts between them become copies. */
static void redirect(Optimiser *o, Table *const *tables, IrValue *user)
{
    IrValue **pointer = pointer_used_by(user);
    const Table *table = pointer ? tables[(*pointer)->id] : NULL;
    if (!table || !table->is_only_read)
        return;
    IrValue *source = table->copy->operands[1];
    uint32_t alignment = declared_alignment(o->func, source);
    if ((*pointer)->op == IR_ALLOCA)
        *pointer = source;
    if (user->op == IR_PTRADD || user->op == IR_ADDRSPACECAST) {
        user->op = user->op == IR_PTRADD ? IR_PTRADD : IR_BITCAST;
        user->type = source->type;
    } else if (user->op == IR_LOAD) {
        user->access = (IrAccess){.alignment_log2 =
                                      MIN(user->access.alignment_log2, trailing_zeros(alignment))};
    } else if (ir_is_lifetime_marker(user)) {
        ir_remove(user);
    } else {
        IrValue **promised = &user->operands[COPY_ALIGNMENTS + 1];
        *promised = opt_constant(o, (*promised)->type, MIN((*promised)->bits, alignment));
    }
}

bool opt_read_tables_in_place(Optimiser *o, uint32_t largest_kept)
{
    arena_reset(o->scratch);
    VEC(Table *) found = {0};
    Table **tables = NULL;
    vec_each (value, &o->values) {
        const IrValue *alloca = filled_alloca(o, *value);
        if (!alloca || alloca->slot.size <= largest_kept)
            continue;
        tables = tables ? tables : scratch_array(o, Table *, o->func->value_count);
        if (tables[alloca->id]) /* This second copy will count as a write. */
            continue;
        vec_push(o->scratch, &found, arena_copy(o->scratch, &(Table){*value, true}, sizeof(Table)));
        tables[alloca->id] = vec_last(&found);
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
            redirect(o, tables, value);
    }
    bool has_any = false;
    vec_each (table, &found) {
        if ((*table)->is_only_read) {
            ir_remove((*table)->copy);
            has_any = true;
        }
    }
    return has_any;
}

/* Removes an alloca that is only a copy of constant memory, and reads the original instead.  clang
 * makes such copies of local tables, and of the structures that a kernel takes by value.  With a
 * variable index, the copy would stay in scratch memory.
 */
#include "analysis/alignment.h"
#include "opt/memory.h"

/* Tables whose addresses meet in a select form a group, and all of them go or none. */
typedef struct Table {
    IrValue *source;
    struct Table *joined; /* towards the table that speaks for the group; NULL in that one */
    uint32_t alignment;   /* that all the group's sources have */
    bool is_only_read;
    bool is_filled; /* the sweep has passed a copy that is in its source's block */
} Table;

static Table *group_of(Table *table)
{
    for (; table->joined; table = table->joined) {
        if (table->joined->joined)
            table->joined = table->joined->joined;
    }
    return table;
}

/* How many bytes from the pointer on are always there and never change; 0 if that is not known. */
static uint64_t bytes_of_constant(const Optimiser *o, const IrValue *pointer)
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

/* The same for a copy's source, which may be a choice between two such pointers. */
static uint64_t bytes_of_source(const Optimiser *o, const IrValue *source)
{
    if (source->op != IR_SELECT)
        return bytes_of_constant(o, source);
    return MIN(bytes_of_constant(o, source->operands[1]),
               bytes_of_constant(o, source->operands[2]));
}

static uint32_t alignment_of_source(const Optimiser *o, const IrValue *source)
{
    if (source->op != IR_SELECT)
        return declared_alignment(o->func, source);
    return MIN(declared_alignment(o->func, source->operands[1]),
               declared_alignment(o->func, source->operands[2]));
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
                 bytes_of_source(o, from) >= to->slot.size;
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

/* False unless the select chooses between two tables whose sources are in one address space. */
static bool join_tables(Table **tables, const IrValue *select)
{
    Table *one = tables[select->operands[1]->id], *other = tables[select->operands[2]->id];
    if (!one || !other || one->source->type != other->source->type)
        return false;
    tables[select->id] = one = group_of(one);
    other = group_of(other);
    one->alignment = MIN(one->alignment, other->alignment);
    one->is_only_read &= other->is_only_read;
    other->joined = other == one ? NULL : one;
    return true;
}

/* The table that the instruction fills from its source, or NULL.  Unrolling may have repeated the
 * copy. */
static Table *filled_table(const Optimiser *o, Table *const *tables, const IrValue *copy)
{
    const IrValue *alloca = filled_alloca(o, copy);
    Table *table = alloca ? tables[alloca->id] : NULL;
    return table && opt_same_value(table->source, copy->operands[1]) ? table : NULL;
}

/* A source that is a select can stand for the alloca only where the copy from it has run. */
static void note_uses_of_allocas(const Optimiser *o, Table *const *tables, const IrValue *user)
{
    Table *filled = filled_table(o, tables, user);
    if (filled)
        filled->is_filled |= filled->source->block == user->block;
    for (uint32_t i = 0; i < user->operand_count; i++) {
        Table *table = user->operands[i]->op == IR_ALLOCA ? tables[user->operands[i]->id] : NULL;
        const IrBlock *home = table ? table->source->block : NULL;
        if (home && !(table->is_filled && ir_dominates(home, user->block)))
            group_of(table)->is_only_read = false;
    }
}

/* `tables` is by id, for the pointers into them. */
static void note_uses(const Optimiser *o, Table **tables, const IrValue *user)
{
    if (ir_is_lifetime_marker(user))
        return;
    note_uses_of_allocas(o, tables, user);
    if (derives_pointer(user)) {
        tables[user->id] = tables[user->operands[0]->id];
        return;
    }
    if (user->op == IR_SELECT && join_tables(tables, user))
        return;
    for (uint32_t i = 0; i < user->operand_count; i++) {
        Table *table = tables[user->operands[i]->id];
        if (table && &user->operands[i] != pointer_read_by(user) && !filled_table(o, tables, user))
            group_of(table)->is_only_read = false;
    }
}

/* The operand by which the instruction may use a table that is only read, or NULL. */
static IrValue **pointer_used_by(const IrValue *user)
{
    if (ir_is_lifetime_marker(user))
        return user->operand_count ? &user->operands[user->operand_count - 1] : NULL;
    if (user->op == IR_SELECT)
        return &user->operands[1];
    return user->op == IR_PTRADD || user->op == IR_ADDRSPACECAST ? &user->operands[0]
                                                                 : pointer_read_by(user);
}

static void use_source(Table *const *tables, IrValue **pointer)
{
    if ((*pointer)->op == IR_ALLOCA)
        *pointer = tables[(*pointer)->id]->source;
}

/* Every pointer into the table gets the original's type, so casts between them become copies. */
static void redirect(Optimiser *o, Table *const *tables, IrValue *user)
{
    IrValue **pointer = pointer_used_by(user);
    Table *table = pointer ? tables[(*pointer)->id] : NULL;
    if (!table || !group_of(table)->is_only_read)
        return;
    uint32_t alignment = group_of(table)->alignment;
    use_source(tables, pointer);
    if (user->op == IR_SELECT)
        use_source(tables, &user->operands[2]);
    if (ir_op_is(user->op, IR_IS_PURE)) {
        user->op = user->op == IR_ADDRSPACECAST ? IR_BITCAST : user->op;
        user->type = table->source->type;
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

/* By id, for the allocas; NULL if there are none.  Adds the copies that fill them to `copies`. */
static Table **find_tables(Optimiser *o, uint32_t largest_kept, ValueVec *copies)
{
    Table **tables = NULL;
    vec_each (value, &o->values) {
        const IrValue *alloca = filled_alloca(o, *value);
        if (!alloca || alloca->slot.size <= largest_kept)
            continue;
        tables = tables ? tables : scratch_array(o, Table *, o->func->value_count);
        vec_push(o->scratch, copies, *value);
        IrValue *source = (*value)->operands[1];
        Table table = {source, NULL, alignment_of_source(o, source), true, false};
        tables[alloca->id] = arena_copy(o->scratch, &table, sizeof table);
    }
    return tables;
}

bool opt_read_tables_in_place(Optimiser *o, uint32_t largest_kept)
{
    arena_reset(o->scratch);
    ValueVec copies = {0};
    Table **tables = find_tables(o, largest_kept, &copies);
    if (!tables)
        return false;
    ir_each_block (block, o->func) {
        ir_each (value, block)
            note_uses(o, tables, value);
    }
    ir_each_block (block, o->func) { /* Their operands may come later. */
        ir_each_phi (phi, block)
            note_uses(o, tables, phi);
    }
    bool has_any = false;
    vec_each (copy, &copies) {
        if (group_of(tables[filled_alloca(o, *copy)->id])->is_only_read) {
            ir_remove(*copy);
            has_any = true;
        }
    }
    ir_each_block (block, o->func) {
        ir_each (value, block)
            redirect(o, tables, value);
    }
    return has_any;
}

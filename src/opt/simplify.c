/* One sweep in reverse postorder that folds, numbers values, removes repeated loads and decides
 * branches.  What a decided branch no longer reaches is skipped, and phis ignore it, so constants
 * go as far as they can without a second sweep.
 */
#include "opt/equivalence.h"

typedef struct {
    IrValue *value;
    uint32_t hash, version;
} Entry;

/* A value is a constant in what a block dominates, because of the branch that leads there. */
typedef struct {
    const IrBlock *block;
    IrValue *constant;
} Fact;

typedef struct {
    Optimiser *optimiser;
    uint32_t *latest_facts; /* by id: 1 + an index in `facts`; NULL until there is one */
    VEC(Fact) facts;
    uint32_t value_count;
    uint32_t *ways; /* by block: which successor it is of the last block that led there */
    Memory memory;
    const Write **memory_after; /* by block; NULL for one that is not reached */
    Entry *entries;             /* number 0 is none */
    uint32_t *table;            /* of the entries' numbers */
    uint32_t mask, entry_count, most_entries;
} Sweep;

static uint32_t hash_of(const IrValue *value, uint32_t version)
{
    const uint64_t multiplier = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t hash = (value->op | value->kind << 8 | (uint64_t)version << 24) * multiplier;
    for (uint32_t i = 0; i < value->operand_count; i++) {
        const IrValue *operand = value->operands[i];
        uint64_t key = operand->op == IR_CONST    ? ~operand->bits
                       : operand->op == IR_GLOBAL ? operand->global->index
                                                  : operand->id;
        hash = ((hash ^ hash >> 32) + key) * multiplier;
    }
    return (uint32_t)(hash >> 32);
}

static uint32_t *find_slot(const Sweep *sweep, const IrValue *value, uint32_t hash,
                           uint32_t version)
{
    for (uint32_t index = hash;; index++) {
        uint32_t *slot = &sweep->table[index & sweep->mask];
        const Entry *entry = &sweep->entries[*slot];
        if (!*slot || (entry->hash == hash && entry->version == version &&
                       opt_is_same_operation(entry->value, value)))
            return slot;
    }
}

/* The entry's value, if it dominates `value` and so can replace it. */
static IrValue *dominating_value(const Entry *entry, const IrValue *value)
{
    IrValue *found = entry->value;
    if (found == value || !ir_dominates(found->block, value->block))
        return NULL;
    opt_keep_common_promises(found, value);
    return found;
}

/* An equal value that dominates this one, or NULL. */
static IrValue *number(Sweep *sweep, IrValue *value, uint32_t version)
{
    uint32_t hash = hash_of(value, version);
    uint32_t *slot = find_slot(sweep, value, hash, version);
    IrValue *found = *slot ? dominating_value(&sweep->entries[*slot], value) : NULL;
    if (!*slot && sweep->entry_count < sweep->most_entries)
        *slot = sweep->entry_count++;
    if (!found && *slot)
        sweep->entries[*slot] = (Entry){value, hash, version};
    return found;
}

/* A constant expression such as &table[2] is made anew for each use.  Returns the first of those
 * that equal it, so that the accesses through them can be compared. */
static IrValue *shared_address(Sweep *sweep, IrValue *address)
{
    enum { OF_CONSTANTS = 1 }; /* a version that no pure instruction has */
    if (address->op != IR_PTRADD)
        return address;
    address->operands[0] = shared_address(sweep, address->operands[0]);
    uint32_t hash = hash_of(address, OF_CONSTANTS);
    uint32_t *slot = find_slot(sweep, address, hash, OF_CONSTANTS);
    if (!*slot && sweep->entry_count < sweep->most_entries)
        sweep->entries[ *slot = sweep->entry_count++] = (Entry){address, hash, OF_CONSTANTS};
    return *slot ? sweep->entries[*slot].value : address;
}

static void prefetch_number(const Sweep *sweep, const IrValue *value)
{
    enum { CACHED_ENTRIES = 1 << 16 };
    if (sweep->mask >= CACHED_ENTRIES && value->next && value->next->next)
        __builtin_prefetch(&sweep->table[hash_of(value->next->next, 0) & sweep->mask]);
}

/* An edge from a block that is yet to come may be taken. */
static bool may_be_taken(const Sweep *sweep, const IrBlock *from, const IrBlock *to)
{
    return !opt_is_edge_cut(from, to) &&
           (from->index >= to->index || sweep->memory_after[from->index]);
}

static IrValue *fold_phi(Sweep *sweep, IrValue *phi)
{
    IrValue *only = NULL, *undefined = NULL;
    for (uint32_t i = 0; i < phi->operand_count; i++) {
        IrValue *operand = phi->operands[i];
        if (operand == phi || !may_be_taken(sweep, phi->block->predecessors.data[i], phi->block))
            continue;
        if (operand->op == IR_UNDEF)
            undefined = operand;
        else if (only && !opt_same_value(only, operand))
            return NULL;
        else
            only = operand;
    }
    if (!only)
        return undefined;
    if (!only->block)
        return only;
    bool is_available = undefined
                            ? only->block != phi->block && ir_dominates(only->block, phi->block)
                            : only->block->index < phi->block->index;
    return is_available ? only : NULL;
}

/* What the load would give from another address, if that is at hand. */
static IrValue *known_at(Sweep *sweep, IrValue *load, IrValue *pointer)
{
    IrValue *own = load->operands[0];
    uint32_t version = 0;
    load->operands[0] = pointer;
    IrValue *found = opt_fold_load(sweep->optimiser, load);
    found = found ? found : opt_stored_value(&sweep->memory, load, &version);
    uint32_t entry = found ? 0 : *find_slot(sweep, load, hash_of(load, version), version);
    found = entry ? dominating_value(&sweep->entries[entry], load) : found;
    load->operands[0] = own;
    return found;
}

/* std::min loads two values, and its caller then loads one of them again. */
static IrValue *fold_chosen_load(Sweep *sweep, IrValue *load)
{
    const IrValue *select = load->operands[0];
    if (select->op != IR_SELECT)
        return NULL;
    IrValue *if_true = known_at(sweep, load, select->operands[1]);
    IrValue *if_false = if_true ? known_at(sweep, load, select->operands[2]) : NULL;
    return if_false ? opt_emit(sweep->optimiser, load, IR_SELECT, load->type,
                               VALUES(select->operands[0], if_true, if_false))
                    : NULL;
}

static IrValue *simplify_load(Sweep *sweep, IrValue *load)
{
    uint32_t version = 0;
    IrValue *found = opt_fold_load(sweep->optimiser, load);
    found = found ? found : opt_stored_value(&sweep->memory, load, &version);
    found = found ? found : fold_chosen_load(sweep, load);
    return found ? found : number(sweep, load, version);
}

static void decide_branch(Optimiser *o, IrValue *branch)
{
    IrBlock *block = branch->block;
    IrValue *condition = branch->operands[0];
    IrBlock **successors = block->successors.data;
    if (branch->op == IR_CONDBR && condition->op == IR_XOR &&
        condition->operands[1]->op == IR_CONST && condition->operands[1]->bits) {
        branch->operands[0] = condition->operands[0];
        SWAP(IrBlock *, successors[0], successors[1]);
    } else if (branch->op == IR_CONDBR && successors[0] == successors[1]) {
        opt_keep_successor(o, block, successors[0]);
    } else if (condition->op == IR_CONST) {
        uint32_t taken = branch->op == IR_CONDBR && !condition->bits;
        for (uint32_t i = 1; i < branch->operand_count; i++)
            taken = branch->operands[i]->bits == condition->bits ? i : taken;
        opt_keep_successor(o, block, successors[taken]);
    }
}

static void learn(Sweep *sweep, const IrBlock *block, const IrValue *value, IrValue *constant)
{
    Optimiser *o = sweep->optimiser;
    if (value->id >= sweep->value_count || value->op == IR_CONST || constant->op != IR_CONST ||
        opt_type(o, value->type)->kind != KIND_INTEGER)
        return;
    if (!sweep->latest_facts)
        sweep->latest_facts = scratch_array(o, uint32_t, sweep->value_count);
    vec_push(o->scratch, &sweep->facts, {block, constant});
    sweep->latest_facts[value->id] = sweep->facts.count;
}

/* For a block that has one predecessor. */
static void learn_from_edge(Sweep *sweep, const IrBlock *block)
{
    const IrValue *branch = block->predecessors.data[0]->last;
    uint32_t way = sweep->ways[block->index];
    if (branch->op == IR_SWITCH && way)
        learn(sweep, block, branch->operands[0], branch->operands[way]);
    if (branch->op != IR_CONDBR)
        return;
    const IrValue *condition = branch->operands[0];
    learn(sweep, block, condition, opt_constant(sweep->optimiser, TYPE_I1, !way));
    if (condition->op == IR_ICMP && condition->kind == (way ? ICMP_NE : ICMP_EQ))
        learn(sweep, block, condition->operands[0], condition->operands[1]);
}

/* Replaces operands by their current values, or by a constant that a dominating branch has shown
 * them to equal.  A phi takes no such constant, since it may share a register with its operand. */
static void update_operands(const Sweep *sweep, IrValue *value)
{
    for (uint32_t i = 0; i < value->operand_count; i++) {
        IrValue *operand = value->operands[i] = opt_current(value->operands[i]);
        if (!sweep->latest_facts || operand->id >= sweep->value_count ||
            !sweep->latest_facts[operand->id])
            continue;
        const Fact *fact = &sweep->facts.data[sweep->latest_facts[operand->id] - 1];
        if (value->op != IR_PHI && ir_dominates(fact->block, value->block))
            value->operands[i] = fact->constant;
    }
}

/* Returns what opt_fold() does. */
static IrValue *simplify(Sweep *sweep, IrValue *value)
{
    update_operands(sweep, value);
    if ((value->op == IR_PTRADD || ir_op_is(value->op, IR_IS_ACCESS)) && !value->operands[0]->block)
        value->operands[0] = shared_address(sweep, value->operands[0]);
    if (opt_is_held_by_mode(sweep->optimiser, value))
        return NULL;
    if (ir_op_is(value->op, IR_IS_PURE) || (value->op == IR_INTRINSIC && ir_is_pure(value))) {
        IrValue *folded = opt_fold(sweep->optimiser, value);
        return folded ? folded : number(sweep, value, 0);
    }
    if (value->op == IR_PHI)
        return fold_phi(sweep, value);
    if (value->op == IR_LOAD && opt_is_plain(value))
        return simplify_load(sweep, value);
    if (value->op == IR_CALL && value->operands[0]->op == IR_ADDRSPACECAST &&
        value->operands[0]->operands[0]->op == IR_GLOBAL &&
        value->operands[0]->operands[0]->global->body)
        value->operands[0] = value->operands[0]->operands[0];
    if (value->op == IR_CONDBR || value->op == IR_SWITCH)
        decide_branch(sweep->optimiser, value);
    else if (!ir_op_is(value->op, IR_ENDS_BLOCK))
        opt_note_effect(&sweep->memory, value);
    return NULL;
}

/* A loop's header forgets everything, since the loop's writes are yet to be seen. */
static void join_paths(Sweep *sweep, const IrBlock *block)
{
    const Write *fork = sweep->memory.latest = sweep->memory_after[block->dominator->index];
    unsigned writes_joined = 0;
    vec_each (predecessor, &block->predecessors) {
        const Write *after = sweep->memory_after[(*predecessor)->index];
        if (may_be_taken(sweep, *predecessor, block) &&
            !(fork && after && opt_join_memory(&sweep->memory, fork, after, &writes_joined))) {
            opt_forget_memory(&sweep->memory);
            return;
        }
    }
}

/* False if the block is not reached. */
static bool enter_block(Sweep *sweep, const IrBlock *block)
{
    const Write *common = NULL;
    bool is_reached = block->index == 0, paths_differ = false;
    vec_each (predecessor, &block->predecessors) {
        if (!may_be_taken(sweep, *predecessor, block))
            continue;
        const Write *after = sweep->memory_after[(*predecessor)->index];
        is_reached |= after || !ir_dominates(block, *predecessor);
        paths_differ |= !after || (common && common != after);
        common = after;
    }
    if (paths_differ)
        join_paths(sweep, block);
    else if (common)
        sweep->memory.latest = common;
    return is_reached;
}

static void simplify_block(Sweep *sweep, IrBlock *block)
{
    if (block->predecessors.count == 1)
        learn_from_edge(sweep, block);
    for (IrValue *value = block->first; value;) {
        prefetch_number(sweep, value);
        IrValue *previous = value->prev, *result = simplify(sweep, value);
        if (!result) {
            value = value->next;
            continue;
        }
        if (result != value)
            opt_replace(value, result);
        value = previous ? previous->next : block->first; /* with whatever the fold has added */
    }
    sweep->memory_after[block->index] = sweep->memory.latest;
    for (uint32_t way = 0; way < block->successors.count; way++)
        sweep->ways[block->successors.data[way]->index] = way;
}

/* Only now are the operands from the latches known. */
static bool fold_loop_phis(Sweep *sweep)
{
    bool has_folded = false;
    ir_each_block (block, sweep->optimiser->func) {
        for (IrValue *phi = sweep->memory_after[block->index] ? block->first : block->last, *next;
             phi->op == IR_PHI; phi = next) {
            next = phi->next;
            opt_update_operands(phi);
            IrValue *only = fold_phi(sweep, phi);
            if (only)
                opt_replace(phi, only);
            has_folded |= only != NULL;
        }
    }
    return has_folded;
}

bool opt_simplify(Optimiser *o)
{
    opt_order_blocks(o);
    arena_reset(o->scratch);
    uint32_t values = o->func->value_count;
    uint32_t size = 1u << bit_width(2 * values), most_entries = 2 + values * 3 / 2;
    Sweep sweep = {.optimiser = o,
                   .value_count = values,
                   .ways = scratch_array(o, uint32_t, o->func->blocks.count),
                   .memory = opt_start_memory(o, memory_objects_ever_written(o->func)),
                   .memory_after = scratch_array(o, const Write *, o->func->blocks.count),
                   .table = scratch_array(o, uint32_t, size),
                   .entries = arena_array_raw(o->scratch, Entry, most_entries),
                   .mask = size - 1,
                   .entry_count = 1,
                   .most_entries = most_entries};
    o->member_tables = (MemberTables){NULL, values, UINT64_C(4) * values};
    ir_each_block (block, o->func) {
        if (enter_block(&sweep, block))
            simplify_block(&sweep, block);
    }
    bool has_folded_late = o->has_cycles && fold_loop_phis(&sweep);
    opt_order_blocks(o);
    return has_folded_late;
}

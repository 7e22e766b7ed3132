/* Joins blocks that follow one another, and replaces branches around cheap pure code by selects.
 *
 * Both shapes of that are one step: the code of an arm moves up into the branching block, which
 * takes over the arm's edges.  Two edges to one block then become one, with selects for its phis.
 * Where the arm itself branches, as in `a && b`, the two conditions are joined.
 *
 * Needs: no dead code.  Leaves the blocks to opt_order_blocks().
 */
#include "opt/equivalence.h"

enum {
    DEAREST_ARM = 6,
    LONGEST_ARM = 24,
    DEAREST_SELECTS = 8,
    MOST_EDGES = 32,
    LONGEST_BETWEEN_TESTS = 64,
    LARGEST_MERGED_ACCESS = 16
};

typedef struct {
    Optimiser *optimiser;
    IrBlock **merged_into; /* by index: the block that it was merged into, or NULL */
    bool has_changed;
} Flattener;

/* The lists of predecessors are brought up to date only at the end. */
static IrBlock *predecessor_of(const Flattener *f, IrBlock *block, uint32_t edge)
{
    IrBlock **entry = &block->predecessors.data[edge];
    IrBlock *survivor = *entry;
    while (f->merged_into[survivor->index])
        survivor = f->merged_into[survivor->index];
    if (survivor != *entry)
        f->merged_into[(*entry)->index] = survivor;
    return *entry = survivor;
}

static uint32_t edge_between(const Flattener *f, const IrBlock *from, IrBlock *to)
{
    uint32_t edge = 0;
    while (predecessor_of(f, to, edge) != from)
        edge++;
    return edge;
}

/* Moves all but the terminator of a block that has one predecessor. */
static void absorb(Flattener *f, IrBlock *head, IrBlock *block)
{
    for (IrValue *value; (value = block->first) != block->last;) {
        if (value->op == IR_PHI) {
            opt_replace(value, value->operands[0]);
            f->optimiser->has_replaced = true;
        } else {
            ir_remove(value);
            ir_insert(head, head->last, value);
        }
    }
    head->unroll = block->unroll ? block->unroll : head->unroll;
    f->merged_into[block->index] = head;
    f->has_changed = true;
}

static void take_terminator(IrBlock *head, IrBlock *block)
{
    IrValue *terminator = block->last;
    ir_remove(head->last);
    ir_remove(terminator);
    ir_insert(head, NULL, terminator);
    head->successors = block->successors;
}

static bool is_cheap_until(const Flattener *f, const IrBlock *arm, const IrValue *end)
{
    uint32_t cost = 0, length = 0;
    for (const IrValue *value = arm->first; value != end; value = value->next) {
        cost += opt_cost(f->optimiser, value);
        if (!ir_is_pure(value) || cost > DEAREST_ARM || ++length > LONGEST_ARM)
            return false;
    }
    return true;
}

static bool is_cheap_arm(const Flattener *f, const IrBlock *arm)
{
    return arm->predecessors.count == 1 && (arm->last->op == IR_BR || arm->last->op == IR_CONDBR) &&
           is_cheap_until(f, arm, arm->last);
}

/* Whether to leave this join to jump threading, because a phi of constants may decide a branch.
 * clang leaves a scope with destructors through a switch on such a number, which may pass through
 * further phis first. */
static bool waits_for_threading(Optimiser *o, const IrBlock *join, uint32_t first, uint32_t second)
{
    const IrValue *deciding = opt_deciding_phi(join);
    ir_each_phi (phi, join) {
        const IrValue *x = phi->operands[first], *y = phi->operands[second];
        bool may_decide = phi == deciding ? x->op == IR_CONST || y->op == IR_CONST
                                          : x->op == IR_CONST && y->op == IR_CONST;
        if (phi->type == TYPE_I32 && may_decide && !opt_same_value(x, y))
            return o->has_waited = true;
    }
    return false;
}

static bool are_selects_cheap(const Flattener *f, IrBlock *join, const IrBlock *a, const IrBlock *b)
{
    if (join->predecessors.count > MOST_EDGES)
        return false;
    uint32_t first = edge_between(f, a, join), second = edge_between(f, b, join);
    if (f->optimiser->threads_later && waits_for_threading(f->optimiser, join, first, second))
        return false;
    uint64_t cost = 0;
    ir_each_phi (phi, join) {
        opt_update_operands(phi);
        if (!opt_same_value(phi->operands[first], phi->operands[second]))
            cost += divide_up(opt_stored_size(f->optimiser, phi->type), 4);
    }
    return cost <= DEAREST_SELECTS;
}

/* Merges the two edges into `join` from `sources`, which lie on the head's true and false sides.
 * Its phis get selects. */
static void join_edges(Flattener *f, IrBlock *head, IrBlock *join, IrBlock *const *sources)
{
    uint32_t kept = edge_between(f, sources[0], join), dropped = edge_between(f, sources[1], join);
    ir_each_phi (phi, join) {
        IrValue *if_true = phi->operands[kept], *if_false = phi->operands[dropped];
        if (!opt_same_value(if_true, if_false))
            phi->operands[kept] = opt_emit(f->optimiser, head->last, IR_SELECT, phi->type,
                                           VALUES(head->last->operands[0], if_true, if_false));
    }
    ir_remove_predecessor(join, dropped);
}

static void hoist_arm(IrBlock *head, IrBlock *arm)
{
    for (IrValue *value; (value = arm->first) != arm->last;) {
        ir_remove(value);
        ir_insert(head, head->last, value);
    }
}

static bool convert_to_selects(Flattener *f, IrBlock *head)
{
    IrBlock *sources[2], *targets[2];
    for (unsigned way = 0; way < 2; way++) {
        IrBlock *next = head->successors.data[way];
        bool is_arm = next->last->op == IR_BR && is_cheap_arm(f, next);
        sources[way] = is_arm ? next : head;
        targets[way] = is_arm ? next->successors.data[0] : next;
    }
    if (targets[0] != targets[1] || sources[0] == sources[1] ||
        !are_selects_cheap(f, targets[0], sources[0], sources[1]))
        return false;
    for (unsigned way = 0; way < 2; way++) {
        if (sources[way] != head)
            hoist_arm(head, sources[way]);
    }
    join_edges(f, head, targets[0], sources);
    for (unsigned way = 0; way < 2; way++) {
        if (sources[way] != head)
            absorb(f, head, sources[way]);
    }
    opt_keep_successor(f->optimiser, head, targets[0]);
    return true;
}

/* The load or store that ends an arm which otherwise only computes, or NULL.  It must not be to the
 * stack, since a choice between the addresses of allocas would keep them in memory. */
static IrValue *only_access(const Flattener *f, const IrBlock *arm)
{
    IrValue *access = arm->last->prev;
    if (arm->predecessors.count != 1 || arm->last->op != IR_BR || !access ||
        (access->op != IR_LOAD && access->op != IR_STORE) || !opt_is_plain(access))
        return NULL;
    TypeId type = access->operands[0]->type;
    bool may_be_stack = type == TYPE_POINTER + SPACE_PRIVATE || type == TYPE_POINTER + SPACE_FLAT;
    return !may_be_stack &&
                   opt_stored_size(f->optimiser, opt_accessed_type(access)) <=
                       LARGEST_MERGED_ACCESS &&
                   is_cheap_until(f, arm, access)
               ? access
               : NULL;
}

/* Both arms end with a like access, so one access does, with selects for its operands. */
static bool merge_accesses(Flattener *f, IrBlock *head)
{
    IrBlock *const *arms = head->successors.data;
    IrValue *kept = only_access(f, arms[0]), *other = kept ? only_access(f, arms[1]) : NULL;
    if (!other || arms[0]->successors.data[0] != arms[1]->successors.data[0] ||
        kept->op != other->op || opt_accessed_type(kept) != opt_accessed_type(other) ||
        kept->operands[0]->type != other->operands[0]->type)
        return false;
    hoist_arm(head, arms[1]);
    hoist_arm(head, arms[0]);
    opt_update_operands(kept);
    opt_update_operands(other);
    for (uint32_t i = 0; i < kept->operand_count; i++) {
        if (!opt_same_value(kept->operands[i], other->operands[i]))
            kept->operands[i] =
                opt_emit(f->optimiser, kept, IR_SELECT, kept->operands[i]->type,
                         VALUES(head->last->operands[0], kept->operands[i], other->operands[i]));
    }
    opt_merge_into(kept, other);
    return f->has_changed = f->optimiser->has_replaced = true;
}

static bool is_loop_header(const IrBlock *block)
{
    vec_each (predecessor, &block->predecessors) {
        if ((*predecessor)->index >= block->index)
            return true;
    }
    return false;
}

/* Whether the block is a loop's header, and its branch tests one of its phis or a step of one. */
static bool tests_counter(const IrBlock *block)
{
    const IrValue *test = block->last->operands[0];
    const IrValue *phi = test->op == IR_ICMP ? test->operands[0] : test;
    phi = phi->op != IR_PHI && phi->operand_count ? phi->operands[0] : phi;
    return phi->op == IR_PHI && phi->block == block && is_loop_header(block);
}

/* Merges two branches with a common target, as from `a && b`, into one on the joined condition.
 * Loops keep their tests, so that their iterations can be counted. */
static bool join_conditions(Flattener *f, IrBlock *head, unsigned way)
{
    Optimiser *o = f->optimiser;
    IrBlock *arm = head->successors.data[way], *common = head->successors.data[!way];
    if (arm->last->op != IR_CONDBR || !is_cheap_arm(f, arm) || common->index <= head->index ||
        tests_counter(head))
        return false;
    unsigned arm_way = arm->successors.data[1] == common;
    const IrBlock *other = arm->successors.data[!arm_way];
    if (arm->successors.data[arm_way] != common || other == common || other->index <= arm->index ||
        !are_selects_cheap(f, common, head, arm))
        return false;
    hoist_arm(head, arm);
    join_edges(f, head, common, (IrBlock *[]){way ? head : arm, way ? arm : head});
    IrValue *own = arm->last->operands[0], *to_common = opt_constant(o, TYPE_I1, !arm_way);
    arm->last->operands[0] =
        opt_emit(o, head->last, IR_SELECT, TYPE_I1,
                 VALUES(head->last->operands[0], way ? to_common : own, way ? own : to_common));
    absorb(f, head, arm);
    take_terminator(head, arm);
    return true;
}

static bool only_computes(const Flattener *f, const IrBlock *block)
{
    uint32_t length = 0;
    for (const IrValue *value = block->first; value != block->last; value = value->next) {
        if (!ir_is_pure(value) || opt_is_held_by_mode(f->optimiser, value) ||
            ++length > LONGEST_BETWEEN_TESTS)
            return false;
    }
    return true;
}

/* `if (c) a; if (c) b;` is tested once.  Triton guards each store of a tensor so. */
static bool merge_repeated_test(Flattener *f, IrBlock *head, unsigned way)
{
    IrBlock *arm = head->successors.data[way], *between = head->successors.data[!way];
    if (arm->last->op != IR_BR || arm->successors.data[0] != between ||
        arm->predecessors.count != 1 || between->predecessors.count != 2 ||
        between->last->op != IR_CONDBR || between->last->operands[0] != head->last->operands[0])
        return false;
    IrBlock *next_arm = between->successors.data[way];
    if (next_arm->predecessors.count != 1 || !only_computes(f, between))
        return false;
    absorb(f, head, between);
    head->successors.data[!way] = between->successors.data[!way];
    absorb(f, arm, next_arm);
    take_terminator(arm, next_arm);
    return true;
}

/* Takes out an empty block on one of a branch's edges. */
static bool skip_empty_block(Flattener *f, IrBlock *head, unsigned way)
{
    IrBlock *empty = head->successors.data[way];
    if (empty->predecessors.count != 1 || empty->first->op != IR_BR || empty->unroll ||
        empty->successors.data[0] == head->successors.data[!way])
        return false;
    absorb(f, head, empty);
    head->successors.data[way] = empty->successors.data[0];
    return true;
}

/* A loop's header must stay small, for the loop to be rotated. */
static bool hoist_common_code(Flattener *f, IrBlock *head)
{
    if (tests_counter(head) || !opt_hoist_common_code(f->optimiser, head))
        return false;
    return f->has_changed = f->optimiser->has_replaced = true;
}

static bool improve(Flattener *f, IrBlock *head)
{
    if (head->last->op == IR_CONDBR)
        return convert_to_selects(f, head) || merge_accesses(f, head) ||
               skip_empty_block(f, head, 0) || skip_empty_block(f, head, 1) ||
               join_conditions(f, head, 0) || join_conditions(f, head, 1) ||
               merge_repeated_test(f, head, 0) || merge_repeated_test(f, head, 1) ||
               hoist_common_code(f, head);
    IrBlock *next = head->last->op == IR_BR ? head->successors.data[0] : NULL;
    if (!next || next->predecessors.count != 1)
        return false;
    absorb(f, head, next);
    take_terminator(head, next);
    return true;
}

bool opt_flatten_branches(Optimiser *o)
{
    arena_reset(o->scratch);
    Flattener f = {o, scratch_array(o, IrBlock *, o->func->blocks.count), false};
    ir_each_block (block, o->func) {
        /* A block that has become simpler may now be a cheap arm of its predecessor, so that is
         * tried again. */
        for (IrBlock *head = f.merged_into[block->index] ? NULL : block; head;) {
            bool has_improved = head == block;
            while (improve(&f, head))
                has_improved = true;
            head =
                has_improved && head->predecessors.count == 1 ? predecessor_of(&f, head, 0) : NULL;
        }
    }
    if (!f.has_changed)
        return false;
    ir_each_block (block, o->func) {
        for (uint32_t edge = 0; edge < block->predecessors.count; edge++)
            predecessor_of(&f, block, edge);
    }
    o->is_ordered = false;
    return true;
}

/* Turns a choice between addresses into a choice between accesses, where that lets an alloca leave
 * memory.  std::min and std::max, which return references, make such choices.
 *
 * A phi first becomes selects.  An access through a select is then copied into the two arms of a
 * new branch, so nothing is loaded speculatively; once the arms are empty, a select of values is
 * left.
 */
#include "opt/slots.h"

enum { LONGEST_CHAIN = 8, DEEPEST_CHOICE = 4, MOST_EDGES = 8 };

typedef struct {
    Optimiser *optimiser;
    Stack stack;
    bool has_changed;
} Splitter;

static bool is_fixed_step(const IrValue *value)
{
    return value->op == IR_ADDRSPACECAST ||
           (value->op == IR_PTRADD && value->operands[1]->op == IR_CONST);
}

static IrValue *without_steps(IrValue *pointer)
{
    for (unsigned i = 0; i < LONGEST_CHAIN && is_fixed_step(pointer); i++)
        pointer = pointer->operands[0];
    return pointer;
}

/* Goes back through variable steps too, and says whether there was one. */
static IrValue *without_indexes(IrValue *pointer, bool *is_indexed)
{
    for (unsigned i = 0; i < LONGEST_CHAIN && (is_fixed_step(pointer) || pointer->op == IR_PTRADD);
         i++) {
        *is_indexed |= !is_fixed_step(pointer);
        pointer = pointer->operands[0];
    }
    return pointer;
}

/* Repeats the steps that lead from `old_root` to `pointer`. */
static IrValue *with_root(Optimiser *o, IrValue *before, IrValue *pointer, const IrValue *old_root,
                          IrValue *root)
{
    if (pointer == old_root)
        return root;
    IrValue *step = opt_clone(o, pointer);
    step->operands[0] = with_root(o, before, pointer->operands[0], old_root, root);
    ir_insert(before->block, before, step);
    return step;
}

/* Whether the pointer may be into an alloca that only choices keep in memory.  With a variable
 * index, the alloca must be small enough to become a vector. */
static bool may_be_into_free_object(const Splitter *s, IrValue *pointer, bool is_indexed,
                                    unsigned depth)
{
    pointer = without_indexes(pointer, &is_indexed);
    if (pointer->op == IR_ALLOCA) {
        const StackPointer *known = opt_promoted(&s->stack, pointer);
        return known && (known->object->size <= LARGEST_INDEXED_OBJECT ||
                         !(is_indexed || known->object->variable_accesses));
    }
    if (depth == 0 || (pointer->op != IR_SELECT && pointer->op != IR_PHI) ||
        pointer->operand_count > MOST_EDGES)
        return false;
    for (uint32_t i = pointer->op == IR_SELECT; i < pointer->operand_count; i++) {
        if (may_be_into_free_object(s, pointer->operands[i], is_indexed,
                                    pointer->op == IR_PHI ? 0 : depth - 1))
            return true;
    }
    return false;
}

static bool can_become_selects(const Splitter *s, IrValue *phi)
{
    if (opt_type(s->optimiser, phi->type)->kind != KIND_POINTER ||
        !may_be_into_free_object(s, phi, false, 1))
        return false;
    for (uint32_t edge = 0; edge < phi->operand_count; edge++) {
        const IrBlock *home = without_steps(phi->operands[edge])->block;
        if (home && (home == phi->block || !ir_dominates(home, phi->block)))
            return false;
    }
    return true;
}

/* The phi itself becomes the last step, so its users need no change. */
static void make_selects(Splitter *s, IrValue *phi)
{
    Optimiser *o = s->optimiser;
    IrValue *before = phi, *chosen = NULL;
    while (before->op == IR_PHI)
        before = before->next;
    for (uint32_t edge = 0; edge < phi->operand_count; edge++) {
        IrValue *root = without_steps(phi->operands[edge]);
        IrValue *pointer = with_root(o, before, phi->operands[edge], root, root);
        if (chosen) {
            IrValue *is_taken = ir_create_phi(o->func, phi->block, TYPE_I1, phi->operand_count);
            for (uint32_t i = 0; i < phi->operand_count; i++)
                is_taken->operands[i] = opt_constant(o, TYPE_I1, i == edge);
            pointer = opt_emit(o, before, IR_SELECT, phi->type, VALUES(is_taken, pointer, chosen));
        }
        chosen = pointer;
    }
    ir_remove(phi);
    ir_insert(before->block, before, phi);
    phi->op = IR_PTRADD;
    phi->scale = 1;
    phi->flags = IR_NSW | IR_NUW;
    phi->operands[0] = chosen;
    phi->operands[1] = opt_constant(o, TYPE_I64, 0);
    phi->operand_count = 2;
    s->has_changed = true;
}

static void split_if_chosen(Splitter *s, IrValue *access, unsigned depth);

static void split_access(Splitter *s, IrValue *access, uint32_t operand, IrValue *select,
                         unsigned depth)
{
    Optimiser *o = s->optimiser;
    IrValue *pointer = access->operands[operand], *copies[2];
    IrBlock *head = access->block, *tail = ir_split_block_after(o->func, access), *arms[2];
    SWAP(uint32_t, head->unroll, tail->unroll);
    for (unsigned way = 0; way < 2; way++) {
        arms[way] = ir_new_block(o->func);
        ir_jump(o->func, arms[way], tail);
        copies[way] = opt_clone(o, access);
        ir_insert(arms[way], arms[way]->last, copies[way]);
        copies[way]->operands[operand] =
            with_root(o, copies[way], pointer, select, select->operands[1 + way]);
    }
    if (access->op == IR_LOAD)
        opt_replace(access, opt_emit(o, tail->first, IR_PHI, access->type, 2, copies));
    else
        ir_remove(access);
    ir_branch(o->func, head, select->operands[0], arms[0], arms[1]);
    o->is_ordered = false;
    s->has_changed = true;
    for (unsigned way = 0; way < 2; way++)
        split_if_chosen(s, copies[way], depth - 1);
}

static void split_if_chosen(Splitter *s, IrValue *access, unsigned depth)
{
    bool is_plain = (access->op == IR_LOAD || access->op == IR_STORE) && opt_is_plain(access);
    uint32_t pointers = ir_is_copy_or_fill(access) ? 2 : is_plain;
    for (uint32_t i = 0; i < pointers; i++) {
        bool is_indexed = false;
        IrValue *root = without_indexes(access->operands[i], &is_indexed);
        if (root->op == IR_SELECT && may_be_into_free_object(s, root, is_indexed, depth)) {
            split_access(s, access, i, root, depth);
            return;
        }
    }
}

/* Blocks are split from their ends, so that each instruction moves once. */
bool opt_split_choices(Optimiser *o)
{
    if (!o->has_choices)
        return false;
    Splitter s = {o, opt_find_objects(o), false};
    ir_each_block (block, o->func) {
        ir_each_phi (phi, block) {
            if (phi->operand_count > 1 && can_become_selects(&s, phi))
                make_selects(&s, phi);
        }
    }
    for (uint32_t i = o->func->blocks.count; i-- > 0;) {
        ir_each_reverse (value, o->func->blocks.data[i])
            split_if_chosen(&s, value, DEEPEST_CHOICE);
    }
    return s.has_changed;
}

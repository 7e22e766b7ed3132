/* Brings a function's control flow into the one shape that ir_analyse_cfg() promises. */
#include "analysis/dominators.h"
#include "analysis/loops.h"

static IrValue *undefined_result(IrFunc *func)
{
    return ir_new_value(func, IR_UNDEF, func->global->signature.result.type, 0);
}

/* Gives the function one return, and returns its block.  Blocks that end with `unreachable` lead
 * there too. */
static IrBlock *unify_returns(IrFunc *func)
{
    BlockVec ends = {0};
    ir_each_block (block, func) {
        if (block->successors.count == 0)
            vec_push(&func->job->arena, &ends, block);
    }
    if (ends.count == 1 && ends.data[0]->last->op == IR_RET)
        return ends.data[0];

    TypeId type = func->global->signature.result.type;
    IrBlock *exit = ir_new_block(func);
    IrValue *result = type == TYPE_VOID ? NULL : ir_create_phi(func, exit, type, ends.count);
    ir_create(func, exit, NULL, IR_RET, TYPE_VOID, result != NULL, &result);
    for (uint32_t i = 0; i < ends.count; i++) {
        IrValue *end = ends.data[i]->last;
        if (result)
            result->operands[i] = end->op == IR_RET ? end->operands[0] : undefined_result(func);
        ir_remove(end);
        ir_jump(func, ends.data[i], exit);
    }
    return exit;
}

/* A sort key.  Blocks keep the order of the input, except that each exit from a long chain of tests
 * goes right after its test.  Otherwise each exit's mask of waiting lanes would be live until the
 * chain's end. */
static uint32_t preferred_place(const IrBlock *block)
{
    enum { MOST_EDGES_IN_ORDER = 4 };
    bool leaves_chain = block->first->op == IR_BR &&
                        block->successors.data[0]->predecessors.count > MOST_EDGES_IN_ORDER;
    return leaves_chain ? 0 : block->index;
}

/* The successor that is to come later is visited first. */
static IrBlock *unvisited_successor(const IrBlock *block, const bool *visited)
{
    IrBlock *latest = NULL;
    vec_each (successor, &block->successors) {
        if (!visited[(*successor)->index] &&
            (!latest || preferred_place(*successor) > preferred_place(latest)))
            latest = *successor;
    }
    return latest;
}

static void sort_in_reverse_postorder(IrFunc *func)
{
    Arena *arena = &func->job->arena;
    ArenaMark mark = arena_mark(arena);
    uint32_t count = func->blocks.count, depth = 0, place = count;
    bool *visited = arena_array(arena, bool, count);
    IrBlock **stack = arena_array(arena, IrBlock *, count);
    stack[depth++] = func->blocks.data[0];
    visited[0] = true;
    while (depth) {
        IrBlock *next = unvisited_successor(stack[depth - 1], visited);
        if (next) {
            visited[next->index] = true;
            stack[depth++] = next;
        } else {
            func->blocks.data[--place] = stack[--depth];
        }
    }
    ENSURE(func->job, place == 0);
    for (uint32_t i = 0; i < count; i++)
        func->blocks.data[i]->index = i;
    arena_release(arena, mark);
}

static void mark_predecessors(IrFunc *func, IrBlock *start, bool *marks)
{
    BlockVec pending = {0};
    marks[start->index] = true;
    vec_push(&func->job->arena, &pending, start);
    while (pending.count) {
        IrBlock *block = vec_pop(&pending);
        vec_each (predecessor, &block->predecessors) {
            if (!marks[(*predecessor)->index])
                vec_push(&func->job->arena, &pending, *predecessor);
            marks[(*predecessor)->index] = true;
        }
    }
}

void ir_leave_endless_loops(IrFunc *func)
{
    uint32_t count = func->blocks.count;
    bool *reaches_exit = arena_array(&func->job->arena, bool, 3 * count);
    ir_each_block (block, func) {
        if (block->successors.count == 0)
            mark_predecessors(func, block, reaches_exit);
    }
    for (uint32_t i = count; i-- > 0;) {
        IrBlock *block = func->blocks.data[i];
        if (reaches_exit[i])
            continue;
        IrValue *marker = ir_create(func, block, block->last, IR_UNREACHABLE, TYPE_VOID, 0, NULL);
        IrBlock *rest = ir_split_block_after(func, marker), *way_out = ir_new_block(func);
        ir_remove(marker);
        ir_branch(func, block, ir_new_const(func, TYPE_I1, 1), rest, way_out);
        ir_create(func, way_out, NULL, IR_UNREACHABLE, TYPE_VOID, 0, NULL);
        mark_predecessors(func, block, reaches_exit);
    }
}

/* A branch that is never taken leads from each endless loop to the return. */
static void add_exits(IrFunc *func)
{
    IrBlock *exit = unify_returns(func);
    uint32_t count = func->blocks.count;
    ir_leave_endless_loops(func);
    if (func->blocks.count == count)
        return;
    if (exit->predecessors.count == 0 && exit->index != 0) {
        func->blocks.data[exit->index] = vec_pop(&func->blocks);
        func->blocks.data[exit->index]->index = exit->index;
    }
    unify_returns(func);
}

/* Leads a header's backward edges, or its forward ones, through one block if there are several. */
static void merge_loop_edges(IrFunc *func, IrBlock *header, uint32_t original_count, bool backward)
{
    uint32_t count = 0;
    bool *chosen = arena_array(&func->job->arena, bool, header->predecessors.count);
    for (uint32_t i = 0; i < header->predecessors.count; i++) {
        uint32_t index = header->predecessors.data[i]->index;
        chosen[i] = index < original_count && (index >= header->index) == backward;
        count += chosen[i];
    }
    if (count > 1)
        ir_merge_edges(func, header, chosen);
}

static void add_preheaders_and_latches(IrFunc *func)
{
    uint32_t count = func->blocks.count;
    for (uint32_t i = 0; i < count; i++) {
        IrBlock *block = func->blocks.data[i];
        bool is_header = false;
        vec_each (predecessor, &block->predecessors)
            is_header |= (*predecessor)->index >= i;
        if (is_header && block->predecessors.count > 2) {
            merge_loop_edges(func, block, count, false);
            merge_loop_edges(func, block, count, true);
        }
    }
}

static void split_critical_edges(IrFunc *func)
{
    for (uint32_t i = 0, count = func->blocks.count; i < count; i++) {
        IrBlock *block = func->blocks.data[i];
        if (block->predecessors.count < 2)
            continue;
        vec_each (predecessor, &block->predecessors) {
            if ((*predecessor)->successors.count > 1)
                ir_split_edge(func, block, predecessor);
        }
    }
}

/* The target of a backward edge whose source it does not dominate, or NULL. */
static IrBlock *find_irreducible_entry(const IrFunc *func)
{
    ir_each_block (block, func) {
        vec_each (predecessor, &block->predecessors) {
            if ((*predecessor)->index >= block->index && !ir_dominates(block, *predecessor))
                return block;
        }
    }
    return NULL;
}

static bool has_backward_edge(const IrFunc *func)
{
    ir_each_block (block, func) {
        vec_each (successor, &block->successors) {
            if ((*successor)->index <= block->index)
                return true;
        }
    }
    return false;
}

static void make_reducible(IrFunc *func)
{
    for (;;) {
        sort_in_reverse_postorder(func);
        if (!has_backward_edge(func))
            return;
        ir_compute_dominators(func);
        IrBlock *entry = find_irreducible_entry(func);
        if (!entry)
            return;
        ir_make_cycle_reducible(func, entry);
    }
}

static bool is_lone_phi(const IrValue *value)
{
    return value->op == IR_PHI && value->operand_count == 1;
}

static void remove_lone_phis(IrFunc *func)
{
    bool has_any = false;
    ir_each_block (block, func)
        has_any |= is_lone_phi(block->first);
    if (!has_any)
        return;
    ir_each_block (block, func) {
        ir_each (value, block) {
            for (uint32_t i = 0; i < value->operand_count; i++) {
                while (is_lone_phi(value->operands[i]))
                    value->operands[i] = value->operands[i]->operands[0];
            }
            if (is_lone_phi(value))
                ir_remove(value);
        }
    }
}

void ir_analyse_cfg(IrFunc *func)
{
    ir_lower_switches(func);
    add_exits(func);
    if (func->blocks.count > 1) {
        make_reducible(func);
        uint32_t count = func->blocks.count;
        add_preheaders_and_latches(func);
        split_critical_edges(func);
        if (func->blocks.count != count)
            sort_in_reverse_postorder(func);
        remove_lone_phis(func);
    }
    ir_compute_dominators(func);
    ir_find_loops(func);
}

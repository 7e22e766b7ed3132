/* Uniformity analysis.
 *
 * Divergence starts at lane ids, per-lane arguments and private memory, and spreads along uses.
 * Control adds two ways: a phi where lanes arrive at different times, and a use after a loop that
 * lanes leave at different times.  The sweep of base/flow.h finds both, so the result agrees with
 * the exec masks that are inserted later.  It repeats only for what loops carry backwards.
 */
#include "analysis/uniformity.h"

#include "analysis/loops.h"
#include "analysis/users.h"
#include "base/flow.h"
#include "ir/constraints.h"
#include "ir/intrinsics.h"

/* A use outside a loop of a value defined inside it. */
typedef struct Escape {
    IrValue *value, *user;
    struct Escape *next;
} Escape;

typedef struct {
    IrFunc *func;
    Arena *arena;
    Users users;
    ValueVec pending;
    FlowNode *nodes;
    Escape **escapes; /* by the index of the loop's header */
    uint32_t position;
    bool must_repeat;
} Analysis;

IrLoop *ir_divergent_loop_between(const IrBlock *definition, const IrBlock *use)
{
    IrLoop *outermost = NULL;
    for (IrLoop *loop = definition->loop; !ir_loop_contains(loop, use); loop = loop->parent) {
        if (loop->is_divergent)
            outermost = loop;
    }
    return outermost;
}

/* An i1 in SGPRs is a lane mask. */
static bool is_scalar_output(const IrValue *extract)
{
    const IrValue *whole = extract->operands[0];
    return whole->op == IR_ASM && whole->block == extract->block && extract->type != TYPE_I1 &&
           ir_assembly_output_bank(whole->assembly, extract->index) == OUTPUT_SCALAR;
}

static bool gives_lane_mask(const IrFunc *func, const IrValue *assembly)
{
    const IrType *type = ir_type(func, assembly->type);
    for (uint32_t i = 0; type->kind == KIND_STRUCT && i < type->count; i++) {
        if (type->fields[i] == TYPE_I1)
            return true;
    }
    return assembly->type == TYPE_I1;
}

static bool is_always_uniform(const IrFunc *func, const IrValue *value)
{
    if (value->op == IR_ASM)
        return !gives_lane_mask(func, value) &&
               ir_assembly_widest_bank(value->assembly) == OUTPUT_SCALAR;
    if (value->op == IR_EXTRACTVALUE)
        return is_scalar_output(value);
    return value->op == IR_INTRINSIC && ir_intrinsic_properties(value->kind) & INTRINSIC_IS_UNIFORM;
}

static bool gives_lane_address(const IrFunc *func, const IrValue *cast)
{
    return func->has_lane_addresses && type_scalar(&func->module->types, cast->operands[0]->type) ==
                                           TYPE_POINTER + SPACE_PRIVATE;
}

static bool is_source_of_divergence(const IrFunc *func, const IrValue *value)
{
    switch (value->op) {
    case IR_LOAD: {
        uint32_t space = ir_type(func, value->operands[0]->type)->address_space;
        return space == SPACE_PRIVATE || space == SPACE_FLAT;
    }
    case IR_ALLOCA:
        return func->has_lane_addresses && value->type != TYPE_POINTER + SPACE_PRIVATE;
    case IR_ADDRSPACECAST:
        return gives_lane_address(func, value);
    case IR_INTRINSIC:
        return ir_intrinsic_properties(value->kind) & INTRINSIC_IS_DIVERGENT ||
               (value->kind == INTRINSIC_NONNULL_CAST && gives_lane_address(func, value));
    case IR_ASM:
        return gives_lane_mask(func, value) ||
               ir_assembly_widest_bank(value->assembly) == OUTPUT_VECTOR;
    case IR_CALL:
    case IR_ATOMICRMW:
    case IR_CMPXCHG:
    case IR_VA_ARG:
        return true;
    default:
        return false;
    }
}

static void mark(Analysis *analysis, IrValue *value)
{
    if (value->is_divergent || is_always_uniform(analysis->func, value))
        return;
    value->is_divergent = true;
    vec_push(analysis->arena, &analysis->pending, value);
    if (value->op == IR_CONDBR && value->block->index < analysis->position)
        analysis->must_repeat = true;
}

static void spread(Analysis *analysis)
{
    const Users *users = &analysis->users;
    while (analysis->pending.count) {
        uint32_t id = vec_pop(&analysis->pending)->id;
        for (uint32_t i = users->starts[id]; i < users->starts[id + 1]; i++)
            mark(analysis, users->users[i]);
    }
}

static void mark_sources(Analysis *analysis)
{
    IrFunc *func = analysis->func;
    const IrSignature *signature = &func->global->signature;
    for (uint32_t i = 0; i < signature->param_count; i++) {
        func->arguments[i]->is_divergent = false;
        if (signature->convention != CONVENTION_KERNEL &&
            !(signature->params[i].flags & PARAM_INREG))
            mark(analysis, func->arguments[i]);
    }
    ir_each_block (block, func) {
        ir_each (value, block) {
            value->is_divergent = false;
            if (is_source_of_divergence(func, value))
                mark(analysis, value);
        }
    }
}

static void note_escapes(Analysis *analysis, IrValue *user)
{
    for (uint32_t i = 0; i < user->operand_count; i++) {
        IrValue *value = user->operands[i];
        const IrLoop *loop = value->block ? value->block->loop : NULL;
        for (; !ir_loop_contains(loop, ir_block_of_use(user, i)); loop = loop->parent) {
            Escape *escape = arena_new(analysis->arena, Escape);
            *escape = (Escape){value, user, analysis->escapes[loop->header->index]};
            analysis->escapes[loop->header->index] = escape;
        }
    }
}

static void describe_block(Analysis *analysis, IrBlock *block)
{
    FlowNode *node = &analysis->nodes[block->index];
    vec_each (successor, &block->successors) {
        node->successors[node->successor_count++] = (*successor)->index;
        for (IrLoop *loop = block->loop; !ir_loop_contains(loop, *successor); loop = loop->parent) {
            FlowNode *header = &analysis->nodes[loop->header->index];
            header->exits = block_set_add(analysis->arena, header->exits, (*successor)->index);
        }
    }
    if (analysis->func->loops.count) {
        ir_each (value, block)
            note_escapes(analysis, value);
    }
}

static void make_loop_divergent(Analysis *analysis, IrLoop *loop)
{
    loop->is_divergent = analysis->must_repeat = true;
    for (const Escape *escape = analysis->escapes[loop->header->index]; escape;
         escape = escape->next)
        mark(analysis, escape->user);
}

static void visit(Analysis *analysis, IrBlock *block)
{
    FlowNode *node = &analysis->nodes[block->index];
    analysis->position = block->index;
    block->is_join = node->is_join;
    if (node->is_join) {
        ir_each_phi (phi, block)
            mark(analysis, phi);
    }
    /* An exit from a divergent loop counts as a divergent branch: its lanes wait in a mask, even if
     * they all leave together. */
    vec_each (successor, &block->successors) {
        if (ir_divergent_loop_between(block, *successor))
            mark(analysis, block->last);
    }
    spread(analysis);

    node->branch_is_divergent = block->last->op == IR_CONDBR && block->last->is_divergent;
    flow_visit(analysis->arena, analysis->nodes, block->index);
    analysis->position++;
    IrLoop *loop = block->loop;
    if (loop && loop->latch == block && !loop->is_divergent &&
        analysis->nodes[loop->header->index].loop_is_divergent)
        make_loop_divergent(analysis, loop);
}

static IrLoop **find_escaped_loops(const Analysis *analysis)
{
    const IrFunc *func = analysis->func;
    IrLoop **escaped = NULL;
    vec_each (loop, &func->loops) { /* inner ones first */
        const Escape *escape =
            (*loop)->is_divergent ? analysis->escapes[(*loop)->header->index] : NULL;
        if (escape && !escaped)
            escaped = arena_array(&func->job->arena, IrLoop *, func->value_count);
        for (; escape; escape = escape->next)
            escaped[escape->value->id] = *loop;
    }
    return escaped;
}

IrLoop **ir_analyse_uniformity(IrFunc *func)
{
    Arena *arena = &func->job->brief;
    Analysis analysis = {
        .func = func,
        .arena = arena,
        .users = ir_find_users(func),
        .nodes = arena_array(arena, FlowNode, func->blocks.count),
        .escapes = arena_array(arena, Escape *, func->blocks.count),
    };
    ir_each_block (block, func)
        describe_block(&analysis, block);
    mark_sources(&analysis);
    do {
        analysis.must_repeat = false;
        ir_each_block (block, func)
            visit(&analysis, block);
    } while (analysis.must_repeat);
    return find_escaped_loops(&analysis);
}

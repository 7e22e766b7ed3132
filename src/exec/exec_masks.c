/* Inserts exec masks, and replaces the lanes' edges by the wave's; see base/flow.h.
 *
 * A block where lanes may wait gets a guard block, which sets exec and skips the block if no lane
 * is active.  The guard takes the mask from the cheapest of three sources.  If every lane of the
 * block's outer dominator arrives here, it is the exec that the dominator saved.  If the block has
 * one predecessor, it is that block's exec combined with the branch condition.  Otherwise it is a
 * mask of its own, which the outer dominator clears and each predecessor adds its lanes to.
 *
 * Needs: VGPRs allocated, so that the edge blocks without copies are known and can be removed.
 */
#include "exec/exec.h"

typedef enum { LANES_ARRIVE, LANES_OF_DOMINATOR, LANES_OF_BRANCH, LANES_COLLECTED } Lanes;

typedef struct {
    Lanes lanes;
    MirBlock *entry; /* its guard, or else itself */
    Operand saved;   /* exec while this block runs, if a later one needs it */
    Operand collected;
    Operand condition; /* of the divergent branch that ends it */
    uint32_t reach; /* the furthest target of an edge from it, or from the blocks under it so far */
    bool is_followed; /* by the guard of its first successor, which is then part of it */
} Plan;

typedef struct {
    MirFunc *func;
    const Target *target;
    Arena *arena;
    MirBlockVec blocks; /* without guards */
    FlowNode *nodes;
    Plan *plans;
} Masker;

static bool is_needless_edge(const MirBlock *block)
{
    if (block->insts.count || block->predecessors.count != 1 ||
        !mir_ends_divergently(block->predecessors.data[0]))
        return false;
    const MirBlock *target = block->successors[0], *branch = block->predecessors.data[0];
    return target->predecessors.count > 1 && !mir_is_loop_header(target) &&
           branch->successors[0] != target && branch->successors[1] != target;
}

static void remove_needless_edges(MirFunc *func)
{
    uint32_t kept = 0;
    vec_each (block, &func->blocks) {
        if (is_needless_edge(*block)) {
            MirBlock **successors = (*block)->predecessors.data[0]->successors;
            successors[successors[1] == *block] = (*block)->successors[0];
        } else {
            func->blocks.data[kept++] = *block;
        }
    }
    func->blocks.count = kept;
    mir_link_blocks(func);
}

static uint32_t own_reach(const MirBlock *block)
{
    uint32_t reach = 0;
    for (uint32_t i = 0; i < block->successor_count; i++)
        reach = MAX(reach, block->successors[i]->index);
    return reach;
}

static void choose_lanes(Masker *masker, MirBlock *block, uint32_t reach_so_far)
{
    Plan *plan = &masker->plans[block->index],
         *dominator = &masker->plans[block->outer_dominator->index];
    bool is_branched_to = block->predecessors.count == 1 &&
                          block->predecessors.data[0] == block->outer_dominator &&
                          mir_ends_divergently(block->outer_dominator);
    if (!masker->nodes[block->index].is_deferred)
        return;
    plan->lanes = reach_so_far <= block->index ? LANES_OF_DOMINATOR
                  : is_branched_to             ? LANES_OF_BRANCH
                                               : LANES_COLLECTED;
    if (plan->lanes == LANES_OF_BRANCH && block->index == block->outer_dominator->index + 1)
        dominator->is_followed = true;
    else if (plan->lanes == LANES_COLLECTED)
        plan->collected = mir_new_variable(masker->func, BANK_SGPR, masker->target->wave_size / 32);
    else if (!dominator->saved.kind)
        dominator->saved = mir_new_mask(masker->func);
}

/* All of a dominator's lanes come to a block if nothing in between leads past it. */
static void plan_lanes(Masker *masker)
{
    uint32_t *subtree_reach =
        arena_array(&masker->func->job->brief, uint32_t, masker->blocks.count);
    for (uint32_t i = masker->blocks.count; i-- > 0;) {
        const MirBlock *block = masker->blocks.data[i];
        masker->plans[i].reach = own_reach(block);
        subtree_reach[i] = MAX(subtree_reach[i], own_reach(block));
        if (i)
            subtree_reach[block->outer_dominator->index] =
                MAX(subtree_reach[block->outer_dominator->index], subtree_reach[i]);
    }
    for (uint32_t i = 1; i < masker->blocks.count; i++) {
        MirBlock *block = masker->blocks.data[i];
        Plan *dominator = &masker->plans[block->outer_dominator->index];
        choose_lanes(masker, block, dominator->reach);
        dominator->reach = MAX(dominator->reach, subtree_reach[i]);
    }
}

static void emit(Masker *masker, MirBlock *block, Opcode opcode, Operand result, Operand first,
                 Operand second)
{
    MirInst *inst = mir_new_simple(masker->func, mir_mask_opcode(masker->target, opcode), result,
                                   first, second);
    inst->properties = MIR_BOUNDARY;
    vec_push(masker->arena, &block->insts, inst);
}

static Opcode narrowing(const Masker *masker, const MirBlock *branch, const MirBlock *target)
{
    return masker->nodes[branch->index].successors[0] == target->index ? OP_S_AND_B32
                                                                       : OP_S_AND_NOT1_B32;
}

/* Ends `from` with a jump into `block`, or past it if it has no lanes. */
static void enter_or_skip(Masker *masker, MirBlock *from, MirBlock *block)
{
    const BlockSet *waiting = masker->nodes[block->index].waiting;
    from->successor_count = 0;
    if (waiting && masker->plans[block->index].lanes != LANES_OF_DOMINATOR) {
        emit(masker, from, OP_S_CBRANCH_EXECZ, (Operand){0}, (Operand){0}, (Operand){0});
        from->successors[from->successor_count++] = masker->plans[waiting->first].entry;
    }
    from->successors[from->successor_count++] = block;
}

static void fill_guard(Masker *masker, MirBlock *block)
{
    const Plan *plan = &masker->plans[block->index],
               *dominator = &masker->plans[block->outer_dominator->index];
    Operand exec = mir_exec(masker->target);
    if (plan->lanes == LANES_OF_BRANCH)
        emit(masker, plan->entry, narrowing(masker, block->outer_dominator, block), exec,
             dominator->saved, dominator->condition);
    else
        emit(masker, plan->entry, OP_S_MOV_B32, exec,
             plan->lanes == LANES_OF_DOMINATOR ? dominator->saved : plan->collected, (Operand){0});
    enter_or_skip(masker, plan->entry, block);
}

static void contribute(Masker *masker, MirBlock *block, const MirBlock *target)
{
    const Plan *plan = &masker->plans[block->index];
    Operand collected = masker->plans[target->index].collected, lanes = mir_exec(masker->target);
    if (!collected.kind)
        return;
    if (plan->condition.kind) {
        Operand taken = target->outer_dominator == block ? collected : mir_new_mask(masker->func);
        emit(masker, block, narrowing(masker, block, target), taken, lanes, plan->condition);
        lanes = taken;
    }
    if (target->outer_dominator != block)
        emit(masker, block, OP_S_OR_B32, collected, collected, lanes);
}

static void narrow_for_next(Masker *masker, MirBlock *block, MirBlock *next)
{
    const Plan *plan = &masker->plans[block->index];
    Operand exec = mir_exec(masker->target);
    Opcode opcode = narrowing(masker, block, next);
    Opcode saving = opcode == OP_S_AND_B32 ? OP_S_AND_SAVEEXEC_B32 : OP_S_AND_NOT0_SAVEEXEC_B32;
    if (plan->saved.kind &&
        isa_has_opcode(masker->target, mir_mask_opcode(masker->target, saving))) {
        emit(masker, block, saving, plan->saved, plan->condition, (Operand){0});
    } else {
        if (plan->saved.kind)
            emit(masker, block, OP_S_MOV_B32, plan->saved, exec, (Operand){0});
        emit(masker, block, opcode, exec, exec, plan->condition);
    }
    enter_or_skip(masker, block, next);
}

static void leave_block(Masker *masker, MirBlock *block)
{
    Plan *plan = &masker->plans[block->index];
    const FlowNode *node = &masker->nodes[block->index];
    if (node->branch_is_divergent)
        plan->condition = vec_pop(&block->insts)->operands[0].operand;
    for (uint32_t i = 0; i < block->successor_count; i++)
        contribute(masker, block, block->successors[i]);
    if (plan->is_followed) {
        narrow_for_next(masker, block, masker->blocks.data[block->index + 1]);
        return;
    }
    if (block->successor_count == 1 || node->branch_is_divergent) {
        block->successor_count = 1;
        block->successors[0] = masker->plans[node->next].entry;
    }
    if (plan->saved.kind)
        mir_append(masker->func, block,
                   mir_new_simple(masker->func, mir_mask_opcode(masker->target, OP_S_MOV_B32),
                                  plan->saved, mir_exec(masker->target), (Operand){0}));
}

/* A mask that its outer dominator does not set by branching there starts empty. */
static void clear_collected(Masker *masker, MirBlock *block)
{
    Operand collected = masker->plans[block->index].collected;
    MirBlock *dominator = block->outer_dominator;
    if (collected.kind && dominator->successors[0] != block && dominator->successors[1] != block)
        mir_append(masker->func, dominator,
                   mir_new_simple(masker->func, mir_mask_opcode(masker->target, OP_S_MOV_B32),
                                  collected, mir_constant(masker->target, 0), (Operand){0}));
}

static void add_guards(Masker *masker)
{
    MirFunc *func = masker->func;
    func->blocks = (MirBlockVec){0};
    vec_each (block, &masker->blocks) {
        Plan *plan = &masker->plans[(*block)->index];
        plan->entry = *block;
        if (plan->lanes != LANES_ARRIVE && !plan[-1].is_followed) {
            plan->entry = mir_new_block(func);
            plan->entry->loop = (*block)->loop;
        }
        vec_push(masker->arena, &func->blocks, *block);
        clear_collected(masker, *block);
    }
}

void exec_insert_masks(MirFunc *func)
{
    if (func->blocks.count == 1)
        return;
    remove_needless_edges(func);
    Arena *arena = &func->job->arena;
    Masker masker = {func,
                     func->target,
                     arena,
                     func->blocks,
                     mir_find_flow(func),
                     arena_array(&func->job->brief, Plan, func->blocks.count)};
    plan_lanes(&masker);
    add_guards(&masker);
    vec_each (block, &masker.blocks) {
        if (masker.plans[(*block)->index].entry != *block)
            fill_guard(&masker, *block);
        leave_block(&masker, *block);
    }
    mir_link_blocks(func);
}

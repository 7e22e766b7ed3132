/* sched.group.barrier and iglp.opt, as a pattern of groups that the list scheduler follows.
 *
 * The groups of one sync id are a pipeline.  As in LLVM, a pipeline is for the instructions before
 * it: those that are written together are followed side by side, and others in turn.
 */
#include "schedule/list.h"

static bool is_hint(const MirInst *inst)
{
    return inst->opcode == MIR_GROUP_HINT || inst->opcode == MIR_STRATEGY_HINT;
}

void plan_block(const MirFunc *func, MirBlock *block, BlockPlan *plan)
{
    enum { LONGEST_LISTED = 1 << 14 };
    const MirInst *boundary = NULL;
    uint32_t kept = 0;
    bool has_matrices = false;
    vec_each (inst, &block->insts) {
        if (is_hint(*inst)) {
            vec_push(&func->job->brief, &plan->hints, {*inst, boundary, kept});
            continue;
        }
        if ((*inst)->opcode == MIR_ASSEMBLY && func->optimise && assembly_only_computes(*inst)) {
            (*inst)->properties = MIR_ORDERED;
            vec_push(&func->job->brief, &plan->loosened, *inst);
        }
        if (is_partial_barrier(*inst))
            plan->has_partial_barriers = true;
        else if (is_boundary(*inst))
            boundary = *inst;
        has_matrices |= opcode_is_matrix((*inst)->opcode);
        block->insts.data[kept++] = *inst;
    }
    block->insts.count = kept;
    plan->is_listed = (has_matrices || plan->hints.count || plan->has_partial_barriers ||
                       func->strategy.lists_all) &&
                      kept && kept <= LONGEST_LISTED;
}

unsigned kinds_of(const MirInst *inst)
{
    if (is_pseudo(inst->opcode))
        return inst->opcode == MIR_ASSEMBLY && !is_boundary(inst) ? KIND_ANY_ALU | KIND_VALU : 0;
    bool writes = inst->properties & MIR_WRITES_MEMORY && !(inst->properties & MIR_READS_MEMORY);
    switch (isa_timing_class(inst->opcode)) {
    case TIMED_AS_SCALAR:
        return inst->properties & MIR_STAYS ? 0 : KIND_ANY_ALU | KIND_SALU;
    case TIMED_AS_SCALAR_MEMORY:
        return 0;
    case TIMED_AS_TRANSCENDENTAL:
        return KIND_ANY_ALU | KIND_TRANSCENDENTAL;
    case TIMED_AS_MATRIX:
        return KIND_ANY_ALU | KIND_MATRIX;
    case TIMED_AS_LDS:
        return KIND_ANY_LDS | (writes ? KIND_LDS_WRITE : KIND_LDS_READ);
    case TIMED_AS_VECTOR_MEMORY:
        return KIND_ANY_VMEM | (writes ? KIND_VMEM_WRITE : KIND_VMEM_READ);
    default:
        return KIND_ANY_ALU | KIND_VALU;
    }
}

static unsigned index_of(unsigned kinds)
{
    return bit_width(kinds) - 1;
}

unsigned exact_kinds(unsigned mask)
{
    enum { ALU = KIND_VALU | KIND_SALU | KIND_MATRIX | KIND_TRANSCENDENTAL };
    return (mask & low_mask(KIND_BIT_COUNT) & ~(KIND_ANY_ALU | KIND_ANY_VMEM | KIND_ANY_LDS)) |
           (mask & KIND_ANY_ALU ? ALU : 0) |
           (mask & KIND_ANY_VMEM ? KIND_VMEM_READ | KIND_VMEM_WRITE : 0) |
           (mask & KIND_ANY_LDS ? KIND_LDS_READ | KIND_LDS_WRITE : 0);
}

static void change_wanted(Pattern *pattern, unsigned kinds, int32_t change)
{
    for (; kinds; kinds &= kinds - 1)
        pattern->wanted[trailing_zeros(kinds)] += change;
}

static uint32_t count_left(const Pattern *pattern, unsigned kinds)
{
    uint32_t count = 0;
    for (; kinds; kinds &= kinds - 1)
        count += pattern->left[trailing_zeros(kinds)];
    return count;
}

static void prepend_group(Pattern *pattern, Arena *arena, unsigned mask, uint32_t count)
{
    IssueGroup group = {exact_kinds(mask), MIN(count, count_left(pattern, exact_kinds(mask)))};
    if (!group.count)
        return;
    vec_push(arena, &pattern->groups, group);
    change_wanted(pattern, group.kinds, (int32_t)group.count);
}

/* iglp.opt's strategies for GEMMs: a few LDS reads lead, and the rest go between the matrix
 * instructions.  Those for attention ask for what the scheduler does anyway. */
static void prepend_strategy(Pattern *pattern, Arena *arena, uint32_t strategy)
{
    enum { LAST_GEMM_STRATEGY = 1, LEADING_READS = 4 };
    uint32_t reads = count_left(pattern, KIND_LDS_READ), gaps = count_left(pattern, KIND_MATRIX);
    if (strategy > LAST_GEMM_STRATEGY || reads <= LEADING_READS || gaps-- < 2)
        return;
    reads -= LEADING_READS;
    gaps = MIN(gaps, reads);
    for (uint32_t gap = gaps; gap-- > 0;) {
        prepend_group(pattern, arena, KIND_LDS_READ, reads / gaps + (gap < reads % gaps));
        prepend_group(pattern, arena, KIND_MATRIX, 1);
    }
    prepend_group(pattern, arena, KIND_LDS_READ, LEADING_READS);
}

static unsigned kinds_in(IssueGroupVec groups)
{
    unsigned kinds = 0;
    vec_each (group, &groups)
        kinds |= group->kinds;
    return kinds;
}

/* One order that both pipelines agree with.  An instruction of a kind that both ask for counts in
 * both; other groups go as soon as they can, from each pipeline in turn. */
static IssueGroupVec interleave(Arena *arena, IssueGroupVec first, IssueGroupVec second)
{
    unsigned shared = kinds_in(first) & kinds_in(second);
    IssueGroup *next[] = {first.data, second.data};
    IssueGroup *const end[] = {first.data + first.count, second.data + second.count};
    IssueGroupVec both = {0};
    for (unsigned side = 0; next[0] < end[0] || next[1] < end[1]; side = !side) {
        IssueGroup *own = next[side], *other = next[!side] < end[!side] ? next[!side] : NULL;
        if (own == end[side] || (own->kinds & shared && other && !(other->kinds & shared)))
            continue;
        IssueGroup taken = *own;
        if (other && own->kinds & other->kinds) {
            taken = (IssueGroup){own->kinds & other->kinds, MIN(own->count, other->count)};
            next[!side] += !(other->count -= taken.count);
        }
        next[side] += !(own->count -= taken.count);
        vec_push(arena, &both, taken);
    }
    return both;
}

enum { MOST_PIPELINES = 8 };

/* Those that are to be followed side by side. */
typedef struct {
    unsigned count;
    uint32_t ids[MOST_PIPELINES];
    IssueGroupVec groups[MOST_PIPELINES];
} Pipelines;

static void finish_pipelines(Arena *arena, Pipelines *open, IssueGroupVec *all)
{
    IssueGroupVec merged = open->groups[0];
    for (unsigned i = 1; i < open->count; i++)
        merged = interleave(arena, merged, open->groups[i]);
    vec_each (group, &merged)
        vec_push(arena, all, *group);
    *open = (Pipelines){0};
}

static IssueGroupVec list_groups(Arena *arena, const Hint *first, const Hint *end)
{
    IssueGroupVec all = {0};
    Pipelines open = {0};
    for (const Hint *hint = first; hint < end; hint++) {
        const MirInst *inst = hint->inst;
        if (inst->opcode != MIR_GROUP_HINT)
            continue;
        unsigned at = 0;
        while (at < open.count && open.ids[at] != inst->operands[2].operand.value)
            at++;
        if (at && at == open.count &&
            (at == MOST_PIPELINES || hint->position != hint[-1].position)) {
            finish_pipelines(arena, &open, &all);
            at = 0;
        }
        open.ids[at] = inst->operands[2].operand.value;
        open.count = MAX(open.count, at + 1);
        vec_push(arena, &open.groups[at],
                 {exact_kinds(inst->operands[0].operand.value), inst->operands[1].operand.value});
    }
    finish_pipelines(arena, &open, &all);
    return all;
}

void pattern_start(Pattern *pattern, const Scheduler *s, const MirBlock *block,
                   const MirInst *boundary, uint32_t first)
{
    const HintVec *hints = &s->plans[block->index].hints;
    if (!hints->count)
        return;
    *pattern = (Pattern){.groups = {pattern->groups.data, 0, pattern->groups.capacity}};
    const Node *end = s->graph->nodes.data + s->graph->nodes.count;
    for (const Node *node = s->graph->nodes.data + first; node < end && !ends_region(node);
         node++) {
        unsigned kinds = kinds_of(last_inst(node));
        if (kinds)
            pattern->left[index_of(kinds)]++;
    }
    const Hint *first_hint = hints->data, *end_hint = hints->data + hints->count;
    while (first_hint < end_hint && first_hint->boundary != boundary)
        first_hint++;
    while (end_hint > first_hint && end_hint[-1].boundary != boundary)
        end_hint--;
    IssueGroupVec groups = list_groups(s->arena, first_hint, end_hint);
    while (groups.count) {
        IssueGroup group = vec_pop(&groups);
        prepend_group(pattern, s->arena, group.kinds, group.count);
    }
    for (const Hint *hint = first_hint; hint < end_hint && !pattern->groups.count; hint++) {
        if (hint->inst->opcode == MIR_STRATEGY_HINT)
            prepend_strategy(pattern, s->arena, hint->inst->operands[0].operand.value);
    }
}

/* Instructions of a kind are held back only if the later groups need all that are left. */
PatternVerdict pattern_judge(const Pattern *pattern, unsigned kinds)
{
    if (!pattern->groups.count || !kinds)
        return PATTERN_IGNORES;
    if (vec_last(&pattern->groups).kinds & kinds)
        return PATTERN_WANTS;
    return pattern->left[index_of(kinds)] > pattern->wanted[index_of(kinds)] ? PATTERN_IGNORES
                                                                             : PATTERN_HOLDS_BACK;
}

/* Drops the present group, and any after it that no remaining instruction could fill. */
void pattern_skip_group(Pattern *pattern)
{
    do {
        IssueGroup group = vec_pop(&pattern->groups);
        change_wanted(pattern, group.kinds, -(int32_t)group.count);
    } while (pattern->groups.count && !count_left(pattern, vec_last(&pattern->groups).kinds));
}

void pattern_issue(Pattern *pattern, unsigned kinds)
{
    if (!pattern->groups.count || !kinds)
        return;
    pattern->left[index_of(kinds)]--;
    IssueGroup *group = &vec_last(&pattern->groups);
    if (group->kinds & kinds) {
        group->count--;
        change_wanted(pattern, group->kinds, -1);
    }
    if (!group->count || !count_left(pattern, group->kinds))
        pattern_skip_group(pattern);
}

/* The list scheduler's choice of the next instruction; see list.h.
 *
 * A node's height is the least time from its issue to the end of the block, given that matrix
 * instructions take their turns on one pipe.  Of the nodes that can start soonest, the highest
 * goes. Those with time to spare only fill gaps, and leave registers for the ones that have none.
 */
#include <stdlib.h>

#include "schedule/list.h"

enum {
    FURTHEST_MOVE = 512,     /* in nodes */
    LOOKAHEAD_CYCLES = 128,  /* a node is urgent if it is at most so much lower than the highest */
    SLOW_CACHE = 2,          /* how many times longer a load may well take than the model says */
    KEPT_FOR_LDS_READS = 16, /* VGPRs */
    KEPT_FOR_LOADS = 48,     /* at most */
};

typedef struct {
    uint32_t node;
    uint16_t delay;      /* slots after the issue, or after the start on a pipe with a queue */
    uint8_t wait_states; /* instructions in between */
    bool awaits_result : 1;
} Edge;

typedef struct {
    InstTiming timing;
    uint16_t kinds;
    uint8_t slots, loaded_dwords;
    bool leads_to_load; /* from vector memory, or is one */
    uint32_t height, rank;
    uint32_t first_edge, waits; /* for predecessors, and to be admitted */
    uint32_t ready_time, ready_count;
    uint32_t safe_time; /* by which its operands have come even from a slower cache */
} Task;

typedef struct {
    Scheduler *scheduler;
    const Target *target;
    const MirBlock *block;
    const Graph *graph;
    Outlook *outlook;
    Pattern pattern;
    Pressure limit;
    Task *tasks; /* by node, and one more */
    Edge *edges;
    uint32_t *by_rank;
    uint64_t *ready;      /* a bit for each rank */
    uint32_t admitted;    /* the nodes from here on are too far from the front to go yet */
    uint32_t time, count; /* slots, and instructions */
    uint32_t pipe_free[EXECUTION_PIPE_COUNT];
    uint32_t lookahead, dwords_to_load;
    uint32_t detours; /* from the present group of the pattern */
} Lister;

static unsigned moved_dwords(MirInst *inst)
{
    unsigned dwords = 0;
    mir_each_operand (operand, inst) {
        if (operand->slot == SLOT_DST || operand->slot == SLOT_DATA || operand->slot == SLOT_DATA1)
            dwords += operand->operand.size;
    }
    return dwords;
}

static Task describe(const Lister *l, const Node *node)
{
    MirInst *inst = last_inst(node);
    Task task = {.kinds = kinds_of(inst),
                 .slots = MIN(node->inst_count, UINT8_MAX),
                 .waits = node[1].first_predecessor - node->first_predecessor + 1};
    if (is_pseudo(inst->opcode)) {
        task.slots = inst->opcode != MIR_PHI_COPY && inst->opcode != MIR_UNDEFINED;
        task.timing = isa_machine_model(l->target)
                          ->classes[inst->opcode == MIR_COPY ? TIMED_AS_VECTOR : TIMED_AS_SCALAR];
        task.timing.busy = task.slots;
        return task;
    }
    task.timing = isa_timing(l->target, inst->opcode, &inst->modifiers, moved_dwords(inst));
    task.leads_to_load = task.kinds & KIND_VMEM_READ;
    task.loaded_dwords =
        task.leads_to_load && inst->result_count ? inst->operands->operand.size : 0;
    return task;
}

/* Whether an operation that orders memory will wait for earlier accesses on the pipe. */
static bool drains(const Target *target, const MirInst *inst, ExecutionPipe pipe)
{
    if (inst->opcode == CODE_FENCE && pipe == ON_VECTOR_MEMORY)
        return target_has(target, FEATURE_WORKGROUP_PROCESSORS) ||
               (inst->memory.scope & SCOPE_MASK) > SCOPE_WORKGROUP;
    return pipe == ON_LDS && (inst->opcode == CODE_FENCE || inst->opcode == OP_S_WAITCNT ||
                              inst->opcode == OP_S_WAIT_DSCNT);
}

static Edge edge_between(const Lister *l, uint32_t from, uint32_t to, bool carries_value)
{
    const Task *earlier = &l->tasks[from], *later = &l->tasks[to];
    InstTiming timing = earlier->timing;
    if (!carries_value && !drains(l->target, last_inst(&l->graph->nodes.data[to]), timing.pipe))
        return (Edge){to, earlier->slots};
    unsigned wait_states = later->timing.pipe == ON_SCALAR_ALU ? 0 : timing.wait_states;
    if (later->kinds & KIND_MATRIX && earlier->kinds & (KIND_VALU | KIND_TRANSCENDENTAL))
        wait_states = isa_machine_model(l->target)->wait_states_before_matrix;
    else if (later->kinds & earlier->kinds & KIND_MATRIX) /* An accumulator is forwarded. */
        wait_states = 0;
    return (Edge){to, timing.latency, wait_states, true};
}

static void find_edges(Lister *l)
{
    const Graph *graph = l->graph;
    uint32_t total = 0;
    for (uint32_t node = 0; node < graph->nodes.count; node++) {
        l->tasks[node] = describe(l, &graph->nodes.data[node]);
        l->tasks[node].first_edge = total += graph->nodes.data[node].successor_count;
        l->dwords_to_load += l->tasks[node].loaded_dwords;
    }
    l->tasks[graph->nodes.count].first_edge = total;
    for (uint32_t to = 0; to < graph->nodes.count; to++) {
        const Node *node = &graph->nodes.data[to];
        for (uint32_t i = node->first_predecessor; i < node[1].first_predecessor; i++) {
            uint32_t from = graph->predecessors.data[i];
            l->edges[--l->tasks[from].first_edge] =
                edge_between(l, from, to, i < node->first_without_value);
        }
    }
}

#define each_edge(edge, l, task)                             \
    for (const Edge *edge = (l)->edges + (task)->first_edge; \
         edge < (l)->edges + (task)[1].first_edge; edge++)

static void find_heights(Lister *l)
{
    uint32_t next_matrix = 0;
    for (uint32_t node = l->graph->nodes.count; node-- > 0;) {
        Task *task = &l->tasks[node];
        bool is_matrix = task->kinds & KIND_MATRIX, is_load = task->leads_to_load;
        task->height = is_matrix ? next_matrix + task->timing.busy : task->timing.latency;
        each_edge (edge, l, task) {
            const Task *later = &l->tasks[edge->node];
            uint32_t delay = MAX(edge->delay, edge->wait_states + 1u);
            task->height =
                MAX(task->height,
                    later->height + (is_load && edge->awaits_result ? SLOW_CACHE * delay : delay));
            task->leads_to_load |= later->leads_to_load && edge->awaits_result;
        }
        next_matrix = is_matrix ? task->height : next_matrix;
    }
}

static int compare_keys(const void *first, const void *second)
{
    uint64_t x = *(const uint64_t *)first, y = *(const uint64_t *)second;
    return (x > y) - (x < y);
}

static void rank_by_height(Lister *l)
{
    uint32_t count = l->graph->nodes.count;
    uint64_t *keys = arena_array_raw(l->scheduler->arena, uint64_t, count);
    for (uint32_t node = 0; node < count; node++)
        keys[node] = (uint64_t)~l->tasks[node].height << 32 | node;
    qsort(keys, count, sizeof *keys, compare_keys);
    for (uint32_t rank = 0; rank < count; rank++) {
        l->by_rank[rank] = (uint32_t)keys[rank];
        l->tasks[l->by_rank[rank]].rank = rank;
    }
}

static void toggle_ready(Lister *l, const Task *task)
{
    l->ready[task->rank / 64] ^= UINT64_C(1) << task->rank % 64;
}

static void end_wait(Lister *l, Task *task)
{
    if (--task->waits == 0)
        toggle_ready(l, task);
}

static void admit_nodes(Lister *l)
{
    while (l->admitted < MIN(outlook_front(l->outlook) + FURTHEST_MOVE, l->graph->nodes.count))
        end_wait(l, &l->tasks[l->admitted++]);
}

static bool has_queue(ExecutionPipe pipe)
{
    return pipe >= ON_SCALAR_MEMORY;
}

static uint32_t earliest_start(const Lister *l, const Task *task)
{
    uint32_t start = MAX(l->time + MAX(task->ready_count, l->count) - l->count, task->ready_time);
    return has_queue(task->timing.pipe) ? start : MAX(start, l->pipe_free[task->timing.pipe]);
}

/* With time to spare, an access does not join a queue, and a load gets longer to arrive. */
static uint32_t preferred_start(const Lister *l, const Task *task, bool is_urgent)
{
    uint32_t start = earliest_start(l, task);
    return is_urgent ? start : MAX(MAX(start, task->safe_time), l->pipe_free[task->timing.pipe]);
}

static Pressure limit_for(const Lister *l, const Task *task, bool is_urgent, PatternVerdict verdict)
{
    Pressure limit = l->limit;
    if (verdict == PATTERN_WANTS)
        limit.of[VECTORS] = MAX(limit.of[VECTORS], l->scheduler->most_vectors);
    else if (task->leads_to_load)
        limit.of[VECTORS] -= KEPT_FOR_LDS_READS;
    else if (!is_urgent)
        limit.of[VECTORS] -= KEPT_FOR_LDS_READS + (int32_t)MIN(l->dwords_to_load, KEPT_FOR_LOADS);
    return limit;
}

static uint32_t best_ready(Lister *l)
{
    uint32_t best = NO_NODE_READY, soonest = UINT32_MAX, highest = 0;
    for (uint32_t word = 0; 64 * word < l->graph->nodes.count; word++) {
        for (uint64_t bits = l->ready[word]; bits; bits &= bits - 1) {
            uint32_t node = l->by_rank[64 * word + trailing_zeros(bits)];
            const Task *task = &l->tasks[node];
            if (!task->leads_to_load)
                highest = MAX(highest, task->height);
            bool is_urgent = task->height + l->lookahead >= highest;
            uint32_t start = preferred_start(l, task, is_urgent);
            if (start >= soonest)
                continue;
            PatternVerdict verdict = pattern_judge(&l->pattern, task->kinds);
            if (verdict == PATTERN_HOLDS_BACK ||
                !outlook_allows(l->outlook, node, limit_for(l, task, is_urgent, verdict)))
                continue;
            if (start == l->time)
                return node;
            best = node;
            soonest = start;
        }
    }
    return best;
}

static bool is_issued(const Task *task)
{
    return task->waits == UINT32_MAX;
}

/* A node that is ready, and that the next one which the pattern wants is waiting for. */
static uint32_t step_towards_group(const Lister *l)
{
    uint32_t node = outlook_front(l->outlook);
    while (is_issued(&l->tasks[node]) ||
           pattern_judge(&l->pattern, l->tasks[node].kinds) != PATTERN_WANTS)
        node++;
    if (node >= l->admitted)
        return outlook_front(l->outlook);
    while (l->tasks[node].waits) {
        const uint32_t *earlier =
            &l->graph->predecessors.data[l->graph->nodes.data[node].first_predecessor];
        while (is_issued(&l->tasks[*earlier]))
            earlier++;
        node = *earlier;
    }
    return node;
}

/* Only a pattern can hold back everything.  It gives way, and in the end drops the group. */
static uint32_t choose_node(Lister *l)
{
    enum { MOST_DETOURS = 8 };
    uint32_t node = best_ready(l);
    for (; node == NO_NODE_READY && l->detours++ >= MOST_DETOURS; node = best_ready(l)) {
        pattern_skip_group(&l->pattern);
        l->detours = 0;
    }
    if (node != NO_NODE_READY)
        return node;
    node = step_towards_group(l);
    Pressure limit = limit_for(l, &l->tasks[node], true, PATTERN_WANTS);
    return outlook_allows(l->outlook, node, limit) ? node : outlook_front(l->outlook);
}

static void issue(Lister *l, uint32_t node)
{
    Task *task = &l->tasks[node];
    uint32_t start = earliest_start(l, task);
    uint32_t on_pipe = MAX(start, l->pipe_free[task->timing.pipe]);
    l->pipe_free[task->timing.pipe] = on_pipe + task->timing.busy;
    l->time = start + task->slots;
    l->count = MAX(l->count, task->ready_count) + task->slots;
    l->dwords_to_load -= task->loaded_dwords;
    task->waits = UINT32_MAX;
    toggle_ready(l, task);
    each_edge (edge, l, task) {
        Task *later = &l->tasks[edge->node];
        later->ready_time =
            MAX(later->ready_time, (edge->awaits_result ? on_pipe : start) + edge->delay);
        later->ready_count = MAX(later->ready_count, l->count + edge->wait_states);
        if (edge->awaits_result && task->timing.pipe == ON_VECTOR_MEMORY)
            later->safe_time = MAX(later->safe_time, on_pipe + SLOW_CACHE * edge->delay);
        end_wait(l, later);
    }
    outlook_issue(l->outlook, node);
    if (pattern_judge(&l->pattern, task->kinds) == PATTERN_WANTS)
        l->detours = 0;
    pattern_issue(&l->pattern, task->kinds);
    if (ends_region(&l->graph->nodes.data[node]))
        pattern_start(&l->pattern, l->scheduler, l->block, last_inst(&l->graph->nodes.data[node]),
                      node + 1);
}

void order_by_list(Scheduler *s, MirBlock *block, BlockPressure pressure, Pressure limit)
{
    const Graph *graph = graph_build(s, block);
    uint32_t count = graph->nodes.count;
    ArenaMark mark = arena_mark(s->arena);
    limit.of[VECTORS] = MAX(limit.of[VECTORS], pressure.highest.of[VECTORS]);
    Lister l = {.scheduler = s,
                .target = s->func->target,
                .block = block,
                .graph = graph,
                .outlook = outlook_start(s, block, pressure.at_entry),
                .limit = limit,
                .tasks = arena_array_raw(s->arena, Task, count + 1),
                .edges = arena_array_raw(s->arena, Edge, graph->predecessors.count),
                .by_rank = arena_array_raw(s->arena, uint32_t, count),
                .ready = arena_array(s->arena, uint64_t, count / 64 + 1),
                .lookahead = LOOKAHEAD_CYCLES / isa_machine_model(s->func->target)->slot_cycles};
    find_edges(&l);
    find_heights(&l);
    rank_by_height(&l);
    pattern_start(&l.pattern, s, block, NULL, 0);
    MirInst **out = s->reordered;
    for (uint32_t left = count; left > 0; left--) {
        admit_nodes(&l);
        uint32_t node = choose_node(&l);
        issue(&l, node);
        node_each_inst (inst, &graph->nodes.data[node])
            *out++ = *inst;
    }
    memcpy(block->insts.data, s->reordered, block->insts.count * sizeof(MirInst *));
    arena_release(s->arena, mark);
}

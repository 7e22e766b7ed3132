/* The list scheduler's choice of the next instruction; see list.h.
 *
 * Of the nodes that can start soonest, the one of greatest height (the longest path to the block's
 * end) issues.  Nodes with slack only fill stalls, and must leave registers for those on the
 * critical path.
 */
#include "schedule/list.h"

enum {
    FURTHEST_MOVE = 512,     /* in nodes */
    LOOKAHEAD_CYCLES = 128,  /* a node is urgent if it has no more slack than this */
    KEPT_FOR_LDS_READS = 16, /* VGPRs */
    CLAUSE_DWORDS = 12,      /* that a clause should have room for after its first load */
    KEPT_FOR_LOADS = 48,     /* at most */
};

typedef struct {
    Scheduler *scheduler;
    const MirBlock *block;
    const Graph *graph;
    Outlook *outlook;
    Pattern pattern;
    Pressure limit;
    Tasks tasks;
    uint64_t *ready;      /* a bit for each rank */
    uint32_t admitted;    /* the nodes from here on are too far from the front to go yet */
    uint32_t time, count; /* slots, and instructions */
    uint32_t pipe_free[EXECUTION_PIPE_COUNT];
    uint32_t lookahead, load_latency;
    uint32_t dwords_to_load, dwords_to_read, matrix_slots; /* of what is still to issue */
    uint32_t ready_load_dwords;
    bool has_clauses;  /* loads gain from following each other */
    bool is_in_clause; /* and the last node was one */
    uint32_t detours;  /* from the present group of the pattern */
} Lister;

static void count_work(Lister *l, const Task *task, int sign)
{
    l->dwords_to_load += task->kinds & KIND_VMEM_READ ? sign * task->result_dwords : 0;
    l->dwords_to_read += task->kinds & KIND_LDS_READ ? sign * task->result_dwords : 0;
    l->matrix_slots += task->kinds & KIND_MATRIX ? sign * task->timing.busy : 0;
}

static void toggle_ready(Lister *l, const Task *task)
{
    l->ready[task->rank / 64] ^= UINT64_C(1) << task->rank % 64;
    if (task->kinds & KIND_VMEM_READ)
        l->ready_load_dwords += task->waits ? -task->result_dwords : task->result_dwords;
}

static void end_wait(Lister *l, Task *task)
{
    if (--task->waits == 0)
        toggle_ready(l, task);
}

static void admit_nodes(Lister *l)
{
    while (l->admitted < MIN(outlook_front(l->outlook) + FURTHEST_MOVE, l->graph->nodes.count))
        end_wait(l, &l->tasks.of[l->admitted++]);
}

static bool has_queue(ExecutionPipe pipe)
{
    return pipe == ON_SCALAR_MEMORY || pipe == ON_LDS || pipe == ON_VECTOR_MEMORY;
}

static uint32_t earliest_start(const Lister *l, const Task *task)
{
    uint32_t start = MAX(l->time + MAX(task->ready_count, l->count) - l->count, task->ready_time);
    return has_queue(task->timing.pipe) ? start : MAX(start, l->pipe_free[task->timing.pipe]);
}

/* `slack` is how far the node's height is below the greatest. */
static bool is_urgent(const Lister *l, int32_t slack)
{
    return slack <= (int32_t)l->lookahead;
}

/* A node with slack waits until its pipe's queue is empty, and until the loads that it reads would
 * have arrived even from a slower cache. */
static uint32_t preferred_start(const Lister *l, const Task *task, int32_t slack)
{
    uint32_t start = earliest_start(l, task);
    if (is_urgent(l, slack) || l->is_in_clause)
        return start;
    return MAX(MAX(start, task->safe_time), l->pipe_free[task->timing.pipe]);
}

/* The VGPRs that a node must leave free if it is to overtake others.  A load that is already too
 * late, even if it hits the first-level cache, may take most of those kept for LDS reads. */
static int32_t registers_to_spare(const Lister *l, const Task *task, int32_t slack)
{
    int32_t for_lds = (int32_t)MIN(l->dwords_to_read, KEPT_FOR_LDS_READS);
    if (!task->leads_to_load)
        return is_urgent(l, slack) ? 0 : for_lds + (int32_t)MIN(l->dwords_to_load, KEPT_FOR_LOADS);
    bool is_late = slack + (int32_t)l->load_latency <= 0;
    bool opens_clause = l->has_clauses && !l->is_in_clause && task->kinds & KIND_VMEM_READ;
    uint32_t for_clause = opens_clause ? l->ready_load_dwords - task->result_dwords : 0;
    return (is_late ? for_lds / 4 : for_lds) + (int32_t)MIN(for_clause, CLAUSE_DWORDS);
}

static Pressure limit_for(const Lister *l, const Task *task, int32_t slack, PatternVerdict verdict)
{
    Pressure limit = l->limit;
    if (verdict == PATTERN_WANTS)
        limit.of[VECTORS] = MAX(limit.of[VECTORS], l->scheduler->most_vectors);
    else
        limit.of[VECTORS] -= registers_to_spare(l, task, slack);
    return limit;
}

static bool may_go(Lister *l, uint32_t node, int32_t slack)
{
    const Task *task = &l->tasks.of[node];
    PatternVerdict verdict = pattern_judge(&l->pattern, task->kinds);
    return verdict != PATTERN_HOLDS_BACK &&
           outlook_allows(l->outlook, node, limit_for(l, task, slack, verdict));
}

/* The best node that is ready, among those of `kinds` unless that is 0.  A load waits if a more
 * urgent load's address is about to be computed, so as not to take its registers. */
static uint32_t best_ready(Lister *l, unsigned kinds)
{
    uint32_t best = NO_NODE_READY, soonest = UINT32_MAX, highest = l->matrix_slots;
    bool loads_must_wait = false;
    for (uint32_t word = 0; 64 * word < l->graph->nodes.count; word++) {
        for (uint64_t bits = l->ready[word]; bits; bits &= bits - 1) {
            uint32_t node = l->tasks.by_rank[64 * word + trailing_zeros(bits)];
            const Task *task = &l->tasks.of[node];
            highest = MAX(highest, task->leads_to_load ? 0 : task->height);
            int32_t slack = (int32_t)(highest - task->height);
            uint32_t start = preferred_start(l, task, slack);
            bool is_address = task->leads_to_load && task->kinds & KIND_ANY_ALU &&
                              start < l->time + l->lookahead / 2;
            if ((start >= soonest && !is_address) || (kinds && !(task->kinds & kinds)) ||
                (loads_must_wait && task->kinds & KIND_VMEM_READ) || !may_go(l, node, slack))
                continue;
            if (start == l->time)
                return node;
            loads_must_wait |= is_address;
            best = start < soonest ? node : best;
            soonest = MIN(start, soonest);
        }
    }
    return kinds ? NO_NODE_READY : best;
}

static bool is_issued(const Task *task)
{
    return task->waits == UINT32_MAX;
}

/* A ready node that leads to the next instruction that the pattern of hints wants. */
static uint32_t step_towards_group(const Lister *l)
{
    uint32_t node = outlook_front(l->outlook);
    while (is_issued(&l->tasks.of[node]) ||
           pattern_judge(&l->pattern, l->tasks.of[node].kinds) != PATTERN_WANTS)
        node++;
    if (node >= l->admitted)
        return outlook_front(l->outlook);
    while (l->tasks.of[node].waits) {
        const uint32_t *earlier =
            &l->graph->predecessors.data[l->graph->nodes.data[node].first_predecessor];
        while (is_issued(&l->tasks.of[*earlier]))
            earlier++;
        node = *earlier;
    }
    return node;
}

static uint32_t count_last_awaited(const Lister *l, const Task *task)
{
    uint32_t count = 0;
    each_edge (edge, &l->tasks, task)
        count += l->tasks.of[edge->node].waits == 1 && l->tasks.of[edge->node].kinds & KIND_MATRIX;
    return count;
}

/* The pattern of hints limits the number of LDS reads here, so this prefers the read that makes
 * most matrix instructions ready. */
static uint32_t best_lds_read(Lister *l, uint32_t best)
{
    uint32_t most = count_last_awaited(l, &l->tasks.of[best]),
             start = earliest_start(l, &l->tasks.of[best]);
    for (uint32_t node = outlook_front(l->outlook); node < l->admitted; node++) {
        const Task *task = &l->tasks.of[node];
        if (task->waits || !(task->kinds & KIND_LDS_READ) || count_last_awaited(l, task) <= most ||
            earliest_start(l, task) > start || !may_go(l, node, 0))
            continue;
        best = node;
        most = count_last_awaited(l, task);
    }
    return best;
}

/* Only a pattern of hints can leave no node to issue.  The scheduler then issues what the wanted
 * group depends on, and drops the group after MOST_DETOURS such steps. */
static uint32_t choose_node(Lister *l)
{
    enum { MOST_DETOURS = 8 };
    uint32_t node = l->is_in_clause ? best_ready(l, KIND_VMEM_READ) : NO_NODE_READY;
    l->is_in_clause = false;
    node = node == NO_NODE_READY ? best_ready(l, 0) : node;
    for (; node == NO_NODE_READY && l->detours++ >= MOST_DETOURS; node = best_ready(l, 0)) {
        pattern_skip_group(&l->pattern);
        l->detours = 0;
    }
    if (node != NO_NODE_READY) {
        unsigned read = l->tasks.of[node].kinds & KIND_LDS_READ;
        return pattern_judge(&l->pattern, read) == PATTERN_WANTS ? best_lds_read(l, node) : node;
    }
    node = step_towards_group(l);
    Pressure limit = limit_for(l, &l->tasks.of[node], 0, PATTERN_WANTS);
    return outlook_allows(l->outlook, node, limit) ? node : outlook_front(l->outlook);
}

static void issue(Lister *l, uint32_t node)
{
    Task *task = &l->tasks.of[node];
    uint32_t start = earliest_start(l, task);
    uint32_t on_pipe = MAX(start, l->pipe_free[task->timing.pipe]);
    l->pipe_free[task->timing.pipe] = on_pipe + task->timing.busy;
    l->time = start + task->slots;
    l->count = MAX(l->count, task->ready_count) + task->slots;
    count_work(l, task, -1);
    l->is_in_clause = l->has_clauses && task->kinds & KIND_VMEM_READ;
    task->waits = UINT32_MAX;
    toggle_ready(l, task);
    each_edge (edge, &l->tasks, task) {
        Task *later = &l->tasks.of[edge->node];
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

static Lister start_listing(Scheduler *s, const MirBlock *block, BlockPressure pressure,
                            Pressure limit)
{
    const MachineModel *model = isa_machine_model(s->func->target);
    limit.of[VECTORS] = MAX(limit.of[VECTORS], pressure.highest.of[VECTORS]);
    Lister l = {.scheduler = s,
                .block = block,
                .graph = s->graph,
                .limit = limit,
                .has_clauses = isa_has_opcode(s->func->target, OP_S_CLAUSE),
                .load_latency = model->classes[TIMED_AS_VECTOR_MEMORY].latency,
                .lookahead = LOOKAHEAD_CYCLES / model->slot_cycles};
    l.outlook = outlook_start(s, block, pressure.at_entry);
    l.tasks = find_tasks(s);
    l.ready = arena_array(s->arena, uint64_t, l.graph->nodes.count / 64 + 1);
    for (uint32_t node = 0; node < l.graph->nodes.count; node++)
        count_work(&l, &l.tasks.of[node], 1);
    pattern_start(&l.pattern, s, block, NULL, 0);
    return l;
}

ListedOrder order_by_list(Scheduler *s, const MirBlock *block, BlockPressure pressure,
                          Pressure limit)
{
    const Graph *graph = graph_build(s, block);
    ArenaMark mark = arena_mark(s->arena);
    Lister l = start_listing(s, block, pressure, limit);
    ListedOrder order = {arena_array_raw(&s->func->job->arena, MirInst *, block->insts.count),
                         .least_time = l.matrix_slots};
    MirInst **out = order.insts;
    for (uint32_t left = graph->nodes.count; left > 0; left--) {
        admit_nodes(&l);
        uint32_t node = choose_node(&l);
        issue(&l, node);
        node_each_inst (inst, &graph->nodes.data[node])
            *out++ = *inst;
    }
    order.time = l.time;
    for (ExecutionPipe pipe = 0; pipe < EXECUTION_PIPE_COUNT; pipe++) {
        if (!has_queue(pipe))
            order.time = MAX(order.time, l.pipe_free[pipe]);
    }
    order.least_time = MAX(order.least_time, l.count);
    arena_release(s->arena, mark);
    return order;
}

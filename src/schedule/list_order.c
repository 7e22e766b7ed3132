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
    CLAUSE_DWORDS = 12,      /* that a clause should have room for after its first load */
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
    uint8_t slots, result_dwords;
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
    uint32_t lookahead, load_latency;
    uint32_t dwords_to_load, dwords_to_read, matrix_slots; /* of what is still to issue */
    uint32_t ready_load_dwords;
    bool has_clauses,
        is_in_clause; /* loads gain from following each other; the last node was one */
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
    task.result_dwords = inst->result_count ? inst->operands->operand.size : 0;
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

static void count_work(Lister *l, const Task *task, int sign)
{
    l->dwords_to_load += task->kinds & KIND_VMEM_READ ? sign * task->result_dwords : 0;
    l->dwords_to_read += task->kinds & KIND_LDS_READ ? sign * task->result_dwords : 0;
    l->matrix_slots += task->kinds & KIND_MATRIX ? sign * task->timing.busy : 0;
}

static void find_edges(Lister *l)
{
    const Graph *graph = l->graph;
    uint32_t total = 0;
    for (uint32_t node = 0; node < graph->nodes.count; node++) {
        l->tasks[node] = describe(l, &graph->nodes.data[node]);
        l->tasks[node].first_edge = total += graph->nodes.data[node].successor_count;
        count_work(l, &l->tasks[node], 1);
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

/* Where registers are short, all that follows a load's user in the first order waits with it. */
static uint32_t height_over(const Lister *l, const Task *task, const Edge *edge)
{
    uint32_t height = l->tasks[edge->node].height;
    if (task->kinds & KIND_VMEM_READ && edge->awaits_result)
        return MAX(height, l->graph->nodes.count - edge->node) + SLOW_CACHE * edge->delay;
    return height + MAX(edge->delay, edge->wait_states + 1u);
}

static void find_heights(Lister *l)
{
    uint32_t next_matrix = 0;
    for (uint32_t node = l->graph->nodes.count; node-- > 0;) {
        Task *task = &l->tasks[node];
        bool is_matrix = task->kinds & KIND_MATRIX;
        task->height = is_matrix ? next_matrix + task->timing.busy : task->timing.latency;
        each_edge (edge, l, task) {
            task->height = MAX(task->height, height_over(l, task, edge));
            task->leads_to_load |= l->tasks[edge->node].leads_to_load && edge->awaits_result;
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
    return is_urgent || l->is_in_clause
               ? start
               : MAX(MAX(start, task->safe_time), l->pipe_free[task->timing.pipe]);
}

/* The VGPRs that a node must leave free to overtake others.  `slack` is how much lower it is than
 * the highest.  A load that is late even for the first cache needs them more than the LDS does. */
static int32_t registers_to_spare(const Lister *l, const Task *task, int32_t slack)
{
    int32_t for_lds = (int32_t)MIN(l->dwords_to_read, KEPT_FOR_LDS_READS);
    bool opens_clause = l->has_clauses && !l->is_in_clause && task->kinds & KIND_VMEM_READ;
    if (task->leads_to_load)
        return (slack + (int32_t)l->load_latency <= 0 ? for_lds / 4 : for_lds) +
               (opens_clause
                    ? (int32_t)MIN(l->ready_load_dwords - task->result_dwords, CLAUSE_DWORDS)
                    : 0);
    return slack <= (int32_t)l->lookahead
               ? 0
               : for_lds + (int32_t)MIN(l->dwords_to_load, KEPT_FOR_LOADS);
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
    const Task *task = &l->tasks[node];
    PatternVerdict verdict = pattern_judge(&l->pattern, task->kinds);
    return verdict != PATTERN_HOLDS_BACK &&
           outlook_allows(l->outlook, node, limit_for(l, task, slack, verdict));
}

/* Only among the nodes of these kinds, if any are given.  A load does not take the registers of a
 * higher one whose address is about to be computed. */
static uint32_t best_ready(Lister *l, unsigned kinds)
{
    uint32_t best = NO_NODE_READY, soonest = UINT32_MAX, highest = l->matrix_slots;
    bool loads_must_wait = false;
    for (uint32_t word = 0; 64 * word < l->graph->nodes.count; word++) {
        for (uint64_t bits = l->ready[word]; bits; bits &= bits - 1) {
            uint32_t node = l->by_rank[64 * word + trailing_zeros(bits)];
            const Task *task = &l->tasks[node];
            highest = MAX(highest, task->leads_to_load ? 0 : task->height);
            int32_t slack = (int32_t)(highest - task->height);
            uint32_t start = preferred_start(l, task, slack <= (int32_t)l->lookahead);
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

static uint32_t count_last_awaited(const Lister *l, const Task *task)
{
    uint32_t count = 0;
    each_edge (edge, l, task)
        count += l->tasks[edge->node].waits == 1 && l->tasks[edge->node].kinds & KIND_MATRIX;
    return count;
}

/* A pattern rations the LDS reads, so each should let as many products start as it can. */
static uint32_t most_fruitful_read(Lister *l, uint32_t best)
{
    uint32_t most = count_last_awaited(l, &l->tasks[best]),
             start = earliest_start(l, &l->tasks[best]);
    for (uint32_t node = outlook_front(l->outlook); node < l->admitted; node++) {
        const Task *task = &l->tasks[node];
        if (task->waits || !(task->kinds & KIND_LDS_READ) || count_last_awaited(l, task) <= most ||
            earliest_start(l, task) > start || !may_go(l, node, 0))
            continue;
        best = node;
        most = count_last_awaited(l, task);
    }
    return best;
}

/* Only a pattern can hold back everything.  It gives way, and in the end drops the group. */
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
        unsigned read = l->tasks[node].kinds & KIND_LDS_READ;
        return pattern_judge(&l->pattern, read) == PATTERN_WANTS ? most_fruitful_read(l, node)
                                                                 : node;
    }
    node = step_towards_group(l);
    Pressure limit = limit_for(l, &l->tasks[node], 0, PATTERN_WANTS);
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
    count_work(l, task, -1);
    l->is_in_clause = l->has_clauses && task->kinds & KIND_VMEM_READ;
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

ListedOrder order_by_list(Scheduler *s, const MirBlock *block, BlockPressure pressure,
                          Pressure limit)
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
                .has_clauses = isa_has_opcode(s->func->target, OP_S_CLAUSE),
                .load_latency =
                    isa_machine_model(s->func->target)->classes[TIMED_AS_VECTOR_MEMORY].latency,
                .lookahead = LOOKAHEAD_CYCLES / isa_machine_model(s->func->target)->slot_cycles};
    find_edges(&l);
    find_heights(&l);
    rank_by_height(&l);
    pattern_start(&l.pattern, s, block, NULL, 0);
    ListedOrder order = {arena_array_raw(&s->func->job->arena, MirInst *, block->insts.count),
                         .least_time = l.matrix_slots};
    MirInst **out = order.insts;
    for (uint32_t left = count; left > 0; left--) {
        admit_nodes(&l);
        uint32_t node = choose_node(&l);
        issue(&l, node);
        node_each_inst (inst, &graph->nodes.data[node])
            *out++ = *inst;
    }
    order.time = l.time;
    for (ExecutionPipe pipe = 0; !has_queue(pipe); pipe++)
        order.time = MAX(order.time, l.pipe_free[pipe]);
    order.least_time = MAX(order.least_time, l.count);
    arena_release(s->arena, mark);
    return order;
}

/* Times the nodes and edges of a block's graph for the list scheduler, and ranks the nodes.
 *
 * A node's height is the least time from its issue to the end of the block, given that matrix
 * instructions take their turns on one pipe.
 */
#include "base/sort.h"
#include "schedule/list.h"

static unsigned moved_dwords(MirInst *inst)
{
    unsigned dwords = 0;
    mir_each_operand (operand, inst) {
        if (operand->slot == SLOT_DST || operand->slot == SLOT_DATA || operand->slot == SLOT_DATA1)
            dwords += operand->operand.size;
    }
    return dwords;
}

static Task describe(const Tasks *tasks, const Node *node)
{
    MirInst *inst = last_inst(node);
    Task task = {.kinds = kinds_of(inst),
                 .slots = MIN(node->inst_count, UINT8_MAX),
                 .waits = node[1].first_predecessor - node->first_predecessor + 1};
    if (is_pseudo(inst->opcode)) {
        task.slots = inst->opcode != MIR_PHI_COPY && inst->opcode != MIR_UNDEFINED;
        task.timing = isa_machine_model(tasks->target)
                          ->classes[inst->opcode == MIR_COPY || task.kinds ? TIMED_AS_VECTOR
                                                                           : TIMED_AS_SCALAR];
        task.timing.busy = task.slots;
        return task;
    }
    task.timing = isa_timing(tasks->target, inst->opcode, &inst->modifiers, moved_dwords(inst));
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

static Edge edge_between(const Tasks *tasks, uint32_t from, uint32_t to, bool carries_value)
{
    const Task *earlier = &tasks->of[from], *later = &tasks->of[to];
    InstTiming timing = earlier->timing;
    if (!carries_value &&
        !drains(tasks->target, last_inst(&tasks->graph->nodes.data[to]), timing.pipe))
        return (Edge){to, earlier->slots};
    unsigned wait_states = later->timing.pipe == ON_SCALAR_ALU ? 0 : timing.wait_states;
    if (later->kinds & KIND_MATRIX && earlier->kinds & (KIND_VALU | KIND_TRANSCENDENTAL))
        wait_states = isa_machine_model(tasks->target)->wait_states_before_matrix;
    else if (is_dpp16(last_inst(&tasks->graph->nodes.data[to])->encoding))
        wait_states = MAX(wait_states, isa_machine_model(tasks->target)->wait_states_before_dpp);
    else if (later->kinds & earlier->kinds & KIND_MATRIX) /* An accumulator is forwarded. */
        wait_states = 0;
    return (Edge){to, timing.latency, wait_states, true};
}

static void find_edges(Tasks *tasks)
{
    const Graph *graph = tasks->graph;
    uint32_t total = 0;
    for (uint32_t node = 0; node < graph->nodes.count; node++) {
        tasks->of[node] = describe(tasks, &graph->nodes.data[node]);
        tasks->of[node].first_edge = total += graph->nodes.data[node].successor_count;
    }
    tasks->of[graph->nodes.count].first_edge = total;
    for (uint32_t to = 0; to < graph->nodes.count; to++) {
        const Node *node = &graph->nodes.data[to];
        for (uint32_t i = node->first_predecessor; i < node[1].first_predecessor; i++) {
            uint32_t from = graph->predecessors.data[i];
            tasks->edges[--tasks->of[from].first_edge] =
                edge_between(tasks, from, to, i < node->first_without_value);
        }
    }
}

/* The height that an edge gives its source.  When registers are short, a load's user holds up
 * everything after it in the first order, so the height is at least the number of those nodes. */
static uint32_t height_over(const Tasks *tasks, const Task *task, const Edge *edge)
{
    uint32_t height = tasks->of[edge->node].height;
    if (task->kinds & KIND_VMEM_READ && edge->awaits_result)
        return MAX(height, tasks->graph->nodes.count - edge->node) + SLOW_CACHE * edge->delay;
    return height + MAX(edge->delay, edge->wait_states + 1u);
}

static void find_heights(Tasks *tasks)
{
    uint32_t next_matrix = 0;
    for (uint32_t node = tasks->graph->nodes.count; node-- > 0;) {
        Task *task = &tasks->of[node];
        bool is_matrix = task->kinds & KIND_MATRIX;
        task->height = is_matrix ? next_matrix + task->timing.busy : task->timing.latency;
        each_edge (edge, tasks, task) {
            task->height = MAX(task->height, height_over(tasks, task, edge));
            task->leads_to_load |= tasks->of[edge->node].leads_to_load && edge->awaits_result;
        }
        next_matrix = is_matrix ? task->height : next_matrix;
    }
}

static void rank_by_height(Tasks *tasks, Arena *arena)
{
    uint32_t count = tasks->graph->nodes.count;
    uint64_t *keys = arena_array_raw(arena, uint64_t, count);
    for (uint32_t node = 0; node < count; node++)
        keys[node] = (uint64_t)~tasks->of[node].height << 32 | node;
    sort_keys(keys, count);
    for (uint32_t rank = 0; rank < count; rank++) {
        tasks->by_rank[rank] = (uint32_t)keys[rank];
        tasks->of[tasks->by_rank[rank]].rank = rank;
    }
}

Tasks find_tasks(const Scheduler *s)
{
    const Graph *graph = s->graph;
    Tasks tasks = {.target = s->func->target,
                   .graph = graph,
                   .of = arena_array_raw(s->arena, Task, graph->nodes.count + 1),
                   .edges = arena_array_raw(s->arena, Edge, graph->predecessors.count),
                   .by_rank = arena_array_raw(s->arena, uint32_t, graph->nodes.count)};
    find_edges(&tasks);
    find_heights(&tasks);
    rank_by_height(&tasks, s->arena);
    return tasks;
}

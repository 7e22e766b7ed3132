/* Builds a block's dependence graph, in time linear in its size. */
#include "schedule/graph.h"

enum { NO_NODE = UINT32_MAX };

/* `to` is the latest node. */
static void add_edge(Graph *graph, uint32_t from, uint32_t to)
{
    if (from == NO_NODE || from == to || graph->nodes.data[from].latest_successor == to)
        return;
    graph->nodes.data[from].latest_successor = to;
    graph->nodes.data[from].successor_count++;
    vec_push(graph->arena, &graph->predecessors, from);
}

static void depend_on_definition(Graph *graph, uint32_t id, uint32_t node)
{
    uint32_t definer = graph->registers[id].definer;
    if (definer >= graph->first_node)
        add_edge(graph, definer - graph->first_node, node);
}

static void add_register_edges(Graph *graph, MirInst *inst, uint32_t node)
{
    mir_each_source (source, inst) {
        mir_each_register (id, source)
            depend_on_definition(graph, id, node);
    }
    mir_each_result (result, inst) {
        mir_each_register (id, result) {
            depend_on_definition(graph, id, node);
            graph->registers[id].definer = graph->first_node + node;
        }
    }
}

/* The latest entry in the list of readers that `next_value` must follow; 0 if this graph has none.
 */
static uint32_t latest_phi_reader(const Graph *graph, uint32_t next_value)
{
    uint32_t index = graph->registers[next_value].phi_readers;
    return index < graph->phi_readers.count &&
                   graph->phi_readers.data[index].next_value == next_value
               ? index
               : 0;
}

/* Keeps the definition of a phi's next value after the readers of the phi, so that the two can
 * share a register. */
static void add_next_value_edges(Graph *graph, MirInst *inst, uint32_t node)
{
    mir_each_result (result, inst) {
        mir_each_register (id, result) {
            for (uint32_t i = latest_phi_reader(graph, id); i;
                 i = graph->phi_readers.data[i].earlier)
                add_edge(graph, graph->phi_readers.data[i].node, node);
        }
    }
    mir_each_source (source, inst) {
        mir_each_register (id, source) {
            uint32_t next_value = graph->registers[id].next_value;
            if (!next_value)
                continue;
            PhiReader reader = {next_value, node, latest_phi_reader(graph, next_value)};
            graph->registers[next_value].phi_readers = graph->phi_readers.count;
            vec_push(graph->arena, &graph->phi_readers, reader);
        }
    }
}

/* Sets each phi's `next_value`.  The latch copies that value to a variable, from which the header
 * copies the phi. */
static void find_next_values(RegisterState *registers, const MirLoop *loop)
{
    vec_each (inst, &loop->latch->insts) {
        const MirOperand *operands = (*inst)->operands;
        if ((*inst)->opcode == MIR_PHI_COPY && is_virtual(&operands[1]))
            registers[operands[0].operand.value].next_value = operands[1].operand.value;
    }
    vec_each (inst, &loop->header->insts) {
        const MirOperand *operands = (*inst)->operands;
        if ((*inst)->opcode == MIR_PHI_COPY && is_virtual(&operands[1]))
            SWAP(uint32_t, registers[operands[0].operand.value].next_value,
                 registers[operands[1].operand.value].next_value);
    }
}

static const MirInst *access_in(const Graph *graph, uint32_t node)
{
    return last_inst(&graph->nodes.data[node]);
}

static void depend_on_accesses(Graph *graph, const IdVec *accesses, uint32_t node, Passing passing)
{
    if (passing == PASS_ALWAYS)
        return;
    vec_each (earlier, accesses) {
        if (must_follow(access_in(graph, *earlier), access_in(graph, node), passing))
            add_edge(graph, *earlier, node);
    }
}

/* A load to LDS keeps its place among all accesses but the reads that avoid its class. */
static void pass_fence(Graph *graph, const MirInst *inst, uint32_t node)
{
    LdsClasses class = inst->memory.loads_to_lds ? inst->memory.lds_classes : 0;
    bool is_full = !class || graph->stores.count;
    uint32_t kept = 0;
    vec_each (load, &graph->loads) {
        if (access_in(graph, *load)->memory.lds_classes & class)
            graph->loads.data[kept++] = *load;
        else
            add_edge(graph, *load, node);
    }
    graph->loads.count = kept;
    graph->stores.count = 0;
    graph->fence = node;
    graph->full_fence = is_full ? node : graph->full_fence;
    graph->lds_classes = is_full ? 0 : graph->lds_classes | class;
}

static void add_memory_edges(Graph *graph, const MirInst *inst, uint32_t node)
{
    MemoryRole role = role_among(inst, graph->loads.count, graph->stores.count);
    bool passes_loads_to_lds =
        role == MEMORY_LOAD && !(graph->lds_classes & ~inst->memory.lds_classes);
    add_edge(graph, passes_loads_to_lds ? graph->full_fence : graph->fence, node);
    depend_on_accesses(graph, &graph->stores, node, memory_passing(MEMORY_STORE, role));
    if (role == MEMORY_ORDERED) {
        pass_fence(graph, inst, node);
        return;
    }
    depend_on_accesses(graph, &graph->loads, node, memory_passing(MEMORY_LOAD, role));
    vec_push(graph->arena, role == MEMORY_STORE ? &graph->stores : &graph->loads, node);
}

static void pass_boundary(Graph *graph, uint32_t node)
{
    graph->boundary = node;
    graph->fence = graph->full_fence = NO_NODE;
    graph->lds_classes = 0;
    graph->loads.count = graph->stores.count = 0;
}

/* Orders instructions against each sched.barrier whose mask does not let their kind pass.  An
 * instruction of no kind has no bit in the mask, and is held back only if it has an effect. */
static void add_partial_barrier_edges(Graph *graph, const MirInst *inst, uint32_t node)
{
    if (!is_partial_barrier(inst)) {
        unsigned index = bit_width(kinds_of(inst));
        if (!index && !(inst->properties & MIR_STAYS))
            return;
        add_edge(graph, graph->held_by[index], node);
        vec_push(graph->arena, &graph->unheld[index], node);
        return;
    }
    unsigned passing = exact_kinds(inst->operands[0].operand.value) << 1;
    for (unsigned index = 0; index <= KIND_BIT_COUNT; index++) {
        if (passing >> index & 1)
            continue;
        add_edge(graph, graph->held_by[index], node);
        while (graph->unheld[index].count)
            add_edge(graph, vec_pop(&graph->unheld[index]), node);
        graph->held_by[index] = node;
    }
}

static void forget_partial_barriers(Graph *graph)
{
    for (unsigned index = 0; index <= KIND_BIT_COUNT; index++) {
        graph->held_by[index] = NO_NODE;
        graph->unheld[index].count = 0;
    }
}

/* A boundary needs edges only from the nodes that have no successor yet, since the others precede
 * those. */
static void add_boundary_edges(Graph *graph, const MirInst *inst, uint32_t node)
{
    if (!is_boundary(inst) || is_partial_barrier(inst)) {
        add_edge(graph, graph->boundary, node);
        return;
    }
    for (uint32_t earlier = graph->boundary == NO_NODE ? 0 : graph->boundary; earlier < node;
         earlier++) {
        if (graph->nodes.data[earlier].successor_count == 0)
            add_edge(graph, earlier, node);
    }
    pass_boundary(graph, node);
}

static Graph *empty_graph(Scheduler *s)
{
    if (!s->graph) {
        s->graph = arena_new(s->arena, Graph);
        s->graph->arena = s->arena;
        s->graph->registers = arena_array(s->arena, RegisterState, s->func->registers.count);
        vec_each (block, &s->func->blocks) {
            if (s->has_listed_blocks && mir_is_loop_header(*block))
                find_next_values(s->graph->registers, (*block)->loop);
        }
    }
    Graph *graph = s->graph;
    graph->first_node += graph->nodes.count + 1;
    graph->nodes.count = graph->predecessors.count = 0;
    graph->phi_readers.count = 0;
    vec_push(graph->arena, &graph->phi_readers, {0});
    pass_boundary(graph, NO_NODE);
    return graph;
}

Graph *graph_build(Scheduler *s, const MirBlock *block)
{
    Graph *graph = empty_graph(s);
    bool has_partial_barriers = s->plans[block->index].has_partial_barriers;
    if (has_partial_barriers)
        forget_partial_barriers(graph);
    vec_reserve(graph->arena, &graph->nodes, block->insts.count + 1);
    vec_reserve(graph->arena, &graph->predecessors, 3 * block->insts.count);
    vec_each (inst, &block->insts) {
        if (!((*inst)->properties & MIR_GLUED))
            graph->nodes.data[graph->nodes.count++] =
                (Node){.insts = inst, .first_predecessor = graph->predecessors.count};
        uint32_t node = graph->nodes.count - 1;
        graph->nodes.data[node].inst_count++;
        add_register_edges(graph, *inst, node);
        graph->nodes.data[node].first_without_value = graph->predecessors.count;
        if (s->plans[block->index].is_listed && block->loop)
            add_next_value_edges(graph, *inst, node);
        if (has_memory_dependences(*inst))
            add_memory_edges(graph, *inst, node);
        if (has_partial_barriers)
            add_partial_barrier_edges(graph, *inst, node);
        add_boundary_edges(graph, *inst, node);
    }
    graph->nodes.data[graph->nodes.count].first_predecessor = graph->predecessors.count;
    return graph;
}

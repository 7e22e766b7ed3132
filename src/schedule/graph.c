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

static const MirInst *access_in(const Graph *graph, uint32_t node)
{
    return graph->nodes.data[node].insts[graph->nodes.data[node].inst_count - 1];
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

static void add_memory_edges(Graph *graph, const MirInst *inst, uint32_t node)
{
    MemoryRole role = role_among(inst, graph->loads.count, graph->stores.count);
    add_edge(graph, graph->fence, node);
    depend_on_accesses(graph, &graph->stores, node, memory_passing(MEMORY_STORE, role));
    depend_on_accesses(graph, &graph->loads, node, memory_passing(MEMORY_LOAD, role));
    if (role == MEMORY_ORDERED) {
        graph->fence = node;
        graph->loads.count = graph->stores.count = 0;
    } else {
        vec_push(graph->arena, role == MEMORY_STORE ? &graph->stores : &graph->loads, node);
    }
}

static void pass_boundary(Graph *graph, uint32_t node)
{
    graph->boundary = node;
    graph->fence = NO_NODE;
    graph->loads.count = graph->stores.count = 0;
}

/* It is enough to tie a boundary to the nodes that nothing else follows, or precedes. */
static void add_boundary_edges(Graph *graph, const MirInst *inst, uint32_t node)
{
    if (!is_boundary(inst)) {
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
    }
    Graph *graph = s->graph;
    graph->first_node += graph->nodes.count + 1;
    graph->nodes.count = graph->predecessors.count = 0;
    pass_boundary(graph, NO_NODE);
    return graph;
}

Graph *graph_build(Scheduler *s, const MirBlock *block)
{
    Graph *graph = empty_graph(s);
    vec_reserve(graph->arena, &graph->nodes, block->insts.count + 1);
    vec_reserve(graph->arena, &graph->predecessors, 3 * block->insts.count);
    vec_each (inst, &block->insts) {
        if (!((*inst)->properties & MIR_GLUED))
            graph->nodes.data[graph->nodes.count++] =
                (Node){.insts = inst, .first_predecessor = graph->predecessors.count};
        uint32_t node = graph->nodes.count - 1;
        graph->nodes.data[node].inst_count++;
        add_register_edges(graph, *inst, node);
        if (has_memory_dependences(*inst))
            add_memory_edges(graph, *inst, node);
        add_boundary_edges(graph, *inst, node);
    }
    graph->nodes.data[graph->nodes.count].first_predecessor = graph->predecessors.count;
    return graph;
}

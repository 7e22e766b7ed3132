/* Builds a block's dependence graph, in time linear in its size, and measures register pressure. */
#include "regalloc/graph.h"

/* Beyond this many stores that are not known to be in order, one of them waits for all. */
enum { MOST_OPEN_STORES = 24, MOST_OPEN_LOADS = 256, NO_NODE = UINT32_MAX };

typedef struct {
    Graph *graph;
    uint32_t boundary, fence; /* the latest nodes that nothing, or no access, may pass */
    IdVec loads, stores;      /* since the fence */
} GraphBuilder;

static void add_edge(Graph *graph, uint32_t from, uint32_t to, bool carries_value)
{
    if (from == NO_NODE || from == to)
        return;
    Node *source = &graph->nodes.data[from], *target = &graph->nodes.data[to];
    if (source->successors && graph->edges.data[source->successors].to == to)
        return;
    vec_push(graph->arena, &graph->edges,
             {from, to, source->successors, target->predecessors, carries_value});
    source->successors = target->predecessors = graph->edges.count - 1;
    source->successor_count++;
    target->predecessor_count++;
}

static void depend_on_definition(Graph *graph, uint32_t id, uint32_t node)
{
    uint32_t definer = graph->registers[id].definer;
    if (definer >= graph->first_node)
        add_edge(graph, definer - graph->first_node, node, true);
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

static bool may_overlap(const MirInst *x, const MirInst *y)
{
    const MirPlace *first = x->place, *second = y->place;
    if (!(x->memory.reaches & y->memory.reaches))
        return false;
    if (!first || !second)
        return true;
    if (first->object && second->object && first->object != second->object)
        return false;
    return first->base != second->base || x->memory.reaches != y->memory.reaches ||
           (first->start < second->end && second->start < first->end);
}

static void depend_on_accesses(Graph *graph, const IdVec *accesses, uint32_t node, bool on_all)
{
    vec_each (earlier, accesses) {
        if (on_all || may_overlap(access_in(graph, *earlier), access_in(graph, node)))
            add_edge(graph, *earlier, node, false);
    }
}

static void add_memory_edges(GraphBuilder *builder, const MirInst *inst, uint32_t node)
{
    Graph *graph = builder->graph;
    bool stores = inst->properties & MIR_WRITES_MEMORY;
    bool is_fence =
        inst->properties & MIR_ORDERED || (stores && (builder->stores.count >= MOST_OPEN_STORES ||
                                                      builder->loads.count > MOST_OPEN_LOADS));
    if (inst->memory.is_invariant && !is_fence && !stores)
        return;
    add_edge(graph, builder->fence, node, false);
    depend_on_accesses(graph, &builder->stores, node, is_fence);
    if (stores || is_fence)
        depend_on_accesses(graph, &builder->loads, node, is_fence);
    if (is_fence) {
        builder->fence = node;
        builder->loads.count = builder->stores.count = 0;
    } else {
        vec_push(graph->arena, stores ? &builder->stores : &builder->loads, node);
    }
}

/* It is enough to tie a boundary to the nodes that nothing else follows, or precedes. */
static void add_boundary_edges(GraphBuilder *builder, const MirInst *inst, uint32_t node)
{
    Graph *graph = builder->graph;
    if (!(inst->properties & MIR_BOUNDARY) && inst->opcode != MIR_PHI_COPY) {
        add_edge(graph, builder->boundary, node, false);
        return;
    }
    for (uint32_t earlier = builder->boundary == NO_NODE ? 0 : builder->boundary; earlier < node;
         earlier++) {
        if (graph->nodes.data[earlier].successor_count == 0)
            add_edge(graph, earlier, node, false);
    }
    builder->boundary = node;
    builder->fence = NO_NODE;
    builder->loads.count = builder->stores.count = 0;
}

void graph_build(Graph *graph, MirBlock *block)
{
    GraphBuilder builder = {graph, NO_NODE, NO_NODE, {0}, {0}};
    graph->first_node += graph->nodes.count + 1;
    graph->nodes.count = graph->edges.count = 0;
    vec_reserve(graph->arena, &graph->nodes, block->insts.count);
    vec_reserve(graph->arena, &graph->edges, 3 * block->insts.count + 1);
    graph->edges.count = 1;
    for (MirInst **inst = block->insts.data, **end = inst + block->insts.count; inst < end;
         inst++) {
        if (!((*inst)->properties & MIR_GLUED))
            graph->nodes.data[graph->nodes.count++] = (Node){.insts = inst};
        uint32_t node = graph->nodes.count - 1;
        graph->nodes.data[node].inst_count++;
        add_register_edges(graph, *inst, node);
        if ((*inst)->properties & (MIR_READS_MEMORY | MIR_WRITES_MEMORY | MIR_ORDERED))
            add_memory_edges(&builder, *inst, node);
        add_boundary_edges(&builder, *inst, node);
    }
}

void graph_apply(const Graph *graph, MirBlock *block, const uint32_t *order)
{
    MirInst **insts = arena_array_raw(graph->arena, MirInst *, block->insts.count), **next = insts;
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = &graph->nodes.data[order[i]];
        for (uint32_t j = 0; j < node->inst_count; j++)
            *next++ = node->insts[j];
    }
    block->insts = (MirInstVec){insts, block->insts.count, block->insts.count};
}

static void set_live(Graph *graph, uint32_t id, bool is_live, Pressure *pressure)
{
    pressure->of[file_of(graph, id)] += is_live - graph->registers[id].is_live;
    graph->registers[id].is_live = is_live;
}

static void set_operands_live(Graph *graph, const MirOperand *first, unsigned count, bool is_live,
                              Pressure *pressure)
{
    for (const MirOperand *operand = first; operand < first + count; operand++) {
        mir_each_register (id, operand)
            set_live(graph, id, is_live, pressure);
    }
}

static Pressure higher(Pressure x, Pressure y)
{
    return (Pressure){{MAX(x.of[SCALARS], y.of[SCALARS]), MAX(x.of[VECTORS], y.of[VECTORS])}};
}

Pressure measure_pressure(Graph *graph, const MirBlock *block, Pressure *at)
{
    Pressure now = {{0}};
    vec_each (id, &block->live_out)
        set_live(graph, *id, true, &now);
    Pressure highest = now;
    for (uint32_t i = block->insts.count; i-- > 0;) {
        const MirInst *inst = block->insts.data[i];
        set_operands_live(graph, inst->operands, inst->result_count, true, &now);
        Pressure here = now;
        set_operands_live(graph, inst->operands, inst->result_count, false, &now);
        set_operands_live(graph, inst->operands + inst->result_count,
                          inst->operand_count - inst->result_count, true, &now);
        here = higher(here, now);
        highest = higher(highest, here);
        if (at)
            at[i] = here;
    }
    vec_each (id, &block->live_in)
        graph->registers[*id].is_live = false;
    return highest;
}

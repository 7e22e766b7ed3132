/* Orders a block so that nothing is computed or loaded before it is needed.  Matrix instructions
 * and those with effects keep their order, and each is preceded by whichever of its operands are
 * not yet computed.
 *
 * A second order sorts the matrix instructions by depth: the first step of every accumulator, then
 * the second step, and so on.  All uses of one slice of the A and B operands then come together,
 * and later slices can still be loading.  The order that needs fewer registers is taken.
 */
#include "base/sort.h"
#include "schedule/graph.h"

typedef struct {
    uint32_t node, next_predecessor;
} Visit;

typedef struct {
    const Graph *graph;
    bool *is_seen;
    Visit *stack;
    MirInst **out;
} Ordering;

static bool divides_phases(const Node *node)
{
    return last_inst(node)->properties & MIR_ORDERED || ends_region(node);
}

static bool keeps_its_place(const Node *node)
{
    const MirInst *inst = last_inst(node);
    return !node->successor_count || inst->properties & MIR_STAYS || is_boundary(inst) ||
           opcode_is_matrix(inst->opcode);
}

static void place_with_predecessors(Ordering *ordering, uint32_t root)
{
    const Node *nodes = ordering->graph->nodes.data;
    Visit *top = ordering->stack;
    if (ordering->is_seen[root])
        return;
    *top++ = (Visit){root, nodes[root].first_predecessor};
    ordering->is_seen[root] = true;
    while (top > ordering->stack) {
        const Node *node = &nodes[top[-1].node];
        if (top[-1].next_predecessor == node[1].first_predecessor) {
            node_each_inst (inst, node)
                *ordering->out++ = *inst;
            top--;
            continue;
        }
        uint32_t earlier = ordering->graph->predecessors.data[top[-1].next_predecessor++];
        if (!ordering->is_seen[earlier])
            *top++ = (Visit){earlier, nodes[earlier].first_predecessor};
        ordering->is_seen[earlier] = true;
    }
}

/* A scratch word that belongs to the instruction's A (`which` is 0) or B operand.  It is 0 between
 * uses. */
static uint32_t *factor_of(const Graph *graph, uint64_t key, unsigned which)
{
    const MirInst *inst = last_inst(&graph->nodes.data[(uint32_t)key]);
    const MirOperand *factor = &inst->operands[inst->result_count + which];
    return &graph->registers[is_virtual(factor) ? factor->operand.value : 0].readers;
}

/* Returns how many different A or B operands the instructions have.  With `ranks`, sets the high
 * half of each key to the number of its operand, in order of first appearance. */
static uint32_t number_factors(const Graph *graph, uint64_t *keys, uint32_t count, unsigned which,
                               bool ranks)
{
    uint32_t found = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t *number = factor_of(graph, keys[i], which);
        *number = *number ? *number : ++found;
        keys[i] = ranks ? (uint64_t)*number << 32 | (uint32_t)keys[i] : keys[i];
    }
    for (uint32_t i = 0; i < count; i++)
        *factor_of(graph, keys[i], which) = 0;
    return found;
}

/* Groups a tile's products by their operand from its longer side.  Each of those is then live only
 * briefly, and only the shorter side is held throughout. */
static void stream_longer_side(const Graph *graph, uint64_t *keys, uint32_t count)
{
    uint32_t rows = number_factors(graph, keys, count, 0, false);
    uint32_t columns = number_factors(graph, keys, count, 1, false);
    if (rows == columns || MIN(rows, columns) == 1)
        return;
    number_factors(graph, keys, count, columns > rows, true);
    sort_keys(keys, count);
}

typedef VEC(uint64_t) KeyVec;

/* A sort key for each matrix instruction: its depth in the high half, and its node in the low.
 * Depth counts the fences before it first, and then the chain of products that ends in it. */
static KeyVec find_depths(const Graph *graph, Arena *arena)
{
    enum { FENCE = 1 << 16 };
    uint32_t *depths = arena_array(arena, uint32_t, graph->nodes.count);
    KeyVec keys = {0};
    for (uint32_t index = 0; index < graph->nodes.count; index++) {
        const Node *node = &graph->nodes.data[index];
        for (uint32_t i = node->first_predecessor; i < node[1].first_predecessor; i++)
            depths[index] = MAX(depths[index], depths[graph->predecessors.data[i]]);
        depths[index] += divides_phases(node) ? FENCE : 0;
        if (opcode_is_matrix(last_inst(node)->opcode))
            vec_push(arena, &keys, (uint64_t)++depths[index] << 32 | index);
    }
    return keys;
}

/* The matrix nodes by depth, as the low halves of keys.  NULL if that is their order already. */
static const uint64_t *matrices_by_depth(const Graph *graph, Arena *arena)
{
    KeyVec keys = find_depths(graph, arena);
    if (keys.count < 2)
        return NULL;
    sort_keys(keys.data, keys.count);
    for (uint32_t first = 0, end = 0; first < keys.count; first = end) {
        while (end < keys.count && keys.data[end] >> 32 == keys.data[first] >> 32)
            end++;
        stream_longer_side(graph, keys.data + first, end - first);
    }
    for (uint32_t i = 1; i < keys.count; i++) {
        if ((uint32_t)keys.data[i] < (uint32_t)keys.data[i - 1])
            return keys.data;
    }
    return NULL;
}

static MirInstVec lazy_order(Scheduler *s, const MirBlock *block, const uint64_t *matrices)
{
    const Graph *graph = s->graph;
    MirInst **insts = arena_array_raw(&s->func->job->arena, MirInst *, block->insts.count);
    Ordering ordering = {graph, arena_array(s->arena, bool, graph->nodes.count),
                         arena_array_raw(s->arena, Visit, graph->nodes.count), insts};
    for (uint32_t node = 0; node < graph->nodes.count; node++) {
        if (matrices && opcode_is_matrix(last_inst(&graph->nodes.data[node])->opcode))
            place_with_predecessors(&ordering, (uint32_t)*matrices++);
        else if (keeps_its_place(&graph->nodes.data[node]))
            place_with_predecessors(&ordering, node);
    }
    return (MirInstVec){insts, block->insts.count, block->insts.count};
}

typedef struct {
    MirInstVec insts;
    BlockPressure pressure;
} Attempt;

/* On a tie in registers, the order that is tried later wins, since it hides latency better. */
static void try_order(Scheduler *s, MirBlock *block, MirInstVec insts, Attempt *best)
{
    block->insts = insts;
    order_eagerly(s, block, measure_pressure(s, block));
    BlockPressure pressure = measure_pressure(s, block);
    if (!best->insts.data || pressure.highest.of[VECTORS] <= best->pressure.highest.of[VECTORS])
        *best = (Attempt){insts, pressure};
}

BlockPressure order_lazily(Scheduler *s, MirBlock *block)
{
    const Graph *graph = graph_build(s, block);
    const uint64_t *matrices =
        s->plans[block->index].hints.count ? NULL : matrices_by_depth(graph, s->arena);
    Attempt best = {0};
    try_order(s, block, lazy_order(s, block, NULL), &best);
    if (matrices)
        try_order(s, block, lazy_order(s, block, matrices), &best);
    if (block->insts.data == best.insts.data)
        return best.pressure;
    block->insts = best.insts;
    return measure_pressure(s, block);
}

/* Orders a block to hide latency, top-down, without ever passing a limit on registers.
 *
 * The present order is the default.  Loads, and what they need, go as early as they can, and an
 * instruction whose operands are ready may pass one that would stall.  To pass anything, it must
 * fit under the highest pressure on the way, which it then raises.
 */
#include "regalloc/graph.h"

enum { LOAD_WINDOW = 384, STALL_WINDOW = 48, CANDIDATES_TRIED = 8, NO_NODE = UINT32_MAX };

/* In issue slots, and rough: they only rank choices. */
enum {
    VECTOR_MEMORY_LATENCY = 120,
    SCALAR_MEMORY_LATENCY = 24,
    LDS_LATENCY = 20,
    MATRIX_LATENCY = 8
};

typedef struct {
    uint32_t waits;    /* predecessors not yet taken */
    uint32_t ready_at; /* when its operands arrive */
    bool is_urgent, is_taken;
} NodeState;

typedef struct {
    Graph *graph;
    NodeState *nodes;
    Pressure *pressures; /* at each node, in the present order */
    Pressure limit;
    uint64_t *ready, *urgent;
    uint32_t head, now;
    uint32_t blocked_until; /* the first urgent node does not fit before the head is here */
} Ordering;

static const MirInst *last_of(const Node *node)
{
    return node->insts[node->inst_count - 1];
}

static bool is_load(const MirInst *inst)
{
    return inst->result_count && inst->opcode < OPCODE_COUNT &&
           (inst->properties & MIR_READS_MEMORY || isa_format(inst->opcode) == FORMAT_DS);
}

static uint32_t latency_of(const Target *target, const MirInst *inst)
{
    if (inst->opcode >= OPCODE_COUNT)
        return 1;
    Format format = isa_format(inst->opcode);
    uint32_t traits = isa_traits(inst->opcode);
    if (is_load(inst))
        return format == FORMAT_SMEM ? SCALAR_MEMORY_LATENCY
               : format == FORMAT_DS ? LDS_LATENCY
                                     : VECTOR_MEMORY_LATENCY;
    if (traits & (TRAIT_MFMA | TRAIT_WMMA))
        return MATRIX_LATENCY;
    if (format == FORMAT_VOPC &&
        (target->family == FAMILY_GFX942 || target->family == FAMILY_GFX950))
        return 3; /* Its mask needs two wait states there. */
    if (target->generation < GFX10)
        return traits & TRAIT_TRANSCENDENTAL ? 2 : 1;
    return traits & TRAIT_TRANSCENDENTAL                    ? 8
           : format >= FORMAT_VOP1 && format != FORMAT_VOPC ? 5
                                                            : 2;
}

static uint32_t next_in(const uint64_t *set, uint32_t from, uint32_t end)
{
    for (uint32_t word = from / 64; 64 * word < end; word++) {
        uint64_t bits = word == from / 64 ? set[word] & ~low_mask(from % 64) : set[word];
        if (bits)
            return 64 * word + trailing_zeros(bits) < end ? 64 * word + trailing_zeros(bits)
                                                          : NO_NODE;
    }
    return NO_NODE;
}

static void set_ready(Ordering *ordering, uint32_t node)
{
    ordering->ready[node / 64] |= UINT64_C(1) << node % 64;
    ordering->urgent[node / 64] |= (uint64_t)ordering->nodes[node].is_urgent << node % 64;
}

static Pressure growth_of(const Graph *graph, const Node *node)
{
    Pressure growth = {{0}};
    for (uint32_t i = 0; i < node->inst_count; i++) {
        MirInst *inst = node->insts[i];
        mir_each_result (result, inst) {
            if (is_virtual(result))
                growth.of[file_of(graph, result->operand.value)] += result->operand.size;
        }
        mir_each_source (source, inst) {
            mir_each_register (id, source)
                growth.of[file_of(graph, id)] -= graph->registers[id].uses_left == 1;
        }
    }
    return growth;
}

/* Returns NO_NODE, having raised the pressures, or else the last node in the way. */
static uint32_t try_to_advance(Ordering *ordering, uint32_t node)
{
    Pressure growth = growth_of(ordering->graph, &ordering->graph->nodes.data[node]);
    for (unsigned file = 0; file < FILE_COUNT; file++) {
        int32_t highest = ordering->limit.of[file] - growth.of[file];
        for (uint32_t passed = node; growth.of[file] > 0 && passed-- > ordering->head;) {
            if (ordering->pressures[passed].of[file] > highest && !ordering->nodes[passed].is_taken)
                return passed;
        }
    }
    for (uint32_t passed = ordering->head;
         (growth.of[SCALARS] || growth.of[VECTORS]) && passed < node; passed++) {
        ordering->pressures[passed].of[SCALARS] += growth.of[SCALARS];
        ordering->pressures[passed].of[VECTORS] += growth.of[VECTORS];
    }
    return NO_NODE;
}

static bool stalls(const Ordering *ordering, uint32_t node)
{
    return ordering->nodes[node].ready_at > ordering->now;
}

static uint32_t choose_urgent(Ordering *ordering)
{
    uint32_t end = MIN(ordering->head + LOAD_WINDOW, ordering->graph->nodes.count),
             node = ordering->head;
    for (unsigned tried = 0; ordering->head >= ordering->blocked_until && tried < CANDIDATES_TRIED;
         tried++, node++) {
        node = next_in(ordering->urgent, node, end);
        if (node == NO_NODE)
            break;
        if (ordering->nodes[node].ready_at > ordering->now + MATRIX_LATENCY)
            continue;
        uint32_t obstacle = try_to_advance(ordering, node);
        if (obstacle == NO_NODE)
            return node;
        ordering->blocked_until = obstacle + 1;
    }
    return NO_NODE;
}

/* A mask that is made early is in the way of others that could use vcc. */
static bool may_fill_stall(const MirInst *inst)
{
    return inst->opcode >= OPCODE_COUNT || isa_format(inst->opcode) != FORMAT_VOPC;
}

static uint32_t choose_next(Ordering *ordering)
{
    uint32_t node = choose_urgent(ordering);
    if (node != NO_NODE || !stalls(ordering, ordering->head))
        return node == NO_NODE ? ordering->head : node;
    uint32_t end = MIN(ordering->head + STALL_WINDOW, ordering->graph->nodes.count);
    node = ordering->head;
    for (unsigned tried = 0;
         tried < CANDIDATES_TRIED && (node = next_in(ordering->ready, node + 1, end)) != NO_NODE;
         tried++) {
        if (!stalls(ordering, node) &&
            may_fill_stall(last_of(&ordering->graph->nodes.data[node])) &&
            try_to_advance(ordering, node) == NO_NODE)
            return node;
    }
    return ordering->head;
}

static void count_uses(Graph *graph, MirInst *inst, int change)
{
    mir_each_source (source, inst) {
        mir_each_register (id, source)
            graph->registers[id].uses_left += (uint32_t)change;
    }
}

static void take(Ordering *ordering, uint32_t index)
{
    Graph *graph = ordering->graph;
    const Node *node = &graph->nodes.data[index];
    ordering->nodes[index].is_taken = true;
    ordering->ready[index / 64] &= ~(UINT64_C(1) << index % 64);
    ordering->urgent[index / 64] &= ~(UINT64_C(1) << index % 64);
    for (uint32_t i = 0; i < node->inst_count; i++)
        count_uses(graph, node->insts[i], -1);
    ordering->now = MAX(ordering->now, ordering->nodes[index].ready_at) + node->inst_count;
    uint32_t done = ordering->now - 1 + latency_of(graph->func->target, last_of(node));
    for (uint32_t at = node->successors; at; at = graph->edges.data[at].next_from) {
        const Edge *edge = &graph->edges.data[at];
        NodeState *successor = &ordering->nodes[edge->to];
        if (edge->carries_value)
            successor->ready_at = MAX(successor->ready_at, done);
        if (--successor->waits == 0)
            set_ready(ordering, edge->to);
    }
    while (ordering->head < graph->nodes.count && ordering->nodes[ordering->head].is_taken)
        ordering->head++;
}

static void start(Ordering *ordering, const MirBlock *block)
{
    Graph *graph = ordering->graph;
    measure_pressure(graph, block, ordering->pressures);
    for (uint32_t index = 0; index < graph->nodes.count; index++) {
        const Node *node = &graph->nodes.data[index];
        ordering->pressures[index] =
            ordering->pressures[node->insts + node->inst_count - 1 - block->insts.data];
    }
    for (uint32_t index = graph->nodes.count; index-- > 0;) {
        const Node *node = &graph->nodes.data[index];
        NodeState *state = &ordering->nodes[index];
        state->waits = node->predecessor_count;
        state->is_urgent |= is_load(last_of(node));
        for (uint32_t at = state->is_urgent ? node->predecessors : 0; at;
             at = graph->edges.data[at].next_to)
            ordering->nodes[graph->edges.data[at].from].is_urgent |=
                graph->edges.data[at].carries_value;
        if (state->waits == 0)
            set_ready(ordering, index);
        for (uint32_t i = 0; i < node->inst_count; i++)
            count_uses(graph, node->insts[i], 1);
    }
    vec_each (id, &block->live_out)
        graph->registers[*id].uses_left++;
}

void order_for_latency(Graph *graph, const MirBlock *block, Pressure limit, uint32_t *order)
{
    Arena *arena = graph->arena;
    ArenaMark mark = arena_mark(arena);
    uint32_t count = graph->nodes.count;
    Ordering ordering = {
        .graph = graph,
        .nodes = arena_array(arena, NodeState, count),
        .pressures = arena_array_raw(arena, Pressure, block->insts.count),
        .limit = limit,
        .ready = arena_array(arena, uint64_t, count / 64 + 1),
        .urgent = arena_array(arena, uint64_t, count / 64 + 1),
    };
    start(&ordering, block);
    for (uint32_t place = 0; place < count; place++) {
        order[place] = choose_next(&ordering);
        take(&ordering, order[place]);
    }
    vec_each (id, &block->live_out)
        graph->registers[*id].uses_left--;
    arena_release(arena, mark);
}

/* Orders a block for few registers: bottom-up, always taking the ready instruction that adds fewest
 * live values.  Among equals it takes the one that came last, or else the one that became ready
 * last, which finishes one expression before it starts the next.
 */
#include "schedule/graph.h"

enum { CLASS_COUNT = 4, LOWEST_GROWTH = -1, TAKEN = UINT32_MAX };

typedef struct {
    uint32_t node, next;
} Reader;

typedef struct {
    int32_t growth; /* live values after taking it, less those before */
    uint32_t waits; /* successors not yet taken, or TAKEN */
} NodeState;

/* The ready nodes that change the pressure by the same amount.  `stack` may also hold nodes that
 * have since left the class. */
typedef struct {
    uint64_t *bits;
    uint64_t *words; /* a bit for each word of `bits` that may not be 0 */
    uint32_t top;    /* one past the highest of these that may have a bit */
    IdVec stack;
} Class;

typedef struct {
    Scheduler *scheduler;
    Graph *graph;
    unsigned file;
    Tactic tactic;
    NodeState *nodes;
    Class classes[CLASS_COUNT];
    VEC(Reader) readers; /* lists, which start at RegisterState.readers */
} Ordering;

static Class *class_of(Ordering *ordering, uint32_t node)
{
    int32_t growth = ordering->nodes[node].growth;
    int32_t highest = ordering->tactic == KEEP_ORDER ? CLASS_COUNT - 1 : 2;
    return &ordering->classes[MIN(MAX(growth, LOWEST_GROWTH) - LOWEST_GROWTH, highest)];
}

static void set_ready(Ordering *ordering, uint32_t node)
{
    Class *class = class_of(ordering, node);
    class->bits[node / 64] |= UINT64_C(1) << node % 64;
    class->words[node / 64 / 64] |= UINT64_C(1) << node / 64 % 64;
    class->top = MAX(class->top, node / 64 / 64 + 1);
    if (ordering->tactic == DEPTH_FIRST)
        vec_push(ordering->graph->arena, &class->stack, node);
}

static void lower_growth(Ordering *ordering, uint32_t node, int32_t by)
{
    bool is_ready = ordering->nodes[node].waits == 0;
    if (is_ready)
        class_of(ordering, node)->bits[node / 64] &= ~(UINT64_C(1) << node % 64);
    ordering->nodes[node].growth -= by;
    if (is_ready)
        set_ready(ordering, node);
}

/* TAKEN if it is empty. */
static uint32_t best_in(Class *class)
{
    while (class->stack.count) {
        uint32_t node = vec_pop(&class->stack);
        if (class->bits[node / 64] >> node % 64 & 1)
            return node;
    }
    for (; class->top; class->top--) {
        for (uint64_t *words = &class->words[class->top - 1]; *words;) {
            uint32_t word = 64 * (class->top - 1) + bit_width(*words) - 1;
            if (class->bits[word])
                return 64 * word + bit_width(class->bits[word]) - 1;
            *words ^= UINT64_C(1) << word % 64;
        }
    }
    return TAKEN;
}

static uint32_t take_best(Ordering *ordering)
{
    for (Class *class = ordering->classes;; class ++) {
        uint32_t node = best_in(class);
        if (node == TAKEN)
            continue;
        class->bits[node / 64] &= ~(UINT64_C(1) << node % 64);
        ordering->nodes[node].waits = TAKEN;
        return node;
    }
}

static void count_growth(Ordering *ordering, uint32_t node, MirInst *inst)
{
    Graph *graph = ordering->graph;
    mir_each_operand (operand, inst) {
        if (!is_virtual(operand) ||
            file_of(ordering->scheduler->func, operand->operand.value) != ordering->file)
            continue;
        if (operand < inst->operands + inst->result_count) {
            ordering->nodes[node].growth -= operand->operand.size;
            continue;
        }
        mir_each_register (id, operand) {
            uint32_t *list = &graph->registers[id].readers;
            if (ordering->scheduler->marks[id] ||
                (*list && ordering->readers.data[*list].node == node))
                continue;
            ordering->nodes[node].growth++;
            vec_push(graph->arena, &ordering->readers, {node, *list});
            *list = ordering->readers.count - 1;
        }
    }
}

static void make_live(Ordering *ordering, uint32_t id)
{
    uint32_t *list = &ordering->graph->registers[id].readers;
    for (; *list; *list = ordering->readers.data[*list].next)
        lower_growth(ordering, ordering->readers.data[*list].node, 1);
}

/* Once one dword of a wide result is live, the others take registers too.  Marking them live makes
 * their readers cheap, so that those are taken next. */
static void open_tuple(Ordering *ordering, uint32_t id)
{
    const Graph *graph = ordering->graph;
    uint32_t definer = graph->registers[id].definer;
    if (definer < graph->first_node || !graph->registers[id].readers)
        return;
    mir_each_result (result, graph->nodes.data[definer - graph->first_node].insts[0]) {
        mir_each_register (sibling, result)
            make_live(ordering, sibling);
    }
}

/* Its sources are live from here up, so their other readers add nothing by reading them. */
static void note_taken(Ordering *ordering, MirInst *inst)
{
    mir_each_source (source, inst) {
        mir_each_register (id, source) {
            if (ordering->tactic == DEPTH_FIRST)
                open_tuple(ordering, id);
            make_live(ordering, id);
        }
    }
}

static void start(Ordering *ordering, const MirBlock *block)
{
    Graph *graph = ordering->graph;
    uint32_t count = graph->nodes.count;
    ordering->nodes = arena_array_raw(graph->arena, NodeState, count);
    for (Class *class = ordering->classes; class < ordering->classes + CLASS_COUNT; class ++) {
        class->bits = arena_array(graph->arena, uint64_t, count / 64 + 1);
        class->words = arena_array(graph->arena, uint64_t, count / 64 / 64 + 1);
    }
    vec_reserve(graph->arena, &ordering->readers, 2 * count);
    ordering->readers.count = 1;

    vec_each (id, &block->live_out)
        ordering->scheduler->marks[*id] = REGISTER_IS_LIVE;
    for (uint32_t node = 0; node < count; node++) {
        ordering->nodes[node] = (NodeState){.waits = graph->nodes.data[node].successor_count};
        for (uint32_t i = 0; i < graph->nodes.data[node].inst_count; i++)
            count_growth(ordering, node, graph->nodes.data[node].insts[i]);
        if (ordering->nodes[node].waits == 0)
            set_ready(ordering, node);
    }
    vec_each (id, &block->live_out)
        ordering->scheduler->marks[*id] = 0;
}

void order_for_pressure(Scheduler *s, MirBlock *block, unsigned file, Tactic tactic)
{
    Graph *graph = graph_build(s, block);
    MirInst **place =
        arena_array_raw(&s->func->job->arena, MirInst *, block->insts.count) + block->insts.count;
    ArenaMark mark = arena_mark(s->arena);
    Ordering ordering = {.scheduler = s, .graph = graph, .file = file, .tactic = tactic};
    start(&ordering, block);

    for (uint32_t left = graph->nodes.count; left > 0; left--) {
        const Node *node = &graph->nodes.data[take_best(&ordering)];
        for (uint32_t i = node->inst_count; i-- > 0;)
            note_taken(&ordering, *--place = node->insts[i]);
        for (uint32_t i = node->first_predecessor; i < node[1].first_predecessor; i++) {
            if (--ordering.nodes[graph->predecessors.data[i]].waits == 0)
                set_ready(&ordering, graph->predecessors.data[i]);
        }
    }
    block->insts = (MirInstVec){place, block->insts.count, block->insts.count};
    arena_release(s->arena, mark);
}

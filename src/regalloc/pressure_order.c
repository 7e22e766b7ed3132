/* Orders a block for few registers: bottom-up, always taking the ready instruction that adds
 * fewest live values, and among those the one that came last.
 */
#include "regalloc/graph.h"

enum { CLASS_COUNT = 6, LOWEST_GROWTH = -1 };

typedef struct {
    uint32_t node, next;
} Reader;

typedef struct {
    Scheduler *scheduler;
    Graph *graph;
    unsigned file;
    int32_t *growth;              /* by node: live values after taking it, less those before */
    uint32_t *waits;              /* by node: successors not yet taken; UINT32_MAX once taken */
    uint64_t *ready[CLASS_COUNT]; /* by growth */
    uint32_t tops[CLASS_COUNT];   /* one past the highest word that may have a bit */
    VEC(Reader) readers;          /* lists, which start at RegisterState.readers */
} Ordering;

static unsigned class_of(int32_t growth)
{
    return (unsigned)MIN(MAX(growth, LOWEST_GROWTH) - LOWEST_GROWTH, CLASS_COUNT - 1);
}

static void set_ready(Ordering *ordering, uint32_t node, bool is_ready)
{
    unsigned class = class_of(ordering->growth[node]);
    uint64_t *word = &ordering->ready[class][node / 64], bit = UINT64_C(1) << node % 64;
    *word = is_ready ? *word | bit : *word & ~bit;
    ordering->tops[class] = MAX(ordering->tops[class], node / 64 + 1);
}

static void change_growth(Ordering *ordering, uint32_t node, int32_t change)
{
    bool is_ready = ordering->waits[node] == 0;
    if (is_ready)
        set_ready(ordering, node, false);
    ordering->growth[node] += change;
    if (is_ready)
        set_ready(ordering, node, true);
}

static uint32_t take_best(Ordering *ordering)
{
    for (unsigned class = 0;; class ++) {
        uint32_t *top = &ordering->tops[class];
        while (*top && !ordering->ready[class][*top - 1])
            --*top;
        if (*top) {
            uint32_t node = 64 * (*top - 1) + bit_width(ordering->ready[class][*top - 1]) - 1;
            set_ready(ordering, node, false);
            ordering->waits[node] = UINT32_MAX;
            return node;
        }
    }
}

static void count_growth(Ordering *ordering, uint32_t node, MirInst *inst)
{
    Graph *graph = ordering->graph;
    mir_each_operand (operand, inst) {
        mir_each_register (id, operand) {
            RegisterState *state = &graph->registers[id];
            if (file_of(ordering->scheduler->func, id) != ordering->file)
                continue;
            if (operand < inst->operands + inst->result_count) {
                ordering->growth[node]--;
            } else if (!ordering->scheduler->marks[id] &&
                       !(state->readers && ordering->readers.data[state->readers].node == node)) {
                ordering->growth[node]++;
                vec_push(graph->arena, &ordering->readers, {node, state->readers});
                state->readers = ordering->readers.count - 1;
            }
        }
    }
}

/* Its sources are live from here up, so their other readers add nothing by reading them. */
static void note_taken(Ordering *ordering, MirInst *inst)
{
    mir_each_source (source, inst) {
        mir_each_register (id, source) {
            uint32_t *list = &ordering->graph->registers[id].readers;
            for (; *list; *list = ordering->readers.data[*list].next)
                change_growth(ordering, ordering->readers.data[*list].node, -1);
        }
    }
}

static void start(Ordering *ordering, const MirBlock *block)
{
    Graph *graph = ordering->graph;
    uint32_t count = graph->nodes.count;
    ordering->growth = arena_array(graph->arena, int32_t, count);
    ordering->waits = arena_array_raw(graph->arena, uint32_t, count);
    for (unsigned class = 0; class < CLASS_COUNT; class ++)
        ordering->ready[class] = arena_array(graph->arena, uint64_t, count / 64 + 1);
    vec_push(graph->arena, &ordering->readers, {0});
    vec_each (id, &block->live_out)
        ordering->scheduler->marks[*id] = REGISTER_IS_LIVE;
    for (uint32_t node = 0; node < count; node++) {
        for (uint32_t i = 0; i < graph->nodes.data[node].inst_count; i++)
            count_growth(ordering, node, graph->nodes.data[node].insts[i]);
        ordering->waits[node] = graph->nodes.data[node].successor_count;
        if (ordering->waits[node] == 0)
            set_ready(ordering, node, true);
    }
    vec_each (id, &block->live_out)
        ordering->scheduler->marks[*id] = 0;
}

void order_for_pressure(Scheduler *s, MirBlock *block, unsigned file)
{
    Graph *graph = graph_build(s, block);
    MirInst **place = arena_array_raw(s->arena, MirInst *, block->insts.count) + block->insts.count;
    ArenaMark mark = arena_mark(s->arena);
    Ordering ordering = {.scheduler = s, .graph = graph, .file = file};
    start(&ordering, block);

    for (uint32_t left = graph->nodes.count; left > 0; left--) {
        const Node *node = &graph->nodes.data[take_best(&ordering)];
        for (uint32_t i = node->inst_count; i-- > 0;)
            note_taken(&ordering, *--place = node->insts[i]);
        for (uint32_t i = node->first_predecessor; i < node[1].first_predecessor; i++) {
            if (--ordering.waits[graph->predecessors.data[i]] == 0)
                set_ready(&ordering, graph->predecessors.data[i], true);
        }
    }
    block->insts = (MirInstVec){place, block->insts.count, block->insts.count};
    arena_release(s->arena, mark);
}

/* The register pressure ahead of the list scheduler; see list.h.
 *
 * A node that overtakes others makes its results live across them, and may end its sources sooner.
 */
#include "schedule/list.h"

typedef struct {
    uint32_t node, earlier;
} Reader;

struct Outlook {
    Scheduler *scheduler;
    const Graph *graph;
    Pressure now;
    Pressure *after;   /* by node: after it; for an early-clobber result, before the sources die */
    Pressure *highest; /* from the front up to each node, for those below `known` */
    Pressure *growth;  /* if the node went next */
    bool *is_issued;
    uint32_t front, known;
    VEC(Reader) readers; /* lists, latest first, which start at RegisterState.readers */
};

static void add_pressure(Pressure *total, Pressure change)
{
    for (unsigned file = 0; file < FILE_COUNT; file++)
        total->of[file] += change.of[file];
}

/* What lives beyond the block has no readers listed, since none of them frees it. */
static void list_operands(Outlook *outlook, uint32_t node, MirInst *inst)
{
    Scheduler *s = outlook->scheduler;
    mir_each_result (result, inst) {
        if (is_virtual(result))
            outlook->growth[node].of[file_of(s->func, result->operand.value)] +=
                (int32_t)(result->operand.size - count_ones(result->dying));
    }
    mir_each_source (source, inst) {
        mir_each_register (id, source) {
            uint32_t *list = &s->graph->registers[id].readers;
            if (s->marks[id] || (*list && outlook->readers.data[*list].node == node))
                continue;
            vec_push(s->arena, &outlook->readers, {node, *list});
            *list = outlook->readers.count - 1;
        }
    }
}

/* Takes the readers that have been issued off the head of the list. */
static uint32_t skip_issued(const Outlook *outlook, uint32_t *list)
{
    while (*list && outlook->is_issued[outlook->readers.data[*list].node])
        *list = outlook->readers.data[*list].earlier;
    return *list;
}

/* In the first order, a register is freed by its last reader.  If it has only one, that reader
 * frees it wherever it issues. */
static void count_deaths(Outlook *outlook, uint32_t node, MirInst *inst)
{
    Scheduler *s = outlook->scheduler;
    mir_each_source (source, inst) {
        mir_each_register (id, source) {
            RegisterState *state = &s->graph->registers[id];
            const Reader *last = &outlook->readers.data[state->readers];
            if (!state->readers || last->node != node || state->is_counted)
                continue;
            state->is_counted = true;
            state->has_one_reader = !last->earlier;
            outlook->after[node].of[file_of(s->func, id)]--;
            outlook->growth[node].of[file_of(s->func, id)] -= state->has_one_reader;
        }
    }
}

Outlook *outlook_start(Scheduler *s, const MirBlock *block, Pressure at_entry)
{
    const Graph *graph = s->graph;
    uint32_t count = graph->nodes.count;
    Outlook *outlook = arena_new(s->arena, Outlook);
    *outlook = (Outlook){s,
                         graph,
                         at_entry,
                         arena_array_raw(s->arena, Pressure, count),
                         arena_array_raw(s->arena, Pressure, count),
                         arena_array(s->arena, Pressure, count),
                         arena_array(s->arena, bool, count)};
    vec_reserve(s->arena, &outlook->readers, 4 * count);
    vec_push(s->arena, &outlook->readers, {0});
    vec_each (id, &block->live_out)
        s->marks[*id] = REGISTER_IS_LIVE;
    for (uint32_t node = 0; node < count; node++) {
        node_each_inst (inst, &graph->nodes.data[node])
            list_operands(outlook, node, *inst);
    }
    vec_each (id, &block->live_out)
        s->marks[*id] = 0;
    Pressure pressure = at_entry;
    for (uint32_t node = 0; node < count; node++) {
        add_pressure(&pressure, outlook->growth[node]);
        outlook->after[node] = pressure;
        node_each_inst (inst, &graph->nodes.data[node])
            count_deaths(outlook, node, *inst);
        SWAP(Pressure, pressure, outlook->after[node]);
        if (!registers_beside_sources(last_inst(&graph->nodes.data[node])))
            outlook->after[node] = pressure;
    }
    return outlook;
}

uint32_t outlook_front(const Outlook *outlook)
{
    return outlook->front;
}

static bool has_room(Pressure pressure, Pressure growth, Pressure limit)
{
    for (unsigned file = 0; file < FILE_COUNT; file++) {
        if (growth.of[file] > 0 && pressure.of[file] + growth.of[file] > limit.of[file])
            return false;
    }
    return true;
}

bool outlook_allows(Outlook *outlook, uint32_t node, Pressure limit)
{
    Pressure growth = outlook->growth[node];
    int32_t beside = registers_beside_sources(last_inst(&outlook->graph->nodes.data[node]));
    growth.of[VECTORS] = beside ? beside : growth.of[VECTORS];
    if (node == outlook->front || (growth.of[SCALARS] <= 0 && growth.of[VECTORS] <= 0))
        return true;
    Pressure highest = outlook->known > outlook->front
                           ? outlook->highest[MIN(outlook->known, node) - 1]
                           : outlook->now;
    for (; outlook->known < node && has_room(highest, growth, limit); outlook->known++) {
        for (unsigned file = 0; file < FILE_COUNT; file++)
            highest.of[file] = MAX(highest.of[file], outlook->after[outlook->known].of[file]);
        outlook->highest[outlook->known] = highest;
    }
    return has_room(highest, growth, limit);
}

static void release(Outlook *outlook, uint32_t node, uint32_t id)
{
    RegisterState *state = &outlook->graph->registers[id];
    unsigned file = file_of(outlook->scheduler->func, id);
    if (!state->readers)
        return;
    bool was_last = outlook->readers.data[state->readers].node == node;
    if (!skip_issued(outlook, &state->readers)) {
        state->is_counted = false;
        return;
    }
    Reader *last = &outlook->readers.data[state->readers];
    for (uint32_t i = last->node; was_last && i < node; i++)
        outlook->after[i].of[file]--;
    if (!state->has_one_reader && !skip_issued(outlook, &last->earlier)) {
        state->has_one_reader = true;
        outlook->growth[last->node].of[file]--;
    }
}

void outlook_issue(Outlook *outlook, uint32_t node)
{
    Pressure growth = outlook->growth[node];
    outlook->is_issued[node] = true;
    add_pressure(&outlook->now, growth);
    for (uint32_t i = outlook->front; i < node && (growth.of[SCALARS] | growth.of[VECTORS]); i++)
        add_pressure(&outlook->after[i], growth);
    node_each_inst (inst, &outlook->graph->nodes.data[node]) {
        mir_each_source (source, *inst) {
            mir_each_register (id, source)
                release(outlook, node, id);
        }
    }
    while (outlook->front < outlook->graph->nodes.count && outlook->is_issued[outlook->front])
        outlook->front++;
    outlook->known = outlook->front;
}

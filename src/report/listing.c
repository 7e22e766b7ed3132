/* Joins a function's instructions with their source lines and with the samples of a run. */
#include "report/listing.h"

#include <stdlib.h>

enum { PROLOGUE_INSTRUCTIONS = 8 };

/* Scratch is reached through s[0:3], or through a copy to which the prologue adds the wave's
 * offset. */
static bool is_scratch_descriptor(const Listing *listing, uint32_t reg)
{
    for (uint32_t i = 0; i < MIN(listing->entries.count, PROLOGUE_INSTRUCTIONS); i++) {
        const Inst *inst = listing->entries.data[i].node->inst;
        if (inst->opcode == OP_S_ADD_U32 && inst->operands[SLOT_DST].value == reg)
            return true;
    }
    return reg == REG_SGPR0;
}

/* Code does not tell spills from other uses of the stack, so this takes in both. */
static bool is_spill(const Listing *listing, const Node *node)
{
    const FunctionStats *function = listing->function;
    const Target *target = &function->target;
    if (node->classes & (IS_READLANE | IS_WRITELANE))
        return function->figures[FIGURE_SPILLED_SGPRS] > 0;
    if (node->classes & IS_BUFFER)
        return function->figures[FIGURE_SCRATCH_BYTES] && target->os == OS_AMDHSA &&
               !target_has(target, FEATURE_ARCHITECTED_FLAT_SCRATCH) &&
               is_scratch_descriptor(listing, node->inst->operands[SLOT_BASE].value);
    return node->classes & IS_SEGMENT && isa_format(node->inst->opcode) == FORMAT_SCRATCH;
}

/* A loop is what a branch back spans. */
static void mark_loops(Listing *listing)
{
    uint32_t first = listing->function->first_node, earliest = NO_NODE;
    for (uint32_t i = listing->entries.count; i-- > 0;) {
        Entry *entry = &listing->entries.data[i];
        if (entry->node->target >= first)
            earliest = MIN(earliest, entry->node->target);
        entry->is_in_loop = earliest <= first + i;
    }
}

static int compare_places(const void *left, const void *right)
{
    const CodePlace *a = left, *b = right;
    if (a->section != b->section)
        return a->section < b->section ? -1 : 1;
    return (a->offset > b->offset) - (a->offset < b->offset);
}

static Costs costs_at(const Outcome *outcome, CodePlace place)
{
    const Sample *sample = NULL;
    if (outcome && outcome->samples.count)
        sample = bsearch(&place, outcome->samples.data, outcome->samples.count, sizeof *sample,
                         compare_places);
    return sample ? (Costs){1, sample->executions, sample->stall_cycles} : (Costs){1};
}

static void add_costs(Costs *sum, Costs costs)
{
    sum->instructions += costs.instructions;
    sum->executions += costs.executions;
    sum->stall_cycles += costs.stall_cycles;
}

typedef struct {
    uint64_t key; /* the file above the line */
    Entry *entry;
} Use;

static int compare_uses(const void *left, const void *right)
{
    const Use *a = left, *b = right;
    return (a->key > b->key) - (a->key < b->key);
}

static void collect_lines(Arena *arena, const LineProgram *lines, Listing *listing)
{
    VEC(Use) uses = {0};
    vec_each (entry, &listing->entries) {
        const LineRow *row =
            lines_find(lines, listing->function->section, entry->node->inst->location);
        if (row)
            vec_push(arena, &uses, {(uint64_t)row->file << 32 | row->line, entry});
    }
    if (!uses.count)
        return;
    qsort(uses.data, uses.count, sizeof *uses.data, compare_uses);
    vec_reserve(arena, &listing->lines, uses.count); /* so that entries can point into it */
    vec_each (use, &uses) {
        if (use == uses.data || use->key != use[-1].key)
            vec_push(arena, &listing->lines, {use->key >> 32, (uint32_t)use->key});
        use->entry->source = &vec_last(&listing->lines);
        add_costs(&vec_last(&listing->lines).costs, use->entry->costs);
    }
}

Listing listing_make(Arena *arena, const ReportRequest *request, const LineProgram *lines,
                     const FunctionStats *function)
{
    Listing listing = {function};
    for (uint32_t i = 0; i < function->node_count; i++) {
        const Node *node = &request->module->program.nodes.data[function->first_node + i];
        CodePlace place = {function->section, node->inst->location};
        vec_push(arena, &listing.entries,
                 {node, .is_wait = stats_kind_of(node) == FIGURE_WAITS,
                  .costs = costs_at(request->outcome, place)});
    }
    vec_each (entry, &listing.entries) {
        entry->is_spill = is_spill(&listing, entry->node);
        add_costs(&listing.total, entry->costs);
    }
    mark_loops(&listing);
    collect_lines(arena, lines, &listing);
    listing_find_pressure(arena, &listing);
    return listing;
}

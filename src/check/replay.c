/* gfx1250's xcnt.  After a page fault, memory instructions are issued again from the first whose
 * address was not translated, so their sources must stay as they are until it has been.
 *
 * A trail is one source of an operation.  Vector addresses are translated in order, so its state
 * counts the later vector operations; scalar ones are translated in any order.  Operations of the
 * two kinds are never outstanding together.  A vector load that overwrites a source of an earlier
 * operation acts as a wait for it, as llc has it; a first walk finds those.
 *
 * Sources: "Data Dependency Resolution" in AMD's CDNA5 manual, and the waits that llc 22 puts in.
 */
#include "check/walk.h"

enum { AMONG_LOADS, AMONG_STORES, AMONG_SCALARS };                     /* a trail's kind */
enum { HAS_MET_STORE = TRAIL_STATES / 2, OLDEST = HAS_MET_STORE - 1 }; /* in its state */

#define IS_TRANSLATED (IS_VMEM | IS_SMEM) /* The unit that copies tensors replays them itself. */

static unsigned kind_of(const Node *node)
{
    if (node->classes & IS_SMEM)
        return AMONG_SCALARS;
    return node->queues & QUEUE_LOAD ? AMONG_LOADS : AMONG_STORES;
}

static void start_translation(Checker *checker, const Node *node)
{
    if (checker->target->xnack == SETTING_OFF ||
        !node_uses(node, READS_NAMED, BANK_SCALAR | BANK_VECTOR))
        return;
    each_access (access, node)
        for (unsigned i = 0; access->role & READS & ~READS_RESULT && i < access->size; i++)
            start_after(
                checker, node,
                (Trail){.reg = access->first + i, .halves = access->halves, .kind = kind_of(node)});
}

/* An operation that has ended has been translated, and so have those before it. */
static bool is_translated(const Trail *trail, const Node *node, unsigned implied_wait)
{
    const uint8_t *counts = node->waits.counts;
    unsigned age = trail->state & OLDEST;
    if (trail->kind == AMONG_SCALARS)
        return !counts[COUNTER_TRANSLATION] || !counts[COUNTER_SCALAR] ||
               node->classes & IS_TRANSLATED & ~IS_SMEM;
    if (MIN(counts[COUNTER_TRANSLATION], implied_wait) <= age || node->classes & IS_SMEM)
        return true;
    if (age == OLDEST && (counts[COUNTER_TRANSLATION] & counts[COUNTER_LOAD]) != NO_WAIT)
        return true;
    bool has_store = trail->kind == AMONG_STORES || trail->state & HAS_MET_STORE;
    return (has_store && !counts[COUNTER_STORE]) ||
           (trail->kind == AMONG_LOADS && counts[COUNTER_LOAD] <= (has_store ? 0 : age));
}

static bool is_in_order(const Trail *trail, const Node *node)
{
    return trail->kind != AMONG_SCALARS && node->classes & IS_TRANSLATED;
}

/* An operation that has the same source takes the trail over. */
static bool pass(Trail *trail, const Node *node, unsigned roles)
{
    if (is_in_order(trail, node) && (trail->state & OLDEST) < OLDEST)
        trail->state++;
    if (is_in_order(trail, node) && kind_of(node) == AMONG_STORES)
        trail->state |= HAS_MET_STORE;
    return !(roles & WRITES) && !(roles && node->classes & IS_TRANSLATED) &&
           !(node->classes & (IS_CALL | IS_RETURN));
}

static void start_survey(Checker *checker, const Node *node)
{
    size_t count = checker->program->nodes.count;
    if (!checker->implied_waits)
        checker->implied_waits = memset(arena_alloc_raw(checker->arena, count), NO_WAIT, count);
    start_translation(checker, node);
}

static bool step_survey(Checker *checker, Trail *trail, const Node *node)
{
    uint8_t *implied_wait = &checker->implied_waits[node_index(checker, node)];
    unsigned roles = node_roles(node, trail->reg, trail->halves);
    if (is_translated(trail, node, NO_WAIT))
        return false;
    if (roles & WRITES && is_in_order(trail, node))
        *implied_wait = MIN(*implied_wait, trail->state & OLDEST);
    return pass(trail, node, roles);
}

static bool step_translation(Checker *checker, Trail *trail, const Node *node)
{
    unsigned roles = node_roles(node, trail->reg, trail->halves);
    if (is_translated(trail, node, checker->implied_waits[node_index(checker, node)]))
        return false;
    if (roles & WRITES && !(node->classes & IS_CALL))
        return found(checker, trail, node,
                     (Fix){FIX_WAIT, COUNTER_TRANSLATION, trail->state & OLDEST});
    return pass(trail, node, roles);
}

static bool step_to_prefetch(Checker *checker, Trail *trail, const Node *node)
{
    if (node->classes & IS_SMEM && name_contains(node->inst->opcode, "prefetch"))
        return found(checker, &(Trail){trail->producer, .reg = NO_REGISTER}, node,
                     (Fix){FIX_WAIT, COUNTER_TRANSLATION, 0});
    return !is_translated(trail, node, checker->implied_waits[node_index(checker, node)]) &&
           pass(trail, node, node_roles(node, trail->reg, trail->halves));
}

static const Method by_survey = {start_survey, step_survey, .merges = true};
static const Method by_translation = {start_translation, step_translation, .merges = true};

static const Method to_prefetch = {start_translation, step_to_prefetch, .merges = true};

const Rule replay_rules[] = {
    {"replay-source", "", ON_GFX12_5, &by_survey, .producer = {IS_TRANSLATED},
     .consumer = {IS_ANY}},
    {"replay-source", "comes before the wait for the sources of", ON_GFX12_5, &by_translation,
     .producer = {IS_TRANSLATED}, .consumer = {IS_ANY}},
    {"replay-then-prefetch", "comes before the wait for the translation of", ON_GFX12_5,
     &to_prefetch, .producer = {IS_TRANSLATED}, .consumer = {IS_SMEM}},
    {0},
};

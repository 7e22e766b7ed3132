/* Follows trails through the program.
 *
 * A trail stops at a branch target that an equal one has passed.  Trails of one register are
 * followed together and each ends where the next begins, so a rule passes an instruction at most
 * once for each register and state: time grows in step with the code.
 */
#include "check/walk.h"

#include <stdlib.h>

#include "base/spelling.h"

static const Rule *const tables[] = {counter_rules,     wait_state_rules, matrix_rules,
                                     persistent_rules,  sgpr_rules,       replay_rules,
                                     coexecution_rules, state_rules};

static void add_seed(Checker *checker, uint32_t producer, uint32_t start, const Trail *trail)
{
    if (start == NO_NODE)
        return;
    uint32_t key = (uint32_t)trail->reg << 16 | trail->halves << 8 | trail->kind;
    vec_push(checker->arena, &checker->seeds, {key, producer, start, trail->state});
}

void start_after(Checker *checker, const Node *node, Trail trail)
{
    add_seed(checker, node_index(checker, node), node->next, &trail);
    add_seed(checker, node_index(checker, node), node->target, &trail);
}

void start_at_entry(Checker *checker, const Node *node, Trail trail)
{
    add_seed(checker, NO_NODE, node_index(checker, node), &trail);
}

void start_once(Checker *checker, const Node *node)
{
    start_after(checker, node, (Trail){.reg = NO_REGISTER});
}

void start_each_register(Checker *checker, const Node *node)
{
    each_access (access, node)
        if (side_has_access(&checker->rule->producer, access))
            for (unsigned i = 0; i < access->size; i++)
                start_after(checker, node,
                            (Trail){.reg = access->first + i, .halves = access->halves});
}

static bool have_like_fixes(const Fault *a, const Fault *b)
{
    return a->is_caution == b->is_caution && a->fix.kind == b->fix.kind &&
           a->fix.detail == b->fix.detail && (a->fix.kind < FIX_INSERT || a->rule == b->rule);
}

static bool is_stronger(const Fault *fault, const Fault *other)
{
    unsigned amount = fault->fix.amount, other_amount = other->fix.amount;
    if (amount == other_amount)
        return fault->producer > other->producer;
    return fault->fix.kind == FIX_WAIT ? amount < other_amount : amount > other_amount;
}

/* Of the faults that one instruction before the consumer would mend, only the worst is kept. */
bool found(Checker *checker, const Trail *trail, const Node *consumer, Fix fix)
{
    uint32_t index = node_index(checker, consumer), *first = &checker->first_fault[index];
    Fault fault = {checker->rule, trail->producer, index, *first, trail->reg, fix};
    fault.is_caution = !checker->options.is_strict && is_caution(checker, trail, consumer);
    for (uint32_t i = *first; i; i = checker->faults.data[i - 1].other) {
        Fault *known = &checker->faults.data[i - 1];
        if (!have_like_fixes(known, &fault))
            continue;
        fault.other = known->other;
        if (is_stronger(&fault, known))
            *known = fault;
        return false;
    }
    vec_push(checker->arena, &checker->faults, fault);
    *first = checker->faults.count;
    return false;
}

static void follow_any_path(Checker *checker, Trail *trail, uint32_t index)
{
    follow_paths(checker, trail, index, checker->rule->method->step);
}

static void follow(Checker *checker, const Seed *seed)
{
    Trail trail = {.producer = seed->producer,
                   .reg = seed->key >> 16,
                   .halves = seed->key >> 8 & 0xff,
                   .kind = seed->key & 0xff,
                   .state = seed->state};
    const Method *method = checker->rule->method;
    (method->follow ? method->follow : follow_any_path)(checker, &trail, seed->start);
}

/* Later producers go first: theirs are the younger trails where paths meet. */
static int compare_seeds(const void *left, const void *right)
{
    const Seed *a = left, *b = right;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    if (a->start != b->start)
        return a->start > b->start ? -1 : 1;
    return (a->producer < b->producer) - (a->producer > b->producer);
}

static void apply_rule(Checker *checker, const Rule *rule)
{
    checker->rule = rule;
    checker->seeds.count = 0;
    vec_each (node, &checker->program->nodes)
        if (side_matches(&rule->producer, node))
            rule->method->start(checker, node);

    Seed *seeds = checker->seeds.data;
    if (rule->method->merges && checker->seeds.count)
        qsort(seeds, checker->seeds.count, sizeof *seeds, compare_seeds);
    for (uint32_t i = 0; i < checker->seeds.count; i++) {
        if (!i || !rule->method->merges || seeds[i].key != seeds[i - 1].key)
            checker->walk_number++;
        follow(checker, &seeds[i]);
    }
}

static bool is_listed(Str list, const Rule *rule)
{
    while (list.size)
        if (str_is_ignoring_case(str_split(&list, ','), rule->name))
            return true;
    return false;
}

static void review_rule(Job *job, Str name)
{
    Guess guess = {.word = name};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const Rule *rule = tables[i]; rule->name; rule++) {
            if (is_listed(name, rule))
                return;
            guess_consider(&guess, str_from(rule->name));
        }
    }
    fail(job, NOWHERE, "there is no rule '%.*s'%s", STR_ARGS(name),
         guess_hint(&job->arena, &guess, ""));
}

void check_review_rules(Job *job, Str list)
{
    while (list.size)
        review_rule(job, str_split(&list, ','));
}

void walk_program(Checker *checker)
{
    const Program *program = checker->program;
    unsigned families = 1u << checker->target->family;
    if (target_has(checker->target, FEATURE_EXPORT_PRIORITY_BUG)) /* gfx11-generic runs there too */
        families |= ON_GFX11_5;
    checker->visits = arena_array(checker->arena, Visit, program->nodes.count);
    checker->first_fault = arena_array(checker->arena, uint32_t, program->nodes.count);
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const Rule *rule = tables[i]; rule->name; rule++)
            if (rule->families & families && program->classes & rule->producer.classes &&
                program->classes & rule->consumer.classes &&
                !is_listed(checker->options.ignored, rule))
                apply_rule(checker, rule);
}

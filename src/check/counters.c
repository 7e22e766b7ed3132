/* Missing waits for memory operations.
 *
 * A trail is one register that an operation will write, or has yet to read.  Its state counts the
 * later operations that cannot end before that one: a wait for so many, or fewer, retires it.
 *
 * Sources: "Data dependency resolution" in AMD's ISA manuals, and the waits that llc 22 puts in.
 */
#include "check/walk.h"

enum { UNORDERED_QUEUES = QUEUE_FLAT | QUEUE_SCALAR };

static Counter counter_on(const Target *target, Counter counter)
{
    return counter == COUNTER_SCALAR && !target_has(target, FEATURE_SPLIT_COUNTERS) ? COUNTER_DS
                                                                                    : counter;
}

static void start_operation(Checker *checker, const Node *node)
{
    const Rule *rule = checker->rule;
    if (!(node->queues & rule->queue))
        return;
    checker->oldest_age =
        isa_counter_limit(checker->target, counter_on(checker->target, rule->counter));
    each_access (access, node) {
        if (!side_has_access(&rule->producer, access))
            continue;
        for (unsigned i = 0; i < access->size; i++)
            start_after(
                checker, node,
                (Trail){.reg = access->first + i, .halves = access->halves, .kind = node->paths});
    }
}

/* Before GFX12, loads that come back by the same way write their registers in order.  A point
 * sample may take either of two ways, so it is in order with nothing. */
static bool overwrites_in_order(const Checker *checker, const Trail *trail, const Node *node)
{
    const Rule *rule = checker->rule;
    if (rule->counter != COUNTER_LOAD)
        return false;
    return checker->target->generation < GFX12 && !(node->classes & IS_FLAT) &&
           node->paths == trail->kind && is_power_of_two(node->paths);
}

static bool lacks_wait(Checker *checker, const Trail *trail, const Node *node)
{
    Counter counter = counter_on(checker->target, checker->rule->counter);
    unsigned count = MIN(trail->state, checker->oldest_age - 1);
    return found(checker, trail, node, (Fix){FIX_WAIT, counter, count});
}

/* A counter cannot pass its highest value, which is what s_waitcnt holds for those it leaves out.
 */
static bool is_waited_for(const Checker *checker, const Trail *trail, const Node *node)
{
    if (node->classes & IS_WAIT && trail->state == checker->oldest_age &&
        node->inst->opcode == OP_S_WAITCNT)
        return true;
    return node->waits.counts[checker->rule->counter] <= trail->state;
}

static bool step_operation(Checker *checker, Trail *trail, const Node *node)
{
    const Rule *rule = checker->rule;
    if (is_waited_for(checker, trail, node) || node->classes & IS_CALL)
        return false;
    if (node->classes & IS_RETURN)
        return lacks_wait(checker, trail, node);

    /* A load of one half rewrites the other, which only another memory operation may overlap. */
    unsigned roles =
        node_roles(node, trail->reg, node->classes & IS_MEMORY ? trail->halves : BOTH_HALVES);
    if (roles & rule->consumer.roles) {
        bool is_safe =
            !(roles & READS & ~READS_RESULT) && overwrites_in_order(checker, trail, node);
        return !is_safe && lacks_wait(checker, trail, node);
    }
    if (!(node->queues & rule->queue))
        return true;
    if (roles & rule->producer.roles)
        return false;
    if (rule->queue & UNORDERED_QUEUES)
        return true;
    if (trail->state < checker->oldest_age)
        trail->state++;
    /* An export is not issued while the counter is full. */
    return rule->counter != COUNTER_EXPORT || trail->state < checker->oldest_age;
}

__attribute__((flatten)) static void follow_operation(Checker *checker, Trail *trail,
                                                      uint32_t index)
{
    follow_paths(checker, trail, index, step_operation);
}

static const Method by_counter = {start_operation, step_operation, .merges = true,
                                  .state_is_age = true, .follow = follow_operation};

/* ---- The start of a function, where the caller's operations may be in flight ---- */

static void start_function(Checker *checker, const Node *node)
{
    const Target *target = checker->target;
    for (Counter counter = 0; counter < COUNTER_COUNT; counter++) {
        bool holds_no_result = counter == COUNTER_ASYNC || counter == COUNTER_TENSOR;
        bool is_used = counter == COUNTER_EXPORT
                           ? isa_has_opcode(target, OP_EXP)
                           : !holds_no_result || !target_has(target, FEATURE_ASYNC_COUNTERS);
        if (counter != COUNTER_STORE && is_used && isa_counter_limit(target, counter))
            start_at_entry(checker, node, (Trail){.reg = NO_REGISTER, .kind = counter});
    }
}

static bool step_function(Checker *checker, Trail *trail, const Node *node)
{
    if (node->waits.counts[trail->kind] == 0)
        return false;
    if (node->access_count && !(node->classes & IS_WAIT))
        return found(checker, trail, node, (Fix){FIX_WAIT, trail->kind, 0});
    return true;
}

static const Method from_entry = {start_function, step_function, .merges = true};

/* ---- The rules ---- */

#define RESULT(rule_name, on, its_queue, its_counter)                             \
    {                                                                             \
        rule_name, "comes before the wait for the result of", on, &by_counter,    \
            {IS_ANY, WRITES_NAMED, BANK_ANY}, {IS_ANY, READS | WRITES, BANK_ANY}, \
            .queue = its_queue, .counter = its_counter                            \
    }

#define SOURCES(rule_name, its_queue)                                                       \
    {                                                                                       \
        rule_name, "comes before the wait for the sources of", ON_ALL, &by_counter,         \
            {IS_EXPORT | IS_MESSAGE, READS_NAMED, BANK_VECTOR}, {IS_ANY, WRITES, BANK_ANY}, \
            .queue = its_queue, .counter = COUNTER_EXPORT                                   \
    }

const Rule counter_rules[] = {
    RESULT("load-result", ON_ALL, QUEUE_LOAD, COUNTER_LOAD),
    RESULT("sample-result", ON_GFX12, QUEUE_SAMPLE, COUNTER_SAMPLE),
    RESULT("bvh-result", ON_GFX12, QUEUE_BVH, COUNTER_BVH),
    RESULT("flat-result", ON_GFX9, QUEUE_FLAT, COUNTER_LOAD),
    RESULT("flat-result", ON_GFX9, QUEUE_FLAT, COUNTER_DS),
    RESULT("lds-result", ON_ALL, QUEUE_LDS, COUNTER_DS),
    RESULT("gds-result", ON_ALL, QUEUE_GDS, COUNTER_DS),
    RESULT("scalar-result", ON_ALL, QUEUE_SCALAR, COUNTER_SCALAR),
    RESULT("lds-direct-result", ON_GFX11 | ON_GFX12, QUEUE_LDSDIR, COUNTER_EXPORT),
    SOURCES("export-source", QUEUE_COLOUR_EXPORT),
    SOURCES("export-source", QUEUE_POSITION_EXPORT),
    SOURCES("export-source", QUEUE_PARAMETER_EXPORT),
    SOURCES("gds-source", QUEUE_GDS),
    {"store-source",
     "comes before the wait for the data of",
     ON_GFX6,
     &by_counter,
     {IS_STORE, READS_SRC1, BANK_VECTOR},
     {IS_ANY, WRITES, BANK_ANY},
     .queue = QUEUE_STORE_DATA,
     .counter = COUNTER_EXPORT},
    {"function-entry", "comes before the wait for what is left in flight by", ON_ALL, &from_entry,
     .producer = {IS_ENTRY}, .consumer = {IS_ANY}},
    {0},
};

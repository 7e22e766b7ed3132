/* Rules, and the walk that applies them.
 *
 * A rule starts a trail at each of its producers.  The walk carries the trail along every path and
 * shows the rule each instruction on the way, until the rule says that it is retired.
 */
#ifndef WAVEC_CHECK_WALK_H
#define WAVEC_CHECK_WALK_H

#include "check/check.h"
#include "check/program.h"

typedef struct Rule Rule;
typedef struct Checker Checker;

enum {
    ON_GFX6 = 1 << FAMILY_GFX6,
    ON_GFX7 = 1 << FAMILY_GFX7,
    ON_GFX8 = 1 << FAMILY_GFX8,
    ON_GFX908 = 1 << FAMILY_GFX908,
    ON_GFX90A = 1 << FAMILY_GFX90A,
    ON_GFX950 = 1 << FAMILY_GFX950,
    ON_CDNA3_UP = 1 << FAMILY_GFX942 | ON_GFX950,
    ON_CDNA2_UP = ON_GFX90A | ON_CDNA3_UP,
    ON_GFX9 = 1 << FAMILY_GFX9 | ON_GFX908 | ON_CDNA2_UP,
    ON_GCN = ON_GFX6 | ON_GFX7 | ON_GFX8 | ON_GFX9,
    ON_GFX10_1 = 1 << FAMILY_GFX10_1,
    ON_GFX10 = ON_GFX10_1 | 1 << FAMILY_GFX10_3,
    ON_GFX11_0 = 1 << FAMILY_GFX11,
    ON_GFX11_5 = 1 << FAMILY_GFX11_5,
    ON_GFX11 = ON_GFX11_0 | ON_GFX11_5,
    ON_GFX12_0 = 1 << FAMILY_GFX12,
    ON_GFX12_5 = 1 << FAMILY_GFX12_5,
    ON_GFX12 = ON_GFX12_0 | ON_GFX12_5,
    ON_ALL = ON_GCN | ON_GFX10 | ON_GFX11 | ON_GFX12,
};

/* One end of a hazard: an instruction of any of `classes` and none of `except`, which has a
 * register of `banks` in one of `roles`.  If both ends have roles, it must be the same register. */
typedef struct {
    uint64_t classes;
    uint16_t roles;
    uint8_t banks;
    uint64_t except;
} Side;

typedef enum {
    FIX_NOPS,        /* amount: the wait states that are missing */
    FIX_VECTOR_NOPS, /* amount: the vector instructions that are missing */
    FIX_WAIT,        /* detail: the Counter; amount: the count to wait for */
    FIX_DRAIN,       /* detail: DRAINS_* */
    FIX_INSERT,      /* the rule's remedy is the instructions to put in */
    FIX_BY_HAND      /* the rule's remedy is advice */
} FixKind;

typedef struct {
    uint8_t kind, detail, amount;
} Fix;

enum { TRAIL_STATES = 64, TRAIL_MEMORY = 8 };

typedef struct {
    uint32_t producer; /* NO_NODE: a caller */
    uint16_t reg;      /* or NO_REGISTER */
    uint8_t halves;
    uint8_t kind;  /* the rule's; it never changes */
    uint8_t state; /* the rule's, below TRAIL_STATES */
    uint32_t passed[TRAIL_MEMORY];
} Trail;

typedef struct {
    /* Sees each instruction that matches the rule's producer. */
    void (*start)(Checker *checker, const Node *node);
    /* False once the trail is retired on this path. */
    bool (*step)(Checker *checker, Trail *trail, const Node *node);
    /* Trails of the same register and kind have the same future, whoever started them.  Any rule
     * whose trails can be long must allow this, or its time would be quadratic. */
    bool merges;
    bool state_is_age; /* a trail finds all that one with a higher state would */
    /* Optional, for speed where trails are long: follow_paths() with `step` inlined. */
    void (*follow)(Checker *checker, Trail *trail, uint32_t index);
} Method;

/* A register of a producer that a consumer uses too. */
typedef struct {
    const Target *target;
    const Node *producer, *consumer;
    const Access *earlier, *later;
} Conflict;

struct Rule {
    const char *name;
    const char *problem; /* stands between the later instruction and the earlier one */
    unsigned families;   /* ON_* */
    const Method *method;
    Side producer, consumer;

    uint8_t wait_states; /* the most, if there is a function */
    unsigned (*wait_states_for)(const Conflict *conflict);
    uint64_t between; /* the classes of an instruction that must follow the producer */

    uint16_t queue;
    Counter counter;

    bool (*is_retired_by)(const Node *node);
    Fix fix;
    const char *remedy;
};

/* Each ends with a row that has no name. */
extern const Rule counter_rules[], wait_state_rules[], matrix_rules[], persistent_rules[],
    sgpr_rules[], replay_rules[], coexecution_rules[], state_rules[];

extern const Method by_wait_states;
#define TOO_SOON "comes too soon after"

typedef struct {
    const Rule *rule;
    uint32_t producer, consumer;
    uint32_t other; /* another fault of the same consumer, counted from 1 */
    uint16_t reg;
    Fix fix;
    bool is_caution;
} Fault;

typedef struct {
    uint32_t key; /* register, halves and kind */
    uint32_t producer, start;
    uint8_t state;
} Seed;

typedef struct {
    uint64_t states; /* a bit for each that has been here */
    uint32_t walk_number;
} Visit;

typedef struct {
    Trail trail;
    uint32_t node;
} Fork;

struct Checker {
    Arena *arena;
    const Program *program;
    const Target *target;
    CheckOptions options;
    const Rule *rule;
    unsigned oldest_age; /* of a trail of this rule, if it has a counter */
    VEC(Seed) seeds;
    VEC(Fork) forks;
    Visit *visits; /* by node */
    uint32_t walk_number;
    VEC(Fault) faults;
    uint32_t *first_fault;  /* by node, counted from 1 */
    uint8_t *implied_waits; /* by node, for replay.c */
    Buffer text;            /* where findings are worded */
};

/* Applies every rule of the program's target. */
void walk_program(Checker *checker);

/* Starts a trail after `node`.  The trail's producer is ignored. */
void start_after(Checker *checker, const Node *node, Trail trail);
/* Starts a trail that a caller has left, at a function's first instruction. */
void start_at_entry(Checker *checker, const Node *node, Trail trail);
/* A Method's start: one trail, with no register. */
void start_once(Checker *checker, const Node *node);
/* Likewise: a trail for each register that makes `node` a producer. */
void start_each_register(Checker *checker, const Node *node);
/* Records that `consumer` breaks the current rule.  Returns false, for a step to return. */
bool found(Checker *checker, const Trail *trail, const Node *consumer, Fix fix);
/* Of that fault. */
bool is_caution(const Checker *checker, const Trail *trail, const Node *consumer);

static inline bool is_new_visit(Checker *checker, uint32_t node, unsigned state)
{
    Visit *visit = &checker->visits[node];
    if (visit->walk_number != checker->walk_number)
        *visit = (Visit){0, checker->walk_number};
    uint64_t bit = UINT64_C(1) << state;
    if (visit->states & (checker->rule->method->state_is_age ? bit | (bit - 1) : bit))
        return false;
    visit->states |= bit;
    return true;
}

/* Carries a trail along every path from a node. */
static inline void follow_paths(Checker *checker, Trail *trail, uint32_t index,
                                bool (*step)(Checker *checker, Trail *trail, const Node *node))
{
    const Node *nodes = checker->program->nodes.data;
    for (;;) {
        while (index != NO_NODE) {
            const Node *node = &nodes[index];
            if ((node->is_target && !is_new_visit(checker, index, trail->state)) ||
                !step(checker, trail, node))
                break;
            /* Mostly the next in memory, which the host can fetch without waiting for this one. */
            if (__builtin_expect(node->target == NO_NODE && node->next == index + 1, true)) {
                index++;
                continue;
            }
            /* A jump forward tends to skip work, and so to give the youngest state first. */
            if (node->target != NO_NODE && node->next != NO_NODE)
                *vec_add(checker->arena, &checker->forks) = (Fork){*trail, node->next};
            index = node->target != NO_NODE ? node->target : node->next;
        }
        if (!checker->forks.count)
            return;
        const Fork *fork = &vec_pop(&checker->forks);
        *trail = fork->trail;
        index = fork->node;
    }
}

static inline uint32_t node_index(const Checker *checker, const Node *node)
{
    return (uint32_t)(node - checker->program->nodes.data);
}

static inline const Node *producer_of(const Checker *checker, const Trail *trail)
{
    return &checker->program->nodes.data[trail->producer];
}

static inline bool side_has_class(const Side *side, const Node *node)
{
    return node->classes & side->classes && !(node->classes & side->except);
}

static inline bool side_has_access(const Side *side, const Access *access)
{
    return access->role & side->roles && access->bank & side->banks;
}

static inline bool side_matches(const Side *side, const Node *node)
{
    return side_has_class(side, node) &&
           (!side->roles || node_uses(node, side->roles, side->banks));
}

/* Whether the instruction matches by way of the trail's register, if that has one. */
static inline bool side_meets(const Side *side, const Node *node, const Trail *trail)
{
    if (trail->reg == NO_REGISTER)
        return side_matches(side, node);
    return side_has_class(side, node) && node_roles(node, trail->reg, trail->halves) & side->roles;
}

#endif

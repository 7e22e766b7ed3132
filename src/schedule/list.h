/* The list scheduler, for blocks with matrix instructions or scheduling hints.
 *
 * It starts from an order that needs few registers, and issues from the top whatever is most urgent
 * and can start.  An instruction may overtake others only if the rest, in their first order, still
 * fit the registers.  So it never runs out of them, and never has to go back.
 */
#ifndef WAVEC_SCHEDULE_LIST_H
#define WAVEC_SCHEDULE_LIST_H

#include "schedule/graph.h"

enum { NO_NODE_READY = UINT32_MAX };

enum { SLOW_CACHE = 2 }; /* how many times longer a load may well take than the model says */

typedef struct {
    uint32_t node;
    uint16_t delay;      /* slots after the issue, or after the start on a pipe with a queue */
    uint8_t wait_states; /* instructions in between */
    bool awaits_result : 1;
} Edge;

typedef struct {
    InstTiming timing;
    uint16_t kinds;
    uint8_t slots, result_dwords;
    bool leads_to_load; /* from vector memory, or is one */
    uint32_t height, rank;
    /* `waits` counts its unissued predecessors, plus 1 until it is near enough to the front. */
    uint32_t first_edge, waits;
    uint32_t ready_time, ready_count; /* in slots, and in instructions */
    uint32_t safe_time;               /* by which its operands have come even from a slower cache */
} Task;

typedef struct {
    const Target *target;
    const Graph *graph;
    Task *of; /* by node, with one more entry at the end */
    Edge *edges;
    uint32_t *by_rank; /* the nodes, highest first */
} Tasks;

#define each_edge(edge, tasks, task)                             \
    for (const Edge *edge = (tasks)->edges + (task)->first_edge; \
         edge < (tasks)->edges + (task)[1].first_edge; edge++)

/* tasks.c: for the scheduler's present graph. */
Tasks find_tasks(const Scheduler *s);

/* The register pressure that the unissued nodes would have, if they issued in their first order. */
typedef struct Outlook Outlook;

/* outlook.c */
Outlook *outlook_start(Scheduler *s, const MirBlock *block, Pressure at_entry);
/* The first node that has not been issued. */
uint32_t outlook_front(const Outlook *outlook);
/* Whether the node can go next without taking the pressure past `limit`.  The front always can. */
bool outlook_allows(Outlook *outlook, uint32_t node, Pressure limit);
void outlook_issue(Outlook *outlook, uint32_t node);

/* So many instructions of these kinds are to issue next. */
typedef struct {
    uint32_t kinds, count;
} IssueGroup;

typedef VEC(IssueGroup) IssueGroupVec;

/* What the hints ask of one region, which is the part of a block between two boundaries. */
typedef struct {
    IssueGroupVec groups; /* the present one is last */
    uint32_t
        left[KIND_BIT_COUNT]; /* instructions still to issue, by the highest bit of their kinds */
    uint32_t wanted[KIND_BIT_COUNT]; /* places for them in the groups */
} Pattern;

typedef enum { PATTERN_IGNORES, PATTERN_WANTS, PATTERN_HOLDS_BACK } PatternVerdict;

/* hints.c */
/* For the region that follows `boundary`, which may be NULL, and begins at node `first`. */
void pattern_start(Pattern *pattern, const Scheduler *s, const MirBlock *block,
                   const MirInst *boundary, uint32_t first);
PatternVerdict pattern_judge(const Pattern *pattern, unsigned kinds);
void pattern_issue(Pattern *pattern, unsigned kinds);
void pattern_skip_group(Pattern *pattern);

#endif

/* What a code object says about each of its functions, and what counting their code adds. */
#ifndef WAVEC_INSIGHT_STATS_H
#define WAVEC_INSIGHT_STATS_H

#include "check/program.h"

typedef enum {
    FIGURE_VGPRS, /* as allocated: with the AGPRs, where they share a file */
    FIGURE_AGPRS,
    FIGURE_SGPRS,
    FIGURE_SPILLED_VGPRS,
    FIGURE_SPILLED_SGPRS,
    FIGURE_SCRATCH_BYTES,
    FIGURE_LDS_BYTES,
    FIGURE_OCCUPANCY,
    FIGURE_CODE_BYTES,

    FIGURE_INSTRUCTIONS,
    FIGURE_VALU, /* each instruction counts in one of these, up to FIGURE_NOPS */
    FIGURE_MATRIX,
    FIGURE_SALU,
    FIGURE_SMEM,
    FIGURE_VMEM,
    FIGURE_LDS,
    FIGURE_EXPORTS,
    FIGURE_BRANCHES,
    FIGURE_WAITS,
    FIGURE_NOPS,

    FIGURE_MAX_OCCUPANCY,
    FIGURE_WAVE_SIZE,
    FIGURE_WORKGROUP_SIZE,
    FIGURE_DYNAMIC_STACK,
    FIGURE_COUNT
} Figure;

enum { UNKNOWN_FIGURE = -1 };

typedef struct {
    char name[16];    /* in JSON and for -fail-on */
    char heading[16]; /* in tables */
} FigureInfo;

extern const FigureInfo figure_table[FIGURE_COUNT];

typedef struct {
    Str name;
    const char *kind;  /* "kernel", "shader" or "function" */
    const char *limit; /* of occupancy: "vgprs", "sgprs", "lds", "workgroup" or "none" */
    int64_t figures[FIGURE_COUNT];
    Target target; /* at its wave size */
    uint32_t section;
    uint32_t first_node, node_count;
} FunctionStats;

typedef struct {
    const Object *object;
    Program program;
    VEC(FunctionStats) functions;
} ModuleStats;

/* What the object cannot know.  Each is 0 if it is not given. */
typedef struct {
    unsigned wave_size; /* of code without a descriptor */
    unsigned workgroup_size;
    unsigned dynamic_lds_bytes;
    Str only_function; /* that those two are about; empty for all */
} LaunchFacts;

/* ---- stats.c ---- */

ModuleStats stats_measure(Job *job, const Object *object, LaunchFacts launch);
/* FIGURE_VALU to FIGURE_NOPS. */
Figure stats_kind_of(const Node *node);

/* ---- occupancy.c ---- */

typedef struct {
    bool is_size_fixed; /* the work-group size is not just a limit */
    bool uses_whole_wgp;
} GroupMode;

/* Sets the occupancy and its limit from the other figures. */
void stats_find_occupancy(FunctionStats *function, GroupMode mode);

/* ---- compare.c ---- */

/* With FIGURE_COUNT for its figure, the function itself has come (0 to 1) or gone. */
typedef struct {
    Str function;
    Figure figure;
    int64_t before, after;
    bool is_regression;
} Change;

typedef VEC(Change) Changes;

/* A bit for each figure that a list such as "spills,occupancy" names. */
uint32_t stats_parse_figures(Job *job, Str list);
/* Only the `watched` figures can regress. */
Changes stats_compare(Arena *arena, const ModuleStats *before, const ModuleStats *after,
                      uint32_t watched);

/* ---- tables.c ---- */

void stats_print(const ModuleStats *module, Buffer *out);
void stats_print_changes(const Changes *changes, Buffer *out);

#endif

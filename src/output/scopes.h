/* The stretches of code that come from inlined calls, for .debug_info. */
#ifndef WAVEC_OUTPUT_SCOPES_H
#define WAVEC_OUTPUT_SCOPES_H

#include "ir/ir.h"

/* A function that has inlined calls, or an unbroken stretch of one of those. */
typedef struct {
    uint32_t depth;      /* 0 for the function */
    uint32_t call;       /* its location, before any inlining */
    uint32_t begin, end; /* marks: offsets in an object, and numbers of labels in assembly */
    /* For the writer to fill in. */
    uint32_t function, section, file;
} DebugScope;

typedef struct {
    Arena *arena;
    const IrModule *module;
    VEC(DebugScope) all;                   /* in preorder */
    uint32_t open[MOST_INLINED_CALLS + 1]; /* indexes in `all`, by depth */
    uint32_t open_count;
} DebugScopes;

/* Code from `location` starts at `mark`.  Returns whether a scope begins or ends there. */
bool scopes_move_to(DebugScopes *scopes, uint32_t location, uint32_t mark);
/* Returns the function's own scope, or NULL if it has no inlined calls. */
DebugScope *scopes_end_function(DebugScopes *scopes, uint32_t mark);

#endif

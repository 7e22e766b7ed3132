/* The tree of a function's inlined calls and blocks, and the code that each has. */
#ifndef WAVEC_OUTPUT_SCOPES_H
#define WAVEC_OUTPUT_SCOPES_H

#include "output/debug_entries.h"

typedef struct {
    uint32_t begin, end; /* as DebugMark.value */
} DebugRange;

typedef struct DebugScope DebugScope;

struct DebugScope {
    DebugScope *parent; /* NULL for the function; these three tell it from any other */
    const DebugNode *node;
    const void *call;
    IrLine place; /* of the call */
    uint32_t depth;
    VEC(DebugRange) ranges;
    DebugEntry *entry;
};

typedef struct {
    Arena *arena;
    const IrModule *module;
    VEC(DebugScope *) all; /* each after its parent */
    NameTable numbers;     /* to 1 + an index in `all` */
    DebugScope *function, *current;
    const DebugNode *latest_scope, *latest_call; /* what `current` was found from */
} DebugScopes;

DebugScope *scopes_begin_function(DebugScopes *scopes, const DebugNode *node, uint32_t mark);
void scopes_end_function(DebugScopes *scopes, uint32_t mark);
/* Code from `location`, whose line is given, starts at `mark`.  Returns whether a scope begins or
 * ends there. */
bool scopes_enter(DebugScopes *scopes, uint32_t location, const IrLine *line, uint32_t mark);

/* The same, but quick for code that plainly stays where it is. */
static inline bool scopes_move_to(DebugScopes *scopes, uint32_t location, const IrLine *line,
                                  uint32_t mark)
{
    bool stays =
        location == line->location && line->call == scopes->latest_call &&
        (line->scope == scopes->latest_scope ||
         (!line->call && scopes->latest_scope && scopes->module->debug_level != DEBUG_VARIABLES));
    return !stays && scopes_enter(scopes, location, line, mark);
}

/* NULL if its scope has no code. */
DebugScope *scope_of_variable(DebugScopes *scopes, DebugScope *function,
                              const IrVariable *variable);

#endif

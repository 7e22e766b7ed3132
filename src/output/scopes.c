/* Follows the instructions in the order of the output, with a stack of the inlined calls that they
 * lie in.  Where the scheduler has mixed the code of two calls, each gets a scope for each stretch.
 */
#include "output/scopes.h"

/* Appends the calls that led to a location, from the outermost in, and then its own origin. */
static uint32_t *list_frames(const IrModule *module, uint32_t location, uint32_t *frames)
{
    const IrInlining *inlining = ir_find_inlining(module, location);
    if (inlining)
        return list_frames(module, inlining->inner, list_frames(module, inlining->call, frames));
    *frames = location;
    return frames + 1;
}

static void open_scope(DebugScopes *scopes, uint32_t call, uint32_t mark)
{
    scopes->open[scopes->open_count] = scopes->all.count;
    vec_push(scopes->arena, &scopes->all, {scopes->open_count++, call, mark});
}

static void close_scopes(DebugScopes *scopes, uint32_t kept, uint32_t mark)
{
    while (scopes->open_count > kept)
        scopes->all.data[scopes->open[--scopes->open_count]].end = mark;
}

bool scopes_move_to(DebugScopes *scopes, uint32_t location, uint32_t mark)
{
    uint32_t frames[MOST_INLINED_CALLS + 1];
    uint32_t count = (uint32_t)(list_frames(scopes->module, location, frames) - frames), kept = 1;
    if (!scopes->open_count && count == 1)
        return false;
    if (!scopes->open_count)
        open_scope(scopes, NO_OFFSET, mark);
    while (kept < MIN(count, scopes->open_count) &&
           scopes->all.data[scopes->open[kept]].call == frames[kept - 1])
        kept++;
    bool changes = kept < MAX(count, scopes->open_count);
    close_scopes(scopes, kept, mark);
    while (scopes->open_count < count)
        open_scope(scopes, frames[scopes->open_count - 1], mark);
    return changes;
}

DebugScope *scopes_end_function(DebugScopes *scopes, uint32_t mark)
{
    DebugScope *function = scopes->open_count ? &scopes->all.data[scopes->open[0]] : NULL;
    close_scopes(scopes, 0, mark);
    return function;
}

/* Follows the instructions in the order of the output.  A location has the calls that the front end
 * has inlined in its metadata, and those that wavec has in its IrInlining. */
#include "output/scopes.h"

#include <stddef.h>

/* Metadata may have cycles.  What lies deeper counts with the function. */
enum { DEEPEST_SCOPE = 256 };

static DebugScope *add_scope(DebugScopes *scopes, const DebugScope *scope)
{
    vec_push(scopes->arena, &scopes->all, arena_copy(scopes->arena, scope, sizeof *scope));
    return vec_last(&scopes->all);
}

static DebugScope *child_scope(DebugScopes *scopes, DebugScope wanted)
{
    Str key = {(const char *)&wanted, offsetof(DebugScope, place)};
    uint32_t number = names_find(&scopes->numbers, key);
    if (number)
        return scopes->all.data[number - 1];
    wanted.depth = wanted.parent->depth + 1;
    key.data = (const char *)add_scope(scopes, &wanted);
    *names_slot(scopes->arena, &scopes->numbers, key) = scopes->all.count;
    return vec_last(&scopes->all);
}

/* `function` is the scope of the function that the metadata was read in.  Blocks matter only to
 * variables. */
static DebugScope *scope_as_read(DebugScopes *scopes, DebugScope *function, const DebugNode *node,
                                 const DebugNode *call, unsigned depth)
{
    if (!node || depth == DEEPEST_SCOPE || (node->tag == DW_TAG_SUBPROGRAM && !call))
        return function;
    if (node->tag == DW_TAG_SUBPROGRAM) {
        DebugScope *caller = scope_as_read(scopes, function, call->scope, call->call, depth + 1);
        return child_scope(
            scopes, (DebugScope){caller, node, call, {0, call->line, call->column, call->scope}});
    }
    DebugScope *parent = scope_as_read(scopes, function, node->scope, call, depth + 1);
    return node->tag == DW_TAG_LEXICAL_BLOCK && scopes->module->debug_level == DEBUG_VARIABLES
               ? child_scope(scopes, (DebugScope){parent, node})
               : parent;
}

/* The function that an instruction was in, after the inlining that its location records. */
static const DebugNode *function_of(const IrModule *module, uint32_t location)
{
    for (const IrInlining *inlining; (inlining = ir_find_inlining(module, location));)
        location = inlining->call;
    const IrLine *line = ir_find_line(module, location);
    const DebugNode *node = line->scope, *call = line->call;
    for (unsigned depth = 0; call && depth < DEEPEST_SCOPE; depth++, call = call->call)
        node = call->scope;
    for (unsigned depth = 0; node && depth < DEEPEST_SCOPE; depth++, node = node->scope)
        if (node->tag == DW_TAG_SUBPROGRAM)
            return node;
    return NULL;
}

static DebugScope *scope_of(DebugScopes *scopes, DebugScope *function, uint32_t location,
                            const IrLine *line)
{
    const IrModule *module = scopes->module;
    const IrInlining *inlining = ir_find_inlining(module, location);
    if (!inlining)
        return scope_as_read(scopes, function, line->scope, line->call, 0);
    const IrLine *call = ir_find_line(module, inlining->call);
    DebugScope *scope = scope_of(scopes, function, inlining->call, call);
    const DebugNode *callee = function_of(module, inlining->inner);
    if (callee)
        scope = child_scope(scopes, (DebugScope){scope, callee, call, *call});
    return scope_of(scopes, scope, inlining->inner, line);
}

static void enter(DebugScopes *scopes, DebugScope *to, uint32_t mark)
{
    DebugScope *from = scopes->current;
    scopes->current = to;
    while (from != to) {
        if (!to || (from && from->depth >= to->depth)) {
            vec_last(&from->ranges).end = mark;
            from = from->parent;
        } else {
            vec_push(scopes->arena, &to->ranges, {mark});
            to = to->parent;
        }
    }
}

DebugScope *scopes_begin_function(DebugScopes *scopes, const DebugNode *node, uint32_t mark)
{
    scopes->function = add_scope(scopes, &(DebugScope){.node = node});
    scopes->latest_scope = NULL;
    enter(scopes, scopes->function, mark);
    return scopes->function;
}

void scopes_end_function(DebugScopes *scopes, uint32_t mark)
{
    enter(scopes, NULL, mark);
}

bool scopes_enter(DebugScopes *scopes, uint32_t location, const IrLine *line, uint32_t mark)
{
    scopes->latest_scope = location == line->location ? line->scope : NULL;
    scopes->latest_call = line->call;
    const DebugScope *before = scopes->current;
    enter(scopes, scope_of(scopes, scopes->function, location, line), mark);
    return scopes->current != before;
}

DebugScope *scope_of_variable(DebugScopes *scopes, DebugScope *function, const IrVariable *variable)
{
    DebugScope *scope = scope_as_read(scopes, function, variable->node->scope, variable->call, 0);
    return scope->ranges.count ? scope : NULL;
}

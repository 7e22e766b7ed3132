/* What the readers of text and of bitcode share to make DebugNodes. */
#ifndef WAVEC_READ_DEBUG_H
#define WAVEC_READ_DEBUG_H

#include <stddef.h>

#include "read/state.h"

typedef enum {
    FIELD_IGNORED,
    FIELD_TEXT,
    FIELD_NUMBER,
    FIELD_LINK,
    FIELD_TYPE,  /* a link that is followed only for DEBUG_VARIABLES */
    FIELD_LIST,  /* likewise */
    FIELD_FLAGS, /* likewise, as words in text */
} FieldKind;

typedef struct {
    uint8_t kind;   /* FieldKind */
    uint8_t offset; /* in DebugNode */
} DebugField;

#define DEBUG_FIELD(kind, member)                 \
    {                                             \
        FIELD_##kind, offsetof(DebugNode, member) \
    }
#define field_in(node, field, Type) (*(Type *)((char *)(node) + (field).offset))

static inline FieldKind kind_to_read(const Reader *reader, DebugField field)
{
    bool is_wanted = field.kind < FIELD_TYPE || reader->program->debug_level == DEBUG_VARIABLES;
    return is_wanted ? field.kind : FIELD_IGNORED;
}

/* Nodes form long chains and cycles, so each waits in `unread_nodes` to have its fields read. */
static inline DebugNode *new_debug_node(Reader *reader, const void *source)
{
    DebugNode *node = arena_new(reader->arena, DebugNode);
    node->index = reader->program->debug_node_count++;
    vec_push(reader->arena, &reader->unread_nodes, {node, source});
    return node;
}

/* Triton has no nodes for the functions that it inlines: a location there is in its caller, with
 * only the file changed.  Such calls have no name to show, and are not worth their time. */
static inline bool names_callee(const Reader *reader, const DebugNode *scope)
{
    return reader->program->debug_level == DEBUG_VARIABLES || !scope || scope->tag ||
           scope->value || !scope->scope || scope->scope->tag != DW_TAG_SUBPROGRAM;
}

/* `address` is NULL unless the variable is what lies there or, if indirect, what that points to. */
static inline void declare_variable(Reader *reader, IrGlobal *function, const DebugNode *variable,
                                    const DebugNode *place, const IrValue *address,
                                    bool is_indirect)
{
    if (address && address->op == IR_ADDRSPACECAST)
        address = address->operands[0];
    bool has_slot = address && address->op == IR_ALLOCA;
    uint32_t argument = 0;
    for (uint32_t i = 0;
         address && address->op == IR_ARGUMENT && i < function->signature.param_count; i++) {
        if (function->body->arguments[i] == address)
            argument = i + 1;
    }
    if (variable && place)
        vec_push(reader->arena, &function->variables,
                 {variable, place->call, has_slot ? address->location : NO_OFFSET, NO_OFFSET,
                  argument, is_indirect});
}

#endif

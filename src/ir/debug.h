/* What is kept of debug metadata.  No pass changes it: instructions reach it by their locations. */
#ifndef WAVEC_IR_DEBUG_H
#define WAVEC_IR_DEBUG_H

#include "base/dwarf_tags.h"
#include "base/job.h"

typedef enum {
    DEBUG_NONE,
    DEBUG_LINES,     /* with functions and inlined calls */
    DEBUG_VARIABLES, /* and their types */
} DebugLevel;

/* Of `flags`, and of `function_flags`, as LLVM numbers them. */
enum {
    DEBUG_DECLARED_ONLY = 1 << 2,
    DEBUG_VIRTUAL = 1 << 5,
    DEBUG_VECTOR = 1 << 11,
    DEBUG_STATIC_MEMBER = 1 << 12,
    DEBUG_BIT_FIELD = 1 << 19,
};
enum { DEBUG_LOCAL_FUNCTION = 1 << 2 };

typedef struct DebugNode DebugNode;
typedef VEC(const DebugNode *) DebugNodes;

/* Any node.  Nothing is verified: each link may be NULL, of the wrong kind, or part of a cycle. */
struct DebugNode {
    uint32_t index; /* below IrModule.debug_node_count */
    Str name, linkage_name, directory;
    const DebugNode *scope, *file, *unit, *type;
    const DebugNode *call;     /* of a location that the front end has inlined: that of the call */
    const DebugNode *variable; /* of a global's expression */
    DebugNodes elements;       /* members, or a function type's result and parameters */
    uint64_t tag;              /* DW_TAG_*; 0 for what makes no entry, such as a file */
    uint64_t line, column;
    uint64_t size, offset; /* in bits */
    uint64_t value;        /* of an enumerator; a count; a parameter's number; a discriminator */
    uint64_t encoding, language, flags, function_flags, is_local;
};

/* Where the instructions at a location come from. */
typedef struct {
    uint32_t location;
    uint32_t line, column;
    const DebugNode *scope, *call;
} IrLine;

/* A local variable of the source, in a function or in a call that the front end has inlined. */
typedef struct {
    const DebugNode *node, *call;
    uint32_t slot;         /* the location of its alloca, or NO_OFFSET */
    uint32_t frame_offset; /* set when that is lowered, or else NO_OFFSET */
    uint32_t argument;     /* in place of an alloca: 1 + the index of a `byval` argument, or 0 */
    bool is_indirect;      /* the alloca holds the variable's address, which is on the stack too */
} IrVariable;

/* One without a name if there is none. */
static inline const DebugNode *debug_file_of(const DebugNode *node)
{
    static const DebugNode none = {.name.data = NULL};
    return node && node->file ? node->file : &none;
}

#endif

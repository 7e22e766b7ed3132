/* Describes a compiled module's functions, variables and types in DWARF. */
#ifndef WAVEC_OUTPUT_DEBUG_INFO_H
#define WAVEC_OUTPUT_DEBUG_INFO_H

#include "object/lines.h"
#include "output/scopes.h"

typedef struct {
    const CompiledFunction *compiled;
    DebugScope *scope;
    uint32_t section;
    uint32_t scope_end; /* its scopes are those in DebugScopes.all up to here */
} DebugFunction;

typedef struct {
    const CompiledModule *compiled;
    Arena *arena;
    DebugScopes scopes;
    VEC(DebugFunction) functions; /* those that have lines */
    LineProgram program;
    NameTable file_numbers; /* by folder and name */
    uint32_t *known_files;  /* the same by DebugNode.index, or 0 */
    DebugEntry *root;
    DebugEntry **entries; /* by DebugNode.index: a type, or what inlined calls refer to */
    DebugNodes unfilled;  /* types whose entries are still empty */
    DebugData parts[DEBUG_PART_COUNT];
} DebugInfo;

/* debug_info.c */
/* That in the line table of the node's file. */
uint32_t debug_file_number(DebugInfo *info, const DebugNode *node);
/* Its name, and its place in the source. */
void describe_declaration(DebugInfo *info, DebugEntry *entry, const DebugNode *node);
/* Fills in `parts`.  It may add files to the line table. */
void describe_module(DebugInfo *info);

/* debug_types.c */
/* NULL for void.  The entry is complete after fill_types(). */
DebugEntry *type_entry(DebugInfo *info, const DebugNode *type);
/* The namespace that a node is in, or else the root. */
DebugEntry *namespace_of(DebugInfo *info, const DebugNode *node);
void fill_types(DebugInfo *info);

#endif

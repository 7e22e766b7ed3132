/* The debug information of a compiled module, for both writers. */
#ifndef WAVEC_OUTPUT_LINES_H
#define WAVEC_OUTPUT_LINES_H

#include "object/lines.h"
#include "output/output.h"

/* Follows the instructions in the order of the output, and says where a row starts. */
typedef struct LineTracker LineTracker;

/* A wait or a nop has no location, and counts with the instruction that needs it. */
static inline uint32_t lines_location(const CodeBlock *block, CodeInst *const *at)
{
    enum { MOST_INSERTED = 8 };
    for (unsigned i = 0;
         (*at)->inst.location == NO_OFFSET && i < MOST_INSERTED && at != &vec_last(&block->insts);
         i++)
        at++;
    return (*at)->inst.location;
}

/* NULL if the module has no lines. */
LineTracker *lines_start(const CompiledModule *compiled);

/* For objects. */
void lines_begin_function(LineTracker *tracker, const CompiledFunction *function, uint32_t section,
                          uint32_t offset);
void lines_add(LineTracker *tracker, uint32_t location, uint32_t offset);
void lines_end_function(LineTracker *tracker, uint32_t offset);
/* `symbol_of_global` is by IrGlobal.index. */
void lines_write_sections(LineTracker *tracker, Object *object, const uint32_t *symbol_of_global);

/* For assembly. */
void lines_print_begin(LineTracker *tracker, const CompiledFunction *function, Buffer *out);
void lines_print(LineTracker *tracker, uint32_t location, Buffer *out);
void lines_print_end(LineTracker *tracker, Buffer *out);
void lines_print_sections(LineTracker *tracker, Buffer *out);

#endif

/* The optimiser, for IR that no other optimiser has seen.  See docs/optimiser.md. */
#ifndef WAVEC_OPT_OPT_H
#define WAVEC_OPT_OPT_H

#include "ir/ir.h"

/* Which functions are optimised. */
typedef enum { OPTIMISE_IF_RAW, OPTIMISE_ALL, OPTIMISE_NONE } OptScope;

typedef struct {
    OptScope scope;
    bool internalizes; /* nothing outside the module calls its functions */
    bool verifies;
    bool (*packs_floats)(const void *user,
                         const IrGlobal *function); /* its processor has v_pk_fma_f32 */
    const void *user;
    Buffer *log; /* gets each function that was optimised, if not NULL */
} OptOptions;

/* May add types, and takes the bodies from functions that nothing needs any more. */
void opt_module(IrModule *module, OptOptions options);
/* Takes the bodies from the internal functions that nothing needs. */
void opt_drop_unused(const IrModule *module);

#endif

/* The passes one by one, for partial.c; pipeline.c lists and runs them. */
#ifndef WAVEC_DRIVER_PASSES_H
#define WAVEC_DRIVER_PASSES_H

#include "driver/pipeline.h"

/* A function on its way.  Each form is NULL until a pass has made it. */
typedef struct {
    CompiledFunction *result;
    bool verifies;
    bool lacks_legal_form; /* it was read from MIR text after selection */
    Strategy strategy;
    Form form;
    unsigned stage; /* the STAGE_* that it has reached */
    Legal *legal;
    MirFunc *mir;
    Code *code;
    const Original *original;
    Str passes;          /* that have run before selection, if there is MIR text to name them in */
    uint32_t lane_vgprs; /* as many as an earlier try needed for its spilled SGPRs, or 0 */
} Unit;

/* One of the four functions is set, according to what the pass takes. */
typedef struct {
    const char *name;
    Form leaves;
    unsigned reaches; /* STAGE_* */
    bool only_optimises;
    void (*on_ir)(Legal *legal);
    void (*on_mir)(MirFunc *func);
    void (*on_code)(Code *code);
    void (*on_unit)(Unit *unit);
} Pass;

unsigned pass_count(void);
const Pass *pass_at(unsigned position);

Unit unit_begin(const Pipeline *pipeline, CompiledFunction *function);
/* Runs, times, prints and verifies.  Returns the position of the pass that is due next, which is
 * an earlier one if selection has to start again. */
unsigned unit_run_pass(const Pipeline *pipeline, Unit *unit, unsigned position);
void unit_verify(const Unit *unit, Culprit culprit);
/* As MIR text, which says that the pass at `next` is due. */
void unit_write(const Pipeline *pipeline, const Unit *unit, unsigned next, Buffer *out);
/* Fails unless the file that is being read has just that text for the function. */
void unit_require_unedited(const Pipeline *pipeline, const Unit *unit, unsigned next);
/* Fills in the result, after the last pass. */
void unit_finish(const Unit *unit);

/* search.c: runs the passes from `position`, which is that of selection, perhaps several times. */
Unit search_schedules(const Pipeline *pipeline, const Unit *start, unsigned position);

#endif

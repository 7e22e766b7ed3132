/* Explains an input that was given to the wrong operation. */
#ifndef WAVEC_API_WRONG_KIND_H
#define WAVEC_API_WRONG_KIND_H

#include "base/job.h"

/* What an operation reads. */
typedef enum { TAKES_IR, TAKES_ASSEMBLY, TAKES_OBJECT, TAKES_ASSEMBLY_OR_OBJECT } InputKind;

/* After a failure: if the source is plainly in another language, one error that says so replaces
 * the job's diagnostics. */
void explain_wrong_kind(Job *job, const Source *source, InputKind taken);

#endif

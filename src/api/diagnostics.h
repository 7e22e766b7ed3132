/* Turns a job's diagnostics into the public ones, with line, column, source line and caret. */
#ifndef WAVEC_API_DIAGNOSTICS_H
#define WAVEC_API_DIAGNOSTICS_H

#include "base/job.h"
#include "wavec.h"

/* One for each of the job's diagnostics.  They refer to no source, and live in `job->messages`. */
wavec_diagnostic *diagnostics_publish(Job *job);

#endif

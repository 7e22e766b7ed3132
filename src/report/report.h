/* One self-contained page of HTML about a module. */
#ifndef WAVEC_REPORT_REPORT_H
#define WAVEC_REPORT_REPORT_H

#include "insight/stats.h"
#include "object/lines.h"
#include "sim/sim.h"

typedef struct {
    const ModuleStats *module;
    const Launch *launch; /* both NULL if nothing was run */
    const Outcome *outcome;
    /* Gives a source file, or NULL if it is not to be found. */
    const Source *(*read_source)(void *reader, const DebugFile *file);
    void *reader;
} ReportRequest;

void report_write(Job *job, const ReportRequest *request, Buffer *out);

#endif

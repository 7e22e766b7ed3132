/* A function with all that the page says of each instruction and each line of its source. */
#ifndef WAVEC_REPORT_LISTING_H
#define WAVEC_REPORT_LISTING_H

#include "report/report.h"

typedef struct {
    uint64_t instructions, executions, stall_cycles;
} Costs;

typedef struct {
    uint32_t file, line;
    Costs costs;
} SourceLine;

typedef struct {
    const Node *node;
    const SourceLine *source; /* or NULL */
    uint16_t live_vgprs, live_sgprs;
    bool is_wait, is_spill, is_in_loop;
    Costs costs;
} Entry;

typedef struct {
    const FunctionStats *function;
    VEC(Entry) entries;
    VEC(SourceLine) lines; /* by file and line */
    Costs total;
} Listing;

/* listing.c */
Listing listing_make(Arena *arena, const ReportRequest *request, const LineProgram *lines,
                     const FunctionStats *function);
/* pressure.c */
void listing_find_pressure(Arena *arena, Listing *listing);
/* plot.c */
void listing_plot(const Listing *listing, Buffer *out);

/* style.c */
extern const char report_style[], report_script[];

#endif

/* One piece of work on one thread: its memory, its diagnostics and its way out.
 *
 * fail() records an error and jumps back to job_run().  Arenas own all memory, so nothing leaks
 * and passes return void.  Code that goes on after an error calls report() instead.
 */
#ifndef WAVEC_BASE_JOB_H
#define WAVEC_BASE_JOB_H

#include <setjmp.h>

#include "base/bits.h"
#include "base/host.h"
#include "base/str.h"
#include "base/vec.h"

typedef struct Source Source;

/* Files whose places are numbered on from one to the next, so that code can move between them. */
typedef struct {
    VEC(const Source *) sources;
    uint32_t end;
} SourceList;

/* An input file. */
struct Source {
    Str name;
    Str text;
    bool is_binary; /* places in it have no line and column */
    Str place;      /* the part of a binary file that this stands for, if not all: "@main" */
    const SourceList *list; /* NULL, or it has the file that an offset really is in */
    uint32_t base;          /* the offset of this one's first byte */
};

#define NO_OFFSET UINT32_MAX

typedef struct {
    const Source *source; /* NULL: no file */
    uint32_t offset;      /* NO_OFFSET: the file as a whole */
} Location;

#define NOWHERE ((Location){NULL, NO_OFFSET})

#define INTERNAL_ERROR "internal error, please report it: "

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE } Severity;

typedef struct {
    Severity severity;
    Location location;
    Str place; /* stands for line and column in a binary file: "kernel+0x40" */
    Str message;
} Diagnostic;

struct Job {
    Arena arena;
    Arena messages; /* holds the diagnostics, so that rolling back `arena` keeps them */
    Arena brief;    /* emptied before each pass, since reuse saves page faults and cache misses */
    VEC(Diagnostic) diagnostics;
    uint32_t error_count;
    bool out_of_memory;
    jmp_buf *escape;
    HostState caller; /* of whoever called the outermost job_run(), and for its callbacks */
    Job *companion;
};

/* A job must not move after job_init(). */
void job_init(Job *job);
void job_destroy(Job *job);
/* Forgets allocations and diagnostics, and keeps the memory for reuse. */
void job_reset(Job *job);
/* Gives the system back the memory that has not been used since the last call. */
void job_trim(Job *job);
/* A job for another thread, which is reset and destroyed with this one.  NULL without memory. */
Job *job_companion(Job *job);
/* Calls `work`; false if it failed or reported an error.  Calls may nest.
 * The work runs in the default state of base/host.h. */
bool job_run(Job *job, void (*work)(Job *job, void *data), void *data);

/* The result is valid until the next report. */
Diagnostic *report(Job *job, Severity severity, Location location, const char *format, ...)
    PRINTF_LIKE(4, 5);
Diagnostic *vreport(Job *job, Severity severity, Location location, const char *format,
                    va_list arguments) PRINTF_LIKE(4, 0);
_Noreturn void fail(Job *job, Location location, const char *format, ...) PRINTF_LIKE(3, 4);
/* Leaves the job after errors that are already reported. */
_Noreturn void job_abandon(Job *job);
_Noreturn void job_out_of_memory(Job *job);
_Noreturn void job_broken_invariant(Job *job, const char *file, int line, const char *condition);

/* An assertion that stays on in every build, and fails the job instead of the process. */
#define ENSURE(job, condition)          \
    (__builtin_expect(!!(condition), 1) \
         ? (void)0                      \
         : job_broken_invariant(job, __FILE__, __LINE__, #condition))

#endif

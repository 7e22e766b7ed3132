/* What the files of `wavec run` share. */
#ifndef WAVEC_CLI_RUN_H
#define WAVEC_CLI_RUN_H

#include "cli/cli.h"

/* The buffer behind an --arg, and what becomes of it after the run. */
typedef struct {
    void *data;
    size_t size;
    const char *path;         /* to write it to, or NULL */
    const char *printed_type; /* to print its elements as, or NULL */
} RunBuffer;

/* These end the process on wrong text.  `what` names the text's place in messages. */
uint64_t run_parse_number(const char *what, Str text, uint64_t most);
RunBuffer run_add_argument(wavec_launch *launch, const char *spec);
/* Puts a buffer's elements on a line of standard output. */
void run_print_buffer(const RunBuffer *buffer);

#endif

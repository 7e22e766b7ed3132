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
RunBuffer run_parse_buffer(const char *spec);
/* Puts a buffer's elements on a line of standard output. */
void run_print_buffer(const RunBuffer *buffer);
/* The same for one dword, as "f32", "i32" or "u32". */
void run_print_dword(const char *type, uint32_t bits);

/* ---- run_shader.c ---- */

wavec_launch *run_create_shader_launch(const Invocation *invocation);
/* Prints the exports, and the registers that --print names. */
void run_print_shader(const Invocation *invocation);

#endif

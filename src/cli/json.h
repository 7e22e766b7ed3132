/* Writing JSON.  Names need not be UTF-8, which JSON must be; commands make such a text null. */
#ifndef WAVEC_CLI_JSON_H
#define WAVEC_CLI_JSON_H

#include <jansson.h>

#include "cli/cli.h"

/* As cli_write(). */
static inline void cli_write_json(const char *path, const json_t *document)
{
    char *text = json_dumps(document, JSON_INDENT(2));
    if (!text)
        cli_fail(WAVEC_REFUSED, "out of memory");
    size_t size = strlen(text);
    text[size] = '\n';
    cli_write(path, text, size + 1);
}

#endif

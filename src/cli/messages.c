/* Printing errors and diagnostics, in colour on a terminal. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/cli.h"

#define BOLD "\033[1m"
#define RED "\033[1;31m"
#define GREEN "\033[1;32m"
#define MAGENTA "\033[1;35m"
#define CYAN "\033[1;36m"
#define PLAIN "\033[0m"

static const struct {
    const char *label, *colour;
} severities[] = {
    [WAVEC_ERROR] = {" error:", RED},
    [WAVEC_WARNING] = {" warning:", MAGENTA},
    [WAVEC_NOTE] = {" note:", CYAN},
};

static bool has_colour(void)
{
    const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return !(refusal && *refusal) && terminal && strcmp(terminal, "dumb") != 0 &&
           isatty(STDERR_FILENO);
}

void cli_fail(wavec_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs(has_colour() ? BOLD "wavec:" RED " error:" PLAIN " " : "wavec: error: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit((int)status);
}

static void print_in_colour(const wavec_diagnostic *diagnostic)
{
    const char *text = diagnostic->text, *label = severities[diagnostic->severity].label;
    const char *found = strstr(text + strlen(diagnostic->file), label);
    Str rest = str_from(found + strlen(label));
    bool has_caret = diagnostic->line && strcmp(rest.data + rest.size - 2, "^\n") == 0;
    rest.size -= has_caret ? 2 : 0;
    fprintf(stderr, BOLD "%.*s%s%s" PLAIN "%.*s%s", (int)(found - text), text,
            severities[diagnostic->severity].colour, label, STR_ARGS(rest),
            has_caret ? GREEN "^" PLAIN "\n" : "");
}

void cli_print_diagnostics(const wavec_context *context)
{
    static char batch[BUFSIZ];
    const char *log = wavec_log(context);
    if (!*log && !wavec_diagnostic_at(context, 0))
        return;
    bool is_coloured = has_colour();
    const wavec_diagnostic *diagnostic;
    setvbuf(stderr, batch, _IOFBF, sizeof batch);
    fputs(log, stderr);
    for (size_t i = 0; (diagnostic = wavec_diagnostic_at(context, i)); i++) {
        if (is_coloured)
            print_in_colour(diagnostic);
        else
            fputs(diagnostic->text, stderr);
    }
    fflush(stderr);
}

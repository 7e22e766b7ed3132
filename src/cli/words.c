/* Command lines of other programs. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/cc.h"

void words_add(Words *words, const char *word)
{
    words->words = cli_reallocate(words->words, words->count + 2, sizeof *words->words);
    words->words[words->count++] = (char *)word;
    words->words[words->count] = NULL;
}

const char *word_after(const char *word, const char *prefix)
{
    return strncmp(word, prefix, strlen(prefix)) == 0 ? word + strlen(prefix) : NULL;
}

bool words_have(const Words *words, const char *word)
{
    for (size_t i = 0; i < words->count; i++) {
        if (strcmp(words->words[i], word) == 0)
            return true;
    }
    return false;
}

const char *words_value(const Words *words, const char *flag)
{
    for (size_t i = words->count; i-- > 1;) {
        if (strcmp(words->words[i - 1], flag) == 0)
            return words->words[i];
    }
    return NULL;
}

const char *words_suffix(const Words *words, const char *prefix)
{
    for (size_t i = words->count; i-- > 0;) {
        if (word_after(words->words[i], prefix))
            return word_after(words->words[i], prefix);
    }
    return NULL;
}

void words_execute(const Words *words)
{
    fflush(NULL);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    execvp(words->words[0], words->words);
    cli_fail(WAVEC_REFUSED, "cannot run '%s': %s", words->words[0], strerror(errno));
}

/* Command lines of other programs. */
#include <ctype.h>

#include "cli/cc.h"

void words_add(Words *words, const char *word)
{
    words->words = cli_reallocate(words->words, words->count + 2, sizeof *words->words);
    words->words[words->count++] = (char *)word;
    words->words[words->count] = NULL;
}

void words_add_pair(Words *words, const char *flag, const char *value)
{
    words_add(words, flag);
    words_add(words, value);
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

bool words_mention(const Words *words, const char *text)
{
    for (size_t i = 0; i < words->count; i++) {
        if (strstr(words->words[i], text))
            return true;
    }
    return false;
}

/* Writes the word without its quotes over the text, and returns where the text goes on. */
static char *unquote_word(char *text, char **word_end)
{
    char quote = 0, *end = text;
    for (; *text && (quote || !isspace((unsigned char)*text)); text++) {
        if (*text == '\\' && text[1])
            *end++ = *++text;
        else if (*text == quote)
            quote = 0;
        else if (!quote && (*text == '"' || *text == '\''))
            quote = *text;
        else
            *end++ = *text;
    }
    *word_end = end;
    return text;
}

char *words_add_line(Words *words, char *text)
{
    for (;;) {
        text += strspn(text, " \t\r\v\f");
        if (!*text || *text == '\n')
            return text + (*text == '\n');
        char *end;
        words_add(words, text);
        text = unquote_word(text, &end);
        char separator = *text;
        *end = '\0';
        text += separator != '\0';
        if (separator == '\n')
            return text;
    }
}

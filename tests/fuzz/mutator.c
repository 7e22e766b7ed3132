/* Edits text by words and lines, as a person would.  Far more of that gets past a parser than of
 * libFuzzer's own changes to bytes, which still get a share.
 */
#include <ctype.h>
#include <stdlib.h>

#include "base/bits.h"
#include "base/str.h"
#include "fuzz.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

typedef struct {
    char *data;
    size_t size, most;
    unsigned seed;
} Text;

static size_t below(Text *text, size_t limit)
{
    return (size_t)rand_r(&text->seed) % limit;
}

static bool is_in_word(char character)
{
    return isalnum((unsigned char)character) || (character && strchr("_.%@$!#-", character));
}

static bool is_in_line(char character)
{
    return character != '\n';
}

static bool is_digit(char character)
{
    return isdigit((unsigned char)character);
}

/* A run of such characters, from somewhere in the text; empty if none was met. */
static Str any_run(Text *text, bool (*belongs)(char))
{
    size_t start = below(text, text->size);
    while (start < text->size && !belongs(text->data[start]))
        start++;
    size_t end = start;
    while (start && belongs(text->data[start - 1]))
        start--;
    while (end < text->size && belongs(text->data[end]))
        end++;
    return (Str){text->data + start, end - start};
}

static Str similar_word(Text *text, Str word)
{
    enum { TRIES = 40 };
    Str other = word;
    for (unsigned i = 0; i < TRIES && word.size; i++) {
        other = any_run(text, is_in_word);
        if (other.size && other.data[0] == word.data[0] && !str_equal(other, word))
            break;
    }
    return other;
}

/* One that an earlier input had, and that starts with the same character.  `word` is remembered in
 * turn.  An operation or a type can so become one that this input lacks. */
static Str foreign_word(Text *text, Str word)
{
    enum { WORDS_PER_CHARACTER = 64, LONGEST_WORD = 40 };
    static char seen[UINT8_MAX + 1][WORDS_PER_CHARACTER][LONGEST_WORD + 1];
    if (!word.size || word.size > LONGEST_WORD)
        return word;
    char(*words)[LONGEST_WORD + 1] = seen[(uint8_t)word.data[0]];
    char *place = words[str_hash(word) % WORDS_PER_CHARACTER];
    memcpy(place, word.data, word.size);
    place[word.size] = 0;
    const char *other = words[below(text, WORDS_PER_CHARACTER)];
    return *other ? str_from(other) : similar_word(text, word);
}

static void replace(Text *text, Str old, Str new)
{
    char copy[256];
    size_t start = (size_t)(old.data - text->data), end = start + old.size;
    if (new.size > sizeof copy || text->size - old.size + new.size > text->most)
        return;
    memcpy(copy, new.data, new.size);
    memmove(text->data + start + new.size, text->data + end, text->size - end);
    memcpy(text->data + start, copy, new.size);
    text->size = text->size - old.size + new.size;
}

static Str with_newline(const Text *text, Str line)
{
    line.size += line.data + line.size < text->data + text->size;
    return line;
}

static void edit(Text *text)
{
    static const char *const numbers[] = {
        "0",     "1",          "2",    "3",     "4",          "5",
        "7",     "8",          "9",    "16",    "31",         "32",
        "33",    "64",         "128",  "255",   "256",        "1024",
        "65535", "2147483647", "-1",   "24",    "63",         "100",
        "512",   "-17",        "4096", "65536", "4294967295", "9223372036854775808"};
    Str word = any_run(text, is_in_word), line = with_newline(text, any_run(text, is_in_line));
    Str other_line = with_newline(text, any_run(text, is_in_line));
    switch (below(text, 10)) {
    case 0:
        replace(text, line, STR(""));
        break;
    case 1:
        replace(text, (Str){line.data, below(text, 2) ? line.size : 0}, other_line);
        break;
    case 2:
        replace(text, word, below(text, 2) ? any_run(text, is_in_word) : STR(""));
        break;
    case 3:
    case 4:
        replace(text, any_run(text, is_digit), str_from(numbers[below(text, COUNT_OF(numbers))]));
        break;
    case 5:
    case 6:
        replace(text, word, foreign_word(text, word));
        break;
    default:
        replace(text, word, similar_word(text, word));
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    if (!fuzzes_text || size <= sizeof(Header) || size > most || seed % 4 == 0)
        return LLVMFuzzerMutate(data, size, most);
    Text text = {(char *)data + sizeof(Header), size - sizeof(Header), most - sizeof(Header), seed};
    edit(&text);
    return sizeof(Header) + text.size;
}

/* The tokens of LLVM's text.  A lexer holds one token, and can be copied to come back to it. */
#ifndef WAVEC_READ_LEXER_H
#define WAVEC_READ_LEXER_H

#include "base/job.h"

/* Punctuation is its own character. */
enum {
    TOKEN_END = 256,
    TOKEN_WORD,
    TOKEN_INTEGER_TYPE,
    TOKEN_INTEGER,
    TOKEN_FLOAT,
    TOKEN_STRING,
    TOKEN_LABEL,           /* name: */
    TOKEN_LOCAL,           /* %name */
    TOKEN_GLOBAL,          /* @name */
    TOKEN_COMDAT,          /* $name */
    TOKEN_METADATA,        /* !name, or !7 */
    TOKEN_ATTRIBUTE_GROUP, /* #7, or the #name of a debug record */
    TOKEN_SUMMARY,         /* ^7 */
};

typedef struct {
    int kind;
    bool is_numbered; /* a name or an unsigned integer that is all in `number` */
    const char *start;
    Str text; /* without sigil, quotes or escapes */
    union {
        uint64_t number;
        uint64_t prefix; /* a word's first eight bytes, padded with zeros */
    };
} Token;

typedef struct {
    Token token;
    const char *next;
    const char *begin, *end; /* the text, whose last byte is a newline */
    Job *job;
    const Source *source;
} Lexer;

/* A row of a table of words.  Tables are searched in order, so common words come first. */
typedef struct {
    char text[36];
    uint32_t value;
} Keyword;

/* A few tokens that have been read before, and what they meant. */
typedef struct {
    const char *text;
    uint16_t size, deciding_size;
    uint32_t meaning;
} Phrase;

enum { PHRASE_BITS = 4, LONGEST_PHRASE = 64 };

typedef struct {
    Phrase recent[1 << PHRASE_BITS];
} Phrases;

void lexer_init(Lexer *lexer, Job *job, const Source *source);
void lexer_advance(Lexer *lexer);
/* Makes the token at `position`, or the first after it, the current one. */
void lexer_seek(Lexer *lexer, const char *position);
/* Fails with "expected `what`, found ...". */
_Noreturn void lexer_expected(const Lexer *lexer, const char *what);
_Noreturn void lexer_expected_character(const Lexer *lexer, char character);
/* From an opening bracket to just after the one that closes it. */
void lexer_skip_brackets(Lexer *lexer);
/* An integer from 0 to `maximum`. */
uint64_t lexer_take_number(Lexer *lexer, uint64_t maximum);
Str lexer_take_string(Lexer *lexer);
/* NULL if the table does not have it. */
const Keyword *find_keyword(const Token *token, const Keyword *table, size_t count);
/* Takes the current token if the table has it; otherwise gives NULL. */
const Keyword *lexer_accept_keyword(Lexer *lexer, const Keyword *table, size_t count);

#define accept_keyword(lexer, table) lexer_accept_keyword(lexer, table, COUNT_OF(table))

/* Takes a phrase that starts at the current token, if it is remembered. */
bool lexer_recall(Lexer *lexer, Phrases *phrases, uint32_t *meaning);
/* Notes what has been read since `start`.  `next_decides` if it ends only because the current token
 * is what it is. */
void lexer_remember(const Lexer *lexer, Phrases *phrases, const char *start, bool next_decides,
                    uint32_t meaning);

enum { MAX_NESTING = 256 };

static inline Location lexer_location_of(const Lexer *lexer, const char *position)
{
    return (Location){lexer->source, position - lexer->begin + lexer->source->base};
}

static inline Location lexer_location(const Lexer *lexer)
{
    return lexer_location_of(lexer, lexer->token.start);
}

#define lexer_fail(lexer, ...) fail((lexer)->job, lexer_location(lexer), __VA_ARGS__)

static inline bool accept_token(Lexer *lexer, int kind)
{
    if (lexer->token.kind != kind)
        return false;
    lexer_advance(lexer);
    return true;
}

static inline void expect_token(Lexer *lexer, char character)
{
    if (!accept_token(lexer, character))
        lexer_expected_character(lexer, character);
}

/* These three are macros so that each comparison is with a constant. */
#define at_word(lexer, word) \
    ((lexer)->token.kind == TOKEN_WORD && str_equal(STR(word), (lexer)->token.text))
#define accept_word(lexer, word) (at_word(lexer, word) && (lexer_advance(lexer), true))
#define expect_word(lexer, word) \
    (accept_word(lexer, word) ? (void)0 : lexer_expected(lexer, "'" word "'"))

/* Such a word is in none of the tables of flags and attributes, which are long to search in vain.
 */
static inline bool at_common_type(const Lexer *lexer)
{
    return at_word(lexer, "float") || at_word(lexer, "ptr");
}

/* Whether the text right after the current token starts with `text`. */
static inline bool lexer_is_followed_by(const Lexer *lexer, Str text)
{
    return (size_t)(lexer->end - lexer->next) > text.size &&
           memcmp(lexer->next, text.data, text.size) == 0;
}

static inline bool is_decimal_digit(char character)
{
    return (unsigned)(character - '0') < 10;
}

/* 16 for any other character. */
static inline unsigned hex_digit_value(char character)
{
    unsigned letter = (unsigned)((character | 0x20) - 'a');
    return is_decimal_digit(character) ? (unsigned)(character - '0')
           : letter < 6                ? letter + 10
                                       : 16;
}

#endif

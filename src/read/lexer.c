/* Splits LLVM's text into tokens.
 *
 * The text ends in a newline, which stops every loop over a token's characters, so only the loop
 * over white space looks for the end.
 */
#include "read/lexer.h"

#include "base/line_ends.h"
#include "read/scan.h"

enum { MAX_QUOTED_BYTES = 40 };

static const bool may_start_space[256] = {
    ['\t' ... '\r'] = true, [' '] = true, [';'] = true, ['/'] = true};

void lexer_init(Lexer *lexer, Job *job, const Source *source)
{
    Str text = with_line_feeds(&job->arena, source->text, QUOTES_PLAIN);
    if (text.size >= NO_OFFSET)
        fail(job, (Location){source, NO_OFFSET}, "the file is too large: the limit is 4 GiB");
    if (!text.size || text.data[text.size - 1] != '\n') {
        char *copy = (char *)str_copy(&job->arena, text).data;
        copy[text.size] = '\n';
        text = (Str){copy, text.size + 1};
    }
    *lexer =
        (Lexer){.begin = text.data, .end = text.data + text.size, .job = job, .source = source};
    lexer_seek(lexer, text.data + (str_starts_with(text, STR("\xef\xbb\xbf")) ? 3 : 0));
}

void lexer_seek(Lexer *lexer, const char *position)
{
    lexer->next = position;
    lexer_advance(lexer);
}

static void finish_token(Lexer *lexer, int kind, const char *start, const char *end)
{
    lexer->token.kind = kind;
    lexer->token.text = (Str){start, end - start};
    lexer->next = end;
}

static Str unescape(Arena *arena, Str text)
{
    char *bytes = arena_alloc_raw(arena, text.size);
    size_t size = 0;
    for (const char *at = text.data, *end = at + text.size; at < end; at++) {
        if (*at == '\\' && at[1] == '\\') {
            bytes[size++] = *++at;
        } else if (*at == '\\' && hex_digit_value(at[1]) < 16 && hex_digit_value(at[2]) < 16) {
            bytes[size++] = (char)(hex_digit_value(at[1]) << 4 | hex_digit_value(at[2]));
            at += 2;
        } else {
            bytes[size++] = *at;
        }
    }
    return (Str){bytes, size};
}

__attribute__((noinline)) static void scan_quoted(Lexer *lexer, int kind, const char *quote)
{
    const char *close = memchr(quote + 1, '"', lexer->end - quote - 1);
    if (!close)
        lexer_fail(lexer, "expected a closing '\"' before the end of the file");
    finish_token(lexer, kind, quote + 1, close);
    lexer->token.is_numbered = false;
    lexer->next++;
    if (memchr(quote, '\\', close - quote))
        lexer->token.text = unescape(&lexer->job->arena, lexer->token.text);
    if (kind == TOKEN_STRING && *lexer->next == ':') {
        lexer->token.kind = TOKEN_LABEL;
        lexer->next++;
    }
}

/* What follows a sigil. */
static inline void scan_name(Lexer *lexer, int kind, const char *start)
{
    if (*start == '"') {
        scan_quoted(lexer, kind, start);
        return;
    }
    const char *end = scan_name_or_number(lexer, &lexer->token, start);
    finish_token(lexer, end == start ? start[-1] : kind, start, end);
}

static uint64_t word_prefix(const Lexer *lexer, const char *start, size_t size)
{
    uint64_t prefix = 0;
    if (start + sizeof prefix <= lexer->end)
        return load_word(start) & UINT64_MAX >> (64 - 8 * MIN(size, 8));
    for (size_t i = 0; i < size; i++)
        prefix |= (uint64_t)(uint8_t)start[i] << 8 * i;
    return prefix;
}

static inline void scan_word(Lexer *lexer, const char *start)
{
    Token *token = &lexer->token;
    const char *end = start + 1;
    if (*start == 'i' && is_decimal_digit(*end)) {
        end = scan_digits(lexer, token, end);
        if (token->is_numbered && !is_name_character[(uint8_t)*end] && *end != ':') {
            finish_token(lexer, TOKEN_INTEGER_TYPE, start, end);
            return;
        }
    }
    end = skip_name(lexer, end);
    finish_token(lexer, TOKEN_WORD, start, end);
    token->is_numbered = false;
    token->prefix = word_prefix(lexer, start, end - start);
    if (*end == ':') {
        token->kind = TOKEN_LABEL;
        lexer->next++;
    }
}

static inline void scan_number(Lexer *lexer, const char *start)
{
    Token *token = &lexer->token;
    const char *digits = start + !is_decimal_digit(*start);
    const char *end = scan_digits(lexer, token, digits);
    token->is_numbered &= digits == start;
    int kind = end == digits ? *start : TOKEN_INTEGER;
    if (is_name_character[(uint8_t)*end]) {
        kind = TOKEN_FLOAT;
        token->is_numbered = false;
        end = skip_name(lexer, end);
        if (*end == '+' && (end[-1] | 0x20) == 'e')
            end = skip_name(lexer, end + 1);
    }
    finish_token(lexer, kind, start, end);
    if (*end == ':') {
        token->kind = TOKEN_LABEL;
        lexer->next++;
    }
}

/* Gives the comment's last character. */
__attribute__((noinline)) static const char *skip_comment(const Lexer *lexer, const char *start)
{
    if (*start == ';')
        return memchr(start, '\n', lexer->end - start);
    const char *close = memmem(start + 2, lexer->end - start - 2, "*/", 2);
    if (!close)
        fail(lexer->job, lexer_location_of(lexer, start),
             "expected '*/' before the end of the file");
    return close + 1;
}

/* The start of the next token, or NULL at the end of the text. */
static inline const char *skip_space(const Lexer *lexer, const char *at)
{
    for (; at != lexer->end; at++) {
        at = skip_blanks(lexer, at);
        if (*at == ';' || (*at == '/' && at[1] == '*'))
            at = skip_comment(lexer, at);
        else if (*at < '\t' || *at > '\r')
            return at;
    }
    return NULL;
}

void lexer_advance(Lexer *lexer)
{
    const char *at = lexer->next + (*lexer->next == ' ');
    if (may_start_space[(uint8_t)*at] && !(at = skip_space(lexer, at))) {
        lexer->next = lexer->end - 1;
        lexer->token = (Token){.kind = TOKEN_END, .start = lexer->next};
        return;
    }
    lexer->token.start = at;
    if ((unsigned)((*at | 0x20) - 'a') < 26) {
        scan_word(lexer, at);
        return;
    }
    if (*at == '%') {
        scan_name(lexer, TOKEN_LOCAL, at + 1);
        return;
    }
    if (*at == ',' || *at == '=') {
        finish_token(lexer, *at, at, at + 1);
        return;
    }
    switch (*at) {
    case '0' ... '9':
    case '-':
    case '+':
        scan_number(lexer, at);
        break;
    case '_':
    case '.':
        scan_word(lexer, at);
        break;
    case '@':
        scan_name(lexer, TOKEN_GLOBAL, at + 1);
        break;
    case '#':
        scan_name(lexer, TOKEN_ATTRIBUTE_GROUP, at + 1);
        break;
    case '^':
        scan_name(lexer, TOKEN_SUMMARY, at + 1);
        break;
    case '$':
        if (*skip_name(lexer, at) == ':')
            scan_word(lexer, at);
        else
            scan_name(lexer, TOKEN_COMDAT, at + 1);
        break;
    case '!':
        if (at[1] == '"')
            finish_token(lexer, '!', at, at + 1);
        else
            scan_name(lexer, TOKEN_METADATA, at + 1);
        break;
    case '"':
        scan_quoted(lexer, TOKEN_STRING, at);
        break;
    default:
        finish_token(lexer, (uint8_t)*at, at, at + 1);
    }
}

void lexer_expected(const Lexer *lexer, const char *what)
{
    const Token *token = &lexer->token;
    if (token->kind == TOKEN_END)
        lexer_fail(lexer, "expected %s, found the end of the file", what);
    if (token->kind < ' ' || (token->kind > '~' && token->kind < TOKEN_END))
        lexer_fail(lexer, "expected %s, found the byte 0x%02x; is this LLVM IR in UTF-8?", what,
                   token->kind);
    Str found = {token->start, MIN(lexer->next - token->start, MAX_QUOTED_BYTES)};
    found = str_split(&found, '\n');
    lexer_fail(lexer, "expected %s, found '%.*s'", what, STR_ARGS(found));
}

void lexer_expected_character(const Lexer *lexer, char character)
{
    lexer_expected(lexer, (char[]){'\'', character, '\'', '\0'});
}

void lexer_skip_brackets(Lexer *lexer)
{
    unsigned depth = 0;
    do {
        int kind = lexer->token.kind;
        if (kind == TOKEN_END)
            lexer_expected(lexer, "a closing bracket");
        if (kind == '(' || kind == '[' || kind == '{')
            depth++;
        else if (!depth)
            lexer_expected(lexer, "an opening bracket");
        else if (kind == ')' || kind == ']' || kind == '}')
            depth--;
        if (depth > MAX_NESTING)
            lexer_fail(lexer, "brackets nest too deeply: the limit is %d", MAX_NESTING);
        lexer_advance(lexer);
    } while (depth);
}

uint64_t lexer_take_number(Lexer *lexer, uint64_t maximum)
{
    uint64_t number = lexer->token.number;
    if (lexer->token.kind != TOKEN_INTEGER)
        lexer_expected(lexer, "a number");
    if (!lexer->token.is_numbered || number > maximum)
        lexer_fail(lexer, "this number is out of range: expected 0 to %llu",
                   (unsigned long long)maximum);
    lexer_advance(lexer);
    return number;
}

Str lexer_take_string(Lexer *lexer)
{
    Str text = lexer->token.text;
    if (!accept_token(lexer, TOKEN_STRING))
        lexer_expected(lexer, "a string");
    return text;
}

const Keyword *find_keyword(const Token *token, const Keyword *table, size_t count)
{
    if (token->kind != TOKEN_WORD)
        return NULL;
    for (const Keyword *row = table; row != table + count; row++) {
        if (load_word(row->text) == token->prefix &&
            (token->text.size < sizeof token->prefix || str_is(token->text, row->text)))
            return row;
    }
    return NULL;
}

const Keyword *lexer_accept_keyword(Lexer *lexer, const Keyword *table, size_t count)
{
    const Keyword *row = find_keyword(&lexer->token, table, count);
    if (row)
        lexer_advance(lexer);
    return row;
}

static Phrase *phrase_at(Phrases *phrases, const char *start)
{
    uint64_t key = load_word(start) + (uint8_t)start[sizeof key];
    return &phrases->recent[key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - PHRASE_BITS)];
}

bool lexer_recall(Lexer *lexer, Phrases *phrases, uint32_t *meaning)
{
    const char *start = lexer->token.start;
    if (start + LONGEST_PHRASE >= lexer->end)
        return false;
    const Phrase *phrase = phrase_at(phrases, start);
    if (!phrase->text || memcmp(start, phrase->text, phrase->deciding_size) != 0)
        return false;
    *meaning = phrase->meaning;
    lexer_seek(lexer, start + phrase->size);
    return true;
}

void lexer_remember(const Lexer *lexer, Phrases *phrases, const char *start, bool next_decides,
                    uint32_t meaning)
{
    size_t size = lexer->token.start - start;
    while (size && start[size - 1] == ' ')
        size--;
    size_t deciding_size = next_decides ? (size_t)(lexer->next + 1 - start) : size;
    if (start + LONGEST_PHRASE < lexer->end && deciding_size <= LONGEST_PHRASE &&
        !memchr(start, ';', size))
        *phrase_at(phrases, start) = (Phrase){start, size, deciding_size, meaning};
}

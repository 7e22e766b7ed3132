/* Splits a statement into tokens.  Every line ends with a newline, so no loop needs a bound. */
#include <stdlib.h>

#include "asm/assembler.h"

enum { IS_BLANK = 1, STARTS_NAME = 2, IS_DIGIT = 4, IN_NAME = 8, STANDS_ALONE = 16 };
enum { LETTER = STARTS_NAME | IN_NAME, NOT_A_DIGIT = 99 };

/* clang-format off */
static const uint8_t classes[256] = {
    [' '] = IS_BLANK, ['\t'] = IS_BLANK, ['\r'] = IS_BLANK, ['\f'] = IS_BLANK, ['\v'] = IS_BLANK,
    ['a' ... 'z'] = LETTER, ['A' ... 'Z'] = LETTER, ['_'] = LETTER, ['$'] = LETTER,
    ['.'] = IN_NAME, ['?'] = IN_NAME,
    ['0' ... '9'] = IS_DIGIT | IN_NAME,
    [','] = STANDS_ALONE, [':'] = STANDS_ALONE, ['['] = STANDS_ALONE, [']'] = STANDS_ALONE,
    ['('] = STANDS_ALONE, [')'] = STANDS_ALONE, ['+'] = STANDS_ALONE, ['-'] = STANDS_ALONE,
};
/* clang-format on */

static const struct {
    char text[3];
    uint8_t kind;
} pairs[] = {
    {"<<", TOKEN_SHIFT_LEFT},    {">>", TOKEN_SHIFT_RIGHT}, {"<=", TOKEN_LESS_EQUAL},
    {">=", TOKEN_GREATER_EQUAL}, {"==", TOKEN_EQUAL},       {"!=", TOKEN_NOT_EQUAL},
    {"<>", TOKEN_NOT_EQUAL},     {"&&", TOKEN_AND_AND},     {"||", TOKEN_OR_OR},
};

static inline bool is(char c, unsigned class)
{
    return classes[(uint8_t)c] & class;
}

bool asm_is_name_character(char c)
{
    return is(c, IN_NAME);
}

static inline const char *skip(const char *at, unsigned class)
{
    while (is(*at, class))
        at++;
    return at;
}

static inline void set_token(Token *token, unsigned kind, const char *start, const char *end)
{
    token->kind = kind;
    token->text = (Str){start, end - start};
}

static inline unsigned digit_value(char c)
{
    if (is(c, IS_DIGIT))
        return c - '0';
    return (unsigned)((c | 0x20) - 'a') < 6 ? (c | 0x20) - 'a' + 10 : NOT_A_DIGIT;
}

static bool starts_exponent(const char *at, char letter)
{
    return (*at | 0x20) == letter && is(at[1 + (at[1] == '+' || at[1] == '-')], IS_DIGIT);
}

static void lex_float(Token *token, const char *start)
{
    char *end;
    token->real = strtod(start, &end);
    set_token(token, TOKEN_FLOAT, start, end);
}

/* C's suffixes are allowed, for headers that are shared with C. */
static const char *skip_integer_suffix(const char *at)
{
    const char *end = at + ((*at | 0x20) == 'u');
    for (int i = 0; i < 2; i++)
        end += (*end | 0x20) == 'l';
    return is(*end, IN_NAME) ? at : end;
}

static void lex_number(Token *token, const char *start)
{
    const char *at = start;
    unsigned base = 10;
    if (*at == '0') {
        bool is_hexadecimal = (at[1] | 0x20) == 'x';
        bool is_binary = (at[1] | 0x20) == 'b' && is(at[2], IS_DIGIT);
        base = is_hexadecimal ? 16 : is_binary ? 2 : 8;
        at += base == 8 ? 0 : 2;
    }
    const char *first_digit = at;
    uint64_t value = 0;
    bool is_invalid = false;
    for (unsigned digit; (digit = digit_value(*at)) < MAX(base, 10); at++) {
        is_invalid |= digit >= base;
        is_invalid |= __builtin_mul_overflow(value, base, &value);
        is_invalid |= __builtin_add_overflow(value, digit, &value);
    }
    if (base != 2 && (*at == '.' || starts_exponent(at, base == 16 ? 'p' : 'e'))) {
        lex_float(token, start);
        return;
    }
    is_invalid |= at == first_digit;
    token->integer = (int64_t)value;
    set_token(token, is_invalid ? TOKEN_INVALID : TOKEN_INTEGER, start,
              is(*at, STARTS_NAME) ? skip_integer_suffix(at) : at);
}

static void lex_string(Token *token, const char *start)
{
    const char *at = start + 1;
    while (*at != '"' && *at != '\n')
        at += 1 + (*at == '\\' && at[1] != '\n');
    if (*at == '"')
        set_token(token, TOKEN_STRING, start, at + 1);
    else
        set_token(token, TOKEN_INVALID, start, at);
}

/* Reads what follows a backslash.  Returns its byte, or -1. */
static int read_escape(const char **cursor)
{
    static const char letters[] = "abfnrtv\\'\"", meanings[] = "\a\b\f\n\r\t\v\\'\"";
    const char *at = *cursor, *letter = *at ? strchr(letters, *at) : NULL;
    unsigned value = 0;
    if (letter) {
        value = (uint8_t)meanings[letter - letters];
        at++;
    } else if ((*at | 0x20) == 'x' && digit_value(at[1]) < 16) {
        for (at++; digit_value(*at) < 16; at++)
            value = (value * 16 + digit_value(*at)) & 0xff;
    } else {
        for (; digit_value(*at) < 8 && at < *cursor + 3; at++)
            value = value * 8 + digit_value(*at);
    }
    bool is_valid = at != *cursor && value <= 0xff;
    *cursor = at;
    return is_valid ? (int)value : -1;
}

static void lex_character(Token *token, const char *start)
{
    const char *at = start + 1;
    int value = *at == '\n' ? -1 : (uint8_t)*at++;
    if (value == '\\')
        value = read_escape(&at);
    token->integer = value;
    if (value >= 0 && *at == '\'')
        set_token(token, TOKEN_INTEGER, start, at + 1);
    else
        set_token(token, TOKEN_INVALID, start, start + 1);
}

/* `.5` is a number, but `.5x` is a name. */
static void lex_after_dot(Token *token, const char *start)
{
    const char *after_digits = skip(start + 1, IS_DIGIT);
    if (after_digits > start + 1 &&
        (!is(*after_digits, IN_NAME) || starts_exponent(after_digits, 'e')))
        lex_float(token, start);
    else
        set_token(token, TOKEN_NAME, start, skip(start, IN_NAME));
}

static void lex_operator(Token *token, const char *at)
{
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (at[0] == pairs[i].text[0] && at[1] == pairs[i].text[1]) {
            set_token(token, pairs[i].kind, at, at + 2);
            return;
        }
    }
    uint8_t c = *at;
    set_token(token, c > ' ' && c < 0x7f ? c : TOKEN_INVALID, at, at + 1);
}

/* Gives the place after a block comment; NULL if the token is made. */
static __attribute__((noinline)) const char *lex_rare(AsmParser *parser, const char *at)
{
    Token *token = &parser->token;
    if (*at == ';' || (at[0] == '/' && at[1] == '/')) {
        set_token(token, TOKEN_END, at, at);
    } else if (at[0] == '/' && at[1] == '*') {
        Str text = ((Assembler *)parser)->frame->text;
        const char *close = memmem(at + 2, text.data + text.size - (at + 2), "*/", 2);
        if (!close)
            fail(parser->job, input_locate((Assembler *)parser, at), "this comment has no '*/'");
        return close + 2;
    } else if (*at == '.') {
        lex_after_dot(token, at);
    } else if (*at == '"') {
        lex_string(token, at);
    } else if (*at == '\'') {
        lex_character(token, at);
    } else {
        lex_operator(token, at);
    }
    return NULL;
}

void asm_lex_at(AsmParser *parser, const char *place)
{
    Token *token = &parser->token;
    for (const char *at = place; at; at = lex_rare(parser, at)) {
        at = skip(at, IS_BLANK);
        if (is(*at, STARTS_NAME))
            set_token(token, TOKEN_NAME, at, skip(at + 1, IN_NAME));
        else if (is(*at, STANDS_ALONE))
            set_token(token, *at, at, at + 1);
        else if (*at == '\n')
            set_token(token, TOKEN_END, at, at);
        else if (is(*at, IS_DIGIT))
            lex_number(token, at);
        else
            continue;
        return;
    }
}

void asm_advance(AsmParser *parser)
{
    asm_lex_at(parser, parser->token.text.data + parser->token.text.size);
}

Token asm_peek(const AsmParser *parser)
{
    AsmParser *moved = (AsmParser *)parser; /* and moved back */
    Token current = parser->token;
    asm_advance(moved);
    Token next = parser->token;
    moved->token = current;
    return next;
}

bool asm_expected(AsmParser *parser, const char *what)
{
    Str text = parser->token.text;
    if (parser->token.kind == TOKEN_END)
        return asm_error(parser, text.data, "expected %s, found the end of the line", what);
    if (parser->token.kind != TOKEN_INVALID)
        return asm_error(parser, text.data, "expected %s, found '%.*s'", what,
                         (int)MIN(text.size, 60), text.data);
    if (*text.data == '"')
        return asm_error(parser, text.data, "this string has no closing quote");
    if (is(*text.data, IS_DIGIT))
        return asm_error(parser, text.data, "this number is malformed or needs more than 64 bits");
    return asm_error(parser, text.data, "expected %s, found the byte 0x%02x", what,
                     (uint8_t)*text.data);
}

bool asm_expect(AsmParser *parser, char punctuation)
{
    return asm_accept(parser, punctuation) ||
           asm_expected(parser, (char[]){'\'', punctuation, '\'', '\0'});
}

bool asm_expect_end(Assembler *as)
{
    return at_end(as) || asm_expected(&as->parser, "the end of the statement");
}

bool asm_parse_string(Assembler *as, Str *bytes)
{
    Str text = as->parser.token.text;
    if (as->parser.token.kind != TOKEN_STRING)
        return asm_expected(&as->parser, "a string in double quotes");
    char *start = arena_alloc_raw(as->arena, text.size), *out = start;
    for (const char *at = text.data + 1; at < text.data + text.size - 1;) {
        const char *place = at++;
        int byte = *place == '\\' ? read_escape(&at) : (uint8_t)*place;
        if (byte < 0)
            return asm_error(
                &as->parser, place,
                "unknown escape; those known include \\n, \\\\, \\\", \\x41 and \\101");
        *out++ = (char)byte;
    }
    *out = '\0';
    *bytes = (Str){start, out - start};
    asm_advance(&as->parser);
    return true;
}

/* Only the quote, the backslash and the newline are escaped in a name. */
static Str unquote_name(Arena *arena, Str text)
{
    Str inside = {text.data + 1, text.size - 2};
    if (!memchr(inside.data, '\\', inside.size))
        return inside;
    Buffer name = {.arena = arena};
    for (size_t i = 0; i < inside.size; i++) {
        char c = inside.data[i], next = inside.data[i + 1];
        bool is_escape = c == '\\' && (next == '\\' || next == '"' || next == 'n');
        buffer_char(&name, !is_escape ? c : next == 'n' ? '\n' : next);
        i += is_escape;
    }
    return buffer_view(&name);
}

bool asm_parse_name(Assembler *as, Str *name)
{
    const Token *token = &as->parser.token;
    if (token->kind != TOKEN_NAME && (token->kind != TOKEN_STRING || token->text.size == 2))
        return asm_expected(&as->parser, "a name");
    *name = token->kind == TOKEN_NAME ? token->text : unquote_name(as->arena, token->text);
    asm_advance(&as->parser);
    return true;
}

Str asm_parse_rest(Assembler *as)
{
    Str rest = {asm_place(&as->parser), 0};
    for (const Token *token = &as->parser.token; !at_end(as); asm_advance(&as->parser))
        rest.size = token->text.data + token->text.size - rest.data;
    return rest;
}

bool asm_ignore_directive(Assembler *as, int variant)
{
    (void)variant;
    asm_parse_rest(as);
    return true;
}

/* Passes over names and numbers, several characters at a time.  Each function returns the first
 * character that it did not take. */
#ifndef WAVEC_READ_SCAN_H
#define WAVEC_READ_SCAN_H

#include <endian.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "read/lexer.h"

enum { MOST_DIGITS_OF_A_NUMBER = 19 }; /* so many always fit 64 bits */

typedef uint8_t Bytes __attribute__((vector_size(16)));

static const bool is_name_character[256] = {
    ['a' ... 'z'] = true, ['A' ... 'Z'] = true, ['0' ... '9'] = true, ['-'] = true,
    ['$'] = true,         ['.'] = true,         ['_'] = true,
};

static inline uint64_t load_word(const char *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return le64toh(word);
}

/* LLVM pads a label with dozens. */
static inline const char *skip_blanks(const Lexer *lexer, const char *at)
{
    for (uint64_t others; at + sizeof others <= lexer->end; at += sizeof others) {
        if ((others = load_word(at) ^ UINT64_MAX / 0xff * ' '))
            return at + trailing_zeros(others) / 8;
    }
    while (*at == ' ')
        at++;
    return at;
}

/* Sixteen characters at a time where that is possible, which spares a mispredicted branch. */
static inline const char *skip_name(const Lexer *lexer, const char *at)
{
#ifdef __SSE2__
    for (Bytes bytes; at + sizeof bytes <= lexer->end; at += sizeof bytes) {
        memcpy(&bytes, at, sizeof bytes);
        __m128i is_name =
            (__m128i)(((bytes | 0x20) - 'a' < 26) | ((bytes - '-' <= '9' - '-') & (bytes != '/')) |
                      (bytes == '_') | (bytes == '$'));
        unsigned others = _mm_movemask_epi8(is_name) ^ 0xffff;
        if (others)
            return at + trailing_zeros(others);
    }
#else
    (void)lexer;
#endif
    while (is_name_character[(uint8_t)*at])
        at++;
    return at;
}

/* The value of up to eight digits, which are the highest bytes of a word, less '0' each. */
static inline uint64_t join_digits(uint64_t digits)
{
    digits = (digits * (10 << 8 | 1) >> 8) & UINT64_C(0x00ff00ff00ff00ff);
    digits = (digits * (100 << 16 | 1) >> 16) & UINT64_C(0x0000ffff0000ffff);
    return digits * (UINT64_C(10000) << 32 | 1) >> 32;
}

/* Sets the token's `number` and `is_numbered`, as does the next. */
static inline const char *scan_digits(const Lexer *lexer, Token *token, const char *start)
{
    const uint64_t each_byte = UINT64_MAX / 0xff;
    uint64_t digits = start + sizeof digits <= lexer->end ? load_word(start) ^ '0' * each_byte : 0;
    uint64_t others = ((digits + (0x80 - 10) * each_byte) | digits) & 0x80 * each_byte;
    if (others) {
        unsigned count = trailing_zeros(others) / 8;
        token->number = join_digits(digits << 8 << (56 - 8 * count));
        token->is_numbered = count;
        return start + count;
    }
    const char *at = start + (start + sizeof digits <= lexer->end ? sizeof digits : 0);
    for (token->number = join_digits(digits); is_decimal_digit(*at); at++)
        token->number = token->number * 10 + (uint64_t)(*at - '0');
    token->is_numbered = at != start && at - start <= MOST_DIGITS_OF_A_NUMBER;
    return at;
}

static inline const char *scan_name_or_number(const Lexer *lexer, Token *token, const char *start)
{
    const char *end = scan_digits(lexer, token, start);
    if (!is_name_character[(uint8_t)*end])
        return end;
    token->is_numbered = false;
    return skip_name(lexer, end);
}

#endif

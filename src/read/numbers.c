/* Turns integer and floating-point literals into bits. */
#include <math.h>
#include <stdlib.h>

#include "base/half.h"
#include "read/reader.h"

enum { MAX_EXACT_POWER_OF_TEN = 22, MAX_EXACT_DIGITS = 15, MAX_DECIMAL_EXPONENT = 100000 };

/* words = words * factor + addend, dropping what overflows. */
static void multiply_add(uint64_t *words, uint32_t count, unsigned factor, uint64_t addend)
{
    for (uint32_t i = 0; i < count; i++) {
        unsigned __int128 sum = (unsigned __int128)words[i] * factor + addend;
        words[i] = (uint64_t)sum;
        addend = (uint64_t)(sum >> 64);
    }
}

static void negate(uint64_t *words, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        words[i] = ~words[i];
    multiply_add(words, count, 1, 1);
}

static void accumulate_digits(const Lexer *lexer, Str digits, unsigned base, uint64_t *words,
                              uint32_t count)
{
    memset(words, 0, count * sizeof *words);
    for (size_t i = 0; i < digits.size; i++) {
        unsigned digit = hex_digit_value(digits.data[i]);
        if (digit >= base)
            lexer_expected(lexer, "a number");
        multiply_add(words, count, base, digit);
    }
}

/* An "s0x" literal is negative, with its highest set bit as the sign. */
static void extend_highest_bit(uint64_t *words, uint32_t count)
{
    uint32_t top = count;
    while (top && !words[top - 1])
        top--;
    if (!top)
        return;
    words[top - 1] |= ~low_mask(bit_width(words[top - 1]));
    memset(words + top, 0xff, (count - top) * sizeof *words);
}

/* As in LLVM, a literal too large for its type wraps. */
void read_integer_literal(Reader *reader, TypeId type, uint64_t *words)
{
    Lexer *lexer = &reader->lexer;
    uint32_t bits = reader_type(reader, type)->bits;
    uint32_t count = divide_up(bits, 64);
    Str text = lexer->token.text;
    if (lexer->token.is_numbered && count == 1) {
        words[0] = lexer->token.number;
    } else if (lexer->token.kind == TOKEN_WORD) {
        accumulate_digits(lexer, str_skip(text, 3), 16, words, count);
        if (text.data[0] == 's')
            extend_highest_bit(words, count);
    } else {
        accumulate_digits(lexer, str_skip(text, !is_decimal_digit(text.data[0])), 10, words, count);
        if (text.data[0] == '-')
            negate(words, count);
    }
    words[count - 1] &= low_mask(bits - 64 * (count - 1));
    lexer_advance(lexer);
}

static int64_t read_exponent(const Lexer *lexer, const char *at, const char *end)
{
    if (at == end)
        return 0;
    if ((*at++ | 0x20) != 'e')
        lexer_expected(lexer, "a floating-point number");
    bool is_negative = *at == '-';
    int64_t exponent = 0;
    at += is_negative || *at == '+';
    do {
        if (!is_decimal_digit(*at))
            lexer_expected(lexer, "a floating-point number");
        exponent = MIN(exponent * 10 + (*at - '0'), MAX_DECIMAL_EXPONENT);
    } while (++at != end);
    return is_negative ? -exponent : exponent;
}

/* The text for strtod has no decimal point, whose spelling would depend on the locale. */
static double convert_long_decimal(Reader *reader, Str digits, int64_t exponent)
{
    Buffer text = {.arena = reader->arena};
    buffer_str(&text, str_split(&digits, '.'));
    buffer_str(&text, digits);
    buffer_char(&text, 'e');
    buffer_decimal(&text, exponent);
    buffer_char(&text, '\0');
    return strtod(text.data, NULL);
}

static double convert_decimal(Reader *reader, Str text)
{
    static const double powers_of_ten[MAX_EXACT_POWER_OF_TEN + 1] = {
        1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
        1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22,
    };
    const char *start = text.data + !is_decimal_digit(text.data[0]);
    const char *at = start;
    const char *point = NULL;
    uint64_t mantissa = 0;
    for (; is_decimal_digit(*at) || (*at == '.' && !point); at++) {
        if (*at == '.')
            point = at;
        else
            mantissa = mantissa * 10 + (uint64_t)(*at - '0');
    }
    if (!point || point == start)
        lexer_expected(&reader->lexer, "a floating-point number such as 1.0");
    int64_t exponent = read_exponent(&reader->lexer, at, text.data + text.size) - (at - point - 1);

    /* One operation on two exact numbers rounds correctly (Clinger, PLDI 1990). */
    double value;
    if (at - start - 1 > MAX_EXACT_DIGITS || llabs(exponent) > MAX_EXACT_POWER_OF_TEN)
        value = convert_long_decimal(reader, (Str){start, at - start}, exponent);
    else if (exponent < 0)
        value = (double)mantissa / powers_of_ten[-exponent];
    else
        value = (double)mantissa * powers_of_ten[exponent];
    return text.data[0] == '-' ? -value : value;
}

/* Done on the bits, since a conversion would make a signalling NaN quiet. */
static uint64_t narrow_nan(uint64_t bits, unsigned width, unsigned fraction_bits)
{
    uint64_t fraction = (bits & low_mask(52)) >> (52 - fraction_bits);
    uint64_t exponent = low_mask(width - 1) & ~low_mask(fraction_bits);
    return bits >> 63 << (width - 1) | exponent | (fraction ? fraction : 1);
}

static uint64_t narrow(Reader *reader, TypeId type, uint64_t bits)
{
    double value = f64_from_bits(bits);
    if (isnan(value))
        return type == TYPE_F32 ? narrow_nan(bits, 32, 23)
                                : narrow_nan(bits, 16, type == TYPE_F16 ? 10 : 7);
    uint64_t result = type == TYPE_F32   ? f32_bits((float)value)
                      : type == TYPE_F16 ? f16_from_double(value)
                                         : bf16_from_double(value);
    double back = type == TYPE_F32   ? f32_from_bits(result)
                  : type == TYPE_F16 ? f16_to_double(result)
                                     : bf16_to_double(result);
    if (back != value)
        lexer_fail(&reader->lexer, "%s cannot hold this number exactly; the nearest is 0x%016llX",
                   describe_type(reader, type), (unsigned long long)f64_bits(back));
    return result;
}

static uint64_t hex_value(const Lexer *lexer, Str digits, size_t most_digits)
{
    uint64_t value;
    if (!digits.size || digits.size > most_digits)
        lexer_expected(lexer, "a floating-point number");
    accumulate_digits(lexer, digits, 16, &value, 1);
    return value;
}

void read_float_literal(Reader *reader, TypeId type, uint64_t *words)
{
    Lexer *lexer = &reader->lexer;
    Str text = lexer->token.text;
    bool is_hex = str_starts_with(text, STR("0x"));
    const IrType *info = reader_type(reader, type);
    if (info->bits == 80) {
        if (!str_starts_with(text, STR("0xK")) || text.size != 3 + 20)
            lexer_expected(lexer, "0xK and 20 hexadecimal digits");
        words[1] = hex_value(lexer, (Str){text.data + 3, 4}, 4);
        words[0] = hex_value(lexer, str_skip(text, 3 + 4), 16);
    } else if (info->bits == 128) {
        if (!str_starts_with(text, info->element ? STR("0xM") : STR("0xL")) || text.size != 3 + 32)
            lexer_expected(lexer, info->element ? "0xM and 32 hexadecimal digits"
                                                : "0xL and 32 hexadecimal digits");
        words[0] = hex_value(lexer, (Str){text.data + 3, 16}, 16);
        words[1] = hex_value(lexer, str_skip(text, 3 + 16), 16);
    } else if (is_hex && ((type == TYPE_F16 && text.data[2] == 'H') ||
                          (type == TYPE_BF16 && text.data[2] == 'R'))) {
        words[0] = hex_value(lexer, str_skip(text, 3), 4);
    } else {
        uint64_t bits = is_hex ? hex_value(lexer, str_skip(text, 2), 16)
                               : f64_bits(convert_decimal(reader, text));
        words[0] = type == TYPE_F64 ? bits : narrow(reader, type, bits);
    }
    lexer_advance(lexer);
}

/* Formats a call of printf on the device.
 *
 * Each conversion is rebuilt from its parts before the C library sees it, so no format can make the
 * host read or write through an argument.
 */
#include <stdio.h>

#include "sim/device/device.h"

enum { WORD_BYTES = 8, WIDEST_FIELD = 1 << 16 };

typedef struct {
    char flags[8];
    int width, precision; /* a negative precision is none */
    unsigned bits;        /* of an integer */
    char letter;
} Conversion;

uint64_t printf_take_word(Str *arguments)
{
    uint64_t word = 0;
    size_t size = MIN(arguments->size, sizeof word);
    memcpy(&word, arguments->data, size);
    *arguments = str_skip(*arguments, size);
    return word;
}

Str printf_take_string(Str *arguments)
{
    Str text = {arguments->data, strnlen(arguments->data, arguments->size)};
    *arguments = str_skip(*arguments, MIN(align_up(text.size + 1, WORD_BYTES), arguments->size));
    return text;
}

/* The next character if it is one of these, else NUL. */
static char take_one_of(Str *format, const char *characters)
{
    if (!format->size || !strchr(characters, format->data[0]))
        return '\0';
    *format = str_skip(*format, 1);
    return format->data[-1];
}

static int take_number(Str *format, Str *arguments)
{
    int number = 0;
    if (take_one_of(format, "*"))
        number = (int)printf_take_word(arguments);
    else
        for (char digit; (digit = take_one_of(format, "0123456789"));)
            number = MIN(10 * number + digit - '0', WIDEST_FIELD);
    return MAX(MIN(number, WIDEST_FIELD), -WIDEST_FIELD);
}

static Conversion take_conversion(Str *format, Str *arguments)
{
    Conversion conversion = {.precision = -1, .bits = 32};
    for (char flag; (flag = take_one_of(format, "-+ #0"));)
        if (!strchr(conversion.flags, flag))
            conversion.flags[strlen(conversion.flags)] = flag;
    conversion.width = take_number(format, arguments);
    if (take_one_of(format, "."))
        conversion.precision = take_number(format, arguments);
    for (char length; (length = take_one_of(format, "hlLjzt"));)
        conversion.bits = length == 'h' ? MAX(conversion.bits / 2, 8) : 64;
    conversion.letter = take_one_of(format, "diouxXfFeEgGaAcspn%");
    return conversion;
}

static void convert(Conversion conversion, Str *arguments, Buffer *out)
{
    char letter = conversion.letter, pattern[sizeof conversion.flags + 8];
    int width = conversion.width, precision = conversion.precision;
    bool is_integer = strchr("diouxX", letter);
    snprintf(pattern, sizeof pattern, "%%%s*.*%s%c", conversion.flags, is_integer ? "ll" : "",
             letter);
    if (letter == 's') {
        buffer_format(out, pattern, width, precision,
                      str_copy(out->arena, printf_take_string(arguments)).data);
        return;
    }
    uint64_t word = printf_take_word(arguments);
    if (letter == 'd' || letter == 'i')
        buffer_format(out, pattern, width, precision,
                      (long long)sign_extend(word, conversion.bits));
    else if (is_integer)
        buffer_format(out, pattern, width, precision,
                      (unsigned long long)(word & low_mask(conversion.bits)));
    else if (letter == 'c')
        buffer_format(out, pattern, width, -1, (int)word);
    else if (letter == 'p')
        buffer_format(out, pattern, width, -1, (void *)(uintptr_t)word);
    else if (letter != 'n')
        buffer_format(out, pattern, width, precision, f64_from_bits(word));
}

/* As in ROCm's runtime, the text ends at a conversion that is unknown or has no argument. */
static void format_all(Str format, Str arguments, Buffer *out)
{
    while (format.size) {
        buffer_str(out, str_split(&format, '%'));
        Conversion conversion = take_conversion(&format, &arguments);
        if (conversion.letter == '%')
            buffer_char(out, '%');
        else if (conversion.letter && arguments.size)
            convert(conversion, &arguments, out);
        else
            return;
    }
}

size_t device_print(Device *device, Arena *arena, bool is_for_errors, Str format, Str arguments)
{
    enum { STANDARD_OUTPUT = 1, STANDARD_ERROR = 2 };
    Buffer text = {.arena = arena};
    format_all(format, arguments, &text);
    if (device->print && text.size)
        device->print(device->print_user, is_for_errors ? STANDARD_ERROR : STANDARD_OUTPUT,
                      text.data, text.size);
    return text.size;
}

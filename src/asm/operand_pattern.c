/* Parses the two modifiers that have a small language: swizzles and typed buffer formats. */
#include "asm/instruction.h"

enum { ALL_LANES = 31 };

static bool parse_argument(AsmParser *parser, const char *what, int least, int most, int32_t *value)
{
    return asm_expect(parser, ',') && parse_bounded(parser, what, least, most, value);
}

static bool parse_group_size(AsmParser *parser, int least, int most, int32_t *size)
{
    const char *place = asm_place(parser);
    if (!parse_argument(parser, "the group size", least, most, size))
        return false;
    return is_power_of_two(*size) ||
           asm_error(parser, place, "the group size must be a power of two");
}

/* Each lane reads the lane ((lane & and) | or) ^ xor. */
static int32_t bitmask_swizzle(int32_t and_mask, int32_t or_mask, int32_t xor_mask)
{
    return and_mask | or_mask << 5 | xor_mask << 10;
}

static bool parse_bitmask(AsmParser *parser, int32_t *pattern)
{
    static const char EXPECTED[] = "a string of five of the letters 0, 1, p and i";
    if (!asm_expect(parser, ','))
        return false;
    Str text = parser->token.text;
    if (parser->token.kind != TOKEN_STRING || text.size != sizeof "\"01pi0\"" - 1)
        return asm_expected(parser, EXPECTED);
    for (int bit = 0; bit < 5; bit++) {
        char letter = text.data[5 - bit];
        if (letter != '0' && letter != '1' && letter != 'p' && letter != 'i')
            return asm_expected(parser, EXPECTED);
        *pattern |= bitmask_swizzle(letter == 'p' || letter == 'i', letter == '1', letter == 'i')
                    << bit;
    }
    asm_advance(parser);
    return true;
}

static bool parse_quad_swizzle(AsmParser *parser, int32_t *pattern)
{
    *pattern = SWIZZLE_QUAD_PERM;
    for (int i = 0; i < 4; i++) {
        int32_t lane;
        if (!parse_argument(parser, "the lane", 0, 3, &lane))
            return false;
        *pattern |= lane << 2 * i;
    }
    return true;
}

static bool parse_swizzle_mode(AsmParser *parser, int32_t *pattern)
{
    bool has_rotations = target_has(parser->target, FEATURE_SWIZZLE_ROTATE);
    int32_t first = 0;
    int32_t second = 0;
    bool parsed;
    if (asm_accept_name(parser, "QUAD_PERM"))
        return parse_quad_swizzle(parser, pattern);
    if (asm_accept_name(parser, "BITMASK_PERM"))
        return parse_bitmask(parser, pattern);
    if (asm_accept_name(parser, "BROADCAST")) {
        parsed = parse_group_size(parser, 2, 32, &first) &&
                 parse_argument(parser, "the lane", 0, first - 1, &second);
        *pattern = parsed ? bitmask_swizzle(32 - first, second, 0) : 0;
    } else if (asm_accept_name(parser, "SWAP")) {
        parsed = parse_group_size(parser, 1, 16, &first);
        *pattern = parsed ? bitmask_swizzle(ALL_LANES, 0, first) : 0;
    } else if (asm_accept_name(parser, "REVERSE")) {
        parsed = parse_group_size(parser, 2, 32, &first);
        *pattern = parsed ? bitmask_swizzle(ALL_LANES, 0, first - 1) : 0;
    } else if (has_rotations && asm_accept_name(parser, "FFT")) {
        parsed = parse_argument(parser, "the FFT swizzle", 0, 31, &first);
        *pattern = SWIZZLE_FFT | first;
    } else if (has_rotations && asm_accept_name(parser, "ROTATE")) {
        parsed = parse_argument(parser, "the direction", 0, 1, &first) &&
                 parse_argument(parser, "the distance", 0, 31, &second);
        *pattern = parsed ? SWIZZLE_ROTATE | first << 10 | second << 5 : 0;
    } else {
        return asm_expected(
            parser,
            "QUAD_PERM, BITMASK_PERM, BROADCAST, SWAP or REVERSE, or from GFX9 on FFT or ROTATE");
    }
    return parsed;
}

bool parse_swizzle(AsmParser *parser, int32_t *pattern)
{
    *pattern = 0;
    if (!accept_call(parser, "swizzle"))
        return parse_bounded(parser, "the swizzle", 0, UINT16_MAX, pattern);
    return parse_swizzle_mode(parser, pattern) && asm_expect(parser, ')');
}

/* BUF_FMT_, a data format, '_' and a number format. */
static bool parse_unified_format(AsmParser *parser, int32_t *format)
{
    const Target *target = parser->target;
    Str name = str_skip(parser->token.text, strlen("BUF_FMT_"));
    size_t start = name.size;
    while (start && name.data[start - 1] != '_')
        start--;
    const FieldName *data =
        start ? field_find(target, DATA_FORMATS, (Str){name.data, start - 1}) : NULL;
    const FieldName *number = field_find(target, NUMBER_FORMATS, str_skip(name, start));
    if (!target_has(target, FEATURE_UNIFIED_BUFFER_FORMATS))
        return asm_expected(parser,
                            "BUF_DATA_FORMAT_* or BUF_NUM_FORMAT_*, as BUF_FMT_* needs GFX10");
    *format = data && data->value && number
                  ? unified_buffer_format(target, data->value | number->value << 4)
                  : -1;
    if (str_is(name, "INVALID"))
        *format = 0;
    if (*format < 0)
        return asm_expected(parser,
                            "a format that this processor has, such as BUF_FMT_32_32_FLOAT");
    asm_advance(parser);
    return true;
}

/* A data format, a number format or both, in either order. */
static bool parse_split_format(AsmParser *parser, int32_t *format)
{
    const char *place = asm_place(parser);
    int32_t data = -1;
    int32_t number = -1;
    do {
        bool is_number = str_starts_with(parser->token.text, STR("BUF_NUM_"));
        if ((is_number ? number : data) >= 0)
            return asm_expected(parser, "at most one data format and one number format");
        if (!(is_number ? parse_field_name(parser, "number format", "BUF_NUM_FORMAT_",
                                           NUMBER_FORMATS, &number)
                        : parse_field_name(parser, "data format", "BUF_DATA_FORMAT_", DATA_FORMATS,
                                           &data)))
            return false;
    } while (asm_accept(parser, ','));

    *format = (data < 0 ? DEFAULT_BUFFER_FORMAT : data) | MAX(number, 0) << 4;
    if (target_has(parser->target, FEATURE_UNIFIED_BUFFER_FORMATS))
        *format = unified_buffer_format(parser->target, *format);
    return *format >= 0 ||
           asm_error(parser, place, "%s has no such pair of formats", parser->target->name);
}

bool parse_buffer_format(AsmParser *parser, int32_t *format)
{
    if (!asm_accept(parser, '['))
        return parse_bounded(parser, "the format", 0, 127, format);
    bool is_unified = str_starts_with(parser->token.text, STR("BUF_FMT_"));
    return (is_unified ? parse_unified_format(parser, format)
                       : parse_split_format(parser, format)) &&
           asm_expect(parser, ']');
}

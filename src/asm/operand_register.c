/* Parses registers: v1, v1.h, s[2:3], ttmp[4], vcc, and lists such as [s0, s1]. */
#include <ctype.h>

#include "asm/instruction.h"

typedef struct {
    uint16_t first, count;
    uint8_t prefix_size;
} RegisterFile;

/* No count if the name starts like no numbered register. */
static inline RegisterFile file_of(Str name)
{
    switch (name.data[0]) {
    case 'v':
        return (RegisterFile){REG_VGPR0, 256, 1};
    case 's':
        return (RegisterFile){REG_SGPR0, REG_VCC, 1};
    case 'a':
        return (RegisterFile){REG_AGPR0, 256, str_starts_with(name, STR("acc")) ? 3 : 1};
    case 't':
        return (RegisterFile){REG_TTMP0, str_starts_with(name, STR("ttmp")) ? 16 : 0, 4};
    default:
        return (RegisterFile){0};
    }
}

static Half half_named(Str suffix)
{
    return str_is(suffix, ".l") ? HALF_LOW : str_is(suffix, ".h") ? HALF_HIGH : HALF_NONE;
}

static inline bool set_range(AsmParser *parser, RegisterFile file, int64_t first, int64_t last,
                             Written *out)
{
    bool may_run_on = file.first == REG_VGPR0 && target_has(parser->target, FEATURE_VGPR_MSB);
    if (first < 0 || (may_run_on ? first : last) >= file.count)
        return asm_error(parser, out->place, "the register's number is out of range: 0 to %u",
                         file.count - 1);
    if (first > last || last - first >= 32)
        return asm_error(parser, out->place,
                         "a register range goes upwards, over at most 32 registers");
    out->kind = WRITTEN_REGISTER;
    out->value = file.first + first;
    out->size = (uint8_t)(last - first + 1);
    return true;
}

/* Nearly every index is a bare number, which needs no expression parser. */
static bool parse_index(AsmParser *parser, int64_t *index)
{
    if (parser->token.kind == TOKEN_INTEGER) {
        char next = parser->token.text.data[parser->token.text.size];
        *index = parser->token.integer;
        if (next == ':' || next == ']')
            return asm_accept(parser, TOKEN_INTEGER);
    }
    return asm_parse_integer(parser, index);
}

static bool parse_range(AsmParser *parser, RegisterFile file, Written *out)
{
    int64_t first;
    asm_advance(parser);
    asm_advance(parser);
    if (!parse_index(parser, &first))
        return false;
    int64_t last = first;
    if ((asm_accept(parser, ':') && !parse_index(parser, &last)) || !asm_expect(parser, ']'))
        return false;
    if (parser->token.kind == TOKEN_NAME && half_named(parser->token.text)) {
        out->half = half_named(parser->token.text);
        asm_advance(parser);
    }
    return set_range(parser, file, first, last, out);
}

static Attempt parse_numbered(AsmParser *parser, Written *out)
{
    Str name = parser->token.text;
    RegisterFile file = file_of(name);
    if (!file.count)
        return ATTEMPT_ABSENT;
    size_t end = file.prefix_size;
    if (end == name.size)
        return name_is_followed_by(parser, '[') ? attempted(parse_range(parser, file, out))
                                                : ATTEMPT_ABSENT;

    int64_t number = 0;
    for (; end < name.size && name.data[end] >= '0' && name.data[end] <= '9'; end++)
        number = MIN(number * 10 + name.data[end] - '0', INT32_MAX);
    if (end < name.size) {
        out->half = end > file.prefix_size ? half_named(str_skip(name, end)) : HALF_NONE;
        if (!out->half)
            return ATTEMPT_ABSENT;
    }
    asm_advance(parser);
    return attempted(set_range(parser, file, number, number, out));
}

static Attempt parse_special(AsmParser *parser, Written *out)
{
    const FieldName *entry = field_find(parser->target, SPECIAL_REGISTER_PAIRS, parser->token.text);
    out->size = 2;
    if (!entry) {
        entry = field_find(parser->target, SPECIAL_REGISTERS, parser->token.text);
        if (!entry)
            return ATTEMPT_ABSENT;
        bool fits_any = entry->value == REG_NULL ||
                        (entry->value >= REG_FLAT_SCRATCH_BASE && entry->value != REG_LDS_DIRECT);
        out->size = !fits_any;
    }
    out->kind = WRITTEN_REGISTER;
    out->value = entry->value;
    asm_advance(parser);
    return ATTEMPT_PARSED;
}

static Attempt parse_named(AsmParser *parser, Written *out)
{
    if (parser->token.kind != TOKEN_NAME)
        return ATTEMPT_ABSENT;
    Attempt attempt = parse_numbered(parser, out);
    return attempt == ATTEMPT_ABSENT ? parse_special(parser, out) : attempt;
}

bool is_register_in_capitals(const Target *target, Str word)
{
    char lowered[24] = {0};
    if (word.size >= sizeof lowered)
        return false;
    for (size_t i = 0; i < word.size; i++)
        lowered[i] = (char)tolower((unsigned char)word.data[i]);
    Str name = {lowered, word.size};
    RegisterFile file = file_of(name);
    size_t digits = strspn(lowered + file.prefix_size, "0123456789");
    return (file.count && digits && file.prefix_size + digits == name.size) ||
           field_find(target, SPECIAL_REGISTER_PAIRS, name) ||
           field_find(target, SPECIAL_REGISTERS, name);
}

static bool continues_list(const Written *list, const Written *next)
{
    static const uint16_t FILE_STARTS[] = {REG_VCC, REG_TTMP0, REG_M0, REG_VGPR0, REG_AGPR0};
    for (size_t i = 0; i < COUNT_OF(FILE_STARTS); i++)
        if (next->value == FILE_STARTS[i])
            return false;
    return next->value == list->value + list->size && list->size < 32;
}

static bool parse_list(AsmParser *parser, Written *out)
{
    out->size = 0;
    do {
        Written next = {.place = asm_place(parser)};
        Attempt attempt = parse_named(parser, &next);
        if (attempt != ATTEMPT_PARSED)
            return attempt == ATTEMPT_ABSENT && asm_expected(parser, "a register");
        if (next.size > 1 || next.half)
            return asm_error(parser, next.place, "a list is made of single 32-bit registers");
        if (out->size && !continues_list(out, &next))
            return asm_error(parser, next.place,
                             "the registers of a list must be consecutive, and of one kind");
        out->value = out->size++ ? out->value : next.value;
    } while (asm_accept(parser, ','));
    out->kind = WRITTEN_REGISTER;
    return asm_expect(parser, ']');
}

Attempt parse_register(AsmParser *parser, Written *out)
{
    if (asm_accept(parser, '['))
        return attempted(parse_list(parser, out));
    return parse_named(parser, out);
}

bool parse_address_list(Statement *statement, Written *out)
{
    AsmParser *parser = statement->parser;
    AddressGroups *groups = &statement->groups;
    Written group;
    groups->count = 0;
    asm_advance(parser);
    do {
        group = (Written){.place = asm_place(parser)};
        Attempt attempt = parse_register(parser, &group);
        if (attempt == ATTEMPT_FAILED)
            return false;
        if (attempt == ATTEMPT_ABSENT || group.value < REG_VGPR0 || group.value >= REG_AGPR0 ||
            group.half)
            return asm_error(parser, group.place, "an image address is made of VGPRs");
        if (groups->count == MAX_ADDRESS_GROUPS)
            return asm_error(parser, group.place, "an image address has at most %d parts",
                             MAX_ADDRESS_GROUPS);
        statement->group_starts[groups->count] = (uint8_t)(group.value - REG_VGPR0);
        groups->sizes[groups->count++] = group.size;
    } while (asm_accept(parser, ','));

    if (groups->count == 1)
        *out = group;
    else
        out->kind = WRITTEN_ADDRESSES;
    return asm_expect(parser, ']');
}

/* Parses the 16-bit immediates of scalar instructions, each as a number or in its own syntax. */
#include <inttypes.h>

#include "asm/instruction.h"
#include "base/spelling.h"

bool parse_bounded(AsmParser *parser, const char *what, int64_t least, int64_t most, int32_t *value)
{
    const char *place = asm_place(parser);
    int64_t number;
    if (!asm_parse_integer(parser, &number))
        return false;
    *value = (int32_t)number;
    if (number >= least && number <= most)
        return true;
    return asm_error(parser, place, "%s is out of range: %" PRId64 " to %" PRId64, what, least,
                     most);
}

bool parse_field_name(AsmParser *parser, const char *what, const char *prefix,
                      const FieldName *table, int32_t *value)
{
    const Target *target = parser->target;
    Str name = parser->token.text;
    bool has_prefix = parser->token.kind == TOKEN_NAME && str_starts_with(name, str_from(prefix));
    const FieldName *entry =
        has_prefix ? field_find(target, table, str_skip(name, strlen(prefix))) : NULL;
    if (entry && field_is_on(target, entry)) {
        *value = entry->value;
        asm_advance(parser);
        return true;
    }
    Buffer known = {.arena = &parser->job->arena};
    for (const FieldName *other = table; other->name[0]; other++)
        if (field_is_on(target, other))
            buffer_format(&known, "%s%s%s", known.size ? ", " : "", prefix, other->name);
    return asm_error(parser, name.data, "%s has no %s '%.*s'; it has %.*s", target->name, what,
                     STR_ARGS(name), STR_ARGS(known));
}

/* A name with the table's prefix, or else an expression from 0 to `most`. */
static bool parse_name_or_number(AsmParser *parser, const char *what, const FieldName *table,
                                 int64_t most, int32_t *value)
{
    Str first = str_from(table->name);
    Str prefix = str_split(&first, '_');
    prefix.size++;
    if (parser->token.kind == TOKEN_NAME && str_starts_with(parser->token.text, prefix))
        return parse_field_name(parser, what, "", table, value);
    return parse_bounded(parser, what, 0, most, value);
}

typedef struct {
    int32_t id, offset, size;
} HardwareField;

/* {id: 1, offset: 2, size: 3}, in any order; only the id is needed. */
static bool parse_hwreg_fields(AsmParser *parser, HardwareField *field)
{
    unsigned seen = 0;
    do {
        const char *place = asm_place(parser);
        unsigned part = asm_accept_name(parser, "id")       ? 1
                        : asm_accept_name(parser, "offset") ? 2
                        : asm_accept_name(parser, "size")   ? 4
                                                            : 0;
        if (!part || seen & part)
            return asm_error(parser, place, "expected id, offset or size, each at most once");
        seen |= part;
        if (!asm_expect(parser, ':') ||
            (part == 1 && !parse_bounded(parser, "the hardware register", 0, 63, &field->id)) ||
            (part == 2 && !parse_bounded(parser, "the bit offset", 0, 31, &field->offset)) ||
            (part == 4 && !parse_bounded(parser, "the width", 1, 32, &field->size)))
            return false;
    } while (asm_accept(parser, ','));
    return asm_expect(parser, '}');
}

static bool parse_hwreg_call(AsmParser *parser, HardwareField *field)
{
    if (!parse_name_or_number(parser, "hardware register", HARDWARE_REGISTERS, 63, &field->id))
        return false;
    if (asm_accept(parser, ',') &&
        !(parse_bounded(parser, "the bit offset", 0, 31, &field->offset) &&
          asm_expect(parser, ',') && parse_bounded(parser, "the width", 1, 32, &field->size)))
        return false;
    return asm_expect(parser, ')');
}

static Attempt parse_hwreg(AsmParser *parser, int32_t *value)
{
    HardwareField field = {.size = 32};
    bool parsed;
    if (asm_accept(parser, '{'))
        parsed = parse_hwreg_fields(parser, &field);
    else if (accept_call(parser, "hwreg"))
        parsed = parse_hwreg_call(parser, &field);
    else
        return ATTEMPT_ABSENT;
    *value = parsed ? field.id | field.offset << 6 | (field.size - 1) << 11 : 0;
    return attempted(parsed);
}

/* A message that is given by name must have just the operation and stream that it takes. */
static bool check_message(AsmParser *parser, const char *place, const int32_t parts[3],
                          unsigned count)
{
    const FieldName *operations = message_operations(parser->target, parts[0]);
    if ((count > 1) != (operations != NULL))
        return asm_error(parser, place,
                         operations ? "this message needs an operation"
                                    : "this message takes no operation");
    if (count > 2 && (operations != GEOMETRY_OPERATIONS || !parts[1]))
        return asm_error(parser, place,
                         "only GS_OP_CUT, GS_OP_EMIT and GS_OP_EMIT_CUT take a stream");
    if (!is_named_message(parser->target, parts[0], parts[1], parts[2]))
        return asm_error(parser, place, "this message has no such operation");
    return true;
}

static Attempt parse_message(AsmParser *parser, int32_t *value)
{
    if (!accept_call(parser, "sendmsg"))
        return ATTEMPT_ABSENT;
    const char *place = asm_place(parser);
    bool is_named = str_starts_with(parser->token.text, STR("MSG_"));
    int32_t parts[3] = {0};
    unsigned count = 1;
    if (!parse_name_or_number(parser, "message", MESSAGES,
                              (int32_t)low_mask(parser->target->properties.message_id_bits),
                              &parts[0]))
        return ATTEMPT_FAILED;
    const FieldName *operations =
        parts[0] == MESSAGE_SYSTEM ? SYSTEM_OPERATIONS : GEOMETRY_OPERATIONS;
    if (asm_accept(parser, ',') &&
        !parse_name_or_number(parser, "operation", operations, 7, &parts[count++]))
        return ATTEMPT_FAILED;
    if (asm_accept(parser, ',') && !parse_bounded(parser, "the stream", 0, 3, &parts[count++]))
        return ATTEMPT_FAILED;
    *value = parts[0] | parts[1] << 4 | parts[2] << 8;
    return attempted(asm_expect(parser, ')') &&
                     (!is_named || check_message(parser, place, parts, count)));
}

/* Between counters there may be a '&', a ',' or nothing.  False at the end of the statement. */
static bool has_another_counter(AsmParser *parser)
{
    return asm_accept(parser, '&') || asm_accept(parser, ',') || parser->token.kind != TOKEN_END;
}

static bool parse_counter(AsmParser *parser, WaitCounts *wait)
{
    Str name = parser->token.text;
    Str rest = name;
    Str stem = str_split(&rest, '_');
    Counter counter = str_is(stem, "vmcnt")    ? COUNTER_LOAD
                      : str_is(stem, "expcnt") ? COUNTER_EXPORT
                                               : COUNTER_DS;
    bool saturates = str_is(rest, "sat");
    if ((counter == COUNTER_DS && !str_is(stem, "lgkmcnt")) ||
        (stem.size < name.size && !saturates))
        return asm_expected(parser, "vmcnt, expcnt or lgkmcnt");
    asm_advance(parser);

    unsigned limit = isa_counter_limit(parser->target, counter);
    int64_t count;
    if (!asm_expect(parser, '(') || !asm_parse_integer(parser, &count))
        return false;
    if ((uint64_t)count > limit && !saturates)
        return asm_error(parser, name.data, "%.*s is out of range: 0 to %u", STR_ARGS(name), limit);
    wait->counts[counter] = MIN((uint64_t)count, limit);
    return asm_expect(parser, ')');
}

static Attempt parse_waitcnt(AsmParser *parser, int32_t *value)
{
    if (!name_is_followed_by(parser, '('))
        return ATTEMPT_ABSENT;
    WaitCounts wait;
    memset(&wait, NO_WAIT, sizeof wait);
    do {
        if (!parse_counter(parser, &wait))
            return ATTEMPT_FAILED;
    } while (has_another_counter(parser));
    *value = isa_waitcnt_immediate(parser->target, wait);
    return ATTEMPT_PARSED;
}

/* Sets the counter's bits in `given`, and those of its count in `value`. */
static bool parse_dependency(AsmParser *parser, int32_t *value, unsigned *given)
{
    Guess guess = {.word = parser->token.text};
    for (unsigned i = 0; i < DEPENDENCY_COUNTER_COUNT; i++) {
        const DependencyCounter *counter = &DEPENDENCY_COUNTERS[i];
        if (!target_is_among(parser->target, counter->families))
            continue;
        if (!asm_accept_name(parser, counter->name)) {
            guess_consider(&guess, str_from(counter->name));
            continue;
        }
        int32_t most = (1 << counter->width) - 1;
        int32_t count;
        if (*given >> i & 1)
            return asm_error(parser, guess.word.data, "%s is given twice", counter->name);
        if (!asm_expect(parser, '(') || !parse_bounded(parser, counter->name, 0, most, &count))
            return false;
        *given |= 1u << i;
        *value &= ~((most - count) << counter->position);
        return asm_expect(parser, ')');
    }
    return asm_error(parser, guess.word.data, "%s has no dependency counter '%.*s'%s",
                     parser->target->name, STR_ARGS(guess.word),
                     guess_hint(&parser->job->arena, &guess, ""));
}

static Attempt parse_depctr(AsmParser *parser, int32_t *value)
{
    if (!name_is_followed_by(parser, '('))
        return ATTEMPT_ABSENT;
    unsigned given = 0;
    *value = (int32_t)dependency_counter_bits(parser->target);
    do {
        if (!parse_dependency(parser, value, &given))
            return ATTEMPT_FAILED;
    } while (has_another_counter(parser));
    return ATTEMPT_PARSED;
}

static Attempt parse_delay(AsmParser *parser, int32_t *value)
{
    if (!name_is_followed_by(parser, '('))
        return ATTEMPT_ABSENT;
    *value = 0;
    do {
        int position = accept_call(parser, "instid0")    ? 0
                       : accept_call(parser, "instskip") ? 4
                       : accept_call(parser, "instid1")  ? 7
                                                         : -1;
        int32_t part;
        if (position < 0)
            return attempted(asm_expected(parser, "instid0(...), instskip(...) or instid1(...)"));
        if (!parse_field_name(parser, "delay", "", position == 4 ? DELAY_SKIPS : DELAY_CAUSES,
                              &part) ||
            !asm_expect(parser, ')'))
            return ATTEMPT_FAILED;
        *value |= part << position;
    } while (asm_accept(parser, '|'));
    return ATTEMPT_PARSED;
}

static bool parse_gpr_idx(AsmParser *parser, int32_t *value)
{
    if (!accept_call(parser, "gpr_idx"))
        return parse_bounded(parser, "the index mode", 0, 15, value);
    *value = 0;
    if (asm_accept(parser, ')'))
        return true;
    do {
        const char *place = asm_place(parser);
        int32_t bit;
        if (!parse_field_name(parser, "index mode", "", GPR_INDEX_MODES, &bit))
            return false;
        if (*value >> bit & 1)
            return asm_error(parser, place, "this index mode is given twice");
        *value |= 1 << bit;
    } while (asm_accept(parser, ','));
    return asm_expect(parser, ')');
}

/* Names and numbers joined by '|', where parentheses change nothing. */
static bool parse_version(AsmParser *parser, int32_t *value)
{
    unsigned depth = 0;
    *value = 0;
    do {
        int32_t part;
        while (asm_accept(parser, '('))
            depth++;
        const char *place = asm_place(parser);
        AsmValue number = {0};
        if (str_starts_with(parser->token.text, STR("UC_VERSION_"))) {
            if (!parse_field_name(parser, "version", "", MICROCODE_VERSIONS, &part))
                return false;
            number.integer = part;
        } else if (!asm_parse_primary(parser, &number)) {
            return false;
        }
        if (number.symbolic || number.integer < INT16_MIN || number.integer > UINT16_MAX)
            return asm_error(parser, place, "a version is a 16-bit number that is known here");
        *value |= (int32_t)number.integer;
        while (depth && asm_accept(parser, ')'))
            depth--;
    } while (asm_accept(parser, '|'));
    return !depth || asm_expect(parser, ')');
}

static Attempt parse_own_syntax(AsmParser *parser, Syntax syntax, int32_t *value)
{
    switch (syntax) {
    case SYNTAX_HWREG:
        return parse_hwreg(parser, value);
    case SYNTAX_MESSAGE:
        return parse_message(parser, value);
    case SYNTAX_WAITCNT:
        return parse_waitcnt(parser, value);
    case SYNTAX_DEPCTR:
        return parse_depctr(parser, value);
    case SYNTAX_DELAY:
        return parse_delay(parser, value);
    case SYNTAX_GPR_IDX:
        return attempted(parse_gpr_idx(parser, value));
    case SYNTAX_VERSION:
        return attempted(parse_version(parser, value));
    default:
        return ATTEMPT_ABSENT;
    }
}

bool parse_immediate(AsmParser *parser, Syntax syntax, Operand *out)
{
    int32_t own = 0;
    Attempt attempt = parse_own_syntax(parser, syntax, &own);
    *out = operand_immediate(own & 0xffff);
    if (attempt != ATTEMPT_ABSENT)
        return attempt == ATTEMPT_PARSED;

    Written written = {.place = asm_place(parser)};
    if (!parse_value(parser, &written))
        return false;
    bool may_be_later = syntax == SYNTAX_LABEL || syntax == SYNTAX_HEX || syntax == SYNTAX_UNSIGNED;
    if (written.kind == WRITTEN_SYMBOLIC && may_be_later && !written.modifiers) {
        *out = (Operand){.kind = OPERAND_SYMBOLIC, .value = (uint32_t)written.value};
        return true;
    }
    bool is_unsigned = syntax == SYNTAX_UNSIGNED || syntax == SYNTAX_OPTIONAL ||
                       syntax == SYNTAX_HWREG || syntax == SYNTAX_MESSAGE;
    int least = is_unsigned ? 0 : INT16_MIN;
    if (written.kind != WRITTEN_INTEGER || written.modifiers || written.value < least ||
        written.value > UINT16_MAX)
        return asm_error(parser, written.place, "expected %san integer from %d to 65535",
                         syntax == SYNTAX_LABEL ? "a label or " : "", least);
    *out = operand_immediate(written.value & 0xffff);
    return true;
}

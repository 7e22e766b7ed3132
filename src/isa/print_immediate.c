/* Prints the immediates that have a syntax of their own.  A value that the syntax cannot express
 * is printed as a number.
 */
#include "isa/printer.h"

static void print_hwreg(const Target *target, unsigned value, Buffer *out)
{
    const char *name = field_name(target, HARDWARE_REGISTERS, value & 63);
    unsigned offset = value >> 6 & 31;
    unsigned width = (value >> 11 & 31) + 1;
    buffer_text(out, "hwreg(");
    if (name)
        buffer_text(out, name);
    else
        buffer_decimal(out, value & 63);
    if (offset || width != 32)
        buffer_format(out, ", %u, %u", offset, width);
    buffer_char(out, ')');
}

static void print_message(const Target *target, unsigned value, Buffer *out)
{
    bool is_wide = target->generation >= GFX11;
    unsigned message = value & (is_wide ? 0xff : 0xf);
    unsigned operation = is_wide ? 0 : value >> 4 & 7;
    unsigned stream = is_wide ? 0 : value >> 8 & 3;
    const FieldName *operations = message_operations(target, message);
    if (is_named_message(target, message, operation, stream)) {
        buffer_format(out, "sendmsg(%s", field_name(target, MESSAGES, message));
        if (operations)
            buffer_format(out, ", %s", field_name(target, operations, operation));
        if (operations == GEOMETRY_OPERATIONS && operation)
            buffer_format(out, ", %u", stream);
        buffer_char(out, ')');
    } else if (value == (message | operation << 4 | stream << 8)) {
        buffer_format(out, "sendmsg(%u, %u, %u)", message, operation, stream);
    } else {
        buffer_decimal(out, value);
    }
}

static void print_call(Buffer *out, bool *is_first, const char *name, unsigned value)
{
    buffer_text(out, *is_first ? "" : " ");
    buffer_text(out, name);
    buffer_char(out, '(');
    buffer_decimal(out, value);
    buffer_char(out, ')');
    *is_first = false;
}

static void print_waitcnt(const Printer *printer)
{
    static const Counter COUNTERS[] = {COUNTER_LOAD, COUNTER_EXPORT, COUNTER_DS};
    static const char NAMES[][8] = {"vmcnt", "expcnt", "lgkmcnt"};
    WaitCounts wait;
    isa_read_wait(printer->target, printer->inst, &wait);
    bool waits = (wait.counts[COUNTER_LOAD] & wait.counts[COUNTER_EXPORT] &
                  wait.counts[COUNTER_DS]) != NO_WAIT;
    bool is_first = true;
    for (size_t i = 0; i < COUNT_OF(COUNTERS); i++) {
        unsigned count = wait.counts[COUNTERS[i]];
        if (count != NO_WAIT || !waits)
            print_call(printer->out, &is_first, NAMES[i],
                       MIN(count, isa_counter_limit(printer->target, COUNTERS[i])));
    }
}

static void print_depctr(const Target *target, unsigned value, Buffer *out)
{
    unsigned used = dependency_counter_bits(target);
    if (value & ~used) {
        buffer_hex(out, value);
        return;
    }
    bool is_first = true;
    for (unsigned i = 0; i < DEPENDENCY_COUNTER_COUNT; i++) {
        const DependencyCounter *counter = &DEPENDENCY_COUNTERS[i];
        unsigned count = value >> counter->position & low_mask(counter->width);
        if (used >> counter->position & 1 && (value == used || count != low_mask(counter->width)))
            print_call(out, &is_first, counter->name, count);
    }
}

static void print_delay(const Target *target, unsigned value, Buffer *out)
{
    static const char LABELS[][12] = {"instid0(", "instskip(", "instid1("};
    unsigned parts[3] = {value & 15, value >> 4 & 7, value >> 7};
    const char *names[3] = {field_name(target, DELAY_CAUSES, parts[0]),
                            field_name(target, DELAY_SKIPS, parts[1]),
                            field_name(target, DELAY_CAUSES, parts[2])};
    if (!value || !names[0] || !names[1] || !names[2]) {
        buffer_decimal(out, value);
        return;
    }
    const char *separator = "";
    for (unsigned i = 0; i < 3; i++) {
        if (!parts[i])
            continue;
        buffer_text(out, separator);
        buffer_text(out, LABELS[i]);
        buffer_text(out, names[i]);
        buffer_char(out, ')');
        separator = " | ";
    }
}

static void print_gpr_idx(unsigned value, Buffer *out)
{
    if (value > 15) {
        buffer_hex(out, value);
        return;
    }
    buffer_text(out, "gpr_idx(");
    for (unsigned bit = 0; bit < 4; bit++)
        if (value >> bit & 1)
            buffer_format(out, "%s%s", value & low_mask(bit) ? "," : "", GPR_INDEX_MODES[bit].name);
    buffer_char(out, ')');
}

static void print_count(unsigned value, Buffer *out)
{
    if (value <= 64)
        buffer_decimal(out, value);
    else
        buffer_hex(out, value);
}

static void print_version(const Target *target, unsigned value, Buffer *out)
{
    enum { FIRST_FLAG = 0x2000, RESERVED = 0x1f00 };
    if (value & RESERVED) {
        buffer_hex(out, value);
        return;
    }
    unsigned flags = count_ones(value / FIRST_FLAG);
    const char *name = field_name(target, MICROCODE_VERSIONS, value & 0xff);
    for (unsigned i = 1; i < flags; i++)
        buffer_char(out, '(');
    if (name)
        buffer_text(out, name);
    else
        buffer_decimal(out, value & 0xff);
    for (unsigned flag = FIRST_FLAG; flag <= value; flag *= 2)
        if (value & flag)
            buffer_format(out, "|%s%s", field_name(target, MICROCODE_VERSIONS, flag),
                          --flags ? ")" : "");
}

void print_immediate(Printer *printer, Syntax syntax, uint32_t value)
{
    const Target *target = printer->target;
    Buffer *out = printer->out;
    value &= 0xffff;
    switch (syntax) {
    case SYNTAX_HEX:
    case SYNTAX_UNSIGNED:
        buffer_hex(out, value);
        break;
    case SYNTAX_LABEL:
    case SYNTAX_OPTIONAL:
        buffer_decimal(out, value);
        break;
    case SYNTAX_HWREG:
        print_hwreg(target, value, out);
        break;
    case SYNTAX_MESSAGE:
        print_message(target, value, out);
        break;
    case SYNTAX_WAITCNT:
        print_waitcnt(printer);
        break;
    case SYNTAX_DEPCTR:
        print_depctr(target, value, out);
        break;
    case SYNTAX_DELAY:
        print_delay(target, value, out);
        break;
    case SYNTAX_GPR_IDX:
        print_gpr_idx(value, out);
        break;
    case SYNTAX_VERSION:
        print_version(target, value, out);
        break;
    case SYNTAX_PARAM:
        if (value < 3)
            buffer_text(out, INTERPOLATION_PARAMETERS[value].name);
        else
            buffer_format(out, "invalid_param_%u", value);
        break;
    default:
        print_count(value, out);
    }
}

/* Each lane reads the lane ((lane & and) | or) ^ xor. */
static void print_bitmask_swizzle(unsigned pattern, Buffer *out)
{
    unsigned and_mask = pattern & 31;
    unsigned or_mask = pattern >> 5 & 31;
    unsigned xor_mask = pattern >> 10 & 31;
    unsigned group = 32 - and_mask;
    if (and_mask == 31 && !or_mask && is_power_of_two(xor_mask)) {
        buffer_format(out, "swizzle(SWAP,%u)", xor_mask);
    } else if (and_mask == 31 && !or_mask && xor_mask && is_power_of_two(xor_mask + 1)) {
        buffer_format(out, "swizzle(REVERSE,%u)", xor_mask + 1);
    } else if (group > 1 && is_power_of_two(group) && or_mask < group && !xor_mask) {
        buffer_format(out, "swizzle(BROADCAST,%u,%u)", group, or_mask);
    } else {
        unsigned from_zero = or_mask ^ xor_mask;
        unsigned from_one = (and_mask | or_mask) ^ xor_mask;
        buffer_text(out, "swizzle(BITMASK_PERM,\"");
        for (unsigned bit = 5; bit-- > 0;)
            buffer_char(out, "0pi1"[(from_zero >> bit & 1) << 1 | (from_one >> bit & 1)]);
        buffer_text(out, "\")");
    }
}

void print_swizzle(Printer *printer, unsigned pattern)
{
    Buffer *out = printer->out;
    bool has_rotations = printer->target->generation >= GFX9;
    if (pattern >= SWIZZLE_FFT && has_rotations)
        buffer_format(out, "swizzle(FFT,%u)", pattern & 31);
    else if (pattern >= SWIZZLE_ROTATE && has_rotations)
        buffer_format(out, "swizzle(ROTATE,%u,%u)", pattern >> 10 & 1, pattern >> 5 & 31);
    else if ((pattern & 0xff00) == SWIZZLE_QUAD_PERM)
        buffer_format(out, "swizzle(QUAD_PERM,%u,%u,%u,%u)", pattern & 3, pattern >> 2 & 3,
                      pattern >> 4 & 3, pattern >> 6 & 3);
    else if (pattern < SWIZZLE_QUAD_PERM)
        print_bitmask_swizzle(pattern, out);
    else
        buffer_decimal(out, pattern);
}

/* The --arg specifications of `wavec run`: buffers from and to files, values, dynamic LDS, VGPRs,
 * descriptors and tables. */
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/half.h"
#include "cli/run.h"

#define LARGEST_BUFFER_BYTES (UINT64_C(1) << 35)

typedef struct {
    char name[5];
    unsigned bytes;
} ScalarType;

static const ScalarType types[] = {{"i8", 1},  {"i16", 2}, {"i32", 4}, {"i64", 8},
                                   {"u8", 1},  {"u16", 2}, {"u32", 4}, {"u64", 8},
                                   {"f16", 2}, {"f32", 4}, {"f64", 8}, {"bf16", 2}};

static char *terminated(Str text)
{
    return memcpy(cli_allocate(text.size + 1, 1), text.data, text.size);
}

static const ScalarType *find_type(Str name)
{
    for (const ScalarType *type = types; type < types + COUNT_OF(types); type++) {
        if (str_is_ignoring_case(name, type->name))
            return type;
    }
    return NULL;
}

/* Decimal or hexadecimal; a leading zero does not mean octal. */
static bool parse_unsigned(Str text, uint64_t *value)
{
    char *word = terminated(text), *end;
    errno = 0;
    *value = strtoull(word, &end, strncasecmp(word, "0x", 2) == 0 ? 16 : 10);
    bool is_number = isdigit((unsigned char)word[0]) && !*end && !errno;
    free(word);
    return is_number;
}

uint64_t run_parse_number(const char *what, Str text, uint64_t most)
{
    uint64_t value;
    if (!parse_unsigned(text, &value) || value > most)
        cli_fail(WAVEC_MISUSED, "%s needs a number from 0 to %llu, not '%.*s'", what,
                 (unsigned long long)most, STR_ARGS(text));
    return value;
}

static bool parse_integer(const ScalarType *type, Str text, uint64_t *bits)
{
    bool is_signed = type->name[0] == 'i', is_negative = str_starts_with(text, STR("-"));
    bool has_sign = is_negative || str_starts_with(text, STR("+"));
    bool is_hexadecimal = str_starts_with(text, STR("0x")) || str_starts_with(text, STR("0X"));
    uint64_t magnitude, most = low_mask(8 * type->bytes - (is_signed && !is_hexadecimal));
    if (!parse_unsigned(str_skip(text, has_sign), &magnitude) || (is_negative && !is_signed))
        return false;
    *bits = is_negative ? -magnitude : magnitude;
    return magnitude <= most + is_negative;
}

static bool parse_float(const ScalarType *type, Str text, uint64_t *bits)
{
    char *word = terminated(text), *end;
    double value = strtod(word, &end);
    bool is_number = end != word && !*end;
    if (type->bytes == 2)
        *bits = type->name[0] == 'b' ? bf16_from_double(value) : f16_from_double(value);
    else
        *bits = type->bytes == 4 ? f32_bits(strtof(word, NULL)) : f64_bits(value);
    free(word);
    return is_number;
}

static bool is_integer(const ScalarType *type)
{
    return type->name[0] == 'i' || type->name[0] == 'u';
}

/* Numbers separated by commas, one after another in memory. */
static RunBuffer parse_elements(const char *spec, const ScalarType *type, Str text)
{
    RunBuffer buffer = {.data = cli_allocate(text.size + sizeof(uint32_t), type->bytes)};
    do {
        Str word = str_split(&text, ',');
        uint64_t bits;
        if (!(is_integer(type) ? parse_integer : parse_float)(type, word, &bits))
            cli_fail(WAVEC_MISUSED, "--arg %s: '%.*s' is no %s", spec, STR_ARGS(word), type->name);
        memcpy((char *)buffer.data + buffer.size, &bits, type->bytes);
        buffer.size += type->bytes;
    } while (text.size);
    return buffer;
}

static RunBuffer parse_hexadecimal(const char *spec, Str text)
{
    if (text.size % 2 || strspn(text.data, "0123456789abcdefABCDEF") != text.size)
        cli_fail(WAVEC_MISUSED, "--arg %s: bytes are two hexadecimal digits each", spec);
    uint8_t *bytes = cli_allocate(text.size / 2, 1);
    for (size_t i = 0; i < text.size; i += 2)
        bytes[i / 2] = (uint8_t)strtoul((char[]){text.data[i], text.data[i + 1], '\0'}, NULL, 16);
    return (RunBuffer){.data = bytes, .size = text.size / 2};
}

/* A private mapping takes memory only for the pages that the kernel writes. */
static RunBuffer read_buffer(Str name)
{
    const char *path = terminated(name);
    struct stat status;
    if (strcmp(path, "-") != 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode)) {
        int descriptor = open(path, O_RDONLY);
        void *data = mmap(NULL, status.st_size, PROT_READ | PROT_WRITE, MAP_PRIVATE, descriptor, 0);
        if (descriptor >= 0)
            close(descriptor);
        if (data != MAP_FAILED) {
            cli_note_read(&status);
            return (RunBuffer){.data = data, .size = status.st_size};
        }
    }
    wavec_input input = cli_read(path);
    return (RunBuffer){.data = terminated((Str){input.data, input.size}), .size = input.size};
}

/* Splits "FILE:REST" at the last colon. */
static Str take_last_field(const char *spec, Str *text, const char *form)
{
    const char *colon = memrchr(text->data, ':', text->size);
    if (!colon || colon == text->data || colon == text->data + text->size - 1)
        cli_fail(WAVEC_MISUSED, "--arg %s: the form is %s", spec, form);
    Str last = str_skip(*text, colon + 1 - text->data);
    text->size -= last.size + 1;
    return last;
}

static RunBuffer zeroed_buffer(const char *spec, Str count, unsigned element_bytes)
{
    size_t size =
        element_bytes * run_parse_number(spec, count, LARGEST_BUFFER_BYTES / element_bytes);
    return (RunBuffer){.data = cli_allocate(size, 1), .size = size};
}

static const ScalarType *take_type(const char *spec, Str *text)
{
    const ScalarType *type = find_type(str_split(text, ':'));
    if (!type)
        cli_fail(WAVEC_MISUSED, "--arg %s: a type such as f32 or u8 must come second", spec);
    return type;
}

static RunBuffer parse_buffer(const char *spec, Str kind, Str rest)
{
    RunBuffer buffer = {0};
    if (str_is_ignoring_case(kind, "in")) {
        buffer = read_buffer(rest);
    } else if (str_is_ignoring_case(kind, "out")) {
        buffer = zeroed_buffer(spec, take_last_field(spec, &rest, "out:FILE:BYTES"), 1);
        buffer.path = terminated(rest);
    } else if (str_is_ignoring_case(kind, "inout")) {
        Str output = take_last_field(spec, &rest, "inout:FILE:OUTFILE");
        buffer = read_buffer(rest);
        buffer.path = output.data;
        cli_allow_update(terminated(rest), buffer.path);
    } else if (str_is_ignoring_case(kind, "list")) {
        const ScalarType *type = take_type(spec, &rest);
        buffer = parse_elements(spec, type, rest);
    } else if (str_is_ignoring_case(kind, "print")) {
        const ScalarType *type = take_type(spec, &rest);
        buffer = zeroed_buffer(spec, rest, type->bytes);
        buffer.printed_type = type->name;
    } else if (!str_is_ignoring_case(kind, "null") || rest.size) {
        cli_fail(WAVEC_MISUSED, "--arg %s is of no known form; 'wavec run --help' lists them",
                 spec);
    }
    return buffer;
}

RunBuffer run_parse_buffer(const char *spec)
{
    Str rest = str_from(spec), kind = str_split(&rest, ':');
    return parse_buffer(spec, kind, rest);
}

/* What follows a descriptor's own fields. */
static RunBuffer parse_contents(const char *spec, Str rest, const char *form)
{
    if (!rest.size)
        cli_fail(WAVEC_MISUSED, "--arg %s: the form is %s", spec, form);
    Str kind = str_split(&rest, ':');
    return parse_buffer(spec, kind, rest);
}

static wavec_status add_vgpr(wavec_launch *launch, const char *spec, Str rest)
{
    const ScalarType *type = take_type(spec, &rest);
    RunBuffer lanes = parse_elements(spec, type, rest);
    if (type->bytes > 4 || lanes.size > 64 * sizeof(uint32_t))
        cli_fail(WAVEC_MISUSED, "--arg %s: a VGPR holds a dword in each of at most 64 lanes", spec);
    /* parse_elements() left zeros after the last. */
    return wavec_launch_add_vgpr(launch, lanes.data, divide_up(lanes.size, sizeof(uint32_t)));
}

static wavec_status add_records(wavec_launch *launch, const char *spec, Str rest, RunBuffer *buffer)
{
    Str format = str_split(&rest, ':'), stride = str_split(&rest, ':');
    *buffer = parse_contents(spec, rest, "records:FORMAT:STRIDE:BUFFER");
    return wavec_launch_add_resource(launch, buffer->data, buffer->size, terminated(format),
                                     (uint32_t)run_parse_number(spec, stride, UINT32_MAX));
}

static wavec_status add_image(wavec_launch *launch, const char *spec, Str rest, RunBuffer *buffer)
{
    Str shape = str_split(&rest, ':'), format = str_split(&rest, ':'),
        levels = str_split(&rest, ':');
    Str sizes = str_split(&levels, '/');
    uint32_t extents[3] = {1, 1, 1};
    *buffer = parse_contents(spec, rest, "image:SHAPE:FORMAT:W[,H[,D]][/LEVELS]:BUFFER");
    for (unsigned i = 0; i < 3 && (!i || sizes.size); i++)
        extents[i] = (uint32_t)run_parse_number(spec, str_split(&sizes, ','), UINT32_MAX);
    if (sizes.size)
        cli_fail(WAVEC_MISUSED, "--arg %s: an image has at most three sizes", spec);
    return wavec_launch_add_image(
        launch, buffer->data, buffer->size, terminated(shape), terminated(format), extents,
        levels.size ? (uint32_t)run_parse_number(spec, levels, UINT32_MAX) : 1);
}

RunBuffer run_add_argument(wavec_launch *launch, const char *spec)
{
    Str rest = str_from(spec), kind = str_split(&rest, ':');
    const ScalarType *type = find_type(kind);
    RunBuffer buffer = {0};
    wavec_status status;
    if (type || str_is_ignoring_case(kind, "bytes")) {
        RunBuffer value = type ? parse_elements(spec, type, rest) : parse_hexadecimal(spec, rest);
        status = wavec_launch_add_value(launch, value.data, value.size);
        free(value.data);
    } else if (str_is_ignoring_case(kind, "local")) {
        status = wavec_launch_add_local(launch, (uint32_t)run_parse_number(spec, rest, UINT32_MAX));
    } else if (str_is_ignoring_case(kind, "vgpr")) {
        status = add_vgpr(launch, spec, rest);
    } else if (str_is_ignoring_case(kind, "raw")) {
        buffer = parse_contents(spec, rest, "raw:BUFFER");
        status = wavec_launch_add_resource(launch, buffer.data, buffer.size, NULL, 0);
    } else if (str_is_ignoring_case(kind, "records")) {
        status = add_records(launch, spec, rest, &buffer);
    } else if (str_is_ignoring_case(kind, "image")) {
        status = add_image(launch, spec, rest, &buffer);
    } else if (str_is_ignoring_case(kind, "sampler")) {
        status = wavec_launch_add_sampler(launch, terminated(rest));
    } else if (str_is_ignoring_case(str_from(spec), "scratch")) {
        status = wavec_launch_add_scratch(launch);
    } else if (str_is_ignoring_case(kind, "table") || str_is_ignoring_case(kind, "table32")) {
        status = wavec_launch_add_table(launch, (uint32_t)run_parse_number(spec, rest, UINT32_MAX),
                                        str_is_ignoring_case(kind, "table") ? 64 : 32);
    } else {
        buffer = parse_buffer(spec, kind, rest);
        status = wavec_launch_add_buffer(launch, buffer.data, buffer.size);
    }
    if (status == WAVEC_MISUSED)
        cli_fail(status, "--arg %s has a name that is too long", spec);
    if (status != WAVEC_OK)
        cli_fail(status, "out of memory");
    return buffer;
}

static double float_value(const ScalarType *type, uint64_t bits)
{
    if (type->bytes == 2)
        return type->name[0] == 'b' ? bf16_to_double((uint16_t)bits)
                                    : f16_to_double((uint16_t)bits);
    return type->bytes == 4 ? f32_from_bits((uint32_t)bits) : f64_from_bits(bits);
}

/* With enough digits to tell any two floats apart. */
static void print_element(const ScalarType *type, uint64_t bits)
{
    if (type->name[0] == 'i')
        printf("%lld", (long long)sign_extend(bits, 8 * type->bytes));
    else if (type->name[0] == 'u')
        printf("%llu", (unsigned long long)bits);
    else
        printf("%.*g", 2 * (int)type->bytes + 1, float_value(type, bits));
}

void run_print_buffer(const RunBuffer *buffer)
{
    const ScalarType *type = find_type(str_from(buffer->printed_type));
    for (size_t at = 0; at < buffer->size; at += type->bytes) {
        uint64_t bits = 0;
        memcpy(&bits, (const char *)buffer->data + at, type->bytes);
        if (at)
            putchar(' ');
        print_element(type, bits);
    }
    putchar('\n');
}

void run_print_dword(const char *type, uint32_t bits)
{
    print_element(find_type(str_from(type)), bits);
}

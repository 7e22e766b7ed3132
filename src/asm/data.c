/* The directives that add data and padding. */
#include <stdlib.h>

#include "asm/assembler.h"
#include "object/dwarf.h"

enum { BY_POWER = 16, SIGNED_LEB = 1 };

bool asm_parse_ranged(Assembler *as, const char *what, int64_t least, int64_t most, int64_t *value)
{
    const char *place = asm_place(&as->parser);
    if (!asm_parse_integer(&as->parser, value))
        return false;
    if (*value >= least && *value <= most)
        return true;
    if (most == INT64_MAX)
        return asm_error(&as->parser, place, "%s must be at least %lld, but is %lld", what,
                         (long long)least, (long long)*value);
    return asm_error(&as->parser, place, "%s is %lld, outside its range of %lld to %lld", what,
                     (long long)*value, (long long)least, (long long)most);
}

bool asm_parse_alignment(Assembler *as, bool is_power, int64_t *alignment)
{
    const char *place = asm_place(&as->parser);
    if (!asm_parse_ranged(as, is_power ? "the alignment's power of two" : "the alignment", 0,
                          is_power ? trailing_zeros(LARGEST_ALIGNMENT) : LARGEST_ALIGNMENT,
                          alignment))
        return false;
    *alignment = is_power ? INT64_C(1) << *alignment : MAX(*alignment, 1);
    return is_power_of_two(*alignment) ||
           asm_error(&as->parser, place, "an alignment must be a power of two");
}

char *asm_emit_space(Assembler *as, uint64_t size)
{
    Section *section = current_section(as);
    if (section->type == SHT_NOBITS) {
        asm_error(&as->parser, as->statement, "section %.*s can hold only zeros",
                  STR_ARGS(section->name));
        return NULL;
    }
    if (size > MOST_OUTPUT_BYTES - as->output_bytes)
        fail(as->job, input_locate(as, as->statement),
             "the output would exceed the limit of %d MiB", MOST_OUTPUT_BYTES >> 20);
    as->output_bytes += size;
    return buffer_extend(&section->data, size);
}

bool asm_emit_fill(Assembler *as, uint64_t count, unsigned size, uint64_t pattern)
{
    Section *section = current_section(as);
    uint64_t total = MIN(count, LARGEST_SECTION_BYTES + 1) * size;
    if (section->type == SHT_NOBITS && !pattern) {
        if (total > LARGEST_SECTION_BYTES - section->zero_bytes)
            return asm_error(&as->parser, as->statement,
                             "the section would exceed the limit of 1 TiB");
        section->zero_bytes += total;
        return true;
    }
    char *bytes = asm_emit_space(as, total);
    if (!bytes)
        return false;
    memcpy(bytes, &pattern, MIN(size, total));
    for (uint64_t filled = size; filled < total; filled *= 2)
        memcpy(bytes + filled, bytes, MIN(filled, total - filled));
    return true;
}

bool asm_emit_alignment(Assembler *as, uint64_t alignment, unsigned size, uint64_t pattern)
{
    Section *section = current_section(as);
    uint64_t padding = align_up(section_size(section), alignment) - section_size(section);
    section->alignment = MAX(section->alignment, alignment);
    return asm_emit_fill(as, padding % size, 1, 0) &&
           asm_emit_fill(as, padding / size, size, pattern);
}

static bool emit_bytes(Assembler *as, Str bytes)
{
    char *space = asm_emit_space(as, bytes.size);
    return space && memcpy(space, bytes.data, bytes.size);
}

static bool emit_integer(Assembler *as, int size)
{
    const char *place = asm_place(&as->parser);
    AsmValue value;
    if (!expression_parse(as, &value))
        return false;
    if (value.symbolic) {
        char *bytes = asm_emit_space(as, size);
        if (bytes) {
            memset(bytes, 0, size);
            asm_add_fixup(as, FIXUP_DATA, current_section(as)->data.size - size, size,
                          value.symbolic);
        }
        return bytes;
    }
    if (!fits_signed(value.integer, 8 * size) && !fits_unsigned(value.integer, 8 * size))
        return asm_error(&as->parser, place, "%lld does not fit in %d bits",
                         (long long)value.integer, 8 * size);
    return asm_emit_fill(as, 1, size, value.integer);
}

/* As in llvm-mc, the digits are rounded once, and are decimal in spite of a leading zero. */
static bool emit_float(Assembler *as, int size)
{
    AsmParser *parser = &as->parser;
    bool is_negative = asm_accept(parser, '-');
    if (!is_negative)
        asm_accept(parser, '+');
    Str text = parser->token.text;
    unsigned kind = parser->token.kind;
    uint64_t sign = UINT64_C(1) << (8 * size - 1), bits = sign - 1;
    if (!str_is_ignoring_case(text, "nan")) {
        bool is_infinite =
            str_is_ignoring_case(text, "inf") || str_is_ignoring_case(text, "infinity");
        if (!is_infinite && kind != TOKEN_INTEGER && kind != TOKEN_FLOAT)
            return asm_expected(parser, "a floating-point number");
        char *end;
        bits = size == 4 ? f32_bits(strtof(text.data, &end)) : f64_bits(strtod(text.data, &end));
        bool is_binary_or_character =
            kind == TOKEN_INTEGER && (end == text.data || (*end | 0x20) == 'b');
        uint64_t integer = parser->token.integer;
        if (is_binary_or_character)
            bits = size == 4 ? f32_bits((float)integer) : f64_bits((double)integer);
    }
    asm_advance(parser);
    return asm_emit_fill(as, 1, size, is_negative ? bits | sign : bits);
}

static bool emit_string(Assembler *as, int terminator_size)
{
    Str text;
    do {
        if (!asm_parse_string(as, &text) ||
            !emit_bytes(as, (Str){text.data, text.size + terminator_size}))
            return false;
    } while (!terminator_size && as->parser.token.kind == TOKEN_STRING);
    return true;
}

/* A value that is not known yet gets a fixed number of bytes. */
static bool emit_leb128(Assembler *as, int is_signed)
{
    AsmValue value;
    if (!expression_parse(as, &value) || !asm_emit_space(as, 0))
        return false;
    Buffer *data = &current_section(as)->data;
    if (value.symbolic && asm_evaluate_integer(as, value.symbolic, &value.integer)) {
        asm_add_fixup(as, FIXUP_LEB128, data->size, PADDED_LEB128_BYTES, value.symbolic);
        return asm_emit_fill(as, PADDED_LEB128_BYTES, 1, 0);
    }
    append_leb128(data, value.integer, is_signed);
    return true;
}

static bool emit_list(Assembler *as, bool (*emit_item)(Assembler *as, int variant), int variant)
{
    if (at_end(as))
        return true;
    do {
        if (!emit_item(as, variant))
            return false;
    } while (asm_accept(&as->parser, ','));
    return true;
}

static bool integers(Assembler *as, int size)
{
    return emit_list(as, emit_integer, size);
}

static bool floats(Assembler *as, int size)
{
    return emit_list(as, emit_float, size);
}

static bool strings(Assembler *as, int terminator_size)
{
    return emit_list(as, emit_string, terminator_size);
}

static bool leb128s(Assembler *as, int is_signed)
{
    return emit_list(as, emit_leb128, is_signed);
}

/* Takes ", VALUE" if it is there.  An empty place, as in ".p2align 4,,8", is passed over. */
static bool parse_optional(Assembler *as, int64_t *value, bool *is_given)
{
    *is_given = asm_accept(&as->parser, ',') && as->parser.token.kind != ',';
    return !*is_given || asm_parse_integer(&as->parser, value);
}

static bool space(Assembler *as, int variant)
{
    (void)variant;
    int64_t count, pattern = 0;
    bool is_given;
    return asm_parse_ranged(as, "the size", 0, INT64_MAX, &count) &&
           parse_optional(as, &pattern, &is_given) && asm_emit_fill(as, count, 1, pattern);
}

/* As in the GNU assembler, the pattern has 32 bits however large the size. */
static bool fill(Assembler *as, int variant)
{
    (void)variant;
    int64_t count, size = 1, pattern = 0;
    bool is_given;
    if (!asm_parse_integer(&as->parser, &count) ||
        (asm_accept(&as->parser, ',') && !asm_parse_ranged(as, "the size", 0, 8, &size)) ||
        !parse_optional(as, &pattern, &is_given))
        return false;
    if (count < 0)
        asm_warning(&as->parser, as->statement, "the count is negative, so nothing is added");
    return asm_emit_fill(as, MAX(count, 0), size, (uint32_t)pattern);
}

/* The variant is the size of the pattern, and perhaps BY_POWER. */
static bool align(Assembler *as, int variant)
{
    int64_t alignment, pattern = 0, most_padding = INT64_MAX;
    bool has_pattern, has_most;
    if (!asm_parse_alignment(as, variant & BY_POWER, &alignment) ||
        !parse_optional(as, &pattern, &has_pattern) ||
        !parse_optional(as, &most_padding, &has_most))
        return false;

    Section *section = current_section(as);
    section->alignment = MAX(section->alignment, (uint64_t)alignment);
    if (align_up(section_size(section), alignment) - section_size(section) > (uint64_t)most_padding)
        return true;
    if (section->flags & SHF_EXECINSTR && !has_pattern)
        return asm_emit_alignment(as, alignment, sizeof NOP_WORD, NOP_WORD);
    return asm_emit_alignment(as, alignment, variant & ~BY_POWER, pattern);
}

/* Parses an integer or a label of the current section, as an offset in it. */
static bool parse_offset(Assembler *as, int64_t *offset)
{
    const char *place = asm_place(&as->parser);
    AsmValue parsed;
    Value value = {0};
    if (!expression_parse(as, &parsed))
        return false;
    const char *problem = asm_evaluate(as, expression_node(as, parsed), &value);
    const AsmSymbol *base = symbol_at(as, value.plus);
    if (!problem && (value.minus || (value.plus && base->section != as->section.current)))
        problem = "it lies in another section";
    *offset = (int64_t)((uint64_t)value.constant + base->value.constant);
    return !problem || asm_error(&as->parser, place, "expected an offset, but %s", problem);
}

bool asm_move_to_offset(Assembler *as, int variant)
{
    (void)variant;
    int64_t offset, pattern = 0, current = (int64_t)section_size(current_section(as));
    bool is_given;
    if (!parse_offset(as, &offset) || !parse_optional(as, &pattern, &is_given))
        return false;
    if (offset < current)
        return asm_error(&as->parser, as->statement, ".org cannot move back, from %lld to %lld",
                         (long long)current, (long long)offset);
    return asm_emit_fill(as, offset - current, 1, pattern);
}

static bool include_bytes(Assembler *as, int variant)
{
    (void)variant;
    const char *place = asm_place(&as->parser);
    Str path;
    int64_t skip = 0, count = INT64_MAX;
    bool is_given;
    if (!asm_parse_string(as, &path) || !parse_optional(as, &skip, &is_given) ||
        !parse_optional(as, &count, &is_given))
        return false;
    const Source *source = input_find_file(as, place, path);
    if (!source)
        return false;
    if (count < 0 || (uint64_t)skip > source->text.size)
        return asm_error(&as->parser, place, "the range lies outside the file's %zu bytes",
                         source->text.size);
    Str rest = str_skip(source->text, skip);
    return emit_bytes(as, (Str){rest.data, MIN(rest.size, (uint64_t)count)});
}

static bool relocate(Assembler *as, int variant)
{
    (void)variant;
    AsmParser *parser = &as->parser;
    const char *place = asm_place(parser);
    int64_t offset;
    if (!parse_offset(as, &offset) || !asm_expect(parser, ','))
        return false;
    if (!fits_unsigned(offset, 31))
        return asm_error(parser, place, "the offset lies outside the section");
    RelocationType type = 0;
    while (type <= RELOCATION_REL16 && !asm_accept_name(parser, relocation_name(type)))
        type++;
    if (type > RELOCATION_REL16)
        return asm_expected(parser, "a relocation type, such as R_AMDGPU_ABS32");
    AsmValue value = {0};
    if (asm_accept(parser, ',') && !expression_parse(as, &value))
        return false;
    asm_add_fixup(as, FIXUP_RELOCATION, offset, 0, expression_node(as, value))->type = type;
    return true;
}

const Directive data_directives[] = {
    {".byte", integers, 1, 0},
    {".short", integers, 2, 0},
    {".hword", integers, 2, 0},
    {".value", integers, 2, 0},
    {".2byte", integers, 2, 0},
    {".long", integers, 4, 0},
    {".int", integers, 4, 0},
    {".4byte", integers, 4, 0},
    {".quad", integers, 8, 0},
    {".8byte", integers, 8, 0},
    {".float", floats, 4, 0},
    {".single", floats, 4, 0},
    {".double", floats, 8, 0},
    {".ascii", strings, 0, 0},
    {".asciz", strings, 1, 0},
    {".string", strings, 1, 0},
    {".uleb128", leb128s, 0, 0},
    {".sleb128", leb128s, SIGNED_LEB, 0},
    {".zero", space, 0, 0},
    {".space", space, 0, 0},
    {".skip", space, 0, 0},
    {".fill", fill, 0, 0},
    {".align", align, 1, 0},
    {".balign", align, 1, 0},
    {".balignw", align, 2, 0},
    {".balignl", align, 4, 0},
    {".p2align", align, BY_POWER | 1, 0},
    {".p2alignw", align, BY_POWER | 2, 0},
    {".p2alignl", align, BY_POWER | 4, 0},
    {".org", asm_move_to_offset, 0, 0},
    {".incbin", include_bytes, 0, 0},
    {".reloc", relocate, 0, 0},
    {0},
};

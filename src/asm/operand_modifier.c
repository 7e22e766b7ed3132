/* Parses the modifiers that follow an instruction's operands: flags, and name:value options. */
#include "asm/instruction.h"

/* Where a modifier can stand.  Finer rules are checked once the encoding is known. */
enum {
    IN_VECTOR = 1 << 0,
    IN_MEMORY = 1 << 1,
    IN_EXPORT = 1 << 2,
    WITH_GLC = 1 << 3,        /* memory whose cache bits have their old names */
    WITH_SCOPE_BITS = 1 << 4, /* and whose have gfx942's */
};

typedef struct {
    char name[16];
    uint32_t flag;
    uint8_t places;
} FlagName;

static const FlagName FLAGS[] = {
    {"clamp", MODIFIER_CLAMP, IN_VECTOR},
    {"high", MODIFIER_HIGH, IN_VECTOR},
    {"glc", MODIFIER_GLC, WITH_GLC},
    {"slc", MODIFIER_SLC, WITH_GLC},
    {"scc", MODIFIER_SCC, WITH_GLC},
    {"dlc", MODIFIER_DLC, WITH_GLC},
    {"sc0", MODIFIER_GLC, WITH_SCOPE_BITS},
    {"sc1", MODIFIER_SCC, WITH_SCOPE_BITS},
    {"nt", MODIFIER_SLC, WITH_SCOPE_BITS},
    {"offen", MODIFIER_OFFEN, IN_MEMORY},
    {"idxen", MODIFIER_IDXEN, IN_MEMORY},
    {"addr64", MODIFIER_ADDR64, IN_MEMORY},
    {"lds", MODIFIER_LDS, IN_MEMORY},
    {"gds", MODIFIER_GDS, IN_MEMORY},
    {"tfe", MODIFIER_TFE, IN_MEMORY},
    {"lwe", MODIFIER_LWE, IN_MEMORY},
    {"unorm", MODIFIER_UNORM, IN_MEMORY},
    {"da", MODIFIER_DA, IN_MEMORY},
    {"r128", MODIFIER_R128, IN_MEMORY},
    {"a16", MODIFIER_A16, IN_MEMORY},
    {"d16", MODIFIER_D16, IN_MEMORY},
    {"nv", MODIFIER_NV, IN_MEMORY},
    {"done", MODIFIER_DONE, IN_EXPORT},
    {"compr", MODIFIER_COMPR, IN_EXPORT},
    {"vm", MODIFIER_VM, IN_EXPORT},
    {"row_en", MODIFIER_ROW_EN, IN_EXPORT},
    {"scale_offset", MODIFIER_SCALE_OFFSET, IN_MEMORY},
    {"matrix_a_reuse", MODIFIER_REUSE_A, IN_VECTOR},
    {"matrix_b_reuse", MODIFIER_REUSE_B, IN_VECTOR},
};

typedef struct {
    char name[20];
    uint8_t option;
    uint8_t places;
    uint8_t most; /* of a plain number from 0; none if the value has its own syntax */
} OptionName;

static const OptionName OPTIONS[] = {
    {"offset", OPTION_OFFSET, IN_MEMORY, 0},
    {"offset0", OPTION_OFFSET0, IN_MEMORY, 255},
    {"offset1", OPTION_OFFSET1, IN_MEMORY, 255},
    {"row_mask", OPTION_ROW_MASK, IN_VECTOR, 15},
    {"bank_mask", OPTION_BANK_MASK, IN_VECTOR, 15},
    {"op_sel", OPTION_OP_SEL, IN_VECTOR, 0},
    {"op_sel_hi", OPTION_OP_SEL_HI, IN_VECTOR, 0},
    {"dst_sel", OPTION_DST_SEL, IN_VECTOR, 0},
    {"dst_unused", OPTION_DST_UNUSED, IN_VECTOR, 0},
    {"src0_sel", OPTION_SRC0_SEL, IN_VECTOR, 0},
    {"src1_sel", OPTION_SRC1_SEL, IN_VECTOR, 0},
    {"quad_perm", OPTION_DPP, IN_VECTOR, 0},
    {"dpp8", OPTION_DPP8, IN_VECTOR, 0},
    {"bound_ctrl", OPTION_BOUND_CTRL, IN_VECTOR, 1},
    {"fi", OPTION_FI, IN_VECTOR, 1},
    {"mul", OPTION_OMOD, IN_VECTOR, 0},
    {"div", OPTION_OMOD, IN_VECTOR, 0},
    {"neg_lo", OPTION_NEG_LO, IN_VECTOR, 0},
    {"neg_hi", OPTION_NEG_HI, IN_VECTOR, 0},
    {"neg", OPTION_NEG, IN_VECTOR, 0},
    {"cbsz", OPTION_CBSZ, IN_VECTOR, 7},
    {"abid", OPTION_ABID, IN_VECTOR, 15},
    {"blgp", OPTION_BLGP, IN_VECTOR, 7},
    {"index_key", OPTION_INDEX_KEY, IN_VECTOR, 3},
    {"byte_sel", OPTION_BYTE_SEL, IN_VECTOR, 3},
    {"bitop3", OPTION_TRUTH_TABLE, IN_VECTOR, 255},
    {"scale_sel", OPTION_SCALE_SEL, IN_VECTOR, 15},
    {"matrix_a_fmt", OPTION_A_FORMAT, IN_VECTOR, 0},
    {"matrix_b_fmt", OPTION_B_FORMAT, IN_VECTOR, 0},
    {"matrix_a_scale", OPTION_A_SCALE, IN_VECTOR, 0},
    {"matrix_b_scale", OPTION_B_SCALE, IN_VECTOR, 0},
    {"matrix_a_scale_fmt", OPTION_A_SCALE_FORMAT, IN_VECTOR, 0},
    {"matrix_b_scale_fmt", OPTION_B_SCALE_FORMAT, IN_VECTOR, 0},
    {"wait_exp", OPTION_WAIT_EXP, IN_VECTOR, 7},
    {"wait_vdst", OPTION_WAIT_VALU, IN_VECTOR, 15},
    {"wait_va_vdst", OPTION_WAIT_VALU, IN_VECTOR, 15},
    {"wait_vm_vsrc", OPTION_WAIT_VSRC, IN_VECTOR, 1},
    {"dmask", OPTION_DMASK, IN_MEMORY, 15},
    {"dim", OPTION_DIM, IN_MEMORY, 0},
    {"th", OPTION_TH, IN_MEMORY, 0},
    {"scope", OPTION_SCOPE, IN_MEMORY, 0},
    {"format", OPTION_FORMAT, IN_MEMORY, 0},
    {"dfmt", OPTION_DFMT, IN_MEMORY, 15},
    {"nfmt", OPTION_NFMT, IN_MEMORY, 7},
    {"inst_offset", OPTION_OFFSET, IN_MEMORY, 0},
};

/* `known` is an array of `capacity` bytes. */
static bool is_named(const char *known, size_t capacity, Str name)
{
    return known[0] == name.data[0] && name.size < capacity && !known[name.size] &&
           memcmp(known, name.data, name.size) == 0;
}

static const FlagName *find_flag(Str name, unsigned places)
{
    for (const FlagName *flag = FLAGS; flag < FLAGS + COUNT_OF(FLAGS); flag++)
        if (flag->places & places && is_named(flag->name, sizeof flag->name, name))
            return flag;
    return NULL;
}

static const OptionName *find_option(Str name, unsigned places)
{
    for (const OptionName *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++)
        if (option->places & places && is_named(option->name, sizeof option->name, name))
            return option;
    return NULL;
}

static const DppControl *find_dpp_control(const Target *target, Str name)
{
    for (const DppControl *control = DPP_CONTROLS; control < DPP_CONTROLS + DPP_CONTROL_COUNT;
         control++)
        if (target_is_among(target, control->families) &&
            is_named(control->name, sizeof control->name, name))
            return control;
    return NULL;
}

bool is_modifier_name(Str name)
{
    return find_flag(name, UINT8_MAX) || str_is(name, "row_mirror") ||
           str_is(name, "row_half_mirror");
}

bool check_options(const Statement *statement, uint64_t allowed)
{
    uint64_t others = statement->options & ~allowed;
    if (!others)
        return true;
    const char *place = statement->places[trailing_zeros(others)];
    return asm_error(statement->parser, place, "%.*s takes no %.*s in this form on %s",
                     STR_ARGS(statement->mnemonic), (int)strcspn(place, ": \t\r\n"), place,
                     statement->target->name);
}

/* [a,b,...] with `least` to `most` entries of `bits` bits, the first lowest. */
static bool parse_list(AsmParser *parser, unsigned least, unsigned most, unsigned bits,
                       int32_t *value)
{
    unsigned count = 0;
    *value = 0;
    if (!asm_expect(parser, '['))
        return false;
    do {
        int32_t entry;
        if (!parse_bounded(parser, "the entry", 0, (1 << bits) - 1, &entry))
            return false;
        *value |= entry << bits * count++;
    } while (count < most && asm_accept(parser, ','));
    if (count < least)
        return asm_error(parser, asm_place(parser), "the list needs %u entries", least);
    return asm_expect(parser, ']');
}

static bool parse_omod(AsmParser *parser, Str name, int32_t *omod)
{
    int64_t factor;
    if (!asm_parse_integer(parser, &factor))
        return false;
    bool divides = str_is(name, "div");
    *omod = factor == 1 ? 0 : divides ? 3 : (int32_t)(factor / 2);
    if (factor == 1 || factor == 2 || (factor == 4 && !divides))
        return true;
    return asm_error(parser, name.data, "the output modifiers are mul:2, mul:4 and div:2");
}

/* The prefix is optional, and without it "2D_ARRAY" is a number and then a name. */
static bool parse_dimension(AsmParser *parser, int32_t *dimension)
{
    if (str_starts_with(parser->token.text, STR("SQ_")))
        return parse_field_name(parser, "dimension", "SQ_RSRC_IMG_", DIMENSIONS, dimension);
    if (parser->token.kind == TOKEN_INTEGER) {
        Str number = parser->token.text;
        asm_advance(parser);
        if (parser->token.kind != TOKEN_NAME || asm_place(parser) != number.data + number.size)
            return asm_error(parser, number.data,
                             "expected a dimension such as 2D or SQ_RSRC_IMG_2D");
        parser->token.text = (Str){number.data, number.size + parser->token.text.size};
    }
    return parse_field_name(parser, "dimension", "", DIMENSIONS, dimension);
}

static bool parse_temporal_hint(Statement *statement, int32_t *hint)
{
    AsmParser *parser = statement->parser;
    statement->names_bypass = str_is(parser->token.text, "TH_LOAD_BYPASS") ||
                              str_is(parser->token.text, "TH_STORE_BYPASS");
    *hint = 0;
    if (parser->token.kind == TOKEN_INTEGER)
        return parse_bounded(parser, "the hint", 0, 7, hint);
    return asm_accept_name(parser, "TH_DEFAULT") ||
           parse_field_name(parser, "hint for this instruction", "",
                            temporal_hints(statement->signature), hint);
}

/* A name, or the hardware's number, in which the whole dword comes last. */
static bool parse_select(AsmParser *parser, int32_t *select)
{
    if (parser->token.kind == TOKEN_NAME)
        return parse_field_name(parser, "select", "", SDWA_SELECTS, select);
    if (!parse_bounded(parser, "the select", 0, SELECT_WORD_1, select))
        return false;
    *select = (*select + 1) % (SELECT_WORD_1 + 1);
    return true;
}

static bool parse_name_or_number(AsmParser *parser, const char *what, const FieldName *names,
                                 int32_t most, int32_t *value)
{
    return str_starts_with(parser->token.text, STR("MATRIX_"))
               ? parse_field_name(parser, what, "", names, value)
               : parse_bounded(parser, what, 0, most, value);
}

static bool parse_offset(const Statement *statement, int32_t *offset)
{
    if (statement->signature->rules & RULE_SWIZZLE)
        return parse_swizzle(statement->parser, offset);
    OffsetRange range = isa_offset_range(statement->target, statement->opcode);
    return parse_bounded(statement->parser, "the offset", range.least, range.most, offset);
}

static bool parse_option_value(Statement *statement, const OptionName *option, Str name,
                               int32_t *value)
{
    AsmParser *parser = statement->parser;
    if (option->most)
        return parse_bounded(parser, option->name, 0, option->most, value);
    switch (option->option) {
    case OPTION_OFFSET:
        return parse_offset(statement, value);
    case OPTION_DIM:
        return parse_dimension(parser, value);
    case OPTION_FORMAT:
        return parse_buffer_format(parser, value);
    case OPTION_TH:
        return parse_temporal_hint(statement, value);
    case OPTION_SCOPE:
        return parse_field_name(parser, "scope", "", SCOPES, value);
    case OPTION_A_FORMAT:
    case OPTION_B_FORMAT:
        return parse_name_or_number(parser, option->name, MATRIX_FORMATS, 7, value);
    case OPTION_A_SCALE:
    case OPTION_B_SCALE:
        return parse_name_or_number(parser, option->name, MATRIX_SCALE_ROWS, 1, value);
    case OPTION_A_SCALE_FORMAT:
    case OPTION_B_SCALE_FORMAT:
        return parse_name_or_number(parser, option->name, MATRIX_SCALE_FORMATS, 3, value);
    case OPTION_OMOD:
        return parse_omod(parser, name, value);
    case OPTION_DST_UNUSED:
        return parse_field_name(parser, "dst_unused", "", SDWA_UNUSED, value);
    case OPTION_DST_SEL:
    case OPTION_SRC0_SEL:
    case OPTION_SRC1_SEL:
        return parse_select(parser, value);
    case OPTION_DPP:
        return parse_list(parser, 4, 4, 2, value);
    case OPTION_DPP8:
        return parse_list(parser, 8, 8, 3, value);
    default:
        return parse_list(parser, 1, 4, 1, value);
    }
}

static bool parse_dpp_control(AsmParser *parser, const DppControl *control, int32_t *value)
{
    const char *place = asm_place(parser);
    bool is_broadcast = control->least > 1; /* row_bcast has two rows, for 15 and for 31 */
    int32_t most =
        is_broadcast ? control[1].least : control->least + control->last - control->first;
    int32_t number = 0;
    if (most && !(asm_expect(parser, ':') &&
                  parse_bounded(parser, control->name, control->least, most, &number)))
        return false;
    if (is_broadcast && number != control->least && number != (++control)->least)
        return asm_error(parser, place, "row_bcast takes 15 or 31");
    *value = control->first + number - control->least;
    return true;
}

static void take_name(Statement *statement)
{
    if (!statement->modifier_place)
        statement->modifier_place = asm_place(statement->parser);
    asm_advance(statement->parser);
}

static bool begin_option(Statement *statement, Option option)
{
    const char *place = asm_place(statement->parser);
    if (has_option(statement, option))
        return asm_error(statement->parser, place,
                         "this modifier repeats or contradicts an earlier one");
    statement->options |= OPTION_BIT(option);
    statement->places[option] = place;
    take_name(statement);
    return true;
}

/* "noglc" is allowed wherever "glc" is. */
static Attempt parse_flag(Statement *statement, unsigned places)
{
    Str name = statement->parser->token.text;
    bool is_negated = name.size > 2 && str_starts_with(name, STR("no"));
    const FlagName *flag = find_flag(is_negated ? str_skip(name, 2) : name, places);
    if (!flag)
        return ATTEMPT_ABSENT;
    if (statement->named_flags & flag->flag)
        return attempted(asm_error(statement->parser, name.data, "%s is given twice", flag->name));
    statement->named_flags |= flag->flag;
    statement->flags |= is_negated ? 0 : flag->flag;
    take_name(statement);
    return ATTEMPT_PARSED;
}

static unsigned places_of(const Statement *statement)
{
    Format format = statement->format;
    if (format_in(format, FORMATS_VECTOR))
        return IN_VECTOR;
    if (format == FORMAT_EXP)
        return IN_EXPORT;
    bool is_renamed = format != FORMAT_SMEM && target_has(statement->target, FEATURE_SCOPE_BITS);
    return IN_MEMORY | (is_renamed ? WITH_SCOPE_BITS : WITH_GLC);
}

Attempt parse_modifier(Statement *statement)
{
    AsmParser *parser = statement->parser;

    Str name = parser->token.text;
    unsigned places = places_of(statement);
    const OptionName *option = name_is_followed_by(parser, ':') ? find_option(name, places) : NULL;
    if (option)
        return attempted(
            begin_option(statement, option->option) && asm_expect(parser, ':') &&
            parse_option_value(statement, option, name, &statement->values[option->option]));
    const DppControl *control =
        places == IN_VECTOR ? find_dpp_control(statement->target, name) : NULL;
    if (control)
        return attempted(begin_option(statement, OPTION_DPP) &&
                         parse_dpp_control(parser, control, &statement->values[OPTION_DPP]));
    return parse_flag(statement, places);
}

/* Reads a row of an instruction table into one variant for each generation that has a number.
 *
 * A vector instruction's encodings and modifiers follow from its format and operand types.  The
 * row's last words add to these defaults, or take from them with "no_".
 */
#include <ctype.h>

#include "gen/isa_model.h"

enum { COLUMN_NAME, COLUMN_FORMAT, COLUMN_OPERANDS, COLUMN_NUMBERS };
enum { COLUMN_TRAITS = COLUMN_NUMBERS + GENERATIONS };

/* Words that stand for a TRAIT_*.  Any other is a RULE_*. */
static const struct {
    const char *word, *trait;
} TRAITS[] = {
    {"commutes", "commutes"},
    {"accumulates", "accumulates"},
    {"reads_scc", "reads_scc"},
    {"writes_scc", "writes_scc"},
    {"writes_exec", "writes_exec"},
    {"reads_vcc", "reads_vcc"},
    {"reads_m0", "reads_m0"},
    {"loads", "loads"},
    {"stores", "stores"},
    {"atomic", "loads"},
    {"atomic", "stores"},
    {"branch", "branch"},
    {"trans", "transcendental"},
    {"mfma", "mfma"},
    {"wmma", "wmma"},
    {"dot", "dot"},
    {"samples", "samples"},
    {"async", "async"},
};

static const char *const SWITCHED_RULES[] = {"clamp",     "omod",   "op_sel",
                                             "op_sel_hi", "neg_lo", "byte_sel"};

/* Words that the generator acts on itself. */
static const char *const SWITCHES[] = {"dpp",       "no_dpp",     "sdwa",       "no_sdwa",
                                       "no_e64",    "neg_abs",    "no_neg_abs", "no_abs",
                                       "dual_only", "dual_second"};

/* What the operands have in common. */
typedef struct {
    bool has_float_source, has_half, has_wide, has_literal;
} OperandSummary;

static bool is_among(Str word, const char *const *list, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (str_is(word, list[i]))
            return true;
    return false;
}

static bool is_short(Str format)
{
    return str_is(format, "VOP1") || str_is(format, "VOP2") || str_is(format, "VOPC");
}

/* `fallback`, unless the row says "name" or "no_name". */
static bool is_on(Model *model, const Words *words, const char *name, bool fallback)
{
    if (words_contain(words, str_format(&model->job->arena, "no_%s", name).data))
        return false;
    return fallback || words_contain(words, name);
}

static void add_if(Model *model, Words *words, const char *name, bool condition)
{
    if (condition)
        vec_push(&model->job->arena, words, str_from(name));
}

static OperandSummary summarise(const VariantRow *variant)
{
    OperandSummary summary = {0};
    for (unsigned slot = 0; slot < SLOTS; slot++) {
        const OperandRow *operand = &variant->operands[slot];
        summary.has_float_source |= slot >= FIRST_SOURCE && operand->is_float;
        summary.has_half |= operand->is_half;
        summary.has_wide |= operand->is_wide;
        summary.has_literal |= str_is(operand->accepts, "k");
    }
    return summary;
}

/* VOPD has four bits for the first half's number, and VOPD3 no room for a literal. */
static void choose_dual_encodings(Model *model, VariantRow *variant, const Words *words)
{
    OperandSummary summary = summarise(variant);
    Words *encodings = &variant->encodings;
    bool has_vopd3 = variant->generation >= GFX12_5 && !summary.has_literal;
    add_if(model, encodings, "dual_x", variant->dual < 16);
    add_if(model, encodings, "dual_y", is_short(variant->format) && !summary.has_wide);
    add_if(model, encodings, "vopd3_x", has_vopd3 && !words_contain(words, "dual_second"));
    add_if(model, encodings, "vopd3_y", has_vopd3 && !summary.has_wide);
}

static void choose_encodings(Model *model, VariantRow *variant, const Words *words)
{
    OperandSummary summary = summarise(variant);
    Words *encodings = &variant->encodings;
    if (variant->dual != NO_DUAL)
        choose_dual_encodings(model, variant, words);
    add_if(model, encodings, "plain", !words_contain(words, "dual_only"));
    if (variant->format.data[0] != 'V' || summary.has_literal || words_contain(words, "dual_only"))
        return;

    unsigned generation = variant->generation;
    bool short_form = is_short(variant->format);
    if (generation < GFX8) {
        add_if(model, encodings, "e64", is_on(model, words, "e64", short_form));
        return;
    }
    bool e64 = is_on(model, words, "e64", short_form || str_is(variant->format, "VINTRP"));
    bool usual_dpp = generation >= GFX11 ? short_form || str_is(variant->format, "VOP3")
                                         : short_form && !str_is(variant->format, "VOPC");
    bool is_wide_dpp = words_contain(words, "wide_dpp");
    bool dpp = is_wide_dpp || is_on(model, words, "dpp", usual_dpp && !summary.has_wide);
    bool long_dpp = dpp && generation >= GFX11 && (e64 || !short_form);
    bool usual_sdwa = short_form && generation < GFX11 && !summary.has_wide;
    add_if(model, encodings, "e64", e64);
    add_if(model, encodings, "sdwa", is_on(model, words, "sdwa", usual_sdwa));
    add_if(model, encodings, "dpp", dpp && short_form);
    add_if(model, encodings, "dpp8", dpp && short_form && generation >= GFX10 && !is_wide_dpp);
    add_if(model, encodings, "e64_dpp", long_dpp);
    add_if(model, encodings, "e64_dpp8", long_dpp && !is_wide_dpp);
}

static void choose_modifiers(Model *model, VariantRow *variant, const Words *words)
{
    OperandSummary summary = summarise(variant);
    const OperandRow *result = &variant->operands[0];
    bool packed = str_is(variant->format, "VOP3P");
    bool pairs = packed && !words_contain(words, "mfma") && !words_contain(words, "wmma");
    bool mix = words_contain(words, "mix");
    bool halves =
        str_is(variant->format, "VOP3") && variant->generation >= GFX9 && summary.has_half;
    bool computes_float = result->is_float || (result->type.size && summary.has_float_source);
    bool usual[COUNT_OF(SWITCHED_RULES)] = {
        packed ? pairs : computes_float,
        !packed && result->is_float,
        pairs || halves,
        pairs,
        pairs && !mix,
    };
    /* Before GFX8 only floats saturate, and the bit for it lies where a mask result would. */
    bool can_clamp =
        variant->generation >= GFX8 || (computes_float && !variant->operands[1].type.size);
    for (size_t i = can_clamp ? 0 : 1; i < COUNT_OF(SWITCHED_RULES); i++)
        add_if(model, &variant->rules, SWITCHED_RULES[i],
               is_on(model, words, SWITCHED_RULES[i], usual[i]));

    for (unsigned slot = FIRST_SOURCE; slot < SLOTS; slot++) {
        OperandRow *operand = &variant->operands[slot];
        if (!operand->type.size || str_is(operand->type, "mask") || operand->syntax.size ||
            str_is(operand->accepts, "k"))
            continue;
        operand->takes_neg = is_on(model, words, "neg_abs", packed ? mix : operand->is_float);
        operand->takes_abs = operand->takes_neg && !words_contain(words, "no_abs");
    }
}

static void read_setting(Model *model, VariantRow *variant, Str key, Str value)
{
    if (str_is(key, "as")) {
        variant->mnemonic = value;
    } else if (str_is(key, "alias")) {
        vec_push(&model->job->arena, &variant->aliases, value);
    } else if (str_is(key, "swapped")) {
        model->opcodes.data[variant->opcode].swapped = value;
    } else if (str_is(key, "dual")) {
        if (variant->generation >= GFX11)
            variant->dual = read_number(model, variant->location, value);
    } else if (str_is(key, "rows")) {
        variant->matrix_rows = read_number(model, variant->location, value);
    } else if (str_is(key, "needs")) {
        variant->set = words_index(&model->sets, value);
        if (variant->set == model->sets.count)
            fail(model->job, variant->location, "processors.txt has no set '%.*s'",
                 STR_ARGS(value));
    } else {
        fail(model->job, variant->location,
             "expected as=, alias=, swapped=, dual=, rows= or needs=");
    }
}

static void read_trait(Model *model, VariantRow *variant, Str word)
{
    uint32_t trait_count = variant->traits.count;
    for (size_t i = 0; i < COUNT_OF(TRAITS); i++)
        add_if(model, &variant->traits, TRAITS[i].trait, str_is(word, TRAITS[i].word));

    Str positive = str_starts_with(word, STR("no_")) ? str_skip(word, 3) : word;
    if (variant->traits.count == trait_count && !is_among(word, SWITCHES, COUNT_OF(SWITCHES)) &&
        !is_among(positive, SWITCHED_RULES, COUNT_OF(SWITCHED_RULES)))
        vec_push(&model->job->arena, &variant->rules, word);
}

/* Takes a prefix such as "8-10,12:" off the word, and says whether the word holds.  "12" takes in
 * 12.5, and "12.0" does not. */
static bool holds_for(Model *model, const VariantRow *variant, Str *word)
{
    if (!isdigit((unsigned char)word->data[0]))
        return true;
    unsigned generation = generation_version(variant->generation);
    bool holds = false;
    for (Str ranges = str_split(word, ':'); ranges.size;) {
        Str range = str_split(&ranges, ',');
        Str start = str_split(&range, '-');
        unsigned first = read_version(model, variant->location, start, 0);
        unsigned last = read_version(model, variant->location, range.size ? range : start, 9);
        holds |= first <= generation && generation <= last;
    }
    return holds;
}

static void read_variant(Model *model, const Row *row, VariantRow *variant)
{
    read_operands(model, variant, row->words.data[COLUMN_OPERANDS]);
    Words words = {0};
    for (unsigned i = COLUMN_TRAITS; i < row->words.count; i++) {
        Str word = row->words.data[i];
        if (!holds_for(model, variant, &word))
            continue;
        Str key = str_split(&word, '=');
        if (word.size) {
            read_setting(model, variant, key, word);
        } else {
            read_trait(model, variant, key);
            vec_push(&model->job->arena, &words, key);
        }
    }
    if (words_contain(&words, "mfma") && !variant->matrix_rows)
        fail(model->job, row->location, "an mfma needs rows=");
    if (variant->format.data[0] == 'V')
        choose_modifiers(model, variant, &words);
    if (str_is(variant->format, "VOPC") && variant->generation >= GFX10 &&
        words_contain(&words, "writes_exec"))
        variant->operands[0] = (OperandRow){0};

    choose_encodings(model, variant, &words);
    model->opcodes.data[variant->opcode].commutes |= words_contain(&words, "commutes");
}

void read_instruction_row(Model *model, const Row *row)
{
    Arena *arena = &model->job->arena;
    if (row->words.count < COLUMN_TRAITS)
        fail(model->job, row->location, "a row needs a name, a format, operands and %d numbers",
             GENERATIONS);

    Str name = row->words.data[COLUMN_NAME];
    uint32_t *opcode = names_slot(arena, &model->opcode_by_name, name);
    if (!*opcode) {
        *opcode = model->opcodes.count;
        vec_push(arena, &model->opcodes, (OpcodeRow){.name = name, .location = row->location});
    }
    for (unsigned generation = 0; generation < GENERATIONS; generation++) {
        Str number = row->words.data[COLUMN_NUMBERS + generation];
        if (str_is(number, "-"))
            continue;
        VariantRow variant = {
            .location = row->location,
            .opcode = *opcode,
            .generation = generation,
            .number = read_number(model, row->location, number),
            .dual = NO_DUAL,
            .format = row->words.data[COLUMN_FORMAT],
            .mnemonic = name,
        };
        read_variant(model, row, &variant);
        vec_push(arena, &model->variants, variant);
    }
    if (vec_last(&model->variants).opcode != *opcode)
        fail(model->job, row->location, "no generation has a number for this instruction");
}

/* Finds the opcode and encodings that a mnemonic names, or says what would have been right. */
#include "asm/instruction.h"
#include "base/spelling.h"

enum { MAX_MNEMONIC = 64 };
enum {
    PLAIN = 1 << ENCODING_PLAIN,
    E64 = 1 << ENCODING_E64,
    SDWA = 1 << ENCODING_SDWA,
    SHORT_DPP = 1 << ENCODING_DPP | 1 << ENCODING_DPP8,
    LONG_DPP = 1 << ENCODING_E64_DPP | 1 << ENCODING_E64_DPP8,
    DUAL = FIRST_HALVES | SECOND_HALVES,
};

typedef struct {
    char text[12];
    uint8_t size;
    uint16_t of_short,
        of_long; /* the encodings meant, by whether the opcode's own format is long */
} Suffix;

static const Suffix SUFFIXES[] = {
    {"_e32", 4, PLAIN, 0},
    {"_e64", 4, E64, PLAIN},
    {"_e64_dpp", 8, LONG_DPP, LONG_DPP},
    {"_dpp", 4, SHORT_DPP, 0},
    {"_sdwa", 5, SDWA, 0},
    {"", 0, PLAIN | E64 | SDWA | SHORT_DPP | LONG_DPP, PLAIN | LONG_DPP},
};

static const Suffix DUAL_PREFIX = {"v_dual_", 0, DUAL, DUAL};

static Str name_of(const Mnemonic *entry)
{
    return (Str){isa_names + entry->name, entry->name_size};
}

/* OP_INVALID unless the target has an instruction of this name. */
static Opcode find_opcode(const Target *target, Str name)
{
    for (uint32_t slot = str_hash(name);; slot++) {
        const Mnemonic *entry = &isa_mnemonics[slot % MNEMONIC_SLOTS];
        if (!entry->opcode)
            return OP_INVALID;
        if (target_is_among(target, entry->families) && str_equal(name_of(entry), name))
            return isa_variant(target, entry->opcode)->opcode;
    }
}

static const Suffix *take_suffix(Str *name)
{
    const char *end = name->data + name->size;
    const Suffix *suffix = SUFFIXES;
    /* Every suffix has four characters or more, which compare as one word. */
    while (suffix->size && (name->size <= suffix->size ||
                            memcmp(end - 4, suffix->text + suffix->size - 4, 4) != 0 ||
                            (suffix->size > 4 && memcmp(end - suffix->size, suffix->text, 4) != 0)))
        suffix++;
    name->size -= suffix->size;
    return suffix;
}

/* Copies the name into `text` in lower case, and takes out its suffix or its "dual_". */
static const Suffix *normalise(Str written, char text[MAX_MNEMONIC], Str *name)
{
    *name = (Str){text, MIN(written.size, MAX_MNEMONIC)};
    for (size_t i = 0; i < name->size; i++) {
        char c = written.data[i];
        text[i] = (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
    }
    if (!str_starts_with(*name, STR("v_dual_")))
        return take_suffix(name);
    text[strlen("v_dual") - 1] = 'v';
    *name = str_skip(*name, strlen("v_dual") - 1);
    return &DUAL_PREFIX;
}

typedef struct {
    Str name;
    Opcode opcode; /* on the last processor that has it */
} Search;

static bool knows_name(const Target *target, void *context)
{
    Search *search = context;
    Opcode found = find_opcode(target, search->name);
    search->opcode = found ? found : search->opcode;
    return found;
}

static bool report_unknown(AsmParser *parser, Str written, Str name)
{
    const Target *target = parser->target;
    Arena *arena = &parser->job->arena;
    Search search = {name, OP_INVALID};
    Str processors = target_list_processors(arena, knows_name, &search);
    Opcode opcode = search.opcode;
    if (opcode && isa_has_opcode(target, opcode))
        return asm_error(parser, written.data,
                         "%s calls this instruction %.*s; the name %.*s is for %.*s", target->name,
                         STR_ARGS(isa_mnemonic(target, opcode)), STR_ARGS(name),
                         STR_ARGS(processors));
    if (opcode)
        return asm_error(parser, written.data, "%s has no instruction %.*s; it exists on %.*s",
                         target->name, STR_ARGS(name), STR_ARGS(processors));

    Guess guess = {.word = name};
    for (const Mnemonic *entry = isa_mnemonics; entry < isa_mnemonics + MNEMONIC_SLOTS; entry++)
        if (target_is_among(target, entry->families) && isa_has_opcode(target, entry->opcode))
            guess_consider(&guess, name_of(entry));
    return asm_error(parser, written.data, "unknown instruction '%.*s'%s", STR_ARGS(written),
                     guess_hint(arena, &guess, ""));
}

static unsigned encodings_named(const Statement *statement, const Suffix *suffix)
{
    const Target *target = statement->target;
    bool is_long = is_long_form(statement->format, ENCODING_PLAIN);
    unsigned encodings = (is_long ? suffix->of_long : suffix->of_short) &
                         isa_variant(target, statement->opcode)->encodings;
    if (statement->signature->rules & RULE_WIDE_DPP && !target_has(target, FEATURE_DPP64))
        encodings &= ~(SHORT_DPP | LONG_DPP);
    return target->wave_size == 32 ? encodings : encodings & ~DUAL;
}

static bool report_encoding(const Statement *statement, const Suffix *suffix, Str name)
{
    const Target *target = statement->target;
    const char *place = statement->mnemonic.data;
    if (suffix == &DUAL_PREFIX && target_has(target, FEATURE_VOPD) && target->wave_size != 32)
        return asm_error(statement->parser, place,
                         "VOPD needs waves of 32; use -mattr=+wavefrontsize32");
    if (!suffix->text[0])
        return asm_error(statement->parser, place, "%s has %.*s only in a VOPD pair, as v_dual%.*s",
                         target->name, STR_ARGS(name), STR_ARGS(str_skip(name, 1)));
    return asm_error(statement->parser, place, "%.*s has no %s form on %s", STR_ARGS(name),
                     suffix->text, target->name);
}

bool parse_mnemonic(AsmParser *parser, Statement *statement)
{
    const Target *target = parser->target;
    Str written = parser->token.text;
    char text[MAX_MNEMONIC];
    Str name = written;
    const Suffix *suffix = take_suffix(&name);
    Opcode opcode = find_opcode(target, name);
    if (!opcode) {
        suffix = normalise(written, text, &name);
        opcode = find_opcode(target, name);
    }
    if (!opcode)
        return report_unknown(parser, written, name);
    if (suffix == &DUAL_PREFIX && target_has(target, FEATURE_VOPD3) &&
        !str_equal(name, isa_mnemonic(target, opcode)))
        return asm_error(parser, written.data, "%s calls this instruction v_dual%.*s", target->name,
                         STR_ARGS(str_skip(isa_mnemonic(target, opcode), 1)));

    /* The arrays are large, and are read only where something was put. */
    statement->parser = parser;
    statement->target = target;
    statement->mnemonic = written;
    statement->opcode = opcode;
    statement->format = isa_format_on(target, opcode);
    statement->signature = isa_signature(target, opcode);
    statement->count = statement->flags = statement->named_flags = 0;
    statement->options = 0;
    statement->modifier_place = NULL;
    statement->encodings = encodings_named(statement, suffix);
    if (!statement->encodings)
        return report_encoding(statement, suffix, name);
    asm_advance(parser);
    return true;
}

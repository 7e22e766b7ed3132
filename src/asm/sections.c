/* The directives that choose the section to add to. */
#include "asm/assembler.h"

typedef struct {
    char name[16];
    uint32_t type;
    uint32_t flags;
} SectionKind;

/* These hold for NAME and for NAME.anything. */
static const SectionKind usual_sections[] = {
    {".text", SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR},
    {".data", SHT_PROGBITS, SHF_ALLOC | SHF_WRITE},
    {".rodata", SHT_PROGBITS, SHF_ALLOC},
    {".bss", SHT_NOBITS, SHF_ALLOC | SHF_WRITE},
    {".init_array", SHT_INIT_ARRAY, SHF_ALLOC | SHF_WRITE},
    {".fini_array", SHT_FINI_ARRAY, SHF_ALLOC | SHF_WRITE},
    {".note", SHT_NOTE, 0},
};

enum { USUAL_TEXT, USUAL_DATA, USUAL_RODATA, USUAL_BSS };

const SectionFlag section_flags[] = {
    {'a', SHF_ALLOC},
    {'w', SHF_WRITE},
    {'x', SHF_EXECINSTR},
    {'M', SHF_MERGE},
    {'S', SHF_STRINGS},
    {'e', SHF_EXCLUDE},
    {'R', SHF_GNU_RETAIN},
    {'T', SHF_TLS},
    {'G', SHF_GROUP},
    {'o', SHF_LINK_ORDER},
    {0},
};

const SectionType section_types[] = {
    {"progbits", SHT_PROGBITS},     {"nobits", SHT_NOBITS},         {"note", SHT_NOTE},
    {"init_array", SHT_INIT_ARRAY}, {"fini_array", SHT_FINI_ARRAY}, {"", 0},
};

uint32_t section_named(Assembler *as, Str name)
{
    uint32_t index = names_find(&as->object->section_names, name);
    if (index)
        return index;
    SectionKind kind = {.type = SHT_PROGBITS};
    for (size_t i = 0; i < COUNT_OF(usual_sections); i++) {
        Str usual = str_from(usual_sections[i].name);
        if (str_starts_with(name, usual) &&
            (name.size == usual.size || name.data[usual.size] == '.'))
            kind = usual_sections[i];
    }
    return object_section(as->job, as->object, str_copy(as->arena, name), kind.type, kind.flags);
}

static void switch_to(Assembler *as, uint32_t section)
{
    as->section = (SectionState){section, as->section.current};
}

static bool switch_to_usual(Assembler *as, int usual)
{
    int64_t subsection;
    if (!at_end(as) && !asm_parse_ranged(as, "a subsection", 0, 0, &subsection))
        return false;
    switch_to(as, section_named(as, str_from(usual_sections[usual].name)));
    return true;
}

/* A bare name runs on through punctuation, as in .note.GNU-stack. */
static bool parse_section_name(Assembler *as, Str *name)
{
    const Token *token = &as->parser.token;
    if (token->kind != TOKEN_NAME)
        return asm_parse_name(as, name);
    *name = (Str){token->text.data, 0};
    for (; !at_end(as) && token->kind != ',' && token->text.data == name->data + name->size;
         asm_advance(&as->parser))
        name->size += token->text.size;
    return true;
}

static bool parse_flags(Assembler *as, uint64_t *flags)
{
    const char *place = asm_place(&as->parser);
    Str letters;
    if (!asm_parse_string(as, &letters))
        return false;
    for (size_t i = 0; i < letters.size; i++) {
        const SectionFlag *flag = section_flags;
        while (flag->letter && flag->letter != letters.data[i])
            flag++;
        if (!flag->letter)
            return asm_error(&as->parser, place, "unknown section flag '%c'; use a, w, x, M or S",
                             letters.data[i]);
        *flags |= flag->bit;
    }
    return true;
}

/* The older form, which llc once printed: #alloc, #write */
static bool parse_flag_words(Assembler *as, uint64_t *flags)
{
    AsmParser *parser = &as->parser;
    do {
        if (!asm_expect(parser, '#'))
            return false;
        if (asm_accept_name(parser, "alloc"))
            *flags |= SHF_ALLOC;
        else if (asm_accept_name(parser, "write"))
            *flags |= SHF_WRITE;
        else if (asm_accept_name(parser, "execinstr"))
            *flags |= SHF_EXECINSTR;
        else
            return asm_expected(parser, "alloc, write or execinstr");
    } while (asm_accept(parser, ','));
    return true;
}

static bool parse_type(Assembler *as, uint32_t *type)
{
    AsmParser *parser = &as->parser;
    const char *place = asm_place(parser);
    Str name;
    if (!asm_accept(parser, '@'))
        asm_accept(parser, '%');
    if (parser->token.kind == TOKEN_INTEGER) {
        *type = parser->token.integer;
        return asm_accept(parser, TOKEN_INTEGER);
    }
    if (!asm_parse_name(as, &name))
        return false;
    for (const SectionType *known = section_types; known->type; known++) {
        *type = known->type;
        if (str_is(name, known->name))
            return true;
    }
    return asm_error(parser, place, "unknown section type; use @progbits, @nobits or @note");
}

/* What follows the entry size (a group, a link, `unique`) is not kept: names alone tell sections
 * apart. */
static bool parse_attributes(Assembler *as, Section *wanted)
{
    AsmParser *parser = &as->parser;
    if (parser->token.kind == '#')
        return parse_flag_words(as, &wanted->flags);
    if (!parse_flags(as, &wanted->flags) ||
        (asm_accept(parser, ',') && !parse_type(as, &wanted->type)))
        return false;
    int64_t entry_size = 0;
    if (wanted->flags & SHF_MERGE &&
        (!asm_expect(parser, ',') || !asm_parse_ranged(as, "the entry size", 1, 1024, &entry_size)))
        return false;
    wanted->entry_size = entry_size;
    if (parser->token.kind == ',')
        asm_parse_rest(as);
    return true;
}

static bool choose_section(Assembler *as, int pushes)
{
    Str name;
    Section wanted = {0};
    if (!parse_section_name(as, &name) ||
        (asm_accept(&as->parser, ',') && !parse_attributes(as, &wanted)))
        return false;
    if (pushes)
        vec_push(as->arena, &as->section_stack, as->section);
    switch_to(as, section_named(as, name));

    Section *section = current_section(as);
    if (wanted.type && wanted.type != section->type && section_size(section))
        return asm_error(&as->parser, as->statement, "section %.*s already has another type",
                         STR_ARGS(name));
    section->type = wanted.type ? wanted.type : section->type;
    section->flags |= wanted.flags;
    section->entry_size = wanted.entry_size ? wanted.entry_size : section->entry_size;
    return true;
}

static bool pop_section(Assembler *as, int variant)
{
    (void)variant;
    if (!as->section_stack.count)
        return asm_error(&as->parser, as->statement, "there is no .pushsection for this to undo");
    as->section = vec_pop(&as->section_stack);
    return true;
}

static bool previous_section(Assembler *as, int variant)
{
    (void)variant;
    if (!as->section.previous)
        return asm_error(&as->parser, as->statement, "there is no previous section");
    switch_to(as, as->section.previous);
    return true;
}

static bool identify(Assembler *as, int variant)
{
    (void)variant;
    Str text;
    if (!asm_parse_string(as, &text))
        return false;
    uint32_t index = section_named(as, STR(".comment"));
    Section *section = &as->object->sections.data[index];
    section->flags |= SHF_MERGE | SHF_STRINGS;
    section->entry_size = 1;
    if (!section->data.size)
        buffer_char(&section->data, '\0');
    buffer_append(&section->data, text.data, text.size + 1);
    return true;
}

const Directive section_directives[] = {
    {".text", switch_to_usual, USUAL_TEXT, 0},
    {".data", switch_to_usual, USUAL_DATA, 0},
    {".rodata", switch_to_usual, USUAL_RODATA, 0},
    {".bss", switch_to_usual, USUAL_BSS, 0},
    {".section", choose_section, false, 0},
    {".pushsection", choose_section, true, 0},
    {".popsection", pop_section, 0, 0},
    {".previous", previous_section, 0, 0},
    {".ident", identify, 0, 0},
    {0},
};

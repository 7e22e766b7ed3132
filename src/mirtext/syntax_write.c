/* Writes lines of MIR text. */
#include "mirtext/syntax.h"

Term *line_add(Arena *arena, Line *line, TermKind kind, unsigned flags)
{
    vec_push(arena, &line->terms, {.kind = kind, .flags = flags, .place = NO_PLACE});
    return &vec_last(&line->terms);
}

Str relocation_word(RelocationType type)
{
    static const char words[RELOCATION_REL16 + 1][24] = {
        [RELOCATION_ABS32_LO] = "amdgpu-abs32-lo",
        [RELOCATION_ABS32_HI] = "amdgpu-abs32-hi",
        [RELOCATION_GOTPCREL] = "amdgpu-gotprel",
        [RELOCATION_GOTPCREL32_LO] = "amdgpu-gotprel32-lo",
        [RELOCATION_GOTPCREL32_HI] = "amdgpu-gotprel32-hi",
        [RELOCATION_REL32_LO] = "amdgpu-rel32-lo",
        [RELOCATION_REL32_HI] = "amdgpu-rel32-hi",
    };
    return str_from(words[type]);
}

static void write_flags(unsigned flags, bool is_result, Buffer *out)
{
    if (flags & TERM_IMPLICIT)
        buffer_text(out, flags & TERM_DEFINES ? "implicit-def " : "implicit ");
    else if (flags & TERM_DEFINES && !is_result)
        buffer_text(out, "def ");
    buffer_text(out, flags & TERM_UNDEF ? "undef " : "");
    buffer_text(out, flags & TERM_EARLY ? "early-clobber " : "");
}

static void write_virtual(const Term *term, Buffer *out)
{
    buffer_char(out, '%');
    buffer_decimal(out, term->number);
    for (unsigned i = 0; i < term->dwords; i++)
        buffer_format(out, "%csub%u", i ? '_' : '.', term->first_dword + i);
    if (term->text.size) {
        buffer_char(out, ':');
        write_word(term->text, out);
    }
}

static void write_symbol(const Term *term, Buffer *out)
{
    Str word = relocation_word(term->relocation);
    if (word.size)
        buffer_format(out, "target-flags(%.*s) ", STR_ARGS(word));
    buffer_char(out, term->kind == TERM_GLOBAL ? '@' : '&');
    write_word(term->text, out);
    if (term->number)
        buffer_format(out, term->number < 0 ? " - %llu" : " + %llu",
                      term->number < 0 ? -(unsigned long long)term->number
                                       : (unsigned long long)term->number);
}

static void write_term(const Term *term, bool is_result, Buffer *out)
{
    write_flags(term->flags, is_result, out);
    switch (term->kind) {
    case TERM_REGISTER:
        buffer_char(out, '$');
        write_register(term->operand, term->flags, out);
        break;
    case TERM_VIRTUAL:
        write_virtual(term, out);
        break;
    case TERM_NUMBER:
        buffer_decimal(out, term->number);
        break;
    case TERM_BLOCK:
        buffer_format(out, "%%bb.%u", (unsigned)term->number);
        break;
    case TERM_GLOBAL:
    case TERM_EXTERNAL:
        write_symbol(term, out);
        break;
    default:
        buffer_str(out, term->text);
    }
    if (term->comment.size)
        buffer_format(out, " /* %.*s */", STR_ARGS(term->comment));
}

void line_write(const Line *line, Buffer *out)
{
    buffer_text(out, "    ");
    for (uint32_t i = 0; i < line->result_count; i++) {
        write_term(&line->terms.data[i], true, out);
        buffer_text(out, i + 1 < line->result_count ? ", " : " = ");
    }
    buffer_str(out, line->name);
    for (uint32_t i = line->result_count; i < line->terms.count; i++) {
        buffer_text(out, i > line->result_count ? ", " : " ");
        write_term(&line->terms.data[i], false, out);
    }
    if (line->memory.size)
        buffer_format(out, " :: %.*s", STR_ARGS(line->memory));
}

void write_successors(const uint32_t *labels, unsigned count, Buffer *out)
{
    for (unsigned i = 0; i < count; i++)
        buffer_format(out, "%s%%bb.%u", i ? ", " : "    successors: ", labels[i]);
    buffer_text(out, count ? "\n" : "");
}

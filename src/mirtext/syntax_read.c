/* Splits a function's body into blocks, lines and terms. */
#include <ctype.h>

#include "mirtext/syntax.h"

#define INSTRUCTION_FLAGS                                                                   \
    "frame-setup frame-destroy nnan ninf nsz arcp contract afn reassoc nuw nsw nusw exact " \
    "nofpexcept nomerge unpredictable noconvergent disjoint nneg samesign inbounds"
#define TRAILERS                                                                              \
    "debug-location debug-instr-number pre-instr-symbol post-instr-symbol heap-alloc-marker " \
    "pcsections mmra cfi-type"

static const struct {
    char word[16];
    uint8_t flags;
} register_flags[] = {
    {"implicit", TERM_IMPLICIT},
    {"implicit-def", TERM_IMPLICIT | TERM_DEFINES},
    {"def", TERM_DEFINES},
    {"undef", TERM_UNDEF},
    {"killed", TERM_KILLED},
    {"early-clobber", TERM_EARLY},
    {"dead", 0},
    {"renamable", 0},
    {"internal", 0},
    {"debug-use", 0},
};

/* What is left of a line. */
typedef struct {
    Body *body;
    const char *at, *end;
} Cursor;

static uint32_t offset_of(const Cursor *cursor)
{
    return (uint32_t)(cursor->at - cursor->body->source->text.data);
}

static _Noreturn void expected(const Cursor *cursor, const char *what)
{
    fail(cursor->body->job, body_at(cursor->body, offset_of(cursor)), "expected %s", what);
}

static bool looks_at(const Cursor *cursor, const char *text)
{
    return str_starts_with((Str){cursor->at, cursor->end - cursor->at}, str_from(text));
}

static void skip_space(Cursor *cursor)
{
    while (cursor->at < cursor->end) {
        if (looks_at(cursor, "/*")) {
            const char *close = memmem(cursor->at + 2, cursor->end - cursor->at - 2, "*/", 2);
            if (!close)
                expected(cursor, "'*/' to end this comment on its line");
            cursor->at = close + 2;
        } else if (isspace((uint8_t)*cursor->at)) {
            cursor->at++;
        } else {
            return;
        }
    }
}

static bool take_here(Cursor *cursor, const char *text)
{
    bool is_there = looks_at(cursor, text);
    cursor->at += is_there ? strlen(text) : 0;
    return is_there;
}

static bool take(Cursor *cursor, const char *text)
{
    skip_space(cursor);
    return take_here(cursor, text);
}

static bool is_at_end(Cursor *cursor)
{
    skip_space(cursor);
    return cursor->at == cursor->end;
}

/* Letters, digits, underscores and the characters in `more`. */
static Str peek_word(const Cursor *cursor, const char *more)
{
    const char *end = cursor->at;
    while (end < cursor->end &&
           (isalnum((uint8_t)*end) || *end == '_' || (*end && strchr(more, *end))))
        end++;
    return (Str){cursor->at, end - cursor->at};
}

static Str take_word(Cursor *cursor, const char *more)
{
    Str word = peek_word(cursor, more);
    cursor->at += word.size;
    return word;
}

static void skip_quoted(Cursor *cursor)
{
    const char *close = memchr(cursor->at + 1, *cursor->at, cursor->end - cursor->at - 1);
    if (!close)
        expected(cursor, "a closing quote on this line");
    cursor->at = close + 1;
}

static Str take_name(Cursor *cursor, const char *more)
{
    const char *start = cursor->at;
    if (looks_at(cursor, "\""))
        skip_quoted(cursor);
    else if (!take_word(cursor, more).size)
        expected(cursor, "a name");
    return read_word(&cursor->body->job->arena, (Str){start, cursor->at - start});
}

static int64_t take_integer(Cursor *cursor, uint64_t most)
{
    uint64_t value;
    Str word = peek_word(cursor, "-");
    if (!read_integer(word, &value) || value > most)
        expected(cursor, most == UINT64_MAX ? "an integer of at most 64 bits" : "a smaller number");
    cursor->at += word.size;
    return (int64_t)value;
}

static bool is_at_term_end(const Cursor *cursor)
{
    return cursor->at == cursor->end || looks_at(cursor, ",") || looks_at(cursor, "::") ||
           looks_at(cursor, "{");
}

/* Up to the term's end, or only over one pair of brackets. */
static void skip_brackets(Cursor *cursor, bool is_one_pair)
{
    unsigned depth = 0;
    while (cursor->at < cursor->end && (depth || !is_at_term_end(cursor))) {
        char c = *cursor->at;
        if (c == '"' || c == '`') {
            skip_quoted(cursor);
            continue;
        }
        cursor->at++;
        depth += c == '(' || c == '<';
        if ((c == ')' || c == '>') && depth && !--depth && is_one_pair)
            return;
    }
    if (depth)
        expected(cursor, "a closing bracket");
}

static unsigned take_register_flags(Cursor *cursor)
{
    unsigned flags = 0;
    for (size_t i = 0; i < COUNT_OF(register_flags);) {
        skip_space(cursor);
        if (!str_is(peek_word(cursor, "-"), register_flags[i].word)) {
            i++;
            continue;
        }
        take_word(cursor, "-");
        flags |= register_flags[i].flags;
        i = 0;
    }
    return flags;
}

static void take_subregister(Cursor *cursor, Term *term)
{
    for (Str rest = peek_word(cursor, ""); rest.size || !term->dwords; term->dwords++) {
        Str part = str_split(&rest, '_');
        uint64_t dword;
        if (!str_starts_with(part, STR("sub")) || !read_integer(str_skip(part, 3), &dword) ||
            dword >= UINT8_MAX || (term->dwords && dword != term->first_dword + term->dwords))
            expected(cursor, "a subregister such as sub0 or sub2_sub3");
        term->first_dword = dword - term->dwords;
    }
    take_word(cursor, "");
}

static void take_percent(Cursor *cursor, Term *term)
{
    if (take_here(cursor, "%bb.")) {
        term->kind = TERM_BLOCK;
        term->number = take_integer(cursor, INT32_MAX);
        take_word(cursor, ".-$");
    } else if (cursor->at + 1 < cursor->end && isdigit((uint8_t)cursor->at[1])) {
        cursor->at++;
        term->kind = TERM_VIRTUAL;
        term->number = take_integer(cursor, INT32_MAX);
        if (take_here(cursor, "."))
            take_subregister(cursor, term);
        if (!looks_at(cursor, "::") && take_here(cursor, ":"))
            term->text = take_name(cursor, "");
    }
}

static void take_symbol(Cursor *cursor, Term *term)
{
    term->kind = *cursor->at++ == '@' ? TERM_GLOBAL : TERM_EXTERNAL;
    term->text = take_name(cursor, ".-$");
    bool is_negative = take(cursor, "- ");
    if (is_negative || take(cursor, "+")) {
        skip_space(cursor);
        term->number = take_integer(cursor, INT64_MAX) * (is_negative ? -1 : 1);
    }
}

static RelocationType take_target_flags(Cursor *cursor)
{
    for (RelocationType type = 0; type <= RELOCATION_REL16; type++) {
        Str word = relocation_word(type);
        if (word.size && str_equal(peek_word(cursor, "-"), word)) {
            cursor->at += word.size;
            if (take(cursor, ")"))
                return type;
        }
    }
    expected(cursor, "a target flag such as amdgpu-rel32-lo");
}

static void take_physical(Cursor *cursor, Term *term)
{
    cursor->at++;
    Str name = take_word(cursor, "");
    term->kind = TERM_REGISTER;
    if (!read_register(name, term))
        fail(cursor->body->job, body_at(cursor->body, term->offset), "unknown register '$%.*s'",
             STR_ARGS(name));
}

static Term take_term(Cursor *cursor)
{
    Term term = {.flags = take_register_flags(cursor), .place = NO_PLACE};
    if (take_here(cursor, "target-flags("))
        term.relocation = take_target_flags(cursor);
    skip_space(cursor);
    if (is_at_term_end(cursor))
        expected(cursor, "an operand");
    const char *start = cursor->at;
    term.offset = offset_of(cursor);
    if (*start == '$') {
        take_physical(cursor, &term);
    } else if (*start == '%') {
        take_percent(cursor, &term);
    } else if (*start == '@' || *start == '&') {
        take_symbol(cursor, &term);
    } else if (*start == '-' || isdigit((uint8_t)*start)) {
        term.kind = TERM_NUMBER;
        term.number = take_integer(cursor, UINT64_MAX);
    }
    if (term.kind == TERM_OTHER) {
        skip_brackets(cursor, false);
        term.text = (Str){start, cursor->at - start};
    } else if (looks_at(cursor, "(")) { /* a type, a tie or a probability */
        skip_brackets(cursor, true);
    }
    return term;
}

static void take_results(Cursor *cursor, Line *line)
{
    Cursor ahead = *cursor;
    take_register_flags(&ahead);
    if (!looks_at(&ahead, "$") && !looks_at(&ahead, "%"))
        return;
    do {
        Term term = take_term(cursor);
        if (term.kind != TERM_REGISTER && term.kind != TERM_VIRTUAL)
            fail(cursor->body->job, body_at(cursor->body, term.offset),
                 "expected a register, such as $vgpr0 or %%0");
        term.flags |= TERM_DEFINES;
        vec_push(&cursor->body->job->arena, &line->terms, term);
    } while (take(cursor, ","));
    if (!take(cursor, "="))
        expected(cursor, "'=' after the results");
    line->result_count = line->terms.count;
}

static void take_operands(Cursor *cursor, Line *line)
{
    skip_space(cursor);
    if (is_at_term_end(cursor) && !looks_at(cursor, ","))
        return;
    do {
        skip_space(cursor);
        bool is_trailer = find_among(peek_word(cursor, "-"), TRAILERS) != NO_INDEX;
        Term term = take_term(cursor);
        if (!is_trailer)
            vec_push(&cursor->body->job->arena, &line->terms, term);
    } while (take(cursor, ","));
}

static Line take_line(Cursor *cursor)
{
    Line line = {.text = {cursor->at, cursor->end - cursor->at}, .offset = offset_of(cursor)};
    if (take_here(cursor, "}")) {
        line.name = STR("}");
    } else {
        take_results(cursor, &line);
        do {
            skip_space(cursor);
            line.offset = offset_of(cursor);
            line.name = take_word(cursor, "-");
        } while (find_among(line.name, INSTRUCTION_FLAGS) != NO_INDEX);
        if (!line.name.size)
            expected(cursor, "an opcode");
        take_operands(cursor, &line);
    }
    if (take(cursor, "::")) {
        line.memory = (Str){cursor->at, cursor->end - cursor->at};
        do
            take_term(cursor);
        while (take(cursor, ","));
    }
    take(cursor, "{");
    if (!is_at_end(cursor))
        expected(cursor, "a comma or the end of the line");
    return line;
}

static Str label_key(Arena *arena, uint32_t label)
{
    return (Str){arena_copy(arena, &label, sizeof label), sizeof label};
}

static void take_block(Cursor *cursor, Str notes)
{
    Body *body = cursor->body;
    Arena *arena = &body->job->arena;
    BodyBlock block = {.offset = offset_of(cursor), .notes = notes};
    vec_push(arena, &block.heading, {cursor->at, cursor->end - cursor->at});
    take_here(cursor, "bb.");
    block.label = (uint32_t)take_integer(cursor, INT32_MAX);
    if (cursor->end[-1] != ':')
        expected(cursor, "':' after a block's name");
    uint32_t *slot = names_slot(arena, &body->labels, label_key(arena, block.label));
    if (*slot)
        fail(body->job, body_at(body, block.offset), "there is already a bb.%u", block.label);
    *slot = body->blocks.count + 1;
    vec_push(arena, &body->blocks, block);
}

static void take_successors(Cursor *cursor, BodyBlock *block)
{
    while (!is_at_end(cursor)) {
        if (!looks_at(cursor, "%bb."))
            expected(cursor, "a block, such as %bb.1");
        vec_push(&cursor->body->job->arena, &block->successors, take_term(cursor));
        take(cursor, ",");
    }
}

/* Ends the cursor before the comment, and gives the notes in that. */
static Str cut_comment(Cursor *cursor)
{
    const char *at = cursor->at;
    for (bool is_quoted = false; at < cursor->end && (is_quoted || *at != ';'); at++)
        is_quoted ^= *at == '"';
    Str comment = {at, cursor->end - at};
    for (cursor->end = at; cursor->end > cursor->at && isspace((uint8_t)cursor->end[-1]);)
        cursor->end--;
    return str_starts_with(comment, STR(NOTES_LEAD)) ? str_skip(comment, strlen(NOTES_LEAD))
                                                     : (Str){0};
}

static void read_line(Body *body, Str text)
{
    Cursor cursor = {body, text.data, text.data + text.size};
    BodyBlock *block = body->blocks.count ? &vec_last(&body->blocks) : NULL;
    Str notes = cut_comment(&cursor);
    if (is_at_end(&cursor)) {
        notes_add_text(&body->notes, notes);
    } else if (looks_at(&cursor, "bb.")) {
        take_block(&cursor, notes);
    } else if (block && (looks_at(&cursor, "successors:") || looks_at(&cursor, "liveins:"))) {
        vec_push(&body->job->arena, &block->heading, {cursor.at, cursor.end - cursor.at});
        if (take_here(&cursor, "successors:"))
            take_successors(&cursor, block);
    } else {
        Line line = take_line(&cursor);
        line.notes = notes;
        vec_push(&body->job->arena, block ? &block->lines : &body->preamble, line);
    }
}

Body *body_read(Job *job, Location location, Str text)
{
    Body *body = arena_new(&job->arena, Body);
    *body = (Body){.job = job, .source = location.source, .location = location};
    body->notes = body_notes(body, (Str){0});
    while (text.size)
        read_line(body, str_split(&text, '\n'));
    vec_each (block, &body->blocks) {
        vec_each (successor, &block->successors)
            body_find_block(body, successor);
    }
    return body;
}

uint32_t body_find_block(const Body *body, const Term *term)
{
    uint32_t label = (uint32_t)term->number;
    uint32_t number = names_find(&body->labels, (Str){(const char *)&label, sizeof label});
    if (!number)
        fail(body->job, body_at(body, term->offset), "this function has no bb.%u", label);
    return number - 1;
}

Notes body_notes(const Body *body, Str text)
{
    Notes notes = {.job = body->job, .source = body->source};
    notes_add_text(&notes, text);
    return notes;
}

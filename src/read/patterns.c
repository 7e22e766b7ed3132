/* Reads a statement without tokens, if an earlier one differed only in its local names.
 *
 * Most statements are such.  The first is read in the usual way, with a trace of the values that it
 * names and makes, and the trace becomes the pattern of the statement's outline.  A replay makes
 * the same values in the same order, so the result does not show which way a statement was read.
 * Whatever is unusual, any error included, is left to the usual way.
 */
#include "read/reader.h"
#include "read/scan.h"

enum { MOST_PATTERNS = 4096, MOST_OPERANDS = 48 };

/* A value to make.  An operand is a number among the holes and then the steps. */
typedef struct {
    uint8_t op, operand_count;
    bool is_leaf : 1, is_in_block : 1, has_location : 1;
    TypeId type;
    uint16_t kind;
    uint32_t flags;
    uint64_t bits; /* or whichever member shares its place in an IrValue */
} Step;

struct Pattern {
    uint8_t hole_count, step_count;
    uint32_t metadata_use_count;
    TypeId hole_types[MOST_HOLES];
    const MetadataUse *metadata_uses;
    const uint8_t *operands; /* of all the steps in turn */
    Step steps[];
};

/* How many of the bytes come before a '%', a '!' or a newline. */
static unsigned count_plain_bytes(Bytes bytes)
{
#ifdef __SSE2__
    __m128i is_special = (__m128i)((bytes == '%') | (bytes == '!') | (bytes == '\n'));
    return trailing_zeros((unsigned)_mm_movemask_epi8(is_special) | 1u << sizeof bytes);
#else
    unsigned count = 0;
    while (count < sizeof bytes && bytes[count] != '%' && bytes[count] != '!' &&
           bytes[count] != '\n')
        count++;
    return count;
#endif
}

/* As clang names its types.  A wrong guess only costs the statement its pattern. */
static bool names_a_type(Str rest)
{
    return str_starts_with(rest, STR("struct.")) || str_starts_with(rest, STR("class.")) ||
           str_starts_with(rest, STR("union.")) || *rest.data == '"';
}

/* After a '%'.  Returns what follows the hole, or NULL if there can be none. */
static const char *cut_name(const Lexer *lexer, const char *at, Outline *outline)
{
    if (!is_decimal_digit(*at) && names_a_type((Str){at, lexer->end - at}))
        return at;
    if (outline->hole_count == MOST_HOLES)
        return NULL;
    Token *hole = &outline->holes[outline->hole_count++];
    const char *end = scan_name_or_number(lexer, hole, at);
    hole->text = (Str){at, end - at};
    return end != at ? end : NULL;
}

/* The same after a '!'. */
static const char *cut_location(const Lexer *lexer, const char *at, Outline *outline)
{
    const Str name = STR("dbg !");
    if (!str_starts_with((Str){at, lexer->end - at}, name))
        return at;
    if (outline->line.node || !is_decimal_digit(at[name.size]))
        return NULL;
    outline->line.node = at + name.size - 1;
    at += name.size;
    outline->line.number = read_short_number(&at);
    return *at == ',' || *at == '\n' || *at == '\r' ? at : NULL;
}

void find_outline(const Lexer *lexer, const char *at, Outline *outline)
{
    outline->text.size = outline->hole_count = 0;
    outline->line.node = NULL;
    Str rest = {at, lexer->end - at};
    if (str_starts_with(rest, STR("br ")) || str_starts_with(rest, STR("phi ")))
        return;
    Bytes bytes;
    for (size_t size = 0; at && size <= LONGEST_OUTLINE && at + sizeof bytes <= lexer->end;) {
        memcpy(&bytes, at, sizeof bytes);
        memcpy(outline->buffer + size, &bytes, sizeof bytes);
        unsigned count = count_plain_bytes(bytes);
        at += count;
        size += count;
        if (count == sizeof bytes)
            continue;
        if (*at == '\n') {
            outline->text = (Str){outline->buffer, size};
            outline->line_end = at;
            return;
        }
        const char *after = at + 1;
        bool is_name = *at == '%';
        at = is_name ? cut_name(lexer, after, outline) : cut_location(lexer, after, outline);
        size++;
        if (at != after) /* No line has this mark of a hole. */
            outline->buffer[size++] = '\n';
    }
}

/* A statement may go on in the next line. */
static bool at_next_statement(Reader *reader)
{
    const Token *token = &reader->lexer.token;
    return token->kind == TOKEN_LOCAL || at_opcode(reader) ||
           (token->kind == TOKEN_ATTRIBUTE_GROUP && !token->is_numbered);
}

static IrValue *make_step(Reader *reader, const Step *step)
{
    if (step->is_leaf)
        return make_leaf(reader, step->op, step->type, step->bits);
    IrValue *value = ir_new_value(reader->func, step->op, step->type, step->operand_count);
    value->kind = step->kind;
    value->flags = step->flags;
    value->bits = step->bits;
    if (step->has_location)
        value->location = reader->location;
    if (step->is_in_block)
        ir_insert(reader->block, NULL, value);
    return value;
}

/* `values` has those of the holes.  Returns the statement's result. */
static IrValue *make_steps(Reader *reader, const Pattern *pattern, IrValue **values)
{
    IrValue **made = values + pattern->hole_count;
    for (uint32_t i = 0; i < pattern->step_count; i++)
        made[i] = make_step(reader, &pattern->steps[i]);
    const uint8_t *operand = pattern->operands;
    for (uint32_t i = 0; i < pattern->step_count; i++) {
        for (uint32_t k = 0; k < pattern->steps[i].operand_count; k++)
            made[i]->operands[k] = values[*operand++];
    }
    return made[pattern->step_count - 1];
}

static void attach_metadata(Reader *reader, const Pattern *pattern, LineUse line, IrValue *value)
{
    if (line.node && reader->program->debug_level)
        vec_push(reader->arena, &reader->deferred.line_uses,
                 {value->location, line.number, line.node});
    for (uint32_t i = 0; i < pattern->metadata_use_count; i++) {
        const MetadataUse *use = &pattern->metadata_uses[i];
        vec_push(reader->arena, &reader->deferred.metadata_uses, {use->kind, use->node, value});
    }
}

IrValue *replay_pattern(Reader *reader, const Outline *outline, const Token *name)
{
    uint32_t number =
        outline->text.size ? names_find(&reader->patterns.outlines, outline->text) : 0;
    if (!number)
        return NULL;
    const Pattern *pattern = reader->patterns.patterns.data[number - 1];
    if (pattern->hole_count != outline->hole_count)
        return NULL;
    IrValue *values[MOST_TRACED];
    for (uint32_t i = 0; i < outline->hole_count; i++) {
        values[i] = find_defined_value(reader, &outline->holes[i]);
        if (!values[i] || values[i]->type != pattern->hole_types[i])
            return NULL;
    }
    bool has_result = pattern->steps[pattern->step_count - 1].type != TYPE_VOID;
    lexer_seek(&reader->lexer, outline->line_end);
    if ((name && !has_result) || !at_next_statement(reader))
        return NULL;
    IrValue *value = make_steps(reader, pattern, values);
    if (has_result)
        value = define_value(reader, name, value);
    attach_metadata(reader, pattern, outline->line, value);
    return value;
}

StatementStart begin_pattern(Reader *reader)
{
    reader->patterns.traced_count = 0;
    return (StatementStart){reader->func->value_count, reader->deferred.metadata_uses.count,
                            reader->job->diagnostics.count};
}

/* A trace, as the holes' values and then the steps'. */
typedef struct {
    IrValue *values[MOST_TRACED];
    uint32_t count;
    uint8_t operands[MOST_OPERANDS];
    uint32_t operand_count;
} Draft;

static bool is_leaf(const IrValue *value)
{
    return value->op == IR_CONST || value->op == IR_UNDEF || value->op == IR_ZERO;
}

/* `count` if it is not among so many. */
static uint32_t place_among(const Draft *draft, uint32_t count, const IrValue *value)
{
    uint32_t place = 0;
    while (place < count && draft->values[place] != value)
        place++;
    return place;
}

/* False unless the locals that the statement read are its holes, each a different one. */
static bool sort_trace(Reader *reader, const Outline *outline, StatementStart start, Draft *draft)
{
    const Patterns *patterns = &reader->patterns;
    uint32_t holes = 0;
    draft->count = outline->hole_count;
    for (uint32_t i = 0; i < patterns->traced_count; i++) {
        IrValue *value = patterns->traced[i];
        if (value->op == OP_NOT_YET_DEFINED)
            return false;
        if (is_leaf(value) || value->id >= start.value_count) {
            if (draft->count == MOST_TRACED)
                return false;
            draft->values[draft->count++] = value;
            continue;
        }
        if (holes == outline->hole_count || place_among(draft, holes, value) != holes ||
            value != find_defined_value(reader, &outline->holes[holes]))
            return false;
        draft->values[holes++] = value;
    }
    return holes == outline->hole_count && draft->count > holes;
}

static bool number_operands(Draft *draft, uint32_t holes)
{
    draft->operand_count = 0;
    for (uint32_t i = holes; i < draft->count; i++) {
        const IrValue *value = draft->values[i];
        for (uint32_t k = 0; k < value->operand_count; k++) {
            uint32_t place = place_among(draft, draft->count, value->operands[k]);
            if (place == draft->count || draft->operand_count == MOST_OPERANDS)
                return false;
            draft->operands[draft->operand_count++] = (uint8_t)place;
        }
    }
    return true;
}

/* Whether the statement took its line and no more, and did nothing that a replay would not. */
static bool can_be_replayed(const Reader *reader, const Outline *outline, StatementStart start,
                            const IrValue *result)
{
    const Patterns *patterns = &reader->patterns;
    const char *next = reader->lexer.token.start;
    while (next[-1] == ' ' || next[-1] == '\t')
        next--;
    if (next != outline->line_end + 1 || !result || ir_op_is(result->op, IR_ENDS_BLOCK) ||
        result->op == IR_PHI || patterns->traced_count > MOST_TRACED ||
        patterns->traced[patterns->traced_count - 1] != result ||
        reader->job->diagnostics.count != start.diagnostic_count)
        return false;
    for (uint32_t i = start.metadata_use_count; i < reader->deferred.metadata_uses.count; i++) {
        if (reader->deferred.metadata_uses.data[i].target != result)
            return false;
    }
    /* In a comment or a string, "!dbg" is no attachment. */
    return !outline->line.node || !reader->program->debug_level ||
           (reader->deferred.line_uses.count &&
            vec_last(&reader->deferred.line_uses).node == outline->line.node);
}

static const Pattern *create_pattern(Reader *reader, const Draft *draft, uint32_t holes,
                                     uint32_t first_use)
{
    Arena *arena = &reader->job->brief;
    uint32_t step_count = draft->count - holes;
    uint32_t use_count = reader->deferred.metadata_uses.count - first_use;
    Pattern *pattern = arena_alloc_raw(arena, sizeof(Pattern) + step_count * sizeof(Step));
    pattern->hole_count = (uint8_t)holes;
    pattern->step_count = (uint8_t)step_count;
    pattern->metadata_use_count = use_count;
    pattern->metadata_uses =
        use_count ? arena_copy(arena, &reader->deferred.metadata_uses.data[first_use],
                               use_count * sizeof(MetadataUse))
                  : NULL;
    pattern->operands = arena_copy(arena, draft->operands, draft->operand_count);
    for (uint32_t i = 0; i < holes; i++)
        pattern->hole_types[i] = draft->values[i]->type;
    for (uint32_t i = 0; i < step_count; i++) {
        const IrValue *value = draft->values[holes + i];
        pattern->steps[i] = (Step){.op = value->op,
                                   .operand_count = (uint8_t)value->operand_count,
                                   .is_leaf = is_leaf(value),
                                   .is_in_block = value->block != NULL,
                                   .has_location = value->location != NO_OFFSET,
                                   .type = value->type,
                                   .kind = value->kind,
                                   .flags = value->flags,
                                   .bits = value->bits};
    }
    return pattern;
}

void record_pattern(Reader *reader, const Outline *outline, StatementStart start, IrValue *result)
{
    Patterns *patterns = &reader->patterns;
    Arena *arena = &reader->job->brief;
    Draft draft;
    if (!outline->text.size || patterns->patterns.count == MOST_PATTERNS ||
        !can_be_replayed(reader, outline, start, result) ||
        !sort_trace(reader, outline, start, &draft) ||
        !number_operands(&draft, outline->hole_count))
        return;
    uint32_t *number = names_slot(arena, &patterns->outlines, str_copy(arena, outline->text));
    if (*number)
        return;
    vec_push(arena, &patterns->patterns,
             create_pattern(reader, &draft, outline->hole_count, start.metadata_use_count));
    *number = patterns->patterns.count;
}

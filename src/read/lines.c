/* Finds the source lines of instructions in the debug metadata of text.
 *
 * Every compile of such a module comes here, so each node is read once, and a location that is
 * spelled as LLVM prints it is read without the lexer.
 */
#include "read/reader.h"

/* Leaves the lexer at the value of a field of the node at `position`; false if it has none. */
static bool find_field(Lexer *lexer, const char *position, const char *name)
{
    if (!position)
        return false;
    lexer_seek(lexer, position);
    if (!accept_token(lexer, TOKEN_METADATA) || !accept_token(lexer, '('))
        return false;
    while (lexer->token.kind != ')' && lexer->token.kind != TOKEN_END) {
        bool is_wanted = lexer->token.kind == TOKEN_LABEL && str_is(lexer->token.text, name);
        if (lexer->token.kind == '(')
            lexer_skip_brackets(lexer);
        else
            lexer_advance(lexer);
        if (is_wanted)
            return true;
    }
    return false;
}

/* Where the node that the lexer is at is spelled out; NULL if nowhere. */
static const char *follow(Reader *reader)
{
    const Token *token = &reader->lexer.token;
    if (token->kind != TOKEN_METADATA)
        return NULL;
    return token->is_numbered ? find_binding(reader, &reader->metadata, token)->position
                              : token->start;
}

static const char *node_field(Reader *reader, const char *node, const char *name)
{
    return find_field(&reader->lexer, node, name) ? follow(reader) : NULL;
}

static uint32_t number_field(Lexer *lexer, const char *node, const char *name)
{
    return find_field(lexer, node, name) ? lexer_take_number(lexer, UINT32_MAX) : 0;
}

static Str text_field(Lexer *lexer, const char *node, const char *name)
{
    return find_field(lexer, node, name) ? lexer_take_string(lexer) : STR("");
}

static IrLine line_in_scope(Reader *reader, const char *scope)
{
    const char *file = node_field(reader, scope, "file");
    IrLine line = {.file = text_field(&reader->lexer, file, "filename")};
    line.directory = text_field(&reader->lexer, file, "directory");
    return line;
}

static IrLine read_any_location(Reader *reader, const char *attachment)
{
    lexer_seek(&reader->lexer, attachment);
    const char *node = follow(reader);
    IrLine line = line_in_scope(reader, node_field(reader, node, "scope"));
    line.line = number_field(&reader->lexer, node, "line");
    line.column = number_field(&reader->lexer, node, "column");
    return line;
}

static const char *position_of(Reader *reader, uint32_t number)
{
    return find_binding(reader, &reader->metadata, &(Token){.is_numbered = true, .number = number})
        ->position;
}

static inline bool accept_field(const Lexer *lexer, const char **at, Str name, uint32_t *number)
{
    if (!str_starts_with((Str){*at, lexer->end - *at}, name))
        return false;
    *at += name.size;
    return is_decimal_digit(**at) && (*number = read_short_number(at)) != UINT32_MAX;
}

/* The result is to be the next of the program's lines. */
static IrLine read_location(Reader *reader, const LineUse *use)
{
    const Lexer *lexer = &reader->lexer;
    IdVec *known = &reader->known_lines;
    const char *at = use->number < known->count ? position_of(reader, use->number) : NULL;
    uint32_t number = 0, column = 0, scope = 0;
    if (!at || !accept_field(lexer, &at, STR("!DILocation(line: "), &number))
        return read_any_location(reader, use->node);
    accept_field(lexer, &at, STR(", column: "), &column);
    if (!accept_field(lexer, &at, STR(", scope: !"), &scope) || scope >= known->count ||
        (*at != ')' && !str_starts_with((Str){at, lexer->end - at}, STR(", inlinedAt"))))
        return read_any_location(reader, use->node);

    IrLine line = known->data[scope] ? reader->program->lines.data[known->data[scope] - 1]
                                     : line_in_scope(reader, position_of(reader, scope));
    known->data[scope] = reader->program->lines.count + 1;
    line.line = number;
    line.column = column;
    return line;
}

void resolve_lines(Reader *reader)
{
    IdVec *known = &reader->known_lines;
    __auto_type lines = &reader->program->lines;
    if (reader->deferred.line_uses.count && !known->count) {
        known->count = reader->metadata.numbered.count;
        known->data = arena_array(reader->arena, uint32_t, known->count);
    }
    vec_reserve(reader->arena, lines, reader->deferred.line_uses.count);
    vec_each (use, &reader->deferred.line_uses) {
        uint32_t *earlier = use->number < known->count ? &known->data[use->number] : &(uint32_t){0};
        lines->data[lines->count] =
            *earlier ? lines->data[*earlier - 1] : read_location(reader, use);
        lines->data[lines->count].location = use->location;
        *earlier = ++lines->count;
    }
    reader->deferred.line_uses.count = 0;
}

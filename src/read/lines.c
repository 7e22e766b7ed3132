/* Finds the source lines of instructions in the debug metadata of text.
 *
 * Every compile of such a module comes here, so each node is read once, and a location that is
 * spelled as LLVM prints it is read without the lexer.
 */
#include "read/debug.h"
#include "read/reader.h"

static IrLine read_any_location(Reader *reader, const char *attachment)
{
    const DebugNode *node = debug_node_in_text(reader, attachment);
    if (!node)
        return (IrLine){0};
    return (IrLine){0, node->line, node->column, node->scope,
                    names_callee(reader, node->scope) ? node->call : NULL};
}

static const char *position_of(Reader *reader, uint32_t number)
{
    return find_binding(reader, &reader->metadata, &(Token){.is_numbered = true, .number = number})
        ->position;
}

static const DebugNode *numbered_node(Reader *reader, uint32_t number)
{
    const DebugNode **known = &reader->known_nodes[number];
    if (!*known && position_of(reader, number))
        *known = debug_node_in_text(reader, position_of(reader, number));
    return *known;
}

static inline bool accept_field(const Lexer *lexer, const char **at, Str name, uint32_t *number)
{
    if (!str_starts_with((Str){*at, lexer->end - *at}, name))
        return false;
    *at += name.size;
    return is_decimal_digit(**at) && (*number = read_short_number(at)) != UINT32_MAX;
}

static IrLine read_location(Reader *reader, const LineUse *use)
{
    const Lexer *lexer = &reader->lexer;
    uint32_t count = reader->known_lines.count, line = 0, column = 0, scope = 0, call = 0;
    const char *at = use->number < count ? position_of(reader, use->number) : NULL;
    if (!at || !accept_field(lexer, &at, STR("!DILocation(line: "), &line))
        return read_any_location(reader, use->node);
    accept_field(lexer, &at, STR(", column: "), &column);
    if (!accept_field(lexer, &at, STR(", scope: !"), &scope) || scope >= count)
        return read_any_location(reader, use->node);
    if (*at == ')')
        return (IrLine){0, line, column, numbered_node(reader, scope)};
    if (!accept_field(lexer, &at, STR(", inlinedAt: !"), &call) || call >= count)
        return read_any_location(reader, use->node);
    const DebugNode *own = numbered_node(reader, scope);
    return (IrLine){0, line, column, own,
                    names_callee(reader, own) ? numbered_node(reader, call) : NULL};
}

void resolve_lines(Reader *reader)
{
    IdVec *known = &reader->known_lines;
    __auto_type lines = &reader->program->lines;
    if (reader->deferred.line_uses.count && !known->count) {
        known->count = reader->metadata.numbered.count;
        known->data = arena_array(reader->arena, uint32_t, known->count);
        reader->known_nodes = arena_array(reader->arena, const DebugNode *, known->count);
    }
    vec_reserve(reader->arena, lines, reader->deferred.line_uses.count);
    IrLine *all = lines->data;
    uint32_t count = lines->count;
    vec_each (use, &reader->deferred.line_uses) {
        uint32_t *earlier = use->number < known->count ? &known->data[use->number] : &(uint32_t){0};
        all[count] = *earlier ? all[*earlier - 1] : read_location(reader, use);
        all[count].location = use->location;
        *earlier = ++count;
    }
    lines->count = count;
    reader->deferred.line_uses.count = 0;
}

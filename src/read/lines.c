/* Finds the source lines of instructions in the debug metadata of text. */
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

void keep_line_in_text(Reader *reader, const char *attachment, const IrValue *value)
{
    Lexer *lexer = &reader->lexer;
    lexer_seek(lexer, attachment);
    const char *node = follow(reader);
    const char *file = node_field(reader, node_field(reader, node, "scope"), "file");
    IrLine line = {.location = value->location};
    line.line = number_field(lexer, node, "line");
    line.column = number_field(lexer, node, "column");
    line.file = text_field(lexer, file, "filename");
    line.directory = text_field(lexer, file, "directory");
    vec_push(reader->arena, &reader->program->lines, line);
}

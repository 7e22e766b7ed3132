/* Skips metadata, noting where each node is, and goes back for the few that affect the code. */
#include "read/reader.h"

/* Skips "!7", "!{...}" or "!DISomething(...)", having noted it if it has a use. */
static void note_node(Reader *reader, UseKind kind, void *target)
{
    Lexer *lexer = &reader->lexer;
    if (kind != USE_NONE)
        vec_push(reader->arena, &reader->deferred.metadata_uses,
                 {kind, lexer->token.start, target});
    bool is_reference = lexer->token.kind == TOKEN_METADATA && lexer->token.is_numbered;
    if (!accept_token(lexer, TOKEN_METADATA) && !accept_token(lexer, '!'))
        lexer_expected(lexer, "a metadata node");
    if (!is_reference)
        lexer_skip_brackets(lexer);
}

/* Metadata can be most of a file.  As LLVM prints it, a node is a line of its own. */
static bool skip_line_of_node(Lexer *lexer)
{
    bool is_tuple = lexer->token.kind == '!' && *lexer->next == '{';
    if (!is_tuple && (lexer->token.kind != TOKEN_METADATA || *lexer->next != '('))
        return false;
    const char *end = memchr(lexer->next, '\n', lexer->end - lexer->next);
    if (end[-1] != (is_tuple ? '}' : ')') || lexer->end - end < 3 || end[1] != '!' ||
        !is_decimal_digit(end[2]))
        return false;
    lexer_seek(lexer, end);
    return true;
}

void read_metadata_definition(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    Token name = lexer->token;
    lexer_advance(lexer);
    expect_token(lexer, '=');
    if (!name.is_numbered) {
        note_node(reader, named_metadata(name.text), NULL);
        return;
    }
    if (at_word(lexer, "distinct"))
        lexer_advance(lexer);
    find_binding(reader, &reader->metadata, &name)->position = lexer->token.start;
    if (!skip_line_of_node(lexer))
        note_node(reader, USE_NONE, NULL);
}

static bool at_metadata_string(const Lexer *lexer)
{
    return lexer->token.kind == '!' && *lexer->next == '"';
}

IrValue *read_metadata_argument(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    Str *text = arena_copy(reader->arena, &STR(""), sizeof(Str));
    if (at_metadata_string(lexer)) {
        lexer_advance(lexer);
        *text = lexer_take_string(lexer);
    } else if (lexer->token.kind == '!' || lexer->token.kind == TOKEN_METADATA) {
        note_node(reader, USE_ARGUMENT, text);
    } else {
        read_typed_value(reader);
    }
    IrValue *value = make_value(reader, IR_METADATA, TYPE_OPAQUE, 0);
    value->text = text;
    return value;
}

static Str read_attachment_name(Lexer *lexer)
{
    Str name = lexer->token.text;
    if (lexer->token.kind != TOKEN_METADATA || lexer->token.is_numbered)
        lexer_expected(lexer, "a metadata attachment such as '!dbg !0'");
    lexer_advance(lexer);
    return name;
}

void read_instruction_attachment(Reader *reader, IrValue *value)
{
    Str name = read_attachment_name(&reader->lexer);
    UseKind kind = USE_NONE;
    if (value && !str_equal(name, STR("dbg"))) {
        Attachment attachment = instruction_attachment(name);
        value->flags |= attachment.flags;
        kind = attachment.use;
    } else if (value && reader->program->debug_level) {
        const Token *node = &reader->lexer.token;
        uint32_t number = node->is_numbered ? MIN(node->number, UINT32_MAX) : UINT32_MAX;
        vec_push(reader->arena, &reader->deferred.line_uses,
                 {value->location, number, node->start});
    }
    note_node(reader, kind, value);
}

void read_global_attachment(Reader *reader, IrGlobal *global)
{
    Str name = read_attachment_name(&reader->lexer);
    note_node(reader, global ? global_attachment(name) : USE_NONE, global);
}

const void *first_member_in_text(Reader *reader, const void *node)
{
    Lexer *lexer = &reader->lexer;
    lexer_seek(lexer, node);
    if (lexer->token.kind == TOKEN_METADATA && lexer->token.is_numbered) {
        const char *position = find_binding(reader, &reader->metadata, &lexer->token)->position;
        if (!position)
            return NULL;
        lexer_seek(lexer, position);
    }
    bool has_members =
        accept_token(lexer, '!') && accept_token(lexer, '{') && lexer->token.kind != '}';
    return has_members ? lexer->token.start : NULL;
}

Member next_member_in_text(Tuple *tuple)
{
    Lexer *lexer = &tuple->reader->lexer;
    Member member = {0};
    if (lexer->token.start != tuple->next)
        lexer_seek(lexer, tuple->next);
    if (at_metadata_string(lexer)) {
        lexer_advance(lexer);
        member.text = lexer_take_string(lexer);
    } else if (lexer->token.kind == '!' || lexer->token.kind == TOKEN_METADATA) {
        member.node = lexer->token.start;
        note_node(tuple->reader, USE_NONE, NULL);
    } else if (!accept_word(lexer, "null")) {
        member.constant = read_typed_value(tuple->reader);
    }
    tuple->next = accept_token(lexer, ',') ? lexer->token.start : NULL;
    return member;
}

void resolve_metadata(Reader *reader)
{
    vec_each (use, &reader->deferred.metadata_uses)
        apply_metadata(reader, *use);
    resolve_lines(reader);
    resolve_declarations(reader);
    reader->deferred.metadata_uses.count = 0;
}

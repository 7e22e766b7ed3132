/* Reads a function's blocks. */
#include "read/reader.h"

static void read_attachments(Reader *reader, IrValue *value)
{
    Lexer *lexer = &reader->lexer;
    const Str debug_location = STR(" !dbg !");
    for (;;) {
        const char *at = lexer->next + debug_location.size;
        if (lexer->token.kind == ',' && lexer_is_followed_by(lexer, debug_location) &&
            is_decimal_digit(*at)) {
            const char *node = at - 1;
            uint32_t number = read_short_number(&at);
            if (value && reader->program->debug_level)
                vec_push(reader->arena, &reader->deferred.line_uses,
                         {value->location, number, node});
            lexer_seek(lexer, at);
        } else if (accept_token(lexer, ',') || lexer->token.kind == TOKEN_METADATA) {
            read_instruction_attachment(reader, value);
        } else {
            return;
        }
    }
}

static IrValue *read_instruction_in_full(Reader *reader, const Token *name)
{
    IrValue *value = read_instruction(reader);
    if (value && value->type != TYPE_VOID)
        value = define_value(reader, name, value);
    else if (name)
        instruction_fail(reader, "this instruction has no result to name");
    read_attachments(reader, value);
    return value;
}

/* From the opcode at `start` on.  NULL for an instruction that is dropped. */
static IrValue *read_named_instruction(Reader *reader, const char *start, const Token *name)
{
    Outline outline;
    find_outline(&reader->lexer, start, &outline);
    IrValue *value = replay_pattern(reader, &outline, name);
    if (value)
        return value;
    if (reader->lexer.token.start != start)
        lexer_seek(&reader->lexer, start);
    StatementStart before = begin_pattern(reader);
    value = read_instruction_in_full(reader, name);
    record_pattern(reader, &outline, before, value);
    return value;
}

/* An instruction with its name and attachments, or a debug record.  True if it ends the block. */
static bool read_statement(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    Token name = lexer->token;
    const char *start = name.start;
    reader->location = lexer_location(lexer).offset;
    if (name.kind == TOKEN_LOCAL && lexer_is_followed_by(lexer, STR(" = "))) {
        names_prefetch(&reader->locals.names, name.text);
        start = lexer->next + 3;
    } else if (accept_token(lexer, TOKEN_LOCAL)) {
        expect_token(lexer, '=');
        start = lexer->token.start;
    } else if (accept_token(lexer, TOKEN_ATTRIBUTE_GROUP)) {
        if (reader->program->debug_level == DEBUG_VARIABLES && str_is(name.text, "dbg_declare"))
            read_declaration(reader);
        else
            lexer_skip_brackets(lexer);
        return false;
    } else if (name.kind == TOKEN_LABEL || name.kind == '}') {
        lexer_expected(lexer, "an instruction such as 'br' or 'ret' to end the block");
    }
    IrValue *value = read_named_instruction(reader, start, name.kind == TOKEN_LOCAL ? &name : NULL);
    return value && ir_op_is(value->op, IR_ENDS_BLOCK);
}

static void skip_use_list_orders(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    while (accept_word(lexer, "uselistorder")) {
        if (accept_word(lexer, "label"))
            read_block_name(reader);
        else
            read_typed_value(reader);
        expect_token(lexer, ',');
        lexer_skip_brackets(lexer);
    }
}

static void read_block(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    reader->location = lexer_location(lexer).offset;
    reader->block = define_block(reader, lexer->token.kind == TOKEN_LABEL ? &lexer->token : NULL);
    accept_token(lexer, TOKEN_LABEL);
    while (!read_statement(reader))
        continue;
    skip_use_list_orders(reader);
}

void read_function_body(Reader *reader, IrGlobal *global)
{
    Lexer *lexer = &reader->lexer;
    begin_body(reader, global);
    reader->locals.generation++;
    reader->next_number = 0;
    for (uint32_t i = 0; i < global->signature.param_count; i++) {
        const Token *name = &reader->param_names.data[i];
        define_value(reader, name->kind == TOKEN_LOCAL ? name : NULL, global->body->arguments[i]);
    }

    expect_token(lexer, '{');
    do {
        read_block(reader);
    } while (!accept_token(lexer, '}'));
    check_forward_uses(reader);
    end_body(reader);
}

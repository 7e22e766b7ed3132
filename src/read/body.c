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
            if (value && reader->program->keeps_lines)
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

/* An instruction with its name and attachments, or a debug record.  True if it ends the block. */
static bool read_statement(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    Token name = lexer->token;
    reader->location = lexer_location(lexer).offset;
    if (name.kind == TOKEN_LOCAL && lexer_is_followed_by(lexer, STR(" ="))) {
        names_prefetch(&reader->locals.names, name.text);
        lexer_seek(lexer, lexer->next + 2);
    } else if (accept_token(lexer, TOKEN_LOCAL)) {
        expect_token(lexer, '=');
    } else if (accept_token(lexer, TOKEN_ATTRIBUTE_GROUP)) {
        lexer_skip_brackets(lexer);
        return false;
    } else if (name.kind == TOKEN_LABEL || name.kind == '}') {
        lexer_expected(lexer, "an instruction such as 'br' or 'ret' to end the block");
    }

    IrValue *value = read_instruction(reader);
    if (value && value->type != TYPE_VOID)
        value = define_value(reader, name.kind == TOKEN_LOCAL ? &name : NULL, value);
    else if (name.kind == TOKEN_LOCAL)
        instruction_fail(reader, "this instruction has no result to name");
    read_attachments(reader, value);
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

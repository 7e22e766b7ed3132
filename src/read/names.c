/* Binds the names of values, blocks and globals, whether use or definition comes first. */
#include "ir/intrinsics.h"
#include "read/reader.h"

static Definition *find_numbered(Reader *reader, Bindings *bindings, uint32_t number)
{
    uint32_t count = bindings->numbered.count;
    if (number >= count) {
        uint32_t extra = number - count + 32;
        vec_reserve(&reader->job->brief, &bindings->numbered, extra);
        memset(&bindings->numbered.data[count], 0, extra * sizeof(Definition));
        bindings->numbered.count += extra;
    }
    return &bindings->numbered.data[number];
}

static Definition *find_named(Reader *reader, Bindings *bindings, Str name)
{
    uint32_t *slot = names_slot(&reader->job->brief, &bindings->names, name);
    if (!*slot) {
        vec_push(&reader->job->brief, &bindings->named, {0});
        *slot = bindings->named.count;
    }
    return &bindings->named.data[*slot - 1];
}

static Definition *find_rare_binding(Reader *reader, Bindings *bindings, const Token *name)
{
    /* Numbers may leave gaps, so one too large for the file's size is hashed. */
    if (name->number <= (size_t)(reader->lexer.end - reader->lexer.begin) / 8)
        return find_numbered(reader, bindings, name->number);
    Str key = str_format(reader->arena, "\"%llu", (unsigned long long)name->number);
    return find_named(reader, bindings, key);
}

static inline Definition *look_up(Reader *reader, Bindings *bindings, const Token *name)
{
    Definition *binding;
    if (!name->is_numbered)
        binding = find_named(reader, bindings, name->text);
    else if (name->number < bindings->numbered.count &&
             name->number <= (size_t)(reader->lexer.end - reader->lexer.begin) / 8)
        binding = &bindings->numbered.data[name->number];
    else
        binding = find_rare_binding(reader, bindings, name);
    if (binding->generation != bindings->generation)
        *binding = (Definition){.generation = bindings->generation};
    return binding;
}

Definition *find_binding(Reader *reader, Bindings *bindings, const Token *name)
{
    return look_up(reader, bindings, name);
}

IrValue *find_defined_value(Reader *reader, const Token *name)
{
    const Definition *binding = look_up(reader, &reader->locals, name);
    return binding->value && !binding->is_block && binding->value->op != OP_NOT_YET_DEFINED
               ? binding->value
               : NULL;
}

static Str current_spelling(const Lexer *lexer)
{
    return (Str){lexer->token.start, lexer->next - lexer->token.start};
}

IrValue *read_local_value(Reader *reader, TypeId type)
{
    Lexer *lexer = &reader->lexer;
    Definition *binding = look_up(reader, &reader->locals, &lexer->token);
    if (!binding->value) {
        binding->value = ir_new_value(reader->func, (IrOp)OP_NOT_YET_DEFINED, type, 0);
        binding->value->location = lexer_location(lexer).offset;
        vec_push(&reader->job->brief, &reader->forward_uses,
                 {current_spelling(lexer), binding->value, NULL});
    }
    IrValue *value = binding->value;
    if (binding->is_block || value->type != type)
        lexer_fail(lexer, "%.*s has type %s, but %s is expected here",
                   STR_ARGS(current_spelling(lexer)),
                   binding->is_block ? "label" : describe_type(reader, value->type),
                   describe_type(reader, type));
    /* A quoted name is no hole of a pattern, and a comment's "%name" must not pass for its hole. */
    if (lexer->token.start[1] == '"')
        reader->patterns.traced_count = MOST_TRACED;
    lexer_advance(lexer);
    return trace_value(reader, value);
}

static void bind_new_block(Reader *reader, Definition *binding)
{
    binding->is_block = true;
    binding->block = ir_new_loose_block(reader->func);
    binding->block->index = BLOCK_NOT_YET_DEFINED;
}

IrBlock *read_block_name(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    if (lexer->token.kind != TOKEN_LOCAL)
        lexer_expected(lexer, "the name of a block");
    Definition *binding = look_up(reader, &reader->locals, &lexer->token);
    if (!binding->block) {
        bind_new_block(reader, binding);
        vec_push(&reader->job->brief, &reader->forward_uses,
                 {current_spelling(lexer), NULL, binding->block});
    }
    if (!binding->is_block)
        lexer_fail(lexer, "%.*s is a value, but a block is expected here",
                   STR_ARGS(current_spelling(lexer)));
    lexer_advance(lexer);
    return binding->block;
}

static inline Definition *find_definition(Reader *reader, const Token *name)
{
    if (!name)
        return look_up(reader, &reader->locals,
                       &(Token){.is_numbered = true, .number = reader->next_number++});
    if (name->is_numbered)
        reader->next_number = name->number + 1;
    return look_up(reader, &reader->locals, name);
}

static _Noreturn void fail_redefinition(Reader *reader, const Token *name)
{
    if (!name)
        instruction_fail(reader, "this takes the number %%%llu, which names something else",
                         (unsigned long long)reader->next_number - 1);
    fail(reader->lexer.job, lexer_location_of(&reader->lexer, name->start),
         "%%%.*s already names another value or block", STR_ARGS(name->text));
}

IrValue *define_value(Reader *reader, const Token *name, IrValue *value)
{
    Definition *binding = find_definition(reader, name);
    IrValue *earlier = binding->value;
    if (!earlier)
        return binding->value = value;
    if (binding->is_block || earlier->op != OP_NOT_YET_DEFINED)
        fail_redefinition(reader, name);
    if (earlier->type != value->type)
        fail(reader->lexer.job, ir_location(reader->func, earlier),
             "this value has type %s, but %s is expected here", describe_type(reader, value->type),
             describe_type(reader, earlier->type));
    return fill_forward_use(reader, earlier, value);
}

IrBlock *define_block(Reader *reader, const Token *name)
{
    Definition *binding = find_definition(reader, name);
    if (!binding->block)
        bind_new_block(reader, binding);
    if (!binding->is_block || binding->block->index != BLOCK_NOT_YET_DEFINED)
        fail_redefinition(reader, name);
    binding->block->index = reader->func->blocks.count;
    vec_push(reader->arena, &reader->func->blocks, binding->block);
    return binding->block;
}

void check_forward_uses(Reader *reader)
{
    vec_each (use, &reader->forward_uses) {
        if (use->value ? use->value->op == OP_NOT_YET_DEFINED
                       : use->block->index == BLOCK_NOT_YET_DEFINED)
            fail(reader->lexer.job, lexer_location_of(&reader->lexer, use->spelling.data),
                 "the %s %.*s is not defined in this function", use->value ? "value" : "block",
                 STR_ARGS(use->spelling));
    }
    reader->forward_uses.count = 0;
}

IrGlobal *read_global_name(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    if (lexer->token.kind != TOKEN_GLOBAL)
        lexer_expected(lexer, "a name that starts with '@'");
    Str name = lexer->token.text;
    if (lexer->token.is_numbered)
        name = str_format(reader->arena, "__unnamed_%llu",
                          (unsigned long long)lexer->token.number + 1);
    IrGlobal *global = ir_find_global(reader->module, name);
    if (!global && reader->is_frozen)
        job_abandon(reader->job);
    if (!global) {
        if (!name.size || memchr(name.data, '\0', name.size))
            lexer_fail(lexer, "a global's name cannot be empty or hold a zero byte");
        global = ir_new_global(reader->module, name, lexer_location(lexer));
        vec_push(reader->arena, &reader->is_declared, false);
        if (str_starts_with(name, STR("llvm.")))
            global->intrinsic = ir_find_intrinsic(name);
    }
    lexer_advance(lexer);
    return global;
}

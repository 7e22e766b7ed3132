/* Reads a function's blocks, then drops the unreachable ones and connects edges and phis. */
#include "read/reader.h"

/* What connecting the blocks needs to know of each, by its index as read. */
typedef struct {
    bool is_reachable;
    const IrValue *phi; /* the last that had an entry for the block */
    IrValue *incoming;  /* that entry's value */
} BlockFacts;

static void read_attachments(Reader *reader, IrValue *value)
{
    Lexer *lexer = &reader->lexer;
    const Str debug_location = STR(" !dbg !");
    for (;;) {
        const char *at = lexer->next + debug_location.size;
        if (lexer->token.kind == ',' && lexer_is_followed_by(lexer, debug_location) &&
            is_decimal_digit(*at)) {
            while (is_decimal_digit(*at))
                at++;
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
    return value && ir_op_properties[value->op] & IR_ENDS_BLOCK;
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

static void find_reachable(Reader *reader, BlockFacts *facts)
{
    IrFunc *func = reader->func;
    IrBlock **stack = arena_array_raw(reader->arena, IrBlock *, func->blocks.count);
    uint32_t depth = 0;
    stack[depth++] = func->blocks.data[0];
    facts[0].is_reachable = true;
    while (depth) {
        const IrBlock *block = stack[--depth];
        vec_each (successor, &block->successors) {
            if (!facts[(*successor)->index].is_reachable)
                stack[depth++] = *successor;
            facts[(*successor)->index].is_reachable = true;
        }
    }
}

/* Gives each block room for its predecessors. */
static void reserve_predecessors(Reader *reader)
{
    ir_each_block (block, reader->func) {
        vec_each (successor, &block->successors)
            (*successor)->predecessors.capacity++;
    }
    ir_each_block (block, reader->func)
        block->predecessors.data =
            arena_array_raw(reader->arena, IrBlock *, block->predecessors.capacity);
}

static bool are_different(const IrValue *a, const IrValue *b)
{
    if (a->op == IR_CONST && b->op == IR_CONST)
        return a->bits != b->bits;
    return a != b && (a->op != b->op || a->block || b->block || a->op == IR_ARGUMENT);
}

static _Noreturn void fail_for_missing_entry(Reader *reader, const IrBlock *predecessor)
{
    Job *job = reader->lexer.job;
    report(job, SEVERITY_ERROR, instruction_location(reader),
           "this phi has no entry for one of its block's predecessors");
    report(job, SEVERITY_NOTE, ir_location(reader->func, predecessor->last),
           "the block that ends here needs one");
    job_abandon(job);
}

static void connect_phi(Reader *reader, BlockFacts *facts, IrValue *phi)
{
    const BlockVec *predecessors = &phi->block->predecessors;
    reader->location = phi->location;
    for (uint32_t i = 0; i < phi->operand_count; i++) {
        PhiEntry entry = reader->phi_entries.data[phi->index + i];
        BlockFacts *source = &facts[entry.block->index];
        if (source->phi == phi && are_different(source->incoming, entry.value))
            instruction_fail(reader, "this phi has two different values for one block");
        source->phi = phi;
        source->incoming = entry.value;
    }
    vec_each (predecessor, predecessors) {
        if (facts[(*predecessor)->index].phi != phi)
            fail_for_missing_entry(reader, *predecessor);
    }
    if (phi->operand_count != predecessors->capacity)
        instruction_fail(reader, "this phi has %u entries, but %u edges lead to its block",
                         phi->operand_count, predecessors->capacity);
    phi->index = 0;
    phi->operand_count = predecessors->count;
    for (uint32_t i = 0; i < predecessors->count; i++)
        phi->operands[i] = facts[predecessors->data[i]->index].incoming;
}

static void connect_blocks(Reader *reader)
{
    IrFunc *func = reader->func;
    reserve_predecessors(reader);
    ArenaMark mark = arena_mark(reader->arena);
    BlockFacts *facts = arena_array(reader->arena, BlockFacts, func->blocks.count);
    find_reachable(reader, facts);
    ir_each_block (block, func) {
        if (!facts[block->index].is_reachable)
            continue;
        vec_each (successor, &block->successors)
            (*successor)->predecessors.data[(*successor)->predecessors.count++] = block;
    }
    ir_each_block (block, func) {
        ir_each_phi (phi, block)
            connect_phi(reader, facts, phi);
    }
    uint32_t count = 0;
    ir_each_block (block, func) {
        if (facts[block->index].is_reachable) {
            block->index = count;
            func->blocks.data[count++] = block;
        }
    }
    func->blocks.count = count;
    arena_release(reader->arena, mark);
}

static void enter_function(Reader *reader, IrFunc *func)
{
    reader->func = func;
    reader->constant_depth = !func->global;
    memset(reader->constants, 0, sizeof reader->constants);
}

void read_function_body(Reader *reader, IrGlobal *global)
{
    Lexer *lexer = &reader->lexer;
    IrFunc *outside = reader->func;
    global->body = ir_new_func(lexer->job, reader->module, global, lexer->source);
    enter_function(reader, global->body);
    reader->locals.generation++;
    reader->next_number = 0;
    reader->phi_entries.count = 0;
    for (uint32_t i = 0; i < global->signature.param_count; i++) {
        const Token *name = &reader->param_names.data[i];
        define_value(reader, name->kind == TOKEN_LOCAL ? name : NULL, global->body->arguments[i]);
    }

    expect_token(lexer, '{');
    do {
        read_block(reader);
    } while (!accept_token(lexer, '}'));
    check_forward_uses(reader);
    connect_blocks(reader);
    enter_function(reader, outside);
}

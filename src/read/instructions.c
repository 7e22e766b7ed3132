/* Reads instructions, and constant expressions, which are the same in parentheses. */
#include "read/reader.h"

enum { WORD_TAIL = IR_OP_COUNT, WORD_MUST_TAIL, WORD_NO_TAIL, WORD_CALL_BRANCH, WORD_REFUSED };

static const Keyword opcodes[] = {
    {"getelementptr", IR_PTRADD},
    {"add", IR_ADD},
    {"load", IR_LOAD},
    {"tail", WORD_TAIL},
    {"fmul", IR_FMUL},
    {"fadd", IR_FADD},
    {"extractelement", IR_EXTRACTELEMENT},
    {"insertelement", IR_INSERTELEMENT},
    {"br", IR_BR},
    {"or", IR_OR},
    {"and", IR_AND},
    {"shl", IR_SHL},
    {"store", IR_STORE},
    {"icmp", IR_ICMP},
    {"select", IR_SELECT},
    {"phi", IR_PHI},
    {"call", IR_CALL},
    {"zext", IR_ZEXT},
    {"sext", IR_SEXT},
    {"xor", IR_XOR},
    {"lshr", IR_LSHR},
    {"mul", IR_MUL},
    {"bitcast", IR_BITCAST},
    {"shufflevector", IR_SHUFFLEVECTOR},
    {"fcmp", IR_FCMP},
    {"fsub", IR_FSUB},
    {"sub", IR_SUB},
    {"trunc", IR_TRUNC},
    {"ret", IR_RET},
    {"fpext", IR_FPEXT},
    {"fptrunc", IR_FPTRUNC},
    {"fneg", IR_FNEG},
    {"fdiv", IR_FDIV},
    {"ashr", IR_ASHR},
    {"extractvalue", IR_EXTRACTVALUE},
    {"insertvalue", IR_INSERTVALUE},
    {"sitofp", IR_SITOFP},
    {"uitofp", IR_UITOFP},
    {"fptosi", IR_FPTOSI},
    {"fptoui", IR_FPTOUI},
    {"udiv", IR_UDIV},
    {"sdiv", IR_SDIV},
    {"urem", IR_UREM},
    {"srem", IR_SREM},
    {"frem", IR_FREM},
    {"freeze", IR_FREEZE},
    {"fence", IR_FENCE},
    {"alloca", IR_ALLOCA},
    {"addrspacecast", IR_ADDRSPACECAST},
    {"ptrtoint", IR_PTRTOINT},
    {"ptrtoaddr", IR_PTRTOINT},
    {"inttoptr", IR_INTTOPTR},
    {"atomicrmw", IR_ATOMICRMW},
    {"cmpxchg", IR_CMPXCHG},
    {"switch", IR_SWITCH},
    {"unreachable", IR_UNREACHABLE},
    {"va_arg", IR_VA_ARG},
    {"musttail", WORD_MUST_TAIL},
    {"notail", WORD_NO_TAIL},
    {"callbr", WORD_CALL_BRANCH},
    {"invoke", WORD_REFUSED},
    {"indirectbr", WORD_REFUSED},
    {"resume", WORD_REFUSED},
    {"landingpad", WORD_REFUSED},
    {"catchswitch", WORD_REFUSED},
    {"catchpad", WORD_REFUSED},
    {"catchret", WORD_REFUSED},
    {"cleanuppad", WORD_REFUSED},
    {"cleanupret", WORD_REFUSED},
};

static const Keyword flag_words[] = {
    {"nsw", IR_NSW},   {"nuw", IR_NUW},       {"inbounds", IR_NSW},      {"disjoint", IR_DISJOINT},
    {"nsz", IR_NSZ},   {"arcp", IR_ARCP},     {"contract", IR_CONTRACT}, {"afn", IR_AFN},
    {"nneg", IR_NNEG}, {"samesign", IR_NNEG}, {"exact", IR_EXACT},       {"fast", IR_FAST_MATH},
    {"nnan", IR_NNAN}, {"ninf", IR_NINF},     {"reassoc", IR_REASSOC},   {"nusw", IR_NSW},
};

static const Keyword integer_predicates[] = {
    {"eq", ICMP_EQ}, {"slt", ICMP_SLT}, {"ult", ICMP_ULT}, {"sgt", ICMP_SGT}, {"ugt", ICMP_UGT},
    {"ne", ICMP_NE}, {"uge", ICMP_UGE}, {"ule", ICMP_ULE}, {"sge", ICMP_SGE}, {"sle", ICMP_SLE},
};

static const Keyword float_predicates[] = {
    {"olt", FCMP_OLT}, {"ogt", FCMP_OGT}, {"oeq", FCMP_OEQ},   {"une", FCMP_UNE},
    {"oge", FCMP_OGE}, {"ole", FCMP_OLE}, {"one", FCMP_ONE},   {"ord", FCMP_ORD},
    {"uno", FCMP_UNO}, {"ueq", FCMP_UEQ}, {"ugt", FCMP_UGT},   {"uge", FCMP_UGE},
    {"ult", FCMP_ULT}, {"ule", FCMP_ULE}, {"true", FCMP_TRUE}, {"false", FCMP_FALSE},
};

uint32_t read_flags(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    const char *start = lexer->token.start;
    uint32_t flags = 0;
    if (lexer->token.kind != TOKEN_WORD || at_common_type(lexer) ||
        lexer_recall(lexer, &reader->flag_lists, &flags))
        return flags;
    for (const Keyword *word; (word = accept_keyword(lexer, flag_words));)
        flags |= word->value;
    if (flags)
        lexer_remember(lexer, &reader->flag_lists, start, true, flags);
    return flags;
}

bool accept_operand_comma(Reader *reader)
{
    return accept_token(&reader->lexer, ',') && reader->lexer.token.kind != TOKEN_METADATA;
}

static IrValue *read_next_operand(Reader *reader)
{
    expect_token(&reader->lexer, ',');
    return read_typed_value(reader);
}

/* Only a constant expression repeats the type. */
static IrValue *read_second_operand(Reader *reader, TypeId type)
{
    expect_token(&reader->lexer, ',');
    return reader->constant_depth ? read_typed_value(reader) : read_value(reader, type);
}

static IrValue *read_comparison(Reader *reader, IrOp op, Predicate predicate)
{
    IrValue *left = read_typed_value(reader);
    IrValue *right = read_second_operand(reader, left->type);
    return emit_comparison(reader, op, predicate, left, right);
}

static IrValue *read_three_operands(Reader *reader, IrOp op)
{
    IrValue *first = read_typed_value(reader);
    IrValue *second = read_next_operand(reader);
    IrValue *third = read_next_operand(reader);
    return emit_ternary(reader, op, first, second, third);
}

static IrValue *read_shuffle(Reader *reader)
{
    IrValue *left = read_typed_value(reader);
    IrValue *right = read_next_operand(reader);
    return emit_shuffle(reader, left, right, read_next_operand(reader));
}

static uint32_t read_member_index(Reader *reader, TypeId aggregate)
{
    const IrType *info = reader_type(reader, aggregate);
    if ((info->kind != KIND_STRUCT && info->kind != KIND_ARRAY) || !info->count)
        lexer_fail(&reader->lexer, "%s has no members to index", describe_type(reader, aggregate));
    return lexer_take_number(&reader->lexer, MIN(info->count - 1, UINT32_MAX));
}

static IrValue *read_extractvalue(Reader *reader)
{
    IrValue *value = read_typed_value(reader);
    expect_token(&reader->lexer, ',');
    do {
        value = emit_extraction(reader, value, read_member_index(reader, value->type));
    } while (accept_operand_comma(reader));
    return value;
}

static IrValue *read_insertion_indices(Reader *reader, IrValue *aggregate, IrValue *inserted)
{
    uint32_t index = read_member_index(reader, aggregate->type);
    if (accept_operand_comma(reader)) {
        enter_nesting(reader);
        inserted =
            read_insertion_indices(reader, emit_extraction(reader, aggregate, index), inserted);
        reader->depth--;
    }
    return emit_insertion(reader, aggregate, inserted, index);
}

/* The operands of an operation that may also be a constant expression. */
static IrValue *read_pure_operands(Reader *reader, IrOp op, Predicate predicate)
{
    switch (op) {
    case IR_ICMP:
    case IR_FCMP:
        return read_comparison(reader, op, predicate);
    case IR_SELECT:
    case IR_INSERTELEMENT:
        return read_three_operands(reader, op);
    case IR_SHUFFLEVECTOR:
        return read_shuffle(reader);
    case IR_EXTRACTVALUE:
        return read_extractvalue(reader);
    default:
        break;
    }
    IrValue *first = read_typed_value(reader);
    if (ir_op_is(op, IR_IS_CAST)) {
        expect_word(&reader->lexer, "to");
        return emit_unary(reader, op, read_value_type(reader), first);
    }
    switch (op) {
    case IR_FNEG:
    case IR_FREEZE:
        return emit_unary(reader, op, first->type, first);
    case IR_EXTRACTELEMENT: {
        IrValue *index = read_next_operand(reader);
        return emit_binary(reader, op, type_scalar(reader->types, first->type), first, index);
    }
    case IR_INSERTVALUE: {
        IrValue *inserted = read_next_operand(reader);
        expect_token(&reader->lexer, ',');
        return read_insertion_indices(reader, first, inserted);
    }
    default:
        return emit_binary(reader, op, first->type, first,
                           read_second_operand(reader, first->type));
    }
}

static Predicate read_predicate(Lexer *lexer, IrOp op)
{
    const Keyword *word = op == IR_ICMP ? accept_keyword(lexer, integer_predicates)
                                        : accept_keyword(lexer, float_predicates);
    if (!word)
        lexer_expected(lexer, op == IR_ICMP ? "a predicate such as 'eq' or 'slt'"
                                            : "a predicate such as 'oeq' or 'ult'");
    return word->value;
}

static IrValue *read_pure_operation(Reader *reader, IrOp op)
{
    Lexer *lexer = &reader->lexer;
    uint32_t flags = read_flags(reader);
    Predicate predicate = op == IR_ICMP || op == IR_FCMP ? read_predicate(lexer, op) : 0;
    if (reader->constant_depth) {
        if (accept_word(lexer, "inrange"))
            lexer_skip_brackets(lexer);
        expect_token(lexer, '(');
    }
    IrValue *value = op == IR_PTRADD ? read_getelementptr(reader, flags)
                                     : read_pure_operands(reader, op, predicate);
    if (reader->constant_depth)
        expect_token(lexer, ')');
    value->flags = flags;
    return value;
}

IrValue *read_constant_expression(Reader *reader)
{
    const Keyword *word = accept_keyword(&reader->lexer, opcodes);
    if (!word || word->value >= IR_OP_COUNT || !ir_op_is(word->value, IR_IS_PURE))
        return NULL;
    enter_nesting(reader);
    reader->constant_depth++;
    IrValue *value = read_pure_operation(reader, word->value);
    reader->constant_depth--;
    reader->depth--;
    return value;
}

/* The operands are filled in when the function's edges are known. */
static IrValue *read_phi(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    uint32_t flags = read_flags(reader);
    TypeId type = read_value_type(reader);
    uint32_t first = reader->phi_entries.count;
    for (bool has_more = lexer->token.kind == '['; has_more;
         has_more = accept_operand_comma(reader)) {
        expect_token(lexer, '[');
        IrValue *value = read_value(reader, type);
        expect_token(lexer, ',');
        vec_push(&reader->job->brief, &reader->phi_entries, {value, read_block_name(reader)});
        expect_token(lexer, ']');
    }
    IrValue *phi = emit_value(reader, IR_PHI, type, reader->phi_entries.count - first);
    phi->flags = flags;
    phi->index = first;
    return phi;
}

static void read_successor(Reader *reader)
{
    expect_word(&reader->lexer, "label");
    vec_push(reader->arena, &reader->block->successors, read_block_name(reader));
}

static IrValue *read_branch(Reader *reader)
{
    if (at_word(&reader->lexer, "label")) {
        read_successor(reader);
        return emit_value(reader, IR_BR, TYPE_VOID, 0);
    }
    IrValue *condition = read_typed_value(reader);
    for (int i = 0; i < 2; i++) {
        expect_token(&reader->lexer, ',');
        read_successor(reader);
    }
    return emit_unary(reader, IR_CONDBR, TYPE_VOID, condition);
}

static IrValue *read_switch(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    ValueVec *operands = &reader->value_stack;
    NameTable seen = {0};
    operands->count = 0;
    vec_push(reader->arena, operands, read_typed_value(reader));
    expect_token(lexer, ',');
    read_successor(reader);
    expect_token(lexer, '[');
    while (!accept_token(lexer, ']')) {
        Location location = lexer_location(lexer);
        push_switch_case(reader, location, &seen, read_typed_value(reader));
        expect_token(lexer, ',');
        read_successor(reader);
    }
    return emit_from_stack(reader, IR_SWITCH, TYPE_VOID);
}

static IrValue *read_call_branch(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    IrValue *call = read_call(reader, CALL_PLAIN);
    expect_word(lexer, "to");
    read_successor(reader);
    expect_token(lexer, '[');
    while (!accept_token(lexer, ']')) {
        read_successor(reader);
        accept_token(lexer, ',');
    }
    return emit_assembly_goto(reader, call);
}

static IrValue *read_return(Reader *reader)
{
    TypeId type = read_type(reader);
    if (type == TYPE_VOID)
        return emit_value(reader, IR_RET, TYPE_VOID, 0);
    return emit_unary(reader, IR_RET, TYPE_VOID, read_value(reader, type));
}

/* The row that last had a word with the same hash is tried first. */
static const Keyword *find_opcode(Reader *reader)
{
    const Token *token = &reader->lexer.token;
    uint8_t *row = &reader->opcode_rows[token->prefix * UINT64_C(0x9e3779b97f4a7c15) >> 56];
    const Keyword *word = find_keyword(token, &opcodes[*row], 1);
    if (!word && (word = find_keyword(token, opcodes, COUNT_OF(opcodes))))
        *row = word - opcodes;
    return word;
}

bool at_opcode(Reader *reader)
{
    return find_opcode(reader);
}

IrValue *read_instruction(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    const Keyword *word = find_opcode(reader);
    if (!word)
        lexer_expected(lexer, "an instruction");
    lexer_advance(lexer);
    if (word->value < IR_OP_COUNT && ir_op_is(word->value, IR_IS_PURE))
        return read_pure_operation(reader, word->value);
    switch (word->value) {
    case IR_PHI:
        return read_phi(reader);
    case IR_CALL:
        return read_call(reader, CALL_PLAIN);
    case WORD_TAIL:
    case WORD_MUST_TAIL:
    case WORD_NO_TAIL:
        expect_word(lexer, "call");
        return read_call(reader, CALL_TAIL + (word->value - WORD_TAIL));
    case IR_BR:
        return read_branch(reader);
    case IR_SWITCH:
        return read_switch(reader);
    case IR_RET:
        return read_return(reader);
    case IR_UNREACHABLE:
        return emit_value(reader, IR_UNREACHABLE, TYPE_VOID, 0);
    case WORD_CALL_BRANCH:
        return read_call_branch(reader);
    case WORD_REFUSED:
        instruction_fail(reader, "AMD GPUs do not support the %s instruction", word->text);
    default:
        return read_memory_instruction(reader, word->value);
    }
}

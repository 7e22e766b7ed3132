/* Reads nodes of debug metadata from text, when something asks for them. */
#include "read/debug.h"
#include "read/reader.h"

/* The tags of the nodes that do not spell theirs out. */
static const Keyword kinds[] = {
    {"DISubprogram", DW_TAG_SUBPROGRAM},  {"DILexicalBlock", DW_TAG_LEXICAL_BLOCK},
    {"DILocalVariable", DW_TAG_VARIABLE}, {"DIGlobalVariable", DW_TAG_VARIABLE},
    {"DIBasicType", DW_TAG_BASE_TYPE},    {"DISubroutineType", DW_TAG_SUBROUTINE_TYPE},
    {"DISubrange", DW_TAG_SUBRANGE_TYPE}, {"DIEnumerator", DW_TAG_ENUMERATOR},
    {"DINamespace", DW_TAG_NAMESPACE},
};

static const struct {
    char label[16];
    DebugField field;
} fields[] = {
    {"line", DEBUG_FIELD(NUMBER, line)},
    {"column", DEBUG_FIELD(NUMBER, column)},
    {"scope", DEBUG_FIELD(LINK, scope)},
    {"inlinedAt", DEBUG_FIELD(LINK, call)},
    {"file", DEBUG_FIELD(LINK, file)},
    {"name", DEBUG_FIELD(TEXT, name)},
    {"filename", DEBUG_FIELD(TEXT, name)},
    {"directory", DEBUG_FIELD(TEXT, directory)},
    {"linkageName", DEBUG_FIELD(TEXT, linkage_name)},
    {"discriminator", DEBUG_FIELD(NUMBER, value)},
    {"unit", DEBUG_FIELD(LINK, unit)},
    {"spFlags", DEBUG_FIELD(NUMBER, function_flags)},
    {"language", DEBUG_FIELD(NUMBER, language)},
    {"type", DEBUG_FIELD(TYPE, type)},
    {"baseType", DEBUG_FIELD(TYPE, type)},
    {"var", DEBUG_FIELD(TYPE, variable)},
    {"elements", DEBUG_FIELD(LIST, elements)},
    {"types", DEBUG_FIELD(LIST, elements)},
    {"tag", DEBUG_FIELD(NUMBER, tag)},
    {"size", DEBUG_FIELD(NUMBER, size)},
    {"offset", DEBUG_FIELD(NUMBER, offset)},
    {"arg", DEBUG_FIELD(NUMBER, value)},
    {"count", DEBUG_FIELD(NUMBER, value)},
    {"value", DEBUG_FIELD(NUMBER, value)},
    {"encoding", DEBUG_FIELD(NUMBER, encoding)},
    {"flags", DEBUG_FIELD(FLAGS, flags)},
    {"isLocal", DEBUG_FIELD(NUMBER, is_local)},
};

/* Any other word counts as 0. */
static const Keyword words[] = {
    {"DISPFlagLocalToUnit", DEBUG_LOCAL_FUNCTION},
    {"DIFlagFwdDecl", DEBUG_DECLARED_ONLY},
    {"DIFlagVirtual", DEBUG_VIRTUAL},
    {"DIFlagVector", DEBUG_VECTOR},
    {"DIFlagStaticMember", DEBUG_STATIC_MEMBER},
    {"DIFlagBitField", DEBUG_BIT_FIELD},
    {"true", 1},
    {"DW_TAG_member", DW_TAG_MEMBER},
    {"DW_TAG_typedef", DW_TAG_TYPEDEF},
    {"DW_TAG_pointer_type", DW_TAG_POINTER_TYPE},
    {"DW_TAG_const_type", DW_TAG_CONST_TYPE},
    {"DW_TAG_array_type", DW_TAG_ARRAY_TYPE},
    {"DW_TAG_structure_type", DW_TAG_STRUCTURE_TYPE},
    {"DW_TAG_class_type", DW_TAG_CLASS_TYPE},
    {"DW_TAG_union_type", DW_TAG_UNION_TYPE},
    {"DW_TAG_enumeration_type", DW_TAG_ENUMERATION_TYPE},
    {"DW_TAG_inheritance", DW_TAG_INHERITANCE},
    {"DW_TAG_reference_type", DW_TAG_REFERENCE_TYPE},
    {"DW_TAG_rvalue_reference_type", DW_TAG_RVALUE_REFERENCE_TYPE},
    {"DW_TAG_volatile_type", DW_TAG_VOLATILE_TYPE},
    {"DW_TAG_restrict_type", DW_TAG_RESTRICT_TYPE},
    {"DW_TAG_atomic_type", DW_TAG_ATOMIC_TYPE},
    {"DW_TAG_base_type", DW_TAG_BASE_TYPE},
    {"DW_TAG_unspecified_type", DW_TAG_UNSPECIFIED_TYPE},
    {"DW_ATE_boolean", DW_ATE_BOOLEAN},
    {"DW_ATE_complex_float", DW_ATE_COMPLEX_FLOAT},
    {"DW_ATE_float", DW_ATE_FLOAT},
    {"DW_ATE_signed", DW_ATE_SIGNED},
    {"DW_ATE_signed_char", DW_ATE_SIGNED_CHAR},
    {"DW_ATE_unsigned", DW_ATE_UNSIGNED},
    {"DW_ATE_unsigned_char", DW_ATE_UNSIGNED_CHAR},
    {"DW_ATE_UTF", DW_ATE_UTF},
    {"DW_LANG_C", 0x02},
    {"DW_LANG_C_plus_plus", 0x04},
    {"DW_LANG_C99", 0x0c},
    {"DW_LANG_Fortran95", 0x0e},
    {"DW_LANG_OpenCL", 0x15},
    {"DW_LANG_C_plus_plus_11", 0x1a},
    {"DW_LANG_Rust", 0x1c},
    {"DW_LANG_C11", 0x1d},
    {"DW_LANG_Julia", 0x1f},
    {"DW_LANG_C_plus_plus_14", 0x21},
    {"DW_LANG_HIP", 0x30},
};

/* Where the node that the lexer is at is spelled out; NULL if nowhere. */
static const char *follow(Reader *reader)
{
    const Token *token = &reader->lexer.token;
    if (token->kind != TOKEN_METADATA)
        return NULL;
    return token->is_numbered ? find_binding(reader, &reader->metadata, token)->position
                              : token->start;
}

static const DebugNode *node_at(Reader *reader, const char *position)
{
    if (!position)
        return NULL;
    Str key = {arena_copy(reader->arena, &position, sizeof position), sizeof position};
    uint32_t *number = names_slot(reader->arena, &reader->debug_positions, key);
    if (!*number) {
        vec_push(reader->arena, &reader->debug_nodes, new_debug_node(reader, position));
        *number = reader->debug_nodes.count;
    }
    return reader->debug_nodes.data[*number - 1];
}

/* A number, or words with bars between them. */
static uint64_t read_number(Lexer *lexer)
{
    uint64_t value = 0;
    if (lexer->token.kind == TOKEN_INTEGER) {
        bool is_negative = *lexer->token.start == '-';
        for (const char *at = lexer->token.start + is_negative; is_decimal_digit(*at); at++)
            value = 10 * value + (uint64_t)(*at - '0');
        return is_negative ? -value : value;
    }
    while (lexer->token.kind == TOKEN_WORD) {
        const Keyword *word = find_keyword(&lexer->token, words, COUNT_OF(words));
        value |= word ? word->value : 0;
        lexer_advance(lexer);
        accept_token(lexer, '|');
    }
    return value;
}

/* Takes the lexer to the comma or bracket after a value. */
static void skip_value(Lexer *lexer)
{
    for (int kind; (kind = lexer->token.kind) != ',' && kind != ')' && kind != '}';) {
        if (kind == TOKEN_END)
            return;
        if (kind == '(' || kind == '{')
            lexer_skip_brackets(lexer);
        else
            lexer_advance(lexer);
    }
}

static DebugNodes read_list(Reader *reader)
{
    Lexer *lexer = &reader->lexer, before = *lexer;
    DebugNodes list = {0};
    for (bool has_more = first_member_in_text(reader, lexer->token.start); has_more;) {
        vec_push(reader->arena, &list, node_at(reader, follow(reader)));
        skip_value(lexer);
        has_more = accept_token(lexer, ',');
    }
    *lexer = before;
    return list;
}

static DebugField field_named(Str label)
{
    for (size_t i = 0; i < COUNT_OF(fields) && label.size < sizeof fields->label; i++) {
        if (label.size && fields[i].label[0] == label.data[0] && str_is(label, fields[i].label))
            return fields[i].field;
    }
    return (DebugField){FIELD_IGNORED};
}

static void read_field(Reader *reader, DebugNode *node)
{
    Lexer *lexer = &reader->lexer;
    DebugField field = field_named(lexer->token.text);
    FieldKind kind = kind_to_read(reader, field);
    lexer_advance(lexer);
    if (kind == FIELD_TEXT && lexer->token.kind == TOKEN_STRING)
        field_in(node, field, Str) = lexer_take_string(lexer);
    else if (kind == FIELD_NUMBER || kind == FIELD_FLAGS)
        field_in(node, field, uint64_t) = read_number(lexer);
    else if (kind == FIELD_LINK || kind == FIELD_TYPE)
        field_in(node, field, const DebugNode *) = node_at(reader, follow(reader));
    else if (kind == FIELD_LIST)
        field_in(node, field, DebugNodes) = read_list(reader);
    skip_value(lexer);
}

static void read_fields(Reader *reader, UnreadNode unread)
{
    Lexer *lexer = &reader->lexer;
    lexer_seek(lexer, unread.source);
    Str name = lexer->token.text;
    if (!accept_token(lexer, TOKEN_METADATA) || !accept_token(lexer, '('))
        return;
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (name.size == strlen(kinds[i].text) && str_is(name, kinds[i].text))
            unread.node->tag = kinds[i].value;
    while (lexer->token.kind == TOKEN_LABEL) {
        read_field(reader, unread.node);
        accept_token(lexer, ',');
    }
}

const DebugNode *debug_node_in_text(Reader *reader, const void *reference)
{
    lexer_seek(&reader->lexer, reference);
    const DebugNode *node = node_at(reader, follow(reader));
    while (reader->unread_nodes.count)
        read_fields(reader, vec_pop(&reader->unread_nodes));
    return node;
}

/* ---- Variables ---- */

/* Whether the expression that the lexer is at does no more than name an address space and then
 * follow a pointer.  Both are optional. */
static bool read_simple_expression(Lexer lexer, bool *is_indirect)
{
    if (!str_is(lexer.token.text, "DIExpression") || !accept_token(&lexer, TOKEN_METADATA) ||
        !accept_token(&lexer, '('))
        return false;
    if (accept_word(&lexer, "DW_OP_constu") &&
        !(accept_token(&lexer, ',') && accept_token(&lexer, TOKEN_INTEGER) &&
          accept_token(&lexer, ',') && accept_word(&lexer, "DW_OP_swap") &&
          accept_token(&lexer, ',') && accept_word(&lexer, "DW_OP_xderef")))
        return false;
    accept_token(&lexer, ',');
    *is_indirect = accept_word(&lexer, "DW_OP_deref");
    return lexer.token.kind == ')';
}

/* Gives where the next operand starts. */
static const char *next_operand(Lexer *lexer)
{
    skip_value(lexer);
    accept_token(lexer, ',');
    (void)accept_word(lexer, "metadata");
    return lexer->token.start;
}

void read_declaration(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    Declaration declaration = {reader->func->global};
    expect_token(lexer, '(');
    (void)accept_word(lexer, "metadata");
    if (at_word(lexer, "ptr"))
        declaration.address = read_typed_value(reader);
    declaration.variable = next_operand(lexer);
    next_operand(lexer);
    if (!read_simple_expression(*lexer, &declaration.is_indirect))
        declaration.address = NULL;
    declaration.place = next_operand(lexer);
    skip_value(lexer);
    expect_token(lexer, ')');
    vec_push(reader->arena, &reader->deferred.declarations, declaration);
}

void note_place_of_declaration(Reader *reader)
{
    Lexer ahead = reader->lexer;
    if (accept_token(&ahead, ',') && str_is(ahead.token.text, "dbg") &&
        accept_token(&ahead, TOKEN_METADATA))
        vec_last(&reader->deferred.declarations).place = ahead.token.start;
}

void resolve_declarations(Reader *reader)
{
    vec_each (each, &reader->deferred.declarations) {
        const DebugNode *variable = debug_node_in_text(reader, each->variable);
        declare_variable(reader, each->function, variable, debug_node_in_text(reader, each->place),
                         each->address, each->is_indirect);
    }
    reader->deferred.declarations.count = 0;
}

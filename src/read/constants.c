/* Reads operands: names, literals, aggregates and constant expressions. */
#include "read/reader.h"

enum {
    WORD_UNDEF,
    WORD_ZERO,
    WORD_TRUE,
    WORD_FALSE,
    WORD_NULL,
    WORD_SPLAT,
    WORD_BYTES,
    WORD_SAME,
    WORD_REFUSED
};

static const Keyword constant_words[] = {
    {"poison", WORD_UNDEF},    {"zeroinitializer", WORD_ZERO},
    {"true", WORD_TRUE},       {"false", WORD_FALSE},
    {"splat", WORD_SPLAT},     {"undef", WORD_UNDEF},
    {"null", WORD_NULL},       {"none", WORD_UNDEF},
    {"c", WORD_BYTES},         {"dso_local_equivalent", WORD_SAME},
    {"no_cfi", WORD_SAME},     {"blockaddress", WORD_REFUSED},
    {"ptrauth", WORD_REFUSED},
};

static _Noreturn void fail_wrong_constant(Reader *reader, TypeId type)
{
    const char *name = describe_type(reader, type);
    lexer_expected(&reader->lexer, str_format(reader->arena, "a value of type %s", name).data);
}

static IrValue *read_literal(Reader *reader, TypeId type)
{
    const IrType *info = reader_type(reader, type);
    bool is_float = reader->lexer.token.kind == TOKEN_FLOAT;
    if (is_float ? info->kind != KIND_FLOAT && info->kind != KIND_BFLOAT
                 : info->kind != KIND_INTEGER)
        fail_wrong_constant(reader, type);
    uint64_t bits = 0;
    IrValue *wide = NULL;
    uint64_t *words = info->bits > 64 ? make_wide(reader, type, &wide) : &bits;
    if (is_float)
        read_float_literal(reader, type, words);
    else
        read_integer_literal(reader, type, words);
    return wide ? wide : make_constant(reader, type, bits);
}

void read_aggregate_opening(Reader *reader, TypeId type)
{
    Lexer *lexer = &reader->lexer;
    const IrType *info = reader_type(reader, type);
    bool is_right = info->kind == KIND_VECTOR ? accept_token(lexer, '<')
                    : info->kind == KIND_ARRAY
                        ? accept_token(lexer, '[')
                        : info->kind == KIND_STRUCT &&
                              (!info->is_packed || accept_token(lexer, '<')) &&
                              accept_token(lexer, '{');
    if (!is_right)
        fail_wrong_constant(reader, type);
    enter_nesting(reader);
    reader->constant_depth++;
}

static inline void read_expected_type(Reader *reader, TypeId expected)
{
    const char *start = reader->lexer.token.start;
    TypeId found = read_type(reader);
    if (found != expected)
        fail(reader->lexer.job, lexer_location_of(&reader->lexer, start),
             "expected a member of type %s, found %s", describe_type(reader, expected),
             describe_type(reader, found));
}

inline TypeId read_member_start(Reader *reader, TypeId type, uint64_t index)
{
    if (index)
        expect_token(&reader->lexer, ',');
    TypeId member = member_type(reader_type(reader, type), index);
    read_expected_type(reader, member);
    return member;
}

void read_aggregate_closing(Reader *reader, TypeId type)
{
    const IrType *info = reader_type(reader, type);
    if (info->kind != KIND_VECTOR)
        expect_token(&reader->lexer, info->kind == KIND_ARRAY ? ']' : '}');
    if (info->kind == KIND_VECTOR || info->is_packed)
        expect_token(&reader->lexer, '>');
    reader->constant_depth--;
    reader->depth--;
}

static IrValue *read_aggregate(Reader *reader, TypeId type)
{
    uint64_t count = reader_type(reader, type)->count;
    if (count > (uint64_t)(reader->lexer.end - reader->lexer.next))
        fail_wrong_constant(reader, type);
    read_aggregate_opening(reader, type);
    IrValue *value = make_value(reader, IR_AGGREGATE, type, count);
    for (uint32_t i = 0; i < count; i++)
        value->operands[i] = read_value(reader, read_member_start(reader, type, i));
    read_aggregate_closing(reader, type);
    return value;
}

static IrValue *read_splat(Reader *reader, TypeId type)
{
    IrType info = *reader_type(reader, type);
    expect_token(&reader->lexer, '(');
    read_expected_type(reader, info.element);
    reader->constant_depth++;
    IrValue *element = read_value(reader, info.element);
    reader->constant_depth--;
    expect_token(&reader->lexer, ')');
    return make_splat(reader, type, element);
}

Str read_byte_string(Reader *reader, TypeId type)
{
    const IrType *info = reader_type(reader, type);
    if (info->kind != KIND_ARRAY || info->element != TYPE_I8 ||
        info->count != reader->lexer.token.text.size)
        fail_wrong_constant(reader, type);
    return lexer_take_string(&reader->lexer);
}

static IrValue *read_bytes_as_aggregate(Reader *reader, TypeId type)
{
    Str bytes = read_byte_string(reader, type);
    IrValue *value = make_value(reader, IR_AGGREGATE, type, bytes.size);
    for (size_t i = 0; i < bytes.size; i++)
        value->operands[i] = make_constant(reader, TYPE_I8, (uint8_t)bytes.data[i]);
    return value;
}

static IrValue *read_global_address(Reader *reader, TypeId type)
{
    if (reader_type(reader, type)->kind != KIND_POINTER)
        fail_wrong_constant(reader, type);
    return make_global_address(reader, read_global_name(reader), type);
}

/* NULL if the word does not suit the type. */
static IrValue *read_after_keyword(Reader *reader, TypeId type, const Keyword *word)
{
    TypeKind kind = reader_type(reader, type)->kind;
    switch (word->value) {
    case WORD_UNDEF:
        return make_leaf(reader, IR_UNDEF, type, 0);
    case WORD_ZERO:
        return make_zero(reader, type);
    case WORD_TRUE:
    case WORD_FALSE:
        return type == TYPE_I1 ? make_constant(reader, type, word->value == WORD_TRUE) : NULL;
    case WORD_NULL:
        return kind == KIND_POINTER ? make_zero(reader, type) : NULL;
    case WORD_SPLAT:
        return kind == KIND_VECTOR ? read_splat(reader, type) : NULL;
    case WORD_BYTES:
        return read_bytes_as_aggregate(reader, type);
    case WORD_SAME:
        return read_global_address(reader, type);
    default:
        instruction_fail(reader, "AMD GPUs do not support %s constants", word->text);
    }
}

static IrValue *read_word_constant(Reader *reader, TypeId type)
{
    Lexer *lexer = &reader->lexer;
    Token first = lexer->token;
    const Keyword *word = accept_keyword(lexer, constant_words);
    if (!word &&
        (str_starts_with(first.text, STR("u0x")) || str_starts_with(first.text, STR("s0x"))))
        return read_literal(reader, type);
    IrValue *value =
        word ? read_after_keyword(reader, type, word) : read_constant_expression(reader);
    if (!value || value->type != type) {
        lexer_seek(lexer, first.start);
        fail_wrong_constant(reader, type);
    }
    return value;
}

IrValue *read_value(Reader *reader, TypeId type)
{
    int kind = reader->lexer.token.kind;
    if (kind == TOKEN_LOCAL && !reader->constant_depth)
        return read_local_value(reader, type);
    switch (kind) {
    case TOKEN_INTEGER:
    case TOKEN_FLOAT:
        return read_literal(reader, type);
    case TOKEN_WORD:
        return read_word_constant(reader, type);
    case TOKEN_GLOBAL:
        return read_global_address(reader, type);
    case TOKEN_LOCAL:
        lexer_expected(&reader->lexer, "a constant");
    default:
        return read_aggregate(reader, type);
    }
}

IrValue *read_typed_value(Reader *reader)
{
    return read_value(reader, read_value_type(reader));
}

/* Reads types.  A typed pointer becomes an opaque one, and a named struct its body. */
#include "read/reader.h"

enum {
    WORD_FP128 = TYPE_PREDEFINED_COUNT,
    WORD_FP80,
    WORD_DOUBLE_DOUBLE,
    WORD_TARGET,
    WORD_FOREIGN
};

static const Keyword type_words[] = {
    {"float", TYPE_F32},       {"half", TYPE_F16},
    {"void", TYPE_VOID},       {"double", TYPE_F64},
    {"bfloat", TYPE_BF16},     {"metadata", TYPE_OPAQUE},
    {"token", TYPE_OPAQUE},    {"label", TYPE_OPAQUE},
    {"opaque", TYPE_OPAQUE},   {"fp128", WORD_FP128},
    {"target", WORD_TARGET},   {"x86_fp80", WORD_FP80},
    {"x86_mmx", WORD_FOREIGN}, {"ppc_fp128", WORD_DOUBLE_DOUBLE},
    {"x86_amx", WORD_FOREIGN},
};

uint32_t read_address_space(Reader *reader, uint32_t otherwise)
{
    Lexer *lexer = &reader->lexer;
    if (!accept_word(lexer, "addrspace"))
        return otherwise;
    expect_token(lexer, '(');
    uint32_t space;
    if (lexer->token.kind == TOKEN_STRING) {
        Str name = lexer->token.text;
        if (!str_is(name, "A") && !str_is(name, "G") && !str_is(name, "P"))
            lexer_expected(lexer, "a number, \"A\", \"G\" or \"P\"");
        space = str_is(name, "A") ? SPACE_PRIVATE : str_is(name, "G") ? SPACE_GLOBAL : SPACE_FLAT;
        lexer_advance(lexer);
    } else {
        space = lexer_take_number(lexer, low_mask(24));
    }
    expect_token(lexer, ')');
    return space;
}

static TypeId read_opaque_pointer(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    const Str usual = STR(" addrspace(");
    const char *digit = lexer->next + usual.size;
    if (lexer_is_followed_by(lexer, usual) && is_decimal_digit(*digit) && digit[1] == ')') {
        lexer_seek(lexer, digit + 2);
        return TYPE_POINTER + (*digit - '0');
    }
    Location location = lexer_location(lexer);
    lexer_advance(lexer);
    return type_pointer(reader->types, location, read_address_space(reader, SPACE_FLAT));
}

static TypeId read_type_word(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    if (at_word(lexer, "ptr"))
        return read_opaque_pointer(reader);
    Location location = lexer_location(lexer);
    const Keyword *word = accept_keyword(lexer, type_words);
    if (!word)
        lexer_expected(lexer, "a type");
    switch (word->value) {
    case WORD_FP128:
        return type_float(reader->types, location, 128);
    case WORD_FP80:
        return type_float(reader->types, location, 80);
    case WORD_DOUBLE_DOUBLE:
        return type_double_double(reader->types, location);
    case WORD_TARGET: {
        const char *name = lexer->next + strspn(lexer->next, " ");
        bool is_barrier =
            str_starts_with((Str){name, strnlen(name, 32)}, STR("\"" NAMED_BARRIER_TYPE "\""));
        lexer_skip_brackets(lexer);
        return is_barrier ? type_named_barrier(reader->types, location) : TYPE_OPAQUE;
    }
    case WORD_FOREIGN:
        fail(lexer->job, location, "AMD GPUs do not have the type %s", word->text);
    default:
        return word->value;
    }
}

/* After the opening brace.  A struct with a member of no size has none itself. */
static TypeId read_struct(Reader *reader, bool is_packed)
{
    Lexer *lexer = &reader->lexer;
    Location location = lexer_location(lexer);
    uint32_t base = reader->field_stack.count;
    bool is_sized = true;
    vec_reserve(reader->arena, &reader->field_stack, 1);
    if (lexer->token.kind != '}') {
        do {
            vec_push(reader->arena, &reader->field_stack, read_value_type(reader));
            is_sized &= vec_last(&reader->field_stack) != TYPE_OPAQUE;
        } while (accept_token(lexer, ','));
    }
    expect_token(lexer, '}');
    if (is_packed)
        expect_token(lexer, '>');
    uint32_t count = reader->field_stack.count - base;
    reader->field_stack.count = base;
    if (!is_sized)
        return TYPE_OPAQUE;
    return type_struct(reader->types, location, &reader->field_stack.data[base], count, is_packed);
}

/* After the opening bracket. */
static TypeId read_sequence(Reader *reader, bool is_vector)
{
    Lexer *lexer = &reader->lexer;
    Location location = lexer_location(lexer);
    if (at_word(lexer, "vscale"))
        lexer_fail(lexer, "AMD GPUs do not have scalable vectors");
    uint64_t count = lexer_take_number(lexer, INT64_MAX);
    expect_word(lexer, "x");
    TypeId element = read_value_type(reader);
    expect_token(lexer, is_vector ? '>' : ']');
    if (!is_vector)
        return element == TYPE_OPAQUE ? element
                                      : type_array(reader->types, location, element, count);
    if (!kind_is(reader_type(reader, element)->kind, SCALAR_KINDS))
        fail(lexer->job, location, "a vector holds numbers or pointers, not %s",
             describe_type(reader, element));
    return type_vector(reader->types, location, element, count);
}

static uint32_t find_named_type(Reader *reader, Str name)
{
    uint32_t *slot = names_slot(reader->arena, &reader->type_names, name);
    if (!*slot) {
        vec_push(reader->arena, &reader->named_types, {0});
        *slot = reader->named_types.count;
    }
    return *slot - 1;
}

/* For a type that is used before its definition.  Notes the definitions that it passes. */
static void find_type_definition(Reader *reader, uint32_t wanted)
{
    Lexer scan = reader->lexer;
    if (reader->types_indexed_to)
        lexer_seek(&scan, reader->types_indexed_to);
    while (scan.token.kind != TOKEN_END && !reader->named_types.data[wanted].definition) {
        Token name = scan.token;
        lexer_advance(&scan);
        if (name.kind == TOKEN_LOCAL && accept_token(&scan, '=') && accept_word(&scan, "type")) {
            uint32_t index = find_named_type(reader, name.text);
            if (!reader->named_types.data[index].definition)
                reader->named_types.data[index].definition = scan.token.start;
        }
    }
    reader->types_indexed_to = scan.token.start;
}

/* With the lexer at the definition.  Within it the type is opaque. */
static TypeId read_named_body(Reader *reader, uint32_t index)
{
    reader->named_types.data[index].type = TYPE_OPAQUE;
    TypeId type = read_value_type(reader);
    return reader->named_types.data[index].type = type;
}

static TypeId read_named_type(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    Token name = lexer->token;
    lexer_advance(lexer);
    if (lexer->token.kind == '*' || at_word(lexer, "addrspace"))
        return TYPE_OPAQUE;
    uint32_t known = names_find(&reader->type_names, name.text);
    if (known && reader->named_types.data[known - 1].type)
        return reader->named_types.data[known - 1].type;
    if (reader->is_frozen)
        job_abandon(reader->job);
    uint32_t index = find_named_type(reader, name.text);

    find_type_definition(reader, index);
    if (!reader->named_types.data[index].definition)
        fail(lexer->job, lexer_location_of(lexer, name.start),
             "expected a type, but no type is named %%%.*s", STR_ARGS(name.text));
    Lexer resume = *lexer;
    lexer_seek(lexer, reader->named_types.data[index].definition);
    TypeId type = read_named_body(reader, index);
    *lexer = resume;
    return type;
}

void read_type_definition(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    Token name = lexer->token;
    lexer_advance(lexer);
    expect_token(lexer, '=');
    expect_word(lexer, "type");
    uint32_t index = find_named_type(reader, name.text);
    NamedType *named = &reader->named_types.data[index];
    if (named->definition && named->definition != lexer->token.start)
        lexer_fail(lexer, "the type %%%.*s is defined twice", STR_ARGS(name.text));
    named->definition = lexer->token.start;
    read_named_body(reader, index);
}

static TypeId read_angled_type(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    const char *start = lexer->token.start;
    uint32_t type;
    if (lexer_recall(lexer, &reader->vector_types, &type))
        return type;
    lexer_advance(lexer);
    if (accept_token(lexer, '{'))
        return read_struct(reader, true);
    type = read_sequence(reader, true);
    lexer_remember(lexer, &reader->vector_types, start, false, type);
    return type;
}

/* Triton spells out a struct of up to hundreds of members in each instruction that uses it. */
static TypeId read_braced_type(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    const char *start = lexer->token.start;
    for (size_t i = 0; i < MIN(reader->struct_count, COUNT_OF(reader->recent_structs)); i++) {
        const SpelledType *recent = &reader->recent_structs[i];
        if (str_starts_with((Str){start, lexer->end - start}, recent->spelling)) {
            lexer_seek(lexer, start + recent->spelling.size);
            return recent->type;
        }
    }
    lexer_advance(lexer);
    TypeId type = read_struct(reader, false);
    Str spelling = {start, lexer->token.start - start};
    if (type != TYPE_OPAQUE) /* which a member that is being defined makes it, for now */
        reader->recent_structs[reader->struct_count++ % COUNT_OF(reader->recent_structs)] =
            (SpelledType){spelling, type};
    return type;
}

static TypeId read_compound_type(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    if (lexer->token.kind == TOKEN_LOCAL)
        return read_named_type(reader);
    if (lexer->token.kind == '<')
        return read_angled_type(reader);
    if (accept_token(lexer, '['))
        return read_sequence(reader, false);
    if (lexer->token.kind == '{')
        return read_braced_type(reader);
    lexer_expected(lexer, "a type");
}

static TypeId read_type_without_suffixes(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    TypeId type;
    if (lexer->token.kind == TOKEN_INTEGER_TYPE) {
        uint32_t bits = MIN(lexer->token.number, UINT32_MAX);
        type = bits == 32 ? TYPE_I32 : type_integer(reader->types, lexer_location(lexer), bits);
        lexer_advance(lexer);
    } else if (lexer->token.kind == TOKEN_WORD) {
        type = read_type_word(reader);
    } else {
        enter_nesting(reader);
        type = read_compound_type(reader);
        reader->depth--;
    }
    return type;
}

static FunctionType read_parameter_types(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    FunctionType function = {.is_present = true};
    enter_nesting(reader);
    if (lexer->token.kind != ')') {
        do {
            function.is_variadic = accept_word(lexer, "...");
            if (function.is_variadic)
                break;
            read_value_type(reader);
            function.fixed_count++;
        } while (accept_token(lexer, ','));
    }
    expect_token(lexer, ')');
    reader->depth--;
    return function;
}

static bool at_type_suffix(const Lexer *lexer)
{
    return lexer->token.kind == '*' || lexer->token.kind == '(' || at_word(lexer, "addrspace");
}

static TypeId read_suffixes(Reader *reader, TypeId type, FunctionType *function)
{
    Lexer *lexer = &reader->lexer;
    while (at_type_suffix(lexer)) {
        Location location = lexer_location(lexer);
        if (accept_token(lexer, '(')) {
            *function = read_parameter_types(reader);
        } else {
            type = type_pointer(reader->types, location, read_address_space(reader, SPACE_FLAT));
            expect_token(lexer, '*');
            *function = (FunctionType){0};
        }
    }
    return type;
}

TypeId read_type_or_function(Reader *reader, FunctionType *function)
{
    *function = (FunctionType){0};
    return read_suffixes(reader, read_type_without_suffixes(reader), function);
}

TypeId read_type(Reader *reader)
{
    TypeId type = read_type_without_suffixes(reader);
    if (!at_type_suffix(&reader->lexer))
        return type;
    FunctionType function = {0};
    type = read_suffixes(reader, type, &function);
    return function.is_present ? TYPE_OPAQUE : type;
}

TypeId read_value_type(Reader *reader)
{
    const char *start = reader->lexer.token.start;
    TypeId type = read_type(reader);
    if (type == TYPE_VOID)
        fail(reader->lexer.job, lexer_location_of(&reader->lexer, start),
             "expected the type of a value, found 'void'");
    return type;
}

TypeId read_sized_type(Reader *reader)
{
    const char *start = reader->lexer.token.start;
    TypeId type = read_type(reader);
    if (!type_has_size(type))
        fail(reader->lexer.job, lexer_location_of(&reader->lexer, start),
             "expected a type with a size, found one that is void, opaque or contains itself");
    return type;
}

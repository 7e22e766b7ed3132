/* Reads the top level of a module: its target, variables, aliases and function headers. */
#include "analysis/verify.h"
#include "read/reader.h"

enum {
    WORD_LINKAGE = 1 << 8,
    WORD_ODR = 1 << 9,
    WORD_VISIBILITY = 1 << 10,
    WORD_DSO_LOCAL = 1 << 11,
    WORD_EXTERNALLY_INITIALIZED = 1 << 12,
    WORD_THREAD_LOCAL = 1 << 13,
    WORD_DECLARES = 1 << 14, /* a variable with this linkage has no initialiser */
};

static const Keyword qualifiers[] = {
    {"local_unnamed_addr", 0},
    {"unnamed_addr", 0},
    {"internal", WORD_LINKAGE | LINKAGE_INTERNAL},
    {"dso_local", WORD_DSO_LOCAL},
    {"protected", WORD_VISIBILITY | VISIBILITY_PROTECTED},
    {"hidden", WORD_VISIBILITY | VISIBILITY_HIDDEN},
    {"private", WORD_LINKAGE | LINKAGE_PRIVATE},
    {"external", WORD_LINKAGE | WORD_DECLARES | LINKAGE_EXTERNAL},
    {"linkonce_odr", WORD_LINKAGE | WORD_ODR | LINKAGE_LINKONCE},
    {"weak_odr", WORD_LINKAGE | WORD_ODR | LINKAGE_WEAK},
    {"linkonce", WORD_LINKAGE | LINKAGE_LINKONCE},
    {"weak", WORD_LINKAGE | LINKAGE_WEAK},
    {"common", WORD_LINKAGE | LINKAGE_COMMON},
    {"extern_weak", WORD_LINKAGE | WORD_DECLARES | LINKAGE_EXTERN_WEAK},
    {"available_externally", WORD_LINKAGE | WORD_ODR | LINKAGE_AVAILABLE_EXTERNALLY},
    {"appending", WORD_LINKAGE | LINKAGE_APPENDING},
    {"externally_initialized", WORD_EXTERNALLY_INITIALIZED},
    {"default", WORD_VISIBILITY | VISIBILITY_DEFAULT},
    {"dso_preemptable", 0},
    {"dllimport", 0},
    {"dllexport", 0},
    {"thread_local", WORD_THREAD_LOCAL},
};

typedef enum {
    OPTION_ALIGN,
    OPTION_SECTION,
    OPTION_STRING,
    OPTION_BARE,
    OPTION_VALUE,
    OPTION_REFUSED
} Option;

/* What may follow a variable's initialiser or a function's attributes. */
static const Keyword options[] = {
    {"align", OPTION_ALIGN},
    {"comdat", OPTION_BARE},
    {"section", OPTION_SECTION},
    {"partition", OPTION_STRING},
    {"code_model", OPTION_STRING},
    {"no_sanitize_address", OPTION_BARE},
    {"no_sanitize_hwaddress", OPTION_BARE},
    {"sanitize_address_dyninit", OPTION_BARE},
    {"sanitize_memtag", OPTION_BARE},
    {"personality", OPTION_VALUE},
    {"gc", OPTION_STRING},
    {"prefix", OPTION_REFUSED},
    {"prologue", OPTION_REFUSED},
};

typedef struct {
    Linkage linkage;
    Visibility visibility;
    uint32_t address_space;
    uint32_t words; /* WORD_* */
} Qualifiers;

static void read_qualifiers(Reader *reader, Qualifiers *found)
{
    Lexer *lexer = &reader->lexer;
    for (;;) {
        found->address_space = read_address_space(reader, found->address_space);
        const Keyword *word = accept_keyword(lexer, qualifiers);
        if (!word)
            return;
        if (word->value == WORD_THREAD_LOCAL)
            instruction_fail(reader, "AMD GPUs do not support thread_local variables");
        found->words |= word->value;
        if (word->value & WORD_LINKAGE)
            found->linkage = word->value & UINT8_MAX;
        if (word->value & WORD_VISIBILITY)
            found->visibility = word->value & UINT8_MAX;
    }
}

static void apply_qualifiers(IrGlobal *global, Qualifiers found)
{
    global->linkage = found.linkage;
    global->visibility = found.visibility;
    global->address_space = found.address_space;
    global->is_odr = found.words & WORD_ODR;
    global->is_externally_initialized = found.words & WORD_EXTERNALLY_INITIALIZED;
    global->is_dso_local = found.words & WORD_DSO_LOCAL || is_implicitly_dso_local(global);
}

static bool accept_option(Reader *reader, IrGlobal *global)
{
    Lexer *lexer = &reader->lexer;
    const Keyword *word = accept_keyword(lexer, options);
    if (!word)
        return false;
    switch ((Option)word->value) {
    case OPTION_ALIGN:
        global->alignment = read_alignment(reader);
        break;
    case OPTION_SECTION:
        global->section = lexer_take_string(lexer);
        break;
    case OPTION_STRING:
        lexer_take_string(lexer);
        break;
    case OPTION_BARE:
        if (lexer->token.kind == '(')
            lexer_skip_brackets(lexer);
        break;
    case OPTION_VALUE:
        read_typed_value(reader);
        break;
    case OPTION_REFUSED:
        instruction_fail(reader, "%s data on a function is not supported", word->text);
    }
    return true;
}

static IrGlobal *read_declared_name(Reader *reader)
{
    Location location = lexer_location(&reader->lexer);
    IrGlobal *global = read_global_name(reader);
    if (reader->is_declared.data[global->index])
        fail(reader->lexer.job, location, "@%.*s is declared or defined twice",
             STR_ARGS(global->name));
    reader->is_declared.data[global->index] = true;
    global->location = location;
    vec_push(reader->arena, &reader->declarations, global);
    return global;
}

static void read_variable_or_alias(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    IrGlobal *global = read_declared_name(reader);
    expect_token(lexer, '=');
    Qualifiers found = {0};
    read_qualifiers(reader, &found);
    apply_qualifiers(global, found);
    if (at_word(lexer, "ifunc"))
        lexer_fail(lexer, "AMD GPUs do not support ifuncs");
    if (accept_word(lexer, "alias")) {
        global->kind = GLOBAL_ALIAS;
        global->is_defined = true;
        global->value_type = read_type(reader);
        expect_token(lexer, ',');
        read_alias_target(reader, global);
    } else {
        global->kind = GLOBAL_VARIABLE;
        global->is_constant = accept_word(lexer, "constant");
        if (!global->is_constant && !accept_word(lexer, "global"))
            lexer_expected(lexer, "'global', 'constant' or 'alias'");
        global->is_defined = !(found.words & WORD_DECLARES);
        global->value_type = global->is_defined ? read_sized_type(reader) : read_value_type(reader);
        if (global->is_defined)
            read_initialiser(reader, global);
    }
    while (accept_token(lexer, ',')) {
        if (!accept_option(reader, global))
            read_global_attachment(reader, global);
    }
    global->attributes = read_function_attributes(reader);
}

static void read_parameters(Reader *reader, IrSignature *signature)
{
    Lexer *lexer = &reader->lexer;
    reader->param_stack.count = reader->param_names.count = 0;
    expect_token(lexer, '(');
    for (bool has_more = lexer->token.kind != ')'; has_more; has_more = accept_token(lexer, ',')) {
        signature->is_variadic = accept_word(lexer, "...");
        if (signature->is_variadic)
            break;
        IrParam param = {.type = read_value_type(reader)};
        read_parameter_attributes(reader, &param);
        Token name = lexer->token;
        if (accept_token(lexer, TOKEN_LOCAL) && !name.is_numbered)
            param.name = name.text;
        vec_push(reader->arena, &reader->param_stack, param);
        vec_push(reader->arena, &reader->param_names, name);
    }
    expect_token(lexer, ')');
    signature->fixed_count = signature->param_count = reader->param_stack.count;
    signature->params = arena_copy(reader->arena, reader->param_stack.data,
                                   signature->param_count * sizeof(IrParam));
}

static void skip_body(Reader *reader, const IrGlobal *global)
{
    Lexer *lexer = &reader->lexer;
    if (lexer->token.kind != '{')
        lexer_expected_character(lexer, '{');
    *names_slot(reader->arena, &reader->skipped_bodies, global->name) =
        lexer_location(lexer).offset;
    lexer_skip_brackets(lexer);
}

static void pass_over_body(Reader *reader, IrGlobal *global)
{
    Lexer *lexer = &reader->lexer;
    const char *start = lexer->token.start, *end = start;
    do
        end = memchr(end + 1, '}', lexer->end - end - 1);
    while (end && end[-1] != '\n');
    if (!end)
        lexer_expected(lexer, "a body that ends at the start of a line");
    lexer_seek(lexer, end + 1);
    vec_push(reader->arena, &reader->passed_bodies, {global, start, lexer->token.start});
}

static void read_function(Reader *reader, bool is_definition)
{
    Lexer *lexer = &reader->lexer;
    while (!is_definition && lexer->token.kind == TOKEN_METADATA)
        read_global_attachment(reader, NULL);
    Qualifiers found = {0};
    read_qualifiers(reader, &found);
    IrSignature signature = {.convention = read_convention(reader)};
    read_parameter_attributes(reader, &signature.result);
    signature.result.type = read_type(reader);
    IrGlobal *global = read_declared_name(reader);
    read_parameters(reader, &signature);
    read_qualifiers(reader, &found);
    apply_qualifiers(global, found);
    global->kind = GLOBAL_FUNCTION;
    global->is_defined = is_definition;
    global->signature = signature;
    global->attributes = read_function_attributes(reader);
    while (accept_option(reader, global)) {
        if (global->attributes == &ir_no_attributes)
            global->attributes = read_function_attributes(reader);
    }
    if (!is_definition)
        return;
    check_definition(reader, global);
    while (lexer->token.kind == TOKEN_METADATA)
        read_global_attachment(reader, global);
    if (reader->treatment == SKIP_BODIES)
        skip_body(reader, global);
    else if (reader->treatment == PASS_OVER_BODIES)
        pass_over_body(reader, global);
    else
        read_function_body(reader, global);
}

/* Types are laid out for amdgcn whatever the data layout says. */
static void read_target(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    bool is_triple = accept_word(lexer, "triple");
    if (!is_triple && !accept_word(lexer, "datalayout"))
        lexer_expected(lexer, "'triple' or 'datalayout'");
    expect_token(lexer, '=');
    Location location = lexer_location(lexer);
    Str text = lexer_take_string(lexer);
    if (is_triple)
        set_triple(reader, location, text);
}

static void read_word_entity(Reader *reader, Buffer *assembly)
{
    Lexer *lexer = &reader->lexer;
    if (accept_word(lexer, "declare")) {
        read_function(reader, false);
    } else if (accept_word(lexer, "define")) {
        read_function(reader, true);
    } else if (accept_word(lexer, "attributes")) {
        read_attribute_group(reader);
    } else if (accept_word(lexer, "target")) {
        read_target(reader);
    } else if (accept_word(lexer, "source_filename")) {
        expect_token(lexer, '=');
        lexer_take_string(lexer);
    } else if (accept_word(lexer, "module")) {
        expect_word(lexer, "asm");
        buffer_str(assembly, lexer_take_string(lexer));
        buffer_char(assembly, '\n');
    } else if (accept_word(lexer, "uselistorder")) {
        read_typed_value(reader);
        expect_token(lexer, ',');
        lexer_skip_brackets(lexer);
    } else {
        lexer_expected(lexer, "a function, a variable or another part of a module");
    }
}

static void read_entity(Reader *reader, Buffer *assembly)
{
    Lexer *lexer = &reader->lexer;
    reader->location = lexer_location(lexer).offset;
    switch (lexer->token.kind) {
    case TOKEN_METADATA:
        read_metadata_definition(reader);
        break;
    case TOKEN_GLOBAL:
        read_variable_or_alias(reader);
        break;
    case TOKEN_LOCAL:
        read_type_definition(reader);
        break;
    case TOKEN_COMDAT:
        lexer_advance(lexer);
        expect_token(lexer, '=');
        expect_word(lexer, "comdat");
        accept_token(lexer, TOKEN_WORD);
        break;
    case TOKEN_SUMMARY:
        lexer_seek(lexer, memchr(lexer->next, '\n', lexer->end - lexer->next));
        break;
    default:
        read_word_entity(reader, assembly);
    }
}

/* From global number `first` on. */
static void check_declared(Reader *reader, uint32_t first)
{
    for (uint32_t i = first; i < reader->module->globals.count; i++) {
        const IrGlobal *global = reader->module->globals.data[i];
        /* Only the call of an intrinsic makes a function of a name that is not declared. */
        if (!reader->is_declared.data[i] && !global->intrinsic && global->kind != GLOBAL_FUNCTION)
            fail(reader->job, global->location, "@%.*s is neither defined nor declared",
                 STR_ARGS(global->name));
    }
}

/* Globals were listed as they were first named.  LLVM, and so bitcode, has them as declared. */
static void order_globals(Reader *reader)
{
    IrModule *module = reader->module;
    vec_each (global, &module->globals) {
        if (!reader->is_declared.data[(*global)->index])
            vec_push(reader->arena, &reader->declarations, *global);
    }
    module->globals.count = 0;
    for (GlobalKind kind = GLOBAL_VARIABLE; kind <= GLOBAL_ALIAS; kind++) {
        vec_each (global, &reader->declarations) {
            if ((*global)->kind == kind)
                ir_list_global(module, *global);
        }
    }
}

static IrGlobal *find_global(Reader *reader, Str name)
{
    return ir_find_global(reader->module, name);
}

void read_body_at(Reader *reader, IrGlobal *global, const char *start)
{
    Lexer *lexer = &reader->lexer;
    lexer_seek(lexer, lexer->begin + (global->location.offset - reader->source->base));
    lexer_advance(lexer);
    read_parameters(reader, &(IrSignature){0});
    lexer_seek(lexer, start);
    read_function_body(reader, global);
}

static void read_skipped_body(Reader *reader, IrGlobal *global)
{
    Lexer *lexer = &reader->lexer;
    uint32_t offset = names_find(&reader->skipped_bodies, global->name);
    uint32_t known = reader->module->globals.count;
    if (!offset || global->body)
        return;
    read_body_at(reader, global, lexer->begin + (offset - reader->source->base));
    merge_attribute_groups(reader);
    resolve_metadata(reader);
    check_declared(reader, known);
    ir_verify_func(global->body);
}

static Location current_location(const Reader *reader)
{
    return lexer_location(&reader->lexer);
}

Reader *read_top_level(IrModule *program, IrModule *module, BodyTreatment treatment)
{
    static const Format text = {find_global,         read_skipped_body, first_member_in_text,
                                next_member_in_text, current_location,  debug_node_in_text};
    Reader *reader = arena_new(&module->job->arena, Reader);
    start_reader(reader, &text, program, module);
    reader->treatment = treatment;
    reader->source = add_source(reader, *module->source, module->source->text.size + 2);
    Buffer assembly = {.arena = reader->arena};
    lexer_init(&reader->lexer, reader->job, reader->source);
    while (reader->lexer.token.kind != TOKEN_END)
        read_entity(reader, &assembly);
    module->assembly = buffer_view(&assembly);
    return reader;
}

void finish_text(Reader *reader)
{
    merge_attribute_groups(reader);
    resolve_metadata(reader);
    check_declared(reader, 0);
    order_globals(reader);
    vec_each (global, &reader->module->globals) {
        if ((*global)->kind == GLOBAL_ALIAS)
            resolve_alias(reader, *global);
        else if ((*global)->body && reader->treatment == READ_BODIES)
            ir_verify_func((*global)->body);
    }
}

Reader *open_text(IrModule *program, IrModule *module, bool is_library)
{
    Reader *reader = read_top_level(program, module, is_library ? SKIP_BODIES : READ_BODIES);
    finish_text(reader);
    return reader;
}

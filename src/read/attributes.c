/* Reads the attributes of parameters, functions and calls, and attribute groups. */
#include "read/reader.h"

enum { ATTRIBUTE_ALIGN = 1 << 16, ATTRIBUTE_MEMORY = 1 << 17 };

/* bitcode_attributes.c has those with a meaning too, by number. */
static const Keyword parameter_words[] = {
    {"noundef", 0},
    {"readonly", PARAM_READONLY},
    {"captures", 0},
    {"align", ATTRIBUTE_ALIGN},
    {"noalias", PARAM_NOALIAS},
    {"writeonly", PARAM_WRITEONLY},
    {"inreg", PARAM_INREG},
    {"readnone", PARAM_READONLY | PARAM_WRITEONLY},
    {"range", 0},
    {"immarg", 0},
    {"nocapture", 0},
    {"nonnull", PARAM_NONNULL},
    {"zeroext", PARAM_ZEROEXT},
    {"signext", PARAM_SIGNEXT},
    {"byval", PARAM_BYVAL},
    {"byref", PARAM_BYREF},
    {"sret", PARAM_SRET},
    {"initializes", 0},
    {"dereferenceable", 0},
    {"dereferenceable_or_null", 0},
    {"nofpclass", 0},
    {"returned", 0},
    {"nofree", 0},
    {"writable", 0},
    {"dead_on_unwind", 0},
    {"dead_on_return", 0},
    {"elementtype", 0},
    {"allocalign", 0},
    {"allocptr", 0},
    {"alignstack", 0},
    {"nest", 0},
    {"noext", 0},
    {"inalloca", 0},
    {"preallocated", 0},
    {"swiftself", 0},
    {"swiftasync", 0},
    {"swifterror", 0},
};

static const Keyword function_words[] = {
    {"nounwind", 0},
    {"memory", ATTRIBUTE_MEMORY},
    {"convergent", FUNCTION_CONVERGENT},
    {"norecurse", FUNCTION_NORECURSE},
    {"noinline", FUNCTION_NOINLINE},
    {"alwaysinline", FUNCTION_ALWAYSINLINE},
    {"optnone", FUNCTION_OPTNONE},
    {"noreturn", FUNCTION_NORETURN},
    {"strictfp", FUNCTION_STRICTFP},
    {"optsize", FUNCTION_OPTSIZE},
    {"minsize", FUNCTION_OPTSIZE},
    {"readnone", FUNCTION_READS_NOTHING | FUNCTION_WRITES_NOTHING},
    {"readonly", FUNCTION_WRITES_NOTHING},
    {"writeonly", FUNCTION_READS_NOTHING},
    {"mustprogress", FUNCTION_MUSTPROGRESS},
    {"nocallback", 0},
    {"nofree", 0},
    {"nosync", 0},
    {"speculatable", 0},
    {"willreturn", 0},
    {"nocreateundeforpoison", 0},
    {"alignstack", 0},
    {"allockind", 0},
    {"allocsize", 0},
    {"argmemonly", 0},
    {"builtin", 0},
    {"cold", 0},
    {"coro_elide_safe", 0},
    {"coro_only_destroy_when_complete", 0},
    {"disable_sanitizer_instrumentation", 0},
    {"fn_ret_thunk_extern", 0},
    {"hot", 0},
    {"hybrid_patchable", 0},
    {"inaccessiblemem_or_argmemonly", 0},
    {"inaccessiblememonly", 0},
    {"inlinehint", 0},
    {"jumptable", 0},
    {"naked", 0},
    {"nobuiltin", 0},
    {"nocf_check", 0},
    {"nodivergencesource", 0},
    {"noduplicate", 0},
    {"noimplicitfloat", 0},
    {"nomerge", 0},
    {"nonlazybind", 0},
    {"noprofile", 0},
    {"noredzone", 0},
    {"nosanitize_bounds", 0},
    {"nosanitize_coverage", 0},
    {"null_pointer_is_valid", 0},
    {"optdebug", 0},
    {"optforfuzzing", 0},
    {"preallocated", 0},
    {"presplitcoroutine", 0},
    {"returns_twice", 0},
    {"safestack", 0},
    {"sanitize_address", 0},
    {"sanitize_alloc_token", 0},
    {"sanitize_hwaddress", 0},
    {"sanitize_memory", 0},
    {"sanitize_memtag", 0},
    {"sanitize_numerical_stability", 0},
    {"sanitize_realtime", 0},
    {"sanitize_realtime_blocking", 0},
    {"sanitize_thread", 0},
    {"sanitize_type", 0},
    {"shadowcallstack", 0},
    {"skipprofile", 0},
    {"speculative_load_hardening", 0},
    {"ssp", 0},
    {"sspreq", 0},
    {"sspstrong", 0},
    {"uwtable", 0},
    {"vscale_range", 0},
};

void read_parameter_attributes(Reader *reader, IrParam *param)
{
    Lexer *lexer = &reader->lexer;
    while (!at_common_type(lexer)) {
        if (lexer->token.kind == TOKEN_STRING) {
            param->flags |=
                str_is(lexer_take_string(lexer), "amdgpu-hidden-argument") ? PARAM_HIDDEN : 0;
            if (accept_token(lexer, '='))
                lexer_take_string(lexer);
            continue;
        }
        const Keyword *word = accept_keyword(lexer, parameter_words);
        if (!word)
            return;
        param->flags |= word->value & ~ATTRIBUTE_ALIGN;
        if (word->value == ATTRIBUTE_ALIGN) {
            bool has_parentheses = accept_token(lexer, '(');
            param->alignment = read_alignment(reader);
            if (has_parentheses)
                expect_token(lexer, ')');
        } else if (word->value & (PARAM_BYVAL | PARAM_BYREF | PARAM_SRET)) {
            expect_token(lexer, '(');
            param->pointee = read_sized_type(reader);
            expect_token(lexer, ')');
        } else if (lexer->token.kind == '(') {
            lexer_skip_brackets(lexer);
        }
    }
}

/* The parentheses after "memory". */
static uint32_t read_memory_effects(Lexer *lexer)
{
    uint32_t flags = FUNCTION_READS_NOTHING | FUNCTION_WRITES_NOTHING;
    expect_token(lexer, '(');
    do {
        accept_token(lexer, TOKEN_LABEL);
        if (accept_word(lexer, "readwrite"))
            flags = 0;
        else if (accept_word(lexer, "read"))
            flags &= ~FUNCTION_READS_NOTHING;
        else if (accept_word(lexer, "write"))
            flags &= ~FUNCTION_WRITES_NOTHING;
        else if (!accept_word(lexer, "none"))
            lexer_expected(lexer, "'none', 'read', 'write' or 'readwrite'");
    } while (accept_token(lexer, ','));
    expect_token(lexer, ')');
    return flags;
}

static bool accept_function_attribute(Reader *reader, IrAttributes *attributes)
{
    Lexer *lexer = &reader->lexer;
    if (lexer->token.kind == TOKEN_STRING) {
        IrStringAttribute attribute = {lexer_take_string(lexer), STR("")};
        if (accept_token(lexer, '='))
            attribute.value = lexer_take_string(lexer);
        vec_push(reader->arena, &attributes->strings, attribute);
        return true;
    }
    const Keyword *word = accept_keyword(lexer, function_words);
    if (!word)
        return false;
    attributes->flags |= word->value == ATTRIBUTE_MEMORY ? read_memory_effects(lexer) : word->value;
    if (lexer->token.kind == '(')
        lexer_skip_brackets(lexer);
    return true;
}

/* As in LLVM, a group that is never defined is empty. */
static IrAttributes *read_group_name(Reader *reader)
{
    Definition *binding = find_binding(reader, &reader->attribute_groups, &reader->lexer.token);
    if (!binding->attributes)
        binding->attributes = arena_new(reader->arena, IrAttributes);
    lexer_advance(&reader->lexer);
    return binding->attributes;
}

static bool at_group_name(const Lexer *lexer)
{
    return lexer->token.kind == TOKEN_ATTRIBUTE_GROUP && lexer->token.is_numbered;
}

const IrAttributes *read_function_attributes(Reader *reader)
{
    IrAttributes own = {0};
    uint32_t first = reader->deferred.attribute_merges.count;
    for (;;) {
        if (at_group_name(&reader->lexer))
            vec_push(reader->arena, &reader->deferred.attribute_merges,
                     {NULL, read_group_name(reader)});
        else if (!accept_function_attribute(reader, &own))
            break;
    }
    uint32_t group_count = reader->deferred.attribute_merges.count - first;
    if (!own.flags && !own.strings.count && group_count <= 1)
        return group_count ? vec_pop(&reader->deferred.attribute_merges).group : &ir_no_attributes;
    IrAttributes *merged = arena_copy(reader->arena, &own, sizeof own);
    for (uint32_t i = first; i < reader->deferred.attribute_merges.count; i++)
        reader->deferred.attribute_merges.data[i].into = merged;
    return merged;
}

void read_attribute_group(Reader *reader)
{
    Lexer *lexer = &reader->lexer;
    if (!at_group_name(lexer))
        lexer_expected(lexer, "the number of an attribute group, such as #0");
    IrAttributes *attributes = read_group_name(reader);
    expect_token(lexer, '=');
    expect_token(lexer, '{');
    while (!accept_token(lexer, '}')) {
        if (!accept_function_attribute(reader, attributes) && !accept_word(lexer, "align"))
            lexer_expected(lexer, "a function attribute or '}'");
        if (accept_token(lexer, '='))
            read_alignment(reader);
    }
}

void merge_attribute_groups(Reader *reader)
{
    vec_each (merge, &reader->deferred.attribute_merges) {
        merge->into->flags |= merge->group->flags;
        vec_each (attribute, &merge->group->strings)
            vec_push(reader->arena, &merge->into->strings, *attribute);
    }
    reader->deferred.attribute_merges.count = 0;
}

/* The assembler's main loop: labels, assignments, macro calls, directives and instructions. */
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

#include "asm/assembler.h"
#include "base/spelling.h"

enum { COMMENT_COLUMN = 40, LONGEST_DIRECTIVE = 32, MOST_PASSES = 32 };

static const Directive *const directive_tables[] = {
    condition_directives, data_directives,    frame_directives,       line_directives,
    input_directives,     kernel_directives,  kernel_code_directives, macro_directives,
    metadata_directives,  section_directives, symbol_directives,      target_directives,
};

static void index_directives(Assembler *as)
{
    vec_push(as->arena, &as->directives, NULL);
    for (size_t i = 0; i < COUNT_OF(directive_tables); i++) {
        for (const Directive *directive = directive_tables[i]; directive->name; directive++) {
            *names_slot(as->arena, &as->directive_names, str_from(directive->name)) =
                as->directives.count;
            vec_push(as->arena, &as->directives, directive);
        }
    }
}

/* In any letter case; NULL if there is none. */
static const Directive *find_directive(Assembler *as, Str name)
{
    if (!as->directives.count)
        index_directives(as);
    uint32_t index = names_find(&as->directive_names, name);
    if (!index && name.size <= LONGEST_DIRECTIVE) {
        char lower[LONGEST_DIRECTIVE];
        for (size_t i = 0; i < name.size; i++)
            lower[i] = (char)tolower(name.data[i]);
        index = names_find(&as->directive_names, (Str){lower, name.size});
    }
    return as->directives.data[index];
}

/* A directive that is in no table. */
static bool obey_other_directive(Assembler *as, Str name)
{
    if (as->open_kernel)
        return asm_parse_kernel_field(as, name);
    if (str_starts_with(name, STR(".cfi_")))
        return asm_drop_frame_rule(as);
    if (str_starts_with(name, STR(".amdhsa_")))
        return asm_error(&as->parser, name.data,
                         "'%.*s' is unknown, or belongs between .amdhsa_kernel and its end",
                         STR_ARGS(name));
    Guess guess = {.word = name};
    for (uint32_t i = 1; i < as->directives.count; i++)
        guess_consider(&guess, str_from(as->directives.data[i]->name));
    return asm_error(&as->parser, name.data, "unknown directive '%.*s'%s", STR_ARGS(name),
                     guess_hint(as->arena, &guess, ""));
}

/* Ends a statement that a listing shows as it was written. */
static void echo_statement(Assembler *as)
{
    if (!asm_expect_end(as) || !as->listing)
        return;
    Str text = {as->statement, asm_place(&as->parser) - as->statement};
    while (isspace(text.data[text.size - 1]))
        text.size--;
    buffer_char(as->listing, '\t');
    buffer_str(as->listing, text);
    buffer_char(as->listing, '\n');
}

static void obey_directive(Assembler *as, Str name)
{
    const Directive *directive = find_directive(as, name);
    if (is_skipping(as) && !(directive && directive->flags & DIRECTIVE_CONDITIONAL))
        return;
    asm_advance(&as->parser);
    if (!directive) {
        if (obey_other_directive(as, name))
            echo_statement(as);
        return;
    }
    if (!directive->handle(as, directive->variant))
        return;
    if (!(directive->flags & DIRECTIVE_UNLISTED))
        echo_statement(as);
    else if (as->is_line_open)
        asm_expect_end(as);
}

void asm_print_encoding(Buffer *out, size_t line_start, Str bytes, unsigned unknown_start,
                        unsigned unknown_size)
{
    size_t column = out->size - line_start - 1; /* after the tab */
    size_t padding = column < COMMENT_COLUMN ? COMMENT_COLUMN - column : 1;
    memset(buffer_extend(out, padding), ' ', padding);
    buffer_text(out, "; encoding: [");
    for (unsigned i = 0; i < bytes.size; i++) {
        static const char digits[] = "0123456789abcdef";
        uint8_t byte = bytes.data[i];
        if (i - unknown_start < unknown_size)
            buffer_text(out, "A,");
        else
            buffer_append(out, (char[]){'0', 'x', digits[byte >> 4], digits[byte & 15], ','}, 5);
    }
    out->data[out->size - 1] = ']';
}

static void print_symbolic(const void *as, uint32_t expression, Buffer *out)
{
    expression_print(as, expression, out);
}

static void list_instruction(Assembler *as, const Inst *inst, Str bytes, const Fixup *fixup)
{
    Buffer *out = as->listing;
    size_t line_start = out->size;
    buffer_char(out, '\t');
    isa_print(as->parser.target, inst, &(SymbolPrinter){print_symbolic, as}, out);
    if (as->options->show_encoding)
        asm_print_encoding(out, line_start, bytes, bytes.size - (fixup && fixup->size == 8 ? 8 : 4),
                           fixup ? fixup->size : 0);
    buffer_char(out, '\n');
}

Operand *asm_symbolic_operand(Inst *inst)
{
    for (Slot slot = SLOT_SRC0; slot < SLOT_COUNT; slot++)
        if (inst->operands[slot].kind == OPERAND_SYMBOLIC)
            return &inst->operands[slot];
    return inst->encoding == ENCODING_DUAL_X ? asm_symbolic_operand(inst + 1) : NULL;
}

static const Fixup *add_operand_fixup(Assembler *as, Inst *inst, size_t size)
{
    const Operand *operand = asm_symbolic_operand(inst);
    if (!operand)
        return NULL;
    size_t last_word = current_section(as)->data.size - 4;
    if (inst->encoding == ENCODING_PLAIN &&
        isa_takes_wide_literal(as->parser.target, inst, (Slot)(operand - inst->operands)))
        return asm_add_fixup(as, FIXUP_LITERAL, last_word - 4, 8, operand->value);
    if (size > 4)
        return asm_add_fixup(as, FIXUP_LITERAL, last_word, 4, operand->value);
    FixupKind kind = isa_traits(inst->opcode) & TRAIT_BRANCH ? FIXUP_BRANCH : FIXUP_DATA;
    return asm_add_fixup(as, kind, last_word, 2, operand->value);
}

static void pad_branch(Assembler *as)
{
    Buffer *padded = as->padded_branches;
    if (as->branch_count++ == padded->size)
        buffer_char(padded, false);
    if (padded->data[as->branch_count - 1])
        asm_emit_fill(as, 1, sizeof NOP_WORD, NOP_WORD);
}

static void assemble_instruction(Assembler *as)
{
    Inst inst[2];
    uint32_t nodes_before = as->nodes.count;
    if (!asm_parse_instruction(&as->parser, inst) || !asm_expect_end(as))
        return;
    if (as->lines)
        asm_add_line_row(as);
    EncodedInst encoded = isa_encode(as->parser.target, inst);
    size_t size = 4 * encoded.count, offset = current_section(as)->data.size;
    char *bytes = asm_emit_space(as, size);
    if (!bytes)
        return;
    memcpy(bytes, encoded.words, size);
    const Fixup *fixup = as->nodes.count == nodes_before ? NULL : add_operand_fixup(as, inst, size);

    for (int half = 0; half <= (inst->encoding == ENCODING_DUAL_X); half++) {
        asm_count_registers(as, &inst[half]);
        inst[half].location = offset;
        if (as->fragment)
            vec_push(as->arena, &as->fragment->insts, inst[half]);
    }
    if (as->map) {
        input_charge_record(as, sizeof *as->map->data);
        vec_push(as->arena, as->map,
                 {as->section.current, offset, input_locate(as, as->statement)});
    }
    if (as->listing)
        list_instruction(as, inst, (Str){bytes, size}, fixup);
    if (fixup && fixup->kind == FIXUP_BRANCH && as->padded_branches)
        pad_branch(as);
}

/* The first character of the next token, found without making the token. */
static const char *after_token(const Token *token)
{
    const char *at = token->text.data + token->text.size;
    while (*at == ' ' || *at == '\t')
        at++;
    return at;
}

static bool take_label(Assembler *as)
{
    AsmParser *parser = &as->parser;
    Str name = parser->token.text;
    if (asm_accept(parser, TOKEN_INTEGER))
        return asm_expect(parser, ':') && asm_define_numbered_label(as, name);
    return asm_parse_name(as, &name) && asm_expect(parser, ':') &&
           asm_define_label(as, name, as->statement);
}

static void obey_assignment(Assembler *as)
{
    Str name;
    if (asm_parse_name(as, &name) && asm_expect(&as->parser, '=') &&
        asm_parse_assignment(as, name, as->statement))
        echo_statement(as);
}

static void obey_named(Assembler *as)
{
    Str name = as->parser.token.text;
    uint32_t macro = macro_find(as, name);
    if (macro) {
        asm_advance(&as->parser);
        macro_expand(as, &as->macros.data[macro - 1]);
    } else if (*name.data == '.') {
        obey_directive(as, name);
    } else {
        assemble_instruction(as);
    }
}

/* A line that starts with # is a comment, such as the C preprocessor leaves. */
static void obey_line(Assembler *as)
{
    const Token *token = &as->parser.token;
    while (token->kind != TOKEN_END && token->kind != '#') {
        as->statement = token->text.data;
        const char *next = after_token(token);
        if (is_skipping(as)) {
            if (*as->statement == '.')
                obey_directive(as, token->text);
        } else if (*next == ':') {
            if (take_label(as))
                continue;
        } else if (next[0] == '=' && next[1] != '=') {
            obey_assignment(as);
        } else if (token->kind == TOKEN_NAME) {
            obey_named(as);
        } else {
            asm_expected(&as->parser, "an instruction, a directive or a label");
        }
        return;
    }
}

void assembler_run(Assembler *as)
{
    while (input_next_line(as))
        obey_line(as);
    asm_check_kernel_is_closed(as);
}

static void define_from_option(Assembler *as, Str definition)
{
    Str text = str_copy(as->arena, definition), name = str_split(&text, '=');
    char *end;
    errno = 0;
    int64_t value = (int64_t)strtoull(text.data, &end, 0);
    if (!name.size || !text.size || *end || errno)
        fail(as->job, NOWHERE, "-defsym takes NAME=INTEGER, not '%.*s'", STR_ARGS(definition));
    asm_define_constant(as, name, value);
    if (as->listing) {
        buffer_text(as->listing, "\t.set ");
        asm_print_symbol_name(name, as->listing);
        buffer_format(as->listing, ", %lld\n", (long long)value);
    }
}

void assembler_init(Assembler *as, Job *job, const Target *target, const AsmOptions *options)
{
    unsigned version = options->code_object_version ? options->code_object_version : 6;
    Object *object = object_create(job, target, version);
    *as = (Assembler){
        .parser = {.job = job, .target = &object->target},
        .job = job,
        .arena = &job->arena,
        .options = options,
        .object = object,
    };
    vec_push(as->arena, &as->nodes, {0});
    vec_reserve(as->arena, &as->symbols, 16); /* for those that are always defined */
    vec_push(as->arena, &as->symbols, {0});
    as->section.current = section_named(as, STR(".text"));
    current_section(as)->alignment = 4;
    if (!options->names_no_symbols_of_target)
        asm_define_target_symbols(as);
}

static void run_source(Assembler *as, const Source *source)
{
    as->object->source = source;
    for (size_t i = 0; i < as->options->definition_count; i++)
        define_from_option(as, as->options->definitions[i]);
    /* Pages that stay untouched cost nothing, and growing would copy. */
    buffer_grow(&current_section(as)->data, source->text.size / 3);
    input_push_source(as, source);
    assembler_run(as);
}

Object *asm_assemble(Job *job, const Source *source, const AsmOptions *options, SourceMap *map)
{
    uint32_t errors_before = job->error_count, diagnostics_before = job->diagnostics.count;
    Target target = asm_choose_target(job, source, options);
    Buffer padded_branches = {.arena = &job->messages}; /* which is not rolled back */
    ArenaMark start = arena_mark(&job->arena);
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        Assembler as;
        assembler_init(&as, job, &target, options);
        as.padded_branches = target_has(&target, FEATURE_RDNA1_HAZARDS) ? &padded_branches : NULL;
        as.map = map;
        if (map)
            *map = (SourceMap){0};
        run_source(&as, source);
        if (job->error_count == errors_before)
            asm_finish_object(&as);
        if (job->error_count != errors_before)
            job_abandon(job);
        if (!as.needs_another_pass)
            return as.object;
        job->diagnostics.count = diagnostics_before;
        arena_release(&job->arena, start);
    }
    fail(job, (Location){source, NO_OFFSET},
         "branches of 0x3f dwords, which %s cannot take, remain after %d iterations of padding; "
         "add an "
         "s_nop among them",
         target.name, MOST_PASSES);
}

void asm_list(Job *job, const Source *source, const AsmOptions *options, Buffer *out)
{
    Assembler as;
    Target target = asm_choose_target(job, source, options);
    assembler_init(&as, job, &target, options);
    as.listing = out;
    buffer_grow(out, source->text.size * (options->show_encoding ? 4 : 2));
    run_source(&as, source);
}

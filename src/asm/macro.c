/* .macro, .rept, .irp and .irpc.  They work on text: \name is replaced by an argument, \@ by the
 * number of macro calls so far, \+ by this macro's own, and \() by nothing.
 *
 * After .altmacro, a parameter needs no backslash and may end with &, an argument %EXPRESSION is
 * its value, and one in <brackets> is the text between them.
 */
#include "asm/assembler.h"

typedef struct {
    const MacroParameter *parameters;
    const Str *values;
    uint32_t count;
    uint64_t own_uses;
} Bindings;

/* Charged besides the text, so that empty bodies count too. */
enum { BYTES_PER_EXPANSION = 16 };

enum { BY_COUNT, BY_ARGUMENTS, BY_CHARACTERS };

static int nesting_change(Str word, bool is_macro)
{
    if (is_macro)
        return str_is_ignoring_case(word, ".macro") -
               (str_is_ignoring_case(word, ".endm") || str_is_ignoring_case(word, ".endmacro"));
    return (str_is_ignoring_case(word, ".rept") || str_is_ignoring_case(word, ".rep") ||
            str_is_ignoring_case(word, ".irp") || str_is_ignoring_case(word, ".irpc")) -
           str_is_ignoring_case(word, ".endr");
}

/* Takes the lines up to the matching .endm or .endr, and that word. */
static bool take_body(Assembler *as, bool is_macro, Str *body)
{
    const char *start = NULL;
    for (int depth = 1; input_next_line_in_frame(as);) {
        start = start ? start : as->frame->next_line;
        if (*asm_place(&as->parser) == '.')
            depth += nesting_change(as->parser.token.text, is_macro);
        if (!depth) {
            *body = (Str){start, as->frame->next_line - start};
            asm_advance(&as->parser);
            return asm_expect_end(as);
        }
    }
    return asm_error(&as->parser, as->statement, "this block is unterminated: it has no %s",
                     is_macro ? ".endm" : ".endr");
}

static bool is_operator(unsigned kind)
{
    return kind >= TOKEN_SHIFT_LEFT ? kind != TOKEN_INVALID
                                    : kind && kind < TOKEN_NAME && strchr("+-~*/=|^&!<>", kind);
}

static bool parse_bracketed(Assembler *as, Str *argument)
{
    const char *start = asm_place(&as->parser), *at = start + 1;
    Buffer text = {.arena = as->arena};
    for (; *at != '>' && *at != '\n'; at++) {
        at += *at == '!' && at[1] != '\n'; /* an escape */
        buffer_char(&text, *at);
    }
    if (*at != '>')
        return asm_error(&as->parser, start, "this argument lacks a '>'");
    asm_lex_at(&as->parser, at + 1);
    *argument = buffer_view(&text);
    return true;
}

static bool parse_evaluated(Assembler *as, Str *argument)
{
    int64_t value;
    if (!asm_parse_integer(&as->parser, &value))
        return false;
    *argument = str_format(as->arena, "%lld", (long long)value);
    return true;
}

/* Commas and blanks part arguments, except within parentheses.  Blanks beside an operator do not,
 * and are dropped. */
static bool parse_argument(Assembler *as, Str *argument)
{
    const Token *token = &as->parser.token;
    if (as->has_alternate_macros && token->kind == '<')
        return parse_bracketed(as, argument);
    if (as->has_alternate_macros && asm_accept(&as->parser, '%'))
        return parse_evaluated(as, argument);

    Buffer earlier = {.arena = as->arena}; /* what came before the latest dropped blank */
    const char *place = token->text.data, *start = place, *end = start;
    bool is_string = token->kind == TOKEN_STRING, follows_operator = false;
    unsigned depth = 0;
    for (; !at_end(as) && (depth || token->kind != ','); asm_advance(&as->parser)) {
        if (!depth && token->text.data != end) {
            if (!follows_operator && !is_operator(token->kind))
                break;
            buffer_append(&earlier, start, end - start);
            start = token->text.data;
        }
        depth += token->kind == '(';
        depth -= token->kind == ')' && depth;
        follows_operator = is_operator(token->kind);
        is_string &= token->text.data == place;
        end = token->text.data + token->text.size;
    }
    *argument = (Str){start + is_string, end - start - 2 * is_string};
    if (earlier.size) {
        buffer_str(&earlier, *argument);
        *argument = buffer_view(&earlier);
    }
    return !depth || asm_error(&as->parser, place, "this argument lacks a ')'");
}

static int find_parameter(const MacroParameter *parameters, uint32_t count, Str name)
{
    for (uint32_t i = 0; i < count; i++)
        if (str_equal(parameters[i].name, name))
            return (int)i;
    return -1;
}

static Str name_at(const char *at)
{
    Str name = {at, 0};
    while (asm_is_name_character(at[name.size]))
        name.size++;
    return name;
}

/* The next text that may have to be replaced; NULL if there is none. */
static const char *find_escape(const Assembler *as, const char *at, const char *end)
{
    if (!as->has_alternate_macros)
        return memchr(at, '\\', end - at);
    while (at < end && *at != '\\' && !asm_is_name_character(*at))
        at++;
    return at < end ? at : NULL;
}

/* Appends what the text at `at` stands for, perhaps itself, and gives its length. */
static size_t substitute(Assembler *as, const Bindings *bindings, const char *at, Buffer *out)
{
    bool has_backslash = *at == '\\';
    if (has_backslash && at[1] == '(' && at[2] == ')')
        return 3;
    if (has_backslash && (at[1] == '@' || at[1] == '+')) {
        buffer_decimal(out, (int64_t)(at[1] == '@' ? as->macro_uses : bindings->own_uses));
        return 2;
    }
    Str name = name_at(at + has_backslash);
    size_t length = has_backslash + name.size;
    int index = find_parameter(bindings->parameters, bindings->count, name);
    if (index < 0) {
        buffer_append(out, at, length);
        return length;
    }
    input_charge(as, bindings->values[index].size, 1);
    buffer_str(out, bindings->values[index]);
    return length + (as->has_alternate_macros && at[length] == '&');
}

/* Makes the innermost frame's text from its body. */
static void expand(Assembler *as, const Bindings *bindings)
{
    Frame *frame = as->frame;
    Str body = frame->body.text;
    Buffer *out = &frame->expansion;
    const char *at = body.data, *end = at + body.size, *escape;
    out->size = frame->splices.count = 0;
    while ((escape = find_escape(as, at, end))) {
        vec_push(as->arena, &frame->splices, {out->size, at - body.data, false});
        buffer_append(out, at, escape - at);
        vec_push(as->arena, &frame->splices, {out->size, escape - body.data, true});
        at = escape + substitute(as, bindings, escape, out);
    }
    if (frame->splices.count) {
        vec_push(as->arena, &frame->splices, {out->size, at - body.data, false});
        buffer_append(out, at, end - at);
    }
    input_start_text(as, frame->splices.count ? buffer_view(out) : body);
}

static bool parse_parameter(Assembler *as, Macro *macro)
{
    AsmParser *parser = &as->parser;
    const char *place = asm_place(parser);
    MacroParameter parameter = {0};
    if (!asm_parse_name(as, &parameter.name))
        return false;
    if (find_parameter(macro->parameters.data, macro->parameters.count, parameter.name) >= 0)
        return asm_error(parser, place, "the macro already has this parameter");
    if (macro->parameters.count && vec_last(&macro->parameters).takes_rest)
        return asm_error(parser, place, "no parameter may follow a :vararg one");
    if (macro->parameters.count == MOST_MACRO_PARAMETERS)
        return asm_error(parser, place, "a macro may have at most %d parameters",
                         MOST_MACRO_PARAMETERS);
    if (asm_accept(parser, ':')) {
        parameter.is_required = asm_accept_name(parser, "req");
        parameter.takes_rest = !parameter.is_required && asm_accept_name(parser, "vararg");
        if (!parameter.is_required && !parameter.takes_rest)
            return asm_expected(parser, "'req' or 'vararg'");
    }
    if (asm_accept(parser, '=') && !parse_argument(as, &parameter.default_value))
        return false;
    parameter.name = str_copy(as->arena, parameter.name);
    parameter.default_value = str_copy(as->arena, parameter.default_value);
    input_charge_record(as, sizeof parameter);
    vec_push(as->arena, &macro->parameters, parameter);
    return true;
}

uint32_t macro_find(Assembler *as, Str name)
{
    uint32_t found = names_find(&as->macro_names, name);
    return found || !as->scope ? found : scope_inherit_macro(as, name);
}

static bool define_macro(Assembler *as, int variant)
{
    (void)variant;
    Macro macro = {0};
    Str body;
    bool is_valid = asm_parse_name(as, &macro.name);
    while (is_valid && (asm_accept(&as->parser, ','), !at_end(as)))
        is_valid = parse_parameter(as, &macro);
    if (!take_body(as, true, &body) || !is_valid)
        return false;

    macro.name = str_copy(as->arena, macro.name);
    macro.body = input_keep(as, body);
    uint32_t known = macro_find(as, macro.name);
    if (known && !as->macros.data[known - 1].is_inherited)
        return asm_error(&as->parser, as->statement,
                         "macro '%s' is already defined; .purgem removes it", macro.name.data);
    input_charge_record(as, sizeof macro);
    vec_push(as->arena, &as->macros, macro);
    *names_slot(as->arena, &as->macro_names, macro.name) = as->macros.count;
    return true;
}

static bool purge_macro(Assembler *as, int variant)
{
    (void)variant;
    const char *place = asm_place(&as->parser);
    Str name;
    if (!asm_parse_name(as, &name))
        return false;
    if (!macro_find(as, name))
        return asm_error(&as->parser, place, "there is no macro '%.*s'", STR_ARGS(name));
    *names_slot(as->arena, &as->macro_names, name) = 0;
    return true;
}

/* The parameter that the next argument is for: by its name, or else by `position`.  -1: none. */
static int parse_argument_name(Assembler *as, const Macro *macro, uint32_t position)
{
    AsmParser *parser = &as->parser;
    Str name = parser->token.text;
    if (parser->token.kind != TOKEN_NAME || asm_peek(parser).kind != '=') {
        if (position < macro->parameters.count)
            return (int)position;
        asm_error(parser, name.data, "too many arguments: macro '%s' takes %u", macro->name.data,
                  macro->parameters.count);
        return -1;
    }
    int index = find_parameter(macro->parameters.data, macro->parameters.count, name);
    if (index < 0)
        asm_error(parser, name.data, "macro '%s' has no parameter '%.*s'", macro->name.data,
                  STR_ARGS(name));
    asm_advance(parser);
    asm_advance(parser);
    return index;
}

static bool parse_arguments(Assembler *as, const Macro *macro, Str *values)
{
    for (uint32_t position = 0; !at_end(as); position++) {
        int index = parse_argument_name(as, macro, position);
        if (index < 0)
            return false;
        if (macro->parameters.data[index].takes_rest)
            values[index] = asm_parse_rest(as);
        else if (!parse_argument(as, &values[index]))
            return false;
        asm_accept(&as->parser, ',');
    }
    for (uint32_t i = 0; i < macro->parameters.count; i++) {
        const MacroParameter *parameter = &macro->parameters.data[i];
        if (!values[i].size && parameter->is_required)
            return asm_error(&as->parser, as->statement, "macro '%s' needs a value for '%s'",
                             macro->name.data, parameter->name.data);
        if (!values[i].size)
            values[i] = parameter->default_value;
    }
    return true;
}

bool macro_expand(Assembler *as, Macro *macro)
{
    uint32_t count = macro->parameters.count;
    Str values[MOST_MACRO_PARAMETERS];
    memset(values, 0, count * sizeof *values);
    if (!parse_arguments(as, macro, values))
        return false;
    input_charge(as, 1, macro->body.text.size + BYTES_PER_EXPANSION);
    input_push(as, FRAME_MACRO, macro->body);
    expand(as, &(Bindings){macro->parameters.data, values, count, macro->uses++});
    as->macro_uses++;
    return true;
}

/* Leaves the innermost macro or repeat. */
static bool exit_macro(Assembler *as, int variant)
{
    (void)variant;
    if (as->frame->kind == FRAME_FILE)
        return asm_error(&as->parser, as->statement, ".exitm must be within a macro or a repeat");
    if (!asm_expect_end(as))
        return false;
    input_pop(as);
    return true;
}

bool repeat_next_iteration(Assembler *as)
{
    Frame *frame = as->frame;
    if (frame->iteration == frame->iterations)
        return false;
    MacroParameter parameter = {.name = frame->parameter};
    bool has_values = frame->values.count;
    expand(as, &(Bindings){&parameter, has_values ? &frame->values.data[frame->iteration] : NULL,
                           has_values, frame->iteration});
    frame->iteration++;
    return true;
}

/* Leaves the values in as->arguments. */
static bool parse_repeat_values(Assembler *as, int variant, Str *parameter)
{
    if (!asm_parse_name(as, parameter) || (!at_end(as) && !asm_expect(&as->parser, ',')))
        return false;
    while (!at_end(as)) {
        Str value;
        if (!parse_argument(as, &value))
            return false;
        if (variant == BY_ARGUMENTS)
            vec_push(as->arena, &as->arguments, value);
        else
            input_charge_record(as, value.size * sizeof value);
        for (size_t i = 0; variant == BY_CHARACTERS && i < value.size; i++)
            vec_push(as->arena, &as->arguments, {value.data + i, 1});
        asm_accept(&as->parser, ',');
    }
    return true;
}

static bool repeat(Assembler *as, int variant)
{
    Str parameter = {0}, body;
    int64_t iterations = 0;
    as->arguments.count = 0;
    bool is_valid =
        variant == BY_COUNT
            ? asm_parse_ranged(as, "the count", 0, INT64_MAX, &iterations) && asm_expect_end(as)
            : parse_repeat_values(as, variant, &parameter);
    if (!take_body(as, false, &body) || !is_valid)
        return false;

    iterations += as->arguments.count;
    input_charge(as, iterations, body.size + BYTES_PER_EXPANSION);
    Frame *frame = input_push(as, FRAME_REPEAT, (Passage){.text = body});
    frame->iteration = frame->values.count = 0;
    frame->iterations = iterations;
    frame->parameter = parameter;
    vec_each (value, &as->arguments)
        vec_push(as->arena, &frame->values, *value);
    if (!repeat_next_iteration(as))
        input_pop(as);
    return true;
}

static bool choose_syntax(Assembler *as, int is_alternate)
{
    as->has_alternate_macros = is_alternate;
    return true;
}

static bool stray_end(Assembler *as, int is_macro)
{
    return asm_error(&as->parser, as->statement, "there is no %s for this to end",
                     is_macro ? ".macro" : ".rept, .irp or .irpc");
}

const Directive macro_directives[] = {
    {".macro", define_macro, 0, DIRECTIVE_UNLISTED},
    {".purgem", purge_macro, 0, DIRECTIVE_UNLISTED},
    {".exitm", exit_macro, 0, DIRECTIVE_UNLISTED},
    {".altmacro", choose_syntax, true, DIRECTIVE_UNLISTED},
    {".noaltmacro", choose_syntax, false, DIRECTIVE_UNLISTED},
    {".rept", repeat, BY_COUNT, DIRECTIVE_UNLISTED},
    {".rep", repeat, BY_COUNT, DIRECTIVE_UNLISTED},
    {".irp", repeat, BY_ARGUMENTS, DIRECTIVE_UNLISTED},
    {".irpc", repeat, BY_CHARACTERS, DIRECTIVE_UNLISTED},
    {".endm", stray_end, true, DIRECTIVE_UNLISTED},
    {".endmacro", stray_end, true, DIRECTIVE_UNLISTED},
    {".endr", stray_end, false, DIRECTIVE_UNLISTED},
    {0},
};

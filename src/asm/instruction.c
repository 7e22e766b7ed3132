/* Parses one instruction statement: its mnemonic, then its operands and modifiers in turn. */
#include "asm/instruction.h"

#include <ctype.h>

enum { MAX_ATTRIBUTE = 32 };

bool report_problem(const Statement *statement, const SlotSources *binding, Problem problem)
{
    const Written *written = binding->written[problem.slot];
    const char *place = written ? written->place : statement->modifier_place;
    return asm_error(statement->parser, place ? place : statement->mnemonic.data, "%s",
                     problem.message);
}

bool report_operand_count(const Statement *statement, unsigned expected)
{
    const char *place = statement->count > expected ? statement->operands[expected].place
                                                    : asm_place(statement->parser);
    return asm_error(statement->parser, place, "too %s operands: %.*s takes %u, not %u",
                     statement->count > expected ? "many" : "few", STR_ARGS(statement->mnemonic),
                     expected, statement->count);
}

/* The digits that follow `prefix` in the name, with `rest` left at what follows them; or -1. */
static int number_after(Str name, Str prefix, Str *rest)
{
    if (!str_starts_with(name, prefix))
        return -1;
    int number = -1;
    for (*rest = str_skip(name, prefix.size);
         rest->size && isdigit((unsigned char)rest->data[0]) && number < 1000;
         *rest = str_skip(*rest, 1))
        number = MAX(number, 0) * 10 + rest->data[0] - '0';
    return number;
}

static bool parse_attribute(AsmParser *parser, Written *out)
{
    static const char CHANNELS[4] = {'x', 'y', 'z', 'w'};
    Str rest = {0};
    int number = number_after(parser->token.text, STR("attr"), &rest);
    const char *channel =
        rest.size == 2 && rest.data[0] == '.' ? memchr(CHANNELS, rest.data[1], 4) : NULL;
    if (number < 0 || number > MAX_ATTRIBUTE || !channel)
        return asm_expected(parser, "an attribute from attr0 to attr32, then .x, .y, .z or .w");
    *out = (Written){.kind = WRITTEN_ATTRIBUTE,
                     .place = asm_place(parser),
                     .value = number << 2 | (channel - CHANNELS)};
    asm_advance(parser);
    return true;
}

static bool parse_export_target(AsmParser *parser, int32_t *target)
{
    Str rest = {0};
    int number = number_after(parser->token.text, STR("param"), &rest);
    if (number < 0)
        return parse_field_name(parser, "export target", "", EXPORT_TARGETS, target);
    if (rest.size || number >= 32 || (number < 10) != (parser->token.text.size == sizeof "param"))
        return asm_expected(parser, "param0 to param31");
    *target = EXPORT_PARAM0 + number;
    asm_advance(parser);
    return true;
}

static bool parse_operand(Statement *statement, Written *out)
{
    AsmParser *parser = statement->parser;
    const Signature *signature = statement->signature;
    *out = (Written){.place = asm_place(parser)};

    if (statement->format == FORMAT_MIMG && statement->count == 1 && parser->token.kind == '[' &&
        target_has(statement->target, FEATURE_NSA))
        return parse_address_list(statement, out);
    if (signature->rules & RULE_ATTRIBUTE &&
        statement->count == (statement->format == FORMAT_LDSDIR ? 1 : 2))
        return parse_attribute(parser, out);
    if (signature->operands[SLOT_SRC0].syntax == SYNTAX_PARAM && statement->count == 1) {
        int32_t parameter = 0;
        bool parsed =
            parse_field_name(parser, "parameter", "", INTERPOLATION_PARAMETERS, &parameter);
        out->kind = WRITTEN_INTEGER;
        out->value = parameter;
        return parsed;
    }
    return parse_value(parser, out);
}

/* Only the old format modifiers of typed buffers come before an operand. */
static bool may_take_operand(const Statement *statement)
{
    uint64_t formats =
        OPTION_BIT(OPTION_FORMAT) | OPTION_BIT(OPTION_DFMT) | OPTION_BIT(OPTION_NFMT);
    if (!statement->modifier_place)
        return statement->count < MAX_WRITTEN;
    return statement->count == 3 && !statement->flags && statement->options &&
           !(statement->options & ~formats);
}

/* A name that is spelled like a modifier is one, and not a symbol, once operands have begun. */
static bool refuse_stray_modifier(Statement *statement)
{
    AsmParser *parser = statement->parser;
    Str name = parser->token.text;
    if (parser->token.kind != TOKEN_NAME || !statement->count || str_is(name, "scc"))
        return true;
    if (!is_modifier_name(name) && !name_is_followed_by(parser, ':'))
        return true;
    return asm_error(parser, name.data, "%.*s has no modifier '%.*s' on %s",
                     STR_ARGS(statement->mnemonic), STR_ARGS(name), statement->target->name);
}

/* Says at a glance that most operands are no modifier.  "a16" is both, and comes last. */
static bool is_surely_operand(const Statement *statement)
{
    const Token *token = &statement->parser->token;
    if (token->kind != TOKEN_NAME || token->text.size == 1)
        return true;
    char first = token->text.data[0];
    char second = token->text.data[1];
    if (second < '0' || second > '9')
        return false;
    return first == 'v' || first == 's' ||
           (first == 'a' && (statement->format != FORMAT_MIMG || statement->count < 3));
}

/* Up to the end of the statement, or the "::" of a VOPD pair.  Commas are optional. */
static bool parse_operands(Statement *statement)
{
    AsmParser *parser = statement->parser;
    bool follows_comma = false;
    while (parser->token.kind != TOKEN_END && parser->token.kind != ':') {
        Attempt modifier =
            is_surely_operand(statement) ? ATTEMPT_ABSENT : parse_modifier(statement);
        if (modifier == ATTEMPT_FAILED)
            return false;
        if (modifier == ATTEMPT_ABSENT) {
            if (!follows_comma && !refuse_stray_modifier(statement))
                return false;
            if (!may_take_operand(statement))
                return asm_expected(parser, "a modifier or the end of the line");
            if (!parse_operand(statement, &statement->operands[statement->count]))
                return false;
            statement->count++;
        }
        follows_comma = asm_accept(parser, ',');
    }
    return true;
}

static bool parse_scalar_operand(Statement *statement, unsigned slot, SlotSources *binding,
                                 Inst *inst)
{
    AsmParser *parser = statement->parser;
    const OperandFacts *facts = &statement->signature->operands[slot];
    Written *written = &statement->operands[statement->count++];
    *written = (Written){.place = asm_place(parser)};
    binding->written[slot] = written;
    if (facts->type == DATA_IMMEDIATE)
        return parse_immediate(parser, facts->syntax, &inst->operands[slot]);
    if (!parse_value(parser, written))
        return false;
    const char *message = bind_source(statement, written, slot, inst);
    return !message || report_problem(statement, binding, (Problem){message, slot});
}

/* Scalar instructions have no modifiers and one encoding, so each operand is bound as it comes. */
static bool parse_scalar(Statement *statement, Inst *inst)
{
    AsmParser *parser = statement->parser;
    const Signature *signature = statement->signature;
    SlotSources binding = {0};
    for (unsigned slots = signature->slots; slots; slots &= slots - 1) {
        unsigned slot = trailing_zeros(slots);
        if (parser->token.kind == TOKEN_END && signature->operands[slot].syntax == SYNTAX_OPTIONAL)
            inst->operands[slot] = operand_immediate(0);
        else if (parser->token.kind == TOKEN_END)
            return report_operand_count(statement, count_ones(signature->slots));
        else if (!parse_scalar_operand(statement, slot, &binding, inst))
            return false;
        asm_accept(parser, ',');
    }
    Problem problem = isa_check(statement->target, inst);
    return !problem.message || report_problem(statement, &binding, problem);
}

static bool parse_dual(Statement *x, Inst out[2])
{
    AsmParser *parser = x->parser;
    Statement y;
    bool has_separator = parser->token.kind == ':' && asm_place(parser)[1] == ':';
    for (int i = 0; i < 2 && has_separator; i++)
        asm_advance(parser);
    if (!has_separator || parser->token.kind != TOKEN_NAME)
        return asm_expected(parser, "'::' and the second instruction of a VOPD pair");
    if (!parse_mnemonic(parser, &y))
        return false;
    if (!(y.encodings & SECOND_HALVES))
        return asm_error(parser, y.mnemonic.data,
                         y.encodings & FIRST_HALVES
                             ? "this can only be the first of a VOPD pair"
                             : "the second instruction of a VOPD pair starts with v_dual_");
    if (!(x->encodings & FIRST_HALVES))
        return asm_error(parser, x->mnemonic.data, "%.*s can only be the second of a VOPD pair",
                         STR_ARGS(x->mnemonic));
    return parse_operands(&y) && bind_dual(x, &y, out);
}

static bool parse_after_mnemonic(Statement *statement, Inst out[2])
{
    Format format = statement->format;
    int32_t export_target = 0;
    out[0] = (Inst){.opcode = statement->opcode};
    if (format_in(format, FORMATS_SALU))
        return parse_scalar(statement, out);
    if (format == FORMAT_EXP) {
        if (!parse_export_target(statement->parser, &export_target))
            return false;
        asm_accept(statement->parser, ',');
    }
    if (!parse_operands(statement))
        return false;
    if (statement->encodings & (FIRST_HALVES | SECOND_HALVES))
        return parse_dual(statement, out);
    if (format_in(format, FORMATS_VECTOR))
        return bind_vector(statement, out);
    return format == FORMAT_EXP ? bind_export(statement, export_target, out)
                                : bind_memory(statement, out);
}

bool asm_parse_instruction(AsmParser *parser, Inst out[2])
{
    Statement statement;
    if (!parse_mnemonic(parser, &statement) || !parse_after_mnemonic(&statement, out))
        return false;
    return parser->token.kind == TOKEN_END || asm_expected(parser, "the end of the instruction");
}

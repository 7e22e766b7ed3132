/* Parses and prints expressions.  Integers are folded as they are read, so most make no node. */
#include "asm/assembler.h"

/* As in the GNU assembler, where bitwise operators bind more tightly than + and -. */
static const struct {
    uint8_t precedence;
    char text[3];
} operators[TOKEN_INVALID + 1] = {
    [TOKEN_OR_OR] = {1, "||"},
    [TOKEN_AND_AND] = {2, "&&"},
    [TOKEN_EQUAL] = {3, "=="},
    [TOKEN_NOT_EQUAL] = {3, "!="},
    ['<'] = {3, "<"},
    [TOKEN_LESS_EQUAL] = {3, "<="},
    ['>'] = {3, ">"},
    [TOKEN_GREATER_EQUAL] = {3, ">="},
    ['+'] = {4, "+"},
    ['-'] = {4, "-"},
    ['|'] = {5, "|"},
    ['^'] = {5, "^"},
    ['&'] = {5, "&"},
    ['!'] = {5, "!"},
    ['*'] = {6, "*"},
    ['/'] = {6, "/"},
    ['%'] = {6, "%"},
    [TOKEN_SHIFT_LEFT] = {6, "<<"},
    [TOKEN_SHIFT_RIGHT] = {6, ">>"},
};

static const struct {
    char name[16];
    uint8_t arguments; /* 0: any number */
} functions[FUNCTION_COUNT] = {
    [FUNCTION_MAX] = {"max", 0},
    [FUNCTION_OR] = {"or", 0},
    [FUNCTION_ALIGN_TO] = {"alignto", 2},
    [FUNCTION_TOTAL_VGPRS] = {"totalnumvgprs", 2},
    [FUNCTION_EXTRA_SGPRS] = {"extrasgprs", 3},
    [FUNCTION_OCCUPANCY] = {"occupancy", 7},
};

static const char specifiers[RELOCATION_REL16 + 1][16] = {
    [RELOCATION_ABS32_LO] = "@abs32@lo",
    [RELOCATION_ABS32_HI] = "@abs32@hi",
    [RELOCATION_ABS64] = "@abs64",
    [RELOCATION_REL64] = "@rel64",
    [RELOCATION_GOTPCREL] = "@gotpcrel",
    [RELOCATION_GOTPCREL32_LO] = "@gotpcrel32@lo",
    [RELOCATION_GOTPCREL32_HI] = "@gotpcrel32@hi",
    [RELOCATION_REL32_LO] = "@rel32@lo",
    [RELOCATION_REL32_HI] = "@rel32@hi",
};

const char *asm_specifier_text(RelocationType type)
{
    return specifiers[type];
}

static uint32_t add_node(Assembler *as, Node node)
{
    input_charge_record(as, sizeof node);
    vec_push(as->arena, &as->nodes, node);
    return as->nodes.count - 1;
}

uint32_t expression_node(Assembler *as, AsmValue value)
{
    return value.symbolic ? value.symbolic
                          : add_node(as, (Node){NODE_CONSTANT, .right = value.integer});
}

uint32_t expression_for_symbol(Assembler *as, uint32_t symbol, RelocationType specifier)
{
    symbol_at(as, symbol)->is_referenced = true;
    return add_node(as, (Node){NODE_SYMBOL, specifier, symbol, 0});
}

uint32_t expression_binary(Assembler *as, unsigned operation, uint32_t left, uint32_t right)
{
    return add_node(as, (Node){NODE_BINARY, operation, left, right});
}

static bool parse_specifier(Assembler *as, RelocationType *specifier)
{
    const char *start = asm_place(&as->parser);
    size_t size = 0;
    while (start[size] == '@' || asm_is_name_character(start[size]))
        size++;
    asm_lex_at(&as->parser, start + size);
    for (*specifier = 0; *specifier < COUNT_OF(specifiers); ++*specifier) {
        if (str_is_ignoring_case((Str){start, size}, specifiers[*specifier]))
            return true;
    }
    return asm_error(&as->parser, start,
                     "unknown relocation; use @rel32, @gotpcrel32 or @abs32 with @lo or @hi, or "
                     "@rel64, @abs64 or @gotpcrel");
}

static bool parse_call(Assembler *as, AsmFunction function, const char *place, AsmValue *value)
{
    uint32_t first = 0, last = 0, count = 0;
    do {
        if (!expression_parse(as, value))
            return false;
        uint32_t argument = add_node(as, (Node){NODE_ARGUMENT, 0, expression_node(as, *value), 0});
        if (last)
            as->nodes.data[last].right = argument;
        first = first ? first : argument;
        last = argument;
        count++;
    } while (asm_accept(&as->parser, ','));
    if (functions[function].arguments && count != functions[function].arguments)
        return asm_error(&as->parser, place, "%s takes %u arguments", functions[function].name,
                         functions[function].arguments);
    *value = (AsmValue){0, add_node(as, (Node){NODE_CALL, function, first, 0})};
    return asm_expect(&as->parser, ')');
}

static bool parse_symbol(Assembler *as, AsmValue *value)
{
    AsmParser *parser = &as->parser;
    const char *place = asm_place(parser);
    Str name;
    if (!asm_parse_name(as, &name))
        return false;
    for (AsmFunction function = 0; parser->token.kind == '(' && function < FUNCTION_COUNT;
         function++) {
        if (str_is(name, functions[function].name)) {
            asm_advance(parser);
            return parse_call(as, function, place, value);
        }
    }
    RelocationType specifier = RELOCATION_NONE;
    if (parser->token.kind == '@' && !parse_specifier(as, &specifier))
        return false;

    bool is_here = name.size == 1 && *place == '.';
    uint32_t index = is_here ? symbol_here(as) : symbol_named(as, name, place);
    const AsmSymbol *symbol = symbol_at(as, index);
    if (symbol->kind == SYMBOL_KNOWN && is_plain_integer(&symbol->value) && !specifier)
        *value = (AsmValue){symbol->value.constant, 0};
    else
        *value = (AsmValue){0, expression_for_symbol(as, index, specifier)};
    return true;
}

/* An integer, or a numbered label such as 1b or 1f. */
static bool parse_number(Assembler *as, AsmValue *value)
{
    Str text = as->parser.token.text;
    const char *after = text.data + text.size;
    *value = (AsmValue){as->parser.token.integer, 0};
    if ((*after == 'b' || *after == 'f') && !asm_is_name_character(after[1])) {
        uint32_t label = symbol_numbered(as, (Str){text.data, text.size + 1});
        if (!label)
            return asm_error(&as->parser, text.data, "there is no label '%.*s:' before this line",
                             STR_ARGS(text));
        *value = (AsmValue){0, expression_for_symbol(as, label, RELOCATION_NONE)};
        after++;
    }
    asm_lex_at(&as->parser, after);
    return true;
}

static bool parse_primary(Assembler *as, AsmValue *value);

static bool parse_prefixed(Assembler *as, AsmValue *value)
{
    unsigned operation = as->parser.token.kind;
    asm_advance(&as->parser);
    if (!parse_primary(as, value))
        return false;
    if (value->symbolic)
        value->symbolic = add_node(as, (Node){NODE_UNARY, operation, value->symbolic, 0});
    else
        value->integer = asm_apply_prefix(operation, value->integer);
    return true;
}

static bool parse_nested(Assembler *as, AsmValue *value)
{
    AsmParser *parser = &as->parser;
    switch (parser->token.kind) {
    case TOKEN_FLOAT:
        *value = (AsmValue){(int64_t)f64_bits(parser->token.real), 0};
        asm_advance(parser);
        return true;
    case TOKEN_NAME:
    case TOKEN_STRING:
        return parse_symbol(as, value);
    case '(':
        asm_advance(parser);
        return expression_parse(as, value) && asm_expect(parser, ')');
    case '-':
    case '+':
    case '~':
    case '!':
        return parse_prefixed(as, value);
    default:
        return asm_expected(parser, "an expression");
    }
}

static bool parse_primary(Assembler *as, AsmValue *value)
{
    if (as->parser.token.kind == TOKEN_INTEGER)
        return parse_number(as, value);
    if (as->nesting == DEEPEST_EXPRESSION)
        return asm_error(&as->parser, asm_place(&as->parser),
                         "this expression is nested more than %d deep", DEEPEST_EXPRESSION);
    as->nesting++;
    bool is_valid = parse_nested(as, value);
    as->nesting--;
    return is_valid;
}

/* Takes the operators that bind more tightly than `floor`, with `left` before the first. */
static bool parse_operators(Assembler *as, unsigned floor, AsmValue *left)
{
    AsmParser *parser = &as->parser;
    while (operators[parser->token.kind].precedence > floor) {
        unsigned operation = parser->token.kind;
        const char *place = asm_place(parser), *problem;
        AsmValue right;
        asm_advance(parser);
        if (!parse_primary(as, &right) ||
            !parse_operators(as, operators[operation].precedence, &right))
            return false;
        if (left->symbolic || right.symbolic) {
            uint32_t first = expression_node(as, *left);
            *left =
                (AsmValue){0, expression_binary(as, operation, first, expression_node(as, right))};
        } else if ((problem = asm_apply_operator(operation, left->integer, right.integer,
                                                 &left->integer))) {
            return asm_error(parser, place, "%s", problem);
        }
    }
    return true;
}

bool expression_parse(Assembler *as, AsmValue *value)
{
    return parse_primary(as, value) && parse_operators(as, 0, value);
}

/* Like llvm-mc, leaves a distance between labels symbolic, so that it takes a whole literal. */
static bool fold_operand(Assembler *as, AsmValue *value)
{
    Value known;
    if (!value->symbolic)
        return true;
    const Node *node = &as->nodes.data[value->symbolic];
    if (node->kind == NODE_SYMBOL && symbol_at(as, node->left)->kind <= SYMBOL_LABEL)
        return true;
    if (!asm_evaluate(as, value->symbolic, &known) && is_plain_integer(&known))
        *value = (AsmValue){known.constant, 0};
    return true;
}

bool asm_parse_expression(AsmParser *parser, AsmValue *value)
{
    Assembler *as = (Assembler *)parser;
    return expression_parse(as, value) && fold_operand(as, value);
}

bool asm_parse_primary(AsmParser *parser, AsmValue *value)
{
    Assembler *as = (Assembler *)parser;
    return parse_primary(as, value) && fold_operand(as, value);
}

bool asm_parse_integer(AsmParser *parser, int64_t *value)
{
    Assembler *as = (Assembler *)parser;
    const char *place = asm_place(parser);
    AsmValue parsed;
    if (!expression_parse(as, &parsed))
        return false;
    *value = parsed.integer;
    const char *problem = parsed.symbolic ? asm_evaluate_integer(as, parsed.symbolic, value) : NULL;
    return !problem || asm_error(parser, place, "expected an integer, but %s", problem);
}

void asm_print_symbol_name(Str name, Buffer *out)
{
    bool is_plain = name.size && !strchr("0123456789?", *name.data);
    for (size_t i = 0; i < name.size; i++)
        is_plain &= asm_is_name_character(name.data[i]);
    if (is_plain) {
        buffer_str(out, name);
        return;
    }
    buffer_char(out, '"');
    for (size_t i = 0; i < name.size; i++) {
        char c = name.data[i];
        if (c == '"' || c == '\\' || c == '\n')
            buffer_char(out, '\\');
        buffer_char(out, c == '\n' ? 'n' : c);
    }
    buffer_char(out, '"');
}

static void print_node(const Assembler *as, uint32_t index, unsigned depth, Buffer *out);

static void print_operand(const Assembler *as, uint32_t index, unsigned depth, Buffer *out)
{
    bool is_binary = as->nodes.data[index].kind == NODE_BINARY;
    buffer_text(out, is_binary ? "(" : "");
    print_node(as, index, depth + 1, out);
    buffer_text(out, is_binary ? ")" : "");
}

static void print_binary(const Assembler *as, const Node *node, unsigned depth, Buffer *out)
{
    const Node *left = &as->nodes.data[node->left], *right = &as->nodes.data[node->right];
    bool continues_sum =
        left->kind == NODE_BINARY && strchr("+-", left->operation) && strchr("+-", node->operation);
    if (continues_sum)
        print_node(as, node->left, depth + 1, out);
    else
        print_operand(as, node->left, depth, out);
    if (node->operation != '+' || right->kind != NODE_CONSTANT || right->right >= 0)
        buffer_text(out, operators[node->operation].text);
    print_operand(as, node->right, depth, out);
}

static void print_node(const Assembler *as, uint32_t index, unsigned depth, Buffer *out)
{
    const Node *node = &as->nodes.data[index];
    if (depth > DEEPEST_EVALUATION)
        fail(as->job, input_locate(as, as->statement),
             "this expression is nested more than %d deep", DEEPEST_EVALUATION);
    if (node->kind == NODE_CONSTANT) {
        buffer_decimal(out, node->right);
    } else if (node->kind == NODE_SYMBOL) {
        const AsmSymbol *symbol = symbol_at(as, node->left);
        asm_print_symbol_name(symbol->name, out);
        buffer_text(out, specifiers[node->operation]);
    } else if (node->kind == NODE_UNARY) {
        buffer_char(out, (char)node->operation);
        print_operand(as, node->left, depth, out);
    } else if (node->kind == NODE_BINARY) {
        print_binary(as, node, depth, out);
    } else {
        buffer_text(out, functions[node->operation].name);
        for (uint32_t next = node->left; next; next = as->nodes.data[next].right) {
            buffer_text(out, next == node->left ? "(" : ", ");
            print_node(as, as->nodes.data[next].left, depth + 1, out);
        }
        buffer_char(out, ')');
    }
}

void expression_print(const Assembler *as, uint32_t expression, Buffer *out)
{
    print_node(as, expression, 0, out);
}

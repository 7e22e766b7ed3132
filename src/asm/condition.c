/* .if and its kin.  In skipped text they are still counted, but their operands are not read. */
#include "asm/assembler.h"

/* A test of an integer is the set of signs that pass it. */
enum { NEGATIVE = 1, ZERO = 2, POSITIVE = 4 };
enum { IS_DEFINED = 8, IS_BLANK, IS_SAME_TEXT, IS_SAME_STRING, INVERTED = 16 };

enum { FLAGS = DIRECTIVE_UNLISTED | DIRECTIVE_CONDITIONAL };

static bool compare_texts(Assembler *as, bool *result)
{
    const Token *token = &as->parser.token;
    Str first = {token->text.data, 0};
    for (; !at_end(as) && token->kind != ','; asm_advance(&as->parser))
        first.size = token->text.data + token->text.size - first.data;
    if (!asm_expect(&as->parser, ','))
        return false;
    *result = str_equal(first, asm_parse_rest(as));
    return true;
}

/* What a value hangs on.  For .ifdef, a name that is set to an undefined symbol is undefined. */
typedef enum { VALUE_UNDEFINED, VALUE_ABSOLUTE, VALUE_RELOCATABLE } Relocatability;

static Relocatability relocatability_of_node(Assembler *as, uint32_t index, unsigned depth);

static Relocatability relocatability_of_symbol(Assembler *as, uint32_t index, unsigned depth)
{
    const AsmSymbol *symbol = symbol_at(as, index);
    if (symbol->kind == SYMBOL_UNDEFINED || symbol->kind == SYMBOL_COMMON)
        return VALUE_UNDEFINED;
    if (symbol->kind == SYMBOL_PENDING)
        return relocatability_of_node(as, symbol->expression, depth + 1);
    return symbol->kind == SYMBOL_KNOWN && !symbol->value.plus ? VALUE_ABSOLUTE : VALUE_RELOCATABLE;
}

/* As in llvm-mc, a difference of two symbols is a number even before they are defined. */
static Relocatability relocatability_of_node(Assembler *as, uint32_t index, unsigned depth)
{
    const Node *node = &as->nodes.data[index];
    input_charge(as, 1, sizeof *node);
    if (node->kind == NODE_CONSTANT || depth > DEEPEST_EVALUATION)
        return VALUE_ABSOLUTE;
    if (node->kind == NODE_SYMBOL)
        return relocatability_of_symbol(as, node->left, depth);
    Relocatability left = relocatability_of_node(as, node->left, depth + 1);
    if (node->kind == NODE_ARGUMENT && left == VALUE_UNDEFINED && node->right)
        return relocatability_of_node(as, (uint32_t)node->right, depth + 1);
    if (node->kind != NODE_BINARY)
        return left;
    Relocatability right = relocatability_of_node(as, (uint32_t)node->right, depth + 1);
    if (left == VALUE_ABSOLUTE || right == VALUE_ABSOLUTE)
        return left == VALUE_ABSOLUTE ? right : left;
    if (node->operation == '-')
        return VALUE_ABSOLUTE;
    return left == VALUE_UNDEFINED ? right : left;
}

static bool parse_test(Assembler *as, int test, bool *result)
{
    Str first, second;
    int64_t value;
    switch (test) {
    case IS_DEFINED:
        if (!asm_parse_name(as, &first))
            return false;
        *result = relocatability_of_symbol(as, symbol_find(as, first), 0) != VALUE_UNDEFINED;
        return true;
    case IS_BLANK:
        *result = !asm_parse_rest(as).size;
        return true;
    case IS_SAME_TEXT:
        return compare_texts(as, result);
    case IS_SAME_STRING:
        if (!asm_parse_string(as, &first) || !asm_expect(&as->parser, ',') ||
            !asm_parse_string(as, &second))
            return false;
        *result = str_equal(first, second);
        return true;
    default:
        if (!asm_parse_integer(&as->parser, &value))
            return false;
        *result = test & (value < 0 ? NEGATIVE : value > 0 ? POSITIVE : ZERO);
        return true;
    }
}

/* After an error no branch is taken, which spares errors that only follow from it. */
static bool enter_branch(Assembler *as, Condition *condition, int test)
{
    bool result = false;
    condition->is_active = false;
    if (condition->was_taken) {
        asm_parse_rest(as);
        return true;
    }
    bool is_valid = parse_test(as, test & ~INVERTED, &result);
    condition->is_active = is_valid && result != !!(test & INVERTED);
    condition->was_taken = condition->is_active || !is_valid;
    return is_valid;
}

static bool open_condition(Assembler *as, int test)
{
    vec_push(as->arena, &as->conditions,
             {.location = input_locate(as, as->statement), .was_taken = is_skipping(as)});
    return enter_branch(as, &vec_last(&as->conditions), test);
}

static bool check_is_open(Assembler *as)
{
    return as->conditions.count > as->frame->outer_conditions ||
           asm_error(&as->parser, as->statement, "there is no .if for this to belong to");
}

/* `test` is 0 for .else. */
static bool next_branch(Assembler *as, int test)
{
    if (!check_is_open(as))
        return false;
    Condition *condition = &vec_last(&as->conditions);
    if (condition->has_else)
        return asm_error(&as->parser, as->statement, "only .endif may follow .else");
    if (test)
        return enter_branch(as, condition, test);
    condition->has_else = true;
    condition->is_active = !condition->was_taken;
    return true;
}

static bool close_condition(Assembler *as, int variant)
{
    (void)variant;
    if (!check_is_open(as))
        return false;
    as->conditions.count--;
    return true;
}

const Directive condition_directives[] = {
    {".if", open_condition, NEGATIVE | POSITIVE, FLAGS},
    {".ifne", open_condition, NEGATIVE | POSITIVE, FLAGS},
    {".ifeq", open_condition, ZERO, FLAGS},
    {".ifgt", open_condition, POSITIVE, FLAGS},
    {".ifge", open_condition, ZERO | POSITIVE, FLAGS},
    {".iflt", open_condition, NEGATIVE, FLAGS},
    {".ifle", open_condition, NEGATIVE | ZERO, FLAGS},
    {".ifdef", open_condition, IS_DEFINED, FLAGS},
    {".ifndef", open_condition, IS_DEFINED | INVERTED, FLAGS},
    {".ifnotdef", open_condition, IS_DEFINED | INVERTED, FLAGS},
    {".ifb", open_condition, IS_BLANK, FLAGS},
    {".ifnb", open_condition, IS_BLANK | INVERTED, FLAGS},
    {".ifc", open_condition, IS_SAME_TEXT, FLAGS},
    {".ifnc", open_condition, IS_SAME_TEXT | INVERTED, FLAGS},
    {".ifeqs", open_condition, IS_SAME_STRING, FLAGS},
    {".ifnes", open_condition, IS_SAME_STRING | INVERTED, FLAGS},
    {".elseif", next_branch, NEGATIVE | POSITIVE, FLAGS},
    {".else", next_branch, 0, FLAGS},
    {".endif", close_condition, 0, FLAGS},
    {0},
};

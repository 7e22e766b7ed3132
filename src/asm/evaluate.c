/* Evaluates expressions to a symbol, less another, plus a constant: what a relocation can express.
 * A symbol keeps its value once that is known, so a web of .set lines is evaluated once.
 */
#include "asm/assembler.h"

static const char *evaluate_node(Assembler *as, uint32_t index, unsigned depth, Value *value);

int64_t asm_apply_prefix(unsigned operation, int64_t operand)
{
    switch (operation) {
    case '-':
        return (int64_t)(0 - (uint64_t)operand);
    case '~':
        return ~operand;
    case '!':
        return !operand;
    default:
        return operand;
    }
}

/* As in llvm-mc, a true comparison is -1, and >> is a logical shift. */
static int64_t apply_total_operator(unsigned operation, int64_t left, int64_t right)
{
    uint64_t a = left, b = right;
    /* clang-format off */
    switch (operation) {
    case '+': return (int64_t)(a + b);
    case '-': return (int64_t)(a - b);
    case '*': return (int64_t)(a * b);
    case '/': return right == -1 ? (int64_t)(0 - a) : left / right;
    case '%': return right == -1 ? 0 : left % right;
    case '|': return left | right;
    case '^': return left ^ right;
    case '&': return left & right;
    case '!': return left | ~right;
    case TOKEN_SHIFT_LEFT: return (int64_t)(a << (b & 63));
    case TOKEN_SHIFT_RIGHT: return (int64_t)(a >> (b & 63));
    case TOKEN_AND_AND: return left && right;
    case TOKEN_OR_OR: return left || right;
    case '<': return -(left < right);
    case '>': return -(left > right);
    case TOKEN_LESS_EQUAL: return -(left <= right);
    case TOKEN_GREATER_EQUAL: return -(left >= right);
    case TOKEN_EQUAL: return -(left == right);
    default: return -(left != right);
    }
    /* clang-format on */
}

const char *asm_apply_operator(unsigned operation, int64_t left, int64_t right, int64_t *result)
{
    if ((operation == '/' || operation == '%') && !right)
        return "it divides by zero";
    *result = apply_total_operator(operation, left, right);
    return NULL;
}

static const char *blame(Assembler *as, uint32_t symbol, const char *fault)
{
    return str_format(as->arena, "'%.*s' %s", STR_ARGS(symbol_at(as, symbol)->name), fault).data;
}

static const char *require_integer(Assembler *as, const Value *value)
{
    uint32_t symbol = value->plus ? value->plus : value->minus;
    if (!symbol)
        return NULL;
    bool is_undefined = symbol_at(as, symbol)->kind == SYMBOL_UNDEFINED;
    return blame(as, symbol, is_undefined ? "is not defined" : "is an address, not a number");
}

static const char *evaluate_symbol_at(Assembler *as, uint32_t index, unsigned depth, Value *value)
{
    AsmSymbol *symbol = symbol_at(as, index);
    if (symbol->kind == SYMBOL_EVALUATING)
        return blame(as, index, "is defined in terms of itself");
    if (symbol->kind == SYMBOL_UNDEFINED && !as->is_finishing)
        return blame(as, index, "is not defined before this line");
    if (symbol->kind == SYMBOL_PENDING) {
        symbol->kind = SYMBOL_EVALUATING;
        const char *problem = evaluate_node(as, symbol->expression, depth + 1, &symbol->value);
        symbol->kind = problem ? SYMBOL_PENDING : SYMBOL_KNOWN;
        if (problem)
            return problem;
    }
    *value =
        symbol->kind == SYMBOL_KNOWN ? symbol->value : (Value){.plus = index, .uses_labels = true};
    if (symbol->kind == SYMBOL_KNOWN && symbol_binding(symbol) != STB_LOCAL)
        value->alias = index;
    return NULL;
}

/* Drops two symbols whose distance is known. */
static void cancel(const Assembler *as, uint32_t *plus, uint32_t *minus, int64_t *constant)
{
    const AsmSymbol *to = symbol_at(as, *plus), *from = symbol_at(as, *minus);
    bool share_section =
        to->kind == SYMBOL_LABEL && from->kind == SYMBOL_LABEL && to->section == from->section;
    if (!share_section && *plus != *minus)
        return;
    *constant = apply_total_operator('+', *constant, to->value.constant - from->value.constant);
    *plus = *minus = 0;
}

static const char *add_values(const Assembler *as, Value *sum, Value other)
{
    sum->constant = apply_total_operator('+', sum->constant, other.constant);
    if (!sum->specifier)
        cancel(as, &sum->plus, &other.minus, &sum->constant);
    if (!other.specifier)
        cancel(as, &other.plus, &sum->minus, &sum->constant);
    if ((sum->plus && other.plus) || (sum->minus && other.minus))
        return "it adds two addresses";
    sum->alias = other.plus ? other.alias : sum->alias;
    sum->plus |= other.plus;
    sum->minus |= other.minus;
    sum->specifier |= other.specifier;
    return NULL;
}

static const char *negate(Value *value)
{
    SWAP(uint32_t, value->plus, value->minus);
    value->constant = asm_apply_prefix('-', value->constant);
    return value->specifier ? "it subtracts a relocation" : NULL;
}

static const char *evaluate_binary(Assembler *as, const Node *node, unsigned depth, Value *value)
{
    Value right;
    const char *problem;
    if ((problem = evaluate_node(as, node->left, depth + 1, value)) ||
        (problem = evaluate_node(as, node->right, depth + 1, &right)))
        return problem;
    value->uses_labels |= right.uses_labels;
    if (node->operation == '-' && (problem = negate(&right)))
        return problem;
    if (node->operation == '+' || node->operation == '-')
        return add_values(as, value, right);
    if ((problem = require_integer(as, value)) || (problem = require_integer(as, &right)))
        return problem;
    return asm_apply_operator(node->operation, value->constant, right.constant, &value->constant);
}

/* The arguments are those that llc prints, with LLVM's number for the generation. */
static int64_t occupancy(const int64_t *arguments)
{
    enum { MOST_WAVES, GRANULE, TOTAL_VGPRS, GENERATION, LIMIT, SGPRS, VGPRS, LLVM_GFX10 = 9 };
    int64_t waves = arguments[LIMIT], sgprs = arguments[SGPRS];
    if (sgprs && arguments[GENERATION] < LLVM_GFX10)
        waves = MIN(waves, sgprs <= 80 ? 10 : sgprs <= 88 ? 9 : sgprs <= 100 ? 8 : 7);
    if (arguments[VGPRS] > 0 && arguments[GRANULE] > 0) {
        uint64_t allocated = divide_up(arguments[VGPRS], arguments[GRANULE]) * arguments[GRANULE];
        int64_t fitting = (int64_t)((uint64_t)arguments[TOTAL_VGPRS] / allocated);
        waves = MIN(waves, MIN(MAX(fitting, 1), arguments[MOST_WAVES]));
    }
    return waves;
}

static int64_t apply_function(const Target *target, AsmFunction function, const int64_t *arguments)
{
    Descriptor reserving = {0};
    switch (function) {
    case FUNCTION_MAX:
        return MAX(arguments[0], arguments[1]);
    case FUNCTION_OR:
        return arguments[0] | arguments[1];
    case FUNCTION_ALIGN_TO:
        return arguments[1] ? (int64_t)(divide_up(arguments[0], arguments[1]) * arguments[1]) : 0;
    case FUNCTION_TOTAL_VGPRS: /* of AGPRs and VGPRs */
        if (target_has(target, FEATURE_UNIFIED_VGPRS) && arguments[0])
            return (int64_t)(align_up(arguments[1], 4) + arguments[0]);
        return MAX(arguments[0], arguments[1]);
    case FUNCTION_EXTRA_SGPRS:
        reserving.fields[KD_RESERVE_VCC] = arguments[0] != 0;
        reserving.fields[KD_RESERVE_FLAT_SCRATCH] = arguments[1] != 0;
        reserving.fields[KD_RESERVE_XNACK_MASK] = arguments[2] != 0;
        return descriptor_reserved_sgprs(target, &reserving);
    default:
        return occupancy(arguments);
    }
}

/* max() and or() take any number of arguments, two at a time. */
static const char *evaluate_call(Assembler *as, const Node *node, unsigned depth, Value *value)
{
    int64_t arguments[7] = {0};
    unsigned count = 0;
    bool folds = node->operation == FUNCTION_MAX || node->operation == FUNCTION_OR;
    bool uses_labels = false;
    for (uint32_t next = node->left; next; next = as->nodes.data[next].right) {
        const char *problem = evaluate_node(as, as->nodes.data[next].left, depth + 1, value);
        if (problem || (problem = require_integer(as, value)))
            return problem;
        uses_labels |= value->uses_labels;
        arguments[count++] = value->constant;
        if (count == 2 && folds) {
            arguments[0] = apply_function(as->parser.target, node->operation, arguments);
            count = 1;
        }
    }
    int64_t result =
        folds ? arguments[0] : apply_function(as->parser.target, node->operation, arguments);
    *value = (Value){.constant = result, .uses_labels = uses_labels};
    return NULL;
}

static const char *evaluate_unary(Assembler *as, const Node *node, unsigned depth, Value *value)
{
    const char *problem = evaluate_node(as, node->left, depth + 1, value);
    if (problem || node->operation == '+')
        return problem;
    if (node->operation == '-')
        return negate(value);
    value->constant = asm_apply_prefix(node->operation, value->constant);
    return require_integer(as, value);
}

/* A specifier on an integer takes a half of it. */
static const char *apply_specifier(RelocationType specifier, Value *value)
{
    if (value->plus)
        value->specifier = specifier;
    else if (specifier == RELOCATION_ABS32_LO)
        value->constant = (uint32_t)value->constant;
    else if (specifier == RELOCATION_ABS32_HI)
        value->constant = (uint32_t)(value->constant >> 32);
    else if (specifier != RELOCATION_ABS64)
        return "it takes a PC-relative relocation of a number";
    value->uses_labels = true;
    return NULL;
}

static const char *evaluate_node(Assembler *as, uint32_t index, unsigned depth, Value *value)
{
    const Node *node = &as->nodes.data[index];
    const char *problem;
    if (depth > DEEPEST_EVALUATION)
        fail(as->job, as->is_finishing ? as->finishing_at : input_locate(as, as->statement),
             "this value waits on operators and symbols nested more than %d deep",
             DEEPEST_EVALUATION);
    switch (node->kind) {
    case NODE_CONSTANT:
        *value = (Value){.constant = node->right};
        return NULL;
    case NODE_SYMBOL:
        problem = evaluate_symbol_at(as, node->left, depth, value);
        return problem || !node->operation ? problem : apply_specifier(node->operation, value);
    case NODE_UNARY:
        return evaluate_unary(as, node, depth, value);
    case NODE_BINARY:
        return evaluate_binary(as, node, depth, value);
    default:
        return evaluate_call(as, node, depth, value);
    }
}

const char *asm_evaluate(Assembler *as, uint32_t expression, Value *value)
{
    return evaluate_node(as, expression, 0, value);
}

const char *asm_evaluate_symbol(Assembler *as, uint32_t symbol, Value *value)
{
    return evaluate_symbol_at(as, symbol, 0, value);
}

const char *asm_evaluate_integer(Assembler *as, uint32_t expression, int64_t *integer)
{
    Value value = {0};
    const char *problem = asm_evaluate(as, expression, &value);
    *integer = value.constant;
    return problem ? problem : require_integer(as, &value);
}

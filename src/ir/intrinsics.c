/* Finds intrinsics by name, and checks calls against their signatures. */
#include "ir/intrinsics.h"

/* The short names that the list uses. */
enum {
    PURE = 0,
    DIVERGENT = INTRINSIC_IS_DIVERGENT,
    UNIFORM = INTRINSIC_IS_UNIFORM,
    CONVERGENT = INTRINSIC_IS_CONVERGENT,
    READS = INTRINSIC_READS_MEMORY,
    EFFECT = INTRINSIC_HAS_EFFECT,
    BARRIER = EFFECT | CONVERGENT | INTRINSIC_IS_BARRIER,
    WRITES = READS | EFFECT | INTRINSIC_WRITES_MEMORY,
};

typedef struct {
    uint8_t length;
    uint8_t properties;
    char signature[14];
    char name[48];
} Row;

#define ROW(constant, name, signature, properties, routine, detail) \
    {sizeof(name) - 1, properties, signature, name},
static const Row rows[INTRINSIC_COUNT] = {{0}, INTRINSICS(ROW)};

/* Enough of each name to rule nearly all of them out, in a table that fits a few cache lines. */
#define ENDING(constant, name, signature, properties, routine, detail) \
    {sizeof(name) - 1, (name)[sizeof(name) - 2]},
static const struct {
    uint8_t length;
    char last;
} endings[INTRINSIC_COUNT] = {{0}, INTRINSICS(ENDING)};

static const size_t prefix_length = sizeof "llvm." - 1;

/* Whether a part of a name is a mangled type: i32, v4f16, p1, sl_f32i32s, ... */
static bool is_type_suffix(Str word)
{
    if (str_starts_with(word, STR("sl_")) || str_starts_with(word, STR("s_")))
        return true;
    /* tinygrad spells types out, and LLVM accepts that. */
    if (str_is(word, "half") || str_is(word, "bfloat") || str_is(word, "float") ||
        str_is(word, "double"))
        return true;
    if (str_starts_with(word, STR("bf")))
        word = str_skip(word, 1);
    return word.size > 1 && strchr("ifpva", word.data[0]) && word.data[1] >= '0' &&
           word.data[1] <= '9';
}

static bool matches(const Row *row, Str name)
{
    if (memcmp(name.data, row->name, row->length) != 0)
        return false;
    Str rest = str_skip(name, row->length);
    if (rest.size == 0 || row->name[row->length - 1] == '.')
        return true;
    if (str_split(&rest, '.').size)
        return false;
    while (rest.size) {
        if (!is_type_suffix(str_split(&rest, '.')))
            return false;
    }
    return true;
}

unsigned ir_find_intrinsic(Str name)
{
    if (!str_starts_with(name, STR("llvm.")))
        return INTRINSIC_NONE;
    name = str_skip(name, prefix_length);
    /* At each length at which a row's name could end, the character that it would end in. */
    char last_characters[sizeof rows->name + 1] = {0};
    for (size_t length = 1; length <= MIN(name.size, sizeof rows->name); length++) {
        if (length == name.size || name.data[length] == '.' || name.data[length - 1] == '.')
            last_characters[length] = name.data[length - 1];
    }
    unsigned longest = INTRINSIC_NONE;
    for (unsigned i = 1; i < INTRINSIC_COUNT; i++) {
        if (last_characters[endings[i].length] == endings[i].last &&
            endings[i].length > endings[longest].length && matches(&rows[i], name))
            longest = i;
    }
    return longest;
}

unsigned ir_intrinsic_properties(Intrinsic intrinsic)
{
    return rows[intrinsic].properties;
}

const char *ir_intrinsic_operands(Intrinsic intrinsic)
{
    return rows[intrinsic].signature + 2;
}

/* `overload` is TYPE_VOID until a letter has chosen it. */
static bool fits(const TypeTable *types, char letter, const IrValue *value, TypeId *overload)
{
    const IrType *type = type_info(types, value->type);
    TypeKind scalar = type_info(types, type_scalar(types, value->type))->kind;
    bool is_float = scalar == KIND_FLOAT || scalar == KIND_BFLOAT;
    if (*overload == TYPE_VOID && strchr("IF?", letter))
        *overload = value->type;
    bool has_lanes = type_lanes(types, value->type) == type_lanes(types, *overload);
    switch (letter) {
    case 'v':
        return value->type == TYPE_VOID;
    case 'b':
        return value->type == TYPE_I1;
    case 'h':
        return type->bits == 16;
    case 'w':
        return type->bits == 32;
    case 'q':
        return type->bits == 64;
    case 'p':
        return type->kind == KIND_POINTER;
    case 'm':
        return value->op == IR_METADATA;
    case 'I':
        return scalar == KIND_INTEGER;
    case 'F':
        return is_float;
    case 'i':
        return scalar == KIND_INTEGER && has_lanes;
    case 'f':
        return is_float && has_lanes;
    case 'T':
        return value->type == *overload;
    case 'S':
        return type->kind == KIND_STRUCT && type->count == 2;
    case '#':
    case 'C':
        return value->op == IR_CONST;
    default:
        return value->type != TYPE_VOID;
    }
}

void ir_verify_intrinsic(const IrFunc *func, const IrValue *call)
{
    const TypeTable *types = &func->module->types;
    const char *letters = ir_intrinsic_operands(call->kind);
    Location location = ir_location(func, call);
    Str name = call->global->name;
    size_t count = strcspn(letters, "*");
    if (call->operand_count < count || (call->operand_count > count && !letters[count]))
        fail(func->job, location, "@%.*s takes %zu arguments, not %u", STR_ARGS(name), count,
             call->operand_count);

    TypeId overload = TYPE_VOID;
    if (!fits(types, rows[call->kind].signature[0], call, &overload))
        fail(func->job, location, "@%.*s cannot return %s", STR_ARGS(name),
             type_name(&func->job->arena, types, call->type));
    for (size_t i = 0; i < count; i++) {
        if (fits(types, letters[i], call->operands[i], &overload))
            continue;
        if (strchr("#C", letters[i]))
            fail(func->job, location, "argument %zu of @%.*s must be a constant", i + 1,
                 STR_ARGS(name));
        fail(func->job, location, "argument %zu of @%.*s cannot have type %s", i + 1,
             STR_ARGS(name), type_name(&func->job->arena, types, call->operands[i]->type));
    }
}

/* Finds intrinsics by name, and checks calls against their signatures. */
#include "ir/intrinsics.h"

#include <wchar.h>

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
    BULK = INTRINSIC_IS_COPY_OR_FILL,
    PACKS = INTRINSIC_HAS_PACKED_FORM,
    SLOW = INTRINSIC_IS_TRANSCENDENTAL,
    REDUCES = INTRINSIC_IS_WAVE_REDUCTION,
    INPUT = INTRINSIC_IS_INPUT,
    IMAGE = INTRINSIC_IS_IMAGE,
    SAMPLES = IMAGE | INTRINSIC_TAKES_SAMPLER,
    OWN_FRAME = INTRINSIC_NEEDS_OWN_FRAME,
    LANE_MODE = OWN_FRAME | INTRINSIC_SETS_LANE_MODE,
    WAITS = INTRINSIC_IS_WAIT,
    SPELLED = INTRINSIC_SPELLS_OPCODE,
};

typedef struct {
    uint8_t length;
    char signature[14];
    char name[48];
} Row;

#define ROW(constant, name, signature, properties, routine, detail) \
    {sizeof(name) - 1, signature, name},
static const Row rows[INTRINSIC_COUNT] = {{0}, INTRINSICS(ROW)};

// clang-format off
#define GENERIC(constant, name, signature, properties, ...) [INTRINSIC_##constant] = (properties),
#define FLOAT(constant, name, signature, properties, ...) \
    [INTRINSIC_##constant] = (properties) | INTRINSIC_CAN_BE_CONSTRAINED,
#define COMPUTE(constant, name, signature, properties, ...) \
    [INTRINSIC_##constant] = (properties) | INTRINSIC_IS_AMDGPU,
#define GRAPHICS(constant, name, signature, properties, ...) \
    [INTRINSIC_##constant] = (properties) | INTRINSIC_IS_AMDGPU | INTRINSIC_IS_GRAPHICS,
const uint32_t ir_intrinsic_property_table[INTRINSIC_COUNT] = {
    GENERIC_INTRINSICS(GENERIC) FLOAT_INTRINSICS(FLOAT) COMPUTE_INTRINSICS(COMPUTE)
    GRAPHICS_INTRINSICS(GRAPHICS) BUFFER_INTRINSICS(GRAPHICS)
};
// clang-format on

/* Enough of each name to rule nearly all of them out, in a table that wmemchr() can search. */
#define KEY_OF(text, length)                                         \
    ((wchar_t)(length) << 24 | (uint8_t)(text)[(length) / 2] << 16 | \
     (uint8_t)(text)[(length)*3 / 4] << 8 | (uint8_t)(text)[(length)-1])
#define KEY(constant, name, signature, properties, routine, detail) KEY_OF(name, sizeof(name) - 1),
static const wchar_t keys[INTRINSIC_COUNT] = {0, INTRINSICS(KEY)};

static const size_t prefix_length = sizeof "llvm." - 1;

/* Whether a part of a name is a mangled type: i32, v4f16, p1, sl_f32i32s, ... */
static bool is_type_suffix(Str word)
{
    if (str_starts_with(word, STR("sl_")) || str_starts_with(word, STR("s_")))
        return true;
    /* tinygrad spells types out, and LLVM accepts that.  Some write pf for a flat pointer. */
    if (str_is(word, "half") || str_is(word, "bfloat") || str_is(word, "float") ||
        str_is(word, "double") || str_is(word, "pf"))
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
    for (size_t length = MIN(name.size, sizeof rows->name); length; length--) {
        if (length != name.size && name.data[length] != '.' && name.data[length - 1] != '.')
            continue;
        wchar_t key = KEY_OF(name.data, length);
        for (const wchar_t *at = keys; (at = wmemchr(at, key, keys + COUNT_OF(keys) - at)); at++) {
            if (matches(&rows[at - keys], name))
                return (unsigned)(at - keys);
        }
    }
    return INTRINSIC_NONE;
}

Str ir_intrinsic_name(Intrinsic intrinsic)
{
    return (Str){rows[intrinsic].name, rows[intrinsic].length};
}

const char *ir_intrinsic_operands(Intrinsic intrinsic)
{
    return strchr(rows[intrinsic].signature, ':') + 1;
}

typedef struct {
    const TypeTable *types;
    TypeId overload; /* TYPE_VOID until a letter has chosen it */
    TypeId previous;
} Match;

/* What the letters that stand for one type stand for. */
static const TypeId exact_types[128] = {
    ['b'] = TYPE_I1,    ['c'] = TYPE_I8,    ['h'] = TYPE_I16,   ['w'] = TYPE_I32,
    ['q'] = TYPE_I64,   ['e'] = TYPE_F16,   ['r'] = TYPE_F32,   ['d'] = TYPE_F64,
    ['H'] = TYPE_V2I16, ['E'] = TYPE_V2F16, ['R'] = TYPE_V2F32, ['Q'] = TYPE_V2I32 + 2,
    ['#'] = TYPE_I32,   ['!'] = TYPE_I1,    ['C'] = TYPE_I1,
};

static bool fits_overload(Match *match, char letter, TypeId type)
{
    const TypeTable *types = match->types;
    TypeId element = type_scalar(types, type);
    TypeKind kind = type_info(types, element)->kind;
    bool is_float = kind == KIND_FLOAT || kind == KIND_BFLOAT;
    if (match->overload == TYPE_VOID && (letter < 'a' || letter > 'z'))
        match->overload = type;
    bool has_lanes = type_lanes(types, type) == type_lanes(types, match->overload);
    switch (letter) {
    case 'N':
        return kind == KIND_INTEGER && element == type;
    case 'G':
        return is_float && element == type;
    case 'V':
        return element != type;
    case 'I':
    case 'i':
        return kind == KIND_INTEGER && (letter == 'I' || has_lanes);
    case 'B':
    case 'k':
        return element == TYPE_I1 && (letter == 'B' || has_lanes);
    case 'F':
    case 'f':
        return is_float && (letter == 'F' || has_lanes);
    case 'P':
        return kind == KIND_POINTER;
    default:
        return type != TYPE_VOID;
    }
}

/* Before LLVM 19, intrinsics took bfloats as i16. */
static bool fits(Match *match, char letter, TypeId type)
{
    if (exact_types[(int)letter])
        return type == exact_types[(int)letter];
    const IrType *info = type_info(match->types, type);
    switch (letter) {
    case 'v':
        return type == TYPE_VOID;
    case 'y':
        return type == TYPE_BF16 || type == TYPE_I16;
    case 'Y':
        return type == TYPE_V2I16 ||
               (info->kind == KIND_VECTOR && info->element == TYPE_BF16 && info->count == 2);
    case 'x':
        return info->bits == 32;
    case 'D':
        return type == exact_types['Q'] || type == TYPE_POINTER + SPACE_BUFFER_RESOURCE;
    case 'p':
        return info->kind == KIND_POINTER;
    case '0' ... '9':
        return type == TYPE_POINTER + letter - '0';
    case 'm':
        return type == TYPE_OPAQUE;
    case '%':
        return info->kind == KIND_INTEGER;
    case 'T':
        return type == match->overload;
    case 'U':
        return type == match->previous;
    default:
        return fits_overload(match, letter, type);
    }
}

static bool result_fits(Match *match, const char *letters, TypeId type)
{
    if (letters[1] == ':')
        return fits(match, letters[0], type);
    const IrType *pair = type_info(match->types, type);
    return pair->kind == KIND_STRUCT && pair->count == 2 &&
           fits(match, letters[0], pair->fields[0]) && fits(match, letters[1], pair->fields[1]);
}

void ir_verify_intrinsic(const IrFunc *func, const IrValue *call)
{
    Match match = {.types = &func->module->types};
    const char *letters = ir_intrinsic_operands(call->kind);
    Location location = ir_location(func, call);
    Str name = call->global->name;
    size_t count = strcspn(letters, "*");
    if (call->operand_count < count || (call->operand_count > count && !letters[count]))
        fail(func->job, location, "@%.*s takes %zu arguments, not %u", STR_ARGS(name), count,
             call->operand_count);

    if (!result_fits(&match, rows[call->kind].signature, call->type))
        fail(func->job, location, "@%.*s cannot return %s", STR_ARGS(name),
             type_name(&func->job->arena, match.types, call->type));
    for (size_t i = 0; i < count; i++) {
        const IrValue *operand = call->operands[i];
        if (intrinsic_takes_constant(letters[i]) && operand->op != IR_CONST)
            fail(func->job, location, "argument %zu of @%.*s must be a constant", i + 1,
                 STR_ARGS(name));
        if (!fits(&match, letters[i], operand->type) ||
            (letters[i] == 'm' && operand->op != IR_METADATA))
            fail(func->job, location, "argument %zu of @%.*s cannot have type %s", i + 1,
                 STR_ARGS(name), type_name(&func->job->arena, match.types, operand->type));
        match.previous = operand->type;
    }
}

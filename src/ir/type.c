/* The type table: interning, layout and printing.
 *
 * The layout is that of the amdgcn data layout (AMDGPUUsage, "Address Spaces").
 */
#include "ir/type.h"

enum { MAX_INTEGER_BITS = 1 << 16, MAX_VECTOR_LANES = 1 << 16, MAX_VECTOR_BITS = 1 << 24 };
#define MAX_TYPE_BYTES (UINT64_C(1) << 48)

/* Messages print this much of a type, whose text can be exponentially longer than its source. */
enum { MAX_PRINTED_BYTES = 400 };

static const uint8_t pointer_bits[SPACE_COUNT] = {64, 64, 32, 32, 64, 32, 32, 160, 128, 192};

static uint64_t round_up_to_power_of_two(uint64_t value)
{
    return value <= 1 ? 1 : UINT64_C(1) << bit_width(value - 1);
}

static IrType scalar_layout(TypeKind kind, uint32_t bits)
{
    uint64_t bytes = divide_up(bits, 8);
    uint32_t alignment = round_up_to_power_of_two(bytes);
    if (kind == KIND_INTEGER)
        alignment = MIN(alignment, 8);
    return (IrType){
        .kind = kind, .bits = bits, .alignment = alignment, .size = align_up(bytes, alignment)};
}

static IrType pointer_layout(uint32_t space)
{
    IrType type = scalar_layout(KIND_POINTER, space < SPACE_COUNT ? pointer_bits[space] : 64);
    type.address_space = space;
    return type;
}

static IrType vector_layout(const TypeTable *table, TypeId element, uint32_t count)
{
    IrType type = scalar_layout(KIND_VECTOR, type_info(table, element)->bits * count);
    type.element = element;
    type.count = count;
    return type;
}

void types_init(Job *job, TypeTable *table)
{
    *table = (TypeTable){.job = job};
    vec_reserve(&job->arena, &table->types, TYPE_PREDEFINED_COUNT + 8);
    table->types.count = TYPE_PREDEFINED_COUNT;
    IrType *types = table->types.data;
    types[TYPE_VOID] = (IrType){.kind = KIND_VOID, .alignment = 1};
    types[TYPE_OPAQUE] = (IrType){.kind = KIND_OPAQUE, .alignment = 1};
    types[TYPE_I1] = scalar_layout(KIND_INTEGER, 1);
    for (unsigned i = 0; i < 4; i++)
        types[TYPE_I8 + i] = scalar_layout(KIND_INTEGER, 8 << i);
    types[TYPE_F16] = scalar_layout(KIND_FLOAT, 16);
    types[TYPE_BF16] = scalar_layout(KIND_BFLOAT, 16);
    types[TYPE_F32] = scalar_layout(KIND_FLOAT, 32);
    types[TYPE_F64] = scalar_layout(KIND_FLOAT, 64);
    types[TYPE_V2I16] = vector_layout(table, TYPE_I16, 2);
    types[TYPE_V2F16] = vector_layout(table, TYPE_F16, 2);
    types[TYPE_V2F32] = vector_layout(table, TYPE_F32, 2);
    for (unsigned space = 0; space < SPACE_COUNT; space++)
        types[TYPE_POINTER + space] = pointer_layout(space);
    for (unsigned count = 2; count <= MAX_TUPLE_DWORDS; count++)
        types[TYPE_V2I32 + count - 2] = vector_layout(table, TYPE_I32, count);
}

static TypeId add_type(TypeTable *table, Location location, Str shape, IrType type)
{
    Arena *arena = &table->job->arena;
    TypeId id = table->types.count;
    if (table->is_frozen)
        job_abandon(table->job);
    if (id == UINT16_MAX)
        fail(table->job, location, "too many types: a module may have %d", UINT16_MAX);
    *names_slot(arena, &table->by_shape, str_copy(arena, shape)) = id;
    vec_push(arena, &table->types, type);
    return id;
}

/* For every kind but structs.  A shape has an odd size, and a struct's an even one. */
static TypeId intern(TypeTable *table, Location location, IrType type)
{
    uint64_t words[3] = {type.count | (uint64_t)type.element << 48,
                         type.address_space | (uint64_t)type.bits << 32};
    memset(&words[2], type.kind, sizeof words[2]);
    Str shape = {(const char *)words, 2 * sizeof(uint64_t) + 1};
    TypeId id = names_find(&table->by_shape, shape);
    return id ? id : add_type(table, location, shape, type);
}

TypeId type_integer(TypeTable *table, Location location, uint32_t bits)
{
    if (bits == 1)
        return TYPE_I1;
    if (bits >= 8 && bits <= 64 && is_power_of_two(bits))
        return TYPE_I8 + trailing_zeros(bits / 8);
    if (!bits || bits > MAX_INTEGER_BITS)
        fail(table->job, location, "an integer type must have 1 to %d bits", MAX_INTEGER_BITS);
    return intern(table, location, scalar_layout(KIND_INTEGER, bits));
}

TypeId type_float(TypeTable *table, Location location, uint32_t bits)
{
    if (bits <= 64)
        return bits == 16 ? TYPE_F16 : bits == 32 ? TYPE_F32 : TYPE_F64;
    return intern(table, location, scalar_layout(KIND_FLOAT, bits));
}

TypeId type_double_double(TypeTable *table, Location location)
{
    IrType type = scalar_layout(KIND_FLOAT, 128);
    type.element = TYPE_F64;
    return intern(table, location, type);
}

TypeId type_named_barrier(TypeTable *table, Location location)
{
    return intern(table, location,
                  (IrType){.kind = KIND_ARRAY,
                           .element = TYPE_I32,
                           .address_space = SPACE_LOCAL,
                           .alignment = 4,
                           .count = NAMED_BARRIER_BYTES / 4,
                           .size = NAMED_BARRIER_BYTES});
}

bool type_holds_barriers(const TypeTable *table, TypeId type)
{
    for (const IrType *info = type_info(table, type);;) {
        if (info->kind == KIND_ARRAY && info->address_space)
            return true;
        if ((info->kind != KIND_ARRAY && info->kind != KIND_STRUCT) || !info->count)
            return false;
        info = type_info(table, info->kind == KIND_ARRAY ? info->element : info->fields[0]);
    }
}

TypeId type_pointer(TypeTable *table, Location location, uint32_t address_space)
{
    if (address_space < SPACE_COUNT)
        return TYPE_POINTER + address_space;
    return intern(table, location, pointer_layout(address_space));
}

TypeId type_vector(TypeTable *table, Location location, TypeId element, uint64_t count)
{
    if (element == TYPE_I32 && count >= 2 && count <= MAX_TUPLE_DWORDS)
        return TYPE_V2I32 + count - 2;
    if (count == 2 && (element == TYPE_I16 || element == TYPE_F16 || element == TYPE_F32))
        return element == TYPE_I16 ? TYPE_V2I16 : element == TYPE_F16 ? TYPE_V2F16 : TYPE_V2F32;
    if (!count || count > MAX_VECTOR_LANES ||
        count * type_info(table, element)->bits > MAX_VECTOR_BITS)
        fail(table->job, location, "a vector must have 1 to %d elements and at most %d bits",
             MAX_VECTOR_LANES, MAX_VECTOR_BITS);
    return intern(table, location, vector_layout(table, element, count));
}

static _Noreturn void fail_too_large(const TypeTable *table, Location location)
{
    fail(table->job, location, "this type is too large: the limit is 2^48 bytes");
}

TypeId type_array(TypeTable *table, Location location, TypeId element, uint64_t count)
{
    const IrType *info = type_info(table, element);
    if (count >= MAX_TYPE_BYTES / MAX(info->size, 1))
        fail_too_large(table, location);
    return intern(table, location,
                  (IrType){.kind = KIND_ARRAY,
                           .element = element,
                           .alignment = info->alignment,
                           .count = count,
                           .size = count * info->size});
}

TypeId type_struct(TypeTable *table, Location location, const TypeId *fields, uint32_t count,
                   bool is_packed)
{
    Arena *arena = &table->job->arena;
    ArenaMark mark = arena_mark(arena);
    TypeId *copy = arena_array_raw(arena, TypeId, count + 1);
    for (uint32_t i = 0; i < count; i++)
        copy[i] = fields[i];
    copy[count] = is_packed;
    Str shape = {(const char *)copy, (count + 1) * sizeof(TypeId)};
    TypeId id = names_find(&table->by_shape, shape);
    if (id) {
        arena_release(arena, mark);
        return id;
    }

    uint64_t *offsets = arena_array_raw(arena, uint64_t, count);
    IrType type = {.kind = KIND_STRUCT,
                   .is_packed = is_packed,
                   .alignment = 1,
                   .count = count,
                   .fields = copy,
                   .offsets = offsets};
    for (uint32_t i = 0; i < count; i++) {
        const IrType *field = type_info(table, fields[i]);
        uint32_t alignment = is_packed ? 1 : field->alignment;
        offsets[i] = align_up(type.size, alignment);
        type.size = offsets[i] + field->size;
        type.alignment = MAX(type.alignment, alignment);
        if (type.size >= MAX_TYPE_BYTES)
            fail_too_large(table, location);
    }
    type.size = align_up(type.size, type.alignment);
    return add_type(table, location, shape, type);
}

static void print_until(const TypeTable *table, TypeId type, Buffer *out, size_t limit);

static void print_struct(const TypeTable *table, const IrType *info, Buffer *out, size_t limit)
{
    buffer_text(out, info->is_packed ? "<{" : "{");
    for (uint64_t i = 0; i < info->count && out->size <= limit; i++) {
        buffer_text(out, i ? ", " : " ");
        print_until(table, info->fields[i], out, limit);
    }
    buffer_text(out, info->is_packed ? " }>" : " }");
}

static void print_until(const TypeTable *table, TypeId type, Buffer *out, size_t limit)
{
    static const char float_names[][8] = {"half", "float", "double", "fp128"};
    const IrType *info = type_info(table, type);
    if (out->size > limit) {
        buffer_text(out, "...");
        return;
    }
    switch ((TypeKind)info->kind) {
    case KIND_VOID:
        buffer_text(out, "void");
        break;
    case KIND_INTEGER:
        buffer_format(out, "i%u", info->bits);
        break;
    case KIND_FLOAT:
        buffer_text(out, info->bits == 80 ? "x86_fp80"
                         : info->element  ? "ppc_fp128"
                                          : float_names[trailing_zeros(info->bits / 16)]);
        break;
    case KIND_BFLOAT:
        buffer_text(out, "bfloat");
        break;
    case KIND_POINTER:
        buffer_text(out, "ptr");
        if (info->address_space)
            buffer_format(out, " addrspace(%u)", info->address_space);
        break;
    case KIND_VECTOR:
    case KIND_ARRAY:
        buffer_char(out, info->kind == KIND_VECTOR ? '<' : '[');
        buffer_decimal(out, (int64_t)info->count);
        buffer_text(out, " x ");
        print_until(table, info->element, out, limit);
        buffer_char(out, info->kind == KIND_VECTOR ? '>' : ']');
        break;
    case KIND_STRUCT:
        print_struct(table, info, out, limit);
        break;
    case KIND_OPAQUE:
        buffer_text(out, "opaque");
        break;
    }
}

void type_print(const TypeTable *table, TypeId type, Buffer *out)
{
    print_until(table, type, out, out->size + MAX_PRINTED_BYTES);
}

const char *type_name(Arena *arena, const TypeTable *table, TypeId type)
{
    Buffer out = {.arena = arena};
    type_print(table, type, &out);
    buffer_char(&out, '\0');
    return out.data;
}

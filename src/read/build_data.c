/* Flattens constants to a variable's bytes and pointers, and an alias to one pointer, for the text
 * and bitcode readers.
 */
#include "read/build.h"

enum { MAX_INITIALISED_BYTES = 1 << 28 };

/* A number, an address when there is a target, or its distance from `base`. */
typedef struct {
    IrGlobal *target;
    uint64_t bits;
    IrGlobal *base;
} Scalar;

static _Noreturn void fail_not_static(Reader *reader, const IrValue *value)
{
    instruction_fail(reader,
                     "this %s cannot be computed at link time: an initialiser may hold "
                     "numbers, addresses plus offsets, and differences of two addresses",
                     ir_op_name(value->op));
}

static Scalar evaluate(Reader *reader, const IrValue *value);

/* The null pointers of the 32-bit windows are all ones (AMDGPUUsage, "Address Spaces"). */
static uint64_t null_pointer(const IrType *pointer)
{
    uint32_t space = pointer->address_space;
    return space == SPACE_LOCAL || space == SPACE_PRIVATE || space == SPACE_REGION ? UINT32_MAX : 0;
}

static Scalar evaluate_cast(Reader *reader, const IrValue *value)
{
    Scalar scalar = evaluate(reader, value->operands[0]);
    const IrType *from = reader_type(reader, value->operands[0]->type);
    const IrType *to = reader_type(reader, value->type);
    if (value->op == IR_ADDRSPACECAST && (null_pointer(from) || null_pointer(to))) {
        if (scalar.target || scalar.bits != null_pointer(from))
            fail_not_static(reader, value);
        scalar.bits = null_pointer(to);
    } else if (scalar.target && ((to->bits < 32 && !scalar.base) || to->bits > from->bits)) {
        fail_not_static(reader, value);
    } else if (value->op == IR_SEXT) {
        scalar.bits = sign_extend(scalar.bits, from->bits);
    }
    return scalar;
}

static Scalar combine_with_address(Reader *reader, const IrValue *value, Scalar left, Scalar right)
{
    if (value->op == IR_ADD && !left.target)
        return (Scalar){right.target, left.bits + right.bits, right.base};
    if (value->op != IR_SUB || !left.target || left.base || right.base)
        fail_not_static(reader, value);
    if (left.target == right.target)
        return (Scalar){NULL, left.bits - right.bits};
    return (Scalar){left.target, left.bits - right.bits, right.target};
}

static Scalar evaluate_arithmetic(Reader *reader, const IrValue *value)
{
    Scalar left = evaluate(reader, value->operands[0]);
    Scalar other = evaluate(reader, value->operands[1]);
    if (other.target)
        return combine_with_address(reader, value, left, other);
    uint64_t right = sign_extend(other.bits, reader_type(reader, value->operands[1]->type)->bits);
    if (value->op == IR_PTRADD || value->op == IR_ADD || value->op == IR_SUB) {
        int64_t scale = value->op == IR_PTRADD ? value->scale : value->op == IR_ADD ? 1 : -1;
        return (Scalar){left.target, left.bits + right * (uint64_t)scale, left.base};
    }
    if (left.target)
        fail_not_static(reader, value);
    return (Scalar){NULL, value->op == IR_MUL ? left.bits * right : left.bits ^ right};
}

static Scalar evaluate(Reader *reader, const IrValue *value)
{
    const IrType *type = reader_type(reader, value->type);
    if (!kind_is(type->kind, SCALAR_KINDS) || type->bits > 64)
        fail_not_static(reader, value);
    Scalar scalar = {0};
    switch (value->op) {
    case IR_UNDEF:
        break;
    case IR_CONST:
        scalar.bits = value->bits;
        break;
    case IR_GLOBAL:
        scalar.target = value->global;
        break;
    case IR_TRUNC:
    case IR_ZEXT:
    case IR_SEXT:
    case IR_PTRTOINT:
    case IR_INTTOPTR:
    case IR_BITCAST:
    case IR_ADDRSPACECAST:
        scalar = evaluate_cast(reader, value);
        break;
    case IR_ADD:
    case IR_SUB:
    case IR_MUL:
    case IR_XOR:
    case IR_PTRADD:
        scalar = evaluate_arithmetic(reader, value);
        break;
    default:
        fail_not_static(reader, value);
    }
    if (!scalar.target)
        scalar.bits &= low_mask(type->bits);
    return scalar;
}

void check_initialiser_size(Reader *reader, const IrGlobal *global)
{
    uint64_t size = global->bytes ? 0 : reader_type(reader, global->value_type)->size;
    if (reader->initialised_bytes + size > MAX_INITIALISED_BYTES)
        instruction_fail(reader, "initialisers that are not all zero pass the limit of %d MiB here",
                         MAX_INITIALISED_BYTES >> 20);
}

uint8_t *writable_bytes(Reader *reader, IrGlobal *global)
{
    if (!global->bytes) {
        check_initialiser_size(reader, global);
        uint64_t size = reader_type(reader, global->value_type)->size;
        reader->initialised_bytes += size;
        global->bytes = arena_alloc(reader->arena, size);
    }
    return (uint8_t *)global->bytes;
}

void write_bits(Reader *reader, IrGlobal *global, uint64_t position, uint64_t bits)
{
    if (!bits)
        return;
    uint8_t *byte = writable_bytes(reader, global) + position / 8;
    for (unsigned __int128 rest = (unsigned __int128)bits << position % 8; rest; rest >>= 8)
        *byte++ |= (uint8_t)rest;
}

static void write_address(Reader *reader, IrGlobal *global, uint64_t offset, Scalar scalar,
                          uint8_t size)
{
    vec_push(reader->arena, &global->pointers, {offset, scalar.target, (int64_t)scalar.bits, size});
    if (scalar.base)
        vec_push(reader->arena, &global->pointers, {offset, scalar.base, 0, size, true});
}

void write_value(Reader *reader, IrGlobal *global, uint64_t position, const IrValue *value)
{
    const IrType *type = reader_type(reader, value->type);
    if (value->op == IR_ZERO || value->op == IR_UNDEF)
        return;
    if (value->op == IR_WIDE_CONST) {
        for (uint64_t i = 0; i < divide_up(type->bits, 64); i++)
            write_bits(reader, global, position + 64 * i, value->words[i]);
    } else if (value->op == IR_AGGREGATE && type->kind == KIND_VECTOR) {
        for (uint64_t i = 0; i < type->count; i++)
            write_value(reader, global, position + i * (type->bits / type->count),
                        value->operands[i]);
    } else {
        /* Lists such as llvm.used only name globals, which may be in LDS. */
        if (value->op == IR_ADDRSPACECAST && str_starts_with(global->name, STR("llvm.")))
            value = value->operands[0];
        Scalar scalar = evaluate(reader, value);
        if (!scalar.target)
            write_bits(reader, global, position, scalar.bits);
        else if (is_power_of_two(type->bits) && type->bits >= (scalar.base ? 8 : 32))
            write_address(reader, global, position / 8, scalar, type->bits / 8);
        else
            fail_not_static(reader, value);
    }
}

void set_alias_target(Reader *reader, IrGlobal *global, const IrValue *value)
{
    const IrType *type = reader_type(reader, value->type);
    Scalar scalar = evaluate(reader, value);
    if (type->kind != KIND_POINTER || !scalar.target || scalar.base)
        instruction_fail(reader, "an alias must stand for the address of a global");
    global->address_space = type->address_space;
    vec_push(reader->arena, &global->pointers,
             {0, scalar.target, (int64_t)scalar.bits, type->bits / 8});
}

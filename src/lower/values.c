/* The parts that stand for each value of the input, constants included. */
#include "analysis/uniformity.h"
#include "lower/lowering.h"

enum { MOST_PARTS = 1 << 16, WIDEST_INTEGER = 1 << 12 };

static uint64_t count_scalars(const TypeTable *types, TypeId type)
{
    const IrType *info = type_info(types, type);
    uint64_t count = 0;
    switch (info->kind) {
    case KIND_VOID:
    case KIND_OPAQUE:
        return 0;
    case KIND_VECTOR:
        return info->count;
    case KIND_ARRAY:
        return MIN(info->count, MOST_PARTS + 1) *
               MIN(count_scalars(types, info->element), MOST_PARTS + 1);
    case KIND_STRUCT:
        for (uint64_t i = 0; info->size && i < info->count && count <= MOST_PARTS; i++)
            count += count_scalars(types, info->fields[i]);
        return count;
    default:
        return 1;
    }
}

uint32_t part_count(Lowering *l, TypeId type)
{
    uint64_t count = count_scalars(l->types, type);
    if (count > MOST_PARTS)
        build_fail(&l->builder, "a value may hold at most %d scalars", MOST_PARTS);
    if (scalar_bits(l, type) > WIDEST_INTEGER)
        build_fail(&l->builder, "integers may be at most %d bits wide", WIDEST_INTEGER);
    return (uint32_t)count;
}

IrValue **new_parts(Lowering *l, uint32_t count)
{
    return arena_array_raw(&l->builder.func->job->brief, IrValue *, count);
}

void set_parts(Lowering *l, const IrValue *value, IrValue **parts)
{
    l->values[value->id].parts = parts;
}

void set_part(Lowering *l, const IrValue *value, IrValue *part)
{
    Lowered *lowered = &l->values[value->id];
    lowered->only = part;
    lowered->parts = &lowered->only;
}

TypeId part_type(Lowering *l, TypeId scalar)
{
    return scalar == TYPE_I1
               ? TYPE_I1
               : type_of_dwords(MIN(dwords_for(type_bits(l, scalar)), MAX_TUPLE_DWORDS));
}

bool is_quad_type(Lowering *l, TypeId type)
{
    const IrType *scalar = type_info(l->types, type_scalar(l->types, type));
    if (scalar->kind != KIND_FLOAT || scalar->bits != 128 || scalar->element)
        return false;
    if (l->builder.legal->mode.has_dynamic_rounding)
        build_fail(&l->builder, "arithmetic on fp128 rounds only to nearest");
    return true;
}

TypeId float_type(Lowering *l, TypeId type)
{
    if (scalar_bits(l, type) > 64)
        build_fail(&l->builder,
                   is_quad(l, type) ? "this operation is not supported for %s"
                                    : "arithmetic on %s is not supported",
                   type_name(l->builder.arena, l->types, type_scalar(l->types, type)));
    return type_scalar(l->types, type);
}

void each_leaf(Lowering *l, TypeId type, uint64_t offset, LeafVisitor *visit, void *data)
{
    const IrType *info = type_info(l->types, type);
    if (info->kind == KIND_STRUCT) {
        for (uint64_t i = 0; info->size && i < info->count; i++)
            each_leaf(l, info->fields[i], offset + info->offsets[i], visit, data);
    } else if (info->kind == KIND_ARRAY) {
        uint64_t stride = type_info(l->types, info->element)->size;
        for (uint64_t i = 0; stride && i < info->count; i++)
            each_leaf(l, info->element, offset + i * stride, visit, data);
    } else if (info->kind != KIND_VOID && info->kind != KIND_OPAQUE) {
        visit(l, type, offset, data);
    }
}

typedef struct {
    IrValue **next;
    bool is_undefined;
} Filler;

static void fill_leaf(Lowering *l, TypeId leaf, uint64_t offset, void *data)
{
    (void)offset;
    Filler *filling = data;
    unsigned bits = scalar_bits(l, leaf);
    IrValue *part = filling->is_undefined && bits <= 32 * MAX_TUPLE_DWORDS
                        ? build_undefined(&l->builder, part_type(l, type_scalar(l->types, leaf)))
                        : integer_constant(&l->builder, bits, 0);
    for (uint32_t i = 0; i < type_lanes(l->types, leaf); i++)
        *filling->next++ = part;
}

static IrValue *wide_constant(Lowering *l, const IrValue *value)
{
    unsigned count = dwords_for(type_bits(l, value->type));
    IrValue **dwords = new_parts(l, count);
    for (unsigned i = 0; i < count; i++)
        dwords[i] = build_i32(&l->builder, (uint32_t)(value->words[i / 2] >> 32 * (i % 2)));
    return build_collect(&l->builder, count, dwords);
}

static void lower_constant(Lowering *l, IrValue *value)
{
    if (value->op == IR_CONST) {
        set_part(l, value,
                 integer_constant(&l->builder, type_bits(l, value->type), (int64_t)value->bits));
        return;
    }
    IrValue **parts = new_parts(l, part_count(l, value->type));
    set_parts(l, value, parts);
    if (value->op == IR_WIDE_CONST) {
        parts[0] = wide_constant(l, value);
    } else if (value->op == IR_AGGREGATE) {
        for (uint32_t i = 0; i < value->operand_count; i++) {
            uint32_t count = part_count(l, value->operands[i]->type);
            memcpy(parts, parts_of(l, value->operands[i]), count * sizeof(IrValue *));
            parts += count;
        }
    } else {
        each_leaf(l, value->type, 0, fill_leaf, &(Filler){parts, value->op == IR_UNDEF});
    }
}

/* What is in no block is lowered anew for each use, in a place that suits that use. */
static Lowered *lowered_here(Lowering *l, IrValue *value)
{
    Lowered *lowered = &l->values[value->id];
    if (value->block || value->op == IR_ARGUMENT || (value->op == IR_CONST && lowered->parts))
        return lowered;
    if (ir_op_is(value->op, IR_IS_LITERAL)) {
        lower_constant(l, value);
        return lowered;
    }
    bool was_local = l->builder.is_local;
    l->builder.is_local |= is_cast_of_variable(value);
    lower_instruction(l, value);
    l->builder.is_local = was_local;
    return lowered;
}

static IrValue **kept_parts(Lowering *l, const IrValue *value)
{
    if (!l->kept || !l->kept[value->id] ||
        !ir_divergent_loop_between(value->block, l->builder.block))
        return NULL;
    IrValue **pieces = l->kept[value->id];
    return join_pieces(l, value->type, &pieces);
}

IrValue **parts_of(Lowering *l, IrValue *value)
{
    IrValue **parts = kept_parts(l, value);
    if (parts)
        return parts;
    Lowered *lowered = lowered_here(l, value);
    if (lowered->parts)
        return lowered->parts;
    parts = new_parts(l, 1);
    parts[0] = address_value(l, *lowered->address, type_bits(l, value->type) == 64);
    return parts;
}

void set_address(Lowering *l, const IrValue *pointer, Address address)
{
    l->values[pointer->id] =
        (Lowered){.address = arena_copy(&l->builder.func->job->brief, &address, sizeof address)};
}

Address address_of(Lowering *l, IrValue *pointer)
{
    IrValue **parts = kept_parts(l, pointer);
    if (!parts) {
        Lowered *lowered = lowered_here(l, pointer);
        if (!lowered->parts)
            return *lowered->address;
        parts = lowered->parts;
    }
    Address address = {0};
    if (pointer->op == IR_ARGUMENT)
        address.object = memory_object(l->builder.func, pointer);
    if (pointer->type == TYPE_FAT_POINTER)
        return (Address){.scalar = build_extract(&l->builder, parts[0], 1, 4),
                         .narrow = build_low(&l->builder, parts[0])};
    if (value_dwords(parts[0]) == 1)
        address.narrow = parts[0];
    else if (parts[0]->is_divergent)
        address.wide = parts[0];
    else
        address.scalar = parts[0];
    return address;
}

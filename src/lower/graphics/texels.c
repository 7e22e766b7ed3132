/* The data of images and formatted buffers: up to four components, and perhaps a status. */
#include "lower/graphics/graphics.h"

enum { MOST_COMPONENTS = 4 };

Texel describe_texel(Lowering *l, TypeId type)
{
    const IrType *info = type_info(l->types, type);
    bool has_status = info->kind == KIND_STRUCT && info->count == 2 && info->fields[1] == TYPE_I32;
    TypeId data = has_status ? info->fields[0] : type;
    if (type_bits(l, data) == 0)
        build_fail(&l->builder, "a buffer or an image cannot hold a value of type %s",
                   type_name(l->builder.arena, l->types, type));
    return (Texel){data, scalar_bits(l, data) == 16, has_status};
}

static bool is_packed(const Target *target, Texel texel)
{
    return texel.is_16_bit && !target_has(target, FEATURE_UNPACKED_D16);
}

unsigned texel_dwords(const Target *target, Texel texel, unsigned components)
{
    return is_packed(target, texel) ? (components + 1) / 2 : components;
}

static unsigned count_components(Lowering *l, Texel texel)
{
    unsigned count = type_lanes(l->types, texel.type);
    if (count > MOST_COMPONENTS || (!texel.is_16_bit && scalar_bits(l, texel.type) != 32))
        build_fail(&l->builder, "a texel has one to four components of 16 or 32 bits, unlike %s",
                   type_name(l->builder.arena, l->types, texel.type));
    return count;
}

IrValue *texel_to_store(Lowering *l, IrValue *value, Texel texel, unsigned components)
{
    Builder *b = &l->builder;
    unsigned given = texel_dwords(b->target, texel, count_components(l, texel));
    unsigned wanted = texel_dwords(b->target, texel, components);
    IrValue **parts = parts_of(l, value), *dwords[MOST_COMPONENTS];
    if (is_packed(b->target, texel))
        parts = pack_parts(l, texel.type, parts);
    for (unsigned i = 0; i < wanted; i++)
        dwords[i] = i < given ? parts[i] : build_undefined(b, TYPE_I32);
    return build_collect(b, wanted, dwords);
}

static bool reports_status(const Target *target, void *unused)
{
    (void)unused;
    return !target_has(target, FEATURE_UNIFIED_VGPRS);
}

IrValue *build_texel_load(Builder *b, Opcode opcode, TargetCall *load, Texel texel,
                          unsigned data_dwords)
{
    unsigned count = data_dwords + texel.has_status;
    if (texel.has_status) {
        if (!reports_status(b->target, NULL))
            build_fail(b, "%s has no status of a fetch (TFE)%s", b->target->name,
                       build_owners(b, reports_status, NULL));
        IrValue *zeros[MOST_COMPONENTS + 1];
        for (unsigned i = 0; i < count; i++)
            zeros[i] = build_i32(b, 0);
        target_operand(load, SLOT_DST, IN_RESULT, build_collect(b, count, zeros));
    }
    return build_target(b, opcode, type_of_dwords(count), load);
}

void set_texel(Lowering *l, const IrValue *call, IrValue *tuple, Texel texel, unsigned components)
{
    Builder *b = &l->builder;
    unsigned count = count_components(l, texel), each = is_packed(b->target, texel) ? 2 : 1;
    IrValue **parts = new_parts(l, count + 1);
    for (unsigned i = 0; i < count; i++) {
        parts[i] =
            i < components ? build_extract(b, tuple, i / each, 1) : build_undefined(b, TYPE_I32);
        if (i < components && i % each)
            parts[i] = build_with(b, IR_LSHR, parts[i], 16);
    }
    if (texel.has_status)
        parts[count] = build_extract(b, tuple, value_dwords(tuple) - 1, 1);
    set_parts(l, call, parts);
}

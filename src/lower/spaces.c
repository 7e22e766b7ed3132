/* Where objects are: the addresses of globals and allocas, and casts between address spaces. */
#include "lower/lowering.h"

static Address lds_address(Lowering *l, const IrValue *value)
{
    const IrGlobal *variable = value->global;
    const Legal *legal = l->builder.legal;
    uint32_t address = plan_lds_address(legal->module, legal->plan, variable);
    if (address == NO_LDS_ADDRESS)
        build_fail(&l->builder, "@%.*s has no place in LDS", STR_ARGS(variable->name));
    return (Address){.offset = address, .object = memory_object(l->builder.func, value)};
}

static IrValue *symbol_address(Lowering *l, IrGlobal *global)
{
    Builder *b = &l->builder;
    IrValue *index = build_i32(b, global->index);
    return build_pure(b, (Recipe){IR_SYMBOL, TYPE_I64, 0, 0, VALUES(index)});
}

void lower_global(Lowering *l, IrValue *value)
{
    IrGlobal *global = value->global;
    if (global->address_space == SPACE_LOCAL || global->address_space == SPACE_REGION)
        set_address(l, value, lds_address(l, value));
    else if (global->address_space == SPACE_CONSTANT_32BIT)
        set_part(l, value, build_low(&l->builder, symbol_address(l, global)));
    else if (type_bits(l, value->type) == 64)
        set_part(l, value, symbol_address(l, global));
    else
        build_fail(&l->builder, "a global cannot be in address space %u", global->address_space);
}

/* lower_expand() has left only those of constant size that run once. */
void lower_alloca(Lowering *l, IrValue *value)
{
    const IrValue *count = value->operands[0];
    Address address = allocate_frame(l, MIN(count->bits, UINT32_MAX) * value->slot.size,
                                     MAX(value->slot.alignment, 4));
    address.object = memory_object(l->builder.func, value);
    if (value->type == TYPE_POINTER + SPACE_PRIVATE)
        set_address(l, value, address);
    else
        set_part(l, value,
                 cast_address_space(l, address_value(l, address, false), SPACE_PRIVATE,
                                    type_info(l->types, value->type)->address_space, true));
}

/* The upper dword of the flat addresses of LDS or private memory.  Without the registers, it is in
 * the hidden arguments, or for version 4 in the queue. */
static IrValue *aperture_of(Lowering *l, AddressSpace space)
{
    enum {
        HIDDEN_PRIVATE_BASE = 192,
        HIDDEN_SHARED_BASE = 196,
        QUEUE_SHARED_BASE = 64,
        QUEUE_PRIVATE_BASE = 68
    };
    Builder *b = &l->builder;
    bool is_local = space == SPACE_LOCAL;
    if (target_has(b->target, FEATURE_APERTURE_REGISTERS))
        return build_high(b,
                          build_input(b, is_local ? REG_SHARED_BASE : REG_PRIVATE_BASE, TYPE_I64));
    if (b->legal->module->code_object_version >= 5)
        return load_constant(l, input_value(l, INPUT_HIDDEN_ARGUMENTS),
                             is_local ? HIDDEN_SHARED_BASE : HIDDEN_PRIVATE_BASE);
    return load_constant(l, input_value(l, INPUT_QUEUE),
                         is_local ? QUEUE_SHARED_BASE : QUEUE_PRIVATE_BASE);
}

static bool has_aperture(uint32_t space)
{
    return space == SPACE_LOCAL || space == SPACE_PRIVATE;
}

static bool has_flat_addresses(uint32_t space)
{
    return space == SPACE_FLAT || space == SPACE_GLOBAL || space == SPACE_CONSTANT ||
           space >= SPACE_COUNT;
}

/* The flat null pointer is 0, and stands for -1 in the spaces that have an aperture. */
IrValue *cast_address_space(Lowering *l, IrValue *pointer, AddressSpace from, AddressSpace to,
                            bool is_not_null)
{
    Builder *b = &l->builder;
    if (has_flat_addresses(from) && has_flat_addresses(to))
        return pointer;
    if (has_aperture(from) && to == SPACE_FLAT) {
        IrValue *flat = build_pair(b, pointer, aperture_of(l, from));
        return is_not_null ? flat
                           : build_select(b, build_compare_with(b, ICMP_NE, pointer, UINT32_MAX),
                                          flat, build_i64(b, 0));
    }
    if (from == SPACE_FLAT && has_aperture(to))
        return build_select(b, build_compare_with(b, ICMP_NE, pointer, 0), build_low(b, pointer),
                            build_i32(b, UINT32_MAX));
    if (has_flat_addresses(from) && to == SPACE_CONSTANT_32BIT)
        return build_low(b, pointer);
    if (from == SPACE_CONSTANT_32BIT && has_flat_addresses(to)) {
        uint32_t high = 0, unused = 0;
        read_number_pair(b->func, "amdgpu-32bit-address-high-bits", &high, &unused);
        return build_pair(b, pointer, build_i32(b, high));
    }
    if (from == SPACE_BUFFER_RESOURCE && to == SPACE_BUFFER_FAT_POINTER)
        return fat_pointer(b, pointer, build_i32(b, 0));
    build_fail(b, "a pointer cannot be cast from address space %u to %u", from, to);
}

void intrinsic_in_aperture(Lowering *l, IrValue *call, unsigned space)
{
    Builder *b = &l->builder;
    set_part(l, call,
             build_compare(b, ICMP_EQ, build_high(b, tuple_of(l, call->operands[0])),
                           aperture_of(l, space)));
}

void intrinsic_nonnull_cast(Lowering *l, IrValue *call, unsigned unused)
{
    (void)unused;
    IrValue *pointer = call->operands[0];
    set_part(l, call,
             cast_address_space(l, part_of(l, pointer),
                                type_info(l->types, pointer->type)->address_space,
                                type_info(l->types, call->type)->address_space, true));
}

/* Fits an address to the instruction that will use it: which registers, and how much offset. */
#include "lower/lowering.h"

typedef enum {
    VIA_SCALAR,
    VIA_LDS,
    VIA_GLOBAL,
    VIA_FLAT,
    VIA_SCRATCH,
    VIA_BUFFER,
    VIA_COUNT
} Route;

/* All the instructions of a route have the same range of offsets as this one. */
static const uint16_t route_loads[VIA_COUNT] = {
    [VIA_SCALAR] = OP_S_LOAD_B32,        [VIA_LDS] = OP_DS_LOAD_B32,
    [VIA_GLOBAL] = OP_GLOBAL_LOAD_B32,   [VIA_FLAT] = OP_FLAT_LOAD_B32,
    [VIA_SCRATCH] = OP_SCRATCH_LOAD_B32, [VIA_BUFFER] = OP_BUFFER_LOAD_B32,
};

static Route route_of(const Target *target, const MemoryAccess *access)
{
    if (access->is_scalar)
        return VIA_SCALAR;
    switch (access->space) {
    case SPACE_LOCAL:
    case SPACE_REGION:
        return VIA_LDS;
    case SPACE_PRIVATE:
        return target_has(target, FEATURE_FLAT_SCRATCH_INSTRUCTIONS) ? VIA_SCRATCH : VIA_BUFFER;
    case SPACE_BUFFER_FAT_POINTER:
        return VIA_BUFFER;
    case SPACE_FLAT:
        return VIA_FLAT;
    default:
        if (reaches_global_by_buffer(target))
            return VIA_BUFFER;
        return isa_has_opcode(target, OP_GLOBAL_LOAD_B32) ? VIA_GLOBAL : VIA_FLAT;
    }
}

/* What does not fit is left as a round number, which neighbouring accesses then share.  Only
 * global offsets are ever made negative: elsewhere some processors get that wrong. */
static int32_t fitting_offset(const Target *target, Route route, int64_t offset)
{
    int32_t field = isa_offset_range(target, route_loads[route]).most;
    if (route == VIA_GLOBAL)
        return (int32_t)sign_extend((uint64_t)offset, bit_width((uint32_t)field) + 1);
    if (offset < 0 || (route == VIA_FLAT && target_has(target, FEATURE_FLAT_OFFSET_BUG)))
        return 0;
    return (int32_t)(offset & field);
}

static void place_global(Lowering *l, Address address, IrValue **operands)
{
    Builder *b = &l->builder;
    if (address.wide || !address.scalar) {
        operands[ACCESS_VECTOR_ADDRESS] = address_value(l, address, true);
        return;
    }
    IrValue *narrow = address.narrow ? address.narrow : build_i32(b, 0);
    if (address.offset > 0 && address.offset + known_bits(narrow).maximum <= UINT32_MAX &&
        !b->block->loop) {
        narrow = build_with(b, IR_ADD, narrow, (uint64_t)address.offset);
        address.offset = 0;
    }
    if (target_has(b->target, FEATURE_SIGNED_GLOBAL_OFFSET) &&
        known_bits(narrow).maximum > INT32_MAX) {
        narrow = build_with(b, IR_XOR, narrow, UINT32_C(1) << 31); /* which is 2^31 less */
        address.offset += INT64_C(1) << 31;
    }
    operands[ACCESS_VECTOR_ADDRESS] = narrow;
    operands[ACCESS_SCALAR_ADDRESS] =
        build_with(b, IR_ADD, address.scalar, (uint64_t)address.offset);
}

static void place_private(Lowering *l, Address address, Route route, IrValue **operands)
{
    const Target *target = l->builder.target;
    bool has_rest = address.narrow || address.offset;
    if (route == VIA_BUFFER && address.scalar && (address.narrow == NULL && address.offset >= 0)) {
        operands[ACCESS_SCALAR_ADDRESS] = address.scalar;
        address.scalar = NULL;
    }
    bool needs_register = route == VIA_SCRATCH && !target_has(target, FEATURE_SCRATCH_OFFSET_ONLY);
    if (!has_rest && !address.scalar && !needs_register)
        return;
    IrValue *value = address_value(l, address, false);
    operands[route == VIA_SCRATCH && !value->is_divergent ? ACCESS_SCALAR_ADDRESS
                                                          : ACCESS_VECTOR_ADDRESS] = value;
}

static void place_in_buffer(Builder *b, Address address, IrValue **operands)
{
    IrValue *offset = build_with(b, IR_ADD, address.narrow, (uint64_t)address.offset);
    operands[ACCESS_SCALAR_ADDRESS] = address.scalar;
    if (!is_constant(offset, 0))
        operands[ACCESS_VECTOR_ADDRESS] = offset;
}

/* The descriptor has the largest range, and a format only because one without is unbound.  A dword
 * of offset must stay clear of the end of that range, also once accesses are merged. */
static void place_global_in_buffer(Lowering *l, Address address, IrValue **operands)
{
    enum { ANY_FORMAT = 0xf000, ROOM = 1 << 13 };
    Builder *b = &l->builder;
    IrValue *base = build_i64(b, 0);
    if (address.wide || !address.scalar) {
        operands[ACCESS_VECTOR_ADDRESS] = address_value(l, address, true);
    } else {
        base = build_with(b, IR_ADD, address.scalar, (uint64_t)address.offset);
        if (address.narrow)
            operands[ACCESS_VECTOR_ADDRESS] =
                known_bits(address.narrow).maximum <= UINT32_MAX - ROOM
                    ? address.narrow
                    : build_widen(b, address.narrow, false);
    }
    IrValue *low = build_low(b, base), *high = build_high(b, base),
            *range = build_i32(b, UINT32_MAX);
    operands[ACCESS_SCALAR_ADDRESS] =
        build_collect(b, VALUES(low, high, range, build_i32(b, ANY_FORMAT)));
}

static bool may_have_negative_base(const Target *target, Route route, Address address)
{
    return target_has(target, FEATURE_LDS_NEGATIVE_BASE_BUG) && route == VIA_LDS &&
           address.narrow && known_bits(address.narrow).maximum > INT32_MAX;
}

void place_address(Lowering *l, Address address, MemoryAccess *access, IrValue **operands)
{
    Builder *b = &l->builder;
    Route route = route_of(b->target, access);
    access->object = address.object;
    access->offset = may_have_negative_base(b->target, route, address)
                         ? 0
                         : fitting_offset(b->target, route, address.offset);
    /* The scalar unit aligns the base and the offset, each on its own.  Source: the ISA manuals,
     * "Scalar Memory Addressing". */
    if (route == VIA_SCALAR)
        access->offset &= -(int32_t)MIN(access->bytes, 4);
    if (access->space == SPACE_BUFFER_FAT_POINTER &&
        !buffer_offset_folds(b, address.narrow, (uint64_t)address.offset))
        access->offset = 0;
    address.offset = (int64_t)((uint64_t)address.offset - (uint64_t)access->offset);
    operands[ACCESS_VECTOR_ADDRESS] = operands[ACCESS_SCALAR_ADDRESS] =
        build_undefined(b, TYPE_I32);
    if (access->space == SPACE_BUFFER_FAT_POINTER)
        place_in_buffer(b, address, operands);
    else if (route == VIA_SCALAR)
        operands[ACCESS_SCALAR_ADDRESS] = address_value(l, address, true);
    else if (route == VIA_GLOBAL)
        place_global(l, address, operands);
    else if (route == VIA_BUFFER && access->space == SPACE_GLOBAL)
        place_global_in_buffer(l, address, operands);
    else if (route == VIA_SCRATCH || route == VIA_BUFFER)
        place_private(l, address, route, operands);
    else
        operands[ACCESS_VECTOR_ADDRESS] = address_value(l, address, route == VIA_FLAT);
}

/* The hardware's sum does not wrap as the IR's does where ranges have over 32 bits.  Nor does it up
 * to GFX8, where a negative offset is out of range whatever is added, as it is for the stack.
 * A shader gets the constant in the instruction even so, as it does from llc. */
bool buffer_offset_folds(const Builder *b, const IrValue *offset, uint64_t constant)
{
    bool wraps =
        !target_has(b->target, FEATURE_WIDE_BUFFER_RANGES) &&
        (!target_has(b->target, FEATURE_CHECKED_PRIVATE_BASE) || ir_is_shader(b->func->global));
    return wraps || !offset || known_bits(offset).maximum + constant <= UINT32_MAX;
}

void add_target_address(Lowering *l, TargetCall *call, IrValue *pointer, bool may_use_offset)
{
    Builder *b = &l->builder;
    Place place = place_of(l, pointer, (IrAccess){0}, 0);
    Address address = place.address;
    if (!may_use_offset && address.offset && address.scalar) {
        address.scalar = build_with(b, IR_ADD, address.scalar, (uint64_t)address.offset);
        address.offset = 0;
    } else if (!may_use_offset && address.offset) {
        address = (Address){.wide = address_value(l, address, true)};
    }
    MemoryAccess access = {.space = place.space};
    IrValue *operands[2];
    place_address(l, address, &access, operands);
    call->form.modifiers.offset += access.offset;
    target_operand(call, SLOT_ADDRESS, IN_VGPR, operands[ACCESS_VECTOR_ADDRESS]);
    if (operands[ACCESS_SCALAR_ADDRESS]->op != IR_UNDEF)
        target_operand(call, SLOT_BASE, IN_SGPR, operands[ACCESS_SCALAR_ADDRESS]);
}

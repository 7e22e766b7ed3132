/* Where objects are: the addresses of globals and allocas, and casts between address spaces. */
#include "isa/relocation.h"
#include "lower/lowering.h"

static IrValue *symbol_address(Lowering *l, const IrGlobal *global)
{
    Builder *b = &l->builder;
    IrValue *index = build_i32(b, global->index);
    TypeId type = global->address_space == SPACE_LOCAL ? TYPE_I32 : TYPE_I64;
    return build_pure(b, (Recipe){IR_SYMBOL, type, 0, 0, VALUES(index)});
}

static IrValue *load_from_lds_table(Lowering *l, uint32_t column)
{
    Builder *b = &l->builder;
    const ModulePlan *module = b->legal->module;
    IrValue *row = build_with(b, IR_MUL, input_value(l, INPUT_LDS_KERNEL_ID),
                              sizeof(uint32_t) * module->lds_table_columns);
    IrValue *offset = build_widen(b, row, false);
    IrValue *base = build_binary(b, IR_ADD, symbol_address(l, module->lds_table), offset);
    return load_constant(l, base, sizeof(uint32_t) * column);
}

/* Only a kernel in another object can call it, and that has set no LDS aside.  llc does the same.
 */
static void trap_without_lds(Lowering *l, const IrGlobal *variable)
{
    Builder *b = &l->builder;
    const IrGlobal *function = b->func->global;
    if (function->linkage == LINKAGE_EXTERNAL)
        report(
            b->func->job, SEVERITY_WARNING, function->location,
            "@%.*s traps if it is called: no kernel of this module has room for its LDS variable "
            "@%.*s; compile it together with its callers",
            STR_ARGS(function->name), STR_ARGS(variable->name));
    intrinsic_trap(l, &(IrValue){.op = IR_INTRINSIC, .kind = INTRINSIC_TRAP}, TRAP_ABORT);
}

void look_up_lds_addresses(Lowering *l)
{
    const Legal *legal = l->builder.legal;
    vec_each (variable, &legal->plan->variables) {
        LdsHome home = legal->module->lds_homes[(*variable)->index];
        if (home.kind == LDS_NO_HOME)
            trap_without_lds(l, *variable);
        if (home.kind != LDS_IN_TABLE)
            continue;
        if (!l->lds_addresses)
            l->lds_addresses = new_parts(l, legal->module->lds_table_columns);
        l->lds_addresses[home.value] = load_from_lds_table(l, home.value);
    }
}

static Address lds_address(Lowering *l, const IrValue *value)
{
    const IrGlobal *variable = value->global;
    const Legal *legal = l->builder.legal;
    if (variable->kind != GLOBAL_VARIABLE)
        build_fail(&l->builder, "@%.*s has no place in LDS", STR_ARGS(variable->name));
    const LdsPlace *place = plan_lds_place(legal->plan, variable);
    LdsHome home = legal->module->lds_homes[variable->index];
    Address address = {.object = memory_object(l->builder.func, value)};
    if (home.kind == LDS_BY_DRIVER)
        address.narrow =
            variable->alignment < LDS_ALIGNMENT_OF_ZERO ? symbol_address(l, variable) : NULL;
    else if (place)
        address.offset = place->address;
    else if (home.kind == LDS_IN_TABLE)
        address.narrow = l->lds_addresses[home.value];
    else
        address.offset = home.value;
    return address;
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

static void place_variable(Lowering *l, const IrValue *alloca, uint32_t frame_offset)
{
    __auto_type variables = &l->builder.func->global->variables;
    for (uint32_t i = l->has_variable_slots ? variables->count : 0; i < variables->count; i++) {
        Str key = {(const char *)&variables->data[i].slot, sizeof alloca->location};
        if (variables->data[i].slot != NO_OFFSET)
            *names_slot(l->builder.arena, &l->variable_slots, key) = i + 1;
    }
    l->has_variable_slots = true;
    uint32_t number = names_find(&l->variable_slots,
                                 (Str){(const char *)&alloca->location, sizeof alloca->location});
    if (number)
        variables->data[number - 1].frame_offset = frame_offset;
}

/* prepare_expand() has left only those of constant size that run once. */
void lower_alloca(Lowering *l, IrValue *value)
{
    const IrValue *count = value->operands[0];
    Address address = allocate_frame(l, MIN(count->bits, UINT32_MAX) * value->slot.size,
                                     MAX(value->slot.alignment, 4));
    address.object = memory_object(l->builder.func, value);
    if (l->builder.func->global->variables.count && !address.narrow)
        place_variable(l, value, (uint32_t)address.offset);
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

/* With FEATURE_GLOBAL_SCRATCH, the addresses of all scratch memory share their bits from 58 on. */
enum { SCRATCH_LANE_SHIFT = 52, SCRATCH_APERTURE_SHIFT = 58 };

/* NULL unless that is how the space is reached. */
static IrValue *global_scratch_base(Builder *b, AddressSpace space)
{
    bool is_global = space == SPACE_PRIVATE && target_has(b->target, FEATURE_GLOBAL_SCRATCH);
    return is_global ? build_input(b, REG_FLAT_SCRATCH_BASE, TYPE_I64) : NULL;
}

static IrValue *flat_address(Lowering *l, IrValue *pointer, AddressSpace space)
{
    Builder *b = &l->builder;
    IrValue *base = global_scratch_base(b, space);
    if (!base)
        return build_pair(b, pointer, aperture_of(l, space));
    IrValue *all = build_i32(b, UINT32_MAX);
    IrValue *lane = build_machine(b, OP_V_MBCNT_LO_U32_B32, VALUES(all, build_i32(b, 0)));
    lane->is_divergent = true;
    IrValue *own = build_pair(b, pointer, build_with(b, IR_SHL, lane, SCRATCH_LANE_SHIFT - 32));
    return build_binary(b, IR_ADD, base, own);
}

/* The flat null pointer is 0, and stands for -1 in the spaces that have an aperture. */
IrValue *cast_address_space(Lowering *l, IrValue *pointer, AddressSpace from, AddressSpace to,
                            bool is_not_null)
{
    Builder *b = &l->builder;
    if (has_flat_addresses(from) && has_flat_addresses(to))
        return pointer;
    if (has_aperture(from) && to == SPACE_FLAT) {
        IrValue *flat = flat_address(l, pointer, from);
        if (is_not_null)
            return flat;
        IrValue *null = build_i64(b, 0);
        return build_select(b, build_compare_with(b, ICMP_NE, pointer, UINT32_MAX), flat, null);
    }
    if (from == SPACE_FLAT && has_aperture(to)) {
        IrValue *null = build_i32(b, UINT32_MAX);
        IrValue *offset = build_low(b, pointer), *base = global_scratch_base(b, to);
        if (base)
            offset = build_binary(b, IR_SUB, offset, build_low(b, base));
        return build_select(b, build_compare_with(b, ICMP_NE, pointer, 0), offset, null);
    }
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
    IrValue *base = global_scratch_base(b, space);
    IrValue *aperture = base ? build_high(b, base) : aperture_of(l, space);
    IrValue *high = build_high(b, tuple_of(l, call->operands[0]));
    set_part(l, call,
             base ? build_compare_with(b, ICMP_ULT, build_binary(b, IR_XOR, high, aperture),
                                       1u << (SCRATCH_APERTURE_SHIFT - 32))
                  : build_compare(b, ICMP_EQ, high, aperture));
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

/* Selects loads, stores, atomics and fences.  Their addresses already fit the instructions. */
#include "select/selector.h"

enum {
    SIZE_8,
    SIZE_16,
    SIZE_32,
    SIZE_64,
    SIZE_96,
    SIZE_128,
    SIGNED_8,
    SIGNED_16,
    HIGH_8 = SIGNED_8,
    HIGH_16,
    COLUMN_COUNT
};
typedef enum { PATH_FLAT, PATH_GLOBAL, PATH_SCRATCH, PATH_BUFFER, PATH_LDS, PATH_COUNT } MemoryPath;

#define LOADS(path)                                                                                \
    {                                                                                              \
        OP_##path##_LOAD_U8, OP_##path##_LOAD_U16, OP_##path##_LOAD_B32, OP_##path##_LOAD_B64,     \
            OP_##path##_LOAD_B96, OP_##path##_LOAD_B128, OP_##path##_LOAD_I8, OP_##path##_LOAD_I16 \
    }
#define STORES(path, high_8, high_16)                                                              \
    {                                                                                              \
        OP_##path##_STORE_B8, OP_##path##_STORE_B16, OP_##path##_STORE_B32, OP_##path##_STORE_B64, \
            OP_##path##_STORE_B96, OP_##path##_STORE_B128, OP_##path##_STORE_##high_8,             \
            OP_##path##_STORE_##high_16                                                            \
    }
static const uint16_t loads[PATH_COUNT][COLUMN_COUNT] = {LOADS(FLAT), LOADS(GLOBAL), LOADS(SCRATCH),
                                                         LOADS(BUFFER), LOADS(DS)};
static const uint16_t stores[PATH_COUNT][COLUMN_COUNT] = {
    STORES(FLAT, D16_HI_B8, D16_HI_B16), STORES(GLOBAL, D16_HI_B8, D16_HI_B16),
    STORES(SCRATCH, D16_HI_B8, D16_HI_B16), STORES(BUFFER, D16_HI_B8, D16_HI_B16),
    STORES(DS, B8_D16_HI, B16_D16_HI)};

/* By being from LDS, and by Filling. */
static const uint16_t half_loads[2][3] = {
    {OP_INVALID, OP_GLOBAL_LOAD_D16_B16, OP_GLOBAL_LOAD_D16_HI_B16},
    {OP_INVALID, OP_DS_LOAD_U16_D16, OP_DS_LOAD_U16_D16_HI}};
static const uint16_t scalar_loads[] = {
    [1] = OP_S_LOAD_B32,  [2] = OP_S_LOAD_B64,  [3] = OP_S_LOAD_B96,
    [4] = OP_S_LOAD_B128, [8] = OP_S_LOAD_B256, [16] = OP_S_LOAD_B512};

/* By storing, 64-bit elements, and stride. */
static const uint16_t lds_pairs[2][2][2] = {
    {{OP_DS_LOAD_2ADDR_B32, OP_DS_LOAD_2ADDR_STRIDE64_B32},
     {OP_DS_LOAD_2ADDR_B64, OP_DS_LOAD_2ADDR_STRIDE64_B64}},
    {{OP_DS_STORE_2ADDR_B32, OP_DS_STORE_2ADDR_STRIDE64_B32},
     {OP_DS_STORE_2ADDR_B64, OP_DS_STORE_2ADDR_STRIDE64_B64}}};

static MemoryPath path_of(const Target *target, AddressSpace space)
{
    if (space == SPACE_LOCAL || space == SPACE_REGION)
        return PATH_LDS;
    if (space == SPACE_BUFFER_FAT_POINTER)
        return PATH_BUFFER;
    if (space == SPACE_PRIVATE)
        return target_has(target, FEATURE_FLAT_SCRATCH_INSTRUCTIONS) ? PATH_SCRATCH : PATH_BUFFER;
    if (reaches_global_by_buffer(target))
        return PATH_BUFFER;
    return space == SPACE_GLOBAL && isa_has_opcode(target, OP_GLOBAL_LOAD_B32) ? PATH_GLOBAL
                                                                               : PATH_FLAT;
}

static unsigned size_column(unsigned bytes)
{
    return bytes < 4 ? bytes - 1 : SIZE_16 + bytes / 4;
}

static void describe_access(Selector *s, MirInst *inst, const IrValue *value)
{
    static const uint8_t reaches[] = {[SPACE_FLAT] =
                                          REACHES_GLOBAL | REACHES_LOCAL | REACHES_PRIVATE,
                                      [SPACE_GLOBAL] = REACHES_GLOBAL,
                                      [SPACE_REGION] = REACHES_REGION,
                                      [SPACE_LOCAL] = REACHES_LOCAL,
                                      [SPACE_PRIVATE] = REACHES_PRIVATE,
                                      [SPACE_BUFFER_FAT_POINTER] = REACHES_GLOBAL};
    const MemoryAccess *access = value->detail;
    inst->memory = (MemoryInfo){access->ordering,
                                access->scope,
                                reaches[access->space],
                                (value->flags & IR_VOLATILE) != 0,
                                (value->flags & IR_NONTEMPORAL) != 0,
                                (value->flags & IR_LAST_USE) != 0,
                                (value->flags & IR_INVARIANT) != 0,
                                (value->flags & IR_UNCLOBBERED) != 0};
    if (access->space == SPACE_LOCAL)
        inst->memory.lds_classes = lds_classes_avoided(alias_scopes_of(value), access->object);
    inst->properties = (value->op != IR_STORE ? MIR_READS_MEMORY : 0) |
                       (value->op != IR_LOAD ? MIR_WRITES_MEMORY : 0);
    if (access_role(value) == MEMORY_ORDERED)
        inst->properties |= MIR_ORDERED;
    inst->modifiers.offset = access->offset;
    inst->modifiers.flags = access->space == SPACE_REGION ? MODIFIER_GDS : 0;
    MirPlace *place = arena_alloc_raw(s->arena, sizeof *place);
    *place = (MirPlace){(uint64_t)value->operands[0]->id << 32 | value->operands[1]->id,
                        access->object, access->offset,
                        (access->is_pair ? access->second_offset + access->bytes / 2
                                         : access->offset + access->bytes)};
    inst->place = place;
}

/* The signed dword that, times 2^shift, is this offset; or NULL. */
static IrValue *index_of(IrValue *offset, unsigned shift)
{
    uint64_t amount;
    bool is_signed;
    if (shift && (!has_constant(offset, IR_SHL, &amount) || amount != shift))
        return NULL;
    IrValue *index = shift ? offset->operands[0] : offset;
    if (offset->type == TYPE_I32)
        return known_bits(index).maximum <= (uint32_t)INT32_MAX >> shift ? index : NULL;
    index = offset->type == TYPE_I64 ? extended_dword(index, &is_signed) : NULL;
    return index && (is_signed || known_bits(index).maximum <= INT32_MAX) ? index : NULL;
}

/* With scale_offset, the VGPR beside a scalar base counts elements of the access's size. */
static bool add_indexed_address(Selector *s, MirInst *inst, const IrValue *value)
{
    const MemoryAccess *access = value->detail;
    IrValue *offset = value->operands[ACCESS_VECTOR_ADDRESS],
            *base = value->operands[ACCESS_SCALAR_ADDRESS];
    if (!s->legal->optimise || access->is_scalar || value->op == IR_ATOMICRMW ||
        !is_power_of_two(access->bytes))
        return false;
    if (base->op == IR_UNDEF) {
        if (offset->op != IR_ADD)
            return false;
        unsigned at = is_scalar(offset->operands[1]);
        base = offset->operands[at];
        offset = offset->operands[!at];
    }
    unsigned shift = trailing_zeros(access->bytes);
    IrValue *index = is_scalar(base) && !is_scalar(offset) ? index_of(offset, shift) : NULL;
    if (!index)
        return false;
    mir_add_source(inst, SLOT_ADDRESS, in_bank(s, dword(index, 0), BANK_VGPR));
    mir_add_source(inst, SLOT_BASE, in_bank(s, whole(s, base), BANK_SGPR));
    inst->modifiers.flags |= shift ? MODIFIER_SCALE_OFFSET : 0;
    return true;
}

static void add_address(Selector *s, MirInst *inst, const IrValue *value, MemoryPath path)
{
    if (path == PATH_GLOBAL && target_has(s->target, FEATURE_SCALE_OFFSET) &&
        add_indexed_address(s, inst, value))
        return;
    IrValue *vector = value->operands[ACCESS_VECTOR_ADDRESS],
            *scalar = value->operands[ACCESS_SCALAR_ADDRESS];
    bool is_optional =
        path == PATH_SCRATCH || path == PATH_BUFFER || isa_format(inst->opcode) == FORMAT_SMEM;
    bool has_vector = vector->op != IR_UNDEF || !is_optional;
    if (has_vector)
        mir_add_source(inst, SLOT_ADDRESS, in_bank(s, whole(s, vector), BANK_VGPR));
    if (path != PATH_BUFFER) {
        if (scalar->op != IR_UNDEF)
            mir_add_source(inst, SLOT_BASE, in_bank(s, whole(s, scalar), BANK_SGPR));
        return;
    }
    if (has_vector)
        inst->modifiers.flags |= value_dwords(vector) == 2 ? MODIFIER_ADDR64 : MODIFIER_OFFEN;
    if (((const MemoryAccess *)value->detail)->space != SPACE_PRIVATE) {
        mir_add_source(inst, SLOT_BASE, in_bank(s, whole(s, scalar), BANK_SGPR));
        mir_add_source(inst, SLOT_SOFFSET,
                       target_has(s->target, FEATURE_RESTRICTED_SOFFSET)
                           ? operand_register(REG_NULL, 1)
                           : mir_constant(s->target, 0));
        return;
    }
    mir_add_source(inst, SLOT_BASE, operand_register(s->func->frame.descriptor, 4));
    unsigned pointer =
        is_input(scalar, INPUT_FRAME) ? s->func->frame.pointer : (unsigned)STACK_POINTER;
    mir_add_source(inst, SLOT_SOFFSET,
                   scalar->op == IR_UNDEF ? mir_constant(s->target, 0)
                                          : operand_register(pointer, 1));
}

static void choose_pair(MirInst *inst, const MemoryAccess *access, bool stores_pair)
{
    int32_t path = access->bytes / 2;
    bool is_strided = access->second_offset / path > UINT8_MAX;
    inst->opcode = lds_pairs[stores_pair][path == 8][is_strided];
    path *= is_strided ? 64 : 1;
    inst->modifiers.offset = access->offset / path | access->second_offset / path << 8;
}

static void add_stored_data(Selector *s, MirInst *inst, IrValue *store, MemoryPath path)
{
    const MemoryAccess *access = store->detail;
    Piece data = whole(s, store->operands[ACCESS_DATA]);
    if (access->bytes < 4) {
        bool is_high;
        Piece half = half_of(data.value, &is_high);
        Opcode high_store = stores[path][HIGH_8 + access->bytes - 1];
        if (!is_high || (isa_has_opcode(s->target, high_store) && !is_scalar(half.value))) {
            data = half;
            inst->opcode = is_high ? high_store : inst->opcode;
        }
    }
    mir_add_source(inst, SLOT_DATA, in_bank(s, data, BANK_VGPR));
    if (access->is_pair)
        mir_add_source(inst, SLOT_DATA1,
                       in_bank(s, whole(s, store->operands[ACCESS_SECOND_DATA]), BANK_VGPR));
}

/* Outside LDS, compare-and-swap takes the new and the expected value as one tuple. */
static void add_atomic_data(Selector *s, MirInst *inst, IrValue *atomic, MemoryPath path)
{
    Piece data = whole(s, atomic->operands[ACCESS_DATA]);
    if (inst->result_count && path != PATH_LDS && target_has(s->target, FEATURE_SPLIT_COUNTERS))
        inst->modifiers.temporal_hint = 1;
    else if (inst->result_count && path != PATH_LDS)
        inst->modifiers.flags |= MODIFIER_GLC;
    if (atomic->kind != ATOMIC_COMPARE_SWAP) {
        mir_add_source(inst, SLOT_DATA, in_bank(s, data, BANK_VGPR));
        return;
    }
    Piece expected = whole(s, atomic->operands[ACCESS_SECOND_DATA]);
    if (path == PATH_LDS) {
        bool expected_is_first = isa_has_opcode(s->target, OP_DS_CMPST_B32);
        mir_add_source(inst, SLOT_DATA, in_bank(s, expected_is_first ? expected : data, BANK_VGPR));
        mir_add_source(inst, SLOT_DATA1,
                       in_bank(s, expected_is_first ? data : expected, BANK_VGPR));
        return;
    }
    Operand both = mir_new_registers(s->func, BANK_VGPR, 2 * data.size);
    copy_piece(s, MIR_COPY, both, data);
    copy_piece(s, MIR_COPY, operand_dword(both, data.size), expected);
    mir_add_source(inst, SLOT_DATA, both);
}

/* A buffer atomic returns the old value in the registers of its data, the last operand. */
static void emit_returning_in_data(Selector *s, MirInst *inst)
{
    MirOperand *data = &inst->operands[inst->operand_count - 1];
    Operand home = inst->operands[0].operand,
            result = mir_new_registers(s->func, BANK_VGPR, data->operand.size);
    inst->operands[0].operand = result;
    data->flags = MIR_TIED;
    emit(s, inst);
    for (unsigned i = 0; i < home.size; i++)
        emit_simple(s, MIR_COPY, operand_dword(home, i), operand_dword(result, i), (Operand){0});
}

static Opcode access_opcode(const Selector *s, const IrValue *value, MemoryPath path)
{
    const MemoryAccess *access = value->detail;
    if (value->op == IR_ATOMICRMW)
        return atomic_opcode(s->target, access->space, value->kind, value->type,
                             s->legal->uses[value->id]);
    if (access->is_scalar)
        return scalar_loads[access->bytes / 4];
    if (value->op == IR_STORE)
        return stores[path][size_column(access->bytes)];
    if (access->fills)
        return half_loads[path == PATH_LDS][access->fills];
    return loads[path]
                [access->is_signed ? SIGNED_8 + access->bytes - 1u : size_column(access->bytes)];
}

static void add_guard(Selector *s, MirInst *inst, IrValue *load)
{
    const MemoryAccess *access = load->detail;
    if (access->has_fallback) {
        Operand fallback = mir_new_registers(s->func, BANK_VGPR, value_dwords(load));
        for (unsigned i = 0; i < fallback.size; i++)
            emit_simple(s, MIR_COPY, operand_dword(fallback, i),
                        mir_constant(s->target, access->fallback), (Operand){0});
        mir_add_source(inst, SLOT_IMPLICIT, fallback)->flags = MIR_TIED;
    }
    mir_add_source(inst, SLOT_IMPLICIT, mask_operand(s, guard_of(load)));
    inst->properties |= MIR_GUARDED;
}

void select_access(Selector *s, IrValue *value)
{
    const MemoryAccess *access = value->detail;
    MemoryPath path = access->is_scalar ? PATH_GLOBAL : path_of(s->target, access->space);
    MirInst *inst =
        mir_new_inst(s->func, access_opcode(s, value, path),
                     3 + (path == PATH_BUFFER) + (value->op == IR_ATOMICRMW) +
                         2 * (value->op == IR_LOAD && value->operand_count > ACCESS_DATA),
                     s->location);
    describe_access(s, inst, value);
    s->func->reaches_stack |= access->space == SPACE_PRIVATE;
    if (access->is_pair)
        choose_pair(inst, access, value->op == IR_STORE);
    bool always_returns = path == PATH_LDS && value->kind == ATOMIC_XCHG;
    if (value->op == IR_LOAD ||
        (value->op == IR_ATOMICRMW && (s->legal->uses[value->id] || always_returns)))
        mir_add_result(inst, SLOT_DST, home_of(s, value));
    if (access->is_scalar && access->bytes > 4 && mir_may_replay(s->target))
        inst->operands[0].flags |= MIR_EARLY;
    add_address(s, inst, value, path);
    if (value->op == IR_STORE)
        add_stored_data(s, inst, value, path);
    else if (value->op == IR_ATOMICRMW)
        add_atomic_data(s, inst, value, path);
    else if (guard_of(value))
        add_guard(s, inst, value);
    else if (value->operand_count > ACCESS_DATA)
        mir_add_source(inst, SLOT_IMPLICIT,
                       in_bank(s, whole(s, value->operands[ACCESS_DATA]), BANK_VGPR))
            ->flags = MIR_TIED;
    if (value->op == IR_ATOMICRMW && path == PATH_BUFFER && inst->result_count) {
        emit_returning_in_data(s, inst);
        return;
    }

    if ((path == PATH_LDS || access->space == SPACE_FLAT) &&
        (target_has(s->target, FEATURE_LDS_NEEDS_M0) || access->space == SPACE_REGION)) {
        uint32_t limit = access->space == SPACE_REGION ? 0xffff : UINT32_MAX;
        emit_simple(s, OP_S_MOV_B32, operand_register(REG_M0, 1), mir_constant(s->target, limit),
                    (Operand){0});
        inst->properties |= MIR_GLUED;
    }
    emit(s, inst);
}

void select_fence(Selector *s, IrValue *fence)
{
    const MemoryAccess *access = fence->detail;
    MirInst *inst = emit(s, mir_new_inst(s->func, CODE_FENCE, 0, s->location));
    inst->memory = (MemoryInfo){.ordering = access->ordering,
                                .scope = access->scope,
                                .reaches = REACHES_GLOBAL | REACHES_LOCAL | REACHES_REGION};
    inst->properties = MIR_ORDERED;
}

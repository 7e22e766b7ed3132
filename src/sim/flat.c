/* Flat, global and scratch instructions, and what they share with buffer instructions.
 * Source: "Flat Memory Instructions" in AMD's manuals.
 */
#include "sim/checks/checks.h"
#include "sim/memory.h"
#include "sim/rows.h"

enum { GFX8_FLAT_SCRATCH_UNIT = 256, LDS_ADDRESS_BITS = 18, APERTURE_SHIFT = 58 };

unsigned sim_vector_stream(const Wave *wave, const Access *access)
{
    bool is_store = !access->has_result && access->kind != ACCESS_LOAD;
    bool counts_stores = target_has(&wave->dispatch->target, FEATURE_STORE_COUNTER);
    return 1u << (is_store && counts_stores ? STREAM_STORE_IN_ORDER : STREAM_VECTOR_IN_ORDER);
}

/* Each lane has a slot of 4 bytes in LDS, or of 16 for wider loads, from M0 plus the offset on. */
static void load_into_lds(Wave *wave, const Access *access, uint8_t *const *pointers,
                          unsigned dword)
{
    Worker *worker = wave->worker;
    const Access *whole = wave->step->plan;
    Access store = {.kind = ACCESS_STORE, .bytes = MAX(access->bytes, 4), .flags = ACCESS_TO_LDS};
    uint32_t start = (uint32_t)(wave->sgprs[REG_M0] & low_mask(LDS_ADDRESS_BITS)) +
                     (uint32_t)wave->step->inst[0].modifiers.offset + 4 * dword;
    sim_keep_lds_history(worker);
    if (wave->watch)
        watch_access(wave, access, pointers, wave_exec(wave));
    each_lane (lane, wave_exec(wave)) {
        uint32_t extended = sim_load_dword(access, pointers[lane]);
        uint8_t *slot =
            sim_lds_pointer(wave, lane, &store, start + lane * (whole->bytes > 4 ? 16 : 4));
        const void *data = access->bytes < 4 ? (uint8_t *)&extended : pointers[lane];
        if (worker->lds_history)
            sim_note_lds_access(wave, lane, LDS_FILL, (uint32_t)(slot - worker->lds.data),
                                store.bytes, data);
        if (wave->watch)
            watch_store(wave, lane, slot, data, store.bytes);
        memcpy(slot, data, store.bytes);
    }
}

void sim_finish_vector_access(Wave *wave, const Access *access, uint8_t *const *pointers,
                              unsigned dword)
{
    if (access->flags & ACCESS_TO_LDS)
        load_into_lds(wave, access, pointers, dword);
    else
        sim_transfer(wave, access, pointers, wave_exec(wave));
}

static uint64_t flat_scratch_base(const Wave *wave)
{
    if (wave->dispatch->target.generation <= GFX8)
        return SCRATCH_ADDRESS +
               (uint64_t)wave->sgprs[REG_FLAT_SCRATCH + 1] * GFX8_FLAT_SCRATCH_UNIT;
    return wave_pair(wave, REG_FLAT_SCRATCH);
}

/* The register that is added to a scalar base became signed when it could be scaled. */
static bool has_signed_offsets(const Target *target, const Step *step)
{
    return target_has(target, FEATURE_SCALE_OFFSET) && step->unit != UNIT_LDS;
}

void sim_read_vector_addresses(const Wave *wave, const Step *step, uint64_t *restrict addresses)
{
    const Access *access = step->plan;
    Operand address = step->inst[0].operands[SLOT_ADDRESS];
    uint64_t base = step_read(wave, step, SLOT_BASE);
    if (!operand_is_vector(address)) {
        for (size_t lane = 0; lane < MAX_LANES; lane++)
            addresses[lane] = base + (access->flags & ACCESS_ADDS_LANE ? 4 * lane : 0);
        return;
    }
    const uint32_t *low = wave_row(wave, address.value);
    const uint32_t *high = wave_row(wave, address.value + address.size - 1);
    uint32_t high_mask = address.size == 2 ? UINT32_MAX : 0;
    if (!high_mask && has_signed_offsets(&wave->dispatch->target, step)) {
        int64_t scale = step->inst[0].modifiers.flags & MODIFIER_SCALE_OFFSET ? access->bytes : 1;
        each_index (lane, wave->octets)
            addresses[lane] = base + (uint64_t)((int32_t)low[lane] * scale);
        return;
    }
    each_index (lane, wave->octets)
        addresses[lane] = base + (low[lane] | (uint64_t)(high[lane] & high_mask) << 32);
}

static void access_global(Wave *wave, const Access *access, const uint64_t *addresses,
                          int32_t offset)
{
    if (access->flags & ACCESS_COHERENT && wave_exec(wave))
        sim_take_turn(wave->worker);
    sim_global_pointers(wave, access, addresses, offset);
    sim_finish_vector_access(wave, access, wave->worker->pointers, 0);
}

/* Before GFX12 the registers are unsigned, so a negative base is out of range whatever is added. */
static void access_scratch(Wave *wave, const Access *access, const uint64_t *addresses,
                           int32_t offset)
{
    bool is_signed = wave->dispatch->target.generation >= GFX12;
    uint64_t base = flat_scratch_base(wave);
    uint8_t **pointers = wave->worker->pointers;
    each_lane (lane, wave_exec(wave)) {
        int64_t address = is_signed ? (int32_t)addresses[lane] : (int64_t)addresses[lane];
        pointers[lane] = sim_scratch_pointer(wave, lane, access, base, address + offset);
    }
    sim_finish_vector_access(wave, access, pointers, 0);
}

/* A global or a scratch instruction. */
static void execute_segment(Wave *wave, const Step *step)
{
    const Access *access = step->plan;
    bool is_scratch = isa_format(step->inst[0].opcode) == FORMAT_SCRATCH;
    uint64_t addresses[MAX_LANES];
    sim_read_vector_addresses(wave, step, addresses);
    each_lane (dword, access->flags & ACCESS_BLOCK ? wave->sgprs[REG_M0] : 1) {
        Access part = access->flags & ACCESS_BLOCK ? sim_access_dword(access, dword) : *access;
        int32_t offset = step->inst[0].modifiers.offset + 4 * (int32_t)dword;
        (is_scratch ? access_scratch : access_global)(wave, &part, addresses, offset);
    }
    unsigned stream = sim_vector_stream(wave, access);
    sim_issue(wave, stream, stream);
}

/* The usual load, in 32-bit arithmetic: all lanes are active and inside one allocation. */
static bool load_from_one_allocation(Wave *wave, const Step *step)
{
    const Access *access = step->plan;
    Operand address = step->inst[0].operands[SLOT_ADDRESS];
    const uint32_t *low = wave_row(wave, address.value);
    const uint32_t *high = wave_row(wave, address.value + address.size - 1);
    uint32_t high_mask = address.size == 2 ? UINT32_MAX : 0, last;
    uint64_t base = step_read(wave, step, SLOT_BASE) + (uint64_t)step->inst[0].modifiers.offset,
             first;
    const uint8_t *data =
        sim_readable_window(wave, base + (low[0] | (uint64_t)(high[0] & high_mask) << 32),
                            access->bytes, &first, &last);
    if (!data || wave_exec(wave) != low_mask(wave->size))
        return false;

    uint32_t start_low = (uint32_t)(first - base), start_high = (uint32_t)((first - base) >> 32);
    uint32_t sign = !high_mask && has_signed_offsets(&wave->dispatch->target, step) ? 1u << 31 : 0;
    Octet strays = {0};
    Row offsets;
    for (size_t i = 0; i < wave->octets; i++) {
        Octet lows = ((const Octet *)low)[i], offset = lows - start_low;
        Octet upper =
            (((const Octet *)high)[i] & high_mask) - start_high + (Octet)(lows < start_low);
        strays |= upper | (lows & sign) | (offset | (last - offset)) >> 31;
        ((Octet *)offsets)[i] = offset;
    }
    if (strays[0] | strays[1] | strays[2] | strays[3] | strays[4] | strays[5] | strays[6] |
        strays[7])
        return false;
    for (size_t dword = 0; dword < access->bytes / 4u; dword++, data += 4) {
        uint32_t *row = wave_row(wave, access->result + dword);
        for (size_t i = 0, octets = wave->octets; i < octets; i++) {
            Octet values = {0};
#pragma GCC unroll 8
            for (size_t j = 0; j < 8; j++) {
                uint32_t value;
                memcpy(&value, data + offsets[8 * i + j], sizeof value);
                values[j] = value;
            }
            ((Octet *)row)[i] = values;
        }
    }
    return true;
}

static void execute_global_load(Wave *wave, const Step *step)
{
    if (!wave->watch && load_from_one_allocation(wave, step))
        sim_issue(wave, 1 << STREAM_VECTOR_IN_ORDER, 1 << STREAM_VECTOR_IN_ORDER);
    else
        execute_segment(wave, step);
}

WIDE_HANDLER(execute_global_load)

static bool is_plain_global_load(const Inst *inst, const Access *access)
{
    return isa_format(inst->opcode) == FORMAT_GLOBAL && access->kind == ACCESS_LOAD &&
           access->bytes >= 4 && !(access->flags & ~ACCESS_CLEARS_OTHER_HALF) &&
           !(inst->modifiers.flags & MODIFIER_SCALE_OFFSET) &&
           operand_is_vector(inst->operands[SLOT_ADDRESS]);
}

/* A flat instruction is in both counters, but before GFX10 it leaves the one whose memory it does
 * not use at once, out of order. */
static void issue_flat(Wave *wave, const Access *access, uint64_t lds_lanes)
{
    unsigned vector = sim_vector_stream(wave, access), lds = 1 << STREAM_LDS_IN_ORDER;
    unsigned used =
        (lds_lanes ? lds : 0) | (!lds_lanes || lds_lanes != wave_exec(wave) ? vector : 0);
    sim_issue(wave, wave->dispatch->target.generation >= GFX10 ? vector | lds : used, used);
}

static uint8_t *global_scratch_pointer(Wave *wave, unsigned lane, const Access *access,
                                       uint64_t address)
{
    enum { LANE_SHIFT = 52, LANE_BITS = 5 };
    unsigned owner = address >> LANE_SHIFT & low_mask(LANE_BITS);
    int64_t offset =
        (int64_t)(address - sim_flat_scratch_base(wave) - ((uint64_t)owner << LANE_SHIFT));
    if (offset < -MAX_SCRATCH_BYTES || offset > 2 * MAX_SCRATCH_BYTES)
        sim_fault(wave, lane, "%s address %#llx, which is scratch but not this wave's",
                  sim_access_verb(access), (unsigned long long)address);
    return sim_scratch_pointer(wave, owner, access, flat_scratch_base(wave), offset);
}

/* The aperture is chosen before the offset is added, unless scratch has global addresses. */
static void execute_flat(Wave *wave, const Step *step)
{
    const Access *access = step->plan;
    int32_t offset = step->inst[0].modifiers.offset;
    bool drops_offset = target_has(&wave->dispatch->target, FEATURE_FLAT_OFFSET_BUG);
    bool has_global_scratch = target_has(&wave->dispatch->target, FEATURE_GLOBAL_SCRATCH);
    uint64_t addresses[MAX_LANES], lds_lanes = 0;
    uint8_t **pointers = wave->worker->pointers;
    sim_read_vector_addresses(wave, step, addresses);
    each_lane (lane, wave_exec(wave)) {
        uint64_t sum = addresses[lane] + (uint64_t)offset;
        uint64_t aperture = (has_global_scratch ? sum : addresses[lane]) & ~(uint64_t)UINT32_MAX;
        uint32_t within = (uint32_t)addresses[lane] + (uint32_t)offset;
        if (aperture == SHARED_APERTURE) {
            pointers[lane] = sim_lds_pointer(wave, lane, access, within);
            lds_lanes |= UINT64_C(1) << lane;
        } else if (has_global_scratch &&
                   sum >> APERTURE_SHIFT == GLOBAL_SCRATCH_APERTURE >> APERTURE_SHIFT) {
            pointers[lane] = global_scratch_pointer(wave, lane, access, sum);
        } else if (!has_global_scratch && aperture == PRIVATE_APERTURE) {
            pointers[lane] =
                sim_scratch_pointer(wave, lane, access, flat_scratch_base(wave), within);
        } else {
            if (access->flags & ACCESS_COHERENT)
                sim_take_turn(wave->worker);
            uint64_t address = addresses[lane] + (uint64_t)(drops_offset ? 0 : offset);
            pointers[lane] = sim_global_pointer(wave, lane, access, address);
        }
    }
    sim_transfer(wave, access, pointers, wave_exec(wave));
    issue_flat(wave, access, lds_lanes);
}

bool sim_bind_vector_memory(Arena *arena, const Target *target, Step *step)
{
    const Inst *inst = &step->inst[0];
    Str name = isa_name(inst->opcode);
    Access access;
    if (sim_take_prefix(&name, "global_") || sim_take_prefix(&name, "cluster_") ||
        sim_take_prefix(&name, "scratch_"))
        step->execute = execute_segment;
    else if (sim_take_prefix(&name, "flat_") && !(inst->modifiers.flags & MODIFIER_LDS))
        step->execute = execute_flat;
    else if (sim_take_prefix(&name, "buffer_"))
        step->execute = sim_execute_buffer;
    else
        return false;
    if (!sim_plan_access(target, inst, name, &access))
        return false;
    if (step->execute == execute_flat)
        access.flags |= ACCESS_FLAT;
    if (is_plain_global_load(inst, &access))
        step->execute = BEST_HANDLER(execute_global_load);
    step->plan = arena_copy(arena, &access, sizeof access);
    step->unit = UNIT_VECTOR_MEMORY;
    step->load_stream = STREAM_VECTOR_IN_ORDER;
    return true;
}

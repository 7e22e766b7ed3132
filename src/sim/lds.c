/* Loads, stores and atomics on the local data share.  Source: the pseudocode in AMD's manuals. */
#include "sim/timing.h"

static void issue(Wave *wave)
{
    sim_issue(wave, 1 << STREAM_LDS_IN_ORDER, 1 << STREAM_LDS_IN_ORDER);
}

static void read_addresses(const Wave *wave, const Step *step, uint32_t *addresses)
{
    const Access *access = step->plan;
    if (!(access->flags & ACCESS_ADDS_LANE)) {
        memcpy(addresses, wave_row(wave, step->inst[0].operands[SLOT_ADDRESS].value), sizeof(Row));
        return;
    }
    for (unsigned lane = 0; lane < MAX_LANES; lane++)
        addresses[lane] = (uint16_t)wave->sgprs[REG_M0] + 4 * lane;
}

static void access_at(Wave *wave, const Access *access, const uint32_t *addresses, uint32_t offset)
{
    sim_lds_pointers(wave, access, addresses, offset);
    sim_transfer(wave, access, wave->worker->pointers, wave_exec(wave));
    if (wave->clock) /* The offset moves all lanes by the same number of banks. */
        timing_access_lds(wave, access, addresses);
}

static void execute_one_address(Wave *wave, const Step *step)
{
    Row addresses;
    read_addresses(wave, step, addresses);
    access_at(wave, step->plan, addresses, (uint16_t)step->inst[0].modifiers.offset);
    issue(wave);
}

/* An exchange's first result may overwrite the second's data, so that is set aside meanwhile. */
static void execute_two_addresses(Wave *wave, const Step *step)
{
    Access first = *(const Access *)step->plan, second = first;
    uint32_t offsets = (uint32_t)step->inst[0].modifiers.offset;
    uint32_t unit = first.bytes * (first.flags & ACCESS_STRIDE_64 ? 64 : 1);
    second.data = first.second_data;
    second.result += first.bytes / 4;
    if (first.kind == ACCESS_ATOMIC) {
        memcpy(wave_row(wave, REG_SPARE), wave_row(wave, second.data),
               first.bytes / 4 * sizeof(Row));
        second.data = REG_SPARE;
    }
    Row addresses;
    read_addresses(wave, step, addresses);
    access_at(wave, &first, addresses, (offsets & 0xff) * unit);
    access_at(wave, &second, addresses, (offsets >> 8 & 0xff) * unit);
    issue(wave);
}

/* Adds or subtracts the number of active lanes, and gives them all the old value. */
static void execute_count(Wave *wave, const Step *step)
{
    const Inst *inst = &step->inst[0];
    Access access = {.kind = ACCESS_ATOMIC, .bytes = 4};
    access.atomic = inst->opcode == OP_DS_APPEND ? ATOMIC_ADD : ATOMIC_SUBTRACT;
    uint32_t offset = (uint16_t)wave->sgprs[REG_M0] + (uint32_t)inst->modifiers.offset;
    uint64_t exec = wave_exec(wave);
    if (exec) {
        uint8_t *pointer = sim_lds_pointer(wave, trailing_zeros(exec), &access, offset);
        uint32_t old = (uint32_t)sim_apply_atomic(&access, pointer, count_ones(exec), 0);
        each_lane (lane, exec)
            wave_row(wave, inst->operands[SLOT_DST].value)[lane] = old;
    }
    issue(wave);
}

bool sim_bind_lds(Arena *arena, const Target *target, Step *step)
{
    const Inst *inst = &step->inst[0];
    Str name = isa_name(inst->opcode);
    Access access;
    bool is_grid_barrier = inst->opcode == OP_DS_GWS_BARRIER;
    if (!sim_take_prefix(&name, "ds_") ||
        (inst->modifiers.flags & MODIFIER_GDS && !is_grid_barrier))
        return false;
    if (is_grid_barrier) {
        step->execute = sim_execute_grid_barrier;
    } else if (inst->opcode == OP_DS_APPEND || inst->opcode == OP_DS_CONSUME) {
        step->execute = execute_count;
    } else if (sim_plan_access(target, inst, name, &access)) {
        step->execute =
            access.flags & ACCESS_TWO_ADDRESSES ? execute_two_addresses : execute_one_address;
        step->plan = arena_copy(arena, &access, sizeof access);
    } else {
        return false;
    }
    step->unit = UNIT_LDS;
    step->load_stream = STREAM_LDS_IN_ORDER;
    return true;
}

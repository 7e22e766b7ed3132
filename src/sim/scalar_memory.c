/* Scalar loads, stores and atomics.  The low bits of each part of an address are ignored, before
 * the parts are added.  Source: the ISA manuals, "Scalar Memory Addressing". */
#include "sim/checks/checks.h"
#include "sim/memory.h"

static uint64_t align_address(const Access *access, uint64_t address)
{
    return address & -(uint64_t)MIN(access->bytes, 4);
}

static uint64_t offset_of(const Wave *wave, const Step *step)
{
    const Operand *soffset = &step->inst[0].operands[SLOT_SOFFSET];
    if (soffset->kind == OPERAND_LITERAL)
        return 4 * (uint64_t)soffset->value;
    const Access *access = step->plan;
    bool is_scaled = step->inst[0].modifiers.flags & MODIFIER_SCALE_OFFSET &&
                     step->inst[0].operands[SLOT_BASE].size == 2;
    uint64_t variable = (uint32_t)step_read(wave, step, SLOT_SOFFSET);
    return align_address(access, variable * (is_scaled ? access->bytes : 1)) +
           align_address(access, (uint64_t)step->inst[0].modifiers.offset);
}

static uint64_t read_value(const Wave *wave, const Access *access, unsigned reg)
{
    return access->bytes == 8 ? wave_pair(wave, reg) : wave->sgprs[reg];
}

static bool writes_registers(const Wave *wave, const Access *access)
{
    return access->has_result && wave->step->scalars[SLOT_DST].kind != SCALAR_CONSTANT;
}

static void note_load(Wave *wave, const Access *access, uint64_t address)
{
    if (access->kind == ACCESS_LOAD && writes_registers(wave, access))
        sim_note_scalar_load(wave, address, access->bytes, access->result,
                             access->flags & ACCESS_COHERENT);
}

static void transfer(Wave *wave, const Access *access, uint8_t *pointer)
{
    bool has_result = writes_registers(wave, access);
    uint32_t *result = &wave->sgprs[access->result];
    if (access->flags & ACCESS_COHERENT && access->kind != ACCESS_STORE)
        sim_note_poll(wave, pointer, access->bytes);
    if (wave->watch)
        watch_scalar_access(wave, access, pointer);
    if (access->kind == ACCESS_STORE) {
        memcpy(pointer, &wave->sgprs[access->data], access->bytes);
    } else if (access->kind == ACCESS_ATOMIC) {
        uint64_t old = sim_apply_atomic(access, pointer, read_value(wave, access, access->data),
                                        read_value(wave, access, access->second_data));
        if (has_result)
            memcpy(result, &old, access->bytes);
    } else if (has_result && access->bytes < 4) {
        *result = sim_load_dword(access, pointer);
    } else if (has_result) {
        memcpy(result, pointer, access->bytes);
    }
}

static void execute_address(Wave *wave, const Step *step)
{
    const Access *access = step->plan;
    uint64_t address =
        align_address(access, step_read(wave, step, SLOT_BASE)) + offset_of(wave, step);
    if (access->flags & ACCESS_COHERENT)
        sim_take_turn(wave->worker);
    transfer(wave, access, sim_global_pointer(wave, WHOLE_WAVE, access, address));
    sim_issue(wave, 1 << STREAM_SCALAR, 1 << STREAM_SCALAR);
    note_load(wave, access, address);
}

/* Out of the descriptor's range a load gives zero and a store does nothing, a dword at a time. */
static void execute_buffer(Wave *wave, const Step *step)
{
    const Access *access = step->plan;
    BufferDescriptor descriptor = sim_read_descriptor(wave, step);
    bool counts_records = descriptor.stride && wave->dispatch->target.generation != GFX8;
    uint64_t size = descriptor.records * (counts_records ? descriptor.stride : 1);
    uint64_t offset = offset_of(wave, step);
    if (access->flags & ACCESS_COHERENT)
        sim_take_turn(wave->worker);
    sim_issue(wave, 1 << STREAM_SCALAR, 1 << STREAM_SCALAR);
    for (unsigned done = 0; done < access->bytes;) {
        Access part = access->kind == ACCESS_ATOMIC ? *access : sim_access_dword(access, done / 4);
        uint64_t address = align_address(access, descriptor.base) + offset + done;
        uint64_t nothing = 0;
        done += part.bytes;
        if (offset < size && done <= size - offset) {
            transfer(wave, &part, sim_global_pointer(wave, WHOLE_WAVE, &part, address));
            note_load(wave, &part, address);
        } else {
            transfer(wave, &part, (uint8_t *)&nothing);
        }
    }
}

bool sim_bind_scalar_memory(Arena *arena, const Target *target, Step *step)
{
    const Inst *inst = &step->inst[0];
    Str name = isa_name(inst->opcode);
    Access access;
    if (isa_format(inst->opcode) != FORMAT_SMEM || !sim_take_prefix(&name, "s_"))
        return false;
    step->execute = sim_take_prefix(&name, "buffer_") ? execute_buffer : execute_address;
    if (!sim_plan_access(target, inst, name, &access))
        return false;
    step->plan = arena_copy(arena, &access, sizeof access);
    step->unit = UNIT_SCALAR_MEMORY;
    step->load_stream = STREAM_SCALAR;
    return true;
}

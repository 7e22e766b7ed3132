/* Makes a Step of an instruction, the first time that a wave reaches it. */
#include "sim/parts.h"
#include "sim/timing.h"

enum { MAX_STEP_REGISTERS = 192 };

bool sim_take_prefix(Str *name, const char *text)
{
    if (!str_starts_with(*name, str_from(text)))
        return false;
    *name = str_skip(*name, strlen(text));
    return true;
}

bool sim_take_suffix(Str *name, const char *text)
{
    size_t size = strlen(text);
    if (name->size < size || !str_is(str_skip(*name, name->size - size), text))
        return false;
    name->size -= size;
    return true;
}

/* An aperture register has its address in the upper half, so a 32-bit read sees none of it. */
static Scalar scalar_register(Operand operand)
{
    uint64_t visible = operand.size > 1 ? UINT64_MAX : UINT32_MAX;
    switch (operand.value) {
    case REG_NULL:
    case REG_POPS_EXITING_WAVE_ID:
        return (Scalar){0};
    case REG_SHARED_BASE:
        return (Scalar){.constant = SHARED_APERTURE & visible};
    case REG_SHARED_LIMIT:
        return (Scalar){.constant = (SHARED_APERTURE | UINT32_MAX) & visible};
    case REG_PRIVATE_BASE:
        return (Scalar){.constant = PRIVATE_APERTURE & visible};
    case REG_PRIVATE_LIMIT:
        return (Scalar){.constant = (PRIVATE_APERTURE | UINT32_MAX) & visible};
    case REG_VCCZ:
        return (Scalar){.kind = SCALAR_IS_ZERO, .reg = REG_VCC};
    case REG_EXECZ:
        return (Scalar){.kind = SCALAR_IS_ZERO, .reg = REG_EXEC};
    case REG_SCC:
        return (Scalar){.kind = SCALAR_DWORD, .reg = REG_SCC};
    default:
        return (Scalar){.kind = operand.size > 1 ? SCALAR_PAIR : SCALAR_DWORD,
                        .reg = (uint16_t)operand.value};
    }
}

/* A 32-bit literal in a 64-bit integer operand is extended as that operand's type says. */
static bool has_signed_literal(Opcode opcode)
{
    Str name = isa_name(opcode);
    return sim_take_suffix(&name, "_i64") || opcode == OP_V_MAD_I64_I32 ||
           opcode == OP_V_MAD_NC_I64_I32;
}

Scalar sim_scalar(const Target *target, const Inst *inst, DataType type, Operand operand)
{
    bool is_wide = type == DATA_I64 || type == DATA_F64 || type == DATA_V2F32 || type == DATA_MASK;
    switch (operand.kind) {
    case OPERAND_REGISTER:
        return operand.value < REG_VGPR0 ? scalar_register(operand) : (Scalar){0};
    case OPERAND_INLINE:
    case OPERAND_LITERAL: {
        if (operand.kind == OPERAND_INLINE && (type == DATA_BF16 || type == DATA_V2BF16) &&
            target_has(target, FEATURE_BF16_CONSTANTS_ARE_F32))
            type = DATA_F32;
        uint64_t bits = isa_constant_bits(target, type, operand);
        if (operand.kind == OPERAND_LITERAL && type == DATA_I64 && has_signed_literal(inst->opcode))
            bits = (uint64_t)sign_extend(bits, 32);
        return (Scalar){.constant = is_wide ? bits : (uint32_t)bits};
    }
    case OPERAND_WIDE_LITERAL:
        return (Scalar){.constant = (uint64_t)inst->modifiers.literal_high << 32 | operand.value};
    case OPERAND_IMMEDIATE:
        return (Scalar){.constant = operand.value};
    default:
        return (Scalar){0};
    }
}

bool sim_disassemble(const Dispatch *dispatch, uint64_t address, Step *step)
{
    uint64_t offset = address - dispatch->code_address;
    if (offset >= dispatch->code_bytes || offset % 4)
        return false;
    const Region *image = &dispatch->regions.data[REGION_IMAGE];
    const uint8_t *code = image->data + (address - image->address);
    *step = (Step){.address = address};
    step->bytes =
        (uint8_t)isa_decode(&dispatch->target, code, dispatch->code_bytes - offset, step->inst);
    return step->bytes != 0;
}

static bool reads_lds_directly(const Inst *inst)
{
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        if (inst->operands[slot].kind == OPERAND_REGISTER &&
            inst->operands[slot].value == REG_LDS_DIRECT)
            return true;
    }
    return false;
}

static bool bind(Arena *arena, const Target *target, Step *step)
{
    const Inst *inst = &step->inst[0];
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        DataType type = isa_signature(target, inst->opcode)->operands[slot].element;
        step->scalars[slot] = sim_scalar(target, inst, type, inst->operands[slot]);
    }
    step->load_stream = NO_STREAM;
    if (reads_lds_directly(inst) ||
        (inst->encoding == ENCODING_DUAL_X && reads_lds_directly(inst + 1)))
        return false;
    return sim_bind_alu(arena, target, step) || sim_bind_control(arena, target, step) ||
           sim_bind_scalar(arena, target, step) || sim_bind_lanes(arena, target, step) ||
           sim_bind_scalar_memory(arena, target, step) || sim_bind_copy(arena, target, step) ||
           sim_bind_lookup(arena, target, step) || sim_bind_vector_memory(arena, target, step) ||
           sim_bind_lds(arena, target, step) || sim_bind_matrix(arena, target, step) ||
           sim_bind_scaled_conversion(arena, target, step) ||
           sim_bind_transposing_load(arena, target, step) ||
           sim_bind_formatted_buffer(arena, target, step) || sim_bind_image(arena, target, step) ||
           sim_bind_interpolation(arena, target, step) || sim_bind_export(arena, target, step);
}

bool sim_has_handler(Job *job, const Target *target, Opcode opcode)
{
    Step step = {.inst[0].opcode = opcode};
    return bind(&job->arena, target, &step);
}

static void check_declared(const Wave *wave, RegisterRange range)
{
    const Dispatch *dispatch = wave->dispatch;
    unsigned first = REG_SGPR0, count = dispatch->sgpr_count;
    const char *file = "SGPRs";
    if (range.first >= REG_AGPR0) {
        first = REG_AGPR0;
        count = dispatch->agpr_count;
        file = "AGPRs";
    } else if (range.first >= REG_VGPR0) {
        first = REG_VGPR0;
        count = dispatch->vgpr_count;
        file = "VGPRs";
    } else if (range.first >= REG_VCC) {
        return;
    }
    if (range.first + range.size <= first + count)
        return;
    Buffer name = {.arena = &wave->worker->job.arena};
    sim_print_register(MAX(range.first, first + count), &name);
    sim_fault(wave, WHOLE_WAVE, "uses %.*s, but the %s allocates only %u %s",
              STR_ARGS(buffer_view(&name)),
              dispatch->launch->is_shader ? "shader's metadata" : "kernel's descriptor", count,
              file);
}

typedef struct {
    uint16_t data[MAX_STEP_REGISTERS];
    unsigned count;
} RegisterList;

static void add_registers(const Wave *wave, RegisterList *list, const Inst *inst, bool are_written)
{
    const Target *target = &wave->dispatch->target;
    RegisterRange ranges[MAX_REGISTER_RANGES];
    unsigned count =
        are_written ? isa_writes(target, inst, ranges) : isa_reads(target, inst, ranges);
    for (const RegisterRange *range = ranges; range < ranges + count; range++) {
        check_declared(wave, *range);
        /* A load into half a register merges with the other half when it arrives, not before. */
        if (!are_written && range->slot == SLOT_DST && isa_traits(inst->opcode) & TRAIT_LOADS)
            continue;
        ENSURE(&wave->worker->job, list->count + range->size <= MAX_STEP_REGISTERS);
        for (unsigned i = 0; i < range->size; i++)
            list->data[list->count++] = (uint16_t)(range->first + i);
    }
}

static void list_registers(const Wave *wave, Step *step)
{
    unsigned inst_count = step->inst[0].encoding == ENCODING_DUAL_X ? 2 : 1;
    RegisterList list = {0};
    for (unsigned i = 0; i < inst_count; i++)
        add_registers(wave, &list, &step->inst[i], false);
    step->read_count = (uint16_t)list.count;
    for (unsigned i = 0; i < inst_count; i++)
        add_registers(wave, &list, &step->inst[i], true);
    step->register_count = (uint16_t)list.count;
    for (unsigned i = 0; i < list.count; i++)
        register_filter_add(&step->touched, list.data[i]);
    step->registers =
        arena_copy(wave->worker->step_arena, list.data, list.count * sizeof *list.data);
}

Step *sim_find_step(Wave *wave)
{
    const Dispatch *dispatch = wave->dispatch;
    Arena *arena = wave->worker->step_arena;
    uint64_t offset = wave->pc - dispatch->code_address;
    Step *epilog =
        wave->pc && wave->pc == dispatch->shader.end_address ? sim_find_epilog(wave) : NULL;
    if (epilog)
        return epilog;
    if (offset >= dispatch->code_bytes || offset % 4)
        sim_fault(wave, WHOLE_WAVE, "leads to address %#llx, where no instruction starts",
                  (unsigned long long)wave->pc);
    unsigned vgpr_msb =
        target_has(&dispatch->target, FEATURE_VGPR_MSB) ? vgpr_msb_of_mode(wave->mode) : 0;
    Step **home = &wave->worker->steps[offset / 4];
    while (*home && (*home)->vgpr_msb != vgpr_msb)
        home = &(*home)->other_msb;
    if (*home)
        return *home;
    Step *step = sim_allocate_rows(arena, sizeof *step);
    if (!sim_disassemble(dispatch, wave->pc, step))
        sim_fault(wave, WHOLE_WAVE, "leads to %s, whose bytes are no instruction of %s",
                  sim_place(arena, dispatch, wave->pc).data, dispatch->target.name);

    step->vgpr_msb = (uint8_t)vgpr_msb;
    isa_extend_vgprs(&dispatch->target, step->inst, vgpr_msb);
    wave->step = step;
    list_registers(wave, step);
    if (!bind(arena, &dispatch->target, step))
        sim_refuse(wave, "is an instruction that the simulator cannot execute; its manual lists "
                         "those");
    if (wave->clock)
        step->cost = timing_cost(&dispatch->target, step);
    return *home = step;
}

/* Instructions that move data between lanes or swap registers.
 * Source: the pseudocode in AMD's manuals.
 */
#include "sim/alu.h"
#include "sim/integers.h"

enum { SWIZZLE_QUAD = 0x8000, SWIZZLE_ROTATE = 0xc000, SWIZZLE_FFT = 0xe000 };

static uint32_t *operand_row(const Wave *wave, const Step *step, Slot slot)
{
    return wave_row(wave, step->inst[0].operands[slot].value);
}

static uint32_t read_operand(const Wave *wave, const Step *step, Slot slot, unsigned lane)
{
    if (operand_is_vector(step->inst[0].operands[slot]))
        return operand_row(wave, step, slot)[lane];
    return (uint32_t)step_read(wave, step, slot);
}

static void read_lane(Wave *wave, const Step *step)
{
    uint64_t lane = step->inst[0].opcode == OP_V_READLANE_B32 ? step_read(wave, step, SLOT_SRC1)
                                                              : trailing_zeros(wave_exec(wave));
    scalar_write(wave, &step->scalars[SLOT_DST],
                 read_operand(wave, step, SLOT_SRC0, (unsigned)(lane % wave->size)));
}

static void write_lane(Wave *wave, const Step *step)
{
    operand_row(wave, step, SLOT_DST)[step_read(wave, step, SLOT_SRC1) % wave->size] =
        (uint32_t)step_read(wave, step, SLOT_SRC0);
}

/* op_sel[0] lets inactive lanes be read.  Otherwise op_sel[1] makes them read as zero, and
 * without either the result is left alone. */
static void permute_rows(Wave *wave, const Step *step)
{
    Opcode opcode = step->inst[0].opcode;
    bool is_variable = opcode == OP_V_PERMLANE16_VAR_B32 || opcode == OP_V_PERMLANEX16_VAR_B32;
    bool crosses = opcode == OP_V_PERMLANEX16_B32 || opcode == OP_V_PERMLANEX16_VAR_B32;
    uint64_t selects = step_read(wave, step, SLOT_SRC1) | step_read(wave, step, SLOT_SRC2) << 32;
    uint64_t exec = wave_exec(wave), written = exec;
    Row values = {0};
    each_lane (lane, exec) {
        uint64_t column =
            is_variable ? read_operand(wave, step, SLOT_SRC1, lane) : selects >> 4 * (lane % 16);
        unsigned from = ((lane & ~15u) ^ (crosses ? 16 : 0)) | (column & 15);
        if (exec >> from & 1 || has_op_sel(step->inst, SLOT_SRC0))
            values[lane] = read_operand(wave, step, SLOT_SRC0, from);
        else if (!has_op_sel(step->inst, SLOT_SRC1))
            written &= ~(UINT64_C(1) << lane);
    }
    sim_write_lanes(wave, operand_row(wave, step, SLOT_DST), values, written);
}

static void permute_halves(Wave *wave, const Step *step)
{
    if (wave->size == 32)
        return;
    Row values;
    for (unsigned lane = 0; lane < MAX_LANES; lane++)
        values[lane] = read_operand(wave, step, SLOT_SRC0, lane ^ 32);
    sim_write_lanes(wave, operand_row(wave, step, SLOT_DST), values, wave_exec(wave));
}

/* The odd rows, or the upper half, of the result change places with the source's even ones. */
static void swap_rows(Wave *wave, const Step *step)
{
    unsigned distance = step->inst[0].opcode == OP_V_PERMLANE16_SWAP_B32 ? 16 : 32;
    uint32_t *first = operand_row(wave, step, SLOT_DST),
             *second = operand_row(wave, step, SLOT_SRC0);
    uint64_t exec = wave_exec(wave);
    for (unsigned lane = 0; lane < MAX_LANES; lane++) {
        if (lane & distance)
            continue;
        uint32_t upper = first[lane + distance], lower = second[lane];
        if (exec >> (lane + distance) & 1)
            first[lane + distance] = lower;
        if (exec >> lane & 1)
            second[lane] = upper;
    }
}

static void swap_registers(Wave *wave, const Step *step)
{
    const Inst *inst = &step->inst[0];
    unsigned first = inst->operands[SLOT_DST].value, second = inst->operands[SLOT_SRC0].value;
    if (inst->opcode == OP_V_SWAPREL_B32) {
        uint32_t first_index = wave->sgprs[REG_M0] >> 16 & 0x3ff;
        uint32_t second_index = wave->sgprs[REG_M0] & 0x3ff;
        if (!sim_check_indexed_register(wave, first, first_index, true) ||
            !sim_check_indexed_register(wave, second, second_index, true))
            return;
        first += first_index;
        second += second_index;
    }
    uint32_t mask = inst->opcode == OP_V_SWAP_B16 ? 0xffff : UINT32_MAX;
    unsigned first_shift = has_op_sel(step->inst, SLOT_DST) ? 16 : 0;
    unsigned second_shift = has_op_sel(step->inst, SLOT_SRC0) ? 16 : 0;
    each_lane (lane, wave_exec(wave)) {
        uint32_t *a = &wave_row(wave, first)[lane], *b = &wave_row(wave, second)[lane];
        uint32_t difference = (*a >> first_shift ^ *b >> second_shift) & mask;
        *a ^= difference << first_shift;
        *b ^= difference << second_shift;
    }
}

static unsigned swizzled_lane(uint32_t pattern, unsigned lane)
{
    unsigned group = lane & ~31u, index = lane & 31, mask = pattern & 31, field = pattern >> 5 & 31;
    if (pattern >= SWIZZLE_FFT)
        return group | (unsigned)reverse_bits(index, 5) >> count_ones(mask) | (index & mask);
    if (pattern >= SWIZZLE_ROTATE) {
        unsigned rotated = pattern >> 10 & 1 ? index - field : index + field;
        return group | (index & mask) | (rotated & ~mask & 31);
    }
    if (pattern >= SWIZZLE_QUAD)
        return (lane & ~3u) | (pattern >> 2 * (lane & 3) & 3);
    return group | (((index & mask) | field) ^ (pattern >> 10 & 31));
}

/* GFX10 and GFX11 permute each half of a wave of 64 by itself. */
static unsigned addressed_lane(const Wave *wave, const Step *step, unsigned lane)
{
    Generation generation = wave->dispatch->target.generation;
    unsigned reach = generation == GFX10 || generation == GFX11 ? 32 : wave->size;
    uint32_t address =
        read_operand(wave, step, SLOT_ADDRESS, lane) + (uint32_t)step->inst[0].modifiers.offset;
    return (lane & ~(reach - 1)) | address / 4 % reach;
}

/* These use the LDS hardware and its counter, but no memory.  An inactive lane gives zero. */
static void permute_through_lds(Wave *wave, const Step *step)
{
    const Inst *inst = &step->inst[0];
    uint64_t exec = wave_exec(wave);
    uint64_t readable = inst->opcode == OP_DS_BPERMUTE_FI_B32 ? UINT64_MAX : exec;
    bool swizzles = inst->opcode == OP_DS_SWIZZLE_B32;
    const uint32_t *data = operand_row(wave, step, swizzles ? SLOT_ADDRESS : SLOT_DATA);
    Row values = {0};
    each_lane (lane, exec) {
        unsigned other = swizzles ? swizzled_lane((uint16_t)inst->modifiers.offset, lane)
                                  : addressed_lane(wave, step, lane);
        if (inst->opcode == OP_DS_PERMUTE_B32)
            values[other] = data[lane];
        else if (readable >> other & 1)
            values[lane] = data[other];
    }
    sim_write_lanes(wave, operand_row(wave, step, SLOT_DST), values, exec);
    sim_issue(wave, 1 << STREAM_LDS_IN_ORDER, 1 << STREAM_LDS_IN_ORDER);
}

/* The lane that one reads, within groups of `width`.  Source: AMD's CDNA5 manual. */
static unsigned lane_in_group(Opcode opcode, unsigned lane, uint32_t operand, unsigned width)
{
    unsigned within = lane % width;
    switch (opcode) {
    case OP_V_PERMLANE_UP_B32:
        return within < operand ? lane : lane - operand;
    case OP_V_PERMLANE_DOWN_B32:
        return operand < width - within ? lane + operand : lane;
    case OP_V_PERMLANE_XOR_B32:
        return (lane ^ operand) < lane - within + width ? lane ^ operand : lane;
    default:
        return lane - within + operand % width;
    }
}

static void permute_groups(Wave *wave, const Step *step)
{
    Opcode opcode = step->inst[0].opcode;
    bool makes_indexes = opcode == OP_V_PERMLANE_IDX_GEN_B32;
    uint32_t width = (uint32_t)step_read(wave, step, makes_indexes ? SLOT_SRC1 : SLOT_SRC2);
    if (!is_power_of_two(width) || width > wave->size)
        sim_fault(wave, WHOLE_WAVE, "has groups of %u lanes, and not a power of two up to %u",
                  width, wave->size);
    Row values = {0};
    each_lane (lane, wave_exec(wave)) {
        unsigned from = lane_in_group(
            opcode, lane, read_operand(wave, step, makes_indexes ? SLOT_SRC0 : SLOT_SRC1, lane),
            width);
        values[lane] = makes_indexes ? 4 * from : read_operand(wave, step, SLOT_SRC0, from);
    }
    sim_write_lanes(wave, operand_row(wave, step, SLOT_DST), values, wave_exec(wave));
}

static Handler *find_handler(Opcode opcode)
{
    switch (opcode) {
    case OP_V_READLANE_B32:
    case OP_V_READFIRSTLANE_B32:
        return read_lane;
    case OP_V_WRITELANE_B32:
        return write_lane;
    case OP_V_PERMLANE16_B32:
    case OP_V_PERMLANEX16_B32:
    case OP_V_PERMLANE16_VAR_B32:
    case OP_V_PERMLANEX16_VAR_B32:
        return permute_rows;
    case OP_V_PERMLANE_BCAST_B32:
    case OP_V_PERMLANE_UP_B32:
    case OP_V_PERMLANE_DOWN_B32:
    case OP_V_PERMLANE_XOR_B32:
    case OP_V_PERMLANE_IDX_GEN_B32:
        return permute_groups;
    case OP_V_PERMLANE64_B32:
        return permute_halves;
    case OP_V_PERMLANE16_SWAP_B32:
    case OP_V_PERMLANE32_SWAP_B32:
        return swap_rows;
    case OP_V_SWAP_B16:
    case OP_V_SWAP_B32:
    case OP_V_SWAPREL_B32:
        return swap_registers;
    case OP_DS_SWIZZLE_B32:
    case OP_DS_PERMUTE_B32:
    case OP_DS_BPERMUTE_B32:
    case OP_DS_BPERMUTE_FI_B32:
        return permute_through_lds;
    default:
        return NULL;
    }
}

bool sim_bind_lanes(Arena *arena, const Target *target, Step *step)
{
    (void)arena;
    (void)target;
    step->execute = find_handler(step->inst[0].opcode);
    step->unit = step->execute == permute_through_lds ? UNIT_LDS : UNIT_VECTOR;
    if (step->unit == UNIT_LDS)
        step->load_stream = STREAM_LDS_IN_ORDER;
    return step->execute != NULL;
}

/* Executes an AluPlan: fetches sources, runs kernels, applies output modifiers, writes results.
 * All parts read before any writes.
 */
#include "sim/alu.h"

#include <fenv.h>

#include "sim/integers.h"

enum { KEEPS_INPUT_DENORMALS = 1, KEEPS_OUTPUT_DENORMALS = 2 };
enum { GPR_INDEX_MASK = 0xff, GPR_INDEX_MODE_SHIFT = 12, GPR_INDEXES_RESULT = 8 };

#define FOUR_BITS(n) 1u << (n), 2u << (n), 4u << (n), 8u << (n)
static const uint32_t lane_bits[32] = {FOUR_BITS(0),  FOUR_BITS(4),  FOUR_BITS(8),  FOUR_BITS(12),
                                       FOUR_BITS(16), FOUR_BITS(20), FOUR_BITS(24), FOUR_BITS(28)};

typedef struct {
    Wave *wave;
    const AluPlan *plan;
    size_t quads;
    uint64_t exec;
    uint8_t dpp_lanes[MAX_LANES];
} Execution;

#define each_index(i, quads) for (size_t i = 0; i < (quads)*4; i++)

static void fill(uint32_t *row, uint32_t value, size_t quads)
{
    each_index (i, quads)
        row[i] = value;
}

static void expand_mask(uint32_t *restrict row, uint64_t mask, unsigned lanes)
{
    for (unsigned first = 0; first < lanes; first += 32, mask >>= 32, row += 32) {
        for (size_t i = 0; i < 32; i++)
            row[i] = ((uint32_t)mask & lane_bits[i]) != 0;
    }
}

static uint64_t collect_mask(const uint32_t *row, unsigned lanes)
{
    uint64_t mask = 0;
    for (unsigned first = 0; first < lanes; first += 32, row += 32) {
        uint32_t half = 0;
        for (size_t i = 0; i < 32; i++)
            half |= -row[i] & lane_bits[i];
        mask |= (uint64_t)half << first;
    }
    return mask;
}

void sim_write_lanes(const Wave *wave, uint32_t *restrict row, const uint32_t *restrict values,
                     uint64_t mask)
{
    for (unsigned first = 0; first < wave->size; first += 32, row += 32, values += 32) {
        uint32_t half = (uint32_t)(mask >> first);
        if (half == UINT32_MAX) {
            memcpy(row, values, 32 * sizeof *row);
            continue;
        }
        for (size_t i = 0; i < 32; i++)
            row[i] ^= (row[i] ^ values[i]) & -(uint32_t)((half & lane_bits[i]) != 0);
    }
}

static bool is_float(DataType type)
{
    return type == DATA_F16 || type == DATA_F32 || type == DATA_F64;
}

static FloatFormat format_of(DataType type)
{
    return type == DATA_F16 ? FLOAT_F16 : type == DATA_F32 ? FLOAT_F32 : FLOAT_F64;
}

/* `direction` is KEEPS_INPUT_DENORMALS or KEEPS_OUTPUT_DENORMALS. */
static bool flushes(const Wave *wave, const AluPart *part, DataType type, unsigned direction)
{
    if (!is_float(type) || part->denormals == DENORMALS_KEPT)
        return false;
    if (part->denormals == DENORMALS_KEPT_IN && direction == KEEPS_INPUT_DENORMALS)
        return false;
    unsigned shift = type == DATA_F32 ? MODE_DENORM_32_SHIFT : MODE_DENORM_16_64_SHIFT;
    return part->denormals == DENORMALS_FLUSHED || !(wave->mode >> shift & direction);
}

static void flush_lanes(DataType type, uint32_t *restrict low, uint32_t *restrict high,
                        size_t quads)
{
    if (type == DATA_F64) {
        each_index (i, quads) {
            uint32_t kept = high[i] & 0x7ff00000 ? UINT32_MAX : 0;
            low[i] &= kept;
            high[i] &= kept | 0x80000000;
        }
        return;
    }
    uint32_t exponent = (uint32_t)float_infinity(format_of(type));
    uint32_t sign = (uint32_t)float_sign(format_of(type));
    each_index (i, quads)
        low[i] &= low[i] & exponent ? UINT32_MAX : sign;
}

static void extract_field(uint32_t *row, Field field, size_t quads)
{
    uint32_t mask = (uint32_t)low_mask(field.width);
    uint32_t sign = field.is_signed ? 1u << (field.width - 1) : 0;
    each_index (i, quads)
        row[i] = ((row[i] >> field.shift & mask) ^ sign) - sign;
}

static void modify(const AluSource *source, uint32_t *low, uint32_t *high, size_t quads)
{
    if (source->field.width)
        extract_field(low, source->field, quads);
    if (source->rearranges_halves) {
        each_index (i, quads)
            low[i] =
                pack_halves(low[i] >> source->half_shifts[0], low[i] >> source->half_shifts[1]);
    }
    if (source->widens_f16) {
        each_index (i, quads)
            low[i] = f32_bits(widen_f16(low[i]));
    }
    uint32_t *top = source->is_wide ? high : low;
    uint32_t kept = ~source->cleared_bits, flipped = source->flipped_bits;
    each_index (i, quads)
        top[i] = (top[i] & kept) ^ flipped;
}

static void copy_vector(const Execution *execution, uint32_t *row, unsigned reg, bool has_dpp)
{
    const uint32_t *from = wave_row(execution->wave, reg);
    if (!has_dpp) {
        memcpy(row, from, execution->wave->size * sizeof *row);
        return;
    }
    for (unsigned i = 0; i < execution->wave->size; i++)
        row[i] = execution->dpp_lanes[i] == NO_LANE ? 0 : from[execution->dpp_lanes[i]];
}

static void fetch_source(const Execution *execution, const AluPart *part, unsigned index,
                         KernelInput *in)
{
    const Wave *wave = execution->wave;
    const AluSource *source = &part->sources[index];
    uint32_t *low = wave->worker->alu->low[index], *high = wave->worker->alu->high[index];
    in->low[index] = low;
    in->high[index] = high;
    if (source->kind == SOURCE_NONE)
        return;
    bool has_dpp = execution->plan->has_dpp && index == 0;
    bool is_flushed = flushes(wave, part, source->type, KEEPS_INPUT_DENORMALS);
    if (source->kind == SOURCE_MASK) {
        expand_mask(low, scalar_read(wave, &source->scalar), wave->size);
    } else if (source->kind == SOURCE_SCALAR) {
        uint64_t value = scalar_read(wave, &source->scalar);
        fill(low, (uint32_t)value, execution->quads);
        if (source->is_wide)
            fill(high, (uint32_t)(value >> 32), execution->quads);
    } else if (source->is_modified || has_dpp || is_flushed) {
        copy_vector(execution, low, source->reg, has_dpp);
        if (source->is_wide)
            copy_vector(execution, high, source->reg + 1u, has_dpp);
    } else {
        in->low[index] = wave_row(wave, source->reg);
        in->high[index] = wave_row(wave, source->reg + source->is_wide);
    }
    if (source->is_modified)
        modify(source, low, high, execution->quads);
    if (is_flushed)
        flush_lanes(source->type, low, high, execution->quads);
}

static double clamp_to_unit(double value, bool clamps_nan)
{
    if (isnan(value))
        return clamps_nan ? 0 : value;
    return value <= 0 ? 0 : value > 1 ? 1 : value;
}

/* omod does nothing in IEEE mode or while denormal results are kept, and gives no negative zero. */
static void apply_output_modifiers(const Execution *execution, const AluPart *part,
                                   KernelOutput *out, Rounding rounding)
{
    static const double factors[] = {1, 2, 4, 0.5};
    const Wave *wave = execution->wave;
    DataType type = part->result.type;
    FloatFormat format = format_of(type);
    bool has_mode_bits = target_has(&wave->dispatch->target, FEATURE_IEEE_MODE);
    bool scales = execution->plan->omod && flushes(wave, part, type, KEEPS_OUTPUT_DENORMALS) &&
                  !(has_mode_bits && wave->mode & MODE_IEEE);
    each_index (i, execution->quads) {
        double value = float_widen(format, out->low[i] | (uint64_t)out->high[i] << 32);
        if (scales)
            value = value == 0 ? 0 : value * factors[execution->plan->omod & 3];
        if (execution->plan->clamp)
            value = clamp_to_unit(value, !has_mode_bits || wave->mode & MODE_DX10_CLAMP);
        uint64_t bits =
            type == DATA_F64 ? f64_bits(value) : float_narrow(format, value, rounding, false);
        out->low[i] = (uint32_t)bits;
        out->high[i] = (uint32_t)(bits >> 32);
    }
}

static void compute(const Execution *execution, const AluPart *part, KernelOutput *out)
{
    static const int host_roundings[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    const Wave *wave = execution->wave;
    const AluPlan *plan = execution->plan;
    const Target *target = &wave->dispatch->target;
    bool is_ieee = wave->mode & MODE_IEEE && target_has(target, FEATURE_IEEE_MODE);
    KernelInput in;
    in.quads = execution->quads;
    in.immediate = part->immediate;
    in.clamp = plan->clamp;
    in.saturates_f16 = wave->mode & MODE_FP16_OVERFLOW;
    in.has_short_trig_range = target->generation == GFX8;
    in.rounding = wave->mode >> part->rounding_shift & 3;
    in.nan_rule = is_ieee ? NAN_LOSES_UNLESS_SIGNALLING : NAN_LOSES;
    in.fp8 = plan->fp8;
    in.bf8 = plan->bf8;
    for (unsigned i = 0; i < ALU_SOURCES; i++)
        fetch_source(execution, part, i, &in);

    if (in.rounding != ROUND_NEAREST_EVEN)
        fesetround(host_roundings[in.rounding]);
    part->kernel(&in, out);
    if (in.rounding != ROUND_NEAREST_EVEN)
        fesetround(FE_TONEAREST);

    if ((plan->clamp || plan->omod) && is_float(part->result.type))
        apply_output_modifiers(execution, part, out, in.rounding);
    if (flushes(wave, part, part->result.type, KEEPS_OUTPUT_DENORMALS))
        flush_lanes(part->result.type, out->low, out->high, execution->quads);
}

static void insert_field(const AluResult *result, uint32_t *restrict values,
                         const uint32_t *restrict old, size_t quads)
{
    Field field = result->field;
    uint32_t mask = (uint32_t)low_mask(field.width);
    uint32_t sign = field.is_signed ? 1u << (field.width - 1) : 0;
    uint32_t kept = result->keeps_other_bits ? ~(mask << field.shift) : 0;
    each_index (i, quads)
        values[i] = (((values[i] & mask) ^ sign) - sign) << field.shift | (old[i] & kept);
}

static void write_result(const Execution *execution, const AluResult *result, KernelOutput *out)
{
    Wave *wave = execution->wave;
    if (result->type == DATA_NONE)
        return;
    if (execution->plan->is_scalar) {
        scalar_write(wave, &result->scalar, out->low[0] & (result->field.width ? 0xffff : ~0u));
        return;
    }
    uint32_t *row = wave_row(wave, result->reg);
    if (result->field.width)
        insert_field(result, out->low, row, execution->quads);
    sim_write_lanes(wave, row, out->low, execution->exec);
    if (result->is_wide)
        sim_write_lanes(wave, wave_row(wave, result->reg + 1u), out->high, execution->exec);
}

static void write_flag(const Execution *execution, const KernelOutput *out)
{
    Wave *wave = execution->wave;
    const AluPlan *plan = execution->plan;
    uint64_t mask =
        plan->is_scalar ? out->flag[0] : collect_mask(out->flag, wave->size) & execution->exec;
    scalar_write(wave, &plan->flag, mask);
    if (plan->flag_sets_exec)
        wave_set_mask(wave, REG_EXEC, mask);
}

bool sim_check_indexed_register(Wave *wave, unsigned base, uint32_t index, bool is_write)
{
    const Dispatch *dispatch = wave->dispatch;
    uint64_t reg = (uint64_t)base + index;
    uint64_t end = base >= REG_AGPR0   ? REG_AGPR0 + dispatch->agpr_count
                   : base >= REG_VGPR0 ? REG_VGPR0 + dispatch->vgpr_count
                                       : dispatch->sgpr_count;
    if (reg >= end)
        return false;
    sim_check_register(wave, (unsigned)reg, is_write);
    return true;
}

/* Out of range, a source reads v0 and a result is dropped. */
static void index_source(Wave *wave, AluSource *source, uint32_t index)
{
    if (source->kind != SOURCE_VECTOR)
        return;
    bool exists = sim_check_indexed_register(wave, source->reg + source->is_wide, index, false);
    source->reg = (uint16_t)(exists ? source->reg + index : REG_VGPR0);
}

static void index_result(Wave *wave, AluResult *result, uint32_t index)
{
    if (result->type == DATA_NONE)
        return;
    if (sim_check_indexed_register(wave, result->reg + result->is_wide, index, true))
        result->reg = (uint16_t)(result->reg + index);
    else
        result->type = DATA_NONE;
}

static void index_registers(Wave *wave, Opcode opcode, AluPart *part)
{
    uint32_t m0 = wave->sgprs[REG_M0];
    uint32_t source_index = m0, result_index = m0;
    unsigned indexed = GPR_INDEXES_RESULT | 1;
    if (opcode == OP_V_MOVRELS_B32) {
        indexed = 1;
    } else if (opcode == OP_V_MOVRELD_B32) {
        indexed = GPR_INDEXES_RESULT;
    } else if (opcode == OP_V_MOVRELSD_2_B32) {
        source_index = m0 & 0x3ff;
        result_index = m0 >> 16 & 0x3ff;
    } else if (opcode != OP_V_MOVRELSD_B32) {
        source_index = result_index = m0 & GPR_INDEX_MASK;
        indexed = m0 >> GPR_INDEX_MODE_SHIFT;
    }
    for (unsigned i = 0; i < 3; i++) {
        if (indexed >> i & 1)
            index_source(wave, &part->sources[i], source_index);
    }
    if (indexed & GPR_INDEXES_RESULT)
        index_result(wave, &part->result, result_index);
}

void sim_execute_alu(Wave *wave, const Step *step)
{
    const AluPlan *plan = step->plan;
    AluPlan indexed;
    if (plan->is_relative || (wave->mode & MODE_GPR_INDEXING && !plan->is_scalar)) {
        indexed = *plan;
        for (unsigned i = 0; i < plan->part_count; i++)
            index_registers(wave, step->inst[0].opcode, &indexed.parts[i]);
        plan = &indexed;
    }

    Execution execution;
    execution.wave = wave;
    execution.plan = plan;
    execution.quads = plan->is_scalar ? 1 : wave->size / 4;
    execution.exec =
        plan->has_dpp ? sim_route_dpp(wave, &step->inst[0], execution.dpp_lanes) : wave_exec(wave);
    KernelOutput *outputs = wave->worker->alu->outputs;
    for (unsigned i = 0; i < plan->part_count; i++)
        compute(&execution, &plan->parts[i], &outputs[i]);
    for (unsigned i = 0; i < plan->part_count; i++)
        write_result(&execution, &plan->parts[i].result, &outputs[i]);
    if (plan->has_flag)
        write_flag(&execution, &outputs[0]);
}

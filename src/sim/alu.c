/* Executes an AluPlan: fetches sources, runs kernels, applies output modifiers, writes results.
 * All parts read before any writes.
 */
#include "sim/alu.h"

#include <fenv.h>

#include "sim/integers.h"
#include "sim/rows.h"

typedef struct {
    Wave *wave;
    const AluPlan *plan;
    size_t octets;
    uint8_t dpp_lanes[MAX_LANES];
} Execution;

AluScratch *sim_new_alu(Arena *arena, const Target *target)
{
    AluScratch *alu = memset(sim_allocate_rows(arena, sizeof *alu), 0, sizeof *alu);
    alu->input.has_short_trig_range = target->generation <= GFX8;
    alu->input.has_gfx6_errata = target->generation == GFX6;
    alu->known_mode_bits =
        target_has(target, FEATURE_IEEE_MODE) ? UINT32_MAX : ~(uint32_t)MODE_IEEE;
    alu->input.fp8 = float_format_named(target, STR("fp8"));
    alu->input.bf8 = float_format_named(target, STR("bf8"));
    for (unsigned i = 0; i < ALU_SOURCES; i++)
        alu->input.low[i] = alu->input.high[i] = alu->copies[i][0];
    return alu;
}

void sim_write_lanes(const Wave *wave, uint32_t *restrict row, const uint32_t *restrict values,
                     uint64_t mask)
{
    write_row(row, values, mask, wave->size);
}

static FloatFormat format_of(DataType type)
{
    return type == DATA_F16 ? FLOAT_F16 : type == DATA_F32 ? FLOAT_F32 : FLOAT_F64;
}

static bool flushes(const Wave *wave, uint64_t keeping_mode)
{
    return keeping_mode & ~(uint64_t)wave->mode;
}

static void flush_lanes(DataType type, uint32_t *restrict low, uint32_t *restrict high,
                        size_t octets)
{
    if (type == DATA_F64) {
        each_index (i, octets) {
            uint32_t kept = high[i] & 0x7ff00000 ? UINT32_MAX : 0;
            low[i] &= kept;
            high[i] &= kept | 0x80000000;
        }
        return;
    }
    uint32_t exponent = (uint32_t)float_infinity(format_of(type));
    uint32_t sign = (uint32_t)float_sign(format_of(type));
    each_index (i, octets)
        low[i] &= low[i] & exponent ? UINT32_MAX : sign;
}

static void extract_field(uint32_t *row, Field field, size_t octets)
{
    uint32_t mask = (uint32_t)low_mask(field.width);
    uint32_t sign = field.is_signed ? 1u << (field.width - 1) : 0;
    each_index (i, octets)
        row[i] = ((row[i] >> field.shift & mask) ^ sign) - sign;
}

static void modify(const AluSource *source, uint32_t *low, uint32_t *high, size_t octets)
{
    if (source->field.width)
        extract_field(low, source->field, octets);
    if (source->rearranges_halves) {
        each_index (i, octets)
            low[i] =
                pack_halves(low[i] >> source->half_shifts[0], low[i] >> source->half_shifts[1]);
    }
    if (source->widens_f16) {
        each_index (i, octets)
            low[i] = f32_bits(widen_f16(low[i]));
    }
    if (source->widens_bf16) {
        each_index (i, octets)
            low[i] <<= 16;
    }
    uint32_t *top = source->is_wide ? high : low;
    uint32_t kept = ~source->cleared_bits, flipped = source->flipped_bits;
    each_index (i, octets)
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

static void spread_scalar(const Wave *wave, const AluSource *source, uint32_t *low, uint32_t *high,
                          size_t octets)
{
    uint64_t value = scalar_read(wave, &source->scalar);
    if (source->kind == SOURCE_MASK)
        expand_mask(low, value, wave->size);
    else
        fill_row(low, (uint32_t)value, octets);
    if (source->is_wide)
        fill_row(high, (uint32_t)(value >> 32), octets);
}

static void copy_source(const Execution *execution, const AluSource *source, bool has_dpp,
                        uint32_t *low, uint32_t *high)
{
    const Wave *wave = execution->wave;
    if (source->kind == SOURCE_VECTOR) {
        copy_vector(execution, low, source->reg, has_dpp);
        if (source->is_wide)
            copy_vector(execution, high, source->reg + 1u, has_dpp);
    } else {
        spread_scalar(wave, source, low, high, execution->octets);
    }
    if (source->is_modified)
        modify(source, low, high, execution->octets);
    if (flushes(wave, source->keeping_mode))
        flush_lanes(source->type, low, high, execution->octets);
}

/* A source that needs no change is used where it lies. */
static void fetch_source(const Execution *execution, const AluSource *source, unsigned index,
                         AluScratch *alu)
{
    const Wave *wave = execution->wave;
    KernelInput *in = &alu->input;
    bool has_dpp = execution->plan->has_dpp && index == 0;
    bool is_changed = source->is_modified || has_dpp || flushes(wave, source->keeping_mode);
    if (source->kind == SOURCE_VECTOR && !is_changed) {
        in->low[index] = wave_row(wave, source->reg);
        in->high[index] = wave_row(wave, source->reg + source->is_wide);
    } else if (source->kind == SOURCE_CONSTANT && !is_changed) {
        in->low[index] = source->rows[0];
        in->high[index] = source->rows[source->is_wide];
    } else {
        copy_source(execution, source, has_dpp, alu->copies[index][0], alu->copies[index][1]);
        in->low[index] = alu->copies[index][0];
        in->high[index] = alu->copies[index][1];
    }
}

static double clamp_to_unit(double value, bool clamps_nan)
{
    if (isnan(value))
        return clamps_nan ? 0 : value;
    return value <= 0 ? 0 : value > 1 ? 1 : value;
}

/* Before GFX12, omod does nothing in IEEE mode or while denormal results are kept. */
static bool applies_omod(const Wave *wave, const AluPart *part)
{
    return !target_has(&wave->dispatch->target, FEATURE_IEEE_MODE) ||
           (!(wave->mode & MODE_IEEE) && flushes(wave, part->result.keeping_mode));
}

static uint64_t round_to(FloatFormat format, double value, Rounding rounding)
{
    return float_width(format) == 64 ? f64_bits(value)
                                     : float_narrow(format, value, rounding, false);
}

/* omod gives no denormal and no negative zero. */
static uint64_t scale(FloatFormat format, uint64_t bits, unsigned omod, Rounding rounding)
{
    static const double factors[] = {1, 2, 4, 0.5};
    bits = round_to(format, float_widen(format, bits) * factors[omod & 3], rounding);
    return bits & float_infinity(format) ? bits : 0;
}

static void apply_output_modifiers(const Execution *execution, const AluPart *part,
                                   KernelOutput *out, Rounding rounding)
{
    const Wave *wave = execution->wave;
    FloatFormat format = format_of(part->result.type);
    unsigned omod = applies_omod(wave, part) ? execution->plan->omod : 0;
    bool clamps_nan =
        wave->mode & MODE_DX10_CLAMP || !target_has(&wave->dispatch->target, FEATURE_IEEE_MODE);
    each_index (i, execution->octets) {
        uint64_t bits = out->low[i] | (uint64_t)out->high[i] << 32;
        if (omod)
            bits = scale(format, bits, omod, rounding);
        if (execution->plan->clamp)
            bits = round_to(format, clamp_to_unit(float_widen(format, bits), clamps_nan), rounding);
        out->low[i] = (uint32_t)bits;
        out->high[i] = (uint32_t)(bits >> 32);
    }
}

static KernelInput *start_input(const Wave *wave, const AluPlan *plan, const AluPart *part)
{
    KernelInput *in = &wave->worker->alu->input;
    in->immediate = part->immediate;
    in->clamp = plan->clamp;
    in->mode = wave->mode & wave->worker->alu->known_mode_bits;
    in->rounding = wave->mode >> part->rounding_shift & 3;
    return in;
}

static void compute(const Execution *execution, const AluPart *part, KernelOutput *out)
{
    static const int host_roundings[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    const Wave *wave = execution->wave;
    const AluPlan *plan = execution->plan;
    KernelInput *in = start_input(wave, plan, part);
    in->octets = execution->octets;
    for (unsigned i = 0; i < part->source_count; i++)
        fetch_source(execution, &part->sources[i], i, wave->worker->alu);

    if (in->rounding != ROUND_NEAREST_EVEN)
        fesetround(host_roundings[in->rounding]);
    part->kernel(in, out);
    if (in->rounding != ROUND_NEAREST_EVEN)
        fesetround(FE_TONEAREST);

    if ((plan->clamp || plan->omod) && data_is_float(part->result.type))
        apply_output_modifiers(execution, part, out, in->rounding);
    if (flushes(wave, part->result.keeping_mode))
        flush_lanes(part->result.type, out->low, out->high, execution->octets);
}

static void insert_field(const AluResult *result, uint32_t *restrict values,
                         const uint32_t *restrict old, size_t octets)
{
    Field field = result->field;
    uint32_t mask = (uint32_t)low_mask(field.width);
    uint32_t sign = field.is_signed ? 1u << (field.width - 1) : 0;
    uint32_t kept = result->keeps_other_bits ? ~(mask << field.shift) : 0;
    each_index (i, octets)
        values[i] = (((values[i] & mask) ^ sign) - sign) << field.shift | (old[i] & kept);
}

static void write_vector(Wave *wave, const AluResult *result, KernelOutput *out, uint64_t exec)
{
    uint32_t *row = wave_row(wave, result->reg);
    if (result->field.width)
        insert_field(result, out->low, row, wave->octets);
    sim_write_lanes(wave, row, out->low, exec);
    if (result->is_wide)
        sim_write_lanes(wave, wave_row(wave, result->reg + 1u), out->high, exec);
}

static void write_results(Wave *wave, const AluPlan *plan, uint64_t exec)
{
    KernelOutput *outputs = wave->worker->alu->outputs;
    for (unsigned i = 0; i < plan->part_count; i++) {
        const AluResult *result = &plan->parts[i].result;
        if (plan->is_scalar)
            scalar_write(wave, &result->scalar,
                         outputs->low[0] & (result->field.width ? 0xffff : ~0u));
        else if (result->type != DATA_NONE)
            write_vector(wave, result, &outputs[i], exec);
    }
    if (!plan->has_flag)
        return;
    uint64_t mask =
        plan->is_scalar ? outputs->flag[0] : collect_mask(outputs->flag, wave->size) & exec;
    scalar_write(wave, &plan->flag, mask);
    if (plan->flag_sets_exec)
        wave_set_mask(wave, REG_EXEC, mask);
}

static void execute_plan(Wave *wave, const Step *step, const AluPlan *plan)
{
    AluPlan indexed;
    if (plan->is_relative || (wave->mode & MODE_GPR_INDEXING && !plan->is_scalar)) {
        indexed = *plan;
        for (unsigned i = 0; i < plan->part_count; i++)
            sim_index_registers(wave, step->inst[0].opcode, &indexed.parts[i]);
        plan = &indexed;
    }

    Execution execution;
    execution.wave = wave;
    execution.plan = plan;
    execution.octets = plan->is_scalar ? 1 : wave->octets;
    uint64_t exec =
        plan->has_dpp ? sim_route_dpp(wave, &step->inst[0], execution.dpp_lanes) : wave_exec(wave);
    for (unsigned i = 0; i < plan->part_count; i++)
        compute(&execution, &plan->parts[i], &wave->worker->alu->outputs[i]);
    write_results(wave, plan, exec);
}

WIDE_VERSION __attribute__((flatten)) static void wide_execute_plan(Wave *wave, const Step *step,
                                                                    const AluPlan *plan)
{
    execute_plan(wave, step, plan);
}

void sim_execute_alu(Wave *wave, const Step *step, const AluPlan *plan)
{
    (wave->dispatch->has_wide_host ? wide_execute_plan : execute_plan)(wave, step, plan);
}

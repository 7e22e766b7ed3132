/* The usual vector instruction, kept short: no modifiers, the default rounding, nothing to flush.
 *
 * A loop of such instructions is bound by the host's cache, so their plans are a small digest of
 * an AluPlan.  In any other mode the whole plan is used.
 */
#include "sim/alu.h"
#include "sim/rows.h"

typedef struct {
    const Row *rows; /* of a constant */
    uint16_t reg;
    uint8_t kind; /* SourceKind */
    bool is_wide;
} PlainSource;

typedef struct {
    Kernel *kernel;
    uint32_t immediate;
    uint16_t result;
    uint8_t result_dwords;
    uint8_t source_count;
    PlainSource sources[ALU_SOURCES];
} PlainPart;

typedef struct {
    const AluPlan *whole;
    uint32_t mode; /* the bits that spare it all flushing */
    uint16_t flag; /* the lane mask that it writes, or REG_NULL */
    bool flag_sets_exec;
    PlainPart parts[];
} PlainPlan;

static inline void compute(Wave *wave, const PlainPart *part, KernelOutput *out, unsigned lanes)
{
    AluScratch *alu = wave->worker->alu;
    alu->input.immediate = part->immediate;
    for (unsigned i = 0; i < part->source_count; i++) {
        const PlainSource *source = &part->sources[i];
        const Row *rows = (const Row *)alu->copies[i];
        if (source->kind == SOURCE_VECTOR) {
            rows = (const Row *)wave_row(wave, source->reg);
        } else if (source->kind == SOURCE_CONSTANT) {
            rows = source->rows;
        } else if (source->kind == SOURCE_MASK) {
            expand_mask(alu->copies[i][0], wave_pair(wave, source->reg), lanes);
        } else {
            fill_row(alu->copies[i][0], wave->sgprs[source->reg], lanes / 8);
            if (source->is_wide)
                fill_row(alu->copies[i][1], wave->sgprs[source->reg + 1], lanes / 8);
        }
        alu->input.low[i] = rows[0];
        alu->input.high[i] = rows[source->is_wide];
    }
    part->kernel(&alu->input, out);
}

static inline void execute(Wave *wave, const Step *step, unsigned lanes, unsigned part_count)
{
    const PlainPlan *plan = step->plan;
    if ((wave->mode ^ plan->mode) & (plan->mode | MODE_ROUNDING | MODE_GPR_INDEXING)) {
        sim_execute_alu(wave, step, plan->whole);
        return;
    }
    AluScratch *alu = wave->worker->alu;
    alu->input.clamp = false;
    alu->input.mode = wave->mode & alu->known_mode_bits;
    alu->input.rounding = ROUND_NEAREST_EVEN;
    alu->input.octets = lanes / 8;
    for (unsigned i = 0; i < part_count; i++)
        compute(wave, &plan->parts[i], &alu->outputs[i], lanes);

    uint64_t exec = wave_pair(wave, REG_EXEC);
    for (unsigned i = 0; i < part_count; i++) {
        const PlainPart *part = &plan->parts[i];
        if (part->result_dwords)
            write_row(wave_row(wave, part->result), alu->outputs[i].low, exec, lanes);
        if (part->result_dwords == 2)
            write_row(wave_row(wave, part->result + 1u), alu->outputs[i].high, exec, lanes);
    }
    if (plan->flag == REG_NULL && !plan->flag_sets_exec)
        return;
    uint64_t mask = collect_mask(alu->outputs->flag, lanes) & exec;
    if (plan->flag != REG_NULL)
        wave_set_mask(wave, plan->flag, mask);
    if (plan->flag_sets_exec)
        wave_set_mask(wave, REG_EXEC, mask);
}

#define SHAPE(name, lanes, part_count)             \
    static void name(Wave *wave, const Step *step) \
    {                                              \
        execute(wave, step, lanes, part_count);    \
    }                                              \
    WIDE_HANDLER(name)

SHAPE(execute_single32, 32, 1)
SHAPE(execute_single64, 64, 1)
SHAPE(execute_double32, 32, 2)
SHAPE(execute_double64, 64, 2)

static bool is_plain_source(const AluSource *source, unsigned lanes)
{
    if (source->is_modified)
        return false;
    if (source->kind == SOURCE_VECTOR || source->kind == SOURCE_CONSTANT)
        return true;
    bool is_pair = source->kind == SOURCE_MASK ? lanes == 64 : source->is_wide;
    return source->scalar.kind == (is_pair ? SCALAR_PAIR : SCALAR_DWORD);
}

/* Adds to `mode` the bits that keep the part's denormals. */
static bool digest_part(const AluPart *whole, unsigned lanes, PlainPart *part, uint64_t *mode)
{
    const AluResult *result = &whole->result;
    *part = (PlainPart){whole->kernel, whole->immediate, result->reg,
                        result->type == DATA_NONE ? 0 : 1 + result->is_wide, whole->source_count};
    *mode |= result->keeping_mode;
    for (unsigned i = 0; i < whole->source_count; i++) {
        const AluSource *source = &whole->sources[i];
        if (!is_plain_source(source, lanes))
            return false;
        uint16_t reg = source->kind == SOURCE_VECTOR ? source->reg : source->scalar.reg;
        part->sources[i] = (PlainSource){source->rows, reg, source->kind, source->is_wide};
        *mode |= source->keeping_mode;
    }
    return !result->field.width && *mode < ALWAYS_FLUSHED;
}

void sim_shorten_alu(Arena *arena, const Target *target, Step *step)
{
    const AluPlan *whole = step->plan;
    if (whole->omod || whole->clamp || whole->is_scalar || whole->has_dpp || whole->is_relative)
        return;
    PlainPlan *plan =
        sim_allocate_rows(arena, sizeof *plan + whole->part_count * sizeof(PlainPart));
    uint64_t mode = 0;
    for (unsigned i = 0; i < whole->part_count; i++) {
        if (!digest_part(&whole->parts[i], target->wave_size, &plan->parts[i], &mode))
            return;
    }
    plan->whole = whole;
    plan->mode = (uint32_t)mode;
    plan->flag =
        whole->has_flag && whole->flag.kind != SCALAR_CONSTANT ? whole->flag.reg : REG_NULL;
    plan->flag_sets_exec = whole->flag_sets_exec;
    step->plan = plan;
    bool is_single = whole->part_count == 1;
    if (target->wave_size == 32)
        step->execute = is_single ? BEST_HANDLER(execute_single32) : BEST_HANDLER(execute_double32);
    else
        step->execute = is_single ? BEST_HANDLER(execute_single64) : BEST_HANDLER(execute_double64);
}

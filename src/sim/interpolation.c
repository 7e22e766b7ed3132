/* Interpolates a pixel shader's attributes, whose parameters are in LDS.
 * Source: "LDS Parameter Reads" and the pseudocode in AMD's manuals.
 *
 * Before GFX11 each instruction reads LDS itself.  From then on, a load spreads P0, P10 and P20
 * over the first three lanes of each quad, where the arithmetic finds them.
 */
#include "sim/memory.h"

typedef enum { P0, P10, P20, PARAMETERS } Parameter;

enum { CHANNELS = 4, FIRST_OF_QUADS = 0x11111111 };

typedef enum {
    FROM_LDS_P0,
    FROM_SOURCE,      /* the last operand */
    FROM_QUAD_SOURCE, /* the same, in the quad's first lane */
    FROM_RESULT,
} Addend;

/* Each computes parameter * barycentric + addend. */
typedef struct {
    uint16_t opcode;
    uint8_t parameter, addend;
    bool is_f16;
    uint8_t rounding;
} Formula;

static const Formula formulas_on_lds[] = {
    {OP_V_INTERP_P1_F32, P10, FROM_LDS_P0},
    {OP_V_INTERP_P2_F32, P20, FROM_RESULT},
    {OP_V_INTERP_P1LL_F16, P10, FROM_LDS_P0, true},
    {OP_V_INTERP_P1LV_F16, P10, FROM_SOURCE, true},
    {OP_V_INTERP_P2_F16, P20, FROM_SOURCE, true},
    {OP_V_INTERP_P2_LEGACY_F16, P20, FROM_SOURCE, true},
    {0},
};

static const Formula formulas_on_registers[] = {
    {OP_V_INTERP_P10_F32, P10, FROM_QUAD_SOURCE},
    {OP_V_INTERP_P2_F32, P20, FROM_SOURCE},
    {OP_V_INTERP_P10_F16_F32, P10, FROM_QUAD_SOURCE, true},
    {OP_V_INTERP_P2_F16_F32, P20, FROM_SOURCE, true},
    {OP_V_INTERP_P10_RTZ_F16_F32, P10, FROM_QUAD_SOURCE, true, ROUND_TO_ZERO},
    {OP_V_INTERP_P2_RTZ_F16_F32, P20, FROM_SOURCE, true, ROUND_TO_ZERO},
    {0},
};

static uint32_t read_lds(Wave *wave, unsigned lane, Access access, uint32_t offset)
{
    const Region *lds = &wave->worker->lds;
    if (offset + access.bytes > lds->size)
        sim_fault(wave, lane, "reads offset %u of LDS, which has %u bytes; is m0 set?", offset,
                  (unsigned)lds->size);
    return sim_load_dword(&access, lds->data + offset);
}

/* M0 has the parameters' offset, and above that a bit for each later quad that starts a primitive.
 */
static uint32_t read_parameter(Wave *wave, const Inst *inst, unsigned lane, Parameter parameter)
{
    uint32_t m0 = wave->sgprs[REG_M0];
    uint64_t starts = m0 >> 16 & low_mask(wave->size / 4 - 1);
    unsigned record = inst->modifiers.attribute * (count_ones(starts) + 1) +
                      count_ones(starts & low_mask(lane / 4));
    unsigned dword = (record * PARAMETERS + parameter) * CHANNELS + inst->modifiers.channel;
    return read_lds(wave, lane, (Access){.bytes = 4}, (m0 & 0xffff) + 4 * dword);
}

static double as_number(uint32_t bits, bool is_f16, bool is_high)
{
    return is_f16 ? widen_f16(is_high ? bits >> 16 : bits) : f32_from_bits(bits);
}

static double read_operand(const Wave *wave, const Step *step, Slot slot, unsigned lane,
                           bool is_f16)
{
    const Inst *inst = &step->inst[0];
    Operand operand = inst->operands[slot];
    uint32_t bits = operand_is_vector(operand) ? wave_row(wave, operand.value)[lane]
                                               : (uint32_t)step_read(wave, step, slot);
    double value =
        as_number(bits, is_f16, has_op_sel(inst, slot) || inst->modifiers.flags & MODIFIER_HIGH);
    value = operand.modifiers & OPERAND_ABS ? fabs(value) : value;
    return operand.modifiers & OPERAND_NEG ? -value : value;
}

static double compute_on_lds(Wave *wave, const Step *step, unsigned lane)
{
    const Formula *formula = step->plan;
    const Inst *inst = &step->inst[0];
    bool is_high = inst->modifiers.flags & MODIFIER_HIGH;
    double slope =
        as_number(read_parameter(wave, inst, lane, formula->parameter), formula->is_f16, is_high);
    double addend =
        formula->addend == FROM_LDS_P0
            ? as_number(read_parameter(wave, inst, lane, P0), formula->is_f16, is_high)
            : read_operand(wave, step, formula->addend == FROM_RESULT ? SLOT_DST : SLOT_SRC1, lane,
                           formula->parameter == P10);
    return fma(slope, read_operand(wave, step, SLOT_SRC0, lane, false), addend);
}

static double compute_on_registers(const Wave *wave, const Step *step, unsigned lane)
{
    const Formula *formula = step->plan;
    unsigned first = lane & ~3u;
    bool is_first_step = formula->addend == FROM_QUAD_SOURCE;
    return fma(read_operand(wave, step, SLOT_SRC0, first + formula->parameter, formula->is_f16),
               read_operand(wave, step, SLOT_SRC1, lane, false),
               read_operand(wave, step, SLOT_SRC2, is_first_step ? first : lane,
                            is_first_step && formula->is_f16));
}

/* Only the second step of a 16-bit interpolation has a 16-bit result. */
static uint32_t finish(const Wave *wave, const Step *step, double value, uint32_t old)
{
    static const double scales[] = {1, 2, 4, 0.5};
    const Formula *formula = step->plan;
    const Inst *inst = &step->inst[0];
    Generation generation = wave->dispatch->target.generation;
    value *= generation < GFX11 ? scales[inst->modifiers.omod % 4] : 1;
    if (inst->modifiers.flags & MODIFIER_CLAMP)
        value = fmin(fmax(value, 0), 1);
    bool is_half = formula->is_f16 && formula->parameter == P20;
    Rounding rounding =
        formula->rounding |
        (wave->mode >> (is_half ? MODE_ROUND_16_64_SHIFT : MODE_ROUND_32_SHIFT) & 3);
    if (!is_half)
        return float_narrow(FLOAT_F32, value, rounding, false);
    uint32_t half = float_narrow(FLOAT_F16, value, rounding, false);
    if (generation == GFX8 || inst->opcode == OP_V_INTERP_P2_LEGACY_F16)
        return half;
    return has_op_sel(inst, SLOT_DST) ? half << 16 | (old & 0xffff) : half | (old & 0xffff0000);
}

static void interpolate(Wave *wave, const Step *step)
{
    bool is_on_lds = wave->dispatch->target.generation < GFX11;
    uint32_t *row = wave_row(wave, step->inst[0].operands[SLOT_DST].value);
    double values[MAX_LANES];
    each_lane (lane, wave_exec(wave))
        values[lane] =
            is_on_lds ? compute_on_lds(wave, step, lane) : compute_on_registers(wave, step, lane);
    each_lane (lane, wave_exec(wave))
        row[lane] = finish(wave, step, values[lane], row[lane]);
}

/* It has a wait of its own, so its registers could not be checked before. */
static void wait_and_interpolate(Wave *wave, const Step *step)
{
    WaitCounts wait;
    memset(wait.counts, NO_WAIT, sizeof wait.counts);
    wait.counts[COUNTER_EXPORT] = step->inst[0].modifiers.wait_other;
    sim_wait(wave, &wait);
    sim_check_registers(wave, step);
    interpolate(wave, step);
}

static void move_parameter(Wave *wave, const Step *step)
{
    static const uint8_t by_operand[] = {P10, P20, P0, P0};
    const Inst *inst = &step->inst[0];
    each_lane (lane, wave_exec(wave))
        wave_row(wave, inst->operands[SLOT_DST].value)[lane] =
            read_parameter(wave, inst, lane, by_operand[inst->operands[SLOT_SRC0].value % 4]);
}

static uint64_t whole_quads(uint64_t lanes)
{
    uint64_t firsts = (uint64_t)FIRST_OF_QUADS << 32 | FIRST_OF_QUADS;
    return ((lanes | lanes >> 1 | lanes >> 2 | lanes >> 3) & firsts) * 15;
}

/* M0 has the address of a direct load, and above that its size as a logarithm and a sign bit. */
static void load_parameters(Wave *wave, const Step *step)
{
    const Inst *inst = &step->inst[0];
    uint32_t m0 = wave->sgprs[REG_M0], *row = wave_row(wave, inst->operands[SLOT_DST].value);
    Access direct = {.bytes = (uint8_t)MIN(1u << (m0 >> 16 & 3), 4),
                     .flags = m0 >> 18 & 1 ? ACCESS_SIGNED : 0};
    each_lane (lane, whole_quads(wave_exec(wave))) {
        if (inst->opcode == OP_LDS_DIRECT_LOAD)
            row[lane] = read_lds(wave, lane, direct, m0 & 0xffff);
        else
            row[lane] = lane % 4 < PARAMETERS ? read_parameter(wave, inst, lane, lane % 4) : 0;
    }
    sim_issue(wave, 1 << STREAM_PARAMETER_IN_ORDER, 1 << STREAM_PARAMETER_IN_ORDER);
}

bool sim_bind_interpolation(Arena *arena, const Target *target, Step *step)
{
    (void)arena;
    Opcode opcode = step->inst[0].opcode;
    bool is_on_lds = target->generation < GFX11;
    if (opcode == OP_LDS_PARAM_LOAD || opcode == OP_LDS_DIRECT_LOAD) {
        step->execute = load_parameters;
        step->unit = UNIT_LDS;
        step->load_stream = STREAM_PARAMETER_IN_ORDER;
        return true;
    }
    const Formula *formula = is_on_lds ? formulas_on_lds : formulas_on_registers;
    while (formula->opcode && formula->opcode != opcode)
        formula++;
    if (!formula->opcode && opcode != OP_V_INTERP_MOV_F32)
        return false;
    step->execute = !formula->opcode ? move_parameter
                    : is_on_lds      ? interpolate
                                     : wait_and_interpolate;
    step->plan = formula;
    step->unit = UNIT_VECTOR;
    if (!is_on_lds)
        step->touched = (RegisterFilter){0};
    return true;
}

/* Conversions to and from floats of 8, 6 and 4 bits with a shared scale.
 *
 * A name such as v_cvt_scalef32_sr_pk32_fp6_f16 says whether rounding is stochastic, how many
 * elements there are, and the formats of the result and the source.  Only the exponent of the
 * scale counts; narrowing divides by it.  Source: AMD's CDNA4 and CDNA5 manuals.
 */
#include "sim/alu.h"
#include "sim/integers.h"
#include "sim/tuples.h"

enum { SCALE_BIAS = 127 };

typedef struct {
    FloatFormat from, to;
    unsigned count;
    unsigned source_at, result_at; /* bit offsets, from op_sel */
    Slot scale;
    bool is_stochastic;
    bool interleaves;   /* its elements come from two sources in turn */
    bool selects_scale; /* v_cvt_scale_*: scale_sel picks a byte of some lane */
} Conversion;

static uint64_t read_field(const Wave *wave, const Step *step, Slot slot, unsigned lane,
                           unsigned at, unsigned width)
{
    Operand operand = step->inst[0].operands[slot];
    if (operand_is_vector(operand))
        return tuple_read(wave_tuple(wave, operand.value), lane, at, width);
    return unsigned_field(step_read(wave, step, slot), at % 64, width);
}

static double read_element(const Wave *wave, const Step *step, unsigned lane, unsigned index)
{
    const Conversion *conversion = step->plan;
    Slot slot = conversion->interleaves ? SLOT_SRC0 + index % 2 : SLOT_SRC0;
    unsigned width = float_width(conversion->from);
    unsigned at = conversion->source_at + (conversion->interleaves ? index / 2 : index) * width;
    unsigned modifiers = step->inst[0].operands[slot].modifiers;
    double value = float_widen(conversion->from, read_field(wave, step, slot, lane, at, width));
    value = modifiers & OPERAND_ABS ? fabs(value) : value;
    return modifiers & OPERAND_NEG ? -value : value;
}

/* Each half of the wave takes its scales from the half that bit 0 of scale_sel names.  The second
 * half's 4- and 6-bit values are another block, with the next byte. */
static int selected_exponent(const Wave *wave, const Step *step, unsigned lane)
{
    const Conversion *conversion = step->plan;
    unsigned select = step->inst[0].modifiers.scale_select;
    bool is_byte = float_width(conversion->from) == 8;
    if (select & (is_byte ? 8 : 4))
        sim_refuse(wave, "has a scale for each 16 elements, which is not simulated");
    unsigned byte = (select & 2) + (is_byte ? select >> 2 & 1 : lane / 16);
    return (int)read_field(wave, step, SLOT_SRC1, lane % 16 + 16 * (select & 1), 8 * byte, 8);
}

static void convert_lane(const Wave *wave, const Step *step, unsigned lane, Row *rows)
{
    const Conversion *conversion = step->plan;
    unsigned width = float_width(conversion->to);
    bool saturates = width <= 16 && wave->mode & MODE_FP16_OVERFLOW;
    int exponent = conversion->selects_scale ? selected_exponent(wave, step, lane)
                                             : (int)read_field(wave, step, conversion->scale, lane,
                                                               FLOAT_F32.fraction_bits, 8);
    double scale = exponent == 0xff ? NAN : ldexp(1, exponent - SCALE_BIAS);
    uint32_t random = (uint32_t)read_field(wave, step, SLOT_SRC1, lane, 0, 32);
    for (unsigned i = 0; i < conversion->count; i++, random = next_random(random)) {
        double value = read_element(wave, step, lane, i);
        value = width <= 8 ? value / scale : value * scale;
        uint32_t bits = conversion->is_stochastic
                            ? float_narrow_stochastically(conversion->to, value, random, saturates)
                            : float_narrow(conversion->to, value, ROUND_NEAREST_EVEN, saturates);
        tuple_write(rows, lane, conversion->result_at + i * width, width, bits);
    }
}

static void convert(Wave *wave, const Step *step)
{
    Operand result = step->inst[0].operands[SLOT_DST];
    Row rows[MAX_TUPLE_REGISTERS];
    memcpy(rows, wave_tuple(wave, result.value), result.size * sizeof(Row));
    each_lane (lane, wave_exec(wave))
        convert_lane(wave, step, lane, rows);
    memcpy(wave_tuple(wave, result.value), rows, result.size * sizeof(Row));
}

/* One op_sel bit picks a half of a dword, and two pick a byte. */
static unsigned selected_bit(unsigned bits, bool half, unsigned byte)
{
    return bits == 16 ? 16 * half : bits == 8 ? 8 * byte : 0;
}

bool sim_bind_scaled_conversion(Arena *arena, const Target *target, Step *step)
{
    const Inst *inst = &step->inst[0];
    Str name = isa_name(inst->opcode);
    bool selects_scale = sim_take_prefix(&name, "v_cvt_scale_");
    if (!selects_scale && !sim_take_prefix(&name, "v_cvt_scalef32_"))
        return false;
    Conversion conversion = {.selects_scale = selects_scale,
                             .is_stochastic = sim_take_prefix(&name, "sr_")};
    conversion.interleaves = sim_take_prefix(&name, "2xpk16_");
    conversion.count = sim_take_prefix(&name, "pk_") ? 2 : 1;
    if (conversion.interleaves || sim_take_prefix(&name, "pk32_"))
        conversion.count = 32;
    else if (sim_take_prefix(&name, "pk16_"))
        conversion.count = 16;
    else if (sim_take_prefix(&name, "pk8_"))
        conversion.count = 8;
    if (conversion.is_stochastic && target->generation >= GFX12_5)
        return false; /* the manual does not say where the random bits are added */
    conversion.to = float_format_named(target, str_split(&name, '_'));
    conversion.from = float_format_named(target, name);

    bool has_third_source = isa_signature(target, inst->opcode)->slots >> SLOT_SRC2 & 1;
    conversion.scale = has_third_source ? SLOT_SRC2 : SLOT_SRC1;
    conversion.interleaves |= has_third_source && !conversion.is_stochastic;
    conversion.source_at =
        selected_bit(conversion.count * float_width(conversion.from), has_op_sel(inst, SLOT_SRC0),
                     has_op_sel(inst, SLOT_SRC0) + 2 * has_op_sel(inst, SLOT_SRC1));
    conversion.result_at =
        selected_bit(conversion.count * float_width(conversion.to), has_op_sel(inst, SLOT_DST),
                     has_op_sel(inst, SLOT_SRC2) + 2 * has_op_sel(inst, SLOT_DST));
    step->execute = convert;
    step->plan = arena_copy(arena, &conversion, sizeof conversion);
    step->unit = UNIT_VECTOR;
    return true;
}

/* Matrix instructions: MFMA and WMMA, dense and sparse.  They ignore exec.
 *
 * A name gives the shape and the types, and the layouts follow from those.  A and B are unpacked
 * into doubles, a line of K elements for each row or column, and each result is one dot product.
 * Source of the layouts: AMD's matrix instruction calculator, and the CDNA and RDNA manuals.
 */
#include "sim/matrix.h"

#include "sim/alu.h"
#include "sim/integers.h"
#include "sim/tuples.h"

enum { MAX_ELEMENTS = 4096, SCALE_BIAS = 127 };

static double to_number(const MatrixElement *element, uint64_t bits)
{
    if (element->is_float)
        return float_widen(element->format, bits & ~(uint64_t)element->ignored_bits);
    return element->is_signed ? (double)sign_extend(bits, element->bits) : (double)bits;
}

/* MFMA's blgp: which lanes of B stand in for the others. */
static unsigned broadcast_lane(unsigned pattern, unsigned lane)
{
    if (pattern >= 4)
        return lane % 16 + 16 * (pattern - 4);
    if (pattern == 3)
        return (lane + 16) % 64;
    return pattern ? lane % 32 + 32 * (pattern - 1) : lane;
}

/* Where along K the element is, given the group of lanes that holds it. */
static unsigned depth_of(const MatrixPlan *plan, const MatrixInput *input, unsigned group,
                         unsigned element)
{
    if (input->run)
        return (element / input->run * 2 + group) * input->run + element % input->run;
    unsigned run = input->per_lane / 2;
    if (input->crosses_groups)
        group = group % 2 * 2 + group / 2;
    if (!input->has_two_runs)
        return group * input->per_lane + element;
    return element / run * (plan->depth / 2) + group * run + element % run;
}

/* Each pair of A's elements are the two of four that are not zero; the index says which.  With
 * runs, the indexes still lie in the order of K, and so not always in their element's lane. */
static unsigned sparse_depth(const Wave *wave, const Step *step, unsigned lane, unsigned depth)
{
    const MatrixPlan *plan = step->plan;
    Operand indexes = step->inst[0].operands[SLOT_SRC2];
    unsigned at = 2 * (plan->index_set * plan->a.per_lane + depth % plan->a.per_lane);
    if (plan->a.run)
        lane = lane % plan->size + depth / plan->a.per_lane * plan->size;
    return depth / 2 * 4 +
           (unsigned)tuple_read(wave_tuple(wave, indexes.value), lane, at % (32 * indexes.size), 2);
}

static double power_of_two(unsigned exponent)
{
    return exponent == 0xff ? NAN : ldexp(1, (int)exponent - SCALE_BIAS);
}

static double mfma_scale(const Wave *wave, const Step *step, Slot slot, unsigned lane)
{
    Operand operand = step->inst[0].operands[slot];
    uint32_t scales = operand_is_vector(operand) ? wave_row(wave, operand.value)[lane]
                                                 : (uint32_t)step_read(wave, step, slot);
    unsigned byte = (operand.modifiers & OPERAND_HIGH ? 1 : 0) |
                    (operand.modifiers & OPERAND_OP_SEL_HI ? 2 : 0);
    return power_of_two(scales >> 8 * byte & 0xff);
}

/* A lane has all the scales of a line.  A scalar has one for all, and an inline 0 is none. */
static double wmma_scale(const Wave *wave, const Step *step, Slot slot, unsigned line,
                         unsigned block)
{
    enum { E8M0, E5M3 };
    const MatrixPlan *plan = step->plan;
    const Inst *inst = &step->inst[0];
    Operand operand = inst->operands[slot];
    bool is_in_upper_lanes = has_op_sel(inst, slot) && (slot == SLOT_SRC4 || plan->tiles == 1);
    uint64_t bits = step_read(wave, step, slot) & 0xff;
    if (operand_is_vector(operand))
        bits = tuple_read(wave_tuple(wave, operand.value), line + 16 * is_in_upper_lanes, 8 * block,
                          8);
    else if (operand.kind == OPERAND_INLINE && !bits)
        return 1;
    unsigned format =
        slot == SLOT_SRC3 ? inst->modifiers.a_scale_format : inst->modifiers.b_scale_format;
    if (format == E8M0)
        return power_of_two((unsigned)bits);
    return format == E5M3 ? float_widen(FLOAT_E5M3, bits)
                          : float_widen(wave->worker->alu->input.fp8, bits & 0x7f);
}

static double scale_of(const Wave *wave, const Step *step, Slot slot, unsigned line, unsigned depth)
{
    const MatrixPlan *plan = step->plan;
    unsigned block = depth / plan->scale_block;
    return plan->layout == LAYOUT_MFMA ? mfma_scale(wave, step, slot, line + block * plan->size)
                                       : wmma_scale(wave, step, slot, line, block);
}

static void unpack(const Wave *wave, const Step *step, Slot slot, unsigned tile, double *lines)
{
    const MatrixPlan *plan = step->plan;
    const MatrixInput *input = slot == SLOT_SRC0 ? &plan->a : &plan->b;
    bool is_sparse = plan->is_sparse && slot == SLOT_SRC0;
    unsigned line_count = plan->size * plan->blocks;
    unsigned groups = plan->depth / input->per_lane / (is_sparse ? 2 : 1);
    Row *rows = wave_tuple(wave, step->inst[0].operands[slot].value) +
                tile * input->per_lane * input->element.bits / 32;
    memset(lines, 0, sizeof *lines * line_count * plan->depth);
    for (unsigned lane = 0; lane < line_count * groups; lane++) {
        unsigned line = lane % line_count, from = broadcast_lane(input->lane_pattern, lane);
        for (unsigned i = 0; i < input->per_lane; i++) {
            unsigned depth = depth_of(plan, input, lane / line_count, i);
            uint64_t bits = tuple_read(rows, from, i * input->element.bits, input->element.bits);
            double value = to_number(&input->element, bits);
            if (plan->scale_block)
                value *= scale_of(wave, step, slot == SLOT_SRC0 ? SLOT_SRC3 : SLOT_SRC4,
                                  tile * plan->size + line, depth);
            if (is_sparse)
                depth = sparse_depth(wave, step, lane, depth);
            lines[line * plan->depth + depth] += input->negates[i % 2] ? -value : value;
        }
    }
}

typedef struct {
    unsigned block, row;
} Position;

/* Which result a lane's element is.  Its column is always the lane modulo the size. */
static Position position_of(const MatrixPlan *plan, unsigned lanes, unsigned lane, unsigned element)
{
    unsigned group = lane / plan->size, groups = lanes / plan->size;
    if (plan->layout == LAYOUT_WMMA_REPLICATED)
        return (Position){group, element * groups + group};
    if (plan->layout == LAYOUT_WMMA)
        return (Position){0, element / 8 * 16 + group % 2 * 8 + group / 2 * 4 + element % 8};
    if (plan->result.bits == 64)
        return plan->size == 4 ? (Position){group % 4, group / 4}
                               : (Position){0, 4 * element + group};
    if (plan->size == 4)
        return (Position){group, element};
    unsigned per_block = plan->size * plan->size / lanes, index = element % per_block;
    return (Position){element / per_block, (index / 4 * groups + group) * 4 + index % 4};
}

/* f32 and f64 products are added one at a time; narrower ones are summed exactly first. */
static double accumulate(const MatrixPlan *plan, const double *a, const double *b, double sum)
{
    if (plan->a.element.bits < 32) {
        for (unsigned k = 0; k < plan->depth; k++)
            sum += a[k] * b[k];
        return sum;
    }
    for (unsigned k = 0; k < plan->depth; k++)
        sum = plan->result.bits == 64 ? fma(a[k], b[k], sum)
                                      : fmaf((float)a[k], (float)b[k], (float)sum);
    return sum;
}

static double read_addend(const Wave *wave, const Step *step, unsigned lane, unsigned at)
{
    const MatrixPlan *plan = step->plan;
    Slot slot = plan->is_sparse ? SLOT_DST : SLOT_SRC2;
    Operand operand = step->inst[0].operands[slot];
    uint64_t bits =
        operand_is_vector(operand)
            ? tuple_read(wave_tuple(wave, operand.value), lane,
                         at * (plan->addend.bits / plan->result.bits), plan->addend.bits)
            : step_read(wave, step, slot) & low_mask(plan->addend.bits);
    double value = to_number(&plan->addend, bits);
    value = plan->addend_is_absolute ? fabs(value) : value;
    return plan->addend_is_negated ? -value : value;
}

static uint64_t to_bits(const MatrixPlan *plan, double value, bool saturates)
{
    if (!plan->result.is_float)
        return (uint32_t)(plan->clamps || saturates ? saturate((int64_t)value, INT32_MIN, INT32_MAX)
                                                    : (int64_t)value);
    if (plan->result.bits == 16)
        return float_narrow(plan->result.format, value, ROUND_NEAREST_EVEN, saturates);
    return plan->result.bits == 64 ? f64_bits(value) : f32_bits((float)value);
}

void sim_execute_matrix(Wave *wave, const Step *step)
{
    const MatrixPlan *plan = step->plan;
    Operand result = step->inst[0].operands[SLOT_DST];
    double a[MAX_ELEMENTS], b[MAX_ELEMENTS];
    Row rows[MAX_TUPLE_REGISTERS];
    bool saturates =
        wave->dispatch->target.generation >= GFX12_5 && wave->mode & MODE_FP16_OVERFLOW;
    for (unsigned tile = 0; tile < plan->tiles; tile++)
        unpack(wave, step, SLOT_SRC0, tile, a + tile * plan->size * plan->depth);
    unpack(wave, step, SLOT_SRC1, 0, b);
    memcpy(rows, wave_row(wave, result.value), result.size * sizeof(Row));
    for (unsigned i = 0; i < result.size * 32u / plan->result_stride; i++) {
        unsigned at = i * plan->result_stride + plan->result_shift;
        for (unsigned lane = 0; lane < wave->size; lane++) {
            Position position = position_of(plan, wave->size, lane, i);
            unsigned a_block = (position.block & ~plan->shared_block_mask) | plan->shared_block;
            unsigned a_line = a_block % plan->blocks * plan->size + position.row;
            unsigned b_line = position.block * plan->size + lane % plan->size;
            double sum = accumulate(plan, a + a_line * plan->depth, b + b_line * plan->depth,
                                    read_addend(wave, step, lane, at));
            tuple_write(rows, lane, at, plan->result.bits, to_bits(plan, sum, saturates));
        }
    }
    memcpy(wave_row(wave, result.value), rows, result.size * sizeof(Row));
}

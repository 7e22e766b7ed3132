/* The wait states that follow a matrix instruction, by the number of passes it takes.
 *
 * Source: the CDNA ISA guides, "Dependency Resolution: Required Independent Instructions", with the
 * figures of llc 22.  The passes agree with llvm-mca's latencies.
 */
#include "finish/hazards.h"

static bool is_double_matrix(const Inst *inst)
{
    return isa_is_double_mfma(inst->opcode);
}

static bool is_matrix(const Inst *inst)
{
    return isa_traits(inst->opcode) & TRAIT_MFMA;
}

static bool is_xdl(const Target *target, const Inst *inst)
{
    return isa_is_xdl(target, inst->opcode);
}

static unsigned passes_of(const Target *target, const Inst *inst)
{
    return isa_mfma_passes(target, inst->opcode, &inst->modifiers);
}

static bool is_accumulator(const Target *target, const Inst *consumer, Slot slot)
{
    bool is_sparse = isa_signature(target, consumer->opcode)->rules & RULE_SPARSE;
    return is_matrix(consumer) && slot == (is_sparse ? SLOT_DST : SLOT_SRC2);
}

static unsigned cdna1_wait_states(const Target *target, MatrixUse use, const Inst *matrix,
                                  const Inst *consumer, Slot slot)
{
    unsigned passes = passes_of(target, matrix);
    if (use == MATRIX_ACCUMULATOR_OVERWRITTEN)
        return consumer->opcode == OP_V_ACCVGPR_WRITE_B32 && passes > 2 ? passes - 3 : 0;
    if (use == MATRIX_RESULT_OVERWRITTEN)
        return consumer->opcode == OP_V_ACCVGPR_WRITE_B32 ? passes - 1 : 0;
    if (!is_matrix(consumer))
        return passes + 2;
    if (is_same_register(&matrix->operands[SLOT_DST], &consumer->operands[slot]))
        return 0;
    return slot == SLOT_SRC2 ? 2 : 4;
}

/* One matrix instruction's result is the accumulator of the next. */
static unsigned chain_wait_states(const Target *target, const Inst *matrix, const Inst *consumer,
                                  Slot slot)
{
    unsigned passes = passes_of(target, matrix);
    bool is_cdna3 = target->properties.mfma_timing == MFMA_TIMING_CDNA3;
    if (is_same_register(&matrix->operands[SLOT_DST], &consumer->operands[slot])) {
        if (matrix->opcode == OP_V_MFMA_F64_4X4X4_4B_F64 && consumer->opcode == matrix->opcode)
            return 4;
        return is_cdna3 && passes == 2 ? 2 : 0;
    }
    if (!is_xdl(target, matrix) && is_xdl(target, consumer))
        return 0;
    if (is_double_matrix(matrix))
        return passes == 4 ? 4 : passes + 1;
    if (!is_cdna3)
        return passes + is_double_matrix(consumer);
    if (!is_xdl(target, matrix))
        return passes;
    return passes + 1 +
           (target_has(target, FEATURE_SLOW_MATRIX_RESULTS) &&
            (passes > 2 || is_xdl(target, consumer)));
}

static unsigned result_wait_states(const Target *target, MatrixUse use, const Inst *matrix,
                                   const Inst *consumer)
{
    unsigned passes = passes_of(target, matrix);
    if (is_double_matrix(matrix)) {
        if (use == MATRIX_RESULT_READ && unit_of(consumer) != UNIT_VALU)
            return passes == 4 ? 9 : 18;
        return passes == 4 ? 6 : use == MATRIX_RESULT_READ ? passes + 3 : 11;
    }
    if (!is_xdl(target, matrix))
        return passes + 2;
    return passes + 3 + (target_has(target, FEATURE_SLOW_MATRIX_RESULTS) && passes > 2);
}

unsigned matrix_wait_states(const Target *target, MatrixUse use, const Inst *matrix,
                            const Inst *consumer, Slot slot)
{
    if (target->properties.mfma_timing == MFMA_TIMING_CDNA1)
        return cdna1_wait_states(target, use, matrix, consumer, slot);
    if (use == MATRIX_ACCUMULATOR_OVERWRITTEN) {
        bool reads_late = is_xdl(target, matrix) && is_accumulator(target, matrix, SLOT_SRC2);
        return reads_late ? passes_of(target, matrix) - 1 : 0;
    }
    if (use == MATRIX_RESULT_READ && is_accumulator(target, consumer, slot))
        return chain_wait_states(target, matrix, consumer, slot);
    return result_wait_states(target, use, matrix, consumer);
}

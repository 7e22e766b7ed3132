/* The figures of the machine model.
 *
 * Sources: llvm-mca 22's latencies; the CDNA guides' "Required Independent Instructions" for wait
 * states and passes; nominal peak rates for WMMA, the LDS and the first cache; and for the latency
 * of the LDS before GFX10, the measurements on an MI308X in tingqli/pyhip's docs/mem_latency.md.
 */
#include "isa/machine_model.h"

// clang-format off
static const MachineModel models[LATENCY_CLASS_COUNT] = {
    /*                               pipe                   busy, wait states, latency */
    [LATENCY_CLASS_GCN] = {{
        [TIMED_AS_SCALAR]         = {ON_SCALAR_ALU,         1, 0, 1},
        [TIMED_AS_VECTOR]         = {ON_VECTOR_ALU,         1, 0, 1},
        [TIMED_AS_COMPARE]        = {ON_VECTOR_ALU,         1, 0, 1},
        [TIMED_AS_PACKED]         = {ON_VECTOR_ALU,         1, 0, 1},
        [TIMED_AS_TRANSCENDENTAL] = {ON_VECTOR_ALU,         4, 0, 4},
        [TIMED_AS_MATRIX]         = {ON_MATRIX_CORE,        0, 3, 2},
        [TIMED_AS_SCALAR_MEMORY]  = {ON_SCALAR_MEMORY,      1, 0, 12},
        [TIMED_AS_LDS]            = {ON_LDS,                1, 0, 13},
        [TIMED_AS_VECTOR_MEMORY]  = {ON_VECTOR_MEMORY,      1, 0, 80},
    }, .wait_states_before_matrix = 2, .wait_states_before_dpp = 2, .slot_cycles = 4},
    [LATENCY_CLASS_CDNA3] = {{
        [TIMED_AS_SCALAR]         = {ON_SCALAR_ALU,         1, 0, 1},
        [TIMED_AS_VECTOR]         = {ON_VECTOR_ALU,         1, 0, 1},
        [TIMED_AS_COMPARE]        = {ON_VECTOR_ALU,         1, 2, 1},
        [TIMED_AS_PACKED]         = {ON_VECTOR_ALU,         1, 1, 1},
        [TIMED_AS_TRANSCENDENTAL] = {ON_VECTOR_ALU,         4, 1, 4},
        [TIMED_AS_MATRIX]         = {ON_MATRIX_CORE,        0, 3, 2},
        [TIMED_AS_SCALAR_MEMORY]  = {ON_SCALAR_MEMORY,      1, 0, 12},
        [TIMED_AS_LDS]            = {ON_LDS,                1, 0, 13},
        [TIMED_AS_VECTOR_MEMORY]  = {ON_VECTOR_MEMORY,      1, 0, 80},
    }, .wait_states_before_matrix = 2, .wait_states_before_dpp = 2, .slot_cycles = 4},
    [LATENCY_CLASS_RDNA] = {{
        [TIMED_AS_SCALAR]         = {ON_SCALAR_ALU,         1, 0, 2},
        [TIMED_AS_VECTOR]         = {ON_VECTOR_ALU,         1, 0, 5},
        [TIMED_AS_COMPARE]        = {ON_VECTOR_ALU,         1, 0, 4},
        [TIMED_AS_PACKED]         = {ON_VECTOR_ALU,         1, 0, 5},
        [TIMED_AS_TRANSCENDENTAL] = {ON_TRANSCENDENTAL_ALU, 4, 0, 10},
        [TIMED_AS_MATRIX]         = {ON_VECTOR_ALU,         0, 0, 4},
        [TIMED_AS_SCALAR_MEMORY]  = {ON_SCALAR_MEMORY,      1, 0, 24},
        [TIMED_AS_LDS]            = {ON_LDS,                1, 0, 24},
        [TIMED_AS_VECTOR_MEMORY]  = {ON_VECTOR_MEMORY,      1, 0, 320},
    }, .slot_cycles = 1},
};
// clang-format on

const MachineModel *isa_machine_model(const Target *target)
{
    return &models[target->properties.latency_class];
}

bool isa_is_xdl(const Target *target, Opcode opcode)
{
    if (isa_is_double_mfma(opcode))
        return false;
    return !target_has(target, FEATURE_F32_MFMA_OUTSIDE_XDL) ||
           !(isa_signature(target, opcode)->rules & RULE_F32_FACTORS);
}

unsigned isa_mfma_passes(const Target *target, Opcode opcode, const Modifiers *modifiers)
{
    enum { FIRST_NARROW_FORMAT = 2 };
    const Signature *signature = isa_signature(target, opcode);
    unsigned rows = signature->matrix_rows;
    if (rows == 4)
        return isa_is_double_mfma(opcode) ? 4 : 2;
    if (isa_is_double_mfma(opcode))
        return target_has(target, FEATURE_SLOW_MATRIX_RESULTS) ? 16 : 8;
    bool is_one_block = isa_operand_size(target, opcode, SLOT_DST) == rows * rows / 64;
    bool has_eight_bit_source = signature->rules & RULE_MIXED_FORMATS &&
                                MIN(modifiers->cbsz, modifiers->blgp) < FIRST_NARROW_FORMAT;
    bool is_double_rate = target_has(target, FEATURE_DOUBLE_RATE_MFMA) &&
                          isa_is_xdl(target, opcode) && is_one_block && !has_eight_bit_source;
    return is_double_rate ? rows / 4 : rows / 2;
}

/* Products of integers, and those of mixed formats with a factor of 8 bits, take twice as long.
 * Those of f32 do not run on the matrix core.  Source: the v_nop that llc 22 puts after each. */
unsigned isa_wmma_shadow(const Target *target, Opcode opcode, const Modifiers *modifiers)
{
    enum { FIRST_NARROW_FORMAT = 2 };
    const Signature *signature = isa_signature(target, opcode);
    if (!target_has(target, FEATURE_COEXECUTION_HAZARDS) || opcode == OP_V_WMMA_F32_16X16X4_F32)
        return 0;
    bool is_slow = signature->rules & RULE_MIXED_FORMATS
                       ? MIN(modifiers->a_format, modifiers->b_format) < FIRST_NARROW_FORMAT
                       : signature->rules & RULE_NEG_FACTORS_ONLY;
    return (signature->rules & RULE_SPARSE ? 2 : 4) * (is_slow ? 2 : 1);
}

/* Four cycles for each register of a factor in a wave of 32, but GFX11 takes as long for integers
 * as for the halves that fill twice as many. */
static unsigned wmma_slots(const Target *target, Opcode opcode)
{
    const Signature *signature = isa_signature(target, opcode);
    bool is_slow = target->generation == GFX11 && signature->operands[SLOT_DST].type == DATA_I32;
    return 4 * signature->operands[SLOT_SRC0].sizes[0] * (is_slow ? 2 : 1);
}

InstTiming isa_timing(const Target *target, Opcode opcode, const Modifiers *modifiers,
                      unsigned dwords)
{
    TimingClass class = isa_timing_class(opcode);
    InstTiming timing = isa_machine_model(target)->classes[class];
    unsigned further = 0;
    if (class == TIMED_AS_MATRIX && isa_traits(opcode) & TRAIT_WMMA) {
        further = wmma_slots(target, opcode);
    } else if (class == TIMED_AS_MATRIX) {
        further = isa_mfma_passes(target, opcode, modifiers);
        timing.wait_states += further + target_has(target, FEATURE_SLOW_MATRIX_RESULTS);
    } else if (class == TIMED_AS_LDS || class == TIMED_AS_VECTOR_MEMORY) {
        further = MAX(dwords, 1) - 1;
    }
    timing.busy += further;
    timing.latency += further;
    return timing;
}

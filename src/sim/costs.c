/* What each instruction costs, in cycles.
 *
 * Sources: llvm-mca-22's latencies, which count issue slots of 4 cycles before GFX10; CLRX's GCN
 * timings for taken branches, conversions and division steps.  The rates of matrix cores, LDS and
 * the first cache are nominal peaks.  The LDS's latency before GFX10 is that which tingqli/pyhip's
 * docs/mem_latency.md measures on an MI308X.
 */
#include "sim/matrix.h"
#include "sim/timing.h"

typedef enum {
    COST_SCALAR,
    COST_SCALAR_FLOAT,
    COST_CONTROL, /* its latency is that of a taken branch */
    COST_VECTOR,
    COST_WIDE_INTEGER,
    COST_MULTIPLY,
    COST_DIVISION_STEP,
    COST_TRANSCENDENTAL,
    COST_DOUBLE,
    COST_DOUBLE_TRANSCENDENTAL,
    COST_MATRIX, /* the latency after its passes */
    COST_SCALAR_MEMORY,
    COST_VECTOR_MEMORY,
    COST_LDS,
    COST_CLASS_COUNT
} CostClass;

typedef enum { MODEL_GCN, MODEL_CDNA2, MODEL_RDNA, MODEL_RDNA3, MODEL_COUNT } Model;

/* For a wave of 64 before GFX10, and of 32 from then on. */
static const struct {
    uint8_t pipe;
    struct {
        uint16_t busy, latency;
    } on[MODEL_COUNT];
} costs[COST_CLASS_COUNT] = {
    /* clang-format off */
    /*                                                    GCN       CDNA2     RDNA      RDNA3 */
    [COST_SCALAR]                = {PIPE_SCALAR,         {{4, 4},   {4, 4},   {1, 2},   {1, 2}}},
    [COST_SCALAR_FLOAT]          = {PIPE_SCALAR,         {{4, 4},   {4, 4},   {1, 4},   {1, 4}}},
    [COST_CONTROL]               = {PIPE_NONE,           {{0, 20},  {0, 20},  {0, 32},  {0, 32}}},
    [COST_VECTOR]                = {PIPE_VECTOR,         {{4, 4},   {4, 4},   {1, 5},   {1, 5}}},
    [COST_WIDE_INTEGER]          = {PIPE_VECTOR,         {{8, 8},   {4, 4},   {2, 6},   {2, 6}}},
    [COST_MULTIPLY]              = {PIPE_VECTOR,         {{16, 16}, {4, 4},   {4, 8},   {4, 8}}},
    [COST_DIVISION_STEP]         = {PIPE_VECTOR,         {{16, 16}, {4, 4},   {1, 5},   {1, 5}}},
    [COST_TRANSCENDENTAL]        = {PIPE_TRANSCENDENTAL, {{16, 16}, {16, 16}, {4, 10},  {4, 10}}},
    [COST_DOUBLE]                = {PIPE_VECTOR,         {{32, 32}, {4, 4},   {16, 22}, {32, 38}}},
    [COST_DOUBLE_TRANSCENDENTAL] = {PIPE_VECTOR,         {{64, 64}, {16, 16}, {16, 24}, {32, 40}}},
    [COST_MATRIX]                = {PIPE_MATRIX,         {{0, 8},   {0, 8},   {0, 4},   {0, 4}}},
    [COST_SCALAR_MEMORY]         = {PIPE_SCALAR_MEMORY,  {{0, 20},  {0, 20},  {0, 20},  {0, 20}}},
    [COST_VECTOR_MEMORY]         = {PIPE_VECTOR_MEMORY,  {{0, 320}, {0, 320}, {0, 320}, {0, 320}}},
    [COST_LDS]                   = {PIPE_LDS,            {{0, 48},  {0, 48},  {0, 20},  {0, 20}}},
    /* clang-format on */
};

enum { GCN_ISSUE_CYCLES = 4, SCALAR_CACHE_BYTES_PER_CYCLE = 16 };

static Model model_of(const Target *target)
{
    if (target->generation >= GFX10)
        return target->generation == GFX10 ? MODEL_RDNA : MODEL_RDNA3;
    return target->family >= FAMILY_GFX90A ? MODEL_CDNA2 : MODEL_GCN;
}

static bool has_type(const Signature *signature, DataType type)
{
    return signature->operands[SLOT_DST].type == type ||
           signature->operands[SLOT_SRC0].type == type;
}

static CostClass classify_vector(Opcode opcode, const Signature *signature)
{
    bool is_double = has_type(signature, DATA_F64);
    if (signature->traits & TRAIT_TRANSCENDENTAL)
        return is_double ? COST_DOUBLE_TRANSCENDENTAL : COST_TRANSCENDENTAL;
    switch (opcode) {
    case OP_V_MUL_LO_U32:
    case OP_V_MUL_LO_I32:
    case OP_V_MUL_HI_U32:
    case OP_V_MUL_HI_I32:
    case OP_V_MAD_U64_U32:
    case OP_V_MAD_I64_I32:
        return COST_MULTIPLY;
    case OP_V_DIV_SCALE_F32:
    case OP_V_DIV_FMAS_F32:
    case OP_V_DIV_FIXUP_F32:
        return COST_DIVISION_STEP;
    default:
        return is_double                       ? COST_DOUBLE
               : has_type(signature, DATA_I64) ? COST_WIDE_INTEGER
                                               : COST_VECTOR;
    }
}

static CostClass classify(const Target *target, const Step *step)
{
    const Signature *signature = isa_signature(target, step->inst[0].opcode);
    switch (step->unit) {
    case UNIT_SCALAR:
        return has_type(signature, DATA_F32) || has_type(signature, DATA_F16) ? COST_SCALAR_FLOAT
                                                                              : COST_SCALAR;
    case UNIT_VECTOR:
        return classify_vector(step->inst[0].opcode, signature);
    case UNIT_MATRIX:
        return COST_MATRIX;
    case UNIT_SCALAR_MEMORY:
        return COST_SCALAR_MEMORY;
    case UNIT_VECTOR_MEMORY:
        return COST_VECTOR_MEMORY;
    case UNIT_LDS:
        return COST_LDS;
    default:
        return COST_CONTROL;
    }
}

/* Multiply-adds that one SIMD does in a cycle. */
static unsigned matrix_rate(const Target *target, const MatrixPlan *plan)
{
    unsigned bits = MAX(plan->a.element.bits, plan->b.element.bits);
    if (target->generation >= GFX12_5 && bits < 32)
        return bits == 16 ? 1024 : bits == 4 ? 8192 : 4096;
    unsigned f16_rate = target->family == FAMILY_GFX950   ? 512
                        : target->family == FAMILY_GFX942 ? 256
                        : target->generation >= GFX12     ? 256
                                                          : 128;
    if (bits >= 32 && !plan->a.element.ignored_bits)
        return 32;
    bool doubles_for_bytes = target->family == FAMILY_GFX942 || target->family == FAMILY_GFX950 ||
                             target->generation >= GFX12;
    unsigned rate = bits == 32 ? f16_rate / 2 : f16_rate * (bits <= 8 && doubles_for_bytes ? 2 : 1);
    return rate * (bits < 8 ? 2 : 1) * (plan->is_sparse ? 2 : 1);
}

static unsigned matrix_cycles(const Target *target, const MatrixPlan *plan)
{
    unsigned blocks = plan->layout == LAYOUT_MFMA ? plan->blocks : 1;
    return MAX(blocks * plan->tiles * plan->size * plan->size * plan->depth /
                   matrix_rate(target, plan),
               target->generation >= GFX12_5 ? 4 : 8);
}

/* Accesses are taken to be coalesced and served by the first cache.  banks.c adds conflicts. */
static unsigned memory_cycles(const Target *target, const Step *step)
{
    const Operand *operands = step->inst[0].operands;
    unsigned stored =
        operands[SLOT_DATA].size + (step->unit == UNIT_LDS ? operands[SLOT_DATA1].size : 0);
    unsigned bytes = 4 * MAX(MAX(operands[SLOT_DST].size, stored), 1);
    if (step->unit == UNIT_SCALAR_MEMORY)
        return (unsigned)divide_up(bytes, SCALAR_CACHE_BYTES_PER_CYCLE);
    unsigned bytes_per_cycle = step->unit == UNIT_LDS || target->generation >= GFX10 ? 128 : 64;
    if (timing_reads_64_banks(target, step->inst[0].opcode))
        bytes_per_cycle *= 2;
    return bytes * target->wave_size / bytes_per_cycle;
}

Cost timing_cost(const Target *target, const Step *step)
{
    const Inst *inst = &step->inst[0];
    CostClass class = classify(target, step);
    Model model = model_of(target);
    bool is_rdna = model >= MODEL_RDNA;
    unsigned pipe = costs[class].pipe, issue = is_rdna ? 1 : GCN_ISSUE_CYCLES;
    unsigned busy = costs[class].on[model].busy, latency = costs[class].on[model].latency;
    if (step->unit == UNIT_MATRIX) {
        busy = matrix_cycles(target, step->plan);
        latency += busy;
        pipe = is_rdna ? PIPE_VECTOR : pipe;
    } else if (pipe >= PIPE_SCALAR_MEMORY) {
        busy = memory_cycles(target, step);
    } else if (step->unit == UNIT_VECTOR && !is_rdna) {
        pipe = PIPE_VECTOR;
    } else if (step->unit == UNIT_VECTOR && target->wave_size == 64) {
        latency += busy;
        busy *= 2;
        issue *= 2;
    } else if (inst->opcode == OP_S_NOP) {
        issue *= (inst->operands[SLOT_SRC0].value & 15) + 1;
    } else if (inst->opcode == OP_S_DELAY_ALU) {
        issue = 0;
    }
    return (Cost){(uint8_t)pipe, (uint16_t)issue, (uint16_t)busy, (uint16_t)latency};
}

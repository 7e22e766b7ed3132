/* How long instructions take: the one model behind the schedulers, the estimate of -O3 and the
 * hazards of matrix instructions.  The simulator, as a witness, has a model of its own.
 *
 * Times are in issue slots, which last four cycles before GFX10 and one cycle from then on.
 */
#ifndef WAVEC_ISA_MACHINE_MODEL_H
#define WAVEC_ISA_MACHINE_MODEL_H

#include "isa/isa.h"

/* An instruction waits until its pipe is free, except that the last three have queues. */
typedef enum {
    ON_SCALAR_ALU,
    ON_VECTOR_ALU,
    ON_TRANSCENDENTAL_ALU,
    ON_MATRIX_CORE,
    ON_SCALAR_MEMORY,
    ON_LDS,
    ON_VECTOR_MEMORY,
    EXECUTION_PIPE_COUNT
} ExecutionPipe;

typedef enum {
    TIMED_AS_SCALAR,
    TIMED_AS_VECTOR,
    TIMED_AS_COMPARE,
    TIMED_AS_PACKED,
    TIMED_AS_TRANSCENDENTAL,
    TIMED_AS_MATRIX,
    TIMED_AS_SCALAR_MEMORY,
    TIMED_AS_LDS,
    TIMED_AS_VECTOR_MEMORY,
    TIMING_CLASS_COUNT
} TimingClass;

typedef struct {
    uint8_t pipe;        /* ExecutionPipe */
    uint8_t busy;        /* slots for which the pipe serves nothing else */
    uint8_t wait_states; /* instructions that must issue before a vector one reads the result */
    uint16_t latency;    /* slots from its issue to its result */
} InstTiming;

typedef struct {
    InstTiming
        classes[TIMING_CLASS_COUNT];   /* memory for one dword; matrices without their passes */
    uint8_t wait_states_before_matrix; /* after a vector instruction that writes its source */
    uint8_t wait_states_before_dpp;    /* likewise */
    uint8_t slot_cycles;
} MachineModel;

const MachineModel *isa_machine_model(const Target *target);

static inline TimingClass isa_timing_class(Opcode opcode)
{
    Format format = isa_format(opcode);
    uint32_t traits = isa_traits(opcode);
    if (format_in(format, FORMATS_MEMORY))
        return format == FORMAT_SMEM ? TIMED_AS_SCALAR_MEMORY
               : format == FORMAT_DS ? TIMED_AS_LDS
                                     : TIMED_AS_VECTOR_MEMORY;
    if (traits & (TRAIT_MFMA | TRAIT_WMMA | TRAIT_TRANSCENDENTAL))
        return traits & TRAIT_TRANSCENDENTAL ? TIMED_AS_TRANSCENDENTAL : TIMED_AS_MATRIX;
    return format == FORMAT_VOPC             ? TIMED_AS_COMPARE
           : format == FORMAT_VOP3P          ? TIMED_AS_PACKED
           : format_in(format, FORMATS_SALU) ? TIMED_AS_SCALAR
                                             : TIMED_AS_VECTOR;
}

/* `dwords` are those that a lane loads or stores. */
InstTiming isa_timing(const Target *target, Opcode opcode, const Modifiers *modifiers,
                      unsigned dwords);

static inline bool isa_is_double_mfma(Opcode opcode)
{
    return opcode == OP_V_MFMA_F64_16X16X4_F64 || opcode == OP_V_MFMA_F64_4X4X4_4B_F64;
}

/* Whether an MFMA runs on the matrix core proper, which the guides call XDL. */
bool isa_is_xdl(const Target *target, Opcode opcode);
/* How many VALU instructions may run beside a WMMA, and must then leave its registers alone. */
unsigned isa_wmma_shadow(const Target *target, Opcode opcode, const Modifiers *modifiers);
/* A pass takes one slot. */
unsigned isa_mfma_passes(const Target *target, Opcode opcode, const Modifiers *modifiers);

#endif

/* Instructions that compute each lane from the same lane of their sources.
 *
 * The work has three stages.  Sources are fetched with their modifiers applied, a kernel computes
 * all lanes, and the result is finished and written under exec.  A packed or dual instruction is
 * two such parts, and a scalar floating-point instruction is a part with few lanes.
 */
#ifndef WAVEC_SIM_ALU_H
#define WAVEC_SIM_ALU_H

#include "sim/floats.h"
#include "sim/parts.h"

enum { ALU_SOURCES = 4 };

typedef struct {
    const uint32_t *low[ALU_SOURCES], *high[ALU_SOURCES];
    size_t octets;
    uint32_t
        immediate; /* a predicate, a truth table, which sources are signed, or that fp8 is E5M3 */
    bool clamp;
    bool has_short_trig_range, has_gfx6_errata;
    Rounding rounding;
    uint32_t mode;
    FloatFormat fp8, bf8;
} KernelInput;

typedef struct {
    Row low, high;
    Row flag; /* 0 or 1: a comparison's result, or a carry */
} KernelOutput;

typedef void Kernel(const KernelInput *restrict in, KernelOutput *restrict out);

struct AluScratch {
    Row copies[ALU_SOURCES][2]; /* low and high dwords */
    KernelOutput outputs[2];
    KernelInput input;
    uint32_t known_mode_bits;
};

/* Some bits of a dword. */
typedef struct {
    uint8_t shift;
    uint8_t width; /* 0: all of it */
    bool is_signed;
} Field;

typedef enum { SOURCE_VECTOR, SOURCE_CONSTANT, SOURCE_SCALAR, SOURCE_MASK } SourceKind;

/* Denormals are flushed unless the mode has all of a mask's bits, and no mode has these. */
#define ALWAYS_FLUSHED (UINT64_C(1) << 32)

typedef struct {
    uint8_t kind; /* SourceKind */
    uint8_t type; /* DataType */
    bool is_wide;
    bool is_modified; /* by any of the members from `field` on */
    uint16_t reg;     /* of a vector */
    Scalar scalar;
    const Row *rows;       /* of a constant: its low and high dwords in every lane */
    uint64_t keeping_mode; /* the bits that keep its denormals */
    Field field;
    bool rearranges_halves;
    uint8_t half_shifts[2];
    bool widens_f16, widens_bf16;
    uint32_t cleared_bits, flipped_bits; /* abs and neg, in the highest dword */
} AluSource;

typedef struct {
    uint8_t type; /* DataType; DATA_NONE if there is no result but the flag */
    bool is_wide;
    uint16_t reg;  /* of a vector */
    Scalar scalar; /* otherwise */
    Field field;
    bool keeps_other_bits;
    uint64_t keeping_mode;
} AluResult;

typedef struct {
    Kernel *kernel;
    AluSource sources[ALU_SOURCES];
    AluResult result;
    uint32_t immediate;
    uint8_t source_count; /* up to the last that it has */
    uint8_t rounding_shift;
} AluPart;

typedef struct {
    AluPart parts[2];
    uint8_t part_count;
    uint8_t omod;
    bool clamp;
    bool is_scalar; /* ignores exec */
    bool has_dpp;
    bool has_flag;
    bool flag_sets_exec;
    bool is_relative; /* v_movrel*: M0 is added to register numbers */
    Scalar flag;
} AluPlan;

static inline bool data_is_float(DataType type)
{
    return type == DATA_F16 || type == DATA_F32 || type == DATA_F64;
}

/* ---- alu.c ---- */

AluScratch *sim_new_alu(Arena *arena, const Target *target);
void sim_execute_alu(Wave *wave, const Step *step, const AluPlan *plan);
/* Copies the lanes in `mask`. */
void sim_write_lanes(const Wave *wave, uint32_t *restrict row, const uint32_t *restrict values,
                     uint64_t mask);

/* ---- alu_plain.c ---- */

/* Gives a step that has an AluPlan a quicker handler and plan, if it is plain enough. */
void sim_shorten_alu(Arena *arena, const Target *target, Step *step);

/* ---- indexing.c ---- */

void sim_index_registers(Wave *wave, Opcode opcode, AluPart *part);
/* Whether the register is one that the kernel has; if so, it is checked for pending loads. */
bool sim_check_indexed_register(Wave *wave, unsigned base, uint32_t index, bool is_write);

/* ---- kernels.c ---- */

/* The opcode whose kernel this one shares, or itself. */
Opcode sim_kernel_opcode(Opcode opcode);
Kernel *sim_find_kernel(Opcode opcode);

/* ---- alu_plan.c ---- */

/* Reads "lt_f32" into a set of IS_LESS, ... and leaves the type; false if it is no predicate. */
bool sim_take_predicate(Str *name, uint32_t *predicate);

/* ---- dpp.c ---- */

enum { NO_LANE = 0xff };

/* Fills in the lane that each reads, or NO_LANE for zero.  Returns the lanes that are written. */
uint64_t sim_route_dpp(const Wave *wave, const Inst *inst, uint8_t from[MAX_LANES]);

#endif

/* The simulator: runs one launch of a kernel, or one wave of a shader, from a code object.
 * device/device.h has memory and modules that last from one launch to the next.
 */
#ifndef WAVEC_SIM_SIM_H
#define WAVEC_SIM_SIM_H

#include "isa/isa.h"
#include "object/object.h"

typedef enum {
    ARGUMENT_BUFFER,
    ARGUMENT_VALUE,
    ARGUMENT_LOCAL,
    ARGUMENT_VGPR, /* dwords, repeated over the lanes */

    /* resources.c turns the rest into values and buffers. */
    ARGUMENT_RESOURCE,
    ARGUMENT_IMAGE,
    ARGUMENT_SAMPLER,
    ARGUMENT_SCRATCH,
    ARGUMENT_TABLE, /* `size` is that of the pointer to it */
} ArgumentKind;

typedef struct {
    ArgumentKind kind;
    void *data; /* NULL for a null buffer, and for dynamic LDS */
    size_t size;
    size_t number; /* its place in the launch */
    char format[32];
    char words[64]; /* an image's shape, or a sampler's settings */
    uint32_t stride, extents[3], levels;
    uint32_t entries; /* of a table: the arguments after it */
} Argument;

typedef struct {
    Str kernel; /* or shader */
    unsigned dimensions;
    uint32_t grid[3]; /* in work-items; 1 in unused dimensions */
    uint32_t workgroup[3];
    uint64_t offset[3];
    const Argument *arguments;
    size_t argument_count;
    uint32_t extra_lds_bytes;
    uint32_t stack_bytes; /* added to the scratch of a kernel with a dynamic stack */
    uint64_t step_limit;  /* wave instructions in one work-group */
    unsigned threads;
    uint32_t seed; /* 0 runs waves and work-groups in order */
    bool is_cooperative;
    bool allows_lds_races;
    bool models_cycles;

    bool is_shader;
    unsigned wave_size; /* 0 leaves it to the object */
    int float_mode;     /* the low byte of MODE; -1 leaves it to the object */
    uint64_t exec;
    Str lds_contents;

    /* Both are called on the thread that called sim_run(), and may be NULL. */
    void (*trace)(void *data, const char *line);
    void (*progress)(void *data, uint64_t groups_done, uint64_t groups);
    void *trace_data, *progress_data;
    uint64_t traced_wave; /* counted through the grid, a work-group at a time */
} Launch;

/* What executes an instruction. */
typedef enum {
    UNIT_SCALAR,
    UNIT_CONTROL,
    UNIT_VECTOR,
    UNIT_MATRIX,
    UNIT_SCALAR_MEMORY,
    UNIT_VECTOR_MEMORY,
    UNIT_LDS,
    UNIT_COUNT
} ExecutionUnit;

typedef struct {
    uint32_t section, offset;
} CodePlace;

/* An instruction that ran, summed over all waves. */
typedef struct {
    CodePlace place;
    uint64_t executions, stall_cycles;
} Sample;

enum { MAX_PROFILE_LINES = 20 };

/* One instruction of the program, summed over all waves. */
typedef struct {
    Str place; /* "kernel+0x40" */
    Str text;
    uint64_t executions;
    uint64_t stall_cycles;
} ProfileLine;

typedef enum {
    BLAME_INPUT,   /* a damaged object, or an instruction without a handler */
    BLAME_LAUNCH,  /* a grid or arguments that do not suit the kernel */
    BLAME_PROGRAM, /* a fault */
} Blame;

enum { MAX_LANES = 64 };

/* One vector register. */
typedef uint32_t Row[MAX_LANES];

typedef struct {
    unsigned target;
    const char *name;  /* of the target */
    uint32_t flags;    /* MODIFIER_* */
    unsigned channels; /* a bit for each of `values` that it has */
    uint64_t lanes;
    Row values[4];
} Export;

typedef VEC(Export) ExportVec;

/* The wave as it ended. */
typedef struct {
    unsigned wave_size, sgpr_count, vgpr_count;
    bool has_returned; /* to an epilog */
    uint64_t exec;
    const uint32_t *sgprs;
    const Row *vgprs;
    ExportVec exports;
} ShaderOutcome;

typedef struct {
    Blame blame;         /* meaningful if the job fails */
    bool has_run_to_end; /* even if the checks of a device made reports */
    uint64_t groups, waves, instructions;
    uint64_t clock_ticks; /* the most that one wave has seen pass on its clock */
    ShaderOutcome shader;

    /* Only if the launch models cycles. */
    uint64_t unit_instructions[UNIT_COUNT];
    uint64_t cycles, wave_cycles, stall_cycles;
    unsigned waves_per_simd;
    VEC(ProfileLine) profile; /* most stalled first */
    VEC(Sample) samples;      /* by address */
} Outcome;

void sim_run(Job *job, const Object *object, const Launch *launch, Outcome *outcome);
/* Whether the simulator can execute the opcode on that target. */
bool sim_has_handler(Job *job, const Target *target, Opcode opcode);

#endif

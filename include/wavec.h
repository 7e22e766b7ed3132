/* libwavec: compiles, assembles, links, checks and simulates AMD GPU code.
 *
 * Memory goes in and memory comes out.  The library has no global state, and never exits, aborts
 * or prints.  Any number of threads may use it at once, each with a context of its own.
 */
#ifndef WAVEC_H
#define WAVEC_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define WAVEC_API __attribute__((visibility("default")))

/* The same numbers as the exit status of the wavec command. */
typedef enum wavec_status {
    WAVEC_OK = 0,
    WAVEC_REFUSED = 1, /* bad or unsupported input, or no memory */
    WAVEC_MISUSED = 2, /* a wrong option or argument */
    WAVEC_FAULT = 3    /* the examined GPU program is at fault */
} wavec_status;

WAVEC_API const char *wavec_version(void);

/* ---- Contexts ---- */

/* Holds options, working memory and the latest operation's results.  Reuse makes it faster. */
typedef struct wavec_context wavec_context;

/* NULL if there is no memory. */
WAVEC_API wavec_context *wavec_context_create(void);
WAVEC_API void wavec_context_destroy(wavec_context *context);

/* Sets an option for all later operations.  Names are the command's flags without the dash:
 * ("mcpu", "gfx942"), ("O", "3"), ("filetype", "hsaco").  A switch takes "1" or "0".  An option
 * that can be repeated gains a value with each call.  NULL restores the default. */
WAVEC_API wavec_status wavec_set_option(wavec_context *context, const char *name,
                                        const char *value);

/* ---- Operations ---- */

/* The contents of a file.  They need no terminator and are not kept after the call. */
typedef struct wavec_input {
    const char *name; /* for diagnostics */
    const void *data;
    size_t size;
} wavec_input;

/* Gives the contents of a file that an input or option names (.include, "link"), and returns 0,
 * or else an errno value.  The contents must last until the operation returns. */
typedef int wavec_file_reader(void *user, const char *path, const void **data, size_t *size);

/* The library opens no file itself: without a reader, naming one is an error. */
WAVEC_API void wavec_set_file_reader(wavec_context *context, wavec_file_reader *reader, void *user);

/* LLVM IR to assembly, an object or a loadable code object.  Several inputs are linked. */
WAVEC_API wavec_status wavec_compile(wavec_context *context, const wavec_input *inputs,
                                     size_t count);
WAVEC_API wavec_status wavec_assemble(wavec_context *context, const wavec_input *input);
/* A code object to assembly. */
WAVEC_API wavec_status wavec_disassemble(wavec_context *context, const wavec_input *input);
/* Relocatable objects to a loadable code object. */
WAVEC_API wavec_status wavec_link(wavec_context *context, const wavec_input *inputs, size_t count);

/* ---- Results: valid until the context's next operation has read its inputs ---- */

/* What the operation made, followed by a NUL that `size` does not count. */
WAVEC_API const void *wavec_output(const wavec_context *context, size_t *size);
/* The text that options such as "time-passes" and "print-after-all" ask for. */
WAVEC_API const char *wavec_log(const wavec_context *context);
/* A figure by name, such as a run's "instructions" and "cycles"; -1 if there is none. */
WAVEC_API int64_t wavec_statistic(const wavec_context *context, const char *name);

typedef enum wavec_severity { WAVEC_ERROR, WAVEC_WARNING, WAVEC_NOTE } wavec_severity;

/* Only the library makes these; later versions may add members at the end. */
typedef struct wavec_diagnostic {
    wavec_severity severity;
    const char *message;
    const char *file;      /* "" if there is none */
    unsigned line, column; /* from 1; 0 if there is none */
    const char *text;      /* all of it as the command prints it, with source line and caret */
} wavec_diagnostic;

/* NULL past the last one. */
WAVEC_API const wavec_diagnostic *wavec_diagnostic_at(const wavec_context *context, size_t index);

/* ---- The checker ---- */

/* Looks for missing waits and unguarded hazards in an object or in assembly.  A finding is a
 * warning if only caution asks for its fix, unless the option "strict" is on.  Any other is an
 * error, and makes the status WAVEC_FAULT.  With the option "fix", those that can be mended are
 * notes instead, and the output is the mended assembly.  Leaves the statistics "instructions" and
 * "findings". */
WAVEC_API wavec_status wavec_check(wavec_context *context, const wavec_input *input);

/* Only the library makes these two; later versions may add members at the end. */
typedef struct wavec_site {
    const char *instruction;
    const char *file;
    unsigned line; /* from 1; 0 in an object */
    const char *symbol;
    unsigned offset;         /* in bytes from the symbol */
    const char *source_file; /* from the line table; NULL if it does not say */
    unsigned source_line;
} wavec_site;

typedef struct wavec_finding {
    const char *rule;
    const char *message; /* as in its diagnostic */
    const char *fix;
    const wavec_site *first;  /* what is still in flight; NULL if a caller left it so */
    const wavec_site *second; /* what comes too early */
    wavec_severity severity;
} wavec_finding;

/* NULL past the last one.  Valid for as long as the other results. */
WAVEC_API const wavec_finding *wavec_finding_at(const wavec_context *context, size_t index);

/* ---- Statistics ---- */

/* Measures each kernel, shader and function of a code object.  The output is a table. */
WAVEC_API wavec_status wavec_stats(wavec_context *context, const wavec_input *input);
/* Lists what changed, as the output and for wavec_change_at().  A figure that the option "fail-on"
 * names and that got worse is an error, and makes the status WAVEC_FAULT. */
WAVEC_API wavec_status wavec_compare_stats(wavec_context *context, const wavec_input *before,
                                           const wavec_input *after);

/* docs/insight.md lists the names.  The value is -1 if the object does not tell. */
typedef struct wavec_figure {
    const char *name;
    int64_t value;
} wavec_figure;

/* Only the library makes these two; later versions may add members at the end. */
typedef struct wavec_kernel {
    const char *name;
    const char *kind;       /* "kernel", "shader" or "function" */
    const char *target;     /* "gfx90a:xnack-" */
    const char *limited_by; /* of occupancy: "vgprs", "sgprs", "lds", "workgroup" or "none" */
    size_t figure_count;
    const wavec_figure *figures;
} wavec_kernel;

typedef struct wavec_change {
    const char *kernel;
    const char *figure; /* or "exists", which is 0 or 1 */
    int64_t before, after;
    int is_regression;
} wavec_change;

/* NULL past the last one.  Valid for as long as the other results.  After a comparison, the
 * kernels are those of `after`. */
WAVEC_API const wavec_kernel *wavec_kernel_at(const wavec_context *context, size_t index);
WAVEC_API const wavec_change *wavec_change_at(const wavec_context *context, size_t index);

/* ---- The simulator ---- */

/* A kernel's name, grid and arguments, or a shader's name and registers. */
typedef struct wavec_launch wavec_launch;

/* Both arrays hold `dimensions` sizes, in work-items.  NULL if there is no memory. */
WAVEC_API wavec_launch *wavec_launch_create(const char *kernel, unsigned dimensions,
                                            const uint32_t *grid, const uint32_t *workgroup);
WAVEC_API void wavec_launch_destroy(wavec_launch *launch);
WAVEC_API void wavec_launch_set_offset(wavec_launch *launch, const uint64_t *offset);
/* Dynamic LDS that no argument points to. */
WAVEC_API void wavec_launch_set_lds(wavec_launch *launch, uint32_t bytes);

/* Each adds the next argument.  A buffer is used in place, and may be NULL; a value is copied. */
WAVEC_API wavec_status wavec_launch_add_buffer(wavec_launch *launch, void *data, size_t size);
WAVEC_API wavec_status wavec_launch_add_value(wavec_launch *launch, const void *data, size_t size);
WAVEC_API wavec_status wavec_launch_add_local(wavec_launch *launch, uint32_t bytes);

/* The next three are called during wavec_run(), on its thread.  NULL turns each off. */

/* Gets each instruction of one wave, and the values that it wrote, a line at a time without the
 * newline.  Waves are numbered through the grid from 0, a work-group at a time. */
typedef void wavec_tracer(void *user, const char *line);
WAVEC_API void wavec_launch_set_trace(wavec_launch *launch, uint64_t wave, wavec_tracer *tracer,
                                      void *user);

/* Is told now and then how many work-groups have ended. */
typedef void wavec_progress(void *user, uint64_t done, uint64_t total);
WAVEC_API void wavec_launch_set_progress(wavec_launch *launch, wavec_progress *progress,
                                         void *user);

/* With the option "model-cycles", gets the instructions that stalled most, the worst first. */
typedef void wavec_profiler(void *user, const char *place, const char *instruction,
                            uint64_t executions, uint64_t stall_cycles);
WAVEC_API void wavec_launch_set_profile(wavec_launch *launch, wavec_profiler *profiler, void *user);

/* Leaves the statistics "instructions", "waves" and "workgroups", and with the option
 * "model-cycles" also "cycles" and the others of `wavec run --stats`.  After a fault, buffers hold
 * what had been written until then. */
WAVEC_API wavec_status wavec_run(wavec_context *context, const wavec_input *code_object,
                                 const wavec_launch *launch);

/* The output is a page of HTML about the code object.  Its source files are read through the file
 * reader.  Unless `launch` is NULL, it is run first, as by wavec_run() with "model-cycles", and
 * the page shows where the time went. */
WAVEC_API wavec_status wavec_report(wavec_context *context, const wavec_input *code_object,
                                    const wavec_launch *launch);

/* ---- A simulated device ---- */

/* A GPU whose memory and modules last from one launch to the next, and which checks its kernels.
 * Its memory has the same address on the host.  One thread at a time may use it. */
typedef struct wavec_device wavec_device;
typedef struct wavec_module wavec_module;

/* The context must outlive the device.  It gives the options "mcpu", "checks" and "suppress" now,
 * and those of a run at each launch.  Each function below that returns a status is an operation on
 * it.  Without "mcpu", the device is the processor of its first module. */
WAVEC_API wavec_status wavec_device_create(wavec_context *context, wavec_device **device);
/* Frees its memory and modules too. */
WAVEC_API void wavec_device_destroy(wavec_device *device);

/* Only the library makes this; later versions may add members at the end. */
typedef struct wavec_processor {
    const char *target; /* "gfx90a:xnack-" */
    unsigned major, minor;
    unsigned wave_size;       /* that compilers choose by default */
    unsigned lds_bytes;       /* for one work-group */
    unsigned waves_per_unit;  /* in a compute unit, or from GFX10 on a work-group processor */
    unsigned resident_groups; /* how many can wait for one another */
    int has_images;
} wavec_processor;

WAVEC_API const wavec_processor *wavec_device_processor(wavec_device *device);

/* Gets what kernels print, on any thread but one at a time.  `stream` is 1 or 2, as in POSIX. */
typedef void wavec_printer(void *user, int stream, const char *text, size_t size);
WAVEC_API void wavec_device_set_printer(wavec_device *device, wavec_printer *printer, void *user);

/* Is called, on any thread, to pause a launch that waits on memory: now and then while it polls,
 * and before it is reported as a deadlock.  If it returns nonzero the waves look again instead, in
 * case something else has written there.  Until it returns, any one thread may use the device, even
 * for other launches, if the paused launch is one of wavec_device_run_in(). */
typedef int wavec_waiter(void *user);
WAVEC_API void wavec_device_set_waiter(wavec_device *device, wavec_waiter *waiter, void *user);
/* Grows when a launch ends, and when one pauses that has changed memory or may yet go on by itself.
 * If resuming every paused launch leaves it as it was, only the host can set them free. */
WAVEC_API uint64_t wavec_device_progress(const wavec_device *device);

typedef enum wavec_memory {
    WAVEC_MEMORY_DEVICE,   /* the host is to use wavec_device_copy() */
    WAVEC_MEMORY_SHARED,   /* the host may also use it in place, as pinned or managed memory */
    WAVEC_MEMORY_ATTACHED, /* the caller's own */
    WAVEC_MEMORY_OTHER     /* a module's, or from malloc on the device */
} wavec_memory;

/* One of the first two kinds; NULL if there is no memory.  Reports name it by `origin`. */
WAVEC_API void *wavec_device_allocate(wavec_device *device, wavec_memory kind, size_t size,
                                      const char *origin);
/* Lets kernels reach the caller's memory, which may overlap no other of the device. */
WAVEC_API wavec_status wavec_device_attach(wavec_device *device, void *data, size_t size,
                                           int is_writable, const char *origin);
/* Undoes either. */
WAVEC_API wavec_status wavec_device_free(wavec_device *device, void *data);
/* The start of the allocation that holds an address, or NULL.  `size` and `kind` may be NULL. */
WAVEC_API void *wavec_device_find(const wavec_device *device, const void *address, size_t *size,
                                  wavec_memory *kind);
/* Either side may be on the host.  If a side starts in or near an allocation but leaves it, nothing
 * is copied, and the status is WAVEC_MISUSED, or WAVEC_FAULT for a use after free. */
WAVEC_API wavec_status wavec_device_copy(wavec_device *device, void *to, const void *from,
                                         size_t size);
/* The same, for `count` copies of a pattern. */
WAVEC_API wavec_status wavec_device_fill(wavec_device *device, void *to, const void *pattern,
                                         size_t pattern_size, size_t count);

typedef enum wavec_edge { WAVEC_WRAP, WAVEC_CLAMP, WAVEC_MIRROR, WAVEC_BORDER } wavec_edge;

/* An image in the device's memory, and how to sample it. */
typedef struct wavec_texture {
    void *data;
    const char *shape;  /* as for wavec_launch_add_image(), or "buffer" */
    const char *format; /* likewise */
    uint32_t extents[3];
    uint32_t pitch; /* in texels */
    wavec_edge edges[3];
    int is_linear, is_normalized;
} wavec_texture;

/* Writes the descriptor of the image or buffer, and that of its sampler. */
WAVEC_API wavec_status wavec_device_describe(wavec_device *device, const wavec_texture *texture,
                                             uint32_t image[8], uint32_t sampler[4]);

/* With the check "leak", each allocation that is not freed is an error. */
WAVEC_API wavec_status wavec_device_find_leaks(wavec_device *device);

/* Takes a code object or an offload bundle.  WAVEC_MISUSED if it has no code for the processor. */
WAVEC_API wavec_status wavec_device_load(wavec_device *device, const wavec_input *input,
                                         wavec_module **module);
WAVEC_API void wavec_device_unload(wavec_device *device, wavec_module *module);
/* The address of a variable, or NULL. */
WAVEC_API void *wavec_module_global(const wavec_module *module, const char *name, size_t *size);

typedef struct wavec_parameter {
    size_t offset, size; /* in the kernel's arguments */
} wavec_parameter;

/* Only the library makes this; later versions may add members at the end. */
typedef struct wavec_signature {
    size_t parameter_count; /* without the hidden ones */
    const wavec_parameter *parameters;
    unsigned max_workgroup_size, vgprs, lds_bytes, scratch_bytes;
} wavec_signature;

/* The result lasts as long as the module. */
WAVEC_API wavec_status wavec_device_signature(wavec_device *device, wavec_module *module,
                                              const char *kernel,
                                              const wavec_signature **signature);
/* How many such work-groups would fit one unit of a real GPU. */
WAVEC_API unsigned wavec_signature_occupancy(const wavec_signature *signature,
                                             unsigned workgroup_size, size_t dynamic_lds_bytes);

/* Gives the kernel what ROCm's grid barrier needs. */
WAVEC_API void wavec_launch_set_cooperative(wavec_launch *launch, int is_cooperative);
/* Like wavec_run().  Pointers to the device's memory are passed as values.  After WAVEC_FAULT the
 * statistic "instructions" is there if the kernel still ran to its end, as it does after a race.
 * If it read a clock, "clock_ticks" is the most time that one wave saw pass. */
WAVEC_API wavec_status wavec_device_run(wavec_device *device, wavec_module *module,
                                        const wavec_launch *launch);
/* The same, with the options of another context, which also gets the results. */
WAVEC_API wavec_status wavec_device_run_in(wavec_context *context, wavec_device *device,
                                           wavec_module *module, const wavec_launch *launch);

/* ---- Shaders on the simulator ---- */

/* One wave of a shader.  Its arguments fill SGPRs from s0, or VGPRs from v0, in order. */
WAVEC_API wavec_launch *wavec_launch_create_shader(const char *shader);
/* The lanes that start active; all of them by default. */
WAVEC_API void wavec_launch_set_exec(wavec_launch *launch, uint64_t lanes);
/* The driver's FLOAT_MODE: rounding and denormals.  By default PAL's metadata gives it, or 0xf0. */
WAVEC_API void wavec_launch_set_float_mode(wavec_launch *launch, uint8_t mode);
/* What LDS starts with, such as a pixel shader's parameters.  It is not copied. */
WAVEC_API void wavec_launch_set_lds_contents(wavec_launch *launch, const void *data, size_t size);
/* The next VGPR.  The values are copied, and repeat if there are fewer than lanes. */
WAVEC_API wavec_status wavec_launch_add_vgpr(wavec_launch *launch, const void *dwords,
                                             size_t count);

/* These add a descriptor, for the processor that the run turns out to be on.  Kernels take them
 * too.  Data is used in place.  docs/running-shaders.md lists the names, which wavec_run() checks.
 */

/* A stride of 0 makes a raw buffer.  A NULL format is "32_uint". */
WAVEC_API wavec_status wavec_launch_add_resource(wavec_launch *launch, void *data, size_t size,
                                                 const char *format, uint32_t stride);
/* For example "2d" and "8_8_8_8_unorm".  `extents` holds three sizes, 1 where the shape has none.
 */
WAVEC_API wavec_status wavec_launch_add_image(wavec_launch *launch, void *data, size_t size,
                                              const char *shape, const char *format,
                                              const uint32_t *extents, uint32_t levels);
/* For example "linear,clamp". */
WAVEC_API wavec_status wavec_launch_add_sampler(wavec_launch *launch, const char *settings);
/* The descriptor of scratch memory, which drivers put in a table. */
WAVEC_API wavec_status wavec_launch_add_scratch(wavec_launch *launch);
/* A pointer of 32 or 64 bits to memory that holds the next `entries` arguments. */
WAVEC_API wavec_status wavec_launch_add_table(wavec_launch *launch, uint32_t entries,
                                              unsigned pointer_bits);

enum { WAVEC_EXPORT_DONE = 1, WAVEC_EXPORT_VALID_MASK = 2, WAVEC_EXPORT_COMPRESSED = 4 };

/* Only the library makes these two; later versions may add members at the end. */
typedef struct wavec_export {
    const char *target; /* "mrt0", "pos0", "param3", ... */
    unsigned flags;     /* WAVEC_EXPORT_* */
    uint64_t lanes;
    const uint32_t *channels[4]; /* a dword for each lane; NULL if the channel is off */
} wavec_export;

typedef struct wavec_wave {
    unsigned size;
    int has_returned; /* to an epilog, and did not end with s_endpgm */
    uint64_t exec;
    unsigned sgpr_count, vgpr_count;
    const uint32_t *sgprs;
    const uint32_t (*vgprs)[64];
} wavec_wave;

/* After a shader has run: its exports in order, with NULL past the last, and its wave as it ended.
 * Valid for as long as the other results. */
WAVEC_API const wavec_export *wavec_export_at(const wavec_context *context, size_t index);
WAVEC_API const wavec_wave *wavec_final_wave(const wavec_context *context);

#ifdef __cplusplus
}
#endif

#endif

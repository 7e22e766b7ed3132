/* What the simulator's files offer one another. */
#ifndef WAVEC_SIM_PARTS_H
#define WAVEC_SIM_PARTS_H

#include "sim/machine.h"

/* ---- loader.c ---- */

/* A code object in memory. */
typedef struct {
    const Object *object;
    Region image;
    uint64_t code_offset, code_bytes; /* the span of the executable sections */
} Loaded;

/* The caller then gives the image an address and zeroed memory, for sim_fill_image(). */
Loaded sim_measure_image(Job *job, const Object *object);
void sim_fill_image(Job *job, const Loaded *loaded);
/* Maps the image and finds the entry.  For a kernel, fills the target and descriptor too. */
void sim_find_entry(Job *job, Dispatch *dispatch, const Loaded *loaded);
/* Gives host memory an address. */
uint64_t sim_map(Job *job, Dispatch *dispatch, const char *name, void *data, uint64_t size,
                 bool is_writable);
/* The section that holds an address of the image, and the offset in it; section 0 if none. */
CodePlace sim_locate(const Dispatch *dispatch, uint64_t address);
/* "kernel+0x40" */
Str sim_place(Arena *arena, const Dispatch *dispatch, uint64_t address);

/* ---- dispatch.c ---- */

/* Checks the launch against the kernel, and builds what the HSA runtime would. */
void sim_prepare_dispatch(Job *job, Dispatch *dispatch);

/* ---- resources.c ---- */

/* Fills the dispatch's arguments from the launch's. */
void sim_resolve_arguments(Job *job, Dispatch *dispatch);
/* The address of its data, or 0 if it has none. */
uint64_t sim_map_argument(Job *job, Dispatch *dispatch, const Argument *argument);

/* ---- shader.c ---- */

void sim_prepare_shader(Job *job, Dispatch *dispatch);
void sim_start_shader(Wave *wave);
/* For a wave at its shader's end: a step that stands for the epilog, unless this is a call. */
Step *sim_find_epilog(Wave *wave);
void sim_report_shader(Job *job, const Worker *worker, Outcome *outcome);

/* ---- wave.c ---- */

const uint32_t *sim_make_junk(Arena *arena);
void sim_start_wave(Wave *wave);
void sim_fill_with_junk(const Dispatch *dispatch, void *memory, size_t bytes, size_t seed);
void sim_work_item_id(const Wave *wave, unsigned lane, uint32_t id[3]);
/* The place and size of a work-group, from its number in the grid. */
void sim_locate_group(const Dispatch *dispatch, uint64_t group, uint32_t id[3], uint32_t size[3]);
/* Where the wave's swizzled scratch starts, from SCRATCH_ADDRESS. */
uint32_t sim_scratch_offset(const Wave *wave);
/* With FEATURE_GLOBAL_SCRATCH, the flat address of its first lane's. */
uint64_t sim_flat_scratch_base(const Wave *wave);

/* ---- grid.c ---- */

enum { MAX_RESIDENT_GROUPS = 1024 };

/* `first` has a job, and is the worker of the calling thread. */
void sim_run_grid(Job *job, const Dispatch *dispatch, Worker *first, Outcome *outcome);
/* Returns once no other work-group may make an atomic or coherent access. */
void sim_take_turn(Worker *worker);
/* Lets the other resident work-groups run.  Unless `stuck_at` is 0, this one will go round in a
 * cycle for as long as memory has that version.  Returns false, at once, if that is so of all of
 * them. */
bool sim_pass_turn(Worker *worker, uint64_t stuck_at);
/* Grows whenever a work-group changes global memory, or ends.  0 for one without the turn. */
uint64_t sim_memory_version(Worker *worker);
/* How many work-groups have passed their turn and not ended. */
unsigned sim_waiting_groups(const Worker *worker);
/* ds_gws_barrier */
Handler sim_execute_grid_barrier;
/* For the worker that has the turn: waits until no other is running, and keeps it so until it is
 * called again with false. */
void sim_hold_others(Worker *worker, bool holds);
/* To be called now and then.  Leaves the job if an earlier work-group has failed. */
void sim_check_in(Worker *worker);

/* ---- spins.c ---- */

/* What a work-group has done since memory last changed. */
typedef struct {
    uint64_t memory_version, steps;
    uint64_t polling_rounds;
    uint64_t steps_in_turn;      /* since it last passed its turn */
    uint64_t all_polling_rounds; /* since it started */
    CycleFinder scalars;
    uint64_t whole_state; /* at the round that `scalars` keeps */
    bool is_stuck;
} Spin;

/* For a coherent load or an atomic, before it takes effect. */
void sim_note_poll(Wave *wave, const uint8_t *pointer, unsigned bytes);
/* After each round of a work-group's waves.  May pass the turn, or report a deadlock. */
void sim_end_round(Worker *worker, Spin *spin, uint64_t steps, bool has_polled);

/* ---- pages.c ---- */

/* Zeroed memory that costs nothing until it is touched; NULL if there is none. */
void *sim_map_pages(size_t bytes);
void sim_unmap_pages(const void *pages, size_t bytes);
/* Gives the pages back, and leaves zeros. */
void sim_clear_pages(void *pages, size_t bytes);

/* ---- group.c ---- */

void *sim_allocate_rows(Arena *arena, size_t bytes);
/* For a large array, of which little may be used.  It is not zeroed. */
void *sim_worker_memory(Worker *worker, size_t bytes);
void sim_init_worker(Worker *worker);
void sim_run_group(Worker *worker, uint64_t group);
/* True if the wave is the first to reach the barrier. */
bool sim_signal_barrier(Wave *wave);
void sim_wait_for_barrier(Wave *wave);

/* ---- barriers.c ---- */

Handler sim_execute_barrier, sim_execute_barrier_state;
/* For a work-group of a cluster, once it has ended. */
void sim_leave_cluster(Worker *worker);

/* ---- decode.c ---- */

/* The instruction at the wave's pc. */
Step *sim_find_step(Wave *wave);
/* False if there is no instruction at the address. */
bool sim_disassemble(const Dispatch *dispatch, uint64_t address, Step *step);
Scalar sim_scalar(const Target *target, const Inst *inst, DataType type, Operand operand);

/* Each sets a step's handler, plan and unit, or returns false if the instruction is not its own. */
typedef bool Binder(Arena *arena, const Target *target, Step *step);
Binder sim_bind_scalar, sim_bind_control, sim_bind_alu, sim_bind_lanes, sim_bind_matrix;
Binder sim_bind_scaled_conversion, sim_bind_transposing_load, sim_bind_copy, sim_bind_lookup;
Binder sim_bind_scalar_memory, sim_bind_vector_memory, sim_bind_lds;
Binder sim_bind_formatted_buffer, sim_bind_image, sim_bind_interpolation, sim_bind_export;

/* If `name` starts or ends with `text`, removes that. */
bool sim_take_prefix(Str *name, const char *text);
bool sim_take_suffix(Str *name, const char *text);

/* ---- waits.c ---- */

void sim_reset_waits(Waits *waits);
/* Counts the current instruction in `counted`, and holds its results until a wait covers it in
 * `awaited`.  Both are sets of `1 << Stream`. */
void sim_issue(Wave *wave, unsigned counted, unsigned awaited);
void sim_wait(Wave *wave, const WaitCounts *wait);
bool sim_is_outstanding(const Wave *wave, Stream stream, uint64_t ticket);
/* Faults if a load may still write the register. */
void sim_check_register(Wave *wave, unsigned reg, bool is_write);
/* The same for all that the step names. */
void sim_check_registers(Wave *wave, const Step *step);
/* Faults if a load may still write any register. */
void sim_check_nothing_pending(Wave *wave);

/* ---- races.c ---- */

typedef enum {
    LDS_READ,
    LDS_WRITE,
    LDS_FILL, /* a write by a load from memory */
    LDS_ATOMIC,
} LdsUse;

/* Checks accesses from now on, unless the launch allows races. */
void sim_keep_lds_history(Worker *worker);
/* Call before the access.  `data` is what a write will store. */
void sim_note_lds_access(Wave *wave, unsigned lane, LdsUse use, uint32_t offset, unsigned bytes,
                         const void *data);

/* ---- scalar_cache.c ---- */

/* To be called once all regions are mapped. */
void sim_keep_store_history(Job *job, Dispatch *dispatch);
/* The addresses of these two are within a region. */
void sim_note_vector_store(Wave *wave, uint64_t address, unsigned bytes);
/* Call after sim_issue(). */
void sim_note_scalar_load(Wave *wave, uint64_t address, unsigned bytes, unsigned result,
                          bool bypasses_cache);

/* ---- fault.c ---- */

enum { WHOLE_WAVE = MAX_LANES };

/* Stops the run, naming the wave's current instruction and a lane or WHOLE_WAVE. */
_Noreturn void sim_fault(const Wave *wave, unsigned lane, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* The same for what the simulator cannot do, which is not the program's fault. */
_Noreturn void sim_refuse(const Wave *wave, const char *format, ...) PRINTF_LIKE(2, 3);
/* Adds diagnostics to a job, so that they need none of their own memory. */
void sim_copy_diagnostics(Job *job, const Diagnostic *diagnostics, size_t count);
void sim_print_step(const Dispatch *dispatch, const Step *step, Buffer *out);
void sim_print_register(unsigned reg, Buffer *out);
/* "`s_nop 0` at kernel+0x40" */
const char *sim_describe_step(const Wave *wave, const Step *step);

/* ---- trace.c ---- */

/* Reports the instruction that the wave has just executed under `exec`. */
void sim_trace(Wave *wave, uint64_t exec);

#endif

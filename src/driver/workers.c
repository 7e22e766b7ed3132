/* Each worker takes the next function, compiles it in a job of its own, copies the finished code
 * aside and empties the job, whose memory is then warm for the next one.
 */
#include "driver/workers.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

#include "output/parts.h"

/* Below this many instructions for each thread, starting one costs more than it saves. */
enum { LEAST_VALUES_FOR_A_THREAD = 500 };

typedef struct {
    Workers *all;
    Job job;
    Arena kept;
    Timings timings;
    pthread_t thread;
    bool has_thread, has_failed;
    uint32_t function; /* the index of the one at hand */
    IdVec subjects;    /* by diagnostic, the index of its function, once that is finished */
    uint32_t handed_over;
} Worker;

struct Workers {
    Pipeline pipeline;
    const CompiledModule *module;
    atomic_uint next_function;
    uint32_t count;
    Worker workers[];
};

unsigned processor_count(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (unsigned)CPU_COUNT(&allowed) : 1;
}

unsigned thread_count(const Options *options)
{
    return options->threads ? options->threads : processor_count();
}

/* 0 if the module is compiled in the caller's own job, which spares a small one the cost of fresh
 * memory. */
static uint32_t worker_count(const Options *options, const CompiledModule *module)
{
    uint64_t values = 0;
    for (uint32_t i = 0; i < module->function_count; i++)
        values += module->functions[i].global->body->value_count;
    if (module->function_count < 2 || options->print_after_all ||
        values < LEAST_VALUES_FOR_A_THREAD)
        return 0;
    uint32_t wanted = thread_count(options);
    return (uint32_t)MIN(MIN(wanted, module->function_count), values / LEAST_VALUES_FOR_A_THREAD);
}

static void lend_memory(Job *worker, Arena *lender, const CompiledModule *module, bool is_first)
{
    enum { BYTES_FOR_A_VALUE = 512, BRIEF_BYTES_FOR_A_VALUE = 256, LEAST_VALUES = 256 };
    size_t most = LEAST_VALUES;
    for (uint32_t i = 0; i < module->function_count; i++)
        most = MAX(most, module->functions[i].global->body->value_count);
    arena_borrow(&worker->arena, lender, BYTES_FOR_A_VALUE * most);
    if (!is_first)
        arena_borrow(&worker->brief, lender, BRIEF_BYTES_FOR_A_VALUE * most);
}

Workers *workers_create(const Pipeline *pipeline, const CompiledModule *module)
{
    uint32_t count = worker_count(pipeline->options, module);
    Workers *workers = arena_alloc(&pipeline->job->arena, sizeof(Workers) + count * sizeof(Worker));
    workers->pipeline = *pipeline;
    workers->module = module;
    workers->count = count;
    for (Worker *worker = workers->workers; worker < workers->workers + count; worker++) {
        worker->all = workers;
        job_init(&worker->job);
        arena_init(&worker->kept, &worker->job);
        lend_memory(&worker->job, &pipeline->job->arena, module, worker == workers->workers);
    }
    return workers;
}

static Code *copy_code(Arena *arena, const Code *code, Job *owner)
{
    Code *copy = arena_copy(arena, code, sizeof *code);
    copy->job = owner;
    copy->blocks.data =
        arena_copy(arena, code->blocks.data, code->blocks.count * sizeof(CodeBlock));
    copy->blocks.capacity = code->blocks.count;
    vec_each (block, &copy->blocks) {
        block->insts.data =
            arena_copy(arena, block->insts.data, block->insts.count * sizeof(CodeInst *));
        block->insts.capacity = block->insts.count;
        vec_each (inst, &block->insts)
            *inst = arena_copy(arena, *inst, sizeof(CodeInst));
    }
    copy->references.data =
        arena_copy(arena, code->references.data, code->references.count * sizeof(CodeReference));
    copy->references.capacity = code->references.count;
    vec_each (reference, &copy->references)
        reference->symbol = str_copy(arena, reference->symbol);
    return copy;
}

/* Encodes on the worker's thread, and leaves the code no blocks for copy_code() to keep. */
static void encode_aside(Arena *arena, CompiledFunction *function, uint32_t number)
{
    Code *code = function->code;
    Buffer bytes = {.arena = &code->job->arena};
    FixupVec fixups = {0};
    encode_code(code, &bytes, &fixups, NULL);
    function->bytes = (Str){arena_copy(arena, bytes.data, bytes.size), bytes.size};
    if (target_has(code->target, FEATURE_DUMP_CODE))
        function->listing = str_copy(arena, list_code(code, number, function->bytes));
    vec_each (fixup, &fixups) {
        fixup->reference.symbol = str_copy(arena, fixup->reference.symbol);
        vec_push(arena, &function->fixups, *fixup);
    }
    code->blocks.count = code->references.count = 0;
}

static void compile_share(Job *job, void *data)
{
    Worker *worker = data;
    Workers *all = worker->all;
    Pipeline pipeline = all->pipeline;
    pipeline.job = job;
    pipeline.timings = &worker->timings;
    /* The first worker runs on the caller's thread. */
    Arena *kept = worker == all->workers ? &all->pipeline.job->arena : &worker->kept;
    while ((worker->function = atomic_fetch_add(&all->next_function, 1)) <
           all->module->function_count) {
        CompiledFunction *function = &all->module->functions[worker->function];
        pipeline_run(&pipeline, function);
        if (all->module->needs_only_bytes)
            encode_aside(kept, function, worker->function);
        function->code = copy_code(kept, function->code, all->pipeline.job);
        while (worker->subjects.count < job->diagnostics.count)
            vec_push(&job->messages, &worker->subjects, worker->function);
        arena_reset(&job->arena);
    }
}

/* A failure stops all workers from taking further functions.  Earlier functions have been taken
 * already, so the module's first failure is always found. */
static void *work(void *data)
{
    Worker *worker = data;
    worker->has_failed = !job_run(&worker->job, compile_share, worker);
    if (worker->has_failed)
        atomic_store(&worker->all->next_function, worker->all->module->function_count);
    return NULL;
}

static void join_threads(Workers *workers)
{
    for (Worker *worker = workers->workers; worker < workers->workers + workers->count; worker++) {
        if (worker->has_thread)
            pthread_join(worker->thread, NULL);
        worker->has_thread = false;
    }
}

/* The function that the worker's next diagnostic is about, or UINT32_MAX if it has no more. */
static uint32_t next_subject(const Worker *worker)
{
    if (worker->handed_over < worker->subjects.count)
        return worker->subjects.data[worker->handed_over];
    return worker->handed_over < worker->job.diagnostics.count ? worker->function : UINT32_MAX;
}

/* Reports the diagnostics of the functions before `end`, in the order in which one thread would
 * have. */
static void take_over_diagnostics(Workers *workers, uint32_t end)
{
    for (;;) {
        Worker *earliest = workers->workers;
        for (Worker *worker = earliest + 1; worker < workers->workers + workers->count; worker++) {
            if (next_subject(worker) < next_subject(earliest))
                earliest = worker;
        }
        if (next_subject(earliest) >= end)
            return;
        const Diagnostic *diagnostic = &earliest->job.diagnostics.data[earliest->handed_over++];
        report(workers->pipeline.job, diagnostic->severity, diagnostic->location, "%.*s",
               STR_ARGS(diagnostic->message));
    }
}

static void gather_results(Workers *workers)
{
    const Worker *first_failed = NULL;
    for (const Worker *worker = workers->workers; worker < workers->workers + workers->count;
         worker++) {
        for (unsigned i = 0; i < MOST_PASSES; i++)
            workers->pipeline.timings->passes[i] += worker->timings.passes[i];
        if (worker->has_failed && (!first_failed || worker->function < first_failed->function))
            first_failed = worker;
    }
    take_over_diagnostics(workers, first_failed ? first_failed->function + 1 : UINT32_MAX);
    if (first_failed && first_failed->job.out_of_memory)
        job_out_of_memory(workers->pipeline.job);
    if (first_failed)
        job_abandon(workers->pipeline.job);
}

void workers_compile(Workers *workers)
{
    if (workers->count == 0) {
        for (uint32_t i = 0; i < workers->module->function_count; i++)
            pipeline_run(&workers->pipeline, &workers->module->functions[i]);
        return;
    }
    for (Worker *worker = workers->workers + 1; worker < workers->workers + workers->count;
         worker++)
        worker->has_thread = pthread_create(&worker->thread, NULL, work, worker) == 0;
    /* The first worker borrows the caller's idle arena, whose pages are already mapped. */
    arena_exchange(&workers->workers->job.brief, &workers->pipeline.job->brief);
    work(workers->workers);
    arena_exchange(&workers->workers->job.brief, &workers->pipeline.job->brief);
    join_threads(workers);
    gather_results(workers);
}

void workers_destroy(Workers *workers)
{
    join_threads(workers);
    for (Worker *worker = workers->workers; worker < workers->workers + workers->count; worker++) {
        arena_destroy(&worker->kept);
        job_destroy(&worker->job);
    }
}

/* The public functions of a device, but for those of its memory. */
#include "api/device.h"

#include <stdio.h>
#include <stdlib.h>

#include "api/launch.h"
#include "api/run.h"
#include "insight/stats.h"

enum { SIMDS_PER_UNIT = 4 };

typedef struct {
    wavec_signature signature;
    const DeviceKernel *kernel;
} Published;

/* The arguments and the result of one call. */
typedef struct {
    wavec_device *owner;
    Module *module;
    const char *name;
    const wavec_launch *launch;
    const void *result;
    bool has_no_code;
} Request;

static const wavec_input no_input = {"", "", 0};

wavec_status device_perform(wavec_device *device, void (*work)(Operation *operation),
                            const void *argument)
{
    return context_perform(device->context, &no_input, 1, TAKES_OBJECT, work, argument);
}

static void create(Operation *operation)
{
    Device *device = (Device *)operation->argument;
    Job *job = operation->job;
    const Options *options = operation->options;
    Target target;
    if (options->cpu.size)
        target = target_parse(job, NOWHERE, STR("amdgcn-amd-amdhsa"), options->cpu, STR(""));
    device_init(job, device, options->cpu.size ? &target : NULL);
    operation->failure = WAVEC_MISUSED;
    device->checks = checks_parse(job, &device->arena, options->checks, options->suppressions.data,
                                  options->suppressions.count);
}

wavec_status wavec_device_create(wavec_context *context, wavec_device **device)
{
    if (!(*device = calloc(1, sizeof **device)))
        return WAVEC_REFUSED;
    (*device)->context = context;
    wavec_status status = device_perform(*device, create, &(*device)->device);
    if (status != WAVEC_OK) {
        wavec_device_destroy(*device);
        *device = NULL;
    }
    return status;
}

void wavec_device_destroy(wavec_device *device)
{
    if (device)
        device_destroy(&device->device);
    free(device);
}

static const char *setting_text(TargetSetting setting, const char *off, const char *on)
{
    return setting == SETTING_OFF ? off : setting == SETTING_ON ? on : "";
}

const wavec_processor *wavec_device_processor(wavec_device *device)
{
    const Target *target = &device->device.target;
    snprintf(device->target_id, sizeof device->target_id, "%s%s%s", target->name,
             setting_text(target->sramecc, ":sramecc-", ":sramecc+"),
             setting_text(target->xnack, ":xnack-", ":xnack+"));
    device->processor = (wavec_processor){
        .target = device->target_id,
        .major = target->major,
        .minor = target->minor,
        .wave_size = target_of_processor(target->processor).wave_size,
        .lds_bytes = target->max_lds_bytes,
        .waves_per_unit = SIMDS_PER_UNIT * target->max_waves_per_simd,
        .resident_groups = MAX_RESIDENT_GROUPS,
        .has_images = isa_has_opcode(target, OP_IMAGE_LOAD),
    };
    return &device->processor;
}

void wavec_device_set_printer(wavec_device *device, wavec_printer *printer, void *user)
{
    device->device.print = printer;
    device->device.print_user = user;
}

void wavec_device_set_waiter(wavec_device *device, wavec_waiter *waiter, void *user)
{
    device->device.wait_for_host = waiter;
    device->device.waiter_user = user;
}

uint64_t wavec_device_progress(const wavec_device *device)
{
    return device->device.progress;
}

/* ---- Modules ---- */

static void load_in_job(Job *job, void *data)
{
    Operation *operation = data;
    Request *request = (Request *)operation->argument;
    request->module =
        device_load(job, &request->owner->device, operation->sources, &request->has_no_code);
}

static void load(Operation *operation)
{
    const Request *request = operation->argument;
    if (!job_run(operation->job, load_in_job, operation) && request->has_no_code)
        operation->failure = WAVEC_MISUSED;
}

wavec_status wavec_device_load(wavec_device *device, const wavec_input *input,
                               wavec_module **module)
{
    Request request = {device};
    wavec_status status = context_perform(device->context, input, 1, TAKES_OBJECT, load, &request);
    *module = (wavec_module *)request.module;
    return status;
}

void wavec_device_unload(wavec_device *device, wavec_module *module)
{
    if (module)
        device_unload(&device->device, (Module *)module);
}

void *wavec_module_global(const wavec_module *module, const char *name, size_t *size)
{
    uint64_t bytes = 0;
    void *address = module_global((const Module *)module, str_from(name), &bytes);
    if (size)
        *size = bytes;
    return address;
}

static Published *make_signature(Arena *arena, const DeviceKernel *kernel)
{
    const Tree *metadata = kernel->start.metadata, *list = tree_get(metadata, ".args");
    const uint32_t *fields = kernel->start.descriptor.fields;
    VEC(wavec_parameter) parameters = {0};
    for (uint32_t i = 0; list && list->kind == TREE_ARRAY && i < list->items.count; i++) {
        const Tree *item = list->items.data[i];
        if (!str_starts_with(tree_get_string(item, ".value_kind"), STR("hidden_")))
            vec_push(arena, &parameters,
                     {(uint32_t)tree_get_integer(item, ".offset", 0),
                      (uint32_t)tree_get_integer(item, ".size", 0)});
    }
    wavec_signature signature = {
        .parameter_count = parameters.count,
        .parameters = parameters.data,
        .max_workgroup_size =
            (unsigned)tree_get_integer(metadata, ".max_flat_workgroup_size", LARGEST_WORKGROUP),
        .vgprs = (unsigned)tree_get_integer(metadata, ".vgpr_count", fields[KD_NEXT_FREE_VGPR]),
        .lds_bytes = fields[KD_GROUP_SEGMENT_FIXED_SIZE],
        .scratch_bytes = fields[KD_PRIVATE_SEGMENT_FIXED_SIZE],
    };
    return arena_copy(arena, &(Published){signature, kernel}, sizeof(Published));
}

static void find_signature(Operation *operation)
{
    Request *request = (Request *)operation->argument;
    DeviceKernel *kernel = module_kernel(operation->job, request->module, str_from(request->name));
    if (!kernel->published)
        kernel->published = make_signature(&request->module->job.arena, kernel);
    request->result = kernel->published;
}

wavec_status wavec_device_signature(wavec_device *device, wavec_module *module, const char *kernel,
                                    const wavec_signature **signature)
{
    Request request = {device, (Module *)module, kernel};
    wavec_status status = device_perform(device, find_signature, &request);
    *signature = request.result;
    return status;
}

unsigned wavec_signature_occupancy(const wavec_signature *signature, unsigned workgroup_size,
                                   size_t dynamic_lds_bytes)
{
    const Dispatch *start = &((const Published *)signature)->kernel->start;
    const Target *target = &start->target;
    if (!workgroup_size || workgroup_size > signature->max_workgroup_size ||
        dynamic_lds_bytes >
            target->max_lds_bytes - MIN(signature->lds_bytes, target->max_lds_bytes))
        return 0;
    FunctionStats kernel = {.target = *target};
    kernel.figures[FIGURE_VGPRS] = start->descriptor.fields[KD_NEXT_FREE_VGPR];
    kernel.figures[FIGURE_SGPRS] = tree_get_integer(start->metadata, ".sgpr_count", 0);
    kernel.figures[FIGURE_LDS_BYTES] = (int64_t)(signature->lds_bytes + dynamic_lds_bytes);
    kernel.figures[FIGURE_WORKGROUP_SIZE] = workgroup_size;
    stats_find_occupancy(&kernel, (GroupMode){.is_size_fixed = true, .uses_whole_wgp = true});
    return (unsigned)(SIMDS_PER_UNIT * kernel.figures[FIGURE_OCCUPANCY] /
                      divide_up(workgroup_size, target->wave_size));
}

/* ---- Launches ---- */

typedef struct {
    const Request *request;
    Launch launch;
    Outcome outcome;
} Run;

static void run_in_job(Job *job, void *data)
{
    Run *run = data;
    DeviceKernel *kernel = module_kernel(job, run->request->module, run->launch.kernel);
    device_run(job, &run->request->owner->device, kernel, &run->launch, &run->outcome);
}

static void run_on_device(Operation *operation)
{
    Run run = {operation->argument};
    run.launch = run_prepare(operation, run.request->launch);
    if (run.launch.is_shader) {
        operation->failure = WAVEC_MISUSED;
        fail(operation->job, NOWHERE, "a device runs only kernels; wavec_run() runs shaders");
    }
    bool has_succeeded = job_run(operation->job, run_in_job, &run);
    device_forget_oldest_freed(&run.request->owner->device);
    if (run.outcome.clock_ticks)
        vec_push(&operation->job->arena, &operation->statistics,
                 {"clock_ticks", (int64_t)run.outcome.clock_ticks});
    run_conclude(operation, &run.outcome, has_succeeded);
}

wavec_status wavec_device_run_in(wavec_context *context, wavec_device *device, wavec_module *module,
                                 const wavec_launch *launch)
{
    return context_perform(context, &no_input, 1, TAKES_OBJECT, run_on_device,
                           &(Request){device, (Module *)module, .launch = launch});
}

wavec_status wavec_device_run(wavec_device *device, wavec_module *module,
                              const wavec_launch *launch)
{
    return wavec_device_run_in(device->context, device, module, launch);
}

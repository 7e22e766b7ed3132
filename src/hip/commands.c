/* Carries out commands on the device. */
#include "hip/hip.h"
#include "hip/session.h"

static hipError_t failure;
static double delay;

/* Each launch has a context to itself, so that the device's can be used while it is paused. */
static wavec_context *spare_context;

void hip_note_failure(hipError_t error)
{
    failure = error ? error : failure;
}

hipError_t hip_take_failure(void)
{
    hipError_t error = failure;
    failure = hipSuccess;
    return error;
}

static char *row_of(Pitched side, size_t row, size_t slice)
{
    return side.start + row * side.row_pitch + slice * side.slice_pitch;
}

static hipError_t move_rows(const Command *command)
{
    hipExtent extent = command->extent;
    for (size_t slice = 0; extent.width && slice < extent.depth; slice++) {
        for (size_t row = 0; row < extent.height; row++) {
            char *to = row_of(command->to, row, slice);
            wavec_status status =
                command->kind == COMMAND_COPY
                    ? wavec_device_copy(hip_device, to, row_of(command->from, row, slice),
                                        extent.width)
                    : wavec_device_fill(hip_device, to, &command->pattern, command->pattern_bytes,
                                        extent.width / command->pattern_bytes);
            if (status != WAVEC_OK)
                return hip_check(status, hipErrorInvalidValue);
        }
    }
    return hipSuccess;
}

static wavec_launch *make_launch(const Command *command, const Function *function)
{
    dim3 items = command->items, block = command->block;
    wavec_launch *launch =
        wavec_launch_create(function->name, 3, (uint32_t[]){items.x, items.y, items.z},
                            (uint32_t[]){block.x, block.y, block.z});
    if (!launch)
        return NULL;
    wavec_launch_set_lds(launch, command->lds_bytes);
    wavec_launch_set_cooperative(launch, command->is_cooperative);
    for (size_t i = 0; i < function->signature->parameter_count; i++) {
        wavec_parameter parameter = function->signature->parameters[i];
        if (wavec_launch_add_value(launch, (char *)command->arguments + parameter.offset,
                                   parameter.size)) {
            wavec_launch_destroy(launch);
            return NULL;
        }
    }
    return launch;
}

typedef struct {
    wavec_context *context;
    wavec_module *module;
    wavec_launch *launch;
} KernelWork;

static void release(KernelWork *work)
{
    wavec_launch_destroy(work->launch);
    wavec_context_destroy(spare_context);
    spare_context = work->context;
    free(work);
}

/* As on a GPU, the launch of a kernel that goes wrong succeeds, and the next wait for it fails. */
static void run_kernel(void *data)
{
    KernelWork *work = data;
    wavec_status status =
        wavec_device_run_in(work->context, hip_device, work->module, work->launch);
    hip_print_diagnostics(work->context, status);
    if (status == WAVEC_REFUSED || status == WAVEC_MISUSED)
        hip_mark(SESSION_REFUSAL);
    if (wavec_statistic(work->context, "instructions") < 0)
        failure = status == WAVEC_MISUSED ? hipErrorLaunchOutOfResources : hipErrorLaunchFailure;
    delay = (double)wavec_statistic(work->context, "clock_ticks") / CLOCK_HERTZ;
    release(work);
}

double command_take_delay(void)
{
    const double shortest = 1e-3, longest = 10;
    double seconds = delay < shortest ? 0 : MIN(delay, longest);
    delay = 0;
    return seconds;
}

static hipError_t start_kernel(const Command *command, Task **unfinished)
{
    Function *function;
    hipError_t error = find_function(command->function, &function);
    KernelWork *work = error ? NULL : malloc(sizeof *work);
    if (!work)
        return error ? error : hipErrorOutOfMemory;
    *work = (KernelWork){spare_context ? spare_context : hip_create_context(),
                         module_code(function->module), make_launch(command, function)};
    spare_context = NULL;
    if (!work->context || !work->launch) {
        release(work);
        return hipErrorOutOfMemory;
    }
    *unfinished = task_start_kernel(run_kernel, work);
    return hipSuccess;
}

typedef struct {
    const Command *command;
    Stream *stream;
    hipError_t status;
} CallWork;

static void run_call(void *data)
{
    CallWork work = *(CallWork *)data;
    free(data);
    if (work.command->call)
        work.command->call(work.command->data);
    else
        work.command->callback(work.stream, work.status, work.command->data);
}

static hipError_t start_call(const Command *command, Stream *stream, Task **unfinished)
{
    CallWork *work = malloc(sizeof *work);
    if (!work)
        return hipErrorOutOfMemory;
    *work = (CallWork){command, stream, failure};
    *unfinished = task_start_call(run_call, work);
    return hipSuccess;
}

hipError_t command_start(const Command *command, Stream *stream, Task **unfinished)
{
    switch (command->kind) {
    case COMMAND_COPY:
    case COMMAND_FILL:
        return move_rows(command);
    case COMMAND_LAUNCH:
        return start_kernel(command, unfinished);
    case COMMAND_CALL:
        return start_call(command, stream, unfinished);
    case COMMAND_RECORD:
        event_complete(command->data);
        return hipSuccess;
    case COMMAND_FREE:
        return hip_free_now(command->data);
    default:
        return hipSuccess;
    }
}

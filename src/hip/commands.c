/* Carries out commands on the device. */
#include "hip/hip.h"
#include "hip/session.h"

static hipError_t failure;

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
    wavec_module *module;
    wavec_launch *launch;
} Work;

/* As on a GPU, the launch of a kernel that goes wrong succeeds, and the next wait for it fails. */
static void run_work(void *data)
{
    const Work *work = data;
    wavec_status status = wavec_device_run(hip_device, work->module, work->launch);
    wavec_launch_destroy(work->launch);
    hip_check(status, hipSuccess);
    if (status == WAVEC_REFUSED || status == WAVEC_MISUSED)
        hip_mark(SESSION_REFUSAL);
    if (wavec_statistic(hip_context, "instructions") < 0)
        failure = status == WAVEC_MISUSED ? hipErrorLaunchOutOfResources : hipErrorLaunchFailure;
}

static hipError_t run_kernel(const Command *command)
{
    static Work work;
    Function *function;
    hipError_t error = find_function(command->function, &function);
    if (error || !(work.launch = make_launch(command, function)))
        return error ? error : hipErrorOutOfMemory;
    work.module = module_code(function->module);
    background_run(run_work, &work);
    return hipSuccess;
}

hipError_t command_run(const Command *command, Stream *stream)
{
    background_finish();
    if (command->kind == COMMAND_LAUNCH)
        return run_kernel(command);
    if (command->kind == COMMAND_COPY || command->kind == COMMAND_FILL)
        return move_rows(command);
    if (command->call)
        command->call(command->data);
    if (command->callback)
        command->callback(stream, failure, command->data);
    return hipSuccess;
}

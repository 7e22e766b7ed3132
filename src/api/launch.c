/* Builds launches for the simulator.  They live on the heap, apart from any context. */
#include "api/launch.h"

#include <stdio.h>
#include <stdlib.h>

wavec_launch *wavec_launch_create(const char *kernel, unsigned dimensions, const uint32_t *grid,
                                  const uint32_t *workgroup)
{
    Str name = str_from(kernel ? kernel : "");
    wavec_launch *launch = calloc(1, sizeof *launch + name.size + 1);
    if (!launch)
        return NULL;
    launch->launch.kernel = (Str){memcpy(launch->kernel, name.data, name.size), name.size};
    launch->launch.dimensions = grid && workgroup && dimensions <= 3 ? dimensions : 0;
    for (unsigned i = 0; i < 3; i++) {
        launch->launch.grid[i] = i < launch->launch.dimensions ? grid[i] : 1;
        launch->launch.workgroup[i] = i < launch->launch.dimensions ? workgroup[i] : 1;
    }
    return launch;
}

void wavec_launch_destroy(wavec_launch *launch)
{
    if (!launch)
        return;
    for (size_t i = 0; i < launch->launch.argument_count; i++) {
        if (launch->arguments[i].kind == ARGUMENT_VALUE ||
            launch->arguments[i].kind == ARGUMENT_VGPR)
            free(launch->arguments[i].data);
    }
    free(launch->arguments);
    free(launch);
}

void wavec_launch_set_offset(wavec_launch *launch, const uint64_t *offset)
{
    for (unsigned i = 0; i < launch->launch.dimensions; i++)
        launch->launch.offset[i] = offset ? offset[i] : 0;
}

void wavec_launch_set_lds(wavec_launch *launch, uint32_t bytes)
{
    launch->launch.extra_lds_bytes = bytes;
}

void wavec_launch_set_cooperative(wavec_launch *launch, int is_cooperative)
{
    launch->launch.is_cooperative = is_cooperative;
}

void wavec_launch_set_trace(wavec_launch *launch, uint64_t wave, wavec_tracer *tracer, void *user)
{
    launch->launch.traced_wave = wave;
    launch->launch.trace = tracer;
    launch->launch.trace_data = user;
}

void wavec_launch_set_progress(wavec_launch *launch, wavec_progress *progress, void *user)
{
    launch->launch.progress = progress;
    launch->launch.progress_data = user;
}

void wavec_launch_set_profile(wavec_launch *launch, wavec_profiler *profiler, void *user)
{
    launch->profiler = profiler;
    launch->profiler_user = user;
}

static wavec_status add_argument(wavec_launch *launch, Argument argument)
{
    if (launch->launch.argument_count == launch->argument_capacity) {
        size_t capacity = MAX(2 * launch->argument_capacity, 8);
        Argument *arguments = realloc(launch->arguments, capacity * sizeof *arguments);
        if (!arguments)
            return WAVEC_REFUSED;
        launch->launch.arguments = launch->arguments = arguments;
        launch->argument_capacity = capacity;
    }
    argument.number = launch->launch.argument_count;
    launch->arguments[launch->launch.argument_count++] = argument;
    return WAVEC_OK;
}

wavec_status wavec_launch_add_buffer(wavec_launch *launch, void *data, size_t size)
{
    if (!data && size)
        return WAVEC_MISUSED;
    return add_argument(launch, (Argument){ARGUMENT_BUFFER, data, size});
}

static wavec_status add_copy(wavec_launch *launch, ArgumentKind kind, const void *data, size_t size)
{
    if (!data && size)
        return WAVEC_MISUSED;
    void *copy = malloc(MAX(size, 1));
    if (!copy)
        return WAVEC_REFUSED;
    if (size)
        memcpy(copy, data, size);
    wavec_status status = add_argument(launch, (Argument){kind, copy, size});
    if (status != WAVEC_OK)
        free(copy);
    return status;
}

wavec_status wavec_launch_add_value(wavec_launch *launch, const void *data, size_t size)
{
    return add_copy(launch, ARGUMENT_VALUE, data, size);
}

wavec_status wavec_launch_add_local(wavec_launch *launch, uint32_t bytes)
{
    return add_argument(launch, (Argument){ARGUMENT_LOCAL, NULL, bytes});
}

wavec_launch *wavec_launch_create_shader(const char *shader)
{
    wavec_launch *launch = wavec_launch_create(shader, 1, &(uint32_t){1}, &(uint32_t){1});
    if (launch) {
        launch->launch.is_shader = true;
        launch->launch.exec = UINT64_MAX;
        launch->launch.float_mode = -1;
    }
    return launch;
}

void wavec_launch_set_exec(wavec_launch *launch, uint64_t lanes)
{
    launch->launch.exec = lanes;
}

void wavec_launch_set_float_mode(wavec_launch *launch, uint8_t mode)
{
    launch->launch.float_mode = mode;
}

void wavec_launch_set_lds_contents(wavec_launch *launch, const void *data, size_t size)
{
    launch->launch.lds_contents = (Str){data, data ? size : 0};
}

wavec_status wavec_launch_add_vgpr(wavec_launch *launch, const void *dwords, size_t count)
{
    if (!count || count > MAX_LANES)
        return WAVEC_MISUSED;
    return add_copy(launch, ARGUMENT_VGPR, dwords, count * sizeof(uint32_t));
}

/* This runs in no job, so tolower() would follow the caller's locale. */
static void make_lower_case(char *text)
{
    for (; *text; text++)
        *text = (char)(*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text);
}

/* A format that is too long is cut short, and then is not known. */
static wavec_status add_described(wavec_launch *launch, Argument argument, const char *format,
                                  const char *words)
{
    if ((!argument.data && argument.size) || !format || !words ||
        strlen(words) >= sizeof argument.words)
        return WAVEC_MISUSED;
    snprintf(argument.format, sizeof argument.format, "%s", format);
    snprintf(argument.words, sizeof argument.words, "%s", words);
    make_lower_case(argument.format);
    make_lower_case(argument.words);
    return add_argument(launch, argument);
}

wavec_status wavec_launch_add_resource(wavec_launch *launch, void *data, size_t size,
                                       const char *format, uint32_t stride)
{
    return add_described(launch, (Argument){ARGUMENT_RESOURCE, data, size, .stride = stride},
                         format ? format : "32_uint", "");
}

wavec_status wavec_launch_add_image(wavec_launch *launch, void *data, size_t size,
                                    const char *shape, const char *format, const uint32_t *extents,
                                    uint32_t levels)
{
    Argument image = {ARGUMENT_IMAGE, data, size, .levels = levels};
    if (!extents)
        return WAVEC_MISUSED;
    memcpy(image.extents, extents, sizeof image.extents);
    return add_described(launch, image, format, shape);
}

wavec_status wavec_launch_add_sampler(wavec_launch *launch, const char *settings)
{
    return add_described(launch, (Argument){ARGUMENT_SAMPLER}, "", settings);
}

wavec_status wavec_launch_add_scratch(wavec_launch *launch)
{
    return add_argument(launch, (Argument){ARGUMENT_SCRATCH});
}

wavec_status wavec_launch_add_table(wavec_launch *launch, uint32_t entries, unsigned pointer_bits)
{
    if (pointer_bits != 32 && pointer_bits != 64)
        return WAVEC_MISUSED;
    return add_argument(launch,
                        (Argument){ARGUMENT_TABLE, .size = pointer_bits / 8, .entries = entries});
}

/* wavec_link(): relocatable objects to a loadable code object. */
#include "api/context.h"
#include "object/object.h"

static void link_objects(Operation *operation)
{
    Job *job = operation->job;
    size_t count = operation->source_count;
    const Object **objects = arena_array(&job->arena, const Object *, count);
    for (size_t i = 0; i < count; i++)
        objects[i] = object_read(job, &operation->sources[i]);
    operation->output = operation->options->allow_undefined
                            ? object_link(job, objects, count)
                            : object_link_completely(job, objects, count);
    operation->is_output_terminated = true;
}

wavec_status wavec_link(wavec_context *context, const wavec_input *inputs, size_t count)
{
    return context_perform(context, inputs, count, TAKES_OBJECT, link_objects, NULL);
}

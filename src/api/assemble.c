/* wavec_assemble() and wavec_disassemble(). */
#include "api/assemble.h"

#include "api/unbundle.h"

static int read_file(void *operation, Str path, const Source **source)
{
    return operation_try_read_file(operation, path, source);
}

AsmOptions assembler_options(Operation *operation)
{
    const Options *options = operation->options;
    return (AsmOptions){
        .triple = options_triple(options),
        .cpu = options->cpu,
        .attributes = options->attributes,
        .code_object_version = options->code_object_version,
        .show_encoding = options->show_encoding,
        .definitions = options->symbol_definitions.data,
        .definition_count = options->symbol_definitions.count,
        .include_folders = options->include_folders.data,
        .include_folder_count = options->include_folders.count,
        .read_file = read_file,
        .reader = operation,
    };
}

static void assemble(Operation *operation)
{
    Job *job = operation->job;
    const Options *options = operation->options;
    AsmOptions settings = assembler_options(operation);
    if (options->disassemble || options->filetype == FILETYPE_ASM) {
        Buffer text = {.arena = &job->arena};
        (options->disassemble ? asm_disassemble_text : asm_list)(job, operation->sources, &settings,
                                                                 &text);
        operation_set_output(operation, &text);
        return;
    }
    const Object *object = asm_assemble(job, operation->sources, &settings, NULL);
    if (options->filetype == FILETYPE_NULL)
        return;
    if (options->filetype == FILETYPE_OBJ)
        operation->output = object_write(job, object);
    else if (options->allow_undefined)
        operation->output = object_link(job, &object, 1);
    else
        operation->output = object_link_completely(job, &object, 1);
    operation->is_output_terminated = true;
}

wavec_status wavec_assemble(wavec_context *context, const wavec_input *input)
{
    return context_perform(context, input, 1, TAKES_ASSEMBLY, assemble, NULL);
}

static void disassemble(Operation *operation)
{
    Job *job = operation->job;
    AsmOptions settings = assembler_options(operation);
    Buffer text = {.arena = &job->arena};
    asm_disassemble(job, unbundle_object(operation, operation->sources, STR("")), &settings, &text);
    operation_set_output(operation, &text);
}

wavec_status wavec_disassemble(wavec_context *context, const wavec_input *input)
{
    return context_perform(context, input, 1, TAKES_OBJECT, disassemble, NULL);
}

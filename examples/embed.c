/* Embeds libwavec: assembles examples/scale.s in memory and runs it on the simulator.
 *
 *   cc examples/embed.c $(pkg-config --cflags --libs wavec) -o embed && ./embed examples/scale.s
 */
#include <stdio.h>
#include <wavec.h>

enum { COUNT = 8 };

static wavec_status assemble(wavec_context *context, const wavec_input *source, wavec_input *code)
{
    wavec_status status = wavec_set_option(context, "filetype", "hsaco");
    if (status == WAVEC_OK)
        status = wavec_assemble(context, source);
    /* One operation's output may be the next one's input. */
    code->name = "scale.hsaco";
    code->data = wavec_output(context, &code->size);
    return status;
}

static wavec_status scale(wavec_context *context, const wavec_input *code, float *data,
                          float factor)
{
    uint32_t size = COUNT;
    wavec_launch *launch = wavec_launch_create("scale", 1, &size, &size);
    if (!launch)
        return WAVEC_REFUSED;
    wavec_status status = wavec_launch_add_buffer(launch, data, COUNT * sizeof *data);
    if (status == WAVEC_OK)
        status = wavec_launch_add_value(launch, &factor, sizeof factor);
    if (status == WAVEC_OK)
        status = wavec_run(context, code, launch);
    wavec_launch_destroy(launch);
    return status;
}

int main(int argc, char **argv)
{
    static char text[1 << 16];
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    wavec_context *context = wavec_context_create();
    if (!file || !context) {
        fputs("usage: embed examples/scale.s\n", stderr);
        return WAVEC_MISUSED;
    }
    wavec_input source = {argv[1], text, fread(text, 1, sizeof text, file)}, code;
    fclose(file);

    float data[COUNT] = {1, 2, 3, 4, 5, 6, 7, 8};
    wavec_status status = assemble(context, &source, &code);
    if (status == WAVEC_OK)
        status = scale(context, &code, data, 2.5F);

    const wavec_diagnostic *diagnostic;
    for (size_t i = 0; (diagnostic = wavec_diagnostic_at(context, i)); i++)
        fputs(diagnostic->text, stderr);
    if (status == WAVEC_OK) {
        for (int i = 0; i < COUNT; i++)
            printf("%g%c", data[i], i + 1 < COUNT ? ' ' : '\n');
        printf("%lld instructions\n", (long long)wavec_statistic(context, "instructions"));
    }
    wavec_context_destroy(context);
    return (int)status;
}

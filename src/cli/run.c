/* `wavec run`: builds a launch from the flags, runs it, and writes the buffers and statistics. */
#include "cli/run.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "cli/json.h"

enum { QUIET_MILLISECONDS = 1000, MILLISECONDS_PER_UPDATE = 200 };

static const Flag flags[] = {
    {"kernel", "NAME", "the kernel to run"},
    {"grid", "X[,Y[,Z]]", "the size of the grid, in work-items"},
    {"workgroup", "X[,Y[,Z]]", "the size of a work-group"},
    {"offset", "X[,Y[,Z]]", "the global offset"},
    {"arg", "SPEC", "the next argument, in one of the forms below"},
    {"lds", "BYTES", "dynamic LDS that no argument points to"},
    {"shader", "NAME", "the shader to run one wave of, in place of a kernel and grid"},
    {"exec", "MASK", "the lanes that the shader starts with"},
    {"float-mode", "N", "the shader's rounding and denormal modes, as in FLOAT_MODE"},
    {"lds-data", "BUFFER", "what the shader's LDS starts with, such as its parameters"},
    {"print", "REGISTERS", "print what the shader returns in these: exec,s0-3,v0"},
    {"print-as", "hex|f32|i32|u32", "how to print exports and registers"},
    {"stats", "FILE", "write instruction counts, modelled cycles and stalls as JSON"},
    {"report", "FILE", "write the page of 'wavec report', with the hot and stalled lines"},
    {"trace", "", "print each instruction of the first wave, and what it wrote"},
    {"trace-wave", "N", "the same for another wave, counted through the grid"},
    {0},
};

typedef struct {
    int64_t next_update; /* in milliseconds */
    bool is_shown;
} Progress;

static const char *required_flag(const Invocation *invocation, const char *name)
{
    const char *value = cli_flag(invocation, name);
    if (!value)
        cli_fail(WAVEC_MISUSED, "--%s is missing; usage: wavec run %s", name,
                 invocation->command->operands);
    return value;
}

/* Returns how many numbers there were. */
static unsigned parse_sizes(const char *flag, const char *text, uint64_t most, uint64_t sizes[3])
{
    Str rest = str_from(text);
    unsigned count = 0;
    do {
        if (count == 3)
            cli_fail(WAVEC_MISUSED, "%s takes at most three numbers, not '%s'", flag, text);
        sizes[count++] = run_parse_number(flag, str_split(&rest, ','), most);
    } while (rest.size);
    return count;
}

static wavec_launch *create_kernel_launch(const Invocation *invocation)
{
    const char *kernel = required_flag(invocation, "kernel");
    const char *offset_text = cli_flag(invocation, "offset");
    uint64_t grid[3] = {1, 1, 1}, group[3] = {1, 1, 1}, offset[3] = {0};
    unsigned dimensions =
        parse_sizes("--grid", required_flag(invocation, "grid"), UINT32_MAX, grid);
    parse_sizes("--workgroup", required_flag(invocation, "workgroup"), UINT32_MAX, group);
    if (offset_text)
        parse_sizes("--offset", offset_text, UINT64_MAX, offset);
    for (unsigned i = dimensions; i < 3; i++) {
        if (group[i] != 1 || offset[i])
            cli_fail(WAVEC_MISUSED, "--%s has more dimensions than --grid",
                     offset[i] ? "offset" : "workgroup");
    }
    wavec_launch *launch =
        wavec_launch_create(kernel, dimensions, (uint32_t[]){grid[0], grid[1], grid[2]},
                            (uint32_t[]){group[0], group[1], group[2]});
    if (!launch)
        cli_fail(WAVEC_REFUSED, "out of memory");
    wavec_launch_set_offset(launch, offset);
    const char *lds = cli_flag(invocation, "lds");
    if (lds)
        wavec_launch_set_lds(launch,
                             (uint32_t)run_parse_number("--lds", str_from(lds), UINT32_MAX));
    return launch;
}

static wavec_launch *create_launch(const Invocation *invocation)
{
    static const char kernel_flags[][12] = {"kernel", "grid", "workgroup", "offset", "lds"};
    static const char shader_flags[][12] = {"exec", "float-mode", "lds-data", "print", "print-as"};
    bool is_shader = cli_flag(invocation, "shader");
    for (size_t i = 0; i < (is_shader ? COUNT_OF(kernel_flags) : COUNT_OF(shader_flags)); i++) {
        const char *name = is_shader ? kernel_flags[i] : shader_flags[i];
        if (cli_flag(invocation, name))
            cli_fail(WAVEC_MISUSED, "--%s %s --shader", name,
                     is_shader ? "does not go with" : "needs");
    }
    return is_shader ? run_create_shader_launch(invocation) : create_kernel_launch(invocation);
}

static void print_trace_line(void *user, const char *line)
{
    (void)user;
    puts(line);
    if (ferror(stdout))
        cli_check_standard_output();
}

static int64_t milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void show_progress(void *user, uint64_t done, uint64_t total)
{
    Progress *progress = user;
    if (milliseconds() < progress->next_update)
        return;
    progress->next_update = milliseconds() + MILLISECONDS_PER_UPDATE;
    progress->is_shown = true;
    fprintf(stderr, "\r%llu of %llu work-groups (%.0f%%)", (unsigned long long)done,
            (unsigned long long)total, 100.0 * (double)done / (double)total);
}

static void watch_launch(const Invocation *invocation, wavec_launch *launch, Progress *progress)
{
    const char *wave = cli_flag(invocation, "trace-wave"), *trace = cli_flag(invocation, "trace");
    if (trace && strcmp(trace, "1") != 0)
        cli_fail(WAVEC_MISUSED, "--trace takes no value; --trace-wave=N chooses a wave");
    if (wave || trace) {
        uint64_t number = wave ? run_parse_number("--trace-wave", str_from(wave), UINT64_MAX) : 0;
        wavec_launch_set_trace(launch, number, print_trace_line, NULL);
    } else if (isatty(STDERR_FILENO)) {
        progress->next_update = milliseconds() + QUIET_MILLISECONDS;
        wavec_launch_set_progress(launch, show_progress, progress);
    }
}

static void add_stall(void *stalls, const char *place, const char *instruction, uint64_t executions,
                      uint64_t stall_cycles)
{
    json_array_append_new(stalls, json_pack("{s:o?, s:s, s:I, s:I}", "place", json_string(place),
                                            "instruction", instruction, "executions",
                                            (json_int_t)executions, "stall_cycles",
                                            (json_int_t)stall_cycles));
}

static void write_statistics(const wavec_context *context, json_t *stalls, const char *path)
{
    static const char *const names[] = {
        "instructions",
        "cycles",
        "workgroups",
        "waves",
        "waves_per_simd",
        "wave_cycles",
        "stall_cycles",
        "scalar_instructions",
        "control_instructions",
        "vector_instructions",
        "matrix_instructions",
        "scalar_memory_instructions",
        "vector_memory_instructions",
        "lds_instructions",
    };
    json_t *document = json_object();
    for (size_t i = 0; i < COUNT_OF(names); i++)
        json_object_set_new(document, names[i], json_integer(wavec_statistic(context, names[i])));
    json_object_set_new(document, "stalls", stalls);
    cli_write_json(path, document);
}

static void write_buffers(const RunBuffer *buffers, size_t count)
{
    for (const RunBuffer *buffer = buffers; buffer < buffers + count; buffer++) {
        if (buffer->printed_type)
            run_print_buffer(buffer);
        cli_check_standard_output();
        if (buffer->path)
            cli_write(buffer->path, buffer->data, buffer->size);
    }
}

/* Found before the run, a bad path costs no time. */
static void reserve_outputs(const Invocation *invocation, const RunBuffer *buffers)
{
    bool prints = cli_flag(invocation, "shader") || cli_flag(invocation, "trace") ||
                  cli_flag(invocation, "trace-wave");
    cli_reserve_output(cli_flag(invocation, "stats"));
    cli_reserve_output(cli_flag(invocation, "report"));
    for (size_t i = 0; i < invocation->flag_count; i++) {
        cli_reserve_output(buffers[i].path);
        prints |= buffers[i].printed_type != NULL;
    }
    if (prints)
        cli_reserve_output("-");
}

static wavec_status run(const Invocation *invocation)
{
    wavec_launch *launch = create_launch(invocation);
    RunBuffer *buffers = cli_allocate(invocation->flag_count, sizeof *buffers);
    for (size_t i = 0; i < invocation->flag_count; i++) {
        if (strcmp(invocation->flags[i].name, "arg") == 0)
            buffers[i] = run_add_argument(launch, invocation->flags[i].value);
    }
    Progress progress = {0};
    watch_launch(invocation, launch, &progress);
    const wavec_input *input = cli_read_inputs(invocation);
    const char *statistics_path = cli_flag(invocation, "stats");
    const char *report_path = cli_flag(invocation, "report");
    reserve_outputs(invocation, buffers);

    json_t *stalls = json_array();
    if (statistics_path) {
        wavec_set_option(invocation->context, "model-cycles", "1");
        wavec_launch_set_profile(launch, add_stall, stalls);
    }

    wavec_status status =
        (report_path ? wavec_report : wavec_run)(invocation->context, input, launch);
    fflush(stdout);
    if (progress.is_shown)
        fputs("\r\033[K", stderr);
    cli_print_diagnostics(invocation->context);
    if (status != WAVEC_OK)
        return status;
    if (cli_flag(invocation, "shader"))
        run_print_shader(invocation);
    cli_check_standard_output();
    write_buffers(buffers, invocation->flag_count);
    if (statistics_path)
        write_statistics(invocation->context, stalls, statistics_path);
    size_t size;
    const void *page = wavec_output(invocation->context, &size);
    if (report_path)
        cli_write(report_path, page, size);
    return WAVEC_OK;
}

const Command run_command = {
    .name = "run",
    .summary = "Run a kernel or a shader on the simulator.",
    .operands = "FILE --kernel NAME --grid X[,Y[,Z]] --workgroup X[,Y[,Z]] --arg SPEC...",
    .examples =
        "  wavec run add.hsaco --kernel add --grid 4 --workgroup 4 \\\n"
        "      --arg print:f32:4 --arg list:f32:1,2,3,4 --arg f32:0.5\n"
        "  wavec run blur.hsaco --kernel blur --grid 640,480 --workgroup 16,16 \\\n"
        "      --arg out:blurred.bin:307200 --arg in:image.bin --stats -\n"
        "  wavec run tint.o --shader main --arg f32:0.5 --arg vgpr:f32:1,2 --print-as f32\n"
        "\narguments:\n"
        "  in:FILE                   a buffer with the file's bytes\n"
        "  out:FILE:BYTES            a zeroed buffer, written to the file afterwards\n"
        "  inout:FILE:OUTFILE        a buffer with FILE's bytes, written to OUTFILE\n"
        "  list:TYPE:A,B,...         a buffer with these numbers\n"
        "  print:TYPE:COUNT          a zeroed buffer, printed afterwards\n"
        "  null                      a null buffer\n"
        "  TYPE:A[,B,...]            a scalar or vector by value\n"
        "  bytes:HEX                 any value, as its bytes in memory order\n"
        "  local:BYTES               a pointer to dynamic LDS\n"
        "  where TYPE is i8 to i64, u8 to u64, f16, bf16, f32 or f64\n"
        "\nmostly for shaders, where BUFFER is one of the first six forms:\n"
        "  vgpr:TYPE:A,B,...         the next VGPR; the values repeat over the lanes\n"
        "  raw:BUFFER                the descriptor of a raw buffer\n"
        "  records:FORMAT:STRIDE:BUFFER\n"
        "                            that of a formatted one: records:32_32_float:8:in:xy.bin\n"
        "  image:SHAPE:FORMAT:W[,H[,D]][/LEVELS]:BUFFER\n"
        "                            an image's: image:2d:8_8_8_8_unorm:64,64:in:rgba.bin\n"
        "  sampler:WORD,...          a sampler: point or linear; wrap, mirror, clamp or\n"
        "                            border; less, equal, greater\n"
        "  scratch                   the descriptor of scratch memory\n"
        "  table:N, table32:N        a pointer to the next N arguments\n",
    .options = FOR_RUN,
    .flags = flags,
    .least_paths = 1,
    .most_paths = 1,
    .run = run,
};

/* `wavec run --shader`: the flags that start a shader, and the report of what it left. */
#include <ctype.h>
#include <stdio.h>
#include <strings.h>

#include "cli/run.h"

enum { SGPRS = 106, VGPRS = 256 };

typedef struct {
    char file; /* 's', 'v', or 'e' for exec */
    unsigned first, last;
} RegisterRun;

/* NULL for hexadecimal. */
static const char *printed_type(const Invocation *invocation)
{
    static const char types[][4] = {"f32", "i32", "u32"};
    const char *name = cli_flag(invocation, "print-as");
    if (!name || strcasecmp(name, "hex") == 0)
        return NULL;
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (strcasecmp(name, types[i]) == 0)
            return types[i];
    }
    cli_fail(WAVEC_MISUSED, "--print-as takes hex, f32, i32 or u32, not '%s'", name);
}

/* "exec", "v3", "s0-3" or "s0-s3" */
static RegisterRun take_registers(Str *list)
{
    Str word = str_split(list, ',');
    if (str_is_ignoring_case(word, "exec"))
        return (RegisterRun){'e'};
    RegisterRun run = {word.size ? (char)tolower((unsigned char)word.data[0]) : '\0'};
    if (run.file != 's' && run.file != 'v')
        cli_fail(WAVEC_MISUSED, "--print takes registers such as exec,s0-3,v0, not '%.*s'",
                 STR_ARGS(word));
    Str last = str_skip(word, 1), first = str_split(&last, '-');
    unsigned most = (run.file == 's' ? SGPRS : VGPRS) - 1;
    run.first = run.last = (unsigned)run_parse_number("--print", first, most);
    if (last.size)
        run.last = (unsigned)run_parse_number("--print",
                                              str_skip(last, last.data[0] == word.data[0]), most);
    if (run.last < run.first)
        cli_fail(WAVEC_MISUSED, "--print: '%.*s' runs backwards", STR_ARGS(word));
    return run;
}

static Str printed_registers(const Invocation *invocation)
{
    const char *list = cli_flag(invocation, "print");
    return str_from(list ? list : "");
}

wavec_launch *run_create_shader_launch(const Invocation *invocation)
{
    wavec_launch *launch = wavec_launch_create_shader(cli_flag(invocation, "shader"));
    if (!launch)
        cli_fail(WAVEC_REFUSED, "out of memory");
    const char *exec = cli_flag(invocation, "exec"), *lds = cli_flag(invocation, "lds-data");
    if (exec)
        wavec_launch_set_exec(launch, run_parse_number("--exec", str_from(exec), UINT64_MAX));
    const char *mode = cli_flag(invocation, "float-mode");
    if (mode)
        wavec_launch_set_float_mode(
            launch, (uint8_t)run_parse_number("--float-mode", str_from(mode), UINT8_MAX));
    if (lds) {
        RunBuffer contents = run_parse_buffer(lds);
        if (contents.path || contents.printed_type)
            cli_fail(WAVEC_MISUSED, "--lds-data takes in:FILE or list:TYPE:A,B,...");
        wavec_launch_set_lds_contents(launch, contents.data, contents.size);
    }
    /* Mistakes in these are found before the run. */
    printed_type(invocation);
    for (Str list = printed_registers(invocation); list.size;)
        take_registers(&list);
    return launch;
}

static void print_dword(const char *type, uint32_t bits)
{
    if (type)
        run_print_dword(type, bits);
    else
        printf("%08x", bits);
}

/* As in a trace, but without the inactive lanes at the end. */
static void print_lanes(const char *type, const uint32_t *values, uint64_t lanes)
{
    unsigned end = bit_width(lanes);
    for (unsigned lane = 0, length; lane < end; lane += length) {
        bool is_active = lanes >> lane & 1;
        length = 1;
        while (lane + length < end && (lanes >> (lane + length) & 1) == is_active &&
               (!is_active || values[lane + length] == values[lane]))
            length++;
        fputs(is_active ? " " : " -", stdout);
        if (is_active)
            print_dword(type, values[lane]);
        if (length > 1)
            printf("*%u", length);
    }
    putchar('\n');
}

static void print_export(const char *type, const wavec_export *export)
{
    printf("%s%s%s%s%s\n", export->target, export->flags & WAVEC_EXPORT_DONE ? " done" : "",
           export->flags & WAVEC_EXPORT_COMPRESSED ? " compr" : "",
           export->flags & WAVEC_EXPORT_VALID_MASK ? " vm" : "",
           export->lanes ? "" : ", in no lane");
    for (size_t i = 0; i < COUNT_OF(export->channels) && export->lanes; i++) {
        if (!export->channels[i])
            continue;
        printf("    %c =", "xyzw"[i]);
        print_lanes(type, export->channels[i], export->lanes);
    }
}

static void print_register(const char *type, const wavec_wave *wave, char file, unsigned number)
{
    if (file == 'e') {
        printf("exec = %#llx\n", (unsigned long long)wave->exec);
    } else if (file == 's') {
        printf("s%u = ", number);
        print_dword(type, wave->sgprs[number]);
        putchar('\n');
    } else if (number < wave->vgpr_count) {
        printf("v%u =", number);
        print_lanes(type, wave->vgprs[number], wave->exec);
    } else {
        printf("v%u is not allocated\n", number);
    }
}

void run_print_shader(const Invocation *invocation)
{
    const char *type = printed_type(invocation);
    const wavec_wave *wave = wavec_final_wave(invocation->context);
    const wavec_export *export;
    for (size_t i = 0; (export = wavec_export_at(invocation->context, i)); i++)
        print_export(type, export);
    Str list = printed_registers(invocation);
    if (list.size && !wave->has_returned)
        puts("ended without returning");
    while (list.size && wave->has_returned) {
        RegisterRun run = take_registers(&list);
        for (unsigned number = run.first; number <= run.last; number++)
            print_register(type, wave, run.file, number);
    }
}

/* The commands that turn files into a file: compile, asm, disasm, link and report. */
#include "cli/cli.h"

static const Flag output_flags[] = {
    {"o", "FILE", "where to write; default: standard output"},
    {0},
};

static const Flag building_flags[] = {
    {"o", "FILE", "where to write; default: standard output"},
    {"MD", "", "list the files read as a rule for make, in OUT with the extension .d"},
    {"MF", "FILE", "write that rule here"},
    {"MT", "TARGET", "the rule's target; default: OUT"},
    {"MP", "", "add an empty rule for each included or linked file"},
    {0},
};

static const struct {
    const char *extension, *filetype;
} extensions[] = {{".s", "asm"}, {".o", "obj"}, {".hsaco", "hsaco"}, {".co", "hsaco"}};

static const char *output_path(const Invocation *invocation)
{
    const char *path = cli_flag(invocation, "o");
    return path ? path : "-";
}

/* Settles the file type, by the output's extension if need be, and gives the output's path. */
static const char *choose_output(const Invocation *invocation)
{
    const char *path = output_path(invocation), *extension = strrchr(path, '.');
    const char *filetype = cli_flag(invocation, "filetype");
    if (filetype)
        return strcmp(filetype, "null") == 0 ? "-" : path;
    for (size_t i = 0; extension && i < COUNT_OF(extensions); i++)
        if (strcasecmp(extension, extensions[i].extension) == 0)
            wavec_set_option(invocation->context, "filetype", extensions[i].filetype);
    return path;
}

/* The rule goes first: an output without its rule would look up to date for ever. */
static wavec_status finish_building(const Invocation *invocation, wavec_status status,
                                    const char *path, const Dependencies *dependencies)
{
    if (dependencies && status == WAVEC_OK) {
        cli_reserve_output(path);
        dependencies_write(dependencies);
    }
    return cli_finish(invocation, status, path);
}

static wavec_status compile(const Invocation *invocation)
{
    const char *path = choose_output(invocation);
    const Dependencies *dependencies = dependencies_start(invocation);
    size_t count = MAX(invocation->path_count, 1);
    wavec_status status = wavec_compile(invocation->context, cli_read_inputs(invocation), count);
    return finish_building(invocation, status, path, dependencies);
}

static wavec_status assemble(const Invocation *invocation)
{
    const char *path = choose_output(invocation);
    const Dependencies *dependencies = dependencies_start(invocation);
    wavec_status status = wavec_assemble(invocation->context, cli_read_inputs(invocation));
    return finish_building(invocation, status, path, dependencies);
}

static wavec_status disassemble(const Invocation *invocation)
{
    wavec_status status = wavec_disassemble(invocation->context, cli_read_inputs(invocation));
    return cli_finish(invocation, status, output_path(invocation));
}

static wavec_status write_report(const Invocation *invocation)
{
    const char *path = output_path(invocation);
    wavec_status status = wavec_report(invocation->context, cli_read_inputs(invocation), NULL);
    return cli_finish(invocation, status, path);
}

static wavec_status link_objects(const Invocation *invocation)
{
    if (!cli_flag(invocation, "o"))
        cli_fail(WAVEC_MISUSED, "no output file; name one with -o");
    const char *path = output_path(invocation);
    wavec_status status =
        wavec_link(invocation->context, cli_read_inputs(invocation), invocation->path_count);
    return cli_finish(invocation, status, path);
}

const Command compile_command = {
    .name = "compile",
    .summary =
        "Compile LLVM IR, text or bitcode, to assembly, an object or a loadable code object.",
    .operands = "IN... [-o OUT]",
    .examples = "  wavec compile -mcpu=gfx1100 kernel.ll -o kernel.hsaco\n"
                "  wavec compile -mcpu=gfx90a:xnack- -O3 kernel.ll | less\n"
                "  wavec compile main.bc helpers.bc --link ocml.bc -o program.hsaco\n",
    .options = FOR_COMPILE,
    .flags = building_flags,
    .most_paths = SIZE_MAX,
    .run = compile,
};

const Command asm_command = {
    .name = "asm",
    .summary = "Assemble text, as llvm-mc does.",
    .operands = "[IN] [-o OUT]",
    .examples = "  wavec asm -mcpu=gfx942 kernel.s -o kernel.hsaco\n"
                "  echo 'v_mov_b32 v0, 1.0' | wavec asm -mcpu=gfx1200 -show-encoding\n"
                "  echo 0x00,0x00,0x81,0xbf | wavec asm -mcpu=gfx900 -disassemble\n",
    .options = FOR_ASM,
    .flags = building_flags,
    .most_paths = 1,
    .run = assemble,
};

const Command disasm_command = {
    .name = "disasm",
    .summary = "Print a code object as assembly that assembles back to it.",
    .operands = "FILE [-o OUT]",
    .examples = "  wavec disasm kernel.hsaco -o kernel.s\n"
                "  wavec disasm -show-encoding kernel.o | less\n",
    .options = FOR_DISASM,
    .flags = output_flags,
    .least_paths = 1,
    .most_paths = 1,
    .run = disassemble,
};

const Command link_command = {
    .name = "link",
    .summary = "Link relocatable objects into a loadable code object.",
    .operands = "OBJ... -o OUT",
    .examples = "  wavec link kernels.o helpers.o -o program.hsaco\n",
    .options = FOR_LINK,
    .flags = (const Flag[]){{"o", "FILE", "where to write"}, {0}},
    .least_paths = 1,
    .most_paths = SIZE_MAX,
    .run = link_objects,
};

const Command report_command = {
    .name = "report",
    .summary = "Write a page of HTML: source beside assembly, register pressure, spills and waits.",
    .operands = "FILE [-o OUT]",
    .examples =
        "  wavec report kernel.hsaco -o kernel.html\n"
        "  wavec report -mcpu=gfx942 hip_program -I src -o kernels.html\n"
        "  wavec run kernel.hsaco --kernel ... --report kernel.html  # adds the hot lines\n",
    .options = FOR_REPORT,
    .flags = output_flags,
    .least_paths = 1,
    .most_paths = 1,
    .run = write_report,
};

/* The cc command: runs a clang command line, with wavec making the device code.
 *
 * clang's driver stays in charge.  It is told to keep device code as unoptimised bitcode until the
 * device link, and to run wavec-lld for that link.  So every flag keeps its meaning, and a cache in
 * front of the compiler sees one ordinary command.  Where no link follows, clang leaves bitcode in
 * its outputs, and that is compiled here.
 */
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/cc.h"

enum { FIRST_CLANG = 15, FIRST_WITH_QUIET_BISECTION = 17, FIRST_WITH_DEVICE_COMPILER_FLAG = 20 };

static const Flag cc_flags[] = {
    {"fallback", "", "give a module that wavec refuses to LLVM, and say so"},
    {"llvm-optimizer", "", "let LLVM's optimiser run before wavec"},
    {0},
};

/* What a command does with device code. */
typedef struct {
    const Invocation *invocation;
    Words command;
    ClangJobs list;
    const Words *compiler; /* a job of clang for the device */
    const Words *linker;   /* a job of lld for the device */
    const Words *wrapper;  /* a job of clang-linker-wrapper, which runs lld through another clang */
    bool offloads;         /* there is a host side too */
    bool saves_temps;
    bool instruments;    /* a flag asks for code that only LLVM's passes can add */
    bool wraps_bundle;   /* a wrapper links one file's device code */
    bool generates_code; /* LLVM's back end would run in a compiler job */
    bool leaves_bitcode; /* in a host object, for a later link */
} Build;

static bool is_device_job(const Words *job)
{
    const char *triple = words_value(job, "-triple");
    return triple && word_after(triple, "amdgcn") &&
           (words_have(job, "-cc1") || words_have(job, "-cc1as"));
}

static bool is_device_link(const Words *job)
{
    const char *processor = words_suffix(job, "-plugin-opt=mcpu=");
    return strstr(basename(job->words[0]), "lld") && processor && word_after(processor, "gfx");
}

static bool generates_code(const Words *job)
{
    return words_have(job, "-cc1") && (words_have(job, "-emit-obj") || words_have(job, "-S"));
}

static bool instruments(const Words *job)
{
    static const char *const prefixes[] = {
        "-fprofile-instrument=", "-fprofile-arcs",        "-coverage-data-file", "-fsanitize=",
        "-fsanitize-coverage",   "-finstrument-function", "-fpass-plugin="};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        if (words_suffix(job, prefixes[i]))
            return true;
    }
    return false;
}

/* The later job that reads a job's output, or NULL. */
static const Words *reader_of(const Build *build, const Words *job)
{
    const char *output = words_value(job, "-o");
    for (job++; output && strcmp(output, "-") != 0 && job < build->list.jobs + build->list.count;
         job++) {
        for (size_t i = 0; i < job->count; i++) {
            const char *found = strstr(job->words[i], output);
            if (found && (found == job->words[i] || strchr("=,", found[-1])) &&
                strchr(",", found[strlen(output)]))
                return job;
        }
    }
    return NULL;
}

static void survey(Build *build)
{
    for (const Words *job = build->list.jobs; job < build->list.jobs + build->list.count; job++) {
        if (is_device_link(job))
            build->linker = job;
        if (strstr(basename(job->words[0]), "clang-linker-wrapper"))
            build->wrapper = job;
        build->wraps_bundle |= words_have(job, "--emit-fatbin-only");
        if (!is_device_job(job))
            continue;
        const Words *reader = reader_of(build, job);
        build->compiler = job;
        build->offloads |= words_have(job, "-aux-triple");
        build->saves_temps |= words_suffix(job, "-save-temps") != NULL;
        build->instruments |= instruments(job);
        build->generates_code |= generates_code(job);
        build->leaves_bitcode |= words_have(job, "-emit-llvm-bc") && reader &&
                                 !is_device_job(reader) &&
                                 !words_have(&build->command, "-emit-llvm");
    }
    build->offloads |= build->wrapper || (build->linker && words_have(build->linker, "-flavor"));
}

static void add_pair(Words *words, const char *flag, const char *value)
{
    words_add(words, flag);
    words_add(words, value);
}

/* By its own name, or through a link that has the compiler's, as those in /usr/lib/ccache do. */
static bool is_ccache(const char *program)
{
    const char *folders = getenv("PATH");
    Str rest = str_from(folders && !strchr(program, '/') ? folders : "");
    while (rest.size) {
        Str folder = str_split(&rest, ':');
        const char *path = folder.size ? cli_format("%.*s/%s", STR_ARGS(folder), program) : program;
        if (access(path, X_OK) == 0) {
            program = path;
            break;
        }
    }
    char real[PATH_MAX];
    return strcmp(basename(program), "ccache") == 0 ||
           (realpath(program, real) && strcmp(basename(real), "ccache") == 0);
}

static void add_front_end_flags(const Build *build, Words *words)
{
    words_add(words, build->offloads ? "-foffload-lto" : "-flto");
    if (cli_is_on(build->invocation, "llvm-optimizer") || build->instruments)
        return;
    if (!build->offloads) {
        add_pair(words, "-Xclang", "-disable-llvm-passes");
        return;
    }
    /* -Xarch_device refuses -Xclang, but -Wp reaches the same job.  ccache must not take it apart.
     */
    words_add(words, "-Xarch_device");
    if (is_ccache(words->words[0]))
        words_add(words, "--ccache-skip");
    words_add(words, "-Wp,-disable-llvm-passes");
    /* With -save-temps the optimiser has a job of its own, which only -mllvm reaches. */
    if (build->saves_temps && build->list.version >= FIRST_WITH_QUIET_BISECTION) {
        add_pair(words, "-Xarch_device", "-mllvm=-opt-bisect-limit=0");
        add_pair(words, "-Xarch_device", "-mllvm=-opt-bisect-verbose=0");
    }
}

/* The one beside clang comes first.  The driver's own choice may be too old for its bitcode, as
 * that of Debian's hipcc is. */
static const char *llvms_linker(const Build *build)
{
    const char *linker = build->linker ? build->linker->words[0] : "ld.lld";
    const Words *neighbour = build->compiler ? build->compiler : build->wrapper;
    if (!neighbour)
        return linker;
    const char *path = neighbour->words[0];
    const char *beside = cli_format("%.*s%s", (int)(basename(path) - path), path,
                                    strstr(basename(linker), "ld.lld") ? "ld.lld" : "lld");
    return access(beside, X_OK) == 0 ? beside : linker;
}

static const char *linker_prefix(void)
{
    return cli_format("%s/wavec-", cli_own_folder());
}

static void add_linker_flags(const Build *build, Words *words)
{
    const char *prefix = linker_prefix();
    const char *linker = cli_format("%slld", prefix);
    const char *forward = build->offloads ? "-Xoffload-linker" : "-Xlinker";
    if (access(linker, X_OK) != 0)
        cli_fail(WAVEC_REFUSED, "there is no %s, which is installed as a link to wavec", linker);
    words_add(words,
              build->offloads ? cli_format("-B%s", prefix) : cli_format("--ld-path=%s", linker));
    /* A wrapper that only makes a bundle takes no flags; the other driver makes the same bundle. */
    if (build->wraps_bundle)
        words_add(words, "--no-offload-new-driver");
    else if (build->wrapper)
        add_pair(words, "-Xlinker",
                 cli_format("--device-compiler=amdgcn-amd-amdhsa=--ld-path=%s", linker));

    /* The version is there for the keys of build caches. */
    add_pair(words, forward, cli_format(LLD_VERSION "%s", wavec_version()));
    if (cli_is_on(build->invocation, "fallback"))
        add_pair(words, forward, cli_format(LLD_FALLBACK "%s", llvms_linker(build)));
    for (size_t i = 0; i < build->invocation->flag_count; i++) {
        FlagUse flag = build->invocation->flags[i];
        if (strcmp(flag.name, "fallback") != 0 && strcmp(flag.name, "llvm-optimizer") != 0)
            add_pair(words, forward, cli_format(LLD_OPTION "%s=%s", flag.name, flag.value));
    }
}

/* Whether a word adds a place where clang would find another lld before wavec's. */
static bool adds_program_prefix(const Words *command, size_t index)
{
    const char *word = command->words[index];
    return index && !word_after(command->words[index - 1], "-X") &&
           (word_after(word, "-B") || word_after(word, "--prefix"));
}

/* `output`, if there is one, replaces the user's. */
static Words redirected_command(const Build *build, const char *output)
{
    Words words = {0};
    size_t i = 0;
    for (; i < build->command.count && strcmp(build->command.words[i], "--") != 0; i++) {
        if (build->offloads && adds_program_prefix(&build->command, i))
            words_add(&words, cli_format("-B%s", linker_prefix()));
        words_add(&words, build->command.words[i]);
    }
    words_add(&words, "--start-no-unused-arguments");
    add_front_end_flags(build, &words);
    if (build->linker || build->wrapper)
        add_linker_flags(build, &words);
    words_add(&words, "--end-no-unused-arguments");
    if (output)
        add_pair(&words, "-o", output);
    for (; i < build->command.count; i++)
        words_add(&words, build->command.words[i]);
    return words;
}

/* The job that writes what the user gets of a job that generates code. */
static const Words *last_job_after(const Build *build, const Words *job)
{
    while (reader_of(build, job))
        job = reader_of(build, job);
    if (is_device_job(job))
        return job;
    if (!cli_is_on(build->invocation, "fallback"))
        cli_fail(WAVEC_MISUSED, "wavec cannot put assembly in a bundle; use --offload-device-only "
                                "with one --offload-arch, or -save-temps");
    fprintf(stderr, "wavec: note: LLVM compiles this module, to put its assembly in a bundle\n");
    words_execute(&build->command);
}

static wavec_status compile_for_job(const Build *build, const Words *job, bool is_assembly,
                                    wavec_input module)
{
    const Invocation *invocation = build->invocation;
    wavec_context *context = invocation->context;
    wavec_set_option(context, "mcpu", words_value(job, "-target-cpu"));
    wavec_set_option(context, "mattr", NULL);
    for (size_t i = 1; i < job->count; i++) {
        if (strcmp(job->words[i - 1], "-target-feature") == 0)
            wavec_set_option(context, "mattr", job->words[i]);
    }
    if (!cli_flag(invocation, "O"))
        set_clang_level(context, words_suffix(job, "-O") ? words_suffix(job, "-O") : "2");
    if (cli_flag(invocation, "mattr"))
        wavec_set_option(context, "mattr", cli_flag(invocation, "mattr"));
    if (words_have(job, "-amdgpu-internalize-symbols"))
        wavec_set_option(context, "internalize", "1");
    wavec_set_option(context, "filetype", is_assembly ? "asm" : "obj");
    return wavec_compile(context, &module, 1);
}

/* Takes the IR out of the file, so that a failure leaves none to pass for code. */
static wavec_input take_module(const char *path, const Words *job)
{
    wavec_input module = cli_read(path);
    cli_allow_update(path, path);
    unlink(path);
    module.name = cli_format("%s (IR)", words_value(job, "-main-file-name")
                                            ? words_value(job, "-main-file-name")
                                            : path);
    return module;
}

/* Returns a temporary file for clang to write, if the output is a stream or a device. */
static const char *stand_in_for_output(const Build *build)
{
    const char *output = words_value(&build->list.jobs[build->list.count - 1], "-o");
    struct stat file;
    if (!output ||
        (strcmp(output, "-") != 0 && (stat(output, &file) != 0 || S_ISREG(file.st_mode))))
        return NULL;
    char *path = cli_format("%s/wavec-cc-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : P_tmpdir);
    int descriptor = mkstemp(path);
    if (descriptor < 0)
        cli_fail(WAVEC_REFUSED, "cannot make '%s': %s", path, strerror(errno));
    close(descriptor);
    return path;
}

static wavec_status compile_outputs(const Build *build)
{
    const Words *first = build->list.jobs, *end = first + build->list.count;
    Words outputs = {0};
    for (const Words *job = first; job < end; job++) {
        if (is_device_job(job) && generates_code(job))
            words_add(&outputs, words_value(last_job_after(build, job), "-o"));
    }
    const char *stand_in = stand_in_for_output(build);
    int status = cli_run_program(redirected_command(build, stand_in).words);
    if (status) {
        if (stand_in)
            unlink(stand_in);
        exit(status);
    }
    Inputs modules = {0};
    for (const Words *job = first; job < end; job++) {
        if (is_device_job(job) && generates_code(job))
            inputs_add(&modules,
                       take_module(stand_in ? stand_in : outputs.words[modules.count], job));
    }
    size_t next = 0;
    for (const Words *job = first; job < end; job++) {
        if (!is_device_job(job) || !generates_code(job))
            continue;
        wavec_context *context = build->invocation->context;
        bool is_assembly = words_have(last_job_after(build, job), "-S");
        wavec_status result = compile_for_job(build, job, is_assembly, modules.data[next]);
        if (result != WAVEC_OK && cli_is_on(build->invocation, "fallback")) {
            announce_fallback(context);
            words_execute(&build->command);
        }
        cli_print_diagnostics(context);
        if (result != WAVEC_OK)
            return result;
        wavec_input code = copy_output(context, outputs.words[next++]);
        cli_write(code.name, code.data, code.size);
    }
    return WAVEC_OK;
}

static wavec_status launch(const Invocation *invocation)
{
    Build build = {invocation, {(char **)invocation->paths, invocation->path_count}};
    if (words_have(&build.command, "-###"))
        words_execute(&build.command);
    build.list = clang_list_jobs(&build.command);
    survey(&build);
    bool links = build.linker || build.wrapper;
    if (!links && !build.generates_code && !build.leaves_bitcode)
        words_execute(&build.command);
    unsigned needed =
        build.wrapper && !build.wraps_bundle ? FIRST_WITH_DEVICE_COMPILER_FLAG : FIRST_CLANG;
    if (build.list.version < needed)
        cli_fail(WAVEC_REFUSED, "for this command 'wavec cc' needs clang %u or later, not %u",
                 needed, build.list.version);
    if (!links && build.generates_code)
        return compile_outputs(&build);
    Words command = redirected_command(&build, NULL);
    words_execute(&command);
}

const Command cc_command = {
    .name = "cc",
    .summary = "Run a clang command line, with wavec making the device code.",
    .operands = "COMPILER [ARG...]",
    .examples = "  wavec cc clang++ -x hip --offload-arch=gfx942 -O2 -c kernels.cpp\n"
                "  wavec cc --fallback ccache hipcc --offload-arch=gfx1100 -c kernels.hip\n"
                "  cmake -B build -DCMAKE_HIP_COMPILER_LAUNCHER='wavec;cc'\n",
    .options = FOR_CC,
    .flags = cc_flags,
    .least_paths = 1,
    .most_paths = SIZE_MAX,
    .run = launch,
    .runs_program = true,
};

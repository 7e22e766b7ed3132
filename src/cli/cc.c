/* The cc command: runs a clang command line, with wavec making the device code.
 *
 * clang's driver stays in charge.  It is told to keep device code as unoptimised bitcode until the
 * device link, and to run wavec-lld for that link.  So every flag keeps its meaning, and a cache in
 * front of the compiler sees one ordinary command.  Where no link follows, clang leaves bitcode in
 * its outputs, and that is compiled here.
 */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/cc.h"

/* Versions of clang. */
enum {
    FIRST_CLANG = 15,
    FIRST_WITH_QUIET_BISECTION = 17,
    FIRST_AFTER_CODE_OBJECT_V4 = 18,
    FIRST_WITH_DEVICE_COMPILER_FLAG = 20,
};

static const Flag cc_flags[] = {
    {"fallback", "", "give a module that wavec refuses to LLVM, and say so"},
    {"llvm-optimizer", "", "let LLVM's optimiser run before wavec"},
    {0},
};

typedef struct {
    const Invocation *invocation;
    Words command;
    ClangJobs jobs;
} Build;

/* What clang writes where no link follows. */
typedef struct {
    const Words *job; /* the one that would generate code */
    const char *path;
    bool is_assembly;
    wavec_input module;
} Output;

/* With --fallback, runs the command as the user gave it. */
static _Noreturn void refuse_command(const Build *build, wavec_status status, const char *cause)
{
    if (!cli_is_on(build->invocation, "fallback"))
        cli_fail(status, "%s", cause);
    fprintf(stderr, "wavec: note: LLVM compiles this module: %s\n", cause);
    cli_become_program(build->command.words);
}

/* Older clangs leave their default out of the IR, although their device libraries rely on it. */
static const char *default_code_object_version(const Build *build)
{
    return build->jobs.version < FIRST_AFTER_CODE_OBJECT_V4 ? "4" : NULL;
}

/* ccache would reorder or split the two words, unless it is told to skip each. */
static void add_device_flag(const Build *build, Words *words, const char *flag)
{
    if (build->jobs.uses_ccache)
        words_add(words, "--ccache-skip");
    words_add(words, "-Xarch_device");
    if (build->jobs.uses_ccache)
        words_add(words, "--ccache-skip");
    words_add(words, flag);
}

static void add_front_end_flags(const Build *build, Words *words)
{
    const ClangJobs *jobs = &build->jobs;
    words_add(words, jobs->offloads ? "-foffload-lto" : "-flto");
    if (cli_is_on(build->invocation, "llvm-optimizer") || jobs->instruments || jobs->has_openmp)
        return;
    if (!jobs->offloads) {
        words_add_pair(words, "-Xclang", "-disable-llvm-passes");
        return;
    }
    /* -Xarch_device refuses -Xclang, but -Wp reaches the same job. */
    add_device_flag(build, words, "-Wp,-disable-llvm-passes");
    /* With -save-temps the optimiser has a job of its own, which only -mllvm reaches. */
    if (jobs->saves_temps && jobs->version >= FIRST_WITH_QUIET_BISECTION) {
        add_device_flag(build, words, "-mllvm=-opt-bisect-limit=0");
        add_device_flag(build, words, "-mllvm=-opt-bisect-verbose=0");
    }
}

/* The one beside clang comes first.  The driver's own choice may be too old for its bitcode, as
 * that of Debian's hipcc is. */
static const char *llvms_linker(const ClangJobs *jobs)
{
    const char *linker = jobs->linker ? jobs->linker->words[0] : "ld.lld";
    const Words *neighbour = jobs->compiler ? jobs->compiler : jobs->wrapper;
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

/* For the keys of build caches.  The hash tells apart two builds of wavec with one version. */
static const char *version_flag(void)
{
    wavec_input self = cli_read("/proc/self/exe");
    return cli_format(LLD_VERSION "%s-%08x", wavec_version(),
                      str_hash((Str){self.data, self.size}));
}

static Words flags_for_wavec_lld(const Build *build)
{
    const Invocation *invocation = build->invocation;
    Words flags = {0};
    words_add(&flags, version_flag());
    if (cli_is_on(invocation, "fallback"))
        words_add(&flags, cli_format(LLD_FALLBACK "%s", llvms_linker(&build->jobs)));
    /* Only LLVM's link-time passes know OpenMP's runtime well enough to dissolve it in a kernel. */
    if (build->jobs.has_openmp)
        words_add(&flags, cli_format(LLD_OPTIMIZER "%s", llvms_linker(&build->jobs)));
    if (default_code_object_version(build))
        words_add(&flags, cli_format(LLD_OPTION "default-code-object-version=%s",
                                     default_code_object_version(build)));
    for (size_t i = 0; i < invocation->flag_count; i++) {
        FlagUse flag = invocation->flags[i];
        if (strcmp(flag.name, "fallback") != 0 && strcmp(flag.name, "llvm-optimizer") != 0)
            words_add(&flags, cli_format(LLD_OPTION "%s=%s", flag.name, flag.value));
    }
    return flags;
}

static void add_linker_flags(const Build *build, Words *words)
{
    const ClangJobs *jobs = &build->jobs;
    const char *linker = cli_format("%slld", linker_prefix());
    const char *forward = jobs->offloads ? "-Xoffload-linker" : "-Xlinker";
    if (access(linker, X_OK) != 0)
        cli_fail(WAVEC_REFUSED, "there is no %s, which is installed as a link to wavec", linker);
    words_add(words, jobs->offloads ? cli_format("-B%s", linker_prefix())
                                    : cli_format("--ld-path=%s", linker));
    if (jobs->wraps_bundle) {
        /* Such a wrapper takes no flags; the other driver makes the same bundle. */
        words_add(words, "--no-offload-new-driver");
    } else if (jobs->wrapper) {
        /* It may link for other devices too. */
        forward = "-Xoffload-linker-amdgcn-amd-amdhsa";
        words_add_pair(words, "-Xlinker",
                       cli_format("--device-compiler=amdgcn-amd-amdhsa=--ld-path=%s", linker));
    }
    Words flags = flags_for_wavec_lld(build);
    for (size_t i = 0; i < flags.count; i++)
        words_add_pair(words, forward, flags.words[i]);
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
        if (build->jobs.offloads && adds_program_prefix(&build->command, i))
            words_add(&words, cli_format("-B%s", linker_prefix()));
        words_add(&words, build->command.words[i]);
    }
    words_add(&words, "--start-no-unused-arguments");
    add_front_end_flags(build, &words);
    if (build->jobs.linker || build->jobs.wrapper)
        add_linker_flags(build, &words);
    words_add(&words, "--end-no-unused-arguments");
    if (output)
        words_add_pair(&words, "-o", output);
    for (; i < build->command.count; i++)
        words_add(&words, build->command.words[i]);
    return words;
}

/* With -save-temps, other jobs of clang come between the one that generates code and the output. */
static Output output_of(const Build *build, const Words *job)
{
    if (!words_value(job, "-target-cpu"))
        refuse_command(build, WAVEC_MISUSED,
                       "no processor is named; give clang one, as in -mcpu=gfx1100");
    const Words *last = job;
    while (reader_of(&build->jobs, last))
        last = reader_of(&build->jobs, last);
    if (!is_device_job(last))
        refuse_command(build, WAVEC_MISUSED,
                       "wavec cannot put assembly in a bundle; use --offload-device-only with one "
                       "--offload-arch, or -save-temps");
    return (Output){job, words_value(last, "-o"), words_have(last, "-S")};
}

static wavec_status compile_output(const Build *build, const Output *output)
{
    const Invocation *invocation = build->invocation;
    const Words *job = output->job;
    wavec_context *context = invocation->context;
    wavec_set_option(context, "mcpu", words_value(job, "-target-cpu"));
    wavec_set_option(context, "mattr", NULL);
    for (size_t i = 1; i < job->count; i++) {
        if (strcmp(job->words[i - 1], "-target-feature") == 0)
            wavec_set_option(context, "mattr", job->words[i]);
    }
    if (!cli_flag(invocation, "O"))
        set_clang_level(context, words_suffix(job, "-O"));
    if (cli_flag(invocation, "mattr"))
        wavec_set_option(context, "mattr", cli_flag(invocation, "mattr"));
    if (words_have(job, "-amdgpu-internalize-symbols"))
        wavec_set_option(context, "internalize", "1");
    wavec_set_option(context, "default-code-object-version", default_code_object_version(build));
    wavec_set_option(context, "filetype", output->is_assembly ? "asm" : "obj");
    return wavec_compile(context, &output->module, 1);
}

/* Takes the IR out of the file, so that a failure leaves none to pass for code. */
static wavec_input take_module(const char *path, const Words *job)
{
    const char *source = words_value(job, "-main-file-name");
    wavec_input module = cli_read(path);
    cli_allow_update(path, path);
    unlink(path);
    module.name = cli_format("%s (IR)", source ? source : path);
    return module;
}

/* What is written to one of these cannot be read back. */
static bool is_stream_or_device(const char *path)
{
    struct stat file;
    return strcmp(path, "-") == 0 || (stat(path, &file) == 0 && !S_ISREG(file.st_mode));
}

static void run_front_end(const Build *build, Output *outputs, size_t count)
{
    const char *stand_in = is_stream_or_device(outputs->path)
                               ? cli_format("%s/module", cli_make_temporary_folder())
                               : NULL;
    int status = cli_run_program(redirected_command(build, stand_in).words);
    if (status)
        exit(status);
    for (Output *output = outputs; output < outputs + count; output++)
        output->module = take_module(stand_in ? stand_in : output->path, output->job);
}

static wavec_status compile_outputs(const Build *build)
{
    const ClangJobs *jobs = &build->jobs;
    wavec_context *context = build->invocation->context;
    Output *outputs = cli_allocate(jobs->count, sizeof *outputs);
    size_t count = 0;
    for (const Words *job = jobs->list; job < jobs->list + jobs->count; job++) {
        if (generates_device_code(job))
            outputs[count++] = output_of(build, job);
    }
    run_front_end(build, outputs, count);
    /* A second run of clang would find its standard input empty. */
    bool may_fall_back = cli_is_on(build->invocation, "fallback") && !jobs->reads_standard_input;
    for (const Output *output = outputs; output < outputs + count; output++) {
        wavec_status status = compile_output(build, output);
        if (status != WAVEC_OK && may_fall_back) {
            announce_fallback(context);
            cli_become_program(build->command.words);
        }
        cli_print_diagnostics(context);
        if (status != WAVEC_OK)
            return status;
        wavec_input code = copy_output(context, output->path);
        cli_write(code.name, code.data, code.size);
    }
    return WAVEC_OK;
}

static wavec_status launch(const Invocation *invocation)
{
    Build build = {invocation, {(char **)invocation->paths, invocation->path_count}};
    const ClangJobs *jobs = &build.jobs;
    if (!words_have(&build.command, "-###"))
        build.jobs = clang_list_jobs(&build.command);
    bool links = jobs->linker || jobs->wrapper;
    if (!links && !jobs->generates_code && !jobs->leaves_bitcode)
        cli_become_program(build.command.words);
    unsigned needed =
        jobs->wrapper && !jobs->wraps_bundle ? FIRST_WITH_DEVICE_COMPILER_FLAG : FIRST_CLANG;
    if (jobs->version < needed)
        refuse_command(&build, WAVEC_REFUSED,
                       cli_format("for this command 'wavec cc' needs clang %u or later, not %u",
                                  needed, jobs->version));
    if (!links && jobs->generates_code)
        return compile_outputs(&build);
    cli_become_program(redirected_command(&build, NULL).words);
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

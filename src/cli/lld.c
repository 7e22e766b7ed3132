/* wavec-lld: the linker that clang runs for device code under `wavec cc`.
 *
 * It takes the command line that clang gives lld for link-time optimisation.  Where lld would run
 * LLVM's optimiser and back end on the bitcode, it compiles with wavec.  For OpenMP it has lld run
 * the optimiser first.
 */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/cc.h"
#include "link/archive.h"

typedef struct {
    wavec_input *data;
    size_t count;
} Inputs;

typedef struct {
    Words command;
    Invocation invocation; /* for its context */
    Inputs modules, objects;
    bool takes_whole_archives;
} Link;

/* These steer only LLVM, say what wavec does anyway, or are read by name in lld_main(). */
static const char *const flags_with_value[] = {"-flavor", "-m", "-plugin", "-mllvm", "-o", "-L"};
static const char *const flag_prefixes[] = {
    "-plugin-opt=",   "--plugin-opt=", "--lto-CGO", "--lto-O",       "--lto-partitions",
    "--thinlto-",     "-shared",       "--shared",  "-save-temps",   "--save-temps",
    "--no-undefined", "--gc-sections", "--threads", "--start-group", "--end-group",
    "--error-limit",  "--wavec-",      "-L"};
/* These change only how the file is packed or labelled, and distributions pass them by default. */
static const char *const cosmetic_prefixes[] = {"--compress-debug-sections", "--build-id"};

void set_clang_level(wavec_context *context, const char *level)
{
    /* -O3 is the default of hipcc and of release builds, and would ask wavec for a slow search. */
    wavec_set_option(context, "O", level && strcmp(level, "0") == 0 ? "0" : "2");
}

void announce_fallback(const wavec_context *context)
{
    const wavec_diagnostic *cause = wavec_diagnostic_at(context, 0);
    for (size_t i = 1; cause && cause->severity != WAVEC_ERROR; i++)
        cause = wavec_diagnostic_at(context, i);
    /* The cause's own text would say "error", which tools that read build logs look for. */
    const char *place = !cause || !*cause->file ? ""
                        : cause->line           ? cli_format("%s:%u: ", cause->file, cause->line)
                                                : cli_format("%s: ", cause->file);
    fprintf(stderr, "wavec: note: LLVM compiles this module, which wavec refuses: %s%s\n", place,
            cause ? cause->message : "");
}

static void inputs_add(Inputs *inputs, wavec_input input)
{
    inputs->data = cli_reallocate(inputs->data, inputs->count + 1, sizeof input);
    inputs->data[inputs->count++] = input;
}

static wavec_input copy_as_input(const char *name, Str bytes)
{
    return (wavec_input){name, memcpy(cli_allocate(bytes.size, 1), bytes.data, bytes.size),
                         bytes.size};
}

/* Unless the archive is to be taken whole, the compiler chooses among its members of bitcode. */
static void add_archive(Link *link, const char *path, Str bytes)
{
    ArchiveCursor member = archive_open(bytes);
    while (archive_next(&member)) {
        const char *name = cli_format("%s(%.*s)", path, STR_ARGS(member.name));
        if (is_elf(member.contents))
            inputs_add(&link->objects, copy_as_input(name, member.contents));
        else if (link->takes_whole_archives)
            inputs_add(&link->modules, copy_as_input(name, member.contents));
    }
    if (member.is_damaged)
        cli_fail(WAVEC_REFUSED, "the archive '%s' is damaged", path);
    if (!link->takes_whole_archives)
        wavec_set_option(link->invocation.context, "link", path);
}

static void add_file(Link *link, const char *path)
{
    wavec_input file = cli_read(path);
    Str bytes = {file.data, file.size};
    if (is_archive(bytes))
        add_archive(link, path, bytes);
    else
        inputs_add(is_elf(bytes) ? &link->objects : &link->modules, file);
}

static const char *find_library(const Words *command, const char *name)
{
    for (size_t i = 1; i < command->count; i++) {
        const char *folder = strcmp(command->words[i - 1], "-L") == 0
                                 ? command->words[i]
                                 : word_after(command->words[i], "-L");
        const char *path = !folder || !*folder ? NULL
                           : *name == ':'      ? cli_format("%s/%s", folder, name + 1)
                                               : cli_format("%s/lib%s.a", folder, name);
        if (path && access(path, F_OK) == 0)
            return path;
    }
    cli_fail(WAVEC_REFUSED, "cannot find the device library -l%s", name);
}

static bool takes_value(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(flags_with_value); i++) {
        if (strcmp(word, flags_with_value[i]) == 0)
            return true;
    }
    return false;
}

static bool is_known_flag(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(flag_prefixes); i++) {
        if (word_after(word, flag_prefixes[i]))
            return strcmp(word, "-plugin-opt=emit-llvm") != 0;
    }
    for (size_t i = 0; i < COUNT_OF(cosmetic_prefixes); i++) {
        if (word_after(word, cosmetic_prefixes[i]))
            return true;
    }
    return false;
}

/* Without what `wavec cc` has added for wavec, or to keep LLVM's optimiser from running. */
static Words command_for_llvm(const Link *link, const char *linker)
{
    Words command = {0};
    words_add(&command, linker);
    for (size_t i = 1; i < link->command.count; i++) {
        const char *word = link->command.words[i];
        if (!word_after(word, "--wavec-") && !word_after(word, "-plugin-opt=-opt-bisect-"))
            words_add(&command, word);
    }
    return command;
}

static _Noreturn void fall_back(const Link *link, const char *linker)
{
    cli_become_program(command_for_llvm(link, linker).words);
}

/* lld links and optimises the bitcode, and the one module that it writes takes the others' place.
 */
static void optimise_with_llvm(Link *link, const char *linker)
{
    const char *path = cli_format("%s/optimised.bc", cli_make_temporary_folder());
    Words command = command_for_llvm(link, linker);
    words_add(&command, "--lto-emit-llvm");
    words_add_pair(&command, "-o", path);
    int status = cli_run_program(command.words);
    if (status)
        exit(status);
    wavec_set_option(link->invocation.context, "link", NULL);
    link->modules.count = 1;
    link->modules.data[0] = cli_read(path);
    link->modules.data[0].name = "(linked IR)";
}

static _Noreturn void refuse_flag(const Link *link, const char *word)
{
    const char *linker = words_suffix(&link->command, LLD_FALLBACK);
    if (!linker)
        cli_fail(WAVEC_MISUSED, "the device linker's flag '%s' is not supported", word);
    fprintf(stderr, "wavec: note: LLVM compiles this module, for the linker's flag '%s'\n", word);
    fall_back(link, linker);
}

static void read_files(Link *link)
{
    for (size_t i = 1; i < link->command.count; i++) {
        const char *word = link->command.words[i];
        if (takes_value(word))
            i++;
        else if (strcmp(word, "--whole-archive") == 0 || strcmp(word, "--no-whole-archive") == 0)
            link->takes_whole_archives = !word_after(word, "--no-");
        else if (word_after(word, "-l") && word[2])
            add_file(link, find_library(&link->command, word + 2));
        else if (*word != '-')
            add_file(link, word);
        else if (!is_known_flag(word))
            refuse_flag(link, word);
    }
}

/* The user's own options come last, and so prevail. */
static void set_options(Link *link)
{
    wavec_context *context = link->invocation.context;
    const Words *command = &link->command;
    wavec_set_option(context, "mcpu", words_suffix(command, "-plugin-opt=mcpu="));
    wavec_set_option(context, "mattr", words_suffix(command, "-plugin-opt=-mattr="));
    set_clang_level(context, words_suffix(command, "-plugin-opt=O"));
    if (!link->objects.count) { /* An object might use any of the bitcode's functions. */
        wavec_set_option(context, "internalize-hidden", "1");
        if (words_have(command, "-plugin-opt=-amdgpu-internalize-symbols"))
            wavec_set_option(context, "internalize", "1");
    }
    for (size_t i = 0; i < command->count; i++) {
        const char *option = word_after(command->words[i], LLD_OPTION);
        const char *equals = option ? strchr(option, '=') : NULL;
        if (equals)
            wavec_set_option(context, cli_format("%.*s", (int)(equals - option), option),
                             equals + 1);
    }
}

static wavec_status compile_as(const Link *link, const char *filetype)
{
    wavec_set_option(link->invocation.context, "filetype", filetype);
    return wavec_compile(link->invocation.context, link->modules.data, link->modules.count);
}

wavec_input copy_output(const wavec_context *context, const char *name)
{
    size_t size;
    const char *output = wavec_output(context, &size);
    return copy_as_input(name, (Str){output, size});
}

static wavec_status link_all(Link *link, const char *output)
{
    wavec_context *context = link->invocation.context;
    if (link->objects.count)
        wavec_set_option(context, "allow-undefined", "1");
    bool saves_temps =
        words_have(&link->command, "-save-temps") || words_have(&link->command, "--save-temps");
    if (saves_temps && link->modules.count && compile_as(link, "asm") == WAVEC_OK) {
        wavec_input listing = copy_output(context, cli_format("%s.s", output));
        cli_write(listing.name, listing.data, listing.size);
    }
    if (!link->objects.count)
        return compile_as(link, "hsaco");
    if (link->modules.count) {
        wavec_status status = compile_as(link, "obj");
        if (status != WAVEC_OK)
            return status;
        cli_print_diagnostics(context);
        inputs_add(&link->objects, copy_output(context, link->modules.data->name));
    }
    wavec_set_option(context, "allow-undefined", NULL);
    return wavec_link(context, link->objects.data, link->objects.count);
}

/* clang puts a long command line in a response file, @FILE. */
static Words expand_response_files(int argc, char **argv)
{
    Words command = {0};
    for (int i = 0; i < argc; i++) {
        if (*argv[i] != '@') {
            words_add(&command, argv[i]);
            continue;
        }
        wavec_input file = cli_read(argv[i] + 1);
        char *text = cli_format("%.*s", (int)file.size, (const char *)file.data);
        while (*text)
            text = words_add_line(&command, text);
    }
    return command;
}

int lld_main(int argc, char **argv)
{
    Link link = {expand_response_files(argc, argv), cli_parse(&compile_command, 0, NULL)};
    const char *output = words_value(&link.command, "-o");
    const char *linker = words_suffix(&link.command, LLD_FALLBACK);
    const char *optimizer = words_suffix(&link.command, LLD_OPTIMIZER);
    if (!output)
        cli_fail(WAVEC_MISUSED, "wavec-lld is the linker that clang runs for 'wavec cc'");
    read_files(&link);
    if (optimizer && link.modules.count)
        optimise_with_llvm(&link, optimizer);
    if (!link.modules.count && !link.objects.count) /* A program may have no device code. */
        inputs_add(&link.modules, (wavec_input){output, "", 0});
    set_options(&link);
    wavec_status status = link_all(&link, output);
    if (status != WAVEC_OK && linker) {
        announce_fallback(link.invocation.context);
        fall_back(&link, linker);
    }
    cli_finish(&link.invocation, status, output);
    cli_save_files();
    return (int)status;
}

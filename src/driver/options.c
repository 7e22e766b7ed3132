/* The option table, and setting options from text.  Values outlive jobs, so they are on the heap.
 */
#include "driver/options.h"

#include <stdlib.h>
#include <strings.h>

#include "base/spelling.h"

#define AT(member) offsetof(Options, member)

enum {
    FOR_TARGETED = FOR_COMPILE | FOR_ASM | FOR_CHECK,
    FOR_EMITTING = FOR_COMPILE | FOR_ASM,
    FOR_MEASURING = FOR_STATS | FOR_REPORT,
    FOR_UNBUNDLING = FOR_DISASM | FOR_RUN | FOR_CHECK | FOR_MEASURING,
};

/* clang-format off */
const OptionInfo option_table[] = {
    {"mtriple", "TRIPLE", OPTION_TEXT, AT(triple), FOR_TARGETED,
     .help = "target triple, such as amdgcn-amd-amdhsa"},
    {"triple", "TRIPLE", OPTION_TEXT, AT(triple), FOR_ASM | FOR_CHECK,
     .help = "the same as -mtriple"},
    {"march", "amdgcn", OPTION_TEXT, AT(arch), FOR_COMPILE,
     .help = "architecture, where no triple is given"},
    {"arch", "amdgcn", OPTION_TEXT, AT(arch), FOR_ASM,
     .help = "architecture, where no triple is given"},
    {"mcpu", "CPU", OPTION_TEXT, AT(cpu), FOR_TARGETED | FOR_UNBUNDLING | FOR_EXEC,
     .help = "processor or target id: gfx1100, fiji, gfx90a:xnack-"},
    {"mattr", "+A,-B", OPTION_JOINED, AT(attributes), FOR_TARGETED | FOR_UNBUNDLING | FOR_CC,
     .help = "features to turn on or off, such as +wavefrontsize64"},
    {"filetype", "asm|obj|hsaco|null", OPTION_CHOICE, AT(filetype), FOR_EMITTING,
     .help = "assembly, a relocatable object, a loadable code object, or nothing"},
    {"amdhsa-code-object-version", "4|5|6", OPTION_NUMBER, AT(code_object_version), FOR_EMITTING,
     .help = "default: as the input says, else 6", .least = 4, .most = 6},
    {"default-code-object-version", "4|5|6", OPTION_NUMBER, AT(default_code_object_version), FOR_COMPILE,
     .help = "for IR that names none, as that of clang 16 and earlier", .least = 4, .most = 6},

    {"O", "0..3", OPTION_NUMBER, AT(optimization_level), FOR_COMPILE | FOR_CC,
     .help = "optimisation level; default 2", .least = 0, .most = 3},
    {"max-vgprs", "N", OPTION_NUMBER, AT(max_vgprs), FOR_COMPILE | FOR_CC,
     .help = "use at most this many VGPRs, AGPRs included, or fail", .least = 1, .most = 1024},
    {"min-occupancy", "WAVES", OPTION_NUMBER, AT(min_occupancy), FOR_COMPILE | FOR_CC,
     .help = "let at least this many waves share a SIMD, or fail", .least = 1, .most = 32},
    {"max-spills", "N", OPTION_NUMBER, AT(max_spills), FOR_COMPILE | FOR_CC,
     .help = "spill at most this many VGPRs in a function, or fail", .least = 0, .most = INT32_MAX},
    {"optimize-ir", "auto|all|none", OPTION_CHOICE, AT(optimised_ir), FOR_COMPILE | FOR_CC,
     .help = "functions for the IR optimiser; default: those that look unoptimised"},
    {"internalize", "", OPTION_SWITCH, AT(internalize), FOR_COMPILE,
     .help = "the input is the whole program: drop all that no kernel reaches"},
    {"internalize-hidden", "", OPTION_SWITCH, AT(internalize_hidden), FOR_COMPILE,
     .help = "no other object joins the output: drop the hidden functions that nothing uses"},
    {"fp-contract", "on|fast", OPTION_CHOICE, AT(contraction), FOR_COMPILE,
     .help = "fuse a product and a sum where the IR allows it, or everywhere"},
    {"j", "N", OPTION_NUMBER, AT(threads), FOR_COMPILE | FOR_CC,
     .help = "threads, or 0 for one a processor; the output is the same", .least = 0, .most = 1024},
    {"link", "FILE", OPTION_LIST, AT(link_files), FOR_COMPILE,
     .help = "take the definitions that are needed from this library of IR or .a file; repeatable"},
    {"strip-debug", "", OPTION_SWITCH, AT(strip_debug), FOR_COMPILE | FOR_CC,
     .help = "write no line table, even if the IR has debug locations"},
    {"verify-machineinstrs", "", OPTION_SWITCH, AT(verify), FOR_COMPILE | FOR_CC,
     .help = "run the verifiers after every pass"},
    {"time-passes", "", OPTION_SWITCH, AT(time_passes), FOR_COMPILE | FOR_CC,
     .help = "print the time that each pass takes"},
    {"print-after-all", "", OPTION_SWITCH, AT(print_after_all), FOR_COMPILE,
     .help = "print the MIR after every pass"},
    {"run-pass", "PASS", OPTION_JOINED, AT(run_pass), FOR_COMPILE,
     .help = "run only these passes, joined by commas, and write MIR"},
    {"start-before", "PASS", OPTION_TEXT, AT(start_before), FOR_COMPILE,
     .help = "go on from MIR that stands before this pass"},
    {"start-after", "PASS", OPTION_TEXT, AT(start_after), FOR_COMPILE,
     .help = "go on from MIR that stands after this pass"},
    {"stop-before", "PASS", OPTION_TEXT, AT(stop_before), FOR_COMPILE,
     .help = "write MIR as it is before this pass"},
    {"stop-after", "PASS", OPTION_TEXT, AT(stop_after), FOR_COMPILE,
     .help = "write MIR as it is after this pass"},
    {"global-isel", "", OPTION_IGNORED, 0, FOR_COMPILE,
     .help = "accepted; there is one selector"},
    {"simplify-mir", "", OPTION_IGNORED, 0, FOR_COMPILE,
     .help = "accepted; MIR leaves out what is usual"},
    {"x", "ir|mir", OPTION_IGNORED, 0, FOR_COMPILE,
     .help = "accepted; the input's first lines tell which it is"},
    {"relocation-model", "MODEL", OPTION_IGNORED, 0, FOR_COMPILE,
     .help = "accepted; code is always position-independent"},
    {"code-model", "MODEL", OPTION_IGNORED, 0, FOR_COMPILE,
     .help = "accepted; there is one model"},
    {"asm-verbose", "", OPTION_IGNORED, 0, FOR_COMPILE,
     .help = "accepted; the comments are always there"},
    {"disable-verify", "", OPTION_IGNORED, 0, FOR_COMPILE,
     .help = "accepted; the input is always verified"},

    {"show-encoding", "", OPTION_SWITCH, AT(show_encoding), FOR_ASM | FOR_DISASM,
     .help = "print each instruction's bytes beside it"},
    {"disassemble", "", OPTION_SWITCH, AT(disassemble), FOR_ASM,
     .help = "read bytes written as 0x12,0x34 and print instructions"},
    {"I", "FOLDER", OPTION_LIST, AT(include_folders), FOR_ASM | FOR_CHECK | FOR_REPORT | FOR_RUN,
     .help = "look here for .include files, or the source of a report; repeatable"},
    {"defsym", "NAME=VALUE", OPTION_LIST, AT(symbol_definitions), FOR_ASM | FOR_CHECK,
     .help = "define a symbol as an integer; repeatable"},

    {"allow-undefined", "", OPTION_SWITCH, AT(allow_undefined), FOR_LINK | FOR_EMITTING,
     .help = "leave undefined symbols to a later link or the loader"},
    {"no-undefined", "", OPTION_IGNORED, 0, FOR_LINK,
     .help = "accepted; undefined symbols are errors by default"},
    {"shared", "", OPTION_IGNORED, 0, FOR_LINK,
     .help = "accepted; a code object is always a shared object"},

    {"fix", "", OPTION_SWITCH, AT(fix), FOR_CHECK,
     .help = "write the assembly back with the missing waits and nops put in"},
    {"strict", "", OPTION_SWITCH, AT(strict), FOR_CHECK,
     .help = "make errors of warnings: what only LLVM's caution or XNACK asks for"},
    {"ignore", "RULE,...", OPTION_JOINED, AT(ignored_rules), FOR_CHECK,
     .help = "switch these rules off"},

    {"bundle", "N", OPTION_NUMBER, AT(bundle), FOR_UNBUNDLING,
     .help = "which offload bundle of a program that has several", .least = 1, .most = UINT32_MAX},
    {"fail-on", "FIGURES", OPTION_JOINED, AT(fail_on), FOR_STATS,
     .help = "end with status 3 if one of these got worse: spills,occupancy,code_bytes,..."},
    {"workgroup-size", "N", OPTION_NUMBER, AT(workgroup_size), FOR_MEASURING,
     .help = "for occupancy; default: the largest that the kernel allows",
     .least = 1, .most = 1024},
    {"dynamic-lds", "BYTES", OPTION_NUMBER, AT(dynamic_lds_bytes), FOR_MEASURING,
     .help = "for occupancy: LDS that the launch adds", .least = 0, .most = 1 << 20},

    {"threads", "N", OPTION_NUMBER, AT(run_threads), FOR_RUN | FOR_EXEC,
     .help = "default: one a processor; the result is the same", .least = 0, .most = 1024},
    {"max-steps", "N", OPTION_NUMBER, AT(max_steps), FOR_RUN,
     .help = "instructions that a work-group may take; default 50000000, 0 for no limit",
     .least = 0, .most = UINT32_MAX},
    {"stack", "BYTES", OPTION_NUMBER, AT(stack_bytes), FOR_RUN | FOR_EXEC,
     .help = "a work-item's dynamic stack, if the kernel has one; default 16384",
     .least = 0, .most = 1 << 20},
    {"allow-lds-races", "", OPTION_SWITCH, AT(allow_lds_races), FOR_RUN,
     .help = "for waves that synchronise through LDS without barriers"},
    {"seed", "N", OPTION_NUMBER, AT(seed), FOR_RUN | FOR_EXEC,
     .help = "vary the order of waves and work-groups; default 0, in order",
     .least = 0, .most = UINT32_MAX},
    {"checks", "NAME,no-NAME", OPTION_JOINED, AT(checks), FOR_EXEC,
     .help = "all, none, out-of-bounds, use-after-free, unwritten, global-race, lds-race, deadlock, leak"},
    {"suppress", "CHECK:PATTERN", OPTION_LIST, AT(suppressions), FOR_EXEC,
     .help = "no reports that name a matching kernel, function or file; repeatable"},
    {"model-cycles", "", OPTION_SWITCH, AT(model_cycles), 0,
     .help = "run the cycle model too, on one thread"},
    {0},
};
/* clang-format on */

Options options_defaults(void)
{
    return (Options){.optimization_level = 2,
                     .max_spills = UINT32_MAX,
                     .threads = 1,
                     .max_steps = 50000000,
                     .stack_bytes = 16384};
}

static void *member_of(Options *options, const OptionInfo *option)
{
    return (char *)options + option->member;
}

static void restore_default(Options *options, const OptionInfo *option)
{
    Options defaults = options_defaults();
    void *member = member_of(options, option);
    switch (option->kind) {
    case OPTION_IGNORED:
        break;
    case OPTION_SWITCH:
        *(bool *)member = false;
        break;
    case OPTION_NUMBER:
    case OPTION_CHOICE:
        memcpy(member, member_of(&defaults, option), sizeof(unsigned));
        break;
    case OPTION_TEXT:
    case OPTION_JOINED:
        free((void *)((Str *)member)->data);
        *(Str *)member = (Str){0};
        break;
    case OPTION_LIST: {
        StrList *list = member;
        for (uint32_t i = 0; i < list->count; i++)
            free((void *)list->data[i].data);
        free(list->data);
        *list = (StrList){0};
        break;
    }
    }
}

void options_destroy(Options *options)
{
    for (const OptionInfo *option = option_table; option->name; option++)
        restore_default(options, option);
}

static void *reallocate(Job *job, const void *memory, size_t size)
{
    void *moved = realloc((void *)memory, size);
    if (!moved)
        job_out_of_memory(job);
    return moved;
}

static void append_text(Job *job, Str *text, const char *value)
{
    size_t start = text->size ? text->size + 1 : 0, size = strlen(value);
    char *joined = reallocate(job, text->data, start + size + 1);
    joined[text->size] = ',';
    memcpy(joined + start, value, size + 1);
    *text = (Str){joined, start + size};
}

static void append_to_list(Job *job, StrList *list, const char *value)
{
    Str copy = {0};
    list->data = reallocate(job, list->data, (list->count + 1) * sizeof(Str));
    append_text(job, &copy, value);
    list->data[list->count++] = copy;
}

static bool parse_switch(Job *job, const OptionInfo *option, const char *value)
{
    if (strcmp(value, "1") == 0 || strcasecmp(value, "true") == 0)
        return true;
    if (strcmp(value, "0") == 0 || strcasecmp(value, "false") == 0)
        return false;
    fail(job, NOWHERE, "-%s takes 1 or 0, not '%s'", option->name, value);
}

static unsigned parse_number(Job *job, const OptionInfo *option, const char *value)
{
    char *end;
    unsigned long number = strtoul(value, &end, 10);
    if (end == value || *end || number < option->least || number > option->most)
        fail(job, NOWHERE, "-%s takes a number from %u to %u, not '%s'", option->name,
             option->least, option->most, value);
    return number;
}

static unsigned parse_choice(Job *job, const OptionInfo *option, const char *value)
{
    Str choices = str_from(option->values);
    for (unsigned position = 0; choices.size; position++)
        if (str_is(str_split(&choices, '|'), value))
            return position;
    fail(job, NOWHERE, "-%s takes %s, not '%s'", option->name, option->values, value);
}

static const OptionInfo *find_option(Job *job, const char *name)
{
    for (const OptionInfo *option = option_table; option->name; option++)
        if (strcmp(option->name, name) == 0)
            return option;
    Guess guess = {.word = str_from(name)};
    for (const OptionInfo *option = option_table; option->name; option++)
        guess_consider(&guess, str_from(option->name));
    fail(job, NOWHERE, "unknown option '%s'%s", name, guess_hint(&job->arena, &guess, ""));
}

void options_set(Job *job, Options *options, const char *name, const char *value)
{
    const OptionInfo *option = find_option(job, name);
    void *member = member_of(options, option);
    if (!value || option->kind == OPTION_TEXT)
        restore_default(options, option);
    if (!value)
        return;
    switch (option->kind) {
    case OPTION_IGNORED:
        if (!*option->values)
            parse_switch(job, option, value);
        break;
    case OPTION_SWITCH:
        *(bool *)member = parse_switch(job, option, value);
        break;
    case OPTION_NUMBER:
        *(unsigned *)member = parse_number(job, option, value);
        break;
    case OPTION_CHOICE:
        *(unsigned *)member = parse_choice(job, option, value);
        break;
    case OPTION_TEXT:
    case OPTION_JOINED:
        append_text(job, member, value);
        break;
    case OPTION_LIST:
        append_to_list(job, member, value);
        break;
    }
}

Str options_triple(const Options *options)
{
    return options->triple.size ? options->triple : options->arch;
}

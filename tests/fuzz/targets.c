/* libFuzzer's targets, one for each parser: `fuzzer --target=ir CORPUS`.  See fuzz.py.
 *
 * What a parser accepts goes on through the rest of wavec.
 * Besides what the sanitizers find, a broken invariant and a refusal without a reason are faults.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/job.h"
#include "fuzz.h"
#include "isa/isa.h"
#include "wavec.h"

enum { WAVE64 = 1, AS_TEXT = 2, UNOPTIMISED = 4, THOROUGH = 8, VARIANT_SHIFT = 4 };

typedef struct {
    Header header;
    wavec_input input;
} Case;

typedef void FuzzTarget(const Header *header, const wavec_input *input);

bool fuzzes_text;
static wavec_context *context;
static FuzzTarget *chosen;

_Noreturn static void found(const char *what)
{
    fprintf(stderr, "FAULT: %s\n", what);
    abort();
}

static bool succeeds(wavec_status status)
{
    const wavec_diagnostic *diagnostic;
    for (size_t i = 0; (diagnostic = wavec_diagnostic_at(context, i)); i++) {
        if (str_starts_with(str_from(diagnostic->message), STR(INTERNAL_ERROR)))
            found(diagnostic->text);
    }
    if (status != WAVEC_OK && !wavec_diagnostic_at(context, 0))
        found("a refusal has no diagnostic");
    return status == WAVEC_OK;
}

static void set_target(const Header *header)
{
    char processor[sizeof header->processor + 1] = {0};
    wavec_set_option(context, "mcpu", memcpy(processor, header, sizeof header->processor));
    wavec_set_option(context, "mattr", header->choices & WAVE64 ? "+wavefrontsize64" : NULL);
    wavec_set_option(context, "filetype", header->choices & AS_TEXT ? "asm" : "obj");
}

static void compile(const Header *header, const wavec_input *input)
{
    uint8_t choices = header->choices;
    set_target(header);
    wavec_set_option(context, "O", choices & UNOPTIMISED ? "0" : choices & THOROUGH ? "3" : "2");
    wavec_set_option(context, "optimize-ir", choices & THOROUGH ? "all" : "auto");
    succeeds(wavec_compile(context, input, 1));
}

static void assemble(const Header *header, const wavec_input *input)
{
    set_target(header);
    if (header->choices & THOROUGH) {
        wavec_set_option(context, "fix", "1");
        succeeds(wavec_check(context, input));
    } else {
        succeeds(wavec_assemble(context, input));
    }
}

/* What is decoded can be printed, and if it is valid, encoded as something that decodes. */
static void decode_all(Job *job, void *data)
{
    const Case *test = data;
    const Header *header = &test->header;
    Target target = target_of_processor((uint8_t)header->processor[0] % isa_processor_count);
    if (header->choices & WAVE64)
        target_set_wave_size(&target, 64);
    Buffer text = {.arena = &job->arena};
    for (Str rest = {test->input.data, test->input.size}; rest.size;) {
        Inst insts[2];
        RegisterRange ranges[MAX_REGISTER_RANGES];
        unsigned size = isa_decode(&target, rest.data, rest.size, insts);
        rest = str_skip(rest, size ? size : MIN(rest.size, 4));
        if (!size)
            continue;
        isa_print(&target, insts, NULL, &text);
        isa_reads(&target, insts, ranges);
        isa_writes(&target, insts, ranges);
        if (isa_validate(&target, insts))
            continue;
        EncodedInst encoded = isa_encode(&target, insts);
        if (!isa_decode(&target, encoded.words, encoded.count * sizeof(uint32_t), insts))
            found("an encoding does not decode");
    }
}

static void decode(const Header *header, const wavec_input *input)
{
    Job job;
    job_init(&job);
    if (!job_run(&job, decode_all, &(Case){*header, *input}))
        found("decoding failed");
    job_destroy(&job);
}

/* The first kernel, with as few buffers as it will take. */
static wavec_status run(const wavec_input *input)
{
    enum { MOST_BUFFERS = 4, BUFFER_BYTES = 4096 };
    static char buffer[BUFFER_BYTES];
    static const uint32_t items = 64;
    wavec_status status = wavec_stats(context, input);
    if (!succeeds(status) || !wavec_kernel_at(context, 0))
        return status;
    wavec_launch *launch =
        wavec_launch_create(wavec_kernel_at(context, 0)->name, 1, &items, &items);
    wavec_set_option(context, "max-steps", "500");
    for (unsigned count = 0; count < MOST_BUFFERS; count++) {
        wavec_launch_add_buffer(launch, memset(buffer, 1, sizeof buffer), sizeof buffer);
        status = wavec_run(context, input, launch);
        if (succeeds(status) || status == WAVEC_FAULT)
            break;
    }
    wavec_launch_destroy(launch);
    return status;
}

static void read_object(const Header *header, const wavec_input *input)
{
    switch ((header->choices >> VARIANT_SHIFT) % 6) {
    case 0:
        succeeds(wavec_disassemble(context, input));
        break;
    case 1:
        succeeds(wavec_link(context, input, 1));
        break;
    case 2:
        succeeds(wavec_link(context, (wavec_input[]){*input, *input}, 2));
        break;
    case 3:
        succeeds(wavec_check(context, input));
        break;
    case 4:
        succeeds(wavec_report(context, input, NULL));
        break;
    default:
        succeeds(run(input));
    }
}

/* The three inputs of the compiler differ only in their seeds. */
static const struct {
    const char *flag;
    FuzzTarget *target;
    bool takes_text;
} targets[] = {
    {"--target=ir", compile, true},  {"--target=bitcode", compile},
    {"--target=mir", compile, true}, {"--target=assembly", assemble, true},
    {"--target=decoder", decode},    {"--target=elf", read_object},
};

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    for (size_t row = 0; *argc > 1 && row < COUNT_OF(targets); row++) {
        if (strcmp((*argv)[1], targets[row].flag) == 0) {
            chosen = targets[row].target;
            fuzzes_text = targets[row].takes_text;
        }
    }
    if (!chosen)
        found("the first flag is --target=ir, bitcode, mir, assembly, decoder or elf");
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < sizeof(Header))
        return 0;
    context = wavec_context_create();
    chosen((const Header *)data,
           &(wavec_input){"in", data + sizeof(Header), size - sizeof(Header)});
    wavec_context_destroy(context);
    return 0;
}

/* Writes what a check has found as diagnostics: each work-item involved, at its source line and
 * with its callers, and then the memory and the kernel.
 *
 * A finding is identified by its check and its instructions, and is reported once for a device.
 */
#include "isa/abi.h"
#include "object/lines.h"
#include "sim/checks/watch.h"

enum { LONGEST_NAME = 160, FARTHEST_LINE_BYTES = 64, MOST_VARIABLES = 32 };

typedef struct {
    const Dispatch *dispatch;
    const Finding *finding;
    Arena *arena;   /* for the diagnostics */
    Arena *scratch; /* for debug information */
    LineProgram lines;
    Str kernel; /* as the source names it, if known */
    VEC(Diagnostic) diagnostics;
    bool is_suppressed;
} Writer;

Witness witness_now(const Wave *wave, unsigned lane, const char *deed)
{
    if (lane == WHOLE_WAVE)
        lane = trailing_zeros(wave_exec(wave)) % MAX_LANES;
    uint64_t number = wave->worker->group * wave->dispatch->group_waves + wave->index;
    return (Witness){wave->step, number, lane, wave, deed};
}

const char *describe_memory(Arena *arena, const Dispatch *dispatch, const Allocation *allocation,
                            uint64_t address)
{
    Str name = allocation ? str_from(allocation->origin) : STR("LDS");
    uint64_t offset = address - (allocation ? allocation->region.address : 0), within;
    uint64_t size = allocation ? allocation->size : dispatch->lds_bytes;
    const Symbol *variable =
        allocation && dispatch ? variable_at(dispatch, address, &within) : NULL;
    if (variable) {
        name = str_format(arena, "the variable %.*s", STR_ARGS(variable->name));
        offset = within;
        size = variable->size;
    } else if (allocation && allocation->number && allocation->kind != MEMORY_ATTACHED) {
        name = str_format(arena, "allocation %llu (%s)", (unsigned long long)allocation->number,
                          allocation->origin);
    }
    return str_format(arena, "offset %lld of %s, which %s %llu bytes", (long long)offset, name.data,
                      allocation && allocation->is_freed ? "was freed and had" : "has",
                      (unsigned long long)size)
        .data;
}

/* The device library's own protocols, such as malloc's, are not the program's to mend. */
static void consider_name(Writer *writer, Str name)
{
    Check check = writer->finding->check;
    bool is_library = str_starts_with(name, STR("__ockl_dm_"));
    writer->is_suppressed |=
        (is_library && (check == CHECK_GLOBAL_RACE || check == CHECK_UNWRITTEN)) ||
        (check < CHECK_COUNT && name.size &&
         checks_suppress(&writer->dispatch->device->checks, check,
                         str_copy(writer->scratch, name).data));
}

static Str shortened(Arena *arena, Str name)
{
    return name.size <= LONGEST_NAME ? str_copy(arena, name)
                                     : str_format(arena, "%.*s...", LONGEST_NAME, name.data);
}

/* Without a line, the place is the code object's symbol and offset. */
static void add_diagnostic(Writer *writer, Severity severity, SourceFrame frame, uint64_t address,
                           Str message)
{
    Arena *arena = writer->arena;
    Source file = {
        str_copy(arena, frame.line ? frame.file : writer->dispatch->object->source->name)};
    Str place = !frame.line
                    ? shortened(arena, sim_place(writer->scratch, writer->dispatch, address))
                : frame.column ? str_format(arena, "%u:%u", frame.line, frame.column)
                               : str_format(arena, "%u", frame.line);
    Location location = {arena_copy(arena, &file, sizeof file), NO_OFFSET};
    vec_push(arena, &writer->diagnostics, {severity, location, place, message});
    consider_name(writer, frame.function);
    consider_name(writer, str_format(writer->scratch, "%s:%s", file.name.data, place.data));
}

static void add_note(Writer *writer, Str message)
{
    vec_push(writer->arena, &writer->diagnostics, {SEVERITY_NOTE, NOWHERE, .message = message});
}

/* An instruction that was merged from several lines has none, and takes that of one before it. */
static SourceFrames frames_at(Writer *writer, uint64_t address, const FrameMemory *memory)
{
    CodePlace place = sim_locate(writer->dispatch, address);
    for (unsigned back = 0; back <= MIN(FARTHEST_LINE_BYTES, place.offset); back += 4) {
        if (lines_find(&writer->lines, place.section, place.offset - back)) {
            place.offset -= back;
            break;
        }
    }
    consider_name(writer, sim_place(writer->scratch, writer->dispatch, address));
    return lines_frames(writer->scratch, writer->dispatch->object, &writer->lines, place.section,
                        place.offset, memory);
}

static Str without_template(Str function)
{
    return str_starts_with(function, STR("operator")) ? function : str_split(&function, '<');
}

/* What is declared further down has no value yet.  Of many, the last are the nearest. */
static void add_variables(Writer *writer, const SourceFrame *frame)
{
    uint32_t count = 0;
    vec_each (variable, &frame->variables)
        count += variable->line <= frame->line;
    vec_each (variable, &frame->variables)
        if (variable->line <= frame->line && count-- <= MOST_VARIABLES)
            add_note(writer, str_format(writer->arena, "  %.*s = %.*s", STR_ARGS(variable->name),
                                        STR_ARGS(variable->value)));
}

/* The kernel is named last in any case. */
static void add_innermost(Writer *writer, const SourceFrame *frame, bool has_callers)
{
    if (frame->function.size && (has_callers || frame->variables.count))
        add_note(writer,
                 str_format(writer->arena, "in %s",
                            shortened(writer->scratch, without_template(frame->function)).data));
    add_variables(writer, frame);
}

static void add_callers(Writer *writer, SourceFrames frames, uint32_t first, uint64_t address)
{
    for (SourceFrame *frame = frames.data + first; frame < frames.data + frames.count; frame++) {
        add_diagnostic(
            writer, SEVERITY_NOTE, *frame, address,
            str_format(writer->arena, "called from here%s%s", frame->function.size ? ", in " : "",
                       shortened(writer->scratch, without_template(frame->function)).data));
        add_variables(writer, frame);
    }
}

static FrameMemory memory_of(const Wave *wave, unsigned lane)
{
    const Dispatch *dispatch = wave->dispatch;
    bool is_flat = target_has(&dispatch->target, FEATURE_FLAT_SCRATCH_INSTRUCTIONS);
    Str stack = STR("");
    if (wave->scratch_used)
        stack = (Str){(const char *)wave->scratch + (size_t)lane * dispatch->scratch_bytes,
                      MIN(wave->scratch_used, dispatch->scratch_bytes)};
    return (FrameMemory){
        stack, {wave->sgprs[STACK_POINTER], wave->sgprs[FRAME_POINTER]}, is_flat ? 1 : wave->size};
}

static Str describe_witness(const Writer *writer, const Witness *witness, const char *tag)
{
    const Dispatch *dispatch = writer->dispatch;
    uint32_t group[3], size[3];
    sim_locate_group(dispatch, witness->wave / dispatch->group_waves, group, size);
    uint32_t item =
        witness->wave % dispatch->group_waves * dispatch->target.wave_size + witness->lane;
    return str_format(writer->arena, "work-item %u,%u,%u of work-group %u,%u,%u %s%s",
                      item % size[0], item / size[0] % size[1], item / size[0] / size[1], group[0],
                      group[1], group[2], witness->deed, tag);
}

static void add_witness(Writer *writer, Severity severity, const Witness *witness, const char *tag)
{
    Str message = describe_witness(writer, witness, tag);
    if (!witness->step) {
        add_note(writer, message);
        return;
    }
    const Wave *wave = witness->now;
    FrameMemory memory = wave ? memory_of(wave, witness->lane) : (FrameMemory){0};
    SourceFrames frames = frames_at(writer, witness->step->address, wave ? &memory : NULL);
    unsigned calls = wave ? MIN(wave->call_depth, MAX_CALLS) : 0;
    add_diagnostic(writer, severity, frames.data[0], witness->step->address, message);
    add_innermost(writer, frames.data, frames.count > 1 || calls);
    add_callers(writer, frames, 1, witness->step->address);
    while (calls-- > 0) {
        uint64_t call = wave->calls[calls]->address;
        memory.pointers[0] = memory.pointers[1] = wave->call_frames[calls];
        frames = frames_at(writer, call, &memory);
        add_callers(writer, frames, 0, call);
    }
    if (wave)
        writer->kernel = vec_last(&frames).function;
}

static Str name_kernel(const Writer *writer)
{
    Str symbol = shortened(writer->scratch, writer->dispatch->launch->kernel);
    Str name = shortened(writer->scratch, without_template(writer->kernel));
    return !name.size || str_equal(name, symbol)
               ? symbol
               : str_format(writer->scratch, "%s (%s)", name.data, symbol.data);
}

static Writer write_finding(const Wave *wave, const Finding *finding, Arena *arena)
{
    const Dispatch *dispatch = wave->dispatch;
    Writer writer = {dispatch, finding, arena, &wave->worker->job.brief};
    writer.lines = lines_read(writer.scratch, dispatch->object);
    add_witness(&writer, SEVERITY_ERROR, &finding->first,
                finding->check < CHECK_COUNT
                    ? str_format(arena, " [%s]", check_name(finding->check)).data
                    : "");
    if (finding->second.deed)
        add_witness(&writer, SEVERITY_NOTE, &finding->second, "");
    if (finding->third.deed)
        add_witness(&writer, SEVERITY_NOTE, &finding->third, "");
    if (finding->memory)
        add_note(&writer, str_format(arena, "that is at %s", finding->memory));
    if (finding->caveat)
        add_note(&writer, str_from(finding->caveat));
    consider_name(&writer, dispatch->launch->kernel);
    add_note(&writer,
             str_format(arena, "in the kernel %s%s", name_kernel(&writer).data,
                        writer.lines.files.count ? "" : "; build it with -g to see source lines"));
    arena_reset(writer.scratch);
    return writer;
}

typedef struct {
    uint64_t check, first, second;
} Identity;

static Identity identify(Check check, const Step *first, const Step *second)
{
    uint64_t a = first->address, b = second ? second->address : 0;
    return (Identity){check, MAX(a, b), MIN(a, b)};
}

Verdict checks_verdict(const Wave *wave, Check check, const Step *first, const Step *second)
{
    const Device *device = wave->dispatch->device;
    Identity identity = identify(check, first, second);
    if (!check_is_on(&device->checks, check))
        return VERDICT_SUPPRESSED;
    return names_find(&device->verdicts, (Str){(const char *)&identity, sizeof identity});
}

/* Only races are told apart by their second instruction. */
static void remember(Device *device, const Finding *finding, Verdict verdict)
{
    bool is_race = finding->check == CHECK_GLOBAL_RACE || finding->check == CHECK_LDS_RACE;
    Identity identity =
        identify(finding->check, finding->first.step, is_race ? finding->second.step : NULL);
    Str key = {arena_copy(&device->arena, &identity, sizeof identity), sizeof identity};
    *names_slot(&device->arena, &device->verdicts, key) = verdict;
}

/* Unrolled loops and wide accesses make many instructions of one line. */
static bool repeats_lines(Device *device, const Writer *writer)
{
    Buffer key = {.arena = &device->arena};
    buffer_text(&key, check_name(writer->finding->check));
    vec_each (diagnostic, &writer->diagnostics)
        if (diagnostic->location.source)
            buffer_format(&key, " %s:%s", diagnostic->location.source->name.data,
                          diagnostic->place.data);
    uint32_t *verdict = names_slot(&device->arena, &device->verdicts, buffer_view(&key));
    bool repeats = *verdict != VERDICT_NEW;
    *verdict = VERDICT_REPORTED;
    return repeats;
}

void checks_report(const Wave *wave, const Finding *finding)
{
    Device *device = wave->dispatch->device;
    Writer writer = write_finding(wave, finding, &device->queue->arena);
    remember(device, finding, writer.is_suppressed ? VERDICT_SUPPRESSED : VERDICT_REPORTED);
    if (writer.is_suppressed || repeats_lines(device, &writer))
        return;
    vec_each (diagnostic, &writer.diagnostics)
        vec_push(&device->queue->arena, &device->queue->findings, *diagnostic);
}

void checks_report_and_stop(const Wave *wave, const Finding *finding)
{
    Worker *worker = wave->worker;
    Writer writer = write_finding(wave, finding, &worker->job.arena);
    if (writer.is_suppressed) {
        remember(wave->dispatch->device, finding, VERDICT_SUPPRESSED);
        return;
    }
    if (finding->check < CHECK_COUNT)
        worker->blame = BLAME_PROGRAM;
    sim_copy_diagnostics(&worker->job, writer.diagnostics.data, writer.diagnostics.count);
    job_abandon(&worker->job);
}

void checks_publish(Job *job, const Device *device, Outcome *outcome)
{
    if (device->queue->findings.count)
        outcome->blame = BLAME_PROGRAM;
    sim_copy_diagnostics(job, device->queue->findings.data, device->queue->findings.count);
}

/* Reports what stops a run: the instruction, the cause, the work-item and the code around it. */
#include "object/lines.h"
#include "sim/checks/checks.h"
#include "sim/parts.h"

enum { LINES_BEFORE = 4, LINES_AFTER = 2 };

/* A branch names the place that it leads to, and not its distance. */
void sim_print_step(const Dispatch *dispatch, const Step *step, Buffer *out)
{
    const Inst *inst = &step->inst[0];
    if (!(isa_traits(inst->opcode) & TRAIT_BRANCH) || inst->operands[SLOT_DST].kind ||
        inst->operands[SLOT_SRC0].kind != OPERAND_IMMEDIATE) {
        isa_print(&dispatch->target, inst, NULL, out);
        return;
    }
    int64_t distance = 4 * (int64_t)(int16_t)inst->operands[SLOT_SRC0].value;
    Str place = sim_place(out->arena, dispatch, step->address + step->bytes + (uint64_t)distance);
    buffer_format(out, "%.*s %.*s", STR_ARGS(isa_mnemonic(&dispatch->target, inst->opcode)),
                  STR_ARGS(place));
}

void sim_print_register(unsigned reg, Buffer *out)
{
    static const char names[REG_VGPR0 - REG_VCC][16] = {
        [REG_VCC - REG_VCC] = "vcc_lo",
        [REG_VCC_HI - REG_VCC] = "vcc_hi",
        [REG_M0 - REG_VCC] = "m0",
        [REG_EXEC - REG_VCC] = "exec_lo",
        [REG_EXEC_HI - REG_VCC] = "exec_hi",
        [REG_FLAT_SCRATCH - REG_VCC] = "flat_scratch_lo",
        [REG_FLAT_SCRATCH + 1 - REG_VCC] = "flat_scratch_hi",
        [REG_SCC - REG_VCC] = "scc",
    };
    if (reg >= REG_AGPR0)
        buffer_format(out, "a%u", reg - REG_AGPR0);
    else if (reg >= REG_VGPR0)
        buffer_format(out, "v%u", reg - REG_VGPR0);
    else if (reg < REG_VCC)
        buffer_format(out, "s%u", reg);
    else if (reg >= REG_TTMP0 && reg < REG_M0)
        buffer_format(out, "ttmp%u", reg - REG_TTMP0);
    else if (names[reg - REG_VCC][0])
        buffer_text(out, names[reg - REG_VCC]);
    else
        buffer_format(out, "register %u", reg);
}

const char *sim_describe_step(const Wave *wave, const Step *step)
{
    Arena *arena = &wave->worker->job.arena;
    Buffer text = {.arena = arena};
    sim_print_step(wave->dispatch, step, &text);
    Str place = sim_place(arena, wave->dispatch, step->address);
    return str_format(arena, "`%.*s` at %s", STR_ARGS(buffer_view(&text)), place.data).data;
}

/* Instructions vary in length, so this decodes forwards from the start of the code. */
static uint64_t start_of_context(const Dispatch *dispatch, uint64_t address)
{
    uint64_t recent[LINES_BEFORE];
    size_t count = 0;
    uint64_t at = dispatch->code_address;
    for (Step step; at < address; at += sim_disassemble(dispatch, at, &step) ? step.bytes : 4) {
        if (at == dispatch->entry_address)
            count = 0;
        recent[count++ % LINES_BEFORE] = at;
    }
    if (at != address || !count || address == dispatch->entry_address)
        return address;
    return recent[count < LINES_BEFORE ? 0 : count % LINES_BEFORE];
}

static void print_context(const Wave *wave, Buffer *out)
{
    const Dispatch *dispatch = wave->dispatch;
    uint64_t current = wave->step->address;
    Step step;
    unsigned lines_after = 0;
    for (uint64_t at = start_of_context(dispatch, current);
         lines_after <= LINES_AFTER && sim_disassemble(dispatch, at, &step); at += step.bytes) {
        Str place = sim_place(out->arena, dispatch, at);
        buffer_format(out, "\n  %s %s:  ", at == current ? "=>" : "  ", place.data);
        sim_print_step(dispatch, &step, out);
        lines_after += at >= current;
    }
}

static void print_work_item(const Wave *wave, unsigned lane, Buffer *out)
{
    const uint32_t *group = wave->worker->group_id;
    if (lane == WHOLE_WAVE)
        lane = trailing_zeros(wave_exec(wave)) % MAX_LANES;
    if (wave->dispatch->launch->is_shader) {
        buffer_format(out, "in lane %u", lane);
        return;
    }
    uint32_t id[3];
    sim_work_item_id(wave, lane, id);
    uint64_t number = wave->worker->group * wave->dispatch->group_waves + wave->index;
    buffer_format(out, "in work-item %u,%u,%u of work-group %u,%u,%u", id[0], id[1], id[2],
                  group[0], group[1], group[2]);
    buffer_format(out, " (lane %u of its wave %u; see --trace-wave=%llu)", lane, wave->index,
                  (unsigned long long)number);
}

static const char *origin_of(Arena *arena, const Dispatch *dispatch, uint64_t address)
{
    LineProgram lines = lines_read(arena, dispatch->object);
    CodePlace place = sim_locate(dispatch, address);
    return lines_origin(arena, &lines, lines_find(&lines, place.section, place.offset));
}

static _Noreturn void stop(const Wave *wave, unsigned lane, Blame blame, Str cause)
{
    const Dispatch *dispatch = wave->dispatch;
    Job *job = &wave->worker->job;
    Location location = {dispatch->object->source, NO_OFFSET};
    wave->worker->blame = blame;
    if (!wave->step)
        fail(job, location, "the %s %.*s", dispatch->launch->is_shader ? "shader" : "kernel",
             STR_ARGS(cause));

    if (dispatch->device)
        checks_stop(wave, lane, cause);

    Str place = sim_place(&job->messages, dispatch, wave->step->address);
    Buffer text = {.arena = &job->arena}, note = text;
    sim_print_step(dispatch, wave->step, &text);
    report(job, SEVERITY_ERROR, location, "`%.*s`%s %.*s", STR_ARGS(buffer_view(&text)),
           origin_of(&job->arena, dispatch, wave->step->address), STR_ARGS(cause))
        ->place = place;
    print_work_item(wave, lane, &note);
    print_context(wave, &note);
    report(job, SEVERITY_NOTE, location, "%.*s", STR_ARGS(buffer_view(&note)))->place = place;
    job_abandon(job);
}

void sim_copy_diagnostics(Job *job, const Diagnostic *diagnostics, size_t count)
{
    for (const Diagnostic *each = diagnostics; count--; each++) {
        Location location = NOWHERE;
        if (each->location.source) {
            Source file = {str_copy(&job->messages, each->location.source->name),
                           .is_binary = true};
            location.source = arena_copy(&job->messages, &file, sizeof file);
        }
        Str place = str_copy(&job->messages, each->place);
        report(job, each->severity, location, "%.*s", STR_ARGS(each->message))->place = place;
    }
}

void sim_fault(const Wave *wave, unsigned lane, const char *format, ...)
{
    Buffer cause = {.arena = &wave->worker->job.arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&cause, format, arguments);
    va_end(arguments);
    stop(wave, lane, BLAME_PROGRAM, buffer_view(&cause));
}

void sim_refuse(const Wave *wave, const char *format, ...)
{
    Buffer cause = {.arena = &wave->worker->job.arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&cause, format, arguments);
    va_end(arguments);
    stop(wave, WHOLE_WAVE, BLAME_INPUT, buffer_view(&cause));
}

/* The list of passes, and the printer, verifier and timer around each. */
#include <time.h>

#include "analysis/verify.h"
#include "combine/combine.h"
#include "driver/passes.h"
#include "emit/emit.h"
#include "exec/exec.h"
#include "finish/finish.h"
#include "lower/lower.h"
#include "prepare/prepare.h"
#include "regalloc/regalloc.h"
#include "schedule/schedule.h"
#include "select/select.h"

static void select_unit(Unit *unit)
{
    unit->mir = select_instructions(unit->legal, &unit->result->descriptor);
    unit->mir->verifies = unit->verifies;
    unit->mir->strategy = unit->strategy;
    unit->mir->lane_vgprs = unit->lane_vgprs;
}

static void write_unit(Unit *unit)
{
    /* A function read from MIR text cannot go back to selection for more VGPRs. */
    unit->mir->cannot_get_more_vgprs |= unit->lacks_legal_form;
    unit->code = emit_code(unit->mir, unit->legal->func->source, unit->result->assembly_scope);
}

static void preload_unit(Unit *unit)
{
    const uint32_t *fields = unit->result->descriptor.fields;
    unsigned count = unit->legal->plan->preloaded_dwords;
    unsigned pointer = 4 * fields[KD_USER_SGPR_PRIVATE_SEGMENT_BUFFER] +
                       2 * (fields[KD_USER_SGPR_DISPATCH_PTR] + fields[KD_USER_SGPR_QUEUE_PTR]);
    bool has_descriptor = count <= fields[KD_USER_SGPR_COUNT]; /* unlike llc's MIR */
    if (count && has_descriptor && target_has(unit->code->target, FEATURE_OPTIONAL_PRELOAD))
        finish_preload(unit->code, pointer, fields[KD_USER_SGPR_COUNT] - count, count);
}

// clang-format off
static const Pass passes[] = {
    {"expand",              FORM_IR,    .on_ir = prepare_expand},
    {"lane-modes",          FORM_IR,    .on_ir = prepare_lane_modes},
    {"uniformity",          FORM_IR,    .on_ir = prepare_uniformity},
    {"guard-loads",         FORM_IR,    .on_ir = prepare_guard_loads, .only_optimises = true},
    {"legalise",            FORM_LEGAL, .on_ir = lower_legalise},
    {"dead-code",           FORM_LEGAL, .on_ir = combine_remove_dead_code},
    {"unpack",              FORM_LEGAL, .on_ir = combine_unpack, .only_optimises = true},
    {"merge-accesses",      FORM_LEGAL, .on_ir = combine_merge_accesses, .only_optimises = true},
    {"fold-into-loads",     FORM_LEGAL, .on_ir = combine_fold_into_loads, .only_optimises = true},
    {"sink",                FORM_LEGAL, .on_ir = combine_sink, .only_optimises = true},
    {"trim-loads",          FORM_LEGAL, .on_ir = combine_trim_loads, .only_optimises = true},
    {"banks",               FORM_LEGAL, .on_ir = select_banks},
    {"instruction-select",  FORM_MIR,   .on_unit = select_unit},
    {"park-for-lanes",      FORM_MIR,   .on_mir = regalloc_park},
    {"lane-liveness",       FORM_MIR,   .on_mir = mir_find_liveness},
    {"schedule",            FORM_MIR,   .on_mir = schedule_function},
    {"strict-modes",        FORM_MIR,   .on_mir = exec_strict_modes, .reaches = STAGE_STRICT_MODES},
    {"allocate-vectors",    FORM_MIR,   .on_mir = regalloc_vectors, .reaches = STAGE_VECTORS_ALLOCATED},
    {"lane-switches",       FORM_MIR,   .on_mir = exec_switch_lanes},
    {"exec-masks",          FORM_MIR,   .on_mir = exec_insert_masks, .reaches = STAGE_WAVE_EDGES},
    {"park-for-wave",       FORM_MIR,   .on_mir = regalloc_park},
    {"wave-liveness",       FORM_MIR,   .on_mir = mir_find_liveness},
    {"allocate-scalars",    FORM_MIR,   .on_mir = regalloc_scalars, .reaches = STAGE_SCALARS_ALLOCATED},
    {"write-code",          FORM_CODE,  .on_unit = write_unit},
    {"branches",            FORM_CODE,  .on_code = finish_branches},
    {"si-memory-legalizer", FORM_CODE,  .on_code = finish_memory_model, .reaches = STAGE_MEMORY_MODEL},
    {"shrink",              FORM_CODE,  .on_code = finish_shrink},
    {"dual-issue",          FORM_CODE,  .on_code = finish_dual_issue, .only_optimises = true},
    {"si-insert-waitcnts",  FORM_CODE,  .on_code = finish_waits, .reaches = STAGE_WAITS},
    {"merge-waits",         FORM_CODE,  .on_code = finish_merge_waits, .only_optimises = true},
    {"save-slots",          FORM_CODE,  .on_code = finish_slots, .only_optimises = true},
    {"post-RA-hazard-rec",  FORM_CODE,  .on_code = finish_hazards},
    {"amdgpu-wait-sgpr-hazards", FORM_CODE, .on_code = finish_sgpr_hazards},
    {"amdgpu-lower-vgpr-encoding", FORM_CODE, .on_code = finish_vgpr_msb},
    {"hints",               FORM_CODE,  .on_code = finish_hints, .only_optimises = true},
    {"preload",             FORM_CODE,  .on_unit = preload_unit},
    {"long-branches",       FORM_CODE,  .on_code = finish_long_branches},
};
// clang-format on

_Static_assert(COUNT_OF(passes) <= MOST_PASSES, "Timings has a place for each pass");

unsigned pass_count(void)
{
    return COUNT_OF(passes);
}

const Pass *pass_at(unsigned position)
{
    return &passes[position];
}

static void run_pass(const Pass *pass, Unit *unit)
{
    if (pass->on_ir)
        pass->on_ir(unit->legal);
    else if (pass->on_mir)
        pass->on_mir(unit->mir);
    else if (pass->on_code)
        pass->on_code(unit->code);
    else
        pass->on_unit(unit);
}

static Snapshot snapshot_of(const Unit *unit)
{
    return (Snapshot){.form = unit->form,
                      .legal = unit->legal,
                      .mir = unit->mir,
                      .code = unit->code,
                      .descriptor = &unit->result->descriptor,
                      .passes = unit->passes,
                      .original = unit->original};
}

static Str name_of_pass(unsigned position)
{
    return str_from(position < COUNT_OF(passes) ? passes[position].name : "end");
}

void unit_write(const Pipeline *pipeline, const Unit *unit, unsigned next, Buffer *out)
{
    Snapshot snapshot = snapshot_of(unit);
    mirtext_write_function(pipeline->text, &snapshot, name_of_pass(next), out);
}

void unit_require_unedited(const Pipeline *pipeline, const Unit *unit, unsigned next)
{
    Snapshot snapshot = snapshot_of(unit);
    mirtext_require_unedited(pipeline->text, &snapshot, name_of_pass(next));
}

/* MIR that wavec did not write need not be encodable, so it is checked only as it is read and
 * written. */
void unit_verify(const Unit *unit, Culprit culprit)
{
    if (unit->original)
        return;
    if (unit->form == FORM_CODE)
        code_verify(unit->code, unit->stage, culprit);
    else if (unit->form == FORM_MIR)
        mir_verify(unit->mir, unit->stage, culprit);
    else if (unit->form == FORM_LEGAL)
        legal_verify(unit->legal);
    else
        ir_verify_func(unit->legal->func);
}

uint64_t pipeline_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

/* Whatever the options, no instruction that the ISA's validator refuses gets any further. */
void unit_finish(const Unit *unit)
{
    code_validate(unit->code);
    const Code *code = unit->code;
    const MirFrame *frame = &unit->mir->frame;
    const FunctionPlan *plan = unit->legal->plan;
    unit->result->code = unit->code;
    unit->result->resources = (Resources){
        .vgprs = code->vgpr_count,
        .agprs = code->agpr_count,
        .sgprs = code->sgpr_count,
        .stack_bytes = frame->total_bytes,
        .lds_bytes = plan->lds_bytes,
        .spilled_sgprs = frame->slot_counts[BANK_SGPR],
        .spilled_vgprs = frame->slot_counts[BANK_VGPR] + frame->slot_counts[BANK_AGPR],
        .has_dynamic_stack = unit->legal->has_dynamic_stack,
        .uses_vcc = code->uses_vcc,
        .uses_flat_scratch = code->uses_flat_scratch,
    };
    unit->result->pixel_inputs_enabled = unit->legal->shader.pixel_inputs_enabled;
    unit->result->pixel_inputs_addressed = unit->legal->shader.pixel_inputs_addressed;
    unit->result->frame_pointer = frame->pointer;
    unit->result->vgpr_limit = unit->mir->total_vgpr_limit;
    unit->result->outgoing_bytes = unit->legal->outgoing_bytes;
    unit->result->layout = (KernelLayout){
        .offsets = plan->argument_offsets,
        .hidden_offset = MIN(plan->hidden_offset, plan->argument_bytes),
        .size = plan->argument_bytes,
        .hidden_words = plan->hidden_words,
        .alignment = plan->argument_alignment,
        .max_workgroup_size = unit->legal->max_workgroup_size,
        .uses_dynamic_lds = plan->uses_dynamic_lds,
        .uses_queue_pointer = plan->inputs >> INPUT_QUEUE & 1,
    };
}

/* VGPRs are allocated before it is known how many the SGPRs' spills need.  If the estimate was too
 * low, this prepares another try, and returns the position of selection. */
static unsigned start_again(Unit *unit, unsigned position)
{
    unit->lane_vgprs = unit->mir->lane_vgprs + unit->mir->missing_vgprs;
    unit->mir = NULL;
    unit->form = FORM_LEGAL;
    unit->stage = 0;
    while (passes[position].leaves != FORM_LEGAL)
        position--;
    return position + 1;
}

Unit unit_begin(const Pipeline *pipeline, CompiledFunction *function)
{
    const Options *options = pipeline->options;
    IrFunc *func = function->global->body;
    func->job = pipeline->job;
    Legal *legal =
        legal_begin(func, function->target, pipeline->plan, options->optimization_level > 0);
    legal->max_vgprs = options->max_vgprs;
    legal->min_occupancy = options->min_occupancy;
    return (Unit){.result = function, .verifies = options->verify, .legal = legal};
}

unsigned unit_run_pass(const Pipeline *pipeline, Unit *unit, unsigned position)
{
    const Options *options = pipeline->options;
    const Pass *pass = &passes[position];
    if (pass->only_optimises && !unit->legal->optimise)
        return position + 1;
    uint64_t start = options->time_passes ? pipeline_clock() : 0;
    arena_reset(&pipeline->job->brief);
    run_pass(pass, unit);
    unit->form = pass->leaves;
    unit->stage |= pass->reaches;
    if (pipeline->text && is_before_selection(unit->form))
        unit->passes = str_format(&pipeline->job->arena, "%.*s%s%s", STR_ARGS(unit->passes),
                                  unit->passes.size ? "," : "", pass->name);
    if (options->time_passes)
        pipeline->timings->passes[position] += pipeline_clock() - start;
    if (unit->mir && unit->mir->missing_vgprs)
        return start_again(unit, position);
    if (options->print_after_all) {
        buffer_format(pipeline->log, "# *** After %s ***\n", pass->name);
        unit_write(pipeline, unit, position + 1, pipeline->log);
    }
    if (options->verify)
        unit_verify(unit, CULPRIT_PASSES);
    return position + 1;
}

void pipeline_run(const Pipeline *pipeline, CompiledFunction *function)
{
    const Options *options = pipeline->options;
    bool searches = options->optimization_level >= 3 || options->max_spills != UINT32_MAX;
    Unit unit = unit_begin(pipeline, function);
    unsigned position = 0;
    while (position < COUNT_OF(passes) && !(searches && passes[position].leaves == FORM_MIR))
        position = unit_run_pass(pipeline, &unit, position);
    if (searches)
        unit = search_schedules(pipeline, &unit, position);
    unit_finish(&unit);
}

static void print_timing(const char *name, uint64_t nanoseconds, uint64_t total, Buffer *out)
{
    buffer_format(out, "%10.3f ms %5.1f%%  %s\n", (double)nanoseconds / 1e6,
                  100.0 * (double)nanoseconds / (double)MAX(total, 1), name);
}

void pipeline_print_timings(const Timings *timings, Buffer *out)
{
    uint64_t total = timings->reading + timings->optimising + timings->planning + timings->writing;
    for (size_t i = 0; i < COUNT_OF(passes); i++)
        total += timings->passes[i];
    print_timing("read", timings->reading, total, out);
    print_timing("optimise", timings->optimising, total, out);
    print_timing("plan-module", timings->planning, total, out);
    for (size_t i = 0; i < COUNT_OF(passes); i++)
        print_timing(passes[i].name, timings->passes[i], total, out);
    print_timing("output", timings->writing, total, out);
    print_timing("total", total, total, out);
}

/* One wave of a shader: how it starts, what it exports, and how it returns to an epilog.
 * Source: AMDGPUUsage, "Calling Conventions" and "AMDPAL".
 */
#include "object/shader.h"

#include "isa/symbols.h"
#include "sim/memory.h"

enum { MAX_EXPORTS = 4096 };

/* The first resource register has the MODE register's first eight bits, and two more of them. */
enum { RSRC1_MODE_AT = 12, RSRC1_DX10_CLAMP = 1 << 21, RSRC1_IEEE = 1 << 23 };
enum { MODE_KEEPS_DENORMALS = 0xf0 };

static uint32_t initial_mode(const Target *target, ShaderSetup setup)
{
    if (setup.rsrc1 < 0) {
        const Tree *ieee = tree_get(setup.stage, ".ieee_mode");
        uint32_t mode =
            (uint32_t)tree_get_integer(setup.stage, ".float_mode", MODE_KEEPS_DENORMALS) & 0xff;
        return mode | MODE_DX10_CLAMP |
               (ieee && ieee->kind == TREE_BOOLEAN && ieee->integer ? MODE_IEEE : 0);
    }
    uint32_t mode = setup.rsrc1 >> RSRC1_MODE_AT & 0xff;
    if (!target_has(target, FEATURE_IEEE_MODE))
        return mode;
    return mode | (setup.rsrc1 & RSRC1_DX10_CLAMP ? MODE_DX10_CLAMP : 0) |
           (setup.rsrc1 & RSRC1_IEEE ? MODE_IEEE : 0);
}

/* Only PAL's metadata is held against the shader.  Otherwise it has all that a wave can. */
static void allocate(Dispatch *dispatch, ShaderSetup setup)
{
    const Target *target = &dispatch->target;
    uint64_t file_size = NAMED_VGPRS;
    uint64_t vgprs = (uint64_t)tree_get_integer(setup.stage, ".vgpr_count", (int64_t)file_size);
    uint64_t scratch = (uint64_t)tree_get_integer(setup.stage, ".scratch_memory_size",
                                                  dispatch->launch->stack_bytes);
    dispatch->vgpr_count =
        (unsigned)MIN(align_up(MIN(vgprs, file_size), target->vgpr_granule), file_size);
    dispatch->agpr_count = target_has(target, FEATURE_AGPRS) ? (unsigned)file_size : 0;
    dispatch->sgpr_count = REG_VCC;
    dispatch->descriptor.fields[KD_NEXT_FREE_VGPR] = MAX(dispatch->vgpr_count, 1);
    dispatch->scratch_bytes = (uint32_t)align_up(MIN(scratch, MAX_SCRATCH_BYTES), 4);
    dispatch->lds_bytes = target->max_lds_bytes;
}

static void assign_registers(Job *job, Dispatch *dispatch)
{
    Buffer sgprs = {.arena = &job->arena};
    unsigned vgprs = 0;
    vec_each (argument, &dispatch->arguments) {
        if (argument->kind == ARGUMENT_LOCAL)
            fail(job, NOWHERE,
                 "argument %zu: a shader has all of LDS, so give the offset as a value",
                 argument->number);
        if (argument->kind == ARGUMENT_BUFFER)
            buffer_append(&sgprs, &(uint64_t){sim_map_argument(job, dispatch, argument)},
                          sizeof(uint64_t));
        else if (argument->kind == ARGUMENT_VALUE)
            buffer_append(&sgprs, argument->data, argument->size);
        vgprs += argument->kind == ARGUMENT_VGPR;
        buffer_align(&sgprs, sizeof(uint32_t));
    }
    if (sgprs.size >= REG_VCC * sizeof(uint32_t) || vgprs > NAMED_VGPRS)
        fail(job, NOWHERE, "the arguments take %zu SGPRs and %u VGPRs; the limits are %u and %u",
             sgprs.size / sizeof(uint32_t), vgprs, REG_VCC - 1, NAMED_VGPRS);
    dispatch->shader.sgprs = buffer_view(&sgprs);
}

void sim_prepare_shader(Job *job, Dispatch *dispatch)
{
    const Launch *launch = dispatch->launch;
    ShaderSetup setup = object_shader_setup(dispatch->object, dispatch->shader.symbol);
    unsigned wave_size = launch->wave_size ? launch->wave_size : setup.wave_size;
    dispatch->target = dispatch->object->target;
    if (wave_size)
        target_set_wave_size(&dispatch->target, wave_size);
    allocate(dispatch, setup);
    if (launch->lds_contents.size > dispatch->lds_bytes)
        fail(job, NOWHERE, "the contents of LDS have %zu bytes, but %s has %u",
             launch->lds_contents.size, dispatch->target.name, dispatch->lds_bytes);
    if (launch->trace && launch->traced_wave)
        fail(job, NOWHERE, "there is no wave %llu to trace; a shader runs as one",
             (unsigned long long)launch->traced_wave);
    dispatch->shader.mode = initial_mode(&dispatch->target, setup);
    if (launch->float_mode >= 0)
        dispatch->shader.mode = (dispatch->shader.mode & ~0xffu) | (uint32_t)launch->float_mode;
    dispatch->group_count = dispatch->group_waves = 1;
    dispatch->group_counts[0] = dispatch->group_counts[1] = dispatch->group_counts[2] = 1;
    sim_resolve_arguments(job, dispatch);
    assign_registers(job, dispatch);
}

void sim_start_shader(Wave *wave)
{
    const Dispatch *dispatch = wave->dispatch;
    Str sgprs = dispatch->shader.sgprs, lds = dispatch->launch->lds_contents;
    wave->mode = dispatch->shader.mode;
    wave_set_pair(wave, REG_EXEC, dispatch->launch->exec & low_mask(wave->size));
    if (sgprs.size)
        memcpy(wave->sgprs, sgprs.data, sgprs.size);
    if (lds.size)
        memcpy(wave->worker->lds.data, lds.data, lds.size);
    if (target_has(&dispatch->target, FEATURE_ARCHITECTED_FLAT_SCRATCH))
        wave_set_pair(wave, REG_FLAT_SCRATCH, SCRATCH_ADDRESS + sim_scratch_offset(wave));
    else
        wave->sgprs[sgprs.size / sizeof(uint32_t)] = sim_scratch_offset(wave);
    Row *row = wave->vgprs;
    vec_each (argument, &dispatch->arguments) {
        if (argument->kind != ARGUMENT_VGPR)
            continue;
        for (size_t lane = 0; lane < MAX_LANES; lane++)
            (*row)[lane] =
                ((const uint32_t *)argument->data)[lane % (argument->size / sizeof(uint32_t))];
        row++;
    }
}

static void execute_return(Wave *wave, const Step *step)
{
    (void)step;
    wave->state = WAVE_ENDED;
    wave->worker->has_returned = true;
}

static bool is_call(const Step *step)
{
    return step &&
           (step->inst[0].opcode == OP_S_SWAPPC_B64 || step->inst[0].opcode == OP_S_CALL_B64);
}

/* Another function may start where the shader ends, and the shader's last instruction may be a call
 * that returns there. */
static bool enters_epilog(const Wave *wave)
{
    const Step *last = wave->step;
    uint64_t dword = (wave->pc - wave->dispatch->code_address) / 4;
    if (last && last->inst[0].opcode == OP_S_SETPC_B64)
        return dword - 1 < wave->dispatch->code_bytes / 4 &&
               is_call(wave->worker->steps[dword - 1]);
    return !last || (!is_call(last) && last->address < wave->pc);
}

Step *sim_find_epilog(Wave *wave)
{
    if (!enters_epilog(wave))
        return NULL;
    sim_check_nothing_pending(wave);
    Step *step = arena_new(&wave->worker->job.arena, Step);
    *step =
        (Step){execute_return, .address = wave->pc, .unit = UNIT_CONTROL, .load_stream = NO_STREAM};
    step->inst[0] = (Inst){.opcode = OP_S_ENDPGM, .operands[SLOT_SRC0] = operand_immediate(0)};
    return step;
}

static void execute_export(Wave *wave, const Step *step)
{
    const Inst *inst = &step->inst[0];
    Worker *worker = wave->worker;
    if (!wave->dispatch->launch->is_shader)
        sim_fault(wave, WHOLE_WAVE, "exports, which only a shader may");
    if (worker->exports.count == MAX_EXPORTS)
        sim_refuse(wave, "is past the limit of %u exports", MAX_EXPORTS);
    Export *export = vec_add(&worker->job.arena, &worker->exports);
    *export = (Export){.target = inst->modifiers.export_target,
                       .flags = inst->modifiers.flags,
                       .lanes = wave_exec(wave)};
    /* A compressed export has two sources, with two bits of the mask for each. */
    unsigned width = inst->modifiers.flags & MODIFIER_COMPR ? 2 : 1;
    for (unsigned i = 0; i < 4 / width; i++) {
        Operand source = inst->operands[SLOT_SRC0 + i];
        if (!(inst->modifiers.export_enable >> width * i & low_mask(width)) ||
            !operand_is_vector(source))
            continue;
        export->channels |= 1u << i;
        each_lane (lane, export->lanes)
            export->values[i][lane] = wave_row(wave, source.value)[lane];
    }
}

bool sim_bind_export(Arena *arena, const Target *target, Step *step)
{
    (void)arena;
    (void)target;
    step->execute = execute_export;
    step->unit = UNIT_CONTROL;
    return step->inst[0].opcode == OP_EXP;
}

static const char *name_target(Arena *arena, const Target *target, unsigned code)
{
    const char *name = field_name(target, EXPORT_TARGETS, code);
    if (code >= EXPORT_PARAM0)
        return str_format(arena, "param%u", code - EXPORT_PARAM0).data;
    return name ? name : str_format(arena, "invalid_target_%u", code).data;
}

void sim_report_shader(Job *job, const Worker *worker, Outcome *outcome)
{
    const Wave *wave = &worker->waves[0];
    ShaderOutcome *shader = &outcome->shader;
    *shader = (ShaderOutcome){.wave_size = wave->size,
                              .has_returned = worker->has_returned,
                              .exec = wave_exec(wave),
                              .sgpr_count = REG_VCC,
                              .vgpr_count = wave->dispatch->vgpr_count};
    shader->sgprs = arena_copy(&job->arena, wave->sgprs, shader->sgpr_count * sizeof(uint32_t));
    shader->vgprs = arena_copy(&job->arena, wave->vgprs, shader->vgpr_count * sizeof(Row));
    vec_each (export, &worker->exports) {
        vec_push(&job->arena, &shader->exports, *export);
        vec_last(&shader->exports).name =
            name_target(&job->arena, &wave->dispatch->target, export->target);
    }
}

/* The entry of a shader: its modes, and where it finds its scratch memory.
 * Source: AMDGPUUsage ("AMDPAL", "Global Internal Table"), and llc 22's output.
 */
#include "select/selector.h"

/* From GFX9 on, hull and geometry shaders are merged with the stage before them, and the hardware
 * puts eight SGPRs of its own before the driver's. */
enum { MERGED_WAVE_OFFSET = 5, MERGED_FIRST_USER_SGPR = 8 };

/* Callees of every convention preserve these four SGPRs. */
enum { PRESERVED_DESCRIPTOR = 64 };

static bool is_merged(const Target *target, Convention convention)
{
    return target_has(target, FEATURE_MERGED_SHADERS) &&
           (convention == CONVENTION_HS || convention == CONVENTION_GS);
}

static ScratchSource scratch_source(const Target *target, Convention convention)
{
    if (target->os == OS_AMDPAL)
        return SCRATCH_IN_TABLE;
    if (target->os != OS_MESA3D)
        return SCRATCH_BY_RELOCATION;
    return convention == CONVENTION_CS ? SCRATCH_AT_POINTER : SCRATCH_BEHIND_POINTER;
}

static void lay_out_scratch(Selector *s)
{
    enum { COMPUTE_ENTRY = 16 };
    const ShaderFacts *shader = &s->legal->shader;
    Convention convention = s->legal->func->global->signature.convention;
    MirFrame *frame = &s->func->frame;
    bool merges = is_merged(s->target, convention);
    uint32_t unused = 0;
    frame->source = scratch_source(s->target, convention);
    frame->wave_offset = merges ? MERGED_WAVE_OFFSET : shader->input_sgprs;
    frame->table = (ScratchTable){.low = merges ? MERGED_FIRST_USER_SGPR : 0,
                                  .offset = convention == CONVENTION_CS ? COMPUTE_ENTRY : 0,
                                  .high = UINT32_MAX};
    read_number_pair(s->legal->func, "amdgpu-git-ptr-high", &frame->table.high, &unused);

    unsigned after_inputs = MAX(shader->input_sgprs, mir_displaced_input(s->func)) + 1u;
    unsigned taken = MAX(MAX(after_inputs, frame->table.low + 1u), shader->result_sgprs);
    unsigned least = s->func->has_calls ? PRESERVED_DESCRIPTOR
                     : shader->chains   ? CHAIN_SCRATCH_BUFFER
                                        : 0;
    unsigned first_free = align_up(MAX(taken, least), 4);
    if (!target_has(s->target, FEATURE_FLAT_SCRATCH_INSTRUCTIONS))
        frame->descriptor = first_free;
    else
        frame->flat_scratch_init =
            s->target->os == OS_AMDPAL ? first_free : shader_leading_sgprs(s->legal) - 2;
}

static void inherit_scratch(MirFunc *func)
{
    if (target_has(func->target, FEATURE_FLAT_SCRATCH_INSTRUCTIONS))
        return;
    if (func->input_sgprs > CHAIN_SCRATCH_BUFFER)
        fail(func->job, func->location, "a chained shader can have at most %d SGPRs of arguments",
             CHAIN_SCRATCH_BUFFER);
    func->frame.source = SCRATCH_FROM_CHAIN;
    func->frame.descriptor = func->has_calls ? PRESERVED_DESCRIPTOR : CHAIN_SCRATCH_BUFFER;
}

void select_shader_entry(Selector *s, uint32_t *fields)
{
    const ShaderFacts *shader = &s->legal->shader;
    MirFunc *func = s->func;
    Convention convention = s->legal->func->global->signature.convention;
    if (func->has_calls && convention == CONVENTION_CS_CHAIN_PRESERVE)
        fail(func->job, func->location, "an amdgpu_cs_chain_preserve function cannot make calls");
    func->input_sgprs = shader->input_sgprs;
    func->input_vgprs = shader->input_vgprs;
    func->is_part = s->legal->func->global->signature.result.type != TYPE_VOID;
    fields[KD_USER_SGPR_COUNT] = shader_leading_sgprs(s->legal);
    /* The ids in ttmp7 and ttmp9 must be asked for too. */
    uint32_t ids = target_has(s->target, FEATURE_ARCHITECTED_SGPRS) ? s->legal->plan->inputs : 0;
    fields[KD_SYSTEM_SGPR_WORKGROUP_ID_X] = ids >> INPUT_WORKGROUP_ID_X & 1;
    fields[KD_SYSTEM_SGPR_WORKGROUP_ID_Y] = ids >> INPUT_WORKGROUP_ID_Y & 1;
    fields[KD_SYSTEM_SGPR_WORKGROUP_ID_Z] = ids >> INPUT_WORKGROUP_ID_Z & 1;
    func->is_chained = convention_is_chained(convention);
    func->preserves_vgprs = convention == CONVENTION_CS_CHAIN_PRESERVE;
    func->chains = shader->chains;
    func->reaches_stack |= shader->chains; /* The next shader may. */
    if (func->is_chained)
        inherit_scratch(func);
    else if (!target_has(s->target, FEATURE_ARCHITECTED_FLAT_SCRATCH))
        lay_out_scratch(s);
}

/* The start and the end of a shader: where it finds its scratch memory, and how it stops.
 * Source: AMDGPUUsage ("AMDPAL", "Global Internal Table"), and llc 22's output.
 */
#include "lower/lower.h"
#include "select/selector.h"
#include "select/writer.h"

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

    unsigned taken =
        MAX(MAX(shader->input_sgprs + 1u, frame->table.low + 1u), shader->result_sgprs);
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
    if (func->has_calls && MAX(shader->input_sgprs + 1u, shader->result_sgprs) > STACK_POINTER)
        fail(func->job, func->location,
             "a shader that makes calls can have at most %d SGPRs of arguments or results",
             STACK_POINTER - 1);
    func->input_sgprs = shader->input_sgprs;
    func->input_vgprs = shader->input_vgprs;
    func->is_part = s->legal->func->global->signature.result.type != TYPE_VOID;
    fields[KD_USER_SGPR_COUNT] = shader_leading_sgprs(s->legal);
    /* The ids in ttmp7 and ttmp9 must be asked for too. */
    uint32_t ids = target_has(s->target, FEATURE_ARCHITECTED_SGPRS) ? s->legal->plan->inputs : 0;
    fields[KD_SYSTEM_SGPR_WORKGROUP_ID_X] = ids >> INPUT_WORKGROUP_ID_X & 1;
    fields[KD_SYSTEM_SGPR_WORKGROUP_ID_Y] = ids >> INPUT_WORKGROUP_ID_Y & 1;
    fields[KD_SYSTEM_SGPR_WORKGROUP_ID_Z] = ids >> INPUT_WORKGROUP_ID_Z & 1;
    func->is_chained = s->legal->func->global->signature.convention == CONVENTION_CS_CHAIN;
    func->chains = shader->chains;
    func->reaches_stack |= shader->chains; /* The next shader may. */
    if (func->is_chained)
        inherit_scratch(func);
    else if (!target_has(s->target, FEATURE_ARCHITECTED_FLAT_SCRATCH))
        lay_out_scratch(s);
}

static void write_load(Writer *w, Opcode opcode, Operand to, unsigned base, uint32_t offset)
{
    CodeInst *load = write_simple(w, opcode, to, none, none);
    load->inst.operands[SLOT_BASE] = operand_register(base, 2);
    load->inst.modifiers.offset = (int32_t)offset;
    load->memory = (MemoryInfo){.reaches = REACHES_GLOBAL, .is_invariant = true};
}

/* The table's address has the upper half of the code's, unless an attribute gives it. */
void write_table_load(Writer *w, unsigned reg, unsigned dwords)
{
    enum { WIDE_STRIDE_BIT = 21 };
    const ScratchTable *table = &w->func->frame.table;
    Operand high = operand_register(reg + 1, 1);
    set_add_range(&w->func->used[BANK_SGPR], reg, dwords);
    if (table->high == UINT32_MAX)
        write_simple(w, OP_S_GETPC_B64, operand_register(reg, 2), none, none);
    else
        write_copy(w, high, mir_constant(w->target, table->high));
    write_copy(w, operand_register(reg, 1), operand_register(table->low, 1));
    write_load(w, dwords == 4 ? OP_S_LOAD_B128 : OP_S_LOAD_B64, operand_register(reg, dwords), reg,
               table->offset);
    if (dwords == 2)
        write_simple(w, OP_S_AND_B32, high, high, mir_constant(w->target, 0xffff));
    else if (w->target->wave_size == 32)
        write_simple(w, OP_S_BITSET0_B32, operand_register(reg + 3, 1),
                     mir_constant(w->target, WIDE_STRIDE_BIT), none);
}

void write_implicit_buffer_address(Writer *w)
{
    const MirFrame *frame = &w->func->frame;
    Operand address = operand_register(frame->descriptor, 2);
    if (frame->source == SCRATCH_AT_POINTER)
        write_simple(w, OP_S_MOV_B64, address, operand_register(REG_SGPR0, 2), none);
    else
        write_load(w, OP_S_LOAD_B64, address, REG_SGPR0, 0);
}

void write_descriptor_copy(Writer *w, unsigned to, unsigned from)
{
    set_add_range(&w->func->used[BANK_SGPR], to, 4);
    for (unsigned i = 0; to != from && i < 4; i += 2)
        write_simple(w, OP_S_MOV_B64, operand_register(to + i, 2), operand_register(from + i, 2),
                     none);
}

/* The lanes that are off may hold arguments for the next shader, in any VGPR. */
void write_chain(Writer *w, const MirInst *inst)
{
    const MirFunc *func = w->func;
    if (func->is_chained && (w->lane_registers.count || func->frame.slot_counts[BANK_SGPR]))
        fail(func->job, func->location,
             "a shader in the middle of a chain cannot spill SGPRs or use whole wave mode");
    if (func->frame.descriptor != NO_REGISTER)
        write_descriptor_copy(w, CHAIN_SCRATCH_BUFFER, func->frame.descriptor);
    write_simple(w, mir_mask_opcode(w->target, OP_S_MOV_B32), mir_exec(w->target),
                 inst->operands[1].operand, none);
    write_simple(w, OP_S_SETPC_B64, none, inst->operands[0].operand, none)->inst.marks = MARK_CALL;
    start_block(w, vec_last(&w->code->blocks).loop_depth);
}

void write_end_if_dead(Writer *w, const MirInst *inst)
{
    uint32_t depth = vec_last(&w->code->blocks).loop_depth;
    write_simple(w, OP_S_CBRANCH_SCC1, none,
                 (Operand){.kind = OPERAND_SYMBOLIC, .value = w->code->blocks.count + 1}, none);
    start_block(w, depth);
    if (inst->operand_count) {
        write_simple(w, mir_mask_opcode(w->target, OP_S_MOV_B32), mir_exec(w->target),
                     mir_constant(w->target, 0), none);
        write_inst(w, OP_EXP)->inst.modifiers = (Modifiers){
            .flags = MODIFIER_DONE |
                     (target_has(w->target, FEATURE_VALID_MASK_EXPORTS) ? MODIFIER_VM : 0),
            .export_target = (uint8_t)inst->operands[0].operand.value};
    }
    write_simple(w, OP_S_ENDPGM, none, operand_immediate(0), none);
    start_block(w, depth);
}

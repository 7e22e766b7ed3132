/* Writes the start and the end of a shader: how it reaches its scratch memory, and how it stops.
 * Source: AMDGPUUsage ("AMDPAL", "Global Internal Table"), and llc 22's output.
 */
#include "emit/writer.h"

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

void write_chain(Writer *w, const MirInst *inst)
{
    const MirFunc *func = w->func;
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

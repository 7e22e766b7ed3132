/* Prologues and epilogues, and what else saves registers for their owners: a caller, the next
 * shader of a chain, or lanes that are off.  frame.c has chosen the registers and their slots.
 */
#include "emit/writer.h"

/* Where the frame starts before the prologue has moved any pointer. */
static unsigned entry_pointer(const Writer *w)
{
    return w->func->is_entry ? NO_REGISTER : STACK_POINTER;
}

static void transfer(Writer *w, bool stores, const SavedVec *list, unsigned pointer)
{
    vec_each (saved, list) {
        if (saved->reg < REG_VGPR0)
            write_scalar_access(w, stores, saved->reg, saved->slot, pointer);
        else
            write_frame_access(w, stores, saved->reg, pointer, saved->slot);
    }
}

static void transfer_lane_registers(Writer *w, bool stores)
{
    for (uint32_t i = 0; i < w->lane_registers.count; i++)
        write_frame_access(w, stores, w->lane_registers.data[i], entry_pointer(w),
                           w->lane_offset + 4 * i);
}

static void write_exec(Writer *w, Opcode opcode, Operand source)
{
    write_simple(w, mir_mask_opcode(w->target, opcode), mir_exec(w->target), source, none);
}

/* The SGPRs that hold exec while registers are saved or restored.  The spare pair will not do,
 * since it may be needed for an address. */
static Operand saved_exec(Writer *w)
{
    const MirFunc *func = w->func;
    unsigned first = func->is_entry ? align_up(func->input_sgprs + 2, 2) : CALLEE_SAVED_EXEC;
    while (func->is_entry &&
           (first == w->spare_pair || set_has_either(&func->reserved[BANK_SGPR], first)))
        first += 2;
    set_add_range(&w->func->used[BANK_SGPR], first, w->target->wave_size / 32);
    return operand_register(first, w->target->wave_size / 32);
}

static void turn_all_lanes_on(Writer *w)
{
    write_simple(w, mir_mask_opcode(w->target, OP_S_OR_SAVEEXEC_B32), saved_exec(w),
                 mir_constant(w->target, UINT32_MAX), none);
}

/* The lanes that are off may hold anything. */
static void transfer_whole_lane_registers(Writer *w, bool stores)
{
    if (w->lane_registers.count == 0)
        return;
    turn_all_lanes_on(w);
    transfer_lane_registers(w, stores);
    write_exec(w, OP_S_MOV_B32, saved_exec(w));
}

static void save_registers(Writer *w)
{
    if (!w->func->sets_exec && !w->func->preserves_vgprs) {
        transfer_whole_lane_registers(w, true);
        transfer(w, true, &w->saved, entry_pointer(w));
        return;
    }
    turn_all_lanes_on(w);
    transfer_lane_registers(w, true);
    transfer(w, true, &w->saved, entry_pointer(w));
    transfer(w, true, &w->saved_where_inactive, entry_pointer(w));
    write_exec(w, OP_S_MOV_B32, saved_exec(w));
}

void write_prologue(Writer *w)
{
    enum { REPLAY_MODE_BIT = 1 | 25 << 6 }; /* of the mode register */
    const MirFunc *func = w->func;
    Operand frame_size = stack_distance(w, func->frame.total_bytes);
    if (func->is_entry && !func->is_chained && target_has(w->target, FEATURE_REPLAY_MODE))
        write_simple(w, OP_S_SETREG_IMM32_B32, none, operand_immediate(REPLAY_MODE_BIT),
                     (Operand){.kind = OPERAND_LITERAL, .value = 1});
    if (func->is_entry)
        write_scratch_set_up(w);
    if (mir_displaced_input(func))
        write_copy(w, sgpr(mir_displaced_input(func)), sgpr(STACK_POINTER));
    if (keeps_inactive_lanes(func))
        save_registers(w);
    if (func->has_calls && func->is_entry) {
        write_copy(w, sgpr(STACK_POINTER), frame_size);
    } else if (func->has_calls) {
        write_copy(w, sgpr(FRAME_POINTER), sgpr(STACK_POINTER));
        write_simple(w, OP_S_ADD_I32, sgpr(STACK_POINTER), sgpr(STACK_POINTER), frame_size);
    }
}

/* In a function that sets exec itself, saved_exec() has held the caller's mask since the prologue.
 */
void write_epilogue(Writer *w)
{
    if (w->func->has_calls)
        write_copy(w, sgpr(STACK_POINTER), sgpr(FRAME_POINTER));
    if (!w->func->sets_exec) {
        transfer(w, false, &w->saved, STACK_POINTER);
        transfer_whole_lane_registers(w, false);
        return;
    }
    write_exec(w, OP_S_MOV_B32, mir_constant(w->target, UINT32_MAX));
    transfer(w, false, &w->saved, STACK_POINTER);
    transfer_lane_registers(w, false);
    write_exec(w, OP_S_NOT_B32, saved_exec(w));
    transfer(w, false, &w->saved_where_inactive, STACK_POINTER);
    write_exec(w, OP_S_MOV_B32, saved_exec(w));
}

/* The VGPRs that pass arguments on keep their new values.  The chain sets exec afterwards. */
void write_chain_epilogue(Writer *w, MirInst *chain)
{
    if (!keeps_inactive_lanes(w->func) || (!w->saved.count && !w->lane_registers.count))
        return;
    RegisterSet arguments = {0};
    mir_each_source (source, chain) {
        if (source->operand.value >= REG_VGPR0)
            set_add(&arguments, source->operand.value - REG_VGPR0);
    }
    write_exec(w, OP_S_MOV_B32, mir_constant(w->target, UINT32_MAX));
    vec_each (saved, &w->saved) {
        if (!set_has(&arguments, saved->reg - REG_VGPR0))
            write_frame_access(w, false, saved->reg, NO_REGISTER, saved->slot);
    }
    transfer_lane_registers(w, false);
}

/* In whole wave mode, the arguments and results are in VGPRs of their own; see exec/strict_modes.c.
 */
void write_call(Writer *w, MirInst *call)
{
    bool is_whole_wave = call->lanes == LANES_WHOLE_WAVE;
    if (is_whole_wave) {
        transfer(w, true, &w->saved_around_calls, w->func->frame.pointer);
        mir_each_source (source, call) {
            if (mir_is_copied_at_call(source))
                write_copy(w, operand_register(source->reg, 1), source->operand);
        }
    }
    write_simple(w, OP_S_SWAPPC_B64, operand_register(RETURN_ADDRESS, 2),
                 call->operands[call->result_count].operand, none)
        ->inst.marks = MARK_CALL;
    if (!is_whole_wave)
        return;
    mir_each_result (result, call) {
        if (mir_is_copied_at_call(result))
            write_copy(w, result->operand, operand_register(result->reg, 1));
    }
    transfer(w, false, &w->saved_around_calls, w->func->frame.pointer);
}

/* Stack frames: spill slots, and the registers that a callee saves.
 *
 * From its base upwards a frame holds stack arguments, allocas, saved registers and spill slots.
 * SGPRs are kept in the lanes of VGPRs.  Those for which no lane is left go to rows in the frame: a
 * row is the same dword of the first 32 lanes.
 */
#include "emit/writer.h"

enum { SCALARS_IN_ROW = 32 };

/* Across calls it must be one that callees preserve.  NO_REGISTER if none is left. */
static unsigned take_vgpr(MirFunc *func)
{
    for (unsigned reg = func->input_vgprs; reg < func->limits[BANK_VGPR]; reg++) {
        if (!set_has(&func->used[BANK_VGPR], reg) &&
            (!func->has_calls || set_has(&func->convention->preserved[BANK_VGPR], reg))) {
            set_add(&func->used[BANK_VGPR], reg);
            return reg;
        }
    }
    return NO_REGISTER;
}

static void take_spare_vgprs(Writer *w)
{
    MirFunc *func = w->func;
    for (unsigned i = 0; func->has_bank[BANK_AGPR] && i < COUNT_OF(w->spare_vgprs); i++) {
        unsigned reg = take_vgpr(func);
        if (reg != NO_REGISTER)
            w->spare_vgprs[i] = reg;
        else if (!func->cannot_get_more_vgprs)
            func->missing_vgprs++;
        else
            fail(func->job, func->location, "@%.*s needs two more VGPRs to copy its AGPRs%s",
                 STR_ARGS(func->name),
                 func->has_calls ? "; calls preserve only some from v40 on" : "");
    }
}

static void count_scalars_in_scratch(MirFunc *func, uint32_t count)
{
    func->frame.scalars_in_scratch = count;
    if (func->strategy.has_spill_limit && mir_spill_count(func) > func->strategy.most_spills)
        fail(func->job, func->location,
             "@%.*s would spill %u registers, but -max-spills allows %u: for %u SGPRs, no VGPR%s "
             "has a lane left",
             STR_ARGS(func->name), mir_spill_count(func), func->strategy.most_spills, count,
             func->has_calls ? " that calls preserve" : "");
}

/* Returns how many rows the SGPRs need beside them. */
static uint32_t take_lane_vgprs(Writer *w, uint32_t scalars)
{
    MirFunc *func = w->func;
    for (; w->lane_slots < scalars; w->lane_slots += w->target->wave_size) {
        unsigned reg = take_vgpr(func);
        if (reg == NO_REGISTER)
            break;
        vec_push(w->arena, &w->lane_registers, REG_VGPR0 + reg);
    }
    uint32_t others = scalars - MIN(scalars, w->lane_slots);
    if (func->cannot_get_more_vgprs)
        count_scalars_in_scratch(func, others);
    else
        func->missing_vgprs += divide_up(others, w->target->wave_size);
    return others ? 1 + (uint32_t)divide_up(others, SCALARS_IN_ROW) : 0; /* v0 takes the first */
}

static uint32_t save_registers(Writer *w, Bank bank, uint32_t next_slot, uint32_t slot_size)
{
    const MirFunc *func = w->func;
    for (unsigned word = 0; mir_must_save(func, bank) && word < BANK_SIZE / 64; word++) {
        uint64_t saved =
            func->used[bank].words[word] & func->convention->preserved[bank].words[word];
        for (; saved; saved &= saved - 1, next_slot += slot_size)
            vec_push(w->arena, &w->saved,
                     {bank * BANK_SIZE + 64 * word + trailing_zeros(saved), next_slot});
    }
    return next_slot;
}

static void lay_out_agpr_slots(Writer *w)
{
    MirFunc *func = w->func;
    uint32_t vgprs = (uint32_t)align_up(set_extent(&func->used[BANK_VGPR], BANK_SIZE), 4);
    vgprs = func->has_calls ? BANK_SIZE : vgprs;
    uint32_t limit = target_has(w->target, FEATURE_UNIFIED_VGPRS)
                         ? func->total_vgpr_limit - MIN(vgprs, func->total_vgpr_limit)
                         : func->total_vgpr_limit;
    w->first_slot_agpr = set_extent(&func->used[BANK_AGPR], BANK_SIZE);
    if (func->may_use_agprs && MIN(limit, BANK_SIZE) > w->first_slot_agpr)
        w->agpr_slots =
            MIN(func->frame.slot_counts[BANK_VGPR], MIN(limit, BANK_SIZE) - w->first_slot_agpr);
    set_add_range(&func->used[BANK_AGPR], w->first_slot_agpr, w->agpr_slots);
}

static void note_scratch_use(Writer *w)
{
    MirFunc *func = w->func;
    const MirFrame *frame = &func->frame;
    RegisterSet *used = &func->used[BANK_SGPR];
    w->code->uses_scratch = frame->total_bytes || func->has_calls || func->reaches_stack;
    w->code->uses_flat_scratch = frame->flat_scratch_init != NO_REGISTER && w->code->uses_scratch;
    if (w->code->uses_scratch && frame->descriptor != NO_REGISTER)
        set_add_range(used, frame->descriptor, 4);
    if (w->code->uses_scratch && frame->wave_offset != NO_REGISTER)
        set_add(used, frame->wave_offset);
    if (func->has_calls || (!func->is_entry && w->code->uses_scratch))
        set_add(used, STACK_POINTER);
}

/* An entry point takes a lower pair if it can, so as to ask for few SGPRs. */
static unsigned lowest_spare_pair(const MirFunc *func)
{
    if (!func->is_entry || func->spare_pair == NO_REGISTER)
        return func->spare_pair;
    unsigned pair =
        align_up(MAX(set_extent(&func->used[BANK_SGPR], REG_VCC), func->input_sgprs), 2);
    while (pair < func->spare_pair && set_has_either(&func->reserved[BANK_SGPR], pair))
        pair += 2;
    return MIN(pair, func->spare_pair);
}

void lay_out_frame(Writer *w)
{
    MirFunc *func = w->func;
    MirFrame *frame = &func->frame;
    if (frame->pointer == FRAME_POINTER)
        set_add(&func->used[BANK_SGPR], FRAME_POINTER);
    take_spare_vgprs(w);
    uint32_t scalars = save_registers(w, BANK_SGPR, frame->slot_counts[BANK_SGPR], 1);
    uint32_t end = save_registers(w, BANK_AGPR, save_registers(w, BANK_VGPR, frame->bytes, 4), 4);
    uint32_t rows = take_lane_vgprs(w, scalars);
    for (unsigned reg = 0; func->has_strict_modes && reg < BANK_SIZE; reg++) {
        if (set_has(&func->inactive_vgprs, reg)) /* A callee saves these in all lanes too. */
            vec_push(w->arena, &w->lane_registers, REG_VGPR0 + reg);
    }
    lay_out_agpr_slots(w);
    w->lane_offset = end;
    w->slot_offsets[BANK_SGPR] =
        w->lane_offset + (func->is_entry ? 0 : 4 * w->lane_registers.count);
    w->slot_offsets[BANK_VGPR] = w->slot_offsets[BANK_SGPR] + 4 * rows;
    w->slot_offsets[BANK_AGPR] =
        w->slot_offsets[BANK_VGPR] + 4 * (frame->slot_counts[BANK_VGPR] - w->agpr_slots);
    end = w->slot_offsets[BANK_AGPR] + 4 * frame->slot_counts[BANK_AGPR];
    frame->total_bytes = func->has_calls ? (uint32_t)align_up(end, STACK_ALIGNMENT) : end;
    if (frame->total_bytes > target_largest_stack(w->target))
        fail(func->job, func->location,
             "@%.*s needs %u bytes of stack for each work-item, but %s allows %u",
             STR_ARGS(func->name), frame->total_bytes, w->target->name,
             target_largest_stack(w->target));
    note_scratch_use(w);
    w->spare_pair = lowest_spare_pair(func);
}

static void write_lane_access(Writer *w, bool stores, unsigned reg, unsigned vgpr, uint32_t lane)
{
    Operand holder = operand_register(vgpr, 1);
    write_simple(w, stores ? OP_V_WRITELANE_B32 : OP_V_READLANE_B32, stores ? holder : sgpr(reg),
                 stores ? sgpr(reg) : holder, mir_constant(w->target, lane));
}

/* It goes through one lane of v0, whose own value waits in the first row.  Active lanes from 32 on
 * take part, and end with the v0 that they had.  The other spare SGPR may hold the address. */
static void write_row_access(Writer *w, bool stores, unsigned reg, uint32_t slot, unsigned pointer)
{
    uint32_t first_row = w->slot_offsets[BANK_SGPR], lane = slot % SCALARS_IN_ROW;
    uint32_t row = first_row + 4 * (1 + slot / SCALARS_IN_ROW);
    Operand exec = sgpr(REG_EXEC), saved_exec = operand_dword(spare_sgprs(w, 2), 1);
    set_add(&w->func->used[BANK_VGPR], 0);
    write_copy(w, saved_exec, exec);
    write_copy(w, exec, mir_constant(w->target, UINT32_C(1) << lane));
    write_frame_access(w, true, REG_VGPR0, pointer, first_row);
    if (stores)
        write_lane_access(w, true, reg, REG_VGPR0, lane);
    write_frame_access(w, stores, REG_VGPR0, pointer, row);
    if (!stores)
        write_lane_access(w, false, reg, REG_VGPR0, lane);
    write_frame_access(w, false, REG_VGPR0, pointer, first_row);
    write_copy(w, exec, saved_exec);
}

static void write_scalar_access(Writer *w, bool stores, unsigned reg, uint32_t slot,
                                unsigned pointer)
{
    uint32_t wave_size = w->target->wave_size;
    if (slot < w->lane_slots)
        write_lane_access(w, stores, reg, w->lane_registers.data[slot / wave_size],
                          slot % wave_size);
    else
        write_row_access(w, stores, reg, slot - w->lane_slots, pointer);
}

void write_slot_access(Writer *w, bool stores, unsigned reg, uint32_t slot)
{
    Bank bank = bank_of_register(reg);
    Operand own = operand_register(reg, 1),
            agpr = operand_register(REG_AGPR0 + w->first_slot_agpr + slot, 1);
    uint32_t skipped = bank == BANK_VGPR ? w->agpr_slots : 0;
    if (bank == BANK_SGPR)
        write_scalar_access(w, stores, reg, slot, w->func->frame.pointer);
    else if (slot < skipped)
        write_copy(w, stores ? agpr : own, stores ? own : agpr);
    else
        write_frame_access(w, stores, reg, w->func->frame.pointer,
                           w->slot_offsets[bank] + 4 * (slot - skipped));
}

/* The caller may have anything in the lanes that are inactive now.  A pair of its own
 * holds exec meanwhile, since the spare one may be needed for the address. */
static void transfer_lane_registers(Writer *w, bool stores)
{
    if (w->lane_registers.count == 0)
        return;
    Operand exec = mir_exec(w->target), saved = operand_register(CALLEE_SAVED_EXEC, exec.size);
    set_add_range(&w->func->used[BANK_SGPR], CALLEE_SAVED_EXEC, exec.size);
    write_simple(w, mir_mask_opcode(w->target, OP_S_OR_SAVEEXEC_B32), saved,
                 mir_constant(w->target, UINT32_MAX), none);
    for (uint32_t i = 0; i < w->lane_registers.count; i++)
        write_frame_access(w, stores, w->lane_registers.data[i], STACK_POINTER,
                           w->lane_offset + 4 * i);
    write_simple(w, mir_mask_opcode(w->target, OP_S_MOV_B32), exec, saved, none);
}

static void transfer_saved_registers(Writer *w, bool stores)
{
    vec_each (saved, &w->saved) {
        if (saved->reg < REG_VGPR0)
            write_scalar_access(w, stores, saved->reg, saved->slot, STACK_POINTER);
        else
            write_frame_access(w, stores, saved->reg, STACK_POINTER, saved->slot);
    }
}

void write_prologue(Writer *w)
{
    const MirFunc *func = w->func;
    if (func->is_entry) {
        write_scratch_set_up(w);
        if (func->has_calls)
            write_copy(w, sgpr(STACK_POINTER), stack_distance(w, func->frame.total_bytes));
        return;
    }
    transfer_lane_registers(w, true);
    transfer_saved_registers(w, true);
    if (func->has_calls) {
        write_copy(w, sgpr(FRAME_POINTER), sgpr(STACK_POINTER));
        write_simple(w, OP_S_ADD_I32, sgpr(STACK_POINTER), sgpr(STACK_POINTER),
                     stack_distance(w, func->frame.total_bytes));
    }
}

void write_epilogue(Writer *w)
{
    if (w->func->has_calls)
        write_copy(w, sgpr(STACK_POINTER), sgpr(FRAME_POINTER));
    transfer_saved_registers(w, false);
    transfer_lane_registers(w, false);
}

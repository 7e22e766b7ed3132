/* Stack frames: spill slots, and room for the registers that a function saves.
 *
 * From its base upwards a frame holds stack arguments, allocas, saved registers and spill slots.
 * SGPRs are kept in the lanes of VGPRs.  Those for which no lane is left go to rows in the frame: a
 * row is the same dword of the first 32 lanes.
 */
#include "emit/writer.h"

enum { SCALARS_IN_ROW = 32 };

/* Takes an unused VGPR, which must be callee-saved if the function has calls.  NO_REGISTER if none
 * is left. */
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

/* Takes VGPRs whose lanes will hold that many SGPRs.  Returns how many rows of the frame are needed
 * for those that find no lane. */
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

static uint32_t add_slots(Writer *w, SavedVec *list, Bank bank, RegisterSet set, uint32_t next_slot)
{
    for (unsigned word = 0; word < COUNT_OF(set.words); word++) {
        for (uint64_t rest = set.words[word]; rest; rest &= rest - 1) {
            vec_push(w->arena, list,
                     {first_of_bank(bank) + 64 * word + trailing_zeros(rest), next_slot});
            next_slot += bank == BANK_SGPR ? 1 : 4;
        }
    }
    return next_slot;
}

/* amdgpu_gfx returns long results in VGPRs that are otherwise preserved. */
static RegisterSet preserved_registers(const MirFunc *func, Bank bank)
{
    RegisterSet set = func->convention->preserved[bank];
    for (uint32_t i = 0; bank == BANK_VGPR && i < func->blocks.count; i++) {
        const MirBlock *block = func->blocks.data[i];
        if (block->successor_count || !block->insts.count)
            continue;
        mir_each_source (source, vec_last(&block->insts)) {
            if (source->operand.kind == OPERAND_REGISTER &&
                bank_of_register(source->operand.value) == bank)
                set_remove(&set, source->operand.value - REG_VGPR0);
        }
    }
    return set;
}

/* The used registers of a bank that are preserved, or else those that are not. */
static RegisterSet used_registers(const MirFunc *func, Bank bank, bool are_preserved)
{
    RegisterSet set = func->used[bank], preserved = preserved_registers(func, bank);
    for (unsigned word = 0; word < COUNT_OF(set.words); word++)
        set.words[word] &= are_preserved ? preserved.words[word] : ~preserved.words[word];
    return set;
}

static uint32_t save_registers(Writer *w, Bank bank, uint32_t next_slot)
{
    const MirFunc *func = w->func;
    if (func->preserves_vgprs && bank == BANK_VGPR) {
        RegisterSet set = func->used[bank];
        set.words[0] &= ~low_mask(CHAIN_FIRST_VGPR);
        return add_slots(w, &w->saved, bank, set, next_slot);
    }
    if (!mir_must_save(func, bank))
        return next_slot;
    return add_slots(w, &w->saved, bank, used_registers(func, bank, true), next_slot);
}

static bool calls_in_whole_wave(const MirFunc *func)
{
    vec_each (block, &func->blocks) {
        vec_each (inst, &(*block)->insts) {
            if ((*inst)->opcode == MIR_CALL && (*inst)->lanes == LANES_WHOLE_WAVE)
                return true;
        }
    }
    return false;
}

/* Code that runs in lanes which were off must keep what they hold, in any register that it or its
 * callees may write.  Only a kernel or a shader knows that its unused ones hold nothing. */
static uint32_t save_inactive_lanes(Writer *w, uint32_t next_slot)
{
    MirFunc *func = w->func;
    bool surrounds_calls = func->has_strict_modes && calls_in_whole_wave(func);
    if (!func->sets_exec && !surrounds_calls)
        return next_slot;
    Bank last = target_has(w->target, FEATURE_AGPRS) ? BANK_AGPR : BANK_VGPR;
    for (Bank bank = BANK_VGPR; bank <= last; bank++) {
        bool has_others = func->has_calls && (!func->is_entry || func->is_chained);
        for (unsigned reg = 0; has_others && reg < func->limits[bank]; reg++) {
            if (!set_has(&func->convention->preserved[bank], reg))
                set_add(&func->used[bank], reg);
        }
        RegisterSet set = used_registers(func, bank, false);
        if (func->sets_exec)
            next_slot = add_slots(w, &w->saved_where_inactive, bank, set, next_slot);
        if (surrounds_calls)
            next_slot = add_slots(w, &w->saved_around_calls, bank, set, next_slot);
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
    while (func->has_calls && func->total_vgpr_limit >= 2 * BANK_SIZE &&
           w->first_slot_agpr < BANK_SIZE &&
           !set_has(&func->convention->preserved[BANK_AGPR], w->first_slot_agpr))
        w->first_slot_agpr++;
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
    uint32_t scalars = save_registers(w, BANK_SGPR, frame->slot_counts[BANK_SGPR]);
    uint32_t end = save_registers(w, BANK_AGPR, save_registers(w, BANK_VGPR, frame->bytes));
    end = save_inactive_lanes(w, end);
    uint32_t rows = take_lane_vgprs(w, scalars);
    for (unsigned reg = 0; func->has_strict_modes && reg < LARGEST_BANK; reg++) {
        if (set_has(&func->inactive_vgprs, reg)) /* A callee saves these in all lanes too. */
            vec_push(w->arena, &w->lane_registers, REG_VGPR0 + reg);
    }
    lay_out_agpr_slots(w);
    w->lane_offset = end;
    w->slot_offsets[BANK_SGPR] =
        w->lane_offset + (keeps_inactive_lanes(func) ? 4 * w->lane_registers.count : 0);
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

/* Stores or loads an SGPR in a row of the frame, through one lane of v0, which is saved in the
 * first row meanwhile.  Only exec_lo is changed, so active lanes from 32 on take part too, and get
 * their v0 back. exec_lo is saved in the second spare SGPR, since the first may hold the address.
 */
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

void write_scalar_access(Writer *w, bool stores, unsigned reg, uint32_t slot, unsigned pointer)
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

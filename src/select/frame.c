/* Stack frames: spill slots, the registers that a callee saves, and access to scratch.
 *
 * From its base upwards a frame holds stack arguments, allocas, spill slots and saved registers.
 * SGPRs are kept in the lanes of VGPRs.  In a scratch buffer, the stack and frame pointers count
 * the bytes of a whole wave.
 */
#include "select/writer.h"

enum { FLAT_SCRATCH_LOW = 20, FLAT_SCRATCH_HIGH = 21, WHOLE_REGISTER = 31 << 11 };

static const Operand none = {0};

static Operand sgpr(unsigned reg)
{
    return operand_register(reg, 1);
}

static bool uses_buffer(const Writer *w)
{
    return w->func->frame.descriptor != NO_REGISTER;
}

static Operand stack_distance(const Writer *w, uint32_t bytes)
{
    return mir_constant(w->target, bytes * (uses_buffer(w) ? w->target->wave_size : 1));
}

/* The field that gives a wave's scratch size counts 13 bits of KiB, or later 15 or 18 bits of
 * 256 bytes. */
static uint32_t largest_frame(const Target *target)
{
    static const uint32_t wave_bytes[GENERATION_COUNT] = {8191 * 1024, 8191 * 1024, 8191 * 1024,
                                                          32767 * 256, 262143 * 256};
    return wave_bytes[target->generation] / target->wave_size;
}

/* Across calls it must be one that callees preserve. */
static unsigned take_vgpr(Writer *w)
{
    MirFunc *func = w->func;
    for (unsigned reg = func->input_vgprs; reg < func->limits[BANK_VGPR]; reg++) {
        if (!set_has(&func->used[BANK_VGPR], reg) &&
            (!func->has_calls || set_has(&func->convention->preserved[BANK_VGPR], reg))) {
            set_add(&func->used[BANK_VGPR], reg);
            return reg;
        }
    }
    func->missing_vgprs++;
    return 0;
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
    if (w->code->uses_scratch && uses_buffer(w))
        set_add_range(used, frame->descriptor, 4);
    if (w->code->uses_scratch && frame->wave_offset != NO_REGISTER)
        set_add(used, frame->wave_offset);
    if (func->has_calls || (!func->is_entry && w->code->uses_scratch))
        set_add(used, STACK_POINTER);
    w->spare_pair = func->is_entry
                        ? (unsigned)align_up(MAX(set_extent(used, REG_VCC), func->input_sgprs), 2)
                        : CALLEE_SPARE_PAIR;
    while (func->is_entry && (set_has(&func->reserved[BANK_SGPR], w->spare_pair) ||
                              set_has(&func->reserved[BANK_SGPR], w->spare_pair + 1)))
        w->spare_pair += 2;
}

void lay_out_frame(Writer *w)
{
    MirFunc *func = w->func;
    MirFrame *frame = &func->frame;
    if (frame->pointer == FRAME_POINTER)
        set_add(&func->used[BANK_SGPR], FRAME_POINTER);
    for (unsigned i = 0; func->has_bank[BANK_AGPR] && i < COUNT_OF(w->spare_vgprs); i++)
        w->spare_vgprs[i] = take_vgpr(w);
    uint32_t lanes = save_registers(w, BANK_SGPR, frame->slot_counts[BANK_SGPR], 1);
    uint32_t end = save_registers(w, BANK_AGPR, save_registers(w, BANK_VGPR, frame->bytes, 4), 4);
    while (w->lane_registers.count * w->target->wave_size < lanes)
        vec_push(w->arena, &w->lane_registers, REG_VGPR0 + take_vgpr(w));
    for (unsigned reg = 0; func->has_strict_modes && reg < BANK_SIZE; reg++) {
        if (set_has(&func->inactive_vgprs, reg)) /* A callee saves these in all lanes too. */
            vec_push(w->arena, &w->lane_registers, REG_VGPR0 + reg);
    }
    lay_out_agpr_slots(w);
    w->lane_offset = end;
    w->slot_offsets[BANK_VGPR] =
        w->lane_offset + (func->is_entry ? 0 : 4 * w->lane_registers.count);
    w->slot_offsets[BANK_AGPR] =
        w->slot_offsets[BANK_VGPR] + 4 * (frame->slot_counts[BANK_VGPR] - w->agpr_slots);
    end = w->slot_offsets[BANK_AGPR] + 4 * frame->slot_counts[BANK_AGPR];
    frame->total_bytes = func->has_calls ? (uint32_t)align_up(end, STACK_ALIGNMENT) : end;
    if (frame->total_bytes > largest_frame(w->target))
        fail(func->job, func->location,
             "@%.*s needs %u bytes of stack for each work-item, but %s allows %u",
             STR_ARGS(func->name), frame->total_bytes, w->target->name, largest_frame(w->target));
    note_scratch_use(w);
}

/* The sum is even, so its lowest bit can carry scc through the addition. */
static Operand far_base(Writer *w, unsigned pointer, uint32_t offset)
{
    Operand base = spare_sgprs(w, 1), zero = mir_constant(w->target, 0);
    if (pointer == NO_REGISTER) {
        write_copy(w, base, stack_distance(w, offset));
        return base;
    }
    write_simple(w, OP_S_ADDC_U32, base, sgpr(pointer), stack_distance(w, offset));
    write_simple(w, OP_S_BITCMP1_B32, none, base, zero);
    write_simple(w, OP_S_BITSET0_B32, base, zero, none);
    return base;
}

static void write_scratch_access(Writer *w, bool stores, unsigned reg, unsigned pointer,
                                 uint32_t offset)
{
    static const uint16_t opcodes[2][2] = {{OP_SCRATCH_LOAD_B32, OP_SCRATCH_STORE_B32},
                                           {OP_BUFFER_LOAD_B32, OP_BUFFER_STORE_B32}};
    uint32_t reach = w->target->generation >= GFX12                      ? 1 << 23
                     : w->target->generation == GFX10 && !uses_buffer(w) ? 2048
                                                                         : 4096;
    bool needs_base = !uses_buffer(w) && !target_has(w->target, FEATURE_ARCHITECTED_FLAT_SCRATCH);
    Operand base = pointer != NO_REGISTER ? sgpr(pointer)
                   : uses_buffer(w)       ? mir_constant(w->target, 0)
                                          : none;
    if (offset >= reach || (needs_base && !base.kind)) {
        base = far_base(w, pointer, offset);
        offset = 0;
    }
    CodeInst *access = write_inst(w, opcodes[uses_buffer(w)][stores]);
    access->memory.reaches = REACHES_PRIVATE;
    access->inst.modifiers.offset = (int32_t)offset;
    access->inst.operands[stores ? SLOT_DATA : SLOT_DST] = operand_register(reg, 1);
    access->inst.operands[uses_buffer(w) ? SLOT_SOFFSET : SLOT_BASE] = base;
    if (uses_buffer(w))
        access->inst.operands[SLOT_BASE] = operand_register(w->func->frame.descriptor, 4);
}

/* gfx908 cannot load or store an AGPR. */
static void write_frame_access(Writer *w, bool stores, unsigned reg, unsigned pointer,
                               uint32_t offset)
{
    bool is_direct = reg < REG_AGPR0 || target_has(w->target, FEATURE_UNIFIED_VGPRS);
    Operand own = operand_register(reg, 1),
            through = is_direct ? own : operand_register(REG_VGPR0 + w->spare_vgprs[0], 1);
    if (!is_direct && stores)
        write_copy(w, through, own);
    write_scratch_access(w, stores, through.value, pointer, offset);
    if (!is_direct && !stores)
        write_copy(w, own, through);
}

static void write_lane_access(Writer *w, bool stores, unsigned reg, uint32_t slot)
{
    ENSURE(w->func->job, slot / w->target->wave_size < w->lane_registers.count);
    Operand holder = operand_register(w->lane_registers.data[slot / w->target->wave_size], 1);
    Operand lane = mir_constant(w->target, slot % w->target->wave_size);
    write_simple(w, stores ? OP_V_WRITELANE_B32 : OP_V_READLANE_B32, stores ? holder : sgpr(reg),
                 stores ? sgpr(reg) : holder, lane);
}

void write_slot_access(Writer *w, bool stores, unsigned reg, uint32_t slot)
{
    Bank bank = bank_of_register(reg);
    Operand own = operand_register(reg, 1),
            agpr = operand_register(REG_AGPR0 + w->first_slot_agpr + slot, 1);
    uint32_t skipped = bank == BANK_VGPR ? w->agpr_slots : 0;
    if (bank == BANK_SGPR)
        write_lane_access(w, stores, reg, slot);
    else if (slot < skipped)
        write_copy(w, stores ? agpr : own, stores ? own : agpr);
    else
        write_frame_access(w, stores, reg, w->func->frame.pointer,
                           w->slot_offsets[bank] + 4 * (slot - skipped));
}

/* The caller may have anything in the lanes that are inactive now.  The second clobbered pair
 * holds exec meanwhile, since the spare one may be needed for the address. */
static void transfer_lane_registers(Writer *w, bool stores)
{
    enum { SAVED_EXEC = CALLEE_SPARE_PAIR + 4 };
    if (w->lane_registers.count == 0)
        return;
    Operand exec = mir_exec(w->target), saved = operand_register(SAVED_EXEC, exec.size);
    set_add_range(&w->func->used[BANK_SGPR], SAVED_EXEC, exec.size);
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
            write_lane_access(w, stores, saved->reg, saved->slot);
        else
            write_frame_access(w, stores, saved->reg, STACK_POINTER, saved->slot);
    }
}

static void set_up_flat_scratch(Writer *w)
{
    const MirFrame *frame = &w->func->frame;
    Operand low = sgpr(frame->flat_scratch_init), high = sgpr(frame->flat_scratch_init + 1),
            offset = sgpr(frame->wave_offset);
    if (frame->source == SCRATCH_IN_TABLE)
        write_table_load(w, frame->flat_scratch_init, 2);
    if (w->target->generation == GFX8) { /* It takes a size, and an offset in units of 256 bytes. */
        write_copy(w, sgpr(REG_FLAT_SCRATCH), high);
        write_simple(w, OP_S_ADD_I32, low, low, offset);
        write_simple(w, OP_S_LSHR_B32, sgpr(REG_FLAT_SCRATCH + 1), low, mir_constant(w->target, 8));
        return;
    }
    bool is_sgpr = w->target->generation == GFX9;
    write_simple(w, OP_S_ADD_U32, is_sgpr ? sgpr(REG_FLAT_SCRATCH) : low, low, offset);
    write_simple(w, OP_S_ADDC_U32, is_sgpr ? sgpr(REG_FLAT_SCRATCH + 1) : high, high,
                 mir_constant(w->target, 0));
    if (!is_sgpr) {
        write_simple(w, OP_S_SETREG_B32, none, operand_immediate(WHOLE_REGISTER | FLAT_SCRATCH_LOW),
                     low);
        write_simple(w, OP_S_SETREG_B32, none,
                     operand_immediate(WHOLE_REGISTER | FLAT_SCRATCH_HIGH), high);
    }
}

/* The last dword adds the lane's number to the index, with a stride of one wave, as llc 22's does.
 */
static void set_up_scratch_buffer(Writer *w)
{
    static const uint32_t last_dwords[GENERATION_COUNT] = {
        [GFX8] = 0xe80000, [GFX9] = 0xe00000, [GFX10] = 0x31e16000};
    enum { WIDE_STRIDE = 0x200000 };
    const MirFrame *frame = &w->func->frame;
    Operand low = sgpr(frame->descriptor), high = sgpr(frame->descriptor + 1);
    if (frame->source == SCRATCH_FROM_CHAIN) {
        write_descriptor_copy(w, frame->descriptor, CHAIN_SCRATCH_BUFFER);
        return;
    }
    if (frame->source == SCRATCH_BY_RELOCATION) {
        write_simple(w, OP_S_MOV_B32, low,
                     write_reference(w, STR("SCRATCH_RSRC_DWORD0"), RELOCATION_ABS32_LO, 0), none);
        write_simple(w, OP_S_MOV_B32, high,
                     write_reference(w, STR("SCRATCH_RSRC_DWORD1"), RELOCATION_ABS32_LO, 0), none);
    } else if (frame->source == SCRATCH_IN_TABLE) {
        write_table_load(w, frame->descriptor, 4);
    } else if (frame->source != SCRATCH_IN_USER_SGPRS) {
        write_implicit_buffer_address(w);
    }
    if (frame->source != SCRATCH_IN_USER_SGPRS && frame->source != SCRATCH_IN_TABLE) {
        write_copy(w, sgpr(frame->descriptor + 2), mir_constant(w->target, UINT32_MAX));
        write_copy(w, sgpr(frame->descriptor + 3),
                   mir_constant(w->target, last_dwords[w->target->generation] -
                                               (w->target->wave_size == 32) * WIDE_STRIDE));
    }
    write_simple(w, OP_S_ADD_U32, low, low, sgpr(frame->wave_offset));
    write_simple(w, OP_S_ADDC_U32, high, high, mir_constant(w->target, 0));
}

void write_prologue(Writer *w)
{
    const MirFunc *func = w->func;
    if (func->is_entry) {
        if (w->code->uses_flat_scratch)
            set_up_flat_scratch(w);
        if (w->code->uses_scratch && uses_buffer(w))
            set_up_scratch_buffer(w);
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

/* Access to a wave's scratch memory, and the set-up that an entry point makes for it.  In a scratch
 * buffer, the stack and frame pointers count the bytes of a whole wave.
 */
#include "emit/writer.h"

enum { FLAT_SCRATCH_LOW = 20, FLAT_SCRATCH_HIGH = 21, WHOLE_REGISTER = 31 << 11 };

static bool uses_buffer(const Writer *w)
{
    return w->func->frame.descriptor != NO_REGISTER;
}

Operand stack_distance(const Writer *w, uint32_t bytes)
{
    return mir_constant(w->target, bytes * (uses_buffer(w) ? w->target->wave_size : 1));
}

/* Computes a base for an offset that is too large for the instruction, without changing scc.  The
 * sum is even, so s_addc_u32 puts scc in its lowest bit, from where it is restored. */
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

/* Adds the access just written to the one before it, if their registers and places are neighbours.
 */
static void join_last_accesses(Writer *w, bool stores)
{
    static const uint16_t opcodes[2][4] = {
        {OP_SCRATCH_LOAD_B32, OP_SCRATCH_LOAD_B64, OP_SCRATCH_LOAD_B96, OP_SCRATCH_LOAD_B128},
        {OP_SCRATCH_STORE_B32, OP_SCRATCH_STORE_B64, OP_SCRATCH_STORE_B96, OP_SCRATCH_STORE_B128}};
    CodeBlock *block = &vec_last(&w->code->blocks);
    if (!w->func->optimise || !w->last_scratch_access || block->insts.count < 2 ||
        block->insts.data[block->insts.count - 2] != w->last_scratch_access)
        return;
    Inst *wide = &w->last_scratch_access->inst;
    const Inst *added = &vec_last(&block->insts)->inst;
    Operand *data = &wide->operands[stores ? SLOT_DATA : SLOT_DST];
    uint32_t reg = added->operands[stores ? SLOT_DATA : SLOT_DST].value,
             first = MIN(reg, data->value);
    int32_t distance = (int32_t)(reg - data->value);
    if (data->size - 1u >= 3 || wide->opcode != opcodes[stores][data->size - 1] ||
        (distance != -1 && distance != data->size) ||
        bank_of_register(reg) != bank_of_register(data->value) ||
        added->modifiers.offset != wide->modifiers.offset + 4 * distance ||
        added->operands[SLOT_BASE].kind != wide->operands[SLOT_BASE].kind ||
        added->operands[SLOT_BASE].value != wide->operands[SLOT_BASE].value ||
        first % mir_alignment(w->target, BANK_VGPR, 2))
        return;
    wide->opcode = opcodes[stores][data->size];
    wide->modifiers.offset = MIN(wide->modifiers.offset, added->modifiers.offset);
    *data = operand_register(first, data->size + 1);
    block->insts.count--;
}

static void write_scratch_access(Writer *w, bool stores, unsigned reg, unsigned pointer,
                                 uint32_t offset)
{
    static const uint16_t opcodes[2][2] = {{OP_SCRATCH_LOAD_B32, OP_SCRATCH_STORE_B32},
                                           {OP_BUFFER_LOAD_B32, OP_BUFFER_STORE_B32}};
    uint32_t reach =
        (uint32_t)isa_offset_range(w->target, opcodes[uses_buffer(w)][stores]).most + 1;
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
    join_last_accesses(w, stores);
    w->last_scratch_access = vec_last(&vec_last(&w->code->blocks).insts);
}

/* gfx908 cannot load or store an AGPR. */
void write_frame_access(Writer *w, bool stores, unsigned reg, unsigned pointer, uint32_t offset)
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

static void set_up_flat_scratch(Writer *w)
{
    const MirFrame *frame = &w->func->frame;
    Operand low = sgpr(frame->flat_scratch_init), high = sgpr(frame->flat_scratch_init + 1),
            offset = sgpr(frame->wave_offset);
    if (frame->source == SCRATCH_IN_TABLE)
        write_table_load(w, frame->flat_scratch_init, 2);
    if (target_has(w->target, FEATURE_FLAT_SCRATCH_IS_OFFSET)) { /* in units of 256 bytes */
        write_copy(w, sgpr(REG_FLAT_SCRATCH), high);
        write_simple(w, OP_S_ADD_I32, low, low, offset);
        write_simple(w, OP_S_LSHR_B32, sgpr(REG_FLAT_SCRATCH + 1), low, mir_constant(w->target, 8));
        return;
    }
    bool is_sgpr = target_has(w->target, FEATURE_FLAT_SCRATCH_SGPRS);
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
                   mir_constant(w->target, w->target->properties.scratch_descriptor_flags -
                                               (w->target->wave_size == 32) * WIDE_STRIDE));
    }
    write_simple(w, OP_S_ADD_U32, low, low, sgpr(frame->wave_offset));
    write_simple(w, OP_S_ADDC_U32, high, high, mir_constant(w->target, 0));
}

void write_scratch_set_up(Writer *w)
{
    if (w->code->uses_flat_scratch)
        set_up_flat_scratch(w);
    if (w->code->uses_scratch && uses_buffer(w))
        set_up_scratch_buffer(w);
}

/* Puts in the s_set_vgpr_msb that give operands their VGPRs beyond v255.
 *
 * All bits are clear between blocks, and for calls, inline assembly and the mode register, which
 * holds them.  A switch also takes the bits of later instructions, as far as nothing between the
 * two needs others.  It needs a wait state after s_setreg, and makes no other hazard.
 */
#include "finish/finish.h"
#include "finish/rewrite.h"

enum { ALL_BITS = 0xff, PREVIOUS_SHIFT = 8 };

typedef struct {
    unsigned bits, mask;
} Setting;

typedef struct {
    Rewriter rewriter;
    Setting current;        /* its mask has the bits that an instruction has relied on */
    Operand *latest;        /* of the switch that made it */
    bool may_follow_setreg; /* as the last instruction of the blocks before */
} Switcher;

static const Setting ALL_CLEAR = {0, ALL_BITS};

static bool is_setreg(const Inst *inst)
{
    return inst->opcode == OP_S_SETREG_B32 || inst->opcode == OP_S_SETREG_IMM32_B32;
}

static bool needs_all_clear(const Inst *inst)
{
    return inst->marks & (MARK_ASSEMBLY | MARK_CALL | MARK_RETURN) || code_is_branch(inst) ||
           inst->opcode == CODE_END_OF_PART || inst->opcode == OP_S_SETPC_B64 ||
           inst->opcode == OP_S_GETPC_B64 || inst->opcode == OP_S_GETREG_B32 || is_setreg(inst);
}

static Setting setting_for(const Target *target, CodeInst *const *at)
{
    if (needs_all_clear(&at[0]->inst))
        return ALL_CLEAR;
    Setting setting = {0};
    for (unsigned half = 0; half <= (at[0]->inst.encoding == ENCODING_DUAL_X); half++) {
        const Inst *inst = &at[half]->inst;
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            if (!is_vector(&inst->operands[slot]))
                continue;
            unsigned shift = isa_vgpr_msb_shift(target, inst->opcode, slot);
            setting.bits |= (inst->operands[slot].value - REG_VGPR0) / NAMED_VGPRS << shift;
            setting.mask |= 3 << shift & ALL_BITS;
        }
    }
    return setting;
}

/* The upper byte of its operand tells a trap handler what the bits were before. */
static void start_switch(Switcher *switcher)
{
    Rewriter *rewriter = &switcher->rewriter;
    if (rewriter->out.count ? is_setreg(&vec_last(&rewriter->out)->inst)
                            : switcher->may_follow_setreg)
        rewrite_emit(rewriter, new_with_immediate(rewriter->code, OP_S_NOP, 0));
    CodeInst *added = new_with_immediate(rewriter->code, OP_S_SET_VGPR_MSB,
                                         switcher->current.bits << PREVIOUS_SHIFT);
    rewrite_emit(rewriter, added);
    switcher->latest = &added->inst.operands[SLOT_SRC0];
    switcher->current = (Setting){0};
}

static void ensure(Switcher *switcher, Setting wanted)
{
    Setting *current = &switcher->current;
    if ((wanted.bits ^ current->bits) & wanted.mask & current->mask)
        start_switch(switcher);
    current->bits |= wanted.bits;
    current->mask |= wanted.mask;
    if (switcher->latest)
        switcher->latest->value |= wanted.bits;
}

void finish_vgpr_msb(Code *code)
{
    if (code->vgpr_count <= NAMED_VGPRS)
        return;
    Switcher switcher = {.rewriter = {.code = code}};
    vec_each (block, &code->blocks) {
        switcher.current = ALL_CLEAR;
        switcher.latest = NULL;
        vec_each (at, &block->insts) {
            if ((*at)->inst.encoding != ENCODING_DUAL_Y)
                ensure(&switcher, setting_for(code->target, at));
            rewrite_emit(&switcher.rewriter, *at);
        }
        if (code_falls_through(block))
            ensure(&switcher, ALL_CLEAR);
        rewrite_commit(&switcher.rewriter, &block->insts);
        if (block->insts.count)
            switcher.may_follow_setreg = is_setreg(code_last_inst(block));
    }
}

/* Joins two waits that have just one vector instruction between them.
 *
 * A wait takes an issue slot too.  So the instruction loses no more by standing behind the stronger
 * wait than the code gains by dropping the weaker one.
 *
 * Needs: to run before the hazard passes, which count instructions.
 */
#include "finish/finish.h"
#include "finish/units.h"

/* At most so many instructions are moved behind one wait. */
enum { MOST_DEFERRED = 3 };

static bool is_own_wait(const Target *target, const Inst *inst, WaitCounts *counts)
{
    return !(inst->marks & (MARK_ASSEMBLY | MARK_GLUED)) && isa_read_wait(target, inst, counts);
}

/* Whether the later wait does all that the earlier one does, or can be made to. */
static bool take_over(const Target *target, Inst *earlier, const Inst *later)
{
    WaitCounts first, second;
    if (earlier->opcode != later->opcode || !is_own_wait(target, earlier, &first) ||
        !is_own_wait(target, later, &second))
        return false;
    bool is_stronger = true;
    for (size_t i = 0; i < COUNT_OF(first.counts); i++) {
        is_stronger &= second.counts[i] <= first.counts[i];
        first.counts[i] = MIN(first.counts[i], second.counts[i]);
    }
    if (!is_stronger && earlier->opcode != OP_S_WAITCNT)
        return false;
    earlier->operands[SLOT_SRC0].value =
        is_stronger ? later->operands[SLOT_SRC0].value : isa_waitcnt_immediate(target, first);
    return true;
}

static void merge_in_block(const Target *target, CodeInstVec *insts)
{
    uint32_t kept = 0, wait = UINT32_MAX, last_wait = 0;
    for (uint32_t i = 0; i < insts->count; i++) {
        const Inst *inst = &insts->data[i]->inst;
        IssueUnit unit = unit_of(inst);
        if (unit == UNIT_SALU && isa_format(inst->opcode) == FORMAT_SOPP) {
            bool is_near =
                wait != UINT32_MAX && i - last_wait <= 2 && kept - wait <= MOST_DEFERRED + 1;
            last_wait = i;
            if (is_near && take_over(target, &insts->data[wait]->inst, inst))
                continue;
            wait = kept;
        } else if (unit != UNIT_VALU || isa_traits(inst->opcode) & (TRAIT_MFMA | TRAIT_WMMA)) {
            wait = UINT32_MAX;
        }
        insts->data[kept++] = insts->data[i];
    }
    insts->count = kept;
}

void finish_merge_waits(Code *code)
{
    if (!code->optimise)
        return;
    vec_each (block, &code->blocks)
        merge_in_block(code->target, &block->insts);
}

/* What the passes take for granted of a function, and text that was edited may have lost.  The
 * verifiers, which look for faults of the passes, run after this.
 */
#include "mirtext/forms.h"

static void require(const Body *body, uint32_t offset, bool condition, const char *problem)
{
    if (!condition)
        fail(body->job, body_at(body, offset), "%s", problem);
}

/* Those that depend on the kind of function, or on notes. */
static unsigned least_sources(const MirFunc *func, const MirInst *inst)
{
    switch (inst->opcode) {
    case MIR_RETURN:
        return !func->is_entry && !func->is_part;
    case MIR_TAIL_CALL:
        return 1 + func->chains;
    case MIR_CALL:
    case MIR_BRANCH:
        return 1;
    default:
        return !!(inst->properties & MIR_GUARDED);
    }
}

void check_mir_func(const Body *body, const MirFunc *func)
{
    require(body, body->location.offset, func->convention || (func->is_entry && !func->has_calls),
            "this function needs the note 'is_entry', or else a 'convention'");
    require(body, body->location.offset, func->limits[BANK_SGPR] && func->limits[BANK_VGPR],
            "this function needs the notes 'sgprs.limit' and 'vgprs.limit'");
    vec_each (at, &func->blocks) {
        const MirBlock *block = *at;
        uint32_t offset = body->blocks.data[block->index].offset;
        require(body, offset, !block->index == !block->predecessors.count,
                "every block but the first needs a predecessor");
        vec_each (inst, &block->insts)
            require(body, offset,
                    (*inst)->operand_count >= (*inst)->result_count + least_sources(func, *inst),
                    "a call, return, branch or guarded load in this block lacks an operand");
        const MirInst *last = block->insts.count ? vec_last(&block->insts) : NULL;
        bool branches =
            last && (last->opcode == MIR_BRANCH ||
                     (last->opcode < OPCODE_COUNT && isa_traits(last->opcode) & TRAIT_BRANCH));
        require(body, offset, branches == (block->successor_count == 2),
                "a block has two successors if, and only if, it ends with a branch");
    }
}

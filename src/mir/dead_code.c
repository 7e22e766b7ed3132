/* Removes the instructions whose results nothing reads. */
#include "mir/mir.h"

static bool is_needed(const MirFunc *func, MirInst *inst, const bool *is_read)
{
    if (inst->properties & MIR_STAYS)
        return true;
    mir_each_result (result, inst) {
        mir_each_register (id, result) {
            if (is_read[id] || func->registers.data[id].is_variable)
                return true;
        }
    }
    return false;
}

/* Backwards through the function, every reader comes before its register's one definition. */
static void sweep_block(const MirFunc *func, MirBlock *block, bool *is_read)
{
    uint32_t kept = block->insts.count;
    bool is_glued_to_kept = false;
    for (uint32_t i = block->insts.count; i-- > 0;) {
        MirInst *inst = block->insts.data[i];
        if (!is_glued_to_kept && !is_needed(func, inst, is_read))
            continue;
        is_glued_to_kept = inst->properties & MIR_GLUED;
        block->insts.data[--kept] = inst;
        mir_each_source (source, inst) {
            mir_each_register (id, source)
                is_read[id] = true;
        }
    }
    block->insts.data += kept;
    block->insts.count -= kept;
    block->insts.capacity -= kept;
}

void mir_remove_dead_code(MirFunc *func)
{
    bool *is_read = arena_array(&func->job->brief, bool, func->registers.count);
    for (uint32_t i = func->blocks.count; i-- > 0;)
        sweep_block(func, func->blocks.data[i], is_read);
}

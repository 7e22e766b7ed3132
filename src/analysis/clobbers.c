/* Which stores may happen before a point of a kernel or shader.  The scalar cache does not see
 * vector stores, so lowering loads through it only what no such store can have written.
 *
 * Blocks are in topological order but for back edges, and loops are contiguous.  So all that can
 * run before an instruction stands before it or in the outermost loop around it.  Another wave may
 * be anywhere, but its store happens before a load only if both waves synchronise in between.
 */
#include "analysis/loops.h"
#include "analysis/memory.h"

static bool starts_outermost_loop(const IrBlock *block)
{
    return ir_is_loop_header(block) && !block->loop->parent;
}

static Objects written_in_loop(const Clobbers *clobbers, const IrLoop *loop)
{
    Objects written = 0;
    for (uint32_t i = loop->header->index; i <= loop->latch->index; i++) {
        for (const IrValue *value = clobbers->first_values[i]; value; value = value->next)
            written |= memory_objects_written(clobbers->func, value);
    }
    return written;
}

void clobbers_enter_block(Clobbers *clobbers, const IrBlock *block)
{
    if (starts_outermost_loop(block))
        clobbers->written |= written_in_loop(clobbers, block->loop);
}

void clobbers_note_write(Clobbers *clobbers, Objects written)
{
    clobbers->written |= written;
    clobbers->clock++;
    for (; written; written &= written - 1)
        clobbers->last_writes[trailing_zeros(written)] = clobbers->clock;
}

bool clobbers_have_written_since(const Clobbers *clobbers, Objects objects, uint32_t clock)
{
    if (!objects || clobbers->clock == clock)
        return false;
    for (objects |= OTHERS_WRITES; objects; objects &= objects - 1) {
        if (clobbers->last_writes[trailing_zeros(objects)] > clock)
            return true;
    }
    return false;
}

static void add_to_totals(Clobbers *clobbers, Objects written)
{
    clobbers->ever_written |= written;
    if (written & OTHERS_WRITES)
        clobbers->published = clobbers->ever_written;
}

static void find_totals(Clobbers *clobbers)
{
    if (clobbers->has_totals)
        return;
    clobbers->has_totals = true;
    ir_each_block (block, clobbers->func) {
        if (starts_outermost_loop(block))
            add_to_totals(clobbers, written_in_loop(clobbers, block->loop));
        if (block->loop)
            continue;
        for (const IrValue *value = clobbers->first_values[block->index]; value;
             value = value->next)
            add_to_totals(clobbers, memory_objects_written(clobbers->func, value));
    }
}

bool clobbers_never_write(Clobbers *clobbers, Objects objects)
{
    if (!ir_is_entry_point(clobbers->func->global) || clobbers->written & objects)
        return false;
    find_totals(clobbers);
    return !(clobbers->ever_written & objects);
}

bool clobbers_have_not_written(Clobbers *clobbers, Objects objects, bool is_unclobbered)
{
    if (!ir_is_entry_point(clobbers->func->global) ||
        (!is_unclobbered && clobbers->written & objects))
        return false;
    if (!(clobbers->written & OTHERS_WRITES))
        return true;
    find_totals(clobbers);
    return !(clobbers->published & objects);
}

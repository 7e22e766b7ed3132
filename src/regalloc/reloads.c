/* Moves a block's reloads up to where their registers fall free, so that their latency is hidden.
 * The stores that free those registers move up first.
 */
#include "regalloc/allocator.h"

enum { FURTHEST_HOIST = 48 };

static bool covers(const MirOperand *operand, unsigned reg)
{
    unsigned first = is_virtual(operand) ? operand->reg : operand->operand.value;
    return operand->operand.kind != OPERAND_IMMEDIATE && reg - first < operand->operand.size;
}

static bool is_in_the_way(const Allocator *a, MirInst *inst, const MirInst *transfer)
{
    unsigned reg = transfer->operands[0].operand.value;
    uint32_t id = transfer->operands[1].operand.value;
    if (stays_in_memory(a, inst))
        return share_a_slot(a, inst->operands[0].operand.value, id);
    if (inst->properties & MIR_BOUNDARY || pseudo_has(inst->opcode, PSEUDO_STOPS_SPILLS))
        return true;
    if (is_transfer_in_bank(a, inst) && share_a_slot(a, inst->operands[1].operand.value, id))
        return true;
    mir_each_operand (operand, inst) {
        bool is_written = operand < inst->operands + inst->result_count || inst->opcode == MIR_SWAP;
        if (is_virtual(operand) && !is_in_bank(a, operand))
            continue;
        if ((is_written || transfer->opcode == MIR_RELOAD) && covers(operand, reg))
            return true;
        if (is_written && is_virtual(operand) &&
            id - operand->operand.value < operand->operand.size)
            return true;
    }
    return false;
}

/* How far up a spill or a reload can move.  A spill stays if it would land right behind a load, for
 * which it would have to wait. */
static MirInst **earliest_place(const Allocator *a, MirInst **at, MirInst **first)
{
    MirInst **place = at;
    while (place > first && at - place < FURTHEST_HOIST && !is_in_the_way(a, place[-1], *at))
        place--;
    if ((*at)->opcode == MIR_SPILL && place > first && place[-1]->properties & MIR_READS_MEMORY)
        return at;
    while (place < at && (*place)->properties & MIR_GLUED)
        place++;
    return place;
}

/* A spill that moves up needs its slot sooner, so its interval grows by the distance moved. */
void hoist_reloads(Allocator *a, MirInstVec *insts)
{
    vec_each (at, insts) {
        MirInst *inst = *at;
        if (!is_transfer_in_bank(a, inst))
            continue;
        MirInst **place = earliest_place(a, at, insts->data);
        memmove(place + 1, place, (size_t)(at - place) * sizeof(MirInst *));
        *place = inst;
        if (inst->opcode == MIR_SPILL && place < at) {
            Interval *time =
                &a->stays.data[a->values[inst->operands[1].operand.value].constant].time;
            time->start -= MIN(time->start - 1, (uint32_t)(at - place));
        }
    }
}

/* The map from registers to values at each block's start and end, and the copies on edges that
 * reconcile two maps. */
#include "regalloc/allocator.h"

static bool is_only_an_edge(const MirBlock *block)
{
    vec_each (inst, &block->insts) {
        if ((*inst)->opcode != MIR_PHI_COPY && (*inst)->opcode != MIR_UNDEFINED)
            return false;
    }
    return block->predecessors.count == 1;
}

/* The predecessor whose map the block starts with, so that its edge needs no copies.  An edge that
 * would otherwise be empty is preferred, since copies there would cost a block and a branch. */
static const MirBlock *leading_predecessor(const MirBlock *block)
{
    const MirBlock *best = NULL;
    vec_each (predecessor, &block->predecessors) {
        if ((*predecessor)->index >= block->index)
            continue;
        if ((*predecessor)->successor_count == 2 || is_only_an_edge(*predecessor))
            return *predecessor;
        best = best ? best : *predecessor;
    }
    return best;
}

static Placed *record_map(Allocator *a, uint32_t *count)
{
    *count = 0;
    for (unsigned word = 0; word < a->words; word++)
        *count += count_ones(a->taken.words[word]);
    Placed *map = arena_array_raw(&a->func->job->brief, Placed, *count), *next = map;
    for (unsigned word = 0; word < a->words; word++) {
        for (uint64_t taken = a->taken.words[word]; taken; taken &= taken - 1) {
            unsigned reg = 64 * word + trailing_zeros(taken);
            *next++ = (Placed){a->owners[reg], reg};
        }
    }
    return map;
}

uint32_t count_allowed(const Allocator *a)
{
    uint32_t count = a->func->limits[a->bank] - a->budget;
    for (unsigned word = 0; word < a->words; word++)
        count += count_ones(a->allowed.words[word]);
    return count;
}

/* The phi that takes over from the variable in the block, or the value itself. */
static uint32_t phi_of(const Allocator *a, uint32_t id)
{
    return a->func->registers.data[id].is_variable && a->values[id].next_member
               ? a->values[id].next_member
               : id;
}

/* The value that is best spilled for the whole loop, by the distance to its use.  Invariants count
 * double, since they need no store in the loop. */
static uint32_t best_kept_in_memory(Allocator *a)
{
    uint32_t best = 0;
    uint64_t highest = 0;
    for (unsigned reg = 0; reg < a->size; reg++) {
        uint32_t id = a->owners[reg];
        if (!id)
            continue;
        uint32_t phi = phi_of(a, id);
        uint64_t worth = worth_spilling(a, phi) * (phi == id ? 2 : 1);
        if (worth > highest && share_a_slot(a, id, phi)) {
            best = id;
            highest = worth;
        }
    }
    return best;
}

/* Spills `count` more values at a loop's header.  What does not fit at the loop's peak is best left
 * in memory across the back edge too. */
static void keep_in_memory(Allocator *a, const MirBlock *header, int64_t count)
{
    vec_each (id, &header->live_in)
        a->values[*id].next_member = 0;
    vec_each (inst, &header->insts) {
        if ((*inst)->opcode == MIR_PHI_COPY && is_in_bank(a, &(*inst)->operands[1]))
            a->values[(*inst)->operands[1].operand.value].next_member =
                (*inst)->operands[0].operand.value;
    }
    for (uint32_t id; count > 0 && (id = best_kept_in_memory(a)); count--)
        spill(a, id);
    vec_each (inst, &header->loop->latch->insts) {
        const MirOperand *operands = (*inst)->operands;
        if ((*inst)->opcode == MIR_PHI_COPY && is_in_bank(a, &operands[1]))
            a->values[operands[1].operand.value].ends_in_memory =
                a->values[operands[0].operand.value].location == NO_REGISTER;
    }
}

/* Before a loop that is short of registers, spills the values that it does not use, and reloads
 * those that it does if there is room.  Otherwise that would happen in every iteration. */
static void prepare_for_loop(Allocator *a, const MirBlock *header)
{
    int64_t room = (int64_t)count_allowed(a) - a->blocks[header->index].demand - LOOP_SLACK;
    if ((room >= 0 || a->is_all_planned) && !a->has_spills)
        return;
    uint32_t idle[LARGEST_BANK], wanted[LARGEST_BANK], idle_count = 0, wanted_count = 0;
    vec_each (id, &header->live_in) {
        if (a->func->registers.data[*id].bank != a->bank)
            continue;
        bool is_used = is_used_in_loop(a, *id, header->loop);
        bool is_in_memory = a->values[*id].location == NO_REGISTER;
        room += is_in_memory;
        if (!is_in_memory && !is_used)
            idle[idle_count++] = *id;
        else if (is_in_memory && is_used && wanted_count < LARGEST_BANK)
            wanted[wanted_count++] = *id;
    }
    for (uint32_t i = 0; i < idle_count && (room < 0 || a->has_spills); i++, room++)
        spill(a, idle[i]);
    for (uint32_t i = 0; i < wanted_count && room > 0; i++) {
        unsigned reg = choose_free(a, wanted[i], false);
        if (reg != NO_REGISTER) {
            occupy(a, reg, wanted[i]);
            room--;
        }
    }
    if (a->slot_owners)
        keep_in_memory(a, header, -room - LOOP_SLACK);
}

static bool has_strayed(const Allocator *a, uint32_t id, const RegisterSet *planned)
{
    const Value *value = &a->values[id];
    return value->planned == NO_REGISTER ? set_has(planned, value->location)
                                         : value->planned != value->location;
}

/* At a loop's header, puts every value that has been moved back in its planned register. */
static void return_to_plan(Allocator *a, const MirBlock *header)
{
    RegisterSet planned = planned_during(
        a, (Interval){a->position, a->blocks[header->loop->latch->index].last_position});
    uint32_t strays[LARGEST_BANK], count = 0;
    for (unsigned reg = 0; reg < a->size; reg++) {
        if (a->owners[reg] && has_strayed(a, a->owners[reg], &planned)) {
            strays[count++] = a->owners[reg];
            vacate(a, reg);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        if (a->values[strays[i]].planned != NO_REGISTER)
            occupy(a, a->values[strays[i]].planned, strays[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        if (a->values[strays[i]].planned == NO_REGISTER)
            occupy(a, choose_free(a, strays[i], false), strays[i]);
    }
}

void enter_block(Allocator *a, MirBlock *block)
{
    BlockState *state = &a->blocks[block->index];
    a->block = block;
    a->position = state->first_position;
    a->pinned = a->blocked = (RegisterSet){0};
    const MirBlock *leader = leading_predecessor(block);
    if (!leader)
        return;
    /* With one successor, all that is live at the leader's end is live here. */
    bool takes_all = leader->successor_count == 1;
    for (uint32_t i = 0; !takes_all && i < block->live_in.count; i++)
        a->values[block->live_in.data[i]].stamp = a->position;
    const BlockState *before = &a->blocks[leader->index];
    for (const Placed *placed = before->exit; placed < before->exit + before->exit_count;
         placed++) {
        if (takes_all || a->values[placed->id].stamp == a->position)
            occupy(a, placed->reg, placed->id);
    }
    if (block->loop && block->loop->header == block)
        prepare_for_loop(a, block);
    if (a->packing && block->loop && block->loop->header == block)
        return_to_plan(a, block);
    if (block->predecessors.count > 1 || leader->successor_count == 2 || a->func->verifies)
        state->entry = record_map(a, &state->entry_count);
}

void leave_block(Allocator *a, MirBlock *block)
{
    BlockState *state = &a->blocks[block->index];
    state->exit = record_map(a, &state->exit_count);
    for (uint32_t i = 0; i < state->exit_count; i++)
        vacate(a, state->exit[i].reg);
}

static unsigned find_moves(Allocator *a, const MirBlock *from, const MirBlock *to, Move *moves)
{
    const BlockState *before = &a->blocks[from->index], *after = &a->blocks[to->index];
    unsigned count = 0;
    for (uint32_t i = 0; i < before->exit_count; i++)
        a->values[before->exit[i].id].location = before->exit[i].reg;
    for (const Placed *placed = after->entry; placed < after->entry + after->entry_count;
         placed++) {
        if (a->values[placed->id].location != placed->reg)
            moves[count++] = (Move){placed->reg, a->values[placed->id].location, placed->id};
    }
    for (uint32_t i = 0; i < before->exit_count; i++)
        a->values[before->exit[i].id].location = NO_REGISTER;
    return count;
}

/* It goes at the end of the function, out of the way of the paths that need no copies. */
static MirBlock *split_edge(Allocator *a, MirBlock *from, MirBlock *to)
{
    MirBlock *edge = mir_new_block(a->func);
    edge->successors[edge->successor_count++] = to;
    from->successors[from->successors[0] != to] = edge;
    return edge;
}

static bool is_in_own_bank(const Allocator *a, const MirInst *inst)
{
    Operand result = inst->operands[0].operand;
    return result.kind == OPERAND_REGISTER && bank_of_register(result.value) == a->bank;
}

/* Whether the edge has only copies, and none writes a register that `other` needs.  With
 * `may_leave` it may also have copies to SGPRs, which are not allocated yet and stay on the edge.
 */
static bool writes_only_free_registers(const Allocator *a, const MirBlock *edge,
                                       const MirBlock *other, bool may_leave)
{
    RegisterSet needed = {0};
    const BlockState *state = &a->blocks[other->index];
    for (uint32_t i = 0; i < state->entry_count; i++)
        set_add(&needed, state->entry[i].reg);
    vec_each (inst, &edge->insts) {
        if (!is_copy(*inst))
            return false;
        if (is_in_own_bank(a, *inst)
                ? set_has(&needed, (*inst)->operands[0].operand.value - a->first)
                : !may_leave || !is_virtual((*inst)->operands))
            return false;
    }
    return true;
}

/* Moves the edge's copies into the branching block.  One to an SGPR goes after the compare, which
 * may read the old value; copies do not change scc. */
static void hoist_copies(Allocator *a, MirBlock *edge, MirBlock *branch)
{
    uint32_t kept = 0;
    vec_each (inst, &edge->insts) {
        if (!is_in_own_bank(a, *inst)) {
            edge->insts.data[kept++] = *inst;
        } else if (a->bank != BANK_SGPR) {
            mir_append(a->func, branch, *inst);
        } else {
            vec_push(a->arena, &branch->insts, vec_last(&branch->insts));
            branch->insts.data[branch->insts.count - 2] = *inst;
        }
    }
    edge->insts.count = kept;
}

/* Copies on an edge can be made before the branch, if the other side needs none of the registers
 * that they write.  A divergent edge then needs no exec mask, and a loop only one branch. */
void hoist_edge_copies(Allocator *a, uint32_t block_count)
{
    for (uint32_t i = 0; i < block_count; i++) {
        MirBlock *block = a->func->blocks.data[i], *const *sides = block->successors;
        if (block->successor_count != 2 || MAX(sides[0]->index, sides[1]->index) >= block_count)
            continue;
        bool is_divergent = mir_ends_divergently(block);
        unsigned side = is_divergent ? sides[1]->index > sides[0]->index
                                     : block->loop && sides[1] == block->loop->latch;
        MirBlock *edge = sides[side];
        bool is_edge = edge->successor_count == 1 && edge->successors[0]->predecessors.count > 1 &&
                       edge->predecessors.count == 1 && edge->loop == block->loop;
        bool leaves_loop =
            block->loop && edge == block->loop->latch && sides[!side]->index > edge->index;
        if (is_edge && (is_divergent || leaves_loop) &&
            writes_only_free_registers(a, edge, sides[!side], !is_divergent))
            hoist_copies(a, edge, block);
    }
}

void resolve_edges(Allocator *a)
{
    for (uint32_t i = 0, count = a->func->blocks.count; i < count; i++) {
        MirBlock *to = a->func->blocks.data[i];
        for (uint32_t j = 0; to->predecessors.count > 1 && j < to->predecessors.count; j++) {
            MirBlock *from = to->predecessors.data[j];
            Move moves[LARGEST_BANK];
            unsigned move_count = find_moves(a, from, to, moves);
            if (move_count)
                emit_parallel_copy(
                    a, moves, move_count,
                    &(from->successor_count == 1 ? from : split_edge(a, from, to))->insts);
        }
    }
}

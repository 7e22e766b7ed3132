/* Keeps every branch within the reach of its 16-bit distance.
 *
 * A function with a branch that is too long is cut into stretches, with an island of s_branch
 * instructions after each.  A branch to a stretch beyond its neighbours hops from island to island.
 * Unlike arithmetic on the program counter, that needs no register, keeps SCC and has no hazards.
 * But each target needs a place in every island on its way.  So where long branches are very many,
 * each goes to a far jump in the nearest island instead.
 */
#include "finish/far_jumps.h"
#include "finish/finish.h"
#include "finish/units.h"

/* In dwords.  Two stretches and an island, or a stretch and two islands, are within reach. */
enum { STRETCH_SIZE = 10000, MAX_ISLAND_SIZE = 10000, MANY_LONG_BRANCHES = 1000 };

/* GFX10.1 mishandles a branch of this distance (LLVM's FeatureOffset3fBug). */
enum { FAULTY_DISTANCE = 0x3f };

typedef struct {
    Code *code;
    IdVec order;        /* the blocks of the stretches */
    IdVec stretch_ends; /* places in `order` */
    uint32_t *stretch_of;
    IdVec *islands; /* the blocks after each stretch */
    IdVec *hops;    /* for each block and direction, the hops that lead to it, nearest first */
    VEC(uint32_t *) targets; /* of all branches */
    bool jumps_far;
    VEC(FarJump) far_jumps;
} Islands;

static CodeInst *new_jump(const Code *code, uint32_t target)
{
    CodeInst *jump = code_new_inst(code, OP_S_BRANCH);
    jump->inst.operands[SLOT_SRC0] = (Operand){.kind = OPERAND_SYMBOLIC, .value = target};
    return jump;
}

/* The target of the instruction `back` places from the block's last; NULL if it is no branch. */
static uint32_t *target_at(const CodeBlock *block, uint32_t back)
{
    Inst *branch = code_branch_at(block, back);
    return branch ? &branch->operands[SLOT_SRC0].value : NULL;
}

static uint32_t add_block(Code *code, CodeInst *inst)
{
    CodeBlock block = {0};
    if (inst)
        vec_push(&code->job->arena, &block.insts, inst);
    vec_push(&code->job->arena, &code->blocks, block);
    return code->blocks.count - 1;
}

static bool may_split_before(const CodeInstVec *insts, uint32_t index)
{
    const Inst *inst = &insts->data[index]->inst;
    const Inst *before = index ? &insts->data[index - 1]->inst : NULL;
    if (!before)
        return true;
    if (inst->marks & MARK_GLUED || inst->encoding == ENCODING_DUAL_Y || code_is_branch(before))
        return false;
    /* Memory instructions may be in a clause, and raw words may be parts of one instruction. */
    bool is_memory = unit_of(inst) == UNIT_SMEM || unit_of(inst) == UNIT_VMEM;
    if (is_memory)
        return before->opcode != OP_S_CLAUSE && unit_of(before) != unit_of(inst);
    return inst->opcode != CODE_WORD || before->opcode != CODE_WORD;
}

/* Ends the stretch before instruction `index` of a block, and gives the block with the rest. */
static uint32_t split_block(Islands *islands, uint32_t block, uint32_t index)
{
    Code *code = islands->code;
    Arena *arena = &code->job->arena;
    uint32_t rest = block;
    if (index) {
        rest = add_block(code, NULL);
        CodeInstVec *insts = &code->blocks.data[block].insts;
        uint32_t count = insts->count - index;
        code->blocks.data[rest].insts = (CodeInstVec){insts->data + index, count, count};
        insts->count = insts->capacity = index;
        vec_push(arena, &islands->order, block);
    }
    /* See lds-branch-vmem in docs/hazards.md. */
    if (target_has(code->target, FEATURE_RDNA1_HAZARDS))
        vec_push(arena, &islands->order,
                 add_block(code, new_wait_with_null(code, OP_S_WAITCNT_VSCNT, 0)));
    vec_push(arena, &islands->order, add_block(code, new_jump(code, rest)));
    vec_push(arena, &islands->stretch_ends, islands->order.count);
    return rest;
}

static void cut_into_stretches(Islands *islands, const uint32_t *starts)
{
    Code *code = islands->code;
    uint32_t size = 0;
    for (uint32_t first = 0, count = code->blocks.count; first < count; first++) {
        uint32_t block = first, block_size = starts[first + 1] - starts[first];
        size += islands->jumps_far && target_at(&code->blocks.data[block], 0)
                    ? CODE_MOST_BRANCHES * FAR_JUMP_DWORDS
                    : 0;
        bool fits = size + block_size <= STRETCH_SIZE;
        size += fits ? block_size : 0;
        for (uint32_t i = 0; !fits && i < code->blocks.data[block].insts.count; i++) {
            if (size >= STRETCH_SIZE && may_split_before(&code->blocks.data[block].insts, i)) {
                block = split_block(islands, block, i);
                size = i = 0;
            }
            size += code_encode(code, &code->blocks.data[block].insts.data[i]).count;
        }
        vec_push(&code->job->arena, &islands->order, block);
    }
    vec_push(&code->job->arena, &islands->stretch_ends, islands->order.count);
}

static uint32_t first_hop(Islands *islands, uint32_t from_stretch, uint32_t target)
{
    Code *code = islands->code;
    uint32_t to_stretch = islands->stretch_of[target];
    bool is_forward = to_stretch > from_stretch;
    uint32_t distance = is_forward ? to_stretch - from_stretch : from_stretch - to_stretch;
    if (distance <= 1)
        return target;
    IdVec *hops = &islands->hops[2 * target + is_forward];
    while (hops->count < distance) {
        uint32_t hop = add_block(code, new_jump(code, hops->count ? vec_last(hops) : target));
        IdVec *island =
            &islands->islands[is_forward ? to_stretch - 1 - hops->count : to_stretch + hops->count];
        if (island->count == MAX_ISLAND_SIZE)
            fail(code->job, (Location){code->source, NO_OFFSET},
                 "%.*s has too many long branches: at most %d may pass one point",
                 STR_ARGS(code->name), MAX_ISLAND_SIZE);
        vec_push(&code->job->arena, island, hop);
        vec_push(&code->job->arena, hops, hop);
    }
    return hops->data[distance - 1];
}

static uint32_t add_far_jump(Islands *islands, uint32_t from_stretch, uint32_t target)
{
    Code *code = islands->code;
    uint32_t block = add_block(code, NULL);
    FarJump jump = far_jump_write(code, &code->blocks.data[block].insts,
                                  islands->stretch_of[target] > from_stretch);
    jump.block = block;
    jump.target = target;
    vec_push(&code->job->brief, &islands->far_jumps, jump);
    vec_push(&code->job->arena, &islands->islands[from_stretch], block);
    return block;
}

/* The block that the branch goes to first.  A branch of inline assembly never takes a far jump,
 * which would change SCC. */
static uint32_t route(Islands *islands, uint32_t block, const Inst *branch)
{
    uint32_t target = branch->operands[SLOT_SRC0].value;
    uint32_t from = islands->stretch_of[block], to = islands->stretch_of[target];
    return islands->jumps_far && MAX(from, to) - MIN(from, to) > 1 &&
                   !(branch->marks & MARK_ASSEMBLY)
               ? add_far_jump(islands, from, target)
               : first_hop(islands, from, target);
}

static void route_branches(Islands *islands)
{
    Code *code = islands->code;
    Arena *arena = &code->job->brief;
    uint32_t count = code->blocks.count;
    islands->stretch_of = arena_array_raw(arena, uint32_t, count);
    islands->islands = arena_array(arena, IdVec, islands->stretch_ends.count);
    islands->hops = arena_array(arena, IdVec, 2 * count);
    for (uint32_t i = 0, stretch = 0; i < count; i++) {
        stretch += i == islands->stretch_ends.data[stretch];
        islands->stretch_of[islands->order.data[i]] = stretch;
    }
    for (uint32_t block = 0; block < count; block++) {
        for (uint32_t back = CODE_MOST_BRANCHES; back-- > 0;) {
            uint32_t *target = target_at(&code->blocks.data[block], back);
            if (!target)
                continue;
            *target = route(islands, block, code_branch_at(&code->blocks.data[block], back));
            vec_push(arena, &islands->targets, target);
        }
    }
    for (uint32_t hop = count; hop < code->blocks.count; hop++) {
        uint32_t *target = target_at(&code->blocks.data[hop], 0);
        if (target)
            vec_push(arena, &islands->targets, target);
    }
    vec_each (jump, &islands->far_jumps) {
        vec_push(arena, &islands->targets, &jump->block);
        vec_push(arena, &islands->targets, &jump->target);
    }
}

static void reorder_blocks(Islands *islands)
{
    Code *code = islands->code;
    Arena *arena = &code->job->brief;
    uint32_t *numbers = arena_array_raw(arena, uint32_t, code->blocks.count);
    uint32_t count = 0;
    for (uint32_t i = 0, stretch = 0; stretch < islands->stretch_ends.count; stretch++) {
        for (; i < islands->stretch_ends.data[stretch]; i++)
            numbers[islands->order.data[i]] = count++;
        vec_each (hop, &islands->islands[stretch])
            numbers[*hop] = count++;
    }
    const CodeBlock *old = arena_copy(arena, code->blocks.data, count * sizeof(CodeBlock));
    for (uint32_t i = 0; i < count; i++)
        code->blocks.data[numbers[i]] = old[i];
    vec_each (target, &islands->targets)
        **target = numbers[**target];
}

/* Where each block starts, in dwords, and then where the last one ends. */
static uint32_t *find_starts(const Code *code)
{
    uint32_t *starts = arena_array(&code->job->brief, uint32_t, code->blocks.count + 1);
    for (uint32_t i = 0; i < code->blocks.count; i++) {
        starts[i + 1] = starts[i];
        vec_each (at, &code->blocks.data[i].insts)
            starts[i + 1] += code_encode(code, at).count;
    }
    return starts;
}

/* Of the branch `back` places from the block's last instruction; 0 if that is none. */
static int64_t distance_at(const Code *code, const uint32_t *starts, uint32_t block, uint32_t back)
{
    const uint32_t *target = target_at(&code->blocks.data[block], back);
    return target ? (int64_t)starts[*target] - (starts[block + 1] - back) : 0;
}

/* Leaves room for the padding of faulty distances. */
static uint32_t count_long_branches(const Code *code, const uint32_t *starts)
{
    unsigned bits = target_has(code->target, FEATURE_RDNA1_HAZARDS) ? 15 : 16;
    uint32_t count = 0;
    for (uint32_t i = 0; i < code->blocks.count; i++) {
        for (uint32_t back = 0; back < CODE_MOST_BRANCHES; back++)
            count += !fits_signed(distance_at(code, starts, i, back), bits);
    }
    return count;
}

/* False if there were none. */
static bool pad_faulty_distances(Code *code)
{
    const uint32_t *starts = find_starts(code);
    bool has_padded = false;
    for (uint32_t i = code->blocks.count; i-- > 0;) {
        for (uint32_t back = 0; back < CODE_MOST_BRANCHES; back++) {
            if (distance_at(code, starts, i, back) != FAULTY_DISTANCE)
                continue;
            CodeInstVec *insts = &code->blocks.data[i + 1].insts;
            vec_reserve(&code->job->arena, insts, 1);
            memmove(insts->data + 1, insts->data, insts->count++ * sizeof *insts->data);
            insts->data[0] = new_with_immediate(code, OP_S_NOP, 0);
            has_padded = true;
        }
    }
    return has_padded;
}

void finish_long_branches(Code *code)
{
    uint64_t most_dwords = 0;
    vec_each (block, &code->blocks)
        most_dwords += (uint64_t)block->insts.count * MAX_INST_DWORDS;
    const uint32_t *starts = most_dwords > INT16_MAX ? find_starts(code) : NULL;
    uint32_t count = starts ? count_long_branches(code, starts) : 0;
    Islands islands = {.code = code, .jumps_far = count > MANY_LONG_BRANCHES && code->spare_pair};
    if (count) {
        cut_into_stretches(&islands, starts);
        route_branches(&islands);
        reorder_blocks(&islands);
    }
    while (target_has(code->target, FEATURE_RDNA1_HAZARDS) && pad_faulty_distances(code))
        continue;
    starts = islands.far_jumps.count ? find_starts(code) : NULL;
    vec_each (jump, &islands.far_jumps)
        far_jump_aim(code, jump, starts);
}

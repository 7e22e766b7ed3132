/* Keeps every branch within the reach of its 16-bit distance.
 *
 * A function with a branch that is too long is cut into stretches, with an island of s_branch
 * instructions after each.  A branch to a stretch beyond its neighbours hops from island to island.
 * Unlike arithmetic on the program counter, that needs no register, keeps SCC and has no hazards.
 */
#include "finish/finish.h"
#include "finish/units.h"

/* In dwords.  Two stretches and an island, or a stretch and two islands, are within reach. */
enum { STRETCH_SIZE = 10000, MAX_ISLAND_SIZE = 10000 };

/* GFX10.1 mishandles a branch of this distance (LLVM's FeatureOffset3fBug). */
enum { FAULTY_DISTANCE = 0x3f };

typedef struct {
    Code *code;
    IdVec order;        /* the blocks of the stretches */
    IdVec stretch_ends; /* places in `order` */
    uint32_t *stretch_of;
    IdVec *islands; /* the blocks after each stretch */
    IdVec *hops;    /* for each block and direction, the hops that lead to it, nearest first */
} Islands;

static CodeInst *new_jump(const Code *code, uint32_t target)
{
    CodeInst *jump = code_new_inst(code, OP_S_BRANCH);
    jump->inst.operands[SLOT_SRC0] = (Operand){.kind = OPERAND_SYMBOLIC, .value = target};
    return jump;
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
    if (code->target->family == FAMILY_GFX10_1)
        vec_push(arena, &islands->order,
                 add_block(code, new_wait_with_null(code, OP_S_WAITCNT_VSCNT, 0)));
    vec_push(arena, &islands->order, add_block(code, new_jump(code, rest)));
    vec_push(arena, &islands->stretch_ends, islands->order.count);
    return rest;
}

static void cut_into_stretches(Islands *islands)
{
    Code *code = islands->code;
    uint32_t size = 0;
    for (uint32_t first = 0, count = code->blocks.count; first < count; first++) {
        uint32_t block = first;
        for (uint32_t i = 0; i < code->blocks.data[block].insts.count; i++) {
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

static void route_branches(Islands *islands)
{
    Code *code = islands->code;
    Arena *arena = &code->job->arena;
    uint32_t count = code->blocks.count;
    islands->stretch_of = arena_array_raw(arena, uint32_t, count);
    islands->islands = arena_array(arena, IdVec, islands->stretch_ends.count);
    islands->hops = arena_array(arena, IdVec, 2 * count);
    for (uint32_t i = 0, stretch = 0; i < count; i++) {
        stretch += i == islands->stretch_ends.data[stretch];
        islands->stretch_of[islands->order.data[i]] = stretch;
    }
    for (uint32_t block = 0; block < count; block++) {
        CodeInstVec insts = code->blocks.data[block].insts;
        vec_each (at, &insts) {
            uint32_t *target = &(*at)->inst.operands[SLOT_SRC0].value;
            if (code_is_branch(&(*at)->inst))
                *target = first_hop(islands, islands->stretch_of[block], *target);
        }
    }
}

static void reorder_blocks(Islands *islands)
{
    Code *code = islands->code;
    Arena *arena = &code->job->arena;
    uint32_t *numbers = arena_array_raw(arena, uint32_t, code->blocks.count);
    uint32_t count = 0;
    for (uint32_t i = 0, stretch = 0; stretch < islands->stretch_ends.count; stretch++) {
        for (; i < islands->stretch_ends.data[stretch]; i++)
            numbers[islands->order.data[i]] = count++;
        vec_each (hop, &islands->islands[stretch])
            numbers[*hop] = count++;
    }
    const CodeBlock *old = arena_copy(arena, code->blocks.data, count * sizeof(CodeBlock));
    for (uint32_t i = 0; i < count; i++) {
        code->blocks.data[numbers[i]] = old[i];
        vec_each (at, &old[i].insts) {
            Operand *target = &(*at)->inst.operands[SLOT_SRC0];
            if (code_is_branch(&(*at)->inst))
                target->value = numbers[target->value];
        }
    }
}

/* Calls `test` with the block and the distance of each branch; true if it ever says so. */
static bool any_branch(Code *code, bool (*test)(Code *code, uint32_t block, int64_t distance))
{
    uint32_t *starts = arena_array(&code->job->brief, uint32_t, code->blocks.count + 1);
    for (uint32_t i = 0; i < code->blocks.count; i++) {
        starts[i + 1] = starts[i];
        vec_each (at, &code->blocks.data[i].insts)
            starts[i + 1] += code_encode(code, at).count;
    }
    bool is_found = false;
    for (uint32_t i = code->blocks.count; i-- > 0;) {
        CodeInstVec insts = code->blocks.data[i].insts;
        for (uint32_t back = 0; back < MIN(insts.count, 2); back++) {
            const Inst *inst = &insts.data[insts.count - 1 - back]->inst;
            if (code_is_branch(inst))
                is_found |=
                    test(code, i,
                         (int64_t)starts[inst->operands[SLOT_SRC0].value] - (starts[i + 1] - back));
        }
    }
    return is_found;
}

/* Leaves room for the padding of faulty distances. */
static bool is_too_far(Code *code, uint32_t block, int64_t distance)
{
    (void)block;
    return !fits_signed(code->target->family == FAMILY_GFX10_1 ? 2 * distance : distance, 16);
}

static bool pad_faulty_distance(Code *code, uint32_t block, int64_t distance)
{
    if (distance != FAULTY_DISTANCE)
        return false;
    CodeInstVec *insts = &code->blocks.data[block + 1].insts;
    vec_reserve(&code->job->arena, insts, 1);
    memmove(insts->data + 1, insts->data, insts->count++ * sizeof *insts->data);
    insts->data[0] = new_with_immediate(code, OP_S_NOP, 0);
    return true;
}

void finish_long_branches(Code *code)
{
    uint64_t most_dwords = 0;
    vec_each (block, &code->blocks)
        most_dwords += (uint64_t)block->insts.count * MAX_INST_DWORDS;
    if (most_dwords > INT16_MAX && any_branch(code, is_too_far)) {
        Islands islands = {.code = code};
        cut_into_stretches(&islands);
        route_branches(&islands);
        reorder_blocks(&islands);
    }
    while (code->target->family == FAMILY_GFX10_1 && any_branch(code, pad_faulty_distance))
        continue;
}

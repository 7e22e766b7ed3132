/* Tidies control flow: threads jumps, drops needless branches and unreachable blocks, and joins
 * blocks that only fall into one another, so that later passes see long runs of code.
 */
#include "finish/finish.h"
#include "finish/units.h"

/* A skip stays if what it skips costs more than this.  An ALU instruction costs 1. */
enum { MAX_UNSKIPPED_COST = 12, MEMORY_COST = 3, HARMFUL = MAX_UNSKIPPED_COST + 1 };

enum { UNKNOWN = UINT32_MAX, IN_PROGRESS = UINT32_MAX - 1 };

static uint32_t *target_of(Inst *branch)
{
    return &branch->operands[SLOT_SRC0].value;
}

/* The branch `back` places from the block's last instruction, or NULL. */
static Inst *branch_at(const CodeBlock *block, uint32_t back)
{
    if (back >= block->insts.count)
        return NULL;
    Inst *inst = &block->insts.data[block->insts.count - 1 - back]->inst;
    return code_is_branch(inst) ? inst : NULL;
}

#define each_branch(branch, block)                                            \
    for (Inst *branch = branch_at(block, 0), *branch##_last = branch; branch; \
         branch = branch == branch##_last ? branch_at(block, 1) : NULL)

static Inst *own_branch_at(const CodeBlock *block, uint32_t back)
{
    Inst *branch = branch_at(block, back);
    return branch && !(branch->marks & MARK_ASSEMBLY) ? branch : NULL;
}

static bool only_ends_program(const CodeBlock *block)
{
    const Inst *last = code_last_inst(block);
    return block->insts.count == 1 && last->opcode == OP_S_ENDPGM && !last->marks;
}

/* Where a block leads if it does nothing else; otherwise UNKNOWN. */
static uint32_t passes_on_to(const Code *code, uint32_t index)
{
    const CodeBlock *block = &code->blocks.data[index];
    if (!block->insts.count)
        return index + 1 < code->blocks.count ? index + 1 : UNKNOWN;
    Inst *jump = own_branch_at(block, 0);
    return block->insts.count == 1 && jump && jump->opcode == OP_S_BRANCH ? *target_of(jump)
                                                                          : UNKNOWN;
}

static uint32_t find_destination(const Code *code, uint32_t *destinations, uint32_t start)
{
    uint32_t end = start;
    while (destinations[end] == UNKNOWN && passes_on_to(code, end) != UNKNOWN) {
        destinations[end] = IN_PROGRESS;
        end = passes_on_to(code, end);
    }
    if (destinations[end] < IN_PROGRESS)
        end = destinations[end];
    for (uint32_t at = start; destinations[at] == IN_PROGRESS; at = passes_on_to(code, at))
        destinations[at] = end;
    return end;
}

static void thread_jumps(Code *code, uint32_t *destinations)
{
    memset(destinations, 0xff, code->blocks.count * sizeof *destinations);
    vec_each (block, &code->blocks) {
        each_branch (branch, block)
            *target_of(branch) = find_destination(code, destinations, *target_of(branch));
    }
}

static bool only_changes_masks(const Inst *inst)
{
    switch (inst->opcode) {
    case OP_S_MOV_B32:
    case OP_S_MOV_B64:
    case OP_S_OR_B32:
    case OP_S_OR_B64:
        return !(inst->marks & MARK_ASSEMBLY);
    default:
        return false;
    }
}

/* Restoring exec just before the end of the program does nothing. */
static void drop_last_restores(CodeBlock *block)
{
    CodeInstVec *insts = &block->insts;
    while (insts->count > 1 && code_last_inst(block)->opcode == OP_S_ENDPGM &&
           only_changes_masks(&insts->data[insts->count - 2]->inst)) {
        insts->data[insts->count - 2] = vec_last(insts);
        insts->count--;
    }
}

/* Keeps the blocks whose entry in `numbers` is not 0.  The others' code joins the block before. */
static void compact(Code *code, uint32_t *numbers)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < code->blocks.count; i++) {
        CodeBlock block = code->blocks.data[i];
        if (numbers[i]) {
            code->blocks.data[count++] = block;
        } else if (block.insts.count) {
            CodeInstVec *into = &code->blocks.data[count - 1].insts;
            vec_reserve(&code->job->arena, into, block.insts.count);
            memcpy(into->data + into->count, block.insts.data,
                   block.insts.count * sizeof *into->data);
            into->count += block.insts.count;
        }
        numbers[i] = count - 1;
    }
    code->blocks.count = count;
    vec_each (block, &code->blocks) {
        each_branch (branch, block)
            *target_of(branch) = numbers[*target_of(branch)];
    }
}

static void empty_unreachable(Code *code, uint32_t *is_reached, uint32_t *stack)
{
    uint32_t depth = 0;
    memset(is_reached, 0, code->blocks.count * sizeof *is_reached);
    stack[depth++] = 0;
    is_reached[0] = true;
    while (depth) {
        uint32_t index = stack[--depth];
        const CodeBlock *block = &code->blocks.data[index];
        each_branch (branch, block) {
            if (!is_reached[*target_of(branch)]++)
                stack[depth++] = *target_of(branch);
        }
        if (code_falls_through(block) && index + 1 < code->blocks.count && !is_reached[index + 1]++)
            stack[depth++] = index + 1;
    }
    for (uint32_t i = 0; i < code->blocks.count; i++) {
        if (!is_reached[i])
            code->blocks.data[i].insts.count = 0;
    }
}

static Opcode opposite_branch(Opcode opcode)
{
    static const uint16_t pairs[][2] = {{OP_S_CBRANCH_SCC0, OP_S_CBRANCH_SCC1},
                                        {OP_S_CBRANCH_VCCZ, OP_S_CBRANCH_VCCNZ},
                                        {OP_S_CBRANCH_EXECZ, OP_S_CBRANCH_EXECNZ}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (pairs[i][0] == opcode || pairs[i][1] == opcode)
            return pairs[i][pairs[i][0] == opcode];
    }
    return OP_INVALID;
}

/* What running an instruction with no lanes costs. */
static unsigned cost_without_lanes(const Target *target, const CodeInst *each)
{
    const Inst *inst = &each->inst;
    if (inst->marks || each->memory.ordering || each->memory.is_volatile)
        return HARMFUL;
    switch (unit_of(inst)) {
    case UNIT_SALU:
        return isa_format(inst->opcode) == FORMAT_SOPP || inst->opcode == OP_S_SETPC_B64 ||
                       (!is_register(&inst->operands[SLOT_DST]) &&
                        !(isa_traits(inst->opcode) & TRAIT_WRITES_SCC))
                   ? HARMFUL
                   : 1;
    case UNIT_VALU:
        return inst->opcode == OP_V_READFIRSTLANE_B32 ||
                       isa_signature(target, inst->opcode)->rules & RULE_IGNORES_EXEC ||
                       isa_traits(inst->opcode) & (TRAIT_MFMA | TRAIT_WMMA)
                   ? HARMFUL
                   : 1;
    case UNIT_DS:
        return inst->modifiers.flags & MODIFIER_GDS || isa_traits(inst->opcode) & TRAIT_READS_M0
                   ? HARMFUL
                   : MEMORY_COST;
    case UNIT_VMEM:
        return isa_format(inst->opcode) == FORMAT_GLOBAL || isa_format(inst->opcode) == FORMAT_FLAT
                   ? MEMORY_COST
                   : HARMFUL;
    default:
        return HARMFUL;
    }
}

static bool is_cheap_to_run(const Code *code, uint32_t first, uint32_t end)
{
    unsigned cost = 0;
    if (end < first || end - first > 4 * MAX_UNSKIPPED_COST)
        return false;
    for (uint32_t i = first; i < end; i++) {
        vec_each (at, &code->blocks.data[i].insts) {
            cost += cost_without_lanes(code->target, *at);
            if (cost > MAX_UNSKIPPED_COST)
                return false;
        }
    }
    return true;
}

/* Control that leaves the block's end falls through empty blocks, as far as `next`. */
static void simplify_ending(Code *code, uint32_t index, uint32_t next)
{
    CodeBlock *block = &code->blocks.data[index];
    Inst *last = own_branch_at(block, 0);
    if (last && last->opcode == OP_S_BRANCH) {
        Inst *conditional = own_branch_at(block, 1);
        uint32_t target = *target_of(last);
        if (target > index && target <= next) {
            block->insts.count--;
        } else if (conditional && *target_of(conditional) > index &&
                   *target_of(conditional) <= next && opposite_branch(conditional->opcode)) {
            conditional->opcode = opposite_branch(conditional->opcode);
            conditional->marks &= ~MARK_SKIP;
            *target_of(conditional) = target;
            block->insts.count--;
        } else if (conditional && target <= index && *target_of(conditional) > index &&
                   !conditional->marks && opposite_branch(conditional->opcode)) {
            /* A loop then takes one branch a round. */
            conditional->opcode = opposite_branch(conditional->opcode);
            SWAP(uint32_t, *target_of(conditional), *target_of(last));
        } else if (!branch_at(block, 1) && only_ends_program(&code->blocks.data[target])) {
            *last = *code_last_inst(&code->blocks.data[target]);
            drop_last_restores(block);
        }
    }
    last = own_branch_at(block, 0);
    if (!last || !opposite_branch(last->opcode))
        return;
    uint32_t target = *target_of(last);
    if ((target > index && target <= next) ||
        (last->marks & MARK_SKIP && code->optimise && is_cheap_to_run(code, index + 1, target)))
        block->insts.count--;
}

static void join_blocks(Code *code, uint32_t *is_kept)
{
    memset(is_kept, 0, code->blocks.count * sizeof *is_kept);
    is_kept[0] = true;
    bool has_ended = false;
    for (uint32_t i = 0; i < code->blocks.count; i++) {
        const CodeBlock *block = &code->blocks.data[i];
        if (!block->insts.count)
            continue;
        is_kept[i] |= has_ended;
        each_branch (branch, block)
            is_kept[*target_of(branch)] = true;
        has_ended = branch_at(block, 0) || !code_falls_through(block);
    }
    compact(code, is_kept);
}

void finish_branches(Code *code)
{
    vec_each (block, &code->blocks)
        drop_last_restores(block);
    if (!code->blocks.count)
        return;
    uint32_t *scratch = arena_array_raw(&code->job->brief, uint32_t, 2 * code->blocks.count);
    thread_jumps(code, scratch);
    empty_unreachable(code, scratch, scratch + code->blocks.count);

    /* Last to first, so that an inner skip goes before the one around it is judged. */
    uint32_t next = code->blocks.count;
    for (uint32_t i = code->blocks.count; i-- > 0;) {
        simplify_ending(code, i, next);
        if (code->blocks.data[i].insts.count)
            next = i;
    }
    empty_unreachable(code, scratch, scratch + code->blocks.count);
    join_blocks(code, scratch);
    vec_each (block, &code->blocks)
        drop_last_restores(block);
}

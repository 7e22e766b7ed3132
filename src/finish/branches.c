/* Tidies control flow: threads jumps, drops needless branches and unreachable blocks, and joins
 * blocks that only fall into one another, so that later passes see long runs of code.
 */
#include "finish/finish.h"
#include "finish/units.h"

/* A skip stays if what it skips costs more than this.  An ALU instruction costs 1. */
enum { MAX_UNSKIPPED_COST = 12, MEMORY_COST = 3, HARMFUL = MAX_UNSKIPPED_COST + 1 };

enum { UNKNOWN = UINT32_MAX, IN_PROGRESS = UINT32_MAX - 1 };

/* How control leaves a block.  The sweeps read these, which lie side by side, and not the code. */
typedef struct {
    /* The targets of its branches, last first.  The instructions get them only at the end of the
     * pass. */
    uint32_t targets[CODE_MOST_BRANCHES];
    uint8_t branch_count;
    bool falls_through;
    bool only_jumps;
} Ending;

typedef struct {
    Code *code;
    Ending *endings;
    uint32_t *marks, *stack; /* room for a number for each block */
} Tidier;

#define each_target(target, ending)            \
    for (uint32_t *target = (ending)->targets; \
         target < (ending)->targets + (ending)->branch_count; target++)

/* Like code_branch_at, but NULL for one from inline assembly. */
static Inst *own_branch_at(const CodeBlock *block, const Ending *ending, uint32_t back)
{
    Inst *branch = back < ending->branch_count ? code_branch_at(block, back) : NULL;
    return branch && !(branch->marks & MARK_ASSEMBLY) ? branch : NULL;
}

static Ending ending_of(const CodeBlock *block)
{
    Ending ending = {.falls_through = code_falls_through(block)};
    for (uint32_t back = 0; back < CODE_MOST_BRANCHES && code_branch_at(block, back); back++)
        ending.targets[ending.branch_count++] =
            code_branch_at(block, back)->operands[SLOT_SRC0].value;
    ending.only_jumps =
        block->insts.count == 1 && !ending.falls_through && own_branch_at(block, &ending, 0);
    return ending;
}

static void drop_last_branch(CodeBlock *block, Ending *ending)
{
    block->insts.count--;
    *ending = (Ending){{ending->targets[1]}, ending->branch_count - 1, code_falls_through(block)};
}

static bool only_ends_program(const CodeBlock *block)
{
    const Inst *last = code_last_inst(block);
    return block->insts.count == 1 && last->opcode == OP_S_ENDPGM && !last->marks;
}

/* Where a block leads if it does nothing else; otherwise UNKNOWN. */
static uint32_t passes_on_to(const Tidier *t, uint32_t index)
{
    if (!t->code->blocks.data[index].insts.count)
        return index + 1 < t->code->blocks.count ? index + 1 : UNKNOWN;
    return t->endings[index].only_jumps ? t->endings[index].targets[0] : UNKNOWN;
}

static uint32_t find_destination(const Tidier *t, uint32_t start)
{
    uint32_t *destinations = t->marks, end = start;
    while (destinations[end] == UNKNOWN && passes_on_to(t, end) != UNKNOWN) {
        destinations[end] = IN_PROGRESS;
        end = passes_on_to(t, end);
    }
    if (destinations[end] < IN_PROGRESS)
        end = destinations[end];
    for (uint32_t at = start; destinations[at] == IN_PROGRESS; at = passes_on_to(t, at))
        destinations[at] = end;
    return end;
}

static void thread_jumps(const Tidier *t)
{
    memset(t->marks, 0xff, t->code->blocks.count * sizeof *t->marks);
    for (uint32_t i = 0; i < t->code->blocks.count; i++) {
        each_target (target, &t->endings[i])
            *target = find_destination(t, *target);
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

static void empty_unreachable(const Tidier *t)
{
    uint32_t *is_reached = t->marks, count = t->code->blocks.count, depth = 0;
    memset(is_reached, 0, count * sizeof *is_reached);
    t->stack[depth++] = 0;
    is_reached[0] = true;
    while (depth) {
        uint32_t index = t->stack[--depth];
        each_target (target, &t->endings[index]) {
            if (!is_reached[*target]++)
                t->stack[depth++] = *target;
        }
        if (t->endings[index].falls_through && index + 1 < count && !is_reached[index + 1]++)
            t->stack[depth++] = index + 1;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (is_reached[i])
            continue;
        t->code->blocks.data[i].insts.count = 0;
        t->endings[i] = (Ending){.falls_through = true};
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

/* Here and in the next function, `next` is the last block that falling off this one reaches through
 * empty blocks. */
static void simplify_jump(const Tidier *t, uint32_t index, uint32_t next)
{
    CodeBlock *block = &t->code->blocks.data[index];
    Ending *ending = &t->endings[index];
    if (ending->falls_through || !own_branch_at(block, ending, 0))
        return;
    Inst *conditional = own_branch_at(block, ending, 1);
    Opcode opposite = conditional ? opposite_branch(conditional->opcode) : OP_INVALID;
    uint32_t target = ending->targets[0], taken = ending->targets[1];
    if (target > index && target <= next) {
        drop_last_branch(block, ending);
    } else if (opposite && taken > index && taken <= next) {
        conditional->opcode = opposite;
        conditional->marks &= ~MARK_SKIP;
        ending->targets[1] = target;
        drop_last_branch(block, ending);
    } else if (opposite && target <= index && taken > index && !conditional->marks) {
        conditional->opcode = opposite; /* A loop then takes one branch in each iteration. */
        SWAP(uint32_t, ending->targets[0], ending->targets[1]);
    } else if (ending->branch_count == 1 && only_ends_program(&t->code->blocks.data[target])) {
        *code_last_inst(block) = *code_last_inst(&t->code->blocks.data[target]);
        *ending = (Ending){0};
        drop_last_restores(block);
    }
}

static void simplify_conditional(const Tidier *t, uint32_t index, uint32_t next)
{
    const Code *code = t->code;
    CodeBlock *block = &code->blocks.data[index];
    const Inst *last = own_branch_at(block, &t->endings[index], 0);
    if (!last || !opposite_branch(last->opcode))
        return;
    uint32_t target = t->endings[index].targets[0];
    if ((target > index && target <= next) ||
        (last->marks & MARK_SKIP && code->optimise && is_cheap_to_run(code, index + 1, target)))
        drop_last_branch(block, &t->endings[index]);
}

/* Gives each block the number of the one that it will be part of. */
static void number_joined_blocks(const Tidier *t, uint32_t *numbers)
{
    const Code *code = t->code;
    uint32_t *starts_block = memset(numbers, 0, code->blocks.count * sizeof *numbers);
    bool has_ended = false;
    for (uint32_t i = 0; i < code->blocks.count; i++) {
        if (!code->blocks.data[i].insts.count)
            continue;
        starts_block[i] |= has_ended;
        each_target (target, &t->endings[i])
            starts_block[*target] = true;
        has_ended = t->endings[i].branch_count || !t->endings[i].falls_through;
    }
    numbers[0] = 0;
    for (uint32_t i = 1; i < code->blocks.count; i++)
        numbers[i] = numbers[i - 1] + starts_block[i];
}

static void join_blocks(const Tidier *t)
{
    Code *code = t->code;
    uint32_t *numbers = t->marks;
    number_joined_blocks(t, numbers);
    for (uint32_t i = 0; i < code->blocks.count; i++) {
        CodeBlock block = code->blocks.data[i], *into = &code->blocks.data[numbers[i]];
        const Ending *ending = &t->endings[i];
        for (uint32_t back = 0; back < ending->branch_count; back++)
            code_branch_at(&block, back)->operands[SLOT_SRC0].value =
                numbers[ending->targets[back]];
        if (!i || numbers[i] != numbers[i - 1]) {
            *into = block;
        } else if (block.insts.count) {
            vec_reserve(&code->job->arena, &into->insts, block.insts.count);
            memcpy(into->insts.data + into->insts.count, block.insts.data,
                   block.insts.count * sizeof *block.insts.data);
            into->insts.count += block.insts.count;
        }
        if (!ending->falls_through)
            drop_last_restores(into);
    }
    code->blocks.count = numbers[code->blocks.count - 1] + 1;
}

void finish_branches(Code *code)
{
    uint32_t count = code->blocks.count;
    if (!count)
        return;
    Arena *arena = &code->job->brief;
    Tidier t = {code, arena_array_raw(arena, Ending, count),
                arena_array_raw(arena, uint32_t, count), arena_array_raw(arena, uint32_t, count)};
    for (uint32_t i = 0; i < count; i++) {
        drop_last_restores(&code->blocks.data[i]);
        t.endings[i] = ending_of(&code->blocks.data[i]);
    }
    thread_jumps(&t);
    empty_unreachable(&t);

    /* Last to first, so that an inner skip goes before the one around it is judged. */
    for (uint32_t i = count, next = count; i-- > 0;) {
        simplify_jump(&t, i, next);
        simplify_conditional(&t, i, next);
        if (code->blocks.data[i].insts.count)
            next = i;
    }
    empty_unreachable(&t);
    join_blocks(&t);
}

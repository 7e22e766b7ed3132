/* Drives forward dataflow by sweeping the blocks in order until no state grows. */
#include "finish/rewrite.h"

typedef struct {
    void *saved;
    CodeInstVec result;
    bool is_due, is_visited;
} BlockState;

void rewrite_commit(Rewriter *rewriter, CodeInstVec *insts)
{
    uint32_t count = rewriter->out.count;
    if (count > insts->capacity) {
        insts->capacity = count + count / 4;
        insts->data = arena_array_raw(&rewriter->code->job->arena, CodeInst *, insts->capacity);
    }
    if (count)
        memcpy(insts->data, rewriter->out.data, count * sizeof *insts->data);
    insts->count = count;
    rewriter->out.count = 0;
}

bool merge_bits(Dataflow *flow, void **saved, const void *state, size_t size)
{
    if (!*saved) {
        *saved = arena_copy(&flow->rewriter.code->job->brief, state, size);
        return true;
    }
    uint8_t *into = *saved;
    const uint8_t *from = state;
    uint8_t new_bits = 0;
    for (size_t i = 0; i < size; i++) {
        new_bits |= from[i] & ~into[i];
        into[i] |= from[i];
    }
    return new_bits;
}

/* True if a block that the sweep has passed is due again. */
static bool reach(Dataflow *flow, BlockState *states, uint32_t target)
{
    if (!flow->merge(flow, &states[target].saved))
        return false;
    states[target].is_due = true;
    return target <= flow->block;
}

static bool visit(Dataflow *flow, BlockState *states)
{
    const Code *code = flow->rewriter.code;
    const CodeBlock *block = &code->blocks.data[flow->block];
    BlockState *state = &states[flow->block];
    bool needs_sweep = false;
    bool has_branch = false;
    state->is_due = false;
    state->is_visited = true;
    flow->enter(flow, state->saved);
    vec_each (at, &block->insts) {
        const Inst *inst = &(*at)->inst;
        if (inst->encoding == ENCODING_DUAL_Y)
            continue;
        flow->step(flow, at);
        has_branch = code_is_branch(inst);
        if (has_branch)
            needs_sweep |= reach(flow, states, inst->operands[SLOT_SRC0].value);
    }
    if (flow->leave && !has_branch)
        flow->leave(flow);
    if (code_falls_through(block) && flow->block + 1 < code->blocks.count)
        reach(flow, states, flow->block + 1);

    const CodeInstVec *out = &flow->rewriter.out;
    if (out->count == block->insts.count &&
        (!out->count ||
         memcmp(out->data, block->insts.data, out->count * sizeof *out->data) == 0)) {
        flow->rewriter.out.count = 0;
        state->result = (CodeInstVec){block->insts.data, block->insts.count, 0};
    } else {
        rewrite_commit(&flow->rewriter, &state->result);
    }
    return needs_sweep;
}

static void sweep_from(Dataflow *flow, BlockState *states, uint32_t first)
{
    uint32_t count = flow->rewriter.code->blocks.count;
    for (bool needs_sweep = true; needs_sweep; first = 0) {
        needs_sweep = false;
        for (flow->block = first; flow->block < count; flow->block++) {
            if (states[flow->block].is_due)
                needs_sweep |= visit(flow, states);
        }
    }
}

void rewrite_forward(Dataflow *flow)
{
    Code *code = flow->rewriter.code;
    BlockState *states = arena_array(&code->job->brief, BlockState, code->blocks.count);
    void *at_entry = NULL;
    uint32_t longest = 0;
    vec_each (block, &code->blocks)
        longest = MAX(longest, block->insts.count);
    vec_reserve(&code->job->brief, &flow->rewriter.out, longest + longest / 4);
    flow->merge(flow, &at_entry);
    for (uint32_t i = 0; i < code->blocks.count; i++) {
        if (states[i].is_visited)
            continue;
        flow->block = i;
        flow->enter(flow, at_entry);
        reach(flow, states, i);
        sweep_from(flow, states, i);
    }
    for (uint32_t i = 0; i < code->blocks.count; i++) {
        CodeInstVec *insts = &code->blocks.data[i].insts;
        if (states[i].result.data != insts->data)
            *insts = states[i].result;
    }
}

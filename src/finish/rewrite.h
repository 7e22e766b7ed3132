/* Rebuilds blocks with instructions added or dropped: one at a time, or by forward dataflow. */
#ifndef WAVEC_FINISH_REWRITE_H
#define WAVEC_FINISH_REWRITE_H

#include "finish/units.h"

/* Start one with `Rewriter rewriter = {.code = code}`. */
typedef struct {
    Code *code;
    CodeInstVec out; /* the block so far */
} Rewriter;

static inline void rewrite_emit(Rewriter *rewriter, CodeInst *inst)
{
    vec_push(&rewriter->code->job->brief, &rewriter->out, inst);
}

/* Emits the instruction, or both halves of a VOPD pair. */
static inline void rewrite_keep(Rewriter *rewriter, CodeInst *const *at)
{
    rewrite_emit(rewriter, at[0]);
    if (at[0]->inst.encoding == ENCODING_DUAL_X)
        rewrite_emit(rewriter, at[1]);
}

/* Moves what was emitted into `insts`. */
void rewrite_commit(Rewriter *rewriter, CodeInstVec *insts);

typedef struct Dataflow Dataflow;

/* A pass's state starts with one of these.  A block is visited again whenever what reaches it
 * grows, always from its original instructions, and the last visit gives the result. */
struct Dataflow {
    Rewriter rewriter;
    uint32_t block; /* the one being visited */
    /* Sets the current state to one that merge() saved. */
    void (*enter)(Dataflow *flow, const void *saved);
    /* Emits the instruction or VOPD pair at `at`, with whatever it needs. */
    void (*step)(Dataflow *flow, CodeInst *const *at);
    /* Ends a block that has no branch.  May be NULL. */
    void (*leave)(Dataflow *flow);
    /* Joins the current state into `*saved`, which is NULL at first; true if that grew. */
    bool (*merge)(Dataflow *flow, void **saved);
};

/* The state at the call is that at the function's entry.  Unreachable blocks start with it too. */
void rewrite_forward(Dataflow *flow);

/* A merge() for a state of bits that are joined by `or`. */
bool merge_bits(Dataflow *flow, void **saved, const void *state, size_t size);

#endif

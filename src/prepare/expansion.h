/* Writing IR as read, for the expansions that prepare_expand() makes. */
#ifndef WAVEC_PREPARE_EXPANSION_H
#define WAVEC_PREPARE_EXPANSION_H

#include "ir/cfg.h"
#include "ir/intrinsics.h"
#include "prepare/prepare.h"

/* Appends instructions to a block. */
typedef struct {
    IrFunc *func;
    IrBlock *block;
    uint32_t location;
} Writer;

static inline IrValue *emit(Writer *w, IrOp op, TypeId type, uint32_t count,
                            IrValue *const *operands)
{
    IrValue *value = ir_create(w->func, w->block, NULL, op, type, count, operands);
    value->location = w->location;
    return value;
}

static inline IrValue *binary(Writer *w, IrOp op, IrValue *x, IrValue *y)
{
    return emit(w, op, x->type, VALUES(x, y));
}

static inline IrValue *constant(Writer *w, TypeId type, uint64_t bits)
{
    unsigned width = ir_type(w->func, type)->bits;
    if (width > 64)
        return emit(w, IR_ZEXT, type, VALUES(ir_new_const(w->func, TYPE_I64, bits)));
    return ir_new_const(w->func, type, bits & low_mask(width));
}

static inline IrValue *compare(Writer *w, Predicate predicate, IrValue *x, IrValue *y)
{
    return ir_create_compare(w->func, w->block, predicate, x, y);
}

static inline IrValue *choose(Writer *w, IrValue *condition, IrValue *if_true, IrValue *if_false)
{
    return emit(w, IR_SELECT, if_true->type, VALUES(condition, if_true, if_false));
}

static inline IrValue *cast(Writer *w, IrOp op, TypeId type, IrValue *value)
{
    return emit(w, op, type, VALUES(value));
}

static inline IrValue *add_bytes(Writer *w, IrValue *pointer, IrValue *bytes)
{
    IrValue *sum = binary(w, IR_PTRADD, pointer, bytes);
    sum->scale = 1;
    return sum;
}

static inline IrValue *access_like(Writer *w, const IrValue *model, IrOp op, TypeId type,
                                   uint32_t count, IrValue *const *operands)
{
    IrValue *access = emit(w, op, type, count, operands);
    access->access = model->access;
    access->flags = model->flags;
    return access;
}

/* Takes the value out, and leaves the writer at its place.  Returns the block of what followed. */
static inline IrBlock *open_gap(Writer *w, IrFunc *func, IrValue *value)
{
    *w = (Writer){func, value->block, value->location};
    IrBlock *rest = ir_split_block_after(func, value);
    ir_remove(value);
    return rest;
}

/* The value comes back as a copy of `result`, if there is one, so that its users need no change. */
static inline void close_gap(Writer *w, IrValue *value, IrValue *result, IrBlock *rest)
{
    if (result) {
        value->op = IR_FREEZE;
        value->operands = arena_copy(&w->func->job->arena, &result, sizeof(IrValue *));
        value->operand_count = 1;
        ir_insert(w->block, NULL, value);
    }
    ir_jump(w->func, w->block, rest);
}

static inline IrValue *call_intrinsic(Writer *w, Intrinsic intrinsic, TypeId type, uint32_t count,
                                      IrValue *const *operands)
{
    IrValue *call = emit(w, IR_INTRINSIC, type, count, operands);
    call->kind = intrinsic;
    call->global = w->func->global;
    return call;
}

/* Rebuilding a vector element by element takes quadratic time, hence the limit. */
static inline IrValue *element_of(Writer *w, IrValue *vector, uint32_t index)
{
    enum { LONGEST_VECTOR = 1024, LARGEST_VECTOR_BYTES = 8192 };
    const IrType *type = ir_type(w->func, vector->type);
    if (type->count > LONGEST_VECTOR || type->size > LARGEST_VECTOR_BYTES)
        fail(w->func->job, (Location){w->func->source, w->location},
             "this operation takes vectors of at most %d elements and %d bytes", LONGEST_VECTOR,
             LARGEST_VECTOR_BYTES);
    return emit(w, IR_EXTRACTELEMENT, type->element, VALUES(vector, constant(w, TYPE_I32, index)));
}

static inline IrValue *with_element(Writer *w, IrValue *vector, uint32_t index, IrValue *element)
{
    return emit(w, IR_INSERTELEMENT, vector->type,
                VALUES(vector, element, constant(w, TYPE_I32, index)));
}

/* Starts a loop of one block. */
static inline void begin_loop(Writer *w)
{
    IrBlock *loop = ir_new_block(w->func);
    ir_jump(w->func, w->block, loop);
    w->block = loop;
}

/* A phi of that loop.  Its second operand, the value for the next iteration, is still to be set. */
static inline IrValue *loop_variable(Writer *w, IrValue *first)
{
    IrValue *phi = ir_create_phi(w->func, w->block, first->type, 2);
    phi->operands[0] = first;
    return phi;
}

static inline void repeat_while(Writer *w, IrValue *condition)
{
    IrBlock *done = ir_new_block(w->func);
    ir_branch(w->func, w->block, condition, w->block, done);
    w->block = done;
}

/* One more phi for the block that join_paths() has just made. */
static inline IrValue *join_values(Writer *w, IrValue *other_value, IrValue *value)
{
    IrValue *phi = ir_create_phi(w->func, w->block, value->type, 2);
    phi->operands[0] = other_value;
    phi->operands[1] = value;
    return phi;
}

/* Goes on in a new block that two paths lead to, with the value of the path taken. */
static inline IrValue *join_paths(Writer *w, IrBlock *other, IrValue *other_value, IrValue *value)
{
    IrBlock *join = ir_new_block(w->func);
    ir_jump(w->func, other, join);
    ir_jump(w->func, w->block, join);
    w->block = join;
    return value ? join_values(w, other_value, value) : NULL;
}

/* Goes on where the condition holds.  Returns the empty block for where it does not. */
static inline IrBlock *begin_if(Writer *w, IrValue *condition)
{
    IrBlock *taken = ir_new_block(w->func), *other = ir_new_block(w->func);
    ir_branch(w->func, w->block, condition, taken, other);
    w->block = taken;
    return other;
}

/* expand.c: the IrOp that an atomic applies to memory and its operand, or 0 if it is none. */
IrOp plain_atomic_operation(AtomicKind kind);

/* wave_atomics.c */
/* Whether it is an atomic of a kind that one lane can make for all. */
bool may_combine_over_wave(const IrValue *atomic);
void combine_atomics_over_wave(const Legal *legal);

/* expand_divide.c: integer division wider than 64 bits, and the exact frem. */
void expand_division(IrFunc *func, IrValue *value);

/* narrow_divide.c: the divisions of one block must be listed from last to first. */
bool may_divide_narrowly(const Legal *legal, const IrValue *division);
void divide_narrowly_if_possible(IrFunc *func, ValueVec divisions);

/* expand_lanes.c */
/* A bit for each active lane in which the condition holds. */
IrValue *lanes_where(Writer *w, const Target *target, IrValue *condition);
void expand_masked_access(IrFunc *func, IrValue *call);
void expand_wave_reduction(Legal *legal, IrValue *call);
void expand_cluster_barrier(IrFunc *func, IrValue *call);
void expand_wave_sync(IrFunc *func, IrValue *call);
/* Combines an integer over the active lanes. */
IrValue *reduce_over_wave(Writer *w, const Target *target, IrOp op, IrValue *value);

/* tail_calls.c: all the musttail calls of a function. */
void expand_tail_calls(Legal *legal, ValueVec calls);

/* stack.c: a dynamic alloca, llvm.stacksave or llvm.stackrestore.  `*top` starts as NULL. */
void expand_stack_operation(Legal *legal, IrValue *value, IrValue **top);

#endif

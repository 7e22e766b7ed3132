/* Expands, in the IR as read, the operations that need a loop: long or variable copies and fills,
 * and atomics for which the target has no instruction.
 */
#include "lower/lowering.h"

enum { LONGEST_INLINE_COPY = 256, COPY_STEP = 16 };

/* Appends instructions to a block. */
typedef struct {
    IrFunc *func;
    IrBlock *block;
    uint32_t location;
} Writer;

static IrValue *emit(Writer *w, IrOp op, TypeId type, uint32_t count, IrValue *const *operands)
{
    IrValue *value = ir_create(w->func, w->block, NULL, op, type, count, operands);
    value->location = w->location;
    return value;
}

static IrValue *binary(Writer *w, IrOp op, IrValue *x, IrValue *y)
{
    return emit(w, op, x->type, VALUES(x, y));
}

static IrValue *constant(const Writer *w, TypeId type, uint64_t bits)
{
    return ir_new_const(w->func, type, bits & low_mask(ir_type(w->func, type)->bits));
}

static IrValue *compare(Writer *w, Predicate predicate, IrValue *x, IrValue *y)
{
    return ir_create_compare(w->func, w->block, predicate, x, y);
}

static IrValue *choose(Writer *w, IrValue *condition, IrValue *if_true, IrValue *if_false)
{
    return emit(w, IR_SELECT, if_true->type, VALUES(condition, if_true, if_false));
}

static IrValue *cast(Writer *w, IrOp op, TypeId type, IrValue *value)
{
    return emit(w, op, type, VALUES(value));
}

static IrValue *add_bytes(Writer *w, IrValue *pointer, IrValue *bytes)
{
    IrValue *sum = binary(w, IR_PTRADD, pointer, bytes);
    sum->scale = 1;
    return sum;
}

static IrValue *access_like(Writer *w, const IrValue *model, IrOp op, TypeId type, uint32_t count,
                            IrValue *const *operands)
{
    IrValue *access = emit(w, op, type, count, operands);
    access->access = model->access;
    access->flags = model->flags;
    return access;
}

/* Takes the value out, and leaves the writer at its place.  Returns the block of what followed. */
static IrBlock *open_gap(Writer *w, IrFunc *func, IrValue *value)
{
    *w = (Writer){func, value->block, value->location};
    IrBlock *rest = ir_split_block_after(func, value);
    ir_remove(value);
    return rest;
}

/* Moves `step` bytes at each offset from `start` up to `end`, backwards where `backwards` is true.
 */
static void copy_loop(Writer *w, const IrValue *call, IrValue *start, IrValue *end, unsigned step,
                      IrValue *backwards)
{
    IrBlock *body = ir_new_block(w->func), *done = ir_new_block(w->func);
    ir_branch(w->func, w->block, compare(w, ICMP_NE, start, end), body, done);
    w->block = body;
    IrValue *offset = ir_create_phi(w->func, body, end->type, 2);
    IrValue *next = binary(w, IR_ADD, offset, constant(w, end->type, step));
    offset->operands[0] = start;
    offset->operands[1] = next;
    if (backwards)
        offset = choose(w, backwards, binary(w, IR_SUB, call->operands[2], next), offset);
    if (end->type != TYPE_I64)
        offset = cast(w, IR_ZEXT, TYPE_I64, offset);

    bool fills = call->kind == INTRINSIC_MEMSET || call->kind == INTRINSIC_MEMSET_INLINE;
    IrValue *index =
        step > 1 ? binary(w, IR_LSHR, offset, constant(w, TYPE_I64, trailing_zeros(step))) : offset;
    IrValue *to = add_bytes(w, call->operands[0], index);
    IrValue *from = fills ? call->operands[1] : add_bytes(w, call->operands[1], index);
    to->scale = step;
    if (!fills)
        from->scale = step;
    IrValue *piece = emit(w, IR_INTRINSIC, TYPE_VOID,
                          VALUES(to, from, constant(w, end->type, step), call->operands[3]));
    piece->kind = call->kind;
    piece->global = call->global;
    ir_branch(w->func, body, compare(w, ICMP_NE, next, end), body, done);
    w->block = done;
}

static IrValue *flat_pointer(Writer *w, IrValue *pointer)
{
    TypeId flat = TYPE_POINTER + SPACE_FLAT;
    return pointer->type == flat ? pointer : cast(w, IR_ADDRSPACECAST, flat, pointer);
}

/* Pointers into different address spaces can overlap only if one is flat. */
static IrValue *must_go_backwards(Writer *w, const IrValue *call)
{
    IrValue *to = call->operands[0], *from = call->operands[1];
    if (call->kind != INTRINSIC_MEMMOVE)
        return NULL;
    if (to->type != from->type) {
        to = flat_pointer(w, to);
        from = flat_pointer(w, from);
    }
    return compare(w, ICMP_UGT, to, from);
}

static void expand_copy(IrFunc *func, IrValue *call)
{
    Writer w;
    IrBlock *rest = open_gap(&w, func, call);
    IrValue *size = call->operands[2], *backwards = must_go_backwards(&w, call);
    bool is_whole_steps = size->op == IR_CONST && size->bits % COPY_STEP == 0;
    IrValue *start = constant(&w, size->type, 0);
    if (!backwards || is_whole_steps) {
        IrValue *end = binary(&w, IR_AND, size, constant(&w, size->type, -(uint64_t)COPY_STEP));
        copy_loop(&w, call, start, end, COPY_STEP, backwards);
        start = end;
    }
    if (!is_whole_steps)
        copy_loop(&w, call, start, size, 1, backwards);
    ir_jump(func, w.block, rest);
}

static IrValue *float_extreme(Writer *w, Intrinsic intrinsic, IrValue *x, IrValue *y)
{
    IrValue *call = binary(w, IR_INTRINSIC, x, y);
    call->kind = intrinsic;
    call->global = w->func->global;
    return call;
}

/* What an atomic operation leaves in memory. */
static IrValue *updated(Writer *w, const IrValue *atomic, IrValue *old)
{
    static const uint8_t plain[ATOMIC_KIND_COUNT] = {
        [ATOMIC_ADD] = IR_ADD,   [ATOMIC_SUB] = IR_SUB,   [ATOMIC_AND] = IR_AND,
        [ATOMIC_OR] = IR_OR,     [ATOMIC_XOR] = IR_XOR,   [ATOMIC_MAX] = IR_SMAX,
        [ATOMIC_MIN] = IR_SMIN,  [ATOMIC_UMAX] = IR_UMAX, [ATOMIC_UMIN] = IR_UMIN,
        [ATOMIC_FADD] = IR_FADD, [ATOMIC_FSUB] = IR_FSUB, [ATOMIC_FMAX] = IR_FMAX,
        [ATOMIC_FMIN] = IR_FMIN};
    IrValue *x = atomic->operands[1];
    if (atomic->op == IR_CMPXCHG)
        return choose(w, compare(w, ICMP_EQ, old, x), atomic->operands[2], old);
    IrValue *zero = ir_new_value(w->func, IR_ZERO, x->type, 0);
    switch (atomic->kind) {
    case ATOMIC_XCHG:
        return x;
    case ATOMIC_NAND:
        return binary(w, IR_XOR, binary(w, IR_AND, old, x), constant(w, x->type, UINT64_MAX));
    case ATOMIC_UINC_WRAP:
        return choose(w, compare(w, ICMP_UGE, old, x), zero,
                      binary(w, IR_ADD, old, constant(w, x->type, 1)));
    case ATOMIC_UDEC_WRAP: /* Zero wraps to the largest number, so the minimum covers both cases. */
        return binary(w, IR_UMIN, binary(w, IR_SUB, old, constant(w, x->type, 1)), x);
    case ATOMIC_USUB_COND:
    case ATOMIC_USUB_SAT:
        return choose(w, compare(w, ICMP_UGE, old, x), binary(w, IR_SUB, old, x),
                      atomic->kind == ATOMIC_USUB_SAT ? zero : old);
    case ATOMIC_FMAXIMUM:
    case ATOMIC_FMINIMUM:
        return float_extreme(
            w, atomic->kind == ATOMIC_FMAXIMUM ? INTRINSIC_MAXIMUM : INTRINSIC_MINIMUM, old, x);
    default:
        return binary(w, plain[atomic->kind], old, x);
    }
}

/* No other lane can see private memory. */
static IrValue *update_privately(Writer *w, const IrValue *atomic)
{
    IrValue *old = access_like(w, atomic, IR_LOAD, atomic->operands[1]->type, 1, atomic->operands);
    IrValue *store = access_like(w, atomic, IR_STORE, TYPE_VOID,
                                 VALUES(atomic->operands[0], updated(w, atomic, old)));
    old->access.ordering = store->access.ordering = ORDERING_NOT_ATOMIC;
    return old;
}

/* A value narrower than a dword is swapped as part of the dword around it. */
static IrValue *update_by_swapping(Writer *w, const IrValue *atomic)
{
    IrValue *pointer = atomic->operands[0], *shift = NULL;
    TypeId type = atomic->operands[1]->type;
    unsigned bits = ir_type(w->func, type)->bits;
    TypeId word = bits == 64 ? TYPE_I64 : TYPE_I32, field = bits == 8    ? TYPE_I8
                                                            : bits == 16 ? TYPE_I16
                                                                         : word;
    if (field != word) {
        IrValue *misalignment =
            binary(w, IR_AND, cast(w, IR_PTRTOINT, word, pointer),
                   constant(w, word, atomic->access.alignment_log2 < 2 ? 3 : 0));
        pointer = add_bytes(w, pointer, binary(w, IR_SUB, constant(w, word, 0), misalignment));
        shift = binary(w, IR_SHL, misalignment, constant(w, word, 3));
    }
    IrValue *first = access_like(w, atomic, IR_LOAD, word, VALUES(pointer));
    first->access = (IrAccess){.alignment_log2 = MAX(atomic->access.alignment_log2, 2)};

    IrBlock *loop = ir_new_block(w->func), *done = ir_new_block(w->func);
    ir_jump(w->func, w->block, loop);
    w->block = loop;
    IrValue *expected = ir_create_phi(w->func, loop, word, 2);
    IrValue *old_field =
        shift ? cast(w, IR_TRUNC, field, binary(w, IR_LSHR, expected, shift)) : expected;
    IrValue *old = cast(w, IR_BITCAST, type, old_field),
            *wanted = cast(w, IR_BITCAST, field, updated(w, atomic, old));
    if (shift)
        wanted = binary(
            w, IR_XOR, expected,
            binary(w, IR_SHL, cast(w, IR_ZEXT, word, binary(w, IR_XOR, wanted, old_field)), shift));
    IrValue *seen = access_like(w, atomic, IR_CMPXCHG, word, VALUES(pointer, expected, wanted));
    seen->access.alignment_log2 = first->access.alignment_log2;
    expected->operands[0] = first;
    expected->operands[1] = seen;
    ir_branch(w->func, loop, compare(w, ICMP_EQ, seen, expected), done, loop);
    w->block = done;
    return old;
}

/* The atomic becomes a copy of the result, so that its users need no change. */
static void expand_atomic(IrFunc *func, IrValue *atomic)
{
    Writer w;
    IrBlock *rest = open_gap(&w, func, atomic);
    bool is_private = atomic->operands[0]->type == TYPE_POINTER + SPACE_PRIVATE;
    IrValue *result = is_private ? update_privately(&w, atomic) : update_by_swapping(&w, atomic);
    if (atomic->op == IR_CMPXCHG) {
        IrValue *is_equal = compare(&w, ICMP_EQ, result, atomic->operands[1]);
        IrValue *half =
            binary(&w, IR_INSERTVALUE, ir_new_value(func, IR_UNDEF, atomic->type, 0), result);
        result = binary(&w, IR_INSERTVALUE, half, is_equal);
        result->index = 1;
    }
    atomic->op = IR_FREEZE;
    atomic->operands[0] = result;
    atomic->operand_count = 1;
    ir_insert(w.block, NULL, atomic);
    ir_jump(func, w.block, rest);
}

static bool is_long_copy(const IrValue *value)
{
    return value->op == IR_INTRINSIC && value->kind >= INTRINSIC_MEMCPY &&
           value->kind <= INTRINSIC_MEMSET_INLINE &&
           (value->operands[2]->op != IR_CONST || value->operands[2]->bits > LONGEST_INLINE_COPY);
}

static bool is_expandable_atomic(const Legal *legal, const IrValue *value)
{
    if (value->op != IR_ATOMICRMW && value->op != IR_CMPXCHG)
        return false;
    uint32_t bits = ir_type(legal->func, value->operands[1]->type)->bits;
    return bits >= 8 && bits <= 64 && is_power_of_two(bits) &&
           !has_atomic_instruction(legal, value);
}

/* Backwards through each block, so that a split moves only what is already done. */
void lower_expand(Legal *legal)
{
    IrFunc *func = legal->func;
    for (uint32_t i = 0, count = func->blocks.count; i < count; i++) {
        ir_each_reverse (value, func->blocks.data[i]) {
            if (is_long_copy(value))
                expand_copy(func, value);
            else if (is_expandable_atomic(legal, value))
                expand_atomic(func, value);
        }
    }
}

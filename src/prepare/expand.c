/* Expands, in the IR as read, the operations that need a loop or a branch.  This file has long or
 * variable copies and fills, and atomics for which the target has no instruction.
 */
#include "prepare/expansion.h"

enum { LONGEST_INLINE_COPY = 256, COPY_STEP = 16 };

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
    IrValue *piece = emit(w, IR_INTRINSIC, TYPE_VOID, call->operand_count, call->operands);
    piece->operands[0] = to;
    piece->operands[1] = from;
    piece->operands[2] = constant(w, end->type, step);
    for (uint32_t i = COPY_ALIGNMENTS; i < call->operand_count; i++)
        piece->operands[i] = constant(w, TYPE_I32, MIN(call->operands[i]->bits, step));
    piece->kind = call->kind;
    piece->global = call->global;
    ir_branch(w->func, body, compare(w, ICMP_NE, next, end), body, done);
    w->block = done;
}

static bool is_in_segment(const IrValue *pointer)
{
    unsigned space = pointer->type - TYPE_POINTER;
    return space == SPACE_LOCAL || space == SPACE_PRIVATE || space == SPACE_REGION;
}

static IrValue *pointer_as(Writer *w, TypeId type, IrValue *pointer)
{
    return pointer->type == type ? pointer : cast(w, IR_ADDRSPACECAST, type, pointer);
}

/* Whether a memmove must copy from the end; NULL if the two cannot overlap.  LDS and private memory
 * overlap only the flat address space.  A flat pointer is cast to the other's segment for the
 * comparison, without an aperture test: if it lies elsewhere, either direction will do. */
static IrValue *must_go_backwards(Writer *w, const IrValue *call)
{
    IrValue *to = call->operands[0], *from = call->operands[1];
    TypeId flat = TYPE_POINTER + SPACE_FLAT;
    TypeId common = is_in_segment(to) ? to->type : is_in_segment(from) ? from->type : flat;
    bool may_overlap =
        to->type == from->type || common == flat || to->type == flat || from->type == flat;
    if (call->kind != INTRINSIC_MEMMOVE || !may_overlap)
        return NULL;
    to = pointer_as(w, common, to);
    return compare(w, ICMP_UGT, to, pointer_as(w, common, from));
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

IrOp plain_atomic_operation(AtomicKind kind)
{
    static const uint8_t plain[ATOMIC_KIND_COUNT] = {
        [ATOMIC_ADD] = IR_ADD,   [ATOMIC_SUB] = IR_SUB,   [ATOMIC_AND] = IR_AND,
        [ATOMIC_OR] = IR_OR,     [ATOMIC_XOR] = IR_XOR,   [ATOMIC_MAX] = IR_SMAX,
        [ATOMIC_MIN] = IR_SMIN,  [ATOMIC_UMAX] = IR_UMAX, [ATOMIC_UMIN] = IR_UMIN,
        [ATOMIC_FADD] = IR_FADD, [ATOMIC_FSUB] = IR_FSUB, [ATOMIC_FMAX] = IR_FMAX,
        [ATOMIC_FMIN] = IR_FMIN};
    return plain[kind];
}

/* What an atomic operation leaves in memory. */
static IrValue *updated(Writer *w, const IrValue *atomic, IrValue *old)
{
    IrValue *x = atomic->operands[1];
    if (atomic->op == IR_CMPXCHG)
        return choose(w, compare(w, ICMP_EQ, old, x), atomic->operands[2], old);
    IrValue *zero = ir_new_value(w->func, IR_ZERO, x->type, 0);
    switch (atomic->kind) {
    case ATOMIC_XCHG:
        return x;
    case ATOMIC_NAND: {
        IrValue *ones = constant(w, x->type, UINT64_MAX);
        return binary(w, IR_XOR, binary(w, IR_AND, old, x), ones);
    }
    case ATOMIC_UINC_WRAP: {
        IrValue *next = binary(w, IR_ADD, old, constant(w, x->type, 1));
        return choose(w, compare(w, ICMP_UGE, old, x), zero, next);
    }
    case ATOMIC_UDEC_WRAP: /* Zero wraps to the largest number, so the minimum covers both cases. */
        return binary(w, IR_UMIN, binary(w, IR_SUB, old, constant(w, x->type, 1)), x);
    case ATOMIC_USUB_COND:
    case ATOMIC_USUB_SAT: {
        IrValue *difference = binary(w, IR_SUB, old, x);
        return choose(w, compare(w, ICMP_UGE, old, x), difference,
                      atomic->kind == ATOMIC_USUB_SAT ? zero : old);
    }
    case ATOMIC_FMAXIMUM:
    case ATOMIC_FMINIMUM:
        return call_intrinsic(
            w, atomic->kind == ATOMIC_FMAXIMUM ? INTRINSIC_MAXIMUM : INTRINSIC_MINIMUM, x->type,
            VALUES(old, x));
    default:
        return binary(w, plain_atomic_operation(atomic->kind), old, x);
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
        IrValue *low_bits = constant(w, word, atomic->access.alignment_log2 < 2 ? 3 : 0);
        IrValue *misalignment = binary(w, IR_AND, cast(w, IR_PTRTOINT, word, pointer), low_bits);
        pointer = add_bytes(w, pointer, binary(w, IR_SUB, constant(w, word, 0), misalignment));
        shift = binary(w, IR_SHL, misalignment, constant(w, word, 3));
    }
    IrValue *first = access_like(w, atomic, IR_LOAD, word, VALUES(pointer));
    /* The first guess is an atomic load, so that it does not come from the scalar cache. */
    first->access =
        (IrAccess){MAX(atomic->access.alignment_log2, 2), ORDERING_MONOTONIC, SCOPE_WAVE};

    begin_loop(w);
    IrValue *expected = loop_variable(w, first);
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
    expected->operands[1] = seen;
    repeat_while(w, compare(w, ICMP_NE, seen, expected));
    return old;
}

static IrValue *update_directly(Writer *w, const IrValue *atomic)
{
    IrValue *old = access_like(w, atomic, atomic->op, atomic->operands[1]->type,
                               atomic->operand_count, atomic->operands);
    old->kind = atomic->kind;
    return old;
}

/* A 64-bit flat atomic does nothing to private memory.  Source: AMDGPUUsage, "noalias.addrspace".
 */
static bool needs_private_path(const Legal *legal, const IrValue *atomic)
{
    bool may_see_stack = legal->plan->needs_flat_scratch || !ir_is_entry_point(legal->func->global);
    return may_see_stack && is_wide_flat_atomic(legal->func, atomic);
}

static IrValue *update(Writer *w, const Legal *legal, const IrValue *atomic)
{
    if (atomic->operands[0]->type == TYPE_POINTER + SPACE_PRIVATE)
        return update_privately(w, atomic);
    if (!needs_private_path(legal, atomic))
        return update_by_swapping(w, atomic);
    Writer shared = *w;
    shared.block =
        begin_if(w, call_intrinsic(w, INTRINSIC_IS_PRIVATE, TYPE_I1, 1, atomic->operands));
    IrValue *old = has_atomic_instruction(legal, atomic) ? update_directly(&shared, atomic)
                                                         : update_by_swapping(&shared, atomic);
    return join_paths(w, shared.block, old, update_privately(w, atomic));
}

static void expand_atomic(const Legal *legal, IrValue *atomic)
{
    Writer w;
    IrFunc *func = legal->func;
    IrBlock *rest = open_gap(&w, func, atomic);
    IrValue *result = update(&w, legal, atomic);
    if (atomic->op == IR_CMPXCHG) {
        IrValue *is_equal = compare(&w, ICMP_EQ, result, atomic->operands[1]);
        IrValue *half =
            binary(&w, IR_INSERTVALUE, ir_new_value(func, IR_UNDEF, atomic->type, 0), result);
        result = binary(&w, IR_INSERTVALUE, half, is_equal);
        result->index = 1;
    }
    close_gap(&w, atomic, result, rest);
}

static bool is_expandable_atomic(const Legal *legal, const IrValue *value)
{
    uint32_t bits = ir_type(legal->func, value->operands[1]->type)->bits;
    return bits >= 8 && bits <= 64 && is_power_of_two(bits) &&
           (!has_atomic_instruction(legal, value) || needs_private_path(legal, value));
}

static bool is_wave_sync(Intrinsic kind)
{
    return kind == INTRINSIC_GWS_INIT || kind == INTRINSIC_GWS_BARRIER ||
           kind == INTRINSIC_GWS_SEMA_BR || kind == INTRINSIC_GWS_SEMA_V ||
           kind == INTRINSIC_GWS_SEMA_P || kind == INTRINSIC_GWS_RELEASE;
}

static void expand_pattern(IrFunc *func, IrValue *call)
{
    Writer w;
    IrValue *pattern = call->operands[1], *count = call->operands[2];
    IrBlock *rest = open_gap(&w, func, call);
    IrValue *zero = constant(&w, count->type, 0);
    IrBlock *skipped = begin_if(&w, compare(&w, ICMP_NE, count, zero));
    begin_loop(&w);
    IrValue *index = loop_variable(&w, zero), *place = loop_variable(&w, call->operands[0]);
    IrValue *store = emit(&w, IR_STORE, TYPE_VOID, VALUES(place, pattern));
    store->flags = call->operands[3]->bits ? IR_VOLATILE : 0;
    place->operands[1] =
        add_bytes(&w, place, constant(&w, TYPE_I32, ir_type(func, pattern->type)->size));
    index->operands[1] = binary(&w, IR_ADD, index, constant(&w, count->type, 1));
    repeat_while(&w, compare(&w, ICMP_NE, index->operands[1], count));
    join_paths(&w, skipped, NULL, NULL);
    close_gap(&w, call, NULL, rest);
}

static void expand_intrinsic(Legal *legal, IrValue *call, IrValue **stack_top)
{
    if (ir_is_copy_or_fill(call)) {
        if (call->operands[2]->op != IR_CONST || call->operands[2]->bits > LONGEST_INLINE_COPY)
            expand_copy(legal->func, call);
    } else if (intrinsic_is_masked_access(call->kind)) {
        expand_masked_access(legal->func, call);
    } else if (intrinsic_is(call->kind, INTRINSIC_IS_WAVE_REDUCTION)) {
        expand_wave_reduction(legal, call);
    } else if (call->kind == INTRINSIC_STACK_SAVE || call->kind == INTRINSIC_STACK_RESTORE ||
               call->kind == INTRINSIC_STACK_ADDRESS) {
        expand_stack_operation(legal, call, stack_top);
    } else if (call->kind == INTRINSIC_CLUSTER_BARRIER &&
               target_has(legal->target, FEATURE_CLUSTERS)) {
        expand_cluster_barrier(legal->func, call);
    } else if (call->kind == INTRINSIC_MEMSET_PATTERN) {
        expand_pattern(legal->func, call);
    } else if (is_wave_sync(call->kind) && !target_has(legal->target, FEATURE_GWS_AUTO_REPLAY)) {
        expand_wave_sync(legal->func, call);
    }
}

static unsigned element_bits(const IrFunc *func, const IrValue *value)
{
    return ir_type(func, type_scalar(&func->module->types, value->type))->bits;
}

static bool is_plain_constant(const IrValue *value)
{
    for (uint32_t i = 0; value->op == IR_AGGREGATE && i < value->operand_count; i++) {
        if (!is_plain_constant(value->operands[i]))
            return false;
    }
    return value->op == IR_WIDE_CONST || value->op == IR_AGGREGATE;
}

static bool divides_by_constant(const IrFunc *func, const IrValue *division)
{
    return element_bits(func, division) <= WIDEST_CONSTANT_DIVISION &&
           is_plain_constant(division->operands[1]);
}

/* Where other lanes can reach private memory, an atomic access to it needs a flat address.  A
 * 64-bit one stays private, since as a flat atomic it would do nothing. */
static void share_private_atomic(IrFunc *func, IrValue *access)
{
    TypeId type = access->op == IR_LOAD ? access->type : access->operands[1]->type;
    if (!func->has_lane_addresses || !access->access.ordering ||
        access->operands[0]->type != TYPE_POINTER + SPACE_PRIVATE || ir_type(func, type)->bits > 32)
        return;
    access->operands[0] = ir_create(func, access->block, access, IR_ADDRSPACECAST,
                                    TYPE_POINTER + SPACE_FLAT, 1, access->operands);
}

static void expand_value(Legal *legal, IrValue *value, IrValue **stack_top, ValueVec *divisions)
{
    IrFunc *func = legal->func;
    switch (value->op) {
    case IR_LOAD:
    case IR_STORE:
        share_private_atomic(func, value);
        break;
    case IR_INTRINSIC:
        expand_intrinsic(legal, value, stack_top);
        break;
    case IR_ATOMICRMW:
    case IR_CMPXCHG:
        share_private_atomic(func, value);
        if (is_expandable_atomic(legal, value))
            expand_atomic(legal, value);
        break;
    case IR_UDIV:
    case IR_SDIV:
    case IR_UREM:
    case IR_SREM:
        if (element_bits(func, value) > 64 && !divides_by_constant(func, value))
            expand_division(func, value);
        else if (may_divide_narrowly(legal, value))
            vec_push(&func->job->brief, divisions, value);
        break;
    case IR_FREM:
        if (element_bits(func, value) == 128 ||
            (!(value->flags & IR_AFN) && element_bits(func, value) <= 64))
            expand_division(func, value);
        break;
    case IR_ALLOCA:
        if (value->operands[0]->op != IR_CONST || value->block != func->blocks.data[0])
            expand_stack_operation(legal, value, stack_top);
        break;
    default:
        break;
    }
}

/* Atomics are combined over the wave before they are expanded, so that only one lane runs a
 * compare-and-swap loop. */
static void expand_wave_atomics(const Legal *legal)
{
    IrFunc *func = legal->func;
    combine_atomics_over_wave(legal);
    for (uint32_t i = 0, count = func->blocks.count; i < count; i++) {
        ir_each_reverse (value, func->blocks.data[i]) {
            if (value->op == IR_ATOMICRMW && may_combine_over_wave(value) &&
                is_expandable_atomic(legal, value))
                expand_atomic(legal, value);
        }
    }
}

/* Backwards through each block, so that a split moves only what is already done. */
void prepare_expand(Legal *legal)
{
    IrFunc *func = legal->func;
    IrValue *stack_top = NULL;
    ValueVec tail_calls = {0}, divisions = {0};
    bool has_wave_atomics = false;
    for (uint32_t i = 0, count = func->blocks.count; i < count; i++) {
        ir_each_reverse (value, func->blocks.data[i]) {
            if (value->op == IR_CALL && value->call->must_tail)
                vec_push(&func->job->arena, &tail_calls, value);
            bool may_be_atomic = value->op == IR_ATOMICRMW || value->op == IR_INTRINSIC;
            if (may_be_atomic && legal->optimise && may_combine_over_wave(value))
                has_wave_atomics = true;
            else
                expand_value(legal, value, &stack_top, &divisions);
        }
    }
    divide_narrowly_if_possible(func, divisions);
    if (tail_calls.count)
        expand_tail_calls(legal, tail_calls);
    if (legal->plan->marks_lifetimes && legal->optimise)
        ir_share_allocas(func, 0);
    if (has_wave_atomics)
        expand_wave_atomics(legal);
}

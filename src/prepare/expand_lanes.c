/* Expands what goes lane by lane: reductions over a wave, and masked accesses to a vector. */
#include "prepare/expansion.h"

IrValue *lanes_where(Writer *w, const Target *target, IrValue *condition)
{
    return call_intrinsic(w, INTRINSIC_BALLOT, type_of_dwords(target->wave_size / 32), 1,
                          &condition);
}

/* For floats, the total of no lanes. */
static IrValue *float_identity(Writer *w, IrOp op, TypeId type)
{
    uint64_t sign = UINT64_C(1) << (ir_type(w->func, type)->bits - 1);
    return constant(w, type, op == IR_FADD ? sign : op == IR_FSUB ? 0 : sign - 1);
}

static IrValue *combine(Writer *w, IrOp op, IrValue *x, IrValue *y)
{
    if (op == IR_FMIN || op == IR_FMAX)
        return call_intrinsic(w, op == IR_FMIN ? INTRINSIC_MINNUM : INTRINSIC_MAXNUM, x->type,
                              VALUES(x, y));
    return binary(w, op, x, y);
}

/* A sum, and anything of floats, visits every lane in order.  The others visit only lanes that
 * would change the total. */
IrValue *reduce_over_wave(Writer *w, const Target *target, IrOp op, IrValue *value)
{
    TypeId type = value->type;
    bool is_float = type == TYPE_F32 || type == TYPE_F64;
    bool visits_all = is_float || op == IR_ADD || op == IR_SUB || op == IR_XOR;
    IrValue *first = is_float     ? float_identity(w, op, type)
                     : visits_all ? constant(w, type, 0)
                                  : call_intrinsic(w, INTRINSIC_READFIRSTLANE, type, 1, &value);
    IrValue *active = lanes_where(w, target, constant(w, TYPE_I1, 1));

    begin_loop(w);
    IrValue *total = loop_variable(w, first), *lanes = loop_variable(w, active);
    IrValue *lane =
        call_intrinsic(w, INTRINSIC_CTTZ, lanes->type, VALUES(lanes, constant(w, TYPE_I1, 1)));
    if (lane->type != TYPE_I32)
        lane = cast(w, IR_TRUNC, TYPE_I32, lane);
    IrValue *next =
        combine(w, op, total, call_intrinsic(w, INTRINSIC_READLANE, type, VALUES(value, lane)));
    total->operands[1] = next;
    lanes->operands[1] =
        visits_all ? binary(w, IR_AND, lanes, binary(w, IR_SUB, lanes, constant(w, lanes->type, 1)))
                   : lanes_where(w, target, compare(w, ICMP_NE, binary(w, op, next, value), next));
    repeat_while(w, compare(w, ICMP_NE, lanes->operands[1], constant(w, lanes->type, 0)));
    return next;
}

void expand_wave_reduction(Legal *legal, IrValue *call)
{
#define REDUCTION_OP(constant, name, signature, properties, routine, detail) \
    [INTRINSIC_##constant] = (detail),
    static const uint8_t ops[] = {WAVE_REDUCTIONS(REDUCTION_OP)};
    if (call->type != TYPE_I32 && call->type != TYPE_I64 && call->type != TYPE_F32 &&
        call->type != TYPE_F64)
        return;
    Writer w;
    IrBlock *rest = open_gap(&w, legal->func, call);
    IrOp op = ops[call->kind];
    close_gap(&w, call, reduce_over_wave(&w, legal->target, op, call->operands[0]), rest);
}

typedef struct {
    IrValue *data; /* what is stored, or what the masked elements of a load get */
    IrValue *pointer, *mask;
    uint64_t alignment;
    bool stores, is_scattered;
} MaskedAccess;

/* The reader has put the alignment after the pointer, as LLVM did before version 22. */
static MaskedAccess describe_masked(const IrValue *call)
{
    bool stores = intrinsic_is_masked_store(call->kind);
    IrValue *const *operands = call->operands + stores;
    return (MaskedAccess){.data = call->operands[stores ? 0 : 3],
                          .pointer = operands[0],
                          .alignment = MAX(operands[1]->bits, 1),
                          .mask = operands[2],
                          .stores = stores,
                          .is_scattered = call->kind == INTRINSIC_MASKED_GATHER ||
                                          call->kind == INTRINSIC_MASKED_SCATTER};
}

static bool is_well_formed(const TypeTable *types, const MaskedAccess *access)
{
    const IrType *data = type_info(types, access->data->type),
                 *mask = type_info(types, access->mask->type);
    TypeId pointer = access->pointer->type;
    if (data->kind != KIND_VECTOR || mask->kind != KIND_VECTOR)
        return false;
    const IrType *element = type_info(types, data->element);
    return element->bits == 8 * element->size && mask->element == TYPE_I1 &&
           mask->count == data->count &&
           type_info(types, type_scalar(types, pointer))->kind == KIND_POINTER &&
           (type_info(types, pointer)->kind == KIND_VECTOR) == access->is_scattered &&
           (!access->is_scattered || type_lanes(types, pointer) == data->count);
}

/* The scalar that an element of a vector was made from; or the vector, with `*index` updated. */
static const IrValue *origin_of(const IrFunc *func, const IrValue *vector, uint32_t *index)
{
    enum { LONGEST_CHAIN = 64 };
    for (unsigned i = 0; i < LONGEST_CHAIN; i++) {
        IrValue *const *operands = vector->operands;
        if (vector->op == IR_AGGREGATE)
            return operands[*index];
        if (vector->op == IR_INSERTELEMENT && operands[2]->op == IR_CONST) {
            if (operands[2]->bits == *index)
                return operands[1];
            vector = operands[0];
        } else if (vector->op == IR_SHUFFLEVECTOR && vector->mask[*index] >= 0) {
            uint32_t from = (uint32_t)vector->mask[*index],
                     count = (uint32_t)ir_type(func, operands[0]->type)->count;
            vector = operands[from >= count];
            *index = from % count;
        } else {
            break;
        }
    }
    return vector;
}

static bool are_same_elements(const IrFunc *func, const IrValue *vector, uint32_t i, uint32_t j,
                              unsigned depth)
{
    const IrValue *x = origin_of(func, vector, &i), *y = origin_of(func, vector, &j);
    if (x != y)
        return x->op == IR_CONST && y->op == IR_CONST && x->bits == y->bits;
    if (i == j || x->op == IR_ZERO || ir_type(func, x->type)->kind != KIND_VECTOR)
        return true;
    return depth && (ir_op_is(x->op, IR_IS_LOGIC) || x->op == IR_ICMP) &&
           are_same_elements(func, x->operands[0], i, j, depth - 1) &&
           are_same_elements(func, x->operands[1], i, j, depth - 1);
}

/* An unmasked load or store, of the whole vector or of one element. */
static IrValue *plain_access(Writer *w, const MaskedAccess *access, IrValue *pointer, IrValue *data,
                             uint64_t offset)
{
    IrValue *done = access->stores ? emit(w, IR_STORE, TYPE_VOID, VALUES(pointer, data))
                                   : emit(w, IR_LOAD, data->type, 1, &pointer);
    done->access = (IrAccess){.alignment_log2 = trailing_zeros(access->alignment | offset)};
    return done;
}

static IrValue *access_element(Writer *w, const MaskedAccess *access, uint32_t index,
                               IrValue *element)
{
    uint64_t offset = access->is_scattered ? 0 : index * ir_type(w->func, element->type)->size;
    IrValue *pointer = access->is_scattered
                           ? element_of(w, access->pointer, index)
                           : add_bytes(w, access->pointer, constant(w, TYPE_I32, offset));
    return plain_access(w, access, pointer, element, offset);
}

/* The elements from `first` up to `end` have one condition, so they share a branch, within which
 * their accesses can be merged.  Returns `result` with those that are loaded. */
static IrValue *access_run(Writer *w, const MaskedAccess *access, uint32_t first, uint32_t end,
                           IrValue *result)
{
    Arena *arena = &w->func->job->brief;
    IrValue **given = arena_array(arena, IrValue *, end - first),
            **done = arena_array(arena, IrValue *, end - first);
    for (uint32_t i = first; i < end; i++)
        given[i - first] = element_of(w, access->data, i);
    IrBlock *skipped = begin_if(w, element_of(w, access->mask, first));
    for (uint32_t i = first; i < end; i++)
        done[i - first] = access_element(w, access, i, given[i - first]);
    join_paths(w, skipped, NULL, NULL);
    for (uint32_t i = 0; result && i < end - first; i++)
        done[i] = join_values(w, given[i], done[i]);
    for (uint32_t i = first; result && i < end; i++)
        result = with_element(w, result, i, done[i - first]);
    return result;
}

static IrValue *access_whole(Writer *w, const MaskedAccess *access)
{
    IrBlock *skipped = begin_if(w, element_of(w, access->mask, 0));
    IrValue *done = plain_access(w, access, access->pointer, access->data, 0);
    return join_paths(w, skipped, access->data, access->stores ? NULL : done);
}

/* The chosen elements lie one after the other in memory. */
static IrValue *access_compressed(Writer *w, MaskedAccess access, uint32_t count)
{
    IrValue *result = access.data;
    for (uint32_t i = 0; i < count; i++) {
        IrValue *given = element_of(w, access.data, i), *is_chosen = element_of(w, access.mask, i);
        uint64_t size = ir_type(w->func, given->type)->size;
        IrBlock *skipped = begin_if(w, is_chosen);
        IrValue *done = plain_access(w, &access, access.pointer, given, size);
        done = join_paths(w, skipped, given, access.stores ? NULL : done);
        result = done ? with_element(w, result, i, done) : NULL;
        IrValue *step = constant(w, TYPE_I32, size);
        step = choose(w, is_chosen, step, constant(w, TYPE_I32, 0));
        access.pointer = add_bytes(w, access.pointer, step);
    }
    return result;
}

void expand_masked_access(IrFunc *func, IrValue *call)
{
    MaskedAccess access = describe_masked(call);
    if (!is_well_formed(&func->module->types, &access))
        return;
    Writer w;
    IrBlock *rest = open_gap(&w, func, call);
    IrValue *result = access.stores ? NULL : access.data;
    uint32_t count = (uint32_t)ir_type(func, access.data->type)->count;
    if (call->kind == INTRINSIC_EXPAND_LOAD || call->kind == INTRINSIC_COMPRESS_STORE) {
        close_gap(&w, call, access_compressed(&w, access, count), rest);
        return;
    }
    for (uint32_t first = 0, end; first < count; first = end) {
        for (end = first + 1; end < count && are_same_elements(func, access.mask, first, end, 3);)
            end++;
        result = end - first == count && !access.is_scattered
                     ? access_whole(&w, &access)
                     : access_run(&w, &access, first, end, result);
    }
    close_gap(&w, call, result, rest);
}

/* Before GFX9 the instruction is not repeated after a memory violation, so a loop must.  Source:
 * llc 22. */
void expand_wave_sync(IrFunc *func, IrValue *call)
{
    enum { MEMORY_VIOLATION = 3 | 8 << 6 }; /* bit 8 of TRAPSTS */
    Writer w;
    IrBlock *rest = open_gap(&w, func, call);
    IrValue *field = constant(&w, TYPE_I32, MEMORY_VIOLATION), *zero = constant(&w, TYPE_I32, 0);
    begin_loop(&w);
    call_intrinsic(&w, INTRINSIC_SET_REGISTER, TYPE_VOID, VALUES(field, zero));
    ir_insert(w.block, NULL, call);
    call_intrinsic(&w, INTRINSIC_S_WAITCNT, TYPE_VOID, VALUES(zero));
    repeat_while(&w,
                 compare(&w, ICMP_NE,
                         call_intrinsic(&w, INTRINSIC_S_GETREG, TYPE_I32, VALUES(field)), zero));
    close_gap(&w, call, NULL, rest);
}

/* The waves of each work-group meet, and the first of them signals for all. */
void expand_cluster_barrier(IrFunc *func, IrValue *call)
{
    enum { WORKGROUP_BARRIER = -1, CLUSTER_BARRIER = -3 };
    Writer w;
    IrBlock *rest = open_gap(&w, func, call);
    IrValue *is_first = call_intrinsic(&w, INTRINSIC_SIGNAL_FIRST, TYPE_I1,
                                       VALUES(constant(&w, TYPE_I32, WORKGROUP_BARRIER)));
    call_intrinsic(&w, INTRINSIC_BARRIER_WAIT, TYPE_VOID,
                   VALUES(constant(&w, TYPE_I16, WORKGROUP_BARRIER)));
    IrBlock *skipped = begin_if(&w, is_first);
    call_intrinsic(&w, INTRINSIC_BARRIER_SIGNAL, TYPE_VOID,
                   VALUES(constant(&w, TYPE_I32, CLUSTER_BARRIER)));
    join_paths(&w, skipped, NULL, NULL);
    call_intrinsic(&w, INTRINSIC_BARRIER_WAIT, TYPE_VOID,
                   VALUES(constant(&w, TYPE_I16, CLUSTER_BARRIER)));
    close_gap(&w, call, NULL, rest);
}

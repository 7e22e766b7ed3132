/* The first step of scalar replacement of aggregates (SROA): takes copies, fills and aggregate
 * accesses apart, so that no one of them spans many slots.  A copy is cut as its objects are
 * accessed elsewhere, and otherwise into dwords.
 */
#include "opt/slots.h"

typedef struct {
    Optimiser *optimiser;
    IrValue *original;
    IrValue *pointer;
    unsigned alignment_log2;
} Side;

/* A load if `data` is NULL. */
static IrValue *access_at(const Side *side, uint64_t offset, TypeId type, IrValue *data)
{
    Optimiser *o = side->optimiser;
    IrValue *operands[] = {opt_emit_offset(o, side->original, side->pointer, offset), data};
    IrValue *access = opt_emit(o, side->original, data ? IR_STORE : IR_LOAD,
                               data ? TYPE_VOID : type, data ? 2 : 1, operands);
    access->access.alignment_log2 = MIN(side->alignment_log2, trailing_zeros(offset));
    return access;
}

/* The same for any type.  Nesting is as deep as the reader allows. */
static IrValue *access_members(const Side *side, uint64_t offset, TypeId type, IrValue *data)
{
    Optimiser *o = side->optimiser;
    IrType info = *opt_type(o, type);
    if (!opt_is_aggregate(o, type))
        return access_at(side, offset, type, data);
    IrValue *whole = opt_undefined(o, type);
    for (uint32_t i = 0; info.size && i < info.count; i++) {
        TypeId member = info.kind == KIND_STRUCT ? info.fields[i] : info.element;
        uint64_t start = info.kind == KIND_STRUCT ? info.offsets[i] : i * opt_type(o, member)->size;
        if (data) {
            IrValue *part = opt_emit(o, side->original, IR_EXTRACTVALUE, member, VALUES(data));
            part->index = i;
            access_members(side, offset + start, member, part);
        } else {
            IrValue *part = access_members(side, offset + start, member, NULL);
            whole = opt_emit(o, side->original, IR_INSERTVALUE, type, VALUES(whole, part));
            whole->index = i;
        }
    }
    return whole;
}

static Side side_of_copy(Optimiser *o, IrValue *call, unsigned operand)
{
    uint64_t alignment = MAX(call->operands[COPY_ALIGNMENTS + operand]->bits, 1);
    return (Side){o, call, call->operands[operand], trailing_zeros(alignment)};
}

/* The type in which to move the bytes from `offset` on. */
static TypeId piece_type(const Stack *stack, const IrValue *call, uint64_t offset)
{
    const Optimiser *o = stack->optimiser;
    uint64_t left = call->operands[2]->bits - offset, size = MIN(left, 4);
    for (unsigned operand = 0; operand < 2; operand++) {
        const StackPointer *pointer = opt_promoted(stack, call->operands[operand]);
        if (!pointer || pointer->stride)
            continue;
        uint64_t start = (uint64_t)pointer->offset + offset;
        const StackByte *byte = &pointer->object->bytes[start];
        if (byte->end && byte->end - start <= left && opt_type(o, byte->type)->bits % 8 == 0)
            return byte->type;
        size = MIN(size, 1u << trailing_zeros(start | 4));
        for (uint64_t i = 1; i < size; i++)
            size = byte[i].end ? i : size;
    }
    return size == 4 ? TYPE_I32 : size == 1 ? TYPE_I8 : TYPE_I16;
}

static IrValue *repeated_byte(Optimiser *o, IrValue *call, TypeId type)
{
    IrValue *byte = call->operands[1];
    uint32_t size = (uint32_t)opt_stored_size(o, type);
    if (byte->op == IR_CONST && size <= 8 && opt_type(o, type)->kind != KIND_VECTOR)
        return opt_constant(o, type, (byte->bits & 0xff) * (UINT64_MAX / 0xff));
    TypeId bytes = type_vector(o->types, ir_location(o->func, call), TYPE_I8, size);
    IrValue *first = opt_constant(o, TYPE_I32, 0), *undefined = opt_undefined(o, bytes);
    byte = opt_reinterpret(o, call, byte, TYPE_I8);
    IrValue *vector = opt_emit(o, call, IR_INSERTELEMENT, bytes, VALUES(undefined, byte, first));
    vector = opt_emit(o, call, IR_SHUFFLEVECTOR, bytes, VALUES(vector, undefined));
    vector->mask = arena_array(o->arena, int32_t, size);
    return opt_reinterpret(o, call, vector, type);
}

/* Everything is read before anything is written, as memmove needs. */
static void split_copy(const Stack *stack, IrValue *call)
{
    Optimiser *o = stack->optimiser;
    Side to = side_of_copy(o, call, 0), from = side_of_copy(o, call, 1);
    ValueVec pieces = {0};
    for (uint64_t offset = 0; offset < call->operands[2]->bits;) {
        TypeId type = piece_type(stack, call, offset);
        vec_push(o->scratch, &pieces,
                 opt_is_fill(call) ? repeated_byte(o, call, type)
                                   : access_at(&from, offset, type, NULL));
        offset += opt_stored_size(o, type);
    }
    uint64_t offset = 0;
    vec_each (piece, &pieces) {
        access_at(&to, offset, (*piece)->type, *piece);
        offset += opt_stored_size(o, (*piece)->type);
    }
    ir_remove(call);
}

void opt_split_access(const Stack *stack, IrValue *access)
{
    if (access->op == IR_INTRINSIC) {
        split_copy(stack, access);
        return;
    }
    Side side = {stack->optimiser, access, access->operands[0], access->access.alignment_log2};
    IrValue *data = access->op == IR_STORE ? access->operands[1] : NULL;
    opt_replace(access, access_members(&side, 0, opt_accessed_type(access), data));
}

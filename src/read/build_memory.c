/* Builds the instructions that address or access memory, for the text and bitcode readers. */
#include "read/build.h"

#include "ir/attributes.h"

static void emit_step(Reader *reader, Address *address, IrValue *index, uint64_t scale)
{
    TypeId type = address->pointer->type;
    const IrType *index_type = reader_type(reader, index->type);
    if (index_type->kind == KIND_VECTOR && reader_type(reader, type)->kind == KIND_POINTER)
        type = type_vector(reader->types, instruction_location(reader), type, index_type->count);
    IrValue *step = emit_value(reader, IR_PTRADD, type, 2);
    step->operands[0] = address->pointer;
    step->operands[1] = index;
    step->scale = (int64_t)scale;
    step->flags = address->flags;
    address->pointer = step;
    address->has_step = true;
}

static void emit_offset(Reader *reader, Address *address)
{
    emit_step(reader, address, make_constant(reader, TYPE_I64, address->offset), 1);
    address->offset = 0;
}

static void add_index(Reader *reader, Address *address, IrValue *index, uint64_t scale)
{
    const IrType *type = reader_type(reader, index->type);
    if (index->op == IR_CONST && type->kind == KIND_INTEGER) {
        address->offset += (uint64_t)sign_extend(index->bits, type->bits) * scale;
        return;
    }
    if (address->offset)
        emit_offset(reader, address);
    emit_step(reader, address, index, scale);
}

/* Steps into the member of `type` that `index` picks, and gives the member's type. */
static TypeId add_member(Reader *reader, Address *address, TypeId type, IrValue *index)
{
    IrType info = *reader_type(reader, type);
    if (info.kind == KIND_ARRAY || info.kind == KIND_VECTOR) {
        add_index(reader, address, index, reader_type(reader, info.element)->size);
        return info.element;
    }
    if (info.kind != KIND_STRUCT)
        instruction_fail(reader, "getelementptr cannot index into %s", describe_type(reader, type));
    const IrValue *field =
        index->op == IR_AGGREGATE && index->operand_count ? index->operands[0] : index;
    if ((field->op != IR_CONST && field->op != IR_ZERO) || field->bits >= info.count)
        instruction_fail(reader, "an index into %s must be a constant below %u",
                         describe_type(reader, type), (unsigned)info.count);
    /* A vector of equal indices still makes the result a vector. */
    if (reader_type(reader, index->type)->kind == KIND_VECTOR)
        add_index(reader, address, index, 0);
    address->offset += info.offsets[field->bits];
    return info.fields[field->bits];
}

void address_add_index(Reader *reader, Address *address, IrValue *index)
{
    if (address->index_count == MAX_NESTING)
        instruction_fail(reader, "too many indices: the limit is %d", MAX_NESTING);
    if (address->index_count++)
        address->type = add_member(reader, address, address->type, index);
    else
        add_index(reader, address, index, reader_type(reader, address->type)->size);
}

IrValue *address_finish(Reader *reader, Address *address)
{
    if (address->offset || !address->has_step)
        emit_offset(reader, address);
    return address->pointer;
}

unsigned scope_by_name(Reader *reader, Location location, Str whole)
{
    uint8_t scope;
    if (read_memory_scope(whole, &scope))
        return scope;
    fail(reader->job, location,
         "unknown syncscope \"%.*s\": AMD GPUs have agent, cluster, workgroup, wavefront and "
         "singlethread, each also with -one-as",
         STR_ARGS(whole));
}

MemoryOrdering join_orderings(MemoryOrdering a, MemoryOrdering b)
{
    bool are_opposite = MIN(a, b) == ORDERING_ACQUIRE && MAX(a, b) == ORDERING_RELEASE;
    return are_opposite ? ORDERING_ACQUIRE_RELEASE : MAX(a, b);
}

void set_atomicity(Reader *reader, IrValue *value, MemoryOrdering ordering, unsigned scope)
{
    MemoryOrdering forbidden = value->op == IR_LOAD ? ORDERING_RELEASE : ORDERING_ACQUIRE;
    bool is_wrong = value->op == IR_FENCE
                        ? !ordering_acquires(ordering) && !ordering_releases(ordering)
                    : value->op == IR_LOAD || value->op == IR_STORE
                        ? ordering == forbidden || ordering == ORDERING_ACQUIRE_RELEASE
                        : ordering == ORDERING_NOT_ATOMIC;
    if (is_wrong)
        instruction_fail(reader, "%s cannot have this ordering", ir_op_name(value->op));
    /* An unordered access is indivisible, but need not be seen by any other thread. */
    value->access.scope = ordering == ORDERING_NOT_ATOMIC ? SCOPE_THREAD : scope;
    value->access.ordering = MAX(ordering, ORDERING_MONOTONIC);
}

IrValue *emit_access(Reader *reader, IrOp op, TypeId accessed, IrValue *const *operands)
{
    uint32_t count = access_operand_count(op);
    TypeId type = op == IR_STORE ? TYPE_VOID : accessed;
    if (op == IR_CMPXCHG)
        type = type_struct(reader->types, instruction_location(reader),
                           (TypeId[]){accessed, TYPE_I1}, 2, false);
    IrValue *value = emit_value(reader, op, type, count);
    for (uint32_t i = 0; i < count; i++)
        value->operands[i] = operands[i];
    return value;
}

IrValue *emit_alloca(Reader *reader, TypeId type, IrValue *count, uint32_t alignment,
                     uint32_t space)
{
    uint64_t size = reader_type(reader, type)->size;
    if (space != SPACE_PRIVATE && space != SPACE_FLAT)
        instruction_fail(reader, "an alloca on an AMD GPU must be in addrspace(5)");
    if (size > INT32_MAX)
        instruction_fail(reader, "this alloca is too large: the limit is 2 GiB");
    IrValue *value = emit_value(reader, IR_ALLOCA, TYPE_POINTER + SPACE_PRIVATE, 1);
    value->operands[0] = count;
    value->slot.size = size;
    value->slot.alignment = alignment;
    if (space == SPACE_PRIVATE)
        return value;

    /* Front ends that name no address space get a flat pointer to private memory. */
    IrValue *flat = emit_value(reader, IR_ADDRSPACECAST, TYPE_POINTER + SPACE_FLAT, 1);
    flat->operands[0] = value;
    return flat;
}

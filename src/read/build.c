/* Builds constants and the instructions that compute values, for the text and bitcode readers.
 *
 * Only what is needed to give the result a type is checked here; the verifier does the rest.
 */
#include "read/build.h"

const char *describe_type(const Reader *reader, TypeId type)
{
    return type_name(reader->arena, reader->types, type);
}

/* Most constants recur, so a small cache saves most of their memory.  What it shares shows in the
 * output, so it must not go by the numbers of a module's own types, which vary with -j. */
IrValue *make_leaf(Reader *reader, IrOp op, TypeId type, uint64_t bits)
{
    uint64_t shape = type < TYPE_PREDEFINED_COUNT
                         ? type
                         : TYPE_PREDEFINED_COUNT + reader_type(reader, type)->count;
    uint64_t hash = (bits + (shape << 40) + ((uint64_t)op << 32)) * 0x9e3779b97f4a7c15;
    IrValue **slot = &reader->constants[(hash >> 57) % CONSTANT_CACHE_SIZE];
    if (!*slot || (*slot)->bits != bits || (*slot)->type != type || (*slot)->op != op) {
        *slot = ir_new_value(reader->func, op, type, 0);
        (*slot)->bits = bits;
    }
    return trace_value(reader, *slot);
}

uint64_t *make_wide(Reader *reader, TypeId type, IrValue **value)
{
    uint64_t count = divide_up(reader_type(reader, type)->bits, 64);
    uint64_t *words = arena_array(reader->arena, uint64_t, count);
    *value = make_value(reader, IR_WIDE_CONST, type, 0);
    (*value)->words = words;
    return words;
}

IrValue *make_zero(Reader *reader, TypeId type)
{
    const IrType *info = reader_type(reader, type);
    if (!kind_is(info->kind, SCALAR_KINDS) || (info->kind == KIND_POINTER && info->bits > 64))
        return make_leaf(reader, IR_ZERO, type, 0);
    if (info->bits <= 64)
        return make_constant(reader, type, 0);
    IrValue *value;
    make_wide(reader, type, &value);
    return value;
}

IrValue *make_splat(Reader *reader, TypeId type, IrValue *element)
{
    IrValue *value = make_value(reader, IR_AGGREGATE, type, reader_type(reader, type)->count);
    for (uint32_t i = 0; i < value->operand_count; i++)
        value->operands[i] = element;
    return value;
}

IrValue *make_global_address(Reader *reader, IrGlobal *global, TypeId type)
{
    if (global->intrinsic)
        instruction_fail(reader, "the intrinsic %.*s can be called, but has no address",
                         STR_ARGS(global->name));
    IrValue *value = make_value(reader, IR_GLOBAL, type, 0);
    value->global = global;
    return value;
}

IrValue *emit_comparison(Reader *reader, IrOp op, Predicate predicate, IrValue *left,
                         IrValue *right)
{
    const IrType *info = reader_type(reader, left->type);
    TypeId type = TYPE_I1;
    if (info->kind == KIND_VECTOR)
        type = type_vector(reader->types, instruction_location(reader), TYPE_I1, info->count);
    IrValue *value = emit_binary(reader, op, type, left, right);
    value->kind = predicate;
    return value;
}

IrValue *emit_ternary(Reader *reader, IrOp op, IrValue *first, IrValue *second, IrValue *third)
{
    IrValue *value = emit_value(reader, op, op == IR_SELECT ? second->type : first->type, 3);
    value->operands[0] = first;
    value->operands[1] = second;
    value->operands[2] = third;
    return value;
}

IrValue *emit_shuffle(Reader *reader, IrValue *left, IrValue *right, const IrValue *mask)
{
    const IrType *mask_type = reader_type(reader, mask->type);
    if (reader_type(reader, left->type)->kind != KIND_VECTOR || mask_type->kind != KIND_VECTOR ||
        mask_type->element != TYPE_I32)
        instruction_fail(reader, "shufflevector needs two vectors and a vector of i32");
    uint32_t count = mask_type->count;
    uint64_t limit = 2 * reader_type(reader, left->type)->count;
    int32_t *lanes = arena_array_raw(reader->arena, int32_t, count);
    for (uint32_t i = 0; i < count; i++) {
        const IrValue *lane = mask->op == IR_AGGREGATE ? mask->operands[i] : mask;
        if (lane->op == IR_UNDEF)
            lanes[i] = -1;
        else if ((lane->op == IR_CONST || lane->op == IR_ZERO) && lane->bits < limit)
            lanes[i] = (int32_t)lane->bits;
        else
            instruction_fail(reader, "a shuffle's mask must hold constants below %u, or poison",
                             (unsigned)limit);
    }
    TypeId type = type_vector(reader->types, instruction_location(reader),
                              type_scalar(reader->types, left->type), count);
    IrValue *value = emit_binary(reader, IR_SHUFFLEVECTOR, type, left, right);
    value->mask = lanes;
    return value;
}

static TypeId indexed_member(Reader *reader, TypeId aggregate, uint64_t index)
{
    const IrType *info = reader_type(reader, aggregate);
    if ((info->kind != KIND_STRUCT && info->kind != KIND_ARRAY) ||
        index >= MIN(info->count, UINT32_MAX))
        instruction_fail(reader, "%s has no member %llu", describe_type(reader, aggregate),
                         (unsigned long long)index);
    return member_type(info, index);
}

IrValue *emit_extraction(Reader *reader, IrValue *aggregate, uint64_t index)
{
    TypeId member = indexed_member(reader, aggregate->type, index);
    IrValue *value = emit_unary(reader, IR_EXTRACTVALUE, member, aggregate);
    value->index = index;
    return value;
}

IrValue *emit_insertion(Reader *reader, IrValue *aggregate, IrValue *inserted, uint64_t index)
{
    TypeId member = indexed_member(reader, aggregate->type, index);
    if (inserted->type != member)
        instruction_fail(reader, "insertvalue needs %s, not %s", describe_type(reader, member),
                         describe_type(reader, inserted->type));
    IrValue *value = emit_binary(reader, IR_INSERTVALUE, aggregate->type, aggregate, inserted);
    value->index = index;
    return value;
}

IrValue *emit_from_stack(Reader *reader, IrOp op, TypeId type)
{
    IrValue *value = emit_value(reader, op, type, reader->value_stack.count);
    for (uint32_t i = 0; i < value->operand_count; i++)
        value->operands[i] = reader->value_stack.data[i];
    return value;
}

void push_switch_case(Reader *reader, Location location, NameTable *seen, IrValue *value)
{
    if (value->op != IR_CONST && value->op != IR_WIDE_CONST)
        fail(reader->job, location, "a switch's case must be an integer literal");
    const uint64_t *words = value->op == IR_CONST ? &value->bits : value->words;
    Str key = {(const char *)words, 8 * divide_up(reader_type(reader, value->type)->bits, 64)};
    if ((*names_slot(reader->arena, seen, key))++)
        fail(reader->job, location, "this case appears twice in the switch");
    vec_push(reader->arena, &reader->value_stack, value);
}

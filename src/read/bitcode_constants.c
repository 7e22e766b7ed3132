/* Decodes bitcode's constants, as operands and as initialisers.  A constant may refer to later
 * ones, so their records are kept until they are used.
 */
#include "read/bitcode.h"

enum {
    CODE_SET_TYPE = 1,
    CODE_NULL = 2,
    CODE_UNDEF = 3,
    CODE_INTEGER = 4,
    CODE_WIDE_INTEGER = 5,
    CODE_FLOAT = 6,
    CODE_AGGREGATE = 7,
    CODE_STRING = 8,
    CODE_TERMINATED_STRING = 9,
    CODE_BINARY = 10,
    CODE_CAST = 11,
    CODE_OLD_ADDRESS = 12,
    CODE_SELECT = 13,
    CODE_EXTRACT_ELEMENT = 14,
    CODE_INSERT_ELEMENT = 15,
    CODE_SHUFFLE = 16,
    CODE_COMPARISON = 17,
    CODE_TYPED_SHUFFLE = 19,
    CODE_OLD_ADDRESS_IN_BOUNDS = 20,
    CODE_BLOCK_ADDRESS = 21,
    CODE_DATA = 22,
    CODE_OLD_ADDRESS_IN_RANGE = 24,
    CODE_NEGATION = 25,
    CODE_POISON = 26,
    CODE_LOCAL_EQUIVALENT = 27,
    CODE_NO_CFI = 29,
    CODE_ASSEMBLY = 30,
    CODE_ADDRESS_IN_RANGE = 31,
    CODE_ADDRESS = 32,
};

void note_constants(Bitcode *bitcode, Block block)
{
    uint64_t type = END_OF_LIST;
    for (Entry entry; bitstream_next_record(&block, &entry);) {
        if (entry.code == CODE_SET_TYPE) {
            type = take_field(bitcode, &entry.fields);
            continue;
        }
        if (entry.code == SLOT_LOCAL || entry.code >= SLOT_GLOBAL)
            fail_damaged(bitcode, "a constant is of an unknown kind");
        vec_push(bitcode->reader.arena, &bitcode->values,
                 {.fields = save_fields(bitcode, entry.fields).next,
                  .count = fields_left(entry.fields),
                  .type = check_index(bitcode, type, bitcode->types.count),
                  .code = entry.code});
    }
}

static Fields fields_of(const ValueSlot *slot)
{
    return (Fields){slot->fields, slot->fields + slot->count};
}

static _Noreturn void fail_wrong_type(Bitcode *bitcode)
{
    fail_damaged(bitcode, "a constant does not fit its type");
}

static IrValue *take_constant(Bitcode *bitcode, Fields *fields)
{
    return decode_constant(bitcode, take_field(bitcode, fields));
}

/* The constant knows its type anyway. */
static IrValue *take_typed_constant(Bitcode *bitcode, Fields *fields)
{
    take_field(bitcode, fields);
    return take_constant(bitcode, fields);
}

/* For a vector, the number is that of every element. */
static IrValue *decode_number(Bitcode *bitcode, uint32_t code, TypeId type, Fields fields)
{
    Reader *reader = &bitcode->reader;
    const IrType *info = reader_type(reader, type);
    if (info->kind == KIND_VECTOR) {
        spend(bitcode, info->count);
        return make_splat(reader, type, decode_number(bitcode, code, info->element, fields));
    }
    bool is_float = info->kind == KIND_FLOAT || info->kind == KIND_BFLOAT;
    uint32_t count = divide_up(info->bits, 64);
    if ((code == CODE_FLOAT ? !is_float : info->kind != KIND_INTEGER) ||
        fields_left(fields) > count)
        fail_wrong_type(bitcode);
    uint64_t bits = 0;
    IrValue *wide = NULL;
    spend(bitcode, count);
    uint64_t *words = count > 1 ? make_wide(reader, type, &wide) : &bits;
    for (size_t i = 0; i < fields_left(fields); i++)
        words[i] = is_float ? fields.next[i] : decode_signed(fields.next[i]);
    if (is_float && info->bits == 80) { /* The record has the highest 64 bits first. */
        uint64_t highest = words[0];
        words[0] = highest << 16 | (uint16_t)words[1];
        words[1] = highest >> 48;
    }
    words[count - 1] &= low_mask(info->bits - 64 * (count - 1));
    return wide ? wide : make_constant(reader, type, bits);
}

static bool is_data(uint32_t code)
{
    return code == CODE_DATA || code == CODE_STRING || code == CODE_TERMINATED_STRING;
}

/* Of a record with a field for each member, but for the zero that ends a string. */
static void check_members(Bitcode *bitcode, const ValueSlot *slot, const IrType *type)
{
    const IrType *element = reader_type(&bitcode->reader, type->element);
    bool holds_numbers = kind_is(element->kind, INTEGER_KINDS | FLOAT_KINDS);
    if (!kind_is(type->kind, COMPOUND_KINDS) ||
        type->count != (uint64_t)slot->count + (slot->code == CODE_TERMINATED_STRING) ||
        (is_data(slot->code) && (!holds_numbers || element->bits > 64)))
        fail_wrong_type(bitcode);
}

static IrValue *decode_aggregate(Bitcode *bitcode, const ValueSlot *slot, TypeId type)
{
    Reader *reader = &bitcode->reader;
    IrType info = *reader_type(reader, type);
    check_members(bitcode, slot, &info);
    spend(bitcode, info.count);
    uint64_t mask = low_mask(reader_type(reader, info.element)->bits);
    IrValue *value = ir_new_value(reader->func, IR_AGGREGATE, type, info.count);
    for (uint32_t i = 0; i < info.count; i++) {
        uint64_t field = i < slot->count ? slot->fields[i] : 0;
        value->operands[i] = is_data(slot->code) ? make_constant(reader, info.element, field & mask)
                                                 : decode_constant(bitcode, field);
        if (value->operands[i]->type != member_type(&info, i))
            fail_wrong_type(bitcode);
    }
    return value;
}

static IrValue *decode_address(Bitcode *bitcode, uint32_t code, Fields fields)
{
    Address address = {.type = decode_sized_type(bitcode, take_field(bitcode, &fields))};
    uint64_t flags = code == CODE_OLD_ADDRESS_IN_BOUNDS;
    if (code >= CODE_OLD_ADDRESS_IN_RANGE)
        flags = take_field(bitcode, &fields);
    if (code == CODE_ADDRESS_IN_RANGE)
        skip_range(bitcode, &fields, take_field(bitcode, &fields));
    address.flags = decode_address_flags(code == CODE_OLD_ADDRESS_IN_RANGE ? flags & 1 : flags);
    address.pointer = take_typed_constant(bitcode, &fields);
    while (fields_left(fields))
        address_add_index(&bitcode->reader, &address, take_typed_constant(bitcode, &fields));
    return address_finish(&bitcode->reader, &address);
}

static IrValue *decode_three_operands(Bitcode *bitcode, uint32_t code, Fields fields)
{
    IrValue *first = code == CODE_TYPED_SHUFFLE ? take_typed_constant(bitcode, &fields)
                                                : take_constant(bitcode, &fields);
    IrValue *second = take_constant(bitcode, &fields);
    IrValue *third = code == CODE_INSERT_ELEMENT ? take_typed_constant(bitcode, &fields)
                                                 : take_constant(bitcode, &fields);
    if (code == CODE_SHUFFLE || code == CODE_TYPED_SHUFFLE)
        return emit_shuffle(&bitcode->reader, first, second, third);
    IrOp op = code == CODE_SELECT ? IR_SELECT : IR_INSERTELEMENT;
    return emit_ternary(&bitcode->reader, op, first, second, third);
}

static IrValue *decode_binary_expression(Bitcode *bitcode, Fields fields)
{
    uint64_t rest[2] = {take_field(bitcode, &fields)};
    IrValue *left = take_constant(bitcode, &fields);
    IrValue *right = take_constant(bitcode, &fields);
    rest[1] = take_optional(&fields);
    return decode_binary(bitcode, left, right, (Fields){rest, rest + 2});
}

static IrValue *decode_expression(Bitcode *bitcode, uint32_t code, TypeId type, Fields fields)
{
    Reader *reader = &bitcode->reader;
    switch (code) {
    case CODE_BINARY:
        return decode_binary_expression(bitcode, fields);
    case CODE_CAST: {
        Fields opcode = take_fields(bitcode, &fields, 1);
        return decode_cast(bitcode, take_typed_constant(bitcode, &fields), type, opcode);
    }
    case CODE_NEGATION:
        return emit_unary(reader, IR_FNEG, type, take_typed_constant(bitcode, &fields));
    case CODE_COMPARISON: {
        IrValue *left = take_typed_constant(bitcode, &fields);
        IrValue *right = take_constant(bitcode, &fields);
        return decode_comparison(bitcode, left, right, fields);
    }
    case CODE_EXTRACT_ELEMENT: {
        IrValue *vector = take_typed_constant(bitcode, &fields);
        return emit_binary(reader, IR_EXTRACTELEMENT, type_scalar(reader->types, vector->type),
                           vector, take_typed_constant(bitcode, &fields));
    }
    case CODE_SELECT:
    case CODE_INSERT_ELEMENT:
    case CODE_SHUFFLE:
    case CODE_TYPED_SHUFFLE:
        return decode_three_operands(bitcode, code, fields);
    case CODE_OLD_ADDRESS:
    case CODE_OLD_ADDRESS_IN_BOUNDS:
    case CODE_OLD_ADDRESS_IN_RANGE:
    case CODE_ADDRESS_IN_RANGE:
    case CODE_ADDRESS:
        return decode_address(bitcode, code, fields);
    case CODE_LOCAL_EQUIVALENT:
    case CODE_NO_CFI:
        return take_typed_constant(bitcode, &fields);
    case CODE_BLOCK_ADDRESS:
        instruction_fail(reader, "AMD GPUs do not support blockaddress constants");
    default:
        instruction_fail(reader, "AMD GPUs do not support the constant with bitcode number %u",
                         code);
    }
}

static IrValue *decode_compound(Bitcode *bitcode, const ValueSlot *slot, TypeId type)
{
    Reader *reader = &bitcode->reader;
    spend(bitcode, 1);
    enter_nesting(reader);
    reader->constant_depth++;
    IrValue *value = slot->code == CODE_AGGREGATE || is_data(slot->code)
                         ? decode_aggregate(bitcode, slot, type)
                         : decode_expression(bitcode, slot->code, type, fields_of(slot));
    reader->constant_depth--;
    reader->depth--;
    if (value->type != type)
        fail_wrong_type(bitcode);
    return value;
}

IrValue *decode_constant(Bitcode *bitcode, uint64_t number)
{
    Reader *reader = &bitcode->reader;
    const ValueSlot *slot = element_at(bitcode, &bitcode->values, number);
    if (slot->code == SLOT_LOCAL)
        fail_damaged(bitcode, "a constant uses a function's value");
    if (slot->code == SLOT_GLOBAL) {
        IrGlobal *global = decode_global(bitcode, slot->global);
        TypeId pointer = decode_pointer_type(bitcode, global->address_space);
        return make_global_address(reader, global, pointer);
    }
    TypeId type = decode_value_type(bitcode, slot->type);
    switch (slot->code) {
    case CODE_NULL:
        spend(bitcode, reader_type(reader, type)->kind == KIND_INTEGER
                           ? reader_type(reader, type)->bits / 64
                           : 0);
        return type == TYPE_OPAQUE ? make_leaf(reader, IR_UNDEF, type, 0) : make_zero(reader, type);
    case CODE_UNDEF:
    case CODE_POISON:
        return make_leaf(reader, IR_UNDEF, type, 0);
    case CODE_INTEGER:
    case CODE_WIDE_INTEGER:
    case CODE_FLOAT:
        return decode_number(bitcode, slot->code, type, fields_of(slot));
    default:
        return decode_compound(bitcode, slot, type);
    }
}

static void decode_part(Bitcode *bitcode, IrGlobal *global, uint64_t offset, TypeId type,
                        uint64_t number);

/* Arrays and structs make no values, so that a large table costs only its bytes. */
static void decode_members(Bitcode *bitcode, IrGlobal *global, uint64_t offset, TypeId type,
                           const ValueSlot *slot)
{
    Reader *reader = &bitcode->reader;
    IrType info = *reader_type(reader, type), element = *reader_type(reader, info.element);
    if (decode_type(bitcode, slot->type) != type)
        fail_wrong_type(bitcode);
    check_members(bitcode, slot, &info);
    check_initialiser_size(reader, global);
    spend(bitcode, is_data(slot->code) ? slot->count / 16 : slot->count);
    enter_nesting(reader);
    for (uint32_t i = 0; i < slot->count; i++) {
        uint64_t at = offset + (info.kind == KIND_ARRAY ? i * element.size : info.offsets[i]);
        if (is_data(slot->code))
            write_bits(reader, global, 8 * at, slot->fields[i] & low_mask(element.bits));
        else
            decode_part(bitcode, global, at, member_type(&info, i), slot->fields[i]);
    }
    reader->depth--;
}

static void decode_part(Bitcode *bitcode, IrGlobal *global, uint64_t offset, TypeId type,
                        uint64_t number)
{
    Reader *reader = &bitcode->reader;
    const ValueSlot *slot = element_at(bitcode, &bitcode->values, number);
    if (!kind_is(reader_type(reader, type)->kind, SIMPLE_KINDS) &&
        (slot->code == CODE_AGGREGATE || is_data(slot->code))) {
        decode_members(bitcode, global, offset, type, slot);
        return;
    }
    const IrValue *value = decode_constant(bitcode, number);
    if (value->type != type)
        fail_wrong_type(bitcode);
    write_value(reader, global, 8 * offset, value);
}

void decode_initialiser(Bitcode *bitcode, IrGlobal *global, uint64_t number)
{
    uint32_t code = element_at(bitcode, &bitcode->values, number)->code;
    global->is_undefined_value = code == CODE_UNDEF || code == CODE_POISON;
    decode_part(bitcode, global, 0, global->value_type, number);
}

static Str take_counted_text(Bitcode *bitcode, Fields *fields)
{
    return fields_as_text(bitcode, take_fields(bitcode, fields, take_field(bitcode, fields)));
}

const IrAsm *decode_assembly(Bitcode *bitcode, const ValueSlot *slot)
{
    if (slot->code != CODE_ASSEMBLY)
        return NULL;
    spend(bitcode, slot->count / 16);
    Fields fields = fields_of(slot);
    IrAsm *assembly = arena_new(bitcode->reader.arena, IrAsm);
    take_field(bitcode, &fields); /* the function type, which the call repeats */
    assembly->has_side_effects = take_field(bitcode, &fields) & 1;
    assembly->text = take_counted_text(bitcode, &fields);
    assembly->constraints = take_counted_text(bitcode, &fields);
    return assembly;
}

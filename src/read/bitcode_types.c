/* Decodes the plain things in bitcode's records: text, alignments and types.  As in text, a typed
 * pointer becomes an opaque one, and a named struct its body.
 */
#include "read/bitcode.h"

enum {
    CODE_COUNT = 1,
    CODE_VOID = 2,
    CODE_FLOAT = 3,
    CODE_DOUBLE = 4,
    CODE_LABEL = 5,
    CODE_OPAQUE = 6,
    CODE_INTEGER = 7,
    CODE_TYPED_POINTER = 8,
    CODE_HALF = 10,
    CODE_ARRAY = 11,
    CODE_VECTOR = 12,
    CODE_X86_FP80 = 13,
    CODE_FP128 = 14,
    CODE_PPC_FP128 = 15,
    CODE_METADATA = 16,
    CODE_STRUCT = 18,
    CODE_NAME = 19,
    CODE_NAMED_STRUCT = 20,
    CODE_FUNCTION = 21,
    CODE_TOKEN = 22,
    CODE_BFLOAT = 23,
    CODE_POINTER = 25,
    CODE_TARGET = 26,
    CODE_NAMED_BARRIER = 255, /* no code of LLVM's: a target type of that name */
};

enum { MAX_TYPE_RECORDS = 1 << 24, ADDRESS_SPACE_BITS = 24 };

Fields save_fields(Bitcode *bitcode, Fields fields)
{
    size_t count = fields_left(fields);
    const uint64_t *copy = arena_copy(bitcode->reader.arena, fields.next, count * sizeof *copy);
    return (Fields){copy, copy + count};
}

Fields take_fields(Bitcode *bitcode, Fields *fields, uint64_t count)
{
    if (count > fields_left(*fields))
        fail_damaged(bitcode, "a record is too short");
    fields->next += count;
    return (Fields){fields->next - count, fields->next};
}

Str fields_as_text(Bitcode *bitcode, Fields fields)
{
    size_t size = fields_left(fields);
    char *text = arena_alloc_raw(bitcode->reader.arena, size + 1);
    for (size_t i = 0; i < size; i++)
        text[i] = (char)fields.next[i];
    text[size] = '\0';
    return (Str){text, size};
}

uint32_t decode_alignment(Bitcode *bitcode, uint64_t field)
{
    if (field > 33)
        fail_damaged(bitcode, "an alignment is too large");
    return field ? UINT32_C(1) << MIN(field - 1, 31) : 0;
}

void note_types(Bitcode *bitcode, Block block)
{
    bool is_barrier = false; /* by the name, which comes before the type */
    for (Entry entry; bitstream_next_record(&block, &entry);) {
        if (bitcode->types.count == MAX_TYPE_RECORDS)
            instruction_fail(&bitcode->reader, "too many types: a module may have %d", UINT16_MAX);
        if (entry.code == CODE_TARGET && is_barrier)
            entry.code = CODE_NAMED_BARRIER;
        is_barrier = entry.code == CODE_NAME &&
                     fields_left(entry.fields) == strlen(NAMED_BARRIER_TYPE) &&
                     str_is(fields_as_text(bitcode, entry.fields), NAMED_BARRIER_TYPE);
        if (entry.code != CODE_COUNT && entry.code != CODE_NAME)
            vec_push(bitcode->reader.arena, &bitcode->types,
                     {save_fields(bitcode, entry.fields), entry.code, TYPE_VOID});
    }
}

TypeId decode_pointer_type(Bitcode *bitcode, uint64_t address_space)
{
    Reader *reader = &bitcode->reader;
    if (!fits_unsigned(address_space, ADDRESS_SPACE_BITS))
        fail_damaged(bitcode, "an address space is too large");
    return type_pointer(reader->types, instruction_location(reader), address_space);
}

/* A struct with a member of no size has none itself. */
static TypeId decode_struct(Bitcode *bitcode, Fields fields)
{
    Reader *reader = &bitcode->reader;
    bool is_packed = take_field(bitcode, &fields);
    uint32_t count = fields_left(fields);
    TypeId *members = arena_array_raw(reader->arena, TypeId, count);
    for (uint32_t i = 0; i < count; i++) {
        members[i] = decode_value_type(bitcode, fields.next[i]);
        if (members[i] == TYPE_OPAQUE)
            return TYPE_OPAQUE;
    }
    return type_struct(reader->types, instruction_location(reader), members, count, is_packed);
}

static TypeId decode_sequence(Bitcode *bitcode, Fields fields, bool is_vector)
{
    Reader *reader = &bitcode->reader;
    Location location = instruction_location(reader);
    uint64_t count = take_field(bitcode, &fields);
    TypeId element = decode_value_type(bitcode, take_field(bitcode, &fields));
    if (!is_vector)
        return element == TYPE_OPAQUE ? element
                                      : type_array(reader->types, location, element, count);
    if (take_optional(&fields))
        instruction_fail(reader, "AMD GPUs do not have scalable vectors");
    if (!kind_is(reader_type(reader, element)->kind, SCALAR_KINDS))
        fail_damaged(bitcode, "a vector holds neither numbers nor pointers");
    return type_vector(reader->types, location, element, count);
}

static TypeId decode_record(Bitcode *bitcode, uint32_t code, Fields fields)
{
    Reader *reader = &bitcode->reader;
    switch (code) {
    case CODE_VOID:
        return TYPE_VOID;
    case CODE_HALF:
        return TYPE_F16;
    case CODE_BFLOAT:
        return TYPE_BF16;
    case CODE_FLOAT:
        return TYPE_F32;
    case CODE_DOUBLE:
        return TYPE_F64;
    case CODE_X86_FP80:
        return type_float(reader->types, instruction_location(reader), 80);
    case CODE_PPC_FP128:
        return type_double_double(reader->types, instruction_location(reader));
    case CODE_NAMED_BARRIER:
        return type_named_barrier(reader->types, instruction_location(reader));
    case CODE_FP128:
        return type_float(reader->types, instruction_location(reader), 128);
    case CODE_INTEGER: {
        uint64_t bits = take_field(bitcode, &fields);
        return type_integer(reader->types, instruction_location(reader), MIN(bits, UINT32_MAX));
    }
    case CODE_TYPED_POINTER:
        take_field(bitcode, &fields);
        return decode_pointer_type(bitcode, take_optional(&fields));
    case CODE_POINTER:
        return decode_pointer_type(bitcode, take_field(bitcode, &fields));
    case CODE_ARRAY:
    case CODE_VECTOR:
        return decode_sequence(bitcode, fields, code == CODE_VECTOR);
    case CODE_STRUCT:
    case CODE_NAMED_STRUCT:
        return decode_struct(bitcode, fields);
    case CODE_LABEL:
    case CODE_OPAQUE:
    case CODE_METADATA:
    case CODE_FUNCTION:
    case CODE_TOKEN:
    case CODE_TARGET:
        return TYPE_OPAQUE;
    default:
        instruction_fail(reader, "AMD GPUs do not have the type with bitcode number %u", code);
    }
}

/* Within its own definition a type is opaque. */
TypeId decode_type(Bitcode *bitcode, uint64_t number)
{
    TypeRecord *record = element_at(bitcode, &bitcode->types, number);
    if (record->type != TYPE_VOID)
        return record->type;
    enter_nesting(&bitcode->reader);
    record->type = TYPE_OPAQUE;
    record->type = decode_record(bitcode, record->code, record->fields);
    bitcode->reader.depth--;
    return record->type;
}

TypeId decode_value_type(Bitcode *bitcode, uint64_t number)
{
    TypeId type = decode_type(bitcode, number);
    if (type == TYPE_VOID)
        fail_damaged(bitcode, "a value has the type void");
    return type;
}

TypeId decode_sized_type(Bitcode *bitcode, uint64_t number)
{
    TypeId type = decode_type(bitcode, number);
    if (!type_has_size(type))
        instruction_fail(&bitcode->reader, "expected a type with a size, found one that is void, "
                                           "opaque or contains itself");
    return type;
}

FunctionRecord decode_function_type(Bitcode *bitcode, uint64_t number)
{
    const TypeRecord *record = element_at(bitcode, &bitcode->types, number);
    if (record->code != CODE_FUNCTION)
        fail_damaged(bitcode, "a function or a call has no function type");
    FunctionRecord function = {.params = record->fields};
    function.is_variadic = take_field(bitcode, &function.params);
    function.result = take_field(bitcode, &function.params);
    return function;
}

bool is_metadata_type(Bitcode *bitcode, uint64_t number)
{
    return element_at(bitcode, &bitcode->types, number)->code == CODE_METADATA;
}

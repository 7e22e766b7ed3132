/* Source: DWARF 5, section 2.5 and chapter 5. */
#include "object/values.h"

#include <math.h>

#include "isa/abi.h"
#include "object/dwarf_read.h"

enum { DEEPEST_TYPE = 12, MOST_ELEMENTS = 8, LONGEST_VALUE = 120, MOST_DIMENSIONS = 8 };
enum { STACK_POINTER_BYTES = 4 };

typedef struct {
    const DwarfReader *reader;
    Str stack;
    Buffer out;
} Printer;

/* Where a value is on the stack. */
typedef struct {
    uint64_t bit, bit_count; /* the count is 0 except for a bit field */
} Place;

static void print_value(Printer *printer, DwarfEntry owner, Place place, unsigned depth);

/* ---- Locations ---- */

/* llc names a register even where that counts the bytes of all lanes. */
static bool find_frame(Str code, const FrameMemory *memory, uint64_t *base)
{
    unsigned operation = take_integer(&code, 1);
    *base = 0;
    if (operation != DW_OP_REGX && operation != DW_OP_BREGX)
        return operation == DW_OP_LIT0 && !code.size;
    uint64_t index = take_leb128(&code, false) - DWARF_SGPR0 - STACK_POINTER;
    if (index >= COUNT_OF(memory->pointers))
        return false;
    *base = memory->pointers[index];
    if (operation == DW_OP_REGX) {
        *base /= memory->usual_scale;
        return !code.size;
    }
    *base += take_leb128(&code, true);
    if (code.size == 2 && code.data[1] == DW_OP_SHR)
        *base >>= (take_integer(&code, 2) - DW_OP_LIT0) % 32;
    return !code.size;
}

static bool find_variable(Str code, Str frame_base, const FrameMemory *memory, uint64_t *address)
{
    if (take_integer(&code, 1) != DW_OP_FBREG || !find_frame(frame_base, memory, address))
        return false;
    *address += take_leb128(&code, true);
    if (code.size >= 3 && code.data[2] == DW_OP_XDEREF) /* which only names the address space */
        code = str_skip(code, 3);
    if (code.size && code.data[0] == DW_OP_DEREF && *address < memory->stack.size &&
        memory->stack.size - *address >= STACK_POINTER_BYTES) {
        Str pointer = str_skip(memory->stack, *address);
        *address = take_integer(&pointer, STACK_POINTER_BYTES);
        code = str_skip(code, 1);
    }
    return *address < memory->stack.size && !code.size;
}

/* ---- Types ---- */

static bool is_other_name(uint64_t tag)
{
    return tag == DW_TAG_TYPEDEF || tag == DW_TAG_CONST_TYPE || tag == DW_TAG_VOLATILE_TYPE ||
           tag == DW_TAG_RESTRICT_TYPE || tag == DW_TAG_ATOMIC_TYPE;
}

/* Replaces an entry with its type, past typedefs and qualifiers. */
static bool go_to_type(const DwarfReader *reader, DwarfEntry *entry)
{
    enum { MOST_NAMES = 32 };
    for (unsigned i = 0; i < MOST_NAMES && follow_link(reader, entry, DW_AT_TYPE); i++)
        if (!is_other_name(entry->tag))
            return true;
    return false;
}

typedef struct {
    unsigned count;
    uint64_t lengths[MOST_DIMENSIONS];
} Dimensions;

static Dimensions dimensions_of(const DwarfReader *reader, const DwarfEntry *array)
{
    Dimensions found = {0};
    Children children = children_of(reader, array);
    for (DwarfEntry child; found.count < MOST_DIMENSIONS && next_child(&children, &child);)
        found.lengths[found.count++] =
            child.kinds[DW_AT_COUNT] == VALUE_NUMBER ? child.values[DW_AT_COUNT] : 0;
    return found;
}

static uint64_t bytes_of(const DwarfReader *reader, DwarfEntry type)
{
    uint64_t count = 1;
    for (unsigned depth = 0; type.tag == DW_TAG_ARRAY_TYPE && !type.kinds[DW_AT_BYTE_SIZE];
         depth++) {
        Dimensions dimensions = dimensions_of(reader, &type);
        while (dimensions.count)
            count *= dimensions.lengths[--dimensions.count];
        if (depth == DEEPEST_TYPE || !go_to_type(reader, &type))
            return 0;
    }
    return count * (type.kinds[DW_AT_BYTE_SIZE] ? type.values[DW_AT_BYTE_SIZE] : ADDRESS_BYTES);
}

/* ---- Values ---- */

/* False if it is wider than 64 bits, or outside the stack. */
static bool read_bits(const Printer *printer, Place place, uint64_t *bits)
{
    if (place.bit_count - 1 >= 64 || place.bit / 8 >= printer->stack.size ||
        (place.bit + place.bit_count - 1) / 8 >= printer->stack.size)
        return false;
    *bits = 0;
    for (uint64_t i = 0, at = place.bit; i < place.bit_count; i++, at++)
        *bits |= (uint64_t)((uint8_t)printer->stack.data[at / 8] >> at % 8 & 1) << i;
    return true;
}

static double half_value(uint64_t bits)
{
    int exponent = bits >> 10 & 31, fraction = bits & 1023;
    double size = exponent == 31
                      ? (fraction ? NAN : INFINITY)
                      : (fraction | !!exponent << 10) * (0x1p-25 * (1 << MAX(exponent, 1)));
    return bits >> 15 ? -size : size;
}

static void print_float(Printer *printer, const DwarfEntry *type, uint64_t bits, uint64_t width)
{
    bool is_bf16 = str_is(name_of(printer->reader, *type), "__bf16");
    union {
        uint64_t bits;
        float single;
        double wide;
    } value = {is_bf16 ? bits << 16 : bits};
    if (width == 64)
        buffer_format(&printer->out, "%.15g", value.wide);
    else
        buffer_format(&printer->out, "%.7g",
                      width == 16 && !is_bf16 ? half_value(bits) : value.single);
}

static bool print_enumerator(Printer *printer, const DwarfEntry *type, uint64_t bits,
                             uint64_t width)
{
    Children children = children_of(printer->reader, type);
    for (DwarfEntry child; next_child(&children, &child);) {
        if ((number_of(&child, DW_AT_CONST_VALUE) & low_mask(width)) == bits) {
            buffer_str(&printer->out, name_of(printer->reader, child));
            return true;
        }
    }
    return false;
}

/* A value of 128 bits in hexadecimal, whatever its type. */
static void print_wide_bits(Printer *printer, Place place)
{
    uint64_t low, high;
    if (place.bit_count == 128 && read_bits(printer, (Place){place.bit, 64}, &low) &&
        read_bits(printer, (Place){place.bit + 64, 64}, &high))
        buffer_format(&printer->out, "0x%016llx%016llx", (unsigned long long)high,
                      (unsigned long long)low);
    else
        buffer_char(&printer->out, '?');
}

static void print_scalar(Printer *printer, DwarfEntry type, Place place)
{
    uint64_t bits;
    place.bit_count = place.bit_count ? place.bit_count : 8 * bytes_of(printer->reader, type);
    if (!read_bits(printer, place, &bits)) {
        print_wide_bits(printer, place);
        return;
    }
    if (type.tag == DW_TAG_ENUMERATION_TYPE) {
        if (print_enumerator(printer, &type, bits, place.bit_count))
            return;
        go_to_type(printer->reader, &type);
    }
    uint64_t encoding = number_of(&type, DW_AT_ENCODING);
    if (encoding == DW_ATE_FLOAT)
        print_float(printer, &type, bits, place.bit_count);
    else if (encoding == DW_ATE_BOOLEAN && bits <= 1)
        buffer_text(&printer->out, bits ? "true" : "false");
    else if (encoding == DW_ATE_SIGNED || encoding == DW_ATE_SIGNED_CHAR)
        buffer_format(&printer->out, "%lld", (long long)sign_extend(bits, place.bit_count));
    else
        buffer_format(&printer->out, encoding > DW_ATE_FLOAT ? "%llu" : "%#llx",
                      (unsigned long long)bits);
}

/* Starts the next item within braces.  False if there is no room for it. */
static bool begin_item(Printer *printer, uint64_t number)
{
    bool has_room = number < MOST_ELEMENTS && printer->out.size < LONGEST_VALUE;
    buffer_text(&printer->out, number ? ", " : "");
    buffer_text(&printer->out, has_room ? "" : "...");
    return has_room;
}

static void print_array(Printer *printer, const DwarfEntry *array, const uint64_t *lengths,
                        unsigned count, uint64_t bit, unsigned depth)
{
    DwarfEntry element = *array;
    if (!count || !go_to_type(printer->reader, &element)) {
        print_value(printer, *array, (Place){bit}, depth);
        return;
    }
    uint64_t stride = 8 * bytes_of(printer->reader, element);
    for (unsigned i = 1; i < count; i++)
        stride *= lengths[i];
    buffer_char(&printer->out, '{');
    for (uint64_t i = 0; i < *lengths && begin_item(printer, i); i++)
        print_array(printer, array, lengths + 1, count - 1, bit + i * stride, depth);
    buffer_char(&printer->out, '}');
}

/* In DWARF 4, llc counts a bit field's offset from the top of the integer that holds it. */
static Place place_of_member(const DwarfEntry *member, uint64_t record)
{
    Place place = {record + 8 * number_of(member, DW_AT_DATA_MEMBER_LOCATION) +
                       number_of(member, DW_AT_DATA_BIT_OFFSET),
                   number_of(member, DW_AT_BIT_SIZE)};
    if (member->kinds[DW_AT_BIT_OFFSET])
        place.bit += 8 * number_of(member, DW_AT_BYTE_SIZE) - member->values[DW_AT_BIT_OFFSET] -
                     place.bit_count;
    return place;
}

static void print_record(Printer *printer, const DwarfEntry *record, uint64_t bit, unsigned depth)
{
    Children children = children_of(printer->reader, record);
    uint64_t count = 0;
    buffer_char(&printer->out, '{');
    for (DwarfEntry member; next_child(&children, &member);) {
        if (member.kinds[DW_AT_DATA_MEMBER_LOCATION] != VALUE_NUMBER &&
            !member.kinds[DW_AT_DATA_BIT_OFFSET])
            continue;
        if (!begin_item(printer, count++))
            break;
        Str name = name_of(printer->reader, member);
        if (name.size)
            buffer_format(&printer->out, "%.*s = ", STR_ARGS(name));
        print_value(printer, member, place_of_member(&member, bit), depth);
    }
    buffer_char(&printer->out, '}');
}

/* With the type of `owner`. */
static void print_value(Printer *printer, DwarfEntry owner, Place place, unsigned depth)
{
    DwarfEntry *type = &owner;
    if (depth == DEEPEST_TYPE || !go_to_type(printer->reader, type)) {
        buffer_char(&printer->out, '?');
    } else if (type->tag == DW_TAG_ARRAY_TYPE) {
        Dimensions found = dimensions_of(printer->reader, type);
        print_array(printer, type, found.lengths, found.count, place.bit, depth + 1);
    } else if (type->tag == DW_TAG_STRUCTURE_TYPE || type->tag == DW_TAG_CLASS_TYPE ||
               type->tag == DW_TAG_UNION_TYPE) {
        print_record(printer, type, place.bit, depth + 1);
    } else {
        print_scalar(printer, *type, place);
    }
}

Str print_variable(const DwarfReader *reader, const DwarfEntry *variable, Str frame_base,
                   const FrameMemory *memory)
{
    Printer printer = {reader, memory->stack, {.arena = reader->arena}};
    uint64_t address;
    if (find_variable(block_of(reader, variable, DW_AT_LOCATION), frame_base, memory, &address))
        print_value(&printer, origin_with(reader, *variable, DW_AT_TYPE), (Place){8 * address}, 0);
    return buffer_view(&printer.out);
}

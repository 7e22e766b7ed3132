/* Source: DWARF 5, sections 2.17 and 7. */
#include "object/entries.h"

#include "object/dwarf_read.h"

enum {
    DW_RLE_END_OF_LIST,
    DW_RLE_BASE_ADDRESSX,
    DW_RLE_STARTX_ENDX,
    DW_RLE_STARTX_LENGTH,
    DW_RLE_OFFSET_PAIR,
    DW_RLE_BASE_ADDRESS,
    DW_RLE_START_END,
    DW_RLE_START_LENGTH,
};

enum { OFFSET_BYTES = 4, MOST_ABBREVIATIONS = 1 << 16, MOST_ORIGINS = 4 };

enum { LEB128 = 0xff };

static const struct {
    uint8_t kind, bytes;
} forms[] = {
    [0x01] = {VALUE_ADDRESS, 8},            /* addr */
    [0x03] = {VALUE_BLOCK, 2},              /* block2 */
    [0x04] = {VALUE_BLOCK, 4},              /* block4 */
    [0x05] = {VALUE_NUMBER, 2},             /* data2 */
    [0x06] = {VALUE_NUMBER, 4},             /* data4 */
    [0x07] = {VALUE_NUMBER, 8},             /* data8 */
    [0x08] = {VALUE_STRING, 0},             /* string */
    [0x09] = {VALUE_BLOCK, LEB128},         /* block */
    [0x0a] = {VALUE_BLOCK, 1},              /* block1 */
    [0x0b] = {VALUE_NUMBER, 1},             /* data1 */
    [0x0c] = {VALUE_NUMBER, 1},             /* flag */
    [0x0d] = {VALUE_NUMBER, LEB128},        /* sdata */
    [0x0e] = {VALUE_STRING_OFFSET, 4},      /* strp */
    [0x0f] = {VALUE_NUMBER, LEB128},        /* udata */
    [0x10] = {VALUE_NUMBER, 4},             /* ref_addr */
    [0x11] = {VALUE_REFERENCE, 1},          /* ref1 */
    [0x12] = {VALUE_REFERENCE, 2},          /* ref2 */
    [0x13] = {VALUE_REFERENCE, 4},          /* ref4 */
    [0x14] = {VALUE_REFERENCE, 8},          /* ref8 */
    [0x15] = {VALUE_REFERENCE, LEB128},     /* ref_udata */
    [0x17] = {VALUE_NUMBER, 4},             /* sec_offset */
    [0x18] = {VALUE_BLOCK, LEB128},         /* exprloc */
    [0x19] = {VALUE_NUMBER, 0},             /* flag_present */
    [0x1a] = {VALUE_STRING_INDEX, LEB128},  /* strx */
    [0x1b] = {VALUE_ADDRESS_INDEX, LEB128}, /* addrx */
    [0x1e] = {VALUE_NUMBER, 16},            /* data16 */
    [0x1f] = {VALUE_NUMBER, 4},             /* line_strp */
    [0x20] = {VALUE_NUMBER, 8},             /* ref_sig8 */
    [0x21] = {VALUE_IMPLICIT, 0},           /* implicit_const */
    [0x22] = {VALUE_LIST_INDEX, LEB128},    /* loclistx */
    [0x23] = {VALUE_LIST_INDEX, LEB128},    /* rnglistx */
    [0x25] = {VALUE_STRING_INDEX, 1},       /* strx1 */
    [0x26] = {VALUE_STRING_INDEX, 2},       /* strx2 */
    [0x27] = {VALUE_STRING_INDEX, 3},       /* strx3 */
    [0x28] = {VALUE_STRING_INDEX, 4},       /* strx4 */
    [0x29] = {VALUE_ADDRESS_INDEX, 1},      /* addrx1 */
    [0x2a] = {VALUE_ADDRESS_INDEX, 2},      /* addrx2 */
    [0x2b] = {VALUE_ADDRESS_INDEX, 3},      /* addrx3 */
    [0x2c] = {VALUE_ADDRESS_INDEX, 4},      /* addrx4 */
};

static Str from_offset(Str section, uint64_t offset)
{
    take(&section, offset);
    return section;
}

static uint64_t table_item(Str section, uint64_t start, uint64_t index, size_t bytes)
{
    Str item = from_offset(section, start + index * bytes);
    return take_integer(&item, bytes);
}

static ValueKind kind_of_form(uint64_t form)
{
    return form < COUNT_OF(forms) ? forms[form].kind : VALUE_NONE;
}

static void read_abbreviations(DwarfReader *reader, uint64_t offset)
{
    Str rest = from_offset(reader->abbreviation_section, offset);
    reader->abbreviations.count = 0;
    for (uint64_t code; (code = take_leb128(&rest, false)) && code < MOST_ABBREVIATIONS;) {
        while (reader->abbreviations.count <= code)
            vec_push(reader->arena, &reader->abbreviations, STR(""));
        reader->abbreviations.data[code] = rest;
        take_leb128(&rest, false);
        take(&rest, 1);
        for (uint64_t attribute = 1; attribute;) {
            attribute = take_leb128(&rest, false);
            if (kind_of_form(take_leb128(&rest, false)) == VALUE_IMPLICIT)
                take_leb128(&rest, true);
        }
    }
}

static uint64_t take_value(const DwarfReader *reader, Str *rest, Str *abbreviation, uint64_t form)
{
    ValueKind kind = kind_of_form(form);
    if (kind == VALUE_IMPLICIT)
        return take_leb128(abbreviation, true);
    if (kind == VALUE_STRING)
        return take_string(rest).data - reader->unit.data;
    if (kind == VALUE_NONE)
        return take(rest, rest->size).size;
    uint64_t value = forms[form].bytes == LEB128 ? take_leb128(rest, form == DW_FORM_SDATA)
                                                 : take_integer(rest, forms[form].bytes);
    if (kind != VALUE_BLOCK)
        return value;
    Str block = take(rest, value);
    return (uint64_t)block.size << 32 | (uint32_t)(block.data - reader->unit.data);
}

void take_entry(const DwarfReader *reader, Str *rest, DwarfEntry *entry)
{
    uint64_t code = take_leb128(rest, false);
    Str abbreviation =
        code < reader->abbreviations.count ? reader->abbreviations.data[code] : STR("");
    memset(entry->kinds, VALUE_NONE, sizeof entry->kinds);
    entry->tag = take_leb128(&abbreviation, false);
    entry->has_children = take_integer(&abbreviation, 1);
    for (uint64_t attribute; (attribute = take_leb128(&abbreviation, false));) {
        uint64_t form = take_leb128(&abbreviation, false);
        uint64_t value = take_value(reader, rest, &abbreviation, form);
        if (attribute < ATTRIBUTE_COUNT) {
            entry->kinds[attribute] = kind_of_form(form);
            entry->values[attribute] = value;
        }
    }
    entry->following = *rest;
}

static uint64_t indexed_address(const DwarfReader *reader, uint64_t index)
{
    return table_item(reader->addresses, number_of(&reader->root, DW_AT_ADDR_BASE), index,
                      ADDRESS_BYTES);
}

static uint64_t address_of(const DwarfReader *reader, const DwarfEntry *entry, unsigned attribute)
{
    uint64_t value = number_of(entry, attribute);
    return entry->kinds[attribute] == VALUE_ADDRESS_INDEX ? indexed_address(reader, value) : value;
}

/* DWARF 4: pairs of offsets from a base, which a pair that starts with all ones replaces. */
static bool is_in_ranges(const DwarfReader *reader, Str rest, uint64_t base)
{
    for (;;) {
        uint64_t start = take_integer(&rest, ADDRESS_BYTES);
        uint64_t end = take_integer(&rest, ADDRESS_BYTES);
        if (start == UINT64_MAX)
            base = end;
        else if (!start && !end)
            return false;
        else if (reader->address - base - start < end - start)
            return true;
    }
}

static uint64_t take_list_address(const DwarfReader *reader, Str *rest, bool is_indexed)
{
    return is_indexed ? indexed_address(reader, take_leb128(rest, false))
                      : take_integer(rest, ADDRESS_BYTES);
}

static bool is_in_range_list(const DwarfReader *reader, Str rest, uint64_t base)
{
    for (unsigned kind; (kind = take_integer(&rest, 1)) != DW_RLE_END_OF_LIST;) {
        bool is_indexed = kind < DW_RLE_OFFSET_PAIR;
        uint64_t end, start = kind == DW_RLE_OFFSET_PAIR
                                  ? base + take_leb128(&rest, false)
                                  : take_list_address(reader, &rest, is_indexed);
        if (kind == DW_RLE_BASE_ADDRESSX || kind == DW_RLE_BASE_ADDRESS)
            end = base = start;
        else if (kind == DW_RLE_STARTX_ENDX || kind == DW_RLE_START_END)
            end = take_list_address(reader, &rest, is_indexed);
        else
            end = (kind == DW_RLE_OFFSET_PAIR ? base : start) + take_leb128(&rest, false);
        if (reader->address - start < end - start)
            return true;
    }
    return false;
}

bool holds_address(const DwarfReader *reader, const DwarfEntry *entry)
{
    if (!entry->kinds[DW_AT_RANGES]) {
        uint64_t start = address_of(reader, entry, DW_AT_LOW_PC);
        uint64_t high = address_of(reader, entry, DW_AT_HIGH_PC);
        bool is_length = entry->kinds[DW_AT_HIGH_PC] < VALUE_ADDRESS;
        return start && reader->address - start < (is_length ? high : high - start);
    }
    uint64_t base = address_of(reader, &reader->root, DW_AT_LOW_PC);
    uint64_t offset = entry->values[DW_AT_RANGES];
    uint64_t table = number_of(&reader->root, DW_AT_RNGLISTS_BASE);
    if (entry->kinds[DW_AT_RANGES] == VALUE_LIST_INDEX)
        offset = table + table_item(reader->range_lists, table, offset, OFFSET_BYTES);
    return reader->version < 5
               ? is_in_ranges(reader, from_offset(reader->ranges, offset), base)
               : is_in_range_list(reader, from_offset(reader->range_lists, offset), base);
}

bool follow_link(const DwarfReader *reader, DwarfEntry *entry, unsigned attribute)
{
    if (entry->kinds[attribute] != VALUE_REFERENCE)
        return false;
    Str rest = from_offset(reader->unit, entry->values[attribute]);
    take_entry(reader, &rest, entry);
    return true;
}

DwarfEntry origin_with(const DwarfReader *reader, DwarfEntry entry, unsigned attribute)
{
    for (unsigned i = 0; i < MOST_ORIGINS && !entry.kinds[attribute]; i++)
        if (!follow_link(reader, &entry, DW_AT_ABSTRACT_ORIGIN))
            follow_link(reader, &entry, DW_AT_SPECIFICATION);
    return entry;
}

Str block_of(const DwarfReader *reader, const DwarfEntry *entry, unsigned attribute)
{
    uint64_t value = entry->kinds[attribute] == VALUE_BLOCK ? entry->values[attribute] : 0;
    return (Str){reader->unit.data + (uint32_t)value, value >> 32};
}

Str name_of(const DwarfReader *reader, DwarfEntry entry)
{
    entry = origin_with(reader, entry, DW_AT_NAME);
    uint64_t value = number_of(&entry, DW_AT_NAME);
    uint64_t table = number_of(&reader->root, DW_AT_STR_OFFSETS_BASE);
    switch (entry.kinds[DW_AT_NAME]) {
    case VALUE_STRING:
        return string_at(reader->unit, value);
    case VALUE_STRING_OFFSET:
        return string_at(reader->strings, value);
    case VALUE_STRING_INDEX:
        return string_at(reader->strings,
                         table_item(reader->string_offsets, table, value, OFFSET_BYTES));
    default:
        return STR("");
    }
}

Children children_of(const DwarfReader *reader, const DwarfEntry *parent)
{
    return (Children){reader, parent->has_children ? parent->following : STR("")};
}

bool next_child(Children *children, DwarfEntry *child)
{
    while (children->rest.size) {
        bool is_child = !children->depth;
        take_entry(children->reader, &children->rest, child);
        children->depth += child->tag ? child->has_children : -1;
        if (children->depth < 0)
            children->rest.size = 0;
        else if (is_child)
            return true;
    }
    return false;
}

DwarfReader open_entries(Arena *arena, const Object *object, uint64_t address)
{
    return (DwarfReader){
        .arena = arena,
        .address = address,
        .later_units = contents_of(arena, object, ".debug_info"),
        .abbreviation_section = contents_of(arena, object, ".debug_abbrev"),
        .strings = contents_of(arena, object, ".debug_str"),
        .string_offsets = contents_of(arena, object, ".debug_str_offsets"),
        .addresses = contents_of(arena, object, ".debug_addr"),
        .ranges = contents_of(arena, object, ".debug_ranges"),
        .range_lists = contents_of(arena, object, ".debug_rnglists"),
    };
}

bool next_unit(DwarfReader *reader)
{
    Str *section = &reader->later_units;
    if (!section->size)
        return false;
    const char *start = section->data;
    uint64_t size = take_integer(section, OFFSET_BYTES);
    Str rest = take(section, size);
    reader->unit = (Str){start, rest.data + rest.size - start};
    reader->version = take_integer(&rest, 2);
    take(&rest, reader->version >= 5 ? 2 : 0); /* its type, and the size of addresses */
    read_abbreviations(reader, take_integer(&rest, OFFSET_BYTES));
    take(&rest, reader->version >= 5 ? 0 : 1);
    take_entry(reader, &rest, &reader->root);
    return true;
}

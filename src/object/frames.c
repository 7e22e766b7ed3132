/* Finds the inlined calls around an instruction in .debug_info, of DWARF 4 or 5.
 *
 * Entries come in preorder, so the functions that hold an address are met from the outermost in.
 * Like lines, they only explain code: damage ends its unit.  Source: DWARF 5, sections 2.17 and 7.
 */
#include "object/dwarf_read.h"
#include "object/lines.h"

enum {
    DW_AT_ABSTRACT_ORIGIN = 0x31,
    DW_AT_SPECIFICATION = 0x47,
    DW_AT_RANGES = 0x55,
    DW_AT_STR_OFFSETS_BASE = 0x72,
    DW_AT_ADDR_BASE,
    DW_AT_RNGLISTS_BASE,
    ATTRIBUTE_COUNT
};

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

typedef enum {
    VALUE_NONE,
    VALUE_NUMBER,
    VALUE_IMPLICIT, /* the abbreviation holds it */
    VALUE_BLOCK,    /* so many bytes follow */
    VALUE_ADDRESS,
    VALUE_ADDRESS_INDEX,
    VALUE_STRING, /* it follows */
    VALUE_STRING_OFFSET,
    VALUE_STRING_INDEX,
    VALUE_REFERENCE, /* from the start of the unit */
    VALUE_LIST_INDEX,
} ValueKind;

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

typedef struct {
    uint64_t tag;
    uint8_t kinds[ATTRIBUTE_COUNT];   /* ValueKind */
    uint64_t values[ATTRIBUTE_COUNT]; /* a string's is its offset in the unit */
} Entry;

typedef struct {
    Arena *arena;
    const LineProgram *program;
    uint64_t address;
    Str abbreviation_section, strings, string_offsets, addresses, ranges, range_lists;
    SourceFrames frames; /* outermost first */

    Str unit;
    unsigned version;
    VEC(Str) abbreviations; /* by code, each from its tag on */
    Entry root;
} Finder;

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

static void read_abbreviations(Finder *finder, uint64_t offset)
{
    Str rest = from_offset(finder->abbreviation_section, offset);
    finder->abbreviations.count = 0;
    for (uint64_t code; (code = take_leb128(&rest, false)) && code < MOST_ABBREVIATIONS;) {
        while (finder->abbreviations.count <= code)
            vec_push(finder->arena, &finder->abbreviations, STR(""));
        finder->abbreviations.data[code] = rest;
        take_leb128(&rest, false);
        take(&rest, 1);
        for (uint64_t attribute = 1; attribute;) {
            attribute = take_leb128(&rest, false);
            if (kind_of_form(take_leb128(&rest, false)) == VALUE_IMPLICIT)
                take_leb128(&rest, true);
        }
    }
}

static uint64_t take_value(const Finder *finder, Str *rest, Str *abbreviation, uint64_t form)
{
    ValueKind kind = kind_of_form(form);
    if (kind == VALUE_IMPLICIT)
        return take_leb128(abbreviation, true);
    if (kind == VALUE_STRING)
        return take_string(rest).data - finder->unit.data;
    if (kind == VALUE_NONE)
        return take(rest, rest->size).size;
    uint64_t value = forms[form].bytes == LEB128 ? take_leb128(rest, false)
                                                 : take_integer(rest, forms[form].bytes);
    take(rest, kind == VALUE_BLOCK ? value : 0);
    return value;
}

static void take_entry(const Finder *finder, Str *rest, Entry *entry)
{
    uint64_t code = take_leb128(rest, false);
    Str abbreviation =
        code < finder->abbreviations.count ? finder->abbreviations.data[code] : STR("");
    memset(entry->kinds, VALUE_NONE, sizeof entry->kinds);
    entry->tag = take_leb128(&abbreviation, false);
    take(&abbreviation, 1);
    for (uint64_t attribute; (attribute = take_leb128(&abbreviation, false));) {
        uint64_t form = take_leb128(&abbreviation, false);
        uint64_t value = take_value(finder, rest, &abbreviation, form);
        if (attribute < ATTRIBUTE_COUNT) {
            entry->kinds[attribute] = kind_of_form(form);
            entry->values[attribute] = value;
        }
    }
}

static uint64_t number_of(const Entry *entry, unsigned attribute)
{
    return entry->kinds[attribute] ? entry->values[attribute] : 0;
}

static uint64_t indexed_address(const Finder *finder, uint64_t index)
{
    return table_item(finder->addresses, number_of(&finder->root, DW_AT_ADDR_BASE), index,
                      ADDRESS_BYTES);
}

static uint64_t address_of(const Finder *finder, const Entry *entry, unsigned attribute)
{
    uint64_t value = number_of(entry, attribute);
    return entry->kinds[attribute] == VALUE_ADDRESS_INDEX ? indexed_address(finder, value) : value;
}

/* DWARF 4: pairs of offsets from a base, which a pair that starts with all ones replaces. */
static bool is_in_ranges(const Finder *finder, Str rest, uint64_t base)
{
    for (;;) {
        uint64_t start = take_integer(&rest, ADDRESS_BYTES);
        uint64_t end = take_integer(&rest, ADDRESS_BYTES);
        if (start == UINT64_MAX)
            base = end;
        else if (!start && !end)
            return false;
        else if (finder->address - base - start < end - start)
            return true;
    }
}

static uint64_t take_list_address(const Finder *finder, Str *rest, bool is_indexed)
{
    return is_indexed ? indexed_address(finder, take_leb128(rest, false))
                      : take_integer(rest, ADDRESS_BYTES);
}

static bool is_in_range_list(const Finder *finder, Str rest, uint64_t base)
{
    for (unsigned kind; (kind = take_integer(&rest, 1)) != DW_RLE_END_OF_LIST;) {
        bool is_indexed = kind < DW_RLE_OFFSET_PAIR;
        uint64_t end, start = kind == DW_RLE_OFFSET_PAIR
                                  ? base + take_leb128(&rest, false)
                                  : take_list_address(finder, &rest, is_indexed);
        if (kind == DW_RLE_BASE_ADDRESSX || kind == DW_RLE_BASE_ADDRESS)
            end = base = start;
        else if (kind == DW_RLE_STARTX_ENDX || kind == DW_RLE_START_END)
            end = take_list_address(finder, &rest, is_indexed);
        else
            end = (kind == DW_RLE_OFFSET_PAIR ? base : start) + take_leb128(&rest, false);
        if (finder->address - start < end - start)
            return true;
    }
    return false;
}

static bool holds_address(const Finder *finder, const Entry *entry)
{
    if (!entry->kinds[DW_AT_RANGES]) {
        uint64_t start = address_of(finder, entry, DW_AT_LOW_PC);
        uint64_t high = address_of(finder, entry, DW_AT_HIGH_PC);
        bool is_length = entry->kinds[DW_AT_HIGH_PC] < VALUE_ADDRESS;
        return start && finder->address - start < (is_length ? high : high - start);
    }
    uint64_t base = address_of(finder, &finder->root, DW_AT_LOW_PC);
    uint64_t offset = entry->values[DW_AT_RANGES];
    uint64_t table = number_of(&finder->root, DW_AT_RNGLISTS_BASE);
    if (entry->kinds[DW_AT_RANGES] == VALUE_LIST_INDEX)
        offset = table + table_item(finder->range_lists, table, offset, OFFSET_BYTES);
    return finder->version < 5
               ? is_in_ranges(finder, from_offset(finder->ranges, offset), base)
               : is_in_range_list(finder, from_offset(finder->range_lists, offset), base);
}

/* An inlined call has the name of its origin, and a method's definition that of its declaration. */
static Str name_of(const Finder *finder, Entry entry)
{
    for (unsigned i = 0; i < MOST_ORIGINS && !entry.kinds[DW_AT_NAME]; i++) {
        unsigned link =
            entry.kinds[DW_AT_ABSTRACT_ORIGIN] ? DW_AT_ABSTRACT_ORIGIN : DW_AT_SPECIFICATION;
        if (entry.kinds[link] != VALUE_REFERENCE)
            return STR("");
        Str origin = from_offset(finder->unit, entry.values[link]);
        take_entry(finder, &origin, &entry);
    }
    uint64_t value = number_of(&entry, DW_AT_NAME);
    uint64_t table = number_of(&finder->root, DW_AT_STR_OFFSETS_BASE);
    switch (entry.kinds[DW_AT_NAME]) {
    case VALUE_STRING:
        return string_at(finder->unit, value);
    case VALUE_STRING_OFFSET:
        return string_at(finder->strings, value);
    case VALUE_STRING_INDEX:
        return string_at(finder->strings,
                         table_item(finder->string_offsets, table, value, OFFSET_BYTES));
    default:
        return STR("");
    }
}

/* Without the folder that it was compiled in. */
static Str short_path(Arena *arena, DebugFile file)
{
    if (!file.base.size && file.base.data && !str_starts_with(file.name, STR("/")))
        return file.name;
    file.base = STR("");
    return lines_path(arena, &file);
}

static Str file_of_call(const Finder *finder, const Entry *entry)
{
    const LineProgram *program = finder->program;
    vec_each (unit, &program->units) {
        uint64_t file = unit->first_file + number_of(entry, DW_AT_CALL_FILE);
        if (unit->offset == number_of(&finder->root, DW_AT_STMT_LIST) &&
            file < program->files.count)
            return short_path(finder->arena, program->files.data[file]);
    }
    return STR("");
}

static void enter_function(Finder *finder, const Entry *entry)
{
    if (entry->tag == DW_TAG_SUBPROGRAM)
        finder->frames.count = 0;
    if (finder->frames.count) {
        SourceFrame *caller = &vec_last(&finder->frames);
        caller->file = file_of_call(finder, entry);
        caller->line = number_of(entry, DW_AT_CALL_LINE);
        caller->column = number_of(entry, DW_AT_CALL_COLUMN);
    }
    vec_push(finder->arena, &finder->frames, {name_of(finder, *entry), STR("")});
}

static void search_unit(Finder *finder, Str *section)
{
    const char *start = section->data;
    uint64_t size = take_integer(section, OFFSET_BYTES);
    Str rest = take(section, size);
    finder->unit = (Str){start, rest.data + rest.size - start};
    finder->version = take_integer(&rest, 2);
    take(&rest, finder->version >= 5 ? 2 : 0); /* its type, and the size of addresses */
    read_abbreviations(finder, take_integer(&rest, OFFSET_BYTES));
    take(&rest, finder->version >= 5 ? 0 : 1);
    take_entry(finder, &rest, &finder->root);
    for (Entry entry; rest.size;) {
        take_entry(finder, &rest, &entry);
        if ((entry.tag == DW_TAG_SUBPROGRAM || entry.tag == DW_TAG_INLINED_SUBROUTINE) &&
            holds_address(finder, &entry))
            enter_function(finder, &entry);
    }
}

SourceFrames lines_frames(Arena *arena, const Object *object, const LineProgram *program,
                          uint32_t section, uint64_t offset)
{
    Finder finder = {
        .arena = arena,
        .program = program,
        .address = object->sections.data[section].address + offset,
        .abbreviation_section = contents_of(arena, object, ".debug_abbrev"),
        .strings = contents_of(arena, object, ".debug_str"),
        .string_offsets = contents_of(arena, object, ".debug_str_offsets"),
        .addresses = contents_of(arena, object, ".debug_addr"),
        .ranges = contents_of(arena, object, ".debug_ranges"),
        .range_lists = contents_of(arena, object, ".debug_rnglists"),
    };
    for (Str rest = contents_of(arena, object, ".debug_info"); rest.size && !finder.frames.count;)
        search_unit(&finder, &rest);
    SourceFrames frames = finder.frames;
    if (!frames.count)
        vec_push(arena, &frames, {STR(""), STR("")});
    for (uint32_t i = 0; i < frames.count / 2; i++)
        SWAP(SourceFrame, frames.data[i], frames.data[frames.count - 1 - i]);
    const LineRow *row = lines_find(program, section, offset);
    if (row) {
        frames.data[0].file = short_path(arena, program->files.data[row->file]);
        frames.data[0].line = row->line;
        frames.data[0].column = row->column;
    }
    return frames;
}

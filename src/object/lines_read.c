/* Reads .debug_line by running its programs. */
#include <stdlib.h>

#include "object/dwarf_read.h"
#include "object/lines.h"

typedef struct {
    Arena *arena;
    const Object *object;
    Str strings, line_strings;
    LineProgram program;
} Reader;

typedef struct {
    unsigned version, offset_bytes, address_scale, line_range, opcode_base;
    int line_base;
    Str operand_counts;
    uint32_t first_file; /* what its file 0 is in the whole program */
} LineUnit;

typedef struct {
    uint32_t section; /* 0 while the address is in no code */
    uint64_t offset;
    uint64_t file, line, column;
} State;

/* ---- Files ---- */

typedef struct {
    Str path;
    uint64_t number;
} Field;

static Field take_field(const Reader *reader, const LineUnit *unit, Str *rest, uint64_t form)
{
    static const uint8_t sizes[] = {[DW_FORM_DATA1] = 1,
                                    [DW_FORM_DATA2] = 2,
                                    [DW_FORM_DATA4] = 4,
                                    [DW_FORM_DATA8] = 8,
                                    [DW_FORM_DATA16] = 16};
    if (form == DW_FORM_STRING)
        return (Field){take_string(rest)};
    if (form == DW_FORM_STRP || form == DW_FORM_LINE_STRP)
        return (Field){string_at(form == DW_FORM_STRP ? reader->strings : reader->line_strings,
                                 take_integer(rest, unit->offset_bytes))};
    if (form == DW_FORM_UDATA)
        return (Field){.number = take_leb128(rest, false)};
    bool is_known = form < COUNT_OF(sizes) && sizes[form];
    return (Field){.number = take_integer(rest, is_known ? sizes[form] : rest->size)};
}

typedef VEC(Field) Entries; /* each a path and the index of its folder */

/* DWARF 5 describes the fields of an entry before it lists the entries. */
static Entries take_described_entries(const Reader *reader, const LineUnit *unit, Str *header)
{
    Entries entries = {0};
    uint64_t field_count = take_integer(header, 1), contents[UINT8_MAX], forms[UINT8_MAX];
    for (uint64_t i = 0; i < field_count; i++) {
        contents[i] = take_leb128(header, false);
        forms[i] = take_leb128(header, false);
    }
    for (uint64_t count = take_leb128(header, false); count && field_count && header->size;
         count--) {
        Field entry = {0};
        for (uint64_t i = 0; i < field_count; i++) {
            Field field = take_field(reader, unit, header, forms[i]);
            if (contents[i] == DW_LNCT_PATH)
                entry.path = field.path;
            else if (contents[i] == DW_LNCT_DIRECTORY_INDEX)
                entry.number = field.number;
        }
        vec_push(reader->arena, &entries, entry);
    }
    return entries;
}

/* Before DWARF 5, entries count from 1, and a file has a time and a size. */
static Entries take_entries(const Reader *reader, const LineUnit *unit, Str *header, bool are_files)
{
    if (unit->version >= 5)
        return take_described_entries(reader, unit, header);
    Entries entries = {0};
    vec_push(reader->arena, &entries, {0});
    for (Str path; (path = take_string(header)).size;) {
        vec_push(reader->arena, &entries, {path, are_files ? take_leb128(header, false) : 0});
        for (int i = 0; are_files && i < 2; i++)
            take_leb128(header, false);
    }
    return entries;
}

static void read_files(Reader *reader, const LineUnit *unit, Str header)
{
    Entries folders = take_entries(reader, unit, &header, false);
    Entries files = take_entries(reader, unit, &header, true);
    vec_each (entry, &files) {
        DebugFile file = {.name = entry->path};
        if (entry->number < folders.count) {
            file.folder = folders.data[entry->number].path;
            file.base = entry->number ? folders.data[0].path : STR("");
        }
        vec_push(reader->arena, &reader->program.files, file);
    }
}

/* ---- Rows ---- */

static void set_address(const Object *object, State *state, uint64_t address)
{
    state->section = 0;
    if (!object->is_linked && address >> SECTION_SHIFT < object->sections.count) {
        state->section = address >> SECTION_SHIFT;
        state->offset = address & low_mask(SECTION_SHIFT);
    }
    for (uint32_t i = 1; object->is_linked && !state->section && i < object->sections.count; i++) {
        const Section *section = &object->sections.data[i];
        state->offset = address - section->address;
        if (section->flags & SHF_EXECINSTR && state->offset < section->data.size)
            state->section = i;
    }
}

/* Of several rows at one address, the last counts. */
static void add_row(Reader *reader, const LineUnit *unit, const State *state)
{
    LineProgram *program = &reader->program;
    if (!state->section || state->offset > UINT32_MAX)
        return;
    LineRows *rows = lines_of_section(reader->arena, program, state->section);
    if (rows->count && vec_last(rows).offset == state->offset)
        rows->count--;
    bool has_file = state->file < program->files.count - unit->first_file;
    vec_push(
        reader->arena, rows,
        {state->offset, unit->first_file + state->file, has_file ? state->line : 0, state->column});
}

static void run_extended(Reader *reader, const LineUnit *unit, State *state, Str operation)
{
    unsigned opcode = take_integer(&operation, 1);
    if (opcode == DW_LNE_SET_ADDRESS) {
        set_address(reader->object, state, take_integer(&operation, ADDRESS_BYTES));
    } else if (opcode == DW_LNE_END_SEQUENCE) {
        state->line = 0;
        add_row(reader, unit, state);
        *state = (State){.file = 1, .line = 1};
    }
}

static void run_standard(Reader *reader, const LineUnit *unit, State *state, unsigned opcode,
                         Str *rest)
{
    switch (opcode) {
    case DW_LNS_COPY:
        add_row(reader, unit, state);
        break;
    case DW_LNS_ADVANCE_PC:
        state->offset += unit->address_scale * take_leb128(rest, false);
        break;
    case DW_LNS_ADVANCE_LINE:
        state->line += take_leb128(rest, true);
        break;
    case DW_LNS_SET_FILE:
        state->file = take_leb128(rest, false);
        break;
    case DW_LNS_SET_COLUMN:
        state->column = take_leb128(rest, false);
        break;
    case DW_LNS_CONST_ADD_PC:
        state->offset += unit->address_scale * ((UINT8_MAX - unit->opcode_base) / unit->line_range);
        break;
    case DW_LNS_FIXED_ADVANCE_PC:
        state->offset += take_integer(rest, 2);
        break;
    default:
        for (uint8_t count = unit->operand_counts.data[opcode - 1]; count; count--)
            take_leb128(rest, false);
    }
}

static void run_program(Reader *reader, const LineUnit *unit, Str rest)
{
    State state = {.file = 1, .line = 1};
    while (rest.size) {
        unsigned opcode = take_integer(&rest, 1), special = opcode - unit->opcode_base;
        if (!opcode) {
            uint64_t size = take_leb128(&rest, false);
            run_extended(reader, unit, &state, take(&rest, size));
        } else if (opcode < unit->opcode_base) {
            run_standard(reader, unit, &state, opcode, &rest);
        } else {
            state.offset += unit->address_scale * (special / unit->line_range);
            state.line += unit->line_base + (int)(special % unit->line_range);
            add_row(reader, unit, &state);
        }
    }
}

static void read_unit(Reader *reader, Str *section, uint64_t offset)
{
    LineUnit unit = {.offset_bytes = 4, .first_file = reader->program.files.count};
    uint64_t size = take_integer(section, 4);
    if (size == UINT32_MAX)
        size = take_integer(section, unit.offset_bytes = 8);
    Str rest = take(section, size);
    unit.version = take_integer(&rest, 2);
    take(&rest, unit.version >= 5 ? 2 : 0); /* the sizes of addresses and segments */
    size = take_integer(&rest, unit.offset_bytes);
    Str header = take(&rest, size);
    unit.address_scale = take_integer(&header, 1);
    take(&header, unit.version >= 4 ? 2 : 1); /* operations in an instruction, and is_stmt */
    unit.line_base = (int)sign_extend(take_integer(&header, 1), 8);
    unit.line_range = take_integer(&header, 1);
    unit.opcode_base = take_integer(&header, 1);
    unit.operand_counts = take(&header, unit.opcode_base - 1);
    if (unit.version < 2 || unit.version > 5 || !unit.line_range || !header.size)
        return;
    vec_push(reader->arena, &reader->program.units, {offset, unit.first_file});
    read_files(reader, &unit, header);
    run_program(reader, &unit, rest);
}

/* Where one sequence ends and another starts, the end comes first. */
static int compare_rows(const void *left, const void *right)
{
    const LineRow *a = left, *b = right;
    if (a->offset != b->offset)
        return a->offset < b->offset ? -1 : 1;
    return (a->line > b->line) - (a->line < b->line);
}

LineProgram lines_read(Arena *arena, const Object *object)
{
    Reader reader = {arena, object, contents_of(arena, object, ".debug_str"),
                     contents_of(arena, object, ".debug_line_str")};
    Str section = contents_of(arena, object, ".debug_line");
    for (Str rest = section; rest.size;)
        read_unit(&reader, &rest, section.size - rest.size);
    vec_each (rows, &reader.program.rows)
        if (rows->count)
            qsort(rows->data, rows->count, sizeof *rows->data, compare_rows);
    return reader.program;
}

const LineRow *lines_find(const LineProgram *program, uint32_t section, uint64_t offset)
{
    if (section >= program->rows.count)
        return NULL;
    const LineRows *rows = &program->rows.data[section];
    uint32_t low = 0;
    for (uint32_t high = rows->count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (rows->data[middle].offset <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low && rows->data[low - 1].line ? &rows->data[low - 1] : NULL;
}

const char *lines_origin(Arena *arena, const LineProgram *program, const LineRow *row)
{
    if (!row)
        return "";
    Str name = program->files.data[row->file].name;
    if (!row->column)
        return str_format(arena, " from %.*s:%u", STR_ARGS(name), row->line).data;
    return str_format(arena, " from %.*s:%u:%u", STR_ARGS(name), row->line, row->column).data;
}

Str lines_path(Arena *arena, const DebugFile *file)
{
    const Str parts[] = {file->base, file->folder, file->name};
    Buffer path = {.arena = arena};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (str_starts_with(parts[i], STR("/")))
            path.size = 0;
        else if (path.size && parts[i].size)
            buffer_char(&path, '/');
        buffer_str(&path, parts[i]);
    }
    return str_copy(arena, buffer_view(&path));
}

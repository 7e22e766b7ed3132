/* Makes .debug_line from .file and .loc.  Source: DWARF 5, section 6.2. */
#include "asm/debug.h"

enum {
    DW_LNS_COPY = 1,
    DW_LNS_ADVANCE_PC,
    DW_LNS_ADVANCE_LINE,
    DW_LNS_SET_FILE,
    DW_LNS_SET_COLUMN,
    DW_LNS_NEGATE_STMT,
    DW_LNS_SET_BASIC_BLOCK,
    DW_LNS_SET_PROLOGUE_END = 10,
    DW_LNS_SET_EPILOGUE_BEGIN,
    OPCODE_BASE = 13,
    LINE_BASE = -5,
    LINE_RANGE = 14,
};
enum { DW_LNE_END_SEQUENCE = 1, DW_LNE_SET_ADDRESS, DW_LNE_SET_DISCRIMINATOR = 4 };
enum { DW_LNCT_PATH = 1, DW_LNCT_DIRECTORY_INDEX, DW_LNCT_MD5 = 5 };
enum { DW_FORM_STRING = 0x08, DW_FORM_UDATA = 0x0f, DW_FORM_DATA16 = 0x1e };
enum { MOST_FILES = 1 << 16, DIGEST_BYTES = 16 };

typedef struct {
    Str folder, name; /* no name: not declared */
    bool has_digest;
    char digest[DIGEST_BYTES];
} DebugFile;

typedef struct {
    uint32_t offset, file, line, column, discriminator;
    uint16_t marks; /* a bit for each DW_LNS_SET_* that holds for this row alone */
    bool is_statement;
} Row;

typedef VEC(Row) Rows;

struct LineTable {
    VEC(DebugFile) files;
    VEC(Rows) rows; /* for each section */
    Row latest;
    bool is_row_pending; /* `latest` is for the next instruction */
};

static LineTable *line_table(Assembler *as)
{
    if (!as->lines) {
        as->lines = arena_new(as->arena, LineTable);
        as->lines->latest.is_statement = true;
    }
    return as->lines;
}

static bool parse_digest(Assembler *as, DebugFile *file)
{
    Str text = as->parser.token.text;
    if (!str_starts_with(text, STR("0x")) || text.size > 2 + 2 * DIGEST_BYTES)
        return asm_expected(&as->parser, "a hexadecimal number of up to 128 bits");
    for (size_t i = 0; i < text.size - 2; i++) {
        char digit = text.data[text.size - 1 - i];
        unsigned value = digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10;
        file->digest[DIGEST_BYTES - 1 - i / 2] |= (char)(value << 4 * (i % 2));
    }
    asm_advance(&as->parser);
    return file->has_digest = true;
}

static bool declare_file(Assembler *as, int variant)
{
    (void)variant;
    AsmParser *parser = &as->parser;
    DebugFile file = {0};
    int64_t number;
    Str source;
    if (parser->token.kind == TOKEN_STRING) {
        return asm_parse_string(as, &file.name) &&
               object_add_symbol(as->job, as->object,
                                 (Symbol){file.name, SHN_ABS, .type = STT_FILE});
    }
    if (!asm_parse_ranged(as, "the file number", 0, MOST_FILES, &number) ||
        !asm_parse_string(as, &file.name))
        return false;
    if (parser->token.kind == TOKEN_STRING) {
        file.folder = file.name;
        if (!asm_parse_string(as, &file.name))
            return false;
    }
    if ((asm_accept_name(parser, "md5") && !parse_digest(as, &file)) ||
        (asm_accept_name(parser, "source") && !asm_parse_string(as, &source)))
        return false;
    LineTable *table = line_table(as);
    while (table->files.count <= number)
        vec_push(as->arena, &table->files, {0});
    table->files.data[number] = file;
    return true;
}

void asm_add_line_row(Assembler *as)
{
    LineTable *table = as->lines;
    if (!table->is_row_pending)
        return;
    while (table->rows.count <= as->section.current)
        vec_push(as->arena, &table->rows, {0});
    table->latest.offset = current_section(as)->data.size;
    vec_push(as->arena, &table->rows.data[as->section.current], table->latest);
    table->is_row_pending = false;
}

static bool parse_row_option(Assembler *as, Row *row)
{
    AsmParser *parser = &as->parser;
    int64_t value = 0;
    bool is_valid = true;
    if (asm_accept_name(parser, "prologue_end")) {
        row->marks |= 1 << DW_LNS_SET_PROLOGUE_END;
    } else if (asm_accept_name(parser, "epilogue_begin")) {
        row->marks |= 1 << DW_LNS_SET_EPILOGUE_BEGIN;
    } else if (asm_accept_name(parser, "basic_block")) {
        row->marks |= 1 << DW_LNS_SET_BASIC_BLOCK;
    } else if (asm_accept_name(parser, "is_stmt")) {
        is_valid = asm_parse_ranged(as, "is_stmt", 0, 1, &value);
        row->is_statement = value;
    } else if (asm_accept_name(parser, "discriminator")) {
        is_valid = asm_parse_ranged(as, "the discriminator", 0, UINT32_MAX, &value);
        row->discriminator = value;
    } else if (asm_accept_name(parser, "isa")) {
        is_valid = asm_parse_ranged(as, "the isa", 0, 0, &value);
    } else {
        return asm_expected(parser, "prologue_end, epilogue_begin, is_stmt or discriminator");
    }
    return is_valid;
}

static bool set_location(Assembler *as, int variant)
{
    (void)variant;
    LineTable *table = line_table(as);
    const char *place = asm_place(&as->parser);
    int64_t numbers[3] = {0}; /* file, line and column */
    for (size_t i = 0; i < 3 && (!i || as->parser.token.kind == TOKEN_INTEGER); i++)
        if (!asm_parse_ranged(as, "the number", 0, UINT32_MAX, &numbers[i]))
            return false;
    if (numbers[0] >= table->files.count || !table->files.data[numbers[0]].name.data)
        return asm_error(&as->parser, place, "no .file has declared this number");
    asm_add_line_row(as);
    table->latest =
        (Row){0, numbers[0], numbers[1], numbers[2], .is_statement = table->latest.is_statement};
    while (!at_end(as))
        if (!parse_row_option(as, &table->latest))
            return false;
    return table->is_row_pending = true;
}

static void append_string(Buffer *out, Str text)
{
    buffer_str(out, text);
    buffer_char(out, '\0');
}

static Str name_of(const DebugFile *file)
{
    return file->name.size ? file->name : STR("<unknown>");
}

/* Each file has a folder entry of its own, with the same number. */
static void append_files(const LineTable *table, bool is_version_5, Buffer *out)
{
    const DebugFile *first = table->files.data + !is_version_5;
    const DebugFile *end = table->files.data + table->files.count;
    bool has_digests = is_version_5;
    if (is_version_5) {
        buffer_append(out, (char[]){1, DW_LNCT_PATH, DW_FORM_STRING}, 3);
        asm_append_leb128(out, table->files.count, false);
    }
    for (const DebugFile *file = first; file < end; file++) {
        append_string(out, file->folder.size ? file->folder : STR("."));
        has_digests &= file->has_digest;
    }
    if (is_version_5) {
        const char format[] = {2 + has_digests,         DW_LNCT_PATH,  DW_FORM_STRING,
                               DW_LNCT_DIRECTORY_INDEX, DW_FORM_UDATA, DW_LNCT_MD5,
                               DW_FORM_DATA16};
        buffer_append(out, format, 1 + 2 * format[0]);
        asm_append_leb128(out, table->files.count, false);
    } else {
        buffer_char(out, '\0');
    }
    for (const DebugFile *file = first; file < end; file++) {
        append_string(out, name_of(file));
        asm_append_leb128(out, file->folder.size ? file - table->files.data : 0, false);
        if (has_digests)
            buffer_append(out, file->digest, DIGEST_BYTES);
        if (!is_version_5)
            append_integer(out, 0, 2); /* no time and no size */
    }
    if (!is_version_5)
        buffer_char(out, '\0');
}

static void append_operation(Buffer *out, unsigned opcode, int64_t operand)
{
    buffer_char(out, (char)opcode);
    asm_append_leb128(out, operand, opcode == DW_LNS_ADVANCE_LINE);
}

static void append_row(Buffer *out, const Row *before, const Row *row)
{
    if (row->file != before->file)
        append_operation(out, DW_LNS_SET_FILE, row->file);
    if (row->column != before->column)
        append_operation(out, DW_LNS_SET_COLUMN, row->column);
    if (row->discriminator) {
        append_operation(out, 0, 1 + divide_up(bit_width(row->discriminator), 7));
        append_operation(out, DW_LNE_SET_DISCRIMINATOR, row->discriminator);
    }
    if (row->is_statement != before->is_statement)
        buffer_char(out, DW_LNS_NEGATE_STMT);
    for (unsigned marks = row->marks; marks; marks &= marks - 1)
        buffer_char(out, (char)trailing_zeros(marks));

    int64_t lines = (int64_t)row->line - before->line, bytes = row->offset - before->offset;
    if (lines < LINE_BASE || lines >= LINE_BASE + LINE_RANGE) {
        append_operation(out, DW_LNS_ADVANCE_LINE, lines);
        lines = 0;
    }
    if (OPCODE_BASE + lines - LINE_BASE + LINE_RANGE * bytes > 0xff) {
        append_operation(out, DW_LNS_ADVANCE_PC, bytes);
        bytes = 0;
    }
    buffer_char(out, (char)(OPCODE_BASE + lines - LINE_BASE + LINE_RANGE * bytes));
}

static void append_sequence(Assembler *as, uint32_t section, const Rows *rows)
{
    Buffer *out = &current_section(as)->data;
    uint32_t start = symbol_here(as);
    symbol_at(as, start)->section = section;
    symbol_at(as, start)->value.constant = 0;
    buffer_append(out, (char[]){0, 1 + ADDRESS_BYTES, DW_LNE_SET_ADDRESS}, 3);
    append_address(as, start, ADDRESS_BYTES, RELOCATION_NONE);
    Row before = {.file = 1, .line = 1, .is_statement = true};
    vec_each (row, rows) {
        append_row(out, &before, row);
        before = *row;
    }
    append_operation(out, DW_LNS_ADVANCE_PC,
                     (int64_t)as->object->sections.data[section].data.size - before.offset);
    buffer_append(out, (char[]){0, 1, DW_LNE_END_SEQUENCE}, 3);
}

/* Only DWARF 5 has a file 0. */
void asm_finish_line_table(Assembler *as)
{
    static const char parameters[] = {1, 1, 1, LINE_BASE, LINE_RANGE, OPCODE_BASE};
    static const char operand_counts[OPCODE_BASE - 1] = {0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1};
    const LineTable *table = as->lines;
    if (!table || !table->files.count)
        return;
    bool is_version_5 = table->files.data[0].name.data != NULL;
    as->section.current = section_named(as, STR(".debug_line"));
    Buffer *out = &current_section(as)->data;

    size_t unit = out->size;
    append_integer(out, 0, 4);
    append_integer(out, is_version_5 ? 5 : 4, 2);
    if (is_version_5)
        append_integer(out, ADDRESS_BYTES, 2);
    size_t header = out->size;
    append_integer(out, 0, 4);
    buffer_append(out, parameters, sizeof parameters);
    buffer_append(out, operand_counts, sizeof operand_counts);
    append_files(table, is_version_5, out);
    set_length(out, header);
    for (uint32_t section = 0; section < table->rows.count; section++)
        if (table->rows.data[section].count)
            append_sequence(as, section, &table->rows.data[section]);
    set_length(out, unit);
}

const Directive line_directives[] = {
    {".file", declare_file, 0, 0},
    {".loc", set_location, 0, 0},
    {0},
};

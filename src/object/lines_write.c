/* Writes .debug_line, with a sequence for each section. */
#include "object/dwarf.h"
#include "object/lines.h"

enum { OPCODE_BASE = 13, LINE_BASE = -5, LINE_RANGE = 14 };

static Str name_of(const DebugFile *file)
{
    return file->name.size ? file->name : STR("<unknown>");
}

/* Each file has a folder entry of its own, with the same number. */
static void append_files(const LineProgram *program, bool is_version_5, Buffer *out)
{
    const DebugFile *first = program->files.data + !is_version_5;
    const DebugFile *end = program->files.data + program->files.count;
    bool has_digests = is_version_5;
    if (is_version_5) {
        buffer_append(out, (char[]){1, DW_LNCT_PATH, DW_FORM_STRING}, 3);
        append_leb128(out, program->files.count, false);
    }
    for (const DebugFile *file = first; file < end; file++) {
        append_terminated(out, file->folder.size ? file->folder : STR("."));
        has_digests &= file->has_digest;
    }
    if (is_version_5) {
        const char format[] = {2 + has_digests,         DW_LNCT_PATH,  DW_FORM_STRING,
                               DW_LNCT_DIRECTORY_INDEX, DW_FORM_UDATA, DW_LNCT_MD5,
                               DW_FORM_DATA16};
        buffer_append(out, format, 1 + 2 * format[0]);
        append_leb128(out, program->files.count, false);
    } else {
        buffer_char(out, '\0');
    }
    for (const DebugFile *file = first; file < end; file++) {
        append_terminated(out, name_of(file));
        append_leb128(out, file->folder.size ? file - program->files.data : 0, false);
        if (has_digests)
            buffer_append(out, file->digest, DIGEST_BYTES);
        if (!is_version_5)
            append_integer(out, 0, 2); /* no time and no size */
    }
    if (!is_version_5)
        buffer_char(out, '\0');
}

static inline void append_operation(Buffer *out, unsigned opcode, int64_t operand)
{
    if (operand >= -64 && operand < 64) {
        buffer_append(out, (char[]){(char)opcode, (char)(operand & 0x7f)}, 2);
        return;
    }
    buffer_char(out, (char)opcode);
    append_leb128(out, operand, opcode == DW_LNS_ADVANCE_LINE);
}

static void append_row(Buffer *out, const LineRow *before, const LineRow *row)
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

/* Returns where the section's address belongs. */
static uint32_t append_sequence(const LineRows *rows, size_t section_bytes, Buffer *out)
{
    static const LineRow start = {.file = 1, .line = 1, .is_statement = true};
    buffer_append(out, (char[]){0, 1 + ADDRESS_BYTES, DW_LNE_SET_ADDRESS}, 3);
    uint32_t address = out->size;
    append_integer(out, 0, ADDRESS_BYTES);
    vec_each (row, rows)
        append_row(out, row == rows->data ? &start : row - 1, row);
    append_operation(out, DW_LNS_ADVANCE_PC, (int64_t)section_bytes - vec_last(rows).offset);
    buffer_append(out, (char[]){0, 1, DW_LNE_END_SEQUENCE}, 3);
    return address;
}

uint32_t *lines_write(const LineProgram *program, const Object *object, Buffer *out)
{
    static const char parameters[] = {1, 1, 1, LINE_BASE, LINE_RANGE, OPCODE_BASE};
    static const char operand_counts[OPCODE_BASE - 1] = {0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1};
    bool is_version_5 = program->files.data[0].name.data != NULL;
    size_t unit = out->size;
    append_integer(out, 0, 4);
    append_integer(out, is_version_5 ? 5 : 4, 2);
    if (is_version_5)
        append_integer(out, ADDRESS_BYTES, 2);
    size_t header = out->size;
    append_integer(out, 0, 4);
    buffer_append(out, parameters, sizeof parameters);
    buffer_append(out, operand_counts, sizeof operand_counts);
    append_files(program, is_version_5, out);
    set_length(out, header);
    uint32_t *addresses = arena_array(out->arena, uint32_t, program->rows.count);
    for (uint32_t i = 0; i < program->rows.count; i++)
        if (program->rows.data[i].count)
            addresses[i] =
                append_sequence(&program->rows.data[i], object->sections.data[i].data.size, out);
    set_length(out, unit);
    return addresses;
}

/* Makes .debug_line from .file and .loc. */
#include "asm/debug.h"
#include "object/lines.h"

enum { MOST_FILES = 1 << 16 };

struct LineTable {
    LineProgram program;
    LineRow latest;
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
    while (table->program.files.count <= number)
        vec_push(as->arena, &table->program.files, {0});
    table->program.files.data[number] = file;
    return true;
}

void asm_add_line_row(Assembler *as)
{
    LineTable *table = as->lines;
    if (!table->is_row_pending)
        return;
    LineRows *rows = lines_of_section(as->arena, &table->program, as->section.current);
    table->latest.offset = current_section(as)->data.size;
    input_charge_record(as, sizeof table->latest);
    vec_push(as->arena, rows, table->latest);
    table->is_row_pending = false;
}

static bool parse_row_option(Assembler *as, LineRow *row)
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
    if (numbers[0] >= table->program.files.count ||
        !table->program.files.data[numbers[0]].name.data)
        return asm_error(&as->parser, place, "no .file has declared this number");
    asm_add_line_row(as);
    table->latest = (LineRow){0, numbers[0], numbers[1], numbers[2],
                              .is_statement = table->latest.is_statement};
    while (!at_end(as))
        if (!parse_row_option(as, &table->latest))
            return false;
    return table->is_row_pending = true;
}

void asm_finish_line_table(Assembler *as)
{
    if (!as->lines || !as->lines->program.files.count)
        return;
    const LineProgram *program = &as->lines->program;
    as->section.current = section_named(as, STR(".debug_line"));
    const uint32_t *addresses = lines_write(program, as->object, &current_section(as)->data);
    for (uint32_t section = 0; section < program->rows.count; section++) {
        if (!addresses[section])
            continue;
        uint32_t start = symbol_here(as);
        symbol_at(as, start)->section = section;
        symbol_at(as, start)->value.constant = 0;
        place_address(as, addresses[section], start, ADDRESS_BYTES, RELOCATION_NONE);
    }
}

const Directive line_directives[] = {
    {".file", declare_file, 0, 0},
    {".loc", set_location, 0, 0},
    {0},
};

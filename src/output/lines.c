/* Makes rows of the locations that instructions have kept from the IR.
 *
 * An instruction without a line stays in the row before it, and a prologue joins its function's
 * first line.  Tools find a line table through a compile unit, so there is one.  It spans the code
 * of one section, and its children are the functions that have inlined calls.
 */
#include "output/lines.h"

#include "object/dwarf.h"
#include "output/parts.h"
#include "output/scopes.h"

enum { DWARF_VERSION = 4 };

#define PRODUCER STR("wavec")

/* The kinds of entries, numbered as their abbreviations. */
enum { ENTRY_UNIT = 1, ENTRY_FUNCTION, ENTRY_OUTER_CALL, ENTRY_INNERMOST_CALL };

/* clang-format off */
#define SPAN DW_AT_LOW_PC, DW_FORM_ADDR, DW_AT_HIGH_PC, DW_FORM_DATA4
#define CALL SPAN, DW_AT_CALL_FILE, DW_FORM_DATA4, DW_AT_CALL_LINE, DW_FORM_DATA4, \
             DW_AT_CALL_COLUMN, DW_FORM_DATA4

static const uint8_t unit_attributes[] = {
    DW_AT_STMT_LIST, DW_FORM_SEC_OFFSET,
    SPAN,
    DW_AT_PRODUCER, DW_FORM_STRING,
    DW_AT_NAME, DW_FORM_STRING,
    DW_AT_COMP_DIR, DW_FORM_STRING,
    0, 0,
};

static const uint8_t scope_abbreviations[] = {
    ENTRY_FUNCTION, DW_TAG_SUBPROGRAM, true, SPAN, 0, 0,
    ENTRY_OUTER_CALL, DW_TAG_INLINED_SUBROUTINE, true, CALL, 0, 0,
    ENTRY_INNERMOST_CALL, DW_TAG_INLINED_SUBROUTINE, false, CALL, 0, 0,
};
/* clang-format on */

struct LineTracker {
    const CompiledModule *compiled;
    Arena *arena;
    const IrLine **slots; /* a hash table by location */
    unsigned slot_bits;
    NameTable file_numbers; /* by folder and name */
    LineProgram program;
    const IrLine *line; /* of the current row; NULL in a function without lines */
    LineRow row;
    bool is_row_new;
    LineRows *rows;         /* of the current section */
    uint32_t printed_files; /* in assembly */
    DebugScopes scopes;
    uint32_t labels; /* that assembly has for them so far */
    /* What the compile unit spans. */
    const CompiledFunction *first, *last, *current;
    uint32_t section, start, end;
};

static const IrLine **slot_of(const LineTracker *tracker, uint32_t location)
{
    location = ir_origin(tracker->compiled->module, location);
    uint32_t at = location * UINT32_C(0x9e3779b1) >> (32 - tracker->slot_bits);
    while (tracker->slots[at] && tracker->slots[at]->location != location)
        at = (at + 1) & low_mask(tracker->slot_bits);
    return &tracker->slots[at];
}

LineTracker *lines_start(const CompiledModule *compiled)
{
    const IrModule *module = compiled->module;
    Arena *arena = &compiled->job->arena;
    if (!module->lines.count || compiled->strips_debug)
        return NULL;
    LineTracker *tracker = arena_new(arena, LineTracker);
    *tracker = (LineTracker){compiled, arena, .slot_bits = bit_width(module->lines.count) + 1};
    tracker->scopes = (DebugScopes){arena, module};
    tracker->slots = arena_array(arena, const IrLine *, (size_t)1 << tracker->slot_bits);
    vec_each (line, &module->lines)
        if (line->line)
            *slot_of(tracker, line->location) = line;
    vec_push(arena, &tracker->program.files, {0});
    return tracker;
}

/* DWARF's strings end at a NUL. */
static Str until_nul(Str text)
{
    return text.size ? str_split(&text, '\0') : STR("");
}

static uint32_t file_number(LineTracker *tracker, const IrLine *line)
{
    DebugFile file = {until_nul(line->directory), until_nul(line->file)};
    if (!file.name.size)
        file.name = STR("<unknown>");
    Buffer key = {.arena = tracker->arena};
    append_terminated(&key, file.folder);
    buffer_str(&key, file.name);
    uint32_t *number = names_slot(tracker->arena, &tracker->file_numbers, buffer_view(&key));
    if (!*number) {
        *number = tracker->program.files.count;
        vec_push(tracker->arena, &tracker->program.files, file);
    }
    return *number;
}

static void move_to(LineTracker *tracker, const IrLine *line)
{
    const IrLine *before = tracker->line;
    LineRow *row = &tracker->row;
    uint32_t file = row->file;
    if (!before || before->file.data != line->file.data ||
        before->directory.data != line->directory.data)
        file = file_number(tracker, line);
    tracker->is_row_new |=
        file != row->file || line->line != row->line || line->column != row->column;
    *row = (LineRow){0, file, line->line, line->column, .is_statement = true};
    tracker->line = line;
}

static const IrLine *first_line(const LineTracker *tracker, const Code *code)
{
    vec_each (block, &code->blocks) {
        vec_each (at, &block->insts) {
            const IrLine *line = *slot_of(tracker, (*at)->inst.location);
            if (line)
                return line;
        }
    }
    return NULL;
}

void lines_begin_function(LineTracker *tracker, const CompiledFunction *function)
{
    const IrLine *line = first_line(tracker, function->code);
    tracker->current = function;
    tracker->is_row_new = line || tracker->first;
    if (!line) {
        tracker->row.line = tracker->row.column = 0;
        return;
    }
    move_to(tracker, line);
    if (!tracker->first)
        tracker->first = function;
    if (str_equal(section_of(tracker->first->global).name, section_of(function->global).name))
        tracker->last = function;
}

static bool starts_row(LineTracker *tracker, uint32_t location)
{
    const IrLine *line = *slot_of(tracker, location);
    if (line)
        move_to(tracker, line);
    bool is_new = tracker->is_row_new;
    tracker->is_row_new = false;
    return is_new;
}

/* ---- Inlined calls ---- */

/* Returns whether a scope begins or ends at `mark`. */
static bool follow_scopes(LineTracker *tracker, uint32_t location, uint32_t mark)
{
    DebugScopes *scopes = &tracker->scopes;
    uint32_t known = scopes->all.count;
    if (!scopes->module->inlinings.count || !*slot_of(tracker, location) ||
        !scopes_move_to(scopes, location, mark))
        return false;
    for (DebugScope *scope = scopes->all.data + known; known++ < scopes->all.count; scope++) {
        scope->function = (uint32_t)(tracker->current - tracker->compiled->functions);
        if (scope->depth)
            scope->file = file_number(tracker, ir_find_line(scopes->module, scope->call));
    }
    return true;
}

static Str abbreviations(const LineTracker *tracker)
{
    Buffer table = {.arena = tracker->arena};
    bool has_scopes = tracker->scopes.all.count;
    buffer_append(&table, (uint8_t[]){ENTRY_UNIT, DW_TAG_COMPILE_UNIT, has_scopes}, 3);
    buffer_append(&table, unit_attributes, sizeof unit_attributes);
    buffer_append(&table, scope_abbreviations, has_scopes ? sizeof scope_abbreviations : 0);
    buffer_char(&table, 0);
    return buffer_view(&table);
}

/* A scope as .debug_info has it.  A zero after an entry ends a list of children. */
typedef struct {
    unsigned kind, zeros_after;
    uint32_t call[3]; /* its file, line and column */
} ScopeEntry;

static ScopeEntry entry_of(const LineTracker *tracker, const DebugScope *scope)
{
    if (!scope->depth)
        return (ScopeEntry){ENTRY_FUNCTION};
    const IrLine *line = ir_find_line(tracker->scopes.module, scope->call);
    int64_t next_depth = scope == &vec_last(&tracker->scopes.all) ? -1 : (int64_t)scope[1].depth;
    return (ScopeEntry){next_depth > scope->depth ? ENTRY_OUTER_CALL : ENTRY_INNERMOST_CALL,
                        (unsigned)MAX(scope->depth - next_depth, 0),
                        {scope->file, line->line, line->column}};
}

/* ---- Objects ---- */

void lines_enter_section(LineTracker *tracker, uint32_t section)
{
    tracker->rows = lines_of_section(tracker->arena, &tracker->program, section);
}

void lines_add(LineTracker *tracker, uint32_t location, uint32_t offset)
{
    tracker->is_row_new |= follow_scopes(tracker, location, offset);
    if (!starts_row(tracker, location))
        return;
    tracker->row.offset = offset;
    vec_push(tracker->arena, tracker->rows, tracker->row);
}

void lines_end_function(LineTracker *tracker, const Symbol *symbol)
{
    DebugScope *function = scopes_end_function(&tracker->scopes, symbol->value + symbol->size);
    if (function) {
        function->begin = symbol->value;
        function->section = symbol->section;
    }
    if (tracker->current == tracker->first) {
        tracker->section = symbol->section;
        tracker->start = symbol->value;
    }
    if (tracker->current == tracker->last)
        tracker->end = symbol->value + symbol->size;
}

static uint32_t section_symbol(Job *job, Object *object, uint32_t section)
{
    for (uint32_t i = object->symbols.count;
         i-- > 0 && object->symbols.data[i].type == STT_SECTION;)
        if (object->symbols.data[i].section == section)
            return i;
    return object_add_symbol(job, object, (Symbol){.section = section, .type = STT_SECTION});
}

static void append_reference(Job *job, Object *object, Section *from, RelocationType type,
                             uint32_t section, uint32_t offset)
{
    vec_push(&job->arena, &from->relocations,
             {from->data.size, type, section_symbol(job, object, section), offset});
    append_integer(&from->data, 0, relocation_size(type));
}

static void write_scopes(const LineTracker *tracker, Object *object, Section *unit)
{
    uint32_t section = 0;
    vec_each (scope, &tracker->scopes.all) {
        ScopeEntry entry = entry_of(tracker, scope);
        section = scope->depth ? section : scope->section;
        append_integer(&unit->data, entry.kind, 1);
        append_reference(tracker->compiled->job, object, unit, RELOCATION_ABS64, section,
                         scope->begin);
        append_integer(&unit->data, scope->end - scope->begin, 4);
        buffer_append(&unit->data, entry.call, scope->depth ? sizeof entry.call : 0);
        while (entry.zeros_after--)
            buffer_char(&unit->data, 0);
    }
}

void lines_write_sections(LineTracker *tracker, Object *object)
{
    if (!tracker->first)
        return;
    Job *job = tracker->compiled->job;
    uint32_t shapes = object_add_section(job, object, STR(".debug_abbrev"), SHT_PROGBITS, 0);
    uint32_t units = object_add_section(job, object, STR(".debug_info"), SHT_PROGBITS, 0);
    uint32_t lines = object_add_section(job, object, STR(".debug_line"), SHT_PROGBITS, 0);
    Section *sections = object->sections.data, *unit = &sections[units];
    buffer_str(&sections[shapes].data, abbreviations(tracker));

    append_integer(&unit->data, 0, 4);
    append_integer(&unit->data, DWARF_VERSION, 2);
    append_reference(job, object, unit, RELOCATION_ABS32, shapes, 0);
    buffer_append(&unit->data, (char[]){ADDRESS_BYTES, ENTRY_UNIT}, 2);
    append_reference(job, object, unit, RELOCATION_ABS32, lines, 0);
    append_reference(job, object, unit, RELOCATION_ABS64, tracker->section, tracker->start);
    append_integer(&unit->data, tracker->end - tracker->start, 4);
    append_terminated(&unit->data, PRODUCER);
    append_terminated(&unit->data, tracker->program.files.data[1].name);
    append_terminated(&unit->data, tracker->program.files.data[1].folder);
    write_scopes(tracker, object, unit);
    set_length(&unit->data, 0);

    const uint32_t *addresses = lines_write(&tracker->program, object, &sections[lines].data);
    for (uint32_t i = 0; i < tracker->program.rows.count; i++)
        if (addresses[i])
            vec_push(&job->arena, &sections[lines].relocations,
                     {addresses[i], RELOCATION_ABS64, section_symbol(job, object, i)});
}

/* ---- Assembly ---- */

static void print_string(const char *before, Str text, Buffer *out)
{
    buffer_text(out, before);
    buffer_char(out, '"');
    for (size_t i = 0; i < text.size; i++) {
        uint8_t c = text.data[i];
        if (c < ' ' || c > '~' || c == '"' || c == '\\')
            buffer_format(out, "\\%03o", c);
        else
            buffer_char(out, (char)c);
    }
    buffer_char(out, '"');
}

void lines_print(LineTracker *tracker, uint32_t location, Buffer *out)
{
    if (follow_scopes(tracker, location, tracker->labels)) {
        buffer_format(out, ".Lscope%u:\n", tracker->labels++);
        tracker->is_row_new = true;
    }
    if (!starts_row(tracker, location))
        return;
    while (tracker->printed_files + 1 < tracker->program.files.count) {
        const DebugFile *file = &tracker->program.files.data[++tracker->printed_files];
        buffer_format(out, "\t.file\t%u", tracker->printed_files);
        if (file->folder.size)
            print_string(" ", file->folder, out);
        print_string(" ", file->name, out);
        buffer_char(out, '\n');
    }
    buffer_text(out, "\t.loc\t");
    buffer_decimal(out, tracker->row.file);
    buffer_char(out, ' ');
    buffer_decimal(out, tracker->row.line);
    buffer_char(out, ' ');
    buffer_decimal(out, tracker->row.column);
    buffer_char(out, '\n');
}

void lines_print_end(LineTracker *tracker, Buffer *out)
{
    if (scopes_end_function(&tracker->scopes, tracker->labels))
        buffer_format(out, ".Lscope%u:\n", tracker->labels++);
}

static void print_scopes(const LineTracker *tracker, Buffer *out)
{
    vec_each (scope, &tracker->scopes.all) {
        ScopeEntry entry = entry_of(tracker, scope);
        const char *label = scope->depth ? ".Lscope" : ".Lfunc_begin";
        unsigned begin = scope->depth ? scope->begin : scope->function;
        buffer_format(out, "\n\t.byte\t%u\n\t.quad\t%s%u\n\t.long\t.Lscope%u-%s%u", entry.kind,
                      label, begin, scope->end, label, begin);
        if (scope->depth)
            buffer_format(out, ", %u, %u, %u", entry.call[0], entry.call[1], entry.call[2]);
        if (entry.zeros_after)
            buffer_format(out, "\n\t.zero\t%u", entry.zeros_after);
    }
}

void lines_print_sections(const LineTracker *tracker, Buffer *out)
{
    if (!tracker->first)
        return;
    unsigned first = tracker->first - tracker->compiled->functions;
    unsigned last = tracker->last - tracker->compiled->functions;
    buffer_text(out, "\t.section\t.debug_abbrev,\"\",@progbits\n.Ldebug_abbrev:\n");
    Str table = abbreviations(tracker);
    for (size_t i = 0; i < table.size; i++)
        buffer_format(out, "%s%u", i ? ", " : "\t.byte\t", (uint8_t)table.data[i]);
    buffer_format(out,
                  "\n\t.section\t.debug_info,\"\",@progbits\n"
                  "\t.long\t.Lunit_end-.Lunit_begin\n"
                  ".Lunit_begin:\n"
                  "\t.short\t%d\n"
                  "\t.long\t.Ldebug_abbrev\n"
                  "\t.byte\t%d, 1\n"
                  "\t.long\t.Ldebug_line\n"
                  "\t.quad\t.Lfunc_begin%u\n"
                  "\t.long\t.Lfunc_end%u-.Lfunc_begin%u",
                  DWARF_VERSION, ADDRESS_BYTES, first, last, first);
    print_string("\n\t.asciz\t", PRODUCER, out);
    print_string("\n\t.asciz\t", tracker->program.files.data[1].name, out);
    print_string("\n\t.asciz\t", tracker->program.files.data[1].folder, out);
    print_scopes(tracker, out);
    buffer_text(out, "\n.Lunit_end:\n\t.section\t.debug_line,\"\",@progbits\n.Ldebug_line:\n");
}

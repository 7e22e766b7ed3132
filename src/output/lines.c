/* Makes rows and scopes of the locations that instructions have kept from the IR.
 *
 * An instruction without a line stays in the row before it, and a prologue joins its function's
 * first line and its scope.
 */
#include "output/lines.h"

#include "output/debug_info.h"
#include "output/parts.h"

struct LineTracker {
    DebugInfo info;
    const IrModule *module;
    const IrLine **slots;   /* a hash table by location */
    unsigned slot_shift;    /* of a hash of 32 bits, to make an index */
    uint32_t location;      /* of the last instruction */
    const DebugNode *scope; /* that the row's file is from */
    LineRow row;
    bool is_row_new;
    LineRows *rows;         /* of the current section */
    uint32_t printed_files; /* in assembly */
    uint32_t labels;        /* likewise */
};

static inline const IrLine **slot_in(const IrLine **slots, unsigned shift, uint32_t origin)
{
    uint32_t at = origin * UINT32_C(0x9e3779b1) >> shift;
    while (slots[at] && slots[at]->location != origin)
        at = (at + 1) & UINT32_MAX >> shift;
    return &slots[at];
}

static inline const IrLine *line_at(const LineTracker *tracker, uint32_t location)
{
    return *slot_in(tracker->slots, tracker->slot_shift, ir_origin(tracker->module, location));
}

LineTracker *lines_start(const CompiledModule *compiled)
{
    const IrModule *module = compiled->module;
    Arena *arena = &compiled->job->arena;
    if (!module->lines.count || compiled->strips_debug)
        return NULL;
    unsigned shift = 31 - bit_width(module->lines.count);
    const IrLine **slots = arena_array(arena, const IrLine *, (size_t)1 << (32 - shift));
    LineTracker *tracker = arena_new(arena, LineTracker);
    *tracker = (LineTracker){{compiled, arena, {arena, module}}, module, slots, shift};
    tracker->row.is_statement = true;
    tracker->info.known_files = arena_array(arena, uint32_t, module->debug_node_count);
    for (const IrLine *line = module->lines.data, *end = line + module->lines.count; line < end;
         line++)
        if (line->line)
            *slot_in(slots, shift, line->location) = line;
    vec_push(arena, &tracker->info.program.files, {0});
    return tracker;
}

static inline void move_to(LineTracker *tracker, const IrLine *line)
{
    LineRow *row = &tracker->row;
    uint32_t file = row->file;
    if (!file || line->scope != tracker->scope)
        file = debug_file_number(&tracker->info, line->scope);
    tracker->is_row_new |=
        file != row->file || line->line != row->line || line->column != row->column;
    row->file = file;
    row->line = line->line;
    row->column = line->column;
    tracker->scope = line->scope;
}

/* The first that has a line, or else NO_OFFSET. */
static uint32_t first_location(const LineTracker *tracker, const Code *code)
{
    vec_each (block, &code->blocks) {
        vec_each (at, &block->insts)
            if (line_at(tracker, (*at)->inst.location))
                return (*at)->inst.location;
    }
    return NO_OFFSET;
}

static void begin_function(LineTracker *tracker, const CompiledFunction *function, DebugMark mark)
{
    DebugInfo *info = &tracker->info;
    tracker->location = first_location(tracker, function->code);
    const IrLine *line = line_at(tracker, tracker->location);
    tracker->is_row_new = line || info->functions.count;
    if (!line) {
        tracker->row.line = tracker->row.column = 0;
        return;
    }
    move_to(tracker, line);
    DebugScope *scope = scopes_begin_function(&info->scopes, function->global->debug, mark.value);
    scopes_move_to(&info->scopes, tracker->location, line, mark.value);
    vec_push(info->arena, &info->functions, {function, scope, mark.section});
}

static void end_function(DebugInfo *info, uint32_t mark)
{
    if (!info->scopes.current)
        return;
    scopes_end_function(&info->scopes, mark);
    vec_last(&info->functions).scope_end = info->scopes.all.count;
}

/* Returns whether a scope begins or ends at `mark`.  A row starts there too. */
static inline bool follow(LineTracker *tracker, uint32_t location, uint32_t mark)
{
    const IrLine *line = location == tracker->location ? NULL : line_at(tracker, location);
    tracker->location = location;
    if (!line)
        return false;
    move_to(tracker, line);
    bool has_changed = scopes_move_to(&tracker->info.scopes, location, line, mark);
    tracker->is_row_new |= has_changed;
    return has_changed;
}

/* ---- Objects ---- */

void lines_begin_function(LineTracker *tracker, const CompiledFunction *function, uint32_t section,
                          uint32_t offset)
{
    begin_function(tracker, function, (DebugMark){section, offset});
    tracker->rows = lines_of_section(tracker->info.arena, &tracker->info.program, section);
}

void lines_add(LineTracker *tracker, uint32_t location, uint32_t offset)
{
    follow(tracker, location, offset);
    if (!tracker->is_row_new)
        return;
    tracker->is_row_new = false;
    tracker->row.offset = offset;
    vec_push(tracker->info.arena, tracker->rows, tracker->row);
}

void lines_end_function(LineTracker *tracker, uint32_t offset)
{
    end_function(&tracker->info, offset);
}

void lines_write_sections(LineTracker *tracker, Object *object, const uint32_t *symbol_of_global)
{
    DebugInfo *info = &tracker->info;
    if (!info->functions.count)
        return;
    Job *job = info->compiled->job;
    describe_module(info);
    uint32_t index = debug_data_write(job, info->parts, object, symbol_of_global);
    Section *table = &object->sections.data[index];
    const uint32_t *addresses = lines_write(&info->program, object, &table->data);
    for (uint32_t i = 0; i < info->program.rows.count; i++)
        if (addresses[i])
            vec_push(&job->arena, &table->relocations,
                     {addresses[i], RELOCATION_ABS64, section_symbol(job, object, i)});
}

/* ---- Assembly ---- */

static void print_label(LineTracker *tracker, Buffer *out)
{
    buffer_text(out, ".Lscope");
    buffer_decimal(out, tracker->labels++);
    buffer_text(out, ":\n");
}

static void print_new_files(LineTracker *tracker, Buffer *out)
{
    while (tracker->printed_files + 1 < tracker->info.program.files.count) {
        const DebugFile *file = &tracker->info.program.files.data[++tracker->printed_files];
        buffer_format(out, "\t.file\t%u", tracker->printed_files);
        if (file->folder.size)
            print_quoted(" ", file->folder, out);
        print_quoted(" ", file->name, out);
        buffer_char(out, '\n');
    }
}

void lines_print_begin(LineTracker *tracker, const CompiledFunction *function, Buffer *out)
{
    begin_function(tracker, function, (DebugMark){.value = tracker->labels});
    print_label(tracker, out);
}

void lines_print(LineTracker *tracker, uint32_t location, Buffer *out)
{
    if (follow(tracker, location, tracker->labels))
        print_label(tracker, out);
    if (!tracker->is_row_new)
        return;
    tracker->is_row_new = false;
    print_new_files(tracker, out);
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
    end_function(&tracker->info, tracker->labels);
    print_label(tracker, out);
}

void lines_print_sections(LineTracker *tracker, Buffer *out)
{
    if (!tracker->info.functions.count)
        return;
    describe_module(&tracker->info);
    print_new_files(tracker, out);
    debug_data_print(tracker->info.arena, tracker->info.parts, out);
}

/* Finds the function, the inlined calls and the blocks around an instruction.
 *
 * Entries come in preorder, so those that hold an address are met from the outermost in.
 */
#include "object/lines.h"
#include "object/values.h"

typedef struct {
    DwarfReader reader;
    const LineProgram *program;
    const FrameMemory *memory;
    SourceFrames frames; /* outermost first */
    Str frame_base;
} Finder;

/* Without the folder that it was compiled in. */
static Str short_path(Arena *arena, DebugFile file)
{
    if (!file.base.size && file.base.data && !str_starts_with(file.name, STR("/")))
        return file.name;
    file.base = STR("");
    return lines_path(arena, &file);
}

static Str file_of_call(const Finder *finder, const DwarfEntry *entry)
{
    const LineProgram *program = finder->program;
    vec_each (unit, &program->units) {
        uint64_t file = unit->first_file + number_of(entry, DW_AT_CALL_FILE);
        if (unit->offset == number_of(&finder->reader.root, DW_AT_STMT_LIST) &&
            file < program->files.count)
            return short_path(finder->reader.arena, program->files.data[file]);
    }
    return STR("");
}

static void enter_function(Finder *finder, const DwarfEntry *entry)
{
    if (entry->tag == DW_TAG_SUBPROGRAM) {
        finder->frames.count = 0;
        finder->frame_base = block_of(&finder->reader, entry, DW_AT_FRAME_BASE);
    }
    if (finder->frames.count) {
        SourceFrame *caller = &vec_last(&finder->frames);
        caller->file = file_of_call(finder, entry);
        caller->line = number_of(entry, DW_AT_CALL_LINE);
        caller->column = number_of(entry, DW_AT_CALL_COLUMN);
    }
    vec_push(finder->reader.arena, &finder->frames, {name_of(&finder->reader, *entry), STR("")});
}

static void add_variables(Finder *finder, const DwarfEntry *scope)
{
    const DwarfReader *reader = &finder->reader;
    Children children = children_of(reader, scope);
    for (DwarfEntry child; next_child(&children, &child);) {
        if (child.tag != DW_TAG_VARIABLE && child.tag != DW_TAG_FORMAL_PARAMETER)
            continue;
        DwarfEntry declared = origin_with(reader, child, DW_AT_DECL_LINE);
        SourceVariable variable = {
            name_of(reader, child),
            print_variable(reader, &child, finder->frame_base, finder->memory),
            number_of(&declared, DW_AT_DECL_LINE)};
        if (variable.name.size && variable.value.size)
            vec_push(reader->arena, &vec_last(&finder->frames).variables, variable);
    }
}

static void search_unit(Finder *finder)
{
    DwarfEntry entry;
    for (Str rest = finder->reader.root.following; rest.size;) {
        take_entry(&finder->reader, &rest, &entry);
        bool is_function = entry.tag == DW_TAG_SUBPROGRAM || entry.tag == DW_TAG_INLINED_SUBROUTINE;
        if ((!is_function && entry.tag != DW_TAG_LEXICAL_BLOCK) ||
            !holds_address(&finder->reader, &entry))
            continue;
        if (is_function)
            enter_function(finder, &entry);
        if (finder->memory && finder->frames.count)
            add_variables(finder, &entry);
    }
}

SourceFrames lines_frames(Arena *arena, const Object *object, const LineProgram *program,
                          uint32_t section, uint64_t offset, const FrameMemory *memory)
{
    uint64_t address = object->sections.data[section].address + offset;
    Finder finder = {open_entries(arena, object, address), program, memory};
    while (!finder.frames.count && next_unit(&finder.reader))
        search_unit(&finder);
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

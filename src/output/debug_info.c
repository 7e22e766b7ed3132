/* Makes one compile unit, with the functions that have lines, and a table of call frames.
 * Source: DWARF 4, chapters 3, 4 and 6.4, and "DWARF Debug Information" in AMDGPUUsage. */
#include "output/debug_info.h"

#include "object/dwarf.h"
#include "output/parts.h"

static uint32_t add_file(DebugInfo *info, const DebugNode *node)
{
    DebugFile file = {until_nul(node->directory), until_nul(node->name)};
    if (!file.name.size)
        file.name = STR("<unknown>");
    if (*file.name.data == '/')
        file.folder = STR("");
    Buffer key = {.arena = info->arena};
    append_terminated(&key, file.folder);
    buffer_str(&key, file.name);
    uint32_t *number = names_slot(info->arena, &info->file_numbers, buffer_view(&key));
    if (!*number) {
        *number = info->program.files.count;
        vec_push(info->arena, &info->program.files, file);
    }
    return *number;
}

uint32_t debug_file_number(DebugInfo *info, const DebugNode *node)
{
    if (!node || !node->file)
        return add_file(info, debug_file_of(node));
    uint32_t *known = &info->known_files[node->file->index];
    return *known ? *known : (*known = add_file(info, node->file));
}

void describe_declaration(DebugInfo *info, DebugEntry *entry, const DebugNode *node)
{
    entry_text(entry, DW_AT_NAME, node->name);
    if (!str_equal(node->linkage_name, node->name))
        entry_text(entry, DW_AT_LINKAGE_NAME, node->linkage_name);
    if (node->file && node->line) {
        entry_number(entry, DW_AT_DECL_FILE, debug_file_number(info, node));
        entry_number(entry, DW_AT_DECL_LINE, node->line);
    }
}

/* ---- Code ---- */

static DebugMark start_of(const DebugFunction *function)
{
    return (DebugMark){function->section, function->scope->ranges.data->begin};
}

static void append_ranges(DebugInfo *info, const DebugFunction *function, const DebugScope *scope)
{
    DebugData *list = &info->parts[DEBUG_RANGES];
    DebugMark base = start_of(function);
    append_integer(&list->bytes, UINT64_MAX, ADDRESS_BYTES);
    append_late(list, late_address(base));
    vec_each (range, &scope->ranges) {
        append_late(list, late_distance(base.value, range->begin, ADDRESS_BYTES));
        append_late(list, late_distance(base.value, range->end, ADDRESS_BYTES));
    }
}

static void begin_ranges(DebugInfo *info, DebugEntry *entry)
{
    entry_late(entry, DW_AT_RANGES,
               late_offset(DEBUG_RANGES, info->parts[DEBUG_RANGES].bytes.size));
}

static void end_ranges(DebugInfo *info)
{
    buffer_append(&info->parts[DEBUG_RANGES].bytes, (uint64_t[2]){0}, sizeof(uint64_t[2]));
}

static void describe_span(DebugEntry *entry, DebugMark begin, uint32_t end)
{
    entry_late(entry, DW_AT_LOW_PC, late_address(begin));
    entry_late(entry, DW_AT_HIGH_PC, late_distance(begin.value, end, 4));
}

static void describe_code(DebugInfo *info, const DebugFunction *function, const DebugScope *scope)
{
    const DebugRange *range = scope->ranges.data;
    if (scope->ranges.count == 1) {
        describe_span(scope->entry, (DebugMark){function->section, range->begin}, range->end);
        return;
    }
    begin_ranges(info, scope->entry);
    append_ranges(info, function, scope);
    end_ranges(info);
}

/* ---- Variables ---- */

/* Where the stack is a buffer, the register counts the bytes of all lanes. */
static void describe_frame_base(DebugEntry *entry, const CompiledFunction *function)
{
    const Target *target = function->target;
    Buffer code = {.arena = entry->arena};
    if (ir_is_entry_point(function->global)) {
        buffer_char(&code, DW_OP_LIT0);
    } else {
        uint8_t shift = DW_OP_LIT0 + trailing_zeros(target->wave_size);
        uint8_t steps[] = {DW_OP_BREGX, DWARF_SGPR0 + function->frame_pointer, 0, shift, DW_OP_SHR};
        bool is_scaled = !target_has(target, FEATURE_FLAT_SCRATCH_INSTRUCTIONS);
        buffer_append(&code, steps, is_scaled ? sizeof steps : 3);
    }
    entry_expression(entry, DW_AT_FRAME_BASE, buffer_view(&code), (LateValue){0});
}

static void describe_variable(DebugInfo *info, DebugEntry *parent, const IrVariable *variable)
{
    const DebugNode *node = variable->node;
    DebugEntry *entry =
        entry_new(info->arena, parent, node->value ? DW_TAG_FORMAL_PARAMETER : DW_TAG_VARIABLE);
    describe_declaration(info, entry, node);
    entry_link(entry, DW_AT_TYPE, type_entry(info, node->type));
    if (variable->frame_offset == NO_OFFSET)
        return;
    Buffer code = {.arena = info->arena};
    buffer_char(&code, (char)DW_OP_FBREG);
    append_leb128(&code, variable->frame_offset, true);
    buffer_append(&code, (uint8_t[]){DW_OP_LIT0 + SPACE_PRIVATE, DW_OP_SWAP, DW_OP_XDEREF}, 3);
    if (variable->is_indirect)
        buffer_char(&code, DW_OP_DEREF);
    entry_expression(entry, DW_AT_LOCATION, buffer_view(&code), (LateValue){0});
}

/* As with llc, one in LDS has no location. */
static void describe_global(DebugInfo *info, const IrGlobal *global, DebugEntry *const *definitions)
{
    static const char address = DW_OP_ADDR;
    const DebugNode *node = global->debug->variable;
    DebugEntry *function = node->scope ? definitions[node->scope->index] : NULL;
    DebugEntry *entry =
        entry_new(info->arena, function ? function : namespace_of(info, node), DW_TAG_VARIABLE);
    describe_declaration(info, entry, node);
    entry_link(entry, DW_AT_TYPE, type_entry(info, node->type));
    entry_flag(entry, DW_AT_EXTERNAL, !node->is_local);
    if (is_emitted_data(global) && global->linkage != LINKAGE_COMMON)
        entry_expression(entry, DW_AT_LOCATION, (Str){&address, 1},
                         (LateValue){LATE_GLOBAL, ADDRESS_BYTES, .global = global});
}

static void describe_globals(DebugInfo *info)
{
    const IrModule *module = info->compiled->module;
    DebugEntry **definitions = arena_array(info->arena, DebugEntry *, module->debug_node_count);
    vec_each (function, &info->functions)
        if (function->scope->node)
            definitions[function->scope->node->index] = function->scope->entry;
    vec_each (global, &module->globals)
        if ((*global)->kind == GLOBAL_VARIABLE && (*global)->debug && (*global)->debug->variable)
            describe_global(info, *global, definitions);
}

/* ---- Functions ---- */

static DebugEntry *subprogram_entry(DebugInfo *info, const DebugNode *node)
{
    DebugEntry *entry = entry_new(info->arena, namespace_of(info, node), DW_TAG_SUBPROGRAM);
    describe_declaration(info, entry, node);
    if (node->type && node->type->elements.count)
        entry_link(entry, DW_AT_TYPE, type_entry(info, node->type->elements.data[0]));
    entry_flag(entry, DW_AT_EXTERNAL, !(node->function_flags & DEBUG_LOCAL_FUNCTION));
    return entry;
}

static void describe_call(DebugInfo *info, const DebugScope *scope)
{
    DebugEntry **origin = &info->entries[scope->node->index];
    if (!*origin) {
        *origin = subprogram_entry(info, scope->node);
        entry_number(*origin, DW_AT_INLINE, DW_INL_INLINED);
    }
    entry_link(scope->entry, DW_AT_ABSTRACT_ORIGIN, *origin);
    entry_number(scope->entry, DW_AT_CALL_FILE, debug_file_number(info, scope->place.scope));
    entry_number(scope->entry, DW_AT_CALL_LINE, scope->place.line);
    entry_number(scope->entry, DW_AT_CALL_COLUMN, scope->place.column);
}

/* Its other scopes are those from `first` on. */
static void describe_function(DebugInfo *info, const DebugFunction *function, uint32_t first)
{
    const IrGlobal *global = function->compiled->global;
    DebugScope *own = function->scope;
    own->entry = subprogram_entry(info, own->node ? own->node : &(DebugNode){.name = global->name});
    describe_code(info, function, own);
    if (global->variables.count)
        describe_frame_base(own->entry, function->compiled);
    for (uint32_t i = first; i < function->scope_end; i++) {
        DebugScope *scope = info->scopes.all.data[i];
        scope->entry = entry_new(info->arena, NULL,
                                 scope->call ? DW_TAG_INLINED_SUBROUTINE : DW_TAG_LEXICAL_BLOCK);
        describe_code(info, function, scope);
        if (scope->call)
            describe_call(info, scope);
    }
    vec_each (variable, &global->variables) {
        const DebugScope *scope = scope_of_variable(&info->scopes, own, variable);
        if (scope)
            describe_variable(info, scope->entry, variable);
    }
    for (DebugScope **scope = info->scopes.all.data + first;
         scope < info->scopes.all.data + function->scope_end; scope++)
        entry_adopt((*scope)->parent->entry, (*scope)->entry);
}

/* ---- The unit ---- */

static void describe_unit_code(DebugInfo *info)
{
    const DebugFunction *first = info->functions.data;
    Str section = section_of(first->compiled->global).name;
    bool is_in_one_section = true;
    vec_each (function, &info->functions)
        is_in_one_section &= str_equal(section_of(function->compiled->global).name, section);
    if (is_in_one_section) {
        describe_span(info->root, start_of(first),
                      vec_last(&info->functions).scope->ranges.data->end);
        return;
    }
    begin_ranges(info, info->root);
    vec_each (function, &info->functions)
        append_ranges(info, function, function->scope);
    end_ranges(info);
}

static void describe_unit(DebugInfo *info)
{
    const DebugNode *first = info->functions.data->scope->node, *unit = first ? first->unit : NULL;
    DebugFile file = unit && unit->file ? (DebugFile){unit->file->directory, unit->file->name}
                                        : info->program.files.data[1];
    info->root = entry_new(info->arena, NULL, DW_TAG_COMPILE_UNIT);
    entry_late(info->root, DW_AT_STMT_LIST, late_offset(DEBUG_LINE_TABLE, 0));
    describe_unit_code(info);
    entry_text(info->root, DW_AT_PRODUCER, STR("wavec"));
    entry_text(info->root, DW_AT_NAME, file.name);
    entry_text(info->root, DW_AT_COMP_DIR, file.folder);
    if (unit && unit->language && unit->language <= UINT16_MAX)
        entry_number(info->root, DW_AT_LANGUAGE, unit->language);
}

/* As with llc 22, an entry says where a function lies, and has no rules for unwinding. */
static void describe_frames(DebugInfo *info)
{
    DebugData *table = &info->parts[DEBUG_FRAMES];
    append_frame_header(&table->bytes);
    vec_each (function, &info->functions) {
        const DebugRange *range = function->scope->ranges.data;
        append_integer(&table->bytes, 4 + 2 * ADDRESS_BYTES, 4);
        append_late(table, late_offset(DEBUG_FRAMES, 0));
        append_late(table, late_address(start_of(function)));
        append_late(table, late_distance(range->begin, range->end, ADDRESS_BYTES));
    }
}

void describe_module(DebugInfo *info)
{
    const IrModule *module = info->compiled->module;
    info->entries = arena_array(info->arena, DebugEntry *, module->debug_node_count);
    for (DebugPart part = 0; part < DEBUG_PART_COUNT; part++)
        info->parts[part].bytes.arena = info->arena;
    describe_unit(info);
    uint32_t first = 0;
    vec_each (function, &info->functions) {
        describe_function(info, function, first + 1);
        first = function->scope_end;
    }
    if (module->debug_level == DEBUG_VARIABLES)
        describe_globals(info);
    fill_types(info);
    entries_write(info->root, info->parts);
    describe_frames(info);
}

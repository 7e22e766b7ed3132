/* Makes .eh_frame or .debug_frame from .cfi_startproc and .cfi_endproc.  llc 22 gives no unwinding
 * rules, so each entry only says where a procedure lies.  Source: DWARF 5, section 6.4.
 */
#include "asm/debug.h"

enum { PC_RELATIVE_32_BITS = 0x1b };

typedef struct {
    Location location;
    uint32_t start, end; /* labels */
} Procedure;

struct FrameTable {
    VEC(Procedure) list;
    bool has_eh_frame, has_debug_frame;
    bool has_dropped_rules;
};

static FrameTable *frame_table(Assembler *as)
{
    if (!as->procedures)
        as->procedures =
            arena_copy(as->arena, &(FrameTable){.has_eh_frame = true}, sizeof(FrameTable));
    return as->procedures;
}

static bool choose_sections(Assembler *as, int variant)
{
    (void)variant;
    FrameTable *table = frame_table(as);
    table->has_eh_frame = table->has_debug_frame = false;
    while (!at_end(as)) {
        if (asm_accept_name(&as->parser, ".eh_frame"))
            table->has_eh_frame = true;
        else if (asm_accept_name(&as->parser, ".debug_frame"))
            table->has_debug_frame = true;
        else
            return asm_expected(&as->parser, ".eh_frame or .debug_frame");
        asm_accept(&as->parser, ',');
    }
    return true;
}

static bool mark_procedure(Assembler *as, int is_start)
{
    FrameTable *table = frame_table(as);
    bool is_open = table->list.count && !vec_last(&table->list).end;
    if (is_open == is_start)
        return asm_error(&as->parser, as->statement,
                         ".cfi_startproc and .cfi_endproc must take turns");
    if (is_start)
        vec_push(as->arena, &table->list, {input_locate(as, as->statement), symbol_here(as), 0});
    else
        vec_last(&table->list).end = symbol_here(as);
    asm_accept_name(&as->parser, "simple");
    return true;
}

bool asm_drop_frame_rule(Assembler *as)
{
    FrameTable *table = frame_table(as);
    if (!table->has_dropped_rules)
        asm_warning(&as->parser, as->statement,
                    "unwinding rules are not supported; this one and any others are left out");
    table->has_dropped_rules = true;
    return asm_ignore_directive(as, 0);
}

static uint64_t size_of(const Assembler *as, const Procedure *procedure)
{
    if (!procedure->end)
        fail(as->job, procedure->location, "this .cfi_startproc has no .cfi_endproc");
    return symbol_at(as, procedure->end)->value.constant -
           symbol_at(as, procedure->start)->value.constant;
}

static Buffer *start_section(Assembler *as, Str name, uint64_t flags)
{
    as->section.current = section_named(as, name);
    current_section(as)->alignment = ADDRESS_BYTES;
    current_section(as)->flags |= flags;
    return &current_section(as)->data;
}

static void append_common_entry(Buffer *out, Str fields)
{
    size_t start = out->size;
    append_integer(out, 0, 4);
    append_integer(out, 0, 4); /* its id */
    buffer_str(out, fields);
    buffer_align(out, 4);
    set_length(out, start);
}

static void make_eh_frame(Assembler *as)
{
    /* Version 1, with an augmentation of one byte that says how addresses are written. */
    static const char common[] = {
        1, 'z', 'R', 0, FRAME_CODE_UNIT, FRAME_DATA_UNIT, DWARF_PC, 1, PC_RELATIVE_32_BITS};
    Buffer *out = start_section(as, STR(".eh_frame"), SHF_ALLOC);
    size_t common_offset = out->size;
    append_common_entry(out, (Str){common, sizeof common});
    vec_each (procedure, &as->procedures->list) {
        size_t start = out->size;
        append_integer(out, 0, 4);
        append_integer(out, out->size - common_offset, 4);
        append_address(as, procedure->start, 4, RELOCATION_REL32);
        append_integer(out, size_of(as, procedure), 4);
        buffer_char(out, 0); /* the size of its augmentation */
        buffer_align(out, procedure == &vec_last(&as->procedures->list) ? ADDRESS_BYTES : 4);
        set_length(out, start);
    }
}

static void make_debug_frame(Assembler *as)
{
    Buffer *out = start_section(as, STR(".debug_frame"), 0);
    uint32_t common_label = symbol_here(as);
    append_frame_header(out);
    vec_each (procedure, &as->procedures->list) {
        append_integer(out, 4 + 2 * ADDRESS_BYTES, 4);
        append_address(as, common_label, 4, RELOCATION_NONE);
        append_address(as, procedure->start, ADDRESS_BYTES, RELOCATION_NONE);
        append_integer(out, size_of(as, procedure), ADDRESS_BYTES);
    }
}

void asm_finish_frame_tables(Assembler *as)
{
    if (!as->procedures || !as->procedures->list.count)
        return;
    if (as->procedures->has_eh_frame)
        make_eh_frame(as);
    if (as->procedures->has_debug_frame)
        make_debug_frame(as);
}

const Directive frame_directives[] = {
    {".cfi_sections", choose_sections, 0, 0},
    {".cfi_startproc", mark_procedure, true, 0},
    {".cfi_endproc", mark_procedure, false, 0},
    {0},
};

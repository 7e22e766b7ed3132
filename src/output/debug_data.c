#include "output/debug_data.h"

#include "object/dwarf.h"
#include "output/parts.h"

static const char part_names[DEBUG_PART_COUNT][16] = {
    ".debug_abbrev", ".debug_info", ".debug_ranges", ".debug_frame", ".debug_line"};

void append_late(DebugData *data, LateValue value)
{
    vec_push(data->bytes.arena, &data->fixups, {data->bytes.size, value});
    append_integer(&data->bytes, 0, value.bytes);
}

static bool is_present(const DebugData *parts, DebugPart part)
{
    return parts[part].bytes.size || part == DEBUG_LINE_TABLE;
}

/* ---- Objects ---- */

uint32_t section_symbol(Job *job, Object *object, uint32_t section)
{
    for (uint32_t i = object->symbols.count;
         i-- > 0 && object->symbols.data[i].type == STT_SECTION;)
        if (object->symbols.data[i].section == section)
            return i;
    return object_add_symbol(job, object, (Symbol){.section = section, .type = STT_SECTION});
}

static void write_fixup(Job *job, Object *object, Section *section, const DebugFixup *fixup,
                        DebugMark target)
{
    LateValue late = fixup->value;
    uint32_t distance = late.mark.value - late.from;
    if (late.kind == LATE_DISTANCE)
        memcpy(section->data.data + fixup->offset, &distance, sizeof distance);
    else
        vec_push(&job->arena, &section->relocations,
                 {fixup->offset, late.bytes == ADDRESS_BYTES ? RELOCATION_ABS64 : RELOCATION_ABS32,
                  section_symbol(job, object, target.section), target.value});
}

uint32_t debug_data_write(Job *job, const DebugData *parts, Object *object,
                          const uint32_t *symbol_of_global)
{
    uint32_t sections[DEBUG_PART_COUNT] = {0};
    for (DebugPart part = 0; part < DEBUG_PART_COUNT; part++)
        if (is_present(parts, part))
            sections[part] =
                object_add_section(job, object, str_from(part_names[part]), SHT_PROGBITS, 0);
    for (DebugPart part = 0; part < DEBUG_LINE_TABLE; part++) {
        Section *section = &object->sections.data[sections[part]];
        if (is_present(parts, part))
            section->data = parts[part].bytes;
        vec_each (fixup, &parts[part].fixups) {
            DebugMark target = fixup->value.mark;
            if (fixup->value.kind == LATE_PART)
                target = (DebugMark){sections[fixup->value.part], fixup->value.from};
            if (fixup->value.kind == LATE_GLOBAL) {
                Symbol symbol = object->symbols.data[symbol_of_global[fixup->value.global->index]];
                target = (DebugMark){symbol.section, symbol.value};
            }
            write_fixup(job, object, section, fixup, target);
        }
    }
    return sections[DEBUG_LINE_TABLE];
}

/* ---- Assembly ---- */

void print_quoted(const char *before, Str text, Buffer *out)
{
    buffer_text(out, before);
    buffer_char(out, '"');
    for (size_t i = 0; i < text.size; i++) {
        uint8_t c = text.data[i];
        if (c < ' ' || c > '~' || c == '"' || c == '\\')
            buffer_append(out,
                          (char[]){'\\', (char)('0' + (c >> 6)), (char)('0' + (c >> 3 & 7)),
                                   (char)('0' + (c & 7))},
                          4);
        else
            buffer_char(out, (char)c);
    }
    buffer_char(out, '"');
}

static void print_bytes(const DebugData *data, size_t from, size_t to, Buffer *out)
{
    enum { BYTES_IN_LINE = 32 };
    for (; from < to; from += BYTES_IN_LINE) {
        print_quoted("\t.ascii\t", (Str){data->bytes.data + from, MIN(to - from, BYTES_IN_LINE)},
                     out);
        buffer_char(out, '\n');
    }
}

static void print_late(Arena *arena, LateValue late, Buffer *out)
{
    buffer_text(out, late.bytes == ADDRESS_BYTES ? "\t.quad\t" : "\t.long\t");
    if (late.kind == LATE_GLOBAL) {
        asm_print_symbol_name(symbol_of(arena, late.global).name, out);
    } else if (late.kind == LATE_PART) {
        buffer_format(out, ".L%s+%u", part_names[late.part] + 1, late.from);
    } else {
        buffer_text(out, ".Lscope");
        buffer_decimal(out, late.mark.value);
    }
    if (late.kind == LATE_DISTANCE) {
        buffer_text(out, "-.Lscope");
        buffer_decimal(out, late.from);
    }
    buffer_char(out, '\n');
}

void debug_data_print(Arena *arena, const DebugData *parts, Buffer *out)
{
    for (DebugPart part = 0; part < DEBUG_PART_COUNT; part++) {
        if (!is_present(parts, part))
            continue;
        const char *name = part_names[part];
        buffer_format(out, "\t.section\t%s,\"\",@progbits\n.L%s:\n", name, name + 1);
        size_t done = 0;
        vec_each (fixup, &parts[part].fixups) {
            print_bytes(&parts[part], done, fixup->offset, out);
            print_late(arena, fixup->value, out);
            done = fixup->offset + fixup->value.bytes;
        }
        print_bytes(&parts[part], done, parts[part].bytes.size, out);
    }
}

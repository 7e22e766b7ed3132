/* Source: DWARF 4, section 7.5. */
#include "output/debug_entries.h"

#include "object/dwarf.h"

enum { DWARF_VERSION = 4, MOST_ATTRIBUTES = 16 };

struct DebugAttribute {
    DebugAttribute *next;
    uint8_t name, form; /* each is below 128, and so its own LEB128 */
    union {
        uint64_t number;
        const DebugEntry *target;
        Str text;
    };
    LateValue late;
};

typedef struct {
    uint32_t offset;
    const DebugEntry *target;
} PendingLink;

typedef struct {
    Arena *arena;
    DebugData *info;
    Buffer *abbreviations;
    NameTable codes; /* by an abbreviation's bytes */
    uint32_t code_count;
    VEC(PendingLink) links;
} Writer;

void entry_adopt(DebugEntry *parent, DebugEntry *child)
{
    if (child->parent)
        return;
    child->parent = parent;
    *(parent->last_child ? &parent->last_child->next : &parent->first_child) = child;
    parent->last_child = child;
}

DebugEntry *entry_new(Arena *arena, DebugEntry *parent, unsigned tag)
{
    DebugEntry *entry = arena_array_raw(arena, DebugEntry, 1);
    *entry = (DebugEntry){arena, .tag = tag};
    if (parent)
        entry_adopt(parent, entry);
    return entry;
}

static DebugAttribute *add(DebugEntry *entry, unsigned name, unsigned form)
{
    DebugAttribute *attribute = arena_array_raw(entry->arena, DebugAttribute, 1);
    *attribute = (DebugAttribute){.name = name, .form = form};
    *(entry->last_attribute ? &entry->last_attribute->next : &entry->first_attribute) = attribute;
    return entry->last_attribute = attribute;
}

void entry_number(DebugEntry *entry, unsigned name, uint64_t number)
{
    add(entry, name, DW_FORM_UDATA)->number = number;
}

void entry_signed(DebugEntry *entry, unsigned name, int64_t number)
{
    add(entry, name, DW_FORM_SDATA)->number = (uint64_t)number;
}

void entry_flag(DebugEntry *entry, unsigned name, bool is_set)
{
    if (is_set)
        add(entry, name, DW_FORM_FLAG_PRESENT);
}

void entry_text(DebugEntry *entry, unsigned name, Str text)
{
    if (text.size)
        add(entry, name, DW_FORM_STRING)->text = until_nul(text);
}

void entry_link(DebugEntry *entry, unsigned name, const DebugEntry *target)
{
    if (target)
        add(entry, name, DW_FORM_REF4)->target = target;
}

void entry_late(DebugEntry *entry, unsigned name, LateValue value)
{
    unsigned form = value.kind == LATE_PART       ? DW_FORM_SEC_OFFSET
                    : value.kind == LATE_DISTANCE ? DW_FORM_DATA4
                                                  : DW_FORM_ADDR;
    add(entry, name, form)->late = value;
}

void entry_expression(DebugEntry *entry, unsigned name, Str operations, LateValue last)
{
    DebugAttribute *attribute = add(entry, name, DW_FORM_EXPRLOC);
    attribute->text = operations;
    attribute->late = last;
}

/* ---- Writing ---- */

static uint32_t abbreviation_of(Writer *writer, const DebugEntry *entry)
{
    uint8_t bytes[2 * (MOST_ATTRIBUTES + 2)] = {entry->tag, entry->first_child != NULL};
    Str shape = {(const char *)bytes, 2};
    for (const DebugAttribute *each = entry->first_attribute; each; each = each->next) {
        bytes[shape.size++] = each->name;
        bytes[shape.size++] = each->form;
    }
    shape.size += 2;
    uint32_t code = names_find(&writer->codes, shape);
    if (code)
        return code;
    *names_slot(writer->arena, &writer->codes, str_copy(writer->arena, shape)) =
        ++writer->code_count;
    append_leb128(writer->abbreviations, writer->code_count, false);
    buffer_str(writer->abbreviations, shape);
    return writer->code_count;
}

static void write_attribute(Writer *writer, const DebugAttribute *attribute)
{
    Buffer *out = &writer->info->bytes;
    switch (attribute->form) {
    case DW_FORM_UDATA:
    case DW_FORM_SDATA:
        append_leb128(out, (int64_t)attribute->number, attribute->form == DW_FORM_SDATA);
        break;
    case DW_FORM_STRING:
        append_terminated(out, attribute->text);
        break;
    case DW_FORM_REF4:
        vec_push(writer->arena, &writer->links, {out->size, attribute->target});
        append_integer(out, 0, 4);
        break;
    case DW_FORM_EXPRLOC:
        append_leb128(out, (int64_t)attribute->text.size + attribute->late.bytes, false);
        buffer_str(out, attribute->text);
        break;
    default:
        break;
    }
    if (attribute->late.kind != LATE_NONE)
        append_late(writer->info, attribute->late);
}

/* In preorder.  A zero ends each list of children. */
static DebugEntry *write_entry(Writer *writer, DebugEntry *entry)
{
    Buffer *out = &writer->info->bytes;
    entry->offset = out->size;
    append_leb128(out, abbreviation_of(writer, entry), false);
    for (const DebugAttribute *each = entry->first_attribute; each; each = each->next)
        write_attribute(writer, each);
    if (entry->first_child)
        return entry->first_child;
    for (; !entry->next && entry->parent; entry = entry->parent)
        buffer_char(out, 0);
    return entry->next;
}

void entries_write(DebugEntry *root, DebugData *parts)
{
    Writer writer = {root->arena, &parts[DEBUG_INFO], &parts[DEBUG_ABBREVIATIONS].bytes};
    Buffer *out = &writer.info->bytes;
    append_integer(out, 0, 4);
    append_integer(out, DWARF_VERSION, 2);
    append_late(writer.info, late_offset(DEBUG_ABBREVIATIONS, 0));
    buffer_char(out, ADDRESS_BYTES);
    for (DebugEntry *entry = root; entry;)
        entry = write_entry(&writer, entry);
    vec_each (link, &writer.links)
        memcpy(out->data + link->offset, &link->target->offset, sizeof link->target->offset);
    set_length(out, 0);
    buffer_char(writer.abbreviations, 0);
}

/* Makes entries for the types and namespaces that something refers to.  A class has its data, but
 * neither its methods nor its template parameters.  Source: DWARF 4, chapter 5. */
#include "object/dwarf.h"
#include "output/debug_info.h"

static bool is_record(uint64_t tag)
{
    return tag == DW_TAG_STRUCTURE_TYPE || tag == DW_TAG_CLASS_TYPE || tag == DW_TAG_UNION_TYPE;
}

static bool is_sized(uint64_t tag)
{
    return is_record(tag) || tag == DW_TAG_BASE_TYPE || tag == DW_TAG_ENUMERATION_TYPE;
}

static bool is_pointer(uint64_t tag)
{
    return tag == DW_TAG_POINTER_TYPE || tag == DW_TAG_REFERENCE_TYPE ||
           tag == DW_TAG_RVALUE_REFERENCE_TYPE;
}

static bool is_known_type(uint64_t tag)
{
    return is_sized(tag) || is_pointer(tag) || tag == DW_TAG_ARRAY_TYPE || tag == DW_TAG_TYPEDEF ||
           tag == DW_TAG_CONST_TYPE || tag == DW_TAG_VOLATILE_TYPE || tag == DW_TAG_RESTRICT_TYPE ||
           tag == DW_TAG_ATOMIC_TYPE || tag == DW_TAG_SUBROUTINE_TYPE;
}

static DebugEntry *entry_for(DebugInfo *info, const DebugNode *node)
{
    DebugEntry **entry = &info->entries[node->index];
    if (!*entry) {
        bool is_known = is_known_type(node->tag) || node->tag == DW_TAG_NAMESPACE;
        *entry = entry_new(info->arena, NULL, is_known ? node->tag : DW_TAG_UNSPECIFIED_TYPE);
        vec_push(info->arena, &info->unfilled, node);
    }
    return *entry;
}

DebugEntry *type_entry(DebugInfo *info, const DebugNode *type)
{
    return type && type->tag != DW_TAG_SUBPROGRAM ? entry_for(info, type) : NULL;
}

DebugEntry *namespace_of(DebugInfo *info, const DebugNode *node)
{
    const DebugNode *scope = node->scope;
    return scope && scope->tag == DW_TAG_NAMESPACE ? entry_for(info, scope) : info->root;
}

static bool is_signed_type(const DebugNode *type)
{
    enum { MOST_TYPEDEFS = 16 };
    for (unsigned i = 0; type && type->type && i < MOST_TYPEDEFS; i++)
        type = type->type;
    return !type || type->encoding == DW_ATE_SIGNED || type->encoding == DW_ATE_SIGNED_CHAR;
}

static void add_member(DebugInfo *info, DebugEntry *record, const DebugNode *member)
{
    bool is_base = member->tag == DW_TAG_INHERITANCE;
    if ((member->tag != DW_TAG_MEMBER && !is_base) || member->flags & DEBUG_STATIC_MEMBER)
        return;
    DebugEntry *entry = entry_new(info->arena, record, member->tag);
    describe_declaration(info, entry, member);
    entry_link(entry, DW_AT_TYPE, type_entry(info, member->type));
    if (member->flags & DEBUG_BIT_FIELD) {
        entry_number(entry, DW_AT_BIT_SIZE, member->size);
        entry_number(entry, DW_AT_DATA_BIT_OFFSET, member->offset);
    } else if (!(member->flags & DEBUG_VIRTUAL)) {
        entry_number(entry, DW_AT_DATA_MEMBER_LOCATION, member->offset / 8);
    }
}

static void add_element(DebugInfo *info, DebugEntry *parent, const DebugNode *type,
                        const DebugNode *element)
{
    if (is_record(type->tag)) {
        add_member(info, parent, element);
    } else if (element->tag == DW_TAG_SUBRANGE_TYPE) {
        DebugEntry *entry = entry_new(info->arena, parent, element->tag);
        if ((int64_t)element->value > 0)
            entry_number(entry, DW_AT_COUNT, element->value);
    } else if (element->tag == DW_TAG_ENUMERATOR) {
        DebugEntry *entry = entry_new(info->arena, parent, element->tag);
        entry_text(entry, DW_AT_NAME, element->name);
        if (is_signed_type(type->type))
            entry_signed(entry, DW_AT_CONST_VALUE, (int64_t)element->value);
        else
            entry_number(entry, DW_AT_CONST_VALUE, element->value);
    }
}

static void add_signature(DebugInfo *info, DebugEntry *entry, const DebugNode *type)
{
    vec_each (each, &type->elements) {
        DebugEntry *holder = entry;
        if (each != type->elements.data && *each)
            holder = entry_new(info->arena, entry, DW_TAG_FORMAL_PARAMETER);
        entry_link(holder, DW_AT_TYPE, type_entry(info, *each));
    }
}

static void fill_type(DebugInfo *info, const DebugNode *type)
{
    DebugEntry *entry = info->entries[type->index];
    bool is_nested = type->scope && is_record(type->scope->tag);
    entry_adopt(is_nested ? entry_for(info, type->scope) : namespace_of(info, type), entry);
    describe_declaration(info, entry, type);
    if (type->tag == DW_TAG_SUBROUTINE_TYPE) {
        add_signature(info, entry, type);
        return;
    }
    entry_link(entry, DW_AT_TYPE, type_entry(info, type->type));
    if (type->tag == DW_TAG_BASE_TYPE)
        entry_number(entry, DW_AT_ENCODING, type->encoding);
    entry_flag(entry, DW_AT_DECLARATION, type->flags & DEBUG_DECLARED_ONLY);
    /* An array's size follows from its elements, unless it is a vector with padding. */
    bool has_size = is_sized(type->tag) || is_pointer(type->tag) || type->flags & DEBUG_VECTOR;
    if (has_size && type->size && !(type->flags & DEBUG_DECLARED_ONLY))
        entry_number(entry, DW_AT_BYTE_SIZE, divide_up(type->size, 8));
    vec_each (element, &type->elements)
        if (*element)
            add_element(info, entry, type, *element);
}

void fill_types(DebugInfo *info)
{
    for (uint32_t i = 0; i < info->unfilled.count; i++)
        fill_type(info, info->unfilled.data[i]);
}

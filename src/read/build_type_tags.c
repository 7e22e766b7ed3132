/* Reads !tbaa.  A tag is (base type, access type, offset), and a type is a name followed by pairs
 * of a member's type and its offset; a scalar's one member is its parent.  Types are told apart by
 * their names, so that those of linked files agree.  Anything else counts as no tag.
 *
 * Source: LLVM's LangRef, "'tbaa' Metadata".
 */
#include "read/build.h"

enum { LONGEST_PATH = 24, MOST_MEMBERS = 256 };

static uint64_t hash_of(Str name, uint64_t offset)
{
    uint64_t hash = offset;
    for (size_t i = 0; i <= name.size; i++)
        hash = (hash ^ hash >> 29 ^ (i < name.size ? (uint8_t)name.data[i] : 0)) *
                   UINT64_C(0x9e3779b97f4a7c15) +
               1;
    return hash;
}

static bool read_offset(Tuple *tuple, uint64_t *offset)
{
    const IrValue *constant = next_member(tuple).constant;
    *offset = constant && constant->op == IR_CONST ? constant->bits : 0;
    return !constant || constant->op == IR_CONST;
}

/* The last member that starts at or before `*offset`, which becomes the offset in that. */
static const void *member_at(Tuple *type, uint64_t *offset)
{
    const void *found = NULL;
    uint64_t found_start = 0;
    for (unsigned i = 0; type->next; i++) {
        const void *member = next_member(type).node;
        uint64_t start;
        if (!read_offset(type, &start) || i == MOST_MEMBERS)
            return NULL;
        if (start > *offset)
            break;
        found = member;
        found_start = start;
    }
    *offset -= found_start;
    return found;
}

static uint32_t add_tag(Tuple tag)
{
    Reader *reader = tag.reader;
    const void *node = next_member(&tag).node;
    uint64_t offset, path[LONGEST_PATH];
    if (!next_member(&tag).node || !read_offset(&tag, &offset) ||
        reader->program->type_tags.count == UINT16_MAX)
        return 0;
    for (uint32_t length = 0; node && length < LONGEST_PATH; length++) {
        Tuple type = open_tuple(reader, node);
        Str name = next_member(&type).text;
        if (!name.data)
            return 0;
        path[length] = hash_of(name, offset);
        if (!type.next && length && !offset) {
            IrTypeTag found = {path[length], length,
                               arena_copy(reader->arena, path, length * sizeof *path)};
            vec_push(reader->arena, &reader->program->type_tags, found);
            return reader->program->type_tags.count;
        }
        node = member_at(&type, &offset);
    }
    return 0;
}

static bool is_of_variable(const IrValue *access)
{
    const IrValue *pointer = access->operands[0];
    return (pointer->op == IR_ADDRSPACECAST ? pointer->operands[0] : pointer)->op == IR_ALLOCA;
}

void apply_type_tag(Reader *reader, const void *node, IrValue *access)
{
    if ((access->op != IR_LOAD && access->op != IR_STORE) || is_of_variable(access))
        return;
    Tuple tag = open_tuple(reader, node);
    Str key = {(const char *)&tag.next, sizeof tag.next};
    uint32_t number = names_find(&reader->type_tags, key);
    if (!number) {
        number = 1 + add_tag(tag);
        *names_slot(reader->arena, &reader->type_tags, str_copy(reader->arena, key)) = number;
    }
    access->access.tags.type = (uint16_t)(number - 1);
}

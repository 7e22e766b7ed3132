/* Decodes bitcode's metadata: strings, constants, tuples and attachments.  Debug nodes are kept
 * for bitcode_debug.c, and other nodes only take up their numbers.
 */
#include "read/bitcode.h"

enum {
    CODE_STRING = 1,
    CODE_TUPLE = 3,
    CODE_NAME = 4,
    CODE_DISTINCT_TUPLE = 5,
    CODE_KIND = 6,
    CODE_NAMED_TUPLE = 10,
    CODE_STRINGS = 35,
    CODE_GLOBAL_ATTACHMENTS = 36,
    CODE_INDEX_OFFSET = 38,
    CODE_INDEX = 39,
};

void note_metadata_kinds(Bitcode *bitcode, Block block)
{
    for (Entry entry; bitstream_next_record(&block, &entry);) {
        MetadataKind *kind =
            numbered_element(bitcode, &bitcode->metadata_kinds, take_field(bitcode, &entry.fields));
        Str name = fields_as_text(bitcode, entry.fields);
        *kind = (MetadataKind){instruction_attachment(name), global_attachment(name)};
    }
}

static uint64_t *save_list(Bitcode *bitcode, Fields fields)
{
    size_t count = fields_left(fields);
    uint64_t *list = arena_array_raw(bitcode->reader.arena, uint64_t, count + 1);
    memcpy(list, fields.next, count * sizeof *list);
    list[count] = END_OF_LIST;
    return list;
}

/* The blob has the lengths, and then the characters. */
static void note_strings(Bitcode *bitcode, const Block *block, Entry entry)
{
    uint64_t count = take_field(bitcode, &entry.fields);
    uint32_t offset = check_index(bitcode, take_field(bitcode, &entry.fields), entry.blob.size + 1);
    if (!entry.blob.data)
        fail_damaged(bitcode, "metadata strings have no text");
    Fields lengths = bitstream_unpack(block, (Str){entry.blob.data, offset}, count);
    for (Str rest = str_skip(entry.blob, offset); fields_left(lengths); lengths.next++) {
        Str text = {rest.data, check_index(bitcode, *lengths.next, rest.size + 1)};
        vec_push(bitcode->reader.arena, &bitcode->metadata, {.code = CODE_STRING, .text = text});
        rest = str_skip(rest, text.size);
    }
}

/* Unlike other tuples, it cannot hold null, and so numbers its members from 0. */
static void note_named_tuple(Bitcode *bitcode, UseKind kind, Fields fields)
{
    uint64_t *members = save_list(bitcode, fields);
    for (size_t i = 0; i < fields_left(fields); i++)
        members[i]++;
    MetadataNode *node = arena_new(bitcode->reader.arena, MetadataNode);
    *node = (MetadataNode){.code = CODE_TUPLE, .fields = members};
    vec_push(bitcode->reader.arena, &bitcode->named_metadata, {kind, node, NULL});
}

static void note_global_attachments(Bitcode *bitcode, Fields fields)
{
    const ValueSlot *slot = element_at(bitcode, &bitcode->values, take_field(bitcode, &fields));
    if (slot->code == SLOT_GLOBAL && bitcode->globals.data[slot->global].kind == GLOBAL_VARIABLE)
        bitcode->globals.data[slot->global].attachments = save_list(bitcode, fields);
}

static void note_node(Bitcode *bitcode, uint32_t code, Fields fields)
{
    MetadataNode node = {.code = code == CODE_DISTINCT_TUPLE ? CODE_TUPLE : code};
    if (node.code == CODE_TUPLE)
        node.fields = save_list(bitcode, fields);
    else if (code == CODE_STRING)
        node.text = fields_as_text(bitcode, fields);
    else if (code == METADATA_VALUE)
        node.fields = save_list(bitcode, take_fields(bitcode, &fields, 2));
    else
        node.fields = save_debug_fields(bitcode, code, fields);
    vec_push(bitcode->reader.arena, &bitcode->metadata, node);
}

void note_metadata(Bitcode *bitcode, Block block)
{
    UseKind named = USE_NONE;
    for (Entry entry; bitstream_next_record(&block, &entry);) {
        switch (entry.code) {
        case CODE_STRINGS:
            note_strings(bitcode, &block, entry);
            break;
        case CODE_NAME:
            named = named_metadata(fields_as_text(bitcode, entry.fields));
            break;
        case CODE_NAMED_TUPLE:
            if (named != USE_NONE)
                note_named_tuple(bitcode, named, entry.fields);
            break;
        case CODE_GLOBAL_ATTACHMENTS:
            note_global_attachments(bitcode, entry.fields);
            break;
        case CODE_KIND:
        case CODE_INDEX_OFFSET:
        case CODE_INDEX:
            break;
        default:
            note_node(bitcode, entry.code, entry.fields);
        }
    }
}

const void *first_member_in_bitcode(Reader *reader, const void *node)
{
    (void)reader;
    const MetadataNode *tuple = node;
    return tuple->code == CODE_TUPLE && *tuple->fields != END_OF_LIST ? tuple->fields : NULL;
}

Member next_member_in_bitcode(Tuple *tuple)
{
    Bitcode *bitcode = (Bitcode *)tuple->reader;
    const uint64_t *field = tuple->next;
    const MetadataNode *node = node_or_null(bitcode, *field);
    tuple->next = field[1] == END_OF_LIST ? NULL : field + 1;
    spend(bitcode, 1);
    if (node->code == CODE_STRING)
        return (Member){.text = node->text};
    if (node->code == METADATA_VALUE)
        return (Member){.constant = decode_constant(bitcode, node->fields[1])};
    return (Member){.node = node};
}

void attach_to_global(Bitcode *bitcode, IrGlobal *global, Fields pairs)
{
    for (; fields_left(pairs) >= 2; pairs.next += 2) {
        UseKind use = element_at(bitcode, &bitcode->metadata_kinds, pairs.next[0])->on_global;
        const MetadataNode *node = element_at(bitcode, &bitcode->metadata, pairs.next[1]);
        if (use != USE_NONE)
            apply_metadata(&bitcode->reader, (MetadataUse){use, node, global});
    }
}

static void attach_to_instruction(Bitcode *bitcode, IrValue *value, Fields pairs)
{
    for (; value && fields_left(pairs) >= 2; pairs.next += 2) {
        Attachment kind =
            element_at(bitcode, &bitcode->metadata_kinds, pairs.next[0])->on_instruction;
        value->flags |= kind.flags;
        if (kind.use != USE_NONE) {
            const MetadataNode *node = element_at(bitcode, &bitcode->metadata, pairs.next[1]);
            apply_metadata(&bitcode->reader, (MetadataUse){kind.use, node, value});
        }
    }
}

/* An instruction's record starts with its number; the function's own has only pairs. */
void read_attachment_block(Bitcode *bitcode, Block block)
{
    for (Entry entry; bitstream_next_record(&block, &entry);) {
        if (fields_left(entry.fields) % 2) {
            uint64_t number = take_field(bitcode, &entry.fields);
            IrValue *value = *element_at(bitcode, &bitcode->instructions, number);
            attach_to_instruction(bitcode, value, entry.fields);
        } else {
            attach_to_global(bitcode, bitcode->reader.func->global, entry.fields);
        }
    }
}

IrValue *decode_metadata_argument(Bitcode *bitcode, uint32_t number)
{
    Reader *reader = &bitcode->reader;
    const MetadataNode *node = element_at(bitcode, &bitcode->metadata, number);
    Str *text = arena_copy(reader->arena, &node->text, sizeof(Str));
    if (node->code != CODE_STRING)
        apply_metadata(reader, (MetadataUse){USE_ARGUMENT, node, text});
    IrValue *value = ir_new_value(reader->func, IR_METADATA, TYPE_OPAQUE, 0);
    value->text = text;
    return value;
}

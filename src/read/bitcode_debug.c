/* Decodes nodes of debug metadata from bitcode, when something asks for them. */
#include "read/bitcode.h"
#include "read/debug.h"

enum { CODE_LOCATION = 7, CODE_SUBRANGE = 13, CODE_ENUMERATOR, CODE_EXPRESSION = 29 };
enum { MOST_FIELDS = 13 };

#define TEXT(member) DEBUG_FIELD(TEXT, member)
#define NUMBER(member) DEBUG_FIELD(NUMBER, member)
#define LINK(member) DEBUG_FIELD(LINK, member)
#define TYPE DEBUG_FIELD(TYPE, type)
#define LIST DEBUG_FIELD(LIST, elements)
#define TYPE_FIELDS                                                             \
    [1] = NUMBER(tag), TEXT(name), LINK(file), NUMBER(line), LINK(scope), TYPE, \
    NUMBER(size), [9] = NUMBER(offset), NUMBER(flags)

typedef struct {
    uint8_t level, tag;
    uint8_t size_flag; /* in the first field: since LLVM 21, sizes and offsets are nodes */
    DebugField fields[MOST_FIELDS];
} NodeLayout;

/* By the codes of their records. */
/* clang-format off */
static const NodeLayout layouts[] = {
    [CODE_LOCATION]   = {DEBUG_LINES, 0, 0, {[1] = NUMBER(line), NUMBER(column), [4] = LINK(call)}},
    [CODE_SUBRANGE]   = {DEBUG_VARIABLES, DW_TAG_SUBRANGE_TYPE},
    [CODE_ENUMERATOR] = {DEBUG_VARIABLES, DW_TAG_ENUMERATOR, 0, {[2] = TEXT(name)}},
    [15] = {DEBUG_VARIABLES, 0, 2, {[1] = NUMBER(tag), TEXT(name), NUMBER(size), [5] = NUMBER(encoding)}},
    [16] = {DEBUG_LINES, 0, 0, {[1] = TEXT(name), TEXT(directory)}},        /* file */
    [17] = {DEBUG_VARIABLES, 0, 2, {TYPE_FIELDS}},                          /* derived */
    [18] = {DEBUG_VARIABLES, 0, 4, {TYPE_FIELDS, LIST}},                    /* composite */
    [19] = {DEBUG_VARIABLES, DW_TAG_SUBROUTINE_TYPE, 0, {[2] = LIST}},
    [20] = {DEBUG_LINES, 0, 0, {[1] = NUMBER(language), LINK(file)}},       /* unit */
    [21] = {DEBUG_LINES, DW_TAG_SUBPROGRAM, 0,
            {[1] = LINK(scope), TEXT(name), TEXT(linkage_name), LINK(file), NUMBER(line), TYPE,
             [9] = NUMBER(function_flags), [12] = LINK(unit)}},
    [22] = {DEBUG_LINES, DW_TAG_LEXICAL_BLOCK, 0, {[1] = LINK(scope), LINK(file)}},
    [23] = {DEBUG_LINES, 0, 0, {[1] = LINK(scope), LINK(file), NUMBER(value)}}, /* a block's file */
    [24] = {DEBUG_LINES, DW_TAG_NAMESPACE, 0, {[1] = LINK(scope), TEXT(name)}},
    [27] = {DEBUG_VARIABLES, DW_TAG_VARIABLE, 0,                            /* global */
            {[1] = LINK(scope), TEXT(name), TEXT(linkage_name), LINK(file), NUMBER(line), TYPE,
             NUMBER(is_local)}},
    [28] = {DEBUG_VARIABLES, DW_TAG_VARIABLE, 0,
            {[1] = LINK(scope), TEXT(name), LINK(file), NUMBER(line), TYPE, NUMBER(value)}},
    [CODE_EXPRESSION] = {DEBUG_VARIABLES},
    [37] = {DEBUG_VARIABLES, 0, 0, {[1] = DEBUG_FIELD(TYPE, variable)}},    /* a global's expression */
};
/* clang-format on */

const uint64_t *save_debug_fields(Bitcode *bitcode, uint32_t code, Fields fields)
{
    if (code >= COUNT_OF(layouts) || !layouts[code].level ||
        layouts[code].level > bitcode->reader.program->debug_level)
        return NULL;
    uint64_t *saved = arena_array(bitcode->reader.arena, uint64_t, MOST_FIELDS);
    memcpy(saved, fields.next, MIN(fields_left(fields), MOST_FIELDS) * sizeof *saved);
    return saved;
}

static const DebugNode *node_for(Bitcode *bitcode, const MetadataNode *source)
{
    if (source->code >= COUNT_OF(layouts) || !layouts[source->code].level || !source->fields)
        return NULL;
    if (!source->decoded)
        ((MetadataNode *)source)->decoded = new_debug_node(&bitcode->reader, source);
    return source->decoded;
}

static const ValueSlot *value_in(Bitcode *bitcode, const MetadataNode *node)
{
    return node->code == METADATA_VALUE && node->fields[1] < bitcode->values.count
               ? &bitcode->values.data[node->fields[1]]
               : NULL;
}

/* 0 for what is no constant, such as the length of a variable array. */
static uint64_t constant_in(Bitcode *bitcode, uint64_t field)
{
    const MetadataNode *node = node_or_null(bitcode, field);
    const ValueSlot *slot = value_in(bitcode, node);
    if (!slot || slot->code == SLOT_LOCAL || slot->code == SLOT_GLOBAL)
        return 0;
    const IrValue *constant = decode_constant(bitcode, node->fields[1]);
    return constant->op == IR_CONST ? constant->bits : 0;
}

static DebugNodes decode_list(Bitcode *bitcode, const MetadataNode *tuple)
{
    DebugNodes list = {0};
    for (const uint64_t *at = first_member_in_bitcode(&bitcode->reader, tuple);
         at && *at != END_OF_LIST; at++)
        vec_push(bitcode->reader.arena, &list, node_for(bitcode, node_or_null(bitcode, *at)));
    spend(bitcode, list.count);
    return list;
}

static void decode_field(Bitcode *bitcode, DebugNode *node, DebugField field, uint64_t value)
{
    FieldKind kind = kind_to_read(&bitcode->reader, field);
    if (kind == FIELD_TEXT)
        field_in(node, field, Str) = node_or_null(bitcode, value)->text;
    else if (kind == FIELD_NUMBER)
        field_in(node, field, uint64_t) = value;
    else if (kind == FIELD_LINK || kind == FIELD_TYPE)
        field_in(node, field, const DebugNode *) = node_for(bitcode, node_or_null(bitcode, value));
    else if (kind == FIELD_LIST)
        field_in(node, field, DebugNodes) = decode_list(bitcode, node_or_null(bitcode, value));
}

/* Of its first word. */
static uint64_t enumerator_value(const uint64_t *fields)
{
    enum { IS_UNSIGNED = 2 };
    uint64_t width = fields[1], bits = decode_signed(fields[3]);
    return fields[0] & IS_UNSIGNED || width - 1 >= 64 ? bits : (uint64_t)sign_extend(bits, width);
}

static void decode_fields(Bitcode *bitcode, UnreadNode unread)
{
    const MetadataNode *source = unread.source;
    const NodeLayout *layout = &layouts[source->code];
    DebugNode *node = unread.node;
    node->tag = layout->tag;
    for (unsigned i = 1; i < MOST_FIELDS; i++)
        decode_field(bitcode, node, layout->fields[i], source->fields[i]);
    if (source->fields[0] & layout->size_flag) {
        node->size = constant_in(bitcode, node->size);
        node->offset = constant_in(bitcode, node->offset);
    }
    if (source->code == CODE_LOCATION) /* Its scope cannot be null, and so counts from 0. */
        node->scope = node_for(bitcode, node_or_null(bitcode, source->fields[3] + 1));
    else if (source->code == CODE_SUBRANGE)
        node->value = constant_in(bitcode, source->fields[1]);
    else if (source->code == CODE_ENUMERATOR)
        node->value = enumerator_value(source->fields);
}

const DebugNode *debug_node_in_bitcode(Reader *reader, const void *source)
{
    const DebugNode *node = node_for((Bitcode *)reader, source);
    while (reader->unread_nodes.count)
        decode_fields((Bitcode *)reader, vec_pop(&reader->unread_nodes));
    return node;
}

static const DebugNode *debug_node_or_null(Bitcode *bitcode, uint64_t field)
{
    return field ? debug_node_in_bitcode(&bitcode->reader, node_or_null(bitcode, field)) : NULL;
}

IrLine decode_line(Bitcode *bitcode, Fields fields)
{
    IrLine line = {.line = take_field(bitcode, &fields)};
    line.column = take_field(bitcode, &fields);
    line.scope = debug_node_or_null(bitcode, take_field(bitcode, &fields));
    if (names_callee(&bitcode->reader, line.scope))
        line.call = debug_node_or_null(bitcode, take_optional(&fields));
    return line;
}

/* ---- Variables ---- */

/* Whether it does no more than name an address space and then follow a pointer.  Both are optional.
 */
static bool decode_simple_expression(const MetadataNode *node, bool *is_indirect)
{
    if (node->code != CODE_EXPRESSION)
        return false;
    const uint64_t *step = node->fields + 1;
    if (step[0] == DW_OP_CONSTU && step[2] == DW_OP_SWAP && step[3] == DW_OP_XDEREF)
        step += 4;
    *is_indirect = *step == DW_OP_DEREF;
    return !step[*is_indirect];
}

static void decode_declaration(Bitcode *bitcode, const DebugNode *place, uint64_t variable,
                               uint64_t expression, uint64_t address)
{
    const ValueSlot *slot = value_in(bitcode, node_or_null(bitcode, address + 1));
    bool is_indirect = false;
    bool is_simple = slot && slot->code == SLOT_LOCAL &&
                     decode_simple_expression(node_or_null(bitcode, expression + 1), &is_indirect);
    declare_variable(&bitcode->reader, bitcode->reader.func->global,
                     debug_node_or_null(bitcode, variable + 1), place,
                     is_simple ? slot->local : NULL, is_indirect);
}

void decode_declaration_call(Bitcode *bitcode, uint64_t address, uint64_t variable,
                             uint64_t expression)
{
    const IrGlobal *function = bitcode->reader.func->global;
    uint32_t count = function->variables.count;
    decode_declaration(bitcode, &(DebugNode){0}, variable, expression, address);
    bitcode->has_unplaced_variable = function->variables.count > count;
}

void decode_declaration_record(Bitcode *bitcode, Fields fields)
{
    const uint64_t *numbers = take_fields(bitcode, &fields, 4).next;
    decode_declaration(bitcode, debug_node_or_null(bitcode, numbers[0] + 1), numbers[1], numbers[2],
                       numbers[3]);
}

/* Decodes bitcode's attributes.  A function or a call names a list of groups, and each group holds
 * the attributes of one slot: the result, a parameter or the function itself.
 */
#include "read/bitcode.h"

enum { SLOT_RESULT = 0, SLOT_FIRST_PARAM = 1 };
#define SLOT_FUNCTION UINT32_MAX

typedef enum {
    FORM_BARE = 0,
    FORM_NUMBER = 1,
    FORM_KEY = 3,
    FORM_KEY_AND_VALUE = 4,
    FORM_WITHOUT_TYPE = 5,
    FORM_TYPE = 6,
    FORM_RANGE = 7,
    FORM_RANGES = 8,
} Form;

enum { KEY_ALIGN = 1, KEY_MEMORY = 86 };

/* By LLVM's number of the attribute. */
static const struct {
    uint16_t on_param, on_function;
} meanings[] = {
    [2] = {0, FUNCTION_ALWAYSINLINE},
    [3] = {PARAM_BYVAL, 0},
    [5] = {PARAM_INREG, 0},
    [6] = {0, FUNCTION_OPTSIZE},
    [9] = {PARAM_NOALIAS, 0},
    [14] = {0, FUNCTION_NOINLINE},
    [17] = {0, FUNCTION_NORETURN},
    [19] = {0, FUNCTION_OPTSIZE},
    [20] = {PARAM_READONLY | PARAM_WRITEONLY, FUNCTION_READS_NOTHING | FUNCTION_WRITES_NOTHING},
    [21] = {PARAM_READONLY, FUNCTION_WRITES_NOTHING},
    [24] = {PARAM_SIGNEXT, 0},
    [29] = {PARAM_SRET, 0},
    [34] = {PARAM_ZEROEXT, 0},
    [37] = {0, FUNCTION_OPTNONE},
    [39] = {PARAM_NONNULL, 0},
    [43] = {0, FUNCTION_CONVERGENT},
    [48] = {0, FUNCTION_NORECURSE},
    [52] = {PARAM_WRITEONLY, FUNCTION_READS_NOTHING},
    [54] = {0, FUNCTION_STRICTFP},
    [69] = {PARAM_BYREF, 0},
    [70] = {0, FUNCTION_MUSTPROGRESS},
};

void note_attribute_groups(Bitcode *bitcode, Block block)
{
    for (Entry entry; bitstream_next_record(&block, &entry);) {
        AttributeGroup *group = numbered_element(bitcode, &bitcode->attribute_groups,
                                                 take_field(bitcode, &entry.fields));
        group->slot = take_field(bitcode, &entry.fields);
        group->fields = save_fields(bitcode, entry.fields);
    }
}

void note_attribute_lists(Bitcode *bitcode, Block block)
{
    for (Entry entry; bitstream_next_record(&block, &entry);)
        vec_push(bitcode->reader.arena, &bitcode->attribute_lists,
                 save_fields(bitcode, entry.fields));
}

static Str take_terminated(Bitcode *bitcode, Fields *fields)
{
    const uint64_t *start = fields->next;
    while (take_field(bitcode, fields))
        continue;
    return fields_as_text(bitcode, (Fields){start, fields->next - 1});
}

void skip_range(Bitcode *bitcode, Fields *fields, uint64_t bits)
{
    uint64_t words = bits > 64 ? take_field(bitcode, fields) : 2;
    take_fields(bitcode, fields, (words >> 32) + (uint32_t)words);
}

/* Each kind of memory has a bit for reading and then one for writing.  The top byte is no kind. */
static uint32_t decode_memory_effects(uint64_t effects)
{
    const uint64_t reads = UINT64_C(0x55555555555555);
    return (effects & reads ? 0 : FUNCTION_READS_NOTHING) |
           (effects & reads << 1 ? 0 : FUNCTION_WRITES_NOTHING);
}

static void decode_known(Bitcode *bitcode, Form form, Fields *fields, IrParam *param,
                         IrAttributes *attributes)
{
    uint64_t key = take_field(bitcode, fields);
    bool has_value = form != FORM_BARE && form != FORM_WITHOUT_TYPE;
    uint64_t value = has_value ? take_field(bitcode, fields) : 0;
    if (form == FORM_RANGE) {
        skip_range(bitcode, fields, value);
    } else if (form == FORM_RANGES) {
        for (uint64_t bits = take_field(bitcode, fields); value; value--)
            skip_range(bitcode, fields, bits);
    } else if (key == KEY_ALIGN) {
        if (!is_power_of_two(value))
            fail_damaged(bitcode, "an alignment is no power of two");
        param->alignment = decode_alignment(bitcode, bit_width(value));
    } else if (key == KEY_MEMORY) {
        attributes->flags |= decode_memory_effects(value);
    } else if (key < COUNT_OF(meanings)) {
        param->flags |= meanings[key].on_param;
        attributes->flags |= meanings[key].on_function;
        if (meanings[key].on_param & (PARAM_BYVAL | PARAM_BYREF | PARAM_SRET))
            param->pointee = decode_sized_type(bitcode, form == FORM_TYPE ? value : END_OF_LIST);
    }
}

static void decode_group(Bitcode *bitcode, AttributeGroup *group)
{
    Arena *arena = bitcode->reader.arena;
    IrAttributes *attributes = arena_new(arena, IrAttributes);
    for (Fields fields = group->fields; fields_left(fields);) {
        uint64_t form = take_field(bitcode, &fields);
        if (form == FORM_KEY || form == FORM_KEY_AND_VALUE) {
            Str key = take_terminated(bitcode, &fields);
            Str value = form == FORM_KEY ? STR("") : take_terminated(bitcode, &fields);
            vec_push(arena, &attributes->strings, {key, value});
            group->param.flags |= str_is(key, "amdgpu-hidden-argument") ? PARAM_HIDDEN : 0;
        } else if (form <= FORM_RANGES) {
            decode_known(bitcode, form, &fields, &group->param, attributes);
        } else {
            fail_damaged(bitcode, "an attribute has an unknown form");
        }
    }
    group->attributes = attributes;
}

static void describe_param(IrParam *param, const AttributeGroup *group)
{
    param->flags = group->param.flags;
    param->alignment = group->param.alignment;
    param->pointee = group->param.pointee;
}

const IrAttributes *apply_attribute_list(Bitcode *bitcode, uint64_t number, IrSignature *signature)
{
    const IrAttributes *attributes = &ir_no_attributes;
    if (!number)
        return attributes;
    Fields list = *element_at(bitcode, &bitcode->attribute_lists, number - 1);
    spend(bitcode, fields_left(list));
    for (; fields_left(list); list.next++) {
        AttributeGroup *group = element_at(bitcode, &bitcode->attribute_groups, *list.next);
        if (!fields_left(group->fields))
            continue;
        if (!group->attributes)
            decode_group(bitcode, group);
        if (group->slot == SLOT_FUNCTION)
            attributes = group->attributes;
        else if (group->slot == SLOT_RESULT)
            describe_param(&signature->result, group);
        else if (group->slot - SLOT_FIRST_PARAM < signature->param_count)
            describe_param(&signature->params[group->slot - SLOT_FIRST_PARAM], group);
    }
    return attributes;
}

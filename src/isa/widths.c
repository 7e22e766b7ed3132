/* How many bits the encodings have for immediates and for modifiers that are numbers.  The encoder
 * takes for granted that they fit.  layout.c has the fields of the memory formats.
 *
 * Source: the microcode formats in AMD's ISA manuals.
 */
#include "isa/validator.h"

/* An instruction has the field if it has one of the formats, encodings, rules and traits that the
 * row lists.  Rows that share a member of Modifiers are tried in order. */
typedef struct {
    char too_wide[48];
    uint8_t member, width;
    uint32_t formats, encodings, traits;
    uint64_t rules;
} ModifierField;

enum {
    DPP16 = 1 << ENCODING_DPP | 1 << ENCODING_E64_DPP,
    DPP8 = 1 << ENCODING_DPP8 | 1 << ENCODING_E64_DPP8,
};

#define FIELD(member, width, ...)                                                        \
    {                                                                                    \
#member " is too large for " #width " bits", offsetof(Modifiers, member), width, \
            __VA_ARGS__                                                                  \
    }

static const ModifierField modifier_fields[] = {
    FIELD(cbsz, 3, .traits = TRAIT_MFMA),
    FIELD(abid, 4, .traits = TRAIT_MFMA),
    FIELD(blgp, 3, .traits = TRAIT_MFMA),
    FIELD(a_format, 3, .rules = RULE_MIXED_FORMATS),
    FIELD(b_format, 3, .rules = RULE_MIXED_FORMATS),
    FIELD(a_scale_format, 2, .rules = RULE_MATRIX_SCALES),
    FIELD(b_scale_format, 2, .rules = RULE_MATRIX_SCALES),
    FIELD(scale_select, 4, .rules = RULE_SCALE_SEL),
    FIELD(index_key, 2, .rules = RULE_SPARSE),
    FIELD(dpp_control, 9, .encodings = DPP16),
    FIELD(dpp_control, 24, .encodings = DPP8),
    FIELD(row_mask, 4, .encodings = DPP16),
    FIELD(bank_mask, 4, .encodings = DPP16),
    FIELD(dst_unused, 2, .encodings = 1 << ENCODING_SDWA),
    FIELD(byte_select, 2, .rules = RULE_BYTE_SEL),
    FIELD(truth_table, 8, .rules = RULE_TRUTH_TABLE),
    FIELD(attribute, 6, .rules = RULE_ATTRIBUTE),
    FIELD(channel, 2, .rules = RULE_ATTRIBUTE),
    FIELD(wait_valu, 4, .formats = 1 << FORMAT_LDSDIR),
    FIELD(wait_other, 1, .formats = 1 << FORMAT_LDSDIR),
    FIELD(wait_other, 3, .formats = 1 << FORMAT_VINTERP),
    FIELD(omod, 2, .formats = FORMATS_VALU),
    FIELD(export_target, 6, .formats = 1 << FORMAT_EXP),
    FIELD(export_enable, 4, .formats = 1 << FORMAT_EXP),
};

static bool has_field(const Subject *subject, const ModifierField *field)
{
    return format_in(subject->format, field->formats) ||
           field->encodings >> subject->inst->encoding & 1 ||
           field->traits & subject->signature->traits || field->rules & subject->signature->rules;
}

/* Reads a member, and clears it. */
static uint32_t take_member(Modifiers *modifiers, size_t member)
{
    uint8_t *bytes = (uint8_t *)modifiers + member;
    bool is_dword = member == offsetof(Modifiers, offset);
    uint32_t value = is_dword ? modifiers->dpp_control : *bytes;
    memset(bytes, 0, is_dword ? sizeof modifiers->offset : 1);
    return value;
}

const char *check_modifier_widths(const Subject *subject)
{
    Inst rest = {.modifiers = subject->inst->modifiers};
    for (unsigned slot = SLOT_SRC0; slot <= SLOT_SRC2; slot++)
        if (subject->inst->operands[slot].kind == OPERAND_WIDE_LITERAL)
            rest.modifiers.literal_high = 0;
    for (size_t i = 0; i < COUNT_OF(modifier_fields) && has_numeric_modifiers(&rest); i++) {
        const ModifierField *field = &modifier_fields[i];
        if (has_field(subject, field) &&
            take_member(&rest.modifiers, field->member) >> field->width)
            return field->too_wide;
    }
    return has_numeric_modifiers(&rest) ? "the instruction has no field for that modifier" : NULL;
}

unsigned immediate_width(const Subject *subject, unsigned slot)
{
    static const uint8_t widths[FORMAT_COUNT] = {
        [FORMAT_SOP1] = 8,  [FORMAT_SOPC] = 8, [FORMAT_SOPK] = 16,
        [FORMAT_SOPP] = 16, [FORMAT_SMEM] = 7,
    };
    return subject->signature->operands[slot].syntax == SYNTAX_PARAM ? 2 : widths[subject->format];
}

/* Kernel descriptors, from one table of fields.  Register counts are the only fields that are not
 * stored as they are written.
 */
#include "object/descriptor.h"

#include "isa/isa.h"

/* Where each word of the descriptor starts, in bits. */
enum { RSRC3 = 44 * 8, RSRC1 = 48 * 8, RSRC2 = 52 * 8, PROPERTIES = 56 * 8, PRELOAD = 58 * 8 };

enum { SGPR_GRANULE = 8 };

/* Whether a field exists on every processor, or only with or without a feature. */
typedef enum { ALWAYS, WITH_FEATURE, WITHOUT_FEATURE } Presence;

typedef struct {
    char name[40];
    uint16_t position;
    uint8_t width; /* 0 for a field that is not stored */
    uint8_t presence, feature;
    uint8_t initial;
    uint8_t user_sgprs; /* for each unit of its value */
} FieldInfo;

#define FIELD(field, text, ...) [KD_##field] = {text, .position = __VA_ARGS__}
#define WITH(name) WITH_FEATURE, FEATURE_##name
#define WITHOUT(name) WITHOUT_FEATURE, FEATURE_##name

/* clang-format off */
static const FieldInfo fields[KD_FIELD_COUNT] = {
    FIELD(GROUP_SEGMENT_FIXED_SIZE, "group_segment_fixed_size", 0, 32),
    FIELD(PRIVATE_SEGMENT_FIXED_SIZE, "private_segment_fixed_size", 32, 32),
    FIELD(KERNARG_SIZE, "kernarg_size", 64, 32),
    FIELD(USER_SGPR_COUNT, "user_sgpr_count", RSRC2 + 1, 0), /* see field_width() */
    FIELD(USER_SGPR_PRIVATE_SEGMENT_BUFFER, "user_sgpr_private_segment_buffer", PROPERTIES, 1,
          WITHOUT(ARCHITECTED_FLAT_SCRATCH), .user_sgprs = 4),
    FIELD(USER_SGPR_DISPATCH_PTR, "user_sgpr_dispatch_ptr", PROPERTIES + 1, 1, .user_sgprs = 2),
    FIELD(USER_SGPR_QUEUE_PTR, "user_sgpr_queue_ptr", PROPERTIES + 2, 1, .user_sgprs = 2),
    FIELD(USER_SGPR_KERNARG_SEGMENT_PTR, "user_sgpr_kernarg_segment_ptr", PROPERTIES + 3, 1,
          .user_sgprs = 2),
    FIELD(USER_SGPR_DISPATCH_ID, "user_sgpr_dispatch_id", PROPERTIES + 4, 1, .user_sgprs = 2),
    FIELD(USER_SGPR_FLAT_SCRATCH_INIT, "user_sgpr_flat_scratch_init", PROPERTIES + 5, 1,
          WITHOUT(ARCHITECTED_FLAT_SCRATCH), .user_sgprs = 2),
    FIELD(USER_SGPR_KERNARG_PRELOAD_LENGTH, "user_sgpr_kernarg_preload_length", PRELOAD, 7,
          WITH(KERNARG_PRELOAD), .user_sgprs = 1),
    FIELD(USER_SGPR_KERNARG_PRELOAD_OFFSET, "user_sgpr_kernarg_preload_offset", PRELOAD + 7, 9,
          WITH(KERNARG_PRELOAD)),
    FIELD(USER_SGPR_PRIVATE_SEGMENT_SIZE, "user_sgpr_private_segment_size", PROPERTIES + 6, 1,
          .user_sgprs = 1),
    FIELD(WAVEFRONT_SIZE32, "wavefront_size32", PROPERTIES + 10, 1, WITH(WAVE32)),
    FIELD(USES_DYNAMIC_STACK, "uses_dynamic_stack", PROPERTIES + 11, 1),
    FIELD(ENABLE_PRIVATE_SEGMENT, "enable_private_segment", RSRC2, 1),
    FIELD(SYSTEM_SGPR_WORKGROUP_ID_X, "system_sgpr_workgroup_id_x", RSRC2 + 7, 1, .initial = 1),
    FIELD(SYSTEM_SGPR_WORKGROUP_ID_Y, "system_sgpr_workgroup_id_y", RSRC2 + 8, 1),
    FIELD(SYSTEM_SGPR_WORKGROUP_ID_Z, "system_sgpr_workgroup_id_z", RSRC2 + 9, 1),
    FIELD(SYSTEM_SGPR_WORKGROUP_INFO, "system_sgpr_workgroup_info", RSRC2 + 10, 1),
    FIELD(SYSTEM_VGPR_WORKITEM_ID, "system_vgpr_workitem_id", RSRC2 + 11, 2),
    FIELD(NEXT_FREE_VGPR, "next_free_vgpr", RSRC1, 6),
    FIELD(NEXT_FREE_SGPR, "next_free_sgpr", RSRC1 + 6, 4),
    FIELD(ACCUM_OFFSET, "accum_offset", RSRC3, 6, WITH(UNIFIED_VGPRS)),
    FIELD(NAMED_BARRIER_COUNT, "named_barrier_count", RSRC3 + 14, 3, WITH(NAMED_BARRIER_COUNT)),
    FIELD(RESERVE_VCC, "reserve_vcc", 0, 0, .initial = 1),
    FIELD(RESERVE_FLAT_SCRATCH, "reserve_flat_scratch", 0, 0,
          WITHOUT(ARCHITECTED_FLAT_SCRATCH), .initial = 1),
    FIELD(RESERVE_XNACK_MASK, "reserve_xnack_mask", 0, 0),
    FIELD(FLOAT_ROUND_MODE_32, "float_round_mode_32", RSRC1 + 12, 2),
    FIELD(FLOAT_ROUND_MODE_16_64, "float_round_mode_16_64", RSRC1 + 14, 2),
    FIELD(FLOAT_DENORM_MODE_32, "float_denorm_mode_32", RSRC1 + 16, 2),
    FIELD(FLOAT_DENORM_MODE_16_64, "float_denorm_mode_16_64", RSRC1 + 18, 2, .initial = 3),
    FIELD(DX10_CLAMP, "dx10_clamp", RSRC1 + 21, 1, WITH(IEEE_MODE), .initial = 1),
    FIELD(IEEE_MODE, "ieee_mode", RSRC1 + 23, 1, WITH(IEEE_MODE), .initial = 1),
    FIELD(FP16_OVERFLOW, "fp16_overflow", RSRC1 + 26, 1, WITH(FP16_OVERFLOW_MODE)),
    FIELD(TG_SPLIT, "tg_split", RSRC3 + 16, 1, WITH(UNIFIED_VGPRS)),
    FIELD(WORKGROUP_PROCESSOR_MODE, "workgroup_processor_mode", RSRC1 + 29, 1,
          WITH(WORKGROUP_PROCESSORS)),
    FIELD(MEMORY_ORDERED, "memory_ordered", RSRC1 + 30, 1, WITH(MEMORY_ORDERED_MODE), .initial = 1),
    FIELD(FORWARD_PROGRESS, "forward_progress", RSRC1 + 31, 1, WITH(FORWARD_PROGRESS_MODE),
          .initial = 1),
    FIELD(SHARED_VGPR_COUNT, "shared_vgpr_count", RSRC3, 4, WITH(SHARED_VGPRS)),
    FIELD(INST_PREF_SIZE, "inst_pref_size", RSRC3 + 4, 0), /* field_width() has its width */
    FIELD(ROUND_ROBIN_SCHEDULING, "round_robin_scheduling", RSRC1 + 21, 1, WITH(ROUND_ROBIN_MODE)),
    FIELD(EXCEPTION_FP_IEEE_INVALID_OP, "exception_fp_ieee_invalid_op", RSRC2 + 24, 1),
    FIELD(EXCEPTION_FP_DENORM_SRC, "exception_fp_denorm_src", RSRC2 + 25, 1),
    FIELD(EXCEPTION_FP_IEEE_DIV_ZERO, "exception_fp_ieee_div_zero", RSRC2 + 26, 1),
    FIELD(EXCEPTION_FP_IEEE_OVERFLOW, "exception_fp_ieee_overflow", RSRC2 + 27, 1),
    FIELD(EXCEPTION_FP_IEEE_UNDERFLOW, "exception_fp_ieee_underflow", RSRC2 + 28, 1),
    FIELD(EXCEPTION_FP_IEEE_INEXACT, "exception_fp_ieee_inexact", RSRC2 + 29, 1),
    FIELD(EXCEPTION_INT_DIV_ZERO, "exception_int_div_zero", RSRC2 + 30, 1),
};
/* clang-format on */

const char *descriptor_field_name(const Target *target, DescriptorField field)
{
    if (field == KD_ENABLE_PRIVATE_SEGMENT && !target_has(target, FEATURE_ARCHITECTED_FLAT_SCRATCH))
        return "system_sgpr_private_segment_wavefront_offset";
    return fields[field].name;
}

static unsigned field_width(const Target *target, DescriptorField field)
{
    if (field == KD_USER_SGPR_COUNT)
        return target->properties.user_sgpr_count_bits;
    return field == KD_INST_PREF_SIZE ? target->properties.instruction_prefetch_bits
                                      : fields[field].width;
}

bool descriptor_has_field(const Target *target, DescriptorField field)
{
    const FieldInfo *info = &fields[field];
    if (field == KD_INST_PREF_SIZE)
        return field_width(target, field) > 0;
    if (field == KD_RESERVE_FLAT_SCRATCH && !isa_has_opcode(target, OP_FLAT_LOAD_B32))
        return false;
    return info->presence == ALWAYS ||
           target_has(target, info->feature) == (info->presence == WITH_FEATURE);
}

uint32_t descriptor_field_limit(const Target *target, DescriptorField field)
{
    switch (field) {
    case KD_NEXT_FREE_VGPR:
        return target->properties.addressable_vgprs;
    case KD_NEXT_FREE_SGPR: /* not stored where every wave has them all */
        return target_has(target, FEATURE_ALLOCATED_SGPRS) ? target->addressable_sgprs : UINT32_MAX;
    case KD_ACCUM_OFFSET:
        return 256;
    default:
        return low_mask(MAX(field_width(target, field), 1));
    }
}

Descriptor descriptor_defaults(const Target *target)
{
    Descriptor descriptor = {0};
    uint32_t *values = descriptor.fields;
    values[KD_WAVEFRONT_SIZE32] = target->wave_size == 32;
    values[KD_RESERVE_XNACK_MASK] = setting_may_be_on(target->xnack);
    values[KD_TG_SPLIT] = target_has(target, FEATURE_TG_SPLIT);
    values[KD_WORKGROUP_PROCESSOR_MODE] = !target_has(target, FEATURE_CU_MODE);
    for (DescriptorField field = 0; field < KD_FIELD_COUNT; field++)
        values[field] =
            descriptor_has_field(target, field) ? values[field] | fields[field].initial : 0;
    return descriptor;
}

unsigned descriptor_enabled_user_sgprs(const Descriptor *descriptor)
{
    unsigned count = 0;
    for (DescriptorField field = 0; field < KD_FIELD_COUNT; field++)
        count += fields[field].user_sgprs * descriptor->fields[field];
    return count;
}

/* flat_scratch, xnack_mask and vcc follow the numbered SGPRs, each needing those after it. */
unsigned descriptor_reserved_sgprs(const Target *target, const Descriptor *descriptor)
{
    const uint32_t *values = descriptor->fields;
    if (target_has(target, FEATURE_FLAT_SCRATCH_SGPRS)) {
        if (values[KD_RESERVE_FLAT_SCRATCH] ||
            !descriptor_has_field(target, KD_RESERVE_FLAT_SCRATCH))
            return target->properties.special_sgprs;
        if (values[KD_RESERVE_XNACK_MASK])
            return 4;
    }
    return values[KD_RESERVE_VCC] ? 2 : 0;
}

static unsigned vgpr_granule(const Target *target, const Descriptor *descriptor)
{
    if (target_has(target, FEATURE_VGPR_MSB))
        return 16;
    bool is_wave32 = target_has(target, FEATURE_WAVE32) && descriptor->fields[KD_WAVEFRONT_SIZE32];
    return is_wave32 || target_has(target, FEATURE_UNIFIED_VGPRS) ? 8 : 4;
}

static uint32_t granules_less_one(uint32_t count, unsigned granule)
{
    return divide_up(MAX(count, 1), granule) - 1;
}

static uint32_t stored_value(const Target *target, const Descriptor *descriptor,
                             DescriptorField field)
{
    uint32_t value = descriptor->fields[field];
    switch (field) {
    case KD_USER_SGPR_COUNT:
        return MAX(value, descriptor_enabled_user_sgprs(descriptor));
    case KD_NEXT_FREE_VGPR:
        return granules_less_one(value, vgpr_granule(target, descriptor));
    case KD_NEXT_FREE_SGPR:
        value += descriptor_reserved_sgprs(target, descriptor);
        if (target_has(target, FEATURE_SGPR_INIT_BUG))
            value = SGPRS_WITH_INIT_BUG;
        return target_has(target, FEATURE_ALLOCATED_SGPRS) ? granules_less_one(value, SGPR_GRANULE)
                                                           : 0;
    case KD_ACCUM_OFFSET:
        return granules_less_one(value, ACCUM_GRANULE);
    default:
        return value;
    }
}

void descriptor_encode(const Target *target, const Descriptor *descriptor, uint8_t *bytes)
{
    uint32_t words[DESCRIPTOR_BYTES / 4] = {0};
    for (DescriptorField field = 0; field < KD_FIELD_COUNT; field++) {
        if (!descriptor_has_field(target, field))
            continue;
        uint32_t value = stored_value(target, descriptor, field);
        unsigned position = fields[field].position;
        words[position / 32] |= (value & low_mask(field_width(target, field))) << position % 32;
    }
    memcpy(bytes, words, sizeof words);
    memcpy(bytes + DESCRIPTOR_ENTRY_OFFSET_AT, &descriptor->entry_offset, sizeof(int64_t));
}

Descriptor descriptor_decode(const Target *target, const uint8_t *bytes)
{
    Descriptor descriptor = {0};
    uint32_t words[DESCRIPTOR_BYTES / 4], *values = descriptor.fields;
    memcpy(words, bytes, sizeof words);
    memcpy(&descriptor.entry_offset, bytes + DESCRIPTOR_ENTRY_OFFSET_AT, sizeof(int64_t));
    for (DescriptorField field = 0; field < KD_FIELD_COUNT; field++) {
        unsigned position = fields[field].position, width = field_width(target, field);
        if (descriptor_has_field(target, field))
            values[field] = words[position / 32] >> position % 32 & low_mask(width);
    }
    values[KD_NEXT_FREE_VGPR] = (values[KD_NEXT_FREE_VGPR] + 1) * vgpr_granule(target, &descriptor);
    values[KD_NEXT_FREE_SGPR] = target_has(target, FEATURE_ALLOCATED_SGPRS)
                                    ? (values[KD_NEXT_FREE_SGPR] + 1) * SGPR_GRANULE
                                    : target->addressable_sgprs;
    if (descriptor_has_field(target, KD_ACCUM_OFFSET))
        values[KD_ACCUM_OFFSET] = (values[KD_ACCUM_OFFSET] + 1) * ACCUM_GRANULE;
    return descriptor;
}

void descriptor_print(const Target *target, const Descriptor *descriptor,
                      unsigned code_object_version, Buffer *out)
{
    for (DescriptorField field = 0; field < KD_FIELD_COUNT; field++) {
        uint32_t value = descriptor->fields[field];
        if (field == KD_USER_SGPR_COUNT)
            value = stored_value(target, descriptor, field);
        bool is_implied = field == KD_RESERVE_XNACK_MASK || /* by the target id */
                          (field == KD_USES_DYNAMIC_STACK && code_object_version < 5 && !value);
        if (is_implied || !descriptor_has_field(target, field))
            continue;
        buffer_text(out, "\t\t.amdhsa_");
        buffer_text(out, descriptor_field_name(target, field));
        buffer_char(out, ' ');
        buffer_decimal(out, value);
        buffer_char(out, '\n');
    }
}

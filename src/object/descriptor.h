/* The 64-byte kernel descriptor, and its .amdhsa_kernel block in assembly.
 * Layout: LLVM's AMDGPUUsage, "Kernel Descriptor".
 */
#ifndef WAVEC_OBJECT_DESCRIPTOR_H
#define WAVEC_OBJECT_DESCRIPTOR_H

#include "isa/target.h"

enum { DESCRIPTOR_BYTES = 64, DESCRIPTOR_ENTRY_OFFSET_AT = 16 };
enum { ACCUM_GRANULE = 4 }; /* where AGPRs follow VGPRs, they start at a multiple of this */

static inline uint32_t first_agpr_after(uint32_t vgprs)
{
    return (uint32_t)align_up(MAX(vgprs, 1), ACCUM_GRANULE);
}

/* The VGPRs that the hardware allocates for so many of each kind. */
static inline uint32_t total_vector_registers(const Target *target, uint32_t vgprs, uint32_t agprs)
{
    bool is_one_file = agprs && target_has(target, FEATURE_UNIFIED_VGPRS);
    return is_one_file ? first_agpr_after(vgprs) + agprs : MAX(vgprs, agprs);
}
enum { SGPRS_WITH_INIT_BUG = 96 }; /* a kernel must ask for this many, with FEATURE_SGPR_INIT_BUG */

/* One for each .amdhsa_* directive, and named after it. */
typedef enum {
    KD_GROUP_SEGMENT_FIXED_SIZE,
    KD_PRIVATE_SEGMENT_FIXED_SIZE,
    KD_KERNARG_SIZE,
    KD_USER_SGPR_COUNT,
    KD_USER_SGPR_PRIVATE_SEGMENT_BUFFER,
    KD_USER_SGPR_DISPATCH_PTR,
    KD_USER_SGPR_QUEUE_PTR,
    KD_USER_SGPR_KERNARG_SEGMENT_PTR,
    KD_USER_SGPR_DISPATCH_ID,
    KD_USER_SGPR_FLAT_SCRATCH_INIT,
    KD_USER_SGPR_KERNARG_PRELOAD_LENGTH,
    KD_USER_SGPR_KERNARG_PRELOAD_OFFSET,
    KD_USER_SGPR_PRIVATE_SEGMENT_SIZE,
    KD_WAVEFRONT_SIZE32,
    KD_USES_DYNAMIC_STACK,
    KD_ENABLE_PRIVATE_SEGMENT, /* or .amdhsa_system_sgpr_private_segment_wavefront_offset */
    KD_SYSTEM_SGPR_WORKGROUP_ID_X,
    KD_SYSTEM_SGPR_WORKGROUP_ID_Y,
    KD_SYSTEM_SGPR_WORKGROUP_ID_Z,
    KD_SYSTEM_SGPR_WORKGROUP_INFO,
    KD_SYSTEM_VGPR_WORKITEM_ID,
    KD_NEXT_FREE_VGPR,
    KD_NEXT_FREE_SGPR,
    KD_ACCUM_OFFSET,
    KD_NAMED_BARRIER_COUNT,
    KD_RESERVE_VCC,
    KD_RESERVE_FLAT_SCRATCH,
    KD_RESERVE_XNACK_MASK,
    KD_FLOAT_ROUND_MODE_32,
    KD_FLOAT_ROUND_MODE_16_64,
    KD_FLOAT_DENORM_MODE_32,
    KD_FLOAT_DENORM_MODE_16_64,
    KD_DX10_CLAMP,
    KD_IEEE_MODE,
    KD_FP16_OVERFLOW,
    KD_TG_SPLIT,
    KD_WORKGROUP_PROCESSOR_MODE,
    KD_MEMORY_ORDERED,
    KD_FORWARD_PROGRESS,
    KD_SHARED_VGPR_COUNT,
    KD_INST_PREF_SIZE,
    KD_ROUND_ROBIN_SCHEDULING,
    KD_EXCEPTION_FP_IEEE_INVALID_OP,
    KD_EXCEPTION_FP_DENORM_SRC,
    KD_EXCEPTION_FP_IEEE_DIV_ZERO,
    KD_EXCEPTION_FP_IEEE_OVERFLOW,
    KD_EXCEPTION_FP_IEEE_UNDERFLOW,
    KD_EXCEPTION_FP_IEEE_INEXACT,
    KD_EXCEPTION_INT_DIV_ZERO,
    KD_FIELD_COUNT
} DescriptorField;

/* Values as the directives give them, not as they are encoded. */
typedef struct {
    uint32_t fields[KD_FIELD_COUNT];
    int64_t entry_offset;
} Descriptor;

/* The field's directive, without ".amdhsa_". */
const char *descriptor_field_name(const Target *target, DescriptorField field);
bool descriptor_has_field(const Target *target, DescriptorField field);
/* The largest value that the field's directive may give. */
uint32_t descriptor_field_limit(const Target *target, DescriptorField field);
/* The user SGPRs that the enabled inputs take.  No fewer are ever encoded. */
unsigned descriptor_enabled_user_sgprs(const Descriptor *descriptor);

/* What an empty .amdhsa_kernel block gives. */
Descriptor descriptor_defaults(const Target *target);
void descriptor_encode(const Target *target, const Descriptor *descriptor, uint8_t *bytes);
/* Register counts come back rounded up to their granule, with nothing reserved. */
Descriptor descriptor_decode(const Target *target, const uint8_t *bytes);
/* The SGPRs that the reserved registers take beyond KD_NEXT_FREE_SGPR. */
unsigned descriptor_reserved_sgprs(const Target *target, const Descriptor *descriptor);
/* The lines between .amdhsa_kernel and .end_amdhsa_kernel. */
void descriptor_print(const Target *target, const Descriptor *descriptor,
                      unsigned code_object_version, Buffer *out);

#endif

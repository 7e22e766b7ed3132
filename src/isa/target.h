/* Processors and what they can do.  Code asks for features and opcodes; only tables are keyed by
 * generation or family.
 */
#ifndef WAVEC_ISA_TARGET_H
#define WAVEC_ISA_TARGET_H

#include "base/job.h"

typedef enum { GFX8, GFX9, GFX10, GFX11, GFX12, GENERATION_COUNT } Generation;

typedef enum {
    FAMILY_GFX8,
    FAMILY_GFX9,
    FAMILY_GFX908,
    FAMILY_GFX90A,
    FAMILY_GFX942,
    FAMILY_GFX950,
    FAMILY_GFX10_1,
    FAMILY_GFX10_3,
    FAMILY_GFX11,
    FAMILY_GFX11_5,
    FAMILY_GFX12,
    FAMILY_COUNT
} Family;

typedef enum {
    FEATURE_AGPRS,                    /* accumulation registers */
    FEATURE_UNIFIED_VGPRS,            /* AGPRs follow the VGPRs in one file of 512 */
    FEATURE_ALIGNED_VGPR_TUPLES,      /* tuples start at even registers */
    FEATURE_PACKED_WORKITEM_IDS,      /* x, y and z arrive in v0 */
    FEATURE_ARCHITECTED_FLAT_SCRATCH, /* the hardware sets up flat_scratch */
    FEATURE_ARCHITECTED_SGPRS,        /* work-group ids arrive in ttmp9 and ttmp7 */
    FEATURE_KERNARG_PRELOAD,
    FEATURE_APERTURE_REGISTERS, /* src_shared_base and its kin */
    FEATURE_VOP3_LITERAL,
    FEATURE_SDWA,
    FEATURE_SDWA_SCALAR, /* SDWA takes SGPRs and inline constants */
    FEATURE_DPP8,
    FEATURE_VOPD,
    FEATURE_TRUE16,      /* the hardware can name halves of VGPRs */
    FEATURE_REAL_TRUE16, /* and assembly text does, as v0.l and v0.h */
    FEATURE_NULL_REGISTER,
    FEATURE_NSA,
    FEATURE_UNPACKED_D16,
    FEATURE_LDS_NEEDS_M0,
    FEATURE_STORE_COUNTER,  /* vscnt or storecnt */
    FEATURE_SPLIT_COUNTERS, /* loadcnt, dscnt, kmcnt, ... */
    FEATURE_POINT_SAMPLE_ACCELERATION,
    FEATURE_IEEE_MODE,   /* the mode register has the IEEE and DX10 clamp bits */
    FEATURE_TRAP_STATUS, /* the exception flags are in TRAPSTS */
    FEATURE_FAST_FMA_F32,
    FEATURE_SGPR_INIT_BUG,
    FEATURE_USER_SGPR_INIT16_BUG,
    FEATURE_CU_MODE,
    FEATURE_TG_SPLIT,
    FEATURE_FLAT_SCRATCH_INSTRUCTIONS, /* the compiler is to reach the stack with scratch_* */
    FEATURE_XNACK,                     /* the target id has this setting */
    FEATURE_SRAMECC,                   /* likewise */
    FEATURE_WAVE32,                    /* the processor can run waves of 32 */
    FEATURE_DPP64,                     /* row_newbcast, also on 64-bit sources */
    FEATURE_DPP_SCALAR_SRC1,
    FEATURE_GDS,
    FEATURE_SCOPE_BITS, /* sc0, sc1 and nt replace glc, scc and slc in vector memory */
    FEATURE_MFMA_INLINE_CONSTANT_BUG,
    FEATURE_FLAT_OFFSET_BUG,    /* flat_* ignores its offset where the address is global */
    FEATURE_TRIG_REDUCED_RANGE, /* v_sin_f32 and v_cos_f32 take only small angles */
    FEATURE_FP8_CONVERSION_BUG, /* the 32-bit encodings of conversions from fp8 are unreliable */
    FEATURE_TRAP_NEEDS_QUEUE,   /* the trap handler expects the queue's address in s[0:1] */
    FEATURE_TRAP_NOP_BUG,       /* s_trap 2 does nothing in a privileged wave */
    FEATURE_EXPORT_PRIORITY_BUG,
    FEATURE_IMAGE_STORE_D16_BUG,  /* packed data is checked against the allocation as if unpacked */
    FEATURE_IMAGE_GATHER_D16_BUG, /* likewise */
    FEATURE_MAD_FORWARDING_BUG,   /* a 64-bit multiply-add must not overwrite a source */
    FEATURE_LDS_MISALIGNED_BUG,   /* several dwords of LDS need their natural alignment */
    FEATURE_FLAT_SCRATCH_BY_DWORDS, /* flat_* reaches only one dword of scratch at a time */
    FEATURE_16_LDS_BANKS, /* v_interp_p1_f32 takes two passes, so it must not overwrite its source
                           */
    FEATURE_SLOW_MATRIX_RESULTS, /* they need more wait states than on gfx942 */
    FEATURE_RDNA1_HAZARDS,
    FEATURE_TRANS_USE_HAZARD,
    FEATURE_CMPX_PERMLANE_HAZARD,
    FEATURE_BARRIER_BACKS_OFF,    /* a page fault can be served while a wave stands at a barrier */
    FEATURE_FINE_GRAINED_ATOMICS, /* below system scope, every atomic works on any memory */
    FEATURE_ATOMIC_DENORMALS,     /* atomic f32 addition in memory keeps denormals */
    FEATURE_UNALIGNED_GLOBAL_ACCESS, /* if FEATURE_UNALIGNED_MODE is on too */

    /* Only the triple and attributes set these.  The processor table has room for 64 above. */
    FEATURE_UNALIGNED_MODE, /* the driver has switched unaligned accesses on */
    FEATURE_TRAP_HANDLER,
    FEATURE_PRECISE_MEMORY, /* every memory instruction is waited for at once */
    FEATURE_DUMP_CODE,      /* the object is to hold its text, for Mesa */
    FEATURE_COUNT
} Feature;

enum { LARGEST_WORKGROUP = 1024 }; /* in work-items */

typedef enum { OS_NONE, OS_AMDHSA, OS_AMDPAL, OS_MESA3D } TargetOs;

/* The state of xnack or sramecc in a target id. */
typedef enum { SETTING_UNSUPPORTED, SETTING_ANY, SETTING_OFF, SETTING_ON } TargetSetting;

static inline bool setting_may_be_on(TargetSetting setting)
{
    return setting == SETTING_ANY || setting == SETTING_ON;
}

/* Lets `other` settle a setting that is open.  False if the two contradict each other. */
static inline bool setting_merge(TargetSetting *setting, TargetSetting other)
{
    if (*setting == SETTING_ANY)
        *setting = other;
    return *setting == other || other == SETTING_ANY;
}

typedef struct {
    char name[20];
    uint8_t processor; /* row in the processor table */
    uint8_t major, minor, stepping;
    uint8_t elf_machine;     /* EF_AMDGPU_MACH */
    uint8_t generic_version; /* 0 unless a generic target */
    Generation generation;
    Family family;
    TargetOs os;
    TargetSetting xnack, sramecc;
    uint8_t wave_size;
    uint8_t constant_bus_limit;
    uint8_t addressable_sgprs;
    uint8_t max_waves_per_simd;
    uint8_t vgpr_granule;      /* of allocation, at this wave size */
    uint16_t vgprs_per_simd;   /* at this wave size */
    uint32_t max_lds_bytes;    /* for one work-group */
    uint32_t instruction_sets; /* a bit for each set of processors.txt that it is in */
    uint8_t size_column;       /* which of OperandFacts.sizes applies */
    uint64_t features[2];
} Target;

static inline bool target_has(const Target *target, Feature feature)
{
    return target->features[feature / 64] >> feature % 64 & 1;
}

static inline void target_set_feature(Target *target, Feature feature, bool on)
{
    uint64_t bit = UINT64_C(1) << feature % 64;
    target->features[feature / 64] = (target->features[feature / 64] & ~bit) | (on ? bit : 0);
}

/* Where the count is fixed at 96, it includes vcc, flat_scratch and xnack_mask. */
static inline unsigned target_allocatable_sgprs(const Target *target)
{
    return target->addressable_sgprs - (target_has(target, FEATURE_SGPR_INIT_BUG) ? 6 : 0);
}

/* From llc's -mtriple, -mcpu (a name, an alias or a target id) and -mattr.  Fails at `location`. */
Target target_parse(Job *job, Location location, Str triple, Str cpu, Str attributes);
/* Parts of target_parse(). */
TargetOs target_parse_triple(Job *job, Location location, Str triple);
void target_apply_attributes(Job *job, Location location, Target *target, Str attributes);
/* The member that "xnack" or "sramecc" names, or NULL. */
TargetSetting *target_find_setting(Target *target, Str name);
/* Warns of each of -mattr's attributes that changes nothing. */
void target_review_attributes(Job *job, Str attributes);
/* With its default settings.  `row` is below isa_processor_count. */
Target target_of_processor(unsigned row);
/* The same, from EF_AMDGPU_MACH; false if no processor has that number. */
bool target_from_elf_machine(unsigned elf_machine, Target *target);
/* Sets wave_size and what depends on it.  32 needs FEATURE_WAVE32. */
void target_set_wave_size(Target *target, unsigned wave_size);
/* "gfx90a:xnack-" */
void target_print_id(const Target *target, Buffer *out);
/* How many waves fit a SIMD, as far as VGPRs (AGPRs included where unified) limit them. */
unsigned target_waves_for_vgprs(const Target *target, unsigned vgprs);
/* The most VGPRs that still let `waves` waves share a SIMD. */
unsigned target_vgprs_for_waves(const Target *target, unsigned waves);
/* Without vcc and its kin. */
unsigned target_sgprs_for_waves(const Target *target, unsigned waves);

#endif

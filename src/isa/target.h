/* Processors and what they can do.  Code outside isa/ asks for a feature, a property or an opcode,
 * never for a generation or a family.  tables/processors.txt lists and explains the features and
 * the properties.
 */
#ifndef WAVEC_ISA_TARGET_H
#define WAVEC_ISA_TARGET_H

#include "base/job.h"
#include "isa/processors.h" /* generated: `Feature`, `TargetProperties` and its enums */

typedef enum { GFX6, GFX7, GFX8, GFX9, GFX10, GFX11, GFX12, GFX12_5, GENERATION_COUNT } Generation;

typedef enum {
    FAMILY_GFX6,
    FAMILY_GFX7,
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
    FAMILY_GFX12_5,
    FAMILY_COUNT
} Family;

typedef struct {
    uint64_t words[(FEATURE_COUNT + 63) / 64];
} FeatureSet;

static inline bool feature_set_has(const FeatureSet *set, Feature feature)
{
    return set->words[feature / 64] >> feature % 64 & 1;
}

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
    TargetProperties properties;
    FeatureSet features;
} Target;

static inline bool target_has(const Target *target, Feature feature)
{
    return feature_set_has(&target->features, feature);
}

static inline void target_set_feature(Target *target, Feature feature, bool on)
{
    uint64_t bit = UINT64_C(1) << feature % 64;
    uint64_t *word = &target->features.words[feature / 64];
    *word = (*word & ~bit) | (on ? bit : 0);
}

/* Whether a row of one of isa/'s tables holds for the target, by the row's mask of families. */
static inline bool target_is_among(const Target *target, unsigned families)
{
    return families >> target->family & 1;
}

static inline unsigned target_allocatable_sgprs(const Target *target)
{
    bool includes_special = target_has(target, FEATURE_SPECIAL_SGPRS_IN_LIMIT);
    return target->addressable_sgprs - (includes_special ? target->properties.special_sgprs : 0);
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
/* The processors that pass the test, as "gfx900 to gfx90c, gfx1010".  For messages. */
Str target_list_processors(Arena *arena, bool (*test)(const Target *, void *), void *context);
/* "gfx90a:xnack-" */
void target_print_id(const Target *target, Buffer *out);
/* How many waves fit a SIMD, as far as VGPRs (AGPRs included where unified) limit them. */
unsigned target_waves_for_vgprs(const Target *target, unsigned vgprs);
/* The most VGPRs that still let `waves` waves share a SIMD. */
unsigned target_vgprs_for_waves(const Target *target, unsigned waves);
/* Without vcc and its kin. */
unsigned target_sgprs_for_waves(const Target *target, unsigned waves);
/* In bytes for each lane: the most that the field for a wave's scratch size can express. */
uint32_t target_largest_stack(const Target *target);

#endif

/* What the features in -mattr and "target-features" do to a Target.  docs/features.md goes through
 * all that LLVM has.  Those that are not named here cannot change what the code does on the
 * processor that it is for.
 */
#include "base/spelling.h"
#include "isa/tables.h"

/* What becomes of a request that differs from the processor's default. */
typedef enum { HONOUR, IGNORE, REFUSE } Answer;

enum { NONE = FEATURE_COUNT };

typedef struct {
    char name[48];
    uint8_t feature;     /* NONE if no processor has it */
    uint8_t plus, minus; /* Answer */
    uint8_t needs;       /* without this feature the attribute means nothing, to LLVM too */
} Attribute;

#define MODE(name, feature, needs)           \
    {                                        \
        name, feature, HONOUR, HONOUR, needs \
    }
#define WORKAROUND(name, feature)           \
    {                                       \
        name, feature, HONOUR, IGNORE, NONE \
    }
#define ABILITY(name, feature)              \
    {                                       \
        name, feature, IGNORE, HONOUR, NONE \
    }
#define NOT_ELSEWHERE(name, feature)        \
    {                                       \
        name, feature, REFUSE, IGNORE, NONE \
    }
#define FIXED(name, feature)                \
    {                                       \
        name, feature, REFUSE, REFUSE, NONE \
    }

static const Attribute ATTRIBUTES[] = {
    MODE("real-true16", FEATURE_REAL_TRUE16, FEATURE_TRUE16),
    MODE("cumode", FEATURE_CU_MODE, FEATURE_WORKGROUP_PROCESSORS),
    MODE("tgsplit", FEATURE_TG_SPLIT, FEATURE_UNIFIED_VGPRS),
    MODE("enable-flat-scratch", FEATURE_FLAT_SCRATCH_INSTRUCTIONS, FEATURE_APERTURE_REGISTERS),
    MODE("unaligned-access-mode", FEATURE_UNALIGNED_MODE, NONE),
    MODE("trap-handler", FEATURE_TRAP_HANDLER, NONE),
    MODE("precise-memory", FEATURE_PRECISE_MEMORY, NONE),
    MODE("DumpCode", FEATURE_DUMP_CODE, NONE),
    {"architected-sgprs", FEATURE_ARCHITECTED_SGPRS, HONOUR, REFUSE, FEATURE_APERTURE_REGISTERS},

    WORKAROUND("cvt-fp8-vop1-bug", FEATURE_FP8_CONVERSION_BUG),
    WORKAROUND("flat-segment-offset-bug", FEATURE_FLAT_OFFSET_BUG),
    WORKAROUND("image-gather4-d16-bug", FEATURE_IMAGE_GATHER_D16_BUG),
    WORKAROUND("image-store-d16-bug", FEATURE_IMAGE_STORE_D16_BUG),
    WORKAROUND("lds-misaligned-bug", FEATURE_LDS_MISALIGNED_BUG),
    WORKAROUND("mad-intra-fwd-bug", FEATURE_MAD_FORWARDING_BUG),
    WORKAROUND("mfma-inline-literal-bug", FEATURE_MFMA_INLINE_CONSTANT_BUG),
    WORKAROUND("point-sample-accel", FEATURE_POINT_SAMPLE_ACCELERATION),
    WORKAROUND("trig-reduced-range", FEATURE_TRIG_REDUCED_RANGE),

    ABILITY("agent-scope-fine-grained-remote-memory-atomics", FEATURE_FINE_GRAINED_ATOMICS),
    ABILITY("back-off-barrier", FEATURE_BARRIER_BACKS_OFF),
    ABILITY("kernarg-preload", FEATURE_KERNARG_PRELOAD),
    ABILITY("memory-atomic-fadd-f32-denormal-support", FEATURE_ATOMIC_DENORMALS),
    ABILITY("unaligned-buffer-access", FEATURE_UNALIGNED_GLOBAL_ACCESS),

    NOT_ELSEWHERE("lds-branch-vmem-war-hazard", FEATURE_RDNA1_HAZARDS),
    NOT_ELSEWHERE("nsa-clause-bug", FEATURE_RDNA1_HAZARDS),
    NOT_ELSEWHERE("nsa-to-vmem-bug", FEATURE_RDNA1_HAZARDS),
    NOT_ELSEWHERE("offset-3f-bug", FEATURE_RDNA1_HAZARDS),
    NOT_ELSEWHERE("smem-to-vector-write-hazard", FEATURE_RDNA1_HAZARDS),
    NOT_ELSEWHERE("vcmpx-exec-war-hazard", FEATURE_RDNA1_HAZARDS),
    NOT_ELSEWHERE("vmem-to-scalar-write-hazard", FEATURE_RDNA1_HAZARDS),
    NOT_ELSEWHERE("ldsbankcount16", FEATURE_16_LDS_BANKS),
    NOT_ELSEWHERE("priv-enabled-trap2-nop-bug", FEATURE_TRAP_NOP_BUG),
    NOT_ELSEWHERE("required-export-priority", FEATURE_EXPORT_PRIORITY_BUG),
    NOT_ELSEWHERE("sgpr-init-bug", FEATURE_SGPR_INIT_BUG),
    NOT_ELSEWHERE("user-sgpr-init16-bug", FEATURE_USER_SGPR_INIT16_BUG),
    NOT_ELSEWHERE("valu-trans-use-hazard", FEATURE_TRANS_USE_HAZARD),
    NOT_ELSEWHERE("vcmpx-permlane-hazard", FEATURE_CMPX_PERMLANE_HAZARD),
    NOT_ELSEWHERE("vgpr-align2", FEATURE_ALIGNED_VGPR_TUPLES),

    FIXED("architected-flat-scratch", FEATURE_ARCHITECTED_FLAT_SCRATCH),
    FIXED("packed-tid", FEATURE_PACKED_WORKITEM_IDS),
    FIXED("unpacked-d16-vmem", FEATURE_UNPACKED_D16),
    FIXED("1024-addressable-vgprs", FEATURE_VGPR_MSB),
    FIXED("45-bit-num-records-buffer-resource", FEATURE_WIDE_BUFFER_RANGES),
    FIXED("clusters", FEATURE_CLUSTERS),
    FIXED("globally-addressable-scratch", FEATURE_GLOBAL_SCRATCH),
    FIXED("max-private-element-size-16", NONE),
    FIXED("max-private-element-size-8", NONE),
    FIXED("setreg-vgpr-msb-fixup", FEATURE_SETREG_VGPR_MSB_BUG),
    FIXED("wait-xcnt", FEATURE_ASYNC_COUNTERS),
    FIXED("wavefrontsize16", NONE),
};

static const Attribute *find_attribute(Str name)
{
    if (!name.size || name.size >= sizeof ATTRIBUTES->name)
        return NULL;
    for (const Attribute *row = ATTRIBUTES; row < ATTRIBUTES + COUNT_OF(ATTRIBUTES); row++) {
        if (row->name[name.size - 1] && !row->name[name.size] &&
            str_equal_ignoring_case(name, (Str){row->name, name.size}))
            return row;
    }
    return NULL;
}

static void apply_row(Job *job, Location location, Target *target, const Attribute *row, bool on)
{
    if (row->needs != NONE && !target_has(target, row->needs))
        return;
    bool by_default = row->feature != NONE &&
                      feature_set_has(&isa_processors[target->processor].features, row->feature);
    Answer answer = on == by_default ? HONOUR : on ? row->plus : row->minus;
    if (answer == REFUSE)
        fail(job, location, "the feature '%c%s' is not supported on %s; leave it out",
             on ? '+' : '-', row->name, target->name);
    if (row->feature != NONE)
        target_set_feature(target, row->feature, answer == HONOUR ? on : by_default);
}

TargetSetting *target_find_setting(Target *target, Str name)
{
    if (str_is_ignoring_case(name, "xnack"))
        return &target->xnack;
    return str_is_ignoring_case(name, "sramecc") ? &target->sramecc : NULL;
}

static Str without_blanks(Str text)
{
    while (text.size && text.data[0] == ' ')
        text = str_skip(text, 1);
    while (text.size && text.data[text.size - 1] == ' ')
        text.size--;
    return text;
}

/* Takes the next of a list, and gives it without its sign. */
static Str take_name(Str *attributes, bool *on)
{
    Str text = without_blanks(str_split(attributes, ','));
    *on = !str_starts_with(text, STR("-"));
    return str_skip(text, !*on || str_starts_with(text, STR("+")));
}

static void apply_attribute(Job *job, Location location, Target *target, Str name, bool on)
{
    TargetSetting *setting = target_find_setting(target, name);
    if (setting && *setting != SETTING_UNSUPPORTED)
        *setting = on ? SETTING_ON : SETTING_OFF;

    bool has_wave32 = target_has(target, FEATURE_WAVE32);
    if (on && str_is_ignoring_case(name, "wavefrontsize32")) {
        if (!has_wave32)
            fail(job, location, "%s has only waves of 64; wavefrontsize32 needs GFX10 or later",
                 target->name);
        target_set_wave_size(target, 32);
    }
    if (str_is_ignoring_case(name, "wavefrontsize64")) {
        if (on && !target_has(target, FEATURE_WAVE64))
            fail(job, location, "%s has only waves of 32; wavefrontsize64 needs gfx1201 or earlier",
                 target->name);
        target_set_wave_size(target, on || !has_wave32 ? 64 : 32);
    }

    const Attribute *row = find_attribute(name);
    if (row)
        apply_row(job, location, target, row, on);
}

void target_apply_attributes(Job *job, Location location, Target *target, Str attributes)
{
    while (attributes.size) {
        bool on;
        Str name = take_name(&attributes, &on);
        apply_attribute(job, location, target, name, on);
    }
}

static void review_attribute(Job *job, Str name)
{
    static const char others[][16] = {"xnack", "sramecc", "wavefrontsize32", "wavefrontsize64"};
    Guess guess = {.word = name};
    for (size_t i = 0; i < COUNT_OF(others) + COUNT_OF(ATTRIBUTES); i++) {
        Str known =
            str_from(i < COUNT_OF(others) ? others[i] : ATTRIBUTES[i - COUNT_OF(others)].name);
        if (str_equal_ignoring_case(name, known))
            return;
        guess_consider(&guess, known);
    }
    report(job, SEVERITY_WARNING, NOWHERE, "-mattr: wavec ignores the feature '%.*s'%s",
           STR_ARGS(name), guess_hint(&job->arena, &guess, ""));
}

void target_review_attributes(Job *job, Str attributes)
{
    while (attributes.size) {
        bool on;
        Str name = take_name(&attributes, &on);
        if (name.size)
            review_attribute(job, name);
    }
}

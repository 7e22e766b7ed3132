/* How many registers a function may use: by its launch, its attributes and the user's flags. */
#include "select/selector.h"

static void require_occupancy(const Selector *s, uint32_t lds_waves)
{
    const Legal *legal = s->legal;
    MirFunc *func = s->func;
    if (legal->min_occupancy > s->target->max_waves_per_simd)
        fail(func->job, func->location,
             "-min-occupancy asks for %u waves, but a SIMD of %s holds %u", legal->min_occupancy,
             s->target->name, s->target->max_waves_per_simd);
    if (legal->min_occupancy > lds_waves && func->is_entry)
        fail(func->job, func->location,
             "-min-occupancy asks for %u waves, but the %u bytes of LDS that @%.*s uses allow %u",
             legal->min_occupancy, legal->plan->lds_bytes + legal->plan->driver_lds_bytes,
             STR_ARGS(func->name), lds_waves);
}

static void lower_vgpr_limit(MirFunc *func, uint32_t most, LimitCause cause)
{
    if (most < func->total_vgpr_limit) {
        func->total_vgpr_limit = most;
        func->limit_cause =
            most < mir_bank_size(func->target, BANK_VGPR) ? cause : LIMITED_BY_PROCESSOR;
    }
}

static void obey_user_limits(Selector *s, uint32_t lds_waves)
{
    const Legal *legal = s->legal;
    MirFunc *func = s->func;
    require_occupancy(s, lds_waves);

    uint32_t most = legal->max_vgprs ? legal->max_vgprs : UINT32_MAX;
    if (legal->min_occupancy)
        most = MIN(most, target_vgprs_for_waves(s->target, legal->min_occupancy));
    lower_vgpr_limit(func, most,
                     most == legal->max_vgprs ? LIMITED_BY_MAX_VGPRS : LIMITED_BY_MIN_OCCUPANCY);
    for (Bank bank = BANK_VGPR; bank < BANK_COUNT; bank++) {
        func->limits[bank] = MIN(func->limits[bank], most);
        func->hard_limits[bank] = MIN(func->hard_limits[bank], most);
    }
    func->useful_waves = MAX(func->useful_waves, legal->min_occupancy);
    if (legal->min_occupancy && target_has(s->target, FEATURE_ALLOCATED_SGPRS)) {
        uint32_t sgprs =
            target_sgprs_for_waves(s->target, legal->min_occupancy) - 2; /* the spare pair */
        func->limits[BANK_SGPR] = MIN(func->limits[BANK_SGPR], sgprs);
        func->hard_limits[BANK_SGPR] = MIN(func->hard_limits[BANK_SGPR], sgprs);
    }
}

/* A D16 image access holds four halves in two VGPRs, but some processors check that four VGPRs are
 * allocated. */
static void leave_room_for_unpacked_data(MirFunc *func)
{
    enum { CHECKED_BEYOND = 2 };
    func->limits[BANK_VGPR] -= MIN(func->limits[BANK_VGPR], CHECKED_BEYOND);
    func->hard_limits[BANK_VGPR] -= MIN(func->hard_limits[BANK_VGPR], CHECKED_BEYOND);
}

/* Whether calls leave the AGPRs free for this function's use.  Either an attribute promises that no
 * callee uses any, or the convention preserves most of them, and the file has room for them however
 * many VGPRs a callee takes. */
static bool callees_leave_agprs(const Selector *s)
{
    const MirFunc *func = s->func;
    return !func->has_calls ||
           str_is(ir_attribute(s->legal->func->global->attributes, STR("amdgpu-agpr-alloc")),
                  "0") ||
           (func->total_vgpr_limit >= 2 * BANK_SIZE &&
            target_has(s->target, FEATURE_UNIFIED_VGPRS));
}

/* A work-group's waves must fit the SIMDs that it may run on, and LDS bounds how many do. */
void set_limits(Selector *s)
{
    enum { SPARE_VGPRS = 8 }; /* beside a shader's arguments or results */
    const Target *target = s->target;
    const Legal *legal = s->legal;
    MirFunc *func = s->func;
    bool has_pairs = target_has(target, FEATURE_WORKGROUP_PROCESSORS);
    bool has_two_simds = has_pairs && target_has(target, FEATURE_CU_MODE);
    uint32_t simds = has_two_simds ? 2 : 4,
             group_waves = (uint32_t)divide_up(legal->max_workgroup_size, target->wave_size);
    uint32_t fewest = (uint32_t)divide_up(group_waves, simds), asked_fewest = 0, asked_most = 0,
             asked_vgprs = 0, asked_sgprs = 0, unused = 0;
    read_number_pair(legal->func, "amdgpu-waves-per-eu", &asked_fewest, &asked_most);
    read_number_pair(legal->func, "amdgpu-num-vgpr", &asked_vgprs, &unused);
    read_number_pair(legal->func, "amdgpu-num-sgpr", &asked_sgprs, &unused);
    if (asked_fewest <= target->max_waves_per_simd)
        fewest = MAX(fewest, asked_fewest);

    func->useful_waves = asked_most >= fewest ? MIN(asked_most, target->max_waves_per_simd)
                                              : target->max_waves_per_simd;
    uint32_t lds_waves = UINT32_MAX;
    uint32_t lds_bytes = legal->plan->lds_bytes + legal->plan->driver_lds_bytes;
    if (lds_bytes) {
        uint32_t pool = target->max_lds_bytes * (has_pairs && !has_two_simds ? 2 : 1);
        lds_waves = (uint32_t)divide_up(pool / lds_bytes * (uint64_t)group_waves, simds);
        func->useful_waves = MIN(func->useful_waves, MAX(lds_waves, fewest));
    }
    func->total_vgpr_limit = UINT32_MAX;
    lower_vgpr_limit(func, target_vgprs_for_waves(target, fewest),
                     fewest == asked_fewest ? LIMITED_BY_WAVES_ATTRIBUTE : LIMITED_BY_WORKGROUP);
    /* Whoever calls a function without seeing it expects it to keep to the first 256. */
    uint32_t file =
        func->is_entry && !func->is_chained ? mir_bank_size(target, BANK_VGPR) : BANK_SIZE;
    func->hard_limits[BANK_VGPR] = MIN(func->total_vgpr_limit, file);
    if (asked_vgprs)
        lower_vgpr_limit(func, asked_vgprs * (target_has(target, FEATURE_UNIFIED_VGPRS) ? 2 : 1),
                         LIMITED_BY_VGPR_ATTRIBUTE);
    uint32_t bound_vgprs = MAX(legal->shader.input_vgprs, legal->shader.result_vgprs);
    func->total_vgpr_limit = MAX(func->total_vgpr_limit, bound_vgprs + SPARE_VGPRS);
    func->limits[BANK_VGPR] = MIN(func->total_vgpr_limit, file);
    func->limits[BANK_AGPR] = MIN(func->total_vgpr_limit, BANK_SIZE);
    func->limits[BANK_SGPR] = func->hard_limits[BANK_SGPR] =
        target_allocatable_sgprs(target) - (func->is_entry ? 2 : 0); /* the spare pair */
    if (asked_sgprs && func->is_entry)
        func->limits[BANK_SGPR] = MIN(func->limits[BANK_SGPR], MAX(asked_sgprs, 24) - 8);
    obey_user_limits(s, lds_waves);
    if (legal->plan->has_d16_erratum)
        leave_room_for_unpacked_data(func);
    func->may_use_agprs =
        target_has(target, FEATURE_AGPRS) && func->is_entry && callees_leave_agprs(s);
}

/* The highest SGPR pair that is neither bound, reserved nor preserved.  A clobber does no harm,
 * since the spare pair holds nothing from one instruction to the next. */
static unsigned other_spare_pair(const Selector *s)
{
    const MirFunc *func = s->func;
    unsigned lowest = func->is_entry ? MAX(func->input_sgprs + 1, 2) : CALLEE_PAIRS_END;
    for (unsigned pair = target_allocatable_sgprs(s->target) - 2; pair >= lowest; pair -= 2) {
        if (!set_has_either(&s->named_sgprs, pair) &&
            !set_has_either(&func->reserved[BANK_SGPR], pair) &&
            (func->is_entry || !set_has_either(&func->convention->preserved[BANK_SGPR], pair)))
            return pair;
    }
    return NO_REGISTER;
}

void choose_spare_pair(Selector *s)
{
    MirFunc *func = s->func;
    func->spare_pair = mir_usual_spare_pair(func);
    if (!set_has_either(&s->named_sgprs, func->spare_pair))
        return;
    func->spare_pair = other_spare_pair(s);
    if (func->spare_pair != NO_REGISTER)
        set_add_range(&func->reserved[BANK_SGPR], func->spare_pair, 2);
}

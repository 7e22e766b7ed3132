/* The order of the banks, and what each must leave for the others. */
#include "regalloc/allocator.h"

/* How many VGPRs to keep from allocation.  Spilled SGPRs go to their lanes, and some copies of
 * AGPRs go through one. */
static uint32_t estimate_lane_vgprs(const MirFunc *func)
{
    enum { SLACK = 12, CLOBBERED_BY_CALLEE = 30 };
    uint32_t lanes = func->expected_sgprs + SLACK;
    bool may_spill = lanes > func->limits[BANK_SGPR] || func->has_calls ||
                     (!func->is_entry && lanes > CLOBBERED_BY_CALLEE);
    uint32_t count =
        may_spill ? (uint32_t)divide_up(lanes, func->target->wave_size) + !func->is_entry : 0;
    return MIN(count, func->limits[BANK_VGPR] / 4) + 2 * func->has_bank[BANK_AGPR];
}

/* Keeps a VGPR from allocation; false if this one is unsuitable. */
static bool set_aside(MirFunc *func, unsigned reg)
{
    enum { WORKING_VGPRS = 8 };
    bool is_fit = reg >= WORKING_VGPRS &&
                  (!func->has_calls || set_has(&func->convention->preserved[BANK_VGPR], reg));
    if (is_fit)
        set_add(&func->reserved[BANK_VGPR], reg);
    return is_fit;
}

/* If an earlier attempt has shown how many are needed, that number overrides a requested register
 * limit, up to half of the VGPRs. */
static void set_vgprs_aside(MirFunc *func)
{
    uint32_t needed = func->lane_vgprs, count = 0;
    uint32_t wanted =
        needed ? MIN(needed, func->hard_limits[BANK_VGPR] / 2) : estimate_lane_vgprs(func);
    for (unsigned reg = func->limits[BANK_VGPR]; count < wanted && reg-- > 0;)
        count += set_aside(func, reg);
    while (count < wanted && needed && exceed_limit(func, BANK_VGPR))
        count += set_aside(func, func->limits[BANK_VGPR] - 1);
    func->lane_vgprs = count;
    func->cannot_get_more_vgprs = count < needed;
}

bool give_back_lane_vgpr(MirFunc *func)
{
    for (unsigned reg = 0; func->lane_vgprs && reg < func->limits[BANK_VGPR]; reg++) {
        if (set_has(&func->reserved[BANK_VGPR], reg) && !set_has(&func->inactive_vgprs, reg)) {
            set_remove(&func->reserved[BANK_VGPR], reg);
            func->lane_vgprs--;
            func->cannot_get_more_vgprs = true;
            return true;
        }
    }
    return false;
}

static void split_unified_file(MirFunc *func)
{
    uint32_t half = MIN(func->total_vgpr_limit / 2, BANK_SIZE);
    func->limits[BANK_AGPR] = func->limits[BANK_VGPR] = half;
    func->hard_limits[BANK_AGPR] = func->hard_limits[BANK_VGPR] =
        MAX(half, func->hard_limits[BANK_VGPR] / 2 / 8 * 8);
}

void regalloc_vectors(MirFunc *func)
{
    choose_agprs(func);
    if (func->has_bank[BANK_AGPR] && target_has(func->target, FEATURE_UNIFIED_VGPRS))
        split_unified_file(func);
    set_vgprs_aside(func);
    if (func->has_bank[BANK_AGPR])
        assign_bank(func, BANK_AGPR);
    assign_bank(func, BANK_VGPR);
}

void regalloc_scalars(MirFunc *func)
{
    assign_bank(func, BANK_SGPR);
}

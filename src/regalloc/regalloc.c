/* The order of the banks, and what each must leave for the others. */
#include "regalloc/allocator.h"

/* The live SGPRs of each block, and two masks for each block that
 * may hold lanes back around it. */
static uint32_t most_live_scalars(const MirFunc *func)
{
    uint32_t *depths = arena_array(&func->job->arena, uint32_t, func->blocks.count);
    uint32_t most = 0, mask_size = func->target->wave_size / 32;
    vec_each (block, &func->blocks) {
        uint32_t *depth = &depths[(*block)->index];
        *depth = (*block)->anchor ? depths[(*block)->anchor->index] : 0;
        if ((*block)->successor_count == 2 || ((*block)->loop && (*block)->loop->header == *block))
            ++*depth;
        most = MAX(most, (*block)->scalar_pressure + 2 * mask_size * (*depth + 1));
    }
    return most;
}

/* Spilled SGPRs go to the lanes of VGPRs, and some copies of AGPRs go through one. */
static uint32_t estimate_lane_vgprs(const MirFunc *func)
{
    enum { SLACK = 12, CLOBBERED_BY_CALLEE = 30 };
    uint32_t lanes = most_live_scalars(func) + SLACK;
    bool may_spill = lanes > func->limits[BANK_SGPR] || func->has_calls ||
                     (!func->is_entry && lanes > CLOBBERED_BY_CALLEE);
    uint32_t count =
        may_spill ? (uint32_t)divide_up(lanes, func->target->wave_size) + !func->is_entry : 0;
    return MIN(count, func->limits[BANK_VGPR] / 4) + 2 * func->has_bank[BANK_AGPR];
}

static bool can_be_set_aside(const MirFunc *func, unsigned reg)
{
    enum { WORKING_VGPRS = 8 };
    return func->has_calls ? set_has(&func->convention->preserved[BANK_VGPR], reg)
                           : reg >= WORKING_VGPRS;
}

/* A number that an earlier try has shown to be needed counts for more than a requested limit. */
static void set_vgprs_aside(MirFunc *func)
{
    bool is_known = func->lane_vgprs;
    if (!is_known)
        func->lane_vgprs = estimate_lane_vgprs(func);
    uint32_t left = func->lane_vgprs;
    for (unsigned reg = func->limits[BANK_VGPR]; left && reg-- > 0;) {
        if (can_be_set_aside(func, reg)) {
            set_add(&func->reserved[BANK_VGPR], reg);
            left--;
        }
    }
    while (left && is_known) {
        unsigned reg = func->limits[BANK_VGPR];
        if (!exceed_limit(func, BANK_VGPR))
            fail(func->job, func->location,
                 "@%.*s keeps more scalar values at once than its VGPRs have lanes to spill to%s",
                 STR_ARGS(func->name),
                 func->has_calls ? "; only VGPRs from v40 on keep them across a call" : "");
        if (can_be_set_aside(func, reg)) {
            set_add(&func->reserved[BANK_VGPR], reg);
            left--;
        }
    }
    func->lane_vgprs -= left;
}

void regalloc_vectors(MirFunc *func)
{
    if (func->has_bank[BANK_AGPR] && target_has(func->target, FEATURE_UNIFIED_VGPRS))
        func->limits[BANK_AGPR] = func->limits[BANK_VGPR] = func->hard_limits[BANK_VGPR] =
            MIN(func->total_vgpr_limit / 2, BANK_SIZE);
    set_vgprs_aside(func);
    if (func->has_bank[BANK_AGPR])
        assign_bank(func, BANK_AGPR);
    assign_bank(func, BANK_VGPR);
}

void regalloc_scalars(MirFunc *func)
{
    assign_bank(func, BANK_SGPR);
}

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
static void set_vgprs_aside(MirFunc *func)
{
    enum { SLACK = 12, CLOBBERED_BY_CALLEE = 30 };
    uint32_t lanes = most_live_scalars(func) + SLACK;
    bool may_spill = lanes > func->limits[BANK_SGPR] || func->has_calls ||
                     (!func->is_entry && lanes > CLOBBERED_BY_CALLEE);
    uint32_t count =
        may_spill ? (uint32_t)divide_up(lanes, func->target->wave_size) + !func->is_entry : 0;
    count = MIN(count, func->limits[BANK_VGPR] / 2) + 2 * func->has_bank[BANK_AGPR];
    for (unsigned reg = func->limits[BANK_VGPR]; count && reg-- > 0;) {
        if (!func->has_calls || set_has(&func->convention->preserved[BANK_VGPR], reg)) {
            set_add(&func->reserved[BANK_VGPR], reg);
            count--;
        }
    }
}

void regalloc_vectors(MirFunc *func)
{
    if (func->has_bank[BANK_AGPR] && target_has(func->target, FEATURE_UNIFIED_VGPRS))
        func->limits[BANK_AGPR] = func->limits[BANK_VGPR] =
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

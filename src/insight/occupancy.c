/* How many waves of a kernel share a SIMD, and what keeps out one more.
 *
 * Source: the "Occupancy" that llc 22 prints, which tests/lit/insight/occupancy.test compares.
 */
#include "insight/stats.h"

enum { BARRIERS_PER_UNIT = 16 };

/* llc does not round the count up to a granule, unless that is one of 8. */
static unsigned waves_for_sgprs(const Target *target, int64_t sgprs)
{
    uint64_t count = (uint64_t)MAX(sgprs, 1);
    if (target->properties.sgpr_granule == 8)
        return MAX(target->properties.sgprs_per_simd / align_up(count, 8), 5);
    return count <= 80 ? 10 : count <= 88 ? 9 : count <= 100 ? 8 : 7;
}

static void limit_waves(FunctionStats *function, uint64_t waves, const char *cause)
{
    waves = MAX(waves, 1);
    if (waves < (uint64_t)function->figures[FIGURE_OCCUPANCY]) {
        function->figures[FIGURE_OCCUPANCY] = (int64_t)waves;
        function->limit = cause;
    }
}

/* A work-group stays within four SIMDs, or from GFX10 on within a unit of two or a work-group
 * processor of two units. */
static void limit_by_groups(FunctionStats *function, GroupMode mode)
{
    const Target *target = &function->target;
    int64_t size = function->figures[FIGURE_WORKGROUP_SIZE];
    int64_t lds_bytes = function->figures[FIGURE_LDS_BYTES];
    unsigned units =
        target_has(target, FEATURE_WORKGROUP_PROCESSORS) && mode.uses_whole_wgp ? 2 : 1;
    unsigned simds = target_has(target, FEATURE_WORKGROUP_PROCESSORS) ? 2 * units : 4;
    uint64_t group_waves = divide_up(size > 0 ? size : LARGEST_WORKGROUP, target->wave_size);
    if (mode.is_size_fixed && group_waves > 1) {
        uint64_t groups =
            MIN(simds * target->max_waves_per_simd / group_waves, BARRIERS_PER_UNIT * units);
        limit_waves(function, divide_up(groups * group_waves, simds), "workgroup");
    }
    if (lds_bytes > 0) {
        uint64_t groups = MAX(units * target->max_lds_bytes / lds_bytes, 1);
        limit_waves(function, divide_up(groups * group_waves, simds), "lds");
    }
}

void stats_find_occupancy(FunctionStats *function, GroupMode mode)
{
    const Target *target = &function->target;
    int64_t *figures = function->figures;
    function->limit = "none";
    figures[FIGURE_OCCUPANCY] = figures[FIGURE_MAX_OCCUPANCY] = target->max_waves_per_simd;
    limit_waves(function, target_waves_for_vgprs(target, figures[FIGURE_VGPRS]), "vgprs");
    if (target_has(target, FEATURE_ALLOCATED_SGPRS))
        limit_waves(function, waves_for_sgprs(target, figures[FIGURE_SGPRS]), "sgprs");
    limit_by_groups(function, mode);
}

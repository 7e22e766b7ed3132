/* The checks of a device, as the rest of the simulator sees them.
 *
 * Bounds and deadlock cost nothing until they are broken.  For races and unwritten memory a launch
 * is watched: its workers and waves then have a `watch`, and call the functions of that name.
 */
#ifndef WAVEC_SIM_CHECKS_CHECKS_H
#define WAVEC_SIM_CHECKS_CHECKS_H

#include "sim/checks/host.h"
#include "sim/memory.h"

/* ---- watch.c ---- */

void checks_start_launch(Dispatch *dispatch, DeviceKernel *kernel);
/* After a pause.  Its later accesses to global memory count as ordered after all earlier ones. */
void checks_resume_launch(const Dispatch *dispatch);
void checks_drop_shadow(Allocation *allocation);
void watch_init_worker(Worker *worker);
void watch_start_group(Worker *worker);
/* These two come before the access takes effect. */
void watch_access(Wave *wave, const Access *access, uint8_t *const *pointers, uint64_t lanes);
void watch_scalar_access(Wave *wave, const Access *access, uint8_t *pointer);
/* For a store that does not come straight from registers.  `data` may be NULL. */
void watch_store(Wave *wave, unsigned lane, uint8_t *pointer, const void *data, unsigned bytes);

/* ---- ordering.c ---- */

void watch_complete_barrier(Worker *worker);
void watch_pass_barrier(Wave *wave);
void watch_cache_control(Wave *wave, const Inst *inst);
void watch_reach_grid_barrier(Wave *wave);
void watch_pass_grid_barrier(Wave *wave);

/* ---- unwritten.c and taint.c ---- */

void unwritten_start_allocation(const Device *device, Allocation *allocation);
void taint_follow_scratch(Wave *wave, unsigned lane, const Access *access, uint32_t offset);
void taint_follow(Wave *wave, const Step *step);

/* Before each instruction. */
static inline void watch_step(Wave *wave, const Step *step)
{
    if ((step->touched.scalars & wave->tainted.scalars) |
        (step->touched.vectors & wave->tainted.vectors))
        taint_follow(wave, step);
}

/* ---- faults.c ---- */

/* These two stop the launch, unless their check is off or suppressed.  `region` is the one that the
 * address is near, or NULL. */
void checks_stray_access(Wave *wave, unsigned lane, const Access *access, const Region *region,
                         uint64_t address);
void checks_deadlock(Wave *wave, const char *cause);
/* For a load that may do so: what lies past the end is reported only if its value comes to matter.
 */
void watch_read_past_end(Wave *wave, unsigned lane, const Access *access, const Region *region,
                         uint64_t address);
/* Reports any other fault of the simulator in the same way. */
_Noreturn void checks_stop(const Wave *wave, unsigned lane, Str cause);

/* ---- reports.c ---- */

/* Gives the job the launch's reports that did not stop it. */
void checks_publish(Job *job, const Device *device, Outcome *outcome);

#endif

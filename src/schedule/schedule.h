/* Instruction scheduling, before register allocation. */
#ifndef WAVEC_SCHEDULE_SCHEDULE_H
#define WAVEC_SCHEDULE_SCHEDULE_H

#include "mir/mir.h"

/* Orders each block to hide latency, within the registers of the best occupancy that the
 * function can reach.  Needs and keeps liveness. */
void schedule_function(MirFunc *func);

#endif

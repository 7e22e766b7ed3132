/* Scheduling and register allocation. */
#ifndef WAVEC_REGALLOC_REGALLOC_H
#define WAVEC_REGALLOC_REGALLOC_H

#include "mir/mir.h"

/* Orders each block to hide latency, within the registers of the best occupancy that the
 * function can reach.  Needs and keeps liveness. */
void regalloc_schedule(MirFunc *func);
/* Allocates VGPRs and AGPRs, on the lanes' edges.  Needs liveness. */
void regalloc_vectors(MirFunc *func);
/* Allocates SGPRs, on the wave's edges.  Needs liveness. */
void regalloc_scalars(MirFunc *func);

#endif

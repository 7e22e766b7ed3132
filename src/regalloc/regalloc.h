/* Register allocation. */
#ifndef WAVEC_REGALLOC_REGALLOC_H
#define WAVEC_REGALLOC_REGALLOC_H

#include "mir/mir.h"

/* Spills values everywhere, if so many cross so many blocks that liveness would grow too large. */
void regalloc_park(MirFunc *func);
/* Allocates VGPRs and AGPRs, on the lanes' edges.  Needs liveness. */
void regalloc_vectors(MirFunc *func);
/* Allocates SGPRs, on the wave's edges.  Needs liveness. */
void regalloc_scalars(MirFunc *func);

#endif

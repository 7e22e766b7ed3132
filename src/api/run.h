/* A run on the simulator, for the operations that make one. */
#ifndef WAVEC_API_RUN_H
#define WAVEC_API_RUN_H

#include "api/context.h"
#include "sim/sim.h"

typedef struct {
    const Object *object; /* as it was run */
    Launch launch;
    Outcome outcome;
} Simulation;

/* Runs the launch that is the operation's argument, and publishes the results. */
Simulation run_launch(Operation *operation, bool models_cycles);
/* Its first and last steps, for a device.  The launch becomes the operation's argument. */
Launch run_prepare(Operation *operation, const wavec_launch *given);
void run_conclude(Operation *operation, const Outcome *outcome, bool has_succeeded);

#endif

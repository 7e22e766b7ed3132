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

#endif

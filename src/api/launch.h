/* The inside of a wavec_launch. */
#ifndef WAVEC_API_LAUNCH_H
#define WAVEC_API_LAUNCH_H

#include "sim/sim.h"
#include "wavec.h"

struct wavec_launch {
    Launch launch; /* all but what the options say */
    Argument *arguments;
    size_t argument_capacity;
    wavec_profiler *profiler;
    void *profiler_user;
    char kernel[];
};

#endif

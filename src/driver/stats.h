/* Measuring an object as the options say. */
#ifndef WAVEC_DRIVER_STATS_H
#define WAVEC_DRIVER_STATS_H

#include "driver/context.h"
#include "insight/stats.h"

ModuleStats measure_object(Operation *operation, const Object *object);

#endif

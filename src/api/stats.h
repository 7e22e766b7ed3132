/* Measuring an object as the options say. */
#ifndef WAVEC_API_STATS_H
#define WAVEC_API_STATS_H

#include "api/context.h"
#include "insight/stats.h"

ModuleStats measure_object(Operation *operation, const Object *object);

#endif

/* Finds the code object in an input that may be an offload bundle. */
#ifndef WAVEC_API_UNBUNDLE_H
#define WAVEC_API_UNBUNDLE_H

#include "api/context.h"
#include "object/object.h"

/* The entry that the options choose, or `source` itself if it holds no bundle.  Among several
 * bundles, those that define `symbol` are preferred; it may be empty. */
const Source *unbundle(Operation *operation, const Source *source, Str symbol);
typedef VEC(const Source *) Sources;
/* All the entries that the options do not rule out.  If there are several, each is named after its
 * target and bundle. */
Sources unbundle_all(Operation *operation, const Source *source);
/* The entry of unbundle(), read.  Warns if -mcpu names another processor. */
Object *unbundle_object(Operation *operation, const Source *source, Str symbol);
/* The wave size of the object's code without descriptors; 0 unless -mattr gives it. */
unsigned stated_wave_size(const Operation *operation, const Object *object);

#endif

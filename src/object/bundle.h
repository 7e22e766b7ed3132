/* Clang's offload bundles, which hold a code object for each of several processors. */
#ifndef WAVEC_OBJECT_BUNDLE_H
#define WAVEC_OBJECT_BUNDLE_H

#include "base/job.h"

typedef struct {
    Str target;      /* "gfx90a:xnack-" */
    uint32_t bundle; /* from 1: a linked program has one for each source file */
    Str bytes;
} BundleEntry;

typedef VEC(BundleEntry) BundleEntries;

/* The entries for AMD GPUs, of a bundle or of a host file with HIP's or OpenMP's device code.  None
 * if the file is neither; a bundle without any is an error. */
BundleEntries bundle_read(Job *job, const Source *source);

#endif

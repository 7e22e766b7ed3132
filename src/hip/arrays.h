/* Arrays, for the textures and surfaces that read them. */
#ifndef WAVEC_HIP_ARRAYS_H
#define WAVEC_HIP_ARRAYS_H

#include "hip/hip.h"

enum { ARRAY_IS_LAYERED = 1 };

typedef struct {
    int bits[4];
    enum { CHANNELS_SIGNED, CHANNELS_UNSIGNED, CHANNELS_FLOAT } kind;
} hipChannelFormatDesc;

/* HIP 5 shows programs this much of its own.  Unused sizes are 0. */
struct Array {
    void *data;
    hipChannelFormatDesc format;
    unsigned flags, width, height, depth;
};

/* 0 if it is no format. */
size_t element_bytes(const hipChannelFormatDesc *format);

#endif

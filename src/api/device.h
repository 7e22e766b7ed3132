/* The inside of a wavec_device.  A wavec_module is a Module. */
#ifndef WAVEC_API_DEVICE_H
#define WAVEC_API_DEVICE_H

#include "api/context.h"
#include "sim/device/device.h"

struct wavec_device {
    Device device;
    wavec_context *context;
    wavec_processor processor;
    char target_id[64];
};

/* An operation on the device's context that reads no input. */
wavec_status device_perform(wavec_device *device, void (*work)(Operation *operation),
                            const void *argument);

#endif

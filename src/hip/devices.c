/* Choosing the one device, its settings, and the driver's contexts, of which there is one too. */
#include <stdio.h>

#include "hip/hip.h"

enum { LIMIT_STACK, LIMIT_PRINTF, LIMIT_HEAP, LIMIT_COUNT };

static size_t limits[LIMIT_COUNT] = {
    [LIMIT_STACK] = 1024, [LIMIT_PRINTF] = 1 << 20, [LIMIT_HEAP] = DEVICE_MEMORY_BYTES};
static unsigned device_flags;
static char the_context;

hipError_t check_device(int device)
{
    return device == 0 ? hipSuccess : hipErrorInvalidDevice;
}

HIP_API hipError_t hipInit(unsigned flags)
{
    return LOCKED(flags ? hipErrorInvalidValue : hipSuccess);
}

HIP_API hipError_t hipRuntimeGetVersion(int *version)
{
    return LOCKED(GIVE(version, hip_major_version() == 5 ? 50700000 : 60200000));
}
HIP_ALIAS(hipDriverGetVersion, hipRuntimeGetVersion);

HIP_API hipError_t hipGetDeviceCount(int *count)
{
    return LOCKED(GIVE(count, 1));
}

/* Also each question whose answer is 0: the default settings of caches. */
HIP_API hipError_t hipGetDevice(int *device)
{
    return LOCKED(GIVE(device, 0));
}
HIP_ALIAS(hipChooseDevice, hipGetDevice);
HIP_ALIAS(hipChooseDeviceR0000, hipGetDevice);
HIP_ALIAS(hipChooseDeviceR0600, hipGetDevice);
HIP_ALIAS(hipCtxGetDevice, hipGetDevice);
HIP_ALIAS(hipDeviceGetCacheConfig, hipGetDevice);
HIP_ALIAS(hipDeviceGetSharedMemConfig, hipGetDevice);

HIP_API hipError_t hipDeviceGet(int *device, int ordinal)
{
    return LOCKED(check_device(ordinal) ?: GIVE(device, 0));
}

HIP_API hipError_t hipSetDevice(int device)
{
    return LOCKED(check_device(device));
}
HIP_ALIAS(hipDevicePrimaryCtxRelease, hipSetDevice);

HIP_API hipError_t hipDeviceSynchronize(void)
{
    return LOCKED((pending_await_stream(AFTER_ALL_STREAMS), hip_take_failure()));
}
HIP_ALIAS(hipCtxSynchronize, hipDeviceSynchronize);

HIP_API hipError_t hipDeviceReset(void)
{
    return LOCKED((hipDeviceSynchronize(), hip_free_all()));
}

/* Hints, and switches of a profiler that is not there. */
HIP_API hipError_t hipDeviceSetCacheConfig(void)
{
    return LOCKED(hipSuccess);
}
HIP_ALIAS(hipDeviceSetSharedMemConfig, hipDeviceSetCacheConfig);
HIP_ALIAS(hipProfilerStart, hipDeviceSetCacheConfig);
HIP_ALIAS(hipProfilerStop, hipDeviceSetCacheConfig);
HIP_ALIAS(hipThreadExchangeStreamCaptureMode, hipDeviceSetCacheConfig);

HIP_API hipError_t hipSetDeviceFlags(unsigned flags)
{
    return LOCKED((device_flags = flags, hipSuccess));
}

HIP_API hipError_t hipGetDeviceFlags(unsigned *flags)
{
    return LOCKED(GIVE(flags, device_flags));
}

HIP_API hipError_t hipDeviceGetLimit(size_t *value, unsigned limit)
{
    return LOCKED(limit < LIMIT_COUNT ? GIVE(value, limits[limit]) : hipErrorUnsupportedLimit);
}

/* Kernels get libwavec's usual stack, which is larger than HIP's, unless they ask for more. */
static hipError_t set_limit(unsigned limit, size_t value)
{
    enum { USUAL_STACK_BYTES = 16384 };
    char number[24];
    snprintf(number, sizeof number, "%zu", value);
    if (limit == LIMIT_STACK && value > USUAL_STACK_BYTES &&
        wavec_set_option(hip_context, "stack", number))
        return hipErrorInvalidValue;
    limits[limit] = value;
    return hipSuccess;
}

HIP_API hipError_t hipDeviceSetLimit(unsigned limit, size_t value)
{
    return LOCKED(limit < LIMIT_COUNT ? set_limit(limit, value) : hipErrorUnsupportedLimit);
}

HIP_API hipError_t hipDeviceGetStreamPriorityRange(int *least, int *greatest)
{
    return LOCKED(((void)GIVE(least, 1), (void)GIVE(greatest, -1), hipSuccess));
}

HIP_API hipError_t hipDeviceCanAccessPeer(int *can, int device, int peer)
{
    return LOCKED(check_device(device) ?: check_device(peer) ?: GIVE(can, 0));
}

HIP_API hipError_t hipDeviceEnablePeerAccess(void)
{
    return LOCKED(hipErrorInvalidDevice);
}
HIP_ALIAS(hipDeviceDisablePeerAccess, hipDeviceEnablePeerAccess);

/* ---- Contexts ---- */

HIP_API hipError_t hipCtxGetCurrent(void **context)
{
    return LOCKED(GIVE(context, &the_context));
}

HIP_API hipError_t hipCtxPopCurrent(void **context)
{
    return LOCKED(((void)GIVE(context, &the_context), hipSuccess));
}

HIP_API hipError_t hipDevicePrimaryCtxRetain(void **context, int device)
{
    return LOCKED(check_device(device) ?: GIVE(context, &the_context));
}

HIP_API hipError_t hipCtxCreate(void **context, unsigned flags, int device)
{
    (void)flags;
    return hipDevicePrimaryCtxRetain(context, device);
}

HIP_API hipError_t hipCtxSetCurrent(void *context)
{
    return LOCKED(!context || context == &the_context ? hipSuccess : hipErrorInvalidContext);
}
HIP_ALIAS(hipCtxPushCurrent, hipCtxSetCurrent);
HIP_ALIAS(hipCtxDestroy, hipCtxSetCurrent);

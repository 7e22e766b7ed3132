/* The many forms of hipMemcpy and hipMemset, each as one command. */
#include <sys/mman.h>
#include <unistd.h>

#include "hip/hip.h"

enum { COPY_DEFAULT = 4, COPY_WITHOUT_COMPUTE_UNITS = 1024 };

/* The device checks its own memory.  Any other must at least be mapped. */
static bool is_reachable(const char *address)
{
    uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    return address && (wavec_device_find(hip_device, address, NULL, NULL) ||
                       msync((void *)((uintptr_t)address & -page), 1, MS_ASYNC) == 0);
}

static bool is_empty(hipExtent extent)
{
    return !extent.width || !extent.height || !extent.depth;
}

/* Addresses say which memory they are in, so as in HIP, the direction is not held against them. */
hipError_t describe_copy(Command *command, Pitched to, Pitched from, hipExtent extent, int kind)
{
    *command = (Command){COMMAND_COPY, to, from, extent};
    if ((kind < 0 || kind > COPY_DEFAULT) && kind != COPY_WITHOUT_COMPUTE_UNITS)
        return hipErrorInvalidMemcpyDirection;
    if (is_empty(extent))
        return hipSuccess;
    if (extent.width > to.row_pitch || extent.width > from.row_pitch)
        return hipErrorInvalidPitchValue;
    return is_reachable(to.start) && is_reachable(from.start) ? hipSuccess : hipErrorInvalidValue;
}

hipError_t hip_copy(Pitched to, Pitched from, hipExtent extent, int kind, Stream *stream)
{
    Command command;
    return describe_copy(&command, to, from, extent, kind) ?: stream_submit(stream, command);
}

hipError_t hip_wait(hipError_t submitted)
{
    return LOCKED(submitted ?: (pending_await(pending_last_ticket()), hip_take_failure()));
}

/* ---- Rows ---- */

HIP_API hipError_t hipMemcpy2DAsync(void *to, size_t to_pitch, void *from, size_t from_pitch,
                                    size_t width, size_t height, int kind, Stream *stream)
{
    return LOCKED(hip_copy((Pitched){to, to_pitch}, (Pitched){from, from_pitch},
                           (hipExtent){width, height, 1}, kind, stream));
}
HIP_ALIAS(hipMemcpy2DAsync_spt, hipMemcpy2DAsync);

HIP_API hipError_t hipMemcpy2D(void *to, size_t to_pitch, void *from, size_t from_pitch,
                               size_t width, size_t height, int kind)
{
    return hip_wait(hipMemcpy2DAsync(to, to_pitch, from, from_pitch, width, height, kind, NULL));
}
HIP_ALIAS(hipMemcpy2D_spt, hipMemcpy2D);

struct hipMemcpy3DParms {
    Array *srcArray;
    hipExtent srcPos;
    hipPitchedPtr srcPtr;
    Array *dstArray;
    hipExtent dstPos;
    hipPitchedPtr dstPtr;
    hipExtent extent;
    int kind;
};

static Pitched pitched_at(hipPitchedPtr memory, hipExtent position)
{
    Pitched side = {memory.ptr, memory.pitch, memory.pitch * memory.ysize};
    if (side.start)
        side.start +=
            position.width + position.height * side.row_pitch + position.depth * side.slice_pitch;
    return side;
}

/* Positions in an array count elements, and so does the extent if either side is one. */
hipError_t describe_copy_3d(Command *command, const hipMemcpy3DParms *parameters)
{
    if (!parameters)
        return hipErrorInvalidValue;
    hipMemcpy3DParms copy = *parameters;
    size_t to_element = copy.dstArray ? array_memory(copy.dstArray, &copy.dstPtr) : 1;
    size_t from_element = copy.srcArray ? array_memory(copy.srcArray, &copy.srcPtr) : 1;
    if (!to_element || !from_element)
        return hipErrorInvalidValue;
    copy.dstPos.width *= to_element;
    copy.srcPos.width *= from_element;
    copy.extent.width *= MAX(to_element, from_element);
    return describe_copy(command, pitched_at(copy.dstPtr, copy.dstPos),
                         pitched_at(copy.srcPtr, copy.srcPos), copy.extent, copy.kind);
}

HIP_API hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms *parameters, Stream *stream)
{
    Command command;
    return LOCKED(describe_copy_3d(&command, parameters) ?: stream_submit(stream, command));
}
HIP_ALIAS(hipMemcpy3DAsync_spt, hipMemcpy3DAsync);

HIP_API hipError_t hipMemcpy3D(const hipMemcpy3DParms *parameters)
{
    return hip_wait(hipMemcpy3DAsync(parameters, NULL));
}
HIP_ALIAS(hipMemcpy3D_spt, hipMemcpy3D);

/* ---- Bytes ---- */

HIP_API hipError_t hipMemcpyAsync(void *to, void *from, size_t size, int kind, Stream *stream)
{
    return hipMemcpy2DAsync(to, size, from, size, size, 1, kind, stream);
}
HIP_ALIAS(hipMemcpyAsync_spt, hipMemcpyAsync);

HIP_API hipError_t hipMemcpyWithStream(void *to, void *from, size_t size, int kind, Stream *stream)
{
    return hip_wait(hipMemcpyAsync(to, from, size, kind, stream));
}

HIP_API hipError_t hipMemcpy(void *to, void *from, size_t size, int kind)
{
    return hipMemcpyWithStream(to, from, size, kind, NULL);
}
HIP_ALIAS(hipMemcpy_spt, hipMemcpy);

HIP_API hipError_t hipMemcpyDtoDAsync(void *to, void *from, size_t size, Stream *stream)
{
    return hipMemcpyAsync(to, from, size, COPY_DEFAULT, stream);
}
HIP_ALIAS(hipMemcpyDtoHAsync, hipMemcpyDtoDAsync);
HIP_ALIAS(hipMemcpyHtoDAsync, hipMemcpyDtoDAsync);

HIP_API hipError_t hipMemcpyDtoD(void *to, void *from, size_t size)
{
    return hipMemcpy(to, from, size, COPY_DEFAULT);
}
HIP_ALIAS(hipMemcpyDtoH, hipMemcpyDtoD);
HIP_ALIAS(hipMemcpyHtoD, hipMemcpyDtoD);

HIP_API hipError_t hipMemcpyPeerAsync(void *to, int to_device, void *from, int from_device,
                                      size_t size, Stream *stream)
{
    return LOCKED(to_device || from_device ? hipErrorInvalidDevice
                                           : hipMemcpyDtoDAsync(to, from, size, stream));
}

HIP_API hipError_t hipMemcpyPeer(void *to, int to_device, void *from, int from_device, size_t size)
{
    return hip_wait(hipMemcpyPeerAsync(to, to_device, from, from_device, size, NULL));
}

/* ---- Symbols ---- */

static hipError_t find_part(const void *symbol, size_t offset, size_t size, void **part)
{
    size_t room;
    hipError_t error = find_variable(symbol, part, &room);
    if (error || offset > room || size > room - offset)
        return error ? error : hipErrorInvalidValue;
    *part = (char *)*part + offset;
    return hipSuccess;
}

HIP_API hipError_t hipMemcpyToSymbolAsync(const void *symbol, void *from, size_t size,
                                          size_t offset, int kind, Stream *stream)
{
    void *to;
    return LOCKED(find_part(symbol, offset, size, &to)
                      ?: hipMemcpyAsync(to, from, size, kind, stream));
}
HIP_ALIAS(hipMemcpyToSymbolAsync_spt, hipMemcpyToSymbolAsync);

HIP_API hipError_t hipMemcpyToSymbol(const void *symbol, void *from, size_t size, size_t offset,
                                     int kind)
{
    return hip_wait(hipMemcpyToSymbolAsync(symbol, from, size, offset, kind, NULL));
}
HIP_ALIAS(hipMemcpyToSymbol_spt, hipMemcpyToSymbol);

HIP_API hipError_t hipMemcpyFromSymbolAsync(void *to, const void *symbol, size_t size,
                                            size_t offset, int kind, Stream *stream)
{
    void *from;
    return LOCKED(find_part(symbol, offset, size, &from)
                      ?: hipMemcpyAsync(to, from, size, kind, stream));
}
HIP_ALIAS(hipMemcpyFromSymbolAsync_spt, hipMemcpyFromSymbolAsync);

HIP_API hipError_t hipMemcpyFromSymbol(void *to, const void *symbol, size_t size, size_t offset,
                                       int kind)
{
    return hip_wait(hipMemcpyFromSymbolAsync(to, symbol, size, offset, kind, NULL));
}
HIP_ALIAS(hipMemcpyFromSymbol_spt, hipMemcpyFromSymbol);

/* ---- Fills ---- */

hipError_t describe_fill(Command *command, Pitched to, hipExtent extent, uint64_t pattern,
                         unsigned pattern_bytes)
{
    *command = (Command){COMMAND_FILL, to, .extent = extent, .pattern = pattern,
                         .pattern_bytes = pattern_bytes};
    if (is_empty(extent))
        return hipSuccess;
    bool rows_overlap = extent.height > 1 && extent.width > to.row_pitch;
    return rows_overlap || !wavec_device_find(hip_device, to.start, NULL, NULL)
               ? hipErrorInvalidValue
               : hipSuccess;
}

static hipError_t fill(Pitched to, hipExtent extent, uint64_t pattern, unsigned pattern_bytes,
                       Stream *stream)
{
    Command command;
    return LOCKED(describe_fill(&command, to, extent, pattern, pattern_bytes)
                      ?: stream_submit(stream, command));
}

HIP_API hipError_t hipMemset3DAsync(hipPitchedPtr to, int byte, hipExtent extent, Stream *stream)
{
    return fill(pitched_at(to, (hipExtent){0}), extent, (uint8_t)byte, 1, stream);
}
HIP_ALIAS(hipMemset3DAsync_spt, hipMemset3DAsync);

HIP_API hipError_t hipMemset3D(hipPitchedPtr to, int byte, hipExtent extent)
{
    return hipMemset3DAsync(to, byte, extent, NULL);
}
HIP_ALIAS(hipMemset3D_spt, hipMemset3D);

HIP_API hipError_t hipMemset2DAsync(void *to, size_t pitch, int byte, size_t width, size_t height,
                                    Stream *stream)
{
    return fill((Pitched){to, pitch}, (hipExtent){width, height, 1}, (uint8_t)byte, 1, stream);
}
HIP_ALIAS(hipMemset2DAsync_spt, hipMemset2DAsync);

HIP_API hipError_t hipMemset2D(void *to, size_t pitch, int byte, size_t width, size_t height)
{
    return hipMemset2DAsync(to, pitch, byte, width, height, NULL);
}
HIP_ALIAS(hipMemset2D_spt, hipMemset2D);

/* Defines a fill of elements, and its variant for a stream. */
#define DEFINE_FILL(name, Element)                                                        \
    HIP_API hipError_t name##Async(void *to, Element value, size_t count, Stream *stream) \
    {                                                                                     \
        hipExtent extent = {MIN(count, SIZE_MAX / sizeof value) * sizeof value, 1, 1};    \
        return fill((Pitched){to}, extent, value, sizeof value, stream);                  \
    }                                                                                     \
    HIP_API hipError_t name(void *to, Element value, size_t count)                        \
    {                                                                                     \
        return name##Async(to, value, count, NULL);                                       \
    }

DEFINE_FILL(hipMemsetD8, uint8_t)
DEFINE_FILL(hipMemsetD16, uint16_t)
DEFINE_FILL(hipMemsetD32, uint32_t)

HIP_API hipError_t hipMemsetAsync(void *to, int byte, size_t size, Stream *stream)
{
    return hipMemsetD8Async(to, (uint8_t)byte, size, stream);
}
HIP_ALIAS(hipMemsetAsync_spt, hipMemsetAsync);

HIP_API hipError_t hipMemset(void *to, int byte, size_t size)
{
    return hipMemsetD8(to, (uint8_t)byte, size);
}
HIP_ALIAS(hipMemset_spt, hipMemset);

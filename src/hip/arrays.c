/* Arrays, which are rows of elements in device memory, and copies to and from them. */
#include "hip/arrays.h"

HIP_API hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w, int kind)
{
    return (hipChannelFormatDesc){{x, y, z, w}, kind};
}

size_t element_bytes(const hipChannelFormatDesc *format)
{
    size_t bits = 0;
    for (size_t i = 0; format && i < COUNT_OF(format->bits); i++) {
        int width = format->bits[i];
        if (width && (width != format->bits[0] || (width != 8 && width != 16 && width != 32)))
            return 0;
        bits += (size_t)width;
    }
    return bits / 8;
}

size_t array_memory(const Array *array, hipPitchedPtr *memory)
{
    if (!handle_find(HANDLE_ARRAY, array))
        return 0;
    size_t element = element_bytes(&array->format), row = array->width * element;
    *memory = (hipPitchedPtr){array->data, row, row, MAX(array->height, 1)};
    return element;
}

static hipError_t create(Array **result, const hipChannelFormatDesc *format, hipExtent extent,
                         unsigned flags)
{
    size_t element = element_bytes(format);
    if (!result || !element || !extent.width ||
        MAX(MAX(extent.width, extent.height), extent.depth) > LARGEST_IMAGE)
        return hipErrorInvalidValue;
    void *data;
    size_t size = element * extent.width * MAX(extent.height, 1) * MAX(extent.depth, 1);
    hipError_t error = hip_allocate(&data, size, WAVEC_MEMORY_DEVICE, "hipMallocArray");
    if (error || !(*result = handle_create(HANDLE_ARRAY, NULL, sizeof **result)))
        return error ? error : hipErrorOutOfMemory;
    **result = (Array){data,
                       *format,
                       flags,
                       (unsigned)extent.width,
                       (unsigned)extent.height,
                       (unsigned)extent.depth};
    return hipSuccess;
}

HIP_API hipError_t hipMalloc3DArray(Array **array, const hipChannelFormatDesc *format,
                                    hipExtent extent, unsigned flags)
{
    return LOCKED(create(array, format, extent, flags));
}

HIP_API hipError_t hipMallocArray(Array **array, const hipChannelFormatDesc *format, size_t width,
                                  size_t height, unsigned flags)
{
    return hipMalloc3DArray(array, format, (hipExtent){width, height}, flags);
}

static hipError_t destroy(Array *array)
{
    if (!handle_find(HANDLE_ARRAY, array))
        return array ? hipErrorInvalidValue : hipSuccess;
    void *data = array->data;
    handle_destroy(array);
    return hip_free(data);
}

HIP_API hipError_t hipFreeArray(Array *array)
{
    return LOCKED(destroy(array));
}
HIP_ALIAS(hipArrayDestroy, hipFreeArray);

HIP_API hipError_t hipGetChannelDesc(hipChannelFormatDesc *format, const Array *array)
{
    return LOCKED(handle_find(HANDLE_ARRAY, array) ? GIVE(format, array->format)
                                                   : hipErrorInvalidValue);
}

/* `x` is in bytes.  A bad handle gives a null pointer, which the copy refuses. */
static Pitched array_at(const Array *array, size_t x, size_t y)
{
    hipPitchedPtr memory;
    return array_memory(array, &memory)
               ? (Pitched){(char *)memory.ptr + y * memory.pitch + x, memory.pitch}
               : (Pitched){NULL, SIZE_MAX};
}

HIP_API hipError_t hipMemcpy2DToArrayAsync(Array *array, size_t x, size_t y, void *from,
                                           size_t pitch, size_t width, size_t height, int kind,
                                           Stream *stream)
{
    return LOCKED(hip_copy(array_at(array, x, y), (Pitched){from, pitch},
                           (hipExtent){width, height, 1}, kind, stream));
}

HIP_API hipError_t hipMemcpy2DToArray(Array *array, size_t x, size_t y, void *from, size_t pitch,
                                      size_t width, size_t height, int kind)
{
    return hip_wait(hipMemcpy2DToArrayAsync(array, x, y, from, pitch, width, height, kind, NULL));
}

HIP_API hipError_t hipMemcpy2DFromArrayAsync(void *to, size_t pitch, const Array *array, size_t x,
                                             size_t y, size_t width, size_t height, int kind,
                                             Stream *stream)
{
    return LOCKED(hip_copy((Pitched){to, pitch}, array_at(array, x, y),
                           (hipExtent){width, height, 1}, kind, stream));
}

HIP_API hipError_t hipMemcpy2DFromArray(void *to, size_t pitch, const Array *array, size_t x,
                                        size_t y, size_t width, size_t height, int kind)
{
    return hip_wait(hipMemcpy2DFromArrayAsync(to, pitch, array, x, y, width, height, kind, NULL));
}

HIP_API hipError_t hipMemcpyToArray(Array *array, size_t x, size_t y, void *from, size_t size,
                                    int kind)
{
    return LOCKED(hipMemcpy(array_at(array, x, y).start, from, size, kind));
}

HIP_API hipError_t hipMemcpyFromArray(void *to, const Array *array, size_t x, size_t y, size_t size,
                                      int kind)
{
    return LOCKED(hipMemcpy(to, array_at(array, x, y).start, size, kind));
}

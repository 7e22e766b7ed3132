/* Texture and surface objects.  A handle is the address of the descriptors that kernels read. */
#include <stdio.h>

#include "hip/arrays.h"

enum { RESOURCE_ARRAY, RESOURCE_MIPMAPS, RESOURCE_LINEAR, RESOURCE_PITCHED };

typedef struct {
    int type;
    union {
        Array *array;
        struct {
            void *data;
            hipChannelFormatDesc format;
            size_t width; /* in bytes, if it is linear */
            size_t height, pitch;
        };
    };
} hipResourceDesc;

typedef struct {
    wavec_edge addressMode[3];
    int isLinear, readsNormalized, sRGB;
    float borderColor[4];
    int normalizedCoords;
    unsigned unused[5];
} hipTextureDesc;

/* Source: __hip_texture of HIP, and the image functions of ROCm's device library. */
typedef struct {
    uint32_t image[8];
    uint32_t channel_type, channel_order, width, unused; /* the first two as HSA numbers them */
    uint32_t sampler[8];
} Descriptors;

typedef struct {
    hipResourceDesc resource;
    hipTextureDesc settings;
} Texture;

static hipError_t locate(const hipResourceDesc *resource, wavec_texture *texture,
                         hipChannelFormatDesc *format)
{
    static bool was_named;
    if (resource->type == RESOURCE_MIPMAPS)
        return hip_lacks("mipmaps", &was_named);
    if (resource->type == RESOURCE_ARRAY) {
        const Array *array = handle_find(HANDLE_ARRAY, resource->array);
        if (!array)
            return hipErrorInvalidValue;
        bool is_layered = array->flags & ARRAY_IS_LAYERED;
        const char *shape = is_layered      ? (array->height ? "2darray" : "1darray")
                            : array->depth  ? "3d"
                            : array->height ? "2d"
                                            : "1d";
        *texture = (wavec_texture){
            array->data,
            shape,
            NULL,
            {array->width, array->height ? array->height : array->depth, array->depth},
            array->width};
        *format = array->format;
        return hipSuccess;
    }
    size_t element = element_bytes(&resource->format);
    if (!element || resource->width > UINT32_MAX ||
        !wavec_device_find(hip_device, resource->data, NULL, NULL))
        return hipErrorInvalidValue;
    *format = resource->format;
    if (resource->type == RESOURCE_LINEAR)
        *texture = (wavec_texture){
            resource->data, "buffer", NULL, {(uint32_t)(resource->width / element)}};
    else
        *texture = (wavec_texture){resource->data,
                                   "2d",
                                   NULL,
                                   {(uint32_t)resource->width, (uint32_t)resource->height},
                                   (uint32_t)(resource->pitch / element)};
    return hipSuccess;
}

/* Such as "8_8_unorm". */
static void name_format(char *name, size_t room, hipChannelFormatDesc format, bool is_normalized)
{
    size_t used = 0;
    for (size_t i = 0; i < COUNT_OF(format.bits) && format.bits[i]; i++)
        used += (size_t)snprintf(name + used, room - used, "%d_", format.bits[i]);
    if (format.kind == CHANNELS_FLOAT)
        snprintf(name + used, room - used, "float");
    else
        snprintf(name + used, room - used, "%c%s", format.kind == CHANNELS_SIGNED ? 's' : 'u',
                 is_normalized ? "norm" : "int");
}

static void number_format(Descriptors *descriptors, hipChannelFormatDesc format, bool is_normalized)
{
    enum {
        SNORM_8,
        UNORM_8 = 2,
        SIGNED_8 = 8,
        UNSIGNED_8 = 11,
        FLOAT_16 = 14,
        R = 1,
        RG = 3,
        RGBA = 8
    };
    bool is_signed = format.kind == CHANNELS_SIGNED;
    unsigned narrowest = format.kind == CHANNELS_FLOAT ? FLOAT_16 - 1
                         : is_normalized               ? (is_signed ? SNORM_8 : UNORM_8)
                                                       : (is_signed ? SIGNED_8 : UNSIGNED_8);
    descriptors->channel_type = narrowest + (unsigned)format.bits[0] / 16;
    descriptors->channel_order = format.bits[2] ? RGBA : format.bits[1] ? RG : R;
}

static hipError_t describe(Descriptors *descriptors, const hipResourceDesc *resource,
                           const hipTextureDesc *settings)
{
    wavec_texture texture;
    hipChannelFormatDesc format;
    char name[32];
    hipError_t error = locate(resource, &texture, &format);
    if (error)
        return error;
    name_format(name, sizeof name, format, settings->readsNormalized);
    number_format(descriptors, format, settings->readsNormalized);
    descriptors->width = texture.extents[0];
    texture.format = name;
    texture.is_linear = settings->isLinear;
    texture.is_normalized = settings->normalizedCoords;
    /* One mode holds for all axes, as in HIP, and coordinates in texels can only be cut off. */
    for (size_t i = 0; i < COUNT_OF(texture.edges); i++)
        texture.edges[i] = texture.is_normalized || settings->addressMode[0] == WAVEC_BORDER
                               ? settings->addressMode[0]
                               : WAVEC_CLAMP;
    return hip_check(
        wavec_device_describe(hip_device, &texture, descriptors->image, descriptors->sampler),
        hipErrorNotSupported);
}

static hipError_t create(void **handle, const hipResourceDesc *resource,
                         const hipTextureDesc *settings)
{
    Descriptors descriptors = {0};
    hipError_t error = describe(&descriptors, resource, settings)
                           ?: hip_allocate(handle, sizeof descriptors, WAVEC_MEMORY_DEVICE,
                                           "hipCreateTextureObject");
    Texture *texture = error ? NULL : handle_create(HANDLE_TEXTURE, *handle, sizeof *texture);
    if (!texture)
        return error ? error : hipErrorOutOfMemory;
    *texture = (Texture){*resource, *settings};
    return hip_check(wavec_device_copy(hip_device, *handle, &descriptors, sizeof descriptors),
                     hipErrorOutOfMemory);
}

HIP_API hipError_t hipCreateTextureObject(void **handle, const hipResourceDesc *resource,
                                          const hipTextureDesc *settings, const void *view)
{
    static bool was_named;
    return LOCKED(!handle || !resource || !settings ? hipErrorInvalidValue
                  : view                            ? hip_lacks("views of textures", &was_named)
                                                    : create(handle, resource, settings));
}

HIP_API hipError_t hipCreateSurfaceObject(void **handle, const hipResourceDesc *resource)
{
    return hipCreateTextureObject(handle, resource, &(hipTextureDesc){0}, NULL);
}

static hipError_t destroy(void *handle)
{
    Texture *texture = handle_find(HANDLE_TEXTURE, handle);
    if (!texture)
        return handle ? hipErrorInvalidValue : hipSuccess;
    handle_destroy(texture);
    return hip_free(handle);
}

HIP_API hipError_t hipDestroyTextureObject(void *handle)
{
    return LOCKED(destroy(handle));
}
HIP_ALIAS(hipDestroySurfaceObject, hipDestroyTextureObject);

/* HIP 5 declares these two without extern "C". */
HIP_ALIAS(_Z22hipCreateSurfaceObjectPP13__hip_surfacePK15hipResourceDesc, hipCreateSurfaceObject);
HIP_ALIAS(_Z23hipDestroySurfaceObjectP13__hip_surface, hipDestroyTextureObject);

HIP_API hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc *resource, void *handle)
{
    const Texture *texture;
    return LOCKED((texture = handle_find(HANDLE_TEXTURE, handle))
                      ? GIVE(resource, texture->resource)
                      : hipErrorInvalidValue);
}

HIP_API hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc *settings, void *handle)
{
    const Texture *texture;
    return LOCKED((texture = handle_find(HANDLE_TEXTURE, handle))
                      ? GIVE(settings, texture->settings)
                      : hipErrorInvalidValue);
}

/* Makes the descriptors through which kernels read a device's memory as textures. */
#include "sim/device/device.h"
#include "sim/images.h"

enum { IMAGE_ALIGNMENT = 256, LARGEST_EXTENT = 16384 };

static void describe_image(Job *job, const Target *target, const Texture *texture,
                           TexelFormat format, uint32_t *dwords)
{
    Image image = {
        texture->address, format,        shape_named(texture->shape), format_plain_selects(format),
        {1, 1, 1},        texture->pitch};
    if (image.shape == SHAPE_COUNT)
        fail(job, NOWHERE, "'%s' is no shape of an image", texture->shape);
    if (!isa_has_opcode(target, OP_IMAGE_LOAD))
        fail(job, NOWHERE, "%s has no images", target->name);
    unsigned axes = shape_axes(image.shape);
    for (unsigned i = 0; i < axes + shape_has_layers(image.shape); i++) {
        if (!texture->extents[i] || texture->extents[i] > LARGEST_EXTENT)
            fail(job, NOWHERE, "the sizes of an image must be from 1 to %u", LARGEST_EXTENT);
        image.size[i < axes ? i : AXES - 1] = texture->extents[i];
    }
    if (image.address % IMAGE_ALIGNMENT)
        fail(job, NOWHERE, "an image must be aligned to %u bytes", IMAGE_ALIGNMENT);
    if (image.pitch != image.size[0] &&
        (image.pitch < image.size[0] || image.pitch > LARGEST_EXTENT ||
         !image_has_pitch(target, image.shape)))
        fail(job, NOWHERE, "on the simulated %s, this image cannot have rows of %u texels",
             target->name, image.pitch);
    image_write_descriptor(target, &image, dwords);
}

void device_describe_texture(Job *job, const Device *device, const Texture *texture,
                             uint32_t *image, uint32_t *sampler)
{
    static const uint8_t edges[] = {EDGE_WRAP, EDGE_CLAMP, EDGE_MIRROR, EDGE_BORDER};
    const Target *target = &device->target;
    TexelFormat format = format_from_name(str_from(texture->format));
    if (!format.data ||
        (target_has(target, FEATURE_UNIFIED_BUFFER_FORMATS) && !format_to_unified(target, format)))
        fail(job, NOWHERE, "%s has no format '%s'", target->name, texture->format);
    memset(image, 0, IMAGE_DESCRIPTOR_DWORDS * sizeof *image);
    memset(sampler, 0, SAMPLER_DESCRIPTOR_DWORDS * sizeof *sampler);
    if (strcmp(texture->shape, "buffer") == 0) {
        uint64_t bytes = MIN((uint64_t)texture->extents[0] * format_bytes(format), UINT32_MAX);
        sim_write_descriptor(target, texture->address, (uint32_t)bytes, format_bytes(format),
                             format, image);
    } else {
        describe_image(job, target, texture, format, image);
    }
    Filter filter = texture->is_linear ? FILTER_LINEAR : FILTER_POINT;
    Sampler settings = {
        .magnifying = filter, .minifying = filter, .is_unnormalized = !texture->is_normalized};
    for (unsigned axis = 0; axis < AXES; axis++)
        settings.edges[axis] = edges[texture->edges[axis] % COUNT_OF(edges)];
    sampler_write_descriptor(target, &settings, sampler);
}

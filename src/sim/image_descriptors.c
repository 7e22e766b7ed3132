/* Reads and writes the descriptors of images and samplers.
 * Source: "Image Resource" and "Image Sampler" in AMD's manuals, the register layouts of ROCm's
 * runtime and of Radeon GPU Detective, and the way Mesa fills them.
 */
#include "sim/images.h"

enum { ADDRESS_SHIFT = 8, FIRST_IMAGE_TYPE = 8, GFX8_LINEAR_TILING = 8, LOD_UNIT = 256 };

typedef struct {
    uint8_t at, width;
} Bits;

/* Sizes are one less than they mean.  A width of 0 is a field that the generation lacks. */
typedef struct {
    Bits format, number_format, width, height, depth, pitch;
    Bits first_level, last_level, most_levels, first_layer;
} ImageFields;

/* GFX6 and GFX7 have those of GFX8. */
static const ImageFields image_fields[GENERATION_COUNT] = {
    [GFX8] = {{52, 6},
              {58, 4},
              {64, 14},
              {78, 14},
              {128, 13},
              {141, 14},
              {108, 4},
              {112, 4},
              {0},
              {160, 13}},
    [GFX9] = {{52, 6},
              {58, 4},
              {64, 14},
              {78, 14},
              {128, 13},
              {141, 16},
              {108, 4},
              {112, 4},
              {188, 4},
              {160, 13}},
    [GFX10] = {{52, 9},
               {0},
               {62, 14},
               {78, 14},
               {128, 13},
               {128, 14},
               {108, 4},
               {112, 4},
               {164, 4},
               {144, 13}},
    [GFX11] = {{52, 8},
               {0},
               {62, 14},
               {78, 14},
               {128, 13},
               {128, 14},
               {108, 4},
               {112, 4},
               {48, 4},
               {144, 13}},
    [GFX12] = {{49, 8},
               {0},
               {62, 16},
               {78, 16},
               {128, 14},
               {128, 16},
               {57, 5},
               {111, 5},
               {44, 5},
               {144, 14}},
};

static const Bits ADDRESS = {0, 40}, SELECTS = {96, 12}, TILING = {116, 5}, TYPE = {124, 4};
static const Bits GFX8_LAST_LAYER = {173, 13};

static const Bits EDGES[AXES] = {{0, 3}, {3, 3}, {6, 3}}, COMPARISON = {12, 3};
static const Bits UNNORMALIZED = {15, 1}, REDUCTION = {29, 2}, LOD_BIAS = {64, 14};
static const Bits MAGNIFYING = {84, 1}, MINIFYING = {86, 1}, BETWEEN_SLICES = {88, 2};
static const Bits BETWEEN_LEVELS = {90, 2}, BORDER = {126, 2};

static uint64_t get(const uint32_t *dwords, Bits bits)
{
    const uint32_t *first = &dwords[bits.at / 32];
    uint64_t high = bits.at % 32 + bits.width > 32 ? first[1] : 0;
    return (first[0] | high << 32) >> bits.at % 32 & low_mask(bits.width);
}

static void put(uint32_t *dwords, Bits bits, uint64_t value)
{
    uint64_t shifted = (value & low_mask(bits.width)) << bits.at % 32;
    dwords[bits.at / 32] |= (uint32_t)shifted;
    if (shifted >> 32)
        dwords[bits.at / 32 + 1] |= (uint32_t)(shifted >> 32);
}

/* From GFX10.3 on, an image of one slice has its pitch where others have their depth. */
bool image_has_pitch(const Target *target, Shape shape)
{
    return target->generation < GFX10 || (target->family != FAMILY_GFX10_1 && shape <= SHAPE_2D);
}

static Bits depth_field(const Target *target, Shape shape)
{
    return target->generation <= GFX8 && shape_has_layers(shape)
               ? GFX8_LAST_LAYER
               : image_fields[MAX(target->generation, GFX8)].depth;
}

static TexelFormat read_format(const Wave *wave, const uint32_t *dwords)
{
    const Target *target = &wave->dispatch->target;
    const ImageFields *fields = &image_fields[MAX(target->generation, GFX8)];
    unsigned code = (unsigned)get(dwords, fields->format);
    TexelFormat format =
        target_has(target, FEATURE_UNIFIED_BUFFER_FORMATS)
            ? format_from_unified(target, code)
            : format_from_parts(code, (unsigned)get(dwords, fields->number_format));
    if (!format.data)
        sim_refuse(wave, "has an image of format %u; only the formats of buffers are simulated",
                   code);
    return format;
}

Image image_read_descriptor(const Wave *wave, const uint32_t *dwords)
{
    const Target *target = &wave->dispatch->target;
    const ImageFields *fields = &image_fields[MAX(target->generation, GFX8)];
    uint64_t type = get(dwords, TYPE), tiling = get(dwords, TILING);
    if (!dwords[0] && !dwords[1])
        return (Image){.shape = SHAPE_2D};
    if (type < FIRST_IMAGE_TYPE)
        sim_fault(wave, WHOLE_WAVE, "has a descriptor of type %u, which is no image's",
                  (unsigned)type);
    if (type >= FIRST_IMAGE_TYPE + SHAPE_COUNT)
        sim_refuse(wave, "has a multisampled image, which is not simulated");
    if (tiling != (target->generation <= GFX8 ? GFX8_LINEAR_TILING : 0))
        sim_refuse(wave, "has a tiled image; only linear ones are simulated");

    Shape shape = (Shape)(type - FIRST_IMAGE_TYPE);
    Image image = {
        .address = get(dwords, ADDRESS) << ADDRESS_SHIFT,
        .format = read_format(wave, dwords),
        .shape = shape,
        .selects = (unsigned)get(dwords, SELECTS),
        .size = {(uint32_t)get(dwords, fields->width) + 1,
                 (uint32_t)get(dwords, fields->height) + 1,
                 shape <= SHAPE_2D ? 1 : (uint32_t)get(dwords, depth_field(target, shape)) + 1},
        .pitch = image_has_pitch(target, shape) ? (uint32_t)get(dwords, fields->pitch) + 1 : 0,
        .first_level = (uint32_t)get(dwords, fields->first_level),
        .last_level = (uint32_t)get(dwords, fields->last_level),
        .first_layer = shape_has_layers(shape) ? (uint32_t)get(dwords, fields->first_layer) : 0,
    };
    image.pitch = MAX(image.pitch, image.size[0]);
    if (image.first_level > image.last_level || image.first_layer >= image.size[2])
        sim_fault(wave, WHOLE_WAVE, "has an image whose first level or layer is past its last");
    return image;
}

void image_write_descriptor(const Target *target, const Image *image, uint32_t *dwords)
{
    const ImageFields *fields = &image_fields[MAX(target->generation, GFX8)];
    put(dwords, ADDRESS, image->address >> ADDRESS_SHIFT);
    put(dwords, fields->format,
        target_has(target, FEATURE_UNIFIED_BUFFER_FORMATS)
            ? format_to_unified(target, image->format)
            : image->format.data);
    put(dwords, fields->number_format, image->format.number);
    put(dwords, TYPE, FIRST_IMAGE_TYPE + image->shape);
    put(dwords, TILING, target->generation <= GFX8 ? GFX8_LINEAR_TILING : 0);
    put(dwords, SELECTS, image->selects);
    put(dwords, fields->width, image->size[0] - 1);
    put(dwords, fields->height, image->size[1] - 1);
    put(dwords, fields->depth, image->size[2] - 1);
    put(dwords, depth_field(target, image->shape), image->size[2] - 1);
    if (image_has_pitch(target, image->shape))
        put(dwords, fields->pitch, image->pitch - 1);
    put(dwords, fields->last_level, image->last_level);
    put(dwords, fields->most_levels, image->last_level);
}

/* The least level, and then the most. */
static Bits lod_field(const Target *target, unsigned index)
{
    unsigned width = target->generation >= GFX12 ? 13 : 12;
    return (Bits){(uint8_t)(32 + index * width), (uint8_t)width};
}

/* An anisotropic filter counts as the plain one that it is built on. */
Sampler sampler_read_descriptor(const Wave *wave, const uint32_t *dwords)
{
    const Target *target = &wave->dispatch->target;
    Sampler sampler = {
        .magnifying = FILTER_POINT + get(dwords, MAGNIFYING),
        .minifying = FILTER_POINT + get(dwords, MINIFYING),
        .between_slices = get(dwords, BETWEEN_SLICES),
        .between_levels = get(dwords, BETWEEN_LEVELS),
        .border = get(dwords, BORDER),
        .passes = (unsigned)get(dwords, COMPARISON),
        .is_unnormalized = get(dwords, UNNORMALIZED),
        .least_lod = (float)get(dwords, lod_field(target, 0)) / LOD_UNIT,
        .most_lod = (float)get(dwords, lod_field(target, 1)) / LOD_UNIT,
        .lod_bias = (float)sign_extend(get(dwords, LOD_BIAS), LOD_BIAS.width) / LOD_UNIT,
    };
    for (unsigned axis = 0; axis < AXES; axis++) {
        Edge edge = sampler.edges[axis] = get(dwords, EDGES[axis]);
        if (edge == EDGE_HALF_BORDER || edge == EDGE_MIRROR_ONCE_HALF_BORDER ||
            (edge >= EDGE_BORDER && sampler.border == BORDER_IN_TABLE))
            sim_refuse(wave, "has a sampler with a half border or a custom border colour, which "
                             "are not simulated");
    }
    if (get(dwords, REDUCTION))
        sim_refuse(wave, "has a sampler that takes a minimum or maximum, which is not simulated");
    return sampler;
}

void sampler_write_descriptor(const Target *target, const Sampler *sampler, uint32_t *dwords)
{
    for (unsigned axis = 0; axis < AXES; axis++)
        put(dwords, EDGES[axis], sampler->edges[axis]);
    put(dwords, COMPARISON, sampler->passes);
    put(dwords, UNNORMALIZED, sampler->is_unnormalized);
    put(dwords, MAGNIFYING, sampler->magnifying == FILTER_LINEAR);
    put(dwords, MINIFYING, sampler->minifying == FILTER_LINEAR);
    put(dwords, BETWEEN_LEVELS, sampler->between_levels);
    put(dwords, lod_field(target, 1), (uint64_t)(sampler->most_lod * LOD_UNIT));
}

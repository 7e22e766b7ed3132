/* Images, samplers and their descriptors.
 *
 * Texels lie in rows, then slices, then levels, with no padding but the first level's pitch.
 */
#ifndef WAVEC_SIM_IMAGES_H
#define WAVEC_SIM_IMAGES_H

#include "sim/formats.h"

enum { IMAGE_DESCRIPTOR_DWORDS = 8, SAMPLER_DESCRIPTOR_DWORDS = 4, AXES = 3 };

/* Numbered as in an instruction's `dim`. */
typedef enum {
    SHAPE_1D,
    SHAPE_2D,
    SHAPE_3D,
    SHAPE_CUBE,
    SHAPE_1D_ARRAY,
    SHAPE_2D_ARRAY,
    SHAPE_COUNT /* multisampled ones follow */
} Shape;

typedef struct {
    uint64_t address;
    TexelFormat format;
    Shape shape;
    unsigned selects;
    uint32_t size[AXES]; /* of level 0; the last counts the layers of an array or cube */
    uint32_t pitch;      /* in texels; at least the width */
    uint32_t first_level, last_level, first_layer;
} Image;

typedef enum {
    EDGE_WRAP,
    EDGE_MIRROR,
    EDGE_CLAMP,
    EDGE_MIRROR_ONCE,
    EDGE_HALF_BORDER,
    EDGE_MIRROR_ONCE_HALF_BORDER,
    EDGE_BORDER,
    EDGE_MIRROR_ONCE_BORDER,
} Edge;

typedef enum { FILTER_NONE, FILTER_POINT, FILTER_LINEAR } Filter;
typedef enum { BORDER_CLEAR, BORDER_BLACK, BORDER_WHITE, BORDER_IN_TABLE } Border;
enum { PASSES_LESS = 1, PASSES_EQUAL = 2, PASSES_GREATER = 4 };

typedef struct {
    Edge edges[AXES];
    Filter magnifying, minifying, between_slices, between_levels;
    Border border;
    unsigned passes; /* PASSES_*: how the reference may compare with a texel */
    bool is_unnormalized;
    float least_lod, most_lod, lod_bias;
} Sampler;

/* What one lane asks of a sampler. */
typedef struct {
    float position[AXES], layer;
    int32_t offsets[AXES];
    float reference;
    float lod; /* with the instruction's bias and clamp, but not the sampler's */
    float least_lod;
    bool compares;
} Probe;

/* SHAPE_COUNT if it names none. */
static inline Shape shape_named(const char *name)
{
    static const char names[SHAPE_COUNT][8] = {"1d", "2d", "3d", "cube", "1darray", "2darray"};
    Shape shape = 0;
    while (shape < SHAPE_COUNT && strcmp(name, names[shape]) != 0)
        shape++;
    return shape;
}

/* The coordinates that are filtered, which a layer or face is not. */
static inline unsigned shape_axes(Shape shape)
{
    return shape == SHAPE_3D ? 3 : shape == SHAPE_1D || shape == SHAPE_1D_ARRAY ? 1 : 2;
}

static inline bool shape_has_layers(Shape shape)
{
    return shape >= SHAPE_CUBE;
}

/* ---- image_descriptors.c ---- */

/* These refuse what is not simulated.  A null descriptor gives an image whose sizes are zero. */
Image image_read_descriptor(const Wave *wave, const uint32_t *dwords);
Sampler sampler_read_descriptor(const Wave *wave, const uint32_t *dwords);
/* Whether its descriptor has a field for the length of a row. */
bool image_has_pitch(const Target *target, Shape shape);
void image_write_descriptor(const Target *target, const Image *image, uint32_t *dwords);
void sampler_write_descriptor(const Target *target, const Sampler *sampler, uint32_t *dwords);

/* ---- sampling.c ---- */

uint32_t image_extent(const Image *image, unsigned level, unsigned axis);
/* The bytes of all levels before this one. */
uint64_t image_level_offset(const Image *image, unsigned level);
/* NULL outside the image.  The level and layer count from the descriptor's first. */
uint8_t *image_locate(Wave *wave, unsigned lane, const Access *access, const Image *image,
                      uint32_t level, const uint32_t at[AXES]);
/* Zero outside the image, but for channels that are constant. */
Texel image_fetch(Wave *wave, unsigned lane, const Image *image, uint32_t level,
                  const uint32_t at[AXES]);
/* The level that a probe reaches, with its fraction. */
float sampler_level(const Image *image, const Sampler *sampler, const Probe *probe);
Texel image_sample(Wave *wave, unsigned lane, const Image *image, const Sampler *sampler,
                   const Probe *probe);
/* One channel of each of the four texels that linear filtering would blend. */
Texel image_gather(Wave *wave, unsigned lane, const Image *image, const Sampler *sampler,
                   const Probe *probe, unsigned channel);

#endif

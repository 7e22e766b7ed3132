/* Finds texels and filters them.  Source: "Image Operations" in the Vulkan specification.
 *
 * Weights are exact, where a GPU keeps eight bits of them.  A cube's faces are filtered apart.
 */
#include "sim/checks/checks.h"
#include "sim/images.h"

enum { CUBE_FACES = 6, CUBE_LAYER_STRIDE = 8 };
#define IN_BORDER UINT32_MAX

uint32_t image_extent(const Image *image, unsigned level, unsigned axis)
{
    bool shrinks = axis < 2 || image->shape == SHAPE_3D;
    return shrinks && image->size[axis] ? MAX(image->size[axis] >> level, 1) : image->size[axis];
}

static uint64_t row_bytes(const Image *image, unsigned level)
{
    return (uint64_t)(level ? image_extent(image, level, 0) : image->pitch) *
           format_bytes(image->format);
}

uint64_t image_level_offset(const Image *image, unsigned level)
{
    uint64_t offset = 0;
    for (unsigned i = 0; i < level; i++)
        offset += row_bytes(image, i) * image_extent(image, i, 1) * image_extent(image, i, 2);
    return offset;
}

uint8_t *image_locate(Wave *wave, unsigned lane, const Access *access, const Image *image,
                      uint32_t level, const uint32_t at[AXES])
{
    if (level > image->last_level - image->first_level)
        return NULL;
    level += image->first_level;
    uint64_t slice = (uint64_t)at[2] + image->first_layer, height = image_extent(image, level, 1);
    if (at[0] >= image_extent(image, level, 0) || at[1] >= height ||
        slice >= image_extent(image, level, 2))
        return NULL;
    uint64_t offset = image_level_offset(image, level) +
                      (slice * height + at[1]) * row_bytes(image, level) +
                      (uint64_t)at[0] * format_bytes(image->format);
    uint8_t *texel = sim_global_pointer(wave, lane, access, image->address + offset);
    if (wave->watch && access->kind == ACCESS_STORE)
        watch_store(wave, lane, texel, NULL, access->bytes);
    return texel;
}

Texel image_fetch(Wave *wave, unsigned lane, const Image *image, uint32_t level,
                  const uint32_t at[AXES])
{
    Access access = {.kind = ACCESS_LOAD, .bytes = (uint8_t)format_bytes(image->format)};
    const uint8_t *bytes = image_locate(wave, lane, &access, image, level, at);
    return texel_select(image->format, bytes ? texel_unpack(image->format, bytes) : (Texel){0},
                        image->selects);
}

static uint32_t apply_edge(Edge edge, int64_t at, int64_t extent)
{
    if (edge == EDGE_WRAP || edge == EDGE_MIRROR) {
        int64_t period = edge == EDGE_WRAP ? extent : 2 * extent;
        at = (at % period + period) % period;
        return (uint32_t)(at < extent ? at : period - 1 - at);
    }
    if (at < 0 && (edge == EDGE_MIRROR_ONCE || edge == EDGE_MIRROR_ONCE_BORDER))
        at = -1 - at;
    if (edge >= EDGE_BORDER && (at < 0 || at >= extent))
        return IN_BORDER;
    return (uint32_t)MAX(MIN(at, extent - 1), 0);
}

typedef struct {
    Wave *wave;
    unsigned lane;
    const Image *image;
    const Sampler *sampler;
    const Probe *probe;
} Lookup;

/* The two neighbouring texels along each axis, and the weight of the second. */
typedef struct {
    uint32_t level;
    uint32_t at[AXES][2];
    double weights[AXES];
} Footprint;

/* The coordinate of a cube array is the face plus eight times the layer. */
static uint32_t layer_of(const Image *image, const Probe *probe)
{
    int64_t layer = float_to_integer(float_round_to_even(probe->layer), 0, INT32_MAX);
    if (image->shape == SHAPE_CUBE)
        layer = layer / CUBE_LAYER_STRIDE * CUBE_FACES + layer % CUBE_LAYER_STRIDE;
    return (uint32_t)MIN(layer, (int64_t)(image->size[2] - image->first_layer - 1));
}

/* A cube's coordinates run from 1 to 2. */
static Footprint find_footprint(const Lookup *lookup, uint32_t level, Filter filter)
{
    const Image *image = lookup->image;
    const Sampler *sampler = lookup->sampler;
    bool is_cube = image->shape == SHAPE_CUBE;
    Footprint footprint = {level};
    for (unsigned axis = 0; axis < shape_axes(image->shape); axis++) {
        Filter own = axis == 2 && sampler->between_slices ? sampler->between_slices : filter;
        uint32_t extent = image_extent(image, image->first_level + level, axis);
        double position = (double)lookup->probe->position[axis] - is_cube;
        position =
            position * (sampler->is_unnormalized ? 1 : extent) - (own == FILTER_LINEAR ? 0.5 : 0);
        /* ROCm's library aims point samples at a texel's very edge, and relies on the rounding of
         * positions to 8 bits of fraction. */
        if (own != FILTER_LINEAR && !is_cube)
            position = round(position * 256) / 256;
        int64_t first =
            float_to_integer(floor(position), INT32_MIN, INT32_MAX) + lookup->probe->offsets[axis];
        for (unsigned i = 0; i < 2; i++)
            footprint.at[axis][i] =
                apply_edge(is_cube ? EDGE_CLAMP : sampler->edges[axis], first + i, extent);
        if (own == FILTER_LINEAR && isfinite(position))
            footprint.weights[axis] = position - floor(position);
    }
    if (shape_has_layers(image->shape))
        footprint.at[2][0] = layer_of(image, lookup->probe);
    return footprint;
}

/* `corner` has a bit for each axis. */
static Texel corner_texel(const Lookup *lookup, const Footprint *footprint, unsigned corner)
{
    const Sampler *sampler = lookup->sampler;
    uint32_t at[AXES], one = format_one(lookup->image->format);
    bool is_border = false;
    for (unsigned axis = 0; axis < AXES; axis++) {
        at[axis] = footprint->at[axis][corner >> axis & 1];
        is_border |= at[axis] == IN_BORDER;
    }
    uint32_t grey = sampler->border == BORDER_WHITE ? one : 0;
    Texel texel =
        is_border ? (Texel){{grey, grey, grey, sampler->border == BORDER_CLEAR ? 0 : one}}
                  : image_fetch(lookup->wave, lookup->lane, lookup->image, footprint->level, at);
    if (!lookup->probe->compares)
        return texel;
    float reference = lookup->probe->reference, depth = f32_from_bits(texel.channels[0]);
    unsigned order = reference < depth    ? PASSES_LESS
                     : reference == depth ? PASSES_EQUAL
                                          : PASSES_GREATER;
    uint32_t verdict = f32_bits(sampler->passes & order ? 1 : 0);
    return (Texel){{verdict, verdict, verdict, verdict}};
}

static void add_level(const Lookup *lookup, uint32_t level, Filter filter, double share,
                      double sums[CHANNELS])
{
    Footprint footprint = find_footprint(lookup, level, filter);
    for (unsigned corner = 0; corner < 1 << AXES; corner++) {
        double weight = share;
        for (unsigned axis = 0; axis < AXES; axis++)
            weight *= corner >> axis & 1 ? footprint.weights[axis] : 1 - footprint.weights[axis];
        if (weight == 0)
            continue;
        Texel texel = corner_texel(lookup, &footprint, corner);
        for (unsigned i = 0; i < CHANNELS; i++)
            sums[i] += weight * f32_from_bits(texel.channels[i]);
    }
}

static float clamped_lod(const Sampler *sampler, const Probe *probe)
{
    float least = fmaxf(sampler->least_lod, probe->least_lod);
    return fminf(fmaxf(probe->lod + sampler->lod_bias, least), sampler->most_lod);
}

static float nearest_level(float level)
{
    return ceilf(level + 0.5f) - 1;
}

float sampler_level(const Image *image, const Sampler *sampler, const Probe *probe)
{
    float level =
        fminf(clamped_lod(sampler, probe), (float)(image->last_level - image->first_level));
    if (sampler->between_levels == FILTER_NONE)
        return 0;
    return sampler->between_levels == FILTER_POINT ? nearest_level(level) : level;
}

Texel image_sample(Wave *wave, unsigned lane, const Image *image, const Sampler *sampler,
                   const Probe *probe)
{
    Lookup lookup = {wave, lane, image, sampler, probe};
    float level = sampler_level(image, sampler, probe), fraction = level - floorf(level);
    if (format_is_integer(image->format)) {
        Footprint footprint = find_footprint(&lookup, (uint32_t)nearest_level(level), FILTER_POINT);
        return corner_texel(&lookup, &footprint, 0);
    }
    Filter filter = clamped_lod(sampler, probe) > 0 ? sampler->minifying : sampler->magnifying;
    double sums[CHANNELS] = {0};
    add_level(&lookup, (uint32_t)level, filter, 1 - (double)fraction, sums);
    if (fraction > 0)
        add_level(&lookup, (uint32_t)level + 1, filter, fraction, sums);
    Texel texel;
    for (unsigned i = 0; i < CHANNELS; i++)
        texel.channels[i] = f32_bits((float)sums[i]);
    return texel;
}

Texel image_gather(Wave *wave, unsigned lane, const Image *image, const Sampler *sampler,
                   const Probe *probe, unsigned channel)
{
    static const uint8_t corners[CHANNELS] = {2, 3, 1, 0};
    Lookup lookup = {wave, lane, image, sampler, probe};
    uint32_t level = (uint32_t)nearest_level(sampler_level(image, sampler, probe));
    Footprint footprint = find_footprint(&lookup, level, FILTER_LINEAR);
    Texel texel;
    for (unsigned i = 0; i < CHANNELS; i++)
        texel.channels[i] = corner_texel(&lookup, &footprint, corners[i]).channels[channel];
    return texel;
}

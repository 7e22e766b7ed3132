/* Does a graphics driver's part for arguments: makes descriptors of buffers, images and samplers,
 * and gathers arguments into tables.  What is left is values, buffers, LDS and VGPRs.
 */
#include "sim/images.h"

enum { MAX_EXTENT = 16384, MAX_SLICES = 8192, MAX_LOD = 15, MAX_STRIDE = 16383 };
enum { TABLE_ALIGNMENT = 32, MAX_TABLE_DEPTH = 8 };

typedef struct {
    Job *job;
    Dispatch *dispatch;
    size_t next; /* in the launch's arguments */
    unsigned depth;
} Resolver;

static Argument resolve(Resolver *resolver);

static Argument value_of(Resolver *resolver, const void *data, size_t size)
{
    return (Argument){ARGUMENT_VALUE, arena_copy(&resolver->job->arena, data, size), size};
}

static uint64_t map_argument(Resolver *resolver, const Argument *argument)
{
    return sim_map_argument(resolver->job, resolver->dispatch, argument);
}

static TexelFormat find_format(const Resolver *resolver, const Argument *argument)
{
    const Target *target = &resolver->dispatch->target;
    TexelFormat format = format_from_name(str_from(argument->format));
    if (!format.data ||
        (target_has(target, FEATURE_UNIFIED_BUFFER_FORMATS) && !format_to_unified(target, format)))
        fail(resolver->job, NOWHERE,
             "argument %zu: %s has no format '%s'; formats are named like 8_8_8_8_unorm and "
             "32_32_float",
             argument->number, target->name, argument->format);
    return format;
}

static Argument describe_buffer(Resolver *resolver, const Argument *argument)
{
    if (argument->stride > MAX_STRIDE || argument->size > UINT32_MAX)
        fail(resolver->job, NOWHERE,
             "argument %zu: a descriptor covers less than 4 GiB, with a stride of at most %u",
             argument->number, MAX_STRIDE);
    TexelFormat format = find_format(resolver, argument);
    const Target *target = &resolver->dispatch->target;
    uint32_t dwords[BUFFER_DESCRIPTOR_DWORDS];
    sim_write_descriptor(target, map_argument(resolver, argument), (uint32_t)argument->size,
                         argument->stride, format, dwords);
    return value_of(resolver, dwords, sizeof dwords);
}

static Shape find_shape(const Resolver *resolver, const Argument *argument)
{
    Shape shape = shape_named(argument->words);
    if (shape < SHAPE_COUNT)
        return shape;
    fail(resolver->job, NOWHERE,
         "argument %zu: an image is 1d, 2d, 3d, cube, 1darray or 2darray, not '%s'",
         argument->number, argument->words);
}

static void set_extents(const Resolver *resolver, const Argument *argument, Image *image)
{
    unsigned axes = shape_axes(image->shape), count = axes + shape_has_layers(image->shape);
    uint32_t largest = 1;
    for (unsigned i = 0; i < AXES; i++) {
        uint32_t extent = argument->extents[i];
        unsigned axis = i < axes ? i : AXES - 1;
        uint32_t most = i >= count ? 1 : axis < 2 ? MAX_EXTENT : MAX_SLICES;
        if (!extent || extent > most)
            fail(resolver->job, NOWHERE,
                 "argument %zu: size %u of a %s image must be from 1 to %u, not %u",
                 argument->number, i + 1, argument->words, most, extent);
        if (i < count)
            image->size[axis] = extent;
        largest = i < axes ? MAX(largest, extent) : largest;
    }
    if (!argument->levels || argument->levels > bit_width(largest))
        fail(resolver->job, NOWHERE,
             "argument %zu: this image can have from 1 to %u levels, not %u", argument->number,
             bit_width(largest), argument->levels);
    image->pitch = image->size[0];
    image->last_level = argument->levels - 1;
}

static Argument describe_image(Resolver *resolver, const Argument *argument)
{
    Image image = {.shape = find_shape(resolver, argument), .size = {1, 1, 1}};
    image.format = find_format(resolver, argument);
    image.selects = format_plain_selects(image.format);
    set_extents(resolver, argument, &image);
    uint64_t needed = image_level_offset(&image, argument->levels);
    if (argument->size < needed)
        fail(resolver->job, NOWHERE, "argument %zu: the image needs %llu bytes, but has %zu",
             argument->number, (unsigned long long)needed, argument->size);
    image.address = map_argument(resolver, argument);
    uint32_t dwords[IMAGE_DESCRIPTOR_DWORDS] = {0};
    image_write_descriptor(&resolver->dispatch->target, &image, dwords);
    return value_of(resolver, dwords, sizeof dwords);
}

static bool read_sampler_word(Str text, Sampler *sampler)
{
    static const struct {
        char text[8];
        uint8_t filter, passes, edge;
    } words[] = {
        {"point", FILTER_POINT},
        {"linear", FILTER_LINEAR},
        {"less", .passes = PASSES_LESS},
        {"equal", .passes = PASSES_EQUAL},
        {"greater", .passes = PASSES_GREATER},
        {"wrap", .edge = EDGE_WRAP},
        {"mirror", .edge = EDGE_MIRROR},
        {"clamp", .edge = EDGE_CLAMP},
        {"border", .edge = EDGE_BORDER},
    };
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (!str_is(text, words[i].text))
            continue;
        sampler->passes |= words[i].passes;
        if (words[i].filter)
            sampler->magnifying = sampler->minifying = sampler->between_levels = words[i].filter;
        else if (!words[i].passes)
            sampler->edges[0] = sampler->edges[1] = sampler->edges[2] = words[i].edge;
        return true;
    }
    return false;
}

static Argument describe_sampler(Resolver *resolver, const Argument *argument)
{
    Sampler sampler = {.between_levels = FILTER_POINT, .most_lod = MAX_LOD};
    for (Str rest = str_from(argument->words); rest.size;) {
        Str word = str_split(&rest, ',');
        if (!read_sampler_word(word, &sampler))
            fail(resolver->job, NOWHERE,
                 "argument %zu: a sampler's words are point, linear, wrap, mirror, clamp, border, "
                 "less, equal and greater, not '%.*s'",
                 argument->number, STR_ARGS(word));
    }
    uint32_t dwords[SAMPLER_DESCRIPTOR_DWORDS] = {0};
    sampler_write_descriptor(&resolver->dispatch->target, &sampler, dwords);
    return value_of(resolver, dwords, sizeof dwords);
}

static void append_entry(Resolver *resolver, Buffer *table)
{
    Argument entry = resolve(resolver);
    if (entry.kind == ARGUMENT_BUFFER)
        entry = value_of(resolver, &(uint64_t){map_argument(resolver, &entry)}, sizeof(uint64_t));
    if (entry.kind != ARGUMENT_VALUE)
        fail(resolver->job, NOWHERE, "argument %zu cannot be in a table", entry.number);
    buffer_append(table, entry.data, entry.size);
}

/* A pointer of 32 bits takes its upper half from the code's address, so its table follows that. */
static uint64_t map_beside_code(Resolver *resolver, Str table)
{
    Region *image = &resolver->dispatch->regions.data[REGION_IMAGE];
    Buffer longer = {.arena = &resolver->job->arena};
    buffer_append(&longer, image->data, image->size);
    buffer_align(&longer, TABLE_ALIGNMENT);
    uint64_t address = image->address + longer.size;
    buffer_str(&longer, table);
    image->data = (uint8_t *)longer.data;
    image->size = longer.size;
    return address;
}

static Argument build_table(Resolver *resolver, const Argument *argument)
{
    Buffer table = {.arena = &resolver->job->arena};
    if (++resolver->depth > MAX_TABLE_DEPTH)
        fail(resolver->job, NOWHERE, "tables can be nested at most %u deep", MAX_TABLE_DEPTH);
    for (uint32_t i = 0; i < argument->entries; i++) {
        if (resolver->next == resolver->dispatch->launch->argument_count)
            fail(resolver->job, NOWHERE,
                 "argument %zu is a table of %u entries, but only %u follow", argument->number,
                 argument->entries, i);
        append_entry(resolver, &table);
    }
    resolver->depth--;
    if (argument->size == sizeof(uint64_t))
        return (Argument){ARGUMENT_BUFFER, table.data, table.size};
    return value_of(resolver, &(uint32_t){(uint32_t)map_beside_code(resolver, buffer_view(&table))},
                    sizeof(uint32_t));
}

static Argument describe(Resolver *resolver, const Argument *argument)
{
    uint32_t dwords[BUFFER_DESCRIPTOR_DWORDS];
    switch (argument->kind) {
    case ARGUMENT_RESOURCE:
        return describe_buffer(resolver, argument);
    case ARGUMENT_IMAGE:
        return describe_image(resolver, argument);
    case ARGUMENT_SAMPLER:
        return describe_sampler(resolver, argument);
    case ARGUMENT_TABLE:
        return build_table(resolver, argument);
    case ARGUMENT_SCRATCH:
        sim_scratch_descriptor(&resolver->dispatch->target, dwords);
        return value_of(resolver, dwords, sizeof dwords);
    default:
        return *argument;
    }
}

static Argument resolve(Resolver *resolver)
{
    const Argument *given = &resolver->dispatch->launch->arguments[resolver->next++];
    Argument resolved = describe(resolver, given);
    resolved.number = given->number;
    return resolved;
}

uint64_t sim_map_argument(Job *job, Dispatch *dispatch, const Argument *argument)
{
    if (!argument->data)
        return 0;
    Str name = str_format(&job->arena, "argument %zu", argument->number);
    return sim_map(job, dispatch, name.data, argument->data, argument->size, true);
}

void sim_resolve_arguments(Job *job, Dispatch *dispatch)
{
    Resolver resolver = {job, dispatch};
    while (resolver.next < dispatch->launch->argument_count) {
        Argument argument = resolve(&resolver);
        vec_push(&job->arena, &dispatch->arguments, argument);
    }
}

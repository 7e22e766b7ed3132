/* Reads the rows of processors.txt, and writes processors.h and isa_processors[] from them. */
#include <ctype.h>

#include "gen/isa_model.h"

enum { COLUMN_NAME = 1, COLUMN_FAMILY, COLUMN_VERSION, COLUMN_NUMBERS, PROCESSOR_COLUMNS = 10 };
enum { COLUMN_RANGES = 2, MAX_SETS = 31 };

static void add_processor(Model *model, const Row *row)
{
    Arena *arena = &model->job->arena;
    if (row->words.count < PROCESSOR_COLUMNS)
        fail(model->job, row->location, "a processor needs %d columns", PROCESSOR_COLUMNS);

    Str family = row->words.data[COLUMN_FAMILY];
    unsigned version = read_version(model, row->location, row->words.data[COLUMN_VERSION], 0);
    ProcessorRow processor = {
        .row = *row,
        .generation = GENERATIONS - 1,
        .family = words_index(&model->families, family),
        .sets = 1,
    };
    while (processor.generation && generation_version(processor.generation) > version)
        processor.generation--;
    if (generation_version(processor.generation) / 10 != version / 10)
        fail(model->job, row->location, "the instruction tables have no column for this version");
    ENSURE(model->job, model->processors.count < MAX_PROCESSORS);
    if (processor.family == model->families.count)
        vec_push(arena, &model->families, family);
    vec_push(arena, &model->processors, processor);
}

static unsigned find_processor(Model *model, Location location, Str name)
{
    for (unsigned i = 0; i < model->processors.count; i++)
        if (str_equal(model->processors.data[i].row.words.data[COLUMN_NAME], name))
            return i;
    fail(model->job, location, "no processor is called '%.*s'", STR_ARGS(name));
}

/* A bit for each processor that "a", "a..b" or "a.." names.  "-" names none. */
static uint64_t read_range(Model *model, Location location, Str range)
{
    if (str_is(range, "-"))
        return 0;
    unsigned first = find_processor(model, location, str_split(&range, '.'));
    unsigned last = first;
    if (range.size == 1)
        last = model->processors.count - 1;
    else if (range.size)
        last = find_processor(model, location, str_skip(range, 1));
    if (last < first)
        fail(model->job, location, "a range follows the order of the processor rows");
    return low_mask(last + 1) & ~low_mask(first);
}

static uint64_t read_members(Model *model, const Row *row)
{
    uint64_t members = 0;
    for (unsigned i = COLUMN_RANGES; i < row->words.count; i++)
        members |= read_range(model, row->location, row->words.data[i]);
    return members;
}

static void add_set(Model *model, const Row *row)
{
    ENSURE(model->job, model->sets.count < MAX_SETS);
    for (uint64_t members = read_members(model, row); members; members &= members - 1)
        model->processors.data[trailing_zeros(members)].sets |= 1u << model->sets.count;
    vec_push(&model->job->arena, &model->sets, row->words.data[COLUMN_NAME]);
}

static unsigned number_choice(Model *model, PropertyRow *property, Str choice)
{
    unsigned index = words_index(&property->choices, choice);
    if (index == property->choices.count)
        vec_push(&model->job->arena, &property->choices, choice);
    return index;
}

/* A value for all processors, then any number of "range=value", each overriding those before. */
static void add_property(Model *model, const Row *row, bool is_choice)
{
    PropertyRow property = {.name = row->words.data[COLUMN_NAME]};
    for (unsigned i = COLUMN_RANGES; i < row->words.count; i++) {
        Str text = row->words.data[i];
        uint64_t members = i == COLUMN_RANGES
                               ? low_mask(model->processors.count)
                               : read_range(model, row->location, str_split(&text, '='));
        unsigned value = is_choice ? number_choice(model, &property, text)
                                   : read_number(model, row->location, text);
        for (; members; members &= members - 1)
            property.values[trailing_zeros(members)] = value;
    }
    vec_push(&model->job->arena, &model->properties, property);
}

void read_processor_row(Model *model, const Row *row)
{
    Str kind = row->words.data[0];
    if (row->words.count <= COLUMN_RANGES)
        fail(model->job, row->location, "a row needs a kind, a name and more");
    if (str_is(kind, "processor")) {
        add_processor(model, row);
    } else if (str_is(kind, "feature")) {
        FeatureRow feature = {row->words.data[COLUMN_NAME], read_members(model, row)};
        vec_push(&model->job->arena, &model->features, feature);
    } else if (str_is(kind, "number") || str_is(kind, "choice")) {
        add_property(model, row, str_is(kind, "choice"));
    } else if (str_is(kind, "set")) {
        add_set(model, row);
    } else {
        fail(model->job, row->location, "expected processor, feature, number, choice or set");
    }
}

/* LatencyClass for the choice latency_class.  A number takes the narrowest type that holds it. */
static void write_property_type(Buffer *out, const PropertyRow *property)
{
    if (property->choices.count) {
        for (Str rest = property->name; rest.size;) {
            Str word = str_split(&rest, '_');
            buffer_char(out, (char)toupper((unsigned char)word.data[0]));
            buffer_str(out, str_skip(word, 1));
        }
        return;
    }
    unsigned largest = 0;
    for (unsigned i = 0; i < MAX_PROCESSORS; i++)
        largest = MAX(largest, property->values[i]);
    buffer_format(out, "uint%d_t", largest > UINT16_MAX ? 32 : largest > UINT8_MAX ? 16 : 8);
}

static void write_choices(Buffer *out, const PropertyRow *property)
{
    buffer_text(out, "typedef enum {\n");
    vec_each (choice, &property->choices) {
        write_constant(out, "    ", property->name);
        write_constant(out, "_", *choice);
        buffer_text(out, ",\n");
    }
    write_constant(out, "    ", property->name);
    buffer_text(out, "_COUNT\n} ");
    write_property_type(out, property);
    buffer_text(out, ";\n\n");
}

void write_processor_types(const Model *model, Buffer *out)
{
    buffer_text(out,
                "/* Generated from src/isa/tables/processors.txt, which explains each name. */\n"
                "#ifndef WAVEC_ISA_PROCESSORS_H\n#define WAVEC_ISA_PROCESSORS_H\n\n"
                "#include <stdint.h>\n\ntypedef enum {\n");
    vec_each (feature, &model->features) {
        write_constant(out, "    FEATURE_", feature->name);
        buffer_text(out, ",\n");
    }
    buffer_text(out, "    FEATURE_COUNT\n} Feature;\n\n");
    vec_each (property, &model->properties)
        if (property->choices.count)
            write_choices(out, property);
    buffer_text(out, "typedef struct {\n");
    vec_each (property, &model->properties) {
        buffer_text(out, "    ");
        write_property_type(out, property);
        buffer_format(out, " %.*s;\n", STR_ARGS(property->name));
    }
    buffer_text(out, "} TargetProperties;\n\n#endif\n");
}

static void write_feature_set(const Model *model, Buffer *out, unsigned processor)
{
    buffer_text(out, "{{");
    for (unsigned first = 0; first < model->features.count; first += 64) {
        unsigned long long word = 0;
        for (unsigned i = first; i < MIN(first + 64, model->features.count); i++)
            word |= (model->features.data[i].members >> processor & 1) << i % 64;
        buffer_format(out, "%#llx, ", word);
    }
    buffer_text(out, "}}");
}

static void write_processor(const Model *model, Buffer *out, unsigned index)
{
    const ProcessorRow *processor = &model->processors.data[index];
    const Words *words = &processor->row.words;
    buffer_format(out, "    {\"%.*s\", \"", STR_ARGS(words->data[COLUMN_NAME]));
    for (unsigned i = PROCESSOR_COLUMNS; i < words->count; i++)
        buffer_format(out, "%.*s ", STR_ARGS(words->data[i]));
    write_constant(out, "\", FAMILY_", words->data[COLUMN_FAMILY]);
    buffer_format(out, ", %u", processor->generation);
    for (Str rest = words->data[COLUMN_VERSION]; rest.size;) {
        buffer_text(out, ", ");
        buffer_str(out, str_split(&rest, '.'));
    }
    for (unsigned i = COLUMN_NUMBERS; i < PROCESSOR_COLUMNS; i++)
        buffer_format(out, ", %.*s", STR_ARGS(words->data[i]));
    buffer_format(out, ", %#x, {", processor->sets);
    vec_each (property, &model->properties)
        buffer_format(out, "%u, ", property->values[index]);
    buffer_text(out, "}, ");
    write_feature_set(model, out, index);
    buffer_text(out, "},\n");
}

void write_processors(const Model *model, Buffer *out)
{
    buffer_text(out, "const Processor isa_processors[] = {\n");
    for (unsigned i = 0; i < model->processors.count; i++)
        write_processor(model, out, i);
    buffer_format(out, "};\nconst unsigned isa_processor_count = %u;\n\n", model->processors.count);
}

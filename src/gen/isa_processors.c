/* Reads the rows of processors.txt. */
#include "gen/isa_model.h"

enum { COLUMN_NAME = 1, COLUMN_FAMILY, COLUMN_VERSION, PROCESSOR_COLUMNS = 10, MAX_SETS = 31 };

static void add_processor(Model *model, const Row *row)
{
    Arena *arena = &model->job->arena;
    if (row->words.count < PROCESSOR_COLUMNS)
        fail(model->job, row->location, "a processor needs %d columns", PROCESSOR_COLUMNS);

    Str family = row->words.data[COLUMN_FAMILY];
    Str version = row->words.data[COLUMN_VERSION];
    ProcessorRow processor = {
        .row = *row,
        .generation =
            read_number(model, row->location, str_split(&version, '.')) - FIRST_GENERATION,
        .family = words_index(&model->families, family),
        .sets = 1,
    };
    if (processor.generation >= GENERATIONS)
        fail(model->job, row->location, "the instruction tables have no column for this version");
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

/* A bit for each processor that "a", "a..b" or "a.." names, from the row's third word on. */
static uint64_t read_members(Model *model, const Row *row)
{
    uint64_t members = 0;
    for (unsigned i = 2; i < row->words.count; i++) {
        Str rest = row->words.data[i];
        unsigned first = find_processor(model, row->location, str_split(&rest, '.'));
        unsigned last = first;
        if (rest.size == 1)
            last = model->processors.count - 1;
        else if (rest.size)
            last = find_processor(model, row->location, str_skip(rest, 1));
        members |= low_mask(last + 1) & ~low_mask(first);
    }
    return members;
}

void read_processor_row(Model *model, const Row *row)
{
    Str kind = row->words.data[0];
    if (str_is(kind, "processor")) {
        add_processor(model, row);
        return;
    }
    bool is_set = str_is(kind, "set");
    if (row->words.count < 3 || (!is_set && !str_is(kind, "feature")))
        fail(model->job, row->location, "expected a processor, a feature or a set");
    ENSURE(model->job, model->processors.count <= 64 && model->sets.count < MAX_SETS);

    uint64_t members = read_members(model, row);
    for (unsigned i = 0; i < model->processors.count; i++) {
        ProcessorRow *processor = &model->processors.data[i];
        if (!(members >> i & 1))
            continue;
        if (is_set)
            processor->sets |= 1u << model->sets.count;
        else
            vec_push(&model->job->arena, &processor->features, row->words.data[1]);
    }
    if (is_set)
        vec_push(&model->job->arena, &model->sets, row->words.data[1]);
}

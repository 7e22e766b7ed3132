/* Chooses an entry of an offload bundle by -mcpu and -bundle. */
#include "api/unbundle.h"

#include "object/bundle.h"

static bool mentions(Str target_id, const char *setting)
{
    while (target_id.size)
        if (str_is(str_split(&target_id, ':'), setting))
            return true;
    return false;
}

static bool contradicts(Str target_id, TargetSetting asked, const char *on, const char *off)
{
    return asked >= SETTING_OFF && mentions(target_id, asked == SETTING_ON ? off : on);
}

static bool suits(Str target_id, const Target *asked)
{
    return mentions(target_id, asked->name) &&
           !contradicts(target_id, asked->xnack, "xnack+", "xnack-") &&
           !contradicts(target_id, asked->sramecc, "sramecc+", "sramecc-");
}

static const char *list_targets(Arena *arena, BundleEntries entries)
{
    NameTable listed = {0};
    Buffer list = {.arena = arena};
    vec_each (entry, &entries)
        if (!(*names_slot(arena, &listed, entry->target))++)
            buffer_format(&list, "%s%.*s", list.size ? ", " : "", STR_ARGS(entry->target));
    return str_copy(arena, buffer_view(&list)).data;
}

static BundleEntries suitable_entries(Operation *operation, Location location, BundleEntries all)
{
    Job *job = operation->job;
    Str cpu = operation->options->cpu;
    BundleEntries chosen = all;
    if (cpu.size) {
        Target asked = target_parse(job, NOWHERE, STR(""), cpu, operation->options->attributes);
        chosen = (BundleEntries){0};
        vec_each (entry, &all)
            if (suits(entry->target, &asked))
                vec_push(&job->arena, &chosen, *entry);
    }
    if (!chosen.count)
        fail(job, location, "the offload bundle has no code for %.*s, only for %s", STR_ARGS(cpu),
             list_targets(&job->arena, all));
    return chosen;
}

static BundleEntries choose_target(Operation *operation, Location location, BundleEntries all)
{
    Job *job = operation->job;
    BundleEntries chosen = suitable_entries(operation, location, all);
    vec_each (entry, &chosen) {
        if (str_equal(entry->target, chosen.data[0].target))
            continue;
        operation->failure = WAVEC_MISUSED;
        fail(job, location, "the offload bundle has several targets; choose with -mcpu among %s",
             list_targets(&job->arena, chosen));
    }
    return chosen;
}

static Source *source_of(Job *job, const Source *file, const BundleEntry *entry)
{
    Source source = {.name = file->name, .text = entry->bytes, .is_binary = true};
    if (!str_starts_with(entry->bytes, STR(ELFMAG)))
        fail(job, (Location){file, NO_OFFSET},
             "the offload bundle holds no code object for %.*s, but perhaps bitcode or assembly",
             STR_ARGS(entry->target));
    return arena_copy(&job->arena, &source, sizeof source);
}

const Source *unbundle(Operation *operation, const Source *source, Str symbol)
{
    Job *job = operation->job;
    Location location = {source, NO_OFFSET};
    unsigned number = operation->options->bundle;
    BundleEntries all = bundle_read(job, source);
    if (!all.count)
        return source;
    BundleEntries chosen = choose_target(operation, location, all);
    if (chosen.count == 1 && !number)
        return source_of(job, source, chosen.data);
    vec_each (entry, &chosen) {
        if (number ? entry->bundle == number
                   : symbol.size && object_find_symbol(
                                        object_read(job, source_of(job, source, entry)), symbol))
            return source_of(job, source, entry);
    }
    operation->failure = WAVEC_MISUSED;
    if (symbol.size && !number)
        fail(job, location, "none of the %u offload bundles defines '%.*s'", chosen.count,
             STR_ARGS(symbol));
    fail(job, location,
         "the file has an offload bundle for each source file; choose with -bundle from %u to %u",
         chosen.data[0].bundle, vec_last(&chosen).bundle);
}

Sources unbundle_all(Operation *operation, const Source *source)
{
    Job *job = operation->job;
    Sources sources = {0};
    unsigned number = operation->options->bundle;
    BundleEntries entries = bundle_read(job, source);
    if (entries.count)
        entries = suitable_entries(operation, (Location){source, NO_OFFSET}, entries);
    vec_each (entry, &entries) {
        if (number && entry->bundle != number)
            continue;
        Source *part = source_of(job, source, entry);
        if (entries.count > 1)
            part->name = str_format(&job->arena, "%.*s(%.*s, bundle %u)", STR_ARGS(source->name),
                                    STR_ARGS(entry->target), entry->bundle);
        vec_push(&job->arena, &sources, part);
    }
    if (!sources.count)
        vec_push(&job->arena, &sources, unbundle(operation, source, STR("")));
    return sources;
}

Object *unbundle_object(Operation *operation, const Source *source, Str symbol)
{
    Job *job = operation->job;
    Str cpu = operation->options->cpu;
    Object *object = object_read(job, unbundle(operation, source, symbol));
    if (cpu.size &&
        target_parse(job, NOWHERE, STR(""), cpu, STR("")).processor != object->target.processor)
        report(job, SEVERITY_WARNING, (Location){source, NO_OFFSET},
               "the object is for %s, but -mcpu names %.*s", object->target.name, STR_ARGS(cpu));
    return object;
}

unsigned stated_wave_size(const Operation *operation, const Object *object)
{
    Str attributes = operation->options->attributes, cpu = str_from(object->target.name);
    if (!attributes.size || !strstr(attributes.data, "wavefrontsize"))
        return 0;
    return target_parse(operation->job, NOWHERE, STR("amdgcn"), cpu, attributes).wave_size;
}

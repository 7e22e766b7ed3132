/* wavec_check(): reads an object or assembles a text, and reports the checker's findings. */
#include "api/check.h"

#include <stdlib.h>

#include "api/unbundle.h"
#include "base/line_ends.h"
#include "object/lines.h"

typedef struct {
    const Source *source;
    IdVec starts;
} LineTable;

typedef struct {
    Operation *operation;
    const Examination *examination;
    VEC(LineTable) line_tables;
    LineProgram origins; /* what the code was compiled from */
    Buffer message;
} Reporter;

static bool mentions(Str text, const char *word)
{
    return text.size && memmem(text.data, text.size, word, strlen(word));
}

/* An object names its processor.  Options may add what its header cannot say, or leaves open. */
static const Object *read_object(Job *job, const Source *source, const Options *options)
{
    Object *object = object_read(job, source);
    Target *target = &object->target;
    Str cpu = options->cpu.size ? options->cpu : str_from(target->name);
    Target asked = target_parse(job, NOWHERE, STR("amdgcn-amd-amdhsa"), cpu, options->attributes);
    if (asked.processor != target->processor)
        fail(job, (Location){source, NO_OFFSET}, "the object is for %s, but -mcpu names %s",
             target->name, asked.name);
    if (mentions(options->attributes, "wavefrontsize"))
        target_set_wave_size(target, asked.wave_size);
    if (asked.xnack != SETTING_ANY)
        target->xnack = asked.xnack;
    return object;
}

static int compare_entries(const void *left, const void *right)
{
    const SourceMapEntry *a = left, *b = right;
    if (a->section != b->section)
        return a->section < b->section ? -1 : 1;
    return (a->offset > b->offset) - (a->offset < b->offset);
}

typedef struct {
    AsmOptions settings;
    Examination *examination;
    const Object *object;
} Assembly;

static void assemble(Job *job, void *data)
{
    Assembly *assembly = data;
    Examination *examination = assembly->examination;
    assembly->object =
        asm_assemble(job, examination->source, &assembly->settings, &examination->map);
}

/* Text that is not assembly at all gets one error, and not one for each line. */
static const Object *read_text(Operation *operation, Examination *examination)
{
    enum { FOREIGN_ERRORS_PER_INSTRUCTION = 10 };
    Job *job = operation->job;
    Assembly assembly = {assembler_options(operation), examination};
    uint32_t first = job->diagnostics.count;
    if (job_run(job, assemble, &assembly))
        return assembly.object;

    uint32_t errors = job->diagnostics.count - first;
    if (errors > 2 + (uint64_t)FOREIGN_ERRORS_PER_INSTRUCTION * examination->map.count) {
        Diagnostic cause = job->diagnostics.data[first];
        job->diagnostics.count = first;
        fail(job, cause.location,
             "this does not look like AMD GPU assembly; the first of %u errors is: %.*s", errors,
             STR_ARGS(cause.message));
    }
    job_abandon(job);
}

Examination check_source(Operation *operation, const Source *source)
{
    Job *job = operation->job;
    Examination examination = {.source = source};
    SourceMap *map = &examination.map;
    const Object *object = source->is_binary ? read_object(job, source, operation->options)
                                             : read_text(operation, &examination);
    if (map->count)
        qsort(map->data, map->count, sizeof *map->data, compare_entries);
    const Options *options = operation->options;
    CheckOptions settings = {.is_strict = options->strict || options->fix,
                             .ignored = options->ignored_rules};
    if (mentions(options->attributes, "wavefrontsize"))
        settings.wave_size = object->target.wave_size;
    examination.object = object;
    examination.result = check_object(job, object, settings, (Location){source, NO_OFFSET});
    if (!source->is_binary)
        check_heed_comments(&job->arena, &examination);
    return examination;
}

Location check_locate(const Examination *examination, uint32_t section, uint32_t offset)
{
    const SourceMap *map = &examination->map;
    SourceMapEntry key = {.section = section, .offset = offset};
    const SourceMapEntry *entry =
        map->count ? bsearch(&key, map->data, map->count, sizeof key, compare_entries) : NULL;
    return entry ? entry->location : (Location){examination->source, NO_OFFSET};
}

static const IdVec *line_starts(Reporter *reporter, const Source *source)
{
    Arena *arena = &reporter->operation->job->arena;
    vec_each (table, &reporter->line_tables)
        if (table->source == source)
            return &table->starts;
    LineTable table = {.source = source};
    vec_push(arena, &table.starts, 0);
    for (uint32_t i = 0; i < source->text.size; i++)
        if (is_line_end(source->text, i))
            vec_push(arena, &table.starts, i + 1);
    vec_push(arena, &reporter->line_tables, table);
    return &vec_last(&reporter->line_tables).starts;
}

static unsigned line_of(Reporter *reporter, Location location)
{
    if (location.offset == NO_OFFSET)
        return 0;
    const IdVec *starts = line_starts(reporter, location.source);
    uint32_t low = 0, high = starts->count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (starts->data[middle] <= location.offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const wavec_site *publish_site(Reporter *reporter, const Site *site)
{
    Arena *arena = &reporter->operation->job->arena;
    Location location = check_locate(reporter->examination, site->section, site->offset);
    wavec_site published = {
        .instruction = site->text.data,
        .file = str_copy(arena, location.source->name).data,
        .line = line_of(reporter, location),
        .symbol = str_copy(arena, site->symbol).data,
        .offset = site->symbol_offset,
    };
    const LineRow *row = lines_find(&reporter->origins, site->section, site->offset);
    if (row) {
        published.source_file = lines_path(arena, &reporter->origins.files.data[row->file]).data;
        published.source_line = row->line;
    }
    return arena_copy(arena, &published, sizeof published);
}

static const char *origin_of(Reporter *reporter, const Site *site)
{
    return lines_origin(&reporter->operation->job->arena, &reporter->origins,
                        lines_find(&reporter->origins, site->section, site->offset));
}

static void append_first(Buffer *out, const wavec_site *first, const wavec_site *second)
{
    buffer_format(out, " '%s' at ", first->instruction);
    if (!first->line)
        buffer_format(out, "%s+0x%x", first->symbol, first->offset);
    else if (strcmp(first->file, second->file) == 0)
        buffer_format(out, "line %u", first->line);
    else
        buffer_format(out, "%s:%u", first->file, first->line);
}

static void report_finding(Reporter *reporter, const Finding *finding, Severity severity)
{
    Job *job = reporter->operation->job;
    Arena *arena = &job->arena;
    const wavec_site *second = publish_site(reporter, &finding->second);
    const wavec_site *first =
        finding->first.text.size ? publish_site(reporter, &finding->first) : NULL;

    Buffer *message = &reporter->message;
    message->size = 0;
    buffer_format(message, "'%s'%s %.*s", second->instruction,
                  origin_of(reporter, &finding->second), STR_ARGS(finding->problem));
    if (!first) {
        buffer_text(message, " the caller");
    } else if (finding->insertion.size || first->offset != second->offset) {
        append_first(message, first, second);
        buffer_text(message, origin_of(reporter, &finding->first));
    }
    buffer_format(message, "; %.*s [%s]", STR_ARGS(finding->advice), finding->rule);

    Location location =
        check_locate(reporter->examination, finding->second.section, finding->second.offset);
    Diagnostic *diagnostic = report(job, severity, location, "%.*s", STR_ARGS(*message));
    if (!second->line)
        diagnostic->place = str_format(&job->messages, "%s+0x%x", second->symbol, second->offset);
    vec_push(arena, &reporter->operation->findings,
             {finding->rule, str_copy(arena, buffer_view(message)).data, finding->advice.data,
              first, second, (wavec_severity)severity});
}

static Examination examine(Operation *operation, const Source *source)
{
    Job *job = operation->job;
    bool fixes = operation->options->fix;
    if (fixes && source->is_binary)
        fail(job, (Location){source, NO_OFFSET},
             "only assembly can be fixed; 'wavec disasm' makes that of an object");

    Examination examination = check_source(operation, source);
    const CheckResult *result = &examination.result;
    Reporter reporter = {
        .operation = operation, .examination = &examination, .message = {&job->arena}};
    if (result->findings.count)
        reporter.origins = lines_read(&job->arena, examination.object);
    vec_reserve(&job->arena, &operation->findings, result->findings.count);
    vec_reserve(&job->messages, &job->diagnostics, result->findings.count);
    vec_each (finding, &result->findings) {
        bool is_mended = fixes && check_can_fix(&examination, finding);
        report_finding(&reporter, finding,
                       is_mended             ? SEVERITY_NOTE
                       : finding->is_caution ? SEVERITY_WARNING
                                             : SEVERITY_ERROR);
    }
    return examination;
}

static void check(Operation *operation)
{
    Job *job = operation->job;
    operation->failure = WAVEC_MISUSED;
    check_review_rules(job, operation->options->ignored_rules);
    operation->failure = WAVEC_REFUSED;

    Sources sources = unbundle_all(operation, operation->sources);
    Examination last = {0};
    int64_t instructions = 0;
    vec_each (source, &sources) {
        last = examine(operation, *source);
        instructions += last.result.instruction_count;
    }
    vec_push(&job->arena, &operation->statistics, {"instructions", instructions});
    vec_push(&job->arena, &operation->statistics, {"findings", operation->findings.count});
    if (job->error_count)
        operation->failure = WAVEC_FAULT;
    else if (operation->options->fix)
        operation->output = check_fix(operation, &last);
}

wavec_status wavec_check(wavec_context *context, const wavec_input *input)
{
    return context_perform(context, input, 1, TAKES_ASSEMBLY_OR_OBJECT, check, NULL);
}

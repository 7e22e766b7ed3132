/* -run-pass, -start-* and -stop-*: which passes they mean, and running just those. */
#include "driver/partial.h"

#include "base/spelling.h"
#include "driver/passes.h"

/* LLVM's names for steps that wavec names otherwise. */
static const struct {
    char llvm[28], ours[20];
    bool is_part_of_it; /* LLVM's pass is one of the later steps that ours includes */
} aliases[] = {
    {"legalizer", "legalise"},
    {"regbankselect", "banks"},
    {"amdgpu-isel", "instruction-select"},
    {"finalize-isel", "instruction-select", true},
    {"machine-scheduler", "schedule"},
    {"si-wqm", "lane-switches"},
    {"si-lower-control-flow", "exec-masks"},
    {"prologepilog", "write-code"},
    {"si-shrink-instructions", "shrink"},
    {"gcn-create-vopd", "dual-issue"},
    {"branch-relaxation", "long-branches"},
};

typedef struct {
    unsigned before, after;
} Span;

static unsigned position_of(Str name)
{
    for (unsigned position = 0; position < pass_count(); position++) {
        if (str_is(name, pass_at(position)->name))
            return position;
    }
    return NO_POSITION;
}

static _Noreturn void refuse_name(Job *job, Str name)
{
    Buffer list = {.arena = &job->arena};
    Guess guess = {.word = name};
    for (unsigned position = 0; position < pass_count(); position++) {
        const char *ours = pass_at(position)->name;
        buffer_format(&list, "\n  %s", ours);
        guess_consider(&guess, str_from(ours));
        for (size_t i = 0; i < COUNT_OF(aliases); i++) {
            if (strcmp(aliases[i].ours, ours) != 0)
                continue;
            buffer_format(&list, ", or %s", aliases[i].llvm);
            guess_consider(&guess, str_from(aliases[i].llvm));
        }
    }
    fail(job, NOWHERE, "unknown pass '%.*s'%s\nThe passes are, in order:%.*s", STR_ARGS(name),
         guess_hint(&job->arena, &guess, ""), STR_ARGS(buffer_view(&list)));
}

static Span span_of(Job *job, Str name)
{
    for (size_t i = 0; i < COUNT_OF(aliases); i++) {
        if (!str_is(name, aliases[i].llvm))
            continue;
        unsigned position = position_of(str_from(aliases[i].ours));
        ENSURE(job, position != NO_POSITION);
        return (Span){position + aliases[i].is_part_of_it, position + 1};
    }
    unsigned position = position_of(name);
    if (position == NO_POSITION)
        refuse_name(job, name);
    return (Span){position, position + 1};
}

static unsigned choose_point(Job *job, const char *verb, Str before, Str after)
{
    if (before.size && after.size)
        fail(job, NOWHERE, "give -%s-before or -%s-after, not both", verb, verb);
    return before.size  ? span_of(job, before).before
           : after.size ? span_of(job, after).after
                        : NO_POSITION;
}

PassChoice choose_passes(Job *job, const Options *options)
{
    PassChoice choice = {
        .start = choose_point(job, "start", options->start_before, options->start_after),
        .stop = choose_point(job, "stop", options->stop_before, options->stop_after),
        .runs_alone = options->run_pass.size,
    };
    for (Str rest = options->run_pass; rest.size;) {
        Str name = str_split(&rest, ',');
        Span span = str_is(name, "none") ? (Span){0} : span_of(job, name);
        if (span.before != span.after)
            vec_push(&job->arena, &choice.alone, span.before);
    }
    if (choice.runs_alone && (choice.start != NO_POSITION || choice.stop != NO_POSITION))
        fail(job, NOWHERE, "-run-pass does not go with -start-* or -stop-*");
    if (choice.start != NO_POSITION && choice.stop < choice.start)
        fail(job, NOWHERE, "the pass to stop at comes before the one to start at");
    choice.writes_mir = choice.runs_alone || choice.stop != NO_POSITION;
    if (choice.writes_mir &&
        (options->filetype == FILETYPE_OBJ || options->filetype == FILETYPE_HSACO))
        fail(job, NOWHERE, "-run-pass and -stop-* write MIR text, not an object");
    return choice;
}

typedef struct {
    const Pipeline *pipeline;
    const PassChoice *choice;
    Buffer *out;
    Unit unit;
    unsigned due; /* the position that the function has reached */
    Location location;
} Progress;

static Form form_before(unsigned position)
{
    return position ? pass_at(position - 1)->leaves : FORM_IR;
}

static unsigned first_with(Form form)
{
    unsigned position = 0;
    while (form_before(position) != form)
        position++;
    return position;
}

static const char *describe(Arena *arena, unsigned position)
{
    return position == pass_count()
               ? "after the last pass"
               : str_format(arena, "before '%s'", pass_at(position)->name).data;
}

/* The finishing passes take any code.  Each of the others needs what those before it leave, except
 * that one which only optimises may be left out or run again. */
static void move_to(Progress *progress, unsigned position)
{
    Job *job = progress->pipeline->job;
    bool is_possible = form_before(position) == progress->unit.form;
    for (unsigned between = MIN(position, progress->due); between < MAX(position, progress->due);
         between++)
        is_possible &= progress->unit.form == FORM_CODE || pass_at(between)->only_optimises;
    if (!is_possible)
        fail(job, progress->location,
             "this function stands %s, so it cannot go on from %s; that takes the MIR which "
             "-stop-%s=%s writes",
             describe(&job->arena, progress->due), describe(&job->arena, position),
             position < pass_count() ? "before" : "after",
             pass_at(MIN(position, pass_count() - 1))->name);
    progress->due = position;
}

/* Text from before selection is not parsed.  Its passes run again on the file's module, which must
 * lead to the same text. */
static void replay(Progress *progress, Str passes, unsigned due)
{
    enum { MOST_REPLAYED = 64 };
    Job *job = progress->pipeline->job;
    for (unsigned count = 0; passes.size; count++) {
        unsigned position = position_of(str_split(&passes, ','));
        if (position == NO_POSITION || !is_before_selection(pass_at(position)->leaves) ||
            count == MOST_REPLAYED)
            fail(job, progress->location,
                 "the note 'passes' must list up to %d passes from before selection",
                 MOST_REPLAYED);
        move_to(progress, position);
        progress->due = unit_run_pass(progress->pipeline, &progress->unit, position);
    }
    move_to(progress, due);
    unit_require_unedited(progress->pipeline, &progress->unit, due);
}

/* Verifies a function that was read, as of the passes that it has been through.  The finishing
 * passes may be run in any order, so they count only if the code is to be compiled to the end. */
static void verify_text(Progress *progress)
{
    Unit *unit = &progress->unit;
    const PassChoice *choice = progress->choice;
    unsigned next = unit->form != FORM_CODE        ? progress->due
                    : choice->writes_mir           ? first_with(FORM_CODE)
                    : choice->start != NO_POSITION ? choice->start
                                                   : progress->due;
    for (unsigned position = 0; position < next; position++)
        unit->stage |= pass_at(position)->reaches;
    unit_verify(unit, CULPRIT_TEXT);
}

/* False if the file lacks the function. */
static bool read_function(Progress *progress)
{
    const Pipeline *pipeline = progress->pipeline;
    Job *job = pipeline->job;
    Unit *unit = &progress->unit;
    Snapshot snapshot = {.legal = unit->legal, .descriptor = &unit->result->descriptor};
    MirOrigin origin = mirtext_read_function(
        pipeline->text, &snapshot, (MirUse){progress->choice->writes_mir, unit->verifies});
    if (!origin.location.source)
        return false;
    progress->location = origin.location;
    unsigned due = !origin.next_pass.size            ? first_with(snapshot.form)
                   : str_is(origin.next_pass, "end") ? pass_count()
                                                     : position_of(origin.next_pass);
    if (due == NO_POSITION || form_before(due) != snapshot.form)
        fail(job, origin.location, "the note 'before' names no pass that takes this form");
    if (is_before_selection(snapshot.form)) {
        replay(progress, origin.passes, due);
        return true;
    }
    unit->form = snapshot.form;
    unit->mir = snapshot.mir;
    unit->code = snapshot.code;
    unit->original = snapshot.original;
    unit->lacks_legal_form = true;
    unit->mir->verifies = unit->verifies;
    progress->due = due;
    verify_text(progress);
    return true;
}

static void run_until(Progress *progress, unsigned stop)
{
    while (progress->due < stop)
        progress->due = unit_run_pass(progress->pipeline, &progress->unit, progress->due);
}

/* Goes on quietly until the code is written, or selection has to start again. */
static void try_the_rest(Job *job, void *data)
{
    (void)job;
    Progress *progress = data;
    Pipeline quiet = *progress->pipeline;
    Options options = *quiet.options;
    options.print_after_all = options.time_passes = false;
    quiet.options = &options;
    while (progress->unit.form == FORM_MIR)
        progress->due = unit_run_pass(&quiet, &progress->unit, progress->due);
}

/* Whether the remaining passes would go back to selection, for more VGPRs to spill SGPRs to.  MIR
 * text from the abandoned attempt would compile to different code.  Errors after the stop are
 * dropped, since the user did not ask for those passes. */
static bool would_start_again(Progress *progress)
{
    Job *job = progress->pipeline->job;
    uint32_t diagnostics = job->diagnostics.count, errors = job->error_count;
    if (progress->unit.form != FORM_MIR || progress->unit.lacks_legal_form)
        return false;
    job_run(job, try_the_rest, progress);
    job->diagnostics.count = diagnostics;
    job->error_count = errors;
    return progress->unit.form == FORM_LEGAL;
}

static void stop_and_write(Progress *progress, unsigned stop, Buffer *out)
{
    size_t start = out->size;
    if (stop < progress->due && form_before(stop) != progress->unit.form)
        fail(progress->pipeline->job, progress->location,
             "this function stands %s, which is past the point to stop at",
             describe(&progress->pipeline->job->arena, progress->due));
    if (stop < progress->due)
        move_to(progress, stop);
    do {
        run_until(progress, stop);
        out->size = start;
        unit_write(progress->pipeline, &progress->unit, progress->due, out);
    } while (would_start_again(progress));
}

static void compile_function(Progress *progress)
{
    const PassChoice *choice = progress->choice;
    Buffer *out = progress->out;
    if (choice->start != NO_POSITION)
        move_to(progress, choice->start);
    if (choice->runs_alone) {
        vec_each (position, &choice->alone) {
            move_to(progress, *position);
            run_until(progress, *position + 1);
        }
        unit_write(progress->pipeline, &progress->unit, progress->due, out);
    } else if (choice->writes_mir) {
        stop_and_write(progress, choice->stop, out);
    } else {
        run_until(progress, pass_count());
        unit_finish(&progress->unit);
    }
}

void compile_partly(const Pipeline *pipeline, const PassChoice *choice,
                    const CompiledModule *module, bool reads_mir, Buffer *out)
{
    if (choice->writes_mir)
        mirtext_write_module(pipeline->text, out);
    for (uint32_t i = 0; i < module->function_count; i++) {
        CompiledFunction *function = &module->functions[i];
        Progress progress = {
            pipeline, choice, out, unit_begin(pipeline, function), 0, function->global->location};
        if (!reads_mir || read_function(&progress))
            compile_function(&progress);
        else if (!choice->writes_mir)
            fail(pipeline->job, progress.location, "the file has no machine function for this one");
    }
}

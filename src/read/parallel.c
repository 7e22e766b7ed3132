/* Reads the bodies of a large module of text on several threads.
 *
 * The top level is read first, passing over each body to the next line that starts with a brace.
 * Each thread then has a frozen copy of the reader, which gives a body up rather than add a type or
 * a global; what is given up is read afterwards in the usual way.  After any error, or a wrong
 * guess at a body's end, the caller reads the file again from the start, so messages never vary.
 * Types get other numbers than on one thread, so no result may depend on those.
 */
#include <pthread.h>
#include <stdatomic.h>

#include "analysis/verify.h"
#include "read/read.h"
#include "read/reader.h"

enum { LEAST_BYTES_FOR_A_THREAD = 64 << 10, MOST_GIVEN_UP = 64 };

typedef struct {
    bool is_read;
    Deferred deferred;
} Outcome;

typedef struct {
    IrModule *module;
    unsigned thread_count;
    Reader *reader;
    Outcome *outcomes;
    atomic_uint next_body;
} Team;

typedef struct {
    Team *team;
    Job *job;
    Reader reader;
    TypeTable types;
    pthread_t thread;
    bool has_thread;
} Helper;

static void read_and_verify(Reader *reader, const PassedBody *body)
{
    read_body_at(reader, body->global, body->start);
    if (reader->lexer.token.start != body->following)
        lexer_expected(&reader->lexer, "a body to end at the start of a line");
    ir_verify_func(body->global->body);
}

/* The copy shares only what it does not change. */
static void freeze_copy(Job *job, Helper *helper)
{
    const Reader *original = helper->team->reader;
    Reader *reader = &helper->reader;
    *reader = (Reader){.is_frozen = true,
                       .lexer = original->lexer,
                       .type_names = original->type_names,
                       .named_types = original->named_types};
    start_reader(reader, original->format, original->program, original->module);
    helper->types = *original->types;
    helper->types.is_frozen = true;
    reader->job = reader->outside.job = reader->lexer.job = helper->types.job = job;
    reader->arena = &job->arena;
    reader->types = &helper->types;
    reader->source = original->source;
    vec_each (group, &original->attribute_groups.numbered)
        vec_push(reader->arena, &reader->attribute_groups.numbered, *group);
}

/* Returns at the end of the bodies, and fails at one that it gives up. */
static void read_bodies(Job *job, void *data)
{
    Helper *helper = data;
    Team *team = helper->team;
    const PassedBody *bodies = team->reader->passed_bodies.data;
    arena_expect(&job->arena, team->module->source->text.size);
    freeze_copy(job, helper);
    for (uint32_t i;
         (i = atomic_fetch_add(&team->next_body, 1)) < team->reader->passed_bodies.count;) {
        helper->reader.deferred = (Deferred){0};
        read_and_verify(&helper->reader, &bodies[i]);
        team->outcomes[i] = (Outcome){!job->diagnostics.count, helper->reader.deferred};
    }
}

/* A body that is given up may leave the reader in any state, so each try makes a new copy. */
static void *help(void *data)
{
    Helper *helper = data;
    for (unsigned tries = 0; tries < MOST_GIVEN_UP && !helper->job->error_count; tries++) {
        if (job_run(helper->job, read_bodies, helper))
            break;
    }
    return NULL;
}

static void run_helpers(Team *team, unsigned count)
{
    Job *job = team->reader->job, *last = job;
    Helper *helpers = arena_array(&job->arena, Helper, count);
    for (Helper *helper = helpers; helper < helpers + count; helper++) {
        helper->team = team;
        helper->job = last = job_companion(last);
        if (!last)
            job_out_of_memory(job);
    }
    for (Helper *helper = helpers + 1; helper < helpers + count; helper++)
        helper->has_thread = pthread_create(&helper->thread, NULL, help, helper) == 0;
    help(helpers);
    for (Helper *helper = helpers + 1; helper < helpers + count; helper++) {
        if (helper->has_thread)
            pthread_join(helper->thread, NULL);
    }
}

/* Those that bodies most often are the first to name. */
static void add_usual_types(TypeTable *types)
{
    static const uint8_t lengths[] = {1, 2, 3, 4, 8, 16, 32};
    for (unsigned element = TYPE_I1; element <= TYPE_F64; element++) {
        for (size_t i = 0; i < COUNT_OF(lengths); i++)
            type_vector(types, NOWHERE, element, lengths[i]);
    }
}

static void take_over(Reader *reader, const Deferred *deferred)
{
    vec_each (merge, &deferred->attribute_merges)
        vec_push(reader->arena, &reader->deferred.attribute_merges, *merge);
    vec_each (use, &deferred->metadata_uses)
        vec_push(reader->arena, &reader->deferred.metadata_uses, *use);
    vec_each (use, &deferred->line_uses)
        vec_push(reader->arena, &reader->deferred.line_uses, *use);
    vec_each (declaration, &deferred->declarations)
        vec_push(reader->arena, &reader->deferred.declarations, *declaration);
}

static void read_as_team(Job *job, void *data)
{
    Team *team = data;
    Reader *reader = team->reader = read_top_level(team->module, team->module, PASS_OVER_BODIES);
    uint32_t count = reader->passed_bodies.count;
    team->outcomes = arena_array(&job->arena, Outcome, count);
    /* Copies lack the attribute groups whose numbers are so large as to be hashed. */
    if (count > 1 && !reader->attribute_groups.named.count) {
        add_usual_types(reader->types);
        run_helpers(team, MIN(count, team->thread_count));
    }
    for (uint32_t i = 0; i < count; i++) {
        const PassedBody *body = &reader->passed_bodies.data[i];
        if (team->outcomes[i].is_read)
            take_over(reader, &team->outcomes[i].deferred);
        else
            read_and_verify(reader, body);
        body->global->body->job = job;
    }
    finish_text(reader);
}

IrModule *read_module_in_parallel(Job *job, const Source *source, DebugLevel debug_level,
                                  unsigned threads)
{
    Team team = {.thread_count = MIN(threads, source->text.size / LEAST_BYTES_FOR_A_THREAD)};
    if (team.thread_count < 2 || is_bitcode(source->text))
        return read_module(job, source, debug_level);
    uint32_t diagnostic_count = job->diagnostics.count, error_count = job->error_count;
    ArenaMark mark = arena_mark(&job->arena);
    team.module = ir_new_module(job, source);
    team.module->debug_level = debug_level;
    if (job_run(job, read_as_team, &team))
        return team.module;
    if (job->out_of_memory)
        job_abandon(job);
    job->diagnostics.count = diagnostic_count;
    job->error_count = error_count;
    arena_release(&job->arena, mark);
    return read_module(job, source, debug_level);
}

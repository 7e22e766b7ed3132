/* Keeps true the list, in docs/simulator.md, of the instructions that the simulator refuses. */
#include <fnmatch.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>

#include <cmocka.h>
#undef fail /* the name is base/job.h's */

#include "sim/sim.h"

enum { MAX_PATTERNS = 100, MAX_PATTERN_BYTES = 64, MAX_LINE_BYTES = 400 };

typedef struct {
    char text[MAX_PATTERN_BYTES];
    bool is_used;
} Pattern;

/* The patterns are in backquotes, in the first column of the section's table. */
static size_t read_patterns(Pattern *patterns)
{
    FILE *manual = fopen("docs/simulator.md", "r");
    assert_non_null(manual);
    size_t count = 0;
    bool is_in_section = false;
    for (char line[MAX_LINE_BYTES]; fgets(line, sizeof line, manual);) {
        if (line[0] == '#')
            is_in_section = strcmp(line, "## Instructions without a handler\n") == 0;
        if (!is_in_section || line[0] != '|')
            continue;
        Str row = str_from(line + 1), cell = str_split(&row, '|');
        for (str_split(&cell, '`'); cell.size; str_split(&cell, '`')) {
            Str pattern = str_split(&cell, '`');
            assert_true(count < MAX_PATTERNS);
            snprintf(patterns[count++].text, MAX_PATTERN_BYTES, "%.*s", STR_ARGS(pattern));
        }
    }
    fclose(manual);
    return count;
}

static bool is_listed(Pattern *patterns, size_t count, const char *name)
{
    for (Pattern *pattern = patterns; pattern < patterns + count; pattern++) {
        if (fnmatch(pattern->text, name, 0) == 0) {
            pattern->is_used = true;
            return true;
        }
    }
    return false;
}

static unsigned count_mismatches(Job *job, const Target *target, Pattern *patterns, size_t count)
{
    unsigned mismatches = 0;
    for (Opcode opcode = OP_INVALID + 1; opcode < OPCODE_COUNT; opcode++) {
        if (!isa_has_opcode(target, opcode))
            continue;
        const char *name = str_copy(&job->arena, isa_name(opcode)).data;
        bool has_handler = sim_has_handler(job, target, opcode);
        if (has_handler != is_listed(patterns, count, name))
            continue;
        print_error("%s on %s %s\n", name, target->name,
                    has_handler ? "is listed, but has a handler"
                                : "has no handler, and is not listed");
        mismatches++;
    }
    return mismatches;
}

static void the_manual_lists_exactly_the_refused_instructions(void **state)
{
    (void)state;
    Pattern patterns[MAX_PATTERNS] = {0};
    size_t count = read_patterns(patterns);
    unsigned mismatches = 0;
    Job job;
    job_init(&job);
    for (unsigned row = 0; row < isa_processor_count; row++) {
        Target target = target_of_processor(row);
        mismatches += count_mismatches(&job, &target, patterns, count);
        job_reset(&job);
    }
    job_destroy(&job);
    assert_int_equal(mismatches, 0);
    for (size_t i = 0; i < count; i++)
        assert_string_equal(patterns[i].is_used ? "" : patterns[i].text, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manual_lists_exactly_the_refused_instructions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Text and bitcode keep the same source lines, whether they describe variables by calls or by
 * records. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>

#include <cmocka.h>
#undef fail /* the name is base/job.h's */

#include "read/read.h"

#define FILE_NAME "tests/lit/bitcode/Inputs/typed.ll"

static const char *const commands[] = {
    "cat " FILE_NAME,
    "llvm-as-14 <" FILE_NAME,
    "llvm-as-19 <" FILE_NAME,
    "llvm-as-22 <" FILE_NAME,
    "llvm-as-22 <" FILE_NAME " | llvm-dis-22",
};

static void check_lines(Job *job, void *source)
{
    const IrModule *module = read_module(job, source, DEBUG_LINES);
    Buffer out = {.arena = &job->arena};
    ir_each_block (block, ir_find_global(module, STR("everything"))->body) {
        ir_each (value, block) {
            const IrLine *line = ir_find_line(module, value->location);
            if (line)
                buffer_format(&out, "%s %.*s/%.*s:%u:%u\n", ir_op_name(value->op),
                              STR_ARGS(debug_file_of(line->scope)->directory),
                              STR_ARGS(debug_file_of(line->scope)->name), line->line, line->column);
        }
    }
    buffer_char(&out, '\0');
    assert_string_equal(out.data, "intrinsic /src/everything.cl:2:9\n"
                                  "mul /src/header.h:40:3\n"
                                  "lshr /src/header.h:40:3\n"
                                  "trunc /src/everything.cl:7:0\n");
}

static void every_form_has_the_same_lines(void **state)
{
    (void)state;
    static char data[1 << 16];
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        FILE *pipe = popen(commands[i], "r");
        assert_non_null(pipe);
        Source source = {STR("input"), {data, fread(data, 1, sizeof data, pipe)}};
        assert_int_equal(pclose(pipe), 0);
        Job job;
        job_init(&job);
        assert_true(job_run(&job, check_lines, &source));
        job_destroy(&job);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_form_has_the_same_lines)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

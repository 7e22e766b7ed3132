/* The public interface: options, diagnostics, file readers, threads, and damaged input. */
#include <errno.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "wavec.h"

enum { THREADS = 4, ROUNDS = 50, MUTATIONS = 3000, LARGEST_FILE = 1 << 16 };

static wavec_context *create(const char *filetype)
{
    wavec_context *context = wavec_context_create();
    wavec_set_option(context, "mcpu", "gfx942");
    wavec_set_option(context, "filetype", filetype);
    return context;
}

static wavec_status assemble(wavec_context *context, const char *text)
{
    return wavec_assemble(context, &(wavec_input){"in.s", text, strlen(text)});
}

static void options_are_checked_and_restored(void **state)
{
    (void)state;
    wavec_context *context = create("asm");
    assert_int_equal(wavec_set_option(context, "mcpus", "gfx900"), WAVEC_MISUSED);
    assert_non_null(strstr(wavec_diagnostic_at(context, 0)->message, "did you mean 'mcpu'"));
    assert_int_equal(wavec_set_option(context, "O", "4"), WAVEC_MISUSED);
    assert_int_equal(wavec_link(context, NULL, 0), WAVEC_MISUSED);

    wavec_set_option(context, "defsym", "a=1");
    wavec_set_option(context, "defsym", "b=2");
    assert_int_equal(assemble(context, "s_nop a + b"), WAVEC_OK);
    assert_non_null(strstr(wavec_output(context, NULL), "s_nop 3\n"));
    wavec_set_option(context, "defsym", NULL);
    assert_int_equal(assemble(context, ".if a\n.endif"), WAVEC_REFUSED);
    wavec_context_destroy(context);
}

static void diagnostics_are_data(void **state)
{
    (void)state;
    wavec_context *context = create("obj");
    assert_int_equal(assemble(context, "s_nop 0\n\t.byte 300\n"), WAVEC_REFUSED);
    const wavec_diagnostic *diagnostic = wavec_diagnostic_at(context, 0);
    assert_int_equal(diagnostic->severity, WAVEC_ERROR);
    assert_string_equal(diagnostic->file, "in.s");
    assert_int_equal(diagnostic->line, 2);
    assert_int_equal(diagnostic->column, 8);
    assert_string_equal(diagnostic->text,
                        "in.s:2:8: error: 300 does not fit in 8 bits\n\t.byte 300\n\t      ^\n");
    assert_null(wavec_diagnostic_at(context, 1));

    static char long_line[100000];
    memset(long_line, ' ', sizeof long_line - 1);
    long_line[50000] = ')';
    assert_int_equal(assemble(context, long_line), WAVEC_REFUSED);
    assert_int_equal(wavec_diagnostic_at(context, 0)->column, 50001);
    assert_in_range(strlen(wavec_diagnostic_at(context, 0)->text), 100, 500);
    wavec_context_destroy(context);
}

static int read_from_memory(void *user, const char *path, const void **data, size_t *size)
{
    *data = user;
    *size = strlen(user);
    return strcmp(path, "folder/part.s") == 0 ? 0 : ENOENT;
}

static void files_come_only_from_the_reader(void **state)
{
    (void)state;
    wavec_context *context = create("asm");
    assert_int_equal(assemble(context, ".include \"examples/scale.s\""), WAVEC_REFUSED);
    wavec_set_file_reader(context, read_from_memory, "s_nop 5");
    wavec_set_option(context, "I", "folder");
    assert_int_equal(assemble(context, ".include \"part.s\""), WAVEC_OK);
    assert_string_equal(wavec_output(context, NULL), "\ts_nop 5\n");
    wavec_context_destroy(context);
}

static wavec_input output_of(const wavec_context *context)
{
    wavec_input output = {.name = "out"};
    output.data = wavec_output(context, &output.size);
    return output;
}

/* Returns its argument if every round gives the text back. */
static void *go_round(void *line)
{
    wavec_context *context = create("obj");
    for (int round = 0; line && round < ROUNDS; round++) {
        static const char module[] = "define i64 @f(i64 %x) { %y = udiv i64 7, %x ret i64 %y }";
        if (wavec_compile(context, &(wavec_input){"in.ll", module, sizeof module - 1}, 1))
            line = "does not compile";
        assemble(context, line);
        wavec_input object = output_of(context);
        wavec_link(context, &object, 1);
        object = output_of(context);
        wavec_disassemble(context, &object);
        line = strstr(wavec_output(context, NULL), line) ? line : NULL;
    }
    wavec_context_destroy(context);
    return line;
}

static void threads_chain_operations(void **state)
{
    (void)state;
    static char lines[THREADS][16] = {"s_nop 1", "s_nop 2", "s_sleep 3", "s_endpgm"};
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, go_round, lines[i]), 0);
    for (int i = 0; i < THREADS; i++) {
        void *result;
        pthread_join(threads[i], &result);
        assert_ptr_equal(result, lines[i]);
    }
}

static wavec_status link_one(wavec_context *context, const wavec_input *input)
{
    return wavec_link(context, input, 1);
}

/* Changes a few bytes at a time.  Every refusal must have a reason, and none may be a broken
 * invariant. */
static void mutate(wavec_input whole,
                   wavec_status (*operation)(wavec_context *, const wavec_input *))
{
    wavec_context *context = create("hsaco");
    char *bytes = malloc(whole.size);
    unsigned seed = 1, refusals = 0;
    for (int i = 0; i < MUTATIONS; i++) {
        memcpy(bytes, whole.data, whole.size);
        for (int changes = 1 + i % 3; changes--;)
            bytes[rand_r(&seed) % whole.size] =
                i % 2 ? (char)rand_r(&seed) : bytes[rand_r(&seed) % whole.size];
        if (operation(context, &(wavec_input){"in", bytes, whole.size}) == WAVEC_OK)
            continue;
        refusals++;
        assert_null(strstr(wavec_diagnostic_at(context, 0)->message, "internal error"));
    }
    assert_in_range(refusals, 1, MUTATIONS - 1);
    free(bytes);
    wavec_context_destroy(context);
}

static void damaged_input_is_refused_cleanly(void **state)
{
    (void)state;
    static char text[LARGEST_FILE];
    FILE *file = fopen("examples/scale.s", "rb");
    wavec_input source = {"scale.s", text, fread(text, 1, sizeof text, file)};
    fclose(file);
    mutate(source, wavec_assemble);

    wavec_context *context = create("obj");
    assert_int_equal(wavec_assemble(context, &source), WAVEC_OK);
    wavec_input object = output_of(context);
    mutate(object, link_one);
    mutate(object, wavec_disassemble);
    assert_int_equal(link_one(context, &object), WAVEC_OK);
    mutate(output_of(context), wavec_disassemble);
    wavec_context_destroy(context);
}

static void compiles_stop_and_start_again(void **state)
{
    (void)state;
    static const char module[] =
        "define float @f(float %x) { %y = fmul float %x, 3.0 ret float %y }";
    const wavec_input input = {"in.ll", module, sizeof module - 1};
    wavec_context *context = create("asm");
    wavec_set_option(context, "stop-after", "no-such-pass");
    assert_int_equal(wavec_compile(context, &input, 1), WAVEC_MISUSED);
    wavec_set_option(context, "stop-after", "finalize-isel");
    assert_int_equal(wavec_compile(context, &input, 1), WAVEC_OK);
    wavec_input text = output_of(context);
    assert_non_null(strstr(text.data, ":vgpr_32 = V_MUL_F32_e"));

    wavec_set_option(context, "stop-after", NULL);
    wavec_set_option(context, "start-after", "finalize-isel");
    wavec_set_option(context, "print-after-all", "1");
    assert_int_equal(wavec_compile(context, &text, 1), WAVEC_OK);
    assert_non_null(strstr(wavec_output(context, NULL), "v_mul_f32_e32 v0, 0x40400000, v0"));
    assert_non_null(strstr(wavec_log(context), "$vgpr0 = V_MUL_F32_e32 1077936128, $vgpr0"));
    assert_null(strstr(wavec_log(context), "After legalise"));
    wavec_context_destroy(context);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_are_checked_and_restored),
        cmocka_unit_test(diagnostics_are_data),
        cmocka_unit_test(files_come_only_from_the_reader),
        cmocka_unit_test(threads_chain_operations),
        cmocka_unit_test(damaged_input_is_refused_cleanly),
        cmocka_unit_test(compiles_stop_and_start_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

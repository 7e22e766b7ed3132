/* Each allocation fails in turn, and a context's memory stays flat however long it is used.
 *
 * The linker sends malloc and its kin here, from wavec and from the libraries that it uses.  In a
 * sanitizer build, each allocation from an arena is a call of malloc too.
 */
#include <errno.h>
#include <malloc.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "wavec.h"

#ifdef WAVEC_SEPARATE_ALLOCATIONS
enum { COMPILES = 1000 };
#else
enum { COMPILES = 100000 };
#endif
enum { LARGEST_FILE = 1 << 16, ITEMS = 4 };

static atomic_long live_bytes, calls;
static long first_failure = -1, last_failure = -1; /* set only while there is one thread */

static bool fails(void)
{
    long call = calls++;
    if (call < first_failure || call > last_failure)
        return false;
    errno = ENOMEM;
    return true;
}

static void *counted(void *memory)
{
    live_bytes += (long)malloc_usable_size(memory);
    return memory;
}

// NOLINTBEGIN(bugprone-reserved-identifier)
void *__real_malloc(size_t size);
void *__real_aligned_alloc(size_t alignment, size_t size);
void __real_free(void *memory);

void *__wrap_malloc(size_t size)
{
    return fails() ? NULL : counted(__real_malloc(size));
}

void *__wrap_aligned_alloc(size_t alignment, size_t size)
{
    return fails() ? NULL : counted(__real_aligned_alloc(alignment, size));
}

void __wrap_free(void *memory)
{
    live_bytes -= (long)malloc_usable_size(memory);
    __real_free(memory);
}

void *__wrap_calloc(size_t count, size_t size)
{
    void *memory = __wrap_malloc(count * size);
    return memory ? memset(memory, 0, count * size) : NULL;
}

void *__wrap_realloc(void *old, size_t size)
{
    void *memory = __wrap_malloc(size);
    if (memory && old) {
        memcpy(memory, old, malloc_usable_size(old) < size ? malloc_usable_size(old) : size);
        __wrap_free(old);
    }
    return memory;
}

char *__wrap_strdup(const char *text)
{
    char *copy = __wrap_malloc(strlen(text) + 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}
// NOLINTEND(bugprone-reserved-identifier)

typedef struct {
    char bytes[LARGEST_FILE];
    wavec_input input;
} File;

static File ir, bitcode, long_ir, assembly, mir, object, expected;
static const char bad_text[] = "define i32 @f() {\n  ret i32 %missing\n}\n";
static const wavec_input bad_ir = {"bad.ll", bad_text, sizeof bad_text - 1};

static void read_file(File *file, const char *path)
{
    FILE *stream = fopen(path, "rb");
    assert_non_null(stream);
    file->input = (wavec_input){path, file->bytes, fread(file->bytes, 1, LARGEST_FILE, stream)};
    fclose(stream);
}

static void make_bitcode(File *file)
{
    FILE *stream = popen(LLVM_TOOLS "/llvm-as -o - examples/collatz.ll", "r");
    assert_non_null(stream);
    file->input = (wavec_input){"in.bc", file->bytes, fread(file->bytes, 1, LARGEST_FILE, stream)};
    assert_int_equal(pclose(stream), 0);
}

static void make_long_ir(File *file)
{
    enum { FUNCTIONS = 2, VALUES = 600 };
    char *end = file->bytes;
    for (int function = 0; function < FUNCTIONS; function++) {
        end += sprintf(end, "define float @f%d(float %%v0) {\n", function);
        for (int i = 0; i < VALUES; i++)
            end += sprintf(end, "%%v%d = fadd float %%v%d, %%v0\n", i + 1, i);
        end += sprintf(end, "ret float %%v%d\n}\n", VALUES);
    }
    file->input = (wavec_input){"long.ll", file->bytes, end - file->bytes};
}

static void keep_output(File *file, const wavec_context *context)
{
    size_t size;
    const void *data = wavec_output(context, &size);
    assert_in_range(size, 0, LARGEST_FILE);
    file->input = (wavec_input){"kept", memcpy(file->bytes, data, size), size};
}

typedef wavec_status Operation(wavec_context *context);

static wavec_status compile_as(wavec_context *context, const File *file, const char *option,
                               const char *value)
{
    wavec_status status = wavec_set_option(context, "mcpu", "gfx942");
    status = status ? status : wavec_set_option(context, option, value);
    return status ? status : wavec_compile(context, &file->input, 1);
}

static wavec_status compile_to_text(wavec_context *context)
{
    return compile_as(context, &ir, "optimize-ir", "all");
}

static wavec_status compile_to_object(wavec_context *context)
{
    return compile_as(context, &ir, "filetype", "obj");
}

static wavec_status compile_bitcode(wavec_context *context)
{
    return compile_as(context, &bitcode, "filetype", "obj");
}

static wavec_status compile_to_mir(wavec_context *context)
{
    return compile_as(context, &ir, "stop-after", "instruction-select");
}

static wavec_status compile_from_mir(wavec_context *context)
{
    return compile_as(context, &mir, "filetype", "hsaco");
}

/* Two modules, and enough code for two threads. */
static wavec_status compile_on_threads(wavec_context *context)
{
    wavec_status status = wavec_set_option(context, "mcpu", "gfx942");
    status = status ? status : wavec_set_option(context, "j", "2");
    status = status ? status : wavec_set_option(context, "filetype", "obj");
    return status ? status : wavec_compile(context, (wavec_input[]){ir.input, long_ir.input}, 2);
}

/* The search at -O3 drops tries that fail, but must not drop a lack of memory. */
static wavec_status compile_with_search(wavec_context *context)
{
    return compile_as(context, &ir, "O", "3");
}

static wavec_status assemble(wavec_context *context)
{
    return wavec_assemble(context, &assembly.input);
}

static wavec_status disassemble(wavec_context *context)
{
    return wavec_disassemble(context, &object.input);
}

static wavec_status link_object(wavec_context *context)
{
    return wavec_link(context, &object.input, 1);
}

static wavec_status check(wavec_context *context)
{
    return wavec_check(context, &object.input);
}

static wavec_status mend(wavec_context *context)
{
    static const char text[] = "s_load_dword s0, s[2:3], 0\ns_add_u32 s0, s0, 1\ns_endpgm\n";
    wavec_status status = wavec_set_option(context, "mcpu", "gfx942");
    status = status ? status : wavec_set_option(context, "fix", "1");
    return status ? status : wavec_check(context, &(wavec_input){"in.s", text, sizeof text - 1});
}

static wavec_status measure(wavec_context *context)
{
    return wavec_compare_stats(context, &object.input, &object.input);
}

/* A launch has no diagnostics of its own, so its failure is WAVEC_MISUSED here. */
static wavec_status run_and_report(wavec_context *context)
{
    uint32_t items = ITEMS, numbers[ITEMS] = {1, 6, 7, 2}, steps[ITEMS];
    wavec_launch *launch = wavec_launch_create("collatz", 1, &items, &items);
    bool is_ready = launch && !wavec_launch_add_buffer(launch, numbers, sizeof numbers) &&
                    !wavec_launch_add_buffer(launch, steps, sizeof steps);
    wavec_status status = is_ready ? wavec_report(context, &object.input, launch) : WAVEC_MISUSED;
    wavec_launch_destroy(launch);
    return status;
}

static int make_inputs(void **state)
{
    (void)state;
    read_file(&ir, "examples/collatz.ll");
    make_bitcode(&bitcode);
    make_long_ir(&long_ir);
    read_file(&assembly, "examples/scale.s");
    wavec_context *context = wavec_context_create();
    wavec_status status = compile_to_object(context);
    keep_output(&object, context);
    wavec_set_option(context, "filetype", NULL);
    status |= compile_to_mir(context);
    keep_output(&mir, context);
    wavec_context_destroy(context);
    return (int)status;
}

static void expect_the_usual_output(const wavec_context *context)
{
    size_t size;
    const void *data = wavec_output(context, &size);
    assert_int_equal(size, expected.input.size);
    assert_memory_equal(data, expected.bytes, size);
}

static void expect_no_memory(const wavec_context *context)
{
    size_t last = 0;
    assert_non_null(wavec_diagnostic_at(context, 0));
    while (wavec_diagnostic_at(context, last + 1))
        last++;
    assert_non_null(strstr(wavec_diagnostic_at(context, last)->message, "out of memory"));
}

/* Returns whether the operation came as far as the failure. */
static bool try_with_failures(Operation *operation, long first, long count)
{
    long bytes_before = live_bytes;
    wavec_context *context = wavec_context_create();
    first_failure = calls + first;
    last_failure = first_failure + count - 1;
    wavec_status status = operation(context);
    bool has_failed = calls > first_failure;
    last_failure = -1;

    if (status == WAVEC_OK)
        expect_the_usual_output(context);
    else if (status != WAVEC_MISUSED || operation != run_and_report)
        expect_no_memory(context);
    assert_int_equal(operation(context), WAVEC_OK);
    expect_the_usual_output(context);
    wavec_context_destroy(context);
    assert_int_equal(live_bytes, bytes_before);
    return has_failed;
}

/* Once alone, and once with all that follow it. */
static void fail_each_allocation(void **state)
{
    Operation *operation = (Operation *)*state;
    wavec_context *context = wavec_context_create();
    assert_int_equal(operation(context), WAVEC_OK);
    keep_output(&expected, context);
    wavec_context_destroy(context);

    long count = 0;
    for (; try_with_failures(operation, count, 1); count++)
        try_with_failures(operation, count, INT32_MAX);
    assert_true(count > 0);
    print_message("%ld allocations\n", count);
}

static void a_context_may_not_be_made(void **state)
{
    (void)state;
    first_failure = last_failure = calls;
    assert_null(wavec_context_create());
}

static void memory_stays_flat(void **state)
{
    enum { WARMING_UP = 30 };
    static const char *const filetypes[] = {"obj", "hsaco", "asm"};
    (void)state;
    wavec_context *context = wavec_context_create();
    long most = 0;
    for (unsigned i = 0; i < COMPILES; i++) {
        assert_int_equal(compile_as(context, &ir, "filetype", filetypes[i % 3]), WAVEC_OK);
        if (i % 5 == 0)
            assert_int_equal(wavec_compile(context, &bad_ir, 1), WAVEC_REFUSED);
        if (i < WARMING_UP && live_bytes > most)
            most = live_bytes;
        assert_in_range(live_bytes, 1, most);
    }
    print_message("%d compiles in %ld bytes\n", COMPILES, most);
    wavec_context_destroy(context);
}

// clang-format off
#define FAILING(operation) {#operation, fail_each_allocation, .initial_state = (void *)(operation)}
// clang-format on

int main(void)
{
    const struct CMUnitTest tests[] = {
        FAILING(compile_to_text),
        FAILING(compile_to_object),
        FAILING(compile_bitcode),
        FAILING(compile_to_mir),
        FAILING(compile_from_mir),
        FAILING(compile_on_threads),
        FAILING(compile_with_search),
        FAILING(assemble),
        FAILING(disassemble),
        FAILING(link_object),
        FAILING(check),
        FAILING(mend),
        FAILING(measure),
        FAILING(run_and_report),
        cmocka_unit_test(a_context_may_not_be_made),
        cmocka_unit_test(memory_stays_flat),
    };
    return cmocka_run_group_tests(tests, make_inputs, NULL);
}

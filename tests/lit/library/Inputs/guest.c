/* Calls the library from a thread whose floating-point environment and locale are unusual. */
#include <assert.h>
#include <errno.h>
#include <fenv.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "wavec.h"

typedef struct {
    char *data;
    size_t size;
} Text;

static locale_t own_locale;

static void check_own_state(void)
{
    assert(fegetround() == FE_UPWARD && !fetestexcept(FE_ALL_EXCEPT));
    assert(uselocale((locale_t)0) == own_locale);
}

static int read_nothing(void *calls, const char *path, const void **data, size_t *size)
{
    assert(strcmp(path, "missing") == 0 && data && size);
    check_own_state();
    ++*(int *)calls;
    return ENOENT;
}

/* Kernels with `steps` divisions each, which fold to inexact and infinite numbers. */
static Text module(int kernels, int steps)
{
    Text text;
    FILE *out = open_memstream(&text.data, &text.size);
    for (int kernel = 0; kernel < kernels; kernel++) {
        fprintf(out, "define amdgpu_kernel void @k%d(ptr addrspace(1) %%p) {\n", kernel);
        for (int i = 0; i < steps; i++)
            fprintf(out, "%%v%d = fdiv float 1.0, %d.0\nstore volatile float %%v%d, %s\n", i, i, i,
                    "ptr addrspace(1) %p");
        fputs("call void asm sideeffect \"v_mov_b32 v0, 0.7\", \"~{v0}\"()\nret void\n}\n", out);
    }
    fclose(out);
    return text;
}

static Text compile(wavec_context *context, Text text)
{
    assert(wavec_compile(context, &(wavec_input){"m.ll", text.data, text.size}, 1) == WAVEC_OK);
    Text output;
    const void *data = wavec_output(context, &output.size);
    output.data = memcpy(malloc(output.size), data, output.size);
    return output;
}

static long resident_mib(void)
{
    long pages;
    FILE *file = fopen("/proc/self/statm", "r");
    assert(fscanf(file, "%*d %ld", &pages) == 1);
    fclose(file);
    return pages * getpagesize() >> 20;
}

static void check_memory(wavec_context *context)
{
    Text small = module(1, 2), large = module(1, 60000);
    long start = resident_mib();
    for (int i = 0; i < 2; i++)
        free(compile(context, large).data);
    long taken = resident_mib() - start;
    for (int i = 0; i < 2; i++)
        free(compile(context, small).data);
    assert(taken > 60 && resident_mib() - start < 24);
}

int main(void)
{
    wavec_context *context = wavec_context_create();
    wavec_set_option(context, "mcpu", "gfx1100");
    wavec_set_option(context, "filetype", "obj");
    assert(wavec_set_option(context, "j", "4") == WAVEC_OK);
    Text source = module(8, 200), usual = compile(context, source);
    check_memory(context);

    own_locale = newlocale(LC_ALL_MASK, "C.UTF-8", (locale_t)0);
    uselocale(own_locale);
    fesetround(FE_UPWARD);
    feclearexcept(FE_ALL_EXCEPT);
    feenableexcept(FE_ALL_EXCEPT);
    Text unusual = compile(context, source);
    check_own_state();
    assert(usual.size == unusual.size && memcmp(usual.data, unusual.data, usual.size) == 0);

    int calls = 0;
    const char text[] = ".include \"missing\"\n.float 1e99\n";
    wavec_set_file_reader(context, read_nothing, &calls);
    assert(wavec_assemble(context, &(wavec_input){"a.s", text, strlen(text)}) == WAVEC_REFUSED);
    assert(calls);
    check_own_state();
    return 0;
}

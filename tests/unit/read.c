/* The reader of LLVM's text, with the verifier, the printer and the dominators behind it. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>
#undef fail /* the name is base/job.h's */

#include "analysis/dominators.h"
#include "read/read.h"

typedef struct {
    Job job;
    Source source;
    IrModule *module;
} Reading;

static void work(Job *job, void *data)
{
    Reading *reading = data;
    reading->module = read_module(job, &reading->source, DEBUG_NONE);
}

/* NULL after an error. */
static IrModule *read_text(Reading *reading, Str text)
{
    *reading = (Reading){.source = {STR("test.ll"), text, false}};
    job_init(&reading->job);
    job_run(&reading->job, work, reading);
    return reading->module;
}

static void assert_contains(Str text, const char *part)
{
    if (!memmem(text.data, text.size, part, strlen(part)))
        assert_string_equal(text.data, part);
}

#define IN_FUNCTION(body) "define void @f(i32 %x, ptr %p) {\n" body "\nret void\n}\n"

/* A module, and a part of how its @f is printed. */
static const char *const accepted[][2] = {
    {"\xef\xbb\xbf"
     "define void @f() {\r\n; \xe9\r\n/* old */ ret void\r\n}",
     "b0:\n  ret\n"},
    {IN_FUNCTION("%\"a b\" = add nuw nsw i32 %x, -1\n mul i32 %\"a\\20b\", u0xff"), ", 255"},
    {IN_FUNCTION("fadd fast float 1.5, 0x7FF4000000000000"), "float 0x3fc00000, 0x7fa00000"},
    {IN_FUNCTION("fadd double 1.0e-300, -0.1"), "0x1a56e1fc2f8f359, 0xbfb999999999999a"},
    {IN_FUNCTION("fadd half 0xH3C01, 2.0"), "0x3c01, 0x4000"},
    {IN_FUNCTION("add i128 -2, 18446744073709551616"),
     "0xfffffffffffffffffffffffffffffffe, 0x00000000000000010000000000000000"},
    {IN_FUNCTION("add <2 x i8> splat (i8 3), <i8 1, i8 undef>"),
     "3, 3), (aggregate <2 x i8> 1, poison)"},
    {IN_FUNCTION(
         "getelementptr %late, ptr %p, i32 1, i32 1, i32 %x") "%late = type {i8, [3 x i64]}",
     "ptradd ptr %1, 40 scale 1"},
    {"%list = type {%list*}\n define void @f(%list addrspace(1)* %p, void (i32)* %q) {ret void}",
     "(ptr addrspace(1) %0, ptr %1)"},
    {IN_FUNCTION("store i32 ptrtoint (ptr addrspace(3) @g to i32), ptr %p") "@g = addrspace(3) "
                                                                            "global i8 undef",
     "(ptrtoint i32 @g) align 4"},
    {IN_FUNCTION("cmpxchg ptr %p, i32 0, i32 1 syncscope(\"agent-one-as\") release acquire"),
     "acq_rel agent-one-as"},
    {IN_FUNCTION(
         "fence syncscope(\"workgroup\") release, !mmra !0") "!0 = !{!\"amdgpu-synchronize-as\", "
                                                             "!\"local\"}",
     "release workgroup skip-global"},
    {IN_FUNCTION("fdiv float 1.0, 2.0, !dbg !1, !fpmath !0") "!0 = !{float 2.5}", "2.5ulp"},
    {IN_FUNCTION("#dbg_value(i32 %x, !1, !DIExpression(), !2)\n"
                 "call void @llvm.dbg.value(metadata i32 %x, metadata !1, metadata !2)"),
     "b0:\n  ret\n"},
    {IN_FUNCTION("call i32 @llvm.amdgcn.workitem.id.x() readnone [\"tag\"(i32 1)]"),
     "intrinsic i32 @llvm.amdgcn.workitem.id.x"},
    {IN_FUNCTION("insertvalue {i8, {i32}} poison, i32 %x, 1, 0"),
     "extractvalue { i32 } poison index 1"},
    {IN_FUNCTION("br label %a\n dead: br label %a\n"
                 "a: %i = phi i32 [%n, %a], [5, %dead], [7, %0]\n %n = add i32 %i, 1\n"
                 "br i1 true, label %a, label %b, !llvm.loop !0\n b:") "!0 = distinct !{!0, "
                                                                       "!{!\"llvm.loop.unroll."
                                                                       "count\", i32 4}}",
     "b1: ; from b0, b1 ; unroll 4\n  %7 = phi i32 7, %9"},
};

/* A module with '^' just before its fault, and a part of the message. */
static const char *const refused[][2] = {
    {IN_FUNCTION("add i32 ^%ghost, 1"), "%ghost is not defined"},
    {IN_FUNCTION("add i64 ^%x, 1"), "has type i32"},
    {IN_FUNCTION("^fadd i32 %x, 1"), "floating-point"},
    {IN_FUNCTION("^zext i32 %x to i8"), "cannot turn i32 into i8"},
    {IN_FUNCTION("^%a = add i32 %a, 1"), "dominate"},
    {IN_FUNCTION("^%x = add i32 1, 1"), "already names"},
    {IN_FUNCTION("br label %a\n a: ^phi i32 [0, %a]"), "no entry"},
    {IN_FUNCTION("fadd float ^0.1, 1.0"), "cannot hold"},
    {IN_FUNCTION("switch i32 %x, label %a [i32 1, label %a ^i32 1, label %a]\n a:"), "twice"},
    {IN_FUNCTION("call void ^@llvm.nosuch()"), "llvm.nosuch"},
    {IN_FUNCTION("call void ^@absent()"), "neither defined nor declared"},
    {IN_FUNCTION("^indirectbr ptr %p, []"), "indirectbr"},
    {IN_FUNCTION("load <^vscale x 4 x i32>, ptr %p"), "scalable"},
    {IN_FUNCTION("fence syncscope(^\"galaxy\") acquire"), "galaxy"},
    {"target triple = ^\"x86_64-pc-linux-gnu\"", "x86_64"},
    {"define void @f() { ret^", "end of the file"},
    {"^@a = alias i8, ptr @a", "cycle"},
};

static void reads_variants(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(accepted); i++) {
        Reading reading;
        const IrModule *module = read_text(&reading, str_from(accepted[i][0]));
        Buffer text = {.arena = &reading.job.arena};
        if (module)
            ir_print_func(ir_find_global(module, STR("f"))->body, &text);
        else
            buffer_str(&text, reading.job.diagnostics.data[0].message);
        buffer_char(&text, '\0');
        assert_contains(buffer_view(&text), accepted[i][1]);
        job_destroy(&reading.job);
    }
}

static void locates_faults(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        char text[256];
        size_t offset = strcspn(refused[i][0], "^");
        size_t size = strlen(refused[i][0]) - 1;
        memcpy(text, refused[i][0], offset);
        memcpy(text + offset, refused[i][0] + offset + 1, size - offset);
        Reading reading;
        assert_null(read_text(&reading, (Str){text, size}));
        const Diagnostic *diagnostic = reading.job.diagnostics.data;
        assert_contains(str_copy(&reading.job.arena, diagnostic->message), refused[i][1]);
        assert_int_equal(diagnostic->location.offset, offset);
        job_destroy(&reading.job);
    }
}

static void flattens_initialisers(void **state)
{
    (void)state;
    Reading reading;
    const IrModule *module =
        read_text(&reading, STR("@g = global {i8, [2 x i8], <3 x i1>, i16, ptr} {i8 -1, [2 x i8] "
                                "c\"a\\00\", <3 x i1> <i1 1, i1 0, i1 1>, i16 258, ptr "
                                "getelementptr (i32, ptr @z, i32 3)}\n"
                                "@z = global [9 x i32] zeroinitializer"));
    const IrGlobal *global = ir_find_global(module, STR("g"));
    assert_memory_equal(global->bytes, ((uint8_t[16]){255, 'a', 0, 5, 2, 1}), 16);
    assert_int_equal(global->pointers.count, 1);
    assert_int_equal(global->pointers.data[0].offset, 8);
    assert_int_equal(global->pointers.data[0].addend, 12);
    assert_null(global->pointers.data[0].target->bytes);
    job_destroy(&reading.job);
}

static void merges_attributes(void **state)
{
    (void)state;
    Reading reading;
    const IrModule *module = read_text(&reading, STR("declare void @f() noinline #0\n"
                                                     "attributes #0 = {memory(read) \"a\"=\"b\"}"));
    const IrAttributes *attributes = ir_find_global(module, STR("f"))->attributes;
    assert_int_equal(attributes->flags, FUNCTION_NOINLINE | FUNCTION_WRITES_NOTHING);
    assert_true(str_is(ir_attribute(attributes, STR("a")), "b"));
    job_destroy(&reading.job);
}

/* Every prefix of a module is read or refused, with no look past its end. */
static void survives_truncation(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(accepted); i++) {
        for (size_t size = 1; size < strlen(accepted[i][0]); size++) {
            char *text = memcpy(test_malloc(size), accepted[i][0], size);
            Reading reading;
            if (!read_text(&reading, (Str){text, size}))
                assert_in_range(reading.job.diagnostics.data[0].location.offset, 0, size);
            job_destroy(&reading.job);
            test_free(text);
        }
    }
}

/* The blocks that the entry reaches without passing `avoided`, a bit each. */
static uint32_t reach_avoiding(const IrBlock *block, const IrBlock *avoided, uint32_t reached)
{
    if (block == avoided || reached >> block->index & 1)
        return reached;
    reached |= 1U << block->index;
    vec_each (successor, &block->successors)
        reached = reach_avoiding(*successor, avoided, reached);
    return reached;
}

static void dominators_match_their_definition(void **state)
{
    (void)state;
    enum { BLOCKS = 14 };
    uint32_t seed = 1;
    for (int round = 0; round < 500; round++) {
        Job texts;
        job_init(&texts);
        Buffer text = {.arena = &texts.arena};
        buffer_text(&text, "define void @f(i1 %c) {\n");
        for (int i = 0; i < BLOCKS; i++) {
            seed = seed * 1664525 + 1013904223;
            buffer_format(&text, "b%d: br i1 %%c, label %%b%u, label %%b%u\n", i,
                          1 + (seed >> 8) % (BLOCKS - 1), 1 + (seed >> 20) % (BLOCKS - 1));
        }
        buffer_char(&text, '}');
        Reading reading;
        const IrFunc *func = read_text(&reading, buffer_view(&text))->globals.data[0]->body;
        ir_each_block (a, func) {
            uint32_t reached = reach_avoiding(func->blocks.data[0], a, 0);
            ir_each_block (b, func)
                assert_int_equal(ir_dominates(a, b), !(reached >> b->index & 1));
        }
        job_destroy(&reading.job);
        job_destroy(&texts);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_variants),
        cmocka_unit_test(locates_faults),
        cmocka_unit_test(flattens_initialisers),
        cmocka_unit_test(merges_attributes),
        cmocka_unit_test(survives_truncation),
        cmocka_unit_test(dominators_match_their_definition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

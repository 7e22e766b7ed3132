/* Inline assembly comes back as instructions, data words, branch targets and references. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>
#undef fail /* the name is base/job.h's */

#include "asm/asm.h"

enum { OFFSET = 77 };

typedef struct {
    Job job;
    const char *text;
    InlineAssembly result;
} Case;

static void work(Job *job, void *data)
{
    Case *test = data;
    Target target = target_parse(job, NOWHERE, STR("amdgcn-amd-amdhsa"), STR("gfx1100"), STR(""));
    test->result = asm_assemble_inline(job, &target, str_from(test->text), (Location){NULL, OFFSET},
                                       &(InlineScope){0});
}

static bool assemble(Case *test, const char *text)
{
    job_init(&test->job);
    test->text = text;
    return job_run(&test->job, work, test);
}

static void assert_operand(const Case *test, uint32_t inst, Slot slot, OperandKind kind,
                           uint32_t value)
{
    assert_int_equal(test->result.insts.data[inst].operands[slot].kind, kind);
    assert_int_equal(test->result.insts.data[inst].operands[slot].value, value);
}

static void branches_name_instructions(void **state)
{
    (void)state;
    Case test;
    assert_true(assemble(&test, "v_dual_mov_b32 v0, 1 :: v_dual_mov_b32 v1, 2\n"
                                "1: .rept 2\n v_nop\n .endr\n"
                                ".long 0x12345678\n"
                                "s_cbranch_scc0 1b\n"
                                "s_branch done\n"
                                "done:"));
    assert_int_equal(test.result.insts.count, 7);
    assert_int_equal(test.result.insts.data[1].encoding, ENCODING_DUAL_Y);
    assert_int_equal(test.result.insts.data[4].opcode, OP_INVALID);
    assert_operand(&test, 4, SLOT_SRC0, OPERAND_IMMEDIATE, 0x12345678);
    assert_operand(&test, 5, SLOT_SRC0, OPERAND_SYMBOLIC, 2);
    assert_operand(&test, 6, SLOT_SRC0, OPERAND_SYMBOLIC, 7);
    assert_int_equal(test.result.insts.data[6].location, OFFSET);
    assert_false(test.result.has_fixed_layout);
    job_destroy(&test.job);
}

static void references_count_from_getpc(void **state)
{
    (void)state;
    Case test;
    assert_true(assemble(&test, "s_getpc_b64 s[0:1]\n"
                                "s_add_u32 s0, s0, table@rel32@lo+4\n"
                                "s_addc_u32 s1, s1, table@rel32@hi+20\n"
                                "here: s_mov_b32 s2, end - here\n"
                                "end:"));
    const InlineReference *references = test.result.references.data;
    assert_operand(&test, 2, SLOT_SRC1, OPERAND_SYMBOLIC, 1);
    assert_true(str_is(references[1].symbol, "table"));
    assert_int_equal(references[1].type, RELOCATION_REL32_HI);
    assert_int_equal(references[0].addend, 0);
    assert_int_equal(references[1].addend, 8);
    assert_operand(&test, 3, SLOT_SRC0, OPERAND_LITERAL, 8);
    assert_true(test.result.has_fixed_layout);
    job_destroy(&test.job);
}

static void errors_are_at_the_callers_location(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"s_nop 0\nv_nosuch v0", "'v_nosuch v0'"},
        {"s_branch elsewhere + 4", "'elsewhere' is not defined"},
        {".data\n.long 1", "section .data"},
        {".byte 1", "dwords"},
        {".long table", "cannot refer to symbols"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Case test;
        assert_false(assemble(&test, cases[i][0]));
        assert_int_equal(test.job.diagnostics.data[0].location.offset, OFFSET);
        assert_non_null(strstr(test.job.diagnostics.data[0].message.data, cases[i][1]));
        job_destroy(&test.job);
    }
}

static void map_instructions(Job *job, void *data)
{
    static const char text[] = ".macro m\ns_nop 1\n.endm\n.long 0\nm\n  s_endpgm\n";
    Source source = {STR("in.s"), {text, sizeof text - 1}, false};
    asm_assemble(job, &source, &(AsmOptions){.cpu = STR("gfx900")}, data);
}

static void a_source_map_reaches_into_macros(void **state)
{
    (void)state;
    Job job;
    SourceMap map;
    job_init(&job);
    assert_true(job_run(&job, map_instructions, &map));
    assert_int_equal(map.count, 2);
    assert_int_equal(map.data[0].offset, 4);
    assert_int_equal(map.data[0].location.offset, strlen(".macro m\n"));
    assert_int_equal(map.data[1].location.offset,
                     strlen(".macro m\ns_nop 1\n.endm\n.long 0\nm\n  "));
    job_destroy(&job);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(branches_name_instructions),
        cmocka_unit_test(references_count_from_getpc),
        cmocka_unit_test(errors_are_at_the_callers_location),
        cmocka_unit_test(a_source_map_reaches_into_macros),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

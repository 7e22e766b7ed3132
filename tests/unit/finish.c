/* Each finishing pass, on small pieces of code.  In a case's text, a line that starts with '+' is
 * one that the pass must add, and one that starts with '-' one that it must drop.
 */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>
#undef fail /* the name is base/job.h's */

#include "code_from_text.h"
#include "finish/finish.h"

typedef struct {
    const char *name;
    void (*pass)(Code *code);
    const char *cpu; /* perhaps followed by a space and -mattr's value */
    const char *text;
} Case;

static void waits_as_callee(Code *code)
{
    code->is_entry = false;
    finish_waits(code);
}

static void waits_with_many_vgprs(Code *code)
{
    code->vgpr_count = 200;
    finish_waits(code);
}

static void waits_with_loop(Code *code)
{
    code->blocks.data[1].loop_depth = 1;
    finish_waits(code);
    code->blocks.data[1].loop_depth = 0;
}

static const Case cases[] = {
    {"loads are waited for one by one", finish_waits, "gfx900",
     "global_load_dword v1, v0, s[0:1]\n global_load_dword v2, v0, s[0:1]\n"
     "+s_waitcnt vmcnt(1)\n v_mov_b32 v3, v1\n+s_waitcnt vmcnt(0)\n v_mov_b32 v2, 0"},
    {"scalar loads return in any order", finish_waits, "gfx900",
     "ds_read_b32 v1, v0\n s_load_dword s2, s[0:1], 0\n+s_waitcnt lgkmcnt(0)\n v_mov_b32 v3, v1"},
    {"flat holds both counters", finish_waits, "gfx900",
     "flat_load_dword v2, v[0:1]\n global_load_dword v3, v0, s[0:1]\n"
     "+s_waitcnt vmcnt(0) lgkmcnt(0)\n v_mov_b32 v4, v2"},
    {"stores have their own counter", finish_waits, "gfx1030",
     "global_load_dword v1, v0, s[0:1]\n global_store_dword v0, v2, s[0:1]\n"
     "+s_waitcnt vmcnt(0)\n v_mov_b32 v3, v1"},
    {"a load may follow a load into its register", finish_waits, "gfx1100",
     "global_load_b32 v1, v0, s[0:1]\n global_load_b32 v1, v0, s[2:3]"},
    {"but not on GFX12", finish_waits, "gfx1200",
     "global_load_b32 v1, v0, s[0:1]\n+s_wait_loadcnt 0\n global_load_b32 v1, v0, s[2:3]"},
    {"halves load side by side", finish_waits, "gfx1100",
     "global_load_d16_b16 v1, v0, s[0:1]\n global_load_d16_hi_b16 v1, v0, s[2:3]"},
    {"split counters share an instruction", finish_waits, "gfx1200",
     "s_load_b32 s2, s[0:1], 0\n global_load_b32 v1, v0, s[0:1]\n ds_load_b32 v2, v0\n"
     "+s_wait_loadcnt_dscnt 0\n+s_wait_kmcnt 0\n v_add3_u32 v3, v1, v2, s2"},
    {"the shorter path decides", finish_waits, "gfx900",
     "global_load_dword v1, v0, s[0:1]\n global_load_dword v2, v0, s[0:1]\n s_cbranch_scc0 join\n"
     "global_load_dword v3, v0, s[0:1]\n join:\n+s_waitcnt vmcnt(1)\n v_mov_b32 v4, v1"},
    {"loads go round loops", finish_waits, "gfx900",
     "loop:\n+s_waitcnt vmcnt(1)\n v_mov_b32 v3, v1\n global_load_dword v1, v0, s[0:1]\n"
     "global_store_dword v0, v3, s[0:1]\n s_cbranch_scc0 loop"},
    {"a wait leaves its loop", waits_with_loop, "gfx900",
     "s_load_dword s2, s[0:1], 0\n+s_waitcnt lgkmcnt(0)\n"
     "loop: v_add_u32 v0, s2, v0\n s_cbranch_scc0 loop\n s_endpgm"},
    {"an export holds its sources", finish_waits, "gfx900",
     "exp mrt0 v0, v1, v2, v3\n v_mov_b32 v4, v0\n+s_waitcnt expcnt(0)\n v_mov_b32 v0, 0"},
    {"LDS is read after the load into it", finish_waits, "gfx900",
     "buffer_load_dword off, s[0:3], 0 lds\n+s_waitcnt vmcnt(0)\n ds_read_b32 v1, v0"},
    {"a point sample may overtake", finish_waits, "gfx1150",
     "image_sample_b v0, v[1:3], s[0:7], s[8:11] dmask:1 dim:SQ_RSRC_IMG_2D\n+s_waitcnt vmcnt(0)\n"
     "image_sample v0, v[1:2], s[0:7], s[8:11] dmask:1 dim:SQ_RSRC_IMG_2D"},
    {"a callee waits at both ends", waits_as_callee, "gfx900",
     "+s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)\n ds_read_b32 v0, v0\n"
     "+s_waitcnt lgkmcnt(0)\n s_setpc_b64 s[30:31]"},
    {"a caller waits only for the address", finish_waits, "gfx900",
     "global_load_dword v0, v0, s[0:1]\n s_load_dwordx2 s[4:5], s[0:1], 0\n+s_waitcnt lgkmcnt(0)\n"
     "s_swappc_b64 s[30:31], s[4:5]\n v_mov_b32 v1, v0"},
    {"VGPRs are released before stores end", waits_with_many_vgprs, "gfx1100",
     "global_store_b32 v0, v1, s[0:1]\n+s_nop 0\n+s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)\n s_endpgm"},
    {"vccz is renewed", finish_waits, "gfx900",
     "s_mov_b32 vcc_hi, 0\n+s_mov_b64 vcc, vcc\n s_cbranch_vccz end\n s_nop 0\n end: s_endpgm"},

    {"valu-sgpr-then-vmem", finish_hazards, "gfx900",
     "v_readfirstlane_b32 s0, v0\n s_mov_b32 s4, 0\n+s_nop 3\n global_load_dword v1, v0, s[0:1]"},
    {"wait states are counted along branches", finish_hazards, "gfx900",
     "v_cmp_eq_u32 vcc, v0, v1\n s_cbranch_scc0 far\n s_nop 7\n"
     "far:\n+s_nop 2\n v_div_fmas_f32 v0, v1, v2, v3"},
    {"vgpr-then-dpp", finish_hazards, "gfx803",
     "v_mov_b32 v0, 0\n+s_nop 1\n v_mov_b32 v1, v0 row_shr:1"},
    {"xnack-replay", finish_hazards, "gfx900",
     "global_load_dword v2, v[0:1], off\n+s_nop 0\n global_load_dword v0, v[4:5], off"},
    {"no replay without XNACK", finish_hazards, "gfx900 -xnack",
     "global_load_dword v2, v[0:1], off\n global_load_dword v0, v[4:5], off"},
    {"trans-forwarding", finish_hazards, "gfx942",
     "v_rcp_f32 v0, v1\n v_exp_f32 v0, v0\n+s_nop 0\n v_add_f32 v2, v0, v0"},
    {"matrix-result", finish_hazards, "gfx942",
     "v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[2:3], a[0:3]\n"
     "v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[2:3], a[0:3]\n+s_nop 6\n v_accvgpr_read_b32 v0, "
     "a3"},
    {"shift64-last-vgpr", finish_hazards, "gfx90a",
     "-v_lshlrev_b64 v[0:1], v7, v[2:3]\n+v_mov_b32 v0, v7\n+v_lshlrev_b64 v[0:1], v0, v[2:3]"},
    {"vmem-then-sgpr-write", finish_hazards, "gfx1010",
     "global_load_dword v1, v0, s[0:1]\n+s_waitcnt_depctr 0xff03\n s_mov_b32 s0, 0"},
    {"lds-branch-vmem", finish_hazards, "gfx1010",
     "ds_read_b32 v1, v0\n s_branch next\n"
     "next:\n+s_waitcnt_vscnt null, 0\n global_store_dword v0, v2, s[0:1]"},
    {"trans-use", finish_hazards, "gfx1100",
     "v_rcp_f32 v0, v1\n v_mov_b32 v3, 0\n+s_waitcnt_depctr 0x0f9f\n v_add_f32 v2, v0, v0"},
    {"partial-forwarding", finish_hazards, "gfx1100 +wavefrontsize64",
     "v_mov_b32 v0, 0\n s_mov_b64 exec, -1\n v_mov_b32 v1, 0\n"
     "+s_waitcnt_depctr 0x0f9f\n v_add_f32 v2, v0, v1"},
    {"mask-then-write", finish_hazards, "gfx1100 +wavefrontsize64",
     "v_cndmask_b32 v0, v1, v2, s[2:3]\n s_mov_b32 s3, 0\n+s_waitcnt_depctr 0xff9e\n s_endpgm"},
    {"wmma-then-wmma", finish_hazards, "gfx1200",
     "v_wmma_f32_16x16x16_f16 v[0:7], v[8:11], v[12:15], v[0:7]\n+v_nop\n"
     "v_wmma_f32_16x16x16_f16 v[16:23], v[0:3], v[12:15], v[16:23]"},
    {"export-priority", finish_hazards, "gfx1150",
     "+s_setprio 2\n exp mrt0 v0, v0, v0, v0 done\n+s_setprio 0\n+s_nop 0\n+s_nop 0\n s_endpgm"},
    {"sgpr-read-by-valu", finish_sgpr_hazards, "gfx1200",
     "s_mov_b32 s0, 1\n v_mov_b32 v0, s0\n s_mov_b32 s1, 2\n+s_wait_alu 0xff9e\n v_mov_b32 v1, s1"},
    {"a write to vcc_hi leaves vcc_lo pending", finish_sgpr_hazards, "gfx1200",
     "v_mov_b32 v0, vcc_lo\n v_cmp_eq_u32 vcc_lo, v0, v1\n s_mov_b32 vcc_hi, 0\n"
     "+s_wait_alu 0xff9c\n v_lshrrev_b64 v[0:1], v2, vcc"},

    {"e64 shrinks, commuted if need be", finish_shrink, "gfx900",
     "-v_sub_f32_e64 v0, v1, s0\n+v_subrev_f32_e32 v0, s0, v1\n v_add_f32_e64 v0, -v1, v2\n"
     "-v_cmp_lt_u32_e64 vcc, v1, 4\n+v_cmp_gt_u32_e32 vcc, 4, v1\n v_cmp_lt_u32_e64 s[0:1], v1, "
     "v2\n"
     "v_cndmask_b32_e64 v0, v1, 0, vcc"},
    {"multiply-adds shrink", finish_shrink, "gfx1200",
     "-v_fma_f32 v0, v1, s0, v0\n+v_fmac_f32_e32 v0, s0, v1\n"
     "-v_fma_f32 v0, v1, v2, 0x1234\n+v_fmaak_f32 v0, v1, v2, 0x1234\n"
     "-v_fma_f32 v0, v1, 0x1234, v2\n+v_fmamk_f32 v0, v1, 0x1234, v2\n v_fma_f32 v0, v1, v2, -v0"},
    {"halves above v127 stay long", finish_shrink, "gfx1100", "v_add_f16_e64 v200.l, v1.l, v2.l"},
    {"literals go", finish_shrink, "gfx900",
     "-s_mov_b32 s0, -300\n+s_movk_i32 s0, -300\n-s_mov_b32 s0, 0x80000000\n+s_brev_b32 s0, 1\n"
     "-s_mov_b32 s0, 0xff0000\n+s_bfm_b32 s0, 8, 16\n-v_mov_b32 v0, -33\n+v_not_b32 v0, 32\n"
     "-s_cmp_lt_u32 300, s0\n+s_cmpk_gt_u32 s0, 300\n s_cmp_lt_i32 s0, 0x8000"},
    {"a carry that is read stays", finish_shrink, "gfx900",
     "s_add_u32 s0, s0, 300\n s_addc_u32 s1, s1, 0\n"
     "-s_add_u32 s0, s0, 300\n+s_addk_i32 s0, 300\n s_cmp_eq_u32 s0, s1"},

    {"a partner moves up", finish_dual_issue, "gfx1100",
     "-v_add_f32 v0, v1, v2\n+v_dual_add_f32 v0, v1, v2 :: v_dual_mov_b32 v3, v4\n"
     "v_rcp_f32 v5, v6\n-v_mov_b32 v3, v4"},
    {"but not past its source, or a change of exec", finish_dual_issue, "gfx1100",
     "v_add_f32 v0, v1, v2\n v_rcp_f32 v4, v6\n v_mov_b32 v3, v4\n s_mov_b32 exec_lo, s0\n"
     "v_mov_b32 v8, 0"},
    {"clauses and delays", finish_hints, "gfx1100",
     "+s_clause 1\n global_load_b32 v1, v0, s[0:1]\n global_load_b32 v2, v0, s[0:1] offset:4\n"
     "v_mov_b32 v3, 0\n+s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(TRANS32_DEP_1)\n"
     "v_rcp_f32 v3, v3\n v_mov_b32 v4, v3"},

    {"jumps are threaded and turned round", finish_branches, "gfx900",
     "top: v_nop\n-s_cbranch_scc0 out\n-s_branch hop\n-hop: s_branch top\n+s_cbranch_scc1 top\n"
     "-out:\n s_sleep 1\n s_endpgm"},
    {"a short skip goes, with the last restore", finish_branches, "gfx900",
     "-s_cbranch_execz end\n v_mov_b32 v0, 0\n-end: s_or_b64 exec, exec, s[0:1]\n s_endpgm"},
    {"a skip over a lane read stays", finish_branches, "gfx900",
     "s_cbranch_execz end\n v_readfirstlane_b32 s0, v0\n end: s_endpgm"},
};

/* The lines that do not start with `left_out`, without their signs. */
static Str select_lines(Arena *arena, Str text, char left_out)
{
    Buffer lines = {.arena = arena};
    while (text.size) {
        Str line = str_split(&text, '\n');
        if (line.data[0] == left_out)
            continue;
        buffer_str(&lines, str_skip(line, line.data[0] == '+' || line.data[0] == '-'));
        buffer_char(&lines, '\n');
    }
    return buffer_view(&lines);
}

static const char *printed(const Code *code)
{
    Buffer text = {.arena = &code->job->arena};
    code_print(code, &text);
    buffer_char(&text, '\0');
    return text.data;
}

static Target target_of(Job *job, Str words)
{
    Str cpu = str_split(&words, ' ');
    return target_parse(job, NOWHERE, STR("amdgcn-amd-amdhsa"), cpu, words);
}

static void run_case(Job *job, void *data)
{
    const Case *test = data;
    Target target = target_of(job, str_from(test->cpu));
    Code code = code_from_text(job, &target, select_lines(&job->arena, str_from(test->text), '+'));
    Code wanted =
        code_from_text(job, &target, select_lines(&job->arena, str_from(test->text), '-'));
    test->pass(&code);
    code_verify(&code, 0, CULPRIT_PASSES);
    assert_string_equal(printed(&code), printed(&wanted));
}

static void run_in_job(void (*work)(Job *job, void *data), void *data)
{
    Job job;
    job_init(&job);
    bool is_done = job_run(&job, work, data);
    vec_each (diagnostic, &job.diagnostics)
        print_error("%.*s\n", STR_ARGS(diagnostic->message));
    job_destroy(&job);
    assert_true(is_done);
}

static void check_case(void **state)
{
    run_in_job(run_case, *state);
}

/* The first instruction that is no s_branch, from the start of a block on. */
static const Inst *follow_jumps(const Code *code, uint32_t block)
{
    const Inst *inst = &code->blocks.data[block].insts.data[0]->inst;
    return inst->opcode == OP_S_BRANCH ? follow_jumps(code, inst->operands[SLOT_SRC0].value) : inst;
}

static void run_long_branches(Job *job, void *data)
{
    (void)data;
    enum { FILLER = 100000 };
    Target target = target_of(job, STR("gfx900"));
    Code code = code_from_text(job, &target,
                               STR("top: s_sleep 1\n s_cbranch_scc0 end\n v_nop\n"
                                   "s_cbranch_scc1 top\n end: s_endpgm"));
    CodeInstVec *middle = &code.blocks.data[1].insts;
    CodeInst *backward = vec_pop(middle);
    const Inst *forward = code_last_inst(&code.blocks.data[0]);
    while (middle->count < FILLER)
        vec_push(&job->arena, middle, code_new_inst(&code, OP_V_NOP));
    vec_push(&job->arena, middle, backward);

    finish_long_branches(&code);
    code_verify(&code, 0, CULPRIT_PASSES);
    assert_int_equal(follow_jumps(&code, forward->operands[SLOT_SRC0].value)->opcode, OP_S_ENDPGM);
    assert_int_equal(follow_jumps(&code, backward->inst.operands[SLOT_SRC0].value)->opcode,
                     OP_S_SLEEP);
    int64_t *starts = arena_array(&job->arena, int64_t, code.blocks.count + 1);
    for (uint32_t i = 0; i < code.blocks.count; i++)
        starts[i + 1] = starts[i] + code.blocks.data[i].insts.count;
    for (uint32_t i = 0; i < code.blocks.count; i++) {
        const Inst *last = code_last_inst(&code.blocks.data[i]);
        if (code_is_branch(last))
            assert_true(fits_signed(starts[last->operands[SLOT_SRC0].value] - starts[i + 1], 16));
    }
}

static void long_branches_hop(void **state)
{
    (void)state;
    run_in_job(run_long_branches, NULL);
}

int main(void)
{
    struct CMUnitTest tests[COUNT_OF(cases) + 1] = {cmocka_unit_test(long_branches_hop)};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        tests[i + 1] =
            (struct CMUnitTest){cases[i].name, check_case, .initial_state = (void *)&cases[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

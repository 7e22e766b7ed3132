/* Tests the instruction tables and the queries that the compiler and simulator rely on. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include "isa/isa.h"

/* Last, as it defines a macro named fail. */
#include <cmocka.h>

static Target target_of(const char *cpu, const char *attributes)
{
    Job job;
    job_init(&job);
    Target target =
        target_parse(&job, NOWHERE, STR("amdgcn-amd-amdhsa"), str_from(cpu), str_from(attributes));
    job_destroy(&job);
    return target;
}

static Operand vgpr(unsigned number, unsigned size)
{
    return operand_register(REG_VGPR0 + number, size);
}

static void assert_mnemonic(const char *cpu, Opcode opcode, const char *expected)
{
    Target target = target_of(cpu, "");
    assert_true(isa_has_opcode(&target, opcode));
    assert_true(str_is(isa_mnemonic(&target, opcode), expected));
}

static void one_opcode_spans_generations(void **state)
{
    (void)state;
    assert_mnemonic("gfx803", OP_V_ADD_CO_U32, "v_add_u32");
    assert_mnemonic("gfx900", OP_V_ADD_NC_U32, "v_add_u32");
    assert_mnemonic("gfx900", OP_V_ADD_NC_U16, "v_add_u16");
    assert_mnemonic("gfx1030", OP_DS_LOAD_2ADDR_B32, "ds_read2_b32");
    assert_mnemonic("gfx1200", OP_S_ADD_I32, "s_add_co_i32");
    assert_mnemonic("gfx1200", OP_V_MAX_F32, "v_max_num_f32");
    assert_mnemonic("gfx90a", OP_V_MFMA_F32_16X16X16_F16, "v_mfma_f32_16x16x16f16");

    Target gfx900 = target_of("gfx900", "");
    Target gfx1200 = target_of("gfx1200", "");
    assert_int_equal(isa_format(OP_V_LSHLREV_B16), FORMAT_VOP3);
    assert_int_equal(isa_format_on(&gfx900, OP_V_LSHLREV_B16), FORMAT_VOP2);
    assert_false(isa_has_opcode(&gfx900, OP_V_FMA_MIX_F32));
    assert_false(isa_has_opcode(&gfx1200, OP_V_DOT2ACC_F32_F16));
    assert_true(isa_has_encoding(&gfx1200, OP_V_DOT2ACC_F32_F16, ENCODING_DUAL_X));
}

static void commuting_twice_gives_the_opcode_back(void **state)
{
    (void)state;
    assert_int_equal(isa_commuted(OP_V_CMP_LT_F32), OP_V_CMP_GT_F32);
    assert_int_equal(isa_commuted(OP_V_SUBREV_F32), OP_V_SUB_F32);
    assert_int_equal(isa_commuted(OP_V_LSHLREV_B32), OP_INVALID);
    for (Opcode opcode = 1; opcode < OPCODE_COUNT; opcode++) {
        Opcode other = isa_commuted(opcode);
        if (!other)
            continue;
        assert_int_equal(isa_commuted(other), opcode);
        assert_int_equal(isa_operand_type(opcode, SLOT_SRC0), isa_operand_type(other, SLOT_SRC1));
    }
}

static void targets_follow_their_attributes(void **state)
{
    (void)state;
    Target fiji = target_of("fiji", "");
    Target cdna = target_of("gfx90a:xnack-", "");
    Target wide = target_of("gfx1100", "+wavefrontsize64,-real-true16");
    assert_string_equal(fiji.name, "gfx803");
    assert_int_equal(fiji.xnack, SETTING_UNSUPPORTED);
    assert_int_equal(target_waves_for_vgprs(&fiji, 65), 3);
    assert_int_equal(cdna.xnack, SETTING_OFF);
    assert_int_equal(cdna.sramecc, SETTING_ANY);
    assert_int_equal(target_vgprs_for_waves(&cdna, 3), 168);
    assert_int_equal(target_vgprs_for_waves(&wide, 16), 48);
    assert_false(target_has(&wide, FEATURE_REAL_TRUE16));
    assert_int_equal(isa_operand_size(&wide, OP_V_CMP_EQ_U32, SLOT_DST), 2);
}

static void constants_keep_their_bits(void **state)
{
    static const struct {
        DataType type;
        OperandKind kind;
        uint64_t bits;
    } CASES[] = {
        {DATA_I32, OPERAND_INLINE, 0xfffffff0},
        {DATA_I32, OPERAND_LITERAL, 65},
        {DATA_I32, OPERAND_INLINE, 0x3f800000},
        {DATA_F16, OPERAND_INLINE, 0x3c00},
        {DATA_I16, OPERAND_LITERAL, 0x3c00},
        {DATA_BF16, OPERAND_INLINE, 0x3f80},
        {DATA_V2F16, OPERAND_LITERAL, 0x3c003c00},
        {DATA_I64, OPERAND_INLINE, UINT64_MAX},
        {DATA_I64, OPERAND_NONE, 0x80000000},
        {DATA_F64, OPERAND_LITERAL, 0x3ff8000000000000},
        {DATA_F64, OPERAND_NONE, 0x3ff8000000000001},
    };
    (void)state;
    Target target = target_of("gfx1030", "");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Operand operand = isa_constant(&target, CASES[i].type, CASES[i].bits);
        assert_int_equal(operand.kind, CASES[i].kind);
        if (operand.kind)
            assert_int_equal(isa_constant_bits(&target, CASES[i].type, operand), CASES[i].bits);
    }
}

static bool has_range(const RegisterRange *ranges, unsigned count, unsigned first, unsigned size)
{
    for (unsigned i = 0; i < count; i++)
        if (ranges[i].first == first && ranges[i].size == size)
            return true;
    return false;
}

static void accesses_include_implicit_registers(void **state)
{
    (void)state;
    Target gfx803 = target_of("gfx803", "");
    Target gfx1100 = target_of("gfx1100", "");
    RegisterRange ranges[MAX_REGISTER_RANGES];
    Inst load = {.opcode = OP_DS_LOAD_B64, .operands = {vgpr(2, 2), [SLOT_ADDRESS] = vgpr(0, 1)}};
    assert_true(has_range(ranges, isa_reads(&gfx803, &load, ranges), REG_M0, 1));
    assert_false(has_range(ranges, isa_reads(&gfx1100, &load, ranges), REG_M0, 1));
    assert_true(has_range(ranges, isa_reads(&gfx1100, &load, ranges), REG_EXEC, 1));

    Inst fmac = {.opcode = OP_V_FMAC_F32, .operands = {vgpr(7, 1), {0}, vgpr(0, 1), vgpr(1, 1)}};
    assert_true(has_range(ranges, isa_reads(&gfx1100, &fmac, ranges), REG_VGPR0 + 7, 1));

    Inst save = {.opcode = OP_S_AND_SAVEEXEC_B64,
                 .operands = {operand_register(4, 2), {0}, operand_register(REG_VCC, 2)}};
    unsigned count = isa_writes(&gfx803, &save, ranges);
    assert_int_equal(count, 3);
    assert_true(has_range(ranges, count, REG_EXEC, 2) && has_range(ranges, count, REG_SCC, 1));
}

static void wait_counts_survive_their_immediate(void **state)
{
    (void)state;
    for (unsigned row = 0; row < isa_processor_count; row++) {
        Target target = target_of_processor(row);
        WaitCounts wait;
        WaitCounts read;
        memset(&wait, NO_WAIT, sizeof wait);
        wait.counts[COUNTER_LOAD] = isa_counter_limit(&target, COUNTER_LOAD) - 1;
        wait.counts[COUNTER_DS] = 3;
        Inst inst = {.opcode = OP_S_WAITCNT};
        inst.operands[SLOT_SRC0] = operand_immediate(isa_waitcnt_immediate(&target, wait));
        assert_true(isa_read_wait(&target, &inst, &read));
        assert_memory_equal(&read, &wait, sizeof wait);
    }
}

static uint32_t next_random(uint64_t *seed)
{
    *seed = *seed * 6364136223846793005 + 1442695040888963407;
    return (uint32_t)(*seed >> 32);
}

static Str text_of(Arena *arena, const Target *target, const Inst *inst)
{
    Buffer text = {.arena = arena};
    isa_print(target, inst, NULL, &text);
    buffer_char(&text, '\0');
    return buffer_view(&text);
}

/* Gives how many of the random words were valid instructions. */
static unsigned round_trip_random_code(Arena *arena, const Target *target, uint64_t *seed)
{
    unsigned valid = 0;
    for (unsigned i = 0; i < 20000; i++) {
        uint32_t words[MAX_INST_DWORDS];
        for (unsigned word = 0; word < MAX_INST_DWORDS; word++) {
            uint32_t bits = next_random(seed);
            words[word] = bits & (next_random(seed) | (word ? 0 : 0xffff0000));
        }
        words[0] |= i % 4 ? 0xc0000000 : 0; /* the long formats are the most varied */
        Inst first[2];
        Inst second[2];
        if (!isa_decode(target, words, sizeof words, first))
            continue;
        Str text = text_of(arena, target, first);
        if (isa_validate(target, first))
            continue;
        EncodedInst encoded = isa_encode(target, first);
        assert_int_equal(isa_decode(target, encoded.words, 4 * encoded.count, second),
                         4 * encoded.count);
        assert_string_equal(text.data, text_of(arena, target, second).data);
        assert_int_equal(isa_decode(target, encoded.words, 4 * encoded.count - 1, second), 0);
        valid++;
    }
    return valid;
}

static void what_decodes_encodes_to_the_same_instruction(void **state)
{
    (void)state;
    Job job;
    uint64_t seed = 1;
    job_init(&job);
    for (unsigned row = 0; row < isa_processor_count; row++) {
        Target target = target_of_processor(row);
        assert_true(round_trip_random_code(&job.arena, &target, &seed) > 1000);
        job_reset(&job);
    }
    job_destroy(&job);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_opcode_spans_generations),
        cmocka_unit_test(commuting_twice_gives_the_opcode_back),
        cmocka_unit_test(targets_follow_their_attributes),
        cmocka_unit_test(constants_keep_their_bits),
        cmocka_unit_test(accesses_include_implicit_registers),
        cmocka_unit_test(wait_counts_survive_their_immediate),
        cmocka_unit_test(what_decodes_encodes_to_the_same_instruction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

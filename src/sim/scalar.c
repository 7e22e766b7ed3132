/* The scalar ALU's integer instructions: a handler for each row of scalar.def, and comparisons. */
#include <stdlib.h>

#include "sim/alu.h"
#include "sim/integers.h"

static uint64_t gather_quads(uint64_t lanes)
{
    uint64_t quads = 0;
    for (unsigned i = 0; i < 16; i++)
        quads |= (uint64_t)((lanes >> 4 * i & 15) != 0) << i;
    return quads;
}

static uint64_t spread_bits(uint64_t value, unsigned copies)
{
    uint64_t spread = 0;
    for (unsigned i = 0; i < 64 / copies; i++)
        spread |= (value >> i & 1) * low_mask(copies) << copies * i;
    return spread;
}

/* The manuals' test is "greater" up to GFX10, and "not less" from GFX11 on. */
static bool max_picks_first(const Wave *wave, unsigned relation)
{
    return relation & (wave->dispatch->target.generation >= GFX11 ? ~IS_LESS : IS_GREATER);
}

static uint64_t set_exec(Wave *wave, unsigned bits, uint64_t exec)
{
    Scalar scalar = {.kind = bits == 64 ? SCALAR_PAIR : SCALAR_DWORD, .reg = REG_EXEC};
    scalar_write(wave, &scalar, exec);
    wave->sgprs[REG_SCC] = (exec & low_mask(bits)) != 0;
    return exec;
}

typedef struct {
    uint8_t source_bits, result_bits;
    uint8_t predicate; /* of a comparison */
    bool is_signed;
} ScalarPlan;

#define SIGNED(value) sign_extend(value, bits)
#define OVERFLOWS (!fits_signed((int64_t)result, 32))
#define HANDLER(name, value, afterwards)                                                 \
    static void execute_##name(Wave *wave, const Step *step)                             \
    {                                                                                    \
        const ScalarPlan *plan = step->plan;                                             \
        __attribute__((unused)) const unsigned bits = plan->source_bits == 64 ? 64 : 32; \
        __attribute__((unused)) const uint64_t a = step_read(wave, step, SLOT_SRC0),     \
                                               b = step_read(wave, step, SLOT_SRC1),     \
                                               old = step_read(wave, step, SLOT_DST),    \
                                               exec = wave_pair(wave, REG_EXEC),         \
                                               scc = wave->sgprs[REG_SCC];               \
        uint64_t result = (uint64_t)(value);                                             \
        scalar_write(wave, &step->scalars[SLOT_DST], result);                            \
        afterwards;                                                                      \
    }
#define PLAIN(name, value) HANDLER(name, value, (void)0)
#define WITH_SCC(name, value, test) HANDLER(name, value, wave->sgprs[REG_SCC] = (test) != 0)
#define NONZERO(name, value) WITH_SCC(name, value, result &low_mask(plan->result_bits))
#define SAVES(name, value) HANDLER(name, (set_exec(wave, bits, value), exec), (void)0)
#define BOTH(row, name, ...) row(name##32, __VA_ARGS__) row(name##64, __VA_ARGS__)
#include "sim/scalar.def"

static Handler *find_handler(Opcode opcode)
{
#undef HANDLER
#define HANDLER(name, value, afterwards) \
    case OP_##name:                      \
        return execute_##name;
    switch (opcode) {
#include "sim/scalar.def"
    default:
        return NULL;
    }
}

static void execute_comparison(Wave *wave, const Step *step)
{
    const ScalarPlan *plan = step->plan;
    uint64_t a = step_read(wave, step, SLOT_SRC0), b = step_read(wave, step, SLOT_SRC1);
    unsigned relation = plan->is_signed ? RELATION((int32_t)a, (int32_t)b) : RELATION(a, b);
    wave->sgprs[REG_SCC] = (relation & plan->predicate) != 0;
}

static bool plan_comparison(Step *step, ScalarPlan *plan)
{
    Str name = isa_name(step->inst[0].opcode);
    uint32_t predicate;
    bool has_immediate = sim_take_prefix(&name, "s_cmpk_");
    if (!(has_immediate || sim_take_prefix(&name, "s_cmp_")) ||
        !sim_take_predicate(&name, &predicate))
        return false;
    plan->predicate = (uint8_t)predicate;
    plan->is_signed = name.data[0] == 'i';
    uint64_t *immediate = &step->scalars[SLOT_SRC1].constant;
    if (has_immediate)
        *immediate = plan->is_signed ? (uint32_t)(int16_t)*immediate : (uint16_t)*immediate;
    return true;
}

/* Out of range, a source reads s0 and a result is dropped. */
static void execute_move_relative(Wave *wave, const Step *step)
{
    Opcode opcode = step->inst[0].opcode;
    Scalar source = step->scalars[SLOT_SRC0], result = step->scalars[SLOT_DST];
    uint32_t m0 = wave->sgprs[REG_M0];
    bool is_pair = result.kind == SCALAR_PAIR, has_two = opcode == OP_S_MOVRELSD_2_B32;
    bool indexes_source = has_two || opcode == OP_S_MOVRELS_B32 || opcode == OP_S_MOVRELS_B64;
    if (indexes_source) {
        uint32_t index = has_two ? m0 & 0x3ff : m0;
        bool exists = sim_check_indexed_register(wave, source.reg + is_pair, index, false);
        source.reg = (uint16_t)(exists ? source.reg + index : REG_SGPR0);
    }
    if (has_two || !indexes_source) {
        uint32_t index = has_two ? m0 >> 16 & 0x3ff : m0;
        if (!sim_check_indexed_register(wave, result.reg + is_pair, index, true))
            return;
        result.reg = (uint16_t)(result.reg + index);
    }
    scalar_write(wave, &result, scalar_read(wave, &source));
}

bool sim_bind_scalar(Arena *arena, const Target *target, Step *step)
{
    Opcode opcode = step->inst[0].opcode;
    ScalarPlan plan = {
        .source_bits = isa_operand_type_on(target, opcode, SLOT_SRC0) == DATA_I64 ? 64 : 32,
        .result_bits = isa_operand_type_on(target, opcode, SLOT_DST) == DATA_I64 ? 64 : 32,
    };
    step->execute = find_handler(opcode);
    if (plan_comparison(step, &plan))
        step->execute = execute_comparison;
    else if (str_starts_with(isa_name(opcode), STR("s_movrel")))
        step->execute = execute_move_relative;
    if (!step->execute)
        return false;
    step->plan = arena_copy(arena, &plan, sizeof plan);
    step->unit = UNIT_SCALAR;
    return true;
}

/* gfx1250's rules about the wave's own state: the bits that extend VGPR numbers, hardware
 * registers, and copies into LDS.
 *
 * Sources: "Specific Dependency Cases" in AMD's CDNA5 manual, and what llc 22 puts in.
 */
#include "check/walk.h"

enum { HWREG_MODE = 1 };

static unsigned hardware_register(const Node *node)
{
    return node->inst->operands[SLOT_SRC0].value & 63;
}

static void check_extension(Checker *checker, const Node *node)
{
    if (node->classes & IS_EXTENDED)
        found(checker, &(Trail){node_index(checker, node), .reg = NO_REGISTER}, node,
              checker->rule->fix);
}

static const Method by_extension = {.start = check_extension};

static bool step_after_mode(Checker *checker, Trail *trail, const Node *node)
{
    return node->classes & IS_VGPR_MSB &&
           hardware_register(producer_of(checker, trail)) == HWREG_MODE &&
           found(checker, trail, node, (Fix){FIX_NOPS, 0, 1});
}

static const Method after_mode = {.start = start_once, .step = step_after_mode};

/* STATUS, STATE_PRIV, the two registers of exception flags, and the halves of SCRATCH_BASE. */
static bool step_to_status(Checker *checker, Trail *trail, const Node *node)
{
    static const uint64_t STATUS_REGISTERS = 1 << 2 | 1 << 4 | 3 << 17 | 3 << 20;
    if (node->drains & DRAINS_VA_VDST || node->classes & (IS_VALU | IS_CALL))
        return false;
    if (node->classes & IS_GETREG && STATUS_REGISTERS >> hardware_register(node) & 1)
        return found(checker, trail, node, checker->rule->fix);
    return true;
}

static const Method to_status = {start_once, step_to_status, .merges = true};

/* src_flat_scratch_base is forwarded as if it were s[102:103], until ten later scalar writes. */
enum { SCRATCH_BASE_ALIAS = REG_SGPR0 + 102, FORWARDED_WRITES = 10 };

static void start_alias(Checker *checker, const Node *node)
{
    for (unsigned half = 0; half < 2; half++)
        if (node_roles(node, SCRATCH_BASE_ALIAS + half, BOTH_HALVES) & WRITES)
            start_after(checker, node, (Trail){.reg = REG_FLAT_SCRATCH_BASE + half});
}

static bool step_alias(Checker *checker, Trail *trail, const Node *node)
{
    const Rule *rule = checker->rule;
    if ((node->drains & rule->fix.detail) == rule->fix.detail)
        return false;
    if (node_roles(node, trail->reg, BOTH_HALVES))
        return found(checker, trail, node, rule->fix);
    trail->state += node->classes & (IS_SALU | IS_VALU) && node_uses(node, WRITES, BANK_SCALAR);
    return trail->state < FORWARDED_WRITES;
}

static const Method by_alias = {start_alias, step_alias, .merges = true, .state_is_age = true};

/* Which copy a read of LDS needs depends on addresses.  So a trail starts with the function, and
 * finds only a read that follows a copy when there has been no wait for any.  Its state says
 * whether it has met one. */
static void start_function_with_copy(Checker *checker, const Node *node)
{
    const Program *program = checker->program;
    const Routine *function = function_of(program, node);
    if (checker->seeds.count &&
        function_of(program, &program->nodes.data[vec_last(&checker->seeds).start]) == function)
        return;
    while (node > program->nodes.data && function_of(program, node - 1) == function)
        node--;
    start_at_entry(checker, node, (Trail){.reg = NO_REGISTER});
}

static bool step_copies(Checker *checker, Trail *trail, const Node *node)
{
    const Rule *rule = checker->rule;
    bool is_arrival = node->classes & IS_DS && name_contains(node->inst->opcode, "_barrier_");
    if (node->waits.counts[rule->counter] != NO_WAIT || node->classes & IS_CALL || is_arrival)
        return false;
    if (side_has_class(&rule->producer, node) && !trail->state) {
        trail->producer = node_index(checker, node);
        trail->state = 1;
    }
    if (trail->state && side_has_class(&rule->consumer, node) &&
        isa_traits(node->inst->opcode) & TRAIT_LOADS)
        return found(checker, trail, node, (Fix){FIX_WAIT, rule->counter, 0});
    return true;
}

static const Method by_first_copy = {.start = start_function_with_copy, .step = step_copies};

/* clang-format off */
const Rule state_rules[] = {
    {"vgpr-msb-at-call", "s_set_vgpr_msb has left bits set", ON_GFX12_5, &by_extension,
     {IS_CALL | IS_RETURN}, {IS_ANY}, .fix = {FIX_INSERT}, .remedy = "s_set_vgpr_msb 0"},
    {"setreg-then-vgpr-msb", TOO_SOON, ON_GFX12_5, &after_mode, {IS_SETREG}, {IS_VGPR_MSB}},
    {"valu-then-status", "is not guarded from", ON_GFX12_5, &to_status, {IS_VALU}, {IS_GETREG},
     .fix = {FIX_INSERT}, .remedy = "s_wait_alu 0"},
    {"sgpr-then-scratch-base", "is not guarded from", ON_GFX12_5, &by_alias,
     {IS_SALU | IS_VALU}, {IS_ANY}, .fix = {FIX_DRAIN, DRAINS_SA_SDST | DRAINS_VA_SDST}},
    {"copy-result", "comes before any wait for", ON_GFX12_5, &by_first_copy,
     {IS_ASYNC, .except = IS_STORE}, {IS_DS}, .counter = COUNTER_ASYNC},
    {"copy-result", "comes before any wait for", ON_GFX12_5, &by_first_copy,
     {IS_TENSOR, .except = IS_STORE}, {IS_DS}, .counter = COUNTER_TENSOR},
    {0},
};
/* clang-format on */

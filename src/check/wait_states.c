/* Hazards that pass after a number of wait states, and those of replayed clauses.
 *
 * Every instruction is one wait state, and s_nop N is N + 1.  A trail's state counts them.
 */
#include "check/walk.h"

enum { HWREG_ID_MASK = 0x3f, HWREG_TRAPSTS = 3 };

static unsigned wait_states_of(const Node *node)
{
    return node->inst->opcode == OP_S_NOP ? (node->inst->operands[SLOT_SRC0].value & 15) + 1 : 1;
}

static unsigned needed_for(const Rule *rule, const Conflict *conflict)
{
    return rule->wait_states_for ? rule->wait_states_for(conflict) : rule->wait_states;
}

/* The most that any register needs which the producer shares with this side of `node`. */
static unsigned needed_by_registers(const Checker *checker, Trail *trail, const Node *node)
{
    const Rule *rule = checker->rule;
    const Node *producer = producer_of(checker, trail);
    unsigned most = 0;
    if (!(producer->register_filter & node->register_filter))
        return 0;
    each_access (earlier, producer) {
        if (!side_has_access(&rule->producer, earlier))
            continue;
        each_access (later, node) {
            if (!side_has_access(&rule->consumer, later) || !accesses_overlap(earlier, later))
                continue;
            unsigned needed =
                needed_for(rule, &(Conflict){checker->target, producer, node, earlier, later});
            if (needed > most)
                trail->reg = MAX(earlier->first, later->first);
            most = MAX(most, needed);
        }
    }
    return most;
}

static unsigned needed_before(const Checker *checker, Trail *trail, const Node *node)
{
    const Rule *rule = checker->rule;
    if (!side_has_class(&rule->consumer, node))
        return 0;
    if (rule->consumer.roles)
        return needed_by_registers(checker, trail, node);
    return needed_for(rule, &(Conflict){checker->target, producer_of(checker, trail), node, 0, 0});
}

/* Matrix and dot products end in order, so a later one answers for the registers that it shares. */
static bool takes_over(const Checker *checker, const Trail *trail, const Node *node)
{
    const Side *side = &checker->rule->producer;
    if (!(side->classes & (IS_MFMA | IS_DOT)) || !side_has_class(side, node))
        return false;
    each_access (earlier, producer_of(checker, trail))
        each_access (later, node)
            if (side_has_access(side, earlier) && side_has_access(side, later) &&
                accesses_overlap(earlier, later))
                return true;
    return false;
}

static bool step_wait_states(Checker *checker, Trail *trail, const Node *node)
{
    const Rule *rule = checker->rule;
    if (rule->between && !trail->state) {
        trail->state++;
        return node->classes & rule->between;
    }
    unsigned needed = needed_before(checker, trail, node);
    if (needed > trail->state) {
        found(checker, trail, node, (Fix){FIX_NOPS, 0, needed - trail->state});
        /* What follows is judged as if this were mended, unless that is not required. */
        if (checker->options.is_strict || !is_caution(checker, trail, node))
            trail->state = needed;
    }
    if (takes_over(checker, trail, node) || (rule->is_retired_by && rule->is_retired_by(node)))
        return false;
    trail->state += wait_states_of(node);
    return trail->state < rule->wait_states;
}

const Method by_wait_states = {start_once, step_wait_states, .state_is_age = true};

static unsigned hardware_register(const Node *node)
{
    return node->inst->operands[SLOT_SRC0].value & HWREG_ID_MASK;
}

static unsigned after_setreg(const Conflict *conflict)
{
    unsigned written = hardware_register(conflict->producer);
    bool is_early = conflict->target->generation < GFX8;
    if (conflict->consumer->classes & IS_RFE)
        return written == HWREG_TRAPSTS && !is_early;
    return written != hardware_register(conflict->consumer)      ? 0
           : is_early && conflict->consumer->classes & IS_SETREG ? 1
                                                                 : 2;
}

static unsigned after_wide_store(const Conflict *conflict)
{
    return conflict->target->family >= FAMILY_GFX942 ? 2 : 1;
}

/* The CDNA3 manual's table asks for nothing before a carry-in, though llc pads that too. */
static unsigned unless_carry_in(const Conflict *conflict)
{
    const Signature *signature = isa_signature(conflict->target, conflict->consumer->inst->opcode);
    bool has_carry_out = signature->slots >> SLOT_DST2 & 1;
    return has_carry_out && conflict->later->role == READS_MASK ? 0 : 2;
}

static unsigned if_through_descriptor(const Conflict *conflict)
{
    return conflict->consumer->inst->operands[SLOT_BASE].size == 4 ? 4 : 0;
}

static unsigned if_interpolated(const Conflict *conflict)
{
    return isa_format_on(conflict->target, conflict->producer->inst->opcode) == FORMAT_VINTRP;
}

static bool is_valu_or_wait(const Node *node)
{
    return node->classes & (IS_VALU | IS_WAIT);
}

/* ---- Clauses ----
 *
 * With XNACK, a run of scalar or of vector memory instructions is replayed whole after a page
 * fault.  So none of them may change what one of them reads, and a store may not follow a load.
 * llc 22 looks no further back than five instructions, and its code is to pass. */

enum { CLAUSE_WINDOW = 5, CLAUSE_IS_SPOILED = 8 };

static void start_clause(Checker *checker, const Node *node)
{
    TargetSetting xnack = checker->target->xnack;
    if (setting_may_be_on(xnack))
        start_after(
            checker, node,
            (Trail){.reg = NO_REGISTER,
                    .state = writes_source_of(node, node, BANK_ANY) ? CLAUSE_IS_SPOILED : 0});
}

static bool step_clause(Checker *checker, Trail *trail, const Node *node)
{
    const Node *first = producer_of(checker, trail);
    if (!side_has_class(&checker->rule->consumer, node))
        return false;
    bool spoils = writes_source_of(node, first, BANK_ANY);
    if (trail->state & CLAUSE_IS_SPOILED ||
        (node_uses(first, WRITES, BANK_ANY) &&
         (spoils || node->classes & IS_STORE || writes_source_of(node, node, BANK_ANY))))
        return found(checker, trail, node, (Fix){FIX_NOPS, 0, 1});
    bool goes_on = ++trail->state < CLAUSE_WINDOW;
    if (spoils)
        trail->state |= CLAUSE_IS_SPOILED;
    return goes_on;
}

static const Method by_clause = {start_clause, step_clause, .merges = false};

/* ---- The rules ---- */

#define REPLAYED "cannot be replayed after a page fault in one clause with"

/* clang-format off */
const Rule wait_state_rules[] = {
    /* Source: "Manually inserted wait states" in AMD's manuals, as llc 22 applies it. */
    {"valu-sgpr-then-vmem", TOO_SOON, ON_GFX8 | ON_GFX9, &by_wait_states,
     {IS_VALU, WRITES, BANK_SCALAR}, {IS_VMEM, READS, BANK_SCALAR}, .wait_states = 5},
    {"valu-sgpr-then-lane-select", TOO_SOON, ON_GCN, &by_wait_states,
     {IS_VALU, WRITES, BANK_SCALAR}, {IS_READLANE | IS_WRITELANE, READS_SRC1, BANK_SCALAR},
     .wait_states = 4},
    {"valu-vcc-then-div-fmas", TOO_SOON, ON_GCN, &by_wait_states,
     {IS_VALU, WRITES, BANK_VCC}, {IS_DIV_FMAS, READS_MASK, BANK_VCC}, .wait_states = 4},
    {"valu-vgpr-then-dpp", TOO_SOON, ON_GCN, &by_wait_states,
     {IS_VALU, WRITES, BANK_VGPR}, {IS_DPP, READS, BANK_VGPR}, .wait_states = 2},
    {"valu-exec-then-dpp", TOO_SOON, ON_GCN, &by_wait_states,
     {IS_VALU, WRITES, BANK_EXEC}, {IS_DPP}, .wait_states = 5},
    {"setreg-then-use", TOO_SOON, ON_GCN, &by_wait_states,
     {IS_SETREG}, {IS_SETREG | IS_GETREG | IS_RFE}, .wait_states = 2, after_setreg},
    {"wide-store-then-overwrite", TOO_SOON, ON_GCN & ~ON_GFX6, &by_wait_states,
     {IS_WIDE_STORE, READS_SRC1, BANK_VECTOR}, {IS_VALU, WRITES, BANK_VECTOR},
     .wait_states = 2, after_wide_store},
    {"salu-m0-then-message", TOO_SOON, ON_GFX8 | ON_GFX9, &by_wait_states,
     {IS_SALU, WRITES, BANK_M0}, {IS_MESSAGE}, .wait_states = 1},
    {"salu-m0-then-index", TOO_SOON, ON_GFX9, &by_wait_states,
     {IS_SALU, WRITES, BANK_M0}, {IS_INDEXED}, .wait_states = 1},

    {"valu-sgpr-then-scalar-load", TOO_SOON, ON_GFX6, &by_wait_states,
     {IS_VALU, WRITES, BANK_SCALAR}, {IS_SMEM, READS, BANK_SCALAR}, .wait_states = 4},
    {"salu-sgpr-then-scalar-buffer", TOO_SOON, ON_GFX6, &by_wait_states,
     {IS_SALU, WRITES, BANK_SCALAR}, {IS_SMEM, READS, BANK_SCALAR}, .wait_states = 4,
     if_through_descriptor},
    /* Source: Mesa's README-ISA.  llc 22 does not guard it. */
    {"interpolation-then-readlane", TOO_SOON, ON_GFX6, &by_wait_states,
     {IS_INDEXED, WRITES, BANK_VGPR}, {IS_READLANE | IS_READFIRSTLANE, READS_SRC0, BANK_VGPR},
     .wait_states = 1, if_interpolated},

    {"trans-then-valu", TOO_SOON, ON_CDNA3_UP, &by_wait_states,
     {IS_TRANS, WRITES, BANK_VGPR}, {IS_VALU, READS, BANK_VGPR, IS_TRANS}, .wait_states = 1},
    {"partial-write-then-valu", TOO_SOON, ON_CDNA3_UP, &by_wait_states,
     {IS_PARTIAL_WRITE, WRITES, BANK_VGPR}, {IS_VALU, READS | WRITES, BANK_VGPR}, .wait_states = 1},
    {"valu-sgpr-then-valu", TOO_SOON, ON_CDNA3_UP, &by_wait_states,
     {IS_VALU, WRITES, BANK_SCALAR}, {IS_VALU, READS_NAMED, BANK_SCALAR}, .wait_states = 2,
     unless_carry_in},
    {"valu-exec-then-lane-access", TOO_SOON, ON_CDNA3_UP, &by_wait_states,
     {IS_VALU, WRITES, BANK_EXEC}, {IS_READLANE | IS_READFIRSTLANE | IS_WRITELANE | IS_PERMLANE},
     .wait_states = 4},
    {"valu-vgpr-then-readlane", TOO_SOON, ON_CDNA3_UP, &by_wait_states,
     {IS_VALU, WRITES, BANK_VGPR}, {IS_READLANE | IS_READFIRSTLANE, READS_SRC0, BANK_VGPR},
     .wait_states = 1},
    {"valu-vgpr-then-permlane", TOO_SOON, ON_GFX950, &by_wait_states,
     {IS_VALU, WRITES, BANK_VGPR}, {IS_PERMLANE, READS, BANK_VGPR}, .wait_states = 2},

    /* Source: LLVM's GCNHazardRecognizer. */
    {"nsa-then-buffer", TOO_SOON, ON_GFX10_1, &by_wait_states,
     {IS_LONG_NSA}, {IS_ODD_OFFSET}, .wait_states = 1},
    {"float-atomic-then-denorm-mode", TOO_SOON, ON_GFX10, &by_wait_states,
     {IS_FLOAT_ATOMIC}, {IS_DENORM_MODE}, .wait_states = 3, .is_retired_by = is_valu_or_wait},
    {"scalar-clause-replay", REPLAYED, ON_GCN | ON_GFX10_1, &by_clause,
     .producer = {IS_SMEM}, .consumer = {IS_SMEM}},
    {"vector-clause-replay", REPLAYED, ON_GCN, &by_clause,
     .producer = {IS_VMEM}, .consumer = {IS_VMEM}},
    {0},
};
/* clang-format on */

/* gfx1250 runs a transcendental or matrix instruction beside the vector instructions that follow
 * it, and does not look for dependences between them.  Other vector instructions must fill the gap.
 *
 * Sources: "Specific Dependency Cases" and "Requirements for WMMA data hazards" in AMD's CDNA5
 * manual, and for the lengths of the gaps, the v_nop that llc 22 puts in.
 */
#include "check/walk.h"

enum { FIRST_SIX_BIT_FORMAT = 2, LONGEST_GAP = 8 };

/* Before a plain vector instruction.  Another matrix instruction needs one more. */
static unsigned gap_after_matrix(const Target *target, const Inst *inst)
{
    uint64_t rules = isa_signature(target, inst->opcode)->rules;
    bool has_bytes = MIN(inst->modifiers.a_format, inst->modifiers.b_format) < FIRST_SIX_BIT_FORMAT;
    bool is_slow = rules & RULE_MIXED_FORMATS ? has_bytes : name_contains(inst->opcode, "_iu8");
    if (inst->opcode == OP_V_WMMA_F32_16X16X4_F32)
        return 0;
    return (is_slow ? LONGEST_GAP : LONGEST_GAP / 2) / (rules & RULE_SPARSE ? 2 : 1);
}

/* The register by which the two depend on each other in these roles, or NO_REGISTER. */
static unsigned shared_register(const Node *earlier, unsigned earlier_roles, const Node *later,
                                unsigned later_roles)
{
    each_access (first, earlier)
        each_access (second, later)
            if (first->role & earlier_roles && second->role & later_roles &&
                accesses_overlap(first, second))
                return MAX(first->first, second->first);
    return NO_REGISTER;
}

static unsigned dependence(const Target *target, const Node *producer, const Node *node)
{
    bool is_matrix = producer->classes & IS_WMMA;
    unsigned factors = READS_NAMED & ~READS_ADDEND;
    if (is_matrix && node->classes & IS_WMMA)
        return shared_register(producer, WRITES_NAMED, node, factors);
    if (!is_matrix && node->classes & IS_TRANS)
        return NO_REGISTER;
    unsigned reg =
        shared_register(producer, WRITES_NAMED, node, READS_NAMED | (is_matrix ? WRITES_NAMED : 0));
    if (isa_signature(target, producer->inst->opcode)->rules & RULE_SCALED)
        factors &= ~READS_OTHER; /* The scales are read before the product starts. */
    return reg != NO_REGISTER ? reg : shared_register(producer, factors, node, WRITES_NAMED);
}

static bool step_gap(Checker *checker, Trail *trail, const Node *node)
{
    if (!(node->classes & IS_VALU))
        return !(node->classes & (IS_CALL | IS_RETURN));
    const Node *producer = producer_of(checker, trail);
    unsigned gap = 1, longest = 1;
    if (producer->classes & IS_WMMA) {
        gap = gap_after_matrix(checker->target, producer->inst);
        longest = gap + (gap > 0);
        gap = node->classes & IS_WMMA ? longest : gap;
    }
    Trail conflict = *trail;
    conflict.reg = dependence(checker->target, producer, node);
    if (trail->state < gap && conflict.reg != NO_REGISTER)
        return found(checker, &conflict, node, (Fix){FIX_VECTOR_NOPS, 0, gap - trail->state});
    return ++trail->state < longest;
}

static const Method by_gap = {start_once, step_gap, .state_is_age = true};

const Rule coexecution_rules[] = {
    {"trans-coexecution", TOO_SOON, ON_GFX12_5, &by_gap, {IS_TRANS}, {IS_VALU}},
    {"wmma-coexecution", TOO_SOON, ON_GFX12_5, &by_gap, {IS_WMMA}, {IS_VALU}},
    {0},
};

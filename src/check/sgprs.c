/* Stale SGPRs on GFX11 and GFX12: the VALU reads one, something writes it, and a later read may
 * still get the old value.
 *
 * A trail starts at the first read.  Its state holds the fields of s_waitcnt_depctr that a write
 * since then needs, and that write becomes its producer.
 *
 * Sources: VALUMaskWriteHazard and VALUReadSGPRHazard in the README-ISA of Mesa's ACO; LLVM's
 * GCNHazardRecognizer and AMDGPUWaitSGPRHazards.
 */
#include "check/walk.h"

enum { BY_VALU = DRAINS_VA_SDST | DRAINS_VA_VCC, BY_SALU = DRAINS_SA_SDST };

static unsigned drain_after_write(const Node *writer, unsigned reg)
{
    if (writer->classes & IS_SALU)
        return BY_SALU;
    return reg == REG_VCC || reg == REG_VCC_HI ? DRAINS_VA_VCC : DRAINS_VA_SDST;
}

/* The scalar unit itself waits for what the VALU writes. */
static void check_read(Checker *checker, Trail *trail, const Node *node)
{
    if (node->classes & IS_SALU)
        trail->state &= ~BY_VALU;
    if (trail->state)
        found(checker, trail, node, (Fix){FIX_DRAIN, trail->state, 0});
    trail->state = 0;
}

static void note_write(Checker *checker, Trail *trail, const Node *node)
{
    trail->state |= drain_after_write(node, trail->reg);
    trail->producer = node_index(checker, node);
}

/* ---- GFX11: only lane masks of 64 bits, and only until the register's next write ---- */

static void start_mask(Checker *checker, const Node *node)
{
    each_access (access, node)
        if (side_has_access(&checker->rule->producer, access) && access->size == 2) {
            start_after(checker, node, (Trail){.reg = access->first, .halves = BOTH_HALVES});
            start_after(checker, node, (Trail){.reg = access->first + 1, .halves = BOTH_HALVES});
        }
}

static bool step_mask(Checker *checker, Trail *trail, const Node *node)
{
    unsigned roles = node_roles(node, trail->reg, BOTH_HALVES);
    bool is_alu = node->classes & (IS_SALU | IS_VALU);
    if (trail->state) {
        trail->state &= ~node->drains;
        if (is_alu && roles & READS)
            check_read(checker, trail, node);
        return trail->state && !(roles & WRITES);
    }
    if (!(roles & WRITES))
        return !(roles & READS_MASK);
    note_write(checker, trail, node);
    return is_alu;
}

static const Method after_mask_read = {start_mask, step_mask, .merges = true};

/* ---- GFX12: both registers of any pair that the VALU has ever read ---- */

/* An instruction may write what it has just read. */
static void start_register(Checker *checker, const Node *node, unsigned reg)
{
    bool writes = node_roles(node, reg, BOTH_HALVES) & WRITES;
    start_after(checker, node,
                (Trail){.reg = reg,
                        .halves = BOTH_HALVES,
                        .state = writes ? drain_after_write(node, reg) : 0});
}

/* What another function has read is not known. */
static void start_every_register(Checker *checker, const Node *node)
{
    for (unsigned reg = REG_SGPR0; reg <= REG_VCC_HI; reg++) {
        if (node->classes & IS_ENTRY)
            start_at_entry(checker, node, (Trail){.reg = reg, .halves = BOTH_HALVES});
        if (node->classes & IS_CALL)
            start_after(checker, node, (Trail){.reg = reg, .halves = BOTH_HALVES});
    }
}

static void start_pairs(Checker *checker, const Node *node)
{
    if (node->classes & (IS_ENTRY | IS_CALL))
        start_every_register(checker, node);
    if (!(node->classes & IS_VALU))
        return;
    each_access (access, node)
        if (access->role & READS && access->bank & (BANK_SGPR | BANK_VCC)) {
            start_register(checker, node, access->first & ~1U);
            start_register(checker, node, access->first | 1U);
        }
}

static bool valu_reads_pair(const Node *node, unsigned reg)
{
    return node->classes & IS_VALU &&
           (node_roles(node, reg, BOTH_HALVES) | node_roles(node, reg ^ 1, BOTH_HALVES)) & READS;
}

/* The writes that are complete once the instruction has been issued. */
static unsigned settled_by(const Node *node)
{
    if (node->classes & (IS_SMEM | IS_BUFFER | IS_IMAGE))
        return BY_SALU | BY_VALU;
    if (!(node->classes & IS_SALU))
        return 0;
    return node->drains | (node_uses(node, READS, BANK_SGPR) ? DRAINS_VA_SDST : 0) |
           (node_uses(node, READS, BANK_VCC) ? DRAINS_VA_VCC : 0);
}

static bool step_pair(Checker *checker, Trail *trail, const Node *node)
{
    if (node->classes & (IS_CALL | IS_RETURN))
        return trail->state && found(checker, trail, node, (Fix){FIX_DRAIN, trail->state, 0});
    if (trail->state)
        trail->state &= ~settled_by(node);
    else if (!(node->register_filter >> (trail->reg & ~1U) % 64 & 3))
        return true;
    if (!(node->classes & (IS_SALU | IS_VALU)))
        return true;
    unsigned roles = node_roles(node, trail->reg, BOTH_HALVES);
    if (roles & READS)
        check_read(checker, trail, node);
    if (!trail->state && valu_reads_pair(node, trail->reg))
        return false;
    if (roles & WRITES) {
        trail->state = 0;
        note_write(checker, trail, node);
    }
    return true;
}

__attribute__((flatten)) static void follow_pair(Checker *checker, Trail *trail, uint32_t index)
{
    follow_paths(checker, trail, index, step_pair);
}

static const Method after_any_read = {start_pairs, step_pair, .merges = true,
                                      .follow = follow_pair};

#define STALE "may miss the value written by"

const Rule sgpr_rules[] = {
    {"mask-write-then-read", STALE, ON_GFX11, &after_mask_read,
     .producer = {IS_VALU, READS_MASK, BANK_SGPR | BANK_VCC}, .consumer = {IS_WAVE64}},
    {"sgpr-write-then-read", STALE, ON_GFX12_0, &after_any_read,
     .producer = {IS_VALU | IS_ENTRY | IS_CALL}, .consumer = {IS_ANY}},
    {0},
};

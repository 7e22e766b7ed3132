/* Tells the findings that AMD's manuals or Mesa's errata require from those that only LLVM's
 * caution asks for, or that matter only with XNACK.  Kernels that AMD ships are full of the latter.
 *
 * Source: "Manually Inserted Wait States" and "Required Independent Instructions" in the CDNA
 * manuals.
 */
#include "check/walk.h"

typedef struct {
    const Checker *checker;
    const Trail *trail;
    const Node *consumer;
    unsigned roles; /* in which that uses the trail's register */
} Suspect;

/* The manual asks for wait states before an SGPR is read as a constant, and none for a bit a lane.
 */
static bool reads_only_mask(const Suspect *suspect)
{
    return !(suspect->roles & READS_NAMED & ~READS_MASK);
}

/* The manual speaks of the SGPRs that the instruction names, and exec is not among them. */
static bool reads_only_implicitly(const Suspect *suspect)
{
    return !(suspect->roles & READS_NAMED);
}

/* Only the first source goes through the lanes' crossbar, and Mesa guards no other. */
static bool is_not_permuted(const Suspect *suspect)
{
    return !(suspect->roles & READS_SRC0);
}

/* The manual names an instruction that consumes the result, and not one that writes beside it. */
static bool is_not_consumed(const Suspect *suspect)
{
    return !(suspect->roles & READS & ~READS_RESULT);
}

/* The manual lists scratch and global loads into LDS, but of buffer instructions only the store. */
static bool is_buffer_load(const Suspect *suspect)
{
    return (suspect->consumer->classes & (IS_BUFFER | IS_STORE)) == IS_BUFFER;
}

static bool is_lds(const Suspect *suspect)
{
    return suspect->consumer->classes & IS_DS;
}

static bool is_memory(const Suspect *suspect)
{
    return suspect->consumer->classes & IS_MEMORY;
}

/* An atomic is carried out in the L2 cache, and leaves nothing in the scalar one. */
static bool follows_atomic(const Suspect *suspect)
{
    return isa_traits(producer_of(suspect->checker, suspect->trail)->inst->opcode) & TRAIT_LOADS;
}

/* A full counter holds up the next operation, so one with that many after it has ended. */
static bool is_pushed_out_of_counter(const Suspect *suspect)
{
    return suspect->trail->state >= suspect->checker->oldest_age;
}

/* LDS returns its results in order, and Mesa's compiler lets one overwrite another unwaited. */
static bool is_overwritten_in_order(const Suspect *suspect)
{
    return suspect->consumer->classes & IS_DS && suspect->consumer->queues & QUEUE_LDS &&
           producer_of(suspect->checker, suspect->trail)->classes & IS_DS &&
           !(suspect->roles & READS);
}

static const struct {
    const char *rule;
    bool (*applies)(const Suspect *suspect); /* NULL: always */
} cautions[] = {
    {"load-result", is_pushed_out_of_counter},
    {"lds-result", is_pushed_out_of_counter},
    {"lds-result", is_overwritten_in_order},
    {"function-entry"},
    {"half-vcc-then-vccz"},
    {"valu-sgpr-then-vmem", reads_only_implicitly},
    {"valu-sgpr-then-valu", reads_only_mask},
    {"valu-vgpr-then-dpp", is_not_permuted},
    {"partial-write-then-valu", is_not_consumed},
    {"salu-m0-then-index", is_buffer_load},
    {"float-atomic-then-denorm-mode"},
    {"scalar-clause-replay"},
    {"vector-clause-replay"},
    {"replay-source"},
    {"replay-then-prefetch"},
    {"copy-result"},
    {"sgpr-then-scratch-base"},
    {"agpr-read-then-memory", is_lds},
    {"valu-agpr-move-then-memory"},
    {"mfma-then-overwrite", is_memory},
    {"mfma-addend-then-overwrite", is_memory},
    {"dgemm-then-fma64"},
    {"valu-dgemm-then-memory"},
    {"export-priority"},
    {"scalar-store-then-end", follows_atomic},
    {"shift-amount-in-last-vgpr"},
};

bool is_caution(const Checker *checker, const Trail *trail, const Node *consumer)
{
    unsigned roles = trail->reg == NO_REGISTER ? 0 : node_roles(consumer, trail->reg, BOTH_HALVES);
    for (size_t i = 0; i < COUNT_OF(cautions); i++)
        if (strcmp(cautions[i].rule, checker->rule->name) == 0 &&
            (!cautions[i].applies ||
             cautions[i].applies(&(Suspect){checker, trail, consumer, roles})))
            return true;
    return false;
}

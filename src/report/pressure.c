/* Counts the registers that hold a value at each instruction, by liveness on the machine code.
 *
 * A write counts as whole even if some lanes are off, and a call as reading nothing, so the figure
 * can be low in divergent code and before calls.
 */
#include "report/listing.h"

/* Each sweep settles one more level of loops. */
enum { WORDS = REG_COUNT / 64, MOST_SWEEPS = 16 };

typedef struct {
    uint64_t words[WORDS];
} Registers;

static void mark(Registers *set, const Access *access, bool is_live)
{
    if (!(access->bank & (BANK_SGPR | BANK_VECTOR)))
        return;
    for (unsigned reg = access->first; reg < MIN(access->first + access->size, REG_COUNT); reg++) {
        uint64_t bit = UINT64_C(1) << reg % 64;
        set->words[reg / 64] = is_live ? set->words[reg / 64] | bit : set->words[reg / 64] & ~bit;
    }
}

static Registers live_after(const Listing *listing, const Registers *live_before, const Node *node)
{
    const uint32_t successors[] = {node->next, node->target};
    Registers live = {0};
    for (size_t i = 0; i < COUNT_OF(successors); i++) {
        uint32_t index = successors[i] - listing->function->first_node;
        for (unsigned word = 0; index < listing->entries.count && word < WORDS; word++)
            live.words[word] |= live_before[index].words[word];
    }
    return live;
}

static unsigned count_between(const Registers *set, unsigned first, unsigned end)
{
    unsigned count = 0;
    for (unsigned word = first / 64; word < end / 64; word++)
        count += count_ones(set->words[word]);
    return count;
}

static void note_pressure(const Target *target, const Registers *live, Entry *entry)
{

    unsigned vgprs = count_between(live, REG_VGPR0, REG_AGPR0);
    unsigned agprs = count_between(live, REG_AGPR0, REG_COUNT);
    unsigned sgprs = count_between(live, REG_SGPR0, REG_VGPR0);
    vgprs = target_has(target, FEATURE_UNIFIED_VGPRS) ? vgprs + agprs : MAX(vgprs, agprs);
    entry->live_vgprs = MAX(entry->live_vgprs, vgprs);
    entry->live_sgprs = MAX(entry->live_sgprs, sgprs);
}

/* True if anything changed. */
static bool sweep(Listing *listing, Registers *live_before)
{
    bool has_changed = false;
    for (uint32_t i = listing->entries.count; i-- > 0;) {
        Entry *entry = &listing->entries.data[i];
        Registers live = live_after(listing, live_before, entry->node);
        note_pressure(&listing->function->target, &live, entry);
        each_access (access, entry->node)
            if (access->role & WRITES && access->halves & HALF_LOW)
                mark(&live, access, false);
        each_access (access, entry->node)
            if (access->role & READS)
                mark(&live, access, true);
        note_pressure(&listing->function->target, &live, entry);
        has_changed |= memcmp(&live, &live_before[i], sizeof live) != 0;
        live_before[i] = live;
    }
    return has_changed;
}

void listing_find_pressure(Arena *arena, Listing *listing)
{
    Registers *live_before = arena_array(arena, Registers, listing->entries.count);
    for (unsigned i = 0; i < MOST_SWEEPS && sweep(listing, live_before); i++)
        continue;
}

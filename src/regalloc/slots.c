/* Spill slots.  The values that a phi connects share one where their live ranges allow it, so that
 * a value can stay in memory across a loop's back edge without a reload and a store for the phi's
 * copies. */
#include "base/sort.h"
#include "regalloc/allocator.h"

/* NULL if no phi connects the value to others. */
static Tenant *tenant_for(Allocator *a, uint32_t id)
{
    Web *web = a->values[id].web;
    if (!web || !web->has_phi)
        return NULL;
    if (!web->tenants)
        web->tenants = arena_array(a->arena, Tenant, web->width);
    return &web->tenants[a->values[id].offset];
}

static void move_in(Allocator *a, uint32_t id, const MirBlock *block)
{
    Tenant *tenant = tenant_for(a, id);
    if (!tenant || a->slot_owners[id] == id)
        return;
    if (tenant->block == block && tenant->id != id) {
        a->slot_owners[id] = id;
        return;
    }
    *tenant = (Tenant){id, tenant->owner ? tenant->owner : id + SHARED_SLOT, block};
    a->slot_owners[id] = tenant->owner;
}

static void move_out(Allocator *a, const MirOperand *operand)
{
    for (uint32_t dying = is_in_bank(a, operand) ? operand->dying : 0; dying; dying &= dying - 1) {
        uint32_t id = operand->operand.value + trailing_zeros(dying);
        Tenant *tenant = tenant_for(a, id);
        if (tenant && tenant->id == id)
            tenant->block = NULL;
    }
}

/* Each lane has its own scratch memory, so two values interfere only if both are live on one lane's
 * path.  A value that is defined while another in its slot is live gets a slot to itself. */
void find_shared_slots(Allocator *a)
{
    a->slot_owners = arena_array(a->arena, uint32_t, a->func->registers.count);
    vec_each (block, &a->func->blocks) {
        vec_each (id, &(*block)->live_in)
            move_in(a, *id, *block);
        vec_each (inst, &(*block)->insts) {
            mir_each_source (source, *inst)
                move_out(a, source);
            mir_each_result (result, *inst) {
                for (unsigned i = 0; is_in_bank(a, result) && i < result->operand.size; i++)
                    move_in(a, result->operand.value + i, *block);
            }
            mir_each_result (result, *inst)
                move_out(a, result);
        }
    }
}

/* Identifies the value's slot.  A shared one is the id of its first value plus SHARED_SLOT, since
 * that value may later get a slot to itself. */
static uint32_t slot_name(const Allocator *a, uint32_t id)
{
    return a->slot_owners && a->slot_owners[id] ? a->slot_owners[id] : id;
}

bool share_a_slot(const Allocator *a, uint32_t first, uint32_t second)
{
    return slot_name(a, first) == slot_name(a, second);
}

bool inherits_slot(const Allocator *a, const MirInst *inst, uint32_t id)
{
    if (!is_copy(inst) || !is_in_bank(a, &inst->operands[1]) || !inst->operands[1].dying)
        return false;
    uint32_t source = inst->operands[1].operand.value;
    return has_slot(&a->values[source]) && share_a_slot(a, id, source);
}

/* Extends the first interval of each shared slot to cover the others.  Returns, for each interval,
 * the index of that first one. */
static uint32_t *join_stays(Allocator *a)
{
    Stay *stays = a->stays.data;
    uint32_t *leaders = arena_array_raw(a->arena, uint32_t, a->stays.count);
    uint32_t *first_stays =
        a->slot_owners ? arena_array(a->arena, uint32_t, a->func->registers.count) : NULL;
    for (uint32_t i = 0; i < a->stays.count; i++) {
        uint32_t name = slot_name(a, stays[i].id);
        leaders[i] = i;
        if (name < SHARED_SLOT || !first_stays)
            continue;
        uint32_t *first = &first_stays[name - SHARED_SLOT];
        *first = *first ? *first : i + 1;
        leaders[i] = *first - 1;
        stays[leaders[i]].time = interval_hull(stays[leaders[i]].time, stays[i].time);
    }
    return leaders;
}

typedef struct {
    uint64_t *bits;
    uint32_t count, first_word; /* none lies below that */
} FreeSlots;

static void release_slot(FreeSlots *free, uint32_t slot)
{
    free->bits[slot / 64] |= UINT64_C(1) << slot % 64;
    free->first_word = free->count++ ? MIN(free->first_word, slot / 64) : slot / 64;
}

/* The lowest, so that the dwords of a tuple tend to lie side by side, and move as one. */
static uint32_t take_slot(FreeSlots *free, uint32_t *slot_count)
{
    if (!free->count)
        return (*slot_count)++;
    while (!free->bits[free->first_word])
        free->first_word++;
    uint64_t *word = &free->bits[free->first_word];
    uint32_t slot = 64 * free->first_word + trailing_zeros(*word);
    *word &= *word - 1;
    free->count--;
    return slot;
}

/* Interval colouring: one sweep over the intervals' starts and ends uses the fewest slots possible.
 */
void assign_slots(Allocator *a)
{
    Stay *stays = a->stays.data;
    uint32_t *leaders = join_stays(a), count = 0;
    uint64_t *events = arena_array_raw(a->arena, uint64_t, 2 * a->stays.count);
    for (uint32_t i = 0; i < a->stays.count; i++) {
        if (leaders[i] != i)
            continue;
        events[count++] = (uint64_t)stays[i].time.start << 33 | i;
        events[count++] = (uint64_t)stays[i].time.end << 33 | UINT64_C(1) << 32 | i;
    }
    sort_keys(events, count);

    FreeSlots free = {
        arena_array(a->arena, uint64_t, (a->func->frame.slot_counts[a->bank] + count) / 64 + 1)};
    for (uint32_t i = 0; i < count; i++) {
        Stay *stay = &stays[(uint32_t)events[i]];
        if (events[i] >> 32 & 1)
            release_slot(&free, stay->slot);
        else
            stay->slot = take_slot(&free, &a->func->frame.slot_counts[a->bank]);
    }
    for (uint32_t i = 0; i < a->stays.count; i++)
        a->values[stays[i].id].constant = stays[leaders[i]].slot;
}

void check_spill_limit(const Allocator *a)
{
    const MirFunc *func = a->func;
    uint32_t spills = mir_spill_count(func);
    if (func->strategy.has_spill_limit && spills > func->strategy.most_spills)
        fail_for_shortage(a,
                          str_format(a->arena,
                                     "would spill %u register%s, but -max-spills allows %u", spills,
                                     spills == 1 ? "" : "s", func->strategy.most_spills)
                              .data,
                          NULL);
}

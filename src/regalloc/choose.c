/* Chooses registers.  The lowest that will do is taken, so that few are used.
 *
 * The first member of a web to be defined finds a base at which each register is free when the
 * web will want it, and reserves them all.  Others keep out of reservations if they can.
 */
#include "regalloc/allocator.h"

enum {
    COST_OF_RESERVATION = 1,
    COST_OF_WRONG_KIND = 2,
    COST_OF_MOVE = 4,
    COST_OF_WAIT = 6,
    IMPOSSIBLE = 1 << 20,
    SHORT_LIFE = 24,
    BASES_TRIED = 48
};

void set_budget(Allocator *a, uint32_t registers)
{
    const MirFunc *func = a->func;
    a->budget = func->limits[a->bank];
    if (a->bank == BANK_VGPR && !func->has_calls && !func->has_bank[BANK_AGPR] &&
        registers < a->budget) {
        /* Registers up to the next step in occupancy cost nothing. */
        unsigned waves = MIN(func->useful_waves, target_waves_for_vgprs(func->target, registers));
        uint32_t free_of_cost = MAX(registers, target_vgprs_for_waves(func->target, waves));
        a->budget = MIN(a->budget, free_of_cost);
    }
    a->allowed = (RegisterSet){0};
    set_add_range(&a->allowed, 0, a->budget);
    for (unsigned i = 0; i < a->words; i++)
        a->allowed.words[i] &= ~func->reserved[a->bank].words[i];
}

void avoid_register(Allocator *a, unsigned reg, uint32_t instructions)
{
    if (a->reservations[reg].end <= a->position)
        a->reservations[reg] = (Interval){a->position, a->position + instructions};
}

static bool is_reserved_during(const Allocator *a, unsigned reg, Interval life)
{
    return intervals_overlap(a->reservations[reg], life);
}

/* Whether an instruction will ask for this very register while the value lives. */
static bool is_asked_for(const Allocator *a, unsigned reg, Interval life)
{
    IdVec *positions = a->fixed_uses ? &a->fixed_uses[reg] : NULL;
    while (positions && positions->count && vec_last(positions) <= a->position)
        positions->count--;
    return positions && positions->count && vec_last(positions) <= life.end;
}

/* One word of the set of registers that suit a value.  What lives across a call should be
 * callee-saved.  Anything else should avoid the callee-saved registers that are still unused, since
 * this function would have to save them. */
static uint64_t suitable(const Allocator *a, unsigned word, bool crosses_call)
{
    if (crosses_call)
        return a->preserved.words[word];
    if (!mir_must_save(a->func, a->bank))
        return UINT64_MAX;
    return ~a->preserved.words[word] | a->func->used[a->bank].words[word];
}

static unsigned choose_single(const Allocator *a, const Value *value, const RegisterSet *excluded)
{
    Interval life = {a->position, MAX(value->life.end, a->position + 1)};
    unsigned fallback = NO_REGISTER;
    for (unsigned attempt = 0; attempt < 2 && fallback == NO_REGISTER; attempt++) {
        for (unsigned word = 0; 64 * word < a->budget; word++) {
            uint64_t free = a->allowed.words[word] & ~a->taken.words[word] & ~excluded->words[word];
            for (free &= attempt ? UINT64_MAX : suitable(a, word, value->crosses_call); free;
                 free &= free - 1) {
                unsigned reg = 64 * word + trailing_zeros(free);
                if (!is_reserved_during(a, reg, life) && !is_asked_for(a, reg, life))
                    return reg;
                if (fallback == NO_REGISTER ||
                    a->reservations[reg].start > a->reservations[fallback].start)
                    fallback = reg;
            }
        }
    }
    return fallback;
}

static bool grow_budget(Allocator *a)
{
    if (a->budget >= a->func->limits[a->bank])
        return false;
    set_budget(a, a->budget + 1);
    return true;
}

bool exceed_limit(MirFunc *func, Bank bank)
{
    if (func->limits[bank] >= func->hard_limits[bank])
        return false;
    func->limits[bank]++;
    func->total_vgpr_limit = MAX(func->total_vgpr_limit, func->limits[BANK_VGPR]);
    return true;
}

/* The last resort, when spilling cannot help: exceeds the requested limit, or takes back a VGPR
 * that was set aside for SGPR spills.  Inline assembly may not exceed the limit, since that is the
 * user's mistake. */
static bool find_another_register(Allocator *a)
{
    if (a->inst->opcode != MIR_ASSEMBLY && exceed_limit(a->func, a->bank))
        return grow_budget(a);
    if (a->bank != BANK_VGPR || !give_back_lane_vgpr(a->func))
        return false;
    set_budget(a, a->budget);
    return true;
}

static bool is_usable(const Allocator *a, unsigned reg)
{
    return reg < a->size && (set_has(&a->allowed, reg) ||
                             (a->bank == BANK_SGPR && (reg == REG_VCC || reg == REG_VCC_HI)));
}

static unsigned cost_for_span(const Allocator *a, const Web *web, unsigned reg, Interval span)
{
    if (!is_usable(a, reg))
        return IMPOSSIBLE;
    if (span.end <= a->position)
        return 0;
    uint32_t owner = a->owners[reg];
    span.start = MAX(span.start, a->position);
    bool is_foreign = owner && owner != TEMPORARY && a->values[owner].web != web;
    bool is_occupied =
        is_foreign && (span.start == a->position || a->values[owner].life.end > span.start);
    bool is_wrong_kind = !(suitable(a, reg / 64, web->crosses_call) >> reg % 64 & 1);
    return COST_OF_MOVE * (is_occupied + (span.start == a->position && is_occupied)) +
           COST_OF_WRONG_KIND * is_wrong_kind +
           COST_OF_RESERVATION * is_reserved_during(a, reg, span);
}

static unsigned cost_of_base(const Allocator *a, const Web *web, unsigned base, unsigned bound,
                             const RegisterSet *excluded)
{
    unsigned cost =
        base & (web->alignment - 1) || runs_into_vcc(a, base, web->width) ? IMPOSSIBLE : 0;
    for (unsigned i = 0; i < web->width && cost < bound; i++) {
        cost += cost_for_span(a, web, base + i, web->spans[i]);
        if (cost < bound && base != web->wish && is_asked_for(a, base + i, web->spans[i]))
            cost += COST_OF_RESERVATION;
        if (cost < bound && excluded && web->spans[i].start <= a->position &&
            set_has(excluded, base + i))
            cost += 2 * COST_OF_MOVE;
    }
    return cost;
}

static void settle_web(Allocator *a, Web *web, unsigned base)
{
    web->base = base;
    for (unsigned i = 0; i < web->width && web->size > 1; i++) {
        Interval *reservation = &a->reservations[base + i];
        /* A tuple's register that is taken right now, and by no later member, needs no reservation.
         */
        if (web->size == web->width && web->spans[i].start <= a->position)
            continue;
        *reservation = reservation->end <= a->position ? web->spans[i]
                                                       : interval_hull(*reservation, web->spans[i]);
    }
}

/* Chooses the web's base register.  Only bases at which the member at `offset` finds a free
 * register are tried.  Once one is found that needs no copies, only a few more are. */
static void place_web(Allocator *a, Web *web, unsigned offset, unsigned wish,
                      const RegisterSet *excluded)
{
    unsigned best = wish,
             lowest = wish != NO_REGISTER && cost_of_base(a, web, wish, 1, excluded) == 0
                          ? 0
                          : IMPOSSIBLE;
    unsigned patience = BASES_TRIED;
    for (unsigned word = 0; lowest && patience && 64 * word < a->budget; word++) {
        uint64_t free = a->allowed.words[word] & ~a->taken.words[word];
        for (; free && lowest && patience; free &= free - 1) {
            unsigned base = 64 * word + trailing_zeros(free) - offset;
            if (base >= a->size || base & (web->alignment - 1))
                continue;
            unsigned cost = cost_of_base(a, web, base, lowest, excluded);
            best = cost < lowest ? base : best;
            lowest = MIN(lowest, cost);
            patience -= lowest < COST_OF_MOVE && web->width > 1;
        }
    }
    if (lowest < IMPOSSIBLE)
        settle_web(a, web, best);
}

static bool wants_vcc(const Allocator *a, uint32_t id)
{
    const Value *value = &a->values[id];
    return a->func->registers.data[id].prefers_vcc &&
           value->life.end - value->life.start <= SHORT_LIFE && !value->crosses_call;
}

static unsigned web_register(Allocator *a, uint32_t id, unsigned near, const RegisterSet *excluded)
{
    const Value *value = &a->values[id];
    Web *web = value->web;
    if (a->packing)
        return value->planned;
    if (!web)
        return NO_REGISTER;
    if (web->base == NO_REGISTER) {
        unsigned wish = web->wish == NO_REGISTER && wants_vcc(a, id) ? REG_VCC : web->wish;
        place_web(a, web, value->offset,
                  near != NO_REGISTER && near >= value->offset ? near - value->offset : wish,
                  excluded);
    }
    return web->base == NO_REGISTER ? NO_REGISTER : web->base + value->offset;
}

unsigned register_in_web(Allocator *a, uint32_t id, unsigned near)
{
    return web_register(a, id, near, NULL);
}

static RegisterSet union_of(const RegisterSet *x, const RegisterSet *y)
{
    RegisterSet both;
    for (unsigned i = 0; i < COUNT_OF(both.words); i++)
        both.words[i] = x->words[i] | y->words[i];
    return both;
}

static bool is_free(const Allocator *a, unsigned reg, const RegisterSet *excluded)
{
    return is_usable(a, reg) && !a->owners[reg] && !set_has(excluded, reg);
}

/* The lowest free registers that the plan leaves alone for longest, or NO_REGISTER. */
static unsigned choose_beside_plan(const Allocator *a, Operand tuple, const RegisterSet *excluded)
{
    unsigned step = mir_alignment(a->func->target, a->bank, tuple.size);
    uint32_t end = MAX(a->values[tuple.value].life.end, a->position + 1);
    for (uint32_t length = end - a->position; length; length /= 2) {
        RegisterSet planned = planned_during(a, (Interval){a->position, a->position + length});
        unsigned run = 0, next = 0;
        for (unsigned word = 0; 64 * word < a->budget; word++) {
            uint64_t free = a->allowed.words[word] & ~a->taken.words[word] & ~planned.words[word] &
                            ~excluded->words[word];
            for (; free; free &= free - 1) {
                unsigned reg = 64 * word + trailing_zeros(free);
                run = run && reg == next ? run + 1 : !(reg & (step - 1));
                next = reg + 1;
                if (run == tuple.size)
                    return next - run;
            }
        }
    }
    return NO_REGISTER;
}

/* The planned registers if they can be had, else others.  A tuple evicts whatever is in its planned
 * registers; a single dword does not. */
static unsigned follow_plan(const Allocator *a, Operand tuple, const RegisterSet *excluded)
{
    unsigned base = a->values[tuple.value].planned;
    bool is_fit = base != NO_REGISTER && can_start_tuple(a, base, tuple.size);
    for (unsigned i = 0, reg = base; is_fit && i < tuple.size; i++, reg++) {
        uint32_t owner = a->owners[reg];
        is_fit = is_usable(a, reg) && !set_has(excluded, reg) &&
                 (!owner || (tuple.size > 1 && !set_has(&a->pinned, reg)));
    }
    return is_fit ? base : choose_beside_plan(a, tuple, excluded);
}

static unsigned choose_free_outside(Allocator *a, uint32_t id, const RegisterSet *excluded)
{
    const Value *value = &a->values[id];
    unsigned planned =
        a->packing ? follow_plan(a, (Operand){.size = 1, .value = id}, excluded) : NO_REGISTER;
    if (planned != NO_REGISTER)
        return planned;
    if (value->web && value->web->base != NO_REGISTER &&
        is_free(a, value->web->base + value->offset, excluded))
        return value->web->base + value->offset;
    unsigned reg = choose_single(a, value, excluded);
    while (reg == NO_REGISTER && grow_budget(a))
        reg = choose_single(a, value, excluded);
    return reg;
}

unsigned choose_free(Allocator *a, uint32_t id, bool avoids_blocked)
{
    RegisterSet excluded = avoids_blocked ? union_of(&a->pinned, &a->blocked) : a->pinned;
    return choose_free_outside(a, id, &excluded);
}

/* `is_source`: the values may already be in some of these registers. */
static unsigned cost_of_window(const Allocator *a, Operand tuple, unsigned base, bool is_source,
                               const RegisterSet *excluded, unsigned bound)
{
    unsigned cost = can_start_tuple(a, base, tuple.size) ? 0 : IMPOSSIBLE;
    for (unsigned i = 0, reg = base; i < tuple.size && cost < bound; i++, reg++) {
        if (!is_usable(a, reg))
            return IMPOSSIBLE;
        if (is_source && a->owners[reg] == tuple.value + i && !set_has(&a->blocked, reg))
            continue;
        if (set_has(excluded, reg) || (a->owners[reg] && set_has(&a->pinned, reg)))
            return IMPOSSIBLE;
        Interval life = {a->position, a->values[tuple.value + i].life.end + 1};
        cost += COST_OF_MOVE * is_source + COST_OF_RESERVATION * is_reserved_during(a, reg, life);
        if (a->owners[reg])
            cost += COST_OF_MOVE + COST_OF_WAIT * (a->filled_at[reg] > a->position);
    }
    return cost;
}

/* The lowest spill priority among the values in the registers from `base` on; 0 if one of them must
 * stay. */
static uint64_t worth_of_window(Allocator *a, Operand tuple, unsigned base,
                                const RegisterSet *excluded)
{
    uint64_t least = UINT64_MAX;
    for (unsigned i = 0, reg = base; i < tuple.size; i++, reg++) {
        uint32_t owner = a->owners[reg];
        if (!is_usable(a, reg) || set_has(excluded, reg) || (owner && set_has(&a->pinned, reg)))
            return 0;
        least = owner ? MIN(least, worth_spilling(a, owner)) : least;
    }
    return least;
}

/* Makes room for a tuple in a full file, where moving values aside would only spill others.  If the
 * values in some run of registers are nearly the best to spill, they are spilled.  Returns the
 * run's base, or NO_REGISTER. */
static unsigned spill_window(Allocator *a, Operand tuple, const RegisterSet *excluded)
{
    uint64_t highest = 0, best_single = 0;
    unsigned best = NO_REGISTER, step = mir_alignment(a->func->target, a->bank, tuple.size);
    for (unsigned base = 0; base + tuple.size <= a->budget; base += MAX(step, 2)) {
        uint64_t worth = worth_of_window(a, tuple, base, excluded);
        best = worth > highest ? base : best;
        highest = MAX(highest, worth);
        if (a->owners[base] && !set_has(&a->pinned, base))
            best_single = MAX(best_single, worth_spilling(a, a->owners[base]));
    }
    if (best == NO_REGISTER || highest < best_single / 2)
        return NO_REGISTER;
    for (unsigned reg = best; reg < best + tuple.size; reg++) {
        if (a->owners[reg])
            spill(a, a->owners[reg]);
    }
    return best;
}

static bool is_full(const Allocator *a, unsigned wanted)
{
    unsigned taken = 0;
    for (unsigned word = 0; word < a->words; word++)
        taken += count_ones(a->taken.words[word]);
    return a->bank != BANK_SGPR && taken + wanted > count_allowed(a);
}

static unsigned choose_window(Allocator *a, Operand tuple, unsigned advised, bool is_source,
                              const RegisterSet *excluded)
{
    unsigned best = advised,
             lowest = advised == NO_REGISTER
                          ? IMPOSSIBLE
                          : cost_of_window(a, tuple, advised, is_source, excluded, IMPOSSIBLE);
    if (lowest < IMPOSSIBLE) /* Its own reservation does not count against it. */
        lowest -= MIN(lowest, tuple.size * (unsigned)COST_OF_RESERVATION);
    unsigned step = mir_alignment(a->func->target, a->bank, tuple.size);
    do {
        for (unsigned base = 0; lowest && base + tuple.size <= a->budget; base += step) {
            unsigned cost = cost_of_window(a, tuple, base, is_source, excluded, lowest);
            if (cost < lowest) {
                best = base;
                lowest = cost;
            }
        }
    } while (lowest >= IMPOSSIBLE && (grow_budget(a) || find_another_register(a)));
    if (lowest >= IMPOSSIBLE)
        fail_for_registers(a);
    return best;
}

static unsigned choose_or_spill(Allocator *a, uint32_t id, const RegisterSet *excluded)
{
    do {
        unsigned reg = choose_free_outside(a, id, excluded);
        reg = reg == NO_REGISTER ? spill_furthest(a) : reg;
        if (reg != NO_REGISTER)
            return reg;
    } while (find_another_register(a));
    fail_for_registers(a);
}

static unsigned choose(Allocator *a, Operand operand, bool is_source, const RegisterSet *excluded)
{
    unsigned advised = a->packing && operand.size > 1
                           ? follow_plan(a, operand, excluded)
                           : web_register(a, operand.value, NO_REGISTER, excluded);
    if (a->packing && operand.size > 1 && advised != NO_REGISTER && !is_source)
        return advised;
    if (operand.size > 1 && is_full(a, operand.size) &&
        (!is_source || a->values[operand.value].location == NO_REGISTER)) {
        unsigned base = spill_window(a, operand, excluded);
        advised = base == NO_REGISTER ? advised : base;
    }
    if (operand.size > 1)
        return choose_window(a, operand, advised, is_source, excluded);
    if (!a->values[operand.value].web && wants_vcc(a, operand.value) &&
        is_free(a, REG_VCC, excluded))
        return REG_VCC;
    return choose_or_spill(a, operand.value, excluded);
}

unsigned choose_for_result(Allocator *a, Operand result, bool is_early)
{
    RegisterSet excluded = is_early ? union_of(&a->pinned, &a->blocked) : a->blocked;
    return choose(a, result, false, &excluded);
}

/* A reload cannot be hoisted above the point where its register became free.  So this prefers a
 * register that has long been free, or else spills a value whose next use is far away. */
static unsigned choose_for_reload(Allocator *a, unsigned chosen, const RegisterSet *excluded)
{
    enum { LONG_AGO = 24, FAR_AWAY = 512 };
    for (unsigned reg = 0; reg < a->budget && a->freed_at[chosen] + LONG_AGO > a->position; reg++) {
        if (a->freed_at[reg] < a->freed_at[chosen] && is_free(a, reg, excluded) &&
            a->reservations[reg].end <= a->position)
            chosen = reg;
    }
    if (a->freed_at[chosen] + LONG_AGO <= a->position || a->freed_at[chosen] == a->position)
        return chosen;
    uint64_t worth = 0;
    unsigned victim = furthest_register(a, &worth);
    if (worth < FAR_AWAY)
        return chosen;
    spill(a, a->owners[victim]);
    return victim;
}

unsigned choose_for_source(Allocator *a, Operand source)
{
    RegisterSet excluded = union_of(&a->pinned, &a->blocked);
    unsigned chosen = choose(a, source, true, &excluded);
    const Value *value = &a->values[source.value];
    bool is_slow = a->bank == BANK_VGPR && !a->func->may_use_agprs && !value->is_constant;
    if (is_slow && source.size == 1 && value->location == NO_REGISTER && a->block->loop)
        return choose_for_reload(a, chosen, &excluded);
    return chosen;
}

unsigned choose_lower(Allocator *a, Operand operand, bool is_source)
{
    RegisterSet blocked = a->blocked;
    set_add_range(&a->blocked, BANK_SIZE, LARGEST_BANK - BANK_SIZE);
    RegisterSet excluded = union_of(&a->pinned, &a->blocked);
    unsigned advised = web_register(a, operand.value, NO_REGISTER, &excluded);
    unsigned base = choose_window(a, operand, advised, is_source, &excluded);
    a->blocked = blocked;
    return base;
}

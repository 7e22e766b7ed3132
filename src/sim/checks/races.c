/* Finds two accesses to the same bytes by different waves that nothing orders.
 *
 * Each dword of global memory and of LDS keeps two stamps: its last store, and one load or atomic.
 * Of several readers the first is kept, since a later store is least likely to be ordered after it.
 * Lanes of one wave run in step, and so never race.  Nor does a store that changes nothing.
 */
#include "sim/checks/watch.h"

#define USES(a, b) (1 << USE_##a | 1 << USE_##b)

/* Atomic stores look plain on most processors, and loops of compare-and-swap start with a plain
 * load, so neither kind of plain access races with a signal. */
static const uint8_t conflicts[USE_COUNT] = {
    [USE_LOAD] = USES(STORE, COHERENT_STORE) | USES(ADD, TICKET),
    [USE_STORE] = USES(LOAD, STORE) | USES(COHERENT_STORE, COMBINE) | USES(ADD, TICKET),
    [USE_COHERENT_STORE] = USES(LOAD, STORE),
    [USE_COMBINE] = 1 << USE_STORE,
    [USE_ADD] = USES(LOAD, STORE),
    [USE_TICKET] = USES(LOAD, STORE),
};

typedef struct {
    const Touch *touch;
    Wave *wave;
    Stamp stamp;     /* of this instruction, without lane and bytes */
    uint64_t oldest; /* the stamps that count lie within `span` from here */
    uint64_t span;
} Racer;

static bool counts(const Racer *racer, Stamp stamp)
{
    return stamp.bits - racer->oldest < racer->span;
}

static const char *advice(const Racer *racer, Stamp earlier)
{
    const GroupWatch *group = racer->wave->worker->watch;
    if (earlier.bits - group->first_stamp < group->stamp_span)
        return "no barrier lies between them";
    if (!group->observed)
        return "nothing orders the two work-groups";
    return "a fence of the device's scope is missing, after that access or before the later one";
}

__attribute__((cold, noinline)) static void report_race(const Racer *racer, Stamp earlier,
                                                        Stamp later, uint64_t dword)
{
    Wave *wave = racer->wave;
    const Watch *watch = wave->dispatch->watch;
    const Touch *touch = racer->touch;
    Check check = touch->allocation ? CHECK_GLOBAL_RACE : CHECK_LDS_RACE;
    const Step *step = earlier.site ? watch->kernel->sites.data[earlier.site - 1].step : NULL;
    if (checks_verdict(wave, check, wave->step, step) != VERDICT_NEW)
        return;
    Arena *arena = watch->arena;
    const char *verb = earlier.use == USE_LOAD             ? "read"
                       : earlier.use <= USE_COHERENT_STORE ? "wrote"
                                                           : "updated";
    Str deed = str_format(arena, "%s %s in a race", sim_access_verb(touch->access),
                          touch->allocation ? "global memory" : "LDS");
    Str other_deed = str_format(arena, "%s the same bytes, and %s", verb, advice(racer, earlier));
    uint64_t offset = 4 * dword + trailing_zeros(earlier.bytes & later.bytes);
    checks_report(wave, &(Finding){check,
                                   witness_now(wave, later.lane, deed.data),
                                   {step, earlier.wave - watch->first_wave, earlier.lane, NULL,
                                    other_deed.data},
                                   describe_memory(arena, wave->dispatch, touch->allocation,
                                                   touch->region->address + offset)});
}

static inline bool races(const Racer *racer, Stamp earlier, Stamp later)
{
    return counts(racer, earlier) && earlier.wave != later.wave && earlier.bytes & later.bytes &&
           conflicts[later.use] >> earlier.use & 1 && !is_ordered_before(racer->wave, earlier);
}

static inline void check_against(const Racer *racer, Stamp earlier, Stamp later, uint64_t dword)
{
    if (races(racer, earlier, later))
        report_race(racer, earlier, later, dword);
}

/* Accesses to other bytes of the dword stay on record if they were this wave's, at the same time.
 */
static inline Stamp merged(Stamp old, Stamp new)
{
    enum { USE_AT = 22 };
    if (old.bits >> USE_AT == new.bits >> USE_AT)
        new.bytes |= old.bytes;
    return new;
}

/* Asking whether another work-group's read is ordered could take a search, and is not worth it. */
static inline bool keeps_reader(const Racer *racer, Stamp old, Stamp new)
{
    const GroupWatch *group = racer->wave->worker->watch;
    if (!counts(racer, old))
        return false;
    if (old.use == USE_SIGNAL)
        return racer->touch->allocation || old.clock >= group->barrier_clock || new.use != USE_LOAD;
    if (old.bits - group->first_stamp >= group->stamp_span)
        return !group->acquired;
    return old.wave != new.wave &&old.clock >= racer->wave->watch->horizon;
}

static inline void note_read(const Racer *racer, Stamp stamp, uint64_t dword, bool may_be_written)
{
    const Shadow *shadow = racer->touch->shadow;
    Stamp reader = {shadow->reads[dword]};
    if (may_be_written)
        check_against(racer, (Stamp){shadow->writes[dword]}, stamp, dword);
    if (reader.use != stamp.use)
        check_against(racer, reader, stamp, dword);
    if (!keeps_reader(racer, reader, stamp))
        shadow->reads[dword] = merged(reader, stamp).bits;
}

/* The store that a waiting wave reads was a signal too, whatever it looked like. */
static void note_signal(const Racer *racer, Stamp stamp, uint64_t dword)
{
    const Shadow *shadow = racer->touch->shadow;
    Stamp writer = {shadow->writes[dword]};
    if (counts(racer, writer)) {
        if (racer->touch->access->has_result)
            ordering_observe_store(racer->wave, writer);
        writer.use = USE_SIGNAL;
        shadow->writes[dword] = writer.bits;
    }
    shadow->reads[dword] = stamp.bits;
}

/* Waves that store the same value may each go on to read it, so then neither store is kept. */
static void note_store(const Racer *racer, Stamp stamp, uint64_t dword, bool changes)
{
    const Shadow *shadow = racer->touch->shadow;
    Stamp writer = {shadow->writes[dword]}, reader = {shadow->reads[dword]};
    if (counts(racer, reader) && reader.use == USE_SIGNAL)
        stamp.use = USE_SIGNAL;
    if (!changes && stamp.use != USE_SIGNAL) {
        if (races(racer, writer, stamp))
            shadow->writes[dword] = 0;
        return;
    }
    check_against(racer, writer, stamp, dword);
    check_against(racer, reader, stamp, dword);
    shadow->writes[dword] = merged(writer, stamp).bits;
}

static bool store_changes(const Touch *touch, unsigned lane, uint64_t offset)
{
    uint32_t gathered[4];
    if (!touch->is_indirect)
        sim_gather_store(touch->wave, touch->access, lane, gathered);
    const void *data = touch->is_indirect ? touch->data : gathered;
    return !data || memcmp(touch->pointers[lane], data, touch->access->bytes) != 0 ||
           is_unwritten(touch, offset, touch->access->bytes);
}

static bool atomic_changes(const Touch *touch, unsigned lane)
{
    const Access *access = touch->access;
    uint64_t operands[2] = {0}, memory = 0;
    if (touch->is_indirect)
        return true;
    for (unsigned i = 0; i < access->bytes / 4u; i++) {
        operands[0] |= (uint64_t)wave_row(touch->wave, access->data + i)[lane] << 32 * i;
        operands[1] |= (uint64_t)wave_row(touch->wave, access->second_data + i)[lane] << 32 * i;
    }
    memcpy(&memory, touch->pointers[lane], access->bytes);
    uint64_t old = sim_apply_atomic(access, (uint8_t *)&memory, operands[0], operands[1]);
    return old != memory;
}

/* Returns whether the lane changes memory. */
static bool check_lane(const Racer *racer, unsigned lane)
{
    const Touch *touch = racer->touch;
    AccessKind kind = touch->access->kind;
    uint64_t offset = (uint64_t)(touch->pointers[lane] - touch->region->data);
    uint64_t end = offset + touch->access->bytes;
    bool changes = kind == ACCESS_STORE ? store_changes(touch, lane, offset)
                                        : kind == ACCESS_ATOMIC && atomic_changes(touch, lane);
    Stamp stamp = racer->stamp;
    stamp.lane = lane;
    if (kind == ACCESS_ATOMIC && !changes && touch->access->has_result)
        stamp.use = USE_SIGNAL;
    for (uint64_t at = offset; at < end; at = (at | 3) + 1) {
        stamp.bytes = low_mask((unsigned)MIN(end - at, 4)) << at % 4 & 15;
        if (kind == ACCESS_STORE)
            note_store(racer, stamp, at / 4, changes);
        else if (stamp.use == USE_SIGNAL)
            note_signal(racer, stamp, at / 4);
        else if (kind == ACCESS_LOAD || changes)
            note_read(racer, stamp, at / 4, true);
    }
    return changes;
}

/* The usual case.  Neighbouring lanes often read the same address. */
static void check_plain_load(const Racer *racer)
{
    const Touch *touch = racer->touch;
    bool may_be_written = counts(racer, (Stamp){touch->shadow->last_write});
    unsigned dwords = touch->access->bytes / 4;
    const uint8_t *previous = NULL;
    Stamp stamp = racer->stamp;
    stamp.bytes = 15;
    each_lane (lane, touch->lanes) {
        uint64_t offset = (uint64_t)(touch->pointers[lane] - touch->region->data);
        if (touch->pointers[lane] == previous)
            continue;
        previous = touch->pointers[lane];
        stamp.lane = lane;
        if (offset % 4)
            check_lane(racer, lane);
        for (unsigned i = 0; offset % 4 == 0 && i < dwords; i++)
            note_read(racer, stamp, offset / 4 + i, may_be_written);
    }
}

void races_check(const Touch *touch)
{
    Wave *wave = touch->wave;
    const GroupWatch *group = wave->worker->watch;
    const Access *access = touch->access;
    Racer racer = {touch, wave, {wave->watch->stamp}, group->first_stamp, group->stamp_span};
    Site site = site_of(wave, access);
    if (touch->allocation) {
        racer.oldest = wave->dispatch->watch->first_wave << STAMP_WAVE_AT;
        racer.span = -racer.oldest;
        if (access->kind != ACCESS_LOAD)
            ordering_store(wave, access);
    }
    racer.stamp.site = wave->step->site >> STAMP_SITE_BITS ? 0 : wave->step->site;
    racer.stamp.use = access->kind == ACCESS_STORE && touch->is_indirect ? USE_STORE : site.use;
    racer.stamp.clock = group->clock;
    if (racer.stamp.use == USE_LOAD && access->bytes >= 4) {
        check_plain_load(&racer);
        return;
    }
    bool changes = false;
    each_lane (lane, touch->lanes)
        changes |= check_lane(&racer, lane);
    if (access->kind == ACCESS_STORE)
        touch->shadow->last_write = racer.stamp.bits;
    else if (racer.stamp.use != USE_LOAD)
        ordering_synchronise(touch, changes);
}

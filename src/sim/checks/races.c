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

/* A relaxed atomic load of LDS compiles to the same code as a plain one, on every processor. */
static const char *caveat(Check check, Stamp earlier, Stamp later)
{
    unsigned uses = 1 << earlier.use | 1 << later.use;
    if (check != CHECK_LDS_RACE || (uses != USES(LOAD, ADD) && uses != USES(LOAD, TICKET)))
        return NULL;
    return "an atomic load of LDS looks like a plain one; if this load is atomic, there is no "
           "race, and --suppress=lds-race:FILE:LINE drops the report";
}

__attribute__((cold, noinline)) static void report_race(const Racer *racer, Stamp earlier,
                                                        Stamp later, uint64_t dword)
{
    Wave *wave = racer->wave;
    const Watch *watch = wave->dispatch->watch;
    const Touch *touch = racer->touch;
    Check check = touch->allocation ? CHECK_GLOBAL_RACE : CHECK_LDS_RACE;
    const Step *step = earlier.site ? watch->kernel->sites.data[earlier.site - 1].step : NULL;
    bool has_other_barriers =
        wave->worker->has_lds_barrier || wave->dispatch->descriptor.fields[KD_NAMED_BARRIER_COUNT];
    if (check == CHECK_LDS_RACE && has_other_barriers)
        return;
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
                                                   touch->region->address + offset),
                                   .caveat = caveat(check, earlier, later)});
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
    if (old.bits >> STAMP_USE_AT == new.bits >> STAMP_USE_AT)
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

static inline void note_read(const Racer *racer, Stamp stamp, uint64_t dword)
{
    const Shadow *shadow = racer->touch->shadow;
    Stamp reader = {shadow->reads[dword]};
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
    if (!touch->is_indirect && touch->access->bytes >= 4) {
        memcpy(gathered, touch->pointers[lane], sizeof *gathered);
        if (gathered[0] != wave_row(touch->wave, touch->access->data)[lane])
            return true;
    }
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
            note_read(racer, stamp, at / 4);
    }
    return changes;
}

/* ---- The usual case: loads of whole dwords that have nothing to race with yet ---- */

/* Whether a stamp of this work-group is ordered before the wave, by one comparison. */
static inline bool is_behind_horizon(uint64_t stamp, uint64_t horizon)
{
    return (stamp & (uint64_t)LAST_CLOCK << STAMP_CLOCK_AT) < horizon;
}

static void stamp_quiet_load(const Wave *wave, const Region *region, const Shadow *shadow,
                             uint64_t oldest, Stamp stamp, uint8_t *const *pointers, uint64_t lanes,
                             unsigned bytes)
{
    const GroupWatch *group = wave->worker->watch;
    uint64_t first = group->first_stamp, span = group->stamp_span, *reads = shadow->reads;
    uint64_t horizon = (uint64_t)wave->watch->horizon << STAMP_CLOCK_AT;
    const uint8_t *data = region->data;
    stamp.bytes = 15;
    each_lane (lane, lanes) {
        uint64_t offset = (uint64_t)(pointers[lane] - data);
        for (uint64_t dword = divide_up(offset, 4); dword < (offset + bytes) / 4; dword++) {
            uint64_t old = reads[dword];
            if (old < oldest || (old - first < span && is_behind_horizon(old, horizon)))
                reads[dword] = stamp.bits | lane << STAMP_LANE_AT;
        }
    }
}

static void stamp_postponed_loads(Worker *worker)
{
    GroupWatch *group = worker->watch;
    for (const PostponedLoad *load = group->postponed; group->postponed_count;
         group->postponed_count--, load++)
        stamp_quiet_load(load->wave, &worker->lds, &group->lds, group->first_stamp, load->stamp,
                         load->pointers, load->lanes, load->bytes);
}

static void postpone(const Racer *racer)
{
    const Touch *touch = racer->touch;
    Wave *wave = racer->wave;
    GroupWatch *group = wave->worker->watch;
    if (group->postponed_count == MOST_POSTPONED_LOADS)
        stamp_postponed_loads(wave->worker);
    PostponedLoad *load = &group->postponed[group->postponed_count++];
    load->wave = wave;
    load->stamp = racer->stamp;
    load->lanes = touch->lanes;
    load->bytes = touch->access->bytes;
    memcpy(load->pointers, touch->pointers, bit_width(touch->lanes) * sizeof *touch->pointers);
}

static bool is_quiet_load(const Racer *racer)
{
    const Touch *touch = racer->touch;
    Stamp change = {touch->shadow->last_change};
    return racer->stamp.use == USE_LOAD && touch->access->bytes >= 4 &&
           (!counts(racer, change) ||
            (!touch->allocation && change.clock < racer->wave->watch->horizon));
}

/* ---- Each instruction ---- */

static Racer start_racer(const Touch *touch)
{
    Wave *wave = touch->wave;
    const GroupWatch *group = wave->worker->watch;
    const Access *access = touch->access;
    Racer racer = {touch, wave, {wave->watch->stamp}, group->first_stamp, group->stamp_span};
    const Site *site = site_of(wave, access);
    if (touch->allocation) {
        racer.oldest = wave->dispatch->watch->first_wave << STAMP_WAVE_AT;
        racer.span = -racer.oldest;
    }
    racer.stamp.site = wave->step->site >> STAMP_SITE_BITS ? 0 : wave->step->site;
    racer.stamp.use = access->kind == ACCESS_STORE && touch->is_indirect ? USE_STORE
                      : touch->allocation                                ? site->use
                                                                         : site->use_in_lds;
    racer.stamp.clock = group->clock;
    return racer;
}

void races_check(const Touch *touch)
{
    const Access *access = touch->access;
    if (touch->allocation && access->kind != ACCESS_LOAD)
        ordering_store(touch->wave, access);
    Racer racer = start_racer(touch);
    if (is_quiet_load(&racer)) {
        if (touch->allocation)
            stamp_quiet_load(touch->wave, touch->region, touch->shadow, racer.oldest, racer.stamp,
                             touch->pointers, touch->lanes, access->bytes);
        else
            postpone(&racer);
        return;
    }
    if (!touch->allocation)
        stamp_postponed_loads(touch->wave->worker);
    bool changes = false;
    each_lane (lane, touch->lanes)
        changes |= check_lane(&racer, lane);
    if (racer.stamp.use == USE_LOAD)
        return;
    touch->shadow->last_change = racer.stamp.bits;
    if (access->kind != ACCESS_STORE)
        ordering_synchronise(touch, changes);
}

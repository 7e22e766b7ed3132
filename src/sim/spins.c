/* Notices waves that wait for others by spinning on memory, so that those others can run, and
 * finds the waits that can never end.
 *
 * A wave polls if its coherent reads keep finding the same values.  A work-group is stuck if its
 * whole state repeats while memory does not change.
 */
#include "sim/checks/checks.h"

enum {
    POLLS_PER_SLICE = 32,
    LONGEST_POLL_CYCLE = 32,
    STEPS_BEFORE_SUSPICION = 1 << 18,
    POLLING_ROUNDS_BEFORE_SUSPICION = 4,
    /* A loop that counts its tries may give up, so the host and other launches get a chance early.
     */
    POLLING_ROUNDS_PER_PAUSE = 1024,
    STEPS_PER_TURN = 1 << 24,
    /* A loop that counts its tries never repeats, so this many polls are taken as endless. */
    HOPELESS_POLLS = 1 << 24,
};

static uint64_t hash_bytes(uint64_t hash, const void *data, size_t bytes)
{
    for (size_t done = 0; done < bytes; done += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, (const char *)data + done, MIN(bytes - done, sizeof word));
        hash = (hash ^ hash >> 29 ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    }
    return hash;
}

/* Returns true if `value` is now the one that is kept. */
static bool grow_older(CycleFinder *finder, uint64_t value, uint32_t longest)
{
    if (finder->age++ < finder->lifetime)
        return false;
    *finder = (CycleFinder){value, 0, MIN(2 * finder->lifetime + 1, longest)};
    return true;
}

void sim_note_poll(Wave *wave, const uint8_t *pointer, unsigned bytes)
{
    uint64_t poll = hash_bytes(wave->step->address << 20 ^ (uintptr_t)pointer, pointer, bytes);
    if (poll != wave->polls.kept) {
        if (grow_older(&wave->polls, poll, LONGEST_POLL_CYCLE))
            wave->repeated_polls = 0;
        return;
    }
    wave->polls.age = 0;
    if (++wave->repeated_polls % POLLS_PER_SLICE == 0)
        wave->state = WAVE_POLLING;
}

static uint64_t hash_scalars(const Worker *worker)
{
    uint64_t hash = 0;
    for (const Wave *wave = worker->waves; wave < worker->waves + worker->wave_count; wave++)
        hash = hash_bytes(hash + wave->pc + wave->state, wave->sgprs, sizeof wave->sgprs);
    return hash;
}

static uint64_t hash_the_rest(const Worker *worker)
{
    const Dispatch *dispatch = worker->dispatch;
    uint64_t hash = hash_bytes(0, worker->lds.data, worker->lds.size);
    for (const Wave *wave = worker->waves; wave < worker->waves + worker->wave_count; wave++) {
        hash = hash_bytes(hash + wave->time, wave->vgprs, dispatch->vgpr_count * sizeof(Row));
        hash = hash_bytes(hash, wave_row(wave, REG_AGPR0), dispatch->agpr_count * sizeof(Row));
        for (size_t lane = 0; wave->scratch_used && lane < wave->size; lane++)
            hash = hash_bytes(hash, wave->scratch + lane * dispatch->scratch_bytes,
                              wave->scratch_used);
    }
    return hash;
}

/* The scalar registers are quick to compare, and in most loops they differ. */
static bool has_repeated(const Worker *worker, Spin *spin)
{
    uint64_t scalars = hash_scalars(worker);
    if (scalars == spin->scalars.kept && hash_the_rest(worker) == spin->whole_state)
        return true;
    if (grow_older(&spin->scalars, scalars, UINT32_MAX / 2))
        spin->whole_state = hash_the_rest(worker);
    return false;
}

static Wave *first_running_wave(Worker *worker)
{
    for (unsigned i = 0; i < worker->wave_count; i++)
        if (worker->waves[i].state == WAVE_RUNNING)
            return &worker->waves[i];
    return worker->waves;
}

static void report_deadlock(Worker *worker)
{
    const Dispatch *dispatch = worker->dispatch;
    const char *cause = "loops for ever: nothing that its work-group reads can change any more";
    if (sim_waiting_groups(worker) == MAX_RESIDENT_GROUPS &&
        dispatch->group_count > MAX_RESIDENT_GROUPS)
        cause = "waits for ever, like all the resident work-groups, and there is no room for the "
                "rest of the grid to start";
    else if (worker->has_turn)
        cause = "waits for ever: no wave that could change what it reads is still working";
    if (!dispatch->device)
        sim_fault(first_running_wave(worker), WHOLE_WAVE, "%s", cause);
    checks_deadlock(first_running_wave(worker), cause);
}

void sim_end_round(Worker *worker, Spin *spin, uint64_t steps, bool has_polled)
{
    uint64_t version = sim_memory_version(worker);
    if (worker->has_changed_memory || version != spin->memory_version)
        *spin = (Spin){.memory_version = version,
                       .steps_in_turn = spin->steps_in_turn,
                       .all_polling_rounds = spin->all_polling_rounds};
    worker->has_changed_memory = false;
    spin->steps += steps;
    spin->steps_in_turn += steps;
    spin->polling_rounds += has_polled;
    if (!spin->is_stuck && (spin->steps > STEPS_BEFORE_SUSPICION ||
                            spin->polling_rounds > POLLING_ROUNDS_BEFORE_SUSPICION))
        spin->is_stuck = has_repeated(worker, spin);
    if (has_polled && spin->polling_rounds * POLLS_PER_SLICE * MAX(sim_waiting_groups(worker), 1) >
                          HOPELESS_POLLS)
        spin->is_stuck = true;
    if (has_polled && ++spin->all_polling_rounds % POLLING_ROUNDS_PER_PAUSE == 0 &&
        worker->has_turn)
        device_pause(worker, false);

    bool hears_others = worker->has_turn || worker->has_fenced;
    if (!spin->is_stuck && !(hears_others && (has_polled || spin->steps_in_turn > STEPS_PER_TURN)))
        return;
    spin->steps_in_turn = 0;
    if (hears_others && !worker->has_turn) {
        sim_take_turn(worker);
        return;
    }
    if (hears_others && sim_pass_turn(worker, spin->is_stuck ? version : 0))
        return;
    /* Without a device, the caller may write a buffer at any time, and the step limit decides. */
    if (hears_others && !worker->dispatch->device)
        return;
    if (worker->has_turn && device_pause(worker, true))
        worker->has_changed_memory = true;
    else
        report_deadlock(worker);
    sim_pass_turn(worker, 0);
}

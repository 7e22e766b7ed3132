/* Barrier instructions, and the barriers other than the work-group's, which group.c keeps: named
 * barriers, for some of its waves, and that of a cluster of work-groups.
 *
 * A wave waits for these by polling, so spins.c finds a wait that never ends.
 * Source: "Barriers" and the pseudocode in AMD's CDNA5 manual.
 */
#include "sim/checks/checks.h"
#include "sim/parts.h"

enum { WORKGROUP_BARRIER = -1, CLUSTER_BARRIER = -3 };
enum { NUMBER_BITS = 5, MEMBERS_SHIFT = 16, MEMBERS_BITS = 7 }; /* in M0 */

static bool names_m0(const Step *step)
{
    return step->inst[0].operands[SLOT_SRC0].kind == OPERAND_REGISTER;
}

static unsigned allocated_barriers(const Dispatch *dispatch)
{
    return MIN(4 * dispatch->descriptor.fields[KD_NAMED_BARRIER_COUNT], MAX_NAMED_BARRIERS);
}

static int barrier_number(const Wave *wave, const Step *step)
{
    const Dispatch *dispatch = wave->dispatch;
    if (step->inst[0].opcode == OP_S_BARRIER)
        return WORKGROUP_BARRIER;
    if (step->inst[0].opcode == OP_S_BARRIER_LEAVE)
        return (int)wave->named_barrier;
    int number = (int16_t)step_read(wave, step, SLOT_SRC0);
    if (!target_has(&dispatch->target, FEATURE_NAMED_BARRIER_COUNT)) {
        if (number != WORKGROUP_BARRIER)
            sim_refuse(wave, "names a barrier other than the work-group's, which is simulated "
                             "only on gfx1250 and gfx1251");
        return number;
    }
    number = names_m0(step) ? number & (int)low_mask(NUMBER_BITS) : number;
    if (number > (int)allocated_barriers(dispatch) && step->inst[0].opcode != OP_S_BARRIER_WAIT)
        sim_fault(wave, WHOLE_WAVE,
                  "uses named barrier %d, but the kernel's descriptor allocates only %u", number,
                  allocated_barriers(dispatch));
    return number;
}

static void note_signal(Wave *wave)
{
    wave->worker->has_changed_memory = true;
    if (wave->watch)
        watch_reach_grid_barrier(wave);
}

/* Returns whether the wave goes on; otherwise it comes back to this instruction. */
static bool poll(Wave *wave, const Step *step, bool is_complete)
{
    if (!is_complete) {
        wave->pc = step->address;
        wave->state = WAVE_POLLING;
    } else if (wave->watch) {
        watch_pass_grid_barrier(wave);
    }
    return is_complete;
}

/* ---- Named barriers ---- */

static void check_named_barrier(Worker *worker, unsigned number)
{
    BarrierCounts *barrier = &worker->named_barriers[number];
    if (!barrier->signals || barrier->signals != barrier->members)
        return;
    barrier->signals = 0;
    for (Wave *wave = worker->waves; wave < worker->waves + worker->wave_count; wave++)
        wave->is_named_barrier_complete |= wave->named_barrier == number;
}

static void set_members(const Wave *wave, const Step *step, BarrierCounts *barrier)
{
    unsigned members = wave->sgprs[REG_M0] >> MEMBERS_SHIFT & low_mask(MEMBERS_BITS);
    if (names_m0(step) && members)
        barrier->members = members;
}

static void use_named_barrier(Wave *wave, const Step *step, unsigned number)
{
    Worker *worker = wave->worker;
    BarrierCounts *barrier = &worker->named_barriers[number];
    switch (step->inst[0].opcode) {
    case OP_S_BARRIER_INIT:
        set_members(wave, step, barrier);
        barrier->signals = 0;
        break;
    case OP_S_BARRIER_JOIN:
        wave->named_barrier = number;
        break;
    case OP_S_BARRIER_LEAVE:
        wave->named_barrier = 0;
        wave->sgprs[REG_SCC] = --barrier->members == 0;
        break;
    case OP_S_BARRIER_SIGNAL_ISFIRST:
        wave->sgprs[REG_SCC] = !barrier->signals;
        /* fall through */
    default:
        set_members(wave, step, barrier);
        barrier->signals++;
    }
    note_signal(wave);
    check_named_barrier(worker, number);
}

/* ---- A cluster's barrier ---- */

/* Only the work-group that has the turn may touch these. */
static ClusterBarrier *cluster_barrier(Worker *worker)
{
    const Dispatch *dispatch = worker->dispatch;
    uint64_t cluster = worker->group / dispatch->cluster_groups;
    ClusterBarrier *unused = NULL;
    sim_take_turn(worker);
    for (ClusterBarrier *barrier = dispatch->cluster_barriers;
         barrier <= dispatch->cluster_barriers + MAX_RESIDENT_GROUPS; barrier++) {
        if (barrier->counts.members && barrier->cluster == cluster)
            return barrier;
        unused = unused || barrier->counts.members ? unused : barrier;
    }
    ENSURE(&worker->job, unused);
    *unused = (ClusterBarrier){.cluster = cluster, .counts.members = dispatch->cluster_groups};
    return unused;
}

static void check_cluster_barrier(ClusterBarrier *barrier)
{
    if (barrier->counts.signals && barrier->counts.signals >= barrier->counts.members) {
        barrier->counts.signals = 0;
        barrier->completions++;
    }
}

void sim_leave_cluster(Worker *worker)
{
    ClusterBarrier *barrier = cluster_barrier(worker);
    barrier->counts.members--;
    check_cluster_barrier(barrier);
}

static void use_cluster_barrier(Wave *wave, const Step *step)
{
    Opcode opcode = step->inst[0].opcode;
    ClusterBarrier *barrier = cluster_barrier(wave->worker);
    if (opcode == OP_S_BARRIER_WAIT) {
        if (poll(wave, step, barrier->completions > wave->cluster_barriers_passed))
            wave->cluster_barriers_passed = barrier->completions;
    } else if (opcode == OP_S_BARRIER_SIGNAL || opcode == OP_S_BARRIER_SIGNAL_ISFIRST) {
        if (opcode == OP_S_BARRIER_SIGNAL_ISFIRST && !barrier->counts.signals)
            wave->sgprs[REG_SCC] = 1;
        barrier->counts.signals++;
        note_signal(wave);
        check_cluster_barrier(barrier);
    }
}

/* ---- The instructions ---- */

static void use_workgroup_barrier(Wave *wave, Opcode opcode)
{
    if (opcode == OP_S_BARRIER_SIGNAL_ISFIRST)
        wave->sgprs[REG_SCC] = sim_signal_barrier(wave);
    else if (opcode == OP_S_BARRIER || opcode == OP_S_BARRIER_SIGNAL)
        sim_signal_barrier(wave);
    if (opcode == OP_S_BARRIER || opcode == OP_S_BARRIER_WAIT)
        sim_wait_for_barrier(wave);
}

/* The trap handler's barriers do nothing, nor do named ones in a work-group of one wave. */
void sim_execute_barrier(Wave *wave, const Step *step)
{
    Opcode opcode = step->inst[0].opcode;
    int number = barrier_number(wave, step);
    if (number == WORKGROUP_BARRIER) {
        use_workgroup_barrier(wave, opcode);
    } else if (number == CLUSTER_BARRIER && wave->dispatch->cluster_groups > 1) {
        use_cluster_barrier(wave, step);
    } else if (number >= 0 && opcode == OP_S_BARRIER_WAIT) {
        if (wave->named_barrier && poll(wave, step, wave->is_named_barrier_complete))
            wave->is_named_barrier_complete = false;
    } else if (number > 0 && wave->worker->wave_count > 1) {
        use_named_barrier(wave, step, (unsigned)number);
    } else if (opcode == OP_S_BARRIER_JOIN && !number) {
        wave->named_barrier = 0;
    } else if (opcode == OP_S_BARRIER_LEAVE) {
        wave->sgprs[REG_SCC] = 0;
    }
}

void sim_execute_barrier_state(Wave *wave, const Step *step)
{
    enum { VALID = 1, MEMBERS_AT = 4, SIGNALS_AT = 16, ALLOCATED_AT = 24 };
    Worker *worker = wave->worker;
    int number = barrier_number(wave, step);
    BarrierCounts counts = worker->named_barriers[MAX(number, 0)];
    if (number == CLUSTER_BARRIER && wave->dispatch->cluster_groups > 1)
        counts = cluster_barrier(worker)->counts;
    for (unsigned i = 0; number == WORKGROUP_BARRIER && i < worker->wave_count; i++) {
        counts.members += worker->waves[i].state != WAVE_ENDED;
        counts.signals += worker->waves[i].barriers_signalled > worker->barriers_completed;
    }
    scalar_write(wave, &step->scalars[SLOT_DST],
                 VALID | counts.members << MEMBERS_AT | counts.signals << SIGNALS_AT |
                     allocated_barriers(wave->dispatch) / 4 << ALLOCATED_AT);
    sim_issue(wave, 1 << STREAM_SCALAR, 1 << STREAM_SCALAR);
}

/* Finds races on LDS between the waves of a work-group, in a launch that stands alone.  This tests
 * compilers, and so demands barriers and waits; checks/races.c tests programs.
 *
 * Each cell of LDS remembers which waves read and wrote it, and in which interval between
 * barriers.  A write reaches other waves only if it was waited for before the barrier.  A write
 * that changes nothing races with nothing, and an atomic conflicts only with plain writes, since
 * atomic loads are plain instructions.  Cells are dwords until an access needs them to be bytes.
 */
#include "sim/parts.h"

typedef struct {
    uint64_t write_interval, read_interval; /* barriers passed; 0 is never */
    uint64_t write_ticket;                  /* in the writer's `write_stream` */
    const Step *write_step, *read_step;
    uint32_t writers, readers; /* a bit a wave */
    Stream write_stream;
} Cell;

struct LdsHistory {
    Cell *cells;
    unsigned cell_shift;
};

static size_t dword_count(const Worker *worker)
{
    return divide_up(worker->lds.size, 4);
}

void sim_keep_lds_history(Worker *worker)
{
    const Dispatch *dispatch = worker->dispatch;
    if (worker->lds_history || dispatch->launch->allows_lds_races || dispatch->device ||
        dispatch->descriptor.fields[KD_NAMED_BARRIER_COUNT])
        return;
    worker->lds_history = arena_new(&worker->job.arena, LdsHistory);
    worker->lds_history->cells = arena_array(&worker->job.arena, Cell, dword_count(worker));
    worker->lds_history->cell_shift = 2;
}

static void split_cells(Worker *worker)
{
    LdsHistory *history = worker->lds_history;
    size_t bytes = 4 * dword_count(worker);
    Cell *cells = arena_array_raw(&worker->job.arena, Cell, bytes);
    for (size_t i = 0; i < bytes; i++)
        cells[i] = history->cells[i / 4];
    history->cells = cells;
    history->cell_shift = 0;
}

typedef struct {
    Wave *wave;
    unsigned lane;
    LdsUse use;
    uint32_t offset;
} LdsAccess;

static _Noreturn void fault_on_race(const LdsAccess *access, uint32_t others, const char *verb,
                                    const Step *step, const char *fix)
{
    sim_fault(access->wave, access->lane,
              "races on LDS byte %u with wave %u, which %s it by %s; %s", access->offset,
              trailing_zeros(others), verb, sim_describe_step(access->wave, step), fix);
}

/* A wave's own LDS instructions are in order with one another, but not with its loads into LDS. */
static void check_against_own_fill(const LdsAccess *access, const Cell *cell)
{
    const Wave *wave = access->wave;
    if (cell->write_stream != STREAM_LDS_IN_ORDER && access->use != LDS_FILL &&
        sim_is_outstanding(wave, cell->write_stream, cell->write_ticket))
        sim_fault(wave, access->lane, "uses LDS byte %u before a wait for %s, which loads it",
                  access->offset, sim_describe_step(wave, cell->write_step));
}

static void check_against_write(const LdsAccess *access, const Cell *cell, bool changes)
{
    const Wave *wave = access->wave;
    uint32_t others = cell->writers & ~(1u << wave->index);
    if (cell->write_interval < wave->worker->first_interval)
        return;
    if (!others)
        check_against_own_fill(access, cell);
    if (!others || (others != cell->writers && !changes))
        return;
    if (cell->write_interval >= wave->barriers_passed)
        fault_on_race(access, others, "wrote", cell->write_step, "put a barrier between them");
    const Wave *writer = &wave->worker->waves[trailing_zeros(others)];
    if (is_power_of_two(cell->writers) && cell->write_ticket > writer->released[cell->write_stream])
        fault_on_race(access, others, "wrote", cell->write_step,
                      "wait for that write before the barrier");
}

static void note_read(const LdsAccess *access, Cell *cell)
{
    const Wave *wave = access->wave;
    check_against_write(access, cell, false);
    if (cell->read_interval < wave->barriers_passed) {
        cell->read_interval = wave->barriers_passed;
        cell->readers = 0;
    }
    if (!cell->readers)
        cell->read_step = wave->step;
    cell->readers |= 1u << wave->index;
}

static void note_write(const LdsAccess *access, Cell *cell, bool changes)
{
    const Wave *wave = access->wave;
    uint32_t self = 1u << wave->index;
    if (!changes) {
        if (cell->write_interval == wave->barriers_passed)
            cell->writers |= self;
        return;
    }
    check_against_write(access, cell, true);
    if (cell->read_interval >= wave->barriers_passed && cell->readers & ~self)
        fault_on_race(access, cell->readers & ~self, "read", cell->read_step,
                      "put a barrier between them");
    cell->write_interval = wave->barriers_passed;
    cell->write_stream = access->use == LDS_FILL ? wave->step->load_stream : STREAM_LDS_IN_ORDER;
    cell->write_ticket = wave->waits.issued[cell->write_stream] + 1;
    cell->write_step = wave->step;
    cell->writers = self;
}

void sim_note_lds_access(Wave *wave, unsigned lane, LdsUse use, uint32_t offset, unsigned bytes,
                         const void *data)
{
    Worker *worker = wave->worker;
    LdsHistory *history = worker->lds_history;
    if (worker->has_lds_barrier)
        return;
    if (history->cell_shift && (offset | bytes) % 4)
        split_cells(worker);
    bytes = (unsigned)MIN(bytes, worker->lds.size - offset);
    bool writes = use == LDS_WRITE || use == LDS_FILL;
    bool changes = writes && memcmp(worker->lds.data + offset, data, bytes) != 0;
    LdsAccess access = {wave, lane, use, offset};
    for (; access.offset < offset + bytes; access.offset += 1u << history->cell_shift) {
        Cell *cell = &history->cells[access.offset >> history->cell_shift];
        if (writes)
            note_write(&access, cell, changes);
        else if (use == LDS_READ)
            note_read(&access, cell);
        else
            check_against_write(&access, cell, false);
    }
}

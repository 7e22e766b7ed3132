/* Tracks loads whose data a wait has not yet guaranteed.
 *
 * A load executes at once, but gets a ticket in its stream.  A wait for at most N outstanding
 * operations retires all but the last N tickets of an in-order stream, whatever else shares the
 * counter: were an earlier one still out, so would be the N after it.  The scalar stream finishes
 * in any order, so only a wait for zero retires anything.
 */
#include "sim/parts.h"
#include "sim/timing.h"

static Counter stream_counter(const Target *target, Stream stream)
{
    switch (stream) {
    case STREAM_VECTOR_IN_ORDER:
        return COUNTER_LOAD;
    case STREAM_STORE_IN_ORDER:
        return COUNTER_STORE;
    case STREAM_LDS_IN_ORDER:
        return COUNTER_DS;
    case STREAM_SAMPLE_IN_ORDER:
        return COUNTER_SAMPLE;
    case STREAM_ASYNC_LOAD_IN_ORDER:
    case STREAM_ASYNC_STORE_IN_ORDER:
        return COUNTER_ASYNC;
    case STREAM_TENSOR_IN_ORDER:
        return COUNTER_TENSOR;
    case STREAM_PARAMETER_IN_ORDER:
        return COUNTER_EXPORT;
    default:
        return target_has(target, FEATURE_SPLIT_COUNTERS) ? COUNTER_SCALAR : COUNTER_DS;
    }
}

void sim_reset_waits(Waits *waits)
{
    memset(waits->issued, 0, sizeof waits->issued);
    memset(waits->retired, 0, sizeof waits->retired);
    memset(waits->may_be_pending, 0, sizeof waits->may_be_pending);
    waits->filter = (RegisterFilter){0};
}

void sim_issue(Wave *wave, unsigned counted, unsigned awaited)
{
    Waits *waits = &wave->waits;
    const Step *step = wave->step;
    each_lane (stream, counted)
        waits->issued[stream]++;
    for (unsigned i = step->read_count; i < step->register_count; i++) {
        unsigned reg = step->registers[i];
        PendingLoad *load = &waits->loads[reg];
        waits->may_be_pending[reg / 64] |= UINT64_C(1) << reg % 64;
        register_filter_add(&waits->filter, reg);
        load->step = step;
        load->streams = awaited;
        load->spoiling.cause = NULL;
        each_lane (stream, awaited)
            load->tickets[stream] = waits->issued[stream];
    }
    if (wave->clock)
        timing_issue_memory(wave, counted, awaited);
}

void sim_wait(Wave *wave, const WaitCounts *wait)
{
    Waits *waits = &wave->waits;
    for (Stream stream = 0; stream < STREAM_COUNT; stream++) {
        if (waits->issued[stream] == waits->retired[stream])
            continue;
        unsigned count = wait->counts[stream_counter(&wave->dispatch->target, stream)];
        if (count == NO_WAIT || (count && stream == STREAM_SCALAR))
            continue;
        if (waits->issued[stream] > waits->retired[stream] + count)
            waits->retired[stream] = waits->issued[stream] - count;
        if (wave->clock)
            timing_wait(wave, stream);
    }
}

bool sim_is_outstanding(const Wave *wave, Stream stream, uint64_t ticket)
{
    if (ticket <= wave->waits.retired[stream])
        return false;
    /* A full counter holds up the next instruction, which acts as a wait. */
    const Target *target = &wave->dispatch->target;
    return stream == STREAM_SCALAR || wave->waits.issued[stream] - ticket <
                                          isa_counter_limit(target, stream_counter(target, stream));
}

/* GFX12 counts vector loads in order, but may write their registers in any. */
static bool overwrites_in_order(const Wave *wave, Stream stream)
{
    if (stream != wave->step->load_stream || stream == STREAM_SCALAR)
        return false;
    bool is_vector = stream == STREAM_VECTOR_IN_ORDER || stream == STREAM_SAMPLE_IN_ORDER;
    return !is_vector || wave->dispatch->target.generation < GFX12;
}

static _Noreturn void fault_on_register(const Wave *wave, unsigned reg, const char *verb,
                                        Stream stream)
{
    static const char old_names[COUNTER_COUNT][8] = {
        [COUNTER_LOAD] = "vmcnt", [COUNTER_DS] = "lgkmcnt", [COUNTER_EXPORT] = "expcnt"};
    static const char split_names[COUNTER_COUNT][12] = {[COUNTER_LOAD] = "loadcnt",
                                                        [COUNTER_DS] = "dscnt",
                                                        [COUNTER_SCALAR] = "kmcnt",
                                                        [COUNTER_SAMPLE] = "samplecnt",
                                                        [COUNTER_EXPORT] = "expcnt"};
    const Target *target = &wave->dispatch->target;
    const PendingLoad *load = &wave->waits.loads[reg];
    Counter counter = stream_counter(target, stream);
    unsigned count = stream == STREAM_SCALAR
                         ? 0
                         : (unsigned)(wave->waits.issued[stream] - load->tickets[stream]);

    Buffer name = {.arena = &wave->worker->job.arena}, wait = name;
    sim_print_register(reg, &name);
    if (target_has(target, FEATURE_SPLIT_COUNTERS))
        buffer_format(&wait, "s_wait_%s %u", split_names[counter], count);
    else
        buffer_format(&wait, "s_waitcnt %s(%u)", old_names[counter], count);
    sim_fault(wave, WHOLE_WAVE, "%s %.*s before a wait for %s, which loads it; put `%.*s` first",
              verb, STR_ARGS(buffer_view(&name)), sim_describe_step(wave, load->step),
              STR_ARGS(buffer_view(&wait)));
}

static bool may_be_pending(const Waits *waits, unsigned reg)
{
    return waits->may_be_pending[reg / 64] >> reg % 64 & 1;
}

static _Noreturn void fault_on_spoiled_load(const Wave *wave, unsigned reg)
{
    const PendingLoad *load = &wave->waits.loads[reg];
    const Step *store = load->spoiling.store;
    Buffer name = {.arena = &wave->worker->job.arena};
    sim_print_register(reg, &name);
    sim_fault(wave, WHOLE_WAVE, "reads %.*s, which %s may have loaded wrongly: %s%s",
              STR_ARGS(buffer_view(&name)), sim_describe_step(wave, load->step),
              store ? sim_describe_step(wave, store) : "", load->spoiling.cause);
}

void sim_check_register(Wave *wave, unsigned reg, bool is_write)
{
    Waits *waits = &wave->waits;
    if (!may_be_pending(waits, reg))
        return;
    each_lane (stream, waits->loads[reg].streams) {
        if (sim_is_outstanding(wave, stream, waits->loads[reg].tickets[stream]) &&
            !(is_write && overwrites_in_order(wave, stream)))
            fault_on_register(wave, reg, is_write ? "writes" : "reads", stream);
    }
    if (!is_write && waits->loads[reg].spoiling.cause)
        fault_on_spoiled_load(wave, reg);
    waits->may_be_pending[reg / 64] &= ~(UINT64_C(1) << reg % 64);
}

void sim_check_registers(Wave *wave, const Step *step)
{
    Waits *waits = &wave->waits;
    for (unsigned i = 0; i < step->register_count; i++) {
        if (may_be_pending(waits, step->registers[i]))
            sim_check_register(wave, step->registers[i], i >= step->read_count);
    }
    RegisterFilter filter = {0};
    for (size_t i = 0; i < REG_VGPR0 / 64; i++)
        filter.scalars |= waits->may_be_pending[i];
    for (size_t i = REG_VGPR0 / 64; i < REG_COUNT / 64; i++)
        filter.vectors |= waits->may_be_pending[i];
    waits->filter = filter;
}

void sim_check_nothing_pending(Wave *wave)
{
    const Waits *waits = &wave->waits;
    for (unsigned reg = 0; reg < REG_COUNT; reg++) {
        each_lane (stream, may_be_pending(waits, reg) ? waits->loads[reg].streams : 0) {
            if (sim_is_outstanding(wave, stream, waits->loads[reg].tickets[stream]))
                fault_on_register(wave, reg, "leads to the epilog, which gets", stream);
        }
    }
}

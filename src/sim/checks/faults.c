/* The checks that need no watch: bounds, freed memory, deadlock and leaks. */
#include "sim/checks/watch.h"

static Check check_for(const Allocation *allocation, uint64_t address)
{
    bool is_inside = allocation && address - allocation->region.address < allocation->size;
    return is_inside && allocation->is_freed ? CHECK_USE_AFTER_FREE : CHECK_OUT_OF_BOUNDS;
}

void watch_read_past_end(Wave *wave, unsigned lane, const Access *access, const Region *region,
                         uint64_t address)
{
    bool is_lds = region == &wave->worker->lds;
    if (!access->has_result || (!is_lds && !device_find(wave->dispatch->device, address)))
        return;
    lane = witness_now(wave, lane, NULL).lane;
    for (unsigned done = 0; done < access->bytes; done += 4)
        if (address + done - region->address >= region->size)
            taint_register(wave, access->result + done / 4, lane,
                           (Taint){wave->step, address + done, lane, is_lds, .is_beyond = true});
}

static const char *describe_stray(Wave *wave, const Region *region, uint64_t address)
{
    enum { NULL_PAGE_BYTES = 1 << 20 };
    const Dispatch *dispatch = wave->dispatch;
    Arena *arena = &wave->worker->job.arena;
    const Allocation *allocation = device_find(dispatch->device, address);
    if (allocation || region == &wave->worker->lds)
        return describe_memory(arena, dispatch, allocation, address);
    if (region)
        return str_format(arena, "offset %lld of %s, which has %llu bytes",
                          (long long)(address - region->address), region->name,
                          (unsigned long long)region->size)
            .data;
    allocation = device_find_below(dispatch->device, address);
    if (allocation && allocation->kind == MEMORY_ATTACHED &&
        address - allocation->first < 2 * allocation->size + NULL_PAGE_BYTES)
        return describe_memory(arena, dispatch, allocation, address);
    return str_format(arena, "address %#llx, which %s", (unsigned long long)address,
                      address < NULL_PAGE_BYTES
                          ? "is near the null pointer"
                          : "is near no allocation; is it memory of the host?")
        .data;
}

void checks_stray_access(Wave *wave, unsigned lane, const Access *access, const Region *region,
                         uint64_t address)
{
    /* A GPU gives zeros past the end of LDS, and both compilers and merge loops read ahead there.
     */
    if (region == &wave->worker->lds && access->kind == ACCESS_LOAD) {
        if (wave->watch)
            watch_read_past_end(wave, lane, access, region, address);
        return;
    }
    Check check = check_for(device_find(wave->dispatch->device, address), address);
    if (checks_verdict(wave, check, wave->step, NULL) == VERDICT_SUPPRESSED)
        return;
    Str deed = str_format(&wave->worker->job.arena, "%s %u byte%s %s", sim_access_verb(access),
                          access->bytes, access->bytes == 1 ? "" : "s",
                          check == CHECK_USE_AFTER_FREE ? "of freed memory" : "out of bounds");
    checks_report_and_stop(wave, &(Finding){check, witness_now(wave, lane, deed.data),
                                            .memory = describe_stray(wave, region, address)});
}

void checks_deadlock(Wave *wave, const char *cause)
{
    if (checks_verdict(wave, CHECK_DEADLOCK, wave->step, NULL) != VERDICT_SUPPRESSED)
        checks_report_and_stop(wave,
                               &(Finding){CHECK_DEADLOCK, witness_now(wave, WHOLE_WAVE, cause)});
}

void checks_stop(const Wave *wave, unsigned lane, Str cause)
{
    Buffer deed = {.arena = &wave->worker->job.arena};
    buffer_text(&deed, "reaches `");
    sim_print_step(wave->dispatch, wave->step, &deed);
    buffer_format(&deed, "`, which %.*s%c", STR_ARGS(cause), '\0');
    checks_report_and_stop(wave, &(Finding){CHECK_COUNT, witness_now(wave, lane, deed.data)});
    job_abandon(&wave->worker->job);
}

static bool is_wanted(const Device *device, Check check, const Allocation *allocation)
{
    return check_is_on(&device->checks, check) &&
           !checks_suppress(&device->checks, check, allocation->origin);
}

bool checks_stray_host_access(Job *job, const Device *device, const Allocation *allocation,
                              const char *verb, uint64_t address, uint64_t size)
{
    bool is_fault = check_for(allocation, address) == CHECK_USE_AFTER_FREE &&
                    is_wanted(device, CHECK_USE_AFTER_FREE, allocation);
    report(job, SEVERITY_ERROR, NOWHERE, "the host %s %llu bytes at %s%s", verb,
           (unsigned long long)size, describe_memory(&job->arena, NULL, allocation, address),
           is_fault ? " [use-after-free]" : "");
    return is_fault;
}

void checks_find_leaks(Job *job, const Device *device)
{
    for (size_t i = 0; i < device->allocation_count; i++) {
        const Allocation *allocation = device->allocations[i];
        if (!allocation->is_freed && allocation->number && allocation->kind != MEMORY_ATTACHED &&
            is_wanted(device, CHECK_LEAK, allocation))
            report(job, SEVERITY_ERROR, NOWHERE,
                   "allocation %llu (%s), of %llu bytes, is never freed [%s]",
                   (unsigned long long)allocation->number, allocation->origin,
                   (unsigned long long)allocation->size, check_name(CHECK_LEAK));
    }
}

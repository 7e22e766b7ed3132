/* What the checks need to hear of the host's own use of a device's memory. */
#ifndef WAVEC_SIM_CHECKS_HOST_H
#define WAVEC_SIM_CHECKS_HOST_H

#include "sim/device/device.h"

/* ---- unwritten.c ---- */

/* The bytes lie within the allocation.  These two return false if there is no memory. */
bool unwritten_clear(Allocation *allocation, uint64_t offset, uint64_t size);
/* After a copy within the device, the bytes are as written as their source. */
bool unwritten_copy(Allocation *to, uint64_t to_offset, const Allocation *from,
                    uint64_t from_offset, uint64_t size);

/* ---- faults.c ---- */

/* Reports an access that leaves the allocation.  True if it is a use after free, and not just a
 * wrong argument. */
bool checks_stray_host_access(Job *job, const Device *device, const Allocation *allocation,
                              const char *verb, uint64_t address, uint64_t size);
void checks_find_leaks(Job *job, const Device *device);

#endif

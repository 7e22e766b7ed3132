/* Runs a kernel that was built for the host, with a coroutine for each work-item.
 *
 * Usage: host LIBRARY KERNEL ITEMS OUTPUT_BYTES ARGUMENT... <INPUT >OUTPUT
 */
#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <ucontext.h>

enum { MOST_ITEMS = 256, STACK_BYTES = 1 << 19, ARGUMENT_COUNT = 4, FIRST_ARGUMENT = 5 };

static void (*kernel)(void *in, void *out, unsigned, unsigned, unsigned, unsigned);
static _Alignas(64) char input[1 << 21], output[1 << 25];
static unsigned arguments[ARGUMENT_COUNT], item, count, finished;
static ucontext_t scheduler, items[MOST_ITEMS];

unsigned host_item(void) __asm__("host.workitem.id.x");
void host_barrier(void) __asm__("host.s.barrier");

unsigned host_item(void)
{
    return item;
}

void host_barrier(void)
{
    swapcontext(&items[item], &scheduler);
}

/* ---- Exchanges between lanes, which all work-items come to together ---- */

unsigned host_dpp(unsigned old, unsigned value, unsigned control, unsigned rows, unsigned banks,
                  bool fills_zero) __asm__("host.update.dpp.i32");
unsigned host_swizzle(unsigned value, unsigned pattern) __asm__("host.ds.swizzle");
unsigned host_permute(unsigned address, unsigned value) __asm__("host.ds.bpermute");
unsigned host_count_lanes(unsigned mask, unsigned base) __asm__("host.mbcnt.lo");
unsigned host_read_lane(unsigned value, unsigned lane) __asm__("host.readlane.i32");
unsigned host_least(unsigned value) __asm__("host.wave.reduce.umin.i32");
unsigned host_greatest(unsigned value) __asm__("host.wave.reduce.umax.i32");

/* The value that work-item `source` offers, or `otherwise` if there is no such work-item. */
static unsigned exchange(unsigned value, unsigned source, unsigned otherwise)
{
    static unsigned offers[MOST_ITEMS];
    offers[item] = value;
    host_barrier();
    value = source < count ? offers[source] : otherwise;
    host_barrier();
    return value;
}

/* Within a row of 16 lanes; outside 0 to 15 if there is none. */
static unsigned dpp_source(unsigned control, unsigned lane)
{
    unsigned distance = control % 16;
    switch (control / 16) {
    case 0x10:
        return lane + distance;
    case 0x11:
        return lane - distance;
    case 0x12:
        return (lane - distance) % 16;
    case 0x14:
        return lane ^ (distance ? 7 : 15);
    default:
        return lane / 4 * 4 + (control >> lane % 4 * 2) % 4;
    }
}

unsigned host_dpp(unsigned old, unsigned value, unsigned control, unsigned rows, unsigned banks,
                  bool fills_zero)
{
    unsigned source = dpp_source(control, item % 16);
    value = exchange(value, source < 16 ? item / 16 * 16 + source : count, fills_zero ? 0 : old);
    return rows >> item / 16 % 4 & banks >> item / 4 % 4 & 1 ? value : old;
}

unsigned host_swizzle(unsigned value, unsigned pattern)
{
    unsigned lane = (((item & pattern) | pattern >> 5) ^ pattern >> 10) % 32;
    return exchange(value, item / 32 * 32 + lane, 0);
}

unsigned host_permute(unsigned address, unsigned value)
{
    return exchange(value, item / 32 * 32 + address / 4 % 32, 0);
}

/* An exchange counts from 64.  Other code counts from 0, and takes its work-item for a wave. */
unsigned host_count_lanes(unsigned mask, unsigned base)
{
    (void)mask;
    return base ? base + item % 32 : 0;
}

unsigned host_read_lane(unsigned value, unsigned lane)
{
    return exchange(value, lane, 0);
}

unsigned host_greatest(unsigned value)
{
    unsigned greatest = 0;
    for (unsigned lane = 0; lane < count; lane++) {
        unsigned other = exchange(value, lane, 0);
        greatest = other > greatest ? other : greatest;
    }
    return greatest;
}

unsigned host_least(unsigned value)
{
    return ~host_greatest(~value);
}

/* ---- The launch ---- */

static void run_item(void)
{
    kernel(input, output, arguments[0], arguments[1], arguments[2], arguments[3]);
    finished++;
}

int main(int argc, char **argv)
{
    if (argc != FIRST_ARGUMENT + ARGUMENT_COUNT)
        return 2;
    void *library = dlopen(argv[1], RTLD_NOW);
    kernel = library ? dlsym(library, argv[2]) : NULL;
    if (!kernel) {
        fprintf(stderr, "%s\n", dlerror());
        return 1;
    }
    count = strtoul(argv[3], NULL, 10);
    for (unsigned i = 0; i < ARGUMENT_COUNT; i++)
        arguments[i] = strtoul(argv[FIRST_ARGUMENT + i], NULL, 10);
    if (!fread(input, 1, sizeof input, stdin))
        return 1;

    for (item = 0; item < count; item++) {
        getcontext(&items[item]);
        items[item].uc_stack = (stack_t){.ss_sp = malloc(STACK_BYTES), .ss_size = STACK_BYTES};
        items[item].uc_link = &scheduler;
        makecontext(&items[item], run_item, 0);
    }
    /* All work-items pass the same barriers, so they end in the same round. */
    while (!finished) {
        for (item = 0; item < count; item++)
            swapcontext(&scheduler, &items[item]);
    }
    return !fwrite(output, strtoul(argv[4], NULL, 10), 1, stdout);
}

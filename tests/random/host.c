/* Runs a kernel that was built for the host, with a coroutine for each work-item.
 *
 * Usage: host LIBRARY KERNEL ITEMS OUTPUT_BYTES ARGUMENT... <INPUT >OUTPUT
 */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <ucontext.h>

enum { MOST_ITEMS = 256, STACK_BYTES = 1 << 19, ARGUMENT_COUNT = 4, FIRST_ARGUMENT = 5 };

static void (*kernel)(void *in, void *out, unsigned, unsigned, unsigned, unsigned);
static _Alignas(64) char input[1 << 16], output[1 << 20];
static unsigned arguments[ARGUMENT_COUNT], item, finished;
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
    unsigned count = strtoul(argv[3], NULL, 10);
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

// The programs of device.py.  Usage: PROGRAM NAME.  Prints the seconds of processor time that its
// launches took, their number, and the bytes of device memory.
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "../tests/lit/Inputs/bare-hip.h"

#define GROUP __builtin_amdgcn_workgroup_id_x()

struct dim3 {
    u32 x, y = 1, z = 1;
    dim3(u32 x) : x(x) {}
};

extern "C" {
int __hipPushCallConfiguration(dim3, dim3, u64 = 0, void * = 0);
int hipLaunchKernel(const void *, dim3, dim3, void **, u64, void *);
int hipMalloc(u32 **, u64);
int hipMemset(void *, int, u64);
}

constexpr u32 THREADS = 256, SIDE = 512, TILE = 16, LONG = 1 << 23;

KERNEL empty(u32 *, u32 *, u32 *) {}

KERNEL saxpy(u32 *x, u32 *y, u32 *)
{
    y[GROUP * THREADS + ID] += 3 * x[GROUP * THREADS + ID];
}

KERNEL in_place(u32 *x, u32 *, u32 *)
{
    x[GROUP * THREADS + ID] += ID + 1;
}

KERNEL matmul(u32 *a, u32 *b, u32 *c)
{
    SHARED u32 rows[TILE][TILE], columns[TILE][TILE];
    u32 x = ID % TILE, y = ID / TILE, sum = 0;
    u32 column = GROUP % (SIDE / TILE) * TILE + x, row = GROUP / (SIDE / TILE) * TILE + y;
    for (u32 start = 0; start < SIDE; start += TILE) {
        rows[y][x] = a[row * SIDE + start + x] + start;
        columns[y][x] = b[(start + y) * SIDE + column] + start;
        synchronise();
        for (u32 i = 0; i < TILE; i++)
            sum += rows[y][i] * columns[i][x];
        synchronise();
    }
    c[row * SIDE + column] = sum;
}

KERNEL histogram(u32 *x, u32 *, u32 *)
{
    SHARED u32 bins[THREADS];
    u32 *own = x + GROUP * THREADS + ID;
    bins[ID] = 0;
    synchronise();
    __hip_atomic_fetch_add(bins + (*own + ID * ID) % THREADS, 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
    synchronise();
    *own = bins[ID];
}

int main(int, char **words)
{
    const struct {
        const char *name;
        void (*kernel)(u32 *, u32 *, u32 *);
        u32 items, arrays, launches;
    } programs[] = {
        {"empty", empty, THREADS, 1, 20000},   {"saxpy", saxpy, LONG, 2, 1},
        {"in_place", in_place, LONG, 1, 1},    {"matmul", matmul, SIDE * SIDE, 3, 1},
        {"histogram", histogram, LONG, 1, 1},
    };
    for (auto program : programs) {
        if (strcmp(program.name, words[1]) != 0)
            continue;
        u32 *arrays[3] = {};
        void *arguments[] = {arrays, arrays + 1, arrays + 2};
        for (u32 i = 0; i < program.arrays; i++)
            hipMalloc(arrays + i, 4 * program.items), hipMemset(arrays[i], 1, 4 * program.items);
        clock_t start = clock();
        for (u32 i = 0; i < program.launches; i++)
            if (hipLaunchKernel((void *)program.kernel, program.items / THREADS, THREADS, arguments, 0, 0))
                return 1;
        printf("%f %u %u\n", double(clock() - start) / CLOCKS_PER_SEC, program.launches,
               4 * program.items * program.arrays);
    }
}

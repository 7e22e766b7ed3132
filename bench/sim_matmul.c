/* An f32 matrix multiply, one dot product for each element, for sim_speed.py to build twice:
 * as a GPU kernel, and as a host program that reads A and B and writes C.
 */
/* A power of two would make the host miss its caches, and flatter the simulator. */
enum { SIZE = 400, TILE = 16 };

/* Unsigned indices may wrap, which costs the GPU a 64-bit sum for each address. */
#ifndef INDEX
#define INDEX int
#endif

static inline float element(const float *a, const float *b, INDEX row, INDEX column)
{
    float sum = 0;
    for (INDEX k = 0; k < SIZE; k++)
        sum += a[row * SIZE + k] * b[k * SIZE + column];
    return sum;
}

#ifdef __AMDGCN__

__attribute__((amdgpu_kernel, visibility("protected"))) void matmul(float *c, const float *a,
                                                                    const float *b)
{
    int column = __builtin_amdgcn_workgroup_id_x() * TILE + __builtin_amdgcn_workitem_id_x();
    int row = __builtin_amdgcn_workgroup_id_y() * TILE + __builtin_amdgcn_workitem_id_y();
    c[row * SIZE + column] = element(a, b, row, column);
}

#else

#include <stdio.h>

int main(void)
{
    static float a[SIZE * SIZE], b[SIZE * SIZE], c[SIZE * SIZE];
    if (fread(a, sizeof a, 1, stdin) != 1 || fread(b, sizeof b, 1, stdin) != 1)
        return 1;
    for (int row = 0; row < SIZE; row++) {
        for (int column = 0; column < SIZE; column++)
            c[row * SIZE + column] = element(a, b, row, column);
    }
    return fwrite(c, sizeof c, 1, stdout) != 1;
}

#endif

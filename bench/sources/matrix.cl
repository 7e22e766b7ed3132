// A half-precision product on the matrix cores of gfx942 or gfx1100.
#include "common.h"

#ifdef __gfx942__
typedef half4 Fragment;
typedef float4 Sums;
#define MULTIPLY(a, b, c) __builtin_amdgcn_mfma_f32_16x16x16f16(a, b, c, 0, 0, 0)
#else
typedef half16 Fragment;
typedef float8 Sums;
#define MULTIPLY(a, b, c) __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(a, b, c)
#endif

KERNEL(64, 1) void matrix(global half *restrict c, global const Fragment *restrict a,
                          global const half *restrict b)
{
    enum { DEPTH = sizeof(Fragment) / 2, COUNT = sizeof(Sums) / 4 };
    Sums sums[2][4] = {0};
    int lane = ITEM_X % 16, first = ITEM_X / 16 * DEPTH % 16;
    for (int k = 0; k < 1024; k += 16) {
        UNROLL for (int j = 0; j < 4; j++) {
            Fragment column;
            UNROLL for (int i = 0; i < DEPTH; i++)
                column[i] = b[(k + first + i) * 1024 + GROUP_X * 64 + j * 16 + lane];
            UNROLL for (int i = 0; i < 2; i++)
                sums[i][j] = MULTIPLY(a[((GROUP_Y * 32 + i * 16 + lane) * 1024 + k + first) / DEPTH],
                                      column, sums[i][j]);
        }
    }
    UNROLL for (int i = 0; i < 8 * COUNT; i++)
        c[(GROUP_Y * 32 + i / 4) * 1024 + GROUP_X * 64 + i % 4 * 16 + lane] =
            sums[i / COUNT / 4][i / COUNT % 4][i % COUNT];
}

// A matrix product with an 8x8 tile in registers, staged through LDS.
#include "common.h"

KERNEL(8, 8) void gemm(global float *restrict c, global const float4 *restrict a,
                       global const float4 *restrict b, int size)
{
    local float4 tile_a[64], tile_b[64];
    float sums[8][8] = {0};
    int item = ITEM_Y * 8 + ITEM_X, quads = size / 4;
    for (int k = 0; k < size; k += 4) {
        tile_a[item] = a[(GROUP_Y * 64 + item) * quads + k / 4];
        tile_b[item] = b[(k + item / 16) * quads + GROUP_X * 16 + item % 16];
        synchronise();
        UNROLL for (int step = 0; step < 4; step++)
            UNROLL for (int i = 0; i < 8; i++)
                UNROLL for (int j = 0; j < 8; j++)
                    sums[i][j] += tile_a[ITEM_Y * 8 + i][step] *
                                  tile_b[step * 16 + ITEM_X * 2 + j / 4][j % 4];
        synchronise();
    }
    global float *corner = c + (GROUP_Y * 64 + ITEM_Y * 8) * size + GROUP_X * 64 + ITEM_X * 8;
    UNROLL for (int i = 0; i < 8; i++)
        UNROLL for (int j = 0; j < 8; j++)
            corner[i * size + j] = sums[i][j];
}

// A padded 3x3 convolution, whose loads have conditions.
#include "common.h"

KERNEL(8, 8) void convolution(global float *restrict out, global const half *restrict in,
                              global const float *restrict weights)
{
    int x = (GROUP_X * 8 + ITEM_X) * 2, y = GROUP_Y * 8 + ITEM_Y;
    float sums[4][2] = {0};
    for (int channel = 0; channel < 24; channel++) {
        UNROLL for (int row = -1; row < 2; row++) {
            float pixels[4];
            UNROLL for (int i = 0; i < 4; i++) {
                bool is_inside = (uint)(x + i - 1) < 56 & (uint)(y + row) < 56;
                pixels[i] = is_inside ? in[(channel * 56 + y + row) * 56 + x + i - 1] : 0;
            }
            UNROLL for (int i = 0; i < 24; i++)
                sums[i / 6][i % 2] += pixels[i % 2 + i / 2 % 3] *
                                      weights[(i / 6 * 24 + channel) * 9 + row * 3 + 3 + i / 2 % 3];
        }
    }
    UNROLL for (int i = 0; i < 8; i++)
        out[(i / 2 * 56 + y) * 56 + x + i % 2] = MAX(sums[i / 2][i % 2], 0.0f);
}

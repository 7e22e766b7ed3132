// Two reductions through LDS, with a divergent tail.
#include "common.h"

INLINE float reduce(local float *shared, float value, bool is_maximum)
{
    shared[ITEM_X] = value;
    synchronise();
    if (ITEM_X == 0) {
        UNROLL for (int i = 1; i < 16; i++)
            value = is_maximum ? MAX(value, shared[i]) : value + shared[i];
        shared[16] = value;
    }
    synchronise();
    return shared[16];
}

KERNEL(16, 1) void softmax(global float *restrict out, global const float *restrict in, int width)
{
    local float shared[17];
    int row = GROUP_X * width;
    float highest = -__builtin_inff(), total = 0;
    for (int i = ITEM_X; i < width; i += 16)
        highest = MAX(highest, in[row + i]);
    highest = reduce(shared, highest, true);
    for (int i = ITEM_X; i < width; i += 16)
        total += __builtin_exp2f((in[row + i] - highest) * 1.442695f);
    total = reduce(shared, total, false);
    for (int i = ITEM_X; i < width; i += 16)
        out[row + i] = __builtin_exp2f((in[row + i] - highest) * 1.442695f) / total;
}

// Small kernels of the kinds that a tensor library generates, over every type of element.
#include "common.h"

#define FIRST_OF_FOUR (GROUP_X * 256 + ITEM_X * 4)
#define EACH_OF_FOUR(name, From, To, expression)                                             \
    KERNEL(64, 1) void name(global To *restrict out, global const From *restrict left,       \
                            global const From *restrict right)                               \
    {                                                                                        \
        generic const From *xs = left, *ys = right;                                          \
        UNROLL for (int i = 0; i < 4; i++) {                                                 \
            From x = xs[FIRST_OF_FOUR + i], y = ys[FIRST_OF_FOUR + i];                       \
            out[FIRST_OF_FOUR + i] = (To)(expression);                                       \
        }                                                                                    \
    }

EACH_OF_FOUR(mix_bytes, char, uchar, x < y ? x * y + 3 : (x ^ y) >> 1)
EACH_OF_FOUR(divide_shorts, short, short, x / 7 + y % 5)
EACH_OF_FOUR(divide_integers, int, int, x / y + (uint)x % (uint)y)
EACH_OF_FOUR(mix_longs, long, long, MAX(x * y, x - y) ^ (x >> (y & 31)))
EACH_OF_FOUR(divide_doubles, double, double, __builtin_sqrt(__builtin_fabs(x)) / y + __builtin_trunc(x))
EACH_OF_FOUR(doubles_to_longs, double, ulong, x != y ? x : -y)
EACH_OF_FOUR(longs_to_floats, long, float, (float)x + (float)(ulong)y)
EACH_OF_FOUR(floats_to_bytes, float, char, __builtin_log2f(x) / __builtin_sqrtf(y))
EACH_OF_FOUR(mix_halves, half, half, x > 0 ? x * y : x / y - (half)1)
EACH_OF_FOUR(compare_floats, float, uchar, (x < y) != (x == 0 || y != y))
EACH_OF_FOUR(round_to_bfloat, float, ushort,
             (__builtin_astype(x + y, uint) + 0x7fff + (__builtin_astype(x + y, uint) >> 16 & 1)) >> 16)

KERNEL(32, 1) void running_sum(global int *restrict out, global const int *restrict in)
{
    int index = GROUP_X * 32 + ITEM_X, sum = 0;
    for (int step = 0; step < 64; step++) {
        UNROLL for (int i = 0; i < 4; i++) {
            int at = index + 4 * step + i - 255;
            sum += at >= 0 ? in[at] : 0;
        }
    }
    out[index] = sum;
}

KERNEL(16, 1) void dot_bytes(global int *restrict out, global const char *restrict left,
                             global const char *restrict right)
{
    local int partial[16];
    int sum = 0;
    for (int step = 0; step < 32; step++) {
        UNROLL for (int i = 0; i < 8; i++)
            sum += left[ITEM_X * 256 + 8 * step + i] * right[(8 * step + i) * 64 + GROUP_X];
    }
    partial[ITEM_X] = sum;
    synchronise();
    if (ITEM_X == 0) {
        for (int i = 1; i < 16; i++)
            sum += partial[i];
        out[GROUP_X] = sum;
    }
}

// An element-wise kernel of about 100 instructions.
#include "common.h"

KERNEL(64, 1) void gelu(global half4 *restrict out, global const half4 *restrict in,
                        global const float4 *restrict bias)
{
    int index = GROUP_X * 64 + ITEM_X;
    half4 values = in[index];
    float4 shift = bias[index % 192];
    UNROLL for (int i = 0; i < 4; i++) {
        float x = (float)values[i] + shift[i];
        float inner = 2.3022082f * (x + 0.044715f * x * x * x);
        float gate = 1.0f / (1.0f + __builtin_exp2f(-inner));
        values[i] = (half)CLAMP(x * gate, -65504.0f, 65504.0f);
    }
    out[index] = values;
}

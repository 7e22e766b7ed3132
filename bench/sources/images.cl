// A module of many image kernels: bounds checks, bytes, vectors, atomics and short loops.
#include "common.h"

#define PIXEL_OR_RETURN                \
    int x = GLOBAL_X, y = GLOBAL_Y;    \
    if (x >= width || y >= height)     \
        return

INLINE float4 sample(global const float4 *image, int x, int y, int width, int height)
{
    return image[CLAMP(y, 0, height - 1) * width + CLAMP(x, 0, width - 1)];
}

INLINE uchar to_byte(float value)
{
    return (uchar)CLAMP(__builtin_rintf(value), 0.0f, 255.0f);
}

#define FROM_YUV(name, channels, blue)                                                          \
    kernel void name(global uchar *out, global const uchar *in, int stride, int width, int height) \
    {                                                                                           \
        PIXEL_OR_RETURN;                                                                        \
        global const uchar *chroma = in + (2 * height + y) * stride + 2 * x;                    \
        float u = chroma[0] - 128.0f, v = chroma[1] - 128.0f;                                   \
        UNROLL for (int i = 0; i < 4; i++) {                                                    \
            int place = (2 * y + i / 2) * stride + 2 * x + i % 2;                               \
            float luma = MAX(in[place] - 16.0f, 0.0f) * 1.164f;                                 \
            out[place * channels + 2 - blue] = to_byte(luma + 1.596f * v);                      \
            out[place * channels + 1] = to_byte(luma - 0.813f * v - 0.391f * u);                \
            out[place * channels + blue] = to_byte(luma + 2.018f * u);                          \
        }                                                                                       \
    }
FROM_YUV(to_rgb, 3, 2)
FROM_YUV(to_bgra, 4, 0)

kernel void bilateral(global float4 *out, global const float4 *in, int width, int height, int radius,
                      float spread)
{
    PIXEL_OR_RETURN;
    float4 centre = in[y * width + x], sum = 0;
    float total = 0;
    for (int dy = -radius; dy <= radius; dy++) {
        for (int dx = -radius; dx <= radius; dx++) {
            float4 other = sample(in, x + dx, y + dy, width, height), away = other - centre;
            float distance = away.x * away.x + away.y * away.y + away.z * away.z;
            if (distance > 9 * spread)
                continue;
            float weight = __builtin_expf(-distance / spread - (dx * dx + dy * dy) * 0.1f);
            sum += weight * other;
            total += weight;
        }
    }
    out[y * width + x] = sum / total;
}

kernel void shrink(global float4 *out, global const float4 *in, int width, int height)
{
    const float taps[5] = {0.0625f, 0.25f, 0.375f, 0.25f, 0.0625f};
    PIXEL_OR_RETURN;
    float4 sum = 0;
    UNROLL for (int i = 0; i < 25; i++)
        sum += taps[i / 5] * taps[i % 5] *
               sample(in, 2 * x + i % 5 - 2, 2 * y + i / 5 - 2, 2 * width, 2 * height);
    out[y * width + x] = sum;
}

kernel void blend(global float4 *out, global const float4 *in, global const uchar *modes, int width,
                  int height, float opacity)
{
    PIXEL_OR_RETURN;
    float4 a = in[y * width + x], b = out[y * width + x], mixed;
    switch (modes[y * width + x]) {
    case 0: mixed = a * b; break;
    case 1: mixed = 1 - (1 - a) * (1 - b); break;
    case 2: mixed = MIN(a, b); break;
    case 3: mixed = __builtin_elementwise_abs(a - b); break;
    case 4: mixed = a.x > 0.5f ? 1 - 2 * (1 - a) * (1 - b) : 2 * a * b; break;
    case 5: mixed = __builtin_elementwise_sqrt(a * b); break;
    case 7: mixed = a / (b + 1e-6f); break;
    default: mixed = b;
    }
    out[y * width + x] = a + opacity * (mixed - a);
}

kernel void histogram(global uint *bins, global const ushort *in, int width, int height, int buckets)
{
    local uint counts[256];
    int item = ITEM_Y * 16 + ITEM_X;
    counts[item] = 0;
    synchronise();
    for (int y = GLOBAL_Y; y < height; y += 64)
        for (int x = GLOBAL_X; x < width; x += 64)
            __sync_fetch_and_add(&counts[in[y * width + x] / buckets % 256], 1);
    synchronise();
    if (counts[item])
        __sync_fetch_and_add(&bins[item], counts[item]);
}

kernel void median(global short *out, global const short *in, int width, int height)
{
    PIXEL_OR_RETURN;
    short p[9];
    UNROLL for (int i = 0; i < 9; i++)
        p[i] = in[CLAMP(y + i / 3 - 1, 0, height - 1) * width + CLAMP(x + i % 3 - 1, 0, width - 1)];
    UNROLL for (int i = 0; i < 5; i++) {
        UNROLL for (int j = i + 1; j < 9; j++) {
            short least = MIN(p[i], p[j]);
            p[j] = MAX(p[i], p[j]);
            p[i] = least;
        }
    }
    out[y * width + x] = p[4];
}

kernel void warp(global float4 *out, global const float4 *in, constant double *matrix, int width,
                 int height)
{
    PIXEL_OR_RETURN;
    double scale = matrix[6] * x + matrix[7] * y + matrix[8];
    float u = (matrix[0] * x + matrix[1] * y + matrix[2]) / scale;
    float v = (matrix[3] * x + matrix[4] * y + matrix[5]) / scale;
    int left = (int)__builtin_floorf(u), top = (int)__builtin_floorf(v);
    float4 sum = 0;
    UNROLL for (int i = 0; i < 4; i++) {
        int column = left + i % 2, row = top + i / 2;
        if (column >= 0 && column < width && row >= 0 && row < height)
            sum += in[row * width + column] * (1 - __builtin_fabsf(u - column)) *
                   (1 - __builtin_fabsf(v - row));
    }
    out[y * width + x] = sum;
}

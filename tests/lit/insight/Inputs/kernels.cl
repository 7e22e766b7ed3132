// Built with -DCOUNT=N, `mix` keeps N values in registers.
#ifndef COUNT
#define COUNT 4
#endif

kernel void scale(global float *out, global const float *in, float factor)
{
    unsigned id = __builtin_amdgcn_workitem_id_x();
    float value = in[id];
    out[id] = value * factor;
}

kernel void mix(global volatile float *data, int rounds)
{
    float values[COUNT];
    data += __builtin_amdgcn_workitem_id_x();
#pragma unroll
    for (int i = 0; i < COUNT; i++)
        values[i] = data[i];
    for (int round = 0; round < rounds; round++) {
#pragma unroll
        for (int i = 0; i < COUNT; i++)
            values[i] = values[i] * values[(i + 1) % COUNT] + 1;
    }
#pragma unroll
    for (int i = 0; i < COUNT; i++)
        data[i] = values[i];
}

// Work on the bytes or halves of a dword takes one instruction for all of them.
// RUN: %same-result-as-llc gfx803,gfx942,gfx1030,gfx1200 --grid 8 --workgroup 8 --arg print:u32:48 \
// RUN:   --arg list:u32:0x80808080,0x7f7f7f7f,0xffffffff,0,0x01ff807f,0x12345678,0x8000fffe,0x7fff8001,0xc0ffee42,3,0x3c00bc00,0x80017c00,5,6,7,8,9,0xfefdfcfb
// RUN: wavec compile %t.ll | FileCheck %s
#include "bare-hip.h"

typedef VECTOR(short, 2) Shorts;
typedef VECTOR(unsigned short, 2) UnsignedShorts;
typedef VECTOR(_Float16, 2) Halves;

template <typename X, typename Y> static DEVICE int dot(const u32 *x, const u32 *y, int count, int sum)
{
#pragma unroll
    for (int i = 0; i < count; i++)
        sum += ((const X *)__builtin_assume_aligned(x, 4))[i] * ((const Y *)__builtin_assume_aligned(y, 4))[i];
    return sum;
}

// CHECK-LABEL: {{^}}dots:
// CHECK-NOT: {{v_mad_._?32_.24|v_mul_}}
// CHECK: s_endpgm
KERNEL dots(u32 *__restrict out, const u32 *__restrict in)
{
    out[ID] = dot<signed char, signed char>(in + ID, in + ID + 3, 8, ID);
    out[ID + 8] = dot<unsigned char, unsigned char>(in + ID + 2, in + ID + 5, 4, 0);
    out[ID + 16] = dot<unsigned char, signed char>(in + ID + 6, in + ID + 8, 4, -7);
}

// A byte is missing, is taken twice, or meets another.
// CHECK-LABEL: {{^}}near_misses:
// CHECK-NOT: v_dot
// CHECK: s_endpgm
KERNEL near_misses(u32 *__restrict out, const u32 *__restrict in)
{
    auto product = [&](u32 at, int i, int j) { return (signed char)(in[at] >> 8 * i) * (signed char)(in[at + 1] >> 8 * j); };
    out[ID] = product(ID, 0, 0) + product(ID, 1, 1) + product(ID, 3, 3);
    out[ID + 8] = product(ID + 2, 0, 0) + product(ID + 2, 1, 1) + product(ID + 2, 2, 2) + product(ID + 3, 3, 3);
    out[ID + 16] = product(ID + 5, 0, 1) + product(ID + 5, 1, 0) + product(ID + 5, 2, 2) + product(ID + 5, 3, 3);
}

// CHECK-LABEL: {{^}}moved_bytes:
// CHECK-COUNT-3: v_perm_b32
// CHECK-NOT: {{v_perm|v_or_|v_lshl_or}}
// CHECK: s_endpgm
KERNEL moved_bytes(u32 *__restrict out, const u32 *__restrict in)
{
    typedef VECTOR(unsigned char, 4) Bytes;
    u32 x = in[ID], y = in[ID + 5], z = in[ID + 9];
    out[ID] = (x >> 8 & 0xff) | (y << 8 & 0xff0000) | x << 24;
    out[ID + 8] = (z >> 24) | (z & 0xff00) << 16 | (z << 8 & 0xff00);
    ((Bytes *)out)[ID + 16] = __builtin_shufflevector(__builtin_bit_cast(Bytes, y), __builtin_bit_cast(Bytes, z), 7, 0, 5, 2);
}

// CHECK-LABEL: {{^}}halves:
// CHECK-DAG: v_cvt_f16_i16
// CHECK-DAG: v_cvt_f16_u16
// CHECK: s_endpgm
KERNEL halves(Halves *out, const u32 *in)
{
    out[ID] = (Halves){(_Float16)(signed char)(in[ID] >> 8), (_Float16)(unsigned char)(in[ID] >> 16)};
    out[ID + 8] = (Halves){(_Float16)(short)in[ID], (_Float16)(in[ID] >> 16)};
}

// CHECK-LABEL: {{^}}packed:
// CHECK-DAG: v_pk_add_i16 {{.*}} clamp
// CHECK-DAG: v_pk_sub_u16 {{.*}} clamp
// CHECK-DAG: v_pk_max_i16
// CHECK-DAG: v_pk_mad_u16
// CHECK-DAG: 0x7fff7fff
// CHECK-NOT: v_perm
// CHECK: s_endpgm
KERNEL packed(Shorts *out, const Shorts *in)
{
    Shorts x = in[ID], y = in[ID + 4], z = in[ID + 8];
    out[ID] = __builtin_elementwise_add_sat(x, y);
    out[ID + 8] = (Shorts)__builtin_elementwise_sub_sat((UnsignedShorts)x, (UnsignedShorts)y);
    out[ID + 16] = __builtin_elementwise_abs(y);
    out[ID + 24] = (Shorts)((UnsignedShorts)x * (UnsignedShorts)y + (UnsignedShorts)z);
    out[ID + 32] = (Shorts)__builtin_elementwise_abs((Halves)z);
}

// CHECK-LABEL: {{^}}saturated_bytes:
// CHECK-NOT: v_min_
// CHECK: s_endpgm
KERNEL saturated_bytes(u32 *__restrict out, const u32 *__restrict in)
{
    auto bytes = (const VECTOR(signed char, 4) *)in;
    auto unsigned_bytes = (const VECTOR(unsigned char, 4) *)in;
    out[ID] = __builtin_bit_cast(u32, __builtin_elementwise_add_sat(bytes[ID], bytes[ID + 1]));
    out[ID + 8] = __builtin_bit_cast(u32, __builtin_elementwise_sub_sat(bytes[ID], bytes[ID + 4]));
    out[ID + 16] = __builtin_bit_cast(u32, __builtin_elementwise_add_sat(unsigned_bytes[ID], unsigned_bytes[ID + 1]));
    out[ID + 24] = __builtin_bit_cast(u32, __builtin_elementwise_sub_sat(unsigned_bytes[ID], unsigned_bytes[ID + 4]));
}

// The halves are loaded as one, and need not be put together again.
// CHECK-LABEL: {{^}}joined_halves:
// CHECK-NOT: {{v_lshl_or|v_perm}}
// CHECK: s_endpgm
KERNEL joined_halves(u32 *__restrict out, const u32 *__restrict in)
{
    auto halves = (const unsigned short *)in + 2 * ID + 1;
    out[ID] = 3 * (halves[0] | (u32)halves[1] << 16);
}

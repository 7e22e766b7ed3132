// A DPP move becomes part of its user, also where masks, bounds or inactive lanes leave its old value.
// RUN: %same-result-as-llc gfx803,gfx950,gfx1030,gfx1100+wavefrontsize64,gfx1200 \
// RUN:   --grid 64 --workgroup 64 --arg print:u32:512
// RUN: wavec compile %t.ll | FileCheck %s
#include "bare-hip.h"

#define MOVE(old, value, control, rows, banks, bound) \
    __builtin_bit_cast(decltype(old), __builtin_amdgcn_update_dpp( \
        __builtin_bit_cast(int, old), __builtin_bit_cast(int, value), control, rows, banks, bound))
enum { SWAP_PAIRS = 0xb1, RIGHT_1 = 0x111, RIGHT_3 = 0x113, LEFT_2 = 0x102 };

static DEVICE u32 edge(u32 salt)
{
    u32 hash = (ID + salt) * 0x9e3779b9;
    return hash % 5 ? hash : (hash & 0x80000000) - (hash >> 30 & 1);
}

// CHECK-LABEL: {{^}}identities:
// CHECK-NOT: v_mov_b32_dpp
// CHECK: s_endpgm
KERNEL identities(u32 *out)
{
    u32 x = edge(1), y = edge(2);
    if (ID % 7 == 3)
        return;
    out[ID] = MOVE(0u, x, RIGHT_1, 5, 15, false) + y;
    out[ID + 64] = MOVE(~0u, x, RIGHT_3, 15, 6, false) & y;
    out[ID + 128] = __builtin_elementwise_min(MOVE(0x7fffffff, (int)x, LEFT_2, 15, 15, false), (int)y);
    out[ID + 192] = __builtin_elementwise_max(MOVE(x, x, RIGHT_1, 10, 15, false), x);
    out[ID + 256] = MOVE(0u, x, RIGHT_1, 15, 15, false) - y;
    out[ID + 320] = y ^ MOVE(y + 1, x, LEFT_2, 15, 15, true);
}

// CHECK-LABEL: {{^}}floats:
// CHECK-NOT: v_mov_b32_dpp
// CHECK: s_endpgm
KERNEL floats(float *out)
{
    float x = (int)edge(3) >> 20, y = ID % 3 ? (float)((int)edge(4) >> 24) : -0.0f;
    if (ID % 5 == 1)
        return;
    out[ID] = y - MOVE(0.0f, x, SWAP_PAIRS, 15, 15, true);
    out[ID + 64] = MOVE(-0.0f, x, RIGHT_1, 15, 3, false) + y;
    out[ID + 128] = __builtin_fabsf(MOVE(0.0f, x, LEFT_2, 15, 15, true)) * y;
    out[ID + 192] = MOVE(1.0f, x, RIGHT_3, 9, 15, false) * y;
}

// The old value is no identity, or the move would have to be the first source of a reversed opcode.
// CHECK-LABEL: {{^}}near_misses:
// CHECK-COUNT-5: v_mov_b32_dpp
// CHECK: s_endpgm
KERNEL near_misses(u32 *out)
{
    u32 x = edge(5), y = edge(6);
    out[ID] = MOVE(1u, x, RIGHT_1, 15, 15, false) + y;
    out[ID + 64] = MOVE(0u, x, RIGHT_3, 5, 15, true) & y;
    out[ID + 128] = y - MOVE(0u, x, LEFT_2, 15, 15, true);
    out[ID + 192] = y << (MOVE(0u, x, SWAP_PAIRS, 15, 15, true) & 31);
    out[ID + 256] = MOVE(y, x, RIGHT_1, 15, 15, false) + y;
}

// Two shifts that each fill a part of the row are one move.  The last two leave a gap.
// CHECK-LABEL: {{^}}rotations:
// CHECK-DAG: row_ror:8
// CHECK-DAG: row_ror:4
// CHECK-DAG: row_ror:12
// CHECK-DAG: row_xmask:4
// CHECK-DAG: row_shl:8
// CHECK: s_endpgm
KERNEL rotations(u32 *out)
{
    u32 x = edge(10), y = edge(11);
    if (ID % 7 == 2)
        return;
    out[ID] = MOVE(MOVE(x, x, 0x118, 15, 12, false), x, 0x108, 15, 3, false);
    out[ID + 64] = MOVE(MOVE(y, x, 0x10c, 5, 1, false), x, 0x114, 5, 14, false);
    out[ID + 128] = MOVE(MOVE(y, x, 0x11c, 15, 8, true), x, 0x104, 15, 7, true) + y;
    out[ID + 256] = MOVE(MOVE(y, x, 0x114, 15, 10, false), x, 0x104, 15, 5, false);
    out[ID + 192] = MOVE(MOVE(y, x, 0x118, 15, 12, false), x, 0x108, 15, 1, false);
}

// The move reads lanes that are off where it is used.
KERNEL other_lanes(u32 *out)
{
    u32 x = edge(7), moved = MOVE(0u, x, SWAP_PAIRS, 15, 15, true);
    if (ID % 2)
        out[ID] = moved + x;
}

#ifdef __gfx950__
// A swap changes both of its registers, which here start as the same value.
KERNEL swap_with_itself(u32 *out)
{
    u32 x = edge(8), y = edge(9);
    auto dying = __builtin_amdgcn_permlane32_swap(x, x, false, false);
    auto living = __builtin_amdgcn_permlane16_swap(y, y, true, false);
    out[ID] = dying[0] - 3 * dying[1];
    out[ID + 64] = living[0] - 3 * living[1] + 5 * y;
}
#endif

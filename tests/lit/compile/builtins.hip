// Lane operations, dot products, WMMA and scheduling barriers.
// RUN: %same-result-as-llc gfx803,gfx942,gfx1030,gfx1100,gfx1200+wavefrontsize64 \
// RUN:   --grid 64 --workgroup 64 --arg print:u32:512 --arg u32:5
#include "bare-hip.h"

static DEVICE u32 scramble(u32 salt)
{
    return (ID + salt) * 0x9e3779b9;
}

extern "C" DEVICE u32 write_lane(u32, u32, u32) __asm("llvm.amdgcn.writelane.i32");

KERNEL single_lanes(u32 *out, u32 lane)
{
    out[ID] = __builtin_amdgcn_readlane(scramble(1), lane);
    __builtin_amdgcn_sched_barrier(0);
    out[ID + 64] = write_lane(lane * 1000, lane + 2, scramble(2));
    __builtin_amdgcn_wave_barrier();
    if (ID % 32 > lane)
        out[ID + 128] = __builtin_amdgcn_readfirstlane(scramble(3));
    __builtin_amdgcn_sched_group_barrier(2, 1, 0);
    out[ID + 192] = __builtin_popcountl(__builtin_amdgcn_ballot_w64(scramble(4) >> 31));
}

KERNEL permutes(u32 *out, u32 lane)
{
    out[ID] = __builtin_amdgcn_ds_bpermute((ID ^ lane) * 4, scramble(1));
    out[ID + 64] = __builtin_amdgcn_ds_permute((ID + lane) * 4, scramble(2));
    out[ID + 128] = __builtin_amdgcn_ds_swizzle(scramble(3), 0x041f);
    out[ID + 192] = __builtin_amdgcn_update_dpp(lane, scramble(4), 0x112, 0xd, 0x7, false);
#if __GFX10__ || __GFX11__ || __GFX12__
    out[ID + 256] = __builtin_amdgcn_mov_dpp8(scramble(5), 01234567);
    out[ID + 320] = __builtin_amdgcn_permlanex16(0, scramble(6), 0x01234567, lane, false, false);
#endif
}

template <typename Vector, int length> static DEVICE Vector small_numbers(u32 salt)
{
    Vector numbers;
    for (int i = 0; i < length; i++)
        numbers[i] = (int)(scramble(salt + 64 * i) >> 29) - 3;
    return numbers;
}

#if !__GFX8__
KERNEL dot_products(u32 *out, u32 addend)
{
    typedef VECTOR(_Float16, 2) Halves;
    out[ID] = __builtin_amdgcn_udot4(scramble(1), scramble(2), addend, false);
    out[ID + 64] = __builtin_amdgcn_udot8(scramble(3), scramble(4), -addend, true);
    out[ID + 128] = (int)__builtin_amdgcn_fdot2(small_numbers<Halves, 2>(5),
                                                small_numbers<Halves, 2>(6), addend, false);
#if __GFX11__ || __GFX12__
    out[ID + 192] = __builtin_amdgcn_sudot4(true, scramble(7), false, scramble(8), addend, false);
#else
    out[ID + 192] = __builtin_amdgcn_sdot4(scramble(7), scramble(8), addend, false);
#endif
}
#endif

#if __GFX11__ || __GFX12__
#if __GFX11__
#define WMMA __builtin_amdgcn_wmma_f32_16x16x16_f16_w32
enum { FACTORS = 16, SUMS = 8, DISTINCT_LANES = 16 };
#else
#define WMMA __builtin_amdgcn_wmma_f32_16x16x16_f16_w64_gfx12
enum { FACTORS = 4, SUMS = 4, DISTINCT_LANES = 64 };
#endif

KERNEL matrices(u32 *out, u32 rounds)
{
    typedef VECTOR(_Float16, FACTORS) Factors;
    VECTOR(float, SUMS) sums = 1;
    u32 repeat = ID % DISTINCT_LANES - ID;
    for (u32 round = 0; round < rounds; round++)
        sums = WMMA(small_numbers<Factors, FACTORS>(repeat + round),
                    small_numbers<Factors, FACTORS>(repeat + 7), sums);
    for (int i = 0; i < SUMS; i++)
        out[ID + 64 * i] = (int)sums[i];
}
#endif

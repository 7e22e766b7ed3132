// What GFX6 has that GFX8 has not.
// RUN: %S/Inputs/values.sh IS gfx600 %s --arg list:u32:7
v_rcp_legacy_f32 v10, 0                         // IS: v10 = 00000000
v_rsq_legacy_f32 v10, 0                         // IS: v10 = 00000000
v_rcp_clamp_f32 v10, 0                          // IS: v10 = 7f7fffff
v_log_clamp_f32 v10, 0                          // IS: v10 = ff7fffff
v_mov_b32 v1, 0x7fc00000
v_min_legacy_f32 v10, 1.0, v1                   // IS: v10 = 7fc00000
v_max_legacy_f32_e64 v10, v1, 1.0               // IS: v10 = 3f800000
v_lshl_b32_e64 v10, 3, 4                        // IS: v10 = 00000030
v_ashr_i64 v[10:11], -16, 2                     // IS: v10 = fffffffc
                                                // IS: v11 = ffffffff
v_cmps_lt_f32_e64 s[10:11], 1.0, 2.0            // IS: s10 = 00000001
                                                // IS: s11 = 00000000

// A 64-bit address has no range to be out of.
s_load_dwordx2 s[2:3], s[0:1], 0
s_mov_b64 s[4:5], 0
s_mov_b32 s6, 0
s_mov_b32 s7, 0xf000
s_waitcnt lgkmcnt(0)
v_mov_b32 v2, s2
v_mov_b32 v3, s3
buffer_load_dword v10, v[2:3], s[4:7], 0 addr64 // IS: v10 = 00000007
s_waitcnt vmcnt(0)

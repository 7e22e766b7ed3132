// Scalar integer instructions.  `scc` copies that bit to s19.
// RUN: %S/Inputs/values.sh IS gfx900 %s
// RUN: %S/Inputs/values.sh IS gfx1100-wave64 %s
.macro scc
    s_cselect_b32 s19, 1, 0
.endm
s_mov_b32 s4, 0x80000000
s_mov_b64 s[6:7], -2

s_add_u32 s10, -1, 2                // IS: s10 = 00000001
s_addc_u32 s10, 5, 6                // IS: s10 = 0000000c
s_sub_u32 s10, 1, 2                 // IS: s10 = ffffffff
s_subb_u32 s10, 5, 1                // IS: s10 = 00000003
s_add_i32 s10, s4, -1               // IS: s10 = 7fffffff
scc                                 // IS: s19 = 00000001
s_add_i32 s10, -1, 2                // IS: s10 = 00000001
scc                                 // IS: s19 = 00000000
s_addk_i32 s10, 0xfffe              // IS: s10 = ffffffff
s_mulk_i32 s10, 0xfffd              // IS: s10 = 00000003
s_lshl2_add_u32 s10, s4, 1          // IS: s10 = 00000001
scc                                 // IS: s19 = 00000001
s_mul_hi_i32 s10, s4, 4             // IS: s10 = fffffffe
s_mul_hi_u32 s10, s4, 4             // IS: s10 = 00000002
s_min_i32 s10, s4, 1                // IS: s10 = 80000000
s_min_u32 s10, s4, 1                // IS: s10 = 00000001
s_absdiff_i32 s10, 2, 5             // IS: s10 = 00000003

// SCC is of the 32-bit result, not of the bits shifted out.
s_lshl_b32 s10, s4, 1               // IS: s10 = 00000000
scc                                 // IS: s19 = 00000000
s_ashr_i32 s10, s4, 33              // IS: s10 = c0000000
s_bfe_i32 s10, s4, 0x4001c          // IS: s10 = fffffff8
s_bfe_u32 s10, s4, 0x4001c          // IS: s10 = 00000008
s_bfm_b32 s10, 3, 4                 // IS: s10 = 00000070
s_flbit_i32 s10, -2                 // IS: s10 = 0000001f
s_flbit_i32_b32 s10, 0              // IS: s10 = ffffffff
s_bcnt1_i32_b64 s10, s[6:7]         // IS: s10 = 0000003f
s_wqm_b32 s10, 0x1020               // IS: s10 = 0000f0f0
s_quadmask_b32 s10, 0x1020          // IS: s10 = 0000000a
s_pack_lh_b32_b16 s10, 5, s4        // IS: s10 = 80000005
s_cmpk_lt_i32 s4, 0xffff
scc                                 // IS: s19 = 00000001
s_cmpk_lt_u32 s4, 0xffff
scc                                 // IS: s19 = 00000000

// A literal is extended to 64 bits as the operand's type says.
s_lshr_b64 s[10:11], 0x80000000, 4  // IS: s10 = 08000000
                                    // IS: s11 = 00000000
s_ashr_i64 s[10:11], 0x80000000, 4  // IS: s10 = f8000000
                                    // IS: s11 = ffffffff

s_or_saveexec_b64 s[10:11], 6       // IS: s10 = 00000001
                                    // IS: s11 = 00000000
s_andn2_saveexec_b64 s[8:9], 12
s_mov_b32 s10, exec_lo              // IS: s10 = 00000008
s_mov_b32 m0, 2
s_movrels_b32 s10, s4               // IS: s10 = fffffffe

s_call_b64 s[8:9], function
s_mov_b32 s10, s5                   // IS: s10 = 0000002a
s_endpgm
function:
s_mov_b32 s5, 42
s_setpc_b64 s[8:9]

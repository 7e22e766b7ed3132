// What a 16-bit result does to the other half of its register, by generation.
// RUN: %S/Inputs/values.sh IS,GFX8 gfx803 %s --arg list:u16:7,7
// RUN: %S/Inputs/values.sh IS,GFX9,KEEP gfx900 %s --arg list:u16:7,7
// RUN: %S/Inputs/values.sh IS,GFX9,ECC gfx90a %s --arg list:u16:7,7
// RUN: %S/Inputs/values.sh IS,LATER,KEEP gfx1030 %s --arg list:u16:7,7
// RUN: %S/Inputs/values.sh IS,LATER,KEEP gfx1200 %s --arg list:u16:7,7
v_mov_b32 v10, -1               // IS: v10 = ffffffff
v_add_f16 v10, 1.0, 1.0         // GFX8: v10 = 00004000
                                // GFX9: v10 = 00004000
                                // LATER: v10 = ffff4000
v_mov_b32 v10, -1               // IS: v10 = ffffffff
v_mad_u16 v10, 2, 3, 4          // GFX8: v10 = 0000000a
                                // GFX9: v10 = ffff000a
                                // LATER: v10 = ffff000a
.if .amdgcn.gfx_generation_number > 8
s_load_dwordx2 s[2:3], s[0:1], 0
v_mov_b32 v1, 0
s_waitcnt lgkmcnt(0)
global_load_short_d16_hi v10, v1, s[2:3]
                                // KEEP: v10 = 0007000a
                                // ECC: v10 = 00070000
.endif

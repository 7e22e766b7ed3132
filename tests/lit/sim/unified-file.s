; From accum_offset on, VGPRs and AGPRs are two names for the same registers.
; RUN: wavec asm -mcpu=gfx90a %s -o %t.hsaco
; RUN: wavec run %t.hsaco --kernel k --grid 1 --workgroup 1 --arg print:i32:4 | grep -x '1 2 3 4'
.globl k
.p2align 8
.type k,@function
k:  s_load_dwordx2 s[2:3], s[0:1], 0
    v_mov_b32 v0, 0
    v_mov_b32 v2, 1
    v_mov_b32 v3, 2
    v_accvgpr_write_b32 a0, 3
    v_mov_b32 v6, 4
    v_accvgpr_mov_b32 a1, a2
    s_waitcnt lgkmcnt(0)
    global_store_dwordx4 v0, v[2:5], s[2:3]
    s_endpgm
.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 8
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset 4
.end_amdhsa_kernel

; HSA's relocations carry their addends; those of other systems leave them in place.
; RUN: %same-as-llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 %s
; RUN: %same-as-llvm-mc -triple=amdgcn-amd-amdpal -mcpu=gfx900 %s

here:
    s_getpc_b64 s[0:1]
    s_add_u32 s0, s0, outside@rel32@lo+4
    s_addc_u32 s1, s1, outside@rel32@hi+12
    s_add_u32 s0, s0, outside@gotpcrel32@lo+4
    s_addc_u32 s1, s1, outside@gotpcrel32@hi+12
    s_mov_b32 s0, pool@abs32@lo
    s_mov_b32 s0, variable@rel32@lo+4
    s_mov_b32 s0, outside+8
    s_mov_b32 s0, here
    s_branch exported
.globl exported
exported:
    s_endpgm

    s_mov_b32 s0, alias@gotpcrel32@lo+4
.weak alias
alias = here + 4

.amdgpu_lds pool, 64, 16

.data
.long 0
variable:
.quad outside+16, variable, outside-.
.long outside, .text

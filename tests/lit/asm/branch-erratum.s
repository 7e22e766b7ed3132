; On GFX10.1 no branch may span exactly 0x3f dwords.  Padding one can put another at that distance.
; RUN: %same-as-llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1030 %s
; RUN: %same-as-llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1010 %s
; RUN: llvm-objdump -d %t.o | FileCheck %s
; CHECK: s_cbranch_scc0 {{.*}} BF840040
; CHECK: s_cbranch_scc1 {{.*}} BF850040

    s_cbranch_scc0 first
    s_cbranch_scc1 second
.rept 61
    v_nop
.endr
first:
    v_nop
    v_nop
second:
    s_endpgm

; Leading inreg arguments are preloaded as far as the user SGPRs reach.
; RUN: %compile-and-run preloaded gfx90a,gfx942,gfx950,gfx1100,gfx1250 --grid 1 --workgroup 1 \
; RUN:   --arg print:i32:1 --arg i8:3 --arg i16:40 --arg i64:500 --arg i32:0,0,0,6000 --arg i32:0,0,0,0,0,0,0,70000
; preloaded: 76543

; Firmware that does not preload starts at the prologue, as it does when nothing is asked for.
; RUN: wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o %t.s
; RUN: FileCheck %s < %t.s
; RUN: sed /kernarg_preload_length/d %t.s | wavec asm - -o %t.o
; RUN: wavec run %t.o --kernel preloaded --grid 1 --workgroup 1 --arg print:i32:1 \
; RUN:   --arg i8:3 --arg i16:40 --arg i64:500 --arg i32:0,0,0,6000 --arg i32:0,0,0,0,0,0,0,70000 | \
; RUN:   FileCheck --check-prefix=preloaded %s
; CHECK: .amdhsa_user_sgpr_kernarg_preload_length 12

define amdgpu_kernel void @preloaded(ptr addrspace(1) inreg %out, i8 inreg %byte, i16 inreg %short,
                                     i64 inreg %long, <4 x i32> inreg %four, <8 x i32> inreg %eight) {
  %a = zext i8 %byte to i32
  %b = zext i16 %short to i32
  %c = trunc i64 %long to i32
  %d = extractelement <4 x i32> %four, i32 3
  %e = extractelement <8 x i32> %eight, i32 7
  %ab = add i32 %a, %b
  %cd = add i32 %c, %d
  %abcd = add i32 %ab, %cd
  %sum = add i32 %abcd, %e
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

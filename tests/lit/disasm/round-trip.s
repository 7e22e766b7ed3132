; Both assemblers turn the disassembly back into the same object.
; RUN: wavec asm -mcpu=gfx900 %s -o %t.first.o
; RUN: wavec disasm %t.first.o -o %t.s
; RUN: FileCheck %s < %t.s
; RUN: %same-as-llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 %t.s
; RUN: %describe-object %t.first.o | diff %t.txt -

; CHECK: .amdgcn_target "amdgcn-amd-amdhsa--gfx900"
.globl kernel
.type kernel,@function
; CHECK: {{^}}kernel:
kernel:
; CHECK-NEXT: s_mov_b32 s0, outside@gotpcrel32@lo+4
    s_mov_b32 s0, outside@gotpcrel32@lo+4
; CHECK-NEXT: [[LOOP:.L[0-9a-fx_]+]]:
; CHECK-NEXT: s_cbranch_scc0 [[LOOP]]
1:  s_cbranch_scc0 1b
; A literal that could be an inline constant stays a literal.
; CHECK-NEXT: s_mov_b32 s0, lit(0x1)
    .long 0xbe8000ff, 1
; CHECK-NEXT: .long 0xffffffff
    .long 0xffffffff
; CHECK-NEXT: s_branch [[INSIDE:.L[0-9a-fx_]+]]
; CHECK-NEXT: [[INSIDE]] = .+4
    s_branch 1
    s_mov_b32 s0, 0xbf810000
; CHECK: .reloc .+4, R_AMDGPU_REL32, outside-8
    s_mov_b32 s0, outside+(-8)
    .byte 1, 2

.rodata
.p2align 6
; CHECK: .amdhsa_kernel kernel
; CHECK: .amdhsa_next_free_sgpr 102
.amdhsa_kernel kernel
    .amdhsa_next_free_vgpr 5
    .amdhsa_next_free_sgpr 102
.end_amdhsa_kernel
; CHECK: .quad kernel+4
.quad kernel+4
.zero 40
.byte 7
.comm shared, 8, 3

; Names stay text, whatever they look like.
.amdgpu_metadata
amdhsa.version: [1, 2]  ; a comment
amdhsa.kernels: []
amdhsa.printf: [!str 12, !str n, !str true, "a; b // c\n", "größe"]
.end_amdgpu_metadata

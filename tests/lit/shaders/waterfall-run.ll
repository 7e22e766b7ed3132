; Both the descriptor and the scalar offset differ between lanes.  llc 22 cannot compile this.
; RUN: export COMPILERS=wavec-llc
; RUN: %run-shader waterfall --arg table:2 --arg raw:list:f32:1,2 --arg raw:list:f32:3,4 \
; RUN:   --arg vgpr:u32:1,0,1,0,1 --arg vgpr:u32:4,4,0,0,4 --exec 0x1f --print v0 --print-as f32
; waterfall: v0 = 4 2 3 1 4
define amdgpu_cs float @waterfall(ptr addrspace(4) inreg %table, i32 %index, i32 %offset) {
  %at = getelementptr <4 x i32>, ptr addrspace(4) %table, i32 %index
  %buffer = load <4 x i32>, ptr addrspace(4) %at
  %x = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 0, i32 %offset, i32 0)
  ret float %x
}

; A descriptor that a divergent loop loads is loaded again after it, and needs no waterfall loop.
; RUN: %run-shader after_loop --arg table:1 --arg raw:list:f32:1,2,3,4 \
; RUN:   --arg vgpr:u32:0,4,8 --exec 0x7 --print v0 --print-as f32
; after_loop: v0 = 3 5 7
; RUN: wavec compile -mtriple=amdgcn--amdpal -mcpu=gfx1030 %s -o - | FileCheck %s --check-prefix=SCALAR
; SCALAR-LABEL: {{^after_loop}}:
; SCALAR-NOT: v_readfirstlane
define amdgpu_cs float @after_loop(ptr addrspace(4) inreg %table, i32 %end) {
entry:
  br label %loop
loop:
  %offset = phi i32 [ 0, %entry ], [ %next, %loop ]
  %buffer = load <4 x i32>, ptr addrspace(4) %table, !invariant.load !{}
  %x = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 %offset, i32 0, i32 0)
  %next = add i32 %offset, 4
  %goes_on = icmp ult i32 %offset, %end
  br i1 %goes_on, label %loop, label %after
after:
  %y = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 %next, i32 0, i32 0)
  %sum = fadd float %x, %y
  ret float %sum
}

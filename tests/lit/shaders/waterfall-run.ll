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

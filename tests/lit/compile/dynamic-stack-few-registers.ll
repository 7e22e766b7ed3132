; Spilled SGPRs leave a kernel with a dynamic stack enough VGPRs for its widest instruction.
; RUN: wavec compile -mcpu=gfx1030 -verify-machineinstrs %s -o %t.hsaco
; RUN: wavec run %t.hsaco --kernel copy --grid 2 --workgroup 2 --stack 64 --arg print:u32:8 --arg u32:4 \
; RUN:   | FileCheck %s
; CHECK: 0 5 6 7 1 5 6 7
define amdgpu_kernel void @copy(ptr addrspace(1) %out, i32 %size) #0 {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %array = alloca i32, i32 %size, addrspace(5)
  store volatile i32 %id, ptr addrspace(5) %array
  %s0 = call <16 x i32> asm sideeffect "", "=s"()
  %s1 = call <16 x i32> asm sideeffect "", "=s"()
  %s2 = call <16 x i32> asm sideeffect "", "=s"()
  %s3 = call <16 x i32> asm sideeffect "", "=s"()
  %s4 = call <16 x i32> asm sideeffect "", "=s"()
  %s5 = call <16 x i32> asm sideeffect "", "=s"()
  %s6 = call <16 x i32> asm sideeffect "", "=s"()
  %s7 = call <16 x i32> asm sideeffect "", "=s"()
  %s8 = call <16 x i32> asm sideeffect "", "=s"()
  %first = load volatile i32, ptr addrspace(5) %array
  %row = insertelement <4 x i32> <i32 0, i32 5, i32 6, i32 7>, i32 %first, i32 0
  %to = getelementptr <4 x i32>, ptr addrspace(1) %out, i32 %first
  %held = call <4 x i32> asm sideeffect "", "=v,0,v"(<4 x i32> %row, i32 %first)
  store <4 x i32> %held, ptr addrspace(1) %to
  call void asm sideeffect "", "s"(<16 x i32> %s0)
  call void asm sideeffect "", "s"(<16 x i32> %s1)
  call void asm sideeffect "", "s"(<16 x i32> %s2)
  call void asm sideeffect "", "s"(<16 x i32> %s3)
  call void asm sideeffect "", "s"(<16 x i32> %s4)
  call void asm sideeffect "", "s"(<16 x i32> %s5)
  call void asm sideeffect "", "s"(<16 x i32> %s6)
  call void asm sideeffect "", "s"(<16 x i32> %s7)
  call void asm sideeffect "", "s"(<16 x i32> %s8)
  ret void
}

attributes #0 = { "amdgpu-num-vgpr"="8" "amdgpu-num-sgpr"="40" }

; A chain passes values in lanes that are off, and in VGPRs that a shader in the middle does not know.
; DEFINE: %{check} = wavec compile -mtriple=amdgcn -verify-machineinstrs %s -o %t.hsaco -mcpu
; DEFINE: %{run} = wavec run %t.hsaco --shader first --exec 0xf --arg print:i32:12 --arg vgpr:i32:0,1,2,3
; RUN: %{check}=gfx1100 && %{run} | FileCheck %s
; RUN: %{check}=gfx1200 -O0 && %{run} | FileCheck %s

; The first four are what lanes 0 and 1 saw in lanes 2 and 3, and then which lanes were active.
; CHECK: 30 20 0 0 1 1 0 0 100 101 102 103

define amdgpu_cs void @first(ptr addrspace(1) inreg %out, i32 %id) {
  %tens = mul i32 %id, 10
  %kept = add i32 %id, 100
  %a = insertelement <4 x i32> zeroinitializer, i32 %id, i32 0
  %b = insertelement <4 x i32> %a, i32 %tens, i32 1
  %c = insertelement <4 x i32> %b, i32 %kept, i32 3
  call void (ptr, i32, ptr addrspace(1), <4 x i32>, i32, ...) @llvm.amdgcn.cs.chain(ptr @middle, i32 3, ptr addrspace(1) inreg %out, <4 x i32> %c, i32 0)
  unreachable
}

; DPP control 27 reverses each four lanes.
define amdgpu_cs_chain_preserve void @middle(ptr addrspace(1) inreg %out, i32 %id, i32 %tens) {
  call void asm sideeffect "v_mov_b32 v11, 0", "~{v11}"()
  %all = call i32 @llvm.amdgcn.set.inactive.chain.arg.i32(i32 0, i32 %tens)
  %mirrored = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %all, i32 27, i32 15, i32 15, i1 0)
  %seen = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %mirrored)
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %seen, ptr addrspace(1) %at
  call void (ptr, i32, ptr addrspace(1), i32, i32, ...) @llvm.amdgcn.cs.chain(ptr @last, i32 3, ptr addrspace(1) inreg %out, i32 %id, i32 0)
  unreachable
}

define amdgpu_cs_chain void @last(ptr addrspace(1) inreg %out, i32 %id, i32 %tens, i32 %zero, i32 %kept) {
entry:
  %active = call i1 @llvm.amdgcn.init.whole.wave()
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %is_used = icmp ult i32 %lane, 4
  br i1 %is_used, label %store, label %end
store:
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %second = getelementptr i32, ptr addrspace(1) %at, i32 4
  %flag = zext i1 %active to i32
  store i32 %flag, ptr addrspace(1) %second
  %third = getelementptr i32, ptr addrspace(1) %at, i32 8
  store i32 %kept, ptr addrspace(1) %third
  br label %end
end:
  ret void
}

; 64 vector and 48 scalar values stay live across a divergent branch, with room for neither.
; RUN: %run-everywhere CHECK --kernel main --grid 2 --workgroup 2 --arg print:u32:2 --arg u32:3
; CHECK: 384 451
; RUN: wavec compile -mcpu=gfx900 %s | FileCheck --check-prefix=SPILLED %s
; SPILLED: v_writelane_b32
; SPILLED: .amdhsa_next_free_vgpr {{(1[0-9]|2[0-4])$}}
; SPILLED: .vgpr_spill_count: {{[1-9]}}
define amdgpu_kernel void @main(ptr addrspace(1) %out, i32 %k) "amdgpu-num-vgpr"="24" "amdgpu-num-sgpr"="40" {
entry:
  %slot = alloca <64 x i32>, align 4, addrspace(5)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = add i32 %id, %k
  %own.0 = insertelement <64 x i32> poison, i32 %own, i32 0
  %owns = shufflevector <64 x i32> %own.0, <64 x i32> poison, <64 x i32> zeroinitializer
  store volatile <64 x i32> %owns, ptr addrspace(5) %slot, align 4
  %vectors = load volatile <64 x i32>, ptr addrspace(5) %slot, align 4
  %first = call <16 x i32> asm sideeffect "", "=s,0"(<16 x i32> splat (i32 3))
  %second = call <16 x i32> asm sideeffect "", "=s,0"(<16 x i32> splat (i32 4))
  %third = call <16 x i32> asm sideeffect "", "=s,0"(<16 x i32> splat (i32 5))
  %odd = trunc i32 %id to i1
  br i1 %odd, label %more, label %exit
more:
  store volatile i32 0, ptr addrspace(1) %out
  br label %exit
exit:
  %extra = phi i32 [ 0, %entry ], [ %k, %more ]
  %a = call i32 @llvm.vector.reduce.add.v64i32(<64 x i32> %vectors)
  %b = call i32 @llvm.vector.reduce.add.v16i32(<16 x i32> %first)
  %c = call i32 @llvm.vector.reduce.add.v16i32(<16 x i32> %second)
  %d = call i32 @llvm.vector.reduce.add.v16i32(<16 x i32> %third)
  %ab = add i32 %a, %b
  %cd = add i32 %c, %d
  %all = add i32 %ab, %cd
  %sum = add i32 %all, %extra
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store volatile i32 %sum, ptr addrspace(1) %to
  ret void
}

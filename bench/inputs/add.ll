; A kernel as tinygrad has it after `opt -O2`, with flat pointers and named values.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @add(ptr noalias writeonly align 32 captures(none) %sum, ptr noalias readonly align 32 captures(none) %left, ptr noalias readonly align 32 captures(none) %right) local_unnamed_addr #0 {
entry:
  %sum.global = addrspacecast ptr %sum to ptr addrspace(1)
  %left.global = addrspacecast ptr %left to ptr addrspace(1)
  %right.global = addrspacecast ptr %right to ptr addrspace(1)
  %group = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %item = tail call i32 @llvm.amdgcn.workitem.id.x()
  %first = shl i32 %group, 7
  %within = shl nuw nsw i32 %item, 2
  %index = add i32 %first, %within
  %wide = sext i32 %index to i64
  %left.at = getelementptr inbounds float, ptr addrspace(1) %left.global, i64 %wide
  %x = load <4 x float>, ptr addrspace(1) %left.at, align 16, !amdgpu.noclobber !0
  %right.at = getelementptr inbounds float, ptr addrspace(1) %right.global, i64 %wide
  %y = load <4 x float>, ptr addrspace(1) %right.at, align 16, !amdgpu.noclobber !0
  %sum.at = getelementptr inbounds float, ptr addrspace(1) %sum.global, i64 %wide
  %total = fadd nsz arcp contract afn <4 x float> %x, %y
  store <4 x float> %total, ptr addrspace(1) %sum.at, align 16
  ret void
}

declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-flat-work-group-size"="1,32" "no-trapping-math"="true" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!0 = !{}

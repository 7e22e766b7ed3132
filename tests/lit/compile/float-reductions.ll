; Lanes 1 to 4 hold their numbers, but a NaN in place of 4 for the extremes.
; RUN: %compile-and-run reduce all --grid 5 --workgroup 5 --arg print:f32:4
; reduce: 10 -10 1 3
define amdgpu_kernel void @reduce(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %is_first = icmp eq i32 %id, 0
  br i1 %is_first, label %done, label %others
others:
  %x = uitofp i32 %id to float
  %is_last = icmp eq i32 %id, 4
  %y = select i1 %is_last, float 0x7FF8000000000000, float %x
  %sum = call float @llvm.amdgcn.wave.reduce.fadd.f32(float %x, i32 0)
  %difference = call float @llvm.amdgcn.wave.reduce.fsub.f32(float %x, i32 0)
  %least = call float @llvm.amdgcn.wave.reduce.fmin.f32(float %y, i32 0)
  %most = call float @llvm.amdgcn.wave.reduce.fmax.f32(float %y, i32 0)
  %v0 = insertelement <4 x float> poison, float %sum, i32 0
  %v1 = insertelement <4 x float> %v0, float %difference, i32 1
  %v2 = insertelement <4 x float> %v1, float %least, i32 2
  %v3 = insertelement <4 x float> %v2, float %most, i32 3
  store <4 x float> %v3, ptr addrspace(1) %out
  br label %done
done:
  ret void
}

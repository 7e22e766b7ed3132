; Each conversion reaches the byte or the half that it names, and keeps the rest.
; RUN: %compile-and-run bytes gfx942,gfx950,gfx1200 --grid 1 --workgroup 1 \
; RUN:   --arg print:f32:4 \
; RUN:   --arg print:f32:1 \
; RUN:   --arg f32:1.5
; bytes: 1.5 0.5 6 -8
; bytes: -8
define amdgpu_kernel void @bytes(ptr addrspace(1) %out, ptr addrspace(1) %single, float %x) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %low = call i32 @llvm.amdgcn.cvt.pk.fp8.f32(float %x, float 2.0, i32 0, i1 false)
  %both = call i32 @llvm.amdgcn.cvt.pk.fp8.f32(float 4.0, float -8.0, i32 %low, i1 true)
  %second = call i32 @llvm.amdgcn.cvt.sr.fp8.f32(float 0.5, i32 0, i32 %both, i32 1)
  %packed = call i32 @llvm.amdgcn.cvt.sr.fp8.f32(float 6.0, i32 0, i32 %second, i32 2)
  %lower = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %packed, i1 false)
  %upper = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %packed, i1 true)
  %all = shufflevector <2 x float> %lower, <2 x float> %upper, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x float> %all, ptr addrspace(1) %out
  %last = call float @llvm.amdgcn.cvt.f32.fp8(i32 %packed, i32 3)
  store float %last, ptr addrspace(1) %single
  ret void
}

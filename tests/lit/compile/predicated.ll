; Vector-predicated intrinsics, and masked accesses whose elements lie together in memory.
; DEFINE: %{one} = gfx803,gfx1200 --grid 1 --workgroup 1 --arg list:i32:10,20,30,40
; In each kernel the mask is 1011, from the last element to the first.

; RUN: %compile-and-run arithmetic %{one} --arg print:i32:12 --arg i8:11 --arg i32:3
; arithmetic: 12 22 -1 -1 5 4 0 0 0 1 0 0
define amdgpu_kernel void @arithmetic(ptr addrspace(1) %in, ptr addrspace(1) %out, i8 %bits, i32 %length) {
  %nibble = trunc i8 %bits to i4
  %mask = bitcast i4 %nibble to <4 x i1>
  %x = call <4 x i32> @llvm.vp.load.v4i32.p1(ptr addrspace(1) align 4 %in, <4 x i1> %mask, i32 %length)
  %sum = call <4 x i32> @llvm.vp.add.v4i32(<4 x i32> %x, <4 x i32> splat (i32 2), <4 x i1> %mask, i32 %length)
  %merged = call <4 x i32> @llvm.vp.merge.v4i32(<4 x i1> %mask, <4 x i32> %sum, <4 x i32> splat (i32 -1), i32 %length)
  store <4 x i32> %merged, ptr addrspace(1) %out
  %quotient = call <4 x i32> @llvm.vp.sdiv.v4i32(<4 x i32> %x, <4 x i32> <i32 2, i32 5, i32 0, i32 0>, <4 x i1> %mask, i32 %length)
  %second = getelementptr <4 x i32>, ptr addrspace(1) %out, i32 1
  call void @llvm.vp.store.v4i32.p1(<4 x i32> %quotient, ptr addrspace(1) %second, <4 x i1> %mask, i32 %length)
  %floats = call <4 x float> @llvm.vp.sitofp.v4f32.v4i32(<4 x i32> %x, <4 x i1> %mask, i32 %length)
  %roots = call <4 x float> @llvm.vp.sqrt.v4f32(<4 x float> %floats, <4 x i1> %mask, i32 %length)
  %above = call <4 x i1> @llvm.vp.fcmp.v4f32(<4 x float> %roots, <4 x float> splat (float 4.0), metadata !"ogt", <4 x i1> %mask, i32 %length)
  %below = call <4 x i1> @llvm.vp.icmp.v4i32(<4 x i32> %x, <4 x i32> splat (i32 -1), metadata !"ult", <4 x i1> %mask, i32 %length)
  %both = call <4 x i1> @llvm.vp.and.v4i1(<4 x i1> %above, <4 x i1> %below, <4 x i1> %mask, i32 %length)
  %flags = call <4 x i32> @llvm.vp.zext.v4i32.v4i1(<4 x i1> %both, <4 x i1> %mask, i32 %length)
  %places = getelementptr i32, ptr addrspace(1) %out, <4 x i32> <i32 8, i32 9, i32 10, i32 11>
  call void @llvm.vp.scatter.v4i32.v4p1(<4 x i32> %flags, <4 x ptr addrspace(1)> %places, <4 x i1> %mask, i32 %length)
  ret void
}

; RUN: %compile-and-run reductions %{one} --arg print:i32:3 --arg i8:11 --arg i32:3
; reductions: 31 20 -600
define amdgpu_kernel void @reductions(ptr addrspace(1) %in, ptr addrspace(1) %out, i8 %bits, i32 %length) {
  %nibble = trunc i8 %bits to i4
  %mask = bitcast i4 %nibble to <4 x i1>
  %x = load <4 x i32>, ptr addrspace(1) %in
  %floats = sitofp <4 x i32> %x to <4 x float>
  %sum = call i32 @llvm.vp.reduce.add.v4i32(i32 1, <4 x i32> %x, <4 x i1> %mask, i32 %length)
  %most = call i32 @llvm.vp.reduce.smax.v4i32(i32 -5, <4 x i32> %x, <4 x i1> %mask, i32 %length)
  %product = call float @llvm.vp.reduce.fmul.v4f32(float -3.0, <4 x float> %floats, <4 x i1> %mask, i32 %length)
  %whole = fptosi float %product to i32
  %v0 = insertelement <3 x i32> poison, i32 %sum, i32 0
  %v1 = insertelement <3 x i32> %v0, i32 %most, i32 1
  %v2 = insertelement <3 x i32> %v1, i32 %whole, i32 2
  store <3 x i32> %v2, ptr addrspace(1) %out
  ret void
}

; RUN: %compile-and-run compressed %{one} --arg print:i32:7 --arg i8:11
; compressed: 10 20 7 30 1 2 4
define amdgpu_kernel void @compressed(ptr addrspace(1) %in, ptr addrspace(1) %out, i8 %bits) {
  %nibble = trunc i8 %bits to i4
  %mask = bitcast i4 %nibble to <4 x i1>
  %from = addrspacecast ptr addrspace(1) %in to ptr
  %spread = call <4 x i32> @llvm.masked.expandload.v4i32(ptr align 16 %from, <4 x i1> %mask, <4 x i32> splat (i32 7))
  store <4 x i32> %spread, ptr addrspace(1) %out
  %second = getelementptr <4 x i32>, ptr addrspace(1) %out, i32 1
  %to = addrspacecast ptr addrspace(1) %second to ptr
  call void @llvm.masked.compressstore.v4i32(<4 x i32> <i32 1, i32 2, i32 3, i32 4>, ptr %to, <4 x i1> %mask)
  ret void
}

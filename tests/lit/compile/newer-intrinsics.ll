; RUN: %compile-and-run vectors all --grid 1 --workgroup 1 --arg print:i32:24 --arg i32:2
; vectors: 1 2 3 10 3 10 11 12 1 1 0 0 11 13 2 3 22 24 7 9 7 9 0 0
define amdgpu_kernel void @vectors(ptr addrspace(1) %out, i32 %two) {
  %steps = call <4 x i32> @llvm.stepvector.v4i32()
  %tens = add <4 x i32> %steps, splat (i32 10)
  %left = call <4 x i32> @llvm.vector.splice.left.v4i32(<4 x i32> %steps, <4 x i32> %tens, i32 1)
  store <4 x i32> %left, ptr addrspace(1) %out
  %right = call <4 x i32> @llvm.vector.splice.right.v4i32(<4 x i32> %steps, <4 x i32> %tens, i32 1)
  %at.1 = getelementptr i32, ptr addrspace(1) %out, i32 4
  store <4 x i32> %right, ptr addrspace(1) %at.1
  %base = sub i32 -1, %two
  %active = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32 %base, i32 -1)
  %ones = zext <4 x i1> %active to <4 x i32>
  %at.2 = getelementptr i32, ptr addrspace(1) %out, i32 8
  store <4 x i32> %ones, ptr addrspace(1) %at.2
  %odd = shufflevector <4 x i1> %active, <4 x i1> poison, <4 x i32> <i32 2, i32 0, i32 3, i32 1>
  %packed = call <4 x i32> @llvm.experimental.vector.compress.v4i32(<4 x i32> %tens, <4 x i1> %odd, <4 x i32> %steps)
  %at.3 = getelementptr i32, ptr addrspace(1) %out, i32 12
  store <4 x i32> %packed, ptr addrspace(1) %at.3
  %sums = call <2 x i32> @llvm.vector.partial.reduce.add.v2i32.v4i32(<2 x i32> zeroinitializer, <4 x i32> %tens)
  %at.4 = getelementptr i32, ptr addrspace(1) %out, i32 16
  store <2 x i32> %sums, ptr addrspace(1) %at.4
  %at.5 = getelementptr i32, ptr addrspace(1) %out, i32 18
  call void @llvm.experimental.memset.pattern.p1.v2i32.i32(ptr addrspace(1) %at.5, <2 x i32> <i32 7, i32 9>, i32 %two, i1 false)
  ret void
}

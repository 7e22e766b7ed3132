; RUN: %compile-and-run moves gfx900,gfx1100 --grid 1 --workgroup 1 --arg print:i16:4 --arg i16:1,2,3,4
; moves: 3 4 1 3
define amdgpu_kernel void @moves(ptr addrspace(1) %out, <4 x i16> %x) {
  %reversed = call <4 x i16> @llvm.vector.reverse.v4i16(<4 x i16> %x)                              ; 4 3 2 1
  %apart = call { <2 x i16>, <2 x i16> } @llvm.vector.deinterleave2.v4i16(<4 x i16> %reversed)
  %odd = extractvalue { <2 x i16>, <2 x i16> } %apart, 1                                           ; 3 1
  %upper = call <2 x i16> @llvm.vector.extract.v2i16.v4i16(<4 x i16> %x, i64 2)                    ; 3 4
  %mixed = call <4 x i16> @llvm.vector.interleave2.v4i16(<2 x i16> %upper, <2 x i16> %odd)         ; 3 3 4 1
  %tail = shufflevector <4 x i16> %mixed, <4 x i16> poison, <2 x i32> <i32 3, i32 1>               ; 1 3
  %head = shufflevector <4 x i16> %mixed, <4 x i16> poison, <4 x i32> <i32 0, i32 2, i32 0, i32 0> ; 3 4 3 3
  %result = call <4 x i16> @llvm.vector.insert.v4i16.v2i16(<4 x i16> %head, <2 x i16> %tail, i64 2)
  store <4 x i16> %result, ptr addrspace(1) %out
  ret void
}

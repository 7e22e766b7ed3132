; Constrained operations are the plain ones, in the default mode.
; RUN: %compile-and-run constrained all --grid 1 --workgroup 1 \
; RUN:   --arg print:f32:1 \
; RUN:   --arg print:i32:2 \
; RUN:   --arg f32:3
; constrained: 4
; constrained: 1 1008
define amdgpu_kernel void @constrained(ptr addrspace(1) %out, ptr addrspace(1) %modes, float %x) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %fused = call float @llvm.experimental.constrained.fma.f32(float %x, float %x, float 7.0, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %wide = call double @llvm.experimental.constrained.fpext.f64.f32(float %fused, metadata !"fpexcept.strict")
  %root = call double @llvm.experimental.constrained.sqrt.f64(double %wide, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %narrow = call float @llvm.experimental.constrained.fptrunc.f32.f64(double %root, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %is.more = call i1 @llvm.experimental.constrained.fcmps.f32(float %narrow, float %x, metadata !"ogt", metadata !"fpexcept.strict")
  %larger = select i1 %is.more, float %narrow, float %x
  store float %larger, ptr addrspace(1) %out
  %rounding = call i32 @llvm.get.rounding()
  %mode = call i32 @llvm.get.fpmode.i32()
  %clamp.and.ieee = or i32 %mode, 768 ; GFX12 has neither
  %one = insertvalue [2 x i32] poison, i32 %rounding, 0
  %two = insertvalue [2 x i32] %one, i32 %clamp.and.ieee, 1
  store [2 x i32] %two, ptr addrspace(1) %modes
  ret void
}

; RUN: %compile-and-run approximate all --grid 2 --workgroup 2 \
; RUN:   --arg print:f32:2 \
; RUN:   --arg list:f32:4,0
; approximate: 0.125 8.50705867e+37
define amdgpu_kernel void @approximate(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %x.at = getelementptr float, ptr addrspace(1) %in, i32 %id
  %x = load float, ptr addrspace(1) %x.at
  %root = call float @llvm.amdgcn.rsq.clamp.f32(float %x)
  %quarter = call float @llvm.amdgcn.fdiv.fast(float %root, float 4.0)
  %out.at = getelementptr float, ptr addrspace(1) %out, i32 %id
  store float %quarter, ptr addrspace(1) %out.at
  ret void
}

; RUN: %compile-and-run clocks all --grid 1 --workgroup 1 \
; RUN:   --arg print:i32:1
; clocks: 1
define amdgpu_kernel void @clocks(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %start = call i64 @llvm.readcyclecounter()
  %early = call i64 @llvm.readsteadycounter()
  %here = call i64 @llvm.amdgcn.s.getpc()
  %end = call i64 @llvm.readcyclecounter()
  %late = call i64 @llvm.readsteadycounter()
  %there = call i64 @llvm.amdgcn.s.getpc()
  %counts = icmp uge i64 %end, %start
  %ticks = icmp uge i64 %late, %early
  %moves = icmp ugt i64 %there, %here
  %both = and i1 %counts, %ticks
  %all = and i1 %both, %moves
  %result = zext i1 %all to i32
  %out.at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %out.at
  ret void
}

declare float @llvm.experimental.constrained.fma.f32(float, float, float, metadata, metadata)

; RUN: %compile-and-run pairs all --grid 1 --workgroup 1 --arg print:f32:6 --arg print:f32:2 \
; RUN:   --arg f32:2.25,-3,inf,0 --arg f32:0
; pairs: 0.25 -0 0 2 -3 inf
; pairs: 0 1
define amdgpu_kernel void @pairs(ptr addrspace(1) %out, ptr addrspace(1) %circle, <3 x float> %x, float %angle) {
  %split = call { <3 x float>, <3 x float> } @llvm.modf.v3f32(<3 x float> %x)
  %fractions = extractvalue { <3 x float>, <3 x float> } %split, 0
  %wholes = extractvalue { <3 x float>, <3 x float> } %split, 1
  %both = shufflevector <3 x float> %fractions, <3 x float> %wholes, <6 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
  store <6 x float> %both, ptr addrspace(1) %out
  %point = call { float, float } @llvm.sincos.f32(float %angle)
  store { float, float } %point, ptr addrspace(1) %circle
  ret void
}

; Float operations stay on their side of a change of the rounding mode.  tests/edges/rounding.py has
; the results of each constrained operation.  Here 1 + 2^-30 is 1065353216, or one more if rounded up.

; DEFINE: %{flags} = all --grid 1 --workgroup 1 --arg print:u32:4 --arg f32:1 --arg u32:4

; The sum is the same in each iteration but for the mode, and is neither hoisted nor folded.
; RUN: %compile-and-run loop %{flags}
; loop: 1065353216 1065353216 1065353217 1065353216
define amdgpu_kernel void @loop(ptr addrspace(1) %out, float %one, i32 %count) strictfp {
entry:
  %variable = alloca i32, addrspace(5)
  store i32 0, ptr addrspace(5) %variable
  br label %body
body:
  %mode = load i32, ptr addrspace(5) %variable
  call void @llvm.set.rounding(i32 %mode)
  %sum = call float @llvm.experimental.constrained.fadd.f32(float 1.0, float 0x3E10000000000000, metadata !"round.dynamic", metadata !"fpexcept.ignore")
  %place = getelementptr float, ptr addrspace(1) %out, i32 %mode
  store float %sum, ptr addrspace(1) %place
  %next = add i32 %mode, 1
  store i32 %next, ptr addrspace(5) %variable
  %more = icmp ult i32 %next, %count
  br i1 %more, label %body, label %done
done:
  ret void
}

; Plain operations are not shared across s_setreg, as an intrinsic or in assembly, nor sunk below it.
; RUN: %compile-and-run plain %{flags}
; plain: 1065353216 1065353217 1065353216 0
define amdgpu_kernel void @plain(ptr addrspace(1) %out, float %one, i32 %count) {
entry:
  %before = fadd float %one, 0x3E10000000000000
  call void @llvm.amdgcn.s.setreg(i32 2049, i32 1)
  %up = fadd float %one, 0x3E10000000000000
  call void asm sideeffect "s_setreg_imm32_b32 hwreg(1, 0, 2), 0", ""()
  %after = fadd float %one, 0x3E10000000000000
  %stores = icmp ne i32 %count, 0
  br i1 %stores, label %store, label %done
store:
  %v0 = insertelement <3 x float> poison, float %before, i32 0
  %v1 = insertelement <3 x float> %v0, float %up, i32 1
  %v2 = insertelement <3 x float> %v1, float %after, i32 2
  store <3 x float> %v2, ptr addrspace(1) %out, align 4
  br label %done
done:
  ret void
}

; A callee sets the mode, and what was saved brings the old one back.  Integer division needs
; rounding to nearest, and puts back the mode that it found.
; RUN: %compile-and-run saved %{flags}
; saved: 1065353217 1073741823 9 1
define void @round_up() strictfp noinline {
  call void @llvm.set.rounding(i32 2)
  ret void
}

define amdgpu_kernel void @saved(ptr addrspace(1) %out, float %one, i32 %count) strictfp {
  %environment = call i64 @llvm.get.fpenv.i64()
  call void @round_up() strictfp
  %up = call float @llvm.experimental.constrained.fadd.f32(float %one, float 0x3E10000000000000, metadata !"round.upward", metadata !"fpexcept.strict")
  call void @llvm.set.rounding(i32 9)
  %mode = call i32 @llvm.get.fpmode.i32()
  call void @llvm.set.rounding(i32 0)
  call void @llvm.set.fpmode.i32(i32 %mode)
  %quotient = udiv i32 -1, %count
  %mixed = call i32 @llvm.get.rounding()
  call void @llvm.set.fpenv.i64(i64 %environment)
  %restored = call i32 @llvm.get.rounding()
  %bits = bitcast float %up to i32
  %v0 = insertelement <4 x i32> poison, i32 %bits, i32 0
  %v1 = insertelement <4 x i32> %v0, i32 %quotient, i32 1
  %v2 = insertelement <4 x i32> %v1, i32 %mixed, i32 2
  %v3 = insertelement <4 x i32> %v2, i32 %restored, i32 3
  store <4 x i32> %v3, ptr addrspace(1) %out, align 4
  ret void
}

; An operation whose exceptions count runs although its result is not used.
; RUN: wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -optimize-ir=all %s -o - | FileCheck %s
; CHECK-LABEL: unused:
; CHECK-NOT: v_add_f32
; CHECK: v_mul_f32
; CHECK-NOT: v_add_f32
; CHECK: s_setpc_b64
define void @unused(float %x) strictfp {
  %dropped = call float @llvm.experimental.constrained.fadd.f32(float %x, float %x, metadata !"round.tonearest", metadata !"fpexcept.ignore")
  %kept = call float @llvm.experimental.constrained.fmul.f32(float %x, float %x, metadata !"round.tonearest", metadata !"fpexcept.strict")
  ret void
}

; 1.0625 squared is halfway between two bfloats, so an addend of any size decides the way.
; RUN: %compile-and-run fused gfx803,gfx950,gfx1200 --grid 1 --workgroup 1 --arg print:u16:2 --arg bf16:1.0625 --arg bf16:1e-30
; fused: 16273 16272
define amdgpu_kernel void @fused(ptr addrspace(1) %out, bfloat %x, bfloat %tiny) {
  %minus = fneg bfloat %tiny
  %up = call bfloat @llvm.fma.bf16(bfloat %x, bfloat %x, bfloat %tiny)
  %down = call bfloat @llvm.fma.bf16(bfloat %x, bfloat %x, bfloat %minus)
  %v0 = insertelement <2 x bfloat> poison, bfloat %up, i32 0
  %v1 = insertelement <2 x bfloat> %v0, bfloat %down, i32 1
  store <2 x bfloat> %v1, ptr addrspace(1) %out
  ret void
}

; Inline assembly is the only sign of a change here, and the assembler takes any letter case.
; RUN: %compile-and-run by_assembly %{flags}
; by_assembly: 1065353216 1065353217 0 0
define amdgpu_kernel void @by_assembly(ptr addrspace(1) %out, float %one, i32 %count) {
  %before = fadd float %one, 0x3E10000000000000
  call void asm sideeffect "S_SETREG_IMM32_B32 hwreg(1, 0, 2), 1", ""()
  %up = fadd float %one, 0x3E10000000000000
  %v0 = insertelement <2 x float> poison, float %before, i32 0
  %v1 = insertelement <2 x float> %v0, float %up, i32 1
  store <2 x float> %v1, ptr addrspace(1) %out, align 4
  ret void
}

; The variable invites the optimiser, which must leave the sum alone too.  At -O0 the callee stays.
; RUN: %compile-and-run optimised %{flags}
; optimised: 1065353216 1065353216 1065353217 1065353216
define internal void @choose_rounding(i32 %mode) alwaysinline {
  call void @llvm.set.rounding(i32 %mode)
  ret void
}

define amdgpu_kernel void @optimised(ptr addrspace(1) %out, float %one, i32 %count) {
entry:
  %variable = alloca i32, addrspace(5)
  store i32 0, ptr addrspace(5) %variable
  br label %body
body:
  %mode = load i32, ptr addrspace(5) %variable
  call void @choose_rounding(i32 %mode)
  %sum = fadd float %one, 0x3E10000000000000
  %place = getelementptr float, ptr addrspace(1) %out, i32 %mode
  store float %sum, ptr addrspace(1) %place
  %next = add i32 %mode, 1
  store i32 %next, ptr addrspace(5) %variable
  %more = icmp ult i32 %next, %count
  br i1 %more, label %body, label %done
done:
  ret void
}

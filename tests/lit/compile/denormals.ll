; Operands and results under each denormal mode.  The numbers are the bits of, in turn:
; a denormal times 2^24, 2^-126 times a half, that product plus 0, a denormal over a denormal,
; 2^-126 over 2, a quotient whose residual is denormal, and the root of a denormal.

; DEFINE: %{run} = sh %S/../Inputs/compile-and-run.sh %t %t.ll
; DEFINE: %{flags} = all --grid 1 --workgroup 1 --arg print:u32:7 --arg u32:0x200000 \
; DEFINE:   --arg u32:0x800000 --arg f32:0.5 --arg f32:0

; RUN: sed 's/MODE/ieee,ieee/; s/@main/@kept/' %s > %t.ll && %{run} kept %{flags}
; kept: 192937984 4194304 4194304 1056964608 4194304 11184811 528482304

; RUN: sed 's/MODE/preserve-sign/; s/@main/@flushed/' %s > %t.ll && %{run} flushed %{flags}
; flushed: 0 0 0 {{2143289344|4290772992}} 0 11184811 0

; RUN: sed 's/MODE/ieee,preserve-sign/; s/@main/@operands/' %s > %t.ll && %{run} operands %{flags}
; operands: 0 4194304 0 {{2143289344|4290772992}} 4194304 11184811 0

; Results may be flushed, but need not be.
; RUN: sed 's/MODE/preserve-sign,ieee/; s/@main/@results/' %s > %t.ll && %{run} results %{flags}
; results: 192937984 4194304 4194304 1056964608 4194304 11184811 528482304

; The hardware's flushing keeps the sign, so for positive-zero it keeps results and refuses operands.
; RUN: sed 's/MODE/positive-zero,preserve-sign/; s/@main/@operands/' %s > %t.ll && %{run} operands %{flags}
; RUN: sed 's/MODE/positive-zero/' %s | not wavec compile -mcpu=gfx900 - 2>&1 | grep 'error: .*use preserve-sign'

; A function whose mode is dynamic follows its kernel's, whichever that is.
; DEFINE: %{called} = -e '/^define/{s/amdgpu_kernel//; s/"MODE"/"dynamic" noinline/; s/@main/@callee/}' -e 's/^; CALLER//'
; RUN: sed %{called} -e 's/MODE/ieee/; s/@main/@kept/' %s > %t.ll && %{run} kept %{flags}
; RUN: sed %{called} -e 's/MODE/preserve-sign/; s/@main/@flushed/' %s > %t.ll && %{run} flushed %{flags}
; CALLER define amdgpu_kernel void @main(ptr addrspace(1) %o, float %a, float %b, float %c, float %d) "denormal-fp-math-f32"="MODE" {
; CALLER   call void @callee(ptr addrspace(1) %o, float %a, float %b, float %c, float %d)
; CALLER   ret void
; CALLER }

define amdgpu_kernel void @main(ptr addrspace(1) %out, float %denormal, float %least, float %half, float %zero) "denormal-fp-math-f32"="MODE" {
  %scaled = fmul float %denormal, 16777216.0
  %halved = fmul float %least, %half
  %sum = fadd float %halved, %zero
  %twice = fadd float %denormal, %denormal
  %ratio = fdiv float %denormal, %twice
  %two = fdiv float 1.0, %half
  %small = fdiv float %least, %two
  %three.quarters = fadd float %half, 0.25
  %third = fdiv float %least, %three.quarters
  %root = call float @llvm.sqrt.f32(float %denormal)
  %v0 = insertelement <7 x float> poison, float %scaled, i32 0
  %v1 = insertelement <7 x float> %v0, float %halved, i32 1
  %v2 = insertelement <7 x float> %v1, float %sum, i32 2
  %v3 = insertelement <7 x float> %v2, float %ratio, i32 3
  %v4 = insertelement <7 x float> %v3, float %small, i32 4
  %v5 = insertelement <7 x float> %v4, float %third, i32 5
  %v6 = insertelement <7 x float> %v5, float %root, i32 6
  store <7 x float> %v6, ptr addrspace(1) %out, align 4
  ret void
}

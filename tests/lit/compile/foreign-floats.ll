; Other targets' float types are data that a kernel can hold and move, as when it shares a struct
; with its host.  Bitcode gives the same object.

; RUN: %compile-and-run copy all --grid 1 --workgroup 1 --arg print:u64:10 --arg bytes:07000000000000000900000000000000
; copy: 1 0 9223372036854776099 16383 4 2 7 9 5 6
; RUN: llvm-as %s -o %t.bc && wavec compile -mcpu=gfx942 %t.bc -o %t.bitcode.o
; RUN: wavec compile -mcpu=gfx942 %s -o %t.text.o && cmp %t.text.o %t.bitcode.o

; RUN: sed 's/^;ADD//' %s | not wavec compile -mcpu=gfx942 - 2>&1 | grep 'error: arithmetic on x86_fp80'
; RUN: sed 's/^;NEGATE//' %s | not wavec compile -mcpu=gfx942 - 2>&1 | grep 'error: arithmetic on ppc_fp128'

target triple = "amdgcn-amd-amdhsa"
%Shared = type { i8, x86_fp80, ppc_fp128, x86_fp80, fp128 }

@shared = protected addrspace(1) global %Shared { i8 1, x86_fp80 0xK3FFF8000000000000123,
    ppc_fp128 0xM00000000000000040000000000000002, x86_fp80 0xK00000000000000000000,
    fp128 0xL00000000000000050000000000000006 }

define %Shared @replace(%Shared %old, x86_fp80 %new) noinline {
  %result = insertvalue %Shared %old, x86_fp80 %new, 3
  ret %Shared %result
}

define amdgpu_kernel void @copy(ptr addrspace(1) %out, x86_fp80 %argument) {
;ADD  %sum = fadd x86_fp80 %argument, %argument
;NEGATE  %negated = fneg ppc_fp128 0xM00000000000000040000000000000002
  %old = load %Shared, ptr addrspace(1) @shared
  %new = call %Shared @replace(%Shared %old, x86_fp80 %argument)
  store %Shared %new, ptr addrspace(1) %out
  ret void
}

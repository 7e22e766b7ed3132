; LLVM's code has no findings.  Without its waits and nops it has some, which --fix mends.
; RUN: for cpu in gfx700 gfx803 gfx908 gfx942 gfx1010 gfx1100 gfx1200 gfx1250; do \
; RUN:   llc -mtriple=amdgcn-amd-amdhsa -mcpu=$cpu %s -o %t.s && \
; RUN:   wavec check %t.s && \
; RUN:   sed -E '/s_waitcnt |s_wait_[a-z_]*cnt|[sv]_nop/d' %t.s > %t.stripped.s && \
; RUN:   %exits 3 wavec check %t.stripped.s && \
; RUN:   wavec check --fix %t.stripped.s && \
; RUN:   wavec check %t.stripped.s || exit 1; \
; RUN: done

; The wave size of each kernel comes from its descriptor.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+wavefrontsize64 -filetype=obj %s -o %t.o
; RUN: wavec check %t.o

@tile = addrspace(3) global [64 x float] poison

define float @ratio(ptr %p, float %x) noinline {
  %y = load float, ptr %p
  %q = fdiv float %x, %y
  ret float %q
}

define amdgpu_kernel void @sum(ptr addrspace(1) %data, ptr %divisor, i32 %count) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr float, ptr addrspace(3) @tile, i32 %id
  br label %loop

loop:
  %i = phi i32 [ %id, %entry ], [ %next, %loop ]
  %total = phi float [ 0.0, %entry ], [ %more, %loop ]
  %at = getelementptr float, ptr addrspace(1) %data, i32 %i
  %x = load float, ptr addrspace(1) %at
  %shared = load volatile float, ptr addrspace(3) %slot
  %product = fmul float %x, %shared
  %more = fadd float %total, %product
  %next = add i32 %i, 64
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %done

done:
  %result = call float @ratio(ptr %divisor, float %more)
  store float %result, ptr addrspace(1) %at
  ret void
}

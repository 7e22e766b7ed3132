; A wait that is moved out of a loop stays clear of the two branches that end a block.  Here the jump
; from %middle into the inner loop follows a conditional branch, with a load in flight.
; RUN: wavec compile -mcpu=gfx1200 -O3 -optimize-ir=all -verify-machineinstrs %s -o %t.s
; RUN: FileCheck %s < %t.s
; RUN: wavec check --strict -mcpu=gfx1200 %t.s

; CHECK: s_wait_kmcnt
; CHECK: s_cvt_i32_f32
; CHECK: s_load_b32
define amdgpu_kernel void @nested(i1 %first, i1 %second) {
entry:
  br label %outer

outer:
  %start = phi bfloat [ %kept, %middle ], [ 0xR0000, %entry ], [ %loaded, %reload ]
  br label %middle

middle:
  %kept = phi bfloat [ %start, %outer ], [ %value, %inner ]
  %not_first = xor i1 %first, true
  br i1 %not_first, label %inner, label %outer

inner:
  %value = phi bfloat [ %kept, %middle ], [ 0xR0000, %again ]
  br i1 %second, label %middle, label %use

use:
  %integer = fptosi bfloat %value to i16
  %is_zero = icmp uge i16 0, %integer
  br i1 %is_zero, label %again, label %done

done:
  ret void

again:
  br i1 %first, label %inner, label %reload

reload:
  %loaded = load bfloat, ptr addrspace(4) null, align 4
  br label %outer
}

; Inline assembly may jump to labels of the function.  Here each round of a loop goes another way.
; RUN: %compile-and-run ways all --grid 1 --workgroup 1 --arg print:i32:1
; RUN: llvm-as %s -o %t.bc
; RUN: wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj %t.bc -o %t.o
; RUN: wavec run %t.o --kernel ways --grid 1 --workgroup 1 --arg print:i32:1 | FileCheck %s --check-prefix=ways
; ways: 12334
define amdgpu_kernel void @ways(ptr addrspace(1) %out) {
entry:
  br label %loop
loop:
  %round = phi i32 [ 0, %entry ], [ %next, %join ]
  %digits = phi i32 [ 0, %entry ], [ %more, %join ]
  callbr void asm "s_cmp_eq_u32 $0, 0\0As_cbranch_scc1 ${2:l}\0As_cmp_eq_u32 $0, $1\0As_cbranch_scc1 ${3:l}", "s,i,!i,!i,~{scc}"(i32 %round, i32 1)
          to label %later [label %join, label %second]
second:
  br label %join
later:
  callbr void asm "s_cmp_eq_u32 $0, 4\0As_cbranch_scc1 ${1:l}", "s,!i,~{scc}"(i32 %round) to label %join [label %last]
last:
  br label %join
join:
  %digit = phi i32 [ 1, %loop ], [ 2, %second ], [ 3, %later ], [ 4, %last ]
  %tens = mul i32 %digits, 10
  %more = add i32 %tens, %digit
  %next = add i32 %round, 1
  %again = icmp ult i32 %next, 5
  br i1 %again, label %loop, label %done
done:
  store i32 %more, ptr addrspace(1) %out
  ret void
}

; RUN: sed 's/callbr void asm "s_cmp_eq_u32 $0, 4/%%x = callbr i32 asm "/' %s | %exits 1 wavec compile -mcpu=gfx900 - 2>&1 | FileCheck %s
; CHECK: error: callbr is supported only for inline assembly without outputs

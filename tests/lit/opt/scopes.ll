; What noalias parameters and alias scopes say, and where that ends.
; RUN: %optimised -optimize-ir=all | FileCheck %s
; RUN: wavec compile -mcpu=gfx1100 -optimize-ir=all %s -o - | FileCheck %s --check-prefix=CODE

define internal void @copy_two(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from) {
  %first = load i32, ptr addrspace(1) %from
  store i32 %first, ptr addrspace(1) %to
  %from_second = getelementptr i32, ptr addrspace(1) %from, i32 1
  %to_second = getelementptr i32, ptr addrspace(1) %to, i32 1
  %second = load i32, ptr addrspace(1) %from_second
  store i32 %second, ptr addrspace(1) %to_second
  ret void
}

; The second load need not wait for the first store.
; CODE-LABEL: {{^}}once{{:}}
; CODE-NOT: global_load
; CODE: s_endpgm
; RUN: %both-ways once 1 --arg print:u32:2 --arg list:u32:3,4
; once: 3 4
define amdgpu_kernel void @once(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call void @copy_two(ptr addrspace(1) %out, ptr addrspace(1) %in)
  ret void
}

define internal void @wrapper(ptr addrspace(1) %to, ptr addrspace(1) %from) {
  call void @copy_two(ptr addrspace(1) %to, ptr addrspace(1) %from)
  ret void
}

; The scopes outlive a second inlining.
; CODE-LABEL: {{^}}wrapped{{:}}
; CODE-NOT: global_load
; CODE: s_endpgm
define amdgpu_kernel void @wrapped(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call void @wrapper(ptr addrspace(1) %out, ptr addrspace(1) %in)
  ret void
}

; They say nothing from one call to the next, which here reads what the first has written.
; RUN: %both-ways wrapped_twice 1 --arg print:u32:6 --arg u32:2
; wrapped_twice: 5 6 5 6 5 6
define amdgpu_kernel void @wrapped_twice(ptr addrspace(1) %out, i32 %two) {
  store <2 x i32> <i32 5, i32 6>, ptr addrspace(1) %out
  %second = getelementptr i32, ptr addrspace(1) %out, i32 %two
  %same = getelementptr i32, ptr addrspace(1) %out, i32 2
  %third = getelementptr i32, ptr addrspace(1) %out, i32 4
  call void @wrapper(ptr addrspace(1) %second, ptr addrspace(1) %out)
  call void @wrapper(ptr addrspace(1) %third, ptr addrspace(1) %same)
  ret void
}

; Each call reads what the one before has written.
; RUN: %both-ways repeated 1 --arg print:u32:8 --arg u32:3 --arg u32:2
; repeated: 5 6 5 6 5 6 5 6
define amdgpu_kernel void @repeated(ptr addrspace(1) %out, i32 %count, i32 %two) {
entry:
  store <2 x i32> <i32 5, i32 6>, ptr addrspace(1) %out
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr [2 x i32], ptr addrspace(1) %out, i32 %i
  %to = getelementptr i32, ptr addrspace(1) %from, i32 %two
  call void @copy_two(ptr addrspace(1) %to, ptr addrspace(1) %from)
  %next = add i32 %i, 1
  %goes_on = icmp ult i32 %next, %count
  br i1 %goes_on, label %loop, label %done, !llvm.loop !5
done:
  ret void
}

; Only the store that names the load's scope is passed.
; CHECK-LABEL: function @scoped
; CHECK-COUNT-2: load
; CHECK-NOT: load
; RUN: %both-ways scoped 1 --arg print:u32:2 --arg u32:0
; scoped: 20 7
define amdgpu_kernel void @scoped(ptr addrspace(1) %out, i32 %zero) {
  %same = getelementptr i32, ptr addrspace(1) %out, i32 %zero
  %other = getelementptr i32, ptr addrspace(1) %same, i32 1
  %a = load i32, ptr addrspace(1) %out, !alias.scope !3
  store i32 7, ptr addrspace(1) %other, !noalias !3
  %b = load i32, ptr addrspace(1) %out, !alias.scope !3
  store i32 20, ptr addrspace(1) %same, !noalias !4
  %c = load i32, ptr addrspace(1) %out, !alias.scope !3
  %ab = add i32 %a, %b
  %sum = add i32 %ab, %c
  %abc = mul i32 %sum, %a
  %result = add i32 %abc, %sum
  store i32 %result, ptr addrspace(1) %out
  ret void
}

; The first load passes the store of a float, and can be scalar.  The second may not pass that of an
; integer, though its pointer seems to be another.
; CHECK-LABEL: function @typed
; CODE-LABEL: {{^}}typed{{:}}
; CODE: global_load
; CODE-NOT: global_load
; CODE: s_endpgm
; RUN: %both-ways typed 1 --arg print:f32:1 --arg list:u32:3 --arg u64:0
; typed: 4
define amdgpu_kernel void @typed(ptr addrspace(1) %out, ptr addrspace(1) %in, i64 %zero) {
  store float 0.0, ptr addrspace(1) %out, !tbaa !10
  %first = load i32, ptr addrspace(1) %in, !tbaa !11
  %address = ptrtoint ptr addrspace(1) %in to i64
  %hidden = add i64 %address, %zero
  %same = inttoptr i64 %hidden to ptr addrspace(1)
  %more = add i32 %first, 1
  store i32 %more, ptr addrspace(1) %same, !tbaa !11
  %second = load i32, ptr addrspace(1) %in, !tbaa !11
  %result = uitofp i32 %second to float
  store float %result, ptr addrspace(1) %out, !tbaa !10
  ret void
}

!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = distinct !{!2, !0}
!3 = !{!1}
!4 = !{!2}
!5 = distinct !{!5, !6}
!6 = !{!"llvm.loop.unroll.count", i32 2}
!7 = !{!"types"}
!8 = !{!"float", !7, i64 0}
!9 = !{!"int", !7, i64 0}
!10 = !{!8, !8, i64 0}
!11 = !{!9, !9, i64 0}

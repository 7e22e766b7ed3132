; llvm-mc makes of the assembly text the object that wavec writes directly.
; DEFINE: %{check} = sh %S/Inputs/same-both-ways.sh %t %s
; RUN: %{check} amdgcn-amd-amdhsa gfx900
; RUN: %{check} amdgcn-amd-amdhsa gfx942
; RUN: %{check} amdgcn-amd-amdpal gfx1100
; RUN: %{check} amdgcn-mesa-mesa3d gfx1030
; RUN: %{check} amdgcn-amd-amdhsa gfx1200
; RUN: llvm-readelf -s %t.o | FileCheck %s

; CHECK-DAG: OBJECT GLOBAL DEFAULT {{[0-9]+}} alias
; CHECK-DAG: OBJECT GLOBAL DEFAULT COM shared
; CHECK-DAG: OBJECT WEAK PROTECTED {{[0-9]+}} pointer
; CHECK-DAG: OBJECT LOCAL DEFAULT {{[0-9]+}} zeros
; CHECK-DAG: NOTYPE GLOBAL HIDDEN UND elsewhere
; CHECK-DAG: NOTYPE WEAK DEFAULT UND optional
; CHECK-DAG: FUNC WEAK DEFAULT {{[0-9]+}} an odd: name
; CHECK-DAG: FUNC GLOBAL PROTECTED {{[0-9]+}} kernel
; CHECK-DAG: 64 OBJECT GLOBAL DEFAULT {{[0-9]+}} kernel.kd

@number = addrspace(1) global i32 5
@zeros = internal addrspace(1) global [40 x i32] zeroinitializer
@table = private addrspace(4) constant [3 x i16] [i16 1, i16 2, i16 0]
@pointer = weak protected addrspace(4) constant { i8, ptr addrspace(1) }
    { i8 1, ptr addrspace(1) getelementptr (i32, ptr addrspace(1) @zeros, i32 2) }
@shared = common addrspace(1) global i32 0
@placed = addrspace(1) global i8 7, section "mine"
@elsewhere = external hidden addrspace(1) global ptr addrspace(4)
@optional = extern_weak addrspace(1) global i32
@alias = alias i32, ptr addrspace(1) @number

define linkonce_odr void @"an odd: name"() {
  ret void
}

define amdgpu_kernel void @kernel(i32 %count) {
entry:
  store volatile ptr addrspace(4) @table, ptr addrspace(1) @elsewhere
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store volatile i32 %i, ptr addrspace(1) @optional
  %next = add i32 %i, 1
  %is_done = icmp eq i32 %next, %count
  br i1 %is_done, label %exit, label %loop
exit:
  ret void
}

; An index of the form x * stride + constant selects among only the elements that it can name.
; DEFINE: %{run} = --grid 4 --workgroup 4 --arg print:u32:4
; RUN: %run-everywhere FIELD --kernel field %{run}
; RUN: %run-everywhere WRAPS --kernel wraps %{run} --arg u32:0xaaaaaaab
; RUN: %run-everywhere LATE --kernel after_loop %{run}
; RUN: wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 %s | FileCheck %s

; x starts at -1.  Lane 2 overwrites the element that all lanes add.
; FIELD: 40 43 106 49
; CHECK-LABEL: {{^}}field:
; CHECK-COUNT-4: v_cndmask
; CHECK-NOT: v_cndmask
; CHECK: s_endpgm
define amdgpu_kernel void @field(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %x = add i32 %id, -1
  %scaled = mul nsw i32 %x, 3
  %index = add i32 %scaled, 4
  %vector = freeze <12 x i32> <i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21>
  %read = extractelement <12 x i32> %vector, i32 %index
  %changed = insertelement <12 x i32> %vector, i32 77, i32 %index
  %named = extractelement <12 x i32> %changed, i32 7
  %unnamed = extractelement <12 x i32> %changed, i32 2
  %both = add i32 %named, %unnamed
  %sum = add i32 %read, %both
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %sum, ptr addrspace(1) %to
  ret void
}

; Without nsw, three times x may be any number.
; WRAPS: 10 11 12 13
define amdgpu_kernel void @wraps(ptr addrspace(1) %out, i32 %third) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %x = mul i32 %id, %third
  %index = mul i32 %x, 3
  %read = extractelement <6 x i32> <i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>, i32 %index
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %read, ptr addrspace(1) %to
  ret void
}

; Each lane has the index of the round in which it left.
; LATE: 10 12 14 16
define amdgpu_kernel void @after_loop(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %x = phi i32 [ 0, %entry ], [ %next, %loop ]
  %index = shl nsw i32 %x, 1
  %next = add i32 %x, 1
  %goes_on = icmp ult i32 %x, %id
  br i1 %goes_on, label %loop, label %done
done:
  %read = extractelement <7 x i32> <i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16>, i32 %index
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %read, ptr addrspace(1) %to
  ret void
}

; Lanes leave the loop at different times, and each divides by the root that it last saw.
; RUN: %compile-and-run divide all --grid 4 --workgroup 4 --arg print:f32:4 --arg list:f32:1,4,16,64
; divide: 8 4 2 2
define amdgpu_kernel void @divide(ptr addrspace(1) %out, ptr addrspace(1) noalias %in) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %limit = uitofp i32 %id to float
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr float, ptr addrspace(1) %in, i32 %index
  %square = load float, ptr addrspace(1) %from
  %root = call fast float @llvm.sqrt.f32(float %square)
  %next = add i32 %index, 1
  %is_found = fcmp ogt float %root, %limit
  br i1 %is_found, label %end, label %loop
end:
  %quotient = fdiv fast float 8.0, %root
  %to = getelementptr float, ptr addrspace(1) %out, i32 %id
  store float %quotient, ptr addrspace(1) %to
  ret void
}

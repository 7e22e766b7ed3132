; The metadata is llc's, but for the counts of registers.
; DEFINE: %{flags} =
; DEFINE: %{metadata} = -mtriple=amdgcn-amd-amdhsa %{flags} -filetype=obj %s -o %t.o \
; DEFINE:   && llvm-readelf --notes %t.o | sed -n '/---/,$p' | grep -v '[sv]gpr_count'
; DEFINE: %{check} = llc %{metadata} >%t && wavec compile %{metadata} | diff -u %t -
; REDEFINE: %{flags} = -mcpu=gfx803 --amdhsa-code-object-version=5
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx90a --amdhsa-code-object-version=4
; RUN: %{check}
; REDEFINE: %{flags} = -mcpu=gfx1200
; RUN: %{check}

define amdgpu_kernel void @kernel(ptr addrspace(1) noalias readonly %in, ptr addrspace(3) align 8 %shared,
                                  <3 x i16> %vector, ptr addrspace(4) byref(i64) %indirect, ptr %flat) #0
    !kernel_arg_type !1 !kernel_arg_type_qual !2 !reqd_work_group_size !3 {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  store ptr addrspace(4) %hidden, ptr %flat
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="64,64" "amdgpu-no-heap-ptr" "amdgpu-no-queue-ptr"
                  "amdgpu-no-default-queue" "uniform-work-group-size"="true" }

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
!1 = !{!"int*", !"int*", !"short3", !"long", !"true"}
!2 = !{!"const restrict volatile", !"", !"", !"", !""}
!3 = !{i32 64, i32 1, i32 1}

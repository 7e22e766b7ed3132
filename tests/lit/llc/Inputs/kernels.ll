; Kernels that differ in what their descriptors and metadata say.
target triple = "amdgcn-amd-amdhsa"

@tile = internal addrspace(3) global [100 x i32] poison
@handle = internal addrspace(1) externally_initialized constant { ptr, i32, i32 } zeroinitializer,
    section ".amdgpu.kernel.runtime.handle"
@dynamic = external addrspace(3) global [0 x i32]

define amdgpu_kernel void @empty() {
  ret void
}

define amdgpu_kernel void @odd_size(ptr addrspace(1) %out, i16 %half, i8 %byte) {
  store volatile i16 %half, ptr addrspace(1) %out
  store volatile i8 %byte, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @kinds(ptr addrspace(1) noalias writeonly %out, ptr addrspace(4) noalias readonly %in,
    ptr addrspace(3) align 8 %shared, ptr %flat, <3 x i32> %three, i1 %flag, { i8, double } %pair,
    ptr addrspace(4) byref([5 x i32]) align 32 %block) {
  %x = load i32, ptr addrspace(4) %block
  store i32 %x, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @opencl(ptr addrspace(1) %out, ptr addrspace(1) %image, ptr addrspace(4) %sampler) #0
    !kernel_arg_name !2 !kernel_arg_type !3 !kernel_arg_base_type !3 !kernel_arg_type_qual !4
    !kernel_arg_access_qual !5 !reqd_work_group_size !6 !work_group_size_hint !6 !vec_type_hint !7 {
  store i32 1, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @hint_of_floats() !vec_type_hint !8 {
  ret void
}

define amdgpu_kernel void @hint_of_one() !vec_type_hint !9 {
  ret void
}

define amdgpu_kernel void @bounded() "amdgpu-max-num-workgroups"="7,4294967295,2" "uniform-work-group-size"="true" {
  ret void
}

define amdgpu_kernel void @modes() "denormal-fp-math-f32"="preserve-sign" "amdgpu-ieee"="false" "amdgpu-dx10-clamp"="false" {
  ret void
}

define amdgpu_kernel void @all_flushed() "denormal-fp-math"="preserve-sign,preserve-sign" {
  ret void
}

define amdgpu_kernel void @ids(ptr addrspace(1) %out) {
  %item = call i32 @llvm.amdgcn.workitem.id.z()
  %x = call i32 @llvm.amdgcn.workgroup.id.x()
  %z = call i32 @llvm.amdgcn.workgroup.id.z()
  %group = add i32 %x, %z
  %packet = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %launch = call i64 @llvm.amdgcn.dispatch.id()
  store volatile i32 %item, ptr addrspace(1) %out
  store volatile i32 %group, ptr addrspace(1) %out
  store volatile ptr addrspace(4) %packet, ptr addrspace(1) %out
  store volatile i64 %launch, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @queue(ptr addrspace(1) %out) {
  %queue = call ptr addrspace(4) @llvm.amdgcn.queue.ptr()
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %x = load i32, ptr addrspace(4) %hidden
  store volatile ptr addrspace(4) %queue, ptr addrspace(1) %out
  store volatile i32 %x, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @lds(ptr addrspace(1) %out, i32 %i) {
  %fixed = getelementptr i32, ptr addrspace(3) @tile, i32 %i
  store volatile i32 1, ptr addrspace(3) %fixed
  store volatile i32 2, ptr addrspace(3) @dynamic
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %x = load i32, ptr addrspace(4) %hidden
  store i32 %x, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @stack(i32 %i) {
  %array = alloca [200 x i32], addrspace(5)
  %at = getelementptr i32, ptr addrspace(5) %array, i32 %i
  store volatile i32 1, ptr addrspace(5) %at
  ret void
}

define amdgpu_kernel void @group_size(ptr addrspace(1) %out, i1 %is_x) {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %offset = select i1 %is_x, i64 12, i64 14
  %at = getelementptr inbounds i8, ptr addrspace(4) %hidden, i64 %offset
  %size = load i16, ptr addrspace(4) %at
  store i16 %size, ptr addrspace(1) %out
  ret void
}

define internal i64 @read_word_3_and_10() noinline norecurse {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %old = getelementptr inbounds i64, ptr addrspace(4) %hidden, i64 3
  %new = getelementptr inbounds i64, ptr addrspace(4) %hidden, i64 10
  %a = load i64, ptr addrspace(4) %old
  %b = load i64, ptr addrspace(4) %new
  %both = or i64 %a, %b
  ret i64 %both
}

define amdgpu_kernel void @hostcall_in_callee(ptr addrspace(1) %out) {
  %buffer = call i64 @read_word_3_and_10()
  store i64 %buffer, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @heap_and_queue(ptr addrspace(1) %out) {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %heap = getelementptr inbounds i8, ptr addrspace(4) %hidden, i64 96
  %queue = getelementptr inbounds i8, ptr addrspace(4) %hidden, i64 200
  %a = load i64, ptr addrspace(4) %heap
  %b = load i64, ptr addrspace(4) %queue
  store volatile i64 %a, ptr addrspace(1) %out
  store volatile i64 %b, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @pointer_escapes(ptr addrspace(1) %out) {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  store ptr addrspace(4) %hidden, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @traps() {
  call void @llvm.trap()
  unreachable
}

define amdgpu_kernel void @enqueued() !associated !10 {
  ret void
}

define amdgpu_kernel void @lds_laid_out() "amdgpu-lds-size"="1024" {
  ret void
}

define amdgpu_kernel void @constructor() "device-init" {
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="64,64" }

!llvm.module.flags = !{!0}
!opencl.ocl.version = !{!1}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 2, i32 0}
!2 = !{!"out", !"image", !"sampler"}
!3 = !{!"int*", !"image2d_t", !"sampler_t"}
!4 = !{!"restrict volatile", !"", !""}
!5 = !{!"none", !"read_only", !"none"}
!6 = !{i32 8, i32 4, i32 2}
!7 = !{<4 x i16> poison, i32 0}
!8 = !{<2 x double> undef, i32 0}
!9 = !{i32 poison, i32 1}
!10 = !{ptr addrspace(1) @handle}

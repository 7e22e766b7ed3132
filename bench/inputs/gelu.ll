source_filename = "gelu.cl"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @gelu(ptr addrspace(1) noalias noundef writeonly align 8 captures(none) %out, ptr addrspace(1) noalias noundef readonly align 8 captures(none) %in, ptr addrspace(1) noalias noundef readonly align 16 captures(none) %bias) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !7 !kernel_arg_type_qual !8 !reqd_work_group_size !9 {
entry:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !10)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !13)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !15)
  %0 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %mul.i = shl nsw i32 %0, 6
  %1 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %add.i = add nsw i32 %mul.i, %1
  %idxprom.i = sext i32 %add.i to i64
  %arrayidx.i = getelementptr inbounds <4 x half>, ptr addrspace(1) %in, i64 %idxprom.i
  %2 = load <4 x half>, ptr addrspace(1) %arrayidx.i, align 8, !alias.scope !13, !noalias !17, !amdgpu.noclobber !18
  %rem.i = srem i32 %add.i, 192
  %idxprom1.i = sext i32 %rem.i to i64
  %arrayidx2.i = getelementptr inbounds <4 x float>, ptr addrspace(1) %bias, i64 %idxprom1.i
  %3 = load <4 x float>, ptr addrspace(1) %arrayidx2.i, align 16, !alias.scope !15, !noalias !19, !amdgpu.noclobber !18
  %vecext.i = extractelement <4 x half> %2, i64 0
  %conv.i = fpext reassoc nnan ninf nsz arcp afn half %vecext.i to float
  %vecext3.i = extractelement <4 x float> %3, i64 0
  %add4.i = fadd reassoc nnan ninf nsz arcp afn float %vecext3.i, %conv.i
  %4 = fmul reassoc nnan ninf nsz arcp afn float %add4.i, %add4.i
  %mul6.i = fmul reassoc nnan ninf nsz arcp afn float %4, 0x3FA6E4E260000000
  %5 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %mul6.i, float %add4.i, float %add4.i)
  %fneg.i = fmul reassoc nnan ninf nsz arcp afn float %5, 0xC0026AEC20000000
  %6 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp2.f32(float %fneg.i)
  %add9.i = fadd reassoc nnan ninf nsz arcp afn float %6, 1.000000e+00
  %mul10.i = fdiv reassoc nnan ninf nsz arcp afn float %add4.i, %add9.i
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %mul10.i, float -6.550400e+04)
  %elt.min.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %elt.max.i, float 6.550400e+04)
  %conv11.i = fptrunc reassoc nnan ninf nsz arcp afn float %elt.min.i to half
  %vecins.i = insertelement <4 x half> poison, half %conv11.i, i64 0
  %vecext.i.1 = extractelement <4 x half> %2, i64 1
  %conv.i.1 = fpext reassoc nnan ninf nsz arcp afn half %vecext.i.1 to float
  %vecext3.i.1 = extractelement <4 x float> %3, i64 1
  %add4.i.1 = fadd reassoc nnan ninf nsz arcp afn float %vecext3.i.1, %conv.i.1
  %7 = fmul reassoc nnan ninf nsz arcp afn float %add4.i.1, %add4.i.1
  %mul6.i.1 = fmul reassoc nnan ninf nsz arcp afn float %7, 0x3FA6E4E260000000
  %8 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %mul6.i.1, float %add4.i.1, float %add4.i.1)
  %fneg.i.1 = fmul reassoc nnan ninf nsz arcp afn float %8, 0xC0026AEC20000000
  %9 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp2.f32(float %fneg.i.1)
  %add9.i.1 = fadd reassoc nnan ninf nsz arcp afn float %9, 1.000000e+00
  %mul10.i.1 = fdiv reassoc nnan ninf nsz arcp afn float %add4.i.1, %add9.i.1
  %elt.max.i.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %mul10.i.1, float -6.550400e+04)
  %elt.min.i.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %elt.max.i.1, float 6.550400e+04)
  %conv11.i.1 = fptrunc reassoc nnan ninf nsz arcp afn float %elt.min.i.1 to half
  %vecins.i.1 = insertelement <4 x half> %vecins.i, half %conv11.i.1, i64 1
  %vecext.i.2 = extractelement <4 x half> %2, i64 2
  %conv.i.2 = fpext reassoc nnan ninf nsz arcp afn half %vecext.i.2 to float
  %vecext3.i.2 = extractelement <4 x float> %3, i64 2
  %add4.i.2 = fadd reassoc nnan ninf nsz arcp afn float %vecext3.i.2, %conv.i.2
  %10 = fmul reassoc nnan ninf nsz arcp afn float %add4.i.2, %add4.i.2
  %mul6.i.2 = fmul reassoc nnan ninf nsz arcp afn float %10, 0x3FA6E4E260000000
  %11 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %mul6.i.2, float %add4.i.2, float %add4.i.2)
  %fneg.i.2 = fmul reassoc nnan ninf nsz arcp afn float %11, 0xC0026AEC20000000
  %12 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp2.f32(float %fneg.i.2)
  %add9.i.2 = fadd reassoc nnan ninf nsz arcp afn float %12, 1.000000e+00
  %mul10.i.2 = fdiv reassoc nnan ninf nsz arcp afn float %add4.i.2, %add9.i.2
  %elt.max.i.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %mul10.i.2, float -6.550400e+04)
  %elt.min.i.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %elt.max.i.2, float 6.550400e+04)
  %conv11.i.2 = fptrunc reassoc nnan ninf nsz arcp afn float %elt.min.i.2 to half
  %vecins.i.2 = insertelement <4 x half> %vecins.i.1, half %conv11.i.2, i64 2
  %vecext.i.3 = extractelement <4 x half> %2, i64 3
  %conv.i.3 = fpext reassoc nnan ninf nsz arcp afn half %vecext.i.3 to float
  %vecext3.i.3 = extractelement <4 x float> %3, i64 3
  %add4.i.3 = fadd reassoc nnan ninf nsz arcp afn float %vecext3.i.3, %conv.i.3
  %13 = fmul reassoc nnan ninf nsz arcp afn float %add4.i.3, %add4.i.3
  %mul6.i.3 = fmul reassoc nnan ninf nsz arcp afn float %13, 0x3FA6E4E260000000
  %14 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %mul6.i.3, float %add4.i.3, float %add4.i.3)
  %fneg.i.3 = fmul reassoc nnan ninf nsz arcp afn float %14, 0xC0026AEC20000000
  %15 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp2.f32(float %fneg.i.3)
  %add9.i.3 = fadd reassoc nnan ninf nsz arcp afn float %15, 1.000000e+00
  %mul10.i.3 = fdiv reassoc nnan ninf nsz arcp afn float %add4.i.3, %add9.i.3
  %elt.max.i.3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %mul10.i.3, float -6.550400e+04)
  %elt.min.i.3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %elt.max.i.3, float 6.550400e+04)
  %conv11.i.3 = fptrunc reassoc nnan ninf nsz arcp afn float %elt.min.i.3 to half
  %vecins.i.3 = insertelement <4 x half> %vecins.i.2, half %conv11.i.3, i64 3
  %arrayidx13.i = getelementptr inbounds <4 x half>, ptr addrspace(1) %out, i64 %idxprom.i
  store <4 x half> %vecins.i.3, ptr addrspace(1) %arrayidx13.i, align 8, !alias.scope !10, !noalias !20
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp2.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #3

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) "amdgpu-flat-work-group-size"="64,64" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "less-precise-fpmad"="true" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1, !2}
!opencl.ocl.version = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{i32 2, i32 0}
!4 = !{i32 1, i32 1, i32 1}
!5 = !{!"none", !"none", !"none"}
!6 = !{!"half4*", !"half4*", !"float4*"}
!7 = !{!"half __attribute__((ext_vector_type(4)))*", !"half __attribute__((ext_vector_type(4)))*", !"float __attribute__((ext_vector_type(4)))*"}
!8 = !{!"restrict", !"restrict const", !"restrict const"}
!9 = !{i32 64, i32 1, i32 1}
!10 = !{!11}
!11 = distinct !{!11, !12, !"__clang_ocl_kern_imp_gelu: %out"}
!12 = distinct !{!12, !"__clang_ocl_kern_imp_gelu"}
!13 = !{!14}
!14 = distinct !{!14, !12, !"__clang_ocl_kern_imp_gelu: %in"}
!15 = !{!16}
!16 = distinct !{!16, !12, !"__clang_ocl_kern_imp_gelu: %bias"}
!17 = !{!11, !16}
!18 = !{}
!19 = !{!11, !14}
!20 = !{!14, !16}

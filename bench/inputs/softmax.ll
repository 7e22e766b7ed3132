source_filename = "softmax.cl"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@softmax.shared = internal unnamed_addr addrspace(3) global [17 x float] undef, align 4

; Function Attrs: convergent nofree norecurse nounwind
define protected amdgpu_kernel void @softmax(ptr addrspace(1) noalias noundef writeonly align 4 captures(none) %out, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %in, i32 noundef %width) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
entry:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !9)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !12)
  %0 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %mul.i = mul nsw i32 %width, %0
  %1 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %cmp.i19 = icmp slt i32 %1, %width
  br i1 %cmp.i19, label %for.body.i, label %for.cond.cleanup.i

for.cond.cleanup.i:                               ; preds = %for.body.i, %entry
  %highest.0.i.lcssa = phi float [ 0xFFF0000000000000, %entry ], [ %elt.max.i, %for.body.i ]
  %arrayidx.i8 = getelementptr inbounds nuw float, ptr addrspace(3) @softmax.shared, i32 %1
  store float %highest.0.i.lcssa, ptr addrspace(3) %arrayidx.i8, align 4, !noalias !14
  fence syncscope("workgroup") release, !noalias !14
  tail call void @llvm.amdgcn.s.barrier(), !noalias !14
  fence syncscope("workgroup") acquire, !noalias !14
  %cmp.i9 = icmp eq i32 %1, 0
  br i1 %cmp.i9, label %for.body.i15.preheader, label %reduce.exit18

for.body.i15.preheader:                           ; preds = %for.cond.cleanup.i
  %2 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 4), align 4, !noalias !14
  %elt.max.i16 = tail call float @llvm.maxnum.f32(float %highest.0.i.lcssa, float %2)
  %3 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 8), align 4, !noalias !14
  %elt.max.i16.1 = tail call float @llvm.maxnum.f32(float %elt.max.i16, float %3)
  %4 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 12), align 4, !noalias !14
  %elt.max.i16.2 = tail call float @llvm.maxnum.f32(float %elt.max.i16.1, float %4)
  %5 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 16), align 4, !noalias !14
  %elt.max.i16.3 = tail call float @llvm.maxnum.f32(float %elt.max.i16.2, float %5)
  %6 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 20), align 4, !noalias !14
  %elt.max.i16.4 = tail call float @llvm.maxnum.f32(float %elt.max.i16.3, float %6)
  %7 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 24), align 4, !noalias !14
  %elt.max.i16.5 = tail call float @llvm.maxnum.f32(float %elt.max.i16.4, float %7)
  %8 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 28), align 4, !noalias !14
  %elt.max.i16.6 = tail call float @llvm.maxnum.f32(float %elt.max.i16.5, float %8)
  %9 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 32), align 4, !noalias !14
  %elt.max.i16.7 = tail call float @llvm.maxnum.f32(float %elt.max.i16.6, float %9)
  %10 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 36), align 4, !noalias !14
  %elt.max.i16.8 = tail call float @llvm.maxnum.f32(float %elt.max.i16.7, float %10)
  %11 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 40), align 4, !noalias !14
  %elt.max.i16.9 = tail call float @llvm.maxnum.f32(float %elt.max.i16.8, float %11)
  %12 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 44), align 4, !noalias !14
  %elt.max.i16.10 = tail call float @llvm.maxnum.f32(float %elt.max.i16.9, float %12)
  %13 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 48), align 4, !noalias !14
  %elt.max.i16.11 = tail call float @llvm.maxnum.f32(float %elt.max.i16.10, float %13)
  %14 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 52), align 4, !noalias !14
  %elt.max.i16.12 = tail call float @llvm.maxnum.f32(float %elt.max.i16.11, float %14)
  %15 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 56), align 4, !noalias !14
  %elt.max.i16.13 = tail call float @llvm.maxnum.f32(float %elt.max.i16.12, float %15)
  %16 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 60), align 4, !noalias !14
  %elt.max.i16.14 = tail call float @llvm.maxnum.f32(float %elt.max.i16.13, float %16)
  store float %elt.max.i16.14, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 64), align 4, !noalias !14
  br label %reduce.exit18

reduce.exit18:                                    ; preds = %for.body.i15.preheader, %for.cond.cleanup.i
  fence syncscope("workgroup") release, !noalias !14
  tail call void @llvm.amdgcn.s.barrier(), !noalias !14
  fence syncscope("workgroup") acquire, !noalias !14
  %17 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 64), align 4, !noalias !14
  br i1 %cmp.i19, label %for.body7.i, label %for.cond.cleanup5.i

for.body.i:                                       ; preds = %for.body.i, %entry
  %i.0.i21 = phi i32 [ %add1.i, %for.body.i ], [ %1, %entry ]
  %highest.0.i20 = phi float [ %elt.max.i, %for.body.i ], [ 0xFFF0000000000000, %entry ]
  %add.i = add nsw i32 %i.0.i21, %mul.i
  %idxprom.i = sext i32 %add.i to i64
  %arrayidx.i = getelementptr inbounds float, ptr addrspace(1) %in, i64 %idxprom.i
  %18 = load float, ptr addrspace(1) %arrayidx.i, align 4, !alias.scope !12, !noalias !9, !amdgpu.noclobber !15
  %elt.max.i = tail call float @llvm.maxnum.f32(float %highest.0.i20, float %18)
  %add1.i = add nuw nsw i32 %i.0.i21, 16
  %cmp.i = icmp slt i32 %add1.i, %width
  br i1 %cmp.i, label %for.body.i, label %for.cond.cleanup.i

for.cond.cleanup5.i:                              ; preds = %for.body7.i, %reduce.exit18
  %total.0.i.lcssa = phi float [ 0.000000e+00, %reduce.exit18 ], [ %add12.i, %for.body7.i ]
  store float %total.0.i.lcssa, ptr addrspace(3) %arrayidx.i8, align 4, !noalias !14
  fence syncscope("workgroup") release, !noalias !14
  tail call void @llvm.amdgcn.s.barrier(), !noalias !14
  fence syncscope("workgroup") acquire, !noalias !14
  br i1 %cmp.i9, label %for.body.i6.preheader, label %reduce.exit

for.body.i6.preheader:                            ; preds = %for.cond.cleanup5.i
  %19 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 4), align 4, !noalias !14
  %add.i7 = fadd float %total.0.i.lcssa, %19
  %20 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 8), align 4, !noalias !14
  %add.i7.1 = fadd float %add.i7, %20
  %21 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 12), align 4, !noalias !14
  %add.i7.2 = fadd float %add.i7.1, %21
  %22 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 16), align 4, !noalias !14
  %add.i7.3 = fadd float %add.i7.2, %22
  %23 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 20), align 4, !noalias !14
  %add.i7.4 = fadd float %add.i7.3, %23
  %24 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 24), align 4, !noalias !14
  %add.i7.5 = fadd float %add.i7.4, %24
  %25 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 28), align 4, !noalias !14
  %add.i7.6 = fadd float %add.i7.5, %25
  %26 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 32), align 4, !noalias !14
  %add.i7.7 = fadd float %add.i7.6, %26
  %27 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 36), align 4, !noalias !14
  %add.i7.8 = fadd float %add.i7.7, %27
  %28 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 40), align 4, !noalias !14
  %add.i7.9 = fadd float %add.i7.8, %28
  %29 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 44), align 4, !noalias !14
  %add.i7.10 = fadd float %add.i7.9, %29
  %30 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 48), align 4, !noalias !14
  %add.i7.11 = fadd float %add.i7.10, %30
  %31 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 52), align 4, !noalias !14
  %add.i7.12 = fadd float %add.i7.11, %31
  %32 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 56), align 4, !noalias !14
  %add.i7.13 = fadd float %add.i7.12, %32
  %33 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 60), align 4, !noalias !14
  %add.i7.14 = fadd float %add.i7.13, %33
  store float %add.i7.14, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 64), align 4, !noalias !14
  br label %reduce.exit

reduce.exit:                                      ; preds = %for.body.i6.preheader, %for.cond.cleanup5.i
  fence syncscope("workgroup") release, !noalias !14
  tail call void @llvm.amdgcn.s.barrier(), !noalias !14
  fence syncscope("workgroup") acquire, !noalias !14
  %34 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @softmax.shared, i32 64), align 4, !noalias !14
  br i1 %cmp.i19, label %for.body22.i, label %__clang_ocl_kern_imp_softmax.exit

for.body7.i:                                      ; preds = %for.body7.i, %reduce.exit18
  %i2.0.i26 = phi i32 [ %add14.i, %for.body7.i ], [ %1, %reduce.exit18 ]
  %total.0.i25 = phi float [ %add12.i, %for.body7.i ], [ 0.000000e+00, %reduce.exit18 ]
  %add8.i = add nsw i32 %i2.0.i26, %mul.i
  %idxprom9.i = sext i32 %add8.i to i64
  %arrayidx10.i = getelementptr inbounds float, ptr addrspace(1) %in, i64 %idxprom9.i
  %35 = load float, ptr addrspace(1) %arrayidx10.i, align 4, !alias.scope !12, !noalias !9, !amdgpu.noclobber !15
  %sub.i = fsub float %35, %17
  %mul11.i = fmul float %sub.i, 0x3FF7154760000000
  %36 = tail call float @llvm.exp2.f32(float %mul11.i)
  %add12.i = fadd float %total.0.i25, %36
  %add14.i = add nuw nsw i32 %i2.0.i26, 16
  %cmp4.i = icmp slt i32 %add14.i, %width
  br i1 %cmp4.i, label %for.body7.i, label %for.cond.cleanup5.i

for.body22.i:                                     ; preds = %for.body22.i, %reduce.exit
  %i17.0.i31 = phi i32 [ %add32.i, %for.body22.i ], [ %1, %reduce.exit ]
  %add23.i = add nsw i32 %i17.0.i31, %mul.i
  %idxprom24.i = sext i32 %add23.i to i64
  %arrayidx25.i = getelementptr inbounds float, ptr addrspace(1) %in, i64 %idxprom24.i
  %37 = load float, ptr addrspace(1) %arrayidx25.i, align 4, !alias.scope !12, !noalias !9, !amdgpu.noclobber !15
  %sub26.i = fsub float %37, %17
  %mul27.i = fmul float %sub26.i, 0x3FF7154760000000
  %38 = tail call float @llvm.exp2.f32(float %mul27.i)
  %div.i = fdiv float %38, %34, !fpmath !16
  %arrayidx30.i = getelementptr inbounds float, ptr addrspace(1) %out, i64 %idxprom24.i
  store float %div.i, ptr addrspace(1) %arrayidx30.i, align 4, !alias.scope !9, !noalias !12
  %add32.i = add nuw nsw i32 %i17.0.i31, 16
  %cmp19.i = icmp slt i32 %add32.i, %width
  br i1 %cmp19.i, label %for.body22.i, label %__clang_ocl_kern_imp_softmax.exit

__clang_ocl_kern_imp_softmax.exit:                ; preds = %for.body22.i, %reduce.exit
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp2.f32(float) #2

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent nofree norecurse nounwind "amdgpu-flat-work-group-size"="16,16" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nocallback nofree nounwind willreturn }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1, !2}
!opencl.ocl.version = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{i32 2, i32 0}
!4 = !{i32 1, i32 1, i32 0}
!5 = !{!"none", !"none", !"none"}
!6 = !{!"float*", !"float*", !"int"}
!7 = !{!"restrict", !"restrict const", !""}
!8 = !{i32 16, i32 1, i32 1}
!9 = !{!10}
!10 = distinct !{!10, !11, !"__clang_ocl_kern_imp_softmax: %out"}
!11 = distinct !{!11, !"__clang_ocl_kern_imp_softmax"}
!12 = !{!13}
!13 = distinct !{!13, !11, !"__clang_ocl_kern_imp_softmax: %in"}
!14 = !{!10, !13}
!15 = !{}
!16 = !{float 2.500000e+00}

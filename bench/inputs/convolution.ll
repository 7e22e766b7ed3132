source_filename = "convolution.cl"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @convolution(ptr addrspace(1) noalias noundef writeonly align 4 captures(none) %out, ptr addrspace(1) noalias noundef readonly align 2 captures(none) %in, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %weights) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
entry:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !9)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !12)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !14)
  %0 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %1 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %2 = shl i32 %0, 4
  %3 = shl nuw nsw i32 %1, 1
  %mul1.i = add i32 %2, %3
  %4 = tail call i32 @llvm.amdgcn.workgroup.id.y()
  %mul2.i = shl nsw i32 %4, 3
  %5 = tail call i32 @llvm.amdgcn.workitem.id.y()
  %add3.i = add nsw i32 %mul2.i, %5
  %add12.i = add i32 %mul1.i, -1
  %add14.i = add nsw i32 %add3.i, -1
  %cmp15.i = icmp ult i32 %add14.i, 56
  %invariant.op = add i32 %mul1.i, -56
  %cmp13.i = icmp ult i32 %add12.i, 56
  %and119.i = and i1 %cmp15.i, %cmp13.i
  %cmp13.i.1 = icmp ult i32 %mul1.i, 56
  %and119.i.1 = and i1 %cmp15.i, %cmp13.i.1
  %cmp13.i.2 = icmp ult i32 %mul1.i, 56
  %and119.i.2 = and i1 %cmp15.i, %cmp13.i.2
  %sub.i.3 = add i32 %mul1.i, 2
  %cmp13.i.3 = icmp ult i32 %sub.i.3, 56
  %and119.i.3 = and i1 %cmp15.i, %cmp13.i.3
  %cmp15.i.1 = icmp ult i32 %add3.i, 56
  %and119.i.110 = and i1 %cmp15.i.1, %cmp13.i
  %and119.i.1.1 = and i1 %cmp15.i.1, %cmp13.i.1
  %and119.i.2.1 = and i1 %cmp15.i.1, %cmp13.i.2
  %and119.i.3.1 = and i1 %cmp15.i.1, %cmp13.i.3
  %add14.i.2 = add nsw i32 %add3.i, 1
  %cmp15.i.2 = icmp ult i32 %add14.i.2, 56
  %invariant.op177 = add i32 %mul1.i, 56
  %and119.i.220 = and i1 %cmp15.i.2, %cmp13.i
  %and119.i.1.2 = and i1 %cmp15.i.2, %cmp13.i.1
  %and119.i.2.2 = and i1 %cmp15.i.2, %cmp13.i.2
  %and119.i.3.2 = and i1 %cmp15.i.2, %cmp13.i.3
  br label %for.cond4.i.preheader

for.cond4.i.preheader:                            ; preds = %cond.end.i.3.2, %entry
  %sums.i.sroa.0.0 = phi nsz float [ 0.000000e+00, %entry ], [ %165, %cond.end.i.3.2 ]
  %sums.i.sroa.22.0 = phi nsz float [ 0.000000e+00, %entry ], [ %166, %cond.end.i.3.2 ]
  %sums.i.sroa.41.0 = phi nsz float [ 0.000000e+00, %entry ], [ %174, %cond.end.i.3.2 ]
  %sums.i.sroa.60.0 = phi nsz float [ 0.000000e+00, %entry ], [ %175, %cond.end.i.3.2 ]
  %sums.i.sroa.79.0 = phi nsz float [ 0.000000e+00, %entry ], [ %183, %cond.end.i.3.2 ]
  %sums.i.sroa.98.0 = phi nsz float [ 0.000000e+00, %entry ], [ %184, %cond.end.i.3.2 ]
  %sums.i.sroa.117.0 = phi nsz float [ 0.000000e+00, %entry ], [ %192, %cond.end.i.3.2 ]
  %sums.i.sroa.136.0 = phi nsz float [ 0.000000e+00, %entry ], [ %193, %cond.end.i.3.2 ]
  %channel.0.i7 = phi i32 [ 0, %entry ], [ %inc64.i, %cond.end.i.3.2 ]
  %mul18.i = mul nuw nsw i32 %channel.0.i7, 56
  %invariant.op5 = add i32 %add3.i, %mul18.i
  %6 = mul i32 %invariant.op5, 56
  %add22.i.reass = add i32 %6, %invariant.op
  br i1 %and119.i, label %cond.true.i, label %cond.end.i

for.body71.i.preheader:                           ; preds = %cond.end.i.3.2
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %165, float 0.000000e+00)
  %mul81.i = mul nsw i32 %add3.i, 56
  %add82.i = add nsw i32 %mul81.i, %mul1.i
  %idxprom85.i = sext i32 %add82.i to i64
  %arrayidx86.i = getelementptr inbounds float, ptr addrspace(1) %out, i64 %idxprom85.i
  store float %elt.max.i, ptr addrspace(1) %arrayidx86.i, align 4, !alias.scope !9, !noalias !16
  %elt.max.i.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %166, float 0.000000e+00)
  %7 = sext i32 %add82.i to i64
  %8 = getelementptr float, ptr addrspace(1) %out, i64 %7
  %arrayidx86.i.1 = getelementptr i8, ptr addrspace(1) %8, i64 4
  store float %elt.max.i.1, ptr addrspace(1) %arrayidx86.i.1, align 4, !alias.scope !9, !noalias !16
  %elt.max.i.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %174, float 0.000000e+00)
  %9 = mul i32 %add3.i, 56
  %mul81.i.2 = add i32 %9, 3136
  %add82.i.2 = add nsw i32 %mul81.i.2, %mul1.i
  %idxprom85.i.2 = sext i32 %add82.i.2 to i64
  %arrayidx86.i.2 = getelementptr inbounds float, ptr addrspace(1) %out, i64 %idxprom85.i.2
  store float %elt.max.i.2, ptr addrspace(1) %arrayidx86.i.2, align 4, !alias.scope !9, !noalias !16
  %elt.max.i.3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %175, float 0.000000e+00)
  %10 = sext i32 %add82.i.2 to i64
  %11 = getelementptr float, ptr addrspace(1) %out, i64 %10
  %arrayidx86.i.3 = getelementptr i8, ptr addrspace(1) %11, i64 4
  store float %elt.max.i.3, ptr addrspace(1) %arrayidx86.i.3, align 4, !alias.scope !9, !noalias !16
  %elt.max.i.4 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %183, float 0.000000e+00)
  %12 = mul i32 %add3.i, 56
  %mul81.i.4 = add i32 %12, 6272
  %add82.i.4 = add nsw i32 %mul81.i.4, %mul1.i
  %idxprom85.i.4 = sext i32 %add82.i.4 to i64
  %arrayidx86.i.4 = getelementptr inbounds float, ptr addrspace(1) %out, i64 %idxprom85.i.4
  store float %elt.max.i.4, ptr addrspace(1) %arrayidx86.i.4, align 4, !alias.scope !9, !noalias !16
  %elt.max.i.5 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %184, float 0.000000e+00)
  %13 = sext i32 %add82.i.4 to i64
  %14 = getelementptr float, ptr addrspace(1) %out, i64 %13
  %arrayidx86.i.5 = getelementptr i8, ptr addrspace(1) %14, i64 4
  store float %elt.max.i.5, ptr addrspace(1) %arrayidx86.i.5, align 4, !alias.scope !9, !noalias !16
  %elt.max.i.6 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %192, float 0.000000e+00)
  %15 = mul i32 %add3.i, 56
  %mul81.i.6 = add i32 %15, 9408
  %add82.i.6 = add nsw i32 %mul81.i.6, %mul1.i
  %idxprom85.i.6 = sext i32 %add82.i.6 to i64
  %arrayidx86.i.6 = getelementptr inbounds float, ptr addrspace(1) %out, i64 %idxprom85.i.6
  store float %elt.max.i.6, ptr addrspace(1) %arrayidx86.i.6, align 4, !alias.scope !9, !noalias !16
  %elt.max.i.7 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %193, float 0.000000e+00)
  %16 = sext i32 %add82.i.6 to i64
  %17 = getelementptr float, ptr addrspace(1) %out, i64 %16
  %arrayidx86.i.7 = getelementptr i8, ptr addrspace(1) %17, i64 4
  store float %elt.max.i.7, ptr addrspace(1) %arrayidx86.i.7, align 4, !alias.scope !9, !noalias !16
  ret void

cond.true.i:                                      ; preds = %for.cond4.i.preheader
  %18 = sext i32 %add22.i.reass to i64
  %19 = getelementptr half, ptr addrspace(1) %in, i64 %18
  %arrayidx.i = getelementptr i8, ptr addrspace(1) %19, i64 -2
  %20 = load half, ptr addrspace(1) %arrayidx.i, align 2, !alias.scope !12, !noalias !17
  %21 = fpext reassoc nnan ninf nsz arcp afn half %20 to float
  br label %cond.end.i

cond.end.i:                                       ; preds = %cond.true.i, %for.cond4.i.preheader
  %cond.i = phi float [ %21, %cond.true.i ], [ 0.000000e+00, %for.cond4.i.preheader ]
  br i1 %and119.i.1, label %cond.true.i.1, label %cond.end.i.1

cond.true.i.1:                                    ; preds = %cond.end.i
  %22 = sext i32 %add22.i.reass to i64
  %23 = getelementptr half, ptr addrspace(1) %in, i64 %22
  %24 = load half, ptr addrspace(1) %23, align 2, !alias.scope !12, !noalias !17
  %25 = fpext reassoc nnan ninf nsz arcp afn half %24 to float
  br label %cond.end.i.1

cond.end.i.1:                                     ; preds = %cond.true.i.1, %cond.end.i
  %cond.i.1 = phi float [ %25, %cond.true.i.1 ], [ 0.000000e+00, %cond.end.i ]
  br i1 %and119.i.2, label %cond.true.i.2, label %cond.end.i.2

cond.true.i.2:                                    ; preds = %cond.end.i.1
  %26 = sext i32 %add22.i.reass to i64
  %27 = getelementptr half, ptr addrspace(1) %in, i64 %26
  %arrayidx.i.2 = getelementptr i8, ptr addrspace(1) %27, i64 2
  %28 = load half, ptr addrspace(1) %arrayidx.i.2, align 2, !alias.scope !12, !noalias !17
  %29 = fpext reassoc nnan ninf nsz arcp afn half %28 to float
  br label %cond.end.i.2

cond.end.i.2:                                     ; preds = %cond.true.i.2, %cond.end.i.1
  %cond.i.2 = phi float [ %29, %cond.true.i.2 ], [ 0.000000e+00, %cond.end.i.1 ]
  br i1 %and119.i.3, label %cond.true.i.3, label %cond.end.i.3

cond.true.i.3:                                    ; preds = %cond.end.i.2
  %30 = sext i32 %add22.i.reass to i64
  %31 = getelementptr half, ptr addrspace(1) %in, i64 %30
  %arrayidx.i.3 = getelementptr i8, ptr addrspace(1) %31, i64 4
  %32 = load half, ptr addrspace(1) %arrayidx.i.3, align 2, !alias.scope !12, !noalias !17
  %33 = fpext reassoc nnan ninf nsz arcp afn half %32 to float
  br label %cond.end.i.3

cond.end.i.3:                                     ; preds = %cond.true.i.3, %cond.end.i.2
  %cond.i.3 = phi float [ %33, %cond.true.i.3 ], [ 0.000000e+00, %cond.end.i.2 ]
  %mul41.i = mul nuw nsw i32 %channel.0.i7, 9
  %idxprom48.i = zext nneg i32 %mul41.i to i64
  %arrayidx49.i = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i
  %34 = load float, ptr addrspace(1) %arrayidx49.i, align 4, !alias.scope !14, !noalias !18
  %35 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i, float %34, float %sums.i.sroa.0.0)
  %36 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1, float %34, float %sums.i.sroa.22.0)
  %37 = zext nneg i32 %mul41.i to i64
  %38 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %37
  %arrayidx49.i.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %38, i64 4
  %39 = load float, ptr addrspace(1) %arrayidx49.i.2, align 4, !alias.scope !14, !noalias !18
  %40 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1, float %39, float %35)
  %41 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2, float %39, float %36)
  %42 = zext nneg i32 %mul41.i to i64
  %43 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %42
  %arrayidx49.i.4 = getelementptr inbounds nuw i8, ptr addrspace(1) %43, i64 8
  %44 = load float, ptr addrspace(1) %arrayidx49.i.4, align 4, !alias.scope !14, !noalias !18
  %45 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2, float %44, float %40)
  %46 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.3, float %44, float %41)
  %47 = mul nuw i32 %channel.0.i7, 9
  %mul41.i.6 = add nuw i32 %47, 216
  %idxprom48.i.6 = zext nneg i32 %mul41.i.6 to i64
  %arrayidx49.i.6 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.6
  %48 = load float, ptr addrspace(1) %arrayidx49.i.6, align 4, !alias.scope !14, !noalias !18
  %49 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i, float %48, float %sums.i.sroa.41.0)
  %50 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1, float %48, float %sums.i.sroa.60.0)
  %add47.i.8 = add nuw i32 %47, 217
  %idxprom48.i.8 = zext nneg i32 %add47.i.8 to i64
  %arrayidx49.i.8 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.8
  %51 = load float, ptr addrspace(1) %arrayidx49.i.8, align 4, !alias.scope !14, !noalias !18
  %52 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1, float %51, float %49)
  %53 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2, float %51, float %50)
  %add47.i.10 = add nuw i32 %47, 218
  %idxprom48.i.10 = zext nneg i32 %add47.i.10 to i64
  %arrayidx49.i.10 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.10
  %54 = load float, ptr addrspace(1) %arrayidx49.i.10, align 4, !alias.scope !14, !noalias !18
  %55 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2, float %54, float %52)
  %56 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.3, float %54, float %53)
  %57 = mul nuw i32 %channel.0.i7, 9
  %mul41.i.12 = add nuw i32 %57, 432
  %idxprom48.i.12 = zext nneg i32 %mul41.i.12 to i64
  %arrayidx49.i.12 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.12
  %58 = load float, ptr addrspace(1) %arrayidx49.i.12, align 4, !alias.scope !14, !noalias !18
  %59 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i, float %58, float %sums.i.sroa.79.0)
  %60 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1, float %58, float %sums.i.sroa.98.0)
  %add47.i.14 = add nuw i32 %57, 433
  %idxprom48.i.14 = zext nneg i32 %add47.i.14 to i64
  %arrayidx49.i.14 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.14
  %61 = load float, ptr addrspace(1) %arrayidx49.i.14, align 4, !alias.scope !14, !noalias !18
  %62 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1, float %61, float %59)
  %63 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2, float %61, float %60)
  %add47.i.16 = add nuw i32 %57, 434
  %idxprom48.i.16 = zext nneg i32 %add47.i.16 to i64
  %arrayidx49.i.16 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.16
  %64 = load float, ptr addrspace(1) %arrayidx49.i.16, align 4, !alias.scope !14, !noalias !18
  %65 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2, float %64, float %62)
  %66 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.3, float %64, float %63)
  %67 = mul nuw i32 %channel.0.i7, 9
  %mul41.i.18 = add nuw i32 %67, 648
  %idxprom48.i.18 = zext nneg i32 %mul41.i.18 to i64
  %arrayidx49.i.18 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.18
  %68 = load float, ptr addrspace(1) %arrayidx49.i.18, align 4, !alias.scope !14, !noalias !18
  %69 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i, float %68, float %sums.i.sroa.117.0)
  %70 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1, float %68, float %sums.i.sroa.136.0)
  %add47.i.20 = add nuw i32 %67, 649
  %idxprom48.i.20 = zext nneg i32 %add47.i.20 to i64
  %arrayidx49.i.20 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.20
  %71 = load float, ptr addrspace(1) %arrayidx49.i.20, align 4, !alias.scope !14, !noalias !18
  %72 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1, float %71, float %69)
  %73 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2, float %71, float %70)
  %add47.i.22 = add nuw i32 %67, 650
  %idxprom48.i.22 = zext nneg i32 %add47.i.22 to i64
  %arrayidx49.i.22 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.22
  %74 = load float, ptr addrspace(1) %arrayidx49.i.22, align 4, !alias.scope !14, !noalias !18
  %75 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2, float %74, float %72)
  %76 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.3, float %74, float %73)
  %mul21.i.1 = mul nsw i32 %invariant.op5, 56
  %add22.i.1 = add nsw i32 %mul21.i.1, %mul1.i
  br i1 %and119.i.110, label %cond.true.i.112, label %cond.end.i.114

cond.true.i.112:                                  ; preds = %cond.end.i.3
  %77 = sext i32 %add22.i.1 to i64
  %78 = getelementptr half, ptr addrspace(1) %in, i64 %77
  %arrayidx.i.111 = getelementptr i8, ptr addrspace(1) %78, i64 -2
  %79 = load half, ptr addrspace(1) %arrayidx.i.111, align 2, !alias.scope !12, !noalias !17
  %80 = fpext reassoc nnan ninf nsz arcp afn half %79 to float
  br label %cond.end.i.114

cond.end.i.114:                                   ; preds = %cond.true.i.112, %cond.end.i.3
  %cond.i.113 = phi float [ %80, %cond.true.i.112 ], [ 0.000000e+00, %cond.end.i.3 ]
  br i1 %and119.i.1.1, label %cond.true.i.1.1, label %cond.end.i.1.1

cond.true.i.1.1:                                  ; preds = %cond.end.i.114
  %81 = sext i32 %add22.i.1 to i64
  %82 = getelementptr half, ptr addrspace(1) %in, i64 %81
  %83 = load half, ptr addrspace(1) %82, align 2, !alias.scope !12, !noalias !17
  %84 = fpext reassoc nnan ninf nsz arcp afn half %83 to float
  br label %cond.end.i.1.1

cond.end.i.1.1:                                   ; preds = %cond.true.i.1.1, %cond.end.i.114
  %cond.i.1.1 = phi float [ %84, %cond.true.i.1.1 ], [ 0.000000e+00, %cond.end.i.114 ]
  br i1 %and119.i.2.1, label %cond.true.i.2.1, label %cond.end.i.2.1

cond.true.i.2.1:                                  ; preds = %cond.end.i.1.1
  %85 = sext i32 %add22.i.1 to i64
  %86 = getelementptr half, ptr addrspace(1) %in, i64 %85
  %arrayidx.i.2.1 = getelementptr i8, ptr addrspace(1) %86, i64 2
  %87 = load half, ptr addrspace(1) %arrayidx.i.2.1, align 2, !alias.scope !12, !noalias !17
  %88 = fpext reassoc nnan ninf nsz arcp afn half %87 to float
  br label %cond.end.i.2.1

cond.end.i.2.1:                                   ; preds = %cond.true.i.2.1, %cond.end.i.1.1
  %cond.i.2.1 = phi float [ %88, %cond.true.i.2.1 ], [ 0.000000e+00, %cond.end.i.1.1 ]
  br i1 %and119.i.3.1, label %cond.true.i.3.1, label %cond.end.i.3.1

cond.true.i.3.1:                                  ; preds = %cond.end.i.2.1
  %89 = sext i32 %add22.i.1 to i64
  %90 = getelementptr half, ptr addrspace(1) %in, i64 %89
  %arrayidx.i.3.1 = getelementptr i8, ptr addrspace(1) %90, i64 4
  %91 = load half, ptr addrspace(1) %arrayidx.i.3.1, align 2, !alias.scope !12, !noalias !17
  %92 = fpext reassoc nnan ninf nsz arcp afn half %91 to float
  br label %cond.end.i.3.1

cond.end.i.3.1:                                   ; preds = %cond.true.i.3.1, %cond.end.i.2.1
  %cond.i.3.1 = phi float [ %92, %cond.true.i.3.1 ], [ 0.000000e+00, %cond.end.i.2.1 ]
  %93 = zext nneg i32 %mul41.i to i64
  %94 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %93
  %arrayidx49.i.118 = getelementptr inbounds nuw i8, ptr addrspace(1) %94, i64 12
  %95 = load float, ptr addrspace(1) %arrayidx49.i.118, align 4, !alias.scope !14, !noalias !18
  %96 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.113, float %95, float %45)
  %97 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1.1, float %95, float %46)
  %98 = zext nneg i32 %mul41.i to i64
  %99 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %98
  %arrayidx49.i.2.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %99, i64 16
  %100 = load float, ptr addrspace(1) %arrayidx49.i.2.1, align 4, !alias.scope !14, !noalias !18
  %101 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1.1, float %100, float %96)
  %102 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2.1, float %100, float %97)
  %103 = zext nneg i32 %mul41.i to i64
  %104 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %103
  %arrayidx49.i.4.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %104, i64 20
  %105 = load float, ptr addrspace(1) %arrayidx49.i.4.1, align 4, !alias.scope !14, !noalias !18
  %106 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2.1, float %105, float %101)
  %107 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.3.1, float %105, float %102)
  %add47.i.6.1 = add nuw i32 %47, 219
  %idxprom48.i.6.1 = zext nneg i32 %add47.i.6.1 to i64
  %arrayidx49.i.6.1 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.6.1
  %108 = load float, ptr addrspace(1) %arrayidx49.i.6.1, align 4, !alias.scope !14, !noalias !18
  %109 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.113, float %108, float %55)
  %110 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1.1, float %108, float %56)
  %add47.i.8.1 = add nuw i32 %47, 220
  %idxprom48.i.8.1 = zext nneg i32 %add47.i.8.1 to i64
  %arrayidx49.i.8.1 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.8.1
  %111 = load float, ptr addrspace(1) %arrayidx49.i.8.1, align 4, !alias.scope !14, !noalias !18
  %112 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1.1, float %111, float %109)
  %113 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2.1, float %111, float %110)
  %add47.i.10.1 = add nuw i32 %47, 221
  %idxprom48.i.10.1 = zext nneg i32 %add47.i.10.1 to i64
  %arrayidx49.i.10.1 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.10.1
  %114 = load float, ptr addrspace(1) %arrayidx49.i.10.1, align 4, !alias.scope !14, !noalias !18
  %115 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2.1, float %114, float %112)
  %116 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.3.1, float %114, float %113)
  %add47.i.12.1 = add nuw i32 %57, 435
  %idxprom48.i.12.1 = zext nneg i32 %add47.i.12.1 to i64
  %arrayidx49.i.12.1 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.12.1
  %117 = load float, ptr addrspace(1) %arrayidx49.i.12.1, align 4, !alias.scope !14, !noalias !18
  %118 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.113, float %117, float %65)
  %119 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1.1, float %117, float %66)
  %add47.i.14.1 = add nuw i32 %57, 436
  %idxprom48.i.14.1 = zext nneg i32 %add47.i.14.1 to i64
  %arrayidx49.i.14.1 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.14.1
  %120 = load float, ptr addrspace(1) %arrayidx49.i.14.1, align 4, !alias.scope !14, !noalias !18
  %121 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1.1, float %120, float %118)
  %122 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2.1, float %120, float %119)
  %add47.i.16.1 = add nuw i32 %57, 437
  %idxprom48.i.16.1 = zext nneg i32 %add47.i.16.1 to i64
  %arrayidx49.i.16.1 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.16.1
  %123 = load float, ptr addrspace(1) %arrayidx49.i.16.1, align 4, !alias.scope !14, !noalias !18
  %124 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2.1, float %123, float %121)
  %125 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.3.1, float %123, float %122)
  %add47.i.18.1 = add nuw i32 %67, 651
  %idxprom48.i.18.1 = zext nneg i32 %add47.i.18.1 to i64
  %arrayidx49.i.18.1 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.18.1
  %126 = load float, ptr addrspace(1) %arrayidx49.i.18.1, align 4, !alias.scope !14, !noalias !18
  %127 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.113, float %126, float %75)
  %128 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1.1, float %126, float %76)
  %add47.i.20.1 = add nuw i32 %67, 652
  %idxprom48.i.20.1 = zext nneg i32 %add47.i.20.1 to i64
  %arrayidx49.i.20.1 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.20.1
  %129 = load float, ptr addrspace(1) %arrayidx49.i.20.1, align 4, !alias.scope !14, !noalias !18
  %130 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1.1, float %129, float %127)
  %131 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2.1, float %129, float %128)
  %add47.i.22.1 = add nuw i32 %67, 653
  %idxprom48.i.22.1 = zext nneg i32 %add47.i.22.1 to i64
  %arrayidx49.i.22.1 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.22.1
  %132 = load float, ptr addrspace(1) %arrayidx49.i.22.1, align 4, !alias.scope !14, !noalias !18
  %133 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2.1, float %132, float %130)
  %134 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.3.1, float %132, float %131)
  %135 = mul i32 %invariant.op5, 56
  %add22.i.2.reass = add i32 %135, %invariant.op177
  br i1 %and119.i.220, label %cond.true.i.222, label %cond.end.i.224

cond.true.i.222:                                  ; preds = %cond.end.i.3.1
  %136 = sext i32 %add22.i.2.reass to i64
  %137 = getelementptr half, ptr addrspace(1) %in, i64 %136
  %arrayidx.i.221 = getelementptr i8, ptr addrspace(1) %137, i64 -2
  %138 = load half, ptr addrspace(1) %arrayidx.i.221, align 2, !alias.scope !12, !noalias !17
  %139 = fpext reassoc nnan ninf nsz arcp afn half %138 to float
  br label %cond.end.i.224

cond.end.i.224:                                   ; preds = %cond.true.i.222, %cond.end.i.3.1
  %cond.i.223 = phi float [ %139, %cond.true.i.222 ], [ 0.000000e+00, %cond.end.i.3.1 ]
  br i1 %and119.i.1.2, label %cond.true.i.1.2, label %cond.end.i.1.2

cond.true.i.1.2:                                  ; preds = %cond.end.i.224
  %140 = sext i32 %add22.i.2.reass to i64
  %141 = getelementptr half, ptr addrspace(1) %in, i64 %140
  %142 = load half, ptr addrspace(1) %141, align 2, !alias.scope !12, !noalias !17
  %143 = fpext reassoc nnan ninf nsz arcp afn half %142 to float
  br label %cond.end.i.1.2

cond.end.i.1.2:                                   ; preds = %cond.true.i.1.2, %cond.end.i.224
  %cond.i.1.2 = phi float [ %143, %cond.true.i.1.2 ], [ 0.000000e+00, %cond.end.i.224 ]
  br i1 %and119.i.2.2, label %cond.true.i.2.2, label %cond.end.i.2.2

cond.true.i.2.2:                                  ; preds = %cond.end.i.1.2
  %144 = sext i32 %add22.i.2.reass to i64
  %145 = getelementptr half, ptr addrspace(1) %in, i64 %144
  %arrayidx.i.2.2 = getelementptr i8, ptr addrspace(1) %145, i64 2
  %146 = load half, ptr addrspace(1) %arrayidx.i.2.2, align 2, !alias.scope !12, !noalias !17
  %147 = fpext reassoc nnan ninf nsz arcp afn half %146 to float
  br label %cond.end.i.2.2

cond.end.i.2.2:                                   ; preds = %cond.true.i.2.2, %cond.end.i.1.2
  %cond.i.2.2 = phi float [ %147, %cond.true.i.2.2 ], [ 0.000000e+00, %cond.end.i.1.2 ]
  br i1 %and119.i.3.2, label %cond.true.i.3.2, label %cond.end.i.3.2

cond.true.i.3.2:                                  ; preds = %cond.end.i.2.2
  %148 = sext i32 %add22.i.2.reass to i64
  %149 = getelementptr half, ptr addrspace(1) %in, i64 %148
  %arrayidx.i.3.2 = getelementptr i8, ptr addrspace(1) %149, i64 4
  %150 = load half, ptr addrspace(1) %arrayidx.i.3.2, align 2, !alias.scope !12, !noalias !17
  %151 = fpext reassoc nnan ninf nsz arcp afn half %150 to float
  br label %cond.end.i.3.2

cond.end.i.3.2:                                   ; preds = %cond.true.i.3.2, %cond.end.i.2.2
  %cond.i.3.2 = phi float [ %151, %cond.true.i.3.2 ], [ 0.000000e+00, %cond.end.i.2.2 ]
  %152 = zext nneg i32 %mul41.i to i64
  %153 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %152
  %arrayidx49.i.228 = getelementptr inbounds nuw i8, ptr addrspace(1) %153, i64 24
  %154 = load float, ptr addrspace(1) %arrayidx49.i.228, align 4, !alias.scope !14, !noalias !18
  %155 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.223, float %154, float %106)
  %156 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1.2, float %154, float %107)
  %157 = zext nneg i32 %mul41.i to i64
  %158 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %157
  %arrayidx49.i.2.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %158, i64 28
  %159 = load float, ptr addrspace(1) %arrayidx49.i.2.2, align 4, !alias.scope !14, !noalias !18
  %160 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1.2, float %159, float %155)
  %161 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2.2, float %159, float %156)
  %162 = zext nneg i32 %mul41.i to i64
  %163 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %162
  %arrayidx49.i.4.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %163, i64 32
  %164 = load float, ptr addrspace(1) %arrayidx49.i.4.2, align 4, !alias.scope !14, !noalias !18
  %165 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2.2, float %164, float %160)
  %166 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.3.2, float %164, float %161)
  %add47.i.6.2 = add nuw i32 %47, 222
  %idxprom48.i.6.2 = zext nneg i32 %add47.i.6.2 to i64
  %arrayidx49.i.6.2 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.6.2
  %167 = load float, ptr addrspace(1) %arrayidx49.i.6.2, align 4, !alias.scope !14, !noalias !18
  %168 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.223, float %167, float %115)
  %169 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1.2, float %167, float %116)
  %add47.i.8.2 = add nuw i32 %47, 223
  %idxprom48.i.8.2 = zext nneg i32 %add47.i.8.2 to i64
  %arrayidx49.i.8.2 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.8.2
  %170 = load float, ptr addrspace(1) %arrayidx49.i.8.2, align 4, !alias.scope !14, !noalias !18
  %171 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1.2, float %170, float %168)
  %172 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2.2, float %170, float %169)
  %add47.i.10.2 = add nuw i32 %47, 224
  %idxprom48.i.10.2 = zext nneg i32 %add47.i.10.2 to i64
  %arrayidx49.i.10.2 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.10.2
  %173 = load float, ptr addrspace(1) %arrayidx49.i.10.2, align 4, !alias.scope !14, !noalias !18
  %174 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2.2, float %173, float %171)
  %175 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.3.2, float %173, float %172)
  %add47.i.12.2 = add nuw i32 %57, 438
  %idxprom48.i.12.2 = zext nneg i32 %add47.i.12.2 to i64
  %arrayidx49.i.12.2 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.12.2
  %176 = load float, ptr addrspace(1) %arrayidx49.i.12.2, align 4, !alias.scope !14, !noalias !18
  %177 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.223, float %176, float %124)
  %178 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1.2, float %176, float %125)
  %add47.i.14.2 = add nuw i32 %57, 439
  %idxprom48.i.14.2 = zext nneg i32 %add47.i.14.2 to i64
  %arrayidx49.i.14.2 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.14.2
  %179 = load float, ptr addrspace(1) %arrayidx49.i.14.2, align 4, !alias.scope !14, !noalias !18
  %180 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1.2, float %179, float %177)
  %181 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2.2, float %179, float %178)
  %add47.i.16.2 = add nuw i32 %57, 440
  %idxprom48.i.16.2 = zext nneg i32 %add47.i.16.2 to i64
  %arrayidx49.i.16.2 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.16.2
  %182 = load float, ptr addrspace(1) %arrayidx49.i.16.2, align 4, !alias.scope !14, !noalias !18
  %183 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2.2, float %182, float %180)
  %184 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.3.2, float %182, float %181)
  %add47.i.18.2 = add nuw i32 %67, 654
  %idxprom48.i.18.2 = zext nneg i32 %add47.i.18.2 to i64
  %arrayidx49.i.18.2 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.18.2
  %185 = load float, ptr addrspace(1) %arrayidx49.i.18.2, align 4, !alias.scope !14, !noalias !18
  %186 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.223, float %185, float %133)
  %187 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1.2, float %185, float %134)
  %add47.i.20.2 = add nuw i32 %67, 655
  %idxprom48.i.20.2 = zext nneg i32 %add47.i.20.2 to i64
  %arrayidx49.i.20.2 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.20.2
  %188 = load float, ptr addrspace(1) %arrayidx49.i.20.2, align 4, !alias.scope !14, !noalias !18
  %189 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.1.2, float %188, float %186)
  %190 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2.2, float %188, float %187)
  %add47.i.22.2 = add nuw i32 %67, 656
  %idxprom48.i.22.2 = zext nneg i32 %add47.i.22.2 to i64
  %arrayidx49.i.22.2 = getelementptr inbounds nuw float, ptr addrspace(1) %weights, i64 %idxprom48.i.22.2
  %191 = load float, ptr addrspace(1) %arrayidx49.i.22.2, align 4, !alias.scope !14, !noalias !18
  %192 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.2.2, float %191, float %189)
  %193 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %cond.i.3.2, float %191, float %190)
  %inc64.i = add nuw nsw i32 %channel.0.i7, 1
  %exitcond.not = icmp eq i32 %inc64.i, 24
  br i1 %exitcond.not, label %for.body71.i.preheader, label %for.cond4.i.preheader
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.y() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #3

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "amdgpu-flat-work-group-size"="64,64" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" "less-precise-fpmad"="true" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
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
!6 = !{!"float*", !"half*", !"float*"}
!7 = !{!"restrict", !"restrict const", !"restrict const"}
!8 = !{i32 8, i32 8, i32 1}
!9 = !{!10}
!10 = distinct !{!10, !11, !"__clang_ocl_kern_imp_convolution: %out"}
!11 = distinct !{!11, !"__clang_ocl_kern_imp_convolution"}
!12 = !{!13}
!13 = distinct !{!13, !11, !"__clang_ocl_kern_imp_convolution: %in"}
!14 = !{!15}
!15 = distinct !{!15, !11, !"__clang_ocl_kern_imp_convolution: %weights"}
!16 = !{!13, !15}
!17 = !{!10, !15}
!18 = !{!10, !13}

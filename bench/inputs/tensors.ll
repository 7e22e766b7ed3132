source_filename = "tensors.cl"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@dot_bytes.partial = internal unnamed_addr addrspace(3) global [16 x i32] undef, align 4

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @mix_bytes(ptr addrspace(1) noalias noundef writeonly align 1 captures(none) %out, ptr addrspace(1) noalias noundef readonly align 1 captures(none) %left, ptr addrspace(1) noalias noundef readonly align 1 captures(none) %right) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
entry:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !9)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !12)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !14)
  %0 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %mul.i = shl nsw i32 %0, 8
  %1 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %mul1.i = shl nuw nsw i32 %1, 2
  %add.i = add nsw i32 %mul.i, %mul1.i
  %idxprom.i = sext i32 %add.i to i64
  %arrayidx.i = getelementptr inbounds i8, ptr addrspace(1) %left, i64 %idxprom.i
  %2 = load i8, ptr addrspace(1) %arrayidx.i, align 1, !alias.scope !12, !noalias !16, !amdgpu.noclobber !17
  %arrayidx8.i = getelementptr inbounds i8, ptr addrspace(1) %right, i64 %idxprom.i
  %3 = load i8, ptr addrspace(1) %arrayidx8.i, align 1, !alias.scope !14, !noalias !18, !amdgpu.noclobber !17
  %cmp10.i = icmp slt i8 %2, %3
  br i1 %cmp10.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %entry
  %mul14.i = mul i8 %3, %2
  %add15.i = add i8 %mul14.i, 3
  br label %cond.end.i

cond.false.i:                                     ; preds = %entry
  %xor.i = xor i8 %3, %2
  %shr.i = ashr i8 %xor.i, 1
  br label %cond.end.i

cond.end.i:                                       ; preds = %cond.false.i, %cond.true.i
  %cond.i = phi i8 [ %add15.i, %cond.true.i ], [ %shr.i, %cond.false.i ]
  %arrayidx24.i = getelementptr inbounds i8, ptr addrspace(1) %out, i64 %idxprom.i
  store i8 %cond.i, ptr addrspace(1) %arrayidx24.i, align 1, !alias.scope !9, !noalias !19
  %add2.i.1 = or disjoint i32 %add.i, 1
  %idxprom.i.1 = sext i32 %add2.i.1 to i64
  %arrayidx.i.1 = getelementptr inbounds i8, ptr addrspace(1) %left, i64 %idxprom.i.1
  %4 = load i8, ptr addrspace(1) %arrayidx.i.1, align 1, !alias.scope !12, !noalias !16, !amdgpu.noclobber !17
  %arrayidx8.i.1 = getelementptr inbounds i8, ptr addrspace(1) %right, i64 %idxprom.i.1
  %5 = load i8, ptr addrspace(1) %arrayidx8.i.1, align 1, !alias.scope !14, !noalias !18, !amdgpu.noclobber !17
  %cmp10.i.1 = icmp slt i8 %4, %5
  br i1 %cmp10.i.1, label %cond.true.i.1, label %cond.false.i.1

cond.false.i.1:                                   ; preds = %cond.end.i
  %xor.i.1 = xor i8 %5, %4
  %shr.i.1 = ashr i8 %xor.i.1, 1
  br label %cond.end.i.1

cond.true.i.1:                                    ; preds = %cond.end.i
  %mul14.i.1 = mul i8 %5, %4
  %add15.i.1 = add i8 %mul14.i.1, 3
  br label %cond.end.i.1

cond.end.i.1:                                     ; preds = %cond.true.i.1, %cond.false.i.1
  %cond.i.1 = phi i8 [ %add15.i.1, %cond.true.i.1 ], [ %shr.i.1, %cond.false.i.1 ]
  %arrayidx24.i.1 = getelementptr inbounds i8, ptr addrspace(1) %out, i64 %idxprom.i.1
  store i8 %cond.i.1, ptr addrspace(1) %arrayidx24.i.1, align 1, !alias.scope !9, !noalias !19
  %add2.i.2 = or disjoint i32 %add.i, 2
  %idxprom.i.2 = sext i32 %add2.i.2 to i64
  %arrayidx.i.2 = getelementptr inbounds i8, ptr addrspace(1) %left, i64 %idxprom.i.2
  %6 = load i8, ptr addrspace(1) %arrayidx.i.2, align 1, !alias.scope !12, !noalias !16, !amdgpu.noclobber !17
  %arrayidx8.i.2 = getelementptr inbounds i8, ptr addrspace(1) %right, i64 %idxprom.i.2
  %7 = load i8, ptr addrspace(1) %arrayidx8.i.2, align 1, !alias.scope !14, !noalias !18, !amdgpu.noclobber !17
  %cmp10.i.2 = icmp slt i8 %6, %7
  br i1 %cmp10.i.2, label %cond.true.i.2, label %cond.false.i.2

cond.false.i.2:                                   ; preds = %cond.end.i.1
  %xor.i.2 = xor i8 %7, %6
  %shr.i.2 = ashr i8 %xor.i.2, 1
  br label %cond.end.i.2

cond.true.i.2:                                    ; preds = %cond.end.i.1
  %mul14.i.2 = mul i8 %7, %6
  %add15.i.2 = add i8 %mul14.i.2, 3
  br label %cond.end.i.2

cond.end.i.2:                                     ; preds = %cond.true.i.2, %cond.false.i.2
  %cond.i.2 = phi i8 [ %add15.i.2, %cond.true.i.2 ], [ %shr.i.2, %cond.false.i.2 ]
  %arrayidx24.i.2 = getelementptr inbounds i8, ptr addrspace(1) %out, i64 %idxprom.i.2
  store i8 %cond.i.2, ptr addrspace(1) %arrayidx24.i.2, align 1, !alias.scope !9, !noalias !19
  %add2.i.3 = or disjoint i32 %add.i, 3
  %idxprom.i.3 = sext i32 %add2.i.3 to i64
  %arrayidx.i.3 = getelementptr inbounds i8, ptr addrspace(1) %left, i64 %idxprom.i.3
  %8 = load i8, ptr addrspace(1) %arrayidx.i.3, align 1, !alias.scope !12, !noalias !16, !amdgpu.noclobber !17
  %arrayidx8.i.3 = getelementptr inbounds i8, ptr addrspace(1) %right, i64 %idxprom.i.3
  %9 = load i8, ptr addrspace(1) %arrayidx8.i.3, align 1, !alias.scope !14, !noalias !18, !amdgpu.noclobber !17
  %cmp10.i.3 = icmp slt i8 %8, %9
  br i1 %cmp10.i.3, label %cond.true.i.3, label %cond.false.i.3

cond.false.i.3:                                   ; preds = %cond.end.i.2
  %xor.i.3 = xor i8 %9, %8
  %shr.i.3 = ashr i8 %xor.i.3, 1
  br label %cond.end.i.3

cond.true.i.3:                                    ; preds = %cond.end.i.2
  %mul14.i.3 = mul i8 %9, %8
  %add15.i.3 = add i8 %mul14.i.3, 3
  br label %cond.end.i.3

cond.end.i.3:                                     ; preds = %cond.true.i.3, %cond.false.i.3
  %cond.i.3 = phi i8 [ %add15.i.3, %cond.true.i.3 ], [ %shr.i.3, %cond.false.i.3 ]
  %arrayidx24.i.3 = getelementptr inbounds i8, ptr addrspace(1) %out, i64 %idxprom.i.3
  store i8 %cond.i.3, ptr addrspace(1) %arrayidx24.i.3, align 1, !alias.scope !9, !noalias !19
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @divide_shorts(ptr addrspace(1) noalias noundef writeonly align 2 captures(none) %out, ptr addrspace(1) noalias noundef readonly align 2 captures(none) %left, ptr addrspace(1) noalias noundef readonly align 2 captures(none) %right) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !20 !kernel_arg_base_type !20 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
entry:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !21)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !24)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !26)
  %0 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %mul.i = shl nsw i32 %0, 8
  %1 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %mul1.i = shl nuw nsw i32 %1, 2
  %add.i = add nsw i32 %mul.i, %mul1.i
  %idxprom.i = sext i32 %add.i to i64
  %arrayidx.i = getelementptr inbounds i16, ptr addrspace(1) %left, i64 %idxprom.i
  %arrayidx8.i = getelementptr inbounds i16, ptr addrspace(1) %right, i64 %idxprom.i
  %arrayidx17.i = getelementptr inbounds i16, ptr addrspace(1) %out, i64 %idxprom.i
  %2 = load <2 x i16>, ptr addrspace(1) %arrayidx.i, align 2, !alias.scope !24, !noalias !28
  %3 = load <2 x i16>, ptr addrspace(1) %arrayidx8.i, align 2, !alias.scope !26, !noalias !29
  %4 = sdiv <2 x i16> %2, splat (i16 7)
  %5 = srem <2 x i16> %3, splat (i16 5)
  %6 = add nsw <2 x i16> %5, %4
  store <2 x i16> %6, ptr addrspace(1) %arrayidx17.i, align 2, !alias.scope !21, !noalias !30
  %add2.i.2 = or disjoint i32 %add.i, 2
  %idxprom.i.2 = sext i32 %add2.i.2 to i64
  %arrayidx.i.2 = getelementptr inbounds i16, ptr addrspace(1) %left, i64 %idxprom.i.2
  %arrayidx8.i.2 = getelementptr inbounds i16, ptr addrspace(1) %right, i64 %idxprom.i.2
  %arrayidx17.i.2 = getelementptr inbounds i16, ptr addrspace(1) %out, i64 %idxprom.i.2
  %7 = load <2 x i16>, ptr addrspace(1) %arrayidx.i.2, align 2, !alias.scope !24, !noalias !28
  %8 = load <2 x i16>, ptr addrspace(1) %arrayidx8.i.2, align 2, !alias.scope !26, !noalias !29
  %9 = sdiv <2 x i16> %7, splat (i16 7)
  %10 = srem <2 x i16> %8, splat (i16 5)
  %11 = add nsw <2 x i16> %10, %9
  store <2 x i16> %11, ptr addrspace(1) %arrayidx17.i.2, align 2, !alias.scope !21, !noalias !30
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @divide_integers(ptr addrspace(1) noalias noundef writeonly align 4 captures(none) %out, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %left, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %right) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !31 !kernel_arg_base_type !31 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
entry:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !32)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !35)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !37)
  %0 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %mul.i = shl nsw i32 %0, 8
  %1 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %mul1.i = shl nuw nsw i32 %1, 2
  %add.i = add nsw i32 %mul.i, %mul1.i
  %idxprom.i = sext i32 %add.i to i64
  %arrayidx.i = getelementptr inbounds i32, ptr addrspace(1) %left, i64 %idxprom.i
  %2 = load i32, ptr addrspace(1) %arrayidx.i, align 4, !alias.scope !35, !noalias !39, !amdgpu.noclobber !17
  %arrayidx8.i = getelementptr inbounds i32, ptr addrspace(1) %right, i64 %idxprom.i
  %3 = load i32, ptr addrspace(1) %arrayidx8.i, align 4, !alias.scope !37, !noalias !40, !amdgpu.noclobber !17
  %div.i = sdiv i32 %2, %3
  %rem.i = urem i32 %2, %3
  %add9.i = add i32 %rem.i, %div.i
  %arrayidx15.i = getelementptr inbounds i32, ptr addrspace(1) %out, i64 %idxprom.i
  store i32 %add9.i, ptr addrspace(1) %arrayidx15.i, align 4, !alias.scope !32, !noalias !41
  %add2.i.1 = or disjoint i32 %add.i, 1
  %idxprom.i.1 = sext i32 %add2.i.1 to i64
  %arrayidx.i.1 = getelementptr inbounds i32, ptr addrspace(1) %left, i64 %idxprom.i.1
  %4 = load i32, ptr addrspace(1) %arrayidx.i.1, align 4, !alias.scope !35, !noalias !39, !amdgpu.noclobber !17
  %arrayidx8.i.1 = getelementptr inbounds i32, ptr addrspace(1) %right, i64 %idxprom.i.1
  %5 = load i32, ptr addrspace(1) %arrayidx8.i.1, align 4, !alias.scope !37, !noalias !40, !amdgpu.noclobber !17
  %div.i.1 = sdiv i32 %4, %5
  %rem.i.1 = urem i32 %4, %5
  %add9.i.1 = add i32 %rem.i.1, %div.i.1
  %arrayidx15.i.1 = getelementptr inbounds i32, ptr addrspace(1) %out, i64 %idxprom.i.1
  store i32 %add9.i.1, ptr addrspace(1) %arrayidx15.i.1, align 4, !alias.scope !32, !noalias !41
  %add2.i.2 = or disjoint i32 %add.i, 2
  %idxprom.i.2 = sext i32 %add2.i.2 to i64
  %arrayidx.i.2 = getelementptr inbounds i32, ptr addrspace(1) %left, i64 %idxprom.i.2
  %6 = load i32, ptr addrspace(1) %arrayidx.i.2, align 4, !alias.scope !35, !noalias !39, !amdgpu.noclobber !17
  %arrayidx8.i.2 = getelementptr inbounds i32, ptr addrspace(1) %right, i64 %idxprom.i.2
  %7 = load i32, ptr addrspace(1) %arrayidx8.i.2, align 4, !alias.scope !37, !noalias !40, !amdgpu.noclobber !17
  %div.i.2 = sdiv i32 %6, %7
  %rem.i.2 = urem i32 %6, %7
  %add9.i.2 = add i32 %rem.i.2, %div.i.2
  %arrayidx15.i.2 = getelementptr inbounds i32, ptr addrspace(1) %out, i64 %idxprom.i.2
  store i32 %add9.i.2, ptr addrspace(1) %arrayidx15.i.2, align 4, !alias.scope !32, !noalias !41
  %add2.i.3 = or disjoint i32 %add.i, 3
  %idxprom.i.3 = sext i32 %add2.i.3 to i64
  %arrayidx.i.3 = getelementptr inbounds i32, ptr addrspace(1) %left, i64 %idxprom.i.3
  %8 = load i32, ptr addrspace(1) %arrayidx.i.3, align 4, !alias.scope !35, !noalias !39, !amdgpu.noclobber !17
  %arrayidx8.i.3 = getelementptr inbounds i32, ptr addrspace(1) %right, i64 %idxprom.i.3
  %9 = load i32, ptr addrspace(1) %arrayidx8.i.3, align 4, !alias.scope !37, !noalias !40, !amdgpu.noclobber !17
  %div.i.3 = sdiv i32 %8, %9
  %rem.i.3 = urem i32 %8, %9
  %add9.i.3 = add i32 %rem.i.3, %div.i.3
  %arrayidx15.i.3 = getelementptr inbounds i32, ptr addrspace(1) %out, i64 %idxprom.i.3
  store i32 %add9.i.3, ptr addrspace(1) %arrayidx15.i.3, align 4, !alias.scope !32, !noalias !41
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @mix_longs(ptr addrspace(1) noalias noundef writeonly align 8 captures(none) %out, ptr addrspace(1) noalias noundef readonly align 8 captures(none) %left, ptr addrspace(1) noalias noundef readonly align 8 captures(none) %right) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !42 !kernel_arg_base_type !42 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
entry:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !43)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !46)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !48)
  %0 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %mul.i = shl nsw i32 %0, 8
  %1 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %mul1.i = shl nuw nsw i32 %1, 2
  %add.i = add nsw i32 %mul.i, %mul1.i
  %idxprom.i = sext i32 %add.i to i64
  %arrayidx.i = getelementptr inbounds i64, ptr addrspace(1) %left, i64 %idxprom.i
  %2 = load i64, ptr addrspace(1) %arrayidx.i, align 8, !alias.scope !46, !noalias !50, !amdgpu.noclobber !17
  %arrayidx8.i = getelementptr inbounds i64, ptr addrspace(1) %right, i64 %idxprom.i
  %3 = load i64, ptr addrspace(1) %arrayidx8.i, align 8, !alias.scope !48, !noalias !51, !amdgpu.noclobber !17
  %mul9.i = mul nsw i64 %3, %2
  %sub.i = sub nsw i64 %2, %3
  %elt.max.i = tail call i64 @llvm.smax.i64(i64 %mul9.i, i64 %sub.i)
  %and.i = and i64 %3, 31
  %shr.i = ashr i64 %2, %and.i
  %xor.i = xor i64 %elt.max.i, %shr.i
  %arrayidx15.i = getelementptr inbounds i64, ptr addrspace(1) %out, i64 %idxprom.i
  store i64 %xor.i, ptr addrspace(1) %arrayidx15.i, align 8, !alias.scope !43, !noalias !52
  %add2.i.1 = or disjoint i32 %add.i, 1
  %idxprom.i.1 = sext i32 %add2.i.1 to i64
  %arrayidx.i.1 = getelementptr inbounds i64, ptr addrspace(1) %left, i64 %idxprom.i.1
  %4 = load i64, ptr addrspace(1) %arrayidx.i.1, align 8, !alias.scope !46, !noalias !50, !amdgpu.noclobber !17
  %arrayidx8.i.1 = getelementptr inbounds i64, ptr addrspace(1) %right, i64 %idxprom.i.1
  %5 = load i64, ptr addrspace(1) %arrayidx8.i.1, align 8, !alias.scope !48, !noalias !51, !amdgpu.noclobber !17
  %mul9.i.1 = mul nsw i64 %5, %4
  %sub.i.1 = sub nsw i64 %4, %5
  %elt.max.i.1 = tail call i64 @llvm.smax.i64(i64 %mul9.i.1, i64 %sub.i.1)
  %and.i.1 = and i64 %5, 31
  %shr.i.1 = ashr i64 %4, %and.i.1
  %xor.i.1 = xor i64 %elt.max.i.1, %shr.i.1
  %arrayidx15.i.1 = getelementptr inbounds i64, ptr addrspace(1) %out, i64 %idxprom.i.1
  store i64 %xor.i.1, ptr addrspace(1) %arrayidx15.i.1, align 8, !alias.scope !43, !noalias !52
  %add2.i.2 = or disjoint i32 %add.i, 2
  %idxprom.i.2 = sext i32 %add2.i.2 to i64
  %arrayidx.i.2 = getelementptr inbounds i64, ptr addrspace(1) %left, i64 %idxprom.i.2
  %6 = load i64, ptr addrspace(1) %arrayidx.i.2, align 8, !alias.scope !46, !noalias !50, !amdgpu.noclobber !17
  %arrayidx8.i.2 = getelementptr inbounds i64, ptr addrspace(1) %right, i64 %idxprom.i.2
  %7 = load i64, ptr addrspace(1) %arrayidx8.i.2, align 8, !alias.scope !48, !noalias !51, !amdgpu.noclobber !17
  %mul9.i.2 = mul nsw i64 %7, %6
  %sub.i.2 = sub nsw i64 %6, %7
  %elt.max.i.2 = tail call i64 @llvm.smax.i64(i64 %mul9.i.2, i64 %sub.i.2)
  %and.i.2 = and i64 %7, 31
  %shr.i.2 = ashr i64 %6, %and.i.2
  %xor.i.2 = xor i64 %elt.max.i.2, %shr.i.2
  %arrayidx15.i.2 = getelementptr inbounds i64, ptr addrspace(1) %out, i64 %idxprom.i.2
  store i64 %xor.i.2, ptr addrspace(1) %arrayidx15.i.2, align 8, !alias.scope !43, !noalias !52
  %add2.i.3 = or disjoint i32 %add.i, 3
  %idxprom.i.3 = sext i32 %add2.i.3 to i64
  %arrayidx.i.3 = getelementptr inbounds i64, ptr addrspace(1) %left, i64 %idxprom.i.3
  %8 = load i64, ptr addrspace(1) %arrayidx.i.3, align 8, !alias.scope !46, !noalias !50, !amdgpu.noclobber !17
  %arrayidx8.i.3 = getelementptr inbounds i64, ptr addrspace(1) %right, i64 %idxprom.i.3
  %9 = load i64, ptr addrspace(1) %arrayidx8.i.3, align 8, !alias.scope !48, !noalias !51, !amdgpu.noclobber !17
  %mul9.i.3 = mul nsw i64 %9, %8
  %sub.i.3 = sub nsw i64 %8, %9
  %elt.max.i.3 = tail call i64 @llvm.smax.i64(i64 %mul9.i.3, i64 %sub.i.3)
  %and.i.3 = and i64 %9, 31
  %shr.i.3 = ashr i64 %8, %and.i.3
  %xor.i.3 = xor i64 %elt.max.i.3, %shr.i.3
  %arrayidx15.i.3 = getelementptr inbounds i64, ptr addrspace(1) %out, i64 %idxprom.i.3
  store i64 %xor.i.3, ptr addrspace(1) %arrayidx15.i.3, align 8, !alias.scope !43, !noalias !52
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @divide_doubles(ptr addrspace(1) noalias noundef writeonly align 8 captures(none) %out, ptr addrspace(1) noalias noundef readonly align 8 captures(none) %left, ptr addrspace(1) noalias noundef readonly align 8 captures(none) %right) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !53 !kernel_arg_base_type !53 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
entry:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !54)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !57)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !59)
  %0 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %mul.i = shl nsw i32 %0, 8
  %1 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %mul1.i = shl nuw nsw i32 %1, 2
  %add.i = add nsw i32 %mul.i, %mul1.i
  %idxprom.i = sext i32 %add.i to i64
  %arrayidx.i = getelementptr inbounds double, ptr addrspace(1) %left, i64 %idxprom.i
  %2 = load double, ptr addrspace(1) %arrayidx.i, align 8, !alias.scope !57, !noalias !61, !amdgpu.noclobber !17
  %arrayidx8.i = getelementptr inbounds double, ptr addrspace(1) %right, i64 %idxprom.i
  %3 = load double, ptr addrspace(1) %arrayidx8.i, align 8, !alias.scope !59, !noalias !62, !amdgpu.noclobber !17
  %4 = tail call double @llvm.fabs.f64(double %2)
  %5 = tail call double @llvm.sqrt.f64(double %4)
  %div.i = fdiv double %5, %3
  %6 = tail call double @llvm.trunc.f64(double %2)
  %add9.i = fadd double %6, %div.i
  %arrayidx15.i = getelementptr inbounds double, ptr addrspace(1) %out, i64 %idxprom.i
  store double %add9.i, ptr addrspace(1) %arrayidx15.i, align 8, !alias.scope !54, !noalias !63
  %add2.i.1 = or disjoint i32 %add.i, 1
  %idxprom.i.1 = sext i32 %add2.i.1 to i64
  %arrayidx.i.1 = getelementptr inbounds double, ptr addrspace(1) %left, i64 %idxprom.i.1
  %7 = load double, ptr addrspace(1) %arrayidx.i.1, align 8, !alias.scope !57, !noalias !61, !amdgpu.noclobber !17
  %arrayidx8.i.1 = getelementptr inbounds double, ptr addrspace(1) %right, i64 %idxprom.i.1
  %8 = load double, ptr addrspace(1) %arrayidx8.i.1, align 8, !alias.scope !59, !noalias !62, !amdgpu.noclobber !17
  %9 = tail call double @llvm.fabs.f64(double %7)
  %10 = tail call double @llvm.sqrt.f64(double %9)
  %div.i.1 = fdiv double %10, %8
  %11 = tail call double @llvm.trunc.f64(double %7)
  %add9.i.1 = fadd double %11, %div.i.1
  %arrayidx15.i.1 = getelementptr inbounds double, ptr addrspace(1) %out, i64 %idxprom.i.1
  store double %add9.i.1, ptr addrspace(1) %arrayidx15.i.1, align 8, !alias.scope !54, !noalias !63
  %add2.i.2 = or disjoint i32 %add.i, 2
  %idxprom.i.2 = sext i32 %add2.i.2 to i64
  %arrayidx.i.2 = getelementptr inbounds double, ptr addrspace(1) %left, i64 %idxprom.i.2
  %12 = load double, ptr addrspace(1) %arrayidx.i.2, align 8, !alias.scope !57, !noalias !61, !amdgpu.noclobber !17
  %arrayidx8.i.2 = getelementptr inbounds double, ptr addrspace(1) %right, i64 %idxprom.i.2
  %13 = load double, ptr addrspace(1) %arrayidx8.i.2, align 8, !alias.scope !59, !noalias !62, !amdgpu.noclobber !17
  %14 = tail call double @llvm.fabs.f64(double %12)
  %15 = tail call double @llvm.sqrt.f64(double %14)
  %div.i.2 = fdiv double %15, %13
  %16 = tail call double @llvm.trunc.f64(double %12)
  %add9.i.2 = fadd double %16, %div.i.2
  %arrayidx15.i.2 = getelementptr inbounds double, ptr addrspace(1) %out, i64 %idxprom.i.2
  store double %add9.i.2, ptr addrspace(1) %arrayidx15.i.2, align 8, !alias.scope !54, !noalias !63
  %add2.i.3 = or disjoint i32 %add.i, 3
  %idxprom.i.3 = sext i32 %add2.i.3 to i64
  %arrayidx.i.3 = getelementptr inbounds double, ptr addrspace(1) %left, i64 %idxprom.i.3
  %17 = load double, ptr addrspace(1) %arrayidx.i.3, align 8, !alias.scope !57, !noalias !61, !amdgpu.noclobber !17
  %arrayidx8.i.3 = getelementptr inbounds double, ptr addrspace(1) %right, i64 %idxprom.i.3
  %18 = load double, ptr addrspace(1) %arrayidx8.i.3, align 8, !alias.scope !59, !noalias !62, !amdgpu.noclobber !17
  %19 = tail call double @llvm.fabs.f64(double %17)
  %20 = tail call double @llvm.sqrt.f64(double %19)
  %div.i.3 = fdiv double %20, %18
  %21 = tail call double @llvm.trunc.f64(double %17)
  %add9.i.3 = fadd double %21, %div.i.3
  %arrayidx15.i.3 = getelementptr inbounds double, ptr addrspace(1) %out, i64 %idxprom.i.3
  store double %add9.i.3, ptr addrspace(1) %arrayidx15.i.3, align 8, !alias.scope !54, !noalias !63
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @doubles_to_longs(ptr addrspace(1) noalias noundef writeonly align 8 captures(none) %out, ptr addrspace(1) noalias noundef readonly align 8 captures(none) %left, ptr addrspace(1) noalias noundef readonly align 8 captures(none) %right) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !64 !kernel_arg_base_type !64 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
entry:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !65)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !68)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !70)
  %0 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %mul.i = shl nsw i32 %0, 8
  %1 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %mul1.i = shl nuw nsw i32 %1, 2
  %add.i = add nsw i32 %mul.i, %mul1.i
  %idxprom.i = sext i32 %add.i to i64
  %arrayidx.i = getelementptr inbounds double, ptr addrspace(1) %left, i64 %idxprom.i
  %2 = load double, ptr addrspace(1) %arrayidx.i, align 8, !alias.scope !68, !noalias !72, !amdgpu.noclobber !17
  %arrayidx8.i = getelementptr inbounds double, ptr addrspace(1) %right, i64 %idxprom.i
  %3 = load double, ptr addrspace(1) %arrayidx8.i, align 8, !alias.scope !70, !noalias !73, !amdgpu.noclobber !17
  %cmp9.i = fcmp une double %2, %3
  %fneg.i = fneg double %3
  %cond.i = select i1 %cmp9.i, double %2, double %fneg.i
  %conv.i = fptoui double %cond.i to i64
  %arrayidx15.i = getelementptr inbounds i64, ptr addrspace(1) %out, i64 %idxprom.i
  store i64 %conv.i, ptr addrspace(1) %arrayidx15.i, align 8, !alias.scope !65, !noalias !74
  %add2.i.1 = or disjoint i32 %add.i, 1
  %idxprom.i.1 = sext i32 %add2.i.1 to i64
  %arrayidx.i.1 = getelementptr inbounds double, ptr addrspace(1) %left, i64 %idxprom.i.1
  %4 = load double, ptr addrspace(1) %arrayidx.i.1, align 8, !alias.scope !68, !noalias !72, !amdgpu.noclobber !17
  %arrayidx8.i.1 = getelementptr inbounds double, ptr addrspace(1) %right, i64 %idxprom.i.1
  %5 = load double, ptr addrspace(1) %arrayidx8.i.1, align 8, !alias.scope !70, !noalias !73, !amdgpu.noclobber !17
  %cmp9.i.1 = fcmp une double %4, %5
  %fneg.i.1 = fneg double %5
  %cond.i.1 = select i1 %cmp9.i.1, double %4, double %fneg.i.1
  %conv.i.1 = fptoui double %cond.i.1 to i64
  %arrayidx15.i.1 = getelementptr inbounds i64, ptr addrspace(1) %out, i64 %idxprom.i.1
  store i64 %conv.i.1, ptr addrspace(1) %arrayidx15.i.1, align 8, !alias.scope !65, !noalias !74
  %add2.i.2 = or disjoint i32 %add.i, 2
  %idxprom.i.2 = sext i32 %add2.i.2 to i64
  %arrayidx.i.2 = getelementptr inbounds double, ptr addrspace(1) %left, i64 %idxprom.i.2
  %6 = load double, ptr addrspace(1) %arrayidx.i.2, align 8, !alias.scope !68, !noalias !72, !amdgpu.noclobber !17
  %arrayidx8.i.2 = getelementptr inbounds double, ptr addrspace(1) %right, i64 %idxprom.i.2
  %7 = load double, ptr addrspace(1) %arrayidx8.i.2, align 8, !alias.scope !70, !noalias !73, !amdgpu.noclobber !17
  %cmp9.i.2 = fcmp une double %6, %7
  %fneg.i.2 = fneg double %7
  %cond.i.2 = select i1 %cmp9.i.2, double %6, double %fneg.i.2
  %conv.i.2 = fptoui double %cond.i.2 to i64
  %arrayidx15.i.2 = getelementptr inbounds i64, ptr addrspace(1) %out, i64 %idxprom.i.2
  store i64 %conv.i.2, ptr addrspace(1) %arrayidx15.i.2, align 8, !alias.scope !65, !noalias !74
  %add2.i.3 = or disjoint i32 %add.i, 3
  %idxprom.i.3 = sext i32 %add2.i.3 to i64
  %arrayidx.i.3 = getelementptr inbounds double, ptr addrspace(1) %left, i64 %idxprom.i.3
  %8 = load double, ptr addrspace(1) %arrayidx.i.3, align 8, !alias.scope !68, !noalias !72, !amdgpu.noclobber !17
  %arrayidx8.i.3 = getelementptr inbounds double, ptr addrspace(1) %right, i64 %idxprom.i.3
  %9 = load double, ptr addrspace(1) %arrayidx8.i.3, align 8, !alias.scope !70, !noalias !73, !amdgpu.noclobber !17
  %cmp9.i.3 = fcmp une double %8, %9
  %fneg.i.3 = fneg double %9
  %cond.i.3 = select i1 %cmp9.i.3, double %8, double %fneg.i.3
  %conv.i.3 = fptoui double %cond.i.3 to i64
  %arrayidx15.i.3 = getelementptr inbounds i64, ptr addrspace(1) %out, i64 %idxprom.i.3
  store i64 %conv.i.3, ptr addrspace(1) %arrayidx15.i.3, align 8, !alias.scope !65, !noalias !74
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @longs_to_floats(ptr addrspace(1) noalias noundef writeonly align 4 captures(none) %out, ptr addrspace(1) noalias noundef readonly align 8 captures(none) %left, ptr addrspace(1) noalias noundef readonly align 8 captures(none) %right) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !75 !kernel_arg_base_type !75 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
entry:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !76)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !79)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !81)
  %0 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %mul.i = shl nsw i32 %0, 8
  %1 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %mul1.i = shl nuw nsw i32 %1, 2
  %add.i = add nsw i32 %mul.i, %mul1.i
  %idxprom.i = sext i32 %add.i to i64
  %arrayidx.i = getelementptr inbounds i64, ptr addrspace(1) %left, i64 %idxprom.i
  %2 = load i64, ptr addrspace(1) %arrayidx.i, align 8, !alias.scope !79, !noalias !83, !amdgpu.noclobber !17
  %arrayidx8.i = getelementptr inbounds i64, ptr addrspace(1) %right, i64 %idxprom.i
  %3 = load i64, ptr addrspace(1) %arrayidx8.i, align 8, !alias.scope !81, !noalias !84, !amdgpu.noclobber !17
  %conv.i = sitofp i64 %2 to float
  %conv9.i = uitofp i64 %3 to float
  %add10.i = fadd float %conv.i, %conv9.i
  %arrayidx16.i = getelementptr inbounds float, ptr addrspace(1) %out, i64 %idxprom.i
  store float %add10.i, ptr addrspace(1) %arrayidx16.i, align 4, !alias.scope !76, !noalias !85
  %add2.i.1 = or disjoint i32 %add.i, 1
  %idxprom.i.1 = sext i32 %add2.i.1 to i64
  %arrayidx.i.1 = getelementptr inbounds i64, ptr addrspace(1) %left, i64 %idxprom.i.1
  %4 = load i64, ptr addrspace(1) %arrayidx.i.1, align 8, !alias.scope !79, !noalias !83, !amdgpu.noclobber !17
  %arrayidx8.i.1 = getelementptr inbounds i64, ptr addrspace(1) %right, i64 %idxprom.i.1
  %5 = load i64, ptr addrspace(1) %arrayidx8.i.1, align 8, !alias.scope !81, !noalias !84, !amdgpu.noclobber !17
  %conv.i.1 = sitofp i64 %4 to float
  %conv9.i.1 = uitofp i64 %5 to float
  %add10.i.1 = fadd float %conv.i.1, %conv9.i.1
  %arrayidx16.i.1 = getelementptr inbounds float, ptr addrspace(1) %out, i64 %idxprom.i.1
  store float %add10.i.1, ptr addrspace(1) %arrayidx16.i.1, align 4, !alias.scope !76, !noalias !85
  %add2.i.2 = or disjoint i32 %add.i, 2
  %idxprom.i.2 = sext i32 %add2.i.2 to i64
  %arrayidx.i.2 = getelementptr inbounds i64, ptr addrspace(1) %left, i64 %idxprom.i.2
  %6 = load i64, ptr addrspace(1) %arrayidx.i.2, align 8, !alias.scope !79, !noalias !83, !amdgpu.noclobber !17
  %arrayidx8.i.2 = getelementptr inbounds i64, ptr addrspace(1) %right, i64 %idxprom.i.2
  %7 = load i64, ptr addrspace(1) %arrayidx8.i.2, align 8, !alias.scope !81, !noalias !84, !amdgpu.noclobber !17
  %conv.i.2 = sitofp i64 %6 to float
  %conv9.i.2 = uitofp i64 %7 to float
  %add10.i.2 = fadd float %conv.i.2, %conv9.i.2
  %arrayidx16.i.2 = getelementptr inbounds float, ptr addrspace(1) %out, i64 %idxprom.i.2
  store float %add10.i.2, ptr addrspace(1) %arrayidx16.i.2, align 4, !alias.scope !76, !noalias !85
  %add2.i.3 = or disjoint i32 %add.i, 3
  %idxprom.i.3 = sext i32 %add2.i.3 to i64
  %arrayidx.i.3 = getelementptr inbounds i64, ptr addrspace(1) %left, i64 %idxprom.i.3
  %8 = load i64, ptr addrspace(1) %arrayidx.i.3, align 8, !alias.scope !79, !noalias !83, !amdgpu.noclobber !17
  %arrayidx8.i.3 = getelementptr inbounds i64, ptr addrspace(1) %right, i64 %idxprom.i.3
  %9 = load i64, ptr addrspace(1) %arrayidx8.i.3, align 8, !alias.scope !81, !noalias !84, !amdgpu.noclobber !17
  %conv.i.3 = sitofp i64 %8 to float
  %conv9.i.3 = uitofp i64 %9 to float
  %add10.i.3 = fadd float %conv.i.3, %conv9.i.3
  %arrayidx16.i.3 = getelementptr inbounds float, ptr addrspace(1) %out, i64 %idxprom.i.3
  store float %add10.i.3, ptr addrspace(1) %arrayidx16.i.3, align 4, !alias.scope !76, !noalias !85
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @floats_to_bytes(ptr addrspace(1) noalias noundef writeonly align 1 captures(none) %out, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %left, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %right) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !86 !kernel_arg_base_type !86 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
entry:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !87)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !90)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !92)
  %0 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %mul.i = shl nsw i32 %0, 8
  %1 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %mul1.i = shl nuw nsw i32 %1, 2
  %add.i = add nsw i32 %mul.i, %mul1.i
  %idxprom.i = sext i32 %add.i to i64
  %arrayidx.i = getelementptr inbounds float, ptr addrspace(1) %left, i64 %idxprom.i
  %2 = load float, ptr addrspace(1) %arrayidx.i, align 4, !alias.scope !90, !noalias !94, !amdgpu.noclobber !17
  %arrayidx8.i = getelementptr inbounds float, ptr addrspace(1) %right, i64 %idxprom.i
  %3 = load float, ptr addrspace(1) %arrayidx8.i, align 4, !alias.scope !92, !noalias !95, !amdgpu.noclobber !17
  %4 = tail call float @llvm.log2.f32(float %2)
  %5 = tail call float @llvm.sqrt.f32(float %3), !fpmath !96
  %arrayidx14.i = getelementptr inbounds i8, ptr addrspace(1) %out, i64 %idxprom.i
  %add2.i.1 = or disjoint i32 %add.i, 1
  %idxprom.i.1 = sext i32 %add2.i.1 to i64
  %arrayidx.i.1 = getelementptr inbounds float, ptr addrspace(1) %left, i64 %idxprom.i.1
  %6 = load float, ptr addrspace(1) %arrayidx.i.1, align 4, !alias.scope !90, !noalias !94, !amdgpu.noclobber !17
  %arrayidx8.i.1 = getelementptr inbounds float, ptr addrspace(1) %right, i64 %idxprom.i.1
  %7 = load float, ptr addrspace(1) %arrayidx8.i.1, align 4, !alias.scope !92, !noalias !95, !amdgpu.noclobber !17
  %8 = tail call float @llvm.log2.f32(float %6)
  %9 = tail call float @llvm.sqrt.f32(float %7), !fpmath !96
  %add2.i.2 = or disjoint i32 %add.i, 2
  %idxprom.i.2 = sext i32 %add2.i.2 to i64
  %arrayidx.i.2 = getelementptr inbounds float, ptr addrspace(1) %left, i64 %idxprom.i.2
  %10 = load float, ptr addrspace(1) %arrayidx.i.2, align 4, !alias.scope !90, !noalias !94, !amdgpu.noclobber !17
  %arrayidx8.i.2 = getelementptr inbounds float, ptr addrspace(1) %right, i64 %idxprom.i.2
  %11 = load float, ptr addrspace(1) %arrayidx8.i.2, align 4, !alias.scope !92, !noalias !95, !amdgpu.noclobber !17
  %12 = tail call float @llvm.log2.f32(float %10)
  %13 = tail call float @llvm.sqrt.f32(float %11), !fpmath !96
  %add2.i.3 = or disjoint i32 %add.i, 3
  %idxprom.i.3 = sext i32 %add2.i.3 to i64
  %arrayidx.i.3 = getelementptr inbounds float, ptr addrspace(1) %left, i64 %idxprom.i.3
  %14 = load float, ptr addrspace(1) %arrayidx.i.3, align 4, !alias.scope !90, !noalias !94, !amdgpu.noclobber !17
  %arrayidx8.i.3 = getelementptr inbounds float, ptr addrspace(1) %right, i64 %idxprom.i.3
  %15 = load float, ptr addrspace(1) %arrayidx8.i.3, align 4, !alias.scope !92, !noalias !95, !amdgpu.noclobber !17
  %16 = tail call float @llvm.log2.f32(float %14)
  %17 = tail call float @llvm.sqrt.f32(float %15), !fpmath !96
  %div.i.3 = fdiv float %16, %17, !fpmath !97
  %div.i.2 = fdiv float %12, %13, !fpmath !97
  %div.i.1 = fdiv float %8, %9, !fpmath !97
  %div.i = fdiv float %4, %5, !fpmath !97
  %conv.i.3 = fptosi float %div.i.3 to i8
  %conv.i.2 = fptosi float %div.i.2 to i8
  %conv.i.1 = fptosi float %div.i.1 to i8
  %conv.i = fptosi float %div.i to i8
  %18 = insertelement <4 x i8> poison, i8 %conv.i, i64 0
  %19 = insertelement <4 x i8> %18, i8 %conv.i.1, i64 1
  %20 = insertelement <4 x i8> %19, i8 %conv.i.2, i64 2
  %21 = insertelement <4 x i8> %20, i8 %conv.i.3, i64 3
  store <4 x i8> %21, ptr addrspace(1) %arrayidx14.i, align 1, !alias.scope !87, !noalias !98
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @mix_halves(ptr addrspace(1) noalias noundef writeonly align 2 captures(none) %out, ptr addrspace(1) noalias noundef readonly align 2 captures(none) %left, ptr addrspace(1) noalias noundef readonly align 2 captures(none) %right) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !99 !kernel_arg_base_type !99 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
entry:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !100)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !103)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !105)
  %0 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %mul.i = shl nsw i32 %0, 8
  %1 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %mul1.i = shl nuw nsw i32 %1, 2
  %add.i = add nsw i32 %mul.i, %mul1.i
  %idxprom.i = sext i32 %add.i to i64
  %arrayidx.i = getelementptr inbounds half, ptr addrspace(1) %left, i64 %idxprom.i
  %2 = load half, ptr addrspace(1) %arrayidx.i, align 2, !alias.scope !103, !noalias !107, !amdgpu.noclobber !17
  %arrayidx8.i = getelementptr inbounds half, ptr addrspace(1) %right, i64 %idxprom.i
  %3 = load half, ptr addrspace(1) %arrayidx8.i, align 2, !alias.scope !105, !noalias !108, !amdgpu.noclobber !17
  %cmp9.i = fcmp ogt half %2, 0xH0000
  br i1 %cmp9.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %entry
  %mul10.i = fmul half %2, %3
  br label %cond.end.i

cond.false.i:                                     ; preds = %entry
  %div.i = fdiv half %2, %3
  %sub.i = fadd half %div.i, 0xHBC00
  br label %cond.end.i

cond.end.i:                                       ; preds = %cond.false.i, %cond.true.i
  %cond.i = phi half [ %mul10.i, %cond.true.i ], [ %sub.i, %cond.false.i ]
  %arrayidx16.i = getelementptr inbounds half, ptr addrspace(1) %out, i64 %idxprom.i
  store half %cond.i, ptr addrspace(1) %arrayidx16.i, align 2, !alias.scope !100, !noalias !109
  %add2.i.1 = or disjoint i32 %add.i, 1
  %idxprom.i.1 = sext i32 %add2.i.1 to i64
  %arrayidx.i.1 = getelementptr inbounds half, ptr addrspace(1) %left, i64 %idxprom.i.1
  %4 = load half, ptr addrspace(1) %arrayidx.i.1, align 2, !alias.scope !103, !noalias !107, !amdgpu.noclobber !17
  %arrayidx8.i.1 = getelementptr inbounds half, ptr addrspace(1) %right, i64 %idxprom.i.1
  %5 = load half, ptr addrspace(1) %arrayidx8.i.1, align 2, !alias.scope !105, !noalias !108, !amdgpu.noclobber !17
  %cmp9.i.1 = fcmp ogt half %4, 0xH0000
  br i1 %cmp9.i.1, label %cond.true.i.1, label %cond.false.i.1

cond.false.i.1:                                   ; preds = %cond.end.i
  %div.i.1 = fdiv half %4, %5
  %sub.i.1 = fadd half %div.i.1, 0xHBC00
  br label %cond.end.i.1

cond.true.i.1:                                    ; preds = %cond.end.i
  %mul10.i.1 = fmul half %4, %5
  br label %cond.end.i.1

cond.end.i.1:                                     ; preds = %cond.true.i.1, %cond.false.i.1
  %cond.i.1 = phi half [ %mul10.i.1, %cond.true.i.1 ], [ %sub.i.1, %cond.false.i.1 ]
  %arrayidx16.i.1 = getelementptr inbounds half, ptr addrspace(1) %out, i64 %idxprom.i.1
  store half %cond.i.1, ptr addrspace(1) %arrayidx16.i.1, align 2, !alias.scope !100, !noalias !109
  %add2.i.2 = or disjoint i32 %add.i, 2
  %idxprom.i.2 = sext i32 %add2.i.2 to i64
  %arrayidx.i.2 = getelementptr inbounds half, ptr addrspace(1) %left, i64 %idxprom.i.2
  %6 = load half, ptr addrspace(1) %arrayidx.i.2, align 2, !alias.scope !103, !noalias !107, !amdgpu.noclobber !17
  %arrayidx8.i.2 = getelementptr inbounds half, ptr addrspace(1) %right, i64 %idxprom.i.2
  %7 = load half, ptr addrspace(1) %arrayidx8.i.2, align 2, !alias.scope !105, !noalias !108, !amdgpu.noclobber !17
  %cmp9.i.2 = fcmp ogt half %6, 0xH0000
  br i1 %cmp9.i.2, label %cond.true.i.2, label %cond.false.i.2

cond.false.i.2:                                   ; preds = %cond.end.i.1
  %div.i.2 = fdiv half %6, %7
  %sub.i.2 = fadd half %div.i.2, 0xHBC00
  br label %cond.end.i.2

cond.true.i.2:                                    ; preds = %cond.end.i.1
  %mul10.i.2 = fmul half %6, %7
  br label %cond.end.i.2

cond.end.i.2:                                     ; preds = %cond.true.i.2, %cond.false.i.2
  %cond.i.2 = phi half [ %mul10.i.2, %cond.true.i.2 ], [ %sub.i.2, %cond.false.i.2 ]
  %arrayidx16.i.2 = getelementptr inbounds half, ptr addrspace(1) %out, i64 %idxprom.i.2
  store half %cond.i.2, ptr addrspace(1) %arrayidx16.i.2, align 2, !alias.scope !100, !noalias !109
  %add2.i.3 = or disjoint i32 %add.i, 3
  %idxprom.i.3 = sext i32 %add2.i.3 to i64
  %arrayidx.i.3 = getelementptr inbounds half, ptr addrspace(1) %left, i64 %idxprom.i.3
  %8 = load half, ptr addrspace(1) %arrayidx.i.3, align 2, !alias.scope !103, !noalias !107, !amdgpu.noclobber !17
  %arrayidx8.i.3 = getelementptr inbounds half, ptr addrspace(1) %right, i64 %idxprom.i.3
  %9 = load half, ptr addrspace(1) %arrayidx8.i.3, align 2, !alias.scope !105, !noalias !108, !amdgpu.noclobber !17
  %cmp9.i.3 = fcmp ogt half %8, 0xH0000
  br i1 %cmp9.i.3, label %cond.true.i.3, label %cond.false.i.3

cond.false.i.3:                                   ; preds = %cond.end.i.2
  %div.i.3 = fdiv half %8, %9
  %sub.i.3 = fadd half %div.i.3, 0xHBC00
  br label %cond.end.i.3

cond.true.i.3:                                    ; preds = %cond.end.i.2
  %mul10.i.3 = fmul half %8, %9
  br label %cond.end.i.3

cond.end.i.3:                                     ; preds = %cond.true.i.3, %cond.false.i.3
  %cond.i.3 = phi half [ %mul10.i.3, %cond.true.i.3 ], [ %sub.i.3, %cond.false.i.3 ]
  %arrayidx16.i.3 = getelementptr inbounds half, ptr addrspace(1) %out, i64 %idxprom.i.3
  store half %cond.i.3, ptr addrspace(1) %arrayidx16.i.3, align 2, !alias.scope !100, !noalias !109
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @compare_floats(ptr addrspace(1) noalias noundef writeonly align 1 captures(none) %out, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %left, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %right) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !110 !kernel_arg_base_type !110 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
entry:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !111)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !114)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !116)
  %0 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %mul.i = shl nsw i32 %0, 8
  %1 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %mul1.i = shl nuw nsw i32 %1, 2
  %add.i = add nsw i32 %mul.i, %mul1.i
  %idxprom.i = sext i32 %add.i to i64
  %arrayidx.i = getelementptr inbounds float, ptr addrspace(1) %left, i64 %idxprom.i
  %arrayidx8.i = getelementptr inbounds float, ptr addrspace(1) %right, i64 %idxprom.i
  %arrayidx22.i = getelementptr inbounds i8, ptr addrspace(1) %out, i64 %idxprom.i
  %2 = load <4 x float>, ptr addrspace(1) %arrayidx.i, align 4, !alias.scope !114, !noalias !118
  %3 = load <4 x float>, ptr addrspace(1) %arrayidx8.i, align 4, !alias.scope !116, !noalias !119
  %4 = fcmp olt <4 x float> %2, %3
  %5 = fcmp oeq <4 x float> %2, zeroinitializer
  %6 = fcmp uno <4 x float> %3, zeroinitializer
  %7 = select <4 x i1> %5, <4 x i1> splat (i1 true), <4 x i1> %6
  %8 = xor <4 x i1> %4, %7
  %9 = zext <4 x i1> %8 to <4 x i8>
  store <4 x i8> %9, ptr addrspace(1) %arrayidx22.i, align 1, !alias.scope !111, !noalias !120
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @round_to_bfloat(ptr addrspace(1) noalias noundef writeonly align 2 captures(none) %out, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %left, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %right) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !121 !kernel_arg_base_type !121 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
entry:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !122)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !125)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !127)
  %0 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %mul.i = shl nsw i32 %0, 8
  %1 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %mul1.i = shl nuw nsw i32 %1, 2
  %add.i = add nsw i32 %mul.i, %mul1.i
  %idxprom.i = sext i32 %add.i to i64
  %arrayidx.i = getelementptr inbounds float, ptr addrspace(1) %left, i64 %idxprom.i
  %arrayidx8.i = getelementptr inbounds float, ptr addrspace(1) %right, i64 %idxprom.i
  %arrayidx20.i = getelementptr inbounds i16, ptr addrspace(1) %out, i64 %idxprom.i
  %2 = load <2 x float>, ptr addrspace(1) %arrayidx.i, align 4, !alias.scope !125, !noalias !129
  %3 = load <2 x float>, ptr addrspace(1) %arrayidx8.i, align 4, !alias.scope !127, !noalias !130
  %4 = fadd <2 x float> %2, %3
  %5 = bitcast <2 x float> %4 to <2 x i32>
  %6 = add <2 x i32> %5, splat (i32 32767)
  %7 = lshr <2 x i32> %5, splat (i32 16)
  %8 = and <2 x i32> %7, splat (i32 1)
  %9 = add <2 x i32> %6, %8
  %10 = lshr <2 x i32> %9, splat (i32 16)
  %11 = trunc nuw <2 x i32> %10 to <2 x i16>
  store <2 x i16> %11, ptr addrspace(1) %arrayidx20.i, align 2, !alias.scope !122, !noalias !131
  %add2.i.2 = or disjoint i32 %add.i, 2
  %idxprom.i.2 = sext i32 %add2.i.2 to i64
  %arrayidx.i.2 = getelementptr inbounds float, ptr addrspace(1) %left, i64 %idxprom.i.2
  %arrayidx8.i.2 = getelementptr inbounds float, ptr addrspace(1) %right, i64 %idxprom.i.2
  %arrayidx20.i.2 = getelementptr inbounds i16, ptr addrspace(1) %out, i64 %idxprom.i.2
  %12 = load <2 x float>, ptr addrspace(1) %arrayidx.i.2, align 4, !alias.scope !125, !noalias !129
  %13 = load <2 x float>, ptr addrspace(1) %arrayidx8.i.2, align 4, !alias.scope !127, !noalias !130
  %14 = fadd <2 x float> %12, %13
  %15 = bitcast <2 x float> %14 to <2 x i32>
  %16 = add <2 x i32> %15, splat (i32 32767)
  %17 = lshr <2 x i32> %15, splat (i32 16)
  %18 = and <2 x i32> %17, splat (i32 1)
  %19 = add <2 x i32> %16, %18
  %20 = lshr <2 x i32> %19, splat (i32 16)
  %21 = trunc nuw <2 x i32> %20 to <2 x i16>
  store <2 x i16> %21, ptr addrspace(1) %arrayidx20.i.2, align 2, !alias.scope !122, !noalias !131
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @running_sum(ptr addrspace(1) noalias noundef writeonly align 4 captures(none) %out, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %in) local_unnamed_addr #1 !kernel_arg_addr_space !132 !kernel_arg_access_qual !133 !kernel_arg_type !134 !kernel_arg_base_type !134 !kernel_arg_type_qual !135 !reqd_work_group_size !136 {
entry:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !137)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !140)
  %0 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %mul.i = shl nsw i32 %0, 5
  %1 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %add.i = add nsw i32 %mul.i, %1
  br label %for.cond1.i.preheader

for.cond1.i.preheader:                            ; preds = %cond.end.i.3.1, %entry
  %sum.0.i4 = phi i32 [ 0, %entry ], [ %add9.i.3.1, %cond.end.i.3.1 ]
  %step.0.i3 = phi i32 [ 0, %entry ], [ %inc11.i.1, %cond.end.i.3.1 ]
  %mul5.i = shl nuw nsw i32 %step.0.i3, 2
  %add6.i = add nsw i32 %mul5.i, %add.i
  %cmp8.i = icmp sgt i32 %add6.i, 254
  br i1 %cmp8.i, label %cond.true.i, label %cond.end.i

cond.true.i:                                      ; preds = %for.cond1.i.preheader
  %2 = zext nneg i32 %add6.i to i64
  %3 = getelementptr i32, ptr addrspace(1) %in, i64 %2
  %arrayidx.i = getelementptr i8, ptr addrspace(1) %3, i64 -1020
  %4 = load i32, ptr addrspace(1) %arrayidx.i, align 4, !alias.scope !140, !noalias !137
  br label %cond.end.i

cond.end.i:                                       ; preds = %cond.true.i, %for.cond1.i.preheader
  %cond.i = phi i32 [ %4, %cond.true.i ], [ 0, %for.cond1.i.preheader ]
  %add9.i = add nsw i32 %cond.i, %sum.0.i4
  %cmp8.i.1 = icmp sgt i32 %add6.i, 253
  br i1 %cmp8.i.1, label %cond.true.i.1, label %cond.end.i.1

cond.true.i.1:                                    ; preds = %cond.end.i
  %5 = zext nneg i32 %add6.i to i64
  %6 = getelementptr i32, ptr addrspace(1) %in, i64 %5
  %arrayidx.i.1 = getelementptr i8, ptr addrspace(1) %6, i64 -1016
  %7 = load i32, ptr addrspace(1) %arrayidx.i.1, align 4, !alias.scope !140, !noalias !137
  br label %cond.end.i.1

cond.end.i.1:                                     ; preds = %cond.true.i.1, %cond.end.i
  %cond.i.1 = phi i32 [ %7, %cond.true.i.1 ], [ 0, %cond.end.i ]
  %add9.i.1 = add nsw i32 %cond.i.1, %add9.i
  %cmp8.i.2 = icmp sgt i32 %add6.i, 252
  br i1 %cmp8.i.2, label %cond.true.i.2, label %cond.end.i.2

cond.true.i.2:                                    ; preds = %cond.end.i.1
  %8 = zext nneg i32 %add6.i to i64
  %9 = getelementptr i32, ptr addrspace(1) %in, i64 %8
  %arrayidx.i.2 = getelementptr i8, ptr addrspace(1) %9, i64 -1012
  %10 = load i32, ptr addrspace(1) %arrayidx.i.2, align 4, !alias.scope !140, !noalias !137
  br label %cond.end.i.2

cond.end.i.2:                                     ; preds = %cond.true.i.2, %cond.end.i.1
  %cond.i.2 = phi i32 [ %10, %cond.true.i.2 ], [ 0, %cond.end.i.1 ]
  %add9.i.2 = add nsw i32 %cond.i.2, %add9.i.1
  %cmp8.i.3 = icmp sgt i32 %add6.i, 251
  br i1 %cmp8.i.3, label %cond.true.i.3, label %cond.end.i.3

cond.true.i.3:                                    ; preds = %cond.end.i.2
  %11 = zext nneg i32 %add6.i to i64
  %12 = getelementptr i32, ptr addrspace(1) %in, i64 %11
  %arrayidx.i.3 = getelementptr i8, ptr addrspace(1) %12, i64 -1008
  %13 = load i32, ptr addrspace(1) %arrayidx.i.3, align 4, !alias.scope !140, !noalias !137
  br label %cond.end.i.3

cond.end.i.3:                                     ; preds = %cond.true.i.3, %cond.end.i.2
  %cond.i.3 = phi i32 [ %13, %cond.true.i.3 ], [ 0, %cond.end.i.2 ]
  %add9.i.3 = add nsw i32 %cond.i.3, %add9.i.2
  %inc11.i = shl i32 %step.0.i3, 2
  %mul5.i.1 = or disjoint i32 %inc11.i, 4
  %add6.i.1 = add nsw i32 %mul5.i.1, %add.i
  %cmp8.i.15 = icmp sgt i32 %add6.i.1, 254
  br i1 %cmp8.i.15, label %cond.true.i.17, label %cond.end.i.110

cond.true.i.17:                                   ; preds = %cond.end.i.3
  %14 = zext nneg i32 %add6.i.1 to i64
  %15 = getelementptr i32, ptr addrspace(1) %in, i64 %14
  %arrayidx.i.16 = getelementptr i8, ptr addrspace(1) %15, i64 -1020
  %16 = load i32, ptr addrspace(1) %arrayidx.i.16, align 4, !alias.scope !140, !noalias !137
  br label %cond.end.i.110

cond.end.i.110:                                   ; preds = %cond.true.i.17, %cond.end.i.3
  %cond.i.18 = phi i32 [ %16, %cond.true.i.17 ], [ 0, %cond.end.i.3 ]
  %add9.i.19 = add nsw i32 %cond.i.18, %add9.i.3
  %cmp8.i.1.1 = icmp sgt i32 %add6.i.1, 253
  br i1 %cmp8.i.1.1, label %cond.true.i.1.1, label %cond.end.i.1.1

cond.true.i.1.1:                                  ; preds = %cond.end.i.110
  %17 = zext nneg i32 %add6.i.1 to i64
  %18 = getelementptr i32, ptr addrspace(1) %in, i64 %17
  %arrayidx.i.1.1 = getelementptr i8, ptr addrspace(1) %18, i64 -1016
  %19 = load i32, ptr addrspace(1) %arrayidx.i.1.1, align 4, !alias.scope !140, !noalias !137
  br label %cond.end.i.1.1

cond.end.i.1.1:                                   ; preds = %cond.true.i.1.1, %cond.end.i.110
  %cond.i.1.1 = phi i32 [ %19, %cond.true.i.1.1 ], [ 0, %cond.end.i.110 ]
  %add9.i.1.1 = add nsw i32 %cond.i.1.1, %add9.i.19
  %cmp8.i.2.1 = icmp sgt i32 %add6.i.1, 252
  br i1 %cmp8.i.2.1, label %cond.true.i.2.1, label %cond.end.i.2.1

cond.true.i.2.1:                                  ; preds = %cond.end.i.1.1
  %20 = zext nneg i32 %add6.i.1 to i64
  %21 = getelementptr i32, ptr addrspace(1) %in, i64 %20
  %arrayidx.i.2.1 = getelementptr i8, ptr addrspace(1) %21, i64 -1012
  %22 = load i32, ptr addrspace(1) %arrayidx.i.2.1, align 4, !alias.scope !140, !noalias !137
  br label %cond.end.i.2.1

cond.end.i.2.1:                                   ; preds = %cond.true.i.2.1, %cond.end.i.1.1
  %cond.i.2.1 = phi i32 [ %22, %cond.true.i.2.1 ], [ 0, %cond.end.i.1.1 ]
  %add9.i.2.1 = add nsw i32 %cond.i.2.1, %add9.i.1.1
  %cmp8.i.3.1 = icmp sgt i32 %add6.i.1, 251
  br i1 %cmp8.i.3.1, label %cond.true.i.3.1, label %cond.end.i.3.1

cond.true.i.3.1:                                  ; preds = %cond.end.i.2.1
  %23 = zext nneg i32 %add6.i.1 to i64
  %24 = getelementptr i32, ptr addrspace(1) %in, i64 %23
  %arrayidx.i.3.1 = getelementptr i8, ptr addrspace(1) %24, i64 -1008
  %25 = load i32, ptr addrspace(1) %arrayidx.i.3.1, align 4, !alias.scope !140, !noalias !137
  br label %cond.end.i.3.1

cond.end.i.3.1:                                   ; preds = %cond.true.i.3.1, %cond.end.i.2.1
  %cond.i.3.1 = phi i32 [ %25, %cond.true.i.3.1 ], [ 0, %cond.end.i.2.1 ]
  %add9.i.3.1 = add nsw i32 %cond.i.3.1, %add9.i.2.1
  %inc11.i.1 = add nuw nsw i32 %step.0.i3, 2
  %exitcond.not.1 = icmp eq i32 %inc11.i.1, 64
  br i1 %exitcond.not.1, label %__clang_ocl_kern_imp_running_sum.exit, label %for.cond1.i.preheader

__clang_ocl_kern_imp_running_sum.exit:            ; preds = %cond.end.i.3.1
  %idxprom13.i = sext i32 %add.i to i64
  %arrayidx14.i = getelementptr inbounds i32, ptr addrspace(1) %out, i64 %idxprom13.i
  store i32 %add9.i.3.1, ptr addrspace(1) %arrayidx14.i, align 4, !alias.scope !137, !noalias !140
  ret void
}

; Function Attrs: convergent nofree norecurse nounwind
define protected amdgpu_kernel void @dot_bytes(ptr addrspace(1) noalias noundef writeonly align 4 captures(none) %out, ptr addrspace(1) noalias noundef readonly align 1 captures(none) %left, ptr addrspace(1) noalias noundef readonly align 1 captures(none) %right) local_unnamed_addr #2 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !142 !kernel_arg_base_type !142 !kernel_arg_type_qual !7 !reqd_work_group_size !143 {
entry:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !144)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !147)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !149)
  %0 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %mul.i = shl nuw nsw i32 %0, 8
  %1 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  br label %for.cond1.i.preheader

for.cond1.i.preheader:                            ; preds = %for.cond1.i.preheader, %entry
  %step.0.i4 = phi i32 [ 0, %entry ], [ %inc17.i, %for.cond1.i.preheader ]
  %sum.0.i3 = phi i32 [ 0, %entry ], [ %add15.i.7, %for.cond1.i.preheader ]
  %mul5.i = shl nuw nsw i32 %step.0.i4, 3
  %add.i = add nuw nsw i32 %mul5.i, %mul.i
  %idxprom.i = zext nneg i32 %add.i to i64
  %arrayidx.i = getelementptr inbounds nuw i8, ptr addrspace(1) %left, i64 %idxprom.i
  %2 = load i8, ptr addrspace(1) %arrayidx.i, align 1, !alias.scope !147, !noalias !151, !amdgpu.noclobber !17
  %conv.i = sext i8 %2 to i32
  %mul9.i = shl nuw nsw i32 %step.0.i4, 9
  %add10.i = add nsw i32 %mul9.i, %1
  %idxprom11.i = sext i32 %add10.i to i64
  %arrayidx12.i = getelementptr inbounds i8, ptr addrspace(1) %right, i64 %idxprom11.i
  %3 = load i8, ptr addrspace(1) %arrayidx12.i, align 1, !alias.scope !149, !noalias !152, !amdgpu.noclobber !17
  %conv13.i = sext i8 %3 to i32
  %mul14.i = mul nsw i32 %conv13.i, %conv.i
  %add15.i = add nsw i32 %mul14.i, %sum.0.i3
  %4 = zext nneg i32 %add.i to i64
  %5 = getelementptr inbounds nuw i8, ptr addrspace(1) %left, i64 %4
  %arrayidx.i.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %5, i64 1
  %6 = load i8, ptr addrspace(1) %arrayidx.i.1, align 1, !alias.scope !147, !noalias !151, !amdgpu.noclobber !17
  %conv.i.1 = sext i8 %6 to i32
  %add8.i.1 = shl i32 %step.0.i4, 9
  %mul9.i.1 = or disjoint i32 %add8.i.1, 64
  %add10.i.1 = add nsw i32 %mul9.i.1, %1
  %idxprom11.i.1 = sext i32 %add10.i.1 to i64
  %arrayidx12.i.1 = getelementptr inbounds i8, ptr addrspace(1) %right, i64 %idxprom11.i.1
  %7 = load i8, ptr addrspace(1) %arrayidx12.i.1, align 1, !alias.scope !149, !noalias !152, !amdgpu.noclobber !17
  %conv13.i.1 = sext i8 %7 to i32
  %mul14.i.1 = mul nsw i32 %conv13.i.1, %conv.i.1
  %add15.i.1 = add nsw i32 %mul14.i.1, %add15.i
  %8 = zext nneg i32 %add.i to i64
  %9 = getelementptr inbounds nuw i8, ptr addrspace(1) %left, i64 %8
  %arrayidx.i.2 = getelementptr inbounds nuw i8, ptr addrspace(1) %9, i64 2
  %10 = load i8, ptr addrspace(1) %arrayidx.i.2, align 1, !alias.scope !147, !noalias !151, !amdgpu.noclobber !17
  %conv.i.2 = sext i8 %10 to i32
  %add8.i.2 = shl i32 %step.0.i4, 9
  %mul9.i.2 = or disjoint i32 %add8.i.2, 128
  %add10.i.2 = add nsw i32 %mul9.i.2, %1
  %idxprom11.i.2 = sext i32 %add10.i.2 to i64
  %arrayidx12.i.2 = getelementptr inbounds i8, ptr addrspace(1) %right, i64 %idxprom11.i.2
  %11 = load i8, ptr addrspace(1) %arrayidx12.i.2, align 1, !alias.scope !149, !noalias !152, !amdgpu.noclobber !17
  %conv13.i.2 = sext i8 %11 to i32
  %mul14.i.2 = mul nsw i32 %conv13.i.2, %conv.i.2
  %add15.i.2 = add nsw i32 %mul14.i.2, %add15.i.1
  %12 = zext nneg i32 %add.i to i64
  %13 = getelementptr inbounds nuw i8, ptr addrspace(1) %left, i64 %12
  %arrayidx.i.3 = getelementptr inbounds nuw i8, ptr addrspace(1) %13, i64 3
  %14 = load i8, ptr addrspace(1) %arrayidx.i.3, align 1, !alias.scope !147, !noalias !151, !amdgpu.noclobber !17
  %conv.i.3 = sext i8 %14 to i32
  %add8.i.3 = shl i32 %step.0.i4, 9
  %mul9.i.3 = or disjoint i32 %add8.i.3, 192
  %add10.i.3 = add nsw i32 %mul9.i.3, %1
  %idxprom11.i.3 = sext i32 %add10.i.3 to i64
  %arrayidx12.i.3 = getelementptr inbounds i8, ptr addrspace(1) %right, i64 %idxprom11.i.3
  %15 = load i8, ptr addrspace(1) %arrayidx12.i.3, align 1, !alias.scope !149, !noalias !152, !amdgpu.noclobber !17
  %conv13.i.3 = sext i8 %15 to i32
  %mul14.i.3 = mul nsw i32 %conv13.i.3, %conv.i.3
  %add15.i.3 = add nsw i32 %mul14.i.3, %add15.i.2
  %16 = zext nneg i32 %add.i to i64
  %17 = getelementptr inbounds nuw i8, ptr addrspace(1) %left, i64 %16
  %arrayidx.i.4 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 4
  %18 = load i8, ptr addrspace(1) %arrayidx.i.4, align 1, !alias.scope !147, !noalias !151, !amdgpu.noclobber !17
  %conv.i.4 = sext i8 %18 to i32
  %add8.i.4 = shl i32 %step.0.i4, 9
  %mul9.i.4 = or disjoint i32 %add8.i.4, 256
  %add10.i.4 = add nsw i32 %mul9.i.4, %1
  %idxprom11.i.4 = sext i32 %add10.i.4 to i64
  %arrayidx12.i.4 = getelementptr inbounds i8, ptr addrspace(1) %right, i64 %idxprom11.i.4
  %19 = load i8, ptr addrspace(1) %arrayidx12.i.4, align 1, !alias.scope !149, !noalias !152, !amdgpu.noclobber !17
  %conv13.i.4 = sext i8 %19 to i32
  %mul14.i.4 = mul nsw i32 %conv13.i.4, %conv.i.4
  %add15.i.4 = add nsw i32 %mul14.i.4, %add15.i.3
  %20 = zext nneg i32 %add.i to i64
  %21 = getelementptr inbounds nuw i8, ptr addrspace(1) %left, i64 %20
  %arrayidx.i.5 = getelementptr inbounds nuw i8, ptr addrspace(1) %21, i64 5
  %22 = load i8, ptr addrspace(1) %arrayidx.i.5, align 1, !alias.scope !147, !noalias !151, !amdgpu.noclobber !17
  %conv.i.5 = sext i8 %22 to i32
  %add8.i.5 = shl i32 %step.0.i4, 9
  %mul9.i.5 = or disjoint i32 %add8.i.5, 320
  %add10.i.5 = add nsw i32 %mul9.i.5, %1
  %idxprom11.i.5 = sext i32 %add10.i.5 to i64
  %arrayidx12.i.5 = getelementptr inbounds i8, ptr addrspace(1) %right, i64 %idxprom11.i.5
  %23 = load i8, ptr addrspace(1) %arrayidx12.i.5, align 1, !alias.scope !149, !noalias !152, !amdgpu.noclobber !17
  %conv13.i.5 = sext i8 %23 to i32
  %mul14.i.5 = mul nsw i32 %conv13.i.5, %conv.i.5
  %add15.i.5 = add nsw i32 %mul14.i.5, %add15.i.4
  %24 = zext nneg i32 %add.i to i64
  %25 = getelementptr inbounds nuw i8, ptr addrspace(1) %left, i64 %24
  %arrayidx.i.6 = getelementptr inbounds nuw i8, ptr addrspace(1) %25, i64 6
  %26 = load i8, ptr addrspace(1) %arrayidx.i.6, align 1, !alias.scope !147, !noalias !151, !amdgpu.noclobber !17
  %conv.i.6 = sext i8 %26 to i32
  %add8.i.6 = shl i32 %step.0.i4, 9
  %mul9.i.6 = or disjoint i32 %add8.i.6, 384
  %add10.i.6 = add nsw i32 %mul9.i.6, %1
  %idxprom11.i.6 = sext i32 %add10.i.6 to i64
  %arrayidx12.i.6 = getelementptr inbounds i8, ptr addrspace(1) %right, i64 %idxprom11.i.6
  %27 = load i8, ptr addrspace(1) %arrayidx12.i.6, align 1, !alias.scope !149, !noalias !152, !amdgpu.noclobber !17
  %conv13.i.6 = sext i8 %27 to i32
  %mul14.i.6 = mul nsw i32 %conv13.i.6, %conv.i.6
  %add15.i.6 = add nsw i32 %mul14.i.6, %add15.i.5
  %28 = zext nneg i32 %add.i to i64
  %29 = getelementptr inbounds nuw i8, ptr addrspace(1) %left, i64 %28
  %arrayidx.i.7 = getelementptr inbounds nuw i8, ptr addrspace(1) %29, i64 7
  %30 = load i8, ptr addrspace(1) %arrayidx.i.7, align 1, !alias.scope !147, !noalias !151, !amdgpu.noclobber !17
  %conv.i.7 = sext i8 %30 to i32
  %add8.i.7 = shl i32 %step.0.i4, 9
  %mul9.i.7 = or disjoint i32 %add8.i.7, 448
  %add10.i.7 = add nsw i32 %mul9.i.7, %1
  %idxprom11.i.7 = sext i32 %add10.i.7 to i64
  %arrayidx12.i.7 = getelementptr inbounds i8, ptr addrspace(1) %right, i64 %idxprom11.i.7
  %31 = load i8, ptr addrspace(1) %arrayidx12.i.7, align 1, !alias.scope !149, !noalias !152, !amdgpu.noclobber !17
  %conv13.i.7 = sext i8 %31 to i32
  %mul14.i.7 = mul nsw i32 %conv13.i.7, %conv.i.7
  %add15.i.7 = add nsw i32 %mul14.i.7, %add15.i.6
  %inc17.i = add nuw nsw i32 %step.0.i4, 1
  %exitcond.not = icmp eq i32 %inc17.i, 32
  br i1 %exitcond.not, label %for.cond.cleanup.i, label %for.cond1.i.preheader

for.cond.cleanup.i:                               ; preds = %for.cond1.i.preheader
  %arrayidx20.i = getelementptr inbounds nuw i32, ptr addrspace(3) @dot_bytes.partial, i32 %0
  store i32 %add15.i.7, ptr addrspace(3) %arrayidx20.i, align 4, !noalias !153
  fence syncscope("workgroup") release, !noalias !153
  tail call void @llvm.amdgcn.s.barrier(), !noalias !153
  fence syncscope("workgroup") acquire, !noalias !153
  %cmp21.i = icmp eq i32 %0, 0
  br i1 %cmp21.i, label %for.body28.i.preheader, label %__clang_ocl_kern_imp_dot_bytes.exit

for.body28.i.preheader:                           ; preds = %for.cond.cleanup.i
  %32 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @dot_bytes.partial, i32 4), align 4, !noalias !153
  %add31.i = add nsw i32 %32, %add15.i.7
  %33 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @dot_bytes.partial, i32 8), align 4, !noalias !153
  %add31.i.1 = add nsw i32 %33, %add31.i
  %34 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @dot_bytes.partial, i32 12), align 4, !noalias !153
  %add31.i.2 = add nsw i32 %34, %add31.i.1
  %35 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @dot_bytes.partial, i32 16), align 4, !noalias !153
  %add31.i.3 = add nsw i32 %35, %add31.i.2
  %36 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @dot_bytes.partial, i32 20), align 4, !noalias !153
  %add31.i.4 = add nsw i32 %36, %add31.i.3
  %37 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @dot_bytes.partial, i32 24), align 4, !noalias !153
  %add31.i.5 = add nsw i32 %37, %add31.i.4
  %38 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @dot_bytes.partial, i32 28), align 4, !noalias !153
  %add31.i.6 = add nsw i32 %38, %add31.i.5
  %39 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @dot_bytes.partial, i32 32), align 4, !noalias !153
  %add31.i.7 = add nsw i32 %39, %add31.i.6
  %40 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @dot_bytes.partial, i32 36), align 4, !noalias !153
  %add31.i.8 = add nsw i32 %40, %add31.i.7
  %41 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @dot_bytes.partial, i32 40), align 4, !noalias !153
  %add31.i.9 = add nsw i32 %41, %add31.i.8
  %42 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @dot_bytes.partial, i32 44), align 4, !noalias !153
  %add31.i.10 = add nsw i32 %42, %add31.i.9
  %43 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @dot_bytes.partial, i32 48), align 4, !noalias !153
  %add31.i.11 = add nsw i32 %43, %add31.i.10
  %44 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @dot_bytes.partial, i32 52), align 4, !noalias !153
  %add31.i.12 = add nsw i32 %44, %add31.i.11
  %45 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @dot_bytes.partial, i32 56), align 4, !noalias !153
  %add31.i.13 = add nsw i32 %45, %add31.i.12
  %46 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @dot_bytes.partial, i32 60), align 4, !noalias !153
  %add31.i.14 = add nsw i32 %46, %add31.i.13
  %idxprom35.i = sext i32 %1 to i64
  %arrayidx36.i = getelementptr inbounds i32, ptr addrspace(1) %out, i64 %idxprom35.i
  store i32 %add31.i.14, ptr addrspace(1) %arrayidx36.i, align 4, !alias.scope !144, !noalias !154
  br label %__clang_ocl_kern_imp_dot_bytes.exit

__clang_ocl_kern_imp_dot_bytes.exit:              ; preds = %for.body28.i.preheader, %for.cond.cleanup.i
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.trunc.f64(double) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.log2.f32(float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #4

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) "amdgpu-flat-work-group-size"="64,64" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "amdgpu-flat-work-group-size"="32,32" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #2 = { convergent nofree norecurse nounwind "amdgpu-flat-work-group-size"="16,16" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { convergent nocallback nofree nounwind willreturn }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1, !2}
!opencl.ocl.version = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{i32 2, i32 0}
!4 = !{i32 1, i32 1, i32 1}
!5 = !{!"none", !"none", !"none"}
!6 = !{!"uchar*", !"char*", !"char*"}
!7 = !{!"restrict", !"restrict const", !"restrict const"}
!8 = !{i32 64, i32 1, i32 1}
!9 = !{!10}
!10 = distinct !{!10, !11, !"__clang_ocl_kern_imp_mix_bytes: %out"}
!11 = distinct !{!11, !"__clang_ocl_kern_imp_mix_bytes"}
!12 = !{!13}
!13 = distinct !{!13, !11, !"__clang_ocl_kern_imp_mix_bytes: %left"}
!14 = !{!15}
!15 = distinct !{!15, !11, !"__clang_ocl_kern_imp_mix_bytes: %right"}
!16 = !{!10, !15}
!17 = !{}
!18 = !{!10, !13}
!19 = !{!13, !15}
!20 = !{!"short*", !"short*", !"short*"}
!21 = !{!22}
!22 = distinct !{!22, !23, !"__clang_ocl_kern_imp_divide_shorts: %out"}
!23 = distinct !{!23, !"__clang_ocl_kern_imp_divide_shorts"}
!24 = !{!25}
!25 = distinct !{!25, !23, !"__clang_ocl_kern_imp_divide_shorts: %left"}
!26 = !{!27}
!27 = distinct !{!27, !23, !"__clang_ocl_kern_imp_divide_shorts: %right"}
!28 = !{!22, !27}
!29 = !{!22, !25}
!30 = !{!25, !27}
!31 = !{!"int*", !"int*", !"int*"}
!32 = !{!33}
!33 = distinct !{!33, !34, !"__clang_ocl_kern_imp_divide_integers: %out"}
!34 = distinct !{!34, !"__clang_ocl_kern_imp_divide_integers"}
!35 = !{!36}
!36 = distinct !{!36, !34, !"__clang_ocl_kern_imp_divide_integers: %left"}
!37 = !{!38}
!38 = distinct !{!38, !34, !"__clang_ocl_kern_imp_divide_integers: %right"}
!39 = !{!33, !38}
!40 = !{!33, !36}
!41 = !{!36, !38}
!42 = !{!"long*", !"long*", !"long*"}
!43 = !{!44}
!44 = distinct !{!44, !45, !"__clang_ocl_kern_imp_mix_longs: %out"}
!45 = distinct !{!45, !"__clang_ocl_kern_imp_mix_longs"}
!46 = !{!47}
!47 = distinct !{!47, !45, !"__clang_ocl_kern_imp_mix_longs: %left"}
!48 = !{!49}
!49 = distinct !{!49, !45, !"__clang_ocl_kern_imp_mix_longs: %right"}
!50 = !{!44, !49}
!51 = !{!44, !47}
!52 = !{!47, !49}
!53 = !{!"double*", !"double*", !"double*"}
!54 = !{!55}
!55 = distinct !{!55, !56, !"__clang_ocl_kern_imp_divide_doubles: %out"}
!56 = distinct !{!56, !"__clang_ocl_kern_imp_divide_doubles"}
!57 = !{!58}
!58 = distinct !{!58, !56, !"__clang_ocl_kern_imp_divide_doubles: %left"}
!59 = !{!60}
!60 = distinct !{!60, !56, !"__clang_ocl_kern_imp_divide_doubles: %right"}
!61 = !{!55, !60}
!62 = !{!55, !58}
!63 = !{!58, !60}
!64 = !{!"ulong*", !"double*", !"double*"}
!65 = !{!66}
!66 = distinct !{!66, !67, !"__clang_ocl_kern_imp_doubles_to_longs: %out"}
!67 = distinct !{!67, !"__clang_ocl_kern_imp_doubles_to_longs"}
!68 = !{!69}
!69 = distinct !{!69, !67, !"__clang_ocl_kern_imp_doubles_to_longs: %left"}
!70 = !{!71}
!71 = distinct !{!71, !67, !"__clang_ocl_kern_imp_doubles_to_longs: %right"}
!72 = !{!66, !71}
!73 = !{!66, !69}
!74 = !{!69, !71}
!75 = !{!"float*", !"long*", !"long*"}
!76 = !{!77}
!77 = distinct !{!77, !78, !"__clang_ocl_kern_imp_longs_to_floats: %out"}
!78 = distinct !{!78, !"__clang_ocl_kern_imp_longs_to_floats"}
!79 = !{!80}
!80 = distinct !{!80, !78, !"__clang_ocl_kern_imp_longs_to_floats: %left"}
!81 = !{!82}
!82 = distinct !{!82, !78, !"__clang_ocl_kern_imp_longs_to_floats: %right"}
!83 = !{!77, !82}
!84 = !{!77, !80}
!85 = !{!80, !82}
!86 = !{!"char*", !"float*", !"float*"}
!87 = !{!88}
!88 = distinct !{!88, !89, !"__clang_ocl_kern_imp_floats_to_bytes: %out"}
!89 = distinct !{!89, !"__clang_ocl_kern_imp_floats_to_bytes"}
!90 = !{!91}
!91 = distinct !{!91, !89, !"__clang_ocl_kern_imp_floats_to_bytes: %left"}
!92 = !{!93}
!93 = distinct !{!93, !89, !"__clang_ocl_kern_imp_floats_to_bytes: %right"}
!94 = !{!88, !93}
!95 = !{!88, !91}
!96 = !{float 3.000000e+00}
!97 = !{float 2.500000e+00}
!98 = !{!91, !93}
!99 = !{!"half*", !"half*", !"half*"}
!100 = !{!101}
!101 = distinct !{!101, !102, !"__clang_ocl_kern_imp_mix_halves: %out"}
!102 = distinct !{!102, !"__clang_ocl_kern_imp_mix_halves"}
!103 = !{!104}
!104 = distinct !{!104, !102, !"__clang_ocl_kern_imp_mix_halves: %left"}
!105 = !{!106}
!106 = distinct !{!106, !102, !"__clang_ocl_kern_imp_mix_halves: %right"}
!107 = !{!101, !106}
!108 = !{!101, !104}
!109 = !{!104, !106}
!110 = !{!"uchar*", !"float*", !"float*"}
!111 = !{!112}
!112 = distinct !{!112, !113, !"__clang_ocl_kern_imp_compare_floats: %out"}
!113 = distinct !{!113, !"__clang_ocl_kern_imp_compare_floats"}
!114 = !{!115}
!115 = distinct !{!115, !113, !"__clang_ocl_kern_imp_compare_floats: %left"}
!116 = !{!117}
!117 = distinct !{!117, !113, !"__clang_ocl_kern_imp_compare_floats: %right"}
!118 = !{!112, !117}
!119 = !{!112, !115}
!120 = !{!115, !117}
!121 = !{!"ushort*", !"float*", !"float*"}
!122 = !{!123}
!123 = distinct !{!123, !124, !"__clang_ocl_kern_imp_round_to_bfloat: %out"}
!124 = distinct !{!124, !"__clang_ocl_kern_imp_round_to_bfloat"}
!125 = !{!126}
!126 = distinct !{!126, !124, !"__clang_ocl_kern_imp_round_to_bfloat: %left"}
!127 = !{!128}
!128 = distinct !{!128, !124, !"__clang_ocl_kern_imp_round_to_bfloat: %right"}
!129 = !{!123, !128}
!130 = !{!123, !126}
!131 = !{!126, !128}
!132 = !{i32 1, i32 1}
!133 = !{!"none", !"none"}
!134 = !{!"int*", !"int*"}
!135 = !{!"restrict", !"restrict const"}
!136 = !{i32 32, i32 1, i32 1}
!137 = !{!138}
!138 = distinct !{!138, !139, !"__clang_ocl_kern_imp_running_sum: %out"}
!139 = distinct !{!139, !"__clang_ocl_kern_imp_running_sum"}
!140 = !{!141}
!141 = distinct !{!141, !139, !"__clang_ocl_kern_imp_running_sum: %in"}
!142 = !{!"int*", !"char*", !"char*"}
!143 = !{i32 16, i32 1, i32 1}
!144 = !{!145}
!145 = distinct !{!145, !146, !"__clang_ocl_kern_imp_dot_bytes: %out"}
!146 = distinct !{!146, !"__clang_ocl_kern_imp_dot_bytes"}
!147 = !{!148}
!148 = distinct !{!148, !146, !"__clang_ocl_kern_imp_dot_bytes: %left"}
!149 = !{!150}
!150 = distinct !{!150, !146, !"__clang_ocl_kern_imp_dot_bytes: %right"}
!151 = !{!145, !150}
!152 = !{!145, !148}
!153 = !{!145, !148, !150}
!154 = !{!148, !150}

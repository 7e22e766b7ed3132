source_filename = "tensors.cl"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@dot_bytes.partial = internal addrspace(3) global [16 x i32] undef, align 4

; Function Attrs: convergent norecurse nounwind
define protected amdgpu_kernel void @mix_bytes(ptr addrspace(1) noalias noundef align 1 %0, ptr addrspace(1) noalias noundef align 1 %1, ptr addrspace(1) noalias noundef align 1 %2) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  %9 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %7, align 8
  store ptr addrspace(1) %1, ptr %8, align 8
  store ptr addrspace(1) %2, ptr %9, align 8
  %10 = load ptr addrspace(1), ptr %7, align 8
  %11 = load ptr addrspace(1), ptr %8, align 8
  %12 = load ptr addrspace(1), ptr %9, align 8
  call void @__clang_ocl_kern_imp_mix_bytes(ptr addrspace(1) noundef align 1 %10, ptr addrspace(1) noundef align 1 %11, ptr addrspace(1) noundef align 1 %12) #11
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @__clang_ocl_kern_imp_mix_bytes(ptr addrspace(1) noalias noundef align 1 %0, ptr addrspace(1) noalias noundef align 1 %1, ptr addrspace(1) noalias noundef align 1 %2) #1 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = alloca ptr, align 8, addrspace(5)
  %8 = alloca ptr, align 8, addrspace(5)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = alloca i32, align 4, addrspace(5)
  %11 = alloca i8, align 1, addrspace(5)
  %12 = alloca i8, align 1, addrspace(5)
  %13 = addrspacecast ptr addrspace(5) %4 to ptr
  %14 = addrspacecast ptr addrspace(5) %5 to ptr
  %15 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %13, align 8
  store ptr addrspace(1) %1, ptr %14, align 8
  store ptr addrspace(1) %2, ptr %15, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #12
  %16 = load ptr addrspace(1), ptr %14, align 8
  %17 = addrspacecast ptr addrspace(1) %16 to ptr
  store ptr %17, ptr addrspace(5) %7, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #12
  %18 = load ptr addrspace(1), ptr %15, align 8
  %19 = addrspacecast ptr addrspace(1) %18 to ptr
  store ptr %19, ptr addrspace(5) %8, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %9) #12
  store i32 0, ptr addrspace(5) %9, align 4
  br label %20

20:                                               ; preds = %79, %3
  %21 = load i32, ptr addrspace(5) %9, align 4
  %22 = icmp slt i32 %21, 4
  br i1 %22, label %24, label %23

23:                                               ; preds = %20
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %9) #12
  br label %82

24:                                               ; preds = %20
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %11) #12
  %25 = load ptr, ptr addrspace(5) %7, align 8
  %26 = call i32 @llvm.amdgcn.workgroup.id.x()
  %27 = mul nsw i32 %26, 256
  %28 = call i32 @llvm.amdgcn.workitem.id.x()
  %29 = mul nsw i32 %28, 4
  %30 = add nsw i32 %27, %29
  %31 = load i32, ptr addrspace(5) %9, align 4
  %32 = add nsw i32 %30, %31
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds i8, ptr %25, i64 %33
  %35 = load i8, ptr %34, align 1
  store i8 %35, ptr addrspace(5) %11, align 1
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #12
  %36 = load ptr, ptr addrspace(5) %8, align 8
  %37 = call i32 @llvm.amdgcn.workgroup.id.x()
  %38 = mul nsw i32 %37, 256
  %39 = call i32 @llvm.amdgcn.workitem.id.x()
  %40 = mul nsw i32 %39, 4
  %41 = add nsw i32 %38, %40
  %42 = load i32, ptr addrspace(5) %9, align 4
  %43 = add nsw i32 %41, %42
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds i8, ptr %36, i64 %44
  %46 = load i8, ptr %45, align 1
  store i8 %46, ptr addrspace(5) %12, align 1
  %47 = load i8, ptr addrspace(5) %11, align 1
  %48 = sext i8 %47 to i32
  %49 = load i8, ptr addrspace(5) %12, align 1
  %50 = sext i8 %49 to i32
  %51 = icmp slt i32 %48, %50
  br i1 %51, label %52, label %59

52:                                               ; preds = %24
  %53 = load i8, ptr addrspace(5) %11, align 1
  %54 = sext i8 %53 to i32
  %55 = load i8, ptr addrspace(5) %12, align 1
  %56 = sext i8 %55 to i32
  %57 = mul nsw i32 %54, %56
  %58 = add nsw i32 %57, 3
  br label %66

59:                                               ; preds = %24
  %60 = load i8, ptr addrspace(5) %11, align 1
  %61 = sext i8 %60 to i32
  %62 = load i8, ptr addrspace(5) %12, align 1
  %63 = sext i8 %62 to i32
  %64 = xor i32 %61, %63
  %65 = ashr i32 %64, 1
  br label %66

66:                                               ; preds = %59, %52
  %67 = phi i32 [ %58, %52 ], [ %65, %59 ]
  %68 = trunc i32 %67 to i8
  %69 = load ptr addrspace(1), ptr %13, align 8
  %70 = call i32 @llvm.amdgcn.workgroup.id.x()
  %71 = mul nsw i32 %70, 256
  %72 = call i32 @llvm.amdgcn.workitem.id.x()
  %73 = mul nsw i32 %72, 4
  %74 = add nsw i32 %71, %73
  %75 = load i32, ptr addrspace(5) %9, align 4
  %76 = add nsw i32 %74, %75
  %77 = sext i32 %76 to i64
  %78 = getelementptr inbounds i8, ptr addrspace(1) %69, i64 %77
  store i8 %68, ptr addrspace(1) %78, align 1
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %11) #12
  br label %79

79:                                               ; preds = %66
  %80 = load i32, ptr addrspace(5) %9, align 4
  %81 = add nsw i32 %80, 1
  store i32 %81, ptr addrspace(5) %9, align 4
  br label %20, !llvm.loop !9

82:                                               ; preds = %23
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #12
  ret void
}

; Function Attrs: convergent norecurse nounwind
define protected amdgpu_kernel void @divide_shorts(ptr addrspace(1) noalias noundef align 2 %0, ptr addrspace(1) noalias noundef align 2 %1, ptr addrspace(1) noalias noundef align 2 %2) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !11 !kernel_arg_base_type !11 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  %9 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %7, align 8
  store ptr addrspace(1) %1, ptr %8, align 8
  store ptr addrspace(1) %2, ptr %9, align 8
  %10 = load ptr addrspace(1), ptr %7, align 8
  %11 = load ptr addrspace(1), ptr %8, align 8
  %12 = load ptr addrspace(1), ptr %9, align 8
  call void @__clang_ocl_kern_imp_divide_shorts(ptr addrspace(1) noundef align 2 %10, ptr addrspace(1) noundef align 2 %11, ptr addrspace(1) noundef align 2 %12) #11
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @__clang_ocl_kern_imp_divide_shorts(ptr addrspace(1) noalias noundef align 2 %0, ptr addrspace(1) noalias noundef align 2 %1, ptr addrspace(1) noalias noundef align 2 %2) #1 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !11 !kernel_arg_base_type !11 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = alloca ptr, align 8, addrspace(5)
  %8 = alloca ptr, align 8, addrspace(5)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = alloca i32, align 4, addrspace(5)
  %11 = alloca i16, align 2, addrspace(5)
  %12 = alloca i16, align 2, addrspace(5)
  %13 = addrspacecast ptr addrspace(5) %4 to ptr
  %14 = addrspacecast ptr addrspace(5) %5 to ptr
  %15 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %13, align 8
  store ptr addrspace(1) %1, ptr %14, align 8
  store ptr addrspace(1) %2, ptr %15, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #12
  %16 = load ptr addrspace(1), ptr %14, align 8
  %17 = addrspacecast ptr addrspace(1) %16 to ptr
  store ptr %17, ptr addrspace(5) %7, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #12
  %18 = load ptr addrspace(1), ptr %15, align 8
  %19 = addrspacecast ptr addrspace(1) %18 to ptr
  store ptr %19, ptr addrspace(5) %8, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %9) #12
  store i32 0, ptr addrspace(5) %9, align 4
  br label %20

20:                                               ; preds = %65, %3
  %21 = load i32, ptr addrspace(5) %9, align 4
  %22 = icmp slt i32 %21, 4
  br i1 %22, label %24, label %23

23:                                               ; preds = %20
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %9) #12
  br label %68

24:                                               ; preds = %20
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %11) #12
  %25 = load ptr, ptr addrspace(5) %7, align 8
  %26 = call i32 @llvm.amdgcn.workgroup.id.x()
  %27 = mul nsw i32 %26, 256
  %28 = call i32 @llvm.amdgcn.workitem.id.x()
  %29 = mul nsw i32 %28, 4
  %30 = add nsw i32 %27, %29
  %31 = load i32, ptr addrspace(5) %9, align 4
  %32 = add nsw i32 %30, %31
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds i16, ptr %25, i64 %33
  %35 = load i16, ptr %34, align 2
  store i16 %35, ptr addrspace(5) %11, align 2
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #12
  %36 = load ptr, ptr addrspace(5) %8, align 8
  %37 = call i32 @llvm.amdgcn.workgroup.id.x()
  %38 = mul nsw i32 %37, 256
  %39 = call i32 @llvm.amdgcn.workitem.id.x()
  %40 = mul nsw i32 %39, 4
  %41 = add nsw i32 %38, %40
  %42 = load i32, ptr addrspace(5) %9, align 4
  %43 = add nsw i32 %41, %42
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds i16, ptr %36, i64 %44
  %46 = load i16, ptr %45, align 2
  store i16 %46, ptr addrspace(5) %12, align 2
  %47 = load i16, ptr addrspace(5) %11, align 2
  %48 = sext i16 %47 to i32
  %49 = sdiv i32 %48, 7
  %50 = load i16, ptr addrspace(5) %12, align 2
  %51 = sext i16 %50 to i32
  %52 = srem i32 %51, 5
  %53 = add nsw i32 %49, %52
  %54 = trunc i32 %53 to i16
  %55 = load ptr addrspace(1), ptr %13, align 8
  %56 = call i32 @llvm.amdgcn.workgroup.id.x()
  %57 = mul nsw i32 %56, 256
  %58 = call i32 @llvm.amdgcn.workitem.id.x()
  %59 = mul nsw i32 %58, 4
  %60 = add nsw i32 %57, %59
  %61 = load i32, ptr addrspace(5) %9, align 4
  %62 = add nsw i32 %60, %61
  %63 = sext i32 %62 to i64
  %64 = getelementptr inbounds i16, ptr addrspace(1) %55, i64 %63
  store i16 %54, ptr addrspace(1) %64, align 2
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %11) #12
  br label %65

65:                                               ; preds = %24
  %66 = load i32, ptr addrspace(5) %9, align 4
  %67 = add nsw i32 %66, 1
  store i32 %67, ptr addrspace(5) %9, align 4
  br label %20, !llvm.loop !12

68:                                               ; preds = %23
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #12
  ret void
}

; Function Attrs: convergent norecurse nounwind
define protected amdgpu_kernel void @divide_integers(ptr addrspace(1) noalias noundef align 4 %0, ptr addrspace(1) noalias noundef align 4 %1, ptr addrspace(1) noalias noundef align 4 %2) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !13 !kernel_arg_base_type !13 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  %9 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %7, align 8
  store ptr addrspace(1) %1, ptr %8, align 8
  store ptr addrspace(1) %2, ptr %9, align 8
  %10 = load ptr addrspace(1), ptr %7, align 8
  %11 = load ptr addrspace(1), ptr %8, align 8
  %12 = load ptr addrspace(1), ptr %9, align 8
  call void @__clang_ocl_kern_imp_divide_integers(ptr addrspace(1) noundef align 4 %10, ptr addrspace(1) noundef align 4 %11, ptr addrspace(1) noundef align 4 %12) #11
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @__clang_ocl_kern_imp_divide_integers(ptr addrspace(1) noalias noundef align 4 %0, ptr addrspace(1) noalias noundef align 4 %1, ptr addrspace(1) noalias noundef align 4 %2) #1 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !13 !kernel_arg_base_type !13 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = alloca ptr, align 8, addrspace(5)
  %8 = alloca ptr, align 8, addrspace(5)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = alloca i32, align 4, addrspace(5)
  %11 = alloca i32, align 4, addrspace(5)
  %12 = alloca i32, align 4, addrspace(5)
  %13 = addrspacecast ptr addrspace(5) %4 to ptr
  %14 = addrspacecast ptr addrspace(5) %5 to ptr
  %15 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %13, align 8
  store ptr addrspace(1) %1, ptr %14, align 8
  store ptr addrspace(1) %2, ptr %15, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #12
  %16 = load ptr addrspace(1), ptr %14, align 8
  %17 = addrspacecast ptr addrspace(1) %16 to ptr
  store ptr %17, ptr addrspace(5) %7, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #12
  %18 = load ptr addrspace(1), ptr %15, align 8
  %19 = addrspacecast ptr addrspace(1) %18 to ptr
  store ptr %19, ptr addrspace(5) %8, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %9) #12
  store i32 0, ptr addrspace(5) %9, align 4
  br label %20

20:                                               ; preds = %64, %3
  %21 = load i32, ptr addrspace(5) %9, align 4
  %22 = icmp slt i32 %21, 4
  br i1 %22, label %24, label %23

23:                                               ; preds = %20
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %9) #12
  br label %67

24:                                               ; preds = %20
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %11) #12
  %25 = load ptr, ptr addrspace(5) %7, align 8
  %26 = call i32 @llvm.amdgcn.workgroup.id.x()
  %27 = mul nsw i32 %26, 256
  %28 = call i32 @llvm.amdgcn.workitem.id.x()
  %29 = mul nsw i32 %28, 4
  %30 = add nsw i32 %27, %29
  %31 = load i32, ptr addrspace(5) %9, align 4
  %32 = add nsw i32 %30, %31
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds i32, ptr %25, i64 %33
  %35 = load i32, ptr %34, align 4
  store i32 %35, ptr addrspace(5) %11, align 4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #12
  %36 = load ptr, ptr addrspace(5) %8, align 8
  %37 = call i32 @llvm.amdgcn.workgroup.id.x()
  %38 = mul nsw i32 %37, 256
  %39 = call i32 @llvm.amdgcn.workitem.id.x()
  %40 = mul nsw i32 %39, 4
  %41 = add nsw i32 %38, %40
  %42 = load i32, ptr addrspace(5) %9, align 4
  %43 = add nsw i32 %41, %42
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds i32, ptr %36, i64 %44
  %46 = load i32, ptr %45, align 4
  store i32 %46, ptr addrspace(5) %12, align 4
  %47 = load i32, ptr addrspace(5) %11, align 4
  %48 = load i32, ptr addrspace(5) %12, align 4
  %49 = sdiv i32 %47, %48
  %50 = load i32, ptr addrspace(5) %11, align 4
  %51 = load i32, ptr addrspace(5) %12, align 4
  %52 = urem i32 %50, %51
  %53 = add i32 %49, %52
  %54 = load ptr addrspace(1), ptr %13, align 8
  %55 = call i32 @llvm.amdgcn.workgroup.id.x()
  %56 = mul nsw i32 %55, 256
  %57 = call i32 @llvm.amdgcn.workitem.id.x()
  %58 = mul nsw i32 %57, 4
  %59 = add nsw i32 %56, %58
  %60 = load i32, ptr addrspace(5) %9, align 4
  %61 = add nsw i32 %59, %60
  %62 = sext i32 %61 to i64
  %63 = getelementptr inbounds i32, ptr addrspace(1) %54, i64 %62
  store i32 %53, ptr addrspace(1) %63, align 4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %11) #12
  br label %64

64:                                               ; preds = %24
  %65 = load i32, ptr addrspace(5) %9, align 4
  %66 = add nsw i32 %65, 1
  store i32 %66, ptr addrspace(5) %9, align 4
  br label %20, !llvm.loop !14

67:                                               ; preds = %23
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #12
  ret void
}

; Function Attrs: convergent norecurse nounwind
define protected amdgpu_kernel void @mix_longs(ptr addrspace(1) noalias noundef align 8 %0, ptr addrspace(1) noalias noundef align 8 %1, ptr addrspace(1) noalias noundef align 8 %2) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !15 !kernel_arg_base_type !15 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  %9 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %7, align 8
  store ptr addrspace(1) %1, ptr %8, align 8
  store ptr addrspace(1) %2, ptr %9, align 8
  %10 = load ptr addrspace(1), ptr %7, align 8
  %11 = load ptr addrspace(1), ptr %8, align 8
  %12 = load ptr addrspace(1), ptr %9, align 8
  call void @__clang_ocl_kern_imp_mix_longs(ptr addrspace(1) noundef align 8 %10, ptr addrspace(1) noundef align 8 %11, ptr addrspace(1) noundef align 8 %12) #11
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @__clang_ocl_kern_imp_mix_longs(ptr addrspace(1) noalias noundef align 8 %0, ptr addrspace(1) noalias noundef align 8 %1, ptr addrspace(1) noalias noundef align 8 %2) #1 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !15 !kernel_arg_base_type !15 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = alloca ptr, align 8, addrspace(5)
  %8 = alloca ptr, align 8, addrspace(5)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = alloca i32, align 4, addrspace(5)
  %11 = alloca i64, align 8, addrspace(5)
  %12 = alloca i64, align 8, addrspace(5)
  %13 = addrspacecast ptr addrspace(5) %4 to ptr
  %14 = addrspacecast ptr addrspace(5) %5 to ptr
  %15 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %13, align 8
  store ptr addrspace(1) %1, ptr %14, align 8
  store ptr addrspace(1) %2, ptr %15, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #12
  %16 = load ptr addrspace(1), ptr %14, align 8
  %17 = addrspacecast ptr addrspace(1) %16 to ptr
  store ptr %17, ptr addrspace(5) %7, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #12
  %18 = load ptr addrspace(1), ptr %15, align 8
  %19 = addrspacecast ptr addrspace(1) %18 to ptr
  store ptr %19, ptr addrspace(5) %8, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %9) #12
  store i32 0, ptr addrspace(5) %9, align 4
  br label %20

20:                                               ; preds = %70, %3
  %21 = load i32, ptr addrspace(5) %9, align 4
  %22 = icmp slt i32 %21, 4
  br i1 %22, label %24, label %23

23:                                               ; preds = %20
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %9) #12
  br label %73

24:                                               ; preds = %20
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %11) #12
  %25 = load ptr, ptr addrspace(5) %7, align 8
  %26 = call i32 @llvm.amdgcn.workgroup.id.x()
  %27 = mul nsw i32 %26, 256
  %28 = call i32 @llvm.amdgcn.workitem.id.x()
  %29 = mul nsw i32 %28, 4
  %30 = add nsw i32 %27, %29
  %31 = load i32, ptr addrspace(5) %9, align 4
  %32 = add nsw i32 %30, %31
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds i64, ptr %25, i64 %33
  %35 = load i64, ptr %34, align 8
  store i64 %35, ptr addrspace(5) %11, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #12
  %36 = load ptr, ptr addrspace(5) %8, align 8
  %37 = call i32 @llvm.amdgcn.workgroup.id.x()
  %38 = mul nsw i32 %37, 256
  %39 = call i32 @llvm.amdgcn.workitem.id.x()
  %40 = mul nsw i32 %39, 4
  %41 = add nsw i32 %38, %40
  %42 = load i32, ptr addrspace(5) %9, align 4
  %43 = add nsw i32 %41, %42
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds i64, ptr %36, i64 %44
  %46 = load i64, ptr %45, align 8
  store i64 %46, ptr addrspace(5) %12, align 8
  %47 = load i64, ptr addrspace(5) %11, align 8
  %48 = load i64, ptr addrspace(5) %12, align 8
  %49 = mul nsw i64 %47, %48
  %50 = load i64, ptr addrspace(5) %11, align 8
  %51 = load i64, ptr addrspace(5) %12, align 8
  %52 = sub nsw i64 %50, %51
  %53 = call i64 @llvm.smax.i64(i64 %49, i64 %52)
  %54 = load i64, ptr addrspace(5) %11, align 8
  %55 = load i64, ptr addrspace(5) %12, align 8
  %56 = and i64 %55, 31
  %57 = and i64 %56, 63
  %58 = ashr i64 %54, %57
  %59 = xor i64 %53, %58
  %60 = load ptr addrspace(1), ptr %13, align 8
  %61 = call i32 @llvm.amdgcn.workgroup.id.x()
  %62 = mul nsw i32 %61, 256
  %63 = call i32 @llvm.amdgcn.workitem.id.x()
  %64 = mul nsw i32 %63, 4
  %65 = add nsw i32 %62, %64
  %66 = load i32, ptr addrspace(5) %9, align 4
  %67 = add nsw i32 %65, %66
  %68 = sext i32 %67 to i64
  %69 = getelementptr inbounds i64, ptr addrspace(1) %60, i64 %68
  store i64 %59, ptr addrspace(1) %69, align 8
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %11) #12
  br label %70

70:                                               ; preds = %24
  %71 = load i32, ptr addrspace(5) %9, align 4
  %72 = add nsw i32 %71, 1
  store i32 %72, ptr addrspace(5) %9, align 4
  br label %20, !llvm.loop !16

73:                                               ; preds = %23
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #12
  ret void
}

; Function Attrs: convergent norecurse nounwind
define protected amdgpu_kernel void @divide_doubles(ptr addrspace(1) noalias noundef align 8 %0, ptr addrspace(1) noalias noundef align 8 %1, ptr addrspace(1) noalias noundef align 8 %2) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !17 !kernel_arg_base_type !17 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  %9 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %7, align 8
  store ptr addrspace(1) %1, ptr %8, align 8
  store ptr addrspace(1) %2, ptr %9, align 8
  %10 = load ptr addrspace(1), ptr %7, align 8
  %11 = load ptr addrspace(1), ptr %8, align 8
  %12 = load ptr addrspace(1), ptr %9, align 8
  call void @__clang_ocl_kern_imp_divide_doubles(ptr addrspace(1) noundef align 8 %10, ptr addrspace(1) noundef align 8 %11, ptr addrspace(1) noundef align 8 %12) #11
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @__clang_ocl_kern_imp_divide_doubles(ptr addrspace(1) noalias noundef align 8 %0, ptr addrspace(1) noalias noundef align 8 %1, ptr addrspace(1) noalias noundef align 8 %2) #1 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !17 !kernel_arg_base_type !17 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = alloca ptr, align 8, addrspace(5)
  %8 = alloca ptr, align 8, addrspace(5)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = alloca i32, align 4, addrspace(5)
  %11 = alloca double, align 8, addrspace(5)
  %12 = alloca double, align 8, addrspace(5)
  %13 = addrspacecast ptr addrspace(5) %4 to ptr
  %14 = addrspacecast ptr addrspace(5) %5 to ptr
  %15 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %13, align 8
  store ptr addrspace(1) %1, ptr %14, align 8
  store ptr addrspace(1) %2, ptr %15, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #12
  %16 = load ptr addrspace(1), ptr %14, align 8
  %17 = addrspacecast ptr addrspace(1) %16 to ptr
  store ptr %17, ptr addrspace(5) %7, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #12
  %18 = load ptr addrspace(1), ptr %15, align 8
  %19 = addrspacecast ptr addrspace(1) %18 to ptr
  store ptr %19, ptr addrspace(5) %8, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %9) #12
  store i32 0, ptr addrspace(5) %9, align 4
  br label %20

20:                                               ; preds = %65, %3
  %21 = load i32, ptr addrspace(5) %9, align 4
  %22 = icmp slt i32 %21, 4
  br i1 %22, label %24, label %23

23:                                               ; preds = %20
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %9) #12
  br label %68

24:                                               ; preds = %20
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %11) #12
  %25 = load ptr, ptr addrspace(5) %7, align 8
  %26 = call i32 @llvm.amdgcn.workgroup.id.x()
  %27 = mul nsw i32 %26, 256
  %28 = call i32 @llvm.amdgcn.workitem.id.x()
  %29 = mul nsw i32 %28, 4
  %30 = add nsw i32 %27, %29
  %31 = load i32, ptr addrspace(5) %9, align 4
  %32 = add nsw i32 %30, %31
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds double, ptr %25, i64 %33
  %35 = load double, ptr %34, align 8
  store double %35, ptr addrspace(5) %11, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #12
  %36 = load ptr, ptr addrspace(5) %8, align 8
  %37 = call i32 @llvm.amdgcn.workgroup.id.x()
  %38 = mul nsw i32 %37, 256
  %39 = call i32 @llvm.amdgcn.workitem.id.x()
  %40 = mul nsw i32 %39, 4
  %41 = add nsw i32 %38, %40
  %42 = load i32, ptr addrspace(5) %9, align 4
  %43 = add nsw i32 %41, %42
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds double, ptr %36, i64 %44
  %46 = load double, ptr %45, align 8
  store double %46, ptr addrspace(5) %12, align 8
  %47 = load double, ptr addrspace(5) %11, align 8
  %48 = call double @llvm.fabs.f64(double %47)
  %49 = call double @llvm.sqrt.f64(double %48)
  %50 = load double, ptr addrspace(5) %12, align 8
  %51 = fdiv double %49, %50
  %52 = load double, ptr addrspace(5) %11, align 8
  %53 = call double @llvm.trunc.f64(double %52)
  %54 = fadd double %51, %53
  %55 = load ptr addrspace(1), ptr %13, align 8
  %56 = call i32 @llvm.amdgcn.workgroup.id.x()
  %57 = mul nsw i32 %56, 256
  %58 = call i32 @llvm.amdgcn.workitem.id.x()
  %59 = mul nsw i32 %58, 4
  %60 = add nsw i32 %57, %59
  %61 = load i32, ptr addrspace(5) %9, align 4
  %62 = add nsw i32 %60, %61
  %63 = sext i32 %62 to i64
  %64 = getelementptr inbounds double, ptr addrspace(1) %55, i64 %63
  store double %54, ptr addrspace(1) %64, align 8
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %11) #12
  br label %65

65:                                               ; preds = %24
  %66 = load i32, ptr addrspace(5) %9, align 4
  %67 = add nsw i32 %66, 1
  store i32 %67, ptr addrspace(5) %9, align 4
  br label %20, !llvm.loop !18

68:                                               ; preds = %23
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #12
  ret void
}

; Function Attrs: convergent norecurse nounwind
define protected amdgpu_kernel void @doubles_to_longs(ptr addrspace(1) noalias noundef align 8 %0, ptr addrspace(1) noalias noundef align 8 %1, ptr addrspace(1) noalias noundef align 8 %2) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !19 !kernel_arg_base_type !19 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  %9 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %7, align 8
  store ptr addrspace(1) %1, ptr %8, align 8
  store ptr addrspace(1) %2, ptr %9, align 8
  %10 = load ptr addrspace(1), ptr %7, align 8
  %11 = load ptr addrspace(1), ptr %8, align 8
  %12 = load ptr addrspace(1), ptr %9, align 8
  call void @__clang_ocl_kern_imp_doubles_to_longs(ptr addrspace(1) noundef align 8 %10, ptr addrspace(1) noundef align 8 %11, ptr addrspace(1) noundef align 8 %12) #11
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @__clang_ocl_kern_imp_doubles_to_longs(ptr addrspace(1) noalias noundef align 8 %0, ptr addrspace(1) noalias noundef align 8 %1, ptr addrspace(1) noalias noundef align 8 %2) #1 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !19 !kernel_arg_base_type !19 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = alloca ptr, align 8, addrspace(5)
  %8 = alloca ptr, align 8, addrspace(5)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = alloca i32, align 4, addrspace(5)
  %11 = alloca double, align 8, addrspace(5)
  %12 = alloca double, align 8, addrspace(5)
  %13 = addrspacecast ptr addrspace(5) %4 to ptr
  %14 = addrspacecast ptr addrspace(5) %5 to ptr
  %15 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %13, align 8
  store ptr addrspace(1) %1, ptr %14, align 8
  store ptr addrspace(1) %2, ptr %15, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #12
  %16 = load ptr addrspace(1), ptr %14, align 8
  %17 = addrspacecast ptr addrspace(1) %16 to ptr
  store ptr %17, ptr addrspace(5) %7, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #12
  %18 = load ptr addrspace(1), ptr %15, align 8
  %19 = addrspacecast ptr addrspace(1) %18 to ptr
  store ptr %19, ptr addrspace(5) %8, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %9) #12
  store i32 0, ptr addrspace(5) %9, align 4
  br label %20

20:                                               ; preds = %68, %3
  %21 = load i32, ptr addrspace(5) %9, align 4
  %22 = icmp slt i32 %21, 4
  br i1 %22, label %24, label %23

23:                                               ; preds = %20
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %9) #12
  br label %71

24:                                               ; preds = %20
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %11) #12
  %25 = load ptr, ptr addrspace(5) %7, align 8
  %26 = call i32 @llvm.amdgcn.workgroup.id.x()
  %27 = mul nsw i32 %26, 256
  %28 = call i32 @llvm.amdgcn.workitem.id.x()
  %29 = mul nsw i32 %28, 4
  %30 = add nsw i32 %27, %29
  %31 = load i32, ptr addrspace(5) %9, align 4
  %32 = add nsw i32 %30, %31
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds double, ptr %25, i64 %33
  %35 = load double, ptr %34, align 8
  store double %35, ptr addrspace(5) %11, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #12
  %36 = load ptr, ptr addrspace(5) %8, align 8
  %37 = call i32 @llvm.amdgcn.workgroup.id.x()
  %38 = mul nsw i32 %37, 256
  %39 = call i32 @llvm.amdgcn.workitem.id.x()
  %40 = mul nsw i32 %39, 4
  %41 = add nsw i32 %38, %40
  %42 = load i32, ptr addrspace(5) %9, align 4
  %43 = add nsw i32 %41, %42
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds double, ptr %36, i64 %44
  %46 = load double, ptr %45, align 8
  store double %46, ptr addrspace(5) %12, align 8
  %47 = load double, ptr addrspace(5) %11, align 8
  %48 = load double, ptr addrspace(5) %12, align 8
  %49 = fcmp une double %47, %48
  br i1 %49, label %50, label %52

50:                                               ; preds = %24
  %51 = load double, ptr addrspace(5) %11, align 8
  br label %55

52:                                               ; preds = %24
  %53 = load double, ptr addrspace(5) %12, align 8
  %54 = fneg double %53
  br label %55

55:                                               ; preds = %52, %50
  %56 = phi double [ %51, %50 ], [ %54, %52 ]
  %57 = fptoui double %56 to i64
  %58 = load ptr addrspace(1), ptr %13, align 8
  %59 = call i32 @llvm.amdgcn.workgroup.id.x()
  %60 = mul nsw i32 %59, 256
  %61 = call i32 @llvm.amdgcn.workitem.id.x()
  %62 = mul nsw i32 %61, 4
  %63 = add nsw i32 %60, %62
  %64 = load i32, ptr addrspace(5) %9, align 4
  %65 = add nsw i32 %63, %64
  %66 = sext i32 %65 to i64
  %67 = getelementptr inbounds i64, ptr addrspace(1) %58, i64 %66
  store i64 %57, ptr addrspace(1) %67, align 8
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %11) #12
  br label %68

68:                                               ; preds = %55
  %69 = load i32, ptr addrspace(5) %9, align 4
  %70 = add nsw i32 %69, 1
  store i32 %70, ptr addrspace(5) %9, align 4
  br label %20, !llvm.loop !20

71:                                               ; preds = %23
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #12
  ret void
}

; Function Attrs: convergent norecurse nounwind
define protected amdgpu_kernel void @longs_to_floats(ptr addrspace(1) noalias noundef align 4 %0, ptr addrspace(1) noalias noundef align 8 %1, ptr addrspace(1) noalias noundef align 8 %2) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !21 !kernel_arg_base_type !21 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  %9 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %7, align 8
  store ptr addrspace(1) %1, ptr %8, align 8
  store ptr addrspace(1) %2, ptr %9, align 8
  %10 = load ptr addrspace(1), ptr %7, align 8
  %11 = load ptr addrspace(1), ptr %8, align 8
  %12 = load ptr addrspace(1), ptr %9, align 8
  call void @__clang_ocl_kern_imp_longs_to_floats(ptr addrspace(1) noundef align 4 %10, ptr addrspace(1) noundef align 8 %11, ptr addrspace(1) noundef align 8 %12) #11
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @__clang_ocl_kern_imp_longs_to_floats(ptr addrspace(1) noalias noundef align 4 %0, ptr addrspace(1) noalias noundef align 8 %1, ptr addrspace(1) noalias noundef align 8 %2) #1 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !21 !kernel_arg_base_type !21 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = alloca ptr, align 8, addrspace(5)
  %8 = alloca ptr, align 8, addrspace(5)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = alloca i32, align 4, addrspace(5)
  %11 = alloca i64, align 8, addrspace(5)
  %12 = alloca i64, align 8, addrspace(5)
  %13 = addrspacecast ptr addrspace(5) %4 to ptr
  %14 = addrspacecast ptr addrspace(5) %5 to ptr
  %15 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %13, align 8
  store ptr addrspace(1) %1, ptr %14, align 8
  store ptr addrspace(1) %2, ptr %15, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #12
  %16 = load ptr addrspace(1), ptr %14, align 8
  %17 = addrspacecast ptr addrspace(1) %16 to ptr
  store ptr %17, ptr addrspace(5) %7, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #12
  %18 = load ptr addrspace(1), ptr %15, align 8
  %19 = addrspacecast ptr addrspace(1) %18 to ptr
  store ptr %19, ptr addrspace(5) %8, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %9) #12
  store i32 0, ptr addrspace(5) %9, align 4
  br label %20

20:                                               ; preds = %62, %3
  %21 = load i32, ptr addrspace(5) %9, align 4
  %22 = icmp slt i32 %21, 4
  br i1 %22, label %24, label %23

23:                                               ; preds = %20
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %9) #12
  br label %65

24:                                               ; preds = %20
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %11) #12
  %25 = load ptr, ptr addrspace(5) %7, align 8
  %26 = call i32 @llvm.amdgcn.workgroup.id.x()
  %27 = mul nsw i32 %26, 256
  %28 = call i32 @llvm.amdgcn.workitem.id.x()
  %29 = mul nsw i32 %28, 4
  %30 = add nsw i32 %27, %29
  %31 = load i32, ptr addrspace(5) %9, align 4
  %32 = add nsw i32 %30, %31
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds i64, ptr %25, i64 %33
  %35 = load i64, ptr %34, align 8
  store i64 %35, ptr addrspace(5) %11, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #12
  %36 = load ptr, ptr addrspace(5) %8, align 8
  %37 = call i32 @llvm.amdgcn.workgroup.id.x()
  %38 = mul nsw i32 %37, 256
  %39 = call i32 @llvm.amdgcn.workitem.id.x()
  %40 = mul nsw i32 %39, 4
  %41 = add nsw i32 %38, %40
  %42 = load i32, ptr addrspace(5) %9, align 4
  %43 = add nsw i32 %41, %42
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds i64, ptr %36, i64 %44
  %46 = load i64, ptr %45, align 8
  store i64 %46, ptr addrspace(5) %12, align 8
  %47 = load i64, ptr addrspace(5) %11, align 8
  %48 = sitofp i64 %47 to float
  %49 = load i64, ptr addrspace(5) %12, align 8
  %50 = uitofp i64 %49 to float
  %51 = fadd float %48, %50
  %52 = load ptr addrspace(1), ptr %13, align 8
  %53 = call i32 @llvm.amdgcn.workgroup.id.x()
  %54 = mul nsw i32 %53, 256
  %55 = call i32 @llvm.amdgcn.workitem.id.x()
  %56 = mul nsw i32 %55, 4
  %57 = add nsw i32 %54, %56
  %58 = load i32, ptr addrspace(5) %9, align 4
  %59 = add nsw i32 %57, %58
  %60 = sext i32 %59 to i64
  %61 = getelementptr inbounds float, ptr addrspace(1) %52, i64 %60
  store float %51, ptr addrspace(1) %61, align 4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %11) #12
  br label %62

62:                                               ; preds = %24
  %63 = load i32, ptr addrspace(5) %9, align 4
  %64 = add nsw i32 %63, 1
  store i32 %64, ptr addrspace(5) %9, align 4
  br label %20, !llvm.loop !22

65:                                               ; preds = %23
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #12
  ret void
}

; Function Attrs: convergent norecurse nounwind
define protected amdgpu_kernel void @floats_to_bytes(ptr addrspace(1) noalias noundef align 1 %0, ptr addrspace(1) noalias noundef align 4 %1, ptr addrspace(1) noalias noundef align 4 %2) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !23 !kernel_arg_base_type !23 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  %9 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %7, align 8
  store ptr addrspace(1) %1, ptr %8, align 8
  store ptr addrspace(1) %2, ptr %9, align 8
  %10 = load ptr addrspace(1), ptr %7, align 8
  %11 = load ptr addrspace(1), ptr %8, align 8
  %12 = load ptr addrspace(1), ptr %9, align 8
  call void @__clang_ocl_kern_imp_floats_to_bytes(ptr addrspace(1) noundef align 1 %10, ptr addrspace(1) noundef align 4 %11, ptr addrspace(1) noundef align 4 %12) #11
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @__clang_ocl_kern_imp_floats_to_bytes(ptr addrspace(1) noalias noundef align 1 %0, ptr addrspace(1) noalias noundef align 4 %1, ptr addrspace(1) noalias noundef align 4 %2) #1 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !23 !kernel_arg_base_type !23 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = alloca ptr, align 8, addrspace(5)
  %8 = alloca ptr, align 8, addrspace(5)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = alloca i32, align 4, addrspace(5)
  %11 = alloca float, align 4, addrspace(5)
  %12 = alloca float, align 4, addrspace(5)
  %13 = addrspacecast ptr addrspace(5) %4 to ptr
  %14 = addrspacecast ptr addrspace(5) %5 to ptr
  %15 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %13, align 8
  store ptr addrspace(1) %1, ptr %14, align 8
  store ptr addrspace(1) %2, ptr %15, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #12
  %16 = load ptr addrspace(1), ptr %14, align 8
  %17 = addrspacecast ptr addrspace(1) %16 to ptr
  store ptr %17, ptr addrspace(5) %7, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #12
  %18 = load ptr addrspace(1), ptr %15, align 8
  %19 = addrspacecast ptr addrspace(1) %18 to ptr
  store ptr %19, ptr addrspace(5) %8, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %9) #12
  store i32 0, ptr addrspace(5) %9, align 4
  br label %20

20:                                               ; preds = %63, %3
  %21 = load i32, ptr addrspace(5) %9, align 4
  %22 = icmp slt i32 %21, 4
  br i1 %22, label %24, label %23

23:                                               ; preds = %20
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %9) #12
  br label %66

24:                                               ; preds = %20
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %11) #12
  %25 = load ptr, ptr addrspace(5) %7, align 8
  %26 = call i32 @llvm.amdgcn.workgroup.id.x()
  %27 = mul nsw i32 %26, 256
  %28 = call i32 @llvm.amdgcn.workitem.id.x()
  %29 = mul nsw i32 %28, 4
  %30 = add nsw i32 %27, %29
  %31 = load i32, ptr addrspace(5) %9, align 4
  %32 = add nsw i32 %30, %31
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds float, ptr %25, i64 %33
  %35 = load float, ptr %34, align 4
  store float %35, ptr addrspace(5) %11, align 4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #12
  %36 = load ptr, ptr addrspace(5) %8, align 8
  %37 = call i32 @llvm.amdgcn.workgroup.id.x()
  %38 = mul nsw i32 %37, 256
  %39 = call i32 @llvm.amdgcn.workitem.id.x()
  %40 = mul nsw i32 %39, 4
  %41 = add nsw i32 %38, %40
  %42 = load i32, ptr addrspace(5) %9, align 4
  %43 = add nsw i32 %41, %42
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds float, ptr %36, i64 %44
  %46 = load float, ptr %45, align 4
  store float %46, ptr addrspace(5) %12, align 4
  %47 = load float, ptr addrspace(5) %11, align 4
  %48 = call float @llvm.log2.f32(float %47)
  %49 = load float, ptr addrspace(5) %12, align 4
  %50 = call float @llvm.sqrt.f32(float %49), !fpmath !24
  %51 = fdiv float %48, %50, !fpmath !25
  %52 = fptosi float %51 to i8
  %53 = load ptr addrspace(1), ptr %13, align 8
  %54 = call i32 @llvm.amdgcn.workgroup.id.x()
  %55 = mul nsw i32 %54, 256
  %56 = call i32 @llvm.amdgcn.workitem.id.x()
  %57 = mul nsw i32 %56, 4
  %58 = add nsw i32 %55, %57
  %59 = load i32, ptr addrspace(5) %9, align 4
  %60 = add nsw i32 %58, %59
  %61 = sext i32 %60 to i64
  %62 = getelementptr inbounds i8, ptr addrspace(1) %53, i64 %61
  store i8 %52, ptr addrspace(1) %62, align 1
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %11) #12
  br label %63

63:                                               ; preds = %24
  %64 = load i32, ptr addrspace(5) %9, align 4
  %65 = add nsw i32 %64, 1
  store i32 %65, ptr addrspace(5) %9, align 4
  br label %20, !llvm.loop !26

66:                                               ; preds = %23
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #12
  ret void
}

; Function Attrs: convergent norecurse nounwind
define protected amdgpu_kernel void @mix_halves(ptr addrspace(1) noalias noundef align 2 %0, ptr addrspace(1) noalias noundef align 2 %1, ptr addrspace(1) noalias noundef align 2 %2) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !27 !kernel_arg_base_type !27 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  %9 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %7, align 8
  store ptr addrspace(1) %1, ptr %8, align 8
  store ptr addrspace(1) %2, ptr %9, align 8
  %10 = load ptr addrspace(1), ptr %7, align 8
  %11 = load ptr addrspace(1), ptr %8, align 8
  %12 = load ptr addrspace(1), ptr %9, align 8
  call void @__clang_ocl_kern_imp_mix_halves(ptr addrspace(1) noundef align 2 %10, ptr addrspace(1) noundef align 2 %11, ptr addrspace(1) noundef align 2 %12) #11
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @__clang_ocl_kern_imp_mix_halves(ptr addrspace(1) noalias noundef align 2 %0, ptr addrspace(1) noalias noundef align 2 %1, ptr addrspace(1) noalias noundef align 2 %2) #1 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !27 !kernel_arg_base_type !27 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = alloca ptr, align 8, addrspace(5)
  %8 = alloca ptr, align 8, addrspace(5)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = alloca i32, align 4, addrspace(5)
  %11 = alloca half, align 2, addrspace(5)
  %12 = alloca half, align 2, addrspace(5)
  %13 = addrspacecast ptr addrspace(5) %4 to ptr
  %14 = addrspacecast ptr addrspace(5) %5 to ptr
  %15 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %13, align 8
  store ptr addrspace(1) %1, ptr %14, align 8
  store ptr addrspace(1) %2, ptr %15, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #12
  %16 = load ptr addrspace(1), ptr %14, align 8
  %17 = addrspacecast ptr addrspace(1) %16 to ptr
  store ptr %17, ptr addrspace(5) %7, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #12
  %18 = load ptr addrspace(1), ptr %15, align 8
  %19 = addrspacecast ptr addrspace(1) %18 to ptr
  store ptr %19, ptr addrspace(5) %8, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %9) #12
  store i32 0, ptr addrspace(5) %9, align 4
  br label %20

20:                                               ; preds = %70, %3
  %21 = load i32, ptr addrspace(5) %9, align 4
  %22 = icmp slt i32 %21, 4
  br i1 %22, label %24, label %23

23:                                               ; preds = %20
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %9) #12
  br label %73

24:                                               ; preds = %20
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %11) #12
  %25 = load ptr, ptr addrspace(5) %7, align 8
  %26 = call i32 @llvm.amdgcn.workgroup.id.x()
  %27 = mul nsw i32 %26, 256
  %28 = call i32 @llvm.amdgcn.workitem.id.x()
  %29 = mul nsw i32 %28, 4
  %30 = add nsw i32 %27, %29
  %31 = load i32, ptr addrspace(5) %9, align 4
  %32 = add nsw i32 %30, %31
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds half, ptr %25, i64 %33
  %35 = load half, ptr %34, align 2
  store half %35, ptr addrspace(5) %11, align 2
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #12
  %36 = load ptr, ptr addrspace(5) %8, align 8
  %37 = call i32 @llvm.amdgcn.workgroup.id.x()
  %38 = mul nsw i32 %37, 256
  %39 = call i32 @llvm.amdgcn.workitem.id.x()
  %40 = mul nsw i32 %39, 4
  %41 = add nsw i32 %38, %40
  %42 = load i32, ptr addrspace(5) %9, align 4
  %43 = add nsw i32 %41, %42
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds half, ptr %36, i64 %44
  %46 = load half, ptr %45, align 2
  store half %46, ptr addrspace(5) %12, align 2
  %47 = load half, ptr addrspace(5) %11, align 2
  %48 = fcmp ogt half %47, 0xH0000
  br i1 %48, label %49, label %53

49:                                               ; preds = %24
  %50 = load half, ptr addrspace(5) %11, align 2
  %51 = load half, ptr addrspace(5) %12, align 2
  %52 = fmul half %50, %51
  br label %58

53:                                               ; preds = %24
  %54 = load half, ptr addrspace(5) %11, align 2
  %55 = load half, ptr addrspace(5) %12, align 2
  %56 = fdiv half %54, %55
  %57 = fsub half %56, 0xH3C00
  br label %58

58:                                               ; preds = %53, %49
  %59 = phi half [ %52, %49 ], [ %57, %53 ]
  %60 = load ptr addrspace(1), ptr %13, align 8
  %61 = call i32 @llvm.amdgcn.workgroup.id.x()
  %62 = mul nsw i32 %61, 256
  %63 = call i32 @llvm.amdgcn.workitem.id.x()
  %64 = mul nsw i32 %63, 4
  %65 = add nsw i32 %62, %64
  %66 = load i32, ptr addrspace(5) %9, align 4
  %67 = add nsw i32 %65, %66
  %68 = sext i32 %67 to i64
  %69 = getelementptr inbounds half, ptr addrspace(1) %60, i64 %68
  store half %59, ptr addrspace(1) %69, align 2
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %11) #12
  br label %70

70:                                               ; preds = %58
  %71 = load i32, ptr addrspace(5) %9, align 4
  %72 = add nsw i32 %71, 1
  store i32 %72, ptr addrspace(5) %9, align 4
  br label %20, !llvm.loop !28

73:                                               ; preds = %23
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #12
  ret void
}

; Function Attrs: convergent norecurse nounwind
define protected amdgpu_kernel void @compare_floats(ptr addrspace(1) noalias noundef align 1 %0, ptr addrspace(1) noalias noundef align 4 %1, ptr addrspace(1) noalias noundef align 4 %2) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !29 !kernel_arg_base_type !29 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  %9 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %7, align 8
  store ptr addrspace(1) %1, ptr %8, align 8
  store ptr addrspace(1) %2, ptr %9, align 8
  %10 = load ptr addrspace(1), ptr %7, align 8
  %11 = load ptr addrspace(1), ptr %8, align 8
  %12 = load ptr addrspace(1), ptr %9, align 8
  call void @__clang_ocl_kern_imp_compare_floats(ptr addrspace(1) noundef align 1 %10, ptr addrspace(1) noundef align 4 %11, ptr addrspace(1) noundef align 4 %12) #11
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @__clang_ocl_kern_imp_compare_floats(ptr addrspace(1) noalias noundef align 1 %0, ptr addrspace(1) noalias noundef align 4 %1, ptr addrspace(1) noalias noundef align 4 %2) #1 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !29 !kernel_arg_base_type !29 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = alloca ptr, align 8, addrspace(5)
  %8 = alloca ptr, align 8, addrspace(5)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = alloca i32, align 4, addrspace(5)
  %11 = alloca float, align 4, addrspace(5)
  %12 = alloca float, align 4, addrspace(5)
  %13 = addrspacecast ptr addrspace(5) %4 to ptr
  %14 = addrspacecast ptr addrspace(5) %5 to ptr
  %15 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %13, align 8
  store ptr addrspace(1) %1, ptr %14, align 8
  store ptr addrspace(1) %2, ptr %15, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #12
  %16 = load ptr addrspace(1), ptr %14, align 8
  %17 = addrspacecast ptr addrspace(1) %16 to ptr
  store ptr %17, ptr addrspace(5) %7, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #12
  %18 = load ptr addrspace(1), ptr %15, align 8
  %19 = addrspacecast ptr addrspace(1) %18 to ptr
  store ptr %19, ptr addrspace(5) %8, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %9) #12
  store i32 0, ptr addrspace(5) %9, align 4
  br label %20

20:                                               ; preds = %73, %3
  %21 = load i32, ptr addrspace(5) %9, align 4
  %22 = icmp slt i32 %21, 4
  br i1 %22, label %24, label %23

23:                                               ; preds = %20
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %9) #12
  br label %76

24:                                               ; preds = %20
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %11) #12
  %25 = load ptr, ptr addrspace(5) %7, align 8
  %26 = call i32 @llvm.amdgcn.workgroup.id.x()
  %27 = mul nsw i32 %26, 256
  %28 = call i32 @llvm.amdgcn.workitem.id.x()
  %29 = mul nsw i32 %28, 4
  %30 = add nsw i32 %27, %29
  %31 = load i32, ptr addrspace(5) %9, align 4
  %32 = add nsw i32 %30, %31
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds float, ptr %25, i64 %33
  %35 = load float, ptr %34, align 4
  store float %35, ptr addrspace(5) %11, align 4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #12
  %36 = load ptr, ptr addrspace(5) %8, align 8
  %37 = call i32 @llvm.amdgcn.workgroup.id.x()
  %38 = mul nsw i32 %37, 256
  %39 = call i32 @llvm.amdgcn.workitem.id.x()
  %40 = mul nsw i32 %39, 4
  %41 = add nsw i32 %38, %40
  %42 = load i32, ptr addrspace(5) %9, align 4
  %43 = add nsw i32 %41, %42
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds float, ptr %36, i64 %44
  %46 = load float, ptr %45, align 4
  store float %46, ptr addrspace(5) %12, align 4
  %47 = load float, ptr addrspace(5) %11, align 4
  %48 = load float, ptr addrspace(5) %12, align 4
  %49 = fcmp olt float %47, %48
  %50 = zext i1 %49 to i32
  %51 = load float, ptr addrspace(5) %11, align 4
  %52 = fcmp oeq float %51, 0.000000e+00
  br i1 %52, label %57, label %53

53:                                               ; preds = %24
  %54 = load float, ptr addrspace(5) %12, align 4
  %55 = load float, ptr addrspace(5) %12, align 4
  %56 = fcmp une float %54, %55
  br label %57

57:                                               ; preds = %53, %24
  %58 = phi i1 [ true, %24 ], [ %56, %53 ]
  %59 = zext i1 %58 to i32
  %60 = icmp ne i32 %50, %59
  %61 = zext i1 %60 to i32
  %62 = trunc i32 %61 to i8
  %63 = load ptr addrspace(1), ptr %13, align 8
  %64 = call i32 @llvm.amdgcn.workgroup.id.x()
  %65 = mul nsw i32 %64, 256
  %66 = call i32 @llvm.amdgcn.workitem.id.x()
  %67 = mul nsw i32 %66, 4
  %68 = add nsw i32 %65, %67
  %69 = load i32, ptr addrspace(5) %9, align 4
  %70 = add nsw i32 %68, %69
  %71 = sext i32 %70 to i64
  %72 = getelementptr inbounds i8, ptr addrspace(1) %63, i64 %71
  store i8 %62, ptr addrspace(1) %72, align 1
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %11) #12
  br label %73

73:                                               ; preds = %57
  %74 = load i32, ptr addrspace(5) %9, align 4
  %75 = add nsw i32 %74, 1
  store i32 %75, ptr addrspace(5) %9, align 4
  br label %20, !llvm.loop !30

76:                                               ; preds = %23
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #12
  ret void
}

; Function Attrs: convergent norecurse nounwind
define protected amdgpu_kernel void @round_to_bfloat(ptr addrspace(1) noalias noundef align 2 %0, ptr addrspace(1) noalias noundef align 4 %1, ptr addrspace(1) noalias noundef align 4 %2) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !31 !kernel_arg_base_type !31 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  %9 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %7, align 8
  store ptr addrspace(1) %1, ptr %8, align 8
  store ptr addrspace(1) %2, ptr %9, align 8
  %10 = load ptr addrspace(1), ptr %7, align 8
  %11 = load ptr addrspace(1), ptr %8, align 8
  %12 = load ptr addrspace(1), ptr %9, align 8
  call void @__clang_ocl_kern_imp_round_to_bfloat(ptr addrspace(1) noundef align 2 %10, ptr addrspace(1) noundef align 4 %11, ptr addrspace(1) noundef align 4 %12) #11
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @__clang_ocl_kern_imp_round_to_bfloat(ptr addrspace(1) noalias noundef align 2 %0, ptr addrspace(1) noalias noundef align 4 %1, ptr addrspace(1) noalias noundef align 4 %2) #1 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !31 !kernel_arg_base_type !31 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = alloca ptr, align 8, addrspace(5)
  %8 = alloca ptr, align 8, addrspace(5)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = alloca i32, align 4, addrspace(5)
  %11 = alloca float, align 4, addrspace(5)
  %12 = alloca float, align 4, addrspace(5)
  %13 = addrspacecast ptr addrspace(5) %4 to ptr
  %14 = addrspacecast ptr addrspace(5) %5 to ptr
  %15 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %13, align 8
  store ptr addrspace(1) %1, ptr %14, align 8
  store ptr addrspace(1) %2, ptr %15, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #12
  %16 = load ptr addrspace(1), ptr %14, align 8
  %17 = addrspacecast ptr addrspace(1) %16 to ptr
  store ptr %17, ptr addrspace(5) %7, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #12
  %18 = load ptr addrspace(1), ptr %15, align 8
  %19 = addrspacecast ptr addrspace(1) %18 to ptr
  store ptr %19, ptr addrspace(5) %8, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %9) #12
  store i32 0, ptr addrspace(5) %9, align 4
  br label %20

20:                                               ; preds = %71, %3
  %21 = load i32, ptr addrspace(5) %9, align 4
  %22 = icmp slt i32 %21, 4
  br i1 %22, label %24, label %23

23:                                               ; preds = %20
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %9) #12
  br label %74

24:                                               ; preds = %20
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %11) #12
  %25 = load ptr, ptr addrspace(5) %7, align 8
  %26 = call i32 @llvm.amdgcn.workgroup.id.x()
  %27 = mul nsw i32 %26, 256
  %28 = call i32 @llvm.amdgcn.workitem.id.x()
  %29 = mul nsw i32 %28, 4
  %30 = add nsw i32 %27, %29
  %31 = load i32, ptr addrspace(5) %9, align 4
  %32 = add nsw i32 %30, %31
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds float, ptr %25, i64 %33
  %35 = load float, ptr %34, align 4
  store float %35, ptr addrspace(5) %11, align 4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #12
  %36 = load ptr, ptr addrspace(5) %8, align 8
  %37 = call i32 @llvm.amdgcn.workgroup.id.x()
  %38 = mul nsw i32 %37, 256
  %39 = call i32 @llvm.amdgcn.workitem.id.x()
  %40 = mul nsw i32 %39, 4
  %41 = add nsw i32 %38, %40
  %42 = load i32, ptr addrspace(5) %9, align 4
  %43 = add nsw i32 %41, %42
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds float, ptr %36, i64 %44
  %46 = load float, ptr %45, align 4
  store float %46, ptr addrspace(5) %12, align 4
  %47 = load float, ptr addrspace(5) %11, align 4
  %48 = load float, ptr addrspace(5) %12, align 4
  %49 = fadd float %47, %48
  %50 = bitcast float %49 to i32
  %51 = add i32 %50, 32767
  %52 = load float, ptr addrspace(5) %11, align 4
  %53 = load float, ptr addrspace(5) %12, align 4
  %54 = fadd float %52, %53
  %55 = bitcast float %54 to i32
  %56 = lshr i32 %55, 16
  %57 = and i32 %56, 1
  %58 = add i32 %51, %57
  %59 = lshr i32 %58, 16
  %60 = trunc i32 %59 to i16
  %61 = load ptr addrspace(1), ptr %13, align 8
  %62 = call i32 @llvm.amdgcn.workgroup.id.x()
  %63 = mul nsw i32 %62, 256
  %64 = call i32 @llvm.amdgcn.workitem.id.x()
  %65 = mul nsw i32 %64, 4
  %66 = add nsw i32 %63, %65
  %67 = load i32, ptr addrspace(5) %9, align 4
  %68 = add nsw i32 %66, %67
  %69 = sext i32 %68 to i64
  %70 = getelementptr inbounds i16, ptr addrspace(1) %61, i64 %69
  store i16 %60, ptr addrspace(1) %70, align 2
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %11) #12
  br label %71

71:                                               ; preds = %24
  %72 = load i32, ptr addrspace(5) %9, align 4
  %73 = add nsw i32 %72, 1
  store i32 %73, ptr addrspace(5) %9, align 4
  br label %20, !llvm.loop !32

74:                                               ; preds = %23
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #12
  ret void
}

; Function Attrs: convergent norecurse nounwind
define protected amdgpu_kernel void @running_sum(ptr addrspace(1) noalias noundef align 4 %0, ptr addrspace(1) noalias noundef align 4 %1) #2 !kernel_arg_addr_space !33 !kernel_arg_access_qual !34 !kernel_arg_type !35 !kernel_arg_base_type !35 !kernel_arg_type_qual !36 !reqd_work_group_size !37 {
  %3 = alloca ptr addrspace(1), align 8, addrspace(5)
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = addrspacecast ptr addrspace(5) %3 to ptr
  %6 = addrspacecast ptr addrspace(5) %4 to ptr
  store ptr addrspace(1) %0, ptr %5, align 8
  store ptr addrspace(1) %1, ptr %6, align 8
  %7 = load ptr addrspace(1), ptr %5, align 8
  %8 = load ptr addrspace(1), ptr %6, align 8
  call void @__clang_ocl_kern_imp_running_sum(ptr addrspace(1) noundef align 4 %7, ptr addrspace(1) noundef align 4 %8) #11
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @__clang_ocl_kern_imp_running_sum(ptr addrspace(1) noalias noundef align 4 %0, ptr addrspace(1) noalias noundef align 4 %1) #3 !kernel_arg_addr_space !33 !kernel_arg_access_qual !34 !kernel_arg_type !35 !kernel_arg_base_type !35 !kernel_arg_type_qual !36 !reqd_work_group_size !37 {
  %3 = alloca ptr addrspace(1), align 8, addrspace(5)
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca i32, align 4, addrspace(5)
  %6 = alloca i32, align 4, addrspace(5)
  %7 = alloca i32, align 4, addrspace(5)
  %8 = alloca i32, align 4, addrspace(5)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = alloca i32, align 4, addrspace(5)
  %11 = addrspacecast ptr addrspace(5) %3 to ptr
  %12 = addrspacecast ptr addrspace(5) %4 to ptr
  %13 = addrspacecast ptr addrspace(5) %8 to ptr
  store ptr addrspace(1) %0, ptr %11, align 8
  store ptr addrspace(1) %1, ptr %12, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %5) #12
  %14 = call i32 @llvm.amdgcn.workgroup.id.x()
  %15 = mul nsw i32 %14, 32
  %16 = call i32 @llvm.amdgcn.workitem.id.x()
  %17 = add nsw i32 %15, %16
  store i32 %17, ptr addrspace(5) %5, align 4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %6) #12
  store i32 0, ptr addrspace(5) %6, align 4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #12
  store i32 0, ptr addrspace(5) %7, align 4
  br label %18

18:                                               ; preds = %52, %2
  %19 = load i32, ptr addrspace(5) %7, align 4
  %20 = icmp slt i32 %19, 64
  br i1 %20, label %22, label %21

21:                                               ; preds = %18
  store i32 2, ptr %13, align 4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #12
  br label %55

22:                                               ; preds = %18
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %9) #12
  store i32 0, ptr addrspace(5) %9, align 4
  br label %23

23:                                               ; preds = %48, %22
  %24 = load i32, ptr addrspace(5) %9, align 4
  %25 = icmp slt i32 %24, 4
  br i1 %25, label %27, label %26

26:                                               ; preds = %23
  store i32 5, ptr %13, align 4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %9) #12
  br label %51

27:                                               ; preds = %23
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %10) #12
  %28 = load i32, ptr addrspace(5) %5, align 4
  %29 = load i32, ptr addrspace(5) %7, align 4
  %30 = mul nsw i32 4, %29
  %31 = add nsw i32 %28, %30
  %32 = load i32, ptr addrspace(5) %9, align 4
  %33 = add nsw i32 %31, %32
  %34 = sub nsw i32 %33, 255
  store i32 %34, ptr addrspace(5) %10, align 4
  %35 = load i32, ptr addrspace(5) %10, align 4
  %36 = icmp sge i32 %35, 0
  br i1 %36, label %37, label %43

37:                                               ; preds = %27
  %38 = load ptr addrspace(1), ptr %12, align 8
  %39 = load i32, ptr addrspace(5) %10, align 4
  %40 = sext i32 %39 to i64
  %41 = getelementptr inbounds i32, ptr addrspace(1) %38, i64 %40
  %42 = load i32, ptr addrspace(1) %41, align 4
  br label %44

43:                                               ; preds = %27
  br label %44

44:                                               ; preds = %43, %37
  %45 = phi i32 [ %42, %37 ], [ 0, %43 ]
  %46 = load i32, ptr addrspace(5) %6, align 4
  %47 = add nsw i32 %46, %45
  store i32 %47, ptr addrspace(5) %6, align 4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %10) #12
  br label %48

48:                                               ; preds = %44
  %49 = load i32, ptr addrspace(5) %9, align 4
  %50 = add nsw i32 %49, 1
  store i32 %50, ptr addrspace(5) %9, align 4
  br label %23, !llvm.loop !38

51:                                               ; preds = %26
  br label %52

52:                                               ; preds = %51
  %53 = load i32, ptr addrspace(5) %7, align 4
  %54 = add nsw i32 %53, 1
  store i32 %54, ptr addrspace(5) %7, align 4
  br label %18

55:                                               ; preds = %21
  %56 = load i32, ptr addrspace(5) %6, align 4
  %57 = load ptr addrspace(1), ptr %11, align 8
  %58 = load i32, ptr addrspace(5) %5, align 4
  %59 = sext i32 %58 to i64
  %60 = getelementptr inbounds i32, ptr addrspace(1) %57, i64 %59
  store i32 %56, ptr addrspace(1) %60, align 4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %6) #12
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %5) #12
  ret void
}

; Function Attrs: convergent norecurse nounwind
define protected amdgpu_kernel void @dot_bytes(ptr addrspace(1) noalias noundef align 4 %0, ptr addrspace(1) noalias noundef align 1 %1, ptr addrspace(1) noalias noundef align 1 %2) #4 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !39 !kernel_arg_base_type !39 !kernel_arg_type_qual !7 !reqd_work_group_size !40 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  %9 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %7, align 8
  store ptr addrspace(1) %1, ptr %8, align 8
  store ptr addrspace(1) %2, ptr %9, align 8
  %10 = load ptr addrspace(1), ptr %7, align 8
  %11 = load ptr addrspace(1), ptr %8, align 8
  %12 = load ptr addrspace(1), ptr %9, align 8
  call void @__clang_ocl_kern_imp_dot_bytes(ptr addrspace(1) noundef align 4 %10, ptr addrspace(1) noundef align 1 %11, ptr addrspace(1) noundef align 1 %12) #11
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @__clang_ocl_kern_imp_dot_bytes(ptr addrspace(1) noalias noundef align 4 %0, ptr addrspace(1) noalias noundef align 1 %1, ptr addrspace(1) noalias noundef align 1 %2) #5 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !39 !kernel_arg_base_type !39 !kernel_arg_type_qual !7 !reqd_work_group_size !40 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = alloca i32, align 4, addrspace(5)
  %8 = alloca i32, align 4, addrspace(5)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = alloca i32, align 4, addrspace(5)
  %11 = alloca i32, align 4, addrspace(5)
  %12 = addrspacecast ptr addrspace(5) %4 to ptr
  %13 = addrspacecast ptr addrspace(5) %5 to ptr
  %14 = addrspacecast ptr addrspace(5) %6 to ptr
  %15 = addrspacecast ptr addrspace(5) %9 to ptr
  store ptr addrspace(1) %0, ptr %12, align 8
  store ptr addrspace(1) %1, ptr %13, align 8
  store ptr addrspace(1) %2, ptr %14, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #12
  store i32 0, ptr addrspace(5) %7, align 4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #12
  store i32 0, ptr addrspace(5) %8, align 4
  br label %16

16:                                               ; preds = %57, %3
  %17 = load i32, ptr addrspace(5) %8, align 4
  %18 = icmp slt i32 %17, 32
  br i1 %18, label %20, label %19

19:                                               ; preds = %16
  store i32 2, ptr %15, align 4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #12
  br label %60

20:                                               ; preds = %16
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %10) #12
  store i32 0, ptr addrspace(5) %10, align 4
  br label %21

21:                                               ; preds = %53, %20
  %22 = load i32, ptr addrspace(5) %10, align 4
  %23 = icmp slt i32 %22, 8
  br i1 %23, label %25, label %24

24:                                               ; preds = %21
  store i32 5, ptr %15, align 4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %10) #12
  br label %56

25:                                               ; preds = %21
  %26 = load ptr addrspace(1), ptr %13, align 8
  %27 = call i32 @llvm.amdgcn.workitem.id.x()
  %28 = mul nsw i32 %27, 256
  %29 = load i32, ptr addrspace(5) %8, align 4
  %30 = mul nsw i32 8, %29
  %31 = add nsw i32 %28, %30
  %32 = load i32, ptr addrspace(5) %10, align 4
  %33 = add nsw i32 %31, %32
  %34 = sext i32 %33 to i64
  %35 = getelementptr inbounds i8, ptr addrspace(1) %26, i64 %34
  %36 = load i8, ptr addrspace(1) %35, align 1
  %37 = sext i8 %36 to i32
  %38 = load ptr addrspace(1), ptr %14, align 8
  %39 = load i32, ptr addrspace(5) %8, align 4
  %40 = mul nsw i32 8, %39
  %41 = load i32, ptr addrspace(5) %10, align 4
  %42 = add nsw i32 %40, %41
  %43 = mul nsw i32 %42, 64
  %44 = call i32 @llvm.amdgcn.workgroup.id.x()
  %45 = add nsw i32 %43, %44
  %46 = sext i32 %45 to i64
  %47 = getelementptr inbounds i8, ptr addrspace(1) %38, i64 %46
  %48 = load i8, ptr addrspace(1) %47, align 1
  %49 = sext i8 %48 to i32
  %50 = mul nsw i32 %37, %49
  %51 = load i32, ptr addrspace(5) %7, align 4
  %52 = add nsw i32 %51, %50
  store i32 %52, ptr addrspace(5) %7, align 4
  br label %53

53:                                               ; preds = %25
  %54 = load i32, ptr addrspace(5) %10, align 4
  %55 = add nsw i32 %54, 1
  store i32 %55, ptr addrspace(5) %10, align 4
  br label %21, !llvm.loop !41

56:                                               ; preds = %24
  br label %57

57:                                               ; preds = %56
  %58 = load i32, ptr addrspace(5) %8, align 4
  %59 = add nsw i32 %58, 1
  store i32 %59, ptr addrspace(5) %8, align 4
  br label %16

60:                                               ; preds = %19
  %61 = load i32, ptr addrspace(5) %7, align 4
  %62 = call i32 @llvm.amdgcn.workitem.id.x()
  %63 = sext i32 %62 to i64
  %64 = getelementptr inbounds [16 x i32], ptr addrspace(3) @dot_bytes.partial, i64 0, i64 %63
  store i32 %61, ptr addrspace(3) %64, align 4
  call void @synchronise() #11
  %65 = call i32 @llvm.amdgcn.workitem.id.x()
  %66 = icmp eq i32 %65, 0
  br i1 %66, label %67, label %88

67:                                               ; preds = %60
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %11) #12
  store i32 1, ptr addrspace(5) %11, align 4
  br label %68

68:                                               ; preds = %79, %67
  %69 = load i32, ptr addrspace(5) %11, align 4
  %70 = icmp slt i32 %69, 16
  br i1 %70, label %72, label %71

71:                                               ; preds = %68
  store i32 8, ptr %15, align 4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %11) #12
  br label %82

72:                                               ; preds = %68
  %73 = load i32, ptr addrspace(5) %11, align 4
  %74 = sext i32 %73 to i64
  %75 = getelementptr inbounds [16 x i32], ptr addrspace(3) @dot_bytes.partial, i64 0, i64 %74
  %76 = load i32, ptr addrspace(3) %75, align 4
  %77 = load i32, ptr addrspace(5) %7, align 4
  %78 = add nsw i32 %77, %76
  store i32 %78, ptr addrspace(5) %7, align 4
  br label %79

79:                                               ; preds = %72
  %80 = load i32, ptr addrspace(5) %11, align 4
  %81 = add nsw i32 %80, 1
  store i32 %81, ptr addrspace(5) %11, align 4
  br label %68

82:                                               ; preds = %71
  %83 = load i32, ptr addrspace(5) %7, align 4
  %84 = load ptr addrspace(1), ptr %12, align 8
  %85 = call i32 @llvm.amdgcn.workgroup.id.x()
  %86 = sext i32 %85 to i64
  %87 = getelementptr inbounds i32, ptr addrspace(1) %84, i64 %86
  store i32 %83, ptr addrspace(1) %87, align 4
  br label %88

88:                                               ; preds = %82, %60
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #12
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p5(ptr addrspace(5) captures(none)) #6

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #7

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p5(ptr addrspace(5) captures(none)) #6

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #8

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #8

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #8

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.trunc.f64(double) #8

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.log2.f32(float) #8

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #8

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @synchronise() #9 {
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  ret void
}

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #10

attributes #0 = { convergent norecurse nounwind "amdgpu-flat-work-group-size"="64,64" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { alwaysinline convergent norecurse nounwind "amdgpu-flat-work-group-size"="64,64" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent norecurse nounwind "amdgpu-flat-work-group-size"="32,32" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #3 = { alwaysinline convergent norecurse nounwind "amdgpu-flat-work-group-size"="32,32" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { convergent norecurse nounwind "amdgpu-flat-work-group-size"="16,16" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #5 = { alwaysinline convergent norecurse nounwind "amdgpu-flat-work-group-size"="16,16" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { alwaysinline convergent norecurse nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { convergent nocallback nofree nounwind willreturn }
attributes #11 = { convergent nounwind }
attributes #12 = { nounwind }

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
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.unroll.enable"}
!11 = !{!"short*", !"short*", !"short*"}
!12 = distinct !{!12, !10}
!13 = !{!"int*", !"int*", !"int*"}
!14 = distinct !{!14, !10}
!15 = !{!"long*", !"long*", !"long*"}
!16 = distinct !{!16, !10}
!17 = !{!"double*", !"double*", !"double*"}
!18 = distinct !{!18, !10}
!19 = !{!"ulong*", !"double*", !"double*"}
!20 = distinct !{!20, !10}
!21 = !{!"float*", !"long*", !"long*"}
!22 = distinct !{!22, !10}
!23 = !{!"char*", !"float*", !"float*"}
!24 = !{float 3.000000e+00}
!25 = !{float 2.500000e+00}
!26 = distinct !{!26, !10}
!27 = !{!"half*", !"half*", !"half*"}
!28 = distinct !{!28, !10}
!29 = !{!"uchar*", !"float*", !"float*"}
!30 = distinct !{!30, !10}
!31 = !{!"ushort*", !"float*", !"float*"}
!32 = distinct !{!32, !10}
!33 = !{i32 1, i32 1}
!34 = !{!"none", !"none"}
!35 = !{!"int*", !"int*"}
!36 = !{!"restrict", !"restrict const"}
!37 = !{i32 32, i32 1, i32 1}
!38 = distinct !{!38, !10}
!39 = !{!"int*", !"char*", !"char*"}
!40 = !{i32 16, i32 1, i32 1}
!41 = distinct !{!41, !10}

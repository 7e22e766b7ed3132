source_filename = "softmax.cl"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@softmax.shared = internal addrspace(3) global [17 x float] undef, align 4

; Function Attrs: convergent norecurse nounwind
define protected amdgpu_kernel void @softmax(ptr addrspace(1) noalias noundef align 4 %0, ptr addrspace(1) noalias noundef align 4 %1, i32 noundef %2) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca i32, align 4, addrspace(5)
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  %9 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %7, align 8
  store ptr addrspace(1) %1, ptr %8, align 8
  store i32 %2, ptr %9, align 4
  %10 = load ptr addrspace(1), ptr %7, align 8
  %11 = load ptr addrspace(1), ptr %8, align 8
  %12 = load i32, ptr %9, align 4
  call void @__clang_ocl_kern_imp_softmax(ptr addrspace(1) noundef align 4 %10, ptr addrspace(1) noundef align 4 %11, i32 noundef %12) #7
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @__clang_ocl_kern_imp_softmax(ptr addrspace(1) noalias noundef align 4 %0, ptr addrspace(1) noalias noundef align 4 %1, i32 noundef %2) #1 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca i32, align 4, addrspace(5)
  %7 = alloca i32, align 4, addrspace(5)
  %8 = alloca float, align 4, addrspace(5)
  %9 = alloca float, align 4, addrspace(5)
  %10 = alloca i32, align 4, addrspace(5)
  %11 = alloca i32, align 4, addrspace(5)
  %12 = alloca i32, align 4, addrspace(5)
  %13 = alloca i32, align 4, addrspace(5)
  %14 = alloca i32, align 4, addrspace(5)
  %15 = alloca i32, align 4, addrspace(5)
  %16 = addrspacecast ptr addrspace(5) %4 to ptr
  %17 = addrspacecast ptr addrspace(5) %5 to ptr
  %18 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %16, align 8
  store ptr addrspace(1) %1, ptr %17, align 8
  store i32 %2, ptr %18, align 4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #8
  %19 = call i32 @llvm.amdgcn.workgroup.id.x()
  %20 = load i32, ptr %18, align 4
  %21 = mul nsw i32 %19, %20
  store i32 %21, ptr addrspace(5) %7, align 4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #8
  store float 0xFFF0000000000000, ptr addrspace(5) %8, align 4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %9) #8
  store float 0.000000e+00, ptr addrspace(5) %9, align 4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %10) #8
  %22 = call i32 @llvm.amdgcn.workitem.id.x()
  store i32 %22, ptr addrspace(5) %10, align 4
  br label %23

23:                                               ; preds = %38, %3
  %24 = load i32, ptr addrspace(5) %10, align 4
  %25 = load i32, ptr %18, align 4
  %26 = icmp slt i32 %24, %25
  br i1 %26, label %28, label %27

27:                                               ; preds = %23
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %10) #8
  br label %41

28:                                               ; preds = %23
  %29 = load float, ptr addrspace(5) %8, align 4
  %30 = load ptr addrspace(1), ptr %17, align 8
  %31 = load i32, ptr addrspace(5) %7, align 4
  %32 = load i32, ptr addrspace(5) %10, align 4
  %33 = add nsw i32 %31, %32
  %34 = sext i32 %33 to i64
  %35 = getelementptr inbounds float, ptr addrspace(1) %30, i64 %34
  %36 = load float, ptr addrspace(1) %35, align 4
  %37 = call float @llvm.maxnum.f32(float %29, float %36)
  store float %37, ptr addrspace(5) %8, align 4
  br label %38

38:                                               ; preds = %28
  %39 = load i32, ptr addrspace(5) %10, align 4
  %40 = add nsw i32 %39, 16
  store i32 %40, ptr addrspace(5) %10, align 4
  br label %23

41:                                               ; preds = %27
  %42 = load float, ptr addrspace(5) %8, align 4
  %43 = call float @reduce(ptr addrspace(3) noundef @softmax.shared, float noundef %42, i1 noundef zeroext true) #7
  store float %43, ptr addrspace(5) %8, align 4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #8
  %44 = call i32 @llvm.amdgcn.workitem.id.x()
  store i32 %44, ptr addrspace(5) %12, align 4
  br label %45

45:                                               ; preds = %64, %41
  %46 = load i32, ptr addrspace(5) %12, align 4
  %47 = load i32, ptr %18, align 4
  %48 = icmp slt i32 %46, %47
  br i1 %48, label %50, label %49

49:                                               ; preds = %45
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #8
  br label %67

50:                                               ; preds = %45
  %51 = load ptr addrspace(1), ptr %17, align 8
  %52 = load i32, ptr addrspace(5) %7, align 4
  %53 = load i32, ptr addrspace(5) %12, align 4
  %54 = add nsw i32 %52, %53
  %55 = sext i32 %54 to i64
  %56 = getelementptr inbounds float, ptr addrspace(1) %51, i64 %55
  %57 = load float, ptr addrspace(1) %56, align 4
  %58 = load float, ptr addrspace(5) %8, align 4
  %59 = fsub float %57, %58
  %60 = fmul float %59, 0x3FF7154760000000
  %61 = call float @llvm.exp2.f32(float %60)
  %62 = load float, ptr addrspace(5) %9, align 4
  %63 = fadd float %62, %61
  store float %63, ptr addrspace(5) %9, align 4
  br label %64

64:                                               ; preds = %50
  %65 = load i32, ptr addrspace(5) %12, align 4
  %66 = add nsw i32 %65, 16
  store i32 %66, ptr addrspace(5) %12, align 4
  br label %45

67:                                               ; preds = %49
  %68 = load float, ptr addrspace(5) %9, align 4
  %69 = call float @reduce(ptr addrspace(3) noundef @softmax.shared, float noundef %68, i1 noundef zeroext false) #7
  store float %69, ptr addrspace(5) %9, align 4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %14) #8
  %70 = call i32 @llvm.amdgcn.workitem.id.x()
  store i32 %70, ptr addrspace(5) %14, align 4
  br label %71

71:                                               ; preds = %96, %67
  %72 = load i32, ptr addrspace(5) %14, align 4
  %73 = load i32, ptr %18, align 4
  %74 = icmp slt i32 %72, %73
  br i1 %74, label %76, label %75

75:                                               ; preds = %71
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %14) #8
  br label %99

76:                                               ; preds = %71
  %77 = load ptr addrspace(1), ptr %17, align 8
  %78 = load i32, ptr addrspace(5) %7, align 4
  %79 = load i32, ptr addrspace(5) %14, align 4
  %80 = add nsw i32 %78, %79
  %81 = sext i32 %80 to i64
  %82 = getelementptr inbounds float, ptr addrspace(1) %77, i64 %81
  %83 = load float, ptr addrspace(1) %82, align 4
  %84 = load float, ptr addrspace(5) %8, align 4
  %85 = fsub float %83, %84
  %86 = fmul float %85, 0x3FF7154760000000
  %87 = call float @llvm.exp2.f32(float %86)
  %88 = load float, ptr addrspace(5) %9, align 4
  %89 = fdiv float %87, %88, !fpmath !9
  %90 = load ptr addrspace(1), ptr %16, align 8
  %91 = load i32, ptr addrspace(5) %7, align 4
  %92 = load i32, ptr addrspace(5) %14, align 4
  %93 = add nsw i32 %91, %92
  %94 = sext i32 %93 to i64
  %95 = getelementptr inbounds float, ptr addrspace(1) %90, i64 %94
  store float %89, ptr addrspace(1) %95, align 4
  br label %96

96:                                               ; preds = %76
  %97 = load i32, ptr addrspace(5) %14, align 4
  %98 = add nsw i32 %97, 16
  store i32 %98, ptr addrspace(5) %14, align 4
  br label %71

99:                                               ; preds = %75
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %9) #8
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #8
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p5(ptr addrspace(5) captures(none)) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p5(ptr addrspace(5) captures(none)) #2

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal float @reduce(ptr addrspace(3) noundef %0, float noundef %1, i1 noundef zeroext %2) #5 {
  %4 = alloca float, align 4, addrspace(5)
  %5 = alloca ptr addrspace(3), align 4, addrspace(5)
  %6 = alloca float, align 4, addrspace(5)
  %7 = alloca i8, align 1, addrspace(5)
  %8 = alloca i32, align 4, addrspace(5)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = addrspacecast ptr addrspace(5) %4 to ptr
  %11 = addrspacecast ptr addrspace(5) %5 to ptr
  %12 = addrspacecast ptr addrspace(5) %6 to ptr
  %13 = addrspacecast ptr addrspace(5) %7 to ptr
  store ptr addrspace(3) %0, ptr %11, align 4
  store float %1, ptr %12, align 4
  %14 = zext i1 %2 to i8
  store i8 %14, ptr %13, align 1
  %15 = load float, ptr %12, align 4
  %16 = load ptr addrspace(3), ptr %11, align 4
  %17 = call i32 @llvm.amdgcn.workitem.id.x()
  %18 = sext i32 %17 to i64
  %19 = getelementptr inbounds float, ptr addrspace(3) %16, i64 %18
  store float %15, ptr addrspace(3) %19, align 4
  call void @synchronise() #7
  %20 = call i32 @llvm.amdgcn.workitem.id.x()
  %21 = icmp eq i32 %20, 0
  br i1 %21, label %22, label %55

22:                                               ; preds = %3
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #8
  store i32 1, ptr addrspace(5) %8, align 4
  br label %23

23:                                               ; preds = %48, %22
  %24 = load i32, ptr addrspace(5) %8, align 4
  %25 = icmp slt i32 %24, 16
  br i1 %25, label %27, label %26

26:                                               ; preds = %23
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #8
  br label %51

27:                                               ; preds = %23
  %28 = load i8, ptr %13, align 1, !range !10, !noundef !11
  %29 = trunc i8 %28 to i1
  br i1 %29, label %30, label %38

30:                                               ; preds = %27
  %31 = load float, ptr %12, align 4
  %32 = load ptr addrspace(3), ptr %11, align 4
  %33 = load i32, ptr addrspace(5) %8, align 4
  %34 = sext i32 %33 to i64
  %35 = getelementptr inbounds float, ptr addrspace(3) %32, i64 %34
  %36 = load float, ptr addrspace(3) %35, align 4
  %37 = call float @llvm.maxnum.f32(float %31, float %36)
  br label %46

38:                                               ; preds = %27
  %39 = load float, ptr %12, align 4
  %40 = load ptr addrspace(3), ptr %11, align 4
  %41 = load i32, ptr addrspace(5) %8, align 4
  %42 = sext i32 %41 to i64
  %43 = getelementptr inbounds float, ptr addrspace(3) %40, i64 %42
  %44 = load float, ptr addrspace(3) %43, align 4
  %45 = fadd float %39, %44
  br label %46

46:                                               ; preds = %38, %30
  %47 = phi float [ %37, %30 ], [ %45, %38 ]
  store float %47, ptr %12, align 4
  br label %48

48:                                               ; preds = %46
  %49 = load i32, ptr addrspace(5) %8, align 4
  %50 = add nsw i32 %49, 1
  store i32 %50, ptr addrspace(5) %8, align 4
  br label %23, !llvm.loop !12

51:                                               ; preds = %26
  %52 = load float, ptr %12, align 4
  %53 = load ptr addrspace(3), ptr %11, align 4
  %54 = getelementptr inbounds float, ptr addrspace(3) %53, i64 16
  store float %52, ptr addrspace(3) %54, align 4
  br label %55

55:                                               ; preds = %51, %3
  call void @synchronise() #7
  %56 = load ptr addrspace(3), ptr %11, align 4
  %57 = getelementptr inbounds float, ptr addrspace(3) %56, i64 16
  %58 = load float, ptr addrspace(3) %57, align 4
  ret float %58
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp2.f32(float) #4

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @synchronise() #5 {
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  ret void
}

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #6

attributes #0 = { convergent norecurse nounwind "amdgpu-flat-work-group-size"="16,16" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { alwaysinline convergent norecurse nounwind "amdgpu-flat-work-group-size"="16,16" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { alwaysinline convergent norecurse nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { convergent nocallback nofree nounwind willreturn }
attributes #7 = { convergent nounwind }
attributes #8 = { nounwind }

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
!9 = !{float 2.500000e+00}
!10 = !{i8 0, i8 2}
!11 = !{}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.unroll.enable"}

source_filename = "convolution.cl"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: convergent norecurse nounwind
define protected amdgpu_kernel void @convolution(ptr addrspace(1) noalias noundef align 4 %0, ptr addrspace(1) noalias noundef align 2 %1, ptr addrspace(1) noalias noundef align 4 %2) #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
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
  call void @__clang_ocl_kern_imp_convolution(ptr addrspace(1) noundef align 4 %10, ptr addrspace(1) noundef align 2 %11, ptr addrspace(1) noundef align 4 %12) #6
  ret void
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define internal void @__clang_ocl_kern_imp_convolution(ptr addrspace(1) noalias noundef align 4 %0, ptr addrspace(1) noalias noundef align 2 %1, ptr addrspace(1) noalias noundef align 4 %2) #1 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 !reqd_work_group_size !8 {
  %4 = alloca ptr addrspace(1), align 8, addrspace(5)
  %5 = alloca ptr addrspace(1), align 8, addrspace(5)
  %6 = alloca ptr addrspace(1), align 8, addrspace(5)
  %7 = alloca i32, align 4, addrspace(5)
  %8 = alloca i32, align 4, addrspace(5)
  %9 = alloca [4 x [2 x float]], align 4, addrspace(5)
  %10 = alloca i32, align 4, addrspace(5)
  %11 = alloca i32, align 4, addrspace(5)
  %12 = alloca i32, align 4, addrspace(5)
  %13 = alloca [4 x float], align 4, addrspace(5)
  %14 = alloca i32, align 4, addrspace(5)
  %15 = alloca i8, align 1, addrspace(5)
  %16 = alloca i32, align 4, addrspace(5)
  %17 = alloca i32, align 4, addrspace(5)
  %18 = addrspacecast ptr addrspace(5) %4 to ptr
  %19 = addrspacecast ptr addrspace(5) %5 to ptr
  %20 = addrspacecast ptr addrspace(5) %6 to ptr
  %21 = addrspacecast ptr addrspace(5) %11 to ptr
  store ptr addrspace(1) %0, ptr %18, align 8
  store ptr addrspace(1) %1, ptr %19, align 8
  store ptr addrspace(1) %2, ptr %20, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #7
  %22 = call i32 @llvm.amdgcn.workgroup.id.x()
  %23 = mul nsw i32 %22, 8
  %24 = call i32 @llvm.amdgcn.workitem.id.x()
  %25 = add nsw i32 %23, %24
  %26 = mul nsw i32 %25, 2
  store i32 %26, ptr addrspace(5) %7, align 4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #7
  %27 = call i32 @llvm.amdgcn.workgroup.id.y()
  %28 = mul nsw i32 %27, 8
  %29 = call i32 @llvm.amdgcn.workitem.id.y()
  %30 = add nsw i32 %28, %29
  store i32 %30, ptr addrspace(5) %8, align 4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %9) #7
  call void @llvm.memset.p5.i64(ptr addrspace(5) align 4 %9, i8 0, i64 32, i1 false)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %10) #7
  store i32 0, ptr addrspace(5) %10, align 4
  br label %31

31:                                               ; preds = %140, %3
  %32 = load i32, ptr addrspace(5) %10, align 4
  %33 = icmp slt i32 %32, 24
  br i1 %33, label %35, label %34

34:                                               ; preds = %31
  store i32 2, ptr %21, align 4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %10) #7
  br label %143

35:                                               ; preds = %31
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #7
  store i32 -1, ptr addrspace(5) %12, align 4
  br label %36

36:                                               ; preds = %136, %35
  %37 = load i32, ptr addrspace(5) %12, align 4
  %38 = icmp slt i32 %37, 2
  br i1 %38, label %40, label %39

39:                                               ; preds = %36
  store i32 5, ptr %21, align 4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #7
  br label %139

40:                                               ; preds = %36
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %13) #7
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %14) #7
  store i32 0, ptr addrspace(5) %14, align 4
  br label %41

41:                                               ; preds = %86, %40
  %42 = load i32, ptr addrspace(5) %14, align 4
  %43 = icmp slt i32 %42, 4
  br i1 %43, label %45, label %44

44:                                               ; preds = %41
  store i32 8, ptr %21, align 4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %14) #7
  br label %89

45:                                               ; preds = %41
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %15) #7
  %46 = load i32, ptr addrspace(5) %7, align 4
  %47 = load i32, ptr addrspace(5) %14, align 4
  %48 = add nsw i32 %46, %47
  %49 = sub nsw i32 %48, 1
  %50 = icmp ult i32 %49, 56
  %51 = zext i1 %50 to i32
  %52 = load i32, ptr addrspace(5) %8, align 4
  %53 = load i32, ptr addrspace(5) %12, align 4
  %54 = add nsw i32 %52, %53
  %55 = icmp ult i32 %54, 56
  %56 = zext i1 %55 to i32
  %57 = and i32 %51, %56
  %58 = icmp ne i32 %57, 0
  %59 = zext i1 %58 to i8
  store i8 %59, ptr addrspace(5) %15, align 1
  %60 = load i8, ptr addrspace(5) %15, align 1, !range !9, !noundef !10
  %61 = trunc i8 %60 to i1
  br i1 %61, label %62, label %79

62:                                               ; preds = %45
  %63 = load ptr addrspace(1), ptr %19, align 8
  %64 = load i32, ptr addrspace(5) %10, align 4
  %65 = mul nsw i32 %64, 56
  %66 = load i32, ptr addrspace(5) %8, align 4
  %67 = add nsw i32 %65, %66
  %68 = load i32, ptr addrspace(5) %12, align 4
  %69 = add nsw i32 %67, %68
  %70 = mul nsw i32 %69, 56
  %71 = load i32, ptr addrspace(5) %7, align 4
  %72 = add nsw i32 %70, %71
  %73 = load i32, ptr addrspace(5) %14, align 4
  %74 = add nsw i32 %72, %73
  %75 = sub nsw i32 %74, 1
  %76 = sext i32 %75 to i64
  %77 = getelementptr inbounds half, ptr addrspace(1) %63, i64 %76
  %78 = load half, ptr addrspace(1) %77, align 2
  br label %80

79:                                               ; preds = %45
  br label %80

80:                                               ; preds = %79, %62
  %81 = phi reassoc nnan ninf nsz arcp afn half [ %78, %62 ], [ 0xH0000, %79 ]
  %82 = fpext reassoc nnan ninf nsz arcp afn half %81 to float
  %83 = load i32, ptr addrspace(5) %14, align 4
  %84 = sext i32 %83 to i64
  %85 = getelementptr inbounds [4 x float], ptr addrspace(5) %13, i64 0, i64 %84
  store float %82, ptr addrspace(5) %85, align 4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %15) #7
  br label %86

86:                                               ; preds = %80
  %87 = load i32, ptr addrspace(5) %14, align 4
  %88 = add nsw i32 %87, 1
  store i32 %88, ptr addrspace(5) %14, align 4
  br label %41, !llvm.loop !11

89:                                               ; preds = %44
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %16) #7
  store i32 0, ptr addrspace(5) %16, align 4
  br label %90

90:                                               ; preds = %132, %89
  %91 = load i32, ptr addrspace(5) %16, align 4
  %92 = icmp slt i32 %91, 24
  br i1 %92, label %94, label %93

93:                                               ; preds = %90
  store i32 11, ptr %21, align 4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %16) #7
  br label %135

94:                                               ; preds = %90
  %95 = load i32, ptr addrspace(5) %16, align 4
  %96 = srem i32 %95, 2
  %97 = load i32, ptr addrspace(5) %16, align 4
  %98 = sdiv i32 %97, 2
  %99 = srem i32 %98, 3
  %100 = add nsw i32 %96, %99
  %101 = sext i32 %100 to i64
  %102 = getelementptr inbounds [4 x float], ptr addrspace(5) %13, i64 0, i64 %101
  %103 = load float, ptr addrspace(5) %102, align 4
  %104 = load ptr addrspace(1), ptr %20, align 8
  %105 = load i32, ptr addrspace(5) %16, align 4
  %106 = sdiv i32 %105, 6
  %107 = mul nsw i32 %106, 24
  %108 = load i32, ptr addrspace(5) %10, align 4
  %109 = add nsw i32 %107, %108
  %110 = mul nsw i32 %109, 9
  %111 = load i32, ptr addrspace(5) %12, align 4
  %112 = mul nsw i32 %111, 3
  %113 = add nsw i32 %110, %112
  %114 = add nsw i32 %113, 3
  %115 = load i32, ptr addrspace(5) %16, align 4
  %116 = sdiv i32 %115, 2
  %117 = srem i32 %116, 3
  %118 = add nsw i32 %114, %117
  %119 = sext i32 %118 to i64
  %120 = getelementptr inbounds float, ptr addrspace(1) %104, i64 %119
  %121 = load float, ptr addrspace(1) %120, align 4
  %122 = load i32, ptr addrspace(5) %16, align 4
  %123 = sdiv i32 %122, 6
  %124 = sext i32 %123 to i64
  %125 = getelementptr inbounds [4 x [2 x float]], ptr addrspace(5) %9, i64 0, i64 %124
  %126 = load i32, ptr addrspace(5) %16, align 4
  %127 = srem i32 %126, 2
  %128 = sext i32 %127 to i64
  %129 = getelementptr inbounds [2 x float], ptr addrspace(5) %125, i64 0, i64 %128
  %130 = load float, ptr addrspace(5) %129, align 4
  %131 = call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %103, float %121, float %130)
  store float %131, ptr addrspace(5) %129, align 4
  br label %132

132:                                              ; preds = %94
  %133 = load i32, ptr addrspace(5) %16, align 4
  %134 = add nsw i32 %133, 1
  store i32 %134, ptr addrspace(5) %16, align 4
  br label %90, !llvm.loop !13

135:                                              ; preds = %93
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %13) #7
  br label %136

136:                                              ; preds = %135
  %137 = load i32, ptr addrspace(5) %12, align 4
  %138 = add nsw i32 %137, 1
  store i32 %138, ptr addrspace(5) %12, align 4
  br label %36, !llvm.loop !14

139:                                              ; preds = %39
  br label %140

140:                                              ; preds = %139
  %141 = load i32, ptr addrspace(5) %10, align 4
  %142 = add nsw i32 %141, 1
  store i32 %142, ptr addrspace(5) %10, align 4
  br label %31

143:                                              ; preds = %34
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %17) #7
  store i32 0, ptr addrspace(5) %17, align 4
  br label %144

144:                                              ; preds = %173, %143
  %145 = load i32, ptr addrspace(5) %17, align 4
  %146 = icmp slt i32 %145, 8
  br i1 %146, label %148, label %147

147:                                              ; preds = %144
  store i32 14, ptr %21, align 4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %17) #7
  br label %176

148:                                              ; preds = %144
  %149 = load i32, ptr addrspace(5) %17, align 4
  %150 = sdiv i32 %149, 2
  %151 = sext i32 %150 to i64
  %152 = getelementptr inbounds [4 x [2 x float]], ptr addrspace(5) %9, i64 0, i64 %151
  %153 = load i32, ptr addrspace(5) %17, align 4
  %154 = srem i32 %153, 2
  %155 = sext i32 %154 to i64
  %156 = getelementptr inbounds [2 x float], ptr addrspace(5) %152, i64 0, i64 %155
  %157 = load float, ptr addrspace(5) %156, align 4
  %158 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %157, float 0.000000e+00)
  %159 = load ptr addrspace(1), ptr %18, align 8
  %160 = load i32, ptr addrspace(5) %17, align 4
  %161 = sdiv i32 %160, 2
  %162 = mul nsw i32 %161, 56
  %163 = load i32, ptr addrspace(5) %8, align 4
  %164 = add nsw i32 %162, %163
  %165 = mul nsw i32 %164, 56
  %166 = load i32, ptr addrspace(5) %7, align 4
  %167 = add nsw i32 %165, %166
  %168 = load i32, ptr addrspace(5) %17, align 4
  %169 = srem i32 %168, 2
  %170 = add nsw i32 %167, %169
  %171 = sext i32 %170 to i64
  %172 = getelementptr inbounds float, ptr addrspace(1) %159, i64 %171
  store float %158, ptr addrspace(1) %172, align 4
  br label %173

173:                                              ; preds = %148
  %174 = load i32, ptr addrspace(5) %17, align 4
  %175 = add nsw i32 %174, 1
  store i32 %175, ptr addrspace(5) %17, align 4
  br label %144, !llvm.loop !15

176:                                              ; preds = %147
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %9) #7
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #7
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #7
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p5(ptr addrspace(5) captures(none)) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.y() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y() #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p5.i64(ptr addrspace(5) writeonly captures(none), i8, i64, i1 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p5(ptr addrspace(5) captures(none)) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #5

attributes #0 = { convergent norecurse nounwind "amdgpu-flat-work-group-size"="64,64" "less-precise-fpmad"="true" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { alwaysinline convergent norecurse nounwind "amdgpu-flat-work-group-size"="64,64" "less-precise-fpmad"="true" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { convergent nounwind }
attributes #7 = { nounwind }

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
!9 = !{i8 0, i8 2}
!10 = !{}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.unroll.enable"}
!13 = distinct !{!13, !12}
!14 = distinct !{!14, !12}
!15 = distinct !{!15, !12}

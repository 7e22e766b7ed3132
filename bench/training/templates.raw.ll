source_filename = "templates.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%"struct.gpu::BlockScan<gpu::Complex<double>, (lambda at templates.hip:127:23)>::Storage" = type { [8 x %"struct.gpu::Complex.4"] }
%"struct.gpu::Complex.4" = type { double, double }
%class.anon = type { i8 }
%"struct.gpu::Array.5" = type { [4 x %"struct.gpu::Complex.4"] }
%"struct.gpu::BlockScan" = type <{ ptr, [8 x i8] }>
%"struct.gpu::View" = type { ptr, i64, i32 }
%"struct.gpu::View.0" = type { ptr, i64, i32 }
%"struct.gpu::View.1" = type { ptr, i64, i32 }
%"struct.gpu::Array" = type { [2 x %"struct.gpu::Array.2"] }
%"struct.gpu::Array.2" = type { [4 x float] }
%class.anon.3 = type { ptr, ptr }
%"struct.gpu::Quantised" = type { half, i16, [4 x i32] }
%"struct.gpu::Generator" = type { i64 }
%"struct.gpu::Complex" = type { float, float }
%"struct.gpu::Array.8" = type { [1 x i32] }
%class.anon.6 = type { ptr, ptr, ptr }
%"struct.gpu::Array.7" = type { [4 x i32] }

$_ZN3gpu4itemEv = comdat any

$_ZNK3gpu4ViewIKiE2atEii = comdat any

$_ZN3gpu11synchroniseEv = comdat any

$_ZNK3gpu4ViewIKNS_9QuantisedEE2atEii = comdat any

$_ZN3gpu5groupEv = comdat any

$_ZN3gpu5ArrayINS0_IfLi4EEELi2EEixEi = comdat any

$_ZN3gpu5ArrayIfLi4EEixEi = comdat any

$_ZN3gpu9GeneratorclEv = comdat any

$_ZNK3gpu7ComplexIfEplERKS1_ = comdat any

$_ZNK3gpu7ComplexIfEmlERKS1_ = comdat any

$_ZN3gpu5leastIiEERKT_S3_S3_ = comdat any

$_ZN3gpu7shuffleIfEET_RKS1_j = comdat any

$_ZN3gpu5ArrayINS_7ComplexIdEELi4EEixEi = comdat any

$_ZN3gpu7shuffleINS_7ComplexIdEEEET_RKS3_j = comdat any

$_ZN3gpu4laneEv = comdat any

$_ZNK3gpu7ComplexIdEmlERKS1_ = comdat any

$_ZNK3gpu7ComplexIdEplERKS1_ = comdat any

$_ZN3gpu5ArrayIiLi4EEixEi = comdat any

$_ZNK3gpu4ViewIfE2atEii = comdat any

$_ZN3gpu5ArrayIiLi1EEixEi = comdat any

@_ZZ18multiply_quantisedE4tile = internal addrspace(3) global [16 x [9 x i32]] undef, align 16
@.str = private unnamed_addr addrspace(4) constant [10 x i8] c"workgroup\00", align 1
@_ZZ4scanIN3gpu7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EvPS3_lS6_E7storage = internal addrspace(3) global %"struct.gpu::BlockScan<gpu::Complex<double>, (lambda at templates.hip:127:23)>::Storage" undef, align 8
@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: convergent mustprogress norecurse nounwind
define protected amdgpu_kernel void @scan_complex(ptr addrspace(1) noundef %0, i64 noundef %1) #0 {
  %3 = alloca ptr, align 8, addrspace(5)
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca i64, align 8, addrspace(5)
  %6 = alloca %class.anon, align 1, addrspace(5)
  %7 = addrspacecast ptr addrspace(5) %3 to ptr
  %8 = addrspacecast ptr addrspace(5) %4 to ptr
  %9 = addrspacecast ptr addrspace(5) %5 to ptr
  %10 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %7, align 8
  %11 = load ptr, ptr %7, align 8, !tbaa !8
  store ptr %11, ptr %8, align 8, !tbaa !8
  store i64 %1, ptr %9, align 8, !tbaa !11
  %12 = load ptr, ptr %8, align 8, !tbaa !8
  %13 = load i64, ptr %9, align 8, !tbaa !11
  call void @_Z4scanIN3gpu7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EvPS3_lS6_(ptr noundef %12, i64 noundef %13) #10
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define internal void @_Z4scanIN3gpu7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EvPS3_lS6_(ptr noundef %0, i64 noundef %1) #1 {
  %3 = alloca %class.anon, align 1, addrspace(5)
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca i64, align 8, addrspace(5)
  %6 = alloca %"struct.gpu::Array.5", align 8, addrspace(5)
  %7 = alloca i64, align 8, addrspace(5)
  %8 = alloca i32, align 4, addrspace(5)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = alloca %"struct.gpu::Complex.4", align 8, addrspace(5)
  %11 = alloca %"struct.gpu::BlockScan", align 8, addrspace(5)
  %12 = alloca i32, align 4, addrspace(5)
  %13 = alloca i32, align 4, addrspace(5)
  %14 = addrspacecast ptr addrspace(5) %3 to ptr
  %15 = addrspacecast ptr addrspace(5) %4 to ptr
  %16 = addrspacecast ptr addrspace(5) %5 to ptr
  %17 = addrspacecast ptr addrspace(5) %6 to ptr
  %18 = addrspacecast ptr addrspace(5) %7 to ptr
  %19 = addrspacecast ptr addrspace(5) %8 to ptr
  %20 = addrspacecast ptr addrspace(5) %10 to ptr
  %21 = addrspacecast ptr addrspace(5) %11 to ptr
  %22 = addrspacecast ptr addrspace(5) %12 to ptr
  store ptr %0, ptr %15, align 8, !tbaa !8
  store i64 %1, ptr %16, align 8, !tbaa !11
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %6) #11
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #11
  %23 = call noundef i32 @_ZN3gpu5groupEv() #10
  %24 = zext i32 %23 to i64
  %25 = mul nsw i64 %24, 256
  %26 = call noundef i32 @_ZN3gpu4itemEv() #10
  %27 = zext i32 %26 to i64
  %28 = add nsw i64 %25, %27
  %29 = mul nsw i64 %28, 4
  store i64 %29, ptr %18, align 8, !tbaa !11
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #11
  store i32 0, ptr %19, align 4, !tbaa !4
  br label %30

30:                                               ; preds = %54, %2
  %31 = load i32, ptr %19, align 4, !tbaa !4
  %32 = icmp slt i32 %31, 4
  br i1 %32, label %34, label %33

33:                                               ; preds = %30
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #11
  br label %57

34:                                               ; preds = %30
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %10) #11
  %35 = load i64, ptr %18, align 8, !tbaa !11
  %36 = load i32, ptr %19, align 4, !tbaa !4
  %37 = sext i32 %36 to i64
  %38 = add nsw i64 %35, %37
  %39 = load i64, ptr %16, align 8, !tbaa !11
  %40 = icmp slt i64 %38, %39
  br i1 %40, label %41, label %48

41:                                               ; preds = %34
  %42 = load ptr, ptr %15, align 8, !tbaa !8
  %43 = load i64, ptr %18, align 8, !tbaa !11
  %44 = load i32, ptr %19, align 4, !tbaa !4
  %45 = sext i32 %44 to i64
  %46 = add nsw i64 %43, %45
  %47 = getelementptr inbounds %"struct.gpu::Complex.4", ptr %42, i64 %46
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %20, ptr align 8 %47, i64 16, i1 false), !tbaa.struct !13
  br label %51

48:                                               ; preds = %34
  %49 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %20, i32 0, i32 0
  store double 0.000000e+00, ptr %49, align 8, !tbaa !16
  %50 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %20, i32 0, i32 1
  store double 0.000000e+00, ptr %50, align 8, !tbaa !18
  br label %51

51:                                               ; preds = %48, %41
  %52 = load i32, ptr %19, align 4, !tbaa !4
  %53 = call noundef nonnull align 8 dereferenceable(16) ptr @_ZN3gpu5ArrayINS_7ComplexIdEELi4EEixEi(ptr noundef nonnull align 8 dereferenceable(64) %17, i32 noundef %52) #10
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %53, ptr align 8 %20, i64 16, i1 false), !tbaa.struct !13
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %10) #11
  br label %54

54:                                               ; preds = %51
  %55 = load i32, ptr %19, align 4, !tbaa !4
  %56 = add nsw i32 %55, 1
  store i32 %56, ptr %19, align 4, !tbaa !4
  br label %30, !llvm.loop !19

57:                                               ; preds = %33
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %11) #11
  %58 = getelementptr inbounds nuw %"struct.gpu::BlockScan", ptr %21, i32 0, i32 0
  store ptr addrspacecast (ptr addrspace(3) @_ZZ4scanIN3gpu7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EvPS3_lS6_E7storage to ptr), ptr %58, align 8, !tbaa !21
  %59 = getelementptr inbounds i8, ptr %21, i64 8
  call void @_ZNK3gpu9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EclILi4EEEvRNS_5ArrayIS2_XT_EEE(ptr noundef nonnull align 8 dereferenceable(9) %21, ptr noundef nonnull align 8 dereferenceable(64) %17) #10
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %11) #11
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #11
  store i32 0, ptr %22, align 4, !tbaa !4
  br label %60

60:                                               ; preds = %82, %57
  %61 = load i32, ptr %22, align 4, !tbaa !4
  %62 = icmp slt i32 %61, 4
  br i1 %62, label %63, label %70

63:                                               ; preds = %60
  %64 = load i64, ptr %18, align 8, !tbaa !11
  %65 = load i32, ptr %22, align 4, !tbaa !4
  %66 = sext i32 %65 to i64
  %67 = add nsw i64 %64, %66
  %68 = load i64, ptr %16, align 8, !tbaa !11
  %69 = icmp slt i64 %67, %68
  br label %70

70:                                               ; preds = %63, %60
  %71 = phi i1 [ false, %60 ], [ %69, %63 ]
  br i1 %71, label %73, label %72

72:                                               ; preds = %70
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #11
  br label %85

73:                                               ; preds = %70
  %74 = load i32, ptr %22, align 4, !tbaa !4
  %75 = call noundef nonnull align 8 dereferenceable(16) ptr @_ZN3gpu5ArrayINS_7ComplexIdEELi4EEixEi(ptr noundef nonnull align 8 dereferenceable(64) %17, i32 noundef %74) #10
  %76 = load ptr, ptr %15, align 8, !tbaa !8
  %77 = load i64, ptr %18, align 8, !tbaa !11
  %78 = load i32, ptr %22, align 4, !tbaa !4
  %79 = sext i32 %78 to i64
  %80 = add nsw i64 %77, %79
  %81 = getelementptr inbounds %"struct.gpu::Complex.4", ptr %76, i64 %80
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %81, ptr align 8 %75, i64 16, i1 false), !tbaa.struct !13
  br label %82

82:                                               ; preds = %73
  %83 = load i32, ptr %22, align 4, !tbaa !4
  %84 = add nsw i32 %83, 1
  store i32 %84, ptr %22, align 4, !tbaa !4
  br label %60, !llvm.loop !23

85:                                               ; preds = %72
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #11
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %6) #11
  ret void
}

; Function Attrs: convergent mustprogress norecurse nounwind
define protected amdgpu_kernel void @multiply_quantised(ptr addrspace(4) noundef byref(%"struct.gpu::View") align 8 %0, ptr addrspace(4) noundef byref(%"struct.gpu::View.0") align 8 %1, ptr addrspace(4) noundef byref(%"struct.gpu::View.1") align 8 %2, i32 noundef %3) #0 {
  %5 = alloca %"struct.gpu::View", align 8, addrspace(5)
  %6 = alloca %"struct.gpu::View.0", align 8, addrspace(5)
  %7 = alloca %"struct.gpu::View.1", align 8, addrspace(5)
  %8 = alloca i32, align 4, addrspace(5)
  %9 = alloca %"struct.gpu::Array", align 4, addrspace(5)
  %10 = alloca i32, align 4, addrspace(5)
  %11 = alloca i32, align 4, addrspace(5)
  %12 = alloca i32, align 4, addrspace(5)
  %13 = alloca ptr, align 8, addrspace(5)
  %14 = alloca i32, align 4, addrspace(5)
  %15 = alloca i32, align 4, addrspace(5)
  %16 = alloca i32, align 4, addrspace(5)
  %17 = alloca i32, align 4, addrspace(5)
  %18 = alloca %class.anon.3, align 8, addrspace(5)
  %19 = addrspacecast ptr addrspace(5) %5 to ptr
  %20 = addrspacecast ptr addrspace(5) %6 to ptr
  %21 = addrspacecast ptr addrspace(5) %7 to ptr
  %22 = addrspacecast ptr addrspace(5) %8 to ptr
  %23 = addrspacecast ptr addrspace(5) %9 to ptr
  %24 = addrspacecast ptr addrspace(5) %10 to ptr
  %25 = addrspacecast ptr addrspace(5) %11 to ptr
  %26 = addrspacecast ptr addrspace(5) %12 to ptr
  %27 = addrspacecast ptr addrspace(5) %13 to ptr
  %28 = addrspacecast ptr addrspace(5) %14 to ptr
  %29 = addrspacecast ptr addrspace(5) %15 to ptr
  %30 = addrspacecast ptr addrspace(5) %16 to ptr
  %31 = addrspacecast ptr addrspace(5) %17 to ptr
  %32 = addrspacecast ptr addrspace(5) %18 to ptr
  call void @llvm.memcpy.p0.p4.i64(ptr align 8 %19, ptr addrspace(4) align 8 %0, i64 24, i1 false)
  call void @llvm.memcpy.p0.p4.i64(ptr align 8 %20, ptr addrspace(4) align 8 %1, i64 24, i1 false)
  call void @llvm.memcpy.p0.p4.i64(ptr align 8 %21, ptr addrspace(4) align 8 %2, i64 24, i1 false)
  store i32 %3, ptr %22, align 4, !tbaa !4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %9) #11
  call void @llvm.memset.p0.i64(ptr align 4 %23, i8 0, i64 32, i1 false)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %10) #11
  store i32 0, ptr %24, align 4, !tbaa !4
  br label %33

33:                                               ; preds = %144, %4
  %34 = load i32, ptr %24, align 4, !tbaa !4
  %35 = load i32, ptr %22, align 4, !tbaa !4
  %36 = icmp slt i32 %34, %35
  br i1 %36, label %38, label %37

37:                                               ; preds = %33
  store i32 2, ptr %25, align 4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %10) #11
  br label %147

38:                                               ; preds = %33
  %39 = call noundef i32 @_ZN3gpu4itemEv() #10
  %40 = icmp ult i32 %39, 128
  br i1 %40, label %41, label %59

41:                                               ; preds = %38
  %42 = call noundef i32 @_ZN3gpu4itemEv() #10
  %43 = udiv i32 %42, 8
  %44 = load i32, ptr %24, align 4, !tbaa !4
  %45 = mul nsw i32 8, %44
  %46 = call noundef i32 @_ZN3gpu4itemEv() #10
  %47 = urem i32 %46, 8
  %48 = add i32 %45, %47
  %49 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZNK3gpu4ViewIKiE2atEii(ptr noundef nonnull align 8 dereferenceable(24) %20, i32 noundef %43, i32 noundef %48) #10
  %50 = load i32, ptr %49, align 4, !tbaa !4
  %51 = call noundef i32 @_ZN3gpu4itemEv() #10
  %52 = udiv i32 %51, 8
  %53 = zext i32 %52 to i64
  %54 = getelementptr inbounds nuw [16 x [9 x i32]], ptr addrspacecast (ptr addrspace(3) @_ZZ18multiply_quantisedE4tile to ptr), i64 0, i64 %53
  %55 = call noundef i32 @_ZN3gpu4itemEv() #10
  %56 = urem i32 %55, 8
  %57 = zext i32 %56 to i64
  %58 = getelementptr inbounds nuw [9 x i32], ptr %54, i64 0, i64 %57
  store i32 %50, ptr %58, align 4, !tbaa !4
  br label %59

59:                                               ; preds = %41, %38
  call void @_ZN3gpu11synchroniseEv() #10
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #11
  store i32 0, ptr %26, align 4, !tbaa !4
  br label %60

60:                                               ; preds = %140, %59
  %61 = load i32, ptr %26, align 4, !tbaa !4
  %62 = icmp slt i32 %61, 2
  br i1 %62, label %64, label %63

63:                                               ; preds = %60
  store i32 5, ptr %25, align 4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #11
  br label %143

64:                                               ; preds = %60
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %13) #11
  %65 = call noundef i32 @_ZN3gpu5groupEv() #10
  %66 = mul i32 %65, 64
  %67 = call noundef i32 @_ZN3gpu4itemEv() #10
  %68 = udiv i32 %67, 4
  %69 = add i32 %66, %68
  %70 = mul i32 2, %69
  %71 = load i32, ptr %26, align 4, !tbaa !4
  %72 = add i32 %70, %71
  %73 = load i32, ptr %24, align 4, !tbaa !4
  %74 = call noundef nonnull align 4 dereferenceable(20) ptr @_ZNK3gpu4ViewIKNS_9QuantisedEE2atEii(ptr noundef nonnull align 8 dereferenceable(24) %19, i32 noundef %72, i32 noundef %73) #10
  store ptr %74, ptr %27, align 8, !tbaa !24
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %14) #11
  store i32 0, ptr %28, align 4, !tbaa !4
  br label %75

75:                                               ; preds = %136, %64
  %76 = load i32, ptr %28, align 4, !tbaa !4
  %77 = icmp slt i32 %76, 4
  br i1 %77, label %79, label %78

78:                                               ; preds = %75
  store i32 8, ptr %25, align 4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %14) #11
  br label %139

79:                                               ; preds = %75
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %15) #11
  store i32 0, ptr %29, align 4, !tbaa !4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %16) #11
  store i32 0, ptr %30, align 4, !tbaa !4
  br label %80

80:                                               ; preds = %114, %79
  %81 = load i32, ptr %30, align 4, !tbaa !4
  %82 = icmp slt i32 %81, 8
  br i1 %82, label %84, label %83

83:                                               ; preds = %80
  store i32 11, ptr %25, align 4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %16) #11
  br label %117

84:                                               ; preds = %80
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %17) #11
  %85 = load ptr, ptr %27, align 8, !tbaa !24, !nonnull !26, !align !27
  %86 = getelementptr inbounds nuw %"struct.gpu::Quantised", ptr %85, i32 0, i32 2
  %87 = load i32, ptr %30, align 4, !tbaa !4
  %88 = sdiv i32 %87, 2
  %89 = sext i32 %88 to i64
  %90 = getelementptr inbounds [4 x i32], ptr %86, i64 0, i64 %89
  %91 = load i32, ptr %90, align 4, !tbaa !4
  %92 = load i32, ptr %30, align 4, !tbaa !4
  %93 = srem i32 %92, 2
  %94 = mul nsw i32 4, %93
  %95 = lshr i32 %91, %94
  %96 = and i32 %95, 15
  store i32 %96, ptr %31, align 4, !tbaa !4
  %97 = load i32, ptr %31, align 4, !tbaa !4
  %98 = call noundef i32 @_ZN3gpu4itemEv() #10
  %99 = urem i32 %98, 4
  %100 = mul i32 4, %99
  %101 = load i32, ptr %28, align 4, !tbaa !4
  %102 = add i32 %100, %101
  %103 = zext i32 %102 to i64
  %104 = getelementptr inbounds nuw [16 x [9 x i32]], ptr addrspacecast (ptr addrspace(3) @_ZZ18multiply_quantisedE4tile to ptr), i64 0, i64 %103
  %105 = load i32, ptr %30, align 4, !tbaa !4
  %106 = sext i32 %105 to i64
  %107 = getelementptr inbounds [9 x i32], ptr %104, i64 0, i64 %106
  %108 = load i32, ptr %107, align 4, !tbaa !4
  %109 = trunc i32 %108 to i16
  %110 = sext i16 %109 to i32
  %111 = mul nsw i32 %97, %110
  %112 = load i32, ptr %29, align 4, !tbaa !4
  %113 = add nsw i32 %112, %111
  store i32 %113, ptr %29, align 4, !tbaa !4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %17) #11
  br label %114

114:                                              ; preds = %84
  %115 = load i32, ptr %30, align 4, !tbaa !4
  %116 = add nsw i32 %115, 1
  store i32 %116, ptr %30, align 4, !tbaa !4
  br label %80, !llvm.loop !28

117:                                              ; preds = %83
  %118 = load ptr, ptr %27, align 8, !tbaa !24, !nonnull !26, !align !27
  %119 = getelementptr inbounds nuw %"struct.gpu::Quantised", ptr %118, i32 0, i32 0
  %120 = load half, ptr %119, align 4, !tbaa !29
  %121 = fpext contract half %120 to float
  %122 = load i32, ptr %29, align 4, !tbaa !4
  %123 = load ptr, ptr %27, align 8, !tbaa !24, !nonnull !26, !align !27
  %124 = getelementptr inbounds nuw %"struct.gpu::Quantised", ptr %123, i32 0, i32 1
  %125 = load i16, ptr %124, align 2, !tbaa !33
  %126 = zext i16 %125 to i32
  %127 = sub nsw i32 %122, %126
  %128 = sitofp i32 %127 to float
  %129 = fmul contract float %121, %128
  %130 = load i32, ptr %26, align 4, !tbaa !4
  %131 = call noundef nonnull align 4 dereferenceable(16) ptr @_ZN3gpu5ArrayINS0_IfLi4EEELi2EEixEi(ptr noundef nonnull align 4 dereferenceable(32) %23, i32 noundef %130) #10
  %132 = load i32, ptr %28, align 4, !tbaa !4
  %133 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN3gpu5ArrayIfLi4EEixEi(ptr noundef nonnull align 4 dereferenceable(16) %131, i32 noundef %132) #10
  %134 = load float, ptr %133, align 4, !tbaa !34
  %135 = fadd contract float %134, %129
  store float %135, ptr %133, align 4, !tbaa !34
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %15) #11
  br label %136

136:                                              ; preds = %117
  %137 = load i32, ptr %28, align 4, !tbaa !4
  %138 = add nsw i32 %137, 1
  store i32 %138, ptr %28, align 4, !tbaa !4
  br label %75, !llvm.loop !36

139:                                              ; preds = %78
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %13) #11
  br label %140

140:                                              ; preds = %139
  %141 = load i32, ptr %26, align 4, !tbaa !4
  %142 = add nsw i32 %141, 1
  store i32 %142, ptr %26, align 4, !tbaa !4
  br label %60, !llvm.loop !38

143:                                              ; preds = %63
  call void @_ZN3gpu11synchroniseEv() #10
  br label %144

144:                                              ; preds = %143
  %145 = load i32, ptr %24, align 4, !tbaa !4
  %146 = add nsw i32 %145, 1
  store i32 %146, ptr %24, align 4, !tbaa !4
  br label %33, !llvm.loop !39

147:                                              ; preds = %37
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %18) #11
  %148 = getelementptr inbounds nuw %class.anon.3, ptr %32, i32 0, i32 0
  store ptr %21, ptr %148, align 8, !tbaa !40
  %149 = getelementptr inbounds nuw %class.anon.3, ptr %32, i32 0, i32 1
  store ptr %23, ptr %149, align 8, !tbaa !42
  call void @_ZN3gpu6repeatILi8EZ18multiply_quantisedEUliE_EEvOT0_(ptr noundef nonnull align 8 dereferenceable(16) %32) #10
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %18) #11
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %9) #11
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p4.i64(ptr noalias writeonly captures(none), ptr addrspace(4) noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p5(ptr addrspace(5) captures(none)) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #4

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr hidden noundef i32 @_ZN3gpu4itemEv() #1 comdat {
  %1 = alloca i32, align 4, addrspace(5)
  %2 = addrspacecast ptr addrspace(5) %1 to ptr
  %3 = call i32 @llvm.amdgcn.workitem.id.x()
  ret i32 %3
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr hidden noundef nonnull align 4 dereferenceable(4) ptr @_ZNK3gpu4ViewIKiE2atEii(ptr noundef nonnull align 8 dereferenceable(24) %0, i32 noundef %1, i32 noundef %2) #1 comdat align 2 {
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca ptr, align 8, addrspace(5)
  %6 = alloca i32, align 4, addrspace(5)
  %7 = alloca i32, align 4, addrspace(5)
  %8 = alloca i32, align 4, addrspace(5)
  %9 = addrspacecast ptr addrspace(5) %4 to ptr
  %10 = addrspacecast ptr addrspace(5) %5 to ptr
  %11 = addrspacecast ptr addrspace(5) %6 to ptr
  %12 = addrspacecast ptr addrspace(5) %7 to ptr
  %13 = addrspacecast ptr addrspace(5) %8 to ptr
  store ptr %0, ptr %10, align 8, !tbaa !44
  store i32 %1, ptr %11, align 4, !tbaa !4
  store i32 %2, ptr %12, align 4, !tbaa !4
  %14 = load ptr, ptr %10, align 8
  %15 = getelementptr inbounds nuw %"struct.gpu::View.0", ptr %14, i32 0, i32 0
  %16 = load ptr, ptr %15, align 8, !tbaa !46
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #11
  %17 = getelementptr inbounds nuw %"struct.gpu::View.0", ptr %14, i32 0, i32 2
  %18 = load i32, ptr %17, align 8, !tbaa !49
  %19 = sub nsw i32 %18, 1
  store i32 %19, ptr %13, align 4, !tbaa !4
  %20 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN3gpu5leastIiEERKT_S3_S3_(ptr noundef nonnull align 4 dereferenceable(4) %11, ptr noundef nonnull align 4 dereferenceable(4) %13) #10
  %21 = load i32, ptr %20, align 4, !tbaa !4
  %22 = sext i32 %21 to i64
  %23 = getelementptr inbounds nuw %"struct.gpu::View.0", ptr %14, i32 0, i32 1
  %24 = load i64, ptr %23, align 8, !tbaa !50
  %25 = mul nsw i64 %22, %24
  %26 = load i32, ptr %12, align 4, !tbaa !4
  %27 = sext i32 %26 to i64
  %28 = add nsw i64 %25, %27
  %29 = getelementptr inbounds i32, ptr %16, i64 %28
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #11
  ret ptr %29
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr hidden void @_ZN3gpu11synchroniseEv() #1 comdat {
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr hidden noundef nonnull align 4 dereferenceable(20) ptr @_ZNK3gpu4ViewIKNS_9QuantisedEE2atEii(ptr noundef nonnull align 8 dereferenceable(24) %0, i32 noundef %1, i32 noundef %2) #1 comdat align 2 {
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca ptr, align 8, addrspace(5)
  %6 = alloca i32, align 4, addrspace(5)
  %7 = alloca i32, align 4, addrspace(5)
  %8 = alloca i32, align 4, addrspace(5)
  %9 = addrspacecast ptr addrspace(5) %4 to ptr
  %10 = addrspacecast ptr addrspace(5) %5 to ptr
  %11 = addrspacecast ptr addrspace(5) %6 to ptr
  %12 = addrspacecast ptr addrspace(5) %7 to ptr
  %13 = addrspacecast ptr addrspace(5) %8 to ptr
  store ptr %0, ptr %10, align 8, !tbaa !51
  store i32 %1, ptr %11, align 4, !tbaa !4
  store i32 %2, ptr %12, align 4, !tbaa !4
  %14 = load ptr, ptr %10, align 8
  %15 = getelementptr inbounds nuw %"struct.gpu::View", ptr %14, i32 0, i32 0
  %16 = load ptr, ptr %15, align 8, !tbaa !53
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #11
  %17 = getelementptr inbounds nuw %"struct.gpu::View", ptr %14, i32 0, i32 2
  %18 = load i32, ptr %17, align 8, !tbaa !55
  %19 = sub nsw i32 %18, 1
  store i32 %19, ptr %13, align 4, !tbaa !4
  %20 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN3gpu5leastIiEERKT_S3_S3_(ptr noundef nonnull align 4 dereferenceable(4) %11, ptr noundef nonnull align 4 dereferenceable(4) %13) #10
  %21 = load i32, ptr %20, align 4, !tbaa !4
  %22 = sext i32 %21 to i64
  %23 = getelementptr inbounds nuw %"struct.gpu::View", ptr %14, i32 0, i32 1
  %24 = load i64, ptr %23, align 8, !tbaa !56
  %25 = mul nsw i64 %22, %24
  %26 = load i32, ptr %12, align 4, !tbaa !4
  %27 = sext i32 %26 to i64
  %28 = add nsw i64 %25, %27
  %29 = getelementptr inbounds %"struct.gpu::Quantised", ptr %16, i64 %28
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #11
  ret ptr %29
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr hidden noundef i32 @_ZN3gpu5groupEv() #1 comdat {
  %1 = alloca i32, align 4, addrspace(5)
  %2 = addrspacecast ptr addrspace(5) %1 to ptr
  %3 = call i32 @llvm.amdgcn.workgroup.id.x()
  ret i32 %3
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p5(ptr addrspace(5) captures(none)) #3

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr hidden noundef nonnull align 4 dereferenceable(16) ptr @_ZN3gpu5ArrayINS0_IfLi4EEELi2EEixEi(ptr noundef nonnull align 4 dereferenceable(32) %0, i32 noundef %1) #1 comdat align 2 {
  %3 = alloca ptr, align 8, addrspace(5)
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca i32, align 4, addrspace(5)
  %6 = addrspacecast ptr addrspace(5) %3 to ptr
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  store ptr %0, ptr %7, align 8, !tbaa !42
  store i32 %1, ptr %8, align 4, !tbaa !4
  %9 = load ptr, ptr %7, align 8
  %10 = getelementptr inbounds nuw %"struct.gpu::Array", ptr %9, i32 0, i32 0
  %11 = load i32, ptr %8, align 4, !tbaa !4
  %12 = sext i32 %11 to i64
  %13 = getelementptr inbounds [2 x %"struct.gpu::Array.2"], ptr %10, i64 0, i64 %12
  ret ptr %13
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr hidden noundef nonnull align 4 dereferenceable(4) ptr @_ZN3gpu5ArrayIfLi4EEixEi(ptr noundef nonnull align 4 dereferenceable(16) %0, i32 noundef %1) #1 comdat align 2 {
  %3 = alloca ptr, align 8, addrspace(5)
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca i32, align 4, addrspace(5)
  %6 = addrspacecast ptr addrspace(5) %3 to ptr
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  store ptr %0, ptr %7, align 8, !tbaa !57
  store i32 %1, ptr %8, align 4, !tbaa !4
  %9 = load ptr, ptr %7, align 8
  %10 = getelementptr inbounds nuw %"struct.gpu::Array.2", ptr %9, i32 0, i32 0
  %11 = load i32, ptr %8, align 4, !tbaa !4
  %12 = sext i32 %11 to i64
  %13 = getelementptr inbounds [4 x float], ptr %10, i64 0, i64 %12
  ret ptr %13
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define internal void @_ZN3gpu6repeatILi8EZ18multiply_quantisedEUliE_EEvOT0_(ptr noundef nonnull align 8 dereferenceable(16) %0) #1 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = addrspacecast ptr addrspace(5) %2 to ptr
  store ptr %0, ptr %3, align 8, !tbaa !59
  %4 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZN3gpu6repeatILi7ERZ18multiply_quantisedEUliE_EEvOT0_(ptr noundef nonnull align 8 dereferenceable(16) %4) #10
  %5 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZZ18multiply_quantisedENKUliE_clEi(ptr noundef nonnull align 8 dereferenceable(16) %5, i32 noundef 7) #10
  ret void
}

; Function Attrs: convergent mustprogress norecurse nounwind
define protected amdgpu_kernel void @walk(ptr addrspace(1) noundef %0, float noundef %1, i32 noundef %2) #0 {
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca ptr, align 8, addrspace(5)
  %6 = alloca float, align 4, addrspace(5)
  %7 = alloca i32, align 4, addrspace(5)
  %8 = alloca %"struct.gpu::Generator", align 8, addrspace(5)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = alloca i32, align 4, addrspace(5)
  %11 = alloca %"struct.gpu::Complex", align 4, addrspace(5)
  %12 = alloca %"struct.gpu::Complex", align 4, addrspace(5)
  %13 = alloca %"struct.gpu::Complex", align 4, addrspace(5)
  %14 = alloca %"struct.gpu::Complex", align 4, addrspace(5)
  %15 = alloca %"struct.gpu::Complex", align 4, addrspace(5)
  %16 = alloca float, align 4, addrspace(5)
  %17 = alloca i32, align 4, addrspace(5)
  %18 = alloca i32, align 4, addrspace(5)
  %19 = alloca i32, align 4, addrspace(5)
  %20 = alloca i32, align 4, addrspace(5)
  %21 = addrspacecast ptr addrspace(5) %4 to ptr
  %22 = addrspacecast ptr addrspace(5) %5 to ptr
  %23 = addrspacecast ptr addrspace(5) %6 to ptr
  %24 = addrspacecast ptr addrspace(5) %7 to ptr
  %25 = addrspacecast ptr addrspace(5) %8 to ptr
  %26 = addrspacecast ptr addrspace(5) %9 to ptr
  %27 = addrspacecast ptr addrspace(5) %11 to ptr
  %28 = addrspacecast ptr addrspace(5) %12 to ptr
  %29 = addrspacecast ptr addrspace(5) %13 to ptr
  %30 = addrspacecast ptr addrspace(5) %14 to ptr
  %31 = addrspacecast ptr addrspace(5) %15 to ptr
  %32 = addrspacecast ptr addrspace(5) %16 to ptr
  %33 = addrspacecast ptr addrspace(5) %17 to ptr
  %34 = addrspacecast ptr addrspace(5) %18 to ptr
  %35 = addrspacecast ptr addrspace(5) %19 to ptr
  %36 = addrspacecast ptr addrspace(5) %20 to ptr
  store ptr addrspace(1) %0, ptr %21, align 8
  %37 = load ptr, ptr %21, align 8, !tbaa !61
  store ptr %37, ptr %22, align 8, !tbaa !61
  store float %1, ptr %23, align 4, !tbaa !34
  store i32 %2, ptr %24, align 4, !tbaa !4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #11
  %38 = getelementptr inbounds nuw %"struct.gpu::Generator", ptr %25, i32 0, i32 0
  %39 = call noundef i32 @_ZN3gpu5groupEv() #10
  %40 = zext i32 %39 to i64
  %41 = mul i64 %40, 256
  %42 = call noundef i32 @_ZN3gpu4itemEv() #10
  %43 = zext i32 %42 to i64
  %44 = add i64 %41, %43
  store i64 %44, ptr %38, align 8, !tbaa !62
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %9) #11
  store i32 0, ptr %26, align 4, !tbaa !4
  br label %45

45:                                               ; preds = %99, %3
  %46 = load i32, ptr %26, align 4, !tbaa !4
  %47 = load i32, ptr %24, align 4, !tbaa !4
  %48 = icmp slt i32 %46, %47
  br i1 %48, label %50, label %49

49:                                               ; preds = %45
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %9) #11
  br label %102

50:                                               ; preds = %45
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %11) #11
  call void @llvm.memset.p0.i64(ptr align 4 %27, i8 0, i64 8, i1 false)
  br label %51

51:                                               ; preds = %75, %50
  %52 = call contract noundef float @_ZN3gpu9GeneratorclEv(ptr noundef nonnull align 8 dereferenceable(8) %25) #10
  %53 = load float, ptr %23, align 4, !tbaa !34
  %54 = fcmp contract ogt float %52, %53
  br i1 %54, label %55, label %76

55:                                               ; preds = %51
  %56 = call contract noundef float @_ZN3gpu9GeneratorclEv(ptr noundef nonnull align 8 dereferenceable(8) %25) #10
  %57 = fmul contract float %56, 4.000000e+00
  %58 = fptosi float %57 to i32
  switch i32 %58, label %68 [
    i32 0, label %59
    i32 1, label %64
  ]

59:                                               ; preds = %55
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #11
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %13) #11
  %60 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %29, i32 0, i32 0
  %61 = call contract noundef float @_ZN3gpu9GeneratorclEv(ptr noundef nonnull align 8 dereferenceable(8) %25) #10
  store float %61, ptr %60, align 4, !tbaa !64
  %62 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %29, i32 0, i32 1
  store float 0.000000e+00, ptr %62, align 4, !tbaa !66
  %63 = call [2 x i32] @_ZNK3gpu7ComplexIfEplERKS1_(ptr noundef nonnull align 4 dereferenceable(8) %27, ptr noundef nonnull align 4 dereferenceable(8) %29) #10
  store [2 x i32] %63, ptr %28, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %27, ptr align 4 %28, i64 8, i1 false), !tbaa.struct !67
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %13) #11
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #11
  br label %75

64:                                               ; preds = %55
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %14) #11
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %15) #11
  %65 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %31, i32 0, i32 0
  store float 0x3FE3333340000000, ptr %65, align 4, !tbaa !64
  %66 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %31, i32 0, i32 1
  store float 0x3FE99999A0000000, ptr %66, align 4, !tbaa !66
  %67 = call [2 x i32] @_ZNK3gpu7ComplexIfEmlERKS1_(ptr noundef nonnull align 4 dereferenceable(8) %27, ptr noundef nonnull align 4 dereferenceable(8) %31) #10
  store [2 x i32] %67, ptr %30, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %27, ptr align 4 %30, i64 8, i1 false), !tbaa.struct !67
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %15) #11
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %14) #11
  br label %75

68:                                               ; preds = %55
  %69 = call contract noundef float @_ZN3gpu9GeneratorclEv(ptr noundef nonnull align 8 dereferenceable(8) %25) #10
  %70 = fadd contract float 1.000000e+00, %69
  %71 = fdiv contract float 1.000000e+00, %70
  %72 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %27, i32 0, i32 1
  %73 = load float, ptr %72, align 4, !tbaa !66
  %74 = fsub contract float %73, %71
  store float %74, ptr %72, align 4, !tbaa !66
  br label %75

75:                                               ; preds = %68, %64, %59
  br label %51, !llvm.loop !68

76:                                               ; preds = %51
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %16) #11
  %77 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %27, i32 0, i32 0
  %78 = load float, ptr %77, align 4, !tbaa !64
  %79 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %27, i32 0, i32 0
  %80 = load float, ptr %79, align 4, !tbaa !64
  %81 = fmul contract float %78, %80
  %82 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %27, i32 0, i32 1
  %83 = load float, ptr %82, align 4, !tbaa !66
  %84 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %27, i32 0, i32 1
  %85 = load float, ptr %84, align 4, !tbaa !66
  %86 = fmul contract float %83, %85
  %87 = fadd contract float %81, %86
  %88 = call contract float @llvm.sqrt.f32(float %87)
  store float %88, ptr %32, align 4, !tbaa !34
  %89 = load ptr, ptr %22, align 8, !tbaa !61
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %17) #11
  %90 = load float, ptr %32, align 4, !tbaa !34
  %91 = fptosi float %90 to i32
  store i32 %91, ptr %33, align 4, !tbaa !4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %18) #11
  store i32 63, ptr %34, align 4, !tbaa !4
  %92 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN3gpu5leastIiEERKT_S3_S3_(ptr noundef nonnull align 4 dereferenceable(4) %33, ptr noundef nonnull align 4 dereferenceable(4) %34) #10
  %93 = load i32, ptr %92, align 4, !tbaa !4
  %94 = sext i32 %93 to i64
  %95 = getelementptr inbounds i32, ptr %89, i64 %94
  store i32 1, ptr %35, align 4, !tbaa !4
  %96 = load i32, ptr %35, align 4
  %97 = atomicrmw add ptr %95, i32 %96 monotonic, align 4, !amdgpu.no.fine.grained.memory !26, !amdgpu.no.remote.memory !26
  store i32 %97, ptr %36, align 4
  %98 = load i32, ptr %36, align 4, !tbaa !4
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %18) #11
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %17) #11
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %16) #11
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %11) #11
  br label %99

99:                                               ; preds = %76
  %100 = load i32, ptr %26, align 4, !tbaa !4
  %101 = add nsw i32 %100, 1
  store i32 %101, ptr %26, align 4, !tbaa !4
  br label %45, !llvm.loop !69

102:                                              ; preds = %49
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #11
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr hidden noundef float @_ZN3gpu9GeneratorclEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #1 comdat align 2 {
  %2 = alloca float, align 4, addrspace(5)
  %3 = alloca ptr, align 8, addrspace(5)
  %4 = addrspacecast ptr addrspace(5) %2 to ptr
  %5 = addrspacecast ptr addrspace(5) %3 to ptr
  store ptr %0, ptr %5, align 8, !tbaa !70
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr inbounds nuw %"struct.gpu::Generator", ptr %6, i32 0, i32 0
  %8 = load i64, ptr %7, align 8, !tbaa !62
  %9 = mul i64 %8, 6364136223846793005
  %10 = add i64 %9, 1442695040888963407
  %11 = getelementptr inbounds nuw %"struct.gpu::Generator", ptr %6, i32 0, i32 0
  store i64 %10, ptr %11, align 8, !tbaa !62
  %12 = getelementptr inbounds nuw %"struct.gpu::Generator", ptr %6, i32 0, i32 0
  %13 = load i64, ptr %12, align 8, !tbaa !62
  %14 = lshr i64 %13, 40
  %15 = trunc i64 %14 to i32
  %16 = uitofp i32 %15 to float
  %17 = fdiv contract float %16, 0x4170000000000000
  ret float %17
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr hidden [2 x i32] @_ZNK3gpu7ComplexIfEplERKS1_(ptr noundef nonnull align 4 dereferenceable(8) %0, ptr noundef nonnull align 4 dereferenceable(8) %1) #1 comdat align 2 {
  %3 = alloca %"struct.gpu::Complex", align 4, addrspace(5)
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca ptr, align 8, addrspace(5)
  %6 = addrspacecast ptr addrspace(5) %3 to ptr
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  store ptr %0, ptr %7, align 8, !tbaa !72
  store ptr %1, ptr %8, align 8, !tbaa !72
  %9 = load ptr, ptr %7, align 8
  %10 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %6, i32 0, i32 0
  %11 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %9, i32 0, i32 0
  %12 = load float, ptr %11, align 4, !tbaa !64
  %13 = load ptr, ptr %8, align 8, !tbaa !72, !nonnull !26, !align !27
  %14 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %13, i32 0, i32 0
  %15 = load float, ptr %14, align 4, !tbaa !64
  %16 = fadd contract float %12, %15
  store float %16, ptr %10, align 4, !tbaa !64
  %17 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %6, i32 0, i32 1
  %18 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %9, i32 0, i32 1
  %19 = load float, ptr %18, align 4, !tbaa !66
  %20 = load ptr, ptr %8, align 8, !tbaa !72, !nonnull !26, !align !27
  %21 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %20, i32 0, i32 1
  %22 = load float, ptr %21, align 4, !tbaa !66
  %23 = fadd contract float %19, %22
  store float %23, ptr %17, align 4, !tbaa !66
  %24 = load [2 x i32], ptr %6, align 4
  ret [2 x i32] %24
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr hidden [2 x i32] @_ZNK3gpu7ComplexIfEmlERKS1_(ptr noundef nonnull align 4 dereferenceable(8) %0, ptr noundef nonnull align 4 dereferenceable(8) %1) #1 comdat align 2 {
  %3 = alloca %"struct.gpu::Complex", align 4, addrspace(5)
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca ptr, align 8, addrspace(5)
  %6 = addrspacecast ptr addrspace(5) %3 to ptr
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  store ptr %0, ptr %7, align 8, !tbaa !72
  store ptr %1, ptr %8, align 8, !tbaa !72
  %9 = load ptr, ptr %7, align 8
  %10 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %6, i32 0, i32 0
  %11 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %9, i32 0, i32 0
  %12 = load float, ptr %11, align 4, !tbaa !64
  %13 = load ptr, ptr %8, align 8, !tbaa !72, !nonnull !26, !align !27
  %14 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %13, i32 0, i32 0
  %15 = load float, ptr %14, align 4, !tbaa !64
  %16 = fmul contract float %12, %15
  %17 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %9, i32 0, i32 1
  %18 = load float, ptr %17, align 4, !tbaa !66
  %19 = load ptr, ptr %8, align 8, !tbaa !72, !nonnull !26, !align !27
  %20 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %19, i32 0, i32 1
  %21 = load float, ptr %20, align 4, !tbaa !66
  %22 = fmul contract float %18, %21
  %23 = fsub contract float %16, %22
  store float %23, ptr %10, align 4, !tbaa !64
  %24 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %6, i32 0, i32 1
  %25 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %9, i32 0, i32 0
  %26 = load float, ptr %25, align 4, !tbaa !64
  %27 = load ptr, ptr %8, align 8, !tbaa !72, !nonnull !26, !align !27
  %28 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %27, i32 0, i32 1
  %29 = load float, ptr %28, align 4, !tbaa !66
  %30 = fmul contract float %26, %29
  %31 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %9, i32 0, i32 1
  %32 = load float, ptr %31, align 4, !tbaa !66
  %33 = load ptr, ptr %8, align 8, !tbaa !72, !nonnull !26, !align !27
  %34 = getelementptr inbounds nuw %"struct.gpu::Complex", ptr %33, i32 0, i32 0
  %35 = load float, ptr %34, align 4, !tbaa !64
  %36 = fmul contract float %32, %35
  %37 = fadd contract float %30, %36
  store float %37, ptr %24, align 4, !tbaa !66
  %38 = load [2 x i32], ptr %6, align 4
  ret [2 x i32] %38
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #5

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr hidden noundef nonnull align 4 dereferenceable(4) ptr @_ZN3gpu5leastIiEERKT_S3_S3_(ptr noundef nonnull align 4 dereferenceable(4) %0, ptr noundef nonnull align 4 dereferenceable(4) %1) #1 comdat {
  %3 = alloca ptr, align 8, addrspace(5)
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca ptr, align 8, addrspace(5)
  %6 = addrspacecast ptr addrspace(5) %3 to ptr
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  store ptr %0, ptr %7, align 8, !tbaa !61
  store ptr %1, ptr %8, align 8, !tbaa !61
  %9 = load ptr, ptr %8, align 8, !tbaa !61, !nonnull !26, !align !27
  %10 = load i32, ptr %9, align 4, !tbaa !4
  %11 = load ptr, ptr %7, align 8, !tbaa !61, !nonnull !26, !align !27
  %12 = load i32, ptr %11, align 4, !tbaa !4
  %13 = icmp slt i32 %10, %12
  br i1 %13, label %14, label %16

14:                                               ; preds = %2
  %15 = load ptr, ptr %8, align 8, !tbaa !61, !nonnull !26, !align !27
  br label %18

16:                                               ; preds = %2
  %17 = load ptr, ptr %7, align 8, !tbaa !61, !nonnull !26, !align !27
  br label %18

18:                                               ; preds = %16, %14
  %19 = phi ptr [ %15, %14 ], [ %17, %16 ]
  ret ptr %19
}

; Function Attrs: convergent mustprogress norecurse nounwind
define protected amdgpu_kernel void @sum_in_waves(ptr addrspace(1) noundef %0) #0 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = alloca ptr, align 8, addrspace(5)
  %4 = alloca i32, align 4, addrspace(5)
  %5 = alloca float, align 4, addrspace(5)
  %6 = alloca i32, align 4, addrspace(5)
  %7 = alloca i32, align 4, addrspace(5)
  %8 = addrspacecast ptr addrspace(5) %2 to ptr
  %9 = addrspacecast ptr addrspace(5) %3 to ptr
  %10 = addrspacecast ptr addrspace(5) %4 to ptr
  %11 = addrspacecast ptr addrspace(5) %5 to ptr
  %12 = addrspacecast ptr addrspace(5) %6 to ptr
  store ptr addrspace(1) %0, ptr %8, align 8
  %13 = load ptr, ptr %8, align 8, !tbaa !74
  store ptr %13, ptr %9, align 8, !tbaa !74
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %4) #11
  %14 = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %15 = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %14)
  store i32 %15, ptr %10, align 4, !tbaa !4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %5) #11
  %16 = load ptr, ptr %9, align 8, !tbaa !74
  %17 = call noundef i32 @_ZN3gpu4itemEv() #10
  %18 = zext i32 %17 to i64
  %19 = getelementptr inbounds nuw float, ptr %16, i64 %18
  %20 = load float, ptr %19, align 4, !tbaa !34
  store float %20, ptr %11, align 4, !tbaa !34
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %6) #11
  store i32 16, ptr %12, align 4, !tbaa !4
  br label %21

21:                                               ; preds = %41, %1
  %22 = load i32, ptr %12, align 4, !tbaa !4
  %23 = icmp ne i32 %22, 0
  br i1 %23, label %25, label %24

24:                                               ; preds = %21
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %6) #11
  br label %44

25:                                               ; preds = %21
  %26 = load i32, ptr %10, align 4, !tbaa !4
  %27 = load i32, ptr %12, align 4, !tbaa !4
  %28 = xor i32 %26, %27
  %29 = icmp ult i32 %28, 64
  br i1 %29, label %30, label %34

30:                                               ; preds = %25
  %31 = load i32, ptr %10, align 4, !tbaa !4
  %32 = load i32, ptr %12, align 4, !tbaa !4
  %33 = xor i32 %31, %32
  br label %36

34:                                               ; preds = %25
  %35 = load i32, ptr %10, align 4, !tbaa !4
  br label %36

36:                                               ; preds = %34, %30
  %37 = phi i32 [ %33, %30 ], [ %35, %34 ]
  %38 = call contract noundef float @_ZN3gpu7shuffleIfEET_RKS1_j(ptr noundef nonnull align 4 dereferenceable(4) %11, i32 noundef %37) #10
  %39 = load float, ptr %11, align 4, !tbaa !34
  %40 = fadd contract float %39, %38
  store float %40, ptr %11, align 4, !tbaa !34
  br label %41

41:                                               ; preds = %36
  %42 = load i32, ptr %12, align 4, !tbaa !4
  %43 = udiv i32 %42, 2
  store i32 %43, ptr %12, align 4, !tbaa !4
  br label %21, !llvm.loop !76

44:                                               ; preds = %24
  %45 = load float, ptr %11, align 4, !tbaa !34
  %46 = call contract float asm "v_mul_f32 $0, 0.5, $1", "=v,v"(float %45) #12, !srcloc !77
  store float %46, ptr %11, align 4, !tbaa !34
  %47 = load float, ptr %11, align 4, !tbaa !34
  %48 = load ptr, ptr %9, align 8, !tbaa !74
  %49 = call noundef i32 @_ZN3gpu4itemEv() #10
  %50 = zext i32 %49 to i64
  %51 = getelementptr inbounds nuw float, ptr %48, i64 %50
  store float %47, ptr %51, align 4, !tbaa !34
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %5) #11
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %4) #11
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.mbcnt.hi(i32, i32) #6

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.mbcnt.lo(i32, i32) #6

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr hidden noundef float @_ZN3gpu7shuffleIfEET_RKS1_j(ptr noundef nonnull align 4 dereferenceable(4) %0, i32 noundef %1) #1 comdat {
  %3 = alloca float, align 4, addrspace(5)
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca i32, align 4, addrspace(5)
  %6 = alloca %"struct.gpu::Array.8", align 4, addrspace(5)
  %7 = alloca i32, align 4, addrspace(5)
  %8 = alloca i32, align 4, addrspace(5)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = addrspacecast ptr addrspace(5) %3 to ptr
  %11 = addrspacecast ptr addrspace(5) %4 to ptr
  %12 = addrspacecast ptr addrspace(5) %5 to ptr
  %13 = addrspacecast ptr addrspace(5) %6 to ptr
  %14 = addrspacecast ptr addrspace(5) %7 to ptr
  store ptr %0, ptr %11, align 8, !tbaa !74
  store i32 %1, ptr %12, align 4, !tbaa !4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %6) #11
  %15 = load ptr, ptr %11, align 8, !tbaa !74, !nonnull !26, !align !27
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %13, ptr align 4 %15, i64 4, i1 false)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #11
  store i32 0, ptr %14, align 4, !tbaa !4
  br label %16

16:                                               ; preds = %30, %2
  %17 = load i32, ptr %14, align 4, !tbaa !4
  %18 = zext i32 %17 to i64
  %19 = icmp ult i64 %18, 1
  br i1 %19, label %21, label %20

20:                                               ; preds = %16
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #11
  br label %33

21:                                               ; preds = %16
  %22 = load i32, ptr %12, align 4, !tbaa !4
  %23 = mul i32 4, %22
  %24 = load i32, ptr %14, align 4, !tbaa !4
  %25 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN3gpu5ArrayIiLi1EEixEi(ptr noundef nonnull align 4 dereferenceable(4) %13, i32 noundef %24) #10
  %26 = load i32, ptr %25, align 4, !tbaa !4
  %27 = call i32 @llvm.amdgcn.ds.bpermute(i32 %23, i32 %26)
  %28 = load i32, ptr %14, align 4, !tbaa !4
  %29 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN3gpu5ArrayIiLi1EEixEi(ptr noundef nonnull align 4 dereferenceable(4) %13, i32 noundef %28) #10
  store i32 %27, ptr %29, align 4, !tbaa !4
  br label %30

30:                                               ; preds = %21
  %31 = load i32, ptr %14, align 4, !tbaa !4
  %32 = add i32 %31, 1
  store i32 %32, ptr %14, align 4, !tbaa !4
  br label %16, !llvm.loop !78

33:                                               ; preds = %20
  %34 = load float, ptr %13, align 4, !tbaa !79
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %6) #11
  ret float %34
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #7

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #8

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #7

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr hidden noundef nonnull align 8 dereferenceable(16) ptr @_ZN3gpu5ArrayINS_7ComplexIdEELi4EEixEi(ptr noundef nonnull align 8 dereferenceable(64) %0, i32 noundef %1) #1 comdat align 2 {
  %3 = alloca ptr, align 8, addrspace(5)
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca i32, align 4, addrspace(5)
  %6 = addrspacecast ptr addrspace(5) %3 to ptr
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  store ptr %0, ptr %7, align 8, !tbaa !80
  store i32 %1, ptr %8, align 4, !tbaa !4
  %9 = load ptr, ptr %7, align 8
  %10 = getelementptr inbounds nuw %"struct.gpu::Array.5", ptr %9, i32 0, i32 0
  %11 = load i32, ptr %8, align 4, !tbaa !4
  %12 = sext i32 %11 to i64
  %13 = getelementptr inbounds [4 x %"struct.gpu::Complex.4"], ptr %10, i64 0, i64 %12
  ret ptr %13
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define internal void @_ZNK3gpu9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EclILi4EEEvRNS_5ArrayIS2_XT_EEE(ptr noundef nonnull align 8 dereferenceable(9) %0, ptr noundef nonnull align 8 dereferenceable(64) %1) #1 align 2 {
  %3 = alloca ptr, align 8, addrspace(5)
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca i32, align 4, addrspace(5)
  %6 = alloca i32, align 4, addrspace(5)
  %7 = alloca %"struct.gpu::Complex.4", align 8, addrspace(5)
  %8 = alloca %"struct.gpu::Complex.4", align 8, addrspace(5)
  %9 = alloca %"struct.gpu::Complex.4", align 8, addrspace(5)
  %10 = alloca %"struct.gpu::Complex.4", align 8, addrspace(5)
  %11 = alloca %"struct.gpu::Complex.4", align 8, addrspace(5)
  %12 = alloca i32, align 4, addrspace(5)
  %13 = alloca i32, align 4, addrspace(5)
  %14 = alloca %"struct.gpu::Complex.4", align 8, addrspace(5)
  %15 = alloca %class.anon.6, align 8, addrspace(5)
  %16 = addrspacecast ptr addrspace(5) %3 to ptr
  %17 = addrspacecast ptr addrspace(5) %4 to ptr
  %18 = addrspacecast ptr addrspace(5) %5 to ptr
  %19 = addrspacecast ptr addrspace(5) %7 to ptr
  %20 = addrspacecast ptr addrspace(5) %8 to ptr
  %21 = addrspacecast ptr addrspace(5) %9 to ptr
  %22 = addrspacecast ptr addrspace(5) %10 to ptr
  %23 = addrspacecast ptr addrspace(5) %11 to ptr
  %24 = addrspacecast ptr addrspace(5) %12 to ptr
  %25 = addrspacecast ptr addrspace(5) %14 to ptr
  %26 = addrspacecast ptr addrspace(5) %15 to ptr
  store ptr %0, ptr %16, align 8, !tbaa !82
  store ptr %1, ptr %17, align 8, !tbaa !80
  %27 = load ptr, ptr %16, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %5) #11
  store i32 1, ptr %18, align 4, !tbaa !4
  br label %28

28:                                               ; preds = %49, %2
  %29 = load i32, ptr %18, align 4, !tbaa !4
  %30 = icmp slt i32 %29, 4
  br i1 %30, label %32, label %31

31:                                               ; preds = %28
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %5) #11
  br label %52

32:                                               ; preds = %28
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #11
  %33 = getelementptr inbounds i8, ptr %27, i64 8
  %34 = load ptr, ptr %17, align 8, !tbaa !80, !nonnull !26, !align !60
  %35 = load i32, ptr %18, align 4, !tbaa !4
  %36 = sub nsw i32 %35, 1
  %37 = call noundef nonnull align 8 dereferenceable(16) ptr @_ZN3gpu5ArrayINS_7ComplexIdEELi4EEixEi(ptr noundef nonnull align 8 dereferenceable(64) %34, i32 noundef %36) #10
  %38 = load ptr, ptr %17, align 8, !tbaa !80, !nonnull !26, !align !60
  %39 = load i32, ptr %18, align 4, !tbaa !4
  %40 = call noundef nonnull align 8 dereferenceable(16) ptr @_ZN3gpu5ArrayINS_7ComplexIdEELi4EEixEi(ptr noundef nonnull align 8 dereferenceable(64) %38, i32 noundef %39) #10
  %41 = call %"struct.gpu::Complex.4" @_ZZ12scan_complexENKUlRKT_RKT0_E_clIN3gpu7ComplexIdEES9_EEDaS1_S4_(ptr noundef nonnull align 1 dereferenceable(1) %33, ptr noundef nonnull align 8 dereferenceable(16) %37, ptr noundef nonnull align 8 dereferenceable(16) %40) #10
  %42 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %19, i32 0, i32 0
  %43 = extractvalue %"struct.gpu::Complex.4" %41, 0
  store double %43, ptr %42, align 8
  %44 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %19, i32 0, i32 1
  %45 = extractvalue %"struct.gpu::Complex.4" %41, 1
  store double %45, ptr %44, align 8
  %46 = load ptr, ptr %17, align 8, !tbaa !80, !nonnull !26, !align !60
  %47 = load i32, ptr %18, align 4, !tbaa !4
  %48 = call noundef nonnull align 8 dereferenceable(16) ptr @_ZN3gpu5ArrayINS_7ComplexIdEELi4EEixEi(ptr noundef nonnull align 8 dereferenceable(64) %46, i32 noundef %47) #10
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %48, ptr align 8 %19, i64 16, i1 false), !tbaa.struct !13
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #11
  br label %49

49:                                               ; preds = %32
  %50 = load i32, ptr %18, align 4, !tbaa !4
  %51 = add nsw i32 %50, 1
  store i32 %51, ptr %18, align 4, !tbaa !4
  br label %28, !llvm.loop !84

52:                                               ; preds = %31
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #11
  %53 = load ptr, ptr %17, align 8, !tbaa !80, !nonnull !26, !align !60
  %54 = call noundef nonnull align 8 dereferenceable(16) ptr @_ZN3gpu5ArrayINS_7ComplexIdEELi4EEixEi(ptr noundef nonnull align 8 dereferenceable(64) %53, i32 noundef 3) #10
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %21, ptr align 8 %54, i64 16, i1 false), !tbaa.struct !13
  %55 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %21, i32 0, i32 0
  %56 = load double, ptr %55, align 8
  %57 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %21, i32 0, i32 1
  %58 = load double, ptr %57, align 8
  %59 = call %"struct.gpu::Complex.4" @_ZNK3gpu9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_E11within_waveES2_(ptr noundef nonnull align 8 dereferenceable(9) %27, double %56, double %58) #10
  %60 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %20, i32 0, i32 0
  %61 = extractvalue %"struct.gpu::Complex.4" %59, 0
  store double %61, ptr %60, align 8
  %62 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %20, i32 0, i32 1
  %63 = extractvalue %"struct.gpu::Complex.4" %59, 1
  store double %63, ptr %62, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %10) #11
  %64 = call noundef i32 @_ZN3gpu4itemEv() #10
  %65 = sub i32 %64, 1
  %66 = call %"struct.gpu::Complex.4" @_ZN3gpu7shuffleINS_7ComplexIdEEEET_RKS3_j(ptr noundef nonnull align 8 dereferenceable(16) %20, i32 noundef %65) #10
  %67 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %22, i32 0, i32 0
  %68 = extractvalue %"struct.gpu::Complex.4" %66, 0
  store double %68, ptr %67, align 8
  %69 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %22, i32 0, i32 1
  %70 = extractvalue %"struct.gpu::Complex.4" %66, 1
  store double %70, ptr %69, align 8
  %71 = call noundef i32 @_ZN3gpu4laneEv() #10
  %72 = icmp eq i32 %71, 31
  br i1 %72, label %73, label %81

73:                                               ; preds = %52
  %74 = getelementptr inbounds nuw %"struct.gpu::BlockScan", ptr %27, i32 0, i32 0
  %75 = load ptr, ptr %74, align 8, !tbaa !85, !nonnull !26, !align !60
  %76 = getelementptr inbounds nuw %"struct.gpu::BlockScan<gpu::Complex<double>, (lambda at templates.hip:127:23)>::Storage", ptr %75, i32 0, i32 0
  %77 = call noundef i32 @_ZN3gpu4itemEv() #10
  %78 = udiv i32 %77, 32
  %79 = zext i32 %78 to i64
  %80 = getelementptr inbounds nuw [8 x %"struct.gpu::Complex.4"], ptr %76, i64 0, i64 %79
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %80, ptr align 8 %20, i64 16, i1 false), !tbaa.struct !13
  br label %81

81:                                               ; preds = %73, %52
  call void @_ZN3gpu11synchroniseEv() #10
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %11) #11
  %82 = call noundef i32 @_ZN3gpu4laneEv() #10
  %83 = icmp ne i32 %82, 0
  br i1 %83, label %84, label %85

84:                                               ; preds = %81
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %23, ptr align 8 %22, i64 16, i1 false), !tbaa.struct !13
  br label %88

85:                                               ; preds = %81
  %86 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %23, i32 0, i32 0
  store double 0.000000e+00, ptr %86, align 8, !tbaa !16
  %87 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %23, i32 0, i32 1
  store double 0.000000e+00, ptr %87, align 8, !tbaa !18
  br label %88

88:                                               ; preds = %85, %84
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %22, ptr align 8 %23, i64 16, i1 false), !tbaa.struct !13
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %11) #11
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %12) #11
  store i32 0, ptr %24, align 4, !tbaa !4
  br label %89

89:                                               ; preds = %108, %88
  %90 = load i32, ptr %24, align 4, !tbaa !4
  %91 = call noundef i32 @_ZN3gpu4itemEv() #10
  %92 = udiv i32 %91, 32
  %93 = icmp ult i32 %90, %92
  br i1 %93, label %95, label %94

94:                                               ; preds = %89
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %12) #11
  br label %111

95:                                               ; preds = %89
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %14) #11
  %96 = getelementptr inbounds i8, ptr %27, i64 8
  %97 = getelementptr inbounds nuw %"struct.gpu::BlockScan", ptr %27, i32 0, i32 0
  %98 = load ptr, ptr %97, align 8, !tbaa !85, !nonnull !26, !align !60
  %99 = getelementptr inbounds nuw %"struct.gpu::BlockScan<gpu::Complex<double>, (lambda at templates.hip:127:23)>::Storage", ptr %98, i32 0, i32 0
  %100 = load i32, ptr %24, align 4, !tbaa !4
  %101 = zext i32 %100 to i64
  %102 = getelementptr inbounds nuw [8 x %"struct.gpu::Complex.4"], ptr %99, i64 0, i64 %101
  %103 = call %"struct.gpu::Complex.4" @_ZZ12scan_complexENKUlRKT_RKT0_E_clIN3gpu7ComplexIdEES9_EEDaS1_S4_(ptr noundef nonnull align 1 dereferenceable(1) %96, ptr noundef nonnull align 8 dereferenceable(16) %102, ptr noundef nonnull align 8 dereferenceable(16) %22) #10
  %104 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %25, i32 0, i32 0
  %105 = extractvalue %"struct.gpu::Complex.4" %103, 0
  store double %105, ptr %104, align 8
  %106 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %25, i32 0, i32 1
  %107 = extractvalue %"struct.gpu::Complex.4" %103, 1
  store double %107, ptr %106, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %22, ptr align 8 %25, i64 16, i1 false), !tbaa.struct !13
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %14) #11
  br label %108

108:                                              ; preds = %95
  %109 = load i32, ptr %24, align 4, !tbaa !4
  %110 = add i32 %109, 1
  store i32 %110, ptr %24, align 4, !tbaa !4
  br label %89, !llvm.loop !88

111:                                              ; preds = %94
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %15) #11
  %112 = getelementptr inbounds nuw %class.anon.6, ptr %26, i32 0, i32 0
  %113 = load ptr, ptr %17, align 8, !tbaa !80, !nonnull !26, !align !60
  store ptr %113, ptr %112, align 8, !tbaa !80
  %114 = getelementptr inbounds nuw %class.anon.6, ptr %26, i32 0, i32 1
  store ptr %27, ptr %114, align 8, !tbaa !89
  %115 = getelementptr inbounds nuw %class.anon.6, ptr %26, i32 0, i32 2
  store ptr %22, ptr %115, align 8, !tbaa !8
  call void @_ZN3gpu6repeatILi4EZNKS_9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EclILi4EEEvRNS_5ArrayIS3_XT_EEEEUliE_EEvOS7_(ptr noundef nonnull align 8 dereferenceable(24) %26) #10
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %15) #11
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %10) #11
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #11
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define internal %"struct.gpu::Complex.4" @_ZZ12scan_complexENKUlRKT_RKT0_E_clIN3gpu7ComplexIdEES9_EEDaS1_S4_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 8 dereferenceable(16) %1, ptr noundef nonnull align 8 dereferenceable(16) %2) #1 align 2 {
  %4 = alloca %"struct.gpu::Complex.4", align 8, addrspace(5)
  %5 = alloca ptr, align 8, addrspace(5)
  %6 = alloca ptr, align 8, addrspace(5)
  %7 = alloca ptr, align 8, addrspace(5)
  %8 = alloca %"struct.gpu::Complex.4", align 8, addrspace(5)
  %9 = addrspacecast ptr addrspace(5) %4 to ptr
  %10 = addrspacecast ptr addrspace(5) %5 to ptr
  %11 = addrspacecast ptr addrspace(5) %6 to ptr
  %12 = addrspacecast ptr addrspace(5) %7 to ptr
  %13 = addrspacecast ptr addrspace(5) %8 to ptr
  store ptr %0, ptr %10, align 8, !tbaa !59
  store ptr %1, ptr %11, align 8, !tbaa !8
  store ptr %2, ptr %12, align 8, !tbaa !8
  %14 = load ptr, ptr %10, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #11
  %15 = load ptr, ptr %11, align 8, !tbaa !8, !nonnull !26, !align !60
  %16 = load ptr, ptr %12, align 8, !tbaa !8, !nonnull !26, !align !60
  %17 = call %"struct.gpu::Complex.4" @_ZNK3gpu7ComplexIdEmlERKS1_(ptr noundef nonnull align 8 dereferenceable(16) %15, ptr noundef nonnull align 8 dereferenceable(16) %16) #10
  %18 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %13, i32 0, i32 0
  %19 = extractvalue %"struct.gpu::Complex.4" %17, 0
  store double %19, ptr %18, align 8
  %20 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %13, i32 0, i32 1
  %21 = extractvalue %"struct.gpu::Complex.4" %17, 1
  store double %21, ptr %20, align 8
  %22 = load ptr, ptr %12, align 8, !tbaa !8, !nonnull !26, !align !60
  %23 = call %"struct.gpu::Complex.4" @_ZNK3gpu7ComplexIdEplERKS1_(ptr noundef nonnull align 8 dereferenceable(16) %13, ptr noundef nonnull align 8 dereferenceable(16) %22) #10
  %24 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %9, i32 0, i32 0
  %25 = extractvalue %"struct.gpu::Complex.4" %23, 0
  store double %25, ptr %24, align 8
  %26 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %9, i32 0, i32 1
  %27 = extractvalue %"struct.gpu::Complex.4" %23, 1
  store double %27, ptr %26, align 8
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #11
  %28 = load %"struct.gpu::Complex.4", ptr %9, align 8
  ret %"struct.gpu::Complex.4" %28
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define internal %"struct.gpu::Complex.4" @_ZNK3gpu9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_E11within_waveES2_(ptr noundef nonnull align 8 dereferenceable(9) %0, double %1, double %2) #1 align 2 {
  %4 = alloca %"struct.gpu::Complex.4", align 8, addrspace(5)
  %5 = alloca %"struct.gpu::Complex.4", align 8, addrspace(5)
  %6 = alloca ptr, align 8, addrspace(5)
  %7 = alloca i32, align 4, addrspace(5)
  %8 = alloca i32, align 4, addrspace(5)
  %9 = alloca %"struct.gpu::Complex.4", align 8, addrspace(5)
  %10 = alloca %"struct.gpu::Complex.4", align 8, addrspace(5)
  %11 = addrspacecast ptr addrspace(5) %4 to ptr
  %12 = addrspacecast ptr addrspace(5) %5 to ptr
  %13 = addrspacecast ptr addrspace(5) %6 to ptr
  %14 = addrspacecast ptr addrspace(5) %7 to ptr
  %15 = addrspacecast ptr addrspace(5) %9 to ptr
  %16 = addrspacecast ptr addrspace(5) %10 to ptr
  %17 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %12, i32 0, i32 0
  store double %1, ptr %17, align 8
  %18 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %12, i32 0, i32 1
  store double %2, ptr %18, align 8
  store ptr %0, ptr %13, align 8, !tbaa !82
  %19 = load ptr, ptr %13, align 8
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #11
  store i32 1, ptr %14, align 4, !tbaa !4
  br label %20

20:                                               ; preds = %44, %3
  %21 = load i32, ptr %14, align 4, !tbaa !4
  %22 = icmp ult i32 %21, 32
  br i1 %22, label %24, label %23

23:                                               ; preds = %20
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #11
  br label %47

24:                                               ; preds = %20
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %9) #11
  %25 = call noundef i32 @_ZN3gpu4itemEv() #10
  %26 = load i32, ptr %14, align 4, !tbaa !4
  %27 = sub i32 %25, %26
  %28 = call %"struct.gpu::Complex.4" @_ZN3gpu7shuffleINS_7ComplexIdEEEET_RKS3_j(ptr noundef nonnull align 8 dereferenceable(16) %12, i32 noundef %27) #10
  %29 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %15, i32 0, i32 0
  %30 = extractvalue %"struct.gpu::Complex.4" %28, 0
  store double %30, ptr %29, align 8
  %31 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %15, i32 0, i32 1
  %32 = extractvalue %"struct.gpu::Complex.4" %28, 1
  store double %32, ptr %31, align 8
  %33 = call noundef i32 @_ZN3gpu4laneEv() #10
  %34 = load i32, ptr %14, align 4, !tbaa !4
  %35 = icmp uge i32 %33, %34
  br i1 %35, label %36, label %43

36:                                               ; preds = %24
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %10) #11
  %37 = getelementptr inbounds i8, ptr %19, i64 8
  %38 = call %"struct.gpu::Complex.4" @_ZZ12scan_complexENKUlRKT_RKT0_E_clIN3gpu7ComplexIdEES9_EEDaS1_S4_(ptr noundef nonnull align 1 dereferenceable(1) %37, ptr noundef nonnull align 8 dereferenceable(16) %15, ptr noundef nonnull align 8 dereferenceable(16) %12) #10
  %39 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %16, i32 0, i32 0
  %40 = extractvalue %"struct.gpu::Complex.4" %38, 0
  store double %40, ptr %39, align 8
  %41 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %16, i32 0, i32 1
  %42 = extractvalue %"struct.gpu::Complex.4" %38, 1
  store double %42, ptr %41, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %12, ptr align 8 %16, i64 16, i1 false), !tbaa.struct !13
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %10) #11
  br label %43

43:                                               ; preds = %36, %24
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %9) #11
  br label %44

44:                                               ; preds = %43
  %45 = load i32, ptr %14, align 4, !tbaa !4
  %46 = mul i32 %45, 2
  store i32 %46, ptr %14, align 4, !tbaa !4
  br label %20, !llvm.loop !91

47:                                               ; preds = %23
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %11, ptr align 8 %12, i64 16, i1 false), !tbaa.struct !13
  %48 = load %"struct.gpu::Complex.4", ptr %11, align 8
  ret %"struct.gpu::Complex.4" %48
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr hidden %"struct.gpu::Complex.4" @_ZN3gpu7shuffleINS_7ComplexIdEEEET_RKS3_j(ptr noundef nonnull align 8 dereferenceable(16) %0, i32 noundef %1) #1 comdat {
  %3 = alloca %"struct.gpu::Complex.4", align 8, addrspace(5)
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca i32, align 4, addrspace(5)
  %6 = alloca %"struct.gpu::Array.7", align 4, addrspace(5)
  %7 = alloca i32, align 4, addrspace(5)
  %8 = alloca i32, align 4, addrspace(5)
  %9 = alloca i32, align 4, addrspace(5)
  %10 = addrspacecast ptr addrspace(5) %3 to ptr
  %11 = addrspacecast ptr addrspace(5) %4 to ptr
  %12 = addrspacecast ptr addrspace(5) %5 to ptr
  %13 = addrspacecast ptr addrspace(5) %6 to ptr
  %14 = addrspacecast ptr addrspace(5) %7 to ptr
  store ptr %0, ptr %11, align 8, !tbaa !8
  store i32 %1, ptr %12, align 4, !tbaa !4
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %6) #11
  %15 = load ptr, ptr %11, align 8, !tbaa !8, !nonnull !26, !align !60
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %13, ptr align 8 %15, i64 16, i1 false)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %7) #11
  store i32 0, ptr %14, align 4, !tbaa !4
  br label %16

16:                                               ; preds = %30, %2
  %17 = load i32, ptr %14, align 4, !tbaa !4
  %18 = zext i32 %17 to i64
  %19 = icmp ult i64 %18, 4
  br i1 %19, label %21, label %20

20:                                               ; preds = %16
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %7) #11
  br label %33

21:                                               ; preds = %16
  %22 = load i32, ptr %12, align 4, !tbaa !4
  %23 = mul i32 4, %22
  %24 = load i32, ptr %14, align 4, !tbaa !4
  %25 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN3gpu5ArrayIiLi4EEixEi(ptr noundef nonnull align 4 dereferenceable(16) %13, i32 noundef %24) #10
  %26 = load i32, ptr %25, align 4, !tbaa !4
  %27 = call i32 @llvm.amdgcn.ds.bpermute(i32 %23, i32 %26)
  %28 = load i32, ptr %14, align 4, !tbaa !4
  %29 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN3gpu5ArrayIiLi4EEixEi(ptr noundef nonnull align 4 dereferenceable(16) %13, i32 noundef %28) #10
  store i32 %27, ptr %29, align 4, !tbaa !4
  br label %30

30:                                               ; preds = %21
  %31 = load i32, ptr %14, align 4, !tbaa !4
  %32 = add i32 %31, 1
  store i32 %32, ptr %14, align 4, !tbaa !4
  br label %16, !llvm.loop !92

33:                                               ; preds = %20
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %10, ptr align 4 %13, i64 16, i1 false)
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %6) #11
  %34 = load %"struct.gpu::Complex.4", ptr %10, align 8
  ret %"struct.gpu::Complex.4" %34
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr hidden noundef i32 @_ZN3gpu4laneEv() #1 comdat {
  %1 = alloca i32, align 4, addrspace(5)
  %2 = addrspacecast ptr addrspace(5) %1 to ptr
  %3 = call noundef i32 @_ZN3gpu4itemEv() #10
  %4 = urem i32 %3, 32
  ret i32 %4
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define internal void @_ZN3gpu6repeatILi4EZNKS_9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EclILi4EEEvRNS_5ArrayIS3_XT_EEEEUliE_EEvOS7_(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = addrspacecast ptr addrspace(5) %2 to ptr
  store ptr %0, ptr %3, align 8, !tbaa !59
  %4 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZN3gpu6repeatILi3ERZNKS_9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EclILi4EEEvRNS_5ArrayIS3_XT_EEEEUliE_EEvOS7_(ptr noundef nonnull align 8 dereferenceable(24) %4) #10
  %5 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZZNK3gpu9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EclILi4EEEvRNS_5ArrayIS2_XT_EEEENKUliE_clEi(ptr noundef nonnull align 8 dereferenceable(24) %5, i32 noundef 3) #10
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr hidden %"struct.gpu::Complex.4" @_ZNK3gpu7ComplexIdEmlERKS1_(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %1) #1 comdat align 2 {
  %3 = alloca %"struct.gpu::Complex.4", align 8, addrspace(5)
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca ptr, align 8, addrspace(5)
  %6 = addrspacecast ptr addrspace(5) %3 to ptr
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  store ptr %0, ptr %7, align 8, !tbaa !8
  store ptr %1, ptr %8, align 8, !tbaa !8
  %9 = load ptr, ptr %7, align 8
  %10 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %6, i32 0, i32 0
  %11 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %9, i32 0, i32 0
  %12 = load double, ptr %11, align 8, !tbaa !16
  %13 = load ptr, ptr %8, align 8, !tbaa !8, !nonnull !26, !align !60
  %14 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %13, i32 0, i32 0
  %15 = load double, ptr %14, align 8, !tbaa !16
  %16 = fmul contract double %12, %15
  %17 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %9, i32 0, i32 1
  %18 = load double, ptr %17, align 8, !tbaa !18
  %19 = load ptr, ptr %8, align 8, !tbaa !8, !nonnull !26, !align !60
  %20 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %19, i32 0, i32 1
  %21 = load double, ptr %20, align 8, !tbaa !18
  %22 = fmul contract double %18, %21
  %23 = fsub contract double %16, %22
  store double %23, ptr %10, align 8, !tbaa !16
  %24 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %6, i32 0, i32 1
  %25 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %9, i32 0, i32 0
  %26 = load double, ptr %25, align 8, !tbaa !16
  %27 = load ptr, ptr %8, align 8, !tbaa !8, !nonnull !26, !align !60
  %28 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %27, i32 0, i32 1
  %29 = load double, ptr %28, align 8, !tbaa !18
  %30 = fmul contract double %26, %29
  %31 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %9, i32 0, i32 1
  %32 = load double, ptr %31, align 8, !tbaa !18
  %33 = load ptr, ptr %8, align 8, !tbaa !8, !nonnull !26, !align !60
  %34 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %33, i32 0, i32 0
  %35 = load double, ptr %34, align 8, !tbaa !16
  %36 = fmul contract double %32, %35
  %37 = fadd contract double %30, %36
  store double %37, ptr %24, align 8, !tbaa !18
  %38 = load %"struct.gpu::Complex.4", ptr %6, align 8
  ret %"struct.gpu::Complex.4" %38
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr hidden %"struct.gpu::Complex.4" @_ZNK3gpu7ComplexIdEplERKS1_(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %1) #1 comdat align 2 {
  %3 = alloca %"struct.gpu::Complex.4", align 8, addrspace(5)
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca ptr, align 8, addrspace(5)
  %6 = addrspacecast ptr addrspace(5) %3 to ptr
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  store ptr %0, ptr %7, align 8, !tbaa !8
  store ptr %1, ptr %8, align 8, !tbaa !8
  %9 = load ptr, ptr %7, align 8
  %10 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %6, i32 0, i32 0
  %11 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %9, i32 0, i32 0
  %12 = load double, ptr %11, align 8, !tbaa !16
  %13 = load ptr, ptr %8, align 8, !tbaa !8, !nonnull !26, !align !60
  %14 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %13, i32 0, i32 0
  %15 = load double, ptr %14, align 8, !tbaa !16
  %16 = fadd contract double %12, %15
  store double %16, ptr %10, align 8, !tbaa !16
  %17 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %6, i32 0, i32 1
  %18 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %9, i32 0, i32 1
  %19 = load double, ptr %18, align 8, !tbaa !18
  %20 = load ptr, ptr %8, align 8, !tbaa !8, !nonnull !26, !align !60
  %21 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %20, i32 0, i32 1
  %22 = load double, ptr %21, align 8, !tbaa !18
  %23 = fadd contract double %19, %22
  store double %23, ptr %17, align 8, !tbaa !18
  %24 = load %"struct.gpu::Complex.4", ptr %6, align 8
  ret %"struct.gpu::Complex.4" %24
}

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.ds.bpermute(i32, i32) #9

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr hidden noundef nonnull align 4 dereferenceable(4) ptr @_ZN3gpu5ArrayIiLi4EEixEi(ptr noundef nonnull align 4 dereferenceable(16) %0, i32 noundef %1) #1 comdat align 2 {
  %3 = alloca ptr, align 8, addrspace(5)
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca i32, align 4, addrspace(5)
  %6 = addrspacecast ptr addrspace(5) %3 to ptr
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  store ptr %0, ptr %7, align 8, !tbaa !93
  store i32 %1, ptr %8, align 4, !tbaa !4
  %9 = load ptr, ptr %7, align 8
  %10 = getelementptr inbounds nuw %"struct.gpu::Array.7", ptr %9, i32 0, i32 0
  %11 = load i32, ptr %8, align 4, !tbaa !4
  %12 = sext i32 %11 to i64
  %13 = getelementptr inbounds [4 x i32], ptr %10, i64 0, i64 %12
  ret ptr %13
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define internal void @_ZN3gpu6repeatILi3ERZNKS_9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EclILi4EEEvRNS_5ArrayIS3_XT_EEEEUliE_EEvOS7_(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = addrspacecast ptr addrspace(5) %2 to ptr
  store ptr %0, ptr %3, align 8, !tbaa !59
  %4 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZN3gpu6repeatILi2ERZNKS_9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EclILi4EEEvRNS_5ArrayIS3_XT_EEEEUliE_EEvOS7_(ptr noundef nonnull align 8 dereferenceable(24) %4) #10
  %5 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZZNK3gpu9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EclILi4EEEvRNS_5ArrayIS2_XT_EEEENKUliE_clEi(ptr noundef nonnull align 8 dereferenceable(24) %5, i32 noundef 2) #10
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define internal void @_ZZNK3gpu9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EclILi4EEEvRNS_5ArrayIS2_XT_EEEENKUliE_clEi(ptr noundef nonnull align 8 dereferenceable(24) %0, i32 noundef %1) #1 align 2 {
  %3 = alloca ptr, align 8, addrspace(5)
  %4 = alloca i32, align 4, addrspace(5)
  %5 = alloca %"struct.gpu::Complex.4", align 8, addrspace(5)
  %6 = addrspacecast ptr addrspace(5) %3 to ptr
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  store ptr %0, ptr %6, align 8, !tbaa !59
  store i32 %1, ptr %7, align 4, !tbaa !4
  %9 = load ptr, ptr %6, align 8
  %10 = getelementptr inbounds nuw %class.anon.6, ptr %9, i32 0, i32 1
  %11 = load ptr, ptr %10, align 8, !tbaa !89
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %5) #11
  %12 = getelementptr inbounds i8, ptr %11, i64 8
  %13 = getelementptr inbounds nuw %class.anon.6, ptr %9, i32 0, i32 2
  %14 = load ptr, ptr %13, align 8, !tbaa !95, !nonnull !26, !align !60
  %15 = getelementptr inbounds nuw %class.anon.6, ptr %9, i32 0, i32 0
  %16 = load ptr, ptr %15, align 8, !tbaa !96, !nonnull !26, !align !60
  %17 = load i32, ptr %7, align 4, !tbaa !4
  %18 = call noundef nonnull align 8 dereferenceable(16) ptr @_ZN3gpu5ArrayINS_7ComplexIdEELi4EEixEi(ptr noundef nonnull align 8 dereferenceable(64) %16, i32 noundef %17) #10
  %19 = call %"struct.gpu::Complex.4" @_ZZ12scan_complexENKUlRKT_RKT0_E_clIN3gpu7ComplexIdEES9_EEDaS1_S4_(ptr noundef nonnull align 1 dereferenceable(1) %12, ptr noundef nonnull align 8 dereferenceable(16) %14, ptr noundef nonnull align 8 dereferenceable(16) %18) #10
  %20 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %8, i32 0, i32 0
  %21 = extractvalue %"struct.gpu::Complex.4" %19, 0
  store double %21, ptr %20, align 8
  %22 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr %8, i32 0, i32 1
  %23 = extractvalue %"struct.gpu::Complex.4" %19, 1
  store double %23, ptr %22, align 8
  %24 = getelementptr inbounds nuw %class.anon.6, ptr %9, i32 0, i32 0
  %25 = load ptr, ptr %24, align 8, !tbaa !96, !nonnull !26, !align !60
  %26 = load i32, ptr %7, align 4, !tbaa !4
  %27 = call noundef nonnull align 8 dereferenceable(16) ptr @_ZN3gpu5ArrayINS_7ComplexIdEELi4EEixEi(ptr noundef nonnull align 8 dereferenceable(64) %25, i32 noundef %26) #10
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %27, ptr align 8 %8, i64 16, i1 false), !tbaa.struct !13
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %5) #11
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define internal void @_ZN3gpu6repeatILi2ERZNKS_9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EclILi4EEEvRNS_5ArrayIS3_XT_EEEEUliE_EEvOS7_(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = addrspacecast ptr addrspace(5) %2 to ptr
  store ptr %0, ptr %3, align 8, !tbaa !59
  %4 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZN3gpu6repeatILi1ERZNKS_9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EclILi4EEEvRNS_5ArrayIS3_XT_EEEEUliE_EEvOS7_(ptr noundef nonnull align 8 dereferenceable(24) %4) #10
  %5 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZZNK3gpu9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EclILi4EEEvRNS_5ArrayIS2_XT_EEEENKUliE_clEi(ptr noundef nonnull align 8 dereferenceable(24) %5, i32 noundef 1) #10
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define internal void @_ZN3gpu6repeatILi1ERZNKS_9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EclILi4EEEvRNS_5ArrayIS3_XT_EEEEUliE_EEvOS7_(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = addrspacecast ptr addrspace(5) %2 to ptr
  store ptr %0, ptr %3, align 8, !tbaa !59
  %4 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZN3gpu6repeatILi0ERZNKS_9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EclILi4EEEvRNS_5ArrayIS3_XT_EEEEUliE_EEvOS7_(ptr noundef nonnull align 8 dereferenceable(24) %4) #10
  %5 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZZNK3gpu9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EclILi4EEEvRNS_5ArrayIS2_XT_EEEENKUliE_clEi(ptr noundef nonnull align 8 dereferenceable(24) %5, i32 noundef 0) #10
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define internal void @_ZN3gpu6repeatILi0ERZNKS_9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EclILi4EEEvRNS_5ArrayIS3_XT_EEEEUliE_EEvOS7_(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = addrspacecast ptr addrspace(5) %2 to ptr
  store ptr %0, ptr %3, align 8, !tbaa !59
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define internal void @_ZN3gpu6repeatILi7ERZ18multiply_quantisedEUliE_EEvOT0_(ptr noundef nonnull align 8 dereferenceable(16) %0) #1 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = addrspacecast ptr addrspace(5) %2 to ptr
  store ptr %0, ptr %3, align 8, !tbaa !59
  %4 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZN3gpu6repeatILi6ERZ18multiply_quantisedEUliE_EEvOT0_(ptr noundef nonnull align 8 dereferenceable(16) %4) #10
  %5 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZZ18multiply_quantisedENKUliE_clEi(ptr noundef nonnull align 8 dereferenceable(16) %5, i32 noundef 6) #10
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define internal void @_ZZ18multiply_quantisedENKUliE_clEi(ptr noundef nonnull align 8 dereferenceable(16) %0, i32 noundef %1) #1 align 2 {
  %3 = alloca ptr, align 8, addrspace(5)
  %4 = alloca i32, align 4, addrspace(5)
  %5 = addrspacecast ptr addrspace(5) %3 to ptr
  %6 = addrspacecast ptr addrspace(5) %4 to ptr
  store ptr %0, ptr %5, align 8, !tbaa !59
  store i32 %1, ptr %6, align 4, !tbaa !4
  %7 = load ptr, ptr %5, align 8
  %8 = getelementptr inbounds nuw %class.anon.3, ptr %7, i32 0, i32 1
  %9 = load ptr, ptr %8, align 8, !tbaa !97, !nonnull !26, !align !27
  %10 = load i32, ptr %6, align 4, !tbaa !4
  %11 = sdiv i32 %10, 4
  %12 = call noundef nonnull align 4 dereferenceable(16) ptr @_ZN3gpu5ArrayINS0_IfLi4EEELi2EEixEi(ptr noundef nonnull align 4 dereferenceable(32) %9, i32 noundef %11) #10
  %13 = load i32, ptr %6, align 4, !tbaa !4
  %14 = srem i32 %13, 4
  %15 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN3gpu5ArrayIfLi4EEixEi(ptr noundef nonnull align 4 dereferenceable(16) %12, i32 noundef %14) #10
  %16 = load float, ptr %15, align 4, !tbaa !34
  %17 = getelementptr inbounds nuw %class.anon.3, ptr %7, i32 0, i32 0
  %18 = load ptr, ptr %17, align 8, !tbaa !99, !nonnull !26, !align !60
  %19 = call noundef i32 @_ZN3gpu5groupEv() #10
  %20 = mul i32 %19, 256
  %21 = call noundef i32 @_ZN3gpu4itemEv() #10
  %22 = add i32 %20, %21
  %23 = load i32, ptr %6, align 4, !tbaa !4
  %24 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZNK3gpu4ViewIfE2atEii(ptr noundef nonnull align 8 dereferenceable(24) %18, i32 noundef %22, i32 noundef %23) #10
  store float %16, ptr %24, align 4, !tbaa !34
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define internal void @_ZN3gpu6repeatILi6ERZ18multiply_quantisedEUliE_EEvOT0_(ptr noundef nonnull align 8 dereferenceable(16) %0) #1 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = addrspacecast ptr addrspace(5) %2 to ptr
  store ptr %0, ptr %3, align 8, !tbaa !59
  %4 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZN3gpu6repeatILi5ERZ18multiply_quantisedEUliE_EEvOT0_(ptr noundef nonnull align 8 dereferenceable(16) %4) #10
  %5 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZZ18multiply_quantisedENKUliE_clEi(ptr noundef nonnull align 8 dereferenceable(16) %5, i32 noundef 5) #10
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define internal void @_ZN3gpu6repeatILi5ERZ18multiply_quantisedEUliE_EEvOT0_(ptr noundef nonnull align 8 dereferenceable(16) %0) #1 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = addrspacecast ptr addrspace(5) %2 to ptr
  store ptr %0, ptr %3, align 8, !tbaa !59
  %4 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZN3gpu6repeatILi4ERZ18multiply_quantisedEUliE_EEvOT0_(ptr noundef nonnull align 8 dereferenceable(16) %4) #10
  %5 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZZ18multiply_quantisedENKUliE_clEi(ptr noundef nonnull align 8 dereferenceable(16) %5, i32 noundef 4) #10
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define internal void @_ZN3gpu6repeatILi4ERZ18multiply_quantisedEUliE_EEvOT0_(ptr noundef nonnull align 8 dereferenceable(16) %0) #1 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = addrspacecast ptr addrspace(5) %2 to ptr
  store ptr %0, ptr %3, align 8, !tbaa !59
  %4 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZN3gpu6repeatILi3ERZ18multiply_quantisedEUliE_EEvOT0_(ptr noundef nonnull align 8 dereferenceable(16) %4) #10
  %5 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZZ18multiply_quantisedENKUliE_clEi(ptr noundef nonnull align 8 dereferenceable(16) %5, i32 noundef 3) #10
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define internal void @_ZN3gpu6repeatILi3ERZ18multiply_quantisedEUliE_EEvOT0_(ptr noundef nonnull align 8 dereferenceable(16) %0) #1 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = addrspacecast ptr addrspace(5) %2 to ptr
  store ptr %0, ptr %3, align 8, !tbaa !59
  %4 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZN3gpu6repeatILi2ERZ18multiply_quantisedEUliE_EEvOT0_(ptr noundef nonnull align 8 dereferenceable(16) %4) #10
  %5 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZZ18multiply_quantisedENKUliE_clEi(ptr noundef nonnull align 8 dereferenceable(16) %5, i32 noundef 2) #10
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define internal void @_ZN3gpu6repeatILi2ERZ18multiply_quantisedEUliE_EEvOT0_(ptr noundef nonnull align 8 dereferenceable(16) %0) #1 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = addrspacecast ptr addrspace(5) %2 to ptr
  store ptr %0, ptr %3, align 8, !tbaa !59
  %4 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZN3gpu6repeatILi1ERZ18multiply_quantisedEUliE_EEvOT0_(ptr noundef nonnull align 8 dereferenceable(16) %4) #10
  %5 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZZ18multiply_quantisedENKUliE_clEi(ptr noundef nonnull align 8 dereferenceable(16) %5, i32 noundef 1) #10
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define internal void @_ZN3gpu6repeatILi1ERZ18multiply_quantisedEUliE_EEvOT0_(ptr noundef nonnull align 8 dereferenceable(16) %0) #1 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = addrspacecast ptr addrspace(5) %2 to ptr
  store ptr %0, ptr %3, align 8, !tbaa !59
  %4 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZN3gpu6repeatILi0ERZ18multiply_quantisedEUliE_EEvOT0_(ptr noundef nonnull align 8 dereferenceable(16) %4) #10
  %5 = load ptr, ptr %3, align 8, !tbaa !59, !nonnull !26, !align !60
  call void @_ZZ18multiply_quantisedENKUliE_clEi(ptr noundef nonnull align 8 dereferenceable(16) %5, i32 noundef 0) #10
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define internal void @_ZN3gpu6repeatILi0ERZ18multiply_quantisedEUliE_EEvOT0_(ptr noundef nonnull align 8 dereferenceable(16) %0) #1 {
  %2 = alloca ptr, align 8, addrspace(5)
  %3 = addrspacecast ptr addrspace(5) %2 to ptr
  store ptr %0, ptr %3, align 8, !tbaa !59
  ret void
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr hidden noundef nonnull align 4 dereferenceable(4) ptr @_ZNK3gpu4ViewIfE2atEii(ptr noundef nonnull align 8 dereferenceable(24) %0, i32 noundef %1, i32 noundef %2) #1 comdat align 2 {
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca ptr, align 8, addrspace(5)
  %6 = alloca i32, align 4, addrspace(5)
  %7 = alloca i32, align 4, addrspace(5)
  %8 = alloca i32, align 4, addrspace(5)
  %9 = addrspacecast ptr addrspace(5) %4 to ptr
  %10 = addrspacecast ptr addrspace(5) %5 to ptr
  %11 = addrspacecast ptr addrspace(5) %6 to ptr
  %12 = addrspacecast ptr addrspace(5) %7 to ptr
  %13 = addrspacecast ptr addrspace(5) %8 to ptr
  store ptr %0, ptr %10, align 8, !tbaa !40
  store i32 %1, ptr %11, align 4, !tbaa !4
  store i32 %2, ptr %12, align 4, !tbaa !4
  %14 = load ptr, ptr %10, align 8
  %15 = getelementptr inbounds nuw %"struct.gpu::View.1", ptr %14, i32 0, i32 0
  %16 = load ptr, ptr %15, align 8, !tbaa !100
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %8) #11
  %17 = getelementptr inbounds nuw %"struct.gpu::View.1", ptr %14, i32 0, i32 2
  %18 = load i32, ptr %17, align 8, !tbaa !102
  %19 = sub nsw i32 %18, 1
  store i32 %19, ptr %13, align 4, !tbaa !4
  %20 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZN3gpu5leastIiEERKT_S3_S3_(ptr noundef nonnull align 4 dereferenceable(4) %11, ptr noundef nonnull align 4 dereferenceable(4) %13) #10
  %21 = load i32, ptr %20, align 4, !tbaa !4
  %22 = sext i32 %21 to i64
  %23 = getelementptr inbounds nuw %"struct.gpu::View.1", ptr %14, i32 0, i32 1
  %24 = load i64, ptr %23, align 8, !tbaa !103
  %25 = mul nsw i64 %22, %24
  %26 = load i32, ptr %12, align 4, !tbaa !4
  %27 = sext i32 %26 to i64
  %28 = add nsw i64 %25, %27
  %29 = getelementptr inbounds float, ptr %16, i64 %28
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %8) #11
  ret ptr %29
}

; Function Attrs: convergent inlinehint mustprogress nounwind
define linkonce_odr hidden noundef nonnull align 4 dereferenceable(4) ptr @_ZN3gpu5ArrayIiLi1EEixEi(ptr noundef nonnull align 4 dereferenceable(4) %0, i32 noundef %1) #1 comdat align 2 {
  %3 = alloca ptr, align 8, addrspace(5)
  %4 = alloca ptr, align 8, addrspace(5)
  %5 = alloca i32, align 4, addrspace(5)
  %6 = addrspacecast ptr addrspace(5) %3 to ptr
  %7 = addrspacecast ptr addrspace(5) %4 to ptr
  %8 = addrspacecast ptr addrspace(5) %5 to ptr
  store ptr %0, ptr %7, align 8, !tbaa !104
  store i32 %1, ptr %8, align 4, !tbaa !4
  %9 = load ptr, ptr %7, align 8
  %10 = getelementptr inbounds nuw %"struct.gpu::Array.8", ptr %9, i32 0, i32 0
  %11 = load i32, ptr %8, align 4, !tbaa !4
  %12 = sext i32 %11 to i64
  %13 = getelementptr inbounds [1 x i32], ptr %10, i64 0, i64 %12
  ret ptr %13
}

attributes #0 = { convergent mustprogress norecurse nounwind "amdgpu-flat-work-group-size"="1,256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { convergent inlinehint mustprogress nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { convergent nocallback nofree nounwind willreturn }
attributes #9 = { convergent nocallback nofree nounwind willreturn memory(none) }
attributes #10 = { convergent nounwind }
attributes #11 = { nounwind }
attributes #12 = { convergent nounwind memory(none) }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"amdgpu_printf_kind", !"hostcall"}
!2 = !{i32 1, !"wchar_size", i32 4}
!3 = !{i32 8, !"PIC Level", i32 2}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!9, !9, i64 0}
!9 = !{!"p1 _ZTSN3gpu7ComplexIdEE", !10, i64 0}
!10 = !{!"any pointer", !6, i64 0}
!11 = !{!12, !12, i64 0}
!12 = !{!"long", !6, i64 0}
!13 = !{i64 0, i64 8, !14, i64 8, i64 8, !14}
!14 = !{!15, !15, i64 0}
!15 = !{!"double", !6, i64 0}
!16 = !{!17, !15, i64 0}
!17 = !{!"_ZTSN3gpu7ComplexIdEE", !15, i64 0, !15, i64 8}
!18 = !{!17, !15, i64 8}
!19 = distinct !{!19, !20}
!20 = !{!"llvm.loop.mustprogress"}
!21 = !{!22, !22, i64 0}
!22 = !{!"p1 _ZTSN3gpu9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_E7StorageE", !10, i64 0}
!23 = distinct !{!23, !20}
!24 = !{!25, !25, i64 0}
!25 = !{!"p1 _ZTSN3gpu9QuantisedE", !10, i64 0}
!26 = !{}
!27 = !{i64 4}
!28 = distinct !{!28, !20}
!29 = !{!30, !31, i64 0}
!30 = !{!"_ZTSN3gpu9QuantisedE", !31, i64 0, !32, i64 2, !6, i64 4}
!31 = !{!"_Float16", !6, i64 0}
!32 = !{!"short", !6, i64 0}
!33 = !{!30, !32, i64 2}
!34 = !{!35, !35, i64 0}
!35 = !{!"float", !6, i64 0}
!36 = distinct !{!36, !20, !37}
!37 = !{!"llvm.loop.unroll.enable"}
!38 = distinct !{!38, !20, !37}
!39 = distinct !{!39, !20}
!40 = !{!41, !41, i64 0}
!41 = !{!"p1 _ZTSN3gpu4ViewIfEE", !10, i64 0}
!42 = !{!43, !43, i64 0}
!43 = !{!"p1 _ZTSN3gpu5ArrayINS0_IfLi4EEELi2EEE", !10, i64 0}
!44 = !{!45, !45, i64 0}
!45 = !{!"p1 _ZTSN3gpu4ViewIKiEE", !10, i64 0}
!46 = !{!47, !48, i64 0}
!47 = !{!"_ZTSN3gpu4ViewIKiEE", !48, i64 0, !12, i64 8, !5, i64 16}
!48 = !{!"p1 int", !10, i64 0}
!49 = !{!47, !5, i64 16}
!50 = !{!47, !12, i64 8}
!51 = !{!52, !52, i64 0}
!52 = !{!"p1 _ZTSN3gpu4ViewIKNS_9QuantisedEEE", !10, i64 0}
!53 = !{!54, !25, i64 0}
!54 = !{!"_ZTSN3gpu4ViewIKNS_9QuantisedEEE", !25, i64 0, !12, i64 8, !5, i64 16}
!55 = !{!54, !5, i64 16}
!56 = !{!54, !12, i64 8}
!57 = !{!58, !58, i64 0}
!58 = !{!"p1 _ZTSN3gpu5ArrayIfLi4EEE", !10, i64 0}
!59 = !{!10, !10, i64 0}
!60 = !{i64 8}
!61 = !{!48, !48, i64 0}
!62 = !{!63, !12, i64 0}
!63 = !{!"_ZTSN3gpu9GeneratorE", !12, i64 0}
!64 = !{!65, !35, i64 0}
!65 = !{!"_ZTSN3gpu7ComplexIfEE", !35, i64 0, !35, i64 4}
!66 = !{!65, !35, i64 4}
!67 = !{i64 0, i64 4, !34, i64 4, i64 4, !34}
!68 = distinct !{!68, !20}
!69 = distinct !{!69, !20}
!70 = !{!71, !71, i64 0}
!71 = !{!"p1 _ZTSN3gpu9GeneratorE", !10, i64 0}
!72 = !{!73, !73, i64 0}
!73 = !{!"p1 _ZTSN3gpu7ComplexIfEE", !10, i64 0}
!74 = !{!75, !75, i64 0}
!75 = !{!"p1 float", !10, i64 0}
!76 = distinct !{!76, !20}
!77 = !{i64 6211}
!78 = distinct !{!78, !20, !37}
!79 = !{!6, !6, i64 0}
!80 = !{!81, !81, i64 0}
!81 = !{!"p1 _ZTSN3gpu5ArrayINS_7ComplexIdEELi4EEE", !10, i64 0}
!82 = !{!83, !83, i64 0}
!83 = !{!"p1 _ZTSN3gpu9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EE", !10, i64 0}
!84 = distinct !{!84, !20}
!85 = !{!86, !22, i64 0}
!86 = !{!"_ZTSN3gpu9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EE", !22, i64 0, !87, i64 8}
!87 = !{!"_ZTSZ12scan_complexEUlRKT_RKT0_E_"}
!88 = distinct !{!88, !20}
!89 = !{!90, !83, i64 8}
!90 = !{!"_ZTSZNK3gpu9BlockScanINS_7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EclILi4EEEvRNS_5ArrayIS2_XT_EEEEUliE_", !81, i64 0, !83, i64 8, !9, i64 16}
!91 = distinct !{!91, !20}
!92 = distinct !{!92, !20, !37}
!93 = !{!94, !94, i64 0}
!94 = !{!"p1 _ZTSN3gpu5ArrayIiLi4EEE", !10, i64 0}
!95 = !{!90, !9, i64 16}
!96 = !{!90, !81, i64 0}
!97 = !{!98, !43, i64 8}
!98 = !{!"_ZTSZ18multiply_quantisedEUliE_", !41, i64 0, !43, i64 8}
!99 = !{!98, !41, i64 0}
!100 = !{!101, !75, i64 0}
!101 = !{!"_ZTSN3gpu4ViewIfEE", !75, i64 0, !12, i64 8, !5, i64 16}
!102 = !{!101, !5, i64 16}
!103 = !{!101, !12, i64 8}
!104 = !{!105, !105, i64 0}
!105 = !{!"p1 _ZTSN3gpu5ArrayIiLi1EEE", !10, i64 0}

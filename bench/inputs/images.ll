source_filename = "images.cl"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@histogram.counts = internal addrspace(3) global [256 x i32] undef, align 4

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected amdgpu_kernel void @to_rgb(ptr addrspace(1) noundef writeonly align 1 captures(none) %0, ptr addrspace(1) noundef readonly align 1 captures(none) %1, i32 noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 {
  %6 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %7 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %8 = getelementptr inbounds nuw i8, ptr addrspace(4) %7, i64 12
  %9 = load i16, ptr addrspace(4) %8, align 4, !range !8, !invariant.load !9, !noundef !9
  %10 = zext nneg i16 %9 to i32
  %11 = mul nsw i32 %6, %10
  %12 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %13 = add nsw i32 %11, %12
  %14 = tail call i32 @llvm.amdgcn.workgroup.id.y()
  %15 = getelementptr inbounds nuw i8, ptr addrspace(4) %7, i64 14
  %16 = load i16, ptr addrspace(4) %15, align 2, !range !8, !invariant.load !9, !noundef !9
  %17 = zext nneg i16 %16 to i32
  %18 = mul nsw i32 %14, %17
  %19 = tail call i32 @llvm.amdgcn.workitem.id.y()
  %20 = add nsw i32 %18, %19
  %21 = icmp slt i32 %13, %3
  %22 = icmp slt i32 %20, %4
  %23 = select i1 %21, i1 %22, i1 false
  br i1 %23, label %24, label %161

24:                                               ; preds = %5
  %25 = shl nsw i32 %4, 1
  %26 = add nsw i32 %20, %25
  %27 = mul nsw i32 %26, %2
  %28 = sext i32 %27 to i64
  %29 = getelementptr inbounds i8, ptr addrspace(1) %1, i64 %28
  %30 = shl nsw i32 %13, 1
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds i8, ptr addrspace(1) %29, i64 %31
  %33 = load i8, ptr addrspace(1) %32, align 1, !amdgpu.noclobber !9
  %34 = uitofp i8 %33 to float
  %35 = fadd reassoc nnan ninf nsz arcp afn float %34, -1.280000e+02
  %36 = getelementptr inbounds nuw i8, ptr addrspace(1) %32, i64 1
  %37 = load i8, ptr addrspace(1) %36, align 1, !amdgpu.noclobber !9
  %38 = uitofp i8 %37 to float
  %39 = fadd reassoc nnan ninf nsz arcp afn float %38, -1.280000e+02
  %40 = shl nsw i32 %20, 1
  %41 = mul nsw i32 %40, %2
  %42 = add i32 %30, %41
  %43 = sext i32 %42 to i64
  %44 = getelementptr inbounds i8, ptr addrspace(1) %1, i64 %43
  %45 = load i8, ptr addrspace(1) %44, align 1
  %46 = uitofp i8 %45 to float
  %47 = fadd reassoc nnan ninf nsz arcp afn float %46, -1.600000e+01
  %48 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %47, float 0.000000e+00)
  %49 = fmul reassoc nnan ninf nsz arcp afn float %48, 0x3FF29FBE80000000
  %50 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %39, float 0x3FF9893740000000, float %49)
  %51 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %50)
  %52 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %51, float 0.000000e+00)
  %53 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %52, float 2.550000e+02)
  %54 = fptoui float %53 to i8
  %55 = mul nsw i32 %42, 3
  %56 = sext i32 %55 to i64
  %57 = getelementptr inbounds i8, ptr addrspace(1) %0, i64 %56
  store i8 %54, ptr addrspace(1) %57, align 1
  %58 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %39, float 0xBFEA0418A0000000, float %49)
  %59 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %35, float 0xBFD90624E0000000, float %58)
  %60 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %59)
  %61 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %60, float 0.000000e+00)
  %62 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %61, float 2.550000e+02)
  %63 = fptoui float %62 to i8
  %64 = getelementptr i8, ptr addrspace(1) %57, i64 1
  store i8 %63, ptr addrspace(1) %64, align 1
  %65 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %35, float 0x400024DD20000000, float %49)
  %66 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %65)
  %67 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %66, float 0.000000e+00)
  %68 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %67, float 2.550000e+02)
  %69 = fptoui float %68 to i8
  %70 = getelementptr i8, ptr addrspace(1) %57, i64 2
  store i8 %69, ptr addrspace(1) %70, align 1
  %71 = or disjoint i32 %30, 1
  %72 = add i32 %71, %41
  %73 = sext i32 %72 to i64
  %74 = getelementptr inbounds i8, ptr addrspace(1) %1, i64 %73
  %75 = load i8, ptr addrspace(1) %74, align 1
  %76 = uitofp i8 %75 to float
  %77 = fadd reassoc nnan ninf nsz arcp afn float %76, -1.600000e+01
  %78 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %77, float 0.000000e+00)
  %79 = fmul reassoc nnan ninf nsz arcp afn float %78, 0x3FF29FBE80000000
  %80 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %39, float 0x3FF9893740000000, float %79)
  %81 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %80)
  %82 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %81, float 0.000000e+00)
  %83 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %82, float 2.550000e+02)
  %84 = fptoui float %83 to i8
  %85 = mul nsw i32 %72, 3
  %86 = sext i32 %85 to i64
  %87 = getelementptr inbounds i8, ptr addrspace(1) %0, i64 %86
  store i8 %84, ptr addrspace(1) %87, align 1
  %88 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %39, float 0xBFEA0418A0000000, float %79)
  %89 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %35, float 0xBFD90624E0000000, float %88)
  %90 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %89)
  %91 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %90, float 0.000000e+00)
  %92 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %91, float 2.550000e+02)
  %93 = fptoui float %92 to i8
  %94 = getelementptr i8, ptr addrspace(1) %87, i64 1
  store i8 %93, ptr addrspace(1) %94, align 1
  %95 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %35, float 0x400024DD20000000, float %79)
  %96 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %95)
  %97 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %96, float 0.000000e+00)
  %98 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %97, float 2.550000e+02)
  %99 = fptoui float %98 to i8
  %100 = getelementptr i8, ptr addrspace(1) %87, i64 2
  store i8 %99, ptr addrspace(1) %100, align 1
  %101 = or disjoint i32 %40, 1
  %102 = mul nsw i32 %101, %2
  %103 = add i32 %30, %102
  %104 = sext i32 %103 to i64
  %105 = getelementptr inbounds i8, ptr addrspace(1) %1, i64 %104
  %106 = load i8, ptr addrspace(1) %105, align 1
  %107 = uitofp i8 %106 to float
  %108 = fadd reassoc nnan ninf nsz arcp afn float %107, -1.600000e+01
  %109 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %108, float 0.000000e+00)
  %110 = fmul reassoc nnan ninf nsz arcp afn float %109, 0x3FF29FBE80000000
  %111 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %39, float 0x3FF9893740000000, float %110)
  %112 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %111)
  %113 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %112, float 0.000000e+00)
  %114 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %113, float 2.550000e+02)
  %115 = fptoui float %114 to i8
  %116 = mul nsw i32 %103, 3
  %117 = sext i32 %116 to i64
  %118 = getelementptr inbounds i8, ptr addrspace(1) %0, i64 %117
  store i8 %115, ptr addrspace(1) %118, align 1
  %119 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %39, float 0xBFEA0418A0000000, float %110)
  %120 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %35, float 0xBFD90624E0000000, float %119)
  %121 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %120)
  %122 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %121, float 0.000000e+00)
  %123 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %122, float 2.550000e+02)
  %124 = fptoui float %123 to i8
  %125 = getelementptr i8, ptr addrspace(1) %118, i64 1
  store i8 %124, ptr addrspace(1) %125, align 1
  %126 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %35, float 0x400024DD20000000, float %110)
  %127 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %126)
  %128 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %127, float 0.000000e+00)
  %129 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %128, float 2.550000e+02)
  %130 = fptoui float %129 to i8
  %131 = getelementptr i8, ptr addrspace(1) %118, i64 2
  store i8 %130, ptr addrspace(1) %131, align 1
  %132 = add i32 %71, %102
  %133 = sext i32 %132 to i64
  %134 = getelementptr inbounds i8, ptr addrspace(1) %1, i64 %133
  %135 = load i8, ptr addrspace(1) %134, align 1
  %136 = uitofp i8 %135 to float
  %137 = fadd reassoc nnan ninf nsz arcp afn float %136, -1.600000e+01
  %138 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %137, float 0.000000e+00)
  %139 = fmul reassoc nnan ninf nsz arcp afn float %138, 0x3FF29FBE80000000
  %140 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %39, float 0x3FF9893740000000, float %139)
  %141 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %140)
  %142 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %141, float 0.000000e+00)
  %143 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %142, float 2.550000e+02)
  %144 = fptoui float %143 to i8
  %145 = mul nsw i32 %132, 3
  %146 = sext i32 %145 to i64
  %147 = getelementptr inbounds i8, ptr addrspace(1) %0, i64 %146
  store i8 %144, ptr addrspace(1) %147, align 1
  %148 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %39, float 0xBFEA0418A0000000, float %139)
  %149 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %35, float 0xBFD90624E0000000, float %148)
  %150 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %149)
  %151 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %150, float 0.000000e+00)
  %152 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %151, float 2.550000e+02)
  %153 = fptoui float %152 to i8
  %154 = getelementptr i8, ptr addrspace(1) %147, i64 1
  store i8 %153, ptr addrspace(1) %154, align 1
  %155 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %35, float 0x400024DD20000000, float %139)
  %156 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %155)
  %157 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %156, float 0.000000e+00)
  %158 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %157, float 2.550000e+02)
  %159 = fptoui float %158 to i8
  %160 = getelementptr i8, ptr addrspace(1) %147, i64 2
  store i8 %159, ptr addrspace(1) %160, align 1
  br label %161

161:                                              ; preds = %24, %5
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected amdgpu_kernel void @to_bgra(ptr addrspace(1) noundef writeonly align 1 captures(none) %0, ptr addrspace(1) noundef readonly align 1 captures(none) %1, i32 noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 {
  %6 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %7 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %8 = getelementptr inbounds nuw i8, ptr addrspace(4) %7, i64 12
  %9 = load i16, ptr addrspace(4) %8, align 4, !range !8, !invariant.load !9, !noundef !9
  %10 = zext nneg i16 %9 to i32
  %11 = mul nsw i32 %6, %10
  %12 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %13 = add nsw i32 %11, %12
  %14 = tail call i32 @llvm.amdgcn.workgroup.id.y()
  %15 = getelementptr inbounds nuw i8, ptr addrspace(4) %7, i64 14
  %16 = load i16, ptr addrspace(4) %15, align 2, !range !8, !invariant.load !9, !noundef !9
  %17 = zext nneg i16 %16 to i32
  %18 = mul nsw i32 %14, %17
  %19 = tail call i32 @llvm.amdgcn.workitem.id.y()
  %20 = add nsw i32 %18, %19
  %21 = icmp slt i32 %13, %3
  %22 = icmp slt i32 %20, %4
  %23 = select i1 %21, i1 %22, i1 false
  br i1 %23, label %24, label %161

24:                                               ; preds = %5
  %25 = shl nsw i32 %4, 1
  %26 = add nsw i32 %20, %25
  %27 = mul nsw i32 %26, %2
  %28 = sext i32 %27 to i64
  %29 = getelementptr inbounds i8, ptr addrspace(1) %1, i64 %28
  %30 = shl nsw i32 %13, 1
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds i8, ptr addrspace(1) %29, i64 %31
  %33 = load i8, ptr addrspace(1) %32, align 1, !amdgpu.noclobber !9
  %34 = uitofp i8 %33 to float
  %35 = fadd reassoc nnan ninf nsz arcp afn float %34, -1.280000e+02
  %36 = getelementptr inbounds nuw i8, ptr addrspace(1) %32, i64 1
  %37 = load i8, ptr addrspace(1) %36, align 1, !amdgpu.noclobber !9
  %38 = uitofp i8 %37 to float
  %39 = fadd reassoc nnan ninf nsz arcp afn float %38, -1.280000e+02
  %40 = shl nsw i32 %20, 1
  %41 = mul nsw i32 %40, %2
  %42 = add i32 %30, %41
  %43 = sext i32 %42 to i64
  %44 = getelementptr inbounds i8, ptr addrspace(1) %1, i64 %43
  %45 = load i8, ptr addrspace(1) %44, align 1
  %46 = uitofp i8 %45 to float
  %47 = fadd reassoc nnan ninf nsz arcp afn float %46, -1.600000e+01
  %48 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %47, float 0.000000e+00)
  %49 = fmul reassoc nnan ninf nsz arcp afn float %48, 0x3FF29FBE80000000
  %50 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %39, float 0x3FF9893740000000, float %49)
  %51 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %50)
  %52 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %51, float 0.000000e+00)
  %53 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %52, float 2.550000e+02)
  %54 = fptoui float %53 to i8
  %55 = shl nsw i32 %42, 2
  %56 = sext i32 %55 to i64
  %57 = getelementptr i8, ptr addrspace(1) %0, i64 %56
  %58 = getelementptr i8, ptr addrspace(1) %57, i64 2
  store i8 %54, ptr addrspace(1) %58, align 1
  %59 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %39, float 0xBFEA0418A0000000, float %49)
  %60 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %35, float 0xBFD90624E0000000, float %59)
  %61 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %60)
  %62 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %61, float 0.000000e+00)
  %63 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %62, float 2.550000e+02)
  %64 = fptoui float %63 to i8
  %65 = getelementptr i8, ptr addrspace(1) %57, i64 1
  store i8 %64, ptr addrspace(1) %65, align 1
  %66 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %35, float 0x400024DD20000000, float %49)
  %67 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %66)
  %68 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %67, float 0.000000e+00)
  %69 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %68, float 2.550000e+02)
  %70 = fptoui float %69 to i8
  store i8 %70, ptr addrspace(1) %57, align 1
  %71 = or disjoint i32 %30, 1
  %72 = add i32 %71, %41
  %73 = sext i32 %72 to i64
  %74 = getelementptr inbounds i8, ptr addrspace(1) %1, i64 %73
  %75 = load i8, ptr addrspace(1) %74, align 1
  %76 = uitofp i8 %75 to float
  %77 = fadd reassoc nnan ninf nsz arcp afn float %76, -1.600000e+01
  %78 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %77, float 0.000000e+00)
  %79 = fmul reassoc nnan ninf nsz arcp afn float %78, 0x3FF29FBE80000000
  %80 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %39, float 0x3FF9893740000000, float %79)
  %81 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %80)
  %82 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %81, float 0.000000e+00)
  %83 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %82, float 2.550000e+02)
  %84 = fptoui float %83 to i8
  %85 = shl nsw i32 %72, 2
  %86 = sext i32 %85 to i64
  %87 = getelementptr i8, ptr addrspace(1) %0, i64 %86
  %88 = getelementptr i8, ptr addrspace(1) %87, i64 2
  store i8 %84, ptr addrspace(1) %88, align 1
  %89 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %39, float 0xBFEA0418A0000000, float %79)
  %90 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %35, float 0xBFD90624E0000000, float %89)
  %91 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %90)
  %92 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %91, float 0.000000e+00)
  %93 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %92, float 2.550000e+02)
  %94 = fptoui float %93 to i8
  %95 = getelementptr i8, ptr addrspace(1) %87, i64 1
  store i8 %94, ptr addrspace(1) %95, align 1
  %96 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %35, float 0x400024DD20000000, float %79)
  %97 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %96)
  %98 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %97, float 0.000000e+00)
  %99 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %98, float 2.550000e+02)
  %100 = fptoui float %99 to i8
  store i8 %100, ptr addrspace(1) %87, align 1
  %101 = or disjoint i32 %40, 1
  %102 = mul nsw i32 %101, %2
  %103 = add i32 %30, %102
  %104 = sext i32 %103 to i64
  %105 = getelementptr inbounds i8, ptr addrspace(1) %1, i64 %104
  %106 = load i8, ptr addrspace(1) %105, align 1
  %107 = uitofp i8 %106 to float
  %108 = fadd reassoc nnan ninf nsz arcp afn float %107, -1.600000e+01
  %109 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %108, float 0.000000e+00)
  %110 = fmul reassoc nnan ninf nsz arcp afn float %109, 0x3FF29FBE80000000
  %111 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %39, float 0x3FF9893740000000, float %110)
  %112 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %111)
  %113 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %112, float 0.000000e+00)
  %114 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %113, float 2.550000e+02)
  %115 = fptoui float %114 to i8
  %116 = shl nsw i32 %103, 2
  %117 = sext i32 %116 to i64
  %118 = getelementptr i8, ptr addrspace(1) %0, i64 %117
  %119 = getelementptr i8, ptr addrspace(1) %118, i64 2
  store i8 %115, ptr addrspace(1) %119, align 1
  %120 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %39, float 0xBFEA0418A0000000, float %110)
  %121 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %35, float 0xBFD90624E0000000, float %120)
  %122 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %121)
  %123 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %122, float 0.000000e+00)
  %124 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %123, float 2.550000e+02)
  %125 = fptoui float %124 to i8
  %126 = getelementptr i8, ptr addrspace(1) %118, i64 1
  store i8 %125, ptr addrspace(1) %126, align 1
  %127 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %35, float 0x400024DD20000000, float %110)
  %128 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %127)
  %129 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %128, float 0.000000e+00)
  %130 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %129, float 2.550000e+02)
  %131 = fptoui float %130 to i8
  store i8 %131, ptr addrspace(1) %118, align 1
  %132 = add i32 %71, %102
  %133 = sext i32 %132 to i64
  %134 = getelementptr inbounds i8, ptr addrspace(1) %1, i64 %133
  %135 = load i8, ptr addrspace(1) %134, align 1
  %136 = uitofp i8 %135 to float
  %137 = fadd reassoc nnan ninf nsz arcp afn float %136, -1.600000e+01
  %138 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %137, float 0.000000e+00)
  %139 = fmul reassoc nnan ninf nsz arcp afn float %138, 0x3FF29FBE80000000
  %140 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %39, float 0x3FF9893740000000, float %139)
  %141 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %140)
  %142 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %141, float 0.000000e+00)
  %143 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %142, float 2.550000e+02)
  %144 = fptoui float %143 to i8
  %145 = shl nsw i32 %132, 2
  %146 = sext i32 %145 to i64
  %147 = getelementptr i8, ptr addrspace(1) %0, i64 %146
  %148 = getelementptr i8, ptr addrspace(1) %147, i64 2
  store i8 %144, ptr addrspace(1) %148, align 1
  %149 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %39, float 0xBFEA0418A0000000, float %139)
  %150 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %35, float 0xBFD90624E0000000, float %149)
  %151 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %150)
  %152 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %151, float 0.000000e+00)
  %153 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %152, float 2.550000e+02)
  %154 = fptoui float %153 to i8
  %155 = getelementptr i8, ptr addrspace(1) %147, i64 1
  store i8 %154, ptr addrspace(1) %155, align 1
  %156 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %35, float 0x400024DD20000000, float %139)
  %157 = tail call reassoc nnan ninf nsz arcp afn float @llvm.rint.f32(float nofpclass(nan inf) %156)
  %158 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %157, float 0.000000e+00)
  %159 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %158, float 2.550000e+02)
  %160 = fptoui float %159 to i8
  store i8 %160, ptr addrspace(1) %147, align 1
  br label %161

161:                                              ; preds = %24, %5
  ret void
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @bilateral(ptr addrspace(1) noundef writeonly align 16 captures(none) %0, ptr addrspace(1) noundef readonly align 16 captures(none) %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, float noundef nofpclass(nan inf) %5) local_unnamed_addr #1 !kernel_arg_addr_space !10 !kernel_arg_access_qual !11 !kernel_arg_type !12 !kernel_arg_base_type !13 !kernel_arg_type_qual !14 {
  %7 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %8 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %9 = getelementptr inbounds nuw i8, ptr addrspace(4) %8, i64 12
  %10 = load i16, ptr addrspace(4) %9, align 4, !range !8, !invariant.load !9, !noundef !9
  %11 = zext nneg i16 %10 to i32
  %12 = mul nsw i32 %7, %11
  %13 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %14 = add nsw i32 %12, %13
  %15 = tail call i32 @llvm.amdgcn.workgroup.id.y()
  %16 = getelementptr inbounds nuw i8, ptr addrspace(4) %8, i64 14
  %17 = load i16, ptr addrspace(4) %16, align 2, !range !8, !invariant.load !9, !noundef !9
  %18 = zext nneg i16 %17 to i32
  %19 = mul nsw i32 %15, %18
  %20 = tail call i32 @llvm.amdgcn.workitem.id.y()
  %21 = add nsw i32 %19, %20
  %22 = icmp slt i32 %14, %2
  %23 = icmp slt i32 %21, %3
  %24 = select i1 %22, i1 %23, i1 false
  br i1 %24, label %25, label %94

25:                                               ; preds = %6
  %26 = mul nsw i32 %21, %2
  %27 = add nsw i32 %26, %14
  %28 = sext i32 %27 to i64
  %29 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %28
  %30 = load <4 x float>, ptr addrspace(1) %29, align 16, !amdgpu.noclobber !9
  %31 = sub nsw i32 0, %4
  %32 = icmp slt i32 %4, 0
  br i1 %32, label %47, label %33

33:                                               ; preds = %25
  %34 = add nsw i32 %3, -1
  %35 = add nsw i32 %2, -1
  %36 = fmul reassoc nnan ninf nsz arcp afn float %5, 9.000000e+00
  %37 = fdiv reassoc nnan ninf nsz arcp afn float 1.000000e+00, %5
  br label %38

38:                                               ; preds = %54, %33
  %39 = phi <4 x float> [ zeroinitializer, %33 ], [ %91, %54 ]
  %40 = phi float [ 0.000000e+00, %33 ], [ %90, %54 ]
  %41 = phi i32 [ %31, %33 ], [ %55, %54 ]
  %42 = add nsw i32 %41, %21
  %43 = tail call i32 @llvm.smax.i32(i32 %42, i32 0)
  %44 = tail call i32 @llvm.smin.i32(i32 %43, i32 %34)
  %45 = mul nsw i32 %44, %2
  %46 = mul nsw i32 %41, %41
  br label %57

47:                                               ; preds = %54, %25
  %48 = phi float [ 0.000000e+00, %25 ], [ %90, %54 ]
  %49 = phi <4 x float> [ zeroinitializer, %25 ], [ %91, %54 ]
  %50 = insertelement <4 x float> poison, float %48, i64 0
  %51 = shufflevector <4 x float> %50, <4 x float> poison, <4 x i32> zeroinitializer
  %52 = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %49, %51, !fpmath !15
  %53 = getelementptr inbounds <4 x float>, ptr addrspace(1) %0, i64 %28
  store <4 x float> %52, ptr addrspace(1) %53, align 16
  br label %94

54:                                               ; preds = %89
  %55 = add i32 %41, 1
  %56 = icmp eq i32 %41, %4
  br i1 %56, label %47, label %38

57:                                               ; preds = %89, %38
  %58 = phi <4 x float> [ %39, %38 ], [ %91, %89 ]
  %59 = phi float [ %40, %38 ], [ %90, %89 ]
  %60 = phi i32 [ %31, %38 ], [ %92, %89 ]
  %61 = add nsw i32 %60, %14
  %62 = tail call i32 @llvm.smax.i32(i32 %61, i32 0)
  %63 = tail call i32 @llvm.smin.i32(i32 %62, i32 %35)
  %64 = add nsw i32 %63, %45
  %65 = sext i32 %64 to i64
  %66 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %65
  %67 = load <4 x float>, ptr addrspace(1) %66, align 16, !amdgpu.noclobber !9
  %68 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %67, %30
  %69 = extractelement <4 x float> %68, i64 0
  %70 = extractelement <4 x float> %68, i64 1
  %71 = fmul reassoc nnan ninf nsz arcp afn float %70, %70
  %72 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %69, float %69, float %71)
  %73 = extractelement <4 x float> %68, i64 2
  %74 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %73, float %73, float %72)
  %75 = fcmp reassoc nnan ninf nsz arcp afn ogt float %74, %36
  br i1 %75, label %89, label %76

76:                                               ; preds = %57
  %77 = fneg reassoc nnan ninf nsz arcp afn float %74
  %78 = fmul reassoc nnan ninf nsz arcp afn float %77, %37
  %79 = mul nsw i32 %60, %60
  %80 = add nuw nsw i32 %79, %46
  %81 = uitofp nneg i32 %80 to float
  %82 = fneg reassoc nnan ninf nsz arcp afn float %81
  %83 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %82, float 0x3FB99999A0000000, float %78)
  %84 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %83)
  %85 = insertelement <4 x float> poison, float %84, i64 0
  %86 = shufflevector <4 x float> %85, <4 x float> poison, <4 x i32> zeroinitializer
  %87 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %86, <4 x float> %67, <4 x float> %58)
  %88 = fadd reassoc nnan ninf nsz arcp afn float %84, %59
  br label %89

89:                                               ; preds = %76, %57
  %90 = phi nsz float [ %88, %76 ], [ %59, %57 ]
  %91 = phi nsz <4 x float> [ %87, %76 ], [ %58, %57 ]
  %92 = add i32 %60, 1
  %93 = icmp eq i32 %60, %4
  br i1 %93, label %54, label %57

94:                                               ; preds = %47, %6
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected amdgpu_kernel void @shrink(ptr addrspace(1) noundef writeonly align 16 captures(none) %0, ptr addrspace(1) noundef readonly align 16 captures(none) %1, i32 noundef %2, i32 noundef %3) local_unnamed_addr #0 !kernel_arg_addr_space !16 !kernel_arg_access_qual !17 !kernel_arg_type !18 !kernel_arg_base_type !19 !kernel_arg_type_qual !20 {
  %5 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %6 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %7 = getelementptr inbounds nuw i8, ptr addrspace(4) %6, i64 12
  %8 = load i16, ptr addrspace(4) %7, align 4, !range !8, !invariant.load !9, !noundef !9
  %9 = zext nneg i16 %8 to i32
  %10 = mul nsw i32 %5, %9
  %11 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %12 = add nsw i32 %10, %11
  %13 = tail call i32 @llvm.amdgcn.workgroup.id.y()
  %14 = getelementptr inbounds nuw i8, ptr addrspace(4) %6, i64 14
  %15 = load i16, ptr addrspace(4) %14, align 2, !range !8, !invariant.load !9, !noundef !9
  %16 = zext nneg i16 %15 to i32
  %17 = mul nsw i32 %13, %16
  %18 = tail call i32 @llvm.amdgcn.workitem.id.y()
  %19 = add nsw i32 %17, %18
  %20 = icmp slt i32 %12, %2
  %21 = icmp slt i32 %19, %3
  %22 = select i1 %20, i1 %21, i1 false
  br i1 %22, label %23, label %194

23:                                               ; preds = %4
  %24 = shl nsw i32 %12, 1
  %25 = shl nsw i32 %19, 1
  %26 = shl nsw i32 %2, 1
  %27 = shl nsw i32 %3, 1
  %28 = add nsw i32 %27, -1
  %29 = add nsw i32 %26, -1
  %30 = tail call i32 @llvm.smax.i32(i32 %25, i32 2)
  %31 = add nsw i32 %30, -2
  %32 = tail call i32 @llvm.smin.i32(i32 %31, i32 %28)
  %33 = mul nsw i32 %32, %26
  %34 = tail call i32 @llvm.smax.i32(i32 %24, i32 2)
  %35 = add nsw i32 %34, -2
  %36 = tail call i32 @llvm.smin.i32(i32 %35, i32 %29)
  %37 = add nsw i32 %33, %36
  %38 = sext i32 %37 to i64
  %39 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %38
  %40 = load <4 x float>, ptr addrspace(1) %39, align 16, !amdgpu.noclobber !9
  %41 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %40, splat (float 3.906250e-03)
  %42 = or disjoint i32 %24, 1
  %43 = tail call i32 @llvm.smax.i32(i32 %42, i32 2)
  %44 = add nsw i32 %43, -2
  %45 = tail call i32 @llvm.smin.i32(i32 %44, i32 %29)
  %46 = add nsw i32 %33, %45
  %47 = sext i32 %46 to i64
  %48 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %47
  %49 = load <4 x float>, ptr addrspace(1) %48, align 16, !amdgpu.noclobber !9
  %50 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %49, <4 x float> splat (float 1.562500e-02), <4 x float> %41)
  %51 = tail call i32 @llvm.smax.i32(i32 %24, i32 0)
  %52 = tail call i32 @llvm.smin.i32(i32 %51, i32 %29)
  %53 = add nsw i32 %33, %52
  %54 = sext i32 %53 to i64
  %55 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %54
  %56 = load <4 x float>, ptr addrspace(1) %55, align 16, !amdgpu.noclobber !9
  %57 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %56, <4 x float> splat (float 2.343750e-02), <4 x float> %50)
  %58 = tail call i32 @llvm.smax.i32(i32 %24, i32 -1)
  %59 = add nsw i32 %58, 1
  %60 = tail call i32 @llvm.smin.i32(i32 %59, i32 %29)
  %61 = add nsw i32 %33, %60
  %62 = sext i32 %61 to i64
  %63 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %62
  %64 = load <4 x float>, ptr addrspace(1) %63, align 16, !amdgpu.noclobber !9
  %65 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %64, <4 x float> splat (float 1.562500e-02), <4 x float> %57)
  %66 = tail call i32 @llvm.smax.i32(i32 %24, i32 -2)
  %67 = add nsw i32 %66, 2
  %68 = tail call i32 @llvm.smin.i32(i32 %67, i32 %29)
  %69 = add nsw i32 %33, %68
  %70 = sext i32 %69 to i64
  %71 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %70
  %72 = load <4 x float>, ptr addrspace(1) %71, align 16, !amdgpu.noclobber !9
  %73 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %72, <4 x float> splat (float 3.906250e-03), <4 x float> %65)
  %74 = or disjoint i32 %25, 1
  %75 = tail call i32 @llvm.smax.i32(i32 %74, i32 2)
  %76 = add nsw i32 %75, -2
  %77 = tail call i32 @llvm.smin.i32(i32 %76, i32 %28)
  %78 = mul nsw i32 %77, %26
  %79 = add nsw i32 %78, %36
  %80 = sext i32 %79 to i64
  %81 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %80
  %82 = load <4 x float>, ptr addrspace(1) %81, align 16, !amdgpu.noclobber !9
  %83 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %82, <4 x float> splat (float 1.562500e-02), <4 x float> %73)
  %84 = add nsw i32 %78, %45
  %85 = sext i32 %84 to i64
  %86 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %85
  %87 = load <4 x float>, ptr addrspace(1) %86, align 16, !amdgpu.noclobber !9
  %88 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %87, <4 x float> splat (float 6.250000e-02), <4 x float> %83)
  %89 = add nsw i32 %78, %52
  %90 = sext i32 %89 to i64
  %91 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %90
  %92 = load <4 x float>, ptr addrspace(1) %91, align 16, !amdgpu.noclobber !9
  %93 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %92, <4 x float> splat (float 9.375000e-02), <4 x float> %88)
  %94 = add nsw i32 %78, %60
  %95 = sext i32 %94 to i64
  %96 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %95
  %97 = load <4 x float>, ptr addrspace(1) %96, align 16, !amdgpu.noclobber !9
  %98 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %97, <4 x float> splat (float 6.250000e-02), <4 x float> %93)
  %99 = add nsw i32 %78, %68
  %100 = sext i32 %99 to i64
  %101 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %100
  %102 = load <4 x float>, ptr addrspace(1) %101, align 16, !amdgpu.noclobber !9
  %103 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %102, <4 x float> splat (float 1.562500e-02), <4 x float> %98)
  %104 = tail call i32 @llvm.smax.i32(i32 %25, i32 0)
  %105 = tail call i32 @llvm.smin.i32(i32 %104, i32 %28)
  %106 = mul nsw i32 %105, %26
  %107 = add nsw i32 %106, %36
  %108 = sext i32 %107 to i64
  %109 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %108
  %110 = load <4 x float>, ptr addrspace(1) %109, align 16, !amdgpu.noclobber !9
  %111 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %110, <4 x float> splat (float 2.343750e-02), <4 x float> %103)
  %112 = add nsw i32 %106, %45
  %113 = sext i32 %112 to i64
  %114 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %113
  %115 = load <4 x float>, ptr addrspace(1) %114, align 16, !amdgpu.noclobber !9
  %116 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %115, <4 x float> splat (float 9.375000e-02), <4 x float> %111)
  %117 = add nsw i32 %106, %52
  %118 = sext i32 %117 to i64
  %119 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %118
  %120 = load <4 x float>, ptr addrspace(1) %119, align 16, !amdgpu.noclobber !9
  %121 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %120, <4 x float> splat (float 1.406250e-01), <4 x float> %116)
  %122 = add nsw i32 %106, %60
  %123 = sext i32 %122 to i64
  %124 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %123
  %125 = load <4 x float>, ptr addrspace(1) %124, align 16, !amdgpu.noclobber !9
  %126 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %125, <4 x float> splat (float 9.375000e-02), <4 x float> %121)
  %127 = add nsw i32 %106, %68
  %128 = sext i32 %127 to i64
  %129 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %128
  %130 = load <4 x float>, ptr addrspace(1) %129, align 16, !amdgpu.noclobber !9
  %131 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %130, <4 x float> splat (float 2.343750e-02), <4 x float> %126)
  %132 = tail call i32 @llvm.smax.i32(i32 %25, i32 -1)
  %133 = add nsw i32 %132, 1
  %134 = tail call i32 @llvm.smin.i32(i32 %133, i32 %28)
  %135 = mul nsw i32 %134, %26
  %136 = add nsw i32 %135, %36
  %137 = sext i32 %136 to i64
  %138 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %137
  %139 = load <4 x float>, ptr addrspace(1) %138, align 16, !amdgpu.noclobber !9
  %140 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %139, <4 x float> splat (float 1.562500e-02), <4 x float> %131)
  %141 = add nsw i32 %135, %45
  %142 = sext i32 %141 to i64
  %143 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %142
  %144 = load <4 x float>, ptr addrspace(1) %143, align 16, !amdgpu.noclobber !9
  %145 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %144, <4 x float> splat (float 6.250000e-02), <4 x float> %140)
  %146 = add nsw i32 %135, %52
  %147 = sext i32 %146 to i64
  %148 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %147
  %149 = load <4 x float>, ptr addrspace(1) %148, align 16, !amdgpu.noclobber !9
  %150 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %149, <4 x float> splat (float 9.375000e-02), <4 x float> %145)
  %151 = add nsw i32 %135, %60
  %152 = sext i32 %151 to i64
  %153 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %152
  %154 = load <4 x float>, ptr addrspace(1) %153, align 16, !amdgpu.noclobber !9
  %155 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %154, <4 x float> splat (float 6.250000e-02), <4 x float> %150)
  %156 = add nsw i32 %135, %68
  %157 = sext i32 %156 to i64
  %158 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %157
  %159 = load <4 x float>, ptr addrspace(1) %158, align 16, !amdgpu.noclobber !9
  %160 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %159, <4 x float> splat (float 1.562500e-02), <4 x float> %155)
  %161 = tail call i32 @llvm.smax.i32(i32 %25, i32 -2)
  %162 = add nsw i32 %161, 2
  %163 = tail call i32 @llvm.smin.i32(i32 %162, i32 %28)
  %164 = mul nsw i32 %163, %26
  %165 = add nsw i32 %164, %36
  %166 = sext i32 %165 to i64
  %167 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %166
  %168 = load <4 x float>, ptr addrspace(1) %167, align 16, !amdgpu.noclobber !9
  %169 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %168, <4 x float> splat (float 3.906250e-03), <4 x float> %160)
  %170 = add nsw i32 %164, %45
  %171 = sext i32 %170 to i64
  %172 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %171
  %173 = load <4 x float>, ptr addrspace(1) %172, align 16, !amdgpu.noclobber !9
  %174 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %173, <4 x float> splat (float 1.562500e-02), <4 x float> %169)
  %175 = add nsw i32 %164, %52
  %176 = sext i32 %175 to i64
  %177 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %176
  %178 = load <4 x float>, ptr addrspace(1) %177, align 16, !amdgpu.noclobber !9
  %179 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %178, <4 x float> splat (float 2.343750e-02), <4 x float> %174)
  %180 = add nsw i32 %164, %60
  %181 = sext i32 %180 to i64
  %182 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %181
  %183 = load <4 x float>, ptr addrspace(1) %182, align 16, !amdgpu.noclobber !9
  %184 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %183, <4 x float> splat (float 1.562500e-02), <4 x float> %179)
  %185 = add nsw i32 %164, %68
  %186 = sext i32 %185 to i64
  %187 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %186
  %188 = load <4 x float>, ptr addrspace(1) %187, align 16, !amdgpu.noclobber !9
  %189 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %188, <4 x float> splat (float 3.906250e-03), <4 x float> %184)
  %190 = mul nsw i32 %19, %2
  %191 = add nsw i32 %190, %12
  %192 = sext i32 %191 to i64
  %193 = getelementptr inbounds <4 x float>, ptr addrspace(1) %0, i64 %192
  store <4 x float> %189, ptr addrspace(1) %193, align 16
  br label %194

194:                                              ; preds = %23, %4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected amdgpu_kernel void @blend(ptr addrspace(1) noundef align 16 captures(none) %0, ptr addrspace(1) noundef readonly align 16 captures(none) %1, ptr addrspace(1) noundef readonly align 1 captures(none) %2, i32 noundef %3, i32 noundef %4, float noundef nofpclass(nan inf) %5) local_unnamed_addr #0 !kernel_arg_addr_space !21 !kernel_arg_access_qual !11 !kernel_arg_type !22 !kernel_arg_base_type !23 !kernel_arg_type_qual !24 {
  %7 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %8 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %9 = getelementptr inbounds nuw i8, ptr addrspace(4) %8, i64 12
  %10 = load i16, ptr addrspace(4) %9, align 4, !range !8, !invariant.load !9, !noundef !9
  %11 = zext nneg i16 %10 to i32
  %12 = mul nsw i32 %7, %11
  %13 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %14 = add nsw i32 %12, %13
  %15 = tail call i32 @llvm.amdgcn.workgroup.id.y()
  %16 = getelementptr inbounds nuw i8, ptr addrspace(4) %8, i64 14
  %17 = load i16, ptr addrspace(4) %16, align 2, !range !8, !invariant.load !9, !noundef !9
  %18 = zext nneg i16 %17 to i32
  %19 = mul nsw i32 %15, %18
  %20 = tail call i32 @llvm.amdgcn.workitem.id.y()
  %21 = add nsw i32 %19, %20
  %22 = icmp slt i32 %14, %3
  %23 = icmp slt i32 %21, %4
  %24 = select i1 %22, i1 %23, i1 false
  br i1 %24, label %25, label %69

25:                                               ; preds = %6
  %26 = mul nsw i32 %21, %3
  %27 = add nsw i32 %26, %14
  %28 = sext i32 %27 to i64
  %29 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %28
  %30 = load <4 x float>, ptr addrspace(1) %29, align 16, !amdgpu.noclobber !9
  %31 = getelementptr inbounds <4 x float>, ptr addrspace(1) %0, i64 %28
  %32 = load <4 x float>, ptr addrspace(1) %31, align 16, !amdgpu.noclobber !9
  %33 = getelementptr inbounds i8, ptr addrspace(1) %2, i64 %28
  %34 = load i8, ptr addrspace(1) %33, align 1, !amdgpu.noclobber !9
  switch i8 %34, label %63 [
    i8 0, label %35
    i8 1, label %37
    i8 2, label %41
    i8 3, label %43
    i8 4, label %46
    i8 5, label %57
    i8 7, label %60
  ]

35:                                               ; preds = %25
  %36 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %32, %30
  br label %63

37:                                               ; preds = %25
  %38 = fsub reassoc nnan ninf nsz arcp afn <4 x float> splat (float 1.000000e+00), %32
  %39 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %30, splat (float -1.000000e+00)
  %40 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %39, <4 x float> %38, <4 x float> splat (float 1.000000e+00))
  br label %63

41:                                               ; preds = %25
  %42 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.minnum.v4f32(<4 x float> %30, <4 x float> %32)
  br label %63

43:                                               ; preds = %25
  %44 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %30, %32
  %45 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fabs.v4f32(<4 x float> %44)
  br label %63

46:                                               ; preds = %25
  %47 = extractelement <4 x float> %30, i64 0
  %48 = fcmp reassoc nnan ninf nsz arcp afn ogt float %47, 5.000000e-01
  br i1 %48, label %49, label %54

49:                                               ; preds = %46
  %50 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %30, splat (float 2.000000e+00)
  %51 = fsub reassoc nnan ninf nsz arcp afn <4 x float> splat (float 1.000000e+00), %32
  %52 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %50, splat (float -2.000000e+00)
  %53 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %52, <4 x float> %51, <4 x float> splat (float 1.000000e+00))
  br label %63

54:                                               ; preds = %46
  %55 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %32, %30
  %56 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %55, splat (float 2.000000e+00)
  br label %63

57:                                               ; preds = %25
  %58 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %32, %30
  %59 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.sqrt.v4f32(<4 x float> %58), !fpmath !25
  br label %63

60:                                               ; preds = %25
  %61 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %32, splat (float 0x3EB0C6F7A0000000)
  %62 = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %30, %61, !fpmath !15
  br label %63

63:                                               ; preds = %60, %57, %54, %49, %43, %41, %37, %35, %25
  %64 = phi nsz <4 x float> [ %56, %54 ], [ %36, %35 ], [ %40, %37 ], [ %42, %41 ], [ %45, %43 ], [ %62, %60 ], [ %59, %57 ], [ %53, %49 ], [ %32, %25 ]
  %65 = insertelement <4 x float> poison, float %5, i64 0
  %66 = shufflevector <4 x float> %65, <4 x float> poison, <4 x i32> zeroinitializer
  %67 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %64, %30
  %68 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %66, <4 x float> %67, <4 x float> %30)
  store <4 x float> %68, ptr addrspace(1) %31, align 16
  br label %69

69:                                               ; preds = %63, %6
  ret void
}

; Function Attrs: convergent nofree norecurse nounwind
define protected amdgpu_kernel void @histogram(ptr addrspace(1) noundef align 4 captures(none) %0, ptr addrspace(1) noundef readonly align 2 captures(none) %1, i32 noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #2 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !26 !kernel_arg_base_type !26 !kernel_arg_type_qual !7 {
  %6 = tail call i32 @llvm.amdgcn.workitem.id.y()
  %7 = shl nuw nsw i32 %6, 4
  %8 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %9 = add nuw nsw i32 %7, %8
  %10 = zext nneg i32 %9 to i64
  %11 = getelementptr inbounds nuw i32, ptr addrspace(3) @histogram.counts, i32 %9
  store i32 0, ptr addrspace(3) %11, align 4
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %12 = tail call i32 @llvm.amdgcn.workgroup.id.y()
  %13 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %14 = getelementptr inbounds nuw i8, ptr addrspace(4) %13, i64 14
  %15 = load i16, ptr addrspace(4) %14, align 2, !range !8, !invariant.load !9, !noundef !9
  %16 = zext nneg i16 %15 to i32
  %17 = mul nsw i32 %12, %16
  %18 = add nsw i32 %17, %6
  %19 = icmp slt i32 %18, %3
  br i1 %19, label %20, label %28

20:                                               ; preds = %5
  %21 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %22 = getelementptr inbounds nuw i8, ptr addrspace(4) %13, i64 12
  %23 = load i16, ptr addrspace(4) %22, align 4, !range !8, !invariant.load !9, !noundef !9
  %24 = zext nneg i16 %23 to i32
  %25 = mul nsw i32 %21, %24
  %26 = add nsw i32 %25, %8
  %27 = icmp slt i32 %26, %2
  br label %31

28:                                               ; preds = %35, %5
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %29 = load i32, ptr addrspace(3) %11, align 4
  %30 = icmp eq i32 %29, 0
  br i1 %30, label %54, label %51

31:                                               ; preds = %35, %20
  %32 = phi i32 [ %18, %20 ], [ %36, %35 ]
  br i1 %27, label %33, label %35

33:                                               ; preds = %31
  %34 = mul nsw i32 %32, %2
  br label %38

35:                                               ; preds = %38, %31
  %36 = add nsw i32 %32, 64
  %37 = icmp slt i32 %36, %3
  br i1 %37, label %31, label %28

38:                                               ; preds = %38, %33
  %39 = phi i32 [ %26, %33 ], [ %49, %38 ]
  %40 = add nsw i32 %39, %34
  %41 = sext i32 %40 to i64
  %42 = getelementptr inbounds i16, ptr addrspace(1) %1, i64 %41
  %43 = load i16, ptr addrspace(1) %42, align 2, !amdgpu.noclobber !9
  %44 = zext i16 %43 to i32
  %45 = sdiv i32 %44, %4
  %46 = srem i32 %45, 256
  %47 = getelementptr inbounds i32, ptr addrspace(3) @histogram.counts, i32 %46
  %48 = atomicrmw add ptr addrspace(3) %47, i32 1 seq_cst, align 4
  %49 = add nsw i32 %39, 64
  %50 = icmp slt i32 %49, %2
  br i1 %50, label %38, label %35

51:                                               ; preds = %28
  %52 = getelementptr inbounds nuw i32, ptr addrspace(1) %0, i64 %10
  %53 = atomicrmw add ptr addrspace(1) %52, i32 %29 seq_cst, align 4
  br label %54

54:                                               ; preds = %51, %28
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected amdgpu_kernel void @median(ptr addrspace(1) noundef writeonly align 2 captures(none) %0, ptr addrspace(1) noundef readonly align 2 captures(none) %1, i32 noundef %2, i32 noundef %3) local_unnamed_addr #0 !kernel_arg_addr_space !16 !kernel_arg_access_qual !17 !kernel_arg_type !27 !kernel_arg_base_type !27 !kernel_arg_type_qual !20 {
  %5 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %6 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %7 = getelementptr inbounds nuw i8, ptr addrspace(4) %6, i64 12
  %8 = load i16, ptr addrspace(4) %7, align 4, !range !8, !invariant.load !9, !noundef !9
  %9 = zext nneg i16 %8 to i32
  %10 = mul nsw i32 %5, %9
  %11 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %12 = add nsw i32 %10, %11
  %13 = tail call i32 @llvm.amdgcn.workgroup.id.y()
  %14 = getelementptr inbounds nuw i8, ptr addrspace(4) %6, i64 14
  %15 = load i16, ptr addrspace(4) %14, align 2, !range !8, !invariant.load !9, !noundef !9
  %16 = zext nneg i16 %15 to i32
  %17 = mul nsw i32 %13, %16
  %18 = tail call i32 @llvm.amdgcn.workitem.id.y()
  %19 = add nsw i32 %17, %18
  %20 = icmp slt i32 %12, %2
  %21 = icmp slt i32 %19, %3
  %22 = select i1 %20, i1 %21, i1 false
  br i1 %22, label %23, label %141

23:                                               ; preds = %4
  %24 = tail call i32 @llvm.smax.i32(i32 %19, i32 1)
  %25 = tail call i32 @llvm.smin.i32(i32 %24, i32 %3)
  %26 = add nsw i32 %25, -1
  %27 = mul nsw i32 %26, %2
  %28 = tail call i32 @llvm.smax.i32(i32 %12, i32 1)
  %29 = tail call i32 @llvm.smin.i32(i32 %28, i32 %2)
  %30 = add nsw i32 %29, -1
  %31 = tail call i32 @llvm.smax.i32(i32 %12, i32 0)
  %32 = add nuw nsw i32 %31, 1
  %33 = tail call i32 @llvm.smin.i32(i32 %32, i32 %2)
  %34 = add nsw i32 %33, -1
  %35 = tail call i32 @llvm.smax.i32(i32 %12, i32 -1)
  %36 = add nsw i32 %35, 2
  %37 = tail call i32 @llvm.smin.i32(i32 %36, i32 %2)
  %38 = add nsw i32 %37, -1
  %39 = add nsw i32 %38, %27
  %40 = sext i32 %39 to i64
  %41 = getelementptr inbounds i16, ptr addrspace(1) %1, i64 %40
  %42 = load i16, ptr addrspace(1) %41, align 2, !amdgpu.noclobber !9
  %43 = tail call i32 @llvm.smax.i32(i32 %19, i32 0)
  %44 = add nuw nsw i32 %43, 1
  %45 = tail call i32 @llvm.smin.i32(i32 %44, i32 %3)
  %46 = add nsw i32 %45, -1
  %47 = mul nsw i32 %46, %2
  %48 = add nsw i32 %30, %47
  %49 = sext i32 %48 to i64
  %50 = getelementptr inbounds i16, ptr addrspace(1) %1, i64 %49
  %51 = load i16, ptr addrspace(1) %50, align 2, !amdgpu.noclobber !9
  %52 = add nsw i32 %34, %47
  %53 = sext i32 %52 to i64
  %54 = getelementptr inbounds i16, ptr addrspace(1) %1, i64 %53
  %55 = load i16, ptr addrspace(1) %54, align 2, !amdgpu.noclobber !9
  %56 = add nsw i32 %38, %47
  %57 = sext i32 %56 to i64
  %58 = getelementptr inbounds i16, ptr addrspace(1) %1, i64 %57
  %59 = load i16, ptr addrspace(1) %58, align 2, !amdgpu.noclobber !9
  %60 = tail call i32 @llvm.smax.i32(i32 %19, i32 -1)
  %61 = add nsw i32 %60, 2
  %62 = tail call i32 @llvm.smin.i32(i32 %61, i32 %3)
  %63 = add nsw i32 %62, -1
  %64 = mul nsw i32 %63, %2
  %65 = add nsw i32 %30, %64
  %66 = sext i32 %65 to i64
  %67 = getelementptr inbounds i16, ptr addrspace(1) %1, i64 %66
  %68 = load i16, ptr addrspace(1) %67, align 2, !amdgpu.noclobber !9
  %69 = add nsw i32 %34, %64
  %70 = sext i32 %69 to i64
  %71 = getelementptr inbounds i16, ptr addrspace(1) %1, i64 %70
  %72 = load i16, ptr addrspace(1) %71, align 2, !amdgpu.noclobber !9
  %73 = add nsw i32 %38, %64
  %74 = sext i32 %73 to i64
  %75 = getelementptr inbounds i16, ptr addrspace(1) %1, i64 %74
  %76 = load i16, ptr addrspace(1) %75, align 2, !amdgpu.noclobber !9
  %77 = add nsw i32 %30, %27
  %78 = sext i32 %77 to i64
  %79 = getelementptr inbounds i16, ptr addrspace(1) %1, i64 %78
  %80 = load i16, ptr addrspace(1) %79, align 2, !amdgpu.noclobber !9
  %81 = add nsw i32 %34, %27
  %82 = sext i32 %81 to i64
  %83 = getelementptr inbounds i16, ptr addrspace(1) %1, i64 %82
  %84 = load i16, ptr addrspace(1) %83, align 2, !amdgpu.noclobber !9
  %85 = tail call i16 @llvm.smin.i16(i16 %80, i16 %84)
  %86 = tail call i16 @llvm.smin.i16(i16 %85, i16 %42)
  %87 = tail call i16 @llvm.smin.i16(i16 %86, i16 %51)
  %88 = tail call i16 @llvm.smin.i16(i16 %87, i16 %55)
  %89 = tail call i16 @llvm.smin.i16(i16 %88, i16 %59)
  %90 = tail call i16 @llvm.smin.i16(i16 %89, i16 %68)
  %91 = tail call i16 @llvm.smin.i16(i16 %90, i16 %72)
  %92 = tail call i16 @llvm.smax.i16(i16 %90, i16 %72)
  %93 = tail call i16 @llvm.smax.i16(i16 %89, i16 %68)
  %94 = tail call i16 @llvm.smax.i16(i16 %88, i16 %59)
  %95 = tail call i16 @llvm.smax.i16(i16 %87, i16 %55)
  %96 = tail call i16 @llvm.smax.i16(i16 %86, i16 %51)
  %97 = tail call i16 @llvm.smax.i16(i16 %85, i16 %42)
  %98 = tail call i16 @llvm.smax.i16(i16 %80, i16 %84)
  %99 = tail call i16 @llvm.smax.i16(i16 %91, i16 %76)
  %100 = tail call i16 @llvm.smin.i16(i16 %98, i16 %97)
  %101 = tail call i16 @llvm.smin.i16(i16 %100, i16 %96)
  %102 = tail call i16 @llvm.smin.i16(i16 %101, i16 %95)
  %103 = tail call i16 @llvm.smin.i16(i16 %102, i16 %94)
  %104 = tail call i16 @llvm.smin.i16(i16 %103, i16 %93)
  %105 = tail call i16 @llvm.smin.i16(i16 %104, i16 %92)
  %106 = tail call i16 @llvm.smax.i16(i16 %104, i16 %92)
  %107 = tail call i16 @llvm.smax.i16(i16 %103, i16 %93)
  %108 = tail call i16 @llvm.smax.i16(i16 %102, i16 %94)
  %109 = tail call i16 @llvm.smax.i16(i16 %101, i16 %95)
  %110 = tail call i16 @llvm.smax.i16(i16 %100, i16 %96)
  %111 = tail call i16 @llvm.smax.i16(i16 %98, i16 %97)
  %112 = tail call i16 @llvm.smax.i16(i16 %105, i16 %99)
  %113 = tail call i16 @llvm.smin.i16(i16 %111, i16 %110)
  %114 = tail call i16 @llvm.smin.i16(i16 %113, i16 %109)
  %115 = tail call i16 @llvm.smin.i16(i16 %114, i16 %108)
  %116 = tail call i16 @llvm.smin.i16(i16 %115, i16 %107)
  %117 = tail call i16 @llvm.smin.i16(i16 %116, i16 %106)
  %118 = tail call i16 @llvm.smax.i16(i16 %116, i16 %106)
  %119 = tail call i16 @llvm.smax.i16(i16 %115, i16 %107)
  %120 = tail call i16 @llvm.smax.i16(i16 %114, i16 %108)
  %121 = tail call i16 @llvm.smax.i16(i16 %113, i16 %109)
  %122 = tail call i16 @llvm.smax.i16(i16 %111, i16 %110)
  %123 = tail call i16 @llvm.smax.i16(i16 %117, i16 %112)
  %124 = tail call i16 @llvm.smin.i16(i16 %122, i16 %121)
  %125 = tail call i16 @llvm.smin.i16(i16 %124, i16 %120)
  %126 = tail call i16 @llvm.smin.i16(i16 %125, i16 %119)
  %127 = tail call i16 @llvm.smin.i16(i16 %126, i16 %118)
  %128 = tail call i16 @llvm.smax.i16(i16 %126, i16 %118)
  %129 = tail call i16 @llvm.smax.i16(i16 %125, i16 %119)
  %130 = tail call i16 @llvm.smax.i16(i16 %124, i16 %120)
  %131 = tail call i16 @llvm.smax.i16(i16 %122, i16 %121)
  %132 = tail call i16 @llvm.smax.i16(i16 %127, i16 %123)
  %133 = tail call i16 @llvm.smin.i16(i16 %131, i16 %130)
  %134 = tail call i16 @llvm.smin.i16(i16 %133, i16 %129)
  %135 = tail call i16 @llvm.smin.i16(i16 %134, i16 %128)
  %136 = tail call i16 @llvm.smin.i16(i16 %135, i16 %132)
  %137 = mul nsw i32 %19, %2
  %138 = add nsw i32 %137, %12
  %139 = sext i32 %138 to i64
  %140 = getelementptr inbounds i16, ptr addrspace(1) %0, i64 %139
  store i16 %136, ptr addrspace(1) %140, align 2
  br label %141

141:                                              ; preds = %23, %4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected amdgpu_kernel void @warp(ptr addrspace(1) noundef writeonly align 16 captures(none) %0, ptr addrspace(1) noundef readonly align 16 captures(none) %1, ptr addrspace(4) noundef readonly align 8 captures(none) %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 !kernel_arg_addr_space !28 !kernel_arg_access_qual !5 !kernel_arg_type !29 !kernel_arg_base_type !30 !kernel_arg_type_qual !31 {
  %6 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %7 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %8 = getelementptr inbounds nuw i8, ptr addrspace(4) %7, i64 12
  %9 = load i16, ptr addrspace(4) %8, align 4, !range !8, !invariant.load !9, !noundef !9
  %10 = zext nneg i16 %9 to i32
  %11 = mul nsw i32 %6, %10
  %12 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %13 = add nsw i32 %11, %12
  %14 = tail call i32 @llvm.amdgcn.workgroup.id.y()
  %15 = getelementptr inbounds nuw i8, ptr addrspace(4) %7, i64 14
  %16 = load i16, ptr addrspace(4) %15, align 2, !range !8, !invariant.load !9, !noundef !9
  %17 = zext nneg i16 %16 to i32
  %18 = mul nsw i32 %14, %17
  %19 = tail call i32 @llvm.amdgcn.workitem.id.y()
  %20 = add nsw i32 %18, %19
  %21 = icmp slt i32 %13, %3
  %22 = icmp slt i32 %20, %4
  %23 = select i1 %21, i1 %22, i1 false
  br i1 %23, label %24, label %179

24:                                               ; preds = %5
  %25 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 48
  %26 = load double, ptr addrspace(4) %25, align 8, !amdgpu.noclobber !9
  %27 = sitofp i32 %13 to double
  %28 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 56
  %29 = load double, ptr addrspace(4) %28, align 8, !amdgpu.noclobber !9
  %30 = sitofp i32 %20 to double
  %31 = fmul reassoc nnan ninf nsz arcp afn double %29, %30
  %32 = tail call reassoc nnan ninf nsz arcp afn double @llvm.fmuladd.f64(double %26, double %27, double %31)
  %33 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 64
  %34 = load double, ptr addrspace(4) %33, align 8, !amdgpu.noclobber !9
  %35 = fadd reassoc nnan ninf nsz arcp afn double %32, %34
  %36 = load double, ptr addrspace(4) %2, align 8, !amdgpu.noclobber !9
  %37 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 8
  %38 = load double, ptr addrspace(4) %37, align 8, !amdgpu.noclobber !9
  %39 = fmul reassoc nnan ninf nsz arcp afn double %38, %30
  %40 = tail call reassoc nnan ninf nsz arcp afn double @llvm.fmuladd.f64(double %36, double %27, double %39)
  %41 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 16
  %42 = load double, ptr addrspace(4) %41, align 8, !amdgpu.noclobber !9
  %43 = fadd reassoc nnan ninf nsz arcp afn double %40, %42
  %44 = fdiv reassoc nnan ninf nsz arcp afn double %43, %35
  %45 = fptrunc reassoc nnan ninf nsz arcp afn double %44 to float
  %46 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 24
  %47 = load double, ptr addrspace(4) %46, align 8, !amdgpu.noclobber !9
  %48 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 32
  %49 = load double, ptr addrspace(4) %48, align 8, !amdgpu.noclobber !9
  %50 = fmul reassoc nnan ninf nsz arcp afn double %49, %30
  %51 = tail call reassoc nnan ninf nsz arcp afn double @llvm.fmuladd.f64(double %47, double %27, double %50)
  %52 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 40
  %53 = load double, ptr addrspace(4) %52, align 8, !amdgpu.noclobber !9
  %54 = fadd reassoc nnan ninf nsz arcp afn double %51, %53
  %55 = fdiv reassoc nnan ninf nsz arcp afn double %54, %35
  %56 = fptrunc reassoc nnan ninf nsz arcp afn double %55 to float
  %57 = tail call reassoc nnan ninf nsz arcp afn float @llvm.floor.f32(float %45)
  %58 = fptosi float %57 to i32
  %59 = tail call reassoc nnan ninf nsz arcp afn float @llvm.floor.f32(float %56)
  %60 = fptosi float %59 to i32
  %61 = icmp sgt i32 %58, -1
  br i1 %61, label %62, label %86

62:                                               ; preds = %24
  %63 = icmp sgt i32 %3, %58
  %64 = icmp sgt i32 %60, -1
  %65 = icmp sgt i32 %4, %60
  %66 = and i1 %64, %65
  %67 = select i1 %63, i1 %66, i1 false
  br i1 %67, label %68, label %86

68:                                               ; preds = %62
  %69 = mul nsw i32 %3, %60
  %70 = add nuw nsw i32 %69, %58
  %71 = zext nneg i32 %70 to i64
  %72 = getelementptr inbounds nuw <4 x float>, ptr addrspace(1) %1, i64 %71
  %73 = load <4 x float>, ptr addrspace(1) %72, align 16, !amdgpu.noclobber !9
  %74 = uitofp nneg i32 %58 to float
  %75 = fsub reassoc nnan ninf nsz arcp afn float %45, %74
  %76 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %75)
  %77 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %76
  %78 = uitofp nneg i32 %60 to float
  %79 = fsub reassoc nnan ninf nsz arcp afn float %56, %78
  %80 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %79)
  %81 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %80
  %82 = fmul reassoc nnan ninf nsz arcp afn float %81, %77
  %83 = insertelement <4 x float> poison, float %82, i64 0
  %84 = shufflevector <4 x float> %83, <4 x float> poison, <4 x i32> zeroinitializer
  %85 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %84, %73
  br label %86

86:                                               ; preds = %68, %62, %24
  %87 = phi nsz <4 x float> [ %85, %68 ], [ zeroinitializer, %24 ], [ zeroinitializer, %62 ]
  %88 = add nsw i32 %58, 1
  %89 = icmp sgt i32 %58, -2
  br i1 %89, label %90, label %116

90:                                               ; preds = %86
  %91 = icmp slt i32 %88, %3
  %92 = icmp sgt i32 %60, -1
  %93 = icmp sgt i32 %4, %60
  %94 = and i1 %92, %93
  %95 = select i1 %91, i1 %94, i1 false
  br i1 %95, label %96, label %116

96:                                               ; preds = %90
  %97 = mul nsw i32 %3, %60
  %98 = add nuw nsw i32 %97, %88
  %99 = zext nneg i32 %98 to i64
  %100 = getelementptr inbounds nuw <4 x float>, ptr addrspace(1) %1, i64 %99
  %101 = load <4 x float>, ptr addrspace(1) %100, align 16, !amdgpu.noclobber !9
  %102 = uitofp nneg i32 %88 to float
  %103 = fsub reassoc nnan ninf nsz arcp afn float %45, %102
  %104 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %103)
  %105 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %104
  %106 = insertelement <4 x float> poison, float %105, i64 0
  %107 = shufflevector <4 x float> %106, <4 x float> poison, <4 x i32> zeroinitializer
  %108 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %101, %107
  %109 = uitofp nneg i32 %60 to float
  %110 = fsub reassoc nnan ninf nsz arcp afn float %56, %109
  %111 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %110)
  %112 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %111
  %113 = insertelement <4 x float> poison, float %112, i64 0
  %114 = shufflevector <4 x float> %113, <4 x float> poison, <4 x i32> zeroinitializer
  %115 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %108, <4 x float> %114, <4 x float> %87)
  br label %116

116:                                              ; preds = %96, %90, %86
  %117 = phi nsz <4 x float> [ %115, %96 ], [ %87, %86 ], [ %87, %90 ]
  %118 = add nsw i32 %60, 1
  br i1 %61, label %119, label %145

119:                                              ; preds = %116
  %120 = icmp sgt i32 %3, %58
  %121 = icmp sgt i32 %60, -2
  %122 = icmp slt i32 %118, %4
  %123 = and i1 %121, %122
  %124 = select i1 %120, i1 %123, i1 false
  br i1 %124, label %125, label %145

125:                                              ; preds = %119
  %126 = mul nsw i32 %118, %3
  %127 = add nuw nsw i32 %126, %58
  %128 = zext nneg i32 %127 to i64
  %129 = getelementptr inbounds nuw <4 x float>, ptr addrspace(1) %1, i64 %128
  %130 = load <4 x float>, ptr addrspace(1) %129, align 16, !amdgpu.noclobber !9
  %131 = uitofp nneg i32 %58 to float
  %132 = fsub reassoc nnan ninf nsz arcp afn float %45, %131
  %133 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %132)
  %134 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %133
  %135 = insertelement <4 x float> poison, float %134, i64 0
  %136 = shufflevector <4 x float> %135, <4 x float> poison, <4 x i32> zeroinitializer
  %137 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %130, %136
  %138 = uitofp nneg i32 %118 to float
  %139 = fsub reassoc nnan ninf nsz arcp afn float %56, %138
  %140 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %139)
  %141 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %140
  %142 = insertelement <4 x float> poison, float %141, i64 0
  %143 = shufflevector <4 x float> %142, <4 x float> poison, <4 x i32> zeroinitializer
  %144 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %137, <4 x float> %143, <4 x float> %117)
  br label %145

145:                                              ; preds = %125, %119, %116
  %146 = phi nsz <4 x float> [ %144, %125 ], [ %117, %116 ], [ %117, %119 ]
  br i1 %89, label %147, label %173

147:                                              ; preds = %145
  %148 = icmp slt i32 %88, %3
  %149 = icmp sgt i32 %60, -2
  %150 = icmp slt i32 %118, %4
  %151 = and i1 %149, %150
  %152 = select i1 %148, i1 %151, i1 false
  br i1 %152, label %153, label %173

153:                                              ; preds = %147
  %154 = mul nsw i32 %118, %3
  %155 = add nuw nsw i32 %154, %88
  %156 = zext nneg i32 %155 to i64
  %157 = getelementptr inbounds nuw <4 x float>, ptr addrspace(1) %1, i64 %156
  %158 = load <4 x float>, ptr addrspace(1) %157, align 16, !amdgpu.noclobber !9
  %159 = uitofp nneg i32 %88 to float
  %160 = fsub reassoc nnan ninf nsz arcp afn float %45, %159
  %161 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %160)
  %162 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %161
  %163 = insertelement <4 x float> poison, float %162, i64 0
  %164 = shufflevector <4 x float> %163, <4 x float> poison, <4 x i32> zeroinitializer
  %165 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %158, %164
  %166 = uitofp nneg i32 %118 to float
  %167 = fsub reassoc nnan ninf nsz arcp afn float %56, %166
  %168 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %167)
  %169 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %168
  %170 = insertelement <4 x float> poison, float %169, i64 0
  %171 = shufflevector <4 x float> %170, <4 x float> poison, <4 x i32> zeroinitializer
  %172 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %165, <4 x float> %171, <4 x float> %146)
  br label %173

173:                                              ; preds = %153, %147, %145
  %174 = phi nsz <4 x float> [ %172, %153 ], [ %146, %145 ], [ %146, %147 ]
  %175 = mul nsw i32 %20, %3
  %176 = add nsw i32 %175, %13
  %177 = sext i32 %176 to i64
  %178 = getelementptr inbounds <4 x float>, ptr addrspace(1) %0, i64 %177
  store <4 x float> %174, ptr addrspace(1) %178, align 16
  br label %179

179:                                              ; preds = %173, %5
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.y() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y() #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.rint.f32(float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp.f32(float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.minnum.v4f32(<4 x float>, <4 x float>) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fabs.v4f32(<4 x float>) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.sqrt.v4f32(<4 x float>) #4

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.smin.i16(i16, i16) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.smax.i16(i16, i16) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.floor.f32(float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #4

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" "less-precise-fpmad"="true" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" "less-precise-fpmad"="true" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #2 = { convergent nofree norecurse nounwind "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" "less-precise-fpmad"="true" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { convergent nocallback nofree nounwind willreturn }

!llvm.module.flags = !{!0, !1, !2}
!opencl.ocl.version = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{i32 2, i32 0}
!4 = !{i32 1, i32 1, i32 0, i32 0, i32 0}
!5 = !{!"none", !"none", !"none", !"none", !"none"}
!6 = !{!"uchar*", !"uchar*", !"int", !"int", !"int"}
!7 = !{!"", !"const", !"", !"", !""}
!8 = !{i16 1, i16 1025}
!9 = !{}
!10 = !{i32 1, i32 1, i32 0, i32 0, i32 0, i32 0}
!11 = !{!"none", !"none", !"none", !"none", !"none", !"none"}
!12 = !{!"float4*", !"float4*", !"int", !"int", !"int", !"float"}
!13 = !{!"float __attribute__((ext_vector_type(4)))*", !"float __attribute__((ext_vector_type(4)))*", !"int", !"int", !"int", !"float"}
!14 = !{!"", !"const", !"", !"", !"", !""}
!15 = !{float 2.500000e+00}
!16 = !{i32 1, i32 1, i32 0, i32 0}
!17 = !{!"none", !"none", !"none", !"none"}
!18 = !{!"float4*", !"float4*", !"int", !"int"}
!19 = !{!"float __attribute__((ext_vector_type(4)))*", !"float __attribute__((ext_vector_type(4)))*", !"int", !"int"}
!20 = !{!"", !"const", !"", !""}
!21 = !{i32 1, i32 1, i32 1, i32 0, i32 0, i32 0}
!22 = !{!"float4*", !"float4*", !"uchar*", !"int", !"int", !"float"}
!23 = !{!"float __attribute__((ext_vector_type(4)))*", !"float __attribute__((ext_vector_type(4)))*", !"uchar*", !"int", !"int", !"float"}
!24 = !{!"", !"const", !"const", !"", !"", !""}
!25 = !{float 3.000000e+00}
!26 = !{!"uint*", !"ushort*", !"int", !"int", !"int"}
!27 = !{!"short*", !"short*", !"int", !"int"}
!28 = !{i32 1, i32 1, i32 2, i32 0, i32 0}
!29 = !{!"float4*", !"float4*", !"double*", !"int", !"int"}
!30 = !{!"float __attribute__((ext_vector_type(4)))*", !"float __attribute__((ext_vector_type(4)))*", !"double*", !"int", !"int"}
!31 = !{!"", !"const", !"const", !"", !""}

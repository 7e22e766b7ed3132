source_filename = "matrix.cl"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: convergent nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @matrix(ptr addrspace(1) noalias noundef writeonly align 2 captures(none) %0, ptr addrspace(1) noalias noundef readonly align 32 captures(none) %1, ptr addrspace(1) noalias noundef readonly align 2 captures(none) %2) local_unnamed_addr #0 !dbg !8 !kernel_arg_addr_space !11 !kernel_arg_access_qual !12 !kernel_arg_type !13 !kernel_arg_base_type !14 !kernel_arg_type_qual !15 !reqd_work_group_size !16 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !17), !dbg !20
  tail call void @llvm.experimental.noalias.scope.decl(metadata !21), !dbg !20
  tail call void @llvm.experimental.noalias.scope.decl(metadata !23), !dbg !20
  %4 = tail call i32 @llvm.amdgcn.workitem.id.x(), !dbg !25
  %5 = and i32 %4, 15, !dbg !28
  %6 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %7 = shl nsw i32 %6, 6
  %8 = or disjoint i32 %7, %5
  %9 = tail call i32 @llvm.amdgcn.workgroup.id.y()
  %10 = shl i32 %9, 15
  %11 = shl nuw nsw i32 %5, 10
  %12 = or disjoint i32 %10, %11
  %13 = or disjoint i32 %12, 16384
  %14 = or disjoint i32 %8, 16
  %15 = or disjoint i32 %8, 32
  %16 = or disjoint i32 %8, 48
  br label %17, !dbg !29

17:                                               ; preds = %17, %3
  %18 = phi <8 x float> [ zeroinitializer, %3 ], [ %398, %17 ], !dbg !30
  %19 = phi <8 x float> [ zeroinitializer, %3 ], [ %316, %17 ], !dbg !30
  %20 = phi <8 x float> [ zeroinitializer, %3 ], [ %232, %17 ], !dbg !30
  %21 = phi <8 x float> [ zeroinitializer, %3 ], [ %150, %17 ], !dbg !30
  %22 = phi <8 x float> [ zeroinitializer, %3 ], [ %397, %17 ], !dbg !30
  %23 = phi <8 x float> [ zeroinitializer, %3 ], [ %314, %17 ], !dbg !30
  %24 = phi <8 x float> [ zeroinitializer, %3 ], [ %231, %17 ], !dbg !30
  %25 = phi <8 x float> [ zeroinitializer, %3 ], [ %144, %17 ], !dbg !30
  %26 = phi <16 x half> [ undef, %3 ], [ %396, %17 ]
  %27 = phi i32 [ 0, %3 ], [ %399, %17 ]
  %28 = add nuw nsw i32 %12, %27, !dbg !31
  %29 = ashr exact i32 %28, 4, !dbg !32
  %30 = sext i32 %29 to i64, !dbg !33
  %31 = getelementptr inbounds <16 x half>, ptr addrspace(1) %1, i64 %30, !dbg !33
  %32 = shl nuw nsw i32 %27, 10, !dbg !34
  %33 = add i32 %32, %8
  %34 = sext i32 %33 to i64, !dbg !35
  %35 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %34, !dbg !35
  %36 = load half, ptr addrspace(1) %35, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %37 = insertelement <16 x half> %26, half %36, i64 0, !dbg !37
  %38 = shl nuw nsw i32 %27, 10, !dbg !34
  %39 = or disjoint i32 %38, 1024, !dbg !34
  %40 = add i32 %39, %8
  %41 = sext i32 %40 to i64, !dbg !35
  %42 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %41, !dbg !35
  %43 = load half, ptr addrspace(1) %42, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %44 = insertelement <16 x half> %37, half %43, i64 1, !dbg !37
  %45 = shl nuw nsw i32 %27, 10, !dbg !34
  %46 = or disjoint i32 %45, 2048, !dbg !34
  %47 = add i32 %46, %8
  %48 = sext i32 %47 to i64, !dbg !35
  %49 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %48, !dbg !35
  %50 = load half, ptr addrspace(1) %49, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %51 = insertelement <16 x half> %44, half %50, i64 2, !dbg !37
  %52 = shl nuw nsw i32 %27, 10, !dbg !34
  %53 = or disjoint i32 %52, 3072, !dbg !34
  %54 = add i32 %53, %8
  %55 = sext i32 %54 to i64, !dbg !35
  %56 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %55, !dbg !35
  %57 = load half, ptr addrspace(1) %56, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %58 = insertelement <16 x half> %51, half %57, i64 3, !dbg !37
  %59 = shl nuw nsw i32 %27, 10, !dbg !34
  %60 = or disjoint i32 %59, 4096, !dbg !34
  %61 = add i32 %60, %8
  %62 = sext i32 %61 to i64, !dbg !35
  %63 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %62, !dbg !35
  %64 = load half, ptr addrspace(1) %63, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %65 = insertelement <16 x half> %58, half %64, i64 4, !dbg !37
  %66 = shl nuw nsw i32 %27, 10, !dbg !34
  %67 = or disjoint i32 %66, 5120, !dbg !34
  %68 = add i32 %67, %8
  %69 = sext i32 %68 to i64, !dbg !35
  %70 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %69, !dbg !35
  %71 = load half, ptr addrspace(1) %70, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %72 = insertelement <16 x half> %65, half %71, i64 5, !dbg !37
  %73 = shl nuw nsw i32 %27, 10, !dbg !34
  %74 = or disjoint i32 %73, 6144, !dbg !34
  %75 = add i32 %74, %8
  %76 = sext i32 %75 to i64, !dbg !35
  %77 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %76, !dbg !35
  %78 = load half, ptr addrspace(1) %77, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %79 = insertelement <16 x half> %72, half %78, i64 6, !dbg !37
  %80 = shl nuw nsw i32 %27, 10, !dbg !34
  %81 = or disjoint i32 %80, 7168, !dbg !34
  %82 = add i32 %81, %8
  %83 = sext i32 %82 to i64, !dbg !35
  %84 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %83, !dbg !35
  %85 = load half, ptr addrspace(1) %84, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %86 = insertelement <16 x half> %79, half %85, i64 7, !dbg !37
  %87 = shl nuw nsw i32 %27, 10, !dbg !34
  %88 = or disjoint i32 %87, 8192, !dbg !34
  %89 = add i32 %88, %8
  %90 = sext i32 %89 to i64, !dbg !35
  %91 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %90, !dbg !35
  %92 = load half, ptr addrspace(1) %91, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %93 = insertelement <16 x half> %86, half %92, i64 8, !dbg !37
  %94 = shl nuw nsw i32 %27, 10, !dbg !34
  %95 = or disjoint i32 %94, 9216, !dbg !34
  %96 = add i32 %95, %8
  %97 = sext i32 %96 to i64, !dbg !35
  %98 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %97, !dbg !35
  %99 = load half, ptr addrspace(1) %98, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %100 = insertelement <16 x half> %93, half %99, i64 9, !dbg !37
  %101 = shl nuw nsw i32 %27, 10, !dbg !34
  %102 = or disjoint i32 %101, 10240, !dbg !34
  %103 = add i32 %102, %8
  %104 = sext i32 %103 to i64, !dbg !35
  %105 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %104, !dbg !35
  %106 = load half, ptr addrspace(1) %105, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %107 = insertelement <16 x half> %100, half %106, i64 10, !dbg !37
  %108 = shl nuw nsw i32 %27, 10, !dbg !34
  %109 = or disjoint i32 %108, 11264, !dbg !34
  %110 = add i32 %109, %8
  %111 = sext i32 %110 to i64, !dbg !35
  %112 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %111, !dbg !35
  %113 = load half, ptr addrspace(1) %112, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %114 = insertelement <16 x half> %107, half %113, i64 11, !dbg !37
  %115 = shl nuw nsw i32 %27, 10, !dbg !34
  %116 = or disjoint i32 %115, 12288, !dbg !34
  %117 = add i32 %116, %8
  %118 = sext i32 %117 to i64, !dbg !35
  %119 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %118, !dbg !35
  %120 = load half, ptr addrspace(1) %119, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %121 = insertelement <16 x half> %114, half %120, i64 12, !dbg !37
  %122 = shl nuw nsw i32 %27, 10, !dbg !34
  %123 = or disjoint i32 %122, 13312, !dbg !34
  %124 = add i32 %123, %8
  %125 = sext i32 %124 to i64, !dbg !35
  %126 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %125, !dbg !35
  %127 = load half, ptr addrspace(1) %126, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %128 = insertelement <16 x half> %121, half %127, i64 13, !dbg !37
  %129 = shl nuw nsw i32 %27, 10, !dbg !34
  %130 = or disjoint i32 %129, 14336, !dbg !34
  %131 = add i32 %130, %8
  %132 = sext i32 %131 to i64, !dbg !35
  %133 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %132, !dbg !35
  %134 = load half, ptr addrspace(1) %133, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %135 = insertelement <16 x half> %128, half %134, i64 14, !dbg !37
  %136 = shl nuw nsw i32 %27, 10, !dbg !34
  %137 = or disjoint i32 %136, 15360, !dbg !34
  %138 = add i32 %137, %8
  %139 = sext i32 %138 to i64, !dbg !35
  %140 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %139, !dbg !35
  %141 = load half, ptr addrspace(1) %140, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %142 = insertelement <16 x half> %135, half %141, i64 15, !dbg !37
  %143 = load <16 x half>, ptr addrspace(1) %31, align 32, !dbg !33, !alias.scope !21, !noalias !38
  %144 = tail call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v16f16(<16 x half> %143, <16 x half> %142, <8 x float> %25), !dbg !39
  %145 = add nuw nsw i32 %13, %27, !dbg !31
  %146 = ashr exact i32 %145, 4, !dbg !32
  %147 = sext i32 %146 to i64, !dbg !33
  %148 = getelementptr inbounds <16 x half>, ptr addrspace(1) %1, i64 %147, !dbg !33
  %149 = load <16 x half>, ptr addrspace(1) %148, align 32, !dbg !33, !alias.scope !21, !noalias !38
  %150 = tail call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v16f16(<16 x half> %149, <16 x half> %142, <8 x float> %21), !dbg !39
  %151 = add i32 %32, %14
  %152 = sext i32 %151 to i64, !dbg !35
  %153 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %152, !dbg !35
  %154 = load half, ptr addrspace(1) %153, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %155 = insertelement <16 x half> %142, half %154, i64 0, !dbg !37
  %156 = add i32 %39, %14
  %157 = sext i32 %156 to i64, !dbg !35
  %158 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %157, !dbg !35
  %159 = load half, ptr addrspace(1) %158, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %160 = insertelement <16 x half> %155, half %159, i64 1, !dbg !37
  %161 = add i32 %46, %14
  %162 = sext i32 %161 to i64, !dbg !35
  %163 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %162, !dbg !35
  %164 = load half, ptr addrspace(1) %163, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %165 = insertelement <16 x half> %160, half %164, i64 2, !dbg !37
  %166 = add i32 %53, %14
  %167 = sext i32 %166 to i64, !dbg !35
  %168 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %167, !dbg !35
  %169 = load half, ptr addrspace(1) %168, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %170 = insertelement <16 x half> %165, half %169, i64 3, !dbg !37
  %171 = add i32 %60, %14
  %172 = sext i32 %171 to i64, !dbg !35
  %173 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %172, !dbg !35
  %174 = load half, ptr addrspace(1) %173, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %175 = insertelement <16 x half> %170, half %174, i64 4, !dbg !37
  %176 = add i32 %67, %14
  %177 = sext i32 %176 to i64, !dbg !35
  %178 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %177, !dbg !35
  %179 = load half, ptr addrspace(1) %178, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %180 = insertelement <16 x half> %175, half %179, i64 5, !dbg !37
  %181 = add i32 %74, %14
  %182 = sext i32 %181 to i64, !dbg !35
  %183 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %182, !dbg !35
  %184 = load half, ptr addrspace(1) %183, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %185 = insertelement <16 x half> %180, half %184, i64 6, !dbg !37
  %186 = add i32 %81, %14
  %187 = sext i32 %186 to i64, !dbg !35
  %188 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %187, !dbg !35
  %189 = load half, ptr addrspace(1) %188, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %190 = insertelement <16 x half> %185, half %189, i64 7, !dbg !37
  %191 = add i32 %88, %14
  %192 = sext i32 %191 to i64, !dbg !35
  %193 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %192, !dbg !35
  %194 = load half, ptr addrspace(1) %193, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %195 = insertelement <16 x half> %190, half %194, i64 8, !dbg !37
  %196 = add i32 %95, %14
  %197 = sext i32 %196 to i64, !dbg !35
  %198 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %197, !dbg !35
  %199 = load half, ptr addrspace(1) %198, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %200 = insertelement <16 x half> %195, half %199, i64 9, !dbg !37
  %201 = add i32 %102, %14
  %202 = sext i32 %201 to i64, !dbg !35
  %203 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %202, !dbg !35
  %204 = load half, ptr addrspace(1) %203, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %205 = insertelement <16 x half> %200, half %204, i64 10, !dbg !37
  %206 = add i32 %109, %14
  %207 = sext i32 %206 to i64, !dbg !35
  %208 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %207, !dbg !35
  %209 = load half, ptr addrspace(1) %208, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %210 = insertelement <16 x half> %205, half %209, i64 11, !dbg !37
  %211 = add i32 %116, %14
  %212 = sext i32 %211 to i64, !dbg !35
  %213 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %212, !dbg !35
  %214 = load half, ptr addrspace(1) %213, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %215 = insertelement <16 x half> %210, half %214, i64 12, !dbg !37
  %216 = add i32 %123, %14
  %217 = sext i32 %216 to i64, !dbg !35
  %218 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %217, !dbg !35
  %219 = load half, ptr addrspace(1) %218, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %220 = insertelement <16 x half> %215, half %219, i64 13, !dbg !37
  %221 = add i32 %130, %14
  %222 = sext i32 %221 to i64, !dbg !35
  %223 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %222, !dbg !35
  %224 = load half, ptr addrspace(1) %223, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %225 = insertelement <16 x half> %220, half %224, i64 14, !dbg !37
  %226 = add i32 %137, %14
  %227 = sext i32 %226 to i64, !dbg !35
  %228 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %227, !dbg !35
  %229 = load half, ptr addrspace(1) %228, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %230 = insertelement <16 x half> %225, half %229, i64 15, !dbg !37
  %231 = tail call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v16f16(<16 x half> %143, <16 x half> %230, <8 x float> %24), !dbg !39
  %232 = tail call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v16f16(<16 x half> %149, <16 x half> %230, <8 x float> %20), !dbg !39
  %233 = add i32 %32, %15
  %234 = sext i32 %233 to i64, !dbg !35
  %235 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %234, !dbg !35
  %236 = load half, ptr addrspace(1) %235, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %237 = insertelement <16 x half> %230, half %236, i64 0, !dbg !37
  %238 = add i32 %39, %15
  %239 = sext i32 %238 to i64, !dbg !35
  %240 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %239, !dbg !35
  %241 = load half, ptr addrspace(1) %240, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %242 = insertelement <16 x half> %237, half %241, i64 1, !dbg !37
  %243 = add i32 %46, %15
  %244 = sext i32 %243 to i64, !dbg !35
  %245 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %244, !dbg !35
  %246 = load half, ptr addrspace(1) %245, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %247 = insertelement <16 x half> %242, half %246, i64 2, !dbg !37
  %248 = add i32 %53, %15
  %249 = sext i32 %248 to i64, !dbg !35
  %250 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %249, !dbg !35
  %251 = load half, ptr addrspace(1) %250, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %252 = insertelement <16 x half> %247, half %251, i64 3, !dbg !37
  %253 = add i32 %60, %15
  %254 = sext i32 %253 to i64, !dbg !35
  %255 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %254, !dbg !35
  %256 = load half, ptr addrspace(1) %255, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %257 = insertelement <16 x half> %252, half %256, i64 4, !dbg !37
  %258 = add i32 %67, %15
  %259 = sext i32 %258 to i64, !dbg !35
  %260 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %259, !dbg !35
  %261 = load half, ptr addrspace(1) %260, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %262 = insertelement <16 x half> %257, half %261, i64 5, !dbg !37
  %263 = add i32 %74, %15
  %264 = sext i32 %263 to i64, !dbg !35
  %265 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %264, !dbg !35
  %266 = load half, ptr addrspace(1) %265, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %267 = insertelement <16 x half> %262, half %266, i64 6, !dbg !37
  %268 = add i32 %81, %15
  %269 = sext i32 %268 to i64, !dbg !35
  %270 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %269, !dbg !35
  %271 = load half, ptr addrspace(1) %270, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %272 = insertelement <16 x half> %267, half %271, i64 7, !dbg !37
  %273 = add i32 %88, %15
  %274 = sext i32 %273 to i64, !dbg !35
  %275 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %274, !dbg !35
  %276 = load half, ptr addrspace(1) %275, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %277 = insertelement <16 x half> %272, half %276, i64 8, !dbg !37
  %278 = add i32 %95, %15
  %279 = sext i32 %278 to i64, !dbg !35
  %280 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %279, !dbg !35
  %281 = load half, ptr addrspace(1) %280, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %282 = insertelement <16 x half> %277, half %281, i64 9, !dbg !37
  %283 = add i32 %102, %15
  %284 = sext i32 %283 to i64, !dbg !35
  %285 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %284, !dbg !35
  %286 = load half, ptr addrspace(1) %285, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %287 = insertelement <16 x half> %282, half %286, i64 10, !dbg !37
  %288 = add i32 %109, %15
  %289 = sext i32 %288 to i64, !dbg !35
  %290 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %289, !dbg !35
  %291 = load half, ptr addrspace(1) %290, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %292 = insertelement <16 x half> %287, half %291, i64 11, !dbg !37
  %293 = add i32 %116, %15
  %294 = sext i32 %293 to i64, !dbg !35
  %295 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %294, !dbg !35
  %296 = load half, ptr addrspace(1) %295, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %297 = insertelement <16 x half> %292, half %296, i64 12, !dbg !37
  %298 = add i32 %123, %15
  %299 = sext i32 %298 to i64, !dbg !35
  %300 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %299, !dbg !35
  %301 = load half, ptr addrspace(1) %300, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %302 = insertelement <16 x half> %297, half %301, i64 13, !dbg !37
  %303 = add i32 %130, %15
  %304 = sext i32 %303 to i64, !dbg !35
  %305 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %304, !dbg !35
  %306 = load half, ptr addrspace(1) %305, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %307 = insertelement <16 x half> %302, half %306, i64 14, !dbg !37
  %308 = add i32 %137, %15
  %309 = sext i32 %308 to i64, !dbg !35
  %310 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %309, !dbg !35
  %311 = load half, ptr addrspace(1) %310, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %312 = insertelement <16 x half> %307, half %311, i64 15, !dbg !37
  %313 = load <16 x half>, ptr addrspace(1) %31, align 32, !dbg !33, !alias.scope !21, !noalias !38
  %314 = tail call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v16f16(<16 x half> %313, <16 x half> %312, <8 x float> %23), !dbg !39
  %315 = load <16 x half>, ptr addrspace(1) %148, align 32, !dbg !33, !alias.scope !21, !noalias !38
  %316 = tail call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v16f16(<16 x half> %315, <16 x half> %312, <8 x float> %19), !dbg !39
  %317 = add i32 %32, %16
  %318 = sext i32 %317 to i64, !dbg !35
  %319 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %318, !dbg !35
  %320 = load half, ptr addrspace(1) %319, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %321 = insertelement <16 x half> %312, half %320, i64 0, !dbg !37
  %322 = add i32 %39, %16
  %323 = sext i32 %322 to i64, !dbg !35
  %324 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %323, !dbg !35
  %325 = load half, ptr addrspace(1) %324, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %326 = insertelement <16 x half> %321, half %325, i64 1, !dbg !37
  %327 = add i32 %46, %16
  %328 = sext i32 %327 to i64, !dbg !35
  %329 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %328, !dbg !35
  %330 = load half, ptr addrspace(1) %329, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %331 = insertelement <16 x half> %326, half %330, i64 2, !dbg !37
  %332 = add i32 %53, %16
  %333 = sext i32 %332 to i64, !dbg !35
  %334 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %333, !dbg !35
  %335 = load half, ptr addrspace(1) %334, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %336 = insertelement <16 x half> %331, half %335, i64 3, !dbg !37
  %337 = add i32 %60, %16
  %338 = sext i32 %337 to i64, !dbg !35
  %339 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %338, !dbg !35
  %340 = load half, ptr addrspace(1) %339, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %341 = insertelement <16 x half> %336, half %340, i64 4, !dbg !37
  %342 = add i32 %67, %16
  %343 = sext i32 %342 to i64, !dbg !35
  %344 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %343, !dbg !35
  %345 = load half, ptr addrspace(1) %344, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %346 = insertelement <16 x half> %341, half %345, i64 5, !dbg !37
  %347 = add i32 %74, %16
  %348 = sext i32 %347 to i64, !dbg !35
  %349 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %348, !dbg !35
  %350 = load half, ptr addrspace(1) %349, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %351 = insertelement <16 x half> %346, half %350, i64 6, !dbg !37
  %352 = add i32 %81, %16
  %353 = sext i32 %352 to i64, !dbg !35
  %354 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %353, !dbg !35
  %355 = load half, ptr addrspace(1) %354, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %356 = insertelement <16 x half> %351, half %355, i64 7, !dbg !37
  %357 = add i32 %88, %16
  %358 = sext i32 %357 to i64, !dbg !35
  %359 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %358, !dbg !35
  %360 = load half, ptr addrspace(1) %359, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %361 = insertelement <16 x half> %356, half %360, i64 8, !dbg !37
  %362 = add i32 %95, %16
  %363 = sext i32 %362 to i64, !dbg !35
  %364 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %363, !dbg !35
  %365 = load half, ptr addrspace(1) %364, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %366 = insertelement <16 x half> %361, half %365, i64 9, !dbg !37
  %367 = add i32 %102, %16
  %368 = sext i32 %367 to i64, !dbg !35
  %369 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %368, !dbg !35
  %370 = load half, ptr addrspace(1) %369, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %371 = insertelement <16 x half> %366, half %370, i64 10, !dbg !37
  %372 = add i32 %109, %16
  %373 = sext i32 %372 to i64, !dbg !35
  %374 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %373, !dbg !35
  %375 = load half, ptr addrspace(1) %374, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %376 = insertelement <16 x half> %371, half %375, i64 11, !dbg !37
  %377 = add i32 %116, %16
  %378 = sext i32 %377 to i64, !dbg !35
  %379 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %378, !dbg !35
  %380 = load half, ptr addrspace(1) %379, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %381 = insertelement <16 x half> %376, half %380, i64 12, !dbg !37
  %382 = add i32 %123, %16
  %383 = sext i32 %382 to i64, !dbg !35
  %384 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %383, !dbg !35
  %385 = load half, ptr addrspace(1) %384, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %386 = insertelement <16 x half> %381, half %385, i64 13, !dbg !37
  %387 = add i32 %130, %16
  %388 = sext i32 %387 to i64, !dbg !35
  %389 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %388, !dbg !35
  %390 = load half, ptr addrspace(1) %389, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %391 = insertelement <16 x half> %386, half %390, i64 14, !dbg !37
  %392 = add i32 %137, %16
  %393 = sext i32 %392 to i64, !dbg !35
  %394 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %393, !dbg !35
  %395 = load half, ptr addrspace(1) %394, align 2, !dbg !35, !alias.scope !23, !noalias !36, !amdgpu.noclobber !10
  %396 = insertelement <16 x half> %391, half %395, i64 15, !dbg !37
  %397 = tail call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v16f16(<16 x half> %313, <16 x half> %396, <8 x float> %22), !dbg !39
  %398 = tail call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v16f16(<16 x half> %315, <16 x half> %396, <8 x float> %18), !dbg !39
  %399 = add nuw nsw i32 %27, 16, !dbg !40
  %400 = icmp samesign ult i32 %27, 1008, !dbg !41
  br i1 %400, label %17, label %401, !dbg !29, !llvm.loop !42

401:                                              ; preds = %17
  %402 = add i32 %7, %10
  %403 = or disjoint i32 %402, %5
  %404 = extractelement <8 x float> %144, i64 0, !dbg !44
  %405 = fptrunc float %404 to half, !dbg !44
  %406 = sext i32 %403 to i64, !dbg !45
  %407 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %406, !dbg !45
  store half %405, ptr addrspace(1) %407, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %408 = extractelement <8 x float> %144, i64 1, !dbg !44
  %409 = fptrunc float %408 to half, !dbg !44
  %410 = sext i32 %403 to i64, !dbg !45
  %411 = getelementptr half, ptr addrspace(1) %0, i64 %410, !dbg !45
  %412 = getelementptr i8, ptr addrspace(1) %411, i64 32, !dbg !45
  store half %409, ptr addrspace(1) %412, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %413 = extractelement <8 x float> %144, i64 2, !dbg !44
  %414 = fptrunc float %413 to half, !dbg !44
  %415 = sext i32 %403 to i64, !dbg !45
  %416 = getelementptr half, ptr addrspace(1) %0, i64 %415, !dbg !45
  %417 = getelementptr i8, ptr addrspace(1) %416, i64 64, !dbg !45
  store half %414, ptr addrspace(1) %417, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %418 = extractelement <8 x float> %144, i64 3, !dbg !44
  %419 = fptrunc float %418 to half, !dbg !44
  %420 = sext i32 %403 to i64, !dbg !45
  %421 = getelementptr half, ptr addrspace(1) %0, i64 %420, !dbg !45
  %422 = getelementptr i8, ptr addrspace(1) %421, i64 96, !dbg !45
  store half %419, ptr addrspace(1) %422, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %423 = extractelement <8 x float> %144, i64 4, !dbg !44
  %424 = fptrunc float %423 to half, !dbg !44
  %425 = add i32 %403, 1024, !dbg !48
  %426 = sext i32 %425 to i64, !dbg !45
  %427 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %426, !dbg !45
  store half %424, ptr addrspace(1) %427, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %428 = extractelement <8 x float> %144, i64 5, !dbg !44
  %429 = fptrunc float %428 to half, !dbg !44
  %430 = sext i32 %425 to i64, !dbg !45
  %431 = getelementptr half, ptr addrspace(1) %0, i64 %430, !dbg !45
  %432 = getelementptr i8, ptr addrspace(1) %431, i64 32, !dbg !45
  store half %429, ptr addrspace(1) %432, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %433 = extractelement <8 x float> %144, i64 6, !dbg !44
  %434 = fptrunc float %433 to half, !dbg !44
  %435 = sext i32 %425 to i64, !dbg !45
  %436 = getelementptr half, ptr addrspace(1) %0, i64 %435, !dbg !45
  %437 = getelementptr i8, ptr addrspace(1) %436, i64 64, !dbg !45
  store half %434, ptr addrspace(1) %437, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %438 = extractelement <8 x float> %144, i64 7, !dbg !44
  %439 = fptrunc float %438 to half, !dbg !44
  %440 = sext i32 %425 to i64, !dbg !45
  %441 = getelementptr half, ptr addrspace(1) %0, i64 %440, !dbg !45
  %442 = getelementptr i8, ptr addrspace(1) %441, i64 96, !dbg !45
  store half %439, ptr addrspace(1) %442, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %443 = extractelement <8 x float> %231, i64 0, !dbg !44
  %444 = fptrunc float %443 to half, !dbg !44
  %445 = add i32 %403, 2048, !dbg !48
  %446 = sext i32 %445 to i64, !dbg !45
  %447 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %446, !dbg !45
  store half %444, ptr addrspace(1) %447, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %448 = extractelement <8 x float> %231, i64 1, !dbg !44
  %449 = fptrunc float %448 to half, !dbg !44
  %450 = sext i32 %445 to i64, !dbg !45
  %451 = getelementptr half, ptr addrspace(1) %0, i64 %450, !dbg !45
  %452 = getelementptr i8, ptr addrspace(1) %451, i64 32, !dbg !45
  store half %449, ptr addrspace(1) %452, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %453 = extractelement <8 x float> %231, i64 2, !dbg !44
  %454 = fptrunc float %453 to half, !dbg !44
  %455 = sext i32 %445 to i64, !dbg !45
  %456 = getelementptr half, ptr addrspace(1) %0, i64 %455, !dbg !45
  %457 = getelementptr i8, ptr addrspace(1) %456, i64 64, !dbg !45
  store half %454, ptr addrspace(1) %457, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %458 = extractelement <8 x float> %231, i64 3, !dbg !44
  %459 = fptrunc float %458 to half, !dbg !44
  %460 = sext i32 %445 to i64, !dbg !45
  %461 = getelementptr half, ptr addrspace(1) %0, i64 %460, !dbg !45
  %462 = getelementptr i8, ptr addrspace(1) %461, i64 96, !dbg !45
  store half %459, ptr addrspace(1) %462, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %463 = extractelement <8 x float> %231, i64 4, !dbg !44
  %464 = fptrunc float %463 to half, !dbg !44
  %465 = add i32 %403, 3072, !dbg !48
  %466 = sext i32 %465 to i64, !dbg !45
  %467 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %466, !dbg !45
  store half %464, ptr addrspace(1) %467, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %468 = extractelement <8 x float> %231, i64 5, !dbg !44
  %469 = fptrunc float %468 to half, !dbg !44
  %470 = sext i32 %465 to i64, !dbg !45
  %471 = getelementptr half, ptr addrspace(1) %0, i64 %470, !dbg !45
  %472 = getelementptr i8, ptr addrspace(1) %471, i64 32, !dbg !45
  store half %469, ptr addrspace(1) %472, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %473 = extractelement <8 x float> %231, i64 6, !dbg !44
  %474 = fptrunc float %473 to half, !dbg !44
  %475 = sext i32 %465 to i64, !dbg !45
  %476 = getelementptr half, ptr addrspace(1) %0, i64 %475, !dbg !45
  %477 = getelementptr i8, ptr addrspace(1) %476, i64 64, !dbg !45
  store half %474, ptr addrspace(1) %477, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %478 = extractelement <8 x float> %231, i64 7, !dbg !44
  %479 = fptrunc float %478 to half, !dbg !44
  %480 = sext i32 %465 to i64, !dbg !45
  %481 = getelementptr half, ptr addrspace(1) %0, i64 %480, !dbg !45
  %482 = getelementptr i8, ptr addrspace(1) %481, i64 96, !dbg !45
  store half %479, ptr addrspace(1) %482, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %483 = extractelement <8 x float> %314, i64 0, !dbg !44
  %484 = fptrunc float %483 to half, !dbg !44
  %485 = add i32 %403, 4096, !dbg !48
  %486 = sext i32 %485 to i64, !dbg !45
  %487 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %486, !dbg !45
  store half %484, ptr addrspace(1) %487, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %488 = extractelement <8 x float> %314, i64 1, !dbg !44
  %489 = fptrunc float %488 to half, !dbg !44
  %490 = sext i32 %485 to i64, !dbg !45
  %491 = getelementptr half, ptr addrspace(1) %0, i64 %490, !dbg !45
  %492 = getelementptr i8, ptr addrspace(1) %491, i64 32, !dbg !45
  store half %489, ptr addrspace(1) %492, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %493 = extractelement <8 x float> %314, i64 2, !dbg !44
  %494 = fptrunc float %493 to half, !dbg !44
  %495 = sext i32 %485 to i64, !dbg !45
  %496 = getelementptr half, ptr addrspace(1) %0, i64 %495, !dbg !45
  %497 = getelementptr i8, ptr addrspace(1) %496, i64 64, !dbg !45
  store half %494, ptr addrspace(1) %497, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %498 = extractelement <8 x float> %314, i64 3, !dbg !44
  %499 = fptrunc float %498 to half, !dbg !44
  %500 = sext i32 %485 to i64, !dbg !45
  %501 = getelementptr half, ptr addrspace(1) %0, i64 %500, !dbg !45
  %502 = getelementptr i8, ptr addrspace(1) %501, i64 96, !dbg !45
  store half %499, ptr addrspace(1) %502, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %503 = extractelement <8 x float> %314, i64 4, !dbg !44
  %504 = fptrunc float %503 to half, !dbg !44
  %505 = add i32 %403, 5120, !dbg !48
  %506 = sext i32 %505 to i64, !dbg !45
  %507 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %506, !dbg !45
  store half %504, ptr addrspace(1) %507, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %508 = extractelement <8 x float> %314, i64 5, !dbg !44
  %509 = fptrunc float %508 to half, !dbg !44
  %510 = sext i32 %505 to i64, !dbg !45
  %511 = getelementptr half, ptr addrspace(1) %0, i64 %510, !dbg !45
  %512 = getelementptr i8, ptr addrspace(1) %511, i64 32, !dbg !45
  store half %509, ptr addrspace(1) %512, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %513 = extractelement <8 x float> %314, i64 6, !dbg !44
  %514 = fptrunc float %513 to half, !dbg !44
  %515 = sext i32 %505 to i64, !dbg !45
  %516 = getelementptr half, ptr addrspace(1) %0, i64 %515, !dbg !45
  %517 = getelementptr i8, ptr addrspace(1) %516, i64 64, !dbg !45
  store half %514, ptr addrspace(1) %517, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %518 = extractelement <8 x float> %314, i64 7, !dbg !44
  %519 = fptrunc float %518 to half, !dbg !44
  %520 = sext i32 %505 to i64, !dbg !45
  %521 = getelementptr half, ptr addrspace(1) %0, i64 %520, !dbg !45
  %522 = getelementptr i8, ptr addrspace(1) %521, i64 96, !dbg !45
  store half %519, ptr addrspace(1) %522, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %523 = extractelement <8 x float> %397, i64 0, !dbg !44
  %524 = fptrunc float %523 to half, !dbg !44
  %525 = add i32 %403, 6144, !dbg !48
  %526 = sext i32 %525 to i64, !dbg !45
  %527 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %526, !dbg !45
  store half %524, ptr addrspace(1) %527, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %528 = extractelement <8 x float> %397, i64 1, !dbg !44
  %529 = fptrunc float %528 to half, !dbg !44
  %530 = sext i32 %525 to i64, !dbg !45
  %531 = getelementptr half, ptr addrspace(1) %0, i64 %530, !dbg !45
  %532 = getelementptr i8, ptr addrspace(1) %531, i64 32, !dbg !45
  store half %529, ptr addrspace(1) %532, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %533 = extractelement <8 x float> %397, i64 2, !dbg !44
  %534 = fptrunc float %533 to half, !dbg !44
  %535 = sext i32 %525 to i64, !dbg !45
  %536 = getelementptr half, ptr addrspace(1) %0, i64 %535, !dbg !45
  %537 = getelementptr i8, ptr addrspace(1) %536, i64 64, !dbg !45
  store half %534, ptr addrspace(1) %537, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %538 = extractelement <8 x float> %397, i64 3, !dbg !44
  %539 = fptrunc float %538 to half, !dbg !44
  %540 = sext i32 %525 to i64, !dbg !45
  %541 = getelementptr half, ptr addrspace(1) %0, i64 %540, !dbg !45
  %542 = getelementptr i8, ptr addrspace(1) %541, i64 96, !dbg !45
  store half %539, ptr addrspace(1) %542, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %543 = extractelement <8 x float> %397, i64 4, !dbg !44
  %544 = fptrunc float %543 to half, !dbg !44
  %545 = add i32 %403, 7168, !dbg !48
  %546 = sext i32 %545 to i64, !dbg !45
  %547 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %546, !dbg !45
  store half %544, ptr addrspace(1) %547, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %548 = extractelement <8 x float> %397, i64 5, !dbg !44
  %549 = fptrunc float %548 to half, !dbg !44
  %550 = sext i32 %545 to i64, !dbg !45
  %551 = getelementptr half, ptr addrspace(1) %0, i64 %550, !dbg !45
  %552 = getelementptr i8, ptr addrspace(1) %551, i64 32, !dbg !45
  store half %549, ptr addrspace(1) %552, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %553 = extractelement <8 x float> %397, i64 6, !dbg !44
  %554 = fptrunc float %553 to half, !dbg !44
  %555 = sext i32 %545 to i64, !dbg !45
  %556 = getelementptr half, ptr addrspace(1) %0, i64 %555, !dbg !45
  %557 = getelementptr i8, ptr addrspace(1) %556, i64 64, !dbg !45
  store half %554, ptr addrspace(1) %557, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %558 = extractelement <8 x float> %397, i64 7, !dbg !44
  %559 = fptrunc float %558 to half, !dbg !44
  %560 = sext i32 %545 to i64, !dbg !45
  %561 = getelementptr half, ptr addrspace(1) %0, i64 %560, !dbg !45
  %562 = getelementptr i8, ptr addrspace(1) %561, i64 96, !dbg !45
  store half %559, ptr addrspace(1) %562, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %563 = extractelement <8 x float> %150, i64 0, !dbg !44
  %564 = fptrunc float %563 to half, !dbg !44
  %565 = add i32 %403, 8192, !dbg !48
  %566 = sext i32 %565 to i64, !dbg !45
  %567 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %566, !dbg !45
  store half %564, ptr addrspace(1) %567, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %568 = extractelement <8 x float> %150, i64 1, !dbg !44
  %569 = fptrunc float %568 to half, !dbg !44
  %570 = sext i32 %565 to i64, !dbg !45
  %571 = getelementptr half, ptr addrspace(1) %0, i64 %570, !dbg !45
  %572 = getelementptr i8, ptr addrspace(1) %571, i64 32, !dbg !45
  store half %569, ptr addrspace(1) %572, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %573 = extractelement <8 x float> %150, i64 2, !dbg !44
  %574 = fptrunc float %573 to half, !dbg !44
  %575 = sext i32 %565 to i64, !dbg !45
  %576 = getelementptr half, ptr addrspace(1) %0, i64 %575, !dbg !45
  %577 = getelementptr i8, ptr addrspace(1) %576, i64 64, !dbg !45
  store half %574, ptr addrspace(1) %577, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %578 = extractelement <8 x float> %150, i64 3, !dbg !44
  %579 = fptrunc float %578 to half, !dbg !44
  %580 = sext i32 %565 to i64, !dbg !45
  %581 = getelementptr half, ptr addrspace(1) %0, i64 %580, !dbg !45
  %582 = getelementptr i8, ptr addrspace(1) %581, i64 96, !dbg !45
  store half %579, ptr addrspace(1) %582, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %583 = extractelement <8 x float> %150, i64 4, !dbg !44
  %584 = fptrunc float %583 to half, !dbg !44
  %585 = add i32 %403, 9216, !dbg !48
  %586 = sext i32 %585 to i64, !dbg !45
  %587 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %586, !dbg !45
  store half %584, ptr addrspace(1) %587, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %588 = extractelement <8 x float> %150, i64 5, !dbg !44
  %589 = fptrunc float %588 to half, !dbg !44
  %590 = sext i32 %585 to i64, !dbg !45
  %591 = getelementptr half, ptr addrspace(1) %0, i64 %590, !dbg !45
  %592 = getelementptr i8, ptr addrspace(1) %591, i64 32, !dbg !45
  store half %589, ptr addrspace(1) %592, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %593 = extractelement <8 x float> %150, i64 6, !dbg !44
  %594 = fptrunc float %593 to half, !dbg !44
  %595 = sext i32 %585 to i64, !dbg !45
  %596 = getelementptr half, ptr addrspace(1) %0, i64 %595, !dbg !45
  %597 = getelementptr i8, ptr addrspace(1) %596, i64 64, !dbg !45
  store half %594, ptr addrspace(1) %597, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %598 = extractelement <8 x float> %150, i64 7, !dbg !44
  %599 = fptrunc float %598 to half, !dbg !44
  %600 = sext i32 %585 to i64, !dbg !45
  %601 = getelementptr half, ptr addrspace(1) %0, i64 %600, !dbg !45
  %602 = getelementptr i8, ptr addrspace(1) %601, i64 96, !dbg !45
  store half %599, ptr addrspace(1) %602, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %603 = extractelement <8 x float> %232, i64 0, !dbg !44
  %604 = fptrunc float %603 to half, !dbg !44
  %605 = add i32 %403, 10240, !dbg !48
  %606 = sext i32 %605 to i64, !dbg !45
  %607 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %606, !dbg !45
  store half %604, ptr addrspace(1) %607, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %608 = extractelement <8 x float> %232, i64 1, !dbg !44
  %609 = fptrunc float %608 to half, !dbg !44
  %610 = sext i32 %605 to i64, !dbg !45
  %611 = getelementptr half, ptr addrspace(1) %0, i64 %610, !dbg !45
  %612 = getelementptr i8, ptr addrspace(1) %611, i64 32, !dbg !45
  store half %609, ptr addrspace(1) %612, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %613 = extractelement <8 x float> %232, i64 2, !dbg !44
  %614 = fptrunc float %613 to half, !dbg !44
  %615 = sext i32 %605 to i64, !dbg !45
  %616 = getelementptr half, ptr addrspace(1) %0, i64 %615, !dbg !45
  %617 = getelementptr i8, ptr addrspace(1) %616, i64 64, !dbg !45
  store half %614, ptr addrspace(1) %617, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %618 = extractelement <8 x float> %232, i64 3, !dbg !44
  %619 = fptrunc float %618 to half, !dbg !44
  %620 = sext i32 %605 to i64, !dbg !45
  %621 = getelementptr half, ptr addrspace(1) %0, i64 %620, !dbg !45
  %622 = getelementptr i8, ptr addrspace(1) %621, i64 96, !dbg !45
  store half %619, ptr addrspace(1) %622, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %623 = extractelement <8 x float> %232, i64 4, !dbg !44
  %624 = fptrunc float %623 to half, !dbg !44
  %625 = add i32 %403, 11264, !dbg !48
  %626 = sext i32 %625 to i64, !dbg !45
  %627 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %626, !dbg !45
  store half %624, ptr addrspace(1) %627, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %628 = extractelement <8 x float> %232, i64 5, !dbg !44
  %629 = fptrunc float %628 to half, !dbg !44
  %630 = sext i32 %625 to i64, !dbg !45
  %631 = getelementptr half, ptr addrspace(1) %0, i64 %630, !dbg !45
  %632 = getelementptr i8, ptr addrspace(1) %631, i64 32, !dbg !45
  store half %629, ptr addrspace(1) %632, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %633 = extractelement <8 x float> %232, i64 6, !dbg !44
  %634 = fptrunc float %633 to half, !dbg !44
  %635 = sext i32 %625 to i64, !dbg !45
  %636 = getelementptr half, ptr addrspace(1) %0, i64 %635, !dbg !45
  %637 = getelementptr i8, ptr addrspace(1) %636, i64 64, !dbg !45
  store half %634, ptr addrspace(1) %637, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %638 = extractelement <8 x float> %232, i64 7, !dbg !44
  %639 = fptrunc float %638 to half, !dbg !44
  %640 = sext i32 %625 to i64, !dbg !45
  %641 = getelementptr half, ptr addrspace(1) %0, i64 %640, !dbg !45
  %642 = getelementptr i8, ptr addrspace(1) %641, i64 96, !dbg !45
  store half %639, ptr addrspace(1) %642, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %643 = extractelement <8 x float> %316, i64 0, !dbg !44
  %644 = fptrunc float %643 to half, !dbg !44
  %645 = add i32 %403, 12288, !dbg !48
  %646 = sext i32 %645 to i64, !dbg !45
  %647 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %646, !dbg !45
  store half %644, ptr addrspace(1) %647, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %648 = extractelement <8 x float> %316, i64 1, !dbg !44
  %649 = fptrunc float %648 to half, !dbg !44
  %650 = sext i32 %645 to i64, !dbg !45
  %651 = getelementptr half, ptr addrspace(1) %0, i64 %650, !dbg !45
  %652 = getelementptr i8, ptr addrspace(1) %651, i64 32, !dbg !45
  store half %649, ptr addrspace(1) %652, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %653 = extractelement <8 x float> %316, i64 2, !dbg !44
  %654 = fptrunc float %653 to half, !dbg !44
  %655 = sext i32 %645 to i64, !dbg !45
  %656 = getelementptr half, ptr addrspace(1) %0, i64 %655, !dbg !45
  %657 = getelementptr i8, ptr addrspace(1) %656, i64 64, !dbg !45
  store half %654, ptr addrspace(1) %657, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %658 = extractelement <8 x float> %316, i64 3, !dbg !44
  %659 = fptrunc float %658 to half, !dbg !44
  %660 = sext i32 %645 to i64, !dbg !45
  %661 = getelementptr half, ptr addrspace(1) %0, i64 %660, !dbg !45
  %662 = getelementptr i8, ptr addrspace(1) %661, i64 96, !dbg !45
  store half %659, ptr addrspace(1) %662, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %663 = extractelement <8 x float> %316, i64 4, !dbg !44
  %664 = fptrunc float %663 to half, !dbg !44
  %665 = add i32 %403, 13312, !dbg !48
  %666 = sext i32 %665 to i64, !dbg !45
  %667 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %666, !dbg !45
  store half %664, ptr addrspace(1) %667, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %668 = extractelement <8 x float> %316, i64 5, !dbg !44
  %669 = fptrunc float %668 to half, !dbg !44
  %670 = sext i32 %665 to i64, !dbg !45
  %671 = getelementptr half, ptr addrspace(1) %0, i64 %670, !dbg !45
  %672 = getelementptr i8, ptr addrspace(1) %671, i64 32, !dbg !45
  store half %669, ptr addrspace(1) %672, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %673 = extractelement <8 x float> %316, i64 6, !dbg !44
  %674 = fptrunc float %673 to half, !dbg !44
  %675 = sext i32 %665 to i64, !dbg !45
  %676 = getelementptr half, ptr addrspace(1) %0, i64 %675, !dbg !45
  %677 = getelementptr i8, ptr addrspace(1) %676, i64 64, !dbg !45
  store half %674, ptr addrspace(1) %677, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %678 = extractelement <8 x float> %316, i64 7, !dbg !44
  %679 = fptrunc float %678 to half, !dbg !44
  %680 = sext i32 %665 to i64, !dbg !45
  %681 = getelementptr half, ptr addrspace(1) %0, i64 %680, !dbg !45
  %682 = getelementptr i8, ptr addrspace(1) %681, i64 96, !dbg !45
  store half %679, ptr addrspace(1) %682, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %683 = extractelement <8 x float> %398, i64 0, !dbg !44
  %684 = fptrunc float %683 to half, !dbg !44
  %685 = add i32 %403, 14336, !dbg !48
  %686 = sext i32 %685 to i64, !dbg !45
  %687 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %686, !dbg !45
  store half %684, ptr addrspace(1) %687, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %688 = extractelement <8 x float> %398, i64 1, !dbg !44
  %689 = fptrunc float %688 to half, !dbg !44
  %690 = sext i32 %685 to i64, !dbg !45
  %691 = getelementptr half, ptr addrspace(1) %0, i64 %690, !dbg !45
  %692 = getelementptr i8, ptr addrspace(1) %691, i64 32, !dbg !45
  store half %689, ptr addrspace(1) %692, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %693 = extractelement <8 x float> %398, i64 2, !dbg !44
  %694 = fptrunc float %693 to half, !dbg !44
  %695 = sext i32 %685 to i64, !dbg !45
  %696 = getelementptr half, ptr addrspace(1) %0, i64 %695, !dbg !45
  %697 = getelementptr i8, ptr addrspace(1) %696, i64 64, !dbg !45
  store half %694, ptr addrspace(1) %697, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %698 = extractelement <8 x float> %398, i64 3, !dbg !44
  %699 = fptrunc float %698 to half, !dbg !44
  %700 = sext i32 %685 to i64, !dbg !45
  %701 = getelementptr half, ptr addrspace(1) %0, i64 %700, !dbg !45
  %702 = getelementptr i8, ptr addrspace(1) %701, i64 96, !dbg !45
  store half %699, ptr addrspace(1) %702, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %703 = extractelement <8 x float> %398, i64 4, !dbg !44
  %704 = fptrunc float %703 to half, !dbg !44
  %705 = add i32 %403, 15360, !dbg !48
  %706 = sext i32 %705 to i64, !dbg !45
  %707 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %706, !dbg !45
  store half %704, ptr addrspace(1) %707, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %708 = extractelement <8 x float> %398, i64 5, !dbg !44
  %709 = fptrunc float %708 to half, !dbg !44
  %710 = sext i32 %705 to i64, !dbg !45
  %711 = getelementptr half, ptr addrspace(1) %0, i64 %710, !dbg !45
  %712 = getelementptr i8, ptr addrspace(1) %711, i64 32, !dbg !45
  store half %709, ptr addrspace(1) %712, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %713 = extractelement <8 x float> %398, i64 6, !dbg !44
  %714 = fptrunc float %713 to half, !dbg !44
  %715 = sext i32 %705 to i64, !dbg !45
  %716 = getelementptr half, ptr addrspace(1) %0, i64 %715, !dbg !45
  %717 = getelementptr i8, ptr addrspace(1) %716, i64 64, !dbg !45
  store half %714, ptr addrspace(1) %717, align 2, !dbg !46, !alias.scope !17, !noalias !47
  %718 = extractelement <8 x float> %398, i64 7, !dbg !44
  %719 = fptrunc float %718 to half, !dbg !44
  %720 = sext i32 %705 to i64, !dbg !45
  %721 = getelementptr half, ptr addrspace(1) %0, i64 %720, !dbg !45
  %722 = getelementptr i8, ptr addrspace(1) %721, i64 96, !dbg !45
  store half %719, ptr addrspace(1) %722, align 2, !dbg !46, !alias.scope !17, !noalias !47
  ret void, !dbg !49
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.y() #1

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
declare <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v16f16(<16 x half>, <16 x half>, <8 x float>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #3

attributes #0 = { convergent nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "amdgpu-flat-work-group-size"="64,64" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}
!opencl.ocl.version = !{!7}

!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "matrix.cl", directory: ".", checksumkind: CSK_MD5, checksum: "e8e52129ac220e4587512c01538bab2b")
!2 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 2, i32 0}
!8 = distinct !DISubprogram(name: "matrix", scope: !1, file: !1, line: 14, type: !9, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!9 = !DISubroutineType(types: !10)
!10 = !{}
!11 = !{i32 1, i32 1, i32 1}
!12 = !{!"none", !"none", !"none"}
!13 = !{!"half*", !"Fragment*", !"half*"}
!14 = !{!"half*", !"half __attribute__((ext_vector_type(16)))*", !"half*"}
!15 = !{!"restrict", !"restrict const", !"restrict const"}
!16 = !{i32 64, i32 1, i32 1}
!17 = !{!18}
!18 = distinct !{!18, !19, !"__clang_ocl_kern_imp_matrix: argument 0"}
!19 = distinct !{!19, !"__clang_ocl_kern_imp_matrix"}
!20 = !DILocation(line: 16, column: 1, scope: !8)
!21 = !{!22}
!22 = distinct !{!22, !19, !"__clang_ocl_kern_imp_matrix: argument 1"}
!23 = !{!24}
!24 = distinct !{!24, !19, !"__clang_ocl_kern_imp_matrix: argument 2"}
!25 = !DILocation(line: 19, column: 16, scope: !26, inlinedAt: !27)
!26 = distinct !DISubprogram(name: "matrix", scope: !1, file: !1, line: 14, type: !9, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!27 = distinct !DILocation(line: 16, column: 1, scope: !8)
!28 = !DILocation(line: 19, column: 23, scope: !26, inlinedAt: !27)
!29 = !DILocation(line: 20, column: 5, scope: !26, inlinedAt: !27)
!30 = !DILocation(line: 0, scope: !26, inlinedAt: !27)
!31 = !DILocation(line: 26, column: 80, scope: !26, inlinedAt: !27)
!32 = !DILocation(line: 26, column: 93, scope: !26, inlinedAt: !27)
!33 = !DILocation(line: 26, column: 39, scope: !26, inlinedAt: !27)
!34 = !DILocation(line: 24, column: 47, scope: !26, inlinedAt: !27)
!35 = !DILocation(line: 24, column: 29, scope: !26, inlinedAt: !27)
!36 = !{!18, !22}
!37 = !DILocation(line: 24, column: 27, scope: !26, inlinedAt: !27)
!38 = !{!18, !24}
!39 = !DILocation(line: 26, column: 30, scope: !26, inlinedAt: !27)
!40 = !DILocation(line: 20, column: 33, scope: !26, inlinedAt: !27)
!41 = !DILocation(line: 20, column: 23, scope: !26, inlinedAt: !27)
!42 = distinct !{!42, !29, !43}
!43 = !DILocation(line: 29, column: 5, scope: !26, inlinedAt: !27)
!44 = !DILocation(line: 32, column: 13, scope: !26, inlinedAt: !27)
!45 = !DILocation(line: 31, column: 9, scope: !26, inlinedAt: !27)
!46 = !DILocation(line: 31, column: 77, scope: !26, inlinedAt: !27)
!47 = !{!22, !24}
!48 = !DILocation(line: 31, column: 56, scope: !26, inlinedAt: !27)
!49 = !DILocation(line: 33, column: 1, scope: !8)

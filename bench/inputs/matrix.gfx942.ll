source_filename = "matrix.cl"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: convergent nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @matrix(ptr addrspace(1) noalias noundef writeonly align 2 captures(none) %0, ptr addrspace(1) noalias noundef readonly align 8 captures(none) %1, ptr addrspace(1) noalias noundef readonly align 2 captures(none) %2) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !7 !kernel_arg_type_qual !8 !reqd_work_group_size !9 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !10)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !13)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !15)
  %4 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %5 = and i32 %4, 15
  %6 = lshr i32 %4, 2
  %7 = and i32 %6, 12
  %8 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %9 = shl nsw i32 %8, 6
  %10 = or disjoint i32 %9, %5
  %11 = tail call i32 @llvm.amdgcn.workgroup.id.y()
  %12 = shl i32 %11, 15
  %13 = shl nuw nsw i32 %5, 10
  %14 = or disjoint i32 %12, %13
  %15 = or disjoint i32 %14, 16384
  %16 = or disjoint i32 %10, 16
  %17 = or disjoint i32 %10, 32
  %18 = or disjoint i32 %10, 48
  br label %19

19:                                               ; preds = %19, %3
  %20 = phi <4 x float> [ zeroinitializer, %3 ], [ %134, %19 ]
  %21 = phi <4 x float> [ zeroinitializer, %3 ], [ %112, %19 ]
  %22 = phi <4 x float> [ zeroinitializer, %3 ], [ %90, %19 ]
  %23 = phi <4 x float> [ zeroinitializer, %3 ], [ %68, %19 ]
  %24 = phi <4 x float> [ zeroinitializer, %3 ], [ %133, %19 ]
  %25 = phi <4 x float> [ zeroinitializer, %3 ], [ %111, %19 ]
  %26 = phi <4 x float> [ zeroinitializer, %3 ], [ %89, %19 ]
  %27 = phi <4 x float> [ zeroinitializer, %3 ], [ %62, %19 ]
  %28 = phi i32 [ 0, %3 ], [ %135, %19 ]
  %29 = or disjoint i32 %7, %28
  %30 = add nuw nsw i32 %14, %29
  %31 = ashr exact i32 %30, 2
  %32 = sext i32 %31 to i64
  %33 = getelementptr inbounds <4 x half>, ptr addrspace(1) %1, i64 %32
  %34 = shl nuw nsw i32 %29, 10
  %35 = add i32 %34, %10
  %36 = sext i32 %35 to i64
  %37 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %36
  %38 = load half, ptr addrspace(1) %37, align 2, !alias.scope !15, !noalias !17, !amdgpu.noclobber !18
  %39 = insertelement <4 x half> poison, half %38, i64 0
  %40 = shl nuw nsw i32 %29, 10
  %41 = or disjoint i32 %40, 1024
  %42 = add i32 %41, %10
  %43 = sext i32 %42 to i64
  %44 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %43
  %45 = load half, ptr addrspace(1) %44, align 2, !alias.scope !15, !noalias !17, !amdgpu.noclobber !18
  %46 = insertelement <4 x half> %39, half %45, i64 1
  %47 = shl nuw nsw i32 %29, 10
  %48 = or disjoint i32 %47, 2048
  %49 = add i32 %48, %10
  %50 = sext i32 %49 to i64
  %51 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %50
  %52 = load half, ptr addrspace(1) %51, align 2, !alias.scope !15, !noalias !17, !amdgpu.noclobber !18
  %53 = insertelement <4 x half> %46, half %52, i64 2
  %54 = shl nuw nsw i32 %29, 10
  %55 = or disjoint i32 %54, 3072
  %56 = add i32 %55, %10
  %57 = sext i32 %56 to i64
  %58 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %57
  %59 = load half, ptr addrspace(1) %58, align 2, !alias.scope !15, !noalias !17, !amdgpu.noclobber !18
  %60 = insertelement <4 x half> %53, half %59, i64 3
  %61 = load <4 x half>, ptr addrspace(1) %33, align 8, !alias.scope !13, !noalias !19
  %62 = tail call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %61, <4 x half> %60, <4 x float> %27, i32 0, i32 0, i32 0)
  %63 = add nuw nsw i32 %15, %29
  %64 = ashr exact i32 %63, 2
  %65 = sext i32 %64 to i64
  %66 = getelementptr inbounds <4 x half>, ptr addrspace(1) %1, i64 %65
  %67 = load <4 x half>, ptr addrspace(1) %66, align 8, !alias.scope !13, !noalias !19
  %68 = tail call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %67, <4 x half> %60, <4 x float> %23, i32 0, i32 0, i32 0)
  %69 = add i32 %34, %16
  %70 = sext i32 %69 to i64
  %71 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %70
  %72 = load half, ptr addrspace(1) %71, align 2, !alias.scope !15, !noalias !17, !amdgpu.noclobber !18
  %73 = insertelement <4 x half> poison, half %72, i64 0
  %74 = add i32 %41, %16
  %75 = sext i32 %74 to i64
  %76 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %75
  %77 = load half, ptr addrspace(1) %76, align 2, !alias.scope !15, !noalias !17, !amdgpu.noclobber !18
  %78 = insertelement <4 x half> %73, half %77, i64 1
  %79 = add i32 %48, %16
  %80 = sext i32 %79 to i64
  %81 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %80
  %82 = load half, ptr addrspace(1) %81, align 2, !alias.scope !15, !noalias !17, !amdgpu.noclobber !18
  %83 = insertelement <4 x half> %78, half %82, i64 2
  %84 = add i32 %55, %16
  %85 = sext i32 %84 to i64
  %86 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %85
  %87 = load half, ptr addrspace(1) %86, align 2, !alias.scope !15, !noalias !17, !amdgpu.noclobber !18
  %88 = insertelement <4 x half> %83, half %87, i64 3
  %89 = tail call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %61, <4 x half> %88, <4 x float> %26, i32 0, i32 0, i32 0)
  %90 = tail call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %67, <4 x half> %88, <4 x float> %22, i32 0, i32 0, i32 0)
  %91 = add i32 %34, %17
  %92 = sext i32 %91 to i64
  %93 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %92
  %94 = load half, ptr addrspace(1) %93, align 2, !alias.scope !15, !noalias !17, !amdgpu.noclobber !18
  %95 = insertelement <4 x half> poison, half %94, i64 0
  %96 = add i32 %41, %17
  %97 = sext i32 %96 to i64
  %98 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %97
  %99 = load half, ptr addrspace(1) %98, align 2, !alias.scope !15, !noalias !17, !amdgpu.noclobber !18
  %100 = insertelement <4 x half> %95, half %99, i64 1
  %101 = add i32 %48, %17
  %102 = sext i32 %101 to i64
  %103 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %102
  %104 = load half, ptr addrspace(1) %103, align 2, !alias.scope !15, !noalias !17, !amdgpu.noclobber !18
  %105 = insertelement <4 x half> %100, half %104, i64 2
  %106 = add i32 %55, %17
  %107 = sext i32 %106 to i64
  %108 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %107
  %109 = load half, ptr addrspace(1) %108, align 2, !alias.scope !15, !noalias !17, !amdgpu.noclobber !18
  %110 = insertelement <4 x half> %105, half %109, i64 3
  %111 = tail call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %61, <4 x half> %110, <4 x float> %25, i32 0, i32 0, i32 0)
  %112 = tail call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %67, <4 x half> %110, <4 x float> %21, i32 0, i32 0, i32 0)
  %113 = add i32 %34, %18
  %114 = sext i32 %113 to i64
  %115 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %114
  %116 = load half, ptr addrspace(1) %115, align 2, !alias.scope !15, !noalias !17, !amdgpu.noclobber !18
  %117 = insertelement <4 x half> poison, half %116, i64 0
  %118 = add i32 %41, %18
  %119 = sext i32 %118 to i64
  %120 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %119
  %121 = load half, ptr addrspace(1) %120, align 2, !alias.scope !15, !noalias !17, !amdgpu.noclobber !18
  %122 = insertelement <4 x half> %117, half %121, i64 1
  %123 = add i32 %48, %18
  %124 = sext i32 %123 to i64
  %125 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %124
  %126 = load half, ptr addrspace(1) %125, align 2, !alias.scope !15, !noalias !17, !amdgpu.noclobber !18
  %127 = insertelement <4 x half> %122, half %126, i64 2
  %128 = add i32 %55, %18
  %129 = sext i32 %128 to i64
  %130 = getelementptr inbounds half, ptr addrspace(1) %2, i64 %129
  %131 = load half, ptr addrspace(1) %130, align 2, !alias.scope !15, !noalias !17, !amdgpu.noclobber !18
  %132 = insertelement <4 x half> %127, half %131, i64 3
  %133 = tail call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %61, <4 x half> %132, <4 x float> %24, i32 0, i32 0, i32 0)
  %134 = tail call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %67, <4 x half> %132, <4 x float> %20, i32 0, i32 0, i32 0)
  %135 = add nuw nsw i32 %28, 16
  %136 = icmp samesign ult i32 %28, 1008
  br i1 %136, label %19, label %137

137:                                              ; preds = %19
  %138 = add i32 %9, %12
  %139 = or disjoint i32 %138, %5
  %140 = extractelement <4 x float> %62, i64 0
  %141 = fptrunc float %140 to half
  %142 = sext i32 %139 to i64
  %143 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %142
  store half %141, ptr addrspace(1) %143, align 2, !alias.scope !10, !noalias !20
  %144 = extractelement <4 x float> %62, i64 1
  %145 = fptrunc float %144 to half
  %146 = sext i32 %139 to i64
  %147 = getelementptr half, ptr addrspace(1) %0, i64 %146
  %148 = getelementptr i8, ptr addrspace(1) %147, i64 32
  store half %145, ptr addrspace(1) %148, align 2, !alias.scope !10, !noalias !20
  %149 = extractelement <4 x float> %62, i64 2
  %150 = fptrunc float %149 to half
  %151 = sext i32 %139 to i64
  %152 = getelementptr half, ptr addrspace(1) %0, i64 %151
  %153 = getelementptr i8, ptr addrspace(1) %152, i64 64
  store half %150, ptr addrspace(1) %153, align 2, !alias.scope !10, !noalias !20
  %154 = extractelement <4 x float> %62, i64 3
  %155 = fptrunc float %154 to half
  %156 = sext i32 %139 to i64
  %157 = getelementptr half, ptr addrspace(1) %0, i64 %156
  %158 = getelementptr i8, ptr addrspace(1) %157, i64 96
  store half %155, ptr addrspace(1) %158, align 2, !alias.scope !10, !noalias !20
  %159 = extractelement <4 x float> %89, i64 0
  %160 = fptrunc float %159 to half
  %161 = add i32 %139, 1024
  %162 = sext i32 %161 to i64
  %163 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %162
  store half %160, ptr addrspace(1) %163, align 2, !alias.scope !10, !noalias !20
  %164 = extractelement <4 x float> %89, i64 1
  %165 = fptrunc float %164 to half
  %166 = sext i32 %161 to i64
  %167 = getelementptr half, ptr addrspace(1) %0, i64 %166
  %168 = getelementptr i8, ptr addrspace(1) %167, i64 32
  store half %165, ptr addrspace(1) %168, align 2, !alias.scope !10, !noalias !20
  %169 = extractelement <4 x float> %89, i64 2
  %170 = fptrunc float %169 to half
  %171 = sext i32 %161 to i64
  %172 = getelementptr half, ptr addrspace(1) %0, i64 %171
  %173 = getelementptr i8, ptr addrspace(1) %172, i64 64
  store half %170, ptr addrspace(1) %173, align 2, !alias.scope !10, !noalias !20
  %174 = extractelement <4 x float> %89, i64 3
  %175 = fptrunc float %174 to half
  %176 = sext i32 %161 to i64
  %177 = getelementptr half, ptr addrspace(1) %0, i64 %176
  %178 = getelementptr i8, ptr addrspace(1) %177, i64 96
  store half %175, ptr addrspace(1) %178, align 2, !alias.scope !10, !noalias !20
  %179 = extractelement <4 x float> %111, i64 0
  %180 = fptrunc float %179 to half
  %181 = add i32 %139, 2048
  %182 = sext i32 %181 to i64
  %183 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %182
  store half %180, ptr addrspace(1) %183, align 2, !alias.scope !10, !noalias !20
  %184 = extractelement <4 x float> %111, i64 1
  %185 = fptrunc float %184 to half
  %186 = sext i32 %181 to i64
  %187 = getelementptr half, ptr addrspace(1) %0, i64 %186
  %188 = getelementptr i8, ptr addrspace(1) %187, i64 32
  store half %185, ptr addrspace(1) %188, align 2, !alias.scope !10, !noalias !20
  %189 = extractelement <4 x float> %111, i64 2
  %190 = fptrunc float %189 to half
  %191 = sext i32 %181 to i64
  %192 = getelementptr half, ptr addrspace(1) %0, i64 %191
  %193 = getelementptr i8, ptr addrspace(1) %192, i64 64
  store half %190, ptr addrspace(1) %193, align 2, !alias.scope !10, !noalias !20
  %194 = extractelement <4 x float> %111, i64 3
  %195 = fptrunc float %194 to half
  %196 = sext i32 %181 to i64
  %197 = getelementptr half, ptr addrspace(1) %0, i64 %196
  %198 = getelementptr i8, ptr addrspace(1) %197, i64 96
  store half %195, ptr addrspace(1) %198, align 2, !alias.scope !10, !noalias !20
  %199 = extractelement <4 x float> %133, i64 0
  %200 = fptrunc float %199 to half
  %201 = add i32 %139, 3072
  %202 = sext i32 %201 to i64
  %203 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %202
  store half %200, ptr addrspace(1) %203, align 2, !alias.scope !10, !noalias !20
  %204 = extractelement <4 x float> %133, i64 1
  %205 = fptrunc float %204 to half
  %206 = sext i32 %201 to i64
  %207 = getelementptr half, ptr addrspace(1) %0, i64 %206
  %208 = getelementptr i8, ptr addrspace(1) %207, i64 32
  store half %205, ptr addrspace(1) %208, align 2, !alias.scope !10, !noalias !20
  %209 = extractelement <4 x float> %133, i64 2
  %210 = fptrunc float %209 to half
  %211 = sext i32 %201 to i64
  %212 = getelementptr half, ptr addrspace(1) %0, i64 %211
  %213 = getelementptr i8, ptr addrspace(1) %212, i64 64
  store half %210, ptr addrspace(1) %213, align 2, !alias.scope !10, !noalias !20
  %214 = extractelement <4 x float> %133, i64 3
  %215 = fptrunc float %214 to half
  %216 = sext i32 %201 to i64
  %217 = getelementptr half, ptr addrspace(1) %0, i64 %216
  %218 = getelementptr i8, ptr addrspace(1) %217, i64 96
  store half %215, ptr addrspace(1) %218, align 2, !alias.scope !10, !noalias !20
  %219 = extractelement <4 x float> %68, i64 0
  %220 = fptrunc float %219 to half
  %221 = add i32 %139, 4096
  %222 = sext i32 %221 to i64
  %223 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %222
  store half %220, ptr addrspace(1) %223, align 2, !alias.scope !10, !noalias !20
  %224 = extractelement <4 x float> %68, i64 1
  %225 = fptrunc float %224 to half
  %226 = sext i32 %221 to i64
  %227 = getelementptr half, ptr addrspace(1) %0, i64 %226
  %228 = getelementptr i8, ptr addrspace(1) %227, i64 32
  store half %225, ptr addrspace(1) %228, align 2, !alias.scope !10, !noalias !20
  %229 = extractelement <4 x float> %68, i64 2
  %230 = fptrunc float %229 to half
  %231 = sext i32 %221 to i64
  %232 = getelementptr half, ptr addrspace(1) %0, i64 %231
  %233 = getelementptr i8, ptr addrspace(1) %232, i64 64
  store half %230, ptr addrspace(1) %233, align 2, !alias.scope !10, !noalias !20
  %234 = extractelement <4 x float> %68, i64 3
  %235 = fptrunc float %234 to half
  %236 = sext i32 %221 to i64
  %237 = getelementptr half, ptr addrspace(1) %0, i64 %236
  %238 = getelementptr i8, ptr addrspace(1) %237, i64 96
  store half %235, ptr addrspace(1) %238, align 2, !alias.scope !10, !noalias !20
  %239 = extractelement <4 x float> %90, i64 0
  %240 = fptrunc float %239 to half
  %241 = add i32 %139, 5120
  %242 = sext i32 %241 to i64
  %243 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %242
  store half %240, ptr addrspace(1) %243, align 2, !alias.scope !10, !noalias !20
  %244 = extractelement <4 x float> %90, i64 1
  %245 = fptrunc float %244 to half
  %246 = sext i32 %241 to i64
  %247 = getelementptr half, ptr addrspace(1) %0, i64 %246
  %248 = getelementptr i8, ptr addrspace(1) %247, i64 32
  store half %245, ptr addrspace(1) %248, align 2, !alias.scope !10, !noalias !20
  %249 = extractelement <4 x float> %90, i64 2
  %250 = fptrunc float %249 to half
  %251 = sext i32 %241 to i64
  %252 = getelementptr half, ptr addrspace(1) %0, i64 %251
  %253 = getelementptr i8, ptr addrspace(1) %252, i64 64
  store half %250, ptr addrspace(1) %253, align 2, !alias.scope !10, !noalias !20
  %254 = extractelement <4 x float> %90, i64 3
  %255 = fptrunc float %254 to half
  %256 = sext i32 %241 to i64
  %257 = getelementptr half, ptr addrspace(1) %0, i64 %256
  %258 = getelementptr i8, ptr addrspace(1) %257, i64 96
  store half %255, ptr addrspace(1) %258, align 2, !alias.scope !10, !noalias !20
  %259 = extractelement <4 x float> %112, i64 0
  %260 = fptrunc float %259 to half
  %261 = add i32 %139, 6144
  %262 = sext i32 %261 to i64
  %263 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %262
  store half %260, ptr addrspace(1) %263, align 2, !alias.scope !10, !noalias !20
  %264 = extractelement <4 x float> %112, i64 1
  %265 = fptrunc float %264 to half
  %266 = sext i32 %261 to i64
  %267 = getelementptr half, ptr addrspace(1) %0, i64 %266
  %268 = getelementptr i8, ptr addrspace(1) %267, i64 32
  store half %265, ptr addrspace(1) %268, align 2, !alias.scope !10, !noalias !20
  %269 = extractelement <4 x float> %112, i64 2
  %270 = fptrunc float %269 to half
  %271 = sext i32 %261 to i64
  %272 = getelementptr half, ptr addrspace(1) %0, i64 %271
  %273 = getelementptr i8, ptr addrspace(1) %272, i64 64
  store half %270, ptr addrspace(1) %273, align 2, !alias.scope !10, !noalias !20
  %274 = extractelement <4 x float> %112, i64 3
  %275 = fptrunc float %274 to half
  %276 = sext i32 %261 to i64
  %277 = getelementptr half, ptr addrspace(1) %0, i64 %276
  %278 = getelementptr i8, ptr addrspace(1) %277, i64 96
  store half %275, ptr addrspace(1) %278, align 2, !alias.scope !10, !noalias !20
  %279 = extractelement <4 x float> %134, i64 0
  %280 = fptrunc float %279 to half
  %281 = add i32 %139, 7168
  %282 = sext i32 %281 to i64
  %283 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %282
  store half %280, ptr addrspace(1) %283, align 2, !alias.scope !10, !noalias !20
  %284 = extractelement <4 x float> %134, i64 1
  %285 = fptrunc float %284 to half
  %286 = sext i32 %281 to i64
  %287 = getelementptr half, ptr addrspace(1) %0, i64 %286
  %288 = getelementptr i8, ptr addrspace(1) %287, i64 32
  store half %285, ptr addrspace(1) %288, align 2, !alias.scope !10, !noalias !20
  %289 = extractelement <4 x float> %134, i64 2
  %290 = fptrunc float %289 to half
  %291 = sext i32 %281 to i64
  %292 = getelementptr half, ptr addrspace(1) %0, i64 %291
  %293 = getelementptr i8, ptr addrspace(1) %292, i64 64
  store half %290, ptr addrspace(1) %293, align 2, !alias.scope !10, !noalias !20
  %294 = extractelement <4 x float> %134, i64 3
  %295 = fptrunc float %294 to half
  %296 = sext i32 %281 to i64
  %297 = getelementptr half, ptr addrspace(1) %0, i64 %296
  %298 = getelementptr i8, ptr addrspace(1) %297, i64 96
  store half %295, ptr addrspace(1) %298, align 2, !alias.scope !10, !noalias !20
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half>, <4 x half>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.y() #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #3

attributes #0 = { convergent nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="64,64" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1, !2}
!opencl.ocl.version = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{i32 2, i32 0}
!4 = !{i32 1, i32 1, i32 1}
!5 = !{!"none", !"none", !"none"}
!6 = !{!"half*", !"Fragment*", !"half*"}
!7 = !{!"half*", !"half __attribute__((ext_vector_type(4)))*", !"half*"}
!8 = !{!"restrict", !"restrict const", !"restrict const"}
!9 = !{i32 64, i32 1, i32 1}
!10 = !{!11}
!11 = distinct !{!11, !12, !"__clang_ocl_kern_imp_matrix: argument 0"}
!12 = distinct !{!12, !"__clang_ocl_kern_imp_matrix"}
!13 = !{!14}
!14 = distinct !{!14, !12, !"__clang_ocl_kern_imp_matrix: argument 1"}
!15 = !{!16}
!16 = distinct !{!16, !12, !"__clang_ocl_kern_imp_matrix: argument 2"}
!17 = !{!11, !14}
!18 = !{}
!19 = !{!11, !16}
!20 = !{!14, !16}

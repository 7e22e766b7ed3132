source_filename = "templates.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%"struct.gpu::BlockScan<gpu::Complex<double>, (lambda at templates.hip:127:23)>::Storage" = type { [8 x %"struct.gpu::Complex.4"] }
%"struct.gpu::Complex.4" = type { double, double }
%"struct.gpu::View" = type { ptr, i64, i32 }
%"struct.gpu::View.0" = type { ptr, i64, i32 }
%"struct.gpu::View.1" = type { ptr, i64, i32 }
%"struct.gpu::Quantised" = type { half, i16, [4 x i32] }

@_ZZ18multiply_quantisedE4tile = internal unnamed_addr addrspace(3) global [16 x [9 x i32]] undef, align 16
@_ZZ4scanIN3gpu7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EvPS3_lS6_E7storage = internal unnamed_addr addrspace(3) global %"struct.gpu::BlockScan<gpu::Complex<double>, (lambda at templates.hip:127:23)>::Storage" undef, align 8
@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: convergent mustprogress nofree norecurse nounwind
define protected amdgpu_kernel void @scan_complex(ptr addrspace(1) noundef captures(none) %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %4 = zext i32 %3 to i64
  %5 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %6 = shl nuw nsw i64 %4, 10
  %7 = shl nuw nsw i32 %5, 2
  %8 = zext nneg i32 %7 to i64
  %9 = add nuw nsw i64 %6, %8
  %10 = icmp slt i64 %9, %1
  br i1 %10, label %394, label %399

11:                                               ; preds = %429
  %12 = zext i32 %469 to i64
  %13 = shl nuw i64 %12, 32
  %14 = zext i32 %466 to i64
  %15 = or disjoint i64 %13, %14
  %16 = bitcast i64 %15 to double
  %17 = zext i32 %464 to i64
  %18 = shl nuw i64 %17, 32
  %19 = zext i32 %461 to i64
  %20 = or disjoint i64 %18, %19
  %21 = bitcast i64 %20 to double
  %22 = fmul contract double %454, %21
  %23 = fmul contract double %455, %16
  %24 = fsub contract double %22, %23
  %25 = fmul contract double %455, %21
  %26 = fmul contract double %454, %16
  %27 = fadd contract double %25, %26
  %28 = fadd contract double %454, %24
  %29 = fadd contract double %455, %27
  %30 = bitcast double %28 to i64
  %31 = bitcast double %29 to i64
  %32 = trunc i64 %30 to i32
  %33 = lshr i64 %30, 32
  %34 = trunc nuw i64 %33 to i32
  %35 = trunc i64 %31 to i32
  %36 = lshr i64 %31, 32
  %37 = trunc nuw i64 %36 to i32
  br label %38

38:                                               ; preds = %429, %11
  %39 = phi i32 [ %37, %11 ], [ %468, %429 ]
  %40 = phi i32 [ %35, %11 ], [ %465, %429 ]
  %41 = phi i32 [ %34, %11 ], [ %463, %429 ]
  %42 = phi i32 [ %32, %11 ], [ %460, %429 ]
  %43 = phi double [ %28, %11 ], [ %454, %429 ]
  %44 = phi double [ %29, %11 ], [ %455, %429 ]
  %45 = add nsw i32 %7, -8
  %46 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %45, i32 %42)
  %47 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %45, i32 %41)
  %48 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %45, i32 %40)
  %49 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %45, i32 %39)
  %50 = icmp samesign ult i32 %456, 2
  br i1 %50, label %78, label %51

51:                                               ; preds = %38
  %52 = zext i32 %49 to i64
  %53 = shl nuw i64 %52, 32
  %54 = zext i32 %48 to i64
  %55 = or disjoint i64 %53, %54
  %56 = bitcast i64 %55 to double
  %57 = zext i32 %47 to i64
  %58 = shl nuw i64 %57, 32
  %59 = zext i32 %46 to i64
  %60 = or disjoint i64 %58, %59
  %61 = bitcast i64 %60 to double
  %62 = fmul contract double %43, %61
  %63 = fmul contract double %44, %56
  %64 = fsub contract double %62, %63
  %65 = fmul contract double %44, %61
  %66 = fmul contract double %43, %56
  %67 = fadd contract double %65, %66
  %68 = fadd contract double %43, %64
  %69 = fadd contract double %44, %67
  %70 = bitcast double %68 to i64
  %71 = bitcast double %69 to i64
  %72 = trunc i64 %70 to i32
  %73 = lshr i64 %70, 32
  %74 = trunc nuw i64 %73 to i32
  %75 = trunc i64 %71 to i32
  %76 = lshr i64 %71, 32
  %77 = trunc nuw i64 %76 to i32
  br label %78

78:                                               ; preds = %51, %38
  %79 = phi i32 [ %77, %51 ], [ %39, %38 ]
  %80 = phi i32 [ %75, %51 ], [ %40, %38 ]
  %81 = phi i32 [ %74, %51 ], [ %41, %38 ]
  %82 = phi i32 [ %72, %51 ], [ %42, %38 ]
  %83 = phi double [ %68, %51 ], [ %43, %38 ]
  %84 = phi double [ %69, %51 ], [ %44, %38 ]
  %85 = add nsw i32 %7, -16
  %86 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %85, i32 %82)
  %87 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %85, i32 %81)
  %88 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %85, i32 %80)
  %89 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %85, i32 %79)
  %90 = icmp samesign ult i32 %456, 4
  br i1 %90, label %118, label %91

91:                                               ; preds = %78
  %92 = zext i32 %89 to i64
  %93 = shl nuw i64 %92, 32
  %94 = zext i32 %88 to i64
  %95 = or disjoint i64 %93, %94
  %96 = bitcast i64 %95 to double
  %97 = zext i32 %87 to i64
  %98 = shl nuw i64 %97, 32
  %99 = zext i32 %86 to i64
  %100 = or disjoint i64 %98, %99
  %101 = bitcast i64 %100 to double
  %102 = fmul contract double %83, %101
  %103 = fmul contract double %84, %96
  %104 = fsub contract double %102, %103
  %105 = fmul contract double %84, %101
  %106 = fmul contract double %83, %96
  %107 = fadd contract double %105, %106
  %108 = fadd contract double %83, %104
  %109 = fadd contract double %84, %107
  %110 = bitcast double %108 to i64
  %111 = bitcast double %109 to i64
  %112 = trunc i64 %110 to i32
  %113 = lshr i64 %110, 32
  %114 = trunc nuw i64 %113 to i32
  %115 = trunc i64 %111 to i32
  %116 = lshr i64 %111, 32
  %117 = trunc nuw i64 %116 to i32
  br label %118

118:                                              ; preds = %91, %78
  %119 = phi i32 [ %117, %91 ], [ %79, %78 ]
  %120 = phi i32 [ %115, %91 ], [ %80, %78 ]
  %121 = phi i32 [ %114, %91 ], [ %81, %78 ]
  %122 = phi i32 [ %112, %91 ], [ %82, %78 ]
  %123 = phi double [ %108, %91 ], [ %83, %78 ]
  %124 = phi double [ %109, %91 ], [ %84, %78 ]
  %125 = add nsw i32 %7, -32
  %126 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %125, i32 %122)
  %127 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %125, i32 %121)
  %128 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %125, i32 %120)
  %129 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %125, i32 %119)
  %130 = icmp samesign ult i32 %456, 8
  br i1 %130, label %158, label %131

131:                                              ; preds = %118
  %132 = zext i32 %129 to i64
  %133 = shl nuw i64 %132, 32
  %134 = zext i32 %128 to i64
  %135 = or disjoint i64 %133, %134
  %136 = bitcast i64 %135 to double
  %137 = zext i32 %127 to i64
  %138 = shl nuw i64 %137, 32
  %139 = zext i32 %126 to i64
  %140 = or disjoint i64 %138, %139
  %141 = bitcast i64 %140 to double
  %142 = fmul contract double %123, %141
  %143 = fmul contract double %124, %136
  %144 = fsub contract double %142, %143
  %145 = fmul contract double %124, %141
  %146 = fmul contract double %123, %136
  %147 = fadd contract double %145, %146
  %148 = fadd contract double %123, %144
  %149 = fadd contract double %124, %147
  %150 = bitcast double %148 to i64
  %151 = bitcast double %149 to i64
  %152 = trunc i64 %150 to i32
  %153 = lshr i64 %150, 32
  %154 = trunc nuw i64 %153 to i32
  %155 = trunc i64 %151 to i32
  %156 = lshr i64 %151, 32
  %157 = trunc nuw i64 %156 to i32
  br label %158

158:                                              ; preds = %131, %118
  %159 = phi i32 [ %157, %131 ], [ %119, %118 ]
  %160 = phi i32 [ %155, %131 ], [ %120, %118 ]
  %161 = phi i32 [ %154, %131 ], [ %121, %118 ]
  %162 = phi i32 [ %152, %131 ], [ %122, %118 ]
  %163 = phi double [ %148, %131 ], [ %123, %118 ]
  %164 = phi double [ %149, %131 ], [ %124, %118 ]
  %165 = add nsw i32 %7, -64
  %166 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %165, i32 %162)
  %167 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %165, i32 %161)
  %168 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %165, i32 %160)
  %169 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %165, i32 %159)
  %170 = icmp samesign ult i32 %456, 16
  br i1 %170, label %190, label %171

171:                                              ; preds = %158
  %172 = zext i32 %169 to i64
  %173 = shl nuw i64 %172, 32
  %174 = zext i32 %168 to i64
  %175 = or disjoint i64 %173, %174
  %176 = bitcast i64 %175 to double
  %177 = zext i32 %167 to i64
  %178 = shl nuw i64 %177, 32
  %179 = zext i32 %166 to i64
  %180 = or disjoint i64 %178, %179
  %181 = bitcast i64 %180 to double
  %182 = fmul contract double %163, %181
  %183 = fmul contract double %164, %176
  %184 = fsub contract double %182, %183
  %185 = fmul contract double %164, %181
  %186 = fmul contract double %163, %176
  %187 = fadd contract double %185, %186
  %188 = fadd contract double %163, %184
  %189 = fadd contract double %164, %187
  br label %190

190:                                              ; preds = %171, %158
  %191 = phi double [ %163, %158 ], [ %188, %171 ]
  %192 = phi double [ %164, %158 ], [ %189, %171 ]
  %193 = bitcast double %191 to i64
  %194 = bitcast double %192 to i64
  %195 = trunc i64 %193 to i32
  %196 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %459, i32 %195)
  %197 = zext i32 %196 to i64
  %198 = lshr i64 %193, 32
  %199 = trunc nuw i64 %198 to i32
  %200 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %459, i32 %199)
  %201 = zext i32 %200 to i64
  %202 = shl nuw i64 %201, 32
  %203 = or disjoint i64 %202, %197
  %204 = bitcast i64 %203 to double
  %205 = trunc i64 %194 to i32
  %206 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %459, i32 %205)
  %207 = zext i32 %206 to i64
  %208 = lshr i64 %194, 32
  %209 = trunc nuw i64 %208 to i32
  %210 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %459, i32 %209)
  %211 = zext i32 %210 to i64
  %212 = shl nuw i64 %211, 32
  %213 = or disjoint i64 %212, %207
  %214 = bitcast i64 %213 to double
  %215 = icmp eq i32 %456, 31
  %216 = lshr i32 %5, 5
  br i1 %215, label %217, label %220

217:                                              ; preds = %190
  %218 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr addrspace(3) @_ZZ4scanIN3gpu7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EvPS3_lS6_E7storage, i32 %216
  %219 = getelementptr inbounds nuw i8, ptr addrspace(3) %218, i32 8
  store double %191, ptr addrspace(3) %218, align 8, !tbaa !8
  store double %192, ptr addrspace(3) %219, align 8, !tbaa !8
  br label %220

220:                                              ; preds = %217, %190
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %221 = select i1 %470, double 0.000000e+00, double %204
  %222 = select i1 %470, double 0.000000e+00, double %214
  %223 = icmp eq i32 %216, 0
  br i1 %223, label %367, label %224

224:                                              ; preds = %220
  %225 = and i32 %216, 7
  %226 = icmp samesign ult i32 %5, 256
  br i1 %226, label %342, label %227

227:                                              ; preds = %224
  %228 = and i32 %216, 24
  br label %229

229:                                              ; preds = %229, %227
  %230 = phi i32 [ 0, %227 ], [ %337, %229 ]
  %231 = phi double [ %221, %227 ], [ %335, %229 ]
  %232 = phi double [ %222, %227 ], [ %336, %229 ]
  %233 = phi i32 [ 0, %227 ], [ %338, %229 ]
  %234 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr addrspace(3) @_ZZ4scanIN3gpu7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EvPS3_lS6_E7storage, i32 %230
  %235 = load double, ptr addrspace(3) %234, align 8, !tbaa !10
  %236 = getelementptr i8, ptr addrspace(3) %234, i32 8
  %237 = load double, ptr addrspace(3) %236, align 8, !tbaa !12
  %238 = fmul contract double %231, %235
  %239 = fmul contract double %232, %237
  %240 = fsub contract double %238, %239
  %241 = fmul contract double %232, %235
  %242 = fmul contract double %231, %237
  %243 = fadd contract double %241, %242
  %244 = fadd contract double %231, %240
  %245 = fadd contract double %232, %243
  %246 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr addrspace(3) @_ZZ4scanIN3gpu7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EvPS3_lS6_E7storage, i32 %230
  %247 = getelementptr inbounds nuw i8, ptr addrspace(3) %246, i32 16
  %248 = load double, ptr addrspace(3) %247, align 8, !tbaa !10
  %249 = getelementptr i8, ptr addrspace(3) %246, i32 24
  %250 = load double, ptr addrspace(3) %249, align 8, !tbaa !12
  %251 = fmul contract double %244, %248
  %252 = fmul contract double %245, %250
  %253 = fsub contract double %251, %252
  %254 = fmul contract double %245, %248
  %255 = fmul contract double %244, %250
  %256 = fadd contract double %254, %255
  %257 = fadd contract double %244, %253
  %258 = fadd contract double %245, %256
  %259 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr addrspace(3) @_ZZ4scanIN3gpu7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EvPS3_lS6_E7storage, i32 %230
  %260 = getelementptr inbounds nuw i8, ptr addrspace(3) %259, i32 32
  %261 = load double, ptr addrspace(3) %260, align 8, !tbaa !10
  %262 = getelementptr i8, ptr addrspace(3) %259, i32 40
  %263 = load double, ptr addrspace(3) %262, align 8, !tbaa !12
  %264 = fmul contract double %257, %261
  %265 = fmul contract double %258, %263
  %266 = fsub contract double %264, %265
  %267 = fmul contract double %258, %261
  %268 = fmul contract double %257, %263
  %269 = fadd contract double %267, %268
  %270 = fadd contract double %257, %266
  %271 = fadd contract double %258, %269
  %272 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr addrspace(3) @_ZZ4scanIN3gpu7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EvPS3_lS6_E7storage, i32 %230
  %273 = getelementptr inbounds nuw i8, ptr addrspace(3) %272, i32 48
  %274 = load double, ptr addrspace(3) %273, align 8, !tbaa !10
  %275 = getelementptr i8, ptr addrspace(3) %272, i32 56
  %276 = load double, ptr addrspace(3) %275, align 8, !tbaa !12
  %277 = fmul contract double %270, %274
  %278 = fmul contract double %271, %276
  %279 = fsub contract double %277, %278
  %280 = fmul contract double %271, %274
  %281 = fmul contract double %270, %276
  %282 = fadd contract double %280, %281
  %283 = fadd contract double %270, %279
  %284 = fadd contract double %271, %282
  %285 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr addrspace(3) @_ZZ4scanIN3gpu7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EvPS3_lS6_E7storage, i32 %230
  %286 = getelementptr inbounds nuw i8, ptr addrspace(3) %285, i32 64
  %287 = load double, ptr addrspace(3) %286, align 8, !tbaa !10
  %288 = getelementptr i8, ptr addrspace(3) %285, i32 72
  %289 = load double, ptr addrspace(3) %288, align 8, !tbaa !12
  %290 = fmul contract double %283, %287
  %291 = fmul contract double %284, %289
  %292 = fsub contract double %290, %291
  %293 = fmul contract double %284, %287
  %294 = fmul contract double %283, %289
  %295 = fadd contract double %293, %294
  %296 = fadd contract double %283, %292
  %297 = fadd contract double %284, %295
  %298 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr addrspace(3) @_ZZ4scanIN3gpu7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EvPS3_lS6_E7storage, i32 %230
  %299 = getelementptr inbounds nuw i8, ptr addrspace(3) %298, i32 80
  %300 = load double, ptr addrspace(3) %299, align 8, !tbaa !10
  %301 = getelementptr i8, ptr addrspace(3) %298, i32 88
  %302 = load double, ptr addrspace(3) %301, align 8, !tbaa !12
  %303 = fmul contract double %296, %300
  %304 = fmul contract double %297, %302
  %305 = fsub contract double %303, %304
  %306 = fmul contract double %297, %300
  %307 = fmul contract double %296, %302
  %308 = fadd contract double %306, %307
  %309 = fadd contract double %296, %305
  %310 = fadd contract double %297, %308
  %311 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr addrspace(3) @_ZZ4scanIN3gpu7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EvPS3_lS6_E7storage, i32 %230
  %312 = getelementptr inbounds nuw i8, ptr addrspace(3) %311, i32 96
  %313 = load double, ptr addrspace(3) %312, align 8, !tbaa !10
  %314 = getelementptr i8, ptr addrspace(3) %311, i32 104
  %315 = load double, ptr addrspace(3) %314, align 8, !tbaa !12
  %316 = fmul contract double %309, %313
  %317 = fmul contract double %310, %315
  %318 = fsub contract double %316, %317
  %319 = fmul contract double %310, %313
  %320 = fmul contract double %309, %315
  %321 = fadd contract double %319, %320
  %322 = fadd contract double %309, %318
  %323 = fadd contract double %310, %321
  %324 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr addrspace(3) @_ZZ4scanIN3gpu7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EvPS3_lS6_E7storage, i32 %230
  %325 = getelementptr inbounds nuw i8, ptr addrspace(3) %324, i32 112
  %326 = load double, ptr addrspace(3) %325, align 8, !tbaa !10
  %327 = getelementptr i8, ptr addrspace(3) %324, i32 120
  %328 = load double, ptr addrspace(3) %327, align 8, !tbaa !12
  %329 = fmul contract double %322, %326
  %330 = fmul contract double %323, %328
  %331 = fsub contract double %329, %330
  %332 = fmul contract double %323, %326
  %333 = fmul contract double %322, %328
  %334 = fadd contract double %332, %333
  %335 = fadd contract double %322, %331
  %336 = fadd contract double %323, %334
  %337 = add nuw nsw i32 %230, 8
  %338 = add i32 %233, 8
  %339 = icmp eq i32 %338, %228
  br i1 %339, label %340, label %229, !llvm.loop !13

340:                                              ; preds = %229
  %341 = icmp eq i32 %225, 0
  br i1 %341, label %367, label %342

342:                                              ; preds = %340, %224
  %343 = phi i32 [ 0, %224 ], [ %337, %340 ]
  %344 = phi double [ %221, %224 ], [ %335, %340 ]
  %345 = phi double [ %222, %224 ], [ %336, %340 ]
  %346 = icmp ne i32 %225, 0
  tail call void @llvm.assume(i1 %346)
  br label %347

347:                                              ; preds = %347, %342
  %348 = phi i32 [ %364, %347 ], [ %343, %342 ]
  %349 = phi double [ %362, %347 ], [ %344, %342 ]
  %350 = phi double [ %363, %347 ], [ %345, %342 ]
  %351 = phi i32 [ %365, %347 ], [ 0, %342 ]
  %352 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr addrspace(3) @_ZZ4scanIN3gpu7ComplexIdEEZ12scan_complexEUlRKT_RKT0_E_EvPS3_lS6_E7storage, i32 %348
  %353 = load double, ptr addrspace(3) %352, align 8, !tbaa !10
  %354 = getelementptr i8, ptr addrspace(3) %352, i32 8
  %355 = load double, ptr addrspace(3) %354, align 8, !tbaa !12
  %356 = fmul contract double %349, %353
  %357 = fmul contract double %350, %355
  %358 = fsub contract double %356, %357
  %359 = fmul contract double %350, %353
  %360 = fmul contract double %349, %355
  %361 = fadd contract double %359, %360
  %362 = fadd contract double %349, %358
  %363 = fadd contract double %350, %361
  %364 = add nuw nsw i32 %348, 1
  %365 = add i32 %351, 1
  %366 = icmp eq i32 %365, %225
  br i1 %366, label %367, label %347, !llvm.loop !15

367:                                              ; preds = %340, %347, %220
  %368 = phi double [ %222, %220 ], [ %336, %340 ], [ %363, %347 ]
  %369 = phi double [ %221, %220 ], [ %335, %340 ], [ %362, %347 ]
  %370 = fmul contract double %438, %369
  %371 = fmul contract double %439, %368
  %372 = fsub contract double %370, %371
  %373 = fmul contract double %439, %369
  %374 = fmul contract double %438, %368
  %375 = fadd contract double %374, %373
  %376 = fadd contract double %438, %372
  %377 = fadd contract double %439, %375
  %378 = fmul contract double %446, %369
  %379 = fmul contract double %447, %368
  %380 = fsub contract double %378, %379
  %381 = fmul contract double %447, %369
  %382 = fmul contract double %446, %368
  %383 = fadd contract double %382, %381
  %384 = fadd contract double %446, %380
  %385 = fadd contract double %447, %383
  %386 = fmul contract double %454, %369
  %387 = fmul contract double %455, %368
  %388 = fsub contract double %386, %387
  %389 = fmul contract double %455, %369
  %390 = fmul contract double %454, %368
  %391 = fadd contract double %390, %389
  %392 = fadd contract double %454, %388
  %393 = fadd contract double %455, %391
  br i1 %10, label %471, label %491

394:                                              ; preds = %2
  %395 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr addrspace(1) %0, i64 %9
  %396 = getelementptr inbounds nuw i8, ptr addrspace(1) %395, i64 8
  %397 = load double, ptr addrspace(1) %395, align 8, !tbaa !8
  %398 = load double, ptr addrspace(1) %396, align 8, !tbaa !8
  br label %399

399:                                              ; preds = %394, %2
  %400 = phi double [ %398, %394 ], [ 0.000000e+00, %2 ]
  %401 = phi double [ %397, %394 ], [ 0.000000e+00, %2 ]
  %402 = or disjoint i64 %9, 1
  %403 = icmp slt i64 %402, %1
  br i1 %403, label %404, label %409

404:                                              ; preds = %399
  %405 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr addrspace(1) %0, i64 %402
  %406 = getelementptr inbounds nuw i8, ptr addrspace(1) %405, i64 8
  %407 = load double, ptr addrspace(1) %405, align 8, !tbaa !8
  %408 = load double, ptr addrspace(1) %406, align 8, !tbaa !8
  br label %409

409:                                              ; preds = %404, %399
  %410 = phi double [ %408, %404 ], [ 0.000000e+00, %399 ]
  %411 = phi double [ %407, %404 ], [ 0.000000e+00, %399 ]
  %412 = or disjoint i64 %9, 2
  %413 = icmp slt i64 %412, %1
  br i1 %413, label %414, label %419

414:                                              ; preds = %409
  %415 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr addrspace(1) %0, i64 %412
  %416 = getelementptr inbounds nuw i8, ptr addrspace(1) %415, i64 8
  %417 = load double, ptr addrspace(1) %415, align 8, !tbaa !8
  %418 = load double, ptr addrspace(1) %416, align 8, !tbaa !8
  br label %419

419:                                              ; preds = %414, %409
  %420 = phi double [ %418, %414 ], [ 0.000000e+00, %409 ]
  %421 = phi double [ %417, %414 ], [ 0.000000e+00, %409 ]
  %422 = or disjoint i64 %9, 3
  %423 = icmp slt i64 %422, %1
  br i1 %423, label %424, label %429

424:                                              ; preds = %419
  %425 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr addrspace(1) %0, i64 %422
  %426 = getelementptr inbounds nuw i8, ptr addrspace(1) %425, i64 8
  %427 = load double, ptr addrspace(1) %425, align 8, !tbaa !8
  %428 = load double, ptr addrspace(1) %426, align 8, !tbaa !8
  br label %429

429:                                              ; preds = %424, %419
  %430 = phi double [ %428, %424 ], [ 0.000000e+00, %419 ]
  %431 = phi double [ %427, %424 ], [ 0.000000e+00, %419 ]
  %432 = fmul contract double %401, %411
  %433 = fmul contract double %400, %410
  %434 = fsub contract double %432, %433
  %435 = fmul contract double %401, %410
  %436 = fmul contract double %400, %411
  %437 = fadd contract double %435, %436
  %438 = fadd contract double %411, %434
  %439 = fadd contract double %410, %437
  %440 = fmul contract double %438, %421
  %441 = fmul contract double %439, %420
  %442 = fsub contract double %440, %441
  %443 = fmul contract double %438, %420
  %444 = fmul contract double %439, %421
  %445 = fadd contract double %443, %444
  %446 = fadd contract double %421, %442
  %447 = fadd contract double %420, %445
  %448 = fmul contract double %446, %431
  %449 = fmul contract double %447, %430
  %450 = fsub contract double %448, %449
  %451 = fmul contract double %446, %430
  %452 = fmul contract double %447, %431
  %453 = fadd contract double %451, %452
  %454 = fadd contract double %431, %450
  %455 = fadd contract double %430, %453
  %456 = and i32 %5, 31
  %457 = bitcast double %454 to i64
  %458 = bitcast double %455 to i64
  %459 = add nsw i32 %7, -4
  %460 = trunc i64 %457 to i32
  %461 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %459, i32 %460)
  %462 = lshr i64 %457, 32
  %463 = trunc nuw i64 %462 to i32
  %464 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %459, i32 %463)
  %465 = trunc i64 %458 to i32
  %466 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %459, i32 %465)
  %467 = lshr i64 %458, 32
  %468 = trunc nuw i64 %467 to i32
  %469 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %459, i32 %468)
  %470 = icmp eq i32 %456, 0
  br i1 %470, label %38, label %11

471:                                              ; preds = %367
  %472 = fmul contract double %401, %368
  %473 = fmul contract double %400, %369
  %474 = fadd contract double %472, %473
  %475 = fadd contract double %400, %474
  %476 = fmul contract double %401, %369
  %477 = fmul contract double %400, %368
  %478 = fsub contract double %476, %477
  %479 = fadd contract double %401, %478
  %480 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr addrspace(1) %0, i64 %9
  store double %479, ptr addrspace(1) %480, align 8, !tbaa !8
  %481 = getelementptr inbounds nuw i8, ptr addrspace(1) %480, i64 8
  store double %475, ptr addrspace(1) %481, align 8, !tbaa !8
  br i1 %403, label %482, label %491

482:                                              ; preds = %471
  %483 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr addrspace(1) %0, i64 %402
  store double %376, ptr addrspace(1) %483, align 8, !tbaa !8
  %484 = getelementptr inbounds nuw i8, ptr addrspace(1) %483, i64 8
  store double %377, ptr addrspace(1) %484, align 8, !tbaa !8
  br i1 %413, label %485, label %491

485:                                              ; preds = %482
  %486 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr addrspace(1) %0, i64 %412
  store double %384, ptr addrspace(1) %486, align 8, !tbaa !8
  %487 = getelementptr inbounds nuw i8, ptr addrspace(1) %486, i64 8
  store double %385, ptr addrspace(1) %487, align 8, !tbaa !8
  br i1 %423, label %488, label %491

488:                                              ; preds = %485
  %489 = getelementptr inbounds nuw %"struct.gpu::Complex.4", ptr addrspace(1) %0, i64 %422
  %490 = getelementptr inbounds nuw i8, ptr addrspace(1) %489, i64 8
  store double %392, ptr addrspace(1) %489, align 8, !tbaa !8
  store double %393, ptr addrspace(1) %490, align 8, !tbaa !8
  br label %491

491:                                              ; preds = %367, %471, %482, %485, %488
  ret void
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind
define protected amdgpu_kernel void @multiply_quantised(ptr addrspace(4) noundef readonly byref(%"struct.gpu::View") align 8 captures(none) %0, ptr addrspace(4) noundef readonly byref(%"struct.gpu::View.0") align 8 captures(none) %1, ptr addrspace(4) noundef readonly byref(%"struct.gpu::View.1") align 8 captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = load ptr, ptr addrspace(4) %0, align 8
  %6 = addrspacecast ptr %5 to ptr addrspace(1)
  %7 = load ptr, ptr addrspace(4) %2, align 8
  %8 = addrspacecast ptr %7 to ptr addrspace(1)
  %9 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 8
  %10 = load i64, ptr addrspace(4) %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 16
  %12 = load i32, ptr addrspace(4) %11, align 8
  %13 = icmp sgt i32 %3, 0
  br i1 %13, label %17, label %14

14:                                               ; preds = %4
  %15 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %16 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  br label %86

17:                                               ; preds = %4
  %18 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 8
  %19 = load i64, ptr addrspace(4) %18, align 8
  %20 = getelementptr inbounds nuw i8, ptr addrspace(4) %1, i64 16
  %21 = load i32, ptr addrspace(4) %20, align 8
  %22 = getelementptr inbounds nuw i8, ptr addrspace(4) %1, i64 8
  %23 = load i64, ptr addrspace(4) %22, align 8
  %24 = load ptr, ptr addrspace(4) %1, align 8
  %25 = addrspacecast ptr %24 to ptr addrspace(1)
  %26 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 16
  %27 = load i32, ptr addrspace(4) %26, align 8
  %28 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %29 = icmp samesign ult i32 %28, 128
  %30 = lshr i32 %28, 3
  %31 = and i32 %28, 7
  %32 = add nsw i32 %21, -1
  %33 = tail call i32 @llvm.smin.i32(i32 %32, i32 range(i32 0, 128) %30)
  %34 = sext i32 %33 to i64
  %35 = mul nsw i64 %23, %34
  %36 = getelementptr i32, ptr addrspace(1) %25, i64 %35
  %37 = getelementptr inbounds nuw [9 x i32], ptr addrspace(3) @_ZZ18multiply_quantisedE4tile, i32 %30
  %38 = getelementptr inbounds nuw i32, ptr addrspace(3) %37, i32 %31
  %39 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %40 = shl i32 %39, 7
  %41 = lshr i32 %28, 1
  %42 = and i32 %41, 510
  %43 = add i32 %42, %40
  %44 = add nsw i32 %27, -1
  %45 = shl nuw nsw i32 %28, 2
  %46 = and i32 %45, 12
  %47 = getelementptr inbounds nuw [9 x i32], ptr addrspace(3) @_ZZ18multiply_quantisedE4tile, i32 %46
  %48 = tail call i32 @llvm.smin.i32(i32 %44, i32 %43)
  %49 = sext i32 %48 to i64
  %50 = mul nsw i64 %19, %49
  %51 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 4
  %52 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 8
  %53 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 12
  %54 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 16
  %55 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 20
  %56 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 24
  %57 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 28
  %58 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 36
  %59 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 40
  %60 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 44
  %61 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 48
  %62 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 52
  %63 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 56
  %64 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 60
  %65 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 64
  %66 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 72
  %67 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 76
  %68 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 80
  %69 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 84
  %70 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 88
  %71 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 92
  %72 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 96
  %73 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 100
  %74 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 108
  %75 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 112
  %76 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 116
  %77 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 120
  %78 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 124
  %79 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 128
  %80 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 132
  %81 = getelementptr inbounds nuw i8, ptr addrspace(3) %47, i32 136
  %82 = or disjoint i32 %43, 1
  %83 = tail call i32 @llvm.smin.i32(i32 %44, i32 %82)
  %84 = sext i32 %83 to i64
  %85 = mul nsw i64 %19, %84
  br label %111

86:                                               ; preds = %127, %14
  %87 = phi i32 [ %16, %14 ], [ %28, %127 ]
  %88 = phi i32 [ %15, %14 ], [ %39, %127 ]
  %89 = phi float [ 0.000000e+00, %14 ], [ %198, %127 ]
  %90 = phi float [ 0.000000e+00, %14 ], [ %241, %127 ]
  %91 = phi float [ 0.000000e+00, %14 ], [ %300, %127 ]
  %92 = phi float [ 0.000000e+00, %14 ], [ %343, %127 ]
  %93 = phi float [ 0.000000e+00, %14 ], [ %412, %127 ]
  %94 = phi float [ 0.000000e+00, %14 ], [ %455, %127 ]
  %95 = phi float [ 0.000000e+00, %14 ], [ %514, %127 ]
  %96 = phi float [ 0.000000e+00, %14 ], [ %557, %127 ]
  %97 = shl i32 %88, 8
  %98 = add i32 %97, %87
  %99 = add nsw i32 %12, -1
  %100 = tail call i32 @llvm.smin.i32(i32 %99, i32 %98)
  %101 = sext i32 %100 to i64
  %102 = mul nsw i64 %10, %101
  %103 = getelementptr float, ptr addrspace(1) %8, i64 %102
  store float %89, ptr addrspace(1) %103, align 4, !tbaa !17
  %104 = getelementptr i8, ptr addrspace(1) %103, i64 4
  store float %90, ptr addrspace(1) %104, align 4, !tbaa !17
  %105 = getelementptr i8, ptr addrspace(1) %103, i64 8
  store float %91, ptr addrspace(1) %105, align 4, !tbaa !17
  %106 = getelementptr i8, ptr addrspace(1) %103, i64 12
  store float %92, ptr addrspace(1) %106, align 4, !tbaa !17
  %107 = getelementptr i8, ptr addrspace(1) %103, i64 16
  store float %93, ptr addrspace(1) %107, align 4, !tbaa !17
  %108 = getelementptr i8, ptr addrspace(1) %103, i64 20
  store float %94, ptr addrspace(1) %108, align 4, !tbaa !17
  %109 = getelementptr i8, ptr addrspace(1) %103, i64 24
  store float %95, ptr addrspace(1) %109, align 4, !tbaa !17
  %110 = getelementptr i8, ptr addrspace(1) %103, i64 28
  store float %96, ptr addrspace(1) %110, align 4, !tbaa !17
  ret void

111:                                              ; preds = %17, %127
  %112 = phi float [ 0.000000e+00, %17 ], [ %198, %127 ]
  %113 = phi float [ 0.000000e+00, %17 ], [ %241, %127 ]
  %114 = phi float [ 0.000000e+00, %17 ], [ %300, %127 ]
  %115 = phi float [ 0.000000e+00, %17 ], [ %343, %127 ]
  %116 = phi float [ 0.000000e+00, %17 ], [ %412, %127 ]
  %117 = phi float [ 0.000000e+00, %17 ], [ %455, %127 ]
  %118 = phi float [ 0.000000e+00, %17 ], [ %514, %127 ]
  %119 = phi float [ 0.000000e+00, %17 ], [ %557, %127 ]
  %120 = phi i32 [ 0, %17 ], [ %558, %127 ]
  br i1 %29, label %121, label %127

121:                                              ; preds = %111
  %122 = shl nsw i32 %120, 3
  %123 = or disjoint i32 %122, %31
  %124 = zext nneg i32 %123 to i64
  %125 = getelementptr i32, ptr addrspace(1) %36, i64 %124
  %126 = load i32, ptr addrspace(1) %125, align 4, !tbaa !4
  store i32 %126, ptr addrspace(3) %38, align 4, !tbaa !4
  br label %127

127:                                              ; preds = %121, %111
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %128 = zext nneg i32 %120 to i64
  %129 = getelementptr %"struct.gpu::Quantised", ptr addrspace(1) %6, i64 %128
  %130 = getelementptr %"struct.gpu::Quantised", ptr addrspace(1) %129, i64 %50
  %131 = getelementptr inbounds nuw i8, ptr addrspace(1) %130, i64 4
  %132 = load half, ptr addrspace(1) %130, align 4, !tbaa !19
  %133 = fpext contract half %132 to float
  %134 = getelementptr inbounds nuw i8, ptr addrspace(1) %130, i64 2
  %135 = load i16, ptr addrspace(1) %134, align 2, !tbaa !23
  %136 = zext i16 %135 to i32
  %137 = load i32, ptr addrspace(1) %131, align 4, !tbaa !4
  %138 = and i32 %137, 15
  %139 = load i32, ptr addrspace(3) %47, align 16, !tbaa !4
  %140 = shl i32 %139, 16
  %141 = ashr exact i32 %140, 16
  %142 = mul nsw i32 %141, %138
  %143 = lshr i32 %137, 4
  %144 = and i32 %143, 15
  %145 = load i32, ptr addrspace(3) %51, align 4, !tbaa !4
  %146 = shl i32 %145, 16
  %147 = ashr exact i32 %146, 16
  %148 = mul nsw i32 %147, %144
  %149 = add nsw i32 %148, %142
  %150 = getelementptr inbounds nuw i8, ptr addrspace(1) %130, i64 8
  %151 = load i32, ptr addrspace(1) %150, align 4, !tbaa !4
  %152 = and i32 %151, 15
  %153 = load i32, ptr addrspace(3) %52, align 8, !tbaa !4
  %154 = shl i32 %153, 16
  %155 = ashr exact i32 %154, 16
  %156 = mul nsw i32 %155, %152
  %157 = add nsw i32 %156, %149
  %158 = lshr i32 %151, 4
  %159 = and i32 %158, 15
  %160 = load i32, ptr addrspace(3) %53, align 4, !tbaa !4
  %161 = shl i32 %160, 16
  %162 = ashr exact i32 %161, 16
  %163 = mul nsw i32 %162, %159
  %164 = add nsw i32 %163, %157
  %165 = getelementptr inbounds nuw i8, ptr addrspace(1) %130, i64 12
  %166 = load i32, ptr addrspace(1) %165, align 4, !tbaa !4
  %167 = and i32 %166, 15
  %168 = load i32, ptr addrspace(3) %54, align 16, !tbaa !4
  %169 = shl i32 %168, 16
  %170 = ashr exact i32 %169, 16
  %171 = mul nsw i32 %170, %167
  %172 = add nsw i32 %171, %164
  %173 = lshr i32 %166, 4
  %174 = and i32 %173, 15
  %175 = load i32, ptr addrspace(3) %55, align 4, !tbaa !4
  %176 = shl i32 %175, 16
  %177 = ashr exact i32 %176, 16
  %178 = mul nsw i32 %177, %174
  %179 = add nsw i32 %178, %172
  %180 = getelementptr inbounds nuw i8, ptr addrspace(1) %130, i64 16
  %181 = load i32, ptr addrspace(1) %180, align 4, !tbaa !4
  %182 = and i32 %181, 15
  %183 = load i32, ptr addrspace(3) %56, align 8, !tbaa !4
  %184 = shl i32 %183, 16
  %185 = ashr exact i32 %184, 16
  %186 = mul nsw i32 %185, %182
  %187 = add nsw i32 %186, %179
  %188 = lshr i32 %181, 4
  %189 = and i32 %188, 15
  %190 = load i32, ptr addrspace(3) %57, align 4, !tbaa !4
  %191 = shl i32 %190, 16
  %192 = ashr exact i32 %191, 16
  %193 = mul nsw i32 %192, %189
  %194 = add nsw i32 %193, %187
  %195 = sub nsw i32 %194, %136
  %196 = sitofp i32 %195 to float
  %197 = fmul contract float %133, %196
  %198 = fadd contract float %112, %197
  %199 = load i32, ptr addrspace(3) %58, align 4, !tbaa !4
  %200 = shl i32 %199, 16
  %201 = ashr exact i32 %200, 16
  %202 = mul nsw i32 %201, %138
  %203 = load i32, ptr addrspace(3) %59, align 8, !tbaa !4
  %204 = shl i32 %203, 16
  %205 = ashr exact i32 %204, 16
  %206 = mul nsw i32 %205, %144
  %207 = add nsw i32 %206, %202
  %208 = load i32, ptr addrspace(3) %60, align 4, !tbaa !4
  %209 = shl i32 %208, 16
  %210 = ashr exact i32 %209, 16
  %211 = mul nsw i32 %210, %152
  %212 = add nsw i32 %211, %207
  %213 = load i32, ptr addrspace(3) %61, align 16, !tbaa !4
  %214 = shl i32 %213, 16
  %215 = ashr exact i32 %214, 16
  %216 = mul nsw i32 %215, %159
  %217 = add nsw i32 %216, %212
  %218 = load i32, ptr addrspace(3) %62, align 4, !tbaa !4
  %219 = shl i32 %218, 16
  %220 = ashr exact i32 %219, 16
  %221 = mul nsw i32 %220, %167
  %222 = add nsw i32 %221, %217
  %223 = load i32, ptr addrspace(3) %63, align 8, !tbaa !4
  %224 = shl i32 %223, 16
  %225 = ashr exact i32 %224, 16
  %226 = mul nsw i32 %225, %174
  %227 = add nsw i32 %226, %222
  %228 = load i32, ptr addrspace(3) %64, align 4, !tbaa !4
  %229 = shl i32 %228, 16
  %230 = ashr exact i32 %229, 16
  %231 = mul nsw i32 %230, %182
  %232 = add nsw i32 %231, %227
  %233 = load i32, ptr addrspace(3) %65, align 16, !tbaa !4
  %234 = shl i32 %233, 16
  %235 = ashr exact i32 %234, 16
  %236 = mul nsw i32 %235, %189
  %237 = add nsw i32 %236, %232
  %238 = sub nsw i32 %237, %136
  %239 = sitofp i32 %238 to float
  %240 = fmul contract float %133, %239
  %241 = fadd contract float %113, %240
  %242 = load i32, ptr addrspace(1) %131, align 4, !tbaa !4
  %243 = and i32 %242, 15
  %244 = load i32, ptr addrspace(3) %66, align 8, !tbaa !4
  %245 = shl i32 %244, 16
  %246 = ashr exact i32 %245, 16
  %247 = mul nsw i32 %246, %243
  %248 = lshr i32 %242, 4
  %249 = and i32 %248, 15
  %250 = load i32, ptr addrspace(3) %67, align 4, !tbaa !4
  %251 = shl i32 %250, 16
  %252 = ashr exact i32 %251, 16
  %253 = mul nsw i32 %252, %249
  %254 = add nsw i32 %253, %247
  %255 = load i32, ptr addrspace(1) %150, align 4, !tbaa !4
  %256 = and i32 %255, 15
  %257 = load i32, ptr addrspace(3) %68, align 16, !tbaa !4
  %258 = shl i32 %257, 16
  %259 = ashr exact i32 %258, 16
  %260 = mul nsw i32 %259, %256
  %261 = add nsw i32 %260, %254
  %262 = lshr i32 %255, 4
  %263 = and i32 %262, 15
  %264 = load i32, ptr addrspace(3) %69, align 4, !tbaa !4
  %265 = shl i32 %264, 16
  %266 = ashr exact i32 %265, 16
  %267 = mul nsw i32 %266, %263
  %268 = add nsw i32 %267, %261
  %269 = load i32, ptr addrspace(1) %165, align 4, !tbaa !4
  %270 = and i32 %269, 15
  %271 = load i32, ptr addrspace(3) %70, align 8, !tbaa !4
  %272 = shl i32 %271, 16
  %273 = ashr exact i32 %272, 16
  %274 = mul nsw i32 %273, %270
  %275 = add nsw i32 %274, %268
  %276 = lshr i32 %269, 4
  %277 = and i32 %276, 15
  %278 = load i32, ptr addrspace(3) %71, align 4, !tbaa !4
  %279 = shl i32 %278, 16
  %280 = ashr exact i32 %279, 16
  %281 = mul nsw i32 %280, %277
  %282 = add nsw i32 %281, %275
  %283 = load i32, ptr addrspace(1) %180, align 4, !tbaa !4
  %284 = and i32 %283, 15
  %285 = load i32, ptr addrspace(3) %72, align 16, !tbaa !4
  %286 = shl i32 %285, 16
  %287 = ashr exact i32 %286, 16
  %288 = mul nsw i32 %287, %284
  %289 = add nsw i32 %288, %282
  %290 = lshr i32 %283, 4
  %291 = and i32 %290, 15
  %292 = load i32, ptr addrspace(3) %73, align 4, !tbaa !4
  %293 = shl i32 %292, 16
  %294 = ashr exact i32 %293, 16
  %295 = mul nsw i32 %294, %291
  %296 = add nsw i32 %295, %289
  %297 = sub nsw i32 %296, %136
  %298 = sitofp i32 %297 to float
  %299 = fmul contract float %133, %298
  %300 = fadd contract float %114, %299
  %301 = load i32, ptr addrspace(3) %74, align 4, !tbaa !4
  %302 = shl i32 %301, 16
  %303 = ashr exact i32 %302, 16
  %304 = mul nsw i32 %303, %243
  %305 = load i32, ptr addrspace(3) %75, align 16, !tbaa !4
  %306 = shl i32 %305, 16
  %307 = ashr exact i32 %306, 16
  %308 = mul nsw i32 %307, %249
  %309 = add nsw i32 %308, %304
  %310 = load i32, ptr addrspace(3) %76, align 4, !tbaa !4
  %311 = shl i32 %310, 16
  %312 = ashr exact i32 %311, 16
  %313 = mul nsw i32 %312, %256
  %314 = add nsw i32 %313, %309
  %315 = load i32, ptr addrspace(3) %77, align 8, !tbaa !4
  %316 = shl i32 %315, 16
  %317 = ashr exact i32 %316, 16
  %318 = mul nsw i32 %317, %263
  %319 = add nsw i32 %318, %314
  %320 = load i32, ptr addrspace(3) %78, align 4, !tbaa !4
  %321 = shl i32 %320, 16
  %322 = ashr exact i32 %321, 16
  %323 = mul nsw i32 %322, %270
  %324 = add nsw i32 %323, %319
  %325 = load i32, ptr addrspace(3) %79, align 16, !tbaa !4
  %326 = shl i32 %325, 16
  %327 = ashr exact i32 %326, 16
  %328 = mul nsw i32 %327, %277
  %329 = add nsw i32 %328, %324
  %330 = load i32, ptr addrspace(3) %80, align 4, !tbaa !4
  %331 = shl i32 %330, 16
  %332 = ashr exact i32 %331, 16
  %333 = mul nsw i32 %332, %284
  %334 = add nsw i32 %333, %329
  %335 = load i32, ptr addrspace(3) %81, align 8, !tbaa !4
  %336 = shl i32 %335, 16
  %337 = ashr exact i32 %336, 16
  %338 = mul nsw i32 %337, %291
  %339 = add nsw i32 %338, %334
  %340 = sub nsw i32 %339, %136
  %341 = sitofp i32 %340 to float
  %342 = fmul contract float %133, %341
  %343 = fadd contract float %115, %342
  %344 = getelementptr %"struct.gpu::Quantised", ptr addrspace(1) %129, i64 %85
  %345 = getelementptr inbounds nuw i8, ptr addrspace(1) %344, i64 4
  %346 = load half, ptr addrspace(1) %344, align 4, !tbaa !19
  %347 = fpext contract half %346 to float
  %348 = getelementptr inbounds nuw i8, ptr addrspace(1) %344, i64 2
  %349 = load i16, ptr addrspace(1) %348, align 2, !tbaa !23
  %350 = zext i16 %349 to i32
  %351 = load i32, ptr addrspace(1) %345, align 4, !tbaa !4
  %352 = and i32 %351, 15
  %353 = load i32, ptr addrspace(3) %47, align 16, !tbaa !4
  %354 = shl i32 %353, 16
  %355 = ashr exact i32 %354, 16
  %356 = mul nsw i32 %355, %352
  %357 = lshr i32 %351, 4
  %358 = and i32 %357, 15
  %359 = load i32, ptr addrspace(3) %51, align 4, !tbaa !4
  %360 = shl i32 %359, 16
  %361 = ashr exact i32 %360, 16
  %362 = mul nsw i32 %361, %358
  %363 = add nsw i32 %362, %356
  %364 = getelementptr inbounds nuw i8, ptr addrspace(1) %344, i64 8
  %365 = load i32, ptr addrspace(1) %364, align 4, !tbaa !4
  %366 = and i32 %365, 15
  %367 = load i32, ptr addrspace(3) %52, align 8, !tbaa !4
  %368 = shl i32 %367, 16
  %369 = ashr exact i32 %368, 16
  %370 = mul nsw i32 %369, %366
  %371 = add nsw i32 %370, %363
  %372 = lshr i32 %365, 4
  %373 = and i32 %372, 15
  %374 = load i32, ptr addrspace(3) %53, align 4, !tbaa !4
  %375 = shl i32 %374, 16
  %376 = ashr exact i32 %375, 16
  %377 = mul nsw i32 %376, %373
  %378 = add nsw i32 %377, %371
  %379 = getelementptr inbounds nuw i8, ptr addrspace(1) %344, i64 12
  %380 = load i32, ptr addrspace(1) %379, align 4, !tbaa !4
  %381 = and i32 %380, 15
  %382 = load i32, ptr addrspace(3) %54, align 16, !tbaa !4
  %383 = shl i32 %382, 16
  %384 = ashr exact i32 %383, 16
  %385 = mul nsw i32 %384, %381
  %386 = add nsw i32 %385, %378
  %387 = lshr i32 %380, 4
  %388 = and i32 %387, 15
  %389 = load i32, ptr addrspace(3) %55, align 4, !tbaa !4
  %390 = shl i32 %389, 16
  %391 = ashr exact i32 %390, 16
  %392 = mul nsw i32 %391, %388
  %393 = add nsw i32 %392, %386
  %394 = getelementptr inbounds nuw i8, ptr addrspace(1) %344, i64 16
  %395 = load i32, ptr addrspace(1) %394, align 4, !tbaa !4
  %396 = and i32 %395, 15
  %397 = load i32, ptr addrspace(3) %56, align 8, !tbaa !4
  %398 = shl i32 %397, 16
  %399 = ashr exact i32 %398, 16
  %400 = mul nsw i32 %399, %396
  %401 = add nsw i32 %400, %393
  %402 = lshr i32 %395, 4
  %403 = and i32 %402, 15
  %404 = load i32, ptr addrspace(3) %57, align 4, !tbaa !4
  %405 = shl i32 %404, 16
  %406 = ashr exact i32 %405, 16
  %407 = mul nsw i32 %406, %403
  %408 = add nsw i32 %407, %401
  %409 = sub nsw i32 %408, %350
  %410 = sitofp i32 %409 to float
  %411 = fmul contract float %347, %410
  %412 = fadd contract float %116, %411
  %413 = load i32, ptr addrspace(3) %58, align 4, !tbaa !4
  %414 = shl i32 %413, 16
  %415 = ashr exact i32 %414, 16
  %416 = mul nsw i32 %415, %352
  %417 = load i32, ptr addrspace(3) %59, align 8, !tbaa !4
  %418 = shl i32 %417, 16
  %419 = ashr exact i32 %418, 16
  %420 = mul nsw i32 %419, %358
  %421 = add nsw i32 %420, %416
  %422 = load i32, ptr addrspace(3) %60, align 4, !tbaa !4
  %423 = shl i32 %422, 16
  %424 = ashr exact i32 %423, 16
  %425 = mul nsw i32 %424, %366
  %426 = add nsw i32 %425, %421
  %427 = load i32, ptr addrspace(3) %61, align 16, !tbaa !4
  %428 = shl i32 %427, 16
  %429 = ashr exact i32 %428, 16
  %430 = mul nsw i32 %429, %373
  %431 = add nsw i32 %430, %426
  %432 = load i32, ptr addrspace(3) %62, align 4, !tbaa !4
  %433 = shl i32 %432, 16
  %434 = ashr exact i32 %433, 16
  %435 = mul nsw i32 %434, %381
  %436 = add nsw i32 %435, %431
  %437 = load i32, ptr addrspace(3) %63, align 8, !tbaa !4
  %438 = shl i32 %437, 16
  %439 = ashr exact i32 %438, 16
  %440 = mul nsw i32 %439, %388
  %441 = add nsw i32 %440, %436
  %442 = load i32, ptr addrspace(3) %64, align 4, !tbaa !4
  %443 = shl i32 %442, 16
  %444 = ashr exact i32 %443, 16
  %445 = mul nsw i32 %444, %396
  %446 = add nsw i32 %445, %441
  %447 = load i32, ptr addrspace(3) %65, align 16, !tbaa !4
  %448 = shl i32 %447, 16
  %449 = ashr exact i32 %448, 16
  %450 = mul nsw i32 %449, %403
  %451 = add nsw i32 %450, %446
  %452 = sub nsw i32 %451, %350
  %453 = sitofp i32 %452 to float
  %454 = fmul contract float %347, %453
  %455 = fadd contract float %117, %454
  %456 = load i32, ptr addrspace(1) %345, align 4, !tbaa !4
  %457 = and i32 %456, 15
  %458 = load i32, ptr addrspace(3) %66, align 8, !tbaa !4
  %459 = shl i32 %458, 16
  %460 = ashr exact i32 %459, 16
  %461 = mul nsw i32 %460, %457
  %462 = lshr i32 %456, 4
  %463 = and i32 %462, 15
  %464 = load i32, ptr addrspace(3) %67, align 4, !tbaa !4
  %465 = shl i32 %464, 16
  %466 = ashr exact i32 %465, 16
  %467 = mul nsw i32 %466, %463
  %468 = add nsw i32 %467, %461
  %469 = load i32, ptr addrspace(1) %364, align 4, !tbaa !4
  %470 = and i32 %469, 15
  %471 = load i32, ptr addrspace(3) %68, align 16, !tbaa !4
  %472 = shl i32 %471, 16
  %473 = ashr exact i32 %472, 16
  %474 = mul nsw i32 %473, %470
  %475 = add nsw i32 %474, %468
  %476 = lshr i32 %469, 4
  %477 = and i32 %476, 15
  %478 = load i32, ptr addrspace(3) %69, align 4, !tbaa !4
  %479 = shl i32 %478, 16
  %480 = ashr exact i32 %479, 16
  %481 = mul nsw i32 %480, %477
  %482 = add nsw i32 %481, %475
  %483 = load i32, ptr addrspace(1) %379, align 4, !tbaa !4
  %484 = and i32 %483, 15
  %485 = load i32, ptr addrspace(3) %70, align 8, !tbaa !4
  %486 = shl i32 %485, 16
  %487 = ashr exact i32 %486, 16
  %488 = mul nsw i32 %487, %484
  %489 = add nsw i32 %488, %482
  %490 = lshr i32 %483, 4
  %491 = and i32 %490, 15
  %492 = load i32, ptr addrspace(3) %71, align 4, !tbaa !4
  %493 = shl i32 %492, 16
  %494 = ashr exact i32 %493, 16
  %495 = mul nsw i32 %494, %491
  %496 = add nsw i32 %495, %489
  %497 = load i32, ptr addrspace(1) %394, align 4, !tbaa !4
  %498 = and i32 %497, 15
  %499 = load i32, ptr addrspace(3) %72, align 16, !tbaa !4
  %500 = shl i32 %499, 16
  %501 = ashr exact i32 %500, 16
  %502 = mul nsw i32 %501, %498
  %503 = add nsw i32 %502, %496
  %504 = lshr i32 %497, 4
  %505 = and i32 %504, 15
  %506 = load i32, ptr addrspace(3) %73, align 4, !tbaa !4
  %507 = shl i32 %506, 16
  %508 = ashr exact i32 %507, 16
  %509 = mul nsw i32 %508, %505
  %510 = add nsw i32 %509, %503
  %511 = sub nsw i32 %510, %350
  %512 = sitofp i32 %511 to float
  %513 = fmul contract float %347, %512
  %514 = fadd contract float %118, %513
  %515 = load i32, ptr addrspace(3) %74, align 4, !tbaa !4
  %516 = shl i32 %515, 16
  %517 = ashr exact i32 %516, 16
  %518 = mul nsw i32 %517, %457
  %519 = load i32, ptr addrspace(3) %75, align 16, !tbaa !4
  %520 = shl i32 %519, 16
  %521 = ashr exact i32 %520, 16
  %522 = mul nsw i32 %521, %463
  %523 = add nsw i32 %522, %518
  %524 = load i32, ptr addrspace(3) %76, align 4, !tbaa !4
  %525 = shl i32 %524, 16
  %526 = ashr exact i32 %525, 16
  %527 = mul nsw i32 %526, %470
  %528 = add nsw i32 %527, %523
  %529 = load i32, ptr addrspace(3) %77, align 8, !tbaa !4
  %530 = shl i32 %529, 16
  %531 = ashr exact i32 %530, 16
  %532 = mul nsw i32 %531, %477
  %533 = add nsw i32 %532, %528
  %534 = load i32, ptr addrspace(3) %78, align 4, !tbaa !4
  %535 = shl i32 %534, 16
  %536 = ashr exact i32 %535, 16
  %537 = mul nsw i32 %536, %484
  %538 = add nsw i32 %537, %533
  %539 = load i32, ptr addrspace(3) %79, align 16, !tbaa !4
  %540 = shl i32 %539, 16
  %541 = ashr exact i32 %540, 16
  %542 = mul nsw i32 %541, %491
  %543 = add nsw i32 %542, %538
  %544 = load i32, ptr addrspace(3) %80, align 4, !tbaa !4
  %545 = shl i32 %544, 16
  %546 = ashr exact i32 %545, 16
  %547 = mul nsw i32 %546, %498
  %548 = add nsw i32 %547, %543
  %549 = load i32, ptr addrspace(3) %81, align 8, !tbaa !4
  %550 = shl i32 %549, 16
  %551 = ashr exact i32 %550, 16
  %552 = mul nsw i32 %551, %505
  %553 = add nsw i32 %552, %548
  %554 = sub nsw i32 %553, %350
  %555 = sitofp i32 %554 to float
  %556 = fmul contract float %347, %555
  %557 = fadd contract float %119, %556
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %558 = add nuw nsw i32 %120, 1
  %559 = icmp eq i32 %558, %3
  br i1 %559, label %86, label %111, !llvm.loop !24
}

; Function Attrs: mustprogress nofree norecurse nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @walk(ptr addrspace(1) noundef captures(none) %0, float noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = icmp sgt i32 %2, 0
  br i1 %4, label %5, label %15

5:                                                ; preds = %3
  %6 = tail call noundef i32 @llvm.amdgcn.workgroup.id.x()
  %7 = zext i32 %6 to i64
  %8 = shl nuw nsw i64 %7, 8
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %10 = zext nneg i32 %9 to i64
  %11 = add nuw nsw i64 %8, %10
  br label %12

12:                                               ; preds = %5, %69
  %13 = phi i32 [ %79, %69 ], [ 0, %5 ]
  %14 = phi i64 [ %20, %69 ], [ %11, %5 ]
  br label %48

15:                                               ; preds = %69, %3
  ret void

16:                                               ; preds = %48, %59
  %17 = phi float [ %68, %59 ], [ %50, %48 ]
  %18 = phi i64 [ %61, %59 ], [ %51, %48 ]
  %19 = mul i64 %18, 6364136223846793005
  %20 = add i64 %19, 1442695040888963407
  %21 = lshr i64 %20, 40
  %22 = trunc nuw nsw i64 %21 to i32
  %23 = uitofp nneg i32 %22 to float
  %24 = fmul contract float %23, 0x3E70000000000000
  %25 = fcmp contract ogt float %24, %1
  br i1 %25, label %26, label %69

26:                                               ; preds = %16
  %27 = mul i64 %20, 6364136223846793005
  %28 = add i64 %27, 1442695040888963407
  %29 = lshr i64 %28, 40
  %30 = trunc nuw nsw i64 %29 to i32
  %31 = uitofp nneg i32 %30 to float
  %32 = fmul contract float %31, 0x3E70000000000000
  %33 = fmul contract float %32, 4.000000e+00
  %34 = fptosi float %33 to i32
  switch i32 %34, label %59 [
    i32 0, label %35
    i32 1, label %52
  ]

35:                                               ; preds = %26
  %36 = mul i64 %28, 6364136223846793005
  %37 = add i64 %36, 1442695040888963407
  %38 = lshr i64 %37, 40
  %39 = trunc nuw nsw i64 %38 to i32
  %40 = uitofp nneg i32 %39 to float
  %41 = fmul contract float %40, 0x3E70000000000000
  %42 = fadd contract float %49, %41
  %43 = fadd contract float %17, 0.000000e+00
  br label %44

44:                                               ; preds = %35, %52
  %45 = phi float [ %55, %52 ], [ %42, %35 ]
  %46 = phi float [ %58, %52 ], [ %43, %35 ]
  %47 = phi i64 [ %28, %52 ], [ %37, %35 ]
  br label %48, !llvm.loop !25

48:                                               ; preds = %44, %12
  %49 = phi float [ 0.000000e+00, %12 ], [ %45, %44 ]
  %50 = phi float [ 0.000000e+00, %12 ], [ %46, %44 ]
  %51 = phi i64 [ %14, %12 ], [ %47, %44 ]
  br label %16

52:                                               ; preds = %26
  %53 = fmul contract float %49, 0x3FE3333340000000
  %54 = fmul contract float %17, 0x3FE99999A0000000
  %55 = fsub contract float %53, %54
  %56 = fmul contract float %49, 0x3FE99999A0000000
  %57 = fmul contract float %17, 0x3FE3333340000000
  %58 = fadd contract float %56, %57
  br label %44

59:                                               ; preds = %26
  %60 = mul i64 %28, 6364136223846793005
  %61 = add i64 %60, 1442695040888963407
  %62 = lshr i64 %61, 40
  %63 = trunc nuw nsw i64 %62 to i32
  %64 = uitofp nneg i32 %63 to float
  %65 = fmul contract float %64, 0x3E70000000000000
  %66 = fadd contract float %65, 1.000000e+00
  %67 = fdiv contract float 1.000000e+00, %66
  %68 = fsub contract float %17, %67
  br label %16, !llvm.loop !25

69:                                               ; preds = %16
  %70 = fmul contract float %49, %49
  %71 = fmul contract float %17, %17
  %72 = fadd contract float %70, %71
  %73 = tail call contract float @llvm.sqrt.f32(float %72)
  %74 = fptosi float %73 to i32
  %75 = tail call i32 @llvm.smin.i32(i32 %74, i32 63)
  %76 = sext i32 %75 to i64
  %77 = getelementptr inbounds i32, ptr addrspace(1) %0, i64 %76
  %78 = atomicrmw add ptr addrspace(1) %77, i32 1 monotonic, align 4, !amdgpu.no.fine.grained.memory !26, !amdgpu.no.remote.memory !26
  %79 = add nuw nsw i32 %13, 1
  %80 = icmp eq i32 %79, %2
  br i1 %80, label %15, label %12, !llvm.loop !27
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: convergent mustprogress norecurse nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @sum_in_waves(ptr addrspace(1) noundef captures(none) %0) local_unnamed_addr #3 {
  %2 = tail call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %3 = tail call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %2)
  %4 = tail call noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
  %5 = zext nneg i32 %4 to i64
  %6 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %5
  %7 = load float, ptr addrspace(1) %6, align 4, !tbaa !17
  %8 = icmp ult i32 %3, 64
  %9 = select i1 %8, i32 16, i32 0
  %10 = xor i32 %9, %3
  %11 = bitcast float %7 to i32
  %12 = shl i32 %10, 2
  %13 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %12, i32 %11)
  %14 = bitcast i32 %13 to float
  %15 = fadd contract float %7, %14
  %16 = select i1 %8, i32 8, i32 0
  %17 = xor i32 %16, %3
  %18 = bitcast float %15 to i32
  %19 = shl i32 %17, 2
  %20 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %19, i32 %18)
  %21 = bitcast i32 %20 to float
  %22 = fadd contract float %15, %21
  %23 = select i1 %8, i32 4, i32 0
  %24 = xor i32 %23, %3
  %25 = bitcast float %22 to i32
  %26 = shl i32 %24, 2
  %27 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %26, i32 %25)
  %28 = bitcast i32 %27 to float
  %29 = fadd contract float %22, %28
  %30 = select i1 %8, i32 2, i32 0
  %31 = xor i32 %30, %3
  %32 = bitcast float %29 to i32
  %33 = shl i32 %31, 2
  %34 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %33, i32 %32)
  %35 = bitcast i32 %34 to float
  %36 = fadd contract float %29, %35
  %37 = zext i1 %8 to i32
  %38 = xor i32 %3, %37
  %39 = bitcast float %36 to i32
  %40 = shl i32 %38, 2
  %41 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %40, i32 %39)
  %42 = bitcast i32 %41 to float
  %43 = fadd contract float %36, %42
  %44 = tail call contract float asm "v_mul_f32 $0, 0.5, $1", "=v,v"(float %43) #10, !srcloc !28
  store float %44, ptr addrspace(1) %6, align 4, !tbaa !17
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.mbcnt.hi(i32, i32) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.mbcnt.lo(i32, i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #5

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #5

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.ds.bpermute(i32, i32) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #8

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #9

attributes #0 = { convergent mustprogress nofree norecurse nounwind "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nofree norecurse nounwind memory(argmem: readwrite) "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent mustprogress norecurse nounwind memory(argmem: readwrite) "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { convergent mustprogress nocallback nofree nounwind willreturn }
attributes #7 = { convergent mustprogress nocallback nofree nounwind willreturn memory(none) }
attributes #8 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #10 = { convergent nounwind memory(none) }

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
!9 = !{!"double", !6, i64 0}
!10 = !{!11, !9, i64 0}
!11 = !{!"_ZTSN3gpu7ComplexIdEE", !9, i64 0, !9, i64 8}
!12 = !{!11, !9, i64 8}
!13 = distinct !{!13, !14}
!14 = !{!"llvm.loop.mustprogress"}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.unroll.disable"}
!17 = !{!18, !18, i64 0}
!18 = !{!"float", !6, i64 0}
!19 = !{!20, !21, i64 0}
!20 = !{!"_ZTSN3gpu9QuantisedE", !21, i64 0, !22, i64 2, !6, i64 4}
!21 = !{!"_Float16", !6, i64 0}
!22 = !{!"short", !6, i64 0}
!23 = !{!20, !22, i64 2}
!24 = distinct !{!24, !14}
!25 = distinct !{!25, !14}
!26 = !{}
!27 = distinct !{!27, !14}
!28 = !{i64 6211}

; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@global_smem = external addrspace(3) global [0 x i8], align 16

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.amdgcn.exp2.f32(float) #0

; Function Attrs: nofree norecurse nounwind
define amdgpu_kernel void @attend(ptr addrspace(1) inreg readonly captures(none) %0, ptr addrspace(1) inreg readonly captures(none) %1, ptr addrspace(1) inreg readonly captures(none) %2, ptr addrspace(1) inreg writeonly captures(none) %3, i32 inreg %4, i32 inreg %5, ptr addrspace(1) inreg readnone captures(none) %6, ptr addrspace(1) inreg readnone captures(none) %7) local_unnamed_addr #1 {
  %9 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %10 = shl i32 %9, 6
  %11 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %12 = and i32 %11, 255
  %13 = and i32 %11, 31
  %14 = and i32 %11, 128
  %15 = lshr i32 %11, 2
  %16 = and i32 %15, 63
  %17 = and i32 %11, 64
  %18 = lshr exact i32 %17, 1
  %19 = or disjoint i32 %13, %18
  %20 = or disjoint i32 %19, %10
  %21 = or disjoint i32 %16, %10
  %22 = and i32 %11, 32
  %23 = lshr exact i32 %22, 3
  %24 = or disjoint i32 %23, 1
  %25 = or disjoint i32 %23, 2
  %26 = or disjoint i32 %23, 3
  %27 = or disjoint i32 %23, 8
  %28 = or disjoint i32 %23, 9
  %29 = or disjoint i32 %23, 10
  %30 = or disjoint i32 %23, 11
  %31 = or disjoint i32 %23, 16
  %32 = or disjoint i32 %23, 17
  %33 = or disjoint i32 %23, 18
  %34 = or disjoint i32 %23, 19
  %35 = or disjoint i32 %23, 24
  %36 = or disjoint i32 %23, 25
  %37 = or disjoint i32 %23, 26
  %38 = or disjoint i32 %23, 27
  %39 = shl nuw nsw i32 %11, 3
  %40 = and i32 %39, 24
  %41 = shl nuw nsw i32 %11, 2
  %42 = shl i32 %9, 11
  %43 = shl nuw nsw i32 %16, 5
  %44 = or disjoint i32 %43, %40
  %45 = or disjoint i32 %44, %42
  %46 = icmp slt i32 %21, %4
  %47 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %0, i16 0, i64 2147483646, i32 159744)
  %48 = shl i32 %45, 1
  %49 = select i1 %46, i32 %48, i32 -2147483648
  %50 = tail call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %47, i32 %49, i32 0, i32 0)
  %51 = bitcast <4 x i32> %50 to <8 x half>
  %52 = shl nuw nsw i32 %12, 4
  %53 = and i32 %11, 56
  %54 = xor i32 %52, %53
  %55 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %54
  %56 = shufflevector <8 x half> %51, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x half> %56, ptr addrspace(3) %55, align 8
  %57 = xor i32 %54, 8
  %58 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %57
  %59 = shufflevector <8 x half> %51, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  store <4 x half> %59, ptr addrspace(3) %58, align 8
  tail call void @llvm.amdgcn.s.waitcnt(i32 49279)
  tail call void @llvm.amdgcn.s.barrier()
  %60 = shl nuw nsw i32 %13, 6
  %61 = and i32 %41, 56
  %62 = lshr exact i32 %22, 2
  %63 = shl nuw nsw i32 %17, 5
  %64 = xor i32 %61, %62
  %65 = or disjoint i32 %64, %63
  %66 = or disjoint i32 %65, %60
  %67 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %66
  %68 = load <4 x half>, ptr addrspace(3) %67, align 8
  %69 = xor i32 %66, 16
  %70 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %69
  %71 = load <4 x half>, ptr addrspace(3) %70, align 8
  %72 = xor i32 %66, 32
  %73 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %72
  %74 = load <4 x half>, ptr addrspace(3) %73, align 8
  %75 = xor i32 %66, 48
  %76 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %75
  %77 = load <4 x half>, ptr addrspace(3) %76, align 8
  %78 = icmp sgt i32 %5, 0
  %79 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %1, i16 0, i64 2147483646, i32 159744)
  %80 = and i32 %39, 2040
  %81 = select i1 %78, i32 %80, i32 -2147483648
  %82 = tail call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v2i32(ptr addrspace(8) %79, i32 %81, i32 0, i32 0)
  %83 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %2, i16 0, i64 2147483646, i32 159744)
  %84 = tail call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v2i32(ptr addrspace(8) %83, i32 %81, i32 0, i32 0)
  %85 = shl nuw nsw i32 %12, 3
  %86 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 4096), i32 %85
  store <2 x i32> %82, ptr addrspace(3) %86, align 8
  %87 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 6144), i32 %85
  store <2 x i32> %84, ptr addrspace(3) %87, align 8
  %88 = add i32 %5, -32
  %89 = icmp sgt i32 %88, 0
  br i1 %89, label %.lr.ph, label %._crit_edge

.lr.ph:                                           ; preds = %8
  %invariant.gep = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %17
  %90 = shl nuw nsw i32 %12, 2
  %91 = xor i32 %90, 128
  %92 = shl nuw nsw i32 %13, 1
  %93 = shl nuw nsw i32 %22, 3
  %94 = shl nuw nsw i32 %13, 2
  %95 = shl nuw nsw i32 %17, 1
  %96 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %94
  %97 = getelementptr inbounds nuw i8, ptr addrspace(3) %96, i32 %95
  %98 = getelementptr inbounds nuw i8, ptr addrspace(3) %96, i32 %14
  %99 = shl nuw nsw i32 %22, 4
  %gep = getelementptr inbounds nuw i8, ptr addrspace(3) %invariant.gep, i32 %99
  %100 = getelementptr inbounds nuw i8, ptr addrspace(3) %gep, i32 %92
  %101 = getelementptr inbounds nuw i8, ptr addrspace(3) %100, i32 128
  %102 = getelementptr inbounds nuw i8, ptr addrspace(3) %100, i32 256
  %103 = getelementptr inbounds nuw i8, ptr addrspace(3) %100, i32 384
  %104 = getelementptr inbounds nuw i8, ptr addrspace(3) %100, i32 1024
  %105 = getelementptr inbounds nuw i8, ptr addrspace(3) %100, i32 1152
  %106 = getelementptr inbounds nuw i8, ptr addrspace(3) %100, i32 1280
  %107 = getelementptr inbounds nuw i8, ptr addrspace(3) %100, i32 1408
  %108 = getelementptr inbounds nuw i8, ptr addrspace(3) %100, i32 2048
  %109 = getelementptr inbounds nuw i8, ptr addrspace(3) %100, i32 2176
  %110 = getelementptr inbounds nuw i8, ptr addrspace(3) %100, i32 2304
  %111 = getelementptr inbounds nuw i8, ptr addrspace(3) %100, i32 2432
  %112 = getelementptr inbounds nuw i8, ptr addrspace(3) %100, i32 3072
  %113 = getelementptr inbounds nuw i8, ptr addrspace(3) %100, i32 3200
  %114 = getelementptr inbounds nuw i8, ptr addrspace(3) %100, i32 3328
  %115 = getelementptr inbounds nuw i8, ptr addrspace(3) %100, i32 3456
  %116 = lshr exact i32 %14, 1
  %117 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %99
  %118 = getelementptr inbounds nuw i8, ptr addrspace(3) %117, i32 %116
  %119 = getelementptr inbounds nuw i8, ptr addrspace(3) %118, i32 %92
  %120 = getelementptr inbounds nuw i8, ptr addrspace(3) %119, i32 128
  %121 = getelementptr inbounds nuw i8, ptr addrspace(3) %119, i32 256
  %122 = getelementptr inbounds nuw i8, ptr addrspace(3) %119, i32 384
  %123 = getelementptr inbounds nuw i8, ptr addrspace(3) %119, i32 1024
  %124 = getelementptr inbounds nuw i8, ptr addrspace(3) %119, i32 1152
  %125 = getelementptr inbounds nuw i8, ptr addrspace(3) %119, i32 1280
  %126 = getelementptr inbounds nuw i8, ptr addrspace(3) %119, i32 1408
  %127 = getelementptr inbounds nuw i8, ptr addrspace(3) %119, i32 2048
  %128 = getelementptr inbounds nuw i8, ptr addrspace(3) %119, i32 2176
  %129 = getelementptr inbounds nuw i8, ptr addrspace(3) %119, i32 2304
  %130 = getelementptr inbounds nuw i8, ptr addrspace(3) %119, i32 2432
  %131 = getelementptr inbounds nuw i8, ptr addrspace(3) %119, i32 3072
  %132 = getelementptr inbounds nuw i8, ptr addrspace(3) %119, i32 3200
  %133 = getelementptr inbounds nuw i8, ptr addrspace(3) %119, i32 3328
  %134 = getelementptr inbounds nuw i8, ptr addrspace(3) %119, i32 3456
  %135 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 4096), i32 %60
  %136 = getelementptr inbounds nuw i8, ptr addrspace(3) %135, i32 %62
  %137 = getelementptr inbounds nuw i8, ptr addrspace(3) %136, i32 16
  %138 = getelementptr inbounds nuw i8, ptr addrspace(3) %136, i32 32
  %139 = getelementptr inbounds nuw i8, ptr addrspace(3) %136, i32 48
  %140 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 6144), i32 %93
  %141 = getelementptr inbounds nuw i8, ptr addrspace(3) %140, i32 %92
  %142 = getelementptr inbounds nuw i8, ptr addrspace(3) %141, i32 64
  %143 = getelementptr inbounds nuw i8, ptr addrspace(3) %141, i32 128
  %144 = getelementptr inbounds nuw i8, ptr addrspace(3) %141, i32 192
  %145 = getelementptr inbounds nuw i8, ptr addrspace(3) %141, i32 512
  %146 = getelementptr inbounds nuw i8, ptr addrspace(3) %141, i32 576
  %147 = getelementptr inbounds nuw i8, ptr addrspace(3) %141, i32 640
  %148 = getelementptr inbounds nuw i8, ptr addrspace(3) %141, i32 704
  %149 = getelementptr inbounds nuw i8, ptr addrspace(3) %141, i32 1024
  %150 = getelementptr inbounds nuw i8, ptr addrspace(3) %141, i32 1088
  %151 = getelementptr inbounds nuw i8, ptr addrspace(3) %141, i32 1152
  %152 = getelementptr inbounds nuw i8, ptr addrspace(3) %141, i32 1216
  %153 = getelementptr inbounds nuw i8, ptr addrspace(3) %141, i32 1536
  %154 = getelementptr inbounds nuw i8, ptr addrspace(3) %141, i32 1600
  %155 = getelementptr inbounds nuw i8, ptr addrspace(3) %141, i32 1664
  %156 = getelementptr inbounds nuw i8, ptr addrspace(3) %141, i32 1728
  br label %157

157:                                              ; preds = %.lr.ph, %157
  %158 = phi float [ 0.000000e+00, %.lr.ph ], [ %319, %157 ]
  %159 = phi float [ 0xC6293E5940000000, %.lr.ph ], [ %264, %157 ]
  %160 = phi i32 [ 0, %.lr.ph ], [ %169, %157 ]
  %161 = phi <2 x float> [ zeroinitializer, %.lr.ph ], [ %441, %157 ]
  %162 = phi <2 x float> [ zeroinitializer, %.lr.ph ], [ %442, %157 ]
  %163 = phi <2 x float> [ zeroinitializer, %.lr.ph ], [ %443, %157 ]
  %164 = phi <2 x float> [ zeroinitializer, %.lr.ph ], [ %444, %157 ]
  %165 = phi <2 x float> [ zeroinitializer, %.lr.ph ], [ %445, %157 ]
  %166 = phi <2 x float> [ zeroinitializer, %.lr.ph ], [ %446, %157 ]
  %167 = phi <2 x float> [ zeroinitializer, %.lr.ph ], [ %447, %157 ]
  %168 = phi <2 x float> [ zeroinitializer, %.lr.ph ], [ %448, %157 ]
  %169 = add i32 %160, 32
  %170 = or disjoint i32 %160, %23
  %171 = or disjoint i32 %160, %24
  %172 = or disjoint i32 %160, %25
  %173 = or disjoint i32 %160, %26
  %174 = or disjoint i32 %160, %27
  %175 = or disjoint i32 %160, %28
  %176 = or disjoint i32 %160, %29
  %177 = or disjoint i32 %160, %30
  %178 = or disjoint i32 %160, %31
  %179 = or disjoint i32 %160, %32
  %180 = or disjoint i32 %160, %33
  %181 = or disjoint i32 %160, %34
  %182 = or disjoint i32 %160, %35
  %183 = or disjoint i32 %160, %36
  %184 = or disjoint i32 %160, %37
  %185 = or disjoint i32 %160, %38
  %186 = shl i32 %169, 6
  %187 = or disjoint i32 %186, %80
  %188 = tail call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v2i32(ptr addrspace(8) %79, i32 %187, i32 0, i32 0)
  tail call void @llvm.amdgcn.s.waitcnt(i32 49279)
  tail call void @llvm.amdgcn.s.barrier()
  %189 = load <4 x half>, ptr addrspace(3) %136, align 8
  %190 = load <4 x half>, ptr addrspace(3) %137, align 8
  %191 = load <4 x half>, ptr addrspace(3) %138, align 8
  %192 = load <4 x half>, ptr addrspace(3) %139, align 8
  %193 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %189, <4 x half> %68, <16 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %194 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %190, <4 x half> %71, <16 x float> %193, i32 0, i32 0, i32 0)
  %195 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %191, <4 x half> %74, <16 x float> %194, i32 0, i32 0, i32 0)
  %196 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %192, <4 x half> %77, <16 x float> %195, i32 0, i32 0, i32 0)
  %197 = extractelement <16 x float> %196, i64 0
  %198 = extractelement <16 x float> %196, i64 1
  %199 = extractelement <16 x float> %196, i64 2
  %200 = extractelement <16 x float> %196, i64 3
  %201 = extractelement <16 x float> %196, i64 4
  %202 = extractelement <16 x float> %196, i64 5
  %203 = extractelement <16 x float> %196, i64 6
  %204 = extractelement <16 x float> %196, i64 7
  %205 = extractelement <16 x float> %196, i64 8
  %206 = extractelement <16 x float> %196, i64 9
  %207 = extractelement <16 x float> %196, i64 10
  %208 = extractelement <16 x float> %196, i64 11
  %209 = extractelement <16 x float> %196, i64 12
  %210 = extractelement <16 x float> %196, i64 13
  %211 = extractelement <16 x float> %196, i64 14
  %212 = extractelement <16 x float> %196, i64 15
  %213 = fmul float %197, 2.500000e-01
  %214 = fmul float %198, 2.500000e-01
  %215 = fmul float %199, 2.500000e-01
  %216 = fmul float %200, 2.500000e-01
  %217 = fmul float %201, 2.500000e-01
  %218 = fmul float %202, 2.500000e-01
  %219 = fmul float %203, 2.500000e-01
  %220 = fmul float %204, 2.500000e-01
  %221 = fmul float %205, 2.500000e-01
  %222 = fmul float %206, 2.500000e-01
  %223 = fmul float %207, 2.500000e-01
  %224 = fmul float %208, 2.500000e-01
  %225 = fmul float %209, 2.500000e-01
  %226 = fmul float %210, 2.500000e-01
  %227 = fmul float %211, 2.500000e-01
  %228 = fmul float %212, 2.500000e-01
  %.not47 = icmp sgt i32 %170, %20
  %.not48 = icmp sgt i32 %171, %20
  %.not49 = icmp sgt i32 %172, %20
  %.not50 = icmp sgt i32 %173, %20
  %.not51 = icmp sgt i32 %174, %20
  %.not52 = icmp sgt i32 %175, %20
  %.not53 = icmp sgt i32 %176, %20
  %.not54 = icmp sgt i32 %177, %20
  %.not55 = icmp sgt i32 %178, %20
  %.not56 = icmp sgt i32 %179, %20
  %.not57 = icmp sgt i32 %180, %20
  %.not58 = icmp sgt i32 %181, %20
  %.not59 = icmp sgt i32 %182, %20
  %.not60 = icmp sgt i32 %183, %20
  %.not61 = icmp sgt i32 %184, %20
  %.not62 = icmp sgt i32 %185, %20
  %229 = select i1 %.not47, float 0xC6293E5940000000, float %213
  %230 = select i1 %.not48, float 0xC6293E5940000000, float %214
  %231 = select i1 %.not49, float 0xC6293E5940000000, float %215
  %232 = select i1 %.not50, float 0xC6293E5940000000, float %216
  %233 = select i1 %.not51, float 0xC6293E5940000000, float %217
  %234 = select i1 %.not52, float 0xC6293E5940000000, float %218
  %235 = select i1 %.not53, float 0xC6293E5940000000, float %219
  %236 = select i1 %.not54, float 0xC6293E5940000000, float %220
  %237 = select i1 %.not55, float 0xC6293E5940000000, float %221
  %238 = select i1 %.not56, float 0xC6293E5940000000, float %222
  %239 = select i1 %.not57, float 0xC6293E5940000000, float %223
  %240 = select i1 %.not58, float 0xC6293E5940000000, float %224
  %241 = select i1 %.not59, float 0xC6293E5940000000, float %225
  %242 = select i1 %.not60, float 0xC6293E5940000000, float %226
  %243 = select i1 %.not61, float 0xC6293E5940000000, float %227
  %244 = select i1 %.not62, float 0xC6293E5940000000, float %228
  %245 = tail call float @llvm.maxnum.f32(float %229, float %230)
  %246 = tail call float @llvm.maxnum.f32(float %245, float %231)
  %247 = tail call float @llvm.maxnum.f32(float %246, float %232)
  %248 = tail call float @llvm.maxnum.f32(float %247, float %233)
  %249 = tail call float @llvm.maxnum.f32(float %248, float %234)
  %250 = tail call float @llvm.maxnum.f32(float %249, float %235)
  %251 = tail call float @llvm.maxnum.f32(float %250, float %236)
  %252 = tail call float @llvm.maxnum.f32(float %251, float %237)
  %253 = tail call float @llvm.maxnum.f32(float %252, float %238)
  %254 = tail call float @llvm.maxnum.f32(float %253, float %239)
  %255 = tail call float @llvm.maxnum.f32(float %254, float %240)
  %256 = tail call float @llvm.maxnum.f32(float %255, float %241)
  %257 = tail call float @llvm.maxnum.f32(float %256, float %242)
  %258 = tail call float @llvm.maxnum.f32(float %257, float %243)
  %259 = tail call float @llvm.maxnum.f32(float %258, float %244)
  %260 = bitcast float %259 to i32
  %261 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %91, i32 %260)
  %262 = bitcast i32 %261 to float
  %263 = tail call float @llvm.maxnum.f32(float %259, float %262)
  %264 = tail call float @llvm.maxnum.f32(float %159, float %263)
  %265 = fsub float %229, %264
  %266 = fsub float %230, %264
  %267 = fsub float %231, %264
  %268 = fsub float %232, %264
  %269 = fsub float %233, %264
  %270 = fsub float %234, %264
  %271 = fsub float %235, %264
  %272 = fsub float %236, %264
  %273 = fsub float %237, %264
  %274 = fsub float %238, %264
  %275 = fsub float %239, %264
  %276 = fsub float %240, %264
  %277 = fsub float %241, %264
  %278 = fsub float %242, %264
  %279 = fsub float %243, %264
  %280 = fsub float %244, %264
  %281 = tail call float @llvm.amdgcn.exp2.f32(float %265)
  %282 = tail call float @llvm.amdgcn.exp2.f32(float %266)
  %283 = tail call float @llvm.amdgcn.exp2.f32(float %267)
  %284 = tail call float @llvm.amdgcn.exp2.f32(float %268)
  %285 = tail call float @llvm.amdgcn.exp2.f32(float %269)
  %286 = tail call float @llvm.amdgcn.exp2.f32(float %270)
  %287 = tail call float @llvm.amdgcn.exp2.f32(float %271)
  %288 = tail call float @llvm.amdgcn.exp2.f32(float %272)
  %289 = tail call float @llvm.amdgcn.exp2.f32(float %273)
  %290 = tail call float @llvm.amdgcn.exp2.f32(float %274)
  %291 = tail call float @llvm.amdgcn.exp2.f32(float %275)
  %292 = tail call float @llvm.amdgcn.exp2.f32(float %276)
  %293 = tail call float @llvm.amdgcn.exp2.f32(float %277)
  %294 = tail call float @llvm.amdgcn.exp2.f32(float %278)
  %295 = tail call float @llvm.amdgcn.exp2.f32(float %279)
  %296 = tail call float @llvm.amdgcn.exp2.f32(float %280)
  %297 = fsub float %159, %264
  %298 = tail call float @llvm.amdgcn.exp2.f32(float %297)
  %299 = fmul float %158, %298
  %300 = fadd float %281, %282
  %301 = fadd float %283, %300
  %302 = fadd float %284, %301
  %303 = fadd float %285, %302
  %304 = fadd float %286, %303
  %305 = fadd float %287, %304
  %306 = fadd float %288, %305
  %307 = fadd float %289, %306
  %308 = fadd float %290, %307
  %309 = fadd float %291, %308
  %310 = fadd float %292, %309
  %311 = fadd float %293, %310
  %312 = fadd float %294, %311
  %313 = fadd float %295, %312
  %314 = fadd float %296, %313
  %315 = bitcast float %314 to i32
  %316 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %91, i32 %315)
  %317 = bitcast i32 %316 to float
  %318 = fadd float %314, %317
  %319 = fadd float %299, %318
  %320 = tail call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v2i32(ptr addrspace(8) %83, i32 %187, i32 0, i32 0)
  %321 = load <1 x half>, ptr addrspace(3) %141, align 2
  %322 = load <1 x half>, ptr addrspace(3) %142, align 2
  %323 = load <1 x half>, ptr addrspace(3) %143, align 2
  %324 = shufflevector <1 x half> %323, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %325 = load <1 x half>, ptr addrspace(3) %144, align 2
  %326 = shufflevector <1 x half> %325, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %327 = load <1 x half>, ptr addrspace(3) %145, align 2
  %328 = load <1 x half>, ptr addrspace(3) %146, align 2
  %329 = load <1 x half>, ptr addrspace(3) %147, align 2
  %330 = shufflevector <1 x half> %329, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %331 = load <1 x half>, ptr addrspace(3) %148, align 2
  %332 = shufflevector <1 x half> %331, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %333 = load <1 x half>, ptr addrspace(3) %149, align 2
  %334 = load <1 x half>, ptr addrspace(3) %150, align 2
  %335 = load <1 x half>, ptr addrspace(3) %151, align 2
  %336 = shufflevector <1 x half> %335, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %337 = load <1 x half>, ptr addrspace(3) %152, align 2
  %338 = shufflevector <1 x half> %337, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %339 = load <1 x half>, ptr addrspace(3) %153, align 2
  %340 = load <1 x half>, ptr addrspace(3) %154, align 2
  %341 = load <1 x half>, ptr addrspace(3) %155, align 2
  %342 = shufflevector <1 x half> %341, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %343 = load <1 x half>, ptr addrspace(3) %156, align 2
  %344 = shufflevector <1 x half> %343, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %345 = fptrunc float %281 to half
  %346 = fptrunc float %282 to half
  %347 = fptrunc float %283 to half
  %348 = fptrunc float %284 to half
  %349 = fptrunc float %285 to half
  %350 = fptrunc float %286 to half
  %351 = fptrunc float %287 to half
  %352 = fptrunc float %288 to half
  %353 = fptrunc float %289 to half
  %354 = fptrunc float %290 to half
  %355 = fptrunc float %291 to half
  %356 = fptrunc float %292 to half
  %357 = fptrunc float %293 to half
  %358 = fptrunc float %294 to half
  %359 = fptrunc float %295 to half
  %360 = fptrunc float %296 to half
  %361 = insertelement <1 x float> poison, float %298, i64 0
  store <1 x float> %361, ptr addrspace(3) %97, align 4
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %362 = load <1 x float>, ptr addrspace(3) %98, align 4
  tail call void @llvm.amdgcn.s.waitcnt(i32 49279)
  tail call void @llvm.amdgcn.s.barrier()
  %363 = insertelement <1 x half> poison, half %345, i64 0
  store <1 x half> %363, ptr addrspace(3) %100, align 2
  %364 = insertelement <1 x half> poison, half %346, i64 0
  store <1 x half> %364, ptr addrspace(3) %101, align 2
  %365 = insertelement <1 x half> poison, half %347, i64 0
  store <1 x half> %365, ptr addrspace(3) %102, align 2
  %366 = insertelement <1 x half> poison, half %348, i64 0
  store <1 x half> %366, ptr addrspace(3) %103, align 2
  %367 = insertelement <1 x half> poison, half %349, i64 0
  store <1 x half> %367, ptr addrspace(3) %104, align 2
  %368 = insertelement <1 x half> poison, half %350, i64 0
  store <1 x half> %368, ptr addrspace(3) %105, align 2
  %369 = insertelement <1 x half> poison, half %351, i64 0
  store <1 x half> %369, ptr addrspace(3) %106, align 2
  %370 = insertelement <1 x half> poison, half %352, i64 0
  store <1 x half> %370, ptr addrspace(3) %107, align 2
  %371 = insertelement <1 x half> poison, half %353, i64 0
  store <1 x half> %371, ptr addrspace(3) %108, align 2
  %372 = insertelement <1 x half> poison, half %354, i64 0
  store <1 x half> %372, ptr addrspace(3) %109, align 2
  %373 = insertelement <1 x half> poison, half %355, i64 0
  store <1 x half> %373, ptr addrspace(3) %110, align 2
  %374 = insertelement <1 x half> poison, half %356, i64 0
  store <1 x half> %374, ptr addrspace(3) %111, align 2
  %375 = insertelement <1 x half> poison, half %357, i64 0
  store <1 x half> %375, ptr addrspace(3) %112, align 2
  %376 = insertelement <1 x half> poison, half %358, i64 0
  store <1 x half> %376, ptr addrspace(3) %113, align 2
  %377 = insertelement <1 x half> poison, half %359, i64 0
  store <1 x half> %377, ptr addrspace(3) %114, align 2
  %378 = insertelement <1 x half> poison, half %360, i64 0
  store <1 x half> %378, ptr addrspace(3) %115, align 2
  tail call void @llvm.amdgcn.s.waitcnt(i32 49279)
  tail call void @llvm.amdgcn.s.barrier()
  %379 = load <1 x half>, ptr addrspace(3) %119, align 2
  %380 = load <1 x half>, ptr addrspace(3) %120, align 2
  %381 = load <1 x half>, ptr addrspace(3) %121, align 2
  %382 = shufflevector <1 x half> %381, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %383 = load <1 x half>, ptr addrspace(3) %122, align 2
  %384 = shufflevector <1 x half> %383, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %385 = load <1 x half>, ptr addrspace(3) %123, align 2
  %386 = load <1 x half>, ptr addrspace(3) %124, align 2
  %387 = load <1 x half>, ptr addrspace(3) %125, align 2
  %388 = shufflevector <1 x half> %387, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %389 = load <1 x half>, ptr addrspace(3) %126, align 2
  %390 = shufflevector <1 x half> %389, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %391 = load <1 x half>, ptr addrspace(3) %127, align 2
  %392 = load <1 x half>, ptr addrspace(3) %128, align 2
  %393 = load <1 x half>, ptr addrspace(3) %129, align 2
  %394 = shufflevector <1 x half> %393, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %395 = load <1 x half>, ptr addrspace(3) %130, align 2
  %396 = shufflevector <1 x half> %395, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %397 = load <1 x half>, ptr addrspace(3) %131, align 2
  %398 = load <1 x half>, ptr addrspace(3) %132, align 2
  %399 = load <1 x half>, ptr addrspace(3) %133, align 2
  %400 = shufflevector <1 x half> %399, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %401 = load <1 x half>, ptr addrspace(3) %134, align 2
  %402 = shufflevector <1 x half> %401, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %403 = shufflevector <1 x half> %379, <1 x half> %380, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %404 = shufflevector <4 x half> %403, <4 x half> %382, <4 x i32> <i32 0, i32 1, i32 4, i32 poison>
  %405 = shufflevector <4 x half> %404, <4 x half> %384, <4 x i32> <i32 0, i32 1, i32 2, i32 4>
  %406 = shufflevector <1 x half> %385, <1 x half> %386, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %407 = shufflevector <4 x half> %406, <4 x half> %388, <4 x i32> <i32 0, i32 1, i32 4, i32 poison>
  %408 = shufflevector <4 x half> %407, <4 x half> %390, <4 x i32> <i32 0, i32 1, i32 2, i32 4>
  %409 = shufflevector <1 x half> %391, <1 x half> %392, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %410 = shufflevector <4 x half> %409, <4 x half> %394, <4 x i32> <i32 0, i32 1, i32 4, i32 poison>
  %411 = shufflevector <4 x half> %410, <4 x half> %396, <4 x i32> <i32 0, i32 1, i32 2, i32 4>
  %412 = shufflevector <1 x half> %397, <1 x half> %398, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %413 = shufflevector <4 x half> %412, <4 x half> %400, <4 x i32> <i32 0, i32 1, i32 4, i32 poison>
  %414 = shufflevector <4 x half> %413, <4 x half> %402, <4 x i32> <i32 0, i32 1, i32 2, i32 4>
  %415 = shufflevector <1 x half> %321, <1 x half> %322, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %416 = shufflevector <4 x half> %415, <4 x half> %324, <4 x i32> <i32 0, i32 1, i32 4, i32 poison>
  %417 = shufflevector <4 x half> %416, <4 x half> %326, <4 x i32> <i32 0, i32 1, i32 2, i32 4>
  %418 = shufflevector <1 x half> %327, <1 x half> %328, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %419 = shufflevector <4 x half> %418, <4 x half> %330, <4 x i32> <i32 0, i32 1, i32 4, i32 poison>
  %420 = shufflevector <4 x half> %419, <4 x half> %332, <4 x i32> <i32 0, i32 1, i32 2, i32 4>
  %421 = shufflevector <1 x half> %333, <1 x half> %334, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %422 = shufflevector <4 x half> %421, <4 x half> %336, <4 x i32> <i32 0, i32 1, i32 4, i32 poison>
  %423 = shufflevector <4 x half> %422, <4 x half> %338, <4 x i32> <i32 0, i32 1, i32 2, i32 4>
  %424 = shufflevector <1 x half> %339, <1 x half> %340, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %425 = shufflevector <4 x half> %424, <4 x half> %342, <4 x i32> <i32 0, i32 1, i32 4, i32 poison>
  %426 = shufflevector <4 x half> %425, <4 x half> %344, <4 x i32> <i32 0, i32 1, i32 2, i32 4>
  %427 = shufflevector <2 x float> %161, <2 x float> %162, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %428 = shufflevector <2 x float> %163, <2 x float> %164, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %429 = shufflevector <2 x float> %165, <2 x float> %166, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %430 = shufflevector <2 x float> %167, <2 x float> %168, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %431 = shufflevector <4 x float> %427, <4 x float> %428, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %432 = shufflevector <4 x float> %429, <4 x float> %430, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %433 = shufflevector <8 x float> %431, <8 x float> %432, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %434 = shufflevector <1 x float> %362, <1 x float> poison, <16 x i32> zeroinitializer
  %435 = fmul <16 x float> %433, %434
  %436 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %417, <4 x half> %405, <16 x float> %435, i32 0, i32 0, i32 0)
  %437 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %420, <4 x half> %408, <16 x float> %436, i32 0, i32 0, i32 0)
  %438 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %423, <4 x half> %411, <16 x float> %437, i32 0, i32 0, i32 0)
  %439 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %426, <4 x half> %414, <16 x float> %438, i32 0, i32 0, i32 0)
  store <2 x i32> %188, ptr addrspace(3) %86, align 8
  store <2 x i32> %320, ptr addrspace(3) %87, align 8
  %440 = icmp slt i32 %169, %88
  %441 = shufflevector <16 x float> %439, <16 x float> poison, <2 x i32> <i32 0, i32 1>
  %442 = shufflevector <16 x float> %439, <16 x float> poison, <2 x i32> <i32 2, i32 3>
  %443 = shufflevector <16 x float> %439, <16 x float> poison, <2 x i32> <i32 4, i32 5>
  %444 = shufflevector <16 x float> %439, <16 x float> poison, <2 x i32> <i32 6, i32 7>
  %445 = shufflevector <16 x float> %439, <16 x float> poison, <2 x i32> <i32 8, i32 9>
  %446 = shufflevector <16 x float> %439, <16 x float> poison, <2 x i32> <i32 10, i32 11>
  %447 = shufflevector <16 x float> %439, <16 x float> poison, <2 x i32> <i32 12, i32 13>
  %448 = shufflevector <16 x float> %439, <16 x float> poison, <2 x i32> <i32 14, i32 15>
  br i1 %440, label %157, label %._crit_edge

._crit_edge:                                      ; preds = %157, %8
  %.lcssa66 = phi float [ 0xC6293E5940000000, %8 ], [ %264, %157 ]
  %.lcssa65 = phi float [ 0.000000e+00, %8 ], [ %319, %157 ]
  %449 = phi <2 x float> [ zeroinitializer, %8 ], [ %441, %157 ]
  %450 = phi <2 x float> [ zeroinitializer, %8 ], [ %442, %157 ]
  %451 = phi <2 x float> [ zeroinitializer, %8 ], [ %443, %157 ]
  %452 = phi <2 x float> [ zeroinitializer, %8 ], [ %444, %157 ]
  %453 = phi <2 x float> [ zeroinitializer, %8 ], [ %445, %157 ]
  %454 = phi <2 x float> [ zeroinitializer, %8 ], [ %446, %157 ]
  %455 = phi <2 x float> [ zeroinitializer, %8 ], [ %447, %157 ]
  %456 = phi <2 x float> [ zeroinitializer, %8 ], [ %448, %157 ]
  %457 = add i32 %5, 31
  %458 = sdiv i32 %457, 32
  %459 = tail call i32 @llvm.smax.i32(i32 %458, i32 1)
  %460 = shl nuw nsw i32 %459, 5
  %461 = add nsw i32 %460, -32
  %462 = icmp sgt i32 %457, 31
  %463 = or disjoint i32 %461, %23
  %464 = or disjoint i32 %461, %24
  %465 = or disjoint i32 %461, %25
  %466 = or disjoint i32 %461, %26
  %467 = or disjoint i32 %461, %27
  %468 = or disjoint i32 %461, %28
  %469 = or disjoint i32 %461, %29
  %470 = or disjoint i32 %461, %30
  %471 = or disjoint i32 %461, %31
  %472 = or disjoint i32 %461, %32
  %473 = or disjoint i32 %461, %33
  %474 = or disjoint i32 %461, %34
  %475 = or disjoint i32 %461, %35
  %476 = or disjoint i32 %461, %36
  %477 = or disjoint i32 %461, %37
  %478 = or disjoint i32 %461, %38
  tail call void @llvm.amdgcn.s.waitcnt(i32 49279)
  tail call void @llvm.amdgcn.s.barrier()
  br i1 %462, label %479, label %509

479:                                              ; preds = %._crit_edge
  %480 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 4096), i32 %60
  %481 = getelementptr inbounds nuw i8, ptr addrspace(3) %480, i32 %62
  %482 = getelementptr inbounds nuw i8, ptr addrspace(3) %481, i32 48
  %483 = load <4 x half>, ptr addrspace(3) %482, align 8
  %484 = getelementptr inbounds nuw i8, ptr addrspace(3) %481, i32 32
  %485 = load <4 x half>, ptr addrspace(3) %484, align 8
  %486 = getelementptr inbounds nuw i8, ptr addrspace(3) %481, i32 16
  %487 = load <4 x half>, ptr addrspace(3) %486, align 8
  %488 = load <4 x half>, ptr addrspace(3) %481, align 8
  %489 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %488, <4 x half> %68, <16 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %490 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %487, <4 x half> %71, <16 x float> %489, i32 0, i32 0, i32 0)
  %491 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %485, <4 x half> %74, <16 x float> %490, i32 0, i32 0, i32 0)
  %492 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %483, <4 x half> %77, <16 x float> %491, i32 0, i32 0, i32 0)
  %493 = shufflevector <16 x float> %492, <16 x float> poison, <2 x i32> <i32 0, i32 1>
  %494 = fmul <2 x float> %493, splat (float 2.500000e-01)
  %495 = shufflevector <16 x float> %492, <16 x float> poison, <2 x i32> <i32 2, i32 3>
  %496 = fmul <2 x float> %495, splat (float 2.500000e-01)
  %497 = shufflevector <16 x float> %492, <16 x float> poison, <2 x i32> <i32 4, i32 5>
  %498 = fmul <2 x float> %497, splat (float 2.500000e-01)
  %499 = shufflevector <16 x float> %492, <16 x float> poison, <2 x i32> <i32 6, i32 7>
  %500 = fmul <2 x float> %499, splat (float 2.500000e-01)
  %501 = shufflevector <16 x float> %492, <16 x float> poison, <2 x i32> <i32 8, i32 9>
  %502 = fmul <2 x float> %501, splat (float 2.500000e-01)
  %503 = shufflevector <16 x float> %492, <16 x float> poison, <2 x i32> <i32 10, i32 11>
  %504 = fmul <2 x float> %503, splat (float 2.500000e-01)
  %505 = shufflevector <16 x float> %492, <16 x float> poison, <2 x i32> <i32 12, i32 13>
  %506 = fmul <2 x float> %505, splat (float 2.500000e-01)
  %507 = shufflevector <16 x float> %492, <16 x float> poison, <2 x i32> <i32 14, i32 15>
  %508 = fmul <2 x float> %507, splat (float 2.500000e-01)
  br label %509

509:                                              ; preds = %479, %._crit_edge
  %510 = phi <2 x float> [ %494, %479 ], [ zeroinitializer, %._crit_edge ]
  %511 = phi <2 x float> [ %496, %479 ], [ zeroinitializer, %._crit_edge ]
  %512 = phi <2 x float> [ %498, %479 ], [ zeroinitializer, %._crit_edge ]
  %513 = phi <2 x float> [ %500, %479 ], [ zeroinitializer, %._crit_edge ]
  %514 = phi <2 x float> [ %502, %479 ], [ zeroinitializer, %._crit_edge ]
  %515 = phi <2 x float> [ %504, %479 ], [ zeroinitializer, %._crit_edge ]
  %516 = phi <2 x float> [ %506, %479 ], [ zeroinitializer, %._crit_edge ]
  %517 = phi <2 x float> [ %508, %479 ], [ zeroinitializer, %._crit_edge ]
  %.not = icmp sgt i32 %463, %20
  %.not1 = icmp sgt i32 %464, %20
  %.not2 = icmp sgt i32 %465, %20
  %.not3 = icmp sgt i32 %466, %20
  %.not4 = icmp sgt i32 %467, %20
  %.not5 = icmp sgt i32 %468, %20
  %.not6 = icmp sgt i32 %469, %20
  %.not7 = icmp sgt i32 %470, %20
  %.not8 = icmp sgt i32 %471, %20
  %.not9 = icmp sgt i32 %472, %20
  %.not10 = icmp sgt i32 %473, %20
  %.not11 = icmp sgt i32 %474, %20
  %.not12 = icmp sgt i32 %475, %20
  %.not13 = icmp sgt i32 %476, %20
  %.not14 = icmp sgt i32 %477, %20
  %.not15 = icmp sgt i32 %478, %20
  %518 = extractelement <2 x float> %510, i64 0
  %519 = select i1 %.not, float 0xC6293E5940000000, float %518
  %520 = extractelement <2 x float> %510, i64 1
  %521 = select i1 %.not1, float 0xC6293E5940000000, float %520
  %522 = extractelement <2 x float> %511, i64 0
  %523 = select i1 %.not2, float 0xC6293E5940000000, float %522
  %524 = extractelement <2 x float> %511, i64 1
  %525 = select i1 %.not3, float 0xC6293E5940000000, float %524
  %526 = extractelement <2 x float> %512, i64 0
  %527 = select i1 %.not4, float 0xC6293E5940000000, float %526
  %528 = extractelement <2 x float> %512, i64 1
  %529 = select i1 %.not5, float 0xC6293E5940000000, float %528
  %530 = extractelement <2 x float> %513, i64 0
  %531 = select i1 %.not6, float 0xC6293E5940000000, float %530
  %532 = extractelement <2 x float> %513, i64 1
  %533 = select i1 %.not7, float 0xC6293E5940000000, float %532
  %534 = extractelement <2 x float> %514, i64 0
  %535 = select i1 %.not8, float 0xC6293E5940000000, float %534
  %536 = extractelement <2 x float> %514, i64 1
  %537 = select i1 %.not9, float 0xC6293E5940000000, float %536
  %538 = extractelement <2 x float> %515, i64 0
  %539 = select i1 %.not10, float 0xC6293E5940000000, float %538
  %540 = extractelement <2 x float> %515, i64 1
  %541 = select i1 %.not11, float 0xC6293E5940000000, float %540
  %542 = extractelement <2 x float> %516, i64 0
  %543 = select i1 %.not12, float 0xC6293E5940000000, float %542
  %544 = extractelement <2 x float> %516, i64 1
  %545 = select i1 %.not13, float 0xC6293E5940000000, float %544
  %546 = extractelement <2 x float> %517, i64 0
  %547 = select i1 %.not14, float 0xC6293E5940000000, float %546
  %548 = extractelement <2 x float> %517, i64 1
  %549 = select i1 %.not15, float 0xC6293E5940000000, float %548
  %550 = tail call float @llvm.maxnum.f32(float %519, float %521)
  %551 = tail call float @llvm.maxnum.f32(float %550, float %523)
  %552 = tail call float @llvm.maxnum.f32(float %551, float %525)
  %553 = tail call float @llvm.maxnum.f32(float %552, float %527)
  %554 = tail call float @llvm.maxnum.f32(float %553, float %529)
  %555 = tail call float @llvm.maxnum.f32(float %554, float %531)
  %556 = tail call float @llvm.maxnum.f32(float %555, float %533)
  %557 = tail call float @llvm.maxnum.f32(float %556, float %535)
  %558 = tail call float @llvm.maxnum.f32(float %557, float %537)
  %559 = tail call float @llvm.maxnum.f32(float %558, float %539)
  %560 = tail call float @llvm.maxnum.f32(float %559, float %541)
  %561 = tail call float @llvm.maxnum.f32(float %560, float %543)
  %562 = tail call float @llvm.maxnum.f32(float %561, float %545)
  %563 = tail call float @llvm.maxnum.f32(float %562, float %547)
  %564 = tail call float @llvm.maxnum.f32(float %563, float %549)
  %565 = bitcast float %564 to i32
  %566 = shl nuw nsw i32 %12, 2
  %567 = xor i32 %566, 128
  %568 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %567, i32 %565)
  %569 = bitcast i32 %568 to float
  %570 = tail call float @llvm.maxnum.f32(float %564, float %569)
  %571 = tail call float @llvm.maxnum.f32(float %.lcssa66, float %570)
  %572 = fsub float %519, %571
  %573 = fsub float %521, %571
  %574 = fsub float %523, %571
  %575 = fsub float %525, %571
  %576 = fsub float %527, %571
  %577 = fsub float %529, %571
  %578 = fsub float %531, %571
  %579 = fsub float %533, %571
  %580 = fsub float %535, %571
  %581 = fsub float %537, %571
  %582 = fsub float %539, %571
  %583 = fsub float %541, %571
  %584 = fsub float %543, %571
  %585 = fsub float %545, %571
  %586 = fsub float %547, %571
  %587 = fsub float %549, %571
  %588 = tail call float @llvm.amdgcn.exp2.f32(float %572)
  %589 = tail call float @llvm.amdgcn.exp2.f32(float %573)
  %590 = tail call float @llvm.amdgcn.exp2.f32(float %574)
  %591 = tail call float @llvm.amdgcn.exp2.f32(float %575)
  %592 = tail call float @llvm.amdgcn.exp2.f32(float %576)
  %593 = tail call float @llvm.amdgcn.exp2.f32(float %577)
  %594 = tail call float @llvm.amdgcn.exp2.f32(float %578)
  %595 = tail call float @llvm.amdgcn.exp2.f32(float %579)
  %596 = tail call float @llvm.amdgcn.exp2.f32(float %580)
  %597 = tail call float @llvm.amdgcn.exp2.f32(float %581)
  %598 = tail call float @llvm.amdgcn.exp2.f32(float %582)
  %599 = tail call float @llvm.amdgcn.exp2.f32(float %583)
  %600 = tail call float @llvm.amdgcn.exp2.f32(float %584)
  %601 = tail call float @llvm.amdgcn.exp2.f32(float %585)
  %602 = tail call float @llvm.amdgcn.exp2.f32(float %586)
  %603 = tail call float @llvm.amdgcn.exp2.f32(float %587)
  %604 = fsub float %.lcssa66, %571
  %605 = tail call float @llvm.amdgcn.exp2.f32(float %604)
  %606 = fadd float %588, %589
  %607 = fadd float %590, %606
  %608 = fadd float %591, %607
  %609 = fadd float %592, %608
  %610 = fadd float %593, %609
  %611 = fadd float %594, %610
  %612 = fadd float %595, %611
  %613 = fadd float %596, %612
  %614 = fadd float %597, %613
  %615 = fadd float %598, %614
  %616 = fadd float %599, %615
  %617 = fadd float %600, %616
  %618 = fadd float %601, %617
  %619 = fadd float %602, %618
  %620 = fadd float %603, %619
  %621 = bitcast float %620 to i32
  %622 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %567, i32 %621)
  %623 = shl nuw nsw i32 %13, 1
  %624 = shl nuw nsw i32 %22, 3
  %625 = getelementptr inbounds nuw i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i32 6144), i32 %624
  %626 = getelementptr inbounds nuw i8, ptr addrspace(3) %625, i32 %623
  %627 = load <1 x half>, ptr addrspace(3) %626, align 2
  %628 = getelementptr inbounds nuw i8, ptr addrspace(3) %626, i32 64
  %629 = load <1 x half>, ptr addrspace(3) %628, align 2
  %630 = getelementptr inbounds nuw i8, ptr addrspace(3) %626, i32 128
  %631 = load <1 x half>, ptr addrspace(3) %630, align 2
  %632 = getelementptr inbounds nuw i8, ptr addrspace(3) %626, i32 192
  %633 = load <1 x half>, ptr addrspace(3) %632, align 2
  %634 = getelementptr inbounds nuw i8, ptr addrspace(3) %626, i32 512
  %635 = load <1 x half>, ptr addrspace(3) %634, align 2
  %636 = getelementptr inbounds nuw i8, ptr addrspace(3) %626, i32 576
  %637 = load <1 x half>, ptr addrspace(3) %636, align 2
  %638 = getelementptr inbounds nuw i8, ptr addrspace(3) %626, i32 640
  %639 = load <1 x half>, ptr addrspace(3) %638, align 2
  %640 = getelementptr inbounds nuw i8, ptr addrspace(3) %626, i32 704
  %641 = load <1 x half>, ptr addrspace(3) %640, align 2
  %642 = getelementptr inbounds nuw i8, ptr addrspace(3) %626, i32 1024
  %643 = load <1 x half>, ptr addrspace(3) %642, align 2
  %644 = getelementptr inbounds nuw i8, ptr addrspace(3) %626, i32 1088
  %645 = load <1 x half>, ptr addrspace(3) %644, align 2
  %646 = getelementptr inbounds nuw i8, ptr addrspace(3) %626, i32 1152
  %647 = load <1 x half>, ptr addrspace(3) %646, align 2
  %648 = getelementptr inbounds nuw i8, ptr addrspace(3) %626, i32 1216
  %649 = load <1 x half>, ptr addrspace(3) %648, align 2
  %650 = getelementptr inbounds nuw i8, ptr addrspace(3) %626, i32 1536
  %651 = load <1 x half>, ptr addrspace(3) %650, align 2
  %652 = getelementptr inbounds nuw i8, ptr addrspace(3) %626, i32 1600
  %653 = load <1 x half>, ptr addrspace(3) %652, align 2
  %654 = getelementptr inbounds nuw i8, ptr addrspace(3) %626, i32 1664
  %655 = load <1 x half>, ptr addrspace(3) %654, align 2
  %656 = getelementptr inbounds nuw i8, ptr addrspace(3) %626, i32 1728
  %657 = load <1 x half>, ptr addrspace(3) %656, align 2
  %658 = fptrunc float %588 to half
  %659 = fptrunc float %589 to half
  %660 = fptrunc float %590 to half
  %661 = fptrunc float %591 to half
  %662 = fptrunc float %592 to half
  %663 = fptrunc float %593 to half
  %664 = fptrunc float %594 to half
  %665 = fptrunc float %595 to half
  %666 = fptrunc float %596 to half
  %667 = fptrunc float %597 to half
  %668 = fptrunc float %598 to half
  %669 = fptrunc float %599 to half
  %670 = fptrunc float %600 to half
  %671 = fptrunc float %601 to half
  %672 = fptrunc float %602 to half
  %673 = fptrunc float %603 to half
  %674 = shl nuw nsw i32 %13, 2
  %675 = shl nuw nsw i32 %17, 1
  %676 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %674
  %677 = getelementptr inbounds nuw i8, ptr addrspace(3) %676, i32 %675
  %678 = insertelement <1 x float> poison, float %605, i64 0
  store <1 x float> %678, ptr addrspace(3) %677, align 4
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %679 = getelementptr inbounds nuw i8, ptr addrspace(3) %676, i32 %14
  %680 = load <1 x float>, ptr addrspace(3) %679, align 4
  tail call void @llvm.amdgcn.s.waitcnt(i32 49279)
  tail call void @llvm.amdgcn.s.barrier()
  %681 = shl nuw nsw i32 %22, 4
  %682 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %681
  %683 = getelementptr inbounds nuw i8, ptr addrspace(3) %682, i32 %17
  %684 = getelementptr inbounds nuw i8, ptr addrspace(3) %683, i32 %623
  %685 = insertelement <1 x half> poison, half %658, i64 0
  store <1 x half> %685, ptr addrspace(3) %684, align 2
  %686 = getelementptr inbounds nuw i8, ptr addrspace(3) %684, i32 128
  %687 = insertelement <1 x half> poison, half %659, i64 0
  store <1 x half> %687, ptr addrspace(3) %686, align 2
  %688 = getelementptr inbounds nuw i8, ptr addrspace(3) %684, i32 256
  %689 = insertelement <1 x half> poison, half %660, i64 0
  store <1 x half> %689, ptr addrspace(3) %688, align 2
  %690 = getelementptr inbounds nuw i8, ptr addrspace(3) %684, i32 384
  %691 = insertelement <1 x half> poison, half %661, i64 0
  store <1 x half> %691, ptr addrspace(3) %690, align 2
  %692 = getelementptr inbounds nuw i8, ptr addrspace(3) %684, i32 1024
  %693 = insertelement <1 x half> poison, half %662, i64 0
  store <1 x half> %693, ptr addrspace(3) %692, align 2
  %694 = getelementptr inbounds nuw i8, ptr addrspace(3) %684, i32 1152
  %695 = insertelement <1 x half> poison, half %663, i64 0
  store <1 x half> %695, ptr addrspace(3) %694, align 2
  %696 = getelementptr inbounds nuw i8, ptr addrspace(3) %684, i32 1280
  %697 = insertelement <1 x half> poison, half %664, i64 0
  store <1 x half> %697, ptr addrspace(3) %696, align 2
  %698 = getelementptr inbounds nuw i8, ptr addrspace(3) %684, i32 1408
  %699 = insertelement <1 x half> poison, half %665, i64 0
  store <1 x half> %699, ptr addrspace(3) %698, align 2
  %700 = getelementptr inbounds nuw i8, ptr addrspace(3) %684, i32 2048
  %701 = insertelement <1 x half> poison, half %666, i64 0
  store <1 x half> %701, ptr addrspace(3) %700, align 2
  %702 = getelementptr inbounds nuw i8, ptr addrspace(3) %684, i32 2176
  %703 = insertelement <1 x half> poison, half %667, i64 0
  store <1 x half> %703, ptr addrspace(3) %702, align 2
  %704 = getelementptr inbounds nuw i8, ptr addrspace(3) %684, i32 2304
  %705 = insertelement <1 x half> poison, half %668, i64 0
  store <1 x half> %705, ptr addrspace(3) %704, align 2
  %706 = getelementptr inbounds nuw i8, ptr addrspace(3) %684, i32 2432
  %707 = insertelement <1 x half> poison, half %669, i64 0
  store <1 x half> %707, ptr addrspace(3) %706, align 2
  %708 = getelementptr inbounds nuw i8, ptr addrspace(3) %684, i32 3072
  %709 = insertelement <1 x half> poison, half %670, i64 0
  store <1 x half> %709, ptr addrspace(3) %708, align 2
  %710 = getelementptr inbounds nuw i8, ptr addrspace(3) %684, i32 3200
  %711 = insertelement <1 x half> poison, half %671, i64 0
  store <1 x half> %711, ptr addrspace(3) %710, align 2
  %712 = getelementptr inbounds nuw i8, ptr addrspace(3) %684, i32 3328
  %713 = insertelement <1 x half> poison, half %672, i64 0
  store <1 x half> %713, ptr addrspace(3) %712, align 2
  %714 = getelementptr inbounds nuw i8, ptr addrspace(3) %684, i32 3456
  %715 = insertelement <1 x half> poison, half %673, i64 0
  store <1 x half> %715, ptr addrspace(3) %714, align 2
  tail call void @llvm.amdgcn.s.waitcnt(i32 49279)
  tail call void @llvm.amdgcn.s.barrier()
  %716 = extractelement <2 x float> %449, i64 0
  %717 = extractelement <2 x float> %449, i64 1
  %718 = extractelement <2 x float> %450, i64 0
  %719 = extractelement <2 x float> %450, i64 1
  %720 = extractelement <2 x float> %451, i64 0
  %721 = extractelement <2 x float> %451, i64 1
  %722 = extractelement <2 x float> %452, i64 0
  %723 = extractelement <2 x float> %452, i64 1
  %724 = extractelement <2 x float> %453, i64 0
  %725 = extractelement <2 x float> %453, i64 1
  %726 = extractelement <2 x float> %454, i64 0
  %727 = extractelement <2 x float> %454, i64 1
  %728 = extractelement <2 x float> %455, i64 0
  %729 = extractelement <2 x float> %455, i64 1
  %730 = extractelement <2 x float> %456, i64 0
  %731 = extractelement <2 x float> %456, i64 1
  br i1 %462, label %732, label %848

732:                                              ; preds = %509
  %733 = lshr exact i32 %14, 1
  %734 = getelementptr inbounds nuw i8, ptr addrspace(3) %682, i32 %733
  %735 = getelementptr inbounds nuw i8, ptr addrspace(3) %734, i32 %623
  %736 = getelementptr inbounds nuw i8, ptr addrspace(3) %735, i32 3456
  %737 = load <1 x half>, ptr addrspace(3) %736, align 2
  %738 = shufflevector <1 x half> %737, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %739 = getelementptr inbounds nuw i8, ptr addrspace(3) %735, i32 3328
  %740 = load <1 x half>, ptr addrspace(3) %739, align 2
  %741 = shufflevector <1 x half> %740, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %742 = getelementptr inbounds nuw i8, ptr addrspace(3) %735, i32 3200
  %743 = load <1 x half>, ptr addrspace(3) %742, align 2
  %744 = getelementptr inbounds nuw i8, ptr addrspace(3) %735, i32 3072
  %745 = load <1 x half>, ptr addrspace(3) %744, align 2
  %746 = getelementptr inbounds nuw i8, ptr addrspace(3) %735, i32 2432
  %747 = load <1 x half>, ptr addrspace(3) %746, align 2
  %748 = shufflevector <1 x half> %747, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %749 = getelementptr inbounds nuw i8, ptr addrspace(3) %735, i32 2304
  %750 = load <1 x half>, ptr addrspace(3) %749, align 2
  %751 = shufflevector <1 x half> %750, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %752 = getelementptr inbounds nuw i8, ptr addrspace(3) %735, i32 2176
  %753 = load <1 x half>, ptr addrspace(3) %752, align 2
  %754 = getelementptr inbounds nuw i8, ptr addrspace(3) %735, i32 2048
  %755 = load <1 x half>, ptr addrspace(3) %754, align 2
  %756 = getelementptr inbounds nuw i8, ptr addrspace(3) %735, i32 1408
  %757 = load <1 x half>, ptr addrspace(3) %756, align 2
  %758 = shufflevector <1 x half> %757, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %759 = getelementptr inbounds nuw i8, ptr addrspace(3) %735, i32 1280
  %760 = load <1 x half>, ptr addrspace(3) %759, align 2
  %761 = shufflevector <1 x half> %760, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %762 = getelementptr inbounds nuw i8, ptr addrspace(3) %735, i32 1152
  %763 = load <1 x half>, ptr addrspace(3) %762, align 2
  %764 = getelementptr inbounds nuw i8, ptr addrspace(3) %735, i32 1024
  %765 = load <1 x half>, ptr addrspace(3) %764, align 2
  %766 = getelementptr inbounds nuw i8, ptr addrspace(3) %735, i32 384
  %767 = load <1 x half>, ptr addrspace(3) %766, align 2
  %768 = shufflevector <1 x half> %767, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %769 = getelementptr inbounds nuw i8, ptr addrspace(3) %735, i32 256
  %770 = load <1 x half>, ptr addrspace(3) %769, align 2
  %771 = shufflevector <1 x half> %770, <1 x half> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %772 = getelementptr inbounds nuw i8, ptr addrspace(3) %735, i32 128
  %773 = load <1 x half>, ptr addrspace(3) %772, align 2
  %774 = load <1 x half>, ptr addrspace(3) %735, align 2
  %775 = extractelement <1 x half> %657, i64 0
  %776 = extractelement <1 x half> %655, i64 0
  %777 = extractelement <1 x half> %653, i64 0
  %778 = extractelement <1 x half> %651, i64 0
  %779 = extractelement <1 x half> %649, i64 0
  %780 = extractelement <1 x half> %647, i64 0
  %781 = extractelement <1 x half> %645, i64 0
  %782 = extractelement <1 x half> %643, i64 0
  %783 = extractelement <1 x half> %641, i64 0
  %784 = extractelement <1 x half> %639, i64 0
  %785 = extractelement <1 x half> %637, i64 0
  %786 = extractelement <1 x half> %635, i64 0
  %787 = extractelement <1 x half> %633, i64 0
  %788 = extractelement <1 x half> %631, i64 0
  %789 = extractelement <1 x half> %629, i64 0
  %790 = extractelement <1 x half> %627, i64 0
  %791 = shufflevector <1 x half> %774, <1 x half> %773, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %792 = shufflevector <4 x half> %791, <4 x half> %771, <4 x i32> <i32 0, i32 1, i32 4, i32 poison>
  %793 = shufflevector <4 x half> %792, <4 x half> %768, <4 x i32> <i32 0, i32 1, i32 2, i32 4>
  %794 = shufflevector <1 x half> %765, <1 x half> %763, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %795 = shufflevector <4 x half> %794, <4 x half> %761, <4 x i32> <i32 0, i32 1, i32 4, i32 poison>
  %796 = shufflevector <4 x half> %795, <4 x half> %758, <4 x i32> <i32 0, i32 1, i32 2, i32 4>
  %797 = shufflevector <1 x half> %755, <1 x half> %753, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %798 = shufflevector <4 x half> %797, <4 x half> %751, <4 x i32> <i32 0, i32 1, i32 4, i32 poison>
  %799 = shufflevector <4 x half> %798, <4 x half> %748, <4 x i32> <i32 0, i32 1, i32 2, i32 4>
  %800 = shufflevector <1 x half> %745, <1 x half> %743, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %801 = shufflevector <4 x half> %800, <4 x half> %741, <4 x i32> <i32 0, i32 1, i32 4, i32 poison>
  %802 = shufflevector <4 x half> %801, <4 x half> %738, <4 x i32> <i32 0, i32 1, i32 2, i32 4>
  %803 = insertelement <4 x half> poison, half %790, i64 0
  %804 = insertelement <4 x half> %803, half %789, i64 1
  %805 = insertelement <4 x half> %804, half %788, i64 2
  %806 = insertelement <4 x half> %805, half %787, i64 3
  %807 = insertelement <4 x half> poison, half %786, i64 0
  %808 = insertelement <4 x half> %807, half %785, i64 1
  %809 = insertelement <4 x half> %808, half %784, i64 2
  %810 = insertelement <4 x half> %809, half %783, i64 3
  %811 = insertelement <4 x half> poison, half %782, i64 0
  %812 = insertelement <4 x half> %811, half %781, i64 1
  %813 = insertelement <4 x half> %812, half %780, i64 2
  %814 = insertelement <4 x half> %813, half %779, i64 3
  %815 = insertelement <4 x half> poison, half %778, i64 0
  %816 = insertelement <4 x half> %815, half %777, i64 1
  %817 = insertelement <4 x half> %816, half %776, i64 2
  %818 = insertelement <4 x half> %817, half %775, i64 3
  %819 = shufflevector <2 x float> %449, <2 x float> %450, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %820 = shufflevector <2 x float> %451, <2 x float> %452, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %821 = shufflevector <2 x float> %453, <2 x float> %454, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %822 = shufflevector <2 x float> %455, <2 x float> %456, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %823 = shufflevector <4 x float> %819, <4 x float> %820, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %824 = shufflevector <4 x float> %821, <4 x float> %822, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %825 = shufflevector <8 x float> %823, <8 x float> %824, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %826 = shufflevector <1 x float> %680, <1 x float> poison, <16 x i32> zeroinitializer
  %827 = fmul <16 x float> %825, %826
  %828 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %806, <4 x half> %793, <16 x float> %827, i32 0, i32 0, i32 0)
  %829 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %810, <4 x half> %796, <16 x float> %828, i32 0, i32 0, i32 0)
  %830 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %814, <4 x half> %799, <16 x float> %829, i32 0, i32 0, i32 0)
  %831 = tail call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %818, <4 x half> %802, <16 x float> %830, i32 0, i32 0, i32 0)
  %832 = extractelement <16 x float> %831, i64 0
  %833 = extractelement <16 x float> %831, i64 1
  %834 = extractelement <16 x float> %831, i64 2
  %835 = extractelement <16 x float> %831, i64 3
  %836 = extractelement <16 x float> %831, i64 4
  %837 = extractelement <16 x float> %831, i64 5
  %838 = extractelement <16 x float> %831, i64 6
  %839 = extractelement <16 x float> %831, i64 7
  %840 = extractelement <16 x float> %831, i64 8
  %841 = extractelement <16 x float> %831, i64 9
  %842 = extractelement <16 x float> %831, i64 10
  %843 = extractelement <16 x float> %831, i64 11
  %844 = extractelement <16 x float> %831, i64 12
  %845 = extractelement <16 x float> %831, i64 13
  %846 = extractelement <16 x float> %831, i64 14
  %847 = extractelement <16 x float> %831, i64 15
  br label %848

848:                                              ; preds = %732, %509
  %849 = phi float [ %847, %732 ], [ %731, %509 ]
  %850 = phi float [ %846, %732 ], [ %730, %509 ]
  %851 = phi float [ %845, %732 ], [ %729, %509 ]
  %852 = phi float [ %844, %732 ], [ %728, %509 ]
  %853 = phi float [ %843, %732 ], [ %727, %509 ]
  %854 = phi float [ %842, %732 ], [ %726, %509 ]
  %855 = phi float [ %841, %732 ], [ %725, %509 ]
  %856 = phi float [ %840, %732 ], [ %724, %509 ]
  %857 = phi float [ %839, %732 ], [ %723, %509 ]
  %858 = phi float [ %838, %732 ], [ %722, %509 ]
  %859 = phi float [ %837, %732 ], [ %721, %509 ]
  %860 = phi float [ %836, %732 ], [ %720, %509 ]
  %861 = phi float [ %835, %732 ], [ %719, %509 ]
  %862 = phi float [ %834, %732 ], [ %718, %509 ]
  %863 = phi float [ %833, %732 ], [ %717, %509 ]
  %864 = phi float [ %832, %732 ], [ %716, %509 ]
  %865 = fmul float %.lcssa65, %605
  %866 = bitcast i32 %622 to float
  %867 = fadd float %620, %866
  %868 = fadd float %865, %867
  %869 = lshr exact i32 %14, 2
  %870 = or disjoint i32 %869, %13
  %871 = or disjoint i32 %870, %10
  %872 = icmp slt i32 %871, %4
  %873 = select i1 %462, float %868, float %.lcssa65
  %874 = shl nuw nsw i32 %870, 5
  %875 = or disjoint i32 %23, %874
  %876 = or disjoint i32 %27, %874
  %877 = or disjoint i32 %31, %874
  %878 = or disjoint i32 %35, %874
  %879 = or disjoint i32 %875, %42
  %880 = or disjoint i32 %876, %42
  %881 = or disjoint i32 %877, %42
  %882 = or disjoint i32 %878, %42
  tail call void @llvm.amdgcn.s.waitcnt(i32 49279)
  tail call void @llvm.amdgcn.s.barrier()
  %883 = insertelement <1 x float> poison, float %873, i64 0
  store <1 x float> %883, ptr addrspace(3) %677, align 4
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %884 = load <1 x float>, ptr addrspace(3) %679, align 4
  %885 = extractelement <1 x float> %884, i64 0
  %886 = fdiv float %864, %885
  %887 = fdiv float %863, %885
  %888 = fdiv float %862, %885
  %889 = fdiv float %861, %885
  %890 = fdiv float %860, %885
  %891 = fdiv float %859, %885
  %892 = fdiv float %858, %885
  %893 = fdiv float %857, %885
  %894 = fdiv float %856, %885
  %895 = fdiv float %855, %885
  %896 = fdiv float %854, %885
  %897 = fdiv float %853, %885
  %898 = fdiv float %852, %885
  %899 = fdiv float %851, %885
  %900 = fdiv float %850, %885
  %901 = fdiv float %849, %885
  %902 = fptrunc float %886 to half
  %903 = fptrunc float %887 to half
  %904 = fptrunc float %888 to half
  %905 = fptrunc float %889 to half
  %906 = fptrunc float %890 to half
  %907 = fptrunc float %891 to half
  %908 = fptrunc float %892 to half
  %909 = fptrunc float %893 to half
  %910 = fptrunc float %894 to half
  %911 = fptrunc float %895 to half
  %912 = fptrunc float %896 to half
  %913 = fptrunc float %897 to half
  %914 = fptrunc float %898 to half
  %915 = fptrunc float %899 to half
  %916 = fptrunc float %900 to half
  %917 = fptrunc float %901 to half
  %918 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %3, i16 0, i64 2147483646, i32 159744)
  %919 = icmp eq i32 %17, 0
  %920 = and i1 %919, %872
  %921 = insertelement <4 x half> poison, half %902, i64 0
  %922 = insertelement <4 x half> %921, half %903, i64 1
  %923 = insertelement <4 x half> %922, half %904, i64 2
  %924 = insertelement <4 x half> %923, half %905, i64 3
  %925 = bitcast <4 x half> %924 to <2 x i32>
  %926 = shl i32 %879, 1
  %927 = select i1 %920, i32 %926, i32 -2147483648
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.v2i32(<2 x i32> %925, ptr addrspace(8) %918, i32 %927, i32 0, i32 0)
  %928 = insertelement <4 x half> poison, half %906, i64 0
  %929 = insertelement <4 x half> %928, half %907, i64 1
  %930 = insertelement <4 x half> %929, half %908, i64 2
  %931 = insertelement <4 x half> %930, half %909, i64 3
  %932 = bitcast <4 x half> %931 to <2 x i32>
  %933 = shl i32 %880, 1
  %934 = select i1 %920, i32 %933, i32 -2147483648
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.v2i32(<2 x i32> %932, ptr addrspace(8) %918, i32 %934, i32 0, i32 0)
  %935 = insertelement <4 x half> poison, half %910, i64 0
  %936 = insertelement <4 x half> %935, half %911, i64 1
  %937 = insertelement <4 x half> %936, half %912, i64 2
  %938 = insertelement <4 x half> %937, half %913, i64 3
  %939 = bitcast <4 x half> %938 to <2 x i32>
  %940 = shl i32 %881, 1
  %941 = select i1 %920, i32 %940, i32 -2147483648
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.v2i32(<2 x i32> %939, ptr addrspace(8) %918, i32 %941, i32 0, i32 0)
  %942 = insertelement <4 x half> poison, half %914, i64 0
  %943 = insertelement <4 x half> %942, half %915, i64 1
  %944 = insertelement <4 x half> %943, half %916, i64 2
  %945 = insertelement <4 x half> %944, half %917, i64 3
  %946 = bitcast <4 x half> %945 to <2 x i32>
  %947 = shl i32 %882, 1
  %948 = select i1 %920, i32 %947, i32 -2147483648
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.v2i32(<2 x i32> %946, ptr addrspace(8) %918, i32 %948, i32 0, i32 0)
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) readnone, i16, i64, i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) readonly captures(none), i32, i32, i32 immarg) #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.waitcnt(i32 immarg) #3

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v2i32(ptr addrspace(8) readonly captures(none), i32, i32, i32 immarg) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half>, <4 x half>, <16 x float>, i32 immarg, i32 immarg, i32 immarg) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #0

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.ds.bpermute(i32, i32) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.amdgcn.raw.ptr.buffer.store.v2i32(<2 x i32>, ptr addrspace(8) writeonly captures(none), i32, i32, i32 immarg) #7

attributes #0 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #1 = { nofree norecurse nounwind "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-waves-per-eu"="0, 0" "denormal-fp-math-f32"="ieee" "uniform-work-group-size"="true" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn }
attributes #4 = { convergent mustprogress nocallback nofree nounwind willreturn }
attributes #5 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { convergent mustprogress nocallback nofree nounwind willreturn memory(none) }
attributes #7 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: write) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{i32 1, !"amdhsa_code_object_version", i32 500}

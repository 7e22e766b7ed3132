; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@global_smem = external addrspace(3) global [0 x i8], align 16
@__oclc_ISA_version = linkonce_odr protected local_unnamed_addr addrspace(4) constant i32 9402, align 4
@__oclc_ABI_version = linkonce_odr protected local_unnamed_addr addrspace(4) constant i32 500, align 4
@__oclc_finite_only_opt = linkonce_odr protected local_unnamed_addr addrspace(4) constant i8 0, align 1
@__oclc_correctly_rounded_sqrt32 = linkonce_odr protected local_unnamed_addr addrspace(4) constant i8 1, align 1
@__oclc_unsafe_math_opt = linkonce_odr protected local_unnamed_addr addrspace(4) constant i8 0, align 1
@__oclc_wavefrontsize64 = linkonce_odr protected local_unnamed_addr addrspace(4) constant i8 1, align 1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare !dbg !4 float @llvm.amdgcn.sqrt.f32(float) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare !dbg !7 float @llvm.exp2.f32(float) #0

define amdgpu_kernel void @normalise(ptr addrspace(1) inreg %0, ptr addrspace(1) inreg %1, ptr addrspace(1) inreg %2, ptr addrspace(1) inreg %3, i32 inreg %4, i32 inreg %5, ptr addrspace(1) inreg %6, ptr addrspace(1) inreg %7) #1 !dbg !9 {
  %9 = call i32 @llvm.amdgcn.workitem.id.x(), !dbg !10
  %10 = and i32 %9, 255, !dbg !10
  %11 = urem i32 %10, 64, !dbg !10
  %12 = udiv i32 %10, 64, !dbg !10
  %13 = shl i32 %11, 0, !dbg !10
  %14 = or i32 0, %13, !dbg !10
  %15 = shl i32 %12, 6, !dbg !10
  %16 = or i32 %14, %15, !dbg !10
  %17 = and i32 %16, 255, !dbg !10
  %18 = shl i32 %17, 3, !dbg !10
  %19 = or disjoint i32 %18, 0, !dbg !10
  %20 = xor i32 0, %19, !dbg !10
  %21 = xor i32 %20, 0, !dbg !10
  %22 = xor i32 %20, 1, !dbg !10
  %23 = xor i32 %20, 2, !dbg !10
  %24 = xor i32 %20, 3, !dbg !10
  %25 = xor i32 %20, 4, !dbg !10
  %26 = xor i32 %20, 5, !dbg !10
  %27 = xor i32 %20, 6, !dbg !10
  %28 = xor i32 %20, 7, !dbg !10
  %29 = add i32 %21, 0, !dbg !10
  %30 = add i32 %22, 0, !dbg !10
  %31 = add i32 %23, 0, !dbg !10
  %32 = add i32 %24, 0, !dbg !10
  %33 = add i32 %25, 0, !dbg !10
  %34 = add i32 %26, 0, !dbg !10
  %35 = add i32 %27, 0, !dbg !10
  %36 = add i32 %28, 0, !dbg !10
  %37 = icmp slt i32 %29, %5, !dbg !11
  %38 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %1, i16 0, i64 2147483646, i32 159744), !dbg !12
  %39 = mul i32 %29, 2, !dbg !12
  %40 = select i1 %37, i32 %39, i32 -2147483648, !dbg !12
  %41 = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %38, i32 %40, i32 0, i32 0), !dbg !12
  %42 = bitcast <4 x i32> %41 to <8 x bfloat>, !dbg !12
  %43 = extractelement <8 x bfloat> %42, i32 0, !dbg !12
  %44 = extractelement <8 x bfloat> %42, i32 1, !dbg !12
  %45 = extractelement <8 x bfloat> %42, i32 2, !dbg !12
  %46 = extractelement <8 x bfloat> %42, i32 3, !dbg !12
  %47 = extractelement <8 x bfloat> %42, i32 4, !dbg !12
  %48 = extractelement <8 x bfloat> %42, i32 5, !dbg !12
  %49 = extractelement <8 x bfloat> %42, i32 6, !dbg !12
  %50 = extractelement <8 x bfloat> %42, i32 7, !dbg !12
  %51 = bitcast bfloat %43 to i16, !dbg !13
  %52 = zext i16 %51 to i32, !dbg !13
  %53 = shl i32 %52, 16, !dbg !13
  %54 = bitcast i32 %53 to float, !dbg !13
  %55 = bitcast bfloat %44 to i16, !dbg !13
  %56 = zext i16 %55 to i32, !dbg !13
  %57 = shl i32 %56, 16, !dbg !13
  %58 = bitcast i32 %57 to float, !dbg !13
  %59 = bitcast bfloat %45 to i16, !dbg !13
  %60 = zext i16 %59 to i32, !dbg !13
  %61 = shl i32 %60, 16, !dbg !13
  %62 = bitcast i32 %61 to float, !dbg !13
  %63 = bitcast bfloat %46 to i16, !dbg !13
  %64 = zext i16 %63 to i32, !dbg !13
  %65 = shl i32 %64, 16, !dbg !13
  %66 = bitcast i32 %65 to float, !dbg !13
  %67 = bitcast bfloat %47 to i16, !dbg !13
  %68 = zext i16 %67 to i32, !dbg !13
  %69 = shl i32 %68, 16, !dbg !13
  %70 = bitcast i32 %69 to float, !dbg !13
  %71 = bitcast bfloat %48 to i16, !dbg !13
  %72 = zext i16 %71 to i32, !dbg !13
  %73 = shl i32 %72, 16, !dbg !13
  %74 = bitcast i32 %73 to float, !dbg !13
  %75 = bitcast bfloat %49 to i16, !dbg !13
  %76 = zext i16 %75 to i32, !dbg !13
  %77 = shl i32 %76, 16, !dbg !13
  %78 = bitcast i32 %77 to float, !dbg !13
  %79 = bitcast bfloat %50 to i16, !dbg !13
  %80 = zext i16 %79 to i32, !dbg !13
  %81 = shl i32 %80, 16, !dbg !13
  %82 = bitcast i32 %81 to float, !dbg !13
  %83 = call i32 @llvm.amdgcn.workgroup.id.x(), !dbg !14
  %84 = sitofp i32 %5 to float, !dbg !15
  br label %85, !dbg !16

85:                                               ; preds = %583, %8
  %86 = phi i32 [ %584, %583 ], [ %83, %8 ], !dbg !16
  %87 = icmp slt i32 %86, %4, !dbg !16
  br i1 %87, label %88, label %585, !dbg !16

88:                                               ; preds = %85
  %89 = mul i32 %86, %5, !dbg !17
  %90 = add i32 %29, %89, !dbg !18
  %91 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %0, i16 0, i64 2147483646, i32 159744), !dbg !19
  %92 = mul i32 %90, 2, !dbg !19
  %93 = select i1 %37, i32 %92, i32 -2147483648, !dbg !19
  %94 = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) %91, i32 %93, i32 0, i32 0), !dbg !19
  %95 = bitcast <4 x i32> %94 to <8 x bfloat>, !dbg !19
  %96 = extractelement <8 x bfloat> %95, i32 0, !dbg !19
  %97 = extractelement <8 x bfloat> %95, i32 1, !dbg !19
  %98 = extractelement <8 x bfloat> %95, i32 2, !dbg !19
  %99 = extractelement <8 x bfloat> %95, i32 3, !dbg !19
  %100 = extractelement <8 x bfloat> %95, i32 4, !dbg !19
  %101 = extractelement <8 x bfloat> %95, i32 5, !dbg !19
  %102 = extractelement <8 x bfloat> %95, i32 6, !dbg !19
  %103 = extractelement <8 x bfloat> %95, i32 7, !dbg !19
  %104 = bitcast bfloat %96 to i16, !dbg !20
  %105 = zext i16 %104 to i32, !dbg !20
  %106 = shl i32 %105, 16, !dbg !20
  %107 = bitcast i32 %106 to float, !dbg !20
  %108 = bitcast bfloat %97 to i16, !dbg !20
  %109 = zext i16 %108 to i32, !dbg !20
  %110 = shl i32 %109, 16, !dbg !20
  %111 = bitcast i32 %110 to float, !dbg !20
  %112 = bitcast bfloat %98 to i16, !dbg !20
  %113 = zext i16 %112 to i32, !dbg !20
  %114 = shl i32 %113, 16, !dbg !20
  %115 = bitcast i32 %114 to float, !dbg !20
  %116 = bitcast bfloat %99 to i16, !dbg !20
  %117 = zext i16 %116 to i32, !dbg !20
  %118 = shl i32 %117, 16, !dbg !20
  %119 = bitcast i32 %118 to float, !dbg !20
  %120 = bitcast bfloat %100 to i16, !dbg !20
  %121 = zext i16 %120 to i32, !dbg !20
  %122 = shl i32 %121, 16, !dbg !20
  %123 = bitcast i32 %122 to float, !dbg !20
  %124 = bitcast bfloat %101 to i16, !dbg !20
  %125 = zext i16 %124 to i32, !dbg !20
  %126 = shl i32 %125, 16, !dbg !20
  %127 = bitcast i32 %126 to float, !dbg !20
  %128 = bitcast bfloat %102 to i16, !dbg !20
  %129 = zext i16 %128 to i32, !dbg !20
  %130 = shl i32 %129, 16, !dbg !20
  %131 = bitcast i32 %130 to float, !dbg !20
  %132 = bitcast bfloat %103 to i16, !dbg !20
  %133 = zext i16 %132 to i32, !dbg !20
  %134 = shl i32 %133, 16, !dbg !20
  %135 = bitcast i32 %134 to float, !dbg !20
  call void @llvm.amdgcn.s.waitcnt(i32 49279), !dbg !21
  call void @llvm.amdgcn.s.barrier(), !dbg !21
  %136 = fadd float %107, %111, !dbg !25
  %137 = fadd float %136, %115, !dbg !25
  %138 = fadd float %137, %119, !dbg !25
  %139 = fadd float %138, %123, !dbg !25
  %140 = fadd float %139, %127, !dbg !25
  %141 = fadd float %140, %131, !dbg !25
  %142 = fadd float %141, %135, !dbg !25
  %143 = call float @llvm.amdgcn.update.dpp.f32(float %142, float %142, i32 280, i32 15, i32 15, i1 true), !dbg !21
  %144 = fadd float %142, %143, !dbg !25
  %145 = call float @llvm.amdgcn.update.dpp.f32(float %144, float %144, i32 276, i32 15, i32 15, i1 true), !dbg !21
  %146 = fadd float %144, %145, !dbg !25
  %147 = call float @llvm.amdgcn.update.dpp.f32(float %146, float %146, i32 274, i32 15, i32 15, i1 true), !dbg !21
  %148 = fadd float %146, %147, !dbg !25
  %149 = call float @llvm.amdgcn.update.dpp.f32(float %148, float %148, i32 273, i32 15, i32 15, i1 true), !dbg !21
  %150 = fadd float %148, %149, !dbg !25
  %151 = call float @llvm.amdgcn.update.dpp.f32(float %150, float %150, i32 322, i32 10, i32 15, i1 true), !dbg !21
  %152 = fadd float %150, %151, !dbg !25
  %153 = call float @llvm.amdgcn.update.dpp.f32(float %152, float %152, i32 323, i32 15, i32 15, i1 true), !dbg !21
  %154 = fadd float %152, %153, !dbg !25
  %155 = bitcast float %154 to i32, !dbg !21
  %156 = call i32 @llvm.amdgcn.readlane.i32(i32 %155, i32 63), !dbg !21
  %157 = bitcast i32 %156 to float, !dbg !21
  %158 = urem i32 %11, 64, !dbg !21
  %159 = urem i32 %12, 4, !dbg !21
  %160 = icmp eq i32 %158, 0, !dbg !21
  %161 = and i1 true, %160, !dbg !21
  %162 = getelementptr float, ptr addrspace(3) @global_smem, i32 %159, !dbg !21
  br i1 %161, label %163, label %164, !dbg !21

163:                                              ; preds = %88
  store float %157, ptr addrspace(3) %162, align 4, !dbg !21
  br label %164, !dbg !21

164:                                              ; preds = %163, %88
  fence syncscope("workgroup") release, !dbg !21
  call void @llvm.amdgcn.s.barrier(), !dbg !21
  fence syncscope("workgroup") acquire, !dbg !21
  %165 = icmp slt i32 %10, 4, !dbg !21
  %166 = getelementptr float, ptr addrspace(3) @global_smem, i32 %10, !dbg !21
  br i1 %165, label %167, label %169, !dbg !21

167:                                              ; preds = %164
  %168 = load float, ptr addrspace(3) %166, align 4, !dbg !21
  br label %169, !dbg !21

169:                                              ; preds = %167, %164
  %170 = phi float [ %168, %167 ], [ 0.000000e+00, %164 ], !dbg !26
  %171 = bitcast float %170 to i32, !dbg !21
  %172 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %171, i32 %171, i32 78, i32 15, i32 15, i1 false), !dbg !21
  %173 = bitcast i32 %172 to float, !dbg !21
  %174 = fadd float %170, %173, !dbg !25
  %175 = bitcast float %174 to i32, !dbg !21
  %176 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %175, i32 %175, i32 177, i32 15, i32 15, i1 false), !dbg !21
  %177 = bitcast i32 %176 to float, !dbg !21
  %178 = fadd float %174, %177, !dbg !25
  %179 = urem i32 %11, 4, !dbg !21
  %180 = icmp eq i32 %179, 0, !dbg !21
  %181 = and i1 %165, %180, !dbg !21
  br i1 %181, label %182, label %183, !dbg !21

182:                                              ; preds = %169
  store float %178, ptr addrspace(3) %166, align 4, !dbg !21
  br label %183, !dbg !21

183:                                              ; preds = %182, %169
  fence syncscope("workgroup") release, !dbg !21
  call void @llvm.amdgcn.s.barrier(), !dbg !21
  fence syncscope("workgroup") acquire, !dbg !21
  %184 = load float, ptr addrspace(3) @global_smem, align 4, !dbg !21
  %185 = fdiv float %184, %84, !dbg !15
  %186 = fsub float %107, %185, !dbg !27
  %187 = fsub float %111, %185, !dbg !27
  %188 = fsub float %115, %185, !dbg !27
  %189 = fsub float %119, %185, !dbg !27
  %190 = fsub float %123, %185, !dbg !27
  %191 = fsub float %127, %185, !dbg !27
  %192 = fsub float %131, %185, !dbg !27
  %193 = fsub float %135, %185, !dbg !27
  %194 = fmul float %186, %186, !dbg !28
  %195 = fmul float %187, %187, !dbg !28
  %196 = fmul float %188, %188, !dbg !28
  %197 = fmul float %189, %189, !dbg !28
  %198 = fmul float %190, %190, !dbg !28
  %199 = fmul float %191, %191, !dbg !28
  %200 = fmul float %192, %192, !dbg !28
  %201 = fmul float %193, %193, !dbg !28
  call void @llvm.amdgcn.s.waitcnt(i32 49279), !dbg !29
  call void @llvm.amdgcn.s.barrier(), !dbg !29
  %202 = fadd float %194, %195, !dbg !31
  %203 = fadd float %202, %196, !dbg !31
  %204 = fadd float %203, %197, !dbg !31
  %205 = fadd float %204, %198, !dbg !31
  %206 = fadd float %205, %199, !dbg !31
  %207 = fadd float %206, %200, !dbg !31
  %208 = fadd float %207, %201, !dbg !31
  %209 = call float @llvm.amdgcn.update.dpp.f32(float %208, float %208, i32 280, i32 15, i32 15, i1 true), !dbg !29
  %210 = fadd float %208, %209, !dbg !31
  %211 = call float @llvm.amdgcn.update.dpp.f32(float %210, float %210, i32 276, i32 15, i32 15, i1 true), !dbg !29
  %212 = fadd float %210, %211, !dbg !31
  %213 = call float @llvm.amdgcn.update.dpp.f32(float %212, float %212, i32 274, i32 15, i32 15, i1 true), !dbg !29
  %214 = fadd float %212, %213, !dbg !31
  %215 = call float @llvm.amdgcn.update.dpp.f32(float %214, float %214, i32 273, i32 15, i32 15, i1 true), !dbg !29
  %216 = fadd float %214, %215, !dbg !31
  %217 = call float @llvm.amdgcn.update.dpp.f32(float %216, float %216, i32 322, i32 10, i32 15, i1 true), !dbg !29
  %218 = fadd float %216, %217, !dbg !31
  %219 = call float @llvm.amdgcn.update.dpp.f32(float %218, float %218, i32 323, i32 15, i32 15, i1 true), !dbg !29
  %220 = fadd float %218, %219, !dbg !31
  %221 = bitcast float %220 to i32, !dbg !29
  %222 = call i32 @llvm.amdgcn.readlane.i32(i32 %221, i32 63), !dbg !29
  %223 = bitcast i32 %222 to float, !dbg !29
  br i1 %161, label %224, label %225, !dbg !29

224:                                              ; preds = %183
  store float %223, ptr addrspace(3) %162, align 4, !dbg !29
  br label %225, !dbg !29

225:                                              ; preds = %224, %183
  fence syncscope("workgroup") release, !dbg !29
  call void @llvm.amdgcn.s.barrier(), !dbg !29
  fence syncscope("workgroup") acquire, !dbg !29
  br i1 %165, label %226, label %228, !dbg !29

226:                                              ; preds = %225
  %227 = load float, ptr addrspace(3) %166, align 4, !dbg !29
  br label %228, !dbg !29

228:                                              ; preds = %226, %225
  %229 = phi float [ %227, %226 ], [ 0.000000e+00, %225 ], !dbg !32
  %230 = bitcast float %229 to i32, !dbg !29
  %231 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %230, i32 %230, i32 78, i32 15, i32 15, i1 false), !dbg !29
  %232 = bitcast i32 %231 to float, !dbg !29
  %233 = fadd float %229, %232, !dbg !31
  %234 = bitcast float %233 to i32, !dbg !29
  %235 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %234, i32 %234, i32 177, i32 15, i32 15, i1 false), !dbg !29
  %236 = bitcast i32 %235 to float, !dbg !29
  %237 = fadd float %233, %236, !dbg !31
  br i1 %181, label %238, label %239, !dbg !29

238:                                              ; preds = %228
  store float %237, ptr addrspace(3) %166, align 4, !dbg !29
  br label %239, !dbg !29

239:                                              ; preds = %238, %228
  fence syncscope("workgroup") release, !dbg !29
  call void @llvm.amdgcn.s.barrier(), !dbg !29
  fence syncscope("workgroup") acquire, !dbg !29
  %240 = load float, ptr addrspace(3) @global_smem, align 4, !dbg !29
  %241 = fdiv float %240, %84, !dbg !33
  %242 = fadd float %241, 0x3EB0C6F7A0000000, !dbg !34
  %243 = call float @llvm.amdgcn.sqrt.f32(float %242), !dbg !35
  %244 = fdiv float %186, %243, !dbg !36
  %245 = fdiv float %187, %243, !dbg !36
  %246 = fdiv float %188, %243, !dbg !36
  %247 = fdiv float %189, %243, !dbg !36
  %248 = fdiv float %190, %243, !dbg !36
  %249 = fdiv float %191, %243, !dbg !36
  %250 = fdiv float %192, %243, !dbg !36
  %251 = fdiv float %193, %243, !dbg !36
  %252 = fmul float %244, %54, !dbg !37
  %253 = fmul float %245, %58, !dbg !37
  %254 = fmul float %246, %62, !dbg !37
  %255 = fmul float %247, %66, !dbg !37
  %256 = fmul float %248, %70, !dbg !37
  %257 = fmul float %249, %74, !dbg !37
  %258 = fmul float %250, %78, !dbg !37
  %259 = fmul float %251, %82, !dbg !37
  %260 = fsub float 0.000000e+00, %252, !dbg !38
  %261 = fsub float 0.000000e+00, %253, !dbg !38
  %262 = fsub float 0.000000e+00, %254, !dbg !38
  %263 = fsub float 0.000000e+00, %255, !dbg !38
  %264 = fsub float 0.000000e+00, %256, !dbg !38
  %265 = fsub float 0.000000e+00, %257, !dbg !38
  %266 = fsub float 0.000000e+00, %258, !dbg !38
  %267 = fsub float 0.000000e+00, %259, !dbg !38
  %268 = fmul float %260, 0x3FF7154760000000, !dbg !40
  %269 = call float @llvm.exp2.f32(float %268), !dbg !40
  %270 = fmul float %261, 0x3FF7154760000000, !dbg !40
  %271 = call float @llvm.exp2.f32(float %270), !dbg !40
  %272 = fmul float %262, 0x3FF7154760000000, !dbg !40
  %273 = call float @llvm.exp2.f32(float %272), !dbg !40
  %274 = fmul float %263, 0x3FF7154760000000, !dbg !40
  %275 = call float @llvm.exp2.f32(float %274), !dbg !40
  %276 = fmul float %264, 0x3FF7154760000000, !dbg !40
  %277 = call float @llvm.exp2.f32(float %276), !dbg !40
  %278 = fmul float %265, 0x3FF7154760000000, !dbg !40
  %279 = call float @llvm.exp2.f32(float %278), !dbg !40
  %280 = fmul float %266, 0x3FF7154760000000, !dbg !40
  %281 = call float @llvm.exp2.f32(float %280), !dbg !40
  %282 = fmul float %267, 0x3FF7154760000000, !dbg !40
  %283 = call float @llvm.exp2.f32(float %282), !dbg !40
  %284 = fadd float %269, 1.000000e+00, !dbg !41
  %285 = fadd float %271, 1.000000e+00, !dbg !41
  %286 = fadd float %273, 1.000000e+00, !dbg !41
  %287 = fadd float %275, 1.000000e+00, !dbg !41
  %288 = fadd float %277, 1.000000e+00, !dbg !41
  %289 = fadd float %279, 1.000000e+00, !dbg !41
  %290 = fadd float %281, 1.000000e+00, !dbg !41
  %291 = fadd float %283, 1.000000e+00, !dbg !41
  %292 = fdiv float 1.000000e+00, %284, !dbg !42
  %293 = fdiv float 1.000000e+00, %285, !dbg !42
  %294 = fdiv float 1.000000e+00, %286, !dbg !42
  %295 = fdiv float 1.000000e+00, %287, !dbg !42
  %296 = fdiv float 1.000000e+00, %288, !dbg !42
  %297 = fdiv float 1.000000e+00, %289, !dbg !42
  %298 = fdiv float 1.000000e+00, %290, !dbg !42
  %299 = fdiv float 1.000000e+00, %291, !dbg !42
  %300 = fmul float %252, %292, !dbg !43
  %301 = fmul float %253, %293, !dbg !43
  %302 = fmul float %254, %294, !dbg !43
  %303 = fmul float %255, %295, !dbg !43
  %304 = fmul float %256, %296, !dbg !43
  %305 = fmul float %257, %297, !dbg !43
  %306 = fmul float %258, %298, !dbg !43
  %307 = fmul float %259, %299, !dbg !43
  %308 = bitcast float %300 to i32, !dbg !44
  %309 = call i1 @llvm.is.fpclass.f32(float %300, i32 3), !dbg !44
  %310 = lshr i32 %308, 16, !dbg !44
  %311 = and i32 %310, 1, !dbg !44
  %312 = add i32 %308, %311, !dbg !44
  %313 = add i32 %312, 32767, !dbg !44
  %314 = select i1 %309, i32 2147418112, i32 %313, !dbg !44
  %315 = lshr i32 %314, 16, !dbg !44
  %316 = trunc i32 %315 to i16, !dbg !44
  %317 = bitcast i16 %316 to bfloat, !dbg !44
  %318 = bitcast float %301 to i32, !dbg !44
  %319 = call i1 @llvm.is.fpclass.f32(float %301, i32 3), !dbg !44
  %320 = lshr i32 %318, 16, !dbg !44
  %321 = and i32 %320, 1, !dbg !44
  %322 = add i32 %318, %321, !dbg !44
  %323 = add i32 %322, 32767, !dbg !44
  %324 = select i1 %319, i32 2147418112, i32 %323, !dbg !44
  %325 = lshr i32 %324, 16, !dbg !44
  %326 = trunc i32 %325 to i16, !dbg !44
  %327 = bitcast i16 %326 to bfloat, !dbg !44
  %328 = bitcast float %302 to i32, !dbg !44
  %329 = call i1 @llvm.is.fpclass.f32(float %302, i32 3), !dbg !44
  %330 = lshr i32 %328, 16, !dbg !44
  %331 = and i32 %330, 1, !dbg !44
  %332 = add i32 %328, %331, !dbg !44
  %333 = add i32 %332, 32767, !dbg !44
  %334 = select i1 %329, i32 2147418112, i32 %333, !dbg !44
  %335 = lshr i32 %334, 16, !dbg !44
  %336 = trunc i32 %335 to i16, !dbg !44
  %337 = bitcast i16 %336 to bfloat, !dbg !44
  %338 = bitcast float %303 to i32, !dbg !44
  %339 = call i1 @llvm.is.fpclass.f32(float %303, i32 3), !dbg !44
  %340 = lshr i32 %338, 16, !dbg !44
  %341 = and i32 %340, 1, !dbg !44
  %342 = add i32 %338, %341, !dbg !44
  %343 = add i32 %342, 32767, !dbg !44
  %344 = select i1 %339, i32 2147418112, i32 %343, !dbg !44
  %345 = lshr i32 %344, 16, !dbg !44
  %346 = trunc i32 %345 to i16, !dbg !44
  %347 = bitcast i16 %346 to bfloat, !dbg !44
  %348 = bitcast float %304 to i32, !dbg !44
  %349 = call i1 @llvm.is.fpclass.f32(float %304, i32 3), !dbg !44
  %350 = lshr i32 %348, 16, !dbg !44
  %351 = and i32 %350, 1, !dbg !44
  %352 = add i32 %348, %351, !dbg !44
  %353 = add i32 %352, 32767, !dbg !44
  %354 = select i1 %349, i32 2147418112, i32 %353, !dbg !44
  %355 = lshr i32 %354, 16, !dbg !44
  %356 = trunc i32 %355 to i16, !dbg !44
  %357 = bitcast i16 %356 to bfloat, !dbg !44
  %358 = bitcast float %305 to i32, !dbg !44
  %359 = call i1 @llvm.is.fpclass.f32(float %305, i32 3), !dbg !44
  %360 = lshr i32 %358, 16, !dbg !44
  %361 = and i32 %360, 1, !dbg !44
  %362 = add i32 %358, %361, !dbg !44
  %363 = add i32 %362, 32767, !dbg !44
  %364 = select i1 %359, i32 2147418112, i32 %363, !dbg !44
  %365 = lshr i32 %364, 16, !dbg !44
  %366 = trunc i32 %365 to i16, !dbg !44
  %367 = bitcast i16 %366 to bfloat, !dbg !44
  %368 = bitcast float %306 to i32, !dbg !44
  %369 = call i1 @llvm.is.fpclass.f32(float %306, i32 3), !dbg !44
  %370 = lshr i32 %368, 16, !dbg !44
  %371 = and i32 %370, 1, !dbg !44
  %372 = add i32 %368, %371, !dbg !44
  %373 = add i32 %372, 32767, !dbg !44
  %374 = select i1 %369, i32 2147418112, i32 %373, !dbg !44
  %375 = lshr i32 %374, 16, !dbg !44
  %376 = trunc i32 %375 to i16, !dbg !44
  %377 = bitcast i16 %376 to bfloat, !dbg !44
  %378 = bitcast float %307 to i32, !dbg !44
  %379 = call i1 @llvm.is.fpclass.f32(float %307, i32 3), !dbg !44
  %380 = lshr i32 %378, 16, !dbg !44
  %381 = and i32 %380, 1, !dbg !44
  %382 = add i32 %378, %381, !dbg !44
  %383 = add i32 %382, 32767, !dbg !44
  %384 = select i1 %379, i32 2147418112, i32 %383, !dbg !44
  %385 = lshr i32 %384, 16, !dbg !44
  %386 = trunc i32 %385 to i16, !dbg !44
  %387 = bitcast i16 %386 to bfloat, !dbg !44
  %388 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %3, i16 0, i64 2147483646, i32 159744), !dbg !44
  %389 = and i1 true, %37, !dbg !44
  %390 = insertelement <8 x bfloat> undef, bfloat %317, i32 0, !dbg !44
  %391 = insertelement <8 x bfloat> %390, bfloat %327, i32 1, !dbg !44
  %392 = insertelement <8 x bfloat> %391, bfloat %337, i32 2, !dbg !44
  %393 = insertelement <8 x bfloat> %392, bfloat %347, i32 3, !dbg !44
  %394 = insertelement <8 x bfloat> %393, bfloat %357, i32 4, !dbg !44
  %395 = insertelement <8 x bfloat> %394, bfloat %367, i32 5, !dbg !44
  %396 = insertelement <8 x bfloat> %395, bfloat %377, i32 6, !dbg !44
  %397 = insertelement <8 x bfloat> %396, bfloat %387, i32 7, !dbg !44
  %398 = bitcast <8 x bfloat> %397 to <4 x i32>, !dbg !44
  %399 = select i1 %389, i32 %92, i32 -2147483648, !dbg !44
  call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %398, ptr addrspace(8) %388, i32 %399, i32 0, i32 0), !dbg !44
  call void @llvm.amdgcn.s.waitcnt(i32 49279), !dbg !45
  call void @llvm.amdgcn.s.barrier(), !dbg !45
  %400 = fcmp oeq float %252, %253, !dbg !48
  %401 = icmp slt i32 %29, %30, !dbg !50
  %402 = and i1 %400, %401, !dbg !51
  %403 = fcmp ogt float %252, %253, !dbg !52
  %404 = or i1 %403, %402, !dbg !53
  %405 = select i1 %404, float %252, float %253, !dbg !54
  %406 = select i1 %404, i32 %29, i32 %30, !dbg !55
  %407 = fcmp oeq float %405, %254, !dbg !48
  %408 = icmp slt i32 %406, %31, !dbg !50
  %409 = and i1 %407, %408, !dbg !51
  %410 = fcmp ogt float %405, %254, !dbg !52
  %411 = or i1 %410, %409, !dbg !53
  %412 = select i1 %411, float %405, float %254, !dbg !54
  %413 = select i1 %411, i32 %406, i32 %31, !dbg !55
  %414 = fcmp oeq float %412, %255, !dbg !48
  %415 = icmp slt i32 %413, %32, !dbg !50
  %416 = and i1 %414, %415, !dbg !51
  %417 = fcmp ogt float %412, %255, !dbg !52
  %418 = or i1 %417, %416, !dbg !53
  %419 = select i1 %418, float %412, float %255, !dbg !54
  %420 = select i1 %418, i32 %413, i32 %32, !dbg !55
  %421 = fcmp oeq float %419, %256, !dbg !48
  %422 = icmp slt i32 %420, %33, !dbg !50
  %423 = and i1 %421, %422, !dbg !51
  %424 = fcmp ogt float %419, %256, !dbg !52
  %425 = or i1 %424, %423, !dbg !53
  %426 = select i1 %425, float %419, float %256, !dbg !54
  %427 = select i1 %425, i32 %420, i32 %33, !dbg !55
  %428 = fcmp oeq float %426, %257, !dbg !48
  %429 = icmp slt i32 %427, %34, !dbg !50
  %430 = and i1 %428, %429, !dbg !51
  %431 = fcmp ogt float %426, %257, !dbg !52
  %432 = or i1 %431, %430, !dbg !53
  %433 = select i1 %432, float %426, float %257, !dbg !54
  %434 = select i1 %432, i32 %427, i32 %34, !dbg !55
  %435 = fcmp oeq float %433, %258, !dbg !48
  %436 = icmp slt i32 %434, %35, !dbg !50
  %437 = and i1 %435, %436, !dbg !51
  %438 = fcmp ogt float %433, %258, !dbg !52
  %439 = or i1 %438, %437, !dbg !53
  %440 = select i1 %439, float %433, float %258, !dbg !54
  %441 = select i1 %439, i32 %434, i32 %35, !dbg !55
  %442 = fcmp oeq float %440, %259, !dbg !48
  %443 = icmp slt i32 %441, %36, !dbg !50
  %444 = and i1 %442, %443, !dbg !51
  %445 = fcmp ogt float %440, %259, !dbg !52
  %446 = or i1 %445, %444, !dbg !53
  %447 = select i1 %446, float %440, float %259, !dbg !54
  %448 = select i1 %446, i32 %441, i32 %36, !dbg !55
  %449 = bitcast float %447 to i32, !dbg !45
  %450 = xor i32 %10, 32, !dbg !45
  %451 = shl i32 %450, 2, !dbg !45
  %452 = call i32 @llvm.amdgcn.ds.bpermute(i32 %451, i32 %449), !dbg !45
  %453 = bitcast i32 %452 to float, !dbg !45
  %454 = call i32 @llvm.amdgcn.ds.bpermute(i32 %451, i32 %448), !dbg !45
  %455 = fcmp oeq float %447, %453, !dbg !48
  %456 = icmp slt i32 %448, %454, !dbg !50
  %457 = and i1 %455, %456, !dbg !51
  %458 = fcmp ogt float %447, %453, !dbg !52
  %459 = or i1 %458, %457, !dbg !53
  %460 = select i1 %459, float %447, float %453, !dbg !54
  %461 = select i1 %459, i32 %448, i32 %454, !dbg !55
  %462 = bitcast float %460 to i32, !dbg !45
  %463 = call i32 @llvm.amdgcn.ds.swizzle(i32 %462, i32 16415), !dbg !45
  %464 = bitcast i32 %463 to float, !dbg !45
  %465 = call i32 @llvm.amdgcn.ds.swizzle(i32 %461, i32 16415), !dbg !45
  %466 = fcmp oeq float %460, %464, !dbg !48
  %467 = icmp slt i32 %461, %465, !dbg !50
  %468 = and i1 %466, %467, !dbg !51
  %469 = fcmp ogt float %460, %464, !dbg !52
  %470 = or i1 %469, %468, !dbg !53
  %471 = select i1 %470, float %460, float %464, !dbg !54
  %472 = select i1 %470, i32 %461, i32 %465, !dbg !55
  %473 = bitcast float %471 to i32, !dbg !45
  %474 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %473, i32 %473, i32 280, i32 15, i32 12, i1 false), !dbg !45
  %475 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %474, i32 %473, i32 264, i32 15, i32 3, i1 false), !dbg !45
  %476 = bitcast i32 %475 to float, !dbg !45
  %477 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %472, i32 %472, i32 280, i32 15, i32 12, i1 false), !dbg !45
  %478 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %477, i32 %472, i32 264, i32 15, i32 3, i1 false), !dbg !45
  %479 = fcmp oeq float %471, %476, !dbg !48
  %480 = icmp slt i32 %472, %478, !dbg !50
  %481 = and i1 %479, %480, !dbg !51
  %482 = fcmp ogt float %471, %476, !dbg !52
  %483 = or i1 %482, %481, !dbg !53
  %484 = select i1 %483, float %471, float %476, !dbg !54
  %485 = select i1 %483, i32 %472, i32 %478, !dbg !55
  %486 = bitcast float %484 to i32, !dbg !45
  %487 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %486, i32 %486, i32 276, i32 15, i32 10, i1 false), !dbg !45
  %488 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %487, i32 %486, i32 260, i32 15, i32 5, i1 false), !dbg !45
  %489 = bitcast i32 %488 to float, !dbg !45
  %490 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %485, i32 %485, i32 276, i32 15, i32 10, i1 false), !dbg !45
  %491 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %490, i32 %485, i32 260, i32 15, i32 5, i1 false), !dbg !45
  %492 = fcmp oeq float %484, %489, !dbg !48
  %493 = icmp slt i32 %485, %491, !dbg !50
  %494 = and i1 %492, %493, !dbg !51
  %495 = fcmp ogt float %484, %489, !dbg !52
  %496 = or i1 %495, %494, !dbg !53
  %497 = select i1 %496, float %484, float %489, !dbg !54
  %498 = select i1 %496, i32 %485, i32 %491, !dbg !55
  %499 = bitcast float %497 to i32, !dbg !45
  %500 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %499, i32 %499, i32 78, i32 15, i32 15, i1 false), !dbg !45
  %501 = bitcast i32 %500 to float, !dbg !45
  %502 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %498, i32 %498, i32 78, i32 15, i32 15, i1 false), !dbg !45
  %503 = fcmp oeq float %497, %501, !dbg !48
  %504 = icmp slt i32 %498, %502, !dbg !50
  %505 = and i1 %503, %504, !dbg !51
  %506 = fcmp ogt float %497, %501, !dbg !52
  %507 = or i1 %506, %505, !dbg !53
  %508 = select i1 %507, float %497, float %501, !dbg !54
  %509 = select i1 %507, i32 %498, i32 %502, !dbg !55
  %510 = bitcast float %508 to i32, !dbg !45
  %511 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %510, i32 %510, i32 177, i32 15, i32 15, i1 false), !dbg !45
  %512 = bitcast i32 %511 to float, !dbg !45
  %513 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %509, i32 %509, i32 177, i32 15, i32 15, i1 false), !dbg !45
  %514 = fcmp oeq float %508, %512, !dbg !48
  %515 = icmp slt i32 %509, %513, !dbg !50
  %516 = and i1 %514, %515, !dbg !51
  %517 = fcmp ogt float %508, %512, !dbg !52
  %518 = or i1 %517, %516, !dbg !53
  %519 = select i1 %518, float %508, float %512, !dbg !54
  %520 = select i1 %518, i32 %509, i32 %513, !dbg !55
  br i1 %161, label %521, label %522, !dbg !45

521:                                              ; preds = %239
  store float %519, ptr addrspace(3) %162, align 4, !dbg !45
  br label %522, !dbg !45

522:                                              ; preds = %521, %239
  %523 = getelementptr i32, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i64 16), i32 %159, !dbg !45
  br i1 %161, label %524, label %525, !dbg !45

524:                                              ; preds = %522
  store i32 %520, ptr addrspace(3) %523, align 4, !dbg !45
  br label %525, !dbg !45

525:                                              ; preds = %524, %522
  fence syncscope("workgroup") release, !dbg !45
  call void @llvm.amdgcn.s.barrier(), !dbg !45
  fence syncscope("workgroup") acquire, !dbg !45
  br i1 %165, label %526, label %528, !dbg !45

526:                                              ; preds = %525
  %527 = load float, ptr addrspace(3) %166, align 4, !dbg !45
  br label %528, !dbg !45

528:                                              ; preds = %526, %525
  %529 = phi float [ %527, %526 ], [ 0.000000e+00, %525 ], !dbg !56
  %530 = getelementptr i32, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i64 16), i32 %10, !dbg !45
  br i1 %165, label %531, label %533, !dbg !45

531:                                              ; preds = %528
  %532 = load i32, ptr addrspace(3) %530, align 4, !dbg !45
  br label %533, !dbg !45

533:                                              ; preds = %531, %528
  %534 = phi i32 [ %532, %531 ], [ 0, %528 ], !dbg !56
  %535 = bitcast float %529 to i32, !dbg !45
  %536 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %535, i32 %535, i32 78, i32 15, i32 15, i1 false), !dbg !45
  %537 = bitcast i32 %536 to float, !dbg !45
  %538 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %534, i32 %534, i32 78, i32 15, i32 15, i1 false), !dbg !45
  %539 = fcmp oeq float %529, %537, !dbg !48
  %540 = icmp slt i32 %534, %538, !dbg !50
  %541 = and i1 %539, %540, !dbg !51
  %542 = fcmp ogt float %529, %537, !dbg !52
  %543 = or i1 %542, %541, !dbg !53
  %544 = select i1 %543, float %529, float %537, !dbg !54
  %545 = select i1 %543, i32 %534, i32 %538, !dbg !55
  %546 = bitcast float %544 to i32, !dbg !45
  %547 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %546, i32 %546, i32 177, i32 15, i32 15, i1 false), !dbg !45
  %548 = bitcast i32 %547 to float, !dbg !45
  %549 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %545, i32 %545, i32 177, i32 15, i32 15, i1 false), !dbg !45
  %550 = fcmp oeq float %544, %548, !dbg !48
  %551 = icmp slt i32 %545, %549, !dbg !50
  %552 = and i1 %550, %551, !dbg !51
  %553 = fcmp ogt float %544, %548, !dbg !52
  %554 = or i1 %553, %552, !dbg !53
  %555 = select i1 %554, float %544, float %548, !dbg !54
  %556 = select i1 %554, i32 %545, i32 %549, !dbg !55
  br i1 %181, label %557, label %558, !dbg !45

557:                                              ; preds = %533
  store float %555, ptr addrspace(3) %166, align 4, !dbg !45
  br label %558, !dbg !45

558:                                              ; preds = %557, %533
  br i1 %181, label %559, label %560, !dbg !45

559:                                              ; preds = %558
  store i32 %556, ptr addrspace(3) %530, align 4, !dbg !45
  br label %560, !dbg !45

560:                                              ; preds = %559, %558
  fence syncscope("workgroup") release, !dbg !45
  call void @llvm.amdgcn.s.barrier(), !dbg !45
  fence syncscope("workgroup") acquire, !dbg !45
  %561 = load i32, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @global_smem, i64 16), align 4, !dbg !45
  %562 = sitofp i32 %561 to float, !dbg !57
  %563 = bitcast float %562 to i32, !dbg !57
  %564 = call i1 @llvm.is.fpclass.f32(float %562, i32 3), !dbg !57
  %565 = lshr i32 %563, 16, !dbg !57
  %566 = and i32 %565, 1, !dbg !57
  %567 = add i32 %563, %566, !dbg !57
  %568 = add i32 %567, 32767, !dbg !57
  %569 = select i1 %564, i32 2147418112, i32 %568, !dbg !57
  %570 = lshr i32 %569, 16, !dbg !57
  %571 = trunc i32 %570 to i16, !dbg !57
  %572 = bitcast i16 %571 to bfloat, !dbg !57
  %573 = getelementptr bfloat, ptr addrspace(1) %2, i32 %86, !dbg !57
  %574 = and i32 %11, -1, !dbg !57
  %575 = icmp eq i32 %574, 0, !dbg !57
  %576 = and i1 true, %575, !dbg !57
  %577 = and i32 %12, -1, !dbg !57
  %578 = icmp eq i32 %577, 0, !dbg !57
  %579 = and i1 %576, %578, !dbg !57
  %580 = and i1 %579, true, !dbg !57
  %581 = insertelement <1 x bfloat> undef, bfloat %572, i32 0, !dbg !57
  br i1 %580, label %582, label %583, !dbg !57

582:                                              ; preds = %560
  store <1 x bfloat> %581, ptr addrspace(1) %573, align 2, !dbg !57
  br label %583, !dbg !57

583:                                              ; preds = %582, %560
  %584 = add i32 %86, 304, !dbg !16
  br label %85, !dbg !16

585:                                              ; preds = %85
  ret void, !dbg !58
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) readnone, i16, i64, i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v4i32(ptr addrspace(8) readonly captures(none), i32, i32, i32 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #0

; Function Attrs: nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.waitcnt(i32 immarg) #3

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #4

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare float @llvm.amdgcn.update.dpp.f32(float, float, i32 immarg, i32 immarg, i32 immarg, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.readlane.i32(i32, i32) #5

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32 immarg, i32 immarg, i32 immarg, i1 immarg) #5

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i1 @llvm.is.fpclass.f32(float, i32 immarg) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32>, ptr addrspace(8) writeonly captures(none), i32, i32, i32 immarg) #6

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.ds.bpermute(i32, i32) #5

; Function Attrs: convergent nocallback nofree nounwind willreturn memory(none)
declare i32 @llvm.amdgcn.ds.swizzle(i32, i32 immarg) #5

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #1 = { "amdgpu-flat-work-group-size"="1,256" "amdgpu-waves-per-eu"="0, 0" "denormal-fp-math-f32"="ieee" "uniform-work-group-size"="true" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #3 = { nocallback nofree nounwind willreturn }
attributes #4 = { convergent nocallback nofree nounwind willreturn }
attributes #5 = { convergent nocallback nofree nounwind willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, producer: "triton", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "tiles.py", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!4 = !DISubprogram(name: "llvm.amdgcn.sqrt.f32", linkageName: "llvm.amdgcn.sqrt.f32", scope: !1, file: !1, line: 65, type: !5, scopeLine: 65, spFlags: DISPFlagOptimized)
!5 = !DISubroutineType(cc: DW_CC_normal, types: !6)
!6 = !{}
!7 = !DISubprogram(name: "llvm.exp2.f32", linkageName: "llvm.exp2.f32", scope: !8, file: !8, line: 50, type: !5, scopeLine: 50, spFlags: DISPFlagOptimized)
!8 = !DIFile(filename: "standard.py", directory: ".")
!9 = distinct !DISubprogram(name: "normalise", linkageName: "normalise", scope: !1, file: !1, line: 57, type: !5, scopeLine: 57, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!10 = !DILocation(line: 60, column: 26, scope: !9)
!11 = !DILocation(line: 61, column: 44, scope: !9)
!12 = !DILocation(line: 61, column: 35, scope: !9)
!13 = !DILocation(line: 61, column: 65, scope: !9)
!14 = !DILocation(line: 62, column: 35, scope: !9)
!15 = !DILocation(line: 64, column: 44, scope: !9)
!16 = !DILocation(line: 62, column: 42, scope: !9)
!17 = !DILocation(line: 63, column: 35, scope: !9)
!18 = !DILocation(line: 63, column: 43, scope: !9)
!19 = !DILocation(line: 63, column: 51, scope: !9)
!20 = !DILocation(line: 63, column: 81, scope: !9)
!21 = !DILocation(line: 293, column: 36, scope: !22, inlinedAt: !23)
!22 = distinct !DILexicalBlockFile(scope: !9, file: !8, discriminator: 0)
!23 = !DILocation(line: 64, column: 34, scope: !24)
!24 = distinct !DILexicalBlockFile(scope: !9, file: !1, discriminator: 0)
!25 = !DILocation(line: 263, column: 15, scope: !22, inlinedAt: !21)
!26 = !DILocation(line: 64, column: 34, scope: !9)
!27 = !DILocation(line: 64, column: 27, scope: !9)
!28 = !DILocation(line: 65, column: 52, scope: !9)
!29 = !DILocation(line: 293, column: 36, scope: !22, inlinedAt: !30)
!30 = !DILocation(line: 65, column: 42, scope: !24)
!31 = !DILocation(line: 263, column: 15, scope: !22, inlinedAt: !29)
!32 = !DILocation(line: 65, column: 42, scope: !9)
!33 = !DILocation(line: 65, column: 63, scope: !9)
!34 = !DILocation(line: 65, column: 71, scope: !9)
!35 = !DILocation(line: 65, column: 35, scope: !9)
!36 = !DILocation(line: 65, column: 27, scope: !9)
!37 = !DILocation(line: 65, column: 79, scope: !9)
!38 = !DILocation(line: 50, column: 30, scope: !22, inlinedAt: !39)
!39 = !DILocation(line: 66, column: 65, scope: !24)
!40 = !DILocation(line: 50, column: 29, scope: !22, inlinedAt: !39)
!41 = !DILocation(line: 50, column: 20, scope: !22, inlinedAt: !39)
!42 = !DILocation(line: 50, column: 16, scope: !22, inlinedAt: !39)
!43 = !DILocation(line: 66, column: 54, scope: !9)
!44 = !DILocation(line: 66, column: 74, scope: !9)
!45 = !DILocation(line: 181, column: 58, scope: !22, inlinedAt: !46)
!46 = !DILocation(line: 198, column: 26, scope: !22, inlinedAt: !47)
!47 = !DILocation(line: 67, column: 47, scope: !24)
!48 = !DILocation(line: 149, column: 24, scope: !22, inlinedAt: !49)
!49 = !DILocation(line: 160, column: 59, scope: !22, inlinedAt: !45)
!50 = !DILocation(line: 149, column: 44, scope: !22, inlinedAt: !49)
!51 = !DILocation(line: 149, column: 35, scope: !22, inlinedAt: !49)
!52 = !DILocation(line: 152, column: 18, scope: !22, inlinedAt: !49)
!53 = !DILocation(line: 152, column: 28, scope: !22, inlinedAt: !49)
!54 = !DILocation(line: 153, column: 35, scope: !22, inlinedAt: !49)
!55 = !DILocation(line: 154, column: 35, scope: !22, inlinedAt: !49)
!56 = !DILocation(line: 67, column: 47, scope: !9)
!57 = !DILocation(line: 67, column: 29, scope: !9)
!58 = !DILocation(line: 62, column: 4, scope: !9)

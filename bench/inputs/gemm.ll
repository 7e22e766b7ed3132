source_filename = "gemm.cl"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@gemm.tile_a = internal unnamed_addr addrspace(3) global [64 x <4 x float>] undef, align 16
@gemm.tile_b = internal unnamed_addr addrspace(3) global [64 x <4 x float>] undef, align 16

; Function Attrs: convergent nofree norecurse nounwind
define protected amdgpu_kernel void @gemm(ptr addrspace(1) noalias noundef writeonly align 4 captures(none) %0, ptr addrspace(1) noalias noundef readonly align 16 captures(none) %1, ptr addrspace(1) noalias noundef readonly align 16 captures(none) %2, i32 noundef %3) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !7 !kernel_arg_type_qual !8 !reqd_work_group_size !9 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !10)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !13)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !15)
  %5 = tail call i32 @llvm.amdgcn.workitem.id.y()
  %6 = shl nuw nsw i32 %5, 3
  %7 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %8 = sdiv i32 %3, 4
  %9 = icmp sgt i32 %3, 0
  br i1 %9, label %14, label %10

10:                                               ; preds = %4
  %11 = tail call i32 @llvm.amdgcn.workgroup.id.y()
  %12 = shl nsw i32 %11, 6
  %13 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  br label %44

14:                                               ; preds = %4
  %15 = add nuw nsw i32 %6, %7
  %16 = tail call i32 @llvm.amdgcn.workgroup.id.y()
  %17 = shl nsw i32 %16, 6
  %18 = add nsw i32 %15, %17
  %19 = mul nsw i32 %8, %18
  %20 = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @gemm.tile_a, i32 %15
  %21 = lshr i32 %15, 4
  %22 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %23 = shl nsw i32 %22, 4
  %24 = and i32 %15, 15
  %25 = or disjoint i32 %24, %23
  %26 = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @gemm.tile_b, i32 %15
  %27 = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @gemm.tile_a, i32 %6
  %28 = shl nuw nsw i32 %7, 5
  %29 = getelementptr inbounds nuw i8, ptr addrspace(3) @gemm.tile_b, i32 %28
  %30 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 16
  %31 = getelementptr inbounds nuw i8, ptr addrspace(3) %27, i32 16
  %32 = getelementptr inbounds nuw i8, ptr addrspace(3) %27, i32 32
  %33 = getelementptr inbounds nuw i8, ptr addrspace(3) %27, i32 48
  %34 = getelementptr inbounds nuw i8, ptr addrspace(3) %27, i32 64
  %35 = getelementptr inbounds nuw i8, ptr addrspace(3) %27, i32 80
  %36 = getelementptr inbounds nuw i8, ptr addrspace(3) %27, i32 96
  %37 = getelementptr inbounds nuw i8, ptr addrspace(3) %27, i32 112
  %38 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 256
  %39 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 272
  %40 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 512
  %41 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 528
  %42 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 768
  %43 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 784
  br label %295

44:                                               ; preds = %295, %10
  %45 = phi i32 [ %13, %10 ], [ %22, %295 ]
  %46 = phi i32 [ %12, %10 ], [ %17, %295 ]
  %47 = phi nsz float [ 0.000000e+00, %10 ], [ %637, %295 ]
  %48 = phi nsz float [ 0.000000e+00, %10 ], [ %639, %295 ]
  %49 = phi nsz float [ 0.000000e+00, %10 ], [ %641, %295 ]
  %50 = phi nsz float [ 0.000000e+00, %10 ], [ %643, %295 ]
  %51 = phi nsz float [ 0.000000e+00, %10 ], [ %646, %295 ]
  %52 = phi nsz float [ 0.000000e+00, %10 ], [ %648, %295 ]
  %53 = phi nsz float [ 0.000000e+00, %10 ], [ %650, %295 ]
  %54 = phi nsz float [ 0.000000e+00, %10 ], [ %652, %295 ]
  %55 = phi nsz float [ 0.000000e+00, %10 ], [ %654, %295 ]
  %56 = phi nsz float [ 0.000000e+00, %10 ], [ %655, %295 ]
  %57 = phi nsz float [ 0.000000e+00, %10 ], [ %656, %295 ]
  %58 = phi nsz float [ 0.000000e+00, %10 ], [ %657, %295 ]
  %59 = phi nsz float [ 0.000000e+00, %10 ], [ %658, %295 ]
  %60 = phi nsz float [ 0.000000e+00, %10 ], [ %659, %295 ]
  %61 = phi nsz float [ 0.000000e+00, %10 ], [ %660, %295 ]
  %62 = phi nsz float [ 0.000000e+00, %10 ], [ %661, %295 ]
  %63 = phi nsz float [ 0.000000e+00, %10 ], [ %663, %295 ]
  %64 = phi nsz float [ 0.000000e+00, %10 ], [ %664, %295 ]
  %65 = phi nsz float [ 0.000000e+00, %10 ], [ %665, %295 ]
  %66 = phi nsz float [ 0.000000e+00, %10 ], [ %666, %295 ]
  %67 = phi nsz float [ 0.000000e+00, %10 ], [ %667, %295 ]
  %68 = phi nsz float [ 0.000000e+00, %10 ], [ %668, %295 ]
  %69 = phi nsz float [ 0.000000e+00, %10 ], [ %669, %295 ]
  %70 = phi nsz float [ 0.000000e+00, %10 ], [ %670, %295 ]
  %71 = phi nsz float [ 0.000000e+00, %10 ], [ %672, %295 ]
  %72 = phi nsz float [ 0.000000e+00, %10 ], [ %673, %295 ]
  %73 = phi nsz float [ 0.000000e+00, %10 ], [ %674, %295 ]
  %74 = phi nsz float [ 0.000000e+00, %10 ], [ %675, %295 ]
  %75 = phi nsz float [ 0.000000e+00, %10 ], [ %676, %295 ]
  %76 = phi nsz float [ 0.000000e+00, %10 ], [ %677, %295 ]
  %77 = phi nsz float [ 0.000000e+00, %10 ], [ %678, %295 ]
  %78 = phi nsz float [ 0.000000e+00, %10 ], [ %679, %295 ]
  %79 = phi nsz float [ 0.000000e+00, %10 ], [ %681, %295 ]
  %80 = phi nsz float [ 0.000000e+00, %10 ], [ %682, %295 ]
  %81 = phi nsz float [ 0.000000e+00, %10 ], [ %683, %295 ]
  %82 = phi nsz float [ 0.000000e+00, %10 ], [ %684, %295 ]
  %83 = phi nsz float [ 0.000000e+00, %10 ], [ %685, %295 ]
  %84 = phi nsz float [ 0.000000e+00, %10 ], [ %686, %295 ]
  %85 = phi nsz float [ 0.000000e+00, %10 ], [ %687, %295 ]
  %86 = phi nsz float [ 0.000000e+00, %10 ], [ %688, %295 ]
  %87 = phi nsz float [ 0.000000e+00, %10 ], [ %690, %295 ]
  %88 = phi nsz float [ 0.000000e+00, %10 ], [ %691, %295 ]
  %89 = phi nsz float [ 0.000000e+00, %10 ], [ %692, %295 ]
  %90 = phi nsz float [ 0.000000e+00, %10 ], [ %693, %295 ]
  %91 = phi nsz float [ 0.000000e+00, %10 ], [ %694, %295 ]
  %92 = phi nsz float [ 0.000000e+00, %10 ], [ %695, %295 ]
  %93 = phi nsz float [ 0.000000e+00, %10 ], [ %696, %295 ]
  %94 = phi nsz float [ 0.000000e+00, %10 ], [ %697, %295 ]
  %95 = phi nsz float [ 0.000000e+00, %10 ], [ %699, %295 ]
  %96 = phi nsz float [ 0.000000e+00, %10 ], [ %700, %295 ]
  %97 = phi nsz float [ 0.000000e+00, %10 ], [ %701, %295 ]
  %98 = phi nsz float [ 0.000000e+00, %10 ], [ %702, %295 ]
  %99 = phi nsz float [ 0.000000e+00, %10 ], [ %703, %295 ]
  %100 = phi nsz float [ 0.000000e+00, %10 ], [ %704, %295 ]
  %101 = phi nsz float [ 0.000000e+00, %10 ], [ %705, %295 ]
  %102 = phi nsz float [ 0.000000e+00, %10 ], [ %706, %295 ]
  %103 = phi nsz float [ 0.000000e+00, %10 ], [ %708, %295 ]
  %104 = phi nsz float [ 0.000000e+00, %10 ], [ %709, %295 ]
  %105 = phi nsz float [ 0.000000e+00, %10 ], [ %710, %295 ]
  %106 = phi nsz float [ 0.000000e+00, %10 ], [ %711, %295 ]
  %107 = phi nsz float [ 0.000000e+00, %10 ], [ %712, %295 ]
  %108 = phi nsz float [ 0.000000e+00, %10 ], [ %713, %295 ]
  %109 = phi nsz float [ 0.000000e+00, %10 ], [ %714, %295 ]
  %110 = phi nsz float [ 0.000000e+00, %10 ], [ %715, %295 ]
  %111 = add nsw i32 %46, %6
  %112 = mul nsw i32 %3, %111
  %113 = sext i32 %112 to i64
  %114 = getelementptr inbounds float, ptr addrspace(1) %0, i64 %113
  %115 = shl nsw i32 %45, 6
  %116 = sext i32 %115 to i64
  %117 = getelementptr inbounds float, ptr addrspace(1) %114, i64 %116
  %118 = shl nuw nsw i32 %7, 3
  %119 = zext nneg i32 %118 to i64
  %120 = getelementptr inbounds nuw float, ptr addrspace(1) %117, i64 %119
  store float %47, ptr addrspace(1) %120, align 4, !alias.scope !10, !noalias !17
  %121 = getelementptr inbounds nuw i8, ptr addrspace(1) %120, i64 4
  store float %48, ptr addrspace(1) %121, align 4, !alias.scope !10, !noalias !17
  %122 = getelementptr inbounds nuw i8, ptr addrspace(1) %120, i64 8
  store float %49, ptr addrspace(1) %122, align 4, !alias.scope !10, !noalias !17
  %123 = getelementptr inbounds nuw i8, ptr addrspace(1) %120, i64 12
  store float %50, ptr addrspace(1) %123, align 4, !alias.scope !10, !noalias !17
  %124 = getelementptr inbounds nuw i8, ptr addrspace(1) %120, i64 16
  store float %51, ptr addrspace(1) %124, align 4, !alias.scope !10, !noalias !17
  %125 = getelementptr inbounds nuw i8, ptr addrspace(1) %120, i64 20
  store float %52, ptr addrspace(1) %125, align 4, !alias.scope !10, !noalias !17
  %126 = getelementptr inbounds nuw i8, ptr addrspace(1) %120, i64 24
  store float %53, ptr addrspace(1) %126, align 4, !alias.scope !10, !noalias !17
  %127 = getelementptr inbounds nuw i8, ptr addrspace(1) %120, i64 28
  store float %54, ptr addrspace(1) %127, align 4, !alias.scope !10, !noalias !17
  %128 = sext i32 %3 to i64
  %129 = getelementptr inbounds float, ptr addrspace(1) %120, i64 %128
  store float %55, ptr addrspace(1) %129, align 4, !alias.scope !10, !noalias !17
  %130 = sext i32 %3 to i64
  %131 = getelementptr float, ptr addrspace(1) %120, i64 %130
  %132 = getelementptr i8, ptr addrspace(1) %131, i64 4
  store float %56, ptr addrspace(1) %132, align 4, !alias.scope !10, !noalias !17
  %133 = sext i32 %3 to i64
  %134 = getelementptr float, ptr addrspace(1) %120, i64 %133
  %135 = getelementptr i8, ptr addrspace(1) %134, i64 8
  store float %57, ptr addrspace(1) %135, align 4, !alias.scope !10, !noalias !17
  %136 = sext i32 %3 to i64
  %137 = getelementptr float, ptr addrspace(1) %120, i64 %136
  %138 = getelementptr i8, ptr addrspace(1) %137, i64 12
  store float %58, ptr addrspace(1) %138, align 4, !alias.scope !10, !noalias !17
  %139 = sext i32 %3 to i64
  %140 = getelementptr float, ptr addrspace(1) %120, i64 %139
  %141 = getelementptr i8, ptr addrspace(1) %140, i64 16
  store float %59, ptr addrspace(1) %141, align 4, !alias.scope !10, !noalias !17
  %142 = sext i32 %3 to i64
  %143 = getelementptr float, ptr addrspace(1) %120, i64 %142
  %144 = getelementptr i8, ptr addrspace(1) %143, i64 20
  store float %60, ptr addrspace(1) %144, align 4, !alias.scope !10, !noalias !17
  %145 = sext i32 %3 to i64
  %146 = getelementptr float, ptr addrspace(1) %120, i64 %145
  %147 = getelementptr i8, ptr addrspace(1) %146, i64 24
  store float %61, ptr addrspace(1) %147, align 4, !alias.scope !10, !noalias !17
  %148 = sext i32 %3 to i64
  %149 = getelementptr float, ptr addrspace(1) %120, i64 %148
  %150 = getelementptr i8, ptr addrspace(1) %149, i64 28
  store float %62, ptr addrspace(1) %150, align 4, !alias.scope !10, !noalias !17
  %151 = shl nsw i32 %3, 1
  %152 = sext i32 %151 to i64
  %153 = getelementptr inbounds float, ptr addrspace(1) %120, i64 %152
  store float %63, ptr addrspace(1) %153, align 4, !alias.scope !10, !noalias !17
  %154 = sext i32 %151 to i64
  %155 = getelementptr float, ptr addrspace(1) %120, i64 %154
  %156 = getelementptr i8, ptr addrspace(1) %155, i64 4
  store float %64, ptr addrspace(1) %156, align 4, !alias.scope !10, !noalias !17
  %157 = sext i32 %151 to i64
  %158 = getelementptr float, ptr addrspace(1) %120, i64 %157
  %159 = getelementptr i8, ptr addrspace(1) %158, i64 8
  store float %65, ptr addrspace(1) %159, align 4, !alias.scope !10, !noalias !17
  %160 = sext i32 %151 to i64
  %161 = getelementptr float, ptr addrspace(1) %120, i64 %160
  %162 = getelementptr i8, ptr addrspace(1) %161, i64 12
  store float %66, ptr addrspace(1) %162, align 4, !alias.scope !10, !noalias !17
  %163 = sext i32 %151 to i64
  %164 = getelementptr float, ptr addrspace(1) %120, i64 %163
  %165 = getelementptr i8, ptr addrspace(1) %164, i64 16
  store float %67, ptr addrspace(1) %165, align 4, !alias.scope !10, !noalias !17
  %166 = sext i32 %151 to i64
  %167 = getelementptr float, ptr addrspace(1) %120, i64 %166
  %168 = getelementptr i8, ptr addrspace(1) %167, i64 20
  store float %68, ptr addrspace(1) %168, align 4, !alias.scope !10, !noalias !17
  %169 = sext i32 %151 to i64
  %170 = getelementptr float, ptr addrspace(1) %120, i64 %169
  %171 = getelementptr i8, ptr addrspace(1) %170, i64 24
  store float %69, ptr addrspace(1) %171, align 4, !alias.scope !10, !noalias !17
  %172 = sext i32 %151 to i64
  %173 = getelementptr float, ptr addrspace(1) %120, i64 %172
  %174 = getelementptr i8, ptr addrspace(1) %173, i64 28
  store float %70, ptr addrspace(1) %174, align 4, !alias.scope !10, !noalias !17
  %175 = mul nsw i32 %3, 3
  %176 = sext i32 %175 to i64
  %177 = getelementptr inbounds float, ptr addrspace(1) %120, i64 %176
  store float %71, ptr addrspace(1) %177, align 4, !alias.scope !10, !noalias !17
  %178 = sext i32 %175 to i64
  %179 = getelementptr float, ptr addrspace(1) %120, i64 %178
  %180 = getelementptr i8, ptr addrspace(1) %179, i64 4
  store float %72, ptr addrspace(1) %180, align 4, !alias.scope !10, !noalias !17
  %181 = sext i32 %175 to i64
  %182 = getelementptr float, ptr addrspace(1) %120, i64 %181
  %183 = getelementptr i8, ptr addrspace(1) %182, i64 8
  store float %73, ptr addrspace(1) %183, align 4, !alias.scope !10, !noalias !17
  %184 = sext i32 %175 to i64
  %185 = getelementptr float, ptr addrspace(1) %120, i64 %184
  %186 = getelementptr i8, ptr addrspace(1) %185, i64 12
  store float %74, ptr addrspace(1) %186, align 4, !alias.scope !10, !noalias !17
  %187 = sext i32 %175 to i64
  %188 = getelementptr float, ptr addrspace(1) %120, i64 %187
  %189 = getelementptr i8, ptr addrspace(1) %188, i64 16
  store float %75, ptr addrspace(1) %189, align 4, !alias.scope !10, !noalias !17
  %190 = sext i32 %175 to i64
  %191 = getelementptr float, ptr addrspace(1) %120, i64 %190
  %192 = getelementptr i8, ptr addrspace(1) %191, i64 20
  store float %76, ptr addrspace(1) %192, align 4, !alias.scope !10, !noalias !17
  %193 = sext i32 %175 to i64
  %194 = getelementptr float, ptr addrspace(1) %120, i64 %193
  %195 = getelementptr i8, ptr addrspace(1) %194, i64 24
  store float %77, ptr addrspace(1) %195, align 4, !alias.scope !10, !noalias !17
  %196 = sext i32 %175 to i64
  %197 = getelementptr float, ptr addrspace(1) %120, i64 %196
  %198 = getelementptr i8, ptr addrspace(1) %197, i64 28
  store float %78, ptr addrspace(1) %198, align 4, !alias.scope !10, !noalias !17
  %199 = shl nsw i32 %3, 2
  %200 = sext i32 %199 to i64
  %201 = getelementptr inbounds float, ptr addrspace(1) %120, i64 %200
  store float %79, ptr addrspace(1) %201, align 4, !alias.scope !10, !noalias !17
  %202 = sext i32 %199 to i64
  %203 = getelementptr float, ptr addrspace(1) %120, i64 %202
  %204 = getelementptr i8, ptr addrspace(1) %203, i64 4
  store float %80, ptr addrspace(1) %204, align 4, !alias.scope !10, !noalias !17
  %205 = sext i32 %199 to i64
  %206 = getelementptr float, ptr addrspace(1) %120, i64 %205
  %207 = getelementptr i8, ptr addrspace(1) %206, i64 8
  store float %81, ptr addrspace(1) %207, align 4, !alias.scope !10, !noalias !17
  %208 = sext i32 %199 to i64
  %209 = getelementptr float, ptr addrspace(1) %120, i64 %208
  %210 = getelementptr i8, ptr addrspace(1) %209, i64 12
  store float %82, ptr addrspace(1) %210, align 4, !alias.scope !10, !noalias !17
  %211 = sext i32 %199 to i64
  %212 = getelementptr float, ptr addrspace(1) %120, i64 %211
  %213 = getelementptr i8, ptr addrspace(1) %212, i64 16
  store float %83, ptr addrspace(1) %213, align 4, !alias.scope !10, !noalias !17
  %214 = sext i32 %199 to i64
  %215 = getelementptr float, ptr addrspace(1) %120, i64 %214
  %216 = getelementptr i8, ptr addrspace(1) %215, i64 20
  store float %84, ptr addrspace(1) %216, align 4, !alias.scope !10, !noalias !17
  %217 = sext i32 %199 to i64
  %218 = getelementptr float, ptr addrspace(1) %120, i64 %217
  %219 = getelementptr i8, ptr addrspace(1) %218, i64 24
  store float %85, ptr addrspace(1) %219, align 4, !alias.scope !10, !noalias !17
  %220 = sext i32 %199 to i64
  %221 = getelementptr float, ptr addrspace(1) %120, i64 %220
  %222 = getelementptr i8, ptr addrspace(1) %221, i64 28
  store float %86, ptr addrspace(1) %222, align 4, !alias.scope !10, !noalias !17
  %223 = mul nsw i32 %3, 5
  %224 = sext i32 %223 to i64
  %225 = getelementptr inbounds float, ptr addrspace(1) %120, i64 %224
  store float %87, ptr addrspace(1) %225, align 4, !alias.scope !10, !noalias !17
  %226 = sext i32 %223 to i64
  %227 = getelementptr float, ptr addrspace(1) %120, i64 %226
  %228 = getelementptr i8, ptr addrspace(1) %227, i64 4
  store float %88, ptr addrspace(1) %228, align 4, !alias.scope !10, !noalias !17
  %229 = sext i32 %223 to i64
  %230 = getelementptr float, ptr addrspace(1) %120, i64 %229
  %231 = getelementptr i8, ptr addrspace(1) %230, i64 8
  store float %89, ptr addrspace(1) %231, align 4, !alias.scope !10, !noalias !17
  %232 = sext i32 %223 to i64
  %233 = getelementptr float, ptr addrspace(1) %120, i64 %232
  %234 = getelementptr i8, ptr addrspace(1) %233, i64 12
  store float %90, ptr addrspace(1) %234, align 4, !alias.scope !10, !noalias !17
  %235 = sext i32 %223 to i64
  %236 = getelementptr float, ptr addrspace(1) %120, i64 %235
  %237 = getelementptr i8, ptr addrspace(1) %236, i64 16
  store float %91, ptr addrspace(1) %237, align 4, !alias.scope !10, !noalias !17
  %238 = sext i32 %223 to i64
  %239 = getelementptr float, ptr addrspace(1) %120, i64 %238
  %240 = getelementptr i8, ptr addrspace(1) %239, i64 20
  store float %92, ptr addrspace(1) %240, align 4, !alias.scope !10, !noalias !17
  %241 = sext i32 %223 to i64
  %242 = getelementptr float, ptr addrspace(1) %120, i64 %241
  %243 = getelementptr i8, ptr addrspace(1) %242, i64 24
  store float %93, ptr addrspace(1) %243, align 4, !alias.scope !10, !noalias !17
  %244 = sext i32 %223 to i64
  %245 = getelementptr float, ptr addrspace(1) %120, i64 %244
  %246 = getelementptr i8, ptr addrspace(1) %245, i64 28
  store float %94, ptr addrspace(1) %246, align 4, !alias.scope !10, !noalias !17
  %247 = mul nsw i32 %3, 6
  %248 = sext i32 %247 to i64
  %249 = getelementptr inbounds float, ptr addrspace(1) %120, i64 %248
  store float %95, ptr addrspace(1) %249, align 4, !alias.scope !10, !noalias !17
  %250 = sext i32 %247 to i64
  %251 = getelementptr float, ptr addrspace(1) %120, i64 %250
  %252 = getelementptr i8, ptr addrspace(1) %251, i64 4
  store float %96, ptr addrspace(1) %252, align 4, !alias.scope !10, !noalias !17
  %253 = sext i32 %247 to i64
  %254 = getelementptr float, ptr addrspace(1) %120, i64 %253
  %255 = getelementptr i8, ptr addrspace(1) %254, i64 8
  store float %97, ptr addrspace(1) %255, align 4, !alias.scope !10, !noalias !17
  %256 = sext i32 %247 to i64
  %257 = getelementptr float, ptr addrspace(1) %120, i64 %256
  %258 = getelementptr i8, ptr addrspace(1) %257, i64 12
  store float %98, ptr addrspace(1) %258, align 4, !alias.scope !10, !noalias !17
  %259 = sext i32 %247 to i64
  %260 = getelementptr float, ptr addrspace(1) %120, i64 %259
  %261 = getelementptr i8, ptr addrspace(1) %260, i64 16
  store float %99, ptr addrspace(1) %261, align 4, !alias.scope !10, !noalias !17
  %262 = sext i32 %247 to i64
  %263 = getelementptr float, ptr addrspace(1) %120, i64 %262
  %264 = getelementptr i8, ptr addrspace(1) %263, i64 20
  store float %100, ptr addrspace(1) %264, align 4, !alias.scope !10, !noalias !17
  %265 = sext i32 %247 to i64
  %266 = getelementptr float, ptr addrspace(1) %120, i64 %265
  %267 = getelementptr i8, ptr addrspace(1) %266, i64 24
  store float %101, ptr addrspace(1) %267, align 4, !alias.scope !10, !noalias !17
  %268 = sext i32 %247 to i64
  %269 = getelementptr float, ptr addrspace(1) %120, i64 %268
  %270 = getelementptr i8, ptr addrspace(1) %269, i64 28
  store float %102, ptr addrspace(1) %270, align 4, !alias.scope !10, !noalias !17
  %271 = mul nsw i32 %3, 7
  %272 = sext i32 %271 to i64
  %273 = getelementptr inbounds float, ptr addrspace(1) %120, i64 %272
  store float %103, ptr addrspace(1) %273, align 4, !alias.scope !10, !noalias !17
  %274 = sext i32 %271 to i64
  %275 = getelementptr float, ptr addrspace(1) %120, i64 %274
  %276 = getelementptr i8, ptr addrspace(1) %275, i64 4
  store float %104, ptr addrspace(1) %276, align 4, !alias.scope !10, !noalias !17
  %277 = sext i32 %271 to i64
  %278 = getelementptr float, ptr addrspace(1) %120, i64 %277
  %279 = getelementptr i8, ptr addrspace(1) %278, i64 8
  store float %105, ptr addrspace(1) %279, align 4, !alias.scope !10, !noalias !17
  %280 = sext i32 %271 to i64
  %281 = getelementptr float, ptr addrspace(1) %120, i64 %280
  %282 = getelementptr i8, ptr addrspace(1) %281, i64 12
  store float %106, ptr addrspace(1) %282, align 4, !alias.scope !10, !noalias !17
  %283 = sext i32 %271 to i64
  %284 = getelementptr float, ptr addrspace(1) %120, i64 %283
  %285 = getelementptr i8, ptr addrspace(1) %284, i64 16
  store float %107, ptr addrspace(1) %285, align 4, !alias.scope !10, !noalias !17
  %286 = sext i32 %271 to i64
  %287 = getelementptr float, ptr addrspace(1) %120, i64 %286
  %288 = getelementptr i8, ptr addrspace(1) %287, i64 20
  store float %108, ptr addrspace(1) %288, align 4, !alias.scope !10, !noalias !17
  %289 = sext i32 %271 to i64
  %290 = getelementptr float, ptr addrspace(1) %120, i64 %289
  %291 = getelementptr i8, ptr addrspace(1) %290, i64 24
  store float %109, ptr addrspace(1) %291, align 4, !alias.scope !10, !noalias !17
  %292 = sext i32 %271 to i64
  %293 = getelementptr float, ptr addrspace(1) %120, i64 %292
  %294 = getelementptr i8, ptr addrspace(1) %293, i64 28
  store float %110, ptr addrspace(1) %294, align 4, !alias.scope !10, !noalias !17
  ret void

295:                                              ; preds = %295, %14
  %296 = phi nsz float [ 0.000000e+00, %14 ], [ %637, %295 ]
  %297 = phi nsz float [ 0.000000e+00, %14 ], [ %639, %295 ]
  %298 = phi nsz float [ 0.000000e+00, %14 ], [ %641, %295 ]
  %299 = phi nsz float [ 0.000000e+00, %14 ], [ %643, %295 ]
  %300 = phi nsz float [ 0.000000e+00, %14 ], [ %646, %295 ]
  %301 = phi nsz float [ 0.000000e+00, %14 ], [ %648, %295 ]
  %302 = phi nsz float [ 0.000000e+00, %14 ], [ %650, %295 ]
  %303 = phi nsz float [ 0.000000e+00, %14 ], [ %652, %295 ]
  %304 = phi nsz float [ 0.000000e+00, %14 ], [ %654, %295 ]
  %305 = phi nsz float [ 0.000000e+00, %14 ], [ %655, %295 ]
  %306 = phi nsz float [ 0.000000e+00, %14 ], [ %656, %295 ]
  %307 = phi nsz float [ 0.000000e+00, %14 ], [ %657, %295 ]
  %308 = phi nsz float [ 0.000000e+00, %14 ], [ %658, %295 ]
  %309 = phi nsz float [ 0.000000e+00, %14 ], [ %659, %295 ]
  %310 = phi nsz float [ 0.000000e+00, %14 ], [ %660, %295 ]
  %311 = phi nsz float [ 0.000000e+00, %14 ], [ %661, %295 ]
  %312 = phi nsz float [ 0.000000e+00, %14 ], [ %663, %295 ]
  %313 = phi nsz float [ 0.000000e+00, %14 ], [ %664, %295 ]
  %314 = phi nsz float [ 0.000000e+00, %14 ], [ %665, %295 ]
  %315 = phi nsz float [ 0.000000e+00, %14 ], [ %666, %295 ]
  %316 = phi nsz float [ 0.000000e+00, %14 ], [ %667, %295 ]
  %317 = phi nsz float [ 0.000000e+00, %14 ], [ %668, %295 ]
  %318 = phi nsz float [ 0.000000e+00, %14 ], [ %669, %295 ]
  %319 = phi nsz float [ 0.000000e+00, %14 ], [ %670, %295 ]
  %320 = phi nsz float [ 0.000000e+00, %14 ], [ %672, %295 ]
  %321 = phi nsz float [ 0.000000e+00, %14 ], [ %673, %295 ]
  %322 = phi nsz float [ 0.000000e+00, %14 ], [ %674, %295 ]
  %323 = phi nsz float [ 0.000000e+00, %14 ], [ %675, %295 ]
  %324 = phi nsz float [ 0.000000e+00, %14 ], [ %676, %295 ]
  %325 = phi nsz float [ 0.000000e+00, %14 ], [ %677, %295 ]
  %326 = phi nsz float [ 0.000000e+00, %14 ], [ %678, %295 ]
  %327 = phi nsz float [ 0.000000e+00, %14 ], [ %679, %295 ]
  %328 = phi nsz float [ 0.000000e+00, %14 ], [ %681, %295 ]
  %329 = phi nsz float [ 0.000000e+00, %14 ], [ %682, %295 ]
  %330 = phi nsz float [ 0.000000e+00, %14 ], [ %683, %295 ]
  %331 = phi nsz float [ 0.000000e+00, %14 ], [ %684, %295 ]
  %332 = phi nsz float [ 0.000000e+00, %14 ], [ %685, %295 ]
  %333 = phi nsz float [ 0.000000e+00, %14 ], [ %686, %295 ]
  %334 = phi nsz float [ 0.000000e+00, %14 ], [ %687, %295 ]
  %335 = phi nsz float [ 0.000000e+00, %14 ], [ %688, %295 ]
  %336 = phi nsz float [ 0.000000e+00, %14 ], [ %690, %295 ]
  %337 = phi nsz float [ 0.000000e+00, %14 ], [ %691, %295 ]
  %338 = phi nsz float [ 0.000000e+00, %14 ], [ %692, %295 ]
  %339 = phi nsz float [ 0.000000e+00, %14 ], [ %693, %295 ]
  %340 = phi nsz float [ 0.000000e+00, %14 ], [ %694, %295 ]
  %341 = phi nsz float [ 0.000000e+00, %14 ], [ %695, %295 ]
  %342 = phi nsz float [ 0.000000e+00, %14 ], [ %696, %295 ]
  %343 = phi nsz float [ 0.000000e+00, %14 ], [ %697, %295 ]
  %344 = phi nsz float [ 0.000000e+00, %14 ], [ %699, %295 ]
  %345 = phi nsz float [ 0.000000e+00, %14 ], [ %700, %295 ]
  %346 = phi nsz float [ 0.000000e+00, %14 ], [ %701, %295 ]
  %347 = phi nsz float [ 0.000000e+00, %14 ], [ %702, %295 ]
  %348 = phi nsz float [ 0.000000e+00, %14 ], [ %703, %295 ]
  %349 = phi nsz float [ 0.000000e+00, %14 ], [ %704, %295 ]
  %350 = phi nsz float [ 0.000000e+00, %14 ], [ %705, %295 ]
  %351 = phi nsz float [ 0.000000e+00, %14 ], [ %706, %295 ]
  %352 = phi nsz float [ 0.000000e+00, %14 ], [ %708, %295 ]
  %353 = phi nsz float [ 0.000000e+00, %14 ], [ %709, %295 ]
  %354 = phi nsz float [ 0.000000e+00, %14 ], [ %710, %295 ]
  %355 = phi nsz float [ 0.000000e+00, %14 ], [ %711, %295 ]
  %356 = phi nsz float [ 0.000000e+00, %14 ], [ %712, %295 ]
  %357 = phi nsz float [ 0.000000e+00, %14 ], [ %713, %295 ]
  %358 = phi nsz float [ 0.000000e+00, %14 ], [ %714, %295 ]
  %359 = phi nsz float [ 0.000000e+00, %14 ], [ %715, %295 ]
  %360 = phi i32 [ 0, %14 ], [ %716, %295 ]
  %361 = lshr exact i32 %360, 2
  %362 = add nsw i32 %361, %19
  %363 = sext i32 %362 to i64
  %364 = getelementptr inbounds <4 x float>, ptr addrspace(1) %1, i64 %363
  %365 = load <4 x float>, ptr addrspace(1) %364, align 16, !alias.scope !13, !noalias !18, !amdgpu.noclobber !19
  store <4 x float> %365, ptr addrspace(3) %20, align 16, !noalias !20
  %366 = add nuw nsw i32 %360, %21
  %367 = mul nuw nsw i32 %366, %8
  %368 = add i32 %25, %367
  %369 = sext i32 %368 to i64
  %370 = getelementptr inbounds <4 x float>, ptr addrspace(1) %2, i64 %369
  %371 = load <4 x float>, ptr addrspace(1) %370, align 16, !alias.scope !15, !noalias !21, !amdgpu.noclobber !19
  store <4 x float> %371, ptr addrspace(3) %26, align 16, !noalias !20
  fence syncscope("workgroup") release, !noalias !20
  tail call void @llvm.amdgcn.s.barrier(), !noalias !20
  fence syncscope("workgroup") acquire, !noalias !20
  %372 = load <4 x float>, ptr addrspace(3) %27, align 16, !noalias !20
  %373 = extractelement <4 x float> %372, i64 0
  %374 = load <4 x float>, ptr addrspace(3) %29, align 16, !noalias !20
  %375 = extractelement <4 x float> %374, i64 0
  %376 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %373, float %375, float %296)
  %377 = extractelement <4 x float> %374, i64 1
  %378 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %373, float %377, float %297)
  %379 = extractelement <4 x float> %374, i64 2
  %380 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %373, float %379, float %298)
  %381 = extractelement <4 x float> %374, i64 3
  %382 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %373, float %381, float %299)
  %383 = load <4 x float>, ptr addrspace(3) %30, align 16, !noalias !20
  %384 = extractelement <4 x float> %383, i64 0
  %385 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %373, float %384, float %300)
  %386 = extractelement <4 x float> %383, i64 1
  %387 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %373, float %386, float %301)
  %388 = extractelement <4 x float> %383, i64 2
  %389 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %373, float %388, float %302)
  %390 = extractelement <4 x float> %383, i64 3
  %391 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %373, float %390, float %303)
  %392 = load <4 x float>, ptr addrspace(3) %31, align 16, !noalias !20
  %393 = extractelement <4 x float> %392, i64 0
  %394 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %393, float %375, float %304)
  %395 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %393, float %377, float %305)
  %396 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %393, float %379, float %306)
  %397 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %393, float %381, float %307)
  %398 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %393, float %384, float %308)
  %399 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %393, float %386, float %309)
  %400 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %393, float %388, float %310)
  %401 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %393, float %390, float %311)
  %402 = load <4 x float>, ptr addrspace(3) %32, align 16, !noalias !20
  %403 = extractelement <4 x float> %402, i64 0
  %404 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %403, float %375, float %312)
  %405 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %403, float %377, float %313)
  %406 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %403, float %379, float %314)
  %407 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %403, float %381, float %315)
  %408 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %403, float %384, float %316)
  %409 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %403, float %386, float %317)
  %410 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %403, float %388, float %318)
  %411 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %403, float %390, float %319)
  %412 = load <4 x float>, ptr addrspace(3) %33, align 16, !noalias !20
  %413 = extractelement <4 x float> %412, i64 0
  %414 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %413, float %375, float %320)
  %415 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %413, float %377, float %321)
  %416 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %413, float %379, float %322)
  %417 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %413, float %381, float %323)
  %418 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %413, float %384, float %324)
  %419 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %413, float %386, float %325)
  %420 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %413, float %388, float %326)
  %421 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %413, float %390, float %327)
  %422 = load <4 x float>, ptr addrspace(3) %34, align 16, !noalias !20
  %423 = extractelement <4 x float> %422, i64 0
  %424 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %423, float %375, float %328)
  %425 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %423, float %377, float %329)
  %426 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %423, float %379, float %330)
  %427 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %423, float %381, float %331)
  %428 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %423, float %384, float %332)
  %429 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %423, float %386, float %333)
  %430 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %423, float %388, float %334)
  %431 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %423, float %390, float %335)
  %432 = load <4 x float>, ptr addrspace(3) %35, align 16, !noalias !20
  %433 = extractelement <4 x float> %432, i64 0
  %434 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %433, float %375, float %336)
  %435 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %433, float %377, float %337)
  %436 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %433, float %379, float %338)
  %437 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %433, float %381, float %339)
  %438 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %433, float %384, float %340)
  %439 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %433, float %386, float %341)
  %440 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %433, float %388, float %342)
  %441 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %433, float %390, float %343)
  %442 = load <4 x float>, ptr addrspace(3) %36, align 16, !noalias !20
  %443 = extractelement <4 x float> %442, i64 0
  %444 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %443, float %375, float %344)
  %445 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %443, float %377, float %345)
  %446 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %443, float %379, float %346)
  %447 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %443, float %381, float %347)
  %448 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %443, float %384, float %348)
  %449 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %443, float %386, float %349)
  %450 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %443, float %388, float %350)
  %451 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %443, float %390, float %351)
  %452 = load <4 x float>, ptr addrspace(3) %37, align 16, !noalias !20
  %453 = extractelement <4 x float> %452, i64 0
  %454 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %453, float %375, float %352)
  %455 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %453, float %377, float %353)
  %456 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %453, float %379, float %354)
  %457 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %453, float %381, float %355)
  %458 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %453, float %384, float %356)
  %459 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %453, float %386, float %357)
  %460 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %453, float %388, float %358)
  %461 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %453, float %390, float %359)
  %462 = extractelement <4 x float> %372, i64 1
  %463 = load <4 x float>, ptr addrspace(3) %38, align 16, !noalias !20
  %464 = extractelement <4 x float> %463, i64 0
  %465 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %462, float %464, float %376)
  %466 = extractelement <4 x float> %463, i64 1
  %467 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %462, float %466, float %378)
  %468 = extractelement <4 x float> %463, i64 2
  %469 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %462, float %468, float %380)
  %470 = extractelement <4 x float> %463, i64 3
  %471 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %462, float %470, float %382)
  %472 = load <4 x float>, ptr addrspace(3) %39, align 16, !noalias !20
  %473 = extractelement <4 x float> %472, i64 0
  %474 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %462, float %473, float %385)
  %475 = extractelement <4 x float> %472, i64 1
  %476 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %462, float %475, float %387)
  %477 = extractelement <4 x float> %472, i64 2
  %478 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %462, float %477, float %389)
  %479 = extractelement <4 x float> %472, i64 3
  %480 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %462, float %479, float %391)
  %481 = extractelement <4 x float> %392, i64 1
  %482 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %481, float %464, float %394)
  %483 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %481, float %466, float %395)
  %484 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %481, float %468, float %396)
  %485 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %481, float %470, float %397)
  %486 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %481, float %473, float %398)
  %487 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %481, float %475, float %399)
  %488 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %481, float %477, float %400)
  %489 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %481, float %479, float %401)
  %490 = extractelement <4 x float> %402, i64 1
  %491 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %490, float %464, float %404)
  %492 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %490, float %466, float %405)
  %493 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %490, float %468, float %406)
  %494 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %490, float %470, float %407)
  %495 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %490, float %473, float %408)
  %496 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %490, float %475, float %409)
  %497 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %490, float %477, float %410)
  %498 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %490, float %479, float %411)
  %499 = extractelement <4 x float> %412, i64 1
  %500 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %499, float %464, float %414)
  %501 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %499, float %466, float %415)
  %502 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %499, float %468, float %416)
  %503 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %499, float %470, float %417)
  %504 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %499, float %473, float %418)
  %505 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %499, float %475, float %419)
  %506 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %499, float %477, float %420)
  %507 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %499, float %479, float %421)
  %508 = extractelement <4 x float> %422, i64 1
  %509 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %508, float %464, float %424)
  %510 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %508, float %466, float %425)
  %511 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %508, float %468, float %426)
  %512 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %508, float %470, float %427)
  %513 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %508, float %473, float %428)
  %514 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %508, float %475, float %429)
  %515 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %508, float %477, float %430)
  %516 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %508, float %479, float %431)
  %517 = extractelement <4 x float> %432, i64 1
  %518 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %517, float %464, float %434)
  %519 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %517, float %466, float %435)
  %520 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %517, float %468, float %436)
  %521 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %517, float %470, float %437)
  %522 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %517, float %473, float %438)
  %523 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %517, float %475, float %439)
  %524 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %517, float %477, float %440)
  %525 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %517, float %479, float %441)
  %526 = extractelement <4 x float> %442, i64 1
  %527 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %526, float %464, float %444)
  %528 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %526, float %466, float %445)
  %529 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %526, float %468, float %446)
  %530 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %526, float %470, float %447)
  %531 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %526, float %473, float %448)
  %532 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %526, float %475, float %449)
  %533 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %526, float %477, float %450)
  %534 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %526, float %479, float %451)
  %535 = extractelement <4 x float> %452, i64 1
  %536 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %535, float %464, float %454)
  %537 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %535, float %466, float %455)
  %538 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %535, float %468, float %456)
  %539 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %535, float %470, float %457)
  %540 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %535, float %473, float %458)
  %541 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %535, float %475, float %459)
  %542 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %535, float %477, float %460)
  %543 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %535, float %479, float %461)
  %544 = load <4 x float>, ptr addrspace(3) %27, align 16, !noalias !20
  %545 = extractelement <4 x float> %544, i64 2
  %546 = load <4 x float>, ptr addrspace(3) %40, align 16, !noalias !20
  %547 = extractelement <4 x float> %546, i64 0
  %548 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %545, float %547, float %465)
  %549 = extractelement <4 x float> %546, i64 1
  %550 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %545, float %549, float %467)
  %551 = extractelement <4 x float> %546, i64 2
  %552 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %545, float %551, float %469)
  %553 = extractelement <4 x float> %546, i64 3
  %554 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %545, float %553, float %471)
  %555 = load <4 x float>, ptr addrspace(3) %41, align 16, !noalias !20
  %556 = extractelement <4 x float> %555, i64 0
  %557 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %545, float %556, float %474)
  %558 = extractelement <4 x float> %555, i64 1
  %559 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %545, float %558, float %476)
  %560 = extractelement <4 x float> %555, i64 2
  %561 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %545, float %560, float %478)
  %562 = extractelement <4 x float> %555, i64 3
  %563 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %545, float %562, float %480)
  %564 = load <4 x float>, ptr addrspace(3) %31, align 16, !noalias !20
  %565 = extractelement <4 x float> %564, i64 2
  %566 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %565, float %547, float %482)
  %567 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %565, float %549, float %483)
  %568 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %565, float %551, float %484)
  %569 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %565, float %553, float %485)
  %570 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %565, float %556, float %486)
  %571 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %565, float %558, float %487)
  %572 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %565, float %560, float %488)
  %573 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %565, float %562, float %489)
  %574 = load <4 x float>, ptr addrspace(3) %32, align 16, !noalias !20
  %575 = extractelement <4 x float> %574, i64 2
  %576 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %575, float %547, float %491)
  %577 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %575, float %549, float %492)
  %578 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %575, float %551, float %493)
  %579 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %575, float %553, float %494)
  %580 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %575, float %556, float %495)
  %581 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %575, float %558, float %496)
  %582 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %575, float %560, float %497)
  %583 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %575, float %562, float %498)
  %584 = load <4 x float>, ptr addrspace(3) %33, align 16, !noalias !20
  %585 = extractelement <4 x float> %584, i64 2
  %586 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %585, float %547, float %500)
  %587 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %585, float %549, float %501)
  %588 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %585, float %551, float %502)
  %589 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %585, float %553, float %503)
  %590 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %585, float %556, float %504)
  %591 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %585, float %558, float %505)
  %592 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %585, float %560, float %506)
  %593 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %585, float %562, float %507)
  %594 = load <4 x float>, ptr addrspace(3) %34, align 16, !noalias !20
  %595 = extractelement <4 x float> %594, i64 2
  %596 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %595, float %547, float %509)
  %597 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %595, float %549, float %510)
  %598 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %595, float %551, float %511)
  %599 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %595, float %553, float %512)
  %600 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %595, float %556, float %513)
  %601 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %595, float %558, float %514)
  %602 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %595, float %560, float %515)
  %603 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %595, float %562, float %516)
  %604 = load <4 x float>, ptr addrspace(3) %35, align 16, !noalias !20
  %605 = extractelement <4 x float> %604, i64 2
  %606 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %605, float %547, float %518)
  %607 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %605, float %549, float %519)
  %608 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %605, float %551, float %520)
  %609 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %605, float %553, float %521)
  %610 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %605, float %556, float %522)
  %611 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %605, float %558, float %523)
  %612 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %605, float %560, float %524)
  %613 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %605, float %562, float %525)
  %614 = load <4 x float>, ptr addrspace(3) %36, align 16, !noalias !20
  %615 = extractelement <4 x float> %614, i64 2
  %616 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %615, float %547, float %527)
  %617 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %615, float %549, float %528)
  %618 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %615, float %551, float %529)
  %619 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %615, float %553, float %530)
  %620 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %615, float %556, float %531)
  %621 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %615, float %558, float %532)
  %622 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %615, float %560, float %533)
  %623 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %615, float %562, float %534)
  %624 = load <4 x float>, ptr addrspace(3) %37, align 16, !noalias !20
  %625 = extractelement <4 x float> %624, i64 2
  %626 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %625, float %547, float %536)
  %627 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %625, float %549, float %537)
  %628 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %625, float %551, float %538)
  %629 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %625, float %553, float %539)
  %630 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %625, float %556, float %540)
  %631 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %625, float %558, float %541)
  %632 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %625, float %560, float %542)
  %633 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %625, float %562, float %543)
  %634 = extractelement <4 x float> %544, i64 3
  %635 = load <4 x float>, ptr addrspace(3) %42, align 16, !noalias !20
  %636 = extractelement <4 x float> %635, i64 0
  %637 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %634, float %636, float %548)
  %638 = extractelement <4 x float> %635, i64 1
  %639 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %634, float %638, float %550)
  %640 = extractelement <4 x float> %635, i64 2
  %641 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %634, float %640, float %552)
  %642 = extractelement <4 x float> %635, i64 3
  %643 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %634, float %642, float %554)
  %644 = load <4 x float>, ptr addrspace(3) %43, align 16, !noalias !20
  %645 = extractelement <4 x float> %644, i64 0
  %646 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %634, float %645, float %557)
  %647 = extractelement <4 x float> %644, i64 1
  %648 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %634, float %647, float %559)
  %649 = extractelement <4 x float> %644, i64 2
  %650 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %634, float %649, float %561)
  %651 = extractelement <4 x float> %644, i64 3
  %652 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %634, float %651, float %563)
  %653 = extractelement <4 x float> %564, i64 3
  %654 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %653, float %636, float %566)
  %655 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %653, float %638, float %567)
  %656 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %653, float %640, float %568)
  %657 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %653, float %642, float %569)
  %658 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %653, float %645, float %570)
  %659 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %653, float %647, float %571)
  %660 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %653, float %649, float %572)
  %661 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %653, float %651, float %573)
  %662 = extractelement <4 x float> %574, i64 3
  %663 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %662, float %636, float %576)
  %664 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %662, float %638, float %577)
  %665 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %662, float %640, float %578)
  %666 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %662, float %642, float %579)
  %667 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %662, float %645, float %580)
  %668 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %662, float %647, float %581)
  %669 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %662, float %649, float %582)
  %670 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %662, float %651, float %583)
  %671 = extractelement <4 x float> %584, i64 3
  %672 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %671, float %636, float %586)
  %673 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %671, float %638, float %587)
  %674 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %671, float %640, float %588)
  %675 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %671, float %642, float %589)
  %676 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %671, float %645, float %590)
  %677 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %671, float %647, float %591)
  %678 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %671, float %649, float %592)
  %679 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %671, float %651, float %593)
  %680 = extractelement <4 x float> %594, i64 3
  %681 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %680, float %636, float %596)
  %682 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %680, float %638, float %597)
  %683 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %680, float %640, float %598)
  %684 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %680, float %642, float %599)
  %685 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %680, float %645, float %600)
  %686 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %680, float %647, float %601)
  %687 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %680, float %649, float %602)
  %688 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %680, float %651, float %603)
  %689 = extractelement <4 x float> %604, i64 3
  %690 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %689, float %636, float %606)
  %691 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %689, float %638, float %607)
  %692 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %689, float %640, float %608)
  %693 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %689, float %642, float %609)
  %694 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %689, float %645, float %610)
  %695 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %689, float %647, float %611)
  %696 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %689, float %649, float %612)
  %697 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %689, float %651, float %613)
  %698 = extractelement <4 x float> %614, i64 3
  %699 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %698, float %636, float %616)
  %700 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %698, float %638, float %617)
  %701 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %698, float %640, float %618)
  %702 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %698, float %642, float %619)
  %703 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %698, float %645, float %620)
  %704 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %698, float %647, float %621)
  %705 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %698, float %649, float %622)
  %706 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %698, float %651, float %623)
  %707 = extractelement <4 x float> %624, i64 3
  %708 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %707, float %636, float %626)
  %709 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %707, float %638, float %627)
  %710 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %707, float %640, float %628)
  %711 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %707, float %642, float %629)
  %712 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %707, float %645, float %630)
  %713 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %707, float %647, float %631)
  %714 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %707, float %649, float %632)
  %715 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %707, float %651, float %633)
  fence syncscope("workgroup") release, !noalias !20
  tail call void @llvm.amdgcn.s.barrier(), !noalias !20
  fence syncscope("workgroup") acquire, !noalias !20
  %716 = add nuw nsw i32 %360, 4
  %717 = icmp slt i32 %716, %3
  br i1 %717, label %295, label %44
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.y() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #2

; Function Attrs: convergent nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent nofree norecurse nounwind "amdgpu-flat-work-group-size"="64,64" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" "less-precise-fpmad"="true" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nocallback nofree nounwind willreturn }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1, !2}
!opencl.ocl.version = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{i32 2, i32 0}
!4 = !{i32 1, i32 1, i32 1, i32 0}
!5 = !{!"none", !"none", !"none", !"none"}
!6 = !{!"float*", !"float4*", !"float4*", !"int"}
!7 = !{!"float*", !"float __attribute__((ext_vector_type(4)))*", !"float __attribute__((ext_vector_type(4)))*", !"int"}
!8 = !{!"restrict", !"restrict const", !"restrict const", !""}
!9 = !{i32 8, i32 8, i32 1}
!10 = !{!11}
!11 = distinct !{!11, !12, !"__clang_ocl_kern_imp_gemm: argument 0"}
!12 = distinct !{!12, !"__clang_ocl_kern_imp_gemm"}
!13 = !{!14}
!14 = distinct !{!14, !12, !"__clang_ocl_kern_imp_gemm: argument 1"}
!15 = !{!16}
!16 = distinct !{!16, !12, !"__clang_ocl_kern_imp_gemm: argument 2"}
!17 = !{!14, !16}
!18 = !{!11, !16}
!19 = !{}
!20 = !{!11, !14, !16}
!21 = !{!11, !14}

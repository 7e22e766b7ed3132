source_filename = "hash.cl"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @search(ptr addrspace(1) noundef writeonly align 8 captures(none) %0, ptr addrspace(1) noundef readonly align 1 captures(none) %1, ptr addrspace(1) noundef readonly align 8 captures(none) %2, ptr addrspace(4) noundef readnone align 4 captures(none) %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 !kernel_arg_addr_space !4 !kernel_arg_access_qual !5 !kernel_arg_type !6 !kernel_arg_base_type !6 !kernel_arg_type_qual !7 {
  %7 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %8 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %9 = getelementptr inbounds nuw i8, ptr addrspace(4) %8, i64 12
  %10 = load i16, ptr addrspace(4) %9, align 4, !range !8, !invariant.load !9, !noundef !9
  %11 = zext nneg i16 %10 to i32
  %12 = mul nsw i32 %7, %11
  %13 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %14 = add nsw i32 %12, %13
  %15 = sext i32 %14 to i64
  %16 = shl nsw i64 %15, 5
  %17 = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 %16
  %18 = load i8, ptr addrspace(1) %17, align 1, !amdgpu.noclobber !9
  %19 = icmp eq i8 %18, 0
  br i1 %19, label %20, label %29

20:                                               ; preds = %184, %179, %174, %169, %164, %159, %154, %149, %144, %139, %134, %129, %124, %119, %114, %109, %104, %99, %94, %89, %84, %79, %74, %69, %64, %59, %54, %49, %44, %39, %34, %29, %6
  %21 = phi <64 x i8> [ zeroinitializer, %6 ], [ %185, %184 ], [ %30, %29 ], [ %180, %179 ], [ %35, %34 ], [ %125, %124 ], [ %40, %39 ], [ %175, %174 ], [ %45, %44 ], [ %110, %109 ], [ %50, %49 ], [ %170, %169 ], [ %55, %54 ], [ %140, %139 ], [ %60, %59 ], [ %165, %164 ], [ %65, %64 ], [ %115, %114 ], [ %70, %69 ], [ %160, %159 ], [ %75, %74 ], [ %130, %129 ], [ %80, %79 ], [ %155, %154 ], [ %85, %84 ], [ %120, %119 ], [ %90, %89 ], [ %150, %149 ], [ %95, %94 ], [ %135, %134 ], [ %100, %99 ], [ %145, %144 ], [ %105, %104 ]
  %22 = phi i32 [ 0, %6 ], [ 32, %184 ], [ 1, %29 ], [ 31, %179 ], [ 2, %34 ], [ 20, %124 ], [ 3, %39 ], [ 30, %174 ], [ 4, %44 ], [ 17, %109 ], [ 5, %49 ], [ 29, %169 ], [ 6, %54 ], [ 23, %139 ], [ 7, %59 ], [ 28, %164 ], [ 8, %64 ], [ 18, %114 ], [ 9, %69 ], [ 27, %159 ], [ 10, %74 ], [ 21, %129 ], [ 11, %79 ], [ 26, %154 ], [ 12, %84 ], [ 19, %119 ], [ 13, %89 ], [ 25, %149 ], [ 14, %94 ], [ 22, %134 ], [ 15, %99 ], [ 24, %144 ], [ 16, %104 ]
  %23 = icmp eq i32 %5, 0
  br i1 %23, label %227, label %24

24:                                               ; preds = %20
  %25 = xor i32 %22, 3
  %26 = insertelement <64 x i8> %21, i8 -128, i32 %25
  %27 = bitcast <64 x i8> %26 to <16 x i32>
  %28 = shl nuw nsw i32 %22, 3
  br label %186

29:                                               ; preds = %6
  %30 = insertelement <64 x i8> <i8 0, i8 0, i8 0, i8 poison, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0>, i8 %18, i64 3
  %31 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 1
  %32 = load i8, ptr addrspace(1) %31, align 1, !amdgpu.noclobber !9
  %33 = icmp eq i8 %32, 0
  br i1 %33, label %20, label %34

34:                                               ; preds = %29
  %35 = insertelement <64 x i8> %30, i8 %32, i64 2
  %36 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 2
  %37 = load i8, ptr addrspace(1) %36, align 1, !amdgpu.noclobber !9
  %38 = icmp eq i8 %37, 0
  br i1 %38, label %20, label %39

39:                                               ; preds = %34
  %40 = insertelement <64 x i8> %35, i8 %37, i64 1
  %41 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 3
  %42 = load i8, ptr addrspace(1) %41, align 1, !amdgpu.noclobber !9
  %43 = icmp eq i8 %42, 0
  br i1 %43, label %20, label %44

44:                                               ; preds = %39
  %45 = insertelement <64 x i8> %40, i8 %42, i64 0
  %46 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 4
  %47 = load i8, ptr addrspace(1) %46, align 1, !amdgpu.noclobber !9
  %48 = icmp eq i8 %47, 0
  br i1 %48, label %20, label %49

49:                                               ; preds = %44
  %50 = insertelement <64 x i8> %45, i8 %47, i64 7
  %51 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 5
  %52 = load i8, ptr addrspace(1) %51, align 1, !amdgpu.noclobber !9
  %53 = icmp eq i8 %52, 0
  br i1 %53, label %20, label %54

54:                                               ; preds = %49
  %55 = insertelement <64 x i8> %50, i8 %52, i64 6
  %56 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 6
  %57 = load i8, ptr addrspace(1) %56, align 1, !amdgpu.noclobber !9
  %58 = icmp eq i8 %57, 0
  br i1 %58, label %20, label %59

59:                                               ; preds = %54
  %60 = insertelement <64 x i8> %55, i8 %57, i64 5
  %61 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 7
  %62 = load i8, ptr addrspace(1) %61, align 1, !amdgpu.noclobber !9
  %63 = icmp eq i8 %62, 0
  br i1 %63, label %20, label %64

64:                                               ; preds = %59
  %65 = insertelement <64 x i8> %60, i8 %62, i64 4
  %66 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 8
  %67 = load i8, ptr addrspace(1) %66, align 1, !amdgpu.noclobber !9
  %68 = icmp eq i8 %67, 0
  br i1 %68, label %20, label %69

69:                                               ; preds = %64
  %70 = insertelement <64 x i8> %65, i8 %67, i64 11
  %71 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 9
  %72 = load i8, ptr addrspace(1) %71, align 1, !amdgpu.noclobber !9
  %73 = icmp eq i8 %72, 0
  br i1 %73, label %20, label %74

74:                                               ; preds = %69
  %75 = insertelement <64 x i8> %70, i8 %72, i64 10
  %76 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 10
  %77 = load i8, ptr addrspace(1) %76, align 1, !amdgpu.noclobber !9
  %78 = icmp eq i8 %77, 0
  br i1 %78, label %20, label %79

79:                                               ; preds = %74
  %80 = insertelement <64 x i8> %75, i8 %77, i64 9
  %81 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 11
  %82 = load i8, ptr addrspace(1) %81, align 1, !amdgpu.noclobber !9
  %83 = icmp eq i8 %82, 0
  br i1 %83, label %20, label %84

84:                                               ; preds = %79
  %85 = insertelement <64 x i8> %80, i8 %82, i64 8
  %86 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 12
  %87 = load i8, ptr addrspace(1) %86, align 1, !amdgpu.noclobber !9
  %88 = icmp eq i8 %87, 0
  br i1 %88, label %20, label %89

89:                                               ; preds = %84
  %90 = insertelement <64 x i8> %85, i8 %87, i64 15
  %91 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 13
  %92 = load i8, ptr addrspace(1) %91, align 1, !amdgpu.noclobber !9
  %93 = icmp eq i8 %92, 0
  br i1 %93, label %20, label %94

94:                                               ; preds = %89
  %95 = insertelement <64 x i8> %90, i8 %92, i64 14
  %96 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 14
  %97 = load i8, ptr addrspace(1) %96, align 1, !amdgpu.noclobber !9
  %98 = icmp eq i8 %97, 0
  br i1 %98, label %20, label %99

99:                                               ; preds = %94
  %100 = insertelement <64 x i8> %95, i8 %97, i64 13
  %101 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 15
  %102 = load i8, ptr addrspace(1) %101, align 1, !amdgpu.noclobber !9
  %103 = icmp eq i8 %102, 0
  br i1 %103, label %20, label %104

104:                                              ; preds = %99
  %105 = insertelement <64 x i8> %100, i8 %102, i64 12
  %106 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 16
  %107 = load i8, ptr addrspace(1) %106, align 1, !amdgpu.noclobber !9
  %108 = icmp eq i8 %107, 0
  br i1 %108, label %20, label %109

109:                                              ; preds = %104
  %110 = insertelement <64 x i8> %105, i8 %107, i64 19
  %111 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 17
  %112 = load i8, ptr addrspace(1) %111, align 1, !amdgpu.noclobber !9
  %113 = icmp eq i8 %112, 0
  br i1 %113, label %20, label %114

114:                                              ; preds = %109
  %115 = insertelement <64 x i8> %110, i8 %112, i64 18
  %116 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 18
  %117 = load i8, ptr addrspace(1) %116, align 1, !amdgpu.noclobber !9
  %118 = icmp eq i8 %117, 0
  br i1 %118, label %20, label %119

119:                                              ; preds = %114
  %120 = insertelement <64 x i8> %115, i8 %117, i64 17
  %121 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 19
  %122 = load i8, ptr addrspace(1) %121, align 1, !amdgpu.noclobber !9
  %123 = icmp eq i8 %122, 0
  br i1 %123, label %20, label %124

124:                                              ; preds = %119
  %125 = insertelement <64 x i8> %120, i8 %122, i64 16
  %126 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 20
  %127 = load i8, ptr addrspace(1) %126, align 1, !amdgpu.noclobber !9
  %128 = icmp eq i8 %127, 0
  br i1 %128, label %20, label %129

129:                                              ; preds = %124
  %130 = insertelement <64 x i8> %125, i8 %127, i64 23
  %131 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 21
  %132 = load i8, ptr addrspace(1) %131, align 1, !amdgpu.noclobber !9
  %133 = icmp eq i8 %132, 0
  br i1 %133, label %20, label %134

134:                                              ; preds = %129
  %135 = insertelement <64 x i8> %130, i8 %132, i64 22
  %136 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 22
  %137 = load i8, ptr addrspace(1) %136, align 1, !amdgpu.noclobber !9
  %138 = icmp eq i8 %137, 0
  br i1 %138, label %20, label %139

139:                                              ; preds = %134
  %140 = insertelement <64 x i8> %135, i8 %137, i64 21
  %141 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 23
  %142 = load i8, ptr addrspace(1) %141, align 1, !amdgpu.noclobber !9
  %143 = icmp eq i8 %142, 0
  br i1 %143, label %20, label %144

144:                                              ; preds = %139
  %145 = insertelement <64 x i8> %140, i8 %142, i64 20
  %146 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 24
  %147 = load i8, ptr addrspace(1) %146, align 1, !amdgpu.noclobber !9
  %148 = icmp eq i8 %147, 0
  br i1 %148, label %20, label %149

149:                                              ; preds = %144
  %150 = insertelement <64 x i8> %145, i8 %147, i64 27
  %151 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 25
  %152 = load i8, ptr addrspace(1) %151, align 1, !amdgpu.noclobber !9
  %153 = icmp eq i8 %152, 0
  br i1 %153, label %20, label %154

154:                                              ; preds = %149
  %155 = insertelement <64 x i8> %150, i8 %152, i64 26
  %156 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 26
  %157 = load i8, ptr addrspace(1) %156, align 1, !amdgpu.noclobber !9
  %158 = icmp eq i8 %157, 0
  br i1 %158, label %20, label %159

159:                                              ; preds = %154
  %160 = insertelement <64 x i8> %155, i8 %157, i64 25
  %161 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 27
  %162 = load i8, ptr addrspace(1) %161, align 1, !amdgpu.noclobber !9
  %163 = icmp eq i8 %162, 0
  br i1 %163, label %20, label %164

164:                                              ; preds = %159
  %165 = insertelement <64 x i8> %160, i8 %162, i64 24
  %166 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 28
  %167 = load i8, ptr addrspace(1) %166, align 1, !amdgpu.noclobber !9
  %168 = icmp eq i8 %167, 0
  br i1 %168, label %20, label %169

169:                                              ; preds = %164
  %170 = insertelement <64 x i8> %165, i8 %167, i64 31
  %171 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 29
  %172 = load i8, ptr addrspace(1) %171, align 1, !amdgpu.noclobber !9
  %173 = icmp eq i8 %172, 0
  br i1 %173, label %20, label %174

174:                                              ; preds = %169
  %175 = insertelement <64 x i8> %170, i8 %172, i64 30
  %176 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 30
  %177 = load i8, ptr addrspace(1) %176, align 1, !amdgpu.noclobber !9
  %178 = icmp eq i8 %177, 0
  br i1 %178, label %20, label %179

179:                                              ; preds = %174
  %180 = insertelement <64 x i8> %175, i8 %177, i64 29
  %181 = getelementptr inbounds nuw i8, ptr addrspace(1) %17, i64 31
  %182 = load i8, ptr addrspace(1) %181, align 1, !amdgpu.noclobber !9
  %183 = icmp eq i8 %182, 0
  br i1 %183, label %20, label %184

184:                                              ; preds = %179
  %185 = insertelement <64 x i8> %180, i8 %182, i64 28
  br label %20

186:                                              ; preds = %224, %24
  %187 = phi <8 x i32> [ <i32 -1640531527, i32 1013904242, i32 -626627285, i32 2027808484, i32 387276957, i32 -1253254570, i32 1401181199, i32 -239350328>, %24 ], [ %192, %224 ]
  %188 = phi i32 [ 0, %24 ], [ %225, %224 ]
  %189 = insertelement <16 x i32> poison, i32 %188, i64 0
  %190 = insertelement <16 x i32> %189, i32 %28, i64 1
  %191 = shufflevector <16 x i32> %27, <16 x i32> %190, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 16, i32 17>
  %192 = tail call fastcc <8 x i32> @compress(<8 x i32> noundef %187, <16 x i32> noundef %191, ptr addrspace(4) noundef align 4 %3) #4
  %193 = extractelement <8 x i32> %192, i64 0
  %194 = zext i32 %193 to i64
  %195 = shl nuw i64 %194, 32
  %196 = extractelement <8 x i32> %192, i64 1
  %197 = zext i32 %196 to i64
  %198 = or disjoint i64 %195, %197
  %199 = add i32 %188, 3
  %200 = zext i32 %199 to i64
  br label %201

201:                                              ; preds = %221, %186
  %202 = phi i32 [ 0, %186 ], [ %222, %221 ]
  %203 = phi i32 [ %4, %186 ], [ %223, %221 ]
  %204 = icmp ult i32 %202, %203
  br i1 %204, label %205, label %224

205:                                              ; preds = %201
  %206 = add i32 %203, %202
  %207 = lshr i32 %206, 1
  %208 = zext nneg i32 %207 to i64
  %209 = getelementptr inbounds nuw i64, ptr addrspace(1) %2, i64 %208
  %210 = load i64, ptr addrspace(1) %209, align 8
  %211 = icmp eq i64 %210, %198
  br i1 %211, label %212, label %216

212:                                              ; preds = %205
  %213 = udiv i64 %198, %200
  %214 = add i64 %213, %15
  %215 = getelementptr inbounds nuw i64, ptr addrspace(1) %0, i64 %208
  store i64 %214, ptr addrspace(1) %215, align 8
  br label %221

216:                                              ; preds = %205
  %217 = icmp ult i64 %210, %198
  %218 = add nuw i32 %207, 1
  %219 = select i1 %217, i32 %218, i32 %202
  %220 = select i1 %217, i32 %203, i32 %207
  br label %221

221:                                              ; preds = %216, %212
  %222 = phi i32 [ %202, %212 ], [ %219, %216 ]
  %223 = phi i32 [ %203, %212 ], [ %220, %216 ]
  br i1 %211, label %224, label %201

224:                                              ; preds = %221, %201
  %225 = add nuw i32 %188, 1
  %226 = icmp eq i32 %225, %5
  br i1 %226, label %227, label %186

227:                                              ; preds = %224, %20
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: nofree noinline norecurse nosync nounwind memory(none)
define internal fastcc <8 x i32> @compress(<8 x i32> noundef %0, <16 x i32> noundef %1, ptr addrspace(4) noundef readonly captures(none) %2) unnamed_addr #2 {
  br label %4

4:                                                ; preds = %4, %3
  %5 = phi <16 x i32> [ %1, %3 ], [ %751, %4 ]
  %6 = phi <8 x i32> [ %0, %3 ], [ %737, %4 ]
  %7 = phi i32 [ 0, %3 ], [ %752, %4 ]
  %8 = extractelement <16 x i32> %5, i64 1
  %9 = extractelement <16 x i32> %5, i64 14
  %10 = extractelement <8 x i32> %6, i64 7
  %11 = extractelement <8 x i32> %6, i64 4
  %12 = tail call i32 @llvm.fshl.i32(i32 %11, i32 %11, i32 26)
  %13 = tail call i32 @llvm.fshl.i32(i32 %11, i32 %11, i32 21)
  %14 = xor i32 %12, %13
  %15 = tail call i32 @llvm.fshl.i32(i32 %11, i32 %11, i32 7)
  %16 = xor i32 %14, %15
  %17 = extractelement <8 x i32> %6, i64 6
  %18 = extractelement <8 x i32> %6, i64 5
  %19 = xor i32 %18, %17
  %20 = and i32 %19, %11
  %21 = xor i32 %20, %17
  %22 = zext nneg i32 %7 to i64
  %23 = getelementptr inbounds nuw i32, ptr addrspace(4) %2, i64 %22
  %24 = load i32, ptr addrspace(4) %23, align 4
  %25 = extractelement <16 x i32> %5, i64 0
  %26 = add i32 %25, %10
  %27 = add i32 %26, %16
  %28 = add i32 %27, %21
  %29 = add i32 %28, %24
  %30 = extractelement <8 x i32> %6, i64 0
  %31 = tail call i32 @llvm.fshl.i32(i32 %30, i32 %30, i32 30)
  %32 = tail call i32 @llvm.fshl.i32(i32 %30, i32 %30, i32 19)
  %33 = xor i32 %31, %32
  %34 = tail call i32 @llvm.fshl.i32(i32 %30, i32 %30, i32 10)
  %35 = xor i32 %33, %34
  %36 = extractelement <8 x i32> %6, i64 1
  %37 = and i32 %30, %36
  %38 = extractelement <8 x i32> %6, i64 2
  %39 = or i32 %30, %36
  %40 = and i32 %39, %38
  %41 = or i32 %40, %37
  %42 = add i32 %35, %41
  %43 = add i32 %42, %29
  %44 = extractelement <8 x i32> %6, i64 3
  %45 = add i32 %29, %44
  %46 = tail call i32 @llvm.fshl.i32(i32 %8, i32 %8, i32 25)
  %47 = tail call i32 @llvm.fshl.i32(i32 %8, i32 %8, i32 14)
  %48 = xor i32 %46, %47
  %49 = lshr i32 %8, 3
  %50 = xor i32 %48, %49
  %51 = extractelement <16 x i32> %5, i64 9
  %52 = tail call i32 @llvm.fshl.i32(i32 %9, i32 %9, i32 15)
  %53 = tail call i32 @llvm.fshl.i32(i32 %9, i32 %9, i32 13)
  %54 = xor i32 %52, %53
  %55 = lshr i32 %9, 10
  %56 = xor i32 %54, %55
  %57 = add i32 %25, %51
  %58 = add i32 %57, %50
  %59 = add i32 %58, %56
  %60 = insertelement <16 x i32> %5, i32 %59, i64 0
  %61 = extractelement <16 x i32> %5, i64 2
  %62 = extractelement <16 x i32> %5, i64 15
  %63 = extractelement <8 x i32> %6, i64 6
  %64 = tail call i32 @llvm.fshl.i32(i32 %45, i32 %45, i32 26)
  %65 = tail call i32 @llvm.fshl.i32(i32 %45, i32 %45, i32 21)
  %66 = xor i32 %64, %65
  %67 = tail call i32 @llvm.fshl.i32(i32 %45, i32 %45, i32 7)
  %68 = xor i32 %66, %67
  %69 = extractelement <8 x i32> %6, i64 5
  %70 = extractelement <8 x i32> %6, i64 4
  %71 = xor i32 %70, %69
  %72 = and i32 %71, %45
  %73 = xor i32 %72, %69
  %74 = zext nneg i32 %7 to i64
  %75 = getelementptr inbounds nuw i32, ptr addrspace(4) %2, i64 %74
  %76 = getelementptr inbounds nuw i8, ptr addrspace(4) %75, i64 4
  %77 = load i32, ptr addrspace(4) %76, align 4
  %78 = extractelement <16 x i32> %5, i64 1
  %79 = add i32 %78, %63
  %80 = add i32 %79, %68
  %81 = add i32 %80, %73
  %82 = add i32 %81, %77
  %83 = tail call i32 @llvm.fshl.i32(i32 %43, i32 %43, i32 30)
  %84 = tail call i32 @llvm.fshl.i32(i32 %43, i32 %43, i32 19)
  %85 = xor i32 %83, %84
  %86 = tail call i32 @llvm.fshl.i32(i32 %43, i32 %43, i32 10)
  %87 = xor i32 %85, %86
  %88 = extractelement <8 x i32> %6, i64 0
  %89 = and i32 %43, %88
  %90 = extractelement <8 x i32> %6, i64 1
  %91 = or i32 %43, %88
  %92 = and i32 %91, %90
  %93 = or i32 %92, %89
  %94 = add i32 %87, %93
  %95 = add i32 %94, %82
  %96 = extractelement <8 x i32> %6, i64 2
  %97 = add i32 %82, %96
  %98 = tail call i32 @llvm.fshl.i32(i32 %61, i32 %61, i32 25)
  %99 = tail call i32 @llvm.fshl.i32(i32 %61, i32 %61, i32 14)
  %100 = xor i32 %98, %99
  %101 = lshr i32 %61, 3
  %102 = xor i32 %100, %101
  %103 = extractelement <16 x i32> %5, i64 10
  %104 = tail call i32 @llvm.fshl.i32(i32 %62, i32 %62, i32 15)
  %105 = tail call i32 @llvm.fshl.i32(i32 %62, i32 %62, i32 13)
  %106 = xor i32 %104, %105
  %107 = lshr i32 %62, 10
  %108 = xor i32 %106, %107
  %109 = add i32 %78, %103
  %110 = add i32 %109, %102
  %111 = add i32 %110, %108
  %112 = insertelement <16 x i32> %60, i32 %111, i64 1
  %113 = extractelement <16 x i32> %5, i64 3
  %114 = extractelement <8 x i32> %6, i64 5
  %115 = tail call i32 @llvm.fshl.i32(i32 %97, i32 %97, i32 26)
  %116 = tail call i32 @llvm.fshl.i32(i32 %97, i32 %97, i32 21)
  %117 = xor i32 %115, %116
  %118 = tail call i32 @llvm.fshl.i32(i32 %97, i32 %97, i32 7)
  %119 = xor i32 %117, %118
  %120 = extractelement <8 x i32> %6, i64 4
  %121 = xor i32 %45, %120
  %122 = and i32 %121, %97
  %123 = xor i32 %122, %120
  %124 = zext nneg i32 %7 to i64
  %125 = getelementptr inbounds nuw i32, ptr addrspace(4) %2, i64 %124
  %126 = getelementptr inbounds nuw i8, ptr addrspace(4) %125, i64 8
  %127 = load i32, ptr addrspace(4) %126, align 4
  %128 = extractelement <16 x i32> %5, i64 2
  %129 = add i32 %128, %114
  %130 = add i32 %129, %119
  %131 = add i32 %130, %123
  %132 = add i32 %131, %127
  %133 = tail call i32 @llvm.fshl.i32(i32 %95, i32 %95, i32 30)
  %134 = tail call i32 @llvm.fshl.i32(i32 %95, i32 %95, i32 19)
  %135 = xor i32 %133, %134
  %136 = tail call i32 @llvm.fshl.i32(i32 %95, i32 %95, i32 10)
  %137 = xor i32 %135, %136
  %138 = and i32 %95, %43
  %139 = extractelement <8 x i32> %6, i64 0
  %140 = or i32 %95, %43
  %141 = and i32 %140, %139
  %142 = or i32 %141, %138
  %143 = add i32 %137, %142
  %144 = add i32 %143, %132
  %145 = extractelement <8 x i32> %6, i64 1
  %146 = add i32 %132, %145
  %147 = tail call i32 @llvm.fshl.i32(i32 %113, i32 %113, i32 25)
  %148 = tail call i32 @llvm.fshl.i32(i32 %113, i32 %113, i32 14)
  %149 = xor i32 %147, %148
  %150 = lshr i32 %113, 3
  %151 = xor i32 %149, %150
  %152 = extractelement <16 x i32> %5, i64 11
  %153 = tail call i32 @llvm.fshl.i32(i32 %59, i32 %59, i32 15)
  %154 = tail call i32 @llvm.fshl.i32(i32 %59, i32 %59, i32 13)
  %155 = xor i32 %153, %154
  %156 = lshr i32 %59, 10
  %157 = xor i32 %155, %156
  %158 = add i32 %128, %152
  %159 = add i32 %158, %151
  %160 = add i32 %159, %157
  %161 = insertelement <16 x i32> %112, i32 %160, i64 2
  %162 = extractelement <16 x i32> %5, i64 4
  %163 = extractelement <8 x i32> %6, i64 4
  %164 = tail call i32 @llvm.fshl.i32(i32 %146, i32 %146, i32 26)
  %165 = tail call i32 @llvm.fshl.i32(i32 %146, i32 %146, i32 21)
  %166 = xor i32 %164, %165
  %167 = tail call i32 @llvm.fshl.i32(i32 %146, i32 %146, i32 7)
  %168 = xor i32 %166, %167
  %169 = xor i32 %97, %45
  %170 = and i32 %169, %146
  %171 = xor i32 %170, %45
  %172 = zext nneg i32 %7 to i64
  %173 = getelementptr inbounds nuw i32, ptr addrspace(4) %2, i64 %172
  %174 = getelementptr inbounds nuw i8, ptr addrspace(4) %173, i64 12
  %175 = load i32, ptr addrspace(4) %174, align 4
  %176 = extractelement <16 x i32> %5, i64 3
  %177 = add i32 %176, %163
  %178 = add i32 %177, %168
  %179 = add i32 %178, %171
  %180 = add i32 %179, %175
  %181 = tail call i32 @llvm.fshl.i32(i32 %144, i32 %144, i32 30)
  %182 = tail call i32 @llvm.fshl.i32(i32 %144, i32 %144, i32 19)
  %183 = xor i32 %181, %182
  %184 = tail call i32 @llvm.fshl.i32(i32 %144, i32 %144, i32 10)
  %185 = xor i32 %183, %184
  %186 = and i32 %144, %95
  %187 = or i32 %144, %95
  %188 = and i32 %187, %43
  %189 = or i32 %188, %186
  %190 = add i32 %185, %189
  %191 = add i32 %190, %180
  %192 = extractelement <8 x i32> %6, i64 0
  %193 = add i32 %180, %192
  %194 = tail call i32 @llvm.fshl.i32(i32 %162, i32 %162, i32 25)
  %195 = tail call i32 @llvm.fshl.i32(i32 %162, i32 %162, i32 14)
  %196 = xor i32 %194, %195
  %197 = lshr i32 %162, 3
  %198 = xor i32 %196, %197
  %199 = extractelement <16 x i32> %5, i64 12
  %200 = tail call i32 @llvm.fshl.i32(i32 %111, i32 %111, i32 15)
  %201 = tail call i32 @llvm.fshl.i32(i32 %111, i32 %111, i32 13)
  %202 = xor i32 %200, %201
  %203 = lshr i32 %111, 10
  %204 = xor i32 %202, %203
  %205 = add i32 %176, %199
  %206 = add i32 %205, %198
  %207 = add i32 %206, %204
  %208 = insertelement <16 x i32> %161, i32 %207, i64 3
  %209 = extractelement <16 x i32> %5, i64 5
  %210 = tail call i32 @llvm.fshl.i32(i32 %193, i32 %193, i32 26)
  %211 = tail call i32 @llvm.fshl.i32(i32 %193, i32 %193, i32 21)
  %212 = xor i32 %210, %211
  %213 = tail call i32 @llvm.fshl.i32(i32 %193, i32 %193, i32 7)
  %214 = xor i32 %212, %213
  %215 = xor i32 %146, %97
  %216 = and i32 %215, %193
  %217 = xor i32 %216, %97
  %218 = zext nneg i32 %7 to i64
  %219 = getelementptr inbounds nuw i32, ptr addrspace(4) %2, i64 %218
  %220 = getelementptr inbounds nuw i8, ptr addrspace(4) %219, i64 16
  %221 = load i32, ptr addrspace(4) %220, align 4
  %222 = extractelement <16 x i32> %5, i64 4
  %223 = add i32 %222, %45
  %224 = add i32 %223, %214
  %225 = add i32 %224, %217
  %226 = add i32 %225, %221
  %227 = tail call i32 @llvm.fshl.i32(i32 %191, i32 %191, i32 30)
  %228 = tail call i32 @llvm.fshl.i32(i32 %191, i32 %191, i32 19)
  %229 = xor i32 %227, %228
  %230 = tail call i32 @llvm.fshl.i32(i32 %191, i32 %191, i32 10)
  %231 = xor i32 %229, %230
  %232 = and i32 %191, %144
  %233 = or i32 %191, %144
  %234 = and i32 %233, %95
  %235 = or i32 %234, %232
  %236 = add i32 %231, %235
  %237 = add i32 %236, %226
  %238 = add i32 %226, %43
  %239 = tail call i32 @llvm.fshl.i32(i32 %209, i32 %209, i32 25)
  %240 = tail call i32 @llvm.fshl.i32(i32 %209, i32 %209, i32 14)
  %241 = xor i32 %239, %240
  %242 = lshr i32 %209, 3
  %243 = xor i32 %241, %242
  %244 = extractelement <16 x i32> %5, i64 13
  %245 = tail call i32 @llvm.fshl.i32(i32 %160, i32 %160, i32 15)
  %246 = tail call i32 @llvm.fshl.i32(i32 %160, i32 %160, i32 13)
  %247 = xor i32 %245, %246
  %248 = lshr i32 %160, 10
  %249 = xor i32 %247, %248
  %250 = add i32 %222, %244
  %251 = add i32 %250, %243
  %252 = add i32 %251, %249
  %253 = insertelement <16 x i32> %208, i32 %252, i64 4
  %254 = extractelement <16 x i32> %5, i64 6
  %255 = tail call i32 @llvm.fshl.i32(i32 %238, i32 %238, i32 26)
  %256 = tail call i32 @llvm.fshl.i32(i32 %238, i32 %238, i32 21)
  %257 = xor i32 %255, %256
  %258 = tail call i32 @llvm.fshl.i32(i32 %238, i32 %238, i32 7)
  %259 = xor i32 %257, %258
  %260 = xor i32 %193, %146
  %261 = and i32 %260, %238
  %262 = xor i32 %261, %146
  %263 = zext nneg i32 %7 to i64
  %264 = getelementptr inbounds nuw i32, ptr addrspace(4) %2, i64 %263
  %265 = getelementptr inbounds nuw i8, ptr addrspace(4) %264, i64 20
  %266 = load i32, ptr addrspace(4) %265, align 4
  %267 = extractelement <16 x i32> %5, i64 5
  %268 = add i32 %267, %97
  %269 = add i32 %268, %259
  %270 = add i32 %269, %262
  %271 = add i32 %270, %266
  %272 = tail call i32 @llvm.fshl.i32(i32 %237, i32 %237, i32 30)
  %273 = tail call i32 @llvm.fshl.i32(i32 %237, i32 %237, i32 19)
  %274 = xor i32 %272, %273
  %275 = tail call i32 @llvm.fshl.i32(i32 %237, i32 %237, i32 10)
  %276 = xor i32 %274, %275
  %277 = and i32 %237, %191
  %278 = or i32 %237, %191
  %279 = and i32 %278, %144
  %280 = or i32 %279, %277
  %281 = add i32 %276, %280
  %282 = add i32 %281, %271
  %283 = add i32 %271, %95
  %284 = tail call i32 @llvm.fshl.i32(i32 %254, i32 %254, i32 25)
  %285 = tail call i32 @llvm.fshl.i32(i32 %254, i32 %254, i32 14)
  %286 = xor i32 %284, %285
  %287 = lshr i32 %254, 3
  %288 = xor i32 %286, %287
  %289 = extractelement <16 x i32> %5, i64 14
  %290 = tail call i32 @llvm.fshl.i32(i32 %207, i32 %207, i32 15)
  %291 = tail call i32 @llvm.fshl.i32(i32 %207, i32 %207, i32 13)
  %292 = xor i32 %290, %291
  %293 = lshr i32 %207, 10
  %294 = xor i32 %292, %293
  %295 = add i32 %267, %289
  %296 = add i32 %295, %288
  %297 = add i32 %296, %294
  %298 = insertelement <16 x i32> %253, i32 %297, i64 5
  %299 = extractelement <16 x i32> %5, i64 7
  %300 = tail call i32 @llvm.fshl.i32(i32 %283, i32 %283, i32 26)
  %301 = tail call i32 @llvm.fshl.i32(i32 %283, i32 %283, i32 21)
  %302 = xor i32 %300, %301
  %303 = tail call i32 @llvm.fshl.i32(i32 %283, i32 %283, i32 7)
  %304 = xor i32 %302, %303
  %305 = xor i32 %238, %193
  %306 = and i32 %305, %283
  %307 = xor i32 %306, %193
  %308 = zext nneg i32 %7 to i64
  %309 = getelementptr inbounds nuw i32, ptr addrspace(4) %2, i64 %308
  %310 = getelementptr inbounds nuw i8, ptr addrspace(4) %309, i64 24
  %311 = load i32, ptr addrspace(4) %310, align 4
  %312 = extractelement <16 x i32> %5, i64 6
  %313 = add i32 %312, %146
  %314 = add i32 %313, %304
  %315 = add i32 %314, %307
  %316 = add i32 %315, %311
  %317 = tail call i32 @llvm.fshl.i32(i32 %282, i32 %282, i32 30)
  %318 = tail call i32 @llvm.fshl.i32(i32 %282, i32 %282, i32 19)
  %319 = xor i32 %317, %318
  %320 = tail call i32 @llvm.fshl.i32(i32 %282, i32 %282, i32 10)
  %321 = xor i32 %319, %320
  %322 = and i32 %282, %237
  %323 = or i32 %282, %237
  %324 = and i32 %323, %191
  %325 = or i32 %324, %322
  %326 = add i32 %321, %325
  %327 = add i32 %326, %316
  %328 = add i32 %316, %144
  %329 = tail call i32 @llvm.fshl.i32(i32 %299, i32 %299, i32 25)
  %330 = tail call i32 @llvm.fshl.i32(i32 %299, i32 %299, i32 14)
  %331 = xor i32 %329, %330
  %332 = lshr i32 %299, 3
  %333 = xor i32 %331, %332
  %334 = extractelement <16 x i32> %5, i64 15
  %335 = tail call i32 @llvm.fshl.i32(i32 %252, i32 %252, i32 15)
  %336 = tail call i32 @llvm.fshl.i32(i32 %252, i32 %252, i32 13)
  %337 = xor i32 %335, %336
  %338 = lshr i32 %252, 10
  %339 = xor i32 %337, %338
  %340 = add i32 %312, %334
  %341 = add i32 %340, %333
  %342 = add i32 %341, %339
  %343 = insertelement <16 x i32> %298, i32 %342, i64 6
  %344 = extractelement <16 x i32> %5, i64 8
  %345 = tail call i32 @llvm.fshl.i32(i32 %328, i32 %328, i32 26)
  %346 = tail call i32 @llvm.fshl.i32(i32 %328, i32 %328, i32 21)
  %347 = xor i32 %345, %346
  %348 = tail call i32 @llvm.fshl.i32(i32 %328, i32 %328, i32 7)
  %349 = xor i32 %347, %348
  %350 = xor i32 %283, %238
  %351 = and i32 %350, %328
  %352 = xor i32 %351, %238
  %353 = zext nneg i32 %7 to i64
  %354 = getelementptr inbounds nuw i32, ptr addrspace(4) %2, i64 %353
  %355 = getelementptr inbounds nuw i8, ptr addrspace(4) %354, i64 28
  %356 = load i32, ptr addrspace(4) %355, align 4
  %357 = extractelement <16 x i32> %5, i64 7
  %358 = add i32 %357, %193
  %359 = add i32 %358, %349
  %360 = add i32 %359, %352
  %361 = add i32 %360, %356
  %362 = tail call i32 @llvm.fshl.i32(i32 %327, i32 %327, i32 30)
  %363 = tail call i32 @llvm.fshl.i32(i32 %327, i32 %327, i32 19)
  %364 = xor i32 %362, %363
  %365 = tail call i32 @llvm.fshl.i32(i32 %327, i32 %327, i32 10)
  %366 = xor i32 %364, %365
  %367 = and i32 %327, %282
  %368 = or i32 %327, %282
  %369 = and i32 %368, %237
  %370 = or i32 %369, %367
  %371 = add i32 %366, %370
  %372 = add i32 %371, %361
  %373 = add i32 %361, %191
  %374 = tail call i32 @llvm.fshl.i32(i32 %344, i32 %344, i32 25)
  %375 = tail call i32 @llvm.fshl.i32(i32 %344, i32 %344, i32 14)
  %376 = xor i32 %374, %375
  %377 = lshr i32 %344, 3
  %378 = xor i32 %376, %377
  %379 = tail call i32 @llvm.fshl.i32(i32 %297, i32 %297, i32 15)
  %380 = tail call i32 @llvm.fshl.i32(i32 %297, i32 %297, i32 13)
  %381 = xor i32 %379, %380
  %382 = lshr i32 %297, 10
  %383 = xor i32 %381, %382
  %384 = add i32 %357, %59
  %385 = add i32 %384, %378
  %386 = add i32 %385, %383
  %387 = insertelement <16 x i32> %343, i32 %386, i64 7
  %388 = extractelement <16 x i32> %5, i64 9
  %389 = tail call i32 @llvm.fshl.i32(i32 %373, i32 %373, i32 26)
  %390 = tail call i32 @llvm.fshl.i32(i32 %373, i32 %373, i32 21)
  %391 = xor i32 %389, %390
  %392 = tail call i32 @llvm.fshl.i32(i32 %373, i32 %373, i32 7)
  %393 = xor i32 %391, %392
  %394 = xor i32 %328, %283
  %395 = and i32 %394, %373
  %396 = xor i32 %395, %283
  %397 = zext nneg i32 %7 to i64
  %398 = getelementptr inbounds nuw i32, ptr addrspace(4) %2, i64 %397
  %399 = getelementptr inbounds nuw i8, ptr addrspace(4) %398, i64 32
  %400 = load i32, ptr addrspace(4) %399, align 4
  %401 = extractelement <16 x i32> %5, i64 8
  %402 = add i32 %401, %238
  %403 = add i32 %402, %393
  %404 = add i32 %403, %396
  %405 = add i32 %404, %400
  %406 = tail call i32 @llvm.fshl.i32(i32 %372, i32 %372, i32 30)
  %407 = tail call i32 @llvm.fshl.i32(i32 %372, i32 %372, i32 19)
  %408 = xor i32 %406, %407
  %409 = tail call i32 @llvm.fshl.i32(i32 %372, i32 %372, i32 10)
  %410 = xor i32 %408, %409
  %411 = and i32 %372, %327
  %412 = or i32 %372, %327
  %413 = and i32 %412, %282
  %414 = or i32 %413, %411
  %415 = add i32 %410, %414
  %416 = add i32 %415, %405
  %417 = add i32 %405, %237
  %418 = tail call i32 @llvm.fshl.i32(i32 %388, i32 %388, i32 25)
  %419 = tail call i32 @llvm.fshl.i32(i32 %388, i32 %388, i32 14)
  %420 = xor i32 %418, %419
  %421 = lshr i32 %388, 3
  %422 = xor i32 %420, %421
  %423 = tail call i32 @llvm.fshl.i32(i32 %342, i32 %342, i32 15)
  %424 = tail call i32 @llvm.fshl.i32(i32 %342, i32 %342, i32 13)
  %425 = xor i32 %423, %424
  %426 = lshr i32 %342, 10
  %427 = xor i32 %425, %426
  %428 = add i32 %401, %111
  %429 = add i32 %428, %422
  %430 = add i32 %429, %427
  %431 = insertelement <16 x i32> %387, i32 %430, i64 8
  %432 = extractelement <16 x i32> %5, i64 10
  %433 = tail call i32 @llvm.fshl.i32(i32 %417, i32 %417, i32 26)
  %434 = tail call i32 @llvm.fshl.i32(i32 %417, i32 %417, i32 21)
  %435 = xor i32 %433, %434
  %436 = tail call i32 @llvm.fshl.i32(i32 %417, i32 %417, i32 7)
  %437 = xor i32 %435, %436
  %438 = xor i32 %373, %328
  %439 = and i32 %438, %417
  %440 = xor i32 %439, %328
  %441 = zext nneg i32 %7 to i64
  %442 = getelementptr inbounds nuw i32, ptr addrspace(4) %2, i64 %441
  %443 = getelementptr inbounds nuw i8, ptr addrspace(4) %442, i64 36
  %444 = load i32, ptr addrspace(4) %443, align 4
  %445 = extractelement <16 x i32> %5, i64 9
  %446 = add i32 %445, %283
  %447 = add i32 %446, %437
  %448 = add i32 %447, %440
  %449 = add i32 %448, %444
  %450 = tail call i32 @llvm.fshl.i32(i32 %416, i32 %416, i32 30)
  %451 = tail call i32 @llvm.fshl.i32(i32 %416, i32 %416, i32 19)
  %452 = xor i32 %450, %451
  %453 = tail call i32 @llvm.fshl.i32(i32 %416, i32 %416, i32 10)
  %454 = xor i32 %452, %453
  %455 = and i32 %416, %372
  %456 = or i32 %416, %372
  %457 = and i32 %456, %327
  %458 = or i32 %457, %455
  %459 = add i32 %454, %458
  %460 = add i32 %459, %449
  %461 = add i32 %449, %282
  %462 = tail call i32 @llvm.fshl.i32(i32 %432, i32 %432, i32 25)
  %463 = tail call i32 @llvm.fshl.i32(i32 %432, i32 %432, i32 14)
  %464 = xor i32 %462, %463
  %465 = lshr i32 %432, 3
  %466 = xor i32 %464, %465
  %467 = tail call i32 @llvm.fshl.i32(i32 %386, i32 %386, i32 15)
  %468 = tail call i32 @llvm.fshl.i32(i32 %386, i32 %386, i32 13)
  %469 = xor i32 %467, %468
  %470 = lshr i32 %386, 10
  %471 = xor i32 %469, %470
  %472 = add i32 %445, %160
  %473 = add i32 %472, %466
  %474 = add i32 %473, %471
  %475 = insertelement <16 x i32> %431, i32 %474, i64 9
  %476 = extractelement <16 x i32> %5, i64 11
  %477 = tail call i32 @llvm.fshl.i32(i32 %461, i32 %461, i32 26)
  %478 = tail call i32 @llvm.fshl.i32(i32 %461, i32 %461, i32 21)
  %479 = xor i32 %477, %478
  %480 = tail call i32 @llvm.fshl.i32(i32 %461, i32 %461, i32 7)
  %481 = xor i32 %479, %480
  %482 = xor i32 %417, %373
  %483 = and i32 %482, %461
  %484 = xor i32 %483, %373
  %485 = zext nneg i32 %7 to i64
  %486 = getelementptr inbounds nuw i32, ptr addrspace(4) %2, i64 %485
  %487 = getelementptr inbounds nuw i8, ptr addrspace(4) %486, i64 40
  %488 = load i32, ptr addrspace(4) %487, align 4
  %489 = extractelement <16 x i32> %5, i64 10
  %490 = add i32 %489, %328
  %491 = add i32 %490, %481
  %492 = add i32 %491, %484
  %493 = add i32 %492, %488
  %494 = tail call i32 @llvm.fshl.i32(i32 %460, i32 %460, i32 30)
  %495 = tail call i32 @llvm.fshl.i32(i32 %460, i32 %460, i32 19)
  %496 = xor i32 %494, %495
  %497 = tail call i32 @llvm.fshl.i32(i32 %460, i32 %460, i32 10)
  %498 = xor i32 %496, %497
  %499 = and i32 %460, %416
  %500 = or i32 %460, %416
  %501 = and i32 %500, %372
  %502 = or i32 %501, %499
  %503 = add i32 %498, %502
  %504 = add i32 %503, %493
  %505 = add i32 %493, %327
  %506 = tail call i32 @llvm.fshl.i32(i32 %476, i32 %476, i32 25)
  %507 = tail call i32 @llvm.fshl.i32(i32 %476, i32 %476, i32 14)
  %508 = xor i32 %506, %507
  %509 = lshr i32 %476, 3
  %510 = xor i32 %508, %509
  %511 = tail call i32 @llvm.fshl.i32(i32 %430, i32 %430, i32 15)
  %512 = tail call i32 @llvm.fshl.i32(i32 %430, i32 %430, i32 13)
  %513 = xor i32 %511, %512
  %514 = lshr i32 %430, 10
  %515 = xor i32 %513, %514
  %516 = add i32 %489, %207
  %517 = add i32 %516, %510
  %518 = add i32 %517, %515
  %519 = insertelement <16 x i32> %475, i32 %518, i64 10
  %520 = extractelement <16 x i32> %5, i64 12
  %521 = tail call i32 @llvm.fshl.i32(i32 %505, i32 %505, i32 26)
  %522 = tail call i32 @llvm.fshl.i32(i32 %505, i32 %505, i32 21)
  %523 = xor i32 %521, %522
  %524 = tail call i32 @llvm.fshl.i32(i32 %505, i32 %505, i32 7)
  %525 = xor i32 %523, %524
  %526 = xor i32 %461, %417
  %527 = and i32 %526, %505
  %528 = xor i32 %527, %417
  %529 = zext nneg i32 %7 to i64
  %530 = getelementptr inbounds nuw i32, ptr addrspace(4) %2, i64 %529
  %531 = getelementptr inbounds nuw i8, ptr addrspace(4) %530, i64 44
  %532 = load i32, ptr addrspace(4) %531, align 4
  %533 = extractelement <16 x i32> %5, i64 11
  %534 = add i32 %533, %373
  %535 = add i32 %534, %525
  %536 = add i32 %535, %528
  %537 = add i32 %536, %532
  %538 = tail call i32 @llvm.fshl.i32(i32 %504, i32 %504, i32 30)
  %539 = tail call i32 @llvm.fshl.i32(i32 %504, i32 %504, i32 19)
  %540 = xor i32 %538, %539
  %541 = tail call i32 @llvm.fshl.i32(i32 %504, i32 %504, i32 10)
  %542 = xor i32 %540, %541
  %543 = and i32 %504, %460
  %544 = or i32 %504, %460
  %545 = and i32 %544, %416
  %546 = or i32 %545, %543
  %547 = add i32 %542, %546
  %548 = add i32 %547, %537
  %549 = add i32 %537, %372
  %550 = tail call i32 @llvm.fshl.i32(i32 %520, i32 %520, i32 25)
  %551 = tail call i32 @llvm.fshl.i32(i32 %520, i32 %520, i32 14)
  %552 = xor i32 %550, %551
  %553 = lshr i32 %520, 3
  %554 = xor i32 %552, %553
  %555 = tail call i32 @llvm.fshl.i32(i32 %474, i32 %474, i32 15)
  %556 = tail call i32 @llvm.fshl.i32(i32 %474, i32 %474, i32 13)
  %557 = xor i32 %555, %556
  %558 = lshr i32 %474, 10
  %559 = xor i32 %557, %558
  %560 = add i32 %533, %252
  %561 = add i32 %560, %554
  %562 = add i32 %561, %559
  %563 = insertelement <16 x i32> %519, i32 %562, i64 11
  %564 = extractelement <16 x i32> %5, i64 13
  %565 = tail call i32 @llvm.fshl.i32(i32 %549, i32 %549, i32 26)
  %566 = tail call i32 @llvm.fshl.i32(i32 %549, i32 %549, i32 21)
  %567 = xor i32 %565, %566
  %568 = tail call i32 @llvm.fshl.i32(i32 %549, i32 %549, i32 7)
  %569 = xor i32 %567, %568
  %570 = xor i32 %505, %461
  %571 = and i32 %570, %549
  %572 = xor i32 %571, %461
  %573 = zext nneg i32 %7 to i64
  %574 = getelementptr inbounds nuw i32, ptr addrspace(4) %2, i64 %573
  %575 = getelementptr inbounds nuw i8, ptr addrspace(4) %574, i64 48
  %576 = load i32, ptr addrspace(4) %575, align 4
  %577 = extractelement <16 x i32> %5, i64 12
  %578 = add i32 %577, %417
  %579 = add i32 %578, %569
  %580 = add i32 %579, %572
  %581 = add i32 %580, %576
  %582 = tail call i32 @llvm.fshl.i32(i32 %548, i32 %548, i32 30)
  %583 = tail call i32 @llvm.fshl.i32(i32 %548, i32 %548, i32 19)
  %584 = xor i32 %582, %583
  %585 = tail call i32 @llvm.fshl.i32(i32 %548, i32 %548, i32 10)
  %586 = xor i32 %584, %585
  %587 = and i32 %548, %504
  %588 = or i32 %548, %504
  %589 = and i32 %588, %460
  %590 = or i32 %589, %587
  %591 = add i32 %586, %590
  %592 = add i32 %591, %581
  %593 = add i32 %581, %416
  %594 = tail call i32 @llvm.fshl.i32(i32 %564, i32 %564, i32 25)
  %595 = tail call i32 @llvm.fshl.i32(i32 %564, i32 %564, i32 14)
  %596 = xor i32 %594, %595
  %597 = lshr i32 %564, 3
  %598 = xor i32 %596, %597
  %599 = tail call i32 @llvm.fshl.i32(i32 %518, i32 %518, i32 15)
  %600 = tail call i32 @llvm.fshl.i32(i32 %518, i32 %518, i32 13)
  %601 = xor i32 %599, %600
  %602 = lshr i32 %518, 10
  %603 = xor i32 %601, %602
  %604 = add i32 %577, %297
  %605 = add i32 %604, %598
  %606 = add i32 %605, %603
  %607 = insertelement <16 x i32> %563, i32 %606, i64 12
  %608 = extractelement <16 x i32> %5, i64 14
  %609 = tail call i32 @llvm.fshl.i32(i32 %593, i32 %593, i32 26)
  %610 = tail call i32 @llvm.fshl.i32(i32 %593, i32 %593, i32 21)
  %611 = xor i32 %609, %610
  %612 = tail call i32 @llvm.fshl.i32(i32 %593, i32 %593, i32 7)
  %613 = xor i32 %611, %612
  %614 = xor i32 %549, %505
  %615 = and i32 %614, %593
  %616 = xor i32 %615, %505
  %617 = zext nneg i32 %7 to i64
  %618 = getelementptr inbounds nuw i32, ptr addrspace(4) %2, i64 %617
  %619 = getelementptr inbounds nuw i8, ptr addrspace(4) %618, i64 52
  %620 = load i32, ptr addrspace(4) %619, align 4
  %621 = extractelement <16 x i32> %5, i64 13
  %622 = add i32 %621, %461
  %623 = add i32 %622, %613
  %624 = add i32 %623, %616
  %625 = add i32 %624, %620
  %626 = tail call i32 @llvm.fshl.i32(i32 %592, i32 %592, i32 30)
  %627 = tail call i32 @llvm.fshl.i32(i32 %592, i32 %592, i32 19)
  %628 = xor i32 %626, %627
  %629 = tail call i32 @llvm.fshl.i32(i32 %592, i32 %592, i32 10)
  %630 = xor i32 %628, %629
  %631 = and i32 %592, %548
  %632 = or i32 %592, %548
  %633 = and i32 %632, %504
  %634 = or i32 %633, %631
  %635 = add i32 %630, %634
  %636 = add i32 %635, %625
  %637 = insertelement <8 x i32> poison, i32 %636, i64 0
  %638 = insertelement <8 x i32> %637, i32 %592, i64 1
  %639 = add i32 %625, %460
  %640 = insertelement <8 x i32> poison, i32 %639, i64 4
  %641 = insertelement <8 x i32> poison, i32 %593, i64 0
  %642 = tail call i32 @llvm.fshl.i32(i32 %608, i32 %608, i32 25)
  %643 = tail call i32 @llvm.fshl.i32(i32 %608, i32 %608, i32 14)
  %644 = xor i32 %642, %643
  %645 = lshr i32 %608, 3
  %646 = xor i32 %644, %645
  %647 = tail call i32 @llvm.fshl.i32(i32 %562, i32 %562, i32 15)
  %648 = tail call i32 @llvm.fshl.i32(i32 %562, i32 %562, i32 13)
  %649 = xor i32 %647, %648
  %650 = lshr i32 %562, 10
  %651 = xor i32 %649, %650
  %652 = add i32 %621, %342
  %653 = add i32 %652, %646
  %654 = add i32 %653, %651
  %655 = insertelement <16 x i32> %607, i32 %654, i64 13
  %656 = extractelement <16 x i32> %5, i64 15
  %657 = tail call i32 @llvm.fshl.i32(i32 %639, i32 %639, i32 26)
  %658 = tail call i32 @llvm.fshl.i32(i32 %639, i32 %639, i32 21)
  %659 = xor i32 %657, %658
  %660 = tail call i32 @llvm.fshl.i32(i32 %639, i32 %639, i32 7)
  %661 = xor i32 %659, %660
  %662 = xor i32 %593, %549
  %663 = and i32 %662, %639
  %664 = xor i32 %663, %549
  %665 = zext nneg i32 %7 to i64
  %666 = getelementptr inbounds nuw i32, ptr addrspace(4) %2, i64 %665
  %667 = getelementptr inbounds nuw i8, ptr addrspace(4) %666, i64 56
  %668 = load i32, ptr addrspace(4) %667, align 4
  %669 = extractelement <16 x i32> %5, i64 14
  %670 = add i32 %669, %505
  %671 = add i32 %670, %661
  %672 = add i32 %671, %664
  %673 = add i32 %672, %668
  %674 = tail call i32 @llvm.fshl.i32(i32 %636, i32 %636, i32 30)
  %675 = tail call i32 @llvm.fshl.i32(i32 %636, i32 %636, i32 19)
  %676 = xor i32 %674, %675
  %677 = tail call i32 @llvm.fshl.i32(i32 %636, i32 %636, i32 10)
  %678 = xor i32 %676, %677
  %679 = and i32 %636, %592
  %680 = or i32 %636, %592
  %681 = and i32 %680, %548
  %682 = or i32 %681, %679
  %683 = add i32 %678, %682
  %684 = add i32 %683, %673
  %685 = insertelement <8 x i32> poison, i32 %684, i64 0
  %686 = shufflevector <8 x i32> %685, <8 x i32> %638, <8 x i32> <i32 0, i32 8, i32 9, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %687 = add i32 %673, %504
  %688 = insertelement <8 x i32> poison, i32 %687, i64 4
  %689 = shufflevector <8 x i32> %640, <8 x i32> %641, <8 x i32> <i32 4, i32 8, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %690 = tail call i32 @llvm.fshl.i32(i32 %656, i32 %656, i32 25)
  %691 = tail call i32 @llvm.fshl.i32(i32 %656, i32 %656, i32 14)
  %692 = xor i32 %690, %691
  %693 = lshr i32 %656, 3
  %694 = xor i32 %692, %693
  %695 = tail call i32 @llvm.fshl.i32(i32 %606, i32 %606, i32 15)
  %696 = tail call i32 @llvm.fshl.i32(i32 %606, i32 %606, i32 13)
  %697 = xor i32 %695, %696
  %698 = lshr i32 %606, 10
  %699 = xor i32 %697, %698
  %700 = add i32 %669, %386
  %701 = add i32 %700, %694
  %702 = add i32 %701, %699
  %703 = insertelement <16 x i32> %655, i32 %702, i64 14
  %704 = tail call i32 @llvm.fshl.i32(i32 %687, i32 %687, i32 26)
  %705 = tail call i32 @llvm.fshl.i32(i32 %687, i32 %687, i32 21)
  %706 = xor i32 %704, %705
  %707 = tail call i32 @llvm.fshl.i32(i32 %687, i32 %687, i32 7)
  %708 = xor i32 %706, %707
  %709 = xor i32 %639, %593
  %710 = and i32 %709, %687
  %711 = xor i32 %710, %593
  %712 = zext nneg i32 %7 to i64
  %713 = getelementptr inbounds nuw i32, ptr addrspace(4) %2, i64 %712
  %714 = getelementptr inbounds nuw i8, ptr addrspace(4) %713, i64 60
  %715 = load i32, ptr addrspace(4) %714, align 4
  %716 = extractelement <16 x i32> %5, i64 15
  %717 = add i32 %716, %549
  %718 = add i32 %717, %708
  %719 = add i32 %718, %711
  %720 = add i32 %719, %715
  %721 = tail call i32 @llvm.fshl.i32(i32 %684, i32 %684, i32 30)
  %722 = tail call i32 @llvm.fshl.i32(i32 %684, i32 %684, i32 19)
  %723 = xor i32 %721, %722
  %724 = tail call i32 @llvm.fshl.i32(i32 %684, i32 %684, i32 10)
  %725 = xor i32 %723, %724
  %726 = and i32 %684, %636
  %727 = or i32 %684, %636
  %728 = and i32 %727, %592
  %729 = or i32 %728, %726
  %730 = add i32 %725, %729
  %731 = add i32 %730, %720
  %732 = insertelement <8 x i32> poison, i32 %731, i64 0
  %733 = shufflevector <8 x i32> %732, <8 x i32> %686, <8 x i32> <i32 0, i32 8, i32 9, i32 10, i32 poison, i32 poison, i32 poison, i32 poison>
  %734 = add i32 %720, %548
  %735 = insertelement <8 x i32> %733, i32 %734, i64 4
  %736 = shufflevector <8 x i32> %688, <8 x i32> %689, <8 x i32> <i32 4, i32 8, i32 9, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %737 = shufflevector <8 x i32> %735, <8 x i32> %736, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 8, i32 9, i32 10>
  %738 = tail call i32 @llvm.fshl.i32(i32 %59, i32 %59, i32 25)
  %739 = tail call i32 @llvm.fshl.i32(i32 %59, i32 %59, i32 14)
  %740 = xor i32 %738, %739
  %741 = lshr i32 %59, 3
  %742 = xor i32 %740, %741
  %743 = tail call i32 @llvm.fshl.i32(i32 %654, i32 %654, i32 15)
  %744 = tail call i32 @llvm.fshl.i32(i32 %654, i32 %654, i32 13)
  %745 = xor i32 %743, %744
  %746 = lshr i32 %654, 10
  %747 = xor i32 %745, %746
  %748 = add i32 %716, %430
  %749 = add i32 %748, %742
  %750 = add i32 %749, %747
  %751 = insertelement <16 x i32> %703, i32 %750, i64 15
  %752 = add nuw nsw i32 %7, 16
  %753 = icmp samesign ult i32 %7, 48
  br i1 %753, label %4, label %754

754:                                              ; preds = %4
  %755 = add <8 x i32> %737, %0
  ret <8 x i32> %755
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fshl.i32(i32, i32, i32) #3

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nofree noinline norecurse nosync nounwind memory(none) "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nounwind }

!llvm.module.flags = !{!0, !1, !2}
!opencl.ocl.version = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{i32 2, i32 0}
!4 = !{i32 1, i32 1, i32 1, i32 2, i32 0, i32 0}
!5 = !{!"none", !"none", !"none", !"none", !"none", !"none"}
!6 = !{!"ulong*", !"uchar*", !"ulong*", !"uint*", !"uint", !"uint"}
!7 = !{!"", !"const", !"const", !"const", !"", !""}
!8 = !{i16 1, i16 1025}
!9 = !{}

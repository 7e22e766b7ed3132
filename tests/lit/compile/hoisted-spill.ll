; A spill that moves up, past phi copies that stay in memory, must not take a slot that is still to be
; reloaded.  Reduced from a random program; this file's own bytes are its input.
; DEFINE: %{compile} = wavec compile -mcpu=gfx1030 -mattr=+wavefrontsize64 -optimize-ir=none %s -o %t.hsaco
; DEFINE: %{run} = wavec run %t.hsaco --kernel spills --grid 64 --workgroup 64 --arg in:%s \
; DEFINE:   --arg out:%t.out:131200 --arg u32:1 --arg u32:2 --arg u32:4 --arg u32:3
; RUN: %{compile} -O0 && %{run} && mv %t.out %t.expected
; RUN: %{compile} -O2 -verify-machineinstrs && %{run} && cmp %t.out %t.expected
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@lds = internal addrspace(3) global [16384 x i8] poison, align 16

define amdgpu_kernel void @spills(ptr noalias %passed.in, ptr noalias %passed.out, i32 %a0, i32 %a1, i32 %a2, i32 %a3) #0 {
entry:
  %in = addrspacecast ptr %passed.in to ptr addrspace(1)
  %out = addrspacecast ptr %passed.out to ptr addrspace(1)
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %t2 = getelementptr inbounds i8, ptr addrspace(1) %out, i32 128
  %own = getelementptr inbounds [2048 x i8], ptr addrspace(1) %t2, i32 %item
  %t9 = getelementptr inbounds [256 x i8], ptr addrspace(3) @lds, i32 %item
  %t10 = getelementptr [16 x i8], ptr addrspace(1) %in, i32 %item
  call void @llvm.memcpy.p3.p1.i32(ptr addrspace(3) align 16 %t9, ptr addrspace(1) align 16 %t10, i32 256, i1 false)
  %t433 = alloca [64 x i8], align 16, addrspace(5)
  call void @llvm.memcpy.p5.p1.i32(ptr addrspace(5) %t433, ptr addrspace(1) %in, i32 64, i1 false)
  %t949 = alloca [64 x i8], align 16, addrspace(5)
  call void @llvm.memcpy.p5.p1.i32(ptr addrspace(5) %t949, ptr addrspace(1) %in, i32 64, i1 false)
  %t17 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 660
  %t18 = load i128, ptr addrspace(1) %t17, align 4
  %t20 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 328
  %t21 = load i64, ptr addrspace(1) %t20, align 4
  %t31 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 28
  %t32 = load i64, ptr addrspace(1) %t31, align 4
  %t139 = getelementptr inbounds [12 x i8], ptr addrspace(1) %in, i32 %item
  %t140 = getelementptr inbounds i8, ptr addrspace(1) %t139, i32 156
  %t141 = load i64, ptr addrspace(1) %t140, align 4
  %t158 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 316
  %t159 = load i32, ptr addrspace(1) %t158, align 4
  %t233 = getelementptr inbounds i8, ptr addrspace(1) %t139, i32 196
  %t234 = load i32, ptr addrspace(1) %t233, align 4
  %t276 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 140
  %t277 = load <8 x i32>, ptr addrspace(1) %t276, align 4
  %t348 = getelementptr inbounds i8, ptr addrspace(1) %in, i32 24
  %t349 = load i128, ptr addrspace(1) %t348, align 4
  br label %b442

b442:
  %v441.0 = phi i32 [ 0, %entry ], [ %t452, %b442 ]
  %t452 = add i32 %v441.0, 1
  %t453 = icmp ule i32 %t452, 2
  br i1 %t453, label %b442, label %b445

b445:
  %t778 = addrspacecast ptr addrspace(3) %t9 to ptr
  store <8 x i32> <i32 1, i32 -2147483648, i32 86, i32 1073741823, i32 65, i32 -256, i32 303842617, i32 -16>, ptr %t778, align 16
  %t784 = getelementptr i8, ptr %t778, i32 32
  %t785 = load <8 x i32>, ptr %t784, align 16
  %t787 = add <8 x i32> %t785, %t277
  br label %b789

b789:
  %v138.0 = phi i64 [ %t141, %b445 ], [ %v138.1, %b927 ]
  %v157.0 = phi i32 [ %t159, %b445 ], [ 0, %b927 ]
  %v30.0 = phi i64 [ %t32, %b445 ], [ 20, %b927 ]
  %v237.0 = phi i128 [ 4294967295, %b445 ], [ %v237.1, %b927 ]
  %v788.0 = phi i32 [ 0, %b445 ], [ %t796, %b927 ]
  %v827.0 = phi i32 [ 0, %b445 ], [ %t838, %b927 ]
  %t793 = and i32 %a2, 3
  %t794 = add i32 %t793, 2
  %t796 = add i32 %v788.0, 1
  %t797 = icmp ule i32 %t796, %t794
  %t798 = xor i1 %t797, true
  br i1 %t798, label %b987, label %b790

b790:
  %t807 = getelementptr inbounds [1 x i8], ptr addrspace(1) %own, i64 32
  %t810 = trunc i64 %t21 to i32
  %t812 = mul i32 -2104341831, %t810
  store volatile i32 %t812, ptr addrspace(1) %t807, align 16
  %t813 = getelementptr inbounds i8, ptr addrspace(1) %t807, i32 4
  store i32 1159225517, ptr addrspace(1) %t813, align 4
  %t821 = getelementptr inbounds i8, ptr addrspace(1) %t807, i32 8
  store i32 86283634, ptr addrspace(1) %t821, align 8
  %t825 = getelementptr inbounds i8, ptr addrspace(1) %t807, i32 12
  store i32 %t234, ptr addrspace(1) %t825, align 4
  %t838 = add i32 %v827.0, 1
  %t839 = icmp ult i32 %t838, 2
  br i1 %t839, label %b829, label %b927

b829:
  %t851 = getelementptr inbounds i8, ptr %passed.in, i32 32
  %t852 = load i128, ptr %t851, align 16
  %t854 = add i128 %t852, %v237.0
  %t857 = trunc i128 %t18 to i16
  %t858 = shl i16 %t857, 8
  %t859 = and i16 %t858, 63
  %t860 = getelementptr inbounds nuw [1 x i8], ptr addrspace(3) %t9, i16 %t859
  %t865 = getelementptr inbounds nuw i8, ptr addrspace(3) %t860, i32 8
  %t866 = load i64, ptr addrspace(3) %t865, align 1
  br label %b927

b927:
  %v138.1 = phi i64 [ %t866, %b829 ], [ %v138.0, %b790 ]
  %v237.1 = phi i128 [ %t854, %b829 ], [ %v237.0, %b790 ]
  %t929 = addrspacecast ptr addrspace(5) %t433 to ptr
  %t930 = getelementptr inbounds i8, ptr %t929, i32 8
  %t932 = trunc i32 %t234 to i8
  %t933 = add i8 %t932, %t932
  call void @llvm.memset.p0.i32(ptr %t930, i8 %t933, i32 36, i1 false)
  br label %b789

b987:
  %t1025 = getelementptr i8, ptr addrspace(1) %own, i32 568
  store i64 %v30.0, ptr addrspace(1) %t1025, align 4
  %t1029 = getelementptr i8, ptr addrspace(1) %own, i32 584
  store <8 x i32> splat (i32 33), ptr addrspace(1) %t1029, align 4
  %t1075 = getelementptr i8, ptr addrspace(1) %own, i32 896
  store i128 -20769187434139310514121985316880384, ptr addrspace(1) %t1075, align 4
  %t1077 = getelementptr i8, ptr addrspace(1) %own, i32 912
  store i32 -1, ptr addrspace(1) %t1077, align 4
  %t1079 = getelementptr i8, ptr addrspace(1) %own, i32 916
  store <8 x i32> <i32 33554433, i32 0, i32 46632, i32 16777217, i32 6, i32 -854666452, i32 2, i32 -2>, ptr addrspace(1) %t1079, align 4
  %t1081 = getelementptr i8, ptr addrspace(1) %own, i32 948
  store i32 2147483647, ptr addrspace(1) %t1081, align 4
  %t1083 = getelementptr i8, ptr addrspace(1) %own, i32 952
  store i128 -170141183460469231731687303715884105728, ptr addrspace(1) %t1083, align 4
  %t1085 = getelementptr i8, ptr addrspace(1) %own, i32 968
  store i128 524289, ptr addrspace(1) %t1085, align 4
  %t1097 = getelementptr i8, ptr addrspace(1) %own, i32 1064
  store i64 %v138.0, ptr addrspace(1) %t1097, align 4
  %t1110 = getelementptr i8, ptr addrspace(1) %own, i32 1116
  store i32 %v157.0, ptr addrspace(1) %t1110, align 4
  %t1149 = getelementptr i8, ptr addrspace(1) %own, i32 1356
  store <8 x i32> splat (i32 1), ptr addrspace(1) %t1149, align 4
  %t1151 = getelementptr i8, ptr addrspace(1) %own, i32 1388
  store i128 -316912650057057350374175801344, ptr addrspace(1) %t1151, align 4
  %t1153 = getelementptr i8, ptr addrspace(1) %own, i32 1404
  store <8 x i32> <i32 0, i32 0, i32 307887921, i32 0, i32 134217728, i32 2147483647, i32 7, i32 19>, ptr addrspace(1) %t1153, align 4
  %t1155 = getelementptr i8, ptr addrspace(1) %own, i32 1436
  store i32 %t234, ptr addrspace(1) %t1155, align 4
  %t1160 = getelementptr i8, ptr addrspace(1) %own, i32 1448
  store i8 1, ptr addrspace(1) %t1160, align 4
  %t1162 = getelementptr i8, ptr addrspace(1) %own, i32 1452
  store i128 %v237.0, ptr addrspace(1) %t1162, align 4
  %t1164 = getelementptr i8, ptr addrspace(1) %own, i32 1468
  store <8 x i32> <i32 4, i32 65535, i32 1586504058, i32 -2147483648, i32 36, i32 11, i32 34, i32 29>, ptr addrspace(1) %t1164, align 4
  %t1166 = getelementptr i8, ptr addrspace(1) %own, i32 1500
  store i128 10141204801825835211973625643007, ptr addrspace(1) %t1166, align 4
  %t1168 = getelementptr i8, ptr addrspace(1) %own, i32 1516
  store i32 -16777216, ptr addrspace(1) %t1168, align 4
  %t1170 = getelementptr i8, ptr addrspace(1) %own, i32 1520
  store i128 18446744073709551615, ptr addrspace(1) %t1170, align 4
  %t1172 = getelementptr i8, ptr addrspace(1) %own, i32 1536
  store i64 4, ptr addrspace(1) %t1172, align 4
  %t1175 = getelementptr i8, ptr addrspace(1) %own, i32 1544
  store i8 0, ptr addrspace(1) %t1175, align 4
  %t1177 = getelementptr i8, ptr addrspace(1) %own, i32 1548
  store i128 2, ptr addrspace(1) %t1177, align 4
  %t1180 = getelementptr i8, ptr addrspace(1) %own, i32 1564
  store i8 0, ptr addrspace(1) %t1180, align 4
  %t1186 = getelementptr i8, ptr addrspace(1) %own, i32 1588
  store <8 x i32> %t787, ptr addrspace(1) %t1186, align 4
  %t1227 = getelementptr i8, ptr addrspace(1) %own, i32 1788
  store i128 2, ptr addrspace(1) %t1227, align 4
  %t1229 = getelementptr i8, ptr addrspace(1) %own, i32 1804
  store i64 6, ptr addrspace(1) %t1229, align 4
  %t1233 = getelementptr i8, ptr addrspace(1) %own, i32 1820
  store <8 x i32> splat (i32 4), ptr addrspace(1) %t1233, align 4
  %t1235 = getelementptr i8, ptr addrspace(1) %own, i32 1852
  store i128 %t349, ptr addrspace(1) %t1235, align 4
  ret void
}

attributes #0 = { convergent nounwind "amdgpu-num-vgpr"="12" "amdgpu-num-sgpr"="24" }

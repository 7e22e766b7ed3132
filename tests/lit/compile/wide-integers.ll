; Wide integers at the edges of their ranges, on the vector unit and on the scalar one.
; RUN: %run-everywhere RESULT --kernel lanes --grid 3 --workgroup 3 \
; RUN:   --arg list:u64:18446744073709551615,18446744073709551615,18446744073709551615,18446744073709551615,9223372036854775808,9223372036854775808,0,9223372036854775808,9770178637424943600,1089357896855742840,18364758544493064720,1311768467463790320 \
; RUN:   --arg print:u64:27
; RUN: %run-everywhere RESULT --kernel waves --grid 3 --workgroup 1 \
; RUN:   --arg list:u64:18446744073709551615,18446744073709551615,18446744073709551615,18446744073709551615,9223372036854775808,9223372036854775808,0,9223372036854775808,9770178637424943600,1089357896855742840,18364758544493064720,1311768467463790320 \
; RUN:   --arg print:u64:27
; RUN: wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 %s | FileCheck %s --implicit-check-not=s_cbranch
; CHECK: v_mad_u64_u32

; RESULT: 1 3 16602069666338596452 5069144611334344850 0 18446744073709551612 0 0 18446744073709551610 0 9223372036854775812 18446744073709551613 13607868862655480631 12457897449511102310 0 0 1317624576693539401 17582052945254416384 17638418774725738023 3363959880446718268 1303825232799217212 7837139652134624175 2647750875859018632 776379490800 0 6666238311458014293 12140383123943102824
define internal void @note(ptr addrspace(1) %out, i32 %index, i256 %result) alwaysinline {
  %words = bitcast i256 %result to <4 x i64>
  %weighted = mul <4 x i64> %words, <i64 1, i64 3, i64 5, i64 7>
  %sum = call i64 @llvm.vector.reduce.add(<4 x i64> %weighted)
  %at = getelementptr i64, ptr addrspace(1) %out, i32 %index
  store i64 %sum, ptr addrspace(1) %at
  ret void
}

define internal void @row(ptr addrspace(1) %in, ptr addrspace(1) %all, i32 %id) alwaysinline {
  %at = getelementptr i256, ptr addrspace(1) %in, i32 %id
  %out = getelementptr [9 x i64], ptr addrspace(1) %all, i32 %id
  %x256 = load i256, ptr addrspace(1) %at
  %x128 = trunc i256 %x256 to i128
  %x100 = trunc i256 %x256 to i100
  %product = mul i256 %x256, %x256
  call void @note(ptr addrspace(1) %out, i32 0, i256 %product)
  %sum = add i256 %x256, 18446744073709551617
  call void @note(ptr addrspace(1) %out, i32 1, i256 %sum)
  %by_ten = udiv i128 %x128, 10
  %by_ten.wide = zext i128 %by_ten to i256
  call void @note(ptr addrspace(1) %out, i32 2, i256 %by_ten.wide)
  %by_large = urem i256 %x256, 1000000000000000000007
  call void @note(ptr addrspace(1) %out, i32 3, i256 %by_large)
  %by_negative = sdiv i128 %x128, -1000003
  %by_negative.wide = zext i128 %by_negative to i256
  call void @note(ptr addrspace(1) %out, i32 4, i256 %by_negative.wide)
  %by_power = srem i128 %x128, 1099511627776
  %by_power.wide = zext i128 %by_power to i256
  call void @note(ptr addrspace(1) %out, i32 5, i256 %by_power.wide)
  %by_least = sdiv i128 %x128, -170141183460469231731687303715884105728
  %by_least.wide = zext i128 %by_least to i256
  call void @note(ptr addrspace(1) %out, i32 6, i256 %by_least.wide)
  %odd_width = sdiv i100 %x100, 7
  %odd_width.wide = zext i100 %odd_width to i256
  call void @note(ptr addrspace(1) %out, i32 7, i256 %odd_width.wide)
  %small = ashr i128 %x128, 6
  %multiple = mul i128 %small, -18
  %exact = sdiv exact i128 %multiple, -6
  %exact.wide = zext i128 %exact to i256
  call void @note(ptr addrspace(1) %out, i32 8, i256 %exact.wide)
  ret void
}

define amdgpu_kernel void @lanes(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  call void @row(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %id)
  ret void
}

define amdgpu_kernel void @waves(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %out) {
  %id = call i32 @llvm.amdgcn.workgroup.id.x()
  call void @row(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %id)
  ret void
}

; Division wider than 64 bits, and the exact frem.  Python's integers and math.fmod gave the results.

; RUN: %compile-and-run wide all --grid 5 --workgroup 5 \
; RUN:   --arg print:u64:10 \
; RUN:   --arg print:u64:10 \
; RUN:   --arg print:u64:10 \
; RUN:   --arg print:u64:10 \
; RUN:   --arg list:u64:0xffffffffffffffff,0xffffffffffffffff,5,0,0,0x8000000000000000,0x4674edea40000000,0xc9f2c9cd0,0,0 \
; RUN:   --arg list:u64:3,0,0,0x1000000000,0xfffffffffffffff9,0xffffffffffffffff,0xffffffe8b7891800,0xffffffffffffffff,9,0
; wide: 6148914691236517205 6148914691236517205 0 0 0 0 0 0 0 0
; wide: 0 0 5 0 0 9223372036854775808 5076944270305263616 54210108624 0 0
; wide: 0 0 0 0 2635249153387078802 1317624576693539401 8446744073709551616 18446744073709551615 0 0
; wide: 18446744073709551615 18446744073709551615 5 0 18446744073709551614 18446744073709551615 0 0 0 0
define amdgpu_kernel void @wide(ptr addrspace(1) %udivs, ptr addrspace(1) %urems, ptr addrspace(1) %sdivs, ptr addrspace(1) %srems, ptr addrspace(1) %xs, ptr addrspace(1) %ys) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %x.at = getelementptr i128, ptr addrspace(1) %xs, i32 %id
  %x = load i128, ptr addrspace(1) %x.at
  %y.at = getelementptr i128, ptr addrspace(1) %ys, i32 %id
  %y = load i128, ptr addrspace(1) %y.at
  %udiv = udiv i128 %x, %y
  %udivs.at = getelementptr i128, ptr addrspace(1) %udivs, i32 %id
  store i128 %udiv, ptr addrspace(1) %udivs.at
  %urem = urem i128 %x, %y
  %urems.at = getelementptr i128, ptr addrspace(1) %urems, i32 %id
  store i128 %urem, ptr addrspace(1) %urems.at
  %sdiv = sdiv i128 %x, %y
  %sdivs.at = getelementptr i128, ptr addrspace(1) %sdivs, i32 %id
  store i128 %sdiv, ptr addrspace(1) %sdivs.at
  %srem = srem i128 %x, %y
  %srems.at = getelementptr i128, ptr addrspace(1) %srems, i32 %id
  store i128 %srem, ptr addrspace(1) %srems.at
  ret void
}

; RUN: %compile-and-run odd_vector all --grid 1 --workgroup 1 \
; RUN:   --arg print:i64:2 \
; RUN:   --arg i64:-1000,77 \
; RUN:   --arg i64:7,-5
; odd_vector: -613566756571 -66142496358
define amdgpu_kernel void @odd_vector(ptr addrspace(1) %out, <2 x i64> %x, <2 x i64> %y) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %wide.x = sext <2 x i64> %x to <2 x i77>
  %wide.y = sext <2 x i64> %y to <2 x i77>
  %scaled = shl <2 x i77> %wide.x, <i77 32, i77 32>
  %quotient = sdiv <2 x i77> %scaled, %wide.y
  %narrow = trunc <2 x i77> %quotient to <2 x i64>
  %out.at = getelementptr <2 x i64>, ptr addrspace(1) %out, i32 %id
  store <2 x i64> %narrow, ptr addrspace(1) %out.at
  ret void
}

; RUN: %compile-and-run floats all --grid 9 --workgroup 9 \
; RUN:   --arg print:f32:9 \
; RUN:   --arg list:f32:1e+38,-7.5,6,1,-4,inf,3,2,10000000000.0 \
; RUN:   --arg list:f32:3.3,2,3,5,2,1,0,inf,1e-42
; floats: 2.03571773 -1.5 0 1 -0 nan nan 2 7.09057023e-43
define amdgpu_kernel void @floats(ptr addrspace(1) %out, ptr addrspace(1) %xs, ptr addrspace(1) %ys) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %x.at = getelementptr float, ptr addrspace(1) %xs, i32 %id
  %x = load float, ptr addrspace(1) %x.at
  %y.at = getelementptr float, ptr addrspace(1) %ys, i32 %id
  %y = load float, ptr addrspace(1) %y.at
  %rest = frem float %x, %y
  %out.at = getelementptr float, ptr addrspace(1) %out, i32 %id
  store float %rest, ptr addrspace(1) %out.at
  ret void
}

; RUN: %compile-and-run doubles all --grid 5 --workgroup 5 \
; RUN:   --arg print:f64:5 \
; RUN:   --arg list:f64:1e+308,-7.5,123456789.125,1e-300,inf \
; RUN:   --arg list:f64:3.3,2,0.1,7e-320,1
; doubles: 0.026375213834618272 -1.5 0.02499999314677151 2.0948383383668853e-321 nan
define amdgpu_kernel void @doubles(ptr addrspace(1) %out, ptr addrspace(1) %xs, ptr addrspace(1) %ys) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %x.at = getelementptr double, ptr addrspace(1) %xs, i32 %id
  %x = load double, ptr addrspace(1) %x.at
  %y.at = getelementptr double, ptr addrspace(1) %ys, i32 %id
  %y = load double, ptr addrspace(1) %y.at
  %rest = frem double %x, %y
  %out.at = getelementptr double, ptr addrspace(1) %out, i32 %id
  store double %rest, ptr addrspace(1) %out.at
  ret void
}

; RUN: %compile-and-run halves all --grid 1 --workgroup 1 \
; RUN:   --arg print:f16:2 \
; RUN:   --arg f16:60000,-7.5 \
; RUN:   --arg f16:7,2
; halves: 3 -1.5
define amdgpu_kernel void @halves(ptr addrspace(1) %out, <2 x half> %x, <2 x half> %y) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %rest = frem <2 x half> %x, %y
  %out.at = getelementptr <2 x half>, ptr addrspace(1) %out, i32 %id
  store <2 x half> %rest, ptr addrspace(1) %out.at
  ret void
}

; A funnel shift takes its amount modulo the width, here 2^64 + 5 modulo 65.
; RUN: %compile-and-run funnel all --grid 1 --workgroup 1 --arg print:u64:1 --arg i64:5,1
; funnel: 2097152
define amdgpu_kernel void @funnel(ptr addrspace(1) %out, <2 x i64> %halves) {
  %wide = bitcast <2 x i64> %halves to i128
  %amount = trunc i128 %wide to i65
  %shifted = call i65 @llvm.fshl.i65(i65 1, i65 0, i65 %amount)
  %low = trunc i65 %shifted to i64
  store i64 %low, ptr addrspace(1) %out
  ret void
}

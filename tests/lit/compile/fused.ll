; Patterns that one instruction does, and near misses that it must not, at the edges of their ranges.
; RUN: %run-everywhere RESULT --kernel main --grid 4 --workgroup 4 \
; RUN:   --arg list:i32:-2147483648,-7,5,2147483647 --arg list:i32:3,-7,-1,9 \
; RUN:   $(printf -- '--arg print:i32:4 %%.0s' $(seq 13))
; RUN: wavec compile -mcpu=gfx1100 %s | FileCheck %s

; A condition is added as the carry.
; RESULT: -2147483644 -14 4 -2147483640
; CHECK-LABEL: {{^}}carry:
; CHECK: v_add_co_ci_u32
define i32 @carry(i32 %x, i32 %y) noinline {
  %is.less = icmp slt i32 %x, %y
  %bit = zext i1 %is.less to i32
  %sum = add i32 %x, %y
  %result = add i32 %sum, %bit
  ret i32 %result
}

; RESULT-NEXT: 2147483644 0 6 2147483638
; CHECK-LABEL: {{^}}borrow:
; CHECK: v_sub_co_ci_u32
define i32 @borrow(i32 %x, i32 %y) noinline {
  %is.less = icmp slt i32 %x, %y
  %bit = zext i1 %is.less to i32
  %difference = sub i32 %x, %y
  %result = sub i32 %difference, %bit
  ret i32 %result
}

; A complement costs nothing.
; RESULT-NEXT: -2147483648 0 0 2147483638
; CHECK-LABEL: {{^}}and_not:
; CHECK: v_bfi_b32
define i32 @and_not(i32 %x, i32 %y) noinline {
  %not = xor i32 %y, -1
  %result = and i32 %x, %not
  ret i32 %result
}

; RESULT-NEXT: -4 -1 5 -1
; CHECK-LABEL: {{^}}or_not:
; CHECK: v_bfi_b32
define i32 @or_not(i32 %x, i32 %y) noinline {
  %not = xor i32 %y, -1
  %result = or i32 %not, %x
  ret i32 %result
}

; RESULT-NEXT: 2147483644 -1 5 -2147483639
; CHECK-LABEL: {{^}}xor_not:
; CHECK: v_xnor_b32
define i32 @xor_not(i32 %x, i32 %y) noinline {
  %not = xor i32 %y, -1
  %result = xor i32 %not, %x
  ret i32 %result
}

; Bounds in order make a median.
; RESULT-NEXT: -9 -7 5 6
; CHECK-LABEL: {{^}}clamp:
; CHECK: v_med3_i32
define i32 @clamp(i32 %x, i32 %y) noinline {
  %above = call i32 @llvm.smax(i32 %x, i32 -9)
  %result = call i32 @llvm.smin(i32 %above, i32 6)
  ret i32 %result
}

; RESULT-NEXT: -9 -9 -9 -9
; CHECK-LABEL: {{^}}crossed_bounds:
; CHECK-NOT: v_med3
define i32 @crossed_bounds(i32 %x, i32 %y) noinline {
  %above = call i32 @llvm.smax(i32 %x, i32 6)
  %result = call i32 @llvm.smin(i32 %above, i32 -9)
  ret i32 %result
}

; Below zero, an unsigned minimum is not the signed one.
; RESULT-NEXT: 6 6 5 6
; CHECK-LABEL: {{^}}unsigned_bound:
; CHECK-NOT: v_med3
define i32 @unsigned_bound(i32 %x, i32 %y) noinline {
  %above = call i32 @llvm.smax(i32 %x, i32 -9)
  %result = call i32 @llvm.umin(i32 %above, i32 6)
  ret i32 %result
}

; RESULT-NEXT: -8 -7 4 4
; CHECK-LABEL: {{^}}clamp_float:
; CHECK: v_med3_f32
define i32 @clamp_float(i32 %x, i32 %y) noinline {
  %float = sitofp i32 %x to float
  %above = call float @llvm.maxnum(float %float, float -8.0)
  %within = call float @llvm.minnum(float %above, float 4.0)
  %result = fptosi float %within to i32
  ret i32 %result
}

; RESULT-NEXT: -2147483648 -63 45 2147483639
; CHECK-LABEL: {{^}}times_nine:
; CHECK: v_lshl_add_u32
define i32 @times_nine(i32 %x, i32 %y) noinline {
  %result = mul i32 %x, 9
  ret i32 %result
}

; The least multiplier serves the most negative number too.
; RESULT-NEXT: -715827882 -2 1 715827882
; CHECK-LABEL: {{^}}third:
; CHECK: v_mul_hi_i32 {{.*}}0x55555556
define i32 @third(i32 %x, i32 %y) noinline {
  %result = sdiv i32 %x, 3
  ret i32 %result
}

; A dividend of 32 bits needs no wider division, whatever the divisor.
; RESULT-NEXT: 238609294 0 0 79536431
; CHECK-LABEL: {{^}}narrow_quotient:
; CHECK-NOT: v_add_co
define i32 @narrow_quotient(i32 %x, i32 %y) noinline {
  %wide.x = zext i32 %x to i64
  %wide.y = zext i32 %y to i64
  %divisor = mul i64 %wide.y, 3
  %quotient = udiv i64 %wide.x, %divisor
  %result = trunc i64 %quotient to i32
  ret i32 %result
}

; RESULT-NEXT: 2 -7 5 10
; CHECK-LABEL: {{^}}narrow_remainder:
; CHECK-NOT: v_add_co
define i32 @narrow_remainder(i32 %x, i32 %y) noinline {
  %wide.x = zext i32 %x to i64
  %wide.y = zext i32 %y to i64
  %divisor = mul i64 %wide.y, 3
  %remainder = urem i64 %wide.x, %divisor
  %result = trunc i64 %remainder to i32
  ret i32 %result
}

; CHECK-LABEL: {{^}}main:
define amdgpu_kernel void @main(ptr addrspace(1) %xs, ptr addrspace(1) %ys,
    ptr addrspace(1) %carrys,
    ptr addrspace(1) %borrows,
    ptr addrspace(1) %and_nots,
    ptr addrspace(1) %or_nots,
    ptr addrspace(1) %xor_nots,
    ptr addrspace(1) %clamps,
    ptr addrspace(1) %crossed_boundss,
    ptr addrspace(1) %unsigned_bounds,
    ptr addrspace(1) %clamp_floats,
    ptr addrspace(1) %times_nines,
    ptr addrspace(1) %thirds,
    ptr addrspace(1) %narrow_quotients,
    ptr addrspace(1) %narrow_remainders) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %x.at = getelementptr i32, ptr addrspace(1) %xs, i32 %id
  %x = load i32, ptr addrspace(1) %x.at
  %y.at = getelementptr i32, ptr addrspace(1) %ys, i32 %id
  %y = load i32, ptr addrspace(1) %y.at
  %carry = call i32 @carry(i32 %x, i32 %y)
  %carry.at = getelementptr i32, ptr addrspace(1) %carrys, i32 %id
  store i32 %carry, ptr addrspace(1) %carry.at
  %borrow = call i32 @borrow(i32 %x, i32 %y)
  %borrow.at = getelementptr i32, ptr addrspace(1) %borrows, i32 %id
  store i32 %borrow, ptr addrspace(1) %borrow.at
  %and_not = call i32 @and_not(i32 %x, i32 %y)
  %and_not.at = getelementptr i32, ptr addrspace(1) %and_nots, i32 %id
  store i32 %and_not, ptr addrspace(1) %and_not.at
  %or_not = call i32 @or_not(i32 %x, i32 %y)
  %or_not.at = getelementptr i32, ptr addrspace(1) %or_nots, i32 %id
  store i32 %or_not, ptr addrspace(1) %or_not.at
  %xor_not = call i32 @xor_not(i32 %x, i32 %y)
  %xor_not.at = getelementptr i32, ptr addrspace(1) %xor_nots, i32 %id
  store i32 %xor_not, ptr addrspace(1) %xor_not.at
  %clamp = call i32 @clamp(i32 %x, i32 %y)
  %clamp.at = getelementptr i32, ptr addrspace(1) %clamps, i32 %id
  store i32 %clamp, ptr addrspace(1) %clamp.at
  %crossed_bounds = call i32 @crossed_bounds(i32 %x, i32 %y)
  %crossed_bounds.at = getelementptr i32, ptr addrspace(1) %crossed_boundss, i32 %id
  store i32 %crossed_bounds, ptr addrspace(1) %crossed_bounds.at
  %unsigned_bound = call i32 @unsigned_bound(i32 %x, i32 %y)
  %unsigned_bound.at = getelementptr i32, ptr addrspace(1) %unsigned_bounds, i32 %id
  store i32 %unsigned_bound, ptr addrspace(1) %unsigned_bound.at
  %clamp_float = call i32 @clamp_float(i32 %x, i32 %y)
  %clamp_float.at = getelementptr i32, ptr addrspace(1) %clamp_floats, i32 %id
  store i32 %clamp_float, ptr addrspace(1) %clamp_float.at
  %times_nine = call i32 @times_nine(i32 %x, i32 %y)
  %times_nine.at = getelementptr i32, ptr addrspace(1) %times_nines, i32 %id
  store i32 %times_nine, ptr addrspace(1) %times_nine.at
  %third = call i32 @third(i32 %x, i32 %y)
  %third.at = getelementptr i32, ptr addrspace(1) %thirds, i32 %id
  store i32 %third, ptr addrspace(1) %third.at
  %narrow_quotient = call i32 @narrow_quotient(i32 %x, i32 %y)
  %narrow_quotient.at = getelementptr i32, ptr addrspace(1) %narrow_quotients, i32 %id
  store i32 %narrow_quotient, ptr addrspace(1) %narrow_quotient.at
  %narrow_remainder = call i32 @narrow_remainder(i32 %x, i32 %y)
  %narrow_remainder.at = getelementptr i32, ptr addrspace(1) %narrow_remainders, i32 %id
  store i32 %narrow_remainder, ptr addrspace(1) %narrow_remainder.at
  ret void
}

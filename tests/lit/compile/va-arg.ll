; llc cannot compile the va_arg instruction, so calling-convention.ll does without it.
define i64 @sum(...) noinline {
  %list = alloca ptr, addrspace(5)
  call void @llvm.va_start.p5(ptr addrspace(5) %list)
  %short = va_arg ptr addrspace(5) %list, i16
  %pair = va_arg ptr addrspace(5) %list, [2 x i64]
  %wide = zext i16 %short to i64
  %second = extractvalue [2 x i64] %pair, 1
  %sum = add i64 %wide, %second
  ret i64 %sum
}

; RUN: %compile-and-run variadic all --grid 1 --workgroup 1 \
; RUN:   --arg print:i64:1
; variadic: 5000000007
define amdgpu_kernel void @variadic(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %pair = alloca [2 x i64], addrspace(5)
  store [2 x i64] [i64 1, i64 5000000000], ptr addrspace(5) %pair
  %sum = call i64 (...) @sum(i16 7, ptr addrspace(5) byval([2 x i64]) align 8 %pair)
  %out.at = getelementptr i64, ptr addrspace(1) %out, i32 %id
  store i64 %sum, ptr addrspace(1) %out.at
  ret void
}

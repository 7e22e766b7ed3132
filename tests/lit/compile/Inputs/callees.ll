; The functions that calling-convention.ll calls.
%record = type { i8, i64, [3 x i32] }

declare hidden i32 @call_back(i32)

define hidden i32 @on_stack([33 x i32] %many, i16 signext %short, <3 x half> %halves, i64 %long) {
  %first = extractvalue [33 x i32] %many, 0
  %last = extractvalue [33 x i32] %many, 32
  %wide = sext i16 %short to i32
  %half = extractelement <3 x half> %halves, i32 2
  %number = fptosi half %half to i32
  %upper = lshr i64 %long, 32
  %high = trunc i64 %upper to i32
  %a = add i32 %first, %last
  %b = add i32 %a, %wide
  %c = add i32 %b, %number
  %d = add i32 %c, %high
  ret i32 %d
}

define hidden void @records(ptr addrspace(5) sret(%record) %result, ptr addrspace(5) byval(%record) align 8 %given) {
  %at = getelementptr %record, ptr addrspace(5) %given, i32 0, i32 2, i32 2
  %old = load i32, ptr addrspace(5) %at
  %new = mul i32 %old, 3
  store volatile i32 %new, ptr addrspace(5) %at
  call void @llvm.memcpy.p5.p5.i32(ptr addrspace(5) align 8 %result, ptr addrspace(5) align 8 %given, i32 32, i1 false)
  ret void
}

define hidden [40 x i32] @large_result(i32 %x) {
  %result = insertvalue [40 x i32] zeroinitializer, i32 %x, 39
  ret [40 x i32] %result
}

define hidden i32 @in_sgprs(i32 inreg %a, i32 %x, <4 x i32> inreg %b, i64 inreg %c) {
  %last = extractelement <4 x i32> %b, i32 3
  %low = trunc i64 %c to i32
  %product = mul i32 %a, %x
  %sum = add i32 %product, %last
  %result = sub i32 %sum, %low
  ret i32 %result
}

; Recurses through the other object.
define hidden i32 @triangle(i32 %n) {
  %is.zero = icmp eq i32 %n, 0
  br i1 %is.zero, label %zero, label %more
zero:
  ret i32 0
more:
  %less = sub i32 %n, 1
  %rest = call i32 @call_back(i32 %less)
  %sum = add i32 %rest, %n
  ret i32 %sum
}

define hidden i32 @launch_inputs(i32 %x) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.workgroup.id.y()
  %packet = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %grid.at = getelementptr i8, ptr addrspace(4) %packet, i32 12
  %grid = load i32, ptr addrspace(4) %grid.at
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %groups = load i32, ptr addrspace(4) %hidden
  %a = add i32 %id, %group
  %b = add i32 %grid, %groups
  %c = mul i32 %b, %x
  %result = add i32 %a, %c
  ret i32 %result
}

; Reads an i8, an i64 and an i32, the way clang does.
define hidden i32 @variadic(i32 %first, ...) {
  %list = alloca ptr, addrspace(5)
  %copy = alloca ptr, addrspace(5)
  call void @llvm.va_start.p5(ptr addrspace(5) %list)
  call void @llvm.va_copy.p5(ptr addrspace(5) %copy, ptr addrspace(5) %list)
  %start = load ptr, ptr addrspace(5) %copy
  %values = load <{ i8, [3 x i8], i64, i32 }>, ptr %start, align 4
  call void @llvm.va_end.p5(ptr addrspace(5) %list)
  %byte = extractvalue <{ i8, [3 x i8], i64, i32 }> %values, 0
  %long = extractvalue <{ i8, [3 x i8], i64, i32 }> %values, 2
  %word = extractvalue <{ i8, [3 x i8], i64, i32 }> %values, 3
  %wide = zext i8 %byte to i32
  %low = trunc i64 %long to i32
  %a = add i32 %first, %wide
  %b = add i32 %low, %word
  %result = mul i32 %a, %b
  ret i32 %result
}

; Overwrites s34 to s95 and v8 to v63, whether the convention preserves them or not.
define hidden void @clobber() {
  call void asm sideeffect "s_mov_b64 s[34:35], -1\0As_mov_b64 s[36:37], -1\0As_mov_b64 s[38:39], -1\0As_mov_b64 s[40:41], -1\0As_mov_b64 s[42:43], -1\0As_mov_b64 s[44:45], -1\0As_mov_b64 s[46:47], -1\0As_mov_b64 s[48:49], -1\0As_mov_b64 s[50:51], -1\0As_mov_b64 s[52:53], -1\0As_mov_b64 s[54:55], -1\0As_mov_b64 s[56:57], -1\0As_mov_b64 s[58:59], -1\0As_mov_b64 s[60:61], -1\0As_mov_b64 s[62:63], -1\0As_mov_b64 s[64:65], -1\0As_mov_b64 s[66:67], -1\0As_mov_b64 s[68:69], -1\0As_mov_b64 s[70:71], -1\0As_mov_b64 s[72:73], -1\0As_mov_b64 s[74:75], -1\0As_mov_b64 s[76:77], -1\0As_mov_b64 s[78:79], -1\0As_mov_b64 s[80:81], -1\0As_mov_b64 s[82:83], -1\0As_mov_b64 s[84:85], -1\0As_mov_b64 s[86:87], -1\0As_mov_b64 s[88:89], -1\0As_mov_b64 s[90:91], -1\0As_mov_b64 s[92:93], -1\0As_mov_b64 s[94:95], -1\0Av_mov_b32 v8, -1\0Av_mov_b32 v9, -1\0Av_mov_b32 v10, -1\0Av_mov_b32 v11, -1\0Av_mov_b32 v12, -1\0Av_mov_b32 v13, -1\0Av_mov_b32 v14, -1\0Av_mov_b32 v15, -1\0Av_mov_b32 v16, -1\0Av_mov_b32 v17, -1\0Av_mov_b32 v18, -1\0Av_mov_b32 v19, -1\0Av_mov_b32 v20, -1\0Av_mov_b32 v21, -1\0Av_mov_b32 v22, -1\0Av_mov_b32 v23, -1\0Av_mov_b32 v24, -1\0Av_mov_b32 v25, -1\0Av_mov_b32 v26, -1\0Av_mov_b32 v27, -1\0Av_mov_b32 v28, -1\0Av_mov_b32 v29, -1\0Av_mov_b32 v30, -1\0Av_mov_b32 v31, -1\0Av_mov_b32 v32, -1\0Av_mov_b32 v33, -1\0Av_mov_b32 v34, -1\0Av_mov_b32 v35, -1\0Av_mov_b32 v36, -1\0Av_mov_b32 v37, -1\0Av_mov_b32 v38, -1\0Av_mov_b32 v39, -1\0Av_mov_b32 v40, -1\0Av_mov_b32 v41, -1\0Av_mov_b32 v42, -1\0Av_mov_b32 v43, -1\0Av_mov_b32 v44, -1\0Av_mov_b32 v45, -1\0Av_mov_b32 v46, -1\0Av_mov_b32 v47, -1\0Av_mov_b32 v48, -1\0Av_mov_b32 v49, -1\0Av_mov_b32 v50, -1\0Av_mov_b32 v51, -1\0Av_mov_b32 v52, -1\0Av_mov_b32 v53, -1\0Av_mov_b32 v54, -1\0Av_mov_b32 v55, -1\0Av_mov_b32 v56, -1\0Av_mov_b32 v57, -1\0Av_mov_b32 v58, -1\0Av_mov_b32 v59, -1\0Av_mov_b32 v60, -1\0Av_mov_b32 v61, -1\0Av_mov_b32 v62, -1\0Av_mov_b32 v63, -1",
    "~{s[34:35]},~{s[36:39]},~{s[40:43]},~{s[44:47]},~{s[48:51]},~{s[52:55]},~{s[56:59]},~{s[60:63]},~{s[64:67]},~{s[68:71]},~{s[72:75]},~{s[76:79]},~{s[80:83]},~{s[84:87]},~{s[88:91]},~{s[92:95]},~{v[8:15]},~{v[16:23]},~{v[24:31]},~{v[32:39]},~{v[40:47]},~{v[48:55]},~{v[56:63]}"()
  ret void
}

; Where a constraint leaves a choice, a value that differs between lanes goes in a VGPR.
; RUN: %compile-and-run choices gfx900,gfx1200 --grid 4 --workgroup 4 --arg print:i32:4 --arg i32:10
; choices: 30 33 36 39
define amdgpu_kernel void @choices(ptr addrspace(1) %out, i32 %u) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %a = call i32 asm sideeffect "", "=r,0"(i32 %id)
  %b = call i32 asm "v_mov_b32 $0, $1", "=sv,rv"(i32 %a)
  %c = call i32 asm "v_mov_b32 $0, $1", "=s|v,s|v"(i32 %b)
  %d = call i32 asm "$(s_add_u32$|wrong$) $0, $1, ${2:c}", "=r,r,I|n,~{SCC}"(i32 %u, i32 0)
  %e = call i32 asm "v_readfirstlane_b32 $0, ${1:r}", "=r,r"(i32 %c)
  %is_first = icmp eq i32 %a, 0
  br i1 %is_first, label %join, label %others
others:
  %f = call i32 asm sideeffect "", "=r,0"(i32 %c)
  br label %join
join:
  %g = phi i32 [ %e, %0 ], [ %f, %others ]
  %sum = add i32 %g, %d
  %result = mul i32 %sum, 3
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %to
  ret void
}

; Tied operands need not have one type, and a narrower input fills the low end.
; RUN: %compile-and-run ties gfx900,gfx1200 --grid 1 --workgroup 1 --arg print:i32:3 --arg i32:65538
; ties: 1073741824 1 65538
define amdgpu_kernel void @ties(ptr addrspace(1) %out, i32 %u) {
  %bits = call i32 asm "v_add_f32 $0, $1, $1", "=v,0"(float 1.0)
  %halves = call <2 x i16> asm "", "=v,0"(i32 %u)
  %high = extractelement <2 x i16> %halves, i32 1
  %wide = call i64 asm "", "=s,0"(i32 %u)
  %address = call i64 asm "", "=v,0"(ptr addrspace(1) %out)
  %to = inttoptr i64 %address to ptr addrspace(1)
  %y = zext i16 %high to i32
  %z = trunc i64 %wide to i32
  %v0 = insertelement <3 x i32> poison, i32 %bits, i32 0
  %v1 = insertelement <3 x i32> %v0, i32 %y, i32 1
  %v2 = insertelement <3 x i32> %v1, i32 %z, i32 2
  store <3 x i32> %v2, ptr addrspace(1) %to, align 4
  ret void
}

; Immediates that only inlining makes constant, and one that is.constant guards, at -O0 too.
; RUN: %compile-and-run inlined gfx900,gfx1200 --grid 1 --workgroup 1 --arg print:i32:1 --arg i32:3
; inlined: 51
define internal i32 @shift(i32 %x, i32 %amount) alwaysinline {
  %twice = shl i32 %amount, 1
  %r = call i32 asm "v_lshlrev_b32 $0, $2, $1", "=v,v,n"(i32 %x, i32 %twice)
  ret i32 %r
}
define internal i32 @outer(i32 %x, i32 %amount) alwaysinline {
  %next = add i32 %amount, 1
  %r = call i32 @shift(i32 %x, i32 %next)
  ret i32 %r
}
define internal i32 @copy(i32 %x) noinline {
  %is_known = call i1 @llvm.is.constant.i32(i32 %x)
  br i1 %is_known, label %known, label %unknown
known:
  %r = call i32 asm "v_mov_b32 $0, $1", "=v,i"(i32 %x)
  ret i32 %r
unknown:
  ret i32 %x
}
define amdgpu_kernel void @inlined(ptr addrspace(1) %out, i32 %u) noinline optnone {
  %shifted = call i32 @outer(i32 %u, i32 1)
  %same = call i32 @copy(i32 %u)
  %sum = add i32 %shifted, %same
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

; Only a scalar operand that may lose lanes gets a warning.
; RUN: wavec compile -mcpu=gfx900 -filetype=null %s 2>&1 | FileCheck %s --implicit-check-not=warning
define amdgpu_kernel void @warns(i32 %u) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %both = call { i32, i32 } asm sideeffect "", "=v,=s"()
  %scalar = extractvalue { i32, i32 } %both, 1
  %is_zero = icmp eq i32 %u, 0
  br i1 %is_zero, label %join, label %other
other:
  call void asm sideeffect "", ""()
  br label %join
join:
  %uniform = phi i32 [ %scalar, %entry ], [ %u, %other ]
  ; CHECK: :[[@LINE+1]]:3: warning: operand $1 of the inline assembly is scalar
  call void asm sideeffect "", "s,s"(i32 %uniform, i32 %id)
  ret void
}

; Statements that differ only in their names are read by one pattern, and those that merely look
; alike are not.
; RUN: %compile-and-run alike all --grid 1 --workgroup 1 --arg print:u32:8 --arg u32:3
; alike: 9 27 4 5 6 7 201 202
; RUN: sed 's/mul i32 %%square, %%three/mul i32 %%square, %%out/' %s | not wavec compile -mcpu=gfx900 - 2>&1 | FileCheck %s
%pair = type { i32, i32 }
%one = type { i32 }

define amdgpu_kernel void @alike(ptr addrspace(1) %out, i32 %three) {
  %square = mul i32 %three, %three
  %unused = mul i32 %three, %square
; CHECK: [[@LINE+1]]:28: error: %out has type ptr addrspace(1), but i32 is expected here
  %cube = mul i32 %square, %three
  %at1 = getelementptr %one, ptr addrspace(1) %out, i32 1
  %at2 = getelementptr %pair, ptr addrspace(1) %out, i32 1
  %at3 = getelementptr i32, ptr addrspace(1) %at2, i32 1
  %at4 = getelementptr i32, ptr addrspace(1) %at3, i32 1
  %at5 = getelementptr [1 x i32], ptr addrspace(1) %at4, i32 1
  %at7 = getelementptr [1 x i32], ptr addrspace(1) %at5, i32 1
    , i32 1
  %at6 = getelementptr [1 x i32], ptr addrspace(1) %at5, i32 1
  %four = add i32 %three, 1 ; not %square
  %struct.five = add i32 %four, 1 ; not %square
  %"s i x" = add i32 %struct.five, 1
  %also_seven = or i32 %"three", %"four" ; not %three or %four
  %seven = or i32 %"three", %"four" ; not %cube or %square
  %first = load i32, ptr addrspace(4) getelementptr (i32, ptr addrspace(4) @table, i32 2)
  %last = load i32, ptr addrspace(4) getelementptr (i32, ptr addrspace(4) @table, i32 7)
  %negated = sub i32 0, %first
  store i32 %square, ptr addrspace(1) %out
  store i32 %cube, ptr addrspace(1) %at1
  store i32 %four, ptr addrspace(1) %at2
  store i32 %struct.five, ptr addrspace(1) %at3
  store i32 %"s i x", ptr addrspace(1) %at4
  store i32 %seven, ptr addrspace(1) %at5
  store i32 %negated, ptr addrspace(1) %at6
  store i32 %last, ptr addrspace(1) %at7
  ret void
}

@table = addrspace(4) constant [10 x i32] [i32 1, i32 0, i32 -201, i32 4294967295, i32  5, i32 6, i32 u0x7, i32 202, i32 9, i32 10]

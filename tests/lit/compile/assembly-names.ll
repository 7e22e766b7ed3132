; Statements of inline assembly share constants and macros with module assembly and with those before
; them, in other functions too, and labels within their function.
; RUN: %compile-and-run first gfx900,gfx1200 --grid 1 --workgroup 1 --arg print:i32:1
; RUN: %compile-and-run second gfx900,gfx1200 --grid 1 --workgroup 1 --arg print:i32:1
; RUN: %compile-and-run labels gfx900,gfx1200 --grid 1 --workgroup 1 --arg print:i32:1
; RUN: wavec compile -mcpu=gfx900 -O3 -j 2 -filetype=obj %s -o %t.o
; RUN: wavec run %t.o --kernel second --grid 1 --workgroup 1 --arg print:i32:1 | FileCheck %s --check-prefix=second
; RUN: llc -mcpu=gfx900 -filetype=obj %s -o %t.o
; RUN: wavec run %t.o --kernel second --grid 1 --workgroup 1 --arg print:i32:1 | FileCheck %s --check-prefix=second

target triple = "amdgcn-amd-amdhsa"
module asm ".set base, 1000"
module asm "count = 0"
module asm ".macro load to, value"
module asm "v_mov_b32 \5Cto, base + \5Cvalue"
module asm ".endm"

; first: 1001
define amdgpu_kernel void @first(ptr addrspace(1) %out) {
  call void asm sideeffect "count = count + 1", ""()
  %x = call i32 asm sideeffect "load $0, count\0A.set given, $1", "=v,n"(i32 20)
  call void asm sideeffect ".macro double reg\0Av_lshlrev_b32 \5Creg, 1, \5Creg\0A.endm", ""()
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; second: 2044
define amdgpu_kernel void @second(ptr addrspace(1) %out) {
  call void asm sideeffect ".ifdef given\0Acount = count + 1\0A.endif\0A.ifdef later\0A.err\0A.endif", ""()
  %x = call i32 asm sideeffect "load $0, count+given", "=v"()
  %y = call i32 asm sideeffect "double $0\0A.purgem double", "=v,0"(i32 %x)
  call void asm sideeffect ".macro double\0A.endm", ""()
  call void asm sideeffect "double", ""()
  store i32 %y, ptr addrspace(1) %out
  ret void
}

; A loop of three rounds, which skips a statement in each.
; labels: 3
define amdgpu_kernel void @labels(ptr addrspace(1) %out) {
  call void asm sideeffect "later = 1\0As_mov_b32 s40, 0\0A1:", "~{s40}"()
  call void asm sideeffect "s_add_u32 s40, s40, 1\0As_branch ${:private}skip", "~{s40},~{scc}"()
  call void asm sideeffect "s_mov_b32 s40, 100", "~{s40}"()
  call void asm sideeffect ".Lskip: s_cmp_lt_u32 s40, 3\0As_cbranch_scc1 1b\0As_branch 1f", "~{scc}"()
  call void asm sideeffect "s_mov_b32 s40, 200", "~{s40}"()
  %x = call i32 asm sideeffect "1: v_mov_b32 $0, s40", "=v"()
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; RUN: sed 's/\.Lskip:/.Lother:/' %s | %exits 1 wavec compile -mcpu=gfx900 -filetype=null - 2>&1 \
; RUN:   | FileCheck %s --check-prefix=MISSING
; MISSING: error: in inline assembly: the label '.Lskip' is not defined in this function
; RUN: sed 's/"s_mov_b32 s40, 200"/".Lskip:"/' %s | %exits 1 wavec compile -mcpu=gfx900 -filetype=null - 2>&1 \
; RUN:   | FileCheck %s --check-prefix=TWICE
; TWICE: error: in inline assembly: the label '.Lskip' is defined more than once

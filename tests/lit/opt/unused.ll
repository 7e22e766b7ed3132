; Internal functions that nothing reaches go.  With -internalize, so do external ones and variables,
; except those that the host may set by name.
; RUN: wavec compile -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefixes=ALL,OPEN --implicit-check-not=forgotten
; RUN: wavec compile -mcpu=gfx1100 -internalize %s -o - | FileCheck %s --check-prefix=ALL --implicit-check-not='{{forgotten|offered|globl.called}}'
; RUN: wavec compile -mcpu=gfx1100 -internalize -O0 %s -o - | FileCheck %s --check-prefix=ALL --implicit-check-not=offered
; RUN: wavec compile -mcpu=gfx1100 -internalize %s -o %t.hsaco
; RUN: wavec run %t.hsaco --kernel main --grid 1 --workgroup 1 --arg print:u32:1 | FileCheck %s --check-prefix=RESULT
; ALL-DAG: {{^}}main:
; ALL-DAG: {{^}}called:
; ALL-DAG: {{^}}listed:
; ALL-DAG: .globl{{.*}}for_the_host
; ALL-DAG: .globl{{.*}}reached
; ALL-DAG: .globl{{.*}}set_by_the_host
; OPEN-DAG: {{^}}offered:
; OPEN-DAG: {{^}}offered_variable:
; RESULT: 5
@reached = protected addrspace(1) global i32 5
@for_the_host = addrspace(1) global i32 6
@set_by_the_host = protected addrspace(1) externally_initialized global i32 8
@offered_variable = addrspace(1) global i32 7
@llvm.compiler.used = appending addrspace(1) global [2 x ptr] [ptr @listed, ptr addrspacecast (ptr addrspace(1) @for_the_host to ptr)], section "llvm.metadata"

define internal void @forgotten() {
  call void @forgotten()
  ret void
}

define internal void @listed() {
  ret void
}

define i32 @offered() {
  %value = load i32, ptr addrspace(1) @offered_variable
  ret i32 %value
}

define i32 @called() noinline {
  %value = load i32, ptr addrspace(1) @reached
  ret i32 %value
}

define amdgpu_kernel void @main(ptr addrspace(1) %out) {
  %value = call i32 @called()
  store i32 %value, ptr addrspace(1) %out
  ret void
}

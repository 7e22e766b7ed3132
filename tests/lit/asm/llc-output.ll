; What llc prints assembles as with llvm-mc, for every system and generation.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx803 %s -o %t.s
; RUN: %same-as-llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx803 %t.s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o %t.s
; RUN: %same-as-llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942 %t.s
; RUN: llc -mtriple=amdgcn-mesa-mesa3d -mcpu=gfx900 %s -o %t.s
; RUN: %same-as-llvm-mc -triple=amdgcn-mesa-mesa3d -mcpu=gfx900 %t.s
; RUN: llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 %s -o %t.s
; RUN: %same-as-llvm-mc -triple=amdgcn-amd-amdpal -mcpu=gfx1100 %t.s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 %s -o %t.s
; RUN: %same-as-llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1200 %t.s
; Without flags, the file's own target is taken.
; RUN: wavec asm %t.s -o %t.bare.o
; RUN: cmp %t.o %t.bare.o

@factor = addrspace(1) global i32 3
@pointer = addrspace(1) global ptr addrspace(1) @factor

define internal i32 @scale(i32 %x) noinline {
  %factor = load i32, ptr addrspace(1) @factor
  %result = mul i32 %x, %factor
  ret i32 %result
}

define amdgpu_kernel void @entry(ptr addrspace(1) %out, i32 %n) {
  %result = call i32 @scale(i32 %n)
  store i32 %result, ptr addrspace(1) %out
  ret void
}

; The arguments of `wavec run`, the hidden arguments, and wrong command lines.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj %s -o %t.o
; DEFINE: %{run} = wavec run %t.o --kernel show --grid 1,5 --workgroup 1,3
; DEFINE: %{rest} = --arg i16:-5 --arg f32:1.5 --arg local:4 --arg local:4

; RUN: %{run} --offset 0,9 --lds 6 --arg print:i32:8 %{rest} | FileCheck %s
; RUN: %{run} --offset 0,9 --lds 6 --arg out:%t.out:32 --arg bytes:FBff --arg F32:0x1.8p0 \
; RUN:   --arg local:4 --arg local:0x4
; RUN: od -An -td4 -w32 %t.out | FileCheck %s
; CHECK: -5 1069547520 16 1 2 9 2 20

; RUN: head -c 32 /dev/zero > %t.in && printf tail >> %t.in && cp %t.in %t.copy
; RUN: %{run} --arg inout:%t.in:%t.out %{rest}
; RUN: cmp %t.in %t.copy && not cmp -s %t.in %t.out && grep -q tail %t.out

; RUN: %exits 2 %{run} --arg null 2>&1 | FileCheck %s --check-prefix=FEW
; FEW: kernel 'show' takes 5 arguments, not 1
; RUN: %exits 2 %{run} --arg i32:1 %{rest} 2>&1 | FileCheck %s --check-prefix=SIZE
; SIZE: argument 0 has 8 bytes, but 4 were given
; RUN: %exits 2 %{run} --arg i8:128 2>&1 | FileCheck %s --check-prefix=RANGE
; RANGE: --arg i8:128: '128' is no i8
; RUN: %exits 2 %{run} --arg out:file 2>&1 | FileCheck %s --check-prefix=FORM
; FORM: the form is out:FILE:BYTES
; RUN: %exits 2 %{run} --workgroup 64,32 2>&1 | FileCheck %s --check-prefix=LARGE
; LARGE: larger than the kernel's limit of 1024 work-items
; RUN: %exits 2 %{run} --lds 65536 --arg null %{rest} 2>&1 | FileCheck %s --check-prefix=LDS
; LDS: bytes of LDS, but gfx1100 has 65536
; RUN: %exits 2 %{run} --trace-wave 2 2>&1 | FileCheck %s --check-prefix=WAVE
; WAVE: there is no wave 2 to trace; the last is 1
; RUN: %exits 1 %{run} --kernel shown 2>&1 | FileCheck %s --check-prefix=KERNEL
; KERNEL: there is no kernel 'shown'; the file has 'show'
; RUN: rm -f %t.new
; RUN: %exits 1 %{run} --arg out:%t.new:32 %{rest} --stats %t.missing/stats.json
; RUN: test ! -e %t.new

define amdgpu_kernel void @show(ptr addrspace(1) %out, i16 %short, float %real,
                                ptr addrspace(3) align 4 %first, ptr addrspace(3) align 16 %second) {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %packet = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %whole.at = getelementptr i8, ptr addrspace(4) %hidden, i32 4
  %remainder.at = getelementptr i8, ptr addrspace(4) %hidden, i32 20
  %offset.at = getelementptr i8, ptr addrspace(4) %hidden, i32 48
  %dimensions.at = getelementptr i8, ptr addrspace(4) %hidden, i32 64
  %lds.at = getelementptr i8, ptr addrspace(4) %packet, i32 28
  %whole = load i32, ptr addrspace(4) %whole.at
  %remainder.short = load i16, ptr addrspace(4) %remainder.at
  %offset = load i32, ptr addrspace(4) %offset.at
  %dimensions.short = load i16, ptr addrspace(4) %dimensions.at
  %lds = load i32, ptr addrspace(4) %lds.at
  %remainder = zext i16 %remainder.short to i32
  %dimensions = zext i16 %dimensions.short to i32
  %long = sext i16 %short to i32
  %bits = bitcast float %real to i32
  %address = ptrtoint ptr addrspace(3) %second to i32
  %v0 = insertelement <8 x i32> poison, i32 %long, i32 0
  %v1 = insertelement <8 x i32> %v0, i32 %bits, i32 1
  %v2 = insertelement <8 x i32> %v1, i32 %address, i32 2
  %v3 = insertelement <8 x i32> %v2, i32 %whole, i32 3
  %v4 = insertelement <8 x i32> %v3, i32 %remainder, i32 4
  %v5 = insertelement <8 x i32> %v4, i32 %offset, i32 5
  %v6 = insertelement <8 x i32> %v5, i32 %dimensions, i32 6
  %v7 = insertelement <8 x i32> %v6, i32 %lds, i32 7
  store <8 x i32> %v7, ptr addrspace(1) %out
  ret void
}

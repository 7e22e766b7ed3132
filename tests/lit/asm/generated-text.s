; What kernel generators and macro libraries write means the same as to llvm-mc.
; RUN: %same-as-llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 %s
; RUN: wavec disasm %t.o | wavec asm -o %t.again.o
; RUN: llvm-readelf -x .text -x .note %t.llvm.o > %t.expected
; RUN: llvm-readelf -x .text -x .note %t.o | diff %t.expected -
; RUN: llvm-readelf -x .text -x .note %t.again.o | diff %t.expected -

v_wmma_bf16_16x16x16_bf16 v[0:7], v[8:15], v[16:23], v[0:7] op_sel_hi:[0,1,0]
v_wmma_f16_16x16x16_f16 v[0:7], v[8:15], v[16:23], v[0:7] op_sel:[0,0,1] op_sel_hi:[1,1,1]

.float 0017, -9007199791611905, 16777217.000000001, INF, -NaN, 7.0064923216240854e-46
.double -0100, 0x1p-1074, Infinity

.macro probe name
  .ifdef \name
    .long 1
  .else
    .long 2
  .endif
.endm
sum = later + 4
chain = -sum
distance = last - later
largest = max(later, 3)
.irp name, sum, chain, distance, largest
  probe \name
.endr
later = 8
probe chain
last = 16
.comm common, 4
probe common
.amdgpu_lds shared, 4
probe shared

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.kernels: []
custom.config: [True, FALSE, true, 0o17, 0b101, 1.0, 0.1, 1.0e300]
...
.end_amdgpu_metadata

; Errors that only the end of the file can show still point at their lines.
; RUN: %exits 1 wavec asm -mcpu=gfx900 %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:

.amdhsa_kernel k
; CHECK: :[[#@LINE+1]]:24: error: .amdhsa_next_free_vgpr is 300, outside its range of 0 to 256
.amdhsa_next_free_vgpr many
.amdhsa_next_free_sgpr 0
.end_amdhsa_kernel
many = 300
; CHECK: :[[#@LINE+1]]:1: error: 'circle' has no value: 'circle' is defined in terms of itself
circle = circle + 1
; CHECK: :[[#@LINE+1]]:1: error: the label '.Lnowhere' is not defined
s_branch .Lnowhere
; CHECK: :[[#@LINE+1]]:1: error: the branch is out of range: it spans 32769 dwords
s_branch far
; CHECK: :[[#@LINE+1]]:1: error: this expression has no value: it adds two addresses
.long far + far
.fill 32768, 4
far:

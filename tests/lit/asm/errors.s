; Each bad line is reported, and assembly goes on.
; RUN: %exits 1 wavec asm -mcpu=gfx90a %s 2>&1 >%t.s | FileCheck %s --implicit-check-not=error:
; RUN: FileCheck %s --check-prefix=GOOD < %t.s

; CHECK: errors.s:[[#@LINE+3]]:1: error: unknown directive '.glbol'; did you mean '.globl'?
; CHECK-NEXT: {{^}}.glbol x
; CHECK-NEXT: {{^}}^
.glbol x
; CHECK: :[[#@LINE+1]]:7: error: 256 does not fit in 8 bits
.byte 256
; CHECK: :[[#@LINE+1]]:9: error: it divides by zero
.long 1 / 0
; CHECK: :[[#@LINE+1]]:7: error: this number is malformed or needs more than 64 bits
.quad 0x10000000000000000
; CHECK: :[[#@LINE+1]]:8: error: this string has no closing quote
.ascii "open
; CHECK: :[[#@LINE+1]]:7: error: expected an integer, but 'unknown' is not defined before this line
.fill unknown
; CHECK: :[[#@LINE+1]]:9: error: an alignment must be a power of two
.balign 3
; CHECK: :[[#@LINE+3]]:1: error: 'twice' is already defined
; CHECK: :[[#@LINE+1]]:1: note: the earlier definition is here
twice:
twice:
; CHECK: :[[#@LINE+1]]:1: error: there is no .if for this to belong to
.endif
; CHECK: :[[#@LINE+1]]:10: error: cannot read 'absent.inc': No such file
.include "absent.inc"
; CHECK: :[[#@LINE+1]]:16: error: the file is for amdgcn-amd-amdhsa--gfx900, but the options ask for amdgcn-amd-amdhsa--gfx90a
.amdgcn_target "amdgcn-amd-amdhsa--gfx900"

; An error in a macro points at its body, past any longer or shorter argument.
.macro store value, extra
; CHECK: :[[#@LINE+1]]:19: error: 70000 does not fit in 16 bits
    .short \value,70000
.endm
; CHECK: :[[#@LINE+1]]:1: note: expanded from here, to: .short 1+1+1+1+1+1,70000
store 1+1+1+1+1+1
; CHECK: :[[#@LINE+1]]:13: error: too many arguments: macro 'store' takes 2
store 1, 2, 3

.amdhsa_kernel k
; CHECK: :[[#@LINE+1]]:1: error: {{.*}} did you mean '.amdhsa_next_free_vgpr'?
.amdhsa_next_fre_vgpr 1
; CHECK: :[[#@LINE+1]]:1: error: .amdhsa_wavefront_size32 is not supported on gfx90a
.amdhsa_wavefront_size32 1
; CHECK: :[[#@LINE+1]]:1: error: this kernel needs .amdhsa_next_free_vgpr
.end_amdhsa_kernel

.amdgpu_metadata
# CHECK: :[[#@LINE+2]]:17: error: amdhsa.version must have 2 items
# CHECK: :[[#@LINE+2]]:17: error: amdhsa.kernels must be a list
amdhsa.version: [1]
amdhsa.kernels: 5
.end_amdgpu_metadata
.amdgpu_metadata
# CHECK: :[[#@LINE+1]]:6: error: invalid YAML
é: a: b
.end_amdgpu_metadata

; GOOD: s_endpgm
s_endpgm

; Data, padding, sections and symbol attributes.
; RUN: %same-as-llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -I %S/Inputs %s

.cfi_startproc
    s_endpgm
.cfi_endproc
.p2align 4
    s_endpgm
.p2align 4, 0
    s_endpgm
.p2alignl 5, 0xbf9f0000
    s_endpgm
.p2align 8,, 4

.section .rodata,"a",@progbits
.globl table
.protected table
.type table,@object
table:
.byte 1, -1, 255
.short -2
.balign 8, 0xee
.long end - table
.float 1.5, -2, inf
.double 0x1.8p1, 1e-3
.ascii "a\tb\x41\101\"; not a comment"
.asciz "x", "y"
.uleb128 0, 127, 128, 1 << 40
.sleb128 -1, -65, 64
.fill 3, 2, 0x1234
.fill 1, 8, 0x12345678
.zero 3
.space 2, 9
.org 160, 1
. = . + 3
.incbin "included.inc", 2, 5
end:
.size table, end - table

.pushsection .data.more,"aw"
.weak soft
.hidden soft
soft: .long 1 /* a comment
   of two lines */
.popsection
.byte 7 // back in .rodata
# 1 "a line from the preprocessor"

.bss
zeros: .zero 100
.comm shared, 24, 3
.local own
.comm own, 8, 4

; Macros, repeats, conditions and includes.
; RUN: %same-as-llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -I %S/Inputs %s
; A listing assembles to the same object.
; RUN: wavec asm -mcpu=gfx900 -I %S/Inputs %s | wavec asm -mcpu=gfx900 -o %t.again.o
; RUN: cmp %t.o %t.again.o

.include "included.inc"
from_include

.macro move to:req, from=v0
    v_mov_b32 \to, \from
.endm
move v1
move v2, 1 + 2
move from=s3, to=v3
move v4 (5 * 6)
move "v5", "-1"

.macro words first, rest:vararg
    .long \first
    .ifnb \rest
        words \rest
    .endif
.endm
words 1, 2, 3

.macro skip
    s_branch .Lskip\@
    .long \+
.Lskip\@:
.endm
skip
skip

.macro define name, width
    .macro \name reg
        s_mov_b\width \reg, 0
    .endm
.endm
define clear, 64
clear exec
.purgem clear

.macro early n
    .if \n > 1
        .exitm
    .endif
    s_nop \n
.endm
early 1
early 2

.macro same a, b
    .ifc \a,\b
        s_nop 3
    .endif
.endm
same 1 + 2, 1+2

.altmacro
.macro numbered prefix, number, text
    prefix&number: .long number, \number + 1
    .ascii "text"
.endm
numbered item, %6 * 7, <a, b!>>
.noaltmacro

.set i, 0
.rept 3
    .irp kind, v_add_f32, v_sub_f32
        \kind v[i], v[i + 1], v[i + 2]
    .endr
    .if i == 0
        s_nop 0
    .elseif i == 1
        .ifc a b, a b
            s_nop 1
        .endif
    .else
        s_nop 2
    .endif
    .set i, i + 1
.endr
.irpc digit, 123
    s_sleep \digit\()0
.endr
.rept 0
    never assembled
.endr
.if 0
    .if undefined
    .else
        never assembled
    .endif
.endif
.ifeqs "a", "a"
    s_endpgm
.endif
.end
never assembled

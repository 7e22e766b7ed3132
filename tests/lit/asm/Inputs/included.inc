; Included by the tests of .include and .incbin.
.macro from_include
    s_nop 7
.endm

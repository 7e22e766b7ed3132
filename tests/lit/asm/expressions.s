; Operators, numbers and symbols have llvm-mc's values.
; RUN: %same-as-llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx90a %s
; RUN: %same-as-llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -defsym=given=7 %s

.data
.quad 1<2, 2<=1, 3==3, 3<>3, 1&&2, 0||0, -1>>60, 1<<63, 7/-2, -7%3, 3!5, !0, ~5
.quad 1+2<<3, 1|2+4, 2==2&&1, 6^3&1, 2*3+4*5, -(2-5), 1.5
.quad 0x1F, 0b101, 017, 'a', '\n', 10ull, 0xffffffffffffffff
.quad max(1, later, 3), or(1, 2, 8), alignto(later, 16), totalnumvgprs(3, 5), extrasgprs(1, 0, 1)
.quad occupancy(10, 4, 256, 8, 10, 90, 40), .amdgcn.gfx_generation_number
later = 21

.ifdef given
.long given
.endif

; A use sees the value that a symbol has at that line.
.set counter, 1
.long counter
.set counter, counter + 1
.long counter
.set span, finish - start
.long span
.set span, span * 2
.long span

.text
start:
    v_mov_b32 v[counter + 1], counter * 100
    s_mov_b32 s9, finish - start
    s_mov_b32 s0, .amdgcn.next_free_vgpr + .amdgcn.next_free_sgpr
1:  s_cbranch_scc0 1f
    s_branch 1b
1:  s_branch 1b
"a name, in quotes": s_branch "a name, in quotes"
finish:
alias = start + 4

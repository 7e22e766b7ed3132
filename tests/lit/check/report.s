// A finding names both instructions, the fix and the rule, in text and in objects.
// RUN: %exits 3 wavec check -mcpu=gfx1100 %s 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: wavec asm -mcpu=gfx1100 %s -o %t.o
// RUN: %exits 3 wavec check %t.o 2>&1 | FileCheck %s --check-prefix=OBJECT
// RUN: %exits 3 wavec check --json %t.o | FileCheck %s --check-prefix=JSON

// RUN: %exits 1 wavec check -mcpu=gfx900 %t.o 2>&1 | FileCheck %s --check-prefix=OTHER
// OTHER: the object is for gfx1100, but -mcpu names gfx900
// RUN: head -c 100 %t.o > %t.cut.o
// RUN: %exits 1 wavec check %t.cut.o
// RUN: echo '.long 0xffffffff' | %exits 1 wavec check -mcpu=gfx1100 - 2>&1 \
// RUN:   | FileCheck %s --check-prefix=DATA
// DATA: the code reaches .text+0x0, which holds no instruction of gfx1100

// RUN: printf 'int main(void)\n{\n  return 0;\n}\n' | %exits 1 wavec check -mcpu=gfx900 - 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FOREIGN --implicit-check-not=error:
// FOREIGN: <stdin>:1:1: error: this does not look like AMD GPU assembly; the first of 4 errors is: unknown

kernel:
    s_load_b32 s0, s[4:5], 0
    s_load_b32 s1, s[4:5], 4
    v_mov_b32 v0, s0
// CHECK: report.s:[[@LINE-1]]:5: error: 'v_mov_b32_e32 v0, s0' reads s0 but comes before the wait
// CHECK-SAME: for the result of 's_load_b32 s0, s[4:5], null' at line [[@LINE-4]];
// CHECK-SAME: put 's_waitcnt lgkmcnt(0)' before it [scalar-result]

// That wait would serve this too.
    v_mov_b32 v1, s1
    s_endpgm
    .long 0xffffffff

// OBJECT: .o:kernel+0x10: error: 'v_mov_b32_e32 v0, s0' {{.*}} at kernel+0x0; put

// JSON:      "rule": "scalar-result",
// JSON:      "fix": "put 's_waitcnt lgkmcnt(0)' before it",
// JSON-NEXT: "first": {
// JSON-NEXT:   "instruction": "s_load_b32 s0, s[4:5], null",
// JSON:      "second": {
// JSON:        "line": null,
// JSON-NEXT:   "symbol": "kernel",
// JSON-NEXT:   "offset": 16

// The cycle model: dependences, waits, and waves that share a SIMD.
// RUN: split-file %s %t
// RUN: %S/Inputs/run.sh gfx1030 %t/chain.s --stats - | FileCheck %t/chain.s --check-prefix=RDNA
// RUN: %S/Inputs/run.sh gfx900 %t/chain.s --stats - | FileCheck %t/chain.s --check-prefix=GCN
// RUN: %S/Inputs/run.sh gfx1030 %t/chain.s --stats - --grid 256 --workgroup 32 \
// RUN:   | FileCheck %t/chain.s --check-prefix=TWO
// RUN: %S/Inputs/run.sh gfx1030 %t/chain.s --stats - --grid 20480 --workgroup 32 \
// RUN:   | FileCheck %t/chain.s --check-prefix=MANY
// RUN: %S/Inputs/run.sh gfx900 %t/load.s --stats - --arg u32:0 | FileCheck %t/load.s
// RUN: %S/Inputs/run.sh gfx942 %t/banks.s --stats - --lds 8192 --grid 64 --workgroup 64 \
// RUN:   | FileCheck %t/banks.s

//--- banks.s
// Neighbouring dwords take the measured 52 cycles.  32 lanes on one bank take 31 more, twice.
v_lshlrev_b32 v1, 2, v0
v_lshlrev_b32 v2, 7, v0
ds_read_b32 v3, v1
s_waitcnt lgkmcnt(0)
ds_read_b32 v3, v2
s_waitcnt lgkmcnt(0)
// CHECK: "stalls": [
// CHECK: "stall_cycles": 108
// CHECK: "stall_cycles": 48

//--- chain.s
.rept 100
v_add_f32 v1, v1, v1
.endr
// RDNA: "instructions": 101,
// RDNA-NEXT: "cycles": 497,
// RDNA: "vector_instructions": 100,
// GCN: "cycles": 404,

// A second wave fits in the first one's stalls, and 160 keep the SIMD nearly always busy.
// TWO: "cycles": 5{{[0-9][0-9]}},
// MANY: "cycles": 16{{[0-9][0-9][0-9]}},

//--- load.s
global_load_dword v1, v0, s[0:1]
s_waitcnt vmcnt(0)
// CHECK: "stalls": [
// CHECK: "place": "k+0x8",
// CHECK-NEXT: "instruction": "s_waitcnt vmcnt(0)",
// CHECK-NEXT: "executions": 1,
// CHECK-NEXT: "stall_cycles": 320

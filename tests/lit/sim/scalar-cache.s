// Scalar loads that a vector store can spoil.
// RUN: split-file %s %t
// DEFINE: %{run} = %S/Inputs/run.sh gfx90a
// DEFINE: %{one} = --grid 1 --workgroup 1 --arg print:u32:4
// DEFINE: %{two} = --grid 128 --workgroup 128 --arg print:u32:4
// RUN: %exits 3 %{run} %t/stale.s %{one} 2>&1 | FileCheck %t/stale.s
// RUN: sed 's/s\[2:3\], 0$/& glc/' %t/stale.s > %t/coherent.s && %{run} %t/coherent.s %{one}
// RUN: sed 's/s_nop 0/s_dcache_inv/' %t/stale.s > %t/fresh.s && %{run} %t/fresh.s %{one}
// RUN: sed 's/s6, s5/s6, s4/' %t/stale.s > %t/unread.s && %{run} %t/unread.s %{one}
// RUN: %exits 3 %{run} %t/overtaken.s %{one} 2>&1 | FileCheck %t/overtaken.s
// RUN: sed 's/s_nop 0/s_waitcnt lgkmcnt(0)/' %t/overtaken.s > %t/waits.s && %{run} %t/waits.s %{one}
// RUN: %exits 3 %{run} %t/barrier.s %{two} 2>&1 | FileCheck %t/barrier.s
// RUN: sed /s_barrier/d %t/barrier.s > %t/race.s && %{run} %t/race.s %{two}
// RUN: %exits 3 %{run} %t/pending.s %{two} 2>&1 | FileCheck %t/pending.s
// RUN: %exits 3 %{run} %t/groups.s --grid 2 --workgroup 1 --arg print:u32:4 2>&1 \
// RUN:   | FileCheck %t/groups.s

//--- stale.s
s_load_dwordx2 s[2:3], s[0:1], 0
s_waitcnt lgkmcnt(0)
global_store_byte v0, v0, s[2:3] offset:7
s_waitcnt vmcnt(0)
s_nop 0
s_load_dwordx2 s[4:5], s[2:3], 0
s_waitcnt lgkmcnt(0)
s_mov_b32 s6, s5
// CHECK: error: `s_mov_b32 s6, s5` reads s5, which `s_load_dwordx2 {{.*}} may have loaded wrongly:
// CHECK-SAME: this wave stored to those bytes before it

//--- overtaken.s
s_load_dwordx2 s[2:3], s[0:1], 0
s_waitcnt lgkmcnt(0)
s_load_dword s4, s[2:3], 0
s_nop 0
global_store_dword v0, v0, s[2:3]
s_waitcnt lgkmcnt(0)
v_mov_b32 v1, s4
// CHECK: reads s4, {{.*}} `global_store_dword v0, v0, s[2:3]` at {{.*}} may overtake it

//--- barrier.s
s_load_dwordx2 s[2:3], s[0:1], 0
v_readfirstlane_b32 s5, v0
v_mov_b32 v1, 0
s_waitcnt lgkmcnt(0)
s_cmp_eq_u32 s5, 0
s_cbranch_scc0 consume
global_store_dword v1, v1, s[2:3]
s_waitcnt vmcnt(0)
s_barrier
s_endpgm
consume:
s_barrier
s_load_dword s4, s[2:3], 0
s_waitcnt lgkmcnt(0)
v_mov_b32 v1, s4
// CHECK: another wave stored to those bytes before it

//--- pending.s
s_load_dwordx2 s[2:3], s[0:1], 0
v_readfirstlane_b32 s5, v0
v_mov_b32 v1, 0
s_waitcnt lgkmcnt(0)
s_cmp_eq_u32 s5, 0
s_cbranch_scc1 consume
s_barrier
global_store_dword v1, v1, s[2:3]
s_endpgm
consume:
s_load_dword s4, s[2:3], 0
s_barrier
s_waitcnt lgkmcnt(0)
v_mov_b32 v1, s4
// CHECK: of another wave may overtake it; wait for the load before the barrier

//--- groups.s
s_load_dwordx2 s[2:3], s[0:1], 0
s_waitcnt lgkmcnt(0)
global_atomic_add v1, v0, v0, s[2:3] glc
s_waitcnt vmcnt(0)
s_load_dword s4, s[2:3], 4
s_waitcnt lgkmcnt(0)
v_mov_b32 v1, s4
global_store_dword v0, v1, s[2:3] offset:4
// CHECK: another work-group stored to those bytes before it

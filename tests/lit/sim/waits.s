// Using a register before a wait guarantees it is a fault; what the counters do guarantee is not.
// RUN: split-file %s %t
// DEFINE: %{run} = env DESCRIPTOR='group_segment_fixed_size 16' %S/Inputs/run.sh
// RUN: %exits 3 %{run} gfx900 %t/count.s --arg list:u32:1 2>&1 | FileCheck %t/count.s
// RUN: %exits 3 %{run} gfx900 %t/scalar.s --arg list:u32:1 2>&1 | FileCheck %t/scalar.s
// RUN: %exits 3 %{run} gfx900 %t/overwrite.s 2>&1 | FileCheck %t/overwrite.s
// RUN: %{run} gfx900 %t/store.s --arg list:u32:1
// RUN: %exits 3 %{run} gfx1030 %t/store.s --arg list:u32:1 2>&1 | FileCheck %t/store.s
// RUN: %{run} gfx1100 %t/reload.s --arg list:u32:1
// RUN: %exits 3 %{run} gfx1200 %t/reload.s --arg list:u32:1 2>&1 | FileCheck %t/reload.s
// RUN: %exits 3 %{run} gfx900 %t/flat.s 2>&1 | FileCheck %t/flat.s
// RUN: %exits 3 %{run} gfx942 %t/fill.s --arg u32:1 2>&1 | FileCheck %t/fill.s

//--- count.s
s_load_dwordx2 s[2:3], s[0:1], 0
v_mov_b32 v1, 0
s_waitcnt lgkmcnt(0)
global_load_dword v2, v1, s[2:3]
global_load_dword v3, v1, s[2:3]
s_waitcnt vmcnt(1)
v_mov_b32 v4, v2
v_mov_b32 v4, v3
// CHECK: k.o:k+0x28: error: `v_mov_b32_e32 v4, v3` reads v3 before a wait for
// CHECK-SAME: `global_load_dword v3, v1, s[2:3]` at k+0x18, which loads it;
// CHECK-SAME: put `s_waitcnt vmcnt(0)` first
// CHECK: note: in work-item 0,0,0 of work-group 0,0,0
// CHECK: k+0x24: v_mov_b32_e32 v4, v2
// CHECK-NEXT: => k+0x28: v_mov_b32_e32 v4, v3
// CHECK-NEXT: k+0x2c: s_endpgm

//--- scalar.s
s_load_dword s2, s[0:1], 0
s_load_dword s3, s[0:1], 4
s_waitcnt lgkmcnt(1)
s_mov_b32 s4, s2
// CHECK: reads s2 before a wait {{.*}} put `s_waitcnt lgkmcnt(0)` first

//--- overwrite.s
v_mov_b32 v1, 0
ds_read_b32 v2, v1
ds_read_b32 v3, v1
v_mov_b32 v2, 0
// CHECK: writes v2 before a wait {{.*}} put `s_waitcnt lgkmcnt(1)` first

//--- store.s
s_load_dwordx2 s[2:3], s[0:1], 0
v_mov_b32 v1, 0
s_waitcnt lgkmcnt(0)
global_load_dword v2, v1, s[2:3]
global_store_dword v1, v1, s[2:3]
s_waitcnt vmcnt(1)
v_mov_b32 v3, v2
// CHECK: reads v2 before a wait

//--- reload.s
s_load_dwordx2 s[2:3], s[0:1], 0
v_mov_b32 v1, 0
s_waitcnt lgkmcnt(0)
global_load_dword v2, v1, s[2:3]
global_load_dword v2, v1, s[2:3]
// CHECK: writes v2 before a wait {{.*}} put `s_wait_loadcnt 0` first

//--- flat.s
s_mov_b64 s[2:3], src_shared_base
v_mov_b32 v2, 0
v_mov_b32 v3, s3
flat_load_dword v1, v[2:3]
s_waitcnt vmcnt(0)
v_mov_b32 v2, v1
// CHECK: reads v1 before a wait {{.*}} put `s_waitcnt lgkmcnt(0)` first

//--- fill.s
s_mov_b32 m0, 0
global_load_lds_dword v0, s[0:1]
s_waitcnt lgkmcnt(0)
ds_read_b32 v1, v0
// CHECK: `ds_read_b32 v1, v0` uses LDS byte 0 before a wait for `global_load_lds_dword v0, s[0:1]`

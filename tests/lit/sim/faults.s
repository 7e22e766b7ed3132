// Faults of addresses, registers and control.
// RUN: split-file %s %t
// DEFINE: %{fault} = %exits 3 %S/Inputs/run.sh
// RUN: echo old > %t/out
// RUN: %{fault} gfx900 %t/bounds.s --grid 8 --workgroup 4 --arg u64:0 --arg out:%t/out:10 2>&1 \
// RUN:   | FileCheck %t/bounds.s
// RUN: grep old %t/out
// RUN: %{fault} gfx900 %t/bounds.s --arg u64:0 --arg null 2>&1 \
// RUN:   | FileCheck %t/bounds.s --check-prefix=NULL
// RUN: %{fault} gfx900 %t/carry.s --arg print:u8:1024 2>&1 | FileCheck %t/carry.s
// RUN: %{fault} gfx900 %t/constant.s --arg u32:0 2>&1 | FileCheck %t/constant.s
// RUN: %{fault} gfx900 %t/lds.s --lds 4 2>&1 | FileCheck %t/lds.s
// RUN: %{fault} gfx803 %t/lds.s --lds 8 2>&1 | FileCheck %t/lds.s --check-prefix=M0
// RUN: %{fault} gfx1100 %t/scratch.s 2>&1 | FileCheck %t/scratch.s --check-prefix=NONE
// RUN: env DESCRIPTOR='enable_private_segment 1,private_segment_fixed_size 8' \
// RUN:   %{fault} gfx1100 %t/scratch.s 2>&1 | FileCheck %t/scratch.s
// RUN: env DESCRIPTOR='enable_private_segment 1,private_segment_fixed_size 8,uses_dynamic_stack 1' \
// RUN:   %S/Inputs/run.sh gfx1100 %t/scratch.s
// RUN: env DESCRIPTOR='system_sgpr_private_segment_wavefront_offset 1,private_segment_fixed_size 16' \
// RUN:   %{fault} gfx900 %t/scratch.s 2>&1 | FileCheck %t/scratch.s --check-prefix=BASE
// RUN: %{fault} gfx942 %t/register.s 2>&1 | FileCheck %t/register.s
// RUN: %{fault} gfx900 %t/loop.s --max-steps 1000 2>&1 | FileCheck %t/loop.s
// RUN: %{fault} gfx900 %t/jump.s 2>&1 | FileCheck %t/jump.s
// RUN: %{fault} gfx900 %t/trap.s 2>&1 | FileCheck %t/trap.s
// RUN: %exits 1 %S/Inputs/run.sh gfx900 %t/unhandled.s 2>&1 | FileCheck %t/unhandled.s

//--- bounds.s
s_load_dwordx2 s[2:3], s[0:1], 8
v_lshlrev_b32 v1, 2, v0
s_waitcnt lgkmcnt(0)
global_store_dword v1, v0, s[2:3]
// CHECK: error: `global_store_dword v1, v0, s[2:3]` writes 4 bytes out of bounds,
// CHECK-SAME: at offset 8 of argument 1, which has 10
// CHECK-NEXT: note: in work-item 2,0,0 of work-group 0,0,0
// NULL: at address 0, which is a null pointer

//--- carry.s
s_load_dwordx2 s[2:3], s[0:1], 0
s_waitcnt lgkmcnt(0)
s_add_u32 s2, s2, 1000
s_load_dword s4, s[2:3], 0
// CHECK: reads 4 bytes out of bounds, at offset -4294966296 of argument 0

//--- constant.s
global_store_dword v0, v0, s[0:1]
// CHECK: of the kernel arguments, which is read-only

//--- lds.s
ds_read_b32 v1, v0 offset:4
// CHECK: reads 4 bytes out of bounds, at offset 4 of LDS, which has 4
// M0: m0 limits it to 0 bytes

//--- scratch.s
scratch_store_dword v0, v0, off offset:8
// NONE: uses scratch, but the kernel's descriptor asks for none
// CHECK: at offset 8 of the work-item's scratch, which has 8
// BASE: the scratch base or stack pointer is wrong

//--- register.s
v_mov_b32 v128, 0
// CHECK: uses v128, but the kernel's descriptor allocates only 128 VGPRs

//--- loop.s
s_branch -1
// CHECK: error: `s_branch {{.*}}+0x{{.*}}` is past the step limit: {{.*}} after 1000 instructions

//--- jump.s
s_setpc_b64 s[20:21]
// CHECK: error: `s_setpc_b64 s[20:21]` leads to address 0x{{.*}}, where no instruction starts

//--- trap.s
s_trap 3
s_trap 2
// CHECK: error: `s_trap 2` traps

//--- unhandled.s
ds_gws_sema_br v0 gds
// CHECK: error: `ds_gws_sema_br v0 gds` is an instruction that the simulator cannot execute

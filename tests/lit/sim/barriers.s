// Barriers, and races on LDS between the two waves of a work-group.
// RUN: split-file %s %t
// DEFINE: %{run} = %S/Inputs/run.sh gfx900
// DEFINE: %{two} = --grid 128 --workgroup 128 --lds 512
// RUN: %{run} %t/sound.s %{two}
// RUN: grep -v s_barrier %t/sound.s > %t/no-barrier.s
// RUN: %exits 3 %{run} %t/no-barrier.s %{two} 2>&1 | FileCheck %t/sound.s --check-prefix=BARRIER
// RUN: %{run} %t/no-barrier.s %{two} --allow-lds-races
// RUN: grep -v s_waitcnt %t/sound.s > %t/no-wait.s
// RUN: %exits 3 %{run} %t/no-wait.s %{two} 2>&1 | FileCheck %t/sound.s --check-prefix=WAIT
// RUN: %{run} %t/harmless.s %{two}
// RUN: %{run} %t/survivors.s %{two}
// RUN: grep -v s_barrier %t/survivors.s > %t/unordered.s
// RUN: %exits 3 %{run} %t/unordered.s %{two} 2>&1 | FileCheck %t/survivors.s
// RUN: sed 's/s_barrier/s_barrier_signal -1\ns_barrier_wait -1/' %t/sound.s > %t/split.s
// RUN: %S/Inputs/run.sh gfx1200 %t/split.s %{two}
// RUN: sed 's/s_barrier/s_barrier_signal -1\ns_barrier_wait -1/' %t/survivors.s > %t/split.s
// RUN: %S/Inputs/run.sh gfx1200 %t/split.s %{two}
// RUN: %exits 3 %S/Inputs/run.sh gfx1200 %t/unsignalled.s %{two} 2>&1 | FileCheck %t/unsignalled.s

//--- sound.s
v_lshlrev_b32 v1, 2, v0
v_xor_b32 v2, 256, v1
ds_write_b32 v1, v0
s_waitcnt lgkmcnt(0)
s_barrier
ds_read_b32 v3, v2
// BARRIER: `ds_write_b32 v1, v0` races on LDS byte 256 with wave 0, which read it by `ds_read_b32
// BARRIER-SAME: put a barrier between them
// WAIT: `ds_read_b32 v3, v2` races on LDS byte {{.*}} wait for that write before the barrier

//--- harmless.s
// Different bytes of one dword, the same value from both waves, and atomics.
v_lshrrev_b32 v1, 6, v0
v_mov_b32 v2, 8
ds_write_b8 v1, v0
ds_write_b32 v2, v2
ds_read_b32 v3, v2
ds_add_u32 v2, v0 offset:4

//--- survivors.s
// A barrier waits only for waves that have not ended. The others write LDS and end, with no wait;
// the first passes two barriers alone, and traps unless it reads what they wrote.
v_readfirstlane_b32 s4, v0
v_mov_b32 v1, 8
s_cmp_eq_u32 s4, 0
s_cbranch_scc1 first
ds_write_b32 v1, v1
s_endpgm
first:
s_barrier
ds_read_b32 v2, v1
s_waitcnt lgkmcnt(0)
s_barrier
v_readfirstlane_b32 s4, v2
s_cmp_eq_u32 s4, 8
s_cbranch_scc1 done
s_trap 2
done:
// CHECK: `s_trap 2` traps

//--- unsignalled.s
s_barrier_wait -1
// CHECK: `s_barrier_wait {{.*}}` waits for ever, since this wave has not signalled

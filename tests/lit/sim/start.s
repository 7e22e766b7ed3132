// A wave starts with what its descriptor asks for.  The second work-group in Y is cut short.
// RUN: split-file %s %t
// DEFINE: %{ids} = env DESCRIPTOR='system_sgpr_workgroup_id_y 1,system_vgpr_workitem_id 1'
// DEFINE: %{grid} = --grid 2,5 --workgroup 2,3 --trace-wave 1
// RUN: %{ids} %S/Inputs/values.sh IS gfx900 %t/separate.s %{grid}
// RUN: %{ids} %S/Inputs/values.sh IS gfx1200 %t/packed.s %{grid}
// RUN: %S/Inputs/run.sh gfx900 %t/separate.s %{grid} | FileCheck %t/separate.s --check-prefix=JUNK

//--- separate.s
s_mov_b32 s10, s2   // IS: s10 = 00000000
s_mov_b32 s11, s3   // IS: s11 = 00000001
v_mov_b32 v10, v1   // IS: v10 = 00000000*2 00000001*2
// JUNK: s10 = 00000000
// JUNK-NOT: = 0000000
// JUNK: s_endpgm

//--- packed.s
s_mov_b32 s10, ttmp9    // IS: s10 = 00000000
s_mov_b32 s11, ttmp7    // IS: s11 = 00000001
v_mov_b32 v10, v0       // IS: v10 = 00000000 00000001 00000400 00000401

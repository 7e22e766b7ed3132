// llc names the target of a Mesa or PAL shader at the end of the file, and no flag need repeat it.
// RUN: %exits 3 wavec check %s 2>&1 | FileCheck %s
// CHECK: [store-source]
buffer_store_dword v0, off, s[0:3], 0
v_mov_b32 v0, 0
s_endpgm
.amd_amdgpu_isa "amdgcn-mesa-mesa3d--gfx600"

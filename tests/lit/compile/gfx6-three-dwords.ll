; GFX6 has no buffer access of three dwords, though llvm-mc takes them.  The simulator refuses them.
; RUN: env TARGETS="gfx600 gfx700" %run-everywhere COPIED --kernel copy --grid 1 --workgroup 1 \
; RUN:   --arg print:u32:12 --arg list:u32:1,2,3,4,5,6,7,8,9,10,11,12
; COPIED: 1 2 3 4 5 6 7 8 9 10 11 12

; RUN: wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx600 %s -o %t.s
; RUN: sed 's/buffer_load_dwordx2 v.[0-9:]*./buffer_load_dwordx3 v[0:2]/' %t.s | \
; RUN:   wavec asm -mcpu=gfx600 - -o %t.o && wavec link %t.o -o %t.hsaco
; RUN: %exits 1 wavec run %t.hsaco --kernel copy --grid 1 --workgroup 1 --arg print:u32:12 \
; RUN:   --arg print:u32:12 2>&1 | FileCheck %s --check-prefix=REFUSED
; REFUSED: gfx600 has no buffer access of three dwords

define amdgpu_kernel void @copy(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %plain = load <3 x i32>, ptr addrspace(1) %own, align 4
  store <3 x i32> %plain, ptr addrspace(1) %out, align 4

  %from = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in, i16 0, i64 48, i32 159744)
  %to = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %out, i16 0, i64 48, i32 159744)
  %whole = call <3 x i32> @llvm.amdgcn.raw.ptr.buffer.load.v3i32(ptr addrspace(8) %from, i32 12, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.v3i32(<3 x i32> %whole, ptr addrspace(8) %to, i32 12, i32 0, i32 0)

  %x = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %from, i32 24, i32 0, i32 0)
  %y = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %from, i32 28, i32 0, i32 0)
  %z = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %from, i32 32, i32 0, i32 0)
  %at_x = getelementptr i32, ptr addrspace(1) %out, i32 6
  %at_y = getelementptr i32, ptr addrspace(1) %out, i32 7
  %at_z = getelementptr i32, ptr addrspace(1) %out, i32 8
  store i32 %x, ptr addrspace(1) %at_x
  store i32 %y, ptr addrspace(1) %at_y
  store i32 %z, ptr addrspace(1) %at_z

  %fat = addrspacecast ptr addrspace(8) %from to ptr addrspace(7)
  %last = getelementptr i32, ptr addrspace(7) %fat, i32 9
  %rest = load <3 x i32>, ptr addrspace(7) %last, align 4
  %at_rest = getelementptr i32, ptr addrspace(1) %out, i32 9
  store <3 x i32> %rest, ptr addrspace(1) %at_rest, align 4
  ret void
}

; Buffer atomics and scalar buffer loads, on the simulator.  The descriptor's flags ask for a
; 32-bit format, and for bounds in bytes.

; Each lane adds its number, and then swaps if the sum is 2.
; RUN: %compile-and-run atomics all --grid 4 --workgroup 4 --arg print:i32:8
; atomics: 0 1 50 3 0 1 2 3
define amdgpu_kernel void @atomics(ptr addrspace(1) %out) {
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %out, i16 0, i64 32, i32 822243328)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = shl i32 %id, 2
  %unused = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.add.i32(i32 %id, ptr addrspace(8) %buffer, i32 %at, i32 0, i32 0)
  %old = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.cmpswap.i32(i32 50, i32 2, ptr addrspace(8) %buffer, i32 %at, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.i32(i32 %old, ptr addrspace(8) %buffer, i32 %at, i32 16, i32 0)
  ret void
}

; Neighbouring constants are merged whatever their order, and a divergent offset is served too.
; RUN: %compile-and-run constants all --grid 2 --workgroup 2 --arg print:i32:8 --arg list:i32:10,11,12,13,14
; constants: 13 11 12 10 13 11 12 11
; RUN: wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 %s -o - | FileCheck %s
; CHECK-LABEL: {{^constants}}:
; CHECK: s_buffer_load_b128 {{.*}}, 0x4
define amdgpu_kernel void @constants(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %pointer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in, i16 0, i64 16, i32 822243328)
  %bits = ptrtoint ptr addrspace(8) %pointer to i128
  %buffer = bitcast i128 %bits to <4 x i32>
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = shl i32 %id, 2
  %c = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %buffer, i32 12, i32 0)
  %b = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %buffer, i32 8, i32 0)
  %a = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %buffer, i32 4, i32 0)
  %d = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %buffer, i32 %at, i32 0)
  %v0 = insertelement <4 x i32> poison, i32 %c, i32 0
  %v1 = insertelement <4 x i32> %v0, i32 %a, i32 1
  %v2 = insertelement <4 x i32> %v1, i32 %b, i32 2
  %v3 = insertelement <4 x i32> %v2, i32 %d, i32 3
  %to = getelementptr <4 x i32>, ptr addrspace(1) %out, i32 %id
  store <4 x i32> %v3, ptr addrspace(1) %to
  ret void
}

; So are constants after one register, whether that is uniform or not.
; RUN: %compile-and-run indexed all --grid 2 --workgroup 2 --arg print:i32:8 --arg list:i32:10,11,12,13,14,15,16,17 --arg i32:1
; indexed: 15 16 10 12 15 16 14 16
; CHECK-LABEL: {{^indexed}}:
; CHECK-DAG: s_buffer_load_b64 {{.*}}, s{{[0-9]+}} offset:0x4
; CHECK-DAG: buffer_load_b96
define amdgpu_kernel void @indexed(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %row) {
  %pointer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in, i16 0, i64 32, i32 822243328)
  %bits = ptrtoint ptr addrspace(8) %pointer to i128
  %buffer = bitcast i128 %bits to <4 x i32>
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %start = shl i32 %row, 4
  %second = add i32 %start, 4
  %third = add i32 %start, 8
  %a = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %buffer, i32 %second, i32 0)
  %b = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %buffer, i32 %third, i32 0)
  %own = shl i32 %id, 4
  %own.third = add i32 %own, 8
  %c = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %buffer, i32 %own, i32 0)
  %d = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %buffer, i32 %own.third, i32 0)
  %v0 = insertelement <4 x i32> poison, i32 %a, i32 0
  %v1 = insertelement <4 x i32> %v0, i32 %b, i32 1
  %v2 = insertelement <4 x i32> %v1, i32 %c, i32 2
  %v3 = insertelement <4 x i32> %v2, i32 %d, i32 3
  %to = getelementptr <4 x i32>, ptr addrspace(1) %out, i32 %id
  store <4 x i32> %v3, ptr addrspace(1) %to
  ret void
}

; A load of a byte or a short clears the rest of its register, so only a sign needs extending.
; RUN: %compile-and-run narrow all --grid 1 --workgroup 1 --arg print:i32:3 --arg list:i32:-2
; narrow: 254 65534 -1
define amdgpu_kernel void @narrow(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in, i16 0, i64 4, i32 822243328)
  %byte = call i8 @llvm.amdgcn.raw.ptr.buffer.load.i8(ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  %short = call i16 @llvm.amdgcn.raw.ptr.buffer.load.i16(ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  %signed = call i8 @llvm.amdgcn.raw.ptr.buffer.load.i8(ptr addrspace(8) %buffer, i32 1, i32 0, i32 0)
  %x = zext i8 %byte to i32
  %y = zext i16 %short to i32
  %z = sext i8 %signed to i32
  %with.x = insertelement <3 x i32> poison, i32 %x, i32 0
  %with.y = insertelement <3 x i32> %with.x, i32 %y, i32 1
  %all = insertelement <3 x i32> %with.y, i32 %z, i32 2
  store <3 x i32> %all, ptr addrspace(1) %out, align 4
  ret void
}

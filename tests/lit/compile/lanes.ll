; Reductions count only the active lanes.
; RUN: %compile-and-run reductions all --grid 5 --workgroup 5 \
; RUN:   --arg print:i32:10 \
; RUN:   --arg list:i32:1000,5,-3,12,7
; reductions: 5 -3 -3 12 21 -21 4 -1 -13 30
define amdgpu_kernel void @reductions(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %x.at = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %x = load i32, ptr addrspace(1) %x.at
  %is.idle = icmp eq i32 %id, 0
  br i1 %is.idle, label %done, label %active
active:
  %umin = call i32 @llvm.amdgcn.wave.reduce.umin.i32(i32 %x, i32 0)
  %umax = call i32 @llvm.amdgcn.wave.reduce.umax.i32(i32 %x, i32 0)
  %min = call i32 @llvm.amdgcn.wave.reduce.min.i32(i32 %x, i32 0)
  %max = call i32 @llvm.amdgcn.wave.reduce.max.i32(i32 %x, i32 0)
  %add = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 %x, i32 0)
  %sub = call i32 @llvm.amdgcn.wave.reduce.sub.i32(i32 %x, i32 0)
  %and = call i32 @llvm.amdgcn.wave.reduce.and.i32(i32 %x, i32 0)
  %or = call i32 @llvm.amdgcn.wave.reduce.or.i32(i32 %x, i32 0)
  %xor = call i32 @llvm.amdgcn.wave.reduce.xor.i32(i32 %x, i32 0)
  %exec = call i32 @llvm.read_register.i32(metadata !0)
  %with.umin = insertvalue [10 x i32] poison, i32 %umin, 0
  %with.umax = insertvalue [10 x i32] %with.umin, i32 %umax, 1
  %with.min = insertvalue [10 x i32] %with.umax, i32 %min, 2
  %with.max = insertvalue [10 x i32] %with.min, i32 %max, 3
  %with.add = insertvalue [10 x i32] %with.max, i32 %add, 4
  %with.sub = insertvalue [10 x i32] %with.add, i32 %sub, 5
  %with.and = insertvalue [10 x i32] %with.sub, i32 %and, 6
  %with.or = insertvalue [10 x i32] %with.and, i32 %or, 7
  %with.xor = insertvalue [10 x i32] %with.or, i32 %xor, 8
  %with.exec = insertvalue [10 x i32] %with.xor, i32 %exec, 9
  store [10 x i32] %with.exec, ptr addrspace(1) %out
  br label %done
done:
  ret void
}
!0 = !{!"exec_lo"}

; The masked element of the load lies beyond its buffer.  Both spellings of the alignment occur.
; RUN: %compile-and-run masked all --grid 1 --workgroup 1 \
; RUN:   --arg print:i32:4 \
; RUN:   --arg list:i32:1,2,3 \
; RUN:   --arg i32:7
; masked: 1 9 3 0
define amdgpu_kernel void @masked(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %bits) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %nibble = trunc i32 %bits to i4
  %mask = bitcast i4 %nibble to <4 x i1>
  %loaded = call <4 x i32> @llvm.masked.load.v4i32.p1(ptr addrspace(1) align 4 %in, <4 x i1> %mask, <4 x i32> splat (i32 8))
  call void @llvm.masked.store.v4i32.p1(<4 x i32> %loaded, ptr addrspace(1) %out, i32 4, <4 x i1> %mask)
  %pointers = getelementptr i32, ptr addrspace(1) %out, <2 x i32> <i32 1000, i32 1>
  %gathered = call <2 x i32> @llvm.masked.gather.v2i32.v2p1(<2 x ptr addrspace(1)> align 4 %pointers, <2 x i1> <i1 0, i1 1>, <2 x i32> zeroinitializer)
  %sum = add <2 x i32> %gathered, splat (i32 7)
  call void @llvm.masked.scatter.v2i32.v2p1(<2 x i32> %sum, <2 x ptr addrspace(1)> align 4 %pointers, <2 x i1> <i1 0, i1 1>)
  ret void
}

; Elements with one condition share an access.  The lane that is masked points beyond its buffer.
; RUN: %compile-and-run one_condition all --grid 3 --workgroup 3 \
; RUN:   --arg print:i32:12 \
; RUN:   --arg list:i32:1,2,3,4,5,6,7,8
; RUN: wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 %s | FileCheck %s --check-prefix=SHARED
; one_condition: 1 2 0 0 5 6 7 8 0 0 9 9
; SHARED-LABEL: {{^}}one_condition{{:}}
; SHARED: global_load_b128
; SHARED-COUNT-2: global_store_b64
define amdgpu_kernel void @one_condition(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %is.inside = icmp ult i32 %id, 2
  %is.later = icmp ne i32 %id, 0
  %first = insertelement <2 x i1> poison, i1 %is.inside, i32 0
  %both = insertelement <2 x i1> %first, i1 %is.later, i32 1
  %same = shufflevector <2 x i1> %both, <2 x i1> poison, <4 x i32> zeroinitializer
  %halves = shufflevector <2 x i1> %both, <2 x i1> poison, <4 x i32> <i32 0, i32 0, i32 1, i32 1>
  %from = getelementptr <4 x i32>, ptr addrspace(1) %in, i32 %id
  %to = getelementptr <4 x i32>, ptr addrspace(1) %out, i32 %id
  %loaded = call <4 x i32> @llvm.masked.load.v4i32.p1(ptr addrspace(1) align 16 %from, <4 x i1> %same, <4 x i32> splat (i32 9))
  call void @llvm.masked.store.v4i32.p1(<4 x i32> %loaded, ptr addrspace(1) align 16 %to, <4 x i1> %halves)
  ret void
}

; A pair of bfloats is added by an instruction where there is one, and otherwise by a loop.
; RUN: %compile-and-run bfloat_pairs gfx900,gfx942,gfx1200 --grid 3 --workgroup 3 --arg print:bf16:2
; RUN: wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s | FileCheck %s --check-prefix=PAIRS
; bfloat_pairs: 4.5 -6
; PAIRS: global_atomic_pk_add_bf16
define amdgpu_kernel void @bfloat_pairs(ptr addrspace(1) %out) {
  %old = atomicrmw fadd ptr addrspace(1) %out, <2 x bfloat> <bfloat 1.5, bfloat -2.0> syncscope("agent") monotonic
  ret void
}

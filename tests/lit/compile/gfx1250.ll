; What gfx1250 has for waves and work-groups that work together, and its ways of addressing.
; gfx1250-calls.test has the intrinsics that only compute.
; DEFINE: %{words} = --arg list:i32:10,11,12,13,14,15,16,17

@words = addrspace(3) global [64 x i32] poison
@first = addrspace(3) global target("amdgcn.named.barrier", 0) poison
@others = addrspace(3) global [2 x target("amdgcn.named.barrier", 0)] poison

; RUN: %compile-and-run cluster gfx1250,gfx1251 --grid 4,3 --workgroup 1,1 --arg print:i32:12
; The digits are the cluster's x, the place in it by x and y, its flat place, and the last of those.
; cluster: 5 1015 10005 11015 125 1135 10125 11135 245 1255 10245 11255
define amdgpu_kernel void @cluster(ptr addrspace(1) %out) "amdgpu-cluster-dims"="2,3,1" {
  %digits = call i32 @place_in_cluster()
  %index = call i32 @group_index()
  call void @llvm.amdgcn.s.cluster.barrier()
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %digits, ptr addrspace(1) %at
  ret void
}

; Neither function knows the shape of the cluster, nor whether there is one.
define i32 @group_index() noinline {
  %x = call i32 @llvm.amdgcn.workgroup.id.x()
  %y = call i32 @llvm.amdgcn.workgroup.id.y()
  %row = mul i32 %y, 4
  %index = add i32 %row, %x
  ret i32 %index
}

define i32 @place_in_cluster() noinline {
  %cluster = call i32 @llvm.amdgcn.cluster.id.x()
  %x = call i32 @llvm.amdgcn.cluster.workgroup.id.x()
  %y = call i32 @llvm.amdgcn.cluster.workgroup.id.y()
  %flat = call i32 @llvm.amdgcn.cluster.workgroup.flat.id()
  %last = call i32 @llvm.amdgcn.cluster.workgroup.max.flat.id()
  %a = call i32 @append(i32 %cluster, i32 %x)
  %b = call i32 @append(i32 %a, i32 %y)
  %c = call i32 @append(i32 %b, i32 %flat)
  %d = call i32 @append(i32 %c, i32 %last)
  ret i32 %d
}

define i32 @append(i32 %number, i32 %digit) {
  %tens = mul i32 %number, 10
  %sum = add i32 %tens, %digit
  ret i32 %sum
}

; RUN: %compile-and-run alone gfx1250 --grid 4,2 --workgroup 1,1 --arg print:i32:8
; alone: 0 1 2 3 4 5 6 7
define amdgpu_kernel void @alone(ptr addrspace(1) %out) {
  %index = call i32 @group_index()
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %index, ptr addrspace(1) %at
  ret void
}

; The first wave waits for the third, at a barrier that the second never meets.
; RUN: %compile-and-run named gfx1250 --grid 96 --workgroup 96 --arg print:i32:1
; named: 7
; RUN: llvm-as %s -o %t.bc
; RUN: wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 %t.bc -filetype=asm -o - | FileCheck %s --check-prefix=COUNT
; COUNT: .amdhsa_kernel named
; COUNT: .amdhsa_named_barrier_count 1
define amdgpu_kernel void @named(ptr addrspace(1) %out) {
  %wave = call i32 @llvm.amdgcn.wave.id()
  %barrier = getelementptr i8, ptr addrspace(3) @others, i32 16
  call void @llvm.amdgcn.s.barrier.init(ptr addrspace(3) @first, i32 3)
  call void @llvm.amdgcn.s.barrier()
  switch i32 %wave, label %done [i32 0, label %reader
                                 i32 2, label %writer]
reader:
  call void @llvm.amdgcn.s.barrier.join(ptr addrspace(3) %barrier)
  call void @llvm.amdgcn.s.barrier.signal.var(ptr addrspace(3) %barrier, i32 2)
  call void @llvm.amdgcn.s.barrier.wait(i16 1)
  fence syncscope("workgroup") acquire
  %value = load i32, ptr addrspace(3) @words
  store i32 %value, ptr addrspace(1) %out
  br label %done
writer:
  store i32 7, ptr addrspace(3) @words
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier.signal.var(ptr addrspace(3) %barrier, i32 2)
  br label %done
done:
  ret void
}

; The offset of a copy counts for both of its addresses.
; RUN: %compile-and-run copies gfx1250 --grid 2 --workgroup 2 %{words} --arg print:i32:6
; copies: 0 0 14 15 16 17
define amdgpu_kernel void @copies(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i64, ptr addrspace(1) %in, i32 %id
  %from = getelementptr i8, ptr addrspace(1) %own, i32 8
  %lds = getelementptr i64, ptr addrspace(3) @words, i32 %id
  call void @llvm.amdgcn.global.prefetch(ptr addrspace(1) %from, i32 0)
  call void @llvm.amdgcn.global.load.async.to.lds.b64(ptr addrspace(1) %from, ptr addrspace(3) %lds, i32 8, i32 0)
  call void @llvm.amdgcn.s.wait.asynccnt(i16 0)
  %to = getelementptr i64, ptr addrspace(1) %out, i32 %id
  call void @llvm.amdgcn.global.store.async.from.lds.b64(ptr addrspace(1) %to, ptr addrspace(3) %lds, i32 8, i32 0)
  call void @llvm.amdgcn.s.wait.asynccnt(i16 0)
  ret void
}

; A row of four dwords goes to LDS, is changed there, and goes out again.
; RUN: %compile-and-run tensor gfx1250 --grid 1 --workgroup 1 %{words} --arg print:i32:5
; tensor: 10 11 99 13 0
define amdgpu_kernel void @tensor(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %source = call <4 x i32> @tensor_at(ptr addrspace(1) %in)
  %shape = freeze <8 x i32> <i32 u0x20000, i32 u0x40000, i32 u0x10000, i32 u0x40000, i32 1, i32 4, i32 0, i32 0>
  call void @llvm.amdgcn.tensor.load.to.lds.d2(<4 x i32> %source, <8 x i32> %shape, i32 0)
  call void @llvm.amdgcn.s.wait.tensorcnt(i16 0)
  store i32 99, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @words, i32 2)
  fence syncscope("workgroup") release
  %target = call <4 x i32> @tensor_at(ptr addrspace(1) %out)
  call void @llvm.amdgcn.tensor.store.from.lds(<4 x i32> %target, <8 x i32> %shape, <4 x i32> zeroinitializer, <4 x i32> zeroinitializer, i32 0)
  call void @llvm.amdgcn.s.wait.tensorcnt(i16 0)
  ret void
}

define <4 x i32> @tensor_at(ptr addrspace(1) %pointer) noinline {
  %address = ptrtoint ptr addrspace(1) %pointer to i64
  %typed = or i64 %address, u0x8000000000000000
  %pairs = insertelement <2 x i64> <i64 1, i64 poison>, i64 %typed, i32 1
  %dwords = bitcast <2 x i64> %pairs to <4 x i32>
  %descriptor = insertelement <4 x i32> %dwords, i32 ptrtoint (ptr addrspace(3) @words to i32), i32 1
  ret <4 x i32> %descriptor
}

; Each lane adds to the variable of its neighbour, whose generic address is not that of its own.
; RUN: %compile-and-run neighbours gfx1250 --grid 4 --workgroup 4 --arg print:i32:4
; neighbours: 1010 1001 1032 1023
define amdgpu_kernel void @neighbours(ptr addrspace(1) %out) {
  %own = alloca i32, addrspace(5)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  store volatile i32 %id, ptr addrspace(5) %own
  %generic = addrspacecast ptr addrspace(5) %own to ptr
  %other = call ptr @llvm.amdgcn.update.dpp(ptr poison, ptr %generic, i32 177, i32 15, i32 15, i1 true)
  %tens = mul i32 %id, 10
  atomicrmw add ptr %other, i32 %tens seq_cst
  %is_private = call i1 @llvm.amdgcn.is.private(ptr %other)
  %bonus = select i1 %is_private, i32 1000, i32 0
  %back = addrspacecast ptr %other to ptr addrspace(5)
  atomicrmw add ptr addrspace(5) %back, i32 %bonus seq_cst
  %value = load volatile i32, ptr addrspace(5) %own
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %value, ptr addrspace(1) %at
  ret void
}

; An unsigned offset of 2^31 or more, an offset that wraps, the end of a buffer, and lanes' joint atomics.
; RUN: %compile-and-run offsets gfx1250 --grid 2 --workgroup 2 %{words} --arg print:i32:8 --arg u32:4294967280
; offsets: 10 11 13 10 11 12 0 11
define amdgpu_kernel void @offsets(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %large) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %bytes = shl i32 %id, 2
  %offset = add i32 %large, %bytes
  %distance = zext i32 %large to i64
  %back = sub i64 0, %distance
  %low = getelementptr i8, ptr addrspace(1) %in, i64 %back
  %base = call ptr addrspace(1) @llvm.amdgcn.readfirstlane(ptr addrspace(1) %low)
  %wide = zext i32 %offset to i64
  %far = getelementptr i8, ptr addrspace(1) %base, i64 %wide
  %a = load i32, ptr addrspace(1) %far
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %in, i16 0, i64 16, i32 0)
  %wrapped = add i32 %offset, 20
  %b = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 %wrapped, i32 0, i32 0)
  %last = add i32 %bytes, 12
  %c = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 %last, i32 0, i32 0)
  %own = getelementptr i8, ptr addrspace(1) %in, i32 %bytes
  %d = call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B(ptr addrspace(1) %own, i32 2, metadata !0)
  %v0 = insertelement <4 x i32> poison, i32 %a, i32 0
  %v1 = insertelement <4 x i32> %v0, i32 %b, i32 1
  %v2 = insertelement <4 x i32> %v1, i32 %c, i32 2
  %v3 = insertelement <4 x i32> %v2, i32 %d, i32 3
  %at = getelementptr <4 x i32>, ptr addrspace(1) %out, i32 %id
  call void @llvm.amdgcn.cooperative.atomic.store.8x16B(ptr addrspace(1) %at, <4 x i32> %v3, i32 3, metadata !1)
  ret void
}

!0 = !{!"agent"}
!1 = !{!""}

; RUN: %exits 1 wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1200 %s 2>&1 | FileCheck %s --check-prefix=LACKS
; LACKS: gfx1250.ll:{{[0-9]+}}:3: error: {{.*}}, which gfx1200 does not have; it exists on gfx1250 to gfx1251

; Unlike llc, wavec follows the manual in guarding an SGPR that a transcendental instruction reads.
; Each run above has `wavec check` look at this.
define void @scalar_source() {
  call void asm sideeffect "v_rcp_f32 v1, s4\0Av_cmp_eq_u32 s4, v0, 0", "~{v1},~{s4}"()
  ret void
}

; llc's functions may use VGPRs beyond v255, if their work-groups are small.
; RUN: printf 'declare void @elsewhere() #0\ndefine amdgpu_kernel void @k() #0 { call void @elsewhere() ret void }\n\
; RUN:   attributes #0 = { "amdgpu-flat-work-group-size"="1,256" }' | \
; RUN:   wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 - | FileCheck %s --check-prefix=ROOM
; ROOM: .amdhsa_next_free_vgpr 512

; RUN: wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 %s | FileCheck %s --check-prefix=REPLAY
; REPLAY-LABEL: {{^}}after_stores:
; REPLAY: s_wait_xcnt 0x0
; REPLAY-NEXT: s_prefetch_data
; REPLAY: s_wait_xcnt 0x0
; REPLAY-NEXT: s_monitor_sleep
define void @after_stores(ptr addrspace(1) %out, ptr addrspace(4) inreg %next, i32 %x) {
  store i32 %x, ptr addrspace(1) %out
  call void @llvm.amdgcn.s.prefetch.data(ptr addrspace(4) %next, i32 1)
  store i32 %x, ptr addrspace(1) %out
  call void @llvm.amdgcn.s.monitor.sleep(i16 u0x8000)
  ret void
}

; MIR says that an offset is scaled in the bit of the cache policy that llc has for it.
; RUN: wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 -stop-after=shrink %s -o - | FileCheck %s --check-prefix=MIR
; MIR-LABEL: name:{{ +}}scaled
; MIR: GLOBAL_STORE_DWORD_SADDR {{.*}}, 0, 2048,
define void @scaled(ptr addrspace(1) inreg %out, i32 %index) {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %index, ptr addrspace(1) %at
  ret void
}

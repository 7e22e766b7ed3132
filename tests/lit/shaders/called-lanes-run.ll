; Called functions that change which lanes run.  DPP control 177 swaps the lanes of each pair.

define void @kill_if(i1 %dies) noinline {
  %stays = xor i1 %dies, true
  call void @llvm.amdgcn.kill(i1 %stays)
  ret void
}

define i32 @kill_large(i32 %x) noinline {
  %large = icmp ugt i32 %x, 4
  tail call void @kill_if(i1 %large)
  %twice = shl i32 %x, 1
  ret i32 %twice
}

; The odd lanes make the call, and those that it kills stay dead where the paths meet again.
; RUN: %compile-and-run killed all --grid 8 --workgroup 8 --arg print:i32:8 --arg i32:1
; killed: 9 2 9 6 9 0 9 0
define amdgpu_kernel void @killed(ptr addrspace(1) %out, i32 %which) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %odd = trunc i32 %id to i1
  br i1 %odd, label %call, label %join
call:
  %is_set = icmp ne i32 %which, 0
  %callee = select i1 %is_set, ptr @kill_large, ptr null
  %result = call i32 %callee(i32 %id)
  br label %join
join:
  %value = phi i32 [ 9, %entry ], [ %result, %call ]
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %value, ptr addrspace(1) %at
  ret void
}

; Overwrites the first VGPRs in every lane that runs it.
define amdgpu_gfx i32 @swap(i32 %x) noinline {
  call void asm sideeffect "v_mov_b32 v1, 77\0Av_mov_b32 v2, 77\0Av_mov_b32 v3, 77", "~{v1},~{v2},~{v3}"()
  %other = call i32 @llvm.amdgcn.update.dpp.i32(i32 -1, i32 %x, i32 177, i32 15, i32 15, i1 0)
  ret i32 %other
}

define amdgpu_gfx_whole_wave i32 @add_neighbour(i1 %active, i32 %x) {
  %own = select i1 %active, i32 %x, i32 100
  %other = call amdgpu_gfx i32 @swap(i32 %own)
  %sum = add i32 %own, %other
  ret i32 %sum
}

; Lanes 0 to 2 call.  Lane 3 serves lane 2 in the callee, and keeps its own values.
; RUN: %compile-and-run whole_wave all --grid 6 --workgroup 6 --arg print:i32:6
; whole_wave: 10 10 120 30 40 50
define amdgpu_kernel void @whole_wave(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = mul i32 %id, 10
  %calls = icmp ult i32 %id, 3
  br i1 %calls, label %call, label %join
call:
  %sum = call i32 (ptr, ...) @llvm.amdgcn.call.whole.wave.i32.p0(ptr @add_neighbour, i32 %own)
  br label %join
join:
  %value = phi i32 [ %own, %entry ], [ %sum, %call ]
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %value, ptr addrspace(1) %at
  ret void
}

; The same with whole wave mode around an ordinary call.
; RUN: %compile-and-run through_call all --grid 6 --workgroup 6 --arg print:i32:6
; through_call: 10 10 120 30 40 50
define amdgpu_kernel void @through_call(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = mul i32 %id, 10
  %calls = icmp ult i32 %id, 3
  br i1 %calls, label %call, label %join
call:
  %all = call i32 @llvm.amdgcn.set.inactive.i32(i32 %own, i32 100)
  %other = call amdgpu_gfx i32 @swap(i32 %all)
  %both = add i32 %all, %other
  %sum = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %both)
  br label %join
join:
  %value = phi i32 [ %own, %entry ], [ %sum, %call ]
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %value, ptr addrspace(1) %at
  ret void
}

define i32 @count_lanes() noinline {
  call void @llvm.amdgcn.init.exec(i64 127)
  %lanes = call i32 @llvm.amdgcn.ballot.i32(i1 true)
  %count = call i32 @llvm.ctpop.i32(i32 %lanes)
  ret i32 %count
}

define i32 @lanes_of_caller() noinline {
  %active = call i1 @llvm.amdgcn.init.whole.wave()
  %idle = xor i1 %active, true
  %lanes = call i32 @llvm.amdgcn.ballot.i32(i1 %idle)
  %low = and i32 %lanes, 255
  ret i32 %low
}

; A callee's exec lasts until it returns.
; RUN: %compile-and-run own_exec gfx1030,gfx1200 --grid 4 --workgroup 4 --arg print:i32:4
; own_exec: 259 259 20 30
define amdgpu_kernel void @own_exec(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = mul i32 %id, 10
  %calls = icmp ult i32 %id, 2
  br i1 %calls, label %call, label %join
call:
  %count = call i32 @count_lanes()
  %idle = call i32 @lanes_of_caller()
  %sum = add i32 %count, %idle
  br label %join
join:
  %value = phi i32 [ %own, %entry ], [ %sum, %call ]
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %value, ptr addrspace(1) %at
  ret void
}

define amdgpu_gfx <48 x i32> @spread(i32 %x) noinline {
  %all = insertelement <48 x i32> zeroinitializer, i32 %x, i32 41
  ret <48 x i32> %all
}

; A result may arrive in a VGPR that callees otherwise preserve.
; RUN: %compile-and-run long_result all --grid 1 --workgroup 1 --arg print:i32:1
; long_result: 7
define amdgpu_kernel void @long_result(ptr addrspace(1) %out) {
  %all = call amdgpu_gfx <48 x i32> @spread(i32 7)
  %one = extractelement <48 x i32> %all, i32 41
  store i32 %one, ptr addrspace(1) %out
  ret void
}

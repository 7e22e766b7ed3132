; Kernels can use every lane mode, so the simulator shows what each lane does.  DPP control 177
; swaps the lanes of each pair, as a derivative does.

; Lanes 0 and 5 are the pixels.  They see their helpers' values, and the helpers store nothing.
; RUN: %compile-and-run helpers all --grid 8 --workgroup 8 --arg print:i32:16
; helpers: 20 0 0 0 0 50 0 0 11 0 0 0 0 61 0 0
define amdgpu_kernel void @helpers(ptr addrspace(1) %out) {
  call void @llvm.amdgcn.init.exec(i64 33)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %next = add i32 %id, 1
  %own = mul i32 %next, 10
  %swapped = call i32 @llvm.amdgcn.update.dpp.i32(i32 -1, i32 %own, i32 177, i32 15, i32 15, i1 0)
  %other = call i32 @llvm.amdgcn.wqm.i32(i32 %swapped)
  %first = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %other, ptr addrspace(1) %first
  %more = add i32 %other, 1
  %again = call i32 @llvm.amdgcn.update.dpp.i32(i32 -1, i32 %more, i32 177, i32 15, i32 15, i1 0)
  %back = call i32 @llvm.amdgcn.wqm.i32(i32 %again)
  %second = getelementptr i32, ptr addrspace(1) %first, i32 8
  store i32 %back, ptr addrspace(1) %second
  ret void
}

; Odd lanes are killed in round id / 2 of a loop of three, and do not come back after it.
; RUN: %compile-and-run killed all --grid 8 --workgroup 8 --arg print:i32:8
; killed: 9 0 9 1 9 2 9 9
define amdgpu_kernel void @killed(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  %is.odd = trunc i32 %id to i1
  %last = lshr i32 %id, 1
  br label %loop
loop:
  %round = phi i32 [ 0, %entry ], [ %next, %latch ]
  br i1 %is.odd, label %test, label %latch
test:
  %stays = icmp ne i32 %round, %last
  call void @llvm.amdgcn.kill(i1 %stays)
  br label %latch
latch:
  %next = add i32 %round, 1
  store i32 %next, ptr addrspace(1) %at
  %again = icmp ult i32 %next, 3
  br i1 %again, label %loop, label %done
done:
  store i32 9, ptr addrspace(1) %at
  ret void
}

; Only lanes 0 and 1 of the first quad and none of the second stay; lane 0 then is demoted too,
; and still serves lane 1, which sees that it is not live.
; RUN: %compile-and-run demoted all --grid 8 --workgroup 8 --arg print:i32:8
; demoted: 0 70 0 0 0 0 0 0
define amdgpu_kernel void @demoted(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %is.low = icmp ult i32 %id, 2
  call void @llvm.amdgcn.wqm.demote(i1 %is.low)
  %is.odd = trunc i32 %id to i1
  call void @llvm.amdgcn.wqm.demote(i1 %is.odd)
  %is.live = call i1 @llvm.amdgcn.live.mask()
  %own = select i1 %is.live, i32 5, i32 70
  %swapped = call i32 @llvm.amdgcn.update.dpp.i32(i32 -1, i32 %own, i32 177, i32 15, i32 15, i1 0)
  %other = call i32 @llvm.amdgcn.wqm.i32(i32 %swapped)
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %other, ptr addrspace(1) %at
  ret void
}

; Lanes 1 and 6 sum their quads in whole wave mode, where the others count as 100.  Those wait
; meanwhile with values of their own, which survive.
; RUN: %compile-and-run whole_wave all --grid 8 --workgroup 8 --arg print:i32:8
; whole_wave: 0 301 14 21 28 35 306 49
define amdgpu_kernel void @whole_wave(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = mul i32 %id, 7
  %rest = urem i32 %id, 5
  %sums = icmp eq i32 %rest, 1
  br i1 %sums, label %sum, label %done
sum:
  %all = call i32 @llvm.amdgcn.set.inactive.i32(i32 %id, i32 100)
  %beside = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %all, i32 177, i32 15, i32 15, i1 0)
  %pair = add i32 %all, %beside
  %across = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %pair, i32 78, i32 15, i32 15, i1 0)
  %quad = add i32 %pair, %across
  %total = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %quad)
  br label %done
done:
  %result = phi i32 [ %own, %entry ], [ %total, %sum ]
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %result, ptr addrspace(1) %at
  ret void
}

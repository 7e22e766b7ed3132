; Whole wave mode reaches back through inline assembly and phis.  Lanes 0 and 2 run, with 5 and 7.
; DEFINE: %{flags} = --exec 5 --arg print:i32:4 --arg i32:3 --arg vgpr:i32:5,6,7,8
; RUN: export TARGETS='gfx600 gfx803 gfx900 gfx1030 gfx1100+wavefrontsize64 gfx1200'
; RUN: %run-shader barriers %{flags}
; RUN: %run-shader branch %{flags}
; RUN: %run-shader loop %{flags}
; RUN: %run-shader lane_numbers %{flags}
; RUN: env COMPILERS=wavec-llc %run-shader own_paths %{flags}
; RUN: env COMPILERS=wavec-llc %run-shader own_exits %{flags}

; Lane 1 holds 100 + 1.
; barriers: 107 0 109 0
define amdgpu_cs void @barriers(ptr addrspace(1) inreg %out, i32 inreg %count, i32 %x) {
  %before = call i32 asm sideeffect "; 1", "=v,0"(i32 %x)
  %all = call i32 @llvm.amdgcn.set.inactive.i32(i32 %before, i32 100)
  %more = call i32 asm "v_or_b32 $0, 0, $1", "=v,v"(i32 %all)
  %sum = add i32 %more, 1
  %after = call i32 asm sideeffect "; 2", "=v,0"(i32 %sum)
  %other = call i32 @llvm.amdgcn.readlane.i32(i32 %after, i32 1)
  %scalar = call i32 asm sideeffect "; 3", "=s,0"(i32 %other)
  %total = add i32 %after, %scalar
  %result = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %total)
  %lane = sub i32 %x, 5
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %result, ptr addrspace(1) %to
  ret void
}

; branch: 315 0 321 0
define amdgpu_cs void @branch(ptr addrspace(1) inreg %out, i32 inreg %count, i32 %x) {
entry:
  %all = call i32 @llvm.amdgcn.set.inactive.i32(i32 %x, i32 100)
  %is_many = icmp ugt i32 %count, 1
  br i1 %is_many, label %many, label %join
many:
  %kept = call i32 asm sideeffect "", "=v,0"(i32 %all)
  %product = mul i32 %kept, %count
  br label %join
join:
  %value = phi i32 [ %all, %entry ], [ %product, %many ]
  %other = call i32 @llvm.amdgcn.readlane.i32(i32 %value, i32 1)
  %total = add i32 %value, %other
  %result = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %total)
  %lane = sub i32 %x, 5
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %result, ptr addrspace(1) %to
  ret void
}

; Each round adds what lane 1 holds, which so doubles: 100 + 200 + 400.
; loop: 705 0 707 0
define amdgpu_cs void @loop(ptr addrspace(1) inreg %out, i32 inreg %count, i32 %x) {
entry:
  %all = call i32 @llvm.amdgcn.set.inactive.i32(i32 %x, i32 100)
  br label %round
round:
  %value = phi i32 [ %all, %entry ], [ %next, %round ]
  %i = phi i32 [ 0, %entry ], [ %i.next, %round ]
  %other = call i32 @llvm.amdgcn.readlane.i32(i32 %value, i32 1)
  %next = add i32 %value, %other
  %i.next = add i32 %i, 1
  %again = icmp ult i32 %i.next, %count
  br i1 %again, label %round, label %done
done:
  %result = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %next)
  %lane = sub i32 %x, 5
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %result, ptr addrspace(1) %to
  ret void
}

; Without set.inactive.  Lane 3 computes 3 * 2 * 2.
; lane_numbers: 12 0 20 0
define amdgpu_cs void @lane_numbers(ptr addrspace(1) inreg %out, i32 inreg %count, i32 %x) {
entry:
  %number = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  br label %round
round:
  %value = phi i32 [ %number, %entry ], [ %next, %round ]
  %i = phi i32 [ 0, %entry ], [ %i.next, %round ]
  %next = shl i32 %value, 1
  %i.next = add i32 %i, 1
  %again = icmp ult i32 %i.next, %count
  br i1 %again, label %round, label %done
done:
  %other = call i32 @llvm.amdgcn.readlane.i32(i32 %value, i32 3)
  %total = add i32 %value, %other
  %result = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %total)
  %lane = sub i32 %x, 5
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %result, ptr addrspace(1) %to
  ret void
}

; Active lanes keep what their own path gave them; both paths give lane 1 its 100.
; own_paths: 150 0 107 0
define amdgpu_cs void @own_paths(ptr addrspace(1) inreg %out, i32 inreg %count, i32 %x) {
entry:
  %all = call i32 @llvm.amdgcn.set.inactive.i32(i32 %x, i32 100)
  %is_first = icmp eq i32 %x, 5
  br i1 %is_first, label %first, label %join
first:
  %own = call i32 @llvm.amdgcn.set.inactive.i32(i32 50, i32 100)
  br label %join
join:
  %value = phi i32 [ %all, %entry ], [ %own, %first ]
  %other = call i32 @llvm.amdgcn.readlane.i32(i32 %value, i32 1)
  %total = add i32 %value, %other
  %result = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %total)
  %lane = sub i32 %x, 5
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %result, ptr addrspace(1) %to
  ret void
}

; The lanes leave after 5 and 7 rounds, and lane 1 runs them all.
; own_exits: 117 0 121 0
define amdgpu_cs void @own_exits(ptr addrspace(1) inreg %out, i32 inreg %count, i32 %x) {
entry:
  %all = call i32 @llvm.amdgcn.set.inactive.i32(i32 %x, i32 100)
  br label %round
round:
  %value = phi i32 [ %all, %entry ], [ %next, %round ]
  %i = phi i32 [ 0, %entry ], [ %i.next, %round ]
  %next = add i32 %value, 1
  %i.next = add i32 %i, 1
  %again = icmp ult i32 %i.next, %x
  br i1 %again, label %round, label %done
done:
  %other = call i32 @llvm.amdgcn.readlane.i32(i32 %next, i32 1)
  %total = add i32 %next, %other
  %result = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %total)
  %lane = sub i32 %x, 5
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %result, ptr addrspace(1) %to
  ret void
}

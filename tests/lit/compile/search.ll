; -O3 tries several schedules and keeps the best.  Here fewer waves, with more loads in flight, are
; quicker in the simulator's model.  It selects instructions six times at most, which bounds its time.
; DEFINE: %{cycles} = wavec run %t.hsaco --kernel main --grid 64 --workgroup 64 --arg print:u32:4096 \
; DEFINE:   --stats %t.json | FileCheck %s && tr -d ' \n' < %t.json | grep -o '"cycles":[0-9]*' | head -n 1 | cut -d: -f2
; CHECK: {{^5 0 0 }}

; RUN: wavec compile -mcpu=gfx900 -O2 %s -o %t.hsaco && { %{cycles}; } > %t.usual
; RUN: wavec compile -mcpu=gfx900 -O3 -verify-machineinstrs %s -o %t.hsaco && { %{cycles}; } > %t.best
; RUN: test $(cat %t.best) -lt $(cat %t.usual)
; RUN: for cpu in gfx942 gfx1100 gfx1200; do \
; RUN:   wavec compile -mcpu=$cpu -O2 %s -o %t.hsaco && usual=$(%{cycles}) && \
; RUN:   wavec compile -mcpu=$cpu -O3 %s -o %t.hsaco && test $(%{cycles}) -le $usual || exit 1; \
; RUN: done

; RUN: wavec compile -mcpu=gfx900 -O3 -print-after-all %s -o %t.s 2>&1 | grep 'After [il][ne][sg]' \
; RUN:   | FileCheck --check-prefix=TRIES %s
; TRIES: legalise
; TRIES-COUNT-6: instruction-select
; TRIES-NOT: After
define amdgpu_kernel void @main(ptr addrspace(1) %data) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr [64 x i32], ptr addrspace(1) %data, i32 %id
  %all = load <28 x i32>, ptr addrspace(1) %own, align 4
  %squares = mul <28 x i32> %all, %all
  %sum = call i32 @llvm.vector.reduce.add(<28 x i32> %squares)
  %result = add i32 %sum, 5
  store i32 %result, ptr addrspace(1) %own
  ret void
}

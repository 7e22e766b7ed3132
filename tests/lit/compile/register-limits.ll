; -max-vgprs, -min-occupancy and -max-spills are obeyed, or the compile fails and explains.
; 48 values are live at once.
; DEFINE: %{run} = wavec run %t.hsaco --kernel main --grid 2 --workgroup 2 --arg print:u32:96 | FileCheck %s
; DEFINE: %{compile} = wavec compile -verify-machineinstrs %s
; CHECK: {{^(3 ){95}3$}}

; RUN: %{compile} -mcpu=gfx900 --max-vgprs 32 -o %t.hsaco && %{run}
; RUN: %{compile} -mcpu=gfx942 -max-vgprs=32 -o %t.hsaco && %{run}
; RUN: %{compile} -mcpu=gfx1100 --max-vgprs=32 -O0 -o %t.hsaco && %{run}
; RUN: %{compile} -mcpu=gfx900 --max-vgprs 32 | FileCheck --check-prefix=THIRTY-TWO %s
; RUN: %{compile} -mcpu=gfx942 --max-vgprs 32 | FileCheck --check-prefix=THIRTY-TWO %s
; RUN: %{compile} -mcpu=gfx900 --min-occupancy 8 | FileCheck --check-prefix=THIRTY-TWO %s
; RUN: %{compile} -mcpu=gfx900 --min-occupancy 8 --max-vgprs 64 --max-spills 30 -O3 \
; RUN:   | FileCheck --check-prefix=THIRTY-TWO %s
; THIRTY-TWO: .amdhsa_next_free_vgpr {{(2[0-9]|3[0-2])$}}
; THIRTY-TWO: .vgpr_spill_count: {{(1[6-9]|2[0-9])$}}

; A limit that is met anyway changes nothing.
; RUN: %{compile} -mcpu=gfx1100 -o %t.plain.s
; RUN: %{compile} -mcpu=gfx1100 --max-spills 0 --max-vgprs 128 --min-occupancy 4 | diff - %t.plain.s

; RUN: %exits 1 %{compile} -mcpu=gfx900 --max-vgprs 32 --max-spills 0 2>&1 \
; RUN:   | FileCheck --check-prefix=SPILLS -DFLAG=max-vgprs %s
; RUN: %exits 1 %{compile} -mcpu=gfx900 --min-occupancy 8 --max-spills 0 2>&1 \
; RUN:   | FileCheck --check-prefix=SPILLS -DFLAG=min-occupancy %s
; SPILLS: error: @main would spill {{[0-9]+}} registers, but -max-spills allows 0: the pressure is highest here, at {{49|50}} VGPRs, and -[[FLAG]] leaves 32
; SPILLS: note: live there: {{4[4-8]}} VGPRs for this
; SPILLS-NEXT: %all = load volatile

; RUN: %exits 1 %{compile} -mcpu=gfx900 --max-vgprs 2 2>&1 | FileCheck --check-prefix=MISFIT %s
; MISFIT: error: @main does not fit even with spills: {{.*}} -max-vgprs leaves 2
; MISFIT: note: this needs more than that by itself

; RUN: %exits 1 %{compile} -mcpu=gfx900 --min-occupancy 11 2>&1 | FileCheck --check-prefix=SIMD %s
; SIMD: error: -min-occupancy asks for 11 waves, but a SIMD of gfx900 holds 10
; RUN: %exits 1 %{compile} -mcpu=gfx900 --min-occupancy 9 2>&1 | FileCheck --check-prefix=LDS %s
; LDS: error: -min-occupancy asks for 9 waves, but the 8192 bytes of LDS that @main uses allow 8
; RUN: printf 'declare void @f() "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z"\n\
; RUN:   define amdgpu_kernel void @k() {\n call void @f()\n ret void }' > %t.call.ll
; RUN: wavec compile -mcpu=gfx900 --min-occupancy 7 %t.call.ll -o %t.s
; RUN: %exits 1 wavec compile -mcpu=gfx900 --min-occupancy 8 %t.call.ll 2>&1 | FileCheck --check-prefix=CALL %s
; CALL: error: @k needs 102 SGPRs for its inputs and calls, which is more than -min-occupancy allows
; RUN: %exits 2 %{compile} -mcpu=gfx900 --max-spills 0 -stop-after=schedule 2>&1 \
; RUN:   | FileCheck --check-prefix=PARTLY %s
; PARTLY: error: -max-spills tries whole compiles

@shared = addrspace(3) global [2048 x i32] poison

define amdgpu_kernel void @main(ptr addrspace(1) %data) "amdgpu-flat-work-group-size"="1,256" {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr [48 x i32], ptr addrspace(1) %data, i32 %id
  %all = load volatile <48 x i32>, ptr addrspace(1) %own, align 4
  store volatile i32 0, ptr addrspace(3) @shared
  %more = add <48 x i32> %all, splat (i32 3)
  store volatile <48 x i32> %more, ptr addrspace(1) %own, align 4
  ret void
}

; What hand-tuned libraries do with inline assembly.  llc's code must give the same.
; DEFINE: %{kernel} =
; DEFINE: %{flags} =
; DEFINE: %{both} = %compile-and-run %{kernel} gfx942 %{flags} && \
; DEFINE:   wavec run %t.llc.o --kernel %{kernel} %{flags} | FileCheck %s --match-full-lines --check-prefix=%{kernel}
; RUN: llc -mcpu=gfx942 -filetype=obj %s -o %t.llc.o

target triple = "amdgcn-amd-amdhsa"
@tile = internal addrspace(3) global [64 x i32] poison

; A load to LDS with a null pointer of either kind goes where the assembly's m0 says.
; REDEFINE: %{kernel} = m0
; REDEFINE: %{flags} = --grid 1 --workgroup 1 --arg list:i32:11,22 --arg print:i32:2
; RUN: %{both}
; m0: 11 22
define amdgpu_kernel void @m0(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  call void asm sideeffect "s_mov_b32 m0, $0", "s"(ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @tile, i32 8))
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %in, ptr addrspace(3) null, i32 4, i32 0, i32 0)
  %next = getelementptr i32, ptr addrspace(1) %in, i32 1
  call void asm sideeffect "s_add_u32 m0, 4, m0", "~{memory}"()
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %next, ptr addrspace(3) null, i32 4, i32 0, i32 0)
  call void asm sideeffect "s_waitcnt vmcnt(0)", "~{memory}"()
  %both = load <2 x i32>, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @tile, i32 8)
  store <2 x i32> %both, ptr addrspace(1) %out
  ret void
}

; The author narrows exec around a load, and waits for it later.
; REDEFINE: %{kernel} = masked
; REDEFINE: %{flags} = --grid 4 --workgroup 4 --arg list:i32:1,2,3,4 --arg print:i32:4
; RUN: %{both}
; masked: 7 2 7 4
define amdgpu_kernel void @masked(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %offset = shl i32 %id, 2
  %odd = and i32 %id, 1
  %exec = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %pending = call i32 asm sideeffect "v_cmpx_le_u32 exec, 1, $3\0Aglobal_load_dword $0, $1, $2\0As_mov_b64 exec, $4", "=v,v,s,v,s,0,~{memory}"(i32 %offset, ptr addrspace(1) %in, i32 %odd, i64 %exec, i32 7)
  %x = call i32 asm sideeffect "s_waitcnt vmcnt($1)", "=v,n,0,~{memory}"(i32 0, i32 %pending)
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %x, ptr addrspace(1) %to
  ret void
}

; The author keeps the compiler to a few VGPRs, clobbers others once, and then names them by number.
; They keep their values while the compiler spills, though not with llc, which takes a0.
; RUN: %compile-and-run pinned gfx942 --grid 1 --workgroup 1 --arg i32:1 --arg print:i32:3
; pinned: 5 6 7
define amdgpu_kernel void @pinned(i32 %u, ptr addrspace(1) %out) "amdgpu-num-vgpr"="29" "amdgpu-flat-work-group-size"="1,256" {
  call void asm sideeffect "", "~{v30},~{v255},~{a0},~{a255}"()
  call void asm sideeffect "v_mov_b32 v[$0], 5\0Av_mov_b32 v[$1], 6\0Av_accvgpr_write_b32 a[$2], 7", "n,n,n"(i32 30, i32 255, i32 0)
  %a = call <16 x i32> asm sideeffect "", "=v"()
  %b = call <16 x i32> asm sideeffect "", "=v"()
  %c = call <16 x i32> asm sideeffect "", "=v"()
  call void asm sideeffect "", "v"(<16 x i32> %a)
  call void asm sideeffect "", "v"(<16 x i32> %b)
  call void asm sideeffect "", "v"(<16 x i32> %c)
  call void asm sideeffect "global_store_dword $0, v[$1], off\0Aglobal_store_dword $0, v[$2], off offset:4\0Aglobal_store_dword $0, a[$3], off offset:8", "v,n,n,n,~{memory}"(ptr addrspace(1) %out, i32 30, i32 255, i32 0)
  ret void
}

; The text writes vcc without saying so, while a comparison is live.
; RUN: %compile-and-run carry gfx942 --grid 2 --workgroup 2 --arg print:i32:2
; carry: 9 2
define amdgpu_kernel void @carry(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %is_first = icmp eq i32 %id, 0
  %before = select i1 %is_first, i32 8, i32 1
  %sum = call i32 asm sideeffect "v_add_co_u32 $0, vcc, 1, $1", "=v,v"(i32 %before)
  %after = select i1 %is_first, i32 %sum, i32 2
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %after, ptr addrspace(1) %to
  ret void
}

; "VA" asks for a VGPR or an AGPR, so its result differs between lanes, and its A is no constant.
; RUN: env TARGETS=gfx942 %run-everywhere CHECK --kernel main --grid 2 --workgroup 2 --arg print:u32:2
; CHECK: 0 7
define amdgpu_kernel void @main(ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %copy = call i32 asm "v_add_u32_e32 $0, $1, $2", "=^VA,v,^VA"(i32 %id, i32 0)
  %is_second = icmp ne i32 %copy, 0
  br i1 %is_second, label %write, label %done
write:
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 7, ptr addrspace(1) %to
  br label %done
done:
  ret void
}

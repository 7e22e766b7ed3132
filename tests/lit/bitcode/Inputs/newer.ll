; What bitcode has gained since LLVM 14.
target triple = "amdgcn-amd-amdhsa"
@table = addrspace(1) global [8 x i32] zeroinitializer

define range(i32 0, 99) i32 @pure(ptr addrspace(1) captures(none) initializes((0, 4), (8, 12)) %p,
    i128 range(i128 -5, 36893488147419103233) %wide, float nofpclass(nan) %x, ptr addrspace(1) inreg %q) noinline memory(argmem: readwrite) {
  %low = trunc nuw nsw i128 %wide to i8
  %index = zext nneg i8 %low to i32
  %odd = or disjoint i32 %index, 256
  %at = getelementptr nusw nuw i32, ptr addrspace(1) %p, i32 %odd
  %less = icmp samesign ult i32 %odd, 300
  %half = fptrunc contract float %x to half
  %pair = insertelement <2 x half> splat (half 1.0), half %half, i1 %less
  store <2 x half> %pair, ptr addrspace(1) %at
  store i32 1, ptr addrspace(1) getelementptr inbounds nuw inrange(-4, 8) (i8, ptr addrspace(1) @table, i64 12)
  %old = atomicrmw uinc_wrap ptr addrspace(1) %q, i32 9 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !{}
  fence syncscope("workgroup") release, !mmra !{!"amdgpu-synchronize-as", !"local"}
  ret i32 %old
}

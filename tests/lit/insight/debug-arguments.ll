; A structure that is passed in memory has a location, as older clangs and C++ classes need.
; DEFINE: %{dump} = wavec compile -mcpu=gfx900 -O0 -filetype=obj - -o - | llvm-dwarfdump - | FileCheck %s
; RUN: cat %s | %{dump}
; RUN: llvm-as %s -o - | %{dump}

; CHECK: DW_AT_name ("copied")
; CHECK: DW_AT_location (DW_OP_fbreg +8, DW_OP_lit5, DW_OP_swap, DW_OP_xderef)
; CHECK: DW_AT_name ("pointed")
; CHECK: DW_AT_location (DW_OP_fbreg +12, DW_OP_lit5, DW_OP_swap, DW_OP_xderef, DW_OP_deref)
target triple = "amdgcn-amd-amdhsa"

define void @f(ptr addrspace(5) byval(i64) %first, ptr addrspace(5) byval(i32) %copied, ptr addrspace(5) %pointed) !dbg !3 {
  %slot = alloca ptr addrspace(5), align 4, addrspace(5)
  store ptr addrspace(5) %pointed, ptr addrspace(5) %slot
    #dbg_declare(ptr addrspace(5) %copied, !5, !DIExpression(), !7)
    #dbg_declare(ptr addrspace(5) %slot, !6, !DIExpression(DW_OP_deref), !7)
  ret void, !dbg !7
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DILocalVariable(name: "copied", arg: 2, scope: !3, file: !1, line: 1, type: !4)
!6 = !DILocalVariable(name: "pointed", arg: 3, scope: !3, file: !1, line: 1, type: !4)
!7 = !DILocation(line: 1, scope: !3)

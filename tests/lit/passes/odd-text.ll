; Names and strings that YAML or MIR would take for something else survive a stop: é, --- and #.
; RUN: python3 %S/Inputs/stop_and_start.py %s --every 3
; RUN: wavec compile -mcpu=gfx900 -stop-after=finalize-isel %s | FileCheck %s
; CHECK: name: {{.*}}1e3
; CHECK: ; "a b.c":7:3
; CHECK-NEXT: INLINEASM &"s_nop 1 ; \22x\22\0As_nop 2"

@"größe; wavec: x" = addrspace(1) constant [7 x i8] c"é\0A...
"

define ptr addrspace(1) @"1e3"() !dbg !2 {
  call void asm sideeffect "s_nop 1 ; \22x\22\0As_nop 2", ""(), !dbg !3
  ret ptr addrspace(1) @"größe; wavec: x"
}

define void @"a: 'b' #c"() {
  ret void
}

!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a b.c", directory: "")
!2 = distinct !DISubprogram(name: "f", file: !1, unit: !0, spFlags: DISPFlagDefinition)
!3 = !DILocation(line: 7, column: 3, scope: !2)

; Locations in any spelling, names with any bytes, and a function without lines between two with.
; RUN: wavec compile -mcpu=gfx900 %s -o %t.o
; RUN: wavec compile -mcpu=gfx900 %s | llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 \
; RUN:   -filetype=obj -o %t.mc.o
; RUN: for file in %t.o %t.mc.o; do llvm-dwarfdump --verify $file && \
; RUN:   llvm-dwarfdump --debug-line $file | FileCheck %s || exit 1; done
; CHECK:      name: "a\"\n.err\\.c"
; CHECK:      name: "b.h"
; CHECK:      0x0000000000000000 3 4 1
; CHECK-NEXT: 0x{{.*}} 5 6 2
; CHECK-NEXT: 0x{{.*}} 7 0 1
; CHECK-NEXT: 0x{{.*}} 0 0 1
; CHECK-NEXT: 0x{{.*}} 9 1 2
; CHECK-NEXT: end_sequence

define void @first() {
  call void @llvm.amdgcn.s.sleep(i32 1), !dbg !4
  call void @llvm.amdgcn.s.sleep(i32 2),  !dbg  !5
  call void @llvm.amdgcn.s.sleep(i32 3), !dbg !DILocation(line: 7, scope: !2)
  ret void
}

define void @plain() {
  ret void
}

define void @last() {
  call void @llvm.amdgcn.s.sleep(i32 4), !dbg !6
  ret void
}

!0 = !DIFile(filename: "a\22\0A.err\5C.c", directory: "/work")
!1 = !DIFile(filename: "b.h", directory: "")
!2 = distinct !DISubprogram(name: "first", file: !0)
!3 = distinct !DILexicalBlock(scope: !2, file: !1)
!4 = !DILocation(line: 3, column: 4, scope: !2)
!5 = !DILocation(scope: !3,
                 column: 6, line: 5)
!6 = !DILocation(line: 9, scope: !3, column: 1)

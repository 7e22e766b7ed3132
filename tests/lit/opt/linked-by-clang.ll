; The library that clang links in is optimised, but its calls have not been looked at.
; RUN: %optimised | FileCheck %s
; CHECK-LABEL: function @main
; CHECK-NOT: call
; CHECK: fmul
; CHECK-NOT: call
define internal float @square(float %x) {
  %result = fmul float %x, %x
  ret float %result
}

define internal float @wrapper(float %x) {
  %result = call float @square(float %x)
  ret float %result
}

define float @main(float %x) {
  %x.addr = alloca float, addrspace(5)
  store float %x, ptr addrspace(5) %x.addr
  %value = load float, ptr addrspace(5) %x.addr
  %result = call float @wrapper(float %value)
  ret float %result
}

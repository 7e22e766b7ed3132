; A shader finds its stack where each driver puts it, and hands it to a function that it calls.
; DEFINE: %{rest} = --arg vgpr:u32:0,3 --exec 3 --print v0 --print-as f32
; RUN: env TRIPLE=amdgcn--amdpal sh %S/Inputs/run.sh %t.pal %s main --arg table32:1 --arg scratch %{rest}
; RUN: env TRIPLE=amdgcn-mesa-mesa3d sh %S/Inputs/run.sh %t.mesa %s main --arg table:1 --arg scratch --arg u32:0 %{rest}
; RUN: %run-shader main --arg u32:0 %{rest}
; main: v0 = 11 14

@steps = addrspace(4) constant [4 x float] [float 10.0, float 0.0, float 0.0, float 10.0]

define amdgpu_gfx float @element(ptr addrspace(5) %array, i32 %index) noinline {
  %at = getelementptr float, ptr addrspace(5) %array, i32 %index
  %x = load float, ptr addrspace(5) %at
  %step.at = getelementptr float, ptr addrspace(4) @steps, i32 %index
  %step = load float, ptr addrspace(4) %step.at
  %sum = fadd float %x, %step
  ret float %sum
}

define amdgpu_ps float @main(i32 inreg %table, i32 %index) {
  %array = alloca <4 x float>, addrspace(5)
  store <4 x float> <float 1.0, float 2.0, float 3.0, float 4.0>, ptr addrspace(5) %array
  %x = call amdgpu_gfx float @element(ptr addrspace(5) %array, i32 %index)
  ret float %x
}

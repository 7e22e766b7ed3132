; A pixel shader for render.c: a chequered floor that fades into the sky, under a sun.
; %x runs from about -0.9 to 0.9 across the picture, and %y from 0 to 1 down it.
define amdgpu_ps void @main(<8 x i32> inreg %texture, <4 x i32> inreg %sampler, float %x, float %y) {
start:
  ; Round the corners off: pixels outside are demoted, and so still help with derivatives.
  %centred = fsub float %y, 0.5
  %abs.x = call float @llvm.fabs.f32(float %x)
  %abs.y = call float @llvm.fabs.f32(float %centred)
  %past.x = fsub float %abs.x, 0.8125
  %past.y = fsub float %abs.y, 0.4375
  %corner.x = call float @llvm.maxnum.f32(float %past.x, float 0.0)
  %corner.y = call float @llvm.maxnum.f32(float %past.y, float 0.0)
  %corner.xx = fmul float %corner.x, %corner.x
  %corner = call float @llvm.fma.f32(float %corner.y, float %corner.y, float %corner.xx)
  %is.inside = fcmp olt float %corner, 0.00390625
  call void @llvm.amdgcn.wqm.demote(i1 %is.inside)

  ; The sampler picks a level from how fast the coordinates change within each quad.
  %below = fsub float %y, 0.375
  %distance = fdiv afn float 1.0, %below
  %s = fmul float %x, %distance
  %texel = call <3 x float> @llvm.amdgcn.image.sample.2d.v3f32.f32(i32 7, float %s, float %distance,
      <8 x i32> %texture, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  %is.floor = fcmp ogt float %below, 0.0
  br i1 %is.floor, label %floor, label %sky

floor:
  %thinning = fmul float %distance, -0.125
  %clearness = call float @llvm.amdgcn.exp2.f32(float %thinning)
  br label %blend

sky:
  %sun.x = fsub float %x, 0.375
  %sun.y = fsub float %y, 0.1875
  %sun.xx = fmul float %sun.x, %sun.x
  %sun = call float @llvm.fma.f32(float %sun.y, float %sun.y, float %sun.xx)
  %glow.unbounded = fdiv afn float 0.00390625, %sun
  %glow = call float @llvm.minnum.f32(float %glow.unbounded, float 1.0)
  %glow.first = insertelement <3 x float> poison, float %glow, i32 0
  %glows = shufflevector <3 x float> %glow.first, <3 x float> poison, <3 x i32> zeroinitializer
  %air = call <3 x float> @llvm.fma.v3f32(<3 x float> %glows,
      <3 x float> <float 0.875, float 0.625, float 0.0>, <3 x float> <float 0.1875, float 0.4375, float 0.8125>)
  %height = fmul float %below, -2.5
  %core = fmul float %glow, %glow
  %share.of.sky = call float @llvm.maxnum.f32(float %height, float %core)
  br label %blend

blend:
  %colour = phi <3 x float> [%texel, %floor], [%air, %sky]
  %share = phi float [%clearness, %floor], [%share.of.sky, %sky]
  %share.first = insertelement <3 x float> poison, float %share, i32 0
  %shares = shufflevector <3 x float> %share.first, <3 x float> poison, <3 x i32> zeroinitializer
  %from.haze = fsub <3 x float> %colour, <float 0.875, float 0.875, float 0.90625>
  %mixed = call <3 x float> @llvm.fma.v3f32(<3 x float> %from.haze, <3 x float> %shares,
      <3 x float> <float 0.875, float 0.875, float 0.90625>)
  %red = extractelement <3 x float> %mixed, i32 0
  %green = extractelement <3 x float> %mixed, i32 1
  %blue = extractelement <3 x float> %mixed, i32 2
  call void @llvm.amdgcn.exp.f32(i32 0, i32 15, float %red, float %green, float %blue, float 1.0, i1 true, i1 true)
  ret void
}

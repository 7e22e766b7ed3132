; A compute shader: a bilateral filter over a tile in LDS, a histogram and tone mapping.
target triple = "amdgcn--amdpal"

@tile = internal unnamed_addr addrspace(3) global [324 x <4 x float>] undef, align 16

define amdgpu_cs void @denoise(ptr addrspace(4) inreg %images, <4 x i32> inreg %constants, <4 x i32> inreg %histogram, i32 inreg %group_x, i32 inreg %group_y, i32 %x, i32 %y) {
entry:
  %mul = shl i32 %y, 4
  %add = add i32 %mul, %x
  %cmp110 = icmp slt i32 %add, 324
  br i1 %cmp110, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:
  %mul1 = shl nsw i32 %group_x, 4
  %add2 = add i32 %mul1, -1
  %mul3 = shl nsw i32 %group_y, 4
  %add4 = add i32 %mul3, -1
  %0 = load <8 x i32>, ptr addrspace(4) %images, align 32
  br label %for.body

for.cond.cleanup:
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %.idx = mul i32 %y, 288
  %1 = getelementptr i8, ptr addrspace(3) @tile, i32 %.idx
  %2 = getelementptr <4 x float>, ptr addrspace(3) %1, i32 %x
  %arrayidx14 = getelementptr i8, ptr addrspace(3) %2, i32 304
  %3 = load <4 x float>, ptr addrspace(3) %arrayidx14, align 16
  %.i3 = extractelement <4 x float> %3, i64 3
  %invariant.gep = getelementptr <4 x float>, ptr addrspace(3) @tile, i32 %x
  %gep = getelementptr i8, ptr addrspace(3) %invariant.gep, i32 %.idx
  %4 = load <4 x float>, ptr addrspace(3) %gep, align 16
  %.i31 = extractelement <4 x float> %4, i64 3
  %sub30 = fsub fast float %.i31, %.i3
  %call32 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 0, i32 0)
  %fneg = fneg fast float %sub30
  %mul33 = fmul fast float %sub30, %fneg
  %call34 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 36, i32 0)
  %mul35 = fmul fast float %mul33, %call34
  %5 = call fast float @llvm.amdgcn.exp2.f32(float %mul35)
  %mul36 = fmul fast float %5, %call32
  %mul37.i3 = fmul fast float %mul36, %.i31
  %arrayidx29.1 = getelementptr i8, ptr addrspace(3) %gep, i32 16
  %6 = load <4 x float>, ptr addrspace(3) %arrayidx29.1, align 16
  %.i32 = extractelement <4 x float> %6, i64 3
  %sub30.1 = fsub fast float %.i32, %.i3
  %call32.1 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 4, i32 0)
  %fneg.1 = fneg fast float %sub30.1
  %mul33.1 = fmul fast float %sub30.1, %fneg.1
  %call34.1 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 36, i32 0)
  %mul35.1 = fmul fast float %mul33.1, %call34.1
  %7 = call fast float @llvm.amdgcn.exp2.f32(float %mul35.1)
  %mul36.1 = fmul fast float %7, %call32.1
  %mul37.1.i3 = fmul fast float %mul36.1, %.i32
  %add38.1.i3 = fadd fast float %mul37.1.i3, %mul37.i3
  %add39.1 = fadd fast float %mul36.1, %mul36
  %arrayidx29.2 = getelementptr i8, ptr addrspace(3) %gep, i32 32
  %8 = load <4 x float>, ptr addrspace(3) %arrayidx29.2, align 16
  %.i36 = extractelement <4 x float> %8, i64 3
  %sub30.2 = fsub fast float %.i36, %.i3
  %call32.2 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 8, i32 0)
  %fneg.2 = fneg fast float %sub30.2
  %mul33.2 = fmul fast float %sub30.2, %fneg.2
  %call34.2 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 36, i32 0)
  %mul35.2 = fmul fast float %mul33.2, %call34.2
  %9 = call fast float @llvm.amdgcn.exp2.f32(float %mul35.2)
  %mul36.2 = fmul fast float %9, %call32.2
  %mul37.2.i3 = fmul fast float %mul36.2, %.i36
  %add38.2.i3 = fadd fast float %mul37.2.i3, %add38.1.i3
  %add39.2 = fadd fast float %mul36.2, %add39.1
  %10 = mul i32 %y, 288
  %11 = getelementptr i8, ptr addrspace(3) %invariant.gep, i32 %10
  %gep.3 = getelementptr i8, ptr addrspace(3) %11, i32 288
  %12 = load <4 x float>, ptr addrspace(3) %gep.3, align 16
  %.i310 = extractelement <4 x float> %12, i64 3
  %sub30.3 = fsub fast float %.i310, %.i3
  %call32.3 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 12, i32 0)
  %fneg.3 = fneg fast float %sub30.3
  %mul33.3 = fmul fast float %sub30.3, %fneg.3
  %call34.3 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 36, i32 0)
  %mul35.3 = fmul fast float %mul33.3, %call34.3
  %13 = call fast float @llvm.amdgcn.exp2.f32(float %mul35.3)
  %mul36.3 = fmul fast float %13, %call32.3
  %mul37.3.i3 = fmul fast float %mul36.3, %.i310
  %add38.3.i3 = fadd fast float %mul37.3.i3, %add38.2.i3
  %add39.3 = fadd fast float %mul36.3, %add39.2
  %call32.4 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 16, i32 0)
  %mul37.4.i3 = fmul fast float %call32.4, %.i3
  %add38.4.i3 = fadd fast float %mul37.4.i3, %add38.3.i3
  %add39.4 = fadd fast float %call32.4, %add39.3
  %arrayidx29.5 = getelementptr i8, ptr addrspace(3) %11, i32 320
  %14 = load <4 x float>, ptr addrspace(3) %arrayidx29.5, align 16
  %.i317 = extractelement <4 x float> %14, i64 3
  %sub30.5 = fsub fast float %.i317, %.i3
  %call32.5 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 20, i32 0)
  %fneg.5 = fneg fast float %sub30.5
  %mul33.5 = fmul fast float %sub30.5, %fneg.5
  %call34.5 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 36, i32 0)
  %mul35.5 = fmul fast float %mul33.5, %call34.5
  %15 = call fast float @llvm.amdgcn.exp2.f32(float %mul35.5)
  %mul36.5 = fmul fast float %15, %call32.5
  %mul37.5.i3 = fmul fast float %mul36.5, %.i317
  %add38.5.i3 = fadd fast float %mul37.5.i3, %add38.4.i3
  %add39.5 = fadd fast float %mul36.5, %add39.4
  %16 = mul i32 %y, 288
  %17 = getelementptr i8, ptr addrspace(3) %invariant.gep, i32 %16
  %gep.6 = getelementptr i8, ptr addrspace(3) %17, i32 576
  %18 = load <4 x float>, ptr addrspace(3) %gep.6, align 16
  %.i321 = extractelement <4 x float> %18, i64 3
  %sub30.6 = fsub fast float %.i321, %.i3
  %call32.6 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 24, i32 0)
  %fneg.6 = fneg fast float %sub30.6
  %mul33.6 = fmul fast float %sub30.6, %fneg.6
  %call34.6 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 36, i32 0)
  %mul35.6 = fmul fast float %mul33.6, %call34.6
  %19 = call fast float @llvm.amdgcn.exp2.f32(float %mul35.6)
  %mul36.6 = fmul fast float %19, %call32.6
  %mul37.6.i3 = fmul fast float %mul36.6, %.i321
  %add38.6.i3 = fadd fast float %mul37.6.i3, %add38.5.i3
  %add39.6 = fadd fast float %mul36.6, %add39.5
  %arrayidx29.7 = getelementptr i8, ptr addrspace(3) %17, i32 592
  %20 = load <4 x float>, ptr addrspace(3) %arrayidx29.7, align 16
  %.i325 = extractelement <4 x float> %20, i64 3
  %sub30.7 = fsub fast float %.i325, %.i3
  %call32.7 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 28, i32 0)
  %fneg.7 = fneg fast float %sub30.7
  %mul33.7 = fmul fast float %sub30.7, %fneg.7
  %call34.7 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 36, i32 0)
  %mul35.7 = fmul fast float %mul33.7, %call34.7
  %21 = call fast float @llvm.amdgcn.exp2.f32(float %mul35.7)
  %mul36.7 = fmul fast float %21, %call32.7
  %mul37.7.i3 = fmul fast float %mul36.7, %.i325
  %add38.7.i3 = fadd fast float %mul37.7.i3, %add38.6.i3
  %add39.7 = fadd fast float %mul36.7, %add39.6
  %arrayidx29.8 = getelementptr i8, ptr addrspace(3) %17, i32 608
  %22 = load <4 x float>, ptr addrspace(3) %arrayidx29.8, align 16
  %.i329 = extractelement <4 x float> %22, i64 3
  %sub30.8 = fsub fast float %.i329, %.i3
  %call32.8 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 32, i32 0)
  %fneg.8 = fneg fast float %sub30.8
  %mul33.8 = fmul fast float %sub30.8, %fneg.8
  %call34.8 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 36, i32 0)
  %mul35.8 = fmul fast float %mul33.8, %call34.8
  %23 = call fast float @llvm.amdgcn.exp2.f32(float %mul35.8)
  %mul36.8 = fmul fast float %23, %call32.8
  %mul37.8.i3 = fmul fast float %mul36.8, %.i329
  %add38.8.i3 = fadd fast float %mul37.8.i3, %add38.7.i3
  %add39.8 = fadd fast float %mul36.8, %add39.7
  %div44.i3 = fdiv fast float %add38.8.i3, %add39.8
  %call45 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 40, i32 0)
  %cmp46 = fcmp fast ogt float %div44.i3, %call45
  br i1 %cmp46, label %if.then, label %if.end

for.body:
  %i.0111 = phi i32 [ %add, %for.body.lr.ph ], [ %add8, %for.body ]
  %div = sdiv i32 %i.0111, 18
  %.neg = mul i32 %div, -18
  %rem.decomposed = add i32 %.neg, %i.0111
  %sub = add i32 %add2, %rem.decomposed
  %sub5 = add i32 %add4, %div
  %call = call <3 x float> @llvm.amdgcn.image.load.2d.v3f32.i32.v8i32(i32 7, i32 %sub, i32 %sub5, <8 x i32> %0, i32 0, i32 0)
  %call.i2 = extractelement <3 x float> %call, i64 2
  %call.i1 = extractelement <3 x float> %call, i64 1
  %call.i0 = extractelement <3 x float> %call, i64 0
  %mul.i = fmul fast float %call.i0, 0x3FCB367A00000000
  %mul1.i = fmul fast float %call.i1, 0x3FE6E2EB20000000
  %add.i = fadd fast float %mul.i, %mul1.i
  %mul2.i = fmul fast float %call.i2, 0x3FB27BB300000000
  %add3.i = fadd fast float %add.i, %mul2.i
  %.upto0 = insertelement <4 x float> poison, float %call.i0, i64 0
  %.upto1 = insertelement <4 x float> %.upto0, float %call.i1, i64 1
  %.upto2 = insertelement <4 x float> %.upto1, float %call.i2, i64 2
  %24 = insertelement <4 x float> %.upto2, float %add3.i, i64 3
  %arrayidx7 = getelementptr inbounds <4 x float>, ptr addrspace(3) @tile, i32 %i.0111
  store <4 x float> %24, ptr addrspace(3) %arrayidx7, align 16
  %add8 = add i32 %i.0111, 256
  %cmp = icmp slt i32 %i.0111, 68
  br i1 %cmp, label %for.body, label %for.cond.cleanup

if.then:
  %25 = call fast float @llvm.amdgcn.log.f32(float %div44.i3)
  %call47 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 44, i32 0)
  %mul48 = fmul fast float %call47, %25
  %call49 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 48, i32 0)
  %add50 = fadd fast float %mul48, %call49
  %26 = call fast float @llvm.amdgcn.fmed3.f32(float %add50, float 0.000000e+00, float 1.000000e+00)
  %mul52 = fmul fast float %26, 2.550000e+02
  %conv = fptosi float %mul52 to i32
  %mul53 = shl nsw i32 %conv, 2
  %call54 = call i32 @llvm.amdgcn.raw.buffer.atomic.add.i32(i32 1, <4 x i32> %histogram, i32 %mul53, i32 0, i32 0)
  br label %if.end

if.end:
  %.i232 = extractelement <4 x float> %22, i64 2
  %mul37.8.i2 = fmul fast float %mul36.8, %.i232
  %.i228 = extractelement <4 x float> %20, i64 2
  %mul37.7.i2 = fmul fast float %mul36.7, %.i228
  %.i224 = extractelement <4 x float> %18, i64 2
  %mul37.6.i2 = fmul fast float %mul36.6, %.i224
  %.i220 = extractelement <4 x float> %14, i64 2
  %mul37.5.i2 = fmul fast float %mul36.5, %.i220
  %.i216 = extractelement <4 x float> %3, i64 2
  %mul37.4.i2 = fmul fast float %call32.4, %.i216
  %.i213 = extractelement <4 x float> %12, i64 2
  %mul37.3.i2 = fmul fast float %mul36.3, %.i213
  %.i29 = extractelement <4 x float> %8, i64 2
  %mul37.2.i2 = fmul fast float %mul36.2, %.i29
  %.i25 = extractelement <4 x float> %6, i64 2
  %mul37.1.i2 = fmul fast float %mul36.1, %.i25
  %.i2 = extractelement <4 x float> %4, i64 2
  %mul37.i2 = fmul fast float %mul36, %.i2
  %add38.1.i2 = fadd fast float %mul37.1.i2, %mul37.i2
  %add38.2.i2 = fadd fast float %mul37.2.i2, %add38.1.i2
  %add38.3.i2 = fadd fast float %mul37.3.i2, %add38.2.i2
  %add38.4.i2 = fadd fast float %mul37.4.i2, %add38.3.i2
  %add38.5.i2 = fadd fast float %mul37.5.i2, %add38.4.i2
  %add38.6.i2 = fadd fast float %mul37.6.i2, %add38.5.i2
  %add38.7.i2 = fadd fast float %mul37.7.i2, %add38.6.i2
  %add38.8.i2 = fadd fast float %mul37.8.i2, %add38.7.i2
  %.i131 = extractelement <4 x float> %22, i64 1
  %mul37.8.i1 = fmul fast float %mul36.8, %.i131
  %.i127 = extractelement <4 x float> %20, i64 1
  %mul37.7.i1 = fmul fast float %mul36.7, %.i127
  %.i123 = extractelement <4 x float> %18, i64 1
  %mul37.6.i1 = fmul fast float %mul36.6, %.i123
  %.i119 = extractelement <4 x float> %14, i64 1
  %mul37.5.i1 = fmul fast float %mul36.5, %.i119
  %.i115 = extractelement <4 x float> %3, i64 1
  %mul37.4.i1 = fmul fast float %call32.4, %.i115
  %.i112 = extractelement <4 x float> %12, i64 1
  %mul37.3.i1 = fmul fast float %mul36.3, %.i112
  %.i18 = extractelement <4 x float> %8, i64 1
  %mul37.2.i1 = fmul fast float %mul36.2, %.i18
  %.i14 = extractelement <4 x float> %6, i64 1
  %mul37.1.i1 = fmul fast float %mul36.1, %.i14
  %.i1 = extractelement <4 x float> %4, i64 1
  %mul37.i1 = fmul fast float %mul36, %.i1
  %add38.1.i1 = fadd fast float %mul37.1.i1, %mul37.i1
  %add38.2.i1 = fadd fast float %mul37.2.i1, %add38.1.i1
  %add38.3.i1 = fadd fast float %mul37.3.i1, %add38.2.i1
  %add38.4.i1 = fadd fast float %mul37.4.i1, %add38.3.i1
  %add38.5.i1 = fadd fast float %mul37.5.i1, %add38.4.i1
  %add38.6.i1 = fadd fast float %mul37.6.i1, %add38.5.i1
  %add38.7.i1 = fadd fast float %mul37.7.i1, %add38.6.i1
  %add38.8.i1 = fadd fast float %mul37.8.i1, %add38.7.i1
  %.i030 = extractelement <4 x float> %22, i64 0
  %mul37.8.i0 = fmul fast float %mul36.8, %.i030
  %.i026 = extractelement <4 x float> %20, i64 0
  %mul37.7.i0 = fmul fast float %mul36.7, %.i026
  %.i022 = extractelement <4 x float> %18, i64 0
  %mul37.6.i0 = fmul fast float %mul36.6, %.i022
  %.i018 = extractelement <4 x float> %14, i64 0
  %mul37.5.i0 = fmul fast float %mul36.5, %.i018
  %.i014 = extractelement <4 x float> %3, i64 0
  %mul37.4.i0 = fmul fast float %call32.4, %.i014
  %.i011 = extractelement <4 x float> %12, i64 0
  %mul37.3.i0 = fmul fast float %mul36.3, %.i011
  %.i07 = extractelement <4 x float> %8, i64 0
  %mul37.2.i0 = fmul fast float %mul36.2, %.i07
  %.i03 = extractelement <4 x float> %6, i64 0
  %mul37.1.i0 = fmul fast float %mul36.1, %.i03
  %.i0 = extractelement <4 x float> %4, i64 0
  %mul37.i0 = fmul fast float %mul36, %.i0
  %add38.1.i0 = fadd fast float %mul37.1.i0, %mul37.i0
  %add38.2.i0 = fadd fast float %mul37.2.i0, %add38.1.i0
  %add38.3.i0 = fadd fast float %mul37.3.i0, %add38.2.i0
  %add38.4.i0 = fadd fast float %mul37.4.i0, %add38.3.i0
  %add38.5.i0 = fadd fast float %mul37.5.i0, %add38.4.i0
  %add38.6.i0 = fadd fast float %mul37.6.i0, %add38.5.i0
  %add38.7.i0 = fadd fast float %mul37.7.i0, %add38.6.i0
  %add38.8.i0 = fadd fast float %mul37.8.i0, %add38.7.i0
  %call55 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 52, i32 0)
  %27 = fmul fast float %add38.8.i0, %call55
  %mul58.i0 = fdiv fast float %27, %add39.8
  %28 = fmul fast float %add38.8.i1, %call55
  %mul58.i1 = fdiv fast float %28, %add39.8
  %29 = fmul fast float %add38.8.i2, %call55
  %mul58.i2 = fdiv fast float %29, %add39.8
  %mul58.i3 = fmul fast float %call55, %div44.i3
  %mul59.i0 = fmul fast float %mul58.i0, 0x4004147AE0000000
  %mul59.i1 = fmul fast float %mul58.i1, 0x4004147AE0000000
  %mul59.i2 = fmul fast float %mul58.i2, 0x4004147AE0000000
  %mul59.i3 = fmul fast float %mul58.i3, 0x4004147AE0000000
  %add60.i0 = fadd fast float %mul59.i0, 0x3F9EB851E0000000
  %add60.i1 = fadd fast float %mul59.i1, 0x3F9EB851E0000000
  %add60.i2 = fadd fast float %mul59.i2, 0x3F9EB851E0000000
  %add60.i3 = fadd fast float %mul59.i3, 0x3F9EB851E0000000
  %mul61.i0 = fmul fast float %add60.i0, %mul58.i0
  %mul61.i1 = fmul fast float %add60.i1, %mul58.i1
  %mul61.i2 = fmul fast float %add60.i2, %mul58.i2
  %mul61.i3 = fmul fast float %add60.i3, %mul58.i3
  %mul62.i0 = fmul fast float %mul58.i0, 0x400370A3E0000000
  %mul62.i1 = fmul fast float %mul58.i1, 0x400370A3E0000000
  %mul62.i2 = fmul fast float %mul58.i2, 0x400370A3E0000000
  %mul62.i3 = fmul fast float %mul58.i3, 0x400370A3E0000000
  %add63.i0 = fadd fast float %mul62.i0, 0x3FE2E147A0000000
  %add63.i1 = fadd fast float %mul62.i1, 0x3FE2E147A0000000
  %add63.i2 = fadd fast float %mul62.i2, 0x3FE2E147A0000000
  %add63.i3 = fadd fast float %mul62.i3, 0x3FE2E147A0000000
  %mul64.i0 = fmul fast float %add63.i0, %mul58.i0
  %mul64.i1 = fmul fast float %add63.i1, %mul58.i1
  %mul64.i2 = fmul fast float %add63.i2, %mul58.i2
  %mul64.i3 = fmul fast float %add63.i3, %mul58.i3
  %add65.i0 = fadd fast float %mul64.i0, 0x3FC1EB8520000000
  %add65.i1 = fadd fast float %mul64.i1, 0x3FC1EB8520000000
  %add65.i2 = fadd fast float %mul64.i2, 0x3FC1EB8520000000
  %add65.i3 = fadd fast float %mul64.i3, 0x3FC1EB8520000000
  %div66.i0 = fdiv fast float %mul61.i0, %add65.i0
  %div66.i1 = fdiv fast float %mul61.i1, %add65.i1
  %div66.i2 = fdiv fast float %mul61.i2, %add65.i2
  %div66.i3 = fdiv fast float %mul61.i3, %add65.i3
  %div66.upto0 = insertelement <4 x float> poison, float %div66.i0, i64 0
  %div66.upto1 = insertelement <4 x float> %div66.upto0, float %div66.i1, i64 1
  %div66.upto2 = insertelement <4 x float> %div66.upto1, float %div66.i2, i64 2
  %div66 = insertelement <4 x float> %div66.upto2, float %div66.i3, i64 3
  %mul67 = shl nsw i32 %group_x, 4
  %add68 = add nsw i32 %x, %mul67
  %mul69 = shl nsw i32 %group_y, 4
  %add70 = add nsw i32 %y, %mul69
  %arrayidx71 = getelementptr inbounds nuw i8, ptr addrspace(4) %images, i64 32
  %30 = load <8 x i32>, ptr addrspace(4) %arrayidx71, align 32
  call void @llvm.amdgcn.image.store.2d.v4f32.i32.v8i32(<4 x float> %div66, i32 15, i32 %add68, i32 %add70, <8 x i32> %30, i32 0, i32 0)
  ret void
}

declare void @llvm.amdgcn.s.barrier()
declare float @llvm.amdgcn.s.buffer.load.f32(<4 x i32>, i32, i32 immarg)
declare float @llvm.amdgcn.exp2.f32(float)
declare i32 @llvm.amdgcn.raw.buffer.atomic.add.i32(i32, <4 x i32>, i32, i32, i32 immarg)
declare float @llvm.amdgcn.log.f32(float)
declare float @llvm.amdgcn.fmed3.f32(float, float, float)
declare <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32.v8i32(i32 immarg, i32, i32, <8 x i32>, i32 immarg, i32 immarg)
declare void @llvm.amdgcn.image.store.2d.v4f32.i32.v8i32(<4 x float>, i32 immarg, i32, i32, <8 x i32>, i32 immarg, i32 immarg)
declare <3 x float> @llvm.amdgcn.image.load.2d.v3f32.i32.v8i32(i32 immarg, i32, i32, <8 x i32>, i32 immarg, i32 immarg)

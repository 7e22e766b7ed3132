; A pixel shader for ambient occlusion: four divergent loops that march through a depth image.
target triple = "amdgcn--amdpal"

define amdgpu_ps void @occlusion(ptr addrspace(4) inreg %images, ptr addrspace(4) inreg %samplers, <4 x i32> inreg %constants, i32 inreg %steps, <2 x float> %uv) {
entry:
  %uv.i1 = extractelement <2 x float> %uv, i64 1
  %uv.i0 = extractelement <2 x float> %uv, i64 0
  %call = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 0, i32 0)
  %0 = load <8 x i32>, ptr addrspace(4) %images, align 32
  %1 = load <4 x i32>, ptr addrspace(4) %samplers, align 16
  %call2 = call float @llvm.amdgcn.image.sample.lz.2d.f32.f32.v8i32.v4i32(i32 1, float %uv.i0, float %uv.i1, <8 x i32> %0, <4 x i32> %1, i1 false, i32 0, i32 0)
  %call3 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 4, i32 0)
  %add = fadd fast float %call3, %call2
  %div = fdiv fast float %call, %add
  %call5 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 8, i32 0)
  %mul = fmul fast float %call5, %uv.i0
  %call6 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 12, i32 0)
  %add7 = fadd fast float %mul, %call6
  %mul8 = fmul fast float %add7, %div
  %call9 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 16, i32 0)
  %mul10 = fmul fast float %call9, %uv.i1
  %call11 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 20, i32 0)
  %add12 = fadd fast float %mul10, %call11
  %mul13 = fmul fast float %add12, %div
  %arrayidx16 = getelementptr inbounds nuw i8, ptr addrspace(4) %images, i64 32
  %2 = load <8 x i32>, ptr addrspace(4) %arrayidx16, align 32
  %call18 = call <3 x float> @llvm.amdgcn.image.sample.2d.v3f32.f32.v8i32.v4i32(i32 7, float %uv.i0, float %uv.i1, <8 x i32> %2, <4 x i32> %1, i1 false, i32 0, i32 0)
  %call22 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 24, i32 0)
  %cmp = fcmp fast olt float %div, %call22
  br i1 %cmp, label %if.then, label %if.end109

if.then:
  %call18.i2 = extractelement <3 x float> %call18, i64 2
  %call18.i1 = extractelement <3 x float> %call18, i64 1
  %call18.i0 = extractelement <3 x float> %call18, i64 0
  %mul20.i0 = fmul fast float %call18.i0, 2.000000e+00
  %mul20.i1 = fmul fast float %call18.i1, 2.000000e+00
  %mul20.i2 = fmul fast float %call18.i2, 2.000000e+00
  %sub.i0 = fadd fast float %mul20.i0, -1.000000e+00
  %sub.i1 = fadd fast float %mul20.i1, -1.000000e+00
  %sub.i2 = fadd fast float %mul20.i2, -1.000000e+00
  %mul.i185 = fmul fast float %sub.i0, %sub.i0
  %mul1.i = fmul fast float %sub.i1, %sub.i1
  %add.i = fadd fast float %mul.i185, %mul1.i
  %mul2.i = fmul fast float %sub.i2, %sub.i2
  %add3.i = fadd fast float %add.i, %mul2.i
  %3 = call fast float @llvm.amdgcn.rsq.f32(float %add3.i)
  %mul.i184.i0 = fmul fast float %3, %sub.i0
  %mul.i184.i1 = fmul fast float %3, %sub.i1
  %mul.i184.i2 = fmul fast float %3, %sub.i2
  %call23 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 28, i32 0)
  %mul24 = fmul fast float %call23, %uv.i0
  %call25 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 32, i32 0)
  %mul26 = fmul fast float %call25, %uv.i1
  %arrayidx27 = getelementptr inbounds nuw i8, ptr addrspace(4) %images, i64 64
  %4 = load <8 x i32>, ptr addrspace(4) %arrayidx27, align 32
  %arrayidx28 = getelementptr inbounds nuw i8, ptr addrspace(4) %samplers, i64 16
  %5 = load <4 x i32>, ptr addrspace(4) %arrayidx28, align 16
  %call29 = call <2 x float> @llvm.amdgcn.image.sample.lz.2d.v2f32.f32.v8i32.v4i32(i32 3, float %mul24, float %mul26, <8 x i32> %4, <4 x i32> %5, i1 false, i32 0, i32 0)
  %call29.i1 = extractelement <2 x float> %call29, i64 1
  %call29.i0 = extractelement <2 x float> %call29, i64 0
  %call30 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 36, i32 0)
  %cmp39202 = icmp sgt i32 %steps, 0
  %mul34 = fmul fast float %call29.i0, 2.500000e-01
  %call35 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 40, i32 0)
  %6 = call fast float @llvm.amdgcn.cos.f32(float %mul34)
  %7 = call fast float @llvm.amdgcn.sin.f32(float %mul34)
  br i1 %cmp39202, label %for.body42.preheader, label %cleanup99

for.body42.preheader:
  br label %for.body42

for.body42:
  %hidden.1205 = phi float [ %hidden.3, %cleanup ], [ 0.000000e+00, %for.body42.preheader ]
  %horizon.0204 = phi float [ %horizon.2, %cleanup ], [ %call35, %for.body42.preheader ]
  %s.0203 = phi i32 [ %inc, %cleanup ], [ 0, %for.body42.preheader ]
  %conv43 = uitofp nneg i32 %s.0203 to float
  %add44 = fadd fast float %call29.i1, %conv43
  %8 = fmul fast float %call30, %add44
  %9 = fdiv fast float %8, %div
  %mul46.i0 = fmul fast float %9, %6
  %mul46.i1 = fmul fast float %9, %7
  %add47.i0 = fadd fast float %mul46.i0, %uv.i0
  %add47.i1 = fadd fast float %mul46.i1, %uv.i1
  %cmp48 = fcmp fast uge float %add47.i0, 0.000000e+00
  %cmp50 = fcmp fast ule float %add47.i0, 1.000000e+00
  %or.cond.not180 = select i1 %cmp48, i1 %cmp50, i1 false
  %cmp53 = fcmp fast uge float %add47.i1, 0.000000e+00
  %or.cond117.not179 = select i1 %or.cond.not180, i1 %cmp53, i1 false
  %cmp56 = fcmp fast ule float %add47.i1, 1.000000e+00
  %or.cond119.not = select i1 %or.cond117.not179, i1 %cmp56, i1 false
  br i1 %or.cond119.not, label %if.end, label %cleanup

if.end:
  %call61 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 0, i32 0)
  %call64 = call float @llvm.amdgcn.image.sample.lz.2d.f32.f32.v8i32.v4i32(i32 1, float %add47.i0, float %add47.i1, <8 x i32> %0, <4 x i32> %1, i1 false, i32 0, i32 0)
  %call66 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 4, i32 0)
  %add67 = fadd fast float %call66, %call64
  %div68 = fdiv fast float %call61, %add67
  %call71 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 8, i32 0)
  %mul72 = fmul fast float %call71, %add47.i0
  %call73 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 12, i32 0)
  %add74 = fadd fast float %mul72, %call73
  %mul75 = fmul fast float %add74, %div68
  %call77 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 16, i32 0)
  %mul78 = fmul fast float %call77, %add47.i1
  %call79 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 20, i32 0)
  %add80 = fadd fast float %mul78, %call79
  %mul81 = fmul fast float %add80, %div68
  %sub84.i0 = fsub fast float %mul75, %mul8
  %sub84.i1 = fsub fast float %mul81, %mul13
  %sub84.i2 = fsub fast float %div68, %div
  %mul.i186 = fmul fast float %sub84.i0, %sub84.i0
  %mul1.i187 = fmul fast float %sub84.i1, %sub84.i1
  %add.i188 = fadd fast float %mul.i186, %mul1.i187
  %mul2.i189 = fmul fast float %sub84.i2, %sub84.i2
  %add3.i190 = fadd fast float %add.i188, %mul2.i189
  %10 = call fast float @llvm.amdgcn.rsq.f32(float %add3.i190)
  %mul.i.i0 = fmul fast float %10, %sub84.i0
  %mul.i.i1 = fmul fast float %10, %sub84.i1
  %mul.i.i2 = fmul fast float %10, %sub84.i2
  %mul.i196 = fmul fast float %mul.i.i0, %mul.i184.i0
  %mul1.i197 = fmul fast float %mul.i.i1, %mul.i184.i1
  %add.i198 = fadd fast float %mul.i196, %mul1.i197
  %mul2.i199 = fmul fast float %mul.i.i2, %mul.i184.i2
  %add3.i200 = fadd fast float %add.i198, %mul2.i199
  %cmp87 = fcmp fast ogt float %add3.i200, %horizon.0204
  br i1 %cmp87, label %if.then89, label %cleanup

if.then89:
  %sub90 = fsub fast float %add3.i200, %horizon.0204
  %call92 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 44, i32 0)
  %mul93 = fmul fast float %call92, %add3.i190
  %sub94 = fsub fast float 1.000000e+00, %mul93
  %11 = call fast float @llvm.amdgcn.fmed3.f32(float %sub94, float 0.000000e+00, float 1.000000e+00)
  %mul96 = fmul fast float %11, %sub90
  %add97 = fadd fast float %mul96, %hidden.1205
  br label %cleanup

cleanup:
  %horizon.2 = phi nsz float [ %horizon.0204, %for.body42 ], [ %add3.i200, %if.then89 ], [ %horizon.0204, %if.end ]
  %hidden.3 = phi nsz float [ %hidden.1205, %for.body42 ], [ %add97, %if.then89 ], [ %hidden.1205, %if.end ]
  %inc = add nuw nsw i32 %s.0203, 1
  %cmp39 = icmp slt i32 %inc, %steps
  %or.cond = select i1 %or.cond119.not, i1 %cmp39, i1 false
  br i1 %or.cond, label %for.body42, label %cleanup99

cleanup99:
  %hidden.4 = phi nsz float [ 0.000000e+00, %if.then ], [ %hidden.3, %cleanup ]
  %12 = fmul fast float %call29.i0, 2.500000e-01
  %mul34.1 = fadd fast float %12, 2.500000e-01
  %call35.1 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 40, i32 0)
  %13 = call fast float @llvm.amdgcn.cos.f32(float %mul34.1)
  %14 = call fast float @llvm.amdgcn.sin.f32(float %mul34.1)
  br i1 %cmp39202, label %for.body42.1.preheader, label %cleanup99.1

for.body42.1.preheader:
  br label %for.body42.1

for.body42.1:
  %hidden.1205.1 = phi float [ %hidden.3.1, %cleanup.1 ], [ %hidden.4, %for.body42.1.preheader ]
  %horizon.0204.1 = phi float [ %horizon.2.1, %cleanup.1 ], [ %call35.1, %for.body42.1.preheader ]
  %s.0203.1 = phi i32 [ %inc.1, %cleanup.1 ], [ 0, %for.body42.1.preheader ]
  %conv43.1 = uitofp nneg i32 %s.0203.1 to float
  %add44.1 = fadd fast float %call29.i1, %conv43.1
  %15 = fmul fast float %call30, %add44.1
  %16 = fdiv fast float %15, %div
  %mul46.1.i0 = fmul fast float %16, %13
  %mul46.1.i1 = fmul fast float %16, %14
  %add47.1.i0 = fadd fast float %mul46.1.i0, %uv.i0
  %add47.1.i1 = fadd fast float %mul46.1.i1, %uv.i1
  %cmp48.1 = fcmp fast uge float %add47.1.i0, 0.000000e+00
  %cmp50.1 = fcmp fast ule float %add47.1.i0, 1.000000e+00
  %or.cond.not180.1 = select i1 %cmp48.1, i1 %cmp50.1, i1 false
  %cmp53.1 = fcmp fast uge float %add47.1.i1, 0.000000e+00
  %or.cond117.not179.1 = select i1 %or.cond.not180.1, i1 %cmp53.1, i1 false
  %cmp56.1 = fcmp fast ule float %add47.1.i1, 1.000000e+00
  %or.cond119.not.1 = select i1 %or.cond117.not179.1, i1 %cmp56.1, i1 false
  br i1 %or.cond119.not.1, label %if.end.1, label %cleanup.1

if.end.1:
  %call61.1 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 0, i32 0)
  %call64.1 = call float @llvm.amdgcn.image.sample.lz.2d.f32.f32.v8i32.v4i32(i32 1, float %add47.1.i0, float %add47.1.i1, <8 x i32> %0, <4 x i32> %1, i1 false, i32 0, i32 0)
  %call66.1 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 4, i32 0)
  %add67.1 = fadd fast float %call66.1, %call64.1
  %div68.1 = fdiv fast float %call61.1, %add67.1
  %call71.1 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 8, i32 0)
  %mul72.1 = fmul fast float %call71.1, %add47.1.i0
  %call73.1 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 12, i32 0)
  %add74.1 = fadd fast float %mul72.1, %call73.1
  %mul75.1 = fmul fast float %add74.1, %div68.1
  %call77.1 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 16, i32 0)
  %mul78.1 = fmul fast float %call77.1, %add47.1.i1
  %call79.1 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 20, i32 0)
  %add80.1 = fadd fast float %mul78.1, %call79.1
  %mul81.1 = fmul fast float %add80.1, %div68.1
  %sub84.1.i0 = fsub fast float %mul75.1, %mul8
  %sub84.1.i1 = fsub fast float %mul81.1, %mul13
  %sub84.1.i2 = fsub fast float %div68.1, %div
  %mul.i186.1 = fmul fast float %sub84.1.i0, %sub84.1.i0
  %mul1.i187.1 = fmul fast float %sub84.1.i1, %sub84.1.i1
  %add.i188.1 = fadd fast float %mul.i186.1, %mul1.i187.1
  %mul2.i189.1 = fmul fast float %sub84.1.i2, %sub84.1.i2
  %add3.i190.1 = fadd fast float %add.i188.1, %mul2.i189.1
  %17 = call fast float @llvm.amdgcn.rsq.f32(float %add3.i190.1)
  %mul.i.1.i0 = fmul fast float %17, %sub84.1.i0
  %mul.i.1.i1 = fmul fast float %17, %sub84.1.i1
  %mul.i.1.i2 = fmul fast float %17, %sub84.1.i2
  %mul.i196.1 = fmul fast float %mul.i.1.i0, %mul.i184.i0
  %mul1.i197.1 = fmul fast float %mul.i.1.i1, %mul.i184.i1
  %add.i198.1 = fadd fast float %mul.i196.1, %mul1.i197.1
  %mul2.i199.1 = fmul fast float %mul.i.1.i2, %mul.i184.i2
  %add3.i200.1 = fadd fast float %add.i198.1, %mul2.i199.1
  %cmp87.1 = fcmp fast ogt float %add3.i200.1, %horizon.0204.1
  br i1 %cmp87.1, label %if.then89.1, label %cleanup.1

if.then89.1:
  %sub90.1 = fsub fast float %add3.i200.1, %horizon.0204.1
  %call92.1 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 44, i32 0)
  %mul93.1 = fmul fast float %call92.1, %add3.i190.1
  %sub94.1 = fsub fast float 1.000000e+00, %mul93.1
  %18 = call fast float @llvm.amdgcn.fmed3.f32(float %sub94.1, float 0.000000e+00, float 1.000000e+00)
  %mul96.1 = fmul fast float %18, %sub90.1
  %add97.1 = fadd fast float %mul96.1, %hidden.1205.1
  br label %cleanup.1

cleanup.1:
  %horizon.2.1 = phi nsz float [ %horizon.0204.1, %for.body42.1 ], [ %add3.i200.1, %if.then89.1 ], [ %horizon.0204.1, %if.end.1 ]
  %hidden.3.1 = phi nsz float [ %hidden.1205.1, %for.body42.1 ], [ %add97.1, %if.then89.1 ], [ %hidden.1205.1, %if.end.1 ]
  %inc.1 = add nuw nsw i32 %s.0203.1, 1
  %cmp39.1 = icmp slt i32 %inc.1, %steps
  %or.cond.1 = select i1 %or.cond119.not.1, i1 %cmp39.1, i1 false
  br i1 %or.cond.1, label %for.body42.1, label %cleanup99.1

cleanup99.1:
  %hidden.4.1 = phi nsz float [ %hidden.4, %cleanup99 ], [ %hidden.3.1, %cleanup.1 ]
  %19 = fmul fast float %call29.i0, 2.500000e-01
  %mul34.2 = fadd fast float %19, 5.000000e-01
  %call35.2 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 40, i32 0)
  %20 = call fast float @llvm.amdgcn.cos.f32(float %mul34.2)
  %21 = call fast float @llvm.amdgcn.sin.f32(float %mul34.2)
  br i1 %cmp39202, label %for.body42.2.preheader, label %cleanup99.2

for.body42.2.preheader:
  br label %for.body42.2

for.body42.2:
  %hidden.1205.2 = phi float [ %hidden.3.2, %cleanup.2 ], [ %hidden.4.1, %for.body42.2.preheader ]
  %horizon.0204.2 = phi float [ %horizon.2.2, %cleanup.2 ], [ %call35.2, %for.body42.2.preheader ]
  %s.0203.2 = phi i32 [ %inc.2, %cleanup.2 ], [ 0, %for.body42.2.preheader ]
  %conv43.2 = uitofp nneg i32 %s.0203.2 to float
  %add44.2 = fadd fast float %call29.i1, %conv43.2
  %22 = fmul fast float %call30, %add44.2
  %23 = fdiv fast float %22, %div
  %mul46.2.i0 = fmul fast float %23, %20
  %mul46.2.i1 = fmul fast float %23, %21
  %add47.2.i0 = fadd fast float %mul46.2.i0, %uv.i0
  %add47.2.i1 = fadd fast float %mul46.2.i1, %uv.i1
  %cmp48.2 = fcmp fast uge float %add47.2.i0, 0.000000e+00
  %cmp50.2 = fcmp fast ule float %add47.2.i0, 1.000000e+00
  %or.cond.not180.2 = select i1 %cmp48.2, i1 %cmp50.2, i1 false
  %cmp53.2 = fcmp fast uge float %add47.2.i1, 0.000000e+00
  %or.cond117.not179.2 = select i1 %or.cond.not180.2, i1 %cmp53.2, i1 false
  %cmp56.2 = fcmp fast ule float %add47.2.i1, 1.000000e+00
  %or.cond119.not.2 = select i1 %or.cond117.not179.2, i1 %cmp56.2, i1 false
  br i1 %or.cond119.not.2, label %if.end.2, label %cleanup.2

if.end.2:
  %call61.2 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 0, i32 0)
  %call64.2 = call float @llvm.amdgcn.image.sample.lz.2d.f32.f32.v8i32.v4i32(i32 1, float %add47.2.i0, float %add47.2.i1, <8 x i32> %0, <4 x i32> %1, i1 false, i32 0, i32 0)
  %call66.2 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 4, i32 0)
  %add67.2 = fadd fast float %call66.2, %call64.2
  %div68.2 = fdiv fast float %call61.2, %add67.2
  %call71.2 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 8, i32 0)
  %mul72.2 = fmul fast float %call71.2, %add47.2.i0
  %call73.2 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 12, i32 0)
  %add74.2 = fadd fast float %mul72.2, %call73.2
  %mul75.2 = fmul fast float %add74.2, %div68.2
  %call77.2 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 16, i32 0)
  %mul78.2 = fmul fast float %call77.2, %add47.2.i1
  %call79.2 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 20, i32 0)
  %add80.2 = fadd fast float %mul78.2, %call79.2
  %mul81.2 = fmul fast float %add80.2, %div68.2
  %sub84.2.i0 = fsub fast float %mul75.2, %mul8
  %sub84.2.i1 = fsub fast float %mul81.2, %mul13
  %sub84.2.i2 = fsub fast float %div68.2, %div
  %mul.i186.2 = fmul fast float %sub84.2.i0, %sub84.2.i0
  %mul1.i187.2 = fmul fast float %sub84.2.i1, %sub84.2.i1
  %add.i188.2 = fadd fast float %mul.i186.2, %mul1.i187.2
  %mul2.i189.2 = fmul fast float %sub84.2.i2, %sub84.2.i2
  %add3.i190.2 = fadd fast float %add.i188.2, %mul2.i189.2
  %24 = call fast float @llvm.amdgcn.rsq.f32(float %add3.i190.2)
  %mul.i.2.i0 = fmul fast float %24, %sub84.2.i0
  %mul.i.2.i1 = fmul fast float %24, %sub84.2.i1
  %mul.i.2.i2 = fmul fast float %24, %sub84.2.i2
  %mul.i196.2 = fmul fast float %mul.i.2.i0, %mul.i184.i0
  %mul1.i197.2 = fmul fast float %mul.i.2.i1, %mul.i184.i1
  %add.i198.2 = fadd fast float %mul.i196.2, %mul1.i197.2
  %mul2.i199.2 = fmul fast float %mul.i.2.i2, %mul.i184.i2
  %add3.i200.2 = fadd fast float %add.i198.2, %mul2.i199.2
  %cmp87.2 = fcmp fast ogt float %add3.i200.2, %horizon.0204.2
  br i1 %cmp87.2, label %if.then89.2, label %cleanup.2

if.then89.2:
  %sub90.2 = fsub fast float %add3.i200.2, %horizon.0204.2
  %call92.2 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 44, i32 0)
  %mul93.2 = fmul fast float %call92.2, %add3.i190.2
  %sub94.2 = fsub fast float 1.000000e+00, %mul93.2
  %25 = call fast float @llvm.amdgcn.fmed3.f32(float %sub94.2, float 0.000000e+00, float 1.000000e+00)
  %mul96.2 = fmul fast float %25, %sub90.2
  %add97.2 = fadd fast float %mul96.2, %hidden.1205.2
  br label %cleanup.2

cleanup.2:
  %horizon.2.2 = phi nsz float [ %horizon.0204.2, %for.body42.2 ], [ %add3.i200.2, %if.then89.2 ], [ %horizon.0204.2, %if.end.2 ]
  %hidden.3.2 = phi nsz float [ %hidden.1205.2, %for.body42.2 ], [ %add97.2, %if.then89.2 ], [ %hidden.1205.2, %if.end.2 ]
  %inc.2 = add nuw nsw i32 %s.0203.2, 1
  %cmp39.2 = icmp slt i32 %inc.2, %steps
  %or.cond.2 = select i1 %or.cond119.not.2, i1 %cmp39.2, i1 false
  br i1 %or.cond.2, label %for.body42.2, label %cleanup99.2

cleanup99.2:
  %hidden.4.2 = phi nsz float [ %hidden.4.1, %cleanup99.1 ], [ %hidden.3.2, %cleanup.2 ]
  %26 = fmul fast float %call29.i0, 2.500000e-01
  %mul34.3 = fadd fast float %26, 7.500000e-01
  %call35.3 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 40, i32 0)
  %27 = call fast float @llvm.amdgcn.cos.f32(float %mul34.3)
  %28 = call fast float @llvm.amdgcn.sin.f32(float %mul34.3)
  br i1 %cmp39202, label %for.body42.3.preheader, label %cleanup99.3

for.body42.3.preheader:
  br label %for.body42.3

for.body42.3:
  %hidden.1205.3 = phi float [ %hidden.3.3, %cleanup.3 ], [ %hidden.4.2, %for.body42.3.preheader ]
  %horizon.0204.3 = phi float [ %horizon.2.3, %cleanup.3 ], [ %call35.3, %for.body42.3.preheader ]
  %s.0203.3 = phi i32 [ %inc.3, %cleanup.3 ], [ 0, %for.body42.3.preheader ]
  %conv43.3 = uitofp nneg i32 %s.0203.3 to float
  %add44.3 = fadd fast float %call29.i1, %conv43.3
  %29 = fmul fast float %call30, %add44.3
  %30 = fdiv fast float %29, %div
  %mul46.3.i0 = fmul fast float %30, %27
  %mul46.3.i1 = fmul fast float %30, %28
  %add47.3.i0 = fadd fast float %mul46.3.i0, %uv.i0
  %add47.3.i1 = fadd fast float %mul46.3.i1, %uv.i1
  %cmp48.3 = fcmp fast uge float %add47.3.i0, 0.000000e+00
  %cmp50.3 = fcmp fast ule float %add47.3.i0, 1.000000e+00
  %or.cond.not180.3 = select i1 %cmp48.3, i1 %cmp50.3, i1 false
  %cmp53.3 = fcmp fast uge float %add47.3.i1, 0.000000e+00
  %or.cond117.not179.3 = select i1 %or.cond.not180.3, i1 %cmp53.3, i1 false
  %cmp56.3 = fcmp fast ule float %add47.3.i1, 1.000000e+00
  %or.cond119.not.3 = select i1 %or.cond117.not179.3, i1 %cmp56.3, i1 false
  br i1 %or.cond119.not.3, label %if.end.3, label %cleanup.3

if.end.3:
  %call61.3 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 0, i32 0)
  %call64.3 = call float @llvm.amdgcn.image.sample.lz.2d.f32.f32.v8i32.v4i32(i32 1, float %add47.3.i0, float %add47.3.i1, <8 x i32> %0, <4 x i32> %1, i1 false, i32 0, i32 0)
  %call66.3 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 4, i32 0)
  %add67.3 = fadd fast float %call66.3, %call64.3
  %div68.3 = fdiv fast float %call61.3, %add67.3
  %call71.3 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 8, i32 0)
  %mul72.3 = fmul fast float %call71.3, %add47.3.i0
  %call73.3 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 12, i32 0)
  %add74.3 = fadd fast float %mul72.3, %call73.3
  %mul75.3 = fmul fast float %add74.3, %div68.3
  %call77.3 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 16, i32 0)
  %mul78.3 = fmul fast float %call77.3, %add47.3.i1
  %call79.3 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 20, i32 0)
  %add80.3 = fadd fast float %mul78.3, %call79.3
  %mul81.3 = fmul fast float %add80.3, %div68.3
  %sub84.3.i0 = fsub fast float %mul75.3, %mul8
  %sub84.3.i1 = fsub fast float %mul81.3, %mul13
  %sub84.3.i2 = fsub fast float %div68.3, %div
  %mul.i186.3 = fmul fast float %sub84.3.i0, %sub84.3.i0
  %mul1.i187.3 = fmul fast float %sub84.3.i1, %sub84.3.i1
  %add.i188.3 = fadd fast float %mul.i186.3, %mul1.i187.3
  %mul2.i189.3 = fmul fast float %sub84.3.i2, %sub84.3.i2
  %add3.i190.3 = fadd fast float %add.i188.3, %mul2.i189.3
  %31 = call fast float @llvm.amdgcn.rsq.f32(float %add3.i190.3)
  %mul.i.3.i0 = fmul fast float %31, %sub84.3.i0
  %mul.i.3.i1 = fmul fast float %31, %sub84.3.i1
  %mul.i.3.i2 = fmul fast float %31, %sub84.3.i2
  %mul.i196.3 = fmul fast float %mul.i.3.i0, %mul.i184.i0
  %mul1.i197.3 = fmul fast float %mul.i.3.i1, %mul.i184.i1
  %add.i198.3 = fadd fast float %mul.i196.3, %mul1.i197.3
  %mul2.i199.3 = fmul fast float %mul.i.3.i2, %mul.i184.i2
  %add3.i200.3 = fadd fast float %add.i198.3, %mul2.i199.3
  %cmp87.3 = fcmp fast ogt float %add3.i200.3, %horizon.0204.3
  br i1 %cmp87.3, label %if.then89.3, label %cleanup.3

if.then89.3:
  %sub90.3 = fsub fast float %add3.i200.3, %horizon.0204.3
  %call92.3 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 44, i32 0)
  %mul93.3 = fmul fast float %call92.3, %add3.i190.3
  %sub94.3 = fsub fast float 1.000000e+00, %mul93.3
  %32 = call fast float @llvm.amdgcn.fmed3.f32(float %sub94.3, float 0.000000e+00, float 1.000000e+00)
  %mul96.3 = fmul fast float %32, %sub90.3
  %add97.3 = fadd fast float %mul96.3, %hidden.1205.3
  br label %cleanup.3

cleanup.3:
  %horizon.2.3 = phi nsz float [ %horizon.0204.3, %for.body42.3 ], [ %add3.i200.3, %if.then89.3 ], [ %horizon.0204.3, %if.end.3 ]
  %hidden.3.3 = phi nsz float [ %hidden.1205.3, %for.body42.3 ], [ %add97.3, %if.then89.3 ], [ %hidden.1205.3, %if.end.3 ]
  %inc.3 = add nuw nsw i32 %s.0203.3, 1
  %cmp39.3 = icmp slt i32 %inc.3, %steps
  %or.cond.3 = select i1 %or.cond119.not.3, i1 %cmp39.3, i1 false
  br i1 %or.cond.3, label %for.body42.3, label %cleanup99.3

cleanup99.3:
  %hidden.4.3 = phi nsz float [ %hidden.4.2, %cleanup99.2 ], [ %hidden.3.3, %cleanup.3 ]
  %mul104 = fmul fast float %hidden.4.3, 2.500000e-01
  %sub105 = fsub fast float 1.000000e+00, %mul104
  %33 = call fast float @llvm.amdgcn.fmed3.f32(float %sub105, float 0.000000e+00, float 1.000000e+00)
  %call107 = call fast float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 48, i32 0)
  %34 = call fast float @llvm.amdgcn.log.f32(float %33)
  %mul.i201 = fmul fast float %call107, %34
  %35 = call fast float @llvm.amdgcn.exp2.f32(float %mul.i201)
  br label %if.end109

if.end109:
  %open.0 = phi nsz float [ %35, %cleanup99.3 ], [ 1.000000e+00, %entry ]
  call void @llvm.amdgcn.exp.f32(i32 0, i32 15, float %open.0, float %div, float 0.000000e+00, float 1.000000e+00, i1 true, i1 true)
  ret void
}

declare float @llvm.amdgcn.s.buffer.load.f32(<4 x i32>, i32, i32 immarg)
declare float @llvm.amdgcn.cos.f32(float)
declare float @llvm.amdgcn.sin.f32(float)
declare float @llvm.amdgcn.rsq.f32(float)
declare float @llvm.amdgcn.fmed3.f32(float, float, float)
declare float @llvm.amdgcn.log.f32(float)
declare float @llvm.amdgcn.exp2.f32(float)
declare void @llvm.amdgcn.exp.f32(i32 immarg, i32 immarg, float, float, float, float, i1 immarg, i1 immarg)
declare float @llvm.amdgcn.image.sample.lz.2d.f32.f32.v8i32.v4i32(i32 immarg, float, float, <8 x i32>, <4 x i32>, i1 immarg, i32 immarg, i32 immarg)
declare <3 x float> @llvm.amdgcn.image.sample.2d.v3f32.f32.v8i32.v4i32(i32 immarg, float, float, <8 x i32>, <4 x i32>, i1 immarg, i32 immarg, i32 immarg)
declare <2 x float> @llvm.amdgcn.image.sample.lz.2d.v2f32.f32.v8i32.v4i32(i32 immarg, float, float, <8 x i32>, <4 x i32>, i1 immarg, i32 immarg, i32 immarg)

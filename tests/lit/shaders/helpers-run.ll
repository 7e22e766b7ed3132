; Helper lanes, kills and whole wave mode in pixel shaders, by running llc's code and ours.
; DEFINE: %{lanes} = --arg vgpr:u32:0,1,2,3,4,5,6,7
; DEFINE: %{out} = --arg raw:print:u32:8

; Only lanes 0 and 6 are pixels, but their neighbours compute a square too.
; RUN: %run-shader derivative --exec 0x41 --arg vgpr:f32:1,2,3,4,5,6,8,10 --print exec,v0 --print-as f32
; derivative: exec = 0x41
; derivative-NEXT: v0 = 3 -*5 36
define amdgpu_ps float @derivative(float %x) {
  %square = fmul float %x, %x
  %bits = bitcast float %square to i32
  %right = call i32 @llvm.amdgcn.mov.dpp.i32(i32 %bits, i32 245, i32 15, i32 15, i1 true)
  %other = bitcast i32 %right to float
  %difference = fsub float %other, %square
  %result = call float @llvm.amdgcn.wqm.f32(float %difference)
  ret float %result
}

; Halved, the quads' coordinates step by 2 texels and by 4, so they reach levels 1 and 2.
; RUN: %run-shader level --exec 0x81 --arg image:1d:8_uscaled:4/3:list:u8:1,1,1,1,2,2,3 \
; RUN:   --arg sampler:point --arg vgpr:f32:0,1,0,1,0,2,0,2 --print v0 --print-as f32
; level: v0 = 2 -*6 3
define amdgpu_ps float @level(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %x) {
  %s = fmul float %x, 0.5
  %texel = call float @llvm.amdgcn.image.sample.1d.f32.f32(i32 1, float %s, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret float %texel
}

; Helpers run until the last derivative, but leave no store, atomic or export.
; RUN: %run-shader stores --exec 0x12 %{out} --arg image:1d:32_uint:8:print:u32:8 %{lanes} --print-as u32
; stores: mrt0 done
; stores-NEXT: x = - 0 -*2 5
; stores-NEXT: 0 101 0 0 104 0 0 0
; stores-NEXT: 0 7 0 0 7 0 0 0
define amdgpu_ps void @stores(<4 x i32> inreg %out, <8 x i32> inreg %image, i32 %lane) {
  %at = shl i32 %lane, 2
  call void @llvm.amdgcn.raw.buffer.store.i32(i32 100, <4 x i32> %out, i32 %at, i32 0, i32 0)
  call i32 @llvm.amdgcn.raw.buffer.atomic.add.i32(i32 %lane, <4 x i32> %out, i32 %at, i32 0, i32 0)
  call void @llvm.amdgcn.image.store.1d.f32.i32(float bitcast (i32 7 to float), i32 1, i32 %lane, <8 x i32> %image, i32 0, i32 0)
  %other = call i32 @llvm.amdgcn.mov.dpp.i32(i32 %lane, i32 177, i32 15, i32 15, i1 true)
  %whole = call i32 @llvm.amdgcn.wqm.i32(i32 %other)
  call void @llvm.amdgcn.exp.i32(i32 0, i32 1, i32 %whole, i32 poison, i32 poison, i32 poison, i1 true, i1 false)
  ret void
}

; Lane N is killed in round N, in a branch in a loop.  It must not come back where those end.
; RUN: %run-shader killed --exec 0x3d %{out} %{lanes} --print exec
; killed: exec = 0x38
; killed-NEXT: 0 0 2 103 103 103 0 0
define amdgpu_ps float @killed(<4 x i32> inreg %out, i32 %lane) {
start:
  %at = shl i32 %lane, 2
  br label %loop
loop:
  %round = phi i32 [0, %start], [%next, %join]
  %dies = icmp eq i32 %lane, %round
  br i1 %dies, label %kill, label %join
kill:
  call void @llvm.amdgcn.kill(i1 false)
  br label %join
join:
  call i32 @llvm.amdgcn.raw.buffer.atomic.add.i32(i32 1, <4 x i32> %out, i32 %at, i32 0, i32 0)
  %next = add i32 %round, 1
  %again = icmp ult i32 %next, 3
  br i1 %again, label %loop, label %end
end:
  call i32 @llvm.amdgcn.raw.buffer.atomic.add.i32(i32 100, <4 x i32> %out, i32 %at, i32 0, i32 0)
  ret float 0.0
}

; Odd lanes are demoted.  They store no more, but still give their neighbours a value.
; RUN: %run-shader demoted --exec 0xff %{out} %{lanes} --print exec
; demoted: exec = 0x55
; demoted-NEXT: 10 0 30 0 50 0 70 0
define amdgpu_ps float @demoted(<4 x i32> inreg %out, i32 %lane) {
  %bit = and i32 %lane, 1
  %stays = icmp eq i32 %bit, 0
  call void @llvm.amdgcn.wqm.demote(i1 %stays)
  %tens = mul i32 %lane, 10
  %other = call i32 @llvm.amdgcn.mov.dpp.i32(i32 %tens, i32 177, i32 15, i32 15, i1 true)
  %whole = call i32 @llvm.amdgcn.wqm.i32(i32 %other)
  %at = shl i32 %lane, 2
  call void @llvm.amdgcn.raw.buffer.store.i32(i32 %whole, <4 x i32> %out, i32 %at, i32 0, i32 0)
  ret float 0.0
}

; Lanes 0 to 2 add up their quad, whose fourth lane counts as 100 and keeps its own value.
; RUN: %run-shader whole_wave --exec 0xf %{lanes} --print v0 --print-as u32
; whole_wave: v0 = 103*3 3
define amdgpu_ps float @whole_wave(i32 %lane) {
start:
  %takes_part = icmp ult i32 %lane, 3
  br i1 %takes_part, label %sum, label %end
sum:
  %all = call i32 @llvm.amdgcn.set.inactive.i32(i32 %lane, i32 100)
  %beside = call i32 @llvm.amdgcn.mov.dpp.i32(i32 %all, i32 177, i32 15, i32 15, i1 true)
  %pair = add i32 %all, %beside
  %across = call i32 @llvm.amdgcn.mov.dpp.i32(i32 %pair, i32 78, i32 15, i32 15, i1 true)
  %quad = add i32 %pair, %across
  %total = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %quad)
  br label %end
end:
  %result = phi i32 [%lane, %start], [%total, %sum]
  %float = bitcast i32 %result to float
  ret float %float
}

; An input that is not used takes no register, so the second pair arrives in v0 and v1.
; RUN: %run-shader inputs --exec 1 --arg u32:7 --arg vgpr:f32:1 --arg vgpr:f32:2 --arg vgpr:f32:5 --print s0,v0
; inputs: s0 = 00000008
; inputs-NEXT: v0 = 40e00000
define amdgpu_ps {i32, float} @inputs(i32 inreg %n, <2 x float> %sample, <2 x float> %centre, float %unused, float %last) {
  %j = extractelement <2 x float> %centre, i32 1
  %sum = fadd float %j, %last
  %next = add i32 %n, 1
  %1 = insertvalue {i32, float} poison, i32 %next, 0
  %2 = insertvalue {i32, float} %1, float %sum, 1
  ret {i32, float} %2
}

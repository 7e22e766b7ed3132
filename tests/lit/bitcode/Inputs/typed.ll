; Most of what bitcode can hold, as LLVM 14 spells it.
target datalayout = "e-p1:64:64-p3:32:32-p4:64:64-p5:32:32-i64:64-A5-G1"
target triple = "amdgcn-amd-amdhsa"
module asm ".globl marker"
module asm ".set marker, 7"

%list = type { i32, [2 x %list] addrspace(1)*, <{ i8, i64 }> }

@0 = private unnamed_addr addrspace(4) constant [4 x i8] c"abc\00"
@bytes = hidden addrspace(4) constant [3 x i8] c"\FF\00\01", section ".rodata.bytes", align 16
@table = protected addrspace(1) global [2 x [3 x i16]] [[3 x i16] [i16 -1, i16 2, i16 3], [3 x i16] zeroinitializer]
@node = weak_odr addrspace(1) global %list { i32 -7, [2 x %list] addrspace(1)* null, <{ i8, i64 }> <{ i8 1, i64 -9223372036854775808 }> }
@numbers = addrspace(1) externally_initialized global { half, bfloat, double, fp128, i72, <3 x i5>, <2 x float> }
  { half 1.5, bfloat 2.0, double -0.1, fp128 0xL00000000000000014000000000000000, i72 -2, <3 x i5> <i5 1, i5 undef, i5 -1>, <2 x float> <float 1.0, float 2.0> }
@inner = addrspace(1) global i16* addrspacecast (i16 addrspace(1)* getelementptr inbounds ([2 x [3 x i16]], [2 x [3 x i16]] addrspace(1)* @table, i32 0, i32 1, i32 2) to i16*)
@shifted = addrspace(1) global i64 add (i64 ptrtoint ([4 x i8] addrspace(4)* @0 to i64), i64 2)
@common = common addrspace(1) global i32 0
@absent = extern_weak addrspace(1) global i32
@shared = internal addrspace(3) global [64 x i32] undef, align 8
@placed = addrspace(3) global i32 undef, !absolute_symbol !9
@other_name = alias i32 (i32, ...), i32 (i32, ...)* @variadic

declare i32 @llvm.amdgcn.workitem.id.x() nounwind readnone speculatable
declare float @llvm.amdgcn.ldexp.f32(float, i32)
declare i32 @llvm.amdgcn.atomic.inc.i32.p1i32(i32 addrspace(1)* nocapture, i32, i32 immarg, i32 immarg, i1 immarg)
declare void @llvm.memcpy.p5i8.p1i8.i64(i8 addrspace(5)* noalias writeonly, i8 addrspace(1)* readonly, i64, i1 immarg) argmemonly
declare i64 @llvm.read_register.i64(metadata)
declare i32 @llvm.flt.rounds()
declare <4 x float> @llvm.experimental.vector.reverse.v4f32(<4 x float>)
declare void @llvm.va_start(i8*)
declare void @llvm.dbg.value(metadata, metadata, metadata)

define i32 @variadic(i32 inreg %first, ...) noinline {
  %slot = alloca i8*, addrspace(5)
  %flat = addrspacecast i8* addrspace(5)* %slot to i8**
  %list = bitcast i8** %flat to i8*
  call void @llvm.va_start(i8* %list)
  %next = va_arg i8** %flat, i32
  %sum = add nuw nsw i32 %first, %next
  ret i32 %sum
}

define float @renamed(<4 x float> %v) {
  %mode = call i32 @llvm.flt.rounds()
  %reversed = call <4 x float> @llvm.experimental.vector.reverse.v4f32(<4 x float> %v)
  %element = extractelement <4 x float> %reversed, i32 %mode
  ret float %element
}

define internal fastcc signext i8 @1(%list addrspace(5)* byval(%list) align 8 %copy, i1 zeroext %b) noinline {
  %at = getelementptr %list, %list addrspace(5)* %copy, i32 0, i32 2, i32 0
  %byte = load i8, i8 addrspace(5)* %at, align 1
  %chosen = select i1 %b, i8 %byte, i8 -3
  ret i8 %chosen
}

define amdgpu_kernel void @everything(i32 addrspace(1)* noalias align 16 %out, <4 x float> %v, i128 %wide) #0
    !dbg !12 !reqd_work_group_size !3 !kernel_arg_type !4 {
entry:
  %local = alloca %list, align 16, addrspace(5)
  %id = call i32 @llvm.amdgcn.workitem.id.x(), !dbg !15
  call void @llvm.dbg.value(metadata i32 %id, metadata !18, metadata !DIExpression()), !dbg !15
  br label %early
late:
  %product = mul i128 %wide, 36893488147419103233, !dbg !16
  %high = lshr exact i128 %product, 70, !dbg !16
  %low = trunc i128 %high to i32, !dbg !17
  %mixed = xor i32 %forward, %low
  switch i32 %mixed, label %loop [ i32 -1, label %exit
                                   i32 9, label %loop ]
early:
  %forward = sdiv i32 %id, -3
  br label %late
dead:
  unreachable
loop:
  %i = phi i32 [ 0, %late ], [ 0, %late ], [ %step, %loop ]
  %x = phi nnan float [ 1.0, %late ], [ 1.0, %late ], [ %y, %loop ]
  %turned = shufflevector <4 x float> %v, <4 x float> <float 1.0, float 2.0, float 3.0, float 4.0>, <2 x i32> <i32 5, i32 undef>
  %filled = insertelement <2 x float> %turned, float %x, i64 1
  %picked = extractelement <2 x float> %filled, i32 %i
  %negative = fneg nsz float %picked
  %ratio = fdiv arcp contract float %x, %negative, !fpmath !5
  %y = tail call fast float @llvm.amdgcn.ldexp.f32(float %ratio, i32 %i)
  %step = add i32 %i, 1
  %goes_on = fcmp ninf ult float %y, 1.0e3
  br i1 %goes_on, label %loop, label %memory, !llvm.loop !6
memory:
  %bytes = bitcast %list addrspace(5)* %local to i8 addrspace(5)*
  call void @llvm.memcpy.p5i8.p1i8.i64(i8 addrspace(5)* align 8 %bytes, i8 addrspace(1)* align 4 bitcast (%list addrspace(1)* @node to i8 addrspace(1)*), i64 24, i1 false)
  %small = call fastcc signext i8 @1(%list addrspace(5)* byval(%list) align 8 %local, i1 zeroext true)
  %extended = sext i8 %small to i32
  %more = call i32 (i32, ...) @variadic(i32 inreg 4, i32 %extended, double 2.0)
  %lds = getelementptr inbounds [64 x i32], [64 x i32] addrspace(3)* @shared, i32 0, i32 %id
  store atomic volatile i32 %more, i32 addrspace(3)* %lds syncscope("workgroup") release, align 4
  fence syncscope("agent-one-as") acq_rel
  %seen = load atomic i32, i32 addrspace(1)* @common syncscope("singlethread") unordered, align 4
  %old = atomicrmw umax i32 addrspace(1)* %out, i32 %seen seq_cst, align 8
  %pair = cmpxchg weak i32 addrspace(1)* %out, i32 %old, i32 %step release acquire
  %nested = insertvalue { i8, { i32, i1 } } { i8 1, { i32, i1 } poison }, { i32, i1 } %pair, 1
  %changed = insertvalue { i8, { i32, i1 } } %nested, i1 false, 1, 1
  %member = extractvalue { i8, { i32, i1 } } %changed, 1, 0
  %frozen = freeze i32 %member
  %counted = call i32 @llvm.amdgcn.atomic.inc.i32.p1i32(i32 addrspace(1)* @absent, i32 %frozen, i32 2, i32 0, i1 false)
  %exec = call i64 @llvm.read_register.i64(metadata !8)
  %moved = call i32 asm sideeffect "v_mov_b32 $0, $1", "=v,v,s"(i32 %counted, i64 %exec)
  store i32 %moved, i32 addrspace(1)* %out, !nontemporal !10
  br label %exit
exit:
  ret void
}

attributes #0 = { convergent "amdgpu-flat-work-group-size"="1,64" "denormal-fp-math-f32"="preserve-sign,preserve-sign" "bare" }

!llvm.module.flags = !{!0, !1}
!opencl.ocl.version = !{!2}
!llvm.dbg.cu = !{!11}
!0 = !{i32 1, !"amdgpu_code_object_version", i32 500}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{i32 2, i32 0}
!3 = !{i32 64, i32 1, i32 1}
!4 = !{!"int*", !"float4", !""}
!5 = !{float 2.5}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.unroll.count", i32 2}
!8 = !{!"exec"}
!9 = !{i32 1024, i32 1025}
!10 = !{i32 1}
!11 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !13, emissionKind: FullDebug)
!12 = distinct !DISubprogram(name: "everything", scope: !13, file: !13, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !11)
!13 = !DIFile(filename: "everything.cl", directory: "/src")
!14 = !DIFile(filename: "header.h", directory: "/src")
!15 = !DILocation(line: 2, column: 9, scope: !12)
!16 = !DILocation(line: 40, column: 3, scope: !19)
!17 = !DILocation(line: 7, scope: !20)
!18 = !DILocalVariable(name: "id", scope: !12, file: !13, line: 2)
!19 = !DILexicalBlockFile(scope: !12, file: !14, discriminator: 0)
!20 = distinct !DILexicalBlock(scope: !12, file: !13, line: 6, column: 1)

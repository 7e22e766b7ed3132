; IR in the manner of tinygrad: no triple or data layout, typed pointers, undeclared intrinsics with
; missing or spelled-out suffixes, an alloca in address space 0, and flat pointers to everything.
; At -O0 the pointers stay flat, which GFX6 cannot use.
; RUN: TARGETS="gfx803 gfx900 gfx942 gfx1030 gfx1100+wavefrontsize64 gfx1200 gfx1250" \
; RUN:   %run-everywhere RESULT --kernel r_2_4 --grid 2 --workgroup 2 --arg print:f32:1 --arg list:f32:1,2,3,4,5,6,7,8
; RESULT: 6

; Its loader takes the relocatable object, with the descriptor at the start of .rodata, and sets up
; no user SGPRs but these.
; RUN: for cpu in gfx803 gfx900 gfx942 gfx1030 gfx1100 gfx1200; do \
; RUN:   wavec compile -mcpu=$cpu %s -o %t.o && llvm-readelf -S -r -s %t.o | FileCheck %s --check-prefix=OBJECT && \
; RUN:   wavec compile -mcpu=$cpu %s -o - | FileCheck %s --check-prefix=CODE \
; RUN:     --implicit-check-not='user_sgpr_{{(dispatch_ptr|queue_ptr|dispatch_id|flat_scratch_init|private_segment_size) 1}}' || exit 1; done
; OBJECT: [ [[RODATA:[0-9]+]]] .rodata PROGBITS
; OBJECT: contains 1 entries
; OBJECT: R_AMDGPU_REL64 {{.*}} r_2_4
; OBJECT-NOT: R_AMDGPU
; OBJECT: 0000000000000000 64 OBJECT GLOBAL {{[A-Z]+}} [[RODATA]] r_2_4.kd
; CODE: .amdhsa_private_segment_fixed_size 0
; CODE: .amdhsa_kernarg_size 16
; CODE: .amdhsa_user_sgpr_kernarg_segment_ptr 1

; A suffix is only checked to be a type, since the operands say what is meant.  An unknown name and
; operands that fit no form are errors.
; RUN: sed 's/llvm.sqrt.float/llvm.sqrt.v4f64/' %s | wavec compile -mcpu=gfx1100 - -o %t.other.o
; RUN: wavec compile -mcpu=gfx1100 %s -o %t.o && cmp %t.o %t.other.o
; RUN: sed 's/llvm.sqrt.float/llvm.sqrt.fast/' %s | not wavec compile -mcpu=gfx1100 - 2>&1 | FileCheck %s --check-prefix=NAME
; NAME: error: unknown or unsupported intrinsic llvm.sqrt.fast
; RUN: sed 's/float(float %%v15)/float(i32 %%v0)/' %s | not wavec compile -mcpu=gfx1100 - 2>&1 | FileCheck %s --check-prefix=TYPE
; TYPE: error: argument 1 of @llvm.sqrt.float cannot have type i32
@local_0 = internal unnamed_addr addrspace(3) global [2 x float] undef, align 16
define amdgpu_kernel void @r_2_4(float* noalias align 32 %data0, float* noalias align 32 %data1) #0
{
  %reg_0 = alloca [1 x float]
  %local_0 = addrspacecast [2 x float] addrspace(3)* @local_0 to [2 x float]*
  %v0 = tail call i32 @llvm.amdgcn.workitem.id.x();
  %v1 = shl i32 %v0, 2
  store float 0.0, float* %reg_0
  br label %loop_entry_0
loop_entry_0:
  br label %loop_latch_0
loop_latch_0:
  %v2 = phi i32 [ 0, %loop_entry_0 ], [ %v2phi, %loop_body_0 ]
  %v2phi = add i32 %v2, 1
  %v2cmp = icmp ult i32 %v2, 4
  br i1 %v2cmp, label %loop_body_0, label %loop_exit_0
loop_body_0:
  %v3 = add nsw i32 %v1, %v2
  %v4 = getelementptr inbounds float, float* %data1, i32 %v3
  %v5 = load float, float* %v4
  %v6 = load float, float* %reg_0
  %v7 = fadd nsz arcp contract afn float %v6, %v5
  store float %v7, float* %reg_0
  br label %loop_latch_0
loop_exit_0:
  %v8 = load float, float* %reg_0
  %v9 = getelementptr inbounds float, float* %local_0, i32 %v0
  %v10 = call float @llvm.fabs(float %v8)
  store float %v10, float* %v9
fence syncscope("workgroup") release
tail call void @llvm.amdgcn.s.barrier()
fence syncscope("workgroup") acquire
  %v11 = load <2 x float>, <2 x float>* %local_0
  %v12 = extractelement <2 x float> %v11, i32 0
  %v13 = extractelement <2 x float> %v11, i32 1
  %v15 = fadd nsz arcp contract afn float %v12, %v13
  %v16 = call float @llvm.sqrt.float(float %v15)
  store float %v16, float* %data0
  ret void
}
attributes #0 = { alwaysinline nounwind "no-builtins" "amdgpu-flat-work-group-size"="1,2" "no-trapping-math"="true" }

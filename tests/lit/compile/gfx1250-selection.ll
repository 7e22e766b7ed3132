; gfx1250's own arithmetic and addressing are used, and give what gfx1200 computes without them.
; DEFINE: %{compile} = wavec compile -mtriple=amdgcn-amd-amdhsa -verify-machineinstrs
; DEFINE: %{launch} = --kernel main --grid 32 --workgroup 32 --arg i32:-7
; RUN: %{compile} -mcpu=gfx1250 %s -o %t.s && FileCheck %s < %t.s
; RUN: wavec check --strict %t.s && llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1250 -filetype=obj %t.s -o %t.new.o
; RUN: %{compile} -mcpu=gfx1200 -filetype=obj %s -o %t.old.o
; RUN: wavec run %t.new.o %{launch} --arg out:%t.new:8192
; RUN: wavec run %t.old.o %{launch} --arg out:%t.old:8192
; RUN: cmp %t.old %t.new

; Literals of 64 bits and VOPD3 pairs come back from MIR text.
; RUN: for pass in instruction-select dual-issue; do \
; RUN:   %{compile} -mcpu=gfx1250 %s -stop-after=$pass -o %t.mir && \
; RUN:   %{compile} -mcpu=gfx1250 %t.mir -start-after=$pass -o %t.again.s && diff %t.s %t.again.s || exit 1; \
; RUN: done

; CHECK-DAG: v_mul_u64
; CHECK-DAG: v_sub_nc_u64
; CHECK-DAG: v_add_nc_u64_e32 {{.*}}, 0x123456789abc,
; CHECK-DAG: v_min_i64
; CHECK-DAG: v_max_u64
; CHECK-DAG: v_mad_u32 {{v}}
; CHECK-DAG: s_add_nc_u64 {{.*}}, 0xfedcba9876
; CHECK-DAG: v_fmaak_f64 {{.*}}, 0x3fb999999999999a
; CHECK-DAG: v_fmamk_f64 {{.*}}, 0x3fd3333333333333,
; CHECK-DAG: v_dual_bitop2_b32
; CHECK-DAG: v_pk_add_bf16
; CHECK-DAG: v_pk_mul_bf16
; CHECK-DAG: v_pk_fma_bf16
; CHECK-DAG: global_store_b32 {{v[0-9]+}}, {{v[0-9]+}}, s[{{.*}} scale_offset
; CHECK-DAG: global_store_b64 {{v[0-9]+}}, v[{{.*}}], s[{{.*}} scale_offset

define amdgpu_kernel void @main(i32 %start, ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %a = mul i32 %id, u0x9e3779b9
  %b = xor i32 %a, %start
  %c = lshr i32 %a, 3
  %d = or i32 %a, %id
  %product = mul i32 %b, %c
  %mad = add i32 %product, %d
  ; The index is negative in the first lanes.
  %index = add i32 %id, %start
  %dwords = getelementptr i8, ptr addrspace(1) %out, i64 64
  %at_dword = getelementptr i32, ptr addrspace(1) %dwords, i32 %index
  store i32 %mad, ptr addrspace(1) %at_dword

  %x.0 = insertelement <2 x i32> poison, i32 %a, i32 0
  %x.1 = insertelement <2 x i32> %x.0, i32 %b, i32 1
  %x = bitcast <2 x i32> %x.1 to i64
  %y = mul i64 %x, %x
  %difference = sub i64 %y, %x
  %sum = add i64 %difference, u0x123456789abc
  %least = call i64 @llvm.smin(i64 %sum, i64 %y)
  %wide_start = sext i32 %start to i64
  %uniform = add i64 %wide_start, u0xfedcba9876
  %most = call i64 @llvm.umax(i64 %least, i64 %uniform)
  %at_pair = getelementptr [64 x i64], ptr addrspace(1) %out, i32 1, i32 %id
  store i64 %most, ptr addrspace(1) %at_pair

  %f = sitofp i32 %b to double
  %g = call double @llvm.fma(double %f, double %f, double 0.1)
  %h = call double @llvm.fma(double 0.3, double %f, double %g)
  %at_double = getelementptr [64 x double], ptr addrspace(1) %out, i32 2, i32 %id
  store double %h, ptr addrspace(1) %at_double

  ; No NaNs, whose bits may differ.
  %finite = and <2 x i32> %x.1, splat (i32 u0xbfffbfff)
  %p = bitcast <2 x i32> %finite to <4 x bfloat>
  %q = shufflevector <4 x bfloat> %p, <4 x bfloat> poison, <4 x i32> <i32 3, i32 0, i32 1, i32 1>
  %r = fsub <4 x bfloat> %p, %q
  %s = fmul <4 x bfloat> %r, splat (bfloat 2.0)
  %t = call <4 x bfloat> @llvm.fma(<4 x bfloat> %s, <4 x bfloat> %q, <4 x bfloat> %p)
  %one = extractelement <4 x bfloat> %t, i32 1
  %next = fadd bfloat %one, 1.0
  %u = insertelement <4 x bfloat> %t, bfloat %next, i32 2
  %at_bfloats = getelementptr [64 x <4 x bfloat>], ptr addrspace(1) %out, i32 3, i32 %id
  store <4 x bfloat> %u, ptr addrspace(1) %at_bfloats
  ret void
}

// Starting a shader, its report, its faults, and what is wrong with a command.
// RUN: split-file %s %t
// DEFINE: %{asm} = wavec asm -triple=amdgcn -filetype=obj
// RUN: %{asm} -mcpu=gfx900 %t/report.s -o %t/report.o
// RUN: wavec run %t/report.o --shader main --exec 0x1b --arg u16:7 --arg i32:-1 --arg vgpr:i32:1,1,2 \
// RUN:   --print exec,s0-s1,v1 --print-as i32 | FileCheck %s --check-prefix=REPORT --match-full-lines
// REPORT:      param3
// REPORT-NEXT:     y = 1*2 - 1*2
// REPORT-NEXT: mrt0 done compr vm
// REPORT-NEXT:     x = 1*2 - 1*2
// REPORT-NEXT:     y = 8*2 - 8*2
// REPORT-NEXT: exec = 0x1b
// REPORT-NEXT: s0 = 7
// REPORT-NEXT: s1 = -1
// REPORT-NEXT: v1 = 8*2 - 8*2

// The descriptors' bits, worked out from AMD's tables: 2d, 5 by 3, 8_8_8_8_unorm, with two levels.
// DEFINE: %{descriptor} = --shader main --arg image:2d:8_8_8_8_unorm:5,3/2:out:/dev/null:68 --print s1-4
// RUN: wavec run %t/report.o %{descriptor} | FileCheck %s --check-prefix=GFX9
// GFX9: s1 = 00a00000
// GFX9-NEXT: s2 = 00008004
// GFX9-NEXT: s3 = 90010fac
// GFX9-NEXT: s4 = 00008000
// RUN: echo 'main: s_nop 0' | %{asm} -mcpu=gfx1200 -o %t/empty.o
// RUN: wavec run %t/empty.o %{descriptor} | FileCheck %s --check-prefix=GFX12
// GFX12: s1 = 00541000
// GFX12-NEXT: s2 = 00008001
// GFX12-NEXT: s3 = 90008fac
// GFX12-NEXT: s4 = 00000004

// RUN: %{asm} -mcpu=gfx1200 %t/faults.s -o %t/faults.o
// DEFINE: %{fault} = %exits 3 wavec run %t/faults.o --arg image:1d:8_unorm:1:list:u8:0 --arg sampler:point --shader
// RUN: %{fault} sample 2>&1 | FileCheck %s --check-prefix=SAMPLE
// SAMPLE: reads v1 before a wait for `image_sample_lz {{.*}} put `s_wait_samplecnt 0` first
// SAMPLE-NEXT: note: in lane 0
// RUN: %{fault} parameter 2>&1 | FileCheck %s --check-prefix=PARAMETER
// PARAMETER: `v_interp_p10_f32 v4, v2, v0, v2 wait_exp:1` reads v2 before a wait for `ds_param_load
// RUN: %{fault} unfinished 2>&1 | FileCheck %s --check-prefix=UNFINISHED
// UNFINISHED: leads to the epilog, which gets v1 before a wait for `image_load
// RUN: %exits 3 wavec run %t/faults.o --shader sample --arg u32:1,1,1,1 2>&1 | FileCheck %s --check-prefix=TYPE
// TYPE: has a descriptor of type 0, which is no image's

// DEFINE: %{wrong} = %exits 2 wavec run %t/empty.o --shader main
// RUN: (%{wrong} --arg image:2d:8_unorm:4,4:list:u8:1 && %{wrong} --arg records:rgba:4:null && \
// RUN:  %{wrong} --arg sampler:cubic && %{wrong} --arg table:2 --arg u32:1 && %{wrong} --grid 1 && \
// RUN:  %{wrong} --print x1 && %exits 1 wavec run %t/faults.o --shader other) 2>&1 | FileCheck %s --check-prefix=WRONG
// WRONG: argument 0: the image needs 16 bytes, but has 1
// WRONG: argument 0: gfx1200 has no format 'rgba'
// WRONG: a sampler's words are {{.*}}, not 'cubic'
// WRONG: argument 0 is a table of 2 entries, but only 1 follow
// WRONG: --grid does not go with --shader
// WRONG: --print takes registers such as
// WRONG: there is no shader 'other'; the file has 'sample', 'parameter', 'unfinished'

//--- report.s
main:
    v_add_u32 v1, s0, v0
    exp param3 off, v0, off, off
    exp mrt0 v0, v0, v1, v1 done compr vm

//--- faults.s
.type sample,@function
sample:
    image_sample_lz v1, v0, s[0:7], s[8:11] dmask:1 dim:SQ_RSRC_IMG_1D
    s_wait_loadcnt 0
    v_mov_b32 v2, v1
.type parameter,@function
parameter:
    s_mov_b32 m0, 0
    ds_param_load v1, attr0.x
    ds_param_load v2, attr0.y
    v_interp_p10_f32 v3, v1, v0, v1 wait_exp:1
    v_interp_p10_f32 v4, v2, v0, v2 wait_exp:1
.type unfinished,@function
unfinished:
    image_load v1, v0, s[0:7] dmask:1 dim:SQ_RSRC_IMG_1D

// A shader has no descriptor, so its wave size comes from PAL's metadata or from -mattr.
// Only in a wave of 64 is s3 a part of the mask.
// RUN: wavec asm -triple=amdgcn--amdpal -mcpu=gfx1100 -mattr=+wavefrontsize64 %s -o %t.o
// RUN: %exits 3 wavec check %t.o 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: wavec check -mattr=+wavefrontsize32 %t.o
// RUN: %exits 3 wavec check -mattr=+wavefrontsize64 %t.o 2>&1 | FileCheck %s --check-prefixes=CHECK,ALL

.macro shader name
    .type \name,@function
\name:
    s_load_b32 s3, s[4:5], 0
    v_cndmask_b32 v0, v1, v2, s[2:3]
    s_endpgm
.endm

shader by_register
// CHECK: by_register+0x8: error: 'v_cndmask_b32_e64 v0, v1, v2, s[2:3]' reads s3
shader by_field
// CHECK: by_field+0x8: error:
shader narrow
// ALL: narrow+0x8: error:

.amdgpu_pal_metadata
---
amdpal.pipelines:
  - .hardware_stages:
      .ps: {.entry_point_symbol: by_register}
      .cs: {.entry_point_symbol: by_field, .wavefront_size: 64}
      .vs: {.entry_point_symbol: narrow}
    .registers: {0x2c0a: 0, 0x2c4a: 0, 0xa2d5: 0x800000}
...
.end_amdgpu_pal_metadata

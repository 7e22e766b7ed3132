; A kernel written by hand: data[i] *= factor, for one work-group.
;
;   wavec asm examples/scale.s -o scale.hsaco
;   wavec run scale.hsaco --kernel scale --grid 4 --workgroup 4 --arg inout:in:out --arg f32:2.5

.amdgcn_target "amdgcn-amd-amdhsa--gfx942"

; Registers, by name.  The hardware fills s[0:1] with the arguments' address and v0 with the id.
.set arguments, 0
.set data, 2
.set factor, 4
.set id, 0
.set value, 1

.macro load_argument register, dwords, offset
    .if \dwords == 1
        s_load_dword s[\register], s[arguments:arguments + 1], \offset
    .else
        s_load_dwordx\dwords s[\register:\register + \dwords - 1], s[arguments:arguments + 1], \offset
    .endif
.endm

.text
.globl scale
.p2align 8
.type scale,@function
scale:
    load_argument data, 2, 0
    load_argument factor, 1, 8
    v_lshlrev_b32 v[id], 2, v[id]
    s_waitcnt lgkmcnt(0)
    global_load_dword v[value], v[id], s[data:data + 1]
    s_waitcnt vmcnt(0)
    v_mul_f32 v[value], s[factor], v[value]
    global_store_dword v[id], v[value], s[data:data + 1]
    s_endpgm
.size scale, . - scale

.rodata
.p2align 6
.amdhsa_kernel scale
    .amdhsa_kernarg_size 12
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_next_free_vgpr .amdgcn.next_free_vgpr
    .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
    .amdhsa_accum_offset 4
.end_amdhsa_kernel

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: scale
    .symbol: scale.kd
    .kernarg_segment_size: 12
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 11
    .vgpr_count: 2
    .max_flat_workgroup_size: 1024
    .args:
      - {.name: data, .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: factor, .offset: 8, .size: 4, .value_kind: by_value}
.end_amdgpu_metadata

	.globl counted
	.p2align 8
	.type counted,@function
counted:
	s_load_dword s0, s[4:5], 0
	v_mov_b32 v0, 0
	s_mov_b32 s1, 0
	global_load_dword v1, v[2:3], off
	ds_read_b32 v4, v0
	s_waitcnt vmcnt(0) lgkmcnt(0)
	s_nop 0
	s_cbranch_execz .Lend
.Lend:
	s_endpgm
	.size counted, .-counted

	.type helper,@function
helper:
	v_mov_b32 v9, 0
	s_setpc_b64 s[30:31]
	.size helper, .-helper

	.rodata
	.p2align 6
	.amdhsa_kernel counted
		.amdhsa_next_free_vgpr 65
		.amdhsa_next_free_sgpr 8
		.amdhsa_group_segment_fixed_size 512
		.amdhsa_private_segment_fixed_size 32
	.end_amdhsa_kernel

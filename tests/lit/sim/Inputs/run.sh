#!/bin/sh
# Usage: run.sh CPU FILE [flags of wavec run]
# Makes a kernel of the instructions in FILE and runs it, on one work-item unless the flags say
# otherwise.  The arguments' address arrives in s[0:1].  CPU may end in -wave64.  $DESCRIPTOR
# holds more .amdhsa_ directives, without that prefix and separated by commas.
set -eu
cpu=${1%-wave64}
attributes=$(test "$cpu" = "$1" || echo +wavefrontsize64)
file=$2
shift 2
directives="user_sgpr_kernarg_segment_ptr 1,next_free_sgpr 32,${DESCRIPTOR:-float_denorm_mode_32 3}"
case $cpu in
gfx90a | gfx942 | gfx950) directives="$directives,next_free_vgpr 128,accum_offset 64" ;;
gfx125?) directives="$directives,next_free_vgpr 528" ;;
*) directives="$directives,next_free_vgpr 64" ;;
esac

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
{
    printf '.globl k\n.type k,@function\nk:\n.include "%s"\ns_endpgm\n' "$file"
    printf '.rodata\n.p2align 6\n.amdhsa_kernel k\n'
    echo "$directives" | tr , '\n' | sed 's/^/.amdhsa_/'
    echo .end_amdhsa_kernel
} | llvm-mc -triple=amdgcn-amd-amdhsa -mcpu="$cpu" -mattr="$attributes" -filetype=obj -o "$folder/k.o"
wavec run "$folder/k.o" --kernel k --grid 1 --workgroup 1 "$@"

#!/bin/sh
# Usage: same-result-as-llc.sh TEMPORARY SOURCE TARGETS RUN-FLAG...
# For each of the comma-separated TARGETS, such as gfx1100+wavefrontsize64, clang compiles the HIP in
# SOURCE.  Every kernel must print the same with wavec's code, optimised or not, as with llc's.
set -eu
temporary=$1 source=$2 targets=$3
shift 3
for target in $(echo "$targets" | tr , ' '); do
    processor=${target%+*}
    case $target in *+*) size=-mwavefrontsize64 features=-mattr=+wavefrontsize64 ;; *) size= features= ;; esac
    clang -x hip --cuda-device-only -nogpulib -nogpuinc --offload-arch="$processor" $size -O2 \
        -ffp-contract=off -I "$(dirname "$0")" -S -emit-llvm "$source" -o "$temporary.ll"
    llc -mcpu="$processor" $features -filetype=obj "$temporary.ll" -o "$temporary.llc.o"
    for level in -O0 -O2; do
        wavec compile $level -verify-machineinstrs "$temporary.ll" -o "$temporary$level.o"
        wavec check --strict "$temporary$level.o"
    done
    kernels=$(sed -n 's/^define.* amdgpu_kernel void @\([a-z_0-9]*\)(.*/\1/p' "$temporary.ll")
    test -n "$kernels"
    for kernel in $kernels; do
        echo "$target $kernel"
        wavec run "$temporary.llc.o" --kernel "$kernel" "$@" >"$temporary.expected"
        grep -q '[1-9]' "$temporary.expected"
        for level in -O0 -O2; do
            wavec run "$temporary$level.o" --kernel "$kernel" "$@" >"$temporary.out"
            diff "$temporary.expected" "$temporary.out"
        done
    done
done

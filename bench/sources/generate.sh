#!/bin/sh
# Writes the IR in bench/inputs and bench/training from these sources; tiles.py writes the rest.  The
# IR is kept in the project because the build trains on it, and the build never calls LLVM.
set -eu
cd "$(dirname "$0")"

# generate SOURCE OUTPUT PROCESSOR [FLAG...]
generate() {
    source=$1 output=$2 processor=$3
    shift 3
    clang-22 -target amdgcn-amd-amdhsa -mcpu="$processor" -nogpulib -cl-std=CL2.0 -cl-no-stdinc \
        -Xclang -finclude-default-header -Xclang -fdeclare-opencl-builtins \
        -O2 -fno-ident -fno-strict-aliasing -fdebug-compilation-dir=. -S -emit-llvm "$@" "$source.cl" -o - |
        sed -E 's/ "target-(cpu|features)"="[^"]*"//g; s/^define [a-z_]* ?(void @__clang_ocl)/define internal \1/' |
        opt-22 -S -passes=globaldce | sed '/^; ModuleID/d' >"../inputs/$output.ll"
}

fast=-cl-fast-relaxed-math
generate gelu gelu gfx900 $fast -fno-discard-value-names
generate softmax softmax gfx900 -fno-discard-value-names
generate convolution convolution gfx900 $fast -fno-discard-value-names
generate tensors tensors gfx900 -fno-discard-value-names
generate gemm gemm gfx900 $fast
generate images images gfx900 $fast
generate hash hash gfx900
generate matrix matrix.gfx942 gfx942
generate matrix matrix.gfx1100 gfx1100 -gline-tables-only
generate softmax softmax.raw gfx900 -Xclang -disable-llvm-passes
generate convolution convolution.raw gfx900 $fast -Xclang -disable-llvm-passes
generate tensors tensors.raw gfx900 -Xclang -disable-llvm-passes

# generate_hip OUTPUT [FLAG...]
generate_hip() {
    output=$1
    shift
    clang++-22 -x hip -std=c++20 --offload-arch=gfx900 --offload-device-only -nogpuinc -nogpulib -O3 \
        -fno-ident -fuse-cuid=none -S -emit-llvm "$@" templates.hip -o - |
        sed -E 's/ "target-(cpu|features)"="[^"]*"//g; /^; ModuleID/d' >"../training/$output.ll"
}

generate_hip templates
generate_hip templates.raw -Xclang -disable-llvm-passes
# `wavec cc` gets bitcode from clang.
llvm-as-22 <../training/templates.raw.ll >../training/templates.raw.bc

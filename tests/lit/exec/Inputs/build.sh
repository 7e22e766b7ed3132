#!/bin/sh
# Usage: build.sh BUILD SOURCE PROGRAM CPU FLAG...
# CLANG names another compiler.
set -eu
build=$1 source=$2 program=$3 cpu=$4
shift 4
mkdir -p "$program.lib"
ln -sf "$build/libwavec-hip.so" "$program.lib/libamdhip64.so"
${CLANG:-clang++} -x hip -nogpuinc -nogpulib -no-hip-rt --offload-arch="$cpu" -include "$(dirname "$0")/small-hip.h" \
    "$@" "$source" -rdynamic -L"$program.lib" -lamdhip64 -o "$program"

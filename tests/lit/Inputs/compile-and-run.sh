#!/bin/sh
# Usage: compile-and-run.sh TEMPORARY SOURCE KERNEL PROCESSORS RUN-FLAG...
# Compiles SOURCE for each of the comma-separated PROCESSORS, with and without optimisation, checks
# the code, runs KERNEL, and compares what it prints with the lines that have its name as their prefix.
# "all" is one processor for each way of reaching the stack, in both wave sizes.
set -eu
temporary=$1 source=$2 kernel=$3 processors=$4
shift 4
[ "$processors" = all ] && processors=gfx803,gfx900,gfx942,gfx1030,gfx1100,gfx1200,gfx1250
for processor in $(echo "$processors" | tr , ' '); do
    for level in -O0 -O2; do
        echo "$processor $level"
        wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu="$processor" $level -verify-machineinstrs \
            -filetype=obj "$source" -o "$temporary.o"
        wavec check --strict "$temporary.o"
        wavec run "$temporary.o" --kernel "$kernel" "$@" >"$temporary.out"
        FileCheck --match-full-lines --check-prefix="$kernel" "$source" <"$temporary.out"
    done
done

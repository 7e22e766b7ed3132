#!/bin/sh
# Usage: across.sh PROCESSOR KERNEL-FILE KIND COUNT
# Links the kernel with what callee.py prints, each from either compiler, and runs it.
set -eu
python3 "$(dirname "$0")/callee.py" "$3" "$4" >callee.ll
for first in "wavec compile" llc; do
    $first -mtriple=amdgcn-amd-amdhsa -mcpu="$1" -filetype=obj "$2" -o kernel.o
    for second in "wavec compile" llc; do
        echo "$* by $first and $second"
        $second -mcpu="$1" -filetype=obj callee.ll -o callee.o
        wavec link kernel.o callee.o -o linked.hsaco
        wavec run linked.hsaco --kernel k --grid 1 --workgroup 1 --stack 256 --arg print:i32:1 |
            grep -x 7
    done
done

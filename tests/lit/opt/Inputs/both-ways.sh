#!/bin/sh
# Usage: both-ways.sh TEMPORARY SOURCE KERNEL WORK-ITEMS RUN-FLAG...
# Runs KERNEL with and without the optimiser, and compares what it prints with the lines that have
# its name as their prefix.
set -eu
temporary=$1 source=$2 kernel=$3 items=$4
shift 4
for flags in "gfx900 -optimize-ir=none" "gfx900 -optimize-ir=all" "gfx1100 -optimize-ir=all"; do
    echo "$flags"
    wavec compile -mcpu=$flags -verify-machineinstrs "$source" -o "$temporary.hsaco"
    wavec run "$temporary.hsaco" --kernel "$kernel" --grid "$items" --workgroup "$items" "$@" \
        >"$temporary.out"
    FileCheck --match-full-lines --check-prefix="$kernel" "$source" <"$temporary.out"
done

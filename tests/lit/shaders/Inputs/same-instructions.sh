#!/bin/sh
# Usage: same-instructions.sh TEMPORARY FILE PROCESSOR
# Compiles FILE with wavec and with llc, and compares their graphics instructions.  Registers are
# left out, since llvm-mc checks that their counts fit the modifiers.
set -eu
temporary=$1 file=$2 processor=$3

graphics_instructions() {
    grep -E '^\s+(image_|t?buffer_|exp|v_interp|(lds|ds)_param)' "$1" | sed -E \
        -e 's/\b([vs])([0-9]+(\.l)?|\[[0-9:]+\])/\1/g; s/\[v(, v)*\]/v/; s/_e32//' \
        -e 's/ wait_[a-z_]+:[0-9]+//g; s/\s+/ /g' | sort
}

wavec compile -mtriple=amdgcn--amdpal -mcpu="$processor" -verify-machineinstrs "$file" \
    -o "$temporary.s"
llvm-mc -triple=amdgcn--amdpal -mcpu="$processor" -filetype=obj "$temporary.s" -o "$temporary.o"
llc -mtriple=amdgcn--amdpal -mcpu="$processor" "$file" -o "$temporary.llc.s"
graphics_instructions "$temporary.s" >"$temporary.ours"
test -s "$temporary.ours"
graphics_instructions "$temporary.llc.s" | diff - "$temporary.ours"

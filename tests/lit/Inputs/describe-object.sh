#!/bin/sh
# Prints what an object means, without its layout, as LLVM's tools read it.
set -e
llvm-readelf -h "$1" | grep -E 'ABI|Flags'
for section in $(llvm-readelf -SW "$1" | sed -n 's/.*\] \([^ ]*\) *\(PROGBITS\|INIT_ARRAY\).* W\?A.*/\1/p' | sort); do
    llvm-readelf -x "$section" "$1" 2>/dev/null | grep -v NOTE: || true
    llvm-objdump -r -j "$section" "$1" | grep R_AMDGPU | sort
done
llvm-objdump -t "$1" | grep -E '^0' | grep -v ' d  ' | sort
llvm-readelf --notes "$1"

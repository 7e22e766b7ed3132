#!/bin/sh
# Usage: same-as-llvm-mc.sh SCRATCH FLAGS... FILE
# Assembles a file with wavec and with llvm-mc, and compares the objects.
set -e
scratch=$1
shift
wavec asm -filetype=obj "$@" -o "$scratch.o"
llvm-mc -filetype=obj "$@" -o "$scratch.llvm.o"
sh "$(dirname "$0")/describe-object.sh" "$scratch.o" >"$scratch.txt"
sh "$(dirname "$0")/describe-object.sh" "$scratch.llvm.o" | diff -u - "$scratch.txt"

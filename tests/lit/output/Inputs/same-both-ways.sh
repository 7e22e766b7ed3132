#!/bin/sh
# Usage: same-both-ways.sh SCRATCH FILE TRIPLE CPU
# Compiles a module to an object, and to text that llvm-mc assembles, and compares the two.
set -e
describe() {
    sh "$(dirname "$0")/../../Inputs/describe-object.sh" "$1" | grep -v ' \.L'
}
wavec compile -mtriple="$3" -mcpu="$4" -filetype=obj "$2" -o "$1.o"
wavec compile -mtriple="$3" -mcpu="$4" "$2" -o "$1.s"
llvm-mc -triple="$3" -mcpu="$4" -filetype=obj "$1.s" -o "$1.llvm.o"
describe "$1.o" >"$1.txt"
describe "$1.llvm.o" | diff -u - "$1.txt"

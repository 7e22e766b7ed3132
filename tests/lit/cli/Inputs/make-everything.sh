#!/bin/sh
# Usage: make-everything.sh STEM LIBRARIES THREADS
# Puts each kind of output that STEM.bc and STEM.s give into the folder out.
set -eu
mkdir out
for kind in s o hsaco; do
    wavec compile "$1.bc" --link "$2/opencl.bc" --link "$2/ocml.bc" --link "$2/ockl.bc" -j "$3" \
        -o out/compiled.$kind
done
wavec asm "$1.s" -o out/assembled.o
wavec asm "$1.s" -o out/assembled.hsaco
wavec link out/assembled.o -o out/linked.hsaco
wavec disasm out/compiled.hsaco -o out/disassembled.s

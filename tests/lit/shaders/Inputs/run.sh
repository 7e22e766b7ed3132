#!/bin/sh
# Usage: run.sh TEMPORARY FILE SHADER RUN-FLAGS...
# Runs SHADER as each of COMPILERS compiles it for each of TARGETS.  The first output, llc's, must
# match FILE's lines that have SHADER as their prefix, and all others must equal it.
set -eu
temporary=$1 file=$2 shader=$3
shift 3
rm -f "$temporary.expected"
for target in ${TARGETS:-gfx803 gfx900 gfx1030 gfx1100+wavefrontsize64 gfx1200}; do
    case $target in *+*) features=-mattr=+${target#*+} ;; *) features= ;; esac
    for compiler in ${COMPILERS:-llc wavec-llc}; do
        echo "$target $compiler" >&2
        object=$temporary.$(basename "$file").$target.$compiler.o
        if ! [ "$object" -nt "$file" ] || ! [ "$object" -nt "$(command -v "$compiler")" ]; then
            $compiler -mtriple="${TRIPLE:-amdgcn}" -mcpu="${target%+*}" $features -filetype=obj \
                -verify-machineinstrs "$file" -o "$object"
            [ "$compiler" = llc ] || wavec check $features "$object"
        fi
        wavec run "$object" $features --shader "$shader" "$@" >"$temporary.out"
        if ! [ -f "$temporary.expected" ]; then
            FileCheck --match-full-lines --check-prefix="$shader" "$file" <"$temporary.out"
            cp "$temporary.out" "$temporary.expected"
        fi
        diff "$temporary.expected" "$temporary.out"
    done
done

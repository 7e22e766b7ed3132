#!/bin/sh
# Usage: run-everywhere.sh TEMPORARY FILE PREFIX RUN-FLAGS...
# Compiles FILE for each kind of processor, with and without optimisation, runs it, and checks the
# output against the lines with PREFIX.  TARGETS narrows the processors.
set -eu
temporary=$1 file=$2 prefix=$3
shift 3
for target in ${TARGETS:-gfx600 gfx803 gfx900 gfx942 gfx1030 gfx1100+wavefrontsize64 gfx1200 gfx1250}; do
    case $target in *+*) features=-mattr=+${target#*+} ;; *) features= ;; esac
    for level in -O0 -O2; do
        echo "$target $level" >&2
        wavec compile -mtriple=amdgcn-amd-amdhsa -mcpu="${target%+*}" $features $level \
            -verify-machineinstrs "$file" -o "$temporary.hsaco"
        wavec run "$temporary.hsaco" "$@" >"$temporary.out"
        FileCheck --match-full-lines --check-prefix="$prefix" "$file" <"$temporary.out"
    done
done

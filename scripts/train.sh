#!/bin/sh
# Usage: train.sh WAVEC COUNTED TUNED INPUT...
# Runs a wavec that counts its branches, and moves the counts from the folder of its objects to that
# of the objects to be tuned.  An input named NAME.PROCESSOR.ll is for that processor alone.
set -eu
wavec=$1 counted=$2 tuned=$3
shift 3
out=$counted/trained

find "$counted" -name '*.gcda' -delete
for input; do
    name=${input##*/}
    processors=$(echo "$name" | sed -nE 's/.*\.(gfx[0-9a-f]+)\.ll$/\1/p')
    # Each counts about as much as an input for all processors.
    for processor in ${processors:+$processors $processors $processors} ${processors:-gfx900 gfx942 gfx1030 gfx1100 gfx1200}; do
        case $name:$processor in shader_*:gfx9*) continue ;; esac
        "$wavec" compile -j=1 -mcpu="$processor" "$input" -o "$out.o"
    done
    "$wavec" compile -j=1 -mcpu="$processor" -O0 "$input" -o "$out.s"
    "$wavec" disasm "$out.o" -o "$out.s"
    case $name in shader_*) continue ;; esac
    "$wavec" asm -mcpu="$processor" "$out.s" -o "$out.o"
    "$wavec" compile -j=1 -mcpu="$processor" -internalize "$input" -o "$out.hsaco"
    # gcc optimises what never ran for size, so the spilling code must run too.
    case $name in templates.ll) "$wavec" compile -j=1 -mcpu=gfx942 -max-vgprs=16 "$input" -o "$out.o" ;; esac
done
mkdir -p "$tuned"
(cd "$counted" && find . -name '*.gcda' -exec cp --parents -t "$tuned" {} +)

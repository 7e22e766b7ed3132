#!/bin/sh
# Usage: optimised.sh TEMPORARY SOURCE COMPILE-FLAG...
# Prints the functions that the optimiser has changed, callees first, and then "end".
set -eu
temporary=$1 source=$2
shift 2
wavec compile -mcpu=gfx1100 -verify-machineinstrs -print-after-all -filetype=null "$@" "$source" \
    2>"$temporary.log"
sed '/After expand/,$d' "$temporary.log"
echo end

#!/bin/sh
# Usage: values.sh PREFIXES CPU FILE [flags of wavec run]
# Runs FILE as run.sh does.  Every value written to v10-v19, a10-a19 or s10-s19 must match a line
# of FILE with one of the FileCheck PREFIXES, in order.  Inactive lanes at the end are left out.
set -eu
prefixes=$1
shift
trace=$("$(dirname "$0")/run.sh" "$@" --trace)
echo "$trace" | sed -nE 's/ -(\*[0-9]+)?$//; s/^    ([vas]1[0-9] = .*)/\1/p' |
    FileCheck "$2" --check-prefixes="$prefixes" --match-full-lines --implicit-check-not='{{.* = .*}}'

#!/bin/sh
# Usage: conda-environment.sh [--check] ruff|python BUILD
# Installs from conda-forge, into the build folder, tools that Debian 12 lacks: ruff, or the Python
# that builds and tests the wheel.  With --check it installs nothing, and fails if they are missing.
set -eu
only_check=false
[ "${1-}" != --check ] || { only_check=true && shift; }

case $1 in
ruff)
    command -v ruff >/dev/null && exit 0
    folder=$2/ruff program=ruff packages=ruff
    ;;
python)
    folder=$2/python-env program=pytest
    packages="python=3.13 pip scikit-build-core numpy triton=3.6 pytest mypy"
    ;;
*) echo "$0: '$1' is not ruff or python" >&2 && exit 2 ;;
esac
[ -x "$folder/bin/$program" ] && exit 0

if $only_check; then
    printf '%s is missing.\nTo install it, run: %s %s\n' "$folder" "$0" "$*" >&2
    exit 1
fi
command -v micromamba >/dev/null || { echo "$0: install micromamba" >&2 && exit 1; }
# shellcheck disable=SC2086
micromamba create --quiet --yes --prefix "$(realpath -m "$folder")" --channel conda-forge $packages

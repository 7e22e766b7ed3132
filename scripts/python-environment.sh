#!/bin/sh
# Usage: python-environment.sh FOLDER
# Makes the Python environment that builds and tests the wheel, unless the folder has it.
# Debian 12 has neither scikit-build-core nor Triton, so they come from conda-forge.
set -eu
[ -x "$1/bin/pytest" ] && exit 0
command -v micromamba >/dev/null || { echo "$0: install micromamba" >&2 && exit 1; }
micromamba create --quiet --yes --prefix "$(realpath -m "$1")" --channel conda-forge \
    python=3.13 pip scikit-build-core numpy triton=3.6 pytest mypy

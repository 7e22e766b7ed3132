#!/bin/sh
# Usage: lint.sh BUILD [PATH...]
# Checks the format, lint and types of the given files and folders, or of the whole project.
set -eu
build=$1
shift

files=$(git ls-files --cached --others --exclude-standard -- "$@")
if echo "$files" | grep -q '\.py$'; then
    "$(dirname "$0")/conda-environment.sh" --check ruff "$build"
    PATH=$PATH:$(realpath "$build")/ruff/bin
fi

each() {
    pattern=$1
    shift
    echo "$files" | grep -E "$pattern" | xargs -r "$@"
}

status=0
each '\.[ch]$' clang-format --dry-run --Werror || status=1
# A tuned build has flags that only gcc uses.
each '\.c$' -n 4 -P "$(nproc)" clang-tidy --quiet -p "$build" \
    --extra-arg=-fno-caret-diagnostics --extra-arg=-Qunused-arguments || status=1
each '\.py$' ruff check --quiet || status=1
each '\.py$' -n 1 mypy --no-error-summary || status=1
exit $status

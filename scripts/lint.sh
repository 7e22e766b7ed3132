#!/bin/sh
# Usage: lint.sh BUILD [PATH...]
# Checks the format, lint and types of the given files and folders, or of the whole project.
set -eu
build=$1
shift

tools=$build/python-tools
if [ ! -x "$tools/bin/mypy" ]; then
    python3 -m venv "$tools"
    "$tools/bin/pip" install --quiet ruff==0.6.9 mypy==1.11.2
fi

files=$(git ls-files --cached --others --exclude-standard -- "$@")
each() {
    pattern=$1
    shift
    echo "$files" | grep -E "$pattern" | xargs -r "$@"
}

status=0
each '\.[ch]$' clang-format --dry-run --Werror || status=1
each '^(src|tests/unit)/.*\.c$' -n 4 -P "$(nproc)" \
    clang-tidy --quiet -p "$build" --extra-arg=-fno-caret-diagnostics || status=1
each '\.py$' "$tools/bin/ruff" check --quiet || status=1
each '\.py$' -n 1 "$tools/bin/mypy" --no-error-summary || status=1
exit $status

#!/bin/sh
# Usage: copy-project.sh FOLDER
# Copies the project as it is now, with its uncommitted changes and without what git ignores.
set -eu
mkdir "$1"
git -C "$(dirname "$0")/../../.." ls-files -z --cached --others --exclude-standard |
    tar -C "$(dirname "$0")/../../.." --null --ignore-failed-read -cf - -T - | tar -C "$1" -xf -

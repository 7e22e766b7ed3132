#!/bin/sh
# Usage: install-packages.sh [--check] PURPOSE...
# Installs whichever Debian packages are missing for the purposes below.  With --check it installs
# nothing, and fails with the command that would.  Elsewhere than on Debian and its kin it does nothing.
set -eu
command -v dpkg-query >/dev/null || exit 0

packages_for() {
    case $1 in
    build) echo gcc libc6-dev binutils cmake ninja-build libyaml-dev libmsgpack-dev libjansson-dev \
        libzstd-dev ;;
    test) echo libcmocka-dev libpng-dev pkgconf time python3 llvm-22 llvm-22-tools lld-22 clang-22 \
        clang-tools-22 llvm-22-dev llvm-14 llvm-19 rocm-device-libs libclc-22 libclang-rt-22-dev \
        libamdhip64-dev ;;
    deb) echo dpkg-dev file ;;
    packages) echo dpkg-dev file ccache git make abigail-tools man-db zsh ;;
    clang) echo clang-22 libcmocka-dev python3 ;;
    aarch64) echo gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user python3 ;;
    bench) echo librocprim-dev ;;
    budget) echo python3 valgrind ;;
    lint) echo git clang-format clang-tidy mypy ;;
    *) echo "$0: '$1' is not build, test, deb, packages, clang, aarch64, bench, budget or lint" >&2 && exit 2 ;;
    esac
}

only_check=false
[ "${1-}" != --check ] || { only_check=true && shift; }

missing=
for purpose; do
    packages=$(packages_for "$purpose")
    for package in $packages; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
done
[ -n "$missing" ] || exit 0

if $only_check; then
    printf 'These packages are missing:%s\nTo install them, run: %s %s\n' "$missing" "$0" "$*" >&2
    exit 1
fi
echo "Installing:$missing"
[ "$(id -u)" = 0 ] && as_root=env || as_root=sudo
$as_root apt-get update -qq
# shellcheck disable=SC2086
$as_root DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing

#!/bin/sh
# Usage: unpack-libraries.sh ARCHITECTURE FOLDER
# Unpacks Debian's builds of wavec's libraries for another architecture, such as arm64, unless the
# folder has them.  Installing them instead would need root, and could upgrade the machine's own libc.
set -eu
architecture=$1 folder=$(realpath -m "$2")
[ -d "$folder/usr" ] && exit 0

apt_get() {
    apt-get -qq -o APT::Architecture="$architecture" -o APT::Architectures="$architecture" \
        -o Dir::State::Lists="$folder/apt/lists" -o Dir::State::Status=/dev/null \
        -o Dir::Cache="$folder/apt" "$@"
}

mkdir -p "$folder/apt/lists/partial"
cd "$folder/apt"
apt_get update
apt_get download libyaml-dev libyaml-0-2 libmsgpack-dev libmsgpackc2 libzstd-dev libzstd1 libjansson-dev
for package in *.deb; do
    dpkg-deb --extract "$package" "$folder"
done
rm -r "$folder/apt"

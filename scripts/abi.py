#!/usr/bin/env python3
"""Compares the ABI of libwavec with the recorded one, or records it.

New functions pass, as do new members at the end of the structs that only the library makes.  Any
other change fails.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

PROJECT = Path(__file__).resolve().parent.parent
BASELINE = PROJECT / "tests/packages/Inputs/libwavec.abi"
# Callers make these, or index arrays of them, so their sizes are fixed.
FIXED_STRUCTS = {"wavec_input", "wavec_figure"}
DEFINES_API = re.compile(r"^[a-z].*[ *]wavec_\w+\(", re.MULTILINE)


def describe(build: Path, description: Path) -> None:
    """The library is built without debug types, so the API's files are compiled again."""
    paths = sorted(PROJECT.glob("src/*/*.c"))
    sources = [path.relative_to(PROJECT) for path in paths if DEFINES_API.search(path.read_text())]
    compiler = 'cc -shared -fPIC -g -fvisibility=hidden -D_GNU_SOURCE -DWAVEC_VERSION="" -Iinclude'
    abidw = (
        "abidw --header-file include/wavec.h --drop-private-types --drop-undefined-syms "
        "--no-architecture --no-corpus-path --no-comp-dir-path --no-show-locs --no-elf-needed "
        "--type-id-style hash"
    )
    with tempfile.TemporaryDirectory() as folder:
        library = f"{folder}/libwavec.so"
        includes = ["-Isrc", f"-I{build}/generated"]
        subprocess.check_call([*compiler.split(), *includes, *sources, "-o", library], cwd=PROJECT)
        subprocess.check_call([*abidw.split(), "--out-file", description, library], cwd=PROJECT)


def drop_new_members(description: Path) -> None:
    """abidiff 2.2 can allow members at a struct's end, but then misses its other changes."""
    structs = ".//class-decl[data-member]"
    recorded = {each.get("name"): each for each in ElementTree.parse(BASELINE).iterfind(structs)}
    tree = ElementTree.parse(description)
    for struct in tree.findall(structs):
        old = recorded.get(struct.get("name"))
        if old is None or struct.get("name") in FIXED_STRUCTS or len(struct) <= len(old):
            continue
        del struct[len(old) :]
        struct.set("size-in-bits", old.attrib["size-in-bits"])
    tree.write(description)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["check", "record"])
    parser.add_argument("--build", type=Path, default=PROJECT / "build")
    arguments = parser.parse_args()
    if arguments.action == "record":
        describe(arguments.build.resolve(), BASELINE)
        return 0
    with tempfile.TemporaryDirectory() as folder:
        description = Path(folder, "libwavec.abi")
        describe(arguments.build.resolve(), description)
        drop_new_members(description)
        return subprocess.call(["abidiff", "--no-added-syms", BASELINE, description])


if __name__ == "__main__":
    sys.exit(main())

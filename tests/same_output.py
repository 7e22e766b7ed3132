#!/usr/bin/env python3
"""Checks that wavec built by another compiler, or for another host, gives the same output.

    tests/same_output.py build/wavec qemu-aarch64 build-aarch64/wavec

Each input is compiled to an object for a few processors.  The bytes and the diagnostics must agree.
"""

import argparse
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
FOLDERS = ["bench/inputs", "tests/lit/compile"]
TARGETS = [("gfx803", "-O0"), ("gfx942", "-O2"), ("gfx1030", "-O3"), ("gfx1200", "-O2")]


def compiles_of(path: Path) -> list[list[str]]:
    """An input named NAME.PROCESSOR.ll is for that processor alone."""
    own = re.search(r"\.(gfx\w+)\.ll$", path.name)
    targets = [(own[1], "-O2")] if own else TARGETS
    return [[f"-mcpu={processor}", level, str(path)] for processor, level in targets]


def outcome(wavec: list[str], arguments: list[str]) -> tuple[int, bytes, bytes]:
    command = [*wavec, "compile", "-filetype=obj", *arguments, "-o", "-"]
    done = subprocess.run(command, capture_output=True)
    return done.returncode, done.stdout, done.stderr


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--inputs", action="append", help="a folder of .ll files; may be repeated")
    parser.add_argument("wavec")
    parser.add_argument("other", nargs="+", help="the command that runs the other build")
    options = parser.parse_args()

    folders = options.inputs or [PROJECT / folder for folder in FOLDERS]
    paths = [path for folder in folders for path in sorted(Path(folder).glob("*.ll"))]
    compiles = [arguments for path in paths for arguments in compiles_of(path)]
    objects = differences = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        ours = pool.map(lambda arguments: outcome([options.wavec], arguments), compiles)
        theirs = pool.map(lambda arguments: outcome(options.other, arguments), compiles)
        for arguments, one, other in zip(compiles, ours, theirs, strict=True):
            objects += one[0] == 0
            if one != other:
                differences += 1
                print("differs:", *arguments)
    print(f"{differences} of {len(compiles)} compiles differ; {objects} gave an object")
    return 1 if differences or not objects else 0


if __name__ == "__main__":
    sys.exit(main())

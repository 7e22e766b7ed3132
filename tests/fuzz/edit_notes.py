#!/usr/bin/env python3
"""Removes or falsifies each note of MIR in turn, and gives the results to the fuzzer's target."""

import argparse
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

from fuzz import ASAN_OPTIONS, HEADER_BYTES, LARGEST_SEED, output_of, seeds

VALUE = rb'=("[^"]*"|\S+)'
NOTE = re.compile(rb"([\w.]+)" + VALUE)
EXTREMES = [b"0", b"1", b"255", b"4294967295"]
STOPS_PER_MODULE = 3


def pass_names(wavec: Path) -> list[str]:
    command = [str(wavec), "compile", "-run-pass=?"]
    lines = subprocess.run(command, input="", capture_output=True, text=True).stderr.splitlines()
    return [line.split(",")[0].strip() for line in lines if line.startswith("  ")]


def edits(text: bytes, passes: list[str]) -> Iterator[bytes]:
    """Of lines with the same keys, only the first is edited."""
    seen: set[tuple[bytes, ...]] = set()
    for line in re.finditer(rb"; wavec: .*", text):
        notes = list(NOTE.finditer(text, *line.span()))
        keys = tuple(note[1] for note in notes)
        if keys in seen:
            continue
        seen.add(keys)
        for index, note in enumerate(notes):
            for last in [*notes[index : index + 2], notes[-1]]:
                yield text[: note.start()] + text[last.end() :]
            for value in EXTREMES if note[2][:1].isdigit() else []:
                yield text[: note.start(2)] + value + text[note.end() :]
    for key in {key for keys in seen for key in keys}:
        yield re.sub(rb" " + re.escape(key) + VALUE, b"", text)
    for name in passes:
        yield re.sub(rb" before=\S+", f' before="{name}"'.encode(), text)


def faults(fuzzer: Path, files: list[str]) -> Iterator[tuple[str, str]]:
    """Each file that the target fails on, with the sanitizer's summary."""
    environment = os.environ | {"ASAN_OPTIONS": ASAN_OPTIONS}
    while files:
        command = [str(fuzzer), "--target=mir", "-timeout=20", "-exact_artifact_path=/dev/null"]
        result = subprocess.run([*command, *files], capture_output=True, env=environment)
        if not result.returncode:
            return
        log = result.stderr.decode(errors="replace")
        last = re.findall(r"Running: (.*)", log)[-1]
        yield last, "".join(re.findall(r"SUMMARY: (.*)", log))
        files = files[files.index(last) + 1 :]


def write_edits(folder: Path, processor: str, text: bytes, passes: list[str]) -> list[str]:
    header = processor.encode().ljust(HEADER_BYTES, b"\0")
    edited = sorted(set(edits(text, passes)))
    for index, data in enumerate(edited):
        (folder / str(index)).write_bytes(header + data)
    return [str(folder / str(index)) for index in range(len(edited))]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="chooses modules, targets and passes")
    parser.add_argument("--build", type=Path, default=Path("build-fuzz"))
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22/bin"))
    options = parser.parse_args()

    wavec, fuzzer = options.build / "wavec", options.build / "fuzzer"
    if not fuzzer.exists():
        parser.error(f"{options.build} has no fuzzer; docs/testing.md says how to build one")
    folder = options.build / f"edits-{options.seed}"
    folder.mkdir(exist_ok=True)
    random, passes = Random(options.seed), pass_names(wavec)
    total = failed = 0
    for target, processor, module in seeds(random, wavec, options.llvm):
        for stop in random.sample(passes, STOPS_PER_MODULE) if target == "ir" else []:
            flags = [f"-mcpu={processor}", f"-stop-after={stop}"]
            text = output_of(wavec, "compile", *flags, feed=module)
            if not 0 < len(text) <= 2 * LARGEST_SEED:
                continue
            files = write_edits(folder, processor, text, passes)
            total += len(files)
            for file, summary in faults(fuzzer, files):
                failed += 1
                print(f"{shutil.copy(file, folder / f'fault-{failed}')}: {summary}", flush=True)
    print(f"{total - failed} of {total} edits cause no fault")
    return int(failed > 0 or total == 0)


if __name__ == "__main__":
    sys.exit(main())

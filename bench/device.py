#!/usr/bin/env python3
"""Measures what a launch costs under `wavec exec`, and what the checks add in time and memory."""

import argparse
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple


class Run(NamedTuple):
    seconds: float  # of one launch
    peak_bytes: int
    device_bytes: int


def build(folder: Path, options: argparse.Namespace) -> Path:
    (folder / "libamdhip64.so").symlink_to(options.build.resolve() / "libwavec-hip.so")
    flags = f"-x hip -O2 -nogpuinc -nogpulib -no-hip-rt --offload-arch={options.cpu}".split()
    source, program = Path(__file__).with_suffix(".hip"), folder / "program"
    link = [f"-L{folder}", "-lamdhip64", "-o", str(program)]
    subprocess.run([options.llvm / "clang++", *flags, source, *link], check=True)
    return program


def measure(program: Path, name: str, checks: str, options: argparse.Namespace) -> Run:
    launcher = [options.build / "wavec", "exec", "--threads=1", f"--checks={checks}", "--"]
    runs = []
    for _ in range(options.runs):
        command = [*launcher, "/usr/bin/time", "-f", "%M", program, name]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
        seconds, launches, size = map(float, done.stdout.split())
        runs.append(Run(seconds / launches, 1024 * int(done.stderr), int(size)))
    return min(runs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"), help="where wavec is")
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22/bin"))
    parser.add_argument("--cpu", default="gfx942")
    parser.add_argument("--runs", type=int, default=3, help="of which the quickest counts")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        program = build(Path(folder), options)
        empty = {key: measure(program, "empty", key, options) for key in ("none", "all,no-leak")}
        for checks, run in empty.items():
            print(f"An empty launch with --checks={checks}: {1e6 * run.seconds:.0f} µs")
        print("| Kernel | Without checks | With them | Ratio | Their memory, over the device's |")
        for name in ("saxpy", "in_place", "matmul", "histogram"):
            off, on = (measure(program, name, checks, options) for checks in empty)
            added = (on.peak_bytes - off.peak_bytes) / on.device_bytes
            times = f"{1e3 * off.seconds:.0f} ms | {1e3 * on.seconds:.0f} ms"
            print(f"| {name} | {times} | {on.seconds / off.seconds:.1f} | {added:.1f} |")


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Times `wavec run` on one core against the same matrix multiply as scalar C built with gcc -O2.

Both sides are whole processes, timed by the CPU time of the best of a few runs, and must give the
same bytes. Exits with 1 if the simulator is more than --limit times slower on any processor.
"""

import argparse
import array
import itertools
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCE = Path(__file__).with_name("sim_matmul.c")
SIZE, TILE = 400, 16  # as in SOURCE


def measure(command: list[str], stdin: Path, stdout: Path, runs: int) -> float:
    """The least CPU time that the command takes, in seconds."""
    times = []
    for _ in range(runs):
        with stdin.open("rb") as source, stdout.open("wb") as sink:
            child = subprocess.Popen(command, stdin=source, stdout=sink)
            _, status, usage = os.wait4(child.pid, 0)
        if status:
            sys.exit(f"{command[0]} failed")
        times.append(usage.ru_utime + usage.ru_stime)
    return min(times)


def write_inputs(folder: Path) -> None:
    """Small whole numbers, so that fused and unfused arithmetic agree exactly."""
    numbers = random.Random(1)
    a, b = (array.array("f", numbers.choices(range(-8, 9), k=SIZE * SIZE)).tobytes() for _ in "ab")
    for name, data in (("a", a), ("b", b), ("both", a + b)):
        (folder / name).write_bytes(data)


def simulate(wavec: str, cpu: str, index: str, folder: Path, runs: int) -> float:
    code = str(folder / "matmul.hsaco")
    target = ["--target=amdgcn-amd-amdhsa", f"-mcpu={cpu}", "-nogpulib", f"-DINDEX={index}"]
    subprocess.run(["clang-22", *target, "-O2", str(SOURCE), "-o", code], check=True)
    command = [wavec, "run", code, "--threads=1", "--kernel=matmul"]
    command += [f"--grid={SIZE},{SIZE}", f"--workgroup={TILE},{TILE}"]
    command += [f"--arg=out:-:{4 * SIZE * SIZE}", f"--arg=in:{folder}/a", f"--arg=in:{folder}/b"]
    return measure(command, folder / "both", folder / "simulated", runs)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wavec", default="build/wavec")
    parser.add_argument("--cpu", default="gfx900,gfx942,gfx1200")
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--limit", type=float, default=10)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_inputs(folder)
        host = str(folder / "host")
        subprocess.run(["gcc", "-O2", "-fno-tree-vectorize", str(SOURCE), "-o", host], check=True)
        native = measure([host], folder / "both", folder / "expected", args.runs)
        print(f"{'gcc -O2':20}{native:6.3f} s")
        worst = 0.0
        for cpu, index in itertools.product(args.cpu.split(","), ("int", "unsigned")):
            simulated = simulate(args.wavec, cpu, index, folder, args.runs)
            if (folder / "simulated").read_bytes() != (folder / "expected").read_bytes():
                sys.exit(f"{cpu}: the products differ")
            print(f"{cpu:10}{index:10}{simulated:6.3f} s  {simulated / native:4.1f}x")
            worst = max(worst, simulated / native)
    return int(worst > args.limit)


if __name__ == "__main__":
    sys.exit(main())

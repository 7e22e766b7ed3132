#!/usr/bin/env python3
"""Runs Csmith's programs as kernels of one work-item, and compares checksums with the host's."""

import argparse
import subprocess
import sys
from pathlib import Path
from random import Random

from runner import PROCESSORS, Failure, Runner

INCLUDES = [f"-I{Path(__file__).resolve().with_name('csmith')}", "-I/usr/include/csmith"]
C_FLAGS = [*INCLUDES, "-w", "-ffreestanding", "program.c"]
HOST_SECONDS = 0.2  # What takes longer would take the simulator minutes, or never ends.


def host_checksum(runner: Runner, seed: int) -> bytes | None:
    runner.tool("csmith", "--seed", seed, "--no-argc", "--max-funcs", 6, "-o", "program.c")
    runner.tool(runner.llvm / "clang", *C_FLAGS, "-o", "program")
    try:
        result = subprocess.run(
            [runner.folder / "program"], capture_output=True, check=True, timeout=HOST_SECONDS
        )
    except subprocess.TimeoutExpired:
        return None
    return int(result.stdout).to_bytes(8, "little")


def check_kernel(runner: Runner, flags: list[str], expected: bytes) -> Failure | None:
    target = ["--target=amdgcn-amd-amdhsa", "-nogpulib", "-S", "-emit-llvm"]
    runner.tool(runner.llvm / "clang", *target, *flags, *C_FLAGS, "-o", "program.ll")
    launch = "--kernel kernel --grid 1 --workgroup 1 --stack 131072 --arg out:output:8".split()
    failure = (
        runner.attempt("compile", "-verify-machineinstrs", "program.ll", "-o", "program.hsaco")
        or runner.attempt("check", "program.hsaco")
        or runner.attempt("run", "program.hsaco", *launch)
    )
    if failure or (runner.folder / "output").read_bytes() == expected:
        return failure
    return Failure("result", "the checksums differ")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=20, help="how many programs")
    parser.add_argument("--build", type=Path, default=Path("build"), help="where wavec is")
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22/bin"))
    options = parser.parse_args()

    build = options.build.resolve()
    runner = Runner(build / "wavec", options.llvm, build / "random" / f"csmith-{options.first}")
    ran = failed = 0
    for seed in range(options.first, options.first + options.count):
        if not (expected := host_checksum(runner, seed)):
            continue
        ran += 1
        random = Random(seed)
        for level in ("-O0", random.choice(["-O1 -fno-inline", "-O2", "-O3"])):
            flags = [f"-mcpu={random.choice(PROCESSORS)}", *level.split()]
            if failure := check_kernel(runner, flags, expected):
                failed += 1
                print(f"seed {seed}: clang {' '.join(flags)}")
                print(f"    {failure.stage}: {failure.message.splitlines()[0]}", flush=True)
                break
    print(f"{ran - failed} of {ran} programs pass; {options.count - ran} ran too long on the host")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())

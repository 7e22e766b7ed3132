"""Times wavec beside llc on bench/inputs, from IR text to an object file, and draws the chart.

A process's time is its CPU time, less that for an empty module. Everything is measured once in each
of several rounds, so that a noisy second spoils no figure, and the least time counts. The status is
1 if a target is missed.
"""

import argparse
import math
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from chart import Timing, draw

INPUTS = Path(__file__).parent / "inputs"
PROCESSOR = "gfx1100"
LEAST_SPEED_UP, LIBRARY_SPEED_UP, TWO_JOBS, TWO_THREADS = 20, 100, 1.6, 1.8
BYTES_FOR_AN_INSTRUCTION, STEPS_OF_LARGE_FUNCTION = 400, 25_000
SHORT_RUNS = 5  # in each round, for what takes only milliseconds


class Figure(NamedTuple):
    what: str
    ratio: float
    target: float


def printed_number(command: list[str]) -> float:
    return float(subprocess.check_output(command))


def cpu_seconds(command: list[str]) -> float:
    _, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ), 0)
    if status:
        sys.exit("failed: " + " ".join(command))
    return usage.ru_utime + usage.ru_stime


def wall_seconds(command: list[str]) -> float:
    start = time.perf_counter()
    cpu_seconds(command)
    return time.perf_counter() - start


class Bench:
    """Each measurement runs its commands again, and gives the best result so far."""

    def __init__(self, arguments: argparse.Namespace, folder: Path) -> None:
        self.arguments, self.folder = arguments, folder
        self.wavec = [str(arguments.build / "wavec"), "compile"]
        self.least_so_far: dict[tuple[str, ...], float] = {}
        self.empty, self.many = folder / "empty.ll", folder / "many.ll"
        self.empty.write_text('target triple = "amdgcn-amd-amdhsa"\n')
        self.many.write_text(many_kernels(INPUTS / "convolution.ll", 100))

    def flags(self, output: str = "out.o") -> list[str]:
        return ["-O2", f"-mcpu={PROCESSOR}", "-filetype=obj", "-o", str(self.folder / output)]

    def least(self, measure: Callable[[list[str]], float], command: list[str], runs: int) -> float:
        key = tuple(command)
        times = [measure(command) for _ in range(runs)]
        self.least_so_far[key] = min(self.least_so_far.get(key, math.inf), *times)
        return self.least_so_far[key]

    def milliseconds(self, command: list[str], source: Path, runs: int = 1) -> float:
        idle = self.least(cpu_seconds, [*command, str(self.empty)], runs)
        return 1000 * (self.least(cpu_seconds, [*command, str(source)], runs) - idle)

    def llvm_milliseconds(self, source: Path) -> float:
        """Unoptimised IR goes through opt first."""
        optimising = 0.0
        if ".raw" in source.suffixes:
            bitcode = self.folder / f"{source.stem}.bc"
            opt = [self.arguments.opt, "-O2", f"-mcpu={PROCESSOR}", "-o", str(bitcode)]
            optimising = self.milliseconds(opt, source)
            source = bitcode
        return optimising + self.milliseconds([self.arguments.llc, *self.flags()], source)

    def time(self, source: Path) -> Timing:
        name = source.stem.removesuffix(f".{PROCESSOR}").replace(".raw", ", unoptimised")
        llvm = self.llvm_milliseconds(source)
        own = self.milliseconds([*self.wavec, "-j=1", *self.flags()], source, SHORT_RUNS)
        return Timing(name.replace("shader_", "shader, "), llvm, own)

    def time_library(self) -> list[Figure]:
        source = INPUTS / "gelu.ll"
        llc = 1000 * self.llvm_milliseconds(source)
        command = [str(self.arguments.build / "bench_library"), PROCESSOR, str(source)]
        one, two = (self.least(printed_number, [*command, threads], 1) for threads in "12")
        detail = f"gelu in a reused context: llc {llc:.0f} us, libwavec {one:.0f} us"
        return [
            Figure(detail, llc / one, LIBRARY_SPEED_UP),
            Figure("compiles a second, on two threads and on one", one / two, TWO_THREADS),
        ]

    def time_jobs(self) -> Figure:
        commands = [[*self.wavec, f"-j={n}", *self.flags(f"{n}.o"), str(self.many)] for n in "12"]
        one, two = (1000 * self.least(wall_seconds, command, SHORT_RUNS) for command in commands)
        if (self.folder / "1.o").read_bytes() != (self.folder / "2.o").read_bytes():
            sys.exit("-j 1 and -j 2 give different bytes")
        return Figure(f"100 kernels: -j 1 {one:.1f} ms, -j 2 {two:.1f} ms", one / two, TWO_JOBS)

    def peak_bytes(self, source: Path) -> int:
        """By GNU time, since a child's own peak starts from this interpreter's size."""
        peak = self.folder / "peak"
        timer = ["time", "-f", "%M", "-o", str(peak)]
        subprocess.run([*timer, *self.wavec, *self.flags(), str(source)], check=True)
        return 1024 * int(peak.read_text())

    def measure_memory(self) -> Figure:
        large, text = self.folder / "large.ll", large_function(STEPS_OF_LARGE_FUNCTION)
        large.write_text(text)
        each = (self.peak_bytes(large) - self.peak_bytes(self.empty)) / text.count("\n")
        detail = f"{BYTES_FOR_AN_INSTRUCTION} bytes over the {each:.0f} for each instruction"
        return Figure(detail, BYTES_FOR_AN_INSTRUCTION / each, 1)


def large_function(steps: int) -> str:
    """Each step loads a word, mixes it into a hash and stores that."""
    lines = ["define amdgpu_kernel void @large(ptr addrspace(1) %data) {"]
    lines += ["  %hash0 = call i32 @llvm.amdgcn.workitem.id.x()"]
    lines += ["  %own = getelementptr i32, ptr addrspace(1) %data, i32 %hash0"]
    for n in range(steps):
        lines += [
            f"  %at{n} = getelementptr i32, ptr addrspace(1) %own, i32 {64 * n}",
            f"  %word{n} = load i32, ptr addrspace(1) %at{n}",
            f"  %mixed{n} = xor i32 %hash{n}, %word{n}",
            f"  %scaled{n} = mul i32 %mixed{n}, {2 * n + 77}",
            f"  %hash{n + 1} = add i32 %scaled{n}, %word{n}",
            f"  store i32 %hash{n + 1}, ptr addrspace(1) %at{n}",
        ]
    return "\n".join([*lines, "  ret void", "}\n"])


def speed_up(timing: Timing) -> Figure:
    name, llvm, own = timing
    if min(llvm, own) <= 0:
        sys.exit(f"noise hides the time for {name}; try more --rounds")
    return Figure(f"{name:26} LLVM {llvm:7.1f} ms  wavec {own:6.2f} ms", llvm / own, LEAST_SPEED_UP)


def many_kernels(source: Path, count: int) -> str:
    def repeat(kernel: re.Match[str]) -> str:
        return "".join(kernel[0].replace(" @", f" @copy{i}_", 1) for i in range(count))

    return re.sub(r"^define .*?^}\n", repeat, source.read_text(), flags=re.MULTILINE | re.DOTALL)


def is_for_processor(source: Path) -> bool:
    return ".gfx" not in source.name or f".{PROCESSOR}" in source.suffixes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--llc", default="llc-22")
    parser.add_argument("--opt", default="opt-22")
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--chart", type=Path, help="the SVG file to write")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments, Path(folder))
        sources = sorted(filter(is_for_processor, INPUTS.glob("*.ll")))
        for _ in range(arguments.rounds):
            timings = [bench.time(path) for path in sources]
            others = [*bench.time_library(), bench.time_jobs()]
        others.append(bench.measure_memory())
    figures = [*map(speed_up, timings), *others]
    for what, ratio, target in figures:
        print(f"{what:62} {ratio:6.2f}x  (target {target}x)")
    missed = sum(figure.ratio < figure.target for figure in figures)
    if arguments.chart:
        arguments.chart.write_text(draw(timings, f"Compile time for {PROCESSOR} at -O2"))
    print(f"bench: {missed} targets missed")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())

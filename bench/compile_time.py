"""Times wavec beside llc on bench/inputs, from IR text to an object file, and draws the chart.

A process's time is its CPU time, less that for an empty module. The two compilers
run in turn, and each time is the least of several. The status is 1 if a target is missed.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from chart import Timing, draw

INPUTS = Path(__file__).parent / "inputs"
PROCESSOR = "gfx1100"
LEAST_SPEED_UP, LIBRARY_SPEED_UP, TWO_JOBS, TWO_THREADS = 20, 100, 1.6, 1.8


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
    def __init__(self, arguments: argparse.Namespace, folder: Path) -> None:
        self.arguments, self.folder = arguments, folder
        self.wavec = [str(arguments.build / "wavec"), "compile"]
        self.missed: list[str] = []

    def flags(self, output: str = "out.o") -> list[str]:
        return ["-O2", f"-mcpu={PROCESSOR}", "-filetype=obj", "-o", str(self.folder / output)]

    def milliseconds(self, command: list[str], source: Path, runs: int) -> float:
        empty = self.folder / "empty.ll"
        system = "amdpal" if source.stem.startswith("shader_") else "amdhsa"
        empty.write_text(f'target triple = "amdgcn-amd-{system}"\n')
        busy, idle = [], []
        for _ in range(runs):
            busy.append(cpu_seconds([*command, str(source)]))
            idle.append(cpu_seconds([*command, str(empty)]))
        if min(busy) <= min(idle):
            sys.exit(f"noise hides the time for {source.name}; try more --runs")
        return 1000 * (min(busy) - min(idle))

    def llvm_milliseconds(self, source: Path) -> float:
        """Unoptimised IR goes through opt first."""
        optimising, runs = 0.0, self.arguments.runs
        if ".raw" in source.suffixes:
            bitcode = self.folder / "optimised.bc"
            opt = [self.arguments.opt, "-O2", f"-mcpu={PROCESSOR}", "-o", str(bitcode)]
            optimising = self.milliseconds(opt, source, runs)
            cpu_seconds([*opt, str(source)])
            source = bitcode
        return optimising + self.milliseconds([self.arguments.llc, *self.flags()], source, runs)

    def time(self, source: Path) -> Timing:
        llvm = self.llvm_milliseconds(source)
        wavec = [*self.wavec, "-j=1", *self.flags()]
        own = self.milliseconds(wavec, source, 5 * self.arguments.runs)
        name = source.stem.removesuffix(f".{PROCESSOR}").replace(".raw", ", unoptimised")
        timing = Timing(name.replace("shader_", "shader, "), llvm, own)
        detail = f"{timing.name:26} LLVM {llvm:7.1f} ms  wavec {own:6.2f} ms"
        self.report(detail, llvm / own, LEAST_SPEED_UP)
        return timing

    def report(self, what: str, ratio: float, target: float) -> None:
        print(f"{what:62} {ratio:6.1f}x  (target {target}x)", flush=True)
        if ratio < target:
            self.missed.append(what)

    def library_microseconds(self, source: Path, threads: int) -> float:
        command = [self.arguments.build / "bench_library", PROCESSOR, source, str(threads)]
        return min(float(subprocess.check_output(command)) for _ in range(self.arguments.runs))

    def time_library(self) -> None:
        source = INPUTS / "gelu.ll"
        llc = 1000 * self.llvm_milliseconds(source)
        one, two = (self.library_microseconds(source, threads) for threads in (1, 2))
        detail = f"gelu in a reused context: llc {llc:.0f} us, libwavec {one:.0f} us"
        self.report(detail, llc / one, LIBRARY_SPEED_UP)
        self.report("compiles a second, on two threads and on one", one / two, TWO_THREADS)

    def time_jobs(self) -> None:
        source = self.folder / "many.ll"
        source.write_text(many_kernels(INPUTS / "convolution.ll", 100))
        commands = [[*self.wavec, f"-j={n}", *self.flags(f"{n}.o"), str(source)] for n in (1, 2)]
        runs = [list(map(wall_seconds, commands)) for _ in range(3 * self.arguments.runs)]
        one, two = (1000 * min(side) for side in zip(*runs, strict=True))
        if (self.folder / "1.o").read_bytes() != (self.folder / "2.o").read_bytes():
            sys.exit("-j 1 and -j 2 give different bytes")
        self.report(f"100 kernels: -j 1 {one:.1f} ms, -j 2 {two:.1f} ms", one / two, TWO_JOBS)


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
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--chart", type=Path, help="the SVG file to write")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments, Path(folder))
        sources = filter(is_for_processor, sorted(INPUTS.glob("*.ll")))
        timings = [bench.time(path) for path in sources]
        bench.time_library()
        bench.time_jobs()
    if arguments.chart:
        arguments.chart.write_text(draw(timings, f"Compile time for {PROCESSOR} at -O2"))
    print(f"bench: {len(bench.missed)} targets missed")
    return 1 if bench.missed else 0


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Runs llc's and wavec's code for each intrinsic and conversion on operands at their edges.

Any difference that settled.py does not explain is a failure.  See docs/testing.md.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from cases import Case, all_cases, read_records
from kernels import Kernel
from settled import explain

PROCESSORS = "gfx803 gfx900 gfx90a gfx942 gfx950 gfx1010 gfx1030 gfx1100 gfx1150 gfx1200"
BATCH = 24  # cases in a module
HEADER = 'target triple = "amdgcn-amd-amdhsa"\n'


class Tester:
    def __init__(self, options: argparse.Namespace, processor: str, folder: Path) -> None:
        self.options, self.processor, self.folder = options, processor, folder
        self.wavec = str(options.build.resolve() / "wavec")
        self.counts: Counter[str] = Counter()

    def execute(self, *command: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True, timeout=300)

    def compile(self, compiler: list[str], kernels: list[Kernel], output: str) -> str:
        """Returns the errors."""
        flush = '"denormal-fp-math-f32"="preserve-sign"' * self.options.flush
        text = HEADER + "".join(kernel.text(flush) for kernel in kernels)
        (self.folder / "edges.ll").write_text(text)
        flags = [f"-mcpu={self.processor}", "-filetype=obj", "edges.ll", "-o", output]
        result = self.execute(*compiler, *flags)
        return result.stderr or "no message" if result.returncode else ""

    def with_wavec(self, kernels: list[Kernel]) -> str:
        flags = self.options.flags.split()
        return self.compile(
            [self.wavec, "compile", "-verify-machineinstrs", *flags], kernels, "w.o"
        )

    def with_llc(self, kernels: list[Kernel]) -> str:
        return self.compile([f"{self.options.llvm}/llc", "-disable-symbolication"], kernels, "l.o")

    def fail(self, case: Case, lines: list[str]) -> None:
        self.counts["FAILED"] += 1
        print(f"{self.processor} {case}:", *lines, sep="\n    ", flush=True)

    def kernels_of(self, number: int, case: Case) -> list[Kernel]:
        """None if wavec refuses the operation, as it does what the processor lacks."""
        seed, variants = self.options.seed, self.options.variants
        kernels = [Kernel(f"k{number}_{i}", case, bool(i), seed, variants) for i in range(2)]
        errors = self.with_wavec(kernels)
        if errors and not re.search("does not have|has no |unsupported|registers here", errors):
            self.fail(case, errors.splitlines()[:1])
        self.counts["refused by wavec"] += bool(errors)
        return [] if errors else kernels

    def run(self, kernel: Kernel, code: str) -> bytes | str:
        """The output, or the simulator's message."""
        result = self.execute(self.wavec, *kernel.run_command(code).split())
        return result.stderr if result.returncode else (self.folder / "output").read_bytes()

    def compare(self, kernel: Kernel) -> None:
        (self.folder / "input").write_bytes(kernel.input)
        theirs, ours = self.run(kernel, "l.o"), self.run(kernel, "w.o")
        if isinstance(theirs, str):
            self.counts["kernels of llc's that the simulator refuses"] += 1
        elif isinstance(ours, str):
            self.fail(kernel.case, ours.splitlines()[:1])
        else:
            self.counts["kernels compared"] += 1
            unexplained = [
                it for it in kernel.differences(theirs, ours) if not explain(it, self.options.flush)
            ]
            step = max(1, -(-len(unexplained) // self.options.show))
            if unexplained:
                self.fail(kernel.case, [str(it) for it in unexplained[::step]])

    def test(self, kernels: list[Kernel]) -> None:
        """llc crashes on what it cannot select.  It names the function, or halving finds it."""
        while kernels and (errors := self.with_llc(kernels)):
            named = re.findall(r"(?:function:? '?@?)(k\d+_)", errors)
            if not named and len(kernels) > 2:
                self.test(kernels[: len(kernels) // 4 * 2])
                self.test(kernels[len(kernels) // 4 * 2 :])
                return
            self.counts["refused by llc"] += len(set(named)) or 1
            kernels = [it for it in kernels if named and not it.name.startswith(tuple(named))]
        if errors := self.with_wavec(kernels):
            raise RuntimeError(errors)
        for kernel in kernels:
            self.compare(kernel)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22/bin"))
    parser.add_argument("--processors", default=PROCESSORS)
    parser.add_argument("--only", default="", help="a regular expression for the cases")
    parser.add_argument("--every", type=int, default=1, help="each processor takes one case in N")
    parser.add_argument("--variants", type=int, default=8, help="choices of constants in a kernel")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--flush", action="store_true", help="flush denormal floats")
    parser.add_argument("--flags", default="", help="for wavec, such as -optimize-ir=all")
    parser.add_argument("--show", type=int, default=3, help="differences to print for a kernel")
    options = parser.parse_args()
    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        records = read_records(options.llvm, Path(folder))
        for turn, processor in enumerate(options.processors.split()):
            tester = Tester(options, processor, Path(folder))
            wave = 32 if len(processor) == len("gfx1030") else 64
            cases = [
                case for case in all_cases(records, wave) if re.search(options.only, str(case))
            ]
            numbered = list(enumerate(cases))[turn % options.every :: options.every]
            for first in range(0, len(numbered), BATCH):
                batch = numbered[first : first + BATCH]
                tester.test([kernel for pair in batch for kernel in tester.kernels_of(*pair)])
            counts += tester.counts
    print("; ".join(f"{what}: {count}" for what, count in sorted(counts.items())))
    return bool(counts["FAILED"] or not counts["kernels compared"])


if __name__ == "__main__":
    sys.exit(main())

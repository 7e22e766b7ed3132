#!/usr/bin/env python3
"""Runs constrained operations in each rounding mode, against exact arithmetic on fractions.

llc compiles few of them, so it cannot be the oracle here.  See docs/testing.md.
"""

import argparse
import math
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from fractions import Fraction
from pathlib import Path
from random import Random

from cases import Case
from kernels import ROWS, Kernel
from values import FORMATS, Type, parse, rounded

MODES: list[Callable[[Fraction], int]] = [math.trunc, round, math.ceil, math.floor]  # FLT_ROUNDS
CONSTRAINTS = 'metadata !"round.dynamic", metadata !"fpexcept.strict"'


def root(x: Fraction) -> Fraction:
    """Exact, or else so near that it rounds as the root does."""
    scale = 1 << 1200
    whole = math.isqrt(int(x * scale * scale))
    return Fraction(2 * whole + (whole * whole != x * scale * scale), 2 * scale)


EXACT: dict[str, Callable[..., Fraction]] = {
    "fadd": lambda x, y: x + y,
    "fmul": lambda x, y: x * y,
    "fdiv": lambda x, y: x / y,
    "fma": lambda x, y, z: x * y + z,
    "sqrt": root,
}


def expected(case: Case, numbers: list[float], mode: int) -> float | None:
    """None where an operand or the result is not finite."""
    try:
        operands = [Fraction(number) for number in numbers]
        if case.operation == "rint":
            return MODES[mode](operands[0])
        return rounded(EXACT.get(case.operation, Fraction)(*operands), case.results[0], MODES[mode])
    except (ValueError, OverflowError, ZeroDivisionError):
        return None


def cases() -> Iterator[Case]:
    def case(operation: str, result: Type, operands: list[Type]) -> Case:
        arguments = "".join(f"{{{i}}}, " for i in range(len(operands)))
        call = f"@llvm.experimental.constrained.{operation}({arguments}{CONSTRAINTS})"
        return Case(operation, [result], operands, f"%r = call {result} {call}")

    floats = [Type(name) for name in FORMATS]
    for type in floats:
        for operation, count in dict(fadd=2, fmul=2, fdiv=2, fma=3, sqrt=1, rint=1).items():
            yield case(operation, type, [type] * count)
        yield from (case("sitofp", type, [parse(whole)]) for whole in ("i32", "i64"))
        yield from (case("fptrunc", type, [wide]) for wide in floats if wide.bits > type.bits)


class RoundingKernel(Kernel):
    """Does the same operation on the same operands once in each mode."""

    def choose_constants(self, random: Random) -> Iterator[dict[int, tuple[int, ...]]]:
        return ({} for _ in MODES)

    def variant_lines(self, number: int) -> Iterator[str]:
        yield f"call void @llvm.set.rounding(i32 {number})"
        yield from super().variant_lines(number)

    def faults(self, output: bytes) -> Iterator[str]:
        type = self.case.results[0]
        for mode in range(len(MODES)):
            for item, row in enumerate(self.rows):
                numbers = [it.number(x) for it, (x,) in zip(self.case.operands, row, strict=True)]
                start = (mode * ROWS + item) * self.cell
                found = type.number(int.from_bytes(output[start : start + self.cell], "little"))
                if (right := expected(self.case, numbers, mode)) not in (None, found):
                    yield f"{self.case} of {numbers} in mode {mode} is {found}, not {right}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--processors", default="gfx803 gfx950 gfx1200")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    wavec = options.build.resolve() / "wavec"
    failures = 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for turn, processor in enumerate(options.processors.split()):
            flags = f"-mtriple=amdgcn-amd-amdhsa -mcpu={processor} -verify-machineinstrs"
            flags += " -optimize-ir=all" * (turn % 2)
            for case in cases():
                kernel = RoundingKernel("k", case, turn % 3 == 2, options.seed + turn, len(MODES))
                (folder / "k.ll").write_text(kernel.text("strictfp"))
                (folder / "input").write_bytes(kernel.input)
                for command in (f"compile {flags} k.ll -o k.o", kernel.run_command("k.o")):
                    subprocess.run([wavec, *command.split()], cwd=folder, check=True)
                if fault := next(kernel.faults((folder / "output").read_bytes()), None):
                    print(f"{processor}: {fault}")
                    failures += 1
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())

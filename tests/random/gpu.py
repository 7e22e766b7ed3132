#!/usr/bin/env python3
"""Runs wavec's code on a GPU, through HIP, and writes a report of where its results differ.

The kernels of tests/lit must give what they give on the simulator, which their tests hold to the
values written there.  Random programs must give what they give on the host.
"""

import argparse
import platform
import re
import shlex
import struct
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import generate
from campaign import with_references
from hip_runtime import Argument, Hip, HipError
from runner import Configuration, Runner

LIT_TESTS = Path(__file__).resolve().parent.parent / "lit"
VERSION = "-amdhsa-code-object-version=5"  # which HIP loads from 5.3 on
TYPES = "i8 u8 i16 u16 i32 u32 i64 u64 f16 f32 f64".split()
STRUCT_CODES = dict(zip(TYPES, "BBHHIIQQefd", strict=True))


@dataclass
class Case:
    name: str
    kernel: str
    groups: list[int]
    workgroup: list[int]
    lds: int
    arguments: list[Argument]
    expected: dict[int, bytes]  # by the number of an argument


def packed(kind: str, numbers: str) -> bytes:
    code, texts = STRUCT_CODES[kind], numbers.split(",")
    if kind.startswith("f"):
        return struct.pack(f"<{len(texts)}{code}", *map(float, texts))
    wrapped = (int(text, 0) % 256 ** struct.calcsize(code) for text in texts)
    return struct.pack(f"<{len(texts)}{code}", *wrapped)


def parse_argument(spec: str) -> Argument:
    """Raises KeyError or ValueError for what HIP cannot pass."""
    kind, _, rest = spec.partition(":")
    if kind in ("list", "print"):
        element, _, numbers = rest.partition(":")
        zeros = ",".join("0" * int(numbers)) if kind == "print" else ""
        return bytearray(packed(element, zeros or numbers))
    return {"null": bytes(8)}.get(kind) or (
        bytes.fromhex(rest) if kind == "bytes" else packed(kind, rest)
    )


def launches_in(test: Path, processor: str) -> Iterator[list[str]]:
    """The flags of `wavec run` that the test's helpers would use on that processor."""
    text = re.sub(r"\\\n; *(RUN|DEFINE):", "", test.read_text(errors="replace"))
    for name, value in reversed(re.findall(r"DEFINE: *(%\{.*?\}) *= *(.*)", text)):
        text = text.replace(name, value)
    for before, flags in re.findall(r"RUN:(.*)%run-everywhere \S+ ([^|&>\n]*)$", text, re.M):
        if not before.strip() or processor in before:
            yield shlex.split(flags)
    for kernel, listed, flags in re.findall(r"RUN: %compile-and-run (\S+) (\S+) (.*)", text):
        if listed == "all" or processor in listed:
            yield ["--kernel", kernel, *shlex.split(flags)]


def lit_case(runner: Runner, name: str, words: list[str]) -> Case:
    """Raises KeyError or ValueError if HIP cannot make that launch."""
    words = [part for word in words for part in re.split(r"(?<=[a-z])=", word, maxsplit=1)]
    pairs = list(zip(words[::2], words[1::2], strict=True))
    flags = {flag: value for flag, value in pairs if flag != "--arg"}
    grid, workgroup = (
        [*map(int, flags[flag].split(",")), 1, 1][:3] for flag in ("--grid", "--workgroup")
    )
    groups = [grid[axis] // workgroup[axis] for axis in range(3)]
    if "--offset" in flags or any(grid[axis] % workgroup[axis] for axis in range(3)):
        raise ValueError("HIP has no offsets and no partial work-groups")
    flags["--grid"] = ",".join(map(str, grid))  # HIP's grids have three dimensions
    flags["--workgroup"] = ",".join(map(str, workgroup))

    arguments = [parse_argument(value) for flag, value in pairs if flag == "--arg"]
    buffers = {i: runner.folder / f"{i}" for i, a in enumerate(arguments) if type(a) is bytearray}
    command = ["program.hsaco", *(word for pair in flags.items() for word in pair)]
    for index, argument in enumerate(arguments):
        if index in buffers:
            buffers[index].write_bytes(argument)
        spec = f"inout:{index}:{index}" if index in buffers else f"bytes:{argument.hex()}"
        command += ["--arg", spec]
    if runner.attempt("run", *command):
        raise ValueError("it does not run on the simulator")
    expected = {index: path.read_bytes() for index, path in buffers.items()}
    kernel, lds = flags["--kernel"], int(flags.get("--lds", 0))
    return Case(f"{name} {kernel}", kernel, groups, workgroup, lds, arguments, expected)


def lit_cases(runner: Runner, target: str, every: int) -> Iterator[Case | None]:
    """Each has its code in program.hsaco.  None stands for one that is left out."""
    tests = [(test, [*launches_in(test, target.split(":")[0])]) for test in LIT_TESTS.rglob("*.ll")]
    for test, launches in sorted(pair for pair in tests if pair[1])[::every]:
        for level in ("-O0", "-O2"):
            flags = ["-mtriple=amdgcn-amd-amdhsa", f"-mcpu={target}", level, VERSION]
            failure = runner.attempt("compile", *flags, str(test), "-o", "program.hsaco")
            for words in launches:
                try:
                    name = f"{test.relative_to(LIT_TESTS)} {level}"
                    yield None if failure else lit_case(runner, name, words)
                except (KeyError, ValueError, OverflowError):
                    yield None


def random_cases(runner: Runner, target: str, count: int) -> Iterator[Case | None]:
    configuration = Configuration((f"-mcpu={target}", "-O2", VERSION), "nounwind")
    for program, expected in with_references(runner, generate.generate, range(count)):
        # A program that the simulator gets wrong too would say nothing about the GPU.
        if runner.compile(runner.to_ssa(program), configuration) or runner.run(program, expected):
            yield None
            continue
        arguments: list[Argument] = [bytearray(program.input), bytearray(program.output_bytes)]
        arguments += [struct.pack("<I", number) for number in program.arguments]
        name, items = f"random seed {program.seed}", [program.items, 1, 1]
        yield Case(name, program.kernel, [1, 1, 1], items, 0, arguments, {1: expected})


def differs_at(actual: Argument, expected: bytes, at: int) -> bool:
    return actual[at : at + 4] != expected[at : at + 4]


def outcome(hip: Hip, code: bytes, case: Case) -> str:
    try:
        hip.run(code, case.kernel, case.groups, case.workgroup, case.lds, case.arguments)
    except HipError as error:
        return f"fails: {error}"
    for index, expected in case.expected.items():
        actual = case.arguments[index]
        wrong = [at for at in range(0, len(expected), 4) if differs_at(actual, expected, at)]
        if wrong:
            found, right = (data[wrong[0] :][:4][::-1].hex() for data in (actual, expected))
            place = f"argument {index}, in {len(wrong)} words"
            return f"differs: {place}; at offset {wrong[0]} it has {found}, not {right}"
    return "passes"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100, help="how many random programs")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="one in N lit tests")
    parser.add_argument("--build", type=Path, default=Path("build"), help="where wavec is")
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22/bin"))
    options = parser.parse_args()
    build, tally = options.build.resolve(), Counter[str]()
    try:
        hip = Hip()
    except HipError as error:
        sys.exit(f"There is no GPU to test: {error}")
    runner = Runner(build / "wavec", options.llvm, build / "random" / "gpu")
    version = subprocess.check_output([runner.wavec, "--version"], text=True).strip()

    path = build / "gpu-report.txt"
    with path.open("w") as report:
        print(f"{version} on {hip.name} ({hip.target})", file=report)
        print(f"HIP {hip.version}, {platform.platform()}", file=report)
        for cases in (
            lit_cases(runner, hip.target, options.every),
            random_cases(runner, hip.target, options.count),
        ):
            for case in cases:
                result = "left out"
                if case:  # Its name goes first, since a fault on a GPU can end the process.
                    print(case.name, end=" ", file=report, flush=True)
                    result = outcome(hip, (runner.folder / "program.hsaco").read_bytes(), case)
                    print(result, file=report, flush=True)
                tally[result.partition(":")[0]] += 1
        summary = ", ".join(f"{kind}: {count}" for kind, count in sorted(tally.items()))
        print(summary, file=report)
    print(f"{hip.name}: {summary}\nThe report is {path}")
    return int(bool(tally["fails"] or tally["differs"] or not tally["passes"]))


if __name__ == "__main__":
    sys.exit(main())

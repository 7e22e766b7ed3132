"""Builds and runs programs on the host and with wavec, and compares the two."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from random import Random

from generate import input_bytes
from program import SHARE_BYTES, SHARED_BYTES, Program, gpu_module, host_module

PROCESSORS = "gfx803 gfx900 gfx90a gfx942 gfx1030 gfx1100 gfx1150 gfx1200".split()
OTHER_TARGETS = [
    "gfx802",
    "gfx900 -mattr=+enable-flat-scratch",
    "gfx906",
    "gfx908",
    "gfx90a -mattr=-xnack",
    "gfx950",
    "gfx1010",
    "gfx1030 -mattr=+enable-flat-scratch",
    "gfx1101 -mattr=+cumode",
    "gfx1201",
]
TIME_LIMIT = 60


@dataclass(frozen=True)
class Configuration:
    flags: tuple[str, ...]
    attributes: str

    def __str__(self) -> str:
        return " ".join([*self.flags, self.attributes])


@dataclass(frozen=True)
class Failure:
    stage: str
    message: str

    @property
    def kind(self) -> str:
        """What a reduction must keep."""
        cause = self.message.partition("error: ")[2].partition("\n")[0]
        return self.stage + (re.sub(r"\d+", "", cause)[:30] if self.stage == "compile" else "")


def configurations(program: Program) -> list[Configuration]:
    """One for each main processor, and one more."""
    random = Random(program.seed)
    chosen = []
    for processor in [*PROCESSORS, random.choice(OTHER_TARGETS)]:
        flags = f"-mcpu={processor} -O{random.choice([0, 1, 2, 2, 2, 3])}".split()
        if len(processor) == len("gfx1030") and random.random() < 0.5:
            flags.append("-mattr=+wavefrontsize64")
        flags += random.choice([[], ["-optimize-ir=all"], ["-optimize-ir=none"], []])
        limits = {
            "amdgpu-num-vgpr": "8 12 16 24 32 48 64".split(),
            "amdgpu-num-sgpr": "24 32 48 64".split(),
            "amdgpu-flat-work-group-size": [f"1,{program.items}", "1,256"],
        }
        attributes = [
            f'"{name}"="{random.choice(values)}"'
            for name, values in limits.items()
            if random.random() < 0.5
        ]
        chosen.append(Configuration(tuple(flags), " ".join(["nounwind", *attributes])))
    return chosen


def describe_difference(expected: bytes, actual: bytes) -> str:
    wrong = [i for i in range(0, len(expected), 4) if expected[i : i + 4] != actual[i : i + 4]]
    item, offset = divmod(wrong[0] - SHARED_BYTES, SHARE_BYTES)
    place = f"byte {offset} of work-item {item}" if item >= 0 else f"shared byte {wrong[0]}"
    right, found = (data[wrong[0] : wrong[0] + 4][::-1].hex() for data in (expected, actual))
    return f"{len(wrong)} words differ; {place} is {found}, not {right}"


class Runner:
    """Keeps its files in `folder`, where those of the last run can be looked at."""

    def __init__(self, wavec: Path, llvm: Path, folder: Path) -> None:
        self.wavec, self.llvm, self.folder = wavec, llvm, folder
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "input").write_bytes(input_bytes())
        source = Path(__file__).resolve().with_name("host.c")
        self.tool(llvm / "clang", "-rdynamic", source, "-o", "host")

    def tool(self, *command: object, feed: bytes = b"") -> bytes:
        """Runs a command that is not under test."""
        words = [str(word) for word in command]
        return subprocess.run(
            words, cwd=self.folder, input=feed, stdout=subprocess.PIPE, check=True, timeout=300
        ).stdout

    def reference(self, programs: list[Program]) -> list[bytes]:
        (self.folder / "host.ll").write_text(host_module(programs))
        flags = "-O0 -shared -fPIC -fuse-ld=lld --rtlib=compiler-rt -Wno-override-module".split()
        self.tool(self.llvm / "clang", *flags, "host.ll", "-lm", "-o", "host.so")
        feed = (self.folder / "input").read_bytes()
        return [
            self.tool(
                "./host", "./host.so", p.kernel, p.items, p.output_bytes, *p.arguments, feed=feed
            )
            for p in programs
        ]

    def to_ssa(self, program: Program) -> str:
        """opt's own passes sometimes crash on odd types; mem2reg alone will do then."""
        feed = gpu_module(program).encode()
        command = [f"{self.llvm}/opt", "-S", f"-passes={program.passes}"]
        result = subprocess.run(command, input=feed, capture_output=True)
        if result.returncode == 0:
            return result.stdout.decode()
        return self.tool(self.llvm / "opt", "-S", "-passes=mem2reg", feed=feed).decode()

    def attempt(self, stage: str, *arguments: str) -> Failure | None:
        command = [str(self.wavec), stage, *arguments]
        try:
            result = subprocess.run(
                command, cwd=self.folder, capture_output=True, timeout=TIME_LIMIT
            )
        except subprocess.TimeoutExpired:
            return Failure(stage, f"error: no end after {TIME_LIMIT} s")
        if result.returncode == 0:
            return None
        return Failure(
            stage, result.stderr.decode().lstrip("=\n") or f"error: status {result.returncode}"
        )

    def compile(self, text: str, configuration: Configuration) -> Failure | None:
        (self.folder / "program.ll").write_text(text.replace('"limits"', configuration.attributes))
        flags = [*configuration.flags, "-verify-machineinstrs"]
        failure = self.attempt("compile", *flags, "program.ll", "-o", "program.hsaco")
        return failure or self.attempt("check", "program.hsaco")

    @staticmethod
    def run_arguments(program: Program) -> list[str]:
        specs = ["in:input", f"out:output:{program.output_bytes}"]
        specs += [f"u32:{number}" for number in program.arguments]
        return [
            *f"program.hsaco --kernel {program.kernel} --threads 1 --stack 131072".split(),
            *f"--grid {program.items} --workgroup {program.items}".split(),
            *(word for spec in specs for word in ("--arg", spec)),
        ]

    def llvm_agrees(self, program: Program, configuration: Configuration) -> bool:
        """Whether llc's code gives the output of the last run too, so that the host is suspect."""
        ours = (self.folder / "output").read_bytes()
        command = [f"{self.llvm}/llc", configuration.flags[0], "-filetype=obj", "-o=program.hsaco"]
        text = self.to_ssa(program).encode()
        built = subprocess.run(command, cwd=self.folder, input=text, capture_output=True)
        return built.returncode == 0 and self.run(program, ours) is None

    def run(self, program: Program, expected: bytes) -> Failure | None:
        """Runs what was compiled last."""
        if failure := self.attempt("run", *self.run_arguments(program)):
            return failure
        actual = (self.folder / "output").read_bytes()
        return (
            None if actual == expected else Failure("result", describe_difference(expected, actual))
        )

"""Builds and runs programs on the host and with wavec, and compares the two."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from random import Random

from program import Program, gpu_module, host_module

PROCESSORS = """gfx600 gfx700 gfx803 gfx900 gfx90a gfx942 gfx1030 gfx1100 gfx1150 gfx1200
    gfx1250""".split()
OTHER_TARGETS = [
    "gfx601",
    "gfx703",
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
TIME_LIMIT = 300  # s; under ASan, the longest program of patterns takes about a minute
REFUSED = 1  # the status

# A compile may stop after any of these, and go on from the text.
STOPS = """expand uniformity guard-loads legalise sink banks instruction-select schedule
    allocate-vectors exec-masks allocate-scalars write-code shrink si-insert-waitcnts""".split()
# What a program may be refused with if it was given such a flag.
FAIR_REFUSALS = {
    "-min-occupancy": "bytes of LDS that",
    "-mcpu=gfx[6-9]0": "bytes of stack",
    "-mcpu=gfx[67]0": "needs DPP|needs ds_bpermute_b32",
    "-mcpu=gfx[67]0.*-min-occupancy": "SGPRs for its inputs and calls",
    "-mcpu=gfx60": "through a generic pointer|bytes of LDS, but",
}


@dataclass(frozen=True)
class Configuration:
    flags: tuple[str, ...]
    attributes: str
    detour: str = ""  # by way of "assembly", or of the MIR after this pass

    def __str__(self) -> str:
        return " ".join([*self.flags, self.attributes, self.detour and f"via {self.detour}"])

    def commands(self) -> list[list[str]]:
        """From program.ll to a checked program.hsaco."""
        compile = ["compile", *self.flags, "-verify-machineinstrs"]
        if self.detour == "assembly":
            target = [flag for flag in self.flags if flag.startswith(("-mcpu", "-mattr"))]
            steps = [[*compile, "program.ll", "-o", "program.s"], ["asm", *target, "program.s"]]
        elif self.detour:
            stop = [f"-stop-after={self.detour}", "program.ll", "-o", "program.mir"]
            steps = [[*compile, *stop], [*compile, "program.mir"]]
        else:
            steps = [[*compile, "program.ll"]]
        check = ["check", "--strict", "program.hsaco"]
        return [*steps[:-1], [*steps[-1], "-o", "program.hsaco"], check]


@dataclass(frozen=True)
class Failure:
    stage: str
    message: str
    status: int = 0

    def __str__(self) -> str:
        return f"{self.stage}: {self.message.splitlines()[0]}"

    def is_fair(self, configuration: Configuration) -> bool:
        """Whether it is a refusal that the flags explain, and nothing else went wrong with it."""
        excuses = [w for flag, w in FAIR_REFUSALS.items() if re.search(flag, str(configuration))]
        errors = re.findall(r"(?i)error: .*", self.message)
        return (
            (self.stage, self.status) == ("compile", REFUSED)
            and bool(errors)
            and all(any(re.search(words, error) for words in excuses) for error in errors)
        )

    @property
    def needs_a_run(self) -> bool:
        return self.stage in ("run", "result")

    @property
    def kind(self) -> str:
        """What a reduction must keep."""
        cause = self.message.partition("error: ")[2].partition("\n")[0]
        return self.stage + (re.sub(r"\d+", "", cause)[:30] if self.stage == "compile" else "")


def configure(random: Random, processor: str, items: int, has_calls: bool) -> Configuration:
    flags = f"-mcpu={processor} -O{random.choice([0, 1, 2, 2, 2, 3, 3])}".split()
    if len(processor) == len("gfx1030") and processor != "gfx1250" and random.random() < 0.5:
        flags.append("-mattr=+wavefrontsize64")
    flags += random.choice([[], ["-optimize-ir=all"], ["-optimize-ir=none"], []])
    flags += ["-j=2"] * (has_calls and random.random() < 0.2)
    if random.random() < 0.2:
        enough = [40, 48, 64, 100] if has_calls else [16, 20, 28, 40, 64]
        flags.append(f"-max-vgprs={random.choice(enough)}")
    elif random.random() < 0.15:
        flags.append(f"-min-occupancy={random.randint(2, 5 if has_calls else 8)}")
    limits = {
        "amdgpu-num-vgpr": "8 12 16 24 32 48 64".split(),
        "amdgpu-num-sgpr": "24 32 48 64".split(),
        "amdgpu-flat-work-group-size": [f"1,{items}", "1,256"],
    }
    attributes = [
        f'"{name}"="{random.choice(values)}"'
        for name, values in limits.items()
        if random.random() < 0.45
    ]
    detour = random.choices(["", "assembly", random.choice(STOPS)], [30, 1, 1])[0]
    return Configuration(tuple(flags), " ".join(["nounwind", *attributes]), detour)


def configurations(program: Program, chosen: list[str] | None = None) -> list[Configuration]:
    """One for each of those chosen, or for each main processor and one more, in any order."""
    random = Random(program.seed)
    processors = list(chosen or [*PROCESSORS, random.choice(OTHER_TARGETS)])
    random.shuffle(processors)
    has_calls = program.text().count("define ") > 1
    return [configure(random, processor, program.items, has_calls) for processor in processors]


def first_wrong_word(expected: bytes, actual: bytes) -> tuple[int, bytes]:
    """Its offset, and what it holds."""
    offset = next(i for i in range(len(expected)) if expected[i] != actual[i]) & -4
    return offset, actual[offset : offset + 4]


def describe_difference(program: Program, expected: bytes, actual: bytes) -> str:
    wrong = [i for i in range(len(expected)) if expected[i] != actual[i]]
    word = slice(wrong[0] & -4, (wrong[0] & -4) + 4)
    right, found = (data[word][::-1].hex() for data in (expected, actual))
    place = program.describe(wrong[0])
    return f"{len(wrong)} bytes differ; the word of {place} is {found}, not {right}"


class Runner:
    """Keeps its files in `folder`, where those of the last run can be looked at."""

    def __init__(self, wavec: Path, llvm: Path, folder: Path) -> None:
        self.wavec, self.llvm, self.folder = wavec, llvm, folder
        self.host_seconds = TIME_LIMIT
        folder.mkdir(parents=True, exist_ok=True)
        source = Path(__file__).resolve().with_name("host.c")
        self.tool(llvm / "clang", "-O1", "-rdynamic", source, "-o", "host")

    def tool(self, *command: object, feed: bytes = b"", seconds: int = TIME_LIMIT) -> bytes:
        """Runs a command that is not under test."""
        words = [str(word) for word in command]
        return subprocess.run(
            words, cwd=self.folder, input=feed, stdout=subprocess.PIPE, check=True, timeout=seconds
        ).stdout

    def reference(
        self, programs: list[Program], level: str = "-O0", splits_vectors: bool = False
    ) -> list[bytes]:
        text = host_module(programs).encode()
        if splits_vectors:
            text = self.tool(self.llvm / "opt", "-S", "-passes=scalarizer", feed=text)
        (self.folder / "host.ll").write_bytes(text)
        flags = "-shared -fPIC -fuse-ld=lld --rtlib=compiler-rt -Wno-override-module".split()
        flags.append("-fno-crash-diagnostics")
        self.tool(self.llvm / "clang", level, *flags, "host.ll", "-lm", "-o", "host.so")
        return [self.run_on_host(program) for program in programs]

    def run_on_host(self, program: Program) -> bytes:
        arguments = [program.kernel, program.items, program.output_bytes, *program.arguments]
        return self.tool(
            "./host", "./host.so", *arguments, feed=program.input, seconds=self.host_seconds
        )

    def to_ssa(self, program: Program) -> str:
        """opt's own passes sometimes crash on odd types; mem2reg alone will do then."""
        if not program.passes:
            return gpu_module(program)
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
        message = result.stderr.decode(errors="replace").lstrip("=\n")
        return Failure(stage, message or f"error: status {result.returncode}", result.returncode)

    def compile(self, text: str, configuration: Configuration) -> Failure | None:
        (self.folder / "program.ll").write_text(text.replace('"limits"', configuration.attributes))
        for suffix in (".s", ".mir", ".hsaco"):  # The last target's would give the same output.
            (self.folder / "program").with_suffix(suffix).unlink(missing_ok=True)
        failures = (self.attempt(*command) for command in configuration.commands())
        return next(filter(None, failures), None)

    @staticmethod
    def run_arguments(program: Program) -> list[str]:
        specs = ["in:input", f"out:output:{program.output_bytes}"]
        specs += [f"u32:{number}" for number in program.arguments]
        return [
            *f"program.hsaco --kernel {program.kernel} --threads 1 --stack 131072".split(),
            "--max-steps=200000000",
            *f"--grid {program.items} --workgroup {program.items}".split(),
            *(word for spec in specs for word in ("--arg", spec)),
        ]

    def other_host_build_agrees(self, program: Program) -> bool:
        """Whether the host gives the output of the last run at -O2, or else without vectors."""
        ours = [(self.folder / "output").read_bytes()]
        return ours == self.reference([program], "-O2") or ours == self.reference(
            [program], splits_vectors=True
        )

    def symptom(self, failure: Failure | None, expected: bytes) -> tuple[int, bytes] | str | None:
        """How the last run went wrong, if a fault of opt could explain it.

        Only the first wrong word counts, since a wrong fold can leave poison too.
        """
        if failure and failure.stage == "result":
            return first_wrong_word(expected, (self.folder / "output").read_bytes())
        if failure and failure.stage == "run" and "past the step limit" in failure.message:
            return "no end"
        return None

    def llvm_agrees(
        self, program: Program, configuration: Configuration, expected: bytes, failure: Failure
    ) -> bool:
        """Whether llc's code goes wrong just as the last run did."""
        if not (ours := self.symptom(failure, expected)):
            return False
        command = [f"{self.llvm}/llc", configuration.flags[0], "-filetype=obj", "-o=program.hsaco"]
        text = self.to_ssa(program).encode()
        built = subprocess.run(command, cwd=self.folder, input=text, capture_output=True)
        return built.returncode == 0 and ours == self.symptom(self.run(program, expected), expected)

    def passes_without_opt(
        self, program: Program, configuration: Configuration, expected: bytes
    ) -> bool:
        """Whether wavec is right on the very IR that the host was given."""
        return not (self.compile(gpu_module(program), configuration) or self.run(program, expected))

    def run(self, program: Program, expected: bytes) -> Failure | None:
        """Runs what was compiled last."""
        (self.folder / "input").write_bytes(program.input)
        (self.folder / "output").unlink(missing_ok=True)
        if failure := self.attempt("run", *self.run_arguments(program)):
            return failure
        actual = (self.folder / "output").read_bytes()
        if actual == expected:
            return None
        return Failure("result", describe_difference(program, expected, actual))

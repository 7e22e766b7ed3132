#!/usr/bin/env python3
"""Runs Csmith's programs as kernels of one work-item, and compares checksums with the host's."""

import argparse
import re
import subprocess
import sys
from pathlib import Path
from random import Random

from reduce import reduce_with_llvm
from runner import PROCESSORS, Failure, Runner, configure

INCLUDES = [f"-I{Path(__file__).resolve().with_name('csmith')}", "-I/usr/include/csmith"]
C_FLAGS = [*INCLUDES, "-w", "-ffreestanding", "-fno-crash-diagnostics", "program.c"]
HOST_SECONDS = 0.2  # What takes longer would take the simulator minutes, or never ends.
# With type tags, lifetime markers and the cleanups of scopes, for wavec's optimiser.
FRONT_END_ONLY = "-O3 -Xclang -disable-llvm-passes"
MOST_STEPS = 4_000_000_000
# Neither a pass nor a failure.
PAST_A_LIMIT = "left out, as it is too large for the flags or the processor's stack"
NO_IR = "left out, as clang fails on it"
LEFT_OUT = {PAST_A_LIMIT, NO_IR}


def host_checksum(runner: Runner, seed: int) -> bytes | None:
    runner.tool("csmith", "--seed", seed, "--no-argc", "--max-funcs", 6, "-o", "program.c")
    runner.tool(runner.llvm / "clang", *C_FLAGS, "-fuse-ld=lld", "-o", "program")
    try:
        result = subprocess.run(
            [runner.folder / "program"], capture_output=True, check=True, timeout=HOST_SECONDS
        )
    except subprocess.TimeoutExpired:
        return None
    return int(result.stdout).to_bytes(8, "little")


def run(runner: Runner, expected: bytes) -> Failure | None:
    launch = "--kernel kernel --grid 1 --workgroup 1 --stack 131072 --arg out:output:8".split()
    (runner.folder / "output").unlink(missing_ok=True)
    failure = runner.attempt("run", "program.hsaco", *launch, f"--max-steps={MOST_STEPS}")
    if failure or (runner.folder / "output").read_bytes() == expected:
        return failure
    return Failure("result", "the checksums differ")


def check_kernel(
    runner: Runner, random: Random, level: str, expected: bytes, reduces: bool
) -> str | None:
    """Describes a failure, or why nothing is known.  Its files stay until the next program."""
    configuration = configure(random, random.choice(PROCESSORS), items=1, has_calls=True)
    flags = [configuration.flags[0], *level.split()]
    flags += ["-mwavefrontsize64"] * ("-mattr=+wavefrontsize64" in configuration.flags)
    if "#pragma pack" in (runner.folder / "program.c").read_text():
        flags.append("-fmax-type-align=1")  # Csmith makes plain pointers into packed structs.
    target = ["--target=amdgcn-amd-amdhsa", "-nogpulib", "-S", "-emit-llvm", "-o", "-"]
    try:
        text = runner.tool(runner.llvm / "clang", *target, *flags, *C_FLAGS).decode()
    except subprocess.CalledProcessError:
        return NO_IR
    text = re.sub(r"(attributes #\d+ = { convergent)", r'\1 "limits"', text)
    failure = runner.compile(text, configuration) or run(runner, expected)
    if not failure:
        return None
    if failure.is_fair(configuration):
        return PAST_A_LIMIT
    if reduces and not failure.needs_a_run:
        reduce_with_llvm(runner, configuration, failure)
    return f"clang {' '.join(flags)}; {configuration}\n    {failure}"


def check_program(runner: Runner, seed: int, expected: bytes, reduces: bool) -> str | None:
    """A failure at any level counts, even if another is left out."""
    random, doubt = Random(seed), None
    for level in ("-O0", random.choice(["-O1 -fno-inline", "-O2", "-O3"]), FRONT_END_ONLY):
        problem = check_kernel(runner, random, level, expected, reduces)
        if problem and problem not in LEFT_OUT:
            return problem
        doubt = doubt or problem
    return doubt


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=20, help="how many programs")
    parser.add_argument("--reduce", action="store_true", help="shrink what fails to compile")
    parser.add_argument("--build", type=Path, default=Path("build"), help="where wavec is")
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22/bin"))
    options = parser.parse_args()

    build = options.build.resolve()
    runner = Runner(build / "wavec", options.llvm, build / "random" / f"csmith-{options.first}")
    ran = failed = doubtful = 0
    for seed in range(options.first, options.first + options.count):
        if not (expected := host_checksum(runner, seed)):
            continue
        ran += 1
        if problem := check_program(runner, seed, expected, options.reduce):
            doubtful += problem in LEFT_OUT
            failed += problem not in LEFT_OUT
            print(f"seed {seed}: {problem}", flush=True)
    print(f"{ran - doubtful - failed} of {ran - doubtful} programs pass", end="; ")
    print(f"{options.count - ran} ran too long on the host, and {doubtful} were left out")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())

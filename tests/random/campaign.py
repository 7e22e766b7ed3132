#!/usr/bin/env python3
"""Compares random programs compiled by wavec with the same programs built for the host."""

import argparse
import shlex
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import generate
import rules
from program import Program, gpu_module
from reduce import reduce, reduce_with_llvm
from runner import Configuration, Failure, Runner, configurations

Generator = Callable[[int], Program]

BATCH = 50  # programs in one module for the host


def references(runner: Runner, programs: list[Program]) -> list[bytes]:
    """LLVM's x86 back end crashes on a rare program at -O0, which is then built at -O2."""
    try:
        return runner.reference(programs)
    except subprocess.CalledProcessError:
        if len(programs) == 1:
            return runner.reference(programs, "-O2")
    half = len(programs) // 2
    return references(runner, programs[:half]) + references(runner, programs[half:])


def with_references(
    runner: Runner, generator: Generator, seeds: range
) -> Iterator[tuple[Program, bytes]]:
    for start in range(0, len(seeds), BATCH):
        programs = [generator(seed) for seed in seeds[start : start + BATCH]]
        yield from zip(programs, references(runner, programs), strict=True)


def check_program(
    runner: Runner,
    program: Program,
    expected: bytes,
    options: argparse.Namespace,
    tally: Counter[str],
) -> bool:
    """Prints its first failure.  Where a limit rules a configuration out, it takes the next."""
    text = runner.to_ssa(program)
    runs = 0
    for configuration in configurations(program, options.cpu):
        failure = runner.compile(text, configuration) or runner.run(program, expected)
        if failure and failure.stage == "result" and runner.other_host_build_agrees(program):
            # LLVM's x86 back end gets some odd types and some vector idioms wrong.
            failure, expected = None, (runner.folder / "output").read_bytes()
            tally["second reference"] += 1
        llvm_agrees = failure and runner.llvm_agrees(program, configuration, expected, failure)
        if llvm_agrees and runner.passes_without_opt(program, configuration, expected):
            print(f"seed {program.seed}: opt changed its result, so it was tested without opt")
            failure, text = None, gpu_module(program)
        if failure and not failure.is_fair(configuration):
            print(f"seed {program.seed}: {configuration}")
            if llvm_agrees:
                print("    llc's code goes wrong as wavec's does, so suspect the host")
            print(f"    {failure}", flush=True)
            return False
        tally["refused" if failure else "run"] += 1
        runs += not failure
        if runs == options.targets:
            break
    if not runs and not options.cpu:
        print(f"seed {program.seed}: every target refused it", flush=True)
        return False
    return True


def reduce_program(runner: Runner, program: Program, options: argparse.Namespace) -> int:
    def check(configuration: Configuration, runs: bool = True) -> Failure | None:
        failure = runner.compile(runner.to_ssa(program), configuration)
        if failure or not runs:
            return failure
        return runner.run(program, runner.reference([program])[0])

    for configuration in configurations(program, options.cpu):
        if (first := check(configuration)) and not first.is_fair(configuration):
            break
    else:
        print(f"seed {program.seed} passes")
        return 0

    needs_a_run, kind = first.needs_a_run, first.kind
    runner.host_seconds = 5

    def still_fails() -> bool:
        try:
            failure = check(configuration, needs_a_run)
        except subprocess.SubprocessError:  # The host's code no longer builds, or never ends.
            return False
        return failure is not None and failure.kind == kind

    reduce(program, still_fails)
    passes = program.passes
    for tidying in (",instsimplify,adce,simplifycfg", ",adce,simplifycfg", ",dce", ""):
        program.passes = (passes + tidying).lstrip(",")
        if still_fails():
            break
    last = check(configuration) or first
    if not needs_a_run:
        reduce_with_llvm(runner, configuration, last)
    print(f"{last.message}\ncd {runner.folder}")
    for command in [*configuration.commands(), ["run", *runner.run_arguments(program)]]:
        print("wavec", shlex.join(command))
    return 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, help="how many programs; default 100, or all rules")
    parser.add_argument("--targets", type=int, default=9, help="compiles of each program")
    parser.add_argument("--cpu", action="append", help="only this processor; repeatable")
    parser.add_argument("--rules", action="store_true", help="apply patterns to tables of inputs")
    parser.add_argument("--reduce", type=int, metavar="SEED", help="shrink one failing program")
    parser.add_argument("--build", type=Path, default=Path("build"), help="where wavec is")
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22/bin"))
    options = parser.parse_args()

    build = options.build.resolve()
    generator = rules.generate if options.rules else generate.generate
    name = f"from-{options.first}" if options.reduce is None else f"seed-{options.reduce}"
    folder = build / "random" / ("rules-" * options.rules + name)
    runner = Runner(build / "wavec", options.llvm, folder)
    if options.reduce is not None:
        return reduce_program(runner, generator(options.reduce), options)

    count = options.count or (len(rules.subjects()) if options.rules else 100)
    seeds, tally = range(options.first, options.first + count), Counter[str]()
    passed = sum(
        check_program(runner, program, expected, options, tally)
        for program, expected in with_references(runner, generator, seeds)
    )
    print(f"{passed} of {count} programs pass, in {tally['run']} runs", end="; ")
    print(f"{tally['refused']} compiles were past a limit", end=", ")
    print(f"and {tally['second reference']} results are those of another host build")
    return int(passed < count)


if __name__ == "__main__":
    sys.exit(main())

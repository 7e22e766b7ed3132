#!/usr/bin/env python3
"""Compares random programs compiled by wavec with the same programs built for the host."""

import argparse
import sys
from pathlib import Path

from generate import generate
from reduce import reduce
from runner import Configuration, Failure, Runner, configurations

BATCH = 10  # programs in one module for the host


def check_seeds(runner: Runner, seeds: range) -> int:
    """Prints the first failure of each program, and returns how many failed."""
    failed = 0
    for start in range(0, len(seeds), BATCH):
        programs = [generate(seed) for seed in seeds[start : start + BATCH]]
        for program, expected in zip(programs, runner.reference(programs), strict=True):
            text = runner.to_ssa(program)
            for configuration in configurations(program):
                if failure := runner.compile(text, configuration) or runner.run(program, expected):
                    failed += 1
                    print(f"seed {program.seed}: {configuration}")
                    if failure.stage == "result" and runner.llvm_agrees(program, configuration):
                        print("    llc's code has the same result as wavec's, so suspect the host")
                    print(f"    {failure.stage}: {failure.message.splitlines()[0]}", flush=True)
                    break
    return failed


def reduce_seed(runner: Runner, seed: int) -> int:
    program = generate(seed)

    def check(configuration: Configuration, only_compiles: bool = False) -> Failure | None:
        failure = runner.compile(runner.to_ssa(program), configuration)
        if failure or only_compiles:
            return failure
        return runner.run(program, runner.reference([program])[0])

    for configuration in configurations(program):
        if first := check(configuration):
            break
    else:
        print(f"seed {seed} passes")
        return 0

    stage, kind = first.stage, first.kind

    def still_fails() -> bool:
        failure = check(configuration, stage in ("compile", "check"))
        return failure is not None and failure.kind == kind

    reduce(program, still_fails)
    passes = program.passes
    for tidying in (",instsimplify,adce,simplifycfg", ",adce,simplifycfg", ",dce", ""):
        program.passes = passes + tidying
        if still_fails():
            break
    print((check(configuration) or first).message)
    print(f"cd {runner.folder}")
    print("wavec compile", *configuration.flags, "program.ll -o program.hsaco")
    print("wavec run", *runner.run_arguments(program))
    return 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=100, help="how many programs")
    parser.add_argument("--reduce", type=int, metavar="SEED", help="shrink one failing program")
    parser.add_argument("--build", type=Path, default=Path("build"), help="where wavec is")
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22/bin"))
    options = parser.parse_args()

    build = options.build.resolve()
    name = f"from-{options.first}" if options.reduce is None else f"seed-{options.reduce}"
    runner = Runner(build / "wavec", options.llvm, build / "random" / name)
    if options.reduce is not None:
        return reduce_seed(runner, options.reduce)
    failed = check_seeds(runner, range(options.first, options.first + options.count))
    print(f"{options.count - failed} of {options.count} programs pass")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Plants bugs in a copy of wavec, one at a time, and says how soon each is caught."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import generate
import rules
from campaign import Generator, with_references
from runner import Runner, configurations

PROJECT = Path(__file__).resolve().parents[2]
MOST_PROGRAMS = 1000
TARGETS = 2


class Bug(NamedTuple):
    name: str
    file: str
    right: str
    wrong: str
    generator: Generator = generate.generate


BUGS = [
    Bug(
        "A flat load is not waited for in LDS",
        "finish/wait_events.c",
        "    if (may_use_lds)\n",
        "    if (false)\n",
    ),
    Bug(
        "A store's data is overwritten without wait states",
        "finish/hazard_wait_states.c",
        "return any_overlaps(&access->writes, range_of(first, SLOT_DATA));",
        "return false;",
    ),
    Bug(
        "A join's exec mask forgets the lanes that came first",
        "select/exec_masks.c",
        "OP_S_OR_B32, collected, collected, lanes",
        "OP_S_OR_B32, collected, lanes, lanes",
    ),
    Bug(
        "A value that leaves a divergent loop counts as uniform",
        "ir/uniformity.c",
        "mark(analysis, escape->user);",
        "(void)escape;",
    ),
    Bug(
        "Two spilled values that interfere share a slot",
        "regalloc/slots.c",
        "tenant->block == block && tenant->id != id",
        "false",
    ),
    Bug(
        "A spill that moves up keeps its old claim on the slot",
        "regalloc/reloads.c",
        "inst->opcode == MIR_SPILL && place < at",
        "false",
    ),
    Bug(
        "A cycle of copies is broken with a move",
        "regalloc/moves.c",
        "add_inst(a, out, MIR_SWAP,",
        "add_inst(a, out, MIR_COPY,",
    ),
    Bug(
        "The scheduler moves a store above a load",
        "regalloc/graph.c",
        "if (stores || is_fence)",
        "if (is_fence)",
    ),
    Bug(
        "A load in an else arm gets the guard of the other",
        "lower/guards.c",
        "VALUES(condition, ir_new_const(func, TYPE_I1, 1))",
        "VALUES(condition, ir_new_const(func, TYPE_I1, 0))",
    ),
    Bug(
        "Alias analysis misses a partial overlap",
        "opt/memory.c",
        "(a->start < b->end && b->start < a->end)",
        "a->start == b->start",
    ),
    Bug(
        "Two shifts by 32 in all fold to none",
        "lower/fold_integer.c",
        "inner + amount > 31",
        "inner + amount > 32",
        rules.generate,
    ),
]


def hunt(runner: Runner, control: Runner, generator: Generator) -> str | None:
    """The first failure, which wavec without the bug must not have."""
    seeds = range(MOST_PROGRAMS)
    for program, expected in with_references(runner, generator, seeds):
        text = runner.to_ssa(program)
        for configuration in configurations(program)[:TARGETS]:
            failure = runner.compile(text, configuration) or runner.run(program, expected)
            if failure and not failure.is_fair(configuration):
                if other := control.compile(text, configuration) or control.run(program, expected):
                    sys.exit(f"seed {program.seed} fails without a planted bug: {other}")
                return f"program {program.seed + 1}, {failure}"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="the bugs whose file has this in its name")
    parser.add_argument("--copy", type=Path, default=Path("build/planted"), help="where to work")
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22/bin"))
    options = parser.parse_args()

    copy = options.copy.resolve()
    ignored = shutil.ignore_patterns(".*", "build", "build-*")
    shutil.copytree(PROJECT, copy, ignore=ignored, copy_function=shutil.copy, dirs_exist_ok=True)
    configure = ["cmake", "-S", ".", "-B", "build", "-G", "Ninja", "-DWAVEC_TUNED=OFF"]
    subprocess.run(configure, cwd=copy, check=True, capture_output=True)
    runner = Runner(copy / "build/wavec", options.llvm, copy / "build/random")
    build = ["ninja", "-j1", "-C", copy / "build", "wavec"]
    runner.tool(*build)
    shutil.copy(runner.wavec, copy / "build/sound")
    control = Runner(copy / "build/sound", options.llvm, runner.folder)
    missed = 0
    for bug in (bug for bug in BUGS if options.only in bug.file):
        path = copy / "src" / bug.file
        source = path.read_text()
        if bug.right not in source:
            sys.exit(f"{bug.file} no longer has {bug.right!r}")
        path.write_text(source.replace(bug.right, bug.wrong, 1))
        runner.tool(*build)
        path.write_text(source)
        caught = hunt(runner, control, bug.generator)
        print(f"{bug.name}: {caught or 'MISSED'}", flush=True)
        missed += not caught
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Plants bugs in a copy of wavec, one at a time, and says how soon each is caught."""

import argparse
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import generate
import messages
import rules
from campaign import Generator, with_references
from runner import Runner, configurations

PROJECT = Path(__file__).resolve().parents[2]
MOST_PROGRAMS = 1000
TARGETS = 2


def hunt(generator: Generator, runner: Runner, control: Runner) -> str | None:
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


def hunt_in_messages(runner: Runner, control: Runner) -> str | None:
    for seed in range(MOST_PROGRAMS):
        if failure := messages.check(runner, seed)[1]:
            if other := messages.check(control, seed)[1]:
                sys.exit(f"seed {seed} fails without a planted bug: {other}")
            return f"program {seed + 1}, {failure}"
    return None


class Bug(NamedTuple):
    name: str
    file: str
    right: str
    wrong: str
    hunt: Callable[[Runner, Runner], str | None] = partial(hunt, generate.generate)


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
        "exec/exec_masks.c",
        "OP_S_OR_B32, collected, collected, lanes",
        "OP_S_OR_B32, collected, lanes, lanes",
    ),
    Bug(
        "A value that leaves a divergent loop counts as uniform",
        "analysis/uniformity.c",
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
        "schedule/graph.c",
        "memory_passing(MEMORY_LOAD, role)",
        "role == MEMORY_ORDERED ? PASS_NEVER : PASS_ALWAYS",
    ),
    Bug(
        "A load in an else arm gets the guard of the other",
        "prepare/guards.c",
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
        "legal/fold_integer.c",
        "inner + amount > 31",
        "inner + amount > 32",
        partial(hunt, rules.generate),
    ),
    Bug(
        "A noclobber load counts as invariant",
        "base/memory_order.h",
        "return is_invariant ",
        "return is_invariant || is_unclobbered ",
        hunt_in_messages,
    ),
    Bug(
        "A scalar load ignores the stores of waves with other jobs",
        "analysis/clobbers.c",
        "return !(clobbers->published & objects);",
        "return !(clobbers->written & objects);",
        hunt_in_messages,
    ),
    Bug(
        "A store overtakes a scalar load",
        "finish/wait_events.c",
        "MEMORY_STORE) != PASS_ALWAYS",
        "MEMORY_STORE) == PASS_NEVER",
        hunt_in_messages,
    ),
    Bug(
        "A load leaves a loop that has a barrier",
        "opt/hoist.c",
        "? ever_written : 0",
        "? ever_written & 0 : 0",
        hunt_in_messages,
    ),
]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="a pattern for the files whose bugs to plant")
    parser.add_argument("--copy", type=Path, default=Path("build/planted"), help="where to work")
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22/bin"))
    options = parser.parse_args()

    copy = options.copy.resolve()
    ignored = shutil.ignore_patterns(".*", "build", "build-*")
    shutil.copytree(PROJECT, copy, ignore=ignored, copy_function=shutil.copy, dirs_exist_ok=True)
    configure = ["cmake", "-S", ".", "-B", "build", "-G", "Ninja", "-DWAVEC_TUNED=OFF"]
    configure += ["-DCMAKE_BUILD_TYPE=Quick", "-DCMAKE_C_FLAGS=-O1"]
    subprocess.run(configure, cwd=copy, check=True, capture_output=True)
    runner = Runner(copy / "build/wavec", options.llvm, copy / "build/random")
    build = ["ninja", "-j1", "-C", copy / "build", "wavec"]
    runner.tool(*build)
    shutil.copy(runner.wavec, copy / "build/sound")
    control = Runner(copy / "build/sound", options.llvm, runner.folder)
    missed = 0
    for bug in (bug for bug in BUGS if re.search(options.only, bug.file)):
        path = copy / "src" / bug.file
        source = path.read_text()
        if bug.right not in source:
            sys.exit(f"{bug.file} no longer has {bug.right!r}")
        path.write_text(source.replace(bug.right, bug.wrong, 1))
        runner.tool(*build)
        path.write_text(source)
        caught = bug.hunt(runner, control)
        print(f"{bug.name}: {caught or 'MISSED'}", flush=True)
        missed += not caught
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())

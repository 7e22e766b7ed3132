"""Shrinks a failing program by deleting statements and branches, which keeps it defined.

llvm-reduce goes much further but does not keep it so, and gets only failures that need no run.
"""

import re
import shlex
from collections.abc import Callable

from program import Function, Program, Statement
from runner import Configuration, Failure, Runner


def drop_unreachable(function: Function) -> None:
    blocks = {block.label: block for block in function.blocks}
    reached, pending = set(), [function.blocks[0].label]
    while pending:
        label = pending.pop()
        if label not in reached:
            reached.add(label)
            pending += re.findall(r"label %(\w+)", blocks[label].ending[-1])
    function.blocks = [block for block in function.blocks if block.label in reached]


def is_never_called(program: Program, function: Function) -> bool:
    return program.text().count(re.findall(r"@\w+", function.header)[0]) == 1


def cut_branches(function: Function, still_fails: Callable[[], bool]) -> None:
    for block in function.blocks.copy():
        labels = {other.label for other in function.blocks}
        ending = block.ending
        for target in block.shortcuts if block.label in labels else []:
            block.ending = [f"br label %{target}"]
            if target in labels and still_fails():
                block.shortcuts = []
                drop_unreachable(function)
                break
            block.ending = ending


def cut_statements(statements: list[Statement], still_fails: Callable[[], bool]) -> None:
    """Empties them all if it can, or else tries each half."""
    saved = [statement.copy() for statement in statements]
    for statement in statements:
        statement.clear()
    if not statements or still_fails():
        return
    for statement, lines in zip(statements, saved, strict=True):
        statement += lines
    if len(statements) > 1:
        cut_statements(statements[len(statements) // 2 :], still_fails)
        cut_statements(statements[: len(statements) // 2], still_fails)


def reduce(program: Program, still_fails: Callable[[], bool]) -> None:
    for _ in range(2):
        for function in program.functions[::-1]:
            if function is not program.functions[-1] and is_never_called(program, function):
                program.functions.remove(function)
                continue
            cut_statements([s for b in function.blocks for s in b.statements if s], still_fails)
            cut_branches(function, still_fails)


def reduce_with_llvm(runner: Runner, configuration: Configuration, failure: Failure) -> None:
    """Shrinks the runner's program.ll while the message stays, but for its numbers and names."""
    cause = failure.message.partition("error: ")[2].partition("\n")[0]
    words = max(re.split(r"[^a-zA-Z ,:]+", cause), key=len)
    commands = " && ".join(shlex.join([str(runner.wavec), *c]) for c in configuration.commands())
    test = runner.folder / "fails.sh"
    test.write_text(f"""#!/bin/sh
cp "$1" program.ll
({commands}) 2>errors
test $? -gt 128 || grep -qF -e {shlex.quote(words or "Sanitizer")} errors
""")
    test.chmod(0o755)
    (runner.folder / "program.ll").rename(runner.folder / "large.ll")
    runner.tool(runner.llvm / "llvm-reduce", f"--test={test}", "large.ll", "-o", "small.ll")
    (runner.folder / "small.ll").rename(runner.folder / "program.ll")

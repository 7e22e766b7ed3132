"""Shrinks a failing program by deleting statements and branches, which keeps it defined."""

from collections.abc import Callable

from program import Block, Program, Statement


def drop_unreachable(program: Program) -> None:
    for function in program.functions:
        blocks = {block.label: block for block in function.blocks}
        reached, pending = set(), [function.blocks[0].label]
        while pending:
            label = pending.pop()
            if label not in reached:
                reached.add(label)
                targets = blocks[label].ending[-1].split("label %")[1:]
                pending += [target.split()[0].rstrip(",]") for target in targets]
        function.blocks = [block for block in function.blocks if block.label in reached]
    for function in program.functions[-2::-1]:
        name = function.header.partition("@")[2].partition("(")[0]
        if program.text().count(name) == 1:
            program.functions.remove(function)


def all_blocks(program: Program) -> list[Block]:
    return [block for function in program.functions[::-1] for block in function.blocks]


def cut_branches(program: Program, still_fails: Callable[[], bool]) -> None:
    for block in all_blocks(program):
        if not any(block is other for other in all_blocks(program)):
            continue
        ending = block.ending
        for target in block.shortcuts:
            if any(other.label == target for f in program.functions for other in f.blocks
                   if any(block is sibling for sibling in f.blocks)):
                block.ending = [f"br label %{target}"]
                if still_fails():
                    block.shortcuts = []
                    drop_unreachable(program)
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
        statements = [s for block in all_blocks(program) for s in block.statements if s]
        cut_statements(statements, still_fails)
        drop_unreachable(program)
        cut_branches(program, still_fails)

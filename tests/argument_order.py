#!/usr/bin/env python3
"""Finds calls in which two arguments each create IR values or virtual registers.

C leaves the order of arguments open: gcc for x86-64 takes the last first, and other compilers the
first.  Values are numbered and placed as they are created, so such a call makes wavec's output
depend on what built wavec.  Give one of the arguments a variable of its own.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
CREATES = re.compile(r"\bvalue_count\+\+|\bmir_new_registers\(")
COMMENT_OR_LITERAL = re.compile(r"""/\*.*?\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'""", re.S)
DEFINITION = re.compile(r"^\w[^;{}()=#]*?\b(\w+)\([^;{}]*\)\n\{\n(.*?)^\}", re.S | re.M)
CALL = re.compile(r"\b([a-z_]\w*)\(")  # Not VALUES(), whose list all compilers take in order.

Function = tuple[Path | None, str]  # The file is that of a static function.


def code_of(path: Path) -> str:
    return COMMENT_OR_LITERAL.sub(lambda found: "\n" * found[0].count("\n"), path.read_text())


def arguments_from(code: str, start: int) -> Iterator[str]:
    depth = 0
    for at in range(start, len(code)):
        depth += (code[at] in "([{") - (code[at] in ")]}")
        if depth < 0 or (depth == 0 and code[at] == ","):
            yield code[start:at]
            start = at + 1
        if depth < 0:
            return


def main() -> int:
    sources = {path: code_of(path) for path in sorted(PROJECT.glob("src/**/*.[ch]"))}
    bodies: dict[Function, tuple[Path, str]] = {}
    for path, code in sources.items():
        for found in DEFINITION.finditer(code):
            is_local = path.suffix == ".c" and found[0].startswith("static")
            bodies[path if is_local else None, found[1]] = path, found[2]

    def callees(path: Path, code: str) -> set[Function]:
        return {(path if (path, name) in bodies else None, name) for name in CALL.findall(code)}

    calls = {function: callees(*body) for function, body in bodies.items()}
    creators = {function for function, (_, code) in bodies.items() if CREATES.search(code)}
    while callers := {function for function in calls if calls[function] & creators} - creators:
        creators |= callers

    faults = 0
    for path, code in sources.items():
        for call in CALL.finditer(code):
            arguments = arguments_from(code, call.end())
            if sum(bool(callees(path, argument) & creators) for argument in arguments) > 1:
                faults += 1
                line = code.count("\n", 0, call.start()) + 1
                print(f"{path.relative_to(PROJECT)}:{line}: {call[1]}()")
    if faults:
        print(__doc__)
    return 1 if faults or not creators else 0


if __name__ == "__main__":
    sys.exit(main())

"""Checks each case of rules.txt, and that every rule has a case and a line in the docs."""

import json
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[3]


def check(flags, lines, *more):
    text = "".join(f"{line}\n" for line in ["main:", *lines, "s_endpgm"])
    command = ["wavec", "check", "--strict", *flags, *more, "-"]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=False)


def rules_found(flags, lines):
    done = check(flags, lines, "--json")
    assert done.returncode in (0, 3), done.stderr
    return {finding["rule"] for finding in json.loads(done.stdout)["findings"]}


def try_case(rule, flags, lines):
    whole = [line.lstrip("+") for line in lines if not line.startswith("-")]
    broken = [line.lstrip("-") for line in lines if not line.startswith("+")]
    assert rules_found(flags, whole) == set(), f"findings in {whole}"
    if rule == "none":
        return
    assert rules_found(flags, broken) == {rule}, f"not just {rule} in {broken}"
    if rule != "shift-amount-in-last-vgpr":
        fixed = check(flags, broken, "--fix")
        assert fixed.returncode == 0, fixed.stderr
        assert rules_found(flags, fixed.stdout.splitlines()[1:]) == set(), fixed.stdout


def main():
    tested = set()
    for case in (HERE / "rules.txt").read_text().split("\n\n")[1:]:
        heading, *lines = case.splitlines()
        rule, cpu, *attributes = heading.split()
        try_case(rule, [f"-mcpu={cpu}", *(f"-mattr={word}" for word in attributes)], lines)
        tested.add(rule)

    code = "".join(path.read_text() for path in (PROJECT / "src/check").glob("*.c"))
    rules = set(re.findall(r'^    (?:\{|[A-Z]+\()"([a-z0-9-]+)",', code, re.MULTILINE))
    page = (PROJECT / "docs/checker.md").read_text()
    documented = set(re.findall(r"^\| `([a-z][a-z0-9]*-[a-z0-9-]+)` \|", page, re.MULTILINE))
    assert rules == tested - {"none"}, rules ^ tested
    assert rules == documented, rules ^ documented


if __name__ == "__main__":
    sys.exit(main())

"""Holds docs/features.md to llc's list and to wavec, and generic processors to their members."""

import re
import subprocess

from common import FAMILIES, PROCESSORS, PROJECT, TABLE, finish

# Code for a generic processor may count on these only if every member has them.
ABILITIES = {"sramecc", "dpp_scalar_src1", "real_true16", "wide_loads_to_lds"}
ABILITIES |= {"permlane_swap_hazard"}  # of instructions that the generic processor lacks
WITHOUT_GENERIC = {"gfx6", "gfx7", "gfx8", "gfx908", "gfx90a", "gfx12_5"}
KERNEL = "define amdgpu_kernel void @k() { ret void }"


def documented():
    """Each feature in the first table, with what the second column says of it."""
    table = (PROJECT / "docs/features.md").read_text().split("## Features")[1].split("\n## ")[0]
    rows = [line.split(" | ") for line in table.splitlines() if line.startswith("| `")]
    return [(name, row[1]) for row in rows for name in re.findall(r"`([^`]+)`", row[0])]


def is_refused(cpu, attributes):
    command = ["wavec", "compile", f"-mcpu={cpu}", f"-mattr={attributes}", "-filetype=null", "-"]
    return subprocess.run(command, input=KERNEL, text=True, capture_output=True).returncode != 0


def check_table():
    listing = subprocess.run(
        ["llc", "-mtriple=amdgcn", "-mattr=help"], input="", text=True, capture_output=True
    ).stderr
    known = re.findall(r"^  (\S+) +- ", listing.split("Available features")[1], re.M)
    named = [name for name, _ in documented()]
    for name in {*known, *named}:
        yield None if named.count(name) == known.count(name) else f"{name} is not listed once"
    harmless = [name for name, kind in documented() if kind not in ("Fixed", "Own processors")]
    harmless.remove("architected-sgprs")
    for sign in "+-":
        is_wrong = is_refused("gfx1030", ",".join(sign + name for name in harmless))
        yield f"{sign} of a harmless feature is refused" if is_wrong else None
    for name, kind in documented():
        if kind in ("Fixed", "Own processors"):
            yield None if is_refused("gfx900", f"+{name}") else f"+{name} is not refused"


def holders(ranges):
    for first, dots, last in (text.partition("..") for text in ranges if text != "-"):
        end = PROCESSORS.index(last or first) + 1 if last or not dots else None
        yield from PROCESSORS[PROCESSORS.index(first) : end]


def check_generic_processors():
    members: dict[str, list[str]] = {}
    for cpu in PROCESSORS:
        if "generic" in cpu:
            current = members[cpu] = []
        elif FAMILIES[cpu] not in WITHOUT_GENERIC:
            current.append(cpu)
    for kind, name, *ranges in (row for row in TABLE if row[:1] in (["feature"], ["set"])):
        have = set(holders(ranges))
        for generic, processors in members.items():
            found = [cpu in have for cpu in processors]
            if kind == "set" or name in ABILITIES:
                is_right = generic not in have or all(found)
            else:
                is_right = (generic in have) == any(found)
            yield None if is_right else f"{generic} and its members differ in {name}"


results = [*check_table(), *check_generic_processors()]
finish([result for result in results if result], len(results))

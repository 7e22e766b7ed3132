"""Gives wavec's finished code, as MIR, to llc's verifier and to its wait and hazard passes.

Usage: review_code.py TRIPLE FILE...
Each processor gets one of the files, in turn.  The passes must find nothing to add.
"""

import itertools
import pathlib
import re
import sys

from common import FAMILIES, PROCESSORS, finish, has_both_wave_sizes, run

PASSES = "si-insert-waitcnts,post-RA-hazard-rec,amdgpu-wait-sgpr-hazards"
GUARD = re.compile(r"S_WAIT|S_NOP|V_NOP|S_SETPRIO")
NO_DEPENDENCY_WAIT = 0xFF9F
LONGEST_MOVE = 4
WITHOUT_GRAPHICS = ("gfx90a", "gfx942", "gfx950", "gfx12_5")
NEEDS_GFX8 = re.compile(r"dpp|permute|addrspacecast|ptr %|image\S*f16")


def without_sdwa_constants(line):
    """The hardware and llvm-mc take a constant in SDWA from GFX9 on, unlike llc's verifier."""
    if "_sdwa " not in line:
        return line
    head, operands = line.split("_sdwa ")
    operands = operands.split(", ")
    for source in (1, 3)[: 1 + ("V_CVT_" not in head and "V_MOV_" not in head)]:
        if not operands[source].startswith("$"):
            operands[source] = re.findall(r"\$vgpr\d+", line)[0]
    return f"{head}_sdwa {', '.join(operands)}"


def steps(mir):
    """Each instruction, with the waits and no-ops that stand before it."""
    found, guards = [], []
    mir = mir.replace("S_NOP 0\n    S_SENDMSG 3", "")  # Freeing VGPRs early is a matter of speed.
    for line in mir.split("\nname:", 1)[1].splitlines():
        text = re.sub(r",? implicit.*| :: .*", "", line.strip())
        if GUARD.match(text):
            guards.append(text)
        elif line.startswith(("  bb.", "    ")) and re.match(r"(.* = )?[A-Z]|bb\.", text):
            found.append((text, guards))
            guards = []
    return found


def is_covered(guard, ours, index):
    """llc repeats a dependency wait that follows a write of a mask, or joins it to a later one.
    Where paths meet, it may forget that a load that has finished has been translated."""
    if guard.startswith("S_WAIT_XCNT") and "S_WAIT_LOADCNT 0" in ours[index][1]:
        return True
    if not guard.startswith("S_WAITCNT_DEPCTR"):
        return guard in ours[index][1]
    waited = NO_DEPENDENCY_WAIT
    for _, guards in ours[max(index - LONGEST_MOVE, 0) : index + 1]:
        for own in guards:
            waited &= int(own.split()[1]) if own.startswith("S_WAITCNT_DEPCTR") else waited
    return not waited & ~int(guard.split()[1])


def review(flags, path):
    """Gives None for each instruction that needs nothing."""
    mir = run("wavec", "compile", *flags, "-stop-after=amdgpu-wait-sgpr-hazards", path, "-o", "-")
    mir = "\n".join(map(without_sdwa_constants, mir.split("\n")))
    llc = ["llc", *flags, "-x", "mir", "-o", "-"]
    ours = steps(run(*llc, "-verify-machineinstrs", "-run-pass=none", text=mir))
    theirs = steps(run(*llc, f"-run-pass={PASSES}", text=mir))
    for index, (own, (text, guards)) in enumerate(zip(ours, theirs, strict=False)):
        missing = [guard for guard in guards if not is_covered(guard, ours, index)]
        if guards.count("S_NOP 0") > own[1].count("S_NOP 0"):
            missing.append("S_NOP 0")
        if text != own[0]:
            yield f"{flags} {path}: llc has {text} for {own[0]}"
            return
        yield f"{flags} {path}: llc adds {missing} to {own[1]} before {text}" if missing else None


def suits(cpu, path):
    is_early = FAMILIES[cpu] in ("gfx6", "gfx7")
    return not (is_early and NEEDS_GFX8.search(pathlib.Path(path).read_text()))


def main():
    triple, files, results = sys.argv[1], itertools.cycle(sys.argv[2:]), []
    for turn, cpu in enumerate(PROCESSORS):
        if triple.endswith("amdpal") and FAMILIES[cpu] in WITHOUT_GRAPHICS:
            continue
        flags = [f"-mtriple={triple}", f"-mcpu={cpu}"]
        flags += ["-mattr=+wavefrontsize64"] * (turn % 3 == 0 and has_both_wave_sizes(cpu))
        results += review(flags, next(path for path in files if suits(cpu, path)))
    finish([result for result in results if result], len(results))


if __name__ == "__main__":
    main()

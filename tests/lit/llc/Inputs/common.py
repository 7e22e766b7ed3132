"""What the comparisons with llc share."""

import pathlib
import subprocess
import sys

PROJECT = pathlib.Path(__file__).resolve().parents[4]
TABLE = [
    line.partition("#")[0].split()
    for line in (PROJECT / "src/isa/tables/processors.txt").read_text().splitlines()
]
FAMILIES = {row[1]: row[2] for row in TABLE if row[:1] == ["processor"]}
PROCESSORS = list(FAMILIES)


def run(*command, text=""):
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(command)}\n{done.stderr[:3000]}")
    return done.stdout


def chosen_processors():
    return sys.argv[1:] or PROCESSORS


def finish(problems, compared):
    print(*problems[:60], f"{compared} compared, {len(problems)} wrong", sep="\n")
    sys.exit(bool(problems) or not compared)


def has_both_wave_sizes(cpu):
    return cpu.startswith("gfx1") and FAMILIES[cpu] != "gfx12_5"

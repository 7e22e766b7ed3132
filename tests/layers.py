"""Checks that each folder of src/ includes only the folders that the architecture allows."""

import re
import sys
from pathlib import Path

SOURCES = Path(__file__).resolve().parent.parent / "src"

# A folder may include itself, these, and whatever these may.
USES: dict[str, list[str]] = {
    "base": [],
    "gen": ["base"],
    "isa": ["base"],
    "ir": ["base"],
    "read": ["ir"],
    "link": ["read"],
    "analysis": ["ir"],
    "opt": ["analysis"],
    "plan": ["ir", "isa"],
    "legal": ["plan"],
    "prepare": ["legal"],
    "lower": ["legal", "analysis"],
    "combine": ["legal"],
    "mir": ["isa"],
    "select": ["legal", "mir", "object"],
    "schedule": ["mir"],
    "regalloc": ["mir"],
    "exec": ["mir"],
    "emit": ["mir", "asm"],
    "finish": ["mir"],
    "object": ["isa"],
    "asm": ["object"],
    "mirtext": ["legal", "finish", "asm"],
    "sim": ["object"],
    "check": ["object"],
    "insight": ["check"],
    "report": ["insight", "sim"],
    "output": ["plan", "mir", "asm"],
    "driver": "opt prepare lower combine select schedule regalloc exec emit mirtext output".split(),
    "api": ["link", "driver", "report"],
    "cli": ["api"],
}


def allowed(folder: str) -> set[str]:
    return {folder}.union(*(allowed(used) for used in USES[folder]))


def faults(path: Path) -> list[str]:
    folder = path.relative_to(SOURCES).parts[0]
    if folder not in USES:
        return [f"{path}: src/{folder} has no row in {Path(__file__).name}"]
    included = re.findall(r'^#include "([^/"]+)/', path.read_text(), re.MULTILINE)
    forbidden = sorted(set(included) - allowed(folder))
    return [f"{path}: {folder} may not include {other}" for other in forbidden]


def main() -> int:
    paths = sorted(SOURCES.rglob("*.[ch]"))
    found = [fault for path in paths for fault in faults(path)]
    print(*found, f"{len(paths)} files, {len(found)} forbidden includes", sep="\n")
    return 1 if found or not paths else 0


if __name__ == "__main__":
    sys.exit(main())

"""Checks that each folder of src/ includes only the folders that the architecture allows, and
that code outside isa/ asks for features, never for a generation."""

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
    "read": ["analysis"],
    "link": ["read"],
    "analysis": ["ir"],
    "opt": ["analysis"],
    "plan": ["analysis", "isa"],
    "legal": ["plan"],
    "prepare": ["legal"],
    "lower": ["legal"],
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
    "hip": ["base"],
    "cli": ["api", "hip"],
}


# Ways to tell processors apart without naming a hardware fact.  Comments and strings are free to.
GENERATION = re.compile(
    r"[Tt]arget\w*(?:->|\.)generation\b|(?:->|\.)family\b"
    r"|\b(?:GFX\d+|Generation|GENERATION_COUNT|Family|FAMILY_\w+)\b"
)
VERSION = re.compile(r"(?:->|\.)(?:major|minor|stepping)\b")
COMMENT_OR_LITERAL = re.compile(
    r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""", re.DOTALL
)

# The folders and files that may use each, and why.
MAY_ASK_GENERATION: dict[str, str] = {
    "isa": "owns the processor table and the encodings",
    "gen": "writes the tables of isa",
    "check": "a witness: it must know by itself which processor has which wait or hazard rule",
    "sim": "a witness: it has its own wait rules, ABI, descriptor layouts and timing",
    "mirtext/names.c": "LLVM's opcode names differ by generation, and many spell it",
    "mirtext/layouts.c": "so do the operand lists of LLVM's opcodes",
}
MAY_READ_VERSION: dict[str, str] = {
    "isa": "owns the processor table",
    "asm/target.c": "predefines the symbols that hold the version",
    "asm/kernel_code.c": "amd_kernel_code_t holds it",
    "output/mesa.c": "amd_kernel_code_t holds it",
    "api/device.c": "HIP programs ask for it",
    "hip/properties.c": "HIP programs ask for it",
    "api/compile.c": "the device libraries read it as __oclc_ISA_version",
}


def allowed(folder: str) -> set[str]:
    return {folder}.union(*(allowed(used) for used in USES[folder]))


def include_faults(path: Path) -> list[str]:
    folder = path.relative_to(SOURCES).parts[0]
    if folder not in USES:
        return [f"{path}: src/{folder} has no row in {Path(__file__).name}"]
    included = re.findall(r'^#include "([^/"]+)/', path.read_text(), re.MULTILINE)
    forbidden = sorted(set(included) - allowed(folder))
    return [f"{path}: {folder} may not include {other}" for other in forbidden]


def generation_faults(path: Path) -> list[str]:
    name = path.relative_to(SOURCES)
    code = COMMENT_OR_LITERAL.sub(lambda text: "\n" * text[0].count("\n"), path.read_text())
    return [
        f"{path}:{number}: '{use}' tests no named fact; add one to isa/tables/processors.txt"
        for pattern, exceptions in ((GENERATION, MAY_ASK_GENERATION), (VERSION, MAY_READ_VERSION))
        if not any(name.is_relative_to(exception) for exception in exceptions)
        for number, line in enumerate(code.split("\n"), 1)
        for use in pattern.findall(line)
    ]


def main() -> int:
    paths = sorted(SOURCES.rglob("*.[ch]"))
    found = [fault for path in paths for fault in include_faults(path) + generation_faults(path)]
    print(*found, f"{len(paths)} files, {len(found)} faults", sep="\n")
    return 1 if found or not paths else 0


if __name__ == "__main__":
    sys.exit(main())

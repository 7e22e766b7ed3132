#!/usr/bin/env python3
"""Checks that bitcode compiles to the same object as its text, for LLVM 14, 19 and 22.

Each .ll file goes through that version's llvm-as and llvm-dis, after losing the hints that the
version cannot spell.  A file that it still cannot read is skipped.
"""

import argparse
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent

# The first version that reads each of these.
NEWER_HINTS = {
    r"\b(nocallback|allocalign|allocptr)\b": 15,
    r"\bmemory\([^)]*\)": 16,
    r"\bnofpclass\([^)]*\)|^target datalayout.*": 17,
    r"\b(disjoint|nneg|writable|dead_on_unwind)\b": 18,
    r"\brange\(i[^)]*\)|\binitializes\(\(.*?\)\)|(?<=trunc)( nuw| nsw)+|^\s*#dbg_.*": 19,
    r"(?<=getelementptr)( inbounds)?( nusw| nuw)+": 19,
    r"\bsamesign\b|((?<=fptrunc)|(?<=fpext))( (fast|contract|afn|arcp|nsz|nnan|ninf|reassoc))+": 20,
    r"\bcaptures\([^)]*\)|\bdead_on_return\b|, errnomem: \w+": 21,
    r"\bnocreateundeforpoison\b|, target_mem\d: \w+": 22,
    r"^.*@llvm\.lifetime\.\w+\.p\d\(ptr.*": 22,
}


def run(*command: object) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run([str(word) for word in command], capture_output=True, check=False)


def spell_out_splat(splat: re.Match[str]) -> str:
    """The vector's type is the last one before it on its line."""
    start = splat.string.rfind("\n", 0, splat.start()) + 1
    lengths = re.findall(r"<(\d+) x ", splat.string[start : splat.start()])
    return f"<{', '.join([splat[1]] * int(lengths[-1]))}>" if lengths else splat[0]


def assemble(text: str, version: int, scratch: Path) -> bool:
    """Leaves in.bc and in.ll, or returns False."""
    for pattern, first in NEWER_HINTS.items():
        if version < first:
            text = re.sub(pattern, "", text, flags=re.MULTILINE)
    if version < 18:
        text = re.sub(r"\bsplat \(([^()]*)\)", spell_out_splat, text)
    if version < 15:
        text = text.replace('!{i32 8, !"PIC Level"', '!{i32 7, !"PIC Level"')
    if "target datalayout" not in text:
        text = 'target datalayout = "A5"\n' + text
    (scratch / "older.ll").write_text(text, encoding="latin-1")
    flags = ["-opaque-pointers"] if version == 14 and re.search(r"[( ]ptr[ ,)]", text) else []
    steps = [("as", "older.ll", "in.bc"), ("dis", "in.bc", "in.ll")]
    return not any(
        run(f"llvm-{tool}-{version}", *flags, scratch / source, "-o", scratch / out).returncode
        for tool, source, out in steps
    )


def compare(path: Path, version: int, args: argparse.Namespace, scratch: Path) -> str:
    text = path.read_text(encoding="latin-1")
    if not assemble(text, version, scratch):
        # The newest version declares the intrinsics that the file leaves undeclared.
        declared = run("opt-22", "-S", path).stdout.decode("latin-1")
        if not declared or not assemble(declared, version, scratch):
            return "skipped"
    target = [] if '"target-cpu"' in text else [f"-mcpu={args.mcpu}"]
    from_text, from_bitcode = (
        run(args.wavec, "compile", *target, "-filetype=obj", scratch / name)
        for name in ("in.ll", "in.bc")
    )
    if from_text.returncode == from_bitcode.returncode == 1:
        return "both refused"
    if from_text.returncode == from_bitcode.returncode == 0:
        if from_text.stdout == from_bitcode.stdout:
            return "same"
    errors = (from_text.stderr + from_bitcode.stderr).decode(errors="replace")
    print(f"{path}: LLVM {version}: text and bitcode differ\n{errors}", end="", flush=True)
    return "different"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path, help=".ll files, or folders of them")
    parser.add_argument("--wavec", default=PROJECT / "build/wavec")
    parser.add_argument("--mcpu", default="gfx1100", help="for files that name no processor")
    parser.add_argument("--llvm", default="14,19,22", help="versions, joined by commas")
    parser.add_argument("--sample", type=int, help="take only so many files")
    args = parser.parse_args()
    files = [
        file
        for path in args.paths
        for file in (sorted(path.rglob("*.ll")) if path.is_dir() else [path])
    ]
    files = random.Random(1).sample(files, min(args.sample or len(files), len(files)))
    has_passed = True
    with tempfile.TemporaryDirectory() as scratch:
        for version in map(int, args.llvm.split(",")):
            outcomes = Counter(compare(file, version, args, Path(scratch)) for file in files)
            counts = ", ".join(f"{count} {name}" for name, count in sorted(outcomes.items()))
            print(f"LLVM {version}: {counts}", flush=True)
            has_passed &= outcomes["same"] > 0 and not outcomes["different"]
    return 0 if has_passed else 1


if __name__ == "__main__":
    sys.exit(main())

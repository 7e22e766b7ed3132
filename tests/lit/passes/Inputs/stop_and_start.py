"""Stops wavec at every pass, starts again from that text, and compares the objects.

Each input is compiled for one of the processors, taken in turn, that accepts it.
"""

import argparse
import subprocess
import sys
from pathlib import Path

PROCESSORS = "gfx803,gfx1200,gfx1250,gfx942,gfx1100,gfx900,gfx1030,gfx90a,gfx950,gfx1150,gfx1010"


def wavec(*flags: str, text: bytes) -> subprocess.CompletedProcess[bytes]:
    command = ["wavec", "compile", *flags]
    return subprocess.run(command, input=text, capture_output=True, check=False)


def pass_names() -> list[str]:
    lines = wavec("-run-pass=?", text=b"").stderr.decode().splitlines()
    return [line.split(",")[0].strip() for line in lines if line.startswith("  ")]


def fault(source: bytes, flags: list[str], name: str, expected: bytes) -> str | None:
    stopped = wavec(*flags, f"-stop-after={name}", text=source)
    if stopped.returncode:
        return f"cannot stop: {stopped.stderr.decode()[:400]}"
    started = wavec(*flags, f"-start-after={name}", "-filetype=obj", text=stopped.stdout)
    if started.returncode:
        return f"cannot start ({started.returncode}): {started.stderr.decode()[:400]}"
    return None if started.stdout == expected else "the object differs"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", nargs="+", type=Path)
    parser.add_argument("--cpu", default=PROCESSORS)
    parser.add_argument("--flag", action="append", default=[])
    parser.add_argument("--every", type=int, default=1, help="one pass in N, in turn")
    arguments = parser.parse_args()
    processors, names = arguments.cpu.split(","), pass_names()
    tried = failed = 0
    for index, path in enumerate(arguments.inputs):
        source = path.read_bytes()
        for turn in range(len(processors)):
            flags = [f"-mcpu={processors[(index + turn) % len(processors)]}", *arguments.flag]
            whole = wavec(*flags, "-filetype=obj", "-strip-debug", text=source)
            if whole.returncode == 0:
                break
        else:
            continue
        for name in names[index % arguments.every :: arguments.every]:
            tried += 1
            if problem := fault(source, flags, name, whole.stdout):
                failed += 1
                print(path, *flags, f"after {name}: {problem}")
                break
    print(f"{tried} stops, {failed} failed")
    return 1 if failed or not tried else 0


if __name__ == "__main__":
    sys.exit(main())

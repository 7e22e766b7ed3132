"""Compiles damaged copies of a bitcode file.  Each must succeed, or be refused by name.

Usage: damage.py FILE COUNT [SEED]
"""

import random
import subprocess
import sys
from pathlib import Path


def damaged(whole, generator):
    data = bytearray(whole)
    if generator.random() < 0.1:
        return data[: generator.randrange(4, len(data))]
    for _ in range(generator.choice([1, 1, 2, 5])):
        data[generator.randrange(4, len(data))] ^= 1 << generator.randrange(8)
    return data


def main(path, count, seed="1"):
    whole, generator = Path(path).read_bytes(), random.Random(seed)
    faults = 0
    for number in range(int(count)):
        data = damaged(whole, generator)
        command = ["wavec", "compile", "-mcpu=gfx900", "-filetype=null"]
        done = subprocess.run(command, input=data, capture_output=True, check=False, timeout=60)
        is_refusal = done.returncode == 1 and b"internal error" not in done.stderr
        if done.returncode and not (is_refusal and b"<stdin>" in done.stderr):
            Path(f"{path}.{number}").write_bytes(data)
            print(f"{path}.{number}: status {done.returncode}: {done.stderr[:200]}")
            faults += 1
    return faults > 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

"""Changes seeded random bytes of an object's .debug_line, and of a bundle's header."""

import random
import struct
import subprocess
import sys
from pathlib import Path

whole, damaged = Path(sys.argv[1]).read_bytes(), Path(sys.argv[2])
generator = random.Random(1)


def statuses(data, start, size):
    found = set()
    for _ in range(200):
        changed = bytearray(data)
        for _ in range(generator.randint(1, 3)):
            changed[start + generator.randrange(size)] = generator.choice([0, 1, 0x7F, 0x80, 0xFF])
        damaged.write_bytes(changed)
        command = ["wavec", "report", str(damaged)]
        found.add(subprocess.run(command, capture_output=True, check=False).returncode)
    return found


dump = ["llvm-objcopy", f"--dump-section=.debug_line={damaged}", sys.argv[1], "/dev/null"]
subprocess.run(dump, check=True)
table = damaged.read_bytes()
assert statuses(whole, whole.index(table), len(table)) == {0}

name = b"hipv4-amdgcn-amd-amdhsa--gfx900"
header = b"__CLANG_OFFLOAD_BUNDLE__" + struct.pack("<4Q", 1, 128, len(whole), len(name)) + name
assert statuses(header.ljust(128, b"\0") + whole, 0, len(header)) == {0, 1}

"""Usage: agree.py CPU [ATTRIBUTES].  Checks wavec's text and bytes against llvm-mc's.

Disassembles seeded random words with wavec, and gives every line to both assemblers.  A line that
both take must have the same bytes, and they must agree on whether to take nearly all lines.
"""
import random
import re
import struct
import subprocess
import sys

FLAGS = ["-triple=amdgcn", "-mcpu=" + sys.argv[1], "-mattr=" + "".join(sys.argv[2:])]
MARKER = "s_movk_i32 s99, 0x1234"
# See "Differences from llvm-mc" in docs/instruction-tables.md.
KNOWN = re.compile(r" nv\b|lit\(|th:0x|invalid_|^v_dual_dot2acc_f32_bf16")


def run(command, lines):
    done = subprocess.run(command + FLAGS, input="".join(lines), capture_output=True, text=True)
    assert done.returncode in (0, 1), done.stderr[-500:]
    return done.stdout


def random_code(generator):
    """Mostly clear bits, as unused fields must be, and then four s_nop to end any instruction."""
    def sparse():
        return generator.getrandbits(32) & generator.getrandbits(32) & generator.getrandbits(32)

    first = generator.getrandbits(18) << 14 | sparse() | generator.choice([0, 0xC0000000])
    words = [first, sparse() | generator.choice([0, 0x100, 0x20100, 0x4020100]), sparse()]
    code = struct.pack("<7I", *words, *[0xBF800000] * 4)
    return ",".join(hex(byte) for byte in code) + "\n"


def encodings(command, lines):
    output = run(command + ["-show-encoding"], [f"{line}\n{MARKER}\n" for line in lines])
    parts = re.split(MARKER + ".*", output)[:-1]
    assert len(parts) == len(lines)
    return [re.findall(r"encoding: (.*)", part) for part in parts]


def main():
    generator = random.Random(1)
    text = run(["wavec", "asm", "-disassemble"], [random_code(generator) for _ in range(10000)])
    lines = sorted({line.strip() for line in text.splitlines() if "_" in line})
    lines = [line for line in lines if not KNOWN.search(line)]
    ours, theirs = encodings(["wavec", "asm"], lines), encodings(["llvm-mc"], lines)
    rows = list(zip(lines, ours, theirs, strict=True))
    different = [row for row in rows if row[1] and row[2] and row[1] != row[2]]
    disputed = [row for row in rows if bool(row[1]) != bool(row[2])]
    assert not different, different[:10]
    assert len(disputed) < len(rows) / 50, disputed[:20]
    assert len({row[0].split()[0] for row in rows if row[1]}) > 300


main()

"""Writes the start of a bitcode file: only the block that names its producer and its epoch."""

import sys


def pack(fields):
    bits = "".join(format(value, f"0{width}b")[::-1] for value, width in fields)
    return int(bits[::-1], 2).to_bytes(-(-len(bits) // 32) * 4, "little")


def record(code, numbers):
    """Each number takes two chunks of six bits."""
    chunks = [chunk for number in numbers for chunk in (number % 32 + 32, number // 32)]
    return [(3, 3), (code, 6), (len(numbers), 6), *((chunk, 6) for chunk in chunks)]


body = pack([*record(1, sys.argv[1].encode()), *record(2, [int(sys.argv[2])]), (0, 3)])
header = pack([(1, 2), (13, 8), (3, 4)]) + pack([(len(body) // 4, 32)])
sys.stdout.buffer.write(b"BC\xc0\xde" + header + body)

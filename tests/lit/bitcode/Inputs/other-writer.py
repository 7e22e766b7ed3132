"""Writes a module with the liberties that LLVM's reader allows and its writer never takes."""

import sys


def fixed(value, width):
    return format(value, f"0{width}b")[::-1]


def vbr(value, width=6):
    more = 1 << width - 1
    if value < more:
        return fixed(value, width)
    return fixed(value % more + more, width) + vbr(value // more, width)


def aligned(bits):
    return bits + "0" * (-len(bits) % 32)


def record(code, *fields):
    return lambda bits, _: bits + fixed(3, 4) + "".join(map(vbr, [code, len(fields), *fields]))


def abbreviation(*parts):
    return lambda bits, _: bits + fixed(2, 4) + vbr(len(parts), 5) + "".join(parts)


def blob(code, data):
    """Defines the block's first abbreviation, and uses it."""

    def write(bits, width):
        bits = abbreviation("1" + vbr(code, 8), "0" + fixed(5, 3))(bits, width)
        bits = aligned(bits + fixed(4, 4) + vbr(len(data)))
        return aligned(bits + "".join(fixed(byte, 8) for byte in data))

    return write


def block(number, *entries):
    body = ""
    for entry in entries:
        body = entry(body, 4)
    body = aligned(body + fixed(0, 4))
    header = vbr(number, 8) + vbr(4, 4)
    return lambda bits, width: (
        aligned(bits + fixed(1, width) + header) + fixed(len(body) // 32, 32) + body
    )


ARRAY, BYTE = "0" + fixed(3, 3), "0" + fixed(1, 3) + vbr(8, 5)
module = block(
    8,
    record(1, 2),
    blob(2, b"amdgcn-amd-amdhsa"),
    abbreviation(ARRAY, BYTE, ARRAY, BYTE),  # malformed, and never used
    # void, i32, ptr addrspace(1), void (ptr addrspace(1))
    block(17, record(1, 4), record(2), record(7, 32), record(25, 1), record(21, 0, 0, 2)),
    # Groups 7 and 0, in that order: a key with a value, and an alignment.
    block(
        10,
        record(3, 7, 2**32 - 1, 4, *b"amdgpu-flat-work-group-size\0", *b"1,32\0"),
        record(3, 0, 1, 1, 1, 4),
    ),
    block(9, record(2, 7, 0)),
    block(22, record(6, 15, *b"unpredictable"), record(6, 2, *b"prof")),
    record(8, 0, 1, 3, 91, 0, 0, 1, 0, 0, 0, 0),
    # An atomic store of 5, in a scope that no block names.
    block(
        12,
        record(1, 1),
        block(11, record(1, 1), record(4, 10)),
        record(45, 2, 1, 3, 0, 6, 1),
        record(10),
    ),
)
bits = block(23, blob(1, b"k"))(module("", 2), 2)
sys.stdout.buffer.write(b"BC\xc0\xde" + int(bits[::-1], 2).to_bytes(len(bits) // 8, "little"))

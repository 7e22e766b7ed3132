"""Exchanges between lanes, of the kinds whose result is the same at either wave size.

host.c has a model of each, which needs all work-items to come together.
"""

import memory
from builder import Builder
from expressions import expression, operand
from irtypes import I1, I32, Type, Value, splat

FLOAT = Type("float")
ROW_SHIFTS = [0x100, 0x110, 0x120]  # left, right and round
ROW_MIRRORS = [0x140, 0x141]
IDENTITIES = [-1, -1, 0x7FFFFFFF, -0x80000000, 0x3F800000]


def dpp(b: Builder, value: Value) -> Value:
    random = b.random
    shift = random.choice(ROW_SHIFTS) + random.randint(1, 15)
    control = random.choice([random.getrandbits(8), shift, shift, random.choice(ROW_MIRRORS)])
    masks = [random.choice([15, 15, 5, 10]), random.choice([15, 15, random.getrandbits(4)])]
    old = random.choice([splat(I32, 0), splat(I32, random.choice(IDENTITIES)), value])
    old = operand(b, I32, 0) if b.chance(0.2) else old
    settings = [splat(I32, number) for number in (control, *masks)]
    return b.intrinsic(
        "amdgcn.update.dpp.i32", I32, old, value, *settings, splat(I1, random.randrange(2))
    )


def shift_twice(b: Builder, value: Value) -> Value:
    """Each shift fills some banks of the row."""
    up, down, banks = b.random.choice([(8, 8, 12), (4, 4, 10), (4, 12, 14), (12, 4, 8), (8, 8, 4)])
    moved, fills_zero = operand(b, I32, 0), splat(I1, b.random.randrange(2))
    for control, mask in b.random.sample([(0x110 + up, banks), (0x100 + down, banks ^ 15)], 2):
        settings = [splat(I32, number) for number in (control, 15, mask)]
        moved = b.intrinsic("amdgcn.update.dpp.i32", I32, moved, value, *settings, fills_zero)
    return moved


def permute(b: Builder, value: Value, items: int) -> Value:
    """Within each 32 lanes, and from one that is active, as LLVM's optimiser assumes."""
    first = b.binary("and", Value(I32, "%item"), 224)
    source = b.binary("or", first, b.binary("and", expression(b, I32, 1), 31))
    lane = b.binary("and", b.intrinsic("umin.i32", I32, source, splat(I32, items - 1)), 63)
    return b.intrinsic("amdgcn.ds.bpermute", I32, b.binary("shl", lane, 2), value)


def permute_by_number(b: Builder, value: Value) -> Value:
    """For whole groups of 32 lanes."""
    lane = b.intrinsic("amdgcn.mbcnt.lo", I32, splat(I32, -1), splat(I32, 64))
    lane = b.intrinsic("amdgcn.mbcnt.hi", I32, splat(I32, -1), lane)
    kept = b.random.choice([31, 31, 28, b.random.getrandbits(5)]) | 32
    flipped = b.random.choice([1 << b.random.randrange(5), b.random.getrandbits(5)])
    source = b.binary("xor", b.binary("and", lane, kept), flipped)
    return b.intrinsic("amdgcn.ds.bpermute", I32, b.binary("shl", source, 2), value)


def exchange(b: Builder, items: int) -> None:
    b.wants_uniform = b.chance(0.1)
    value = expression(b, I32, 1)
    b.wants_uniform = False
    kind = b.random.randrange(7 if items <= 32 else 5)
    if kind < 3:
        moved = shift_twice(b, value) if b.chance(0.2) else dpp(b, value)
    elif kind == 3:
        moved = b.intrinsic("amdgcn.ds.swizzle", I32, value, splat(I32, b.random.getrandbits(15)))
    elif kind == 4 and items % 32 == 0 and b.chance(0.7):
        moved = permute_by_number(b, value)
    elif kind == 4:
        moved = permute(b, value, items)
    elif kind == 5:
        lane = b.binary("urem", Value(I32, "%a0"), items)
        lane = b.random.choice([lane, splat(I32, b.random.randrange(items))])
        moved = b.intrinsic("amdgcn.readlane.i32", I32, value, lane)
    else:
        name = f"amdgcn.wave.reduce.{b.random.choice(['umin', 'umax'])}.i32"
        moved = b.intrinsic(name, I32, value, splat(I32, 0))
    pair = b.random.sample([moved, b.random.choice([value, operand(b, I32, 0)])], 2)
    if b.chance(0.4):
        moved = b.binary(b.random.choice(["add", "sub", "and", "or", "xor", "mul"]), *pair)
    elif b.chance(0.3):
        moved = b.intrinsic(b.random.choice(["smin", "smax", "umin", "umax"]), I32, *pair)
    elif b.chance(0.2):
        moved = b.select(b.compare("ult", *pair), value, operand(b, I32, 0))
    elif b.chance(0.6):
        floats = [b.cast("bitcast", word, FLOAT) for word in pair]
        moved = b.binary(b.random.choice(["fadd", "fsub", "fmul"]), *floats)
    memory.mix_in(b, moved)

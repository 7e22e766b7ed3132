"""Statements for the optimiser: small arrays that can leave memory, and pairs of 16-bit values."""

import memory
from builder import Builder, Variable
from expressions import expression, operand
from irtypes import I1, I32, Type, Value, splat
from memory import FLAT, PRIVATE, Pointer, Region

ARRAY_BYTES = 64


def array_of(b: Builder, regions: list[Region]) -> Pointer:
    """One of the function's arrays, which all start as a copy of read-only memory."""
    if not b.arrays or b.chance(0.2):
        statement = b.take_lines()
        array = Pointer(PRIVATE, b.emit(f"alloca [{ARRAY_BYTES} x i8], align 16, addrspace(5)"))
        source = next(region for region in regions if not region.is_writable)
        copy(b, "memcpy", array, memory.start_of(b, source), ARRAY_BYTES)
        b.function.prologue += b.take_lines()
        b.lines = statement
        b.arrays.append(array.name)
    array = Pointer(PRIVATE, b.random.choice(b.arrays))
    return memory.to_space(b, array, b.random.choice([PRIVATE, PRIVATE, FLAT]))


def copy(b: Builder, name: str, target: Pointer, source: Pointer, size: int) -> None:
    b.lines.append(f"call void @llvm.{name}({target}, {source}, i32 {size}, i1 0)")


def place_in(b: Builder, array: Pointer, size: int, counters: list[Variable]) -> Pointer:
    """Room for `size` bytes, at a constant offset, or one that a counter or anything else gives."""
    room = ARRAY_BYTES - size
    step = b.random.choice([1, 2, 4, 4, 8, 16])
    if room >= 3 * step and b.chance(0.4 if counters else 0.1):
        index = b.read(b.random.choice(counters)) if counters else expression(b, I32, 1)
        array = memory.advance(b, array, b.binary("and", index, 3), step, "inbounds")
        room -= 3 * step
    return memory.offset_by(b, array, b.random.randrange(0, room + 1, step), "inbounds")


def use_array(b: Builder, regions: list[Region], counters: list[Variable]) -> None:
    array, kind = array_of(b, regions), b.random.randrange(10)
    if b.chance(0.15):
        other = memory.to_space(b, Pointer(PRIVATE, b.random.choice(b.arrays)), array.space)
        array = Pointer(array.space, b.emit(f"select {expression(b, I1, 1)}, {array}, {other}"))
    size = b.random.randint(1, 40)
    if kind == 0:
        source = place_in(b, array_of(b, regions), size, counters)
        copy(b, "memmove", place_in(b, array, size, counters), source, size)
    elif kind == 1:
        target, byte = place_in(b, array, size, counters), operand(b, Type("i8"), 1)
        b.lines.append(f"call void @llvm.memset({target}, {byte}, i32 {size}, i1 0)")
    elif kind == 2:
        target = memory.address(b, memory.writable(regions), 4)
        copy(b, "memcpy", target, place_in(b, array, size, counters), size)
    elif kind == 3:
        type = "<{i16, [2 x i32], i64}>"
        whole = b.emit(f"load {type}, {place_in(b, array, 18, counters)}, align 1")
        whole = b.emit(f"insertvalue {type} {whole}, {operand(b, I32, 1)}, 1, 1")
        b.lines.append(f"store {type} {whole}, {place_in(b, array, 18, counters)}, align 1")
    else:
        scalar = memory.stored_type(b, b.any_type())
        memory.access(
            b, place_in(b, array, scalar.total_bits // 8, counters), scalar, kind % 2 == 0
        )


def work_on_halves(b: Builder, regions: list[Region]) -> None:
    """Mostly the same operations on both halves of some dwords, or on pairs of floats.  All of one
    half's may come before the other's, and a few take a value from the wrong half."""
    type = Type(b.random.choice(["i16", "half", "float"]))
    size = type.bits // 8
    pairs: list[list[Value]] = []
    for _ in range(2):
        base = memory.address(b, regions, 2 * size)
        places = [memory.offset_by(b, base, offset, "inbounds") for offset in (0, size)]
        pairs.append([b.value(type, f"load {type}, {at}, align {at.alignment}") for at in places])
    vector = operand(b, Type(type.element, 2), 0)
    pairs.append([b.value(type, f"extractelement {vector}, {splat(I32, i)}") for i in (0, 1)])
    pairs += [[operand(b, type, 0)] * 2, pairs[0][::-1], [operand(b, type, 1) for _ in range(2)]]
    operations = ["fadd", "fsub", "fmul"] if type.is_float else ["add", "sub", "mul", "xor", "and"]
    given = len(pairs)
    steps = [
        (b.random.choice(operations), b.random.randrange(given + n), b.random.randrange(given + n))
        for n in range(b.random.randint(1, 8))
    ]
    order = [(n, half) for n in range(len(steps)) for half in (0, 1)]
    if b.chance(0.5):
        order.sort(key=lambda step: step[1])
    pairs += [[] for _ in steps]
    for n, half in order:
        operation, first, second = steps[n]
        other = pairs[second][0 if b.chance(0.1) else half]
        pairs[given + n].append(b.binary(operation, pairs[first][half], other))
    for result in pairs[-1] + b.random.choice(pairs):
        memory.mix_in(b, result)

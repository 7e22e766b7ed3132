"""Statements whose accesses depend on one another, for whatever moves, merges or drops them.

All that they load goes into the checksum.  Their branches stay inside the statement.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import memory
from builder import Builder, Variable
from expressions import convert, expression
from irtypes import I1, I8, I16, I32, I64, Type, Value, constant, splat
from memory import CONSTANT, FLAT, GLOBAL, Pointer, Region

TYPES = [I8, I16, I16, I32, I32, I32, I32, I64, Type("i32", 2), Type("i32", 4), Type("i16", 2)]
WINDOW = 16


def observe(b: Builder, checksum: Variable, value: Value) -> None:
    if value.type.total_bits > 32:
        words = b.cast("bitcast", value, Type("i32", value.type.total_bits // 32))
        value = b.intrinsic("vector.reduce.add", I32, words)
    word = b.resize(b.cast("bitcast", value, Type(f"i{value.type.total_bits}")), 32)
    b.write(checksum, b.binary("add", b.binary("mul", b.read(checksum), 33), word))


@contextmanager
def only_if(b: Builder, condition: Value) -> Iterator[None]:
    then, after, recent = b.name("b"), b.name("b"), b.recent.copy()
    b.lines += [f"br {condition}, label %{then}, label %{after}", f"{then}:"]
    yield
    b.lines += [f"br label %{after}", f"{after}:"]
    b.recent = recent


@contextmanager
def repeated(b: Builder, times: int) -> Iterator[Value]:
    """Gives the number of the round."""
    if times == 1:
        yield splat(I32, 0)
        return
    counter, head, after = b.new_counter(), b.name("b"), b.name("b")
    b.write(counter, splat(I32, 0))
    b.lines += [f"br label %{head}", f"{head}:"]
    round = b.read(counter)
    yield round
    following = b.binary("add nuw nsw", round, 1)
    b.write(counter, following)
    hint = b.random.choice(["", "", ", !llvm.loop !0", ", !llvm.loop !2"])
    again = b.compare("ult", following, times)
    b.lines += [f"br {again}, label %{head}, label %{after}{hint}", f"{after}:"]


def routes(b: Builder, start: Pointer, round: Value) -> list[Pointer]:
    """Pointers that may be the same, and that show it more or less."""
    index = b.random.choice([round, b.binary("and", expression(b, I32, 0), 3)])
    beside = b.binary(b.random.choice(["add", "add nsw", "or", "xor"]), index, 1)
    moved = [memory.advance(b, start, each, 4, "inbounds") for each in (index, beside)]
    hidden = b.emit(f"select {expression(b, I1, 0)}, {start}, {moved[0]}")
    found = [start, *moved, Pointer(start.space, hidden, 4), memory.to_space(b, start, FLAT)]
    return b.random.choice([[start], moved, b.random.sample(found, 2), found])


def touch(b: Builder, checksum: Variable, pointer: Pointer, type: Type) -> None:
    kind = b.random.random()
    place = f"{pointer}, align {pointer.alignment}"
    if kind < 0.5:
        observe(b, checksum, b.value(type, f"load {type}, {place}"))
    elif kind < 0.9:
        word = b.random.choice([b.read(checksum), expression(b, I32, 0)])
        value = b.random.choice([convert(b, word, type), constant(b.random, type)])
        b.lines.append(f"store {value}, {place}")
    elif kind < 0.95 and not type.lanes and pointer.alignment * 8 >= type.bits:
        b.emit(f"atomicrmw add {pointer}, {constant(b.random, type)} monotonic")
    else:
        length = splat(I32, b.random.randint(1, 9))
        b.lines.append(
            f"call void @llvm.memset({pointer}, {constant(b.random, I8)}, {length}, i1 0)"
        )


def clash(b: Builder, checksum: Variable, regions: list[Region]) -> None:
    """Goes back and forth between a few places that overlap."""
    start = memory.start_of(b, b.random.choice(memory.writable(regions)))
    with repeated(b, b.random.choice([1, 1, 2, 4, 5])) as round:
        pointers, places = routes(b, start, round), []
        for type in b.random.choices(b.random.sample(TYPES, 3), k=b.random.randint(2, 5)):
            offset = b.random.randrange(0, WINDOW, min(type.total_bits // 8, 4))
            places.append(
                (memory.offset_by(b, b.random.choice(pointers), offset, "inbounds"), type)
            )
        for pointer, type in b.random.choices(places, k=b.random.randint(3, 10)):
            if b.chance(0.12):
                with only_if(b, expression(b, I1, 1)):
                    touch(b, checksum, pointer, type)
            else:
                touch(b, checksum, pointer, type)


def guarded_load(b: Builder, checksum: Variable, regions: list[Region]) -> None:
    """An if, perhaps with an else, that loads from where only its own lanes may."""
    b.wants_uniform = False
    region = b.random.choice([each for each in regions if each.space in (GLOBAL, CONSTANT)])
    start, type = memory.start_of(b, region), b.random.choice(TYPES)
    key = b.binary("and", b.binary("add", expression(b, I32, 0), Value(I32, "%item")), 0x10007)
    is_low = b.compare("ult", key, b.random.choice([2, 4, 8]))
    result = b.new_variable(type, False)
    b.write(result, b.random.choice([splat(type, 0), convert(b, key, type)]))
    arms, after = [b.name("b"), b.name("b")], b.name("b")
    b.lines.append(f"br {is_low}, label %{arms[0]}, label %{arms[1]}")
    for arm in arms:
        b.lines.append(f"{arm}:")
        for _ in range(b.random.choice([0, 1, 1, 2])):
            index = key if arm == arms[0] else b.binary("and", key, 7)
            pointer = memory.advance(b, start, index, 4, "inbounds")
            value = b.value(type, f"load {type}, {pointer}, align 4")
            b.write(result, b.binary("xor", value, b.read(result)) if b.chance(0.4) else value)
        b.lines.append(f"br label %{after}")
    b.lines.append(f"{after}:")
    if region.is_writable and b.chance(0.5):
        b.lines.append(f"store {key}, {memory.offset_by(b, start, 4 * b.random.randrange(4))}")
    observe(b, checksum, b.read(result))

"""Programs that apply a few of the patterns to each row of a table of inputs.

The table has every input where those total 16 bits or fewer.  Otherwise it has edge values in all
their pairs, and random ones.  A round of seeds takes each pattern to each type in each form.
"""

from bisect import bisect
from dataclasses import dataclass
from functools import cache
from itertools import groupby, product
from random import Random

from builder import Builder, Style
from irtypes import I32, Type, Value, edge_number, float_splat, splat
from patterns import FLOAT_PATTERNS, INTEGER_PATTERNS, VECTOR_PATTERNS, Instance, inputs_of
from program import ARGUMENT_COUNT, Program

SCALARS = "i4 i8 i16 i24 i32 i64 i128 half bfloat float double".split()
VECTORS = [("i16", 2), ("i8", 4), ("half", 2), ("float", 2)]
TYPES = [*map(Type, SCALARS), *(Type(*vector) for vector in VECTORS)]
FORMS = ["divergent", "mixed", "uniform", "constant"]  # in "mixed", only x is divergent
PATTERNS_IN_A_PROGRAM = 48
EXHAUSTIVE_BITS = 16
SAMPLED_ROWS = 2048
FRACTION_BITS = {"half": 10, "bfloat": 7, "float": 23, "double": 52}
NO_STYLE = Style([], 0, 0, 0, 0, 0, {})


@dataclass(frozen=True)
class Subject:
    type: Type
    form: str
    patterns: list[str]


@cache
def subjects() -> list[Subject]:
    """In an order in which any few are varied."""
    found = []
    for type in TYPES:
        patterns = FLOAT_PATTERNS if type.is_float else INTEGER_PATTERNS
        patterns = sorted(patterns + VECTOR_PATTERNS * (type.lanes > 0), key=inputs_of)
        for _, group in groupby(patterns, key=inputs_of):
            alike = list(group)
            for start, form in product(range(0, len(alike), PATTERNS_IN_A_PROGRAM), FORMS):
                found.append(Subject(type, form, alike[start : start + PATTERNS_IN_A_PROGRAM]))
    Random(0).shuffle(found)
    return found


def edges(type: Type) -> list[int]:
    top = 1 << type.bits - 1
    if not type.is_float:
        near = [0, 2, top, *(1 << bit for bit in (5, 8, 16, 23, 24, 31, 32, 64) if bit < type.bits)]
        return sorted({(number + step) % (2 * top) for number in near for step in (-1, 0, 1)})
    unit = 1 << FRACTION_BITS[type.element]
    infinity, one = top - unit, top // 2 - unit
    numbers = [0, 1, unit - 1, unit, one - unit - 1, one - unit, one, one + 1, one + unit // 2]
    numbers += [one + unit + unit // 4, infinity - 1, infinity, infinity + unit // 2]
    numbers += [one + bit * unit for bit in (7, 15, 31, 63) if one + bit * unit < infinity]
    return numbers + [number + top for number in numbers]


def quieten(type: Type, number: int) -> int:
    """What minnum makes of a signalling NaN is left open."""
    if not type.is_float:
        return number
    top, unit = 1 << type.bits - 1, 1 << FRACTION_BITS[type.element]
    return number | unit // 2 if number % top > top - unit else number


@cache
def table(type: Type, count: int) -> list[list[int]]:
    """A column for each input, with a number for each row and lane.  x changes fastest."""
    if type.total_bits * count <= EXHAUSTIVE_BITS:
        rows = [row[::-1] for row in product(range(1 << type.bits), repeat=count)]
        rows *= max(64 // len(rows), 1)
    else:
        random, special = Random(0), edges(type)
        rows = [(x, y, random.choice(special)) for x in special for y in special]
        while len(rows) < SAMPLED_ROWS * max(type.lanes, 1):
            rows.append(tuple(edge_number(random, type.bits) for _ in "xyz"))
            rows.append(tuple(random.getrandbits(type.bits) for _ in "xyz"))
        del rows[SAMPLED_ROWS * max(type.lanes, 1) :]
    return [[quieten(type, row[column]) for row in rows] for column in range(count)]


def in_memory(type: Type) -> Type:
    return type if type.is_float else type.with_bits(max(8, 1 << (type.bits - 1).bit_length()))


@cache
def table_bytes(type: Type, count: int) -> bytes:
    size = in_memory(type).bits // 8
    return b"".join(n.to_bytes(size, "little") for column in table(type, count) for n in column)


def address(b: Builder, base: str, start: int, type: Type, row: Value) -> str:
    first = b.emit(f"getelementptr i8, ptr addrspace(1) {base}, i32 {start}")
    return "ptr addrspace(1) " + b.emit(f"getelementptr {type}, ptr addrspace(1) {first}, {row}")


def load(b: Builder, type: Type, start: int, row: Value) -> Value:
    stored = in_memory(type)
    value = b.value(stored, f"load {stored}, {address(b, '%in', start, stored, row)}")
    return value if type.is_float else b.resize(value, type.bits)


def known_input(b: Builder, type: Type) -> Value:
    number = b.random.choice([*edges(type), quieten(type, b.random.getrandbits(type.bits))])
    if type.is_float and b.chance(0.5):
        return float_splat(type, b.random.randint(-255, 255) / 8)
    return b.cast("bitcast", splat(type.with_bits(type.bits), number), type)


def generate(seed: int) -> Program:
    random, subject = Random(seed), subjects()[seed % len(subjects())]
    type, form, names = subject.type, subject.form, inputs_of(subject.patterns[0])
    data = table_bytes(type, len(names))
    column_bytes = len(data) // len(names)
    rows = 1 if form == "constant" else column_bytes * 8 // in_memory(type).total_bits
    items = 64 if form in ("divergent", "mixed") else 1

    parameters = ["ptr addrspace(1) noalias %in", "ptr addrspace(1) noalias %out"]
    parameters += ["i32"] * ARGUMENT_COUNT
    header = f"define amdgpu_kernel void @kernel{seed}({', '.join(parameters)})"
    b = Builder(random, NO_STYLE, header)
    first = b.value(I32, f"phi i32 [0, %entry], [%next, %{b.block.label}]")
    row = b.binary("add", first, b.intrinsic("amdgcn.workitem.id.x", I32)) if items > 1 else first
    b.lines.append(f"%next = add {first}, {items}")
    loop_start = b.take_lines()

    starts, labels, size = [], [], 0
    for pattern in subject.patterns * (8 if form == "constant" else 1):
        inputs = {
            name: known_input(b, type)
            if form == "constant"
            else load(b, type, index * column_bytes, first if form == "mixed" and index else row)
            for index, name in enumerate(names)
        }
        shift = random.choice([random.randrange(type.bits), 8, 16, 24, 32]) % type.bits
        width = random.choice([n for n in (1, 3, 8, 16, 23, 24, 25, 32, 64) if n < type.bits][-6:])
        result = Instance(b, type, inputs, shift, width).build(pattern)
        stored = in_memory(result.type)
        result = result if stored.is_float else b.resize(result, stored.bits)
        b.lines.append(f"store {result}, {address(b, '%out', size, stored, row)}")
        b.end_statement()
        starts.append(size)
        labels.append((pattern, stored.total_bits // 8))
        size += (rows * stored.total_bits // 8 + 31) & -32

    loop, last = b.block, b.name("b")
    loop.start = loop_start
    again = b.compare("ult", Value(I32, "%next"), rows)
    b.end_block(f"br {again}, label %{loop.label}, label %{last}", [])
    b.start(last)
    b.end_block("ret void", [])

    def describe(offset: int) -> str:
        index = bisect(starts, offset) - 1
        pattern, row_bytes = labels[index]
        return f"{pattern} on {form} {type}, row {(offset - starts[index]) // row_bytes}"

    arguments = [0] * ARGUMENT_COUNT
    return Program(seed, items, "", arguments, data, size, describe, functions=[b.function])

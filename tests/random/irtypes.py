"""IR types, typed values and interesting constants."""

import struct
from dataclasses import dataclass
from random import Random

FLOAT_BITS = {"half": 16, "bfloat": 16, "float": 32, "double": 64}
FLOAT_SUFFIXES = {"half": "f16", "bfloat": "bf16", "float": "f32", "double": "f64"}
FLOAT_EDGES = [0.0, -0.0, 0.5, 1.0, -1.0, 2.0, -4.0, 3.0, 0.375, 100.0, -255.0, float("inf")]


@dataclass(frozen=True)
class Type:
    element: str
    lanes: int = 0  # of a vector

    def __str__(self) -> str:
        return f"<{self.lanes} x {self.element}>" if self.lanes else self.element

    @property
    def is_float(self) -> bool:
        return self.element in FLOAT_BITS

    @property
    def bits(self) -> int:
        return FLOAT_BITS[self.element] if self.is_float else int(self.element[1:])

    @property
    def total_bits(self) -> int:
        return self.bits * max(self.lanes, 1)

    @property
    def scalar(self) -> "Type":
        return Type(self.element)

    @property
    def mask(self) -> "Type":
        return self.with_bits(1)

    @property
    def suffix(self) -> str:
        """How the names of intrinsics spell it."""
        name = FLOAT_SUFFIXES.get(self.element, self.element)
        return f"v{self.lanes}{name}" if self.lanes else name

    def with_bits(self, bits: int) -> "Type":
        return Type(f"i{bits}", self.lanes)


I1, I8, I16, I32, I64 = (Type(f"i{bits}") for bits in (1, 8, 16, 32, 64))


@dataclass(frozen=True)
class Value:
    type: Type
    name: str

    def __str__(self) -> str:
        return f"{self.type} {self.name}"


def splat(type: Type, number: int) -> Value:
    text = str(number % (1 << type.bits))
    return Value(type, f"splat ({type.element} {text})" if type.lanes else text)


def float_text(number: float) -> str:
    return "0x" + struct.pack(">d", number).hex().upper()


def float_splat(type: Type, number: float) -> Value:
    text = float_text(number)
    return Value(type, f"splat ({type.element} {text})" if type.lanes else text)


def edge_number(random: Random, bits: int) -> int:
    power = 1 << random.randrange(bits)
    choices = [
        random.randint(-2, 4),
        random.randint(-17, 65),
        power + random.randint(-1, 1),
        -power,
        (1 << bits - 1) - random.randrange(2),
        random.choice([0xFF, 0xFFFF, 0xFFFFFF, 0xFFFFFFFF]) << 8 * random.choice([0, 0, 1, 2, 4]),
        random.getrandbits(bits),
        random.getrandbits(bits) >> random.randrange(bits),
    ]
    return random.choice(choices) % (1 << bits)


def vector_of(type: Type, elements: list[str]) -> Value:
    if not type.lanes:
        return Value(type, elements[0])
    return Value(type, "<" + ", ".join(f"{type.element} {text}" for text in elements) + ">")


def constant(random: Random, type: Type) -> Value:
    def element() -> str:
        if type.is_float:
            return float_text(random.choice(FLOAT_EDGES))
        return str(edge_number(random, type.bits))

    count = max(type.lanes, 1)
    is_splat = random.random() < 0.4
    return vector_of(type, [element()] * count if is_splat else [element() for _ in range(count)])


def any_type(random: Random) -> Type:
    kind = random.random()
    if kind < 0.3:
        return Type(f"i{random.choice([8, 16, 16, 64, 64, 64, 128])}")
    if kind < 0.42:
        return Type(
            f"i{random.choice([24, 48, 96, random.randint(2, 128), random.randint(2, 33)])}"
        )
    if kind < 0.65:
        return Type(random.choice(["half", "half", "float", "float", "double", "double", "bfloat"]))
    element = random.choice(["i1", "i8", "i16", "i16", "i32", "i32", "i64", *FLOAT_BITS])
    if random.random() < 0.08:
        return Type(f"i{random.choice([4, 7, 24, 33, 128])}", random.randint(2, 4))
    return Type(element, random.choice([1, 2, 2, 2, 2, 3, 3, 4, 4, 4, 5, 8, 16]))

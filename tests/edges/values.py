"""The types of operands, and their values at the edges, as bits."""

import math
import re
import struct
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from random import Random

FORMATS = {"half": (5, 10), "bfloat": (8, 7), "float": (8, 23), "double": (11, 52)}
NUMBERS = [0.5, 1, 1.5, 2.5, 3, 1e-6, 0.1, 100.7, 127, 128, 200, 255.5, 256, 32768, 40000, 65536]
NUMBERS += [2.0**31, 3e9, 2.0**32, 2.0**63, 1e19, 2.0**64]
INTEGERS = [
    0,
    -1,
    1,
    2,
    3,
    4,
    7,
    8,
    15,
    16,
    17,
    31,
    32,
    33,
    63,
    64,
    65,
    127,
    128,
    255,
    256,
    -2,
    -130,
]


@dataclass(frozen=True)
class Type:
    element: str
    lanes: int = 0  # of a vector

    def __str__(self) -> str:
        return f"<{self.lanes} x {self.element}>" if self.lanes else self.element

    @property
    def is_float(self) -> bool:
        return self.element in FORMATS

    @property
    def bits(self) -> int:
        """Of an element."""
        return 1 + sum(FORMATS[self.element]) if self.is_float else int(self.element[1:])

    @property
    def count(self) -> int:
        return max(self.lanes, 1)

    def pack(self, elements: tuple[int, ...]) -> int:
        return sum(element << self.bits * i for i, element in enumerate(elements))

    def unpack(self, bits: int) -> tuple[int, ...]:
        return tuple(bits >> self.bits * i & (1 << self.bits) - 1 for i in range(self.count))

    def number(self, bits: int) -> float:
        """What an element means; an integer is taken as signed."""
        if not self.is_float:
            return bits - (bits >> self.bits - 1 << self.bits)
        if self.element == "bfloat":
            return Type("float").number(bits << 16)
        return struct.unpack(f"<{self.code}", bits.to_bytes(self.bits // 8, "little"))[0]

    def nearest(self, number: float) -> int:
        if self.element == "bfloat":
            return Type("float").nearest(number) + 0x7FFF >> 16
        try:
            return int.from_bytes(struct.pack(f"<{self.code}", float(number)), "little")
        except OverflowError:
            return self.nearest(math.copysign(math.inf, number))

    @property
    def code(self) -> str:
        return {16: "e", 32: "f", 64: "d"}[self.bits]

    def literal(self, elements: tuple[int, ...]) -> str:
        texts = [
            f"bitcast (i{self.bits} {bits} to {self.element})" if self.is_float else str(bits)
            for bits in elements
        ]
        if not self.lanes:
            return texts[0]
        return "<" + ", ".join(f"{self.element} {text}" for text in texts) + ">"

    def show(self, elements: tuple[int, ...]) -> str:
        return ",".join(
            f"{self.number(bits):.9g}" if self.is_float else hex(bits) for bits in elements[:4]
        )


def parse(name: str) -> Type:
    """From a name such as v2f16, i32 or float."""
    lanes, element = re.findall(r"^(?:v(\d+))?(.*)", name)[0]
    floats = {"f16": "half", "bf16": "bfloat", "f32": "float", "f64": "double"}
    return Type(floats.get(element, element), int(lanes or 0))


def rounded(exact: Fraction, type: Type, to_whole: Callable[[Fraction], int]) -> float:
    exponent_bits, fraction_bits = FORMATS[type.element]
    highest = (1 << exponent_bits - 1) - 1
    exponent = exact.numerator.bit_length() - exact.denominator.bit_length()
    exponent -= abs(exact) < Fraction(2) ** exponent
    unit = Fraction(2) ** (max(exponent, 1 - highest) - fraction_bits)
    result = to_whole(exact / unit) * unit
    if abs(result) < 2 << highest:
        return float(result)
    sign = 1 if exact > 0 else -1
    goes_out = to_whole(Fraction(3 * sign, 4)) != 0
    return sign * (math.inf if goes_out else type.number(type.nearest(math.inf) - 1))


@cache
def edges(type: Type) -> list[int]:
    """Zero is first, and -1 second."""
    sign = 1 << type.bits - 1
    if not type.is_float:
        numbers = [*INTEGERS, sign, sign - 1, sign + 1, 1 << 23, (1 << 24) + 1, 0xFFFF, 1 << 32]
        return list(dict.fromkeys(number % (2 * sign) for number in numbers))
    normal, infinity = 1 << FORMATS[type.element][1], type.nearest(math.inf)
    sizes = [0, 1, normal - 1, normal, infinity - 1, infinity, infinity | normal >> 1]
    sizes += map(type.nearest, NUMBERS)
    return list(dict.fromkeys([0, type.nearest(-1), *sizes, *(size | sign for size in sizes)]))


def edge_value(random: Random, type: Type) -> tuple[int, ...]:
    def element() -> int:
        if random.random() < 0.75:
            return random.choice(edges(type))
        return type.nearest(random.gauss(0, 8)) if type.is_float else random.getrandbits(type.bits)

    return tuple(element() for _ in range(type.count))


def tame_value(random: Random, type: Type) -> tuple[int, ...]:
    """For a matrix, in which one NaN would hide every other element."""
    if type.is_float:
        return tuple(type.nearest(random.randint(-4, 4) / 2) for _ in range(type.count))
    mask = int("3b" * 8, 16)
    return tuple(random.getrandbits(type.bits) & mask for _ in range(type.count))

"""Writes the instructions of one function, and knows which variables are in scope."""

from dataclasses import dataclass
from random import Random

from irtypes import I32, Type, Value, constant, float_splat, splat
from program import Block, Function, Statement


@dataclass(frozen=True)
class Variable:
    type: Type
    slot: str
    is_uniform: bool  # is given only values that do not depend on the work-item


@dataclass(frozen=True)
class Style:
    """What sets one program apart from the next."""

    types: list[Type]
    uniform_values: float  # these two are shares
    uniform_branches: float
    depth: int  # of expressions
    variables: int
    statements: int
    weights: dict[str, float]  # of the kinds of statement


class Builder:
    def __init__(self, random: Random, style: Style, header: str) -> None:
        self.random = random
        self.style = style
        self.function = Function(header)
        self.variables: list[Variable] = []
        self.arrays: list[str] = []  # allocas that stack.py has made
        self.wants_uniform = False
        self.lines: Statement = []
        self.recent: list[Value] = []  # of this statement, for use more than once
        self.names = 0
        self.block = self.start(self.name("b"))

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def any_type(self) -> Type:
        return self.random.choice(self.style.types)

    def name(self, prefix: str) -> str:
        self.names += 1
        return f"{prefix}{self.names}"

    def emit(self, text: str) -> str:
        name = self.name("%t")
        self.lines.append(f"{name} = {text}")
        return name

    def value(self, type: Type, text: str) -> Value:
        return Value(type, self.emit(text))

    def binary(self, operation: str, left: Value, right: Value | int) -> Value:
        right = splat(left.type, right) if isinstance(right, int) else right
        return self.value(left.type, f"{operation} {left}, {right.name}")

    def compare(self, predicate: str, left: Value, right: Value | int) -> Value:
        right = splat(left.type, right) if isinstance(right, int) else right
        operation = "fcmp" if left.type.is_float else "icmp"
        return self.value(left.type.mask, f"{operation} {predicate} {left}, {right.name}")

    def select(self, condition: Value, if_true: Value, if_false: Value) -> Value:
        return self.value(if_true.type, f"select {condition}, {if_true}, {if_false}")

    def cast(self, operation: str, value: Value, type: Type) -> Value:
        return value if value.type == type else self.value(type, f"{operation} {value} to {type}")

    def resize(self, value: Value, bits: int, extension: str = "zext") -> Value:
        operation = "trunc" if bits < value.type.bits else extension
        return self.cast(operation, value, value.type.with_bits(bits))

    def intrinsic(self, name: str, type: Type, *operands: Value) -> Value:
        return self.value(type, f"call {type} @llvm.{name}({', '.join(map(str, operands))})")

    def without_nan(self, value: Value) -> Value:
        """The bits of a NaN are not defined, so none may be looked at."""
        if not value.type.is_float:
            return value
        return self.select(self.compare("uno", value, value), float_splat(value.type, 7), value)

    def new_variable(self, type: Type, is_uniform: bool, first: Value | None = None) -> Variable:
        slot = self.name("%v")
        self.function.prologue += [
            f"{slot} = alloca {type}, addrspace(5)",
            f"store {first or constant(self.random, type)}, ptr addrspace(5) {slot}",
        ]
        return Variable(type, slot, is_uniform)

    def new_counter(self) -> Variable:
        return self.new_variable(I32, True, splat(I32, 0))

    def read(self, variable: Variable) -> Value:
        return self.value(variable.type, f"load {variable.type}, ptr addrspace(5) {variable.slot}")

    def write(self, variable: Variable, value: Value) -> None:
        self.lines.append(f"store {value}, ptr addrspace(5) {variable.slot}")

    def take_lines(self) -> Statement:
        lines, self.lines, self.recent = self.lines, [], []
        return lines

    def end_statement(self) -> None:
        self.block.statements.append(self.take_lines())

    def start(self, label: str) -> Block:
        self.block = Block(label)
        self.function.blocks.append(self.block)
        return self.block

    def end_block(self, terminator: str, shortcuts: list[str]) -> None:
        self.block.ending = self.take_lines() + [terminator]
        self.block.shortcuts = shortcuts

    def jump(self, label: str) -> None:
        self.end_block(f"br label %{label}", [])

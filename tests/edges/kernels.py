"""A kernel that applies one operation to a table of operands, several times with some constant."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from random import Random

from cases import Case, result_text
from values import Type, edge_value, edges, tame_value

Value = tuple[int, ...]  # the bits of each element
ROWS = 512
GROUP = 64
ATTRIBUTES = '"amdgpu-flat-work-group-size"="1,64"'


@dataclass(frozen=True)
class Difference:
    case: Case
    operands: tuple[Value, ...]
    constants: tuple[int, ...]  # which operands were
    result: int  # which of a struct's
    element: int
    theirs: int
    ours: int

    @property
    def type(self) -> Type:
        return Type(self.case.results[self.result].element)

    @property
    def numbers(self) -> list[float]:
        """The operands' elements in the place of the one that differs."""
        pairs = zip(self.case.operands, self.operands, strict=True)
        return [type.number(value[self.element % len(value)]) for type, value in pairs]

    def __str__(self) -> str:
        operands = [
            "#" * (i in self.constants) + type.show(self.operands[i])
            for i, type in enumerate(self.case.operands)
        ]
        theirs, ours = (self.type.show((bits,)) for bits in (self.theirs, self.ours))
        return f"({'; '.join(operands)})[{self.result}.{self.element}] is {ours}, llc has {theirs}"


@cache
def table(types: tuple[Type, ...], is_matrix: bool, seed: int) -> list[tuple[Value, ...]]:
    """First each edge in each operand, then random choices."""
    random = Random(seed)
    draw = [
        tame_value if is_matrix and type.count * type.bits > 32 else edge_value for type in types
    ]
    rows = [
        [pick(random, type) for pick, type in zip(draw, types, strict=True)] for _ in range(ROWS)
    ]
    places = ((i, edge) for i, type in enumerate(types) if not type.lanes for edge in edges(type))
    for row, (i, edge) in zip(rows, places, strict=False):
        row[i] = (edge,)
    return [tuple(row) for row in rows]


@cache
def table_bytes(types: tuple[Type, ...], is_matrix: bool, seed: int, cell: int) -> bytes:
    return b"".join(
        type.pack(value).to_bytes(cell, "little")
        for row in table(types, is_matrix, seed)
        for type, value in zip(types, row, strict=True)
    )


class Kernel:
    def __init__(self, name: str, case: Case, is_uniform: bool, seed: int, variants: int) -> None:
        self.name, self.case, self.is_uniform = name, case, is_uniform
        self.group = 1 if is_uniform and not case.is_convergent else GROUP
        self.items = 2 * GROUP if case.is_matrix else ROWS
        widest = max(type.count * type.bits for type in case.results + case.operands)
        self.cell = -(-widest // 128) * 16  # bytes for each operand and result
        self.key = (tuple(case.operands), case.is_matrix, seed)
        self.rows = table(*self.key)
        random = Random(f"{case} {is_uniform} {seed}")
        self.variants = list(itertools.islice(self.choose_constants(random), variants))
        self.output_bytes = len(self.variants) * len(case.results) * self.items * self.cell

    @property
    def input(self) -> bytes:
        return table_bytes(*self.key, self.cell)

    def choose_constants(self, random: Random) -> Iterator[dict[int, Value]]:
        """None; all scalars 0, and -1; then any operands, for which 0 and -1 are likeliest."""
        types, immediates = self.case.operands, self.case.immediates
        for step in itertools.count():
            constants: dict[int, Value] = {}
            for i, type in enumerate(types):
                if i in immediates:
                    constants[i] = (random.choice(immediates[i]),)
                elif step in (1, 2) and not type.lanes:
                    constants[i] = (edges(type)[step - 1],)
                elif step > 2 and (len(types) == 1 or random.random() < 0.5):
                    plain = (random.choice(edges(type)[:2]),) * type.count
                    constants[i] = plain if random.random() < 0.3 else random.choice(self.rows)[i]
            yield constants

    def reads_by_group(self, operand: int) -> bool:
        return self.is_uniform or operand in self.case.uniform

    def variant_lines(self, number: int) -> Iterator[str]:
        case, constants = self.case, self.variants[number]
        bare = [
            type.literal(constants[i]) if i in constants else f"%x{i}"
            for i, type in enumerate(case.operands)
        ]
        typed = [f"{type} {text}" for type, text in zip(case.operands, bare, strict=True)]
        result = result_text(case.results)
        code = re.sub(r"%(\w)\b", rf"%\g<1>{number}", case.code)
        yield code.format(*typed, b1=bare[-1], result=result)
        for i, type in enumerate(case.results):
            value, place = f"%r{number}", f"%to{number}.{i}"
            if len(case.results) > 1:
                yield f"{value}.{i} = extractvalue {result} {value}, {i}"
                value += f".{i}"
            offset = (number * len(case.results) + i) * self.items * self.cell
            yield f"{place} = getelementptr i8, ptr addrspace(1) %to, i32 {offset}"
            yield f"store {type} {value}, ptr addrspace(1) {place}, align 16"

    def text(self, attributes: str) -> str:
        cell = f"[{self.cell} x i8]"
        row = f"[{len(self.case.operands)} x {cell}]"
        lines = [
            f"define amdgpu_kernel void @{self.name}(ptr addrspace(4) %in, ptr addrspace(1) %out)",
            f"{ATTRIBUTES} {attributes} {{",
            "%group = call i32 @llvm.amdgcn.workgroup.id.x()",
            "%lane = call i32 @llvm.amdgcn.workitem.id.x()",
            f"%first = mul i32 %group, {self.group}",
            "%item = add i32 %first, %lane",
            f"%to = getelementptr {cell}, ptr addrspace(1) %out, i32 %item",
        ]
        for i, type in enumerate(self.case.operands):
            index = "%group" if self.reads_by_group(i) else "%item"
            lines.append(
                f"%at{i} = getelementptr {row}, ptr addrspace(4) %in, i32 {index}, i32 {i}"
            )
            lines.append(f"%x{i} = load {type}, ptr addrspace(4) %at{i}, align 16")
        for number in range(len(self.variants)):
            lines += self.variant_lines(number)
        return "\n".join([*lines, "ret void", "}", ""])

    def run_command(self, code: str) -> str:
        """For wavec, from the file `input` to the file `output`."""
        launch = f"--kernel {self.name} --grid {self.items} --workgroup {self.group} --threads 1"
        return f"run {code} {launch} --arg in:input --arg out:output:{self.output_bytes}"

    def operands(self, item: int, constants: dict[int, Value]) -> tuple[Value, ...]:
        return tuple(
            constants.get(i) or self.rows[item // self.group if self.reads_by_group(i) else item][i]
            for i in range(len(self.case.operands))
        )

    def differences(self, theirs: bytes, ours: bytes) -> Iterator[Difference]:
        results, size = self.case.results, self.items * self.cell
        columns = itertools.product(self.variants, enumerate(results))
        for start, (constants, (result, type)) in zip(itertools.count(0, size), columns):
            if theirs[start : start + size] == ours[start : start + size]:
                continue
            is_same_in_all = (
                len(constants) == len(self.case.operands) and not self.case.is_convergent
            )
            for item in range(1 if is_same_in_all else self.items):
                cell = slice(start + item * self.cell, start + (item + 1) * self.cell)
                if theirs[cell] == ours[cell]:
                    continue
                values = (
                    type.unpack(int.from_bytes(data[cell], "little")) for data in (theirs, ours)
                )
                operands = self.operands(item, constants)
                for element, (their, our) in enumerate(zip(*values, strict=True)):
                    if their != our:
                        yield Difference(
                            self.case, operands, tuple(constants), result, element, their, our
                        )

"""Random addresses, loads, stores and atomics that stay in bounds and do not race.

A work-item writes only to regions of its own, but for commutative atomics on the shared slots.
"""

from dataclasses import dataclass

from builder import Builder
from expressions import convert, expression, operand
from irtypes import I1, I32, I64, Type, Value, splat
from program import REGION_BYTES

FLAT, GLOBAL, LDS, CONSTANT, PRIVATE = 0, 1, 3, 4, 5
COMMUTATIVE_ATOMICS = "add sub and or xor max min umax umin".split()
OTHER_ATOMICS = "xchg nand uinc_wrap udec_wrap usub_cond usub_sat".split()
ORDERINGS = "monotonic monotonic monotonic acquire release acq_rel seq_cst".split()
SCOPES = ["", ' syncscope("agent")', ' syncscope("workgroup")', ' syncscope("wavefront")']
REACH = 64  # Each of a moving pointer, an index, a constant offset and an access spans this.


def pointer_type(space: int) -> str:
    return f"ptr addrspace({space})" if space else "ptr"


@dataclass(frozen=True)
class Pointer:
    space: int
    name: str
    alignment: int = 16

    def __str__(self) -> str:
        return f"{pointer_type(self.space)} {self.name}"


@dataclass(frozen=True)
class Region:
    """A variable that points to the start of REGION_BYTES, or if it moves, up to REACH past it."""

    space: int
    slot: str
    is_writable: bool
    moves: bool = False


def new_region(b: Builder, start: Pointer, is_writable: bool, moves: bool = False) -> Region:
    """Moves what has been emitted to the prologue."""
    region = Region(start.space, b.name("%p"), is_writable, moves)
    b.lines.append(f"{region.slot} = alloca {pointer_type(start.space)}, addrspace(5)")
    point(b, region, start)
    b.function.prologue += b.take_lines()
    return region


def point(b: Builder, region: Region, pointer: Pointer) -> None:
    b.lines.append(f"store {pointer}, ptr addrspace(5) {region.slot}")


def start_of(b: Builder, region: Region) -> Pointer:
    loaded = b.emit(f"load {pointer_type(region.space)}, ptr addrspace(5) {region.slot}")
    return Pointer(region.space, loaded)


def to_space(b: Builder, pointer: Pointer, space: int) -> Pointer:
    if pointer.space == space:
        return pointer
    cast = b.emit(f"addrspacecast {pointer} to {pointer_type(space)}")
    return Pointer(space, cast, pointer.alignment)


def advance(b: Builder, pointer: Pointer, index: Value, step: int, flags: str = "") -> Pointer:
    name = b.emit(f"getelementptr {flags} [{step} x i8], {pointer}, {index}")
    return Pointer(pointer.space, name, min(pointer.alignment, step & -step))


def offset_by(b: Builder, pointer: Pointer, offset: int, flags: str = "") -> Pointer:
    name = b.emit(f"getelementptr {flags} i8, {pointer}, i32 {offset}")
    return Pointer(pointer.space, name, min(pointer.alignment, offset & -offset or 16))


def wrapped(b: Builder, index: Value) -> Value:
    """The same small index, from a sum that wraps.  The twin's flags, which fail, are not its."""
    bias = (1 << index.type.bits - b.random.randrange(2)) - b.random.choice([1, 4, 200])
    biased = b.binary("add", index, bias)
    biased = b.intrinsic("bswap", index.type, b.intrinsic("bswap", index.type, biased))  # opaque
    b.binary("add nuw nsw", biased, -bias)
    return b.resize(b.binary("add", biased, -bias), 64, b.random.choice(["zext", "sext"]))


def indexed(b: Builder, pointer: Pointer, step: int) -> Pointer:
    """Less than REACH bytes on, often by way of a negative index or an address out of bounds."""
    count = REACH // step
    type = b.random.choice([I32, I32, I64, Type("i16")])
    index = b.binary("and", expression(b, type, 1), count - 1)
    forward = b.random.choice(["", "inbounds", "inbounds nuw", "nuw"])
    kind = b.random.randrange(6)
    if kind == 3:
        return advance(b, pointer, wrapped(b, index), step, forward)
    if kind == 0:
        end = offset_by(b, pointer, REACH, forward)
        index = b.binary(b.random.choice(["add", "add nsw"]), index, -count)
        return advance(b, end, index, step, b.random.choice(["", "inbounds"]))
    if kind == 1:
        bias = b.random.choice([1, -1]) * b.random.choice([1, 3, 64, 255, 1024, 4096, 30000])
        flags = b.random.choice(["", "nsw", "nuw nsw" if bias > 0 else "nsw"])
        index = b.binary(f"add {flags}", index, bias)
        index = b.resize(index, b.random.choice([type.bits, 64]), "sext")
        return offset_by(b, advance(b, pointer, index, step), -bias * step)
    if kind == 2:
        index = b.binary(b.random.choice(["shl", "shl nuw nsw"]), index, step.bit_length() - 1)
        moved = advance(b, pointer, b.resize(index, 64), 1, forward)
        return Pointer(moved.space, moved.name, min(pointer.alignment, step))
    return advance(b, pointer, index, step, forward)


def address(b: Builder, regions: list[Region], alignment: int) -> Pointer:
    pointer = start_of(b, b.random.choice(regions))
    if b.chance(0.12):
        other = start_of(b, b.random.choice(regions))
        if other.space != pointer.space or b.chance(0.3):
            pointer, other = to_space(b, pointer, FLAT), to_space(b, other, FLAT)
        pointer = Pointer(
            pointer.space, b.emit(f"select {expression(b, I1, 1)}, {pointer}, {other}")
        )
    return indexed(b, pointer, alignment) if b.chance(0.6) else pointer


def writable(regions: list[Region]) -> list[Region]:
    return [region for region in regions if region.is_writable]


def stored_type(b: Builder, type: Type) -> Type:
    """One without padding bits, which a store would leave undefined."""
    if type.total_bits > 8 * REACH:
        return Type(type.element, 4)
    return type.with_bits((type.bits + 7) // 8 * 8) if type.bits % 8 else type


def access(b: Builder, pointer: Pointer, type: Type, is_store: bool) -> None:
    volatile = "volatile " if b.chance(0.04) else ""
    place = f"{pointer}, align {pointer.alignment if b.chance(0.9) else 1}"
    if is_store:
        b.lines.append(f"store {volatile}{b.without_nan(operand(b, type, 1))}, {place}")
    else:
        mix_in(b, b.value(type, f"load {volatile}{type}, {place}"))


def mix_in(b: Builder, value: Value) -> None:
    """Gives a value to a variable, or adds it to one."""
    usable = [v for v in b.variables if b.wants_uniform or not v.is_uniform] or b.variables
    variable = b.random.choice([v for v in usable if v.type == value.type] or usable)
    value = convert(b, value, variable.type)
    if not variable.type.is_float and b.chance(0.6):
        value = b.binary("add", value, b.read(variable))
    b.write(variable, value)


def accesses(b: Builder, regions: list[Region]) -> None:
    """A run of loads and stores near one address: side by side, with gaps, or overlapping."""
    stores = b.random.choice([0, 0, 0.5, 1])
    alignment = b.random.choice([1, 2, 4, 4, 4, 8, 16, 16])
    base = address(b, writable(regions) if stores else regions, alignment)
    type = stored_type(b, b.any_type())
    places, offset = [], alignment * b.random.randrange(3)
    for _ in range(b.random.choice([1, 1, 2, 3, 4, 6])):
        if b.chance(0.25):
            type = stored_type(b, b.any_type())
        if b.chance(0.2):
            offset = b.random.randrange(0, REACH, b.random.choice([1, 4, 4, 8]))
        places.append((offset % REACH, type))
        offset += type.total_bits // 8
    if b.chance(0.3):
        b.random.shuffle(places)
    flags = b.random.choice(["", "inbounds", "inbounds nuw"])
    for offset, type in places:
        access(b, offset_by(b, base, offset, flags), type, b.chance(stores))


def load_aggregate(b: Builder, regions: list[Region]) -> None:
    members = [Type(b.random.choice(["i8", "i16", "i32", "i64", "float"])) for _ in range(3)]
    fields = f"{{{members[0]}, [2 x {members[1]}], {members[2]}}}"
    type = b.random.choice([fields, f"<{fields}>"])
    first, second = (b.emit(f"load {type}, {address(b, regions, 8)}, align 8") for _ in range(2))
    first = b.emit(f"insertvalue {type} {first}, {operand(b, members[1], 1)}, 1, 0")
    chosen = b.emit(f"select {expression(b, I1, 1)}, {type} {first}, {type} {second}")
    for member, path in zip(members, ["0", f"1, {b.random.randrange(2)}", "2"], strict=True):
        mix_in(b, b.value(member, f"extractvalue {type} {chosen}, {path}"))


def transfer(b: Builder, regions: list[Region]) -> None:
    target = address(b, writable(regions), b.random.choice([1, 4, 16]))
    length = splat(I32, b.random.randrange(REACH))
    if b.chance(0.3):
        length = b.binary("and", expression(b, b.random.choice([I32, I64]), 1), 31)
    to = f"{pointer_type(target.space)} align {target.alignment} {target.name}"
    if b.chance(0.3):
        b.lines.append(f"call void @llvm.memset({to}, {operand(b, Type('i8'), 1)}, {length}, i1 0)")
        return
    name = b.random.choice(["memcpy", "memmove"])
    sources = [region for region in regions if name == "memmove" or not region.is_writable]
    source = address(b, sources, b.random.choice([1, 4, 16]))
    start = f"{pointer_type(source.space)} align {source.alignment} {source.name}"
    b.lines.append(f"call void @llvm.{name}({to}, {start}, {length}, i1 0)")


def move_pointer(b: Builder, regions: list[Region]) -> None:
    region = b.random.choice([region for region in regions if region.moves])
    # LDS changes hands at a barrier, so no other pointer to it may be kept.
    targets = [
        other
        for other in writable(regions)
        if not other.moves and other.space != LDS and region.space in (FLAT, other.space)
    ]
    start = to_space(b, start_of(b, b.random.choice(targets)), region.space)
    point(b, region, indexed(b, start, 16))


def own_atomic(b: Builder, regions: list[Region]) -> None:
    type = Type(b.random.choice(["i32", "i32", "i32", "i64", "i64", "i16", "i8"]))
    size = type.bits // 8
    pointer = address(b, writable(regions), size)
    pointer = offset_by(b, pointer, b.random.randrange(0, REACH, size))
    scope, value = b.random.choice(SCOPES), operand(b, type, 1)
    order = f"{scope} {b.random.choice(ORDERINGS)}"
    if b.chance(0.25):
        old = b.value(type, f"load atomic {type}, {pointer}{scope} monotonic, align {size}")
        expected = b.select(expression(b, I1, 1), old, operand(b, type, 0))
        both = b.emit(f"cmpxchg {pointer}, {expected}, {value}{order} monotonic, align {size}")
        mix_in(b, b.value(type, f"extractvalue {{{type}, i1}} {both}, 0"))
        mix_in(b, b.value(I1, f"extractvalue {{{type}, i1}} {both}, 1"))
        return
    operation = b.random.choice(COMMUTATIVE_ATOMICS + OTHER_ATOMICS)
    old = b.value(type, f"atomicrmw {operation} {pointer}, {value}{order}, align {size}")
    if b.chance(0.7):
        mix_in(b, old)


def float_atomic(b: Builder, regions: list[Region]) -> None:
    """On small whole numbers, since some atomics flush denormals."""
    type = b.random.choice([Type("float"), Type("double"), Type("half"), Type("half", 2)])
    pointer = address(b, writable(regions), 8)
    first, second = (b.cast("sitofp", operand(b, type.with_bits(8), 1), type) for _ in range(2))
    operation = b.random.choice(["fadd", "fadd", "fsub", "fmax", "fmin", "xchg"][: 6 - type.lanes])
    b.lines.append(f"store {first}, {pointer}, align 8")
    order = f"{b.random.choice(SCOPES)} {b.random.choice(ORDERINGS)}"
    old = b.value(type, f"atomicrmw {operation} {pointer}, {second}{order}")
    if b.chance(0.5):
        mix_in(b, old)


def check_chain(b: Builder, name: str, old: Value, value: Value) -> None:
    """Each lane's new value is another's old one, so in any order all but two cancel out.

    They are gathered in the spare half of the first slot.
    """
    if name in ("max", "min", "umax", "umin"):
        new = b.intrinsic(name if name[0] == "u" else f"s{name}", old.type, old, value)
    else:
        new = b.binary(name, old, value)
    squares = [b.binary("mul", number, number) for number in (old, new)]
    change = b.resize(b.binary("xor", *squares), 32)
    b.emit(f"atomicrmw xor {offset_by(b, Pointer(GLOBAL, '%out'), 4)}, {change} monotonic")


def shared_atomic(b: Builder) -> None:
    """Each operation has a slot of its own, so the order of the work-items does not matter."""
    slot = b.random.randrange(len(COMMUTATIVE_ATOMICS))
    type = I64 if slot % 3 == 1 else I32
    pointer = offset_by(b, Pointer(GLOBAL, "%out"), 8 * slot)
    b.wants_uniform = b.chance(0.3)
    value, scope = operand(b, type, 1), b.random.choice(SCOPES[:3])
    b.wants_uniform = False
    name = COMMUTATIVE_ATOMICS[slot]
    old = b.value(type, f"atomicrmw {name} {pointer}, {value}{scope} monotonic")
    if (slot + b.style.depth) % 2:  # A chain must take in every update of its slot.
        check_chain(b, name, old, value)


def copy_region(b: Builder, target: Pointer, source: Pointer) -> None:
    operands = ", ".join(f"{pointer_type(p.space)} align 16 {p.name}" for p in (target, source))
    b.lines.append(f"call void @llvm.memcpy({operands}, i32 {REGION_BYTES}, i1 0)")

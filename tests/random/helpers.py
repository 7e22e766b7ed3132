"""Statements for the optimiser that bring functions and tables of their own, as C++ does."""

import re

import memory
from builder import Builder, Variable
from dependences import observe, only_if
from expressions import expression
from irtypes import I1, I32, Value, edge_number
from loops import any_word
from memory import FLAT, PRIVATE, Pointer, Region


def new_global(b: Builder) -> str:
    return str(re.findall(r"@\w+", b.function.header)[0] + b.name("."))


def define(b: Builder, parameters: str, lines: list[str], name: str = "") -> str:
    name = name or new_global(b)
    body = "\n".join(lines)
    b.function.globals.append(f"define internal i32 {name}({parameters}) #0 {{\n{body}\n}}")
    return name


def new_slot(b: Builder, type: str) -> Pointer:
    slot = Pointer(PRIVATE, b.name("%s"))
    b.function.prologue.append(f"{slot.name} = alloca {type}, align 16, addrspace(5)")
    return slot


def flat_start(b: Builder, regions: list[Region]) -> Pointer:
    return memory.to_space(b, memory.start_of(b, b.random.choice(memory.writable(regions))), FLAT)


def recurse(b: Builder, checksum: Variable, regions: list[Region]) -> None:
    """A function that ends by calling itself, with its arguments changing places."""
    name = new_global(b)
    passed = b.random.choices(["%x", "%y", "%mixed", "%n"], k=2)
    lines = ["%slot = alloca i32, addrspace(5)"] * b.chance(0.3)
    lines += ["%ends = icmp eq i32 %n, 0", "br i1 %ends, label %last, label %more"]
    lines += ["last:", "%both = sub i32 %x, %y", "ret i32 %both", "more:"]
    lines += ["%old = load i32, ptr %p", "%times = mul i32 %x, 5", "%mixed = xor i32 %times, %old"]
    lines += ["store i32 %y, ptr %p"] * b.chance(0.5)
    lines += ["%fewer = add i32 %n, -1", "%next = getelementptr i32, ptr %p, i32 1"]
    lines += [f"%got = call i32 {name}(i32 %fewer, i32 {passed[0]}, i32 {passed[1]}, ptr %next)"]
    lines += b.random.choice([["ret i32 %got"]] * 3 + [["%r = add i32 %got, %n", "ret i32 %r"]])
    define(b, "i32 %n, i32 %x, i32 %y, ptr %p", lines, name)
    arguments = [b.binary("and", any_word(b), 3), any_word(b), any_word(b), flat_start(b, regions)]
    observe(b, checksum, b.value(I32, f"call i32 {name}({', '.join(map(str, arguments))})"))


def call_virtually(b: Builder, checksum: Variable, regions: list[Region]) -> None:
    """Through an object's table, which a condition may have replaced."""
    tables = []
    for _ in range(2):
        methods = []
        for operation in b.random.sample(["add", "sub", "xor", "mul"], 2):
            lines = ["%at = getelementptr i8, ptr %this, i32 8", "%member = load i32, ptr %at"]
            lines += [f"%r = {operation} i32 %member, %x", "store i32 %r, ptr %at", "ret i32 %r"]
            methods.append(f"ptr {define(b, 'ptr %this, i32 %x', lines)}")
        tables.append(Pointer(memory.GLOBAL, new_global(b)))
        b.function.globals.append(
            f"{tables[-1].name} = internal addrspace(1) constant [2 x ptr] [{', '.join(methods)}]"
        )
    this = memory.to_space(b, new_slot(b, "{ptr, i32}"), FLAT)
    b.lines.append(f"store {any_word(b)}, {memory.offset_by(b, this, 8)}")
    b.lines.append(f"store {tables[0]}, {this}")
    for _ in range(b.random.randint(1, 3)):
        if b.chance(0.25):
            with only_if(b, expression(b, I1, 1)):
                b.lines.append(f"store {tables[1]}, {this}")
        table = Pointer(memory.GLOBAL, b.emit(f"load ptr addrspace(1), {this}"))
        method = b.emit(f"load ptr, {memory.offset_by(b, table, b.random.choice([0, 8]))}")
        observe(b, checksum, b.value(I32, f"call i32 {method}({this}, {any_word(b)})"))


def call_restricted(b: Builder, checksum: Variable, regions: list[Region]) -> None:
    """The pointers are apart within each call, but change places from one call to the next."""
    lines, total = [], "%x"
    for n in range(b.random.randint(2, 6)):
        base, index = b.random.choice(["%p", "%q", "%r"]), b.random.choice(["0", "1", "%i"])
        lines += [f"%at{n} = getelementptr i32, ptr {base}, i32 {index}"]
        lines += [f"%old{n} = load i32, ptr %at{n}", f"%sum{n} = add i32 %old{n}, {total}"]
        lines += [f"store i32 %sum{n}, ptr %at{n}"] * b.chance(0.6)
        total = f"%sum{n}"
    second = b.random.choice(["noalias", ""])
    parameters = f"ptr noalias %p, ptr {second} %q, ptr %r, i32 %i, i32 %x"
    name, start = define(b, parameters, [*lines, f"ret i32 {total}"]), flat_start(b, regions)
    if b.chance(0.4):  # Its scopes pass through a second inlining.
        call = f"%got = call i32 {name}(ptr %p, ptr %q, ptr %r, i32 %i, i32 %x)"
        name = define(b, "ptr %p, ptr %q, ptr %r, i32 %i, i32 %x", [call, "ret i32 %got"])
    offsets = [b.binary("add", b.binary("and", any_word(b), 4), 16 * n) for n in range(3)]
    places = [memory.advance(b, start, offset, 1) for offset in offsets]
    for _ in range(b.random.randint(1, 3)):
        p, q, r = b.random.sample(places, 3)
        r = q if not second and b.chance(0.5) else r
        arguments = f"{p}, {q}, {r}, {b.binary('and', any_word(b), 1)}, {any_word(b)}"
        observe(b, checksum, b.value(I32, f"call i32 {name}({arguments})"))


def new_constants(b: Builder, count: int) -> Pointer:
    constant, type = Pointer(memory.CONSTANT, new_global(b)), f"[{count} x i32]"
    words = ", ".join(f"i32 {edge_number(b.random, 32)}" for _ in range(count))
    b.function.globals.append(f"{constant.name} = internal addrspace(4) constant {type} [{words}]")
    return constant


def look_up(b: Builder, checksum: Variable, regions: list[Region]) -> None:
    """In one of two local copies of constant tables, which are seldom changed or filled again."""
    count = b.random.choice([8, 16, 64])
    constants = [new_constants(b, count) for _ in range(2)]
    tables = [new_slot(b, f"[{count} x i32]") for _ in range(2)]

    def either(pointers: list[Pointer], own: int) -> Pointer:
        if b.chance(0.6):
            return pointers[own]
        choice = b.emit(f"select {expression(b, I1, 1)}, {pointers[0]}, {pointers[1]}")
        return Pointer(pointers[0].space, choice)

    def fill(own: int) -> None:
        source = either(constants, own)
        b.lines.append(f"call void @llvm.memcpy({tables[own]}, {source}, i32 {4 * count}, i1 0)")

    fill(0)
    fill(1)
    for _ in range(b.random.randint(1, 3)):
        table = either(tables, 0)
        if b.chance(0.15):  # The same constant expression, made anew for each use.
            base = f"getelementptr (i8, {constants[0]}, i32 {b.random.choice([4, 8])})"
            table = Pointer(memory.CONSTANT, base)
        index = b.binary("and", any_word(b), count // 2 - 1)
        entry = memory.advance(b, table, index, 4, "inbounds")
        if b.chance(0.15) and table.space == PRIVATE:
            b.lines.append(f"store {any_word(b)}, {entry}")
        else:
            observe(b, checksum, b.value(I32, f"load i32, {entry}"))
        if b.chance(0.2):
            fill(0)


def follow_loaded_pointer(b: Builder, checksum: Variable, regions: list[Region]) -> None:
    """It is global unless the kernel makes a flat pointer to something else."""
    slot = new_slot(b, "ptr")
    b.lines.append(f"store volatile {flat_start(b, regions)}, {slot}")
    pointer = b.emit(f"load volatile ptr, {slot}")
    old = Value(I32, b.emit(f"load i32, ptr {pointer}"))
    b.lines.append(f"store {b.binary('add', old, any_word(b))}, ptr {pointer}")
    observe(b, checksum, old)


STATEMENTS = [recurse, call_virtually, call_restricted, look_up, follow_loaded_pointer]

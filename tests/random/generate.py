"""Makes the program of a seed: its style, its functions and their inputs and outputs."""

from dataclasses import replace
from functools import cache
from random import Random

import memory
from builder import Builder, Style, Variable
from expressions import convert, expression
from irtypes import I1, I32, Type, Value, any_type, edge_number, splat
from memory import CONSTANT, FLAT, GLOBAL, LDS, PRIVATE, Pointer
from program import (
    ARGUMENT_COUNT,
    INPUT_BYTES,
    REGION_BYTES,
    SHARE_BYTES,
    SHARED_BYTES,
    Program,
)
from statements import Body, Place, Signature

# For each kind of statement: its weight, and the share of programs that have it.
STATEMENTS = {
    "assign": (10, 1),
    "declare": (3, 1),
    "observe": (3, 1),
    "rotate": (1, 0.5),
    "access": (5, 0.6),
    "clash": (2, 0.35),
    "guarded_load": (2, 0.25),
    "transfer": (0.5, 0.2),
    "move_pointer": (1, 0.3),
    "atomic": (1.5, 0.25),
    "barrier": (2, 0.2),
    "call": (2, 0.3),
    "leave": (3, 0.8),
    "if": (4, 0.85),
    "switch": (1, 0.5),
    "loop": (3, 0.8),
    "counted": (3, 0.5),
    "plain_loop": (3, 0.3),
    "reference": (2, 0.2),
    "helper": (1.5, 0.25),
    "array": (2, 0.3),
    "halves": (1.5, 0.2),
    "graph": (1, 0.4),
    "partial": (1, 0.4),
    "dead_end": (0.5, 0.2),
    "aggregate": (1, 0.15),
    "ballot": (2, 0.2),
    "waterfall": (1, 0.15),
    "exchange": (4, 0.15),
}
BRANCHES = {"leave", "if", "switch", "loop", "graph"}
# The optimised forms bring the idioms and flags that real input has.  No passes leave the variables
# to wavec's optimiser.
PASSES = [
    *[""] * 6,
    "mem2reg",
    "mem2reg",
    "mem2reg",
    "mem2reg,lcssa",
    "mem2reg,early-cse,simplifycfg",
    "mem2reg,instcombine<no-verify-fixpoint>,simplifycfg,jump-threading,gvn",
    "default<O2>",
    "default<O3>",
]


def choose_style(random: Random) -> Style:
    extra_types = [any_type(random) for _ in range(random.choice([0, 1, 2, 3, 6]))]
    branching = random.choice([1, 1, 1, 5])
    return Style(
        types=[I32, I32, I1, *extra_types, *extra_types],
        uniform_values=random.choice([0.1, 0.5, 0.5, 0.9]),
        uniform_branches=random.choice([0, 0.3, 0.5, 0.8, 1]),
        depth=random.choice([1, 1, 1, 2, 2, 3, 4]),
        variables=random.choice([3, 6, 12, 24, 60, 120]),
        statements=random.choice([8, 16, 30, 30, 60, 60, 150]),
        weights={
            kind: weight * random.uniform(0.5, 2) * (branching if kind in BRANCHES else 1)
            for kind, (weight, share) in STATEMENTS.items()
            if random.random() < share
        },
    )


@cache
def input_bytes() -> bytes:
    """Words of all kinds: small, extreme, random, and ordinary floats."""
    random = Random(0)
    words = [
        random.choice([edge_number(random, 32), random.getrandbits(32), ordinary_float(random)])
        for _ in range(INPUT_BYTES // 4)
    ]
    return b"".join(word.to_bytes(4, "little") for word in words)


def ordinary_float(random: Random) -> int:
    return random.getrandbits(1) << 31 | random.randint(120, 135) << 23 | random.getrandbits(23)


def declare_variables(b: Builder) -> None:
    for _ in range(b.style.variables):
        variable = b.new_variable(b.any_type(), b.chance(b.style.uniform_values))
        b.variables.append(variable)
        if b.chance(0.1):
            continue
        type = memory.stored_type(b, variable.type)
        pointer = Pointer(GLOBAL, "%in")
        if not variable.is_uniform:
            pointer = memory.advance(b, pointer, Value(I32, "%item"), 12, "inbounds")
        pointer = memory.offset_by(b, pointer, b.random.randrange(0, 1024, 4), "inbounds")
        b.write(
            variable, convert(b, b.value(type, f"load {type}, {pointer}, align 4"), variable.type)
        )
        b.end_statement()


def add_parameter(b: Builder, value: Value, is_uniform: bool) -> None:
    b.variables.append(b.new_variable(value.type, is_uniform, value))


def start_body(b: Builder, program: Program, callees: list[Signature]) -> Body:
    """Expects %in, %own and %item.  Sets up the regions that any function has."""
    body = Body(b, program.items, callees, b.new_variable(I32, False))
    own, source = Pointer(GLOBAL, "%own"), Pointer(GLOBAL, "%in")
    body.regions += [
        memory.new_region(b, own, True),
        memory.new_region(b, source, False),
        memory.new_region(b, Pointer(CONSTANT, f"@table{program.seed}"), False),
    ]
    if b.style.weights.keys() & {"access", "clash"} and b.chance(0.5):
        padding = b.random.choice([0, 0, 0, 1920, 3968, 9000 * 4])  # to pass the reach of offsets
        size, alignment = padding + REGION_BYTES, b.random.choice([16, 16, 16, 64])
        count = splat(I32, size)
        if b.chance(0.15):
            count = b.binary("add", b.binary("and", Value(I32, "%item"), 48), size)
        array = Pointer(PRIVATE, b.emit(f"alloca i8, {count}, align {alignment}, addrspace(5)"))
        array = memory.offset_by(b, array, b.random.choice([0, padding]), "inbounds")
        memory.copy_region(b, array, source)
        body.regions.append(memory.new_region(b, array, True))
        own = b.random.choice([own, array])
    if "move_pointer" in b.style.weights:
        start = memory.to_space(b, own, b.random.choice([own.space, FLAT]))
        body.regions.append(memory.new_region(b, start, True, moves=True))
    add_parameter(b, Value(I32, "%item"), False)
    return body


def store_results(body: Body, variables: list[Variable]) -> None:
    b = body.b
    offset = REGION_BYTES
    for region in memory.writable(body.regions)[1:]:
        if not region.moves:
            target = memory.offset_by(b, Pointer(GLOBAL, "%own"), offset)
            memory.copy_region(b, target, memory.start_of(b, region))
            b.end_statement()
            offset += REGION_BYTES
    for variable in variables:
        type = variable.type
        size = (type.bits + 31) // 32 * 4 * max(type.lanes, 1)
        if offset + size > SHARE_BYTES:
            break
        value = b.without_nan(b.read(variable))
        value = b.resize(value, (type.bits + 7) // 8 * 8) if type.bits % 8 else value
        b.lines.append(
            f"store {value}, {memory.offset_by(b, Pointer(GLOBAL, '%own'), offset)}, align 4"
        )
        b.end_statement()
        offset += size


def fill(body: Body, converges: bool) -> None:
    """The statements.  Some leave by a return of their own, and some by way of the last block."""
    b = body.b
    declare_variables(b)
    last = b.name("b")
    exits = () if converges else (*body.early_returns, last)
    body.statements(Place(exits, is_converged=converges), b.style.statements)
    b.jump(last)
    b.start(last)


def make_kernel(random: Random, style: Style, program: Program, callees: list[Signature]) -> None:
    unaliased = random.choice(["", "noalias "])
    space = random.choice([GLOBAL, GLOBAL, FLAT])
    passed = {name: Pointer(space, f"%passed.{name}") for name in ("in", "out")}
    parameters = [f"{memory.pointer_type(space)} {unaliased}{p.name}" for p in passed.values()]
    parameters += [f"i32 %a{index}" for index in range(ARGUMENT_COUNT)]
    header = f"define amdgpu_kernel void @{program.kernel}({', '.join(parameters)})"
    b = Builder(random, style, header)
    for name, pointer in passed.items():
        operation = "bitcast" if space == GLOBAL else "addrspacecast"
        b.lines.append(f"%{name} = {operation} {pointer} to ptr addrspace(1)")
    # A lone work-item has uniform addresses for what it writes.
    item = splat(I32, 0) if program.items == 1 else Value(I32, "%item")
    b.lines.append("%item = call i32 @llvm.amdgcn.workitem.id.x()")
    shares = memory.offset_by(b, Pointer(GLOBAL, "%out"), SHARED_BYTES, "inbounds")
    b.lines.append(f"%own = getelementptr inbounds [{SHARE_BYTES} x i8], {shares}, {item}")
    b.function.prologue += b.take_lines()
    body = start_body(b, program, callees)
    if space == FLAT:
        body.regions.append(memory.new_region(b, passed["in"], False))
    if "barrier" in style.weights or (style.weights.keys() & {"access", "clash"} and b.chance(0.4)):
        body.lds = f"@lds{program.seed}"
        size = program.items * REGION_BYTES
        program.globals.append(
            f"{body.lds} = internal addrspace(3) global [{size} x i8] poison, align 16"
        )
        mine = memory.advance(b, Pointer(LDS, body.lds), item, REGION_BYTES, "inbounds")
        memory.copy_region(b, mine, memory.advance(b, Pointer(GLOBAL, "%in"), item, 16))
        body.regions.append(memory.new_region(b, mine, True))
    for index in range(ARGUMENT_COUNT):
        add_parameter(b, Value(I32, f"%a{index}"), True)
    converges = "barrier" in style.weights or "exchange" in style.weights
    if not converges and b.chance(0.3):
        body.early_returns.append(b.name("b"))
    fill(body, converges)
    share = random.choice([0.3, 1, 1])
    store_results(body, [body.checksum] + [v for v in b.variables if b.chance(share)])
    b.end_block("ret void", [])
    for label in body.early_returns:
        b.start(label)
        store_results(body, [body.checksum])
        b.end_block("ret void", [])
    program.functions.append(b.function)


def return_from(body: Body, signature: Signature) -> None:
    b = body.b
    b.wants_uniform = False
    for variable in b.variables:
        total = b.binary("mul", b.read(body.checksum), 5)
        b.write(body.checksum, b.binary("xor", total, convert(b, b.read(variable), I32)))
        b.end_statement()
    b.emit(f"atomicrmw add ptr addrspace(1) %own, {b.read(body.checksum)} monotonic")
    b.end_statement()
    alike = [callee for callee in body.callees if callee.results == signature.results]
    if alike and signature.results:
        result = b.emit(body.call_text(alike[0], "tail "))
    elif len(signature.results) > 1:
        result = "poison"
        for index, type in enumerate(signature.results):
            member = expression(b, type, 1)
            result = b.emit(f"insertvalue {signature.result} {result}, {member}, {index}")
    else:
        result = expression(b, signature.results[0], 1).name if signature.results else ""
    b.end_block(f"ret {signature.result} {result}", [])


def make_callees(random: Random, style: Style, program: Program) -> list[Signature]:
    callees: list[Signature] = []

    def types(counts: list[int]) -> list[Type]:
        # LLVM's x86 back end passes vectors of less than bytes wrongly on the stack.
        usable = [type for type in style.types if type.bits >= 8 or not type.lanes]
        return random.choices(usable, k=random.choice(counts))

    for number in range(random.randint(1, 3) if "call" in style.weights else 0):
        names = [f"@callee{program.seed}_{number}{x}" for x in random.choice(["a", "a", "ab"])]
        results = callees[-1].results if callees and random.random() < 0.4 else types([0, 1, 1, 4])
        convention = random.choice(["", "fastcc"])
        signature = Signature(
            names,
            convention,
            types([0, 2, 5, 20, 40]),
            results,
            extension=random.choice(["", "zeroext", "signext"]),
            copies_memory=random.random() < 0.2,
        )
        for name in names:
            small = replace(style, statements=random.choice([2, 8]), variables=style.variables // 2)
            make_callee(random, small, program, name, signature, callees[-1:])
        callees.append(signature)
    return callees


def make_callee(
    random: Random,
    style: Style,
    program: Program,
    name: str,
    signature: Signature,
    callees: list[Signature],
) -> None:
    values = [Value(type, f"%x{index}") for index, type in enumerate(signature.parameters)]
    parameters = [str(Pointer(GLOBAL, name)) for name in ("%in", "%out", "%own")]
    parameters += [signature.lent("%lent"), *map(signature.parameter, values)]
    start = f"define {random.choice(['', 'internal', 'hidden'])} {signature.convention}"
    end = random.choice(["", "", "noinline", "noinline", "alwaysinline"])
    b = Builder(random, style, f"{start} {signature.result} {name}({', '.join(parameters)}) {end}")
    b.function.prologue.append("%item = call i32 @llvm.amdgcn.workitem.id.x()")
    body = start_body(b, program, callees)
    lent = Pointer(PRIVATE if signature.copies_memory else FLAT, "%lent")
    body.regions.append(memory.new_region(b, lent, True))
    for value in values:
        add_parameter(b, value, False)
    # Arguments arrive in VGPRs, so scalar values come from the table.
    for index in range(min(style.variables, REGION_BYTES // 4)):
        pointer = memory.offset_by(b, Pointer(CONSTANT, f"@table{program.seed}"), 4 * index)
        value = b.value(I32, f"load i32, {pointer}")
        b.function.prologue += b.take_lines()
        add_parameter(b, value, True)
    if b.chance(0.3):
        body.early_returns.append(b.name("b"))
    fill(body, False)
    return_from(body, signature)
    for label in body.early_returns:
        b.start(label)
        return_from(body, signature)
    program.functions.append(b.function)


def describe(offset: int) -> str:
    item, byte = divmod(offset - SHARED_BYTES, SHARE_BYTES)
    return f"byte {byte} of work-item {item}" if item >= 0 else f"shared byte {offset}"


def generate(seed: int) -> Program:
    random = Random(seed)
    style = choose_style(random)
    items = random.choice([1, 7, 32, 64, 64, 70, 130])
    program = Program(
        seed,
        items,
        passes=random.choice(PASSES),
        arguments=[random.getrandbits(32) for _ in range(ARGUMENT_COUNT)],
        input=input_bytes(),
        output_bytes=SHARED_BYTES + items * SHARE_BYTES,
        describe=describe,
    )
    words = ", ".join(f"i32 {edge_number(random, 32)}" for _ in range(REGION_BYTES // 4))
    table = f"[{REGION_BYTES // 4} x i32] [{words}]"
    program.globals.append(f"@table{seed} = internal addrspace(4) constant {table}, align 16")
    make_kernel(random, style, program, make_callees(random, style, program))
    return program

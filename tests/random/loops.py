"""Loops for the optimiser: to unswitch, delete, unroll at run time, and promote memory in.

Their branches stay inside the statement, and what they compute goes into the checksum.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import memory
from builder import Builder, Variable
from dependences import observe, only_if
from expressions import expression
from irtypes import I1, I32, Type, Value, splat
from memory import Pointer, Region
from program import ALIAS_TAGS, ARGUMENT_COUNT, LOOP_HINTS

# A predicate that holds until a counter has gone up to its limit, and the one for going down.
PREDICATES = [("slt", "sgt"), ("ult", "ugt"), ("sle", "sge"), ("ule", "uge"), ("ne", "ne")]
INVERSES = dict(
    zip(
        "slt sgt ult ugt sle sge ule uge ne".split(),
        "sge sle uge ule sgt slt ugt ult eq".split(),
        strict=True,
    )
)


def any_word(b: Builder) -> Value:
    argument = Value(I32, f"%a{b.random.randrange(ARGUMENT_COUNT)}")
    return argument if "@kernel" in b.function.header and b.chance(0.6) else expression(b, I32, 1)


def ends_of_range(b: Builder, type: Type, step: int, predicate: str) -> tuple[Value, Value]:
    """The lower and the upper end, a few steps apart, and often close to where the type wraps."""
    distance = splat(type, step * b.random.randrange(16))
    if b.chance(0.7):
        distance = b.binary("mul", b.resize(b.binary("and", any_word(b), 15), type.bits), step)
    if predicate != "ne" and b.chance(0.5):
        distance = b.binary("add", distance, b.random.randrange(step))
    least = -(1 << type.bits - 1) if predicate[0] == "s" else 0
    low = splat(type, b.random.choice([least + step, least + (1 << type.bits) - 19 * step, 8, 8]))
    if b.chance(0.4):
        low = b.binary("add", low, b.resize(b.binary("and", any_word(b), 1), type.bits))
    if b.chance(0.15) and predicate != "ne":  # Known bits bound the count.
        low = b.binary("add", b.binary("and", any_word(b), b.random.choice([7, 15])), 8)
        return b.resize(low, type.bits), splat(type, 24)
    return low, b.binary("add", low, distance)


@contextmanager
def counted(b: Builder) -> Iterator[tuple[Value, str]]:
    """Gives the counter, and the label after the loop."""
    type, step = Type(b.random.choice(["i32", "i32", "i32", "i64"])), b.random.choice([1, 1, 2, 8])
    goes_down = b.chance(0.3)
    predicate = b.random.choice(PREDICATES)[goes_down]
    start, limit = ends_of_range(b, type, step, predicate)
    if goes_down:
        start, limit, step = limit, start, -step
    counter, head, body, after = b.new_variable(type, False), b.name("b"), b.name("b"), b.name("b")
    b.write(counter, start)
    b.lines += [f"br label %{head}", f"{head}:"]
    recent, value = b.recent.copy(), b.read(counter)
    if b.chance(0.3):
        has_ended = b.compare(INVERSES[predicate], value, limit)
        b.lines += [f"br {has_ended}, label %{after}, label %{body}", f"{body}:"]
    else:
        goes_on = b.compare(predicate, value, limit)
        b.lines += [f"br {goes_on}, label %{body}, label %{after}", f"{body}:"]
    yield b.resize(value, 32), after
    b.write(counter, b.binary("add nsw" if predicate[0] == "s" else "add", value, step))
    hint = b.random.choice(["", "", *(f", !llvm.loop !{n}" for n in range(len(LOOP_HINTS)))])
    b.lines += [f"br label %{head}{hint}", f"{after}:"]
    b.recent = recent


def any_index(b: Builder) -> Value:
    return splat(I32, b.random.randrange(4))


def word_of(b: Builder, start: Pointer, index: Value, is_tagged: bool) -> str:
    """The operands of an access.  With tags, even and odd words have different types."""
    tag = b.random.randrange(2)
    index = b.binary("and", index, 3)
    pointer = memory.offset_by(
        b, memory.advance(b, start, index, 8, "inbounds"), 4 * tag, "inbounds"
    )
    return f"{pointer}, align 4" + (f", {b.random.choice(ALIAS_TAGS[tag])}" if is_tagged else "")


def loop(b: Builder, checksum: Variable, regions: list[Region]) -> None:
    start = memory.start_of(b, b.random.choice(memory.writable(regions)))
    source = memory.start_of(b, b.random.choice(regions))
    invariants = [b.compare("ne", b.binary("and", any_word(b), 1 << bit), 0) for bit in range(2)]
    total, is_tagged = b.new_variable(I32, False), b.chance(0.5)

    def add(word: Value) -> None:
        b.write(total, b.binary("add", b.binary("mul", b.read(total), 3), word))

    def step(counter: Value) -> None:
        kind = b.random.randrange(5)
        index = b.random.choice([counter, any_index(b), any_index(b)])
        if kind < 2:
            add(b.value(I32, f"load i32, {word_of(b, source, index, False)}") if kind else counter)
            return
        place = word_of(b, start, index, is_tagged)
        old = b.value(I32, f"load i32, {place}")
        if kind == 2:
            add(old)
        else:
            b.lines.append(f"store {b.binary('add', old, counter)}, {place}")

    with counted(b) as (counter, after):
        for _ in range(b.random.randint(1, 4)):
            condition = b.random.choice(invariants)
            if b.chance(0.3):
                varying = b.compare("ne", b.binary("and", counter, 2), 0)
                condition = b.random.choice([varying, b.binary("and", varying, condition)])
            if b.chance(0.12):
                rest = b.name("b")
                b.lines += [f"br {condition}, label %{after}, label %{rest}", f"{rest}:"]
            elif b.chance(0.3):
                for _ in range(b.random.randint(1, 3)):
                    place = word_of(b, start, any_index(b), is_tagged)
                    with only_if(b, condition):
                        if b.chance(0.5):
                            step(counter)
                        b.lines.append(f"store {counter}, {place}")
            elif b.chance(0.15):
                with counted(b) as (inner, _):
                    step(inner)
            else:
                step(counter)
    if b.chance(0.85):
        observe(b, checksum, b.read(total))
    observe(b, checksum, b.value(I32, f"load i32, {word_of(b, start, any_index(b), False)}"))


def treat_first_apart(b: Builder, checksum: Variable, regions: list[Region]) -> None:
    """A branch compares a counter with its start, to which a narrow one may wrap round."""
    start = memory.start_of(b, b.random.choice(memory.writable(regions)))
    type, step = b.random.choice([(I32, 1), (I32, 3), (Type("i8"), 64), (Type("i8"), 1)])
    first = b.resize(b.binary("and", any_word(b), 7), type.bits)
    first = b.random.choice([first, splat(type, 0)])
    counter, limit = b.new_variable(type, False), b.binary("and", any_word(b), 7)
    rounds, head, after = b.new_variable(I32, False), b.name("b"), b.name("b")
    b.write(counter, first)
    b.write(rounds, splat(I32, 0))
    b.lines += [f"br label %{head}", f"{head}:"]
    value = b.read(counter)
    with only_if(b, b.compare(b.random.choice(["eq", "ne", "sgt", "slt"]), value, first)):
        b.lines.append(f"store {b.read(checksum)}, {word_of(b, start, any_index(b), False)}")
    observe(b, checksum, b.value(I32, f"load i32, {word_of(b, start, any_index(b), False)}"))
    following = b.binary("add nsw" if step < 64 and b.chance(0.5) else "add", value, step)
    b.write(counter, following)
    b.write(rounds, b.binary("add", b.read(rounds), 1))
    tested = following if type == I32 else b.read(rounds)
    b.lines += [f"br {b.compare('ult', tested, limit)}, label %{head}, label %{after}", f"{after}:"]


def copy_words(b: Builder, regions: list[Region]) -> None:
    """A short loop of loads and stores, whose count in a kernel mostly comes from an argument."""
    source = memory.start_of(b, b.random.choice(regions))
    target = memory.start_of(b, b.random.choice(memory.writable(regions)))
    counter, count = b.new_variable(I32, False), b.binary("lshr", any_word(b), 29)
    head, after = b.name("b"), b.name("b")
    b.write(counter, splat(I32, 0))
    b.lines += [f"br label %{head}", f"{head}:"]
    index = b.read(counter)
    word = b.value(I32, f"load i32, {memory.advance(b, source, index, 4, 'inbounds')}, align 4")
    following = b.binary("add nsw", index, 1)
    b.lines.append(f"store {word}, {memory.advance(b, target, following, 4, 'inbounds')}, align 4")
    b.write(counter, following)
    again = b.compare("slt", following, count)
    b.lines += [f"br {again}, label %{head}, label %{after}", f"{after}:"]


def test_two_counters(b: Builder, checksum: Variable) -> None:
    """The test looks at the second counter only once the first has reached its limit."""
    counters, head, after = [b.new_variable(I32, False) for _ in range(2)], b.name("b"), b.name("b")
    for counter in counters:
        b.write(counter, splat(I32, b.random.randrange(2)))
    b.lines += [f"br label %{head}", f"{head}:"]
    values = [b.read(counter) for counter in counters]
    observe(b, checksum, values[1])
    for counter, value in zip(counters, values, strict=True):
        b.write(counter, b.binary("add", value, b.random.randint(1, 2)))
    tests = [b.compare("ult", value, b.random.randrange(8)) for value in values]
    again = b.select(tests[0], splat(I1, 1), tests[1])
    b.lines += [f"br {again}, label %{head}, label %{after}", f"{after}:"]


def choose_reference(b: Builder, checksum: Variable, regions: list[Region]) -> None:
    """Goes through a pointer to one of several variables, as std::min gives."""
    variables = [b.new_variable(I32, False) for _ in range(3)]
    pointers = [memory.to_space(b, Pointer(memory.PRIVATE, v.slot), memory.FLAT) for v in variables]
    if b.chance(0.4):
        start = memory.start_of(b, b.random.choice(memory.writable(regions)))
        pointers[2] = memory.to_space(b, start, memory.FLAT)
    b.write(variables[0], expression(b, I32, 1))
    reference = b.name("%r")
    b.function.prologue.append(f"{reference} = alloca ptr, addrspace(5)")
    first = b.emit(f"select {expression(b, I1, 1)}, {pointers[0]}, {pointers[1]}")
    b.lines.append(f"store ptr {first}, ptr addrspace(5) {reference}")
    with only_if(b, expression(b, I1, 1)):
        b.lines.append(f"store {pointers[2]}, ptr addrspace(5) {reference}")
        if b.chance(0.5):
            observe(
                b, checksum, b.value(I32, f"load volatile i32, {memory.address(b, regions, 4)}")
            )
    chosen = b.emit(f"load ptr, ptr addrspace(5) {reference}")
    old = b.value(I32, f"load i32, ptr {chosen}")
    if b.chance(0.5):
        b.lines.append(f"store {b.binary('add', old, 1)}, ptr {chosen}")
    for value in [old, *(b.read(variable) for variable in variables)]:
        observe(b, checksum, value)


def carry_aggregate(b: Builder, checksum: Variable) -> None:
    """Takes a nested aggregate round a loop in one phi, beside a counter that wraps at once."""
    count = b.random.choice([2, 12])
    type = f"{{i32, [{count} x i32]}}"
    paths = ["0", *(f"1, {n}" for n in range(count))]
    whole = "zeroinitializer"
    for path in b.random.sample(paths, b.random.randrange(len(paths))):
        whole = b.emit(f"insertvalue {type} {whole}, {any_word(b)}, {path}")
    rounds = b.binary("add", b.binary("and", any_word(b), 3), 1)
    before, head, after = b.name("b"), b.name("b"), b.name("b")
    last, next_round, next_stage = b.name("%t"), b.name("%t"), b.name("%t")
    b.lines += [f"br label %{before}", f"{before}:", f"br label %{head}", f"{head}:"]
    phi = b.emit(f"phi {type} [{whole}, %{before}], [{last}, %{head}]")
    round = b.value(I32, f"phi i32 [0, %{before}], [{next_round}, %{head}]")
    stage = b.value(I32, f"phi i32 [0, %{before}], [{next_stage}, %{head}]")
    whole = phi
    for path in b.random.choices(paths, k=2 * count):
        source = b.random.choice([phi, whole])
        member = b.value(I32, f"extractvalue {type} {source}, {b.random.choice(paths)}")
        member = b.binary("add", member, b.random.choice([round, stage]))
        whole = b.emit(f"insertvalue {type} {whole}, {member}, {path}")
    following = b.binary("add", stage, 1)
    goes_on = b.compare("slt", following, b.random.choice([1, 1, 2]))
    b.lines += [
        f"{next_stage} = select {goes_on}, {following}, i32 0",
        f"{last} = insertvalue {type} {whole}, {stage}, 0",
        f"{next_round} = add nsw {round}, 1",
    ]
    again = b.compare("slt", Value(I32, next_round), rounds)
    b.lines += [f"br {again}, label %{head}, label %{after}", f"{after}:"]
    for path in b.random.sample(paths, 3):
        observe(b, checksum, b.value(I32, f"extractvalue {type} {last}, {path}"))


def access_in_either_arm(b: Builder, checksum: Variable, regions: list[Region]) -> None:
    stores, result = b.chance(0.5), b.new_variable(I32, False)
    start = memory.start_of(b, b.random.choice(memory.writable(regions)))
    index, arms, after = any_word(b), [b.name("b"), b.name("b")], b.name("b")
    b.lines.append(f"br {expression(b, I1, 1)}, label %{arms[0]}, label %{arms[1]}")
    for arm in arms:
        b.lines.append(f"{arm}:")
        place = word_of(b, start, b.random.choice([index, any_index(b)]), b.chance(0.5))
        if stores:
            b.lines.append(f"store {b.random.choice([index, splat(I32, 5)])}, {place}")
        else:
            b.write(result, b.value(I32, f"load i32, {place}"))
        b.lines.append(f"br label %{after}")
    b.lines.append(f"{after}:")
    observe(b, checksum, b.read(result))
    observe(b, checksum, b.value(I32, f"load i32, {word_of(b, start, index, b.chance(0.5))}"))


def repeat_accesses(b: Builder, checksum: Variable, regions: list[Region]) -> None:
    """Both arms of a branch, and what is around it, draw on the same few accesses and sums."""
    start = memory.start_of(b, b.random.choice(memory.writable(regions)))
    indexes, term = [any_word(b), any_index(b)], any_word(b)
    is_tagged, tags = b.chance(0.5), b.random.choice(ALIAS_TAGS[0])

    def touch() -> None:
        index = b.binary("and", b.random.choices(indexes, [3, 1])[0], 3)
        place = f"{memory.advance(b, start, index, 8, 'inbounds')}, align 4"
        place += f", {tags}" if is_tagged and b.chance(0.7) else ""
        if b.chance(0.3):
            b.lines.append(f"store {b.read(checksum)}, {place}")
        else:
            observe(b, checksum, b.binary("mul", b.value(I32, f"load i32, {place}"), term))

    def some() -> None:
        for _ in range(b.random.randint(0, 2)):
            touch()

    some()
    for _ in range(b.random.randint(1, 2)):
        arms, after = [b.name("b"), b.name("b")], b.name("b")
        b.lines.append(f"br {expression(b, I1, 1)}, label %{arms[0]}, label %{arms[1]}")
        for arm in arms:
            b.lines.append(f"{arm}:")
            some()
            b.lines.append(f"br label %{after}")
        b.lines.append(f"{after}:")
        some()


def choose_twice(b: Builder, checksum: Variable) -> None:
    """A select on the condition of a branch, which may or may not repeat what that has chosen."""
    condition, old, variable = expression(b, I1, 1), any_word(b), b.new_variable(I32, False)
    b.write(variable, old)
    with only_if(b, condition):
        b.write(variable, b.binary("udiv", b.read(checksum), b.binary("or", old, 1)))
    values = [b.read(variable), old if b.chance(0.7) else any_word(b)]
    observe(b, checksum, b.select(condition, *(values if b.chance(0.7) else values[::-1])))


def walk(b: Builder, checksum: Variable, regions: list[Region]) -> None:
    """A pointer runs from one end of an array to the other."""
    start = memory.start_of(b, b.random.choice(regions))
    first, count, step = b.random.randrange(3), b.random.randint(1, 6), b.random.choice([4, 8])
    ends = [memory.offset_by(b, start, step * n, "inbounds") for n in (first, first + count)]
    if b.chance(0.3):
        ends, step = ends[::-1], -step
    before, head, after, following = b.name("b"), b.name("b"), b.name("b"), b.name("%t")
    b.lines += [f"br label %{before}", f"{before}:", f"br label %{head}", f"{head}:"]
    type = memory.pointer_type(start.space)
    pointer = b.emit(f"phi {type} [{ends[0].name}, %{before}], [{following}, %{head}]")
    observe(b, checksum, b.value(I32, f"load i32, {type} {pointer}, align 4"))
    b.lines.append(f"{following} = getelementptr inbounds i8, {type} {pointer}, i32 {step}")
    predicate = b.random.choice(["ne", *(["ult", "ule"] if step > 0 else ["ugt"])])
    again = b.emit(f"icmp {predicate} {type} {following}, {ends[1].name}")
    b.lines += [f"br i1 {again}, label %{head}, label %{after}", f"{after}:"]

"""Random statements and control flow.  Every cycle passes a counter, so every program ends."""

from dataclasses import dataclass, field, replace

import dependences
import helpers
import lanes
import loops
import memory
import stack
from builder import Builder, Variable
from expressions import convert, expression, operand
from irtypes import I1, I32, I64, Type, Value, splat
from memory import GLOBAL, LDS, Pointer, Region
from program import ARGUMENT_COUNT, LOOP_HINTS, REGION_BYTES

DEEPEST_LOOP = 3


@dataclass(frozen=True)
class Signature:
    names: list[str]  # of the functions that have it
    convention: str
    parameters: list[Type]
    results: list[Type]
    extension: str  # of narrow integers
    copies_memory: bool  # what the caller lends is passed by value

    def parameter(self, value: Value) -> str:
        is_narrow = not value.type.is_float and not value.type.lanes and value.type.bits < 32
        return f"{value.type} {self.extension if is_narrow else ''} {value.name}"

    def lent(self, name: str) -> str:
        by_value = f"addrspace(5) byval([{REGION_BYTES} x i8]) align 16"
        return f"ptr {by_value if self.copies_memory else ''} {name}"

    @property
    def result(self) -> str:
        if len(self.results) < 2:
            return str(self.results[0]) if self.results else "void"
        return "{" + ", ".join(map(str, self.results)) + "}"


@dataclass(frozen=True)
class Place:
    """What a statement needs to know of those around it."""

    exits: tuple[str, ...] = ()  # labels that it may jump to
    loops: int = 0
    is_converged: bool = False  # all work-items come here together, so a barrier may
    is_divergent: bool = False


@dataclass
class Body:
    b: Builder
    items: int
    callees: list[Signature]
    checksum: Variable
    regions: list[Region] = field(default_factory=list)
    counters: list[Variable] = field(default_factory=list)  # of the counted loops around
    lds: str = ""
    early_returns: list[str] = field(default_factory=list)  # labels

    def statements(self, place: Place, count: int) -> None:
        """Variables that they declare go out of scope afterwards, more often than not."""
        b = self.b
        scope = len(b.variables)
        kinds, weights = list(b.style.weights), list(b.style.weights.values())
        while count > 0:
            kind = b.random.choices(kinds, weights)[0]
            b.wants_uniform = b.chance(b.style.uniform_values)
            if hasattr(self, "nest_" + kind):
                size = b.random.randint(1, count)
                getattr(self, "nest_" + kind)(place, size - 1)
                count -= size
            else:
                getattr(self, kind)(place)
                count -= 1
                if b.lines:
                    b.end_statement()
        if b.chance(0.6):
            del b.variables[scope:]

    def assign(self, place: Place) -> None:
        b = self.b
        variable = b.random.choice(b.variables)
        if variable.is_uniform and place.is_divergent and b.chance(0.8):
            return self.declare(place)
        b.wants_uniform = variable.is_uniform or b.chance(0.1)
        b.write(variable, operand(b, variable.type, b.random.randint(0, b.style.depth)))

    def declare(self, place: Place) -> None:
        b = self.b
        variable = b.new_variable(b.any_type(), b.wants_uniform)
        b.write(variable, expression(b, variable.type, b.style.depth))
        b.variables.append(variable)

    def rotate(self, place: Place) -> None:
        """Makes phis that read one another."""
        b = self.b
        first = b.random.choice(b.variables)
        alike = [v for v in b.variables if (v.type, v.is_uniform) == (first.type, first.is_uniform)]
        chosen = b.random.sample(alike, min(len(alike), b.random.randint(2, 5)))
        values = [b.read(variable) for variable in chosen]
        for variable, value in zip(chosen, values[1:] + values[:1], strict=True):
            b.write(variable, value)

    def observe(self, place: Place) -> None:
        b = self.b
        value = convert(b, expression(b, b.any_type(), 1), I32)
        b.write(self.checksum, b.binary("add", b.binary("mul", b.read(self.checksum), 33), value))

    def access(self, place: Place) -> None:
        memory.accesses(self.b, self.regions)

    def clash(self, place: Place) -> None:
        dependences.clash(self.b, self.checksum, self.regions)

    def guarded_load(self, place: Place) -> None:
        dependences.guarded_load(self.b, self.checksum, self.regions)

    def plain_loop(self, place: Place) -> None:
        if place.loops > 1:
            return self.assign(place)
        if self.b.chance(0.2):
            return loops.carry_aggregate(self.b, self.checksum)
        if self.b.chance(0.15):
            return loops.walk(self.b, self.checksum, self.regions)
        if self.b.chance(0.2):
            return loops.treat_first_apart(self.b, self.checksum, self.regions)
        if self.b.chance(0.1):
            return loops.test_two_counters(self.b, self.checksum)
        if self.b.chance(0.15):
            return loops.copy_words(self.b, self.regions)
        loops.loop(self.b, self.checksum, self.regions)

    def reference(self, place: Place) -> None:
        if self.b.chance(0.4):
            return loops.repeat_accesses(self.b, self.checksum, self.regions)
        if self.b.chance(0.3):
            return loops.choose_twice(self.b, self.checksum)
        if self.b.chance(0.4):
            return loops.access_in_either_arm(self.b, self.checksum, self.regions)
        loops.choose_reference(self.b, self.checksum, self.regions)

    def helper(self, place: Place) -> None:
        self.b.random.choice(helpers.STATEMENTS)(self.b, self.checksum, self.regions)

    def transfer(self, place: Place) -> None:
        memory.transfer(self.b, self.regions)

    def move_pointer(self, place: Place) -> None:
        memory.move_pointer(self.b, self.regions)

    def atomic(self, place: Place) -> None:
        if self.b.chance(0.3):
            memory.shared_atomic(self.b)
        elif self.b.chance(0.2):
            memory.float_atomic(self.b, self.regions)
        else:
            memory.own_atomic(self.b, self.regions)

    def barrier(self, place: Place) -> None:
        """Each work-item takes over the LDS of another."""
        if not place.is_converged:
            return self.assign(place)
        b = self.b
        b.lines += [
            'fence syncscope("workgroup") release',
            "call void @llvm.amdgcn.s.barrier()",
            'fence syncscope("workgroup") acquire',
        ]
        other = b.binary("add", Value(I32, "%item"), b.random.randrange(self.items))
        other = b.binary("urem", other, self.items)
        region = next(region for region in self.regions if region.space == LDS)
        memory.point(b, region, memory.advance(b, Pointer(LDS, self.lds), other, REGION_BYTES))

    def exchange(self, place: Place) -> None:
        if not place.is_converged:
            return self.assign(place)
        lanes.exchange(self.b, self.items)

    def call_text(self, callee: Signature, marker: str = "") -> str:
        b = self.b
        target = b.random.choice(callee.names)
        if len(callee.names) > 1 and b.chance(0.6):
            first, second = callee.names
            target = b.emit(f"select {expression(b, I1, 1)}, ptr {first}, ptr {second}")
        arguments = [str(Pointer(GLOBAL, name)) for name in ("%in", "%out", "%own")]
        regions = [r for r in memory.writable(self.regions) if not r.moves]
        lent = memory.start_of(b, regions[0] if marker else b.random.choice(regions))
        if callee.copies_memory:
            copy = Pointer(memory.PRIVATE, b.name("%copy"))
            b.function.prologue.append(
                f"{copy.name} = alloca [{REGION_BYTES} x i8], align 16, addrspace(5)"
            )
            memory.copy_region(b, copy, lent)
            lent, marker = copy, ""
        else:
            lent = memory.to_space(b, lent, memory.FLAT)
        arguments.append(callee.lent(lent.name))
        arguments += [callee.parameter(operand(b, type, 0)) for type in callee.parameters]
        return f"{marker}call {callee.convention} {callee.result} {target}({', '.join(arguments)})"

    def call(self, place: Place) -> None:
        if not self.callees or place.loops > 2:
            return self.assign(place)
        b = self.b
        callee = b.random.choice(self.callees)
        text = self.call_text(callee)
        if not callee.results:
            return b.lines.append(text)
        result = b.emit(text)
        for index, type in enumerate(callee.results):
            if len(callee.results) == 1:
                memory.mix_in(b, Value(type, result))
            else:
                memory.mix_in(b, b.value(type, f"extractvalue {callee.result} {result}, {index}"))

    def choose_uniformity(self, place: Place) -> Place:
        """For a branch; returns the place that it leads to."""
        b = self.b
        b.wants_uniform = b.chance(b.style.uniform_branches)
        is_divergent = place.is_divergent or not b.wants_uniform
        return replace(place, is_converged=False, is_divergent=is_divergent)

    def condition(self) -> Value:
        return expression(self.b, I1, self.b.random.choice([0, 1, 1, 2]))

    def branch(self, condition: Value, if_true: str, if_false: str, shortcuts: list[str]) -> None:
        if self.b.chance(0.2):
            condition, if_true, if_false = self.b.binary("xor", condition, 1), if_false, if_true
        self.b.end_block(f"br {condition}, label %{if_true}, label %{if_false}", shortcuts)

    def leave(self, place: Place) -> None:
        """A break, a continue, a return or a jump into what follows."""
        if not place.exits:
            return self.assign(place)
        b = self.b
        self.choose_uniformity(place)
        target, rest = b.random.choice(place.exits), b.name("b")
        self.branch(
            b.binary("and", self.condition(), self.condition()), target, rest, [rest, target]
        )
        b.start(rest)

    def arm(self, label: str, place: Place, count: int, after: str) -> None:
        b = self.b
        b.start(label)
        self.statements(place, count)
        b.jump(b.random.choice(place.exits) if place.exits and b.chance(0.12) else after)

    def nest_if(self, place: Place, count: int) -> None:
        b = self.b
        inner = self.choose_uniformity(place)
        then, otherwise, after = b.name("b"), b.name("b"), b.name("b")
        if b.chance(0.5):
            self.branch(self.condition(), then, after, [after, then])
            self.arm(then, inner, count, after)
        else:
            self.branch(self.condition(), then, otherwise, [otherwise, then])
            share = b.random.randint(0, count)
            self.arm(then, replace(inner, exits=(*inner.exits, otherwise)), share, after)
            self.arm(otherwise, inner, count - share, after)
        b.start(after)

    def nest_partial(self, place: Place, count: int) -> None:
        """A value that is poison on some paths, and is used only if it is not."""
        b = self.b
        inner = self.choose_uniformity(place)
        type, is_set = b.any_type(), b.new_variable(I1, b.wants_uniform, splat(I1, 0))
        maybe = b.new_variable(type, b.wants_uniform)
        b.write(maybe, Value(type, b.random.choice(["poison", "undef"])))
        b.write(is_set, splat(I1, 0))
        b.end_statement()
        then, after = b.name("b"), b.name("b")
        self.branch(self.condition(), then, after, [after, then])
        b.start(then)
        b.write(maybe, expression(b, type, 1))
        b.write(is_set, splat(I1, 1))
        b.end_statement()
        self.statements(inner, count // 2)
        b.jump(after)
        b.start(after)
        self.statements(place, count // 2)
        memory.mix_in(b, b.select(b.read(is_set), b.read(maybe), operand(b, type, 0)))
        b.end_statement()

    def dead_end(self, place: Place) -> None:
        """A way that no work-item takes, which traps, never ends or is unreachable."""
        b = self.b
        self.choose_uniformity(place)
        word = expression(b, I32, 0)
        # No square leaves 3 when divided by 8.
        never = b.compare("eq", b.binary("and", b.binary("mul", word, word), 7), 3)
        end, rest = b.name("b"), b.name("b")
        self.branch(never, end, rest, [rest])
        b.start(end)
        b.lines += b.random.choice([[], ["call void @llvm.trap()"]])
        b.end_block(b.random.choice(["unreachable", f"br label %{end}"]), [])
        b.start(rest)

    def ballot(self, place: Place) -> None:
        """Gets a condition back from its ballot, if inactive lanes have no bits there."""
        b = self.b
        condition = self.condition()
        chosen, others, active = (
            b.intrinsic("amdgcn.ballot.i64", I64, mask)
            for mask in (condition, b.binary("xor", condition, 1), splat(I1, 1))
        )
        lane = b.intrinsic("amdgcn.mbcnt.lo", I32, splat(I32, -1), splat(I32, 0))
        lane = b.intrinsic("amdgcn.mbcnt.hi", I32, splat(I32, -1), lane)
        own = b.resize(b.binary("lshr", chosen, b.resize(lane, 64)), 1)
        is_whole = b.compare("eq", b.binary("xor", chosen, others), active)
        b.wants_uniform = False
        memory.mix_in(b, b.binary("and", own, is_whole))

    def waterfall(self, place: Place) -> None:
        """A uniform value that leaves a loop with each lane that has it."""
        b = self.b
        key, served = b.new_variable(I32, False), b.new_variable(I32, False)
        b.wants_uniform = False
        b.write(key, b.binary("and", expression(b, I32, 1), 7))
        b.end_statement()
        head, after = b.name("b"), b.name("b")
        b.jump(head)
        b.start(head)
        first = b.intrinsic("amdgcn.readfirstlane.i32", I32, b.read(key))
        b.write(served, b.binary("mul", first, 77))
        self.branch(b.compare("eq", first, b.read(key)), after, head, [])
        b.start(after)
        memory.mix_in(b, b.read(served))

    def aggregate(self, place: Place) -> None:
        memory.load_aggregate(self.b, self.regions)

    def array(self, place: Place) -> None:
        stack.use_array(self.b, self.regions, self.counters)

    def halves(self, place: Place) -> None:
        stack.work_on_halves(self.b, self.regions)

    def switch(self, targets: list[str]) -> None:
        b = self.b
        type = Type(b.random.choice(["i32", "i32", "i8", "i16", "i64"]))
        first = b.random.choice([0, 0, -3, 100])
        key = b.binary("add", b.binary("and", expression(b, type, 1), 7), first)
        numbers = b.random.sample(range(first, first + 9), b.random.randint(1, 8))
        cases = " ".join(f"{splat(type, n)}, label %{b.random.choice(targets)}" for n in numbers)
        b.end_block(f"switch {key}, label %{b.random.choice(targets)} [{cases}]", targets)

    def nest_switch(self, place: Place, count: int) -> None:
        b = self.b
        inner = self.choose_uniformity(place)
        arms, after = [b.name("b") for _ in range(b.random.randint(1, 4))], b.name("b")
        self.switch([after, *arms, *place.exits[-1:]])
        for label, following in zip(arms, [*arms[1:], after], strict=True):
            self.arm(label, inner, count // len(arms), following if b.chance(0.3) else after)
        b.start(after)

    def count_up(self, counter: Variable, limit: Value | int) -> Value:
        """Whether the counter is still below the limit."""
        b = self.b
        count = b.binary("add", b.read(counter), 1)
        b.write(counter, count)
        return b.compare(b.random.choice(["ult", "slt", "ule"]), count, limit)

    def nest_loop(self, place: Place, count: int) -> None:
        b = self.b
        if place.loops >= DEEPEST_LOOP:
            return self.nest_if(place, count)
        counter = b.new_counter()
        b.write(counter, splat(I32, 0))
        b.end_statement()
        header, first, latch, after = (b.name("b") for _ in range(4))
        b.jump(header)
        b.start(header)
        tests_first, is_converged = b.chance(0.4), place.is_converged and b.chance(0.4)
        inner = replace(place, loops=place.loops + 1)
        if not is_converged:
            exits = (*place.exits, header if tests_first else latch, after, after)
            inner = replace(self.choose_uniformity(inner), exits=exits)
        is_uniform = b.wants_uniform

        def test(again: str, shortcuts: list[str]) -> None:
            b.wants_uniform = is_uniform
            argument = Value(I32, f"%a{b.random.randrange(ARGUMENT_COUNT)}")
            limit = b.binary("and", argument if is_converged else expression(b, I32, 1), 3)
            self.branch(self.count_up(counter, b.binary("add", limit, 2)), again, after, shortcuts)

        if tests_first:
            test(first, [after])
            b.start(first)
        copy = b.new_variable(I32, True)
        b.write(copy, b.read(counter))
        b.end_statement()
        b.variables.append(copy)
        self.statements(inner, count)
        b.jump(latch)
        b.start(latch)
        if tests_first:
            b.end_block(f"br label %{header}", [after])
        else:
            test(header, [after])
        b.start(after)

    def nest_counted(self, place: Place, count: int) -> None:
        """A loop with constant bounds, perhaps with a pragma and with other ways out."""
        b = self.b
        if place.loops >= DEEPEST_LOOP:
            return self.nest_if(place, count)
        trips, first = (
            b.random.choice([1, 2, 2, 3, 4, 4, 6, 12 - 3 * place.loops]),
            b.random.randrange(3),
        )
        operation, step, start, predicate, bound = b.random.choice(
            [
                ("add", 1, first, "ult", first + trips),
                ("add nsw", 3, first, "slt", first + 3 * trips - 1),
                ("add nuw nsw", 2, first, "ne", first + 2 * trips),
                ("add", -1, trips - 1, "sge", 0),
                ("sub", 4, 4 * trips, "ugt", 0),
                ("lshr", 1, 1 << trips - 1, "ne", 0),
                ("shl", 1, 1, "ule", 1 << trips - 1),
            ]
        )
        counter = b.new_counter()
        b.write(counter, splat(I32, start))
        b.end_statement()
        header, body, latch, after = (b.name("b") for _ in range(4))
        hint = b.random.choice(["", "", *(f", !llvm.loop !{n}" for n in range(len(LOOP_HINTS)))])
        tests_first = b.chance(0.6)

        def test(again: str, hint: str) -> None:
            value = b.resize(b.read(counter), b.random.choice([32, 32, 64]), "sext")
            goes_on = b.compare(predicate, value, bound)
            b.end_block(f"br {goes_on}, label %{again}, label %{after}{hint}", [after])

        b.jump(header)
        b.start(header)
        if tests_first:
            test(body, "")
            b.start(body)
        inner = replace(place, loops=place.loops + 1, exits=())
        if b.chance(0.4):
            inner = replace(inner, exits=(*place.exits, latch, after), is_converged=False)
        b.variables.append(b.new_variable(I32, True))
        b.write(b.variables[-1], b.read(counter))
        b.end_statement()
        self.counters.append(counter)
        self.statements(inner, min(count, 8))
        self.counters.pop()
        b.jump(latch)
        b.start(latch)
        b.write(counter, b.binary(operation, b.read(counter), step))
        if tests_first:
            b.end_block(f"br label %{header}{hint}", [after])
        else:
            test(header, hint)
        b.start(after)

    def nest_graph(self, place: Place, count: int) -> None:
        """Blocks that jump to one another at random, which is often irreducible."""
        b = self.b
        if place.loops >= DEEPEST_LOOP:
            return self.nest_switch(place, count)
        labels = [b.name("b") for _ in range(b.random.randint(3, 8))]
        fuel = b.new_counter()
        b.write(fuel, splat(I32, 0))
        b.end_statement()
        b.jump(labels[0])
        backward = b.random.choice([0, 0.3, 0.6])
        for index, label in enumerate(labels[:-1]):
            later = labels[index + 1 :]
            b.start(label)
            inner = replace(self.choose_uniformity(place), loops=place.loops + 1)
            self.statements(replace(inner, exits=(*place.exits, *later)), count // len(labels) + 1)
            self.choose_uniformity(place)
            if b.chance(backward):
                again = b.binary("and", self.count_up(fuel, 6), self.condition())
                self.branch(again, b.random.choice(labels[: index + 1]), later[0], later[:1])
            elif b.chance(0.2):
                self.switch(later)
            else:
                other = b.random.choice(later)
                self.branch(self.condition(), later[0], other, [later[0], other])
        b.start(labels[-1])

#!/usr/bin/env python3
"""Runs random kernels whose waves have different jobs and pass messages to one another.

A program is written as one story, in an order in which its waves could run. Vector clocks say
which cells a wave may touch without a race, and the story is acted out on numbers as it is
written, which gives the one result that the memory model allows.
"""

import argparse
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from runner import OTHER_TARGETS, PROCESSORS, Configuration, Failure, Runner, configure

CELLS = 8  # that are passed around, in each array
SLOTS = 64  # in each array; those after the cells belong to locks and tickets
FLAGS = 256
ITERATIONS = 3
MASK = 2**32 - 1
PASSES = ["", "mem2reg", "default<O2>", "default<O2>", "default<O3>"]

Clock = dict[int, int]  # by wave


@dataclass
class Cell:
    values: list[int] | None  # for each lane; None while it holds junk
    written: tuple[int, int] | None = None  # by this wave, at this time
    read: Clock = field(default_factory=dict)


@dataclass
class Array:
    base: str
    space: int
    bits: int
    lanes: int  # 1 if all lanes reach the same cells, else each has its own
    cells: list[Cell]

    def contents(self) -> bytes:
        values = [cell.values or [0] * self.lanes for cell in self.cells]
        size = self.bits // 8
        return b"".join(
            each[lane].to_bytes(size, "little") for lane in range(self.lanes) for each in values
        )


class Wave:
    """One job: its code, and the sums of what it has loaded, one uniform and one by lane."""

    def __init__(self, number: int, size: int) -> None:
        self.number = number
        self.lines: list[str] = []
        self.names = 0
        self.clock: Clock = {number: 1}
        self.sums = {1: [number], size: [number + lane for lane in range(size)]}

    def name(self) -> str:
        self.names += 1
        return f"w{self.number}.{self.names}"

    def value(self, text: str) -> str:
        name = f"%{self.name()}"
        self.lines.append(f"  {name} = {text}")
        return name

    def do(self, text: str) -> None:
        self.lines.append(f"  {text}")

    def when(self, condition: str, body: Callable[[], None]) -> None:
        then, after = self.name(), self.name()
        self.lines += [f"  br i1 {condition}, label %{then}, label %{after}", f"{then}:"]
        body()
        self.lines += [f"  br label %{after}", f"{after}:"]

    def until(self, body: Callable[[], str]) -> None:
        again, after = self.name(), self.name()
        self.lines += [f"  br label %{again}", f"{again}:"]
        is_done = body()
        self.lines += [f"  br i1 {is_done}, label %{after}, label %{again}", f"{after}:"]

    def in_first_lane(self, body: Callable[[], None]) -> None:
        """What the first lane releases and acquires counts for all lanes."""
        self.barrier("wavefront")
        self.when("%is.first", body)
        self.barrier("wavefront")

    def barrier(self, scope: str = "workgroup") -> None:
        self.do(f'fence syncscope("{scope}") release')
        self.do(f"call void @llvm.amdgcn.{'s' if scope == 'workgroup' else 'wave'}.barrier()")
        self.do(f'fence syncscope("{scope}") acquire')

    def has_seen(self, wave: int, time: int) -> bool:
        return self.clock.get(wave, 0) >= time

    def release(self) -> Clock:
        released = dict(self.clock)
        self.clock[self.number] += 1
        return released

    def acquire(self, clock: Clock) -> None:
        for wave, time in clock.items():
            self.clock[wave] = max(time, self.clock.get(wave, 0))


@dataclass
class Flag:
    space: int
    index: int
    scope: str
    group: int | None = None  # the only one that may use it
    clock: Clock = field(default_factory=dict)

    def address(self, wave: Wave) -> str:
        kind, base = pointer_type(self.space), "@flags" if self.space == 3 else "%flags"
        return f"{kind} {wave.value(f'getelementptr i32, {kind} {base}, i32 {self.index}')}"


def pointer_type(space: int) -> str:
    return f"ptr addrspace({space})" if space else "ptr"


def convert(wave: Wave, value: str, bits: int, new_bits: int) -> str:
    if bits == new_bits:
        return value
    return wave.value(f"{'zext' if bits < new_bits else 'trunc'} i{bits} {value} to i{new_bits}")


class Story:
    def __init__(self, random: Random, wave_size: int) -> None:
        self.random, self.wave_size = random, wave_size
        self.group_count, self.group_waves = random.randint(1, 3), random.randint(2, 4)
        self.space = random.choice([1, 1, 1, 0])
        self.is_noalias = random.random() < 0.6
        # Without wider scopes a compiler may assume more, so half of the programs have none.
        self.has_wide_scopes = random.random() < 0.5
        self.calls_to_acquire = random.random() < 0.15
        self.shared = [
            self.new_array(f"%{name}", self.space, lanes)
            for name, lanes in (("first", 1), ("second", 1), ("each", wave_size))
        ]
        self.input = [array.contents() for array in self.shared]
        self.local = self.new_array("@local", 3, random.choice([1, wave_size]))
        self.flag_count, self.slot_count = 0, CELLS
        self.raised: list[Flag] = []
        self.waves: list[Wave] = []
        self.group = 0
        self.segments: list[list[list[str]]] = [[] for _ in range(random.randint(2, 4))]
        self.lock = self.new_flag(is_local=False) if self.has_wide_scopes else None
        self.locked_slot = self.new_slot()
        for group in range(self.group_count):
            self.group = group
            self.tell_group()

    def new_array(self, base: str, space: int, lanes: int) -> Array:
        bits = self.random.choice([32, 32, 32, 64, 16, 8])
        numbers = ([self.random.getrandbits(bits) for _ in range(lanes)] for _ in range(SLOTS))
        return Array(base, space, bits, lanes, [Cell(values) for values in numbers])

    def new_slot(self) -> int:
        self.slot_count += 1
        return self.slot_count - 1

    def new_flag(self, is_local: bool, is_wide: bool = True) -> Flag:
        self.flag_count += 1
        scope = self.random.choice(['syncscope("agent")', ""])
        if not is_wide:
            scope = 'syncscope("workgroup")'
        group = None if is_wide and not is_local else self.group
        return Flag(3 if is_local else self.space, self.flag_count, scope, group)

    def address(self, wave: Wave, array: Array, index: int) -> str:
        kind, row = pointer_type(array.space), "%lane" if array.lanes > 1 else "0"
        indices = f"{kind} {array.base}, i32 {row}, i32 {index}"
        pointer = wave.value(f"getelementptr inbounds [{SLOTS} x i{array.bits}], {indices}")
        return f"{kind} {pointer}"

    def write_load(self, wave: Wave, array: Array, index: int) -> str:
        return wave.value(f"load i{array.bits}, {self.address(wave, array, index)}")

    def write_store(self, wave: Wave, array: Array, index: int, value: str) -> None:
        wave.do(f"store i{array.bits} {value}, {self.address(wave, array, index)}")

    @staticmethod
    def sum_of(array: Array) -> str:
        return f"ptr addrspace(5) %sum.{'lane' if array.lanes > 1 else 'wave'}"

    def load(self, wave: Wave, array: Array, index: int) -> Callable[[], None]:
        """Writes the code, and returns what acts it out."""
        loaded = convert(wave, self.write_load(wave, array, index), array.bits, 32)
        scaled = wave.value(f"mul i32 {wave.value(f'load i32, {self.sum_of(array)}')}, 31")
        wave.do(f"store i32 {wave.value(f'add i32 {scaled}, {loaded}')}, {self.sum_of(array)}")

        def act() -> None:
            cell = array.cells[index]
            cell.read[wave.number] = wave.clock[wave.number]
            pairs = zip(wave.sums[array.lanes], cell.values or [], strict=True)
            wave.sums[array.lanes] = [(total * 31 + value) & MASK for total, value in pairs]

        return act

    def store(self, wave: Wave, array: Array, index: int) -> Callable[[], None]:
        """Half of the stores need no earlier load, so that they could overtake one."""
        salt, uses_sum = self.random.getrandbits(7), self.random.random() < 0.5
        total = wave.value(f"load i32, {self.sum_of(array)}") if uses_sum else "0"
        value = convert(wave, wave.value(f"xor i32 {total}, {salt}"), 32, array.bits)
        self.write_store(wave, array, index, value)

        def act() -> None:
            values = [(each * uses_sum ^ salt) % 2**array.bits for each in wave.sums[array.lanes]]
            array.cells[index] = Cell(values, (wave.number, wave.clock[wave.number]))

        return act

    @staticmethod
    def may_load(wave: Wave, cell: Cell) -> bool:
        return cell.values is not None and (not cell.written or wave.has_seen(*cell.written))

    @staticmethod
    def may_store(wave: Wave, cell: Cell) -> bool:
        return all(wave.has_seen(*each) for each in [*cell.read.items(), cell.written or (0, 0)])

    def any_array(self) -> Array:
        return self.random.choice([self.shared[0], *self.shared, self.local])

    def work(self, wave: Wave) -> None:
        """Neighbouring accesses, which invite merging."""
        array, first = self.any_array(), self.random.randrange(CELLS)
        for _ in range(self.random.randint(1, 5)):
            index = (first + self.random.randrange(4)) % CELLS
            if self.random.random() < 0.35 and self.may_store(wave, array.cells[index]):
                self.store(wave, array, index)()
            elif self.may_load(wave, array.cells[index]):
                self.load(wave, array, index)()

    def take(self, wave: Wave) -> None:
        """Reads a cell and overwrites it."""
        array, index = self.any_array(), self.random.randrange(CELLS)
        if self.may_load(wave, array.cells[index]) and self.may_store(wave, array.cells[index]):
            self.load(wave, array, index)()
            self.store(wave, array, index)()

    def write_release(self, wave: Wave, flag: Flag, number: int) -> None:
        """Sets the flag, which is 0 or 1, to the other number."""
        address, ordering = flag.address(wave), self.random.choice(["release", "seq_cst"])
        if self.random.random() < 0.3:
            wave.do(f"fence {flag.scope} {ordering}")
            ordering = "monotonic"
        order = f"{flag.scope} {ordering}"
        store = f"store atomic i32 {number}, {address} {order}, align 4"
        exchange = f"atomicrmw xchg {address}, i32 {number} {order}"
        swap = f"cmpxchg {address}, i32 {1 - number}, i32 {number} {order} monotonic"
        wave.do(self.random.choice([store, store, exchange, swap]))

    def write_acquire(self, wave: Wave, flag: Flag, takes_lock: bool = False) -> None:
        address, ordering = flag.address(wave), self.random.choice(["acquire", "seq_cst"])
        has_fence = self.random.random() < 0.3
        order = f"{flag.scope} {'monotonic' if has_fence else ordering}"
        polls = [f"load atomic i32, {address} {order}, align 4"] * 2
        polls.append(f"atomicrmw add {address}, i32 0 {order}")
        exchange = f"atomicrmw xchg {address}, i32 1 {order}"
        poll = exchange if takes_lock else self.random.choice(polls)
        wave.until(lambda: wave.value(f"icmp eq i32 {wave.value(poll)}, {int(not takes_lock)}"))
        if has_fence and self.calls_to_acquire:
            wave.do("call void @acquire()")
        elif has_fence:
            wave.do(f"fence {flag.scope} {ordering}")

    def raise_flag(self, wave: Wave) -> Flag:
        is_local = self.random.random() < 0.4
        flag = self.new_flag(is_local, self.has_wide_scopes and self.random.random() < 0.7)
        wave.in_first_lane(lambda: self.write_release(wave, flag, 1))
        flag.clock = wave.release()
        self.raised.append(flag)
        return flag

    def await_flag(self, wave: Wave, flag: Flag) -> None:
        if self.random.random() < 0.5:
            self.write_acquire(wave, flag)
        else:
            wave.in_first_lane(lambda: self.write_acquire(wave, flag))
        wave.acquire(flag.clock)

    def await_any_flag(self, wave: Wave) -> None:
        if flags := [flag for flag in self.raised if flag.group in (None, self.group)]:
            self.await_flag(wave, self.random.choice(flags[-6:]))

    def barrier(self, waves: list[Wave], is_written: bool = True) -> None:
        clocks = [wave.release() for wave in waves]
        for wave in waves:
            if is_written:
                wave.barrier()
            for clock in clocks:
                wave.acquire(clock)

    def message(self, waves: list[Wave]) -> None:
        """The receiver reads a cell's neighbour first, and then the cell once it has been sent."""
        sender, receiver = self.random.sample(waves, 2)
        array, index = self.any_array(), self.random.randrange(CELLS)
        if not self.may_store(sender, array.cells[index]):
            return
        if self.may_load(receiver, array.cells[index ^ 1]):
            self.load(receiver, array, index ^ 1)()
        self.store(sender, array, index)()
        if self.random.random() < 0.5:
            self.barrier(waves)
        else:
            self.await_flag(receiver, self.raise_flag(sender))
        self.load(receiver, array, index)()

    def stream(self, waves: list[Wave]) -> None:
        """A loop in every wave, in which one passes values to another through one cell."""
        sender, receiver = self.random.sample(waves, 2)
        array, index = self.any_array(), self.random.randrange(CELLS)
        self.barrier(waves)
        if not self.may_store(sender, array.cells[index]):
            return
        acts: dict[Wave, Callable[[], None]] = {}
        for wave in waves:

            def iteration(wave: Wave = wave) -> str:
                if wave is sender:
                    acts[wave] = self.store(wave, array, index)
                wave.barrier()
                if wave is receiver:
                    acts[wave] = self.load(wave, array, index)
                wave.barrier()
                count = wave.value(f"add i32 {wave.value('load i32, ptr addrspace(5) %count')}, 1")
                wave.do(f"store i32 {count}, ptr addrspace(5) %count")
                return wave.value(f"icmp eq i32 {count}, %iterations")

            wave.do("store i32 0, ptr addrspace(5) %count")
            wave.until(iteration)
        for _ in range(ITERATIONS):
            acts[sender]()
            self.barrier(waves, is_written=False)
            acts[receiver]()
            self.barrier(waves, is_written=False)

    def add_under_lock(self, wave: Wave, lock: Flag, slot: int) -> None:
        """The waves take the lock in any order, which the sum does not depend on."""
        array, amount = self.shared[0], self.random.getrandbits(7)

        def section() -> None:
            self.write_acquire(wave, lock, takes_lock=True)
            total = wave.value(f"add i{array.bits} {self.write_load(wave, array, slot)}, {amount}")
            self.write_store(wave, array, slot, total)
            self.write_release(wave, lock, 0)

        wave.in_first_lane(section)
        cell = array.cells[slot]
        cell.values = [(value + amount) % 2**array.bits for value in cell.values or []]

    def contend(self, waves: list[Wave]) -> None:
        lock, slot = self.lock, self.locked_slot
        if not lock or self.random.random() < 0.3:
            lock, slot = self.new_flag(self.random.random() < 0.5, is_wide=False), self.new_slot()
        for wave in self.random.sample(waves, self.random.randint(2, len(waves))):
            self.add_under_lock(wave, lock, slot)

    def reduce(self, waves: list[Wave]) -> None:
        """Each wave leaves a part and draws a ticket, and whichever draws the last adds them."""
        array, ticket = self.shared[1], self.new_flag(False, self.has_wide_scopes)
        *slots, result = [self.new_slot() for _ in range(len(waves) + 1)]
        for wave, slot in zip(waves, slots, strict=True):
            self.store(wave, array, slot)()

            def add_parts(wave: Wave = wave) -> None:
                total = "0"
                for part in slots:
                    loaded = self.write_load(wave, array, part)
                    total = wave.value(f"add i{array.bits} {total}, {loaded}")
                self.write_store(wave, array, result, total)

            def draw(wave: Wave = wave, add_parts: Callable[[], None] = add_parts) -> None:
                address = ticket.address(wave)
                number = wave.value(f"atomicrmw add {address}, i32 1 {ticket.scope} acq_rel")
                wave.when(wave.value(f"icmp eq i32 {number}, {len(waves) - 1}"), add_parts)

            wave.in_first_lane(draw)
        parts = [value for slot in slots for value in array.cells[slot].values or []]
        array.cells[result].values = [sum(parts) % 2**array.bits]

    def tell_step(self, waves: list[Wave]) -> None:
        for_one = [self.work] * 5 + [self.raise_flag, self.await_any_flag, self.await_any_flag]
        for_all = [self.message] * 4 + [self.barrier, self.stream]
        if self.slot_count + len(waves) < SLOTS:
            for_all += [self.contend, self.reduce]
        if self.random.random() < 0.6:
            self.random.choice(for_one)(self.random.choice(waves))
        else:
            self.random.choice(for_all)(waves)

    def tell_group(self) -> None:
        """Between its segments, all waves meet at one barrier that stands outside their jobs.

        The first segment has no synchronisation, since the flags in LDS are not yet clear.
        """
        first = len(self.waves)
        waves = [Wave(first + i, self.wave_size) for i in range(self.group_waves)]
        self.waves += waves
        self.local.cells = [Cell(None) for _ in range(SLOTS)]
        for segment in self.segments:
            for _ in range(self.random.randint(1, 6)):
                if segment is self.segments[0]:
                    self.take(self.random.choice(waves))
                else:
                    self.tell_step(waves)
            self.barrier(waves, is_written=False)
            for wave in waves:
                segment.append(wave.lines)
                wave.lines = []

    def sums(self) -> bytes:
        pairs = (
            (wave.sums[1][0], total) for wave in self.waves for total in wave.sums[self.wave_size]
        )
        return b"".join(number.to_bytes(4, "little") for pair in pairs for number in pair)

    def expected(self) -> list[bytes]:
        return [*(array.contents() for array in self.shared), self.sums()]


BUFFERS = ["first", "second", "each", "sums"]

START = """\
target triple = "amdgcn-amd-amdhsa"
@local = internal addrspace(3) global [{lanes} x [{slots} x i{bits}]] poison, align 16
@flags = internal addrspace(3) global [{flags} x i32] poison

define internal void @acquire() noinline {{
  fence acquire
  ret void
}}

define amdgpu_kernel void @k({parameters}, i32 %iterations) "limits" {{
  %sum.wave = alloca i32, addrspace(5)
  %sum.lane = alloca i32, addrspace(5)
  %count = alloca i32, addrspace(5)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %lane = urem i32 %id, {wave_size}
  %is.first = icmp eq i32 %lane, 0
  %own = udiv i32 %id, {wave_size}
  %wave = call i32 @llvm.amdgcn.readfirstlane(i32 %own)
  %waves.before = mul i32 %group, {group_waves}
  %job = add i32 %waves.before, {wave}
  %number = add i32 %waves.before, %wave
  %lane.start = add i32 %number, %lane
  store i32 %number, ptr addrspace(5) %sum.wave
  store i32 %lane.start, ptr addrspace(5) %sum.lane
"""
CLEAR_FLAGS = """\
  %flag.{0} = getelementptr [{1} x i32], ptr addrspace(3) @flags, i32 {0}, i32 %lane
  store i32 0, ptr addrspace(3) %flag.{0}
"""
BARRIER = """\
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
"""
END = """\
  %result = getelementptr [{wave_size} x [2 x i32]], {pointer} %sums, i32 %number, i32 %lane
  %by.wave = load i32, ptr addrspace(5) %sum.wave
  store i32 %by.wave, {pointer} %result
  %next = getelementptr i32, {pointer} %result, i32 1
  %by.lane = load i32, ptr addrspace(5) %sum.lane
  store i32 %by.lane, {pointer} %next
  ret void
}}
"""


def segment_text(name: str, jobs: list[list[str]]) -> str:
    cases = " ".join(f"i32 {job}, label %{name}.{job}" for job in range(len(jobs)))
    lines = [f"  switch i32 %job, label %{name}.end [{cases}]"]
    for job, code in enumerate(jobs):
        lines += [f"{name}.{job}:", *code, f"  br label %{name}.end"]
    return "\n".join([*lines, f"{name}.end:\n"])


def module(story: Story) -> str:
    """The compiler may or may not see that a wave's lanes all have one job."""
    pointer, size = pointer_type(story.space), story.wave_size
    attributes = "noalias align 16" if story.is_noalias else "align 16"
    text = START.format(
        lanes=story.local.lanes,
        slots=SLOTS,
        bits=story.local.bits,
        flags=FLAGS,
        parameters=", ".join(f"{pointer} {attributes} %{name}" for name in [*BUFFERS, "flags"]),
        wave_size=size,
        group_waves=story.group_waves,
        wave=story.random.choice(["%wave", "%wave", "%own"]),
    )
    text += "".join(CLEAR_FLAGS.format(row, size) for row in range(story.flag_count // size + 1))
    for number, jobs in enumerate(story.segments):
        text += BARRIER * (number > 0) + segment_text(f"segment{number}", jobs)
    return text + END.format(wave_size=size, pointer=pointer)


def run(runner: Runner, story: Story) -> Failure | None:
    items, expected = story.group_waves * story.wave_size, story.expected()
    for name, contents in zip(BUFFERS, [*story.input, bytes(len(expected[-1]))], strict=True):
        (runner.folder / f"{name}.in").write_bytes(contents)
    specs = [f"inout:{name}.in:{name}" for name in BUFFERS]
    specs += [f"out:flags:{4 * FLAGS}", f"u32:{ITERATIONS}"]
    arguments = f"--kernel k --grid {story.group_count * items} --workgroup {items}".split()
    arguments += ["--allow-lds-races", *(f"--arg={spec}" for spec in specs)]
    if failure := runner.attempt("run", "program.hsaco", *arguments):
        return failure
    for name, right in zip(BUFFERS, expected, strict=True):
        found = (runner.folder / name).read_bytes()
        if wrong := [i for i in range(len(right)) if right[i] != found[i]]:
            return Failure("result", f"{len(wrong)} bytes of %{name} differ, from byte {wrong[0]}")
    return None


def check(runner: Runner, seed: int) -> tuple[Configuration, Failure | None]:
    random = Random(seed)
    processor = random.choice([*PROCESSORS, random.choice(OTHER_TARGETS)])
    configuration = configure(random, processor, 256, has_calls=True)
    is_rdna = len(processor.split()[0]) == len("gfx1030")
    story = Story(random, 32 if is_rdna and "size64" not in str(configuration) else 64)
    text = module(story)
    if passes := random.choice(PASSES):
        target = f"-mcpu={processor}".split()[:1] + [f"-mattr=+wavefrontsize{story.wave_size}"]
        command = [runner.llvm / "opt", "-S", *target, f"-passes={passes}"]
        text = runner.tool(*command, feed=text.encode()).decode()
    failure = runner.compile(text, configuration) or run(runner, story)
    return configuration, None if failure and failure.is_fair(configuration) else failure


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=100, help="how many programs")
    parser.add_argument("--build", type=Path, default=Path("build"), help="where wavec is")
    parser.add_argument("--llvm", type=Path, default=Path("/usr/lib/llvm-22/bin"))
    options = parser.parse_args()

    build = options.build.resolve()
    runner = Runner(build / "wavec", options.llvm, build / f"random/messages-{options.first}")
    passed = 0
    for seed in range(options.first, options.first + options.count):
        configuration, failure = check(runner, seed)
        passed += not failure
        if failure:
            print(f"seed {seed}: {configuration}\n    {failure}", flush=True)
    print(f"{passed} of {options.count} programs pass; the last one's files are in {runner.folder}")
    return int(passed < options.count)


if __name__ == "__main__":
    sys.exit(main())

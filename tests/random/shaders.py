#!/usr/bin/env python3
"""Runs random pixel shaders, as llc and as wavec compile them, and compares what they leave.

They mix branches and loops with derivatives, kills, demotes, stores, waterfalls and whole wave
mode. Derivatives stand only where whole quads run, so that every result is defined.
"""

import argparse
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

TARGETS = [
    ("gfx600", 64),
    ("gfx700", 64),
    ("gfx803", 64),
    ("gfx900", 64),
    ("gfx1010", 32),
    ("gfx1030", 64),
    ("gfx1100", 32),
    ("gfx1100", 64),
    ("gfx1150", 32),
    ("gfx1200", 32),
    ("gfx1200", 64),
]
WITHOUT_DPP = ("gfx600", "gfx700")
SWIZZLE_QUADS = 0x8000
# llc 22 sometimes loses helper lanes, as after a waterfall that follows a store.
LLC_MODES = ["-O2", "-global-isel", "-O0"]
ALL_INPUTS = '"InitialPSInputAddr"="3"'
# For wavec only: llc 22's spills can lose helper lanes too.
FEW_REGISTERS = '"amdgpu-num-vgpr"="28" "amdgpu-num-sgpr"="40"'
SLOTS = 4
MOST_DEPTH = 3
OFFSETS = [0, 4, 64, 4092, 4096, 4100, 8188, 9000]
INPUT_BYTES = 16384

START = """\
define amdgpu_ps {result} @main(ptr addrspace(4) inreg %table, <4 x i32> inreg %out,
    <8 x i32> inreg %image, <4 x i32> inreg %sampler, i32 inreg %uniform, i32 %lane, i32 %seed)
    {attributes} {{
start:
  %stack = alloca [64 x i32], addrspace(5)
  %quad = lshr i32 %lane, 2
  %place = shl i32 %lane, 2
"""


class Shader:
    """The text of one shader, written as its statements are chosen."""

    def __init__(self, seed: int, has_dpp: bool) -> None:
        self.has_dpp = has_dpp
        self.random = random.Random(seed)
        self.lines: list[str] = []
        self.block = "start"
        self.variables = ["%lane", "%seed", "%uniform", "%quad"] * self.random.choice([1, 12])
        self.depth = 0
        self.has_quads = True  # all four lanes of a quad come here, or none
        self.is_late = False  # no derivative follows

    def value(self, text: str) -> str:
        name = f"%v{len(self.lines)}"
        self.lines.append(f"  {name} = {text}")
        return name

    def call(self, result: str, name: str, *arguments: str) -> str:
        text = f"call {result} @llvm.amdgcn.{name}({', '.join(arguments)})"
        if result != "void":
            return self.value(text)
        self.lines.append(f"  {text}")
        return ""

    def enter(self, block: str) -> None:
        self.lines.append(f"{block}:")
        self.block = block

    def pick(self) -> str:
        return self.random.choice(self.variables)

    def mix_in(self, value: str) -> None:
        index = self.random.randrange(len(self.variables))
        scaled = self.value(f"mul i32 {self.variables[index]}, 3")
        self.variables[index] = self.value(f"add i32 {scaled}, {value}")

    def small(self, source: str, mask: int) -> str:
        product = self.value(f"mul i32 {source}, {self.random.randrange(1, 1 << 30) | 1}")
        return self.value(f"and i32 {self.value(f'lshr i32 {product}, 20')}, {mask}")

    def selector(self, must_keep_quads: bool = False) -> tuple[str, bool]:
        """A value to decide on, and whether it is the same throughout each quad."""
        if must_keep_quads or self.random.random() < 0.6:
            return self.random.choice(["%quad", "%quad", "%uniform"]), True
        return self.pick(), False

    def arithmetic(self) -> None:
        operation = self.random.choice(["add", "xor", "sub", "mul"])
        self.mix_in(self.value(f"{operation} i32 {self.pick()}, {self.pick()}"))

    def store(self) -> None:
        offset = self.value(f"add i32 %place, {256 * self.random.randrange(SLOTS)}")
        operands = (f"i32 {self.pick()}", "<4 x i32> %out", f"i32 {offset}", "i32 0", "i32 0")
        if self.random.random() < 0.5:
            self.call("void", "raw.buffer.store.i32", *operands)
        else:
            self.call("i32", "raw.buffer.atomic.add.i32", *operands)

    def load(self) -> None:
        """llc has no waterfall for a scalar load's descriptor, nor for some scalar offsets."""
        is_scalar = self.random.random() < 0.3
        index = self.small("%uniform" if is_scalar else self.selector()[0], 1)
        address = self.value(f"getelementptr <4 x i32>, ptr addrspace(4) %table, i32 {index}")
        descriptor = self.value(f"load <4 x i32>, ptr addrspace(4) {address}")
        offset = self.value(
            f"add i32 {self.small(self.pick(), 252)}, {self.random.choice(OFFSETS)}"
        )
        operands = [f"<4 x i32> {descriptor}", f"i32 {offset}"]
        if is_scalar:
            self.mix_in(self.call("i32", "s.buffer.load.i32", *operands, "i32 0"))
        else:
            scalar = f"i32 {self.small('%uniform', 12)}"
            self.mix_in(self.call("i32", "raw.buffer.load.i32", *operands, scalar, "i32 0"))

    def use_stack(self) -> None:
        base = self.value(
            f"getelementptr i32, ptr addrspace(5) %stack, i32 {self.small(self.pick(), 31)}"
        )
        self.lines.append(f"  store volatile i32 {self.pick()}, ptr addrspace(5) {base}")
        self.mix_in(self.value(f"load volatile i32, ptr addrspace(5) {base}"))

    def derivative(self) -> None:
        own, pattern = self.pick(), self.random.choice([0xB1, 0x4E, 0x1B])
        if self.has_dpp:
            controls = (f"i32 {pattern}", "i32 15", "i32 15", "i1 true")
            other = self.call("i32", "mov.dpp.i32", f"i32 {own}", *controls)
        else:
            other = self.call("i32", "ds.swizzle", f"i32 {own}", f"i32 {SWIZZLE_QUADS | pattern}")
        self.mix_in(self.call("i32", "wqm.i32", f"i32 {self.value(f'sub i32 {other}, {own}')}"))

    def sample(self) -> None:
        scale = 2.0 ** -self.random.randrange(5, 9)
        numbers = [self.value(f"uitofp i32 {self.small(self.pick(), 31)} to float") for _ in "st"]
        coordinates = [f"float {self.value(f'fmul float {n}, {scale}')}" for n in numbers]
        resources = ("<8 x i32> %image", "<4 x i32> %sampler", "i1 false", "i32 0", "i32 0")
        texel = self.call("float", "image.sample.2d.f32.f32", "i32 1", *coordinates, *resources)
        self.mix_in(self.value(f"bitcast float {texel} to i32"))

    def mostly_true(self, source: str) -> str:
        return f"i1 {self.value(f'icmp ne i32 {self.small(source, 7)}, 3')}"

    def kill(self) -> None:
        self.call("void", "kill", self.mostly_true(self.selector(not self.is_late)[0]))

    def demote(self) -> None:
        self.call("void", "wqm.demote", self.mostly_true(self.selector()[0]))

    def sum_wave(self) -> None:
        """Helper lanes add nothing, since either compiler may leave them out."""
        own = self.value(f"select i1 {self.call('i1', 'live.mask')}, i32 {self.pick()}, i32 0")
        total = self.call("i32", "set.inactive.i32", f"i32 {own}", "i32 0")
        for distance in (1, 4, 16):
            other = self.call("i32", "ds.swizzle", f"i32 {total}", f"i32 {distance << 10 | 31}")
            total = self.value(f"add i32 {total}, {other}")
        self.mix_in(self.call("i32", "strict.wwm.i32", f"i32 {total}"))

    def nested(self, keeps_quads: bool) -> None:
        had_quads = self.has_quads
        self.has_quads &= keeps_quads
        self.depth += 1
        self.statements(self.random.randrange(1, 4))
        self.depth -= 1
        self.has_quads = had_quads

    def branch(self) -> None:
        source, keeps_quads = self.selector()
        condition = self.value(f"icmp eq i32 {self.small(source, 1)}, 0")
        name, before, ends = f"if{len(self.lines)}", self.variables, []
        self.lines.append(f"  br i1 {condition}, label %{name}.0, label %{name}.1")
        for side in range(2):
            self.enter(f"{name}.{side}")
            self.variables = list(before)
            if not side or self.random.random() < 0.5:
                self.nested(keeps_quads)
            self.lines.append(f"  br label %{name}.end")
            ends.append([f"[{variable}, %{self.block}]" for variable in self.variables])
        self.enter(f"{name}.end")
        self.variables = [self.value(f"phi i32 {a}, {b}") for a, b in zip(*ends, strict=True)]

    def loop(self) -> None:
        source, keeps_quads = self.selector()
        initial = [self.small(source, 3), *self.variables]
        name, outside = f"loop{len(self.lines)}", self.block
        self.lines.append(f"  br label %{name}")
        self.enter(name)
        first = len(self.lines)
        count, *self.variables = [self.value(f"phi i32 [{v}, %{outside}]") for v in initial]
        self.nested(keeps_quads)
        for i, variable in enumerate([self.value(f"sub i32 {count}, 1"), *self.variables]):
            self.lines[first + i] += f", [{variable}, %{self.block}]"
        again = self.value(f"icmp sgt i32 {count}, 0")
        self.lines.append(f"  br i1 {again}, label %{name}, label %{name}.end")
        self.enter(f"{name}.end")

    def statements(self, count: int) -> None:
        choices: list[Callable[[], None]] = [self.arithmetic, self.store, self.store, self.load]
        choices += [self.demote, self.sum_wave, self.use_stack]
        if self.has_quads and not self.is_late:
            choices += [self.derivative, self.sample] * 2
        if self.has_quads or self.is_late:
            choices.append(self.kill)
        if self.depth < MOST_DEPTH:
            choices += [self.branch, self.branch, self.loop]
        for _ in range(count):
            self.random.choice(choices)()

    def text(self) -> str:
        for _ in range(2 * len(self.variables) - 8):
            self.arithmetic()
        self.statements(self.random.randrange(1, 8))
        self.is_late = True
        self.statements(self.random.randrange(4))
        while len(self.variables) > 4:
            self.mix_in(self.variables.pop())
        floats = [f"float {self.value(f'bitcast i32 {v} to float')}" for v in self.variables]
        result, returned = "void", ""
        if self.random.random() < 0.5:
            self.call("void", "exp.f32", "i32 0", "i32 15", *floats, "i1 true", "i1 true")
        else:
            result, returned = "<4 x float>", "poison"
            for i, element in enumerate(floats):
                returned = self.value(f"insertelement {result} {returned}, {element}, i32 {i}")
        return "\n".join(
            [
                START.format(result=result, attributes=ALL_INPUTS),
                *self.lines,
                f"  ret {result} {returned}",
                "}\n",
            ]
        )


def run_flags(seed: int, folder: Path) -> list[str]:
    chance = random.Random(seed)
    for name in "ab":
        (folder / name).write_bytes(chance.randbytes(INPUT_BYTES))
    arguments = [
        *("table:2", f"raw:in:{folder}/a", f"raw:in:{folder}/b", f"raw:print:u32:{64 * SLOTS}"),
        *(
            f"image:2d:8_unorm:64,64/7:in:{folder}/a",
            "sampler:linear",
            f"u32:{chance.getrandbits(20)}",
        ),
        "vgpr:u32:" + ",".join(str(lane) for lane in range(64)),
        "vgpr:u32:" + ",".join(str(chance.getrandbits(20)) for _ in range(64)),
    ]
    flags = ["--shader=main", f"--exec={chance.getrandbits(64) | 1}", "--print=exec,v0-3"]
    return flags + [f"--arg={argument}" for argument in arguments]


def output_of(*command: str) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return done.stdout if done.returncode == 0 else f"error: {done.stderr}"


def without_dead_waves(output: str) -> list[str]:
    """A wave whose lanes have all died may end early, or go on without lanes."""
    ignored = ("in no lane", "ended without returning", "exec = 0", " =")
    return [line for line in output.splitlines() if not line.endswith(ignored)]


def compare(seed: int, wavec: str, llc: str, folder: Path) -> str:
    """What is wrong, if anything."""
    cpu, wave_size = TARGETS[seed % len(TARGETS)]
    size = f"-mattr=+wavefrontsize{wave_size}"
    source, ours, theirs = (str(folder / name) for name in ("shader.ll", "wavec.o", "llc.o"))
    text = Shader(seed, has_dpp=cpu not in WITHOUT_DPP).text()
    Path(source).write_text(text)
    limited = folder / "limited.ll"
    limited.write_text(
        text.replace(ALL_INPUTS, f"{ALL_INPUTS} {FEW_REGISTERS}") if seed % 2 else text
    )
    flags = ["-mtriple=amdgcn", f"-mcpu={cpu}", size, "-filetype=obj", "-o"]
    run = [wavec, "run", size, *run_flags(seed, folder)]
    level = "-O2" if seed % 4 else "-O0"
    problem = output_of(
        wavec, "compile", level, "-verify-machineinstrs", *flags, ours, str(limited)
    )
    check = [wavec, "check", "--strict", size, ours]
    got = problem or output_of(*check) or output_of(*run, ours)
    report = f"{cpu} {size}\nwavec: {got}"
    for mode in [] if got.startswith("error") else LLC_MODES:
        expected = output_of(llc, mode, *flags, theirs, source) or output_of(*run, theirs)
        if without_dead_waves(got) == without_dead_waves(expected):
            return ""
        report += f"\nllc {mode}: {expected}"
    return report


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", default="build")
    parser.add_argument("--llvm", default="/usr/lib/llvm-22/bin")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=33)
    parser.add_argument("--keep", type=Path, help="a folder to leave the last shader's files in")
    args = parser.parse_args()
    if args.keep:
        args.keep.mkdir(parents=True, exist_ok=True)
    failures = 0
    with tempfile.TemporaryDirectory() as temporary:
        for seed in range(args.first, args.first + args.count):
            problem = compare(
                seed, f"{args.build}/wavec", f"{args.llvm}/llc", args.keep or Path(temporary)
            )
            if problem:
                print(f"seed {seed}: {problem}", flush=True)
                failures += 1
    print(f"{args.count - failures} of {args.count} shaders agree")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Compares the simulator's cycles for one wave with llvm-mca-22's, on straight-line blocks.

The blocks are seeded random mixes of vector, scalar, f64, transcendental, LDS and global
instructions over a few registers, each load followed some way on by its wait. Before GFX10 a cycle
of llvm-mca is an issue slot of 4 clock cycles, and is counted so.
"""

import argparse
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

# Weight and text. {v} and {s} stand for any data register, {vv} for a pair.
ARITHMETIC = [
    (20, "v_add_f32 {v}, {v}, {v}"),
    (20, "v_fma_f32 {v}, {v}, {v}, {v}"),
    (10, "v_and_b32 {v}, {s}, {v}"),
    (8, "v_lshlrev_b32 {v}, 2, {v}"),
    (4, "v_cvt_f32_i32 {v}, {v}"),
    (3, "v_mul_lo_u32 {v}, {v}, {v}"),
    (3, "v_lshlrev_b64 {vv}, 2, {vv}"),
    (3, "v_rcp_f32 {v}, {v}"),
    (1, "v_add_f64 {vv}, {vv}, {vv}"),
    (1, "v_fma_f64 {vv}, {vv}, {vv}, {vv}"),
    (8, "s_add_u32 {s}, {s}, {s}"),
    (4, "s_lshl_b32 {s}, {s}, 1"),
]
LOADS = [
    ("global_load_dword v20, v1, s[2:3]", "s_waitcnt vmcnt(0)"),
    ("ds_read_b32 v20, v1", "s_waitcnt lgkmcnt(0)"),
]
LOAD_ON_GFX8 = "flat_load_dword v20, v[2:3]"

PROLOGUE = """
k:  s_load_dwordx2 s[2:3], s[0:1], 0
    s_mov_b32 m0, -1
    v_mov_b32 v1, 0
    s_waitcnt lgkmcnt(0)
    v_mov_b32 v2, s2
    v_mov_b32 v3, s3
    s_nop 7
"""
EPILOGUE = """
    s_endpgm
.rodata
.p2align 6
.amdhsa_kernel k
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_group_segment_fixed_size 4
    .amdhsa_next_free_vgpr 24
    .amdhsa_next_free_sgpr 16
    {extra}
.end_amdhsa_kernel
"""


def arithmetic(numbers: random.Random, registers: int) -> str:
    weights, texts = zip(*ARITHMETIC, strict=True)

    def register(match: re.Match[str]) -> str:
        index = numbers.randrange(registers)
        pair = 4 + index // 2 * 2
        return {"v": f"v{4 + index}", "s": f"s{4 + index % 8}", "vv": f"v[{pair}:{pair + 1}]"}[
            match[1]
        ]

    return re.sub(r"{(\w+)}", register, numbers.choices(texts, weights)[0])


def block(numbers: random.Random, cpu: str) -> str:
    """Few registers make long chains of dependences, and many make independent work."""
    registers, lines = numbers.choice((4, 8, 16)), []
    for _ in range(numbers.randint(1, 4)):
        run = [arithmetic(numbers, registers) for _ in range(numbers.randint(5, 60))]
        if numbers.random() < 0.5:
            load, wait = numbers.choice(LOADS)
            if cpu.startswith("gfx8") and load.startswith("global"):
                load = LOAD_ON_GFX8
            if cpu.startswith("gfx12"):
                wait = "s_wait_dscnt 0" if load.startswith("ds_") else "s_wait_loadcnt 0"
            run.insert(numbers.randrange(len(run)), load)
            run += [wait, "v_add_f32 v4, v4, v20"]
        lines += run
    return "\n".join(lines)


def call(*command: object, text: str | None = None) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(words, input=text, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return done.stdout


def simulated_cycles(wavec: str, cpu: str, code: str, path: Path) -> int:
    extra = ".amdhsa_accum_offset 24" if cpu in ("gfx90a", "gfx942", "gfx950") else ""
    source = ".globl k\n.type k,@function" + PROLOGUE + code + EPILOGUE.format(extra=extra)
    target = ["-triple=amdgcn-amd-amdhsa", f"-mcpu={cpu}"]
    call("llvm-mc-22", *target, "-filetype=obj", "-o", path, text=source)
    launch = ["--kernel=k", "--grid=1", "--workgroup=1", "--arg=list:u32:0"]
    return json.loads(call(wavec, "run", path, *launch, "--stats=-"))["cycles"]


def mca_cycles(cpu: str, code: str) -> int:
    target = ["-mtriple=amdgcn-amd-amdhsa", f"-mcpu={cpu}"]
    views = ["-all-views=0", "-summary-view"]
    report = call("llvm-mca-22", *target, "-iterations=1", *views, text=code)
    cycles = int(report.partition("Total Cycles:")[2].split()[0])
    return cycles * (1 if re.fullmatch(r"gfx1\d\d\d", cpu) else 4)


def compare(wavec: str, cpu: str, count: int, path: Path) -> str:
    numbers = random.Random(1)
    empty = simulated_cycles(wavec, cpu, "", path)
    blocks = [block(numbers, cpu) for _ in range(count)]
    ours = [simulated_cycles(wavec, cpu, code, path) - empty for code in blocks]
    theirs = [mca_cycles(cpu, code) for code in blocks]
    errors = [abs(a / b - 1) for a, b in zip(ours, theirs, strict=True)]
    correlation = statistics.correlation(ours, theirs)
    return f"{cpu:10}{statistics.median(errors):8.1%}{max(errors):8.1%}{correlation:13.3f}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wavec", default="build/wavec")
    parser.add_argument("--cpu", default="gfx803,gfx900,gfx942,gfx1030,gfx1100,gfx1200")
    parser.add_argument("--blocks", type=int, default=100)
    args = parser.parse_args()
    print("difference  median   worst  correlation")
    with tempfile.TemporaryDirectory() as folder:
        for cpu in args.cpu.split(","):
            print(compare(args.wavec, cpu, args.blocks, Path(folder) / "block.o"), flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())

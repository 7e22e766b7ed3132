"""Times wavec beside llvm-mc and llvm-objdump on one large generated file.

The two sides run in turn, and each figure is the median CPU time of whole processes, start-up
included. The benchmark fails if the two sides make different code, or if wavec is not ten times as
fast in less memory.
"""

import argparse
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

TRIPLE = "amdgcn-amd-amdhsa"
INSTRUCTIONS_PER_BLOCK = 40
BLOCKS_PER_FUNCTION = 25

# Lines, and how often each occurs: roughly the mix of compiled compute kernels.
COMMON = {
    "v_mov_b32_e32 V, V": 6,
    "v_mov_b32_e32 V, LITERAL": 2,
    "v_add_f32_e32 V, V, V": 6,
    "v_mul_f32_e32 V, S, V": 6,
    "v_fma_f32 V, -V, V, 1.0": 6,
    "v_fmac_f32_e32 V, V, V": 8,
    "v_lshlrev_b32_e32 V, 2, V": 5,
    "v_and_b32_e32 V, LITERAL, V": 4,
    "v_lshl_add_u32 V, V, 4, S": 4,
    "v_mul_lo_u32 V, V, S": 2,
    "v_cvt_f32_i32_e32 V, V": 3,
    "v_fma_f64 V2, V2, V2, V2": 2,
    "v_pk_fma_f16 V, V, V, V op_sel_hi:[1,0,1]": 2,
    "v_add_f32_dpp V, V, V row_shr:1 row_mask:0xf bank_mask:0xf": 1,
    "s_mov_b32 S, LITERAL": 3,
    "s_add_u32 S, S, S": 4,
    "s_lshl_b64 S2, S2, 3": 2,
    "s_cmp_lt_i32 S, 64": 2,
    "s_waitcnt vmcnt(1) lgkmcnt(0)": 6,
}
BY_PROCESSOR = {
    "gfx942": {
        "v_cmp_gt_u32_e64 S2, V, V": 4,
        "v_cndmask_b32_e32 V, V, V, vcc": 4,
        "s_load_dwordx2 S2, S2, 0x10": 2,
        "global_load_dwordx4 V4, V2, off offset:OFFSET": 5,
        "global_store_dword V, V, S2 offset:OFFSET": 2,
        "ds_read_b64 V2, V offset:OFFSET": 4,
        "v_mfma_f32_16x16x16_f16 a[0:3], V2, V2, a[0:3]": 3,
    },
    "gfx1100": {
        "v_cmp_gt_u32_e64 S, V, V": 4,
        "v_cndmask_b32_e32 V, V, V, vcc_lo": 4,
        "s_load_b64 S2, S2, 0x10": 2,
        "global_load_b128 V4, V2, off offset:OFFSET": 5,
        "global_store_b32 V, V, S2 offset:OFFSET": 2,
        "ds_load_b64 V2, V offset:OFFSET": 4,
        "v_dual_mul_f32 v0, v1, v2 :: v_dual_add_f32 v3, v4, v5": 2,
        "s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)": 4,
    },
}


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def fill_in(template: str, generator: random.Random) -> str:
    def operand(match: re.Match[str]) -> str:
        word = match[0]
        if word == "LITERAL":
            return hex(generator.randrange(100, 1 << 29))
        if word == "OFFSET":
            return str(16 * generator.randrange(1, 128))
        bank, size = word[0].lower(), int(word[1:] or 1)
        first = size * generator.randrange(96 // size)
        return f"{bank}{first}" if size == 1 else f"{bank}[{first}:{first + size - 1}]"

    return re.sub(r"\b([VS][24]?|LITERAL|OFFSET)\b", operand, template)


def generate(cpu: str, count: int) -> str:
    generator, mix, lines = random.Random(1), COMMON | BY_PROCESSOR[cpu], []
    for block in range(-(-count // INSTRUCTIONS_PER_BLOCK)):
        if block % BLOCKS_PER_FUNCTION == 0:
            lines += [f"\t.globl f{block}", f"\t.type f{block},@function", f"f{block}:"]
        templates = generator.choices(list(mix), list(mix.values()), k=INSTRUCTIONS_PER_BLOCK - 1)
        lines += [f".LBB{block}:", *("\t" + fill_in(line, generator) for line in templates)]
        lines.append(f"\ts_cbranch_scc1 .LBB{block}")
    return "\n".join(lines) + "\n"


def measure(command: list[str], folder: Path) -> Cost:
    """GNU time reads the peak, since a child of Python starts with Python's."""
    peak = folder / "peak"
    child = subprocess.Popen(["time", "-f", "%M", "-o", peak, *command], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit("failed: " + " ".join(command))
    return Cost(usage.ru_utime + usage.ru_stime, int(peak.read_text()) / 1024)


def compare(title: str, theirs: list[str], ours: list[str], folder: Path, runs: int) -> bool:
    pairs = [(measure(theirs, folder), measure(ours, folder)) for _ in range(runs)]
    llvm, wavec = (
        Cost(statistics.median(run.seconds for run in side), max(run.mebibytes for run in side))
        for side in zip(*pairs, strict=True)
    )
    print(
        f"{title:22} LLVM {llvm.seconds * 1e3:6.0f} ms {llvm.mebibytes:4.0f} MiB   "
        f"wavec {wavec.seconds * 1e3:5.1f} ms {wavec.mebibytes:3.0f} MiB   "
        f"{llvm.seconds / wavec.seconds:4.1f}x"
    )
    return llvm.seconds >= 10 * wavec.seconds and wavec.mebibytes < llvm.mebibytes


def code_of(path: str) -> bytes:
    return subprocess.check_output(["llvm-objcopy-22", "-Obinary", "-j.text", path, "-"])


def benchmark(cpu: str, args: argparse.Namespace, folder: Path) -> bool:
    source, theirs, ours = (str(folder / name) for name in ("in.s", "llvm.o", "wavec.o"))
    Path(source).write_text(generate(cpu, args.instructions))
    flags = [f"-triple={TRIPLE}", f"-mcpu={cpu}", "-filetype=obj", source, "-o"]
    assemblers = ["llvm-mc-22", *flags, theirs], [args.wavec, "asm", *flags, ours]
    disassemblers = ["llvm-objdump-22", "-d", theirs], [args.wavec, "disasm", theirs]
    assembles = compare(f"{cpu} assemble", *assemblers, folder, args.runs)
    if code_of(theirs) != code_of(ours):
        sys.exit("the two assemblers made different code")
    return compare(f"{cpu} disassemble", *disassemblers, folder, args.runs) and assembles


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wavec", default="build/wavec")
    parser.add_argument("--instructions", type=int, default=200_000)
    parser.add_argument("--runs", type=int, default=9)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        results = [benchmark(cpu, args, Path(folder)) for cpu in BY_PROCESSOR]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())

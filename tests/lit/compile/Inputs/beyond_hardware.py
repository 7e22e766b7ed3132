"""Runs each operation on the simulator and on the host, on edge cases and seeded random operands.

A case reads %x, %y and %z, and leaves %r.  Usage: beyond_hardware.py TEMPORARY [COUNT]
"""

import itertools
import math
import random
import struct
import subprocess
import sys
from pathlib import Path

ROUNDINGS = ["floor", "ceil", "trunc", "rint", "round", "roundeven"]
BINARY = ["copysign", "maximumnum"]
WIDENINGS = [("fpext", "double"), ("fpext", "float"), ("sitofp", "i64"), ("uitofp", "i128")]
QUAD_CASES = [
    *((f"%r = {op} fp128 %x, %y", "fp128") for op in ["fadd", "fsub", "fmul", "fdiv"]),
    *((f"%r = call fp128 @llvm.{f}(fp128 %x)", "fp128") for f in ["sqrt", "fabs", *ROUNDINGS]),
    *((f"%r = call fp128 @llvm.{f}(fp128 %x, fp128 %y)", "fp128") for f in BINARY),
    *((f"%r = fcmp {p} fp128 %x, %y", "i1") for p in ["oeq", "olt", "uge", "one", "uno"]),
    *((f"%r = fptrunc fp128 %x to {t}", t) for t in ["double", "float"]),
    *(
        (f"%r = call {t} @llvm.fpto{s}i.sat(fp128 %x)", t)
        for s, t in [("s", "i32"), ("u", "i64"), ("s", "i128")]
    ),
    *((f"%a = load {t}, ptr %in\n%r = {op} {t} %a to fp128", "fp128") for op, t in WIDENINGS),
    *((f"%r = call i1 @llvm.is.fpclass(fp128 %x, i32 {c})", "i1") for c in [0x155, 0x0F3, 0x30E]),
    ("%r = call fp128 @llvm.fma(fp128 %x, fp128 %y, fp128 %z)", "fp128"),
    (
        "%p = fmul fp128 %x, %y\n%n = fneg fp128 %p\n"
        "%r = call fp128 @llvm.fma(fp128 %x, fp128 %y, fp128 %n)",
        "fp128",
    ),
    (
        "%a = load i16, ptr %in\n%n = sext i16 %a to i32\n"
        "%r = call fp128 @llvm.ldexp(fp128 %x, i32 %n)",
        "fp128",
    ),
    (
        "%a = fptrunc fp128 %x to float\n%b = fpext float %a to fp128\n"
        "%c = fptrunc fp128 %y to float\n%d = fpext float %c to fp128\n%r = frem fp128 %b, %d",
        "fp128",
    ),
]
FUNCTIONS = ["exp", "exp2", "exp10", "log", "log2", "log10", "sin", "cos", "pow"]

HOST_MAIN = r"""
#include <stdio.h>
void one(const void *, void *);
int main(void) {
    _Alignas(16) char in[48], out[16 * CASES] = {0};
    while (fread(in, sizeof in, 1, stdin)) one(in, out), fwrite(out, sizeof out, 1, stdout);
}
"""
KERNEL = """
define amdgpu_kernel void @main(ptr %in, ptr %out) "amdgpu-flat-work-group-size"="1,64" {
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %first = mul i32 %group, 64
  %id = add i32 %first, %item
  %own_in = getelementptr [3 x i128], ptr %in, i32 %id
  %own_out = getelementptr [CASES x i128], ptr %out, i32 %id
  call void @one(ptr %own_in, ptr %own_out)
  ret void
}
"""


def module(cases, operand):
    text, calls = "", ""
    for i, (body, result) in enumerate(cases):
        loads = "".join(
            f"%at{n} = getelementptr i128, ptr %in, i32 {j}\n%{n} = load {operand}, ptr %at{n}\n"
            for j, n in enumerate("xyz")
        )
        text += f"define void @case{i}(ptr %in, ptr %out) noinline {{\n{loads}{body}\n"
        text += f"%at = getelementptr i128, ptr %out, i32 {i}\nstore {result} %r, ptr %at\n"
        text += "ret void\n}\n"
        calls += f"call void @case{i}(ptr %in, ptr %out)\n"
    return f"{text}define void @one(ptr %in, ptr %out) {{\n{calls}ret void\n}}\n"


def run_on_host(base, cases, operand, rows):
    Path(f"{base}.host.ll").write_text(module(cases, operand))
    Path(f"{base}.c").write_text(HOST_MAIN)
    sources = [f"{base}.host.ll", f"{base}.c", f"-DCASES={len(cases)}", "-lm"]
    subprocess.run(["clang", "-w", *sources, "-o", f"{base}.exe"], check=True)
    return subprocess.run([f"{base}.exe"], input=rows, capture_output=True, check=True).stdout


def run_on_simulator(base, cases, operand, rows, processor):
    kernel = KERNEL.replace("CASES", str(len(cases)))
    Path(f"{base}.ll").write_text(module(cases, operand) + kernel)
    Path(f"{base}.in").write_bytes(rows)
    flags = [f"-mcpu={processor}", "-verify-machineinstrs", "-o", f"{base}.hsaco"]
    subprocess.run(["wavec", "compile", f"{base}.ll", *flags], check=True)
    count = len(rows) // 48
    launch = ["--kernel", "main", "--grid", str(count), "--workgroup", "64"]
    buffers = ["--arg", f"in:{base}.in", "--arg", f"out:{base}.out:{16 * len(cases) * count}"]
    subprocess.run(["wavec", "run", f"{base}.hsaco", *launch, *buffers], check=True)
    return Path(f"{base}.out").read_bytes()


def cells(data):
    return [int.from_bytes(data[i : i + 16], "little") for i in range(0, len(data), 16)]


def as_bytes(rows):
    return b"".join(cell.to_bytes(16, "little") for row in rows for cell in row)


def random_quad(rng):
    bias = 16383
    near = rng.choice([0, 0, 112, bias // 2, bias, bias, bias, bias - 140, bias + 60, 2 * bias])
    exponent = min(max(near + rng.randint(-3, 3) * rng.choice([1, 1, 20]), 0), 2 * bias)
    fraction = rng.choice([rng.getrandbits(112), 2**112 - 1, 1 << rng.randrange(112)])
    fraction &= -1 << rng.choice([0, 0, rng.randrange(113)])
    return rng.getrandbits(1) << 127 | exponent << 112 | fraction


def without_payload(bits, result):
    exponent_bits, fraction_bits = {"fp128": (15, 112), "double": (11, 52), "float": (8, 23)}.get(
        result, (0, 200)
    )
    size = bits % 2 ** (exponent_bits + fraction_bits)
    return "nan" if exponent_bits and size > (2**exponent_bits - 1) << fraction_bits else bits


def check_quads(base, rng, count):
    sizes = [0, 1, 1 << 112, 0x3FFF << 112, (0x7FFF << 112) - 1, 0x7FFF << 112, 0xFFFF << 111]
    edges = sizes + [size | 1 << 127 for size in sizes]
    rows = [(x, y, rng.choice(edges)) for x, y in itertools.product(edges, edges)]
    rows += [(random_quad(rng), random_quad(rng), random_quad(rng)) for _ in range(count)]
    expected = cells(run_on_host(base, QUAD_CASES, "fp128", as_bytes(rows)))
    for processor in ["gfx803", "gfx1200"]:
        got = cells(run_on_simulator(base, QUAD_CASES, "fp128", as_bytes(rows), processor))
        for (row, (body, result)), ours, theirs in zip(
            itertools.product(rows, QUAD_CASES), got, expected, strict=True
        ):
            if without_payload(ours, result) != without_payload(theirs, result):
                sys.exit(f"{processor}: {body} of {[*map(hex, row)]}: {ours:#x}, not {theirs:#x}")


def double_bits(number):
    return struct.unpack("<Q", struct.pack("<d", number))[0]


def as_double(bits):
    return struct.unpack("<d", struct.pack("<Q", bits % 2**64))[0]


def random_doubles(rng):
    x = rng.choice(
        [
            as_double(rng.getrandbits(64)),
            rng.uniform(-1100, 1100),
            rng.uniform(-4, 4),
            1 + rng.uniform(-1, 1) * 2.0 ** -rng.randrange(50),
            rng.randrange(10**6) * math.pi / 2,
        ]
    )
    # Powers from the least to the largest.
    y = rng.uniform(-760, 720) / (math.log(abs(x) or 1) or 1)
    return x, y if x > 0 or not math.isfinite(y) else float(round(y))


def function_case(name, is_precise):
    operands = "xy" if name == "pow" else "x"
    if not is_precise:
        listed = ", ".join(f"double %{n}" for n in operands)
        return f"%r = call double @llvm.{name}({listed})", "double"
    body = "".join(f"%wide_{n} = fpext double %{n} to fp128\n" for n in operands)
    body += f"%a = call fp128 @llvm.{name}({', '.join(f'fp128 %wide_{n}' for n in operands)})\n"
    body += "%high = fptrunc fp128 %a to double\n%b = fpext double %high to fp128\n"
    body += "%c = fsub fp128 %a, %b\n%low = fptrunc fp128 %c to double\n"
    body += "%d = insertelement <2 x double> poison, double %high, i32 0\n"
    return body + "%r = insertelement <2 x double> %d, double %low, i32 1", "<2 x double>"


def error_in_ulps(ours, precise):
    high, low = as_double(precise), as_double(precise >> 64)
    if math.isnan(high):
        return 0 if math.isnan(as_double(ours)) else math.inf
    if math.isinf(high) or high == 0 or not math.isfinite(as_double(ours)):
        return 0 if ours == double_bits(high) else math.inf
    error = abs(as_double(ours) - high - low) / math.ulp(high)
    return error if low or abs(high) < 2.0**-960 else error * 2  # An exact result stays exact.


def check_functions(base, rng, count):
    # The last is the double that is closest to a multiple of pi / 2.
    sizes = [0.0, 5e-324, 0.5, 1.0, 2.0, 3.0, 1000.0, 1e22, sys.float_info.max, math.inf, math.nan]
    sizes.append(6381956970095103 * 2.0**797)
    edges = sizes + [-size for size in sizes]
    pairs = [*itertools.product(edges, edges), *(random_doubles(rng) for _ in range(count))]
    rows = as_bytes((double_bits(x), double_bits(y), 0) for x, y in pairs)
    expected = cells(run_on_host(base, [function_case(f, True) for f in FUNCTIONS], "double", rows))
    cases = [function_case(name, False) for name in FUNCTIONS]
    worst = dict.fromkeys(FUNCTIONS, 0.0)
    for processor in ["gfx900", "gfx1100"]:
        got = cells(run_on_simulator(base, cases, "double", rows, processor))
        for (pair, name), ours, precise in zip(
            itertools.product(pairs, FUNCTIONS), got, expected, strict=True
        ):
            worst[name] = max(worst[name], error_in_ulps(ours, precise))
            if worst[name] > 1:
                sys.exit(f"{processor}: {name}{pair}: {as_double(ours)}, not {as_double(precise)}")
    print(" ".join(f"{name} {error:.2f}" for name, error in worst.items()))


for check in [check_quads, check_functions]:
    check(sys.argv[1], random.Random(1), int(sys.argv[2]) if sys.argv[2:] else 1000)

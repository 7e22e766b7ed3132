"""Calls intrinsics with random operands: wavec's code must give what llc's gives.

Usage: same_calls.py TEMPORARY PROCESSOR TABLE
A row of the table is `RESULT NAME(OPERANDS)`, without `llvm.amdgcn.`, and `{a,b}` makes a row of
each; equal lists vary together.  `8xf16` is a vector.  An operand that is only a type is random,
and differs between lanes.  `scale32` and `scale64` hold exponents near that of 1, and `global`,
`generic` and `lds` point to random bytes.
"""

import pathlib
import random
import re
import subprocess
import sys

LANES, ROW_BYTES, MOST_OPERANDS = 32, 64, 6
OPERAND_BYTES = LANES * ROW_BYTES
SCALARS = {"f16": "half", "bf16": "bfloat", "f32": "float", "scale32": "i32", "scale64": "i64"}
POINTERS = {"global": "ptr addrspace(1) %mine", "generic": "ptr %generic"}
POINTERS["lds"] = "ptr addrspace(3) %lds"
HEAD = f"""
@tile = addrspace(3) global [{LANES} x <4 x i32>] poison
define amdgpu_kernel void @each(ptr addrspace(1) %in, ptr addrspace(1) %scales,
                                ptr addrspace(1) %out) "amdgpu-flat-work-group-size"="32,32" {{
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr [{ROW_BYTES} x i8], ptr addrspace(1) %in, i32 %id
  %scale = getelementptr [{ROW_BYTES} x i8], ptr addrspace(1) %scales, i32 %id
  %row = getelementptr [{ROW_BYTES} x i8], ptr addrspace(1) %out, i32 %id
  %generic = addrspacecast ptr addrspace(1) %mine to ptr
  %lds = getelementptr <4 x i32>, ptr addrspace(3) @tile, i32 %id
  %filling = load <4 x i32>, ptr addrspace(1) %mine
  store <4 x i32> %filling, ptr addrspace(3) %lds
"""


def expand(row):
    choice = re.search(r"\{(.*?)\}", row)
    if not choice:
        return [row]
    words = choice[1].split(",")
    return [each for word in words for each in expand(row.replace(choice[0], word))]


def ir_type(text):
    count, _, scalar = text.rpartition("x")
    return f"<{count} x {SCALARS.get(scalar, scalar)}>" if count else SCALARS.get(text, text)


def call_lines(number, row):
    result, name, listed = re.split(r" |\(", row.removesuffix(")"), maxsplit=2)
    operands: list[str] = []
    for place, operand in enumerate(listed.split(", ")):
        if " " in operand or operand in POINTERS:
            operands.append(POINTERS.get(operand, operand))
            continue
        base, value = "%scale" if "scale" in operand else "%mine", f"%v{number}.{place}"
        offset = OPERAND_BYTES * (place % MOST_OPERANDS)
        yield f"{value}.at = getelementptr i8, ptr addrspace(1) {base}, i32 {offset}"
        yield f"{value} = load {ir_type(operand)}, ptr addrspace(1) {value}.at"
        operands.append(f"{ir_type(operand)} {value}")
    yield f"%r{number} = call {ir_type(result)} @llvm.amdgcn.{name}({', '.join(operands)})"
    yield f"%at{number} = getelementptr i8, ptr addrspace(1) %row, i32 {number * OPERAND_BYTES}"
    yield f"store {ir_type(result)} %r{number}, ptr addrspace(1) %at{number}"


def write_inputs(base):
    """These bytes make moderate numbers in every format."""
    rng, size = random.Random(1), OPERAND_BYTES * MOST_OPERANDS
    moderate = [sign | byte for sign in (0, 0x80) for byte in range(0x39, 0x43)]
    pathlib.Path(f"{base}.in").write_bytes(bytes(rng.choices(moderate, k=size)))
    pathlib.Path(f"{base}.scales").write_bytes(bytes(rng.choices(range(0x7D, 0x82), k=size)))


def results(base, compiler, count):
    subprocess.run([*compiler, "-filetype=obj", f"{base}.ll", "-o", f"{base}.o"], check=True)
    if compiler[0] == "wavec":
        subprocess.run(["wavec", "check", "--strict", f"{base}.o"], check=True)
    buffers = [f"in:{base}.in", f"in:{base}.scales", f"out:{base}.out:{count * OPERAND_BYTES}"]
    launch = f"--kernel each --grid {LANES} --workgroup {LANES}".split()
    arguments = [word for each in buffers for word in ("--arg", each)]
    subprocess.run(["wavec", "run", f"{base}.o", *launch, *arguments], check=True)
    data = pathlib.Path(f"{base}.out").read_bytes()
    return [data[at : at + OPERAND_BYTES] for at in range(0, len(data), OPERAND_BYTES)]


def main():
    base, processor, table = sys.argv[1:]
    lines = pathlib.Path(table).read_text().splitlines()
    rows = [row for line in lines if line.endswith(")") for row in expand(line)]
    body = [line for number, row in enumerate(rows) for line in call_lines(number, row)]
    pathlib.Path(f"{base}.ll").write_text(HEAD + "\n".join(body) + "\nret void\n}\n")
    write_inputs(base)
    flags = ["-mtriple=amdgcn-amd-amdhsa", f"-mcpu={processor}"]
    expected = results(base, ["llc", *flags], len(rows))
    dull = [row for row, data in zip(rows, expected, strict=True) if not any(data)]
    assert not dull, dull
    for level in ("-O0", "-O2"):
        compiler = ["wavec", "compile", level, "-verify-machineinstrs", *flags]
        ours = results(base, compiler, len(rows))
        wrong = [row for row, x, y in zip(rows, ours, expected, strict=True) if x != y]
        assert not wrong, (level, wrong)
    print(len(rows), "calls agree")


main()

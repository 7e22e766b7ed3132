"""Usage: fixed_point.py SCRATCH.  Runs each operation on all pairs of edge values."""

import subprocess
import sys
from array import array
from itertools import product
from pathlib import Path

KERNEL = """
define amdgpu_kernel void @k(ptr addrspace(1) %data) {{
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr <2 x i64>, ptr addrspace(1) %data, i32 %id
  %both = load <2 x i64>, ptr addrspace(1) %at
  %wide.x = extractelement <2 x i64> %both, i32 0
  %wide.y = extractelement <2 x i64> %both, i32 1
  %x = {narrow} i64 %wide.x to i{bits}
  %y = {narrow} i64 %wide.y to i{bits}
  %r = call i{bits} @llvm.{name}.i{bits}(i{bits} %x, i{bits} %y{scale})
  %wide = {widen} i{bits} %r to i64
  store i64 %wide, ptr addrspace(1) %at
  ret void
}}"""


def expected(name, bits, scale, x, y):
    """None where the IR leaves the result undefined."""
    if name == "clmul":
        result = 0
        for place in range(bits):
            result ^= x << place if y >> place & 1 else 0
        return result % 2**bits
    least = -(2 ** (bits - 1)) if name[0] == "s" else 0
    x, y = ((value - least) % 2**bits + least for value in (x, y))
    if "div" in name and y == 0:
        return None
    exact = (x << scale) // y if "div" in name else x * y >> scale
    limited = min(max(exact, least), least + 2**bits - 1)
    return limited % 2**bits if limited == exact or name.endswith("sat") else None


def check(path, name, bits, scale):
    edges = [0, 1, 3, 5 << scale, 2 ** (bits - 1) - 1, 2 ** (bits - 1), -7, -1, 0x123456789ABCDEF]
    pairs = list(product([value % 2**bits for value in edges], repeat=2))
    casts = {"narrow": "trunc", "widen": "zext"}
    if bits == 64:
        casts = dict.fromkeys(casts, "bitcast")
    suffix = "" if name == "clmul" else f", i32 {scale}"
    text = KERNEL.format(name=name, bits=bits, scale=suffix, **casts)
    command = ["wavec", "compile", "-mcpu=gfx1100", "-verify-machineinstrs", "-o", f"{path}.hsaco"]
    subprocess.run(command, input=text.encode(), check=True)
    Path(path).write_bytes(array("Q", [value for pair in pairs for value in pair]).tobytes())
    launch = f"--kernel k --grid {len(pairs)} --workgroup {len(pairs)}".split()
    run = ["wavec", "run", f"{path}.hsaco", *launch, "--arg", f"inout:{path}:{path}"]
    subprocess.run(run, check=True)
    for (x, y), result in zip(pairs, array("Q", Path(path).read_bytes())[::2], strict=True):
        assert expected(name, bits, scale, x, y) in (None, result), (name, bits, scale, x, y)


NAMES = [f"{a}{b}.fix{c}" for a, b, c in product("su", ["mul", "div"], ["", ".sat"])]
for name, (bits, scale) in product([*NAMES, "clmul"], [(7, 0), (16, 8), (32, 31), (64, 20)]):
    check(sys.argv[1], name, bits, scale)

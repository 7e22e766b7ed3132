"""Runs ocml's functions on the simulator, and compares them with the host's libm.

Usage: against-libm.py TEMPORARY OCML COUNT COMPILE-FLAG...
Each function gets special values and COUNT seeded random ones, as half, float and double.
"""

import ctypes
import math
import random
import struct
import subprocess
import sys
from pathlib import Path

# Name, the error allowed in ulps (OpenCL C, "Relative Error as ULPs"), and the range of arguments.
ONE_ARGUMENT = """
sin 4 1e4  cos 4 1e4  tan 5 1e4  asin 4 1  acos 4 1  atan 5 50  sinh 4 12  cosh 4 12  tanh 5 8
asinh 4 1e3  acosh 4 1e3  atanh 5 1  exp 3 90  exp2 3 130  exp10 3 40  expm1 3 20  log 3 1e4
log2 3 1e4  log10 3 1e4  log1p 2 9  logb 0 1e4  sqrt 3 1e4  cbrt 2 1e4  erf 16 5  erfc 16 9
tgamma 16 7  ceil 0 99  floor 0 99  trunc 0 99  rint 0 99  round 0 99  nearbyint 0 99  fabs 0 9
"""
TWO_ARGUMENTS = """
pow 16 9  atan2 6 9  hypot 4 99  fmod 0 99  remainder 0 99  fdim 0 9  fmax 0 9  fmin 0 9
copysign 0 9
"""
SPECIAL = [0.0, 1.0, -1.0, 0.5, 2.5, math.inf, -math.inf, math.nan, 6e4, 1e-6, 1e22, 1e-40, 1e-310]
# LLVM's name, ocml's suffix, struct's letter, bits of precision, and the least normal exponent.
TYPES = [
    ("half", "f16", "e", 11, -14),
    ("float", "f32", "f", 24, -126),
    ("double", "f64", "d", 53, -1022),
]
# In ROCm 5.2 this one's IR has its last select backwards, and gives NaN for every finite argument.
FAULTY = {"sin_f16"}
LIBM = ctypes.CDLL("libm.so.6")


def functions():
    for arity, table in enumerate((ONE_ARGUMENT, TWO_ARGUMENTS), 1):
        words = table.split()
        for name, ulps, extent in zip(words[::3], words[1::3], words[2::3], strict=True):
            yield name, arity, int(ulps), float(extent)


def kernel(type_, suffix, count):
    """Replaces the first of each pair of numbers by a function's result."""
    declarations, body = "", ""
    for index, (name, arity, _, _) in enumerate(functions()):
        callee = f"{type_} @__ocml_{name}_{suffix}"
        arguments = ", ".join(f"{type_} %{letter}.{name}" for letter in "xy"[:arity])
        declarations += f"declare {callee}({', '.join([type_] * arity)})\n"
        body += f"""
  %i.{name} = add i32 %id, {index * count}
  %p.{name} = getelementptr [2 x {type_}], ptr addrspace(1) %data, i32 %i.{name}
  %q.{name} = getelementptr {type_}, ptr addrspace(1) %p.{name}, i32 1
  %x.{name} = load {type_}, ptr addrspace(1) %p.{name}
  %y.{name} = load {type_}, ptr addrspace(1) %q.{name}
  %r.{name} = call {callee}({arguments})
  store {type_} %r.{name}, ptr addrspace(1) %p.{name}"""
    return f"""{declarations}define amdgpu_kernel void @{suffix}(ptr addrspace(1) %data) {{
  %id = call i32 @llvm.amdgcn.workitem.id.x(){body}
  ret void
}}
"""


def rounded(value, letter):
    try:
        return struct.unpack(letter, struct.pack(letter, value))[0]
    except OverflowError:
        return math.copysign(math.inf, value)


def arguments(generator, extent, count):
    pairs = [(value, generator.choice(SPECIAL[1:])) for value in SPECIAL]
    while len(pairs) < count:
        scale = extent * generator.choice([1, 1, 0.1, 0.001])
        pairs.append((generator.uniform(-scale / 2, scale), generator.uniform(-scale, scale)))
    return pairs


def error_in_ulps(got, exact, letter, precision, least_exponent):
    if got == rounded(exact, letter) or (math.isnan(got) and math.isnan(exact)):
        return 0
    if not math.isfinite(got) or not math.isfinite(exact):
        return math.inf
    exponent = max(math.frexp(exact)[1] - 1, least_exponent) if exact else least_exponent
    return abs(got - exact) / math.ldexp(1, exponent - precision + 1)


def check_type(temporary, count, suffix, letter, *layout):
    generator = random.Random(suffix)
    cases = [
        (name, arity, ulps, rounded(x, letter), rounded(y, letter))
        for name, arity, ulps, extent in functions()
        for x, y in arguments(generator, extent, count)
    ]
    data = Path(f"{temporary}.data")
    data.write_bytes(b"".join(struct.pack(2 * letter, x, y) for *_, x, y in cases))
    subprocess.run(
        f"wavec run {temporary}.hsaco --kernel {suffix} --grid {count} --workgroup {count}".split()
        + ["--arg", f"inout:{data}:{data}.out"],
        check=True,
    )
    results = struct.iter_unpack(2 * letter, Path(f"{data}.out").read_bytes())
    wrong = compared = 0
    for (name, arity, ulps, *pair), (got, _) in zip(cases, results, strict=True):
        if f"{name}_{suffix}" in FAULTY:
            continue
        compared += 1
        function = getattr(LIBM, name)
        function.restype = ctypes.c_double
        exact = function(*map(ctypes.c_double, pair[:arity]))
        if error_in_ulps(got, exact, letter, *layout) > ulps:
            print(f"{name}_{suffix}{pair[:arity]} is {got}, not {exact}")
            wrong += 1
    print(f"{suffix}: {compared - wrong} of {compared} results are right")
    return wrong


def main():
    temporary, ocml, random_count, *flags = sys.argv[1:]
    count = len(SPECIAL) + int(random_count)
    Path(f"{temporary}.ll").write_text("".join(kernel(*row[:2], count) for row in TYPES))
    command = ["wavec", "compile", *flags, f"{temporary}.ll", "--link", ocml]
    subprocess.run([*command, "-o", f"{temporary}.hsaco"], check=True)
    subprocess.run(["wavec", "check", "--strict", f"{temporary}.hsaco"], check=True)
    return any([check_type(temporary, count, *row[1:]) for row in TYPES])


if __name__ == "__main__":
    sys.exit(main())

"""The differences from llc that are known and stay, each with its reason."""

import math
import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from kernels import Difference
from values import Type, rounded

PAIRS = (Type("half", 2), Type("bfloat", 2))
FUNCTIONS: dict[str, Callable[..., float]] = {
    "exp": math.exp,
    "exp2": lambda x: math.pow(2, x),
    "exp10": lambda x: math.pow(10, x),
    "log": math.log,
    "log2": math.log2,
    "log10": math.log10,
    "pow": math.pow,
    "powi": math.pow,
    "sin": math.sin,
    "cos": math.cos,
}


def are_both_nan(it: Difference) -> bool:
    return all(math.isnan(it.type.number(bits)) for bits in (it.theirs, it.ours))


def target_bits(it: Difference) -> int:
    """Of a conversion to an integer, which may then be extended."""
    return int(re.findall(r" to (?:<\d x )?i(\d+)", f"{it.case.code} to {it.type}")[0])


def is_out_of_range(it: Difference) -> bool:
    bits = target_bits(it)
    low, high = (0, 1 << bits) if "fptoui" in it.case.operation else (-1 << bits - 1, 1 << bits - 1)
    return not low - 1 < it.numbers[0] < high


def neighbour_is_out_of_range(it: Difference) -> bool:
    return it.element > 0 and is_out_of_range(replace(it, element=it.element - 1))


def shifts_too_far(it: Difference) -> bool:
    is_an_instruction = it.type.bits in (32, 64) and not it.constants
    return not 0 <= it.numbers[1] < it.type.bits and not is_an_instruction


def divides_by_zero(it: Difference) -> bool:
    is_comparable = it.type.bits in (32, 64) and not it.constants
    overflows = it.case.operation[0] == "s" and it.numbers == [-1 << it.type.bits - 1, -1]
    return (0 in it.operands[1] or overflows) and not is_comparable


def is_exact_quotient(it: Difference) -> bool:
    x, y = (value[it.element] for value in it.operands)
    return it.ours == (x // y if it.case.operation == "udiv" else x % y)


def is_exact_fma(it: Difference) -> bool:
    x, y, z = map(Fraction, it.numbers)
    return it.type.number(it.ours) == rounded(x * y + z, it.type, round)


def has_bad_index(it: Difference) -> bool:
    return it.operands[-1][0] >= it.case.operands[0].lanes


def has_extreme_operand(it: Difference) -> bool:
    return any(not 2.0**-96 < abs(number) < 2.0**96 for number in it.numbers)


def is_no_less_accurate(it: Difference) -> bool:
    name = ("sin", "cos")[it.result] if it.case.operation == "sincos" else it.case.operation
    try:
        exact = FUNCTIONS[name](*it.numbers)
    except OverflowError:
        return math.isinf(it.type.number(it.ours))
    except ValueError:
        return not math.isfinite(it.type.number(it.ours))
    theirs, ours = (it.type.number(bits) for bits in (it.theirs, it.ours))
    if math.isnan(exact):
        return math.isnan(ours)
    return abs(it.ours - it.type.nearest(exact)) <= 1 or (
        not math.isnan(ours) and not abs(theirs - exact) < abs(ours - exact)
    )


# The operations, the test that a difference must pass, and the reason.
SETTLED: list[tuple[str, Callable[[Difference], bool], str]] = [
    (r".*", are_both_nan, "a NaN's sign and payload are open"),
    (
        r"fpto[su]i.*|l+(rint|round)",
        lambda it: bool(it.constants) and is_out_of_range(it),
        "llc folds a constant that is out of range to poison, and stores nothing",
    ),
    (
        r"fptoui\.zext|fptosi\.sext",
        lambda it: is_out_of_range(it) and (it.theirs - it.ours) % (1 << target_bits(it)) == 0,
        "out of range, llc drops the extension on some processors; the narrow value is the same",
    ),
    (
        r"fpto[su]i.*",
        lambda it: (
            target_bits(it) == 1
            and it.numbers[0] not in (0, -1 if "si" in it.case.operation else 1)
        ),
        "llc compares with 1 or -1, which is wrong for 1.5",
    ),
    (
        r"fpto[su]i",
        lambda it: (
            it.type.bits > 32
            and is_out_of_range(it)
            and (
                it.type.bits != 64
                or (it.case.operation == "fptoui" and it.case.operands[0].bits < 64)
            )
        ),
        "out of range, llc neither wraps nor saturates: the float -8 is 0xffffffff as an i64",
    ),
    (
        r"fpto[su]i.*",
        neighbour_is_out_of_range,
        "llc lets the bits of an element that is out of range into the next one",
    ),
    (
        r"fpto[su]i.*",
        lambda it: it.case.results[0].lanes > 0 and is_out_of_range(it),
        "where llc packs a pair with v_cvt_pk_*, it saturates, though it wraps a scalar",
    ),
    (
        r"shl|[la]shr|[su]shl\.sat",
        shifts_too_far,
        "llc folds it to poison, or takes 4 bits of the amount if divergent and 5 if uniform",
    ),
    (r"[su](div|rem)", divides_by_zero, "undefined, and llc's answer depends on its expansion"),
    (r"u(div|rem)", lambda it: it.type.bits == 24 and is_exact_quotient(it), "llc is off by one"),
    (
        r"(extract|insert)element",
        has_bad_index,
        "poison, for which llc wraps, takes element 0 or reads another register, by the type",
    ),
    (
        r"ct[lt]z|abs",
        lambda it: (
            it.numbers[1] != 0
            and it.numbers[0] in (0, -1 << it.type.bits - 1)
            and (len(it.constants) == 2 or it.type.bits != 32)
        ),
        "the call asks for poison here, and llc's answer depends on the type",
    ),
    (
        r"uadd\.sat",
        lambda it: (
            bool(it.constants)
            and it.type.number(it.ours) == -1
            and sum(value[it.element] for value in it.operands) > it.ours
        ),
        "on GFX8, llc drops the clamp when it folds in a literal",
    ),
    (
        r"amdgcn\.cvt\.pk\.f32\.[bf][fp]8",
        lambda it: 0 in it.constants and it.operands[1] == (1,),
        "llc selects an inline constant's high half, which reads as 0; variables agree",
    ),
    (
        r"fmuladd",
        lambda it: it.type.element == "bfloat" and has_extreme_operand(it),
        "it may be fused or not",
    ),
    (
        r"amdgcn\.sin",
        lambda it: it.type.number(it.ours) == it.type.number(it.theirs),
        "llc's constant -0 gives +0",
    ),
    (r"fma", lambda it: it.type.element == "bfloat" and is_exact_fma(it), "llc rounds twice"),
    (r"(exp|log)(2|10)?|powi?|sin|cos|sincos", is_no_less_accurate, "within an ulp, or nearer"),
    (
        r"amdgcn\.fdiv\.fast",
        has_extreme_operand,
        "it is not meant for denormals, and llc makes some",
    ),
    (
        r"amdgcn\.ubfe",
        lambda it: {1, 2} <= set(it.constants) and it.operands[2][0] % 32 == 31,
        "llc folds a width of 31 as if it were 32",
    ),
    (
        r"amdgcn\.fcmp",
        lambda it: it.operands[2] == (6,) and it.ours & ~it.theirs == 0,
        "llc compiles the predicate one as une, which is true of a NaN",
    ),
    (
        r"amdgcn\.permlane64",
        lambda it: it.ours == it.operands[0][it.element],
        "it does nothing in a wave of 32, so llc's result is never written",
    ),
    (
        r"amdgcn\.wmma\.b?f16\.16x16x16\.b?f16",
        lambda it: it.case.results[0].lanes == 16 and it.element % 2 != it.operands[3][0],
        "only the tied form defines the halves that are not written",
    ),
    (
        r"amdgcn\.wave\.reduce\.(add|sub|xor)",
        lambda it: 0 in it.constants,
        "llc gives the constant itself, as for a minimum",
    ),
    (
        r"amdgcn\.cvt\.scalef32\.sr\.pk\.fp4\..*",
        lambda it: (it.theirs ^ it.ours) >> 8 * it.operands[-1][0] & 0xFF == 0,
        "llc loses the old value's other bytes",
    ),
    (
        r"amdgcn\.cvt\.scalef32\..*",
        lambda it: any(it.case.operands[i] in PAIRS for i in it.constants),
        "llc takes an inline constant to fill both halves; with variables it agrees",
    ),
]


def involves_denormal(it: Difference) -> bool:
    numbers = [*it.numbers, it.type.number(it.theirs), it.type.number(it.ours)]
    return any(0 < abs(number) < 2.0**-126 for number in numbers)


def explain(difference: Difference, flushes: bool) -> str:
    """The reason, or nothing."""
    if flushes and involves_denormal(difference):
        return "where denormals are flushed, llc's folds keep some, and its expansions lose others"
    for operations, applies, reason in SETTLED:
        if re.fullmatch(operations, difference.case.operation) and applies(difference):
            return reason
    return ""

"""The expressions that folds and selection rules look for, and their IR.

In a pattern, x, y and z are inputs, and c is a condition on x.  Each k is an edge value of its own,
and each m a mask of low bits; s and n are numbers of bits that are the same throughout.
"""

import re
from dataclasses import dataclass, field
from itertools import product

from builder import Builder
from expressions import FLOAT_PREDICATES, INTEGER_PREDICATES, ROUNDINGS, convert_element, shuffle
from irtypes import I1, I32, Type, Value, constant, float_splat, splat

SHIFTS = "shl lshr ashr".split()
DIVISIONS = "udiv urem sdiv srem".split()
ARITHMETIC = "add sub mul and or xor".split()
EXTREMES = "smin smax umin umax".split()
SATURATING = "uadd.sat usub.sat sadd.sat ssub.sat ushl.sat sshl.sat".split()
OVERFLOWS = [f"{sign}{name}.with.overflow" for sign in "us" for name in ("add", "sub", "mul")]
FLOAT_ARITHMETIC = "fadd fsub fmul fdiv".split()
FLOAT_EXTREMES = "minnum maxnum minimum maximum".split()


def each(operations: list[str], *shapes: str) -> list[str]:
    return [shape.replace("_", name) for name in operations for shape in shapes]


def pairs(operations: list[str]) -> list[str]:
    shapes = ["(A (B x y) z)", "(A z (B x y))", "(A (B x k) k)", "(A (B x k) y)"]
    return [
        shape.replace("A", outer).replace("B", inner)
        for outer, inner, shape in product(operations, operations, shapes)
    ]


def listed(text: str) -> list[str]:
    return re.split(r"\s*[;\n]\s*", text.strip())


def dot_product(first_shift: str, second_shift: str) -> str:
    """Of the bytes of x and y, which those shifts extend."""
    total = "z"
    for bits in (16, 0, 24, 8):
        x, y = f"({first_shift} (shl x {bits}) 24)", f"({second_shift} (shl y {bits}) 24)"
        total = f"(add (mul {x} {y}) {total})"
    return total


def exchanges(bits: int, sizes: list[int]) -> str:
    """Exchanges the neighbouring groups of each size in x, which may reverse its bytes or bits."""
    value = "x"
    for size in sizes:
        mask = ((1 << bits) - 1) // ((1 << size) + 1)
        value = f"(or (and (lshr {value} {size}) {mask}) (shl (and {value} {mask}) {size}))"
    return value


BINARY_SHAPES = "(_ x y)", "(_ x k)", "(_ k x)", "(_ x x)"
INTEGER_PATTERNS = [
    *each([*ARITHMETIC, *SHIFTS, *DIVISIONS, *EXTREMES, *SATURATING, *OVERFLOWS], *BINARY_SHAPES),
    *each(INTEGER_PREDICATES, *BINARY_SHAPES, "(_ (zext x) k)", "(_ (sext x) (sext y))"),
    *each(INTEGER_PREDICATES, "(not (_ x y))", "(select (_ x y) x y)", "(_ (select c k k) k)"),
    *each(INTEGER_PREDICATES, "(_ (or x k) k)", "(_ (xor (and x m) k) k)"),
    *each(INTEGER_PREDICATES, "(_ (add (and x m) k) k)"),
    *each(INTEGER_PREDICATES, "(select (_ x y) y x)", "(select (_ x 1) x 0)"),
    *each(INTEGER_PREDICATES, "(select (_ x 0) 1 x)"),
    *each(INTEGER_PREDICATES, "(select (_ x -1) x 0)", "(select (_ x 0) -1 x)"),
    *each(INTEGER_PREDICATES, "(_ (add x y) x)", "(_ (zext x) (zext y))", "(_ (mask c) k)"),
    *each("ctpop bitreverse ctlz cttz abs not zext sext".split(), "(_ x)", "(_ (zext x))"),
    *each(["fshl", "fshr"], "(_ x y z)", "(_ x y k)", "(_ x x y)", "(_ x x k)"),
    *each(["half", "float", "double"], "(_ x)", "(_ (zext x))", "(_ (and (lshr x s) 255))"),
    *each([*ARITHMETIC, *DIVISIONS], "(_ (zext x) (zext y))", "(_ (sext x) (sext y))"),
    *each([*ARITHMETIC, *SHIFTS, *DIVISIONS, *EXTREMES], "(_ (zext x) k)", "(_ (sext x) k)"),
    *each(ARITHMETIC, "(_ x (not y))", "(_ x (bit c))", "(_ (mask c) y)", "(_ (_ x y) (bit c))"),
    *each([*ARITHMETIC, *SHIFTS], "(_ x 0)", "(_ x 1)", "(_ x -1)", "(zext (_ x y))"),
    *each(["zext", "sext"], "(add (mul (_ x) (_ y)) z)", "(lshr (mul (_ x) (_ y)) n)"),
    *each(["add", "or", "xor"], "(_ (shl x s) (lshr x -s))", "(_ (shl x s) (lshr y -s))"),
    *pairs([*ARITHMETIC, *SHIFTS, *EXTREMES]),
    *(dot_product(*shifts) for shifts in product(SHIFTS[1:], repeat=2)),
    *(exchanges(32, sizes) for sizes in ([8, 16], [16, 8, 4, 2, 1], [1, 2, 4, 8, 16], [4, 8, 16])),
    *(exchanges(64, sizes) for sizes in ([32, 8, 16], [8, 16], [8, 16, 32, 1, 2, 4])),
    *each(["eq", "ne"], "(_ (srem x 8) 0)", "(_ (srem x 2) 1)", "(_ (srem x k) 0)"),
    *listed("""
        (or (or (shl x 24) (and (shl x 8) 16711680)) (or (and (lshr x 8) 65280) (lshr x 24)))
        (or (or (shl x 24) (and (shl y 8) 16711680)) (or (and (lshr x 8) 65280) (lshr x 24)))
        (or (shl (and x 255) 8) (lshr (and x 65280) 8)); (reversed x); (add (reversed x) x)
        (lshr (shl x s) s); (ashr (shl x s) s); (and (lshr x s) m); (sext (lshr x s))
        (add (shl x 1) y); (add (shl x 2) y); (add (shl x 3) y); (add (shl x 4) y)
        (xor (and (xor x y) z) y); (xor (and (xor x y) (mask c)) y); (or (and x z) (and y (not z)))
        (or (and x m) (shl y s)); (add (sub 0 x) y); (shl (bit c) s); (ashr (mask c) y)
        (umin (smax x k) k); (select (not c) y z); (select c y y); (not (not c)); (select c x k)
        (select c c c); (select c (ne y z) (eq k k)); (select c (ne k k) (ult y z)); (and c (not c))
        (exact.sdiv x k); (exact.udiv x k); (exact.sdiv x 24); (udiv x 10); (srem x 7); (sdiv x -8)
        (select c 32767 (lshr x 16)); (shl (select c (lshr y 16) k) 16); (shl (lshr x s) s)
        (select (slt (mask c) 0) y z); (select (slt x 0) (sub 0 x) x); (shl x (and y m))
        (and (or (shl x s) (and y m)) m); (lshr (or (shl x s) (and y m)) s)
        (select c y (not y)); (select c (not y) y)
        (xor (xor x y) x); (sub (add x y) y); (add (sub x y) y); (sub x (sub x y))
        (and (and x y) x); (add (mul (udiv x 24) 24) (urem x 24))
        (add (srem x (or y 1)) (mul (or y 1) (sdiv x (or y 1))))
        (add (mul (sdiv x 5) 5) (srem x 5)); (add (mul (udiv x 6) 6) (srem x 6))
        (select c (select c x y) z); (select c z (select c x y)); (ne (bit c) (and y 1))
        (eq (and y 1) (bit c)); (select (ult y z) c (not c)); (select (ult y z) (not c) c)
        (select (sge x k) (slt x k) (ne 0 0)); (select (ule x k) (ugt x k) (ne 0 0))
        (select (sgt x k) (sle x k) (ne 0 0)); (select (uge x k) (uge x k) (ne 0 0))
        (add (shl (sext x) s) y); (add y (shl (zext x) s)); (and (lshr x y) m)
        (xor (and (not z) y) (and z x)); (sub (sub x y) (mask c))
        (add (sub x y) (mask c)); (sub (add x y) (mask c)); (or (and x 255) (and y -256))
        (or (and (lshr x 8) 255) (shl y 16)); (or (or (lshr x 24) (and y 65280)) (shl x 24))
        (or (and (shl x 8) 16711680) (lshr (zext y) 8)); (or (lshr (shl x 16) 8) (lshr y 16))
        (add (add x (zext y)) (shl z 32)); (add (shl z 32) (add (zext y) x))
    """),
]
FLOAT_PATTERNS = [
    *each([*FLOAT_ARITHMETIC, "frem", "copysign", *FLOAT_EXTREMES], *BINARY_SHAPES),
    *each(FLOAT_ARITHMETIC, "(_ (fneg x) (fabs y))", "(fneg (_ x y))", "(_ x 1)", "(_ x -1)"),
    *each(FLOAT_ARITHMETIC, "(_ x 0)", "(_ x 2)", "(half (_ x y))", "(_ (float x) (float y))"),
    *each(FLOAT_ARITHMETIC, "(float (_ (double x) (double y)))"),
    *each(FLOAT_ARITHMETIC, "(float (_ (double k) (double x)))"),
    *each(["sqrt", "fneg"], "(float (_ (double x)))"),
    *each(FLOAT_PREDICATES, "(_ (double x) (double y))", "(_ (double x) (double k))"),
    *each(FLOAT_PREDICATES, *BINARY_SHAPES, "(not (_ x y))", "(select (_ x y) x y)"),
    *each(FLOAT_PREDICATES, "(_ (fabs x) k)", "(_ (fneg x) y)"),
    *each([*ROUNDINGS, "sqrt", "fneg", "fabs"], "(_ x)", "(_ (fneg x))", "(_ (fabs x))"),
    *each("half bfloat float double i8 i16 i32 i64".split(), "(_ x)", "(_ (fneg x))"),
    *pairs([*FLOAT_ARITHMETIC[:3], *FLOAT_EXTREMES]),
    *listed("""
        (fma x y z); (fma x k y); (fma x y k); (fma (fneg x) (fabs y) (fneg z)); (is.fpclass x)
        (fma (float x) (float y) (float z)); (fma (float (half x)) (float y) (float (fneg z)))
        (half (fma (float x) (float y) (float z))); (half (float x)); (float (double x))
        (half (fmul (float x) (float y))); (half (fsub (float x) (float (fabs y))))
        (fma (float (fneg x)) (float k) (float z)); (fadd (float (half x)) (float k))
        (minnum (maxnum (fadd x y) 0) 1); (select c (fneg y) (fabs z)); (is.fpclass (fneg x))
        (fma x k k); (fma k x k)
    """),
]
VECTOR_PATTERNS = listed("""
    (shuffle x y); (shuffle x k); (shuffle (shuffle x y) z); (insert x (extract y)); (extract x)
    (extract (shuffle x y)); (extract (insert x (extract y)))
    (insert (insert x (extract y)) (extract k))
""")


def inputs_of(pattern: str) -> list[str]:
    used = set(re.findall(r"\b[xyzc]\b", pattern))
    return sorted({name.replace("c", "x") for name in used})


@dataclass
class Instance:
    """One pattern, with a choice of its constants."""

    b: Builder
    type: Type
    inputs: dict[str, Value]
    shift: int
    width: int
    words: list[str] = field(default_factory=list)
    hides_zero_sign: bool = False

    def build(self, pattern: str) -> Value:
        self.words = re.findall(r"[()]|[^\s()]+", pattern)[::-1]
        result = self.expression()
        if self.hides_zero_sign:
            result = self.b.binary("fadd", result, float_splat(result.type, 0))
        return self.b.without_nan(result)

    def expression(self) -> Value:
        word = self.words.pop()
        if word != "(":
            return self.leaf(word)
        name, operands = self.words.pop(), []
        while self.words[-1] != ")":
            operands.append(self.expression())
        self.words.pop()
        return self.operation(name, operands)

    def leaf(self, word: str) -> Value:
        b, type = self.b, self.type
        if word in self.inputs:
            return self.inputs[word]
        if word == "k":
            return constant(b.random, type)
        if word == "c":
            predicate = b.random.choice(FLOAT_PREDICATES if type.is_float else INTEGER_PREDICATES)
            return b.compare(predicate, self.inputs["x"], constant(b.random, type))
        if type.is_float:
            return float_splat(type, int(word))
        mask = (2 << b.random.randrange(type.bits)) - 1
        named = {"s": self.shift, "-s": type.bits - self.shift, "n": self.width, "m": mask}
        return splat(type, named[word] if word in named else int(word))

    def operation(self, name: str, operands: list[Value]) -> Value:
        b, x = self.b, operands[0]
        if name in INTEGER_PREDICATES or name in FLOAT_PREDICATES:
            return b.compare(name, *operands)
        if name == "select":
            return b.select(*operands)
        if name == "not":
            return b.binary("xor", x, -1)
        if re.fullmatch(r"half|b?float|double|i\d+", name):
            return convert_element(b, x, Type(name, x.type.lanes))
        if name in ("shuffle", "insert", "extract"):
            return self.rearrange(name, operands)
        return (self.on_floats if x.type.is_float else self.on_integers)(name, operands)

    def rearrange(self, name: str, operands: list[Value]) -> Value:
        b, x = self.b, operands[0]
        lane = splat(I32, b.random.randrange(x.type.lanes))
        if name == "shuffle":
            return shuffle(b, x, operands[1], x.type.lanes)
        if name == "insert":
            return b.value(x.type, f"insertelement {x}, {operands[1]}, {lane}")
        return b.value(x.type.scalar, f"extractelement {x}, {lane}")

    def reverse_bytes(self, x: Value) -> Value:
        """By a shuffle, which sometimes takes the first byte twice."""
        if x.type.total_bits % 8:
            return x
        count = x.type.total_bits // 8
        vector = self.b.cast("bitcast", x, Type("i8", count))
        lanes = [count - 1 if self.b.chance(0.7) else 0, *range(count - 2, -1, -1)]
        mask = f"<{count} x i32> <{', '.join(f'i32 {lane}' for lane in lanes)}>"
        shuffled = self.b.value(vector.type, f"shufflevector {vector}, {vector}, {mask}")
        return self.b.cast("bitcast", shuffled, x.type)

    def on_floats(self, name: str, operands: list[Value]) -> Value:
        b, x = self.b, operands[0]
        if name in FLOAT_ARITHMETIC or name == "frem":
            return b.binary(name, *operands)
        if name == "fneg":
            return b.value(x.type, f"fneg {x}")
        if name == "is.fpclass":
            classes = b.random.getrandbits(8) << 2 | b.random.choice([0, 3])
            return b.intrinsic(name, x.type.mask, x, splat(I32, classes))
        if name == "fma" and x.type.element == "bfloat":  # The host rounds it twice.
            return b.binary("fadd", b.binary("fmul", x, operands[1]), operands[2])
        if name == "copysign":
            operands[1] = b.without_nan(operands[1])
        if name in ("minnum", "maxnum"):  # The order of the zeros is left open.
            self.hides_zero_sign = True
        return b.intrinsic(name, x.type, *operands)

    def below(self, amount: Value, limit: int) -> Value:
        number = re.fullmatch(r"(splat \(\w+ )?(\d+)\)?", amount.name)
        if number:
            return splat(amount.type, int(number[2]) % limit)
        if limit & limit - 1:
            return self.b.binary("urem", amount, limit)
        return self.b.binary("and", amount, limit - 1)

    def divisor(self, dividend: Value, divisor: Value, is_signed: bool) -> Value:
        """3 where the division would be undefined.  A constant stays one."""
        b = self.b
        unsafe = b.compare("eq", divisor, 0)
        if is_signed:
            overflows = b.compare("eq", divisor, -1)
            if divisor.name.startswith("%"):
                is_least = b.compare("eq", dividend, 1 << dividend.type.bits - 1)
                overflows = b.binary("and", overflows, is_least)
            unsafe = b.binary("or", unsafe, overflows)
        return b.select(unsafe, splat(divisor.type, 3), divisor)

    def on_integers(self, name: str, operands: list[Value]) -> Value:
        b, x, type = self.b, operands[0], operands[0].type
        if name in ("zext", "sext"):
            return b.resize(b.resize(x, self.width), type.bits, name)
        if name == "reversed":
            return self.reverse_bytes(x)
        if name in ("bit", "mask"):
            return b.resize(x, self.type.bits, "zext" if name == "bit" else "sext")
        if name in SHIFTS or name.endswith("shl.sat"):
            operands[1] = self.below(operands[1], type.bits)
        if name.startswith("exact."):
            divisor = self.divisor(x, operands[1], name == "exact.sdiv")
            multiple = b.binary("sub", x, b.binary(f"{name[6]}rem", x, divisor))
            return b.binary(f"{name[6:]} exact", multiple, divisor)
        if name in DIVISIONS:
            operands[1] = self.divisor(x, operands[1], name[0] == "s")
        if name in ARITHMETIC + SHIFTS + DIVISIONS:
            return b.binary(name, *operands)
        if name in OVERFLOWS:
            both = f"{{{type}, {type.mask}}}"
            result = b.emit(f"call {both} @llvm.{name}({x}, {operands[1]})")
            overflowed = b.value(type.mask, f"extractvalue {both} {result}, 1")
            wrapped = b.value(type, f"extractvalue {both} {result}, 0")
            return b.binary("xor", wrapped, b.resize(overflowed, type.bits, "sext"))
        no_poison = [splat(I1, 0)] if name in ("ctlz", "cttz", "abs") else []
        return b.intrinsic(name, type, *operands, *no_poison)
